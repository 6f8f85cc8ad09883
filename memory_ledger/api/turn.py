"""The three steps of a turn, for one user: recall, merge and remember."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial
from typing import Any

from memory_ledger.api.arguments import check_limit, with_checked_arguments
from memory_ledger.api.options import MOST_GRACE_DAYS
from memory_ledger.api.results import Explained
from memory_ledger.base import limits
from memory_ledger.base.errors import InputError, StorageError
from memory_ledger.base.messages import Message
from memory_ledger.base.models import Embedder, LanguageModel, Reranker
from memory_ledger.forgetting import receipt, retention
from memory_ledger.forgetting.former_store import up_to_date
from memory_ledger.forgetting.places import GRACE_DAYS, Places
from memory_ledger.forgetting.screens import new_exchange
from memory_ledger.language.requests import is_about_memory
from memory_ledger.log import inputs, teams
from memory_ledger.log.admission import Batch
from memory_ledger.log.ledger import Ledger
from memory_ledger.log.records import derive_id
from memory_ledger.mem0.client import Mem0
from memory_ledger.mem0.sync import Mem0Sync
from memory_ledger.profile.draft import DEFAULT_MAX_CHARS as PROFILE_CHARS
from memory_ledger.profile.schema import schema_from
from memory_ledger.profile.values import as_text
from memory_ledger.search.context.fact_index import LAYOUTS
from memory_ledger.search.outside_memories import read_memories
from memory_ledger.search.recall import (
    DEFAULT_MAX_CHARS,
    SOURCES,
    Found,
    Search,
    recall,
    shared_memories,
)
from memory_ledger.turn.branch import open_turn
from memory_ledger.turn.commit import Change
from memory_ledger.turn.manager import Merge
from memory_ledger.turn.own_page import OwnPage
from memory_ledger.turn.recollection import Recollection
from memory_ledger.turn.remember import Remember, turns_of
from memory_ledger.turn.results import Merged, Recalled, Remembered
from memory_ledger.turn.variable_profile import merge_in_variable

type Json = Mapping[str, Any]


def _moment(given: datetime | None) -> datetime:
    return datetime.now(UTC) if given is None else given.replace(tzinfo=given.tzinfo or UTC)


@with_checked_arguments
@dataclass(frozen=True)
class TurnSteps:
    """Parameters mean what the tools' do; see docs/tools.md."""

    _ledger: Ledger
    _mem0: Mem0 | None = None

    def recall(
        self,
        query: str = "",
        *,
        chat: str = "",
        now: datetime | None = None,
        user_message: str = "",
        turn_id: str = "",
        dialogue_count: int = 0,
        memory_off: bool = False,
        sources: str = "both",
        max_chars: int = DEFAULT_MAX_CHARS,
        recent_turns: int | None = None,
        memories: Sequence[str | Json] | str = (),
        schema: Json | None = None,
        index: str = "none",
        topic: str = "",
        embedder: Embedder | None = None,
        reranker: Reranker | None = None,
        second_round: LanguageModel | None = None,
        catch_up: bool = True,
        use_mem0: bool = False,
        mem0_user_id: str = "",
        matches_only: bool = False,
        shared_memory: str = "",
        retention_days: int | None = None,
        retention_kb: int | None = None,
        _observe: Callable[[Found], None] | None = None,
    ) -> Recalled:
        """Search turns and facts together. `catch_up` first embeds some that have no vector.

        A `user_message` with its `chat` and `turn_id` is stored at once.
        """
        limits.check_choice("sources", sources, SOURCES)
        limits.check_choice("index", index, LAYOUTS)
        fields, ledger, outside = schema_from(schema), self.ledger(), read_memories(memories)
        at, said = _moment(now), user_message or query
        exchange = new_exchange(ledger, said, at, chat, turn_id, dialogue_count, memory_off)
        mask, places = exchange.secrets.mask, self._places()
        query = exchange.message if query == said else mask(inputs.storable(query))
        policy = retention.policy_for(ledger, "recall", retention_days, retention_kb)
        retention.expire(ledger, policy)
        if user_message and chat and turn_id:
            try:
                retention.making_room(places, policy, partial(open_turn, places, exchange))
            except StorageError as error:
                ledger.warn(error.message)
        search = Search(
            query, at, sources, max_chars, chat=chat, turn_id=turn_id, matches_only=matches_only
        )
        calls_out = use_mem0 or embedder or reranker or second_round or shared_memory.strip()
        if calls_out and not (memory_off or ledger.state().is_off_in(chat)):
            search = replace(
                search, embedder=embedder, reranker=reranker, judge=second_round, catch_up=catch_up
            )
            if mem0 := self._sync(use_mem0):
                mem0.restore_profile()
                outside += mem0.search(query, mem0_user_id) if query and sources != "raw" else []
            if shared_memory.strip() and query.strip():
                shared = retention.unexpired(teams.shared_ledger(ledger, shared_memory))
                outside += shared_memories(shared, replace(search, catch_up=False))
        found = recall(ledger, search := replace(search, memories=outside))
        if _observe:
            _observe(found)
        return Recollection(found, search, exchange, fields, recent_turns).recalled(index, topic)

    def explain(self, query: str, **options: Any) -> Explained:
        """What `recall` gives with these options, and why it chose each item."""
        return Explained.of(*self._observed(query, **options))

    def _observed(self, query: str, **options: Any) -> tuple[Recalled, Found]:
        seen: list[Found] = []
        return self.recall(query, catch_up=False, **options, _observe=seen.append), seen[0]

    def merge(
        self,
        proposal: str | Json,
        *,
        user_message: str = "",
        current: Json | None = None,
        schema: Json | None = None,
        turn_id: str = "",
        chat: str = "",
        time: datetime | None = None,
        dialogue_count: int = 0,
        memory_off: bool = False,
        max_profile_chars: int = PROFILE_CHARS,
        use_mem0: bool = False,
        store_message: bool = True,
        forget_grace_days: int | None = None,
        by_agent: bool = False,
        own_page: OwnPage | None = None,
    ) -> Merged:
        """Check a model's proposed changes, and commit those that the user's message supports.

        `by_agent` is for one edit among several, which is not all that the message changes.
        """
        fields, ledger, at = schema_from(schema), self._ledger, _moment(time)
        if by_agent and turn_id:  # its model may leave the message out, or give its own
            stored = (turn.text for turn in ledger.state().exchange(turn_id) if turn.role == "user")
            user_message = next(stored, user_message)
        if by_agent:  # whose model is shown the profile, perhaps with no Recall before it
            retention.unexpired(ledger)
        exchange = new_exchange(ledger, user_message, at, chat, turn_id, dialogue_count, memory_off)
        # Without a turn id, `remember` could not tell that it has the message already.
        turns = [exchange.early_turn()] if store_message and turn_id and exchange.message else []
        shown, grace = None if current is None else dict(current), or_usual(forget_grace_days)
        change = Change(exchange, fields, grace, shown, max_profile_chars, turns, not by_agent)
        merge = Merge(self._places(), change, self._sync(use_mem0 and not memory_off), own_page)
        try:
            merge.read(as_text(proposal))
            merged = merge.run()
        except StorageError as error:
            if by_agent or not (failure := receipt.of_failure(exchange)):
                raise
            ledger.warn(error.message)
            return Merged("failed", error.message, as_text(fields.present({})), receipt=failure)
        if merge.mem0:
            merge.mem0.flush(frozenset(merge.stored.owed))
        return merged

    def merge_unstored(
        self,
        proposal: str,
        current: Json | None,
        history: Any,
        *,
        user_message: str = "",
        schema: Json | None = None,
        max_profile_chars: int = PROFILE_CHARS,
    ) -> Merged:
        """As `merge`, on a profile that the caller keeps. The store is not touched."""
        exchange = new_exchange(self._ledger, user_message, _moment(None), "", "", 0, False)
        change = Change(exchange, schema_from(schema), 0, dict(current or {}), max_profile_chars)
        merge = Merge(self._places(), change)
        merge.read(proposal)
        return merge_in_variable(merge.change, merge.proposal, history)

    def remember(
        self,
        user_message: str = "",
        assistant_message: str = "",
        *,
        messages: Sequence[Json] = (),
        facts: Sequence[str | Json] | str | None = None,
        attachment: str = "",
        turn_id: str = "",
        chat: str = "",
        time: datetime | None = None,
        dialogue_count: int = 0,
        memory_off: bool = False,
        evidence: Sequence[Json | str] = (),
        check_facts: bool = False,
        embedder: Embedder | None = None,
        retention_days: int | None = None,
        retention_kb: int | None = None,
        use_mem0: bool = False,
        manager: LanguageModel | None = None,
        schema: Json | None = None,
        forget_grace_days: int | None = None,
        shared_memory: str = "",
        share_tag: str = "",
        own_page: OwnPage | None = None,
    ) -> Remembered:
        """Store an exchange or a transcript word for word, and facts linked to it.

        A `manager` reads the user's last message, and what it proposes is merged.
        """
        at, ledger = _moment(time), self._ledger
        exchange = new_exchange(ledger, user_message, at, chat, turn_id, dialogue_count, memory_off)
        if not turn_id:
            # A retried call then looks like a repeat; the day keeps a daily "thanks" apart.
            said = (chat, exchange.message, assistant_message, at.date().isoformat())
            exchange = replace(exchange, id=derive_id("t", *said))
        turns = inputs.message_turns(messages, turn_id, chat, at)
        turns += turns_of(exchange, assistant_message, attachment)
        if not (turns or turn_id or facts):
            raise InputError("user_message", Message("turn.nothing_given"))
        team = teams.shared_ledger(ledger, shared_memory) if shared_memory.strip() else None
        if team and not share_tag.strip() and (manager or use_mem0):
            raise InputError("shared_memory", Message("turn.shared_is_plain"))
        mem0 = self._sync(use_mem0 and not memory_off)
        drawn = inputs.read_facts(facts, checked=check_facts)
        owed = "" if not mem0 else "facts" if facts or manager else "turns"
        batch = Batch(turns, drawn, at, turn_id, inputs.read_evidence(evidence), owed, chat=chat)
        if schema and not (manager or is_about_memory(exchange.message)):
            schema = None  # so that a faulty one does not cost the turn
        change = Change(
            exchange, schema_from(schema), or_usual(forget_grace_days), callers_chat=chat
        )
        merge = Merge(self._places(), change, mem0, own_page)
        steps = Remember(merge, batch, manager, embedder, team, share_tag.strip())
        return steps.run(retention_days, retention_kb)

    def ledger(self) -> Ledger:
        """Not public: the log itself, for this layer's other modules and the benchmarks."""
        return up_to_date(self._ledger)

    def _places(self, *, always_mem0: bool = False) -> Places:
        return Places(self._ledger, self._mem0, always_mem0)

    def _sync(self, wanted: bool) -> Mem0Sync | None:
        if wanted and not self._mem0:
            self._ledger.warn(Message("turn.mem0_is_off"))
        return Mem0Sync(self._mem0.client(), self._ledger) if wanted and self._mem0 else None


def or_usual(grace_days: int | None, parameter: str = "forget_grace_days") -> int:
    check_limit(parameter, grace_days, MOST_GRACE_DAYS)
    return GRACE_DAYS if grace_days is None else grace_days
