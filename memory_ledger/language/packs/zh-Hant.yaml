# Chinese in traditional characters. zh.yaml serves both scripts; here is only what differs.

letters: '\u4e00-\u9fff'
charset: big5

words:
  grammar: 的 了 是 我 你 妳
  same_letters: 妳:你 著:着 帳:账 帐:账
  role.user: 使用者 用戶 客戶 顧客
  role.assistant: 機器人
  role.system: 系統

patterns:
  forget:
    - (?<![別要能會我他她沒])(?<!差點|總是|經常|老是|容易|已經|我都|我也|我又|我給|不是|不許|小心)(?:忘記|忘掉|忘了)
    - (?<![別沒])(?<!不要|不能|不用|小心)(?:刪除|刪掉|刪了|清除|清空|抹掉|移除)
  framing: [使用者]

texts:
  forgot: 記憶：已忘記{what}。
  forgot_everything: 記憶：已忘記關於你的所有內容。
  forgot_nothing: 記憶：找不到相符的內容，未刪除任何資料。
  forget_failed: 記憶：未刪除任何資料。請具體說明要忘記什麼。
  erased_now: 已永久清除。
  erased_on: 將於 {date} 之後永久清除。
  quotation: 「{words}」
  ask_what_i_said: 我說的這句話，空白處是什麼？「{sentence}」
  ask_what_you_said: 你說的這句話，空白處是什麼？「{sentence}」
