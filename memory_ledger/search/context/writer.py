"""Fills the prompt budget with the best hits, and writes them out dated and word for word."""

from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta, tzinfo
from functools import lru_cache
from itertools import groupby, islice, takewhile
from math import inf

from memory_ledger.base.clock import local_time
from memory_ledger.base.fences import one_line, quoted, tagged
from memory_ledger.language.passages import passage_spans, sentence_spans
from memory_ledger.language.phrases import plain
from memory_ledger.language.terms import terms
from memory_ledger.log.outdated_text import outdated_note, warning_for
from memory_ledger.log.records import Entry, Fact, Passage, Turn
from memory_ledger.log.state import MemoryState
from memory_ledger.search.context.neighbours import Talk
from memory_ledger.search.context.relevance import Need, needed
from memory_ledger.search.index.search_index import SearchIndex
from memory_ledger.search.outside_memories import OutsideMemory
from memory_ledger.search.query import Query
from memory_ledger.search.ranking.ranker import Hit
from memory_ledger.search.ranking.reasons import Why

NOTHING_FOUND = "No stored memory matches."
_LEAD = "Oldest first."
_FRAME_CHARS = len(tagged("memory", _LEAD))
_FOUND_BY_ITSELF = Why.WORDS | Why.MEANING | Why.PERIOD
_MOST_SOURCES = 3
_SHORTEST_LINE = 24
# Users choose their names, and one of these would pass their words off as another's.
_RESERVED_NAMES = frozenset(
    {"user", "assistant", "system", "developer", "tool", "fact", "assistant said"}
)
_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


@lru_cache(maxsize=4096)
def heading(time: int, zone: tzinfo, today: str | None) -> str:
    """The day; and the time too, if that was today or yesterday, or `today` is None."""
    moment = local_time(time, zone)
    age = date.fromisoformat(today) - moment.date() if today else timedelta.max
    clock = f" {moment:%H:%M}" if today is None or 0 <= age.days <= 1 else ""
    return f"[{moment.date()} {_WEEKDAYS[moment.weekday()]}{clock}]" if time else "[undated]"


def label(entry: Entry) -> str:
    if isinstance(entry, Turn):
        named = entry.name and plain(entry.name) not in _RESERVED_NAMES
        return one_line(entry.name if named else entry.role)
    if isinstance(entry, OutsideMemory):
        return f"{entry.origin} ({one_line(entry.topic)[:120]})" if entry.topic else entry.origin
    if entry.about == "chat":
        return "chat in short"
    if entry.about:
        return "assistant said (open)" if entry.open else "assistant said"
    dates = [f"{word} {day}" for word, day in (("on", entry.on), ("until", entry.until)) if day]
    if entry.by_operator:
        dates.append("from the service's staff")
    return f"fact ({', '.join(dates)})" if dates else "fact"


def line_cost(passage: Passage) -> int:
    return len(label(passage.entry)) + 3 + passage.end - passage.start


def whole(fact: Entry) -> Passage:
    return Passage(fact, 0, len(fact.text))


def repeated_by(state: MemoryState, fact: Entry) -> list[str]:
    """The ids of the messages that say no more than this fact."""
    sources = map(state.by_id.get, getattr(fact, "sources", ()))
    short = (turn for turn in sources if turn and len(turn.text) < 2 * len(fact.text))
    return [turn.id for turn in short if plain(turn.text) == plain(fact.text)]


class _Page:
    """The hits that fit so far."""

    def __init__(self, writer: "ContextWriter") -> None:
        self.room = writer.max_chars - _FRAME_CHARS
        self.hits: dict[tuple[str, str], Hit] = {}
        self._writer = writer
        self._days: set[str] = set()
        self._ids: set[str] = set()
        self._repeated: dict[str, tuple[str, str]] = {}  # by message, the fact with its words

    def holds(self, hit: Hit) -> bool:
        return hit.passage.entry.id in self._ids or hit.passage.entry.id in self._writer.omitted

    def take(self, hit: Hit) -> bool:
        """Whether it is on the page now."""
        entry = hit.passage.entry
        if not self._writer.may_show(hit):
            return False
        day = heading(entry.time, self._writer.zone, self._writer.today)
        # The same words under the same heading say nothing new.
        key = self._repeated.get(entry.id) or (day, label(entry) + hit.passage.text)
        if held := self.hits.get(key):
            if hit.matched and not held.matched:
                why = held.why | hit.why
                self.hits[key] = self.hits.pop(key)._replace(score=hit.score, matched=True, why=why)
            return True
        if (cost := line_cost(hit.passage) + (len(day) + 1) * (day not in self._days)) > self.room:
            return False
        if not hit.matched and outdated_note(self._writer.state, entry, self._writer.today):
            return False
        self.hits[key] = hit
        self._days.add(day)
        self._ids.add(entry.id)
        self.room -= cost
        self._repeated |= dict.fromkeys(repeated_by(self._writer.state, entry), key)
        return True


@dataclass
class ContextWriter:
    state: MemoryState
    zone: tzinfo
    max_chars: int
    with_sources: bool = True
    today: str = ""
    first: Sequence[Fact] = ()
    """Facts that go in whatever the hits; and those that fill what the hits leave."""
    filling: Sequence[Fact] = ()
    last: Callable[[], Iterable[Turn]] = tuple
    """Turns for what room is left even then."""
    omitted: Container[str] = ()
    """The ids of what the model is shown anyway."""
    app: str = ""
    query: Query | None = None
    """With none, the hits go in as they are."""
    matches_only: bool = False

    def may_show(self, hit: Hit) -> bool:
        entry = hit.passage.entry
        is_asked_for = hit.matched and hit.why & _FOUND_BY_ITSELF
        if not isinstance(entry, Turn):
            return entry.id not in self.omitted
        own = self.query.own if self.query else ()
        if entry.id in self.omitted or entry.id in self.state.hidden or entry.id in own:
            return False
        return bool(is_asked_for or not self.state.is_unanswered(entry))

    def write(self, hits: Sequence[Hit], query: str) -> tuple[str, list[Hit]]:
        """The context, and the hits in it; those that matched come best first."""
        need = Need.PAST
        hits = [h for h in hits if not isinstance(h.passage.entry, Turn) or self.may_show(h)]
        if self.query and not self.matches_only:
            hits, need = needed(self.state.derived(SearchIndex), self.query, hits)
        chosen = self._choose(hits, need)
        while chosen and len(context := self._render(chosen)) > self.max_chars:
            chosen.pop()
        best = next((hit for hit in hits if hit.matched and self.may_show(hit)), None)
        if best and not any(hit.matched for hit in chosen):
            return self._excerpt(best, query)
        return (context, chosen) if chosen else (NOTHING_FOUND[: self.max_chars], [])

    def _choose(self, hits: Sequence[Hit], need: Need) -> list[Hit]:
        page = _Page(self)
        for fact in self.first:
            page.take(Hit(whole(fact), 0, False, Why.STANDING))
        # However many related hits outrank it, the best match has its place.
        for hit in islice((hit for hit in hits if hit.matched and self.may_show(hit)), 1):
            self._take(page, hit)
        fact_room, turn_room = (share * self.max_chars for share in need.value)
        facts, left = [h for h in hits if isinstance(h.passage.entry, Fact)], page.room - fact_room
        for hit in takewhile(lambda _: page.room > left, facts):
            self._take(page, hit)
        found = [hit for hit in hits if hit.why != Why.FILLING]
        self._take_turns(page, found, turn_room, need)
        for hit in found:  # what the builder passed in is never held back
            is_wanted = need is not Need.GENERAL or isinstance(hit.passage.entry, OutsideMemory)
            if is_wanted and page.room >= _SHORTEST_LINE:
                self._take(page, hit)
        for fact in self.filling:
            page.take(Hit(whole(fact), 0, False, Why.FILLING))
        for turn in self.last() if page.room >= _SHORTEST_LINE else ():
            page.take(Hit(Passage(turn, *passage_spans(turn.text)[0]), 0, False, Why.FILLING))
        return list(page.hits.values())

    def _take_turns(self, page: _Page, hits: Sequence[Hit], room: float, need: Need) -> None:
        """With the turns that the chosen facts came from, which are the better evidence."""
        best, left = self._best_passages(hits), max(page.room - room, _SHORTEST_LINE)
        talk = Talk(self.state.derived(SearchIndex), self.max_chars, self.query)
        for hit in takewhile(lambda _: page.room >= left, hits):
            sources, is_fact = self._sources(hit, best), isinstance(hit.passage.entry, Fact)
            if (is_fact and need is Need.GENERAL) or (sources and not page.holds(hit)):
                continue
            for each in sources or [hit]:
                if self._take(page, each) and isinstance(each.passage.entry, Turn):
                    for passage in talk.around(each.passage):
                        page.take(Hit(passage, each.score, False, Why.NEARBY))

    def _take(self, page: _Page, hit: Hit) -> bool:
        for successor in self._successors(hit.passage.entry) if hit.matched else ():
            page.take(hit._replace(passage=whole(successor), why=Why.SUCCESSOR, times=1))
        return page.take(hit)

    def _successors(self, entry: Entry) -> list[Entry]:
        """An old value never comes without the one that took its place."""
        if not (self.state.superseded and self.with_sources):
            return []
        old = [entry, *self.state.facts_from([entry])]
        return list(filter(None, (self.state.successor(each.id) for each in old)))

    @staticmethod
    def _best_passages(hits: Sequence[Hit]) -> dict[str, Hit]:
        return {hit.passage.entry.id: hit for hit in reversed(hits)}

    def _sources(self, hit: Hit, best: dict[str, Hit]) -> list[Hit]:
        fact, state = hit.passage.entry, self.state
        if not (self.with_sources and isinstance(fact, Fact)):
            return []
        turns = [state.by_id[i] for i in fact.sources if i in state.by_id and i not in state.hidden]
        turns = sorted(turns, key=lambda t: -best[t.id].score if t.id in best else inf)[
            :_MOST_SOURCES
        ]
        return [
            best[t.id]._replace(
                matched=hit.matched or best[t.id].matched, why=best[t.id].why | Why.SOURCE
            )
            if t.id in best
            else hit._replace(passage=Passage(t, *passage_spans(t.text)[0]), why=Why.SOURCE)
            for t in turns
        ]

    def _render(self, hits: Sequence[Hit]) -> str:
        position, times = self.state.position, {hit.passage.entry.id: hit.times for hit in hits}
        passages = sorted(
            (hit.passage for hit in hits),
            key=lambda p: (p.entry.time, position.get(p.entry.id, -1), p.entry.id, p.start),
        )
        lines = [_LEAD]
        for day, of_day in groupby(
            passages, key=lambda p: heading(p.entry.time, self.zone, self.today)
        ):
            lines.append(day)
            for _, parts in groupby(of_day, key=lambda p: id(p.entry)):
                entry = (spans := list(parts))[0].entry
                is_routine = times[entry.id] > 1 and spans == [whole(entry)]
                remarks = (
                    f"said {times[entry.id]} times in all" if is_routine else "",
                    "in another app" if self.state.is_from_another_app(entry, self.app) else "",
                    warning_for(self.state, entry, self.today),
                )
                lines.append(line_of(entry, _joined(spans), "; ".join(filter(None, remarks))))
        return tagged("memory", "\n".join(lines))

    def _excerpt(self, hit: Hit, query: str) -> tuple[str, list[Hit]]:
        """For a budget too small for any whole passage: as much of the best sentence as fits."""
        entry, offset, _ = hit.passage
        asked, text = set(terms(query)), hit.passage.text
        start, end = max(
            sentence_spans(text), key=lambda s: len(asked & set(terms(text[s[0] : s[1]])))
        )
        while end > start:
            excerpt = [Hit(Passage(entry, offset + start, offset + end), hit.score, why=hit.why)]
            if (excess := len(context := self._render(excerpt)) - self.max_chars) <= 0:
                return context, excerpt
            end -= excess
        return "A memory matches, but `max_chars` is too small to show it."[: self.max_chars], []


def _joined(parts: Sequence[Passage]) -> str:
    entry, text, reached = parts[0].entry, "", 0
    for part in parts:
        text += ("… " if part.start > reached else "") + part.text
        reached = part.end
    if reached < len(entry.text):
        text = text.rstrip() + " …"
    return text


def line_of(entry: Entry, text: str, warning: str) -> str:
    return f"{label(entry)}{f' ({warning})' if warning else ''}: {quoted(text)}"
