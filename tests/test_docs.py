import json
import re

import pytest

from authoring.generate import ROOT
from ledger_cli.arms.arms_file import read_arms
from memory_ledger.language.requests import request_in
from tests.support.talk import new_chat, prompt_for, tell

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("readme/*.md")]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def examples(page, language):
    text = (ROOT / "docs" / page).read_text("utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def first_table(page):
    table = re.search(r"^\|-.*\n((?:\|.*\n)+)", (ROOT / "docs" / page).read_text("utf-8"), re.M)
    return [row.strip("| ").split(" | ") for row in table[1].splitlines()]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_example_schema_works(bot):
    proposal = {"plan": "pro", "allergies": ["peanuts"], "customer_id": "c-1"}
    schema = examples("profile.md", "json")[1]
    merged = bot.call("merge_core_memory", proposal=proposal, schema=schema)
    profile = json.loads(merged["core_memory"])
    assert (profile["plan"], profile["allergies"]) == ("pro", ["peanuts"])
    assert not profile.get("customer_id")


def test_the_example_arms_file_is_read(tmp_path, monkeypatch):
    monkeypatch.setenv("DIFY_API_KEY", "app-key")
    (tmp_path / "project").mkdir()
    (path := tmp_path / "arms.yaml").write_text(examples("evaluating.md", "yaml")[0])
    assert [arm.takes_canary for arm in read_arms(path).values()] == [True, True]


def test_each_example_request_is_understood_in_three_languages():
    understood = [set(map(request_in, row[:3])) for row in first_table("forgetting.md")]
    kinds = "forget forget_chat forget_everything undo_forgetting pause off_record resume"
    assert understood == [{kind} for kind in kinds.split()]


def test_the_example_secrets_are_stored_as_shown(bot):
    written, kept = zip(*first_table("secrets.md"), strict=True)
    for message in written:
        bot.say(message)
    assert bot.texts() == list(kept)


def test_an_id_signed_as_in_the_example_opens_the_memory_of_the_plain_id(host):
    exec(examples("whose-memory.md", "python")[0], example := {})
    tell(new_chat(host, user="customer-42"), "My order is 58213.")
    host.authorize({"user_id_secret": "long and random"})
    signed = example["signed"]("customer-42", "long and random")
    assert "58213" in prompt_for(new_chat(host, user=signed), "What is my order?")
