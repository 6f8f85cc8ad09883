import pytest

from memory_ledger.base.replies import without_thinking
from memory_ledger.language.spelling import fold


def test_a_pile_of_accents_and_phrase_ligatures_do_not_grow_when_folded():
    assert fold("Cafe\u0301 a" + "\u0301\u0323" * 2000 + "\ufdfa" * 2000) == "café a"


def test_an_unclosed_thought_stays_and_a_closed_one_after_it_goes():
    assert (
        without_thinking("Hi\n<thought>\nkept\n<thought>gone</thought>Bye")
        == "Hi\n<thought>\nkept\nBye"
    )


@pytest.mark.parametrize("odd", ["", "…㈱ß", "ﾌﾟ", "a\u0307", "İ", "ㄱㅏ", "✅\ufe0f", "\ud800\0"])
def test_a_long_text_folds_as_its_parts_do(odd):
    part = f"Ｔｏｋｙｏ（東京）は１，２００円、ｶﾀｶﾅ{odd}。"
    assert fold(part * 20) == fold(part) * 20
