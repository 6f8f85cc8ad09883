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
    en_US: 'Leave it as it is. What to look for in memory: usually the user''s message. Example: pick a model''s rewording of the question, to search by that.'
    ja_JP: そのままにしてください。メモリから探す内容です。通常はユーザーの発言です。例：言い換えた質問で探すなら、その LLM の text を選びます。
    zh_Hans: 保持不变即可。要在记忆中查找的内容，通常就是用户的消息。示例：要用改写后的问题检索，请选择那个 LLM 的 text。
  default: '{{#sys.query#}}'
  llm_description: 'What to look for in memory: usually the user''s message.'
- name: user_id
  type: string
  required: false
  form: form
  label:
    en_US: User ID
    ja_JP: ユーザーID
    zh_Hans: 用户 ID
  human_description:
    en_US: 'Leave it as it is. Whose memory this is: sys.user_id is the person who is chatting. Example: behind a webhook, where all callers share one ID, pick the variable that names the person.'
    ja_JP: そのままにしてください。誰のメモリかを表します。sys.user_id は会話している本人です。例：全員が同じ ID になる Webhook では、本人を表す変数を選びます。
    zh_Hans: 保持不变即可。表示这是谁的记忆。sys.user_id 就是正在聊天的人。示例：Webhook 的所有调用方共用一个 ID，此时请选择能标识本人的变量。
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
    en_US: 'Normally blank. A name for this memory. Apps that give the same name share it; with none it belongs to this app. Example: support-bot'
    ja_JP: 通常は空欄にします。メモリに付ける名前です。同じ名前のアプリはメモリを共有し、名前がなければこのアプリ専用になります。例：support-bot
    zh_Hans: 通常留空。这份记忆的名称。名称相同的应用共享记忆；没有名称则仅限本应用。示例：support-bot
- name: timezone
  type: string
  required: false
  form: form
  label:
    en_US: Time zone
    ja_JP: タイムゾーン
    zh_Hans: 时区
  human_description:
    en_US: 'Blank means UTC. Your users'' time zone, which decides what "today" and "yesterday" are. Example: Europe/Paris or +08:00'
    ja_JP: 空欄だと UTC になり、日本では朝9時まで日付がずれます。ユーザーのタイムゾーンです。「今日」や「昨日」の基準になります。例：Asia/Tokyo
    zh_Hans: 留空即 UTC，在中国早上 8 点前日期会差一天。用户所在的时区，决定“今天”“昨天”指哪一天。示例：Asia/Shanghai
- name: schema
  type: string
  required: false
  form: form
  label:
    en_US: Profile fields
    ja_JP: プロフィールの項目
    zh_Hans: 档案字段
  human_description:
    en_US: 'Normally blank. What to keep about each user, as JSON like the example. It replaces the usual name, role, preferences and projects. With x-merge, replace keeps the newest value, accumulate keeps them all, and locked lets no model change it. Example: {"properties": {"name": {"type": "string", "x-merge": "replace"}, "allergies": {"type": "string", "x-merge": "accumulate"}}}'
    ja_JP: '通常は空欄にします。ユーザーについて常に覚えておく項目を、例のような JSON で書きます。既定の項目（名前・役割・好み・取り組み）の代わりになります。x-merge は、replace なら上書き、accumulate なら追加、locked ならモデルは変更できません。例：{"properties": {"name": {"type": "string", "x-merge": "replace"}, "allergies": {"type": "string", "x-merge": "accumulate"}}}'
    zh_Hans: '通常留空。要一直记住的用户信息，按示例写成 JSON，会取代默认的姓名、角色、偏好和项目。x-merge 为 replace 时覆盖，accumulate 时累加，locked 时模型不能修改。示例：{"properties": {"name": {"type": "string", "x-merge": "replace"}, "allergies": {"type": "string", "x-merge": "accumulate"}}}'
- name: embedding_model
  type: model-selector
  required: false
  form: form
  label:
    en_US: Embedding model
    ja_JP: 埋め込みモデル
    zh_Hans: 嵌入模型
  human_description:
    en_US: 'Optional. Adds search by meaning, so that "my pet" finds "our beagle". Example: text-embedding-3-small'
    ja_JP: 任意。意味による検索を加えます。「ペット」で「うちの柴犬」が見つかるようになります。例：text-embedding-3-small
    zh_Hans: 可选。增加语义检索，例如用“宠物”找到“我家的柴犬”。示例：text-embedding-3-small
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
    en_US: 'Normally blank. Messages, facts and profile items older than this are erased, for every user of the namespace. With no limit, all is kept. Clearing the box does not lift a limit: type 0. Example: 90'
    ja_JP: 通常は空欄にします。名前空間の全ユーザーについて、これより古い発言・事実・プロフィールの項目を消去します。未設定なら無期限です。空欄に戻しても解除されないため、やめるときは 0 を入力します。例：90
    zh_Hans: 通常留空。对命名空间内的所有用户，清除早于此天数的对话、事实和档案条目。从未设置则全部保留。清空此项不会取消限制，要取消请填 0。示例：90
- name: forget_grace_days
  type: number
  required: false
  form: form
  label:
    en_US: Erase forgotten things after (days)
    ja_JP: 忘れた内容を消去するまでの日数
    zh_Hans: 遗忘内容的清除天数
  human_description:
    en_US: 'Normally blank. What a user asks to forget is hidden at once, and erased for good after this many days. With no number it is 7, and 0 erases at once. Example: 30'
    ja_JP: 通常は空欄にします。ユーザーが忘れるよう頼んだ内容はすぐ非表示になり、この日数の後に完全に消去されます。指定がなければ7日、0 なら即時です。例：30
    zh_Hans: 通常留空。用户要求忘记的内容会立即隐藏，并在此天数后永久清除。未指定时为 7 天，0 表示立即清除。示例：30
- name: memory_off
  type: select
  required: false
  form: form
  label:
    en_US: Memory off
    ja_JP: メモリをオフ
    zh_Hans: 关闭记忆
  human_description:
    en_US: 'Normally left as it is. For users who have not agreed to memory. Press (x) and pick a variable that is true for them, and their turns then read and store nothing. Example: conversation.opted_out'
    ja_JP: 通常は変更しません。メモリに同意していないユーザーのための項目です。(x) を押して、その人のとき true になる変数を選ぶと、そのターンでは何も読まず、何も保存しません。例：conversation.opted_out
    zh_Hans: 通常无需改动。用于未同意使用记忆的用户。请点 (x)，选择对他们为 true 的变量，这些轮次就不读取也不保存任何内容。示例：conversation.opted_out
  default: 'false'
  options:
  - value: 'false'
    label:
      en_US: No; use memory
      ja_JP: いいえ（メモリを使う）
      zh_Hans: 否（使用记忆）
  - value: 'true'
    label:
      en_US: Yes, for everyone
      ja_JP: はい（全員オフ）
      zh_Hans: 是（对所有人关闭）
- name: memories
  type: select
  required: false
  form: form
  label:
    en_US: Extra memories
    ja_JP: 追加の資料
    zh_Hans: 额外资料
  human_description:
    en_US: 'Normally left as it is. To search other texts together with memory, press (x) and pick a list. Example: Knowledge Retrieval → result'
    ja_JP: 通常は変更しません。ほかの文章もメモリと一緒に検索するには、(x) を押してリストを選びます。例：知識検索 → result
    zh_Hans: 通常无需改动。要把其他文本与记忆一同检索，请点 (x) 并选择一个列表。示例：知识检索 → result
  default: '[]'
  options:
  - value: '[]'
    label:
      en_US: None; press (x) to pick a list
      ja_JP: なし（左の (x) でリストを選択）
      zh_Hans: 无（点左侧 (x) 选择列表）
- name: shared_memory
  type: string
  required: false
  form: form
  label:
    en_US: Also search shared memory
    ja_JP: 共有メモリも検索
    zh_Hans: 同时检索共享记忆
  human_description:
    en_US: 'Normally blank. The name of a team''s, project''s or account''s memory, which a Remember node fills. Example: sales-team'
    ja_JP: 通常は空欄にします。チーム、プロジェクト、取引先などの共有メモリの名前です。「保存する」ノードで書き込みます。例：sales-team
    zh_Hans: 通常留空。团队、项目或客户的共享记忆的名称，由“记住”节点写入。示例：sales-team
- name: use_mem0
  type: boolean
  required: false
  form: form
  label:
    en_US: Use Mem0
    ja_JP: Mem0 を使う
    zh_Hans: 使用 Mem0
  human_description:
    en_US: 'Normally off (False). Also use the Mem0 set in the plugin''s authorization. Nothing is sent there while this is off. Example: turn it on if your other apps read memory from Mem0.'
    ja_JP: 通常はオフ（False）にします。認証画面で設定した Mem0 も使います。オフの間は何も送信されません。例：ほかのアプリが Mem0 からメモリを読むなら、オンにします。
    zh_Hans: 通常关闭（False）。同时使用授权表单中设置的 Mem0。关闭时不会发送任何内容。示例：其他应用要从 Mem0 读取记忆时开启。
- name: mem0_user_id
  type: string
  required: false
  form: form
  label:
    en_US: Existing Mem0 user ID
    ja_JP: 既存の Mem0 ユーザーID
    zh_Hans: 已有的 Mem0 用户 ID
  human_description:
    en_US: 'Normally blank. With Use Mem0 on, reads memories that you already keep in Mem0 under this ID. They are never changed. Example: alice'
    ja_JP: 通常は空欄にします。「Mem0 を使う」がオンのとき、この ID で Mem0 に保存済みのメモリを読みます。変更はしません。例：alice
    zh_Hans: 通常留空。开启“使用 Mem0”时，读取你在 Mem0 中以此 ID 保存的记忆，不会修改它们。示例：alice
- name: max_chars
  type: number
  required: false
  form: form
  label:
    en_US: Context size
    ja_JP: コンテキストの文字数
    zh_Hans: 上下文长度
  human_description:
    en_US: 'Normally left as it is. The most characters of memory to put in a prompt. Example: 2000 to spend less, or 8000 if answers miss details.'
    ja_JP: 通常は変更しません。プロンプトに入れるメモリの最大文字数です。例：費用を抑えるなら 2000、細かい点が抜けるなら 8000。
    zh_Hans: 通常无需改动。放入提示词的记忆的最大字符数。示例：想省钱可填 2000，回答遗漏细节可填 8000。
  default: 4000
- name: recent_turns
  type: number
  required: false
  form: form
  label:
    en_US: Recent exchanges
    ja_JP: 直近のやり取りの数
    zh_Hans: 最近轮数
  human_description:
    en_US: 'Normally blank. If your LLM node''s Memory has a Window Size other than 10, give it here, so that the model is not told the same exchanges twice. It also limits how much of this chat the output prompt holds. Example: 20'
    ja_JP: 通常は空欄にします。LLM ノードのメモリのウィンドウサイズが10以外のとき、その数を入れます。同じやり取りがモデルに二重に渡りません。出力 prompt に入るこの会話のやり取りも、この数までになります。例：20
    zh_Hans: 通常留空。如果 LLM 节点“记忆”的窗口大小不是 10，请在此填写，以免把同样的对话重复告诉模型。输出 prompt 所含的本次会话也以此轮数为限。示例：20
- name: fail_safe
  type: boolean
  required: false
  form: form
  label:
    en_US: Keep answering if memory fails
    ja_JP: 障害時も回答を続ける
    zh_Hans: 记忆故障时继续回答
  human_description:
    en_US: 'Normally on (True). If memory fails, the bot still answers, and its model is told that memory is unavailable. Turn it off to have the flow stop instead. Example: turn it off in a workflow whose result is useless without memory.'
    ja_JP: 通常はオン（True）にします。メモリに障害があってもボットは回答を続け、メモリが使えないことをモデルに伝えます。オフにすると、フローはそこで止まります。例：メモリなしでは結果が役に立たないワークフローでは、オフにします。
    zh_Hans: 通常开启（True）。记忆出现故障时，机器人仍会回答，并告知模型记忆不可用。关闭后，流程会就此中断。示例：没有记忆结果就无意义的工作流中，请关闭。
  default: true
- name: rerank_model
  type: model-selector
  required: false
  form: form
  label:
    en_US: Rerank model
    ja_JP: リランクモデル
    zh_Hans: 重排序模型
  human_description:
    en_US: 'Normally blank. Puts the best results in a better order. Example: bge-reranker-v2-m3'
    ja_JP: 通常は空欄にします。上位の結果を並べ直します。例：bge-reranker-v2-m3
    zh_Hans: 通常留空。优化靠前结果的顺序。示例：bge-reranker-v2-m3
  scope: rerank
  default: {}
- name: matches_only
  type: boolean
  required: false
  form: form
  label:
    en_US: Matches only
    ja_JP: 検索に一致したものだけ渡す
    zh_Hans: 只提供匹配的内容
  human_description:
    en_US: 'Normally off (False). While it is off, the prompt also gets the user''s current facts, and in a new chat the end of the last one. Example: turn it on for a search box that lists past messages.'
    ja_JP: 通常はオフ（False）にします。オフなら、ユーザーの現在の事実と、新しい会話では前回の会話の終わりもプロンプトに入ります。例：過去の発言を探して一覧にする検索アプリでは、オンにします。
    zh_Hans: 通常关闭（False）。关闭时，提示词还会包含用户当前的事实，新会话中还包含上次会话的结尾。示例：用于查找并列出过去消息的检索应用时开启。
  default: false
- name: sources
  type: select
  required: false
  form: form
  label:
    en_US: Search in
    ja_JP: 検索対象
    zh_Hans: 检索范围
  human_description:
    en_US: 'Normally left as it is. Messages are past chats, word for word. Facts are those stored, Extra memories and what Mem0 finds. Example: Messages only, in a bot with no manager model.'
    ja_JP: 通常は変更しません。発言は過去のやり取りの原文です。事実には、保存した事実、追加の資料、Mem0 の結果が入ります。例：管理モデルのないボットでは「発言のみ」。
    zh_Hans: 通常无需改动。对话指过去消息的原文。事实包括已存事实、额外资料和 Mem0 的结果。示例：没有管理模型的机器人可选“仅对话”。
  default: both
  options:
  - value: both
    label:
      en_US: Messages and facts
      ja_JP: 発言と事実
      zh_Hans: 对话和事实
  - value: raw
    label:
      en_US: Messages only
      ja_JP: 発言のみ
      zh_Hans: 仅对话
  - value: memory
    label:
      en_US: Facts only
      ja_JP: 事実のみ
      zh_Hans: 仅事实
- name: llm_model
  type: model-selector
  required: false
  form: form
  label:
    en_US: Second-round model
    ja_JP: 再検索用モデル
    zh_Hans: 二次检索模型
  human_description:
    en_US: 'Normally blank. One more model call judges the results and, if need be, searches again. Example: gpt-4o-mini'
    ja_JP: 通常は空欄にします。モデルを1回呼んで結果を判定し、足りなければ再検索します。例：gpt-4o-mini
    zh_Hans: 通常留空。多调用一次模型来判断结果，不足时再次检索。示例：gpt-4o-mini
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
    en_US: 'Normally left as it is. Adds to every prompt a list of the stored facts, or of their topics. Example: Topics, so that an agent sees what there is to look up.'
    ja_JP: 通常は変更しません。保存した事実の一覧、またはそのトピックの一覧を、毎回プロンプトに加えます。例：何を調べられるかをエージェントに見せるなら「トピック別」。
    zh_Hans: 通常无需改动。在每次的提示词中加入已存事实的列表，或其主题的列表。示例：要让 Agent 知道有什么可查，请选“按主题”。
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
    en_US: Topic to list
    ja_JP: 一覧にするトピック
    zh_Hans: 要列出的主题
  human_description:
    en_US: 'Normally blank. Lists all the stored facts on one topic. Memory index, set to Topics, shows which topics there are. Example: travel'
    ja_JP: 通常は空欄にします。1つのトピックについて、保存した事実をすべて一覧にします。どんなトピックがあるかは、「メモリの索引」を「トピック別」にすると分かります。例：旅行
    zh_Hans: 通常留空。列出某个主题下已存的全部事实。把“记忆索引”设为“按主题”即可看到有哪些主题。示例：旅行
  llm_description: Lists all the stored facts on one topic. Memory index, set to Topics, shows which topics there are.
- name: retention_kb
  type: number
  required: false
  form: form
  label:
    en_US: Keep up to (KB)
    ja_JP: 保存容量（KB）
    zh_Hans: 保留上限（KB）
  human_description:
    en_US: 'Normally blank. Erases a user''s oldest turns and facts beyond this size. Clearing the box does not lift a limit: type 0. Example: 500'
    ja_JP: 通常は空欄にします。1人の容量がこれを超えたら、古い発言と事実から消去します。空欄に戻しても解除されないため、やめるときは 0 を入力します。例：500
    zh_Hans: 通常留空。单个用户超过此大小时，从最旧的对话和事实开始清除。清空此项不会取消限制，要取消请填 0。示例：500
- name: user_message
  type: string
  required: false
  form: form
  label:
    en_US: Message to store
    ja_JP: 保存する発言
    zh_Hans: 要保存的消息
  human_description:
    en_US: 'Leave it as it is. The user''s message is stored at once, so that Stop cannot lose it. Example: clear it in a bot that only reads memory.'
    ja_JP: そのままにしてください。ユーザーの発言をこの時点で保存するので、停止ボタンを押しても失われません。例：メモリを読むだけのボットでは空欄にします。
    zh_Hans: 保持不变即可。用户消息在此时就会保存，点停止也不会丢失。示例：只读取记忆的机器人请清空此项。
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
    en_US: 'Leave it as it is. Names one turn, which is a message and its answer, so that it is stored once. It must differ on every turn. Example: in a workflow that may get the same ticket twice, pick the ticket''s number.'
    ja_JP: そのままにしてください。1回のやり取り（ターン）に付ける番号で、二重保存を防ぎます。毎回違う値が必要です。例：同じ問い合わせが再送されるワークフローでは、その受付番号を選びます。
    zh_Hans: 保持不变即可。一轮问答的编号，用于避免重复保存。每一轮都必须不同。示例：同一工单可能重复送达的工作流中，请选择工单编号。
  default: '{{#sys.workflow_run_id#}}'
- name: dialogue_count
  type: string
  required: false
  form: form
  label:
    en_US: Place in the chat
    ja_JP: 会話の何ターン目か
    zh_Hans: 会话的第几轮
  human_description:
    en_US: 'Leave it as it is. Tells Regenerate and Edit from a new message, so that they replace the earlier turn. Example: clear it in a workflow, which has no chat.'
    ja_JP: そのままにしてください。再生成や編集を新しい発言と見分け、元のターンを置き換えるのに使います。例：会話のないワークフローでは空欄にします。
    zh_Hans: 保持不变即可。用于把重新生成、编辑与新消息区分开，以便替换原来的那一轮。示例：没有会话的工作流中请清空。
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
    en_US: 'Normally blank. For tests: the time that "last week" is counted from. Example: 2026-03-14 09:30'
    ja_JP: 通常は空欄にします。テスト用です。「先週」などの基準にする日時を指定します。例：2026-03-14 09:30
    zh_Hans: 通常留空。用于测试：“上周”等说法的基准时间。示例：2026-03-14 09:30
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
    pieces:
      type: object
      description: 'For the task of Dify''s current Agent node, which cuts each variable at 2,000 characters: all that memory holds for this turn, as p1 to p8.'
      properties:
        p1:
          type: string
        p2:
          type: string
        p3:
          type: string
        p4:
          type: string
        p5:
          type: string
        p6:
          type: string
        p7:
          type: string
        p8:
          type: string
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
      description: 'For a layout of your own: the matches, then the user''s current facts; dated and quoted exactly.'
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
      description: 'For a layout of your own: this chat so far.'
    last_chat:
      type: string
      description: 'For a layout of your own: early in a chat, or when asked, when the previous one was, and how it began and ended.'
    index:
      type: string
      description: 'For a layout of your own: the memory index, if one was asked for.'
    today:
      type: string
      description: 'For a layout of your own: the date in the user''s time zone.'
    field_guide:
      type: string
      description: The profile's fields, explained for an agent or a manager model of your own.
    warnings:
      type: array
      items:
        type: string
      description: What went wrong without stopping the tool.
extra:
  python:
    source: tools/recall.py
