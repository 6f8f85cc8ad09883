"""What the use cases return. The fields are also the tools' outputs."""

from dataclasses import dataclass
from typing import Any, TypedDict

from memory_ledger.log.merging import MergeRequest, MergeResult
from memory_ledger.log.selection import Item
from memory_ledger.profile.values import as_text
from memory_ledger.search.reasons import names_of
from memory_ledger.search.recall import Found, Match
from memory_ledger.turn.answer_prompt import UNAVAILABLE, memory_block
from memory_ledger.turn.manager_prompt import NOTHING_TO_MANAGE
from memory_ledger.turn.receipt import receipt_text


@dataclass(frozen=True)
class Recalled:
    prompt: str
    """The other texts as one block for a system prompt, under a warning that they are data."""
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
    def unavailable(cls, cause: str = "") -> "Recalled":
        """For answering through a fault without passing it off as an empty memory."""
        prompt = memory_block(UNAVAILABLE, cause and f"Begin your reply by reporting this: {cause}")
        profile, missing = as_text({"memory": "unavailable"}), "(unavailable)"
        return cls(
            prompt,
            UNAVAILABLE,
            [],
            profile,
            missing,
            "",
            missing,
            "not known",
            "",
            *NOTHING_TO_MANAGE,
        )


class Choice(TypedDict):
    id: str
    kind: str
    """turn, fact, or where an outside memory came from."""
    role: str
    text: str
    time: int
    why: list[str]
    """The strongest reason first; docs/python-api.md lists them."""


@dataclass(frozen=True)
class Explained:
    prompt: str
    choices: list[Choice]
    """All that the search put in the prompt, best first."""

    @classmethod
    def of(cls, recalled: Recalled, found: Found) -> "Explained":
        return cls(
            recalled.prompt,
            [
                Choice(
                    id=(entry := hit.passage.entry).id,
                    kind=getattr(entry, "origin", entry.kind),
                    role=getattr(entry, "role", ""),
                    text=hit.passage.text,
                    time=entry.time,
                    why=names_of(hit.why),
                )
                for hit in sorted(found.chosen, key=lambda hit: (not hit.matched, -hit.score))
            ],
        )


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


@dataclass(frozen=True)
class Merged:
    status: str
    """updated, unchanged or rejected."""
    reason: str
    core_memory: str
    changes: list[dict[str, Any]]
    version: int
    hidden: list[str]
    history: str
    receipt: str
    """For the user, what became of a request to forget."""
    facts: list[str]
    """The facts that were new."""

    @classmethod
    def of(cls, result: MergeResult, request: MergeRequest) -> "Merged":
        profile, history = as_text(request.schema.present(result.profile)), as_text(result.history)
        return cls(
            result.status,
            result.reason,
            profile,
            result.changes,
            result.version,
            result.hidden,
            history,
            receipt_text(result.receipt, request.user_message, request.now),
            [entry.text for entry in result.stored.new if entry.kind == "fact"],
        )


@dataclass(frozen=True)
class Forgotten:
    forgotten: int
    items: list[Item]
    summary: str


class ShownFact(TypedDict):
    id: str
    text: str
    outdated: bool


@dataclass(frozen=True)
class Overview:
    version: int
    profile: dict[str, Any]
    facts: list[ShownFact]
