"""One user's memory under trial, in a scratch store that is written from the oldest turn on."""

from dataclasses import replace
from datetime import UTC, datetime
from itertools import takewhile

from memory_ledger.api.files import Question
from memory_ledger.api.profiles import ProfileSchema
from memory_ledger.api.trials import ScratchMemory, Turn, size_of
from memory_ledger.base.clock import local_time
from memory_ledger.base.models import Embedder, LanguageModel
from memory_ledger.base.pacing import paced
from memory_ledger.evaluation.results_file import Row
from memory_ledger.evaluation.trial.sources import Source, mark
from memory_ledger.language.times import parse_time

_BYTES_OF_IDS = 50  # which Dify gives a live exchange, and which do not compress


def _is_to_come(fact: Row, message: Turn, ahead: set[str]) -> bool:
    """With neither a time nor a source, it could be."""
    time = parse_time(fact["time"], "history").timestamp() if fact.get("time") else 0
    if sources := fact.get("source_ids"):
        return time > message.time or not ahead.isdisjoint(sources)
    return not 0 < time < message.time


class Subject:
    def __init__(self, source: Source, schema: ProfileSchema) -> None:
        self.schema, self.live, turns = schema, source.live, source.turns
        # Questions about a history are asked when it ends, so "last week" means what it meant then.
        is_dated = turns and turns[-1].time and not source.live
        self._now = local_time(turns[-1].time) if is_dated else datetime.now(UTC)
        self.turns = [t if t.time else replace(t, time=int(self._now.timestamp())) for t in turns]
        self.places = {mark(t): at for at, t in enumerate(paced(turns)) if t.role == "user"}
        self.user, self._bare = (ScratchMemory.empty(source.secrets) for _ in range(2))
        self.written, self._prepared, self._is_whole, self._vector_bytes = 0, -1, False, 0
        self._facts, self._is_cut = source.history.facts, bool(source.excess)

    @property
    def has_facts(self) -> bool:
        return bool(self.user.fact_texts() or self.user.profile_texts())

    def asked_at(self, question: Question) -> datetime:
        return parse_time(question.asked_at, "questions") if question.asked_at else self._now

    def place_of(self, question: Question) -> int:
        """A replayed message's own; any other is asked at the end."""
        return self.places.get(getattr(question, "mark", ""), len(self.turns))

    def write_before(self, end: int) -> None:
        """The turns before that place, and what was known before it. Past the last: everything."""
        if self._is_whole:
            return
        message = self.turns[end] if end < len(self.turns) else None
        new, self.written, self._is_whole = self.turns[self.written : end], end, not message
        if self.live and not (message or self._is_cut):
            self.user.copy(self.live)
            return
        self.user.add_turns(new)
        if self.live:
            self.user.copy_notes(self.live, message or self.turns[-1])
        ahead, facts, due = {turn.id for turn in self.turns[end:]}, self._facts, list[Row]()
        self._facts = []
        for fact in paced(facts):
            (self._facts if message and _is_to_come(fact, message, ahead) else due).append(fact)
        if due:
            self.user.remember(facts=due, time=self._now)

    def manage_next(self, manager: LanguageModel) -> None:
        """One exchange, through the chatbot's own manager and write path."""
        said, *later = self.turns[self.written :]
        turns = [said, *takewhile(lambda t: t.role != "user" and t.chat == said.chat, later)]
        self.written += len(turns)
        self.user.remember(
            messages=[
                {"id": t.id, "role": t.role, "name": t.name, "content": t.text} for t in turns
            ],
            chat=said.chat,
            time=local_time(said.time),
            manager=manager,
            schema=self.schema.document,
        )

    def prepare(self, plant: str, *, with_bare: bool, embedder: Embedder | None) -> None:
        """After memory has been written, and before it is asked."""
        if self._prepared == self.written:
            return
        self._prepared = self.written
        if plant:
            self.user.remember(facts=[plant], time=self._now)
        if with_bare and self.has_facts:
            self._bare.add_turns(self.turns[len(self._bare.dossier().turns()) : self.written])
        if embedder:
            self._vector_bytes += self.user.embed_all(embedder)
            self._bare.embed_all(embedder)

    @property
    def without_manager(self) -> ScratchMemory:
        """The turns alone. A manager also marks and hides turns, which a raw arm must not enjoy."""
        return self._bare if self.has_facts else self.user

    @property
    def stored_bytes(self) -> int:
        """What the whole would take in use. A replay embeds nothing past its last message."""
        to_embed = self._vector_bytes * (len(self.turns) - self._prepared) // max(self._prepared, 1)
        size = size_of(self.user) + to_embed
        if self.live:
            return size if self._is_cut else max(size, size_of(self.live))
        return size + _BYTES_OF_IDS * len(self.places)
