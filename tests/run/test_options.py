"""A run option is declared once, and everything else follows from that."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import audit
from audit.cli.run import command
from audit.options import FLAGS, SETTINGS, RunOptions
from audit.run.options import parse_request

ONE = {"system": "direct", "writer": "ollama:unused", "suite": "quick", "limit": 2}
DECLARATION = '    depth: Annotated[int, Flag("N", "", int, minimum=0), Setting(int, 0, "Depth")]\n'
USES_IT = """
import json, sys
from pathlib import Path
from click.testing import CliRunner
import audit
from audit.cli.main import main
from audit.report.method import Origin, origin_facts
from audit.run.options import parse_request
from audit.run_folder.folder import RunFolder
from tests.support.results import KEPT, trial, write_run

one = json.loads(sys.argv[1])
usual, deep = (parse_request(one | more) for more in ({}, {"depth": 3}))
runs = [write_run(Path(f"run{n}"), [trial(1, KEPT)], depth=n) for n in (0, 3)]
print(json.dumps({
    "folders": [str(each.default_folder([""])) for each in (usual, deep)],
    "stored": deep.settings.depth,
    "refused": CliRunner().invoke(main, ["run", "--system=direct", "--depth=-1"]).output,
    "reported": origin_facts(Origin("run", 1, RunFolder(runs[1]).manifest, []))["Depth"],
    "compared": CliRunner().invoke(main, ["compare", *map(str, runs)]).output,
    "pooled": CliRunner().invoke(main, ["table", *map(str, runs)]).output,
}))
"""


def test_every_keyword_is_an_option_of_the_command():
    assert FLAGS.keys() == RunOptions.__optional_keys__
    assert FLAGS.keys() <= {parameter.name for parameter in command.params}
    assert SETTINGS.keys() <= parse_request(ONE).settings.model_dump().keys()


def test_the_default_folder_is_the_one_that_the_first_release_chose():
    assert parse_request(ONE).default_folder([""]).name == "direct-ollama-unused-quick-cfb995"


@pytest.mark.e2e
def test_one_new_line_makes_an_option_that_is_stored_compared_and_reported(tmp_path):
    package = shutil.copytree(Path(audit.__file__).parent, tmp_path / "audit")
    for data in ("adapters", "scenarios", "tests"):
        inside = tmp_path if data == "tests" else package
        (inside / data).symlink_to(Path(__file__).parents[2] / data)
    file = package / "options.py"
    file.write_text(file.read_text().replace("    repeat: Ann", f"{DECLARATION}    repeat: Ann"))

    program = [sys.executable, "-c", USES_IT, json.dumps(ONE)]
    seen = json.loads(subprocess.check_output(program, cwd=tmp_path))
    assert seen["folders"][0] == str(parse_request(ONE).default_folder([""])) != seen["folders"][1]
    assert (seen["stored"], seen["reported"]) == (3, "3")
    assert "--depth must be 0 or more" in seen["refused"]
    assert "depth" in seen["compared"]
    assert "differ in depth" in seen["pooled"]
