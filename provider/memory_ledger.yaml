identity:
  author: memory_ledger
  name: memory_ledger
  label:
    en_US: Memory Ledger
    ja_JP: Memory Ledger
    zh_Hans: Memory Ledger
  description:
    en_US: Long-term memory for chatbots. Save this form as it is to start.
    ja_JP: チャットボットの長期記憶です。このフォームはそのまま保存すれば使えます。
    zh_Hans: 聊天机器人的长期记忆。此表单直接保存即可使用。
  icon: icon.svg
  tags: [productivity, rag, utilities]
credentials_for_provider:
  storage:
    type: select
    required: true
    default: dify
    label: {en_US: Where to keep memory, ja_JP: メモリの保存先, zh_Hans: 记忆存放位置}
    help:
      en_US: "Dify's own storage needs no set-up. Memory follows its users when you switch to PostgreSQL. Example: PostgreSQL, once Dify's storage is nearly full."
      ja_JP: Dify の内蔵ストレージは設定不要です。PostgreSQL に切り替えると、メモリは自動で引き継がれます。例：内蔵ストレージが足りなくなったら PostgreSQL。
      zh_Hans: Dify 内置存储无需设置。切换到 PostgreSQL 后，记忆会自动迁移。示例：内置存储快满时选 PostgreSQL。
    options:
      - value: dify
        label: {en_US: Dify's storage, ja_JP: Dify の内蔵ストレージ, zh_Hans: Dify 内置存储}
      - value: postgres
        label: {en_US: PostgreSQL, ja_JP: PostgreSQL, zh_Hans: PostgreSQL}
  language:
    type: select
    required: false
    default: auto
    label: {en_US: Language of errors, ja_JP: エラーの言語, zh_Hans: 错误信息的语言}
    help:
      en_US: "Automatic follows the message that you type in Preview, or else the node's time zone. Example: 日本語, to read every error in Japanese."
      ja_JP: 「自動」は、プレビューで入力したメッセージか、ノードのタイムゾーンに合わせます。例：エラーをいつも日本語で読むなら「日本語」。
      zh_Hans: “自动”会跟随您在预览中输入的消息，其次是节点的时区。示例：想始终看中文错误信息请选“中文”。
    options:
      - value: auto
        label: {en_US: Automatic, ja_JP: 自動, zh_Hans: 自动}
      - value: en
        label: {en_US: English, ja_JP: English, zh_Hans: English}
      - value: ja
        label: {en_US: 日本語, ja_JP: 日本語, zh_Hans: 日本語}
      - value: zh
        label: {en_US: 中文, ja_JP: 中文, zh_Hans: 中文}
  database_url:
    type: secret-input
    required: false
    label: {en_US: PostgreSQL URL, ja_JP: PostgreSQL の URL, zh_Hans: PostgreSQL 地址}
    help:
      en_US: "Only for PostgreSQL. Example: postgresql://user:password@host:5432/database?sslmode=require"
      ja_JP: "PostgreSQL を使う場合のみ。例：postgresql://user:password@host:5432/database?sslmode=require"
      zh_Hans: "仅用于 PostgreSQL。示例：postgresql://user:password@host:5432/database?sslmode=require"
  mem0_mode:
    type: select
    required: false
    default: "off"
    label: {en_US: Mem0, ja_JP: Mem0, zh_Hans: Mem0}
    help:
      en_US: "Optional. Only nodes with Use Mem0 turned on send anything there. Example: Mem0 Platform, if you have an account there."
      ja_JP: 任意。「Mem0 を使う」をオンにしたノードだけが送信します。例：Mem0 のアカウントがあるなら Mem0 Platform。
      zh_Hans: 可选。只有开启“使用 Mem0”的节点才会发送内容。示例：已有 Mem0 账号时选“Mem0 平台”。
    options:
      - value: "off"
        label: {en_US: "Off", ja_JP: 使わない, zh_Hans: 不使用}
      - value: platform
        label: {en_US: Mem0 Platform, ja_JP: Mem0 Platform, zh_Hans: Mem0 平台}
      - value: self_hosted
        label: {en_US: Self-hosted Mem0, ja_JP: 自前の Mem0, zh_Hans: 自托管 Mem0}
  mem0_url:
    type: text-input
    required: false
    label: {en_US: Mem0 URL, ja_JP: Mem0 の URL, zh_Hans: Mem0 地址}
    help:
      en_US: "Only for a self-hosted Mem0: its address, as Dify's plugins reach it. Example: http://mem0:8000"
      ja_JP: 自前の Mem0 を使う場合のみ、Dify のプラグインから届くアドレスを入力します。例：http://mem0:8000
      zh_Hans: 仅用于自托管的 Mem0，填写 Dify 插件可访问的地址。示例：http://mem0:8000
  mem0_api_key:
    type: secret-input
    required: false
    label: {en_US: Mem0 API key, ja_JP: Mem0 の API キー, zh_Hans: Mem0 API 密钥}
    help:
      en_US: "Only for Mem0. The key from its dashboard, or that of your own server if it asks for one. Example: m0-…"
      ja_JP: Mem0 を使う場合のみ、そのダッシュボードのキーを入力します。自前のサーバーでは、キーが必要な場合だけ入力します。例：m0-…
      zh_Hans: 仅用于 Mem0。填写其控制台中的密钥；自托管服务器仅在需要密钥时填写。示例：m0-…
  quota_mb:
    type: text-input
    required: false
    label: {en_US: Dify storage quota (MiB), ja_JP: Dify ストレージの上限（MiB）, zh_Hans: Dify 存储配额（MiB）}
    help:
      en_US: "Blank means Dify's default, 100. Change it only if the server's PERSISTENCE_STORAGE_MAX_SIZE was changed. Example: 1024"
      ja_JP: 空欄なら Dify の既定値 100 です。サーバーの PERSISTENCE_STORAGE_MAX_SIZE を変えた場合だけ変更します。例：1024
      zh_Hans: 留空即 Dify 的默认值 100。仅在服务器修改了 PERSISTENCE_STORAGE_MAX_SIZE 时才需更改。示例：1024
  user_limit_mb:
    type: text-input
    required: false
    label: {en_US: Limit for one user (MiB), ja_JP: ユーザー 1 人あたりの上限（MiB）, zh_Hans: 单个用户上限（MiB）}
    help:
      en_US: "Blank means 32, about 130,000 short messages. Past it, nothing more is saved for that user, and nothing is erased. Example: 5"
      ja_JP: 空欄なら 32（短いメッセージ約 13 万件）です。超えるとそのユーザーの保存を断ります。自動で消去することはありません。例：5
      zh_Hans: 留空即 32，约 13 万条短消息。超出后不再保存该用户的新内容，也不会自动删除。示例：5
  mask_secrets:
    type: select
    required: false
    default: "on"
    label: {en_US: Mask secrets, ja_JP: 秘密情報を伏せる, zh_Hans: 屏蔽机密信息}
    help:
      en_US: "Card numbers, national ID numbers, passwords and keys become [secret] before anything is stored. Normally on. Example: Off, for a bot that must remember test keys."
      ja_JP: カード番号、マイナンバー、パスワード、キーを、保存する前に [secret] に置き換えます。通常はオンにします。例：テスト用のキーを覚えさせるボットではオフ。
      zh_Hans: 银行卡号、身份证号、密码和密钥在保存前会替换为 [secret]。通常开启。示例：需要记住测试密钥的机器人可关闭。
    options:
      - value: "on"
        label: {en_US: "On", ja_JP: オン, zh_Hans: 开启}
      - value: "off"
        label: {en_US: "Off", ja_JP: オフ, zh_Hans: 关闭}
  secret_patterns:
    type: text-input
    required: false
    label: {en_US: More secrets to mask, ja_JP: ほかに伏せるもの, zh_Hans: 其他要屏蔽的内容}
    help:
      en_US: 'Normally blank. Regular expressions with spaces between them. Write \s for a space inside one. Example: EMP-\d{6}'
      ja_JP: 通常は空欄にします。正規表現を空白で区切って書きます。式の中の空白は \s と書きます。例：EMP-\d{6}
      zh_Hans: 通常留空。填写正则表达式，用空格分隔。表达式中的空格请写成 \s。示例：EMP-\d{6}
  user_id_secret:
    type: secret-input
    required: false
    label: {en_US: Secret for signed user IDs, ja_JP: ユーザーID署名用のシークレット, zh_Hans: 用户 ID 签名密钥}
    help:
      en_US: "Normally blank. With a secret here, only IDs that your server has signed with it open a memory, so a WebApp visitor cannot pose as another user. Example: 32 random characters"
      ja_JP: 通常は空欄にします。設定すると、サーバーがこれで署名した ID だけがメモリを開けるため、Web アプリの訪問者は他人になりすませません。例：ランダムな32文字
      zh_Hans: 通常留空。填写后，只有您的服务器用它签名的 ID 才能打开记忆，Web 应用的访客便无法冒充他人。示例：32 个随机字符
tools:
  - tools/recall.yaml
  - tools/remember.yaml
  - tools/merge_core_memory.yaml
  - tools/forget.yaml
  - tools/manage_memory.yaml
  - tools/score_tax.yaml
  - tools/run_trial.yaml
  - tools/continue_trial.yaml
  - tools/add_memory.yaml
  - tools/get_flows.yaml
  - tools/core_memory_append.yaml
  - tools/core_memory_replace.yaml
  - tools/archival_memory_insert.yaml
  - tools/archival_memory_search.yaml
  - tools/conversation_search.yaml
extra:
  python:
    source: provider/memory_ledger.py
