# Japanese. en.yaml explains the keys.

words:
  first_person: 私 僕 俺
  time: 年 月 日 週
  "yes": はい
  "no": いいえ
  right: 正解 正答 正 合格 はい 正しい 真
  wrong: ng 不正解 誤答 誤 誤り 不合格 いいえ 間違い 偽
  role.user: ユーザー ユーザ
  role.assistant: アシスタント ボット
  # The columns of a history, a question sheet and a results file.
  column.content: 本文 内容 発言 メッセージ
  column.role: 役割 ロール
  column.speaker: 話者 発言者 名前
  column.time: 日時 日付
  column.facts: 事実
  column.chat: 会話
  column.user: ユーザー
  column.assistant: アシスタント
  column.id: 番号 質問id
  column.question: 質問 問題
  column.group: カテゴリ カテゴリー 分類 グループ
  column.expected: 正解 答え 回答
  column.keywords: キーワード
  column.evidence: 根拠
  column.asked_at: 質問日
  column.arm: 方式 手法
  column.model: モデル
  column.response: 回答
  column.error: エラー
  column.verdict: 判定 正誤
  column.result: 結果 評価

patterns:
  forget: ['忘れて(?!い|た|しま|な|ま)|忘れろ|消して|消去|削除|覚えないで|記憶しないで|覚えておかないで']
  ending: [もう|やめ|辞め|止め|飽き|代わり|変え|変わ|変更|訂正|間違|終わ|終了|完了|中止|卒業]
  news: [今は|実は|最近|今の|現在]
  undo: [冗談|ジョーク|嘘|うそ|ウソ|間違|取り消|取消|撤回|戻して|なかったこと|今のなし]
  more: ['も(?![うっ])']
  pointer: ['今の|さっきの|それ[はを]']
  forgetting: [忘|削除]
  asking: [何|なに|どこ|いつ|誰]
  asks_when: ['いつ|何[年月日]']
  about_assistant: [てくれた|てもらった|あなたが|おすすめ|勧め|提案]
  negation: [ない|なく|ません|なかった|嫌い|苦手|やめ]
  # Like the words `liking` and `framing`, for a script without spaces.
  framing: [ユーザー|利用者|大好き|好き|好む|好み|趣味|名前]
  clause_break: [けど]
  # Joins the nouns of a list, as a comma does.
  list_particle: ['[とや]']
  placeholder: [不明|未設定|未定|未入力|未記入|なし|無し|特になし|該当なし|変更なし|情報なし|わからない|空]
  no_change: [変更なし|なし]
  name_field: [名]
  field.user_name: [名前|氏名|名字]
  field.user_role: [仕事|職|部署|所属]
  field.preferences: [好み|趣味]
  field.project_context: [プロジェクト|案件]
  failure: [エラー|タイムアウト]
  judge: [審査|評価者]
  written_date: ['(?:\d{4}年)?\d\d?月(?:\d\d?[日号])?|\d\d?時\d\d?分']
  written_name: ['[\u3005\u4e00-\u9fff]{1,3}(?=さん|先生|様|君)']

texts:
  forgot: メモリ：{what}を忘れました。
  forgot_everything: メモリ：あなたについての記憶をすべて忘れました。
  forgot_nothing: メモリ：該当する記憶がなかったため、何も消していません。
  forget_failed: メモリ：何も消していません。忘れてほしい内容を具体的にお伝えください。
  erased_now: 完全に消去済みです。
  erased_on: "{date} に完全に消去されます。"
  quotation: 「{words}」
