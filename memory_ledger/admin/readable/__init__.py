"""A user's memory as one HTML document, to answer their request to see it."""

from datetime import tzinfo
from importlib.resources import files

from memory_ledger.admin.dossier import Dossier
from memory_ledger.base import limits
from memory_ledger.base.clock import local_time
from memory_ledger.base.messages import LANGUAGES, Wording
from memory_ledger.profile.values import as_text, items_of


def document(dossier: Dossier, user_id: str, language: str, zone: tzinfo, now: int) -> str:
    from jinja2 import StrictUndefined, Template  # a chat never needs it

    limits.check_choice("language", language, LANGUAGES)
    source = (files(__name__) / "page.html").read_text("utf-8")
    page: Template = Template(source, autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    return page.render(
        dossier=dossier,
        user_id=user_id,
        language=language,
        now=now,
        say=Wording(language, folder="admin"),
        when=lambda seconds: local_time(seconds, zone).strftime("%Y-%m-%d %H:%M"),
        zone=zone,
        listed=lambda value: "; ".join(map(as_text, items_of(value))),
    )
