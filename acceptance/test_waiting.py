"""How long a user waits for the first word, and after the last."""

from statistics import median

from acceptance.shipped import CHATBOT, introduce
from ledger_cli.plugin_files import FLOWS

SECONDS = 1.5
ROUNDS = 15


def without_memory(bot):
    """The same answering model, with Dify's own Memory and none of our nodes."""
    with bot.editing() as draft:
        kept = {
            n["id"]: n for n in draft["graph"]["nodes"] if n["id"] in ("start", "reply", "answer")
        }
        reply = kept["reply"]["data"]
        reply["prompt_template"][0]["text"] = "You are a helpful assistant."
        reply["memory"]["query_prompt_template"] = "{{#sys.query#}}"
        kept["answer"]["data"]["answer"] = "{{#reply.text#}}"
        joined = (("start", "reply"), ("reply", "answer"))
        edges = [{"id": source, "source": source, "target": target} for source, target in joined]
        draft["graph"] = {"nodes": list(kept.values()), "edges": edges}
    return bot.publish()


def test_the_manager_keeps_nobody_waiting(studio, models, report):
    bots = {
        "no memory": without_memory(studio.bot(CHATBOT)),
        "the chatbot": studio.bot(CHATBOT),
        "raw recall": studio.bot(FLOWS / "raw-recall-only.yml"),
    }
    chats = {name: introduce(bot, models).chat for name, bot in bots.items()}
    models.seconds, turns = SECONDS, {name: [] for name in bots}
    for number in range(ROUNDS):
        said = f"Parcel {number} goes to shelf {number + 40}."
        models.proposals[said] = [{"quote": said, "fact": said}]
        for name, bot in bots.items():  # in turn, so that all meet the same load
            turns[name].append(bot.say("mina", said, chats[name]))
    assert not any(turn.errors for each in turns.values() for turn in each)
    waits = {name: [t.ended_at - t.answered_at for t in turns[name]] for name in bots}
    for name, each in waits.items():
        report(
            f"With models of {SECONDS} s, {name} has its first word at "
            f"{median(turn.answered_at for turn in turns[name]):.2f} s and ends "
            f"{median(each):.2f} s later ({min(each):.2f} to {max(each):.2f})"
        )
    assert min(waits["the chatbot"]) < SECONDS
