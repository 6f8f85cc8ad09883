import pytest

from memory_ledger.evaluation.trial.quiz.answer_keys import states
from tests.evaluation.trials import JUDGE, READER, right, trial

FLIGHT = "My flight leaves on 3 April from terminal 2."


@pytest.mark.parametrize(
    ("answer", "text", "is_stated"),
    [
        ("terminal 2", FLIGHT, True),
        ("April 3rd", FLIGHT, True),
        ("2025-04-03", FLIGHT, True),
        ("terminal 3", FLIGHT, False),
        ("2 April", FLIGHT, False),
        ("3 April 2024", "It is on April 3, 2025.", False),
        ("2025年4月3日", "4月3日に出ます。", True),
        ("May 3", "I may 3D print it.", False),
        ("terminal 3", "Be at the terminal on 3 April.", False),
        ("Will.", FLIGHT, False),
        ("14", "It was in 2014, and weighed 14.5 kg.", False),
        ("cat", "I like to educate people.", False),
        ("red bike", "A red racing bike.", True),
        ("red bike", "The bike is blue and the car is red.", False),
        ("tea and coffee", "Coffee, then tea.", True),
        ("not allergic", "You are allergic.", False),
        ("第2ターミナル", "4月3日に第2ターミナルから出ます。", True),
        ("第3ターミナル", "4月3日に第2ターミナルから出ます。", False),
        ("4月2日", "4月3日に第2ターミナルから出ます。", False),
        ("東京大学", "東京の大学に通っています。", True),
        ("京都", "東京の都心に住んでいます。", False),
        ("bought a bike", "I buy bikes.", True),
        ("3号航站楼", "4月3日从2号航站楼出发。", False),
    ],
)
def test_the_words_of_an_answer_count_in_their_order(answer, text, is_stated):
    assert states(answer, text) == is_stated


@pytest.mark.parametrize("models", [{}, READER], ids=["evidence", "answers"])
def test_both_ways_of_grading_keep_to_that(bot, models):
    bot.host.models.replies["reader"] = FLIGHT
    answers = ("terminal 2", "terminal 3", "2 April")
    questions = "question,answer\n" + "".join(f"What about my flight?,{a}\n" for a in answers)
    assert right(trial(bot, f"role,content\nuser,{FLIGHT}", questions, **models), "raw") == {"q1"}


@pytest.mark.parametrize("asked", ["Which fountain pens?", "Was the dishwasher repaired?"])
def test_recalls_own_wording_is_no_evidence(bot, asked):
    history = "role,content,facts,time\nuser,I collect fountain pens,Collects pens,2025-02-03 09:00"
    answers = ("No", "first", "user", "memory", "fact", "Oldest", "2025", "Mon", "index", "stored")
    questions = "question,answer\n" + "".join(f"{asked},{answer}\n" for answer in answers)
    arms = ("none", "keyword", "raw", "memory", "both", "index_thin", "index_split")
    result = trial(bot, history, questions, arms=",".join(arms))
    assert set().union(*(right(result, arm) for arm in arms)) == {"canary"}


def test_a_judge_is_told_that_not_knowing_is_right_for_what_was_never_said(bot):
    bot.host.models.replies.update(reader="I do not know.", judge="CORRECT")
    questions = "question,answer,group\nWhat is my dog called?,-,never_said\n"
    trial(bot, f"role,content\nuser,{FLIGHT}", questions, **READER, **JUDGE)
    (_, rule), (_, case) = bot.host.models.prompts["judge"][0]
    assert "CORRECT if the answer admits to not knowing" in rule
    assert "<expected>" not in rule + case
