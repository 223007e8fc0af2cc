import json

import pytest

import audit
from audit.llm.calls import Call
from audit.llm.prompts import digest, fingerprint
from audit.run_folder.call_log import CallLog
from audit.run_folder.records import Build, CellRecord
from tests.support.results import CELL, FLAT, KEPT, command, row, trial, write_rows, write_run


def recorded_run(path, note, *exchanges, model="scribe", qdrant="1.0", **settings):
    """A run of one trial, whose calls are (prompt, reply) exchanges."""
    ids = tuple(map(str, range(len(exchanges))))
    record = CellRecord(cell=CELL, model=model, build=Build(dependencies={"qdrant-client": qdrant}))
    write_run(
        path, [trial(1, note).model_copy(update={"calls": ids})], records=[record], **settings
    )
    for name, (prompt, reply) in zip(ids, exchanges, strict=True):
        messages = [{"role": "system", "content": prompt}]
        call = Call(
            id=name,
            job="job",
            number=int(name) + 1,
            fingerprint=fingerprint(messages, []),
            prompt=(digest(messages[0]),),
            reply={"content": reply},
        )
        CallLog(path).save(call, messages)
    return path


@pytest.fixture
def before(tmp_path):
    return recorded_run(tmp_path / "before", KEPT, ("Take notes.\nKeep dates.", KEPT), (KEPT, "ok"))


@pytest.mark.parametrize(
    ("exchanges", "model", "conclusion"),
    [
        (
            [("Take notes.\nKeep dates.", FLAT), (FLAT, "ok")],
            "scribe",
            "up to the first differing reply",
        ),
        ([("Take notes.\nKeep dates.", FLAT)], "scribe", "later calls could not be compared"),
        ([("Take notes.\nKeep dates.", KEPT), (KEPT, "no")], "scribe", "the writer's own noise"),
        ([("Take notes.\nKeep dates.", KEPT), (KEPT, "no")], "other", "the change of writer"),
        ([("Take notes.\nKeep dates.", FLAT), (FLAT, "ok")], "other", "the change of writer"),
        ([("Take notes.\nKeep dates.", KEPT), (KEPT, "ok")], "scribe", "not the writer's doing"),
        ([("Take notes.\nKeep dates.", KEPT)], "scribe", "differ in 1 of 1 pair"),
        ([("Take notes.\nBe brief.", FLAT), (KEPT, "ok")], "scribe", "- Keep dates.\n+ Be brief."),
    ],
)
def test_requests_explain_a_difference(before, tmp_path, exchanges, model, conclusion):
    after = recorded_run(tmp_path / "after", FLAT, *exchanges, model=model)
    text = command("compare", before, after).stdout
    assert " ".join(conclusion.split()) in " ".join(text.split())
    assert ("own noise" in text) == ("own noise" in conclusion)


@pytest.mark.parametrize("model", ["scribe", "other"])
def test_single_equal_calls_differ_by_noise_only_if_the_writer_is_the_same(tmp_path, model):
    before = recorded_run(tmp_path / "before", KEPT, ("Take notes.", KEPT))
    after = recorded_run(tmp_path / "after", FLAT, ("Take notes.", FLAT), model=model)
    text = " ".join(command("compare", before, after).stdout.split())
    assert "identical requests, so any difference" in text
    assert ("noise" in text) == (model == "scribe")


def test_a_long_diff_keeps_what_it_says_about_time(before, tmp_path):
    prompt = "\n".join([*(f"Rule {number}." for number in range(99)), "Use the present tense."])
    text = command("compare", before, recorded_run(tmp_path / "after", FLAT, (prompt, FLAT))).stdout
    assert "+ Use the present tense." in text
    assert "Rule 98" not in text


def test_a_run_without_its_prompts_still_shows_that_they_differ(before, tmp_path):
    after = recorded_run(tmp_path / "after", FLAT, ("Be brief.", FLAT))
    (after / "prompts.jsonl").unlink()
    assert "left its prompts out" in command("compare", before, after).stdout


def test_other_differences_are_named(before, tmp_path):
    after = recorded_run(tmp_path / "after", FLAT, ("Hi.", FLAT), qdrant="2.0", temperature=0.5)
    differences = audit.compare(before, after).differences.set_index("what").after
    assert differences.to_dict() == {"temperature": "0.5", "package qdrant-client": "2.0"}


@pytest.fixture
def versions(tmp_path):
    rows = [
        row(number, note, version=version, frame=f"frame-{number % 2}")
        for version, note in (("1", KEPT), ("2", FLAT))
        for number in range(12)
    ]
    file = write_rows(tmp_path / "notes.jsonl", rows)
    return f"{file}:version=1", f"{file}:version=2"


def test_only_the_gate_turns_a_regression_into_an_exit_code(versions):
    assert f"+ after (made permanent): {FLAT}" in command("compare", *versions).stdout
    result = command("compare", *versions, "--fail-on-regression", "--format", "json", code=1)
    assert json.loads(result.stdout)["gate"] == "failed"
    assert '"made permanent" rose from 0/12 to 12/12' in result.stderr
    command("compare", *versions[::-1], "--fail-on-regression")


def test_the_api_gives_data_frames_and_the_gate(versions):
    result = audit.compare(*versions)
    assert (result.gate, len(result.changed)) == ("failed", 12)
    assert result.losses.set_index("loss").verdict["flattened"] == "worse"
    assert list(result.frames.query("loss == 'flattened'").newly_lost) == [6, 6]


def test_sides_with_nothing_in_common_are_inconclusive(tmp_path):
    files = [write_rows(tmp_path / f"{name}.jsonl", [row(name, KEPT)]) for name in "ab"]
    result = command("compare", *files, "--fail-on-regression", code=3)
    assert "1 could not be paired" in result.stdout
