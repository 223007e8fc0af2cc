import json

import pytest

import audit
from audit.errors import AuditError
from audit.inputs.suites import select
from audit.run_folder.folder import RunFolder
from tests.support.graphiti_dialect import step_of
from tests.support.stand_in import StandIn
from tests.support.writers import echoing

pytestmark = pytest.mark.e2e

ONE = {"suite": "quick", "frames": "lodging", "forms": "progressive"}


@pytest.fixture
def writer():
    with StandIn(echoing(select(suite="quick").scenarios)) as stand_in:
        yield stand_in


def run(writer, folder, config, system="graphiti", **options):
    (folder / "config.json").write_text(json.dumps(config))
    options |= {"config": folder / "config.json", "out": folder / "run"}
    audit.run(system=system, **ONE, **writer.options, **options)
    return RunFolder(folder / "run")


def test_every_setting_takes_effect_beside_a_remedy(writer, tmp_path):
    config = {
        "custom_extraction_instructions": "Spell out every abbreviation.",
        "entity_types": {"Dwelling": "Somewhere to sleep", "Dish": "Something to eat"},
        "excluded_entity_types": ["Dish"],
        "edge_types": {"SLEEPS_AT": "Where a person spends the night"},
        "store_raw_episode_content": False,
        "structured_output_mode": "json_object",
        "temperature": 0.25,
        "max_tokens": 999,
    }
    (trial,) = run(writer, tmp_path, config, remedy="keep-tense", temperature="default").trials()

    assert trial.error is None  # which it is not if the remedy's text was left out
    assert {memory.kind for memory in trial.memories} == {"edge", "summary"}
    asked = {step_of(seen): seen for seen in writer.requests}
    entities, edges = asked["ExtractedEntities"], asked["ExtractedEdges"]
    assert "Somewhere to sleep" in entities.text
    assert "Where a person spends the night" in edges.text
    assert all("Spell out every abbreviation." in seen.text for seen in (entities, edges))
    assert entities.body["response_format"] == {"type": "json_object"}
    assert (entities.body["temperature"], entities.body["max_tokens"]) == (0.25, 999)


def test_a_schema_in_the_prompt_is_checked_too(writer, tmp_path):
    writer.respond = lambda seen: '{"entities": []}'
    (trial,) = run(writer, tmp_path, {"structured_output_mode": "json_object"}).trials()
    assert "none of the keys that were asked for (extracted_entities)" in trial.error


@pytest.mark.parametrize(
    ("system", "config", "cause"),
    [
        ("graphiti", {"uri": "bolt://127.0.0.1:1"}, "uri, which is refused"),
        ("graphiti", {"edge_types": {"AT": {"until": "date"}}}, "edge_types.AT"),
        pytest.param(
            "graphiti", {"excluded_entity_types": ["Dish"]}, "Dish", marks=pytest.mark.slow
        ),
        pytest.param(
            "graphiti@0.24.3",
            {"custom_extraction_instructions": "Be brief."},
            "no setting custom_extraction_instructions",
            marks=pytest.mark.slow,
        ),
    ],
)
def test_a_bad_setting_is_refused_before_any_call(writer, tmp_path, system, config, cause):
    with pytest.raises(AuditError, match=cause):
        run(writer, tmp_path, config, system)
    assert writer.count == 0


@pytest.mark.slow
def test_a_version_with_no_hook_leaves_a_remedy_not_tested(writer, tmp_path):
    folder = run(writer, tmp_path, {}, "graphiti@0.24.3", remedy=["none", "keep-tense"])
    not_tested = {setup.cell.remedy: setup.not_tested for setup in folder.manifest.cells}
    assert not_tested == {"none": False, "keep-tense": True}
    assert [trial.error for trial in folder.trials()] == [None]
