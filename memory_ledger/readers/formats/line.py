"""LINE's chat history: a line for each day, then time, name and text.

A phone puts tabs between them, and a computer may put only spaces.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise

from memory_ledger.readers import dates, phones
from memory_ledger.readers.documents import File
from memory_ledger.readers.history import Collector
from memory_ledger.readers.rows import first_few

NAME = "LINE"

_DAY = re.compile(
    rf"(?:[^\d\s]{{1,14}},? )?({dates.DATE})\s?(?:[(（][^\d)）]+[)）]|[^\d\s]{{1,14}})?\s*"
)
_TABBED = re.compile(
    rf"([^\d\t]{{0,6}}{dates.CLOCK}[^\d\t]{{0,6}})\t(?:([^\t]*)\t)?(.*)", re.DOTALL
)
_MEDIA = phones.pattern("line_media")
_EVENT = re.compile(rf"(?P<who>.{{0,80}}?)[ が]?{phones.pattern('line_event')}")
_SPACED = re.compile(rf"(\d\d:\d\d(?: [AP]M)?) ()(\S+ .*|☎.*|{_EVENT.pattern})", re.DOTALL)
_ON_PHONE = re.compile(rf"\[{_MEDIA}\].*|☎.*", re.DOTALL)
_ON_COMPUTER = re.compile(rf"{_ON_PHONE.pattern}|{_MEDIA}|{phones.pattern('line_call')}", re.DOTALL)
_UNSENT = re.compile("unsent|取り消し|收回")
_NO_NAME = re.compile(r"[,!?、。！？]| I\b")
_NAME_WORDS, _SURE = 4, 5


def claims(file: File) -> bool:
    return _entry_pattern(file) is not None


def read(file: File, into: Collector) -> None:
    days = dates.chat_days((day for day, _, _ in _entries(file)), into.warn)
    title, second, *_ = file.head.strip().splitlines()
    is_desktop = bool(_DAY.fullmatch(title)) and "." in title
    chat = into.chat(f"{title} {second}"[:200] if is_desktop else title.strip()[:200])
    names = _Names(entry[3] for _, entry, _ in _entries(file) if entry.re is _SPACED)
    spaced = (entry[3] for _, entry, _ in _entries(file) if entry.re is _SPACED)
    speakers = {names.of(line) for line in spaced if not (_EVENT.fullmatch(line) or line[0] == "☎")}
    for day, entry, text in _entries(file):
        name, event = entry[2] or "", _EVENT.fullmatch(text)
        if entry.re is _SPACED and not text.startswith("☎"):
            name = _teller(event["who"], speakers, names) if event else names.of(entry[3])
            text = text.removeprefix(name).removeprefix(" ")
        event = _EVENT.fullmatch(text) if _UNSENT.search(text) else None
        is_unsent = event and event["who"] in ("", "You", name)
        if name and not (is_unsent or (_ON_COMPUTER if is_desktop else _ON_PHONE).fullmatch(text)):
            chat.say("user", text, dates.moment(days[day], entry[1]), name=name.strip())
        else:
            chat.skip()
    if names.unsure:
        into.warn("unsure_names", names=first_few(names.unsure))


class _Names:
    """Where a name may hold spaces, it is the words that its owner's lines all start with."""

    def __init__(self, lines: Iterable[str]) -> None:
        self.unsure: dict[str, None] = {}
        self._next: dict[str, Counter[str]] = defaultdict(Counter)
        for words in {tuple(line.split(" ", _NAME_WORDS + 1)[: _NAME_WORDS + 1]) for line in lines}:
            for end in range(1, len(words)):
                self._next[" ".join(words[:end])][words[end]] += 1
        self._are_full = any(len(seen) == 1 < seen.total() for seen in self._next.values())

    def of(self, line: str) -> str:
        name, *rest = line.split(" ", _NAME_WORDS)
        is_thin = self._next[name].total() < _SURE
        for word, after in pairwise(rest):
            seen = self._next[name]
            # A few people may share a first name. Who wrote once has a full name if others do.
            is_name = len(seen) <= min(3, seen.total() // 2) or (
                self._are_full and seen.total() == 1 and " " not in name and not after[:1].islower()
            )
            if not is_name or (is_thin and (word[:1].islower() or word == "I")):
                break
            name += f" {word}"
        if is_thin and rest[1:]:
            self.unsure[name] = None
        return name


def _teller(who: str, speakers: set[str], names: _Names) -> str:
    """Who typed a line that ends like an event. Nobody, if all before the event is one name."""
    if who in speakers:
        return ""
    words = who.split(" ")
    starts = (" ".join(words[:end]) for end in range(len(words) - 1, 0, -1))
    if known := next((start for start in starts if start in speakers), ""):
        return known
    return names.of(who) if words[_NAME_WORDS:] or (words[1:] and _NO_NAME.search(who)) else ""


def _entry_pattern(file: File) -> re.Pattern[str] | None:
    top = [line for line in file.head.splitlines()[:12] if line.strip()][:5]
    firsts = [entry for day, entry in pairwise(top) if _DAY.fullmatch(day)]
    return next((kind for kind in (_TABBED, _SPACED) if any(map(kind.match, firsts))), None)


def _entries(file: File) -> Iterator[tuple[str, re.Match[str], str]]:
    """Each message's day, first line and whole text. A date is a day's only if a message follows."""
    day, entry, lines, pattern = "", None, [""], _entry_pattern(file) or _TABBED
    for line in (line.rstrip("\r\n") for line in file.lines()):
        found = pattern.fullmatch(line)
        is_quoted = found and entry and _is_open(lines) and (found[2] is None or _closes(found[3]))
        if not found or is_quoted or not dates.is_clock(found[1]):
            lines.append(line)
            continue
        while lines[1:] and not lines[-1].strip():
            lines.pop()
        new_day = _DAY.fullmatch(lines[-1]) if lines[1:] else None
        if entry:
            yield day, entry, _unquoted(lines[:-1] if new_day else lines)
        day, entry, lines = new_day[1] if new_day else day, found, [found[3]]
    if entry:
        yield day, entry, _unquoted(lines)


def _is_open(lines: list[str]) -> bool:
    return lines[0].startswith('"') and sum(line.count('"') for line in lines) % 2 == 1


def _closes(text: str) -> bool:
    return text.endswith('"') and text.count('"') % 2 == 1


def _unquoted(lines: list[str]) -> str:
    """Text of several lines is quoted as in CSV."""
    text = "\n".join(lines).rstrip()
    is_quoted = "\n" in text and text[0] == text[-1] == '"'
    return text[1:-1].replace('""', '"') if is_quoted else text
