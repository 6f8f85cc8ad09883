import json
import re

import pytest

from authoring.generate import ROOT
from ledger_cli.arms.arms_file import read_arms

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("readme/*.md")]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def examples(page, language):
    text = (ROOT / "docs" / page).read_text("utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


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
