# Spanish. en.yaml explains the keys.

letters: a-záéíóúüñ¿¡
stemmer: spanish

words:
  function: >-
    a al algo ante aquí como cómo con cuál cuáles cuándo cuánto cuántos de del desde dónde el él
    ella ellas ellos en entre era eres es esa ese eso esos esta está estaba están estas este esto
    estos estoy fue fui ha había han has hasta hay he la las le les lo los más me mi mis mucho muy
    nada ni no nos nosotros nuestra nuestro o para pero por porque qué quién se ser si sin sobre
    somos son soy su sus también te tenemos tengo tiene tienes todo todos tu tus un una unas unos
    usted y ya yo
  telling: hola gracias gusta gustan dos tres ayer hoy ahora siempre nunca dije
  first_person: yo mi mis nosotros nuestro nuestra tengo estoy
  time: ayer hoy mañana semana año hace
  liking: usuario gusta gustan encanta prefiere
  right: verdadero
  wrong: falso
  numerals: >-
    cero:0 un,uno,una:1 dos,dós:2 tres,trés:3 cuatro:4 cinco:5 seis,séis:6 siete:7 ocho:8 nueve:9
    diez,dieci:10 once:11 doce:12 trece:13 catorce:14 quince:15 veinte,veinti:20 treinta:30 cuarenta:40
    cincuenta:50 sesenta:60 setenta:70 ochenta:80 noventa:90 quinientos:500
  scales: cien,ciento,cientos:100 mil:1000 millón,millones:1000000
  numeral_joint: y
  vague_counts: unos,unas:3

patterns:
  forget:
    - (?<!\bno )(?<!\bse )(?<!\bme )(?<!\bte )(?<!\ble )\b(?:olv[ií]da(?:te|lo|la)?|olvide|olvídese|b[oó]rra(?:lo|la)?|borre|elim[ií]na(?:lo|la)?|elimine)\b
    - \b(?:puedes|podrías|puede) (?:olvidar|borrar|eliminar)|(?<!\bno )\bquiero que (?:olvides|borres|elimines)|\bno (?:recuerdes|guardes)\b
  ending: ['\b(?:ya no|dej[eéó] de|dejé|en vez de|en lugar de|cambi[eéó]|me mud[eé]|vendí|terminé|cancelé|renuncié)\b']
  news: ['\b(?:ahora|en realidad|actualmente|últimamente)\b']
  undo: ['\b(?:broma|bromeaba|mentira|me equivoqu[eé]|no es (?:cierto|verdad)|deshaz)\b']
  more: ['\b(?:tambi[eé]n|adem[aá]s)\b']
  pointer: ['\b(?:olvida|borra|elimina) es[ot]o?\W*$|\b(?:olv[ií]dalo|b[oó]rralo|lo que (?:te )?acabo de)\b']
  forgetting: ['olv[ií]d|\bb[oó]rr[ae]']
  asking: ['^\W*(?:qué|cu[aá]l|qui[eé]n|d[oó]nde|cuándo|por qué)\b']
  asks_when: ['\b(?:cuándo|cu[aá]nto tiempo|hace cu[aá]nto)\b|^\W*cuando\b.*\?']
  about_assistant: ['\b(?:dijiste|recomendaste|sugeriste|mencionaste|explicaste|me diste)\b']
  recommends: ['\b(?:recom[ie]e?nd|prueba\b|sug[ie]e?r)']
  copula: [' (?:es|se llama) ']
  about_user: ['\b(?:sabes?|recuerdas?|acuerdas|conoces|tienes)\b.{0,16}\b(?:de|sobre) m[ií]\W*$|\bqui[eé]n soy\b|\bme (?:recuerdas|conoces)\W*$']
  last_chat: ['\b(?:d[oó]nde|en qu[eé]) (?:nos quedamos|est[aá]bamos|[ií]bamos|lo dejamos)|\b(?:la [uú]ltima vez|la vez pasada|[uú]ltima conversaci[oó]n|continuemos|sigamos)\b|^\W*contin[uú]a\W*$']
  other_person: ['\b(?:mis?|nuestr[oa]s?|una?) (?:\w+ )?(?:herman[oa]|madre|padre|mam[aá]|pap[aá]|espos[oa]|marido|mujer|hij[oa]|amig[oa]|novi[oa]|compañer[oa]|colega|jef[ea]|vecin[oa]|abuel[oa]|t[ií][oa]|prim[oa]|pareja)s?\b|\b(?:él|ellos|ella (?:es|tiene|está))\b']
  negation: ['\b(?:nunca|jam[aá]s|tampoco|ning[uú]n[oa]?|odi[oa])\b|\bsin (?:gluten|az[uú]car|lactosa|carne)']
  clause_break: ['\b(?:pero|porque|aunque)\b| y ']
  conjunction: [' y ']
  placeholder: [desconocido|ninguno]
  inquiry: ['\b(?:dije|conté|mencioné|hablamos|sabes|recuerdas|pasó)\b']
  moved_on: ['\b(?:dejé|dejado|renuncié|mud(?:é|ado|amos)|vendí|vendido|cambi(?:é|ado)|ya no)\b']
  follow_up: ['^\W*(?:y|pero|entonces)\b|\b(?:eso|allí|el segundo|la segunda)\b']
  favourite: ['\b(?:favorit|preferid)[oa]']
  subject: [' (?:es|tiene|está)\b']

calendar:
  months: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, sep?tiembre, octubre, noviembre, diciembre]
  weekdays: [lunes, martes, 'mi[ée]rcoles', jueves, viernes, 's[áa]bado', domingo]
  units: ['d[íi]as?', semanas?, 'mes(?:es)?', años?]
  date: ['\b{day} de {month}\b(?: del? {year})?', '\b{month} del? {year}']
  weekday: ['\bel {weekday}\b(?: pasado)?']
  weekday+1: ['\bel próximo {weekday}\b']
  ago: ['\bhace {count} {unit}\b']
  within: ['\b[úu]ltim[oa]s {count} {unit}\b']
  day-2: [\banteayer\b]
  day-1: ['\b(?:ayer|anoche)\b']
  day+0: [\bhoy\b]
  weekend-1: [\bfin de semana pasado\b]
  week-1: [\bsemana pasada\b]
  week+0: [\besta semana\b]
  week+1: ['\b(?:próxima semana|semana que viene)\b']
  month-1: [\bmes pasado\b]
  month+0: [\beste mes\b]
  year-1: [\baño pasado\b]
  year+0: [\beste año\b]
  bare: ['\b{month}\b', '{year}']
  during: ['\b(?:en|durante) {when}']
  between: ['\bentre (?:el )?{when} y (?:el )?{when}', '\b(?:del?|desde) (?:el )?{when} (?:al?|hasta) (?:el )?{when}']
  since: ['\bdesde (?:el |la )?{when}']
  after: ['\bdespués del? (?:la )?{when}']
  before: ['\bantes del? (?:la )?{when}']

texts:
  label: "Memoria: "
  forgot: "se olvidó {what}."
  forgot_everything: "se olvidó todo sobre ti."
  forgot_nothing: "nada de lo guardado coincidía, así que no se olvidó nada."
  forget_failed: "no se olvidó nada. Indica exactamente qué hay que olvidar."
  erased_now: Se ha borrado definitivamente.
  erased_on: Se borrará definitivamente después del {date}.
  quotation: «{words}»
