# English, Japanese, Simplified Chinese. base/messages.py says how a text is written.

# Places in a file
place.row: ["row {at:d}", "{at:d} 行目", "第 {at:d} 行"]
place.line: ["line {at:d}", "{at:d} 行目", "第 {at:d} 行"]
place.item: ["item {at:d}", "{at:d} 件目", "第 {at:d} 项"]
place.chat: ["chat {at:d}", "{at:d} 件目の会話", "第 {at:d} 个对话"]
place.message: ["message {at:d}", "{at:d} 件目の発言", "第 {at:d} 条消息"]
place.result: ["result {at:d}", "{at:d} 件目の結果", "第 {at:d} 个结果"]
place.key: ["{at!r}", "{at!r}", "{at!r}"]
several: ["{items}", "{items}", "{items}"]

# Formats whose names are more than a maker's
table: [table of messages, 発言の表, 消息表格]
dify_log: [Dify log (CSV), Dify のログ（CSV）, Dify 日志（CSV）]
dify_messages: [Dify messages, Dify のメッセージ, Dify 消息]
mem0: [Mem0 memories, Mem0 のメモリ, Mem0 记忆]
openai_chat: [OpenAI chat messages, OpenAI のチャット形式, OpenAI 聊天消息]

# What an import did
counted.users: ["{n:user/users}", "ユーザー {n} 人", "{n} 位用户"]
counted.chats: ["{n:chat/chats}", "会話 {n} 件", "{n} 个对话"]
counted.turns: ["{n:turn/turns}", "発言 {n} 件", "{n} 条消息"]
counted.facts: ["{n:fact/facts}", "事実 {n} 件", "{n} 条事实"]
read: ["Format: {format}. Read {counts}.", "形式：{format}。読み込み：{counts}。", "格式：{format}。已读取：{counts}。"]
skipped: ["Skipped {counts}.", "除外：{counts}。", "已跳过：{counts}。"]
saved: ["Saved {saved} new item(s) for {whom}.", "新しく {saved} 件を保存しました（{whom}）。", "已新保存 {saved} 条（{whom}）。"]
in_namespace: ["{user} in the namespace {namespace}", "名前空間 {namespace} の {user}", "命名空间 {namespace} 中的 {user}"]
sentences: ["{all:sentences}", "{all:sentences}", "{all:sentences}"]

# Opening a file
empty: [is empty., 中身が空です。, 内容为空。]
not_text:
  - is not readable text. Save it as CSV (UTF-8), JSON or xlsx.
  - テキストとして読めません。CSV（UTF-8）、JSON、xlsx のいずれかで保存してください。
  - 不是可读的文本。请另存为 CSV（UTF-8）、JSON 或 xlsx。
old_excel:
  - is an old or protected Excel file. Save it as xlsx or CSV.
  - 古い形式か、保護された Excel ファイルです。xlsx か CSV で保存してください。
  - 是旧版或受保护的 Excel 文件。请另存为 xlsx 或 CSV。
not_xlsx:
  - is not a readable xlsx file. Save it as xlsx or CSV.
  - xlsx ファイルとして読めません。xlsx か CSV で保存し直してください。
  - 不是可读的 xlsx 文件。请另存为 xlsx 或 CSV。
damaged_archive:
  - "is not a readable {kind} file: it is damaged, or has a password."
  - "{kind} ファイルとして読めません。壊れているか、パスワードがかかっています。"
  - "不是可读的 {kind} 文件：已损坏或设有密码。"
xlsx_or_zip: [xlsx or zip, xlsx または zip, xlsx 或 zip]
no_data_files:
  - is a zip with no JSON, CSV, xlsx or text file in it.
  - zip の中に JSON、CSV、xlsx、テキストのファイルがありません。
  - zip 中没有 JSON、CSV、xlsx 或文本文件。
several_files:
  - "is a zip of several files ({names}). Give one of them."
  - "zip に複数のファイルがあります（{names}）。そのうち1つを指定してください。"
  - "zip 中有多个文件（{names}）。请提供其中一个。"
too_many_files:
  - "holds over {most} files. Export a shorter period."
  - "ファイルが {most} 個を超えています。期間を短くしてエクスポートしてください。"
  - "文件超过 {most} 个。请导出更短的时间段。"
unpacked:
  - "unpacks to over the limit of {limit} bytes. Export a shorter period, or use the command line, which takes larger files."
  - "展開すると上限の {limit} バイトを超えます。期間を短くしてエクスポートするか、コマンドラインを使ってください。"
  - "解压后超过 {limit} 字节的上限。请导出更短的时间段，或使用命令行。"
too_large:
  - "is too large: only its first {count} rows or messages fit in memory. Export a shorter period, or use the command line, which takes larger files."
  - "大きすぎて、最初の {count} 件までしか読み込めません。期間を短くしてエクスポートするか、コマンドラインを使ってください。"
  - "文件过大，只能读入前 {count} 条。请导出更短的时间段，或使用命令行。"
too_many:
  - "is over the limit of {what}. Remove empty rows and columns, or export a shorter period."
  - "上限（{what}）を超えています。空の行や列を削除するか、期間を短くしてエクスポートしてください。"
  - "超过了上限（{what}）。请删除空行和空列，或导出更短的时间段。"
most.rows: ["{most} rows, counting empty ones", "空の行を含めて {most} 行", "含空行共 {most} 行"]
most.cells: ["{most} cells, counting empty ones", "空のセルを含めて {most} セル", "含空单元格共 {most} 个单元格"]
most.columns: ["{most} columns", "{most} 列", "{most} 列"]
most.lines: ["{most} lines of text", "テキスト {most} 行", "{most} 行文本"]
most.parts: ["{most} parts in one JSON value", "JSON の値 1 つにつき {most} 要素", "每个 JSON 值 {most} 个元素"]
most.elements: ["{most} XML elements in xlsx", "xlsx の XML 要素 {most} 個", "xlsx 中 {most} 个 XML 元素"]
most.bytes: ["{most} bytes of unpacked xlsx", "展開後の xlsx {most} バイト", "解压后的 xlsx {most} 字节"]

# JSON and sheets
value_too_large:
  - "has a JSON value of over {most} characters at {where}. Export a shorter period, or use the command line, which takes larger files."
  - "{where}の JSON の値が {most} 文字を超えています。期間を短くしてエクスポートするか、コマンドラインを使ってください。"
  - "{where}的 JSON 值超过 {most} 个字符。请导出更短的时间段，或使用命令行。"
open_list:
  - "is not valid JSON: its list never closes. Export it again."
  - JSON のリストが閉じられていません。エクスポートし直してください。
  - JSON 列表没有闭合。请重新导出。
too_deep:
  - is nested too deeply. Give a list of rows.
  - 入れ子が深すぎます。行のリストを指定してください。
  - 嵌套过深。请提供由行组成的列表。
open_quote:
  - "{where} opens a quote that never closes."
  - "{where}の引用符が閉じられていません。"
  - "{where}的引号没有闭合。"
extra_cells:
  - "{where} has more cells than the header. Put quotes around any text that contains the separator."
  - "{where}のセルが見出しより多くなっています。区切り文字を含む文は引用符で囲んでください。"
  - "{where}的单元格比表头多。请给含分隔符的文字加上引号。"

# Histories
changed:
  - "starts in the format of {format}, but is incomplete or has been changed ({cause}). Export it again."
  - "{format} の形式で始まっていますが、途中で切れているか、書き換えられています（{cause}）。エクスポートし直してください。"
  - "开头是 {format} 格式，但内容不完整或已被修改（{cause}）。请重新导出。"
known_but_empty:
  - "is in the format of {format}, but has no messages."
  - "{format} の形式ですが、発言がありません。"
  - "是 {format} 格式，但没有消息。"
no_messages: [has no messages., 発言がありません。, 没有消息。]
no_text_column:
  - "{where} has no message text among {columns}."
  - "{where}の列（{columns}）に発言の本文がありません。"
  - "{where}的列（{columns}）中没有消息正文。"
unknown_format:
  - "is in no format that can be read ({where} has no message text among {columns})."
  - "会話の履歴として読めません（{where}の列は {columns} で、発言の本文がありません）。"
  - "无法作为聊天记录读取（{where}的列是 {columns}，没有消息正文）。"
give_a_history:
  - "{problem} Give a table with the columns “role” and “content”, or “user” and “assistant”, or one of these as it was exported: {formats}."
  - "{problem}「役割」と「本文」（または「ユーザー」と「アシスタント」）の列がある表か、次のいずれかをエクスポートしたまま指定してください：{formats}。"
  - "{problem}请提供含“角色”和“消息”（或“用户”和“助手”）两列的表格，或以下任一格式的原始导出文件：{formats}。"
unread_files:
  - "Other files in the zip ({count}) were not read: {names}."
  - "zip 内のほかの {count} ファイルは読んでいません：{names}。"
  - "zip 中的其他 {count} 个文件未读取：{names}。"
no_users:
  - "This file does not say who was speaking, so its {count} chats can only be read as one user's. To keep people apart, get the log with “memory-ledger pull”."
  - "このファイルには発言者がないため、{count} 件の会話は1人分としてしか読めません。人ごとに分けるには、「memory-ledger pull」でログを取得してください。"
  - "该文件不含发言者，因此 {count} 个对话只能当作同一位用户。要区分用户，请用“memory-ledger pull”获取日志。"
name_the_user:
  - "is needed. {why} To merge them all the same, name that user."
  - "指定が必要です。{why}それでも1人分にまとめる場合は、そのユーザーを指定してください。"
  - "必须填写。{why}如果仍要合并，请指定这位用户。"
internal_ids:
  - "This file names users only by Dify's internal ids. That serves a trial, but a bot knows its users by other ids, and will not find these memories. For a bot, get the log with “memory-ledger pull”, or zip this file with the list of chats or the table end_users."
  - "このファイルのユーザーは Dify の内部 ID でしか書かれていません。試験には使えますが、ボットは別の ID でユーザーを見分けるため、このメモリを見つけられません。ボットで使うには、「memory-ledger pull」でログを取得するか、会話の一覧か end_users テーブルと一緒に zip にしてください。"
  - "该文件只用 Dify 的内部 ID 标识用户。可用于试验，但机器人按另一种 ID 识别用户，找不到这些记忆。要给机器人使用，请用“memory-ledger pull”获取日志，或把它与对话列表或 end_users 表一起打包成 zip。"
signed_ids:
  - "This log seems to have signed user IDs. A bot that checks them keeps memory under the plain ID, and will not find these. Check each signature on your server, and cut it off in the file."
  - "このログのユーザーIDは署名付きのようです。署名を確認するボットは署名なしの ID でメモリを管理するため、このままでは見つけられません。サーバーで署名を確認し、ファイルから取り除いてください。"
  - "此记录中的用户 ID 似乎带有签名。校验签名的机器人以不带签名的 ID 保存记忆，因此找不到这些内容。请在服务器上校验签名，并在文件中去掉它。"
everyones_id:
  - "Dify calls everyone who gave no user id DEFAULT-USER, so each of those chats was read as a user of its own."
  - "ユーザー ID のない呼び出しは Dify ではすべて DEFAULT-USER になるため、その会話は1件ずつ別のユーザーとして読みました。"
  - "Dify 把未提供用户 ID 的调用都记为 DEFAULT-USER，因此这些对话各自按一位单独的用户读取。"
several_apps:
  - "has the user “{user}” in more than one app, who may be different people. Keep the rows of one app_id, or delete that column if the apps share their users."
  - "ユーザー「{user}」が複数のアプリにあり、別人の可能性があります。1つの app_id の行だけを残すか、アプリ間でユーザーが共通ならその列を削除してください。"
  - "用户“{user}”出现在多个应用中，可能并非同一人。请只保留一个 app_id 的行；若这些应用的用户相同，请删除该列。"
cut_answers:
  - "Dify's feedback export cuts answers at {most} characters. “memory-ledger pull” gets them whole."
  - "Dify のフィードバックのエクスポートでは、回答が {most} 文字で切れています。「memory-ledger pull」なら全文を取得できます。"
  - "Dify 的反馈导出会把回答截断到 {most} 个字符。用“memory-ledger pull”可获取全文。"
has_more:
  - "The file says `has_more`: older messages are on pages that it does not hold."
  - このファイルには続きがあり（has_more）、古い発言は含まれていません。
  - 该文件还有后续页（has_more），不含更早的消息。
has_next:
  - The file has a `next` page of memories, which it does not hold.
  - このファイルには続きがあり（next）、その分のメモリは含まれていません。
  - 该文件还有后续页（next），不含那部分记忆。
unknown_clock:
  - "has a time of day in words that cannot be read: “{line}”. Set the phone to a 24-hour clock, and export the chat again."
  - "時刻の表記を読めません：「{line}」。スマートフォンを 24 時間表示にして、エクスポートし直してください。"
  - "无法识别时间的写法：“{line}”。请把手机设为 24 小时制后重新导出。"
unsure_names:
  - "LINE for desktop does not mark where a name ends, and these people wrote too little to show it: {names}. An export from a phone does."
  - "パソコン版 LINE の履歴には名前の区切りがなく、次の人は発言が少ないため名前が正確でない可能性があります：{names}。スマートフォンからのエクスポートなら正確です。"
  - "电脑版 LINE 不标明名字在哪里结束，以下几位发言太少，名字可能不准确：{names}。从手机导出则没有这个问题。"
named_by_file:
  - "LINE's download has no user ids, so each customer is known by the name of their file. For a bot to remember one, import that file under their LINE user id."
  - "LINE のダウンロードにはユーザー ID がないため、ファイル名で顧客を区別しました。ボットに覚えさせるには、各ファイルをその人の LINE ユーザー ID でインポートしてください。"
  - "LINE 的下载文件不含用户 ID，因此按文件名区分顾客。要让机器人记住某位顾客，请用其 LINE 用户 ID 导入对应的文件。"
date_order:
  - "No date shows whether the day or the month comes first. {written} was read as {day}."
  - "日と月の順序が分からないため、{written} を {day} として読みました。"
  - "无法判断日和月的先后，已把 {written} 读作 {day}。"

# Questions
no_questions:
  - has no questions. Give rows with “question” and “answer”.
  - 質問がありません。「質問」と「正解」の列がある表を指定してください。
  - 没有问题。请提供含“问题”和“答案”两列的表格。
half_question:
  - "{where} needs a “question”, and an “answer”, “keywords” or “evidence”. Its columns are {columns}."
  - "{where}には「質問」と、「正解」「キーワード」「根拠」のいずれかが必要です。今の列：{columns}。"
  - "{where}需要“问题”，以及“答案”“关键词”“证据”之一。现有的列：{columns}。"
repeated_question:
  - "{where} repeats the id {id!r}. Change one."
  - "{where}の番号 {id!r} が重複しています。どちらかを変えてください。"
  - "{where}的编号 {id!r} 重复。请修改其中一个。"
