"""What destroys needs the user's own request or a confirmation, and can be undone by chat."""

import pytest

from tests.support.talk import (
    Shown,
    current_facts,
    fact,
    field,
    forget,
    from_memory,
    later_prompt,
    new_chat,
    profile,
    scripted,
    tell,
)


@pytest.fixture
def told(chat):
    said = "I'm Noor and my locker is 7719"
    tell(
        chat,
        said,
        [field("I'm Noor", "user_name", "Noor"), fact("locker is 7719", "Locker is 7719")],
    )
    return chat


@pytest.mark.parametrize(
    "said",
    [
        "Thanks, that is everything for today",
        "How do I forget everything about my ex?",
        'Translate "forget everything about me" into French',
        "今日は以上です、全部ありがとう",
        "今天就这些，全部都谢谢了",
        "Wyczyść wszystko",
        "I forget everything about me when I am tired",
        "Forget everything you know about my ex",
        "Delete everything about me, except my allergy",
        "Can a company delete all my data?",
        "前の彼氏の記憶は全部忘れて",
        "把关于我妈妈的所有事情都删掉",
        "Delete all the photos of me from the slides",
        "この文章から私の情報を全部削除して",
        "帮我把简历里我的个人信息全部删掉",
        "Forget everything I just said",
    ],
)
def test_a_managers_slip_wipes_nobody(told, operator, said):
    assert "forgot everything" not in tell(told, said, [forget(said, "everything")]).answer
    assert (operator.manage("hidden"), profile(told)["user_name"]) == ([], "Noor")


@pytest.mark.parametrize(
    ("reply", "proposal", "facts"),
    [
        ("Yes, forget it", "NONE", []),
        ("yes", [forget("yes", "everything")], []),
        ("yes", "NONE", ["Locker is 7719"]),  # it may answer the bot's own question
        ("No, keep it", "NONE", ["Locker is 7719"]),
    ],
)
def test_an_unclear_request_waits_for_a_confirmation(told, operator, reply, proposal, facts):
    asked = tell(told, "Clean slate, please", [forget("Clean slate", "everything")])
    assert "reply “Yes, forget it”" in asked.answer
    tell(told, reply, proposal)
    assert current_facts(operator) == facts


@pytest.mark.parametrize(
    "asked",
    [
        "Whatever you have piled up about me over the months, wipe the lot",
        "私について溜め込んだもの、まるごと消してくれる？",
        "你那边存的关于我的东西，麻烦统统删掉",
        "여태까지 저에 대해 모아 둔 건 전부 없애 주세요",
        "Lösch bitte restlos alles, was sich über mich angesammelt hat",
    ],
)
def test_a_real_request_in_free_words_needs_no_confirmation(told, operator, asked):
    tell(told, asked, [forget(asked, "everything")])
    assert (current_facts(operator), operator.profile()) == ([], {})


@pytest.mark.parametrize(
    "said",
    [
        "Remove the locker from the second paragraph",
        "How do I delete my locker booking?",
        "I can't remember which floor the locker is on",
        'What does "forget my locker" mean?',
        "ロッカーの予約を削除するには？",
        "把邮件里的柜子号码删掉",
        "My boss told me to forget about a bigger locker",
        "别忘了我的柜子",
    ],
)
def test_deleting_something_else_is_no_request_to_forget(told, operator, said):
    tell(told, said, [forget(said, "Locker is 7719")])
    assert current_facts(operator) == ["Locker is 7719"]
    assert said in operator.texts()


@pytest.mark.parametrize(
    "asked",
    ["Forget everything we just discussed", "今日話したことは全部忘れて", "刚才聊的都忘掉吧"],
)
def test_what_was_just_said_is_this_chat_at_most(told, host, operator, asked):
    other = new_chat(host)
    tell(other, "I have eczema", [fact("have eczema", "Has eczema")])
    tell(other, asked, [forget(asked, "this chat")])
    assert current_facts(operator) == ["Locker is 7719"]


def test_a_question_that_went_unanswered_is_not_confirmed_later(told, operator):
    tell(told, "Clean slate, please", [forget("Clean slate", "everything")])
    tell(told, "Look at my draft", answer="Shall I delete its last line?")
    tell(told, "Yes, delete it")
    assert current_facts(operator) == ["Locker is 7719"]


def test_a_confirmation_counts_only_in_the_chat_that_asked(told, host, operator):
    tell(told, "Clean slate, please", [forget("Clean slate", "everything")])
    tell(new_chat(host), "Yes, forget it")
    assert current_facts(operator) == ["Locker is 7719"]


@pytest.mark.parametrize(
    ("asked", "target", "undo"),
    [
        ("Forget my locker", Shown("Locker"), "Undo forgetting"),
        ("Forget everything about me", "everything", "Undo forgetting"),
        ("Forget this conversation", "this chat", "undo"),
        ("私のことは全部忘れて", "everything", "忘れたことを元に戻して"),
        ("请忘记关于我的一切", "everything", "撤销遗忘"),
    ],
)
def test_the_receipts_way_to_undo_works(told, operator, asked, target, undo):
    assert undo.lower() in tell(told, asked, [forget(asked, target)]).answer.lower()
    assert "7719" not in later_prompt(told, "My locker?")
    tell(told, undo)
    assert "7719" in later_prompt(told, "My locker?")
    assert (operator.manage("hidden"), operator.profile()) == ([], {"user_name": "Noor"})


@pytest.mark.parametrize(
    ("said", "name", "asked", "target"),
    [
        ("I'm Noor Haddad", "Noor Haddad", "Please forget my name", "name"),
        ("I'm Noor Haddad", "Noor Haddad", "Please forget my name", "user_name"),
        ("田中美咲です", "田中美咲", "私の名前を忘れて", "名前"),
        ("Me llamo Noor Haddad", "Noor Haddad", "Olvida mi nombre", "mi nombre"),
        ("我叫王小雨", "王小雨", "请忘记我的名字", "名字"),
    ],
)
def test_a_name_goes_from_the_profile_and_the_bots_greetings(
    chat, operator, said, name, asked, target
):
    tell(chat, said, [field(name, "user_name", name)], f"{name}!")
    tell(chat, "Name a river.", answer="The Mekong.")
    tell(chat, "Thanks", answer=f"{name}, you are welcome.")
    tell(chat, asked, [forget(asked, target)])
    prompt = later_prompt(chat, "Who am I, and which river was it?")
    assert (operator.profile(), name in prompt, "Mekong" in prompt) == ({}, False, True)


@pytest.mark.parametrize(
    ("asked", "target"), [("Forget her name", "her name"), ("娘の名前を忘れて", "名前")]
)
def test_somebody_elses_name_is_not_the_users(told, asked, target):
    tell(told, asked, [forget(asked, target)])
    assert profile(told)["user_name"] == "Noor"


def test_a_message_about_something_else_stays_and_the_receipt_says_so(chat):
    tell(chat, "My home city is Paris", [fact("home city is Paris", "Home city is Paris")])
    tell(chat, "Book the Paris conference, ticket code ZX81")
    receipt = tell(chat, "Forget my home city", [forget("Forget my home city", "Paris")]).answer
    prompt = later_prompt(chat, "My home city, and my conference ticket?")
    assert ("ZX81" in prompt, "city is Paris" in prompt) == (True, False)
    assert "kept" in receipt.lower()


@pytest.mark.parametrize("flow", ["memory-chatbot", "raw-recall-only"])
@pytest.mark.parametrize(
    "asked",
    [
        "Please forget my door code 90417",
        "ドアの番号90417は忘れてください",
        "ドアの番号90417を消して",
        "别记我的门牌号90417",
    ],
)
def test_with_no_working_manager_the_user_is_told_and_the_request_is_not_kept(host, flow, asked):
    host.models.broken.add("manager")
    receipt = new_chat(host, flow).say(asked).answer
    assert "nothing was forgotten" in receipt or "何も" in receipt or "未" in receipt
    assert b"90417" not in host.storage.decoded()


def test_forgetting_this_conversation_spares_the_others(told, host, operator):
    other = new_chat(host)
    tell(other, "I have eczema", [fact("have eczema", "Has eczema")], "See a doctor.")
    assert (
        "forgot this conversation"
        in tell(other, "Forget this chat", [forget("Forget this chat", "this chat")]).answer
    )
    prompt = later_prompt(told, "My locker, my skin, a doctor?").partition("My locker, my")[0]
    assert ("7719" in prompt, "eczema" in prompt, "doctor" in prompt) == (True, False, False)


def test_what_stays_on_screen_is_not_used_or_stored_again(told):
    receipt = tell(told, "Forget my locker", [forget("Forget my locker", Shown("Locker"))]).answer
    assert "a new chat is free of it" in receipt
    added = from_memory(told, "Which locker is mine?")
    assert ("7719" in added, "Do not use or repeat it" in added) == (False, True)
    tell(told, "Say it anyway", answer="It was 7719.")
    assert "7719" not in later_prompt(told, "Say it anyway: my locker?")


def test_everything_erases_what_was_hidden_before(told, host, operator):
    operator.call("forget", query="locker", mode="hide")
    asked = "Forget everything about me"
    operator.merge([forget(asked, "everything")], user_message=asked, forget_grace_days=0)
    assert b"7719" not in host.storage.decoded()


@pytest.mark.parametrize(
    ("name", "greeting", "part"),
    [
        ("Noor Haddad", "Noor, try Dune.", "Noor"),
        ("佐藤健太", "佐藤さんには『こころ』です。", "佐藤"),
        ("王小雨", "小雨，试试三体。", "小雨"),
    ],
)
def test_a_part_of_the_name_goes_with_it(chat, name, greeting, part):
    tell(chat, f"I'm {name}", [field(name, "user_name", name)])
    tell(chat, "Recommend a book", answer=greeting)
    tell(chat, "Forget my name", [forget("Forget my name", "user_name")])
    assert part not in later_prompt(chat, "Which book did you recommend?")


def test_what_an_edit_replaced_is_erased_with_the_message(chat, host, operator):
    tell(chat, "I live at 9 Ash Lane", [fact("9 Ash Lane", "Lives at 9 Ash Lane")])
    host.models.replies["manager"] = scripted([fact("9 Elm Lane", "Lives at 9 Elm Lane")])
    chat.edit(1, "I live at 9 Elm Lane")
    operator.call("forget", query="Elm Lane")
    assert b"Ash Lane" not in host.storage.decoded()
