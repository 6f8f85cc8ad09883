# What builders and their users read in the flows. Plain text is English; a flow in another language
# fails to build until each text that it uses is translated.

flows:
  memory-chatbot:
    en: &chatbot
      name: Memory chatbot
      description: Remembers each user across chats, in their own words and in a profile.
      opening: Hello! Tell me about yourself. I will still know it in a new chat, and you can ask me to forget anything. Deleting a chat does not make me forget it, so say "Forget this conversation" first.
      suggested: ["I'm Mina, a data analyst, and I like green tea.", "What do you know about me?", Please forget that I like green tea.]
    ja:
      name: メモリ付きチャットボット
      description: 会話をまたいで、ユーザーの発言とプロフィールを覚えます。
      opening: こんにちは。あなたのことを教えてください。新しい会話でも覚えています。忘れてほしいことがあれば、いつでも言ってください。会話を削除しても記憶は残るので、先に「この会話を忘れて」と伝えてください。
      suggested: [経理部の山本です。緑茶が好きです。, 私について何を知っていますか？, 緑茶のことは忘れてください。]
    zh:
      name: 带记忆的聊天机器人
      description: 跨会话记住每位用户的原话和档案。
      opening: 你好！介绍一下你自己吧，开始新会话后我也会记得。想让我忘记什么，随时告诉我。删除会话不会让我忘记，请先说“忘记这段对话”。
      suggested: [我是财务部的小王，喜欢绿茶。, 你知道我的哪些事？, 请忘掉我喜欢绿茶这件事。]
  memory-with-mem0:
    en: {<<: *chatbot, name: Memory chatbot with Mem0, description: "The memory chatbot, with its facts and profile also kept in Mem0."}
  memory-with-knowledge:
    en: {<<: *chatbot, name: Memory chatbot with knowledge, description: Ranks a knowledge base together with the user's memory.}
  team-memory:
    en:
      <<: *chatbot
      name: Team memory chatbot
      description: The memory chatbot, with a second memory that the whole team writes to and reads.
      opening: "Hello! What you tell me stays between us. Start a message with #team to save it for everyone. Deleting a chat does not make me forget it, so say “Forget this conversation” first."
      suggested: ["#team Expense reports are due on the 25th.", "When are expense reports due?"]
  raw-recall-only:
    en: &plain
      name: Raw recall chatbot
      description: Searches past chats word for word. One model call a turn.
      opening: Hello! I can look back at everything we have talked about. Deleting a chat does not make me forget it, so say “Forget this conversation” first.
      suggested: [My flight to Lisbon is on 14 March., "When is my flight?"]
  mem0-only:
    en: {<<: *plain, name: Mem0 chatbot, description: Mem0 extracts and searches the memories., opening: "Hello! I will remember what you tell me. Deleting a chat does not make me forget it, so say “Forget this conversation” first."}
  memory-agent:
    en: &agent {<<: *plain, name: Memory agent, description: An agent that edits and searches its own memory., opening: "Hello! I keep my own notes on what you tell me. Deleting a chat does not make me forget it, so say “Forget this conversation” first."}
  memory-agent-classic:
    en: {<<: *agent, name: Memory agent (classic)}
  core-memory-only:
    en:
      <<: *chatbot
      name: Core memory chatbot
      description: Keeps a guarded profile in a conversation variable, and stores nothing outside the chat.
      opening: Hello! Tell me about yourself, and I will keep it in mind for this chat.
  erase-on-schedule:
    en: {name: Erase on schedule, description: "Erases expired and forgotten memory every night, for bots that go quiet."}

titles:
  start: {en: User Input, ja: ユーザー入力, zh: 用户输入}
  recall: {en: Recall, ja: 思い出す, zh: 回忆}
  reply: {en: Answering model, ja: 回答モデル, zh: 回答模型}
  answer: {en: Answer, ja: 回答, zh: 直接回复}
  store_turn: {en: Remember, ja: 保存する, zh: 记住}
  manager: {en: Manager model, ja: 管理モデル, zh: 管理模型}
  merge: {en: Update profile, ja: プロフィールを更新, zh: 更新档案}
  receipt: {en: Confirm memory changes, ja: メモリの変更を伝える, zh: 告知记忆变更}
  schedule: Every night
  erase: Erase what is due
  changed: {en: "Profile changed?", ja: プロフィールが変わった？, zh: 档案有变化？}
  mirror: {en: Copy the profile, ja: プロフィールを写す, zh: 复制档案}
  knowledge: Knowledge Retrieval
  agent: Agent

notes:
  memory-chatbot:
    en: Choose a model in Answering model and in Manager model, then publish. To keep memory when you copy or re-import this app, set memory_namespace under ENV first.
    ja: 「回答モデル」と「管理モデル」でモデルを選び、公開してください。アプリを複製・再インポートしてもメモリを引き継ぐには、先に環境変数 memory_namespace を設定します。
    zh: 在“回答模型”和“管理模型”中选好模型，然后发布。如果复制或重新导入应用后还要保留记忆，请先设置环境变量 memory_namespace。
  memory-with-mem0: Set Mem0 in the plugin's authorization, and choose a model in both model nodes. Set memory_namespace under ENV so that a fresh installation finds its Mem0 copy.
  memory-with-knowledge: Choose a knowledge base, and a model in both model nodes.
  team-memory: Choose a model in both model nodes, and name the shared memory in team under ENV. Everyone who can chat with this app can read it.
  erase-on-schedule: Publish it, and it runs at 03:00 UTC for every bot that uses the same authorization. Set the days to keep on each bot's Recall node.
  raw-recall-only: Choose a model, then publish. This is the cheapest bot, and the baseline that any memory has to beat.
  mem0-only: Set Mem0 in the plugin's authorization, and choose a model. Mem0 decides what to remember; turns are also kept here, for follow-ups and retries.
  memory-agent: In the Agent node, open Inline setup and choose a model that can call functions. If your main menu has no Agents, import memory-agent-classic.
  memory-agent-classic: Install the Dify Agent Strategies plugin when asked, and choose a model that can call functions in the Agent node.
  core-memory-only: Choose a model in both model nodes. The profile lives in the conversation variable core_memory and ends with the chat.
  recall:
    en: Stores the message and searches this user's past. Choose the user, namespace, time zone and days to keep here; the later nodes follow.
    ja: 発言を保存し、このユーザーの過去を検索します。ユーザー、名前空間、タイムゾーン、保存日数はここで設定すれば、後のノードも従います。
    zh: 保存消息，并检索这位用户的过去。用户、命名空间、时区和保留天数只需在这里设置，后面的节点会沿用。
  reply:
    en: Choose your main model. Write your bot's role in the first line of SYSTEM. Keep the rest, and keep Memory on.
    ja: メインのモデルを選びます。ボットの役割は SYSTEM の1行目に書きます。残りはそのままにし、メモリはオンにしておきます。
    zh: 选择主模型。机器人的角色写在 SYSTEM 的第一行。其余内容请保留，并保持“记忆”开启。
  store_turn:
    en: Runs after the answer is shown, and stores its exact words.
    ja: 回答を表示した後に、その回答をそのまま保存します。
    zh: 在回答显示之后运行，原样保存该回答。
  manager:
    en: Choose a cheap model. It runs beside the answer, and only proposes changes.
    ja: 安価なモデルを選びます。回答と並行して動き、変更を提案するだけです。
    zh: 选择一个便宜的模型。它与回答同时运行，只提出修改建议。
  merge:
    en: Applies only what the user's message supports. The output reason says what was refused and why.
    ja: ユーザーの発言に根拠がある変更だけを反映します。拒否した内容と理由は出力 reason に出ます。
    zh: 只应用用户消息中有依据的修改。被拒绝的内容和原因见输出 reason。
  mirror:
    en: A copy for your own nodes to read. The stored profile is the truth.
    ja: 追加したノードから読むための写しです。正本は保存されたプロフィールです。
    zh: 供你自己添加的节点读取的副本，以已保存的档案为准。
  knowledge: Choose your knowledge base. Its passages share one ranking and one budget with the user's memory.
  agent: Its tools reach only the memory that Recall opened for this user, and cannot erase anything.

variables:
  team: The name of the shared memory.
  memory_namespace:
    en: Apps with the same name here share memory. Blank means this app only.
    ja: 同じ名前のアプリはメモリを共有します。空欄ならこのアプリ専用です。
    zh: 名称相同的应用共享记忆。留空则仅限本应用。
  timezone:
    en: Your users' time zone, such as Asia/Tokyo or Asia/Shanghai.
    ja: ユーザーのタイムゾーンです。
    zh: 用户所在的时区。
  profile_schema:
    en: The profile's fields as a JSON Schema. x-merge is replace, accumulate or locked.
    ja: プロフィールの項目（JSON Schema）。x-merge は replace（上書き）、accumulate（追加）、locked（固定）です。
    zh: 档案字段（JSON Schema）。x-merge 可为 replace（覆盖）、accumulate（累加）或 locked（锁定）。
  core_memory:
    en: The user's profile, as JSON.
    ja: ユーザーのプロフィール（JSON）です。
    zh: 用户的档案（JSON）。
  core_memory_history: The last changes, so that they can be undone.
