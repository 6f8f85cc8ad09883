score_tax:
  label: [Score memory tax, メモリ税を採点, 计算记忆税]
  about:
    - Compares runs of the same questions, and reports what memory gained and what it lost.
    - 同じ質問の実行結果を比べ、メモリで得たものと失ったものを報告します。
    - 比较同一批问题的多次运行结果，报告记忆带来的得与失。
  parameters:
    baseline:
      model: true
      label: [Baseline results, 基準の結果, 基线结果]
      help: ["The run to compare against, as CSV, TSV, JSON or JSON Lines.", 比較の基準にする結果です（CSV、TSV、JSON、JSON Lines）。, 作为比较基准的结果（CSV、TSV、JSON 或 JSON Lines）。]
    candidate:
      model: true
      label: [Candidate results, 比較対象の結果, 候选结果]
      help: [The run with memory., メモリを使った結果です。, 使用记忆的结果。]
    baseline_file: {<<: *file, label: [Baseline file, 基準のファイル, 基线文件]}
    candidate_file: {<<: *file, label: [Candidate file, 比較対象のファイル, 候选文件]}
    rows:
      model: true
      label: [All arms in one table, 全方式の結果, 所有方案的结果]
      help: ["In place of the two above: rows with an arm column, and a model column if there are several.", 上の2つの代わりに、arm 列（必要なら model 列）を持つ表を渡します。, 代替以上两项：带 arm 列（必要时还有 model 列）的表格。]
    rows_file: {<<: *file, label: [All arms in one file, 全方式のファイル, 所有方案的文件]}
    language: *language
    verdict_key:
      label: [Verdict column, 判定の列, 判定列]
      help: [Normally detected. A column name or a dotted path., 通常は自動判別します。列名かドット区切りのパスです。, 通常自动识别。列名或以点分隔的路径。]
    id_key:
      label: [ID column, ID の列, ID 列]
      help: [Normally detected. What pairs the rows., 通常は自動判別します。行の対応付けに使う列です。, 通常自动识别。用于配对各行的列。]
    group_key:
      label: [Group column, グループの列, 分组列]
      help: [Normally detected. What to break the figures down by., 通常は自動判別します。内訳に使う列です。, 通常自动识别。用于分组统计的列。]
    baseline_arm:
      label: [Baseline arm, 基準の方式, 基线方案]
      help: ["Blank picks baseline, raw or rag, or else the first.", 空欄なら baseline、raw、rag、なければ最初の方式です。, 留空则选 baseline、raw 或 rag，否则取第一个。]
    candidate_arm:
      label: [Headline arm, 主に比べる方式, 主要候选方案]
      help: ["Blank picks candidate, both or memory, or else the next.", 空欄なら candidate、both、memory、なければ次の方式です。, 留空则选 candidate、both 或 memory，否则取下一个。]
  outputs:
    verdict: [string, "helps, hurts, inconclusive or invalid."]
    report: [string, The report in Markdown. An HTML page and a CSV come as files.]
    n: [number, Paired questions.]
    both_correct: [number, Both runs are right.]
    benefit: [number, Only the candidate is right.]
    tax: [number, Only the baseline is right.]
    both_wrong: [number, Neither is right.]
    net: [number, "Benefit minus tax, in questions."]
    net_interval: [numbers, "The 95% interval of net, in percentage points."]
    baseline_accuracy: [number, Percent.]
    candidate_accuracy: [number, Percent.]
    p_value: [number, "McNemar's exact test, two-sided."]
    questions_needed: [number, About how many questions it takes to show a gap of this size.]
    only_baseline: [number, Questions that the candidate lacks.]
    only_candidate: [number, Questions that the baseline lacks.]
    groups: [objects, The figures for each group.]
    arms: [objects, The figures for each arm and model against the baseline.]

run_trial:
  label: [Run memory trial, メモリを試験, 运行记忆试验]
  about:
    - Asks your questions of a chat history with and without memory, in a scratch store, and audits what memory dropped.
    - 会話履歴を一時領域に読み込み、メモリの有無で質問を試して、メモリから抜け落ちた情報も点検します。
    - 把对话历史载入临时空间，分别在有无记忆的情况下提问，并检查记忆遗漏了什么。
  parameters:
    history:
      model: true
      label: [Chat history, 会話履歴, 对话历史]
      help: ["Rows with role and content (optionally time and facts), or LoCoMo or LongMemEval JSON.", role と content（任意で time、facts）の表、または LoCoMo・LongMemEval の JSON です。, 含 role 和 content（可选 time、facts）的表格，或 LoCoMo、LongMemEval 的 JSON。]
    history_file: {<<: *file, label: [History file, 履歴ファイル, 历史文件]}
    questions:
      model: true
      label: [Questions, 質問, 问题]
      help: ["Rows with question and answer (optionally keywords, evidence and group). Without questions, only the audit runs.", question と answer（任意で keywords、evidence、group）の表です。なければ点検だけを行います。, 含 question 和 answer（可选 keywords、evidence、group）的表格。没有问题时只做检查。]
    questions_file: {<<: *file, label: [Questions file, 質問ファイル, 问题文件]}
    arms:
      label: [Arms, 方式, 方案]
      help:
        - "Two or more of none, keyword, raw, raw2, memory, both, index_none, index_thin, index_split. Blank means raw, both."
        - none、keyword、raw、raw2、memory、both、index_none、index_thin、index_split から2つ以上。空欄なら raw, both です。
        - 从 none、keyword、raw、raw2、memory、both、index_none、index_thin、index_split 中选两个以上。留空为 raw, both。
    answer_model:
      <<: *llm
      label: [Answering model, 回答モデル, 回答模型]
      help: ["Optional. Without it, the trial grades whether the evidence was delivered.", 任意。未選択なら、根拠が届いたかどうかで採点します。, 可选。不选时，按证据是否送达评分。]
    manager_model:
      <<: *llm
      label: [Manager model, 管理モデル, 管理模型]
      help: ["Optional. Writes the memory as the chatbot would, if the history has no facts.", 任意。履歴に事実がないとき、チャットボットと同じ方法でメモリを作ります。, 可选。历史中没有事实时，按聊天机器人的方式生成记忆。]
    judge_model:
      <<: *llm
      label: [Judge model, 採点モデル, 评分模型]
      help: ["Optional. Without it, answers are graded by their keywords.", 任意。未選択ならキーワードで採点します。, 可选。不选时按关键词评分。]
    dry_run:
      type: boolean
      default: false
      label: [Plan only, 見積もりのみ, 仅估算]
      help: ["Says how many model calls the trial takes, and makes none.", モデルを呼ばずに、必要な呼び出し回数だけを返します。, 只说明需要多少次模型调用，不实际调用。]
    language: *language
    previous:
      model: true
      label: [Previous results, 前回の結果, 上次结果]
      help: ["The results of a run that ran out of time, to continue from.", 時間切れになった実行の結果です。その続きから再開します。, 因超时中断的运行结果，将从中断处继续。]
    previous_file: {<<: *file, label: [Previous results file, 前回の結果ファイル, 上次结果文件]}
    user_id:
      label: [Stored user, 保存済みのユーザー, 已有用户]
      help: ["In place of a history: a user whose stored memory is read and left unchanged.", 履歴の代わりに、このユーザーのメモリを読み取り専用で使います。, 代替历史：以只读方式使用该用户已存的记忆。]
    namespace: *namespace
    second_answer_model:
      <<: *llm
      label: [Second answering model, 2つ目の回答モデル, 第二个回答模型]
      help: [Optional. Shows how much each arm loses when the model changes., 任意。モデルを替えたときに各方式がどれだけ落ちるかを調べます。, 可选。显示更换模型后各方案下降多少。]
    embedding_model: *embedding_model
    rerank_model: *rerank_model
    max_chars: *max_chars
    schema: *schema
    max_seconds:
      type: number
      default: 400
      label: [Time limit (seconds), 制限時間（秒）, 时间上限（秒）]
      help: ["After this, no new question starts and the results so far are returned.", これを過ぎると新しい質問を始めず、そこまでの結果を返します。, 超过后不再开始新问题，并返回已有结果。]
  outputs:
    status: [string, "planned, complete, partial (continue from the results) or audited (no questions)."]
    summary: [string, "The plan, the audit, or how to continue."]
    model_calls: [number, The most language-model calls that the run takes.]
    rows: [string, "The results as JSON Lines, for score_tax. They also come as a file."]
    audit: [string, The fidelity audit in Markdown.]
