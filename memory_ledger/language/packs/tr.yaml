# Turkish. en.yaml and vi.yaml explain the keys.

letters: a-zçğıöşü
stemmer: turkish

words:
  # The dot that a capital İ leaves behind in lower case.
  same_letters: "\u0307:"
  plain_letters: ı:i
  function: >-
    ama bana ben beni benim bir biz bu bunu çok da daha de değil en gibi hakkında hangi için ile kaç
    ki lütfen mı mi mu mü nasıl ne neden nedir nerede neydi o sen senin siz şey ve veya yok
  telling: merhaba teşekkürler evet dün bugün
  first_person: benim beni bana
  time: bugün yarın hafta yıl geçen
  liking: kullanıcı sever seviyor

patterns:
  forget: ['\b(?:unut(?:un|ur musun|abilir misin)?|sil(?:in|er misin|ebilir misin)?|hatırlama|kaydetme)\b']
  ending: ['\b(?:artık|bıraktım|taşındım|değiştirdim|sattım|iptal|yerine)\b']
  news: ['\b(?:şimdi|aslında|şu anda?|artık)\b']
  undo: ['\b(?:şaka\w*|yanlış|geri al)\b']
  more: ['\bayrıca\b']
  pointer: ['\b(?:bunu|onu) (?:unut|sil)\b|\baz önce']
  forgetting: ['\bunut']
  asks_when: ['\bne (?:zaman|kadar süre)']
  about_assistant: ['\b(?:söyle|öner|de)(?:din|miştin|diğin)\b']
  about_user: ['\bhakkımda ne|\bbeni (?:hatırlıyor|tanıyor)|\bben kimim\b']
  last_chat: ['\bnerede kal(?:mıştık|dık)|\bgeçen sefer|\bdevam edelim\b']
  other_person: ['\b(?:kardeşim|ablam|abim|annem|babam|eşim|karım|kocam|oğlum|kızım|arkadaşım|patronum|komşum)']
  negation: ['\b(?:değil\w*|yok|asla|hiç|nefret|\w+m[ıiuü]yor\w*|sevme[mz]|yeme[mz]|içme[mz])\b']
  clause_break: ['\b(?:fakat|çünkü)\b']

texts:
  label: "Bellek: "
  forgot: "{what} unutuldu."
  forgot_everything: "hakkınızdaki her şey unutuldu."
  forgot_nothing: "eşleşen bir kayıt yoktu, bu yüzden hiçbir şey unutulmadı."
  forget_failed: "hiçbir şey unutulmadı. Lütfen neyin unutulacağını tam olarak belirtin."
  erased_now: Kalıcı olarak silindi.
  erased_on: "{date} tarihinden sonra kalıcı olarak silinecek."
  quotation: “{words}”
