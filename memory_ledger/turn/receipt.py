"""Tells the user, in their language, what became of their request to forget."""

import re
from datetime import UTC, datetime

from memory_ledger.base.clock import local_time
from memory_ledger.base.fences import one_line, shortened
from memory_ledger.language.detection import language_of
from memory_ledger.language.matching import stated_value
from memory_ledger.log.merging import Receipt

_NAMED = 3
_MASK = "•••"
_SUBJECT_CHARS = 60
_NUMBER_OR_ADDRESS = re.compile(r"\d[\d ,.-]+\d|[!-~]+@[!-~]+")
_MARKUP = re.compile(r"[\\`*_\[\]<>]")


def receipt_text(receipt: Receipt | None, message: str, now: datetime) -> str:
    """It follows the answer, so it opens with a blank line."""
    if receipt is None:
        return ""
    texts = language_of(message).texts
    subjects = list(dict.fromkeys(receipt.subjects))
    named = [texts["quotation"].format(words=_masked(each)) for each in subjects[:_NAMED]]
    sentences = [
        texts[receipt.outcome].format(what=" ".join(named) + " …" * (len(subjects) > _NAMED))
    ]
    if receipt.erase_at:
        day = local_time(receipt.erase_at, now.tzinfo or UTC).date()
        is_ahead = receipt.erase_at > now.timestamp()
        sentences.append(texts["erased_on"].format(date=day) if is_ahead else texts["erased_now"])
    return "\n\n" + texts["label"] + " ".join(sentences)


def _masked(subject: str) -> str:
    """Dify keeps the answer in its own log, and renders it as Markdown."""
    if value := stated_value(subject):
        subject = subject[: subject.rindex(value)] + _MASK
    short = shortened(one_line(_NUMBER_OR_ADDRESS.sub(_MASK, subject)), _SUBJECT_CHARS)
    return _MARKUP.sub(r"\\\g<0>", short)
