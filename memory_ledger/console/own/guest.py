"""One request with a link's key. Whose memory it is comes from the key, and from nothing else."""

from functools import cached_property
from typing import Any, cast

from flask import abort, request, url_for

from memory_ledger.api.links import Links, Pass
from memory_ledger.api.own_memory import OwnMemory
from memory_ledger.base.messages import LANGUAGES
from memory_ledger.console.visit import Visit, visit


class Guest(Visit):
    @property
    def links(self) -> Links:
        return self.site.links or abort(404)

    @cached_property
    def shown(self) -> Pass:
        key = request.form.get("key")
        return (self.links.read(key) if key else None) or abort(403)

    @property
    def namespace(self) -> str:
        return self.shown.namespace

    @property
    def user_id(self) -> str:
        return self.shown.user_id

    @property
    def schema(self) -> Any:
        return self.shown.schema

    @cached_property
    def own(self) -> OwnMemory:
        return self.user.own(self.schema, self.shown.grace_days)

    def has_ended(self) -> bool:
        return self.shown.era != self.links.era(self.own)

    @cached_property
    def language(self) -> str:
        if (chosen := request.form.get("language", "")) in LANGUAGES:
            return chosen
        # Not `shown` itself: the page that says that storage is down needs a language too.
        shown = vars(self).get("shown")
        return (shown and shown.language) or super().language

    def link(self, page: str, **values: Any) -> str:
        """The console's macros name its pages, and this has its own of the same names."""
        return url_for(page.rpartition(".")[2], **values)


guest = cast(Guest, visit)
