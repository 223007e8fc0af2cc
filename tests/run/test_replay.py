import json

import pytest

import audit
from audit.run_folder.folder import RunFolder
from audit.run_folder.replay import shipped_recordings
from tests.support.processes import invoke

FOUR = {"system": "mem0", "suite": "quick", "limit": 4}


@pytest.mark.e2e
def test_a_replay_stores_the_same_asks_no_model_and_says_what_it_is(writer, tmp_path):
    original = audit.run(**FOUR, **writer.options, out=tmp_path / "original")
    result = invoke("run", "--system=mem0", "--replay", original.path, "--out", tmp_path / "replay")
    assert (result.exit_code, writer.count) == (0, 4)
    assert "replay of stand-in" in result.stdout
    assert "prompt has changed" not in result.stderr
    assert list(audit.score(tmp_path / "replay").memories) == list(audit.score(original).memories)


@pytest.mark.e2e
def test_a_replay_says_when_the_prompt_has_changed(writer, tmp_path):
    original = audit.run(**FOUR, **writer.options, out=tmp_path / "original")
    (config := tmp_path / "config.json").write_text(json.dumps({"custom_instructions": "Be brief"}))
    replay = audit.run(**FOUR, replay=original, config=config, out=tmp_path / "replay")
    assert replay.complete
    assert "prompt has changed" in replay.problems[0]


@pytest.mark.e2e
def test_a_reply_that_caused_an_error_is_not_replayed(writer, tmp_path):
    writer.respond = lambda seen: "garbage"
    original = audit.run(**FOUR, **writer.options, out=tmp_path / "original")
    replay = audit.run(**FOUR, replay=original, out=tmp_path / "replay")
    assert (replay.errors, RunFolder(replay.path).calls()) == (4, [])


@pytest.mark.parametrize("recording", shipped_recordings(), ids=lambda folder: folder.path.name)
@pytest.mark.e2e
def test_a_shipped_recording_stores_what_the_real_model_made_it_store_and_recall(
    recording, tmp_path
):
    def stored(folder):
        return [
            (t.scenario, [m.text for m in t.memories], [m.text for m in t.recalled.memories])
            for t in folder.trials()
        ]

    cells = [setup.cell for setup in recording.manifest.cells]
    replay = audit.run(
        system=cells[0].system,
        writer="recorded",
        suite=recording.manifest.settings.suite,
        forms=list({scenario.form for scenario in recording.scenarios()} - {None}),
        limit=recording.manifest.settings.scenarios,
        remedy=[cell.remedy for cell in cells],
        out=tmp_path,
    )
    assert (replay.complete, replay.problems) == (True, ())
    assert stored(RunFolder(tmp_path)) == stored(recording)


@pytest.mark.parametrize("flags", [["--system=letta"], ["--system=mem0@1.0.11"], ["--system=mem0"]])
@pytest.mark.e2e
def test_where_there_is_no_recording_the_message_says_which_exist(flags, tmp_path):
    result = invoke("run", *flags, "--writer=recorded", "--out", tmp_path)
    assert result.exit_code == 2
    assert "--system mem0@2.2.1 --suite quick" in result.stderr


def test_replays_of_two_runs_never_share_a_folder(writer, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    four = FOUR | {"system": "direct"}
    runs = [audit.run(**four, **writer.options, out=out) for out in (None, "other")]
    replays = [audit.run(system="direct", replay=run) for run in runs]
    assert len({run.path for run in [*runs, *replays]}) == 4
