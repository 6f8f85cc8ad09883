"""WhatsApp's exported chat, from Android or iOS in any locale."""

import re
from collections.abc import Iterator

from memory_ledger.base.pacing import paced
from memory_ledger.log.records import derive_id
from memory_ledger.readers import dates
from memory_ledger.readers.documents import File
from memory_ledger.readers.history import Collector

NAME = "WhatsApp"

_MARK = "\u200e"  # iOS puts it before whatever the app wrote itself
_STAMP = re.compile(
    rf"[\u200e\u200f]*(?P<ios>\[)?(?P<day>{dates.DATE}),?\s(?:à\s)?(?P<clock>{dates.CLOCK})(?(ios)\]|\s[-–])\s(?P<rest>.*)",
    re.DOTALL,
)
_SAID = re.compile(
    r'([^:"“„«\n]{1,80}):\s(.*)', re.DOTALL
)  # a notice may quote a subject with a colon
_AROUND_NAMES = "\u200e\u200f\u202a\u202c\u202f\u00a0~ "
_ATTACHMENT = re.compile(
    r"^(?:<[^\W\d][^<>\n=/]*[^\x00-\x7f ][^<>\n]*>|<\w+ [\w ]+>|[^\n]+\.\w{2,4} \([^\d()\n]+\)|\w+: https://maps\.google\.com/\S+)(?:\n|$)"
)
_EDITED = re.compile(
    r"\s*<[^<>\n]*(?:edited|bearbeitet|editó|editada|modifié|modificato|изменено|編集|编辑|編輯|편집|수정)[^<>\n]*>$"
)
_NOTICES = {
    "null",
    "This message was deleted",
    "You deleted this message",
    "Missed voice call",
    "Missed video call",
    "Waiting for this message",
    "Diese Nachricht wurde gelöscht",
    "Du hast diese Nachricht gelöscht",
    "Se eliminó este mensaje",
    "Eliminaste este mensaje",
    "Ce message a été supprimé",
    "Vous avez supprimé ce message",
    "Mensagem apagada",
    "Это сообщение было удалено",
    "このメッセージは削除されました",
    "此訊息已刪除",
    "这条消息已被删除",
    "삭제된 메시지입니다",
}


def claims(file: File) -> bool:
    return any(_STAMP.match(line) for line in file.head.lstrip().splitlines()[:1])


def read(file: File, into: Collector) -> None:
    days = dict.fromkeys(stamp["day"] for stamp, _ in _entries(file))
    day_first = dates.chat_day_first(list(days), into.warnings.append)
    # The text has no title, so the chat is known by its first line.
    chat = into.chat(derive_id("whatsapp-", next(_entries(file))[0][0].strip()))
    for stamp, body in _entries(file):
        if said := _SAID.match(body):
            time = dates.moment(stamp["day"], stamp["clock"], day_first)
            text = _typed(said[2], is_attachment=stamp[0].startswith(_MARK))
            chat.say("user", text, time, name=said[1].strip(_AROUND_NAMES))
        else:
            chat.skip()


def _entries(file: File) -> Iterator[tuple[re.Match[str], str]]:
    """Each stamped line, and its text with the unstamped lines after it."""
    stamp, lines = None, []
    for line in paced(line.rstrip("\r\n") for line in file.lines()):
        found = _STAMP.match(line)
        if found and (not stamp or found["ios"] == stamp["ios"]):
            if stamp:
                yield stamp, "\n".join(lines).rstrip()
            stamp, lines = found, [found["rest"]]
        else:
            lines.append(line)
    if stamp:
        yield stamp, "\n".join(lines).rstrip()


def _typed(text: str, *, is_attachment: bool) -> str:
    """What the person wrote, which beside an attachment is its caption."""
    if is_attachment or text.startswith(_MARK) or f"{_MARK}<" in text:
        caption = text.partition(_MARK)[0].rstrip()
        return "" if is_attachment and re.search(r"\.\w{2,4}( •.*)?$", caption) else caption
    return "" if text.rstrip(".。") in _NOTICES else _EDITED.sub("", _ATTACHMENT.sub("", text))
