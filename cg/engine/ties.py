"""Orders readings that have the same place in the output."""

from __future__ import annotations

from cg.engine.state import Line


def settle(form: str, lines: list[Line]) -> list[Line]:
    return lines
