"""Each tool's panel in Dify's editor."""

import pytest
from playwright.sync_api import expect

from acceptance.client import package
from acceptance.client.editor import Editor
from acceptance.shipped import CHATBOT, INTRODUCTION, QUESTION, introduce
from authoring import nodes
from ledger_cli.plugin_files import FLOWS, tool_declarations


@pytest.mark.parametrize("tool", tool_declarations())
def test_a_panel_shows_every_help_and_none_of_its_buttons_crashes(page, studio, tool):
    declared, faults = tool_declarations()[tool], []
    page.on("pageerror", faults.append)
    editor = Editor(page, studio.workflow(nodes.start(), tool))
    panel = editor.open(declared["identity"]["label"]["en_US"]).panel
    expect(panel).not_to_contain_text("·JSON Schema")
    # A menu that is still opening misses its Escape.
    backdrop = page.locator("[data-base-ui-portal] [role=presentation][data-base-ui-inert]").first
    page.add_locator_handler(backdrop, lambda: page.keyboard.press("Escape"))
    for parameter in declared["parameters"]:
        label, text = parameter["label"]["en_US"], parameter["human_description"]["en_US"]
        field = editor.field(label)
        for control in field.locator("button:enabled, a").all():
            control.click()
            page.keyboard.press("Escape")
        expect(field.get_by_text(text).or_(field.get_by_label(text))).to_be_visible()
    assert not faults


def test_a_list_is_picked_for_extra_memories_and_a_transcript(page, studio, models):
    flow = studio.import_flow(FLOWS / "raw-recall-only.yml")[0].choose_models()
    lists = {
        "notices": ("array[string]", ["Every locker is emptied on Friday."]),
        "old_chat": ("array[object]", [{"role": "user", "content": INTRODUCTION, "id": None}]),
    }
    with flow.configure("recall", sources="both").editing() as draft:
        draft["conversation_variables"] = [
            {"name": name, "value_type": kind, "value": value}
            for name, (kind, value) in lists.items()
        ]
    editor = Editor(page, flow)
    editor.open("Recall").pick("Extra memories", "notices")
    editor.open("Remember").pick("Transcript", "old_chat").pick("Learn from results", "results")
    assert "⚠" not in editor.preview("Hello") + editor.preview(QUESTION)
    assert "emptied on Friday" in models.prompt()
    assert INTRODUCTION in models.prompt()


def test_a_checkbox_is_picked_for_memory_off(page, studio, models):
    flow = studio.import_flow(CHATBOT)[0].choose_models()
    with flow.editing() as draft:
        draft["conversation_variables"].append(
            {"name": "opted_out", "value_type": "boolean", "value": True}
        )
    editor = Editor(page, flow)
    editor.open("Recall").pick("Memory off", "opted_out").preview(INTRODUCTION)
    assert "Memory is switched off" in models.prompt()
    assert studio.manage(flow, "", "list_users") == []


def test_run_this_step_recalls_for_the_user_that_is_typed(page, studio, models):
    introduce(bot := studio.bot(CHATBOT), models)
    typed = {"query": QUESTION, "user_id": "mina", "workflow_run_id": "1", "dialogue_count": "1"}
    outputs = Editor(page, bot).open("Recall").run_step(typed)["outputs"]
    assert (INTRODUCTION in outputs["prompt"], outputs["warnings"]) == (True, [])


def test_run_this_step_on_a_later_node_says_that_recall_has_not_run(page, studio):
    unfinished = studio.bot(CHATBOT).configure("remember", assistant_message="")
    unfinished.preview("Hello")  # another bot's turn, which the step must not join
    editor = Editor(page, studio.import_flow(CHATBOT)[0].choose_models())
    editor.preview("Hello")
    ran = editor.open("Update profile").run_step({"query": QUESTION, "workflow_run_id": "2"})
    assert "Run this step" in ran["error"]


def test_an_output_node_shows_the_ready_made_flows(page, studio):
    flow = studio.workflow(nodes.start(), "get_flows", name=CHATBOT.stem)
    with flow.editing() as draft:
        files = {"variable": "files", "value_selector": ["tool", "files"]}
        output = {"type": "end", "title": "Output", "outputs": [files]}
        draft["graph"]["nodes"].append(
            {"id": "end", "data": output, "position": {"x": 900, "y": 200}}
        )
        draft["graph"]["edges"].append({"id": "last", "source": "tool", "target": "end"})
    Editor(page, flow)
    with page.expect_response("**/workflows/draft/run") as run:
        page.get_by_role("button", name="Test Run").click()
    run.value.finished()
    page.get_by_text("RESULT", exact=True).click()
    page.get_by_text(CHATBOT.name).hover()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    assert download.value.path().read_text("utf-8") == package.text_of(CHATBOT)
