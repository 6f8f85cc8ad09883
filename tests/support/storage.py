"""The host's storage, with a view of its calls and a hook to make them fail."""

import zlib

from memory_ledger.store.backends.sqlite import SqliteStorage

WARM_RECALL_CALLS = 4
"""The note that opens the turn, two that find no retention policy, and the user's door."""


class StorageFault(Exception):
    pass


class WatchedStorage(SqliteStorage):
    def __init__(self, contents=(), **options):
        super().__init__(**options)
        for key, value in dict(contents).items():
            super().set(key, value)
        self.calls = []
        self.hook = lambda operation, key, proceed: proceed()

    def _through(self, operation, key, *value):
        self.calls.append((operation, key, *map(len, value)))
        action = getattr(super(), operation)
        return self.hook(operation, key, lambda: action(key, *value))

    def get(self, key):
        return self._through("get", key)

    def set(self, key, value):
        return self._through("set", key, value)

    def delete(self, key):
        return self._through("delete", key)

    def exist(self, key):
        return self._through("exist", key)

    def go_down(self):
        def refuse(operation, key, proceed):
            raise StorageFault("load data failed")

        self.hook = refuse

    def come_back(self):
        self.hook = lambda operation, key, proceed: proceed()

    def decoded(self):
        """Every stored byte, keys included, with compression undone."""
        return b"\n".join(
            key.encode()
            + (zlib.decompressobj().decompress(value[3:-4]) if value.startswith(b"ML") else value)
            for key, value in self.dump().items()
        )


def start_cold(bot, contents, **options):
    """Give the bot this storage, and a process that has cached nothing of it."""
    bot.host.storage = WatchedStorage()
    bot.manage("usage")
    bot.host.storage = WatchedStorage(contents, **options)
    return bot.host.storage
