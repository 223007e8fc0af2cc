"""YAML, in which every value stays text: `No` is a name, and 1.10 a version."""

from collections.abc import Iterator
from typing import Any, ClassVar

import yaml

from audit.inputs.files.faults import Entry, Fault, shown
from audit.inputs.files.limits import MAX_YAML_BYTES, MEGABYTE

_MAX_DEPTH = 50
_TAG = "tag:yaml.org,2002:"
_PLAIN_TAGS = (None, "!", f"{_TAG}str")


class _Loader(yaml.CSafeLoader):
    yaml_implicit_resolvers: ClassVar[dict[str, list[Any]]] = {  # type: ignore[misc]
        first: [(tag, text) for tag, text in resolvers if tag in (f"{_TAG}null", f"{_TAG}merge")]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_document(self, node: yaml.Node) -> Any:
        _refuse_repeated_keys(node)
        return super().construct_document(node)


def yaml_entries(text: str) -> Iterator[Entry]:
    try:
        _refuse_unbounded(text)
        documents = list(yaml.load_all(text, _Loader))
    except yaml.MarkedYAMLError as error:
        raise Fault(
            f"this is not valid YAML ({error.problem}). Check the indentation, and put quotes "
            "around text that holds a colon.",
            _place(error.problem_mark),
        ) from None
    except yaml.YAMLError:
        raise Fault("YAML cannot hold control characters. Remove them, or use JSON.") from None
    for number, document in enumerate(documents, 1):
        if document is not None:
            yield Entry(f"document {number}", document)


def _refuse_unbounded(text: str) -> None:
    """Measure the depth, and the size with every alias spelt out, before anything is built."""
    size = 0
    anchored: dict[str | None, int] = {}
    unclosed: list[tuple[str | None, int]] = []
    for event in yaml.parse(text, _Loader):
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchored:
                problem = f"*{event.anchor} names no earlier value. Put quotes around text."
                raise Fault(problem, _place(event.start_mark))
            size += anchored[event.anchor]
        elif isinstance(event, yaml.ScalarEvent):
            anchored[event.anchor] = len(event.value) + 1
            size += len(event.value) + 1
        elif isinstance(event, yaml.CollectionStartEvent):
            anchored.pop(event.anchor, None)
            unclosed.append((event.anchor, size))
            size += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, size_before = unclosed.pop()
            anchored[anchor] = size - size_before
        if problem := _excess(event, size, len(unclosed)):
            raise Fault(problem, _place(event.start_mark))


def _excess(event: yaml.Event, size: int, depth: int) -> str:
    if size > MAX_YAML_BYTES:
        return f"aliases make the file larger than {MAX_YAML_BYTES // MEGABYTE} MB. Use JSONL."
    if depth > _MAX_DEPTH:
        return "this is nested too deeply. A row is a plain mapping of fields."
    if (tag := getattr(event, "tag", None)) not in _PLAIN_TAGS:
        return f"the tag {shown(tag)} is not read. Remove it, or put quotes around the text."
    return ""


def _refuse_repeated_keys(node: yaml.Node) -> None:
    """A forgotten dash runs two rows together, and YAML would keep only the second."""
    if isinstance(node, yaml.SequenceNode):
        for item in node.value:
            _refuse_repeated_keys(item)
    elif isinstance(node, yaml.MappingNode):
        seen = set()
        for key, value in node.value:
            name = key.value if isinstance(key, yaml.ScalarNode) else key
            if name in seen:
                problem = f"the field {shown(name)} is given twice. Start each row with a dash."
                raise Fault(problem, _place(key.start_mark))
            seen.add(name)
            _refuse_repeated_keys(value)


def _place(mark: Any) -> str | None:
    return f"line {mark.line + 1}" if mark else None
