# What builders read in the evaluation flows. chat.yaml has the rules.

flows:
  tax-evaluation:
    en:
      name: Memory tax evaluation
      description: Finds out whether memory helps on your own chat history and questions.
      opening: Upload or paste a chat history and questions in the form, then choose Run. Plan only shows how many model calls it would take.
      suggested: [Run, Plan only]
    ja:
      name: メモリ税の評価
      description: 手元の会話履歴と質問で、メモリが役に立つかを調べます。
      opening: フォームに会話履歴と質問をアップロードまたは貼り付けて、「実行」を選んでください。「見積もりのみ」ではモデルの呼び出し回数だけを表示します。
      suggested: [実行, 見積もりのみ]
  score-results:
    en:
      name: Score two results
      description: Compares two graded runs of the same questions.
      opening: Upload or paste both results in the form, then choose Run.
      suggested: [Run]

titles:
  plan: {en: Plan the trial, ja: 見積もり}
  show_plan: {en: Show the plan, ja: 見積もりを表示}
  plan_only: {en: "Plan only?", ja: 見積もりのみ？}
  trial: {en: Run the trial, ja: 試験を実行}
  finished: {en: "Ready to score?", ja: 採点できる？}
  score: {en: Score, ja: 採点}
  report: {en: Report, ja: レポート}
  unfinished: {en: Results so far, ja: ここまでの結果}

notes:
  tax-evaluation:
    en: Runs with no model, and then grades whether the evidence was delivered. Choose what to compare in arms under ENV.
    ja: モデルなしでも動き、その場合は根拠が届いたかで採点します。比べる方式は環境変数 arms で選びます。
  score-results: Each result needs a row for each question, with an id or the question's text, and a verdict.
  plan:
    en: Counts the model calls. If you choose models in Run the trial, choose the same ones here.
    ja: モデルの呼び出し回数を数えます。「試験を実行」でモデルを選んだら、ここでも同じものを選んでください。
  trial:
    en: Optionally choose answering, manager and judge models. Nothing here touches live memory.
    ja: 回答・管理・採点の各モデルは任意です。本番のメモリには触れません。
  score: Columns are detected. If that fails, name them in this node.

variables:
  arms:
    en: Two or more of none, keyword, raw, raw2, memory, both, index_none, index_thin, index_split.
    ja: none、keyword、raw、raw2、memory、both、index_none、index_thin、index_split から2つ以上。

inputs:
  history_file: {en: Chat history (file), ja: 会話履歴（ファイル）}
  history: {en: or paste the history, ja: または履歴を貼り付け}
  questions_file: {en: Questions (file), ja: 質問（ファイル）}
  questions: {en: or paste the questions, ja: または質問を貼り付け}
  previous_file: {en: "To continue: results.jsonl", ja: 前回の結果（再開する場合）}
  previous: {en: or paste those results, ja: または前回の結果を貼り付け}
  baseline_file: Baseline results (file)
  baseline: or paste the baseline
  candidate_file: Results with memory (file)
  candidate: or paste the results with memory
