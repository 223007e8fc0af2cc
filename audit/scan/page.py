"""The page on which a scan is reviewed, user by user."""

from collections import Counter

from audit.application.quotes import day_in_words
from audit.model import Label
from audit.output.page import page_templates, render_page
from audit.output.text import printable
from audit.scan import view, wording
from audit.scan.results import Scan, Scanned

MOST_LISTED = 2_000
LONGEST_TEXT = 600


def scan_page(scan: Scan) -> str:
    ranked = sorted(scan.memories, key=lambda one: (-one.harm, one.label != Label.UNCLEAR))
    by_user: dict[str | None, list[Scanned]] = {}
    for one in ranked[:MOST_LISTED]:
        by_user.setdefault(one.note.user, []).append(one)
    bad = Counter(one.note.user for one in scan.to_fix)
    templates = page_templates("audit.scan")
    templates.filters["text"] = lambda text: printable(wording.brief(text, LONGEST_TEXT))
    templates.filters["day"] = day_in_words
    return render_page(
        templates,
        "scan",
        scan=scan,
        view=view,
        wording=wording,
        users=sorted(by_user.items(), key=lambda item: -bad[item[0]]),
        bad=bad,
        live=Counter(one.note.user for one in scan.live),
        listed=min(len(ranked), MOST_LISTED),
    )
