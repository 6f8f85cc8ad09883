"""Stores turns and facts, each once."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from memory_ledger.base.pacing import paced
from memory_ledger.language import cues
from memory_ledger.language.matching import gist, plain
from memory_ledger.log.incoming import NewFact, NewFacts
from memory_ledger.log.ledger import Ledger
from memory_ledger.log.outdated import outdated_note
from memory_ledger.log.records import Entry, Fact, Record, Turn, derive_id, new_delivery
from memory_ledger.log.state import MemoryState
from memory_ledger.profile.support import Message
from memory_ledger.profile.values import wording


@dataclass(frozen=True)
class Batch:
    turns: Sequence[Turn]
    facts: NewFacts
    now: int
    turn_id: str = ""
    evidence_ids: Sequence[str] = ()
    """What `recall` found for this exchange's question."""
    for_mem0: str = ""
    """What is also owed to Mem0: "turns", "facts" or nothing."""


@dataclass
class Remembered:
    ids: list[str] = field(default_factory=list)
    """Of everything in the batch that is now in memory, new or not."""
    new: list[Entry] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def remember(ledger: Ledger, batch: Batch) -> Remembered:
    def decide(state: MemoryState) -> tuple[list[Record], Remembered]:
        result = _Admission(state, batch).run()
        kind = {"turns": Turn, "facts": Fact}.get(batch.for_mem0)
        entries = {e.id: e for e in result.new} | {
            i: state.by_id[i] for i in result.ids if i in state.by_id
        }
        owed = [
            i
            for i, e in entries.items()
            if type(e) is kind and (i not in state.deliveries or i not in state.by_id)
        ]
        deliveries = [new_delivery(owed, "owed", batch.now)] if owed else []
        return [*result.new, *deliveries], result

    return ledger.add(decide)


def cue_for(question: str, answer: str, evidence: Sequence[Entry], now: int) -> Fact | None:
    """Files a question under the recalled turn that its answer drew on most."""
    news = gist(answer) - gist(question)
    overlaps = {turn.id: len(news & gist(turn.text)) for turn in evidence if isinstance(turn, Turn)}
    best = max(overlaps, key=overlaps.__getitem__, default="")
    if not overlaps.get(best):
        return None
    return Fact(derive_id("q", question, best), now, question, [best], cue=True)


def place(entry: Entry, taken: dict[str, Entry], stored: dict[str, Entry]) -> tuple[Entry, bool]:
    """The entry under an id that is its own, and whether it is new.

    Ids come from builders' files, where "1" may start every chat. One that is taken by a
    different message gets a suffix, so that neither is lost.
    """
    holder = taken.get(entry.id) or stored.get(entry.id)
    if holder and holder.text != entry.text:
        entry = replace(entry, id=derive_id(f"{entry.id}~", entry.text, getattr(entry, "chat", "")))
        holder = taken.get(entry.id) or stored.get(entry.id)
    return holder or entry, holder is None


class _Admission:
    def __init__(self, state: MemoryState, batch: Batch) -> None:
        self.state = state
        self.batch = batch
        self.new: dict[str, Entry] = {}
        self.placed: dict[str, Entry] = {}  # by the id that the caller used
        self.worded: dict[str, Fact] = {}
        self.result = Remembered(warnings=[batch.facts.problem] if batch.facts.problem else [])

    def run(self) -> Remembered:
        turns = [self._admit(turn) for turn in paced(self.batch.turns)]
        if self.batch.facts.facts:
            self._admit_facts(turns or list(self.state.exchange(self.batch.turn_id)))
        if self.batch.evidence_ids and len(turns) == 2:
            self._admit_cue(*turns)
        self.result.new = list(self.new.values())
        self.result.ids = list(dict.fromkeys(self.result.ids))
        return self.result

    def _admit(self, entry: Entry) -> Entry:
        placed, is_new = place(entry, self.new, self.state.by_id)
        if is_new:
            self.new[placed.id] = placed
        self.placed[entry.id] = placed
        self.result.ids.append(placed.id)
        return placed

    def _admit_cue(self, question: Entry, answer: Entry) -> None:
        stored = [self.state.by_id[i] for i in self.batch.evidence_ids if i in self.state.by_id]
        if cue := cue_for(question.text, answer.text, stored, question.time):
            self._admit(cue)

    def _admit_facts(self, turns: list[Entry]) -> None:
        said = [turn for turn in turns if isinstance(turn, Turn) and turn.role == "user"]
        # Only the user's words count: the assistant's may repeat what was recalled.
        checked = self.batch.facts.from_manager and bool(said or self.batch.turn_id)
        own_name = wording(self.state.profile.get("user_name"))
        message = Message("\n".join(turn.text for turn in said), own_name) if checked else None
        # In a whole transcript, a fact that names no source has none.
        default_sources = said if self.batch.turn_id or len(said) == 1 else []
        for fact in paced(self.batch.facts.facts):
            if message and (objection := _objection(message, fact.text)):
                self.result.warnings.append(
                    f"The fact {fact.text[:80]!r} was not stored: {objection}."
                )
            else:
                self._admit_fact(fact, self._sources(fact) or list(default_sources))

    def _sources(self, fact: NewFact) -> list[Entry]:
        found: list[Entry] = []
        for source in fact.source_ids:
            entry = self.placed.get(source) or self.state.by_id.get(source)
            if not (entries := [entry] if entry else list(self.state.exchange(source))):
                self.result.warnings.append(
                    f"A fact names the source {source!r}, which is not stored."
                )
            found += entries
        return found

    def _admit_fact(self, fact: NewFact, sources: list[Entry]) -> None:
        source_ids = [source.id for source in sources]
        known = self.worded.get(plain(fact.text)) or self.state.fact_worded(fact.text)
        # Said again after it was hidden or outdated, it is news again.
        stale = known and (known.id in self.state.hidden or outdated_note(self.state, known))
        if known and not (stale and source_ids != known.sources):
            self.result.ids.append(known.id)
            return
        time = max((source.time for source in sources), default=self.batch.now)
        fact_id = derive_id("f", fact.text, *(source_ids if known else ()))
        record = Fact(fact_id, time, fact.text, source_ids, fact.topic, fact.questions)
        self.worded[plain(fact.text)] = record
        self._admit(record)


def _objection(message: Message, fact: str) -> str:
    if cues.said("forget", message.text) and cues.said("forgetting", fact):
        return "it only records a request to forget"
    return message.objection(fact)
