import json

import pytest

from audit.output.redact import impersonal, redact

PATHS = [
    r"C:\Users\alice\x.txt",
    "C:/Users/alice/x.txt",
    r"\\server\alice\x.txt",
    "/Users/First Last/runs/x.txt",
    "~/alice/x.txt",
]


@pytest.mark.parametrize("path", PATHS)
def test_a_path_goes_from_drafts_and_reports_alike(path):
    assert redact(f"see {path} now") == "see [path] now"
    assert impersonal(f"see {path} now") == "see …/x.txt now"


@pytest.mark.parametrize("path", [*PATHS, "file:///home/alice/x.txt"])
def test_a_reply_stays_valid_json(path):
    reply = json.dumps({"text": f'Plan A:\nsee "{path}"\n{path} now'})
    assert json.loads(redact(reply)) == {"text": 'Plan A:\nsee "[path]"\n[path] now'}


def test_what_only_looks_like_a_path_stays():
    text = r"and/or 3/4/2026, </b>, /help, https://example.org/a/b, (?<!\w)(Jun\.?|\d\d?)"
    assert redact(text) == text
