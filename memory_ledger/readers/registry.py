"""Finds the reader of a file. A format is a module with a `NAME`, and a `claims(sample)`."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType
from typing import Any

from memory_ledger.base.errors import InputError
from memory_ledger.readers.documents import File, JsonDocument
from memory_ledger.readers.rows import rows_of


@dataclass
class Sample:
    """The start of a file, from which a reader knows its format."""

    head: str = ""
    """Its text."""
    first: dict[str, Any] = field(default_factory=dict)
    """If it is JSON, its first object."""
    columns: frozenset[str] = frozenset()
    """If it is a sheet, its header."""

    def has(self, *keys: str) -> bool:
        return self.first.keys() >= set(keys)

    def first_in(self, key: str) -> dict[str, Any]:
        """The first object in the list under that key."""
        items = self.first.get(key)
        return items[0] if isinstance(items, list) and items and isinstance(items[0], dict) else {}


def readers_in(package: ModuleType) -> list[ModuleType]:
    return [import_module(f"{package.__name__}.{m.name}") for m in iter_modules(package.__path__)]


def reader_of(file: File, readers: list[ModuleType]) -> ModuleType | None:
    """A reader of sheets lists `COLUMNS`, by which its header is told from a title."""
    sample = Sample()
    with suppress(InputError):  # a chat's text may look like broken JSON or CSV
        sample.head = file.head
        if isinstance(document := file.document(), JsonDocument):
            first = next(file.items(), None)
            sample.first = first if isinstance(first, dict) else {}
        else:
            known = {name for reader in readers for name in getattr(reader, "COLUMNS", ())}
            row = next(rows_of(document, file.parameter, known), None)
            sample.columns = frozenset(row.cells if row else ())
    return next((reader for reader in readers if reader.claims(sample)), None)


@contextmanager
def reading_as(reader: ModuleType, file: File) -> Iterator[None]:
    """Readers take their format's shape for granted. This words the error where it does not hold."""
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise InputError(
            file.parameter,
            f"starts in the format of {reader.NAME}, but is incomplete or has been changed "
            f"({repr(error)[:100]}). Export it again.",
        ) from None


def names_of(readers: list[ModuleType]) -> str:
    return ", ".join(sorted((reader.NAME for reader in readers), key=str.lower))
