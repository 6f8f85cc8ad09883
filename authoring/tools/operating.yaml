forget:
  label: [Forget, 忘れる, 遗忘]
  about:
    - Erases or hides part or all of a user's memory, or restores what is hidden.
    - メモリの一部または全部を消去・非表示にします。非表示のものは復元できます。
    - 清除或隐藏用户的部分或全部记忆，也可恢复已隐藏的内容。
  parameters:
    user_id: *operators_user_id
    namespace: *operators_namespace
    query:
      use:
        - Give one of Words, IDs, Conversation ID and Everything.
        - 「キーワード」「ID」「会話ID」「すべて」のどれか1つを指定します。
        - “关键词”“ID”“会话 ID”“全部”四者填一个。
      label: [Words, キーワード, 关键词]
      help: [Forgets what holds all of these words., これらの言葉をすべて含むものを忘れます。, 遗忘包含全部这些词的内容。]
      example: [old address, 前の住所, 旧地址]
    ids:
      label: [IDs, ID, ID]
      help:
        - Forgets these items, whose IDs Recall's results or a dry run gave. Separate them with commas, or give a JSON list.
        - 忘れる項目を指定します。「思い出す」の results や「対象の確認のみ」で得た ID を、カンマ区切りか JSON リストで指定します。
        - 遗忘这些条目。ID 来自“回忆”的 results 或“仅预览”，用逗号分隔或写成 JSON 列表。
      example: "f3a9c1e07b52d84, f80d2b6c41e975a"
    conversation_id:
      label: [Conversation ID, 会話ID, 会话 ID]
      help:
        - Forgets one chat, with all that was drawn from it. Use it when a chat is deleted in Dify, which tells plugins nothing of that.
        - 1つの会話を、そこから得た内容ごと忘れます。Dify は会話の削除をプラグインに知らせないため、削除に合わせて使います。
        - 遗忘一次会话及从中得到的全部内容。Dify 不会把删除会话的事告诉插件，可在删除会话时使用。
      example: sys.conversation_id
    everything:
      type: boolean
      default: false
      label: [Everything, すべて, 全部]
      help: [All of this user's memory in this namespace., この名前空間にある、このユーザーのメモリすべてです。, 该用户在此命名空间中的全部记忆。]
      example:
        - turn it on when a customer closes their account.
        - 退会したユーザーのメモリを消すときに、オンにします。
        - 用户注销账号时开启。
    mode:
      options:
        erase: [Erase for good, 完全に消去, 永久清除]
        hide: [Hide, 非表示, 隐藏]
        restore: [Restore hidden items, 非表示を復元, 恢复隐藏内容]
      label: [Mode, 方法, 方式]
      help: [Erasing cannot be undone. Hiding can., 消去は元に戻せません。非表示は戻せます。, 清除无法撤销，隐藏可以恢复。]
      example: ["Hide, while you are not yet sure.", まだ迷いがあるなら「非表示」。, 还不确定时选“隐藏”。]
    dry_run:
      type: boolean
      default: false
      label: [Dry run, 対象の確認のみ, 仅预览]
      help: ["Lists what would be affected, and changes nothing.", 対象を一覧するだけで、何も変更しません。, 只列出会受影响的内容，不做任何更改。]
      example:
        - turn it on first, to see what Words would erase.
        - 「キーワード」で何が消えるか、先にオンにして確かめます。
        - 先开启，看看“关键词”会清除什么。
    use_mem0:
      <<: *use_mem0
      help:
        - Copies that this memory sent to Mem0 are deleted even while this is off. With it on, Mem0 is asked even if no copy is on record here.
        - このメモリから Mem0 に送った複製は、オフでも削除されます。オンにすると、送った記録がなくても Mem0 を確認します。
        - 即使关闭，此记忆发送到 Mem0 的副本也会被删除。开启后，即使这里没有发送记录也会检查 Mem0。
      example:
        - turn it on if only Mem0 still holds the user, as on a new Dify server.
        - Dify を入れ直した後など、Mem0 にだけ残っているユーザーではオンにします。
        - 重装 Dify 后等只有 Mem0 还存有该用户时开启。
  outputs:
    forgotten: [number, "How many items were affected, or in a dry run would be."]
    items: [objects, "Those items: id, kind (turn, fact or profile), text."]

manage_memory:
  label: [Manage memory, メモリを管理, 管理记忆]
  about:
    - Shows, rolls back, copies, exports and imports a user's memory, and looks after storage.
    - メモリの表示、巻き戻し、複製、書き出し、読み込みと、容量の管理を行います。
    - 查看、回滚、复制、导出、导入用户的记忆，并管理存储空间。
  parameters:
    action:
      options:
        show: [Show profile and facts, プロフィールと事実を表示, 查看档案和事实]
        briefing: [Brief the person who takes over, 引き継ぎメモを作成, 生成交接摘要]
        history: [List profile changes, 変更履歴を表示, 查看变更历史]
        set_field: [Set profile fields, プロフィールの項目を設定, 设置档案字段]
        add_fact: [Add a fact, 事実を追加, 添加事实]
        correct_fact: [Correct a fact, 事実を訂正, 更正事实]
        remove_fact: [Remove a fact, 事実を取り除く, 移除事实]
        own_page: [Get a link to the user's own page, 本人用ページのリンクを発行, 生成用户本人页面的链接]
        revoke_links: [End the user's links, 発行済みのリンクを無効化, 使该用户的链接失效]
        pause: [Pause memory, メモリを一時停止, 暂停记忆]
        resume: [Resume memory, メモリを再開, 恢复记忆]
        rollback: [Roll back to a version, 指定の版に戻す, 回滚到某个版本]
        fork: [Copy to another namespace, 別の名前空間へ複製, 复制到其他命名空间]
        export: [Export, 書き出す, 导出]
        import: [Import, 読み込む, 导入]
        usage: [Report storage use, 使用量を表示, 查看存储用量]
        hidden: [List hidden items, 非表示の項目を表示, 查看隐藏内容]
        list_users: [List users, ユーザーを一覧, 列出用户]
        sweep: [Apply retention to all users, 全ユーザーに保存期限を適用, 对所有用户执行保留规则]
        erase_due: [Erase what is due, 期限が来たものを消去, 清除到期内容]
        repair: [Repair damaged memory, 壊れたメモリを修復, 修复损坏的记忆]
        list_mem0: [List memories in Mem0, Mem0 のメモリを一覧, 列出 Mem0 中的记忆]
      use: [Choose one., 1つ選びます。, 请选择一项。]
      label: [Action, 操作, 操作]
      help:
        - What to do. Each field below says which actions it is for. List users, Apply retention to all users and Erase what is due need no User ID.
        - 行う操作です。下の各項目に、どの操作で使うかが書いてあります。「ユーザーを一覧」「全ユーザーに保存期限を適用」「期限が来たものを消去」にユーザーIDは不要です。
        - 要执行的操作。下方各项都注明了适用的操作。“列出用户”“对所有用户执行保留规则”“清除到期内容”不需要用户 ID。
      example:
        - Export, when a user asks for a copy of their data.
        - データの写しを求められたら「書き出す」。
        - 用户索要自己的数据时选“导出”。
    user_id: *operators_user_id
    namespace: *operators_namespace
    field:
      use: [Only for Set profile fields., 「プロフィールの項目を設定」専用。, 仅用于设置档案字段。]
      label: [Field, 項目, 字段]
      help:
        - The field's name, or blank to set several. No model can change one that the bot's Profile fields lock or lack.
        - 項目名です。複数をまとめて設定するときは空欄にします。ボットの「プロフィールの項目」で locked のものや、そこにないものは、モデルからは変更できません。
        - 字段名；一次设置多个字段时留空。机器人的“档案字段”中锁定的或没有的字段，模型无法修改。
      example: plan
    value:
      use: ["Only for Set profile fields, Add a fact and Correct a fact.", 「プロフィールの項目を設定」「事実を追加」「事実を訂正」専用。, 仅用于设置档案字段、添加事实和更正事实。]
      label: [Value, 値, 值]
      help:
        - The field's value, where blank clears it and a JSON list gives its items. With Field blank, a JSON object of several fields, such as a CRM record. Or the text of the fact that you add or correct.
        - 項目の値です。空欄なら項目を消し、JSON リストなら要素ごとに保存します。「項目」が空欄なら、CRM のレコードなど複数の項目の JSON オブジェクトを指定します。事実の追加・訂正では、その文です。
        - 字段的值：留空则清除该字段，JSON 列表则逐项保存。“字段”留空时，填写含多个字段的 JSON 对象，例如一条 CRM 记录。添加或更正事实时，填写事实内容。
      example: ["Pro, or as a fact, Mina is on the Pro plan.", Pro、事実なら「山本さんは Pro プランを契約している」, Pro；如果是事实，则如“小王订购了 Pro 套餐”]
    fact_id:
      use: [Only for Correct a fact and Remove a fact., 「事実を訂正」と「事実を取り除く」専用。, 仅用于更正事实和移除事实。]
      label: [Fact ID, 事実の ID, 事实 ID]
      help:
        - Show profile and facts lists the IDs. A removed fact is hidden, and Forget can restore or erase it.
        - ID は「プロフィールと事実を表示」で確認できます。取り除いた事実は非表示になり、「忘れる」で復元・消去できます。
        - ID 可在“查看档案和事实”中找到。移除的事实会被隐藏，可用“遗忘”恢复或清除。
      example: f3a9c1e07b52d84
    version:
      type: number
      use: [Only for Roll back., 「指定の版に戻す」専用。, 仅用于回滚。]
      label: [Version, プロフィールの版, 档案版本]
      help: ["The version to return to, from List profile changes. 0 is the empty profile.", 戻したい版です。「変更履歴を表示」で確認できます。0 は空の状態です。, 要回到的版本，可在“查看变更历史”中找到。0 表示空档案。]
      example: 3
    target_namespace:
      use: [Only for Copy to another namespace., 「別の名前空間へ複製」専用。, 仅用于“复制到其他命名空间”。]
      label: [Target namespace, 複製先の名前空間, 目标命名空间]
      help: [Where the copy goes., 複製を入れる名前空間です。, 副本存放的命名空间。]
      example: support-bot-test
    data:
      use: &import [Only for Import., 「読み込む」専用。, 仅用于导入。]
      label: [Data to import, 読み込むデータ, 导入的数据]
      help:
        - The text of an export, also as copied from Last run. It is added to what is there.
        - 書き出したテキストで、「最後の実行」からコピーしたものも使えます。既存のメモリに追加されます。
        - 导出的文本，也可以是从“上次运行”复制的内容，会追加到现有记忆中。
      example: [Manage memory → data, メモリを管理 → data, 管理记忆 → data]
    data_file:
      type: file
      label: [File to import, 読み込むファイル, 导入的文件]
      use: *import
      help:
        - The file that Export returned. Pick a file field of User Input.
        - 「書き出す」が返したファイルです。「ユーザー入力」のファイル欄を選びます。
        - “导出”返回的文件。请选择“用户输入”中的文件字段。
      example: memory-export.json
    retention_days:
      <<: *retention_days
      use: &sweep [Only for Apply retention to all users., 「全ユーザーに保存期限を適用」専用。, 仅用于“对所有用户执行保留规则”。]
      help: &once ["A limit for this run alone. Blank means the one set on Recall.", この実行だけに使う上限です。空欄なら「思い出す」の設定を使います。, 仅用于本次运行的上限。留空则使用“回忆”中的设置。]
    retention_kb: {<<: *retention_kb, use: *sweep, help: *once}
    after_user:
      use: *sweep
      label: [Last user done, 処理済みの最後のユーザー, 已处理的最后一个用户]
      help:
        - Normally blank. If a run ran out of time, it names the last user that it reached. Give that here, and the next run goes on from there.
        - 通常は空欄にします。時間切れになった実行は、最後に処理したユーザーを返します。それをここに指定すると、続きから実行します。
        - 通常留空。运行超时时会给出最后处理的用户，把它填在这里，下次运行就从那里继续。
      example: customer-42
    schema:
      <<: *schema
      use: [Only if the bot's Recall has its own., ボットの「思い出す」で設定している場合だけ、同じものを指定します。, 仅当机器人的“回忆”设置了此项时，填写相同内容。]
    timezone: {<<: *timezone, use: [Only for List profile changes and the briefing., 「変更履歴を表示」と「引き継ぎメモを作成」専用。, 仅用于查看变更历史和生成交接摘要。]}
    use_mem0: {<<: *use_mem0, use: [Only for Roll back and Import., 「指定の版に戻す」と「読み込む」専用。, 仅用于回滚和导入。]}
    mem0_user_id:
      <<: *mem0_user_id
      use: [Only for List memories in Mem0., 「Mem0 のメモリを一覧」専用。, 仅用于列出 Mem0 中的记忆。]
      help: [Lists what you already keep in Mem0 under this ID., この ID で Mem0 に保存済みのメモリを一覧にします。, 列出你在 Mem0 中以此 ID 保存的记忆。]
  outputs:
    core_memory: [string, "The profile, as JSON text."]
    data: [string, "The action's result, as JSON text; a briefing or a link is plain text. An export also comes as a file."]

get_flows:
  label: [Get ready-made flows, フローを入手, 获取现成流程]
  about:
    - Returns the flows and example files that come with this plugin, ready to import into Dify. To download them, add an Output node and pick this node's files.
    - このプラグインに付属するフローとサンプルを、Dify にインポートできるファイルとして返します。ダウンロードするには、出力ノードを追加してこのノードの files を選びます。
    - 以文件形式返回本插件自带的流程和示例，可直接导入 Dify。要下载，请添加输出节点并选择此节点的 files。
  parameters:
    name:
      label: [File name, ファイル名, 文件名]
      help:
        - Returns this file alone, in place of all of them. To see any file, add an Output node after this one, and pick files in it.
        - すべてではなく、このファイルだけを返します。ファイルを受け取るには、この後ろに出力ノードを追加して files を選びます。
        - 只返回这一个文件，而不是全部。要拿到文件，请在后面添加输出节点并选择 files。
      example: [memory-chatbot, memory-chatbot.ja, memory-chatbot.zh]
  outputs:
    names: [strings, The files returned.]
    content: [string, "The text of the one file named, to copy where downloads do not work."]
