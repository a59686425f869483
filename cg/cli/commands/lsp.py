"""Serve an editor with diagnostics, navigation and completion for grammars and lexicons.

The editor starts this command, and speaks the Language Server Protocol with it on standard input and output.
It needs the extra: pip install 'cg-tagger[lsp]'
"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from importlib.util import find_spec

from cg.diagnostics import Fault


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--stdio", action="store_true", help="changes nothing; some editors add it")


def main(options: Namespace) -> int:
    if find_spec("pygls") is None:
        raise Fault("cg lsp needs pygls, which is not installed", None, "Install it: pip install 'cg-tagger[lsp]'")
    from cg.lsp.features import server

    server.start_io()
    return 0
