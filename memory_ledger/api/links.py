"""Links to a user's own page. One opens one memory, for a short while, and nothing stores it.

Its key follows a #, which a browser sends to no server. The key is signed, and hides the user's id,
since in Dify's WebApp that id alone would open the memory for good.
"""

import hashlib
import json
import secrets
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from itsdangerous import BadData, TimestampSigner, base64_decode, base64_encode

from memory_ledger.api.own_memory import OwnMemory
from memory_ledger.api.workspace import JsonValue, KeyValue, Owner
from memory_ledger.base.veils import veiled
from memory_ledger.language.secrets import LINK_KEY_PREFIX
from memory_ledger.log.records import derive_id

MINUTES = 30
PATH = "/me"
_NONCE_BYTES = 12
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


@dataclass(frozen=True)
class Pass:
    """What a key that is in date says."""

    user_id: str
    language: str
    era: str
    namespace: str
    store: str
    schema: Any
    grace_days: int


class Links:
    def __init__(self, storage: KeyValue) -> None:
        self._storage, self._site = storage, JsonValue(storage, "own.site")

    def address(self) -> str:
        """The endpoint's. Blank while there are no links."""
        return str((self._site.read() or {}).get("address", ""))

    def learn(self, address: str) -> None:
        """From an operator who has just signed in: Dify does not say, and a stranger could lie.

        Another way to the same endpoint, such as a tunnel, does not replace the first.
        """
        if (site := self._site.read()) is None:
            self.turn_on(address)
        elif site:
            known, new = urlsplit(site["address"]), urlsplit(address)
            if known != new and (known.path != new.path or known.hostname in _LOOPBACK):
                self._site.write(site | {"address": address})

    def turn_on(self, address: str) -> None:
        self._site.write({"address": address, "secret": secrets.token_hex(32)})

    def turn_off(self) -> None:
        """It ends every link."""
        self._site.write({})

    def issue(self, own: OwnMemory, language: str = "") -> str:
        """Blank if there is no page to link to."""
        if not (site := self._site.read()):
            return ""
        # These are the bot's, and the same for all its users. A schema would not fit in a link.
        terms = [own.owner.namespace, own.store, own.schema.document, own.grace_days]
        if (stored := self._terms(terms_id := derive_id("", *terms))).read() is None:
            stored.write(terms)
        said = json.dumps([terms_id, own.owner.user_id, language, self.era(own)]).encode()
        nonce = secrets.token_bytes(_NONCE_BYTES)
        sealed = nonce + veiled(said, site["secret"] + nonce.hex())
        key = _signer(site).sign(base64_encode(sealed))
        return f"{site['address']}{PATH}/#{LINK_KEY_PREFIX}{key.decode()}"

    def read(self, key: str) -> Pass | None:
        """It needs no memory, so a stranger costs little. Its `era` is still to be compared."""
        if not (site := self._site.read()):
            return None
        try:
            signed = _signer(site).unsign(key.removeprefix(LINK_KEY_PREFIX), MINUTES * 60)
        except BadData:
            return None
        sealed = base64_decode(signed)
        nonce, said = sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:]
        terms_id, *rest = json.loads(veiled(said, site["secret"] + nonce.hex()))
        terms = self._terms(terms_id).read()
        return Pass(*rest, *terms) if terms else None

    def era(self, own: OwnMemory) -> str:
        """It changes when the user's links are revoked, and when the user is erased."""
        return derive_id("", self._revoked(own.owner).read(), own.erased_at())

    def revoke(self, owner: Owner) -> None:
        self._revoked(owner).write(secrets.token_hex(8))

    def _revoked(self, owner: Owner) -> JsonValue:
        return JsonValue(self._storage, f"own.revoked.{owner.key}")

    def _terms(self, terms_id: str) -> JsonValue:
        return JsonValue(self._storage, f"own.terms.{terms_id}")


def _signer(site: dict[str, str]) -> TimestampSigner:
    return TimestampSigner(site["secret"], key_derivation="hmac", digest_method=hashlib.sha256)
