"""Whether what an operator typed names a user, however it is spaced, ordered or accented."""

from collections.abc import Iterable

from memory_ledger.api.memory import Card
from memory_ledger.language.phrases import plain
from memory_ledger.language.spelling import fold, unaccented
from memory_ledger.language.terms import in_one_kana


def _words(text: str) -> list[str]:
    return unaccented(in_one_kana(plain(text))).split()


class NameQuery:
    def __init__(self, typed: str) -> None:
        self.words = fold(typed.strip())
        self._parts = _words(typed)

    def rank(self, user_id: str, card: Card) -> int | None:
        """The lower the better, and None for no match. A short name is a part of many ids."""
        if self.words in ("", fold(user_id)):
            return 0
        matches = (
            self._is_in(card.names, whole=True),
            self._is_in(card.names),
            self.words in fold(user_id),
            self._is_in([*card.names, *card.fields.values()]),
        )
        return matches.index(True) + 1 if any(matches) else None

    def evidence(self, card: Card) -> str:
        """What matched, where the name that is shown did not."""
        texts = [card.name, *card.names, *card.fields.values()]
        return next((text for text in texts if self._is_in([text])), card.name)

    def _is_in(self, texts: Iterable[str], *, whole: bool = False) -> bool:
        names = [_words(text) for text in texts]
        known = {word for name in names for word in name}
        held = known if whole else " ".join(map("".join, names))
        # A family name and a given name are often typed with no space between.
        return bool(self._parts) and all(
            part in held or any(part.removeprefix(first) in known for first in known)
            for part in self._parts
        )
