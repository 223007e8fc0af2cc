"""Cuts a text at its punctuation and conjunctions, be it prose, fields, Markdown or JSON."""

from dataclasses import dataclass, field
from typing import Literal

from audit.claims.tokens import Token

Joint = Literal[
    "record",  # the start of the text, a section, a table row or a JSON object
    "value",  # what follows a key
    "sentence",  # also a new line or field
    "relative",
    "subordinate",
    "and",
    "bracket",
    "dash",
    "comma",
    "complement",  # what follows "said" or "thinks that"
]
OPENS_SENTENCE = ("record", "sentence")
DEPENDENT = ("relative", "subordinate", "complement")
_MARKS: dict[str, Joint] = {
    **dict.fromkeys("\n.;!?•#}", "sentence"),
    **dict.fromkeys("([", "bracket"),
    **dict.fromkeys(":=", "value"),
    **dict.fromkeys("-—–|/·", "dash"),
}
_CONJUNCTIONS: dict[str, Joint] = {
    "coordinator": "and",
    "relative": "relative",
    "subordinator": "subordinate",
}
# Of several marks in a row, the one that comes first here decides.
_STRENGTH = (
    "record",
    "value",
    "sentence",
    "relative",
    "subordinate",
    "and",
    "bracket",
    "dash",
    "comma",
)
_LONGEST_HEADING = 8
LONGEST_PIECE = 60
"""No clause of English runs this long; cutting there keeps the work linear."""


@dataclass(slots=True, eq=False)
class Piece:
    """What stands between two marks: a clause, a phrase, a key or a value."""

    tokens: list[Token]
    joint: Joint
    opener: Token | None = None
    """The conjunction that opens it."""
    heading: "Piece | None" = None
    """The title of its list, JSON object or table column."""
    is_key: bool = False
    is_queried: bool = False
    """A question mark follows."""


@dataclass(slots=True)
class _Cutter:
    text: str
    pieces: list[Piece] = field(default_factory=list)
    open: Piece | None = None
    """The one that the next word continues, if nothing has come between."""
    joint: Joint | None = "record"
    opener: Token | None = None
    heading: Piece | None = None
    outer_headings: list[Piece | None] = field(default_factory=list)
    interrupted: list[Piece | None] = field(default_factory=list)
    line_start: int = 0
    line_marks: str = ""
    """The punctuation that opens the current line."""
    columns: list[Piece] = field(default_factory=list)
    column: int = -1

    def cut(self, joint: Joint) -> None:
        if self.joint is None or _STRENGTH.index(joint) < _STRENGTH.index(self.joint):
            self.joint = joint

    def add(self, token: Token) -> None:
        if self.joint or not self.open or len(self.open.tokens) >= LONGEST_PIECE:
            in_table = self.line_marks.startswith("|") and self.column < len(self.columns)
            heading = self.columns[self.column] if in_table else self.heading
            self.open = Piece([], self.joint or "sentence", self.opener, heading)
            self.pieces.append(self.open)
            self.joint, self.opener = None, None
        self.open.tokens.append(token)

    def as_heading(self, piece: Piece) -> Piece | None:
        return piece if len(piece.tokens) <= _LONGEST_HEADING else None

    def end_line(self, token: Token) -> None:
        line = self.pieces[self.line_start :]
        bold = self.text.endswith("  ", 0, token.start) and len(line) == 1 and not self.line_marks
        if line and (self.joint == "value" or self.line_marks.startswith("#") or bold):
            line[-1].is_key = not any(each.is_witness for each in line[-1].tokens)
            self.heading = self.as_heading(line[-1])
            if self.joint != "value" or any(each.kind != "word" for each in line[0].tokens):
                line[0].joint = "record"  # What a title says is not about the lines above it.
            self.joint = "sentence"
        elif self.line_marks.startswith("|"):
            if line and not self.columns:
                self.columns = line
                for cell in line:
                    cell.is_key = not any(each.kind == "name" for each in cell.tokens)
            self.joint = "record"
        elif not line and not self.line_marks and self.pieces and not self.pieces[-1].is_key:
            self.heading, self.columns = None, []
        self.cut("sentence")
        self.line_start, self.line_marks, self.column = len(self.pieces), "", -1
        self.interrupted.clear()

    def nest(self, mark: str) -> None:
        if mark in "{[":
            self.outer_headings.append(self.heading)
            if self.joint == "value" and self.open:
                self.heading = self.as_heading(self.open)
        elif self.outer_headings:
            self.heading = self.outer_headings.pop()

    def punctuate(self, token: Token, previous: Token | None) -> None:
        mark = token.text
        if mark == "\n":
            self.end_line(token)
            return
        if len(self.pieces) == self.line_start and len(self.line_marks) < 2:
            self.line_marks += mark
        if mark == '"' or mark.endswith(">") or _is_inside_sentence(self.text, token, previous):
            return
        if mark == "(":
            self.interrupted.append(None if self.joint else self.open)
        elif mark == ")" and self.interrupted and (outer := self.interrupted.pop()):
            self.open, self.joint = outer, None  # The clause goes on after its aside.
            return
        elif mark in "{[]}":
            self.nest(mark)
        self.column += mark == "|"
        if mark == "{":
            self.joint = "sentence" if self.joint == "value" else "record"
            return
        joint = _MARKS.get(mark, "comma")
        if self.open:
            self.open.is_key |= joint == "value" and self.joint is None
            self.open.is_queried |= mark == "?"
        between_strings = (
            mark == "," and self.outer_headings and self.text[token.start - 1] in "\"'"
        )
        self.cut("sentence" if between_strings else joint)


def _is_inside_sentence(text: str, stop: Token, previous: Token | None) -> bool:
    """Whether a full stop belongs to "Dr." or an initial."""
    if stop.text != "." or not previous or previous.stop != stop.start:
        return False
    stands_alone = not text[previous.start - 1 : previous.start].isalnum()
    is_initial = (
        len(previous.text) == 1
        and previous.text.islower()
        and previous.text != "i"
        and stands_alone
    )
    glued = text[stop.stop : stop.stop + 1].isalnum()
    return is_initial or glued or previous.among("abbreviation")


def cut(text: str, tokens: list[Token]) -> list[Piece]:
    cutter = _Cutter(text)
    previous = None
    for token in tokens:
        if token.kind == "punctuation":
            cutter.punctuate(token, previous)
        elif token.kind != "conjunction":
            cutter.add(token)
        elif token.text != "&":
            cutter.cut(next(joint for name, joint in _CONJUNCTIONS.items() if token.among(name)))
            cutter.opener = token
        previous = token
    return cutter.pieces
