"""Remember, step by step: the manager's part, the turn itself, a team's note, then upkeep."""

import time
from dataclasses import dataclass, field, replace
from datetime import UTC
from functools import partial

from memory_ledger.base.clock import local_time
from memory_ledger.base.errors import StorageError
from memory_ledger.base.models import Embedder, LanguageModel
from memory_ledger.forgetting import patrol, retention
from memory_ledger.forgetting.erasing import up_to_date
from memory_ledger.forgetting.places import Places
from memory_ledger.forgetting.receipt import Receipt
from memory_ledger.log.admission import Admitted, Batch
from memory_ledger.log.incoming import NewFacts
from memory_ledger.log.ledger import Ledger
from memory_ledger.log.masking import without_secrets
from memory_ledger.mem0.sync import Mem0Sync
from memory_ledger.profile.schema import ProfileSchema
from memory_ledger.search import embedding
from memory_ledger.turn import closing, managing
from memory_ledger.turn.change import Change, MergeResult
from memory_ledger.turn.exchange import Exchange
from memory_ledger.turn.showing import OwnPage


@dataclass
class Remembering:
    own: Places
    target: Places
    """Where the batch goes: the user's own memory, or a team's."""
    policy: retention.Policy
    exchange: Exchange
    batch: Batch
    mem0: Mem0Sync | None
    embedder: Embedder | None
    merged: MergeResult = field(default_factory=lambda: MergeResult("unchanged", {}))
    stored: Admitted = field(default_factory=Admitted)

    def manage(
        self,
        manager: LanguageModel | None,
        schema: ProfileSchema,
        grace_days: int,
        page: OwnPage | None,
    ) -> None:
        """With no manager, a request about memory still gets its receipt."""
        unmanaged = Change(self.exchange, managing.NO_MANAGER, schema)
        change = self._proposed_by(manager, schema) if manager else unmanaged
        if change:
            change = replace(change, grace_days=grace_days, own_page=page)
            commit = partial(managing.settle, self.own, change, self.mem0)
            self.merged = retention.making_room(self.target, self.policy, commit)
            self.exchange = change.exchange

    def store(self) -> None:
        if self.merged.status == "failed":
            return
        team = None if self.target is self.own else self.target.ledger
        write = partial(closing.store, self.own.ledger, self.exchange, self.batch, team)
        self.stored = retention.making_room(self.target, self.policy, write)
        for warning in self.stored.warnings:
            self.own.ledger.warn(warning)

    def share(self, team: Ledger) -> Receipt:
        """The user's message alone: the answer may draw on their private memory."""
        message = self.exchange.turn("user", self.exchange.message)
        note = Batch([message], NewFacts(), self.batch.now, self.batch.turn_id)
        try:
            stored = closing.store(self.own.ledger, self.exchange, note, up_to_date(team))
        except StorageError as error:
            self.own.ledger.warn(error.message)
            return Receipt("not_shared")
        if self.embedder:
            embedding.catch_up(team, self.embedder, embedding.allowance(stored.new))
        return Receipt("shared" if stored.ids else "not_shared")

    def keep_up(self) -> None:
        """What is due for this user and a few others, then the vectors and Mem0."""
        target, stored, drawn = self.target, self.stored, self.merged.stored
        if retention.expire(target.ledger, self.policy):
            target.erase_due(int(time.time()))
        elif stored.has_due_erasure:
            target.erase_due(self.exchange.seconds)
        patrol.look_around(target)
        if self.embedder and (stored.ids or not stored.warnings):
            allowance = embedding.allowance(drawn.new + stored.new)
            embedding.catch_up(target.ledger, self.embedder, allowance)
        if self.mem0:
            self.mem0.flush(frozenset(drawn.owed + stored.owed))

    def _proposed_by(self, manager: LanguageModel, schema: ProfileSchema) -> Change | None:
        """For the user's last message. None if it has been handled."""
        turns, exchange, ledger = self.batch.turns, self.exchange, self.own.ledger
        last = max((at for at, turn in enumerate(turns) if turn.role == "user"), default=None)
        if last is None:
            return None
        said, state = turns[last], ledger.state()
        if said.exchange != exchange.id or not exchange.message:  # it is from a transcript
            now, turn_id = (
                local_time(said.time, exchange.now.tzinfo or UTC),
                said.exchange or said.id,
            )
            exchange = Exchange.of(ledger, said.text, now, said.chat, turn_id, 0, exchange.is_off)
        held = state.by_id.get(said.id)
        is_repeat = held and held.text == exchange.message and not state.is_unanswered(held)
        if is_repeat or exchange.id in state.withheld:
            return None
        reply = managing.ask(ledger, exchange, manager, schema)
        exchange, proposal = managing.read_reply(reply, exchange, schema)
        message, *replies = (replace(turn, exchange=exchange.id) for turn in turns[last:])
        given = [*turns[:last], replace(message, early=bool(replies))]
        with_the_merge = without_secrets(given, exchange.secrets)
        self.batch = replace(self.batch, turns=[*with_the_merge[:-1], message, *replies])
        return Change(exchange, proposal, schema, turns=with_the_merge)
