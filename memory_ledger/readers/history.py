"""Users' histories, and the `Collector` in which a format's reader builds them."""

from collections.abc import Mapping
from dataclasses import asdict, astuple, dataclass, field
from datetime import UTC, datetime
from operator import add, sub
from typing import Any

from memory_ledger.base import limits
from memory_ledger.base.messages import Message
from memory_ledger.base.replies import without_thinking
from memory_ledger.language.times import parse_time
from memory_ledger.log.inputs import content_text
from memory_ledger.readers.allowance import Allowance
from memory_ledger.readers.questions import Question, cell_text
from memory_ledger.readers.rows import Row, column_name

type Notes = dict[str, str | int]

_RATING = (
    "feedback_rating_raw feedback_rating feedback.rating user_feedback feedback rating 評価 评价"
)
_RATINGS = {
    "like": "like liked 👍 good up thumbs_up positive 高評価 いいね 赞 点赞".split(),
    "dislike": "dislike disliked 👎 bad down thumbs_down negative 低評価 踩".split(),
}
_TOKENS = {"input_tokens": "message_tokens", "output_tokens": "answer_tokens"}
_NEVER = datetime.min.replace(tzinfo=UTC)


@dataclass
class History:
    """One user's past, in the shapes that `remember` takes, and any questions that came with it."""

    name: str = ""
    messages: list[dict[str, Any]] = field(default_factory=list)
    """An answer may have a `rating` (like or dislike), `input_tokens` and `output_tokens`."""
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

    @property
    def message(self) -> Message:
        counted = [Message(f"readers.counted.{unit}", n=n) for unit, n in asdict(self).items() if n]
        return Message("readers.several", items=counted)


@dataclass(frozen=True)
class Reading:
    """All that a file held."""

    format: str
    histories: list[History]
    skipped: Counts = field(default_factory=Counts)
    """Prompts, tool traffic, notices and abandoned branches, and chats that held nothing else."""
    warnings: list[str] = field(default_factory=list)

    @property
    def merges_users(self) -> list[str]:
        """The warning, if this is a bot's log of many chats that does not say whose they are."""
        return [w for w in self.warnings if getattr(w, "key", "") == "readers.no_users"]

    @property
    def read(self) -> Counts:
        return Counts.of(self.histories)


class Collector:
    def __init__(self, parameter: str, limit: int) -> None:
        self.where = parameter
        """How an error names the place being read."""
        self.skipped_turns = 0
        self._warnings: dict[str, None] = {}
        self.limit, self.keep = limit, Allowance(parameter, limit).keep
        self._histories: dict[tuple[str, str], History] = {}
        self._chats: dict[tuple[str, str], Chat] = {}

    def warn(self, key: str, **values: object) -> None:
        self._warnings[Message(f"readers.{key}", **values)] = None

    def chat(self, chat_id: Any, user_id: Any = "") -> "Chat":
        key = (cell_text(user_id), cell_text(chat_id))
        if key not in self._chats:
            self.keep(key[1], count=0)
            self._chats[key] = Chat(self, self._history(key[0]), key[1])
        return self._chats[key]

    def fact(self, text: str, user_id: Any, *, time: Any = None, source: str = "") -> None:
        self.keep(text)
        fact = {"text": text, "source_ids": [source] if source else []}
        self._history(cell_text(user_id)).facts.append(fact | self.dated(time))

    def add(self, history: History) -> None:
        """A benchmark's history, which comes whole."""
        for message in history.messages:
            self.keep(message["content"])
        self._histories[str(len(self._histories)), history.name] = history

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
        into, most = self._collector, limits.MESSAGE_CHARS
        text = content_text(role, content, into.where) if role in ("user", "assistant") else ""
        if role == "assistant":
            text = without_thinking(text[:most]) + text[most:]
        if not text.strip():
            self.skip()
            return None
        shared = {"conversation_id": self._id, **into.dated(time), "role": role, "name": name}
        messages, first = self._history.messages, len(self._history.messages)
        for part, start in enumerate(range(0, len(text), most)):
            into.keep(piece := text[start : start + most])
            own_id = f"{id}+{part}" if id and part else str(id or "")
            messages.append(shared | {"id": own_id, "content": piece})
        self.is_empty = False
        return messages[first]

    def exchange(self, question: Any, answer: Any, time: Any, id: str, notes: Notes) -> None:
        self.say("user", question, time, id=id and f"{id}:user")
        if said := self.say("assistant", answer, time, id=id and f"{id}:assistant"):
            said |= notes

    def live_branch(
        self, messages: Mapping[Any, Any], parents: Mapping[Any, Any], leaf: Any, time: str
    ) -> dict[Any, Any]:
        """The messages from the root to `leaf`, or else to the latest by their member `time`.

        Editing and regenerating leave other branches behind, which are skipped.
        """
        if leaf not in parents:
            times = {key: (bool(m.get(time)), m.get(time) or 0) for key, m in messages.items()}
            leaf = max(reversed(times), key=times.__getitem__, default=None)
        path: dict[Any, None] = {}
        while leaf in parents and leaf not in path:
            path[leaf], leaf = None, parents[leaf]
        live = {key: messages[key] for key in reversed(path) if key in messages}
        self.skip(len(messages) - len(live))
        return live

    def skip(self, turns: int = 1) -> None:
        self._collector.skipped_turns += turns


def notes_on(row: Row) -> Notes:
    """What a log says about an answer. Of several ratings, the user's own counts."""
    if isinstance(rating := row.first(("feedbacks", *_RATING.split())), list):
        given = (each for each in rating if isinstance(each, dict))
        rating = min(given, key=lambda f: f.get("from_source") != "user", default={}).get("rating")
    counts = {key: cell_text(row.first((key, difys))) for key, difys in _TOKENS.items()}
    notes: Notes = {key: int(n) for key, n in counts.items() if n.isdecimal() and len(n) < 10}
    word = column_name(cell_text(rating)[:20])
    kinds = [kind for kind, words in _RATINGS.items() if word in words]
    return notes | {"rating": kinds[0]} if kinds else notes
