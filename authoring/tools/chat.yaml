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
      help:
        - "What to look for in memory: usually the user's message."
        - メモリから探す内容です。通常はユーザーの発言です。
        - 要在记忆中查找的内容，通常就是用户的消息。
      example:
        - pick a model's rewording of the question, to search by that.
        - 言い換えた質問で探すなら、その LLM の text を選びます。
        - 要用改写后的问题检索，请选择那个 LLM 的 text。
    user_id: *user_id
    namespace: *namespace
    timezone: *timezone
    schema: *schema
    embedding_model: *embedding_model
    retention_days: *retention_days
    forget_grace_days: *forget_grace_days
    memory_off:
      # A select, since that can be switched to a variable of any type: a checkbox, a text or a number.
      options: {"false": ["No; use memory", いいえ（メモリを使う）, 否（使用记忆）], "true": ["Yes, for everyone", はい（全員オフ）, 是（对所有人关闭）]}
      label: [Memory off, メモリをオフ, 关闭记忆]
      help:
        - For users who have not agreed to memory. Press (x) and pick a variable that is true for them, and their turns then read and store nothing.
        - メモリに同意していないユーザーのための項目です。(x) を押して、その人のとき true になる変数を選ぶと、そのターンでは何も読まず、何も保存しません。
        - 用于未同意使用记忆的用户。请点 (x)，选择对他们为 true 的变量，这些轮次就不读取也不保存任何内容。
      example: conversation.opted_out
    memories:
      <<: *list
      label: [Extra memories, 追加の資料, 额外资料]
      help:
        - To search other texts together with memory, press (x) and pick a list.
        - ほかの文章もメモリと一緒に検索するには、(x) を押してリストを選びます。
        - 要把其他文本与记忆一同检索，请点 (x) 并选择一个列表。
      example: [Knowledge Retrieval → result, 知識検索 → result, 知识检索 → result]
    shared_memory:
      label: [Also search shared memory, 共有メモリも検索, 同时检索共享记忆]
      help:
        - The name of a team's, project's or account's memory, which a Remember node fills.
        - チーム、プロジェクト、取引先などの共有メモリの名前です。「保存する」ノードで書き込みます。
        - 团队、项目或客户的共享记忆的名称，由“记住”节点写入。
      example: &team sales-team
    use_mem0: *use_mem0
    mem0_user_id: *mem0_user_id
    max_chars: *max_chars
    recent_turns:
      type: number
      label: [Recent exchanges, 直近のやり取りの数, 最近轮数]
      help:
        - If your LLM node's Memory has a Window Size other than 10, give it here, so that the model is not told the same exchanges twice. It also limits how much of this chat the output prompt holds.
        - LLM ノードのメモリのウィンドウサイズが10以外のとき、その数を入れます。同じやり取りがモデルに二重に渡りません。出力 prompt に入るこの会話のやり取りも、この数までになります。
        - 如果 LLM 节点“记忆”的窗口大小不是 10，请在此填写，以免把同样的对话重复告诉模型。输出 prompt 所含的本次会话也以此轮数为限。
      example: 20
    fail_safe:
      type: boolean
      default: true
      label: [Keep answering if memory fails, 障害時も回答を続ける, 记忆故障时继续回答]
      help:
        - If memory fails, the bot still answers, and its model is told that memory is unavailable. Turn it off to have the flow stop instead.
        - メモリに障害があってもボットは回答を続け、メモリが使えないことをモデルに伝えます。オフにすると、フローはそこで止まります。
        - 记忆出现故障时，机器人仍会回答，并告知模型记忆不可用。关闭后，流程会就此中断。
      example:
        - turn it off in a workflow whose result is useless without memory.
        - メモリなしでは結果が役に立たないワークフローでは、オフにします。
        - 没有记忆结果就无意义的工作流中，请关闭。
    rerank_model: *rerank_model
    matches_only:
      type: boolean
      default: false
      label: [Matches only, 検索に一致したものだけ渡す, 只提供匹配的内容]
      help:
        - While it is off, the prompt also gets the user's current facts, and in a new chat the end of the last one.
        - オフなら、ユーザーの現在の事実と、新しい会話では前回の会話の終わりもプロンプトに入ります。
        - 关闭时，提示词还会包含用户当前的事实，新会话中还包含上次会话的结尾。
      example:
        - turn it on for a search box that lists past messages.
        - 過去の発言を探して一覧にする検索アプリでは、オンにします。
        - 用于查找并列出过去消息的检索应用时开启。
    sources:
      options:
        both: [Messages and facts, 発言と事実, 对话和事实]
        raw: [Messages only, 発言のみ, 仅对话]
        memory: [Facts only, 事実のみ, 仅事实]
      label: [Search in, 検索対象, 检索范围]
      help:
        - Messages are past chats, word for word. Facts are those stored, Extra memories and what Mem0 finds.
        - 発言は過去のやり取りの原文です。事実には、保存した事実、追加の資料、Mem0 の結果が入ります。
        - 对话指过去消息的原文。事实包括已存事实、额外资料和 Mem0 的结果。
      example:
        - Messages only, in a bot with no manager model.
        - 管理モデルのないボットでは「発言のみ」。
        - 没有管理模型的机器人可选“仅对话”。
    llm_model:
      <<: *llm
      label: [Second-round model, 再検索用モデル, 二次检索模型]
      help: ["One more model call judges the results and, if need be, searches again.", モデルを1回呼んで結果を判定し、足りなければ再検索します。, 多调用一次模型来判断结果，不足时再次检索。]
    index:
      options:
        none: [No index, なし, 无]
        thin: [One list, 一覧, 单一列表]
        split: [Topics, トピック別, 按主题]
      label: [Memory index, メモリの索引, 记忆索引]
      help: ["Adds to every prompt a list of the stored facts, or of their topics.", 保存した事実の一覧、またはそのトピックの一覧を、毎回プロンプトに加えます。, 在每次的提示词中加入已存事实的列表，或其主题的列表。]
      example:
        - Topics, so that an agent sees what there is to look up.
        - 何を調べられるかをエージェントに見せるなら「トピック別」。
        - 要让 Agent 知道有什么可查，请选“按主题”。
    topic:
      model: true
      label: [Topic to list, 一覧にするトピック, 要列出的主题]
      help:
        - Lists all the stored facts on one topic. Memory index, set to Topics, shows which topics there are.
        - 1つのトピックについて、保存した事実をすべて一覧にします。どんなトピックがあるかは、「メモリの索引」を「トピック別」にすると分かります。
        - 列出某个主题下已存的全部事实。把“记忆索引”设为“按主题”即可看到有哪些主题。
      example: [travel, 旅行, 旅行]
    retention_kb: *retention_kb
    user_message:
      default: *query
      label: [Message to store, 保存する発言, 要保存的消息]
      help:
        - The user's message is stored at once, so that Stop cannot lose it.
        - ユーザーの発言をこの時点で保存するので、停止ボタンを押しても失われません。
        - 用户消息在此时就会保存，点停止也不会丢失。
      example:
        - clear it in a bot that only reads memory.
        - メモリを読むだけのボットでは空欄にします。
        - 只读取记忆的机器人请清空此项。
    turn_id: *turn_id
    dialogue_count:
      default: "{{#sys.dialogue_count#}}"
      label: [Place in the chat, 会話の何ターン目か, 会话的第几轮]
      help:
        - Tells Regenerate and Edit from a new message, so that they replace the earlier turn.
        - 再生成や編集を新しい発言と見分け、元のターンを置き換えるのに使います。
        - 用于把重新生成、编辑与新消息区分开，以便替换原来的那一轮。
      example:
        - clear it in a workflow, which has no chat.
        - 会話のないワークフローでは空欄にします。
        - 没有会话的工作流中请清空。
    now:
      label: [Current time, 現在時刻, 当前时间]
      help: ['For tests: the time that "last week" is counted from.', テスト用です。「先週」などの基準にする日時を指定します。, 用于测试：“上周”等说法的基准时间。]
      example: *moment
  outputs:
    standing: [string, "For SYSTEM, with the LLM node's Memory on: how to use memory, the profile, standing wishes, lasting facts and the previous chat. The same all through a chat."]
    relevant: [string, "For USER, before the user's message: the date and time, and what this message needs."]
    prompt: [string, "In place of those two, for a model whose Memory is off: a warning that it is data, the date, the profile, standing instructions, the context, the previous chat and this one."]
    pieces: [object, "For the task of Dify's current Agent node, which cuts each variable at 2,000 characters: all that memory holds for this turn, as p1 to p8.", p1, p2, p3, p4, p5, p6, p7, p8]
    notice: [string, "In Preview, what went wrong and how to mend it, to put in an Answer node. Empty for your users."]
    # The editor's search reads these texts: keep the word prompt for that output, so that /prompt finds it alone.
    manager_instructions: [string, The text for the manager model's SYSTEM box.]
    manager_input: [string, "The manager model's user message: the date, the profile, what the message may touch, the previous exchange and the message."]
    <<: *found
    context: [string, "For a layout of your own: the matches, then the user's current facts; dated and quoted exactly."]
    core_memory: [string, "The profile, as JSON text."]
    recent: [string, "For a layout of your own: this chat so far."]
    last_chat: [string, "For a layout of your own: early in a chat, or when asked, when the previous one was, and how it began and ended."]
    index: [string, "For a layout of your own: the memory index, if one was asked for."]
    today: [string, "For a layout of your own: the date in the user's time zone."]
    field_guide: [string, "The profile's fields, explained for an agent or a manager model of your own."]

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
      help: ["The user's message, word for word.", 保存するユーザーの発言です。, 要保存的用户消息原文。]
      example: *in_a_workflow
    assistant_message:
      model: true
      use: *needed
      label: [Assistant's answer, アシスタントの回答, 助手回答]
      help: [The text that the answering model wrote., 回答モデルが書いた文章です。, 回答模型输出的文本。]
      example: LLM → text
    manager_model:
      <<: *llm
      use:
        - Choose one, unless the flow has a Manager model node.
        - フローに「管理モデル」ノードがなければ選びます。
        - 流程中没有“管理模型”节点时请选择。
      label: [Manager model, 管理モデル, 管理模型]
      help:
        - A cheap model that keeps the profile and the facts, and follows requests to forget. With none anywhere, only messages are stored.
        - 会話からプロフィールと事実を書き留め、忘れる依頼にも応じる安価なモデルです。どこにもなければ、発言だけを保存します。
        - 一个便宜的模型，从对话中记下档案和事实，并处理遗忘请求。哪里都没有时，只保存对话。
    attachments:
      type: files
      model: true
      use: *optional
      label: [Attachments, 添付ファイル, 附件]
      help:
        - Keeps a note of each file's name and kind. The files are not stored.
        - 各ファイルの名前と種類を記録します。ファイル自体は保存しません。
        - 记录每个文件的名称和类型，文件本身不会保存。
      example: [User Input → files, ユーザー入力 → files, 用户输入 → files]
    facts:
      model: true
      label: [Facts to store, 保存する事実, 要保存的事实]
      help:
        - Things that your flow already knows about the user, as from a CRM, one to a line. It also takes a manager model's reply, or a JSON list of sentences or of {text, source_ids, topic, questions, date, until, important, replaces}.
        - 顧客データなど、フローがすでに知っているユーザーの情報を1行に1つ書きます。会話に出た事実は管理モデルが保存するため、ここには不要です。文の JSON リストも使えます。
        - 流程已经知道的用户信息（如客户资料），每行一条。对话中提到的事实由管理模型保存，不必填在这里。也可以是句子的 JSON 列表。
      example: &fact [Mina is on the Pro plan., 山本さんは Pro プランを契約している。, 小王订购了 Pro 套餐。]
    to_forget:
      model: true
      use:
        - "Leave it blank. It is for an Agent app's model, which is told:"
        - 空欄にします。エージェントアプリのモデルだけが入力します。
        - 请留空。仅供 Agent 应用的模型填写。
      label: [Asked to forget, 忘れるよう頼まれたこと, 要求忘记的内容]
      help:
        - If the user's message asks you to forget something, a few of their words that name it. Otherwise leave it out.
        - ユーザーが何かを忘れるよう頼んだとき、それを指す言葉です。
        - 用户要求忘记某事时，用来指明它的几个词。
      example: [old address, 前の住所, 旧地址]
    attachment_text:
      label: [Text of the attachments, 添付ファイルの本文, 附件的文本]
      help:
        - To have a document's contents remembered too, pick its text.
        - 文書の中身も覚えさせるときに、その文章を選びます。
        - 要让机器人也记住文档内容时，请选择其文本。
      example: [Doc Extractor → text, テキスト抽出 → text, 文档提取器 → text]
    shared_memory:
      label: [Save to shared memory, 共有メモリに保存, 保存到共享记忆]
      help:
        - Stores this under that name, for everyone whose Recall names it, and not in the user's own memory.
        - ユーザー本人のメモリではなく、この名前の共有メモリに保存します。「思い出す」で同じ名前を指定した全員が参照できます。
        - 不存入用户本人的记忆，而是存入此名称的共享记忆，所有在“回忆”中指定该名称的人都能看到。
      example: *team
    share_tag:
      label: [Share only messages that start with, 共有する発言の目印, 仅共享以此开头的消息]
      help:
        - "With Save to shared memory: the turn goes to the user's own memory, and a message that starts with this word to the shared one as well."
        - "「共有メモリに保存」と併用します。ターンは本人のメモリに保存し、この語で始まる発言だけを共有メモリにも保存します。"
        - "与“保存到共享记忆”配合使用：本轮对话存入用户本人的记忆，以此词开头的消息还会存入共享记忆。"
      example: "#team"
    check_facts:
      type: boolean
      default: false
      label: [Check listed facts, 保存する事実を発言と照合, 用消息核对要保存的事实]
      help:
        - Refuses each of Facts to store that the user's message does not support. A manager model's facts are always checked.
        - オンにすると、「保存する事実」のうち発言に根拠がないものを拒否します。管理モデルの事実は常に検証されます。
        - 开启后，“要保存的事实”中没有用户消息作依据的会被拒绝。管理模型给出的事实始终会校验。
      example:
        - turn it on if a model of your own writes those facts.
        - その事実を自作の LLM ノードが書くなら、オンにします。
        - 这些事实由你自己的 LLM 节点生成时开启。
    messages:
      <<: *list
      label: [Transcript, まとめて保存する発言, 批量保存的消息]
      help:
        - To store many messages at once, as of an old chat, press (x) and pick a list. Each has role and content, and may have name, time, id and conversation_id.
        - 過去の会話などをまとめて保存するには、(x) を押してリストを選びます。各行に role と content が必要で、name、time、id、conversation_id も指定できます。
        - 要一次保存多条消息（如过去的对话），请点 (x) 并选择一个列表。每条需有 role 和 content，还可附 name、time、id、conversation_id。
      example:
        - "[{\"role\": \"user\", \"content\": \"Hello\"}]"
        - "[{\"role\": \"user\", \"content\": \"こんにちは\"}]"
        - "[{\"role\": \"user\", \"content\": \"你好\"}]"
    evidence:
      <<: *list
      label: [Learn from results, 役立った検索結果を学習, 学习有用的检索结果]
      help:
        - To find the same past turns more easily when this question comes again, press (x) and pick the search's results.
        - 同じ質問がまた来たときに同じ発言を見つけやすくするには、(x) を押して検索結果を選びます。
        - 要在再次遇到这个问题时更容易找到同样的对话，请点 (x) 并选择检索结果。
      example: [Recall → results, 思い出す → results, 回忆 → results]
    user_id: *recalls_user_id
    namespace: {<<: *namespace, use: *followed}
    timezone: {<<: *timezone, use: *followed}
    schema: *recalls_schema
    embedding_model: {<<: *embedding_model, use: *followed}
    retention_days: {<<: *retention_days, use: *followed}
    forget_grace_days: {<<: *forget_grace_days, use: *followed}
    use_mem0: &recalls_use_mem0
      <<: *use_mem0
      use:
        - "Normally left alone: until you press a button, it is as on Recall."
        - 通常は触りません。どちらも押さなければ「思い出す」と同じになります。
        - 通常不要动：只要没点过，就沿用“回忆”的设置。
      example:
        - turn it on in a workflow with no Recall that fills Mem0.
        - 「思い出す」のないワークフローから Mem0 に送るなら、オンにします。
        - 没有“回忆”的工作流要写入 Mem0 时开启。
    retention_kb: {<<: *retention_kb, use: *followed}
    turn_id: *turn_id
    time: *time
  outputs:
    <<: *stored
    mem0: [string, "off, saved, queued (by Mem0) or pending (to be sent later)."]
    receipt: &receipt [string, "For an Answer node: tells the user, in their language, what became of a request to forget, pause or share. Empty on other turns. In Preview it also tells you of faults."]
    reason: [string, "With a manager model: what changed, and why anything was refused."]

merge_core_memory:
  label: [Update profile, プロフィールを更新, 更新档案]
  about:
    - Checks a model's proposed changes to the user's profile and facts, and applies only those that the user's words support.
    - モデルが提案したプロフィールと事実の変更を検査し、ユーザーの発言に根拠があるものだけを反映します。
    - 检查模型提出的档案和事实修改，只应用有用户原话作依据的部分。
  parameters:
    proposal:
      model: true
      use: *needed
      label: [Proposal, 変更案, 修改提议]
      help: ["The manager model's reply, as it came.", 管理モデルの返答をそのまま渡します。, 管理模型的原始回复。]
      example: [Manager model → text, 管理モデル → text, 管理模型 → text]
    current:
      model: true
      use: *needed
      label: [Current profile, 現在のプロフィール, 当前档案]
      help:
        - The profile before this change, as the manager model saw it. With Keep across chats off, pick your conversation variable.
        - 管理モデルが見た、変更前のプロフィールです。「会話をまたいで保存」がオフなら、会話変数を選びます。
        - 管理模型看到的、修改之前的档案。关闭“跨会话保存”时，请选择你的会话变量。
      example: [Recall → core_memory, 思い出す → core_memory, 回忆 → core_memory]
    user_message: *user_message
    max_profile_chars:
      type: number
      default: 2000
      label: [Profile size limit, プロフィールの上限文字数, 档案长度上限]
      help: ["Beyond this many characters, the oldest items become searchable facts.", これを超えると、古い項目から検索可能な事実に移します。, 超过此字符数时，最旧的条目会转为可检索的事实。]
      example:
        - 4000, if you have added many Profile fields.
        - 「プロフィールの項目」を増やしたなら 4000。
        - “档案字段”较多时可填 4000。
    persist:
      type: boolean
      default: true
      label: [Keep across chats, 会話をまたいで保存, 跨会话保存]
      help:
        - If you turn it off, nothing is stored and no user is needed; keep the profile in a conversation variable.
        - オフにすると何も保存せず、ユーザーIDも不要です。プロフィールは会話変数に入れてください。
        - 关闭后不保存任何内容，也不需要用户 ID；请把档案放在会话变量中。
      example:
        - it is off in the ready-made flow core-memory-only, whose profile ends with the chat.
        - 会話の間だけ覚えるフロー core-memory-only では、オフです。
        - 只在会话内记忆的现成流程 core-memory-only 中为关闭。
    history:
      use: [Only with Keep across chats off., 「会話をまたいで保存」がオフのときだけ使います。, 仅在关闭“跨会话保存”时使用。]
      label: [Changes to undo, 取り消し用の記録, 撤销用的记录]
      help:
        - Lets the user say "undo that". Assign this node's output history to a conversation variable, and pick that here.
        - ユーザーが「今のは取り消して」と言えるようにします。このノードの出力 history を会話変数に代入し、その変数をここで選びます。
        - 让用户可以说“撤销刚才的”。把此节点的输出 history 赋给一个会话变量，再在这里选择该变量。
      example: conversation.core_memory_history
    user_id: *recalls_user_id
    namespace: {<<: *namespace, use: *followed}
    timezone: {<<: *timezone, use: *followed}
    schema: *recalls_schema
    forget_grace_days: {<<: *forget_grace_days, use: *followed}
    use_mem0: *recalls_use_mem0
    store_message:
      type: boolean
      default: true
      label: [Store the user's message, ユーザーの発言も保存, 同时保存用户消息]
      help:
        - If Recall has not stored it, stores it with the changes, so that Stop cannot lose it.
        - 「思い出す」が保存していなければ変更と一緒に保存するので、停止しても発言は失われません。
        - 如果“回忆”尚未保存，就与修改一并保存，点停止也不会丢失。
      example:
        - turn it off in a workflow that only updates profiles, and must keep no messages.
        - プロフィールの更新だけを行い、発言は残さないワークフローでは、オフにします。
        - 只更新档案、不保留消息的工作流中请关闭。
    turn_id: *turn_id
    time: *time
  outputs:
    <<: *profile_edit
    receipt: *receipt
    facts: [strings, The facts that were new.]
    changes: [objects, "For each changed field: field, old, new, added, removed."]
    version: [number, The profile's version.]
    history: [string, "With Keep across chats off, what to give Changes to undo next time."]
    hidden: [strings, The ids that a request to forget hid.]
