import pytest

from ledger_cli.arms.dify_app import DifyAppArm
from ledger_cli.host.models import BoundModel, OpenAIEndpoint
from memory_ledger.base.errors import ServiceError
from memory_ledger.base.models import Completion
from tests.support.web import event_stream, serving

KEY = "sk-private"
USAGE = {"prompt_tokens": 7, "completion_tokens": 2}
PIECES = [{"choices": [{"delta": {"content": text}}]} for text in ("港は", "8443")]
STREAMED = [("agent_message", "port "), ("agent_message", "8443")]


@pytest.fixture(autouse=True)
def app_key(monkeypatch):
    monkeypatch.setenv("DIFY_API_KEY", KEY)


def model_at(url, key=KEY):
    return BoundModel(OpenAIEndpoint(url, key), "m")


@pytest.mark.parametrize(
    "reply",
    [
        event_stream(*PIECES, {"choices": None, "usage": USAGE}) + "data: [DONE]\n\n",
        {"choices": [{"message": {"content": "港は8443"}}], "usage": USAGE},
    ],
    ids=["streamed", "whole"],
)
def test_a_reply_and_its_cost_with_no_key(reply):
    asked = []
    with serving(lambda request: asked.append(request.body) or (200, reply)) as url:
        assert model_at(url, "").complete([("user", "Port?")]) == Completion("港は8443", 7, 2)
    assert asked[0]["messages"][0]["content"] == "Port?"
    assert "temperature" not in asked[0]


def test_vectors_and_scores_come_in_the_order_of_the_texts():
    rows = [{"index": n, "embedding": [n + 0.5], "relevance_score": n / 2} for n in (1, 0)]
    answers = {"/v1/embeddings": {"data": rows}, "/v1/rerank": {"results": rows}}
    with serving(lambda request: (200, answers[request.path])) as url:
        assert model_at(f"{url}/v1").embed(["a", "b"]) == [[0.5], [1.5]]
        assert model_at(f"{url}/v1/").score("q", ["a", "b"]) == [0, 0.5]


@pytest.mark.parametrize(
    ("answer", "complaint"),
    [
        ((401, {"error": {"message": f"bad key {KEY}"}}), r"HTTP 401.*bad key \*\*\*"),
        ((500, "overloaded"), "HTTP 500.*overloaded"),
        ((200, event_stream(PIECES[0], {"error": {"message": "out of memory"}})), "out of memory"),
        ((200, {"error": "out of memory"}), "out of memory"),
        ((200, "data: {broken\n\n"), "unexpected shape"),
        ((200, event_stream(PIECES[0]), {"Content-Length": "9999"}), "could not be reached"),
    ],
    ids=range(6),
)
def test_a_failing_model_is_asked_once_and_names_the_cause(answer, complaint):
    asked = []
    with (
        serving(lambda request: asked.append(request) or answer) as url,
        pytest.raises(ServiceError, match=complaint),
    ):
        model_at(url).complete([("user", "Port?")])
    assert len(asked) == 1


@pytest.mark.parametrize(
    "said",
    [
        [("message", "port "), ("message", "8443")],
        STREAMED,
        [*STREAMED, ("message", "port 8443")],
        [("agent_message", "Rude words"), ("message_replace", "port 8443")],
    ],
    ids=["chatflow", "classic agent", "newer agent", "moderated"],
)
def test_an_apps_answer_is_taken_once(said):
    events = [{"event": kind, "answer": text} for kind, text in said]
    with serving(lambda _: (200, event_stream(*events, {"event": "message_end"}))) as url:
        assert DifyAppArm(app=url).ask("Port?", "", 60)["response"] == "port 8443"


def test_an_apps_refusal_does_not_show_the_key():
    with (
        serving(lambda _: (401, {"message": f"bad key {KEY}"})) as url,
        pytest.raises(ServiceError, match=r"HTTP 401.*bad key \*\*\*"),
    ):
        DifyAppArm(app=url).ask("Port?", "", 60)
