"""Checks the messages and facts that `remember` is given, before anything is stored."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from memory_ledger.base import limits
from memory_ledger.base.errors import InputError
from memory_ledger.base.pacing import paced
from memory_ledger.base.replies import find_json
from memory_ledger.language import pack
from memory_ledger.language.times import parse_time
from memory_ledger.log.records import Turn, derive_id
from memory_ledger.profile.proposal import read_proposal
from memory_ledger.profile.values import is_blank

_ROLES = {word: role for role in ("user", "assistant") for word in pack.words(f"role.{role}")}
_SHAPE = 'Each message looks like {"role": "user", "content": "..."}.'


@dataclass(frozen=True)
class NewFact:
    text: str
    source_ids: list[str] = field(default_factory=list)
    topic: str = ""
    questions: list[str] = field(default_factory=list)


@dataclass
class NewFacts:
    facts: list[NewFact] = field(default_factory=list)
    from_manager: bool = False
    """They came in a model's reply, and so need support in the user's message."""
    problem: str = ""


def exchange_turns(user: str, assistant: str, turn_id: str, chat: str, at: datetime) -> list[Turn]:
    for parameter, text in (("user_message", user), ("assistant_message", assistant)):
        limits.check_size(parameter, len(text), limits.MESSAGE_CHARS)
    # With no id, a retried call looks like a repeat; the day keeps a daily "thanks" apart.
    exchange = turn_id or derive_id("t", chat, user, assistant, at.date().isoformat())
    return [
        Turn(f"{exchange}:{role}", int(at.timestamp()), role, text, chat=chat, exchange=exchange)
        for role, text in (("user", user), ("assistant", assistant))
        if text
    ]


def message_turns(messages: Any, turn_id: str, chat: str, at: datetime) -> list[Turn]:
    if isinstance(messages, dict):
        messages = messages.get("messages", [messages])
    if not isinstance(messages, list | tuple):
        raise InputError("messages", f"must be a list. {_SHAPE}")
    limits.check_size("messages", len(messages), limits.BATCH_ITEMS, "messages")
    turns: list[Turn] = []
    seen: Counter[str] = Counter()
    for number, message in enumerate(paced(messages), start=1):
        turn = _message_turn(message, f"messages[{number}]", chat, at)
        if not turn.text.strip():
            continue
        turn.exchange = turn_id
        if not turn.id:
            previous = turns[-1].text if turns and turns[-1].chat == turn.chat else ""
            written = (turn.role, turn.name, turn.text, message.get("time"))
            turn.id = derive_id("m", turn_id, turn.chat, previous, *written)
        seen[turn.id] += 1
        if seen[turn.id] > 1 and not message.get("id"):
            turn.id += f".{seen[turn.id]}"
        turns.append(turn)
    limits.check_size("messages", sum(len(turn.text) for turn in turns), limits.BATCH_CHARS)
    return turns


def _message_turn(message: Any, where: str, chat: str, at: datetime) -> Turn:
    if not isinstance(message, dict) or "content" not in message:
        raise InputError(where, f"has no `content`. {_SHAPE}")
    role = _label(message, "role", where).lower()
    if not role:
        raise InputError(where, f"has no `role`. {_SHAPE}")
    content = message["content"]
    if isinstance(content, list):  # OpenAI's parts
        content = "\n".join(str(p.get("text", "") if isinstance(p, dict) else p) for p in content)
    if isinstance(content, dict):
        raise InputError(where, f"has an object as its `content`. {_SHAPE}")
    text = "" if content is None else str(content)
    limits.check_size(where, len(text), limits.MESSAGE_CHARS)
    if message.get("time") and at.tzinfo:
        at = parse_time(message["time"], f"{where}.time", at.tzinfo)
    return Turn(
        id=_label(message, "id", where),
        time=int(at.timestamp()),
        role=_ROLES.get(role, role),
        text=text,
        name=_label(message, "name", where),
        chat=_label(message, "conversation_id", where) or chat,
    )


def _label(message: dict[str, Any], key: str, where: str) -> str:
    label = "" if message.get(key) is None else str(message[key]).strip()
    limits.check_size(f"{where}.{key}", len(label), limits.ID_CHARS)
    return label


def read_facts(given: Any) -> NewFacts:
    """A list, or a manager's reply. A bad reply is reported, never raised: the turn comes first."""
    if not given or (isinstance(given, str) and given.isspace()):
        return NewFacts()
    listed = find_json(given) if isinstance(given, str) and given.lstrip()[0] == "[" else given
    if isinstance(listed, dict) and "text" in listed:
        listed = [listed]
    if isinstance(listed, list | tuple):
        limits.check_size("facts", len(listed), limits.BATCH_ITEMS, "facts")
        return _facts(listed, NewFacts())
    if isinstance(given, dict):
        inner = given.get("facts") or []
        return _facts(inner if isinstance(inner, list) else [inner], NewFacts(from_manager=True))
    proposal = read_proposal(str(given)[: limits.PROPOSAL_CHARS])
    problem = "`facts` holds no list and no JSON object, so no fact was stored."
    return _facts(proposal.facts, NewFacts([], True, problem if proposal.problem else ""))


def _facts(items: Sequence[Any], into: NewFacts) -> NewFacts:
    for item in items:
        fields = item if isinstance(item, dict) else {"text": item}
        text = fields.get("text", fields.get("fact"))
        if is_blank(item):
            continue
        if not isinstance(text, str) or len(text) > limits.MESSAGE_CHARS:
            into.problem = 'A fact was skipped: each must be a sentence, or {"text": "..."}.'
        elif not is_blank(text):
            sources, questions = (_strings(fields.get(key)) for key in ("source_ids", "questions"))
            topic = " ".join(_strings(fields.get("topic")))[:40]
            into.facts.append(NewFact(text.strip(), sources, topic, questions[:5]))
    return into


def read_evidence(results: Any) -> list[str]:
    """The ids in `recall`'s results."""
    listed = results if isinstance(results, list | tuple) else [results] if results else []
    return [str(item.get("id") if isinstance(item, dict) else item) for item in listed]


def _strings(value: Any) -> list[str]:
    return [
        str(item) for item in (value if isinstance(value, list) else [value]) if item is not None
    ]
