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
      example: [likes green tea, 緑茶が好き, 喜欢绿茶]
    <<: *agent_identity
    user_message: *agents_user_message
    schema: *recalls_schema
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
      example: [likes green tea, 緑茶が好き, 喜欢绿茶]
    new_content:
      model: true
      label: [New content, 新しい内容, 新内容]
      help: ["What is true now, in the user's words. Empty removes the old content.", 現在の内容をユーザーの言葉で書きます。空なら削除します。, 现在的情况，使用用户的原话。留空则删除旧内容。]
      use: *optional
      example: [likes coffee, コーヒーが好き, 喜欢咖啡]
    <<: *agent_identity
    user_message: *agents_user_message
    schema: *recalls_schema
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
      example: *fact
    <<: *agent_identity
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
    timezone: {<<: *timezone, use: *followed}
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
    timezone: {<<: *timezone, use: *followed}
  outputs: *found
