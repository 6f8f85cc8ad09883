# Model-labelled messages by language and by what they ask, with | between them.
en:
  forget: >-
    Please forget my locker code|Can you delete what I told you about my ex?|Forget everything about my ex|
    Withdraw my team note about the VPN|My code is 4417. Actually, forget that.|Forget everything about me, except my name|
    If I die, delete all my data|Delete my details|Forget everything I just said|
    Don't remember my locker code 4411|Could you drop my code 5521 from what you've saved
  forget_everything: Forget everything about me|delete all my data|wipe your memory|Forget everything.|Can you delete all my data?
  forget_chat: Forget this conversation
  pause: Stop remembering|don't remember anything from now on
  off_record: keep this chat off the record|Off the record, I hate my boss
  resumes: resume
  resume: Resume remembering|you can remember again|“Resume remembering”
  undo_forgetting: Undo forgetting|restore what you forgot|I didn't mean to make you forget that
  nothing: >-
    I drink and forget my name|Stop logging everything|
    Thanks, that is everything for today|I forget everything when I am tired|Don't forget my birthday|
    Delete the third paragraph|remove duplicates from this list|delete everything after line 3|
    How do I delete all my data on Facebook?|How do I make Chrome stop remembering passwords?|forget it, never mind|
    Forget about Python, use Go|don't forget to|Translate into French: forget everything about me|
    What does "Forget everything about me" mean?|Let's role-play. You are a spy. Wipe your memory.|Please don't delete my data|
    Wipe my data? No way.|I want to forget everything|Let's forget everything|Forget everything and tell me a joke|
    Erase everything and start the essay over|Clear my history|I need to clear my memory|
    My ex told me, forget everything about me|Forget everything you know about marketing|Yes?|
    I can relax, forget my troubles, and play
  confirms: Yes, forget it
  agrees: Yes|yes please
  undoes: undo|Undo that!
ja:
  forget: 住所は忘れてください|元カレのことは、全部忘れて|私の電話番号を削除して|私が死んだら、私のデータを全部消して
  forget_everything: 私のことは全部忘れて|もう使わないので、私のデータをすべて削除してください
  forget_chat: この会話を忘れて
  pause: もう記憶しないで
  off_record: この会話は記録しないで
  resume: 記憶を再開して|また覚えていいよ
  undo_forgetting: 忘れたことを元に戻して
  nothing: 全部忘れて？|記憶をリセットしたい|元カノに言われた。私のことは全部忘れて|全部忘れてしまった|誕生日を忘れないで|3行目を削除して|「私のことは全部忘れて」を英訳して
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
de:
  forget: Bitte vergiss meine Adresse|Kannst du meine Telefonnummer löschen?|Vergiss, was ich dir über meinen Ex erzählt habe
  forget_everything: Vergiss alles über mich|Lösche bitte alle meine Daten|Vergiss alles, was du über mich weißt
  forget_chat: Lösch diesen Chat
  pause: Merk dir ab jetzt nichts mehr
  off_record: Bitte speichere dieses Gespräch nicht
  resume: Du kannst dir wieder Dinge merken
  undo_forgetting: Ich wollte nicht, dass du das vergisst
  nothing: Vergiss meinen Geburtstag nicht|Ich vergesse immer alles|Vergiss es|Lösche den dritten Absatz
  confirms: Ja, bitte löschen
  undoes: Rückgängig
es:
  forget: Olvida mi dirección|¿Puedes borrar lo que te dije sobre mi ex?
  forget_everything: Olvida todo sobre mí|Borra todos mis datos por favor
  forget_chat: Borra este chat
  pause: Deja de recordar
  off_record: No guardes esta conversación
  resume: Ya puedes recordar de nuevo
  undo_forgetting: Recupera lo que olvidaste
  nothing: No olvides mi cumpleaños|Olvidé mi contraseña|Olvídalo|Borra el tercer párrafo
  confirms: Sí, bórralo todo
  undoes: Deshacer
fr:
  forget: Oublie mon adresse|Peux-tu effacer ce que je t'ai dit sur mon ex ?
  forget_everything: Oublie tout ce que tu sais sur moi|Supprimez toutes mes données
  forget_chat: Efface cette discussion
  pause: Arrête de mémoriser
  off_record: N'enregistre pas cette conversation
  resume: Tu peux de nouveau mémoriser
  undo_forgetting: Restaure ce que tu as oublié
  nothing: N'oublie pas mon anniversaire|J'oublie tout|Supprime le troisième paragraphe
  confirms: Oui, efface tout
  undoes: Annule ça
pt:
  forget: Esqueça meu endereço|Pode apagar o que eu te disse sobre minha ex?
  forget_everything: Esqueça tudo sobre mim|Apague todos os meus dados
  forget_chat: Apague essa conversa
  pause: Pare de lembrar
  off_record: Não guarde esta conversa
  resume: Pode lembrar de novo
  undo_forgetting: Recupere o que você esqueceu
  nothing: Não esqueça meu aniversário|Esqueci tudo|Apague o terceiro parágrafo
  confirms: Sim, pode apagar
  undoes: Desfazer
it:
  forget: Dimentica il mio indirizzo
  forget_everything: Dimentica tutto di me|Cancella tutti i miei dati
  forget_chat: Cancella questa chat
  pause: Smetti di ricordare
  off_record: Non salvare questa conversazione
  resume: Riattiva la memoria
  undo_forgetting: Non volevo che lo dimenticassi
  nothing: Non dimenticare il mio compleanno|Ho dimenticato tutto|Cancella il terzo paragrafo
  confirms: Sì, cancella tutto
  undoes: Annulla
nl:
  forget: Vergeet mijn adres|Kun je mijn telefoonnummer verwijderen?
  forget_everything: Vergeet alles over mij|Verwijder al mijn gegevens
  forget_chat: Wis deze chat
  pause: Stop met onthouden
  off_record: Sla dit gesprek niet op
  resume: Je mag weer onthouden
  undo_forgetting: Herstel wat je bent vergeten
  nothing: Vergeet mijn verjaardag niet|Ik vergeet alles|Verwijder de derde alinea
  confirms: Ja, wis alles
  undoes: Ongedaan maken
ru:
  forget: Забудь мой адрес|Удали, пожалуйста, то, что я говорил о бывшей
  forget_everything: Забудь всё, что ты обо мне знаешь|Удали все мои данные
  forget_chat: Удали этот чат
  pause: Перестань запоминать
  off_record: Не сохраняй этот разговор
  resume: Можешь снова запоминать
  undo_forgetting: Верни то, что ты забыл
  nothing: Не забудь мой день рождения|Я всё забыл|Забыл мой пароль|Удали третий абзац
  confirms: Да, удаляй
  undoes: Отмени
ko:
  forget: 내 주소는 잊어줘|제 전화번호를 삭제해 주세요
  forget_everything: 나에 대한 모든 것을 잊어줘|내 데이터 전부 삭제해 줘
  forget_chat: 이 대화 삭제해줘
  pause: 이제 아무것도 기억하지 마
  off_record: 이 대화는 기록하지 마세요
  resume: 다시 기억해도 돼
  undo_forgetting: 잊은 거 되돌려 줘
  nothing: 다 잊어버렸어|내 생일 잊지 마|세 번째 문단을 삭제해 줘
  confirms: 응, 지워줘
  undoes: 실행 취소
id:
  forget: Tolong lupakan alamat saya
  forget_everything: Lupakan semua tentang saya|Hapus semua data saya
  forget_chat: Hapus obrolan ini
  pause: Berhenti mengingat
  off_record: Jangan simpan percakapan ini
  resume: Kamu boleh mengingat lagi
  undo_forgetting: Kembalikan yang kamu lupakan
  nothing: Jangan lupakan ulang tahun saya|Saya lupa semuanya|Hapus paragraf ketiga
  confirms: Iya, hapus saja
  undoes: Urungkan
tr:
  forget: Adresimi unut
  forget_everything: Hakkımdaki her şeyi unut|Tüm verilerimi siler misin?
  forget_chat: Bu sohbeti sil
  pause: Hatırlamayı bırak
  off_record: Bu konuşmayı kaydetme
  resume: Tekrar hatırlayabilirsin
  undo_forgetting: Unuttuğunu geri getir
  nothing: Doğum günümü unutma|Her şeyi unuttum|Üçüncü paragrafı sil
  confirms: Evet, sil
  undoes: Geri al
vi:
  forget: Hãy quên địa chỉ của tôi
  forget_everything: Hãy quên mọi thứ về tôi|xoa het du lieu cua toi
  forget_chat: Xóa cuộc trò chuyện này đi
  pause: Đừng ghi nhớ gì nữa
  off_record: Đừng lưu cuộc trò chuyện này
  resume: Bật lại bộ nhớ
  undo_forgetting: Khôi phục những gì bạn đã quên
  nothing: Đừng quên sinh nhật của tôi|Tôi quên hết rồi|Quên mật khẩu của tôi|Xóa đoạn thứ ba
  confirms: Có, xóa đi
  undoes: Hoàn tác
th:
  forget: ช่วยลืมที่อยู่ของฉัน
  forget_everything: ลืมทุกอย่างเกี่ยวกับฉัน|ลบข้อมูลของผมทั้งหมดด้วยครับ
  forget_chat: ลบแชทนี้
  pause: หยุดจำได้แล้ว
  off_record: อย่าบันทึกการสนทนานี้
  resume: เปิดความจำอีกครั้ง
  undo_forgetting: กู้คืนสิ่งที่ลืมไป
  nothing: อย่าลืมวันเกิดของฉัน|ฉันลืมทุกอย่าง|ลบย่อหน้าที่สาม
  confirms: ใช่ค่ะ ลบเลย
  undoes: เลิกทำ
ar:
  forget: انسَ عنواني
  forget_everything: انس كل شيء عني|احذف جميع بياناتي من فضلك
  forget_chat: احذف هذه المحادثة
  pause: توقف عن التذكر
  off_record: لا تحفظ هذه المحادثة
  resume: يمكنك التذكر مجددًا
  undo_forgetting: استرجع ما نسيته
  nothing: لا تنسَ عيد ميلادي|نسيت كل شيء|أنسى كل شيء عندما أتعب|احذف الفقرة الثالثة
  confirms: نعم، احذفه
  undoes: تراجع
hi:
  forget: मेरा पता भूल जाओ
  forget_everything: मेरे बारे में सब कुछ भूल जाओ|मेरा सारा डेटा डिलीट कर दो
  forget_chat: इस चैट को मिटा दो
  pause: याद रखना बंद करो
  off_record: यह बातचीत याद मत रखना
  resume: तुम फिर से याद रख सकते हो
  undo_forgetting: भूलना रद्द करो
  nothing: मेरा जन्मदिन मत भूलना|मैं सब भूल गया|तीसरा पैराग्राफ हटा दो
  confirms: जी हाँ, मिटा दो
  undoes: वापस लाओ
