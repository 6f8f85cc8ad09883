"""A memory in the hands of the person it is about. What the builder locks stays as it is."""

import time
from dataclasses import dataclass, replace
from functools import partial

from memory_ledger.admin.corrections import correct_fact, correct_item, field_holding
from memory_ledger.admin.dossier import Dossier, Hidden
from memory_ledger.forgetting import marks
from memory_ledger.forgetting.places import DAY, Gone, Places
from memory_ledger.forgetting.screens import screen_of
from memory_ledger.forgetting.selection import Target
from memory_ledger.forgetting.selector import select
from memory_ledger.log.records import Hiding, Request, Turn, derive_id, new_id
from memory_ledger.profile.schema import ProfileSchema
from memory_ledger.store.register import Owner


@dataclass(frozen=True)
class OwnMemory:
    """From `UserMemory.own`. What it forgets is a `scope`: an item, a chat or everything."""

    _places: Places
    schema: ProfileSchema
    grace_days: int

    @property
    def owner(self) -> Owner:
        return self._places.ledger.owner

    @property
    def store(self) -> str:
        """Tells apart the stores of two authorizations."""
        return derive_id("", self._places.ledger.store.journals.backend.label)

    def erased_at(self) -> float:
        return marks.Marks.read(self._places.ledger.store, self.owner).wiped_at()

    def correct(self, own_id: str, text: str) -> None:
        """A fact or an item of the profile. What it said before stays, as outdated."""
        ledger, now = self._places.ledger, int(time.time())
        if own_id in ledger.state().by_id:
            ledger.add(partial(correct_fact, now=now, fact_id=own_id, text=text, by_user=True))
        else:
            ledger.append(lambda state: correct_item(state, now, self.schema, own_id, text))

    def preview(self, scope: str, own_id: str) -> Gone:
        return self._places.preview(self._target(scope, own_id))

    def forget(self, scope: str, own_id: str, *, at_once: bool) -> tuple[Gone, Hiding]:
        """As a request in a chat does, so that either can undo the other."""
        now, cause = int(time.time()), "everything" if scope == "everything" else ""
        erase_at = now if at_once else now + self.grace_days * DAY
        terms = Hiding("", now, erase_at=erase_at, exchange=new_id(), cause=cause)
        target = self._target(scope, own_id)
        if erase_at == now:
            self._keep_from_returning(target, terms)
        gone = self._places.hide(target, terms)
        if gone.rows and erase_at > now:
            self._note("forgot", terms.exchange)
        return gone, terms

    @staticmethod
    def undoable(dossier: Dossier) -> dict[str, list[Hidden]]:
        """By request, the latest first, what `bring_back` can still return."""
        requests: dict[str, list[Hidden]] = {}
        for item in sorted(dossier.hidden_anywhere(), key=lambda item: -item["by"].time):
            if request := _request_of(item["by"]):
                requests.setdefault(request, []).append(item)
        return requests

    def bring_back(self, request: str) -> Gone:
        back = self._places.restore(lambda _, by: _request_of(by) == request)
        if back.rows:
            self._note("restored")
        return back

    def _keep_from_returning(self, target: Target, terms: Hiding) -> None:
        """The chat that gave the link may still show it, and no hiding will be left to tell by."""
        state = self._places.ledger.state()
        for chat in [each.chat for each in state.requests if each.outcome == "own_page"][-1:]:
            screen_of(self.owner, chat).forgotten[terms.exchange] = select(state, target).echoes

    def _note(self, outcome: str, exchange: str = "") -> None:
        request = Request(new_id(), int(time.time()), outcome, exchange=exchange)
        self._places.ledger.append(lambda _: [request])

    def _target(self, scope: str, own_id: str) -> Target:
        state = self._places.ledger.state()
        target = Target(ids=[own_id], schema=self.schema)
        if scope == "everything":
            return replace(target, ids=(), everything=True)
        if scope == "chat" and isinstance(turn := state.by_id.get(own_id), Turn):
            # A workflow's messages have no chat, and are shown as one.
            ids = () if turn.chat else [each.id for each in state.chat("")]
            return replace(target, ids=ids, chat=turn.chat)
        field = field_holding(state, self.schema, own_id)
        # The old address goes with the new one.
        return (
            replace(target, fields=[field.path]) if field and field.policy == "replace" else target
        )


def _request_of(by: Hiding) -> str | None:
    """The same in each log that it reached. What the builder, retention or Edit hid has none."""
    is_the_users = by.erase_at and by.cause in ("", "everything") and not by.by_operator
    return by.exchange or str(by.time) if is_the_users else None
