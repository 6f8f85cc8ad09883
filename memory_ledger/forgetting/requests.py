"""A user's request to forget. It takes two keys: a manager's proposal, and the user's own words."""

from dataclasses import dataclass, field, replace

from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import Message
from memory_ledger.forgetting.hiding import hiding_records
from memory_ledger.forgetting.places import DAY, Places
from memory_ledger.forgetting.receipt import Receipt
from memory_ledger.forgetting.screens import screen_of
from memory_ledger.forgetting.selection import Selection, Target
from memory_ledger.forgetting.selector import Selector
from memory_ledger.language.requests import (
    FORGETTING,
    ReplyKind,
    backs,
    is_reply,
    may_ask_to_forget,
    request_in,
)
from memory_ledger.log.exchange import Exchange
from memory_ledger.log.records import Hiding, Record, Request, Turn, item_ids
from memory_ledger.log.state import MemoryState
from memory_ledger.profile.draft import Draft
from memory_ledger.profile.proposal import Proposal, names_this_chat

FORGOT = ("forgot", "forgot_everything", "forgot_chat")


@dataclass
class Settlement:
    """What becomes of the request in the user's own log."""

    request: Request
    receipt: Receipt
    selection: Selection | None = None
    terms: Hiding | None = None
    records: list[Record] = field(default_factory=list)
    is_repeat: bool = False
    """An earlier request has hidden it, and so decides for how long answers may not repeat it."""

    def follow_through(self, places: Places, exchange: Exchange) -> Receipt:
        """After the commit: the other places, and a receipt of what is now gone from all of them."""
        receipt, selection, terms = self.receipt, self.selection, self.terms
        if not (selection and terms):
            return receipt
        if not self.is_repeat:
            screen = screen_of(places.ledger.owner, exchange.chat)
            screen.forgotten[terms.exchange] = selection.echoes
        gone = places.hide_elsewhere(selection, terms)
        if gone.team_notes and receipt.outcome == "forgot_nothing":
            receipt = Receipt(
                _forgot(selection.target), selection.subjects, erase_at=terms.erase_at
            )
            request = replace(exchange.request(receipt.outcome), exchange=terms.exchange)
            places.ledger.append(lambda _: [request])
        receipt.counts["with_team_notes"] = len(gone.team_notes)
        receipt.remarks[:0] = gone.unreached
        is_due = receipt.erase_at and terms.erase_at == terms.time and not gone.unreached
        if is_due and selection.ids.isdisjoint(places.ledger.state().hidden_by):
            receipt.remarks.insert(0, "erased_now")
        return receipt


@dataclass
class ForgetRequest:
    state: MemoryState
    exchange: Exchange
    proposal: Proposal
    draft: Draft
    """What the merge made of the proposal. Its facts and refusals are revised here."""
    grace_days: int = 0

    def settle(self) -> Settlement | None:
        """None if the message is no such request."""
        message, named = self.exchange.message, self.draft.forget
        asked = request_in(message, FORGETTING)
        is_proposed = bool(named or self.proposal.forget)
        if confirmed := self._confirmed(is_proposed):
            return self._carry_out(confirmed)
        says_chat = any(map(names_this_chat, self.proposal.forget))
        # Where the two keys differ, the one that takes less holds.
        chat = self.exchange.chat if asked == "forget_chat" or says_chat else ""
        if chat or asked == "forget_everything" or named.everything:
            if is_proposed and backs(message, "forget_chat" if chat else "forget_everything"):
                return self._carry_out(Target(chat=chat, everything=not chat))
            question = "confirm_chat" if chat else "confirm_everything"
            return self._repeated() or self._ending(question, withheld=bool(asked))
        if not says_chat and (things := self._named(is_clear=asked == "forget")):
            has_key = not message.strip() or may_ask_to_forget(message)
            return self._carry_out(things) if has_key else self._ask_about(things)
        if asked or (named.asked and may_ask_to_forget(message)):
            failure = "cannot_forget" if self.proposal.problem else "forget_failed"
            return self._repeated() or self._ending(failure)
        return self._repeated() if is_reply("confirms", message) else None

    def _confirmed(self, is_proposed: bool) -> Target | None:
        """A bare yes may answer the bot instead, so it counts only if the manager agrees."""
        message, last = self.exchange.message, self.exchange.last_request(self.state)
        if not (last and last.outcome.startswith("confirm") and last.exchange != self.exchange.id):
            return None
        replies: list[ReplyKind] = ["confirms", "agrees"] if is_proposed else ["confirms"]
        is_yes = any(is_reply(kind, message) for kind in replies)
        if not (is_yes and self.exchange.follows(self.state, last)):
            return None
        if last.outcome == "confirm":
            return Target(ids=[*last.ids, last.exchange])
        chat = last.chat if last.outcome == "confirm_chat" else ""
        return Target(chat=chat, everything=not chat)

    def _named(self, *, is_clear: bool) -> Target | None:
        named = self.draft.forget
        ids = named.ids
        if is_clear and not named:  # the manager took it for a correction
            ids = [*self.draft.ended, *item_ids(self.state.profile) - item_ids(self.draft.profile)]
        target = Target(named.phrases, ids, named.fields, message=self.exchange.message)
        return target if named.phrases or ids or named.fields else None

    def _ask_about(self, target: Target) -> Settlement | None:
        selector = self._selector(target)
        selection = selector.selection(self.draft.facts) if selector else None
        if not (selection and (ids := self._news(selection))):
            return None
        settlement = self._ending("confirm", withheld=False)
        settlement.request.ids, settlement.receipt.subjects = sorted(ids), selection.subjects
        return settlement

    def _carry_out(self, target: Target) -> Settlement:
        state, draft, now = self.state, self.draft, self.exchange.seconds
        if not (selector := self._selector(target)):
            return self._ending("forget_failed")
        is_wide = target.everything or target.chat
        draft.facts = [] if is_wide else list(filter(selector.spares, draft.facts))
        selection, erase_at = selector.selection(draft.facts), now + self.grace_days * DAY
        if draft.unarchive(selection.remainder):
            return self._carry_out(target)
        hidden_for_good = (selection.ids & state.hidden) - state.erase_at.keys()
        if self._news(selection) or (target.everything and hidden_for_good):
            receipt = self._receipt(selection, erase_at)
            settlement = Settlement(self.exchange.request(receipt.outcome), receipt)
        else:
            settlement = self._repeated() or self._ending("forgot_nothing")
            hidings = filter(None, map(state.hidden_by.get, selection.ids))
            settlement.is_repeat = any(hiding.exchange for hiding in hidings)
        own, cause = settlement.request.exchange, "everything" if target.everything else ""
        selection.add(state.exchange(own))
        terms = Hiding("", now, erase_at=erase_at, exchange=own, cause=cause)
        records = hiding_records(state, selection, terms)
        return replace(settlement, selection=selection, terms=terms, records=records)

    def _selector(self, target: Target) -> Selector | None:
        try:
            target = replace(target, schema=self.draft.at.schema)
            return Selector(self.state, target, self.draft.profile)
        except InputError as error:
            self.draft.refusals.append(Message("forgetting.refused", problem=error.problem))
            return None

    def _news(self, selection: Selection) -> set[str]:
        own = {turn.id for turn in self.state.exchange(self.exchange.id)}
        return selection.ids - own - self.state.hidden_by.keys()

    def _receipt(self, selection: Selection, erase_at: int) -> Receipt:
        turns = [
            e for e in map(selection.entries.get, self._news(selection)) if isinstance(e, Turn)
        ]
        receipt = Receipt(_forgot(selection.target), selection.subjects, erase_at=erase_at)
        if receipt.outcome == "forgot":
            receipt.counts = {"with_messages": len(turns), "kept_mentions": selection.kept_mentions}
        # Only a flow that counts its turns has Dify send the chat to the model.
        if self.exchange.place and any(turn.chat == self.exchange.chat for turn in turns):
            receipt.remarks.append("still_on_screen")
        return receipt

    def _repeated(self) -> Settlement | None:
        """The same words again find nothing left, and get the receipt that they got before."""
        earlier = self.exchange.earlier_attempt(self.state)
        if not (earlier and earlier.outcome in FORGOT):
            return None
        again = self._ending(earlier.outcome)
        again.request.ids = asked_in = earlier.ids or [earlier.exchange]
        due = (h.erase_at for h in self.state.hidden_by.values() if h.exchange in asked_in)
        again.receipt.erase_at = max(due, default=0)
        return again

    def _ending(self, outcome: str, *, withheld: bool = True) -> Settlement:
        return Settlement(self.exchange.request(outcome, withheld=withheld), Receipt(outcome))


def _forgot(target: Target) -> str:
    return "forgot_everything" if target.everything else "forgot_chat" if target.chat else "forgot"
