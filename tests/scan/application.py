"""Runs in a framework's own environment, as a team's application would: one snippet at a time."""

import ast
import asyncio
import inspect
import json
import sys
import traceback
from pathlib import Path

replies, sys.stdout = sys.stdout, sys.stderr
names = {"json": json, "Path": Path}


async def main():
    for line in sys.stdin:
        source, given = json.loads(line)
        names.update(given, result=None)
        try:
            code = compile(source, "snippet", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
            if inspect.isawaitable(pending := eval(code, names)):
                await pending
            reply = {"result": names["result"]}
        except Exception:
            reply = {"error": traceback.format_exc()}
        print(json.dumps(reply, default=str), file=replies, flush=True)


asyncio.run(main())
