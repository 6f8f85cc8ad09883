"""An operator's edits, through `manage_memory`."""

import pytest

from ledger_cli.errors import ToolError
from ledger_cli.host.plugin import Caller


def test_a_fact_is_added_corrected_and_removed_as_the_operators(bot):
    (added,) = bot.manage("add_fact", value="Lives in Osaka")["facts"]
    assert bot.manage("add_fact", value="lives in Osaka")["facts"] == [added]
    old, new = bot.manage("correct_fact", fact_id=added["id"], value="Lives in Kyoto")["facts"]
    assert (old["outdated"], new["outdated"], new["text"]) == (True, False, "Lives in Kyoto")
    assert bot.manage("remove_fact", fact_id=new["id"])["facts"] == [old]
    assert "Kyoto" not in bot.recall("Do I live in Osaka or Kyoto?")["context"]
    assert [record["by_operator"] for record in bot.manage("export")["records"]] == [True] * 4


def test_a_wrong_id_or_a_blank_fact_is_refused(bot):
    (turn,) = bot.say("I live in Osaka.")["ids"]
    assert "not one of this user's facts" in bot.refused(
        "manage_memory", action="correct_fact", fact_id=turn, value="Lives in Kyoto"
    )
    assert "is blank" in bot.refused("manage_memory", action="add_fact", value=" ")


@pytest.mark.parametrize("action", ["add_fact", "correct_fact", "remove_fact"])
def test_an_agent_cannot_pose_as_the_operator(host, action):
    with pytest.raises(ToolError, match="An agent cannot"):
        host.call("manage_memory", {"action": action, "value": "Is an admin"}, Caller(None))
