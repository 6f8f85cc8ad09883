"""The benchmark sets as histories with evidence-labelled questions."""

import json
import re
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from memory_ledger.readers.histories import History, read_histories
from memory_ledger.readers.questions import Question
from memory_ledger.search.recall import DEFAULT_MAX_CHARS

_JAPANESE_CHARS = 1200


@dataclass(frozen=True)
class Dataset:
    name: str
    histories: list[History]
    max_chars: int

    @property
    def questions(self) -> list[Question]:
        return [question for history in self.histories for question in history.questions]


def load(path: Path, every: int = 1) -> Dataset:
    """LoCoMo, LongMemEval or JSQuAD, in the official formats, with every n-th question."""
    data = path.read_bytes()
    is_squad = b'"paragraphs"' in data[:2000]
    histories = [_squad(json.loads(data))] if is_squad else read_histories(data, path.name, 2**31)
    numbers = count()
    for history in histories:
        history.questions = [
            q for q in history.questions if q.evidence and next(numbers) % every == 0
        ]
    asked = [history for history in histories if history.questions]
    return Dataset(path.name, asked, _JAPANESE_CHARS if is_squad else DEFAULT_MAX_CHARS)


def asked_at(history: History, question: Question) -> str:
    return question.asked_at or str(history.messages[-1]["time"])


def _squad(document: dict[str, Any]) -> History:
    """One user: an article is a chat, and a sentence a turn."""
    history = History("jsquad")
    for article in document["data"]:
        for paragraph in article["paragraphs"]:
            sentences = re.findall(r"[^。]+。?", paragraph["context"].split(" [SEP] ", 1)[-1])
            history.messages += [
                {
                    "role": "user",
                    "content": s,
                    "conversation_id": article["title"],
                    "time": "2024-01-01",
                }
                for s in sentences
            ]
            for qa in paragraph["qas"]:
                answer = qa["answers"][0]["text"]
                holders = [sentence for sentence in sentences if answer in sentence]
                if len(holders) == 1:
                    history.questions.append(
                        Question(qa["id"], qa["question"], answer, "", holders)
                    )
    return history
