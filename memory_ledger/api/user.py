"""One user's memory."""

import time as clock
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, tzinfo
from functools import partial
from typing import Any

from memory_ledger.admin import (
    corrections,
    due,
    exports,
    readable,
    sharing,
    transfer,
    workspace,
)
from memory_ledger.admin.dossier import Dossier, Glance, glance_at
from memory_ledger.admin.repair import Repaired, repair
from memory_ledger.admin.retention import Retention, apply_retention, making_room
from memory_ledger.api import managing
from memory_ledger.api.briefing import briefing
from memory_ledger.api.results import (
    Explained,
    Forgotten,
    Merged,
    Overview,
    Recalled,
    Remembered,
    ShownFact,
)
from memory_ledger.base import limits
from memory_ledger.base.errors import InputError
from memory_ledger.base.models import Embedder, LanguageModel, Reranker
from memory_ledger.log import erasure, forget, incoming, versions
from memory_ledger.log.ledger import Ledger
from memory_ledger.log.merging import MergeRequest
from memory_ledger.log.outdated import outdated_note
from memory_ledger.log.remember import Batch, remember
from memory_ledger.log.selection import Item
from memory_ledger.mem0.client import Mem0
from memory_ledger.mem0.sync import Mem0Sync, has_copy
from memory_ledger.profile.draft import DEFAULT_MAX_CHARS as PROFILE_CHARS
from memory_ledger.profile.proposal import read_proposal
from memory_ledger.profile.schema import schema_from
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
from memory_ledger.store.register import Owner

type Json = Mapping[str, Any]

GRACE_DAYS = 7
_FIELD_CHARS = 10_000
FORGET_MODES = {"erase": "erased", "hide": "hidden", "restore": "restored"}
_MEM0_IS_OFF = "`use_mem0` is on, but `mem0_mode` is off in the plugin's authorization"


def checked_owner(namespace: str, user_id: str) -> Owner:
    for parameter, name in (("namespace", namespace), ("user_id", user_id)):
        if not (isinstance(name, str) and name.strip()):
            raise InputError(parameter, "is blank, or is not text. Give a name.")
        limits.check_size(parameter, len(name), limits.ID_CHARS)
    return Owner(namespace.strip(), user_id.strip())


def _moment(given: datetime | None) -> datetime:
    return datetime.now(UTC) if given is None else given.replace(tzinfo=given.tzinfo or UTC)


@dataclass(frozen=True)
class UserMemory:
    """From `Memory.user`. Parameters mean what the tools' do; see docs/tools.md."""

    _ledger: Ledger
    _mem0: Mem0 | None = None
    _discreet: bool = False

    def remember(
        self,
        user_message: str = "",
        assistant_message: str = "",
        *,
        messages: Sequence[Json] = (),
        facts: Sequence[str | Json] | str | None = None,
        turn_id: str = "",
        chat: str = "",
        time: datetime | None = None,
        evidence: Sequence[Json | str] = (),
        check_facts: bool = False,
        embedder: Embedder | None = None,
        retention_days: int = 0,
        retention_kb: int = 0,
        use_mem0: bool = False,
        manager: LanguageModel | None = None,
        schema: Json | None = None,
        forget_grace_days: int | None = GRACE_DAYS,
        shared_memory: str = "",
    ) -> Remembered:
        """Store an exchange or a transcript word for word, and facts linked to it.

        A `manager` reads the user's last message, and what it proposes is merged.
        """
        at, ledger = _moment(time), self.ledger()
        turns = incoming.message_turns(messages, turn_id, chat, at)
        turns += incoming.exchange_turns(user_message, assistant_message, turn_id, chat, at)
        if not (turns or turn_id or facts):
            raise InputError("user_message", "is empty. Give it, `messages` or `facts`.")
        batch = Batch(turns, incoming.read_facts(facts, checked=check_facts), at, turn_id)
        if shared_memory.strip():
            if manager or use_mem0:
                raise InputError(
                    "shared_memory", "takes neither `manager_model` nor `use_mem0`. Clear one."
                )
            ledger, batch = sharing.contribute(ledger, shared_memory, batch)
        mem0, managed = self._sync(use_mem0), None
        retention = Retention(retention_days, retention_kb)
        if manager and (
            request := managing.request_for(ledger, batch, manager, schema_from(schema))
        ):
            request = replace(request, grace_days=forget_grace_days, for_mem0=bool(mem0))
            commit = partial(managing.commit, ledger, request, mem0)
            managed = making_room(ledger, retention, int(clock.time()), commit)
            batch = replace(batch, turns=request.turns)
        owed = "" if not mem0 else "facts" if facts or manager else "turns"
        cue_ids = incoming.read_evidence(evidence)
        store = partial(remember, ledger, replace(batch, evidence_ids=cue_ids, for_mem0=owed))
        stored = making_room(ledger, retention, int(clock.time()), store)
        for warning in stored.warnings:
            ledger.warn(warning)
        new = [*(managed.stored.new if managed else ()), *stored.new]
        if stored.has_due_erasure:
            due.erase_due(ledger, batch.seconds)
        due.erase_for_others(ledger, int(clock.time()))
        apply_retention(ledger, retention, int(clock.time()))
        if embedder:
            embedding.catch_up(ledger, embedder, embedding.allowance(new))
        if mem0:
            mem0.flush(frozenset(entry.id for entry in new))
        status = mem0.status if mem0 else "off"
        if not (managed and request):
            return Remembered(len(new), stored.ids, status)
        ids, merged = (
            list(dict.fromkeys(stored.ids + managed.stored.ids)),
            Merged.of(managed, request),
        )
        return Remembered(len(new), ids, status, merged.receipt, merged.reason)

    def recall(
        self,
        query: str = "",
        *,
        chat: str = "",
        now: datetime | None = None,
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
        _observe: Callable[[Found], None] | None = None,
    ) -> Recalled:
        """Search turns and facts together. `catch_up` first embeds some that have no vector."""
        limits.check_size("query", len(query), limits.MESSAGE_CHARS)
        limits.check_choice("sources", sources, SOURCES)
        limits.check_choice("index", index, LAYOUTS)
        fields, ledger, outside = schema_from(schema), self.ledger(), read_memories(memories)
        if mem0 := self._sync(use_mem0):
            mem0.restore_profile()
            outside += mem0.search(query, mem0_user_id) if query and sources != "raw" else []
        search = Search(
            query, _moment(now), sources, max_chars, outside, embedder, reranker, second_round
        )
        search = replace(search, catch_up=catch_up, matches_only=matches_only, chat=chat)
        if shared_memory.strip() and query.strip():
            shared = sharing.shared_ledger(ledger, shared_memory)
            transfer.follow_predecessor(shared)
            outside += shared_memories(shared, replace(search, memories=(), catch_up=False))
        found = recall(ledger, search)
        if _observe:
            _observe(found)
        return briefing(found, search, fields, recent_turns, index, topic)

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
        max_profile_chars: int = PROFILE_CHARS,
        use_mem0: bool = False,
        store_message: bool = False,
        forget_grace_days: int | None = None,
    ) -> Merged:
        """Check a model's proposed changes, and commit those that the user's message supports."""
        fields, at, mem0 = schema_from(schema), _moment(time), self._sync(use_mem0)
        # Without a turn id, `remember` could not tell that it has the message already.
        stores = store_message and turn_id
        request = MergeRequest(
            read_proposal(as_text(proposal), fields.top_names),
            fields,
            current=None if current is None else dict(current),
            user_message=user_message,
            max_chars=max_profile_chars,
            now=at,
            turn_id=turn_id,
            chat=chat,
            turns=incoming.exchange_turns(user_message, "", turn_id, chat, at) if stores else (),
            grace_days=forget_grace_days,
            for_mem0=bool(mem0),
        )
        result = managing.commit(self.ledger(), request, mem0)
        if mem0:
            mem0.flush(frozenset(entry.id for entry in result.stored.new))
        return Merged.of(result, request)

    def set_field(self, field: str, value: Any, *, schema: Json | None = None) -> Overview:
        """Set a profile field yourself, locked or not. An empty value clears it."""
        limits.check_size("value", len(as_text(value)), _FIELD_CHARS)
        versions.set_field(self.ledger(), schema_from(schema), field, value, int(clock.time()))
        return self.show()

    def undo(self, version: int) -> Overview:
        """Take back what one version changed in the profile, and keep the changes made since."""
        corrections.undo_change(self.ledger(), version, int(clock.time()))
        return self.show()

    def add_fact(self, text: str) -> str:
        """State a fact yourself. Returns its id."""
        return corrections.add_fact(self.ledger(), text, int(clock.time()))

    def correct_fact(self, fact_id: str, text: str) -> str:
        """Supersede a fact with your own wording. Returns the new id."""
        return corrections.correct_fact(self.ledger(), fact_id, text, int(clock.time()))

    def remove_fact(self, fact_id: str) -> None:
        """Hide a fact, but not the turn behind it."""
        corrections.remove_fact(self.ledger(), fact_id, int(clock.time()))

    def forget(
        self,
        query: str = "",
        *,
        ids: Sequence[str] = (),
        everything: bool = False,
        mode: str = "erase",
        dry_run: bool = False,
        use_mem0: bool = False,
    ) -> Forgotten:
        """Erase for good, or with `mode` hide or restore. What was sent to Mem0 goes there too."""
        limits.check_choice("mode", mode, FORGET_MODES)
        target, ledger = forget.Target(query.strip(), ids, everything), self._existing()
        copied = not dry_run and has_copy(ledger, if_damaged=bool(self._mem0))
        if copied and not self._mem0:
            ledger.warn(
                "`mem0_mode` is off in the plugin's authorization, so Mem0's copy was NOT deleted."
            )
        mem0 = self._sync(not dry_run and (use_mem0 or bool(copied and self._mem0)))
        # Shared memories go first: the user's own log is what says where they wrote.
        shared = (
            sharing.erase_contributions(ledger, target, dry_run=dry_run) if mode == "erase" else []
        )
        if mode == "erase":
            cleared = bool(mem0 and everything and mem0.forget_everything())
            items = erasure.erase(ledger, target, dry_run=dry_run, gone_from_mem0=cleared)
        else:
            change = forget.hide if mode == "hide" else forget.restore
            items = change(ledger, target, int(clock.time()), dry_run=dry_run)
        if mem0 and not (mode == "erase" and everything):
            mem0.forget(query if mode == "erase" else "")
        items += shared
        summary = f"{len(items)} item(s) {'would be' if dry_run else 'were'} {FORGET_MODES[mode]}."
        return Forgotten(len(items), items, summary)

    def profile(self) -> dict[str, Any]:
        return self.ledger().state().profile

    def show(self) -> Overview:
        state, today = self._existing().state(), datetime.now(UTC).date().isoformat()
        facts = [
            ShownFact(id=fact.id, text=fact.text, outdated=bool(outdated_note(state, fact, today)))
            for fact in state.facts()
        ]
        return Overview(len(state.revisions), state.profile, facts)

    def history(self, zone: tzinfo = UTC) -> list[versions.Version]:
        return versions.history(self._existing().state(), zone)

    def hidden(self) -> list[Item]:
        return forget.hidden_rows(self._existing().state())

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
        versions.roll_back(self.ledger(), version, int(clock.time()))
        if mem0 := self._sync(use_mem0):
            mem0.flush()
        return self.show()

    def export(self) -> str:
        return exports.export(self._existing().state())

    def readable_export(self, language: str = "en", zone: tzinfo = UTC) -> str:
        """All that is held, as an HTML document for the user. `language` is en, ja or zh."""
        user_id = self._ledger.owner.user_id
        return readable.document(self.dossier(), user_id, language, zone, int(clock.time()))

    def relist(self) -> None:
        """Put a user whom the list of users has lost back on it."""
        if (head := self.ledger().look(lambda at: at.head)).streams:
            self._ledger.account.relist(head)

    def glance(self) -> Glance:
        return glance_at(self._ledger)

    def dossier(self) -> Dossier:
        return Dossier(self._ledger, self.ledger().state(), int(clock.time()))

    def import_(self, data: str | bytes | Json, *, use_mem0: bool = False) -> int:
        """Add an export to what is there. Returns how many records were new."""
        imported = transfer.absorb(
            self.ledger(), exports.read_export(data, "data"), int(clock.time())
        )
        if mem0 := self._sync(use_mem0):
            mem0.flush()
        return imported

    def fork(self, target_namespace: str) -> int:
        """Copy this memory to another namespace. Returns how many records were new there."""
        owner = self._ledger.owner
        if target_namespace.strip() in ("", owner.namespace):
            raise InputError("target_namespace", "must name another namespace to copy into.")
        target = replace(self._ledger, owner=checked_owner(target_namespace, owner.user_id))
        return transfer.fork(self._existing(), UserMemory(target).ledger(), int(clock.time()))

    def in_mem0(self, mem0_user_id: str = "") -> list[dict[str, Any]]:
        """What Mem0 holds for this user, or under an id of your own."""
        if not self._mem0:
            raise InputError(
                "mem0_mode", "is off in the plugin's authorization. Choose Mem0 there."
            )
        return Mem0Sync(self._mem0.client(), self._ledger).listing(mem0_user_id)

    def sync_mem0(self) -> None:
        """Send Mem0 the additions and deletions that it is owed."""
        if mem0 := self._sync(True):
            mem0.flush()

    def ledger(self) -> Ledger:
        """Not public: the log itself, for the layers above this one."""
        transfer.follow_predecessor(self._ledger)
        return self._ledger

    def _existing(self) -> Ledger:
        workspace.warn_if_empty(self.ledger(), discreetly=self._discreet)
        return self._ledger

    def _sync(self, wanted: bool) -> Mem0Sync | None:
        if wanted and not self._mem0:
            self._ledger.warn(
                f"{_MEM0_IS_OFF}, so Mem0 was not used. Choose it there, or turn `use_mem0` off."
            )
        return Mem0Sync(self._mem0.client(), self._ledger) if wanted and self._mem0 else None
