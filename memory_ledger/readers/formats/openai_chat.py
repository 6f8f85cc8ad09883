"""OpenAI's chat format, as in fine-tuning files: each chat an object with `messages`."""

from collections.abc import Iterator
from itertools import islice

from memory_ledger.base.messages import Message
from memory_ledger.log.records import derive_id
from memory_ledger.readers import transcripts
from memory_ledger.readers.documents import File
from memory_ledger.readers.history import Collector
from memory_ledger.readers.rows import Place, Row, flat, id_in, plain_members

NAME = Message("readers.openai_chat")


def claims(file: File) -> bool:
    is_open_webui = file.has("history")
    return "role" in file.first_in("messages") and not is_open_webui


def read(file: File, into: Collector) -> None:
    """People add names, times and users to this shape, so its messages are read as a table's rows."""
    is_many = len(list(islice(file.items(), 2))) > 1

    def rows() -> Iterator[Row]:
        for number, item in enumerate(file.items(), start=1):
            said = [str(message.get("content")) for message in item["messages"]]
            above, within = plain_members(item), Place("chat", number)
            own = {name: value for name, value in above.items() if name not in transcripts.OWNER}
            chat = id_in(own) or (derive_id("c", said) if is_many else "")
            for at, message in enumerate(item["messages"], start=1):
                yield Row(Place("message", at, within), flat(message), chat, above)

    transcripts.read_rows(rows, file.parameter, into)
