"""What a turn's three steps return. The fields are also the tools' outputs."""

from dataclasses import dataclass, field
from typing import Any

from memory_ledger.profile.values import as_text
from memory_ledger.search.recall import Match
from memory_ledger.turn import prompts


@dataclass(frozen=True)
class Recalled:
    standing: str
    """For SYSTEM, where Dify sends the chat. It stays the same through one, so it can be cached."""
    relevant: str
    """For just before the user's message: the time, and what this message needs."""
    prompt: str
    """In place of those two, where nothing else sends the chat."""
    context: str
    results: list[Match]
    core_memory: str
    """The profile, as JSON text."""
    recent: str
    index: str
    field_guide: str
    today: str
    last_chat: str
    manager_instructions: str
    manager_input: str

    @classmethod
    def unavailable(cls, cause: str = "", why: str = prompts.TEXTS["unavailable"]) -> "Recalled":
        """For answering through a fault without passing it off as an empty memory."""
        prompt = prompts.memory_block(why, cause and f"Begin your reply by reporting this: {cause}")
        profile, missing = as_text({"memory": "unavailable"}), "(unavailable)"
        manager = prompts.NOTHING_TO_MANAGE
        return cls(
            prompt, "", prompt, why, [], profile, missing, "", missing, "not known", "", *manager
        )


@dataclass
class Merged:
    status: str
    """updated, unchanged or rejected; or failed, with a receipt that says so."""
    reason: str
    core_memory: str
    changes: list[dict[str, Any]] = field(default_factory=list)
    version: int = 0
    hidden: list[str] = field(default_factory=list)
    history: str = "[]"
    receipt: str = ""
    """For the user, what became of a request about memory."""
    facts: list[str] = field(default_factory=list)
    """The facts that were new."""
    manager_problem: str = ""
    """Why the manager's reply was of no use at all, if it was."""


@dataclass(frozen=True)
class Remembered:
    saved: int
    """How many items were new."""
    ids: list[str]
    mem0: str
    """off, saved, queued or pending."""
    receipt: str = ""
    reason: str = ""
    """With a manager, these two are as in Merged."""
