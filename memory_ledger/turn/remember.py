"""Remember, step by step: the manager's part, the turn itself, a team's note, then upkeep."""

import re
import time
from dataclasses import dataclass, field, replace
from functools import partial

from memory_ledger.base.errors import StorageError
from memory_ledger.base.messages import Message
from memory_ledger.base.models import Embedder, LanguageModel
from memory_ledger.base.replies import without_thinking
from memory_ledger.forgetting import patrol, retention, screens
from memory_ledger.forgetting.former_store import up_to_date
from memory_ledger.forgetting.places import Places
from memory_ledger.forgetting.receipt import Receipt, of_failure
from memory_ledger.language.passages import sentences
from memory_ledger.language.requests import is_about_memory
from memory_ledger.language.spelling import fold
from memory_ledger.log.admission import Admitted, Batch, admitted
from memory_ledger.log.exchange import Exchange
from memory_ledger.log.inputs import NewFacts, storable, was_cut
from memory_ledger.log.ledger import Ledger
from memory_ledger.log.masks import masked_value, without_secrets
from memory_ledger.log.records import Turn
from memory_ledger.log.state import MemoryState
from memory_ledger.log.teams import contribution
from memory_ledger.profile.facts import NewFact
from memory_ledger.search import embedding
from memory_ledger.turn.manager import Merge, ask
from memory_ledger.turn.results import Remembered

# Dify turns the variable of a branch that did not run into its bare name, such as faq.text.
_OUTPUT = r"\.(?:text|output|result|answer)"
_UNRESOLVED = re.compile(
    rf"\A(?:\s*\w+?{_OUTPUT})+\s*\Z|\d{{13}}{_OUTPUT}|\A\w+\.text(?=[^ -@\[-~\s])|(?<=[。！？!?])\w+\.text\Z",
    re.ASCII,
)
_QUESTION_CHARS = 200


def turns_of(exchange: Exchange, answer: str, attached: str) -> list[Turn]:
    resolved = _UNRESOLVED.sub("", answer := without_thinking(storable(answer)))
    if resolved != answer:
        exchange.ledger.warn(Message("turn.unresolved_answer"))
    if ending := resolved[-_QUESTION_CHARS:].strip():
        screens.screen_of(exchange.ledger.owner, exchange.chat).asked_for = sentences(ending)[-1]
    texts = {"user": exchange.message, "attachment": storable(attached), "assistant": resolved}
    return [exchange.turn(role, text) for role, text in texts.items() if text]


@dataclass
class Remember:
    merge: Merge
    batch: Batch
    manager: LanguageModel | None
    embedder: Embedder | None
    team: Ledger | None
    share_tag: str
    """With none, the whole batch goes to the team's memory, in place of the user's own."""
    stored: Admitted = field(default_factory=Admitted)
    receipt: str = ""
    reason: str = ""

    def __post_init__(self) -> None:
        self.own, self._owes_a_receipt = self.merge.places, bool(self.manager)
        team = None if self.share_tag else self.team
        self.target = Places(team, self.own.mem0) if team else self.own

    @property
    def exchange(self) -> Exchange:
        return self.merge.change.exchange

    def run(self, retention_days: int | None, retention_kb: int | None) -> Remembered:
        try:
            up_to_date(self.own.ledger)
            if self.target is not self.own:
                up_to_date(self.target.ledger)
            limit = retention.policy_for(
                self.target.ledger, "remember", retention_days, retention_kb
            )
            making_room = partial(retention.making_room, self.target, limit)
            if self._ask(self.manager) if self.manager else self._is_unsettled():
                self._owes_a_receipt = True
                merged = making_room(self.merge.run)
                self.receipt, self.reason = merged.receipt, merged.reason
            self._owes_a_receipt = False
            self.stored = making_room(partial(self._store, self.batch, self.target.ledger))
            if self.team and self._has_tag() and not self.receipt:
                self.receipt = Receipt(self._share(self.team)).text(self.exchange)
            self._keep_up(limit)
        except StorageError as error:
            self.receipt = of_failure(self.exchange) if self._owes_a_receipt else self.receipt
            if not (self.receipt or self.stored.ids):
                raise
            self.own.ledger.warn(error.message)
        stored, drawn, mem0 = self.stored, self.merge.stored, self.merge.mem0
        saved, ids = len(drawn.new + stored.new), list(dict.fromkeys(stored.ids + drawn.ids))
        reason = self.reason if self.manager else ""
        return Remembered(saved, ids, mem0.status if mem0 else "off", self.receipt, reason)

    def _is_unsettled(self) -> bool:
        """Whether the message may be a request about memory that no merge has dealt with."""
        if not is_about_memory(self.exchange.message):
            return False
        earlier = self.exchange.earlier_attempt(self.own.ledger.state())
        return not earlier or self.batch.turn_id not in ("", earlier.exchange)

    def _ask(self, manager: LanguageModel) -> bool:
        """About the user's last message, unless that has been handled."""
        turns, exchange, ledger = self.batch.turns, self.exchange, self.own.ledger
        last = max((at for at, turn in enumerate(turns) if turn.role == "user"), default=None)
        if last is None:
            return False
        said, state = turns[last], ledger.state()
        if said.exchange != exchange.id or not exchange.message:  # it is from a transcript
            where = (exchange.local(said.time), said.chat, said.exchange or said.id)
            exchange = screens.new_exchange(ledger, said.text, *where, 0, exchange.is_off)
        held = state.by_id.get(said.id)
        is_repeat = held and held.text == exchange.message and not state.is_unanswered(held)
        if is_repeat or exchange.id in state.withheld:
            return False
        message, *replies = (replace(turn, exchange=exchange.id) for turn in turns[last:])
        given = [*turns[:last], replace(message, early=bool(replies))]
        self.merge.change = replace(self.merge.change, exchange=exchange, turns=given)
        self.merge.read(ask(manager, self.merge.change))
        self.batch = replace(self.batch, turns=[*self.merge.change.turns[:-1], message, *replies])
        return True

    def _store(self, batch: Batch, into: Ledger) -> Admitted:
        """The user's own log says what may be stored, in a team's too."""
        own = self.own.ledger
        if any(map(was_cut, batch.turns)):
            own.warn(Message("turn.cut"))
        if into is own:
            stored = own.add(lambda state: admitted(state, self._allowed(state, batch)))
        else:
            allowed = self._allowed(own.state(), batch)
            if allowed.turns or allowed.facts.facts:
                allowed = contribution(own, into, allowed)
            stored = into.add(lambda state: admitted(state, allowed))
        for warning in stored.warnings:
            own.warn(warning)
        return stored

    def _allowed(self, state: MemoryState, batch: Batch) -> Batch:
        exchange = self.exchange
        early = next((turn.text for turn in state.exchange(exchange.id) if turn.role == "user"), "")
        exchange = screens.masking(exchange, screens.masked_in(early, exchange.message))
        if exchange.is_unrecorded(state) or state.is_replaced(exchange.id):
            return replace(batch, turns=(), facts=NewFacts(problem=Message("turn.memory_is_off")))
        # With no turn id, only its words tell that this is the request which a merge has just settled.
        earlier = None if batch.turn_id else exchange.earlier_attempt(state)
        is_request = bool(earlier and earlier.withheld)

        def is_kept(turn: Turn) -> bool:
            if turn.exchange in state.withheld or (is_request and turn.exchange == exchange.id):
                return False
            is_answer = turn.role == "assistant" and exchange.message
            is_echo = is_answer and screens.repeats_forgotten(state, exchange, turn.text)
            return not (is_echo or state.is_off_in(turn.chat))

        turns = without_secrets(filter(is_kept, batch.turns), exchange.secrets)
        # What a manager draws from a request to forget may name the very thing.
        given = [] if is_request and batch.facts.from_manager else batch.facts.facts
        facts = [NewFact(**masked_value(vars(fact), exchange.secrets)) for fact in given]
        return replace(batch, turns=turns, facts=replace(batch.facts, facts=facts))

    def _has_tag(self) -> bool:
        """At the start, as a word of its own: #Team has it, and #teamwork does not."""
        tag, message = re.escape(fold(self.share_tag)), fold(self.exchange.message.lstrip())
        return bool(tag and re.match(rf"{tag}(?![\w-])", message, re.ASCII))

    def _share(self, team: Ledger) -> str:
        """The user's message alone: the answer may draw on their private memory."""
        message = self.exchange.turn("user", self.exchange.message)
        note = Batch([message], NewFacts(), self.batch.now, self.batch.turn_id)
        try:
            stored = self._store(note, up_to_date(team))
        except StorageError as error:
            self.own.ledger.warn(error.message)
            return "not_shared"
        if self.embedder:
            embedding.catch_up(team, self.embedder, embedding.allowance(stored.new))
        return "shared" if stored.ids else "not_shared"

    def _keep_up(self, limit: retention.Policy) -> None:
        """What is due for this user and a few others, then the vectors and Mem0."""
        target, stored, drawn = self.target, self.stored, self.merge.stored
        if retention.expire(target.ledger, limit):
            target.erase_due(int(time.time()))
        elif stored.has_due_erasure:
            target.erase_due(self.batch.seconds)
        patrol.look_around(target)
        if self.embedder and (stored.ids or not stored.warnings):
            allowance = embedding.allowance(drawn.new + stored.new)
            embedding.catch_up(target.ledger, self.embedder, allowance)
        if self.merge.mem0:
            self.merge.mem0.flush(frozenset(drawn.owed + stored.owed))
