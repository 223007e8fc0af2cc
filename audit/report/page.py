"""Fills the report's template."""

import re
from collections.abc import Mapping, Sequence

from jinja2 import Environment
from markupsafe import Markup, escape

from audit.model import Scored, Trial
from audit.output import figures
from audit.output.document import Document
from audit.output.loss_table import loss_document
from audit.output.page import page_templates, render_page
from audit.output.redact import impersonal, public_title
from audit.output.text import printable
from audit.report import finding, heat_map, method
from audit.report.drawing import DARK
from audit.report.rate_chart import rate_chart, rates_by_cell
from audit.report.trial_list import steps_of, trial_list
from audit.stats.loss_table import LossTable


def report_page(
    table: LossTable,
    scored: Sequence[Scored],
    *,
    undone: Sequence[Trial],
    origins: Sequence[method.Origin],
    sections: Mapping[str, Document],
) -> str:
    """`sections` are further tables, by their titles."""
    found = finding.finding_of(table)
    return render_page(
        _templates(),
        "report",
        table=table,
        found=found,
        example=finding.example_of(scored, found),
        sections=sections,
        tables=loss_document(table),
        origins=origins,
        data=trial_list(table, scored, undone),
    )


def _templates() -> Environment:
    templates = page_templates("audit.report")
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    templates.globals |= {
        "dark": DARK,
        "figures": figures,
        "finding": finding,
        "heat_map": heat_map,
        "method": method,
        "rate_chart": rate_chart,
        "rates_by_cell": rates_by_cell,
        "steps_of": steps_of,
    }
    templates.filters |= {
        "public": lambda text: printable(impersonal(text)),
        "cell_title": lambda cell: printable(public_title(cell)),
        "kind": lambda block: type(block).__name__,
        "typeset": _typeset,
    }
    return templates


def _typeset(text: str) -> Markup:
    """For the report's own words: curly quotes, and no line break inside a range."""
    curled = str(escape(re.sub(r'"([^"]*)"', r"“\1”", text)))
    return Markup(re.sub(r"\d+–\d+%", r'<span class="range">\g<0></span>', curled))
