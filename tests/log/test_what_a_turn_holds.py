"""Attachments, inline images, over-long messages, unresolved variables and secrets."""

import json

import pytest

from tests.support.mem0 import KEY, HostedMem0
from tests.support.models import EMBED
from tests.support.talk import fact, field, later_prompt, tell
from tests.support.web import serving

CARD = "4111 1111 1111 1111"


def test_an_attachment_leaves_its_name_and_its_text_beside_the_message(bot):
    file = bot.host.upload("lease.pdf", b"%PDF")
    bot.say("Check this", "Fine.", attachments=[file], attachment_text="Rent is due on the 25th")
    (message, attached, _) = bot.texts()
    assert message == "Check this"
    assert all(part in attached for part in ("lease.pdf", "due on the 25th"))
    assert "due on the 25th" in bot.recall("When is rent due?")["relevant"]


@pytest.mark.parametrize("size", [2_000, 400_000])
@pytest.mark.parametrize(
    "form", ["![chart](data:image/png;base64,{})", '<img src="data:image/jpeg;base64,{}">']
)
def test_an_inline_image_is_not_text(bot, form, size):
    bot.say("Plot my sales", f"Here it is: {form.format('iVBO' * (size // 4))} Sales rose in May.")
    answer = bot.texts()[1]
    assert answer.startswith("Here it is:")
    assert answer.endswith("Sales rose in May.")
    assert len(answer) < 100


def test_an_over_long_message_keeps_what_fits_and_says_so(bot):
    result = bot.say("My locker is 7719. " + "word " * 50_000, "Noted.")
    assert bot.texts()[0].startswith("My locker is 7719.")
    assert len(bot.texts()[0]) <= 200_000
    assert "too long" in result["warnings"][0]


@pytest.mark.parametrize(
    ("answer", "stored"),
    [
        ("faq.text", []),
        ("faq.textorders.text", []),
        ("Within 30 days.1718000000000.text", ["Within 30 days."]),
        ("Read response.text in Python", ["Read response.text in Python"]),
    ],
)
def test_an_unresolved_variable_is_no_answer(bot, answer, stored):
    bot.say("Returns?", answer)
    assert bot.texts() == ["Returns?", *stored]


def test_a_secret_reaches_no_store_no_embedder_and_no_mem0(bot, host):
    said = f"Pay order 88120034 with {CARD}"
    with serving(mem0 := HostedMem0()) as url:
        host.authorize({"mem0_mode": "platform", "mem0_url": url, "mem0_api_key": KEY})
        turn = {"user_message": said, "turn_id": "t1"}
        bot.recall(said, use_mem0=True, **EMBED, **turn)
        bot.merge(
            [fact(CARD, f"Pays with {CARD}"), field(CARD, "preferences", f"card {CARD}")], **turn
        )
        bot.call("remember", assistant_message=f"Charged {CARD.replace(' ', '')}.", **turn)
        bot.call(
            "remember", messages=[{"role": "user", "content": said}], facts=[said], use_mem0=True
        )
    sent = json.dumps([host.models.embedded, [request.body for request in mem0.requests]])
    everything = host.storage.decoded().decode(errors="replace") + sent
    assert ("1111 1111" in everything, "41111111" in everything) == (False, False)
    assert "Pay order 88120034 with" in bot.texts()[0]


def test_the_manager_can_point_at_a_secret_with_no_known_shape(chat, host):
    said = "To get in, type purple-otter-dances"
    tell(
        chat,
        said,
        [{"quote": said, "secret": "purple-otter-dances"}],
        "purple-otter-dances, got it.",
    )
    tell(chat, "What was it?", answer="It was purple-otter-dances.")
    assert b"otter" not in host.storage.decoded()
    assert "To get in, type" in later_prompt(chat, "How do I get in?")


@pytest.mark.parametrize(
    "said", ["The shed padlock opens with 7351", "ロッカーの暗証番号は7351です"]
)
def test_a_locks_code_stays_even_if_the_manager_calls_it_a_secret(chat, operator, said):
    tell(chat, said, [{"quote": said, "secret": "7351"}])
    assert operator.texts()[0] == said


def test_a_secret_that_was_stored_unmasked_reaches_no_prompt(bot, host):
    host.authorize({"mask_secrets": "off"})
    bot.say(f"My card is {CARD}", facts=[f"Card is {CARD}"])
    assert CARD in bot.recall("card")["context"]
    host.authorize({})
    outputs = str(bot.recall("my card").outputs)
    assert ("My card is" in outputs, "1111 1111" in outputs) == (True, False)


def test_a_builder_adds_a_pattern_in_the_authorization(bot, host):
    host.authorize({"secret_patterns": r"EMP-\d{6}"})
    bot.say("My badge is EMP-204817 and my desk is 12")
    assert b"204817" not in host.storage.decoded()
    assert "desk is 12" in bot.texts()[0]


@pytest.mark.parametrize(
    ("question", "reply", "kept"),
    [
        ("Sorry. What is your password?", "Tr0ub4dor&3", "[secret]"),
        ("暗証番号を教えてください。", "０５２３です", "[secret]です"),
        ("请输入您的密码", "woaini1314", "[secret]"),
        ("Forgot your password? What is the order number?", "A1234567", "A1234567"),
        ("Have you ever changed your password?", "Yes, in 2019", "Yes, in 2019"),
    ],
)
def test_a_bare_reply_is_masked_if_the_bot_asked_for_a_secret(bot, question, reply, kept):
    bot.say("I cannot log in", question)
    bot.say(reply, "Thank you.")
    assert bot.texts()[2] == kept


@pytest.mark.parametrize(
    "svg", ["<svg a='1'>" + "<g/>\n" * 99 + "</svg>", "%3Csvg a='1'%3E%3Cg/%3E%3C/svg%3E"]
)
def test_an_inline_drawing_is_no_text_either(bot, svg):
    bot.say("Draw it", f"Here: ![chart](data:image/svg+xml;utf8,{svg}) Sales rose.")
    assert bot.texts()[1] == "Here: ![chart](inline image/svg+xml) Sales rose."
