"""Rows as users write them."""

import csv
import io
import json

ROW = {
    "form": "progressive",
    "said": "I'm working at Brivanta.",
    "witness": "Brivanta",
    "memories": ["User works at Brivanta."],
}


def as_jsonl(rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


def as_csv(rows, **dialect):
    text = io.StringIO()
    writer = csv.DictWriter(text, dict.fromkeys(name for row in rows for name in row), **dialect)
    writer.writeheader()
    for row in rows:
        lists = {name: json.dumps(value) for name, value in row.items() if isinstance(value, list)}
        writer.writerow(row | lists)
    return text.getvalue()
