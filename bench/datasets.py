"""The benchmark sets as histories with evidence-labelled questions, and how a ranking is graded."""

import json
import lzma
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from statistics import mean
from typing import Any, NamedTuple

from memory_ledger.api.files import History, read_history_file
from memory_ledger.evaluation.trial.quiz.answer_keys import holds_quotes
from memory_ledger.evaluation.trial.sources import Source
from memory_ledger.evaluation.trial.subject import Subject
from memory_ledger.language.secrets import Secrets
from memory_ledger.language.terms import english_words
from memory_ledger.log.admission import cue_for
from memory_ledger.log.records import Turn
from memory_ledger.profile.schema import ProfileSchema
from memory_ledger.readers.questions import Question, comparable
from memory_ledger.search.recall import DEFAULT_MAX_CHARS, Found, Search, recall

type Ranking = tuple[str, Callable[[Question], str]]
"""Its name, and the context that it gives for a question."""

_CJK_CHARS = 1200
_LABEL = re.compile(r"^[ -~]{1,60}?: |^\[.*]$|^</?memory>$|^Oldest first.$", re.MULTILINE)


class Verdict(NamedTuple):
    has_evidence: bool
    unrelated: int
    """The characters of the context that come from chats with none of the evidence."""


@dataclass(frozen=True)
class Dataset:
    name: str
    histories: list[History]
    is_english: bool

    @property
    def questions(self) -> list[Question]:
        return [question for history in self.histories for question in history.questions]

    @property
    def texts(self) -> list[str]:
        return [message["content"] for history in self.histories for message in history.messages]

    @property
    def max_chars(self) -> int:
        return DEFAULT_MAX_CHARS if self.is_english else _CJK_CHARS

    def verdicts(
        self, rankings: Callable[[History, int], Iterable[Ranking]]
    ) -> dict[str, list[Verdict]]:
        verdicts: dict[str, list[Verdict]] = {}
        for history in self.histories:
            related = list(related_texts(history))
            for name, context in rankings(history, self.max_chars):
                graded = map(grade, history.questions, map(context, history.questions), related)
                verdicts.setdefault(name, []).extend(graded)
        return verdicts


def related_texts(history: History) -> Iterator[str]:
    """For each question, the user's facts and the chats that hold its evidence."""
    chats: dict[str, str] = defaultdict(str)
    for message in history.messages:
        chats[message["conversation_id"]] += comparable(message["content"]) + " "
    facts = [comparable(fact["text"]) for fact in history.facts]
    for question in history.questions:
        quotes = list(map(comparable, question.evidence))
        yield " ".join(facts + [chat for chat in chats.values() if any(q in chat for q in quotes)])


def grade(question: Question, context: str, related: str) -> Verdict:
    parts = map(comparable, re.split("[…\n]", _LABEL.sub("", context)))
    unrelated = sum(len(part) for part in parts if part not in related)
    return Verdict(holds_quotes(question, context), unrelated)


def figure(verdicts: Sequence[Verdict]) -> str:
    """Evidence recall, and the unrelated characters that came with it."""
    held, unrelated = zip(*verdicts, strict=True)
    return f"{100 * mean(held):.1f} ({mean(unrelated):,.0f})"


class Scratch(Subject):
    """A history, searched from beneath the API, which takes no weights."""

    def __init__(self, history: History, max_chars: int) -> None:
        super().__init__(Source(history, Secrets()), ProfileSchema())
        self.write_before(len(self.turns))
        self.ledger = self.user.ledger()
        self._max_chars = max_chars

    def _find(self, question: Question, **options: Any) -> Found:
        options.setdefault("max_chars", self._max_chars)
        return recall(self.ledger, Search(question.text, self.asked_at(question), **options))

    def context(self, question: Question, **options: Any) -> str:
        return self._find(question, **options).context

    def context_filing_evidence(self, question: Question) -> str:
        """As `remember` would file it, had the bot given the right answer."""
        found = self._find(question)
        entries = [found.state.by_id[result["id"]] for result in found.results]
        turns = [entry for entry in entries if isinstance(entry, Turn)]
        now = int(self.asked_at(question).timestamp())
        cue = cue_for(question.text, question.answer, turns, now)
        self.ledger.append(lambda state: [cue] if cue and cue.id not in state.by_id else [])
        return found.context


def named(sets: list[Dataset], *names: str) -> list[Dataset]:
    """Those whose files start with one of these names, or else all."""
    return [each for each in sets if each.name.lower().startswith(names)] or sets


def load(path: Path, every: int = 1) -> Dataset:
    """A set in a format that docs/benchmarks.md names, with every n-th question."""
    data = path.read_bytes()
    if path.name.endswith(".jsonl.xz"):
        histories = [_labelled(json.loads(line)) for line in lzma.decompress(data).splitlines()]
    elif b'"paragraphs"' in data[:2000]:
        histories = [_squad(json.loads(data))]
    else:
        histories = read_history_file(data, path.name, 2**31).histories
    numbers = count()
    for history in histories:
        history.questions = [
            q for q in history.questions if q.evidence and next(numbers) % every == 0
        ]
    asked = [history for history in histories if history.questions]
    return Dataset(path.name, asked, is_english=bool(english_words(asked[0].questions[0].text)))


def _labelled(line: dict[str, Any]) -> History:
    questions = [
        Question(str(n), each["question"], evidence=each["evidence"], asked_at=each["date"] or "")
        for n, each in enumerate(line["questions"])
    ]
    return History("", line["turns"], line["facts"], questions)


def _squad(document: dict[str, Any]) -> History:
    """One user: an article is a chat, and a sentence a turn."""
    history = History("jsquad")
    for article in document["data"]:
        turn = {"role": "user", "conversation_id": article["title"], "time": "2024-01-01"}
        for paragraph in article["paragraphs"]:
            sentences = re.findall(r"[^。]+。?", paragraph["context"].split(" [SEP] ", 1)[-1])
            history.messages += [turn | {"content": sentence} for sentence in sentences]
            for qa in paragraph["qas"]:
                answer = qa["answers"][0]["text"]
                holders = [sentence for sentence in sentences if answer in sentence]
                if len(holders) == 1:
                    history.questions += [Question(qa["id"], qa["question"], answer, "", holders)]
    return history
