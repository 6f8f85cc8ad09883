# This folder is the source of tools/*.yaml and docs/tools.md; its other files use the anchors here.
# Text comes as [English, Japanese, Simplified Chinese].
# A parameter is a string set by the builder unless it says otherwise; `model: true` lets an agent's
# model fill it in. Its help opens with `use`, which says when to fill it in and otherwise follows from
# its default, and ends with `example`: a value for an empty box, and for anything else a case that calls for a change.
# Dify prints the help of a text box, and hides any other behind a (?), so those labels must stand alone.
# It drops a tool's placeholders.
# List the usual ones first.

shared:
  normally:
    bound: [Leave it as it is., そのままにしてください。, 保持不变即可。]
    blank: [Normally blank., 通常は空欄にします。, 通常留空。]
    turned_on: [Normally on (True)., 通常はオン（True）にします。, 通常开启（True）。]
    turned_off: [Normally off (False)., 通常はオフ（False）にします。, 通常关闭（False）。]
    kept: [Normally left as it is., 通常は変更しません。, 通常无需改动。]
  example: ["Example: {}", "例：{}", "示例：{}"]
  outputs:
    warnings: [strings, What went wrong without stopping the tool.]
  needed: &needed ["Needed: type / and pick a variable.", 必須です。/ を押して変数を選びます。, 必填：输入 / 并选择变量。]
  optional: &optional [Optional., 任意。, 可选。]
  user_id: &user_id
    default: "{{#sys.user_id#}}"
    label: [User ID, ユーザーID, 用户 ID]
    help:
      - "Whose memory this is: sys.user_id is the person who is chatting."
      - 誰のメモリかを表します。sys.user_id は会話している本人です。
      - 表示这是谁的记忆。sys.user_id 就是正在聊天的人。
    example:
      - behind a webhook, where all callers share one ID, pick the variable that names the person.
      - 全員が同じ ID になる Webhook では、本人を表す変数を選びます。
      - Webhook 的所有调用方共用一个 ID，此时请选择能标识本人的变量。
  operators_user_id: &operators_user_id
    <<: *user_id
    use: [Leave it as it is in a chatbot., チャットボットの中ではそのままにします。, 在聊天机器人中保持不变。]
    help:
      - In a workflow of your own, sys.user_id is you, so give the person's ID as the bot's Logs page shows it.
      - 管理用のワークフローでは sys.user_id はあなた自身です。ボットの「ログ」に表示される相手の ID を指定します。
      - 在你自己的工作流中，sys.user_id 是你本人，请填写机器人“日志”页面显示的对方 ID。
    example: customer-42
  followed: &followed
    - Normally blank, which means as on Recall.
    - 通常は空欄にします（「思い出す」と同じになります）。
    - 通常留空，即沿用“回忆”的设置。
  recalls_user_id: &recalls_user_id
    use: *followed
    label: [User ID, ユーザーID, 用户 ID]
    help:
      - Whose memory this is. Needed only in a flow with no Recall.
      - 誰のメモリかを表します。「思い出す」のないフローでだけ必要です。
      - 表示这是谁的记忆。仅在没有“回忆”节点的流程中需要。
    example: [the variable sys.user_id, 変数 sys.user_id, 变量 sys.user_id]
  namespace: &namespace
    label: [Namespace, 名前空間, 命名空间]
    help:
      - A name for this memory. Apps that give the same name share it; with none it belongs to this app.
      - メモリに付ける名前です。同じ名前のアプリはメモリを共有し、名前がなければこのアプリ専用になります。
      - 这份记忆的名称。名称相同的应用共享记忆；没有名称则仅限本应用。
    example: support-bot
  operators_namespace: &operators_namespace
    <<: *namespace
    use: [Fill this in outside the bot itself., ボット本体の外で使うときは入力します。, 在机器人之外使用时请填写。]
    help:
      - The Namespace on the bot's Recall node. If that is blank, the bot's app ID, which follows /app/ in its address.
      - ボットの「思い出す」に設定した名前空間です。それが空欄なら、ボットのアプリID（アドレスの /app/ の後ろ）を指定します。
      - 机器人“回忆”节点上的命名空间。如果那里为空，请填写机器人的应用 ID（网址中 /app/ 之后的部分）。
  schema: &schema
    label: [Profile fields, プロフィールの項目, 档案字段]
    help:
      - What to keep about each user, as JSON like the example. It replaces the usual name, role, preferences and projects. With x-merge, replace keeps the newest value, accumulate keeps them all, and locked lets no model change it.
      - ユーザーについて常に覚えておく項目を、例のような JSON で書きます。既定の項目（名前・役割・好み・取り組み）の代わりになります。x-merge は、replace なら上書き、accumulate なら追加、locked ならモデルは変更できません。
      - 要一直记住的用户信息，按示例写成 JSON，会取代默认的姓名、角色、偏好和项目。x-merge 为 replace 时覆盖，accumulate 时累加，locked 时模型不能修改。
    example: '{"properties": {"name": {"type": "string", "x-merge": "replace"}, "allergies": {"type": "string", "x-merge": "accumulate"}}}'
  recalls_schema: &recalls_schema
    <<: *schema
    use: *followed
    help:
      - What to keep about each user, as JSON. Needed only where there is no Recall.
      - ユーザーについて常に覚えておく項目の JSON です。「思い出す」がないときだけ必要です。
      - 要一直记住的用户信息（JSON）。仅在没有“回忆”时需要。
    example: '{"properties": {"name": {"type": "string"}}}'
  turn_id: &turn_id
    default: "{{#sys.workflow_run_id#}}"
    label: [Turn ID, ターンID, 轮次 ID]
    help:
      - Names one turn, which is a message and its answer, so that it is stored once. It must differ on every turn.
      - 1回のやり取り（ターン）に付ける番号で、二重保存を防ぎます。毎回違う値が必要です。
      - 一轮问答的编号，用于避免重复保存。每一轮都必须不同。
    example:
      - in a workflow that may get the same ticket twice, pick the ticket's number.
      - 同じ問い合わせが再送されるワークフローでは、その受付番号を選びます。
      - 同一工单可能重复送达的工作流中，请选择工单编号。
  timezone: &timezone
    use: [Blank means UTC., 空欄だと UTC になり、日本では朝9時まで日付がずれます。, 留空即 UTC，在中国早上 8 点前日期会差一天。]
    label: [Time zone, タイムゾーン, 时区]
    help:
      - Your users' time zone, which decides what "today" and "yesterday" are.
      - ユーザーのタイムゾーンです。「今日」や「昨日」の基準になります。
      - 用户所在的时区，决定“今天”“昨天”指哪一天。
    example: [Europe/Paris or +08:00, Asia/Tokyo, Asia/Shanghai]
  embedding_model: &embedding_model
    type: model-selector
    scope: text-embedding
    use: *optional
    label: [Embedding model, 埋め込みモデル, 嵌入模型]
    help:
      - Adds search by meaning, so that "my pet" finds "our beagle".
      - 意味による検索を加えます。「ペット」で「うちの柴犬」が見つかるようになります。
      - 增加语义检索，例如用“宠物”找到“我家的柴犬”。
    example: text-embedding-3-small
  rerank_model: &rerank_model
    type: model-selector
    scope: rerank
    label: [Rerank model, リランクモデル, 重排序模型]
    help: [Puts the best results in a better order., 上位の結果を並べ直します。, 优化靠前结果的顺序。]
    example: bge-reranker-v2-m3
  max_chars: &max_chars
    type: number
    default: 4000
    label: [Context size, コンテキストの文字数, 上下文长度]
    help: [The most characters of memory to put in a prompt., プロンプトに入れるメモリの最大文字数です。, 放入提示词的记忆的最大字符数。]
    example:
      - 2000 to spend less, or 8000 if answers miss details.
      - 費用を抑えるなら 2000、細かい点が抜けるなら 8000。
      - 想省钱可填 2000，回答遗漏细节可填 8000。
  use_mem0: &use_mem0
    type: boolean
    label: [Use Mem0, Mem0 を使う, 使用 Mem0]
    help:
      - Also use the Mem0 set in the plugin's authorization. Nothing is sent there while this is off.
      - 認証画面で設定した Mem0 も使います。オフの間は何も送信されません。
      - 同时使用授权表单中设置的 Mem0。关闭时不会发送任何内容。
    example:
      - turn it on if your other apps read memory from Mem0.
      - ほかのアプリが Mem0 からメモリを読むなら、オンにします。
      - 其他应用要从 Mem0 读取记忆时开启。
  mem0_user_id: &mem0_user_id
    label: [Existing Mem0 user ID, 既存の Mem0 ユーザーID, 已有的 Mem0 用户 ID]
    help:
      - With Use Mem0 on, reads memories that you already keep in Mem0 under this ID. They are never changed.
      - 「Mem0 を使う」がオンのとき、この ID で Mem0 に保存済みのメモリを読みます。変更はしません。
      - 开启“使用 Mem0”时，读取你在 Mem0 中以此 ID 保存的记忆，不会修改它们。
    example: alice
  forget_grace_days: &forget_grace_days
    type: number
    label: [Erase forgotten things after (days), 忘れた内容を消去するまでの日数, 遗忘内容的清除天数]
    help:
      - What a user asks to forget is hidden at once, and erased for good after this many days. With no number it is 7, and 0 erases at once.
      - ユーザーが忘れるよう頼んだ内容はすぐ非表示になり、この日数の後に完全に消去されます。指定がなければ7日、0 なら即時です。
      - 用户要求忘记的内容会立即隐藏，并在此天数后永久清除。未指定时为 7 天，0 表示立即清除。
    example: 30
  time: &time
    label: [When it was said, 発言した日時, 发言时间]
    help:
      - Only for storing something said earlier, and not just now.
      - いまではなく、過去の発言を保存するときだけ指定します。
      - 仅在保存过去而非刚才的发言时填写。
    example: &moment 2026-03-14 09:30
  retention_days: &retention_days
    type: number
    label: [Keep for (days), 保存日数, 保留天数]
    help:
      - "Messages, facts and profile items older than this are erased, for every user of the namespace. With no limit, all is kept. Clearing the box does not lift a limit: type 0."
      - 名前空間の全ユーザーについて、これより古い発言・事実・プロフィールの項目を消去します。未設定なら無期限です。空欄に戻しても解除されないため、やめるときは 0 を入力します。
      - 对命名空间内的所有用户，清除早于此天数的对话、事实和档案条目。从未设置则全部保留。清空此项不会取消限制，要取消请填 0。
    example: 90
  retention_kb: &retention_kb
    type: number
    label: [Keep up to (KB), 保存容量（KB）, 保留上限（KB）]
    help:
      - "Erases a user's oldest turns and facts beyond this size. Clearing the box does not lift a limit: type 0."
      - 1人の容量がこれを超えたら、古い発言と事実から消去します。空欄に戻しても解除されないため、やめるときは 0 を入力します。
      - 单个用户超过此大小时，从最旧的对话和事实开始清除。清空此项不会取消限制，要取消请填 0。
    example: 500
  language: &language
    options: {en: [English, 英語, 英语], ja: [Japanese, 日本語, 日语], zh: [Chinese, 中国語, 中文]}
    label: [Report language, レポートの言語, 报告语言]
    help: [The language of the report., レポートを書く言語です。, 报告使用的语言。]
    example: ["Japanese, for a team in Tokyo.", 日本語で読むなら「日本語」。, 要看中文报告请选“中文”。]
  user_message: &user_message
    label: [User's message, ユーザーの発言, 用户消息]
    help: &grounds
      - A change that this message does not support is refused.
      - この発言に根拠のない変更は拒否されます。
      - 这条消息中没有依据的修改会被拒绝。
    default: &query "{{#sys.query#}}"
    example: &in_a_workflow
      - in a workflow, which has no chat, pick the input that holds the user's words.
      - 会話のないワークフローでは、発言が入る入力欄を選びます。
      - 没有会话的工作流中，请选择存放用户消息的输入字段。
  # No default: an Agent node pastes templates into JSON, which a quote in the message would break.
  agents_user_message: &agents_user_message
    use: *followed
    label: [User's message, ユーザーの発言, 用户消息]
    help: *grounds
    example: [User Input → query, ユーザー入力 → query, 用户输入 → query]
  file: &file
    type: file
    model: true
    use: *optional
    help:
      - An upload in place of the text above. Pick a file field of User Input.
      - 上のテキストの代わりに使うファイルです。「ユーザー入力」のファイル欄を選びます。
      - 用上传的文件代替上面的文本。请选择“用户输入”中的文件字段。
  # Dify's editor crashes on the link beside an array or object, shows no input for `any`, and offers a
  # string no lists. A select can be switched to any variable, whose value then arrives as text.
  list: &list
    options: {"[]": ["None; press (x) to pick a list", なし（左の (x) でリストを選択）, 无（点左侧 (x) 选择列表）]}
  explain_errors: &explain_errors
    type: boolean
    default: false
    label: [Explain bad files, 読めない理由を返す, 说明文件问题]
    help:
      - If a file cannot be used, the report says why, and the node does not fail.
      - ファイルが使えないとき、ノードを失敗させずに、理由をレポートとして返します。
      - 文件无法使用时，不让节点失败，而是在报告中说明原因。
    example:
      - turn it on in a chatflow, so that the person who uploads reads the reason.
      - チャットフローではオンにすると、アップロードした人に理由が伝わります。
      - 在对话流中开启，上传的人就能看到原因。
  llm: &llm {type: model-selector, scope: llm, example: gpt-4o-mini}
  field: &field
    model: true
    required: true
    label: [Field, 項目, 字段]
    help:
      - "The profile field: by default user_name, user_role, preferences or project_context."
      - プロフィールの項目名。既定では user_name、user_role、preferences、project_context です。
      - 档案字段名。默认有 user_name、user_role、preferences、project_context。
    example: preferences
  search_words: &search_words
    model: true
    required: true
    label: [Query, 検索語, 检索词]
    help:
      - Key words to look for, in the user's language. May name a time.
      - 探したい言葉。時期も書けます。
      - 要查找的关键词，也可以写时间。
    example: [hotel last week, 先週 ホテル, 上周 酒店]
  agent_identity: &agent_identity
    # No default: a classic Agent node pastes templates into JSON, which a backslash would break.
    user_id:
      <<: *recalls_user_id
      help:
        - Whose memory this is. An agent reaches only the person it is talking to.
        - 誰のメモリかを表します。エージェントが扱えるのは会話相手のメモリだけです。
        - 表示这是谁的记忆。Agent 只能访问与其对话的人的记忆。
    namespace:
      <<: *namespace
      help:
        - A name for this memory. An Agent node follows the Recall before it. In an Agent app, give every tool the same name.
        - メモリに付ける名前です。エージェントノードは直前の「思い出す」に従います。エージェントアプリでは、すべてのツールに同じ名前を指定します。
        - 这份记忆的名称。Agent 节点沿用前面“回忆”的设置。在 Agent 应用中，请给所有工具填写相同的名称。
    turn_id: *turn_id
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
