"""A published chatbot's WebApp in a browser, worked as a visitor works it."""

import base64
import gzip
from copy import copy
from urllib.parse import urlencode

from playwright.sync_api import expect


class Visitor:
    def __init__(self, browser, app, user_id=""):
        """`user_id` goes in the address, where anyone can put one."""
        packed = base64.b64encode(gzip.compress(user_id.encode()))
        query = f"?{urlencode({'sys.user_id': packed})}" if user_id else ""
        context = browser.new_context(locale="en")
        context.set_default_timeout(60_000)
        code = app.console.get(app.path)["site"]["code"]
        self._open(context, f"{app.console.url}/chat/{code}{query}")

    def _open(self, context, url):
        self.page = context.new_page()
        self._stop = self.page.get_by_role("button", name="Stop responding")
        self._answers = self.page.get_by_test_id("chat-answer-container")
        self._box = self.page.get_by_placeholder("Talk to ")
        self.page.goto(url)
        self._box.wait_for()
        self.page.wait_for_load_state("networkidle")

    def second_tab(self):
        (other := copy(self))._open(self.page.context, self.page.url)
        return other

    def _run(self, press):
        # No person sends twice in one second, and Dify would count two such messages as one turn.
        self.page.wait_for_timeout(1000)
        with self.page.expect_response("**/api/chat-messages") as run:
            press()
        return run.value

    def _answer(self, run):
        run.finished()
        expect(self._stop).to_be_hidden()
        self.page.wait_for_load_state("networkidle")
        return self._answers.last.inner_text()

    def _send(self, message):
        self._box.fill(message)
        return self._run(lambda: self._box.press("Enter"))

    def say(self, message):
        return self._answer(self._send(message))

    def say_and_stop(self, message, when):
        """Presses Stop once `when` has returned."""
        self._send(message)
        when()
        with self.page.expect_response("**/stop"):
            self._stop.click()

    def wait_to_see(self, words):
        expect(self.page.get_by_test_id("chat-root")).to_contain_text(words)

    def attach(self, name, content):
        file = {"name": name, "mimeType": "image/png", "buffer": content}
        self.page.get_by_test_id("chat-footer").get_by_role("button").first.click()
        with self.page.expect_response("**/files/upload"):
            self.page.locator("input[type=file]").set_input_files(file)

    def regenerate(self):
        self._answers.last.hover()
        button = self._answers.last.get_by_role("button", name="Regenerate")
        return self._answer(self._run(button.click))

    def edit(self, old, new):
        question = self.page.get_by_test_id("question-content").filter(has_text=old)
        question.hover()
        question.locator("..").get_by_role("button", name="Edit").click()
        self.page.get_by_test_id("question-content").get_by_role("textbox").fill(new)
        return self._answer(self._run(self.page.get_by_role("button", name="Save").click))

    def new_chat(self):
        self.page.get_by_role("button", name="Start New chat").click()
        expect(self.page.get_by_test_id("question-content")).to_have_count(0)
        return self

    def delete_chat(self):
        menu = self.page.locator("[aria-haspopup=menu]:has(.i-ri-more-fill)").first
        menu.locator("../..").hover()
        menu.click()
        self.page.get_by_role("menuitem", name="Delete").click()
        with self.page.expect_response(lambda response: response.request.method == "DELETE"):
            self.page.get_by_role("button", name="Confirm").click()
        expect(self.page.get_by_test_id("question-content")).to_have_count(0)
