"""Open the workbench in a browser: edit, rerun and ask why.

examples:
  cg serve                                      the current folder's language
  cg serve -l mine --gold dev.conllu            with its errors in a tagged corpus
  cg serve --grammar g.cg3 --analysed in.cg     a bare grammar
"""

import gc
import os
import signal
import sys
from argparse import ArgumentParser, Namespace
from importlib.util import find_spec
lazy import threading
lazy import webbrowser

from cg.cli import WrongCall, options as shared, subject
from cg.diagnostics import Fault, extra_hint
lazy from cg.language.corpora import Corpus
lazy from cg.workbench import server
lazy from cg.workbench.project import Project

PORT = 8765


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=PORT, metavar="N", help=f"by default {PORT}; 0 takes a free one")
    parser.add_argument("--gold", action="append", default=[], metavar="FILE", help="a corpus, tagged if possible")
    subject.add_analysed(parser, "the input of a bare grammar")
    parser.add_argument("--bare", action="store_true", help="the grammar has no lexicon: paste analysed text")
    parser.add_argument("--patience", type=shared.positive, default=15, metavar="S", help="seconds for one sentence")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    shared.add_language(parser)


def main(options: Namespace) -> int:
    if not 0 <= options.port < 65536:
        raise WrongCall("a port is a number from 0 to 65535")
    if options.allow_external:
        raise WrongCall("the workbench never runs EXTERNAL")
    if not all(map(find_spec, ("django", "django_ace", "waitress"))):
        raise Fault("the workbench is not installed", hint=extra_hint("serve"))
    for path in [*options.gold, *filter(None, [options.analysed])]:
        os.stat(path)
    corpus = Corpus(options.gold, None, options.analysed) if options.gold or options.analysed else None
    project = Project(subject.subject(options, options.bare or bool(corpus and corpus.is_analysed)))
    gc.set_threshold(2000)  # requests leave cycles
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))  # which also ends the workers
    server.run(project, corpus, options.port, options.patience, lambda address: _announce(address, options))
    return 0


def _announce(address: str, options: Namespace) -> None:
    print(address, flush=True)
    print("The workbench is at that address. Ctrl+C stops it.", file=sys.stderr)
    if not options.no_browser and sys.stdout.isatty():
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
