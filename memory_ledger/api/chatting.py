"""The three steps of a turn, for one user: recall, merge and remember."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial
from typing import Any

from memory_ledger.api.results import Explained, Merged, Remembered
from memory_ledger.base import limits
from memory_ledger.base.errors import InputError, StorageError
from memory_ledger.base.messages import Message
from memory_ledger.base.models import Embedder, LanguageModel, Reranker
from memory_ledger.forgetting import retention
from memory_ledger.forgetting.erasing import up_to_date
from memory_ledger.forgetting.places import GRACE_DAYS, Places
from memory_ledger.forgetting.receipt import receipt_text
from memory_ledger.log import incoming, sharing
from memory_ledger.log.admission import Batch
from memory_ledger.log.ledger import Ledger
from memory_ledger.mem0.client import Mem0
from memory_ledger.mem0.sync import Mem0Sync
from memory_ledger.profile.draft import DEFAULT_MAX_CHARS as PROFILE_CHARS
from memory_ledger.profile.schema import schema_from
from memory_ledger.profile.values import as_text
from memory_ledger.search.listing import LAYOUTS
from memory_ledger.search.outside import read_memories
from memory_ledger.search.recall import (
    DEFAULT_MAX_CHARS,
    SOURCES,
    Found,
    Search,
    recall,
    shared_memories,
)
from memory_ledger.turn import closing, managing
from memory_ledger.turn.change import Change, MergeResult
from memory_ledger.turn.exchange import Exchange
from memory_ledger.turn.opening import open_turn
from memory_ledger.turn.recalled import Recalled, Recollection
from memory_ledger.turn.remembering import Remembering
from memory_ledger.turn.showing import OwnPage
from memory_ledger.turn.variable_profile import merge_in_variable

type Json = Mapping[str, Any]


def _moment(given: datetime | None) -> datetime:
    return datetime.now(UTC) if given is None else given.replace(tzinfo=given.tzinfo or UTC)


@dataclass(frozen=True)
class Chatting:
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
        exchange = Exchange.of(ledger, said, at, chat, turn_id, dialogue_count, memory_off)
        query = (
            exchange.message if query == said else exchange.secrets.mask(incoming.storable(query))
        )
        policy = retention.policy_for(ledger, "recall", retention_days, retention_kb)
        retention.expire(ledger, policy)
        if user_message and chat and turn_id:
            try:
                retention.making_room(
                    self._places(), policy, partial(open_turn, self._places(), exchange)
                )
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
                shared = up_to_date(sharing.shared_ledger(ledger, shared_memory))
                retention.expire(shared, retention.policy_for(shared, "recall of a team"))
                outside += shared_memories(shared, replace(search, catch_up=False))
        found = recall(ledger, search := replace(search, memories=outside))
        if _observe:
            _observe(found)
        return Recollection(found, search, exchange, fields, recent_turns, index, topic).recalled()

    def explain(self, query: str, **options: Any) -> Explained:
        """What `recall` gives with these options, and why it chose each item."""
        seen: list[Found] = []
        recalled = self.recall(query, catch_up=False, **options, _observe=seen.append)
        return Explained.of(recalled, seen[0])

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
        fields, ledger = schema_from(schema), self._ledger
        if by_agent and turn_id:  # its model may leave the message out, or give its own
            stored = (turn.text for turn in ledger.state().exchange(turn_id) if turn.role == "user")
            user_message = next(stored, user_message)
        exchange = Exchange.of(
            ledger, user_message, _moment(time), chat, turn_id, dialogue_count, memory_off
        )
        exchange, read = managing.read_reply(as_text(proposal), exchange, fields)
        # Without a turn id, `remember` could not tell that it has the message already.
        turns = [exchange.early_turn()] if store_message and turn_id and exchange.message else []
        shown = None if current is None else dict(current)
        change = Change(
            exchange, read, fields, shown, max_profile_chars, turns, is_whole_turn=not by_agent
        )
        mem0 = self._sync(use_mem0 and not memory_off)
        if by_agent:  # whose model is shown the profile, perhaps with no Recall before it
            retention.expire(self.ledger(), retention.policy_for(ledger, "an agent"))
        change = replace(change, grace_days=or_usual(forget_grace_days), own_page=own_page)
        result = managing.settle(self._places(), change, mem0)
        if mem0 and result.status != "failed":
            mem0.flush(frozenset(result.stored.owed))
        return _merged(result, change)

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
        fields, exchange = (
            schema_from(schema),
            Exchange.of(self._ledger, user_message, _moment(None), "", ""),
        )
        exchange, read = managing.read_reply(proposal, exchange, fields)
        change = Change(exchange, read, fields, dict(current or {}), max_profile_chars)
        result = merge_in_variable(change, history)
        for refusal in result.refusals:
            self._ledger.warn(refusal)
        return _merged(result, change)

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
        at, ledger = _moment(time), self.ledger()
        exchange = Exchange.of(ledger, user_message, at, chat, turn_id, dialogue_count, memory_off)
        exchange = exchange.with_id(assistant_message)
        turns = incoming.message_turns(messages, turn_id, chat, at)
        turns += closing.exchange_turns(ledger, exchange, assistant_message, attachment)
        if not (turns or turn_id or facts):
            raise InputError("user_message", Message("turn.nothing_given"))
        team = sharing.shared_ledger(ledger, shared_memory) if shared_memory.strip() else None
        own = target = self._places()
        if team and not share_tag.strip():
            if manager or use_mem0:
                raise InputError("shared_memory", Message("turn.shared_is_plain"))
            target = Places(up_to_date(team), self._mem0)
        mem0 = self._sync(use_mem0 and not memory_off)
        batch = Batch(turns, incoming.read_facts(facts, checked=check_facts), at, turn_id)
        owed = "" if not mem0 else "facts" if facts or manager else "turns"
        batch = replace(batch, evidence_ids=incoming.read_evidence(evidence), for_mem0=owed)
        policy = retention.policy_for(target.ledger, "remember", retention_days, retention_kb)
        turn = Remembering(own, target, policy, exchange, batch, mem0, embedder)
        if manager or closing.is_unsettled(ledger, exchange, turn_id):
            turn.manage(manager, schema_from(schema), or_usual(forget_grace_days), own_page)
        turn.store()
        receipt = turn.merged.receipt
        if team and target is own and closing.has_tag(exchange.message, share_tag):
            receipt = receipt or turn.share(team)
        turn.keep_up()
        stored, drawn = turn.stored, turn.merged.stored
        return Remembered(
            len(drawn.new + stored.new),
            list(dict.fromkeys(stored.ids + drawn.ids)),
            mem0.status if mem0 else "off",
            receipt_text(receipt, turn.exchange.message, at),
            turn.merged.reason if manager else "",
        )

    def ledger(self) -> Ledger:
        """Not public: the log itself, for this layer's other modules and the benchmarks."""
        return up_to_date(self._ledger)

    def _places(self, *, always_mem0: bool = False) -> Places:
        return Places(self._ledger, self._mem0, always_mem0)

    def _sync(self, wanted: bool) -> Mem0Sync | None:
        if wanted and not self._mem0:
            self._ledger.warn(Message("turn.mem0_is_off"))
        return Mem0Sync(self._mem0.client(), self._ledger) if wanted and self._mem0 else None


def or_usual(grace_days: int | None) -> int:
    return GRACE_DAYS if grace_days is None else grace_days


def _merged(result: MergeResult, change: Change) -> Merged:
    return Merged(
        result.status,
        result.reason,
        as_text(change.schema.present(result.profile)),
        result.changes,
        result.version,
        result.hidden,
        as_text(result.history),
        receipt_text(result.receipt, change.exchange.message, change.exchange.now),
        [entry.text for entry in result.stored.new if entry.kind == "fact"],
        change.proposal.problem,
    )
