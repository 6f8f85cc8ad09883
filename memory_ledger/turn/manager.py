"""A manager's part in a turn: asking it, reading its reply, and committing what code accepts."""

from dataclasses import dataclass, field, replace
from functools import partial

from memory_ledger.base import limits
from memory_ledger.base.errors import ServiceError
from memory_ledger.base.messages import Message
from memory_ledger.base.models import LanguageModel
from memory_ledger.base.replies import find_json
from memory_ledger.forgetting import switches
from memory_ledger.forgetting.erasure import mask_stored
from memory_ledger.forgetting.former_store import up_to_date
from memory_ledger.forgetting.places import Places
from memory_ledger.forgetting.screens import masking
from memory_ledger.language.secrets.labels import opens_a_lock
from memory_ledger.log.admission import Admitted
from memory_ledger.log.exchange import Exchange
from memory_ledger.log.masks import masked_value, without_secrets
from memory_ledger.log.records import Backlog, Record, Turn, new_id
from memory_ledger.log.state import MemoryState
from memory_ledger.mem0.sync import Mem0Sync
from memory_ledger.profile.proposal import Proposal, read_proposal
from memory_ledger.profile.quotes import is_quoted
from memory_ledger.profile.values import as_text
from memory_ledger.search.recall import Search, recall
from memory_ledger.turn import own_page, prompts
from memory_ledger.turn.commit import Change, Commit
from memory_ledger.turn.manager_input import manager_texts, unhandled
from memory_ledger.turn.results import Merged

_NO_MANAGER = Proposal(problem=Message("turn.no_manager"))
_SHORTEST_SECRET = 4


def ask(manager: LanguageModel, change: Change) -> str:
    """As the chatbot's flow does."""
    said = change.exchange
    found = recall(said.ledger, Search(said.message, said.now, chat=said.chat, turn_id=said.id))
    texts = manager_texts(found, said, change.schema)
    if texts is prompts.NOTHING_TO_MANAGE:
        return "NONE"
    try:
        return manager.complete(prompts.manager_prompt(*texts)).text[: limits.PROPOSAL_CHARS]
    except ServiceError as error:
        said.ledger.warn(Message("turn.manager_error", cause=error))
        return prompts.FAILED


@dataclass
class Merge:
    places: Places
    change: Change
    mem0: Mem0Sync | None = None
    page: own_page.OwnPage | None = None
    proposal: Proposal = field(default_factory=lambda: _NO_MANAGER)
    stored: Admitted = field(default_factory=Admitted)

    def read(self, reply: str) -> None:
        """From here on, all is without the secrets that the reply points at, or repeats."""
        change, fields = self.change, self.change.schema.top_names
        self.proposal = read_proposal(reply, fields)
        if reply.strip() == prompts.FAILED:
            self.proposal = Proposal(problem=Message("turn.manager_failed"))
        pointed = self._pointed_at(change.exchange)
        exchange, value = masking(change.exchange, pointed), find_json(reply)
        if (safe := masked_value(value, exchange.secrets)) != value:
            self.proposal = read_proposal(as_text(safe), fields)
        self.proposal.secrets = pointed
        turns = without_secrets(change.turns, exchange.secrets)
        self.change = replace(change, exchange=exchange, turns=turns)

    def run(self) -> Merged:
        ledger, exchange = up_to_date(self.places.ledger), self.change.exchange
        if self.mem0:
            self.mem0.restore_profile()
        if self.proposal.secrets:  # Recall stored the message before the manager read it
            mask_stored(ledger, self._stored_unread(exchange), exchange.secrets)
        is_whole = self.change.is_whole_turn
        switched = switches.obey(self.places, exchange, self.proposal) if is_whole else None
        if switched and switches.is_all(switched, exchange.message, self.proposal):
            state = ledger.state()
            profile = as_text(self.change.schema.present(state.profile))
            merged = Merged("unchanged", Message("turn.about_memory"), profile)
            merged.version = len(state.revisions)
        else:
            merged = self._commit()
        merged.receipt += switched.text(exchange) if switched else ""
        if self.page and is_whole:
            shown = own_page.offer(exchange, self.proposal, self.page, is_alone=not merged.receipt)
            merged.receipt += shown.text(exchange) if shown else ""
        return replace(merged, manager_problem=self.proposal.problem)

    def _pointed_at(self, exchange: Exchange) -> list[str]:
        values = [each for each in self.proposal.secrets if len(each) >= _SHORTEST_SECRET]
        texts = [exchange.message]
        if exchange.id and not all(value in exchange.message for value in values):
            texts += [turn.text for turn in self._stored_unread(exchange) if turn.role == "user"]
        return [v for v in values if any(v in text and not opens_a_lock(v, text) for text in texts)]

    def _stored_unread(self, exchange: Exchange) -> list[Turn]:
        state = self.places.ledger.state()
        ids = [exchange.id, *(turn.exchange for turn in unhandled(state, exchange.id))]
        return [turn for each in ids for turn in state.exchange(each)]

    def _commit(self) -> Merged:
        """One for each message that the manager has caught up on, and then this one's."""
        ledger, commits = self.places.ledger, list[Commit]()
        rest: Proposal | None = self.proposal
        while rest:
            commit, rest = ledger.add(partial(self._next_commit, rest))
            commits.append(commit)
        merged = commit.merged
        for each in (commit, *commits[:-1]):
            self.stored.ids += each.stored.ids
            self.stored.new += each.stored.new
            self.stored.owed += each.stored.owed
            for refusal in each.draft.refusals:
                if refusal != _NO_MANAGER.problem:
                    ledger.warn(refusal)
        for earlier in (each.merged for each in commits[:-1]):
            merged.changes[:0] = earlier.changes
            merged.facts += earlier.facts
            merged.status = "updated" if earlier.changes else merged.status
            merged.reason = Message(
                "turn.and_earlier", reason=merged.reason, earlier=earlier.reason
            )
        if commit.settlement:
            receipt = commit.settlement.follow_through(self.places, commit.exchange)
            merged.receipt = receipt.text(commit.exchange)
        return merged

    def _next_commit(
        self, proposal: Proposal, state: MemoryState
    ) -> tuple[list[Record], tuple[Commit, Proposal | None]]:
        """With what is left of the proposal, unless this is the last."""
        change, now = replace(self.change, for_mem0=bool(self.mem0)), self.change.exchange
        is_managed = change.is_whole_turn and proposal is not _NO_MANAGER
        catches_up = is_managed and not now.is_unrecorded(state)
        waiting = unhandled(state, now.id) if catches_up else []
        if waiting and not proposal.problem:
            said = waiting[0]
            own, rest = proposal.split(
                lambda quote: is_quoted(quote, said.text) and not is_quoted(quote, now.message)
            )
            then = Exchange(now.ledger, said.text, now.secrets, now.local(said.time), said.chat)
            change = replace(change, exchange=replace(then, id=said.exchange), turns=())
            commit = Commit(state, replace(change, is_whole_turn=False), own)
            done = Backlog(new_id(), now.seconds, [said.exchange], done=True)
            return [*commit.records, done], (commit, rest)
        commit = Commit(state, change, proposal)
        is_stored = any(turn.role == "user" for turn in (*state.exchange(now.id), *change.turns))
        if proposal.problem and catches_up and is_stored and not commit.settlement:
            failed = [now.id, *(turn.exchange for turn in waiting)]
            commit.records.append(Backlog(new_id(), now.seconds, failed))
        return commit.records, (commit, None)
