import json

import audit
from audit.runs.folder import RunFolder
from tests.support.processes import invoke

FOUR = {"system": "mem0", "suite": "quick", "limit": 4}


def test_a_replay_stores_the_same_asks_no_model_and_says_what_it_is(writer, tmp_path):
    original = audit.run(**FOUR, **writer.options, out=tmp_path / "original")
    result = invoke("run", "--system=mem0", "--replay", original.path, "--out", tmp_path / "replay")
    assert (result.exit_code, writer.count) == (0, 4)
    assert "replay of stand-in" in result.stdout
    assert "prompt has changed" not in result.stderr
    assert list(audit.score(tmp_path / "replay").memories) == list(audit.score(original).memories)


def test_a_replay_says_when_the_prompt_has_changed(writer, tmp_path):
    original = audit.run(**FOUR, **writer.options, out=tmp_path / "original")
    (config := tmp_path / "config.json").write_text(json.dumps({"custom_instructions": "Be brief"}))
    replay = audit.run(**FOUR, replay=original, config=config, out=tmp_path / "replay")
    assert replay.complete
    assert "prompt has changed" in replay.problems[0]


def test_a_reply_that_caused_an_error_is_not_replayed(writer, tmp_path):
    writer.respond = lambda seen: "garbage"
    original = audit.run(**FOUR, **writer.options, out=tmp_path / "original")
    replay = audit.run(**FOUR, replay=original, out=tmp_path / "replay")
    assert (replay.errors, RunFolder(replay.path).calls()) == (4, [])
