"""Keeps a copy of the profile in Mem0, from which a fresh installation gets it back."""

import json
from typing import Any

from memory_ledger.base.replies import find_json
from memory_ledger.log.ledger import Ledger, appending
from memory_ledger.log.masks import masked_value
from memory_ledger.log.records import Revision, derive_id, new_id
from memory_ledger.mem0.client import Mem0Client
from memory_ledger.profile.history import changed_values
from memory_ledger.profile.values import combined, filled
from memory_ledger.store.journal import Edit, Snapshot

NOTE = "mem0_profile"
"""In the head's notes: a digest of the profile that Mem0 holds. Absent until the first contact."""


class ProfileMirror:
    def __init__(self, client: Mem0Client, ledger: Ledger, user_id: str) -> None:
        self._client, self._ledger = client, ledger
        self.user_id = f"{user_id}_profile"  # apart, so that searches never return it

    def has_begun(self) -> bool:
        return NOTE in self._ledger.look(lambda at: at.head.notes)

    def restore(self, now: int) -> None:
        """On first contact only: afterwards the local profile is the truth."""
        if self.has_begun():
            return
        copies = self._client.memories(self.user_id)
        latest = sorted(copies, key=lambda item: str(item.get("created_at")))[-1:]
        copy = find_json(latest[0]["memory"]) if latest else None
        if isinstance(copy, dict) and isinstance(copy.get("profile"), dict):
            self._ledger.update(lambda at: _adopting(self._ledger, at, copy, now))

    def update(self, now: int) -> None:
        self.restore(now)
        notes, state = self._ledger.look(lambda at: (at.head.notes, self._ledger.state_at(at)))
        profile = state.profile
        if notes.get(NOTE, _digest({})) == _digest(profile):
            return
        # Noted first: if a step below fails, Mem0's copy must not be taken for a lost profile.
        if NOTE not in notes:
            self._note("")
        older = list(self._client.memories(self.user_id))
        collecting = sorted({name for each in state.revisions for name in each.accumulating})
        text = json.dumps({"profile": profile, "accumulating": collecting}, ensure_ascii=False)
        if profile and all(item["memory"] != text for item in older):
            message = {"role": "user", "content": text}
            self._client.add(self.user_id, [message], {}, infer=False, time=now)
        for item in older:
            if item["memory"] != text:
                self._client.delete(item)
        self._note(_digest(profile))

    def _note(self, digest: str) -> None:
        self._ledger.update(lambda _: Edit(notes={NOTE: digest}))


def _digest(profile: dict[str, Any]) -> str:
    return derive_id("", sorted(profile.items()))


def _adopting(ledger: Ledger, snapshot: Snapshot, copy: dict[str, Any], now: int) -> Edit | None:
    if NOTE in snapshot.head.notes:
        return None
    own, held = ledger.state_at(snapshot).profile, filled(copy["profile"])
    mirrored = masked_value(held, ledger.secrets)
    collecting = [name for name in mirrored if name in (copy.get("accumulating") or ())]
    values = changed_values(own, combined(own, mirrored, set(collecting)))
    revision = Revision(new_id(), now, values, "import", "from Mem0", accumulating=collecting)
    edit = appending([revision] if values else []) or Edit()
    edit.notes = {NOTE: _digest(held)}
    return edit
