"""A user who has stayed away has had no Recall to hide what the retention limit ends."""

import pytest

from tests.support.bot import days_ago


@pytest.fixture
def away(bot):
    told = {"user_role": "luthier", "facts": ["Is a luthier"]}
    bot.merge(told, user_message="I am a luthier", turn_id="t1", time=days_ago(40))
    assert bot.profile() == {"user_role": "luthier"}
    bot.but(user="ravi").recall("Hello", retention_days=30)
    return bot


@pytest.mark.parametrize(
    "asked",
    [
        *({"action": action} for action in ("show", "history", "briefing", "usage", "pause")),
        {"action": "rollback", "version": 1},
        {"action": "add_fact", "value": "Has a kayak"},
        {"action": "set_field", "field": "user_name", "value": "Mina"},
    ],
    ids=lambda asked: asked["action"],
)
def test_no_action_shows_it(away, asked):
    assert "luthier" not in str(away.call("manage_memory", **asked).outputs)


def test_it_is_counted_and_listed_as_hidden(away):
    assert away.manage("usage")["turns"] == 0
    assert "user_role: luthier" in [item["text"] for item in away.manage("hidden")]


@pytest.mark.parametrize("way", ["fork", "export"])
def test_a_copy_in_a_namespace_with_no_limit_does_not_bring_it_back(away, way):
    if way == "fork":
        away.manage("fork", target_namespace="other")
    else:
        away.manage("import", data=away.export(), namespace="other")
    assert "luthier" not in away.recall("luthier", namespace="other")["context"]
