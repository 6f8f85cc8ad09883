"""The CSV that Dify's Logs page exports: a row for each exchange, and all users together."""

import json
import re
from collections import defaultdict
from typing import Any

from memory_ledger.operations.files.collecting import Collector
from memory_ledger.operations.files.documents import File
from memory_ledger.operations.files.questions import cell_text
from memory_ledger.operations.files.registry import Sample
from memory_ledger.operations.files.rows import rows_of

NAME = "Dify log (CSV)"
COLUMNS = ("user_input", "app_response", "end_user_id", "conversation_id", "message_id")

_FORMULA_GUARD = re.compile(r"^'(?=[=+\-@\t\r])")


def claims(sample: Sample) -> bool:
    return {"user_input", "app_response"} <= sample.columns


def read(file: File, into: Collector) -> None:
    for row in rows_of(file.document(), file.parameter, COLUMNS):
        into.where = f"{file.parameter}, {row.where}"
        cells = defaultdict(str, {name: _typed(cell) for name, cell in row.cells.items()})
        asked = cells["user_input"]
        if not cells["conversation_id"]:  # a text generator, whose input is a form
            asked = _form_text(asked)
        # Chats in the console's preview have an account, and no end user.
        user = cells["end_user_id"].strip() or cells["account_id"]
        chat = into.chat(cells["conversation_id"] or cells["message_id"], user)
        chat.exchange(
            asked, cells["app_response"], cells["created_at"], id=cells["message_id"].strip()
        )


def _typed(cell: Any) -> str:
    return _FORMULA_GUARD.sub("", cell) if isinstance(cell, str) else cell_text(cell)


def _form_text(written: str) -> str:
    try:
        fields = json.loads(written)
    except ValueError:
        return written
    if not isinstance(fields, dict):
        return written
    filled = {k: v for k, v in fields.items() if v != "" and isinstance(v, str | int | float)}
    return "\n".join(f"{k}: {v}" if len(filled) > 1 else str(v) for k, v in filled.items())
