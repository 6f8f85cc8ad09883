"""The three steps of a turn, for one user: recall, merge and remember."""

import time as clock
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial
from typing import Any

from memory_ledger.api.results import Explained, Merged, Remembered
from memory_ledger.base import limits
from memory_ledger.base.clock import local_time
from memory_ledger.base.errors import InputError, StorageError
from memory_ledger.base.messages import Message
from memory_ledger.base.models import Embedder, LanguageModel, Reranker
from memory_ledger.forgetting import patrol, retention
from memory_ledger.forgetting.erasing import up_to_date
from memory_ledger.forgetting.executor import GRACE_DAYS, Places
from memory_ledger.forgetting.receipt import Receipt, receipt_text
from memory_ledger.language.requests import request_in
from memory_ledger.log import incoming, sharing
from memory_ledger.log.admission import Admitted, Batch
from memory_ledger.log.ledger import Ledger
from memory_ledger.log.masking import without_secrets
from memory_ledger.log.records import Turn
from memory_ledger.mem0.client import Mem0
from memory_ledger.mem0.sync import Mem0Sync
from memory_ledger.profile.draft import DEFAULT_MAX_CHARS as PROFILE_CHARS
from memory_ledger.profile.schema import ProfileSchema, schema_from
from memory_ledger.profile.values import as_text
from memory_ledger.search import embedding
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
from memory_ledger.turn.briefing import Briefing, Recalled
from memory_ledger.turn.change import Change, MergeResult
from memory_ledger.turn.exchange import Exchange
from memory_ledger.turn.opening import open_turn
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
        return Briefing(found, search, exchange, fields, recent_turns, index, topic).recalled()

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
    ) -> Merged:
        """Check a model's proposed changes, and commit those that the user's message supports.

        `by_agent` is for one edit among several, which is not all that the message changes.
        """
        fields, ledger = schema_from(schema), self._ledger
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
        result = self._commit(change, forget_grace_days, mem0)
        if mem0 and result.status != "failed":
            mem0.flush(frozenset(result.stored.owed))
        return Merged.of(result, change)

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
        return Merged.of(result, change)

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
        only_team = up_to_date(team) if team and not share_tag.strip() else None
        if only_team and (manager or use_mem0):
            raise InputError("shared_memory", Message("turn.shared_is_plain"))
        places, mem0 = (
            Places(only_team or ledger, self._mem0),
            self._sync(use_mem0 and not memory_off),
        )
        policy = retention.policy_for(places.ledger, "remember", retention_days, retention_kb)
        batch = Batch(turns, incoming.read_facts(facts, checked=check_facts), at, turn_id)
        change = self._ask(exchange, turns, manager, schema_from(schema)) if manager else None
        if change:
            batch = replace(
                batch, turns=[*change.turns[:-1], *_as_one(turns[len(change.turns) - 1 :], change)]
            )
        elif not manager and closing.is_unsettled(ledger, exchange, turn_id):
            change = Change(exchange, managing.NO_MANAGER, schema_from(schema))
        merged = change and retention.making_room(
            places, policy, partial(self._commit, change, forget_grace_days, mem0)
        )
        exchange = change.exchange if change else exchange
        owed = "" if not mem0 else "facts" if facts or manager else "turns"
        batch = replace(batch, evidence_ids=incoming.read_evidence(evidence), for_mem0=owed)
        stored = Admitted()
        if not (merged and merged.status == "failed"):
            stored = retention.making_room(
                places, policy, partial(closing.store, ledger, exchange, batch, only_team)
            )
        receipt = merged.receipt if merged else None
        if team and not only_team and closing.has_tag(exchange.message, share_tag):
            receipt = receipt or self._share(exchange, batch, team, embedder)
        for warning in stored.warnings:
            ledger.warn(warning)
        drawn = merged.stored if merged else Admitted()
        self._keep_up(places, policy, stored, exchange)
        if embedder and (stored.ids or not stored.warnings):
            embedding.catch_up(places.ledger, embedder, embedding.allowance(drawn.new + stored.new))
        if mem0:
            mem0.flush(frozenset(drawn.owed + stored.owed))
        return Remembered(
            len(drawn.new + stored.new),
            list(dict.fromkeys(stored.ids + drawn.ids)),
            mem0.status if mem0 else "off",
            receipt_text(receipt, exchange.message, at),
            merged.reason if merged and manager else "",
        )

    def ledger(self) -> Ledger:
        """Not public: the log itself, for the layers above this one."""
        return up_to_date(self._ledger)

    def _ask(
        self, exchange: Exchange, turns: list[Turn], manager: LanguageModel, schema: ProfileSchema
    ) -> Change | None:
        """With the turns up to the user's last message. None if there is nothing new to merge."""
        last = max((at for at, turn in enumerate(turns) if turn.role == "user"), default=None)
        if last is None:
            return None
        said, ledger, state = turns[last], self._ledger, self._ledger.state()
        if said.exchange != exchange.id or not exchange.message:  # it is from a transcript
            now = local_time(said.time, exchange.now.tzinfo or UTC)
            exchange = Exchange.of(
                ledger, said.text, now, said.chat, said.exchange or said.id, 0, exchange.is_off
            )
        held = state.by_id.get(said.id)
        is_repeat = held and held.text == exchange.message and not state.is_unanswered(held)
        if is_repeat or exchange.id in state.withheld:
            return None
        exchange, read = managing.read_reply(
            managing.ask(ledger, exchange, manager, schema), exchange, schema
        )
        given = [*turns[:last], replace(said, exchange=exchange.id, early=last + 1 < len(turns))]
        return Change(exchange, read, schema, turns=without_secrets(given, exchange.secrets))

    def _commit(self, change: Change, grace_days: int | None, mem0: Mem0Sync | None) -> MergeResult:
        grace_days = GRACE_DAYS if grace_days is None else grace_days
        try:
            self.ledger()
            if mem0:
                mem0.restore_profile()
            result = managing.commit(
                self._places(), replace(change, grace_days=grace_days, for_mem0=bool(mem0))
            )
        except StorageError as error:
            if not (change.is_whole_turn and (asked := request_in(change.exchange.message))):
                raise
            # The answer may say that it is done, so silence would be a lie.
            receipt = Receipt("cannot_forget" if asked.startswith("forget") else "not_changed")
            result = MergeResult(
                "failed", {}, reason=str(error), refusals=[error.message], receipt=receipt
            )
        for refusal in result.refusals:
            if refusal != managing.NO_MANAGER.problem:
                self._ledger.warn(refusal)
        return result

    def _share(
        self, exchange: Exchange, batch: Batch, team: Ledger, embedder: Embedder | None
    ) -> Receipt:
        note = Batch(
            [exchange.turn("user", exchange.message)], incoming.NewFacts(), batch.now, batch.turn_id
        )
        try:
            stored = closing.store(self._ledger, exchange, note, up_to_date(team))
        except StorageError as error:
            self._ledger.warn(error.message)
            return Receipt("not_shared")
        if embedder:
            embedding.catch_up(team, embedder, embedding.allowance(stored.new))
        return Receipt("shared" if stored.ids else "not_shared")

    def _keep_up(
        self, places: Places, policy: retention.Policy, stored: Admitted, exchange: Exchange
    ) -> None:
        """What is due for this user, and for a few others."""
        has_expired = retention.expire(places.ledger, policy)
        if has_expired or stored.has_due_erasure:
            places.erase_due(int(clock.time()) if has_expired else exchange.seconds)
        patrol.look_around(places)

    def _places(self, *, always_mem0: bool = False) -> Places:
        return Places(self._ledger, self._mem0, always_mem0)

    def _sync(self, wanted: bool) -> Mem0Sync | None:
        if wanted and not self._mem0:
            self._ledger.warn(Message("turn.mem0_is_off"))
        return Mem0Sync(self._mem0.client(), self._ledger) if wanted and self._mem0 else None


def _as_one(turns: Sequence[Turn], change: Change) -> list[Turn]:
    """A transcript's last message and its replies, as the exchange that the manager has handled."""
    return [replace(turn, exchange=change.exchange.id) for turn in turns]
