"""The fidelity audit: numbers, dates and names that the user said and no memory kept."""

from collections import defaultdict
from collections.abc import Iterator

from memory_ledger.base.pacing import paced
from memory_ledger.evaluation.questions.by_rule import DETAIL
from memory_ledger.evaluation.results_file import Audit
from memory_ledger.language import pack
from memory_ledger.language.numbers import numbers_in
from memory_ledger.language.passages import sentences
from memory_ledger.language.terms import terms
from memory_ledger.log.records import Turn
from memory_ledger.log.state import MemoryState
from memory_ledger.profile.values import wording
from memory_ledger.readers.questions import comparable

_ORDINAL_ENDINGS = pack.words("ordinal_endings")


def audit_of(state: MemoryState) -> Audit:
    memories = [fact.text for fact in state.facts()] + [wording(r.values) for r in state.revisions]
    holders: dict[str, set[int]] = defaultdict(set)
    for number, memory in enumerate(memories):
        for term in {*terms(memory), *numbers_in(memory)}:
            holders[term].add(number)
    audit = Audit()
    for detail, (kind, sentence) in dict(reversed(list(_details(state)))).items():
        if words := [word for word in terms(detail) if word not in _ORDINAL_ENDINGS]:
            audit.total += 1
            if set.intersection(*(holders[word] for word in words)):
                audit.kept += 1
            else:
                audit.missing.append((detail, kind, sentence))
    return audit


def _details(state: MemoryState) -> Iterator[tuple[str, tuple[str, str]]]:
    for turn in paced(state.visible()):
        if isinstance(turn, Turn) and turn.role == "user":
            for sentence in sentences(turn.text):
                for match in DETAIL.finditer(comparable(sentence)):
                    yield match[0], (str(match.lastgroup), sentence)
