# English, Japanese, Simplified Chinese. base/messages.py says how a text is written.

not_a_zone:
  - "{name!r} is not a time zone. Use a name like Asia/Tokyo, or +09:00."
  - "{name!r} はタイムゾーンとして読めません。Asia/Tokyo や +09:00 のように書いてください。"
  - "{name!r} 不是时区。请写成 Asia/Shanghai 或 +08:00 这样的形式。"
not_a_time:
  - "cannot read {written!r} as a time{cause}. Write 2025-03-14 09:30."
  - "{written!r} は日時として読めません{cause}。2025-03-14 09:30 のように書いてください。"
  - "无法把 {written!r} 读作时间{cause}。请写成 2025-03-14 09:30。"
year_out_of_range: [" (the year is out of range)", （年が範囲外です）, （年份超出范围）]
day_or_month: [" (day and month could be either way round)", （日と月の順序が分かりません）, （无法判断日和月的先后）]
part_of_a_date: [" (it needs a year, a month and a day)", （年、月、日がすべて必要です）, （需要年、月、日）]
bad_pattern:
  - "{pattern} is not valid: {cause}."
  - "{pattern} は正規表現として読めません（{cause}）。"
  - "{pattern} 不是有效的正则表达式（{cause}）。"
slow_pattern:
  - "{pattern} took over {seconds:g} second on one text. Simplify it."
  - "{pattern} は 1 つの文に {seconds:g} 秒以上かかりました。簡単にしてください。"
  - "{pattern} 处理一段文本用了 {seconds:g} 秒以上。请简化。"
