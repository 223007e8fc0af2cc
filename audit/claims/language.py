"""Whether a text is in English, the one language that the reader knows."""

from audit.claims.tokens import Token


def is_english(tokens: list[Token]) -> bool:
    """Names count for nothing, and so does a text too short to tell: "Auto: Alder" passes."""
    words = [token for token in tokens if token.kind in ("word", "glue", "cue", "conjunction")]
    foreign = sum(
        token.among("foreign") or (token.word.is_english is False and not token.text.isascii())
        for token in words
    )
    english = sum(
        token.kind != "word"
        and len(token.text) > 1
        and token.text not in ("in", "me", "no", "user")
        for token in words
    )
    unknown = sum(token.kind == "word" and not token.word.is_english for token in words)
    if foreign > english and (foreign > 1 or unknown * 3 >= len(words)):
        return False
    return not (english == 0 and unknown > 2 and unknown * 4 >= len(words) * 3)
