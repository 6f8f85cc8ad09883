"""Uploading past chats, as another app exported them."""

from datetime import datetime

from flask import Blueprint, render_template, request

from memory_ledger.api.importing import import_history
from memory_ledger.console.visit import visit

pages = Blueprint("importing", __name__)


@pages.get("/import")
def home() -> str:
    return render_template("import.html", namespaces=visit.memory.namespaces())


@pages.post("/import")
def upload() -> str:
    namespace = request.form["namespace"].strip()
    imported = import_history(
        visit.memory.within(namespace),
        request.files["file"].read(),
        request.form.get("user_id", ""),
        now=datetime.now(visit.zone),
    )
    return render_template("imported.html", imported=imported, namespace=namespace)
