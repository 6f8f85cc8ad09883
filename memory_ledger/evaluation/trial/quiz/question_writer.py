"""A model writes questions from the raw turns; code keeps those that the history supports."""

import math
import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, replace
from itertools import batched
from typing import Any, NamedTuple

from memory_ledger.api.files import Kind, Question, cell_text, comparable
from memory_ledger.api.trials import Turn
from memory_ledger.base.clock import local_time
from memory_ledger.base.fences import tagged
from memory_ledger.base.pacing import paced
from memory_ledger.base.replies import find_json
from memory_ledger.evaluation.results_file import Row
from memory_ledger.evaluation.trial.quiz.answer_keys import states
from memory_ledger.evaluation.trial.sources import Source, shuffled
from memory_ledger.evaluation.trial.work import PROMPTS, Meter
from memory_ledger.language.passages import sentences
from memory_ledger.language.spelling import fold
from memory_ledger.language.terms import content_terms

# More users make a narrower interval, but the manager reads every message of each one.
_QUESTIONS_PER_USER = 3
_QUESTIONS_PER_CALL = 6
_EXCERPT_CHARS = 12_000
_TURN_CHARS = 800
_TURNS_TOGETHER = 6
_SPARE = 2  # asked for on top, as some will be dropped


class Batch(NamedTuple):
    """One call's questions. No two calls read the same part of a history."""

    user: str
    part: int
    first: int
    """The number of its first question in the whole trial."""
    size: int


def sample(sources: Sequence[Source], wanted: int) -> Row:
    seats: list[tuple[int, int, Source]] = []
    for number, source in enumerate(shuffled(sources)):
        if len(seats) >= wanted and number >= wanted / _QUESTIONS_PER_USER:
            break
        room = sum(len(sentences(turn.text)) for turn in source.turns[:wanted])
        seats += [(rank, number, source) for rank in range(min(room, wanted))]
    batches, first = [], 1
    for source, share in Counter(source for *_, source in sorted(seats)[:wanted]).items():
        calls = min(math.ceil(share / _QUESTIONS_PER_CALL), len(_parts(source.turns)))
        for part in range(calls):
            batches.append(Batch(source.name, part, first, size := len(range(part, share, calls))))
            first += size
    return {"batches": batches}


def write(batch: Batch, turns: Sequence[Turn], writer: Meter, *, has_answerer: bool) -> Row:
    # Only an answer can show that a bot admits to not knowing.
    kinds = [kind for kind in Kind if has_answerer or kind != Kind.NEVER_SAID]
    start = (batch.first - 1) % len(kinds)
    listed = "\n".join(f'- "{k}": {PROMPTS[f"kind_{k}"]}' for k in kinds[start:] + kinds[:start])
    task = PROMPTS["write"].format(count=batch.size + _SPARE, kinds=listed)
    part = (at for places in _parts(turns)[batch.part : batch.part + 1] for at in sorted(places))
    chats = tagged("chats", _excerpt([turns[at] for at in part]))
    value = find_json(writer.ask([("system", task), ("user", chats)]))
    items = value.get("questions", [value]) if isinstance(value, dict) else value
    texts = [fold(comparable(turn.text)) for turn in paced(turns)]
    proposed = [item for item in items if isinstance(item, dict)] if isinstance(items, list) else []
    kept = [q for item in proposed if (q := _checked(item, turns, texts)) and q.group in kinds]
    numbered = enumerate(kept[: batch.size], batch.first)
    questions = [asdict(replace(q, id=f"q{number}", user=batch.user)) for number, q in numbered]
    return {"questions": questions, "dropped": len(proposed) - len(kept)}


def _parts(turns: Sequence[Turn]) -> list[list[int]]:
    """Each fits one prompt, and has stretches from all over the history."""
    stretches, parts, room = list(batched(range(len(turns)), _TURNS_TOGETHER)), [], 0
    random.Random(0).shuffle(stretches)
    for stretch in stretches:
        if (size := sum(min(len(turns[at].text), _TURN_CHARS) for at in stretch)) > room:
            parts.append(list[int]())
            room = _EXCERPT_CHARS
        parts[-1] += stretch
        room -= size
    return parts


def _excerpt(turns: Sequence[Turn]) -> str:
    chats: dict[tuple[str, str], int] = {}
    lines, previous = [], None
    for turn in turns:
        if (chat := _chat(turn)) != previous:
            heading = f"chat {chats.setdefault(chat, len(chats) + 1)} {_day(turn)}"
            lines.append(f"[{heading.strip()}]")
        lines.append(f"{turn.name or turn.role}: {comparable(turn.text)[:_TURN_CHARS]}")
        previous = chat
    return "\n".join(lines)


def _day(turn: Turn) -> str:
    return local_time(turn.time).date().isoformat() if turn.time else ""


def _chat(turn: Turn) -> tuple[str, str]:
    return turn.chat, _day(turn)


def _strings(value: Any) -> list[str]:
    items = value if isinstance(value, list) else [value]
    return [text for item in items if (text := comparable(cell_text(item)))]


def _checked(item: dict[str, Any], turns: Sequence[Turn], texts: list[str]) -> Question | None:
    text, kind = comparable(cell_text(item.get("question"))), cell_text(item.get("kind")).lower()
    parts, quotes = _strings(item.get("answer")), _strings(item.get("evidence"))
    if not (text and parts):
        return None
    if kind == Kind.NEVER_SAID:
        is_absent = all(
            content_terms(part)
            and states(part, text)
            and not any(states(part, t) for t in paced(texts))
            for part in parts
        )
        return Question("", text, group=Kind.NEVER_SAID) if is_absent else None
    found = [next((n for n, t in enumerate(texts) if fold(quote) in t), -1) for quote in quotes]
    if not quotes or -1 in found or all(states(part, text) for part in parts):
        return None
    places = sorted(zip(found, quotes, strict=True), key=lambda p: (turns[p[0]].time, p[0]))
    has_changed = kind == Kind.CHANGED and len(set(found)) > 1
    if has_changed:  # the answer must be the newest value, and that is all that it needs
        if any(all(states(part, quote) for part in parts) for _, quote in places[:-1]):
            return None
        places = places[-1:]
    sources = [turns[at] for at, _ in places]
    proof = "\n".join([*(quote for _, quote in places), *map(_day, sources)])
    if not all(states(part, proof) for part in parts):
        return None
    group = Kind.CHANGED if has_changed else _kind_of(sources, kind)
    evidence, keywords = [quote for _, quote in places], parts if len(parts) > 1 else []
    return Question("", text, ", ".join(parts), group, evidence, keywords)


def _kind_of(sources: list[Turn], claimed: str) -> Kind:
    if len(set(map(_chat, sources))) > 1:
        return Kind.SEVERAL_CHATS
    if all(turn.role == "assistant" for turn in sources):
        return Kind.ASSISTANT
    return Kind.DATE if claimed == Kind.DATE else Kind.DETAIL
