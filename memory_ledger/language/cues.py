"""What a message's wording signals: a request to forget, a change of mind, a question."""

import re

from memory_ledger.language import pack
from memory_ledger.language.spelling import fold

_ENDINGS = ("undo", "forget", "ending")


def said(cue: str, message: str) -> bool:
    """Whether the message holds one of the packs' patterns of that name."""
    return bool(pack.pattern(cue).search(fold(message).replace("’", "'")))


def is_own_name(phrase: str, message: str) -> bool:
    """Whether the phrase is the word for a name, and the message means the speaker's own."""
    own, name = (
        pack.any_of([fold(word).replace("_", " ") for word in pack.words(kind)])
        for kind in ("first_person", "own_name")
    )
    mine = rf"{own} ?[の的의]? ?{name}|{name} ?(?:ของ)?{own}"
    # Japanese, Korean and Turkish leave "my" out, and open with the word.
    is_mine = re.search(rf"(?<![a-z])(?:{mine}|^{name})(?![a-z])", fold(message.strip()))
    return bool(is_mine and re.fullmatch(f"{mine}|{name}", fold(phrase.strip())))


def is_question(text: str) -> bool:
    return text.rstrip().endswith(("?", "？", "؟"))


def asks_for_information(clause: str) -> bool:
    return is_question(clause) and said("asking", clause)


def ends_something(text: str) -> bool:
    return any(said(cue, text) for cue in _ENDINGS)


def without_endings(message: str) -> str:
    text = fold(message)
    for cue in _ENDINGS:
        text = pack.pattern(cue).sub(" ", text)
    return text
