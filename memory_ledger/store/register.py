"""The register of a store's users and their sizes, since Dify's storage cannot list its keys."""

import hashlib
import json
from dataclasses import dataclass

from memory_ledger.store.journal import Edit, Snapshot
from memory_ledger.store.journals import Journals
from memory_ledger.store.paging import LOG

_NAME = "register"


@dataclass(frozen=True, order=True)
class Owner:
    """Whose memory it is."""

    namespace: str
    user_id: str

    @property
    def key(self) -> str:
        """Safe as a storage key or a Mem0 id, whatever the names contain."""
        return hashlib.sha256(json.dumps([self.namespace, self.user_id]).encode()).hexdigest()[:32]


class _Entries:
    def __init__(self) -> None:
        self.sizes: dict[Owner, int] = {}
        self.lines = 0

    @property
    def weight(self) -> int:
        return 400 * len(self.sizes)

    def feed(self, content: bytes) -> None:
        for line in content.splitlines():
            namespace, user_id, size = json.loads(line)
            self.sizes[Owner(namespace, user_id)] = size
            self.lines += 1


class Register:
    def __init__(self, journals: Journals) -> None:
        self._journals = journals

    def sizes(self) -> dict[Owner, int]:
        return self._journals.read(_NAME, lambda now: dict(now.view(LOG, _Entries).sizes))

    def total(self) -> int:
        """All users' bytes, from the head alone."""
        return self._journals.read(_NAME, lambda now: int(now.head.notes.get("total", 0)))

    def record(self, changes: dict[Owner, int | None], *, erasing: bool = False) -> None:
        """Set users' sizes, or with None remove their names."""

        def decide(now: Snapshot) -> tuple[Edit | None, None]:
            entries = now.view(LOG, _Entries)
            merged = {**entries.sizes, **changes}
            sizes = {owner: size for owner, size in merged.items() if size is not None}
            total = sum(sizes.values()) + now.head.size
            if sizes == entries.sizes:
                return None, None
            edit = Edit(notes={"total": total}, erasing=erasing)
            if None in changes.values() or entries.lines > 4 * len(sizes) + 500:
                edit.replace[LOG] = [_line(owner, size) for owner, size in sizes.items()]
            else:
                edit.append[LOG] = [_line(owner, sizes[owner]) for owner in changes]
            return edit, None

        self._journals.write(_NAME, decide)


def _line(owner: Owner, size: int) -> bytes:
    return json.dumps([owner.namespace, owner.user_id, size]).encode() + b"\n"
