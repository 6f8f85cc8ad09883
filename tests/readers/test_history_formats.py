"""Each format in the awkward shapes that its exporter writes. All of the content is invented."""

import gzip
import json

import pytest

from memory_ledger import InputError
from memory_ledger.language.times import parse_time
from memory_ledger.readers.histories import read_history_file
from memory_ledger.readers.history import Counts
from tests.readers.packing import zipped

NOON = 1_772_625_600  # 2026-03-04 12:00 UTC


def read(source):
    is_text = isinstance(source, str | bytes)
    data = source if is_text else json.dumps(source)
    return read_history_file(data if isinstance(data, bytes) else data.encode(), "file")


def said(reading):
    return [
        f"{m['name'] or m['role']}: {m['content']}" for h in reading.histories for m in h.messages
    ]


def times(reading):
    return [
        f"{parse_time(m['time'], ''):%Y-%m-%d %H:%M}" for h in reading.histories for m in h.messages
    ]


def lines(*values):
    return "\n".join(map(json.dumps, values))


def test_difys_log_keeps_users_apart_and_undoes_its_guard_against_formulas():
    reading = read(
        "\ufeffend_user_id,account_id,conversation_id,message_id,created_at,user_input,app_response,feedback_content\n"
        "'+8190,,c1,m1,2026-03-04T12:00:00+00:00,'=2+2?,'Tis four.,Too short\n"
        ',admin,c2,m2,2026-03-04T12:01:00+00:00,"{""a"": 1}",,\n'
    )
    assert [history.user_id for history in reading.histories] == ["+8190", "admin"]
    assert said(reading) == ["user: =2+2?", "assistant: 'Tis four.", 'user: {"a": 1}']
    assert (reading.read, reading.skipped) == (Counts(2, 2, 3), Counts(turns=1))


def test_a_text_generators_log_has_a_form_for_its_input():
    form = '"{""topic"": ""moss"", ""lines"": 3, ""photo"": {""id"": 1}}"'
    reading = read(f"end_user_id,message_id,user_input,app_response\nu,m,{form},A haiku.\n")
    assert said(reading) == ["user: topic: moss\nlines: 3", "assistant: A haiku."]


def test_difys_log_gives_the_words_in_a_chats_or_a_workflows_variables():
    chat = (
        'conversation_id,user_input,app_response\nc,"{""plan"": ""pro"", ""sys.query"": ""Hi""}",Yo'
    )
    run = 'run_id,user_input,app_response\nr,"{""q"": ""Hi"", ""sys.app_id"": ""a""}","{""out"": ""Yo""}"'
    assert said(read(chat)) == said(read(run)) == ["user: Hi", "assistant: Yo"]


@pytest.mark.parametrize("word", ["Assistant", " assistant ", "assistant.", "ａｓｓｉｓｔａｎｔ"])
def test_a_role_is_known_however_it_is_typed(word):
    table, shared = f"role,content\n{word},Hi", [{"conversations": [{"from": word, "value": "Hi"}]}]
    claude = [{"chat_messages": [{"sender": word, "text": "Hi"}]}]
    assert [said(read(each)) for each in (table, shared, claude)] == [["assistant: Hi"]] * 3


@pytest.mark.parametrize("table", ["user,role,said\nu1,user,Hi", "user,said\nu1,Hi"])
def test_users_ids_are_never_taken_for_their_words(table):
    with pytest.raises(InputError, match="no message text"):
        read(table)


def test_difys_export_warns_that_it_names_no_users():
    row = {"query": "Q", "answer": "A", "inputs": {}, "feedback": [{"id": "f", "content": "Nice"}]}
    rows = [row | {"conversation_id": n, "message_id": n} for n in "ab"]
    reading = read(gzip.compress(lines(*rows).encode()))
    assert said(reading) == ["user: Q", "assistant: A"] * 2
    assert "2 chats can only be read as one user's" in reading.warnings[0]


def dify_item(n, parent):
    texts = {"query": f"Q{n}", "answer": f"A{n}", "inputs": {}, "created_at": NOON + n}
    return {"id": str(n), "conversation_id": "c", "parent_message_id": parent, **texts}


@pytest.mark.parametrize(
    ("parents", "kept"),
    [
        ((None, "1", "1"), "13"),
        ((None, None, "2"), "23"),
        (("0" * 32,) * 3, "123"),
        ((None,) * 3, "123"),
    ],
    ids=["regenerated", "first regenerated", "sent by API", "no parents"],
)
def test_difys_pages_give_the_live_branch_in_order(parents, kept):
    first, *later = (dify_item(n, parent) for n, parent in enumerate(parents, 1))
    newest, oldest = {"has_more": True, "data": later}, {"has_more": False, "data": [first]}
    reading = read(lines(newest, oldest))
    assert said(reading)[::2] == [f"user: Q{n}" for n in kept]
    assert not reading.warnings
    assert "has_more" in read(newest).warnings[0]


def chatgpt(name, start, nodes, **more):
    mapping = {"root": {"message": None, "parent": None}}
    for key, parent, role, parts, fields in nodes:
        message = {"author": {"role": role}, "content": {"content_type": "text", "parts": parts}}
        mapping[key] = {"parent": parent, "message": message | fields}
    return {"id": name, "create_time": start, "mapping": mapping, **more}


def test_chatgpt_gives_what_the_screen_showed():
    speech = [{"content_type": "audio_transcription", "text": "Where?"}, {"asset_pointer": "x"}]
    cited = 'In \ue200entity\ue202["city","Oslo",0]\ue201. \ue200cite\ue202turn0search1\ue201'
    nodes = [
        (
            "about",
            "root",
            "user",
            ["I teach."],
            {"metadata": {"is_visually_hidden_from_conversation": True}},
        ),
        ("q", "about", "user", speech, {}),
        ("call", "q", "assistant", ["search()"], {"recipient": "web"}),
        ("result", "call", "tool", ["10 hits"], {}),
        ("a", "result", "assistant", [cited], {}),
        ("retry", "q", "assistant", ["In Bergen."], {"create_time": NOON + 999}),
    ]
    older = chatgpt("old", NOON, [("hi", "root", "user", ["Hi"], {})])
    files = {
        "conversations-000.json": [chatgpt("new", NOON + 60, nodes, current_node="a")],
        "conversations-001.json": [older, chatgpt("empty", NOON, [])],
        "message_feedback.json": [{"id": "f", "content": "thumbs up"}],
        "chat.html": "<html>",
    }
    reading = read(zipped(files))
    assert said(reading) == ["user: Hi", "user: Where?", "assistant: In Oslo."]
    assert (reading.format, reading.skipped) == ("ChatGPT", Counts(chats=1, turns=4))
    assert "message_feedback.json" in reading.warnings[0]


def test_claude_follows_edits_and_keeps_accounts_apart():
    def message(key, parent, sender, **fields):
        return {"uuid": key, "parent_message_uuid": parent, "sender": sender, **fields}

    blocks = [{"type": "thinking", "thinking": "Hm"}, {"type": "text", "text": "Blue."}]
    edited = [
        message("1", "0", "human", text="Color?"),
        message("2", "1", "assistant", text="Red."),
        message("3", "0", "human", text="Colour?", content=[]),
        message("4", "3", "assistant", text="Hm Blue.", content=blocks),
    ]
    reading = read(
        [
            {"uuid": "a", "account": {"uuid": "ann"}, "chat_messages": edited},
            {
                "uuid": "b",
                "account": {"uuid": "bo"},
                "chat_messages": [{"sender": "human", "text": "Hi"}],
            },
            {"uuid": "c", "account": {"uuid": "cy"}, "chat_messages": []},
        ]
    )
    assert said(reading) == ["user: Colour?", "assistant: Blue.", "user: Hi"]
    assert (reading.read, reading.skipped) == (Counts(2, 2, 3), Counts(1, 1, 2))


@pytest.mark.parametrize("wrapped", [True, False])
def test_open_webui_follows_the_current_answer(wrapped):
    call = '<details type="tool_calls" done="true">\n<summary>Ran</summary>\n</details>\n'
    messages = {
        "q": {"parentId": None, "role": "user", "content": "Rain?", "timestamp": NOON},
        "a": {
            "parentId": "q",
            "role": "assistant",
            "content": f"{call}Yes. <details>Why</details>",
        },
        "b": {"parentId": "q", "role": "assistant", "content": "No.", "timestamp": NOON + 9},
    }
    chat = {"history": {"currentId": "a", "messages": messages}, "messages": [messages["b"]]}
    reading = read([{"id": "c", "chat": chat} if wrapped else chat])
    assert said(reading) == ["user: Rain?", "assistant: Yes. <details>Why</details>"]
    assert times(reading) == ["2026-03-04 12:00"] * 2


def test_openais_lines_are_chats_without_their_machinery():
    picture = {"type": "image_url", "image_url": {"url": "x"}}
    messages = [
        {"role": "developer", "content": "Be brief."},
        {"role": "user", "content": [{"type": "text", "text": "This?"}, picture]},
        {"role": "assistant", "tool_calls": [{"id": "1", "function": {"name": "look"}}]},
        {"role": "tool", "name": "look", "content": "fern"},
        {"role": "assistant", "content": "A fern."},
    ]
    reading = read(lines({"messages": messages}, {"messages": [{"role": "user", "content": "Hi"}]}))
    assert said(reading) == ["user: This?", "assistant: A fern.", "user: Hi"]
    assert (reading.read, reading.skipped) == (Counts(1, 2, 3), Counts(turns=3))


@pytest.mark.parametrize("key", ["messages", "turns"])
def test_a_chat_is_not_known_by_its_users_id(key):
    messages = [{"role": "user", "content": "Hi"}]
    reading = read(lines(*({"user_id": "u", "chat_id": n, key: messages} for n in "ab")))
    assert reading.read == Counts(1, 2, 2)


def test_sharegpt():
    turns = [("system", "Be kind."), ("human", "Hi"), ("function_call", "{}"), ("gpt", "Hello")]
    reading = read(lines({"conversations": [{"from": f, "value": v} for f, v in turns]}))
    assert said(reading) == ["user: Hi", "assistant: Hello"]


def test_slack_names_people_from_its_list_of_users():
    def post(text, **fields):
        return {
            "type": "message",
            "user": "U1",
            "text": text,
            "ts": f"{NOON}.{len(text):06}",
            **fields,
        }

    day = [
        post("joined", subtype="channel_join"),
        post("<@U2> a &lt; b &amp;amp; <https://x.test|the plan> in <#C1|ops>"),
        post("Deployed." * 9, user="U9", bot_id="B1", bot_profile={"name": "CI"}),
    ]
    users = [{"id": "U1", "profile": {"real_name": "Ann Lee"}}, {"id": "U2", "name": "bo"}]
    reading = read(zipped({"x/users.json": users, "x/ops/2026-03-04.json": day}))
    assert said(reading)[0] == "Ann Lee: @bo a < b &amp; the plan (https://x.test) in #ops"
    assert [(m["role"], m["conversation_id"]) for m in reading.histories[0].messages] == [
        ("user", "ops"),
        ("assistant", "ops"),
    ]


def test_a_telegram_account_has_chats_with_people_and_bots():
    def post(n, text, kind="message"):
        stamps = {"date": "2026-03-04T21:00:00", "date_unixtime": str(NOON)}
        return {
            "id": n,
            "type": kind,
            "from": f"P{n}",
            "from_id": f"user{n}",
            "text": text,
            **stamps,
        }

    posts = [
        post(1, ["a ", {"type": "bold", "text": "b"}]),
        post(2, "x", "service"),
        post(7, "Done"),
    ]
    reading = read(
        {"about": "", "chats": {"list": [{"id": 7, "type": "bot_chat", "messages": posts}]}}
    )
    assert said(reading) == ["P1: a b", "P7: Done"]
    assert [m["role"] for m in reading.histories[0].messages] == ["user", "assistant"]
    assert times(reading)[0] == "2026-03-04 12:00"


@pytest.mark.parametrize(
    "stamp",
    [
        "16/03/2026, 21:05 -",
        "3/16/26, 9:05\u202fPM -",
        "[3/16/26, 9:05:09\u202fPM]",
        "[16.03.26, 21:05:09]",
        "16/3/26 9:05 p.\u00a0m. -",
        "16-03-2026 21.05 -",
        "[2026/03/16 21:05:09]",
        "2026/3/16 晚上9:05 -",
        "2026. 3. 16. 오후 9:05 -",
    ],
)
def test_whatsapp_in_any_locale(stamp):
    entries = [
        'Ann changed the subject to "Trip: May"',
        "Trip: \u200eMessages and calls are end-to-end encrypted.",
        "Ann: List:\n\n1/2/3 - tents <This message was edited>",
        "Bo: <Medien ausgeschlossen>",
        "Bo: IMG-1.jpg (file attached)\nOur pitch",
        "Bo: This message was deleted",
        "~\u202fCy: <3 \u200e<This message was edited>",
    ]
    reading = read("".join(f"{stamp} {entry}\r\n" for entry in entries))
    assert said(reading) == ["Ann: List:\n\n1/2/3 - tents", "Bo: Our pitch", "Cy: <3"]
    assert (times(reading)[0], reading.warnings) == ("2026-03-16 21:05", [])


def test_whatsapp_says_when_it_cannot_be_sure_of_the_dates():
    reading = read("3/4/26, 12:05 AM - Ann: a\n3/5/26, 12:05 PM - Ann: b\n")
    assert times(reading) == ["2026-03-04 00:05", "2026-03-05 12:05"]
    assert "3/4/26 was read as 2026-03-04" in reading.warnings[0]


@pytest.mark.parametrize(
    ("day", "clock"),
    [
        ("2026/03/16(月)", "21:05"),
        ("2026/3/16（一）", "下午09:05"),
        ("Mon, 03/16/2026", "9:05 PM"),
        ("2026.03.16 月曜日", "午後9:05"),
        ("จ. 16/03/2569 BE", "21:05"),
    ],
)
def test_line_in_any_locale(day, clock):
    entries = [
        '森\t"予定\n\n2026/05/01(金)\n10:00\t""集合"""',
        "森\t[写真]",
        "森\t☎ 通話時間 0:15",
        "\t森が参加しました。",
        "森がメッセージの送信を取り消しました",
        'Ken Ito\t"OK" [重要]',
    ]
    body = "".join(f"{clock}\t{entry}\r\n" for entry in entries)
    reading = read(
        f"\ufeff[LINE] 森とのトーク履歴\r\n保存日時：2026/04/20 21:14\r\n\r\n{day}\r\n{body}"
    )
    assert said(reading) == ['森: 予定\n\n2026/05/01(金)\n10:00\t"集合"', 'Ken Ito: "OK" [重要]']
    assert times(reading) == ["2026-03-16 21:05"] * 2


@pytest.mark.parametrize("paged", [True, False])
def test_mem0s_list_is_facts_by_user(paged):
    items = [
        {"id": n, "memory": f"Fact {n}", "user_id": f"u{n % 2}", "created_at": NOON}
        for n in range(3)
    ]
    reading = read({"count": 9, "next": "page=2", "results": items} if paged else items)
    facts = {h.user_id: [fact["text"] for fact in h.facts] for h in reading.histories}
    assert facts == {"u0": ["Fact 0", "Fact 2"], "u1": ["Fact 1"]}
    assert len(reading.warnings) == paged
