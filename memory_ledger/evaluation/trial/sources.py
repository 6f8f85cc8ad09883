"""Whose past a trial asks about: the users of a file, or those who are stored."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate

from memory_ledger.api.files import Counts, History, Question, Reading
from memory_ledger.api.trials import Turn, turns_in
from memory_ledger.api.user import UserMemory
from memory_ledger.base import limits
from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import Message, Parameter
from memory_ledger.base.pacing import paced
from memory_ledger.evaluation.trial.grading import holds_evidence
from memory_ledger.language.secrets import Secrets
from memory_ledger.language.terms import content_terms
from memory_ledger.language.times import parse_time

USER_CHARS = 6_000_000
"""In the plugin. It keeps the process within the manifest's memory."""

_LIKELIEST_USERS = 20


@dataclass(eq=False)
class Source:
    """One user's history to load, or their live memory to copy."""

    history: History
    secrets: Secrets
    live: UserMemory | None = None
    is_limited: bool = False

    @property
    def name(self) -> str:
        return self.history.user_id or self.history.name

    @property
    def needs_facts(self) -> bool:
        return not (self.history.facts or self.live)

    @cached_property
    def turns(self) -> list[Turn]:
        if not self.live:
            return turns_in(self.history.messages, self.secrets)
        turns, most = self.live.dossier().turns(), limits.BATCH_ITEMS
        if self.is_limited and (len(turns) > most or sum(len(t.text) for t in turns) > USER_CHARS):
            problem = Message(
                "evaluation.stored_too_long", user=self.name, most=most, chars=USER_CHARS
            )
            raise InputError("user_id", problem)
        return turns

    @cached_property
    def size(self) -> int:
        return sum(len(turn.text) for turn in self.turns)


def within_reach(reading: Reading, most_chars: int, *, may_cut: bool) -> Reading:
    """Of a user with more than a trial can hold, the latest messages, if no question needs the rest."""
    histories, cut = [], 0
    for history in reading.histories:
        lengths = (len(message["content"]) for message in reversed(history.messages))
        fitting = sum(total <= most_chars for total in accumulate(lengths))
        if excess := len(history.messages) - min(fitting, limits.BATCH_ITEMS):
            if not may_cut or history.questions or history.facts:
                raise InputError(
                    "history",
                    Message("evaluation.user_too_long", most=limits.BATCH_ITEMS, chars=most_chars),
                )
            history, cut = replace(history, messages=history.messages[excess:]), cut + excess
        histories.append(history)
    warnings = [*reading.warnings, *[Message("evaluation.oldest_skipped", count=cut)] * bool(cut)]
    return Reading(reading.format, histories, reading.skipped + Counts(turns=cut), warnings)


def stored_users(
    users: Sequence[UserMemory], secrets: Secrets, parameter: str, *, is_limited: bool = True
) -> list[Source]:
    """Only those who come to be sampled are read."""
    if not any(held.turns() or held.facts() for held in (user.dossier() for user in users)):
        raise InputError(parameter, Message("evaluation.no_stored_memory"))
    return [
        Source(History(user_id=user.owner.user_id), secrets, user, is_limited) for user in users
    ]


def with_questions(sources: Sequence[Source], questions: Sequence[Question]) -> list[Source]:
    """The given questions, each with the user whom it is about, in place of the file's own."""
    if questions:
        finder = _Finder(sources, questions)
        asked: dict[Source, list[Question]] = {source: [] for source in sources}
        for question in questions:
            asked[finder.owner(question)].append(question)
        sources = [
            replace(s, history=replace(s.history, questions=own)) for s, own in asked.items()
        ]
    for question in questions:
        if question.asked_at:
            parse_time(question.asked_at, Parameter("questions", question.id))
    return list(sources)


class _Finder:
    def __init__(self, sources: Sequence[Source], questions: Sequence[Question]) -> None:
        self._sources = {source.name: source for source in sources}
        self._asked = frozenset[str]().union(*map(_terms, questions))

    @cached_property
    def _words(self) -> dict[Source, frozenset[str]]:
        return {
            source: self._asked & content_terms(_said(source))
            for source in paced(self._sources.values())
        }

    def owner(self, question: Question) -> Source:
        """Where the sheet names no user: the one who said the answer, or most of its words."""
        if question.user in self._sources or len(self._sources) == 1:
            return self._sources.get(question.user) or next(iter(self._sources.values()))
        if question.user:
            raise InputError(
                "questions", Message("evaluation.no_such_user", id=question.id, user=question.user)
            )
        asked = _terms(question)
        likely = sorted(self._words, key=lambda source: -len(asked & self._words[source]))
        holders = (s for s in likely[:_LIKELIEST_USERS] if holds_evidence(question, _said(s), ()))
        return next(holders, likely[0])


def _terms(question: Question) -> frozenset[str]:
    return content_terms(" ".join([question.text, question.answer, *question.evidence]))


def _said(source: Source) -> str:
    """Makes no `turns` of a history, which would then be held for every user."""
    if source.live:
        return "\n".join(turn.text for turn in source.live.dossier().turns())
    said = (message["content"] for message in source.history.messages)
    return "\n".join([*said, *(fact["text"] for fact in source.history.facts)])
