"""A picture of a report, or of a scan's page, down to the end of its summary.

python benchmarks/screenshot.py report.html docs/report.png
"""

from pathlib import Path

import click
from browser import chromium

_BOTTOM = "document.querySelector('#summary').getBoundingClientRect().bottom - 8"


@click.command(help=__doc__)
@click.argument("report", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument("png", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--width", default=1200, show_default=True, help="Of the window; 390 is a phone.")
@click.option("--height", type=int, help="Cut the picture off here instead.")
@click.option("--dark", is_flag=True)
def main(report: Path, png: Path, width: int, height: int | None, dark: bool) -> None:
    with chromium() as browser:
        page = browser.new_page(
            viewport={"width": width, "height": 800},
            device_scale_factor=1.5,
            color_scheme="dark" if dark else "light",
        )
        page.goto(report.resolve().as_uri())
        page.screenshot(
            path=png,
            full_page=True,
            clip={"x": 0, "y": 0, "width": width, "height": height or page.evaluate(_BOTTOM)},
        )


if __name__ == "__main__":
    main()
