"""For tests of the sandbox."""

from urllib.parse import urlsplit

import pytest

from adapters.sandbox import why_unavailable

CAUSE = why_unavailable(["bash", "git"])
needs_sandbox = pytest.mark.skipif(CAUSE is not None, reason=str(CAUSE))


def ask(url):
    """A Bash script that prints what a stand-in at this URL answers."""
    server, body = urlsplit(url), '{"messages": []}'
    head = f"POST {server.path}/chat/completions HTTP/1.0\\r\\nContent-Length: {len(body)}"
    connect = f"exec 3<>/dev/tcp/{server.hostname}/{server.port}"
    return f"({connect} && printf '{head}\\r\\n\\r\\n{body}' >&3 && cat <&3)"
