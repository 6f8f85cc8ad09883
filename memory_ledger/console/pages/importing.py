"""Uploading past chats, as another app exported them, or one user's export."""

from datetime import datetime
from typing import Any

from flask import Blueprint, render_template, request

from memory_ledger.api.importing import import_history, is_export
from memory_ledger.api.options import SHARED
from memory_ledger.base.errors import InputError
from memory_ledger.base.limits import FILE_BYTES
from memory_ledger.console.visit import visit

pages = Blueprint("importing", __name__)


@pages.get("/import")
def home(**outcome: Any) -> str:
    names = [name for name in visit.memory.namespaces() if not name.endswith(SHARED)]
    return render_template("import.html", namespaces=names, **outcome)


@pages.post("/import")
def upload() -> tuple[str, int]:
    namespace = request.form.get("namespace", "").strip() or request.form.get("other", "").strip()
    try:
        return home(namespace=namespace, **_import(namespace, request.files["file"].read())), 200
    except InputError as error:
        return home(namespace=namespace, cause=error.message), 400


def _import(namespace: str, content: bytes) -> dict[str, Any]:
    memory, user_id = visit.memory.within(namespace), request.form.get("user_id", "").strip()
    is_of_one = is_export(content, "file", FILE_BYTES)
    whose = memory.whose_export(content) if is_of_one else ""
    user_id = user_id or whose
    doubts = {
        "unused": namespace not in ("", *memory.namespaces())
        and visit.site.recall_settings(namespace) is None,
        "erased": is_of_one and memory.was_erased(user_id),
        "another": whose not in ("", user_id),  # the form keeps the id of the import before
    }
    if any(doubts.values()) and "confirmed" not in request.form:
        return {"doubts": filter(doubts.get, doubts), "user_id": user_id, "whose": whose}
    if is_of_one:
        return {"saved": memory.user(user_id).import_(content)}
    imported = import_history(memory, content, user_id, now=datetime.now(visit.zone))
    return {"saved": imported.saved, "imported": imported}
