# Generated from authoring/ by `make generate`.
identity:
  name: add_memory
  author: memory_ledger
  label:
    en_US: Add memory to a bot
    ja_JP: ボットにメモリを追加
    zh_Hans: 为机器人添加记忆
description:
  human:
    en_US: Takes a chatflow's DSL file, and returns the same bot with memory and a report of what changed. The new file is in this node's files.
    ja_JP: チャットフローの DSL ファイルを受け取り、メモリを付けた同じボットと、変更点のレポートを返します。新しいファイルはこのノードの files に入ります。
    zh_Hans: 接收 Chatflow 的 DSL 文件，返回带有记忆的同一个机器人及更改报告。新文件在此节点的 files 中。
  llm: Takes a chatflow's DSL file, and returns the same bot with memory and a report of what changed. The new file is in this node's files.
parameters:
- name: dsl_file
  type: file
  required: false
  form: llm
  label:
    en_US: DSL file
    ja_JP: DSL ファイル
    zh_Hans: DSL 文件
  human_description:
    en_US: 'Fill this in. The file that Export DSL in your chatflow''s menu gives. Pick a file field of User Input. Example: my-bot.yml'
    ja_JP: 指定してください。チャットフローのメニューの「DSL をエクスポート」で得たファイルです。「ユーザー入力」のファイル欄を選びます。例：my-bot.yml
    zh_Hans: 请填写。在 Chatflow 菜单中选择“导出 DSL”得到的文件。请选择“用户输入”中的文件字段。示例：my-bot.yml
  llm_description: The file that Export DSL in your chatflow's menu gives. Pick a file field of User Input.
- name: manager
  type: boolean
  required: false
  form: form
  label:
    en_US: Keep a profile too
    ja_JP: プロフィールも管理する
    zh_Hans: 同时维护档案
  human_description:
    en_US: 'Normally on (True). Adds a manager model: with one more call a turn, the bot keeps a profile and facts. Example: turn it off for the cheapest bot, which remembers messages only.'
    ja_JP: 通常はオン（True）にします。管理モデルを追加します。呼び出しが1ターンに1回増え、プロフィールと事実を残します。例：発言だけを覚える最も安価なボットにするなら、オフにします。
    zh_Hans: 通常开启（True）。添加管理模型：每轮多调用一次，用于维护档案和事实。示例：要做只记住消息、最省钱的机器人时关闭。
  default: true
- name: manager_model
  type: model-selector
  required: false
  form: form
  label:
    en_US: Manager model
    ja_JP: 管理モデル
    zh_Hans: 管理模型
  human_description:
    en_US: 'Normally blank. A cheap model to keep the profile and facts. With none, the bot''s own does. Example: gpt-4o-mini'
    ja_JP: 通常は空欄にします。プロフィールと事実を管理する安価なモデルです。指定しなければ、ボットと同じモデルを使います。例：gpt-4o-mini
    zh_Hans: 通常留空。用于维护档案和事实的便宜模型。不选则使用机器人自己的模型。示例：gpt-4o-mini
  scope: llm
  default: {}
- name: language
  type: select
  required: false
  form: form
  label:
    en_US: Report language
    ja_JP: レポートの言語
    zh_Hans: 报告语言
  human_description:
    en_US: 'Normally left as it is. The language of the report. Example: Japanese, for a team in Tokyo.'
    ja_JP: 通常は変更しません。レポートを書く言語です。例：日本語で読むなら「日本語」。
    zh_Hans: 通常无需改动。报告使用的语言。示例：要看中文报告请选“中文”。
  default: auto
  options:
  - value: auto
    label:
      en_US: That of the bot
      ja_JP: ボットに合わせる
      zh_Hans: 跟随机器人
  - value: en
    label:
      en_US: English
      ja_JP: 英語
      zh_Hans: 英语
  - value: ja
    label:
      en_US: Japanese
      ja_JP: 日本語
      zh_Hans: 日语
  - value: zh
    label:
      en_US: Chinese
      ja_JP: 中国語
      zh_Hans: 中文
output_schema:
  type: object
  properties:
    status:
      type: string
      description: changed, unchanged, by_hand, or refused if the file cannot be used.
    report:
      type: string
      description: 'In Markdown: what changed, what to check, and what to do next; or why the file cannot be used.'
    warnings:
      type: array
      items:
        type: string
      description: What went wrong without stopping the tool.
extra:
  python:
    source: tools/add_memory.py
