"""The page on which a scan is reviewed, user by user."""

import re
from collections import Counter
from collections.abc import Iterator

from markupsafe import Markup, escape

from audit.application.quotes import day_in_words
from audit.losses import KINDS
from audit.model import Label
from audit.output.figures import percent
from audit.output.names import distinct
from audit.output.page import page_templates, render_page
from audit.output.text import printable
from audit.scan import view, wording
from audit.scan.results import Scan, Scanned

MOST_LISTED = 2_000
MOST_BYTES = 5_000_000
"""Of the listed memories' own words."""
OF_EACH_KIND = 20
LONGEST_TEXT = 600


def scan_page(scan: Scan) -> str:
    by_user: dict[str | None, list[Scanned]] = {}
    for one in _listed(scan):
        by_user.setdefault(one.note.user, []).append(one)
    bad = Counter(one.note.user for one in scan.to_fix)
    users = sorted(by_user.items(), key=lambda item: -bad[item[0]])
    names = (" ".join(_text(user or "no user id").split()) or "blank" for user, _ in users)
    keys = dict(zip((user for user, _ in users), distinct(names, "{} ({})"), strict=True))
    unseen = [loss for loss in KINDS if not scan.counts[loss.label]]
    templates = page_templates("audit.scan")
    templates.filters |= {"text": _text, "marked": _marked, "day": day_in_words}
    return render_page(
        templates,
        "scan",
        scan=scan,
        view=view,
        wording=wording,
        percent=percent,
        gists=wording.MEANINGS | {loss.label: loss.headline for loss in KINDS},
        unseen={
            "Not found": [loss.title for loss in unseen if scan.messages or loss.needs_no_source],
            "Not tested": [
                loss.title for loss in unseen if not (scan.messages or loss.needs_no_source)
            ],
        },
        options={
            "show": list(_kinds(scan)),
            "user": [("", "All"), *((key, key) for key in keys.values())],
        },
        users=users,
        keys=keys,
        bad=bad,
        live=Counter(one.note.user for one in scan.live),
        listed=sum(map(len, by_user.values())),
    )


def _text(text: str) -> str:
    return printable(wording.brief(text, LONGEST_TEXT))


def _marked(text: str, one: Scanned) -> Markup:
    """Marks the words that a faulty memory's reason quotes, where they first stand."""
    text = _text(text)
    for words in re.findall("“([^“”]+)”", one.reason) if one.fix else ():
        if words != text and (found := re.search(rf"(?<!\w){re.escape(words)}(?![\w'’])", text)):
            return Markup("{}<mark>{}</mark>{}").format(
                text[: found.start()], words, text[found.end() :]
            )
    return escape(text)


def _kinds(scan: Scan) -> Iterator[tuple[str, str]]:
    if scan.to_fix:
        yield "to-fix", "wrong or stale"
    yield "all", "all"
    yield from ((name, wording.TITLES[name]) for name, _ in view.tallies(scan))


def _listed(scan: Scan) -> list[Scanned]:
    """Worst first. If not all fit, some of each kind still do, so that every count opens."""
    ranked = sorted(scan.memories, key=lambda one: (-one.harm, one.label != Label.UNCLEAR))
    seen: Counter[object] = Counter()

    def turn(place: int) -> int:
        kind = (ranked[place].state, *ranked[place].labels)
        seen[kind] += 1
        return min(seen[kind], OF_EACH_KIND + 1)

    places, room = [], MOST_BYTES
    for place in sorted(range(len(ranked)), key=turn)[:MOST_LISTED]:
        room -= _size(ranked[place])
        if room < 0:
            break
        places.append(place)
    return [ranked[place] for place in sorted(places)]


def _size(one: Scanned) -> int:
    quotes = filter(None, (*one.said, one.standing.later))
    texts = [one.note.id, one.note.text, one.reason, one.fix.text if one.fix else None]
    texts += [one.note.user] * 4  # its heading, and the filter's option
    texts += [text for quote in quotes for text in (quote.words, quote.question)]
    return sum(len(escape(_text(text)).encode(errors="replace")) for text in texts if text)
