# Vietnamese. en.yaml explains the keys.
# It has no stemmer: a word meets its unmarked form, and counts twice where the marks agree.

letters: 'a-zàáâãèéêìíòóôõùúýăđĩũơư\u1ea1-\u1ef9'

words:
  # Letters that are typed as plain ones, though Unicode sees no accent in them.
  plain_letters: đ:d
  function: >-
    à ạ bị các cái cho chưa có của cũng đã đang đâu để đến được gì hãy khi không là lúc mà mình một
    nào này nhé nhiêu như những ở rất rồi sẽ tại thì tôi trong từ và vậy về với
  telling: bạn thích chào hôm
  first_person: tôi mình
  time: hôm tuần tháng
  liking: thích

patterns:
  forget:
    - \b(?:hãy|làm ơn|vui lòng|xin|có thể) quên\b|^\W*quên\b(?! mất)|\bhay quen (?:di|het|dia|so|thong)\b|(?<!đừng )(?<!tôi )(?<!đã )\bquên (?:\w+ ){0,8}đi\W*$
    - (?<!đừng )(?<!đã )(?<!lỡ )(?<!dung )\b(?:xóa|xoá|xoa (?:het|bo|thong tin|tat ca))\b|\bđừng (?:ghi nhớ|nhớ|lưu)\b
  ending: ['\b(?:không còn|không (?:\w+ ){1,5}nữa|đã (?:bỏ|nghỉ|chuyển|đổi|bán|hủy)|thay vì)\b']
  news: ['\b(?:bây giờ|hiện tại|hiện nay|thực ra|thật ra|dạo này)\b']
  undo: ['\b(?:đùa|nói nhầm|nói dối|hoàn tác)\b']
  more: ['\b(?:cũng|ngoài ra)\b']
  pointer: ['\b(?:điều|cái|chuyện) (?:đó|này)\b|\bvừa (?:nói|rồi)\b']
  forgetting: [quên|xóa|xoá]
  asking: ['\b(?:gì|ở đâu|khi nào)\b']
  asks_when: ['\b(?:khi n[àa]o|bao gi[ờo]|l[úu]c n[àa]o|bao l[âa]u)\b']
  about_assistant: ['\bbạn (?:đã )?(?:nói|gợi ý|đề xuất|khuyên|giới thiệu)\b']
  about_user: ['\b(?:bi[ếe]t|nh[ớo]) (?:nh[ữu]ng )?g[ìi] v[ềe] (?:t[ôo]i|m[ìi]nh)\b|\bnhớ (?:tôi|mình) không\b|\btôi là ai\b']
  last_chat: ['\bl[ầa]n tr[ưu][ớo]c\b|\b(?:nói|dừng|làm) (?:đến|tới|ở) đâu\b|^\W*ti[ếe]p t[ụu]c\b']
  other_person: ['\b(?:anh|chị|cô|ông|bà|em) ấy\b|\b(?:mẹ|bố|vợ|chồng|con trai|con gái|em gái|em trai|chị gái|anh trai|đồng nghiệp|sếp|bạn (?:của )?tôi)\b']
  negation: ['\b(?:không|khong|chẳng|chưa|ghét)\b(?!\W*\?)']
  clause_break: ['\b(?:nhưng|và|vì)\b']
  conjunction: [' và ']

texts:
  label: "Bộ nhớ: "
  forgot: "đã quên {what}."
  forgot_everything: "đã quên mọi thứ về bạn."
  forgot_nothing: "không có nội dung nào khớp nên chưa quên gì cả."
  forget_failed: "chưa quên gì cả. Vui lòng nói rõ cần quên điều gì."
  erased_now: Nội dung đã bị xóa vĩnh viễn.
  erased_on: Nội dung sẽ bị xóa vĩnh viễn sau {date}.
  quotation: “{words}”
