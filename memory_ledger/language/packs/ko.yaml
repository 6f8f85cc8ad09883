# Korean. en.yaml and ja.yaml explain the keys.

letters: '\uac00-\ud7a3'

words:
  # Function words that count only where they stand alone.
  function_runs: >-
    나 나는 내 내가 나의 저 저는 제 제가 너 너는 우리 그 그것 이것 뭐 뭐야 뭐지 무엇 무엇인가요 어디
    언제 누구 왜 어떤 어떻게 그리고 하지만 있다 있어요 있습니다 입니다 합니다
  first_person: 나 내 저
  own_name: 이름 성함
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
  secret.password: 비밀_번호 비번 패스워드 암호
  secret.pin: 핀_번호
  secret.key: api_키 액세스_키 시크릿 토큰
  secret.security_code: 보안_코드
  secret.number: 주민_등록 주민_번호 외국인_등록 여권
  secret.card: 카드 은행
  secret.expiry: 유효 만료
  secret.lock: 사물함 현관 도어락 락커
  secret.other: 주문 송장 예약 전화 아이디
  secret.link: 는 은 가 을 를
  secret.filler: 번호
  secret.stop: 는데
  secret.closing: 입니다 이에요 예요 이야 야
  secret.unit: 자리

patterns:
  before_noon: [오전]
  after_noon: [오후]
  forget:
    - 잊어(?! ?버[렸리린]|서|도|먹|선)|잊으(?:세요|라)|지워(?![졌지서진])|없애 ?[줘주]|삭제(?!하지|했|됐|되|된)
    - (?:기억|저장|기록)하지 ?(?:마|말)
  discard:
    - (?:빼|버려|치워|내려) ?[줘주]|없애(?![지고는면])|(?:철회|제거|폐기)(?:해|합니|할)|없[던었]던? ?(?:일|걸|것)으?로|못 들은 걸로|기억 ?안 ?했으면
  ending: ['더 이상|더는|그만|끊었|바꿨|바뀌|변경|취소|끝났|대신|이사했|퇴사|졸업']
  news: [이제|지금은|사실|요즘|최근|현재]
  undo: [농담|장난|거짓말|잘못 말|실수|취소|되돌려]
  more: ['또한|\b또\b|\w도 (?:좋아|있|해)']
  pointer: ['방금|아까|그거|그건|그것']
  forgetting: [잊|삭제|지워]
  asking: [뭐|무엇|어디|언제|누구]
  asks_when: ['언제|며칠|몇 ?[년월]']
  asks_time: ['몇 ?시|언제(?!나|든)|얼마 ?전에.*\?']
  names_something: ['이름|성함|별명|닉네임|라고 (?:불|해|합)']
  favour: ['줄래|주실|주시|주세요|줄 수|부탁']
  question: ['(?:[이가]? ?있)?(?:나요|니까|까요|던가|[었았했였]나)\W*$']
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

requests:
  signs: ['잊|지워|삭제|기억|저장|기록|메모|없애|철회|오프|초기화']
  lead: ['제발|그냥|이제|이제부터|지금부터|앞으로는?|아|아니|그리고|그럼|미안|죄송하지만|혹시|네|당분간']
  tail: ['요|제발|부탁해|부탁합니다|부탁드립니다']
  unmeant: ['번역(?:해|좀|을)|영어로|교정|역할극|롤플레이|상황극|대사|가사|라고 (?:했|말했)|농담']
  exception: ['빼고|제외하고|말고는']
  please: ['(?: (?:줘|주세요|주십시오|줄래|주실래|줄 수 있(?:어|나)|주실 수 있(?:나|을까)|주시겠어|줬으면 (?:해|좋겠어)|주라|라))?요?']
  lose: ['잊어(?: 버려)?{please}|잊으세요']
  wipe: ['(?:좀|완전히)? (?:{lose}|(?:지워|없애)(?: 버려)?{please}|(?:삭제|초기화|리셋)(?:해{please})?)']
  dont: ['(?:기억|저장|기록)(?:하지|은 하지) (?:마(?:세요)?|말아{please})|(?:기록|기억)[을에]? 남기지 (?:마(?:세요)?|말아{please})']
  all: ['(?:모두|전부|싹)(?: 다)?|다']
  eul: ['(?:[을를은는도])? ']
  me: ['나|저|내|제']
  chat: ['(?:이|이번|지금|우리|오늘) (?:대화|채팅)(?: (?:내용|기록))?']
  personal: ['이름|주소|번호|이메일|생일|나이']
  memory: ['(?:기억|메모리)(?: 기능)?{eul}']
  undo_forgetting: ['(?:방금)? (?:잊은|잊어버린|지운) (?:것|거|걸|내용|기억){eul}(?:다시)? (?:(?:복구|복원|취소)해|되돌려|되살려){please}|잊기 취소(?:해{please})?|기억{eul}(?:복구|복원)해{please}|잊으라는 (?:뜻|말)[이은] 아니었어']
  forget_everything: ['(?:{me}에 (?:대한|관한|대해(?:서)?) (?:(?:알고 있는|아는|기억하는) )?(?:모든)? (?:것|거|걸|건|정보|기억|데이터|내용)?|{me} (?:모든)? (?:개인)? (?:정보|데이터|기록)|(?:네|너의|모든)? 기억|(?:지금까지)? (?:내가|제가) 말한 (?:것|거|걸)(?= .?(?:다|모두|전부))){eul}(?:{all})? {wipe}|{start}(?:{all}|모든 (?:걸|것을)|나를|날) {lose}{end}']
  forget_chat: ['{chat}{eul}(?:{all})? {wipe}']
  off_record: ['{chat}{eul}(?:{dont}|(?:오프 더 레코드|비공개)로 해{please})']
  pause: ['(?:더 이상|더는|이제|앞으로는?|아무것도|(?:내|제) (?:말|정보){eul}) (?:아무것도)? {dont}|그만 기억해{please}|(?:기억하는 (?:것|거|걸){eul}|{memory})(?:그만해|멈춰|꺼|(?:일시)? (?:중지|중단|정지)해?){please}']
  resume: ['다시 기억(?:해{please}|해도 (?:돼|됩니다)|하기 시작해{please})(?=[.]|$)|{memory}(?:다시)? (?:켜|(?:재개|시작)해?){please}']
  forget:
    - (?![^.,]*(?:질문|지시))(?:{any}(?:[을를은는]|{personal}|얘기|이야기|[거건걸])) (?:{all})? (?:좀)? {lose}|(?:[^.,]{0,30}말한{any}|{me} [^.,]{0,12}(?:{personal}|에 (?:대한|관한) (?:정보|기억|내용))){eul}(?:{all})? {wipe}
    - '{any}기억에서 (?:{wipe}|빼{please})|[^.,]{0,30}팀 (?:메모|노트){eul}(?:{wipe}|(?:철회|취소)해{please})|[^.,]{0,20}{personal}{eul}{dont}'
  agrees: ['(?:네|예|응|그래)(?: 맞아요| 부탁해요| 그렇게 해{please})?']
  confirms: ['{agrees} (?:{all})? {wipe}']
  undoes: ['(?:실행)? 취소(?:해{please})?|(?:되돌려|복구해){please}|되돌리기']

texts:
  label: "메모리: "
  forgot: "{what} 내용을 잊었습니다."
  forgot_everything: 사용자님에 대한 기억을 모두 잊었습니다.
  forgot_chat: 이 대화를 잊었습니다.
  forgot_nothing: 일치하는 기억이 없어 아무것도 지우지 않았습니다.
  forget_failed: 아무것도 지우지 않았습니다. 잊을 내용을 구체적으로 말씀해 주세요.
  cannot_forget: 지금은 여기서 지울 수 없어 아무것도 지우지 않았습니다. 요청은 저장하지 않았습니다.
  confirm: 아직 아무것도 지우지 않았습니다. {what} 내용을 잊으려면 “네, 잊어 주세요”라고 답해 주세요.
  confirm_everything: 아무것도 지우지 않았습니다. 사용자님에 대한 기억을 모두 지우려면 “네, 잊어 주세요”라고 답해 주세요.
  confirm_chat: 아무것도 지우지 않았습니다. 이 대화를 잊으려면 “네, 잊어 주세요”라고 답해 주세요.
  with_messages: "함께 잊은 메시지: {count}개."
  with_team_notes: "철회한 팀 메모: {count}개."
  kept_mentions: "같은 단어가 있지만 남겨 둔 메시지: {count}개."
  not_reached: 다른 곳의 사본에는 아직 접근하지 못해 나중에 다시 시도합니다.
  team_not_reached: 팀 메모에 접근하지 못했습니다. 다시 요청해 주세요.
  how_to_undo: 그 전에는 “잊은 내용을 복구해 줘”라고 하면 되돌릴 수 있습니다.
  still_on_screen: 이 채팅 화면에는 남지만 새 채팅에는 이어지지 않습니다.
  restored: 마지막으로 잊은 내용을 복구했습니다.
  nothing_to_restore: 복구할 내용이 없습니다.
  paused: 일시 중지했습니다. “기억을 재개해 줘”라고 할 때까지 저장하거나 불러오지 않습니다.
  off_record: 지금부터 이 채팅은 기록하지 않습니다. 이전 메시지도 지우려면 “이 대화를 잊어 줘”라고 말씀해 주세요.
  resumed: 다시 켰습니다.
  not_changed: 처리하지 못해 아무것도 바뀌지 않았습니다. 다시 시도해 주세요.
  shared: 팀용으로 저장했습니다.
  not_shared: 이 내용은 팀용으로 저장되지 않았습니다.
  erased_now: 완전히 삭제되었습니다.
  erased_on: "{date} 이후에 완전히 삭제됩니다."
  quotation: “{words}”
  ask_what_i_said: 내가 한 말의 빈칸에 들어갈 말은? “{sentence}”
  ask_what_you_said: 네가 한 말의 빈칸에 들어갈 말은? “{sentence}”
