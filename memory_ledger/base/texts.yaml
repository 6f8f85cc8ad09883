# English, Japanese, Simplified Chinese. messages.py says how a text is written.

comma: [", ", 、, 、]
space: [" ", "", ""]
label: ["“{label}”", "「{label}」", "“{label}”"]
input: ["{field}: {problem}", "{field}：{problem}", "{field}：{problem}"]

too_large:
  - "has {size} {unit}, over the limit of {limit}. Send it in smaller parts."
  - "{size} {unit}あり、上限の {limit} を超えています。分けて送ってください。"
  - "有 {size} {unit}，超过上限 {limit}。请分批发送。"
unit.characters: [characters, 文字, 个字符]
unit.characters_in_a_line: [characters in one line, 文字が 1 行に, 个字符在同一行]
unit.items: [items, 件, 项]
unit.facts: [facts, 件, 条事实]
unit.messages: [messages, 件, 条消息]
unit.bytes: [bytes, バイト, 字节]
unit.unpacked_bytes: [bytes when unpacked, バイトが展開後に, 字节（解压后）]
not_a_choice:
  - "must be one of {options}, not {word!r}."
  - "{word!r} は使えません。{options} のいずれかにしてください。"
  - "不能是 {word!r}，必须是 {options} 之一。"
too_many_parts: ["over the limit of {most} parts in one value", "1 つの値の要素が上限の {most} 個を超えています", "单个值的元素超过 {most} 个的上限"]
too_deep: [nested too deeply, 入れ子が深すぎます, 嵌套过深]
timeout: ["timeout after {seconds:g} s", "{seconds:g} 秒でタイムアウト", "{seconds:g} 秒后超时"]

not_yours:
  - >-
    An agent cannot {deed}: it reaches only the memory of the person it is talking to. Call the
    tool again with only the arguments that it lists; if you did, go on without it. For the
    builder: put a Recall node before the Agent node, with the same `user_id` and `namespace`, and
    use a Tool node for other users.
  - "エージェントにはできない操作です（{deed}）。エージェントが扱えるのは会話相手のメモリだけです。Agent ノードの前に同じ`user_id`と`namespace`の`recall`ノードを置き、ほかのユーザーにはツールノードを使ってください。"
  - "智能体不能执行此操作（{deed}）：它只能访问当前对话者的记忆。请在 Agent 节点之前放一个`user_id`和`namespace`相同的`recall`节点；其他用户请用工具节点。"
storage_unavailable:
  - >-
    {store} failed ({cause}). Memory that was already saved is untouched. Try again; if it keeps
    failing, ask your administrator to check the storage.
  - "{store}でエラーが起きました（{cause}）。保存済みのメモリは無事です。もう一度試し、続く場合は管理者にストレージの確認を依頼してください。"
  - "{store}出错（{cause}）。已保存的记忆不受影响。请重试；如持续失败，请让管理员检查存储。"
storage_full:
  - >-
    Dify's plugin storage quota is full, so this change is not safely saved. Free space with
    `forget` or the `sweep` action of `manage_memory`, raise PERSISTENCE_STORAGE_MAX_SIZE on the
    Dify server and the plugin's `quota_mb` with it, or switch its `storage` credential to
    PostgreSQL. Recall, export and forget still work.
  - "Dify のプラグイン用ストレージが上限に達したため、この変更は確実には保存されていません。`forget`か`manage_memory`の`sweep`で空きを作るか、Dify サーバーの PERSISTENCE_STORAGE_MAX_SIZE とプラグインの`quota_mb`を両方増やすか、`storage`を PostgreSQL に切り替えてください。呼び出し、書き出し、消去は引き続き使えます。"
  - "Dify 的插件存储配额已满，此次更改未能可靠保存。请用`forget`或`manage_memory`的`sweep`腾出空间，或同时调高 Dify 服务器的 PERSISTENCE_STORAGE_MAX_SIZE 和插件的`quota_mb`，或把`storage`改为 PostgreSQL。回忆、导出和遗忘仍可使用。"
user_full:
  - >-
    This would take the user's memory past the limit of {mib:g} MiB for one user, so it was not
    saved. Nothing was erased to make room. Erase some with `forget`, set `retention_days` or
    `retention_kb` on `recall`, or raise `user_limit_mb` in the plugin's authorization.
  - "ユーザー 1 人あたりの上限 {mib:g} MiB を超えるため、保存しませんでした。空きを作るための消去はしていません。`forget`で一部を消すか、`recall`の`retention_days`か`retention_kb`を設定するか、プラグインの認証設定で`user_limit_mb`を増やしてください。"
  - "这会使该用户的记忆超过单个用户 {mib:g} MiB 的上限，因此没有保存，也没有为腾出空间而删除任何内容。请用`forget`删除一部分，或设置`recall`的`retention_days`或`retention_kb`，或在插件授权中调高`user_limit_mb`。"
storage_busy:
  - The storage kept changing while this call ran, so it could not finish. Try again.
  - 実行中にストレージの更新が続いたため、完了できませんでした。もう一度試してください。
  - 执行期间存储一直在变化，因此未能完成。请重试。
damaged_record:
  - >-
    The stored record {key} is damaged ({cause}) and has been left as it is. The `repair` action of
    `manage_memory` keeps all that is readable, and `forget` with `everything` starts this user
    afresh.
  - "保存されたレコード {key} が壊れています（{cause}）。手を加えずに残してあります。`manage_memory`の`repair`は読める部分をすべて残します。`forget`の`everything`はこのユーザーを最初の状態に戻します。"
  - "已存储的记录 {key} 已损坏（{cause}），现保持原样。`manage_memory`的`repair`会保留所有可读内容；`forget`的`everything`会让该用户从头开始。"
newer_format:
  - >-
    This memory was written in a newer format (version {found}; this plugin reads up to {known}).
    Upgrade the Memory Ledger plugin. Nothing was changed.
  - "このメモリは新しい形式（バージョン {found}）で保存されています。このプラグインが読めるのは {known} までです。Memory Ledger プラグインを更新してください。何も変更していません。"
  - "此记忆以较新的格式（版本 {found}）写入，本插件最高支持 {known}。请升级 Memory Ledger 插件。未做任何更改。"
json_fault: ["line {line}, near “{near}”", "{line} 行目の「{near}」のあたり", "第 {line} 行“{near}”附近"]
broken_json:
  - "is not valid JSON ({cause}). Correct it there."
  - "JSON が壊れています（{cause}）。その箇所を直してください。"
  - "JSON 格式有误（{cause}）。请修正该处。"
