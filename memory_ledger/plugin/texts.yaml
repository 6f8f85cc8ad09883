# English, Japanese, Simplified Chinese. base/messages.py says how a text is written.

# Parameters and outputs
empty:
  - is empty. Give it a value, or bind it to a variable.
  - 空です。値を入力するか、変数を選んでください。
  - 为空。请填写内容或选择变量。
too_deep:
  - is nested too deeply. Flatten it.
  - 入れ子が深すぎます。階層を浅くしてください。
  - 嵌套过深。请减少层级。
not_a_flag:
  - "must be true or false, not {word!r}."
  - "{word!r} は使えません。true か false にしてください。"
  - "不能是 {word!r}，必须是 true 或 false。"
not_in_range:
  - "must be a whole number from {low} to {high}, not {written!r}."
  - "{written!r} は使えません。{low} から {high} までの整数にしてください。"
  - "不能是 {written!r}，必须是 {low} 到 {high} 之间的整数。"
output_cut:
  - "`{output}` lists only the first {kept} of {total}."
  - "出力 `{output}` には、{total} 件のうち最初の {kept} 件だけが入っています。"
  - "输出 `{output}` 只列出了 {total} 项中的前 {kept} 项。"
both_given:
  - "is given together with {upload}. Clear one of them."
  - "{upload}と両方が指定されています。どちらか一方を空にしてください。"
  - "与{upload}同时提供了。请清空其中一个。"
