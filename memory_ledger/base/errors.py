"""Errors that builders read. Each one words its own cause and remedy."""

from memory_ledger.base.messages import Message, Parameter


class LedgerError(Exception):
    """Base of every error that the plugin raises on purpose."""

    @property
    def message(self) -> str:
        """Like `str(error)`, but it can still be put into another language."""
        return self.args[0] if self.args else ""


class InputError(LedgerError):
    def __init__(self, parameter: str, problem: str) -> None:
        super().__init__(Message("base.input", field=Parameter(parameter), problem=problem))
        self.parameter = parameter
        self.problem = problem


class NotYoursError(LedgerError):
    """Worded for an agent's model first, and then for the builder who reads the run log."""

    def __init__(self, deed: str) -> None:
        super().__init__(Message("base.not_yours", deed=deed))


class ServiceError(LedgerError):
    """An optional service (a model, Mem0) failed. Callers turn this into a warning."""


class StorageError(LedgerError):
    """The store could not be read or written. Never to be taken for an empty memory."""


class StorageUnavailableError(StorageError):
    is_final = False
    """The call has been tried again already."""

    def __init__(self, store: str, cause: object) -> None:
        super().__init__(Message("base.storage_unavailable", store=store, cause=cause))


class StorageFullError(StorageError):
    def __init__(self) -> None:
        super().__init__(Message("base.storage_full"))


class UserFullError(StorageError):
    def __init__(self, limit: int) -> None:
        super().__init__(Message("base.user_full", mib=limit / 2**20))


class StorageBusyError(StorageError):
    def __init__(self) -> None:
        super().__init__(Message("base.storage_busy"))


class DamagedRecordError(StorageError):
    def __init__(self, key: str, cause: object) -> None:
        super().__init__(Message("base.damaged_record", key=key, cause=cause))


class NewerFormatError(StorageError):
    def __init__(self, found: int, known: int) -> None:
        super().__init__(Message("base.newer_format", found=found, known=known))
