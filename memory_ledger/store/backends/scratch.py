"""A store that lives for one call, for trials that must not touch the live one."""

from collections.abc import Sequence

from memory_ledger.store.backend import Backend, Commit
from memory_ledger.store.head import Head, Page


class ScratchBackend(Backend):
    """Needs a cache of its own, whose journal locks keep writers apart."""

    label = "scratch"

    def __init__(self) -> None:
        self._journals: dict[str, tuple[Head, dict[Page, bytes]]] = {}

    def read_head(self, name: str, known: Head) -> Head:
        return self._journals[name][0] if name in self._journals else Head()

    def read_pages(self, name: str, pages: Sequence[Page]) -> list[bytes | None]:
        return [self._journals[name][1][page] for page in pages]

    def commit(self, name: str, commit: Commit) -> Head:
        stored = {**self._journals.get(name, (None, {}))[1], **commit.new_pages}
        self._journals[name] = (commit.head, {page: stored[page] for page in commit.head.pages})
        return commit.head
