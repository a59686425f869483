"""The options that say how to learn."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace

from cg.cli import WrongCall
lazy from cg.learn.learner import Plan

KEYS = ("style", "precision", "most_rules", "templates")


def add_plan(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("rules to learn")
    group.add_argument("--style", choices=("eliminate", "brill"), help="remove readings (the default), or correct tags")
    group.add_argument("--precision", type=_percent, metavar="P", help="per cent right that an eliminating rule needs")
    group.add_argument("--most-rules", type=_count, metavar="N", help="by default 1000")
    group.add_argument("--templates", metavar="FILE", help="in place of the style's own")


def has_plan(options: Namespace) -> bool:
    return any(getattr(options, key) is not None for key in KEYS)


def plan_of(options: Namespace, tiebreak: str) -> Plan:
    if options.style == "brill" and options.precision is not None:
        raise WrongCall("--precision is for --style eliminate")
    given = {key: getattr(options, key) for key in KEYS}
    return Plan(tiebreak=tiebreak, **{key: value for key, value in given.items() if value is not None})


def _percent(text: str) -> float:
    """A share such as 0.99 is read as 99."""
    try:
        value = float(text.removesuffix("%").replace(",", "."))
    except ValueError:
        value = 0
    if not (50 <= value <= 100 or 0.5 <= value <= 1):
        raise ArgumentTypeError(f"{text!r} is not a percentage from 50 to 100")
    return value if value > 1 else 100 * value


def _count(text: str) -> int:
    if not text.isdecimal():
        raise ArgumentTypeError(f"{text!r} is not a whole number")
    return int(text)
