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
    en_US: The manager model's reply, as it came.
    ja_JP: 管理モデルの返答をそのまま渡します。
    zh_Hans: 管理模型的原始回复。
  llm_description: The manager model's reply, as it came.
- name: current
  type: string
  required: false
  form: llm
  label:
    en_US: Profile shown
    ja_JP: 提示したプロフィール
    zh_Hans: 所示档案
  human_description:
    en_US: The profile that the manager was shown.
    ja_JP: 管理モデルに見せたプロフィールです。
    zh_Hans: 提供给管理模型的档案。
  llm_description: The profile that the manager was shown.
- name: user_message
  type: string
  required: false
  form: form
  label:
    en_US: User's message
    ja_JP: ユーザーの発言
    zh_Hans: 用户消息
  human_description:
    en_US: A change that this message does not support is refused. It is User Input → query.
    ja_JP: この発言に根拠のない変更は拒否されます。「ユーザー入力 → query」を指定します。
    zh_Hans: 这条消息中没有依据的修改会被拒绝。即“用户输入 → query”。
  default: '{{#sys.query#}}'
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
- name: schema
  type: string
  required: false
  form: form
  label:
    en_US: Profile schema
    ja_JP: プロフィールのスキーマ
    zh_Hans: 档案结构
  human_description:
    en_US: Normally blank, which means as on Recall. A JSON Schema that replaces the profile's default fields, with x-merge (replace, accumulate or locked) on each. Blank gives the default ones.
    ja_JP: 通常は空欄にします（「思い出す」と同じになります）。 既定の項目を置き換える JSON Schema。各項目に x-merge（replace、accumulate、locked）を書きます。空欄なら既定の項目です。
    zh_Hans: 通常留空，即沿用“回忆”的设置。 用于取代默认字段的 JSON Schema，每个字段可写 x-merge（replace、accumulate、locked）。留空则使用默认字段。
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
- name: store_message
  type: boolean
  required: false
  form: form
  label:
    en_US: Store the user's message
    ja_JP: ユーザーの発言も保存
    zh_Hans: 同时保存用户消息
  human_description:
    en_US: Stores it with the changes, so that pressing Stop during the answer does not lose it.
    ja_JP: 変更と一緒に保存するので、回答の途中で停止しても発言は失われません。
    zh_Hans: 与修改一并保存，即使在回答途中点了停止也不会丢失。
  default: true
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
- name: persist
  type: boolean
  required: false
  form: form
  label:
    en_US: Keep across chats
    ja_JP: 会話をまたいで保存
    zh_Hans: 跨会话保存
  human_description:
    en_US: Off, nothing is stored and no user is needed; keep the profile in a conversation variable.
    ja_JP: オフにすると何も保存せず、ユーザーIDも不要です。プロフィールは会話変数に入れてください。
    zh_Hans: 关闭后不保存任何内容，也不需要用户 ID；请把档案放在会话变量中。
  default: true
- name: history
  type: string
  required: false
  form: form
  label:
    en_US: Change history
    ja_JP: 変更履歴
    zh_Hans: 变更历史
  human_description:
    en_US: When nothing is stored, pass the last history output back in so that undo works.
    ja_JP: 保存しない場合、前回の history を渡すと取り消しができます。
    zh_Hans: 不保存时，传回上次的 history 即可撤销。
- name: max_profile_chars
  type: number
  required: false
  form: form
  label:
    en_US: Profile size limit
    ja_JP: プロフィールの上限文字数
    zh_Hans: 档案长度上限
  human_description:
    en_US: Beyond this many characters, the oldest items become searchable facts.
    ja_JP: これを超えると、古い項目から検索可能な事実に移します。
    zh_Hans: 超过此字符数时，最旧的条目会转为可检索的事实。
  default: 2000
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
      description: With persist off, what to pass in next time.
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
