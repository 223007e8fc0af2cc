"""A real Letta server in a process of its own, as a user might already have one running."""

import asyncio
import json
import subprocess
import sys
from contextlib import contextmanager
from urllib.request import Request, urlopen

from audit.frameworks.backends.own import own_server
from audit.frameworks.environment import prepare_environment
from audit.frameworks.spec import parse_system


class LettaServer:
    def __init__(self, url, password):
        self.url, self.password = url, password

    def ask(self, path, body=None):
        headers = {"Authorization": f"Bearer {self.password}", "Content-Type": "application/json"}
        with urlopen(
            Request(self.url + path, body and json.dumps(body).encode(), headers)
        ) as reply:
            return json.load(reply)

    def contents(self):
        kinds = ("agents", "blocks", "archives")
        return {kind: {_state(each) for each in self.ask(f"/v1/{kind}/")} for kind in kinds}


def _state(thing):
    """Not the whole of it, since an agent's tools are listed in any order."""
    return thing["id"], thing.get("updated_at"), thing.get("value")


@contextmanager
def letta_server():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-P", __file__], **pipes) as process:
        yield LettaServer(**json.loads(process.stdout.readline()))


async def _serve():
    async with own_server(
        parse_system("letta").adapter, prepare_environment(parse_system("letta"))
    ) as server:
        print(json.dumps(await server.address()), flush=True)
        await asyncio.to_thread(sys.stdin.read)


if __name__ == "__main__":
    asyncio.run(_serve())
