# Japanese. en.yaml explains the keys.

letters: '\u3041-\u30ff\u3005\u4e00-\u9fff'
# Only letters that this encoding has count as signs of the language.
charset: cp932
cues: full

words:
  # Letters that fold together.
  same_letters: 髙:高 﨑:崎
  # Function words of a script without spaces, which are cut out wherever they stand.
  grammar: >-
    について における によって に対して ください でしょう ましょう ございます ありません ではない
    じゃない という といった として されて られて ている ています ていた てしまう ました ません
    でした だった である あった あります ありがとう おります います します される された られる
    られた なった なります できる どんな どちら どれ どこ どの どう いつ だれ なに なん なぜ
    いくつ いくら これ それ あれ この その あの こと もの ため よう です ます から まで より
    ので のに けど など だけ って する した して いる いた ある なる ない たい っけ でも
    とは には では への との のは のが のを わたし あなた さん ちゃん たち もう すべて ぜんぶ
    私 僕 俺 何
  first_person: 私 僕 俺
  time: 年 月 日 週
  "yes": はい
  "no": いいえ
  right: 正解 正答 正 合格 はい 正しい 真
  wrong: ng 不正解 誤答 誤 誤り 不合格 いいえ 間違い 偽
  role.user: ユーザー ユーザ 利用者 お客様 顧客
  role.assistant: アシスタント ボット
  # The columns of a history, a question sheet and a results file.
  column.content: 本文 内容 発言 メッセージ
  column.role: 役割 ロール
  column.speaker: 話者 発言者 名前 送信者
  column.time: 日時 日付 時刻 送信日時
  column.facts: 事実
  column.chat: 会話 会話id
  column.user: ユーザー
  column.assistant: アシスタント 応答 返答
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
  go_ahead: はい 実行 実行する 実行して 実行してください 開始 続行 続ける 再開 お願いします
  column.owner: ユーザーid ユーザid ユーザー名 顧客id 会員id 利用者id 利用者
  role.system: システム
  total: 合計 総計 平均 全体
  numerals: 〇,零:0 一:1 二:2 三:3 四:4 五:5 六:6 七:7 八:8 九:9
  scales: 十:10 百:100 千:1000 万:10000 億:100000000
  vague_counts: 数:3

patterns:
  before_noon: [午前]
  after_noon: [午後]
  # Cut from the ends of a run of hiragana.
  edge_particles: ['^[はがをにのもとでへや]|[はがをにのもとでへやかねよなだたてる]+$']
  forget:
    - (?:忘れ|わすれ)(?:て(?!い(?!い|ただ)|た|しま|な|ま|る|きた|ちゃ|は|ほしくな|欲しくな)|ろ|なさい)
    - 消して(?!しま|ない|いな|ほしくな)|(?:消去|削除|抹消)(?!しない|しなく|せず|した|され|してしま|方法)
    - (?:覚え|記憶し|記録し|保存し|覚えておか)(?:ないで|なくて(?:いい|良い))|覚えて(?:い|おか)なくていい
    - (?:記憶|メモリー?)[をは]?(?:全部|すべて)?(?:リセット|クリア)|記憶から(?:外|除)
  ending: [もう|やめ|辞め|止め|飽き|代わり|変え|変わ|変更|訂正|間違|終わ|終了|完了|中止|卒業]
  news: [今は|実は|最近|今の|現在]
  undo: [冗談|ジョーク|嘘|うそ|ウソ|間違|取り消|取消|撤回|戻して|なかったこと|今のなし]
  more: ['も(?![うっ])']
  pointer: ['今の|さっきの|それ[はを、]|その(?:こと|話|件)|(?:今|さっき)言った']
  forgetting: [忘|削除]
  asking: [何|なに|どこ|いつ|誰]
  asks_when: ['いつ|何[年月日]']
  about_assistant: [てくれた|てもらった|あなたが|おすすめ|勧め|提案]
  recommends: ['おすすめ|オススメ|勧め|いかが|どうでしょう|どうですか']
  about_user:
    - (?:私|わたし|あたし|僕|ぼく|俺|自分)(?:のこと|の事|について|に関して|の情報|のプロフィール).{0,12}(?:覚え|おぼえ|知っ|記憶|教えて|分か|わか|まとめ)
    - (?:私|わたし|僕|俺)(?:は|って)(?:誰|どんな人)|(?:私|僕|俺)を覚えて|^何[をか]?覚えて
  last_chat:
    - 前回|(?:この前|この間|こないだ|さっき|昨日|前)の(?:続き|つづき|話|会話|チャット)|どこまで(?:話|進|やっ|いっ|だっ|でし)
    - (?<!手)(?:続き|つづき)(?:から|を|お願い|\W*$)|^\W*続けて|何の話(?:を?して|だっ|でし)
    - (?:この前|この間|こないだ)は?、?(?:何を?|なにを?)?話し(?:た|て|まし)
  other_person:
    - 彼(?!岸)|(?<![丈工])夫(?!婦)|妻|旦那|主人(?!公)|嫁|家内|奥さん|(?<![分酵空])母(?![語国校音])|父|両親|息子|娘|子供|子ども|孫|兄|姉|弟|妹|叔[父母]|いとこ|甥|姪
    - 同僚|上司|部下|先輩|後輩|友達|友だち|友人|親友|知人|知り合い|恋人|パートナー|隣人|おばあ|おじい
  negation: [ない|なく|ません|なかった|嫌い|苦手|やめ]
  # Like the words `liking` and `framing`, for a script without spaces.
  framing: [ユーザー|利用者|大好き|好き|好む|好み|趣味|名前]
  emphasis: [たまらない|しょうがない|仕方(?:が)?ない|目がない|欠かせない|やめられない]
  copula: ['(?<=[^\u3041-\u3096])は']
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
  inquiry: ['話(?:し(?:まし)?た|して|す)|言(?:った|って|いました)|教えて|伝えた|覚えて|相談した|あった|ありました|出来事']
  moved_on: ['辞め|やめ|退職|転職|異動|引っ?越|引越|移っ|移り|売っ|売り|売却|手放|[変替換]え|変わ|変更|解約|別れ|離婚|卒業|亡くな']
  follow_up: ['^(?:じゃあ|では|で、|あと|それで)|そ[れのこっ]|あ[れの]|彼|[0-9一二三四五](?:つ目|番目)|前者|後者|他に|ほかに|もう一']
  favourite: ['(?:一番|いちばん|最も)好き']
  unless.other_person: ['他[のにはもでを人社]|(?<=その)他']

calendar:
  weekdays: [月曜日?, 火曜日?, 水曜日?, 木曜日?, 金曜日?, 土曜日?, 日曜日?]
  units: [日間?, 週間?, '[ヶかカケヵ箇]?月間?', 年間?]
  # A month or day in letters.
  figure: ['[一二三四五六七八九十]{1,3}']
  date: ['(?:{year}年の? ?)?{month_number}月の? ?(?:{day}(?:日?(?:から|[~〜-]){last_day}日(?:まで)?|日))?', '{year}年']
  date-1: ['(?:去年|昨年)の?{month_number}月(?:{day}日)?']
  date+0: ['今年の?{month_number}月(?:{day}日)?']
  weekday: ['{weekday}']
  weekday-2: ['先々週の?{weekday}']
  weekday-1: ['先週の?{weekday}']
  weekday+0: ['今週の?{weekday}']
  weekday+1: ['来週の?{weekday}']
  ago: ['{count} ?(?!月){unit}(?:ほど|くらい|ぐらい)?前']
  within: ['(?:過去|この|ここ|直近|最近){count} ?{unit}']
  day-2: [一昨日|おととい]
  day-1: [昨日|きのう|昨夜|昨晩]
  day+0: [今日|今朝]
  day+1: ['明日(?![香菜美])|あした']
  day+2: [明後日|あさって]
  weekend-1: [先週末|先週の週末]
  weekend+0: [今週末]
  week-2: [先々週]
  week-1: [先週]
  week+0: [今週]
  week+1: [来週]
  month-6: [半年前]
  month-2: [先々月]
  month-1: [先月]
  month+0: [今月]
  month+1: [来月]
  year-2: [一昨年|おととし]
  year-1: [去年|昨年]
  year+0: [今年]
  year+1: [来年]
  between: ['{when}(?:から|より|[~〜-]){when}', '{when}と{when}の間']
  since: ['{when}(?:から|以降|以来)']
  after: ['{when}(?:より|の)(?:後|あと)']
  before: ['{when}(?:より(?:も|以)?前|の前)']
  until: ['{when}(?:まで|以前)']

# Tried in order on a time stamp. Chinese writes these parts alike.
time_rewrites:
  '(\d{4})\s*年\s*(\d\d?)\s*月\s*(\d\d?)\s*[日号]': '\1-\2-\3 '
  '(\d\d?)[時时点](\d\d?)分(\d\d?)秒': '\1:\2:\3'
  '(\d\d?)[時时点](\d\d?)分': '\1:\2'
  '(\d\d?)[時时点]': '\1:00'
  '(?:午前|上午)\s*([\d:]+)': ' \1 am'
  '(?:午後|下午)\s*([\d:]+)': ' \1 pm'

texts:
  forgot: メモリ：{what}を忘れました。
  forgot_everything: メモリ：あなたについての記憶をすべて忘れました。
  forgot_nothing: メモリ：該当する記憶がなかったため、何も消していません。
  forget_failed: メモリ：何も消していません。忘れてほしい内容を具体的にお伝えください。
  erased_now: 完全に消去済みです。
  erased_on: "{date} 以降に完全に消去されます。"
  quotation: 「{words}」
  ask_what_i_said: 私の発言の空欄に入る言葉は？「{sentence}」
  ask_what_you_said: あなたが言った文の空欄に入る言葉は？「{sentence}」
