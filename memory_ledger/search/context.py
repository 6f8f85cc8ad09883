"""Fills the prompt budget with the best hits, and writes them out dated and word for word."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import tzinfo
from functools import lru_cache
from itertools import groupby

from memory_ledger.base.clock import local_time
from memory_ledger.base.fences import one_line, quoted, tagged
from memory_ledger.language.matching import plain
from memory_ledger.language.passages import passage_spans, sentence_spans
from memory_ledger.language.terms import terms
from memory_ledger.log.outdated import outdated_note
from memory_ledger.log.records import Entry, Fact, Passage, Turn
from memory_ledger.log.state import MemoryState
from memory_ledger.search.outside import OutsideMemory
from memory_ledger.search.ranking import Hit

NOTHING_FOUND = "No stored memory matches."
_LEAD = "Oldest first."
_FRAME_CHARS = len(tagged("memory", _LEAD))
_DAY_CHARS = len("[2025-01-01 Wed]\n")
# A fact mostly repeats its source turn, which is the better evidence, so facts get a small share.
_FACT_SHARE = 0.06
_SHORTEST_LINE = 24
_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


@lru_cache(maxsize=4096)
def _day(time: int, zone: tzinfo) -> str:
    moment = local_time(time, zone)
    return f"[{moment.date()} {_WEEKDAYS[moment.weekday()]}]" if time else "[undated]"


def label(entry: Entry) -> str:
    if isinstance(entry, Turn):
        return one_line(entry.name or entry.role)
    if isinstance(entry, OutsideMemory):
        return f"note ({one_line(entry.topic)[:60]})" if entry.topic else "note"
    return "fact"


@dataclass
class ContextWriter:
    state: MemoryState
    zone: tzinfo
    max_chars: int
    with_sources: bool = True

    def write(self, hits: Sequence[Hit], query: str) -> tuple[str, list[Hit]]:
        """The context, and the hits in it, best first."""
        chosen = self._choose(hits)
        while chosen and len(context := self._render(chosen)) > self.max_chars:
            chosen.pop()
        if chosen:
            return context, chosen
        return self._excerpt(hits[0], query) if hits else (NOTHING_FOUND[: self.max_chars], [])

    def _choose(self, hits: Sequence[Hit]) -> list[Hit]:
        chosen: list[Hit] = []
        said: set[tuple[str, str]] = set()
        days: set[str] = set()
        room, fact_room = self.max_chars - _FRAME_CHARS, self.max_chars * _FACT_SHARE
        best = self._best_passages(hits)

        def take(hit: Hit) -> int:
            nonlocal room
            entry = hit.passage.entry
            cost = len(label(entry)) + 3 + hit.passage.end - hit.passage.start
            if cost > room:
                return 0
            day = _day(entry.time, self.zone)
            cost += _DAY_CHARS * (day not in days)
            # The same words on the same day say nothing new.
            if cost > room or (key := (day, label(entry) + hit.passage.text)) in said:
                return 0
            chosen.append(hit)
            said.add(key)
            days.add(day)
            room -= cost
            return cost

        waiting = []
        for hit in hits:
            if room < _SHORTEST_LINE:
                break
            sources = self._sources(hit, best)
            if sources and fact_room <= 0:
                waiting.append(hit)
                continue
            cost = (
                0
                if any(plain(s.passage.text) == plain(hit.passage.text) for s in sources)
                else take(hit)
            )
            fact_room -= cost if sources else 0
            for source in sources:
                take(source)
        for hit in waiting:
            take(hit)
        return chosen

    @staticmethod
    def _best_passages(hits: Sequence[Hit]) -> dict[str, Hit]:
        return {hit.passage.entry.id: hit for hit in reversed(hits)}

    def _sources(self, hit: Hit, best: dict[str, Hit]) -> list[Hit]:
        fact, state = hit.passage.entry, self.state
        if not (self.with_sources and isinstance(fact, Fact)):
            return []
        turns = [state.by_id[i] for i in fact.sources if i in state.by_id and i not in state.hidden]
        return [
            best.get(t.id) or Hit(Passage(t, *passage_spans(t.text)[0]), hit.score) for t in turns
        ]

    def _render(self, hits: Sequence[Hit]) -> str:
        position = self.state.position
        passages = sorted(
            (hit.passage for hit in hits),
            key=lambda p: (p.entry.time, position.get(p.entry.id, -1), p.entry.id, p.start),
        )
        lines = [_LEAD]
        for day, of_day in groupby(passages, key=lambda p: _day(p.entry.time, self.zone)):
            lines.append(day)
            for _, parts in groupby(of_day, key=lambda p: id(p.entry)):
                lines.append(_line(list(parts), self.state))
        return tagged("memory", "\n".join(lines))

    def _excerpt(self, hit: Hit, query: str) -> tuple[str, list[Hit]]:
        """For a budget too small for any whole passage: as much of the best sentence as fits."""
        entry, offset, _ = hit.passage
        asked, text = set(terms(query)), hit.passage.text
        start, end = max(
            sentence_spans(text), key=lambda s: len(asked & set(terms(text[s[0] : s[1]])))
        )
        while end > start:
            excerpt = [Hit(Passage(entry, offset + start, offset + end), hit.score)]
            if (excess := len(context := self._render(excerpt)) - self.max_chars) <= 0:
                return context, excerpt
            end -= excess
        return "A memory matches, but `max_chars` is too small to show it."[: self.max_chars], []


def _line(parts: Sequence[Passage], state: MemoryState) -> str:
    entry, text, reached = parts[0].entry, "", 0
    for part in parts:
        text += ("… " if part.start > reached else "") + part.text
        reached = part.end
    if reached < len(entry.text):
        text = text.rstrip() + " …"
    warning = outdated_note(state, entry)
    return f"{label(entry)}{f' ({warning})' if warning else ''}: {quoted(text)}"


def recent_turns(state: MemoryState, chat: str, exchanges: int, max_chars: int) -> str:
    """The chat's last exchanges. Long messages are cut in the middle, all to the same length."""
    turns: list[Turn] = []
    for turn in reversed(state.chat(chat) if chat else []):
        if exchanges <= 0:
            break
        exchanges -= turn.role == "user"
        if turn.id not in state.hidden:
            turns.insert(0, turn)
    share = max_chars
    while share > _SHORTEST_LINE and sum(min(len(turn.text), share) for turn in turns) > max_chars:
        share = share * 9 // 10
    lines = [f"{label(turn)}: {quoted(_shortened(turn.text, share))}" for turn in turns]
    return tagged("recent", "\n".join(lines)) if lines else ""


def _shortened(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length * 3 // 4]} … {text[-length // 4 :]}"
