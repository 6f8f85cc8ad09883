"""One request: the memory, the user and the language that it is about."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, tzinfo
from functools import cached_property
from typing import Any, cast

from flask import redirect, render_template, request, url_for
from werkzeug import Response
from werkzeug.local import LocalProxy

from memory_ledger.api.memory import Census, Memory
from memory_ledger.api.profiles import schema_from
from memory_ledger.api.user import Dossier, UserMemory
from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import LANGUAGES, Wording
from memory_ledger.console.site import Site
from memory_ledger.language.times import parse_zone

KEY = "memory_ledger.visit"
_LABELS = {  # other fields have their own key
    "file": "import.file",
    "data": "import.file",
    "query": "erase.phrase.label",
    "import": "nav.importing",
}


@dataclass
class Visit:
    site: Site
    warnings: list[str] = field(default_factory=list)
    csrf: str = ""
    """Set once the visitor is known to be signed in."""
    only_reads: bool = False

    @cached_property
    def memory(self) -> Memory:
        return self.site.open_memory(self.warnings.append)

    @property
    def namespace(self) -> str:
        return request.args.get("namespace", "").strip()

    @property
    def user_id(self) -> str:
        return request.args.get("user", "").strip()

    @cached_property
    def user(self) -> UserMemory:
        return self.memory.within(self.namespace).user(self.user_id)

    @cached_property
    def census(self) -> Census:
        return self.memory.census()

    @cached_property
    def dossier(self) -> Dossier:
        return self.user.dossier(self.language, self.zone, self.schema)

    @property
    def schema(self) -> Any:
        """The bot's. One that this release refuses must not hide the profile."""
        with suppress(InputError):
            return schema_from((self.recall_settings or {}).get("schema")).document
        return None

    @cached_property
    def recall_settings(self) -> dict[str, Any] | None:
        return self.site.recall_settings(self.namespace)

    @cached_property
    def labels(self) -> dict[str, str]:
        return self.memory.labels()

    @cached_property
    def language(self) -> str:
        asked = [
            request.cookies.get("memory_ledger_language", ""),
            *request.accept_languages.values(),
        ]
        return next((tag[:2] for tag in asked if tag.partition("-")[0] in LANGUAGES), "en")

    @cached_property
    def say(self) -> Wording:
        return Wording(self.language, lambda n: self.say.get(_LABELS.get(n, n), ""), "console")

    @cached_property
    def zone(self) -> tzinfo:
        """The browser's, which the page's script notes or posts."""
        name = request.cookies.get("memory_ledger_zone") or request.form.get("zone")
        try:
            return parse_zone(name or "UTC")
        except InputError:
            return UTC

    def link(self, page: str, **values: Any) -> str:
        """To another page about the same user."""
        return url_for(page, namespace=self.namespace, user=self.user_id, **values)

    def dismiss(self, key: str) -> None:
        """A warning that is for a builder's node, and says nothing here."""
        self.warnings[:] = [each for each in self.warnings if getattr(each, "key", "") != key]

    def done(self, deed: str, page: str) -> Response | str:
        """After a change. A warning would not survive a redirect, so it gets a page of its own."""
        if self.warnings:
            return render_template("done.html", deed=deed, onward=self.link(page))
        return redirect(self.link(page, done=deed), 303)


visit = cast(Visit, LocalProxy(lambda: request.environ[KEY]))
