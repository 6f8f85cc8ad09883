"""The kinds of question that show a tax. A made question has its kind as its group."""

from enum import StrEnum


class Kind(StrEnum):
    DETAIL = "detail"
    CHANGED = "changed"
    SEVERAL_CHATS = "several_chats"
    DATE = "date"
    ASSISTANT = "assistant"
    NEVER_SAID = "never_said"
