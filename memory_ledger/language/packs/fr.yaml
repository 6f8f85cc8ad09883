# French. en.yaml explains the keys.

letters: a-zàâçéèêëîïôùûœ
stemmer: french

words:
  function: >-
    à ai as au aussi aux avais avait avec avez avons c ça car ce cela ces cet cette chez combien
    comme comment d dans de depuis des donc dont du elle elles en entre es est et étais était être
    il ils j je l la le les leur leurs lui m ma mais me mes moi mon n ne ni nos notre nous on ont ou
    où par pas plus pour pourquoi qu quand que quel quelle quelles quels qui quoi s sa sans se ses
    si son sont suis sur t ta te tes toi ton tous tout toute très tu un une vos votre vous y
  telling: bonjour merci oui aime deux trois hier aujourd plaît
  first_person: je moi mon mes nous notre
  time: hier aujourd demain semaine mois année dernier dernière
  liking: utilisateur aime préfère
  right: vrai
  wrong: faux

patterns:
  forget:
    - (?<!\b[nj]')(?<!\bne )(?<!\bje )(?<!\bil )(?<!\bon )(?<!\b[nj] )\b(?:oublie|oubliez|effacez?|supprimez?)\b(?! (?:pas|jamais)\b)
    - \b(?:peux|pouvez|pourrais|pourriez)(?:-\w+)? (?:oublier|effacer|supprimer)|\bque tu (?:oublies|effaces|supprimes)\b|\bne (?:retiens|retenez|mémorise|garde) (?:pas|plus)\b
  ending: ['\b(?:ne |n'')(?:\w+ ){1,2}plus\b|\b(?:arrêté|au lieu de|changé|déménagé|vendu|terminé|annulé|démissionné|quitté)\b']
  news: ['\b(?:maintenant|désormais|en fait|actuellement|dorénavant)\b']
  undo: ['\b(?:blague|blaguais|plaisant\w+|rigole|pas vrai|trompée?|menti)\b']
  more: ['\b(?:aussi|également|en plus)\b']
  pointer: ['\b(?:oubliez?|effacez?|supprimez?)[ -](?:ça|ca|cela|le)\W*$|\bce que je viens de\b']
  forgetting: ['oubli|effac|supprim']
  asking: ['^\W*(?:quel(?:le)?s?|qui|où|quand|pourquoi|qu''est)\b']
  asks_when: ['\b(?:quand|combien de temps)\b']
  about_assistant: ['\b(?:tu (?:m'')?as|as-tu|vous (?:m'')?avez|avez-vous) (?:dit|recommandé|conseillé|suggéré|proposé|donné)']
  about_user: ['\b(?:sais|savez|souviens|souvenez|rappelles|retenu|connais)\b.{0,16}\b(?:de|sur) moi\b|\bqui suis-je\b']
  last_chat: ['\bo[uù] en (?:[eé]tions|[eé]tait)|\bon en [eé]tait o[uù]|\b(?:la derni[eè]re fois|derni[eè]re (?:conversation|discussion)|reprenons|continuons|on reprend)\b']
  other_person: ['\b(?:mon|ma|mes|notre|une?) (?:\w+ )?(?:s(?:œ|oe)ur|frère|mère|père|femme|mari|fils|fille|enfant|amie?|copain|copine|collègue|patron(?:ne)?|voisine?|oncle|tante|conjointe?)s?\b|\b(?:elles?|ils|il (?:aime|habite|travaille|adore))\b']
  negation: ['\b(?:pas|jamais|aucune?|déteste)\b|\b(?:ne |n[''’])(?:\w+ ){1,2}(?:plus|rien)\b|\bsans (?!serif)']
  clause_break: ['\b(?:mais|parce que)\b| et (?!al\b)']
  conjunction: [' et (?!al\b)']
  placeholder: [inconnu|aucun]
  inquiry: ['\b(?:dit|raconté|mentionné|parlé|sais|souviens|rappelles)\b']
  follow_up: ['^\W*(?:et|mais|alors)\b|\b(?:ça|celui|celle|deuxième)\b']
  favourite: ['\bpréférée?\b']
  subject: [' (?:est|était)\b']

texts:
  forgot: "Mémoire : {what} a été oublié."
  forgot_everything: "Mémoire : tout ce qui vous concerne a été oublié."
  forgot_nothing: "Mémoire : rien ne correspondait, donc rien n’a été oublié."
  forget_failed: "Mémoire : rien n’a été oublié. Précisez ce qu’il faut oublier."
  erased_now: C’est effacé définitivement.
  erased_on: Ce sera effacé définitivement après le {date}.
  quotation: « {words} »
