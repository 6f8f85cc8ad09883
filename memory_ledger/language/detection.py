"""Which of the packs' languages a text is written in."""

import re

from memory_ledger.language.pack import Pack, packs
from memory_ledger.language.terms import HAN, HANGUL, HIRAGANA, KATAKANA

_SCRIPTS = {"ja": HIRAGANA + KATAKANA, "ko": HANGUL, "zh": HAN}


def language_of(text: str) -> Pack:
    found = (code for code, script in _SCRIPTS.items() if re.search(f"[{script}]", text))
    return packs()[next(found, "en")]
