flows:
  add-memory:
    en:
      name: Add memory to a bot
      description: Upload a chatflow's DSL file, and download the same bot with memory.
      opening: Choose Export DSL in your chatflow's menu, upload the file here, and press Run.
      suggested: [Run]
    ja:
      name: ボットにメモリを追加
      description: チャットフローの DSL ファイルをアップロードすると、メモリの付いた同じボットをダウンロードできます。
      opening: チャットフローのメニューから「DSL をエクスポート」を選び、そのファイルをアップロードして「実行」を押してください。
      suggested: [実行]
    zh:
      name: 为机器人添加记忆
      description: 上传 Chatflow 的 DSL 文件，即可下载带有记忆的同一个机器人。
      opening: 在 Chatflow 的菜单中选择“导出 DSL”，在此上传文件，然后点击“运行”。
      suggested: [运行]

titles:
  add: {en: Add memory to a bot, ja: ボットにメモリを追加, zh: 为机器人添加记忆}
  result: {en: Report and new file, ja: レポートと新しいファイル, zh: 报告和新文件}

notes:
  add-memory:
    en: Use it in Preview, and do not publish it. Dify keeps uploads, so for a file that holds keys use the plugin's console.
    ja: 公開せず、プレビューで使います。アップロードは Dify に残るため、キーを含むファイルにはプラグインのコンソールを使ってください。
    zh: 请在预览中使用，不要发布。Dify 会保留上传的文件；如果文件含有密钥，请改用插件的控制台。
  add:
    en: To give the manager a cheaper model than the bot's own, open this node.
    ja: 管理モデルを安価なものにするときは、このノードを開きます。
    zh: 如需为管理模型选择更便宜的模型，请打开此节点。

inputs:
  dsl_file: {en: Your bot's DSL file, ja: ボットの DSL ファイル, zh: 机器人的 DSL 文件}
  manager: {en: Keep a profile too (one more call a turn), ja: プロフィールも管理する（呼び出しが1回増えます）, zh: 同时维护档案（每轮多一次调用）}
