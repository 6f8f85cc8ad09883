"""What the use cases return. The fields are also the tools' outputs."""

from dataclasses import dataclass
from typing import Any, TypedDict

from memory_ledger.forgetting.selection import Item
from memory_ledger.search.ranking.reasons import names_of
from memory_ledger.search.recall import Found
from memory_ledger.turn.results import Merged as Merged
from memory_ledger.turn.results import Recalled as Recalled
from memory_ledger.turn.results import Remembered as Remembered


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
    standing: str
    relevant: str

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
            recalled.standing,
            recalled.relevant,
        )


@dataclass(frozen=True)
class Forgotten:
    forgotten: int
    items: list[Item]
    summary: str


@dataclass(frozen=True)
class Overview:
    version: int
    profile: dict[str, Any]
    facts: list[dict[str, Any]]
    """Each with `id`, `text` and `outdated`."""
    paused: bool
    notes: list[dict[str, Any]]
    """Each with `id`, `text`, `time`, `open`, and `about`: `bot`, or `chat` for a chat's line."""
