# This folder is the source of tools/*.yaml and docs/tools.md; its other files use the anchors here.
# Text comes as [English, Japanese, Simplified Chinese].
# A parameter is a string set by the builder unless it says otherwise; `model: true` lets an agent's
# model fill it in, and `only` opens its help. List the rarely needed ones last.

shared:
  user_id: &user_id
    default: "{{#sys.user_id#}}"
    label: [User ID, ユーザーID, 用户 ID]
    help:
      - Whose memory this is. Leave it as it is for the person who is chatting.
      - 誰のメモリかを表します。会話している本人なら、そのままにします。
      - 表示这是谁的记忆。如果就是正在聊天的人，保持不变即可。
  followed: &followed
    - Normally blank, which means as on Recall.
    - 通常は空欄にします（「思い出す」と同じになります）。
    - 通常留空，即沿用“回忆”的设置。
  recalls_user_id: &recalls_user_id
    only: *followed
    label: [User ID, ユーザーID, 用户 ID]
    help:
      - In a flow with no Recall, pick sys.user_id.
      - 「思い出す」のないフローでは sys.user_id を選びます。
      - 没有“回忆”节点的流程请选择 sys.user_id。
  namespace: &namespace
    label: [Namespace, 名前空間, 命名空间]
    help:
      - Apps that name the same namespace share memory. Blank means this app only.
      - 同じ名前空間のアプリはメモリを共有します。空欄ならこのアプリ専用です。
      - 命名空间相同的应用共享记忆。留空则仅限本应用。
  schema: &schema
    label: [Profile schema, プロフィールのスキーマ, 档案结构]
    help:
      - "A JSON Schema that replaces the profile's default fields, with x-merge (replace, accumulate or locked) on each. Blank gives the default ones."
      - 既定の項目を置き換える JSON Schema。各項目に x-merge（replace、accumulate、locked）を書きます。空欄なら既定の項目です。
      - 用于取代默认字段的 JSON Schema，每个字段可写 x-merge（replace、accumulate、locked）。留空则使用默认字段。
  turn_id: &turn_id
    default: "{{#sys.workflow_run_id#}}"
    label: [Turn ID, ターンID, 轮次 ID]
    help:
      - Ties a turn to its facts and profile changes, and makes a repeated call harmless. Leave it as it is.
      - 発言と、その事実・プロフィール変更を結び付け、二重保存を防ぎます。そのままにしてください。
      - 把一轮对话与其事实、档案变更关联起来，并避免重复保存。保持不变即可。
  timezone: &timezone
    label: [Time zone, タイムゾーン, 时区]
    help:
      - The user's time zone, such as Asia/Tokyo or +08:00. Blank means UTC.
      - ユーザーのタイムゾーン（例：Asia/Tokyo）。空欄なら UTC です。
      - 用户的时区，例如 Asia/Shanghai。留空为 UTC。
  embedding_model: &embedding_model
    type: model-selector
    scope: text-embedding
    label: [Embedding model, 埋め込みモデル, 嵌入模型]
    help:
      - Optional. Adds search by meaning. In a chatflow, choose it on Recall, and Remember follows.
      - 任意。意味による検索を加えます。チャットフローでは「思い出す」で選べば、「保存する」も同じモデルを使います。
      - 可选。增加语义检索。在对话流中只需在“回忆”里选择，“记住”会沿用。
  rerank_model: &rerank_model
    type: model-selector
    scope: rerank
    label: [Rerank model, リランクモデル, 重排序模型]
    help: [Optional. Refines the order of the best results., 任意。上位の結果を並べ直します。, 可选。优化靠前结果的顺序。]
  max_chars: &max_chars
    type: number
    default: 4000
    label: [Context size, コンテキストの文字数, 上下文长度]
    help: [The most characters of memory to put in a prompt., プロンプトに入れるメモリの最大文字数です。, 放入提示词的记忆的最大字符数。]
  use_mem0: &use_mem0
    type: boolean
    label: [Use Mem0, Mem0 を使う, 使用 Mem0]
    help:
      - Also use the Mem0 set in the plugin's authorization. Nothing is sent there while this is off.
      - 認証画面で設定した Mem0 も使います。オフの間は何も送信されません。
      - 同时使用授权表单中设置的 Mem0。关闭时不会发送任何内容。
  mem0_user_id: &mem0_user_id
    label: [Existing Mem0 user ID, 既存の Mem0 ユーザーID, 已有的 Mem0 用户 ID]
    help:
      - Reads memories that you already keep in Mem0 under this ID. They are never changed.
      - この ID で Mem0 に保存済みのメモリを読みます。変更はしません。
      - 读取你在 Mem0 中以此 ID 保存的记忆，不会修改它们。
  forget_grace_days: &forget_grace_days
    type: number
    label: [Erase forgotten things after (days), 忘れた内容を消去するまでの日数, 遗忘内容的清除天数]
    help:
      - What a user asks to forget is hidden at once, and erased for good after this many days. Blank means 7, and 0 erases at once.
      - ユーザーが忘れるよう頼んだ内容はすぐ非表示になり、この日数の後に完全に消去されます。空欄なら7日、0 なら即時です。
      - 用户要求忘记的内容会立即隐藏，并在此天数后永久清除。留空为 7 天，0 表示立即清除。
  time: &time
    label: [Time, 日時, 时间]
    help: [When this was said. Blank means now., 発言の日時です。空欄なら現在です。, 发言时间。留空为现在。]
  retention_days: &retention_days
    type: number
    label: [Keep for (days), 保存日数, 保留天数]
    help:
      - Messages, facts and profile items older than this are erased, for every user of the namespace. For example 90. The limit holds until you set another; 0 keeps everything.
      - 名前空間の全ユーザーについて、これより古い発言・事実・プロフィールの項目を消去します（例：90）。別の値を設定するまで有効で、0 なら無期限です。
      - 对命名空间内的所有用户，清除早于此天数的对话、事实和档案条目，例如 90。在改为其他值之前一直有效；0 表示全部保留。
  retention_kb: &retention_kb
    type: number
    label: [Keep up to (KB), 保存容量（KB）, 保留上限（KB）]
    help:
      - Erases a user's oldest turns and facts beyond this size. The limit holds until you set another; 0 lifts it.
      - 1人の容量がこれを超えたら、古い発言と事実から消去します。別の値を設定するまで有効で、0 なら無制限です。
      - 单个用户超过此大小时，从最旧的对话和事实开始清除。在改为其他值之前一直有效；0 表示不限。
  language: &language
    options: {en: [English, 英語, 英语], ja: [Japanese, 日本語, 日语], zh: [Chinese, 中国語, 中文]}
    label: [Report language, レポートの言語, 报告语言]
    help: [The language of the report., レポートを書く言語です。, 报告使用的语言。]
  user_message: &user_message
    label: [User's message, ユーザーの発言, 用户消息]
    help:
      - A change that this message does not support is refused. It is User Input → query.
      - この発言に根拠のない変更は拒否されます。「ユーザー入力 → query」を指定します。
      - 这条消息中没有依据的修改会被拒绝。即“用户输入 → query”。
    default: &query "{{#sys.query#}}"
  # No default: an Agent node pastes templates into JSON, which a quote in the message would break.
  agents_user_message: &agents_user_message
    label: [User's message, ユーザーの発言, 用户消息]
    help:
      - Optional. A change that this message does not support is refused. Leave it blank in an Agent app, which has no variables.
      - 任意。この発言に根拠のない変更は拒否されます。エージェントアプリでは変数を使えないため、空欄にします。
      - 可选。这条消息中没有依据的修改会被拒绝。Agent 应用没有变量，请留空。
  file: &file
    type: file
    model: true
    help: [An upload in place of the text., テキストの代わりに使うファイルです。, 用上传的文件代替文本。]
  llm: &llm {type: model-selector, scope: llm}
  field: &field
    model: true
    required: true
    label: [Field, 項目, 字段]
    help:
      - "The profile field: by default user_name, user_role, preferences or project_context."
      - プロフィールの項目名。既定では user_name、user_role、preferences、project_context です。
      - 档案字段名。默认有 user_name、user_role、preferences、project_context。
  search_words: &search_words
    model: true
    required: true
    label: [Query, 検索語, 检索词]
    help:
      - Key words to look for, in the user's language. May name a time, such as "last week".
      - 探したい言葉。「先週」のように時期も書けます。
      - 要查找的关键词，也可以写“上周”这样的时间。
  agent_identity: &agent_identity
    user_id: *user_id
    namespace:
      <<: *namespace
      help:
        - Blank means the one that Recall used before an Agent node, and this app only in an Agent app.
        - 空欄なら、エージェントノードでは直前の「思い出す」と同じ、エージェントアプリではこのアプリ専用です。
        - 留空时，在 Agent 节点中沿用前面“回忆”的设置，在 Agent 应用中则仅限本应用。
  app_id: &app_id
    label: [App ID, アプリID, 应用 ID]
    help: [Rarely needed. Stands in for a blank namespace., 通常は不要です。名前空間が空欄のときに代わりに使います。, 通常不需要。命名空间留空时用它代替。]
  profile_edit: &profile_edit
    status: [string, "updated, unchanged or rejected."]
    reason: [string, "What changed, and why anything was refused."]
    core_memory: [string, "The profile, as JSON text."]
  found: &found
    context: [string, "The matches, dated and quoted exactly, ready for a prompt."]
    results: [objects, "The matches, best first: id, kind (turn, fact, memory or shared), text, time, score, source_ids, role, outdated."]
  stored: &stored
    saved: [number, How many items were new.]
    ids: [strings, "The ids of the items given, new or already stored."]
