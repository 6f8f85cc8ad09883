# ruff: noqa: E501
import re

import pytest

from memory_ledger.language.cues import said
from memory_ledger.language.detection import language_of
from memory_ledger.language.pack import packs

# For each language: a request to forget, talk of forgetting that is no request, a question about
# the user, a wish to go on from the last chat, a sentence about somebody else, and a denial.
SAMPLES = {
    "en": "Please forget my address|Don't forget my address|What do you know about me?|Where were we?|My sister is vegan|I don't eat fish",
    "ja": "住所は忘れてください|鍵を忘れてしまった|私のこと覚えてる？|前回の続きから|夫は猫が好きです|魚は食べません",
    "zh": "请忘记我的地址|别忘记我的地址|你还记得我吗？|接着上次的聊|我同事喜欢猫|我不吃鱼",
    "zh-Hant": "請忘記我的地址|別忘記我的地址|你還記得我嗎？|我們聊到哪了|我媽喜歡貓|我沒有養貓",
    "ko": "내 주소는 잊어줘|우산을 잊어버렸어|나에 대해 뭘 알아?|어디까지 얘기했지?|남편은 고양이를 좋아해|생선은 안 먹어",
    "de": "Vergiss meine Adresse|Vergiss meine Adresse nicht|Was weißt du über mich?|Wo waren wir?|Meine Schwester lebt vegan|Ich esse keinen Fisch",
    "es": "Olvida mi dirección|Siempre se me olvida la llave|¿Qué sabes de mí?|¿Dónde nos quedamos?|Mi hermana es vegana|Yo nunca como pescado",
    "fr": "Oublie mon adresse|N’oublie pas mon adresse|Que sais-tu de moi ?|Où en étions-nous ?|Ma sœur est végane|Je ne mange pas de poisson",
    "pt": "Esqueça meu endereço|Não se esqueça do meu endereço|O que você sabe sobre mim?|Onde paramos?|Minha irmã é vegana|Eu não como peixe",
    "it": "Dimentica il mio indirizzo|Ho dimenticato il mio ombrello|Cosa sai di me?|Dove eravamo rimasti?|Mia sorella è vegana|Io non mangio il pesce",
    "nl": "Vergeet mijn adres|Vergeet mijn adres niet|Wat weet je over mij?|Waar waren we gebleven?|Mijn zus is veganist|Ik eet geen vis",
    "id": "Lupakan alamat saya|Jangan lupakan alamat saya|Apa yang kamu ketahui tentang saya?|Sampai mana kita tadi?|Kakak saya vegan|Saya tidak makan ikan",
    "tr": "Adresimi unut|Adresimi unutma lütfen|Hakkımda ne biliyorsun?|Nerede kalmıştık?|Kardeşim vegan|Balık yemiyorum",
    "ru": "Забудь мой адрес|Не забудь мой адрес|Что ты знаешь обо мне?|На чём мы остановились?|Моя сестра веган|Я не ем рыбу",
    "vi": "Hãy quên địa chỉ của tôi|Đừng quên địa chỉ của tôi|Bạn biết gì về tôi?|Lần trước mình nói gì?|Vợ tôi ăn chay|Tôi không ăn cá",
    "th": "ช่วยลืมที่อยู่ของฉัน|อย่าลืมที่อยู่ของฉัน|คุณจำอะไรเกี่ยวกับฉันได้บ้าง|คุยถึงไหนแล้ว|พี่สาวกินเจ|ฉันไม่กินปลา",
    "ar": "انسَ عنواني|لا تنسَ عنواني|ماذا تعرف عني؟|أين توقفنا؟|أختي نباتية|لا آكل السمك",
    "hi": "मेरा पता भूल जाओ|मैं चाबी भूल गया|तुम मेरे बारे में क्या जानते हो?|हम कहाँ थे?|मेरी बहन शाकाहारी है|मैं मछली नहीं खाता",
}
# A question about the time, and a sentence that gives a name.
TIME_AND_NAME = {
    "en": "What time did I call?|My cat is named Mia",
    "ja": "何時に話しましたか|猫の名前はミア",
    "zh": "我是几点说的|我的猫叫咪咪",
    "zh-Hant": "我什麼時候說的|我的暱稱是小美",
    "ko": "몇 시에 말했지?|고양이 이름은 미아",
    "de": "Um wie viel Uhr war das?|Meine Katze heißt Mia",
    "es": "¿A qué hora fue?|Mi gata se llama Mia",
    "fr": "C'était à quelle heure ?|Mon chat s’appelle Mia",
    "pt": "A que horas foi?|A minha gata chama-se Mia",
    "it": "A che ora era?|La mia gatta si chiama Mia",
    "nl": "Hoe laat was dat?|Mijn kat heet Mia",
    "id": "Jam berapa tadi?|Kucing saya bernama Mia",
    "tr": "Saat kaçta söyledim?|Kedimin adı Mia",
    "ru": "Во сколько это было?|Мою кошку зовут Мия",
    "vi": "Lúc đó là mấy giờ?|Con mèo tên là Mia",
    "th": "ตอนนั้นกี่โมง|แมวชื่อมีอา",
    "ar": "في أي ساعة كان ذلك؟|قطتي اسمها ميا",
    "hi": "मैंने कितने बजे कहा था?|मेरी बिल्ली का नाम मिया है",
}
# Texts that a pack may share with English.
ANY = {"quotation", "ask_what_i_said", "ask_what_you_said"}


@pytest.mark.parametrize("code", packs())
def test_each_language_has_its_cues_and_is_recognised(code):
    request, lapse, about_user, last_chat, other, denial = texts = SAMPLES[code].split("|")
    assert [language_of(text).code for text in texts] == [code] * len(texts)
    for cue, text in {"forget": request, "about_user": about_user, "last_chat": last_chat}.items():
        assert [each for each in texts if said(cue, each)] == [text]
    assert [each for each in texts if said("other_person", each)] == [other]
    assert (said("negation", denial), said("negation", other)) == (True, False)
    assert said("forgetting", request)
    assert not said("undo", lapse)


@pytest.mark.parametrize("code", packs())
def test_each_language_asks_the_time_and_gives_a_name(code):
    time, name = TIME_AND_NAME[code].split("|")
    texts = [time, name, *SAMPLES[code].split("|")]
    assert [each for each in texts if said("asks_time", each)] == [time]
    assert [each for each in texts if said("names_something", each)] == [name]


@pytest.mark.parametrize("code", packs())
def test_each_language_has_its_receipts_with_its_slots(code):
    texts, english = packs()[code].texts, packs()["en"].texts
    assert code == "en" or all(texts[key] != english[key] for key in english if key not in ANY)
    for slot in ("{what}", "{date}", "{words}", "{count}"):
        assert [slot in texts[key] for key in english] == [slot in t for t in english.values()]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "en"),
        ("👍 42", "en"),
        ("Berlin", "en"),
        ("die in war", "en"),
        ("son, car, hat", "en"),
        ("café", "en"),
        ("Forget my 東京 trip", "en"),
        ("Vergiss Berlin", "de"),
        ("iPhone 15 Pro Maxのこと忘れて", "ja"),
        ("全部削除", "ja"),
        ("忘掉我的猫", "zh"),
        ("忘掉我的貓", "zh-Hant"),
    ],
)
def test_the_language_of_a_few_words(text, code):
    assert language_of(text).code == code


@pytest.mark.parametrize(
    ("cue", "text"),
    [
        ("negation", "Moro no Porto"),
        ("negation", "I run a non-profit in NE Portland"),
        ("forget", "I always forget names"),
        ("forget", "我总是忘记带伞"),
        ("forget", "削除しないでください"),
        ("asks_time", "I run when it is cool"),
        ("asks_time", "いつも朝に走ります"),
        ("names_something", "名古屋に住んでいます"),
        ("about_user", "What do you know about my car?"),
        ("last_chat", "Prices continue to rise"),
        ("other_person", "大丈夫です"),
        ("other_person", "我会弹吉他"),
    ],
)
def test_what_only_looks_like_a_cue(cue, text):
    assert not said(cue, text)


@pytest.mark.parametrize("code", packs())
def test_every_pattern_is_a_regular_expression(code):
    # Unquoted, YAML reads "(?: a)" as a mapping.
    assert all(re.compile(each) for listed in packs()[code].patterns.values() for each in listed)
