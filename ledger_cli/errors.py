"""Failures of the local runtime, and the exit codes that they end in."""

import locale
from enum import IntEnum

from memory_ledger.base.errors import LedgerError, ServiceError
from memory_ledger.base.messages import Wording


class Exit(IntEnum):
    OK = 0
    FAILED = 1
    BAD_INPUT = 2
    NOTHING_FOUND = 3
    INVALID_TRIAL = 4
    INTERRUPTED = 130


def spoken() -> Wording:
    """The terminal's language."""
    language = locale.setlocale(locale.LC_CTYPE)[:2].lower()  # Windows says Japanese or Chinese
    return Wording({"ja": "ja", "zh": "zh", "ch": "zh"}.get(language, "en"))


class HostError(LedgerError):
    """The plugin process, a flow or a build failed."""

    def __str__(self) -> str:
        """graphon, the plugin and a trial's results keep only this, so it is worded already."""
        return spoken().of(self.message)


class OutsideError(HostError, ServiceError):
    """A model, or a trial's outside arm, failed."""


class ToolError(HostError):
    """A tool raised an error. `kind` is the name of its class."""

    def __init__(self, kind: str, message: str) -> None:
        super().__init__(message)
        self.kind = kind
