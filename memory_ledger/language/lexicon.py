"""Word lists: what carries no topic, and English forms that a stemmer cannot relate."""

from memory_ledger.language.pack import packs

ENGLISH_FUNCTION_WORDS = frozenset(packs()["en"].words["function"].split())

JAPANESE_FUNCTION_WORDS = """
    について における によって に対して ください でしょう ましょう ございます ありません ではない
    じゃない という といった として されて られて ている ています ていた てしまう ました ません
    でした だった である あった あります ありがとう おります います します される された られる
    られた なった なります できる どんな どちら どれ どこ どの どう いつ だれ なに なん なぜ
    いくつ いくら これ それ あれ この その あの こと もの ため よう です ます から まで より
    ので のに けど など だけ って する した して いる いた ある なる ない たい っけ でも とは
    には では への との のは のが のを わたし あなた さん ちゃん たち もう すべて ぜんぶ
    """.split()
JAPANESE_PARTICLES = "はがをにのもとでへやかねよなだたてる"

# Chinese particles, pronouns and question words, and the pronouns of Japanese.
HAN_FUNCTION_WORDS = """
    什么 什麼 怎么 怎麼 哪里 哪裡 哪个 哪些 为什么 多少 我们 你们 他们 这个 那个 一下 一个 关于
    的 了 是 我 你 您 他 她 它 吗 嗎 呢 吧 啊 呀 在 也 很 把 这 這 哪 谁 誰 请 們 们 私 僕 俺 何
    """.split()

KOREAN_FUNCTION_WORDS = frozenset(
    """
    나 나는 내 내가 나의 저 저는 제 제가 너 너는 우리 그 그것 이것 뭐 뭐야 뭐지 무엇 무엇인가요 어디
    언제 누구 왜 어떤 어떻게 그리고 하지만 있다 있어요 있습니다 입니다 합니다
    """.split()
)

_IRREGULAR = """
    become:became begin:began,begun break:broke,broken bring:brought build:built buy:bought
    catch:caught child:children choose:chose,chosen come:came draw:drew,drawn drink:drank,drunk
    drive:drove,driven eat:ate,eaten fall:fell,fallen feed:fed feel:felt fight:fought find:found
    fly:flew,flown foot:feet forget:forgot,forgotten get:got,gotten give:gave,given
    go:went,gone,goes grow:grew,grown hang:hung hear:heard hold:held keep:kept know:knew,known
    lead:led learn:learnt lend:lent lose:lost make:made man:men mean:meant meet:met mouse:mice
    pay:paid ride:rode,ridden run:ran say:said see:saw,seen seek:sought sell:sold send:sent
    shoot:shot sing:sang,sung sit:sat sleep:slept speak:spoke,spoken spend:spent stand:stood
    steal:stole,stolen swim:swam take:took,taken teach:taught tell:told think:thought
    throw:threw,thrown tooth:teeth understand:understood wake:woke wear:wore,worn wife:wives
    win:won woman:women write:wrote,written
    """
IRREGULAR_FORMS = {
    form: base
    for base, forms in (entry.split(":") for entry in _IRREGULAR.split())
    for form in forms.split(",")
}
