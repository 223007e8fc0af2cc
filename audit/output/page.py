"""What every page shares: one look, and one file that loads nothing."""

import re
from base64 import b64encode
from hashlib import sha256
from importlib.metadata import version
from typing import Any

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape


def page_templates(package: str) -> Environment:
    """A feature's own templates, which extend page.html and include page.css and page.js."""
    templates = Environment(
        loader=ChoiceLoader([PackageLoader(package), PackageLoader("audit.output")]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {"typeset": _typeset, "breakable": _breakable}
    return templates


def render_page(templates: Environment, name: str, /, **values: Any) -> str:
    """NAME.html, with NAME.css and NAME.js inside it as the only style and script allowed."""
    style, script = (templates.get_template(f"{name}.{kind}").render() for kind in ("css", "js"))
    return templates.get_template(f"{name}.html").render(
        **values,
        version=version("lapse-audit"),
        style=Markup(style),
        script=Markup(script),
        policy=f"default-src 'none'; style-src {_hash(style)}; script-src {_hash(script)}; "
        "img-src data:; base-uri 'none'; form-action 'none'",
    )


def _hash(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"


def _typeset(text: str) -> Markup:
    """For our own sentences: curly quotes, commands as code, and no line break in a range."""
    curled = str(escape(re.sub(r'"([^"]*)"', r"“\1”", text)))
    coded = re.sub(r"`([^`]+)`", r"<code>\1</code>", curled)
    return Markup(re.sub(r"\d+–\d+%", r'<span class="whole">\g<0></span>', coded))


def _breakable(name: str) -> Markup:
    """Names of models are long, and have no spaces."""
    return Markup("<wbr>").join(re.split(r"(?<=[_/:])", name))
