"""The pages through the plugin's endpoint, on memory that the tools wrote."""

import html
import io
import json
import re
from importlib.resources import files
from urllib.parse import parse_qsl

import pytest
from werkzeug.http import parse_options_header

from ledger_cli.plugin_files import EXAMPLES
from memory_ledger import Memory
from memory_ledger.base.messages import texts_of
from memory_ledger.console.site import Site
from memory_ledger.log import versions
from memory_ledger.log.records import Fact, Supersession
from memory_ledger.search.ranking.reasons import Why
from memory_ledger.store.head import LOG
from memory_ledger.store.journal import Edit
from memory_ledger.store.register import Owner, Register
from tests.store.test_released_stores import dify_values
from tests.support.bot import days_ago, messages
from tests.support.endpoint import Operator, words_of
from tests.support.mem0 import KEY, HostedMem0
from tests.support.models import EMBED
from tests.support.storage import WatchedStorage
from tests.support.web import serving

SCHEMA = {
    "properties": {
        "plan": {"enum": ["free", "pro"], "x-merge": "locked"},
        "seats": {"type": "integer"},
        "allergies": {"type": "array", "items": {"type": "string"}},
    }
}


def fact_id(bot, text):
    return next(fact["id"] for fact in bot.manage("show")["facts"] if fact["text"] == text)


@pytest.mark.parametrize("storage", ["dify", "postgres"])
def test_it_shows_the_store_that_the_tools_use(bot, mina, operator, request, storage):
    bot.but(user="before the move").say("Hello.")
    if storage == "postgres":
        bot.host.authorize(request.getfixturevalue("on_postgres"))
    bot.turn("t1", "I'm Mina, a nurse.", {"user_name": "Mina", "user_role": "nurse"})
    overview = operator.read("/")
    assert f"{bot.app} Add a label Save 2" in overview
    assert ("% of 100 MiB" if storage == "dify" else "no quota") in overview
    assert re.search(r"before the move .* Mina mina", operator.read("/users", order="id"))
    assert "user_role nurse I'm Mina, a nurse. See in chat" in operator.read(
        "/user/profile", **mina
    )


@pytest.mark.parametrize("version", [1, 2])
def test_memory_of_a_released_version_shows_up(host, daemon, version):
    host.storage = WatchedStorage(dify_values(version))
    (operator := Operator(daemon)).sign_in()
    assert "ravi shop" in operator.read("/users")
    assert "midwife" in operator.read("/user/profile", namespace="shop", user="mina")
    assert "Quillfeather" in operator.read("/user/hidden", namespace="shop", user="mina")


def test_a_page_of_10000_users_reads_only_those_on_it(bot, memory, operator):
    many = {Owner(bot.app, f"user-{n:05}"): n for n in range(10_000)}
    Register(memory._store.journals).record(many, {})
    assert "user-09999" in operator.read("/users", order="size")
    bot.host.storage.calls.clear()
    page = operator.read("/users", page=400)
    assert ("10,000 users" in page, "user-09975" in page, "user-09974" in page) == (
        True,
        True,
        False,
    )
    assert len(bot.host.storage.calls) < 300
    assert "10 so far" in operator.read("/users", q="ＵＳＥＲ-0123")
    for odd in ("0", "-3", "9" * 30, "x"):
        assert "10,000 users" in operator.read("/users", page=odd)


def test_a_label_stands_for_a_namespace_on_every_page(bot, mina, operator):
    bot.say("Hello.", shared_memory="club")
    operator.post("/label", {"value": " 窓口 <b> "}, namespace=bot.app)
    for page in ("/", "/users", "/import", "/user/profile"):
        assert "窓口 <b>" in operator.read(page, **mina)
    assert "窓口 <b> shared" in operator.read("/users")
    operator.post("/label", {"value": ""}, namespace=bot.app)
    assert "窓口" not in operator.read("/")


def test_a_field_for_someone_who_does_not_exist_waits_for_a_yes(memory, mina, operator):
    field = {"field": "user_role", "value": "nurse"}
    assert "does not exist here" in words_of(operator.post("/user/field", field, **mina))
    assert memory.namespaces() == []
    assert operator.post("/user/field", field | {"confirmed": ""}, **mina).status_code == 303
    assert memory.user("mina").profile() == {"user_role": "nurse"}


def test_support_staff_land_on_the_briefing(bot, mina, reader):
    bot.turn("t1", "I'm Mina, and my lamp broke.", {"user_name": "Mina"})
    assert "/user/briefing?" in reader.get("/users").text
    assert re.search(
        r"\d{4}-\d\d-\d\d Name: Mina .* my lamp broke", reader.read("/user/briefing", **mina)
    )


def test_a_download_is_named_after_its_user_and_bot(memory, operator):
    memory.user("7f/3a").set_field("user_name", '佐藤 "花子"')
    memory.set_label("Shop bot")
    for form in ("json", "html"):
        download = operator.post(
            "/user/export", {"form": form}, namespace=memory.namespace, user="7f/3a"
        )
        name = parse_options_header(download.headers["Content-Disposition"])[1]["filename"]
        assert re.fullmatch(rf"佐藤-花子-7f-3a-Shop-bot-\d{{4}}-\d\d-\d\d\.{form}", name)


def test_an_operator_edits_locked_and_typed_fields(bot, mina, operator):
    bot.recall("hello", schema=SCHEMA)
    bot.say("Hello.")
    for field, value in (("plan", "PRO"), ("seats", "3"), ("allergies", "nuts\r\nmilk")):
        saved = operator.post("/user/field", {"field": field, "value": value}, **mina)
        assert saved.location.endswith("done=saved")
    assert bot.profile() == {"plan": "pro", "seats": 3, "allergies": ["nuts", "milk"]}
    assert "plan locked for the model pro" in operator.read("/user/profile", **mina)
    assert operator.post("/user/field", {"value": "gold"}, field="plan", **mina).status_code == 400
    operator.post("/user/field", field="seats", **mina)
    assert "seats" not in bot.profile()
    assert {version["cause"] for version in bot.manage("history")} == {"operator"}


def test_values_keep_their_type_when_the_schema_is_not_known(memory, mina, operator):
    schema = {"properties": {"preferences": {"type": "array"}, "seats": {"type": "integer"}}}
    for field, old, new in (("preferences", ["tea"], "tea\njazz"), ("seats", 2, "3")):
        memory.user("mina").set_field(field, old, schema=schema)
        operator.post("/user/field", {"value": new}, field=field, **mina)
    assert memory.user("mina").profile() == {"preferences": ["tea", "jazz"], "seats": 3}


def test_undo_takes_back_one_change_and_keeps_the_later_ones(bot, mina, operator):
    bot.turn("t1", "I like tea.", {"preferences": "likes tea"})
    bot.turn("t2", "I'm a nurse.", {"user_role": "nurse"})
    bot.turn("t3", "I like jazz.", {"preferences": "likes jazz"})
    bot.turn("t4", "I'm a pilot now.", {"user_role": "pilot"})
    assert "changed again since" in words_of(operator.post("/user/undo", version=2, **mina))
    for version in (1, 1, 4, 4):
        assert operator.post("/user/undo", version=version, **mina).status_code == 303
    assert bot.profile() == {"user_role": "nurse", "preferences": "likes jazz"}
    assert len(bot.manage("history")) == 6


def test_a_corrected_fact_reaches_the_prompt_and_the_old_one_stays_as_history(bot, mina, operator):
    bot.turn("t1", "I live in Osaka.", {"facts": ["Lives in Osaka"]})
    old = fact_id(bot, "Lives in Osaka")
    for _ in range(2):
        operator.post("/user/fact", {"value": "Lives in Kyoto"}, id=old, **mina)
    context = bot.recall("Am I still in Osaka?")["context"]
    assert "fact (from the service's staff): Lives in Kyoto" in context
    assert re.search(r"user \(outdated.*I live in Osaka", context)
    page = operator.read("/user/facts", **mina)
    assert re.search(r"Current Lives in Kyoto .*By an operator.*Superseded.* I live in Osaka", page)
    assert len(bot.manage("show")["facts"]) == 2
    assert (
        operator.post("/user/fact", {"value": "Lives in Nara"}, id=old, **mina).status_code == 400
    )


def test_a_removed_fact_is_hidden_and_can_come_back(bot, mina, operator):
    operator.post("/user/fact", {"value": "Owns a kayak"}, **mina)
    operator.post("/user/remove-fact", id=(added := fact_id(bot, "Owns a kayak")), **mina)
    assert bot.found("kayak") == []
    assert re.search(
        "Owns a kayak .*By an operator Kept until", operator.read("/user/hidden", **mina)
    )
    operator.post("/user/unhide", id=added, **mina)
    assert bot.found("kayak") == ["Owns a kayak"]


def test_notes_are_never_left_out_in_silence(memory, mina, operator):
    notes = [Fact(f"n{n}", n + 1, f"Raised case {n:03}", about="bot") for n in range(36)]
    settled = Supersession("s", 99, ["n0"], "n1")
    memory.user("mina").ledger().add(lambda _: ([*notes, settled], None))
    assert "and 5 more" in operator.read("/user/facts", **mina)
    document = operator.post("/user/export", **mina).text
    assert re.search(r"Raised case 000.* · no longer current", document)
    assert document.count("no longer current") == 1


def test_a_field_is_named_as_the_user_sees_it_and_by_its_key(memory, mina, operator):
    memory.user("mina").set_field("user_role", "nurse")
    assert "Work user_role nurse" in operator.read("/user/profile", **mina)


def test_what_has_expired_is_not_said_to_have_come_back(bot, mina, operator):
    (turn,) = bot.say("My locker code is 8812.", time=days_ago(40))["ids"]
    bot.but(user="ravi").recall("Hello", retention_days=30)
    assert "Bring back" not in operator.read("/user/hidden", **mina)
    assert "Nothing was brought back" in words_of(operator.post("/user/unhide", id=turn, **mina))


def test_a_user_of_whom_nothing_can_be_read_can_still_be_repaired(memory, mina, operator):
    memory.user("mina").remember("Hello.")
    key, edit = memory.user("mina").owner.key, Edit(append={LOG: [b"{}\n"]})
    memory._store.journals.write(key, lambda _: (edit, None))
    assert "/user/repair" in operator.get("/user/profile", **mina).text
    operator.post("/user/repair", **mina)
    assert "Hello." in operator.read("/user/chats", **mina)


def test_what_is_hidden_says_when_it_goes(bot, mina, operator):
    bot.say("My locker code is 8812.")
    asked = {"user_message": "Forget my locker code.", "time": "2099-03-01", "turn_id": "t2"}
    bot.merge({"forget": ["locker code"]}, forget_grace_days=7, **asked)
    assert re.search("8812.*To be erased on 2099-03-08", operator.read("/user/hidden", **mina))
    assert "8812" not in operator.read("/user/chats", **mina)


def test_a_link_to_a_turn_opens_its_page_of_a_long_chat(bot, mina, operator):
    turns = [{"id": f"m{n}", "role": "user", "content": f"Line {n}."} for n in range(200)]
    bot.call("remember", messages=turns)
    page = operator.get("/user/chats", turn="m130", **mina)
    assert re.search(r'id="here">\s*<p><span[^>]*>Line 130\.', page.text)
    assert "3 / 4" in words_of(page)


def test_trying_a_question_gives_the_bots_own_prompt_and_stores_nothing(bot, mina, operator):
    bot.call("remember", messages=messages(f"My beagle ate sock {n}." for n in range(9)), **EMBED)
    settings = {"max_chars": 300, "timezone": "Pacific/Kiritimati", "schema": SCHEMA, **EMBED}
    found = bot.but(chat="new").recall("Any puppy?", **settings)
    before = bot.export()
    page = words_of(operator.post("/user/try", {"question": "Any puppy?"}, **mina))
    assert "My beagle" in found["relevant"]
    for block in (found["standing"], found["relevant"].split("\n", 2)[2]):  # after the time
        assert " ".join(block.split()) in page
    assert re.search(r"My beagle ate sock \d\. See in chat Close in meaning", page)
    assert bot.export() == before


def test_a_question_can_be_tried_with_a_shared_memory(bot, mina, operator):
    bot.but(user="ravi").say("Our boat is Brindlewick.", shared_memory="club")
    assert "No shared memory club" in operator.read("/user/try", **mina)
    asked = {"question": "Which boat?", "shared_memory": "club"}
    assert re.search(
        "Shared memory .* Brindlewick", words_of(operator.post("/user/try", asked, **mina))
    )


def test_a_fields_values_are_erased_from_its_history_too(memory, bot, mina, operator):
    memory.user("mina").set_field("preferences", "likes Zolpiquin; likes Quillfeather")
    page = operator.get("/user/profile", **mina).text
    ids = re.findall(r"id=(p\w+)", page)
    operator.post("/user/erase-now", {"confirmed": 1}, scope="item", id=ids, **mina)
    assert not re.search(b"Zolpiquin|Quillfeather", bot.host.storage.decoded())


def test_erasing_shows_what_would_go_and_waits_for_a_yes(bot, mina, operator):
    bot.turn("t1", "My locker code is 8812.", {"facts": ["Locker code is 8812"]})
    bot.say("My kayak is red.")
    asked, where = {"phrase": "locker code"}, {"scope": "phrase", **mina}
    preview = words_of(operator.post("/user/erase", asked, **where))
    assert ("3 items" in preview, "8812" in preview, "kayak" in preview) == (True, True, False)
    assert operator.post("/user/erase-now", asked, **where).status_code == 400
    assert len(bot.texts()) == 4
    operator.post("/user/erase-now", asked | {"confirmed": 1}, **where)
    assert bot.texts() == ["My kayak is red."]
    assert b"8812." not in bot.host.storage.decoded()


@pytest.mark.parametrize(
    ("page", "button"),
    [
        ("/user/facts", "scope=item&id=f"),
        ("/user/profile", "scope=item&id=p"),
        ("/user/chats", "scope=item&id=t1"),
        ("/user/chats", "scope=chat"),
    ],
    ids=["fact", "field", "turn", "chat"],
)
def test_each_erase_button_shows_all_that_holds_the_thing_and_erases_that(
    bot, mina, operator, page, button
):
    proposal = {"user_role": "luthier", "facts": ["Is a luthier"]}
    bot.turn("t1", "I am a luthier.", proposal, answer="A luthier, how nice.")
    bot.but(chat="chat-2").say("My kayak is red.")
    shown = operator.get(page, turn=bot.records("turn")[0]["id"], **mina).text
    links = map(html.unescape, re.findall(r'action="[^"]*/user/erase\?([^"]*)"', shown))
    query = dict(parse_qsl(next(link for link in links if button in link)))
    preview = words_of(operator.post("/user/erase", **query))
    held = ("I am a luthier.", "A luthier, how nice.", "Is a luthier", "user_role: luthier")
    assert [text for text in (*held, "kayak") if text in preview] == [*held]
    assert len(bot.texts()) == 4
    operator.post("/user/erase-now", {"confirmed": 1}, **query)
    assert b"luthier" not in bot.host.storage.decoded()
    assert bot.texts() == ["My kayak is red."]


def test_a_paused_user_is_shown_as_paused(bot, mina, operator):
    bot.say("Hello.")
    for action, is_paused in (("pause", True), ("resume", False)):
        bot.manage(action)
        assert ("Memory is paused" in operator.read("/user/profile", **mina)) == is_paused
        assert ("Paused" in operator.read("/users")) == is_paused


def test_every_cause_of_a_profile_change_is_worded():
    assert {f"cause.{cause}" for cause in versions._WHY} <= texts_of("console").keys()


def test_a_user_is_erased_in_every_namespace_and_nobody_else_is(bot, mina, operator):
    bot.say("My kayak is Brindlewick.")
    bot.but(app="other").say("Brindlewick leaks.", shared_memory="club")
    bot.but(user="ravi").say("My bike is blue.")
    preview = words_of(operator.post("/user/erase", scope="everywhere", **mina))
    assert "other · 1 item Brindlewick leaks." in preview
    operator.post("/user/erase-now", {"confirmed": 1}, scope="everywhere", **mina)
    assert not re.search(b"Brindlewick|mina", bot.host.storage.decoded())
    assert bot.but(user="ravi").texts() == ["My bike is blue."]
    assert "Nothing is stored for this user" in operator.read("/user/profile", **mina)


def test_the_export_holds_all_that_is_stored_in_the_users_language(bot, mina, operator):
    bot.turn("t1", "I'm a nurse <b>.", {"user_role": "nurse", "facts": ["Is a nurse"]})
    bot.say("My locker code is 8812.")
    bot.say("Our boat is Brindlewick.", shared_memory="club")
    bot.but(user="ravi").say("Our flag is blue.", shared_memory="club")
    bot.call("forget", query="locker code", mode="hide")
    download = operator.post("/user/export", {"language": "ja"}, **mina)
    assert download.headers["Content-Disposition"].startswith("attachment")
    for words in ("プロフィール", "a nurse &lt;b&gt;.", "Is a nurse", "8812", "Brindlewick"):
        assert words in download.text
    assert "flag" not in download.text
    assert operator.post("/user/export", {"form": "json"}, **mina).text == bot.export()


def test_an_answer_too_long_for_one_of_difys_lines_is_streamed(memory, mina, operator):
    memory.user("mina").remember(messages=messages(f"{n} {'word ' * 30_000}" for n in range(30)))
    assert len(operator.post("/user/export", **mina).data) > 4 * 2**20


def test_what_mem0_is_owed_is_listed_and_can_be_sent(bot, mina, operator):
    service, is_down = HostedMem0(), False
    with serving(lambda request: (400, {}) if is_down else service(request)) as url:
        bot.host.authorize({"mem0_mode": "platform", "mem0_url": url, "mem0_api_key": KEY})
        is_down = True
        bot.call("remember", facts=["Has a beagle"], use_mem0=True)
        assert "Owed to Mem0" in operator.read("/")
        assert "1 change is owed to Mem0" in operator.read("/user/profile", **mina)
        assert "Warning: Mem0" in words_of(operator.post("/user/sync", **mina))
        is_down = False
        assert operator.post("/user/sync", **mina).status_code == 303
        assert "Owed to Mem0" not in operator.read("/")
    assert service.texts() == ["Has a beagle"]


def test_a_damaged_user_is_listed_repaired_and_restored(bot, memory, mina, operator, tmp_path):
    memory.user("mina").remember(messages=messages(f"{n} {n**40}" for n in range(9000)))
    whole, stored = bot.texts(), bot.host.storage.dump()
    memory.backup(earlier := tmp_path / "earlier")
    largest = max(stored, key=lambda key: len(stored[key]))
    bot.host.storage.set(largest, stored[largest][:99])
    assert memory.user("mina").repair(dry_run=True).damaged

    assert re.search("Needs attention mina .* Damaged", operator.read("/"))
    assert "Damaged" in operator.read("/users")
    assert memory.backup(later := tmp_path / "later").damaged == [(bot.app, "mina")]
    assert (partly := Memory.open(namespace=bot.app)).restore(later).users["missing"] == 1
    assert 0 < len(partly.user("mina").dossier().turns()) < 9000
    assert memory.restore(earlier).left_out == [(bot.app, "mina", "damaged")]
    assert "This was lost" in words_of(operator.post("/user/repair", **mina))
    assert memory.restore(earlier).users["completed"] == 1
    assert sorted(bot.texts()) == sorted(whole)
    assert "Damaged" not in operator.read("/") + operator.read("/users")


def test_a_damaged_users_document_says_so(bot, memory, mina, operator):
    memory.user("mina").remember(messages=messages(f"{n} {n**40}" for n in range(900)))
    stored = bot.host.storage.dump()
    bot.host.storage.set(max(stored, key=lambda key: len(stored[key])), b"")
    document = operator.post("/user/export", **mina).text
    assert ("damaged" in document, "Nothing" in document) == (True, False)


def test_a_namespace_that_the_list_has_lost_is_named_and_remembered(bot, mina, operator):
    bot.say("Hello.")
    for key in [key for key in bot.host.storage.dump() if key.startswith("register.")]:
        bot.host.storage.delete(key)
    assert bot.app not in operator.read("/")
    assert operator.post("/users/relist", mina).status_code == 303
    operator.post("/users/relist", {"namespace": "misspelt", "user": "mina"})
    overview = operator.read("/")
    assert (f"{bot.app} Add a label Save 1" in overview, "misspelt" in overview) == (True, False)


def test_the_overview_shows_how_storage_has_grown(memory, operator):
    memory.user("mina").remember("Hello.")
    assert "The trend appears" in operator.read("/")
    Register(memory._store.journals)._note("trend", lambda days: {"2020-01-05": 100, **days})
    assert re.search(r"\+[\d,.]+ (Ki)?B since 2020-01-05", operator.read("/"))


def upload(operator, content, *, confirmed=True, **form):
    form |= {"confirmed": ""} if confirmed else {}
    return operator.post("/import", {"file": (io.BytesIO(content), "chats"), **form})


def test_an_import_into_a_namespace_that_no_bot_has_used_warns_first(bot, memory, operator):
    table = b"user_id,role,content\nmina,user,Hello\n"
    page = upload(operator, table, namespace=" ", other="shpo", confirmed=False)
    assert "No bot has used the namespace “shpo”" in words_of(page)
    assert memory.namespaces() == []
    bot.recall("Hello")
    assert "Saved 1" in words_of(upload(operator, table, namespace=bot.app, confirmed=False))
    assert f'<option value="{bot.app}" selected>' in operator.get("/import").text


def test_import_takes_one_users_export_and_asks_before_undoing_an_erasure(bot, memory, operator):
    bot.turn("t1", "I'm a nurse.", {"user_role": "nurse"})
    export = memory.user("mina").export()
    bot.call("forget", everything=True)
    bot.recall("Hello")
    page = upload(operator, export.encode(), namespace=bot.app, confirmed=False)
    assert ("mina was erased here" in words_of(page), memory.namespaces()) == (True, [])
    upload(operator, export.encode(), namespace=bot.app)
    assert memory.user("mina").export() == export
    nameless = json.dumps(
        {"format": "memory-ledger", "version": 2, "records": json.loads(export)["records"]}
    )
    assert "“User ID”" in words_of(upload(operator, nameless.encode(), namespace=bot.app))
    upload(operator, nameless.encode(), namespace=bot.app, user_id="ravi")
    assert memory.user("ravi").profile() == {"user_role": "nurse"}


def test_an_id_left_in_the_form_does_not_put_an_export_in_another_user(bot, memory, operator):
    bot.say("My kayak is red.")
    export, form = bot.export().encode(), {"namespace": bot.app, "user_id": "ravi"}
    page = words_of(upload(operator, export, confirmed=False, **form))
    assert (memory.users(), "is mina's, and would go" in page) == (["mina"], True)
    upload(operator, export, **form)
    assert memory.users() == ["mina", "ravi"]


def test_bringing_a_user_back_needs_a_yes_for_that_user(bot, memory, operator, tmp_path):
    bot.say("My kayak is red.")
    memory.backup(file := tmp_path / "backup")
    bot.call("forget", everything=True)
    for sure_of, status, texts in (
        ("", 400, []),
        ("ravi", 400, []),
        ("mina", 200, ["My kayak is red."]),
    ):
        form = {"is_last": 1, "confirmed": 1, "bring_back": "mina", "is_sure_of": sure_of}
        answer = operator.post(
            "/backups/read", form | {"lines": (io.BytesIO(file.read_bytes()), "-")}
        )
        assert (answer.status_code, bot.texts()) == (status, texts)


def test_an_uploaded_history_becomes_each_users_memory(bot, operator):
    table = "user_id,role,content\nmina,user,カヤックは赤です\nravi,user,My bike is blue\n"
    for saved in (2, 0):
        page = words_of(upload(operator, table.encode("utf-16"), namespace=bot.app))
        assert f"Saved {saved} new items" in page
    assert bot.texts() == ["カヤックは赤です"]
    assert bot.but(user="ravi").texts() == ["My bike is blue"]


@pytest.mark.parametrize(
    ("content", "status", "cause"),
    [
        (json.dumps({"unknown": 1}).encode(), 400, "“File”"),
        ((EXAMPLES / "history.csv").read_bytes(), 400, "“User ID”"),
        (b"role,content\n" + b"user,hello\n" * 10**6, 413, "too large"),
    ],
    ids=["unknown", "nobody's", "cut by Dify"],
)
def test_an_upload_that_cannot_be_used_stores_nothing(memory, operator, content, status, cause):
    response = upload(operator, content, namespace="shop")
    assert (response.status_code, cause in words_of(response)) == (status, True)
    assert memory.namespaces() == []


def test_the_cause_is_in_the_visitors_language(operator):
    operator.get("/language/ja")
    response = upload(operator, b'role,content\nuser,"Hi\n', other="shop", user_id="mina")
    assert ('value="shop"' in response.text, 'value="mina"' in response.text) == (True, True)
    assert "「ファイル」：2 行目の引用符が閉じられていません。" in words_of(response)


def test_every_text_that_a_page_uses_exists():
    folder = files("memory_ledger.console") / "templates"
    sources = "".join(path.read_text("utf-8") for path in folder.rglob("*.html"))
    used = re.findall(r"""\b(?:t|empty)\(["']([\w.]+)["'][,)]""", sources)
    assert {*used, *(f"why.{reason.name.lower()}" for reason in Why)} <= texts_of("console").keys()


def test_an_open_matter_is_listed_and_in_the_users_own_document(bot, operator, mina):
    bot.merge("NONE", user_message="My lamp broke", turn_id="t1", store_message=True)
    bot.say("My lamp broke", "I opened case 7714.", turn_id="t1")
    bot.merge(
        [{"quote": "opened case 7714", "note": "Lamp case 7714", "open": True}], user_message="OK"
    )
    assert re.search(
        "What the bot said Lamp case 7714 .* Open", operator.read("/user/facts", **mina)
    )
    assert "Lamp case 7714" in operator.post("/user/export", **mina).text


def test_on_dify_cloud_the_import_page_offers_what_the_cloud_takes(operator, monkeypatch):
    assert "Up to 10 MiB" in operator.read("/import")
    monkeypatch.setenv("INSTALL_METHOD", "serverless")
    assert Site(None, None, None, upload_bytes=10 * 2**20).largest_request < 2.45 * 2**20


def test_an_import_past_a_users_limit_shows_what_was_saved(bot, operator):
    bot.host.credentials = {"user_limit_mb": "1"}
    table = "content\n" + "".join(f"{n} {'tea ' * 150}\n" for n in range(2500))
    page = words_of(upload(operator, table.encode(), namespace=bot.app, user_id="mina"))
    assert "This user's memory is full" in page
    assert "saved 1,000 new" in page


def test_a_new_bot_can_be_picked_among_hundreds(memory, operator):
    for number in range(250):
        memory.within(f"bot-{number}").user("mina").add_fact("Has a cat")
    for path in ("/import", "/users"):
        assert operator.get(path).text.count('<option value="bot-') == 250
