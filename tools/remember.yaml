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
    en_US: 'Leave it as it is. The user''s message, word for word. Example: in a workflow, which has no chat, pick the input that holds the user''s words.'
    ja_JP: そのままにしてください。保存するユーザーの発言です。例：会話のないワークフローでは、発言が入る入力欄を選びます。
    zh_Hans: 保持不变即可。要保存的用户消息原文。示例：没有会话的工作流中，请选择存放用户消息的输入字段。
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
    en_US: 'Needed: type / and pick a variable. The text that the answering model wrote. Example: LLM → text'
    ja_JP: 必須です。/ を押して変数を選びます。回答モデルが書いた文章です。例：LLM → text
    zh_Hans: 必填：输入 / 并选择变量。回答模型输出的文本。示例：LLM → text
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
    en_US: 'Choose one, unless the flow has a Manager model node. A cheap model that keeps the profile and the facts, and follows requests to forget. With none anywhere, only messages are stored. Example: gpt-4o-mini'
    ja_JP: フローに「管理モデル」ノードがなければ選びます。会話からプロフィールと事実を書き留め、忘れる依頼にも応じる安価なモデルです。どこにもなければ、発言だけを保存します。例：gpt-4o-mini
    zh_Hans: 流程中没有“管理模型”节点时请选择。一个便宜的模型，从对话中记下档案和事实，并处理遗忘请求。哪里都没有时，只保存对话。示例：gpt-4o-mini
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
    en_US: 'Optional. Keeps a note of each file''s name and kind. The files are not stored. Example: User Input → files'
    ja_JP: 任意。各ファイルの名前と種類を記録します。ファイル自体は保存しません。例：ユーザー入力 → files
    zh_Hans: 可选。记录每个文件的名称和类型，文件本身不会保存。示例：用户输入 → files
  llm_description: Keeps a note of each file's name and kind. The files are not stored.
- name: facts
  type: string
  required: false
  form: llm
  label:
    en_US: Facts to store
    ja_JP: 保存する事実
    zh_Hans: 要保存的事实
  human_description:
    en_US: 'Normally blank. Things that your flow already knows about the user, as from a CRM, one to a line. It also takes a manager model''s reply, or a JSON list of sentences or of {text, source_ids, topic, questions, date, until, important, replaces}. Example: Mina is on the Pro plan.'
    ja_JP: 通常は空欄にします。顧客データなど、フローがすでに知っているユーザーの情報を1行に1つ書きます。会話に出た事実は管理モデルが保存するため、ここには不要です。文の JSON リストも使えます。例：山本さんは Pro プランを契約している。
    zh_Hans: 通常留空。流程已经知道的用户信息（如客户资料），每行一条。对话中提到的事实由管理模型保存，不必填在这里。也可以是句子的 JSON 列表。示例：小王订购了 Pro 套餐。
  llm_description: Things that your flow already knows about the user, as from a CRM, one to a line. It also takes a manager model's reply, or a JSON list of sentences or of {text, source_ids, topic, questions, date, until, important, replaces}.
- name: to_forget
  type: string
  required: false
  form: llm
  label:
    en_US: Asked to forget
    ja_JP: 忘れるよう頼まれたこと
    zh_Hans: 要求忘记的内容
  human_description:
    en_US: 'Leave it blank. It is for an Agent app''s model, which is told: If the user''s message asks you to forget something, a few of their words that name it. Otherwise leave it out. Example: old address'
    ja_JP: 空欄にします。エージェントアプリのモデルだけが入力します。ユーザーが何かを忘れるよう頼んだとき、それを指す言葉です。例：前の住所
    zh_Hans: 请留空。仅供 Agent 应用的模型填写。用户要求忘记某事时，用来指明它的几个词。示例：旧地址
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
    en_US: 'Normally blank. To have a document''s contents remembered too, pick its text. Example: Doc Extractor → text'
    ja_JP: 通常は空欄にします。文書の中身も覚えさせるときに、その文章を選びます。例：テキスト抽出 → text
    zh_Hans: 通常留空。要让机器人也记住文档内容时，请选择其文本。示例：文档提取器 → text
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
- name: check_facts
  type: boolean
  required: false
  form: form
  label:
    en_US: Check listed facts
    ja_JP: 保存する事実を発言と照合
    zh_Hans: 用消息核对要保存的事实
  human_description:
    en_US: 'Normally off (False). Refuses each of Facts to store that the user''s message does not support. A manager model''s facts are always checked. Example: turn it on if a model of your own writes those facts.'
    ja_JP: 通常はオフ（False）にします。オンにすると、「保存する事実」のうち発言に根拠がないものを拒否します。管理モデルの事実は常に検証されます。例：その事実を自作の LLM ノードが書くなら、オンにします。
    zh_Hans: 通常关闭（False）。开启后，“要保存的事实”中没有用户消息作依据的会被拒绝。管理模型给出的事实始终会校验。示例：这些事实由你自己的 LLM 节点生成时开启。
  default: false
- name: messages
  type: select
  required: false
  form: form
  label:
    en_US: Transcript
    ja_JP: まとめて保存する発言
    zh_Hans: 批量保存的消息
  human_description:
    en_US: 'Normally left as it is. To store many messages at once, as of an old chat, press (x) and pick a list. Each has role and content, and may have name, time, id and conversation_id. Example: [{"role": "user", "content": "Hello"}]'
    ja_JP: '通常は変更しません。過去の会話などをまとめて保存するには、(x) を押してリストを選びます。各行に role と content が必要で、name、time、id、conversation_id も指定できます。例：[{"role": "user", "content": "こんにちは"}]'
    zh_Hans: '通常无需改动。要一次保存多条消息（如过去的对话），请点 (x) 并选择一个列表。每条需有 role 和 content，还可附 name、time、id、conversation_id。示例：[{"role": "user", "content": "你好"}]'
  default: '[]'
  options:
  - value: '[]'
    label:
      en_US: None; press (x) to pick a list
      ja_JP: なし（左の (x) でリストを選択）
      zh_Hans: 无（点左侧 (x) 选择列表）
- name: evidence
  type: select
  required: false
  form: form
  label:
    en_US: Learn from results
    ja_JP: 役立った検索結果を学習
    zh_Hans: 学习有用的检索结果
  human_description:
    en_US: 'Normally left as it is. To find the same past turns more easily when this question comes again, press (x) and pick the search''s results. Example: Recall → results'
    ja_JP: 通常は変更しません。同じ質問がまた来たときに同じ発言を見つけやすくするには、(x) を押して検索結果を選びます。例：思い出す → results
    zh_Hans: 通常无需改动。要在再次遇到这个问题时更容易找到同样的对话，请点 (x) 并选择检索结果。示例：回忆 → results
  default: '[]'
  options:
  - value: '[]'
    label:
      en_US: None; press (x) to pick a list
      ja_JP: なし（左の (x) でリストを選択）
      zh_Hans: 无（点左侧 (x) 选择列表）
- name: user_id
  type: string
  required: false
  form: form
  label:
    en_US: User ID
    ja_JP: ユーザーID
    zh_Hans: 用户 ID
  human_description:
    en_US: 'Normally blank, which means as on Recall. Whose memory this is. Needed only in a flow with no Recall. Example: the variable sys.user_id'
    ja_JP: 通常は空欄にします（「思い出す」と同じになります）。誰のメモリかを表します。「思い出す」のないフローでだけ必要です。例：変数 sys.user_id
    zh_Hans: 通常留空，即沿用“回忆”的设置。表示这是谁的记忆。仅在没有“回忆”节点的流程中需要。示例：变量 sys.user_id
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
- name: schema
  type: string
  required: false
  form: form
  label:
    en_US: Profile fields
    ja_JP: プロフィールの項目
    zh_Hans: 档案字段
  human_description:
    en_US: 'Normally blank, which means as on Recall. What to keep about each user, as JSON. Needed only where there is no Recall. Example: {"properties": {"name": {"type": "string"}}}'
    ja_JP: '通常は空欄にします（「思い出す」と同じになります）。ユーザーについて常に覚えておく項目の JSON です。「思い出す」がないときだけ必要です。例：{"properties": {"name": {"type": "string"}}}'
    zh_Hans: '通常留空，即沿用“回忆”的设置。要一直记住的用户信息（JSON）。仅在没有“回忆”时需要。示例：{"properties": {"name": {"type": "string"}}}'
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
- name: retention_days
  type: number
  required: false
  form: form
  label:
    en_US: Keep for (days)
    ja_JP: 保存日数
    zh_Hans: 保留天数
  human_description:
    en_US: 'Normally blank, which means as on Recall. Messages, facts and profile items older than this are erased, for every user of the namespace. With no limit, all is kept. Clearing the box does not lift a limit: type 0. Example: 90'
    ja_JP: 通常は空欄にします（「思い出す」と同じになります）。名前空間の全ユーザーについて、これより古い発言・事実・プロフィールの項目を消去します。未設定なら無期限です。空欄に戻しても解除されないため、やめるときは 0 を入力します。例：90
    zh_Hans: 通常留空，即沿用“回忆”的设置。对命名空间内的所有用户，清除早于此天数的对话、事实和档案条目。从未设置则全部保留。清空此项不会取消限制，要取消请填 0。示例：90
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
- name: use_mem0
  type: boolean
  required: false
  form: form
  label:
    en_US: Use Mem0
    ja_JP: Mem0 を使う
    zh_Hans: 使用 Mem0
  human_description:
    en_US: 'Normally left alone: until you press a button, it is as on Recall. Also use the Mem0 set in the plugin''s authorization. Nothing is sent there while this is off. Example: turn it on in a workflow with no Recall that fills Mem0.'
    ja_JP: 通常は触りません。どちらも押さなければ「思い出す」と同じになります。認証画面で設定した Mem0 も使います。オフの間は何も送信されません。例：「思い出す」のないワークフローから Mem0 に送るなら、オンにします。
    zh_Hans: 通常不要动：只要没点过，就沿用“回忆”的设置。同时使用授权表单中设置的 Mem0。关闭时不会发送任何内容。示例：没有“回忆”的工作流要写入 Mem0 时开启。
- name: retention_kb
  type: number
  required: false
  form: form
  label:
    en_US: Keep up to (KB)
    ja_JP: 保存容量（KB）
    zh_Hans: 保留上限（KB）
  human_description:
    en_US: 'Normally blank, which means as on Recall. Erases a user''s oldest turns and facts beyond this size. Clearing the box does not lift a limit: type 0. Example: 500'
    ja_JP: 通常は空欄にします（「思い出す」と同じになります）。1人の容量がこれを超えたら、古い発言と事実から消去します。空欄に戻しても解除されないため、やめるときは 0 を入力します。例：500
    zh_Hans: 通常留空，即沿用“回忆”的设置。单个用户超过此大小时，从最旧的对话和事实开始清除。清空此项不会取消限制，要取消请填 0。示例：500
- name: turn_id
  type: string
  required: false
  form: form
  label:
    en_US: Turn ID
    ja_JP: ターンID
    zh_Hans: 轮次 ID
  human_description:
    en_US: 'Leave it as it is. Names one turn, which is a message and its answer, so that it is stored once. It must differ on every turn. Example: in a workflow that may get the same ticket twice, pick the ticket''s number.'
    ja_JP: そのままにしてください。1回のやり取り（ターン）に付ける番号で、二重保存を防ぎます。毎回違う値が必要です。例：同じ問い合わせが再送されるワークフローでは、その受付番号を選びます。
    zh_Hans: 保持不变即可。一轮问答的编号，用于避免重复保存。每一轮都必须不同。示例：同一工单可能重复送达的工作流中，请选择工单编号。
  default: '{{#sys.workflow_run_id#}}'
- name: time
  type: string
  required: false
  form: form
  label:
    en_US: When it was said
    ja_JP: 発言した日時
    zh_Hans: 发言时间
  human_description:
    en_US: 'Normally blank. Only for storing something said earlier, and not just now. Example: 2026-03-14 09:30'
    ja_JP: 通常は空欄にします。いまではなく、過去の発言を保存するときだけ指定します。例：2026-03-14 09:30
    zh_Hans: 通常留空。仅在保存过去而非刚才的发言时填写。示例：2026-03-14 09:30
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
