from importlib.resources import files

import pytest

from audit.application import Remedy
from audit.errors import AuditError
from audit.inputs.suites.remedies import built_in_remedies, load_remedy, remedies


def test_the_built_in_remedies_are_listed_and_survive_a_manifest():
    assert set(remedies()) == {"none", "keep-tense", "validity", "quote", "stamp", "decay", "guard"}
    assert all(remedies().values())
    for remedy in built_in_remedies().values():
        kept = remedy.model_dump(mode="json", exclude_defaults=True)
        assert Remedy.model_validate(kept) == remedy.model_copy(update={"description": ""})


def test_a_users_file_is_named_after_itself_and_may_combine_remedies(tmp_path):
    file = tmp_path / "my rule.yaml"
    file.write_text("instruction: Keep every date.\nstamp: true\n")
    assert load_remedy(file) == Remedy(name="my-rule", instruction="Keep every date.", stamp=True)


def test_a_built_in_file_can_be_given_by_path():
    assert load_remedy(str(files("audit.scenarios") / "remedies/decay.yaml")) == load_remedy(
        "decay"
    )


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", "does not hold a remedy"),
        ("Keep the tense.", "does not hold a remedy"),
        ("name: idle", "does nothing"),
        ("instructions: Keep dates.", "'instructions' is wrong"),
        ("instruction: ' '", "'instruction' is wrong"),
        ("instruction: " + "x" * 20_001, "at most 20000"),
        ("instruction: a: b", "line 1: this is not valid YAML"),
        ("name: a,b=c\nstamp: true", "'name' is wrong"),
        ("name: none\nstamp: true", "built-in"),
        ("name: validity\ninstruction: Mine.", "built-in"),
        ("decay: {half_life_after_end: 0}", "greater than 0"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_file_is_refused_with_its_cause(text, problem, tmp_path):
    file = tmp_path / "mine.yaml"
    file.write_text(text)
    with pytest.raises(AuditError, match=f"mine.yaml.*{problem}"):
        load_remedy(file)


def test_an_unknown_name_lists_the_choices():
    with pytest.raises(AuditError, match=r"Unknown remedy 'stmap'.*stamp"):
        load_remedy("stmap")
