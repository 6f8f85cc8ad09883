add_memory:
  label: [Add memory to a bot, ボットにメモリを追加, 为机器人添加记忆]
  about:
    - Takes a chatflow's DSL file, and returns the same bot with memory and a report of what changed. The new file is in this node's files.
    - チャットフローの DSL ファイルを受け取り、メモリを付けた同じボットと、変更点のレポートを返します。新しいファイルはこのノードの files に入ります。
    - 接收 Chatflow 的 DSL 文件，返回带有记忆的同一个机器人及更改报告。新文件在此节点的 files 中。
  parameters:
    dsl_file:
      <<: *file
      label: [DSL file, DSL ファイル, DSL 文件]
      use: [Fill this in., 指定してください。, 请填写。]
      help:
        - The file that Export DSL in your chatflow's menu gives. Pick a file field of User Input.
        - チャットフローのメニューの「DSL をエクスポート」で得たファイルです。「ユーザー入力」のファイル欄を選びます。
        - 在 Chatflow 菜单中选择“导出 DSL”得到的文件。请选择“用户输入”中的文件字段。
      example: my-bot.yml
    manager:
      type: boolean
      default: true
      label: [Keep a profile too, プロフィールも管理する, 同时维护档案]
      help:
        - "Adds a manager model: with one more call a turn, the bot keeps a profile and facts."
        - 管理モデルを追加します。呼び出しが1ターンに1回増え、プロフィールと事実を残します。
        - 添加管理模型：每轮多调用一次，用于维护档案和事实。
      example:
        - turn it off for the cheapest bot, which remembers messages only.
        - 発言だけを覚える最も安価なボットにするなら、オフにします。
        - 要做只记住消息、最省钱的机器人时关闭。
    manager_model:
      <<: *llm
      label: [Manager model, 管理モデル, 管理模型]
      help: ["A cheap model to keep the profile and facts. With none, the bot's own does.", プロフィールと事実を管理する安価なモデルです。指定しなければ、ボットと同じモデルを使います。, 用于维护档案和事实的便宜模型。不选则使用机器人自己的模型。]
    language:
      <<: *language
      options: {auto: [That of the bot, ボットに合わせる, 跟随机器人], en: [English, 英語, 英语], ja: [Japanese, 日本語, 日语], zh: [Chinese, 中国語, 中文]}
  outputs:
    status: [string, "changed, unchanged, by_hand, or refused if the file cannot be used."]
    report: [string, "In Markdown: what changed, what to check, and what to do next; or why the file cannot be used."]
