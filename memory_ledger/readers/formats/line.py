"""LINE's chat history from a phone: a line for each day, then time, name and text between tabs."""

import re
from collections.abc import Iterator
from itertools import pairwise

from memory_ledger.base.pacing import paced
from memory_ledger.readers import dates
from memory_ledger.readers.documents import File
from memory_ledger.readers.history import Collector

NAME = "LINE"

_DAY = re.compile(
    rf"(?:[^\d\s]{{1,10}},? )?({dates.DATE})\s?(?:[(（][^\d)）]+[)）]|[^\d\s]{{1,10}})?\s*"
)
_ENTRY = re.compile(rf"({dates.CLOCK})\t(?:([^\t]*)\t)?(.*)", re.DOTALL)
_PLACEHOLDER = re.compile(
    r"☎.*|\[(?:"
    r"Sticker|Photo|Video|File|Voice message|Contact|Location|Albums?|Notes?|Poll|Gift"
    r"|スタンプ|写真|動画|ファイル|ボイスメッセージ|連絡先|位置情報|アルバム|ノート|投票|プレゼント|ギフト"
    r"|貼圖|照片|影片|檔案|語音訊息|聯絡資訊|位置訊息|相簿|記事本|禮物|贴图|视频|文件|语音信息"
    r"|스티커|사진|동영상|파일|สติกเกอร์|รูป|วิดีโอ|ไฟล์"
    r")\].*|.{0,40}(?:メッセージの送信を取り消しました|unsent a message\.?|已收回訊息)",
    re.DOTALL,
)


def claims(file: File) -> bool:
    lines = [line for line in file.head.splitlines()[:12] if line.strip()]
    return any(_DAY.fullmatch(day) and _ENTRY.match(entry) for day, entry in pairwise(lines[:5]))


def read(file: File, into: Collector) -> None:
    days = dict.fromkeys(day for day, _, _ in _entries(file))
    day_first = dates.chat_day_first(list(days), into.warnings.append)
    chat = into.chat(file.head.strip().splitlines()[0].strip()[:200])
    for day, entry, text in _entries(file):
        if entry[2] and not _PLACEHOLDER.fullmatch(text):
            chat.say("user", text, dates.moment(day, entry[1], day_first), name=entry[2].strip())
        else:
            chat.skip()


def _entries(file: File) -> Iterator[tuple[str, re.Match[str], str]]:
    """Each message's day, first line and whole text. A date is a day's only if a message follows."""
    day, entry, lines = "", None, [""]
    for line in paced(line.rstrip("\r\n") for line in file.lines()):
        found = _ENTRY.match(line)
        if not found or (entry and _is_open(lines) and (found[2] is None or _closes(found[3]))):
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
