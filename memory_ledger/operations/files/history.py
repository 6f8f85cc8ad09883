"""What every reader of chat histories returns."""

from dataclasses import dataclass, field
from typing import Any

from memory_ledger.operations.files.questions import Question


@dataclass
class History:
    """One user's past, in the shapes that `remember` takes, and any questions that came with it."""

    name: str = ""
    messages: list[dict[str, Any]] = field(default_factory=list)
    facts: list[dict[str, Any]] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
