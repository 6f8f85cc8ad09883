# Generated from authoring/ by `make generate`.
identity:
  name: merge_core_memory
  author: memory_ledger
  label:
    en_US: Update profile
    ja_JP: プロフィールを更新
    zh_Hans: 更新档案
description:
  human:
    en_US: Checks a model's proposed changes to the user's profile and facts, and applies only those that the user's words support.
    ja_JP: モデルが提案したプロフィールと事実の変更を検査し、ユーザーの発言に根拠があるものだけを反映します。
    zh_Hans: 检查模型提出的档案和事实修改，只应用有用户原话作依据的部分。
  llm: Checks a model's proposed changes to the user's profile and facts, and applies only those that the user's words support.
parameters:
- name: proposal
  type: string
  required: false
  form: llm
  label:
    en_US: Proposal
    ja_JP: 変更案
    zh_Hans: 修改提议
  human_description:
    en_US: 'Needed: type / and pick a variable. The manager model''s reply, as it came. Example: Manager model → text'
    ja_JP: 必須です。/ を押して変数を選びます。管理モデルの返答をそのまま渡します。例：管理モデル → text
    zh_Hans: 必填：输入 / 并选择变量。管理模型的原始回复。示例：管理模型 → text
  llm_description: The manager model's reply, as it came.
- name: current
  type: string
  required: false
  form: llm
  label:
    en_US: Current profile
    ja_JP: 現在のプロフィール
    zh_Hans: 当前档案
  human_description:
    en_US: 'Needed: type / and pick a variable. The profile before this change, as the manager model saw it. With Keep across chats off, pick your conversation variable. Example: Recall → core_memory'
    ja_JP: 必須です。/ を押して変数を選びます。管理モデルが見た、変更前のプロフィールです。「会話をまたいで保存」がオフなら、会話変数を選びます。例：思い出す → core_memory
    zh_Hans: 必填：输入 / 并选择变量。管理模型看到的、修改之前的档案。关闭“跨会话保存”时，请选择你的会话变量。示例：回忆 → core_memory
  llm_description: The profile before this change, as the manager model saw it. With Keep across chats off, pick your conversation variable.
- name: user_message
  type: string
  required: false
  form: form
  label:
    en_US: User's message
    ja_JP: ユーザーの発言
    zh_Hans: 用户消息
  human_description:
    en_US: 'Leave it as it is. A change that this message does not support is refused. Example: in a workflow, which has no chat, pick the input that holds the user''s words.'
    ja_JP: そのままにしてください。この発言に根拠のない変更は拒否されます。例：会話のないワークフローでは、発言が入る入力欄を選びます。
    zh_Hans: 保持不变即可。这条消息中没有依据的修改会被拒绝。示例：没有会话的工作流中，请选择存放用户消息的输入字段。
  default: '{{#sys.query#}}'
- name: max_profile_chars
  type: number
  required: false
  form: form
  label:
    en_US: Profile size limit
    ja_JP: プロフィールの上限文字数
    zh_Hans: 档案长度上限
  human_description:
    en_US: 'Normally left as it is. Beyond this many characters, the oldest items become searchable facts. Example: 4000, if you have added many Profile fields.'
    ja_JP: 通常は変更しません。これを超えると、古い項目から検索可能な事実に移します。例：「プロフィールの項目」を増やしたなら 4000。
    zh_Hans: 通常无需改动。超过此字符数时，最旧的条目会转为可检索的事实。示例：“档案字段”较多时可填 4000。
  default: 2000
- name: persist
  type: boolean
  required: false
  form: form
  label:
    en_US: Keep across chats
    ja_JP: 会話をまたいで保存
    zh_Hans: 跨会话保存
  human_description:
    en_US: 'Normally on (True). If you turn it off, nothing is stored and no user is needed; keep the profile in a conversation variable. Example: it is off in the ready-made flow core-memory-only, whose profile ends with the chat.'
    ja_JP: 通常はオン（True）にします。オフにすると何も保存せず、ユーザーIDも不要です。プロフィールは会話変数に入れてください。例：会話の間だけ覚えるフロー core-memory-only では、オフです。
    zh_Hans: 通常开启（True）。关闭后不保存任何内容，也不需要用户 ID；请把档案放在会话变量中。示例：只在会话内记忆的现成流程 core-memory-only 中为关闭。
  default: true
- name: history
  type: string
  required: false
  form: form
  label:
    en_US: Changes to undo
    ja_JP: 取り消し用の記録
    zh_Hans: 撤销用的记录
  human_description:
    en_US: 'Only with Keep across chats off. Lets the user say "undo that". Assign this node''s output history to a conversation variable, and pick that here. Example: conversation.core_memory_history'
    ja_JP: 「会話をまたいで保存」がオフのときだけ使います。ユーザーが「今のは取り消して」と言えるようにします。このノードの出力 history を会話変数に代入し、その変数をここで選びます。例：conversation.core_memory_history
    zh_Hans: 仅在关闭“跨会话保存”时使用。让用户可以说“撤销刚才的”。把此节点的输出 history 赋给一个会话变量，再在这里选择该变量。示例：conversation.core_memory_history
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
- name: store_message
  type: boolean
  required: false
  form: form
  label:
    en_US: Store the user's message
    ja_JP: ユーザーの発言も保存
    zh_Hans: 同时保存用户消息
  human_description:
    en_US: 'Normally on (True). If Recall has not stored it, stores it with the changes, so that Stop cannot lose it. Example: turn it off in a workflow that only updates profiles, and must keep no messages.'
    ja_JP: 通常はオン（True）にします。「思い出す」が保存していなければ変更と一緒に保存するので、停止しても発言は失われません。例：プロフィールの更新だけを行い、発言は残さないワークフローでは、オフにします。
    zh_Hans: 通常开启（True）。如果“回忆”尚未保存，就与修改一并保存，点停止也不会丢失。示例：只更新档案、不保留消息的工作流中请关闭。
  default: true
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
    status:
      type: string
      description: updated, unchanged or rejected.
    reason:
      type: string
      description: What changed, and why anything was refused.
    core_memory:
      type: string
      description: The profile, as JSON text.
    receipt:
      type: string
      description: 'For an Answer node: tells the user, in their language, what became of a request to forget, pause or share. Empty on other turns. In Preview it also tells you of faults.'
    facts:
      type: array
      items:
        type: string
      description: The facts that were new.
    changes:
      type: array
      items:
        type: object
      description: 'For each changed field: field, old, new, added, removed.'
    version:
      type: number
      description: The profile's version.
    history:
      type: string
      description: With Keep across chats off, what to give Changes to undo next time.
    hidden:
      type: array
      items:
        type: string
      description: The ids that a request to forget hid.
    warnings:
      type: array
      items:
        type: string
      description: What went wrong without stopping the tool.
extra:
  python:
    source: tools/merge_core_memory.py
