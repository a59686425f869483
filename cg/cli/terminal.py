"""Colour and progress bars, for people at a terminal."""

import os
import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TextIO

lazy from tqdm import tqdm

Advance = Callable[[int], None]

CODES = {"bold": 1, "dim": 2, "red": 31, "green": 32, "yellow": 33, "cyan": 36}
PATIENCE = 1.0  # seconds of work before a bar appears


def colour(stream: TextIO | None = None) -> bool:
    """Whether to colour what goes to `stream`, by default standard output. NO_COLOR and FORCE_COLOR have their say."""
    if os.environ.get("NO_COLOR"):
        return False
    return bool(os.environ.get("FORCE_COLOR")) or (stream or sys.stdout).isatty() and os.environ.get("TERM") != "dumb"


def paint(text: str, style: str) -> str:
    return f"\x1b[{CODES[style]}m{text}\x1b[0m"


def painted_stream(data: bytes) -> bytes:
    """A CG stream with bold word forms, cyan lemmas and dim removed readings."""
    lines = re.compile(r'^(?:(?P<bold>"<.*>")|(?P<dim>;.*)|(?P<cyan>\t+".+?"(?!\S)))', re.MULTILINE)
    return lines.sub(lambda match: paint(match[0], str(match.lastgroup)), data.decode()).encode()


@contextmanager
def progress(total: int | None, unit: str, label: str = "", shown: bool = True) -> Iterator[Advance]:
    """Gives what advances a bar on standard error. The bar appears only on a terminal, once the work proves long."""
    start, done = time.monotonic(), 0
    shown = shown and sys.stderr.isatty()
    bar: Any = None

    def advance(amount: int = 1) -> None:
        nonlocal bar, done
        done += amount
        if bar is not None:
            bar.update(amount)
        elif shown and time.monotonic() - start > PATIENCE:
            bar = tqdm(desc=label, total=total, initial=done, unit=unit, unit_scale=unit == "B", leave=False)

    try:
        yield advance
    finally:
        if bar is not None:
            bar.close()
