# Generated from authoring/ by `make generate`.
identity:
  name: manage_memory
  author: memory_ledger
  label:
    en_US: Manage memory
    ja_JP: メモリを管理
    zh_Hans: 管理记忆
description:
  human:
    en_US: Shows, rolls back, copies, exports and imports a user's memory, and looks after storage.
    ja_JP: メモリの表示、巻き戻し、複製、書き出し、読み込みと、容量の管理を行います。
    zh_Hans: 查看、回滚、复制、导出、导入用户的记忆，并管理存储空间。
  llm: Shows, rolls back, copies, exports and imports a user's memory, and looks after storage.
parameters:
- name: action
  type: select
  required: false
  form: form
  label:
    en_US: Action
    ja_JP: 操作
    zh_Hans: 操作
  human_description:
    en_US: 'Choose one. What to do. Each field below says which actions it is for. List users, Apply retention to all users and Erase what is due need no User ID. Example: Export, when a user asks for a copy of their data.'
    ja_JP: 1つ選びます。行う操作です。下の各項目に、どの操作で使うかが書いてあります。「ユーザーを一覧」「全ユーザーに保存期限を適用」「期限が来たものを消去」にユーザーIDは不要です。例：データの写しを求められたら「書き出す」。
    zh_Hans: 请选择一项。要执行的操作。下方各项都注明了适用的操作。“列出用户”“对所有用户执行保留规则”“清除到期内容”不需要用户 ID。示例：用户索要自己的数据时选“导出”。
  default: show
  options:
  - value: show
    label:
      en_US: Show profile and facts
      ja_JP: プロフィールと事実を表示
      zh_Hans: 查看档案和事实
  - value: briefing
    label:
      en_US: Brief the person who takes over
      ja_JP: 引き継ぎメモを作成
      zh_Hans: 生成交接摘要
  - value: history
    label:
      en_US: List profile changes
      ja_JP: 変更履歴を表示
      zh_Hans: 查看变更历史
  - value: set_field
    label:
      en_US: Set profile fields
      ja_JP: プロフィールの項目を設定
      zh_Hans: 设置档案字段
  - value: add_fact
    label:
      en_US: Add a fact
      ja_JP: 事実を追加
      zh_Hans: 添加事实
  - value: correct_fact
    label:
      en_US: Correct a fact
      ja_JP: 事実を訂正
      zh_Hans: 更正事实
  - value: remove_fact
    label:
      en_US: Remove a fact
      ja_JP: 事実を取り除く
      zh_Hans: 移除事实
  - value: own_page
    label:
      en_US: Get a link to the user's own page
      ja_JP: 本人用ページのリンクを発行
      zh_Hans: 生成用户本人页面的链接
  - value: revoke_links
    label:
      en_US: End the user's links
      ja_JP: 発行済みのリンクを無効化
      zh_Hans: 使该用户的链接失效
  - value: pause
    label:
      en_US: Pause memory
      ja_JP: メモリを一時停止
      zh_Hans: 暂停记忆
  - value: resume
    label:
      en_US: Resume memory
      ja_JP: メモリを再開
      zh_Hans: 恢复记忆
  - value: rollback
    label:
      en_US: Roll back to a version
      ja_JP: 指定の版に戻す
      zh_Hans: 回滚到某个版本
  - value: fork
    label:
      en_US: Copy to another namespace
      ja_JP: 別の名前空間へ複製
      zh_Hans: 复制到其他命名空间
  - value: export
    label:
      en_US: Export
      ja_JP: 書き出す
      zh_Hans: 导出
  - value: import
    label:
      en_US: Import
      ja_JP: 読み込む
      zh_Hans: 导入
  - value: usage
    label:
      en_US: Report storage use
      ja_JP: 使用量を表示
      zh_Hans: 查看存储用量
  - value: hidden
    label:
      en_US: List hidden items
      ja_JP: 非表示の項目を表示
      zh_Hans: 查看隐藏内容
  - value: list_users
    label:
      en_US: List users
      ja_JP: ユーザーを一覧
      zh_Hans: 列出用户
  - value: sweep
    label:
      en_US: Apply retention to all users
      ja_JP: 全ユーザーに保存期限を適用
      zh_Hans: 对所有用户执行保留规则
  - value: erase_due
    label:
      en_US: Erase what is due
      ja_JP: 期限が来たものを消去
      zh_Hans: 清除到期内容
  - value: repair
    label:
      en_US: Repair damaged memory
      ja_JP: 壊れたメモリを修復
      zh_Hans: 修复损坏的记忆
  - value: list_mem0
    label:
      en_US: List memories in Mem0
      ja_JP: Mem0 のメモリを一覧
      zh_Hans: 列出 Mem0 中的记忆
- name: user_id
  type: string
  required: false
  form: form
  label:
    en_US: User ID
    ja_JP: ユーザーID
    zh_Hans: 用户 ID
  human_description:
    en_US: 'Leave it as it is in a chatbot. In a workflow of your own, sys.user_id is you, so give the person''s ID as the bot''s Logs page shows it. Example: customer-42'
    ja_JP: チャットボットの中ではそのままにします。管理用のワークフローでは sys.user_id はあなた自身です。ボットの「ログ」に表示される相手の ID を指定します。例：customer-42
    zh_Hans: 在聊天机器人中保持不变。在你自己的工作流中，sys.user_id 是你本人，请填写机器人“日志”页面显示的对方 ID。示例：customer-42
  default: '{{#sys.user_id#}}'
- name: namespace
  type: string
  required: false
  form: form
  label:
    en_US: Namespace
    ja_JP: 名前空間
    zh_Hans: 命名空间
  human_description:
    en_US: 'Fill this in outside the bot itself. The Namespace on the bot''s Recall node. If that is blank, the bot''s app ID, which follows /app/ in its address. Example: support-bot'
    ja_JP: ボット本体の外で使うときは入力します。ボットの「思い出す」に設定した名前空間です。それが空欄なら、ボットのアプリID（アドレスの /app/ の後ろ）を指定します。例：support-bot
    zh_Hans: 在机器人之外使用时请填写。机器人“回忆”节点上的命名空间。如果那里为空，请填写机器人的应用 ID（网址中 /app/ 之后的部分）。示例：support-bot
- name: field
  type: string
  required: false
  form: form
  label:
    en_US: Field
    ja_JP: 項目
    zh_Hans: 字段
  human_description:
    en_US: 'Only for Set profile fields. The field''s name, or blank to set several. No model can change one that the bot''s Profile fields lock or lack. Example: plan'
    ja_JP: 「プロフィールの項目を設定」専用。項目名です。複数をまとめて設定するときは空欄にします。ボットの「プロフィールの項目」で locked のものや、そこにないものは、モデルからは変更できません。例：plan
    zh_Hans: 仅用于设置档案字段。字段名；一次设置多个字段时留空。机器人的“档案字段”中锁定的或没有的字段，模型无法修改。示例：plan
- name: value
  type: string
  required: false
  form: form
  label:
    en_US: Value
    ja_JP: 値
    zh_Hans: 值
  human_description:
    en_US: 'Only for Set profile fields, Add a fact and Correct a fact. The field''s value, where blank clears it and a JSON list gives its items. With Field blank, a JSON object of several fields, such as a CRM record. Or the text of the fact that you add or correct. Example: Pro, or as a fact, Mina is on the Pro plan.'
    ja_JP: 「プロフィールの項目を設定」「事実を追加」「事実を訂正」専用。項目の値です。空欄なら項目を消し、JSON リストなら要素ごとに保存します。「項目」が空欄なら、CRM のレコードなど複数の項目の JSON オブジェクトを指定します。事実の追加・訂正では、その文です。例：Pro、事実なら「山本さんは Pro プランを契約している」
    zh_Hans: 仅用于设置档案字段、添加事实和更正事实。字段的值：留空则清除该字段，JSON 列表则逐项保存。“字段”留空时，填写含多个字段的 JSON 对象，例如一条 CRM 记录。添加或更正事实时，填写事实内容。示例：Pro；如果是事实，则如“小王订购了 Pro 套餐”
- name: fact_id
  type: string
  required: false
  form: form
  label:
    en_US: Fact ID
    ja_JP: 事実の ID
    zh_Hans: 事实 ID
  human_description:
    en_US: 'Only for Correct a fact and Remove a fact. Show profile and facts lists the IDs. A removed fact is hidden, and Forget can restore or erase it. Example: f3a9c1e07b52d84'
    ja_JP: 「事実を訂正」と「事実を取り除く」専用。ID は「プロフィールと事実を表示」で確認できます。取り除いた事実は非表示になり、「忘れる」で復元・消去できます。例：f3a9c1e07b52d84
    zh_Hans: 仅用于更正事实和移除事实。ID 可在“查看档案和事实”中找到。移除的事实会被隐藏，可用“遗忘”恢复或清除。示例：f3a9c1e07b52d84
- name: version
  type: number
  required: false
  form: form
  label:
    en_US: Version
    ja_JP: プロフィールの版
    zh_Hans: 档案版本
  human_description:
    en_US: 'Only for Roll back. The version to return to, from List profile changes. 0 is the empty profile. Example: 3'
    ja_JP: 「指定の版に戻す」専用。戻したい版です。「変更履歴を表示」で確認できます。0 は空の状態です。例：3
    zh_Hans: 仅用于回滚。要回到的版本，可在“查看变更历史”中找到。0 表示空档案。示例：3
- name: target_namespace
  type: string
  required: false
  form: form
  label:
    en_US: Target namespace
    ja_JP: 複製先の名前空間
    zh_Hans: 目标命名空间
  human_description:
    en_US: 'Only for Copy to another namespace. Where the copy goes. Example: support-bot-test'
    ja_JP: 「別の名前空間へ複製」専用。複製を入れる名前空間です。例：support-bot-test
    zh_Hans: 仅用于“复制到其他命名空间”。副本存放的命名空间。示例：support-bot-test
- name: data
  type: string
  required: false
  form: form
  label:
    en_US: Data to import
    ja_JP: 読み込むデータ
    zh_Hans: 导入的数据
  human_description:
    en_US: 'Only for Import. The text of an export, also as copied from Last run. It is added to what is there. Example: Manage memory → data'
    ja_JP: 「読み込む」専用。書き出したテキストで、「最後の実行」からコピーしたものも使えます。既存のメモリに追加されます。例：メモリを管理 → data
    zh_Hans: 仅用于导入。导出的文本，也可以是从“上次运行”复制的内容，会追加到现有记忆中。示例：管理记忆 → data
- name: data_file
  type: file
  required: false
  form: form
  label:
    en_US: File to import
    ja_JP: 読み込むファイル
    zh_Hans: 导入的文件
  human_description:
    en_US: 'Only for Import. The file that Export returned. Pick a file field of User Input. Example: memory-export.json'
    ja_JP: 「読み込む」専用。「書き出す」が返したファイルです。「ユーザー入力」のファイル欄を選びます。例：memory-export.json
    zh_Hans: 仅用于导入。“导出”返回的文件。请选择“用户输入”中的文件字段。示例：memory-export.json
- name: retention_days
  type: number
  required: false
  form: form
  label:
    en_US: Keep for (days)
    ja_JP: 保存日数
    zh_Hans: 保留天数
  human_description:
    en_US: 'Only for Apply retention to all users. A limit for this run alone. Blank means the one set on Recall. Example: 90'
    ja_JP: 「全ユーザーに保存期限を適用」専用。この実行だけに使う上限です。空欄なら「思い出す」の設定を使います。例：90
    zh_Hans: 仅用于“对所有用户执行保留规则”。仅用于本次运行的上限。留空则使用“回忆”中的设置。示例：90
- name: retention_kb
  type: number
  required: false
  form: form
  label:
    en_US: Keep up to (KB)
    ja_JP: 保存容量（KB）
    zh_Hans: 保留上限（KB）
  human_description:
    en_US: 'Only for Apply retention to all users. A limit for this run alone. Blank means the one set on Recall. Example: 500'
    ja_JP: 「全ユーザーに保存期限を適用」専用。この実行だけに使う上限です。空欄なら「思い出す」の設定を使います。例：500
    zh_Hans: 仅用于“对所有用户执行保留规则”。仅用于本次运行的上限。留空则使用“回忆”中的设置。示例：500
- name: after_user
  type: string
  required: false
  form: form
  label:
    en_US: Last user done
    ja_JP: 処理済みの最後のユーザー
    zh_Hans: 已处理的最后一个用户
  human_description:
    en_US: 'Only for Apply retention to all users. Normally blank. If a run ran out of time, it names the last user that it reached. Give that here, and the next run goes on from there. Example: customer-42'
    ja_JP: 「全ユーザーに保存期限を適用」専用。通常は空欄にします。時間切れになった実行は、最後に処理したユーザーを返します。それをここに指定すると、続きから実行します。例：customer-42
    zh_Hans: 仅用于“对所有用户执行保留规则”。通常留空。运行超时时会给出最后处理的用户，把它填在这里，下次运行就从那里继续。示例：customer-42
- name: schema
  type: string
  required: false
  form: form
  label:
    en_US: Profile fields
    ja_JP: プロフィールの項目
    zh_Hans: 档案字段
  human_description:
    en_US: 'Only if the bot''s Recall has its own. What to keep about each user, as JSON like the example. It replaces the usual name, role, preferences and projects. With x-merge, replace keeps the newest value, accumulate keeps them all, and locked lets no model change it. Example: {"properties": {"name": {"type": "string", "x-merge": "replace"}, "allergies": {"type": "string", "x-merge": "accumulate"}}}'
    ja_JP: 'ボットの「思い出す」で設定している場合だけ、同じものを指定します。ユーザーについて常に覚えておく項目を、例のような JSON で書きます。既定の項目（名前・役割・好み・取り組み）の代わりになります。x-merge は、replace なら上書き、accumulate なら追加、locked ならモデルは変更できません。例：{"properties": {"name": {"type": "string", "x-merge": "replace"}, "allergies": {"type": "string", "x-merge": "accumulate"}}}'
    zh_Hans: '仅当机器人的“回忆”设置了此项时，填写相同内容。要一直记住的用户信息，按示例写成 JSON，会取代默认的姓名、角色、偏好和项目。x-merge 为 replace 时覆盖，accumulate 时累加，locked 时模型不能修改。示例：{"properties": {"name": {"type": "string", "x-merge": "replace"}, "allergies": {"type": "string", "x-merge": "accumulate"}}}'
- name: timezone
  type: string
  required: false
  form: form
  label:
    en_US: Time zone
    ja_JP: タイムゾーン
    zh_Hans: 时区
  human_description:
    en_US: 'Only for List profile changes and the briefing. Your users'' time zone, which decides what "today" and "yesterday" are. Example: Europe/Paris or +08:00'
    ja_JP: 「変更履歴を表示」と「引き継ぎメモを作成」専用。ユーザーのタイムゾーンです。「今日」や「昨日」の基準になります。例：Asia/Tokyo
    zh_Hans: 仅用于查看变更历史和生成交接摘要。用户所在的时区，决定“今天”“昨天”指哪一天。示例：Asia/Shanghai
- name: use_mem0
  type: boolean
  required: false
  form: form
  label:
    en_US: Use Mem0
    ja_JP: Mem0 を使う
    zh_Hans: 使用 Mem0
  human_description:
    en_US: 'Only for Roll back and Import. Also use the Mem0 set in the plugin''s authorization. Nothing is sent there while this is off. Example: turn it on if your other apps read memory from Mem0.'
    ja_JP: 「指定の版に戻す」と「読み込む」専用。認証画面で設定した Mem0 も使います。オフの間は何も送信されません。例：ほかのアプリが Mem0 からメモリを読むなら、オンにします。
    zh_Hans: 仅用于回滚和导入。同时使用授权表单中设置的 Mem0。关闭时不会发送任何内容。示例：其他应用要从 Mem0 读取记忆时开启。
- name: mem0_user_id
  type: string
  required: false
  form: form
  label:
    en_US: Existing Mem0 user ID
    ja_JP: 既存の Mem0 ユーザーID
    zh_Hans: 已有的 Mem0 用户 ID
  human_description:
    en_US: 'Only for List memories in Mem0. Lists what you already keep in Mem0 under this ID. Example: alice'
    ja_JP: 「Mem0 のメモリを一覧」専用。この ID で Mem0 に保存済みのメモリを一覧にします。例：alice
    zh_Hans: 仅用于列出 Mem0 中的记忆。列出你在 Mem0 中以此 ID 保存的记忆。示例：alice
output_schema:
  type: object
  properties:
    core_memory:
      type: string
      description: The profile, as JSON text.
    data:
      type: string
      description: The action's result, as JSON text; a briefing or a link is plain text. An export also comes as a file.
    warnings:
      type: array
      items:
        type: string
      description: What went wrong without stopping the tool.
extra:
  python:
    source: tools/manage_memory.py
