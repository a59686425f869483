"""A report as one self-contained HTML page, with plots."""

import math
from collections.abc import Callable
from html import escape
from typing import Any

from cg.evaluate.scores import Report
from cg.evaluate.tables import NAMES, Table, cell, summary, tables

STYLE = """
:root { color-scheme: light dark; --ink: #3b76c4; --faint: #8886 }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 72rem; margin: 2rem auto; padding: 0 1rem }
section { display: flex; flex-wrap: wrap; gap: 1rem 3rem; align-items: start; overflow-x: auto }
h2 { font-size: 1.1rem; margin: 2.5rem 0 .5rem }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .15rem .5rem; text-align: start; border-bottom: 1px solid var(--faint) }
.number { text-align: end }
svg { font-size: 12px; fill: currentColor; overflow: visible }
line { stroke: var(--faint) } polyline { fill: none; stroke: var(--ink); stroke-width: 2 }
circle, rect { fill: var(--ink) } rect.second { fill: #d9863b }
"""
LEFT, WIDTH, HEIGHT = 50, 380, 200  # of a plot's area


def page(report: Report) -> str:
    plots = {"accuracy": _accuracy(report), "stages": _trade_off(report), "ambiguity": _ambiguity(report)}
    sections = [
        f"<h2>{escape(table.title)}</h2>\n<section>{_table(table, key == 'confusion')}{plots.get(key, '')}</section>"
        for key, table in tables(report).items()
    ]
    head = f'<meta charset="utf-8"><meta name="viewport" content="width=device-width"><style>{STYLE}</style>'
    top = f'<!doctype html>\n<html lang="en">{head}<title>cg eval</title>\n<h1>Evaluation</h1>'
    return "\n".join([top, f"<p>{escape(summary(report))}</p>", *sections, "</html>"])


def _table(table: Table, shaded: bool) -> str:
    kinds = [' class="number"' if numeric else ' dir="auto"' for numeric in table.numeric()]
    lines = ["".join(f"<th{kind}>{escape(name)}</th>" for name, kind in zip(table.header, kinds, strict=True))]
    wrong = {(y, x): n for y, row in enumerate(table.rows) for x, n in enumerate(row[1:]) if shaded and n and x != y}
    most = max(wrong.values(), default=1)
    for y, row in enumerate(table.rows):
        heats = [math.sqrt(wrong.get((y, x - 1), 0) / most) * 0.7 for x in range(len(row))]
        lines.append("".join(map(_cell, row, kinds, heats)))
    return "<table>" + "".join(f"<tr>{line}</tr>\n" for line in lines) + "</table>"


def _cell(value: Any, kind: str, heat: float) -> str:
    shade = f' style="background: rgb(217 80 59 / {heat:.2f})"' if heat else ""
    return f"<td{kind}{shade}>{escape(cell(value))}</td>"


def _accuracy(report: Report) -> str:
    rows = {NAMES[column]: (row["all"], row["baseline"]) for column, row in report["accuracy"].items()}
    return _bars(rows, "This language", "Most frequent")


def _ambiguity(report: Report) -> str:
    table = tables(report)["ambiguity"]
    return _bars({row[0]: (row[2], row[4]) for row in table.rows}, "Types", "Tokens")


def _bars(rows: dict[str, tuple[float, float]], first: str, second: str) -> str:
    """Pairs of percentages."""
    marks = [f'<rect x="120" width="10" height="10"/>{_text(135, 10, first, "start")}']
    marks.append(f'<rect class="second" x="250" width="10" height="10"/>{_text(265, 10, second, "start")}')
    for number, (name, pair) in enumerate(rows.items(), 1):
        marks.append(_text(112, 26 * number + 13, name, "end"))
        for kind, y, share in zip(("first", "second"), (26 * number, 26 * number + 10), pair, strict=True):
            marks.append(f'<rect class="{kind}" x="120" y="{y}" width="{3 * share:.1f}" height="9"/>')
    return _svg(marks, 26 * len(rows) + 26, f"{first} and {second}, per cent")


def _trade_off(report: Report) -> str:
    """Recall against ambiguity, from stage to stage."""
    stages = report["stages"]
    across, x_ticks = _scale([stage["values"] for stage in stages], LEFT, LEFT + WIDTH)
    up, y_ticks = _scale([stage["recall"] for stage in stages], HEIGHT + 10, 10)
    marks = [f'<line x1="{LEFT}" x2="{LEFT + WIDTH}" y1="{up(y):.1f}" y2="{up(y):.1f}"/>' for y in y_ticks]
    marks += [_text(LEFT - 8, up(y) + 4, f"{y:g}", "end") for y in y_ticks]
    marks += [_text(across(x), HEIGHT + 28, f"{x:g}") for x in x_ticks]
    points = [(across(stage["values"]), up(stage["recall"])) for stage in stages]
    marks.append('<polyline points="' + " ".join(f"{x:.1f},{y:.1f}" for x, y in points) + '"/>')
    for (x, y), stage in zip(points, stages, strict=True):
        marks.append(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="4"/>{_text(x + 7, y + 14, stage["kind"], "start")}')
    title = "Recall, per cent, against values a word"
    return _svg([*marks, _text(LEFT + WIDTH / 2, HEIGHT + 46, title)], HEIGHT + 50, title)


def _scale(values: list[float], start: float, end: float) -> tuple[Callable[[float], float], list[float]]:
    """Where a value lies on an axis, and round values that span them all."""
    step = next(size for size in (0.1, 0.25, 0.5, 1, 2, 5, 10, 25, 1000) if max(values) - min(values) <= 5 * size)
    low = math.floor(min(values) / step)
    steps = max(1, math.ceil(max(values) / step) - low)
    ticks = [step * (low + number) for number in range(steps + 1)]
    return lambda value: start + (end - start) * (value / step - low) / steps, ticks


def _text(x: float, y: float, text: str, anchor: str = "middle") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{escape(text)}</text>'


def _svg(marks: list[str], height: int, title: str) -> str:
    return f'<svg role="img" aria-label="{title}" width="{LEFT + WIDTH + 50}" height="{height}">{"".join(marks)}</svg>'
