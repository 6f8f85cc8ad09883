# Generated from authoring/ by `make generate`.
identity:
  name: remember
  author: memory_ledger
  label:
    en_US: Remember
    ja_JP: 保存する
    zh_Hans: 记住
description:
  human:
    en_US: Stores a turn word for word, and facts linked to it.
    ja_JP: 発言をそのまま保存し、事実を発言に結び付けて保存します。
    zh_Hans: 原样保存一轮对话，以及与之关联的事实。
  llm: Stores a turn word for word, and facts linked to it.
parameters:
- name: user_message
  type: string
  required: false
  form: llm
  label:
    en_US: User's message
    ja_JP: ユーザーの発言
    zh_Hans: 用户消息
  human_description:
    en_US: The user's message, word for word.
    ja_JP: ユーザーの発言そのままです。
    zh_Hans: 用户消息的原文。
  default: '{{#sys.query#}}'
  llm_description: The user's message, word for word.
- name: assistant_message
  type: string
  required: false
  form: llm
  label:
    en_US: Assistant's answer
    ja_JP: アシスタントの回答
    zh_Hans: 助手回答
  human_description:
    en_US: The text that the answering model wrote.
    ja_JP: 回答モデルが書いた文章です。
    zh_Hans: 回答模型输出的文本。
  llm_description: The text that the answering model wrote.
- name: manager_model
  type: model-selector
  required: false
  form: form
  label:
    en_US: Manager model
    ja_JP: 管理モデル
    zh_Hans: 管理模型
  human_description:
    en_US: Optional. A cheap model that keeps the profile and the facts, and follows requests to forget. Leave it empty if the flow has its own manager node.
    ja_JP: 任意。プロフィールと事実を更新し、忘れる依頼にも応じる安価なモデルです。フローに管理モデルのノードがある場合は空のままにします。
    zh_Hans: 可选。用一个便宜的模型维护档案和事实，并处理遗忘请求。流程中已有管理模型节点时请留空。
  scope: llm
  default: {}
- name: facts
  type: string
  required: false
  form: llm
  label:
    en_US: Facts
    ja_JP: 事実
    zh_Hans: 事实
  human_description:
    en_US: A sentence to a line; a JSON list of sentences or of {text, source_ids, topic, questions, date, until, important, replaces}; or a manager model's reply.
    ja_JP: 1行に1つの文、文や {text, source_ids, topic, questions, date, until, important, replaces} の JSON リスト、または管理モデルの返答です。
    zh_Hans: 每行一句话；由句子或 {text, source_ids, topic, questions, date, until, important, replaces} 组成的 JSON 列表；或管理模型的回复。
  llm_description: A sentence to a line; a JSON list of sentences or of {text, source_ids, topic, questions, date, until, important, replaces}; or a manager model's reply.
- name: attachments
  type: files
  required: false
  form: llm
  label:
    en_US: Attachments
    ja_JP: 添付ファイル
    zh_Hans: 附件
  human_description:
    en_US: Optional. Pick sys.files to keep a note of each file's name and kind. The files are not stored.
    ja_JP: 任意。sys.files を選ぶと、各ファイルの名前と種類を記録します。ファイル自体は保存しません。
    zh_Hans: 可选。选择 sys.files 可记录每个文件的名称和类型，文件本身不会保存。
  llm_description: Optional. Pick sys.files to keep a note of each file's name and kind. The files are not stored.
- name: attachment_text
  type: string
  required: false
  form: form
  label:
    en_US: Text of the attachments
    ja_JP: 添付ファイルの本文
    zh_Hans: 附件的文本
  human_description:
    en_US: Optional. Text to store beside the message, such as a Doc Extractor's output.
    ja_JP: 任意。テキスト抽出ノードの出力など、発言と一緒に保存する文章です。
    zh_Hans: 可选。与消息一起保存的文本，例如文档提取器的输出。
- name: user_id
  type: string
  required: false
  form: form
  label:
    en_US: User ID
    ja_JP: ユーザーID
    zh_Hans: 用户 ID
  human_description:
    en_US: Normally blank, which means as on Recall. In a flow with no Recall, pick sys.user_id.
    ja_JP: 通常は空欄にします（「思い出す」と同じになります）。 「思い出す」のないフローでは sys.user_id を選びます。
    zh_Hans: 通常留空，即沿用“回忆”的设置。 没有“回忆”节点的流程请选择 sys.user_id。
- name: namespace
  type: string
  required: false
  form: form
  label:
    en_US: Namespace
    ja_JP: 名前空間
    zh_Hans: 命名空间
  human_description:
    en_US: Normally blank, which means as on Recall. Apps that name the same namespace share memory. Blank means this app only.
    ja_JP: 通常は空欄にします（「思い出す」と同じになります）。 同じ名前空間のアプリはメモリを共有します。空欄ならこのアプリ専用です。
    zh_Hans: 通常留空，即沿用“回忆”的设置。 命名空间相同的应用共享记忆。留空则仅限本应用。
- name: timezone
  type: string
  required: false
  form: form
  label:
    en_US: Time zone
    ja_JP: タイムゾーン
    zh_Hans: 时区
  human_description:
    en_US: Normally blank, which means as on Recall. The user's time zone, such as Asia/Tokyo or +08:00. Blank means UTC.
    ja_JP: 通常は空欄にします（「思い出す」と同じになります）。 ユーザーのタイムゾーン（例：Asia/Tokyo）。空欄なら UTC です。
    zh_Hans: 通常留空，即沿用“回忆”的设置。 用户的时区，例如 Asia/Shanghai。留空为 UTC。
- name: shared_memory
  type: string
  required: false
  form: form
  label:
    en_US: Save to shared memory
    ja_JP: 共有メモリに保存
    zh_Hans: 保存到共享记忆
  human_description:
    en_US: Stores this under that name, for everyone whose Recall names it, and not in the user's own memory.
    ja_JP: ユーザー本人のメモリではなく、この名前の共有メモリに保存します。「思い出す」で同じ名前を指定した全員が参照できます。
    zh_Hans: 不存入用户本人的记忆，而是存入此名称的共享记忆，所有在“回忆”中指定该名称的人都能看到。
- name: share_tag
  type: string
  required: false
  form: form
  label:
    en_US: Share only messages that start with
    ja_JP: 共有する発言の目印
    zh_Hans: 仅共享以此开头的消息
  human_description:
    en_US: 'For example #team. The turn then goes to the user''s own memory, and a message that starts with this word to the shared one as well.'
    ja_JP: 例：#team。ターンは本人のメモリに保存し、この語で始まる発言だけを共有メモリにも保存します。
    zh_Hans: '例如 #team。本轮对话存入用户本人的记忆，以此词开头的消息还会存入共享记忆。'
- name: turn_id
  type: string
  required: false
  form: form
  label:
    en_US: Turn ID
    ja_JP: ターンID
    zh_Hans: 轮次 ID
  human_description:
    en_US: Ties a turn to its facts and profile changes, and makes a repeated call harmless. Leave it as it is.
    ja_JP: 発言と、その事実・プロフィール変更を結び付け、二重保存を防ぎます。そのままにしてください。
    zh_Hans: 把一轮对话与其事实、档案变更关联起来，并避免重复保存。保持不变即可。
  default: '{{#sys.workflow_run_id#}}'
- name: embedding_model
  type: model-selector
  required: false
  form: form
  label:
    en_US: Embedding model
    ja_JP: 埋め込みモデル
    zh_Hans: 嵌入模型
  human_description:
    en_US: Optional. Adds search by meaning. In a chatflow, choose it on Recall, and Remember follows.
    ja_JP: 任意。意味による検索を加えます。チャットフローでは「思い出す」で選べば、「保存する」も同じモデルを使います。
    zh_Hans: 可选。增加语义检索。在对话流中只需在“回忆”里选择，“记住”会沿用。
  scope: text-embedding
  default: {}
- name: forget_grace_days
  type: number
  required: false
  form: form
  label:
    en_US: Erase forgotten things after (days)
    ja_JP: 忘れた内容を消去するまでの日数
    zh_Hans: 遗忘内容的清除天数
  human_description:
    en_US: Normally blank, which means as on Recall. What a user asks to forget is hidden at once, and erased for good after this many days. Blank means 7, and 0 erases at once.
    ja_JP: 通常は空欄にします（「思い出す」と同じになります）。 ユーザーが忘れるよう頼んだ内容はすぐ非表示になり、この日数の後に完全に消去されます。空欄なら7日、0 なら即時です。
    zh_Hans: 通常留空，即沿用“回忆”的设置。 用户要求忘记的内容会立即隐藏，并在此天数后永久清除。留空为 7 天，0 表示立即清除。
- name: schema
  type: string
  required: false
  form: form
  label:
    en_US: Profile schema
    ja_JP: プロフィールのスキーマ
    zh_Hans: 档案结构
  human_description:
    en_US: Only with Manager model. Blank means the one that Recall used, or the default fields.
    ja_JP: 「管理モデル」を選んだときだけ使います。 空欄なら「思い出す」と同じスキーマか、既定の項目です。
    zh_Hans: 仅在选择管理模型时使用。 留空则沿用“回忆”的档案结构或默认字段。
- name: messages
  type: array
  required: false
  form: form
  label:
    en_US: Transcript
    ja_JP: 会話ログ
    zh_Hans: 对话记录
  human_description:
    en_US: 'Many messages at once: a list of {role, content}, each with an optional name, time, id and conversation_id.'
    ja_JP: 複数の発言をまとめて保存します。{role, content} のリストで、name、time、id、conversation_id も指定できます。
    zh_Hans: 一次保存多条消息：{role, content} 的列表，可附 name、time、id、conversation_id。
- name: check_facts
  type: boolean
  required: false
  form: form
  label:
    en_US: Check listed facts
    ja_JP: リストの事実も検証
    zh_Hans: 校验列表中的事实
  human_description:
    en_US: Facts in a manager's reply always need support in the user's message. Turn this on to demand it of a plain list too.
    ja_JP: 管理モデルの返答の事実には、常に発言中の根拠が必要です。オンにすると単なるリストにも求めます。
    zh_Hans: 管理模型回复中的事实始终需要用户消息作依据。开启后，普通列表也同样校验。
  default: false
- name: use_mem0
  type: boolean
  required: false
  form: form
  label:
    en_US: Use Mem0
    ja_JP: Mem0 を使う
    zh_Hans: 使用 Mem0
  human_description:
    en_US: Also use the Mem0 set in the plugin's authorization. Nothing is sent there while this is off.
    ja_JP: 認証画面で設定した Mem0 も使います。オフの間は何も送信されません。
    zh_Hans: 同时使用授权表单中设置的 Mem0。关闭时不会发送任何内容。
- name: retention_days
  type: number
  required: false
  form: form
  label:
    en_US: Keep for (days)
    ja_JP: 保存日数
    zh_Hans: 保留天数
  human_description:
    en_US: Messages, facts and profile items older than this are erased, for every user of the namespace. For example 90. The limit holds until you set another; 0 keeps everything.
    ja_JP: 名前空間の全ユーザーについて、これより古い発言・事実・プロフィールの項目を消去します（例：90）。別の値を設定するまで有効で、0 なら無期限です。
    zh_Hans: 对命名空间内的所有用户，清除早于此天数的对话、事实和档案条目，例如 90。在改为其他值之前一直有效；0 表示全部保留。
- name: retention_kb
  type: number
  required: false
  form: form
  label:
    en_US: Keep up to (KB)
    ja_JP: 保存容量（KB）
    zh_Hans: 保留上限（KB）
  human_description:
    en_US: Erases a user's oldest turns and facts beyond this size. The limit holds until you set another; 0 lifts it.
    ja_JP: 1人の容量がこれを超えたら、古い発言と事実から消去します。別の値を設定するまで有効で、0 なら無制限です。
    zh_Hans: 单个用户超过此大小时，从最旧的对话和事实开始清除。在改为其他值之前一直有效；0 表示不限。
- name: evidence
  type: array
  required: false
  form: form
  label:
    en_US: Learn from results
    ja_JP: 検索結果から学習
    zh_Hans: 从检索结果学习
  human_description:
    en_US: Bind it to Recall's results to remember which turn answered this question.
    ja_JP: 「思い出す」の results を指定すると、どの発言がこの質問に答えたかを覚えます。
    zh_Hans: 绑定“回忆”的 results，即可记住是哪条对话回答了这个问题。
- name: time
  type: string
  required: false
  form: form
  label:
    en_US: Time
    ja_JP: 日時
    zh_Hans: 时间
  human_description:
    en_US: When this was said. Blank means now.
    ja_JP: 発言の日時です。空欄なら現在です。
    zh_Hans: 发言时间。留空为现在。
output_schema:
  type: object
  properties:
    saved:
      type: number
      description: How many items were new.
    ids:
      type: array
      items:
        type: string
      description: The ids of the items given, new or already stored.
    mem0:
      type: string
      description: off, saved, queued (by Mem0) or pending (to be sent later).
    receipt:
      type: string
      description: 'For an Answer node: tells the user, in their language, what became of a request to forget, pause or share. Empty on other turns. In Preview it also tells you of faults.'
    reason:
      type: string
      description: 'With a manager model: what changed, and why anything was refused.'
    warnings:
      type: array
      items:
        type: string
      description: What went wrong without stopping the tool.
extra:
  python:
    source: tools/remember.py
