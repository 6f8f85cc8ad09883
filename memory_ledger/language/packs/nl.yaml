# Dutch. en.yaml explains the keys.

letters: a-zéëï
stemmer: dutch

words:
  function: >-
    aan al alles als ben bij dan dat de deze die dit door een en er geen had heb hebben heeft het
    hij hoe ik in is je jij jouw kan maar me met mij mijn naar niet nog of om ons onze ook op over
    te tot uit van voor waar waarom wanneer was wat we welke wie wij ze zijn zij
  telling: bedankt graag twee gisteren vandaag
  first_person: ik mij mijn wij onze
  time: gisteren vandaag maand jaar vorige
  liking: gebruiker houdt graag

patterns:
  forget:
    - '(?<!\bik )\b(?:vergeet|verwijder)\b(?!(?: \w+){0,2} (?:niet|nooit)\b)|\bwis (?:alles|mijn|dat)\b'
    - \b(?:kun|wil) je\b(?:(?!niet)[^.!?]){0,60}\b(?:vergeten|verwijderen|wissen)\b
  ending: ['\b(?:(?:niet|geen) (?:\w+ ){0,2}meer|gestopt|verhuisd|veranderd|verkocht|in plaats van)\b']
  news: ['\b(?:tegenwoordig|eigenlijk|inmiddels)\b']
  undo: ['\b(?:grapje|niet waar|vergist)\b']
  more: ['\b(?:ook|bovendien)\b']
  pointer: ['\bvergeet (?:dat|het)(?: maar)?\W*$|\bwat ik net\b']
  forgetting: ['verge+t|verwijder']
  asks_when: ['\b(?:wanneer|hoe lang)\b']
  about_assistant: ['\b(?:heb je|je hebt)\b.{0,50}\b(?:gezegd|aangeraden|voorgesteld)\b|\b(?:zei|raadde) je\b']
  about_user: ['\bweet (?:je|u) (?:\w+ )?(?:over|van) (?:mij|me)\b|\bwie ben ik\b']
  last_chat: ['\bwaar waren we\b|\b(?:vorige keer|vorige gesprek|ga verder)\b']
  other_person: ['\b(?:mijn|onze|een) (?:zus|broer|moeder|vader|vrouw|man|zoon|dochter|vriend(?:in)?|collega|baas|buur\w+)\b|\b(?:hij|zij)\b']
  negation: ['\b(?:niet|geen|nooit|zonder)\b']
  clause_break: ['\b(?:maar|omdat)\b']
  inquiry: ['\b(?:gezegd|verteld|vertelde|besproken|weet)\b']
  follow_up: ['\b(?:daarvan|daarover|de tweede)\b']
  favourite: ['\blievelings|\bfavoriete']
  subject: [' heeft\b']

texts:
  label: "Geheugen: "
  forgot: "{what} is vergeten."
  forgot_everything: "alles over jou is vergeten."
  forgot_nothing: "er kwam niets overeen, dus er is niets vergeten."
  forget_failed: "er is niets vergeten. Zeg precies wat er vergeten moet worden."
  erased_now: Het is definitief gewist.
  erased_on: Het wordt na {date} definitief gewist.
  quotation: “{words}”
