"""What every page shares: one look, and one file that loads nothing."""

from base64 import b64encode
from hashlib import sha256
from importlib.metadata import version
from typing import Any

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup


def page_templates(package: str) -> Environment:
    """A feature's own templates, which can include page.css."""
    return Environment(
        loader=ChoiceLoader([PackageLoader(package), PackageLoader("audit.output")]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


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
