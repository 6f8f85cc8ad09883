"""The talk that a hit needs round it: an answer's question, and a question's answer."""

from collections.abc import Iterator

import numpy as np

from memory_ledger.log.records import Passage
from memory_ledger.search.index.search_index import SearchIndex
from memory_ledger.search.query import Query

_REACH = 12  # passages
_SHORT_CHARS = 150
_HITS_SERVED = 3
_SHARE, _ANSWER_SHARE = 0.1, 0.35  # of the budget, for each


class Talk:
    """Asked of each hit in turn, the best first."""

    def __init__(self, index: SearchIndex, max_chars: int, query: Query | None) -> None:
        self._index, self._max_chars, self._query = index, max_chars, query
        self._served: list[Passage] = []

    def around(self, hit: Passage) -> Iterator[Passage]:
        if not self._query:
            return
        if getattr(hit.entry, "role", "") == "assistant":
            yield from self._question(hit)
        if len(self._served) < _HITS_SERVED and hit not in self._served:
            self._served.append(hit)
            yield from self._nearest(hit, is_best=len(self._served) == 1)

    def _question(self, answer: Passage) -> Iterator[Passage]:
        index, columns = self._index, self._index.columns
        place = index.place_of(answer)
        for before in np.flatnonzero(~columns.is_assistant[columns.first[place] : place])[-1:]:
            message = index.passage_at(columns.first[place] + before).entry
            yield index.passages[index.numbers[message.id][0]]

    def _nearest(self, hit: Passage, *, is_best: bool) -> Iterator[Passage]:
        """Short turns, which say little by themselves; and the answer, if that is asked for."""
        index, columns = self._index, self._index.columns
        place = index.place_of(hit)
        places = columns.around(np.array([place]), _REACH)
        if not columns.is_assistant[places].any():  # a document, or people talking among themselves
            return
        is_asked_for = is_best and self._query and self._query.about_assistant
        room = self._max_chars * (_ANSWER_SHARE if is_asked_for else _SHARE)
        # What followed counts as nearer than what led up to it.
        for near in sorted(places.tolist(), key=lambda at: max(at - place, 2 * (place - at)))[1:]:
            passage = index.passage_at(near)
            is_answer = is_best and near == place + 1 and columns.is_assistant[near]
            is_short = len(passage.entry.text) <= _SHORT_CHARS
            if len(passage.text) <= room and (is_asked_for or is_answer or is_short):
                room -= len(passage.text)
                yield passage
