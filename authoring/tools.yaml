# The source of tools/*.yaml and docs/tools.md. Text comes as [English, Japanese, Simplified Chinese].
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
    default: false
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
  retention_days: &retention_days
    type: number
    label: [Keep for (days), 保存日数, 保留天数]
    help:
      - Erases turns and facts older than this. Blank or 0 keeps them all.
      - これより古い発言と事実を消去します。空欄か 0 なら無期限です。
      - 清除早于此天数的对话和事实。留空或 0 表示全部保留。
  retention_kb: &retention_kb
    type: number
    label: [Keep up to (KB), 保存容量（KB）, 保留上限（KB）]
    help:
      - Erases a user's oldest turns and facts beyond this size. Blank or 0 means no limit.
      - 1人の容量がこれを超えたら、古い発言と事実から消去します。空欄か 0 なら無制限です。
      - 单个用户超过此大小时，从最旧的对话和事实开始清除。留空或 0 表示不限。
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
    results: [objects, "The matches, best first: id, kind (turn, fact or memory), text, time, score, source_ids, role, outdated."]
  stored: &stored
    saved: [number, How many items were new.]
    ids: [strings, "The ids of the items given, new or already stored."]

tools:
  recall:
    label: [Recall, 思い出す, 回忆]
    about:
      - Searches a user's past turns and facts together, and returns them with the profile, ready for a prompt.
      - 過去の発言と事実をまとめて検索し、プロフィールとともにプロンプト用に返します。
      - 同时检索用户过去的对话和事实，连同档案一起返回，可直接用于提示词。
    parameters:
      query:
        model: true
        default: *query
        label: [Query, 検索内容, 查询]
        help: ["What to look for: normally the user's message.", 探す内容です。通常はユーザーの発言です。, 要查找的内容，通常就是用户的消息。]
      user_id: *user_id
      namespace: *namespace
      timezone: *timezone
      fail_safe:
        type: boolean
        default: true
        label: [Keep answering if memory fails, 障害時も回答を続ける, 记忆故障时继续回答]
        help:
          - On, a fault does not stop the flow, and the model is told that memory is unavailable. The output text is then the same as prompt, so that Default value can stand in for it.
          - オンなら障害があってもフローを止めず、メモリが使えないことをモデルに伝えます。出力 text は prompt と同じになり、デフォルト値で代用できます。
          - 开启后，故障不会中断流程，并会告知模型记忆不可用。此时输出 text 与 prompt 相同，可用默认值代替。
      max_chars: *max_chars
      recent_turns:
        type: number
        default: 3
        label: [Recent exchanges, 直近のやり取りの数, 最近轮数]
        help: [How many of this chat's last exchanges to return for follow-up questions., 続きの質問のために返す、この会話の直近のやり取りの数です。, 为了接续追问而返回的本次会话最近轮数。]
      embedding_model: *embedding_model
      rerank_model: *rerank_model
      sources:
        options:
          both: [Turns and memories, 発言とメモリ, 对话和记忆]
          raw: [Turns only, 発言のみ, 仅对话]
          memory: [Memories only, メモリのみ, 仅记忆]
        label: [Search in, 検索対象, 检索范围]
        help: ["Memories are stored facts, and whatever is passed in or comes from Mem0.", メモリとは、保存した事実、渡された資料、Mem0 の結果です。, 记忆包括已存事实、传入的资料和 Mem0 的结果。]
      memories:
        type: array
        label: [Extra memories, 追加の資料, 额外资料]
        help: ["A Knowledge Retrieval result or a list of texts, to be ranked with memory.", 知識検索の結果や文章のリストを、メモリと一緒に順位付けします。, 知识检索结果或文本列表，与记忆一同排序。]
      llm_model:
        <<: *llm
        label: [Second-round model, 再検索用モデル, 二次检索模型]
        help: ["Optional. One more model call judges the results and, if need be, searches again.", 任意。モデルを1回呼んで結果を判定し、足りなければ再検索します。, 可选。多调用一次模型来判断结果，不足时再次检索。]
      index:
        options:
          none: [No index, なし, 无]
          thin: [One list, 一覧, 单一列表]
          split: [Topics, トピック別, 按主题]
        label: [Memory index, メモリの索引, 记忆索引]
        help: [An overview of the facts to keep in every prompt., 毎回プロンプトに入れる事実の見出しです。, 每次放入提示词的事实概览。]
      topic:
        model: true
        label: [Topic, トピック, 主题]
        help: [Returns this topic's sub-index as the index., このトピックのサブ索引を索引として返します。, 把该主题的子索引作为索引返回。]
      schema: *schema
      use_mem0: *use_mem0
      mem0_user_id: *mem0_user_id
      now:
        label: [Current time, 現在時刻, 当前时间]
        help: ['What "last week" is counted from. Blank means now.', 「先週」などの基準にする日時です。空欄なら現在です。, “上周”等说法的基准时间。留空为现在。]
    outputs:
      prompt: [string, "Everything for the system prompt: a warning that it is data, the date, the profile, the matches and this chat's last turns."]
      notice: [string, "In Preview, what went wrong and how to mend it, to put in an Answer node. Empty for your users."]
      <<: *found
      core_memory: [string, "The profile, as JSON text."]
      recent: [string, This chat's last exchanges.]
      index: [string, "The memory index, if one was asked for."]
      field_guide: [string, "The profile's fields, explained for a manager prompt."]
      today: [string, The date in the user's time zone.]

  remember:
    label: [Remember, 保存する, 记住]
    about:
      - Stores a turn word for word, and facts linked to it.
      - 発言をそのまま保存し、事実を発言に結び付けて保存します。
      - 原样保存一轮对话，以及与之关联的事实。
    parameters:
      user_message:
        model: true
        label: [User's message, ユーザーの発言, 用户消息]
        default: *query
        help: ["The user's message, word for word.", ユーザーの発言そのままです。, 用户消息的原文。]
      assistant_message:
        model: true
        label: [Assistant's answer, アシスタントの回答, 助手回答]
        help: [The text that the answering model wrote., 回答モデルが書いた文章です。, 回答模型输出的文本。]
      facts:
        model: true
        label: [Facts, 事実, 事实]
        help:
          - "The manager model's reply as it came, or a JSON list of sentences or of {text, source_ids, topic, questions}."
          - 管理モデルの返答そのまま、または文や {text, source_ids, topic, questions} の JSON リストです。
          - 管理模型的原始回复，或由句子或 {text, source_ids, topic, questions} 组成的 JSON 列表。
      user_id: *user_id
      namespace: *namespace
      turn_id: *turn_id
      embedding_model: *embedding_model
      messages:
        type: array
        label: [Transcript, 会話ログ, 对话记录]
        help:
          - "Many messages at once: a list of {role, content}, each with an optional name, time, id and conversation_id."
          - 複数の発言をまとめて保存します。{role, content} のリストで、name、time、id、conversation_id も指定できます。
          - 一次保存多条消息：{role, content} 的列表，可附 name、time、id、conversation_id。
      check_facts:
        type: boolean
        default: false
        label: [Check listed facts, リストの事実も検証, 校验列表中的事实]
        help:
          - Facts in a manager's reply always need support in the user's message. Turn this on to demand it of a plain list too.
          - 管理モデルの返答の事実には、常に発言中の根拠が必要です。オンにすると単なるリストにも求めます。
          - 管理模型回复中的事实始终需要用户消息作依据。开启后，普通列表也同样校验。
      use_mem0: *use_mem0
      retention_days: *retention_days
      retention_kb: *retention_kb
      evidence:
        type: array
        label: [Learn from results, 検索結果から学習, 从检索结果学习]
        help:
          - Bind it to Recall's results to remember which turn answered this question.
          - 「思い出す」の results を指定すると、どの発言がこの質問に答えたかを覚えます。
          - 绑定“回忆”的 results，即可记住是哪条对话回答了这个问题。
      time:
        label: [Time, 日時, 时间]
        help: [When this was said. Blank means now., 発言の日時です。空欄なら現在です。, 发言时间。留空为现在。]
      timezone: *timezone
    outputs:
      <<: *stored
      mem0: [string, "off, saved, queued (by Mem0) or pending (to be sent later)."]

  merge_core_memory:
    label: [Update profile, プロフィールを更新, 更新档案]
    about:
      - Checks a model's proposed changes to the user's profile and applies only the safe ones.
      - モデルが提案したプロフィールの変更を検査し、安全なものだけを反映します。
      - 检查模型提出的档案修改，只应用安全的部分。
    parameters:
      proposal:
        model: true
        label: [Proposal, 変更案, 修改提议]
        help: ["The manager model's reply, as it came.", 管理モデルの返答をそのまま渡します。, 管理模型的原始回复。]
      current:
        model: true
        label: [Profile shown, 提示したプロフィール, 所示档案]
        help: [The profile that the manager was shown., 管理モデルに見せたプロフィールです。, 提供给管理模型的档案。]
      user_message: *user_message
      user_id: *user_id
      namespace: *namespace
      turn_id: *turn_id
      schema: *schema
      persist:
        type: boolean
        default: true
        label: [Keep across chats, 会話をまたいで保存, 跨会话保存]
        help:
          - Off, nothing is stored and no user is needed; keep the profile in a conversation variable.
          - オフにすると何も保存せず、ユーザーIDも不要です。プロフィールは会話変数に入れてください。
          - 关闭后不保存任何内容，也不需要用户 ID；请把档案放在会话变量中。
      history:
        label: [Change history, 変更履歴, 变更历史]
        help: ["When nothing is stored, pass the last history output back in so that undo works.", 保存しない場合、前回の history を渡すと取り消しができます。, 不保存时，传回上次的 history 即可撤销。]
      max_profile_chars:
        type: number
        default: 2000
        label: [Profile size limit, プロフィールの上限文字数, 档案长度上限]
        help: ["Beyond this many characters, the oldest items become searchable facts.", これを超えると、古い項目から検索可能な事実に移します。, 超过此字符数时，最旧的条目会转为可检索的事实。]
      use_mem0: *use_mem0
    outputs:
      <<: *profile_edit
      changes: [objects, "For each changed field: field, old, new, added, removed."]
      version: [number, The profile's version.]
      history: [string, "With persist off, what to pass in next time."]
      hidden: [strings, The ids that a request to forget hid.]

  forget:
    label: [Forget, 忘れる, 遗忘]
    about:
      - Erases or hides part or all of a user's memory, or restores what is hidden.
      - メモリの一部または全部を消去・非表示にします。非表示のものは復元できます。
      - 清除或隐藏用户的部分或全部记忆，也可恢复已隐藏的内容。
    parameters:
      query:
        label: [Words, キーワード, 关键词]
        help: [Forgets what holds all of these words., これらの言葉をすべて含むものを忘れます。, 遗忘包含全部这些词的内容。]
      ids:
        label: [IDs, ID, ID]
        help: ["IDs from recall or a dry run, separated by commas or as a JSON list.", 検索結果や試行で得た ID を、カンマ区切りか JSON リストで指定します。, 来自回忆结果或试运行的 ID，用逗号分隔或写成 JSON 列表。]
      everything:
        type: boolean
        default: false
        label: [Everything, すべて, 全部]
        help: [All of this user's memory in this namespace., この名前空間にある、このユーザーのメモリすべてです。, 该用户在此命名空间中的全部记忆。]
      mode:
        options:
          erase: [Erase for good, 完全に消去, 永久清除]
          hide: [Hide, 非表示, 隐藏]
          restore: [Restore hidden items, 非表示を復元, 恢复隐藏内容]
        label: [Mode, 方法, 方式]
        help: [Erasing cannot be undone. Hiding can., 消去は元に戻せません。非表示は戻せます。, 清除无法撤销，隐藏可以恢复。]
      dry_run:
        type: boolean
        default: false
        label: [Dry run, 試行のみ, 试运行]
        help: ["Lists what would be affected, and changes nothing.", 対象を一覧するだけで、何も変更しません。, 只列出会受影响的内容，不做任何更改。]
      user_id: *user_id
      namespace: *namespace
      use_mem0: *use_mem0
    outputs:
      forgotten: [number, "How many items were affected, or in a dry run would be."]
      items: [objects, "Those items: id, kind (turn, fact or profile), text."]

  manage_memory:
    label: [Manage memory, メモリを管理, 管理记忆]
    about:
      - Shows, rolls back, copies, exports and imports a user's memory, and looks after storage.
      - メモリの表示、巻き戻し、複製、書き出し、読み込みと、容量の管理を行います。
      - 查看、回滚、复制、导出、导入用户的记忆，并管理存储空间。
    parameters:
      action:
        options:
          show: [Show profile and facts, プロフィールと事実を表示, 查看档案和事实]
          history: [List profile changes, 変更履歴を表示, 查看变更历史]
          rollback: [Roll back to a version, 指定の版に戻す, 回滚到某个版本]
          fork: [Copy to another namespace, 別の名前空間へ複製, 复制到其他命名空间]
          export: [Export, 書き出す, 导出]
          import: [Import, 読み込む, 导入]
          usage: [Report storage use, 使用量を表示, 查看存储用量]
          hidden: [List hidden items, 非表示の項目を表示, 查看隐藏内容]
          list_users: [List users, ユーザーを一覧, 列出用户]
          sweep: [Apply retention to all users, 全ユーザーに保存期限を適用, 对所有用户执行保留规则]
          list_mem0: [List memories in Mem0, Mem0 のメモリを一覧, 列出 Mem0 中的记忆]
        label: [Action, 操作, 操作]
        help: [What to do., 実行する操作です。, 要执行的操作。]
      user_id: *user_id
      namespace: *namespace
      version:
        type: number
        label: [Version, 版, 版本]
        help: [Only for Roll back. The profile version to return to; 0 is the empty profile., 「指定の版に戻す」専用。戻したいプロフィールの版です。0 は空の状態です。, 仅用于回滚。要回到的档案版本，0 表示空档案。]
      target_namespace:
        label: [Target namespace, 複製先の名前空間, 目标命名空间]
        help: [Only for Copy. Where the copy goes., 「複製」専用。複製を入れる名前空間です。, 仅用于复制。副本存放的命名空间。]
      data:
        label: [Data to import, 読み込むデータ, 导入的数据]
        help:
          - Only for Import. The text of an export, also as copied from Last run. It is added to what is there.
          - 「読み込む」専用。書き出したテキストで、「最後の実行」からコピーしたものも使えます。既存のメモリに追加されます。
          - 仅用于导入。导出的文本，也可以是从“上次运行”复制的内容，会追加到现有记忆中。
      data_file:
        type: file
        label: [File to import, 読み込むファイル, 导入的文件]
        help: [Only for Import. The file that Export returned., 「読み込む」専用。「書き出す」が返したファイルです。, 仅用于导入。“导出”返回的文件。]
      retention_days: {<<: *retention_days, only: &sweep [Only for Apply retention., 「保存期限を適用」専用。, 仅用于执行保留规则。]}
      retention_kb: {<<: *retention_kb, only: *sweep}
      after_user:
        only: *sweep
        label: [Continue after, 続きの開始位置, 从此用户之后继续]
        help: [Continues a run that ran out of time., 時間切れになった一括適用の続きを行います。, 继续因超时而中断的清理。]
      schema: *schema
      timezone: {<<: *timezone, only: [Only for List profile changes., 「変更履歴を表示」専用。, 仅用于查看变更历史。]}
      use_mem0: {<<: *use_mem0, only: [Only for Roll back and Import., 「指定の版に戻す」と「読み込む」専用。, 仅用于回滚和导入。]}
      mem0_user_id: {<<: *mem0_user_id, only: [Only for List memories in Mem0., 「Mem0 のメモリを一覧」専用。, 仅用于列出 Mem0 中的记忆。]}
    outputs:
      core_memory: [string, "The profile, as JSON text."]
      data: [string, "The action's result, as JSON text. An export also comes as a file."]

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
        help: ["The run to compare against, as CSV, TSV, JSON or JSON Lines.", 比較の基準にする結果です（CSV、TSV、JSON、JSON Lines）。, 作为比较基准的结果（CSV、TSV、JSON 或 JSON Lines）。]
      candidate:
        model: true
        label: [Candidate results, 比較対象の結果, 候选结果]
        help: [The run with memory., メモリを使った結果です。, 使用记忆的结果。]
      baseline_file: {<<: *file, label: [Baseline file, 基準のファイル, 基线文件]}
      candidate_file: {<<: *file, label: [Candidate file, 比較対象のファイル, 候选文件]}
      rows:
        model: true
        label: [All arms in one table, 全方式の結果, 所有方案的结果]
        help: ["In place of the two above: rows with an arm column, and a model column if there are several.", 上の2つの代わりに、arm 列（必要なら model 列）を持つ表を渡します。, 代替以上两项：带 arm 列（必要时还有 model 列）的表格。]
      rows_file: {<<: *file, label: [All arms in one file, 全方式のファイル, 所有方案的文件]}
      language: *language
      verdict_key:
        label: [Verdict column, 判定の列, 判定列]
        help: [Normally detected. A column name or a dotted path., 通常は自動判別します。列名かドット区切りのパスです。, 通常自动识别。列名或以点分隔的路径。]
      id_key:
        label: [ID column, ID の列, ID 列]
        help: [Normally detected. What pairs the rows., 通常は自動判別します。行の対応付けに使う列です。, 通常自动识别。用于配对各行的列。]
      group_key:
        label: [Group column, グループの列, 分组列]
        help: [Normally detected. What to break the figures down by., 通常は自動判別します。内訳に使う列です。, 通常自动识别。用于分组统计的列。]
      baseline_arm:
        label: [Baseline arm, 基準の方式, 基线方案]
        help: ["Blank picks baseline, raw or rag, or else the first.", 空欄なら baseline、raw、rag、なければ最初の方式です。, 留空则选 baseline、raw 或 rag，否则取第一个。]
      candidate_arm:
        label: [Headline arm, 主に比べる方式, 主要候选方案]
        help: ["Blank picks candidate, both or memory, or else the next.", 空欄なら candidate、both、memory、なければ次の方式です。, 留空则选 candidate、both 或 memory，否则取下一个。]
    outputs:
      verdict: [string, "helps, hurts, inconclusive or invalid."]
      report: [string, The report in Markdown. An HTML page and a CSV come as files.]
      n: [number, Paired questions.]
      both_correct: [number, Both runs are right.]
      benefit: [number, Only the candidate is right.]
      tax: [number, Only the baseline is right.]
      both_wrong: [number, Neither is right.]
      net: [number, "Benefit minus tax, in questions."]
      net_interval: [numbers, "The 95% interval of net, in percentage points."]
      baseline_accuracy: [number, Percent.]
      candidate_accuracy: [number, Percent.]
      p_value: [number, "McNemar's exact test, two-sided."]
      questions_needed: [number, About how many questions it takes to show a gap of this size.]
      only_baseline: [number, Questions that the candidate lacks.]
      only_candidate: [number, Questions that the baseline lacks.]
      groups: [objects, The figures for each group.]
      arms: [objects, The figures for each arm and model against the baseline.]

  run_trial:
    label: [Run memory trial, メモリを試験, 运行记忆试验]
    about:
      - Asks your questions of a chat history with and without memory, in a scratch store, and audits what memory dropped.
      - 会話履歴を一時領域に読み込み、メモリの有無で質問を試して、メモリから抜け落ちた情報も点検します。
      - 把对话历史载入临时空间，分别在有无记忆的情况下提问，并检查记忆遗漏了什么。
    parameters:
      history:
        model: true
        label: [Chat history, 会話履歴, 对话历史]
        help: ["Rows with role and content (optionally time and facts), or LoCoMo or LongMemEval JSON.", role と content（任意で time、facts）の表、または LoCoMo・LongMemEval の JSON です。, 含 role 和 content（可选 time、facts）的表格，或 LoCoMo、LongMemEval 的 JSON。]
      history_file: {<<: *file, label: [History file, 履歴ファイル, 历史文件]}
      questions:
        model: true
        label: [Questions, 質問, 问题]
        help: ["Rows with question and answer (optionally keywords, evidence and group). Without questions, only the audit runs.", question と answer（任意で keywords、evidence、group）の表です。なければ点検だけを行います。, 含 question 和 answer（可选 keywords、evidence、group）的表格。没有问题时只做检查。]
      questions_file: {<<: *file, label: [Questions file, 質問ファイル, 问题文件]}
      arms:
        label: [Arms, 方式, 方案]
        help:
          - "Two or more of none, keyword, raw, raw2, memory, both, index_none, index_thin, index_split. Blank means raw, both."
          - none、keyword、raw、raw2、memory、both、index_none、index_thin、index_split から2つ以上。空欄なら raw, both です。
          - 从 none、keyword、raw、raw2、memory、both、index_none、index_thin、index_split 中选两个以上。留空为 raw, both。
      answer_model:
        <<: *llm
        label: [Answering model, 回答モデル, 回答模型]
        help: ["Optional. Without it, the trial grades whether the evidence was delivered.", 任意。未選択なら、根拠が届いたかどうかで採点します。, 可选。不选时，按证据是否送达评分。]
      manager_model:
        <<: *llm
        label: [Manager model, 管理モデル, 管理模型]
        help: ["Optional. Writes the memory as the chatbot would, if the history has no facts.", 任意。履歴に事実がないとき、チャットボットと同じ方法でメモリを作ります。, 可选。历史中没有事实时，按聊天机器人的方式生成记忆。]
      judge_model:
        <<: *llm
        label: [Judge model, 採点モデル, 评分模型]
        help: ["Optional. Without it, answers are graded by their keywords.", 任意。未選択ならキーワードで採点します。, 可选。不选时按关键词评分。]
      dry_run:
        type: boolean
        default: false
        label: [Plan only, 見積もりのみ, 仅估算]
        help: ["Says how many model calls the trial takes, and makes none.", モデルを呼ばずに、必要な呼び出し回数だけを返します。, 只说明需要多少次模型调用，不实际调用。]
      language: *language
      previous:
        model: true
        label: [Previous results, 前回の結果, 上次结果]
        help: ["The results of a run that ran out of time, to continue from.", 時間切れになった実行の結果です。その続きから再開します。, 因超时中断的运行结果，将从中断处继续。]
      previous_file: {<<: *file, label: [Previous results file, 前回の結果ファイル, 上次结果文件]}
      user_id:
        label: [Stored user, 保存済みのユーザー, 已有用户]
        help: ["In place of a history: a user whose stored memory is read and left unchanged.", 履歴の代わりに、このユーザーのメモリを読み取り専用で使います。, 代替历史：以只读方式使用该用户已存的记忆。]
      namespace: *namespace
      second_answer_model:
        <<: *llm
        label: [Second answering model, 2つ目の回答モデル, 第二个回答模型]
        help: [Optional. Shows how much each arm loses when the model changes., 任意。モデルを替えたときに各方式がどれだけ落ちるかを調べます。, 可选。显示更换模型后各方案下降多少。]
      embedding_model: *embedding_model
      rerank_model: *rerank_model
      max_chars: *max_chars
      schema: *schema
      max_seconds:
        type: number
        default: 400
        label: [Time limit (seconds), 制限時間（秒）, 时间上限（秒）]
        help: ["After this, no new question starts and the results so far are returned.", これを過ぎると新しい質問を始めず、そこまでの結果を返します。, 超过后不再开始新问题，并返回已有结果。]
    outputs:
      status: [string, "planned, complete, partial (continue from the results) or audited (no questions)."]
      summary: [string, "The plan, the audit, or how to continue."]
      model_calls: [number, The most language-model calls that the run takes.]
      rows: [string, "The results as JSON Lines, for score_tax. They also come as a file."]
      audit: [string, The fidelity audit in Markdown.]

  get_flows:
    label: [Get ready-made flows, フローを入手, 获取现成流程]
    about:
      - Returns the flows and example files that come with this plugin, ready to import into Dify.
      - このプラグインに付属するフローとサンプルを、Dify にインポートできるファイルとして返します。
      - 以文件形式返回本插件自带的流程和示例，可直接导入 Dify。
    parameters:
      name:
        label: [File name, ファイル名, 文件名]
        help: ["One file, such as memory-chatbot. Blank returns them all.", memory-chatbot のように1つ指定します。空欄ならすべて返します。, 指定一个文件，例如 memory-chatbot。留空则全部返回。]
    outputs:
      names: [strings, The files returned.]
      content: [string, "The text of the one file named, to copy where downloads do not work."]

  core_memory_append:
    label: ["Agent: add to profile", エージェント：プロフィールに追加, Agent：追加到档案]
    about:
      - Adds one lasting thing that the user said about themselves to their profile, which every later chat can read. Use the user's own words.
      - ユーザー自身についての長く役立つ情報を、常に参照されるプロフィールに1つ追加します。
      - 把用户关于自己的一条长期信息追加到始终可见的档案中。
    parameters:
      field: *field
      content:
        model: true
        required: true
        label: [Content, 内容, 内容]
        help: ["Only the new item, in the user's words and language.", 追加する内容だけを、ユーザーの言葉で書きます。, 只写新增内容，使用用户的原话。]
      <<: *agent_identity
      user_message: *agents_user_message
      turn_id: *turn_id
      schema: *schema
      app_id: *app_id
    outputs: *profile_edit

  core_memory_replace:
    label: ["Agent: correct profile", エージェント：プロフィールを修正, Agent：修改档案]
    about:
      - Replaces something in the user's profile that is no longer true. Leave the new content empty to remove it.
      - プロフィールの古くなった内容を置き換えます。新しい内容を空にすると削除します。
      - 替换档案中已不正确的内容。新内容留空则删除。
    parameters:
      field: *field
      old_content:
        model: true
        required: true
        label: [Old content, 古い内容, 旧内容]
        help: ["The text to replace, copied from the profile.", 置き換える文字列を、プロフィールからそのまま写します。, 要替换的文字，请从档案中原样复制。]
      new_content:
        model: true
        label: [New content, 新しい内容, 新内容]
        help: ["What is true now, in the user's words. Empty removes the old content.", 現在の内容をユーザーの言葉で書きます。空なら削除します。, 现在的情况，使用用户的原话。留空则删除旧内容。]
      <<: *agent_identity
      user_message: *agents_user_message
      turn_id: *turn_id
      schema: *schema
      app_id: *app_id
    outputs: *profile_edit

  archival_memory_insert:
    label: ["Agent: save a fact", エージェント：事実を保存, Agent：保存事实]
    about:
      - Saves a detail that may matter later but need not always be in view, such as a date, a decision or a number.
      - 日付、決定、数値など、常に見る必要はないが後で役立つ情報を保存します。
      - 保存日后可能有用、但无需一直可见的细节，例如日期、决定或数字。
    parameters:
      content:
        model: true
        required: true
        label: [Fact, 事実, 事实]
        help: ["One sentence that stands on its own, in the user's language.", それだけで意味が通る1文です。, 一句可独立理解的话。]
      <<: *agent_identity
      turn_id: *turn_id
      app_id: *app_id
    outputs: *stored

  archival_memory_search:
    label: ["Agent: search facts", エージェント：事実を検索, Agent：检索事实]
    about:
      - Searches the facts saved about the user. In an Agent app it also shows their profile. If it finds nothing, try conversation_search.
      - ユーザーについて保存した事実を検索します。
      - 检索已保存的用户事实。
    parameters:
      query: *search_words
      <<: *agent_identity
      timezone: *timezone
      app_id: *app_id
    outputs: *found

  conversation_search:
    label: ["Agent: search past chats", エージェント：過去の会話を検索, Agent：检索历史对话]
    about:
      - Searches the exact words of earlier chats with the user, with their dates. Dify shows plugins no chats, so it finds only what the Remember tool has stored.
      - ユーザーとの過去の会話を、日付付きの原文で検索します。Dify は会話をプラグインに渡さないため、「保存する」で保存した分だけが対象です。
      - 检索与用户过往对话的原文，并附日期。Dify 不会把对话交给插件，因此只能找到“记住”工具保存过的内容。
    parameters:
      query: *search_words
      <<: *agent_identity
      timezone: *timezone
      app_id: *app_id
    outputs: *found
