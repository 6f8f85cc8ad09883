"""A year of one user's memory, of text that is cut at random from a set's messages."""

import random
import time
from collections.abc import Iterator

from bench.datasets import Dataset
from memory_ledger.log.records import Fact, Record, Revision, Supersession, Turn, new_id

_MESSAGE_BYTES, _ANSWER_BYTES, _FACT_BYTES, _LIKING_BYTES = 440, 3800, 90, 40
_EXCHANGES_A_CHAT = 3
_LIKINGS = 15


class Histories:
    def __init__(self, dataset: Dataset) -> None:
        self._text, self._dice = "\n".join(dict.fromkeys(dataset.texts)).encode(), random.Random(0)

    def text(self, size: int) -> str:
        start = self._dice.randrange(len(self._text) - size)
        return self._text[start : start + size].decode(errors="ignore")

    def exchange(self) -> tuple[str, str]:
        return self.text(_MESSAGE_BYTES), self.text(_ANSWER_BYTES)

    def records(self, exchanges: int) -> Iterator[Record]:
        """A chat a day. Its manager adds a line for each exchange, a fact for every second, a new
        liking for every third and a note for every fifth. Every twentieth outdates a fact."""
        likings: list[str] = []
        facts: list[Fact] = []
        for number in range(exchanges):
            then = int(time.time() - 86400 * (exchanges - number) / _EXCHANGES_A_CHAT)
            chat, exchange, both = str(number // _EXCHANGES_A_CHAT), new_id(), [new_id(), new_id()]
            message, answer = self.exchange()
            yield Turn(both[0], then, "user", message, chat=chat, exchange=exchange, early=True)
            yield Turn(both[1], then, "assistant", answer, chat=chat, exchange=exchange)
            day = time.strftime("%Y-%m-%d", time.gmtime(then))
            line = self.text(2 * _FACT_BYTES)
            yield Fact(new_id(), then, line, both, on=day, about="chat", chat=chat)
            if number % 2 == 0:
                facts.append(Fact(new_id(), then, self.text(_FACT_BYTES), both[:1]))
                yield facts[-1]
            if number % 3 == 0:
                likings = [*likings, " ".join(self.text(_LIKING_BYTES).split())][-_LIKINGS:]
                values = {"preferences": "; ".join(likings)}
                yield Revision(new_id(), then, values, "merge", "", exchange, [*values])
            if number % 5 == 0:
                yield Fact(new_id(), then, self.text(_FACT_BYTES), both, about="bot")
            if number % 20 == 10:
                old = self._dice.choice(facts[:-1])
                yield Supersession(new_id(), then, [old.id], facts[-1].id, exchange)
