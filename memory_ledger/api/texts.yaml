# English, Japanese, Simplified Chinese. base/messages.py says how a text is written.

# Users and namespaces
no_name: ["is blank, or is not text. Give a name.", 空か、文字列ではありません。名前を指定してください。, 为空或不是文本。请填写名称。]
empty_namespace:
  - The namespace {name!r} holds no memory. {advice}
  - 名前空間 {name!r} にはメモリがありません。{advice}
  - 命名空间 {name!r} 中没有记忆。{advice}
nowhere:
  - The user {user!r} has no memory in any namespace.
  - ユーザー {user!r} のメモリは、どの名前空間にもありません。
  - 任何命名空间中都没有用户 {user!r} 的记忆。
list_incomplete:
  - The list of users was damaged, and some may be missing from it. Their memory is untouched, and each is listed again when they next chat. `repair` ends this warning.
  - ユーザー一覧が破損したため、載っていない人がいるかもしれません。その人のメモリは無事で、次の会話のときに再び載ります。`repair`を実行すると、この警告は消えます。
  - 用户列表曾损坏，可能缺少部分用户。他们的记忆不受影响，下次对话时会重新列入。运行`repair`后此警告即消失。
list_mended:
  - The list of users was damaged, and some may be missing from it. Their memory is untouched, and each is listed again when they next chat.
  - ユーザー一覧が破損したため、載っていない人がいるかもしれません。その人のメモリは無事で、次の会話のときに再び載ります。
  - 用户列表曾损坏，可能缺少部分用户。他们的记忆不受影响，下次对话时会重新列入。
mem0_is_off:
  - is off in the plugin's authorization. Choose Mem0 there.
  - プラグインの認証設定でオフになっています。そこで Mem0 を選んでください。
  - 在插件授权中处于关闭状态。请在那里选择 Mem0。
no_field_or_record:
  - is blank. Name a field of the profile, such as plan, or give `value` a JSON object of several fields.
  - 空です。plan のような項目名を入力するか、`value`に複数の項目を JSON オブジェクトで指定してください。
  - 为空。请填写字段名（例如 plan），或在`value`中用 JSON 对象给出多个字段。
use_action: ["use the action {action}", "操作 {action} の実行", "执行操作 {action}"]

# Forgetting
one_target:
  - give exactly one of `query`, `ids`, `conversation_id` and `everything`.
  - "`query`、`ids`、`conversation_id`、`everything`のうち 1 つだけを指定してください。"
  - 请只填写`query`、`ids`、`conversation_id`和`everything`中的一项。
no_such_id: ["No stored item has the id {ids}.", "ID が {ids} の項目はありません。", "没有 ID 为 {ids} 的条目。"]
erase: ["{count} item(s) were erased.", "{count} 件を消去しました。", "已清除 {count} 项。"]
hide: ["{count} item(s) were hidden.", "{count} 件を非表示にしました。", "已隐藏 {count} 项。"]
restore: ["{count} item(s) were restored.", "{count} 件を復元しました。", "已恢复 {count} 项。"]
would_erase: ["{count} item(s) would be erased.", "{count} 件が消去の対象です。", "将清除 {count} 项。"]
would_hide: ["{count} item(s) would be hidden.", "{count} 件が非表示の対象です。", "将隐藏 {count} 项。"]
would_restore: ["{count} item(s) would be restored.", "{count} 件が復元の対象です。", "将恢复 {count} 项。"]

# Copies
same_namespace:
  - must name another namespace to copy into.
  - コピー先には別の名前空間を指定してください。
  - 必须是另一个命名空间，作为复制的目标。
export_of_another:
  - This export is of the user {owner.user_id!r} in the namespace {owner.namespace!r}, and is now in the memory of {target.user_id!r} in {target.namespace!r}.
  - これは名前空間 {owner.namespace!r} のユーザー {owner.user_id!r} の書き出しですが、{target.namespace!r} の {target.user_id!r} のメモリに読み込みました。
  - 这是命名空间 {owner.namespace!r} 中用户 {owner.user_id!r} 的导出数据，现已导入 {target.namespace!r} 中 {target.user_id!r} 的记忆。
export_too_large:
  - This export is too large for Dify to pass on as a file. Use the console.
  - この書き出しは大きすぎて、Dify ではファイルとして渡せません。コンソールを使ってください。
  - 此导出过大，Dify 无法以文件形式传递。请使用控制台。
not_whole_in_backup:
  - The user {user!r} in {namespace!r} is damaged, and is not whole in this backup.
  - "{namespace!r} のユーザー {user!r} は破損しており、このバックアップには完全には含まれていません。"
  - "{namespace!r} 中的用户 {user!r} 已损坏，未能完整备份。"
marks_damaged:
  - This store's record of erasures is damaged, so a restore may bring back what was erased after the backup. Erase it again.
  - 消去の記録が破損しているため、バックアップ後に消去したものが戻るおそれがあります。その場合は消去し直してください。
  - 清除记录已损坏，恢复可能会带回备份之后被清除的内容。如有，请再次清除。

# Past chats
unnamed_skipped:
  - "{count} item(s) name no user, and were skipped."
  - ユーザーが書かれていない {count} 件を飛ばしました。
  - 有 {count} 项未写明用户，已跳过。
whose_chats:
  - is needed, since the file does not say whose chats these are.
  - ファイルに誰の会話かが書かれていないため、指定が必要です。
  - 必须填写，因为文件中没有写明这些是谁的对话。
not_in_file:
  - is not one of the file's {count} users ({names}). Leave it out to give each their own memory.
  - ファイルにある {count} 人（{names}）の中にいません。空欄にすると、ユーザーごとに別のメモリになります。
  - 不在文件的 {count} 位用户（{names}）之中。留空则每位用户会有各自的记忆。
import_stopped:
  - "The import saved {saved} new item(s) from the first {done} of the file's {total}, then stopped at the next part. {error} Import the file again to add the rest; nothing is stored twice."
  - "ファイルの {total} 件のうち、最初の {done} 件から新しい {saved} 件を保存し、その次の部分で止まりました。{error}同じファイルをもう一度取り込むと、重複せずに残りが追加されます。"
  - "已从文件 {total} 项中的前 {done} 项保存了 {saved} 项新内容，随后在下一部分停止。{error}再次导入同一文件即可补上其余内容，不会重复。"

# The user's own page
no_own_page:
  - The user got a document, since there is no page to link to. For a link, add an endpoint to this plugin, and sign in to its console once.
  - リンク先のページがないため、ユーザーには文書を渡しました。リンクを渡すには、このプラグインにエンドポイントを追加し、そのコンソールに一度ログインしてください。
  - 由于没有可链接的页面，已向用户提供文档。要提供链接，请为本插件添加端点，并登录一次其控制台。
not_one_person:
  - gets no link, as it stands for many people or this call's result goes to a model. Give one person's ID, in a workflow that is not used as a chat's tool.
  - 複数の人が共有する ID か、この呼び出しの結果がモデルに渡るため、リンクは発行できません。チャットのツールではないワークフローで、1 人を表す ID を指定してください。
  - 是多人共用的 ID，或本次调用的结果会交给模型，因此不能生成链接。请在不作为对话工具使用的工作流中填写单个用户的 ID。
wrong_type: ["must be of type {wanted}, not {given}.", "型は {given} ではなく {wanted} にしてください。", "类型必须是 {wanted}，而不是 {given}。"]
not_a_limit:
  - "must be a whole number from 0 to {high}, not {given!r}."
  - "{given!r} は使えません。0 から {high} までの整数にしてください。"
  - "不能是 {given!r}，必须是 0 到 {high} 之间的整数。"
