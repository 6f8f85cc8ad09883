# English, Japanese, Simplified Chinese. base/messages.py says how a text is written.

bad_schema:
  - "{problem} A schema looks like {example}."
  - "{problem}スキーマは {example} のように書いてください。"
  - "{problem}请写成 {example} 这样的形式。"
not_an_object: [is not a JSON object., JSON のオブジェクトではありません。, 不是 JSON 对象。]
no_properties: [has no `properties`., properties がありません。, 没有 properties。]
schema_too_large:
  - is too large or too deeply nested, or has a $ref that runs in a circle.
  - 大きすぎるか、入れ子が深すぎるか、$ref が循環しています。
  - 过大、嵌套过深，或 $ref 形成了循环。
outside_ref:
  - "has the $ref {reference!r}. A $ref must point into this schema."
  - "$ref {reference!r} は使えません。$ref で指せるのはこのスキーマの中だけです。"
  - "不能使用 $ref {reference!r}。$ref 只能指向本结构的内部。"
invalid_schema:
  - "is not a valid JSON Schema: {cause}."
  - "JSON Schema として正しくありません（{cause}）。"
  - "不是有效的 JSON Schema（{cause}）。"
unknown_policy:
  - "gives {field} the x-merge {policy!r}. Use replace, locked or, for text and lists, accumulate."
  - "{field} の x-merge に {policy!r} は使えません。replace か locked（テキストとリストでは accumulate も可）にしてください。"
  - "{field} 的 x-merge 不能是 {policy!r}。请用 replace 或 locked；文本和列表还可以用 accumulate。"
