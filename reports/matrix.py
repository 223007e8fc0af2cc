"""Prints the command for the full paid matrix, and its estimated cost.

The sizes are those of `audit run --dry-run`. The prices are saved beside this file, because a
price list changes with the hour and with its library's version, and a published table must not.
"""

import json
import math
from datetime import UTC, datetime
from pathlib import Path

import click
import genai_prices

from audit.frameworks.adapter import built_in_adapters
from audit.llm.providers import PROVIDERS
from audit.model import Usage
from audit.output.document import Document, Paragraph
from audit.output.table import Table
from audit.run.estimate import estimate_cells
from audit.run.options import parse_request

PRICES = Path(__file__).with_name("list-prices.json")
WRITERS = ("deepseek", "gemini", "openai", "anthropic", "zai")
SUITE = "standard"
HEADROOM = 1.5
"""The budget, as a multiple of the estimate."""


def systems_by_framework() -> list[list[str]]:
    return [
        [f"{name}@{version}" for version in adapter.versions] or [name]
        for name, adapter in built_in_adapters().items()
    ]


def highest_price(writer: str, tokens: str) -> float:
    """For a million tokens in short calls, at the dearest hour of a working day."""
    provider, usage = PROVIDERS[writer], genai_prices.Usage(**{tokens: 1000})
    today = datetime.now(UTC).isocalendar()
    monday = datetime.fromisocalendar(today.year, today.week, 1).replace(tzinfo=UTC)
    prices = (
        genai_prices.calc_price(
            usage,
            str(provider.model),
            provider_id=provider.price_list,
            genai_request_timestamp=monday.replace(hour=hour),
        )
        for hour in range(24)
    )
    return float(max(price.total_price for price in prices) * 1000)


def save_prices() -> None:
    prices = {
        "source": f"genai-prices {genai_prices.__version__}",
        "saved_on": datetime.now(UTC).date().isoformat(),
        "dollars_per_million": {
            str(PROVIDERS[writer].model): {
                tokens: highest_price(writer, tokens)
                for tokens in ("input_tokens", "output_tokens")
            }
            for writer in WRITERS
        },
    }
    PRICES.write_text(json.dumps(prices, indent=2) + "\n", encoding="utf-8")


def command(budget: int) -> str:
    lines = [
        f"audit run --suite {SUITE} --budget {budget} --out runs/matrix",
        *(" ".join(f"--system {each}" for each in systems) for systems in systems_by_framework()),
        " ".join(f"--writer {writer}" for writer in WRITERS),
    ]
    return "```sh\n" + " \\\n  ".join(lines) + "\n```\n"


@click.command()
@click.option("--reprice", is_flag=True, help="First save the installed library's list prices.")
def main(reprice: bool) -> None:
    """Print the command for every listed version with five hosted writers, and its cost."""
    if reprice:
        save_prices()
    saved = json.loads(PRICES.read_bytes())
    prices = [saved["dollars_per_million"][PROVIDERS[writer].model] for writer in WRITERS]

    def costs(usage: Usage) -> list[float]:
        return [sum(getattr(usage, name) * each[name] for name in each) / 1e6 for each in prices]

    def row(title: str, trials: int, usage: Usage) -> list[str]:
        sizes = (trials, usage.calls, usage.input_tokens + usage.output_tokens)
        return [title, *(f"{size:,}" for size in sizes), *(f"{cost:.2f}" for cost in costs(usage))]

    systems = [each for versions in systems_by_framework() for each in versions]
    cells = estimate_cells(parse_request({"system": systems, "writer": WRITERS[0], "suite": SUITE}))
    if unknown := [cell.system for cell, _, usage in cells if usage is None]:
        raise click.ClickException(f"The adapter of {unknown[0]} has no `estimates`.")
    trials, total = sum(each.trials for each in cells), sum((e.usage for e in cells), Usage())
    rows = [row(f"{cell.system_title} {cell.version}", *sizes) for cell, *sizes in cells]
    grid = Table(
        ["system", "trials", "calls", "tokens", *WRITERS], [*rows, row("total", trials, total)]
    )
    cost = sum(costs(total))
    note = (
        f"Sizes are for one writer, and costs are in US dollars. In all: {trials * len(WRITERS):,} "
        f"trials for about {cost:,.0f} dollars, at the prices of {saved['source']} "
        f"as saved on {saved['saved_on']}."
    )
    click.echo(command(math.ceil(cost * HEADROOM / 10) * 10))
    click.echo(Document([grid, Paragraph(note)]).render("md"), nl=False)


if __name__ == "__main__":
    main()
