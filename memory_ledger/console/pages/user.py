"""The pages that show one user."""

import re
from datetime import datetime
from typing import Any

from flask import Blueprint, Response, render_template, request

from memory_ledger.api.hindsight import explain_answer
from memory_ledger.api.options import SHARED
from memory_ledger.api.profiles import schema_from
from memory_ledger.console.access import reading
from memory_ledger.console.lists import chat_holding
from memory_ledger.console.search import matching
from memory_ledger.console.visit import visit
from memory_ledger.console.web import download

pages = Blueprint("user", __name__, url_prefix="/user")

_CHATS_OFFERED = 20


def _tab(template: str, **values: Any) -> str:
    return render_template(f"user/{template}.html", dossier=visit.dossier, **values)


def nobody() -> str:
    return _tab("nobody", others=[u for u in visit.census.users if u.user_id == visit.user_id])


@pages.get("/briefing")
@reading
def briefing() -> str:
    if not visit.dossier.is_stored:
        return nobody()
    return _tab(
        "briefing", text=visit.user.briefing(visit.language, visit.zone, schema=visit.schema)
    )


@pages.get("/profile")
@reading
def profile() -> str:
    declared = {field.name: field for field in schema_from(visit.schema).fields}
    return _tab("profile", declared=declared) if visit.dossier.is_stored else nobody()


@pages.get("/facts")
@reading
def facts() -> str:
    known = visit.dossier.facts(outdated=False) + visit.dossier.facts(outdated=True)
    at = next((n for n, fact in enumerate(known) if fact.id == request.args.get("fact")), 0)
    return _tab("facts", facts=known, at=at)


@pages.get("/chats")
@reading
def chats() -> str:
    chat, at = chat_holding(listed := visit.dossier.chats())
    return _tab("chat", chat=chat, at=at) if chat else _tab("chats", chats=listed)


@pages.get("/why")
@reading
def why() -> str:
    return _tab("why", then=explain_answer(visit.user, request.args["turn"], **_recall_options()))


@pages.post("/find")
@reading
def find() -> str:
    dossier = visit.dossier
    return _tab(
        "find", found=matching([*dossier.facts(), *dossier.bot_notes(), *dossier.turns()[::-1]])
    )


@pages.get("/hidden")
def hidden() -> str:
    """Not for the read-only password: users were told that this is forgotten."""
    return _tab("hidden")


@pages.route("/try", methods=["GET", "POST"])
@reading
def try_question() -> str:
    recent = visit.dossier.chats()[:_CHATS_OFFERED]
    question, explained = request.form.get("question", "").replace("\r\n", "\n"), None
    if question.strip():
        chosen = (turns[0].chat for turns in recent if turns[0].id == request.form.get("chat"))
        options = _recall_options() | {"shared_memory": request.form.get("shared_memory", "")}
        explained = visit.user.explain(question, chat=next(chosen, "a new chat"), **options)
        visit.dismiss("forgetting.limit_still_holds")
    shared = [u.user_id for u in visit.census.users if u.namespace == visit.namespace + SHARED]
    return _tab("try", chats=recent, shared=shared, question=question, explained=explained)


def _recall_options() -> dict[str, Any]:
    return {"now": datetime.now(visit.zone), **(visit.recall_settings or {})}


@pages.get("/data")
def data() -> str:
    return _tab("data")


@pages.post("/export")
def export() -> Response:
    bot, day = visit.labels.get(visit.namespace, visit.namespace), datetime.now(visit.zone).date()
    parts = (visit.dossier.name[:20], visit.user_id[:40], bot[:40], str(day))
    name = re.sub(r"\W+", "-", " ".join(parts)).strip("-")
    if request.form.get("form") == "json":
        return download(visit.user.export(), f"{name}.json")
    language = request.form.get("language", visit.language)
    document = visit.user.readable_export(language, visit.zone, schema=visit.schema)
    return download(document, f"{name}.html")
