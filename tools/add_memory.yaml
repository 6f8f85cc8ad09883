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
    en_US: Fill this in. The file that Export DSL in your chatflow's menu gives. Pick a file field of User Input.
    ja_JP: 指定してください。チャットフローのメニューの「DSL をエクスポート」で得たファイルです。「ユーザー入力」のファイル欄を選びます。
    zh_Hans: 请填写。在 Chatflow 菜单中选择“导出 DSL”得到的文件。请选择“用户输入”中的文件字段。
  llm_description: The file that Export DSL in your chatflow's menu gives. Pick a file field of User Input.
- name: dsl
  type: string
  required: false
  form: llm
  label:
    en_US: DSL as text
    ja_JP: DSL のテキスト
    zh_Hans: DSL 文本
  human_description:
    en_US: 'Normally blank, as Dify''s run log would keep it. In place of the file, its text. Example: HTTP Request → body'
    ja_JP: Dify の実行ログに残るため、通常は空欄にします。ファイルの代わりに、その内容を渡します。例：HTTP リクエスト → body
    zh_Hans: 会留在 Dify 的运行日志中，通常留空。用文件的内容代替文件。示例：HTTP 请求 → body
  llm_description: In place of the file, its text.
- name: check
  type: boolean
  required: false
  form: form
  label:
    en_US: Only check
    ja_JP: 確認だけ行う
    zh_Hans: 仅检查
  human_description:
    en_US: Normally off. Reports what is wrong with a bot wired by hand, and makes no file.
    ja_JP: 通常はオフにします。手作業でつないだボットの問題点を報告します。ファイルは作りません。
    zh_Hans: 通常关闭。报告手动连接的机器人有何问题，不生成文件。
  default: false
- name: manager
  type: boolean
  required: false
  form: form
  label:
    en_US: Add a manager
    ja_JP: 管理モデルを追加
    zh_Hans: 添加管理模型
  human_description:
    en_US: Normally on. With one more model call a turn, the bot keeps a profile and facts.
    ja_JP: 通常はオンにします。モデルの呼び出しが1ターンに1回増え、プロフィールと事実を管理します。
    zh_Hans: 通常开启。每轮多调用一次模型，用于维护档案和事实。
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
- name: namespace
  type: string
  required: false
  form: form
  label:
    en_US: Namespace
    ja_JP: 名前空間
    zh_Hans: 命名空间
  human_description:
    en_US: 'Normally blank. The name of the bot''s memory. With none, one is made from the app''s name. Example: support-bot'
    ja_JP: 通常は空欄にします。ボットのメモリの名前です。空欄ならアプリ名から作ります。例：support-bot
    zh_Hans: 通常留空。机器人记忆的名称。留空则根据应用名称生成。示例：support-bot
- name: timezone
  type: string
  required: false
  form: form
  label:
    en_US: Time zone
    ja_JP: タイムゾーン
    zh_Hans: 时区
  human_description:
    en_US: 'Normally blank. That of the bot''s users. With none it follows the report''s language: UTC, Asia/Tokyo or Asia/Shanghai. Example: Europe/Paris'
    ja_JP: 通常は空欄にします。ボットのユーザーのタイムゾーンです。空欄ならレポートの言語に合わせます。例：Asia/Tokyo
    zh_Hans: 通常留空。机器人用户所在的时区。留空则跟随报告语言。示例：Asia/Shanghai
- name: language
  type: select
  required: false
  form: form
  label:
    en_US: Report language
    ja_JP: レポートの言語
    zh_Hans: 报告语言
  human_description:
    en_US: Normally left as it is. The language of the report.
    ja_JP: 通常は変更しません。レポートを書く言語です。
    zh_Hans: 通常无需改动。报告使用的语言。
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
- name: explain_errors
  type: boolean
  required: false
  form: form
  label:
    en_US: Explain bad files
    ja_JP: 読めない理由を返す
    zh_Hans: 说明文件问题
  human_description:
    en_US: Normally off. If a file cannot be used, the report says why, and the node does not fail.
    ja_JP: 通常はオフにします。ファイルが使えないとき、ノードを失敗させずに、理由をレポートとして返します。
    zh_Hans: 通常关闭。文件无法使用时，不让节点失败，而是在报告中说明原因。
  default: false
output_schema:
  type: object
  properties:
    status:
      type: string
      description: changed, unchanged or by_hand; with check, sound or faulty; with explain_errors, also refused.
    report:
      type: string
      description: 'In Markdown: what changed, what to check, and what to do next.'
    changes:
      type: array
      items:
        type: string
      description: What was changed.
    doubts:
      type: array
      items:
        type: string
      description: What the builder should look at.
    faults:
      type: array
      items:
        type: string
      description: What is wrong with the wiring, or is still wrong.
    warnings:
      type: array
      items:
        type: string
      description: What went wrong without stopping the tool.
extra:
  python:
    source: tools/add_memory.py
