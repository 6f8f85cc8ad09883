"""OpenAI's chat format, as in fine-tuning files: each chat an object with `messages`."""

from collections.abc import Iterator
from itertools import islice

from memory_ledger.log.records import derive_id
from memory_ledger.readers import transcripts
from memory_ledger.readers.collecting import Collector
from memory_ledger.readers.documents import File
from memory_ledger.readers.registry import Sample
from memory_ledger.readers.rows import Row, flat

NAME = "OpenAI chat messages"


def claims(sample: Sample) -> bool:
    is_open_webui = sample.has("history")
    return "role" in sample.first_in("messages") and not is_open_webui


def read(file: File, into: Collector) -> None:
    """People add names, times and users to this shape, so its messages are read as a table's rows."""
    is_many = len(list(islice(file.items(), 2))) > 1

    def rows() -> Iterator[Row]:
        for number, item in enumerate(file.items(), start=1):
            above = flat({k: v for k, v in item.items() if not isinstance(v, dict | list)})
            chat = next((str(v) for k, v in item.items() if k.lower().endswith("id")), "")
            said = [str(message.get("content")) for message in item["messages"]]
            chat = chat or (derive_id("c", said) if is_many else "")
            for place, message in enumerate(item["messages"], start=1):
                yield Row(f"chat {number}, message {place}", flat(message), chat, above)

    transcripts.read_rows(rows, file.parameter, into)
