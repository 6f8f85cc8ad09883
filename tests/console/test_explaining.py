from datetime import datetime

from memory_ledger import Memory

NOW = datetime(2026, 3, 20)


def reasons(user, question):
    explained = user.explain(question, now=NOW)
    assert explained.prompt == user.recall(question, now=NOW).prompt
    assert all(choice["text"] in explained.prompt for choice in explained.choices)
    assert all(choice["why"] for choice in explained.choices)
    return {choice["text"]: choice["why"] for choice in explained.choices}


def test_each_item_in_the_prompt_has_its_reason():
    mina, long_ago = Memory.open().user("mina"), datetime(2025, 1, 5)
    mina.remember("I bought a kayak.", "Enjoy it.", chat="a", time=long_ago)
    mina.remember("The dentist was kind.", chat="b", time=datetime(2026, 3, 19))
    mina.remember("We settled in Osaka.", facts=["Lives in Osaka"], chat="c", time=long_ago)
    mina.add_fact("Plays the oboe")
    mina.correct_fact(mina.show().facts[0]["id"], "Has a home in Kyoto")

    kayak = reasons(mina, "Which kayak?")
    assert (kayak["I bought a kayak."], kayak["Enjoy it."]) == (["words"], ["nearby"])
    assert kayak["Plays the oboe"] == ["standing"]
    assert "period" in reasons(mina, "What happened yesterday?")["The dentist was kind."]
    osaka = reasons(mina, "Osaka?")
    assert osaka["Has a home in Kyoto"][0] == "successor"
    assert osaka["We settled in Osaka."][0] == "words"
