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
    en_US: What to do.
    ja_JP: 実行する操作です。
    zh_Hans: 要执行的操作。
  default: show
  options:
  - value: show
    label:
      en_US: Show profile and facts
      ja_JP: プロフィールと事実を表示
      zh_Hans: 查看档案和事实
  - value: history
    label:
      en_US: List profile changes
      ja_JP: 変更履歴を表示
      zh_Hans: 查看变更历史
  - value: set_field
    label:
      en_US: Set a profile field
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
    en_US: Whose memory this is. Leave it as it is for the person who is chatting.
    ja_JP: 誰のメモリかを表します。会話している本人なら、そのままにします。
    zh_Hans: 表示这是谁的记忆。如果就是正在聊天的人，保持不变即可。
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
    en_US: Apps that name the same namespace share memory. Blank means this app only.
    ja_JP: 同じ名前空間のアプリはメモリを共有します。空欄ならこのアプリ専用です。
    zh_Hans: 命名空间相同的应用共享记忆。留空则仅限本应用。
- name: field
  type: string
  required: false
  form: form
  label:
    en_US: Field
    ja_JP: 項目
    zh_Hans: 字段
  human_description:
    en_US: Only for Set a profile field. Its name, such as plan. No model can change one that the bot's schema locks or lacks.
    ja_JP: 「プロフィールの項目を設定」専用。plan のような項目名です。ボットのスキーマで locked の項目や、スキーマにない項目は、モデルからは変更できません。
    zh_Hans: 仅用于设置档案字段。字段名，例如 plan。机器人的档案结构中锁定的或没有的字段，模型无法修改。
- name: value
  type: string
  required: false
  form: form
  label:
    en_US: Value
    ja_JP: 値
    zh_Hans: 值
  human_description:
    en_US: The field's value, where blank clears it; or the text of the fact that you add or correct.
    ja_JP: 項目の値（空欄なら項目を消します）、または追加・訂正する事実の文です。
    zh_Hans: 字段的值（留空则清除该字段），或要添加、更正的事实内容。
- name: fact_id
  type: string
  required: false
  form: form
  label:
    en_US: Fact ID
    ja_JP: 事実の ID
    zh_Hans: 事实 ID
  human_description:
    en_US: Only for Correct a fact and Remove a fact. Show profile and facts lists the IDs. A removed fact is hidden, and Forget can restore or erase it.
    ja_JP: 「事実を訂正」と「事実を取り除く」専用。ID は「プロフィールと事実を表示」で確認できます。取り除いた事実は非表示になり、「忘れる」で復元・消去できます。
    zh_Hans: 仅用于更正事实和移除事实。ID 可在“查看档案和事实”中找到。移除的事实会被隐藏，可用“遗忘”恢复或清除。
- name: version
  type: number
  required: false
  form: form
  label:
    en_US: Version
    ja_JP: 版
    zh_Hans: 版本
  human_description:
    en_US: Only for Roll back. The profile version to return to; 0 is the empty profile.
    ja_JP: 「指定の版に戻す」専用。戻したいプロフィールの版です。0 は空の状態です。
    zh_Hans: 仅用于回滚。要回到的档案版本，0 表示空档案。
- name: target_namespace
  type: string
  required: false
  form: form
  label:
    en_US: Target namespace
    ja_JP: 複製先の名前空間
    zh_Hans: 目标命名空间
  human_description:
    en_US: Only for Copy. Where the copy goes.
    ja_JP: 「複製」専用。複製を入れる名前空間です。
    zh_Hans: 仅用于复制。副本存放的命名空间。
- name: data
  type: string
  required: false
  form: form
  label:
    en_US: Data to import
    ja_JP: 読み込むデータ
    zh_Hans: 导入的数据
  human_description:
    en_US: Only for Import. The text of an export, also as copied from Last run. It is added to what is there.
    ja_JP: 「読み込む」専用。書き出したテキストで、「最後の実行」からコピーしたものも使えます。既存のメモリに追加されます。
    zh_Hans: 仅用于导入。导出的文本，也可以是从“上次运行”复制的内容，会追加到现有记忆中。
- name: data_file
  type: file
  required: false
  form: form
  label:
    en_US: File to import
    ja_JP: 読み込むファイル
    zh_Hans: 导入的文件
  human_description:
    en_US: Only for Import. The file that Export returned.
    ja_JP: 「読み込む」専用。「書き出す」が返したファイルです。
    zh_Hans: 仅用于导入。“导出”返回的文件。
- name: retention_days
  type: number
  required: false
  form: form
  label:
    en_US: Keep for (days)
    ja_JP: 保存日数
    zh_Hans: 保留天数
  human_description:
    en_US: Only for Apply retention. A limit for this run alone. Blank means the one set on Recall.
    ja_JP: 「保存期限を適用」専用。 この実行だけに使う上限です。空欄なら「思い出す」の設定を使います。
    zh_Hans: 仅用于执行保留规则。 仅用于本次运行的上限。留空则使用“回忆”中的设置。
- name: retention_kb
  type: number
  required: false
  form: form
  label:
    en_US: Keep up to (KB)
    ja_JP: 保存容量（KB）
    zh_Hans: 保留上限（KB）
  human_description:
    en_US: Only for Apply retention. A limit for this run alone. Blank means the one set on Recall.
    ja_JP: 「保存期限を適用」専用。 この実行だけに使う上限です。空欄なら「思い出す」の設定を使います。
    zh_Hans: 仅用于执行保留规则。 仅用于本次运行的上限。留空则使用“回忆”中的设置。
- name: after_user
  type: string
  required: false
  form: form
  label:
    en_US: Continue after
    ja_JP: 続きの開始位置
    zh_Hans: 从此用户之后继续
  human_description:
    en_US: Only for Apply retention. Continues a run that ran out of time.
    ja_JP: 「保存期限を適用」専用。 時間切れになった一括適用の続きを行います。
    zh_Hans: 仅用于执行保留规则。 继续因超时而中断的清理。
- name: schema
  type: string
  required: false
  form: form
  label:
    en_US: Profile schema
    ja_JP: プロフィールのスキーマ
    zh_Hans: 档案结构
  human_description:
    en_US: A JSON Schema that replaces the profile's default fields, with x-merge (replace, accumulate or locked) on each. Blank gives the default ones.
    ja_JP: 既定の項目を置き換える JSON Schema。各項目に x-merge（replace、accumulate、locked）を書きます。空欄なら既定の項目です。
    zh_Hans: 用于取代默认字段的 JSON Schema，每个字段可写 x-merge（replace、accumulate、locked）。留空则使用默认字段。
- name: timezone
  type: string
  required: false
  form: form
  label:
    en_US: Time zone
    ja_JP: タイムゾーン
    zh_Hans: 时区
  human_description:
    en_US: Only for List profile changes. The user's time zone, such as Asia/Tokyo or +08:00. Blank means UTC.
    ja_JP: 「変更履歴を表示」専用。 ユーザーのタイムゾーン（例：Asia/Tokyo）。空欄なら UTC です。
    zh_Hans: 仅用于查看变更历史。 用户的时区，例如 Asia/Shanghai。留空为 UTC。
- name: use_mem0
  type: boolean
  required: false
  form: form
  label:
    en_US: Use Mem0
    ja_JP: Mem0 を使う
    zh_Hans: 使用 Mem0
  human_description:
    en_US: Only for Roll back and Import. Also use the Mem0 set in the plugin's authorization. Nothing is sent there while this is off.
    ja_JP: 「指定の版に戻す」と「読み込む」専用。 認証画面で設定した Mem0 も使います。オフの間は何も送信されません。
    zh_Hans: 仅用于回滚和导入。 同时使用授权表单中设置的 Mem0。关闭时不会发送任何内容。
- name: mem0_user_id
  type: string
  required: false
  form: form
  label:
    en_US: Existing Mem0 user ID
    ja_JP: 既存の Mem0 ユーザーID
    zh_Hans: 已有的 Mem0 用户 ID
  human_description:
    en_US: Only for List memories in Mem0. Reads memories that you already keep in Mem0 under this ID. They are never changed.
    ja_JP: 「Mem0 のメモリを一覧」専用。 この ID で Mem0 に保存済みのメモリを読みます。変更はしません。
    zh_Hans: 仅用于列出 Mem0 中的记忆。 读取你在 Mem0 中以此 ID 保存的记忆，不会修改它们。
output_schema:
  type: object
  properties:
    core_memory:
      type: string
      description: The profile, as JSON text.
    data:
      type: string
      description: The action's result, as JSON text. An export also comes as a file.
    warnings:
      type: array
      items:
        type: string
      description: What went wrong without stopping the tool.
extra:
  python:
    source: tools/manage_memory.py
