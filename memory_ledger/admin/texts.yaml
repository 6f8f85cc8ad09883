# English, Japanese, Simplified Chinese. base/messages.py says how a text is written.

# Backups and exports
would_overwrite:
  - "{path} exists, and is not a backup. Name another file."
  - "{path} はすでにあり、バックアップではありません。別のファイルを指定してください。"
  - "{path} 已存在，且不是备份。请指定其他文件。"
cannot_write: ["{path} cannot be written ({cause}).", "{path} に書き込めません（{cause}）。", "无法写入 {path}（{cause}）。"]
cannot_read: ["{path} cannot be read ({cause}).", "{path} を読み取れません（{cause}）。", "无法读取 {path}（{cause}）。"]
not_a_backup:
  - is not a backup or a whole export. Give a backup as it was written, not zipped or reformatted. Chats from another app go in with `import`.
  - バックアップでも、完全な書き出しデータでもありません。バックアップは圧縮や整形をせず、作られたまま指定してください。ほかのアプリの会話には`import`を使います。
  - 既不是备份，也不是完整的导出数据。备份请原样提供，不要压缩或重新排版。其他应用的对话请用`import`导入。
is_a_backup:
  - is a backup of the whole store. It goes in with `restore`.
  - 保存先全体のバックアップです。`restore`を使ってください。
  - 是整个存储的备份，请使用`restore`。
nameless_export:
  - is an export from an earlier release, which does not say whose it is. It goes in with `import`, where you name the user.
  - 以前のリリースで書き出したもので、誰のデータかが書かれていません。`import`でユーザーを指定して読み込んでください。
  - 是旧版本导出的数据，未注明属于哪位用户。请使用`import`并指定用户。
not_in_backup:
  - has no user with the id {user!r} to bring back. Nothing was restored.
  - ID が {user!r} のユーザーは含まれていません。何も復元していません。
  - 其中没有 ID 为 {user!r} 的用户。未恢复任何内容。
cut_short:
  - "is cut short: its last line is missing. Use a whole copy."
  - 途中で切れており、最後の行がありません。完全なファイルを使ってください。
  - 不完整，缺少最后一行。请使用完整的文件。
changed_at:
  - has been changed or cut short at line {line}. Use a whole copy.
  - "{line} 行目が書き換えられているか、途中で切れています。完全なファイルを使ってください。"
  - 第 {line} 行被改动或截断。请使用完整的文件。
no_room:
  - needs {needed:,.1f} MiB, and the quota has {room:,.1f} MiB left. Raise `quota_mb`, or restore into PostgreSQL.
  - "{needed:,.1f} MiB が必要ですが、空きは {room:,.1f} MiB です。`quota_mb`を増やすか、PostgreSQL に復元してください。"
  - 需要 {needed:,.1f} MiB，而配额只剩 {room:,.1f} MiB。请调高`quota_mb`，或恢复到 PostgreSQL。
not_an_export:
  - is not an export. Give the file that `export` returns, or all of its text.
  - 書き出したデータではありません。`export`が返すファイルか、その全文を指定してください。
  - 不是导出的数据。请提供`export`返回的文件或其全文。
empty_export:
  - is empty. Give the file that `export` returns.
  - 空です。`export`が返すファイルを指定してください。
  - 为空。请提供`export`返回的文件。
part_of_an_export:
  - is not a whole export ({cause}). Last run cuts long text short, so use the file that `export` returns.
  - 書き出したデータの一部しかありません（{cause}）。「最後の実行」では長い文が省略されるため、`export`が返すファイルを使ってください。
  - 不是完整的导出数据（{cause}）。“上次运行”会截断长文本，请使用`export`返回的文件。
damaged_record:
  - has a damaged record (number {number}), so nothing was imported. Export again.
  - "{number} 件目の記録が壊れているため、何も読み込んでいません。書き出し直してください。"
  - 第 {number} 条记录已损坏，因此未导入任何内容。请重新导出。

# An operator's edits
blank_fact: [is blank. Write the fact as one sentence., 空です。事実を 1 文で書いてください。, 为空。请用一句话写出该事实。]
no_such_fact:
  - is not one of this user's facts. The `show` action lists them.
  - このユーザーの事実ではありません。`show`で一覧を確認してください。
  - 不是该用户的事实。请用`show`查看列表。
fact_replaced:
  - was replaced by {id} since. Correct that one.
  - すでに {id} に置き換わっています。そちらを訂正してください。
  - 已被 {id} 取代。请更正那一条。
no_question:
  - is not an answer whose question is still remembered.
  - 質問が記憶に残っている回答ではありません。
  - 不是其问题仍被记住的回答。
no_such_version: ["must be from 1 to {last:d}.", "1 から {last:d} までにしてください。", "必须在 1 到 {last:d} 之间。"]
field_moved_on:
  - set {field}, which has changed since. Set it instead.
  - このバージョンで設定した {field} は、その後に変更されています。直接設定してください。
  - 该版本设置的 {field} 之后又被修改过。请直接设置。

# Repairs
whole: ["All {kept} record(s) are whole.", "{kept} 件の記録はすべて無事です。", "全部 {kept} 条记录均完好。"]
repaired:
  - "{kept} record(s) were kept. Lost: {lost}. Importing an earlier export puts back what it holds."
  - "{kept} 件の記録を残しました。失われたもの：{lost}。以前に書き出したデータを読み込むと、そこにある分は戻ります。"
  - 已保留 {kept} 条记录。丢失的内容：{lost}。导入较早的导出文件可找回其中保存的部分。
repairable:
  - "{kept} record(s) can be kept. Lost: {lost}. Importing an earlier export puts back what it holds."
  - "{kept} 件の記録を残せます。失われたもの：{lost}。以前に書き出したデータを読み込むと、そこにある分は戻ります。"
  - 可以保留 {kept} 条记录。丢失的内容：{lost}。导入较早的导出文件可找回其中保存的部分。
lost_embeddings: ["some embeddings, which will be made again", 一部の埋め込み（作り直されます）, 部分嵌入向量（会重新生成）]
lost_values:
  - what was unreadable of the stored value(s) {keys}
  - 保存値 {keys} のうち読めなかった部分
  - 存储值 {keys} 中无法读取的部分
lost_bytes: ["{length} bytes of records", "{length} バイト分の記録", "{length} 字节的记录"]
lost_records: [any records, 記録, 记录]
stored_after: ["{what} stored after {after}", "{after} より後に保存された{what}", "{after} 之后保存的{what}"]
stored_before: ["{what} stored before {before}", "{before} より前に保存された{what}", "{before} 之前保存的{what}"]
stored_after_before:
  - "{what} stored after {after} and before {before}"
  - "{after} から {before} の間に保存された{what}"
  - "{after} 至 {before} 之间保存的{what}"

# Sweeps
user_skipped: ["The user {user!r} was skipped. {error}", "ユーザー {user!r} を飛ばしました。{error}", "已跳过用户 {user!r}。{error}"]
time_up: [Time ran out. The next run goes on from here., 時間切れです。次回はこの続きから実行します。, 时间已用完。下次运行会从这里继续。]
sweep_again:
  - Time ran out. Sweep again with `after_user` set to {user!r}.
  - 時間切れです。`after_user`に {user!r} を指定して、もう一度実行してください。
  - 时间已用完。请把`after_user`设为 {user!r} 后再次运行。
untidy:
  - The sweep could not finish tidying up. Run it again. {error}
  - 整理を終えられませんでした。もう一度実行してください。{error}
  - 未能完成整理。请再运行一次。{error}

# The wrong user or namespace
no_memory:
  - The user {user!r} has no memory in the namespace {namespace!r}. {advice}
  - 名前空間 {namespace!r} には、ユーザー {user!r} のメモリがありません。{advice}
  - 命名空间 {namespace!r} 中没有用户 {user!r} 的记忆。{advice}
check_user_id:
  - "Check `user_id`: `list_users` shows the ids that have some."
  - "`user_id`を確認してください。メモリのある ID は`list_users`で分かります。"
  - 请检查`user_id`：`list_users`会列出有记忆的 ID。
nor_anyone: ["Nor has anyone else. {advice}", "ほかのユーザーのものもありません。{advice}", "其他用户的也没有。{advice}"]
nothing_elsewhere: ["Nothing is stored in any other, either.", ほかの名前空間にも、何も保存されていません。, 其他命名空间中也没有任何内容。]
look_in:
  - "Look in {names}: put the name in `namespace`. A bot with no namespace of its own uses its app's id, which is in the app's address."
  - "{names} を確認してください。その名前を`namespace`に入力します。名前空間を決めていないボットは、アプリのアドレスにあるアプリ ID を使います。"
  - 请查看 {names}：把该名称填入`namespace`。未设置命名空间的机器人使用其应用 ID，可在应用地址中找到。
