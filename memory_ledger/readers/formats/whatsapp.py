"""WhatsApp's exported chat, from Android or iOS in any locale."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import Message
from memory_ledger.log.records import derive_id
from memory_ledger.readers import dates, phones, transcripts
from memory_ledger.readers.documents import File
from memory_ledger.readers.history import Collector

NAME = "WhatsApp"

_LTR, _RTL = "\u200e", "\u200f"  # iOS puts its language's mark before whatever the app wrote
_MARKS = "\u200e\u200f\u061c\ufeff\u202a\u202b\u202c\u2066\u2067\u2068\u2069"
_UNMARKED = str.maketrans("", "", _MARKS)
# "[stamp] " on iOS, "stamp - " on Android, and "stamp: " on old iPhones.
_LINE = re.compile(
    rf"[{_MARKS}]*+(?:\[([^\]]{{9,60}})\]|(.{{9,60}}?)(?:\s[-–]|(:)))\s(.*)", re.DOTALL
)
_DATE_FIRST = re.compile(rf"(?P<day>{dates.DATE})(?P<clock>\D{{1,20}}{dates.CLOCK}\D{{0,20}})")
_TIME_FIRST = re.compile(rf"(?P<clock>\D{{0,8}}{dates.CLOCK}\D{{1,20}}?)(?P<day>{dates.DATE})")
# A notice may quote a subject with a colon, and a name may quote a nickname.
_SAID = re.compile(
    r'([^:"“„«\n]{1,80}|[^:"“\n]{0,15}["“][^:"”\n]{1,20}["”][^:"“\n]{0,20}):\s(.*)', re.DOTALL
)
_FILE = rf"[^\n]+\.(?i:{phones.pattern('extension')})"
_ATTACHMENT = re.compile(
    rf"(?:<(?=[^<>\n]{{0,30}}(?i:{phones.pattern('omitted')}))[^<>\n]{{1,50}}>"
    rf"|<[^<>:：\n]{{1,30}}[:：]{_FILE}>|{_FILE} \([^\d()\n]+\)"
    r"|(?P<label>[^:\n]{1,20}): https://maps\.google\.com/\?q=[-\d.,]+"
    r"|[^\n]+\): https://foursquare\.com/v/\S+)(?:\n|$)"
)
_EDITED = re.compile(
    rf"[\s{_MARKS}]{{0,3}}<[^<>\n]{{0,40}}{phones.pattern('edited')}[^<>\n]{{0,40}}>$"
)
_NOTICE = re.compile(f"{_RTL}{phones.pattern('marked_notice')}|{phones.pattern('notice')}")
_GREETING = re.compile(phones.pattern("encryption"))
_LONGEST_TITLE = 5  # in lines


class _Stamp(NamedTuple):
    line: str
    day: str
    clock: str
    rest: str
    style: tuple[object, ...]
    """Its brackets and order, and last the shape of its clock."""


def claims(file: File) -> bool:
    top = [_stamp(line) for line in [*filter(str.strip, file.head.splitlines())][:_LONGEST_TITLE]]
    known = transcripts.KNOWN  # a table's first message may quote a chat
    return any(top[:1]) or (any(top) and len(file.columns(known) & known) < 2)


def read(file: File, into: Collector) -> None:
    days = dates.chat_days((stamp.day for stamp, _ in _entries(file)), into.warn)
    # The text may have no title, so the chat is known by its first entry.
    chat = into.chat(derive_id("whatsapp-", next(_entries(file))[0].line.strip()))
    for number, (stamp, body) in enumerate(_entries(file)):
        if not dates.is_clock(stamp.clock):
            raise InputError(file.parameter, Message("readers.unknown_clock", line=stamp.line[:60]))
        if (said := _SAID.match(body)) and (number or not _GREETING.search(body)):
            text = _typed(said[2], is_attachment=stamp.line.startswith((_LTR + "[", _RTL + "[")))
            name = said[1].strip(f"{_MARKS}\u202f\u00a0~ ")
            chat.say("user", text, dates.moment(days[stamp.day], stamp.clock), name=name)
        else:
            chat.skip()


def _stamp(line: str) -> _Stamp | None:
    if not (parts := _LINE.match(line)):
        return None
    written = (parts[1] or parts[2]).translate(_UNMARKED)
    if not (found := _DATE_FIRST.fullmatch(written) or _TIME_FIRST.fullmatch(written)):
        return None
    shape = re.sub(r"[\d\s]+", "0", re.sub(r"[^\d\s,:][^\d,:]*", "a", found["clock"]))
    style = (not parts[1], parts[3], found.re, shape)
    return _Stamp(line, found["day"], found["clock"], parts[4], style)


def _entries(file: File) -> Iterator[tuple[_Stamp, str]]:
    """Each stamped line, and its text with the lines after it, which may quote another's stamps."""
    stamp, lines = None, []
    for line in (line.rstrip("\r\n") for line in file.lines()):
        found = _stamp(line)
        if found and (not stamp or _is_alike(found, stamp)):
            if stamp:
                yield stamp, "\n".join(lines).rstrip()
            stamp, lines = found, [found.rest]
        else:
            lines.append(line)
    if stamp:
        yield stamp, "\n".join(lines).rstrip()


def _is_alike(stamp: _Stamp, last: _Stamp) -> bool:
    return stamp.style == last.style or (
        stamp.style[:-1] == last.style[:-1] and dates.is_clock(stamp.clock)
    )


def _typed(text: str, *, is_attachment: bool) -> str:
    """What the person wrote, which beside an attachment is its caption."""
    text = _EDITED.sub("", text)
    attached = _ATTACHMENT.match(plain := text.translate(_UNMARKED))
    if attached and (
        not attached["label"] or phones.is_whatsapps(attached["label"], is_label=True)
    ):
        return plain[attached.end() :]
    if is_attachment or text.startswith(_LTR) or f"{_LTR}<" in text:
        caption = re.split(f"[{_LTR}{_RTL}]", text)[0].rstrip()
        return "" if is_attachment and re.search(r"\.\w{2,4}( •.*)?$", caption) else caption
    return "" if plain == "null" or phones.is_whatsapps(plain) or _NOTICE.fullmatch(text) else text
