import asyncio
import json

import pytest

from audit.run_folder.folder import RunFolder
from tests.support.processes import invoke, start, wait_for


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def test_a_half_written_last_line_is_recovered_for_free(folder, command, writer):
    trials = folder / "trials.jsonl"
    trials.write_bytes(trials.read_bytes()[:-40])
    assert len(RunFolder(folder).trials()) == 31
    assert (invoke(*command).exit_code, writer.count) == (0, 0)
    assert len([json.loads(line) for line in trials.read_text().splitlines()]) == 32


@pytest.mark.parametrize(
    ("name", "damage", "named"),
    [
        ("trials.jsonl", lambda text: text.replace("\n", "\nnonsense\n", 1), "line 2"),
        ("trials.jsonl", lambda text: text.replace('"direct"', '"other"', 1), "damaged"),
        ("scenarios.jsonl", lambda text: "", "damaged"),
        ("manifest.json", lambda text: text[:50], "damaged"),
        ("manifest.json", lambda text: text.replace('"format": 1', '"format": 99'), "Upgrade"),
    ],
)
def test_other_damage_gets_a_message_and_nothing_changes(folder, command, name, damage, named):
    (folder / name).write_text(damage((folder / name).read_text()))
    before = contents(folder)
    for result in (invoke(*command), invoke("table", folder)):
        assert result.exit_code == 2
        assert named in result.stderr
    assert contents(folder) == before


def test_a_folder_of_other_things_is_not_written_to(command, tmp_path):
    (tmp_path / "run").mkdir()
    (tmp_path / "run/thesis.tex").write_text("years of work")
    assert invoke(*command).exit_code == 2
    assert contents(tmp_path / "run") == {"thesis.tex": b"years of work"}


@pytest.mark.e2e
def test_a_second_command_on_a_folder_is_refused(command, writer):
    writer.respond = lambda seen: asyncio.sleep(600)
    first = start(*command)
    try:
        wait_for(first, lambda: writer.count)
        second = invoke(*command)
    finally:
        first.kill()
        first.communicate()
    assert second.exit_code == 2
    assert "Another audit command" in second.stderr


def test_a_message_that_every_prompt_shares_is_stored_once(folder):
    assert len(RunFolder(folder).prompts()) == 1 + 32
