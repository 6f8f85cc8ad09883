"""The fidelity audit: numbers, dates and names that the user said and no memory kept."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from memory_ledger.base.pacing import paced
from memory_ledger.evaluation.tax.blocks import Block, Paragraph, Table
from memory_ledger.evaluation.tax.phrases import Phrasebook
from memory_ledger.language import pack
from memory_ledger.language.numbers import numbers_in
from memory_ledger.language.passages import sentences
from memory_ledger.language.terms import KATAKANA, terms
from memory_ledger.log.records import Turn
from memory_ledger.log.state import MemoryState
from memory_ledger.profile.values import wording

_DETAIL = re.compile(
    rf"(?P<date>\d{{4}}[-/]\d\d?[-/]\d\d?|{pack.alternatives('written_date')})"
    r"|(?P<number>(?:[A-Z]+-?)?\d+(?:[.,:-]\d+)*)"
    rf"|(?P<name>(?<=[\w,] )[A-Z][a-z]+(?: [A-Z][a-z]+)*|[{KATAKANA}]{{3,}}"
    rf"|{pack.alternatives('written_name')})"
)
_ORDINAL_ENDINGS = pack.words("ordinal_endings")


@dataclass
class Audit:
    total: int = 0
    missing: list[tuple[str, str, str]] = field(default_factory=list)
    """(detail, its kind, the sentence it was said in)"""

    def add(self, state: MemoryState) -> None:
        memories = [fact.text for fact in state.facts()] + [
            wording(r.values) for r in state.revisions
        ]
        holders: dict[str, set[int]] = defaultdict(set)
        for number, memory in enumerate(memories):
            for term in {*terms(memory), *numbers_in(memory)}:
                holders[term].add(number)
        for detail, (kind, sentence) in dict(reversed(list(_details(state)))).items():
            if words := [word for word in terms(detail) if word not in _ORDINAL_ENDINGS]:
                self.total += 1
                if not set.intersection(*(holders[word] for word in words)):
                    self.missing.append((detail, kind, sentence))

    def blocks(self, say: Phrasebook) -> list[Block]:
        counts = Paragraph(
            say("audit_counts", kept=self.total - len(self.missing), total=self.total)
        )
        rows = [(detail, say(kind), sentence) for detail, kind, sentence in self.missing]
        return (
            [counts, Table(say.each("detail kind said_in"), rows, say("more"))]
            if rows
            else [counts]
        )


def _details(state: MemoryState) -> Iterator[tuple[str, tuple[str, str]]]:
    for turn in paced(state.visible()):
        if isinstance(turn, Turn) and turn.role == "user":
            for sentence in sentences(turn.text):
                for match in _DETAIL.finditer(unicodedata.normalize("NFKC", sentence)):
                    yield match[0], (str(match.lastgroup), sentence)
