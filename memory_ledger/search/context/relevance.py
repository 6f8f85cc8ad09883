"""Which hits a message needs. Small talk needs none, and a general question no past turns."""

import math
import re
from collections.abc import Iterator, Sequence, Set
from enum import Enum
from itertools import groupby, islice

import numpy as np

from memory_ledger.language import cues, pack
from memory_ledger.language.phrases import speaks_of_self
from memory_ledger.language.scripts import HIRAGANA
from memory_ledger.language.spelling import fold
from memory_ledger.language.terms import content_runs, content_terms
from memory_ledger.log.records import Fact, Turn
from memory_ledger.search.index.postings import Ints, Mask
from memory_ledger.search.index.search_index import SearchIndex
from memory_ledger.search.query import Query
from memory_ledger.search.ranking.ranker import Hit
from memory_ledger.search.ranking.reasons import Why

_HITS_LOOKED_AT = 8
_OPENING_CHARS = 1000
_PRIOR_PASSAGES = 100  # so that a word can be rare in a small memory
_LOOKING_BACK = ("about_user", "about_assistant", "last_chat", "looks_back")
# The least share of a message's words. Most pairs of characters straddle two words and match
# nothing, and the bot has spoken of most things.
_SHARE, _SHARE_UNSPACED, _SHARE_OF_AN_ANSWER = 0.4, 0.1, 0.9
_TELLING, _WORTH_A_LINE = 1.95, 1.3
_KANA, _KANA_PAIR = re.compile(f"[{HIRAGANA}]"), 0.4  # of a word
_COUNT = re.compile(r"\d{1,3}")  # such numbers stand in any list


class Need(Enum):
    """The shares of the budget: for facts, which matching turns would crowd out, and for turns."""

    GENERAL = (0.3, 0.2)
    PAST = (0.5, 1.0)
    ANSWER = (0.2, 1.0)
    """What the bot said is in its answers, which are long."""
    SPEAKER = (0.0, 1.0)
    """A question about someone in the chat is answered by their own words."""


def needed(index: SearchIndex, query: Query, hits: Sequence[Hit]) -> tuple[Sequence[Hit], Need]:
    """A message that does not look back gets the facts, as a taste may bear on any request, and a
    turn only if that is on its very subject."""
    text, chatter = fold(query.text[:_OPENING_CHARS]), pack.pattern("chatter")
    if chatter.search(text) and not (content_terms(chatter.sub(" ", text)) or _looks_back(text)):
        return [hit for hit in hits if hit.why & Why.RETRIEVED], Need.GENERAL
    found = [hit for hit in hits if hit.why != Why.FILLING]
    need = Need.SPEAKER if query.speakers else Need.ANSWER if query.about_assistant else Need.PAST
    strengths = _strengths(index, query, found)
    by_a_model = map(_is_found_by_a_model, found[:_HITS_LOOKED_AT])
    if max(strengths.values(), default=0) >= _TELLING or any(by_a_model):
        return found, need
    asked = [t.text[:_OPENING_CHARS] for t in query.earlier if query.borrowed and t.role == "user"]
    if any(map(_looks_back, [text, *map(fold, asked)])) or query.speakers or _names_a_time(query):
        return hits, need  # words have failed, so recent facts are as good a guess
    turns = {hit.passage.entry.id for hit in found if isinstance(hit.passage.entry, Turn)}
    unrelated = turns - strengths.keys()
    return [hit for hit in found if hit.passage.entry.id not in unrelated], Need.GENERAL


def _is_found_by_a_model(hit: Hit) -> bool:
    """Such a hit needs no word in common. One of Mem0's may point to a turn."""
    entry = hit.passage.entry
    points_back = hit.why & Why.RETRIEVED and isinstance(entry, Fact) and entry.sources
    return bool(points_back or (hit.matched and hit.why & (Why.MEANING | Why.SECOND_ROUND)))


def _looks_back(text: str) -> bool:
    is_personal = speaks_of_self(pack.pattern("how_to").sub(" ", text))
    return is_personal or any(cues.said(cue, text) for cue in _LOOKING_BACK)


def _names_a_time(query: Query) -> bool:
    """Other than the "today" of a remark on the weather."""
    if not (period := query.period):
        return False
    is_today = period.start.date() == query.now.date() and (period.end - period.start).days <= 1
    return not is_today or cues.said("asking", query.text[:_OPENING_CHARS])


def _strengths(index: SearchIndex, query: Query, hits: Sequence[Hit]) -> dict[str, float]:
    """By id, how surely the best hits are on the message's subject, for those that may be: twice
    the share that they hold of its words, and up to 1 for each word. The rare ones count most."""
    stored = (h for h in hits if h.why & Why.WORDS and h.passage.entry.id in index.numbers)
    best, size = list(islice(stored, _HITS_LOOKED_AT)), len(index.passages) + _PRIOR_PASSAGES
    texts = [query.text, *(turn.text for turn in query.earlier if query.borrowed)]
    runs = {run for text in texts for run in content_runs(text[:_OPENING_CHARS])}
    strengths, is_unspaced = dict[str, float](), query.is_unspaced
    numbers = [index.number_of(hit.passage) for hit in best]
    for asked in _subjects(query) if best else ():
        in_turns, in_facts = (p.occurrences(asked) for p in (index.passage_terms, index.fact_terms))
        holders = (np.count_nonzero(each[1:] != each[:-1]) + 1 for each in in_turns)
        rarity = np.array([math.log(size / count, size) for count in holders])
        counts = np.array([len(asked) == 1 or not _COUNT.fullmatch(term) for term in asked])
        words = np.array([_words_in(term, runs) for term in asked])
        by_kind = {"turn": _holding(in_turns, numbers), "fact": _holding(in_facts, numbers)}
        for at, entry in enumerate(hit.passage.entry for hit in best):
            held = rarity * counts * by_kind[entry.kind][:, at]
            share = held.sum() / rarity.sum()
            least = _SHARE_UNSPACED if is_unspaced else _SHARE
            least = _SHARE_OF_AN_ANSWER if getattr(entry, "role", "") == "assistant" else least
            if share >= least and (strength := 2 * share + held @ words) >= _WORTH_A_LINE:
                strengths[entry.id] = max(strengths.get(entry.id, 0), strength)
    return strengths


def _holding(occurrences: Sequence[Ints], documents: list[int]) -> Mask:
    """For each term, whether each of these documents holds it."""
    asked = np.array(documents, np.int32)
    return np.array(
        [each.searchsorted(asked, "right") > each.searchsorted(asked) for each in occurrences]
    )


def _subjects(query: Query) -> Iterator[list[str]]:
    """The message's words as each language stems them; and those of what a follow-up follows."""
    own = sorted(query.content & query.weights.keys(), key=lambda term: term.rpartition(":"))
    yield from (list(group) for _, group in groupby(own, lambda term: term.rpartition(":")[0]))
    for turn in query.earlier[-2:] if query.borrowed else ():
        if borrowed := content_terms(turn.text[:_OPENING_CHARS]) & query.borrowed.keys():
            yield sorted(borrowed)


def _words_in(term: str, runs: Set[str]) -> float:
    return term in runs or (len(term) > 1 and (_KANA_PAIR if _KANA.match(term) else 1))
