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
    dsl:
      model: true
      label: [DSL as text, DSL のテキスト, DSL 文本]
      use: ["Normally blank, as Dify's run log would keep it.", Dify の実行ログに残るため、通常は空欄にします。, 会留在 Dify 的运行日志中，通常留空。]
      help: ["In place of the file, its text.", ファイルの代わりに、その内容を渡します。, 用文件的内容代替文件。]
      example: [HTTP Request → body, HTTP リクエスト → body, HTTP 请求 → body]
    check:
      type: boolean
      default: false
      label: [Only check, 確認だけ行う, 仅检查]
      help: ["Reports what is wrong with a bot wired by hand, and makes no file.", 手作業でつないだボットの問題点を報告します。ファイルは作りません。, 报告手动连接的机器人有何问题，不生成文件。]
    manager:
      type: boolean
      default: true
      label: [Add a manager, 管理モデルを追加, 添加管理模型]
      help: ["With one more model call a turn, the bot keeps a profile and facts.", モデルの呼び出しが1ターンに1回増え、プロフィールと事実を管理します。, 每轮多调用一次模型，用于维护档案和事实。]
    manager_model:
      <<: *llm
      label: [Manager model, 管理モデル, 管理模型]
      help: ["A cheap model to keep the profile and facts. With none, the bot's own does.", プロフィールと事実を管理する安価なモデルです。指定しなければ、ボットと同じモデルを使います。, 用于维护档案和事实的便宜模型。不选则使用机器人自己的模型。]
      example: gpt-4o-mini
    namespace:
      label: [Namespace, 名前空間, 命名空间]
      help: ["The name of the bot's memory. With none, one is made from the app's name.", ボットのメモリの名前です。空欄ならアプリ名から作ります。, 机器人记忆的名称。留空则根据应用名称生成。]
      example: support-bot
    timezone:
      label: [Time zone, タイムゾーン, 时区]
      help: ["That of the bot's users. With none it follows the report's language: UTC, Asia/Tokyo or Asia/Shanghai.", ボットのユーザーのタイムゾーンです。空欄ならレポートの言語に合わせます。, 机器人用户所在的时区。留空则跟随报告语言。]
      example: [Europe/Paris, Asia/Tokyo, Asia/Shanghai]
    language:
      <<: *language
      options: {auto: [That of the bot, ボットに合わせる, 跟随机器人], en: [English, 英語, 英语], ja: [Japanese, 日本語, 日语], zh: [Chinese, 中国語, 中文]}
    explain_errors: *explain_errors
  outputs:
    status: [string, "changed, unchanged or by_hand; with check, sound or faulty; with explain_errors, also refused."]
    report: [string, "In Markdown: what changed, what to check, and what to do next."]
    changes: [strings, What was changed.]
    doubts: [strings, What the builder should look at.]
    faults: [strings, "What is wrong with the wiring, or is still wrong."]
