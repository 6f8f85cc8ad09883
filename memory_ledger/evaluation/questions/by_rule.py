"""Questions that need no model: a sentence of the history with one detail blanked out."""

import re
from collections.abc import Iterator, Sequence
from itertools import cycle

from memory_ledger.api.files import Kind, Question, comparable
from memory_ledger.api.trials import Turn, derive_id
from memory_ledger.base.pacing import paced
from memory_ledger.evaluation.answer_matching import states
from memory_ledger.language import pack
from memory_ledger.language.detection import language_of
from memory_ledger.language.passages import sentences
from memory_ledger.language.scripts import HAN, HANGUL, KATAKANA, UNSPACED
from memory_ledger.language.terms import content_terms

DETAIL = re.compile(
    rf"(?P<date>\d{{4}}[-/]\d\d?[-/]\d\d?|{pack.alternatives('written_date')})"
    r"|(?P<number>(?:[A-Z]+-?)?\d+(?:[.,:-]\d+)*)"
    rf"|(?P<name>(?<=[\w,] )[A-Z][a-z]+(?: [A-Z][a-z]+)*|[{KATAKANA}]{{3,}}"
    rf"|{pack.alternatives('written_name')})"
)
"""For NFKC text. The group that matched names the kind of detail."""

_BLANK = "___"
_LONGEST_SENTENCE = 240
_FEWEST_CLUES = 2
_WORD = re.compile(rf"[^\W\d_{UNSPACED}]{{4,}}|[{HAN}]{{2,4}}|[{HANGUL}]{{2,}}")
_LIST_MARK = re.compile(r"^(?:[-*+>#•=@]+|\d+[.)])\s*(?=\D)")


def questions_by_rule(turns: Sequence[Turn]) -> Iterator[Question]:
    """All that can be asked, in a fixed random order: three of the user's to one of the assistant's."""
    said, answered = (_blanked(turns, role) for role in ("user", "assistant"))
    asked, dry = set(), 0
    for stream in cycle((said, said, answered, said)):
        question = next(stream, None)
        if (dry := 0 if question else dry + 1) == 4:
            return
        if question and question.text not in asked:
            asked.add(question.text)
            yield question


def _blanked(turns: Sequence[Turn], role: str) -> Iterator[Question]:
    """Sentences with a date, number or name come first: those are what a summary drops."""
    own = sorted((t for t in turns if t.role == role), key=lambda t: derive_id("", t.text))
    for with_detail in (True, False):
        for turn in paced(own):
            for sentence in sorted(sentences(turn.text), key=lambda s: derive_id("", s)):
                quote = _LIST_MARK.sub("", comparable(sentence))
                if len(quote) > _LONGEST_SENTENCE or bool(DETAIL.search(quote)) != with_detail:
                    continue
                if question := _question(quote, role):
                    yield question


def _question(quote: str, role: str) -> Question | None:
    template = "ask_what_i_said" if role == "user" else "ask_what_you_said"
    wording = language_of(quote).texts.get(template) or pack.packs()["en"].texts[template]
    words = sorted(_WORD.finditer(quote), key=lambda word: -len(word[0]))
    for match in (*DETAIL.finditer(quote), *words):
        answer, rest = match[0], f"{quote[: match.start()]}{_BLANK}{quote[match.end() :]}"
        text = wording.format(sentence=rest)
        is_fair = len(content_terms(rest)) >= _FEWEST_CLUES and not states(answer, text)
        if is_fair and content_terms(answer) and states(answer, quote):
            kind = Kind.DATE if match.lastgroup == "date" else Kind.DETAIL
            return Question("", text, answer, kind if role == "user" else Kind.ASSISTANT, [quote])
    return None
