# ruff: noqa: E501
"""A question writes nothing, and what it says in passing counts."""

import pytest

from memory_ledger.language.pack import packs
from memory_ledger.profile.proposal import RefusedError
from memory_ledger.profile.quotes import Conversation

# [ ] stand round the quote. For each language: a question, the same words told, and a request.
SAMPLES = {
    "en": "Am I [allergic to peanuts]?|I'm [allergic to peanuts], what can I eat?|Can you [answer in German]?",
    "ja": "私って[ピーナッツアレルギー]だっけ|[ピーナッツアレルギー]なんだけど、何が食べられる？|[英語で答えて]くれますか？",
    "zh": "我[对花生过敏]吗|我[对花生过敏]，能吃什么？|可以[用英文回答]吗？",
    "zh-Hant": "我是不是[對花生過敏]？|我[對花生過敏]，可以吃沙嗲嗎？|能[用英文回答]嗎？",
    "ko": "제가 [땅콩 알레르기]가 있나요?|[땅콩 알레르기]가 있는데, 뭐 먹을까요?|[영어로 대답해] 줄래?",
    "de": "Bin ich [allergisch gegen Erdnüsse]?|Ich bin [allergisch gegen Erdnüsse], was nun?|Kannst du [kurz antworten]?",
    "es": "¿Soy [alérgico al maní]?|Soy [alérgico al maní], ¿qué como?|¿Puedes [responder en inglés]?",
    "fr": "Suis-je [allergique aux arachides] ?|Je suis [allergique aux arachides], que manger ?|Peux-tu [répondre en anglais] ?",
    "pt": "Eu sou [alérgico a amendoim]?|Sou [alérgico a amendoim], o que como?|Pode [responder em inglês]?",
    "it": "Sono [allergico alle arachidi]?|Sono [allergico alle arachidi], cosa mangio?|Puoi [rispondere in inglese]?",
    "nl": "Ben ik [allergisch voor pinda's]?|Ik ben [allergisch voor pinda's], wat nu?|Kun je [kort antwoorden]?",
    "id": "Apakah saya [alergi kacang]?|Saya [alergi kacang], makan apa ya?|Bisa [jawab singkat]?",
    "tr": "[Fıstık alerjim] var mı?|[Fıstık alerjim] var, ne yiyebilirim?|[Kısa cevap verir] misin?",
    "ru": "У меня [аллергия на арахис]?|У меня [аллергия на арахис], что мне есть?|Можешь [отвечать кратко]?",
    "vi": "Tôi có bị [dị ứng đậu phộng] không?|Tôi bị [dị ứng đậu phộng], nên ăn gì?|Bạn có thể [trả lời ngắn] không?",
    "th": "ฉัน[แพ้ถั่ว]หรือเปล่า|ฉัน[แพ้ถั่ว] กินสะเต๊ะได้ไหม|ช่วย[ตอบสั้นๆ]ได้ไหม",
    "ar": "هل لدي [حساسية من الفول]؟|لدي [حساسية من الفول]، ماذا آكل؟|هل يمكنك [الرد باختصار]؟",
    "hi": "क्या मुझे [मूंगफली से एलर्जी] है?|मुझे [मूंगफली से एलर्जी] है, क्या खाऊं?|क्या आप [छोटा जवाब दे] सकते हैं?",
}


def counts(marked):
    """Whether the words count when they are quoted alone, and when the whole message is."""
    before, words, after = marked.replace("]", "[").split("[")
    message = before + words + after
    verdicts = set()
    for quote in (words, message):
        try:
            verdicts.add(bool(Conversation(message).grounds(quote, words)))
        except RefusedError:
            verdicts.add(False)
    return verdicts


@pytest.mark.parametrize("code", packs())
def test_each_language_tells_asking_from_telling(code):
    assert [counts(each) for each in SAMPLES[code].split("|")] == [{False}, {True}, {True}]


@pytest.mark.parametrize(
    "marked",
    [
        "am i [allergic to peanuts]",
        "Thanks for the recipe. Wait, am I still [allergic to peanuts] or was it shellfish?",
        "Can you tell me if I'm [allergic to peanuts]?",
        "Did I say I was [vegan]?",
        "Do I [like jazz], or blues?",
        "Is [my name Erik]?",
        "Is [my dentist on Tuesday]? I have lost the card.",
        "What is [my favourite tea]?",
        "私は[ピーナッツアレルギー]ですか？",
        "[猫を飼っている]って言いましたっけ？",
        "ありがとう。ところで、[歯医者は火曜日]でしたか",
        "你记得我是不是[对花生过敏]？",
        "我有没有说过我[住在上海]？",
    ],
)
def test_what_is_asked_does_not_count(marked):
    assert counts(marked) == {False}


@pytest.mark.parametrize(
    "marked",
    [
        "Can you find a school for [my daughter Mia]?",
        "Is there a good school for [my daughter, Mia]?",
        "Am I allowed to bring [my dog Rex] on the train?",
        "Is satay safe with [my peanut allergy]?",
        "What can I cook for my wife and [my son Leo]?",
        "Did I mention [I'm vegan]?",
        "Did you know that [I moved to Oslo]?",
        "Could you [call me Sam]?",
        "[I'm vegan], ok?",
        "Am I allergic to peanuts? Yes, I am [allergic to peanuts].",
        "[娘のミア]に合う学校はありますか？",
        "[ピーナッツアレルギー]でも食べられるお菓子はありますか",
        "[我女儿米娅]适合学钢琴吗？",
    ],
)
def test_what_is_said_in_passing_counts(marked):
    assert counts(marked) == {True}


@pytest.mark.parametrize(
    "proposal",
    [
        [{"quote": "allergic to peanuts", "field": "preferences", "value": "peanut allergy"}],
        [{"quote": "allergic to peanuts", "fact": "Is allergic to peanuts"}],
        [{"quote": "allergic to peanuts", "fact": "Dr. Gustav found 3 allergies"}],
        {"profile": {"preferences": "allergic to peanuts"}},
        {"facts": ["Is allergic to peanuts"]},
    ],
)
def test_a_question_writes_nothing(bot, proposal):
    merged = bot.merge(proposal, user_message="Am I allergic to peanuts?")
    assert (merged["status"], merged["facts"], bot.profile()) == ("rejected", [], {})


def test_a_question_removes_nothing(bot):
    bot.merge({"preferences": "likes tea"})
    change = {"quote": "stop liking tea", "field": "preferences", "old": "likes tea"}
    bot.merge([change], user_message="Did I stop liking tea?")
    assert bot.profile() == {"preferences": "likes tea"}
