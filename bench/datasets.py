"""The benchmark sets as histories with evidence-labelled questions."""

import json
import re
from pathlib import Path
from typing import Any

from memory_ledger.files.histories import History, read_histories
from memory_ledger.files.questions import Question


def load(path: Path) -> list[History]:
    """LoCoMo, LongMemEval or JSQuAD, in the official formats."""
    data = path.read_bytes()
    is_squad = b'"paragraphs"' in data[:2000]
    histories = [_squad(json.loads(data))] if is_squad else read_histories(data, path.name, 2**31)
    for history in histories:
        history.questions = [question for question in history.questions if question.evidence]
    return [history for history in histories if history.questions]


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
