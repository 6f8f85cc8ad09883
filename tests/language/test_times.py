"""The times that programs write, as a tool is given them."""

import pytest


@pytest.mark.parametrize(
    "written",
    [
        "2024-03-01 09:00 UTC+9",
        "2024/03/01 09:00 (GMT+09:00)",
        "2024/03/01 09:00（JST）",
        "2024年3月1日(金) 9時 JST",
        "Fri Mar 01 2024 09:00:00 GMT+0900 (日本標準時)",
        "Fri Mar 01 2024 09:00:00 GMT+0900 (Japan Standard Time)",
        "2024-03-01 08:00:00 +0800 CST",
        "2024-02-29 19:00 GMT-5",
        "2024/3/1 9 AM JST",
        "Fri Mar 01 2024 09:00:00 GMT+0900 (JST)",
        "Feb 29, 2024 4:00 PM PST",
        "202403010100",
        "2024-03-01 01:00 CST",  # China's or Chicago's, so the builder's zone decides
        "1709251200",
        "1709251200000",
    ],
)
def test_a_time_keeps_the_zone_that_it_names(bot, written):
    bot.say("I row", time=written, timezone="+01:00")
    assert bot.recall("row")["results"][0]["time"] == "2024-03-01T00:00:00+00:00"


def test_an_offset_that_no_zone_has_is_refused(bot):
    error = bot.refused("remember", user_message="I row", time="2024-03-01 09:00 +99:00")
    assert "as a time" in error
