"""A user's request to forget. It takes two keys: a manager's proposal, and the user's own words."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import Message
from memory_ledger.forgetting.hiding import hiding_records
from memory_ledger.forgetting.places import DAY, Places
from memory_ledger.forgetting.receipt import Receipt
from memory_ledger.forgetting.selection import Selection, Target
from memory_ledger.forgetting.selector import Selector
from memory_ledger.language.requests import (
    FORGETTING,
    agrees,
    backs,
    confirms,
    may_ask_to_forget,
    request_in,
)
from memory_ledger.log.records import Hiding, Record, Request, item_ids
from memory_ledger.log.state import MemoryState
from memory_ledger.profile.proposal import Op
from memory_ledger.profile.schema import ProfileSchema
from memory_ledger.profile.situation import Outcome
from memory_ledger.turn.exchange import Exchange

THIS_CHAT = ("this chat", "this conversation")
FORGOT = ("forgot", "forgot_everything", "forgot_chat")


@dataclass
class Settlement:
    """What becomes of the request in the user's own log."""

    request: Request
    receipt: Receipt
    target: Target | None = None
    selection: Selection | None = None
    terms: Hiding | None = None
    records: list[Record] = field(default_factory=list)


@dataclass
class ForgetRequest:
    state: MemoryState
    exchange: Exchange
    schema: ProfileSchema
    outcome: Outcome
    """Of the merge. Its facts and refusals are revised here."""
    proposed: Sequence[Op] = ()
    has_manager: bool = True
    grace_days: int = 0

    def settle(self) -> Settlement | None:
        """None if the message is no such request."""
        exchange, named = self.exchange, self.outcome.forget
        asked = request_in(exchange.message, FORGETTING)
        is_proposed = bool(named or self.proposed)
        if confirmed := self._confirmed(is_proposed):
            return self._carry_out(confirmed)
        says_chat = any(str(op.value).lower() in THIS_CHAT for op in self.proposed)
        # Where the two keys differ, the one that takes less holds.
        is_chat = (asked == "forget_chat" or says_chat) and exchange.chat
        if not is_chat and (asked == "forget_everything" or named.everything):
            target = Target(everything=True, schema=self.schema)
            return self._keyed(
                target,
                is_proposed and backs(exchange.message, "forget_everything"),
                "confirm_everything",
            )
        if is_chat:
            target = Target(chat=exchange.chat, schema=self.schema)
            return self._keyed(
                target, is_proposed and backs(exchange.message, "forget_chat"), "confirm_chat"
            )
        if not says_chat and (things := self._named(asked == "forget")):
            has_key = not exchange.message.strip() or may_ask_to_forget(exchange.message)
            return self._carry_out(things) if has_key else self._ask_about(things)
        if asked or (named.asked and may_ask_to_forget(exchange.message)):
            return self._repeated() or self._ending(
                "forget_failed" if self.has_manager else "cannot_forget"
            )
        return self._repeated() if confirms(exchange.message) else None

    def _confirmed(self, is_proposed: bool) -> Target | None:
        """A bare yes may answer the bot instead, so it counts only if the manager agrees."""
        message, last = self.exchange.message, self.exchange.last_request(self.state)
        is_open = last and last.outcome.startswith("confirm") and last.exchange != self.exchange.id
        is_yes = confirms(message) or (is_proposed and agrees(message))
        if not (last and is_open and is_yes and self.exchange.follows(self.state, last)):
            return None
        if last.outcome == "confirm":
            return Target(ids=[*last.ids, last.exchange], schema=self.schema)
        chat = last.chat if last.outcome == "confirm_chat" else ""
        return Target(chat=chat, everything=not chat, schema=self.schema)

    def _named(self, is_clear: bool) -> Target | None:
        named = self.outcome.forget
        ids = list(named.ids)
        if is_clear and not named:  # the manager took it for a correction
            ids += [
                *self.outcome.ended,
                *item_ids(self.state.profile) - item_ids(self.outcome.profile),
            ]
        phrases, paths = named.phrases, [each.path for each in named.fields]
        target = Target(phrases, ids, paths, message=self.exchange.message, schema=self.schema)
        return target if phrases or ids or paths else None

    def _keyed(self, target: Target, has_both_keys: bool, question: str) -> Settlement:
        if has_both_keys:
            return self._carry_out(target)
        is_clear = bool(request_in(self.exchange.message, FORGETTING))
        return self._repeated() or self._ending(question, withheld=is_clear)

    def _ask_about(self, target: Target) -> Settlement | None:
        selection = self._select(target, asking=True)
        if not (selection and (ids := self._news(selection))):
            return None
        settlement = self._ending("confirm", withheld=False)
        settlement.request.ids, settlement.receipt.subjects = sorted(ids), selection.subjects
        return settlement

    def _carry_out(self, target: Target) -> Settlement:
        if not (selection := self._select(target)):
            return self._ending("forget_failed")
        state, is_found = self.state, bool(self._news(selection))
        is_found |= target.everything and any(
            i not in state.erase_at for i in selection.ids & state.hidden
        )
        repeated = None if is_found else self._repeated()
        settlement = repeated or self._ending(
            _outcome_for(target) if is_found else "forgot_nothing"
        )
        own = settlement.request.exchange
        selection.add(state.exchange(own))
        erase_at = self.exchange.seconds + self.grace_days * DAY
        cause = "everything" if target.everything else ""
        terms = Hiding("", self.exchange.seconds, erase_at=erase_at, exchange=own, cause=cause)
        settlement.target, settlement.selection, settlement.terms = target, selection, terms
        settlement.records = hiding_records(state, selection, terms)
        if is_found:
            settlement.receipt = self._receipt(target, selection, erase_at)
        return settlement

    def _select(self, target: Target, *, asking: bool = False) -> Selection | None:
        try:
            selector = Selector(self.state, target, self.outcome.profile)
        except InputError as error:
            self.outcome.refusals.append(Message("turn.not_forgotten", problem=error.problem))
            return None
        if not asking:
            is_wide = target.everything or target.chat
            self.outcome.facts = [
                f for f in self.outcome.facts if not is_wide and selector.spares(f)
            ]
        return selector.selection(self.outcome.facts)

    def _news(self, selection: Selection) -> set[str]:
        own = {turn.id for turn in self.state.exchange(self.exchange.id)}
        return selection.ids - own - self.state.hidden_by.keys()

    def _receipt(self, target: Target, selection: Selection, erase_at: int) -> Receipt:
        turns = [
            e for i in self._news(selection) if (e := selection.entries.get(i)) and e.kind == "turn"
        ]
        receipt = Receipt(_outcome_for(target), selection.subjects, erase_at=erase_at)
        if receipt.outcome == "forgot":
            receipt.counts = {"with_messages": len(turns), "kept_mentions": selection.kept_mentions}
        # Only a flow that counts its turns has Dify send the chat to the model.
        if self.exchange.place and any(getattr(t, "chat", "") == self.exchange.chat for t in turns):
            receipt.remarks.append("still_on_screen")
        return receipt

    def _repeated(self) -> Settlement | None:
        """The same words again find nothing left, and get the receipt that they got before."""
        earlier = self.exchange.earlier_attempt(self.state)
        if not (earlier and earlier.outcome in FORGOT):
            return None
        again = replace(
            self.exchange.request(earlier.outcome), ids=earlier.ids or [earlier.exchange]
        )
        due = (h.erase_at for h in self.state.hidden_by.values() if h.exchange in again.ids)
        return Settlement(again, Receipt(earlier.outcome, erase_at=max(due, default=0)))

    def _ending(self, outcome: str, *, withheld: bool = True) -> Settlement:
        return Settlement(self.exchange.request(outcome, withheld=withheld), Receipt(outcome))


def follow_through(places: Places, exchange: Exchange, settlement: Settlement) -> Receipt:
    """After the commit: the other places, and a receipt of what is now gone from all of them."""
    receipt, terms = settlement.receipt, settlement.terms
    if not (settlement.target and settlement.selection and terms):
        return receipt
    exchange.screen.forgotten[terms.exchange] = settlement.selection.echoes
    gone = places.hide_elsewhere(settlement.target, settlement.selection, terms)
    if gone.team_notes and receipt.outcome == "forgot_nothing":
        subjects = settlement.selection.subjects
        receipt = Receipt(_outcome_for(settlement.target), subjects, erase_at=terms.erase_at)
        request = replace(exchange.request(receipt.outcome), exchange=terms.exchange)
        places.ledger.add(lambda _: ([request], None))
    receipt.counts["with_team_notes"] = len(gone.team_notes)
    is_erased = terms.erase_at == terms.time and not gone.unreached and receipt.erase_at
    is_left = any(row["id"] in places.ledger.state().hidden_by for row in gone.own[:1])
    receipt.remarks[:0] = ["erased_now"] if is_erased and not is_left else gone.unreached
    return receipt


def _outcome_for(target: Target) -> str:
    return "forgot_everything" if target.everything else "forgot_chat" if target.chat else "forgot"
