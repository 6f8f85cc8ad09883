"""Whose past a trial asks about: the users of a file, or those who are stored."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from typing import Any

from memory_ledger.api.files import History
from memory_ledger.api.trials import Turn, derive_id, turns_in
from memory_ledger.api.user import UserMemory
from memory_ledger.base import limits
from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import Message
from memory_ledger.base.pacing import paced
from memory_ledger.language.secrets import Secrets
from memory_ledger.language.times import parse_time

_SECONDS_BETWEEN_CHATS = 6 * 3600


@dataclass(eq=False)
class Source:
    """One user's history to load, or their live memory to copy."""

    history: History
    secrets: Secrets
    most_chars: int = 0
    """That the trial can hold; 0 for no limit at all."""
    live: UserMemory | None = None

    @property
    def name(self) -> str:
        return self.history.user_id or self.history.name

    @property
    def needs_facts(self) -> bool:
        return not (self.history.facts or self.live)

    @property
    def texts(self) -> list[str]:
        """Cheaper than `turns`, which for a file would then be held for every user."""
        stored = (turn.text for turn in self.live.dossier().turns()) if self.live else ()
        return [*stored, *(message["content"] for message in self.history.messages)]

    @cached_property
    def excess(self) -> int:
        """How many of the oldest messages a trial has no room for."""
        count = _excess(self.texts, self.most_chars)
        if self.live or not count:
            return count
        return _excess([message["content"] for message in self.messages], self.most_chars)

    def check_length(self) -> None:
        """Of too much, the latest is taken, unless given questions or facts may need the rest."""
        if (self.history.questions or self.history.facts) and self.excess:
            field, key = (
                ("user_id", "stored_too_long") if self.live else ("history", "user_too_long")
            )
            most = {"most": limits.BATCH_ITEMS, "chars": self.most_chars}
            raise InputError(field, Message(f"evaluation.{key}", user=self.name, **most))

    @property
    def turns(self) -> list[Turn]:
        """In the order in which they were said. Stored ones are read anew, and so not held."""
        if not self.live:
            return self._of_the_file
        turns = _in_order(self.live.dossier().turns())
        return turns[_excess([turn.text for turn in turns], self.most_chars) :]

    @cached_property
    def _of_the_file(self) -> list[Turn]:
        return _in_order(turns_in(self.messages[self.excess :], self.secrets))

    @cached_property
    def messages(self) -> list[dict[str, Any]]:
        """The file's, each with an id. If there are too many, the oldest come first."""
        numbered = enumerate(self.history.messages)
        given = [each | {"id": str(each.get("id") or f"m{number}")} for number, each in numbered]
        if given and _excess(self.texts, self.most_chars) and all(m.get("time") for m in given):
            times = [parse_time(each["time"], "history") for each in paced(given)]
            return [given[at] for at in sorted(range(len(given)), key=times.__getitem__)]
        return given

    @cached_property
    def ratings(self) -> dict[tuple[str, str], str]:
        """By the answer's chat, if the file names one, and its id."""
        rated = (each for each in self.messages if each.get("rating"))
        return {(each.get("conversation_id") or "", each["id"]): each["rating"] for each in rated}

    @cached_property
    def size(self) -> int:
        return sum(map(len, self.texts))


def _in_order(turns: list[Turn]) -> list[Turn]:
    """An undated turn follows the one before it. Where no chats are named, a long pause ends one."""
    time, chat = next((turn.time for turn in turns if turn.time), 0), ""
    dated = [replace(turn, time=(time := turn.time or time)) for turn in paced(turns)]
    dated.sort(key=lambda turn: turn.time)
    for turn in (turn for turn in dated if not turn.chat):
        if not chat or turn.time - time > _SECONDS_BETWEEN_CHATS:
            chat = f"at {turn.time}"
        turn.chat, time = chat, turn.time
    return dated


def _excess(texts: Sequence[str], most_chars: int) -> int:
    fitting = sum(total <= most_chars for total in accumulate(map(len, reversed(texts))))
    return len(texts) - min(fitting, limits.BATCH_ITEMS) if most_chars else 0


def mark(turn: Turn) -> str:
    """Tells a turn from all the others, whose ids may start again in each chat."""
    return derive_id("", turn.chat, turn.id, turn.text[:200])


def shuffled(sources: Sequence[Source]) -> list[Source]:
    """The same file always gives the same order."""
    return sorted(sources, key=lambda source: derive_id("", source.name))


def stored_users(
    users: Sequence[UserMemory], secrets: Secrets, most_chars: int, parameter: str
) -> list[Source]:
    """Only those who come to be sampled are read."""
    if not any(held.turns() or held.facts() for held in (user.dossier() for user in users)):
        raise InputError(parameter, Message("evaluation.no_stored_memory"))
    return [Source(History(user_id=u.owner.user_id), secrets, most_chars, u) for u in users]
