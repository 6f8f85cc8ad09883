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

patterns:
  # All packs' patterns are searched together. `unless.NAME` stops a match of NAME: see pt.yaml.
  # The user asks to forget, reports an ending, brings news, takes something back, adds one more.
  forget:
    - (?<!n't )(?<!not )(?<!never )(?<!dont )(?<!\bi )(?<!always )(?<!often )(?<!sometimes )(?<!usually )(?<!tend to )(?<!n't you )(?<!n't ever )(?<!\bi'll )(?<!\bwe )(?<!did you )\bforget\b
    - \b(?:erase|delete|wipe|remove|scrub|purge|unlearn)\b
    - \b(?:clear|reset) (?:all |out )?(?:of )?(?:your|my|the|our) (?:\w+ )?(?:memor|data|history|profile)
    - \b(?:take|drop|strike|clear|get)\b.{1,60} (?:from|out of|off) your (?:memory|records|notes)\b
    - n't want you to (?:remember|know|keep|store|save)|\bwant (?:\w+ ){1,4}(?:forgotten|deleted|erased|removed)\b
    - (?:n't|not|stop|never) (?:remember|stor|sav|keep)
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
  # The halves of the day, as phones write them beside a clock.
  before_noon: ['a\.?\s?m\.?']
  after_noon: ['p\.?\s?m\.?']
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
  # What comes before the name of whoever is greeted; and news that something no longer holds.
  greeting: ['hi|hey|hello|hiya|(?:good )?(?:morning|afternoon|evening|night)|thanks|thank you|bye']
  moved_on:
    - \b(?:quit|quitting|left|leaving|resigned|retired|fired|laid off|mov(?:ed|ing)|relocated|sold|traded|switch(?:ed|ing)|swapped|changed|replaced|renamed|cancell?ed|dropped|stopped|g[ai]ven? (?:\w+ )?(?:up|away)|got rid|broke up|split up|divorced|died|passed away|graduated|transferred|upgraded|no longer|any ?more|instead|used to)\b
  # "I went", "we finally moved": speakers tell what they did. Case counts here.
  written_deed:
    - \b(?:I|i|We|we)(?:['’]ve| have)? (?:(?:just|recently|finally|also|even) )?(?:\w+ed|went|got|had|made|took|saw|bought|met|did|was|were|been|found|won|lost|began|ran|came|gave|read|wrote)\b
  # Of which there is only one; and what follows a sentence's first word when that is its subject.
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

texts:
  # The receipt for a request to forget. {what} quotes the user's own words.
  forgot: "Memory: forgot {what}."
  forgot_everything: "Memory: forgot everything about you."
  forgot_nothing: "Memory: nothing stored matched, so nothing was forgotten."
  forget_failed: "Memory: nothing was forgotten. Please say exactly what to forget."
  erased_now: "It is erased for good."
  erased_on: "It will be erased for good after {date}."
  quotation: "“{words}”"
  # A trial's question. {sentence} has a blank where the answer was.
  ask_what_i_said: "What fills the blank in what I said? “{sentence}”"
  ask_what_you_said: "What fills the blank in what you said? “{sentence}”"
