"""Real messages, asked again with only what came before them."""

import json
import random
import re
import time
import uuid
from collections import Counter

import pytest

from ledger_cli.host.models import selector
from ledger_cli.plugin_files import EXAMPLES
from tests.evaluation.trials import (
    JUDGE,
    LOG,
    MANAGER,
    READER,
    answers_from_memory,
    prefers,
    rows_of,
    scored,
)
from tests.support.models import EMBED, flat

HEADER = "user_id,conversation,time,user,assistant,facts\n"


def replayed(bot, history=LOG, **parameters):
    return bot.call("run_trial", history=history, **parameters)


def seen(result):
    return {row["question"]: row["replay"] for row in rows_of(result) if "replay" in row}


def asked(bot, message, model="reader"):
    """The prompts for that message: without memory, and with it."""
    prompts = bot.host.models.prompts[model]
    return sorted((flat(p) for p in prompts if p[-1][1].endswith(message)), key=len)


@pytest.fixture
def models(bot):
    bot.host.models.replies.update(reader=answers_from_memory, judge=prefers("58214", "latex"))
    return bot.host.models


def test_with_no_model_only_what_code_sees_is_claimed(bot):
    report = scored(bot, replayed(bot))
    assert "users had to repeat themselves 6 times, and it had 5 of those ready" in report["advice"]
    assert (report["n"], report["benefit"], report["both_wrong"]) == (33, 5, 1)
    assert (report["verdict"], report["baseline_accuracy"] > 50) == ("inconclusive", True)
    assert {group["group"]: group["n"] for group in report["groups"]} == {
        "first": 14,
        "later": 9,
        "opening": 10,
    }
    assert "| Of all these, disliked | 12% | 4 |" in report["report"]
    assert not re.search(r"helps|accuracy|interval", report["report"], re.IGNORECASE)


@pytest.mark.parametrize("language", ["ja", "zh"])
def test_the_examples_in_other_languages(bot, language):
    log = (EXAMPLES / f"support-log.{language}.csv").read_text("utf-8")
    report = scored(bot, replayed(bot, log), language=language)
    assert (report["benefit"] >= 4, report["both_wrong"]) == (True, 1)
    assert not re.search(r"[a-z]{3,} [a-z]{3,}", report["report"])


@pytest.mark.parametrize(
    ("earlier", "again", "is_repeat"),
    [
        ("My customer number is AB-77120.", "77120", True),
        ("I can't drill into the wall.", "As I said, I can't drill into the wall, any idea?", True),
        ("そばアレルギーがあります。", "前にも言いましたが、そばアレルギーがあります。", True),
        ("Thanks a lot, that is great!", "Thanks a lot, that is great!", False),
        ("ありがとうございます。", "ありがとうございます。", False),
        ("What is the weather in Oslo?", "What is the weather in Oslo?", False),
        ("Summarise this article briefly.", "Summarise this article briefly.", False),
        ("この文章を英語に翻訳してください。", "この文章を英語に翻訳してください。", False),
        ("I'll definitely check them out.", "I'll definitely check them out.", False),
        ("I'm looking for some movie musicals.", "I'm looking for musicals in theatres.", False),
        ("お金がたくさん必要ですね。", "お金がたくさん必要ですね。", False),
        ("It cost 1000 in 2024.", "Write 1000 words on 2024.", False),
    ],
)
def test_what_counts_as_a_repeat(bot, earlier, again, is_repeat):
    rows = [("a", earlier), ("b", "Hello"), ("b", again), ("b", again)]
    log = json.dumps([{"conversation": c, "user": said, "assistant": "Yes."} for c, said in rows])
    missed = [
        row for row in rows_of(replayed(bot, log)) if row["arm"] == "none" and not row["correct"]
    ]
    assert [row["question"] for row in missed] == ["Hello"] * is_repeat


def test_a_repeat_is_not_found_by_its_own_words(bot):
    log = HEADER + "u,a,2026-01-01,I keep two alpacas.,Nice.,\nu,b,2026-01-02,Hi,Hi.,\n"
    opening = "I keep two alpacas. Is it raining?"
    found = seen(replayed(bot, f"{log}u,c,2026-01-03,{opening},No.,\n"))[opening]
    assert (found["repeated"], found.get("was_ready")) == ("I keep two alpacas.", None)


def test_the_baseline_is_the_bot_with_its_chat_so_far(bot, models):
    replayed(bot, instructions="You sell furniture.", **READER, **JUDGE)
    without, with_memory = asked(bot, "It is 58214, as I told you last week.")
    assert without == (
        "You sell furniture.\nWhere is my desk? It should have come yesterday.\n"
        "Sorry about that. What is your order number?\nIt is 58214, as I told you last week."
    )
    assert with_memory.startswith("You sell furniture.\n\n")
    assert ("Alder desk" in with_memory, "What is your order number?" in with_memory) == (
        True,
        True,
    )


def test_a_judge_compares_blind_in_both_orders(bot, models):
    result = replayed(bot, **READER, **JUDGE)
    assert Counter({k: len(v) for k, v in models.prompts.items()}) == {"reader": 60, "judge": 60}
    cases = [flat(p) for p in models.prompts["judge"] if "<message>\nWhere is my desk" in flat(p)]
    first, second = (re.findall(r"<answer-.>\n(.*?)\n</answer", case, re.DOTALL) for case in cases)
    assert first == second[::-1] != second
    for known in ("gate code is 7731", "It is 58214, as I told you", "gave that answer a dislike"):
        assert known in cases[0]
    assert not re.search("memory|baseline", re.sub("<answer.*", "", cases[0], flags=re.DOTALL))
    report = scored(bot, result)
    assert (report["n"], report["tax"], report["benefit"] > 0) == (30, 0, True)


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        ("A 2: it is first", "both_correct"),
        ("Answer B is better.", "both_correct"),
        ("TIE", "both_correct"),
        ("Both are fine.", "both_correct"),
        ("NEITHER", "both_wrong"),
    ],
)
def test_a_judge_that_favours_a_place_gives_no_win(bot, models, reply, outcome):
    models.replies["judge"] = reply
    report = scored(bot, replayed(bot, replay=4, **READER, **JUDGE))
    assert (report[outcome], report["verdict"]) == (4, "inconclusive")
    is_biased = reply.startswith("A")
    assert ("made no difference", "proves nothing")[is_biased] in report["advice"]


@pytest.mark.parametrize(
    "wording",
    [
        "{}",
        "**{} 2**: it knows",
        "A better answer is {}.",
        "Answer A is short, and answer B long.\n{} 3",
        "Both answers greet the user, but only one helps.\n{} 2: it knows",
        "A is brief and B is long, so {} is better.",
        "{} 1: A 2-day delay is mentioned",
    ],
)
def test_a_verdict_may_be_worded_in_many_ways(bot, models, wording):
    models.replies["reader"] = lambda prompt: "I recall" if "<recalled>" in flat(prompt) else "Hm"
    models.replies["judge"] = lambda p: wording.format("AB"["<answer-a>\nHm" in flat(p)])
    assert scored(bot, replayed(bot, replay=2, **READER, **JUDGE))["benefit"] == 2


def test_the_page_opens_with_a_sentence_two_wins_and_the_worst_loss(bot, models):
    def judge(prompt):
        side = "A" if "<answer-a>\nI recall" in flat(prompt) else "B"
        other = "B" if side == "A" else "A"
        message = re.search("<message>\n(.*)", prompt[1][1])[1]
        lost = {
            "The lamp flickers.": f"{other} 1",
            "Does it come with a cover?": f"{other} 3: <b>nosy",
        }
        return lost.get(message, f"{side} 2: it knows")

    models.replies.update(
        judge=judge, reader=lambda p: "I recall" if "<recalled>" in flat(p) else "Hm"
    )
    report = scored(bot, replayed(bot, **READER, **JUDGE))
    page = report.files["tax-report.html"].decode()
    assert (
        "Memory helps: of 30 real messages, it made the answer better for 28 and worse for 2."
        in page
    )
    assert re.findall(r'class="example (\w+)"', page.partition("<h2>")[0]) == [
        "win",
        "win",
        "worst",
    ]
    assert re.search(r"worst loss.*with a cover.*Hm.*I recall.*&lt;b&gt;nosy", page, re.DOTALL)


FUTURE = HEADER + (
    "u,c,2026-03-01,My parrot is called Zanzibar now.,Noted.,Parrot is Zanzibar\n"
    "u,a,2026-01-01,My parrot is called Quill.,Nice.,Parrot is Quill\n"
    "u,b,2026-02-01,What is my parrot called?,Perhaps Yorick.,Asked after the parrot Xeno\n"
    "v,d,2026-01-01,My parrot is called Waldo.,Nice.,\n"
)


def test_nothing_leaks_from_the_future_or_from_another_user(bot, models):
    replayed(bot, FUTURE, **READER, **JUDGE)
    prompt = asked(bot, "What is my parrot called?")[-1]
    assert ("fact: Parrot is Quill" in prompt, "2026-02-01" in prompt) == (True, True)
    assert not re.search("Zanzibar|Yorick|Xeno|Waldo", prompt)


def test_the_judge_can_tell_which_words_are_later_and_which_are_only_notes(bot, models):
    replayed(bot, FUTURE + "u,e,2026-04-01,Is my parrot called Quill?,No.,\n", **READER, **JUDGE)
    case = next(p[1][1] for p in models.prompts["judge"] if "<message>\nIs my" in p[1][1])
    earlier, _, notes = case.partition("<notes>")
    assert re.findall(r"(\S+) user: My parrot is called (\w+)", earlier) == [
        ("[2026-01-01]", "Quill"),
        ("[2026-03-01]", "Zanzibar"),
    ]
    assert "Parrot is" not in earlier
    assert "Parrot is Zanzibar" in notes


def test_an_undated_log_reaches_the_judge_in_its_own_order(bot, models):
    said = ["I live in Lyon.", *(f"Note {n}" for n in range(20)), "I live in Nantes now."]
    log = "conversation,user,assistant\n" + "".join(f"a,{text},OK {text}\n" for text in said)
    replayed(bot, f"{log}b,Where do I live?,Hm\n", **READER, **JUDGE)
    case = next(p[1][1] for p in models.prompts["judge"] if "<message>\nWhere" in p[1][1])
    assert re.findall(r"\] user: I live in (\w+)", case) == ["Lyon", "Nantes"]


def test_ids_that_start_again_in_each_chat_do_not_hide_what_memory_found(bot):
    said = [("a", 1, "My parrot is Quill."), ("b", 1, "Hello"), ("b", 2, "What is my parrot?")]
    log = [{"conversation": c, "id": n, "role": "user", "content": text} for c, n, text in said]
    found = seen(replayed(bot, json.dumps(log)))["What is my parrot?"]["found"]
    assert found == ["My parrot is Quill."]


def test_a_fact_with_no_time_or_source_could_be_from_the_future(bot, models):
    session = [{"speaker": "Ana", "dia_id": f"D1:{n}", "text": f"My pet {n}"} for n in (1, 2)]
    locomo = {
        "conversation": {"session_1": session, "session_1_date_time": "1:56 pm on 8 May, 2023"},
        "observation": {"session_1_observation": {"Ana": [["Ana has a pet ferret", "D1:2"]]}},
        "qa": [{"question": "Which pet?", "answer": "ferret", "evidence": ["D1:1"], "category": 4}],
    }
    replayed(bot, json.dumps([locomo]), replay=2, **READER, **JUDGE)
    assert len(models.prompts["reader"]) == 4
    assert not any("ferret" in flat(prompt) for prompt in models.prompts["reader"])


def test_a_bots_stored_memory_is_wound_back_and_left_alone(bot, models):
    def say(chat, message, **changes):
        user = bot.but(chat=chat)
        user.call(
            "merge_core_memory", user_message=message, proposal=json.dumps(changes), turn_id=message
        )
        user.call("remember", user_message=message, assistant_message="Noted.", turn_id=message)

    say(
        "a",
        "I am a nurse and I like mate.",
        profile={"user_role": "nurse", "preferences": "likes mate"},
    )
    say("a", "My parrot is Quill.", facts=["Parrot is Quill"])
    say("b", "What do you know of my parrot Xeno?", facts=["Parrot Xeno"])
    say(
        "c",
        "I am a pilot now. My parrot is Zanzibar.",
        profile={"user_role": "pilot"},
        facts=["Parrot is Zanzibar"],
    )
    bot.call("forget", query="mate", mode="hide")
    before = bot.host.storage.dump()
    other_app = bot.but(app="evaluation")
    result = other_app.call("run_trial", app={"app_id": "app-1"}, **READER, **JUDGE)
    prompt = asked(bot, "What do you know of my parrot Xeno?")[-1].rpartition("What do you")[0]
    assert ("nurse" in prompt, "Parrot is Quill" in prompt) == (True, True)
    assert not re.search("pilot|Zanzibar|Xeno", prompt)
    assert not re.search(r"\bmate\b", str(models.prompts) + result["rows"])
    assert bot.host.storage.dump() == before
    assert "no stored memory" in other_app.refused("run_trial", app={"app_id": "another"})


def test_a_stored_user_is_carried_from_step_to_step(bot, models):
    for n in range(12):
        bot.but(chat=f"chat-{n}").say(f"My drawer {n} is stuck", "Oil it.", turn_id=str(n))
    models.replies["judge"] = lambda _: time.sleep(0.6) or "TIE"
    given = {"app": {"app_id": "app-1"}, "reply": "Run", **READER, **JUDGE}
    job = [bot.call("run_trial", **given)["job"] for _ in range(2)][-1]
    for seconds in (1, 60):
        job = bot.call("continue_trial", job=job, max_seconds=seconds)["job"]
    result = bot.call("continue_trial", job=job, hand_over=True)
    assert (result["status"], len(models.prompts["reader"])) == ("complete", 24)


def year_of_chats(days, user="u"):
    return "".join(
        f"{user},{user}{day},2025-{1 + day // 28:02}-{1 + day % 28:02} 09:0{n},"
        f"案件{user}{day}の見積書{n}を作っています。,承知しました。,\n"
        for day in range(days)
        for n in range(4)
    )


def test_users_are_sampled_evenly_however_much_they_say(bot):
    log = HEADER + year_of_chats(100) + "".join(year_of_chats(3, user) for user in "vw")
    rows = [
        row
        for row in rows_of(replayed(bot, log + year_of_chats(1, "x"), replay=12))
        if "replay" in row
    ]
    assert Counter(row["user_id"] for row in rows) == {"u": 4, "v": 4, "w": 4}
    assert {row["group"] for row in rows} == {"opening", "later"}


def test_the_manager_reads_only_a_little_of_a_long_log(bot, models):
    log, chosen = HEADER + year_of_chats(330), READER | JUDGE | MANAGER
    plan = replayed(bot, log, dry_run=True, **chosen)
    assert (
        plan["model_calls"] <= 180,
        re.search("about [1-4] min", plan["summary"]) is not None,
    ) == (True, True)
    report = scored(bot, replayed(bot, log, **chosen))
    assert sum(map(len, models.prompts.values())) == plan["model_calls"]
    assert f"read only {len(models.prompts['manager'])} of these users' 1,320" in report["report"]


def test_a_log_with_no_chat_ids_is_split_at_long_pauses(bot):
    log = "time,role,content\n2026-01-01 09:00,user,Hi\n2026-01-01 09:05,user,Tea?\n2026-01-03,user,Back"
    groups = {row["question"]: row["group"] for row in rows_of(replayed(bot, log))}
    assert groups == {"Hi": "first", "Tea?": "first", "Back": "opening"}


def test_a_log_in_which_nobody_returns_says_so(bot):
    report = scored(bot, replayed(bot, "role,content\nuser,Hi\nassistant,Hello"))
    assert report["advice"].startswith("Nobody in these chats came back")
    assert report["forecast"]["days_until_full"] is None


def test_the_forecast(bot, models):
    bot.host.authorize({"quota_mb": "1"})
    result = replayed(bot, **READER, **JUDGE)
    report = scored(bot, result, price="$2,000")
    forecast, used = report["forecast"], Counter()
    for row in rows_of(result):
        used[row["arm"]] += row["input_tokens"] / 30
    assert forecast["tokens_a_turn"] == round(used["raw"] - used["none"]) > 0
    assert forecast["turns_a_day"] == round(33 / (24 + 4 / 24), 2)
    daily = forecast["turns_a_day"]
    assert forecast["days_until_full"] == pytest.approx(
        2**20 / forecast["bytes_a_turn"] / daily, 0.02
    )
    assert forecast["money_a_month"] == pytest.approx(
        0.002 * forecast["tokens_a_turn"] * 30 * daily, 0.01
    )
    assert f"{forecast['money_a_month']:.2f} a month" in report["report"]
    for price in ("", "cheap", "-1", "0,40"):
        unpriced = scored(bot, result, price=price)
        assert (unpriced["forecast"]["money_a_month"], bool(unpriced["warnings"])) == (
            None,
            bool(price),
        )


def test_an_unfinished_replay_does_not_say_that_storage_is_free(bot, models):
    models.replies["judge"] = lambda _: time.sleep(0.6) or "TIE"
    result = replayed(bot, HEADER + year_of_chats(20), max_seconds=1, **READER, **JUDGE)
    report = scored(bot, result)
    assert (result["status"], report["forecast"]["bytes_a_turn"]) == ("partial", None)
    assert "Storage:" not in report["report"]


def test_the_forecast_of_storage_is_what_a_bot_with_long_answers_takes(bot):
    dice = random.Random(0)
    words = ["".join(map(chr, dice.choices(range(0x4E00, 0x5200), k=3))) for _ in range(1500)]
    said = [
        (f"chat-{n // 5}", f"質問{n}", "の".join(dice.choices(words, k=250))) for n in range(90)
    ]
    for chat, message, answer in said:
        bot.but(chat=chat).say(message, answer, turn_id=str(uuid.uuid4()))
    taken = bot.manage("usage")["bytes"] / len(said)
    log = "conversation,user,assistant\n" + "".join(f"{','.join(row)}\n" for row in said)
    for given in ({"history": log}, {"app": {"app_id": "app-1"}}):
        report = scored(bot, bot.call("run_trial", replay=2, **given))
        assert report["forecast"]["bytes_a_turn"] == pytest.approx(taken, 0.07)


def test_the_forecast_counts_the_vectors_of_what_a_replay_did_not_reach(bot):
    log = HEADER + year_of_chats(25)
    few, every = (scored(bot, replayed(bot, log, replay=n, **EMBED)) for n in (1, 100))
    assert few["forecast"]["bytes_a_turn"] == pytest.approx(every["forecast"]["bytes_a_turn"], 0.15)


def test_named_set_ups(bot, models):
    report = scored(bot, replayed(bot, arms="index_thin,keyword"))
    assert [(arm["arm"], arm["verdict"]) for arm in report["arms"]] == [
        ("index_thin", "inconclusive"),
        ("keyword", "inconclusive"),
    ]
    assert scored(bot, replayed(bot, replay=2, arms="none,raw2", **READER, **JUDGE))["n"] == 2
    two = {"second_answer_model": selector("judge")}
    assert len(scored(bot, replayed(bot, replay=2, **READER, **JUDGE, **two))["arms"]) == 2
    assert "one built-in set-up" in bot.refused(
        "run_trial", history=LOG, replay=2, arms="raw,both", **READER
    )


def test_of_a_stored_user_with_too_much_the_latest_part_is_replayed(bot):
    long = {"role": "assistant", "content": "Oil it. " * 6_249 + "Oil it!"}
    for n in range(4):  # each chat is just under 2 million characters
        messages = [{"role": "user", "content": f"My drawer {n} is stuck"}, *[long] * 40]
        bot.but(chat=f"chat-{n}").call("remember", messages=json.dumps(messages))
    result = bot.call("run_trial", app={"app_id": "app-1"})
    assert result["status"] == "complete"
    asked = {row["question"] for row in rows_of(result) if row["id"] != "canary"}
    assert asked == {f"My drawer {n} is stuck" for n in (1, 2, 3)}
    assert "the oldest messages (41) were skipped" in scored(bot, result)["report"]


def test_a_log_that_is_too_long_loses_its_oldest_rows_and_keeps_its_rate(bot):
    days = {f"Drawer {n}": f"2025-01-{1 + n:02}" for n in range(31)} | {"Oldest": "2024-01-01"}
    rows = (f"{day},{said},{'Oil it. ' * 24_000}\n" for said, day in days.items())
    log = "time,user,assistant\n" + "".join(rows)
    result = bot.call("run_trial", history_file=bot.host.upload("log.csv", log.encode()), replay=40)
    assert {row["question"] for row in rows_of(result)} == {f"Drawer {n}" for n in range(31)}
    assert scored(bot, result)["forecast"]["turns_a_day"] == round(32 / 396, 2)


def test_the_forecast_charges_for_a_manager_only_if_the_set_up_needs_one(bot):
    casts = (scored(bot, replayed(bot, FUTURE, arms=arm))["forecast"] for arm in ("raw", "both"))
    assert [c["tokens_a_turn"] > c["manager_tokens_a_turn"] for c in casts] == [False, True]
