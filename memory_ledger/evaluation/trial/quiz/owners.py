"""Whom each question of a builder's sheet is about."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from memory_ledger.api.files import Question
from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import Message, Parameter
from memory_ledger.base.pacing import paced
from memory_ledger.evaluation.trial.quiz.answer_keys import was_said
from memory_ledger.evaluation.trial.sources import Source
from memory_ledger.language.terms import content_terms
from memory_ledger.language.times import parse_time

_LIKELIEST_USERS = 20


def with_questions(sources: Sequence[Source], questions: Sequence[Question]) -> list[Source]:
    """The given questions, each with the user whom it is about, in place of the file's own."""
    named, asked = {s.name: s for s in sources}, {source: list[Question]() for source in sources}
    sought = frozenset[str]().union(*map(_terms, questions))

    @cache
    def words_of(source: Source) -> frozenset[str]:
        return frozenset[str]().union(*(sought & content_terms(t) for t in paced(_said(source))))

    def owner(question: Question) -> Source:
        """Where the sheet names no user: the one who said the answer, or most of its words."""
        if question.user in named or len(sources) == 1:
            return named.get(question.user, sources[0])
        if question.user:
            problem = Message("evaluation.no_such_user", id=question.id, user=question.user)
            raise InputError("questions", problem)
        words = _terms(question)
        likely = sorted(sources, key=lambda source: -len(words & words_of(source)))
        holders = (s for s in likely[:_LIKELIEST_USERS] if was_said(question, _said(s)))
        return next(holders, likely[0])

    for question in paced(questions):
        if question.asked_at:
            parse_time(question.asked_at, Parameter("questions", question.id))
        asked[owner(question)].append(question)
    return [replace(s, history=replace(s.history, questions=own)) for s, own in asked.items()]


def _terms(question: Question) -> frozenset[str]:
    return content_terms(" ".join([question.text, question.answer, *question.evidence]))


def _said(source: Source) -> list[str]:
    return [*source.texts, *(fact["text"] for fact in source.history.facts)]
