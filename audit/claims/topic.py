"""The words with which a text can come back to a claim."""

from dataclasses import dataclass
from functools import lru_cache

from audit.claims import lexicon
from audit.claims.claim import Claim, Who
from audit.claims.tokens import ADJECTIVES, Token

_STEM = 5
_ABOUT_ANY_FACT = (
    "filler",
    "empty-key",
    "upkeep",
    "reporting",
    "ending",
    "permanent",
    "unknown",
    "adverb",
    "hedge",
    "passing-verb",
    "starting",
    *ADJECTIVES,
)


@dataclass(frozen=True, slots=True)
class Topic:
    own: frozenset[str] = frozenset()
    """The lemmas of the claim itself."""
    near: frozenset[str] = frozenset()
    """Those that can stand for them: "employer" for "work"."""
    stems: frozenset[str] = frozenset()
    verb: str = ""

    def __or__(self, other: "Topic") -> "Topic":
        return Topic(
            self.own | other.own, self.near | other.near, self.stems | other.stems, self.verb
        )

    def holds(self, token: Token) -> bool:
        lemma = token.lemma
        return (
            lemma in self.own
            or lemma in self.near
            or token.text in self.near
            or lemma[:_STEM] in self.stems
        )

    def is_foreign(self, token: Token) -> bool:
        """Whether the token brings up something else."""
        return token.kind in ("word", "name") and not (
            token.among(*_ABOUT_ANY_FACT) or self.holds(token)
        )

    def has_all_of(self, claim: Claim) -> bool:
        return self.covers(claim.keys + claim.tokens)

    def excludes(self, who: Who) -> bool:
        """Whether it is a person who has no part in the fact."""
        return bool(who.roles) and who.roles.isdisjoint(self.own | self.near)

    def covers(self, tokens: list[Token]) -> bool:
        return not any(map(self.is_foreign, tokens))


@lru_cache(maxsize=256)
def topic_of(claim: Claim) -> Topic:
    verb = claim.predicate.lemma if claim.predicate else ""
    own = frozenset(token.lemma for token in claim.words + claim.borrowed) | {verb} - {
        "be",
        "have",
        "",
    }
    by_verb = [topic for topic in lexicon.TOPICS.values() if verb in topic]
    by_noun = [topic for topic in by_verb or lexicon.TOPICS.values() if topic & (own - {verb})]
    leads_to_a_place = any(token.text in ("at", "for") for token in claim.complement[:3])
    if not (by_verb or by_noun) and verb not in ("be", "") and leads_to_a_place:
        by_noun = [lexicon.TOPICS["work"]]  # There are too many trades to list: "nursing at".
    kin = {
        word
        for lemma in own
        if lemma in lexicon.SAME_PERSON
        for word, groups in lexicon.SAME_PERSON.items()
        if groups & lexicon.SAME_PERSON[lemma]
    }
    near = frozenset({f"{verb}er", f"{verb}r"}).union(*(by_noun or by_verb), kin)
    return Topic(own, near, frozenset(lemma[:_STEM] for lemma in own if len(lemma) >= _STEM), verb)
