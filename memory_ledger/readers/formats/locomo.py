"""LoCoMo: long chats between two people, with facts and questions."""

import re
from itertools import chain
from typing import Any

from memory_ledger.readers.documents import File
from memory_ledger.readers.history import Collector, History
from memory_ledger.readers.questions import Question, evidence_quote

NAME = "LoCoMo"

_TURN = re.compile(r"D\d+:\d+")
_GROUPS = {1: "multi-hop", 2: "temporal", 3: "open-domain", 4: "single-hop"}


def claims(file: File) -> bool:
    return isinstance(file.first.get("conversation"), dict)


def read(file: File, into: Collector) -> None:
    for number, sample in enumerate(file.items(), start=1):
        into.add(_history(sample, str(number)))


def _history(sample: dict[str, Any], number: str) -> History:
    history = History(str(sample.get("sample_id", number)))
    conversation = sample["conversation"]
    for session, turns in conversation.items():
        if isinstance(turns, list):
            history.messages += [
                {
                    "role": "user",
                    "name": turn["speaker"],
                    "content": turn["text"] + _caption(turn),
                    "time": conversation[f"{session}_date_time"],
                    "id": turn["dia_id"],
                    "conversation_id": f"{history.name}/{session}",
                }
                for turn in turns
            ]
    texts = {
        t["dia_id"]: t["text"] for s in conversation.values() if isinstance(s, list) for t in s
    }
    for by_speaker in sample.get("observation", {}).values():
        for text, *sources in chain(*by_speaker.values()):
            known = [i for i in _TURN.findall(str(sources)) if i in texts]
            history.facts.append({"text": text, "source_ids": known})
    for place, qa in enumerate(sample.get("qa", [])):
        if group := _GROUPS.get(qa["category"]):  # category 5 has no answer to find
            answer = str(qa["answer"])
            ids = [i for i in _TURN.findall(str(qa.get("evidence"))) if i in texts]
            quotes = [evidence_quote(texts[i], answer) for i in ids]
            question_id = f"{history.name}#{place}"
            history.questions.append(Question(question_id, qa["question"], answer, group, quotes))
    return history


def _caption(turn: dict[str, Any]) -> str:
    return f" [{turn['blip_caption']}]" if turn.get("blip_caption") else ""
