"""What every reader of chat histories returns."""

from dataclasses import asdict, astuple, dataclass, field
from operator import add, sub
from typing import Any

from memory_ledger.readers.questions import Question


@dataclass
class History:
    """One user's past, in the shapes that `remember` takes, and any questions that came with it."""

    name: str = ""
    messages: list[dict[str, Any]] = field(default_factory=list)
    facts: list[dict[str, Any]] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    user_id: str = ""
    """Whose it is, where the file says so. `name` is a benchmark's, and names no user."""


@dataclass(frozen=True)
class Counts:
    users: int = 0
    chats: int = 0
    turns: int = 0
    facts: int = 0

    @classmethod
    def of(cls, histories: list[History]) -> "Counts":
        return cls(
            len({history.user_id for history in histories}),
            sum(len({m.get("conversation_id") for m in h.messages}) for h in histories),
            sum(len(history.messages) for history in histories),
            sum(len(history.facts) for history in histories),
        )

    def __add__(self, other: "Counts") -> "Counts":
        return Counts(*map(add, astuple(self), astuple(other)))

    def __sub__(self, other: "Counts") -> "Counts":
        return Counts(*map(sub, astuple(self), astuple(other)))

    def __str__(self) -> str:
        counted = asdict(self).items()
        return ", ".join(f"{n:,} {unit[: -1 if n == 1 else None]}" for unit, n in counted if n)


@dataclass(frozen=True)
class Reading:
    """All that a file held."""

    format: str
    histories: list[History]
    skipped: Counts = field(default_factory=Counts)
    """Prompts, tool traffic, notices and abandoned branches, and chats that held nothing else."""
    warnings: list[str] = field(default_factory=list)

    @property
    def read(self) -> Counts:
        return Counts.of(self.histories)
