import re
from pathlib import Path

import pytest

import audit
from audit.frameworks import worker
from audit.inputs.suites import select
from audit.run import trial
from audit.run_folder.folder import RunFolder
from tests.support.processes import invoke
from tests.support.stand_in import StandIn
from tests.support.writers import echoing

pytestmark = pytest.mark.e2e

PAGE = Path(__file__).parents[2] / "docs/adapters.md"
DOCUMENTED = re.search(r"```python\n(.*?)```", PAGE.read_text(), re.DOTALL)[1]
ONE = {"suite": "quick", "frames": "lodging", "forms": "progressive"}


@pytest.fixture
def writer():
    with StandIn(echoing(select(suite="quick").scenarios)) as stand_in:
        yield stand_in


@pytest.fixture
def save(tmp_path):
    def saved(source):
        (tmp_path / "notebook.py").write_text(source)
        return tmp_path / "notebook.py"

    return saved


def test_the_documented_adapter_is_short_passes_the_doctor_and_runs(save, writer, tmp_path):
    assert len(DOCUMENTED.splitlines()) < 50
    checks = audit.doctor(system=save(DOCUMENTED), **writer.options)
    assert {check.outcome for check in checks} == {"ok"}
    run = audit.run(system=save(DOCUMENTED), **ONE, **writer.options, out=tmp_path / "run")
    assert list(audit.score(run).system) == ["notebook"]


def test_the_doctor_finds_a_shared_store(save, writer):
    shared = DOCUMENTED.replace("self.notes = []", "self.notes = ALL") + "\nALL = []\n"
    result = invoke("doctor", "--system", save(shared), *writer.flags)
    assert result.exit_code == 1
    assert re.search(r"failed +keeps stores apart", result.stdout)


def test_the_doctor_finds_a_hidden_failure(save, writer):
    parse = "self.notes += json"
    hiding = DOCUMENTED.replace("def check_reply", "def unused").replace(
        parse, f"with contextlib.suppress(ValueError): {parse}"
    )
    checks = audit.doctor(system=save(f"{hiding}\nimport contextlib"), **writer.options)
    failed = [check.name for check in checks if check.outcome == "failed"]
    assert failed == ["turns a garbled reply into an error"]


@pytest.mark.parametrize(
    ("source", "named"),
    [
        ("class Store(:", "SyntaxError"),
        ("store = None", "Store"),
        ("import os; os._exit(7)", "code 7"),
        ("# /// adapter\n# nme = 'x'\n# ///\n", "nme"),
        ("# /// adapter\n# name = \n# ///\n", "TOML"),
    ],
)
def test_a_broken_adapter_is_named_before_the_writer_is_asked(save, writer, source, named):
    result = invoke(
        "run", "--system", save(source), *writer.flags, "--out", save(source).parent / "r"
    )
    assert (result.exit_code, writer.count) == (2, 0)
    assert named in result.stderr


def test_a_framework_that_hangs_is_an_error(save, writer, tmp_path, monkeypatch):
    monkeypatch.setattr(trial, "STALL_SECONDS", 0.3)
    source = (
        "import time\n"
        "class Store:\n"
        "    def __init__(self, setup): print('noise on standard output')\n"
        "    def write(self, said, when): time.sleep(600)\n"
        "    def memories(self): return []\n"
    )
    run = audit.run(system=save(source), **ONE, **writer.options, out=tmp_path / "run")
    assert "did nothing" in RunFolder(run.path).trials()[0].error


def test_a_store_that_never_opens_is_refused(save, writer, tmp_path, monkeypatch):
    monkeypatch.setattr(worker, "STALL_SECONDS", 3)
    source = "import time\nclass Store:\n    def __init__(self, setup): time.sleep(600)\n"
    with pytest.raises(audit.AuditError, match="did nothing"):
        audit.run(system=save(source), **ONE, **writer.options, out=tmp_path / "run")


def test_an_edited_adapter_does_not_get_the_old_results(save, writer, tmp_path):
    audit.run(system=save(DOCUMENTED), **ONE, **writer.options, out=tmp_path / "run")
    edited = save(DOCUMENTED.replace("List the facts", "Name the facts"))
    with pytest.raises(audit.AuditError, match="adapter file was"):
        audit.run(system=edited, **ONE, **writer.options, out=tmp_path / "run")


def test_a_framework_that_gives_up_waiting_still_gets_its_reply(save, writer, tmp_path):
    impatient = DOCUMENTED.replace("model=self.model,", "timeout=1, model=self.model,").replace(
        "api_key=setup.api_key", "api_key=setup.api_key, max_retries=0"
    )
    hiding = """
class Store(Store):
    def write(self, said, when):
        try:
            super().write(said, when)
        except Exception:
            pass
"""
    writer.latency = 3
    run = audit.run(system=save(impatient + hiding), **ONE, **writer.options, out=tmp_path / "run")
    assert (list(audit.score(run).label), writer.count) == (["preserved"], 1)


def test_a_failure_to_recall_does_not_buy_the_reply_again(save, writer, tmp_path):
    broken = save(f"{DOCUMENTED}\nStore.recall = lambda self, question: 1 / 0\n")
    for _ in range(2):
        assert audit.run(system=broken, **ONE, **writer.options, out=tmp_path / "run").errors == 1
    assert writer.count == 1
