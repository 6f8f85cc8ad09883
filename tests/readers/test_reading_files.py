import gzip
import io
import json

import openpyxl
import pytest

from memory_ledger import InputError
from memory_ledger.readers import formats, json_stream
from memory_ledger.readers.allowance import Allowance
from memory_ledger.readers.histories import read_history_file
from memory_ledger.readers.questions import read_questions
from memory_ledger.readers.rows import Place
from tests.readers.packing import zipped

SAVED_BY_EXCEL = [
    ("cp932", "来月、札幌へ引っ越します。猫の名前はムギです。"),
    ("gbk", "我下个月搬到成都，我的猫叫豆豆。"),
    ("cp950", "我下個月搬到台南，我的貓叫豆豆。"),
    ("cp949", "다음 달에 부산으로 이사합니다. 고양이 이름은 보리예요."),
    ("cp1251", "В следующем месяце я переезжаю в Казань с котом."),
    ("cp1252", "Je déménage à Besançon cet été avec Zoë."),
    ("cp1252", "I think it’s going to be 20°C when we move."),
    ("utf-16", "Tuë Säfî 引っ越し"),
    ("utf-8", "Tuë Säfî-Goçnôfü"),
    ("utf-8", "Moved 👩‍🔬 ✅"),
]


def contents(source):
    return [
        m["content"]
        for history in read_history_file(source, "file").histories
        for m in history.messages
    ]


def refusal(source, **options):
    with pytest.raises(InputError) as caught:
        read_history_file(source, "file", **options)
    return str(caught.value)


@pytest.mark.parametrize(("encoding", "text"), SAVED_BY_EXCEL, ids=range(len(SAVED_BY_EXCEL)))
def test_text_survives_its_encoding(encoding, text):
    sheet = f"role,content\r\nuser,{text}\r\nassistant,OK\r\n"
    assert contents(sheet.encode(encoding)) == [text, "OK"]


def test_a_header_that_starts_like_a_bitmap_is_text():
    assert contents(b"BM25,content\n1,\x1b[1mHello\n") == ["\x1b[1mHello"]


@pytest.mark.parametrize("separator", ",;\t|")
def test_separators_inside_quotes_are_text(separator):
    sheet = f'role{separator}content\nuser{separator}"a,b;c|d\te"\nuser{separator}f\n'
    assert contents(sheet) == ["a,b;c|d\te", "f"]


def test_a_single_column_keeps_its_words_together():
    assert contents("content\nI like tea\nI moved\0\n") == ["I like tea", "I moved\0"]


def test_one_new_file_adds_a_format(tmp_path, monkeypatch):
    (tmp_path / "diary.py").write_text(
        "NAME = 'Diary'\n"
        "def claims(file): return file.has('dear_diary')\n"
        "def read(file, into):\n"
        "    for day in file.items(): into.chat('').say('user', day['dear_diary'])\n"
    )
    monkeypatch.setattr(formats, "__path__", [*formats.__path__, str(tmp_path)])
    assert contents([{"dear_diary": "Rain."}, {"dear_diary": "Sun."}]) == ["Rain.", "Sun."]
    assert "Diary" in refusal([{"mood": "fine", "day": 3}])


LONG = "word " * 50_000
SHEET = b"role,content\nuser,Tea\n"


@pytest.mark.parametrize(
    "packed",
    [
        gzip.compress(SHEET),
        zipped({"log/chat.csv": SHEET, "__MACOSX/log/._chat.csv": b"\0", "log/a.png": b"\x89PNG"}),
        zipped({"chat.csv.gz": gzip.compress(SHEET), "readme.txt": "Exported today.\nBy Mina.\n"}),
    ],
    ids=["gzip", "zip from a Mac", "gzip in a zip"],
)
def test_packed_files_read_as_plain_ones(packed):
    assert contents(packed) == ["Tea"]


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        (gzip.compress(SHEET)[:-9], "damaged"),
        (zipped({"chat.csv": SHEET})[:-30], "damaged"),
        (zipped({"a.png": b"\x89PNG"}), "no JSON, CSV"),
        (gzip.compress(SHEET + b"\n" * 200_000), "unpacks to over the limit of 100,000"),
        (zipped({"a.csv": b"\n" * 60_000, "b.csv": b"\n" * 60_000}), "unpacks to over"),
        (SHEET + b"user,Tea\n" * 400, "messages fit in memory"),
        (json.dumps({"content": "x" * 60_000}), "JSON value of over 50,000"),
        (SHEET + b"user," + b"x" * 60_000, "in one line"),
        ('[{"content": "a"}, {"content": "b"}', "never closes"),
        ('[{"content": "a"},\n\n {"content": b}]', "line 3"),
        ("Dear diary,\nit rained.\n", "ChatGPT, Claude, Dify"),
        ([{"mapping": {}}, {"title": "x"}], "format of ChatGPT, but is incomplete"),
        ([{"chat_messages": []}], "format of Claude, but has no messages"),
        ("time,content\n04/03/2026 9:05,a\n", "row 2: cannot read '04/03/2026 9:05'"),
        (zipped({"a.csv": "time,content\nsoon,a\n"}), "`file`, a.csv, row 2: cannot read"),
    ],
    ids=range(15),
)
def test_refusals_name_the_cause(source, complaint):
    assert complaint in refusal(source, limit=100_000)


def test_what_is_passed_over_is_not_held_against_the_limit():
    rows = [{"content": f"m{n}", "debug": "x" * 600} for n in range(150)]
    assert len(read_history_file(json.dumps(rows), "file", 100_000).histories[0].messages) == 150


@pytest.mark.parametrize("chunk", [1, 2, 7, 30])
def test_json_reads_the_same_wherever_its_chunks_end(monkeypatch, chunk):
    monkeypatch.setattr(json_stream, "_CHUNK", chunk)
    values = [
        {"a": '猫 "x" \\ 😀', "b": [True, None, -1.5e10, float("inf")]},
        12345.5,
        "s",
        [],
        1e22,
    ]
    text = f"// note, [1]\n{json.dumps(values, indent=1)}\n# end\n{json.dumps(values[0])}"
    read = list(json_stream.json_values(io.StringIO(text), Allowance("file", 2000)))
    assert [value for _, value in read] == [*values, values[0]]
    assert (read[1][0], read[-1][0]) == (Place("item", 2), Place("line", len(text.splitlines())))


@pytest.mark.parametrize(("encoding", "text"), [("cp1252", "It’s a café"), ("utf-8", "札幌")])
def test_a_long_start_in_ascii_does_not_settle_the_encoding(encoding, text):
    sheet = "content\n" + f"{'plain ' * 200}\n" * 300 + f"{text}\n"
    assert contents(sheet.encode(encoding))[-1] == text


@pytest.mark.parametrize("content", [LONG, [{"type": "text", "text": LONG}]], ids=["text", "parts"])
def test_a_long_message_is_kept_whole_in_parts(content):
    assert "".join(parts := contents([{"role": "user", "content": content}])) == LONG
    assert len(parts) == 2


def test_a_large_inline_picture_leaves_only_its_kind():
    picture = f"![](data:image/png;base64,{'iVBORw0K' * 60_000}) My cat."
    assert contents([{"content": picture}]) == ["![](inline image/png) My cat."]


def test_an_answer_that_is_all_reasoning_is_counted_as_skipped():
    reading = read_history_file("question,answer\nTea?,<thinking>Hm</thinking>", "file")
    assert (reading.read.turns, reading.skipped.turns) == (1, 1)


def workbook(**sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows.split():
            sheet.append(row.split(","))
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def test_every_sheet_with_the_same_columns_is_read():
    months = {
        "Jan": "time,content ,Tea",
        "Notes": "by,on Mina,Monday",
        "Feb": "content,time Rice Beans",
    }
    assert contents(workbook(**months)) == ["Tea", "Rice", "Beans"]
    assert "'Mar', row 2: cannot read" in refusal(workbook(**months, Mar="time,content soon,Figs"))


def test_a_fact_needs_no_message_beside_it():
    (history,) = read_history_file("content,facts\n,Likes tea\n", "file").histories
    assert [fact["text"] for fact in history.facts] == ["Likes tea"]


@pytest.mark.parametrize(
    ("dates", "first"),
    [
        (("04/03/2026", "16/03/2026"), "2026-03-04"),
        (("4/3/26", "4/16/26"), "2026-04-03"),
        (("04.03.2026",), "2026-03-04"),
    ],
)
def test_one_clear_date_settles_the_order_of_all(dates, first):
    (history,) = read_history_file(
        "time;content\n" + "".join(f"{d} 9:05;a\n" for d in dates), "file"
    ).histories
    assert history.messages[0]["time"] == f"{first} 9:05"


APART = {"u1": ["Tea?", "Green."], "u2": ["Rice?", "Brown."]}
CALLED_AI = {"Ai": APART["u1"], "u2": APART["u2"]}


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            "user,role,content\nu1,user,Tea?\nu2,user,Rice?\nu1,assistant,Green.\nu2,bot,Brown.",
            APART,
        ),
        ("user,question,answer\nu1,Tea?,Green.\nu2,Rice?,Brown.", APART),
        ("Member ID,question,answer\nu1,Tea?,Green.\nu2,Rice?,Brown.", APART),
        ("User ID,user,assistant\nu1,Tea?,Green.\nu2,Rice?,Brown.", APART),
        ("user_id,message,response\nu1,Tea?,Green.\nu2,Rice?,Brown.", APART),
        ("user,role,text\nu1,user,Tea?\n,assistant,Green.\nu2,user,Rice?\nAria,ai,Brown.", APART),
        ("user,text\nu1,Tea?\nBot,Green.\nu2,Rice?\nBot,Brown.", APART),
        ("ユーザー,質問,回答\nu1,Tea?,Green.\nu2,Rice?,Brown.", APART),
        (
            {
                "users": [
                    {"user_id": u, "turns": [{"query": q, "answer": a}]}
                    for u, (q, a) in APART.items()
                ]
            },
            APART,
        ),
        ("username,question,answer\nu1,Tea?,Green.\nu2,Rice?,Brown.", APART),
        ("Email,question,answer\nu1,Tea?,Green.\nu2,Rice?,Brown.", APART),
        ("user,question,answer\nAi,Tea?,Green.\nu2,Rice?,Brown.", CALLED_AI),
        ("user,role,text\nAi,user,Tea?\nAi,agent,Green.\nu2,user,Rice?\n,agent,Brown.", CALLED_AI),
        ("type,content\nhuman,Tea?\nai,Green.", {"": APART["u1"]}),
        (
            [
                {"type": "human", "data": {"content": "Tea?"}},
                {"type": "ai", "data": {"content": "Green."}},
            ],
            {"": APART["u1"]},
        ),
        (
            [
                {
                    "user_id": u,
                    "conversations": [{"from": "human", "value": q}, {"from": "gpt", "value": a}],
                }
                for u, (q, a) in APART.items()
            ],
            APART,
        ),
        ("user,assistant\nTea?,Green.", {"": APART["u1"]}),
        ("user,text\nuser,Tea?\nassistant,Green.\nsystem,Be brief.", {"": APART["u1"]}),
        (
            [{"query": "Tea?", "answer": "Green.", "sources": [{"id": 1, "content": "p. 4"}]}],
            {"": APART["u1"]},
        ),
    ],
    ids=range(19),
)
def test_each_user_in_a_table_has_their_own_history(source, expected):
    histories = read_history_file(source, "file").histories
    assert {h.user_id: [m["content"] for m in h.messages] for h in histories} == expected
    assert {tuple(m["role"] for m in h.messages) for h in histories} == {("user", "assistant")}


@pytest.mark.parametrize(
    ("other", "first"), [("14/05/2026", "2026-05-03"), ("5/14/26", "2026-03-05")]
)
def test_one_clear_date_settles_a_sheet_of_questions(other, first):
    sheet = f"question,answer,asked_at\nRent?,850,03/05/2026\nCity?,Leeds,{other}\n"
    assert read_questions(sheet, "questions")[0].asked_at == first
