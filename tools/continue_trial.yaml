# Generated from authoring/ by `make generate`.
identity:
  name: continue_trial
  author: memory_ledger
  label:
    en_US: Continue memory trial
    ja_JP: メモリの試験を続ける
    zh_Hans: 继续记忆试验
description:
  human:
    en_US: One short step of a trial that a chat has started, so that Stop can take effect. The evaluation flow has these ready.
    ja_JP: チャットで始めた試験を少しだけ進め、停止が効くようにします。評価用のフローに設定済みです。
    zh_Hans: 把在聊天中开始的试验推进一小步，使停止能够生效。评估流程中已配置好。
  llm: One short step of a trial that a chat has started, so that Stop can take effect. The evaluation flow has these ready.
parameters:
- name: job
  type: string
  required: true
  form: form
  label:
    en_US: Trial so far
    ja_JP: ここまでの試験
    zh_Hans: 进行中的试验
  human_description:
    en_US: 'Needed: type / and pick a variable. The job output of the trial''s previous node. It carries the models and settings. Example: Run memory trial → job'
    ja_JP: 必須です。/ を押して変数を選びます。直前の試験ノードの job 出力です。モデルと設定を引き継ぎます。例：メモリを試験 → job
    zh_Hans: 必填：输入 / 并选择变量。上一个试验节点的 job 输出，其中带有模型和设置。示例：运行记忆试验 → job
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
- name: hand_over
  type: boolean
  required: false
  form: form
  label:
    en_US: Return the results
    ja_JP: 結果を返す
    zh_Hans: 返回结果
  human_description:
    en_US: 'Normally off (False). For the last node: it asks nothing more, and returns the results. Example: turn it on in the node just before Score memory tax.'
    ja_JP: 通常はオフ（False）にします。最後のノード用です。質問はせず、結果を返します。例：「メモリ税を採点」の直前のノードで、オンにします。
    zh_Hans: 通常关闭（False）。用于最后一个节点：不再提问，只返回结果。示例：在“计算记忆税”之前的那个节点上开启。
  default: false
- name: history
  type: string
  required: false
  form: llm
  label:
    en_US: Chat log
    ja_JP: 会話ログ
    zh_Hans: 聊天记录
  human_description:
    en_US: 'Pick the same as on Run memory trial. A log as Dify, ChatGPT or another app exports it, or rows with role and content (optionally user, time and facts). Example: the row user,I live in Oslo'
    ja_JP: 「メモリを試験」と同じものを選びます。Dify や ChatGPT などからエクスポートしたログ、または role と content（任意で user、time、facts）の表です。例：「user,札幌に住んでいます」のような行
    zh_Hans: 请选择与“运行记忆试验”相同的内容。Dify、ChatGPT 等应用导出的记录，或含 role 和 content（可选 user、time、facts）的表格。示例：“user,我住在成都”这样的行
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
    en_US: 'Pick the same as on Run memory trial. An upload in place of the text above. Pick a file field of User Input. Example: support-log.csv'
    ja_JP: 「メモリを試験」と同じものを選びます。上のテキストの代わりに使うファイルです。「ユーザー入力」のファイル欄を選びます。例：support-log.ja.csv
    zh_Hans: 请选择与“运行记忆试验”相同的内容。用上传的文件代替上面的文本。请选择“用户输入”中的文件字段。示例：support-log.zh.csv
  llm_description: An upload in place of the text above. Pick a file field of User Input.
- name: questions_file
  type: file
  required: false
  form: llm
  label:
    en_US: Questions file
    ja_JP: 質問ファイル
    zh_Hans: 问题文件
  human_description:
    en_US: 'Pick the same as on Run memory trial. The uploaded questions, if any. Example: questions.csv'
    ja_JP: 「メモリを試験」と同じものを選びます。アップロードした質問です（ある場合）。例：questions.ja.csv
    zh_Hans: 请选择与“运行记忆试验”相同的内容。上传的问题（如有）。示例：questions.zh.csv
  llm_description: The uploaded questions, if any.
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
    source: tools/continue_trial.py
