"""The flow runner plays an LLM node's Memory and sys.dialogue_count as Dify does."""

import pytest
import yaml

from ledger_cli.errors import HostError
from ledger_cli.flow.chat import Chat

SYSTEM = ("system", "Be brief.")


@pytest.fixture
def open_chat(host, tmp_path):
    host.models.replies["reply"] = lambda _: f"answer {len(host.models.prompts['reply'])}"

    def open_chat(window=None, **llm):
        memory = {
            "window": {"enabled": window is not None, "size": window or 1},
            "query_prompt_template": "#{{#sys.dialogue_count#}} {{#sys.query#}}",
            "role_prefix": {"user": "Guest", "assistant": "Host"},
        }
        nodes = {
            "start": {"type": "start", "variables": []},
            "reply": {
                "type": "llm",
                "model": {"provider": "", "name": "", "mode": "chat", "completion_params": {}},
                "prompt_template": [{"role": "system", "text": "Be brief."}],
                "context": {"enabled": False},
                "memory": memory,
                **llm,
            },
            "answer": {"type": "answer", "answer": "{{#reply.text#}}!"},
        }
        graph = {
            "nodes": [{"id": id, "data": {"title": id, **data}} for id, data in nodes.items()],
            "edges": [
                {"id": "1", "source": "start", "target": "reply"},
                {"id": "2", "source": "reply", "target": "answer"},
            ],
        }
        (tmp_path / "flow.yml").write_text(yaml.safe_dump({"workflow": {"graph": graph}}))
        return Chat(host, tmp_path / "flow.yml", "mina")

    return open_chat


def sent(chat):
    return chat.host.models.prompts["reply"][-1]


def said(chat):
    return [text for role, text in sent(chat) if role == "user"]


def talk(chat, *queries):
    for query in queries:
        chat.say(query)
    return chat


def test_bare_queries_and_shown_answers_come_between_the_template_and_the_message(open_chat):
    chat = talk(open_chat(), "こんにちは")
    assert sent(chat) == [SYSTEM, ("user", "#1 こんにちは")]
    chat.say("two")
    earlier = [("user", "こんにちは"), ("assistant", "answer 1!")]
    assert sent(chat) == [SYSTEM, *earlier, ("user", "#2 two")]
    assert said(talk(open_chat(), "a new chat")) == ["#1 a new chat"]


def test_a_node_without_memory_sees_no_history(open_chat):
    assert sent(talk(open_chat(memory=None), "one", "two")) == [SYSTEM]


def test_the_window_counts_the_new_message_and_abandoned_ones(open_chat):
    chat = talk(open_chat(window=3), "one", "two", "three", "four")
    assert said(chat) == ["two", "three", "#4 four"]
    chat.regenerate()
    assert said(chat) == ["three", "#4 four"]


def test_regenerating_repeats_the_count_and_replaces_the_answer(open_chat):
    chat = talk(open_chat(), "one", "two", "three")
    first_time = sent(chat)
    assert chat.regenerate().answer == "answer 4!"
    assert sent(chat) == first_time
    chat.say("four")
    assert sent(chat)[-3:] == [("user", "three"), ("assistant", "answer 4!"), ("user", "#4 four")]


def test_editing_starts_a_branch(open_chat):
    chat = talk(open_chat(), "one", "two", "three")
    chat.edit(2, "deux")
    assert said(chat) == ["one", "#2 deux"]
    assert said(talk(chat, "trois")) == ["one", "deux", "#3 trois"]
    with pytest.raises(IndexError, match="no turn 4"):
        chat.edit(4, "quatre")


def test_a_failed_turn_stays_on_screen_without_an_answer(open_chat, host):
    chat = open_chat()
    host.models.broken.add("reply")
    with pytest.raises(HostError):
        chat.say("one")
    host.models.broken.clear()
    assert sent(talk(chat, "two")) == [SYSTEM, ("user", "one"), ("user", "#2 two")]


def test_a_completion_model_gets_the_history_under_the_role_prefixes(open_chat):
    chat = talk(open_chat(prompt_template={"text": "#histories#"}), "a", "b")
    assert "Guest: a\nHost: answer 1!" in said(chat)[0]
