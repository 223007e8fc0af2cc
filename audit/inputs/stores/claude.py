"""Claude's memories: summaries in Markdown, each statement of which is a memory."""

from collections.abc import Iterator

from audit.inputs.exports.record import Record
from audit.inputs.files.messages import text_of
from audit.inputs.stores.note import Note, statements

NAME = "Claude"


def fits(record: Record) -> bool:
    return any(map(record.has, ("conversations_memory", "project_memories", "memory_files")))


def notes(record: Record) -> Iterator[Note]:
    projects = record.part("project_memories").fields
    documents = [
        ("conversations", record.text("conversations_memory"), None),
        *((name, text_of(text, name), None) for name, text in projects.items()),
        *(
            (file.text("path"), file.text("content"), file.time("updated_at"))
            for file in record.parts("memory_files")
        ),
    ]
    for name, document, at in documents:
        for number, text in enumerate(statements(document), 1):
            user = record.name("account_uuid")
            yield Note(f"{name}:{number}", text, user, updated_at=at, kind="block")
