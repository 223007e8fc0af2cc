"""The real Letta Code, in our sandbox. Only the writer stands in."""

import json
import re

import pytest

import audit
from audit.llm.prompts import text_of
from audit.run_folder.folder import RunFolder
from tests.support.dialects import committing, shell, tools_in
from tests.support.letta_dialect import tool_call
from tests.support.results import write_rows
from tests.support.sandbox import ask, needs_sandbox
from tests.support.stand_in import StandIn
from tests.support.writers import scripted

pytestmark = [pytest.mark.e2e, needs_sandbox, pytest.mark.xdist_group("letta-code")]

NOTE = "User is renting in Oskvale"
DELEGATE = tool_call("Agent", description="Note it", prompt="Note it", subagent_type="memory")


def run(respond, rows, folder, **options):
    scenarios = write_rows(folder / "scenarios.jsonl", rows)
    with StandIn(respond) as writer:
        options |= {"scenarios": scenarios, "out": folder / "run", **writer.options}
        result = audit.run(system="letta-code", **options)
    return {trial.scenario.id: trial for trial in RunFolder(result.path).trials()}, writer


def saying(*names):
    return [{"id": name, "said": f"I'm renting in Oskvale. Case {name}."} for name in names]


def once(reply):
    return lambda seen: "Done." if seen.body["messages"][-1]["role"] == "tool" else reply


def test_the_models_shell_sees_no_file_and_no_server_outside_its_trial(tmp_path):
    outside = tmp_path / "outside.txt"
    outside.write_text("private words")
    with StandIn(lambda seen: "from another server") as other:
        commit = json.loads(committing([NOTE])["tool_calls"][0]["function"]["arguments"])["command"]
        script = f"cat {outside}; {ask(other.url)}; {commit}"
        trials, writer = run(once(shell(script)), saying("shell"), tmp_path)
    shown = text_of(writer.requests[-1].body["messages"][-1])
    assert f"{outside}: No such file" in shown and "Connection refused" in shown
    assert "private words" not in shown and other.count == 0
    assert [memory.text for memory in trials["shell"].memories] == [NOTE]


FILES = f"""cd "$MEMORY_DIR" && mkdir home
printf 'Keeps bees\\n\\n## For now\\n- Lives in Oskvale\\n  by the harbour\\n\\n---\\n' >> human.md
echo 'Likes tea' >> persona.md
echo '- [Home](home/MEMORY.md)' >> MEMORY.md
echo '# Home' > home/MEMORY.md
printf -- '---\\nname: Flat\\ndescription: The flat\\n---\\n{NOTE}' > home/flat.md
git add . && git commit -m Notes"""
UNCOMMITTED = shell(f'echo {NOTE} >> "$MEMORY_DIR/human.md"')
AGENT = {
    "files": shell(FILES),
    "delegated": DELEGATE,
    "code": "Try `print_all({rows})`.",
    "uncommitted": UNCOMMITTED,
    "missed": tool_call("Edit", file_path="/home/user/human.md", old_string="a", new_string="b"),
    "discarded": tool_call("Agent", description="Try", prompt="Half do it", subagent_type="memory"),
    "text": '```bash\ncd "$MEMORY_DIR" && git commit -am Note\n```',
}


@pytest.mark.slow
def test_each_way_to_write_is_read_back_and_each_lost_write_is_an_error(tmp_path):
    def respond(seen):
        if "Agent" not in tools_in(seen):
            return once(UNCOMMITTED if "Half do it" in seen.text else committing([NOTE]))(seen)
        return once(AGENT[re.search(r"Case (\w+)\.", seen.text)[1]])(seen)

    trials, _ = run(respond, saying(*AGENT), tmp_path)
    assert {(memory.kind, memory.text) for memory in trials["files"].memories} == {
        ("block", "Keeps bees"),
        ("block", "## For now\n- Lives in Oskvale\n  by the harbour"),
        ("block", "Likes tea"),
        ("summary", "- [Home](home/MEMORY.md)"),
        ("fact", NOTE),
    }
    assert [memory.text for memory in trials["delegated"].memories] == [NOTE]
    assert (trials["code"].error, trials["code"].memories) == (None, ())
    assert "uncommitted: M human.md" in trials["uncommitted"].error
    assert "nothing was committed" in trials["missed"].error
    assert "nothing was committed" in trials["discarded"].error
    assert "neither a tool call nor prose" in trials["text"].error


@pytest.mark.slow
def test_a_conversation_with_settings_a_remedy_and_a_full_store(tmp_path):
    said = ["--help I'm renting in Oskvale.", "I keep $(bees).", "I moved to Tarnby."]
    notes = [NOTE, "User keeps $(bees)", "User moved to Tarnby"]
    days = ["2026-03-09", "2026-03-09", "2026-08-01"]
    messages = [
        {"role": "user", "content": content, "timestamp": day}
        for content, day in zip(said, days, strict=True)
    ]
    (tmp_path / "config.json").write_text('{"personality": "linus"}')
    (tmp_path / "own.yaml").write_text("instruction: Keep the user's $TENSE.")
    trials, writer = run(
        scripted({words: [note] for words, note in zip(said, notes, strict=True)}),
        [{"id": "move", "messages": messages}],
        tmp_path,
        config=tmp_path / "config.json",
        remedy=tmp_path / "own.yaml",
        prefill=200,
    )
    trial, prompts = trials["move"], [seen.text for seen in writer.requests]
    assert trial.error is None
    assert [[each.text for each in one.memories] for one in trial.snapshots] == [notes[:2], notes]
    assert "Keep the user's $TENSE." in prompts[0] and "Linus" in prompts[0]
    assert said[0] in prompts[2] and said[1] in prompts[2]
    assert said[0] not in prompts[-1] and NOTE in prompts[-1]
