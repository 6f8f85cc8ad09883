# ruff: noqa: E501
from datetime import datetime

import pytest

from memory_ledger.language.periods import days_in, find_period, without_dates

THURSDAY = datetime(2024, 3, 14, 9)
# The first day and the day after the last, then ways to say it.
PERIODS = """
2024-03-13 2024-03-14 yesterday|昨日|昨天|어제|gestern|ayer|j'ai dit hier|ontem|вчера
2024-03-12 2024-03-13 一昨日|the day before yesterday|前天|on Tuesday|火曜日に何て言った？|我周二说了什么|화요일에
2024-03-12 2024-03-13 am Dienstag|el martes|mardi dernier|na terça|во вторник|What did I say Tuesday morning?|on the 12th
2024-03-11 2024-03-12 three days ago|３日前|三天前|3일 전|vor drei Tagen|hace tres días|il y a trois jours|три дня назад
2024-03-08 2024-03-09 last Friday|先週の金曜日|上周五|上週五|지난주 금요일
2024-03-07 2024-03-08 on Thursday|木曜日
2024-03-05 2024-03-06 Tuesday last week|上周二|上个星期二|先週の火曜
2024-03-19 2024-03-20 next Tuesday|来週の火曜日|下周二|다음 주 화요일
2024-03-04 2024-03-11 last week|先週|上周|上週|上周一起吃了什么|지난주|letzte Woche|la semana pasada|на прошлой неделе
2024-03-09 2024-03-11 last weekend|先週末は？|上个周末|지난 주말
2024-02-26 2024-03-04 两周前|two weeks ago|a couple of weeks ago|2週間前
2024-02-29 2024-03-15 in the past two weeks|ここ2週間|最近两周|최근 2주
2024-02-01 2024-03-01 上个月|上個月|last month|先月|in February|2月に|二月份|2월에|2024-02
2023-05-01 2023-06-01 in May|Was war im Mai?|en mayo|en mai|em maio|в мае
2022-05-08 2022-05-09 on 8 May, 2022|May 8th, 2022|2022年5月8日|2022년 5월 8일|8. Mai 2022|8 de mayo de 2022|8 мая 2022
2023-10-13 2023-10-14 October 13, 2023|2023/10/13|13 Oct|十月十三日
2023-02-01 2023-03-01 去年の2月|February last year|去年2月|작년 2월|last year in February
2023-09-01 2023-10-01 半年前
2024-02-29 2024-03-01 on February 29
2023-01-01 2024-01-01 last year|in 2023|2023年|작년
2024-01-09 2024-02-12 between 9 January and 11 February|from Jan 9 to Feb 11|1月9日から2月11日まで|从1月9日到2月11日|1월 9일부터 2월 11일까지
2024-01-03 2024-01-06 between 3 and 5 January|January 3-5|1月3日から5日まで|1月3日到5日|1월 3일부터 5일까지
2023-11-01 2024-02-01 between November and January|11月から1月まで|zwischen November und Januar|с ноября по январь
2022-03-01 2022-06-01 from March to May 2022|2022年3月から5月まで|2022年3月到5月
2024-03-11 2024-03-14 from Monday to Wednesday|月曜から水曜まで|周一到周三
2024-02-01 2024-03-15 since February|2月から|2月以降|二月以来|自从2月|2월부터|seit Februar|desde febrero|depuis février
2024-03-11 2024-03-15 since Monday|月曜日から
2024-02-11 2024-03-15 after 10 February|2月10日より後|2月10日之后
1971-01-01 2024-02-01 before February|2月より前|2月之前|2월 이전|antes de febrero
1971-01-01 2024-03-01 until February|2月までに|截至2月|2월까지
2023-07-27 2023-08-04 the week before August 3, 2023|on the Friday before 3 August 2023
"""
CASES = [
    (question, first, after)
    for first, after, questions in (line.split(" ", 2) for line in PERIODS.strip().splitlines())
    for question in questions.split("|")
]


@pytest.mark.parametrize(("question", "first", "after"), CASES)
def test_a_period_in_its_many_wordings(question, first, after):
    period = find_period(question, THURSDAY)
    assert (str(period.start.date()), str(period.end.date())) == (first, after)


@pytest.mark.parametrize(
    "question",
    [
        "May I ask?",
        "order 2024-99",
        "my last name",
        "the last day of my trip",
        "31 February",
        "I live on the 3rd floor",
        "Ich wohne hier",
        "每周三次",
        "目前天气怎么样",
        "我以前天天跑步",
        "如今天下太平",
        "明日香さんの好物は？",
        "I swim every Monday",
        "we march on",
        "\0 to \0",
    ],
)
def test_what_only_looks_like_a_time(question):
    assert find_period(question, THURSDAY) is None


def test_an_event_may_fall_on_the_last_or_the_coming_friday():
    friday = find_period("What is on Friday?", THURSDAY)
    days = ["2024-03-08", "2024-03-15", "2024-03", "2024-03-09", "2024-03-22", "2024-04", ""]
    assert [friday.holds_event(day) for day in days] == [True] * 3 + [False] * 4
    assert not find_period("yesterday", THURSDAY).holds_event("2024-03-14")


def test_a_deadline_looks_ahead():
    before_monday = find_period("What is due before Monday?", THURSDAY)
    assert [before_monday.holds_event(day) for day in ("2024-03-16", "2024-03-25")] == [True, False]


def test_the_last_leap_day():
    assert str(find_period("on February 29", datetime(2026, 6, 1)).start.date()) == "2024-02-29"


def test_the_dates_in_a_text():
    text = "Flew on 3 April, back 2024-05-06, 誕生日は2月29日, moved in May"
    assert days_in(text) == {(4, 3), (5, 6), (2, 29)}
    assert not any(map(str.isdigit, without_dates(text)))


@pytest.mark.parametrize(
    ("question", "first_day"),
    [
        ("What happened in the three thousand years before March?", "1971-01-01"),
        ("the million days before Friday", "1971-01-01"),
        ("两千年前的事", None),
        ("between Friday and a hundred years ago", "1923-09-16"),
    ],
)
def test_a_question_about_history_names_no_time_in_anyones_life(question, first_day):
    period = find_period(question, THURSDAY)
    assert (period and str(period.start.date())) == first_day
