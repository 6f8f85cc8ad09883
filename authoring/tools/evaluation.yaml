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
      help: ["The run to compare against: a table, or a file from promptfoo, DeepEval, Ragas or LangSmith.", 比較の基準にする結果です。表か、promptfoo、DeepEval、Ragas、LangSmith のファイルを渡します。, 作为比较基准的结果：表格，或 promptfoo、DeepEval、Ragas、LangSmith 的文件。]
      use: &text_or_file [Give this or its file., これか、そのファイルを指定します。, 填写此项或对应的文件。]
      example: &graded [a table with the columns id and correct, 「番号」「判定」の列がある表, 含“编号”“是否正确”列的表格]
    baseline_file: {<<: *file, label: [Baseline results as a file, 基準の結果のファイル, 基线结果文件], example: without-memory.csv}
    candidate:
      model: true
      label: [Results with memory, メモリありの結果, 有记忆的结果]
      help: ["The same questions, answered with memory.", 同じ質問に、メモリを使って答えた結果です。, 使用记忆回答同一批问题的结果。]
      use: *text_or_file
      example: *graded
    candidate_file: {<<: *file, label: [Results with memory as a file, メモリありの結果のファイル, 有记忆的结果文件], example: with-memory.csv}
    rows:
      model: true
      label: [All results in one table, 全方式の結果, 所有方案的结果]
      help: ["In place of the two results: rows whose arm column names the set-up, with a model column if there are several.", 上の2つの代わりに、arm 列（必要なら model 列）を持つ表を渡します。, 代替以上两项：带 arm 列（必要时还有 model 列）的表格。]
      example: [Run memory trial → rows, メモリを試験 → rows, 运行记忆试验 → rows]
    rows_file: {<<: *file, label: [All results in one file, 全方式のファイル, 所有方案的文件], example: results.jsonl}
    language: *language
    price:
      label: [Price of a million tokens, 100万トークンの単価, 每百万 token 单价]
      help: ["What a million input tokens cost. A replay's forecast then has money too.", 入力100万トークンの料金です。再現の見積もりに費用が加わります。, 每百万输入 token 的费用。填写后，重放的预测会包含金额。]
      use: *optional
      example: [$0.40, 60円, 2元]
    verdict_key:
      label: [Verdict column, 判定の列, 判定列]
      help: ["The column or dotted path that says whether an answer was right.", 正誤が入っている列の名前か、ドット区切りのパスです。, 表示回答是否正确的列名，或以点分隔的路径。]
      use: &detected ["Normally blank, and then detected.", 通常は空欄にします（自動で判別します）。, 通常留空，会自动识别。]
      example: grading.pass
    threshold:
      label: [Pass mark, 合格点, 及格分]
      help: ["Where the verdict column holds scores, the least score of a right answer.", 判定の列が点数の場合に、正解とする最低点です。, 判定列是分数时，算作答对的最低分。]
      use: ["Normally blank. Scores from Ragas and LangSmith then pass at 0.5.", 通常は空欄にします（Ragas と LangSmith の点数は 0.5 以上が正解になります）。, 通常留空，此时 Ragas 和 LangSmith 的分数以 0.5 为及格。]
      example: "0.7"
    id_key:
      label: [ID column, ID の列, ID 列]
      help: [The column that pairs the rows., 行の対応付けに使う列です。, 用于配对各行的列。]
      use: *detected
      example: question_id
    group_key:
      label: [Group column, グループの列, 分组列]
      help: [The column to break the figures down by., 内訳に使う列です。, 用于分组统计的列。]
      use: *detected
      example: category
    baseline_arm:
      label: [Baseline set-up, 基準の方式, 基线方案]
      help: ["The one that the others are compared with. Unless named, it is baseline, raw, rag or none, or else the first.", 比較の基準にする方式です。指定がなければ baseline、raw、rag、none、なければ最初の方式です。, 作为比较基准的方案。未指定时选 baseline、raw、rag 或 none，否则取第一个。]
      example: raw
    candidate_arm:
      label: [Headline set-up, 主に比べる方式, 主要候选方案]
      help: ["The one that the verdict is about. Unless named, it is candidate, both or memory, or else the next.", 結論の対象にする方式です。指定がなければ candidate、both、memory、なければ次の方式です。, 结论所针对的方案。未指定时选 candidate、both 或 memory，否则取下一个。]
      example: both
    explain_errors: *explain_errors
  outputs:
    advice: [string, "One sentence of verdict, and the next steps that the figures support."]
    verdict: [string, "helps, hurts, inconclusive or invalid."]
    report: [string, The report in Markdown. An HTML page and a CSV come as files.]
    forecast: [object, "For a replay, and otherwise empty: tokens_a_turn, manager_tokens_a_turn, tokens_are_measured, seconds_a_turn, bytes_a_turn, turns_a_day, days_until_full, money_a_thousand_turns and money_a_month. What is not known is null."]
    n: [number, Paired questions.]
    both_correct: [number, Both runs are right.]
    benefit: [number, Only the candidate is right.]
    tax: [number, Only the baseline is right.]
    both_wrong: [number, Neither is right.]
    net: [number, "Benefit minus tax, in questions."]
    net_interval: [numbers, "The 95% interval of net, in percentage points."]
    baseline_accuracy: [number, Percent.]
    candidate_accuracy: [number, Percent.]
    p_value: [number, "McNemar's exact test, two-sided; or the t test across users, if that is larger."]
    questions_needed: [number, About how many questions it takes to show a gap of this size.]
    only_baseline: [number, Questions that the candidate lacks.]
    only_candidate: [number, Questions that the baseline lacks.]
    groups: [objects, The figures for each group.]
    arms: [objects, The figures for each arm and model against the baseline.]

run_trial:
  label: [Run memory trial, メモリを試験, 运行记忆试验]
  about:
    - Replays your users' real messages, or asks your questions, with and without memory in a scratch store. In the ready-made flow it is the node Trial settings.
    - ユーザーの実際の発言を再現するか手元の質問を使い、一時領域でメモリの有無を比べます。完成済みのフローでは「試験の設定」ノードです。
    - 在临时空间中重放用户的真实消息，或使用您的问题，比较有无记忆的差别。在现成流程中，它就是“试验设置”节点。
  parameters:
    app:
      type: app-selector
      scope: all
      default: {}
      label: [Your bot, 対象のボット, 您的机器人]
      help: ["A bot that already uses Memory Ledger needs no file: its stored memory is read, and left unchanged. The report quotes its users, so do not publish this flow.", すでに Memory Ledger を使っているボットならファイルは不要です。保存済みのメモリを読み取り専用で使います。レポートにユーザーの発言が載るため、このフローは公開しないでください。, 已在使用 Memory Ledger 的机器人无需文件：以只读方式使用它已存的记忆。报告会引用用户的话，请勿发布此流程。]
      use: ["Pick it, or give a chat log.", これを選ぶか、会話ログを指定します。, 请选择，或提供聊天记录。]
      example: [your help desk's chatflow., 運用中のサポート窓口のチャットフロー。, 正在使用的客服对话流。]
    history: &history
      model: true
      label: [Chat log, 会話ログ, 聊天记录]
      help: ["A log as Dify, ChatGPT or another app exports it, or rows with role and content (optionally user, time and facts).", Dify や ChatGPT などからエクスポートしたログ、または role と content（任意で user、time、facts）の表です。, Dify、ChatGPT 等应用导出的记录，或含 role 和 content（可选 user、time、facts）的表格。]
      use: ["Give this or its file, or pick Your bot below.", これかそのファイルを指定するか、下の「対象のボット」を選びます。, 填写此项或对应的文件，或在下方选择“您的机器人”。]
      example: ["the row user,I live in Oslo", "「user,札幌に住んでいます」のような行", "“user,我住在成都”这样的行"]
    history_file: &history_file {<<: *file, label: [Chat log file, 会話ログのファイル, 聊天记录文件], example: [support-log.csv, support-log.ja.csv, support-log.zh.csv]}
    questions:
      model: true
      label: [Questions, 質問, 问题]
      help: ["Rows with question and answer (optionally keywords, evidence, group and user). With none, real messages are replayed.", question と answer（任意で keywords、evidence、group、user）の表です。なければ実際の発言を再現します。, 含 question 和 answer（可选 keywords、evidence、group、user）的表格。不提供时重放真实消息。]
      use: *optional
      example: ["the row Where do I live?,Oslo", "「どこに住んでいますか,札幌」のような行", "“我住在哪里,成都”这样的行"]
    questions_file: &questions_file {<<: *file, label: [Questions file, 質問ファイル, 问题文件], example: [questions.csv, questions.ja.csv, questions.zh.csv]}
    answer_model:
      <<: *llm
      label: [Answering model, 回答モデル, 回答模型]
      help: ["Your bot's model. Without it nothing is answered, and the trial only checks what memory finds.", ボットと同じモデルを選びます。未選択なら回答はせず、メモリが何を見つけるかだけを調べます。, 请选机器人所用的模型。不选时不作答，只检查记忆能找到什么。]
      use: *optional
    manager_model:
      <<: *llm
      label: [Manager model, 管理モデル, 管理模型]
      help: ["Writes the memory as the chatbot would, if the chat log has no facts.", 会話ログに事実がないとき、チャットボットと同じ方法でメモリを作ります。, 聊天记录中没有事实时，按聊天机器人的方式生成记忆。]
      use: *optional
    judge_model:
      <<: *llm
      label: [Judge model, 採点モデル, 评分模型]
      help: ["Grades the answers. Without it, the answering model judges a replay, and questions are graded by their keywords.", 回答を採点します。未選択なら、再現は回答モデルが、質問はキーワードで採点します。, 为回答评分。不选时，重放由回答模型评判，问题按关键词评分。]
      use: *optional
    instructions:
      label: [Your bot's prompt, ボットのプロンプト, 机器人的提示词]
      help: ["Its system prompt, which both answers to a replayed message get.", ボットのシステムプロンプトです。再現では両方の回答に使います。, 机器人的系统提示词，重放时两个回答都会使用。]
      use: *optional
      example: [You are the help desk of a furniture shop., あなたは家具店のサポート窓口です。, 你是家具店的客服。]
    replay:
      type: number
      label: [Messages to replay, 再現する発言数, 重放的消息数]
      help: ["How many real messages to ask again, if there are no questions. Blank means 30, or 100 with no answering model. With 0, only the audit runs.", 質問がないときに再現する実際の発言の数です。空欄なら 30 件（回答モデルなしでは 100 件）で、0 なら点検だけを行います。, 没有问题时重放的真实消息数。留空为 30 条（无回答模型时 100 条）；填 0 则只做检查。]
      example: "60"
    make_questions:
      type: number
      default: 0
      label: [Questions to make, 作成する質問数, 生成的问题数]
      help:
        - In place of a replay, a chosen model writes this many questions, which come back as questions.csv. With no model, as many messages are replayed.
        - 再現の代わりに、選んだモデルがこの数の質問を作り、questions.csv として返します。モデルがなければ同じ数の発言を再現します。
        - 不重放，而由所选模型生成这么多问题，并以 questions.csv 返回。没有模型时则重放同样数量的消息。
      example:
        - 40, for a score in right and wrong answers when you have no questions.
        - 質問集がなくても正答率で比べたいなら 40。
        - 没有问题集又想比较正确率时可填 40。
    arms:
      label: [Set-ups to compare, 比べる方式, 要比较的方案]
      help:
        - "Two or more of: none (no memory), raw (search past turns), keyword (by keywords alone), raw2 (search twice), memory (facts and profile), both (turns, facts and profile), and index_none, index_thin, index_split (kinds of Memory index). Unless named, a replay compares none with both, or with raw if there are no facts; and your questions compare raw with both."
        - 次から2つ以上：none（メモリなし）、raw（過去の発言を検索）、keyword（キーワードのみで検索）、raw2（2回検索）、memory（事実とプロフィール）、both（発言・事実・プロフィール）、index_none・index_thin・index_split（メモリの索引の種類）。指定がなければ、再現では none と both（事実がなければ raw）、手元の質問では raw と both を比べます。
        - 从以下选两个以上：none（无记忆）、raw（检索过去的对话）、keyword（仅按关键词）、raw2（检索两次）、memory（事实和档案）、both（对话、事实和档案）、index_none、index_thin、index_split（记忆索引的种类）。未指定时，重放比较 none 和 both（没有事实时为 raw），您的问题比较 raw 和 both。
      example: none, raw, both
    dry_run:
      type: boolean
      default: false
      label: [Plan only, 見積もりのみ, 仅估算]
      help: ["Says how many model calls the trial takes, and makes none.", モデルを呼ばずに、必要な呼び出し回数だけを返します。, 只说明需要多少次模型调用，不实际调用。]
      example:
        - turn it on before a trial with a costly model.
        - 高価なモデルで試す前に、オンにして確かめます。
        - 用昂贵的模型试验之前先开启。
    language: *language
    previous:
      model: true
      label: [Previous results, 前回の結果, 上次结果]
      help: ["The results of a run that ran out of time, to continue from.", 時間切れになった実行の結果です。その続きから再開します。, 因超时中断的运行结果，将从中断处继续。]
      example: [the text of results.jsonl, results.jsonl の内容, results.jsonl 的内容]
    previous_file: {<<: *file, label: [Previous results file, 前回の結果ファイル, 上次结果文件], example: results.jsonl}
    user_id:
      label: [Stored user, 保存済みのユーザー, 已有用户]
      help: ["In place of a chat log: a user whose stored memory is read and left unchanged.", 会話ログの代わりに、このユーザーのメモリを読み取り専用で使います。, 代替聊天记录：以只读方式使用该用户已存的记忆。]
      example: customer-42
    namespace:
      <<: *namespace
      help: ["In place of Your bot, if that bot's flow names a namespace.", ボットのフローに名前空間の指定があるとき、「対象のボット」の代わりに使います。, 若机器人的流程指定了命名空间，请用它代替“您的机器人”。]
    second_answer_model:
      <<: *llm
      label: [Second answering model, 2つ目の回答モデル, 第二个回答模型]
      help: [Shows how much each set-up loses when the model changes., モデルを替えたときに各方式がどれだけ落ちるかを調べます。, 显示更换模型后各方案下降多少。]
    embedding_model: *embedding_model
    rerank_model: *rerank_model
    max_chars: *max_chars
    schema: *schema
    max_seconds: &max_seconds
      type: number
      default: 400
      label: [Time limit (seconds), 制限時間（秒）, 时间上限（秒）]
      help: ["After this, no new question starts and the results so far are returned.", これを過ぎると新しい質問を始めず、そこまでの結果を返します。, 超过后不再开始新问题，并返回已有结果。]
      example:
        - 100, if your Dify ends a node after two minutes.
        - Dify がノードを2分で打ち切るなら 100。
        - Dify 两分钟就中断节点时可填 100。
    reply:
      label: [Chat message, チャットの発言, 聊天消息]
      help:
        - "For a chatflow. Given the user's message, this node only plans and explains errors, and Continue memory trial does the work, once a clear yes follows the plan."
        - チャットフロー用です。ユーザーの発言を指定すると、このノードは見積もりとエラーの説明だけを行い、見積もりのあとに了承があれば「メモリの試験を続ける」が実行します。
        - 用于对话流。指定用户消息后，此节点便只给出计划并说明错误；计划得到明确确认后，由“继续记忆试验”执行。
      example: [User Input → query, ユーザー入力 → query, 用户输入 → query]
  outputs: &trial_outputs
    status: [string, "planned, complete, partial (continue it) or audited (replay is 0). In a chat also started and refused."]
    summary: [string, "The plan, the progress, the audit, or how to continue."]
    model_calls: [number, The most language-model calls that the run takes. Only run_trial counts them.]
    rows: [string, "The results as JSON Lines, for score_tax. They also come as a file."]
    audit: [string, The fidelity audit in Markdown.]
    job: [string, For the next continue_trial.]

continue_trial:
  label: [Continue memory trial, メモリの試験を続ける, 继续记忆试验]
  about:
    - One short step of a trial that a chat has started, so that Stop can take effect. The evaluation flow has these ready.
    - チャットで始めた試験を少しだけ進め、停止が効くようにします。評価用のフローに設定済みです。
    - 把在聊天中开始的试验推进一小步，使停止能够生效。评估流程中已配置好。
  parameters:
    job:
      required: true
      label: [Trial so far, ここまでの試験, 进行中的试验]
      help: [The job output of the trial's previous node. It carries the models and settings., 直前の試験ノードの job 出力です。モデルと設定を引き継ぎます。, 上一个试验节点的 job 输出，其中带有模型和设置。]
      example: [Run memory trial → job, メモリを試験 → job, 运行记忆试验 → job]
      use: *needed
    max_seconds: *max_seconds
    hand_over:
      type: boolean
      default: false
      label: [Return the results, 結果を返す, 返回结果]
      help: ["For the last node: it asks nothing more, and returns the results.", 最後のノード用です。質問はせず、結果を返します。, 用于最后一个节点：不再提问，只返回结果。]
      example:
        - turn it on in the node just before Score memory tax.
        - 「メモリ税を採点」の直前のノードで、オンにします。
        - 在“计算记忆税”之前的那个节点上开启。
    history:
      <<: *history
      use: &again [Pick the same as on Run memory trial., 「メモリを試験」と同じものを選びます。, 请选择与“运行记忆试验”相同的内容。]
    history_file: {<<: *history_file, use: *again}
    questions_file:
      <<: *questions_file
      use: *again
      help: ["The uploaded questions, if any.", アップロードした質問です（ある場合）。, 上传的问题（如有）。]
  outputs: *trial_outputs
