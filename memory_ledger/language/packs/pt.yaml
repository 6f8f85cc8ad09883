# Portuguese. en.yaml explains the keys.

letters: a-záàâãçéêíóôõú
stemmer: portuguese

words:
  function: >-
    a ao aos as até com como da das de dela dele desde do dos e é ela elas ele eles em entre era
    essa esse esta está estava este estou eu foi fui há isso isto já lhe mais mas me meu meus mim
    minha minhas muito na nada não nas nem no nos nossa nosso num numa o onde os ou para pela pelo
    por porque pra quais qual quando quanto quantos que quem são se sem ser seu seus sobre sou sua
    suas também te tem temos tenho teu tinha tua tudo um uma umas uns você
  telling: olá obrigado obrigada gosto gosta dois duas ontem hoje agora
  first_person: meu meus minha minhas nosso nossa tenho estou
  time: ontem hoje amanhã semana
  liking: utilizador gosta adora prefere
  right: verdadeiro
  numerals: >-
    zero:0 um,uma:1 dois,duas:2 três:3 quatro:4 cinco:5 seis:6 sete:7 oito:8 nove:9 dez:10 onze:11 doze:12
    treze:13 catorze,quatorze:14 quinze:15 dezesseis:16 dezessete:17 dezoito:18 dezenove:19 vinte:20
    trinta:30 quarenta:40 cinquenta:50 sessenta:60 setenta:70 oitenta:80 noventa:90 duzentos:200
    trezentos:300 quinhentos:500
  scales: cem,cento,centos:100 mil:1000 milhão,milhões:1000000
  numeral_joint: e
  vague_counts: uns,umas,alguns,algumas:3

patterns:
  forget:
    - (?<!n[ãa]o )(?<!n[ãa]o se )(?<!n[ãa]o te )(?<!nunca )(?<!\bele )(?<!\bela )(?<!\bse )(?<!\bno )\b(?:esque[çc]a|esquece|apague|apaga|exclua|remova)\b
    - \b(?:podes?|poderia) (?:esquecer|apagar|excluir|remover)|\bn[ãa]o (?:guarde|memorize|salve)\b
  ending: ['\b(?:j[áa] n[ãa]o|n[ãa]o (?:\w+ ){1,2}mais|parei|deixei|em vez de|mudei|troquei|vendi|terminei|cancelei)\b']
  news: ['\b(?:agora|na verdade|atualmente|ultimamente)\b']
  undo: ['\b(?:brincadeira|brincando|a brincar|me enganei|enganei-me|n[ãa]o é verdade|desfa[çz]a?)\b']
  more: ['\b(?:tamb[eé]m|além disso)\b']
  pointer: ['\b(?:esque[çc]a|esquece|apague|apaga) is[st]o\b|\bo que (?:eu )?acabei de\b']
  forgetting: ['esque[cç]|\bapag']
  asking: ['^\W*(?:o que|qual|quais|quem|onde|quando|por que)\b']
  asks_when: ['\b(?:quando|quanto tempo)\b']
  about_assistant: ['\bvoc[eê] (?:me )?(?:disse|falou|recomendou|sugeriu|indicou|deu)\b|\b(?:disseste|sugeriste)\b']
  recommends: ['\b(?:recomend|experimente|sugir|sugest)']
  copula: [' (?:é|se chama) ']
  about_user: ['\b(?:sabes?|lembras?|conhece|tem)\b.{0,16}\b(?:de|sobre) mim\b|\bquem sou eu\b']
  last_chat: ['\bonde (?:n[oó]s |a gente |é que )?(?:par[aá]mos|parou|est[aá]vamos|fic[aá]mos)|\b(?:da [uú]ltima vez|[uú]ltima conversa|vamos continuar)\b']
  other_person: ['\b(?:meus?|minhas?|noss[oa]|uma?) (?:\w+ )?(?:irmã|irmão|mãe|pai|esposa|marido|mulher|filh[oa]|amig[oa]|namorad[oa]|colega|chefe|vizinh[oa]|av[óô]|ti[oa]|prim[oa])s?\b|\b(?:el[ea]s?|del[ea])\b']
  negation: ['\b(?:n[ãa]o|nunca|nenhuma?|odei[oa]|detest[oa])\b|\bsem (?:gl[uú]ten|a[çc][uú]car|lactose|carne)']
  # Here "no" means "in the".
  unless.negation:
    - (?:(?<=\bmor[oa] )|(?<=\btrabalh[oa] )|(?<=\bestud[oa] )|(?<=\bestou )|(?<=\bnasci )|(?<=\bnasceu )|(?<=\bfica )|(?<=\bviv[oe] ))no\b
    - no (?:brasil|porto|rio|centro|trabalho|escritório|fim|ano|dia|mês|meu|seu|nosso)\b
  clause_break: ['\b(?:porém|porque)\b|, mas\b']
  placeholder: [desconhecido|nenhum]
  inquiry: ['\b(?:disse|falei|contei|mencionei|falamos|lembra|aconteceu)\b']
  moved_on: ['\b(?:saí|deixei|demiti|mudei|mudamos|vendi|troquei|não \w+ mais)\b']
  follow_up: ['^(?:e|mas|então) |\b(?:isso|disso|o segundo|a segunda)\b']
  subject: [' (?:é|tem)\b']

calendar:
  months: [janeiro, fevereiro, março, abril, maio, junho, julho, agosto, setembro, outubro, novembro, dezembro]
  weekdays: [segunda-feira, 'terça(?:-feira)?', quarta-feira, quinta-feira, sexta-feira, 's[áa]bado', domingo]
  units: [dias?, semanas?, 'm[êe]s(?:es)?', anos?]
  date: ['\b{day} de {month}\b(?: de {year})?', '\b{month} de {year}']
  weekday: ['\bn[ao] (?:últim[ao] )?{weekday}\b(?: passad[ao])?']
  weekday+1: ['\bpróxim[ao] {weekday}\b']
  ago: ['\bhá {count} {unit}\b', '{count} {unit} atrás\b']
  within: ['\b[úu]ltim[oa]s {count} {unit}\b']
  day-2: [\banteontem\b]
  day-1: [\bontem\b]
  day+0: [\bhoje\b]
  day+1: [\bamanhã\b]
  weekend-1: [\bfim de semana passado\b]
  week-1: [\bsemana passada\b]
  week+0: [\bn?esta semana\b]
  week+1: ['\b(?:próxima semana|semana que vem)\b']
  month-1: [\bmês passado\b]
  month+0: [\bn?este mês\b]
  year-1: [\bano passado\b]
  year+0: [\bn?este ano\b]
  bare: ['\b{month}\b', '{year}']
  during: ['\b(?:em|durante) {when}']
  between: ['\bentre {when} e {when}', '\bde {when} (?:a|até) {when}']
  since: ['\bdesde (?:[ao] )?{when}']
  after: ['\bdepois d[eao] {when}']
  before: ['\bantes d[eao] {when}']

texts:
  label: "Memória: "
  forgot: "{what} foi esquecido."
  forgot_everything: "tudo sobre você foi esquecido."
  forgot_nothing: "nada do que está guardado correspondia, então nada foi esquecido."
  forget_failed: "nada foi esquecido. Diga exatamente o que deve ser esquecido."
  erased_now: Foi apagado definitivamente.
  erased_on: Será apagado definitivamente após {date}.
  quotation: “{words}”
