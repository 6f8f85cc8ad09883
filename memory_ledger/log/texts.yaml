# English, Japanese, Simplified Chinese. base/messages.py says how a text is written.

unknown_source:
  - A fact names the source {source!r}, which is not stored.
  - 事実の出典 {source!r} は保存されていません。
  - 某条事实的来源 {source!r} 并未保存。
not_a_list:
  - "must be a list. Each message looks like {{\"role\": \"user\", \"content\": \"...\"}}."
  - "リストではありません。各発言は {{\"role\": \"user\", \"content\": \"...\"}} の形にしてください。"
  - "必须是列表。每条消息应形如 {{\"role\": \"user\", \"content\": \"...\"}}。"
no_content:
  - "has no \"content\". Each message looks like {{\"role\": \"user\", \"content\": \"...\"}}."
  - "content がありません。各発言は {{\"role\": \"user\", \"content\": \"...\"}} の形にしてください。"
  - "缺少 content。每条消息应形如 {{\"role\": \"user\", \"content\": \"...\"}}。"
no_role:
  - "has no \"role\". Each message looks like {{\"role\": \"user\", \"content\": \"...\"}}."
  - "role がありません。各発言は {{\"role\": \"user\", \"content\": \"...\"}} の形にしてください。"
  - "缺少 role。每条消息应形如 {{\"role\": \"user\", \"content\": \"...\"}}。"
object_as_content:
  - "has an object as its \"content\". Each message looks like {{\"role\": \"user\", \"content\": \"...\"}}."
  - "content がオブジェクトになっています。各発言は {{\"role\": \"user\", \"content\": \"...\"}} の形にしてください。"
  - "content 是一个对象。每条消息应形如 {{\"role\": \"user\", \"content\": \"...\"}}。"
no_facts:
  - "`facts` holds no list and no JSON object, so no fact was stored."
  - "`facts`にリストも JSON オブジェクトもないため、事実は保存しませんでした。"
  - "`facts`中既没有列表也没有 JSON 对象，因此没有保存任何事实。"
fact_skipped:
  - "A fact was skipped: each must be a sentence, or {{\"text\": \"...\"}}."
  - "事実を1件飛ばしました。文か {{\"text\": \"...\"}} の形にしてください。"
  - "跳过了一条事实：每条都必须是一句话或 {{\"text\": \"...\"}}。"
message_number:
  - message {number}
  - "{number} 件目"
  - 第 {number} 条
no_field:
  - is blank. Name a field of the profile, such as plan.
  - 空です。plan のようなプロフィールの項目名を入力してください。
  - 为空。请填写档案的字段名，例如 plan。
breaks_schema:
  - "breaks the schema: {cause}."
  - スキーマに合いません（{cause}）。
  - 不符合档案结构（{cause}）。
no_such_version:
  - must be from 0 to {last}. The `history` action lists them.
  - 0 から {last} までにしてください。`history`で一覧できます。
  - 必须在 0 到 {last} 之间。可用`history`查看。
