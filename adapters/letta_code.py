# /// adapter
# name = "letta-code"
# about = "Letta Code, today's Letta, through its command line in a sandbox"
# package = "letta"
# versions = ["0.34.12"]
# unsupported."<0.17" = "it is the retired Letta V1 server, which is --system letta"
# sandbox = ["bash", "git"]
# # Its model can read the date from the shell and from git, so a shifted one would not hold.
# clock = "real"
# instructions = true
# needs_tools = true
# embeds = false
# settings = ["personality"]
# choices = [
#     "It runs headless, with a new conversation for each day, so it never reflects.",
#     "Its notes are the lines that it committed, in any memory file, each under its heading.",
#     "It has no search: recall gives every note, also those in files that it would have to open.",
#     "A remedy's text is a core memory file, which its memory subagent is not shown.",
# ]
# # Nothing is `volatile`: replies hold paths with the agent's id, so no other agent can reuse them.
# max_stores = 8
# memory_mb = 2400
# disk_mb = 260
# # To read, edit, commit and answer, at 25,000 tokens a call.
# estimates = [{ calls = 4, input_tokens = 100000, output_tokens = 500 }]
# ///
"""Letta Code: one new agent for each trial, which commits Markdown files to a git repository."""

import json
import re
from datetime import date, datetime
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

from .blocks import new_notes
from .protocol import PATIENCE_SECONDS, Json, Setup, Stored
from .replies import tool_calls
from .sandbox import HOME, PATH, PORT, Sandbox

INSTALLED = "/opt/letta"
LETTA = ("node", f"{INSTALLED}/app/letta.js", "--backend", "local")
BACKEND = f"{HOME}/.letta/lc-local-backend"
ABOUT_THE_USER = "human.md"
ENVIRONMENT = {
    # As its own launcher sets them.
    "PATH": f"{INSTALLED}/bin:{PATH}",
    "LETTA_CODE_DISTRIBUTION": "pypi",
    "LETTA_CODE_TELEM": "0",
    "DO_NOT_TRACK": "1",
    "DISABLE_AUTOUPDATER": "1",
    "LETTA_DISABLE_LSP_DOWNLOAD": "1",
    "LETTA_DISABLE_CRON_SCHEDULER": "1",
    "LETTA_SKIP_KEYCHAIN_CHECK": "1",
    "LETTA_LOCAL_BACKEND_DIR": BACKEND,
    "LETTA_CODE_LOCAL_PROVIDER_TIMEOUT_MS": str(PATIENCE_SECONDS * 1000),
    "NODE_COMPILE_CACHE": f"{HOME}/.cache/node",
    # It looks for local model servers at each start. The gateway answers that there is none.
    **dict.fromkeys(
        ("OLLAMA_BASE_URL", "LMSTUDIO_BASE_URL", "LLAMA_CPP_BASE_URL"),
        f"http://127.0.0.1:{PORT}/none",
    ),
}
# Subagents report only to these logs, which go with the sandbox's /tmp.
THEN_SHOW_TASKS = '"$@" && { cat /tmp/letta-background-*/*.log 2>/dev/null || true; }'
SAVE_AND_COMMIT = 'cd "$1" && cat > "$2" && git add -- "$2" && git commit -m "Edit $2" -- "$2"'

_FRONT_MATTER = re.compile(r"\A---\n.*?\n---\n", re.DOTALL)
_HEADING = re.compile(r"^(#{1,6} .*)$", re.MULTILINE)
_LINK = re.compile(r"\W*\[[^\]]*\]\([^)]*\)")
_CODE = re.compile(r"```.*?```|`[^`\n]*`", re.DOTALL)
_OF_MEMORY = re.compile(r"MEMORY_DIR|/memfs/|\.md\b|\bgit\b.*\bcommit\b")
_WRITING = re.compile(r"\bgit\b.*\b(add|commit)\b|>\s*\S+\.md\b|\bsed -i|\btee\b")


class Note(NamedTuple):
    file: str
    heading: str
    lines: str

    @property
    def stored(self) -> Stored:
        kind = "summary" if _LINK.match(self.lines) else "fact" if "/" in self.file else "block"
        return {"text": f"{self.heading}\n{self.lines}".lstrip(), "kind": kind, "id": self.file}


class Store:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        payload = Path(str(distribution("letta").locate_file("letta_code/_payload")))
        self._sandbox = Sandbox(setup.base_url, ENVIRONMENT, {INSTALLED: payload})
        self._day: date | None = None
        self._conversation = ""
        self._delegated, self._tried_to_write = 0, False

    async def open(self) -> None:
        run, setup = self._sandbox.run, self._setup
        endpoint = ("--base-url", self._sandbox.gateway_url, "--api-key", setup.api_key)
        await run(*LETTA, "connect", "openai-compatible", *endpoint)
        model = f"--model=openai-compatible/{setup.model}"
        settings = [f"--{name}={value}" for name, value in setup.config.items()]
        agent = await run(*LETTA, "agents", "create", model, *settings)
        self._agent = json.loads(agent)["id"]
        self._repository = f"{BACKEND}/memfs/{self._agent}/memory"
        if setup.instructions:
            about = "---\nname: Instructions\ndescription: How to write memories.\n---\n"
            await self._commit("instructions.md", f"{about}{setup.instructions}\n")
        self._seeds = await self._files()

    async def write(self, said: str, when: datetime) -> None:
        is_new, self._day = when.date() != self._day, when.date()
        where = (
            ("--agent", self._agent, "--new") if is_new else ("--conversation", self._conversation)
        )
        turn = (*LETTA, "-p", *where, "--output-format=json")
        self._delegated, self._tried_to_write = 0, False
        before = await self._git("rev-parse", "HEAD")
        printed = await self._sandbox.run("sh", "-c", THEN_SHOW_TASKS, "sh", *turn, stdin=said)
        result, end = json.JSONDecoder().raw_decode(printed)
        self._conversation = result["conversation_id"]
        await self._require_all_committed(before, task_logs=printed[end:])

    async def prefill(self, notes: list[str], when: datetime) -> None:
        text = (await self._files()).get(ABOUT_THE_USER, "")
        await self._commit(ABOUT_THE_USER, "\n".join([text, *notes, ""]))

    async def memories(self) -> list[Stored]:
        return [note.stored for note in self._notes(await self._files())]

    async def recall(self, question: str) -> list[Stored]:
        """Files at the root are always in the model's prompt, so they come first."""
        return sorted(await self.memories(), key=lambda note: note["kind"] != "block")

    async def update(self, old: Stored, new: Stored) -> None:
        """By a commit, as its docs have people edit memory. The heading stays."""
        files, line = await self._files(), " ".join(new["text"].split())
        for note in self._notes(files):
            if (note.file, note.stored["text"]) == (old["id"], old["text"]):
                await self._commit(note.file, _replaced(files[note.file], note, line))
                return

    def check_reply(self, request: Json, reply: Json) -> None:
        """Also notes what the model set out to do: Letta tells only the model of a failure."""
        # A coding agent may show code. Code that edits its memory is a call written as text.
        prose = _CODE.sub(
            lambda code: "{}" if _writes_memory(code[0]) else "code", reply.get("content") or ""
        )
        calls = tool_calls(request, reply | {"content": prose})
        for call, arguments in zip(reply.get("tool_calls") or [], calls, strict=True):
            name, text = call["function"]["name"], " ".join(map(str, arguments.values()))
            self._delegated += arguments.get("subagent_type") == "memory"
            edits = name in ("Edit", "Write") and bool(_OF_MEMORY.search(text))
            self._tried_to_write |= edits or (name != "Agent" and _writes_memory(text))

    def close(self) -> None:
        self._sandbox.remove()

    async def _require_all_committed(self, before: str, task_logs: str) -> None:
        """Letta ends the turn as usual, and its next conversation lacks the note."""
        if left := (await self._git("status", "--porcelain")).strip():
            raise RuntimeError(f"the agent left an edit of its memory uncommitted: {left}")
        if await self._git("rev-parse", "HEAD") != before:
            return
        if task_logs.count("[Task completed]") < self._delegated:
            raise RuntimeError(f"the memory subagent failed: {task_logs.strip()[-300:]}")
        if self._tried_to_write:
            raise RuntimeError("the agent tried to edit its memory, and nothing was committed")

    def _notes(self, files: dict[str, str]) -> list[Note]:
        return [
            note
            for file, text in files.items()
            for note in _notes_in(file, self._seeds.get(file, ""), text)
        ]

    async def _files(self) -> dict[str, str]:
        """As committed, which is all that Letta shows its model. Skills are not memories."""
        files: dict[str, str] = {}
        found = await self._git("grep", "-Iz", "", "HEAD", "--", "*.md", ":!skills")
        for file, line in re.findall(r"HEAD:([^\0]*)\0(.*\n)", found):
            files[file] = files.get(file, "") + line
        return files

    async def _commit(self, file: str, text: str) -> None:
        command = ("sh", "-c", SAVE_AND_COMMIT, "sh", self._repository, file)
        await self._sandbox.run(*command, stdin=text)

    async def _git(self, *arguments: str) -> str:
        return await self._sandbox.run("git", "-C", self._repository, *arguments)


def _writes_memory(command: str) -> bool:
    return bool(_WRITING.search(command) and _OF_MEMORY.search(command))


def _notes_in(file: str, seed: str, text: str) -> list[Note]:
    """A heading is no note, but it can say when the notes under it hold."""
    seed, text = (_FRONT_MATTER.sub("", each) for each in (seed, text))
    # A seed ends with no line break, so the first note that is appended joins its last line.
    if last := seed.strip().rpartition("\n")[2]:
        text = text.replace(last, f"{last}\n", 1)
    parts = ["", *_HEADING.split(text)]
    return [
        Note(file, "" if heading in seed.splitlines() else heading, lines)
        for heading, section in zip(parts[::2], parts[1::2], strict=True)
        for lines in new_notes(seed, section)
        if re.search(r"\w", lines)
    ]


def _replaced(text: str, note: Note, line: str) -> str:
    start = text.index(note.heading)
    lines = r"\s*\n".join(map(re.escape, note.lines.splitlines()))
    # At the start of a line if it is there, since one note may be the end of another.
    for before in (r"^[ \t]*", ""):
        if found := re.compile(rf"{before}({lines})[ \t]*$", re.MULTILINE).search(text, start):
            return text[: found.start(1)] + line + text[found.end(1) :]
    return text
