"""Errors that builders read. Each one words its own cause and remedy."""


class LedgerError(Exception):
    """Base of every error that the plugin raises on purpose."""


class InputError(LedgerError):
    def __init__(self, parameter: str, problem: str) -> None:
        super().__init__(f"`{parameter}`: {problem}")
        self.parameter = parameter
        self.problem = problem


class NotYoursError(LedgerError):
    """Worded for an agent's model first, and then for the builder who reads the run log."""

    def __init__(self, deed: str) -> None:
        super().__init__(
            f"An agent cannot {deed}: it reaches only the memory of the person it is talking to. "
            "Call the tool again with only the arguments that it lists; if you did, go on without "
            "it. For the builder: put a Recall node before the Agent node, with the same `user_id` "
            "and `namespace`, and use a Tool node for other users."
        )


class ServiceError(LedgerError):
    """An optional service (a model, Mem0) failed. Callers turn this into a warning."""


class StorageError(LedgerError):
    """The store could not be read or written. Never to be taken for an empty memory."""


class StorageUnavailableError(StorageError):
    is_final = False
    """The call has been tried again already."""

    def __init__(self, store: str, cause: object) -> None:
        super().__init__(
            f"{store} failed ({cause}). Memory that was already saved is untouched. "
            "Try again; if it keeps failing, ask your administrator to check the storage."
        )


class StorageFullError(StorageError):
    def __init__(self) -> None:
        super().__init__(
            "Dify's plugin storage quota is full, so this change is not safely saved. Free space "
            "with `forget` or the `sweep` action of `manage_memory`, raise "
            "PERSISTENCE_STORAGE_MAX_SIZE on the Dify server and the plugin's `quota_mb` with it, "
            "or switch its `storage` credential to PostgreSQL. Recall, export and forget still work."
        )


class UserFullError(StorageError):
    def __init__(self, limit: int) -> None:
        super().__init__(
            f"This would take the user's memory past the limit of {limit / 2**20:g} MiB for one "
            "user, so it was not saved. Nothing was erased to make room. Erase some with `forget`, "
            "set `retention_days` or `retention_kb` on `remember`, or raise `user_limit_mb` in the "
            "plugin's authorization."
        )


class StorageBusyError(StorageError):
    def __init__(self) -> None:
        super().__init__(
            "The storage kept changing while this call ran, so it could not finish. Try again."
        )


class DamagedRecordError(StorageError):
    def __init__(self, key: str, cause: object) -> None:
        super().__init__(
            f"The stored record {key} is damaged ({cause}) and has been left as it is. "
            "The `repair` action of `manage_memory` keeps all that is readable, and `forget` with "
            "`everything` starts this user afresh."
        )


class NewerFormatError(StorageError):
    def __init__(self, found: int, known: int) -> None:
        super().__init__(
            f"This memory was written in a newer format (version {found}; this plugin reads up to "
            f"{known}). Upgrade the Memory Ledger plugin. Nothing was changed."
        )
