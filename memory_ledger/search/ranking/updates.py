"""Finds the later message that changed what a hit says, where nothing has recorded the change.

"I quit Pellam and joined Orvik" shares no word with "Where do I work?". It shares one with the hit.
"""

from collections import Counter
from collections.abc import Iterator

from memory_ledger.language import cues
from memory_ledger.language.phrases import names_in
from memory_ledger.language.terms import content_terms, terms
from memory_ledger.log.records import Passage, Turn
from memory_ledger.log.state import MemoryState
from memory_ledger.search.index.search_index import SearchIndex
from memory_ledger.search.query import Query

_MOST_CHANGES = 3
_CANDIDATES = 4
_MENTIONS_OF_A_RARE_WORD = 6
_SUBJECT_CHARS = 600


def changes(
    state: MemoryState, index: SearchIndex, query: Query, old: Passage, sources: str
) -> Iterator[Passage]:
    """Each change after the one before it."""
    known = set(query.weights)
    for _ in range(_MOST_CHANGES):
        text = old.text[:_SUBJECT_CHARS]
        names = names_in(text, in_any_script=True) - index.speakers.terms
        subject = sorted((names - known) or (content_terms(text) - known))
        later = _mentions(index, subject, bool(names - known), old, sources)
        visible = (p for p in later if p.entry.id not in state.hidden and _is_news(p, old))
        if (new := next(visible, None)) is None:
            return
        yield new
        known, old = known.union(terms(text)), new


def _mentions(
    index: SearchIndex, subject: list[str], are_names: bool, old: Passage, sources: str
) -> list[Passage]:
    """Later passages and facts: those that hold most of the subject first, then the newest."""
    shared: list[tuple[int, int, int, Passage]] = []
    for left_out, held, postings in (
        ("memory", index.passages, index.passage_terms),
        ("raw", index.facts, index.fact_terms),
    ):
        found = postings.occurrences(subject) if sources != left_out else []
        telling = (each for each in found if are_names or len(each) <= _MENTIONS_OF_A_RARE_WORD)
        counts = Counter(n for each in telling for n in set(each[-4 * _CANDIDATES :].tolist()))
        shared += [(count, held[n].entry.time, n, held[n]) for n, count in counts.items()]
    shared.sort(key=lambda each: each[:3], reverse=True)
    return [each[3] for each in shared if each[1] > old.entry.time and _is_told(each[3])][
        :_CANDIDATES
    ]


def _is_told(passage: Passage) -> bool:
    entry = passage.entry
    return entry.role == "user" if isinstance(entry, Turn) else not entry.cue


def _is_news(new: Passage, old: Passage) -> bool:
    names = {getattr(each.entry, "name", "") for each in (new, old)} - {""}
    return len(names) < 2 and cues.said("moved_on", new.text[:_SUBJECT_CHARS])
