"""LongMemEval: one question to each history."""

from typing import Any

from memory_ledger.readers.documents import File
from memory_ledger.readers.history import Collector, History
from memory_ledger.readers.questions import Question, evidence_quote

NAME = "LongMemEval"


def claims(file: File) -> bool:
    return file.has("haystack_sessions")


def read(file: File, into: Collector) -> None:
    for sample in file.items():
        into.add(_history(sample))


def _history(sample: dict[str, Any]) -> History:
    history, answer, quotes = History(sample["question_id"]), str(sample["answer"]), []
    sessions = zip(sample["haystack_dates"], sample["haystack_sessions"], strict=True)
    # The file's own session ids say which sessions hold the answer, so they are left out.
    for place, (date, turns) in enumerate(sessions):
        for turn in turns:
            message = {"role": turn["role"], "content": turn["content"], "time": date}
            history.messages.append(message | {"conversation_id": f"session-{place}"})
            if turn.get("has_answer"):
                quotes.append(evidence_quote(turn["content"], answer))
    is_abstention = history.name.endswith("_abs")
    history.questions.append(
        Question(
            history.name,
            sample["question"],
            answer,
            sample.get("question_type", ""),
            [] if is_abstention else quotes,
            asked_at=sample.get("question_date", ""),
        )
    )
    return history
