"""One user's memory."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, tzinfo
from functools import partial
from typing import Any

from memory_ledger.admin import census, corrections, exports
from memory_ledger.admin.dossier import Dossier as Dossier
from memory_ledger.admin.repair import Repaired, repair
from memory_ledger.api.arguments import check_limit, listed, with_checked_arguments
from memory_ledger.api.options import FORGET_MODES, MOST_GRACE_DAYS
from memory_ledger.api.own_memory import OwnMemory
from memory_ledger.api.results import Forgotten, Overview
from memory_ledger.api.turn import Json, TurnSteps, or_usual
from memory_ledger.base import limits
from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import LANGUAGES, Message, Wording
from memory_ledger.forgetting import hiding, timetable
from memory_ledger.forgetting.former_store import up_to_date
from memory_ledger.forgetting.places import DAY, Gone
from memory_ledger.forgetting.retention import unexpired
from memory_ledger.forgetting.selection import Item, Target
from memory_ledger.language.phrases import Phrase
from memory_ledger.log import copies, versions
from memory_ledger.log.ledger import Ledger
from memory_ledger.log.records import Hiding, Record, Request, new_id
from memory_ledger.log.state import MemoryState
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


@with_checked_arguments
@dataclass(frozen=True)
class UserMemory(TurnSteps):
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
        _add(
            self._existing(),
            partial(corrections.set_fields, schema=schema_from(schema), values=record),
        )
        return self.show()

    def undo(self, version: int) -> Overview:
        """Take back what one version changed in the profile, and keep the changes made since."""
        _add(self.unexpired(), partial(corrections.undo_change, version=version))
        return self.show()

    def add_fact(self, text: str) -> str:
        """State a fact yourself. Returns its id."""
        return self.unexpired().add(lambda state: corrections.add_fact(state, _now(), text))

    def correct_fact(self, fact_id: str, text: str) -> str:
        """Supersede a fact with your own wording. Returns the new id."""
        return self.unexpired().add(
            lambda state: corrections.correct_fact(state, _now(), fact_id, text)
        )

    def remove_fact(self, fact_id: str) -> None:
        """Hide a fact, but not the turn behind it."""
        _add(self.unexpired(), partial(corrections.remove_fact, fact_id=fact_id))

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
        check_limit("grace_days", grace_days, MOST_GRACE_DAYS)
        ids = list(map(str, listed(ids)))
        if sum(map(bool, (query.strip(), ids, chat, everything))) != 1:
            raise InputError("query", Message("api.one_target"))
        target = Target(
            [query.strip()] if query.strip() else [], ids, chat=chat, everything=everything
        )
        self._warn_if_empty()
        ledger, now = self._ledger, _now()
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
        summary = Message(f"api.would_{mode}" if dry_run else f"api.{mode}", count=len(gone.rows))
        return Forgotten(len(gone.rows), gone.rows, summary)

    def pause(self) -> None:
        """Nothing is stored or recalled until `resume`, or until the user asks for that."""
        self._switch("paused")

    def resume(self) -> None:
        self._switch("resumed")

    def _switch(self, outcome: str) -> None:
        def request(state: MemoryState, now: int) -> list[Record]:
            is_so = state.is_paused == (outcome == "paused")
            return [] if is_so else [Request(new_id(), now, outcome)]

        _add(self.ledger(), request)

    def profile(self) -> dict[str, Any]:
        return self.unexpired().state().profile

    def show(self) -> Overview:
        self._warn_if_empty()
        dossier, state = self.dossier(), self._ledger.state()
        facts = [
            {"id": fact.id, "text": fact.text, "outdated": fact.id in dossier.outdated}
            for fact in dossier.facts()[::-1]
        ]
        notes = [
            {name: getattr(note, name) for name in ("id", "about", "text", "time", "open")}
            for note in dossier.notes()[::-1]
        ]
        return Overview(len(state.revisions), state.profile, facts, state.is_paused, notes)

    def history(self, zone: tzinfo = UTC) -> list[versions.Version]:
        return versions.history(self._existing().state(), zone)

    def hidden(self) -> list[Item]:
        return hiding.hidden_rows(self._existing().state())

    def usage(self) -> dict[str, Any]:
        return census.usage(self._existing())

    def repair(self, *, dry_run: bool = False) -> Repaired:
        """Check every stored value, keep all that is readable, and say what was lost."""
        return repair(self._ledger, dry_run=dry_run)

    def rollback(self, version: int, *, use_mem0: bool = False) -> Overview:
        """Make the profile what it was at `version`, as a new version. 0 is the empty profile."""
        versions.roll_back(self.unexpired(), version, _now())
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
        dossier = self.dossier(language, zone, schema)
        return dossier.written_as("document.html", with_hidden=with_hidden)

    def briefing(
        self, language: str = "en", zone: tzinfo = UTC, *, schema: Json | None = None
    ) -> str:
        """Who they are, what is open and the last chats, as dated lines of plain text."""
        self._warn_if_empty()
        return self.dossier(language, zone, schema).written_as("briefing.txt").rstrip()

    def dossier(
        self, language: str = "en", zone: tzinfo = UTC, schema: Json | None = None
    ) -> Dossier:
        limits.check_choice("language", language, LANGUAGES)
        return Dossier(self._ledger, schema_from(schema), Wording(language, folder="admin"), zone)

    def own(self, schema: Json | None = None, grace_days: int | None = None) -> OwnMemory:
        """For the user's own page, which shows nothing that should be gone by now."""
        if self.unexpired().state().has_due_erasure(_now()):
            self._places().erase_due(_now())
        return OwnMemory(self._places(), schema_from(schema), or_usual(grace_days, "grace_days"))

    def is_stored(self) -> bool:
        return self.ledger().look(lambda at: bool(at.head.streams or at.losses))

    def keeps_no_answers(self) -> bool:
        """Whether `recall` has stored earlier messages, and `remember` an answer to none."""
        state = self._ledger.state()
        earlier = state.early_turns[:-1]
        return bool(earlier) and all(map(state.is_unanswered, reversed(earlier)))

    def relist(self) -> None:
        """Put a user whom the list of users has lost back on it."""
        if (head := self.ledger().look(lambda at: at.head)).streams:
            self._ledger.account.relist(head)

    def import_(self, data: str | bytes | Json, *, use_mem0: bool = False) -> int:
        """Add an export to what is there. Returns how many records were new."""
        records, owner = exports.read_export(data, "data")
        imported = copies.absorb(self.ledger(), records, _now())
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
        copied = copies.fork(self._existing(), up_to_date(target), _now())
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
        return unexpired(self._ledger)

    def _existing(self) -> Ledger:
        self._warn_if_empty()
        return self.unexpired()

    def _warn_if_empty(self) -> None:
        if not self.is_stored():
            everyone = census.Census(self._ledger.store, self._ledger.secrets)
            self._ledger.warn(
                census.no_memory(self.owner, None if self._discreet else everyone.users)
            )


def _now() -> int:
    return int(time.time())


def _add(ledger: Ledger, records: Callable[[MemoryState, int], list[Record]]) -> None:
    ledger.append(lambda state: records(state, _now()))


def _is_named(target: Target, in_chat: set[str], row: Item, hidden_by: Hiding) -> bool:
    if hidden_by.cause == "expired":
        return False
    if target.chat:
        return not in_chat.isdisjoint(hidden_by.ids) and hidden_by.cause != "replaced"
    is_said = any(Phrase(phrase).is_in(row["text"]) for phrase in target.phrases)
    return (
        is_said or row["id"] in target.ids or (target.everything and hidden_by.cause != "replaced")
    )
