"""What Dify tells a call, and lends to it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from memory_ledger.api.workspace import KeyValue
from memory_ledger.base.models import Embedder, LanguageModel, Reranker


@dataclass(frozen=True)
class Caller:
    end_user: str
    """Dify's own id for the person, which is not sys.user_id."""
    app_id: str
    """Blank under every agent but a classic Agent app whose model calls functions."""
    chat: str
    message_id: str
    """Set only in that app, whose settings its model cannot override."""

    @property
    def is_agent(self) -> bool:
        return not self.app_id or bool(self.message_id)


class AnyModel(Embedder, Reranker, LanguageModel, Protocol): ...


class Platform(Protocol):
    @property
    def storage(self) -> KeyValue: ...
    def model(self, selector: Mapping[str, Any]) -> AnyModel: ...
    def download(self, file: Any, parameter: str, other_way: str) -> bytes:
        """An error offers the `other_way` to give that file."""

    def describe(self, files: Any) -> list[str]:
        """The name and kind of each upload."""

    def caller_behind_agents(self) -> str:
        """The id under which this caller's classic Agent nodes will call. It differs in Preview."""
