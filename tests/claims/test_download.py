"""Where the parser's model comes from."""

import logging

import pytest

from audit.claims.download import VARIABLE, model_folder
from audit.errors import AuditError


@pytest.mark.parametrize("inside", ["", "en_core_web_sm/en_core_web_sm-3.8.0"])
def test_a_folder_of_the_users_own_needs_no_download(tmp_path, monkeypatch, inside):
    (tmp_path / inside).mkdir(parents=True, exist_ok=True)
    (tmp_path / inside / "config.cfg").touch()
    monkeypatch.setenv(VARIABLE, str(tmp_path))
    monkeypatch.setenv("AUDIT_CACHE", str(tmp_path / "cache"))
    assert model_folder() == tmp_path / inside
    assert not (tmp_path / "cache").exists()


def test_a_folder_with_no_model_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv(VARIABLE, str(tmp_path))
    with pytest.raises(AuditError, match=f"{tmp_path} holds no spaCy model"):
        model_folder()


def test_a_failed_download_says_what_to_do_and_leaves_nothing(tmp_path, monkeypatch):
    async def unreachable(*_, **__):
        raise OSError("no route")

    monkeypatch.delenv(VARIABLE, raising=False)
    monkeypatch.setenv("AUDIT_CACHE", str(tmp_path))
    monkeypatch.setattr("rattler.Gateway.query", unreachable)
    with pytest.raises(AuditError, match=f"no route\n.*{VARIABLE}"):
        model_folder()
    assert [path for path in (tmp_path / "models").iterdir() if path.is_dir()] == []


@pytest.mark.e2e
def test_the_model_comes_by_itself_once(tmp_path, monkeypatch, caplog):
    monkeypatch.delenv(VARIABLE, raising=False)
    monkeypatch.setenv("AUDIT_CACHE", str(tmp_path))
    with caplog.at_level(logging.INFO, "audit"):
        assert (model_folder() / "meta.json").exists()
        model_folder()
    assert len([each for each in caplog.messages if "Downloading" in each]) == 1
