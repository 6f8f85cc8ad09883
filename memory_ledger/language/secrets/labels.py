"""Secrets that a label gives away: passwords, PINs, keys, security codes and national ids."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from ahocorasick_rs import AhoCorasick, Implementation, MatchKind

from memory_ledger.language import pack
from memory_ledger.language.passages import Span
from memory_ledger.language.scripts import HAN, HIRAGANA, KATAKANA
from memory_ledger.language.secrets.values import CODE, MIXED, NAME, PLACEHOLDER, STRONG, is_random
from memory_ledger.language.secrets.words import in_ascii, only, words

_REACH = 80
"""How far from its label a value may start."""
_PART = r"[!#-&(-+\--:=?-\[\]-_a-{}~À-ɏЀ-ӿ]"
_WORD = rf"(?![-:=(*.)\]]){_PART}{{1,100}}+(?:[,;<>|](?!\w+=|/){_PART}{{1,20}}+(?!\S))?"
_QUOTED = (
    r"""(?<=(?<![A-Za-z0-9])["'`“‘„«「『【])[^\s:,=][^"'`”’“»」』】\n]{3,100}(?=["'`”’“»」』】])"""
)
_KANA = (
    rf"(?<=[は、 ])[{HIRAGANA}{KATAKANA}{HAN}]{{2,8}}(?<![のはがをにで])\d{{2,8}}(?=です|だ|。|$)"
)
_DIGITS = r"(?<![\dA-Za-z.,/-])\d(?: \d){2,7}\b|(?<![\dA-Za-z.,/-])\d{3,8}(?![\dA-Za-z]|[.,:/-]\d)"
_ID = r"(?<![\dA-Za-z])(?:[A-Z]{1,6} ?)?\d(?:[A-Z\d]|[ ./-](?=\d)){5,24}(?: ?[A-Zx]\b|\([\dA]\))?"
_PHRASE = re.compile(r"[a-z]{3,12}(?: [a-z]{3,12}){3,23}(?=\s*(?:$|[\n.,!)。，]))")
_ASSIGNMENT = re.compile(r"""(?:_?\d)?\\?["'`*\]]{0,2}\s{0,20}(?::=|=>|=|:|>)[\s*\\]{0,9}["'`]?""")
_LONGER_NAME = re.compile(r"(?<=[a-z])(?:\\?[_/-][a-z]|@)")
_IN_A_BLOB = re.compile(r"(?<=[a-z\d]{7}\d)[a-z\d]{12}")  # pw, by chance, in encoded data
# The end of a sentence, code, or an earlier mask.
_BREAK = re.compile(
    r"""[.!?]\s|[。！？;；]|[^:\s][ \t]*\n|[<{}\[_]|==|``|\w.*[^=-][=>]|\w.*["`].|\uffef"""
)
_ASIDE = re.compile(f"[{HIRAGANA}{KATAKANA}{HAN}]{{1,6}}")
_ASKED_FOR = ("password", "pin", "security_code", "key", "number")
_LINK = re.compile(r"[:=>→—–]|\s-\s")


class _Found(NamedTuple):
    """A value near a label. What stands round it is in lower case."""

    before: str
    label: str
    gap: str
    value: str
    after: str

    @property
    def is_quoted(self) -> bool:
        return self.gap.endswith(tuple("\"'`“‘„«「『【"))

    @property
    def is_assigned(self) -> bool:
        return bool(_ASSIGNMENT.fullmatch(self.gap))

    @property
    def is_direct(self) -> bool:
        """As in "password is now X"."""
        return self.is_assigned or only(self.gap, "link", "filler")

    @property
    def is_linked(self) -> bool:
        """As in "password for user bob is X", and not "password reset ticket is X"."""
        *said, rest = words("link").split(_LINK.sub(" is ", self.gap))
        about = " ".join(said).strip()
        is_other = words("other").search(about) and not words("preposition").match(about)
        if not said or is_other or words("stop").search(about) or re.search("[,，、]", about):
            return False
        return only(rest, "filler") or bool(_ASIDE.fullmatch(rest) and self._ends_aside(rest))

    @property
    def is_stated(self) -> bool:
        """Also with no verb, as in "password for Gmail X"."""
        first, *rest = self.gap.split() or [""]
        is_bare = words("preposition").fullmatch(first) and len(rest) == 1
        return self.is_direct or self.is_linked or bool(is_bare and self._ends_aside(rest[0]))

    def _ends_aside(self, aside: str) -> bool:
        return self.ends_clause and not words("other", "stop", "preposition").search(aside)

    @property
    def ends_clause(self) -> bool:
        rest = self.after.lstrip("\"'`”’“»」』】* ")
        return rest[:1] in "\r\n.,;!)。，、；！）" or bool(words("closing").match(rest))

    @property
    def is_code_to_keep(self) -> bool:
        """A count, or a code of a locker or a door: one that users ask a bot to remember."""
        # A sentence that gave a code of its own says nothing of this one.
        before = re.split(r"\d\W*[.。!！\n]", self.before)[-1]
        for around in (before[-16:] + self.label.lower() + self.gap, before, self.after):
            if near := words("card", "lock").findall(around):
                return bool(words("lock").fullmatch(near[-1]))
        return False


def opens_a_lock(value: str, text: str) -> bool:
    """Whether it is the code of a locker or a door, which users ask a bot to remember."""
    near = words("card", "lock").findall(in_ascii(text).lower().partition(in_ascii(value))[0][-50:])
    return value.isdigit() and bool(near and words("lock").fullmatch(near[-1]))


def _is_password(found: _Found) -> bool:
    value = found.value
    if len(value) < 4 or PLACEHOLDER.search(value) or NAME.match(value):
        return False
    if value.isdigit():
        may_be_when = not found.is_direct or words("preposition").search(found.gap)
        return _is_number(found) and not (may_be_when and re.fullmatch(r"(?:19|20)\d\d", value))
    is_setting = found.gap == "=" and (found.label.isupper() or found.before.endswith("."))
    is_literal = found.is_quoted or (is_setting and not re.search(r"[.(\[]|^[A-Z_]+$", value))
    is_told = found.is_direct and not found.is_assigned and not re.search(r"=|\($", value)
    if (CODE.match(value) and not (is_literal or is_told)) or words("place").match(found.after):
        return False
    if MIXED.match(value) and not words("password", "unit").search(value.lower(), 1):
        return found.is_stated or bool(STRONG.match(value) and not words("other").search(found.gap))
    if is_literal and (found.is_assigned or found.is_direct):
        is_heading = not value.isascii() and (found.is_assigned or not found.ends_clause)
        return not (is_heading or _is_prose(value))
    return len(value) >= 5 and value.isascii() and _is_all_that_is_said(found)


def _is_all_that_is_said(found: _Found) -> bool:
    """A plain word counts only then: in code it is a variable, and in prose a remark."""
    if _is_prose(found.value) or (found.gap.isascii() and words("ending").search(found.value)):
        return False
    if found.is_assigned:
        return found.gap.strip("* ") == ":" and found.after[:1] in "\r\n."
    is_noun = found.gap.endswith(("the ", "my ", "new ", "from ", "to "))
    return found.is_linked and found.ends_clause and not is_noun


def _is_prose(value: str) -> bool:
    listed = value.lower().rstrip("!").split()
    ordinary = [word for word in listed if only(word, "ordinary", "filler", *_RULES)]
    return len(ordinary) * 4 > len(listed) or (len(listed) > 1 and value[0].isupper())


def _is_login(found: _Found) -> bool:
    value = found.value
    if len(value) < 6 or NAME.match(value) or CODE.match(value) or not MIXED.match(value):
        return False
    is_short_for_password = found.label.lower() in ("pass", "パス", "clave") and "/" not in value
    return bool(
        STRONG.match(value) or (is_short_for_password and found.is_direct and found.gap.strip())
    )


def _is_number(found: _Found) -> bool:
    is_count = words("unit").match(found.after.lstrip())
    return found.is_stated and not is_count and not found.is_code_to_keep


def _is_pin(found: _Found) -> bool:
    # A bare "pin" is also a verb, and a chip's leg.
    is_loose = found.label in ("pin", "Pin") and not words("card", "filler").search(
        found.before[-20:]
    )
    is_meant = not is_loose or (found.is_linked and "to" not in found.gap)
    return is_meant and 4 <= len(found.value.replace(" ", "")) <= 8 and _is_number(found)


def _is_key(found: _Found) -> bool:
    value, head = found.value, found.value[:200]
    if NAME.match(head) or CODE.match(head) or PLACEHOLDER.search(head) or not found.is_stated:
        return False
    if words("public").search(found.before[-14:] + found.gap) or value.startswith(("pk_", "ssh-")):
        return False
    if found.label.lower() == "key" and not (found.label.isupper() and found.before.endswith("_")):
        # Any table has keys, and they are often hashes or UUIDs.
        return (
            len(value) >= 20 and not re.fullmatch(r"[\da-fA-F-]+|.*/.*", head) and is_random(head)
        )
    if found.is_assigned and found.label.lower() != "token":
        return bool(MIXED.match(head)) or is_random(head)
    return len(value) >= 12 and is_random(head)


def _is_id(found: _Found) -> bool:
    is_whole = len(found.value) >= 8 and not NAME.match(found.value)
    return is_whole and found.is_direct and not words("unit").match(found.after.lstrip())


# By kind of label, what a value may look like, and whether one that does is a secret.
_RULES: dict[str, tuple[str, Callable[[_Found], bool]]] = {
    "password": (f"{_QUOTED}|{_KANA}|{_WORD}", _is_password),
    "login": (rf"(?<!{_PART})(?={_PART}{{0,40}}\d){_WORD}", _is_login),
    "pin": (_DIGITS, _is_pin),
    "security_code": (_DIGITS, lambda found: 3 <= len(found.value) <= 4 and _is_number(found)),
    "key": (
        r"(?a:(?<![\w+/.~%-])(?![A-Z]?[a-z-]{1,30}\b\W?(?:\s|$))[\w$][\w+/.~%!@#$^*(\[-]{7,4000}+=*)",
        _is_key,
    ),
    "number": (_ID, _is_id),
}


@cache
def _labels() -> tuple[AhoCorasick, list[str]]:
    """Finds every label in one pass, and gives the kind of each."""
    kinds = {
        entry.strip("*").replace("_", joint): kind
        for kind in _RULES
        for entry in pack.words(f"secret.{kind}")
        for joint in (" ", "-", "_", "")
    }
    return AhoCorasick(kinds, MatchKind.LeftmostLongest, implementation=Implementation.DFA), [
        *kinds.values()
    ]


def labels_in(question: str) -> list[str]:
    """The secrets that it asks for. None if it may ask for an order number or the like instead."""
    lower = in_ascii(question).lower()
    return [] if words("other", "lock").search(lower) else words(*_ASKED_FOR).findall(lower)


def labelled_in(text: str) -> Iterator[Span]:
    lower, (finder, kinds) = text.lower(), _labels()
    # What follows a later label of the same kind is left to that label.
    later: dict[str, int] = {}
    for index, start, _ in reversed(finder.find_matches_as_indexes(lower)):
        label = words(kind := kinds[index]).match(lower, start)
        if label and not (_LONGER_NAME.match(lower, label.end()) or _IN_A_BLOB.match(lower, start)):
            yield from _values(text, label, kind, later.get(kind, len(text)))
            later[kind] = start


def _values(text: str, label: re.Match[str], kind: str, limit: int) -> Iterator[Span]:
    shape, is_secret = re.compile(_RULES[kind][0]), _RULES[kind][1]
    lower, (start, end) = label.string, label.span()
    before = lower[max(start - _REACH, 0) : start]
    if kind == "password" and words("naming").search(before[-20:]):
        yield from _named_after(text, before, start)
    for match in shape.finditer(text, end, end + 2 * _REACH):
        gap = lower[end : match.start()]
        is_apart = _BREAK.search(gap) and not _ASSIGNMENT.fullmatch(gap)
        if is_apart or match.start() > min(limit, end + _REACH):
            return
        whole = shape.match(text, match.start()) or match  # it may run past the window
        if kind == "password" and (phrase := _PHRASE.match(text, match.start())):
            whole = whole if _is_prose(phrase[0]) else phrase
        value = re.split(r"&(?=\w+=)|\*\*$", whole[0])[0].rstrip(".:?)]},;")
        stop = match.start() + len(value)
        if is_secret(_Found(before, text[start:end], gap, value, lower[stop : stop + 20])):
            yield match.start(), stop


def _named_after(text: str, before: str, label: int) -> Iterator[Span]:
    """As in "X is my password"."""
    start = label - len(before)
    for match in re.compile(_WORD).finditer(text, start, label):
        gap, value = before[match.end() - start :].lstrip(" \"'`”」"), match[0]
        is_named = words("naming").match(gap) and len(gap) < 20 and not re.search("[.,。、，]", gap)
        if (
            is_named
            and len(value) >= 6
            and MIXED.match(value)
            and not (NAME.match(value) or CODE.match(value))
        ):
            yield match.span()
