# Indonesian. en.yaml explains the keys.

stemmer: indonesian

words:
  function: >-
    ada adalah akan aku anda apa apakah atau bagaimana belum berapa bisa dalam dan dari dengan di dia
    ini itu juga kami kamu kapan karena ke kita mana mereka pada saja sangat saya sejak semua siapa
    sudah tapi tentang tetapi tidak tolong untuk yang
  telling: suka punya terima kasih kemarin
  first_person: saya aku kami
  time: kemarin besok minggu bulan tahun lalu
  liking: pengguna suka menyukai

patterns:
  forget: ['(?<!jangan )\b(?:lupakan|lupain|hapus(?:kan|lah)?)\b|\bjangan (?:di)?(?:ingat|simpan)\b']
  ending: ['\b(?:tidak (?:\w+ ){0,3}lagi|sudah tidak|berhenti|pindah|ganti|batal|selesai)\b']
  news: ['\b(?:sekarang|sebenarnya|saat ini)\b']
  undo: ['\b(?:bercanda|bohong|salah ketik|batalkan)\b']
  more: ['\bjuga\b']
  pointer: ['\b(?:lupakan|hapus) (?:itu|yang tadi)\b|\bbarusan\b']
  forgetting: ['\blupa|hapus']
  asks_when: ['\b(?:kapan|berapa lama)\b']
  about_assistant: ['\b(?:kamu|anda) (?:bilang|katakan|sarankan|rekomendasikan)\b']
  about_user: ['\b(?:tahu|ketahui|ingat) tentang (?:saya|aku|diriku)\W*$|\bsiapa (?:saya|aku)\W*$']
  last_chat: ['\bsampai (?:di )?mana\b|\b(?:terakhir kali|obrolan (?:terakhir|sebelumnya)|lanjutkan)\b']
  other_person: ['\b(?:kakak|adik|ibu|ayah|istri|suami|anak|teman|rekan|pacar|atasan)(?:ku| saya| aku)\b|\b(?:mereka|dia (?:suka|adalah|tidak))\b']
  negation: ['\b(?:tidak|bukan|nggak|tanpa|benci)\b']
  clause_break: ['\b(?:tapi|tetapi|karena)\b']

texts:
  label: "Memori: "
  forgot: "{what} telah dilupakan."
  forgot_everything: "semua tentang Anda telah dilupakan."
  forgot_nothing: "tidak ada yang cocok, jadi tidak ada yang dilupakan."
  forget_failed: "tidak ada yang dilupakan. Sebutkan dengan jelas apa yang harus dilupakan."
  erased_now: Sudah dihapus permanen.
  erased_on: Akan dihapus permanen setelah {date}.
  quotation: “{words}”
