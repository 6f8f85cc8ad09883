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
    en_US: Leave it as it is. The user's message, word for word.
    ja_JP: そのままにしてください。ユーザーの発言そのままです。
    zh_Hans: 保持不变即可。用户消息的原文。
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
    en_US: 'Fill this in. The text that the answering model wrote. Example: LLM → text'
    ja_JP: 入力してください。回答モデルが書いた文章です。例：LLM → text
    zh_Hans: 请填写。回答模型输出的文本。示例：LLM → text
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
    en_US: 'Optional. A cheap model that keeps the profile and the facts, and follows requests to forget. Leave it empty if the flow has a Manager model node. Example: gpt-4o-mini'
    ja_JP: 任意。プロフィールと事実を更新し、忘れる依頼にも応じる安価なモデルです。フローに管理モデルのノードがある場合は空のままにします。例：gpt-4o-mini
    zh_Hans: 可选。用一个便宜的模型维护档案和事实，并处理遗忘请求。流程中已有管理模型节点时请留空。示例：gpt-4o-mini
  scope: llm
  default: {}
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
  llm_description: Pick sys.files to keep a note of each file's name and kind. The files are not stored.
- name: facts
  type: string
  required: false
  form: llm
  label:
    en_US: Facts to store
    ja_JP: 保存する事実
    zh_Hans: 要保存的事实
  human_description:
    en_US: 'Normally blank. Things that your flow already knows about the user, one to a line. It also takes a manager model''s reply, or a JSON list of sentences or of {text, source_ids, topic, questions, date, until, important, replaces}. Example: Mina is on the Pro plan.'
    ja_JP: 通常は空欄にします。フローがすでに知っているユーザーの情報を、1行に1つ書きます。管理モデルの返答や、文または {text, source_ids, topic, questions, date, until, important, replaces} の JSON リストも使えます。例：山本さんは Pro プランを契約している。
    zh_Hans: 通常留空。流程已经知道的用户信息，每行一条。也可以是管理模型的回复，或由句子或 {text, source_ids, topic, questions, date, until, important, replaces} 组成的 JSON 列表。示例：小王订购了 Pro 套餐。
  llm_description: Things that your flow already knows about the user, one to a line. It also takes a manager model's reply, or a JSON list of sentences or of {text, source_ids, topic, questions, date, until, important, replaces}.
- name: to_forget
  type: string
  required: false
  form: llm
  label:
    en_US: Asked to forget
    ja_JP: 忘れるよう頼まれたこと
    zh_Hans: 要求忘记的内容
  human_description:
    en_US: 'Only for an Agent app''s model to fill in. If the user''s message asks you to forget something, a few of their words that name it. Otherwise leave it out. Example: old address'
    ja_JP: エージェントアプリのモデルだけが入力します。ユーザーが何かを忘れるよう頼んだとき、それを指す言葉です。例：前の住所
    zh_Hans: 仅供 Agent 应用的模型填写。用户要求忘记某事时，用来指明它的几个词。示例：旧地址
  llm_description: If the user's message asks you to forget something, a few of their words that name it. Otherwise leave it out.
- name: attachment_text
  type: string
  required: false
  form: form
  label:
    en_US: Text of the attachments
    ja_JP: 添付ファイルの本文
    zh_Hans: 附件的文本
  human_description:
    en_US: 'Normally blank. Text to store beside the message. Example: Doc Extractor → text'
    ja_JP: 通常は空欄にします。発言と一緒に保存する文章です。例：テキスト抽出 → text
    zh_Hans: 通常留空。与消息一起保存的文本。示例：文档提取器 → text
- name: shared_memory
  type: string
  required: false
  form: form
  label:
    en_US: Save to shared memory
    ja_JP: 共有メモリに保存
    zh_Hans: 保存到共享记忆
  human_description:
    en_US: 'Normally blank. Stores this under that name, for everyone whose Recall names it, and not in the user''s own memory. Example: sales-team'
    ja_JP: 通常は空欄にします。ユーザー本人のメモリではなく、この名前の共有メモリに保存します。「思い出す」で同じ名前を指定した全員が参照できます。例：sales-team
    zh_Hans: 通常留空。不存入用户本人的记忆，而是存入此名称的共享记忆，所有在“回忆”中指定该名称的人都能看到。示例：sales-team
- name: share_tag
  type: string
  required: false
  form: form
  label:
    en_US: Share only messages that start with
    ja_JP: 共有する発言の目印
    zh_Hans: 仅共享以此开头的消息
  human_description:
    en_US: 'Normally blank. With Save to shared memory: the turn goes to the user''s own memory, and a message that starts with this word to the shared one as well. Example: #team'
    ja_JP: 通常は空欄にします。「共有メモリに保存」と併用します。ターンは本人のメモリに保存し、この語で始まる発言だけを共有メモリにも保存します。例：#team
    zh_Hans: 通常留空。与“保存到共享记忆”配合使用：本轮对话存入用户本人的记忆，以此词开头的消息还会存入共享记忆。示例：#team
- name: user_id
  type: string
  required: false
  form: form
  label:
    en_US: User ID
    ja_JP: ユーザーID
    zh_Hans: 用户 ID
  human_description:
    en_US: 'Normally blank, which means as on Recall. Whose memory this is. Needed only in a flow with no Recall. Example: sys.user_id'
    ja_JP: 通常は空欄にします（「思い出す」と同じになります）。誰のメモリかを表します。「思い出す」のないフローでだけ必要です。例：sys.user_id
    zh_Hans: 通常留空，即沿用“回忆”的设置。表示这是谁的记忆。仅在没有“回忆”节点的流程中需要。示例：sys.user_id
- name: namespace
  type: string
  required: false
  form: form
  label:
    en_US: Namespace
    ja_JP: 名前空間
    zh_Hans: 命名空间
  human_description:
    en_US: 'Normally blank, which means as on Recall. A name for this memory. Apps that give the same name share it; with none it belongs to this app. Example: support-bot'
    ja_JP: 通常は空欄にします（「思い出す」と同じになります）。メモリに付ける名前です。同じ名前のアプリはメモリを共有し、名前がなければこのアプリ専用になります。例：support-bot
    zh_Hans: 通常留空，即沿用“回忆”的设置。这份记忆的名称。名称相同的应用共享记忆；没有名称则仅限本应用。示例：support-bot
- name: timezone
  type: string
  required: false
  form: form
  label:
    en_US: Time zone
    ja_JP: タイムゾーン
    zh_Hans: 时区
  human_description:
    en_US: 'Normally blank, which means as on Recall. Your users'' time zone, which decides what "today" and "yesterday" are. Example: Europe/Paris or +08:00'
    ja_JP: 通常は空欄にします（「思い出す」と同じになります）。ユーザーのタイムゾーンです。「今日」や「昨日」の基準になります。例：Asia/Tokyo
    zh_Hans: 通常留空，即沿用“回忆”的设置。用户所在的时区，决定“今天”“昨天”指哪一天。示例：Asia/Shanghai
- name: embedding_model
  type: model-selector
  required: false
  form: form
  label:
    en_US: Embedding model
    ja_JP: 埋め込みモデル
    zh_Hans: 嵌入模型
  human_description:
    en_US: 'Normally blank, which means as on Recall. Adds search by meaning, so that "my pet" finds "our beagle". Example: text-embedding-3-small'
    ja_JP: 通常は空欄にします（「思い出す」と同じになります）。意味による検索を加えます。「ペット」で「うちの柴犬」が見つかるようになります。例：text-embedding-3-small
    zh_Hans: 通常留空，即沿用“回忆”的设置。增加语义检索，例如用“宠物”找到“我家的柴犬”。示例：text-embedding-3-small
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
    en_US: 'Normally blank, which means as on Recall. What a user asks to forget is hidden at once, and erased for good after this many days. With no number it is 7, and 0 erases at once. Example: 30'
    ja_JP: 通常は空欄にします（「思い出す」と同じになります）。ユーザーが忘れるよう頼んだ内容はすぐ非表示になり、この日数の後に完全に消去されます。指定がなければ7日、0 なら即時です。例：30
    zh_Hans: 通常留空，即沿用“回忆”的设置。用户要求忘记的内容会立即隐藏，并在此天数后永久清除。未指定时为 7 天，0 表示立即清除。示例：30
- name: schema
  type: string
  required: false
  form: form
  label:
    en_US: Profile fields
    ja_JP: プロフィールの項目
    zh_Hans: 档案字段
  human_description:
    en_US: 'Normally blank, which means as on Recall. What the profile holds, as a JSON Schema, in place of name, role, preferences and projects. x-merge is replace, accumulate or locked. Example: {"properties": {"allergies": {"type": "string", "x-merge": "accumulate"}}}'
    ja_JP: '通常は空欄にします（「思い出す」と同じになります）。プロフィールに残す項目を JSON Schema で書き、既定の名前・役割・好み・取り組みと置き換えます。x-merge は replace（置換）、accumulate（追加）、locked（固定）です。例：{"properties": {"allergies": {"type": "string", "x-merge": "accumulate"}}}'
    zh_Hans: '通常留空，即沿用“回忆”的设置。用 JSON Schema 写出档案要记录的字段，取代默认的姓名、角色、偏好和项目。x-merge 可为 replace（替换）、accumulate（累加）或 locked（锁定）。示例：{"properties": {"allergies": {"type": "string", "x-merge": "accumulate"}}}'
- name: messages
  type: select
  required: false
  form: form
  label:
    en_US: Transcript
    ja_JP: 会話ログ
    zh_Hans: 对话记录
  human_description:
    en_US: 'Normally left as it is. To store many messages at once, press (x) and pick a list such as [{"role": "user", "content": "Hello"}]. Each may also have name, time, id and conversation_id.'
    ja_JP: '通常は変更しません。複数の発言をまとめて保存するには、(x) を押して [{"role": "user", "content": "こんにちは"}] のようなリストを選びます。name、time、id、conversation_id も指定できます。'
    zh_Hans: '通常无需改动。要一次保存多条消息，请点 (x) 并选择一个列表，例如 [{"role": "user", "content": "你好"}]。每条还可附 name、time、id、conversation_id。'
  default: '[]'
  options:
  - value: '[]'
    label:
      en_US: None
      ja_JP: なし
      zh_Hans: 无
- name: check_facts
  type: boolean
  required: false
  form: form
  label:
    en_US: Check listed facts
    ja_JP: リストの事実も検証
    zh_Hans: 校验列表中的事实
  human_description:
    en_US: Normally off. Refuses each of Facts to store that the user's message does not support. A manager model's facts are always checked.
    ja_JP: 通常はオフにします。オンにすると、「保存する事実」のうち発言に根拠がないものを拒否します。管理モデルの事実は常に検証されます。
    zh_Hans: 通常关闭。开启后，“要保存的事实”中没有用户消息作依据的会被拒绝。管理模型给出的事实始终会校验。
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
    en_US: Normally left alone, which means as on Recall. Also use the Mem0 set in the plugin's authorization. Nothing is sent there while this is off.
    ja_JP: 通常は変更しません（「思い出す」と同じになります）。認証画面で設定した Mem0 も使います。オフの間は何も送信されません。
    zh_Hans: 通常无需改动，即沿用“回忆”的设置。同时使用授权表单中设置的 Mem0。关闭时不会发送任何内容。
- name: retention_days
  type: number
  required: false
  form: form
  label:
    en_US: Keep for (days)
    ja_JP: 保存日数
    zh_Hans: 保留天数
  human_description:
    en_US: 'Normally blank, which means as on Recall. Messages, facts and profile items older than this are erased, for every user of the namespace. The limit holds until you set another; 0 keeps everything. Example: 90'
    ja_JP: 通常は空欄にします（「思い出す」と同じになります）。名前空間の全ユーザーについて、これより古い発言・事実・プロフィールの項目を消去します。別の値を設定するまで有効で、0 なら無期限です。例：90
    zh_Hans: 通常留空，即沿用“回忆”的设置。对命名空间内的所有用户，清除早于此天数的对话、事实和档案条目。在改为其他值之前一直有效；0 表示全部保留。示例：90
- name: retention_kb
  type: number
  required: false
  form: form
  label:
    en_US: Keep up to (KB)
    ja_JP: 保存容量（KB）
    zh_Hans: 保留上限（KB）
  human_description:
    en_US: 'Normally blank, which means as on Recall. Erases a user''s oldest turns and facts beyond this size. The limit holds until you set another; 0 lifts it. Example: 500'
    ja_JP: 通常は空欄にします（「思い出す」と同じになります）。1人の容量がこれを超えたら、古い発言と事実から消去します。別の値を設定するまで有効で、0 なら無制限です。例：500
    zh_Hans: 通常留空，即沿用“回忆”的设置。单个用户超过此大小时，从最旧的对话和事实开始清除。在改为其他值之前一直有效；0 表示不限。示例：500
- name: evidence
  type: select
  required: false
  form: form
  label:
    en_US: Learn from results
    ja_JP: 検索結果から学習
    zh_Hans: 从检索结果学习
  human_description:
    en_US: Normally left as it is. To find the same past turns more easily when this question comes again, press (x) and pick Recall's results.
    ja_JP: 通常は変更しません。同じ質問がまた来たときに同じ発言を見つけやすくするには、(x) を押して「思い出す」の results を選びます。
    zh_Hans: 通常无需改动。要在再次遇到这个问题时更容易找到同样的对话，请点 (x) 并选择“回忆”的 results。
  default: '[]'
  options:
  - value: '[]'
    label:
      en_US: None
      ja_JP: なし
      zh_Hans: 无
- name: turn_id
  type: string
  required: false
  form: form
  label:
    en_US: Turn ID
    ja_JP: ターンID
    zh_Hans: 轮次 ID
  human_description:
    en_US: Leave it as it is. Ties a turn to its facts and profile changes, and makes a repeated call harmless.
    ja_JP: そのままにしてください。発言と、その事実・プロフィール変更を結び付け、二重保存を防ぎます。
    zh_Hans: 保持不变即可。把一轮对话与其事实、档案变更关联起来，并避免重复保存。
  default: '{{#sys.workflow_run_id#}}'
- name: time
  type: string
  required: false
  form: form
  label:
    en_US: Time
    ja_JP: 日時
    zh_Hans: 时间
  human_description:
    en_US: 'Normally blank. When this was said, if not just now. Example: 2026-03-14 09:30'
    ja_JP: 通常は空欄にします。過去の発言を保存するときの、その日時です。例：2026-03-14 09:30
    zh_Hans: 通常留空。保存过去的发言时，填写当时的时间。示例：2026-03-14 09:30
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
