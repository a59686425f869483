"""Reads the wanted columns of a spreadsheet that was saved as CSV or TSV."""

import csv
import io
from collections.abc import Iterator
from itertools import islice
from unicodedata import normalize

from cg.diagnostics import Fault, Place, fault_in

SEPARATORS = "\t,;|"
MOST_TITLE_ROWS = 50

Column = tuple[str, ...]  # the names that it may have


def read_sheet(text: str, file: str, needed: list[Column], optional: list[Column]) -> Iterator[tuple[int, list[str]]]:
    """The line and cells of each row below the header, which is the first row that names all `needed` columns."""
    for separator in SEPARATORS:
        rows = _rows(text, file, separator)
        try:
            header = next((row for _, row in islice(rows, MOST_TITLE_ROWS) if None not in _find(row, needed)), None)
        except Fault:
            continue
        if header is not None:
            return _body(rows, header, _find(header, needed + optional), separator, text, file)
    names = " and ".join(f"`{column[0]}`" for column in needed)
    hint = "Add a header row, or name the columns with --word and --class."
    raise fault_in(text, Place(file, 1), f"no row names the columns {names}", hint)


def _rows(text: str, file: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(normalize("NFC", text)), delimiter=separator, strict=True)
    line = 1
    try:
        for row in reader:
            yield line, row
            line = reader.line_num + 1
    except csv.Error as error:
        raise fault_in(text, Place(file, line), f"cannot read this row: {error}", "Look for a stray quote.") from None


def _find(header: list[str], columns: list[Column]) -> list[int | None]:
    names = [_clean(cell).casefold() for cell in header]
    return [
        next((names.index(name.casefold()) for name in column if name.casefold() in names), None) for column in columns
    ]


def _clean(cell: str) -> str:
    text = " ".join(cell.replace("\u200b", "").split())
    return text[1:-1].strip() if len(text) > 1 and text[0] == text[-1] == '"' else text


def _body(
    rows: Iterator[tuple[int, list[str]]],
    header: list[str],
    places: list[int | None],
    separator: str,
    text: str,
    file: str,
) -> Iterator[tuple[int, list[str]]]:
    for line, row in rows:
        if not any(map(str.strip, row)) or row == header:
            continue
        if len(row) > len(header) and separator == "," and not any(cell[:1] == " " for cell in header):
            row = _rejoined(row, len(header))
        if any(map(str.strip, row[len(header) :])):
            message = f"this row has {len(row)} cells, and the header has {len(header)}"
            raise fault_in(text, Place(file, line), message, f"Put quotes round a cell that holds a `{separator}`.")
        yield line, [_clean(row[place]) if place is not None and place < len(row) else "" for place in places]


def _rejoined(row: list[str], width: int) -> list[str]:
    """A comma with a space after it was typed inside a cell, provided that enough cells are left."""
    cells = row[:1]
    for cell in row[1:]:
        if cell.startswith(" ") and cell.strip():
            cells[-1] += "," + cell
        else:
            cells.append(cell)
    return cells if len(cells) >= width else row
