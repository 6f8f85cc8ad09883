"""Checks the messages and facts that `remember` is given, before anything is stored."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from memory_ledger.base import limits
from memory_ledger.base.errors import InputError
from memory_ledger.base.literals import well_formed
from memory_ledger.base.messages import Message, Parameter
from memory_ledger.base.pacing import paced
from memory_ledger.base.replies import find_json, without_thinking
from memory_ledger.language import pack
from memory_ledger.language.times import parse_time
from memory_ledger.log.records import Turn, derive_id
from memory_ledger.profile.facts import NewFact, read_fact
from memory_ledger.profile.proposal import RefusedError, read_proposal
from memory_ledger.profile.values import as_text, as_words

_ROLES = {word: role for role in ("user", "assistant") for word in pack.words(f"role.{role}")}
_BUILDERS_ROLES = ("system", "developer")
_INLINE_FILE = re.compile(
    r"\bdata:([\w.+-]+/[\w.+-]+)(?:;[\w=.-]+)*,"
    r"(?:(?:<|%3C)svg(?:(?!data:).)*?(?:/|%2F)svg(?:>|%3E)|[\w+/=%-]{64,}(?:\r?\n[\w+/=]{40,})*)",
    re.ASCII | re.DOTALL,
)
_CUT = "\n[… too long to keep whole …]\n"


@dataclass
class NewFacts:
    facts: list[NewFact] = field(default_factory=list)
    from_manager: bool = False
    """They came in a model's reply, and so need support in the user's message."""
    problem: str = ""


def storable(text: str) -> str:
    """Without the bytes of inline pictures, and cut in the middle if it is still too long."""
    text = _without_inline_files(text)
    half = (limits.MESSAGE_CHARS - len(_CUT)) // 2
    return text if len(text) <= limits.MESSAGE_CHARS else text[:half] + _CUT + text[-half:]


def _without_inline_files(text: str) -> str:
    text = well_formed(text)
    return _INLINE_FILE.sub(r"inline \1", text) if "data:" in text else text


def was_cut(turn: Turn) -> bool:
    return _CUT in turn.text


def message_turns(messages: Any, turn_id: str, chat: str, at: datetime) -> list[Turn]:
    if isinstance(messages, dict):
        messages = messages.get("messages", [messages])
    if not isinstance(messages, list | tuple):
        raise InputError("messages", Message("log.not_a_list"))
    limits.check_size("messages", len(messages), limits.BATCH_ITEMS, "messages")
    turns: list[Turn] = []
    seen: Counter[str] = Counter()
    for number, message in enumerate(paced(messages), start=1):
        where = Parameter("messages", Message("log.message_number", number=number))
        turn = _message_turn(message, where, chat, at)
        if not turn.text.strip() or turn.role in _BUILDERS_ROLES:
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
    if not isinstance(message, dict) or not message.keys() & {
        "content",
        "tool_calls",
        "function_call",
    }:
        raise InputError(where, Message("log.no_content"))
    role = _label(message, "role", where).lower()
    if not role:
        raise InputError(where, Message("log.no_role"))
    role = _ROLES.get(role, role)
    text = storable(content_text(role, message.get("content"), where))
    if message.get("time") and at.tzinfo:
        at = parse_time(message["time"], Parameter(where, "time"), at.tzinfo)
    return Turn(
        id=_label(message, "id", where),
        time=int(at.timestamp()),
        role=role,
        text=without_thinking(text) if role == "assistant" else text,
        name=_label(message, "name", where),
        chat=_label(message, "conversation_id", where) or chat,
    )


def content_text(role: str, content: Any, where: str) -> str:
    """The words in a message's content, however many."""
    if isinstance(content, dict) and role in ("tool", "function"):
        content = as_text(content)
    elif isinstance(content, dict) and content.keys() & {"type", "text", "parts"}:
        content = content.get("parts", [content])
    if isinstance(content, list):
        content = "\n".join(filter(None, map(_part_text, content)))
    if isinstance(content, dict):
        raise InputError(where, Message("log.object_as_content"))
    return "" if content is None else _without_inline_files(str(content))


def _part_text(part: Any) -> str:
    """Of a content part in OpenAI's, Anthropic's, Gemini's or Dify's shape, only what was said."""
    if not isinstance(part, dict):
        return str(part)
    kind = str(part.get("type", ""))
    if part.get("thought") or kind not in ("", "text", "input_text", "output_text"):
        return ""
    text = part.get("text", part.get("data", part.get("content")) if kind else None)
    return as_words(text.get("value") if isinstance(text, dict) else text)


def _label(message: dict[str, Any], key: str, where: str) -> str:
    label: str = "" if message.get(key) is None else well_formed(str(message[key]).strip())
    limits.check_size(Parameter(where, key), len(label), limits.ID_CHARS)
    return label


def read_facts(given: Any, *, checked: bool) -> NewFacts:
    """A list, sentences, or a manager's reply. Faults are reported, not raised: the turn comes first."""
    if not given or (isinstance(given, str) and given.isspace()):
        return NewFacts()
    listed = find_json(given) if isinstance(given, str) and given.lstrip()[0] == "[" else given
    if isinstance(listed, dict) and "text" in listed:
        listed = [listed]
    if isinstance(listed, list | tuple):
        limits.check_size("facts", len(listed), limits.BATCH_ITEMS, "facts")
        is_reply = any(isinstance(item, dict) and "quote" in item for item in listed)
        facts = [
            item for item in listed if not is_reply or (isinstance(item, dict) and "fact" in item)
        ]
        return _facts(facts, NewFacts(from_manager=checked or is_reply))
    if isinstance(given, dict):
        inner = given.get("facts") or []
        return _facts(inner if isinstance(inner, list) else [inner], NewFacts(from_manager=True))
    proposal = read_proposal(str(given)[: limits.PROPOSAL_CHARS])
    if proposal.problem and not checked and not re.search(r"[{<]|^\s*\[", str(given)):
        return _facts(str(given).splitlines(), NewFacts())
    problem = Message("log.no_facts")
    return _facts(proposal.facts, NewFacts([], True, problem if proposal.problem else ""))


def _facts(items: Sequence[Any], into: NewFacts) -> NewFacts:
    for item in items:
        try:
            into.facts += filter(None, [read_fact(item)])
        except RefusedError:
            into.problem = Message("log.fact_skipped")
    return into


def read_evidence(results: Any) -> list[str]:
    """The ids in `recall`'s results."""
    listed = results if isinstance(results, list | tuple) else [results] if results else []
    return [str(item.get("id") if isinstance(item, dict) else item) for item in listed]
