"""Small stores and chat logs to scan."""

import json
from datetime import datetime, timedelta

import audit

AS_OF = "2026-12-01"


def write_json(path, value):
    path.write_text(json.dumps(value), encoding="utf-8")
    return path


def write_jsonl(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    return path


def said(day, content, user="ana", role="user", **fields):
    at = day if "T" in day else f"{day}T10:00:00+00:00"
    return {"user_id": user, "timestamp": at, "role": role, "content": content} | fields


def stored(day, text, user="ana", **fields):
    at = day if "T" in day else datetime.fromisoformat(f"{day}T10:00:00Z") + timedelta(seconds=4)
    return {"user_id": user, "created_at": str(at), "memory": text} | fields


def files(folder, memories, chats):
    store = write_jsonl(folder / "memories.jsonl", memories)
    return store, [write_jsonl(folder / "chats.jsonl", chats)] if chats else []


def scanned(folder, memories, chats=(), **options):
    """The records of a scan."""
    options = {"as_of": AS_OF, "as_frame": False} | options
    return audit.scan(*files(folder, memories, chats), **options).records
