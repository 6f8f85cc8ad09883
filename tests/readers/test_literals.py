"""Lists and objects that arrive as text."""

import pytest

from memory_ledger.base import literals
from memory_ledger.base.literals import parse_literal


def test_pythons_spelling_is_read():
    value = [{"a": 'it\'s "x"\n猫', "b": (None, True, -1.5e-07), "c": "", "d": "f'{1}' # '''"}]
    assert parse_literal(str(value)) == [value[0] | {"b": [None, True, -1.5e-07]}]


def test_too_many_parts_are_refused_before_any_is_made(monkeypatch):
    monkeypatch.setattr(literals, "json", None)  # not the module itself: other threads use it
    with pytest.raises(ValueError, match="limit of 5,242,880 parts"):
        parse_literal("[" + "{}," * 1_400_000 + "{}]")


@pytest.mark.parametrize(
    "text",
    [
        "['a'" + ",1" * 60 + "]",
        "[f'" + "{1}" * 60 + "']",
        "['''' '''" + ",1" * 60 + ",'']",
        "[ # '\n" + "1," * 60 + "'']",
        "[" + "1+" * 60 + "1]",
    ],
    ids=["values", "an f-string", "behind three quotes", "behind a comment", "operators"],
)
def test_pythons_parser_never_sees_more_than_a_tenth_of_the_limit(monkeypatch, text):
    monkeypatch.delattr(literals.ast, "literal_eval")
    with pytest.raises(ValueError, match="line 1, near"):
        parse_literal(text, 1000)
