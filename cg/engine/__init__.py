"""Applies a grammar to a stream of cohorts."""

from cg.engine.options import Options
from cg.engine.stream import Engine

__all__ = ["Engine", "Options"]
