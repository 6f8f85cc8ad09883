"""One user's turns, cut into passages. Only numbers are kept of each, as a year has tens of
thousands: objects would take longer to make, and the garbage collector would visit them all."""

import zlib
from array import array
from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import overload

import numpy as np
import regex

from memory_ledger.language import pack
from memory_ledger.language.passages import closing_starts, passage_cuts
from memory_ledger.log.records import Passage, Turn
from memory_ledger.search.index.tokeniser import Numbers

_SESSION_GAP_SECONDS = 6 * 3600
_BARE_REPLY_CHARS = 12
_FORMULA_SENTENCES, _FORMULA_CHARS = 3, 400
# One by one, so that `regex` can skip ahead to the word that each needs.
_WISHES = [
    regex.compile(wish)
    for language in pack.packs().values()
    for wish in language.patterns.get("written_wish", ())
]
_OF_A_TURN = ("session", "time", "speaker", "exchange", "is_assistant", "setting")


class Passages(Sequence[Passage]):
    def __init__(self) -> None:
        self._turns: list[Turn] = []
        self._turn_rows, self._firsts = array("q"), array("q")
        self._starts, self._ends, self._wordings = array("q"), array("q"), array("q")
        self._asks, self._wishes = bytearray(), bytearray()
        self._sessions: dict[str, tuple[int, Turn]] = {}  # by chat: number and last turn
        self._closings: Counter[int] = Counter()

    def __len__(self) -> int:
        return len(self._ends)

    @overload
    def __getitem__(self, number: int) -> Passage: ...
    @overload
    def __getitem__(self, number: slice) -> list[Passage]: ...
    def __getitem__(self, number: int | slice) -> Passage | list[Passage]:
        if isinstance(number, slice):
            return [self[each] for each in range(len(self))[number]]
        turn = self._turns[bisect_right(self._firsts, number) - 1]
        return Passage(turn, self._starts[number], self._ends[number])

    @property
    def weight(self) -> int:
        return 80 * len(self._closings) + 70 * len(self._turns) + 28 * len(self)

    def add(self, turn: Turn, speaker: int) -> list[str]:
        """Returns what is to be searched of each of its passages."""
        text, is_assistant = turn.text, turn.role == "assistant"
        session, last = self._sessions.get(turn.chat, (0, None))
        if not last or abs(turn.time - last.time) > _SESSION_GAP_SECONDS:
            session, last = len(self), None
        self._sessions[turn.chat] = session, turn
        # "Yes" says something else after each question.
        setting = turn.role, speaker, last.text if last and len(text) <= _BARE_REPLY_CHARS else ""
        exchange = zlib.crc32(str(turn.exchange).encode()) >> 1  # format 2 may hold a number
        self._turn_rows.extend((session, turn.time, speaker, exchange, is_assistant, hash(setting)))
        self._turns.append(turn)
        self._firsts.append(len(self))
        cuts = passage_cuts(text)
        parts = [text[start:end] for start, end in pairwise(cuts)]
        self._starts.fromlist(cuts[:-1])
        self._ends.fromlist(cuts[1:])
        wordings = parts if len(parts) > 1 else [text.casefold().strip(" .!?。！？")]
        self._wordings.fromlist(list(map(hash, wordings)))
        self._asks.extend(["?" in part or "？" in part for part in parts])
        if not is_assistant:
            self._wishes.extend([any(wish.search(part) for wish in _WISHES) for part in parts])
            return parts
        self._wishes += bytes(len(parts))
        if (formula := self._formula_start(text)) < len(text):
            return [text[start : min(end, formula)] for start, end in pairwise(cuts)]
        return parts

    def _formula_start(self, answer: str) -> int:
        """Where the sentences begin with which the bot closes one answer after another."""
        formula = end = len(answer)
        for start in closing_starts(answer, _FORMULA_SENTENCES, _FORMULA_CHARS):
            self._closings[key := hash(answer[start:end].strip())] += 1
            if self._closings[key] > 1 and end == formula:
                formula = start
            end = start
        return formula

    def columns(self) -> dict[str, Numbers]:
        rows = np.array(self._turn_rows).reshape(-1, len(_OF_A_TURN))
        of_turns = np.repeat(rows, np.diff(self._firsts, append=len(self)), axis=0).T
        own = {
            "start": self._starts,
            "end": self._ends,
            "wording": self._wordings,
            "asks": self._asks,
            "wish": self._wishes,
        }
        return dict(zip(_OF_A_TURN, of_turns, strict=True)) | {
            k: np.array(v) for k, v in own.items()
        }
