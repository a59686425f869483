"""A report as tables for people."""

import unicodedata
from collections import Counter
from typing import Any, NamedTuple

from cg.evaluate.scores import MOST_VALUES, Report, percent

NAMES = {
    "upos": "UPOS",
    "xpos": "XPOS",
    "feats": "Features",
    "full": "UPOS and features",
    "ufeats": "UFeats",
    "alltags": "AllTags",
    "lemma": "Lemma",
}
MATRIX = 17  # the most values in a confusion matrix: those with the most errors


class Table(NamedTuple):
    title: str
    header: list[str]
    rows: list[list[Any]]

    def numeric(self) -> list[bool]:
        return [not any(isinstance(row[index], str) for row in self.rows) for index in range(len(self.header))]


def summary(report: Report) -> str:
    unknown = cell(percent(report["unknown"], report["words"]))
    kappa = "" if report["kappa"] is None else f" Kappa for {NAMES[report['column']]}: {report['kappa']:.4f}."
    return f"{report['words']:,} words in {report['sentences']:,} sentences; {unknown}% unknown to the lexicon.{kappa}"


def tables(report: Report) -> dict[str, Table]:
    name = NAMES[report["column"]]
    found = {
        "accuracy": Table(
            "Accuracy, per cent",
            ["", "All", "Known", "Unknown", "Most frequent"],
            [[NAMES[column], *row.values()] for column, row in report["accuracy"].items()],
        ),
        "stages": by_stage(report["stages"], report["column"]),
        "ambiguity": _ambiguity(report, name),
        "confusion": _confusion(report["confusion"], name),
    }
    for cause, title in ("lexicon", "the lexicon"), ("rules", "the rules"), ("tiebreak", "the tie-breaker"):
        rows = [_error(error) for error in report["errors"] if error["cause"] == cause]
        found[cause] = Table(f"Commonest errors of {title}", ["Gold", "Given", "Count", "Words", "Example"], rows)
    if "folds" in report:
        found["folds"] = Table("Cross-validation", ["Fold", name], list(map(list, enumerate(report["folds"], 1))))
    if against := report.get("against"):
        row = [*(against[key] for key in ("accuracy", "other", "better", "worse")), f"{against['p']:.5f}"]
        header = [name, "Other's", "Words better", "Words worse", "p"]
        found["against"] = Table(f"Against {against['name']}", header, [row])
    return {key: table for key, table in found.items() if table.rows}


def by_stage(stages: list[Report], column: str) -> Table:
    header = ["Stage", "", "Recall", "Precision", "Values a word", "Readings a word", "Ambiguous", "Errors"]
    return Table(f"{NAMES[column]} after each stage", header[: len(stages[0])], [list(row.values()) for row in stages])


def _error(error: Report) -> list[Any]:
    words = ", ".join(f"{form} {count}" for form, count in error["words"].items())
    return [error["gold"], error["given"], error["count"], words, error["example"]]


def _ambiguity(report: Report, name: str) -> Table:
    forms = sum(row["types"] for row in report["ambiguity"])
    rows = [
        [f"{size}{'+' * (size == MOST_VALUES)}", types, percent(types, forms), tokens, percent(tokens, report["words"])]
        for size, types, tokens in (row.values() for row in report["ambiguity"])
    ]
    return Table(f"Ambiguity in the lexicon: {name}", ["Values", "Types", "%", "Tokens", "%"], rows)


def _confusion(confusion: dict[str, dict[str, int]], name: str) -> Table:
    wrong = Counter(dict.fromkeys(confusion, 0))
    for wanted, row in confusion.items():
        for given, count in row.items():
            wrong.update(dict.fromkeys((wanted, given), count * (given != wanted)))
    values = sorted(value for value, _ in wrong.most_common(MATRIX))
    numbered = max(map(len, values)) > 8  # long names would make the columns too wide
    heads = [str(number) for number in range(1, len(values) + 1)] if numbered else values
    rows = [
        [f"{head} {wanted}" if numbered else wanted, *(confusion.get(wanted, {}).get(given) for given in values)]
        for head, wanted in zip(heads, values, strict=True)
    ]
    return Table(f"Confusion matrix: gold {name} down, given across", ["", *heads], rows)


def cell(value: Any) -> str:
    return "-" if value is None else f"{value:.2f}" if isinstance(value, float) else str(value)


def text(report: Report) -> str:
    return "\n\n".join([summary(report), *map(aligned, tables(report).values())])


def aligned(table: Table) -> str:
    rows = [table.header, *([cell(value) for value in row] for row in table.rows)]
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    lines = ("  " + "  ".join(map(_padded, row, widths, table.numeric())) for row in rows)
    return "\n".join([table.title, *map(str.rstrip, lines)])


def _padded(text: str, width: int, right: bool) -> str:
    padding = " " * (width - _width(text))
    return padding + text if right else text + padding


def _width(text: str) -> int:
    """Cells on a terminal."""
    spacing = [character for character in text if unicodedata.category(character) not in ("Mn", "Me", "Cf")]
    return sum(1 + (unicodedata.east_asian_width(character) in "WF") for character in spacing)
