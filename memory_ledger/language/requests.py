"""What a user clearly asks of the bot's memory. Code acts on it unaided, so doubt means no."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from functools import cache
from typing import Literal, get_args

from memory_ledger.language import cues
from memory_ledger.language.pack import Pack, any_of, in_common_letters, packs
from memory_ledger.language.passages import sentences
from memory_ledger.language.scripts import UNSPACED
from memory_ledger.language.spelling import fold, unaccented

# Of several requests in one message, the first in this order counts.
type RequestKind = Literal[
    "undo_forgetting", "forget_everything", "forget_chat", "off_record", "pause", "resume", "forget"
]
type ReplyKind = Literal["confirms", "agrees", "undoes", "resumes"]
"""To a receipt: a yes to "shall I forget?", or a bare "yes", "undo" or "resume"."""

_KINDS: tuple[RequestKind, ...] = get_args(RequestKind.__value__)
FORGETTING: tuple[RequestKind, ...] = ("forget_everything", "forget_chat", "forget")
SAYING_NO: tuple[RequestKind, ...] = ("off_record", "pause")
_SHORT_CHARS, _ONE_QUESTION_CHARS = 400, 60
_QUOTED = re.compile(
    r"""```.*?(?:```|\Z)|`[^`]*`|"[^"]*"|[“„][^“”]*[“”]|«[^»]*»|「[^」]*」|『[^』]*』|《[^》]*》"""
    r"|(?<![a-z])['‘](?:[^']|(?<=[a-z])'(?=[a-z]))*'(?![a-z])|(?m:^>[^\n]*)|:\s*\n.*",
    re.S,
)
_AFTER_COLON = re.compile(r":(?![\d/)(])[^\n.]*")
_SENTENCE_BREAK = re.compile(r"[.!?](?![a-z0-9])|[。؟।\n¿¡]")
_QUESTION = re.compile(r"[^.!?。؟।\n]+[?؟]")
_CLAUSE_BREAK = re.compile(r"[,;、،()—–~〜]| - ")
_SYMBOLS = re.compile(r"[^\w.,:'\u0900-\u0963\u0e31-\u0e4e]+")
_BREAKS = re.compile(r" ?[.,][ .,]*")
_PART = re.compile(r"\{([a-z_]+)\}")
_SHARED_PARTS = {
    "any": "[^.,]{1,80}",
    "start": "^{leads}",
    "end": "(?={tails}(?:$|{joint}))",
    "clause_to_see": "(?<![^.,]){leads}{see}{tails}(?![^.,])",
}


def request_in(message: str, among: Collection[RequestKind] = _KINDS) -> RequestKind | Literal[""]:
    """What the user clearly asks of the bot's memory; empty otherwise."""
    asked = {kind for _, kind in _requests(_own_words(message))}
    return next((kind for kind in _KINDS if kind in asked and kind in among), "")


def backs(message: str, reading: Literal["forget_everything", "forget_chat"]) -> bool:
    """Whether the user's own words bear out a manager's reading. Less is needed than to act unaided."""
    if (asked := request_in(message, FORGETTING)) == reading:
        return True

    def names_it(text: str) -> bool:
        own = _own_words(text)
        if reading == "forget_chat":
            return _marked("chat", own) or _marked("lately", own)
        return _marked("every", own) and _marked("about_user", own) and not _marked("lately", own)

    own = _own_words(message)
    return (
        asked in ("", "forget")
        and not (_marked("unmeant", own) or _marked("exception", own))
        and len(message) <= _SHORT_CHARS
        and names_it(message)
        and any(cues.said("forget", each) and names_it(each) for each in _loose_requests(message))
    )


def is_reply(kind: ReplyKind, message: str) -> bool:
    """Whether the whole message is that, and no more."""
    return any(_replying(kind, _own_words(message)))


def may_ask_to_forget(message: str) -> bool:
    """Broad: enough to let a model's proposal through, and no ground to act without one."""
    return any(_loose_requests(message)) or bool(request_in(message, FORGETTING))


def asks_to_see(message: str) -> bool:
    """Whether the user asks to be shown, given or let correct what is stored about them."""
    return bool(_asking_to_see(message))


def wonders_what_is_known(message: str) -> bool:
    """Whether the message is no more than "What do you know about me?"."""
    text = message.strip()
    is_bare = len(text) <= _ONE_QUESTION_CHARS and not _CLAUSE_BREAK.search(fold(text))
    asks = cues.is_question(text) or cues.said("asking", text)  # not "Remember me"
    return is_bare and asks and cues.said("about_user", text) and not may_ask_to_forget(text)


def is_about_memory(message: str) -> bool:
    """Whether code has something to answer, with or without a manager."""
    is_to_receipt = any(is_reply(kind, message) for kind in ("confirms", "undoes", "resumes"))
    asks = request_in(message) or asks_to_see(message) or wonders_what_is_known(message)
    return is_to_receipt or bool(asks)


def languages_asking(message: str) -> set[str]:
    """The codes of the packs that read the message as a request, or as a reply to a receipt."""
    text = _own_words(message)
    replying = (pack for reply in get_args(ReplyKind.__value__) for pack in _replying(reply, text))
    asking = (pack for pack, _ in _requests(text))
    return {pack.code for pack in (*replying, *asking, *_asking_to_see(message))}


def _asking_to_see(message: str) -> list[Pack]:
    text = _own_words(message, with_questions=True)  # to wonder about it is to want it
    asking = [pack for pack in packs().values() if _part(pack, "clause_to_see").search(text)]
    return [] if asking and _marked("unmeant", text) else asking


def _loose_requests(message: str) -> Iterator[str]:
    """The sentences with a word for forgetting or deleting, unless they are about something else."""

    def has_cue(text: str) -> bool:
        return cues.said("forget", text) or cues.said("discard", text)

    for each in filter(has_cue, sentences(_QUOTED.sub("_", message)) if has_cue(message) else ()):
        is_task = cues.said("elsewhere", each) and not cues.said("of_memory", each)
        if not (is_task or cues.said("wondering", each)):
            yield each


def _requests(text: str) -> Iterator[tuple[Pack, RequestKind]]:
    for pack in packs().values():
        if not (pack.requests and _part(pack, "signs").search(text)):
            continue
        reached = 0
        for match in _request_pattern(pack).finditer(text):
            if match["joint"] and match.start() != reached:  # "I drink and forget my name"
                continue
            reached = match.end()
            if _marked("unmeant", f"{text[: match.start()]}.{text[match.end() :]}"):
                continue
            kind = next(kind for kind in _KINDS if match[kind])
            # A clause in front may set a condition, a time or a place: "If I die, ...".
            is_limited = text[: match.start()].endswith(",") or _marked("exception", text)
            is_limited |= kind == "forget_everything" and _marked("lately", text)
            yield pack, "forget" if is_limited and kind in FORGETTING else kind


def _marked(name: str, text: str) -> bool:
    """In any language: a task may be set in one, on words in another."""
    return any(_part(pack, name).search(text) for pack in packs().values())


def _replying(reply: str, text: str) -> Iterator[Pack]:
    words = text.replace(".", " ").replace(",", " ")
    return (pack for pack in packs().values() if _part(pack, reply).fullmatch(words))


def _own_words(message: str, *, with_questions: bool = False) -> str:
    """Folded, with a full stop between sentences, a comma between clauses, and _ for a quote."""
    text = _without_accents(fold(message.strip()[: _SHORT_CHARS + 1])).replace("’", "'")
    if len(message.strip()) > _SHORT_CHARS:  # further on, it may be pasted
        text = _SENTENCE_BREAK.split(text)[0] + "\n_"
    if _QUOTED.fullmatch(text):  # copied from a receipt, marks and all
        text = text[1:-1] if text[0] not in "`>" else ""
    text = _QUOTED.sub(lambda quote: ": _" if quote[0][0] == ":" else "_", text)
    # "Delete my data?" may only wonder.
    if not (with_questions or cues.said("favour", message[:_SHORT_CHARS])):
        text = _QUESTION.sub("_\n", text)
    text = _CLAUSE_BREAK.sub(",", _SENTENCE_BREAK.sub("\n", text))
    text = _AFTER_COLON.sub(lambda rest: rest[0].replace(",", " "), text.replace(".", " "))
    text = _SYMBOLS.sub(" ", text.replace("\n", "."))
    return _BREAKS.sub(lambda marks: "." if "." in marks[0] else ",", text).strip(" .,")


def _without_accents(text: str) -> str:
    return unicodedata.normalize("NFC", unaccented(text))


@cache
def _request_pattern(pack: Pack) -> re.Pattern[str]:
    """Matches whole clauses, with a group for each kind. `joint` joins two requests in one."""
    kinds = "|".join(f"(?P<{kind}>{{{kind}}})" for kind in _KINDS)
    start, end = "(?:(?<![^.,])|(?P<joint>{joint}))", "(?={joint}|[.,]|$)"
    return re.compile(_filled(pack, f"{start}{{leads}}(?:{kinds}){{tails}}{end}"))


@cache
def _part(pack: Pack, name: str) -> re.Pattern[str]:
    return re.compile(_filled(pack, f"{{{name}}}"))


def _filled(pack: Pack, template: str) -> str:
    is_unspaced = re.match(f"[{UNSPACED}]", pack.requests.get("signs", [""])[0])
    gap = "[ ,]?" if is_unspaced else "[ ,]"
    parts = _SHARED_PARTS | {
        "leads": f"(?:{{lead}}(?:{gap}|[.])){{0,4}}",
        "tails": f"(?:(?:{gap}|[.]){{tail}}){{0,3}}",
    }
    for name, choices in pack.requests.items():
        parts[name] = any_of(choices).replace(" ", gap if is_unspaced else " ")
    while _PART.search(template):
        template = _PART.sub(lambda part: parts.get(part[1], any_of([])), template)
    return _without_accents(in_common_letters(template))
