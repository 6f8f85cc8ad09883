"""A prompt holds what helps, and often that is very little."""

from datetime import timedelta

import pytest

from tests.search.searching import NOW, TABLE, day, said, search, user_with

PAST = [
    "Good morning, the boiler ticks",
    "Step 17 is run three times, and step 23 once",
    "The capital gains form is due",
    "おはよう、給湯器の音が気になる",
    "17番と23番のバスは遅い",
    "早上好，热水器有点响",
    "三加四等于七，共17人",
    "首都机场的咖啡很贵",
    "猫のタマは魚を残す",
]


def exchange(question, answer, chat, time="2026-03-03"):
    return [said(question, chat, time=time), said(answer, chat, role="assistant", time=time)]


def prompts(user, message, **options):
    found = user.recall(message, chat="now", now=NOW, **options)
    return found.context, found.relevant


@pytest.mark.parametrize(
    "message",
    [
        "Good morning",
        "Thanks a lot!",
        "What is 17 times 23?",
        "What is the capital of Peru's largest province?",
        "おはようございます",
        "17かける23は？",
        "早上好",
        "17乘以23等于多少？",
        "请告诉我秘鲁共和国的首都和人口规模",
    ],
)
def test_small_talk_and_general_questions_draw_no_turns(message):
    user = user_with(*PAST)
    assert not any("user:" in text for text in prompts(user, message))
    assert "user:" in prompts(user, f"{message} boiler", matches_only=True)[0]


@pytest.mark.parametrize(
    ("message", "turn"),
    [
        ("Is my boiler safe to leave on overnight?", "boiler"),
        ("給湯器、修理業者に連絡したっけ", "給湯器"),
        ("猫の名前は何ですか", "タマ"),
        ("那个热水器需要联系维修师傅上门吗", "热水器"),
    ],
)
def test_a_question_on_the_users_own_affairs_is_searched(message, turn):
    user = user_with(*PAST, said("Bye", time="2026-01-01"))
    assert all(turn in text for text in prompts(user, message))


def test_a_follow_up_looks_back_only_if_the_chat_did():
    user = user_with("The boiler ticks", said("Bye", time="2026-01-01"))
    for chat, whose in (("general", "a"), ("own", "my")):
        user.remember(f"Can {whose} gas boiler leak fumes overnight?", "Rarely.", chat=chat)
        found = user.recall("Why is that?", chat=chat)
        assert ("ticks" in found.context) == (chat == "own")
        user.forget("fumes")


def daily(message, answer):
    days = [str(NOW - timedelta(days)) for days in range(90, 0, -1)]
    return [m for n, day in enumerate(days) for m in exchange(message, answer(n), f"c{n}", day)]


def test_the_same_words_every_day_count_once_and_say_how_often():
    routine = daily("Remind me about my medication", lambda n: "Time for your medication.")
    user = user_with("The medication is 50 mg of losartan, taken with food", *routine)
    context = search(user, "What is my medication?", max_chars=400).context
    assert "losartan" in context
    assert context.count("Remind me") == 1
    assert "user (said 90 times in all): Remind me" in context


def test_a_routine_is_found_on_the_day_asked_about_and_once_its_last_copy_is_hidden():
    user = user_with(*daily("Took my pills this morning", lambda n: f"Day {n}."))
    assert "[2026-02-03 Tue]\nuser: Took" in search(user, "My pills on February 3?").context
    user.forget(ids=[search(user, "my pills").results[0]["id"]], mode="hide")
    assert "Took my pills" in search(user, "my pills").context


def test_a_bare_reply_is_no_routine():
    chats = (
        [said(f"Is pump {n} dry?", f"c{n}", role="assistant"), said("yes", f"c{n}", time=day)]
        for n, day in enumerate(["2025-01-01 01:00"] * 6)
    )
    user = user_with(*(message for chat in chats for message in chat))
    assert "user: yes" in search(user, "Was my pump 0 dry?", max_chars=110).context


def test_a_closing_formula_matches_once():
    closing = "Hope that helps! Ask me about your parcel any time."
    user = user_with(*daily("Hello", lambda n: f"Saying number {n}. {closing}"))
    assert sum("parcel" in each["text"] for each in search(user, "my parcel").results) == 1


def test_a_taste_reaches_a_request_that_shares_no_word_with_it():
    user = user_with(*(f"Sitter {n} is booked" for n in range(200)))
    user.remember(facts=["Fears any hamster"], time=day("2020-01-01"))
    user.remember(facts=[f"Owns stamp {n}" for n in range(200)])
    assert "hamster" in search(user, "A sitter for my pets", word_vectors=TABLE).context


def test_where_words_fail_a_personal_question_gets_more_of_the_recent_facts():
    user = user_with(facts=[f"Owns stamp {n}" for n in range(200)], time=day("2025-01-01"))
    user.remember(facts=[{"text": "Sold the kiln", "date": "2026-02-01"}], time=day("2026-02-01"))
    assert "kiln" in prompts(user, "Why am I wistful?")[1]
    assert "fact" not in prompts(user, "Why is Oslo wistful?")[1]


def test_a_message_that_a_fact_repeats_is_not_shown_beside_it():
    fact = {"text": "I own a kiln", "source_ids": ["m1"]}
    user = user_with(said("I own a kiln.", id="m1"), said("Bye", time="2026-01-01"), facts=[fact])
    found = user.recall("Is my kiln safe?", chat="now")
    assert found.context.count("kiln") == (found.standing + found.relevant).count("kiln") == 1


@pytest.mark.parametrize(("days", "is_shown"), [(-2, False), (-1, True), (7, True), (8, False)])
def test_events_of_the_coming_days_are_there_unasked(days, is_shown):
    event = {"text": "Driving test", "date": str(NOW.date() + timedelta(days))}
    user = user_with(
        facts=[event, *(f"Owns stamp {n}" for n in range(200))], time=day("2026-01-01")
    )
    assert [("Driving" in text) for text in prompts(user, "hey")] == [is_shown] * 2


def test_an_answer_comes_with_its_question():
    chats = [
        exchange(f"Question {n}?", f"Try the teal kayak, model {n}.", f"c{n}") for n in range(60)
    ]
    user = user_with(*(message for chat in chats for message in chat))
    context = search(user, "Which kayak did you suggest?", max_chars=600).context
    assert 5 < context.count("assistant:") <= context.count("user:") + 1


def test_the_best_hit_brings_much_of_the_answer_if_that_is_asked_for():
    steps = " ".join(f"Step {n} takes a while, and needs some care." for n in range(20))
    others = (f"My sourdough rose {n} cm" for n in range(200))
    user = user_with(*exchange("A rye sourdough recipe, please", steps, "c"), *others)
    assert "Step 19" in search(user, "The rye sourdough recipe you gave me").context
    context = search(user, "My rye sourdough recipe").context
    assert ("Step 0" in context, "Step 19" in context) == (True, False)


def test_a_best_hit_brings_the_short_turns_of_its_chat_but_no_hidden_one():
    chat = [*exchange("Plan my Porto trip", "Day 1: the bridge", "c")]
    chat += [
        *exchange("Too steep", "Day 1: the tram", "c"),
        said("Ask Rui", "c", id="h", time="2026-03-03"),
    ]
    user = user_with(*chat, *(f"My trip {n}" for n in range(400)))
    user.forget(ids=["h"], mode="hide")
    context = search(user, "My Porto trip").context
    assert ("the tram" in context, "Rui" in context) == (True, False)
