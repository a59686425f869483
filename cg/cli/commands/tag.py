"""Look words up and apply the rules.

examples:
  cg tag --text "The can was rusted."         the readings that the rules leave
  cg tag --trace --text "Book that flight."   and those that they removed
  cg tag -l fi --to conllu novel.txt          one reading a word, as CoNLL-U
  cg tag -j 4 --out tagged/ news/*.txt.gz     many files; a second run skips the finished ones
"""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext

from cg.cli import WrongCall, options as shared, terminal
from cg.formats import blocks, table
from cg.language.flow import TEXT, Flow
from cg.language.job import Job
lazy from cg.language.corpus import Corpus
lazy from cg.language.workers import Workers, cluster, local


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", metavar="FILE", help="also .gz, .bz2, .xz, .zst; by default standard input")
    parser.add_argument("--text", help="tag this text")
    parser.add_argument("--from", dest="source", choices=table.INPUTS, help="by default the extension's, else text")
    parser.add_argument("--to", choices=table.OUTPUTS, default="cg", help="conllu and wordtag imply --one")
    parser.add_argument("--trace", action="store_true", help="keep removed readings, and mark the rules that acted")
    shared.add_stages(parser)
    shared.add_language(parser)
    large = parser.add_argument_group("large corpora")
    where = large.add_mutually_exclusive_group()
    where.add_argument("-j", "--jobs", type=shared.positive, default=1, metavar="N", help="use N cores")
    where.add_argument("--dask", metavar="ADDRESS", help="use the workers of the Dask scheduler at ADDRESS")
    large.add_argument("--out", metavar="DIR", help="write a file for each input there, unless it is finished")
    large.add_argument("--force", action="store_true", help="replace files in DIR that something else made")


def main(options: Namespace) -> int:
    files = [blocks.STDIN if path == "-" else path for path in options.files] or [blocks.STDIN]
    if options.text is not None:
        if options.files:
            raise WrongCall("give files or --text, not both")
        files = [TEXT]
    if options.out and {TEXT, blocks.STDIN} & set(files):
        raise WrongCall("--out needs files to read")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the threads that numpy would start only cost time here
    language = shared.language(options)
    job = Job(language, options.source, options.to, options.one, options.tiebreak, options.syntax, options.trace)
    if options.out:
        _into_folder(job, files, options)
    else:
        with _workers(job, files, options) as workers, _progress(files, not sys.stdout.isatty()) as advance:
            _print(Flow(job, files, workers, advance, os.fsencode(options.text or "")).output(files), options.to)
    return 0


def _print(pieces: Iterable[bytes], format: str) -> None:
    coloured = format == "cg" and terminal.colour()
    for piece in pieces:
        sys.stdout.buffer.write(terminal.painted_stream(piece) if coloured else piece)
        sys.stdout.buffer.flush()


def _into_folder(job: Job, files: list[str], options: Namespace) -> None:
    corpus = Corpus(job, files, options.out)
    left = corpus.unfinished(options.force)
    if len(left) < len(corpus.outputs):
        print(f"{len(corpus.outputs) - len(left)} of {len(corpus.outputs)} files are finished", file=sys.stderr)
    with _workers(job, left, options) as workers, _progress(left, True) as advance:
        flow = Flow(job, left, workers, advance)
        for path in left:
            corpus.write(path, flow.output([path]))


def _workers(job: Job, files: list[str], options: Namespace) -> AbstractContextManager[Workers | None]:
    if not files or options.jobs == 1 and not options.dask:
        return nullcontext()
    if not any(map(job.divisible, files)):
        reason = "a grammar looks across sentences" if job.crosses else "the input is an analysed stream"
        print(f"cg tag: using one core, since {reason}", file=sys.stderr)
        return nullcontext()
    return cluster(job, options.dask) if options.dask else local(job, options.jobs)


def _progress(files: list[str], shown: bool) -> AbstractContextManager[terminal.Advance]:
    """Asking for the sizes also finds a missing file before any work is done."""
    sizes = [0 if path in (TEXT, blocks.STDIN) else os.path.getsize(path) for path in files]
    known = all(sizes) and not any(blocks.extensions(path)[1] for path in files)
    return terminal.progress(sum(sizes) if known else None, "B", shown=shown)
