# What builders and their users read in the flows. Plain text is English; a flow in another language
# fails to build until each text that it uses is translated.

flows:
  memory-chatbot:
    en: &chatbot
      name: Memory chatbot
      description: Remembers each user across chats, in their own words and in a profile.
      opening: Hello! Tell me about yourself. I will still know it in a new chat, and you can ask me to forget anything.
      suggested: ["I'm Mina, a data analyst, and I like green tea.", "What do you know about me?", Please forget that I like green tea.]
    ja:
      name: メモリ付きチャットボット
      description: 会話をまたいで、ユーザーの発言とプロフィールを覚えます。
      opening: こんにちは。あなたのことを教えてください。新しい会話でも覚えています。忘れてほしいことがあれば、いつでも言ってください。
      suggested: [経理部の山本です。緑茶が好きです。, 私について何を知っていますか？, 緑茶のことは忘れてください。]
  memory-with-mem0:
    en: {<<: *chatbot, name: Memory chatbot with Mem0, description: "The memory chatbot, with its facts and profile also kept in Mem0."}
  memory-with-knowledge:
    en: {<<: *chatbot, name: Memory chatbot with knowledge, description: Ranks a knowledge base together with the user's memory.}
  raw-recall-only:
    en: &plain
      name: Raw recall chatbot
      description: Searches past chats word for word. One model call a turn.
      opening: Hello! I can look back at everything we have talked about.
      suggested: [My flight to Lisbon is on 14 March., "When is my flight?"]
  mem0-only:
    en: {<<: *plain, name: Mem0 chatbot, description: Mem0 extracts and searches the memories., opening: Hello! I will remember what you tell me.}
  memory-agent:
    en: {<<: *plain, name: Memory agent, description: An agent that edits and searches its own memory., opening: Hello! I keep my own notes on what you tell me.}
  core-memory-only:
    en:
      <<: *chatbot
      name: Core memory chatbot
      description: Keeps a guarded profile in a conversation variable, and stores nothing outside the chat.
      opening: Hello! Tell me about yourself, and I will keep it in mind for this chat.
  tax-evaluation:
    en:
      name: Memory tax evaluation
      description: Finds out whether memory helps on your own chat history and questions.
      opening: Upload or paste a chat history and questions in the form, then choose Run. Plan only shows how many model calls it would take.
      suggested: [Run, Plan only]
    ja:
      name: メモリ税の評価
      description: 手元の会話履歴と質問で、メモリが役に立つかを調べます。
      opening: フォームに会話履歴と質問をアップロードまたは貼り付けて、「実行」を選んでください。「見積もりのみ」ではモデルの呼び出し回数だけを表示します。
      suggested: [実行, 見積もりのみ]
  score-results:
    en:
      name: Score two results
      description: Compares two graded runs of the same questions.
      opening: Upload or paste both results in the form, then choose Run.
      suggested: [Run]

snippets:
  recall:
    en: {name: Memory Ledger - Recall, description: "Goes before the LLM node. Paste its output prompt into the system prompt."}
  remember:
    en: {name: Memory Ledger - Remember, description: "Goes after the Answer node. Pick the LLM's text as Assistant's answer."}

notices:
  unreached:
    en: "⚠ Memory is off: the Memory Ledger plugin could not be called. If this is your bot, open its Recall node and save the plugin's authorization, as it is."
    ja: "⚠ Memory Ledger プラグインを呼び出せないため、メモリは働いていません。ボットの管理者は「思い出す」ノードを開き、プラグインの認証をそのまま保存してください。"

titles:
  start: {en: Start, ja: 開始}
  recall: {en: Recall, ja: 思い出す}
  reply: {en: Answering model, ja: 回答モデル}
  answer: {en: Answer, ja: 回答}
  store_turn: {en: Store the turn, ja: 発言を保存}
  manager: {en: Memory manager, ja: メモリ管理モデル}
  merge: {en: Check and merge, ja: 検査して反映}
  store_facts: {en: Store the facts, ja: 事実を保存}
  changed: {en: "Profile changed?", ja: プロフィールが変わった？}
  mirror: {en: Update core_memory, ja: core_memory を更新}
  knowledge: Knowledge
  agent: Agent
  plan: {en: Plan the trial, ja: 見積もり}
  show_plan: {en: Show the plan, ja: 見積もりを表示}
  plan_only: {en: "Plan only?", ja: 見積もりのみ？}
  trial: {en: Run the trial, ja: 試験を実行}
  finished: {en: "Ready to score?", ja: 採点できる？}
  score: {en: Score, ja: 採点}
  report: {en: Report, ja: レポート}
  unfinished: {en: Results so far, ja: ここまでの結果}

notes:
  memory-chatbot:
    en: Choose a model in both model nodes, then publish. To keep memory when you copy or re-import this app, set memory_namespace under ENV first.
    ja: 2つのモデルノードでモデルを選び、公開してください。アプリを複製・再インポートしてもメモリを引き継ぐには、先に環境変数 memory_namespace を設定します。
  memory-with-mem0: Set Mem0 in the plugin's Authorize form, and choose a model in both model nodes. Set memory_namespace under ENV so that a fresh installation finds its Mem0 copy.
  memory-with-knowledge: Choose a knowledge base, and a model in both model nodes.
  raw-recall-only: Choose a model, then publish. This is the cheapest bot, and the baseline that any memory has to beat.
  mem0-only: Set Mem0 in the plugin's Authorize form, and choose a model. Mem0 decides what to remember; turns are also kept here, for follow-ups and retries.
  memory-agent: Install the Dify Agent Strategies plugin when asked, and choose a model that can call functions in the Agent node.
  core-memory-only: Choose a model in both model nodes. The profile lives in the conversation variable core_memory and ends with the chat.
  tax-evaluation:
    en: Runs with no model, and then grades whether the evidence was delivered. Choose what to compare in arms under ENV.
    ja: モデルなしでも動き、その場合は根拠が届いたかで採点します。比べる方式は環境変数 arms で選びます。
  score-results: Each result needs a row for each question, with an id or the question's text, and a verdict.
  recall:
    en: Searches this user's past. An embedding model is optional. If the store fails, the model is told that memory is unavailable.
    ja: このユーザーの過去を検索します。埋め込みモデルは任意です。保存先に障害があると、メモリが使えないことをモデルに伝えます。
  reply:
    en: Choose your main model. Write your bot's role in the first line of the prompt, and keep the rest.
    ja: メインのモデルを選びます。ボットの役割はプロンプトの1行目に書き、残りはそのままにしてください。
  store_turn:
    en: Runs after the answer is shown, and stores the exact words.
    ja: 回答を表示した後に、発言をそのまま保存します。
  manager:
    en: Choose a cheap model and keep temperature 0. It only proposes changes.
    ja: 安価なモデルを選び、温度は 0 のままにします。このモデルは変更を提案するだけです。
  merge:
    en: Applies only what the user's message supports. The output reason says what was refused and why.
    ja: ユーザーの発言に根拠がある変更だけを反映します。拒否した内容と理由は出力 reason に出ます。
  mirror:
    en: A copy for your own nodes to read. The stored profile is the truth.
    ja: 追加したノードから読むための写しです。正本は保存されたプロフィールです。
  knowledge: Choose your knowledge base. Its passages share one ranking and one budget with the user's memory.
  agent: Its tools reach only the memory that Recall opened for this user, and cannot erase anything.
  plan:
    en: Counts the model calls. If you choose models in Run the trial, choose the same ones here.
    ja: モデルの呼び出し回数を数えます。「試験を実行」でモデルを選んだら、ここでも同じものを選んでください。
  trial:
    en: Optionally choose answering, manager and judge models. Nothing here touches live memory.
    ja: 回答・管理・採点の各モデルは任意です。本番のメモリには触れません。
  score: Columns are detected. If that fails, name them in this node.

variables:
  memory_namespace:
    en: Apps with the same name here share memory. Blank means this app only.
    ja: 同じ名前のアプリはメモリを共有します。空欄ならこのアプリ専用です。
  timezone:
    en: Your users' time zone, such as Asia/Tokyo or Asia/Shanghai.
    ja: ユーザーのタイムゾーンです。
  profile_schema:
    en: The profile's fields as a JSON Schema. x-merge is replace, accumulate or locked.
    ja: プロフィールの項目（JSON Schema）。x-merge は replace（置換）、accumulate（追加）、locked（固定）です。
  core_memory:
    en: The user's profile, as JSON.
    ja: ユーザーのプロフィール（JSON）です。
  core_memory_history: The last changes, so that they can be undone.
  arms:
    en: Two or more of none, keyword, raw, raw2, memory, both, index_none, index_thin, index_split.
    ja: none、keyword、raw、raw2、memory、both、index_none、index_thin、index_split から2つ以上。

inputs:
  history_file: {en: Chat history (file), ja: 会話履歴（ファイル）}
  history: {en: or paste the history, ja: または履歴を貼り付け}
  questions_file: {en: Questions (file), ja: 質問（ファイル）}
  questions: {en: or paste the questions, ja: または質問を貼り付け}
  previous_file: {en: "To continue: results.jsonl", ja: 前回の結果（再開する場合）}
  previous: {en: or paste those results, ja: または前回の結果を貼り付け}
  baseline_file: Baseline results (file)
  baseline: or paste the baseline
  candidate_file: Results with memory (file)
  candidate: or paste the results with memory
