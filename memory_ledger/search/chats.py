"""This chat so far, and how the one before it went."""

from collections.abc import Sequence
from datetime import UTC, datetime
from operator import attrgetter

from memory_ledger.base.fences import shortened, tagged
from memory_ledger.log.outdated import outdated_note
from memory_ledger.log.records import Turn
from memory_ledger.log.state import MemoryState
from memory_ledger.search.context import day_of, line_of

type Exchange = list[Turn]

_SHORTEST_MESSAGE = 160
_LATEST_WEIGHT = 6  # a follow-up is mostly about the last exchange, so it is cut least
_LAST_CHAT_CHARS = 1000
_LAST_CHAT_EXCHANGES = 3
_TURNS_LOOKED_AT = 400
_GAP = "…"


def recent_turns(
    state: MemoryState, chat: str, now: datetime, max_chars: int, exchanges: int | None = None
) -> str:
    """As much of the chat as fits, or only its last `exchanges`."""
    held = _exchanges(state, state.chat(chat) if chat else [])
    if exchanges is not None:
        held = held[max(len(held) - exchanges, 0) :] if exchanges else []
    return tagged("recent", _fitted(state, held, now, max_chars)) if held else ""


def last_chat(state: MemoryState, chat: str, now: datetime) -> str:
    """When the user's latest other chat was, how it began and how it ended."""
    latest = [e for e in state.entries[-_TURNS_LOOKED_AT:] if isinstance(e, Turn)]
    others = [t for t in latest if t.id not in state.hidden and (t.chat != chat or not chat)]
    if not others:
        return ""
    end = max(reversed(others), key=attrgetter("time"))
    held = _exchanges(state, state.chat(end.chat))
    body = _fitted(state, held, now, _LAST_CHAT_CHARS, _LAST_CHAT_EXCHANGES)
    return tagged("last-chat", f"{day_of(end.time, now.tzinfo or UTC)}\n{body}")


def _exchanges(state: MemoryState, turns: Sequence[Turn]) -> list[Exchange]:
    exchanges: list[Exchange] = []
    for turn in [*turns[:-_TURNS_LOOKED_AT][:2], *turns[-_TURNS_LOOKED_AT:]]:
        if turn.id not in state.hidden:
            if turn.role == "user" or not exchanges:
                exchanges.append([])
            exchanges[-1].append(turn)
    return exchanges


def _fitted(
    state: MemoryState, exchanges: list[Exchange], now: datetime, room: int, most: int = 10**6
) -> str:
    """Long messages are cut in the middle. If that is not enough, so is the chat."""

    def lengths(kept: list[Exchange], share: int) -> list[tuple[Turn, int]]:
        limits = [*[share] * (len(kept) - 1), share * _LATEST_WEIGHT]
        return [
            (t, min(len(t.text), n)) for held, n in zip(kept, limits, strict=True) for t in held
        ]

    def size(kept: list[Exchange], share: int) -> int:
        return sum(length + len(turn.role) + 3 for turn, length in lengths(kept, share))

    first, *rest = exchanges
    tail = 1
    while (
        tail < min(len(rest), most - 1)
        and size([first, *rest[-tail - 1 :]], _SHORTEST_MESSAGE) <= room
    ):
        tail += 1
    kept, share = [first, *rest[-tail:]], room
    while share > 10 and size(kept, share) > room:
        share = share * 9 // 10
    today = now.date().isoformat()
    lines = [
        line_of(turn, shortened(turn.text, length), outdated_note(state, turn, today))
        for turn, length in lengths(kept, share)
    ]
    if tail < len(rest):
        lines.insert(len(first), _GAP)
    return "\n".join(lines)
