"""A LINE Official Account's chat with one customer. Only its headings change with the language."""

import re
from collections.abc import Callable
from itertools import islice
from pathlib import PurePosixPath

from memory_ledger.base.messages import Parameter
from memory_ledger.readers import dates, phones, transcripts
from memory_ledger.readers.documents import File
from memory_ledger.readers.history import Collector
from memory_ledger.readers.questions import OWNER_COLUMNS, cell_text, keyword
from memory_ledger.readers.sheets import unguarded

NAME = "LINE Official Account"

_ROLES = dict.fromkeys(("user", "ユーザー", "用戶", "用户"), "user")
_ROLES |= dict.fromkeys(("account", "アカウント", "帳號", "账号"), "assistant")
_JUDGED_ROWS = 10
_ZONE = re.compile(r"(?<![\w:])(?:UTC|GMT)?([+-]\d\d:?\d\d)\b")
_SENT = re.compile(phones.pattern("line_sent"))


def claims(file: File) -> bool:
    names = file.columns(())
    if len(names) < 5 or file.is_json or not names.isdisjoint(OWNER_COLUMNS):
        return False
    return bool(_columns(file))


def read(file: File, into: Collector) -> None:
    # A download of every chat is a zip, in which only the files' names tell customers apart.
    title = PurePosixPath(file.name).stem
    if user := title if len(file.beside) > 1 else "":
        into.warn("named_by_file")
    columns = _columns(file)
    day_first = dates.proves_day_first(cell_text(row.cells[columns[2]]) for row in file.rows(()))
    for row in file.rows(()):
        into.where = Parameter(file.parameter, row.where)
        kind, name, day, clock, text = (cell_text(unguarded(row.cells[c])) for c in columns)
        zone = found[1] if (found := _ZONE.search(row.above["title"])) else ""
        role = "" if _SENT.fullmatch(text) else _ROLES[keyword(kind)]
        time = f"{dates.year_first(day, day_first)} {clock} {zone}".strip()
        into.chat(title or "line", user).say(role, text, time, name=name.removeprefix("'"))


def _columns(file: File) -> list[str]:
    """Those of the sender's kind and name, the day, the clock and the text, if it has them all."""
    top = list(islice(file.rows(()), _JUDGED_ROWS))
    names = list(top[0].cells)

    def holding(fits: Callable[[str], object]) -> str:
        return next((n for n in names if all(fits(cell_text(row.cells[n])) for row in top)), "")

    kind = holding(lambda cell: keyword(cell) in _ROLES)
    day = holding(re.compile(dates.DATE).match)
    clock = holding(lambda cell: re.match(dates.CLOCK, cell) and not re.match(dates.DATE, cell))
    others = [name for name in names if name not in (kind, day, clock)]
    text = next((name for name in others if name in transcripts.CONTENT), others[1])
    columns = [kind, next(name for name in others if name != text), day, clock, text]
    # In another order, only the zone above it tells it from any other table.
    is_known = columns == names[:5] or _ZONE.search(top[0].above["title"])
    return columns if all(columns) and is_known else []
