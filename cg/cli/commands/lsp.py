"""Serve an editor with diagnostics, navigation and completion for grammars and lexicons.

The editor starts this command, and speaks the Language Server Protocol with it on standard input and output.
It needs the extra. In the project's folder, run: pip install ".[lsp]"
"""

import gc
from argparse import ArgumentParser, Namespace
from importlib.util import find_spec

from cg.diagnostics import Fault, extra_hint
lazy from cg.lsp.features import server


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--stdio", action="store_true", help="changes nothing; some editors add it")


def main(options: Namespace) -> int:
    if find_spec("pygls") is None:
        raise Fault("cg lsp needs pygls, which is not installed", hint=extra_hint("lsp"))
    gc.set_threshold(500_000, 2, 2)  # a check makes many objects, which are garbage only after the next
    server.start_io()
    return 0
