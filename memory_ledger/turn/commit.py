"""All that one message changes, stored together or not at all: profile, facts, notes and hiding."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from memory_ledger.base.messages import Message
from memory_ledger.forgetting.places import GRACE_DAYS
from memory_ledger.forgetting.requests import ForgetRequest
from memory_ledger.language.cues import is_question
from memory_ledger.log.admission import Admitted, Batch, admitted
from memory_ledger.log.citations import Citations
from memory_ledger.log.exchange import Exchange
from memory_ledger.log.inputs import NewFacts
from memory_ledger.log.origins import origins
from memory_ledger.log.records import Fact, Record, Revision, Supersession, Turn, derive_id, new_id
from memory_ledger.log.state import MemoryState
from memory_ledger.profile.draft import DEFAULT_MAX_CHARS, Draft, Situation, as_fact
from memory_ledger.profile.history import changed_values, describe, differences, steps_of
from memory_ledger.profile.merge import merge
from memory_ledger.profile.proposal import Proposal, names_this_chat
from memory_ledger.profile.schema import ProfileSchema
from memory_ledger.profile.values import Profile, as_text, filled
from memory_ledger.turn.notes import Notes
from memory_ledger.turn.results import Merged

_MESSAGES_A_JOKE_REACHES = 6  # this exchange and the two before it


@dataclass(frozen=True)
class Change:
    """What a merge is asked to do."""

    exchange: Exchange
    schema: ProfileSchema
    grace_days: int = GRACE_DAYS
    current: Profile | None = None
    max_chars: int = DEFAULT_MAX_CHARS
    turns: Sequence[Turn] = ()
    """Stored in the same commit, unless they ask to forget."""
    is_whole_turn: bool = True
    """False for one of an agent's edits, which says nothing of what else the message asks."""
    for_mem0: bool = False
    callers_chat: str = ""
    """The one that a transcript's messages got, if they named none."""


class Commit:
    """Its `records` are for the caller to append."""

    def __init__(self, state: MemoryState, change: Change, proposal: Proposal) -> None:
        self.state, self.change, self.proposal = state, change, proposal
        self.exchange = exchange = change.exchange
        self._previous = state.exchange_before(exchange.chat, exchange.id)
        notes, is_unrecorded = Notes(state, exchange), exchange.is_unrecorded(state)
        named = [op for op in proposal.forget if not names_this_chat(op)]
        ended = [op for op in proposal.ended if not notes.closes_a_matter(op)]
        draft = merge(replace(proposal, forget=named, ended=ended), self._situation(notes))
        # A user who has said no can still have things forgotten.
        self.draft = Draft(draft.at, state.profile, forget=draft.forget) if is_unrecorded else draft
        request = ForgetRequest(state, exchange, proposal, self.draft, change.grace_days)
        self.settlement = settled = (
            request.settle() if change.is_whole_turn or draft.forget else None
        )

        self.records = self._revision()
        self.records += [*settled.records, settled.request] if settled else []
        self.stored = self._store(
            is_unrecorded, is_withheld=bool(settled and settled.request.withheld)
        )
        self._supersede()
        # Beside a request to forget, a note may name the very thing.
        if change.is_whole_turn and not (settled or is_unrecorded):
            self.records += notes.take(proposal, self.draft.refusals)
        self.merged = self._merged(is_unrecorded)

    def _situation(self, notes: Notes) -> Situation:
        state, change, previous = self.state, self.change, self._previous
        chat = [t for t in state.chat(self.exchange.chat) if not state.is_replaced(t.exchange)]
        near = {turn.exchange for turn in chat[-_MESSAGES_A_JOKE_REACHES:]}
        revised = {revision.exchange for revision in state.revisions}
        steps = steps_of(state.revisions)
        # A manager without quotes cannot see the last message.
        sees_it = any(op.quote for op in self.proposal.ops)
        told_of_something = bool(state.facts_from(previous)) or (
            sees_it and bool(previous) and not is_question(previous[0].text)
        )
        return Situation(
            change.schema,
            state.profile,
            state.profile if change.current is None else filled(change.current),
            notes.conversation(),
            [s for s in steps if s.cause != "replace" and not state.is_replaced(s.exchange)],
            change.max_chars,
            self._is_fact,
            distant_exchanges=set(filter(state.exchange, revised)) - near,
            joke_is_outside_profile=told_of_something and previous[0].exchange not in revised,
        )

    def _is_fact(self, text: str) -> bool:
        fact = self.state.fact_worded(text)
        return fact is not None and fact.id not in self.state.hidden

    def _revision(self) -> list[Record]:
        """With the facts that make room for it. They point to their messages, and go with them."""
        state, draft, now = self.state, self.draft, self.exchange.seconds
        if not (values := changed_values(state.profile, draft.profile)):
            return []
        collecting = {f.path[0] for f in self.change.schema.fields if f.policy == "accumulate"}
        revision = Revision(new_id(), now, values, draft.cause, exchange=self.exchange.id)
        revision.accumulating = [name for name in values if name in collecting]
        records: list[Record] = [revision]
        archived = dict.fromkeys(as_fact(giver.name, item) for giver, item in draft.archived)
        for text in (text for text in archived if not self._is_fact(text)):
            told = (o for o in origins(state) if as_fact(".".join(o.path), o.item) == text)
            turns = (turn for origin in told for turn in state.exchange(origin.revision.exchange))
            sources = [t.id for t in turns if t.role == "user" and t.id not in state.hidden]
            records.append(Fact(derive_id("f", text, len(state.revisions)), now, text, sources))
        return records

    def _store(self, is_unrecorded: bool, *, is_withheld: bool) -> Admitted:
        turns = [turn for turn in self.change.turns if not self.state.is_off_in(turn.chat)]
        batch = Batch(
            () if is_withheld or is_unrecorded else turns,
            NewFacts(self.draft.facts),
            self.exchange.now,
            # A fact must not point to the request, or erasing the one would take the other.
            "" if is_withheld else self.exchange.id,
            for_mem0="facts" if self.change.for_mem0 else "",
            chat=self.change.callers_chat,
        )
        records, stored = admitted(self.state, batch)
        self.records += records
        self.draft.refusals += stored.warnings
        return stored

    def _supersede(self) -> None:
        citations, undoes, exchange = Citations(self.state), bool(self.draft.undone), self.exchange
        ended = [entry.id for cited in self.draft.ended for entry in citations.entries(cited)]
        ended += self._take_back() if undoes else []
        if ids := [i for i in dict.fromkeys(ended) if i not in self.state.superseded]:
            record = Supersession(
                new_id(), exchange.seconds, ids, exchange=exchange.id, undo=undoes
            )
            self.records.append(record)

    def _take_back(self) -> list[str]:
        """Restores what the joke outdated, and returns the ids of the joke itself."""
        state, at, turns = self.state, self.draft.at, self._previous
        if self.draft.undid_profile:
            turns = state.exchange(at.steps[-1].exchange)
        # Saying "that was a joke" again must not undo the first.
        undoing = {s.exchange for s in state.superseded.values() if s.undo} - {""}
        if any(t.exchange in undoing or t.text == self.exchange.message for t in turns[:1]):
            return []
        jokes = [fact.id for fact in state.facts_from(turns)]
        told_in = {turn.exchange for turn in turns} - {""}
        superseded = state.superseded.items()
        if back := [i for i, s in superseded if s.successor in jokes or s.exchange in told_in]:
            self.records.append(Supersession(new_id(), self.exchange.seconds, back, restore=True))
        is_bare = not jokes and turns is self._previous and at.joke_is_outside_profile
        return [turn.id for turn in turns if turn.role == "user"] if is_bare else jokes

    def _merged(self, is_unrecorded: bool) -> Merged:
        state, records = self.state, self.records
        selection = self.settlement.selection if self.settlement else None
        rows = selection.rows() if selection else []
        hidden = [row["id"] for row in rows if row["id"] not in state.hidden_by]
        facts = "; ".join(r.text for r in records if isinstance(r, Fact) and not r.about)
        notes = "; ".join(r.text for r in records if isinstance(r, Fact) and r.about)
        ended = sum(len(r.ids) for r in records if isinstance(r, Supersession) and not r.restore)
        done = [
            facts and Message("turn.kept_facts", facts=facts),
            notes and Message("turn.noted", notes=notes),
            Message("turn.outdated", count=ended) if ended else "",
            Message("turn.hid", count=len(hidden)) if hidden else "",
            Message("turn.unrecorded") if is_unrecorded else "",
        ]
        return replace(
            report(self.draft, selection.profile if selection else self.draft.profile, done),
            version=len(state.revisions) + sum(isinstance(r, Revision) for r in records),
            hidden=hidden,
            facts=[entry.text for entry in self.stored.new if entry.kind == "fact"],
        )


def report(draft: Draft, after: Profile, done: Sequence[str] = ()) -> Merged:
    """`done` has a sentence for each thing that changed beside the profile."""
    changes = differences(draft.at.stored, after)
    done = [Message("turn.changed", changes=describe(changes)) if changes else "", *done]
    is_rejected = draft.refusals and not (any(done) or draft.facts)
    status = "updated" if changes else "rejected" if is_rejected else "unchanged"
    said = [*filter(None, done), *draft.refusals]
    reason = Message("turn.reason", sentences=said) if said else Message("turn.nothing_new")
    return Merged(status, reason, as_text(draft.at.schema.present(after)), changes)
