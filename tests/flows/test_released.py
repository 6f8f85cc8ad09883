"""Flows that builders imported from a release keep working. The agent's is in test_agents.py."""

import pytest

from ledger_cli.flow.chat import Chat
from ledger_cli.plugin_files import EXAMPLES, load_yaml, tool_declarations
from tests.support import stand_ins
from tests.support.bot import RELEASED_FLOWS
from tests.support.mem0 import KEY, HostedMem0
from tests.support.talk import profile, prompt_for, tell
from tests.support.web import serving


def released(host, flow, **options):
    knowledge = stand_ins.knowledge_base("Lockers are on the second floor.")
    return Chat(host, RELEASED_FLOWS / f"{flow}.yml", "mina", stand_ins=knowledge, **options)


@pytest.mark.parametrize(
    "flow",
    [
        "memory-chatbot",
        "memory-chatbot.ja",
        "raw-recall-only",
        "memory-with-knowledge",
        "memory-with-mem0",
        "mem0-only",
        "team-memory",
    ],
)
def test_a_released_chatbot_remembers_across_chats(host, flow):
    with serving(HostedMem0()) as url:
        host.authorize({"mem0_mode": "platform", "mem0_url": url, "mem0_api_key": KEY})
        log = tell(
            released(host, flow),
            "My locker code is QX-4417.",
            {"facts": ["Locker code is QX-4417"]},
        )
        assert (log.answer, log.errors) == ("Noted.", {})
        prompt = prompt_for(released(host, flow), "What is my locker code?")
    assert "QX-4417" in prompt
    assert ("second floor" in prompt) == ("knowledge" in flow)


@pytest.mark.parametrize("flow", ["memory-chatbot", "core-memory-only"])
def test_a_released_chatbot_keeps_a_profile(host, flow):
    chat = released(host, flow)
    tell(chat, "I'm a nurse.", {"profile": {"user_role": "nurse"}})
    tell(chat, "I'm a pilot now.", {"profile": {"user_role": "pilot"}})
    tell(chat, "That was a joke.", {"ops": [{"op": "undo"}]})
    assert profile(chat)["user_role"] == "nurse"


def test_a_released_chatbot_forgets_on_request_and_can_undo_it(host):
    chat = released(host, "memory-chatbot")
    tell(chat, "My locker code is QX-4417.")
    log = tell(chat, "Please forget my locker code.", {"forget": ["locker code"]})
    assert "Memory: forgot" in log.answer
    assert "QX-4417" not in prompt_for(chat, "What is my locker code?")
    tell(chat, "Undo forgetting")
    assert "QX-4417" in prompt_for(chat, "What is my locker code?")


def test_a_released_chatbot_gets_the_last_answer_whole_and_once(host):
    chat = released(host, "memory-chatbot")
    code = "\n".join(f"def step_{n}(value): return value + {n}  # adds {n}" for n in range(140))
    tell(chat, "Write the steps module", answer=code)
    prompt = prompt_for(chat, "Add type hints to each step and give me the whole file")
    assert code in prompt
    assert prompt.count("def step_70(") == 1


@pytest.mark.parametrize("flow", ["tax-evaluation", "tax-evaluation.ja"])
def test_a_released_evaluation_ends_in_a_report(host, flow):
    sheets = {
        f"{name}_file": host.upload(f"{name}.csv", (EXAMPLES / f"{name}.csv").read_bytes())
        for name in ("history", "questions")
    }
    assert released(host, flow, inputs=sheets).say("Run").outputs["score"]["n"] == 16


def test_released_scoring_ends_in_a_report(host):
    inputs = {"baseline": "id,correct\n1,1\n2,0", "candidate": "id,correct\n1,1\n2,1"}
    assert released(host, "score-results", inputs=inputs).say("Run").outputs["score"]["net"] == 1


def test_every_released_parameter_is_still_declared_in_its_section():
    for path in RELEASED_FLOWS.glob("*.yml"):
        nodes = [
            node["data"]
            for node in load_yaml(path.read_text("utf-8"))["workflow"]["graph"]["nodes"]
        ]
        for data in (data for data in nodes if data["type"] == "tool"):
            forms = {
                p["name"]: p["form"] for p in tool_declarations()[data["tool_name"]]["parameters"]
            }
            assert {forms[name] for name in data["tool_parameters"]} <= {"llm"}
            assert {forms[name] for name in data["tool_configurations"]} <= {"form"}
