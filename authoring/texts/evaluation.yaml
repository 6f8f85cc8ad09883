# What builders read in the evaluation flows. chat.yaml has the rules.

flows:
  tax-evaluation:
    en:
      name: Memory tax evaluation
      description: Finds out from your bot's own chat log whether memory helps, and which set-up to use.
      opening: Try examples/dify-log.csv.
      suggested: [Run]
    ja:
      name: メモリ税の評価
      description: ボットの会話ログから、メモリが役に立つか、どの構成がよいかを調べます。
      opening: 例：examples/history.ja.csv
      suggested: [実行]
    zh:
      name: 记忆税评估
      description: 根据机器人自己的聊天记录，判断记忆是否有用、该用哪种方案。
      opening: 示例：examples/history.zh.csv
      suggested: [运行]
  score-results:
    en:
      name: Score two results
      description: Compares two graded runs of the same questions, or scores a trial's results.jsonl.
      opening: Upload two results with the columns id and correct, or one trial's results.jsonl.
      suggested: [Run]
    ja:
      name: 2つの結果を採点
      description: 同じ質問の採点済みの結果を2つ比べます。試験の results.jsonl も採点できます。
      opening: 「番号」と「判定」の列がある結果を2つ、または試験の results.jsonl を1つアップロードします。
      suggested: [実行]
    zh:
      name: 比较两份结果
      description: 比较同一批问题的两份已评分结果，也可为试验的 results.jsonl 评分。
      opening: 请上传两份含“编号”和“是否正确”列的结果，或一份试验的 results.jsonl。
      suggested: [运行]

titles:
  trial: {en: Trial settings, ja: 試験の設定, zh: 试验设置}
  show_plan: {en: Show the plan, ja: 見積もりを表示, zh: 显示计划}
  started: {en: "Started?", ja: 開始した？, zh: 已开始？}
  step: {en: Step, ja: ステップ, zh: 步骤}
  progress: {en: Show progress, ja: 進み具合を表示, zh: 显示进度}
  results: {en: Collect the results, ja: 結果をまとめる, zh: 汇总结果}
  finished: {en: "Ready to score?", ja: 採点できる？, zh: 可以评分？}
  score: {en: Score memory tax, ja: メモリ税を採点, zh: 计算记忆税}
  report: {en: Report, ja: レポート, zh: 报告}
  unfinished: {en: Results so far, ja: ここまでの結果, zh: 目前的结果}

notes:
  tax-evaluation:
    en: Press Preview, upload your bot's exported chat log, and press Run. It needs no model, and changes no live memory. The tool Get ready-made flows has examples.
    ja: 「プレビュー」でボットの会話ログをアップロードし、「実行」を押します。モデルは不要で、本番のメモリは変更しません。サンプルはツール「フローを入手」にあります。
    zh: 点击“预览”，上传机器人导出的聊天记录，再点“运行”。无需模型，也不会改动线上记忆。示例可通过工具“获取现成流程”得到。
  score-results:
    en: Each result needs a row for each question, with an id or the question's text, and a verdict.
    ja: どちらの結果にも、1問1行で、番号または質問文と、判定が必要です。
    zh: 每份结果需每题一行，含编号或问题文字，以及判定。
  trial:
    en: The only node to edit. To test real answers, choose an answering model here; for noted facts, a manager model too.
    ja: 編集するのはこのノードだけです。実際の回答を試すなら回答モデルを、事実の記録も試すなら管理モデルも選びます。
    zh: 只需编辑此节点。要测试真实回答，请选择回答模型；要测试记录的事实，再选择管理模型。
  steps:
    en: Leave these as they are. Dify's Stop takes effect only between nodes, so the trial runs in short steps.
    ja: このままにしてください。Dify の停止はノードの間でしか効かないため、試験を短いステップに分けています。
    zh: 请保持原样。Dify 的停止只在节点之间生效，因此试验分成若干短步骤运行。
  score:
    en: Columns are detected. If that fails, name them in this node.
    ja: 列は自動で判別します。うまくいかないときは、このノードで列名を指定します。
    zh: 列会自动识别。若识别失败，请在此节点中指定列名。

variables:
  arms:
    en: The set-ups to compare. Blank picks for you. Or two or more of none, keyword, raw, raw2, memory, both, index_none, index_thin, index_split.
    ja: 比べる方式です。空欄なら自動です。指定するなら none、keyword、raw、raw2、memory、both、index_none、index_thin、index_split から2つ以上。
    zh: 要比较的方案。留空则自动选择。也可从 none、keyword、raw、raw2、memory、both、index_none、index_thin、index_split 中选两个以上。

# Preview cuts a label at about 32 letters, or 17 Chinese characters.
inputs:
  history_file: {en: "Chat log, as exported", ja: 会話ログ（エクスポートのまま）, zh: 聊天记录（原始导出）}
  history: {en: "or paste rows of role, content", ja: または貼り付け（列：役割・本文）, zh: 或粘贴（列：角色、消息）}
  questions_file: {en: "Questions: question, answer", ja: 質問（列：質問・正解）, zh: 问题（列：问题、答案）}
  baseline_file: {en: Baseline results, ja: 基準の結果, zh: 基线结果}
  baseline: {en: or paste the baseline, ja: または基準の結果を貼り付け, zh: 或粘贴基线结果}
  candidate_file: {en: Results with memory, ja: メモリありの結果, zh: 有记忆的结果}
  candidate: {en: or paste the results with memory, ja: またはメモリありの結果を貼り付け, zh: 或粘贴有记忆的结果}
