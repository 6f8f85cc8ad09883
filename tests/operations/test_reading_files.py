import json

import pytest

from memory_ledger.operations.files import formats
from memory_ledger.operations.files.histories import read_histories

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
    return [m["content"] for history in read_histories(source, "file") for m in history.messages]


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
        "from memory_ledger.operations.files.history import History\n"
        "def claims(sample): return 'dear_diary' in sample\n"
        "def read(sample, number): return History(number, [{'content': sample['dear_diary']}])\n"
    )
    monkeypatch.setattr(formats, "__path__", [*formats.__path__, str(tmp_path)])
    assert contents(json.dumps([{"dear_diary": "Rain."}, {"dear_diary": "Sun."}])) == [
        "Rain.",
        "Sun.",
    ]
