"""What the user's own sentence tells us to look for in a note."""

from dataclasses import dataclass, replace

from audit.claims import lexicon
from audit.claims.tokens import Token

_STEM = 5


@dataclass(frozen=True, slots=True)
class Fact:
    """Empty while the user's own sentence is being read."""

    verb: str = ""
    nouns: frozenset[str] = frozenset()
    """The other words of the user's clause, as they were written."""
    subject: frozenset[str] = frozenset()
    """The words that say who the witness is, if it is the subject: "my cousin"."""
    name_is_subject: bool = False
    preposition: str = ""
    """The one that leads to the witness."""
    topic: frozenset[str] = frozenset()
    """Lemmas with which a note can restate the fact."""
    stems: frozenset[str] = frozenset()

    def is_on_topic(self, token: Token) -> bool:
        lemma = token.word.lemma
        return lemma in self.topic or token.text in self.topic or lemma[:_STEM] in self.stems

    def is_paraphrase(self, token: Token) -> bool:
        """Whether it is the note's own word for the fact, such as "employer" for "work"."""
        return self.is_on_topic(token) and token.text not in self.nouns

    def is_foreign(self, token: Token) -> bool:
        """Whether the token brings up something other than the fact."""
        return token.kind == "word" and not (
            token.word.lemma in lexicon.ABOUT_THE_FACT
            or token.text in lexicon.ABOUT_THE_FACT
            or self.is_on_topic(token)
        )

    def is_someone_else(self, token: Token) -> bool:
        return token.word.lemma in lexicon.OTHER_PEOPLE and not self.is_on_topic(token)

    def covers(self, tokens: list[Token]) -> bool:
        return not any(map(self.is_foreign, tokens))

    def shares_object(self, tokens: list[Token]) -> bool:
        """Whether the tokens repeat a word that followed the user's verb."""
        return any(t.text in self.nouns and t.word.lemma not in self.subject for t in tokens)

    def widened(self, tokens: list[Token]) -> "Fact":
        """With the words that one note has chosen for the fact."""
        lemmas = {token.word.lemma for token in tokens if token.kind == "word"}
        return self if lemmas <= self.topic else replace(self, topic=self.topic | lemmas)


def topic_of(
    verb: str, lemmas: frozenset[str], preposition: str = ""
) -> tuple[frozenset[str], frozenset[str]]:
    """The words and stems that go with a verb and its nouns: "subscribe" brings "subscriber"."""
    by_verb = [topic for topic in lexicon.TOPICS if verb in topic]
    by_noun = [topic for topic in by_verb or lexicon.TOPICS if topic & lemmas]
    if not (by_verb or by_noun) and preposition in ("at", "for"):
        by_noun = [lexicon.WORK]  # There are too many trades to list: "nursing at", "flying for".
    kin = [group for group in lexicon.KIN if group & lemmas]
    own = lemmas | {verb} - {"be", "have"}
    stems = frozenset(lemma[:_STEM] for lemma in own if len(lemma) >= _STEM)
    return own.union(*(by_noun or by_verb), *kin, {f"{verb}er", f"{verb}r"}), stems
