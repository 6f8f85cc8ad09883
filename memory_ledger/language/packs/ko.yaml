# Korean. en.yaml and ja.yaml explain the keys.

letters: '\uac00-\ud7a3'

words:
  # Function words that count only where they stand alone.
  function_runs: >-
    나 나는 내 내가 나의 저 저는 제 제가 너 너는 우리 그 그것 이것 뭐 뭐야 뭐지 무엇 무엇인가요 어디
    언제 누구 왜 어떤 어떻게 그리고 하지만 있다 있어요 있습니다 입니다 합니다
  first_person: 나 내 저
  column.owner: 사용자_id 사용자id
  column.content: 내용 메시지
  column.role: 역할
  column.speaker: 이름 화자
  column.time: 시간 일시 날짜
  column.user: 사용자
  column.assistant: 어시스턴트
  column.question: 질문
  column.response: 답변
  role.user: 사용자 고객
  role.assistant: 어시스턴트 챗봇 봇
  role.system: 시스템
  numerals: 한,하나:1 두,둘:2 세,셋:3 네,넷:4 다섯:5 여섯:6 일곱:7 여덟:8 아홉:9 열:10 스무,스물:20 서른:30 마흔:40 쉰:50
  digit_scales: 백:100 천:1000 만:10000 억:100000000
  vague_counts: 일:1 몇:3

patterns:
  before_noon: [오전]
  after_noon: [오후]
  forget:
    - 잊어(?! ?버[렸리린]|서|도|먹|선)|잊으(?:세요|라)|지워(?![졌지서진])|없애 ?[줘주]|삭제(?!하지|했|됐|되|된)
    - (?:기억|저장|기록)하지 ?(?:마|말)
  ending: ['더 이상|더는|그만|끊었|바꿨|바뀌|변경|취소|끝났|대신|이사했|퇴사|졸업']
  news: [이제|지금은|사실|요즘|최근|현재]
  undo: [농담|장난|거짓말|잘못 말|실수|취소|되돌려]
  more: ['또한|\b또\b|\w도 (?:좋아|있|해)']
  pointer: ['방금|아까|그거|그건|그것']
  forgetting: [잊|삭제|지워]
  asking: [뭐|무엇|어디|언제|누구]
  asks_when: ['언제|며칠|몇 ?[년월]']
  about_assistant: ['(?:네가|니가|당신이) .{0,12}(?:말|추천|알려|제안)|(?:추천|말|제안)해 ?(?:준|줬|주신)|알려 ?(?:준|줬|주신)']
  recommends: ['추천|어때|어떠세요']
  copula: ['(?<=[가-힣])[은는] ']
  about_user: ['\b(?:나|저)에 ?(?:대해|대한|관해).{0,14}(?:알|아는|기억|말해)|\b(?:나|날|나를|저|저를) 기억(?:해|하|나)|[내제]가 누구']
  last_chat: ['지난 ?번|저번|어디까지 ?(?:했|얘기|이야기|말)|이어서|(?:이전|지난) ?대화|^\W*계속(?:해|하자|\W*$)']
  other_person: ['\b(?:그녀|그[는가]\b|남편|아내|와이프|엄마|아빠|어머니|아버지|부모|언니|누나|오빠|형[은이의]?\b|[여남]?동생|아들|딸(?!기)|(?:남자|여자)?친구|동료|상사|할머니|할아버지|이웃)']
  negation: ['\b[안못] |\b못[하해먹]|않|없|싫어|아니']
  framing: [사용자]
  placeholder: [없음|모름|미정|알 수 없음]
  inquiry: ['(?:말|얘기|이야기)했\w*|알려\w*|기억\w*|있었\w*']
  moved_on: ['그만[두뒀둔]|퇴사|이직|이사|옮[겼기]|팔았|바[꿨꾸뀌]|변경|해지|헤어|이혼|졸업|더 이상']
  follow_up: ['^(?:그럼|그러면|그리고)|그[거건게것]|거기|번째|걔|그분']
  favourite: ['(?:가장|제일) 좋아']

calendar:
  weekdays: [월요일, 화요일, 수요일, 목요일, 금요일, 토요일, 일요일]
  units: [일, 주일?, '개?월|달', 년]
  date: ['(?:{year}년 ?)?{month_number}월(?: ?{day}(?:일?(?:부터 ?|[~-]){last_day}일(?:까지)?|일))?', '{year}년']
  date-1: ['(?:작년|지난해) ?{month_number}월(?: ?{day}일)?']
  weekday: ['{weekday}']
  weekday-1: ['(?:지난|저번) ?주 ?{weekday}']
  weekday+0: ['이번 ?주 ?{weekday}']
  weekday+1: ['다음 ?주 ?{weekday}']
  ago: ['{count} ?(?!월){unit} ?전']
  within: ['(?:지난|최근) ?{count} ?(?!월){unit}']
  day-3: [사흘 ?전]
  day-2: ['그저께|그제|이틀 ?전']
  day-1: [어제|어젯밤]
  day+0: [오늘]
  day+1: [내일]
  day+2: [모레]
  weekend-1: ['(?:지난|저번) ?주말']
  weekend+0: [이번 ?주말]
  week-2: [지지난 ?주]
  week-1: ['(?:지난|저번) ?주']
  week+0: [이번 ?주]
  week+1: [다음 ?주]
  month-1: ['(?:지난|저번) ?달']
  month+0: [이번 ?달]
  month+1: [다음 ?달]
  year-2: [재작년]
  year-1: [작년|지난해]
  year+0: [올해]
  year+1: [내년]
  between: ['{when} ?(?:부터|에서|[~-]) ?{when}', '{when}[과와] ?{when} ?사이']
  since: ['{when} ?(?:부터|이후|이래)']
  after: ['{when} ?후']
  before: ['{when} ?이?전']
  until: ['{when} ?까지']

time_rewrites:
  '(\d{4})\s*년\s*(\d\d?)\s*월\s*(\d\d?)\s*일': '\1-\2-\3 '
  '(\d\d?)시\s*(\d\d?)분': '\1:\2'
  '오전\s*([\d:]+)': ' \1 am'
  '오후\s*([\d:]+)': ' \1 pm'

texts:
  label: "메모리: "
  forgot: "{what} 내용을 잊었습니다."
  forgot_everything: "사용자님에 대한 기억을 모두 잊었습니다."
  forgot_nothing: "일치하는 기억이 없어 아무것도 지우지 않았습니다."
  forget_failed: "아무것도 지우지 않았습니다. 잊을 내용을 구체적으로 말씀해 주세요."
  erased_now: 완전히 삭제되었습니다.
  erased_on: "{date} 이후에 완전히 삭제됩니다."
  quotation: “{words}”
  ask_what_i_said: 내가 한 말의 빈칸에 들어갈 말은? “{sentence}”
  ask_what_you_said: 네가 한 말의 빈칸에 들어갈 말은? “{sentence}”
