import json

import pytest

from tests.support.bot import MINA, messages

UNDO = {"ops": [{"op": "undo"}]}


def test_history_says_what_when_why_and_from_which_turn(bot):
    bot.turn("t1", "I'm a nurse.", {"user_role": "nurse"})
    bot.turn("t2", "I'm a pilot now.", {"user_role": "pilot"})
    bot.manage("rollback", version="1")
    _, change, rollback = bot.manage("history", timezone="Asia/Tokyo")
    assert (change["version"], change["turn_id"], change["user_message"]) == (
        2,
        "t2",
        "I'm a pilot now.",
    )
    assert change["diff"] == "user_role -nurse +pilot"
    assert change["time"].endswith("+09:00")
    assert (rollback["version"], rollback["why"]) == (3, "rolled back to version 1")
    assert bot.profile() == {"user_role": "nurse"}


@pytest.mark.parametrize("joke", ["That was a joke.", "今のは冗談です", "刚才是开玩笑的"])
def test_a_joke_is_undone_once(bot, joke):
    bot.turn("t1", "I'm a nurse.", {"user_role": "nurse"})
    bot.turn("t2", "I'm an astronaut.", {"user_role": "astronaut", "facts": ["Is an astronaut"]})
    assert bot.turn("t3", joke, UNDO)["status"] == "updated"
    assert bot.turn("t3", joke, UNDO)["status"] == "unchanged"
    assert bot.profile() == {"user_role": "nurse"}
    assert all(
        r["outdated"] for r in bot.recall("astronaut")["results"] if "astronaut" in r["text"]
    )
    assert not any(r["outdated"] for r in bot.recall("nurse")["results"])


def test_undo_needs_ground_and_a_recent_change_of_this_chat(bot):
    bot.turn("t1", "I'm a nurse.", {"user_role": "nurse"})
    assert bot.turn("t2", "What time is it?", UNDO)["status"] == "rejected"
    assert bot.but(chat="later").turn("t3", "That was a joke.", UNDO)["status"] == "rejected"
    assert (
        bot.but(chat="later").turn("t4", "The nurse thing was a joke.", UNDO)["status"] == "updated"
    )


def test_a_replaced_value_is_not_offered_as_current(bot):
    bot.turn(
        "t1",
        "I work as a data analyst.",
        {"user_role": "data analyst", "facts": ["Works as a data analyst"]},
    )
    bot.turn("t2", "I work as a pilot now, no longer as a data analyst.", {"user_role": "pilot"})
    found = bot.recall("Where do I work?", index="thin")
    lines = found["context"].splitlines()
    assert "user (outdated: user_role changed since): I work as a data analyst." in lines
    assert "user: I work as a pilot now, no longer as a data analyst." in lines
    assert "fact: Works as a data analyst" not in lines
    assert "analyst" not in found["index"]


def test_a_value_is_outdated_only_for_as_long_as_the_profile_lacks_it(bot):
    verdicts = []
    for number, role in enumerate(["nurse", "pilot", "nurse", "baker"]):
        bot.turn(f"t{number}", f"I work as a {role}" + "!" * number, {"user_role": role})
        found = {r["text"]: r["outdated"] for r in bot.recall("nurse")["results"]}
        verdicts.append(found["I work as a nurse"])
    assert verdicts == [False, True, False, True]


def test_a_fork_is_a_whole_and_separate_copy(bot):
    bot.turn("t1", "I'm a nurse.", {"user_role": "nurse", "facts": ["Is a nurse"]})
    bot.manage("fork", target_namespace="trial")
    assert bot.records(namespace="trial") == bot.records()
    bot.merge({"user_role": "pilot"}, namespace="trial")
    assert bot.profile() == {"user_role": "nurse"}


def test_importing_into_a_used_memory_loses_neither_side(bot):
    other = bot.but(user="old-account", chat="old-chat")
    other.merge(MINA)
    other.call(
        "remember",
        messages=[{"role": "user", "content": "old words", "id": 1}],
        facts=[{"text": "An old fact", "source_ids": [1]}],
    )
    bot.merge({"user_role": "pilot", "preferences": "likes jazz"})
    bot.call("remember", messages=[{"role": "user", "content": "new words", "id": 1}])
    bot.manage("import", data=other.export())
    assert bot.profile() == MINA | {
        "user_role": "pilot",
        "preferences": "likes jazz; likes green tea",
    }
    assert bot.texts() == ["new words", "old words", "An old fact"]
    assert "new words" not in bot.found("fact")


def test_an_export_larger_than_one_output_line_round_trips(bot):
    bot.call("remember", messages=messages(f"{n} " + "記憶" * 95_000 for n in range(10)))
    export = bot.export()
    assert len(export.encode()) > 5 * 2**20
    bot.but(user="copy").manage("import", data=export)
    assert bot.but(user="copy").records() == bot.records()


def test_usage_and_the_list_of_users(bot):
    bot.turn("t1", "I'm a nurse.", {"user_role": "nurse", "facts": ["Is a nurse"]})
    bot.but(user="ravi").say("Hello")
    bot.but(user="noor", app="app-2").say("Hello")
    bot.but(user="only-reads").recall("anything")
    usage = bot.manage("usage")
    assert (usage["turns"], usage["facts"], usage["versions"], usage["users"]) == (2, 1, 1, 3)
    assert usage["namespaces"].keys() == {"app-1", "app-2"}
    assert bot.manage("list_users") == ["mina", "ravi"]


def export_of(*records, version=1):
    return json.dumps({"format": "memory-ledger", "version": version, "records": records})


GOOD = {"kind": "turn", "id": "a", "time": 1, "role": "user", "text": "kept"}


@pytest.mark.parametrize(
    ("parameters", "complaint"),
    [
        ({"action": "burn"}, "`action`: must be one of"),
        ({"action": "rollback"}, "`version`: must be from 0 to 0"),
        ({"action": "rollback", "version": 7}, "`version`"),
        ({"action": "fork"}, "`target_namespace`"),
        ({"action": "import", "data": "{}"}, "`data`: is not an export"),
        ({"action": "import", "data": export_of(GOOD)[:-9]}, "`data`: is not a whole export"),
        ({"action": "import", "data": export_of(GOOD, GOOD | {"text": None})}, "(number 2)"),
        ({"action": "import", "data": export_of(GOOD, version=4)}, "newer format"),
    ],
)
def test_bad_input_changes_nothing(bot, parameters, complaint):
    assert complaint in bot.refused("manage_memory", **parameters)
    assert bot.host.storage.dump() == {}


def test_an_agent_is_told_how_to_correct_its_call(bot):
    wrong = bot.call("core_memory_append", field="hobby", content="chess")
    assert (wrong["status"], "use one of user_name, user_role" in wrong.text) == ("rejected", True)
    bot.call("core_memory_append", field="preferences", content="plays chess")
    missing = bot.call(
        "core_memory_replace", field="preferences", old_content="go", new_content="shogi"
    )
    assert '["plays chess"]' in missing.text
    bot.call("core_memory_replace", field="preferences", old_content="chess", new_content="shogi")
    assert bot.profile() == {"preferences": "plays shogi"}
    bot.call("core_memory_replace", field="preferences", old_content="plays shogi")
    assert bot.profile() == {}


def test_an_agent_app_falls_back_on_difys_end_user(bot):
    assert (
        bot.but(user="").call("archival_memory_insert", content="Flies on 14 March")["saved"] == 1
    )
    assert bot.manage("list_users") == [bot.end_user]
    assert bot.but(user="").call("archival_memory_search", query="March")["results"]
    assert not bot.but(user="").call("conversation_search", query="March")["results"]
