"""The fidelity audit: numbers, dates and names that the user said and no memory kept."""

from collections import defaultdict
from collections.abc import Iterator

from memory_ledger.api.files import comparable
from memory_ledger.api.trials import ScratchMemory
from memory_ledger.base.pacing import paced
from memory_ledger.evaluation.questions.by_rule import DETAIL
from memory_ledger.evaluation.results_file import Audit
from memory_ledger.language import pack
from memory_ledger.language.numbers import numbers_in
from memory_ledger.language.passages import sentences
from memory_ledger.language.terms import terms

_ORDINAL_ENDINGS = pack.words("ordinal_endings")


def audit_of(user: ScratchMemory) -> Audit:
    memories = user.fact_texts() + user.profile_texts()
    holders: dict[str, set[int]] = defaultdict(set)
    for number, memory in enumerate(memories):
        for term in {*terms(memory), *numbers_in(memory)}:
            holders[term].add(number)
    audit = Audit()
    for detail, (kind, sentence) in dict(reversed(list(_details(user)))).items():
        if words := [word for word in terms(detail) if word not in _ORDINAL_ENDINGS]:
            audit.total += 1
            if set.intersection(*(holders[word] for word in words)):
                audit.kept += 1
            else:
                audit.missing.append((detail, kind, sentence))
    return audit


def _details(user: ScratchMemory) -> Iterator[tuple[str, tuple[str, str]]]:
    for turn in paced(user.dossier().turns()):
        if turn.role == "user":
            for sentence in sentences(turn.text):
                for match in DETAIL.finditer(comparable(sentence)):
                    yield match[0], (str(match.lastgroup), sentence)
