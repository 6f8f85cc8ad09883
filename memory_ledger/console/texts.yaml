# English, Japanese, Simplified Chinese. base/messages.py says how a text is written.

# The frame
nav.overview: [Overview, 概要, 概览]
nav.users: [Users, ユーザー, 用户]
nav.wiring: [Add memory to a bot, ボットにメモリを追加, 为机器人添加记忆]
nav.importing: [Import chats, 会話の読み込み, 导入对话]
nav.backups: [Backups, バックアップ, 备份]
menu: [Menu, メニュー, 菜单]
skip: [Skip to the content, 本文へ移動, 跳到正文]
own_language: [English, 日本語, 中文]
language: [Language, 言語, 语言]
times_in: ["Times are in {zone}", "時刻は {zone}", "时区：{zone}"]
sign_out: [Sign out, ログアウト, 退出登录]
sign_in: [Sign in, ログイン, 登录]
sign_in.password: [Password, パスワード, 密码]
sign_in.password.help: [It is in this endpoint's settings in Dify., Dify のエンドポイント設定で決めたものです。, 即在 Dify 端点设置中填写的密码。]
sign_in.token: [Token, トークン, 令牌]
sign_in.token.help: [It ends the address that the command printed., コマンドが表示したアドレスの末尾にあります。, 在命令输出的地址末尾。]
sign_in.wrong: [That is not right. Try again., 正しくありません。もう一度入力してください。, 不正确，请重试。]
read_only: [Read-only, 閲覧のみ, 只读]

# Everywhere
back: [Back, 戻る, 返回]
cancel: [Cancel, キャンセル, 取消]
continue: [Continue, 続ける, 继续]
copy: [Copy, コピー, 复制]
copied: [Copied, コピーしました, 已复制]
correct: [Correct, 訂正, 更正]
edit: [Edit, 編集, 编辑]
next: [Next, 次へ, 下一页]
open: [Open, 開く, 打开]
pages: [Pages, ページ, 分页]
previous: [Previous, 前へ, 上一页]
remove: [Remove, 取り除く, 移除]
save: [Save, 保存, 保存]
search: [Search, 検索, 搜索]
undo: [Undo, 元に戻す, 撤销]
warning: ["Warning:", 注意：, 注意：]
with_warning: [Please read the warning above, 上の注意を確認してください, 请查看上方的提示]
and_more: ["and {n} more", "ほか {n} 件", "另有 {n} 项"]
damaged: [Damaged, 破損, 已损坏]
items.count: ["{n:item/items}", "{n} 件", "{n} 项"]
last_chat: [Last chat, 最後の会話, 最近对话]
messages: [Messages, メッセージ, 消息]
messages.count: ["{n:message/messages}", "メッセージ {n} 件", "{n} 条消息"]
namespace: [Namespace, 名前空間, 命名空间]
namespaces: [Namespaces, 名前空間, 命名空间]
namespace.help:
  - A bot's namespace is its memory_namespace, or else the ID in the app's address.
  - ボットの名前空間は memory_namespace の値です。未設定なら、アプリのアドレスにある ID です。
  - 机器人的命名空间是其 memory_namespace 的值；未设置时为应用地址中的 ID。
label: ["A name such as Support bot", 「サポートボット」などの名前, 例如“客服机器人”]
label.add: [Add a label, ラベルを付ける, 添加标签]
label.change: [Change the label, ラベルを変更, 修改标签]
shared: [shared, 共有, 共享]
size: [Size, サイズ, 大小]
user: [User, ユーザー, 用户]
user_id: [User ID, ユーザー ID, 用户 ID]
kind.turn: [Message, メッセージ, 消息]
kind.fact: [Fact, 事実, 事实]
kind.profile: [Profile, プロフィール, 档案]
kind.shared: [Shared memory, 共有メモリ, 共享记忆]
kind.note: [Outside memory, 外部のメモリ, 外部记忆]
role.user: [User, ユーザー, 用户]
role.assistant: [Assistant, アシスタント, 助手]
scan.done: ["Users looked at: {done} of {total}", "{total} 人中 {done} 人を確認しました", "已查看 {total} 位用户中的 {done} 位"]
scan.rest: [Look at the rest, 残りも確認, 查看其余用户]

# Overview
overview.empty:
  - Nothing is stored yet. Chat with a bot that has memory, or import past chats.
  - まだ何も保存されていません。メモリ付きのボットと会話するか、過去の会話を読み込んでください。
  - 尚未保存任何内容。请与带记忆的机器人对话，或导入过去的对话。
storage: [Storage, 使用量, 存储用量]
quota: ["{percent}% of {quota}", "上限 {quota} の {percent}%", "占配额 {quota} 的 {percent}%"]
quota.days:
  - "At the current rate, the storage will be full in about {n:day/days}, and then nothing more is stored. Set a retention limit, or move to PostgreSQL."
  - "今のペースでは、あと約 {n} 日で容量がいっぱいになり、その後は何も保存されません。保存期限を設定するか、PostgreSQL に移行してください。"
  - "按当前速度，存储空间约 {n} 天后用完，之后将无法再保存。请设置保留期限，或迁移到 PostgreSQL。"
quota.high:
  - The storage is nearly full. Erase what you no longer need, set a retention limit, or move to PostgreSQL.
  - 容量が残りわずかです。不要なメモリの消去、保存期限の設定、PostgreSQL への移行を検討してください。
  - 存储空间即将用完。请清除不再需要的内容、设置保留期限，或迁移到 PostgreSQL。
no_quota: [This store has no quota, この保存先に上限はありません, 此存储没有配额限制]
trend: ["{change} since {day}", "{day} から {change}", "自 {day} 起 {change}"]
trend.none: [The trend appears after two days of use., 推移は 2 日分たまると表示されます。, 使用两天后会显示趋势。]
largest: [Largest users, 使用量の多いユーザー, 用量最大的用户]
attention: [Needs attention, 要対応, 需要处理]
attention.none: [Found nothing damaged or owed to Mem0., 破損や、Mem0 への未反映は見つかりませんでした。, 未发现损坏或尚未同步到 Mem0 的内容。]
attention.none_yet: [Found nothing wrong so far., ここまでに問題は見つかっていません。, 目前尚未发现问题。]
owed: ["{n:change is/changes are} owed to Mem0", "Mem0 に未反映の変更が {n} 件", "{n} 项更改尚未同步到 Mem0"]
owing: [Owed to Mem0, Mem0 に未反映, 未同步到 Mem0]
owed.send: [Send now, 今すぐ反映, 立即同步]

# Users
users.search: [Find a user by ID or name, ID または名前でユーザーを検索, 按 ID 或姓名查找用户]
users.count: ["{n:user/users}", "{n} 人", "{n} 位用户"]
users.searching: ["Still searching… {n} so far", "検索中…（ここまでに {n} 人）", "正在搜索…（目前 {n} 位）"]
users.none: [Nobody found., 見つかりませんでした。, 未找到用户。]
users.unlisted: [Someone is missing from the list, 一覧にないユーザーを開く, 打开列表中没有的用户]
users.unlisted.help:
  - Give the exact names. If memory is stored under them, the user and the namespace are listed from then on.
  - 正確な名前を入力してください。メモリが保存されていれば、そのユーザーと名前空間は以後一覧に載ります。
  - 请填写准确的名称。如果其下存有记忆，该用户和命名空间此后会出现在列表中。
users.incomplete:
  - The list of users was damaged, and may lack some, as may a backup. Each is listed again when they next chat, or when you name them under Users.
  - ユーザー一覧が破損したため、一覧やバックアップに載らない人がいるかもしれません。次の会話のとき、または「ユーザー」で名前を指定すると、再び載ります。
  - 用户列表曾损坏，列表和备份中可能缺少部分用户。他们下次对话时，或在“用户”页面中指定后，会重新列入。
namespaces.all: [All namespaces, すべての名前空間, 所有命名空间]
order: [Order, 並び順, 排序]
order.recent: [Last chat first, 最近の会話順, 按最近对话]
order.id: [By ID, ID 順, 按 ID]
order.size: [Largest first, サイズ順, 按大小]

# One user
user.nobody: [Nothing is stored for this user in this namespace., この名前空間には、このユーザーのメモリはありません。, 此命名空间中没有该用户的记忆。]
user.new:
  - Nothing was saved, because this user does not exist here. Check the ID and the namespace. If they have yet to chat, you can create them.
  - このユーザーはここに存在しないため、保存していません。ID と名前空間を確認してください。まだ会話していない人であれば、このまま作成できます。
  - 此处不存在该用户，因此未保存。请检查 ID 和命名空间。如果对方还没有对话过，可以直接创建。
user.new.anyway: [Create the user and save, ユーザーを作成して保存, 创建用户并保存]
briefing.help: [For whoever takes over from the bot., ボットから対応を引き継ぐ人のためのまとめです。, 供从机器人手中接手的人员使用。]
find: [Search this user's chats and facts, このユーザーの会話と事実を検索, 搜索该用户的对话和事实]
find.count: ["{n:match/matches}", "{n} 件見つかりました", "找到 {n} 条"]
find.more: ["The first {n} are shown. Add a word to narrow it.", "最初の {n} 件を表示しています。言葉を足すと絞り込めます。", "仅显示前 {n} 条。可添加词语以缩小范围。"]
tab.briefing: [Briefing, 引き継ぎ, 交接摘要]
tab.profile: [Profile, プロフィール, 档案]
tab.facts: [Facts, 事実, 事实]
tab.chats: [Chats, 会話, 对话]
tab.hidden: [Hidden, 非表示, 已隐藏]
tab.try_question: [Try a question, 質問を試す, 试问]
tab.data: [Export or erase, 書き出しと消去, 导出与清除]
see_in_chat: [See in chat, 会話で見る, 在对话中查看]
see_fact: [See the fact, 事実を見る, 查看事实]
field: [Field, 項目, 字段]
turn_id: [Message, メッセージ, 消息]
value: [Value, 値, 值]
locked: [locked for the model, モデルは変更不可, 模型不可修改]
profile.add: [Add a field, 項目を追加, 添加字段]
profile.none: [The profile is empty., プロフィールは空です。, 档案为空。]
history: [History, 変更履歴, 变更历史]
history.none: [No changes yet., 変更はまだありません。, 尚无变更。]
history.gone: [What this changed is hidden or erased., この変更の内容は非表示か消去済みです。, 此变更的内容已被隐藏或清除。]
cause.merge: [From the chat, 会話から, 来自对话]
cause.undo: [Taken back by the user, ユーザーが取り消し, 用户撤回]
cause.forget: [Asked to forget, 忘れるよう依頼, 要求遗忘]
cause.replace: [The message was edited or its answer regenerated, メッセージの編集または回答の再生成, 消息被编辑或回答被重新生成]
cause.expire: [Older than memory is kept, 保存期間を経過, 已超过保留期限]
cause.restore: [Brought back, 非表示から復元, 从隐藏中恢复]
cause.rollback: [Rolled back, 巻き戻し, 回滚]
cause.import: [Imported, 読み込み, 导入]
cause.operator: [By an operator, 運用担当者による, 由运营人员操作]
cause.user: ["By the user, on their own page", ユーザー本人が自分のページで変更, 用户在自己的页面上修改]
facts.new: [Something that the bot should know, ボットに覚えさせたいこと, 希望机器人记住的事]
facts.add: [Add a fact, 事実を追加, 添加事实]
facts.notes: [What the bot said, ボットが伝えたこと, 机器人说过的话]
facts.open: [Open, 対応中, 未了结]
facts.current: [Current, 現在の事実, 当前事实]
facts.outdated: [Superseded or ended, 古くなった事実, 已过时的事实]
facts.none: [No facts yet., 事実はまだありません。, 尚无事实。]
facts.important: [In every prompt, 常にプロンプトに含む, 始终写入提示词]
facts.on: ["on {day}", "日付 {day}", "日期 {day}"]
facts.until: ["until {day}", "{day} まで", "截至 {day}"]
facts.ended: ["superseded on {day}", "{day} に更新", "于 {day} 被取代"]
facts.ended_by_operator: ["corrected by an operator on {day}", "{day} に運用担当者が訂正", "运营人员于 {day} 更正"]
chats.all: [All chats, 会話の一覧, 所有对话]
chats.none: [No chats are stored., 保存された会話はありません。, 没有保存的对话。]
hidden.help: ["The bot cannot see these, but they are still stored.", ボットには見えませんが、まだ保存されています。, 机器人看不到这些内容，但它们仍被保存着。]
hidden.none: [Nothing is hidden., 非表示のものはありません。, 没有隐藏的内容。]
hidden.erase_at: ["To be erased on {time}", "{time} に消去予定", "将于 {time} 清除"]
hidden.kept: [Kept until you erase it, 消去するまで保存, 保留至手动清除]
hidden.restore: [Bring back, 復元, 恢复]
paused: [Paused, 一時停止中, 已暂停]
paused.help:
  - Memory is paused for this user. Nothing is stored or recalled until they ask the bot to resume.
  - このユーザーのメモリは一時停止中です。本人がボットに再開を頼むまで、保存も検索も行いません。
  - 该用户的记忆已暂停。在其要求机器人恢复之前，不会保存或回忆任何内容。
repair: [Repair, 修復, 修复]
repair.help:
  - Part of this memory is damaged. A repair keeps all that is readable.
  - メモリの一部が破損しています。修復すると、読み取れるものはすべて残ります。
  - 部分记忆已损坏。修复会保留所有可读的内容。
repair.listed: ["They are in the list of users, so a repair may find their memory.", ユーザー一覧には載っているため、修復でメモリが見つかるかもしれません。, 该用户在列表中，修复或许能找回其记忆。]
repair.done: ["{n:record was/records were} kept", "{n} 件の記録を残しました", "已保留 {n} 条记录"]
repair.lost: [This was lost. Restoring a backup puts back what it holds., 次のものは失われました。バックアップを復元すると、そこにある分は戻ります。, 以下内容已丢失。恢复备份可找回其中保存的部分。]
done.saved: [Saved as an operator's edit., 運用担当者による変更として保存しました。, 已保存为运营人员的修改。]
done.undone: [That change is undone., 変更を元に戻しました。, 已撤销该变更。]
done.removed:
  - The fact is now under Hidden. The message that it came from can still be recalled.
  - 事実を「非表示」に移しました。元になったメッセージは、引き続き検索されます。
  - 该事实已移至“已隐藏”。它所依据的消息仍可能被回忆起。
done.unhidden: [The bot can see it again., ボットから再び見えるようになりました。, 机器人又能看到它了。]
done.synced: [Mem0 is up to date., Mem0 に反映しました。, 已同步到 Mem0。]

# Try a question
try.question: [What the user might ask, ユーザーが尋ねそうなこと, 用户可能会问的问题]
try.where: [Asked in, 質問する会話, 在哪个对话中提问]
try.new_chat: [In a new chat, 新しい会話で, 在新对话中]
try.unshared: [No shared memory, 共有メモリなし, 不使用共享记忆]
try.run: [Recall, 思い出す, 回忆]
try.now:
  - This searches memory as it is now, and the question is not remembered.
  - 現在のメモリを検索します。この質問は記憶されません。
  - 搜索的是当前的记忆，此问题不会被记住。
try.asked:
  - "The user asked this on {time}, so that chat is among the results. To see what the bot knew then, choose “Why did the bot say that?” under its answer."
  - "この質問は {time} に実際に尋ねられたため、その会話も結果に含まれます。当時ボットが知っていたことは、回答の下の「なぜこう答えた？」で確認できます。"
  - "用户在 {time} 问过这个问题，因此那次对话也在结果中。要查看机器人当时知道什么，请点击回答下方的“机器人为什么这样说？”。"
try.settings:
  - It uses the settings with which the bot's Recall node last ran.
  - ボットの Recall ノードが最後に動いたときの設定を使います。
  - 使用机器人的 Recall 节点上次运行时的设置。
try.defaults:
  - It uses Recall's default settings, as the bot's own are not known here.
  - ボットの設定が分からないため、Recall の既定の設定を使います。
  - 此处无法得知机器人的设置，因此使用 Recall 的默认设置。
why: ["Why did the bot say that?", なぜこう答えた？, 机器人为什么这样说？]
why.then:
  - "This searches memory as it stood on {time}, just before the question. It leaves out what has been forgotten since, Mem0 and shared memories."
  - "{time}、質問の直前のメモリを検索した結果です。その後に忘れた内容、Mem0、共有メモリは含みません。"
  - "这是对 {time}（提问前一刻）的记忆进行搜索的结果，不含此后被遗忘的内容、Mem0 和共享记忆。"
try.why: ["What the search found, and why", 検索で見つかった内容とその理由, 搜索找到了什么，以及原因]
try.prompt: [What the model reads, モデルが読む内容, 模型读到的内容]
try.standing: [All through the chat, 会話の間ずっと, 整个对话期间]
try.relevant: [Just before this message, このメッセージの直前, 紧接在这条消息之前]
try.nothing: [Nothing stored matches this question., この質問に合うメモリはありません。, 没有与此问题匹配的记忆。]
try.always:
  - Of these, the model gets only what the message needs. Dify itself sends the chat on screen.
  - このうち、メッセージに必要なものだけがモデルに渡ります。画面上の会話は Dify が送ります。
  - 其中只有这条消息需要的内容才会交给模型。屏幕上的对话由 Dify 发送。
why.words: [Has the question's words, 質問と同じ言葉を含む, 含有问题中的词语]
why.nearby: [Said close to a match, 一致した発言の近くにある, 紧邻匹配的消息]
why.meaning: [Close in meaning, 意味が近い, 语义相近]
why.period: [From the time asked about, 質問された時期のもの, 属于所问的时间段]
why.retrieved: [Returned by another search, 別の検索が返したもの, 由其他检索返回]
why.speaker: [By the person asked about, 質問された人の発言, 出自所问的人]
why.reranked: [Raised by the rerank model, リランクモデルが評価, 被重排序模型提升]
why.second_round: [Found by a second search, 2 回目の検索で発見, 由第二轮搜索找到]
why.source: [The source of a chosen fact, 選ばれた事実の出典, 是所选事实的出处]
why.successor: [Replaces an outdated match, 古くなった内容の後継, 取代了过时的匹配项]
why.standing: [A fact that always goes in, 常に含める事実, 始终写入的事实]
why.filling: [There was room left, 余った枠に追加, 尚有剩余空间]

# Export and erase
export: [Export, 書き出す, 导出]
export.help:
  - To answer a request to see their data, send them this document. It has all that is held in this namespace, hidden items too.
  - データの開示を求められたら、この文書を渡してください。非表示のものも含め、この名前空間にあるすべてが載っています。
  - 用户要求查看其数据时，把这份文档发给对方即可。其中包含此命名空间中的全部内容，包括已隐藏的。
export.readable: [Download the document, 文書をダウンロード, 下载文档]
export.json: [Download as JSON, JSON でダウンロード, 下载 JSON]
erase: [Erase, 消去, 清除]
erase.help: ["You will first see what would go, and then confirm.", 消える内容を確認してから実行します。, 会先显示将被清除的内容，确认后才执行。]
erase.start: [Erase…, 消去…, 清除…]
erase.phrase.label: [Whatever holds all of these words, 次の言葉をすべて含むもの, 包含以下全部词语的内容]
erase.phrase.start: [Erase by words…, 言葉で消去…, 按词语清除…]
erase.user.start: [Erase this user…, このユーザーを消去…, 清除此用户…]
erase.everywhere.start: [Erase in every namespace…, すべての名前空間から消去…, 在所有命名空间中清除…]
erase.chat.start: [Erase this chat…, この会話を消去…, 清除此对话…]
erase.item: ["Erase this, and all that holds it?", この項目と、同じ内容を含むものを消去しますか？, 要清除此项及所有包含它的内容吗？]
erase.chat: ["Erase this chat, and what was drawn from it?", この会話と、そこから得た内容を消去しますか？, 要清除此对话及由它得出的内容吗？]
erase.phrase: ["Erase what holds these words?", この言葉を含むものを消去しますか？, 要清除包含这些词语的内容吗？]
erase.user: ["Erase this user?", このユーザーを消去しますか？, 要清除此用户吗？]
erase.everywhere: ["Erase this user in every namespace?", このユーザーをすべての名前空間から消去しますか？, 要在所有命名空间中清除此用户吗？]
erase.unlisted:
  - Part of this memory is damaged, so it cannot be listed. All of it will be erased.
  - メモリの一部が破損しているため一覧できません。すべて消去されます。
  - 部分记忆已损坏，无法列出。全部内容都将被清除。
erase.nothing: [Nothing matches., 該当するものはありません。, 没有匹配的内容。]
erase.final: [I understand that this cannot be undone., 元に戻せないことを理解しました。, 我明白此操作无法撤销。]
erase.now: [Erase for good, 完全に消去, 永久清除]
erased: [Erased, 消去しました, 已清除]
erased.elsewhere:
  - Dify keeps its own logs of the conversations, and your backup files keep their copies. Delete those separately.
  - Dify 自体の会話ログと、お手元のバックアップファイルには残っています。そちらは別に削除してください。
  - Dify 自身的对话日志和您的备份文件中仍有副本，请另行删除。

# Backups
needs_script: [Backing up and restoring need JavaScript., バックアップと復元には JavaScript が必要です。, 备份和恢复需要 JavaScript。]
interrupted:
  - The connection failed before the end. Start again; repeating does no harm.
  - 途中で接続に失敗しました。もう一度実行してください。繰り返しても問題ありません。
  - 连接中途失败。请重新开始，重复执行不会有影响。
backup: [Back up, バックアップ, 备份]
backup.help:
  - One file with every user of every namespace. It is not encrypted, so keep it somewhere safe. Leave this page open until it downloads.
  - すべての名前空間の全ユーザーを 1 つのファイルにします。暗号化されないため、安全な場所に保管してください。ダウンロードが始まるまで、このページを開いたままにしてください。
  - 把所有命名空间的全部用户保存为一个文件。文件未加密，请妥善保管。下载开始前请勿关闭此页面。
backup.start: [Download a backup, バックアップをダウンロード, 下载备份]
backup.done: ["Backed up {n:user/users}.", "{n} 人分をバックアップしました。", "已备份 {n} 位用户。"]
backup.damaged:
  - These users are damaged, and are not whole in this backup. Keep your older backups.
  - 次のユーザーは破損しており、このバックアップには完全には含まれていません。以前のバックアップを残しておいてください。
  - 以下用户的记忆已损坏，未能完整备份。请保留较早的备份。
restore: [Restore, 復元, 恢复]
restore.help:
  - A restore only adds what is missing. Newer memory stays, and whatever was erased since the backup stays erased.
  - 復元は、欠けているものを追加するだけです。新しいメモリは残り、バックアップ後に消去したものは消去されたままです。
  - 恢复只会补上缺少的内容。较新的记忆会保留，备份之后被清除的内容不会恢复。
restore.file: ["A backup, or one user's export", バックアップ、または 1 人分の書き出し, 备份文件，或单个用户的导出文件]
restore.too_large:
  - "One user's part of this file is larger than the {size} that can be sent at once. Nothing was written. Restore it into PostgreSQL with the command memory-ledger restore."
  - "このファイルには、一度に送れる {size} を超えるユーザーの部分があります。何も書き込んでいません。コマンド memory-ledger restore で PostgreSQL に復元してください。"
  - "此文件中有一位用户的部分超过了单次可发送的 {size}。未写入任何内容。请用命令 memory-ledger restore 恢复到 PostgreSQL。"
restore.check: [Check the file, ファイルを確認, 检查文件]
restore.checked:
  - The backup of {time} is whole. Nothing has been written yet.
  - "{time} のバックアップに問題はありません。まだ何も書き込んでいません。"
  - "{time} 的备份完好。尚未写入任何内容。"
restore.done: ["The backup of {time} is restored.", "{time} のバックアップを復元しました。", "已恢复 {time} 的备份。"]
restore.export.checked: [The export is whole. Nothing has been written yet., 書き出したデータに問題はありません。まだ何も書き込んでいません。, 导出的数据完好。尚未写入任何内容。]
restore.export.done: [The export is restored., 書き出したデータを復元しました。, 已恢复导出的数据。]
bring_back: [Bring back one user who was erased by mistake, 誤って消去したユーザーを 1 人戻す, 找回一位被误清除的用户]
bring_back.check: [See what would come back, 戻る内容を確認, 查看将找回的内容]
bring_back.warning:
  - "This undoes the erasure of “{user}” in the namespaces below, and the bot will remember them again. If they asked to be erased, do not go on."
  - "次の名前空間で「{user}」の消去を取り消し、ボットが再びこのユーザーを思い出せるようにします。本人の依頼による消去だった場合は、続けないでください。"
  - "这会在以下命名空间中撤销对“{user}”的清除，机器人将重新记得该用户。如果是对方要求清除的，请勿继续。"
bring_back.sure: [This user was erased by mistake., このユーザーは誤って消去したものです。, 该用户是被误清除的。]
bring_back.done: ["{user} is back.", "{user} を戻しました。", "已找回 {user}。"]
bring_back.needless:
  - "{user} was not erased whole after this file was made."
  - "{user} は、このファイルの作成後にすべて消去されたユーザーではありません。"
  - "{user} 在此文件生成之后并未被整体清除。"
restore.unsure:
  - The record of erasures is damaged, so a restore may bring back what was erased after the backup. Erase it again.
  - 消去の記録が破損しているため、バックアップ後に消去したものが戻るおそれがあります。その場合は消去し直してください。
  - 清除记录已损坏，恢复可能会带回备份之后被清除的内容。如有，请再次清除。
restore.now: ["Restore ({size})", "復元する（{size}）", "开始恢复（{size}）"]
restore.needless: [There is nothing to add., 追加するものはありません。, 没有需要补充的内容。]
restore.left_out: [Who is left out, 対象外のユーザー, 未恢复的用户]
outcome.new: [Restored whole, すべて復元, 完整恢复]
outcome.completed: [Missing parts added, 欠けている分を追加, 补上缺少的部分]
outcome.unchanged: [Nothing missing, 欠けているものなし, 没有缺失]
outcome.erased: ["Left out: wholly erased since", 対象外：その後にすべて消去済み, 跳过：此后已全部清除]
outcome.damaged: ["Left out: repair them, then restore again", 対象外：修復してから復元し直してください, 跳过：请先修复，再重新恢复]
outcome.missing: [Damaged when the backup was made, バックアップの時点で破損, 备份时已损坏]

# Importing
import.help:
  - Start a bot with its past chats. Upload an export from Dify, ChatGPT, Claude, Open WebUI, Mem0, Slack, Telegram, LINE or WhatsApp, a table of role and content, or one user's export from Memory Ledger. Importing a file twice adds nothing.
  - 過去の会話を覚えた状態でボットを始められます。Dify、ChatGPT、Claude、Open WebUI、Mem0、Slack、Telegram、LINE、WhatsApp から書き出したファイル、role と content の表、Memory Ledger で書き出した 1 人分のデータのいずれかをアップロードしてください。同じファイルを 2 回読み込んでも重複しません。
  - 让机器人从过去的对话开始。请上传 Dify、ChatGPT、Claude、Open WebUI、Mem0、Slack、Telegram、LINE 或 WhatsApp 的导出文件、含 role 和 content 两列的表格，或 Memory Ledger 导出的单个用户数据。重复导入同一文件不会产生重复内容。
import.file: [File, ファイル, 文件]
import.limit: ["Up to {size}. It may be zipped.", "{size} まで。ZIP のままでも読み込めます。", "最大 {size}，可以是 ZIP 压缩包。"]
import.user:
  - Leave it blank if the file names its users. Each then gets their own memory.
  - ファイルにユーザーが書かれている場合は空欄にします。ユーザーごとに別のメモリになります。
  - 如果文件中写明了用户，请留空，每位用户会有各自的记忆。
import.choose: [Choose a bot…, ボットを選択…, 选择机器人…]
import.other: [Another…, その他…, 其他…]
import.other.name: [Its name, 名前空間の名前, 命名空间名称]
import.doubt.unused:
  - "Nothing is imported yet. No bot has used the namespace “{namespace}”, so none may ever see these chats. Check its spelling."
  - "まだ読み込んでいません。名前空間「{namespace}」を使ったボットがないため、読み込んでもボットから見えないおそれがあります。つづりを確認してください。"
  - "尚未导入。没有机器人使用过命名空间“{namespace}”，导入后可能没有机器人能看到这些对话。请检查拼写。"
import.doubt.erased:
  - "Nothing is imported yet. The user {user} was erased here, and this would bring them back. If they asked to be erased, do not go on."
  - "まだ読み込んでいません。ユーザー {user} はここで消去されており、読み込むと元に戻ります。本人の依頼による消去だった場合は、続けないでください。"
  - "尚未导入。用户 {user} 已在此处被清除，导入会将其找回。如果是对方要求清除的，请勿继续。"
import.doubt.another:
  - "Nothing is imported yet. This export is {whose}'s, and would go into the memory of {user}. To return it to {whose}, clear the user ID."
  - "まだ読み込んでいません。これは {whose} のエクスポートですが、{user} のメモリに入ります。{whose} に戻すには、ユーザー ID を空欄にしてください。"
  - "尚未导入。这是 {whose} 的导出文件，却会进入 {user} 的记忆。要还给 {whose}，请清空用户 ID。"
import.anyway: [Import anyway, このまま読み込む, 仍然导入]
import.start: [Import, 読み込む, 导入]
import.done: ["Saved {n:new item/new items}.", "新しく {n} 件を保存しました。", "已保存 {n} 项新内容。"]
import.format: [Format, 形式, 格式]
import.read: [Read, 読み込み, 已读取]
import.skipped: [Skipped, スキップ, 已跳过]
import.see: [See the users, ユーザーを見る, 查看用户]

# Problems
act_as_console: [act as the console, コンソールとしての呼び出し, 以控制台身份调用]
problem: [That did not work, 実行できませんでした, 操作未成功]
problem.input: [Something in the request cannot be used., 入力内容に使えないものがあります。, 请求中有无法使用的内容。]
problem.input.file: [This file cannot be used., このファイルは使えません。, 无法使用此文件。]
problem.input.query:
  - Those words are too vague, or match too much. Be more specific.
  - 言葉があいまいか、該当するものが多すぎます。もっと具体的にしてください。
  - 这些词语太模糊，或匹配的内容太多。请写得更具体。
problem.input.value: [That value cannot be saved., その値は保存できません。, 无法保存该值。]
problem.input.version:
  - That field has changed again since. Edit it instead.
  - その項目は後でまた変更されています。直接編集してください。
  - 该字段之后又被修改过，请直接编辑。
problem.input.fact_id: [That fact has changed since the page was shown., その事実は、表示した後に変更されています。, 该事实在页面显示后已发生变化。]
problem.input.user_id: ["A user ID is needed, or this one does not fit.", ユーザー ID が必要か、指定した ID が使えません。, 需要用户 ID，或所填的 ID 不适用。]
problem.input.turn_id: ["The question behind that answer is not stored, or has been forgotten.", その回答のもとになった質問は、保存されていないか、すでに忘れられています。, 该回答对应的问题未被保存，或已被遗忘。]
problem.not_brought_back: [Nothing was restored. Tick the box to confirm., 何も復元していません。確認欄にチェックを入れてください。, 未恢复任何内容。请勾选确认框。]
problem.unconfirmed: [Nothing was erased. Tick the box to confirm., 何も消去していません。確認欄にチェックを入れてください。, 未清除任何内容。请勾选确认框。]
problem.429:
  - Too many wrong passwords are waiting to be checked. Try again in a minute, or use a browser that has signed in here before. If this goes on, add another endpoint in Dify, and keep its address to yourself.
  - 間違ったパスワードが大量に送られており、確認が追いつきません。1 分ほど待ってやり直すか、以前ここでログインしたブラウザーを使ってください。続く場合は、Dify でエンドポイントをもう 1 つ追加し、そのアドレスは人に知らせないでください。
  - 有大量错误密码正在等待校验。请一分钟后重试，或使用曾在此登录过的浏览器。如果情况持续，请在 Dify 中再添加一个端点，并且不要公开其地址。
problem.not_hidden:
  - Nothing was brought back. It has expired, or is no longer hidden.
  - 何も復元していません。保存期限が過ぎたか、すでに非表示ではありません。
  - 未恢复任何内容。它已过期，或已不再隐藏。
problem.damaged: [Part of what is stored is damaged., 保存内容の一部が破損しています。, 部分存储内容已损坏。]
problem.full: [The storage is full. Erasing and backing up still work., 容量がいっぱいです。消去とバックアップは引き続き使えます。, 存储空间已满。清除和备份仍可使用。]
problem.user_full: [This user's memory is full., このユーザーのメモリがいっぱいです。, 该用户的记忆已满。]
problem.storage: [The storage could not be used. Try again in a moment., 保存先を利用できませんでした。少し待ってからやり直してください。, 暂时无法使用存储，请稍后重试。]
problem.unauthorized:
  - The console cannot reach the plugin's tools. In Dify, open the plugin's API Key Authorization Configuration and save it.
  - プラグインのツールを呼び出せません。Dify でプラグインの「APIキー認証設定」を開いて保存してください。
  - 控制台无法调用插件的工具。请在 Dify 中打开插件的“API Key 授权配置”并保存。
problem.no_password:
  - This console is closed until a password is set in the endpoint's settings.
  - エンドポイントの設定でパスワードを決めるまで、このコンソールは使えません。
  - 在端点设置中填写密码之前，此控制台不可用。
problem.weak_password.full:
  - This console is closed, because “Console password” in the endpoint's settings is too easy to guess. Use 12 or more random characters, or four unrelated words.
  - エンドポイント設定の「コンソールのパスワード」が推測されやすいため、このコンソールは使えません。ランダムな 12 文字以上か、関連のない 4 つの単語にしてください。
  - 端点设置中的“控制台密码”太容易被猜到，因此控制台不可用。请使用至少 12 个随机字符，或四个互不相关的单词。
problem.weak_password.read:
  - This console is closed, because “Read-only password” in the endpoint's settings is too easy to guess. Use 12 or more random characters, or four unrelated words.
  - エンドポイント設定の「閲覧専用パスワード」が推測されやすいため、このコンソールは使えません。ランダムな 12 文字以上か、関連のない 4 つの単語にしてください。
  - 端点设置中的“只读密码”太容易被猜到，因此控制台不可用。请使用至少 12 个随机字符，或四个互不相关的单词。
problem.same_password:
  - This console is closed, because the two passwords in the endpoint's settings are the same. Change one, or clear “Read-only password”.
  - エンドポイント設定の 2 つのパスワードが同じため、このコンソールは使えません。どちらかを変えるか、「閲覧専用パスワード」を空欄にしてください。
  - 端点设置中的两个密码相同，因此控制台不可用。请修改其中一个，或清空“只读密码”。
problem.read_only:
  - You signed in with the read-only password, which cannot do this. Nothing was changed.
  - 閲覧専用パスワードでは、この操作はできません。何も変更していません。
  - 您使用只读密码登录，无法执行此操作。未做任何更改。
problem.wrong_host: [Open the address that the command printed., コマンドが表示したアドレスを開いてください。, 请打开命令输出的地址。]
problem.session_ended: ["You are signed out, so nothing was changed. Sign in again.", ログアウトされているため、何も変更していません。ログインし直してください。, 您已退出登录，未做任何更改。请重新登录。]
problem.stale_form: ["That form is out of date, so nothing was changed. Reload the page.", フォームが古いため、何も変更していません。ページを再読み込みしてください。, 表单已过期，未做任何更改。请刷新页面。]
problem.404: [There is no such page., ページが見つかりません。, 页面不存在。]
problem.405: [This address works only from its form., このアドレスはフォームからのみ使えます。, 此地址只能通过表单使用。]
problem.413: ["This file is too large. Zip it, or export a shorter period.", ファイルが大きすぎます。ZIP にするか、期間を短くして書き出してください。, 文件太大。请压缩为 ZIP，或导出较短时间段的内容。]
problem.500: [Something went wrong inside the console., コンソールの内部でエラーが起きました。, 控制台内部出错。]
