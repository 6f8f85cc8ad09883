"""Commits all that one message changes, or none of it: profile, facts, supersessions and hiding."""

from memory_ledger.language.cues import is_question
from memory_ledger.log.citing import Citations
from memory_ledger.log.incoming import NewFacts
from memory_ledger.log.ledger import Ledger
from memory_ledger.log.merging import MergeRequest, MergeResult, Receipt, receipt_for, result_of
from memory_ledger.log.reach import Reach
from memory_ledger.log.records import (
    Fact,
    Hiding,
    Record,
    Revision,
    Supersession,
    derive_id,
    new_id,
)
from memory_ledger.log.remember import Batch, Remembered, admitted, conversation_at
from memory_ledger.log.selection import hiding_records, rows_to_hide
from memory_ledger.log.state import MemoryState
from memory_ledger.profile.history import changed_values, steps_of
from memory_ledger.profile.merge import merge
from memory_ledger.profile.situation import Situation
from memory_ledger.profile.values import Profile, filled

_MESSAGES_A_JOKE_REACHES = 6  # this exchange and the two before it


def merge_stored(ledger: Ledger, request: MergeRequest) -> MergeResult:
    return ledger.add(lambda state: _Turn(state, request).decide())


class _Turn:
    """Everything that one message changes, as the records of one commit."""

    def __init__(self, state: MemoryState, request: MergeRequest) -> None:
        self.state, self.request = state, request
        self.now = int(request.now.timestamp())
        self.previous = state.exchange_before(request.chat, request.turn_id)
        self.at = self._situation()
        self.outcome = merge(request.proposal, self.at)
        self.records: list[Record] = []

    def decide(self) -> tuple[list[Record], MergeResult]:
        state, outcome = self.state, self.outcome
        self._revise()
        after, receipt, hidden = self._forget() if outcome.forget else (outcome.profile, None, [])
        stored = self._store()
        self._supersede()
        facts = [record.text for record in self.records if isinstance(record, Fact)]
        ended = sum(
            len(r.ids) for r in self.records if isinstance(r, Supersession) and not r.restore
        )
        done = [
            f"Kept as searchable facts: {'; '.join(facts)}." if facts else "",
            f"Marked {ended} item(s) as outdated." if ended else "",
            f"Hid {len(hidden)} item(s)." if hidden else "",
        ]
        result = result_of(state.profile, after, outcome, done)
        result.version = len(state.revisions) + sum(isinstance(r, Revision) for r in self.records)
        result.stored, result.hidden, result.receipt = (
            stored,
            hidden,
            receipt or receipt_for(outcome, []),
        )
        return self.records, result

    def _situation(self) -> Situation:
        state, request = self.state, self.request
        near = {turn.exchange for turn in state.chat(request.chat)[-_MESSAGES_A_JOKE_REACHES:]}
        revised = [revision.exchange for revision in state.revisions]
        return Situation(
            request.schema,
            state.profile,
            state.profile if request.current is None else filled(request.current),
            conversation_at(state, request.user_message, request.chat, request.turn_id),
            steps_of(state.revisions),
            request.max_chars,
            is_fact=lambda text: bool(
                (fact := state.fact_worded(text)) and fact.id not in state.hidden
            ),
            distant_exchanges=set(filter(state.exchange, revised)) - near,
            joke_is_outside_profile=self._could_be_a_joke()
            and self.previous[0].exchange not in revised,
        )

    def _could_be_a_joke(self) -> bool:
        """Whether the last message told of something. A manager without quotes cannot see it."""
        if not self.previous:
            return False
        said, sees_it = self.previous[0], any(op.quote for op in self.request.proposal.ops)
        return bool(self.state.facts_from(self.previous)) or (
            sees_it and not is_question(said.text)
        )

    def _revise(self) -> None:
        request, outcome = self.request, self.outcome
        if values := changed_values(self.state.profile, outcome.profile):
            collecting = [f.path[0] for f in request.schema.fields if f.policy == "accumulate"]
            revision = Revision(new_id(), self.now, values, outcome.cause, exchange=request.turn_id)
            revision.accumulating = [name for name in values if name in collecting]
            self.records.append(revision)
        self.records += [
            Fact(derive_id("f", text), self.now, text)
            for text in dict.fromkeys(outcome.archived)
            if not self.state.fact_worded(text)
        ]

    def _forget(self) -> tuple[Profile, Receipt | None, list[str]]:
        state, request, outcome = self.state, self.request, self.outcome
        reach = Reach(state, outcome.forget, request.schema, outcome.profile)
        outcome.refusals += reach.refusals
        outcome.facts = [fact for fact in outcome.facts if reach.spares(fact)]
        selection = reach.selection(outcome.profile, outcome.facts)
        own = {turn.id: turn for turn in state.exchange(request.turn_id)}
        is_found = any(row["id"] not in own for row in rows_to_hide(state, selection))
        selection.add(own.values())
        days, has_effect = request.grace_days, is_found or outcome.forget.everything
        erase_at = self.now + days * 86_400 if days is not None and (has_effect or own) else 0
        self.records += hiding_records(state, selection, self.now, request.turn_id, erase_at)
        subjects = reach.subjects() if is_found else []
        if not is_found and (first := self._first_attempt()):
            subjects, erase_at, has_effect = ["…"], first.erase_at, True
        receipt = receipt_for(outcome, subjects, bool(reach.refusals))
        if receipt and has_effect:
            receipt.erase_at = erase_at
        return selection.profile, receipt, [row["id"] for row in rows_to_hide(state, selection)]

    def _first_attempt(self) -> Hiding | None:
        """What this same request hid, if Dify is repeating the call."""
        state, turn_id = self.state, self.request.turn_id
        own = {turn.id for turn in state.exchange(turn_id)}
        records = state.records if turn_id in state.withheld else ()
        hidings = (r for r in records if isinstance(r, Hiding) and r.exchange == turn_id)
        return next(
            (h for h in hidings if h.items or set(h.ids) - own or (h.erase_at and not own)), None
        )

    def _store(self) -> Remembered:
        request, forgets = self.request, bool(self.outcome.forget)
        batch = Batch(
            () if forgets else request.turns,
            NewFacts(self.outcome.facts),
            request.now,
            # A fact must not point to the request, or erasing the one would take the other.
            "" if forgets else request.turn_id,
            for_mem0="facts" if request.for_mem0 else "",
        )
        records, stored = admitted(self.state, batch)
        self.records += records
        self.outcome.refusals += stored.warnings
        return stored

    def _supersede(self) -> None:
        state, citations = self.state, Citations(self.state)
        ended = [entry.id for cited in self.outcome.ended for entry in citations.entries(cited)]
        ended += self._take_back() if self.outcome.undoes else []
        if ids := [i for i in dict.fromkeys(ended) if i not in state.superseded]:
            self.records.append(
                Supersession(new_id(), self.now, ids, exchange=self.request.turn_id)
            )

    def _take_back(self) -> list[str]:
        """Restores what the joke outdated, and returns the ids of the joke itself."""
        state, turns = self.state, self.previous
        if state.revisions and self.outcome.undid_profile:
            turns = state.exchange(state.revisions[-1].exchange)
        jokes = [fact.id for fact in state.facts_from(turns)]
        told_in = {turn.exchange for turn in turns} - {""}
        superseded = state.superseded.items()
        if back := [i for i, s in superseded if s.successor in jokes or s.exchange in told_in]:
            self.records.append(Supersession(new_id(), self.now, back, restore=True))
        is_bare = not jokes and turns is self.previous and self.at.joke_is_outside_profile
        return [turn.id for turn in turns if turn.role == "user"] if is_bare else jokes
