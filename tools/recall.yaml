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
    en_US: Blank returns as much of this chat as fits the context size, with its start. A number returns only that many of its last exchanges.
    ja_JP: 空欄なら、この会話を冒頭も含めて文字数に収まるだけ返します。数を入れると、直近のその数のやり取りだけを返します。
    zh_Hans: 留空则在长度允许的范围内返回本次会话（含开头）。填数字则只返回最近的这么多轮。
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
  default: false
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
    prompt:
      type: string
      description: 'Everything for the system prompt: a warning that it is data, the date, the profile, standing instructions, the context, the previous chat and this one.'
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
