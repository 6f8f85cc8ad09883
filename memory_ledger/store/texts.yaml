# English, Japanese, Simplified Chinese. base/messages.py says how a text is written.

damaged:
  - >-
    Part of this user's stored memory is damaged, so some of it may be missing here. The `repair`
    action of `manage_memory` keeps all that is readable and says what was lost.
  - "このユーザーのメモリの一部が壊れているため、ここに含まれていない内容があるかもしれません。`manage_memory`の`repair`は読める部分をすべて残し、失われたものを知らせます。"
  - "该用户已存储的记忆有一部分已损坏，这里可能缺少部分内容。`manage_memory`的`repair`会保留所有可读内容，并说明丢失了什么。"
cut_short: [it is cut short or altered, 途中で切れているか、書き換えられています, 内容被截断或被改动]
missing_key: ["{key} is missing", "{key} がありません", "缺少 {key}"]
quota_nearly_full:
  - >-
    Memory fills {share:.0%} of the storage quota ({mib} MiB). Free space with `forget` or `sweep`,
    or move to PostgreSQL.
  - "メモリがストレージの上限（{mib} MiB）の {share:.0%} に達しています。`forget`か`sweep`で空きを作るか、PostgreSQL に移行してください。"
  - "记忆已占用存储配额（{mib} MiB）的 {share:.0%}。请用`forget`或`sweep`腾出空间，或迁移到 PostgreSQL。"
quota_running_out:
  - >-
    Memory fills {share:.0%} of the storage quota ({mib} MiB), and at the current rate it will be
    full in about {days} day(s). Then nothing more is stored. Move to PostgreSQL, or set
    `retention_days`.
  - "メモリがストレージの上限（{mib} MiB）の {share:.0%} に達しており、今のペースではあと約 {days} 日でいっぱいになります。その後は何も保存されません。PostgreSQL に移行するか、`retention_days`を設定してください。"
  - "记忆已占用存储配额（{mib} MiB）的 {share:.0%}，按当前速度约 {days} 天后用完，之后将无法再保存。请迁移到 PostgreSQL，或设置`retention_days`。"
user_nearly_full:
  - >-
    This user's memory is at {share:.0%} of the limit for one user. Set `retention_days` or
    `retention_kb`, or raise `user_limit_mb`.
  - "このユーザーのメモリが 1 人あたりの上限の {share:.0%} に達しています。`retention_days`か`retention_kb`を設定するか、`user_limit_mb`を増やしてください。"
  - "该用户的记忆已达到单个用户上限的 {share:.0%}。请设置`retention_days`或`retention_kb`，或调高`user_limit_mb`。"
not_listed:
  - "The list of users could not be updated, and will be next time. {error}"
  - "ユーザー一覧を更新できませんでした。次回更新します。{error}"
  - "未能更新用户列表，下次会再更新。{error}"
record_too_large:
  - "has a record too large for Dify's storage. Shorten it."
  - "Dify のストレージには大きすぎるレコードがあります。短くしてください。"
  - "有一条记录过大，Dify 的存储无法保存。请缩短它。"
cannot_open:
  - "{path} cannot be opened ({cause}). Name another file."
  - "{path} を開けません（{cause}）。別のファイルを指定してください。"
  - "无法打开 {path}（{cause}）。请指定其他文件。"
not_a_database_url:
  - >-
    is not a PostgreSQL URL. Write postgresql://user:password@host:5432/database, with characters
    such as @ / # in the password percent-encoded.
  - "PostgreSQL の URL ではありません。postgresql://user:password@host:5432/database の形で書き、パスワード中の @ / # などはパーセントエンコードしてください。"
  - "不是 PostgreSQL 地址。请写成 postgresql://user:password@host:5432/database，密码中的 @ / # 等字符需做百分号编码。"
unknown_option:
  - "has the option {name!r}, which PostgreSQL does not take. Remove it."
  - "オプション {name!r} は PostgreSQL では使えません。削除してください。"
  - "含有 PostgreSQL 不接受的选项 {name!r}。请删除它。"
rows_hidden:
  - >-
    Row-level security hides the rows of {table} from the PostgreSQL role {role}. Saved memory is
    untouched. Put the tables' owner in the database URL, or have the owner run this for each
    memory_ledger table: CREATE POLICY plugin ON {table} TO {role} USING (true);
  - "行レベルセキュリティのため、PostgreSQL のロール {role} には {table} の行が見えません。保存済みのメモリは無事です。データベースの URL にテーブルの所有者を指定するか、所有者が memory_ledger の各テーブルに対して次を実行してください：CREATE POLICY plugin ON {table} TO {role} USING (true);"
  - "行级安全策略使 PostgreSQL 角色 {role} 看不到 {table} 的行。已保存的记忆不受影响。请在数据库地址中使用表的所有者，或让所有者对每张 memory_ledger 表执行：CREATE POLICY plugin ON {table} TO {role} USING (true);"
tables_public:
  - >-
    The memory_ledger tables are open to this database's public API key, and the role in the
    database URL does not own them, so it cannot turn on row-level security. Saved memory is
    untouched. Connect once as the tables' owner (on Supabase, postgres), by saving the plugin's
    authorization with that role's URL. This role then works again.
  - "memory_ledger のテーブルは、このデータベースの公開 API キーで読める状態です。URL のロールは所有者ではないため、行レベルセキュリティを有効にできません。保存済みのメモリは無事です。テーブルの所有者（Supabase では postgres）の URL でプラグインの認証設定を一度保存してください。その後は今のロールも使えます。"
  - "memory_ledger 的表可以用此数据库的公开 API 密钥访问，而地址中的角色不是表的所有者，无法启用行级安全。已保存的记忆不受影响。请用表所有者（Supabase 上为 postgres）的地址保存一次插件授权，之后当前角色即可继续使用。"
no_database_url:
  - is empty. Give a PostgreSQL URL, or set `storage` to Dify.
  - 空です。PostgreSQL の URL を入力するか、`storage`を Dify にしてください。
  - 为空。请填写 PostgreSQL 地址，或把`storage`设为 Dify。
former_unchecked:
  - Dify's storage could not be checked for older memory. {error}
  - Dify のストレージに以前のメモリがあるかを確認できませんでした。{error}
  - 未能检查 Dify 的存储中是否还有较早的记忆。{error}
