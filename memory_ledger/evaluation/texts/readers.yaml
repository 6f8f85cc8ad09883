# What the readers of files say. The English must be theirs to the letter, as it is what is matched.

reader_row: ["row {number}", "{number} 行目", "第 {number} 行"]
reader_line: ["line {number}", "{number} 行目", "第 {number} 行"]
reader_item: ["item {number}", "{number} 件目", "第 {number} 项"]
reader_table: [table of messages, 発言の表, 消息表格]
reader_dify_log: [Dify log (CSV), Dify のログ（CSV）, Dify 日志（CSV）]
reader_empty: [is empty., 中身が空です。, 内容为空。]
reader_not_text:
  - is not readable text. Save it as CSV (UTF-8), JSON or xlsx.
  - テキストとして読めません。CSV（UTF-8）、JSON、xlsx のいずれかで保存してください。
  - 不是可读的文本。请另存为 CSV（UTF-8）、JSON 或 xlsx。
reader_both_given:
  - "and `{upload}` are both given. Clear one of them."
  - ファイルと貼り付けの両方が指定されています。どちらか一方を空にしてください。
  - 同时提供了文件和粘贴的内容。请清空其中一个。
reader_too_large:
  - "is too large: only its first {count} {unit} fit in memory. Export a shorter period, or use the command line, which takes larger files."
  - "大きすぎて、最初の {count} 件までしか読み込めません。期間を短くしてエクスポートするか、コマンドラインを使ってください。"
  - "文件过大，只能读入前 {count} 条。请导出更短的时间段，或使用命令行。"
reader_unknown_format:
  - "{problem} Give a table with the columns `role` and `content`, or `user` and `assistant`, or one of these as it was exported: {formats}."
  - "会話の履歴として読めません。「役割」と「本文」（または「ユーザー」と「アシスタント」）の列がある表か、次のいずれかをエクスポートしたまま指定してください：{formats}。"
  - "无法作为聊天记录读取。请提供含“角色”和“消息”（或“用户”和“助手”）两列的表格，或以下任一格式的原始导出文件：{formats}。"
reader_broken_json:
  - "is not valid JSON ({cause}). Correct it there."
  - "JSON が壊れています（{cause}）。その箇所を直してください。"
  - "JSON 格式有误（{cause}）。请修正该处。"
reader_open_quote:
  - "{where} opens a quote that never closes."
  - "{where}の引用符が閉じられていません。"
  - "{where}的引号没有闭合。"
reader_extra_cells:
  - "{where} has more cells than the header. Put quotes around any text that contains the separator."
  - "{where}のセルが見出しより多くなっています。区切り文字を含む文は引用符で囲んでください。"
  - "{where}的单元格比表头多。请给含分隔符的文字加上引号。"
reader_no_questions:
  - has no questions. Give rows with `question` and `answer`.
  - 質問がありません。「質問」と「正解」の列がある表を指定してください。
  - 没有问题。请提供含“问题”和“答案”两列的表格。
reader_half_question:
  - "{where} needs a `question`, and an `answer`, `keywords` or `evidence`. Its columns are {columns}."
  - "{where}には「質問」と、「正解」「キーワード」「根拠」のいずれかが必要です。今の列：{columns}。"
  - "{where}需要“问题”，以及“答案”“关键词”“证据”之一。现有的列：{columns}。"
reader_repeated_question:
  - "{where} repeats the id {id}. Change one."
  - "{where}の番号 {id} が重複しています。どちらかを変えてください。"
  - "{where}的编号 {id} 重复。请修改其中一个。"
reader_no_rows:
  - has no result rows. Give one row for each question.
  - 結果の行がありません。1問につき1行を指定してください。
  - 没有结果行。请为每个问题提供一行。
reader_unknown_verdict:
  - "{where} has the unknown verdict {value} under `{column}`. Write correct or wrong, or name the column of verdicts correct."
  - "{where}の {column} にある {value} は判定として読めません。正解か不正解と書くか、判定の列の名前を「判定」にしてください。"
  - "{where} {column} 列的 {value} 无法识别为判定。请写“正确”或“错误”，或把判定列命名为“是否正确”。"
reader_no_verdict:
  - "{where} has no verdict under `{column}`. Write correct, wrong or error, or delete the row."
  - "{where}の {column} が空欄です。正解、不正解、エラーのいずれかを書くか、その行を削除してください。"
  - "{where}的 {column} 列为空。请写“正确”或“错误”，或删除该行。"
reader_which_verdicts:
  - "has {found}. Name the right column correct; its values can be 1/0, true/false, correct/wrong or ○/×. The columns are: {columns}."
  - "判定の列を1つに決められません。その列の名前を「判定」にしてください（値は 1/0、○/×、正解/不正解）。今の列：{columns}。"
  - "无法确定哪一列是判定。请把该列命名为“是否正确”（值为 1/0、正确/错误）。现有的列：{columns}。"
reader_unpairable:
  - "cannot be paired with `{other}`. Both need an `id` column, or both a `question` column. Rename the columns so."
  - "「`{other}`」と対応付けられません。両方に「番号」の列か、両方に「質問」の列が必要です。"
  - "无法与“`{other}`”配对。两份结果都需要“编号”列，或都需要“问题”列。"
reader_nothing_in_common:
  - "has no question in common with `{other}`: {examples}. Check that both are runs of the same questions, with the id column named id."
  - "「`{other}`」と共通の質問がありません。同じ質問の結果であること、番号の列の名前が「番号」であることを確認してください。"
  - "与“`{other}`”没有共同的问题。请确认两份是同一批问题的结果，且编号列名为“编号”。"
reader_conflict:
  - "{where} repeats the id {id} of {first} with another {what}. Keep one of them."
  - "{where}の番号 {id} は {first}と同じですが、内容が違います。どちらか一方を残してください。"
  - "{where}的编号 {id} 与{first}相同，但内容不同。请只保留一行。"

reader_no_users:
  - "Dify's message export does not say who was speaking, so its {count} chats were read as one user's. To keep people apart, export the CSV from the app's Logs page."
  - "Dify のメッセージのエクスポートには発言者がないため、{count} 件の会話を1人分として読みました。人ごとに分けるには、アプリのログ画面から CSV をエクスポートしてください。"
  - "Dify 的消息导出不含发言者，因此 {count} 个对话被当作同一位用户。要区分用户，请从应用的日志页面导出 CSV。"
reader_cut:
  - "Some chats were too long for a trial, so the oldest messages ({count}) were skipped."
  - "会話が試験には長すぎるため、古い発言 {count} 件を除きました。"
  - "部分对话对试验来说过长，因此跳过了最早的 {count} 条消息。"
reader_has_more:
  - "The file says `has_more`: older messages are on pages that it does not hold."
  - このファイルには続きがあり（has_more）、古い発言は含まれていません。
  - 该文件还有后续页（has_more），不含更早的消息。
reader_date_order:
  - "No date shows whether the day or the month comes first. {written} was read as {day}."
  - "日と月の順序が分からないため、{written} を {day} として読みました。"
  - "无法判断日和月的先后，已把 {written} 读作 {day}。"
reader_unread_files:
  - "Other files in the zip ({count}) were not read: {names}."
  - "zip 内のほかの {count} ファイルは読んでいません：{names}。"
  - "zip 中的其他 {count} 个文件未读取：{names}。"
reader_paired_by_text:
  - The same ids hold different questions, so rows were paired by their text.
  - 同じ番号の質問が一致しないため、質問の文で対応付けました。
  - 相同编号下的问题不同，因此按问题文字配对。
reader_repeats:
  - "In `{file}`, repeated rows ({count}) were counted once."
  - "「`{file}`」の重複した {count} 行は1回だけ数えました。"
  - "“`{file}`”中重复的 {count} 行只计一次。"
reader_split_judges:
  - "In `{file}`, rows on which the judges are split ({count}) count as wrong."
  - "「`{file}`」で判定が同数に割れた {count} 行は不正解としました。"
  - "“`{file}`”中评判意见持平的 {count} 行按答错计。"
reader_ungraded:
  - "In `{file}`, rows with no score ({count}) were left out."
  - "「`{file}`」の点数がない {count} 行は除きました。"
  - "“`{file}`”中没有分数的 {count} 行未计入。"
