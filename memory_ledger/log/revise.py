"""Runs a merge against the stored profile, or against one that the flow carries."""

import secrets
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from memory_ledger.base.errors import InputError
from memory_ledger.log.ledger import Ledger
from memory_ledger.log.records import Fact, Record, Revision, derive_id
from memory_ledger.log.selection import hiding_records, select_phrases
from memory_ledger.log.state import MemoryState
from memory_ledger.profile import editing
from memory_ledger.profile.history import Step, changed_values, describe, differences, steps_of
from memory_ledger.profile.merge import merge
from memory_ledger.profile.proposal import Proposal
from memory_ledger.profile.schema import ProfileSchema
from memory_ledger.profile.situation import Outcome, Situation
from memory_ledger.profile.values import Profile, filled

_STEPS_CARRIED = 10
_MESSAGES_A_JOKE_REACHES = 6  # this exchange and the two before it


@dataclass(frozen=True)
class MergeRequest:
    proposal: Proposal
    schema: ProfileSchema
    current: Profile | None
    user_message: str
    max_chars: int
    now: int
    turn_id: str = ""
    chat: str = ""


@dataclass
class MergeResult:
    status: str
    profile: Profile
    changes: list[dict[str, Any]]
    reason: str
    refusals: list[str]
    version: int = 0
    facts: list[str] = field(default_factory=list)
    hidden: list[str] = field(default_factory=list)
    history: list[dict[str, Any]] = field(default_factory=list)


def merge_carried(request: MergeRequest, history: Any) -> MergeResult:
    """Touches no storage: `history` goes out with the result and comes back with the next call."""
    before, steps = filled(request.current or {}), _read_steps(history)
    situation = Situation(
        request.schema, before, before, request.user_message, steps, request.max_chars
    )
    outcome = merge(request.proposal, situation)
    forget = editing.forgetting(outcome.forget)
    after = editing.drop_items(outcome.profile, forget)[0]
    if values := changed_values(before, after):
        cause = "forget" if after != outcome.profile else outcome.cause
        steps.append(Step({name: before.get(name) for name in values}, values, cause))
    result = _result(before, after, outcome, [], [])
    for step in steps[-_STEPS_CARRIED:]:
        kept = [editing.drop_items(side, forget)[0] for side in (step.before, step.after)]
        result.history.append(asdict(replace(step, before=kept[0], after=kept[1])))
    result.version = len(steps)
    return result


def merge_stored(ledger: Ledger, request: MergeRequest) -> MergeResult:
    return ledger.add(lambda state: _decide(state, request))


def _decide(state: MemoryState, request: MergeRequest) -> tuple[Sequence[Record], MergeResult]:
    before = state.profile
    outcome = merge(request.proposal, _situation(state, request))
    records: list[Record] = []
    if values := changed_values(before, outcome.profile):
        collecting = [f.path[0] for f in request.schema.fields if f.policy == "accumulate"]
        records.append(
            Revision(
                id=secrets.token_hex(6),
                time=request.now,
                values=values,
                cause=outcome.cause,
                exchange=request.turn_id,
                accumulating=[name for name in values if name in collecting],
            )
        )
    sources = [turn.id for turn in state.exchange(request.turn_id) if turn.role == "user"]
    facts = [
        Fact(
            derive_id("f", text), request.now, text, sources if text in outcome.extra_facts else []
        )
        for text in dict.fromkeys(outcome.archived + outcome.extra_facts)
        if not state.fact_worded(text)
    ]
    records += facts
    after, hidden = outcome.profile, []
    if outcome.forget:
        try:
            selection = select_phrases(state, outcome.forget, outcome.profile, thorough=False)
        except InputError as error:
            outcome.refusals.append(f"forget: {error.problem}")
        else:
            selection.add_exchange(state, request.turn_id)
            records += hiding_records(selection, outcome.profile, request.now, request.turn_id)
            after, hidden = selection.profile, selection.ids
    result = _result(before, after, outcome, [fact.text for fact in facts], hidden)
    result.version = len(state.revisions) + sum(isinstance(r, Revision) for r in records)
    return records, result


def _situation(state: MemoryState, request: MergeRequest) -> Situation:
    stored = state.profile
    near = {turn.exchange for turn in state.chat(request.chat)[-_MESSAGES_A_JOKE_REACHES:]}
    return Situation(
        request.schema,
        stored,
        stored if request.current is None else filled(request.current),
        request.user_message,
        steps_of(state.revisions),
        request.max_chars,
        is_fact=lambda text: bool(
            (fact := state.fact_worded(text)) and fact.id not in state.hidden
        ),
        distant_exchanges={
            revision.exchange for revision in state.revisions if state.exchange(revision.exchange)
        }
        - near,
    )


def _result(
    before: Profile, after: Profile, outcome: Outcome, facts: list[str], hidden: list[str]
) -> MergeResult:
    changes = differences(before, after)
    done = [
        f"Changed {describe(changes)}." if changes else "",
        f"Kept as searchable facts: {'; '.join(facts)}." if facts else "",
        f"Hid {len(hidden)} item(s)." if hidden else "",
    ]
    usable = any(done) or outcome.extra_facts
    status = (
        "updated" if changes else "rejected" if outcome.refusals and not usable else "unchanged"
    )
    reason = " ".join(filter(None, done + outcome.refusals)) or "Nothing new was proposed."
    return MergeResult(status, after, changes, reason, outcome.refusals, facts=facts, hidden=hidden)


def _read_steps(history: Any) -> list[Step]:
    try:
        return [Step(dict(s["before"]), dict(s["after"]), str(s["cause"])) for s in history or ()]
    except (TypeError, KeyError, ValueError):
        raise InputError(
            "history", "is not what this tool returned. Pass its `history` output, or nothing."
        ) from None
