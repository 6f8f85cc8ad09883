"""One user's memory."""

import time as clock
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, tzinfo
from functools import partial
from typing import Any

from memory_ledger.admin import corrections, exports, readable, workspace
from memory_ledger.admin.dossier import Dossier, Glance, glance_at, unexpired
from memory_ledger.admin.readable.briefing import Briefing
from memory_ledger.admin.repair import Repaired, repair
from memory_ledger.api.chatting import Chatting, Json, or_usual
from memory_ledger.api.options import FORGET_MODES
from memory_ledger.api.own import OwnMemory
from memory_ledger.api.results import Forgotten, Overview, ShownFact, ShownNote
from memory_ledger.base import limits
from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import LANGUAGES, Message, Wording
from memory_ledger.forgetting import hiding, timetable
from memory_ledger.forgetting.erasing import up_to_date
from memory_ledger.forgetting.places import DAY, Gone
from memory_ledger.forgetting.selection import Item, Target
from memory_ledger.language.matching import Phrase
from memory_ledger.log import copying, versions
from memory_ledger.log.ledger import Ledger
from memory_ledger.log.outdated import outdated_note
from memory_ledger.log.records import Hiding, Request, new_id
from memory_ledger.mem0.sync import Mem0Sync
from memory_ledger.profile.schema import schema_from
from memory_ledger.profile.values import as_text
from memory_ledger.store.register import Owner

_RECORD_CHARS = 10_000


def checked_owner(namespace: str, user_id: str) -> Owner:
    for parameter, name in (("namespace", namespace), ("user_id", user_id)):
        if not (isinstance(name, str) and name.strip()):
            raise InputError(parameter, Message("api.no_name"))
        limits.check_size(parameter, len(name), limits.ID_CHARS)
    return Owner(namespace.strip(), user_id.strip())


@dataclass(frozen=True)
class UserMemory(Chatting):
    """From `Memory.user`. Beside a turn's steps, what a builder or an operator does to it."""

    _discreet: bool = False

    @property
    def owner(self) -> Owner:
        return self._ledger.owner

    def set_field(self, field: str, value: Any, *, schema: Json | None = None) -> Overview:
        """Set a profile field yourself, locked or not. An empty value clears it."""
        return self.set_fields({field: value}, schema=schema)

    def set_fields(self, record: Json, *, schema: Json | None = None) -> Overview:
        """Several, as one version of the profile. The fields that it does not name stay."""
        limits.check_size("value", len(as_text(record)), _RECORD_CHARS)
        corrections.set_fields(self._existing(), schema_from(schema), record, int(clock.time()))
        return self.show()

    def undo(self, version: int) -> Overview:
        """Take back what one version changed in the profile, and keep the changes made since."""
        corrections.undo_change(self.unexpired(), version, int(clock.time()))
        return self.show()

    def add_fact(self, text: str) -> str:
        """State a fact yourself. Returns its id."""
        return corrections.add_fact(self.unexpired(), text, int(clock.time()))

    def correct_fact(self, fact_id: str, text: str) -> str:
        """Supersede a fact with your own wording. Returns the new id."""
        return corrections.correct_fact(self.unexpired(), fact_id, text, int(clock.time()))

    def remove_fact(self, fact_id: str) -> None:
        """Hide a fact, but not the turn behind it."""
        corrections.remove_fact(self.unexpired(), fact_id, int(clock.time()))

    def forget(
        self,
        query: str = "",
        *,
        ids: Sequence[str] = (),
        chat: str = "",
        everything: bool = False,
        mode: str = "erase",
        dry_run: bool = False,
        use_mem0: bool = False,
        grace_days: int | None = None,
    ) -> Forgotten:
        """Erase for good, or with `mode` hide or restore, in every place that holds it.

        What is hidden is erased after `grace_days`, if they are given.
        """
        limits.check_choice("mode", mode, FORGET_MODES)
        if sum(map(bool, (query.strip(), ids, chat, everything))) != 1:
            raise InputError("query", Message("api.one_target"))
        target = Target(
            [query.strip()] if query.strip() else [], ids, chat=chat, everything=everything
        )
        workspace.warn_if_empty(self.ledger(), discreetly=self._discreet)
        ledger, now = self._ledger, int(clock.time())
        places = self._places(always_mem0=bool(self._sync(use_mem0 and not dry_run)))
        known = {i for i in ids if ledger.state().exchange(i)}
        if mode == "restore":
            in_chat = {turn.id for turn in ledger.state().chat(chat)} if chat else set()
            gone = places.restore(partial(_is_named, target, in_chat), dry_run=dry_run)
        else:
            already = set(ledger.state().hidden_by) if mode == "hide" else set()
            terms = Hiding("", now, erase_at=0 if grace_days is None else now + grace_days * DAY)
            if dry_run:
                gone = places.preview(target)
            else:
                gone = places.erase(target) if mode == "erase" else places.hide(target, terms)
            known |= already
            gone = Gone([row for row in gone.own if row["id"] not in already], gone.team_notes)
        known |= {row["id"] for row in gone.rows}
        if mode != "restore" and (unknown := [each for each in ids if each not in known]):
            ledger.warn(Message("api.no_such_id", ids=unknown[:10]))
        summary = Message(f"api.{'would_' * dry_run}{mode}", count=len(gone.rows))
        return Forgotten(len(gone.rows), gone.rows, summary)

    def pause(self) -> None:
        """Nothing is stored or recalled until `resume`, or until the user asks for that."""
        self._switch("paused")

    def resume(self) -> None:
        self._switch("resumed")

    def _switch(self, outcome: str) -> None:
        request = Request(new_id(), int(clock.time()), outcome)
        self.ledger().add(
            lambda state: ([request] * (state.is_paused != (outcome == "paused")), None)
        )

    def profile(self) -> dict[str, Any]:
        return self.unexpired().state().profile

    def show(self) -> Overview:
        state, today = self._existing().state(), datetime.now(UTC).date().isoformat()
        facts = [
            ShownFact(id=fact.id, text=fact.text, outdated=bool(outdated_note(state, fact, today)))
            for fact in state.facts()
        ]
        matters = {note.id for note in state.open_matters()}
        notes = [
            ShownNote(id=n.id, about=n.about, text=n.text, time=n.time, open=n.id in matters)
            for n in state.current_notes()
        ]
        return Overview(len(state.revisions), state.profile, facts, state.is_paused, notes)

    def history(self, zone: tzinfo = UTC) -> list[versions.Version]:
        return versions.history(self._existing().state(), zone)

    def hidden(self) -> list[Item]:
        return hiding.hidden_rows(self._existing().state())

    def usage(self) -> workspace.Usage:
        return workspace.usage(self._existing())

    def repair(self, *, dry_run: bool = False) -> Repaired:
        """Check every stored value, keep all that is readable, and say what was lost."""
        return repair(self._ledger, dry_run=dry_run)

    def owed_to_mem0(self) -> dict[str, int]:
        states = [delivery.state for delivery in self.ledger().state().deliveries.values()]
        return {"to_send": states.count("owed"), "to_delete": states.count("retract")}

    def rollback(self, version: int, *, use_mem0: bool = False) -> Overview:
        """Make the profile what it was at `version`, as a new version. 0 is the empty profile."""
        versions.roll_back(self.unexpired(), version, int(clock.time()))
        if mem0 := self._sync(use_mem0):
            mem0.flush()
        return self.show()

    def export(self) -> str:
        return exports.export(self._existing().state(), self.owner)

    def readable_export(
        self,
        language: str = "en",
        zone: tzinfo = UTC,
        *,
        schema: Json | None = None,
        with_hidden: bool = True,
    ) -> str:
        """All that is held, as an HTML document for the user. `language` is en, ja or zh."""
        say = _wording(language)
        return readable.document(self.dossier(), schema_from(schema), say, zone, with_hidden)

    def briefing(
        self, language: str = "en", zone: tzinfo = UTC, *, schema: Json | None = None
    ) -> str:
        """Who they are, what is open and the last chats, as dated lines of plain text."""
        dossier = Dossier.of(self._existing(), int(clock.time()))
        return Briefing(dossier, schema_from(schema), _wording(language), zone).text()

    def own(self, schema: Json | None = None, grace_days: int | None = None) -> OwnMemory:
        """For the user's own page."""
        self.ledger()
        return OwnMemory(self._places(), schema_from(schema), or_usual(grace_days))

    def relist(self) -> None:
        """Put a user whom the list of users has lost back on it."""
        if (head := self.ledger().look(lambda at: at.head)).streams:
            self._ledger.account.relist(head)

    def glance(self) -> Glance:
        return glance_at(self._ledger)

    def dossier(self) -> Dossier:
        return Dossier.of(self.ledger(), int(clock.time()))

    def import_(self, data: str | bytes | Json, *, use_mem0: bool = False) -> int:
        """Add an export to what is there. Returns how many records were new."""
        records, owner = exports.read_export(data, "data")
        imported = copying.absorb(self.ledger(), records, int(clock.time()))
        timetable.schedule(self._ledger)
        if owner.user_id not in ("", self.owner.user_id):
            self._ledger.warn(Message("api.export_of_another", owner=owner, target=self.owner))
        if mem0 := self._sync(use_mem0):
            mem0.flush()
        return imported

    def fork(self, target_namespace: str) -> int:
        """Copy this memory to another namespace. Returns how many records were new there."""
        owner = self.owner
        if target_namespace.strip() in ("", owner.namespace):
            raise InputError("target_namespace", Message("api.same_namespace"))
        target = replace(self._ledger, owner=checked_owner(target_namespace, owner.user_id))
        copied = copying.fork(self._existing(), up_to_date(target), int(clock.time()))
        timetable.schedule(target)
        return copied

    def in_mem0(self, mem0_user_id: str = "") -> list[dict[str, Any]]:
        """What Mem0 holds for this user, or under an id of your own."""
        if not self._mem0:
            raise InputError("mem0_mode", Message("api.mem0_is_off"))
        return Mem0Sync(self._mem0.client(), self._ledger).listing(mem0_user_id)

    def sync_mem0(self) -> None:
        """Send Mem0 the additions and deletions that it is owed."""
        if mem0 := self._sync(True):
            mem0.flush()

    def unexpired(self) -> Ledger:
        """Not public: the log for whatever reads it outside a turn, where Recall has not run."""
        return unexpired(self.ledger())

    def _existing(self) -> Ledger:
        workspace.warn_if_empty(ledger := self.unexpired(), discreetly=self._discreet)
        return ledger


def _wording(language: str) -> Wording:
    limits.check_choice("language", language, LANGUAGES)
    return Wording(language, folder="admin")


def _is_named(target: Target, in_chat: set[str], row: Item, hidden_by: Hiding) -> bool:
    if hidden_by.cause == "expired":
        return False
    if target.chat:
        return not in_chat.isdisjoint(hidden_by.ids) and hidden_by.cause != "replaced"
    is_said = any(Phrase(phrase, framing=False).is_in(row["text"]) for phrase in target.phrases)
    return (
        is_said or row["id"] in target.ids or (target.everything and hidden_by.cause != "replaced")
    )
