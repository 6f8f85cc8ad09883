"""WhatsApp, LINE and Slack as other phones, languages and years write them. The chats are invented."""

import pytest

from memory_ledger import InputError
from tests.readers.packing import zipped
from tests.readers.test_history_formats import NOON, read, said, times


@pytest.mark.parametrize(
    "stamp",
    [
        "[\u200f16\u200f/3\u200f/2026، 21:05:09]",
        "[١٦\u200f/٣\u200f/٢٠٢٦، ٩:٠٥:٠٩\u00a0م]",
        "۱۴۰۴/۱۲/۲۵،\u200f ۲۱:۰۵ -",
        "27/9/1447 AH, 21:05 -",
        "[3/16/2569 BE, 21:05:09]",
        "16/3/69 21:05 น. -",
        "[3/16/R8, 21:05:09]",
        "[R08/03/16 午後9:05:09]",
        "[民國115/3/16 晚上9:05:09]",
        "26. 3. 16. 오후 9:05 -",
        "[21:05:09, 16/3/26]",
        "9:05 CH 16/3/26 -",
        "21:05, 16 Mar 2026 -",
        "16/03/2026, 9:05 at night -",
        "16.03.2026 ÖS 9:05 -",
        "16.03.26 г., 21:05 ч. -",
        "16.3.2026 klo 21.05 -",
        "2026-03-16 21 h 05 -",
        "3/16/26, 9:05:09 PM:",
    ],
)
def test_whatsapps_stamps_in_other_scripts_calendars_and_orders(stamp):
    reading = read(f"Allotment, plot 4\n\n{stamp} Ann: Seeds are in.\n{stamp} Bo: Good.\n")
    assert said(reading) == ["Ann: Seeds are in.", "Bo: Good."]
    assert (times(reading), reading.warnings) == (["2026-03-16 21:05"] * 2, [])


@pytest.mark.parametrize(
    ("clock", "hour"),
    [
        ("12:05 at night", "00"),
        ("2:05 at night", "02"),
        ("12:05 a. m.", "00"),
        ("11:05 siang", "11"),
        ("中午12:05", "12"),
        ("午後0:05", "12"),
    ],
)
def test_a_time_of_day_gives_the_nearer_hour(clock, hour):
    assert times(read(f"16/03/2026, {clock} - Ann: a")) == [f"2026-03-16 {hour}:05"]


@pytest.mark.parametrize(
    ("chat", "complaint"),
    [
        ("16/3/26, 9:05 am - Ann: a\n16/3/26, 3:05 after tea - Ann: b", "24-hour clock"),
        ("16/3/5786, 9:05 - Ann: a", "16/3/5786"),
    ],
)
def test_an_unknown_clock_or_calendar_is_refused(chat, complaint):
    with pytest.raises(InputError, match=complaint):
        read(chat)


@pytest.mark.parametrize(
    ("text", "is_speech"),
    [
        ("Missed group video call", False),
        ("live location shared", False),
        ("Вы удалили это сообщение.", False),
        ("ビデオ通話の不在着信", False),
        ("你已删除此消息", False),
        ("\u200fتم حذف هذه الرسالة.", False),
        ("<\u200eimage omitted>", False),
        ("<Médias omis>", False),
        ("<メディアなし>", False),
        ("<Без медиафайлов>", False),
        ("<添付ファイル: 00000012-PHOTO.jpg>", False),
        ("location: https://maps.google.com/?q=35.68,139.76", False),
        ("位置情報: https://maps.google.com/?q=35.68,139.76", False),
        ("<just kidding>", True),
        ("<冗談です>", True),
        ("<note: come immediately>", True),
        ("meet here: https://maps.google.com/?q=35.68,139.76", True),
        ("location: https://maps.google.com/?q=Ueno+Zoo", True),
        ("I deleted this message", True),
        ("You deleted this message?", True),
        ("Missed the call with Bo", True),
        ("メッセージを削除してください", True),
        ("\u200fوصلت إلى البيت", True),
    ],
)
def test_a_notice_has_no_word_of_a_persons_own(text, is_speech):
    reading = read(f"16/03/2026, 21:05 - Ann: Hi\n16/03/2026, 21:06 - Bo: {text}\n")
    assert said(reading)[1:] == [f"Bo: {text}"] * is_speech


def test_an_editors_dashes_and_spaces_still_end_a_stamp():
    chat = "16/03/2026, 21:05 - Ann: a\n16/03/2026,\u00a021:06\u00a0–\u00a0Bo: b"
    assert said(read(chat)) == ["Ann: a", "Bo: b"]


def test_a_line_that_only_looks_like_a_stamp_stays_in_its_message():
    text = "Plan:\n18/03/2026 lunch at 12:30 - Room: 4\n[18/03/2026, 09:00:00] Cy: quoted"
    assert said(read(f"16/03/2026, 21:05 - Ann: {text}")) == [f"Ann: {text}"]
    assert (
        said(read('role,content\nuser,"See:\n16/03/2026, 21:05 - Ann: Hi"'))[0][:9] == "user: See"
    )


@pytest.mark.parametrize(
    "text", ["[15:04] Ann: hi", "[1] A note", "[[Plan]] for May", "{name}, hello", "[] buy milk"]
)
def test_text_is_never_called_broken_json(text):
    with pytest.raises(InputError, match="no format that can be read"):
        read(f"{text}\nand more\n")


def test_line_on_a_computer_has_only_spaces_between_name_and_text():
    reading = read(
        "2026.03.16 Monday\n"
        "09:12 Mia van Dijk joined the group.\n"
        "09:13 Ken Ito Bring these:\n10:00\ntwo tents\n"
        "09:14 Ken Ito Stickers\n"
        "09:15 森 I will drive\n"
        "09:16 森 I have room\n"
        "09:17 Ken Ito unsent a message.\n"
        "2026.03.17 Tuesday\n"
        "07:50 Ana Ruiz Photos are up\n"
    )
    assert said(reading) == [
        "Ken Ito: Bring these:\n10:00\ntwo tents",
        "森: I will drive",
        "森: I have room",
        "Ana Ruiz: Photos are up",
    ]
    assert times(reading)[-1] == "2026-03-17 07:50"
    assert "Ana Ruiz" in reading.warnings[0]


def test_a_bare_word_is_a_placeholder_only_on_a_computer():
    body = "21:05\t森\t写真\n21:06\t森\t見た？\n"
    assert said(read(f"2026.03.16 月曜日\n{body}")) == ["森: 見た？"]
    assert len(said(read(f"[LINE] 森とのトーク履歴\n\n2026/03/16(月)\n{body}"))) == 2


def official(header, customer="葵"):
    return (
        f"Name,Shop\nZone,'+08:00\nSaved,2026/04/01 10:00\n{header}\n"
        f"User,{customer},2026/03/16,21:05:00,'+1 box please\n"
        f"User,{customer},2026/03/16,21:05:30,写真を送信しました。\n"
        "Account,Auto,2026/03/16,21:06:00,Noted.\n"
    )


@pytest.mark.parametrize(
    "header",
    ["Sender type,Sender name,Date,Time,Message", "傳送者類型,傳送者名稱,傳送日期,傳送時間,內容"],
)
def test_an_official_accounts_rows_have_their_roles_and_zone_in_any_language(header):
    (history,) = read(official(header)).histories
    assert [(m["role"], m["content"], m["time"]) for m in history.messages] == [
        ("user", "+1 box please", "2026/03/16 21:05:00 +08:00"),
        ("assistant", "Noted.", "2026/03/16 21:06:00 +08:00"),
    ]


def test_an_official_accounts_roles_survive_a_spreadsheets_changes():
    moved = "内容,送信者タイプ\n箱をください,User\n承知しました,Account\n"
    assert said(read(moved)) == ["user: 箱をください", "assistant: 承知しました"]
    noted = official("a,b,c,d,e,Remarks").replace("Noted.", "Noted.,Call back")
    assert said(read(noted))[-1] == "Auto: Noted."


def test_an_official_accounts_customers_stay_apart_even_with_one_name():
    reading = read(zipped({f"{n}_葵.csv": official("a,b,c,d,e") for n in (1, 2)}))
    assert [history.user_id for history in reading.histories] == ["1_葵", "2_葵"]


def test_of_slacks_old_uploads_only_the_comments_are_speech():
    link = "<https://files.test/a.pdf|Plan: May>"
    posts = [
        {"subtype": "file_share", "text": f"<@U1|ann> uploaded a file: {link}"},
        {"subtype": "file_share", "text": f"<@U1>さんがファイルをアップロードしました : {link}"},
        {"subtype": "file_share", "text": f"<@U1> shared a file: {link} and commented: See p. 2"},
        {"subtype": "file_share", "text": f"<@U2> here is {link}"},
        {"subtype": "file_comment", "text": "<@U1> commented", "comment": {"comment": "Thanks"}},
    ]
    common = {"type": "message", "user": "U1", "username": "ann"}
    day = [common | post | {"ts": f"{NOON}.{n}"} for n, post in enumerate(posts)]
    reading = read(zipped({"users.json": [{"id": "U1", "real_name": "Ann"}], "ops/1.json": day}))
    assert said(reading) == [
        "Ann: See p. 2",
        "Ann: @U2 here is Plan: May (https://files.test/a.pdf)",
        "Ann: Thanks",
    ]


@pytest.mark.parametrize(
    "line",
    [
        "Bo: I use Node.js (mostly)",
        "Bo: I paid 12.50 (cash)",
        "Bo: bo@farm.test (work)",
        'Rob "Bo" Li: Hi',
    ],
)
def test_speech_that_resembles_an_attachment_or_a_notice_is_kept(line):
    subject = 'Ann changed the subject from "May" to "June: seeds"'
    assert said(read(f"16/03/2026, 21:05 - {subject}\n16/03/2026, 21:06 - {line}\n")) == [line]


@pytest.mark.parametrize(
    "notice",
    [
        "Plot 4: Messages and calls are end-to-end encrypted. No one else can read them.",
        "メッセージはエンドツーエンドで暗号化されます。詳細: タップ",
        "Bo: Waiting for this message. This may take a while.",
        "Bo: This message was deleted by admin Ann",
        "Bo: \u200fأنشأت لينا هذه المجموعة",
    ],
)
def test_a_notice_in_a_whole_sentence_is_no_speech(notice):
    chat = (
        f"[16/03/2026, 21:05:00] {notice}\n[16/03/2026, 21:06:00] Ann: Is it end-to-end encrypted?"
    )
    assert said(read(chat)) == ["Ann: Is it end-to-end encrypted?"]


@pytest.mark.parametrize(
    ("days", "meant"),
    [
        (("26-03-16", "26-03-17"), ["2026-03-16", "2026-03-17"]),
        (("26/03/16", "27/03/16"), ["2016-03-26", "2016-03-27"]),
        (("3/16/115 Minguo", "3/17/115 Minguo"), ["2026-03-16", "2026-03-17"]),
    ],
)
def test_a_short_year_is_found_at_either_end(days, meant):
    reading = read("".join(f"{day} 21:05 - Ann: Hi\n" for day in days))
    assert [time[:10] for time in times(reading)] == meant


def test_a_year_before_any_messenger_is_refused():
    with pytest.raises(InputError, match="3/16/8"):
        read("[3/16/8, 21:05:09] Ann: Hi")


def test_line_may_call_the_first_hour_24():
    chat = "[LINE] Chat with Mori\n\n2026/03/16 Mon\n24:05\tMori\tStill up\n07:00\tMori\tMorning\n"
    assert times(read(chat)) == ["2026-03-16 00:05", "2026-03-16 07:00"]


def test_an_unsent_message_on_a_computer_is_no_speech():
    assert said(read("2026.03.16 Monday\n09:12 Ken Hi\n09:13 Message unsent.\n")) == ["Ken: Hi"]


def test_an_official_accounts_kinds_of_sender_may_be_translated():
    sheet = official("a,b,c,d,e").replace("User,", "ユーザー,").replace("Account,", "アカウント,")
    assert [m["role"] for m in read(sheet).histories[0].messages] == ["user", "assistant"]


@pytest.mark.parametrize(
    ("second", "users"), [("assistant,Bot", ["u1"]), ("user,Bo", ["u1", "u2"])]
)
def test_a_table_that_only_starts_like_an_official_accounts_is_a_table(second, users):
    reading = read(
        "role,name,date,time,content,user_id\n"
        f"user,Ann,2026/03/16,21:05,Hi,u1\n{second},2026/03/16,21:06,Hello,u2\n"
    )
    assert [history.user_id for history in reading.histories] == users
    assert len(said(reading)) == 2


def test_a_table_of_five_columns_may_have_an_assistant():
    sheet = (
        "role,name,date,time,content\nuser,,2026/03/16,21:05,Hi\nassistant,,2026/03/16,21:06,Yes"
    )
    assert said(read(sheet)) == ["user: Hi", "assistant: Yes"]


def test_angle_brackets_that_are_not_slacks_markup_stay():
    typed = "<b>1 < 2</b>, <mailto:a@x.test|ask>"
    reading = read([{"type": "message", "user": "U1", "text": typed, "ts": f"{NOON}.1"}])
    assert said(reading) == ["U1: <b>1 < 2</b>, ask (mailto:a@x.test)"]


def test_slacks_list_of_people_is_not_called_unread():
    day = [{"type": "message", "user": "U1", "text": "Hi", "ts": f"{NOON}.1"}]
    reading = read(
        zipped({"users.json": [{"id": "U1", "name": "ann", "profile": None}], "ops/1.json": day})
    )
    assert (said(reading), reading.warnings) == (["ann: Hi"], [])


@pytest.mark.parametrize("header", ["日付,時刻,名前", "送信日,送信時刻,送信者名", "日期,时间,name"])
def test_a_day_and_a_clock_in_two_columns_are_one_time(header):
    reading = read(f"内容,{header}\n箱をください,2026/03/16,21:05:00,葵\n")
    assert (said(reading), times(reading)) == (["葵: 箱をください"], ["2026-03-16 21:05"])


@pytest.mark.parametrize(
    ("line", "is_speech"),
    [
        ("Ken I heard that Bob left the group", True),
        ("Ken Bob left the group", True),
        ("Ken I added Bob to the group", True),
        ("Ken Bob unsent a message", True),
        ("Ken さっき森がグループを退会しました", True),
        ("Ana so sad, Bob left the group", True),
        ("Ken left the group.", False),
        ("Ken invited Bob Li to the group.", False),
        ("Ken Kenがメッセージの送信を取り消しました", False),
        ("山田 太郎がグループに参加しました。", False),
    ],
)
def test_speech_on_a_computer_may_end_like_an_event(line, is_speech):
    reading = read(f"2026.03.16 Monday\n09:12 Ken hello\n09:13 {line}\n")
    assert said(reading)[1:] == [line.replace(" ", ": ", 1)] * is_speech


@pytest.mark.parametrize("order", [(4, 3, 2, 1, 0), (0, 4, 2, 3, 1), (2, 3, 0, 1, 4)])
def test_an_official_accounts_columns_may_be_in_any_order(order):
    sheet = official("送信者タイプ,送信者名,送信日,送信時刻,内容")
    rows = (f"{line},,,".split(",") for line in sheet.splitlines())
    moved = "".join(",".join(row[at] for at in order) + "\n" for row in rows)
    assert read(moved).histories == read(sheet).histories
