"""Journals of plain bytes, for tests below the tools."""

from memory_ledger.store.backends.keyvalue import KeyValueBackend
from memory_ledger.store.cache import JournalCache
from memory_ledger.store.head import LOG
from memory_ledger.store.journal import Edit
from memory_ledger.store.journals import Journals


class Lines:
    def __init__(self):
        self.content = b""

    weight = property(lambda self: len(self.content))

    def feed(self, content):
        self.content += content


def process(storage, **cache):
    return Journals(KeyValueBackend(storage), JournalCache(**cache))


def commit(journals, name="j", **edit):
    return journals.write(name, lambda _: (Edit(**edit), None))[1]


def append(journals, content, name="j", stream=LOG):
    return commit(journals, name, append={stream: [content]})


def read_with_losses(journals, name="j", stream=LOG):
    return journals.read(name, lambda now: (now.view(stream, Lines).content, now.losses))


def read(journals, name="j", stream=LOG):
    return read_with_losses(journals, name, stream)[0]
