# Generated from authoring/ by `make generate`.
identity:
  name: run_trial
  author: memory_ledger
  label:
    en_US: Run memory trial
    ja_JP: メモリを試験
    zh_Hans: 运行记忆试验
description:
  human:
    en_US: Replays your users' real messages, or asks your questions, with and without memory in a scratch store. In the ready-made flow it is the node Trial settings.
    ja_JP: ユーザーの実際の発言を再現するか手元の質問を使い、一時領域でメモリの有無を比べます。完成済みのフローでは「試験の設定」ノードです。
    zh_Hans: 在临时空间中重放用户的真实消息，或使用您的问题，比较有无记忆的差别。在现成流程中，它就是“试验设置”节点。
  llm: Replays your users' real messages, or asks your questions, with and without memory in a scratch store. In the ready-made flow it is the node Trial settings.
parameters:
- name: app
  type: app-selector
  required: false
  form: form
  label:
    en_US: Your bot
    ja_JP: 対象のボット
    zh_Hans: 您的机器人
  human_description:
    en_US: 'Pick it, or give a chat log. A bot that already uses Memory Ledger needs no file: its stored memory is read, and left unchanged. The report quotes its users, so do not publish this flow. Example: your help desk''s chatflow.'
    ja_JP: これを選ぶか、会話ログを指定します。すでに Memory Ledger を使っているボットならファイルは不要です。保存済みのメモリを読み取り専用で使います。レポートにユーザーの発言が載るため、このフローは公開しないでください。例：運用中のサポート窓口のチャットフロー。
    zh_Hans: 请选择，或提供聊天记录。已在使用 Memory Ledger 的机器人无需文件：以只读方式使用它已存的记忆。报告会引用用户的话，请勿发布此流程。示例：正在使用的客服对话流。
  scope: all
  default: {}
- name: history
  type: string
  required: false
  form: llm
  label:
    en_US: Chat log
    ja_JP: 会話ログ
    zh_Hans: 聊天记录
  human_description:
    en_US: 'Give this or its file, or pick Your bot below. A log as Dify, ChatGPT or another app exports it, or rows with role and content (optionally user, time and facts). Example: the row user,I live in Oslo'
    ja_JP: これかそのファイルを指定するか、下の「対象のボット」を選びます。Dify や ChatGPT などからエクスポートしたログ、または role と content（任意で user、time、facts）の表です。例：「user,札幌に住んでいます」のような行
    zh_Hans: 填写此项或对应的文件，或在下方选择“您的机器人”。Dify、ChatGPT 等应用导出的记录，或含 role 和 content（可选 user、time、facts）的表格。示例：“user,我住在成都”这样的行
  llm_description: A log as Dify, ChatGPT or another app exports it, or rows with role and content (optionally user, time and facts).
- name: history_file
  type: file
  required: false
  form: llm
  label:
    en_US: Chat log file
    ja_JP: 会話ログのファイル
    zh_Hans: 聊天记录文件
  human_description:
    en_US: 'Optional. An upload in place of the text above. Pick a file field of User Input. Example: support-log.csv'
    ja_JP: 任意。上のテキストの代わりに使うファイルです。「ユーザー入力」のファイル欄を選びます。例：support-log.ja.csv
    zh_Hans: 可选。用上传的文件代替上面的文本。请选择“用户输入”中的文件字段。示例：support-log.zh.csv
  llm_description: An upload in place of the text above. Pick a file field of User Input.
- name: questions
  type: string
  required: false
  form: llm
  label:
    en_US: Questions
    ja_JP: 質問
    zh_Hans: 问题
  human_description:
    en_US: 'Optional. Rows with question and answer (optionally keywords, evidence, group and user). With none, real messages are replayed. Example: the row Where do I live?,Oslo'
    ja_JP: 任意。question と answer（任意で keywords、evidence、group、user）の表です。なければ実際の発言を再現します。例：「どこに住んでいますか,札幌」のような行
    zh_Hans: 可选。含 question 和 answer（可选 keywords、evidence、group、user）的表格。不提供时重放真实消息。示例：“我住在哪里,成都”这样的行
  llm_description: Rows with question and answer (optionally keywords, evidence, group and user). With none, real messages are replayed.
- name: questions_file
  type: file
  required: false
  form: llm
  label:
    en_US: Questions file
    ja_JP: 質問ファイル
    zh_Hans: 问题文件
  human_description:
    en_US: 'Optional. An upload in place of the text above. Pick a file field of User Input. Example: questions.csv'
    ja_JP: 任意。上のテキストの代わりに使うファイルです。「ユーザー入力」のファイル欄を選びます。例：questions.ja.csv
    zh_Hans: 可选。用上传的文件代替上面的文本。请选择“用户输入”中的文件字段。示例：questions.zh.csv
  llm_description: An upload in place of the text above. Pick a file field of User Input.
- name: answer_model
  type: model-selector
  required: false
  form: form
  label:
    en_US: Answering model
    ja_JP: 回答モデル
    zh_Hans: 回答模型
  human_description:
    en_US: 'Optional. Your bot''s model. Without it nothing is answered, and the trial only checks what memory finds. Example: gpt-4o-mini'
    ja_JP: 任意。ボットと同じモデルを選びます。未選択なら回答はせず、メモリが何を見つけるかだけを調べます。例：gpt-4o-mini
    zh_Hans: 可选。请选机器人所用的模型。不选时不作答，只检查记忆能找到什么。示例：gpt-4o-mini
  scope: llm
  default: {}
- name: manager_model
  type: model-selector
  required: false
  form: form
  label:
    en_US: Manager model
    ja_JP: 管理モデル
    zh_Hans: 管理模型
  human_description:
    en_US: 'Optional. Writes the memory as the chatbot would, if the chat log has no facts. Example: gpt-4o-mini'
    ja_JP: 任意。会話ログに事実がないとき、チャットボットと同じ方法でメモリを作ります。例：gpt-4o-mini
    zh_Hans: 可选。聊天记录中没有事实时，按聊天机器人的方式生成记忆。示例：gpt-4o-mini
  scope: llm
  default: {}
- name: judge_model
  type: model-selector
  required: false
  form: form
  label:
    en_US: Judge model
    ja_JP: 採点モデル
    zh_Hans: 评分模型
  human_description:
    en_US: 'Optional. Grades the answers. Without it, the answering model judges a replay, and questions are graded by their keywords. Example: gpt-4o-mini'
    ja_JP: 任意。回答を採点します。未選択なら、再現は回答モデルが、質問はキーワードで採点します。例：gpt-4o-mini
    zh_Hans: 可选。为回答评分。不选时，重放由回答模型评判，问题按关键词评分。示例：gpt-4o-mini
  scope: llm
  default: {}
- name: instructions
  type: string
  required: false
  form: form
  label:
    en_US: Your bot's prompt
    ja_JP: ボットのプロンプト
    zh_Hans: 机器人的提示词
  human_description:
    en_US: 'Optional. Its system prompt, which both answers to a replayed message get. Example: You are the help desk of a furniture shop.'
    ja_JP: 任意。ボットのシステムプロンプトです。再現では両方の回答に使います。例：あなたは家具店のサポート窓口です。
    zh_Hans: 可选。机器人的系统提示词，重放时两个回答都会使用。示例：你是家具店的客服。
- name: replay
  type: number
  required: false
  form: form
  label:
    en_US: Messages to replay
    ja_JP: 再現する発言数
    zh_Hans: 重放的消息数
  human_description:
    en_US: 'Normally blank. How many real messages to ask again, if there are no questions. Blank means 30, or 100 with no answering model. With 0, only the audit runs. Example: 60'
    ja_JP: 通常は空欄にします。質問がないときに再現する実際の発言の数です。空欄なら 30 件（回答モデルなしでは 100 件）で、0 なら点検だけを行います。例：60
    zh_Hans: 通常留空。没有问题时重放的真实消息数。留空为 30 条（无回答模型时 100 条）；填 0 则只做检查。示例：60
- name: make_questions
  type: number
  required: false
  form: form
  label:
    en_US: Questions to make
    ja_JP: 作成する質問数
    zh_Hans: 生成的问题数
  human_description:
    en_US: 'Normally left as it is. In place of a replay, a chosen model writes this many questions, which come back as questions.csv. With no model, as many messages are replayed. Example: 40, for a score in right and wrong answers when you have no questions.'
    ja_JP: 通常は変更しません。再現の代わりに、選んだモデルがこの数の質問を作り、questions.csv として返します。モデルがなければ同じ数の発言を再現します。例：質問集がなくても正答率で比べたいなら 40。
    zh_Hans: 通常无需改动。不重放，而由所选模型生成这么多问题，并以 questions.csv 返回。没有模型时则重放同样数量的消息。示例：没有问题集又想比较正确率时可填 40。
  default: 0
- name: arms
  type: string
  required: false
  form: form
  label:
    en_US: Set-ups to compare
    ja_JP: 比べる方式
    zh_Hans: 要比较的方案
  human_description:
    en_US: 'Normally blank. Two or more of: none (no memory), raw (search past turns), keyword (by keywords alone), raw2 (search twice), memory (facts and profile), both (turns, facts and profile), and index_none, index_thin, index_split (kinds of Memory index). Unless named, a replay compares none with both, or with raw if there are no facts; and your questions compare raw with both. Example: none, raw, both'
    ja_JP: 通常は空欄にします。次から2つ以上：none（メモリなし）、raw（過去の発言を検索）、keyword（キーワードのみで検索）、raw2（2回検索）、memory（事実とプロフィール）、both（発言・事実・プロフィール）、index_none・index_thin・index_split（メモリの索引の種類）。指定がなければ、再現では none と both（事実がなければ raw）、手元の質問では raw と both を比べます。例：none, raw, both
    zh_Hans: 通常留空。从以下选两个以上：none（无记忆）、raw（检索过去的对话）、keyword（仅按关键词）、raw2（检索两次）、memory（事实和档案）、both（对话、事实和档案）、index_none、index_thin、index_split（记忆索引的种类）。未指定时，重放比较 none 和 both（没有事实时为 raw），您的问题比较 raw 和 both。示例：none, raw, both
- name: dry_run
  type: boolean
  required: false
  form: form
  label:
    en_US: Plan only
    ja_JP: 見積もりのみ
    zh_Hans: 仅估算
  human_description:
    en_US: 'Normally off (False). Says how many model calls the trial takes, and makes none. Example: turn it on before a trial with a costly model.'
    ja_JP: 通常はオフ（False）にします。モデルを呼ばずに、必要な呼び出し回数だけを返します。例：高価なモデルで試す前に、オンにして確かめます。
    zh_Hans: 通常关闭（False）。只说明需要多少次模型调用，不实际调用。示例：用昂贵的模型试验之前先开启。
  default: false
- name: language
  type: select
  required: false
  form: form
  label:
    en_US: Report language
    ja_JP: レポートの言語
    zh_Hans: 报告语言
  human_description:
    en_US: 'Normally left as it is. The language of the report. Example: Japanese, for a team in Tokyo.'
    ja_JP: 通常は変更しません。レポートを書く言語です。例：日本語で読むなら「日本語」。
    zh_Hans: 通常无需改动。报告使用的语言。示例：要看中文报告请选“中文”。
  default: en
  options:
  - value: en
    label:
      en_US: English
      ja_JP: 英語
      zh_Hans: 英语
  - value: ja
    label:
      en_US: Japanese
      ja_JP: 日本語
      zh_Hans: 日语
  - value: zh
    label:
      en_US: Chinese
      ja_JP: 中国語
      zh_Hans: 中文
- name: previous
  type: string
  required: false
  form: llm
  label:
    en_US: Previous results
    ja_JP: 前回の結果
    zh_Hans: 上次结果
  human_description:
    en_US: 'Normally blank. The results of a run that ran out of time, to continue from. Example: the text of results.jsonl'
    ja_JP: 通常は空欄にします。時間切れになった実行の結果です。その続きから再開します。例：results.jsonl の内容
    zh_Hans: 通常留空。因超时中断的运行结果，将从中断处继续。示例：results.jsonl 的内容
  llm_description: The results of a run that ran out of time, to continue from.
- name: previous_file
  type: file
  required: false
  form: llm
  label:
    en_US: Previous results file
    ja_JP: 前回の結果ファイル
    zh_Hans: 上次结果文件
  human_description:
    en_US: 'Optional. An upload in place of the text above. Pick a file field of User Input. Example: results.jsonl'
    ja_JP: 任意。上のテキストの代わりに使うファイルです。「ユーザー入力」のファイル欄を選びます。例：results.jsonl
    zh_Hans: 可选。用上传的文件代替上面的文本。请选择“用户输入”中的文件字段。示例：results.jsonl
  llm_description: An upload in place of the text above. Pick a file field of User Input.
- name: user_id
  type: string
  required: false
  form: form
  label:
    en_US: Stored user
    ja_JP: 保存済みのユーザー
    zh_Hans: 已有用户
  human_description:
    en_US: 'Normally blank. In place of a chat log: a user whose stored memory is read and left unchanged. Example: customer-42'
    ja_JP: 通常は空欄にします。会話ログの代わりに、このユーザーのメモリを読み取り専用で使います。例：customer-42
    zh_Hans: 通常留空。代替聊天记录：以只读方式使用该用户已存的记忆。示例：customer-42
- name: namespace
  type: string
  required: false
  form: form
  label:
    en_US: Namespace
    ja_JP: 名前空間
    zh_Hans: 命名空间
  human_description:
    en_US: 'Normally blank. In place of Your bot, if that bot''s flow names a namespace. Example: support-bot'
    ja_JP: 通常は空欄にします。ボットのフローに名前空間の指定があるとき、「対象のボット」の代わりに使います。例：support-bot
    zh_Hans: 通常留空。若机器人的流程指定了命名空间，请用它代替“您的机器人”。示例：support-bot
- name: second_answer_model
  type: model-selector
  required: false
  form: form
  label:
    en_US: Second answering model
    ja_JP: 2つ目の回答モデル
    zh_Hans: 第二个回答模型
  human_description:
    en_US: 'Normally blank. Shows how much each set-up loses when the model changes. Example: gpt-4o-mini'
    ja_JP: 通常は空欄にします。モデルを替えたときに各方式がどれだけ落ちるかを調べます。例：gpt-4o-mini
    zh_Hans: 通常留空。显示更换模型后各方案下降多少。示例：gpt-4o-mini
  scope: llm
  default: {}
- name: embedding_model
  type: model-selector
  required: false
  form: form
  label:
    en_US: Embedding model
    ja_JP: 埋め込みモデル
    zh_Hans: 嵌入模型
  human_description:
    en_US: 'Optional. Adds search by meaning, so that "my pet" finds "our beagle". Example: text-embedding-3-small'
    ja_JP: 任意。意味による検索を加えます。「ペット」で「うちの柴犬」が見つかるようになります。例：text-embedding-3-small
    zh_Hans: 可选。增加语义检索，例如用“宠物”找到“我家的柴犬”。示例：text-embedding-3-small
  scope: text-embedding
  default: {}
- name: rerank_model
  type: model-selector
  required: false
  form: form
  label:
    en_US: Rerank model
    ja_JP: リランクモデル
    zh_Hans: 重排序模型
  human_description:
    en_US: 'Normally blank. Puts the best results in a better order. Example: bge-reranker-v2-m3'
    ja_JP: 通常は空欄にします。上位の結果を並べ直します。例：bge-reranker-v2-m3
    zh_Hans: 通常留空。优化靠前结果的顺序。示例：bge-reranker-v2-m3
  scope: rerank
  default: {}
- name: max_chars
  type: number
  required: false
  form: form
  label:
    en_US: Context size
    ja_JP: コンテキストの文字数
    zh_Hans: 上下文长度
  human_description:
    en_US: 'Normally left as it is. The most characters of memory to put in a prompt. Example: 2000 to spend less, or 8000 if answers miss details.'
    ja_JP: 通常は変更しません。プロンプトに入れるメモリの最大文字数です。例：費用を抑えるなら 2000、細かい点が抜けるなら 8000。
    zh_Hans: 通常无需改动。放入提示词的记忆的最大字符数。示例：想省钱可填 2000，回答遗漏细节可填 8000。
  default: 4000
- name: schema
  type: string
  required: false
  form: form
  label:
    en_US: Profile fields
    ja_JP: プロフィールの項目
    zh_Hans: 档案字段
  human_description:
    en_US: 'Normally blank. What to keep about each user, as JSON like the example. It replaces the usual name, role, preferences and projects. With x-merge, replace keeps the newest value, accumulate keeps them all, and locked lets no model change it. Example: {"properties": {"name": {"type": "string", "x-merge": "replace"}, "allergies": {"type": "string", "x-merge": "accumulate"}}}'
    ja_JP: '通常は空欄にします。ユーザーについて常に覚えておく項目を、例のような JSON で書きます。既定の項目（名前・役割・好み・取り組み）の代わりになります。x-merge は、replace なら上書き、accumulate なら追加、locked ならモデルは変更できません。例：{"properties": {"name": {"type": "string", "x-merge": "replace"}, "allergies": {"type": "string", "x-merge": "accumulate"}}}'
    zh_Hans: '通常留空。要一直记住的用户信息，按示例写成 JSON，会取代默认的姓名、角色、偏好和项目。x-merge 为 replace 时覆盖，accumulate 时累加，locked 时模型不能修改。示例：{"properties": {"name": {"type": "string", "x-merge": "replace"}, "allergies": {"type": "string", "x-merge": "accumulate"}}}'
- name: max_seconds
  type: number
  required: false
  form: form
  label:
    en_US: Time limit (seconds)
    ja_JP: 制限時間（秒）
    zh_Hans: 时间上限（秒）
  human_description:
    en_US: 'Normally left as it is. After this, no new question starts and the results so far are returned. Example: 100, if your Dify ends a node after two minutes.'
    ja_JP: 通常は変更しません。これを過ぎると新しい質問を始めず、そこまでの結果を返します。例：Dify がノードを2分で打ち切るなら 100。
    zh_Hans: 通常无需改动。超过后不再开始新问题，并返回已有结果。示例：Dify 两分钟就中断节点时可填 100。
  default: 400
- name: reply
  type: string
  required: false
  form: form
  label:
    en_US: Chat message
    ja_JP: チャットの発言
    zh_Hans: 聊天消息
  human_description:
    en_US: 'Normally blank. For a chatflow. Given the user''s message, this node only plans and explains errors, and Continue memory trial does the work, once a clear yes follows the plan. Example: User Input → query'
    ja_JP: 通常は空欄にします。チャットフロー用です。ユーザーの発言を指定すると、このノードは見積もりとエラーの説明だけを行い、見積もりのあとに了承があれば「メモリの試験を続ける」が実行します。例：ユーザー入力 → query
    zh_Hans: 通常留空。用于对话流。指定用户消息后，此节点便只给出计划并说明错误；计划得到明确确认后，由“继续记忆试验”执行。示例：用户输入 → query
output_schema:
  type: object
  properties:
    status:
      type: string
      description: planned, complete, partial (continue it) or audited (replay is 0). In a chat also started and refused.
    summary:
      type: string
      description: The plan, the progress, the audit, or how to continue.
    model_calls:
      type: number
      description: The most language-model calls that the run takes. Only run_trial counts them.
    rows:
      type: string
      description: The results as JSON Lines, for score_tax. They also come as a file.
    audit:
      type: string
      description: The fidelity audit in Markdown.
    job:
      type: string
      description: For the next continue_trial.
    warnings:
      type: array
      items:
        type: string
      description: What went wrong without stopping the tool.
extra:
  python:
    source: tools/run_trial.py
