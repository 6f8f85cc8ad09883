# Italian. en.yaml explains the keys.

letters: a-zàèéìòù
stemmer: italian

words:
  function: >-
    a abbiamo al alla alle anche c che chi ci come con cosa da dal dalla dei del dell della delle di
    dove e è ed era fra gli ha hai hanno ho i il in io l la le lei lo loro lui ma me mi mia mie miei
    mio molto ne nel nella noi non nostra nostro o per perché più qual quale quali quando quanto
    quella quello questa questo se sei si siamo sono su sua sul sulla suo ti tra tu tua tuo tutto un
    una uno
  telling: ciao grazie piace piacciono ieri oggi
  first_person: mio miei nostro nostra
  time: ieri oggi domani settimana mese scorso scorsa
  liking: utente piace piacciono preferisce

patterns:
  forget:
    - (?<!\bnon )(?<!\bsi )\b(?:dimentica(?:ti|lo)?|dimentichi|scordati|cancella(?:lo)?|rimuovi)\b
    - \b(?:puoi|potresti) (?:dimenticare|cancellare|eliminare)|\bnon (?:ricordare|memorizzare|salvare)\b
  ending: ['\b(?:non (?:\w+ ){1,3}più|smesso|invece di|cambiato|trasferit[oa]|venduto|annullato)\b']
  news: ['\b(?:adesso|in realtà|attualmente|ormai)\b']
  undo: ['\b(?:scherz(?:o|avo)|sbagliat[oa]|non è vero)\b']
  more: ['\b(?:anche|inoltre)\b']
  pointer: ['\b(?:dimenticalo|cancellalo|che (?:ti )?ho appena)\b']
  forgetting: ['dimentic|\bcancella\b']
  asking: ['^\W*(?:cosa|che cosa|quale|chi)\b']
  asks_when: ['\bda quanto\b']
  about_assistant: ['\bhai (?:detto|consigliato|suggerito|proposto)\b']
  about_user: ['\b(?:sai|ricordi)\b.{0,16}\b(?:di|su di) me\b|\bchi sono(?: io)?\W*$']
  last_chat: ['\bdove eravamo\b|\b(?:ultima volta|volta scorsa|continuiamo|riprendiamo)\b']
  other_person: ['\b(?:mi[oa]|miei|una?) (?:sorella|fratello|madre|padre|moglie|marito|figli[oa]?|amic[oai]|collega|capo|nonn[oa]|zi[oa]|ragazz[oa])\b|\b(?:lui|lei) (?:è|ha)\b']
  negation: ['\bnon (?:mi|ho|ha|sono|è|mangi\w|bev\w|posso|può|voglio|am[oa]|gli|le|piace|lavor\w|viv\w|abit\w)\b|\b(?:senza|nessun[oa]?)\b']
  clause_break: ['\b(?:però|perché)\b']
  inquiry: ['\b(?:detto|raccontato|parlato|ricordi)\b']
  follow_up: ['\b(?:quello|quella|il secondo)\b']
  favourite: ['\bpreferit[oa]']
  subject: [' (?:è|ha)\b']

texts:
  label: "Memoria: "
  forgot: "{what} è stato dimenticato."
  forgot_everything: "tutto ciò che ti riguarda è stato dimenticato."
  forgot_nothing: "nessuna corrispondenza, quindi non è stato dimenticato nulla."
  forget_failed: "non è stato dimenticato nulla. Indica esattamente cosa dimenticare."
  erased_now: È stato cancellato definitivamente.
  erased_on: Sarà cancellato definitivamente dopo il {date}.
  quotation: «{words}»
