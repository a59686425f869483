"""Print a script that makes a shell complete cg's commands and options.

examples:
  cg completion bash > ~/.local/share/bash-completion/completions/cg
  cg completion zsh > ~/.zfunc/_cg        with ~/.zfunc in fpath
"""

import pkgutil
from argparse import ArgumentParser, Namespace
from importlib import import_module

lazy import shtab

from cg.cli import commands


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("shell", choices=("bash", "zsh", "fish", "tcsh"))


def main(options: Namespace) -> int:
    parser = ArgumentParser("cg")
    parser.add_argument("--version", action="store_true", help="say which cg this is")
    subcommands = parser.add_subparsers()
    for module in pkgutil.iter_modules(commands.__path__):
        command = import_module(f"{commands.__name__}.{module.name}")
        command.arguments(subcommands.add_parser(module.name, help=(command.__doc__ or "").splitlines()[0]))
    _offer_files(parser, shtab.FILE)
    print(shtab.complete(parser, options.shell))
    return 0


def _offer_files(parser: ArgumentParser, files: object) -> None:
    """Most values with no fixed choices are paths."""
    for action in parser._actions:
        if isinstance(action.choices, dict):
            for subcommand in filter(lambda choice: isinstance(choice, ArgumentParser), action.choices.values()):
                _offer_files(subcommand, files)
        elif not action.choices and action.nargs != 0:
            vars(action)["complete"] = files
