"""What the manager is shown of one turn: the message, and all that it may touch."""

import re
from collections.abc import Iterable, Sequence
from datetime import timedelta

from memory_ledger.base.fences import one_line, shortened, tagged
from memory_ledger.language import cues
from memory_ledger.language.passages import sentences
from memory_ledger.language.requests import may_ask_to_forget, request_in
from memory_ledger.log.citations import short_id
from memory_ledger.log.exchange import Exchange
from memory_ledger.log.records import Entry, Fact, Turn
from memory_ledger.log.state import MemoryState
from memory_ledger.profile.schema import ProfileSchema
from memory_ledger.profile.values import as_text
from memory_ledger.search.context import standing
from memory_ledger.search.context.writer import label
from memory_ledger.search.ranking.ranker import Hit
from memory_ledger.search.recall import Found
from memory_ledger.turn.notes import chat_line, last_answered
from memory_ledger.turn.prompts import NOTHING_TO_MANAGE, manager_instructions

# In bytes of UTF-8, which follow tokens across scripts far better than characters do.
_FACT_BYTES, _TURN_BYTES, _LINE_BYTES, _EXCHANGE_BYTES = 800, 330, 200, 300
_MESSAGE_BYTES, _UNHANDLED_BYTES, _ANSWER_BYTES, _MATTER_BYTES = 8000, 2000, 1000, 600
_DETAIL = re.compile(r"\d{3}|\d[ /.-]?[^\W\d]|\*\*")  # a number, a date, or a name in bold
_NEWEST_FACTS, _ALL_FACTS_BYTES = 3, 16_000
_WIDER_TO_FORGET = 4  # what is not shown cannot be pointed at
_ENTRIES_LOOKED_AT, _MOST_UNHANDLED = 60, 3
_ATTEMPTS = 3  # a message that the provider refuses must not fail every later turn


def manager_texts(found: Found, exchange: Exchange, schema: ProfileSchema) -> tuple[str, str]:
    """Its instructions and its input. While memory is off, it only finds what is to be forgotten."""
    if exchange.is_unrecorded(found.state) and not may_ask_to_forget(exchange.message):
        return NOTHING_TO_MANAGE
    return manager_instructions(schema.guide()), _input(found.state, found.ranking, exchange)


def unhandled(state: MemoryState, turn_id: str) -> list[Turn]:
    """The messages that it has missed, as the user pressed Stop or it failed; the oldest first."""
    revised = {revision.exchange for revision in state.revisions[-_ENTRIES_LOOKED_AT:]}

    def waits(turn: Turn) -> bool:
        if turn.exchange in state.caught_up or turn.exchange in revised or state.facts_from([turn]):
            return False
        failures = state.manager_failures[turn.exchange]
        # A flow stores the answer after the merge, so an answered one is done.
        return failures < _ATTEMPTS if failures else state.is_unanswered(turn)

    latest = (e for e in state.entries[-_ENTRIES_LOOKED_AT:] if e.id not in state.hidden)
    said = (e for e in latest if isinstance(e, Turn) and e.role == "user")
    return [turn for turn in said if turn.exchange != turn_id and waits(turn)][-_MOST_UNHANDLED:]


def _input(state: MemoryState, hits: Sequence[Hit], exchange: Exchange) -> str:
    now, message = exchange.now, exchange.message
    week = ", ".join(f"{now + timedelta(days):%a %m-%d}" for days in range(1, 8))
    before = state.exchange_before(exchange.chat, exchange.id)
    before = [turn for turn in before if not state.is_unanswered(turn)]
    answered = last_answered(state, exchange)
    stored = _stored(state, hits, [*before, *answered], message, now.date().isoformat())
    is_here = bool(answered) and answered[-1] in before
    previous = "" if is_here else "\n".join(_line(turn, _EXCHANGE_BYTES) for turn in before)
    missed = "\n".join(
        f"[{exchange.local(turn.time):%a %Y-%m-%d}] {one_line(_cut(turn.text, _UNHANDLED_BYTES))}"
        for turn in unhandled(state, exchange.id)
    )
    parts = (
        f"Today: {now:%a %Y-%m-%d} (then {week})",
        f"Profile: {as_text(state.profile)}",
        stored and tagged("stored", stored),
        _last_answer(state, answered, exchange, is_here) if answered else "",
        previous and tagged("previous-exchange", previous),
        missed and f"List the changes of these messages too:\n{tagged('unhandled', missed)}",
        tagged("new-message", _cut(message, _MESSAGE_BYTES)),
    )
    return "\n".join(filter(None, parts))


def _last_answer(state: MemoryState, turns: list[Turn], exchange: Exchange, is_here: bool) -> str:
    *asked, answer = turns
    line = chat_line(state, turns[0], exchange)
    lines = [
        f"In {'this' if is_here else 'another'} chat, {exchange.local(answer.time):%a %Y-%m-%d}. "
        f"Its line: {one_line(line.text) if line else '(none)'}",
        *(_line(turn, _EXCHANGE_BYTES) for turn in asked),
        f"{short_id(answer)} assistant: {one_line(_details_of(answer.text))}",
    ]
    return tagged("last-answer", "\n".join(lines))


def _details_of(answer: str) -> str:
    """Of a long answer: how it opens and ends, and then the sentences with a detail."""
    parts = [_cut(each, _ANSWER_BYTES // 2) for each in sentences(answer)]
    ends, room, kept = (0, len(parts) - 1), _ANSWER_BYTES, set()
    order = sorted(range(len(parts)), key=lambda n: (n not in ends, not _DETAIL.search(parts[n])))
    for at in order:
        if (cost := len(parts[at].encode(errors="replace")) + 1) <= room + 8:
            kept.add(at)
            room -= cost
    return " ".join(parts[n] if n - 1 in kept or not n else f"… {parts[n]}" for n in sorted(kept))


def _stored(
    state: MemoryState, hits: Sequence[Hit], before: list[Turn], message: str, today: str
) -> str:
    """What the message may touch: what the last exchange gave, the matches, then other facts."""
    forgets = may_ask_to_forget(message[:_MESSAGE_BYTES])
    scale = _WIDER_TO_FORGET if forgets else 1
    found = [hit.passage.entry for hit in hits[: 20 * scale] if hit.matched or forgets]
    found = [e for e in found if state.by_id.get(e.id) is e and getattr(e, "about", "") != "chat"]
    turns = [e for e in found if isinstance(e, Turn) and e not in before]
    turns = [t for t in turns if forgets or (t.role == "user" and not state.is_unanswered(t))]
    facts = [
        *state.facts_from(before),
        *(fact for fact in state.stated_facts[-_NEWEST_FACTS:] if fact.id not in state.hidden),
        *(e for e in found if isinstance(e, Fact)),
        *state.facts_from(turns),
    ]
    facts = [fact for fact in facts if forgets or fact.id not in state.superseded]
    facts += standing.within(standing.by_priority(state, today), 2 * scale * _FACT_BYTES)[0]
    room = scale * _FACT_BYTES
    # "Forget all about him" shares no word with what it means. It is rare enough to show everything.
    is_short = forgets and len(message) < _LINE_BYTES
    if is_short and (request_in(message) or cues.said("forgetting", message)):
        notes = (note for note in reversed(state.current_notes()) if note.about == "bot")
        facts, room = [*facts, *reversed(state.facts()), *notes], _ALL_FACTS_BYTES
    lines = _fitting(state.open_matters(), scale * _MATTER_BYTES) + _fitting(facts, room)
    return "\n".join(dict.fromkeys(lines + _fitting(turns, scale * _TURN_BYTES)))


def _fitting(entries: Iterable[Entry], room: int) -> list[str]:
    lines = []
    for entry in {entry.id: entry for entry in entries}.values():
        line = _line(entry, _LINE_BYTES)
        if (cost := len(line.encode(errors="replace"))) <= room:
            lines.append(line)
            room -= cost
    return lines


def _line(entry: Entry, size: int) -> str:
    return f"{short_id(entry)} {label(entry)}: {one_line(_cut(entry.text, size))}"


def _cut(text: str, size: int) -> str:
    return shortened(text, len(text) * size // max(len(text.encode(errors="replace")), 1))
