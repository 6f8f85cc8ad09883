"""Stores turns and facts, each once."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from memory_ledger.base.messages import Message
from memory_ledger.base.pacing import paced
from memory_ledger.language.phrases import gist, plain
from memory_ledger.log.citations import Citations
from memory_ledger.log.inputs import NewFacts
from memory_ledger.log.outdated_text import outdated_note
from memory_ledger.log.records import (
    Entry,
    Fact,
    Record,
    Supersession,
    Turn,
    derive_id,
    new_delivery,
    new_id,
)
from memory_ledger.log.state import MemoryState
from memory_ledger.profile.facts import NewFact, supported
from memory_ledger.profile.quotes import Conversation
from memory_ledger.profile.values import as_words


@dataclass(frozen=True)
class Batch:
    turns: Sequence[Turn]
    facts: NewFacts
    now: datetime
    turn_id: str = ""
    evidence_ids: Sequence[str] = ()
    """What `recall` found for this exchange's question."""
    for_mem0: str = ""
    """What is also owed to Mem0: "turns", "facts" or nothing."""
    author: str = ""
    """Who writes it, if this is a shared memory."""
    chat: str = ""
    """The caller's, which messages get if they name none."""

    @property
    def seconds(self) -> int:
        return int(self.now.timestamp())


@dataclass
class Admitted:
    ids: list[str] = field(default_factory=list)
    """Of everything in the batch that is now in memory, new or not."""
    new: list[Entry] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    owed: list[str] = field(default_factory=list)
    """The ids that are now owed to Mem0 for the first time."""
    has_due_erasure: bool = False


def admitted(state: MemoryState, batch: Batch) -> tuple[list[Record], Admitted]:
    """The records that would store the batch."""
    admission = _Admission(state, batch)
    result = admission.run()
    kind = {"turns": Turn, "facts": Fact}.get(batch.for_mem0)
    result.has_due_erasure = state.has_due_erasure(batch.seconds)
    result.owed = owed = [
        i
        for i in result.ids
        if type(admission.new.get(i) or state.by_id.get(i)) is kind
        and (i not in state.deliveries or i not in state.by_id)
    ]
    deliveries = [new_delivery(owed, "owed", batch.seconds)] if owed else []
    return [*result.new, *admission.supersessions, *deliveries], result


def conversation_at(
    state: MemoryState,
    message: str,
    chat: str,
    turn_id: str,
    also_seen: Sequence[Turn] = (),
    today: str = "",
) -> Conversation:
    earlier = {turn.id: turn.text for turn in (*state.exchange_before(chat, turn_id), *also_seen)}
    return Conversation(
        message,
        "\n".join(earlier.values()),
        as_words(state.profile.get("user_name")),
        lambda: "\n".join([as_words(state.profile), *(fact.text for fact in state.facts())]),
        Citations(state).text,
        today,
    )


def cue_for(question: str, answer: str, evidence: Sequence[Entry], now: int) -> Fact | None:
    """Files a question under the recalled turn that its answer drew on most."""
    news = gist(answer) - gist(question)
    overlaps = {turn.id: len(news & gist(turn.text)) for turn in evidence if isinstance(turn, Turn)}
    best = max(overlaps, key=overlaps.__getitem__, default="")
    if not overlaps.get(best):
        return None
    return Fact(derive_id("q", question, best), now, question, [best], cue=True)


def place(
    entry: Entry, taken: dict[str, Entry], stored: dict[str, Entry], callers_chat: str = ""
) -> tuple[Entry, bool]:
    """The entry under an id that is its own, and whether it is new.

    Ids come from builders' files, where "1" may start every chat. One that is taken by other
    words, or in another chat, gets a suffix, so that neither message is lost.
    """
    holder = taken.get(entry.id) or stored.get(entry.id)
    is_elsewhere = holder and holder.chat and entry.chat not in ("", callers_chat, holder.chat)
    if holder and (holder.text != entry.text or is_elsewhere):
        entry = replace(entry, id=derive_id(f"{entry.id}~", entry.text, entry.chat))
        holder = taken.get(entry.id) or stored.get(entry.id)
    return holder or entry, holder is None


class _Admission:
    def __init__(self, state: MemoryState, batch: Batch) -> None:
        self.state = state
        self.batch = batch
        self.new: dict[str, Entry] = {}
        self.placed: dict[str, Entry] = {}  # by the id that the caller used
        self.worded: dict[str, Fact] = {}
        self.supersessions: list[Supersession] = []
        self.citations = Citations(state)
        self.result = Admitted(warnings=[batch.facts.problem] if batch.facts.problem else [])

    def run(self) -> Admitted:
        withheld = self.state.withheld
        turns = [self._admit(t) for t in paced(self.batch.turns) if t.exchange not in withheld]
        if self.batch.facts.facts and not (
            self.batch.facts.from_manager and self.batch.turn_id in withheld
        ):
            self._admit_facts(turns or list(self.state.exchange(self.batch.turn_id)))
        if self.batch.evidence_ids and len(turns) == 2:
            self._admit_cue(*turns)
        self.result.new = list(self.new.values())
        self.result.ids = list(dict.fromkeys(self.result.ids))
        return self.result

    def _admit(self, entry: Entry) -> Entry:
        given, author = entry.id, self.batch.author
        if author:  # two people's ids, and their words, must stay apart
            entry = replace(entry, id=derive_id(entry.kind[0], author, given), author=author)
        placed, is_new = place(entry, self.new, self.state.by_id, self.batch.chat)
        if is_new:
            self.new[placed.id] = placed
        self.placed[given] = placed
        self.result.ids.append(placed.id)
        return placed

    def _admit_cue(self, question: Entry, answer: Entry) -> None:
        stored = [self.state.by_id[i] for i in self.batch.evidence_ids if i in self.state.by_id]
        if cue := cue_for(question.text, answer.text, stored, question.time):
            self._admit(cue)

    def _admit_facts(self, turns: list[Entry]) -> None:
        said = [turn for turn in turns if isinstance(turn, Turn) and turn.role == "user"]
        batch, conversation = self.batch, None
        # Only the user's words count: the assistant's may repeat what was recalled.
        if batch.facts.from_manager and (said or batch.turn_id):
            message, chat = "\n".join(turn.text for turn in said), said[0].chat if said else ""
            conversation = conversation_at(self.state, message or "-", chat, batch.turn_id)
        # In a whole transcript, a fact that names no source has none.
        default_sources = said if batch.turn_id or len(said) == 1 else []
        for proposed in paced(batch.facts.facts):
            fact, refusal = supported(proposed, conversation) if conversation else (proposed, "")
            self.result.warnings += [refusal] if refusal else []
            if fact:
                self._admit_fact(fact, self._sources(fact) or list(default_sources))

    def _sources(self, fact: NewFact) -> list[Entry]:
        found: list[Entry] = []
        for source in fact.source_ids:
            entry = self.placed.get(source) or self.state.by_id.get(source)
            if not (entries := [entry] if entry else list(self.state.exchange(source))):
                self.result.warnings.append(Message("log.unknown_source", source=source))
            found += entries
        return found

    def _admit_fact(self, fact: NewFact, sources: list[Entry]) -> None:
        source_ids = [source.id for source in sources]
        known = self.worded.get(plain(fact.text)) or self.state.fact_worded(fact.text)
        replaced = [entry.id for cited in fact.replaces for entry in self.citations.entries(cited)]
        if known and not self._is_news(fact, source_ids, known):
            self.result.ids.append(known.id)
            record: Entry = known
        else:
            time = max((source.time for source in sources), default=self.batch.seconds)
            fact_id = derive_id("f", fact.text, *([known.id, *source_ids] if known else ()))
            new = Fact(fact_id, time, fact.text, source_ids, fact.topic, fact.questions)
            new.on, new.until, new.important = fact.on, fact.until, fact.important
            record = self._admit(new)
            self.worded[plain(fact.text)] = replace(new, id=record.id, author=record.author)
            is_update = known and ((known.until and fact.until) or fact.important > known.important)
            replaced += [known.id] if known and is_update else []
        old = [
            i for i in dict.fromkeys(replaced) if i != record.id and i not in self.state.superseded
        ]
        if old:
            self.supersessions.append(
                Supersession(new_id(), self.batch.seconds, old, record.id, self.batch.turn_id)
            )

    def _is_news(self, fact: NewFact, source_ids: list[str], known: Fact) -> bool:
        """Said again after it was hidden or outdated, with other dates or as important, it is news again."""
        if known.author != self.batch.author or (fact.on, fact.until) not in (
            ("", ""),
            (known.on, known.until),
        ):
            return True
        if fact.important and not known.important:
            return True
        if source_ids == known.sources:  # a repeated call, unless a workflow saves it anew
            return not source_ids and known.id in self.state.superseded
        today = self.batch.now.date().isoformat()
        return known.id in self.state.hidden or bool(outdated_note(self.state, known, today))
