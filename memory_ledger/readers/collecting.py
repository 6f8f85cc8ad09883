"""Gathers what a reader finds into each user's history, and counts what it leaves out."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from memory_ledger.base import limits
from memory_ledger.language.times import parse_time
from memory_ledger.log.incoming import message_turns
from memory_ledger.readers.allowance import Allowance
from memory_ledger.readers.history import Counts, History, Reading
from memory_ledger.readers.questions import cell_text

_NEVER = datetime.min.replace(tzinfo=UTC)


class Collector:
    def __init__(self, parameter: str, limit: int) -> None:
        self.where = parameter
        """How an error names the place being read."""
        self.skipped_turns = 0
        self._allowance = Allowance(parameter, limit)
        self._histories: dict[tuple[str, str], History] = {}
        self._chats: dict[tuple[str, str], Chat] = {}
        self._warnings: dict[str, None] = {}

    def chat(self, chat_id: Any, user_id: Any = "") -> "Chat":
        key = (cell_text(user_id), cell_text(chat_id))
        if key not in self._chats:
            self._allowance.keep(key[1], "messages", count=0)
            self._chats[key] = Chat(self, self._history(key[0]), key[1])
        return self._chats[key]

    def fact(self, text: str, user_id: Any, *, time: Any = None, source: str = "") -> None:
        self._allowance.keep(text, "facts")
        fact = {"text": text, "source_ids": [source] if source else []}
        self._history(cell_text(user_id)).facts.append(fact | self.dated(time))

    def add(self, history: History) -> None:
        """A benchmark's history, which comes whole."""
        for message in history.messages:
            self.keep(message["content"])
        self._histories[str(len(self._histories)), history.name] = history

    def warn(self, warning: str) -> None:
        self._warnings[warning] = None

    def keep(self, text: str) -> None:
        self._allowance.keep(text, "messages")

    def dated(self, time: Any) -> dict[str, str]:
        """The time as it was written, once it is known to be readable."""
        if not (written := str(time or "")).strip():
            return {}
        parse_time(written, self.where)
        return {"time": written}

    def put_oldest_first(self) -> None:
        """For apps that list their newest chat first."""
        for history in self._histories.values():
            starts: dict[str, datetime] = {}
            for message in history.messages:
                if "time" in message and message["conversation_id"] not in starts:
                    starts[message["conversation_id"]] = parse_time(message["time"], self.where)
            history.messages.sort(key=lambda m: starts.get(m["conversation_id"], _NEVER))

    def reading(self, format_name: str) -> Reading:
        everyone = self._histories.values()
        kept = [history for history in everyone if history.messages or history.facts]
        silent = {h.user_id for h in everyone if h.user_id} - {h.user_id for h in kept}
        empty = sum(chat.is_empty for chat in self._chats.values())
        skipped = Counts(len(silent), empty, self.skipped_turns)
        return Reading(format_name, kept, skipped, list(self._warnings))

    def _history(self, user_id: str) -> History:
        limits.check_size(self.where, len(user_id), limits.ID_CHARS)
        return self._histories.setdefault((user_id, ""), History(user_id=user_id))


@dataclass(slots=True)
class Chat:
    _collector: Collector
    _history: History
    _id: str
    is_empty: bool = True

    def say(
        self, role: str, content: Any, time: Any = None, *, name: str = "", id: Any = ""
    ) -> dict[str, Any] | None:
        """Adds a message, and returns it. One that is not a user's or an assistant's words is skipped."""
        text = _spoken(role, content) if role in ("user", "assistant") else ""
        if not text.strip():
            self.skip()
            return None
        shared = {
            "conversation_id": self._id,
            **self._collector.dated(time),
            "role": role,
            "name": name,
        }
        messages, first = self._history.messages, len(self._history.messages)
        for part, start in enumerate(range(0, len(text), limits.MESSAGE_CHARS)):
            self._collector.keep(piece := text[start : start + limits.MESSAGE_CHARS])
            own_id = f"{id}+{part}" if id and part else str(id or "")
            messages.append(shared | {"id": own_id, "content": piece})
        self.is_empty = False
        return messages[first]

    def exchange(self, question: Any, answer: Any, time: Any = None, *, id: Any = "") -> None:
        for role, content in (("user", question), ("assistant", answer)):
            self.say(role, content, time, id=id and f"{id}:{role}")

    def skip(self, turns: int = 1) -> None:
        self._collector.skipped_turns += turns


def _spoken(role: str, content: Any) -> str:
    """What `remember` would keep of it: no reasoning, and of a list of parts only the text."""
    if isinstance(content, str) and "think>" not in content:
        return content
    turns = message_turns([{"role": role, "content": content}], "", "", _NEVER)
    return turns[0].text if turns else ""


def live_branch(parents: Mapping[str, Any], leaf: Any) -> list[str]:
    """The ids from a chat's root to `leaf`. Editing and regenerating leave other branches behind."""
    path: dict[str, None] = {}
    while leaf in parents and leaf not in path:
        path[leaf] = None
        leaf = parents[leaf]
    return list(reversed(path))
