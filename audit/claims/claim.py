"""One thing that a text asserts, doubts, plans or asks."""

from dataclasses import dataclass, field
from datetime import date
from typing import Literal, NamedTuple

from audit.claims.ends import When
from audit.claims.layout import Joint
from audit.claims.text import Folded, Masked, Span
from audit.claims.tokens import Token, has
from audit.claims.verbs import Aspect, Verb
from audit.model import Evidence

Modality = Literal["fact", "hedged", "planned", "asked", "supposed"]
MarkKind = Literal[
    "currency",
    "temporary",
    "permanent",
    "past",
    "date",
    "as-of",
    "since",
    "length",
    "end",
    "closing",  # the date of a verb of ending, which ends a fact only if that is what ends
]
Party = Literal["speaker", "listener", "someone"]


class Mark(NamedTuple):
    """Words about time that bear on a claim."""

    kind: MarkKind
    token: Token
    span: Span


class Who(NamedTuple):
    """Whose fact it is: "my sister Jo" has the speaker, a role and a name."""

    party: Party | None = None
    roles: frozenset[str] = frozenset()
    names: frozenset[str] = frozenset()
    is_thing: bool = False
    """The subject is no person, though it may be someone's: "my dad's car"."""
    is_shared: bool = False
    """As in "my wife and I"."""
    is_implied: bool = False
    is_guessed: bool = False
    """It is what a pronoun seems to stand for."""


@dataclass(slots=True, eq=False)
class Claim:
    """A clause, or a phrase or field that stands where one could."""

    tokens: list[Token]
    joint: Joint
    opener: Token | None = None
    verb: Verb | None = None
    keys: list[Token] = field(default_factory=list)
    """The name of its field."""
    heading: list[Token] = field(default_factory=list)
    is_key: bool = False
    is_queried: bool = False
    host: "Claim | None" = None
    """The clause whose verb a phrase shares: "subscribes to A, B"."""
    place: int = 0
    sentence: int = 0

    who: Who = field(default_factory=Who)
    modality: Modality = "fact"
    stance: Token | None = None
    """The word that shows its modality."""
    negation: Token | None = None
    marks: list[Mark] = field(default_factory=list)
    comments: "list[Claim]" = field(default_factory=list)
    """The clauses around it that may be about it."""
    is_comment: bool = False
    """It says nothing but how another claim is meant."""
    borrowed: list[Token] = field(default_factory=list)
    """The words of the question that it answers."""

    source: Masked = field(default_factory=lambda: Masked(Folded("")))
    said_on: date | None = None

    @property
    def predicate(self) -> Verb | None:
        return self.verb or (self.host.verb if self.host else None)

    @property
    def main_verb(self) -> Token | None:
        return self.predicate.main if self.predicate else None

    @property
    def aspect(self) -> Aspect | None:
        return self.predicate.aspect if self.predicate else None

    @property
    def is_over(self) -> bool:
        return self.aspect in ("past", "perfect")

    @property
    def is_in_the_present_tense(self) -> bool:
        """By a verb of its own that shows it."""
        return bool(self.verb and self.verb.first.tag in ("VBP", "VBZ"))

    @property
    def is_plain(self) -> bool:
        """It asserts, with no doubt and no denial."""
        return self.modality == "fact" and not self.negation

    @property
    def times(self) -> list[When]:
        return [mark.token.when for mark in self.marks if mark.token.when]

    @property
    def is_dated(self) -> bool:
        return bool(self.times)

    @property
    def subject(self) -> list[Token]:
        return self.tokens[: self.tokens.index(self.verb.first)] if self.verb else []

    @property
    def complement(self) -> list[Token]:
        return self.tokens[self.tokens.index(self.verb.main) + 1 :] if self.verb else self.tokens

    @property
    def words(self) -> list[Token]:
        """Those that carry its meaning."""
        helpers = self.verb.helpers if self.verb else ()
        keys = [token for token in self.keys if not token.among("empty-key")]
        return [token for token in keys + self.tokens if token.is_content and token not in helpers]

    @property
    def all_tokens(self) -> list[Token]:
        return [*self.heading, *self.keys, *([self.opener] if self.opener else []), *self.tokens]

    @property
    def span(self) -> Span:
        tokens = self.keys + self.tokens
        return min(token.start for token in tokens), max(token.stop for token in tokens)

    @property
    def text(self) -> str:
        return self.evidence().words

    @property
    def is_request(self) -> bool:
        return self.modality == "asked" and self.is_shown_by("requesting")

    def has_verb(self, *lists: str) -> bool:
        """Whether its main verb is in one of these word lists."""
        return bool(self.main_verb and self.main_verb.among(*lists))

    def opens_with(self, *lists: str) -> bool:
        return bool(self.opener and self.opener.among(*lists))

    def is_shown_by(self, *lists: str) -> bool:
        """Whether the word for its modality is in one of these word lists."""
        return bool(self.stance and self.stance.among(*lists))

    @property
    def conjunction(self) -> str:
        return self.opener.text if self.opener else ""

    def takes_for_granted(self, token: Token) -> bool:
        """In "I might sell my Tesla shares", only the selling is in doubt."""
        verb = self.verb.main if self.verb else None
        if token is verb or token not in self.tokens:
            return False
        if verb and verb.among("be") and self.modality == "hedged" and token in self.complement:
            return False  # "It could be my knee"
        before = self.tokens[: self.tokens.index(token)]
        leads = [each for each in before if not each.is_content or each is verb]
        return has(leads[-1:], "owner")

    def marked(self, *kinds: MarkKind) -> list[Mark]:
        return [mark for mark in self.marks if mark.kind in kinds]

    def evidence(self, part: "Token | Mark | Span | None" = None) -> Evidence:
        span = part.span if isinstance(part, Token | Mark) else part or self.span
        return self.source.evidence(span)
