"""How a question is read: its language, its names, its dates, and the messages before it."""

import pytest

from tests.search.searching import TABLE, results, said, scores, search, user_with
from tests.support.bot import messages

LANGUAGES = {
    "de": ("Wo ist die Wohnung?", "Wir haben uns zwei Wohnungen angesehen"),
    "es": ("¿Qué canción?", "Me gustan las canciones de cuna"),
    "fr": ("Où est le cheval ?", "Nous avons deux chevaux dans le pré"),
    "pt": ("Onde eu trabalhei?", "Eu estou trabalhando em uma padaria"),
    "ru": ("Где моя собака?", "Я гулял с собакой"),
    "th": ("แมวของฉันชื่ออะไร", "ที่บ้านเลี้ยงแมวสองตัว"),
    "ar": ("أين السيارة؟", "اشتريت سيارة جديدة"),
    "ar-possessive": ("ما اسم مدرستي؟", "المدرسة قريبة"),
    "hi": ("मेरी किताब कहाँ है?", "मैंने दो किताबें खरीदीं"),
    "vi": ("Con mèo của tôi tên là gì?", "Nhà tôi nuôi một bé mèo"),
    "vi-unaccented": ("xe dap", "Tôi mới mua xe đạp"),
    "zh-Hans": ("我的会员编号是多少？", "會員編號是60417"),
    "zh-Hant": ("我的護照在哪裡？", "护照放在抽屉里了"),
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_another_form_of_the_word_is_found_and_nothing_else(bot, language):
    query, expected = LANGUAGES[language]
    bot.call("remember", messages=messages(text for _, text in LANGUAGES.values()))
    assert bot.found(query) == [expected]


@pytest.mark.parametrize(
    ("query", "text"),
    [
        ("Was ist mit dem Garten?", "Das ist mit dem Auto passiert"),
        ("Did I mention a kayak?", "Don't mention it"),
        ("Qu'est-ce que le chat a ?", "C'est le vélo que je veux"),
    ],
)
def test_the_way_of_asking_is_no_match(query, text):
    assert results(user_with(text), query) == []


def test_a_word_of_asking_can_be_the_subject():
    assert results(user_with("The talk is at noon"), "When is my talk?")


def test_of_a_long_message_both_ends_are_searched():
    user = user_with("kayak", "canoe", "raft")
    numbers = " ".join(map(str, range(200)))
    found = results(user, f"my kayak {numbers} raft {numbers.replace(' ', '000 ')} canoe")
    assert sorted(found) == ["canoe", "kayak"]
    assert not results(user, f"my {numbers} raft {' '.join(map(str, range(200, 260)))}")


@pytest.mark.parametrize(
    ("name", "is_meant"),
    [("Katherine Bell", True), ("Katherine", True), ("Katharine", True), ("Kit", True)]
    + [(name, False) for name in ("bell", "Catherine", "Karl", "Pal", "Tom")],
)
def test_a_speaker_is_known_by_part_of_the_name_a_close_spelling_or_a_nickname(name, is_meant):
    hers, his = {"name": "Katherine Bell"}, {"name": "Tom"}
    greetings = [said(text, **his) for text in ("Hi Kit!", "good morning, Kit", "Hey Pal")]
    user = user_with(*greetings, said("kayak red", **hers), said("kayak tan", **his))
    found = scores(user, f"What kayak has {name}?")
    assert (found["kayak red"] > found["kayak tan"] + 2) == is_meant


def test_a_speakers_name_selects_their_turns_and_facts_and_is_no_search_word():
    user = user_with(said("kayak red", name="Ann"), facts=["Has a red kayak"])
    user.remember(messages=[said("kayak tan", name="Bob")], facts=["Has a tan kayak"])
    user.remember(messages=[said("Well done, Ann", name="Bob")])
    found = scores(user, "Ann's kayak")
    assert "Well done, Ann" not in found
    assert found["Has a red kayak"] > found["Has a tan kayak"] + 2
    assert results(user, "Ann") == ["Well done, Ann"]


@pytest.mark.parametrize(
    ("query", "is_first"),
    [("What kayak did you recommend?", True), ("Can you recommend a kayak?", False)],
)
def test_only_a_question_on_past_answers_ranks_the_assistant_with_the_user(query, is_first):
    user = user_with("A kayak, and so on", said("A kayak", role="assistant"))
    assert (results(user, query, matches_only=True)[0] == "A kayak") == is_first


@pytest.mark.parametrize(
    ("query", "expected"),
    [("What happened last month?", ["Ran a marathon"]), ("Anything next week?", ["Has surgery"])],
)
def test_a_period_matches_the_date_of_an_event_whenever_it_was_told(bot, query, expected):
    for text, day in (("Ran a marathon", "2026-02"), ("Has surgery", "2026-03-18")):
        bot.say(f"About that: {text}", facts=[{"text": text, "date": day}], time="2026-03-12")
    found = bot.found(query, now="2026-03-14")
    assert sorted(found) == [f"About that: {expected[0]}", *expected]


def test_a_date_is_found_in_a_message_of_another_day():
    user = user_with("I bought it on 11 March", "It has 11 legs", "In March it rains")
    assert results(user, "What about March 11?") == ["I bought it on 11 March"]


@pytest.mark.parametrize(
    ("old", "asked", "answer", "follow_up"),
    [
        ("Botchan bored me", "Two novels, please", "Kokoro and Botchan.", "And the second one?"),
        ("Botchan bored me", "Is Botchan long?", "No.", "Why?"),
        ("坊っちゃんは退屈だった", "小説を二つ", "こころと坊っちゃんです", "じゃあ2つ目は？"),
        ("围城太无聊了", "推荐两本小说", "活着和围城", "那第二个呢？"),
    ],
)
def test_a_follow_up_searches_with_the_messages_before_it(bot, old, asked, answer, follow_up):
    bot.call("remember", messages=messages([old, "The boiler ticks"]))
    bot.say(asked, answer)
    found = bot.recall(follow_up)
    assert (old in found["context"], "boiler" in found["context"]) == (True, False)
    assert asked not in found["context"]
    assert old not in bot.but(chat="another").recall(follow_up)["context"]


@pytest.mark.parametrize("table", [None, TABLE], ids=["words", "table"])
def test_a_follow_up_prefers_the_subject_of_the_chat_and_matches_only_its_own_words(table):
    user = user_with("Yui birthday June", "Ren birthday July", "Yui teaches")
    user.remember("A gift for Yui", "A scarf.", chat="now")
    options = {"chat": "now", "word_vectors": table}
    assert results(user, "And her birthday?", **options) == [
        "Yui birthday June",
        "Ren birthday July",
    ]
    assert "Yui teaches" in search(user, "And her birthday?", chat="now").context
    assert "Yui teaches" not in search(user, "Whose birthday?", **options).context
    assert "Yui teaches" in results(user, "And the other one?", **options)


def test_a_follow_up_borrows_most_from_the_users_last_message_and_nothing_from_a_hidden_one():
    user = user_with("oak", "elm", "ash", "yew")
    user.remember("ash?", "yew.", chat="now")
    user.remember("oak?", "elm.", chat="now")
    found = scores(user, "Why?", chat="now")
    assert found["oak"] > max(found["elm"], found["ash"]) >= found["ash"] > found["yew"]
    user.forget(ids=[user.ledger().state().chat("now")[2].id], mode="hide")
    assert "oak" not in scores(user, "Why?", chat="now")


NOISE = [said(f"Note {n}", time="2025-03-01") for n in range(30)]


@pytest.mark.parametrize(
    ("query", "told"),
    [
        ("Where do I work?", ["I work at Pellam Foods", "I quit Pellam and joined Orvik"]),
        ("Where do I live?", ["I live in Leeds", "Left Leeds for York", "Moved from York to Hull"]),
        ("What do I drive?", ["i drive a pickup", "sold the pickup, got a moped"]),
        (
            "どこで働いていますか",
            ["ペラム食品で働いています", "ペラムを辞めてオルビクに入りました"],
        ),
        ("我在哪里工作？", ["我在佩兰食品工作", "我从佩兰离职了，去了奥维"]),
    ],
)
def test_an_old_value_comes_with_the_messages_that_changed_it(bot, query, told):
    history = [said(text, time=f"2025-0{2 * n + 1}-01") for n, text in enumerate(told)]
    bot.call("remember", messages=history + NOISE)
    assert bot.found(query) == told[::-1]


@pytest.mark.parametrize(
    "other",
    [
        said("Pellam has a canteen", time="2025-06-01"),
        said("I quit smoking", time="2025-06-01"),
        said("I left Pellam early", time="2024-06-01"),
        said("Some have quit Pellam", time="2025-06-01", role="assistant"),
        said("I quit Pellam", time="2025-06-01", name="Bob"),
    ],
    ids=["no change", "another subject", "earlier", "the assistant", "another speaker"],
)
def test_what_is_no_later_change_stays_out(other):
    user = user_with(said("I work at Pellam", name="Ann"), other)
    assert results(user, "Where do I work?") == ["I work at Pellam"]


def test_a_change_is_found_among_facts_unless_it_is_hidden_or_left_out():
    user = user_with("I work at Pellam")
    user.remember(facts=["Quit Pellam for Orvik"])
    assert "Quit Pellam for Orvik" in results(user, "Where do I work?")
    assert results(user, "Where do I work?", sources="raw") == ["I work at Pellam"]
    user.forget("Orvik", mode="hide")
    assert results(user, "Where do I work?") == ["I work at Pellam"]
