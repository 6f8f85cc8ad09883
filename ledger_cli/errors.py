"""Failures of the local runtime, and the exit codes that they end in."""

from enum import IntEnum


class Exit(IntEnum):
    OK = 0
    FAILED = 1
    BAD_INPUT = 2
    NOTHING_FOUND = 3
    INVALID_TRIAL = 4
    INTERRUPTED = 130


class HostError(Exception):
    """The plugin process, a flow or a build failed."""


class ToolError(HostError):
    """A tool raised an error. `kind` is the name of its class."""

    def __init__(self, kind: str, message: str) -> None:
        super().__init__(message)
        self.kind = kind
