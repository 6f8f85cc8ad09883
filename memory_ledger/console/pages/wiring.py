"""Giving a builder's chatflow memory. Its file goes back inside the page, and is kept nowhere."""

import base64

from flask import Blueprint, render_template, request

from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import Wording
from memory_ledger.console.visit import visit
from memory_ledger.wiring.chatflow import Choices, add_memory, check_wiring, model_named

pages = Blueprint("wiring", __name__)


@pages.get("/add-memory")
def home() -> str:
    return render_template("add_memory.html", say=_wording())


@pages.post("/add-memory")
def upload() -> str | tuple[str, int]:
    form, say = request.form, _wording()
    choices = Choices(
        manager="manager" in form,
        manager_model=model_named(form.get("manager_model", "")),
        namespace=form.get("namespace", "").strip(),
        timezone=form.get("timezone", "").strip(),
        language=visit.language,
    )
    work = check_wiring if "check" in form else add_memory
    try:
        outcome = work(request.files["file"].read(), "file", choices)
    except InputError as error:
        return render_template("add_memory.html", say=say, problem=say.of(error)), 400
    encoded = base64.b64encode(outcome.file).decode() if outcome.status == "changed" else ""
    return render_template("add_memory.html", say=say, outcome=outcome, encoded=encoded)


def _wording() -> Wording:
    plain = Wording(visit.language, folder="wiring")
    return Wording(visit.language, lambda name: plain.get(f"page.{name}", ""), "wiring")
