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
