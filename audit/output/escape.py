"""Keeps text from users and models from acting in a document or a spreadsheet."""

import json
import re
from typing import Any

from audit.output.text import printable

# An underscore inside a word is plain text in Markdown, and frames have them.
_MARKDOWN = re.compile(r"[\\`*\[\]|~$#]|(?<![^\W_])_|_(?![^\W_])|^[-+=]|(?<=\d)[.)](?= )|:(?=//)")
# GitHub links a mention even behind a backslash; a word joiner is invisible and stops it.
_HTML = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "@": "@&#8288;"})
_LATEX = str.maketrans(
    {character: "\\" + character for character in "&%$#_{}"}
    | {character: "{" + character + "}" for character in "[]*"}  # they can follow a row's \\
    | {
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "|": r"\textbar{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "–": "--",
        "→": r"$\rightarrow$",
    }
)
_FORMULA = re.compile(r"\s*[=+\-@]")
_RAW_IN_JSON = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def markdown(text: str) -> str:
    """Text for a paragraph, a heading or a table cell."""
    return _MARKDOWN.sub(r"\\\g<0>", one_line(text)).translate(_HTML)


def latex(text: str) -> str:
    quoted = re.sub(r'"([^"]*)"', r"``\1''", one_line(text))
    return quoted.translate(_LATEX)


def spreadsheet(text: str) -> str:
    """A leading apostrophe keeps a CSV cell from being run as a formula."""
    text = printable(text)
    return "'" + text if _FORMULA.match(text) else text


def json_text(value: Any, indent: int | None = None) -> str:
    """JSON that is safe to print, and leaves accents readable."""
    text = json.dumps(value, ensure_ascii=False, indent=indent)
    return _RAW_IN_JSON.sub(lambda raw: f"\\u{ord(raw[0]):04x}", text)
