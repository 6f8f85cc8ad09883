from datetime import datetime

from memory_ledger import Memory
from tests.search.searching import reasons

NOW = datetime(2026, 3, 20)


def test_each_item_in_the_prompt_has_its_reason():
    mina, long_ago = Memory.open().user("mina"), datetime(2025, 1, 5)
    mina.remember("I bought a kayak.", "Enjoy it.", chat="a", time=long_ago)
    mina.remember("The dentist was kind.", chat="b", time=datetime(2026, 3, 19))
    mina.remember("We settled in Osaka.", facts=["Lives in Osaka"], chat="c", time=long_ago)
    mina.add_fact("Plays the oboe")
    mina.correct_fact(mina.show().facts[0]["id"], "Has a home in Kyoto")

    kayak = reasons(mina, "Which kayak?", NOW)
    assert (kayak["I bought a kayak."], kayak["Enjoy it."]) == (["words"], ["nearby"])
    assert kayak["Plays the oboe"] == ["standing"]
    assert "period" in reasons(mina, "What happened yesterday?", NOW)["The dentist was kind."]
    osaka = reasons(mina, "Osaka?", NOW)
    assert osaka["Has a home in Kyoto"][0] == "successor"
    assert osaka["We settled in Osaka."][0] == "words"
