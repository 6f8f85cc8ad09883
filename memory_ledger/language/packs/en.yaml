# English. It has every key, with its meaning; another pack may leave any out.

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
  # Speakers tell of themselves with these, and say when with those.
  first_person: i me my we our
  time: >-
    yesterday today tonight tomorrow ago last next recently week weekend month year monday tuesday
    wednesday thursday friday saturday sunday
  # What a model wraps round a value ("The user likes ..."). They need no support in the message.
  liking: user like love enjoy prefer preference favorite favourite fond fan interest really hobby
  framing: want need work live name call use current say mention
  ordinal_endings: st nd rd th
  # A boolean field's values, and a judge's verdicts, with _ for a space.
  "yes": true yes
  "no": false no
  right: true t yes y correct right pass passed ok success
  wrong: false f no n wrong incorrect not_correct fail failed
  # Who speaks, in a file's role column. Other packs also name columns: see ja.yaml.
  role.user: user human
  role.assistant: assistant ai bot model

patterns:
  # The user asks to forget, reports an ending, brings news, takes something back, adds one more.
  forget:
    - (?<!n't )(?<!not )(?<!never )(?<!dont )(?<!\bi )(?<!always )(?<!often )\bforget\b
    - \b(?:erase|delete|wipe|remove|scrub)\b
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
    - \byou(?:'ve|'d)? (?:\w+ )?(?:say|said|tell|told|mention|recommend|suggest|g[ai]ve|provide|wr[io]te|list|explain|answer|made|create|share|propose)
    - \byour (?:\w+ )?(?:answer|advice|suggest|recommend|list)
    - \b(?:previous|earlier|last) (?:chat|conversation)|\bwe (?:discussed|talked)|\bassistant\b
  negation:
    - \b(?:not|no|never|cannot|dont|doesnt|without|dislikes?|hates?|avoids?|stopped|quit)\b|n['’]t\b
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

texts:
  # The receipt for a request to forget. {what} quotes the user's own words.
  forgot: "Memory: forgot {what}."
  forgot_everything: "Memory: forgot everything about you."
  forgot_nothing: "Memory: nothing stored matched, so nothing was forgotten."
  forget_failed: "Memory: nothing was forgotten. Please say exactly what to forget."
  erased_now: "It is erased for good."
  erased_on: "It will be erased for good on {date}."
  quotation: "“{words}”"
