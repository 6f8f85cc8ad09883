"""This chat so far, and how the one before it went."""

from bisect import bisect_right
from collections.abc import Sequence
from datetime import UTC, datetime
from operator import attrgetter
from typing import cast

from memory_ledger.base.fences import shortened, tagged
from memory_ledger.log.outdated_text import warning_for
from memory_ledger.log.records import Turn
from memory_ledger.log.state import MemoryState
from memory_ledger.search.context.writer import heading, line_of

type _Turns = list[Turn]
"""Those of one exchange."""
type _Lengths = list[tuple[Turn | None, int]]
"""How much to show of each turn. None stands for those that are left out."""

_SHORTEST_MESSAGE, _LONGEST_MESSAGE = 160, 40_000
_LATEST_WEIGHT = 6  # a follow-up is mostly about the last exchange, so it is cut least
_LAST_CHAT_CHARS = 1000
_LAST_CHAT_EXCHANGES = 3
_TURNS_LOOKED_AT = 400
_GAP = "…"


def on_screen(state: MemoryState, chat: str, turn_id: str = "") -> list[_Turns]:
    """The chat's exchanges before this one."""
    return (
        _exchanges(state, [t for t in state.chat(chat) if not turn_id or t.exchange != turn_id])
        if chat
        else []
    )


def recent_turns(
    state: MemoryState, held: list[_Turns], now: datetime, max_chars: int
) -> tuple[str, set[str]]:
    """The last exchange whole, and as much of the rest as fits. Also the ids of what is uncut."""
    *earlier, last = _answered(state, held) or [[]]
    length = sum(len(turn.text) for turn in last)
    lengths = _fitted(earlier, max_chars - min(length, max_chars // 2)) if earlier else []
    lengths += [(turn, _LONGEST_MESSAGE) for turn in last]
    uncut = {turn.id for turn, length in lengths if turn and len(turn.text) <= length}
    return tagged("recent", _written(state, lengths, now)) if lengths else "", uncut


def last_chat(state: MemoryState, chat: str, now: datetime, app: str) -> str:
    """When the user's chat before this one was, how it began and how it ended."""
    own = state.chat(chat) if chat else []
    end = bisect_right(state.timeline, own[0].time, key=attrgetter("time")) if own else None
    for turn in reversed(state.timeline[:end][-_TURNS_LOOKED_AT:]):
        is_other = isinstance(turn, Turn) and (turn.chat != chat or not chat)
        is_other &= not state.is_from_another_app(turn, app)
        if is_other and turn.id not in state.hidden and not state.is_unanswered(turn):
            held = _answered(state, _exchanges(state, state.chat(cast(Turn, turn).chat)))
            lengths = _fitted(held, _LAST_CHAT_CHARS, _LAST_CHAT_EXCHANGES)
            when = heading(turn.time, now.tzinfo or UTC, None)
            return tagged("last-chat", f"{when}\n{_written(state, lengths, now)}")
    return ""


def _exchanges(state: MemoryState, turns: Sequence[Turn]) -> list[_Turns]:
    exchanges: list[_Turns] = []
    for turn in [*turns[:-_TURNS_LOOKED_AT][:2], *turns[-_TURNS_LOOKED_AT:]]:
        if turn.id not in state.hidden:
            if turn.role == "user" or not exchanges:
                exchanges.append([])
            exchanges[-1].append(turn)
    return exchanges


def _answered(state: MemoryState, exchanges: list[_Turns]) -> list[_Turns]:
    return [exchange for exchange in exchanges if not state.is_unanswered(exchange[0])]


def _written(state: MemoryState, lengths: _Lengths, now: datetime) -> str:
    today = now.date().isoformat()
    return "\n".join(
        line_of(turn, shortened(turn.text, length), warning_for(state, turn, today))
        if turn
        else _GAP
        for turn, length in lengths
    )


def _fitted(exchanges: list[_Turns], room: int, most: int = 10**6) -> _Lengths:
    """Long messages are cut in the middle. If that is not enough, so is the chat."""

    def lengths(kept: list[_Turns], share: int) -> list[tuple[Turn, int]]:
        limits = [*[share] * (len(kept) - 1), share * _LATEST_WEIGHT]
        return [
            (t, min(len(t.text), n)) for held, n in zip(kept, limits, strict=True) for t in held
        ]

    def size(kept: list[_Turns], share: int) -> int:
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
    fitted: _Lengths = [*lengths(kept, share)]
    if tail < len(rest):
        fitted.insert(len(first), (None, 0))
    return fitted
