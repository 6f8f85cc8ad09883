"""What a trial tells its report besides the answers. It rides on the last row of results.jsonl."""

from typing import Self

from pydantic import BaseModel

from memory_ledger.readers.history import Reading


class FileRead(BaseModel):
    format: str
    users: int
    chats: int
    turns: int
    skipped: int
    warnings: list[str] = []

    @classmethod
    def of(cls, reading: Reading) -> Self:
        read = reading.read
        counts = {"users": read.users, "chats": read.chats, "turns": read.turns}
        skipped, warnings = reading.skipped.turns, reading.warnings
        return cls(format=reading.format, skipped=skipped, warnings=warnings, **counts)


class Cost(BaseModel):
    calls: int = 0
    tokens: int = 0


class Audit(BaseModel):
    """The numbers, dates and names that users said."""

    total: int = 0
    kept: int = 0
    missing: list[tuple[str, str, str]] = []
    """Some or all of the rest: (detail, its kind, the sentence it was said in)."""


class Summary(BaseModel):
    is_complete: bool = True
    file: FileRead | None = None
    users: int = 1
    of_users: int = 1
    user_turns: int = 0
    has_facts: bool = True
    max_chars: int = 0
    chosen: list[str] = []
    """The roles that a model was chosen for: answer, judge, manager, embedding, rerank."""
    by_rule: int = 0
    by_model: int = 0
    dropped: int = 0
    is_exhausted: bool = False
    """The history allows no more questions than were made."""
    is_manager_unused: bool = False
    search_failures: dict[str, str] = {}
    """By role, the error of an embedding or rerank model that the trial went on without."""
    costs: dict[str, Cost] = {}
    audit: Audit = Audit()
