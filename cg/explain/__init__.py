"""Says what the rules did to a sentence and why, by watching the engine run it."""

from cg.explain.explanation import Explanation

__all__ = ["Explanation"]
