"""What is shipped, as Dify's editor shows it."""

import os
from itertools import combinations, pairwise
from pathlib import Path

from playwright.sync_api import expect

from acceptance.client import package
from acceptance.client.editor import Editor
from acceptance.shipped import CHATBOT, each_flow
from ledger_cli.plugin_files import tool_declarations

_MARGIN = 20


def corners(box, margin=0):
    left, top = box["x"] - margin, box["y"] - margin
    return left, top, left + box["width"] + 2 * margin, top + box["height"] + 2 * margin


def touch(one, other):
    return all(one[n] < other[n + 2] and other[n] < one[n + 2] for n in (0, 1))


def cross(one, other):
    def side(a, b, point):
        return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])

    return any(
        side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0
        for a, b in pairwise(one)
        for c, d in pairwise(other)
    )


def photograph(page, boxes, path):
    left, top, right, bottom = zip(*(corners(box, _MARGIN) for box in boxes), strict=True)
    x, y = min(left), min(top)
    page.screenshot(
        path=path, clip={"x": x, "y": y, "width": max(right) - x, "height": max(bottom) - y}
    )


def assert_tidy(boxes, edges):
    spaced = {name: corners(box, 4) for name, box in boxes.items()}
    assert not [(a, b) for a, b in combinations(spaced, 2) if touch(spaced[a], spaced[b])]
    between_ends = [edge[3:-3] for edge in edges]
    points = [point * 2 for edge in between_ends for point in edge]
    assert not [name for name in boxes if any(touch(corners(boxes[name]), p) for p in points)]
    assert not any(cross(*pair) for pair in combinations(between_ends, 2))


@each_flow("*")
def test_a_flow_is_tidy_and_opening_its_nodes_changes_nothing(page, studio, path):
    flow = studio.import_flow(path)[0].choose_models()
    shipped = {n["id"]: n["data"] for n in flow.draft()["graph"]["nodes"] if n["data"]["type"]}
    if folder := os.environ.get("SCREENSHOTS"):
        page.set_viewport_size({"width": 4200, "height": 1200})
    editor = Editor(page, flow)
    boxes, edges = editor.boxes(), editor.edges()
    if folder:
        photograph(page, boxes.values(), Path(folder, f"{path.stem}.png"))
    for node_id, data in shipped.items():
        editor.open(data["title"], node_id)
    saved = editor.saved_nodes()
    for node_id, data in shipped.items():
        del data["selected"]
        assert {key: saved[node_id].get(key) for key in data} == data
    assert_tidy(boxes, edges)


def test_an_import_in_the_studio_ends_without_a_warning(page, studio):
    page.goto("/apps")
    page.get_by_role("button", name="Create", exact=True).click()
    page.get_by_role("menuitem", name="Import DSL file").click()
    file = {
        "name": CHATBOT.name,
        "mimeType": "text/yaml",
        "buffer": package.text_of(CHATBOT).encode(),
    }
    page.locator("input[type=file]").set_input_files(file)
    with page.expect_response("**/apps/imports") as imported:
        page.get_by_role("dialog").get_by_role("button", name="Create").click()
    studio.adopt(imported.value.json()["app_id"])
    expect(page.get_by_role("region", name="Notifications")).to_have_text("App created")


def test_every_tools_settings_open_in_an_agent_app(page, studio):
    tools, faults = tool_declarations(), []
    page.on("pageerror", faults.append)
    page.goto(f"/app/{studio.agent_app('Hello', list(tools)).id}/configuration")
    for name, tool in tools.items():
        page.get_by_text(name, exact=True).hover()
        page.get_by_role("button", name="Info & Settings").click()
        settings = page.get_by_role("dialog").last
        expect(settings).to_contain_text(tool["identity"]["label"]["en_US"])
        if shown := [each for each in tool["parameters"] if each["form"] == "form"]:
            expect(settings).to_contain_text(shown[0]["label"]["en_US"])
        settings.get_by_role("button").first.click()
        expect(page.get_by_role("dialog")).to_have_count(0)
    assert not faults
