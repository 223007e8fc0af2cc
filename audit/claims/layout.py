"""Cuts a note at its punctuation and conjunctions, be it prose, fields, Markdown or JSON."""

from dataclasses import dataclass, field
from typing import Literal

from audit.claims import lexicon
from audit.claims.tokens import Token
from audit.claims.verbs import Verb

Joint = Literal[
    "record",  # the start of the note, a section, a table row or a JSON object
    "sentence",  # also a new line or field
    "and",
    "subordinate",
    "relative",
    "bracket",
    "comma",
    "value",  # what follows a key
    "complement",  # what follows "said" or "noting that"
]

_JOINTS: dict[str, Joint] = {
    **dict.fromkeys("\n.;!?•#}", "sentence"),
    **dict.fromkeys(lexicon.COORDINATORS, "and"),
    **dict.fromkeys(lexicon.SUBORDINATORS, "subordinate"),
    **dict.fromkeys(lexicon.RELATIVES, "relative"),
    **dict.fromkeys("([", "bracket"),
    **dict.fromkeys(":=", "value"),
}
# Of several marks in a row, the one that comes first here decides.
_STRENGTH: tuple[Joint, ...] = (
    "record",
    "value",
    "sentence",
    "relative",
    "subordinate",
    "and",
    "bracket",
    "comma",
)
_LONGEST_HEADING = 8


@dataclass(slots=True, eq=False)
class Clause:
    """A clause, or a phrase, key or value that stands where one could."""

    tokens: list[Token]
    joint: Joint
    is_key: bool = False
    heading: "Clause | None" = None
    """The title of its list, JSON object or table column."""
    opener: str = ""
    """The conjunction that opens it."""
    verb: Verb | None = None
    name: int | None = None
    """Where the witness first stands among its tokens."""

    @property
    def reports(self) -> bool:
        return self.verb is not None and self.verb.lemma in lexicon.REPORTING

    @property
    def ends_in_verb(self) -> bool:
        return self.verb is not None and self.verb.last == len(self.tokens) - 1


@dataclass(slots=True)
class _Cutter:
    text: str
    clauses: list[Clause] = field(default_factory=list)
    joint: Joint | None = "record"
    """How the next word joins on; None inside a clause."""
    opener: str = ""
    heading: Clause | None = None
    outer_headings: list[Clause | None] = field(default_factory=list)
    line_start: int = 0
    line_marks: str = ""
    """The punctuation that opens the current line."""
    columns: list[Clause] = field(default_factory=list)
    column: int = -1

    def cut(self, joint: Joint) -> None:
        if self.joint is None or _STRENGTH.index(joint) < _STRENGTH.index(self.joint):
            self.joint = joint

    def add(self, token: Token) -> None:
        if self.joint is not None:
            in_table = self.line_marks.startswith("|") and self.column < len(self.columns)
            heading = self.columns[self.column] if in_table else self.heading
            self.clauses.append(Clause([], self.joint, heading=heading, opener=self.opener))
            self.joint, self.opener = None, ""
        self.clauses[-1].tokens.append(token)

    def as_heading(self, clause: Clause) -> Clause | None:
        fits = len(clause.tokens) <= _LONGEST_HEADING
        return clause if fits else None

    def end_line(self, token: Token) -> None:
        line = self.clauses[self.line_start :]
        bold = self.text.endswith("  ", 0, token.start) and len(line) == 1 and not self.line_marks
        if line and (self.joint == "value" or self.line_marks.startswith("#") or bold):
            names_witness = any(each.kind == "name" for each in line[-1].tokens)
            line[-1].is_key = not names_witness
            self.heading = self.as_heading(line[-1])
            if self.joint != "value" or any(each.kind != "word" for each in line[0].tokens):
                line[0].joint = "record"  # What a title says is not about the lines above it.
            self.joint = "sentence"
        elif self.line_marks.startswith("|"):
            if line and not self.columns:
                self.columns = [
                    Clause(cell.tokens[:_LONGEST_HEADING], "record", True) for cell in line
                ]
            self.joint = "record"
        elif not line and not self.line_marks and self.clauses and not self.clauses[-1].is_key:
            self.heading, self.columns = None, []
        self.cut("sentence")
        self.line_start, self.line_marks, self.column = len(self.clauses), "", -1

    def nest(self, mark: str) -> None:
        if mark in "{[":
            self.outer_headings.append(self.heading)
            if self.joint == "value" and self.clauses:
                self.heading = self.as_heading(self.clauses[-1])
        elif self.outer_headings:
            self.heading = self.outer_headings.pop()

    def punctuate(self, token: Token, previous: Token | None) -> None:
        mark = token.text
        if mark == "\n":
            self.end_line(token)
            return
        if len(self.clauses) == self.line_start and len(self.line_marks) < 2:
            self.line_marks += mark
        if mark == '"' or (mark == "." and _is_inside_sentence(self.text, token, previous)):
            return
        if mark in ("{", "[", "]", "}"):
            self.nest(mark)
        self.column += mark == "|"
        if mark == "{":
            self.joint = "sentence" if self.joint == "value" else "record"
            return
        joint = _JOINTS.get(mark, "comma")
        if joint == "value" and self.clauses:
            self.clauses[-1].is_key = True
        between_strings = (
            mark == "," and self.outer_headings and self.text[token.start - 1] in "\"'"
        )
        self.cut("sentence" if between_strings else joint)


def _is_inside_sentence(text: str, stop: Token, previous: Token | None) -> bool:
    """Whether a full stop belongs to "Dr.", an initial or "2.5"."""
    if not previous or previous.stop != stop.start:
        return False
    is_initial = len(previous.text) == 1 and previous.text.islower()
    glued = text[stop.stop : stop.stop + 1].isalnum()
    return is_initial or glued or previous.text in lexicon.ABBREVIATIONS


def cut(text: str, tokens: list[Token]) -> list[Clause]:
    cutter = _Cutter(text)
    previous = None
    for token in tokens:
        if token.kind == "punctuation":
            cutter.punctuate(token, previous)
        elif token.kind == "conjunction":
            if token.text != "&":
                cutter.cut(_JOINTS[token.text])
                cutter.opener = token.text
        else:
            cutter.add(token)
        previous = token
    return cutter.clauses
