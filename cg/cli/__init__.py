"""The `cg` command: finds the subcommand, runs it, and turns whatever goes wrong into a message and an exit code.

A subcommand is a module of `cg.cli.commands` with `arguments(parser)` and `main(options) -> int`. The first line of
its docstring is its summary, and the rest closes its help.
"""

import argparse
import gc
import os
import sys
from importlib import import_module
from io import TextIOWrapper
from types import ModuleType
from typing import NoReturn

import cg
from cg.diagnostics import Fault, suggest

SELDOM = 10_000_000  # new objects between collections: the commands keep many, and leave next to no cycles


class WrongCall(Exception):
    """The arguments make no sense together."""


class _Help(argparse.RawDescriptionHelpFormatter):
    def __init__(self, prog: str) -> None:
        super().__init__(prog, width=100)  # asking the terminal would slow every start


def warn(fault: Fault) -> None:
    print(fault, file=sys.stderr)


def main() -> NoReturn:
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="surrogateescape")
    gc.set_threshold(SELDOM)
    code = 0
    try:
        code = call(sys.argv[1:])
        sys.stdout.flush()
    except BrokenPipeError:
        os._exit(code)
    except OSError as error:
        if not code:
            warn(_fault_of(error))
        os._exit(1)  # an ordinary exit would try to write the rest again
    except KeyboardInterrupt:
        code = 130
    gc.freeze()  # a last collection would only delay the exit
    sys.exit(code)


def call(arguments: list[str]) -> int:
    """Run one command line and give its exit code."""
    if not arguments or arguments[0] not in _names():
        return _without_command(arguments[0] if arguments else "")
    command = _command(arguments[0])
    summary, _, rest = (command.__doc__ or "").partition("\n")
    parser = argparse.ArgumentParser(f"cg {arguments[0]}", description=summary, epilog=rest, formatter_class=_Help)
    command.arguments(parser)
    try:
        return int(command.main(parser.parse_args(arguments[1:])))
    except WrongCall as wrong:
        parser.error(str(wrong))
    except Fault as fault:
        warn(fault)
    except BrokenPipeError:
        raise
    except OSError as error:
        warn(_fault_of(error))
    except MemoryError:
        warn(Fault("cg: out of memory"))
    return 1


def _fault_of(error: OSError) -> Fault:
    return Fault(f"{error.filename or 'cg'}: {error.strerror or error}")


def _names() -> list[str]:
    files = os.listdir(os.path.join(os.path.dirname(__file__), "commands"))
    return sorted(file[:-3] for file in files if file.endswith(".py") and not file.startswith("_"))


def _command(name: str) -> ModuleType:
    return import_module(f"cg.cli.commands.{name}")


def _without_command(first: str) -> int:
    if first in ("-V", "--version"):
        compiled = not str(import_module("cg.model").__file__).endswith(".py")
        print(f"cg {cg.__version__} ({'compiled' if compiled else 'plain Python'})")
        return 0
    if first in ("-h", "--help"):
        print(_overview())
        return 0
    hint = suggest(first, _names(), "`cg --help` lists the commands.")
    print(f"cg: there is no command {first}. {hint}" if first else _overview(), file=sys.stderr)
    return 2


def _overview() -> str:
    rows = [f"  {name:12}{(_command(name).__doc__ or '').splitlines()[0]}" for name in _names()]
    return "\n".join(["usage: cg COMMAND ...", "", *rows, "", "`cg COMMAND --help` gives options and examples."])
