# Generated from authoring/ by `make generate`.
identity:
  name: recall
  author: memory_ledger
  label:
    en_US: Recall
    ja_JP: 思い出す
    zh_Hans: 回忆
description:
  human:
    en_US: Searches a user's past turns and facts together, and returns them with the profile, ready for a prompt.
    ja_JP: 過去の発言と事実をまとめて検索し、プロフィールとともにプロンプト用に返します。
    zh_Hans: 同时检索用户过去的对话和事实，连同档案一起返回，可直接用于提示词。
  llm: Searches a user's past turns and facts together, and returns them with the profile, ready for a prompt.
parameters:
- name: query
  type: string
  required: false
  form: llm
  label:
    en_US: Query
    ja_JP: 検索内容
    zh_Hans: 查询
  human_description:
    en_US: 'What to look for: normally the user''s message.'
    ja_JP: 探す内容です。通常はユーザーの発言です。
    zh_Hans: 要查找的内容，通常就是用户的消息。
  default: '{{#sys.query#}}'
  llm_description: 'What to look for: normally the user''s message.'
- name: user_id
  type: string
  required: false
  form: form
  label:
    en_US: User ID
    ja_JP: ユーザーID
    zh_Hans: 用户 ID
  human_description:
    en_US: Whose memory this is. Leave it as it is for the person who is chatting.
    ja_JP: 誰のメモリかを表します。会話している本人なら、そのままにします。
    zh_Hans: 表示这是谁的记忆。如果就是正在聊天的人，保持不变即可。
  default: '{{#sys.user_id#}}'
- name: namespace
  type: string
  required: false
  form: form
  label:
    en_US: Namespace
    ja_JP: 名前空間
    zh_Hans: 命名空间
  human_description:
    en_US: Apps that name the same namespace share memory. Blank means this app only.
    ja_JP: 同じ名前空間のアプリはメモリを共有します。空欄ならこのアプリ専用です。
    zh_Hans: 命名空间相同的应用共享记忆。留空则仅限本应用。
- name: timezone
  type: string
  required: false
  form: form
  label:
    en_US: Time zone
    ja_JP: タイムゾーン
    zh_Hans: 时区
  human_description:
    en_US: The user's time zone, such as Asia/Tokyo or +08:00. Blank means UTC.
    ja_JP: ユーザーのタイムゾーン（例：Asia/Tokyo）。空欄なら UTC です。
    zh_Hans: 用户的时区，例如 Asia/Shanghai。留空为 UTC。
- name: memory_off
  type: string
  required: false
  form: form
  label:
    en_US: Memory off
    ja_JP: メモリをオフ
    zh_Hans: 关闭记忆
  human_description:
    en_US: Normally blank. While this is true, the turn reads and stores nothing. Bind it to a variable that says that the user has not consented.
    ja_JP: 通常は空欄にします。true の間、そのターンでは何も読まず、何も保存しません。ユーザーが同意していないことを表す変数を指定します。
    zh_Hans: 通常留空。值为 true 时，本轮不读取也不保存任何内容。可绑定表示用户未同意的变量。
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
- name: forget_grace_days
  type: number
  required: false
  form: form
  label:
    en_US: Erase forgotten things after (days)
    ja_JP: 忘れた内容を消去するまでの日数
    zh_Hans: 遗忘内容的清除天数
  human_description:
    en_US: What a user asks to forget is hidden at once, and erased for good after this many days. Blank means 7, and 0 erases at once.
    ja_JP: ユーザーが忘れるよう頼んだ内容はすぐ非表示になり、この日数の後に完全に消去されます。空欄なら7日、0 なら即時です。
    zh_Hans: 用户要求忘记的内容会立即隐藏，并在此天数后永久清除。留空为 7 天，0 表示立即清除。
- name: fail_safe
  type: boolean
  required: false
  form: form
  label:
    en_US: Keep answering if memory fails
    ja_JP: 障害時も回答を続ける
    zh_Hans: 记忆故障时继续回答
  human_description:
    en_US: On, a fault does not stop the flow, and the model is told that memory is unavailable. The output text is then the same as prompt, so that Default value can stand in for it.
    ja_JP: オンなら障害があってもフローを止めず、メモリが使えないことをモデルに伝えます。出力 text は prompt と同じになり、デフォルト値で代用できます。
    zh_Hans: 开启后，故障不会中断流程，并会告知模型记忆不可用。此时输出 text 与 prompt 相同，可用默认值代替。
  default: true
- name: max_chars
  type: number
  required: false
  form: form
  label:
    en_US: Context size
    ja_JP: コンテキストの文字数
    zh_Hans: 上下文长度
  human_description:
    en_US: The most characters of memory to put in a prompt.
    ja_JP: プロンプトに入れるメモリの最大文字数です。
    zh_Hans: 放入提示词的记忆的最大字符数。
  default: 4000
- name: shared_memory
  type: string
  required: false
  form: form
  label:
    en_US: Also search shared memory
    ja_JP: 共有メモリも検索
    zh_Hans: 同时检索共享记忆
  human_description:
    en_US: The name of a team's, project's or account's memory, which a Remember node fills.
    ja_JP: チーム、プロジェクト、取引先などの共有メモリの名前です。「保存する」ノードで書き込みます。
    zh_Hans: 团队、项目或客户的共享记忆的名称，由“记住”节点写入。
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
- name: rerank_model
  type: model-selector
  required: false
  form: form
  label:
    en_US: Rerank model
    ja_JP: リランクモデル
    zh_Hans: 重排序模型
  human_description:
    en_US: Optional. Refines the order of the best results.
    ja_JP: 任意。上位の結果を並べ直します。
    zh_Hans: 可选。优化靠前结果的顺序。
  scope: rerank
  default: {}
- name: matches_only
  type: boolean
  required: false
  form: form
  label:
    en_US: Matches only
    ja_JP: 一致したものだけ
    zh_Hans: 仅匹配项
  human_description:
    en_US: Off, the prompt also gets the user's current facts, and in a new chat the end of the last one.
    ja_JP: オフなら、ユーザーの現在の事実と、新しい会話では前回の会話の終わりもプロンプトに入ります。
    zh_Hans: 关闭时，提示词还会包含用户当前的事实，新会话中还包含上次会话的结尾。
  default: false
- name: recent_turns
  type: number
  required: false
  form: form
  label:
    en_US: Recent exchanges
    ja_JP: 直近のやり取りの数
    zh_Hans: 最近轮数
  human_description:
    en_US: How many exchanges of this chat the model is shown. Give the Window Size of its Memory, so that the output relevant repeats none of them. Blank means 10, and for the output prompt as many as fit.
    ja_JP: この会話のうち、モデルに見せるやり取りの数です。LLM ノードのメモリのウィンドウサイズと同じにすると、出力 relevant がそれらを繰り返しません。空欄なら10、出力 prompt では収まるだけです。
    zh_Hans: 模型能看到本次会话的多少轮。填写 LLM 节点“记忆”的窗口大小，输出 relevant 就不会重复这些内容。留空为 10；对输出 prompt 则是能放多少放多少。
- name: sources
  type: select
  required: false
  form: form
  label:
    en_US: Search in
    ja_JP: 検索対象
    zh_Hans: 检索范围
  human_description:
    en_US: Memories are stored facts, and whatever is passed in or comes from Mem0.
    ja_JP: メモリとは、保存した事実、渡された資料、Mem0 の結果です。
    zh_Hans: 记忆包括已存事实、传入的资料和 Mem0 的结果。
  default: both
  options:
  - value: both
    label:
      en_US: Turns and memories
      ja_JP: 発言とメモリ
      zh_Hans: 对话和记忆
  - value: raw
    label:
      en_US: Turns only
      ja_JP: 発言のみ
      zh_Hans: 仅对话
  - value: memory
    label:
      en_US: Memories only
      ja_JP: メモリのみ
      zh_Hans: 仅记忆
- name: memories
  type: array
  required: false
  form: form
  label:
    en_US: Extra memories
    ja_JP: 追加の資料
    zh_Hans: 额外资料
  human_description:
    en_US: A Knowledge Retrieval result or a list of texts, to be ranked with memory.
    ja_JP: 知識検索の結果や文章のリストを、メモリと一緒に順位付けします。
    zh_Hans: 知识检索结果或文本列表，与记忆一同排序。
- name: llm_model
  type: model-selector
  required: false
  form: form
  label:
    en_US: Second-round model
    ja_JP: 再検索用モデル
    zh_Hans: 二次检索模型
  human_description:
    en_US: Optional. One more model call judges the results and, if need be, searches again.
    ja_JP: 任意。モデルを1回呼んで結果を判定し、足りなければ再検索します。
    zh_Hans: 可选。多调用一次模型来判断结果，不足时再次检索。
  scope: llm
  default: {}
- name: index
  type: select
  required: false
  form: form
  label:
    en_US: Memory index
    ja_JP: メモリの索引
    zh_Hans: 记忆索引
  human_description:
    en_US: An overview of the facts to keep in every prompt.
    ja_JP: 毎回プロンプトに入れる事実の見出しです。
    zh_Hans: 每次放入提示词的事实概览。
  default: none
  options:
  - value: none
    label:
      en_US: No index
      ja_JP: なし
      zh_Hans: 无
  - value: thin
    label:
      en_US: One list
      ja_JP: 一覧
      zh_Hans: 单一列表
  - value: split
    label:
      en_US: Topics
      ja_JP: トピック別
      zh_Hans: 按主题
- name: topic
  type: string
  required: false
  form: llm
  label:
    en_US: Topic
    ja_JP: トピック
    zh_Hans: 主题
  human_description:
    en_US: Returns this topic's sub-index as the index.
    ja_JP: このトピックのサブ索引を索引として返します。
    zh_Hans: 把该主题的子索引作为索引返回。
  llm_description: Returns this topic's sub-index as the index.
- name: schema
  type: string
  required: false
  form: form
  label:
    en_US: Profile schema
    ja_JP: プロフィールのスキーマ
    zh_Hans: 档案结构
  human_description:
    en_US: A JSON Schema that replaces the profile's default fields, with x-merge (replace, accumulate or locked) on each. Blank gives the default ones.
    ja_JP: 既定の項目を置き換える JSON Schema。各項目に x-merge（replace、accumulate、locked）を書きます。空欄なら既定の項目です。
    zh_Hans: 用于取代默认字段的 JSON Schema，每个字段可写 x-merge（replace、accumulate、locked）。留空则使用默认字段。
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
- name: mem0_user_id
  type: string
  required: false
  form: form
  label:
    en_US: Existing Mem0 user ID
    ja_JP: 既存の Mem0 ユーザーID
    zh_Hans: 已有的 Mem0 用户 ID
  human_description:
    en_US: Reads memories that you already keep in Mem0 under this ID. They are never changed.
    ja_JP: この ID で Mem0 に保存済みのメモリを読みます。変更はしません。
    zh_Hans: 读取你在 Mem0 中以此 ID 保存的记忆，不会修改它们。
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
- name: user_message
  type: string
  required: false
  form: form
  label:
    en_US: Message to store
    ja_JP: 保存する発言
    zh_Hans: 要保存的消息
  human_description:
    en_US: Leave it as it is. It is stored at once, so that Stop cannot lose it. Clear it in a bot that only reads memory.
    ja_JP: そのままにしてください。すぐに保存されるので、停止ボタンを押しても失われません。メモリを読むだけのボットでは空欄にします。
    zh_Hans: 保持不变即可。它会立即保存，点停止也不会丢失。只读取记忆的机器人请清空此项。
  default: '{{#sys.query#}}'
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
- name: dialogue_count
  type: string
  required: false
  form: form
  label:
    en_US: Place in the chat
    ja_JP: 会話の中の位置
    zh_Hans: 在会话中的位置
  human_description:
    en_US: Leave it as it is. It tells Regenerate and Edit from a new message.
    ja_JP: そのままにしてください。再生成や編集を、新しい発言と見分けるのに使います。
    zh_Hans: 保持不变即可。用于把重新生成、编辑与新消息区分开。
  default: '{{#sys.dialogue_count#}}'
- name: now
  type: string
  required: false
  form: form
  label:
    en_US: Current time
    ja_JP: 現在時刻
    zh_Hans: 当前时间
  human_description:
    en_US: What "last week" is counted from. Blank means now.
    ja_JP: 「先週」などの基準にする日時です。空欄なら現在です。
    zh_Hans: “上周”等说法的基准时间。留空为现在。
output_schema:
  type: object
  properties:
    standing:
      type: string
      description: 'For SYSTEM, with the LLM node''s Memory on: how to use memory, the profile, standing wishes, lasting facts and the previous chat. The same all through a chat.'
    relevant:
      type: string
      description: 'For USER, before the user''s message: the date and time, and what this message needs.'
    prompt:
      type: string
      description: 'In place of those two, for a model whose Memory is off: a warning that it is data, the date, the profile, standing instructions, the context, the previous chat and this one.'
    notice:
      type: string
      description: In Preview, what went wrong and how to mend it, to put in an Answer node. Empty for your users.
    manager_instructions:
      type: string
      description: The text for the manager model's SYSTEM box.
    manager_input:
      type: string
      description: 'The manager model''s user message: the date, the profile, what the message may touch, the previous exchange and the message.'
    context:
      type: string
      description: The matches, then the user's current facts; dated and quoted exactly.
    results:
      type: array
      items:
        type: object
      description: 'The matches, best first: id, kind (turn, fact, memory or shared), text, time, score, source_ids, role, outdated.'
    core_memory:
      type: string
      description: The profile, as JSON text.
    recent:
      type: string
      description: This chat so far.
    last_chat:
      type: string
      description: 'Early in a chat, or when asked: when the previous one was, and how it began and ended.'
    index:
      type: string
      description: The memory index, if one was asked for.
    field_guide:
      type: string
      description: The profile's fields, explained for a manager model.
    today:
      type: string
      description: The date in the user's time zone.
    warnings:
      type: array
      items:
        type: string
      description: What went wrong without stopping the tool.
extra:
  python:
    source: tools/recall.py
