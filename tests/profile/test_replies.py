"""What the keys of a manager's change mean, whatever it leaves blank and the fields are called."""

import pytest

from tests.support.talk import fact

SAID = {"user_message": "My dentist is on 17 March 2027", "turn_id": "t1"}
DENTIST = fact("dentist is on 17 March", "Dentist on 17 March", date="2027-03-17")


@pytest.mark.parametrize("key", ["pause", "undo", "show", "forget"])
@pytest.mark.parametrize("unmeant", ["false", "none"])
def test_a_key_that_is_written_out_as_unmeant_asks_for_nothing(bot, key, unmeant):
    merged = bot.merge([DENTIST | {key: unmeant}], **SAID)
    assert merged["receipt"] == ""
    assert merged["reason"] == "Kept as searchable facts: Dentist on 17 March."


def test_a_facts_date_does_not_fill_a_field_of_that_name(bot):
    bot.merge([DENTIST], schema={"properties": {"date": {"type": "string"}}}, **SAID)
    assert bot.profile() == {}
    assert bot.records("fact")[0]["on"] == "2027-03-17"


def test_a_chats_line_does_not_fill_a_field_of_that_name(bot):
    schema = {"properties": {"line": {"type": "string", "description": "Their LINE id"}}}
    bot.merge([{"line": "Dentist in March"}], schema=schema, **SAID)
    assert bot.profile() == {}
