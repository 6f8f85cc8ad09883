"""A chatflow's editor, worked as a builder works it. Labels are those of the English console."""

import re

from playwright.sync_api import expect

from acceptance.client import package

_KEY_MS = 40
_TRACE_EDGES = """paths => paths.map(path => Array.from({length: 61}, (_, step) => {
    const point = path.getPointAtLength(path.getTotalLength() * step / 60)
    const {x, y} = point.matrixTransform(path.getScreenCTM())
    return [x, y]
}))"""


class Editor:
    def __init__(self, page, app):
        self.page, self._app, self.panel = page, app, page.get_by_role("tabpanel")
        self._nodes = page.locator(".react-flow__node")
        page.goto(f"/app/{app.id}/workflow")
        self._nodes.first.wait_for()
        page.wait_for_load_state("networkidle")

    def open(self, title, node_id=None):
        nodes = self.page.locator(f"[data-id='{node_id}']") if node_id else self._nodes
        # Dispatched, not clicked: the panel may be covering the node.
        nodes.get_by_role("button", name=title, exact=True).dispatch_event("click")
        expect(self.page.get_by_placeholder("Add title...")).to_have_value(title)
        self.panel.get_by_text("Next Step").first.wait_for()
        return self

    def add_before(self, node_id, tool):
        edge = self.page.get_by_role("button", name=re.compile(f"^Edge from .* to {node_id}$"))
        edge.hover(force=True)
        edge.click(force=True)  # on the + that has appeared over it
        self._choose(tool)

    def add_after(self, title, tool):
        self.open(title).panel.get_by_role("button", name="Select Next Step").click()
        self._choose(tool)

    def add_answer_after(self, title):
        self.open(title).panel.get_by_role("button", name="Select Next Step").click()
        menu = self.page.get_by_role("dialog").last
        for label in ("Nodes", "Answer"):
            menu.get_by_text(label, exact=True).click()
        return self.open("Answer 2")

    def _choose(self, tool):
        menu = self.page.get_by_role("dialog").last
        for label in ("Tools", package.LABEL, tool):
            menu.get_by_text(label, exact=True).click()
        self.open(tool)

    def _after(self, label, what):
        starred_or_not = re.compile(rf"^{label}\s*\*?$")
        return self.panel.get_by_text(starred_or_not).last.locator(f"xpath=following::*[{what}][1]")

    def type(self, label, text, at="End"):
        self._after(label, "@contenteditable='true'").focus()
        self.page.keyboard.press(f"ControlOrMeta+{at}")
        self.page.keyboard.type(text, delay=_KEY_MS)
        return self

    def insert(self, label, node, output, at="End"):
        self.type(label, f"/{output}", at)
        outputs = self.page.get_by_title(node, exact=True).last.locator("..")
        outputs.get_by_text(output, exact=True).click()
        return self

    def field(self, label):
        """A tool's field: its label, help and input."""
        title = self.panel.locator(".system-sm-medium").get_by_text(label, exact=True)
        return title.locator("xpath=ancestor::*[contains(@class, 'py-1')][1]")

    def pick(self, label, variable):
        """Presses a field's (x), and picks a variable."""
        self.field(label).get_by_role("button", name="Use variable").click()
        self.field(label).get_by_text("Set variable").click()
        self.page.get_by_role("dialog").last.get_by_text(variable, exact=True).click()
        expect(self.field(label)).to_contain_text(variable)
        return self

    def run_step(self, typed):
        """Runs the open node alone. `typed` has a value for each system variable that it reads."""
        self.page.get_by_role("button", name="Run this step").last.click()
        for variable, value in typed.items():
            self.page.get_by_placeholder(f"sys.{variable}").fill(value)
        with self.page.expect_response("**/nodes/*/run") as run:
            self.page.get_by_role("button", name="Start Run").click()
        return run.value.json()

    def switch(self, label):
        self._after(label, "@role='switch'").click()
        return self

    def limit_window(self):
        self.panel.get_by_text("Window Size").first.locator("..").get_by_role("switch").click()
        return self

    def choose_model(self, label, name):
        self._after(label, "@role='combobox'").click()
        self.page.get_by_role("option", name=name).click()
        return self

    def fall_back_on(self, text):
        """Error Handling → Default Value, with this as the output text."""
        self.panel.get_by_role("button", name="None", exact=True).click()
        self.page.get_by_text("Default Value", exact=True).click()
        self._after("text", "self::input").fill(text)

    def preview(self, *queries, until=""):
        """The last reply in a new chat, once `until` is on screen: text is drawn after it arrives."""
        self.page.get_by_role("button", name="Preview").click()
        self.page.get_by_text("PREVIEW", exact=True).locator("..").get_by_role(
            "button"
        ).first.click()
        for query in queries:
            self.page.get_by_placeholder("Talk to Bot").fill(query)
            with self.page.expect_response("**/workflows/draft/run") as run:
                self.page.keyboard.press("Enter")
            run.value.finished()
            expect(self.page.get_by_test_id("stop-responding-container")).to_be_hidden()
        expect(last := self.page.get_by_test_id("chat-answer-container").last).to_contain_text(
            until
        )
        reply = last.inner_text()
        self.page.get_by_text("PREVIEW", exact=True).locator("xpath=../div[2]/div[last()]").click()
        return reply

    def saved_nodes(self):
        """Makes the editor save, and returns each node's data by its id."""
        with self.page.expect_request(
            lambda request: request.method == "POST" and request.url.endswith("/workflows/draft")
        ) as saving:
            self.page.get_by_role("button", name="Organize nodes").click()
        assert saving.value.response().ok
        return {node["id"]: node["data"] for node in self._app.draft()["graph"]["nodes"]}

    def boxes(self):
        return {node.get_attribute("data-id"): node.bounding_box() for node in self._nodes.all()}

    def edges(self):
        """Each edge, as points along it."""
        return self.page.locator(".react-flow__edge-path").evaluate_all(_TRACE_EDGES)
