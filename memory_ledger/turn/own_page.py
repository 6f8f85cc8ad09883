"""A user's request to see their memory. The answer is a link that only the receipt holds."""

from typing import Protocol

from memory_ledger.base.errors import LedgerError
from memory_ledger.forgetting.receipt import Receipt
from memory_ledger.forgetting.switches import note
from memory_ledger.language.detection import language_of
from memory_ledger.language.requests import asks_to_see, wonders_what_is_known
from memory_ledger.log.exchange import Exchange
from memory_ledger.profile.proposal import Proposal
from memory_ledger.profile.quotes import is_quoted


class OwnPage(Protocol):
    """Whoever hosts the turn has the page. `language` is the code of the message's pack."""

    minutes: int

    def link(self, language: str) -> str:
        """Blank if no page is set up."""

    def attach_document(self, language: str) -> None: ...


def offer(
    exchange: Exchange, proposal: Proposal, page: OwnPage, *, is_alone: bool
) -> Receipt | None:
    """One key is enough: the user only gets their own memory.

    `is_alone` says that the message has no other request, which would have to stay the latest.
    """
    message = exchange.message
    is_asked = asks_to_see(message) or (proposal.show and is_quoted(proposal.show.quote, message))
    if not (is_asked or (is_alone and wonders_what_is_known(message))):
        return None
    language = language_of(message).code
    try:
        if link := page.link(language):
            receipt = Receipt("own_page", values={"link": link, "minutes": page.minutes})
        elif is_asked:  # a passing question is not worth a copy of everything in Dify's files
            page.attach_document(language)
            receipt = Receipt("own_document")
        else:
            return None
        if is_alone:  # so that the turn's later nodes give no second one
            note(exchange, receipt.outcome, withheld=False)
    except LedgerError as error:
        exchange.ledger.warn(error.message)
        return Receipt("not_changed") if is_asked else None
    return receipt
