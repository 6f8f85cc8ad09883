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
    memory_off:
      label: [Memory off, メモリをオフ, 关闭记忆]
      help:
        - Normally blank. While this is true, the turn reads and stores nothing. Bind it to a variable that says that the user has not consented.
        - 通常は空欄にします。true の間、そのターンでは何も読まず、何も保存しません。ユーザーが同意していないことを表す変数を指定します。
        - 通常留空。值为 true 时，本轮不读取也不保存任何内容。可绑定表示用户未同意的变量。
    retention_days: *retention_days
    forget_grace_days: *forget_grace_days
    fail_safe:
      type: boolean
      default: true
      label: [Keep answering if memory fails, 障害時も回答を続ける, 记忆故障时继续回答]
      help:
        - On, a fault does not stop the flow, and the model is told that memory is unavailable. The output text is then the same as prompt, so that Default value can stand in for it.
        - オンなら障害があってもフローを止めず、メモリが使えないことをモデルに伝えます。出力 text は prompt と同じになり、デフォルト値で代用できます。
        - 开启后，故障不会中断流程，并会告知模型记忆不可用。此时输出 text 与 prompt 相同，可用默认值代替。
    max_chars: *max_chars
    shared_memory:
      label: [Also search shared memory, 共有メモリも検索, 同时检索共享记忆]
      help:
        - The name of a team's, project's or account's memory, which a Remember node fills.
        - チーム、プロジェクト、取引先などの共有メモリの名前です。「保存する」ノードで書き込みます。
        - 团队、项目或客户的共享记忆的名称，由“记住”节点写入。
    embedding_model: *embedding_model
    rerank_model: *rerank_model
    matches_only:
      type: boolean
      default: false
      label: [Matches only, 一致したものだけ, 仅匹配项]
      help:
        - Off, the prompt also gets the user's current facts, and in a new chat the end of the last one.
        - オフなら、ユーザーの現在の事実と、新しい会話では前回の会話の終わりもプロンプトに入ります。
        - 关闭时，提示词还会包含用户当前的事实，新会话中还包含上次会话的结尾。
    recent_turns:
      type: number
      label: [Recent exchanges, 直近のやり取りの数, 最近轮数]
      help:
        - How many exchanges of this chat the model is shown. Give the Window Size of its Memory, so that the output relevant repeats none of them. Blank means 10, and for the output prompt as many as fit.
        - この会話のうち、モデルに見せるやり取りの数です。LLM ノードのメモリのウィンドウサイズと同じにすると、出力 relevant がそれらを繰り返しません。空欄なら10、出力 prompt では収まるだけです。
        - 模型能看到本次会话的多少轮。填写 LLM 节点“记忆”的窗口大小，输出 relevant 就不会重复这些内容。留空为 10；对输出 prompt 则是能放多少放多少。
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
    retention_kb: *retention_kb
    user_message:
      default: *query
      label: [Message to store, 保存する発言, 要保存的消息]
      help:
        - Leave it as it is. It is stored at once, so that Stop cannot lose it. Clear it in a bot that only reads memory.
        - そのままにしてください。すぐに保存されるので、停止ボタンを押しても失われません。メモリを読むだけのボットでは空欄にします。
        - 保持不变即可。它会立即保存，点停止也不会丢失。只读取记忆的机器人请清空此项。
    turn_id: *turn_id
    dialogue_count:
      default: "{{#sys.dialogue_count#}}"
      label: [Place in the chat, 会話の中の位置, 在会话中的位置]
      help:
        - Leave it as it is. It tells Regenerate and Edit from a new message.
        - そのままにしてください。再生成や編集を、新しい発言と見分けるのに使います。
        - 保持不变即可。用于把重新生成、编辑与新消息区分开。
    now:
      label: [Current time, 現在時刻, 当前时间]
      help: ['What "last week" is counted from. Blank means now.', 「先週」などの基準にする日時です。空欄なら現在です。, “上周”等说法的基准时间。留空为现在。]
  outputs:
    standing: [string, "For SYSTEM, with the LLM node's Memory on: how to use memory, the profile, standing wishes, lasting facts and the previous chat. The same all through a chat."]
    relevant: [string, "For USER, before the user's message: the date and time, and what this message needs."]
    prompt: [string, "In place of those two, for a model whose Memory is off: a warning that it is data, the date, the profile, standing instructions, the context, the previous chat and this one."]
    notice: [string, "In Preview, what went wrong and how to mend it, to put in an Answer node. Empty for your users."]
    # The editor's search reads these texts: keep the word prompt for that output, so that /prompt finds it alone.
    manager_instructions: [string, The text for the manager model's SYSTEM box.]
    manager_input: [string, "The manager model's user message: the date, the profile, what the message may touch, the previous exchange and the message."]
    <<: *found
    context: [string, "The matches, then the user's current facts; dated and quoted exactly."]
    core_memory: [string, "The profile, as JSON text."]
    recent: [string, This chat so far.]
    last_chat: [string, "Early in a chat, or when asked: when the previous one was, and how it began and ended."]
    index: [string, "The memory index, if one was asked for."]
    field_guide: [string, "The profile's fields, explained for a manager model."]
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
    manager_model:
      <<: *llm
      label: [Manager model, 管理モデル, 管理模型]
      help:
        - Optional. A cheap model that keeps the profile and the facts, and follows requests to forget. Leave it empty if the flow has its own manager node.
        - 任意。プロフィールと事実を更新し、忘れる依頼にも応じる安価なモデルです。フローに管理モデルのノードがある場合は空のままにします。
        - 可选。用一个便宜的模型维护档案和事实，并处理遗忘请求。流程中已有管理模型节点时请留空。
    facts:
      model: true
      label: [Facts, 事実, 事实]
      help:
        - "A sentence to a line; a JSON list of sentences or of {text, source_ids, topic, questions, date, until, important, replaces}; or a manager model's reply."
        - 1行に1つの文、文や {text, source_ids, topic, questions, date, until, important, replaces} の JSON リスト、または管理モデルの返答です。
        - 每行一句话；由句子或 {text, source_ids, topic, questions, date, until, important, replaces} 组成的 JSON 列表；或管理模型的回复。
    attachments:
      type: files
      model: true
      label: [Attachments, 添付ファイル, 附件]
      help:
        - Optional. Pick sys.files to keep a note of each file's name and kind. The files are not stored.
        - 任意。sys.files を選ぶと、各ファイルの名前と種類を記録します。ファイル自体は保存しません。
        - 可选。选择 sys.files 可记录每个文件的名称和类型，文件本身不会保存。
    attachment_text:
      label: [Text of the attachments, 添付ファイルの本文, 附件的文本]
      help:
        - Optional. Text to store beside the message, such as a Doc Extractor's output.
        - 任意。テキスト抽出ノードの出力など、発言と一緒に保存する文章です。
        - 可选。与消息一起保存的文本，例如文档提取器的输出。
    user_id: *recalls_user_id
    namespace: {<<: *namespace, only: *followed}
    timezone: {<<: *timezone, only: *followed}
    shared_memory:
      label: [Save to shared memory, 共有メモリに保存, 保存到共享记忆]
      help:
        - Stores this under that name, for everyone whose Recall names it, and not in the user's own memory.
        - ユーザー本人のメモリではなく、この名前の共有メモリに保存します。「思い出す」で同じ名前を指定した全員が参照できます。
        - 不存入用户本人的记忆，而是存入此名称的共享记忆，所有在“回忆”中指定该名称的人都能看到。
    share_tag:
      label: [Share only messages that start with, 共有する発言の目印, 仅共享以此开头的消息]
      help:
        - "For example #team. The turn then goes to the user's own memory, and a message that starts with this word to the shared one as well."
        - "例：#team。ターンは本人のメモリに保存し、この語で始まる発言だけを共有メモリにも保存します。"
        - "例如 #team。本轮对话存入用户本人的记忆，以此词开头的消息还会存入共享记忆。"
    turn_id: *turn_id
    embedding_model: *embedding_model
    forget_grace_days: {<<: *forget_grace_days, only: *followed}
    schema:
      <<: *schema
      only: [Only with Manager model., 「管理モデル」を選んだときだけ使います。, 仅在选择管理模型时使用。]
      help: ["Blank means the one that Recall used, or the default fields.", 空欄なら「思い出す」と同じスキーマか、既定の項目です。, 留空则沿用“回忆”的档案结构或默认字段。]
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
      label: [Proposal, 変更案, 修改提议]
      help: ["The manager model's reply, as it came.", 管理モデルの返答をそのまま渡します。, 管理模型的原始回复。]
    current:
      model: true
      label: [Profile shown, 提示したプロフィール, 所示档案]
      help: [The profile that the manager was shown., 管理モデルに見せたプロフィールです。, 提供给管理模型的档案。]
    user_message: *user_message
    user_id: *recalls_user_id
    namespace: {<<: *namespace, only: *followed}
    turn_id: *turn_id
    schema: {<<: *schema, only: *followed}
    forget_grace_days: {<<: *forget_grace_days, only: *followed}
    store_message:
      type: boolean
      default: true
      label: [Store the user's message, ユーザーの発言も保存, 同时保存用户消息]
      help:
        - Stores it with the changes, so that pressing Stop during the answer does not lose it.
        - 変更と一緒に保存するので、回答の途中で停止しても発言は失われません。
        - 与修改一并保存，即使在回答途中点了停止也不会丢失。
    timezone: {<<: *timezone, only: *followed}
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
    time: *time
  outputs:
    <<: *profile_edit
    receipt: *receipt
    facts: [strings, The facts that were new.]
    changes: [objects, "For each changed field: field, old, new, added, removed."]
    version: [number, The profile's version.]
    history: [string, "With persist off, what to pass in next time."]
    hidden: [strings, The ids that a request to forget hid.]
