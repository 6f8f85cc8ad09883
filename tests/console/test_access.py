import re
import time

import pytest
from werkzeug import Client

from ledger_cli.errors import ToolError
from memory_ledger.console import access, app
from memory_ledger.console.gates import PasswordGate, TokenGate
from memory_ledger.console.site import Site
from tests.support.endpoint import PASSWORD, ROOT, Operator, words_of
from tests.support.storage import WatchedStorage

COOKIE = "memory_ledger_session"
TABS = ("briefing", "why", "find", "profile", "facts", "chats", "try")
READING = {"/", "/users", *(f"/user/{tab}" for tab in TABS)}


def routes(method):
    rules = app._app.url_map.iter_rules()
    return [r.rule for r in rules if method in r.methods and r.endpoint not in access._OPEN_TO_ALL]


def test_no_page_or_form_answers_a_visitor_who_is_not_signed_in(bot, mina, daemon):
    bot.say("My kayak is red.")
    visitor, stored = Operator(daemon), bot.host.storage.dump()
    assert len(routes("GET")) > 8
    for path in routes("GET"):
        assert visitor.get(path, **mina).location.startswith(f"{ROOT}/sign-in?next=")
    for path in routes("POST"):
        assert visitor.post(path, {"confirmed": 1}, scope="user", **mina).status_code == 403
    assert bot.host.storage.dump() == stored


def test_every_form_needs_this_sessions_token(bot, mina, daemon, operator):
    bot.say("My kayak is red.")
    (other := Operator(daemon)).sign_in()
    for token in ("", other.csrf, "鍵"):
        for path in routes("POST"):
            refusal = operator.post(path, {"csrf": token, "confirmed": 1}, scope="user", **mina)
            assert (refusal.status_code, "out of date" in words_of(refusal)) == (403, True)
    assert operator.get("/user/erase-now", scope="user", confirmed=1, **mina).status_code == 405
    assert bot.texts() == ["My kayak is red."]


@pytest.mark.parametrize("settings", [{}, {"password": " "}, {"password": None}])
def test_with_no_password_nobody_comes_in(daemon, settings):
    daemon.settings = settings
    for response in (Operator(daemon).get("/"), Operator(daemon).sign_in("")):
        assert response.status_code == 403
        assert "closed until a password" in words_of(response)


def test_the_session_is_scoped_and_ends_with_the_password(daemon, operator):
    cookie = operator.client.get_cookie(COOKIE, path=f"{ROOT}/")
    assert (cookie.http_only, cookie.same_site, cookie.secure) == (True, "Lax", False)
    operator.client.set_cookie(COOKIE, cookie.value, path="/")
    assert operator.client.get("/e/another/users").status_code == 303
    assert operator.get("/users").status_code == 200
    daemon.settings = {"password": PASSWORD[::-1]}
    assert operator.get("/users").status_code == 303


def test_a_session_is_worth_nothing_in_a_workspace_with_the_same_password(host, daemon, operator):
    host.storage = WatchedStorage()
    Operator(daemon).sign_in()
    assert operator.get("/users").status_code == 303


def test_signing_out_ends_that_session_for_a_copy_of_its_cookie_too(daemon, operator):
    (colleague := Operator(daemon)).sign_in()
    (copy := Operator(daemon)).csrf = operator.csrf
    copy.client.set_cookie(COOKIE, operator.client.get_cookie(COOKIE, path=f"{ROOT}/").value)
    assert copy.post("/backups/write").status_code == 200
    operator.post("/sign-out")
    assert [each.get("/users").status_code for each in (operator, copy, colleague)] == [
        303,
        303,
        200,
    ]
    assert copy.post("/backups/write").status_code == 403


def test_behind_https_and_a_prefix_the_cookie_follows(daemon):
    headers = {"Dify-Hook-Url": f"https://dify.test/ai{ROOT}/sign-in"}
    response = Client(daemon).post(f"{ROOT}/sign-in", data={"password": PASSWORD}, headers=headers)
    assert response.location == f"/ai{ROOT}/"
    assert f"Secure; HttpOnly; Path=/ai{ROOT}/;" in response.headers["Set-Cookie"]


def test_a_session_expires(monkeypatch):
    site = Site(gate := TokenGate(), None, None)
    client = Client(lambda *request: app.serve(site, *request))
    client.get(f"/?token={gate.token}")
    now = time.time()
    for hours, status in ((7.9, 200), (8.1, 303)):
        monkeypatch.setattr(time, "time", lambda at=now + hours * 3600: at)
        assert client.get("/backups").status_code == status


def test_a_strangers_guesses_keep_nobody_out_and_cost_no_storage(daemon):
    stranger = Operator(daemon)
    refusals = [stranger.sign_in(f"guess {n}") for n in range(7)]
    assert {(r.status_code, "Set-Cookie" in r.headers) for r in refusals} == {(403, False)}
    assert daemon.host.storage.dump() == {}
    assert Operator(daemon).sign_in().status_code == 303


@pytest.fixture
def waits(monkeypatch):
    """What each sign-in is made to wait, with the clock stopped: they all come at once."""
    monkeypatch.setattr(time, "monotonic", lambda: 1000)
    monkeypatch.setattr(time, "sleep", (waited := []).append)
    return waited


def browser_at(gate):
    client = Client(lambda *request: app.serve(Site(gate, None, None), *request))
    return client, lambda password: client.post("/sign-in", data={"password": password}).status_code


def test_after_five_wrong_passwords_one_is_checked_a_second_right_or_wrong(waits):
    _, sign_in = browser_at(PasswordGate(PASSWORD, WatchedStorage(), door="paced"))
    assert [sign_in(guess) for guess in [*"1234567", PASSWORD]] == [403] * 7 + [303]
    assert waits == [0, 0, 0, 0, 0, 1, 2, 3]


def test_a_flood_of_guesses_neither_delays_nor_stops_a_browser_that_has_signed_in(waits):
    gate = PasswordGate(PASSWORD, WatchedStorage(), PASSWORD[::-1], "flooded")
    (own, operator), (_, reader), (forger, stranger) = (browser_at(gate) for _ in range(3))
    assert (operator(PASSWORD), reader(PASSWORD[::-1])) == (303, 303)
    gate.sign_out(own.get_cookie(COOKIE).value)
    forger.set_cookie(COOKIE, f"full.{'0' * 32}")
    for guesser in (stranger, reader):
        assert [guesser("guess") for _ in range(40)] == [403] * 25 + [429] * 15
    assert stranger(PASSWORD) == 429
    assert [(operator(PASSWORD), waits[-1]) for _ in range(9)] == [(303, 0)] * 9


def test_expired_sessions_leave_the_storage(monkeypatch):
    gate, now = PasswordGate(PASSWORD, storage := WatchedStorage()), time.time()
    for day in range(5):
        monkeypatch.setattr(time, "time", lambda at=now + day * 100 * 86_400: at)
        cookie = gate.sign_in(PASSWORD)
    assert len(storage.dump()) == 2
    assert cookie.partition(".")[2] not in str(storage.dump()) + storage.decoded().decode()


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        *(
            ({"password": weak}, "“Console password” in the endpoint's settings is too easy")
            for weak in ("1", "Password123!", "a" * 200, "tanaka19850412", "memoryledger2026!")
        ),
        ({"password": PASSWORD, "read_only_password": "support"}, "“Read-only password” in"),
        ({"password": PASSWORD, "read_only_password": f"{PASSWORD} "}, "are the same"),
    ],
)
def test_a_weak_password_lets_nobody_in_and_says_why(daemon, settings, cause):
    daemon.settings = settings
    refusal = Operator(daemon).sign_in(settings["password"])
    assert (refusal.status_code, cause in words_of(refusal)) == (403, True)


def test_the_read_only_password_opens_only_the_pages_that_read(bot, mina, reader):
    bot.turn("t1", "I'm Mina.", {"user_name": "Mina", "facts": ["Is called Mina"]})
    stored, opened = bot.host.storage.dump(), set()
    form = {"confirmed": 1, "question": "Who am I?", "value": "x", "field": "user_name"}
    answers = [(path, reader.get(path, **mina)) for path in routes("GET")]
    posts = [path for path in routes("POST") if path != "/sign-out"]
    answers += [(path, reader.post(path, form, scope="user", **mina)) for path in posts]
    for path, answer in answers:
        if answer.status_code == 403:
            assert "read-only password" in words_of(answer)
        else:
            opened.add(path)
            offered = re.findall(rf'(?:href|action)="{ROOT}(/[^"?#]*)', answer.text)
            assert {to for to in offered if "/language/" not in to} <= {*READING, "/sign-out"}
    assert opened == READING
    assert bot.host.storage.dump() == stored
    assert reader.post("/sign-out").status_code == 303


def test_a_reader_cannot_rename_their_session_and_loses_it_with_their_password(daemon, reader):
    (operator := Operator(daemon)).sign_in()
    cookie = reader.client.get_cookie(COOKIE, path=f"{ROOT}/").value
    (renamed := Operator(daemon)).client.set_cookie(COOKIE, cookie.replace("read", "full"))
    assert [each.get("/").status_code for each in (reader, renamed)] == [200, 303]
    daemon.settings = {"password": PASSWORD, "read_only_password": ""}
    assert [each.get("/").status_code for each in (reader, operator)] == [303, 200]
    assert Operator(daemon).sign_in("").status_code == 403


@pytest.mark.parametrize(
    ("asked", "reached"),
    [("/users?q=a", "/users?q=a"), ("//example.test", "/"), ("/../x", "/"), ("/a?\nb", "/")],
)
def test_signing_in_leads_only_to_the_consoles_own_pages(daemon, asked, reached):
    assert Operator(daemon).sign_in(next=asked).location == ROOT + reached


def test_nothing_is_cached_or_loaded_and_no_header_is_shown(operator):
    operator.client.set_cookie("access_token", "difys-own-secret")
    for path in ("/", "/sign-in", "/no-such-page", "/user/profile", "/language/ja"):
        response = operator.get(path)
        policy = response.headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'")
        assert "unsafe" not in policy
        assert response.headers["Cache-Control"] == "no-store"
        assert "difys-own-secret" not in response.text


def test_the_credentials_never_travel_or_rest_in_the_clear(bot, operator, on_postgres, monkeypatch):
    bot.host.authorize(on_postgres)
    bot.say("My kayak is red.")
    exchanged, invoke = [], bot.host._invoke

    def overheard(tool, parameters, caller):
        exchanged.extend([parameters, *(answers := list(invoke(tool, parameters, caller)))])
        return answers

    monkeypatch.setattr(bot.host, "_invoke", overheard)
    assert "mina" in operator.read("/users")
    asked, answer = exchanged
    assert (
        b"postgresql" not in bytes.fromhex(answer["message"]["text"]) + bot.host.storage.decoded()
    )
    for parameters in (asked, {"console_ticket": "secret"}):
        with pytest.raises(ToolError, match="act as the console"):
            bot.host.call("get_flows", parameters)


def test_at_a_full_quota_an_operator_can_still_sign_in_and_erase(bot, mina, daemon):
    bot.say("My kayak is Brindlewick.")
    bot.host.storage.quota = 1
    (operator := Operator(daemon)).sign_in()
    operator.post("/user/erase-now", {"confirmed": 1}, scope="user", **mina)
    assert b"Brindlewick" not in bot.host.storage.decoded()


def test_an_outage_is_not_shown_as_an_empty_store(host, operator):
    host.storage.go_down()
    response = operator.get("/")
    assert (response.status_code, "storage could not be used" in words_of(response)) == (503, True)


def test_an_unauthorized_plugin_says_what_to_do(host, operator, monkeypatch):
    def refuse(tool, parameters, caller):
        raise ToolError("Exception", "no default provider")
        yield

    monkeypatch.setattr(host, "_invoke", refuse)
    assert "API Key Authorization Configuration" in words_of(operator.get("/"))
