"""The pages in Chromium, served by the plugin's endpoint."""

import json
import os
import random
import re
import shutil
import time
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect, sync_playwright

from memory_ledger.base.messages import texts_of
from memory_ledger.plugin.settings import Settings
from memory_ledger.store.register import Owner, Register
from tests.support.bot import messages
from tests.support.endpoint import PASSWORD
from tests.support.storage import WatchedStorage

CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
MARKUP = (
    """=1+1 </textarea></title>"'><i id=x>{{7*7}}</i><img src=x onerror=alert(1)>&amp; /?#%2F"""
)
TABS = ("briefing", "profile", "facts", "chats", "hidden", "try", "data")
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    if not (CHROMIUM or os.environ.get("CI")):
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def sign_in(browser, daemon):
    """Opens a signed-in page. A script error, a dialog or a breach of the policy fails the test."""
    faults, contexts = [], []

    def sign_in(**options):
        contexts.append(browser.new_context(base_url=f"{url}/", **options))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.on(
            "console", lambda line: "Content Security" in line.text and faults.append(line.text)
        )
        page.on(
            "request", lambda r: r.url.startswith((url, "blob:", "data:")) or faults.append(r.url)
        )
        page.goto("")
        page.get_by_role("textbox").fill(PASSWORD)
        page.keyboard.press("Enter")
        page.wait_for_url(f"{url}/")
        return page

    with daemon.listening() as url:
        yield sign_in
        for context in contexts:
            context.close()
    assert faults == []


@pytest.mark.parametrize(("language", "locale"), [(0, "en-GB"), (1, "ja-JP"), (2, "zh-CN")])
def test_markup_stays_text_and_every_page_fits_a_phone(memory, sign_in, language, locale):
    user = memory.within(MARKUP).user(MARKUP)
    said = {"id": MARKUP, "role": "user", "name": MARKUP, "content": f"{MARKUP} {'w' * 200}"}
    user.remember(messages=[said], chat=MARKUP, facts=[{"text": MARKUP, "topic": MARKUP}])
    user.remove_fact(user.add_fact(f"Hidden {MARKUP}"))
    for field in ("user_name", MARKUP):
        user.set_field(field, MARKUP)
    page = sign_in(locale=locale, viewport={"width": 360, "height": 700})

    def check(shows_markup=True):
        page.wait_for_load_state()
        expect(page.locator("header nav a").first).to_have_text(
            texts_of("console")["nav.overview"][language]
        )
        assert (MARKUP in page.locator("main").inner_text()) == shows_markup, page.url
        assert page.locator("main i, main img").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, page.url

    who = urlencode({"namespace": MARKUP, "user": MARKUP})
    for path in ("", "users", *(f"user/{tab}?{who}" for tab in TABS)):
        page.goto(path)
        check()
    for path in ("import", "backups"):
        page.goto(path)
        check(shows_markup=path == "import")
    page.goto(f"user/chats?{who}")
    page.get_by_role("searchbox").fill("onerror")
    page.keyboard.press("Enter")
    expect(page.locator("mark")).to_have_count(2)
    check()
    page.goto(f"user/try?{who}")
    page.locator("[name=question]").fill(MARKUP)
    page.locator("main button").click()
    expect(page.locator("pre").first.locator("..")).to_contain_text("{{7*7}}")
    check()
    page.locator("main a[href*='turn=']").last.click()
    expect(page.locator("#here")).to_contain_text(MARKUP)
    check()
    page.locator("#here button").click()
    page.get_by_role("checkbox").check()
    check()
    page.locator("main button").click()
    expect(page.locator("h1")).to_have_text(texts_of("console")["erased"][language])
    assert user.dossier().turns() == []


def test_a_request_to_be_deleted_is_answered_by_keyboard_alone(bot, sign_in):
    bot.turn("t1", "I'm Mina Okada.", {"user_name": "Mina Okada"})
    page = sign_in()

    def tab_to(target):
        target.wait_for()
        for _ in range(60):
            page.keyboard.press("Tab")
            if target.evaluate("element => element === document.activeElement"):
                return
        pytest.fail(f"Tab does not reach {target}")

    tab_to(page.get_by_role("searchbox"))
    page.keyboard.type("okada\n")
    for role, name, key in (
        ("link", "Mina Okada", "Enter"),
        ("link", "Export or erase", "Enter"),
        ("button", "Erase in every namespace", "Enter"),
        ("checkbox", "cannot be undone", "Space"),
        ("button", "Erase for good", "Enter"),
    ):
        tab_to(page.get_by_role(role, name=name))
        page.keyboard.press(key)
    expect(page.locator("h1")).to_have_text("Erased")
    assert b"Okada" not in bot.host.storage.decoded()


def test_editing_and_switching_the_language_in_the_browsers_time_zone(bot, mina, sign_in):
    bot.say("I live in Osaka.", facts=["Lives in Osaka"], time="2026-03-01T20:00Z")
    page = sign_in(timezone_id="Asia/Tokyo")
    page.goto(f"user/facts?{urlencode(mina)}")
    page.get_by_text("Correct").click()
    page.get_by_role("textbox", name="Correct").fill("Lives in Kyoto")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("status")).to_contain_text("Saved")
    page.get_by_role("link", name="日本語").click()
    expect(page.locator("main")).to_contain_text(
        re.compile("Kyoto.*古くなった.*2026-03-02 05:00", re.S)
    )


def test_a_backup_larger_than_a_request_goes_out_and_back_in_parts(
    host, daemon, memory, sign_in, tmp_path
):
    noise = random.Random(1)
    memory.user("large").remember(
        messages=messages(noise.randbytes(75_000).hex() for _ in range(110))
    )
    for number in range(45):
        memory.user(f"user {number}").remember(f"I am number {number}.")
    exports = {user: memory.user(user).export() for user in memory.users()}
    page = sign_in()
    page.goto("backups")
    with page.expect_download(timeout=120_000) as download:
        page.get_by_role("button", name="Download a backup").click()
    expect(page.locator("main")).to_contain_text("Backed up 46 users.")
    download.value.save_as(whole := tmp_path / "whole")
    assert whole.stat().st_size > 10 * 2**20
    (cut := tmp_path / "cut").write_bytes(whole.read_bytes()[:-200])

    host.storage = WatchedStorage()
    restored, page = Settings({}).memory(host.storage, memory.namespace, print), sign_in()
    page.goto("backups")
    for file, verdict in ((cut, "cut short"), (whole, "Restored whole46 users")):
        page.locator("[type=file]").set_input_files(file)
        page.get_by_role("button", name="Check the file").click()
        expect(page.locator("#restore")).to_contain_text(verdict, timeout=120_000)
        assert restored.users() == []
    page.get_by_role("button", name="Restore (").click()
    expect(page.locator("#restore")).to_contain_text("is restored", timeout=120_000)
    assert {user: restored.user(user).export() for user in restored.users()} == exports
    assert daemon.largest_request < 2.4 * 2**20  # Dify Cloud takes 5 MiB of hex


def test_a_search_of_many_profiles_goes_on_to_the_end(bot, memory, sign_in):
    Register(memory._store.journals).record({Owner(bot.app, f"a{n}"): 1 for n in range(300)}, {})
    slow = Owner(bot.app, "a0").key  # longer than a first step
    bot.host.storage.hook = lambda _, key, proceed: (time.sleep(0.6 * (slow in key)), proceed())[1]
    memory.user("z").set_field("user_name", "Mina Okada")
    page = sign_in()
    page.goto("users?q=okada")
    expect(page.locator("h2")).to_have_text("1 user", timeout=120_000)
    expect(page.get_by_role("link", name="Mina Okada")).to_be_visible()
    expect(page.get_by_text("Nobody found.")).to_be_hidden()
    page.goto("")
    page.get_by_role("link", name="Look at the rest").click()
    expect(page.locator("[data-scan]")).to_contain_text("301 of 301", timeout=120_000)


@pytest.mark.parametrize("start", [b'{"kind": "opening"', b"{\n"], ids=["backup", "export"])
def test_a_part_that_dify_cannot_carry_is_not_called_damaged(sign_in, tmp_path, start):
    (file := tmp_path / "backup").write_bytes(start + b"x" * 11 * 2**20 + b"\n")
    page = sign_in()
    page.goto("backups")
    page.locator("[type=file]").set_input_files(file)
    page.get_by_role("button", name="Check the file").click()
    expect(page.get_by_role("alert")).to_contain_text("larger than the 10 MiB", timeout=15_000)


def test_an_indented_export_is_not_cut_into_parts(bot, memory, sign_in, tmp_path):
    memory.user("mina").remember(messages=messages(f"Note {n}" for n in range(20)))
    export = memory.user("mina").export()
    (file := tmp_path / "mina.json").write_text(json.dumps(json.loads(export), indent=2))
    bot.host.storage = WatchedStorage()
    page = sign_in()
    page.goto("backups")
    page.locator("[type=file]").set_input_files(file)
    page.get_by_role("button", name="Check the file").click()
    page.get_by_role("button", name="Restore (").click()
    expect(page.locator("#restore")).to_contain_text("is restored")
    assert Settings({}).memory(bot.host.storage, bot.app, print).user("mina").export() == export


def test_back_returns_to_results_and_past_a_form(bot, mina, sign_in):
    bot.say("My kayak is red.", "A fine colour.")
    page = sign_in()
    for tab, button in (("try", "Recall"), ("chats", "Search")):
        page.goto(f"user/{tab}?{urlencode(mina)}")
        page.locator("main input:visible").fill("kayak")
        page.get_by_role("button", name=button).click()
        page.get_by_role("link", name="See in chat").first.click()
        page.get_by_role("link", name="Why did the bot say that?").click()
        expect(page.locator("main")).to_contain_text("memory as it stood")
        page.go_back()
        page.go_back()
        expect(page.locator("[data-answer]")).to_contain_text("My kayak is red.")
        expect(page.locator("main input:visible")).to_have_value("kayak")
    page.goto(f"user/data?{urlencode(mina)}")
    page.get_by_role("button", name="Erase this user").click()
    page.get_by_role("link", name="Backups").click()
    page.go_back()
    expect(page.get_by_role("button", name="Erase this user")).to_be_visible()


def test_an_import_keeps_its_file_through_a_warning_and_an_error(bot, memory, sign_in):
    bot.say("Hello.")
    page = sign_in(locale="ja")
    page.goto("import")
    file = {
        "name": "a.csv",
        "mimeType": "text/csv",
        "buffer": "role,content\nuser,こんにちは\n".encode(),
    }
    page.locator("[type=file]").set_input_files(file)
    expect(page.get_by_label("名前空間の名前")).to_be_hidden()
    page.get_by_role("combobox").select_option(label="その他…")
    page.get_by_label("名前空間の名前").fill("new")
    for user_id in ("", "ravi"):
        page.get_by_label("ユーザー ID").fill(user_id)
        page.get_by_role("button", name="読み込む", exact=True).click()
        page.get_by_role("button", name="このまま読み込む").click()
        expect(page.locator("[data-answer]")).to_contain_text(
            "1 件を保存" if user_id else "「ユーザー ID」"
        )
    assert memory.within("new").users() == ["ravi"]


def test_one_erased_user_is_brought_back_after_a_confirmation(memory, sign_in, tmp_path):
    for user_id in ("mina", "ravi"):
        memory.user(user_id).remember("Hello.")
    memory.backup(file := tmp_path / "backup")
    for user_id in ("mina", "ravi"):
        memory.user(user_id).forget(everything=True)
    page = sign_in()
    page.goto("backups")
    page.locator("[type=file]").set_input_files(file)
    page.get_by_role("button", name="Check the file").click()
    page.get_by_text("Bring back one user").click()
    page.get_by_label("User ID").fill("mina")
    page.get_by_role("button", name="See what would come back").click()
    page.get_by_role("button", name="Restore (").click()
    expect(page.locator("#restore")).to_contain_text("This undoes the erasure of “mina”")
    assert memory.namespaces() == []
    page.get_by_role("checkbox").check()
    page.get_by_role("button", name="Restore (").click()
    expect(page.locator("#restore")).to_contain_text("mina is back.")
    assert memory.users() == ["mina"]
