"""Facts as they are proposed, and whether the user's message supports them."""

import re
from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial
from typing import Any

from memory_ledger.base import limits
from memory_ledger.base.messages import Message
from memory_ledger.language import cues
from memory_ledger.language.periods import days_in, without_dates
from memory_ledger.profile.proposal import RefusedError
from memory_ledger.profile.quotes import Conversation
from memory_ledger.profile.values import as_words, is_blank, texts_in

_DAY_OR_MONTH = re.compile(r"\d{4}-\d\d(-\d\d)?")
_LONGEST_QUOTE_KEPT, _MOST_WORDS_CHARS = 300, 120


@dataclass(frozen=True)
class NewFact:
    text: str
    source_ids: list[str] = field(default_factory=list)
    topic: str = ""
    questions: list[str] = field(default_factory=list)
    on: str = ""
    until: str = ""
    important: bool = False
    replaces: list[str] = field(default_factory=list)
    quote: str = ""


def read_fact(item: Any) -> NewFact | None:
    """None for a blank one."""
    given = item if isinstance(item, dict) else {"text": item}
    text = given.get("text", given.get("fact"))
    if is_blank(item) or (isinstance(text, str) and is_blank(text)):
        return None
    if not isinstance(text, str) or len(text) > limits.MESSAGE_CHARS:
        raise RefusedError(Message("profile.not_a_fact"))
    words = " ".join(texts_in(given.get("words")))[:_MOST_WORDS_CHARS]
    return NewFact(
        text.strip(),
        texts_in(given.get("source_ids")),
        " ".join(texts_in(given.get("topic")))[:40],
        [each[:1000] for each in (*texts_in(given.get("questions"))[:5], words) if each],
        _day(given.get("date")),
        _day(given.get("until")),
        str(given.get("important")).lower() == "true",
        texts_in(given.get("replaces")),
        as_words(given.get("quote")),
    )


def _day(written: Any) -> str:
    """A day such as 2026-03-14, or a month."""
    day = _DAY_OR_MONTH.match(str(written))
    try:
        return day[0] if day and date.fromisoformat(f"{day[0]}-01"[:10]) else ""
    except ValueError:
        return ""


def supported(fact: NewFact, conversation: Conversation) -> tuple[NewFact | None, str]:
    """What to store, and any refusal. A quote stands in for wording that is refused."""
    refused = partial(Message, "profile.fact_refused", fact=fact.text[:80])
    try:
        replaced = "\n".join(map(conversation.cited, fact.replaces))
        grounds = conversation.grounds(fact.quote, fact.text, replaced)
    except RefusedError as refusal:
        return None, refused(why=refusal)
    if not grounds:
        return fact, ""
    if grounds.swaps_a_date(f"{fact.on} {fact.until}"):
        fact = replace(fact, on="", until="")
    if cues.said("forget", conversation.message) and cues.said("forgetting", fact.text):
        why: str = Message("profile.only_a_request")
    else:
        why = grounds.objection(without_resolved_dates(fact, conversation.today))
    return (in_own_words(fact), refused(why=why)) if why else (fact, "")


def in_own_words(fact: NewFact) -> NewFact | None:
    quote = fact.quote.strip()
    is_statement = 0 < len(quote) <= _LONGEST_QUOTE_KEPT and not cues.is_question(quote)
    return replace(fact, text=quote) if is_statement and not cues.said("forget", quote) else None


def without_resolved_dates(fact: NewFact, today: str) -> str:
    """ "Yesterday" may come back as its day, and "May" with a year, which nobody said."""
    days = days_in(fact.text)
    own = days_in(f"{fact.on} {fact.until}")
    if (fact.on or fact.until or days) and days <= own | days_in(today):
        return without_dates(fact.text)
    years = "|".join(str(int(today[:4]) + step) for step in (-1, 0, 1)) if today else "(?!)"
    month_or_nothing = r"[年년] ?\d\d?[月월](?! ?\d)|-\d\d(?![\d-])|(?![-/.]?\d)"
    return re.sub(rf"(?<!\d)(?:{years})(?:{month_or_nothing})", " ", fact.text)
