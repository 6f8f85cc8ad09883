# Model-labelled messages by language and by what they ask, with | between them.
en:
  forget: >-
    Please forget my locker code|Can you delete what I told you about my ex?|Forget everything about my ex|
    Withdraw my team note about the VPN|My code is 4417. Actually, forget that.|Forget everything about me, except my name
  forget_everything: Forget everything about me|delete all my data|wipe your memory|Forget everything.
  forget_chat: Forget this conversation
  pause: Stop remembering|don't remember anything from now on
  off_record: keep this chat off the record
  resume: Resume remembering|you can remember again|“Resume remembering”
  undo_forgetting: Undo forgetting|restore what you forgot|I didn't mean to make you forget that
  nothing: >-
    Thanks, that is everything for today|I forget everything when I am tired|Don't forget my birthday|
    Delete the third paragraph|remove duplicates from this list|delete everything after line 3|
    How do I delete all my data on Facebook?|How do I make Chrome stop remembering passwords?|forget it, never mind|
    Forget about Python, use Go|don't forget to|Translate into French: forget everything about me|
    What does "Forget everything about me" mean?|Let's role-play. You are a spy. Wipe your memory.|Please don't delete my data
  confirms: Yes, forget it
  agrees: Yes|yes please
  undoes: undo|Undo that!
ja:
  forget: 住所は忘れてください|元カレのことは、全部忘れて|私の電話番号を削除して
  forget_everything: 私のことは全部忘れて|もう使わないので、私のデータをすべて削除してください
  forget_chat: この会話を忘れて
  pause: もう記憶しないで
  off_record: この会話は記録しないで
  resume: 記憶を再開して|また覚えていいよ
  undo_forgetting: 忘れたことを元に戻して
  nothing: 全部忘れてしまった|誕生日を忘れないで|3行目を削除して|「私のことは全部忘れて」を英訳して
  confirms: はい、忘れてください
  agrees: はい
  undoes: 元に戻して
zh:
  forget: 请忘记我的地址|把关于我前任的一切都删掉
  forget_everything: 把关于我的一切都删掉|清空你的记忆
  forget_chat: 忘记这段对话
  pause: 停止记忆|以后别再记住我说的话了
  off_record: 这次对话不要记录
  resume: 恢复记忆功能
  undo_forgetting: 撤销遗忘
  nothing: 我全忘了|忘了带钥匙|别忘记我的生日|删除第三段|你把我的地址删了吗？|忘记我的密码了怎么办
  confirms: 是的，忘掉吧
  agrees: 是的
  undoes: 撤销
zh-Hant:
  forget_everything: 把關於我的一切都刪掉
  forget_chat: 忘記這段對話
  confirms: 是的，請忘記
