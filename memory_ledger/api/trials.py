"""What a trial needs of memory: throwaway copies to look into, and room for its unfinished work."""

import time
from collections.abc import Mapping, Sequence
from datetime import UTC, date, datetime
from itertools import accumulate, groupby
from typing import Any, NamedTuple, Self

from memory_ledger.api.hindsight import log_before
from memory_ledger.api.memory import Memory
from memory_ledger.api.results import Recalled
from memory_ledger.api.user import UserMemory
from memory_ledger.base.models import Embedder
from memory_ledger.base.pacing import paced
from memory_ledger.forgetting.trial_work import KEPT_HOURS as KEPT_HOURS
from memory_ledger.forgetting.trial_work import UnfinishedWork
from memory_ledger.language.secrets import Secrets
from memory_ledger.language.terms import content_terms
from memory_ledger.log import copies
from memory_ledger.log.inputs import message_turns
from memory_ledger.log.ledger import Ledger
from memory_ledger.log.masks import without_secrets
from memory_ledger.log.records import Fact, Revision, Supersession
from memory_ledger.log.records import Turn as Turn
from memory_ledger.log.records import derive_id as derive_id
from memory_ledger.profile.values import as_words
from memory_ledger.search import embedding
from memory_ledger.search.context.fact_index import memory_index
from memory_ledger.search.context.writer import ContextWriter
from memory_ledger.search.index.search_index import SearchIndex
from memory_ledger.search.ranking.ranker import Hit
from memory_ledger.store.register import Owner
from memory_ledger.store.stores import scratch_store
from memory_ledger.turn.prompts import answer_prompt as answer_prompt
from memory_ledger.turn.prompts import memory_block as memory_block
from memory_ledger.turn.recollection import WINDOW as WINDOW

_BYTES_A_WRITE = 64_000  # about what a page of a live log comes to hold


class Excerpt(NamedTuple):
    """Stored words that a search put in the prompt."""

    text: str
    time: int
    role: str
    """Blank for a note."""
    ids: list[str]
    """Its own, and those of the turns that it was drawn from."""
    is_match: bool

    @classmethod
    def of(cls, hit: Hit) -> Self:
        entry = hit.passage.entry
        ids = [entry.id, *getattr(entry, "sources", ())]
        return cls(hit.passage.text, entry.time, getattr(entry, "role", ""), ids, hit.matched)


def turns_in(messages: Sequence[Mapping[str, Any]], secrets: Secrets) -> list[Turn]:
    """As they would be stored. A turn with no time has the time 0."""
    return without_secrets(message_turns(messages, "", "", datetime.fromtimestamp(0, UTC)), secrets)


def size_of(user: UserMemory) -> int:
    return user.ledger().look(lambda at: at.head.size)


def unfinished_work(memory: Memory, key: str) -> UnfinishedWork:
    return UnfinishedWork(memory._store.journals, key)


class ScratchMemory(UserMemory):
    """One user's, in a store of its own that ends with it."""

    @classmethod
    def empty(cls, secrets: Secrets) -> Self:
        return cls(Ledger(scratch_store(), Owner("trial", "trial"), secrets=secrets))

    def copy(self, user: UserMemory) -> None:
        copies.fork(user.unexpired(), self._ledger, int(time.time()))

    def copy_notes(self, user: UserMemory, before: Turn) -> None:
        """The facts and the profile as they stood. Turns come apart, in the order of their times."""
        earlier = log_before(user.unexpired().state(), before)
        notes = [record for record in earlier if isinstance(record, Fact | Revision | Supersession)]
        copies.absorb(self._ledger, [*notes], before.time)

    def add_turns(self, turns: Sequence[Turn]) -> None:
        """A page at a time: written at once, they would be packed more tightly than in use."""
        sizes = accumulate(len(turn.text.encode()) for turn in turns)
        for _, some in paced(groupby(turns, lambda _: next(sizes) // _BYTES_A_WRITE)):
            copies.absorb(self._ledger, [*some], int(time.time()))

    def search(self, query: str, **options: Any) -> tuple[Recalled, list[Excerpt]]:
        """As `recall`, with all that went in. What matched comes best first."""
        recalled, found = self._observed(query, **options)
        return recalled, list(map(Excerpt.of, found.chosen))

    def embed_all(self, embedder: Embedder) -> int:
        """Returns the bytes that this adds."""
        before = size_of(self)
        embedding.catch_up(self._ledger, embedder, 10**9)
        return size_of(self) - before

    def fact_texts(self) -> list[str]:
        return [fact.text for fact in self._ledger.state().facts()]

    def profile_texts(self) -> list[str]:
        """What each version added."""
        return [as_words(revision.values) for revision in self._ledger.state().revisions]

    def index(self, layout: str, topic: str, max_chars: int, today: date) -> str:
        return memory_index(self._ledger.state(), layout, topic, max_chars, today.isoformat())

    def by_rarest_word(self, query: str, max_chars: int) -> tuple[str, list[Excerpt]]:
        """Every turn that has it, the latest first, written as `recall` would."""
        index = (state := self._ledger.state()).derived(SearchIndex)
        holders = index.passage_terms.occurrences(sorted(content_terms(query)))
        rarest: list[int] = min((h.tolist() for h in holders if len(h)), key=len, default=[])
        passages = [index.passages[number] for number in sorted(set(rarest), reverse=True)]
        hits = [Hit(passage, 0) for passage in passages if passage.entry.id not in state.hidden]
        context, chosen = ContextWriter(state, UTC, max_chars).write(hits, query)
        return context, list(map(Excerpt.of, chosen))
