"""Joins a history, or a live user, to the questions that are to be asked of it."""

from memory_ledger.api.user import UserMemory
from memory_ledger.base.errors import InputError
from memory_ledger.evaluation.trial.subject import Source
from memory_ledger.language.times import parse_time
from memory_ledger.operations.files.histories import History
from memory_ledger.operations.files.questions import Question


def sources_for(
    histories: list[History], questions: list[Question], live: UserMemory | None = None
) -> list[Source]:
    if live and not live.ledger().state().entries:
        raise InputError(
            "user_id", "has no stored memory in this namespace. Check both, or give a `history`."
        )
    histories = histories or [History()]
    if questions:
        if len(histories) > 1:
            raise InputError(
                "questions",
                f"cannot be used with a file of {len(histories)} histories. Clear it to use the file's own.",
            )
        histories[0].questions = questions
    for question in (question for history in histories for question in history.questions):
        if question.asked_at:
            parse_time(question.asked_at, f"questions, {question.id}")
    return [Source(history, live) for history in histories]
