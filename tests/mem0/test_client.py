"""Our REST requests: against `responses`, and against what the real mem0ai client sends."""

import pytest
import responses

from memory_ledger.mem0.client import PlatformClient, SelfHostedClient
from memory_ledger.mem0.transport import Mem0Error
from tests.support.mem0 import KEY, HostedMem0
from tests.support.web import serving

URL = "http://127.0.0.1:9"
SAID = [{"role": "user", "content": "I like tea"}]


def test_our_requests_are_the_real_clients():
    from mem0 import MemoryClient

    def sent(use):
        with serving(service := HostedMem0()) as url:
            use(url)
        return [
            (r.method, r.path, r.query, r.body, r.headers["Authorization"])
            for r in service.requests
        ]

    def ours(url):
        client = PlatformClient(url, KEY)
        client.check()
        client.add("u", SAID, {"k": "v"}, infer=False, time=1700000000)
        client.search("u", "tea", 20)
        list(client.memories("u"))
        client.delete({"id": "a b"})
        client.delete_all("u")

    def theirs(url):
        client = MemoryClient(KEY, host=url)
        client.add(SAID, user_id="u", metadata={"k": "v"}, infer=False, timestamp=1700000000)
        client.search("tea", filters={"user_id": "u"}, top_k=20, latest_only=True)
        client.get_all(filters={"user_id": "u"}, page=1, page_size=200, include_merged=True)
        client.delete("a b", delete_linked=True)
        client.delete_all(user_id="u")

    assert sent(ours) == sent(theirs)


@responses.activate
def test_a_listing_follows_its_pages():
    for text, more in (("one", "next page"), ("two", None)):
        responses.post(f"{URL}/v3/memories/", json={"results": [{"memory": text}], "next": more})
    assert [item["memory"] for item in PlatformClient(URL, KEY).memories("u")] == ["one", "two"]
    assert [call.request.params["page"] for call in responses.calls] == ["1", "2"]


@responses.activate
@pytest.mark.parametrize(
    ("reply", "complaint"),
    [
        ({"status": 413, "json": {}}, "quota is used up"),
        ({"status": 404, "json": {}}, "check `mem0_url`"),
        ({"status": 400, "json": {"error": f"bad {KEY}"}}, r"bad \*\*\*"),
        ({"status": 302, "headers": {"Location": f"{URL}/elsewhere"}}, "HTTP 302"),
        ({"body": "<html>Sign in</html>"}, "not Mem0's JSON"),
        ({"json": {"results": "none"}}, "no list of results"),
    ],
)
def test_failures_are_named(reply, complaint):
    responses.post(f"{URL}/search", **reply)
    with pytest.raises(Mem0Error, match=complaint):
        SelfHostedClient(URL, KEY).search("u", "tea", 5)
    assert len(responses.calls) == 1


@responses.activate
def test_a_rate_limit_ends_when_mem0_says():
    responses.get(
        f"{URL}/v1/ping/", status=429, headers={"Retry-After": "Wed, 21 Oct 2015 07:28:00 GMT"}
    )
    responses.get(f"{URL}/v1/ping/", json={})
    with pytest.raises(Mem0Error, match="rate limit"):
        PlatformClient(URL, KEY).check()
    PlatformClient(URL, KEY).check()
    assert len(responses.calls) == 2
