"""The page in Chromium at a phone's width, served by the plugin's endpoint."""

import pytest
from playwright.sync_api import expect

from memory_ledger.base.messages import LANGUAGES, Wording
from tests.console.test_browser import MARKUP, browser  # noqa: F401
from tests.support.endpoint import Daemon
from tests.support.own_page import link_for, set_up
from tests.support.talk import current_facts, fact, field

SAID = "I am Mina, and I live in Osaka"


@pytest.fixture
def follow(browser, host, bot):  # noqa: F811
    """Opens a link. A script error, a breach of the policy or a key in a URL fails the test."""
    faults = []

    def follow(link, locale="en"):
        page = context.new_page()
        page.set_extra_http_headers({"Accept-Language": locale})
        page.on("pageerror", faults.append)
        page.on("console", lambda m: "Content Security" in m.text and faults.append(m.text))
        page.on("request", lambda r: "mlk_" in f"{r.url}{r.headers}" and faults.append(r.url))
        page.goto(link)
        page.locator("h1").wait_for()
        return page

    told = [field("Mina", "user_name", "Mina"), fact("in Osaka", "Lives in Osaka")]
    bot.merge(told, user_message=SAID, turn_id="t1", store_message=True)
    bot.say("I like tea", "Noted.")
    phone = {"viewport": {"width": 320, "height": 640}}
    with Daemon(host).listening() as url, browser.new_context(**phone) as context:
        set_up(host, url)
        yield follow
    assert faults == []


def press(page, name):
    """Tabs on to the control with this name, and presses Enter."""
    for _ in range(40):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.textContent.trim()") == name:
            return page.keyboard.press("Enter")
    raise AssertionError(f"The keyboard does not reach {name!r}")


def test_the_key_leaves_the_address_and_is_kept_nowhere_that_the_origin_shares(follow, bot):
    page = follow(link_for(bot))
    assert page.url.endswith("/me/")
    assert page.context.cookies() == []
    assert page.evaluate("localStorage.length + sessionStorage.length") == 0
    page.get_by_role("link", name="Chats").click()
    expect(page.locator("h1")).to_have_text("Chats that it remembers")
    page.reload()
    expect(page.locator("h1")).to_have_text("Chats that it remembers")
    page.go_back()
    expect(page.locator("main")).to_contain_text("Lives in Osaka")
    expect(follow(page.url).locator("h1")).to_have_text("This link no longer works")


def test_a_phone_shows_when_each_chat_was(follow, bot):
    page = follow(link_for(bot))
    page.get_by_role("link", name="Chats").click()
    expect(page.locator(".chat small").first).to_be_visible()


def test_another_users_link_in_the_same_tab_shows_only_their_memory(follow, bot):
    (ravi := bot.but(user="ravi")).manage("add_fact", value="Plays tuba")
    page = follow(link_for(bot))
    page.goto(link_for(ravi))
    expect(page.locator("main")).to_contain_text("Plays tuba")
    expect(page.locator("main")).not_to_contain_text("Osaka")


def test_correcting_forgetting_and_undoing_by_keyboard(follow, bot):
    page = follow(link_for(bot))
    press(page, "Correct")
    page.keyboard.press("Tab")
    page.keyboard.press("Control+A")
    page.keyboard.type("Minako")
    press(page, "Save")
    expect(page.get_by_role("status")).to_be_focused()
    assert bot.profile()["user_name"] == "Minako"
    press(page, "Forget")
    expect(page.get_by_role("heading", name="Forget this?")).to_be_focused()
    press(page, "Forget it")
    expect(page.get_by_role("status")).to_contain_text("Forgotten.")
    assert bot.profile() == {}
    press(page, "Undo")
    expect(page.locator("main")).to_contain_text("Minako")


def test_a_refused_or_unsent_correction_keeps_what_was_typed(follow, bot):
    page = follow(link_for(bot))
    page.get_by_text("Correct", exact=True).first.click()
    (box := page.get_by_role("textbox", name="What it should say")).fill("x" * 1999)
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("alert")).to_contain_text("cannot be saved")
    page.context.set_offline(True)
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("alert")).to_contain_text("could not be reached")
    expect(box).to_have_value("x" * 1999)


def test_downloading_and_then_erasing_everything(follow, bot, host):
    page = follow(link_for(bot))
    page.get_by_role("link", name="Settings").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="To read").click()
    assert SAID in download.value.path().read_text("utf-8")
    page.get_by_role("button", name="Erase everything…").click()
    page.get_by_role("button", name="Keep it").click()
    expect(page.locator("h1")).to_have_text("Settings")
    assert current_facts(bot) == ["Lives in Osaka"]
    page.get_by_role("button", name="Erase everything…").click()
    page.get_by_role("checkbox").check()
    page.get_by_role("button", name="Erase everything", exact=True).click()
    expect(page.locator("h1")).to_have_text("Your memory is erased")
    assert b"Osaka" not in host.storage.decoded()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_view_fits_a_phone_and_shows_markup_as_text(follow, bot, language):
    said = f"{MARKUP} {'W' * 200}"
    bot.say(said, said, turn_id=MARKUP, facts=[said])
    bot.manage("set_field", value={"user_role": MARKUP, "<i id=x>": MARKUP})
    page, say = follow(link_for(bot), language), Wording(language, folder="console")

    def then(control):
        with page.expect_response("**/me/**"):
            control.click()
        expect(page.locator("[aria-busy]")).to_have_count(0)
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        assert page.locator("#x, img").count() == 0
        return page.locator("main").inner_text()

    def button(key):
        return page.get_by_role("button", name=say(f"own.{key}"), exact=True)

    def tab(name):
        return page.get_by_role("link", name=say(f"own.tab.{name}"), exact=True)

    assert MARKUP in then(tab("home"))
    page.get_by_role("searchbox").fill(MARKUP)
    assert MARKUP in then(button("search"))
    assert MARKUP in then(page.get_by_role("link", name=say("see_in_chat")).first)
    assert MARKUP in then(button("forget").last)
    then(button("confirm.yes"))
    assert MARKUP in then(tab("forgotten"))
    assert say("own.download") in then(tab("settings"))
    assert "Download a copy" in then(page.get_by_role("button", name="English"))
