"""Mem0's two REST dialects, with the same methods."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import Any
from urllib.parse import quote

from memory_ledger.base.clock import iso
from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import Message
from memory_ledger.mem0.transport import Mem0Error, Transport

type Item = dict[str, Any]
type Mem0Client = PlatformClient | SelfHostedClient

UNFINISHED = ("PENDING", "RUNNING")
UNKNOWN_EVENT = "?"
"""For a request that may still be at work, and that Mem0 cannot be asked about."""
_PLATFORM_URL = "https://api.mem0.ai"
_SELF_HOSTED_MAX_LIST = 1000
_SHARE_FOR_EXTRACTION = 0.75  # the rest is for an older turn and the profile


def _exact(user_id: str) -> str:
    """To Mem0, "*" and "" mean everyone."""
    if not user_id.strip() or "*" in user_id:
        raise InputError("mem0_user_id", Message("mem0.not_one_user"))
    return user_id


def _quoted(given: object) -> str:
    return quote(str(given), safe="")


def _items(body: Item) -> list[Item]:
    if not isinstance(found := body.get("results"), list):
        raise Mem0Error(Message("mem0.no_results"))
    return [
        item for item in found if isinstance(item, dict) and isinstance(item.get("memory"), str)
    ]


class PlatformClient(Transport):
    may_list_partly = False
    """Whether the last listing hit a server's cap."""
    keeps_after_deletion = ""
    """What the operator must be told that a deletion does not reach."""

    def __init__(self, url: str, key: str) -> None:
        if not key:
            raise InputError("mem0_api_key", Message("mem0.no_key"))
        super().__init__(url or _PLATFORM_URL, key, {"Authorization": f"Token {key}"})

    def check(self) -> None:
        self.request("GET", "/v1/ping/")

    def add(
        self, user_id: str, messages: list[Item], metadata: Item, *, infer: bool, time: int
    ) -> str:
        """Returns the event's id if Mem0 has only queued it."""
        body = {"messages": messages, "user_id": _exact(user_id), "infer": infer}
        body |= {"metadata": metadata, "timestamp": time}
        reply = self.request("POST", "/v3/memories/add/", json=body)
        status = reply.get("status")
        if status == "FAILED":
            raise Mem0Error(Message("mem0.not_stored"))
        return str(reply.get("event_id") or UNKNOWN_EVENT) if status in UNFINISHED else ""

    def progress(self, event: str) -> str:
        """PENDING, RUNNING, SUCCEEDED or FAILED. One that is no longer on record is not at work."""
        reply = self.request("GET", f"/v1/event/{_quoted(event)}/", fine=[404])
        return str(reply.get("status", "SUCCEEDED"))

    def search(self, user_id: str, query: str, limit: int) -> list[Item]:
        body = {"query": query, "filters": {"user_id": _exact(user_id)}, "top_k": limit}
        body["latest_only"] = True
        return _items(self.request("POST", "/v3/memories/search/", json=body))

    def memories(self, user_id: str) -> Iterator[Item]:
        # Mem0 keeps the duplicates that it merges, but leaves them out of a plain listing.
        body = {"filters": {"user_id": _exact(user_id)}, "include_merged": True}
        for page in count(1):
            params = {"page": page, "page_size": 200}
            reply = self.request("POST", "/v3/memories/", params=params, json=body)
            yield from _items(reply)
            if not reply.get("next"):
                return

    def delete_all(self, user_id: str) -> bool:
        """Returns whether Mem0 has only queued it."""
        self.request("DELETE", "/v1/memories/", params={"user_id": _exact(user_id)})
        return True

    def delete(self, item: Item) -> None:
        # Without delete_linked, the memories that this one superseded come back.
        path = f"/v1/memories/{_quoted(item.get('id'))}/"
        self.request("DELETE", path, fine=[404], params={"delete_linked": "true"})


class SelfHostedClient(Transport):
    may_list_partly = False
    keeps_after_deletion = Message("mem0.history_remains")

    def __init__(self, url: str, key: str) -> None:
        super().__init__(url, key, {"X-API-Key": key} if key else {})

    def check(self) -> None:
        self.request("GET", "/configure")

    def add(
        self, user_id: str, messages: list[Item], metadata: Item, *, infer: bool, time: int
    ) -> str:
        """It answers only once its model has extracted, and carries on if we stop waiting."""
        body = {"messages": messages, "user_id": _exact(user_id), "infer": infer}
        body["metadata"] = metadata | {"created_at": iso(time)}
        try:
            if infer and not self.has_answered:  # or being down would pass for being at work
                self.request("GET", "/memories", params={"user_id": user_id, "top_k": 1})
            share = _SHARE_FOR_EXTRACTION if infer else 1
            self.request("POST", "/memories", share=share, json=body)
        except Mem0Error as error:
            if not (infer and error.unanswered and self.has_answered):
                raise
            return UNKNOWN_EVENT
        return ""

    def progress(self, event: str) -> str:
        return "SUCCEEDED"

    def search(self, user_id: str, query: str, limit: int) -> list[Item]:
        body = {"query": query, "filters": {"user_id": _exact(user_id)}, "top_k": limit}
        return _items(self.request("POST", "/search", json=body))

    def memories(self, user_id: str) -> Iterator[Item]:
        params = {"user_id": _exact(user_id), "top_k": _SELF_HOSTED_MAX_LIST}
        items = _items(self.request("GET", "/memories", params=params))
        self.may_list_partly = len(items) >= _SELF_HOSTED_MAX_LIST
        return iter(items)

    def delete_all(self, user_id: str) -> bool:
        params = {"user_id": _exact(user_id)}
        self.request("DELETE", "/memories", fine=[401, 403], params=params)
        # Only an admin key may delete all at once, and the server's own pass can leave some.
        while items := list(self.memories(user_id)):
            for item in items:
                self.delete(item)
        return False

    def delete(self, item: Item) -> None:
        self.request("DELETE", f"/memories/{_quoted(item.get('id'))}", fine=[404])


@dataclass(frozen=True)
class Mem0:
    """A Mem0 account: the hosted platform, or with `self_hosted` your own server at `url`."""

    api_key: str = field(default="", repr=False)
    url: str = ""
    self_hosted: bool = False

    def client(self) -> Mem0Client:
        """A new one for each call, as each has a time budget."""
        return (SelfHostedClient if self.self_hosted else PlatformClient)(self.url, self.api_key)
