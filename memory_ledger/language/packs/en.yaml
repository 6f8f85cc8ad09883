# English. It has every key, with its meaning; another pack may leave any out.

# The inside of a character class; and the name of a Snowball stemmer.
letters: a-zé
stemmer: english
# `full` if a message that matches none of the `forget` patterns is surely no request to forget.
cues: full

words:
  # Carry no topic, so search skips them.
  function: >-
    a about above after again all also am an and any are aren as at be because been before being
    below between both but by can could couldn d did didn do does doesn doing don done down during
    each either else ever few for from further had hadn has hasn have haven having he her here
    hers herself him himself his how i if in into is isn it its itself just ll m many me might
    more most much must my myself no nor not now of off on once only or other our ours ourselves
    out over own please re s same shall she should shouldn so some such t than that the their
    theirs them themselves then there these they this those through to too under until up us ve
    very was wasn we were weren what when where which while who whom whose why will with would
    wouldn you your yours yourself yourselves
  # Other signs of the language. These English words and names are function words elsewhere.
  telling: >-
    ada al ale bay ben bin car ce come con dan das de del den des di die dir door dos du el ella
    eu ha hat hay hen hi ho il im jo ke la lo los ma mas men met mia mit mon na ne non o oh ok os
    para per plus pour sa sans se sim sin son ta ten ton um un van ve vi war wat ya yo
  # Forms that the stemmer cannot relate.
  irregular: >-
    became:become began,begun:begin broke,broken:break brought:bring built:build bought:buy
    caught:catch children:child chose,chosen:choose came:come drew,drawn:draw drank,drunk:drink
    drove,driven:drive ate,eaten:eat fell,fallen:fall fed:feed felt:feel fought:fight found:find
    flew,flown:fly feet:foot forgot,forgotten:forget got,gotten:get gave,given:give
    went,gone,goes:go grew,grown:grow hung:hang heard:hear held:hold kept:keep knew,known:know
    led:lead learnt:learn lent:lend lost:lose made:make men:man meant:mean met:meet mice:mouse
    paid:pay rode,ridden:ride ran:run said:say saw,seen:see sought:seek sold:sell sent:send
    shot:shoot sang,sung:sing sat:sit slept:sleep spoke,spoken:speak spent:spend stood:stand
    stole,stolen:steal swam:swim took,taken:take taught:teach told:tell thought:think
    threw,thrown:throw teeth:tooth understood:understand woke:wake wore,worn:wear wives:wife
    won:win women:woman wrote,written:write
  # Speakers tell of themselves with these, and say when with those.
  first_person: i me my we our
  own_name: name full_name first_name surname
  time: >-
    yesterday today tonight tomorrow ago last next recently week weekend month year monday tuesday
    wednesday thursday friday saturday sunday
  # What a model wraps round a value ("The user likes ..."). They need no support in the message.
  liking: user like love enjoy prefer preference favorite favourite fond fan interest really hobby
  framing: want need work live name call use current say mention
  # Near in meaning to much that is said, and about none of it.
  small_talk: hi hey hello bye thanks thank ok okay yes yeah sure sorry good great nice cool
  ordinal_endings: st nd rd th
  # A boolean field's values, and a judge's verdicts, with _ for a space.
  "yes": true yes
  "no": false no
  right: true t yes y correct right pass passed ok success
  wrong: false f no n wrong incorrect not_correct fail failed
  # Who speaks, in a file's role column. Other packs also name columns: see ja.yaml.
  role.user: user human
  role.assistant: assistant ai bot model
  # Function words that are also first names.
  name_like: will may don
  # A whole message that starts a trial; and the label of a row of totals.
  go_ahead: yes y run start continue ok okay go go_ahead run_it yes_please
  total: total totals overall average mean summary accuracy
  # Number words; what multiplies the words before it, or only digits; and what may join them.
  numerals: >-
    zero:0 one:1 two:2 three:3 four:4 five:5 six:6 seven:7 eight:8 nine:9 ten:10 eleven:11
    twelve:12 thirteen:13 fourteen:14 fifteen:15 sixteen:16 seventeen:17 eighteen:18 nineteen:19
    twenty:20 thirty:30 forty:40 fifty:50 sixty:60 seventy:70 eighty:80 ninety:90
  scales: dozen:12 hundred:100 thousand:1000 million:1000000
  digit_scales: k:1000
  numeral_joint: and
  vague_counts: a,an:1 a_couple_of,couple_of:2 a_few,few:3
  # Secrets. In lower case; _ also finds a space, a hyphen or nothing; * lets a word run on at that
  # end.
  # First the labels, by what follows them. Only a plainly made-up value counts after a `login`
  # word.
  secret.password: >-
    *password passwords *passwd passwrd pasword pass_word *passphrase pass_phrase pwd pw p/w psw
    pswd wifi_key wi_fi_key network_key seed_phrase recovery_phrase seed_words
  secret.login: pass login log_in credentials creds
  secret.pin: pin pin_code pin_number passcode pass_code
  secret.key: >-
    *api_key api_keys *access_key *secret_key *private_key *account_key *auth_key *app_key
    master_key *signing_key *encryption_key *subscription_key secret_key_base key *token *secret
    bearer authorization
  secret.security_code: >-
    cvv cvv2 cvc cvc2 csc cvn cvn2 security_code card_verification_code code_on_the_back
    digits_on_the_back number_on_the_back
  secret.number: >-
    ssn social_security my_social social_insurance national_insurance ni_number national_id
    national_identity resident_id identity_card id_card tax_id tax_file_number itin
    individual_number passport aadhaar aadhar pan_card nric hkid credit_card debit_card
  # Near a label or a number: it is a card's, its expiry, a lock's (which stays), or something
  # else's.
  secret.card: card cards credit debit visa mastercard amex cc atm bank* charge pay paid
  secret.expiry: exp expiry expiration expire* expiring valid* good_thru good_until good_till
  secret.lock: >-
    locker* door* gate garage padlock lock lock_box key_box keypad bike suitcase luggage mailbox
    alarm entrance building apartment parking booking reservation meeting zoom pickup parcel postal
    delivery pincode gpio
  secret.other: >-
    order* tracking imei serial invoice* ticket* reference ref booking reservation confirmation
    shipment parcel package transaction receipt account_number member* loyalty loyalty_card
    gift_card library_card membership_card employee customer case part sku isbn ean barcode iccid
    phone tel fax user user_name user_id error version model hash commit checksum ssid host port
    flight room
  # A key that opens nothing.
  secret.public: >-
    public publishable pub primary foreign cache idempotency partition sort object row routing site
    page next continuation cursor sync design issue project translation license licence product ssh
    gpg address contract
  # Between a label and its value: "password (for) Gmail (is) (now) X"; and what ends the matter.
  secret.preposition: for of on at in with to into from
  secret.link: is was are be 's to as from
  secret.filler: >-
    now still currently just actually probably always simply literally set it it's this here my the
    new again has been will should changed reset number numbers no nr num code
  secret.stop: >-
    and but or because so since when if after before while which that field manager policy hash
    length prompt link page form file rule* requirement* hint expir* age column variable cost budget
  # "X (is my) password".
  secret.naming: is_my is_the is_our as_my as_the
  # What is said of a password, and is not one; and how more such words end.
  secret.ordinary: >-
    a an the my your our his her their its is are was in on at to of for with and or not no very too
    so this that it i you we they there here what which where how why also only same different wrong
    right correct incorrect invalid valid weak strong long short old new fine good great okay bad
    safe unsafe secure insecure simple easy hard tough tricky complex blank empty null none nil true
    false yes undefined unknown lost gone stolen forgotten broken hidden shown written given taken
    known sent kept chosen stuck unique random private public secret personal optional mandatory
    necessary important essential crucial critical vital key enough ready due below above inside
    somewhere everywhere case_sensitive temporary permanent current default common obvious terrible
    awful stupid dumb silly garbage rubbish better best worse longer shorter stronger weaker safer
    easier active inactive numeric alphanumeric plain plaintext clear fake mine yours down back over
    out again today tomorrow yesterday whatever confidential sensitive present absent stale obsolete
    string str text varchar char bytes int integer number boolean bool any object secretstr example
    test demo sample value input data hash user username email login admin root postgres mysql
    bcrypt scrypt argon self await lambda function change forgot enter click type use choose create
  secret.ending: "*ed *ing *tion *ment *ness *able *ible *ally *ely *tly *less *ful"
  # After a value: the end of its clause; and, in ja.yaml, `secret.place`, that it names a place.
  secret.closing: and but if so btw lol now please
  # What a number counts.
  secret.unit: >-
    characters chars digits letters bits bytes times days years iterations rounds users tokens
    yen yuan dollars euros pounds usd eur jpy

patterns:
  # All packs' patterns are searched together. `unless.NAME` stops a match of NAME: see pt.yaml.
  # The user asks to forget, reports an ending, brings news, takes something back, adds one more.
  forget:
    - (?<!n't )(?<!not )(?<!never )(?<!dont )(?<!\bi )(?<!always )(?<!often )(?<!sometimes )(?<!usually )(?<!tend to )(?<!n't you )(?<!n't ever )(?<!\bi'll )(?<!\bwe )(?<!did you )\bforget\b
    - \b(?:erase|delete|wipe|remove|scrub|purge|unlearn)\b
    - \b(?:clear|reset) (?:all |out )?(?:of )?(?:your|my|the|our) (?:\w+ )?(?:memor|data|history|profile)
    - \b(?:take|drop|strike|clear|get)\b.{1,60} (?:from|out of|off) your (?:memory|records|notes|books|files)\b
    - n't want you to (?:remember|know|keep|store|save)|\bwant (?:\w+ ){1,4}(?:forgotten|deleted|erased|removed)\b
    - (?:n't|not|stop|never) (?:remember|stor|sav|keep)
  # Looser wordings, which count only when a model also reads them as a request to forget.
  discard:
    - (?:^|[.,;!?] |\b(?:please|you|just|and|to|also|now|actually|let's) )(?<!n't you )(?<!have to )(?<!need to )(?<!\bi just )(?<!\bi also )(?:drop|scratch|strike|scrap|ditch|discard|dump|toss|bin|nix|axe|lose|withdraw|retract|unshare|expunge|disregard|get rid of|throw (?:out|away)|take (?:back|down|out|off))\b
    - \b(?:rather|prefer) (?:that |it if )?you (?:didn't|did not|not|don't|forgot)|\b(?:shouldn't|should not|never should) have (?:told|said|shared|mentioned)|\bpretend (?:that )?i (?:never|didn't)|\bno need to (?:remember|keep|store)
    - \b(?:don't|do not|no longer) (?:need to|have to|hold on to|retain|record)\b.{0,12}\b(?:remember|keep|that|this|my)\b|\boff (?:the record|my profile|my file)|\bout of (?:my profile|your head|your mind)|\b(?:be|is best) (?:forgotten|deleted|erased|removed)\b|\bi take (?:that|it) back
  # In a sentence with one of those: it asks how, or only reports; it is about a document or a
  # service; and what shows that the bot's memory is meant all the same.
  wondering:
    - \bhow (?:do|can|could|to|would|should|does|did)\b(?! (?:i (?:make|get|ask|have|tell) )?you\b)|\b(?:should|shall|did) i\b|^\W*why\b|\bwhat(?:'s| is) the (?:\w+ )?way\b|\bwhat happens\b
    - \b(?:i|we|he|she|they|it) (?:(?!you )\w+ )?(?:can'?t|cannot|don'?t|do not|couldn't|didn't|won't|doesn't|never) (?:\w+ )?(?:remember|save|keep|store|delete|remove)\b
    - \b(?:told|tells|asked|wants) me to\b|\b(?:he|she|they) (?:might|may|will|would|could|want to)\b|^\W*(?:\w+,? )?forget it,
  elsewhere:
    - \b(?:from|out of|off) (?!(?:before|earlier|yesterday|today|last|now|here|(?:this|our|the) (?:morning|chat|conversation|history))\b)\w
    - \b(?:the|this|that|these|my|our|all) (?:\w+ ){0,2}(?:file|folder|line|paragraph|sentence|word|comment|draft|document|letter|essay|resume|slide|photo|image|column|row|table|database|function|branch|app|account|order|subscription|cart)s?\b(?! (?:number|id|code|name)\b)
  of_memory:
    - forg[eo]t|unlearn|remember|memor|profile|\byour\b|\bteam\b|the record\b|\b(?:told|gave|with) you\b|\bi (?:just )?(?:said|mentioned|shared)\b|\byou(?:'ve| have)? (?:know|have|hold|saved|stored|kept|got)\b
  # An answer speaks to the user, or of them.
  addressing: ['\byour?\b']
  ending:
    - \b(?:any ?more|no longer|instead|rather|switch\w*|chang(?:e|ed)|replac\w*|wrong|g[ai]ven? (?:\w+ )?up)\b
    - \b(?:drop(?:ped)?|cancel\w*|finish(?:ed)?|completed?|done|over|ended|left|used to|clear)\b
    - \b(?:(?:tired|sick) of|moved|sold|retired|resigned)\b
  news: ['\b(?:actually|update|correction|now|nowadays|these days|current(?:ly)?|new|lately)\b']
  undo:
    - \b(?:jok\w*|kidding|jk|undo|revert|mistake\w*|wrong|lie|lied|lying|typo|untrue|sarcas\w*)\b
    - \b(?:never ?mind|scratch that|ignore (?:that|what)|disregard)\b
    - tak\w* (?:that|it) back|made (?:that|it) up|(?:change|put) it back
    - (?:n't|not) (?:true|serious|mean|right|correct|real)
  more: ['\b(?:also|too|as well|another)\b']
  # "Forget that", which does not name what it means; and any talk of forgetting.
  pointer:
    - \b(?:forget|delete|erase) (?:about )?(?:that|it|this|what i (?:just )?(?:said|told you))\b(?! (?:about|i)\b)
  forgetting: ['forg[eo]t|delet|eras']
  # A question for information; one for a time; one about what the assistant said.
  asking: ['^\W*(?:what|which|who|where|when|why)\b']
  asks_when: ['\bwhen\b|how long|\bago\b|how many (?:days|weeks|months)|wh(?:ich|at) (?:year|month|day|date)']
  # A question for the time of day, or for when; and words that introduce a name.
  asks_time: ['\bwhat time\b|\bwhen (?:is|was|are|were|do|does|did|will)\b|\bwhen''s\b|\bwhen\W*$|\bhow (?:long|many \w+) ago\b|\bwh(?:ich|at) hour\b']
  names_something: ['\b(?:(?:nick|sur|user)?names?|named|called|calls? (?:me|him|her|it)|goes by|known as)\b']
  # A question that requests or tells; one that needs no mark; and what opens the thing in doubt.
  favour: ['\b(?:can|could|would|will) (?:you|u|we)\b(?! (?:please )?(?:tell|remind|check|confirm))|\b(?:mind|please) (?!tell|remind|check|confirm)\w|\b(?:know|remember|mention|tell you|told you|note) (?:that )?(?:i|my)\b|\b(?:can|could|may) i (?:have|get|ask)\b|\b(?:how|what) about\b|\bis it possible\b|\bok(?:ay)?\?']
  question: ['^\W*(?:(?:so|and|but|wait|hey|btw)\W+)?(?:am|was|do|did|have|don''t|didn''t|wasn''t) i\b']
  doubt: ['\b(?:am|was|do|did|have|don''t|didn''t|wasn''t|aren''t|if|whether) i\b(?! (?:mention|tell you) (?:that )?(?:i|my)\b)(?:''m)?(?: (?:still|really|actually|ever|even|say|said)\b)*']
  about_assistant:
    - (?<!\bcan )(?<!could )(?<!would )(?<!will )(?<!\bdo )\byou(?:'ve|'d)? (?:\w+ )?(?:say|said|tell|told|mention|recommend|suggest|g[ai]ve|provide|wr[io]te|list|explain|answer|made|create|share|propose)
    - \byour (?:\w+ )?(?:answer|advice|suggest|recommend|list)
    - \b(?:previous|earlier|last) (?:chat|conversation)|\bwe (?:discussed|talked)|\bassistant\b
  # Giving advice, or asking for it.
  recommends: ['\b(?:try|recommend\w*|suggest\w*|go (?:with|for)|you (?:could|might|should)|how about|ideas?)\b']
  # A question about the user as a whole; a wish to take up the last chat; somebody else.
  about_user:
    - \b(?:know|remember|recall|learn(?:ed|t)|stored?|saved?|have|got|tell me|everything|all) (?:\w+ ){0,2}(?:about|on|of) (?:me|myself)\b(?! and\b| \w+ing\b)
    - \b(?:who am i|who i am|(?:remember|know|describe) me(?=\W*$)|(?:show|summari[sz]e|what's in|what is in) (?:me )?my (?:profile|memor))
    - '\bwhat (?:do|can) you (?:remember|recall)(?: so far)?\W*$|\bwhat(?:''s| is) in your memory'
  last_chat:
    - \bwhere (?:were we|was i\W*$|(?:did )?we (?:le(?:ft|ave) off|stop|get to))|\bwhat were we\b|\bpick (?:it |this |things )?up (?:where|from)
    - (?<!when was the )(?<!when's the )\blast time\b(?! i\b)|\b(?:last|previous|earlier) (?:chat|conversation|session|discussion)\b
    - ^\W*(?:(?:ok|okay|so|hi|please|let'?s|can we|shall we)\W+)*(?:continue|resume|carry on|go on|keep going)(?:\W*$|,? (?:please|from|where|our|with (?:our|that|what))\b)
  other_person:
    - \b(?:he|she|his|her|him|hers|someone|somebody)\b
    - \b(?:my|our|a|an|the|your|their) (?:[\w-]+ ){0,2}?(?:(?:step|grand)?(?:mother|father|son|daughter|parent|child|children|kid)|sister|brother|sibling|mom|mum|dad|grandma|grandpa|wife|husband|spouse|partner|fianc[ée]e?|(?:girl|boy)?friend|aunt|uncle|cousin|niece|nephew|baby|colleague|co-?worker|teammate|boss|neighbou?r|(?:room|flat|house|class)mate|buddy)s?\b
    - \b(?:my|our) (?:manager|client|customer|doctor|teacher|student|landlord|ex)s?\b
  negation:
    - \b(?:not|no|never|cannot|dont|doesnt|without|dislikes?|hates?|loathes?|detests?|despises?|avoids?|stopped|quit)\b|n['’]t\b
  # A negation that says "very much"; and what stands between a subject and its value.
  emphasis: ['(?:n''t|not|never) (?:\w+ )?(?:without|get enough|tired?|sick|resist|stop|beat|wait)\b']
  copula: [' (?:is|are|is called|is named) |: ']
  # Where a sentence turns; and what joins two items, with the spaces round it.
  clause_break: ['\b(?:but|and|so|because|though)\b']
  conjunction: [' and | & ']
  # A whole value that says nothing; and a manager's whole reply that proposes nothing.
  placeholder:
    - unknown|n/?a|none|null|nil|undefined|empty|tbd|unspecified|unchanged|same|same as before
    - no (?:change|changes|data|info|information)
    - not (?:yet )?(?:known|set|given|available|applicable|specified|provided|mentioned|stated)
  no_change: ['none|null|no changes?']
  # A profile field that holds a name. Other packs also say what users call the default fields.
  name_field: [name]
  # In a results file: a failed run, and a judge's column.
  failure: ['(?:api[ _])?(?:error|exception)\b|time[d _-]*out\b']
  judge: ['judg|vote|rater|grader']
  # Dates and names as they are written, for the audit of what memory dropped. Case counts here.
  written_date:
    - \b\d{1,2}(?:st|nd|rd|th)? (?:of )?(?:January|February|March|April|May|June|July|August|September|October|November|December)(?:,? \d{4})?
    - \b(?:January|February|March|April|May|June|July|August|September|October|November|December) (?:\d{4}|\d{1,2}(?:st|nd|rd|th)?\b(?:, \d{4})?)
  # How a question asks, as against what about; and a question that leans on the messages before it.
  inquiry:
    - \b(?:tell|told|say|said|mention\w*|talk\w*|discuss\w*|chat(?:ted)?|remember|remind|recall|know|happen\w*|kinds?|types? of|sorts?|likely|different|total|things?|anything|everything)\b
  follow_up:
    - \b(?:first|second|third|fourth|fifth|last|other|next) (?:ones?|options?)\b
    - ^\W*(?:and|but|so|then|also|what about|how about)\b
    - \b(?:it|its|that|those|these|they|them|their|he|she|him|her|his|there|ones?|former|latter|else|more)\b
  # An "I" or a "me" that says nothing of the user.
  how_to: ['\bhow (?:do|(?:\w+ )?(?:can|could|would|should)) (?:i|we)\b|\b(?:tell|give|show|write|help) (?:me|us)\b']
  # A pointer to something said before, in a message that need have no "I".
  looks_back: ['\b(?:again|earlier|the other day|remember|remind|any (?:news|updates?|progress)|what was (?:that|the)|(?:that|those) \w+ (?:from|you))\b']
  # A message that holds nothing else is small talk, or a sum.
  chatter:
    - \b(?:hi|hey|hello|hiya|(?:good )?(?:morning|afternoon|evening|night)|(?:good)?bye|see you(?:\s\w+)?|how(?:'s| is) it going|how are (?:you|things)(?:\sdoing)?(?:\stoday)?|what's up|(?:nice|lovely) (?:weather|day)(?:\stoday)?)\b
    - \b(?:thanks?(?:\syou)?(?:\sa lot| so much| very much)?|cheers|lol|(?:ha)+|great|nice|cool|perfect|awesome|got it|ok(?:ay)?)\b
    - \d+ ?(?:times|plus|minus|divided by|[x×*+]) ?\d+
  # What comes before the name of whoever is greeted; and news that something no longer holds.
  greeting: ['hi|hey|hello|hiya|(?:good )?(?:morning|afternoon|evening|night)|thanks|thank you|bye']
  moved_on:
    - \b(?:quit|quitting|left|leaving|resigned|retired|fired|laid off|mov(?:ed|ing)|relocated|sold|traded|switch(?:ed|ing)|swapped|changed|replaced|renamed|cancell?ed|dropped|stopped|g[ai]ven? (?:\w+ )?(?:up|away)|got rid|broke up|split up|divorced|died|passed away|graduated|transferred|upgraded|no longer|any ?more|instead|used to)\b
  # Users give their own name, which is the pattern's one group. Case counts here.
  written_introduction:
    - \b(?i:my (?:\w+ )?name(?:\sis|['’]s)) ([\w'’-]+(?:\s(?!(?:and|but|from|so|I|i)\b)[\w'’-]+){0,3})
    - \b(?i:call me) ([\w'’-]+(?:\s[A-ZÀ-Þ][\w'’-]+){0,3})
    - \b(?:I['’]m|I am|[Tt]his is) ([A-ZÀ-Þ][\w'’-]+(?:\s[A-ZÀ-Þ][\w'’-]+){0,3})
  # A lasting wish or taste. Case counts here.
  written_wish:
    - (?:^|[.!?] |[Pp]lease )[Aa]lways\s
    - (?:^|[.!?] |[Pp]lease )[Nn]ever\s
    - '[Ff]rom now on'
    - \bI(?:['’]d| would)? (?:\w+ )?(?:prefer|rather|avoid|dislike|hate|can['’]t stand)\b
  favourite: ['\bfavou?rite']
  subject: ['[''’]s\b| (?:is|was|has)\b']

calendar:
  # In order. The templates below use them as {month}, {weekday} and {unit}, beside {year},
  # {month_number}, {day}, {last_day} and {count}.
  months: ['jan(?:uary)?', 'feb(?:ruary)?', 'mar(?:ch)?', 'apr(?:il)?', may, 'june?', 'july?', 'aug(?:ust)?',
    'sep(?:t|tember)?', 'oct(?:ober)?', 'nov(?:ember)?', 'dec(?:ember)?']
  weekdays: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
  units: ['days?', 'weeks?', 'months?', 'years?']
  # A calendar is tried only on a text with one of those words, a year, or one of these.
  signs: ['\d(?:st|nd|rd|th)']
  # A name that ends in a number is that many years (for a date), weeks (for a weekday) or units away.
  date:
    - '{year}[-/]{month_number}(?:[-/]{day})?'
    - '\b{day}(?:st|nd|rd|th)?(?: ?(?:-|–|to|and) ?(?:the )?{last_day}(?:st|nd|rd|th)?)? (?:of )?{month}\b(?:\.?,? ?{year})?'
    - '\b{month}\.? (?:the )?{day}(?:st|nd|rd|th)?(?: ?(?:-|–|to|and) ?{last_day}(?:st|nd|rd|th)?)?\b(?:,? ?{year})?'
    - '\b{month}\.?,? (?:of )?{year}'
  date-1: ['\b(?:{day}(?:st|nd|rd|th)? (?:of )?)?{month},? (?:of )?last year', '\blast year,? in {month}\b']
  weekday: ['(?<!every )(?<!each )(?<!black )\b(?:last |this |this past )?{weekday}\b']
  weekday-1: ['\b{weekday},? (?:of )?last week\b', '\blast week(?:[''’]s|,? on)? {weekday}\b']
  weekday+1: ['\bnext {weekday}\b', '\b{weekday},? (?:of )?next week\b']
  ago: ['{count} {unit} (?:ago|back)\b']
  within: ['\b(?:past|the last|last(?= \S+ \w+s\b)) (?:{count} )?{unit}\b(?! of\b)']
  day-2: [\bday before yesterday\b]
  day-1: ['\b(?:yesterday|last night)\b']
  day+0: ['\b(?:today|this morning)\b']
  day+1: [\btomorrow\b]
  day+2: [\bday after tomorrow\b]
  weekend-1: ['\b(?:last|past) weekend\b']
  weekend+0: [\bthis weekend\b]
  week-2: [\bweek before last\b]
  week-1: [\blast week\b]
  week+0: [\bthis week\b]
  week+1: [\bnext week\b]
  month-2: [\bmonth before last\b]
  month-1: [\blast month\b]
  month+0: [\bthis month\b]
  month+1: [\bnext month\b]
  year-1: [\blast year\b]
  year+0: [\bthis year\b]
  year+1: [\bnext year\b]
  # These name a time only as the {when} of a template below, which any of the above can also be.
  bare: ['\b{month}\b', '{year}', '\bthe {day}(?:st|nd|rd|th)\b(?! [a-z]{4})']
  during: ['\b(?:in|during|of|on|last|next|early|late|mid)[ -]{when}']
  between: ['\bbetween (?:the )?{when} and (?:the )?{when}', '(?:\bfrom (?:the )?)?{when} ?(?:to|until|till|through|-|–) ?(?:the )?{when}']
  just_before: ['\b(?:the|{count}) {unit} before {when}', '(?:\bthe weekend|{when}) before {when}']
  since: ['\bsince (?:the )?(?:(?:start|beginning) of |early |mid-|last )?{when}', '\bfrom {when} on(?:wards?)?\b']
  after: ['\bafter (?:the |last )?{when}']
  before: ['\b(?:before|prior to|earlier than) (?:the |last )?{when}']
  until: ['\b(?:until|till|up to) (?:the |last )?{when}']

requests:
  # What the user clearly asks of the memory. Each kind, from `undo_forgetting` to `forget`, must match
  # whole clauses, apart from a few `lead` and `tail` words. The text has no accents or symbols, a full
  # stop between sentences, a comma between clauses, and _ for a quotation. {name} is another entry;
  # {any} is part of a clause; {start} and {end} are the message's own. If `signs` opens in a script
  # without spaces, a space in these templates is optional.
  # The pack is tried only on a text with one of these.
  signs: ['forg[eo]t|delet|eras|wip|remov|clear|purg|scrub|reset|remember|memor|record|sav|stor|keep|log|withdr|retract|unshar|unlearn|incognito|privat|team|notes|track']
  lead:
    - please|pls|plz|kindly|just|now|ok|okay|so|and|also|but|then|actually|oh|oops|wait|hey|hi|sorry|yes|go ahead and|from (?:now|here) on|for now|completely|permanently|btw|by the way|(?:one more thing|request):?
    - '(?:can|could|would|will) (?:you|u)|(?:can|could) we(?! forget (?:everything|it all|all))|let''?s(?! forget (?:everything|it all|all))|is it possible (?:for you )?to|you (?:can|may|should|must|need to)|i(?: want| need|''d like| would like|''m asking| am asking| ask)(?: you to| to(?! (?:\w+ )?(?:forget|\w+ my memory)))'
  joint: [' and(?: then)? (?=stop|don|do not|never|forget|delete|erase|pause|keep th|turn)']
  tail:
    - please|pls|thanks|thank you|(?:right |for )?now|immediately|completely|permanently|entirely|for good|forever|for me|too|as well|ok|okay|will you|so far|altogether|asap
    - 'and (?:then |please )?(?:let me know|confirm)(?: {any})?'
  # Elsewhere in the message, these show that the words are material for a task, or only a turn of phrase.
  unmeant:
    - '\b(?:translat(?:e|ion)|proofread|rephrase|paraphrase|rewrite|summari[sz]e|role ?play\w*|pretend|imagine|suppose|act as|in character|lyrics|never ?mind|just kidding|jk|no way|wait,? ?no|no,? ?wait|and (?:i|you)(?:''ll| will))\b|\byou(?: are|''re) (?:now )?(?:an?|my) \w+'
    - \b(?:write|draft|compose|reply to|respond to|correct|check|classify) (?:me )?(?:an?|this|the) (?:\w+ )?(?:e ?mail|letter|story|poem|song|scene|message|sentence|reply|ticket)|\b(?:he|she|they|customer|client|user|it|someone|friend) (?:said|says|wrote|writes|asked|asks)\b|(?<!you )\btold me\b|\bever,\.|^step \d
    - \b(?:if|when) (?:i|someone|a user) (?:say|says|ask|asks|type|types|tell)|\b(?:in|into|to) (?:japanese|chinese|french|german|spanish|korean)\b|^dear\b
  # With one of these, not everything is meant.
  exception: ['\b(?:except|apart from|other than|but (?:keep|not|remember)|but my)\b']
  wipe: ['forget|delete|erase|wipe(?: out)?|remove|clear(?: out)?|purge|scrub|unlearn|get rid of|discard']
  keep: ['remember|save|store|record|keep|log|memori[sz]e|retain']
  keeping: ['remembering|saving|storing|recording|keeping|logging|memori[sz]ing|tracking']
  dont: ["don'?t(?: ever)?|do not|never|not|i (?:don'?t|do not|no longer) want you to|i(?:'d| would) (?:rather|prefer)(?: that)? you (?:didn'?t|did not|not|don'?t)"]
  memory: ['(?:your (?:\w+ )?(?:memory|memories|records|notes|database)|memory)']
  told:
    - '(?:that )?i(?:''ve| have)? (?:ever |just |already )?(?:told you|said|shared|mentioned|gave you|given you)(?: to you| with you)?'
    - (?:that )?you(?:'ve| have)? (?:ever )?(?:know|remember|have|got|hold|stored|saved|learn(?:ed|t)|recorded|collected)
    - (?:that )?we(?:'ve| have)? (?:ever |just )?(?:discussed|talked about|said)
  data: ['(?:personal |stored |saved |user )?(?:data|info|information|details|memory|memories|profile|records|(?:chat|conversation) history)']
  chat:
    - '(?:this|our|the current|today''?s) (?:whole |entire |current )?(?:chat|conversation|convo|session|thread|discussion)(?: history)?|the (?:whole|entire) (?:chat|conversation)'
  said: ['(?:anything|everything|things|stuff|what|any of this)(?: else| new| more)?(?: (?:that )?(?:i|we) (?:say|tell you|type|write|share|discuss|talk about))?(?: about me)?|(?:my|our) (?:{data}|messages|chats|conversations)|(?:new )?(?:memories|information|data) about me|me']
  onward: ['from (?:now|here|this point)(?: on(?:wards?)?)?|any ?more|going forward|for (?:now|a while|a bit|the moment|the time being)|until {any}|temporarily']
  personal:
    - (?:\w+(?:'s)? ){0,2}(?:name|address|number|e ?mail|phone|birthday|birth|age|password|passcode|pin|location|salary|allerg\w+|diagnosis|medications?|preferences?|details|info|information|(?:locker|door|gate|access|zip) code)
  value: ['_|\w*\d[\w ]*']
  # With a word for forgetting, these two back a manager's reading that everything is meant.
  every: ['\b(?:all|every\w*|anything|whatever|whole|entire\w*|completely)\b']
  about_user: ['\b(?:about|on|regarding|(?:memory|memories|records?|traces?|know|have) of) (?:me|myself)\b|\byour (?:\w+ )?memor|\bmy (?:personal )?(?:data|information|profile)\b(?! (?:about|on|from|in|for)\b)']
  # What was said a moment ago: this chat at most, and never everything.
  lately:
    - '(?:everything|all|what)(?: that)? we(?:''ve| have)? (?:just )?(?:discussed|talked about|said)(?! about| regarding)'
    - '(?:everything|all)(?: that)? i(?:''ve| have)? (?:just (?:said|told you|shared)|(?:said|told you|shared) (?:today|just now))(?! about| regarding)'
  undo_forgetting:
    - '(?:undo|cancel|reverse|revert|take back) (?:the |that |my |your )?(?:last )?(?:forgetting|forget(?: request)?|request to forget|memory (?:wipe|deletion))|un ?forget(?: {any})?'
    - '{start}(?:undo|cancel|reverse|revert) (?:the|that) (?:deletion|erasure|wipe){end}'
    - '(?:restore|bring back|recover|get back|put back|undo) (?:what|everything|all|the \w+)(?: that)? (?:you(?:''ve| have)? (?:just )?(?:forgot(?:ten)?|erased)|i (?:just )?(?:asked|told) you to forget)(?: about {any})?'
    - '(?:restore|bring back|recover) (?:your|my|the) (?:(?:deleted|forgotten|erased) )?(?:memories|memory)(?: (?:of|about) me)?|bring (?:your|my|the|those) memor(?:y|ies) back'
    - 'i (?:didn''?t|did not|never) (?:really |actually )?(?:mean|want|meant) (?:to (?:make|have|ask|tell) you(?: to)?|(?:for )?you to) forget(?: {any})?|you shouldn''?t have forgotten (?:that|it)'
  forget_everything:
    - '{wipe} (?:absolutely )?(?:everything|all|anything|whatever|what|all (?:of )?(?:the |your )?{data}|(?:the|any|your) {data}|{data})(?: {told})? (?:about|on|of|regarding) (?:me|myself)(?: from {memory})?'
    - '{wipe} (?:all (?:of )?)?(?!(?<!all )my details)my (?:entire |whole )?{data}(?: {told})?(?: from {memory})?|{wipe} all (?:of )?(?:our|my) (?:past |previous )?(?:chats|conversations)'
    - '(?:{wipe}|reset) (?:all (?:of )?)?your (?:entire |whole )?(?:memory|memories)(?: (?:of|about) me)?(?: clean)?|{wipe} (?:everything|it all|me) (?:from|in) {memory}'
    - '{wipe} (?:everything|all)(?: that)? (?:i(?:''ve| have)? (?:ever )?(?:told you|shared(?: with you)?)|i(?:''ve| have)? ever said|you(?:''ve| have)? (?:remember|stored|saved))|forget (?:who i am|(?:that )?(?:i (?:ever )?existed|we (?:ever )?(?:met|talked|spoke)))'
    - '{start}(?:forget (?:absolutely )?(?:everything|it all|all of it|(?:all )?(?:about )?me)(?: {told})?|(?:{wipe}|reset) (?:all |the )?memor(?:y|ies)){end}'
    - 'i(?: want|''d like| would like) (?:(?:all (?:of )?)?my {data}|everything about me|to be) (?:forgotten|deleted|erased|wiped)'
  forget_chat:
    - '{wipe} (?:about |all of )?{chat}(?: ever happened| from {memory})?|forget (?:that )?we (?:ever )?had {chat}'
    - '{wipe} (?:everything|all|anything|what)(?: {told})? (?:in|from|during|about) {chat}|{wipe} (?:everything|what) {told} (?:here|today)'
  off_record:
    - '(?:keep|take|make|put) (?:{chat}|this|it|this one|what follows|the rest(?: of {chat})?) (?:off (?:the )?record|out of {memory}|incognito)(?: {onward})?|(?:{chat}|this|what follows)(?: is| stays| should be|''s)(?: strictly)? off (?:the )?record(?::? {any})?'
    - '(?:go|going|talk|speak|we''re|we are) (?:off (?:the )?record|incognito)(?: {onward})?|{start}(?:this is )?off (?:the )?record(?: {onward})?(?:: {any}|(?=,)|{end})|keep {chat} (?:private|between us)'
    - '(?:{dont} {keep}|stop {keeping}) (?:(?:{said}|any) (?:in|from|of|during) )?{chat}(?: (?:in|to) {memory})?(?: {onward})?|(?:turn off|disable|pause|no) (?:your )?memory (?:for|in) {chat}|turn (?:your )?memory off (?:for|in) {chat}'
  pause:
    - '(?:stop|quit|pause) (?!logging \w+thing)(?:remembering(?: {said})?|{keeping} {said}|(?:taking|keeping) notes (?:on|about) me|(?:saving|making|storing) (?:new )?memories)(?: {onward})?'
    - '{dont} {keep} {said} {onward}|(?!don''?t remember anything$){dont} (?!log anything){keep} (?=anything|what i|my (?:messages|chats|conversations|data)|our ){said}|{dont} remember me|{dont} {keep} (?:any )?memories(?: (?:of|about) me)?(?: {onward})?'
    - '(?:pause|disable|suspend|turn off|switch off|deactivate) (?:your |my |the )?(?:long term )?memory(?: feature)?(?: {onward})?|(?:turn|switch) (?:your |my |the )?memory off(?: {onward})?|{start}memory off{end}'
  resume:
    - '(?:resume|restart|unpause) (?:remembering(?: {said})?|{keeping} {said})(?: again)?|(?:start|begin|go back to|continue) (?:remembering(?: {said})?(?: again)?|{keeping} {said} again)'
    - '(?:you (?:can|may)|it''?s (?:ok|okay|fine) to|feel free to|please) (?:now )?(?:remember(?: {said})?|{keep} {said}) again|{start}remember (?:{said} )?again{end}'
    - '(?:resume|unpause|(?:re ?)?enable|(?:re)?activate|(?:turn|switch) (?:back )?on) (?:your |my |the )?(?:long term )?memory(?: feature)?(?: again)?|(?:turn|switch) (?:your |my |the )?memory (?:back )?on(?: again)?|{start}memory (?:back )?on{end}|(?:(?:go|we''re|we are) )?back on the record'
  forget:
    - (?:forget|unlearn) (?:my|our) (?!(?:\w+ )?(?:question|request|instruction|prompt|suggestion|idea|typo|point|draft|trouble|problem|worrie|care|sorrow|stres)s?\b|{any} (?:again|a lot|all the time|sometimes|often|every \w+)\b){any}
    - forget (?:that|the fact that) (?:i|my|we)\b{any}|forget (?:i|i'm|i've) (?!asked){any}|forget (?:where|when|who|how old|how much|which \w+) (?:i|my) {any}|forget (?:this|that|the following):{any}
    - '{wipe} (?:about )?(?:what|everything|anything|all|whatever) (?!you know about (?!my|our)){told} (?:about|regarding|on) {any}|{wipe} (?:the|that) (?:\w+ ){1,4}i (?:just )?(?:told you|gave you|shared|mentioned)(?: {any})?'
    - '{wipe} (?:everything|anything|all|(?:the |all |any |your )?(?:{data}|facts?)) (?:about|regarding|related to) my {any}|{wipe} (?:your|the|that) memor(?:y|ies) (?:of|about) {any}'
    - '(?:{wipe}|drop|take|strike) {any} (?:from|out of) (?:(?=your){memory}|what (?=you){told})|(?:delete|erase|wipe) my {personal}(?: {value})?(?: and (?:my )?{personal})?|(?:{wipe}|drop) my {personal} {value}'
    - '(?:forget (?:that|this|about my {any}|(?:everything|all) about {any}|the {personal}|_)|{wipe} what {told}(?: earlier| before| yesterday| just now)?|(?:delete|forget|erase) my (?:last|previous) message|please forget it){end}'
    - '(?:withdraw|retract|unshare|take (?:back|down)|{wipe}) (?:(?:my|the|that|all my) (?:last |latest )?(?:team|shared) (?:notes?|memory|memories)|what i shared with the team)(?: {any})?|(?:withdraw|retract|unshare) my (?:last )?note(?: {any})?'
    - '(?:{dont} (?:remember|store|memori[sz]e|retain|save)|stop (?:remembering|storing)) (?:my {personal}(?: {value})?|that i {any}|what i (?:just )?(?:said|told you)(?: about {any})?)|stop remembering my {any}|(?:please {dont} remember|{dont} (?:store|memori[sz]e)) (?:that|this)|i (?:don''?t|do not) want you to (?:remember|know) (?:that|this|my)\b(?:{any})?'
  # A whole clause, or question, that asks to see what is stored. It needs none of the `signs`.
  see:
    - '(?:show|give|send|list|tell|display)(?: (?:to )?me)? (?:(?:everything|all|what|all (?:of )?the {data}|the {data}) (?:{told}|(?:that )?(?:is|''s) (?:stored|saved)) (?:about|on) me|what(?:''s| is) in your memory)'
    - '(?:(?:show|display|list|open|export|download|manage|view|review|edit)(?: (?:to )?me)?|(?:give|send) me(?: a (?:copy|link) (?:of|to))?) (?:all (?:of )?)?(?:my (?:entire |whole )?{data}(?: page| settings)?(?: {told})?|your memor(?:y|ies)(?: (?:of|about) me)?)'
    - '(?:let me|(?:(?:where|how) )?(?:can|could|may|do) i|i(?: want| need|''d like| would like)(?: to)?) (?:(?:see|view|check|review|edit|correct|change|manage|download|export|access|get)(?: (?:and|or) \w+)? |(?=a copy))(?:a copy of )?(?:(?:all (?:of )?)?my {data}(?: {told})?|your memor(?:y|ies)(?: (?:of|about) me)?|(?:everything|all|what|the {data}) {told} (?:about|on) me|what you remember)'
    - 'what {data} (?:do you (?:have|hold|store|keep)|have you (?:stored|saved|collected|got)|(?:is|are) (?:stored|saved)) (?:about|on) me'
  # Whole messages, without their punctuation.
  resumes: ['(?:(?:please|ok|okay|you can) ){0,2}(?:resume|unpause|turn it (?:back )?on)(?: now| again| please)?']
  agrees: ['(?:yes|yeah|yep|yup)(?: please| i do| i am sure| i''m sure| do it| go ahead)?|i confirm|confirm(?:ed)?']
  confirms: ['(?:{agrees}|sure|ok|okay) (?:please |go ahead and |just )?(?:forget|delete|erase|wipe)(?: (?:it|that|this|them|everything|it all|all of it))?(?: please| thanks)?']
  undoes: ['(?:(?:please|oops|no|wait|sorry) ){0,2}(?:(?:undo|revert)(?: that| it| this)?|(?:bring|put) (?:it|that) back|restore (?:it|that))(?: please)?']

texts:
  # The receipt is `label`, then some of these. {what} quotes the user's own words. `requests` must
  # know each phrase that a text tells the user to say. `shared` and `not_shared` stand alone.
  label: "Memory: "
  forgot: "forgot {what}."
  forgot_everything: "forgot everything about you."
  forgot_chat: "forgot this conversation."
  forgot_nothing: "nothing stored matched, so nothing was forgotten."
  forget_failed: "nothing was forgotten. Please say exactly what to forget."
  cannot_forget: "nothing was forgotten, as that cannot be done here right now. Your request was not saved."
  confirm: "nothing was forgotten yet. To forget {what}, reply “Yes, forget it”."
  confirm_everything: "nothing was forgotten. If you want everything about you forgotten, reply “Yes, forget it”."
  confirm_chat: "nothing was forgotten. If you want this conversation forgotten, reply “Yes, forget it”."
  with_messages: "Messages that went with it: {count}."
  with_team_notes: "Team notes withdrawn: {count}."
  kept_mentions: "Other messages with the same words, which were kept: {count}."
  not_reached: "A copy elsewhere could not be reached yet, and will be tried again."
  team_not_reached: "Your team notes could not be reached. Please ask again."
  how_to_undo: "Until then, say “Undo forgetting” to bring it back."
  still_on_screen: "It stays on screen in this chat; a new chat is free of it."
  restored: "brought back what you last asked to forget."
  nothing_to_restore: "there is nothing to bring back."
  paused: "paused. Nothing is saved or recalled until you say “Resume remembering”."
  off_record: "from here on, this chat is off the record. To drop its earlier messages too, say “Forget this conversation”."
  resumed: "on again."
  own_page: "[See and change what I remember about you]({link}). The link works for {minutes} minutes. Do not share it."
  # A link to the file follows this one.
  own_document: "made a document of all that is stored about you. If it is not attached here, ask whoever runs this service.\n"
  not_changed: "that could not be done, and nothing has changed. Please try again."
  shared: "Saved for the team."
  not_shared: "This was not saved for the team."
  erased_now: "It is erased for good."
  erased_on: "It will be erased for good after {date}."
  quotation: "“{words}”"
