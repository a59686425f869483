"""Works out the value in a numeric tag such as `<W>MAX-80>`."""

import ast
import math
import operator
from collections.abc import Callable
from functools import lru_cache

OPERATIONS: dict[type, Callable[..., float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Mod: math.fmod,
    ast.Pow: math.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
LONGEST = 200


def value_of(text: str, names: dict[str, float]) -> float | None:
    """None if `text` is not arithmetic."""
    try:
        return _value(_parsed(text), names) if len(text) <= LONGEST else None
    except SyntaxError, KeyError, ValueError, ArithmeticError:
        return None


@lru_cache(256)
def _parsed(text: str) -> ast.expr:
    if "(" in text and not all(before[-1:] in "(+-*/^%" for before in text.split("(")[:-1]):
        raise SyntaxError("a call")
    return ast.parse(text.replace("^", "**").strip(), mode="eval").body


def _value(node: ast.expr, names: dict[str, float]) -> float:
    match node:
        case ast.Constant(int() | float() as value):
            return float(value)
        case ast.Name(name):
            return names[name]
        case ast.UnaryOp(sign, operand):
            return OPERATIONS[type(sign)](_value(operand, names))
        case ast.BinOp(left, sign, right):
            return OPERATIONS[type(sign)](_value(left, names), _value(right, names))
    raise ValueError("not arithmetic")
