import pytest

import audit
from audit.llm import local
from audit.llm.local import process
from audit.run_folder.folder import RunFolder

ONE = {"system": "direct", "suite": "quick", "frames": "lodging", "forms": "simple"}


@pytest.mark.slow
@pytest.mark.skipif(not process.is_installed(), reason="needs the `local` extra")
def test_the_real_model_writes_a_note(tmp_path):
    run = audit.run(**ONE, writer="local", out=tmp_path)
    assert (run.complete, run.cost) == (True, 0)
    assert list(audit.score(run).label) != ["not-stored"]
    assert RunFolder(tmp_path).calls()[0].model == local.SMOLLM2.repository


def test_without_the_extra_the_message_installs_it(monkeypatch, tmp_path):
    monkeypatch.setattr(process, "is_installed", lambda: False)
    with pytest.raises(audit.AuditError, match=r"\.\[local\]"):
        audit.run(**ONE, writer="local", out=tmp_path)
