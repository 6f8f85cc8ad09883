"""What a journal needs from a store."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from memory_ledger.store.head import Head, Page


class SupersededError(Exception):
    """Another writer moved the journal on. Read its head again and retry."""


@dataclass(frozen=True)
class Commit:
    base: Head
    head: Head
    new_pages: Mapping[Page, bytes]
    erasing: bool = False
    """It must go through at a full quota, and must fail if old pages could not be deleted."""


class Backend(Protocol):
    @property
    def label(self) -> str:
        """Tells stores apart in the process's cache."""

    def read_head(self, name: str, known: Head) -> Head:
        """The current head. `known` is a hint, possibly old or from another workspace."""

    def read_pages(self, name: str, pages: Sequence[Page]) -> list[bytes]:
        """Raises SupersededError if a page is gone."""

    def commit(self, name: str, commit: Commit) -> None:
        """Returns once the commit is durable.

        Raises SupersededError if it is not known to follow `commit.base`. It may have been
        adopted even so, which the receipts in the next head will show.
        """
