"""Tells the user, in their language, what became of what they asked of memory."""

import re
from dataclasses import dataclass, field

from memory_ledger.base.fences import one_line, shortened
from memory_ledger.language.detection import language_of
from memory_ledger.language.pack import packs
from memory_ledger.language.phrases import stated_value
from memory_ledger.language.requests import FORGETTING, languages_asking, request_in
from memory_ledger.log.exchange import Exchange

_NAMED = 3
_MASK = "•••"
_SUBJECT_CHARS = 60
_NUMBER_OR_ADDRESS = re.compile(r"\d[\d ,.-]+\d|[!-~]+@[!-~]+")
_MARKUP = re.compile(r"[\\`*_\[\]<>]")
_UNLABELLED = ("shared", "not_shared")


@dataclass
class Receipt:
    """Its outcome, counts and remarks are named as the sentences in the language packs are."""

    outcome: str
    subjects: list[str] = field(default_factory=list)
    counts: dict[str, int] = field(default_factory=dict)
    erase_at: int = 0
    remarks: list[str] = field(default_factory=list)
    values: dict[str, object] = field(default_factory=dict)
    """What else the outcome's sentence names, such as a link."""

    def text(self, exchange: Exchange) -> str:
        """It follows the answer, so it opens with a blank line."""
        # A request is too short to tell its language by, but the pack that understood it knows.
        language, asking = language_of(exchange.message), languages_asking(exchange.message)
        texts = (packs()[min(asking)] if asking and language.code not in asking else language).texts
        subjects = list(dict.fromkeys(self.subjects)) or ["…"]
        named = [texts["quotation"].format(words=_masked(each)) for each in subjects[:_NAMED]]
        what = " ".join(named) + (" …" if len(subjects) > _NAMED else "")
        sentences = [texts[self.outcome].format(what=what, **self.values)]
        sentences += [texts[name].format(count=n) for name, n in self.counts.items() if n]
        if self.erase_at > exchange.seconds:
            day = exchange.local(self.erase_at).date()
            sentences += [texts["erased_on"].format(date=day), texts["how_to_undo"]]
        sentences += [texts[remark] for remark in dict.fromkeys(self.remarks)]
        label = "" if self.outcome in _UNLABELLED else texts["label"]
        return f"\n\n{label}{' '.join(sentences).replace('。 ', '。')}"


def of_failure(exchange: Exchange) -> str:
    """For a request that the store has failed. The answer may say that it is done, so silence would lie."""
    asked = request_in(exchange.message)
    outcome = "cannot_forget" if asked in FORGETTING else "not_changed"
    return asked and Receipt(outcome).text(exchange)


def _masked(subject: str) -> str:
    """Dify keeps the answer in its own log, and renders it as Markdown."""
    if value := stated_value(subject):
        subject = subject[: subject.rindex(value)] + _MASK
    short = shortened(one_line(_NUMBER_OR_ADDRESS.sub(_MASK, subject)), _SUBJECT_CHARS)
    return _MARKUP.sub(r"\\\g<0>", short)
