"""No key or password comes back out of a call."""

import html
import json
from base64 import b64encode
from urllib.parse import quote

import pytest
from aiohttp import web

from audit.errors import AuditError
from audit.output.redact import redact
from tests.support.asking import Ledger, ask
from tests.support.stand_in import StandIn, failure

KEYS = ['HEAD"quoted"TAIL', "HEAD'\\/<&TAIL", "HEADé€😀TAIL"]
SPELLINGS = [
    str,
    repr,
    json.dumps,
    quote,
    html.escape,
    lambda key: json.dumps(json.dumps(key)),
    lambda key: key.encode().decode("latin-1"),
    lambda key: repr(key.encode()),
]


@pytest.mark.parametrize("key", KEYS)
@pytest.mark.parametrize(
    "answer",
    [
        lambda echo: failure(401, echo),
        lambda echo: web.Response(text=echo, status=400),
        lambda echo: f"I was sent {echo}",
    ],
)
def test_a_key_is_masked_however_it_is_echoed(key, answer, monkeypatch):
    monkeypatch.setenv("AUDIT_WRITER_KEY", key)
    echo, ledger = " ".join(spell(key) for spell in SPELLINGS), Ledger()
    with StandIn(lambda seen: answer(echo)) as server:
        seen = str([ask(server, ledger=ledger), ledger.calls])
    for text in (seen, redact(echo)):
        assert "HEAD" not in text and "TAIL" not in text
        assert text.count("[key]") >= len(SPELLINGS)


@pytest.mark.parametrize("password", ["pw7", "long/pass@word"])
def test_a_login_in_an_address_is_sent_and_never_shown(password, monkeypatch):
    def echo(seen):
        return failure(500, f"{seen.headers['Authorization']} is {password}")

    with StandIn(echo) as server:
        login = f"//me:{quote(password, safe='')}@"
        monkeypatch.setenv("AUDIT_OLLAMA_URL", server.url.replace("//", login))
        assert str(ask("ollama:m")[0]).endswith("Basic [key] is [key]")
    token = b64encode(f"me:{password}".encode()).decode()
    assert server.requests[0].headers["Authorization"] == f"Basic {token}"
    assert str(ask("ollama:m")[0]).endswith(f"at {server.url.split('/')[2]}")  # it is now down


@pytest.mark.parametrize(
    "address", ["me:hunter@127.0.0.1", "http://me:hunter/2@127.0.0.1", "http://me:12#hunter@[::1]"]
)
def test_a_bad_address_is_named_and_not_quoted(address, monkeypatch):
    monkeypatch.setenv("AUDIT_OLLAMA_URL", address)
    with pytest.raises(AuditError, match="AUDIT_OLLAMA_URL") as raised:
        ask("ollama:m")
    assert "hunter" not in str(raised.value)


def test_a_key_that_no_header_can_carry_is_named(monkeypatch):
    monkeypatch.setenv("DEEPSEEK_API_KEY", "two\nlines")
    with pytest.raises(AuditError, match="DEEPSEEK_API_KEY holds a line break"):
        ask("deepseek")
