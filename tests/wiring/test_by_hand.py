"""Bots wired by hand: what the check finds, and what adding memory mends."""

import pytest

from authoring.nodes import tool
from memory_ledger.wiring.chatflow import Choices, check_wiring
from memory_ledger.wiring.nodes import chat_window, manager, ref
from tests.support.chatflows import QUERY, Chatflow, answer, llm, when
from tests.wiring.conftest import added, keys, nodes_in, settings

WIRED = llm(("system", ref("recall.standing"))) | chat_window(10, ref("recall.relevant") + QUERY)
NODES = {
    "recall": tool("recall", namespace="desk"),
    "fork": when("faq"),
    "faq": WIRED,
    "ord": WIRED,
    "one": answer("<faq.text>"),
    "two": answer("<ord.text>"),
    "told": answer("<keep.receipt>"),
}
JOINED = "start recall fork:faq faq one keep told, fork:false ord two keep"
SINGLE = "start recall faq one keep told"


def bot(paths, said="<faq.text>", nodes=(), **options):
    keep = tool("remember", assistant_message=answer(said)["answer"], **options)
    every = NODES | {"keep": keep, "again": keep} | dict(nodes)
    named = paths.replace(":", " ").replace(",", " ").split()
    return Chatflow(paths, {name: every[name] for name in every if name in named}).file()


def faults(file):
    return keys(check_wiring(file, "file", Choices()), "faults")


MENDABLE = {
    "no_remember": bot("start recall fork:faq faq one keep told, fork:false ord two"),
    "may_not_run": bot(JOINED, "<faq.text><ord.text>"),
    "other_answer": bot(SINGLE, "<sys.query>"),
    "twice": bot(
        "start recall faq one again keep told",
        nodes={"told": answer("<again.receipt><keep.receipt>")},
    ),
    "no_receipt": bot("start recall faq one keep"),
    "no_memory": bot(SINGLE, nodes={"faq": llm(("system", ref("recall.standing")))}),
    "after_no_recall": bot(
        "start fork:faq recall faq one keep told, fork:false two keep",
        "<faq.text>",
        {"two": answer("ord speaks.")},
    ),
}


def test_the_manuals_wiring_is_sound_and_gains_only_the_dependency():
    assert faults(file := bot(SINGLE)) == []
    assert keys(added(file), "changes") == ["dependency"]


@pytest.mark.parametrize(("fault", "file"), MENDABLE.items(), ids=list(MENDABLE))
def test_a_fault_is_found_and_mended(fault, file, chat_with, answers_of):
    assert faults(file)[0] == fault
    mended = added(file).file
    assert faults(mended) == []
    for user in ("faq", "other"):
        shown = chat_with(mended, user).say(user).answer
        assert answers_of(user) == [shown]
        assert shown in ("faq speaks.", "ord speaks.")


def test_a_second_model_that_is_shown_must_be_stored_too():
    assert faults(bot("start recall faq one ord two keep told")) == ["other_answer"]


def test_a_fault_names_its_nodes():
    (line,) = check_wiring(MENDABLE["no_remember"], "file", Choices()).lines("faults")
    assert line.startswith("A path through “two” has no Remember")


def test_nodes_that_disagree_are_left_for_the_builder_to_choose():
    file = bot(SINGLE, namespace="other", user_id=ref("sys.user_id"))
    for outcome in (check_wiring(file, "file", Choices()), added(file)):
        assert outcome.lines("faults")[0].startswith("“keep” and Recall disagree on “Namespace”.")


def test_a_replaced_remember_hands_on_its_settings():
    file = added(bot(JOINED, "<faq.text><ord.text>", retention_days=30)).file
    assert settings(file, "memory_remember", "retention_days") == [30]


LEFT_ALONE = {
    "another node reads it": bot(
        JOINED, "<faq.text><ord.text>", {"told": answer("<keep.saved> saved<keep.receipt>")}
    ),
    "its facts come from one branch": bot(
        "start recall fork:faq faq one keep told, fork:false ord two", facts=ref("faq.text")
    ),
    "two store in different places": bot(
        "start recall fork:faq faq one keep, fork:false ord two again",
        nodes={"again": tool("remember", assistant_message=ref("ord.text"), namespace="orders")},
    ),
}


@pytest.mark.parametrize("file", LEFT_ALONE.values(), ids=list(LEFT_ALONE))
def test_a_remember_stays_if_replacing_it_would_change_its_meaning(file):
    assert nodes_in((outcome := added(file)).file) == nodes_in(file)
    assert (keys(outcome, "faults"), keys(outcome, "doubts")) == (faults(file), ["kept"])


def test_a_setting_from_before_every_answer_is_handed_on():
    paths = "start recall ord fork:faq faq one keep told, fork:false two"
    file = added(bot(paths, attachment_text=ref("ord.text"))).file
    assert faults(file) == []
    assert settings(file, "memory_remember", "attachment_text") == [ref("ord.text")]


def test_a_bot_that_only_stored_recalls_from_the_same_memory(chat_with, prompt_of):
    file = bot("start faq one keep told", nodes={"faq": llm()}, user_id=ref("sys.user_id"))
    chat_with(file).say("My locker code is QX-4417.")
    chat_with(added(file).file).say("What is my locker code?")
    assert "QX-4417" in prompt_of("faq")


def test_a_user_id_pasted_into_an_agents_tool_is_cleared():
    box = {"user_id": {"value": {"type": "mixed", "value": ref("sys.user_id")}}}
    tools = [{"provider_name": tool.provider_id, "settings": box}]
    parameters = {"instruction": {"value": ref("recall.prompt")}, "tools": {"value": tools}}
    file = bot(SINGLE, nodes={"faq": {"type": "agent", "agent_parameters": parameters}})
    assert (faults(file), faults(added(file).file)) == (["pasted_id"], [])


def test_the_receipt_of_a_builders_own_merge_is_the_one_shown():
    merge = tool("merge_core_memory", proposal=ref("manager.text"))
    file = bot(f"{SINGLE}, recall manager merge", nodes={"manager": manager(), "merge": merge})
    mended = added(file).file
    assert (faults(file), faults(mended)) == (["no_receipt"], [])
    assert ref("merge.receipt") in nodes_in(mended)["memory_receipt"]["data"]["answer"]


def test_a_memory_that_has_a_name_keeps_it():
    outcome = added(bot(SINGLE), namespace="other")
    assert settings(outcome.file, "recall", "namespace") == ["desk"]
    assert keys(outcome, "doubts") == ["named"]


def test_a_bot_with_no_memory_is_told_so():
    assert faults(bot("start faq one", nodes={"faq": llm()})) == ["unwired"]
