"""Import, induce and mend lexicons.

examples:
  cg lexicon import words.csv -l mylanguage
  cg lexicon induce train.conllu --out lexicon.yaml
  cg lexicon induce train.conllu -l mylanguage --out mylanguage/fitted.yaml
  cg lexicon unknown story.txt -l mylanguage --most 50
"""

import os
import shlex
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from cg.cli import warn
from cg.cli.options import add_language, given, language, positive
from cg.diagnostics import Fault, Place
from cg.files import read_bytes, read_text, write_atomically
from cg.formats import blocks, gold
from cg.language import Language
from cg.language.settings import bundled, find
from cg.lexicon import describe
from cg.lexicon.fitting import Fitting
from cg.lexicon.importer import Import
from cg.lexicon.induce import Induction, count_readings
from cg.lexicon.unknown import Unknown
from cg.lexicon.writing import with_include
from cg.model import Sentence


def arguments(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", metavar="ACTION", required=True)
    sheet = actions.add_parser("import", help="add a spreadsheet of words and classes to the lexicon")
    sheet.add_argument("file", metavar="FILE", help="CSV or TSV with a header row")
    sheet.add_argument("--word", metavar="COLUMN", default="", help="by default `word` or `lemma`")
    sheet.add_argument(
        "--class", metavar="COLUMN", action="append", default=[], help="by default `class` or `paradigm`"
    )
    induce = actions.add_parser("induce", help="make a lexicon from tagged text, or with -l, add to that language's")
    induce.add_argument("files", metavar="TRAIN", nargs="+")
    induce.add_argument("--only", choices=("stems", "counts"), help="with a language, write just this")
    unknown = actions.add_parser("unknown", help="list a text's unknown words by frequency, each with an entry")
    unknown.add_argument("files", metavar="FILE", nargs="*", help="text, or .conllu; by default standard input")
    unknown.add_argument("--most", metavar="N", type=positive, help="stop after this many entries")
    for action in (sheet, induce, unknown):
        where = "and leave the lexicon as it is" if action is sheet else "in place of standard output"
        action.add_argument("--out", metavar="FILE", help=f"write here {where}; - is standard output")
        action.add_argument("--force", action="store_true", help="replace the file if it exists")
        add_language(action)


def main(options: Namespace) -> int:
    {"import": _import, "induce": _induce, "unknown": _unknown}[options.action](options)
    return 0


def _import(options: Namespace) -> None:
    lexicon = language(options).settings.lexicon
    name = os.path.splitext(os.path.basename(options.file))[0] + ".yaml"
    out = options.out or os.path.join(os.path.dirname(lexicon), name)
    if not options.out:
        _refuse_bundled(lexicon)
    _check_free(out, options.force, lexicon)
    description = describe(lexicon, _as_empty(out), induced=False)
    done = Import(description, read_text(options.file), options.file, options.word, tuple(getattr(options, "class")))
    for warning in done.warnings():
        warn(warning)
    if not done.count():
        raise Fault("there is no new word to import", Place(options.file))
    edited = "" if options.out else with_include(read_text(lexicon), lexicon, name)
    _write(out, _made_by("import", [options.file]) + done.yaml())
    if edited:
        write_atomically(lexicon, edited.replace("\n", "\r\n" if b"\r\n" in read_bytes(lexicon) else "\n").encode())
    included = f", which {lexicon} now includes" if edited else ""
    print(f"Imported {done.count():,} entries into {out}{included}. {done.had:,} were there already.", file=sys.stderr)


def _induce(options: Namespace) -> None:
    _check_free(options.out, options.force)
    counts = count_readings(sentence for path in options.files for sentence in gold.read(path))
    if not counts:
        raise Fault("there are no tagged words to learn from", Place(options.files[0]))
    if not given(options):
        _write(options.out, _made_by("induce", options.files) + Induction(counts).yaml())
        return
    base = language(options)
    _check_free(options.out, options.force, base.settings.lexicon)
    fitting = Fitting(describe(base.settings.lexicon, _as_empty(options.out)), counts, base.tagmap)
    text = fitting.yaml(options.only != "counts", options.only != "stems")
    _write(options.out, _made_by("induce", options.files) + text)
    if fitting.lost:
        examples = ", ".join(f"{form} ({kind})" for (form, kind), _ in fitting.lost.most_common(10))
        print(f"Found no reading for {fitting.lost.total():,} words of the text, such as {examples}.", file=sys.stderr)


def _unknown(options: Namespace) -> None:
    base = language(options)
    _check_free(options.out, options.force, base.settings.lexicon)
    sentences = (sentence for path in options.files or ["-"] for sentence in _sentences(base, path))
    unknown = Unknown(describe(base.settings.lexicon, _as_empty(options.out)), sentences)
    _write(options.out, "".join(line + "\n" for line in unknown.lines(options.most)))


def _sentences(base: Language, path: str) -> Iterator[Sentence]:
    if blocks.extensions(path)[0] == ".conllu":
        yield from gold.read(path)
    else:
        name = blocks.STDIN if path == "-" else path
        with blocks.opened(name) as file:
            yield from base.read(blocks.decoded(file, name))


def _as_empty(out: str | None) -> dict[str, str]:
    """The lexicon may include the file that is being made again."""
    return {os.path.abspath(out): ""} if out else {}


def _refuse_bundled(lexicon: str) -> None:
    for code, folder in bundled().items():
        if os.path.realpath(find(folder).lexicon) == os.path.realpath(lexicon):
            raise Fault(f"`{code}` comes with cg, and is not changed", hint=f"Copy it first: cg init DIR --from {code}")


def _check_free(out: str | None, force: bool, lexicon: str = "") -> None:
    if out and out != "-" and os.path.lexists(out):
        if lexicon and os.path.realpath(out) == os.path.realpath(lexicon):
            raise Fault("this is the lexicon itself", Place(out), "Choose another file with --out, and include that.")
        if not force:
            raise Fault("this file exists", Place(out), "Add --force to replace it, or choose another with --out.")


def _made_by(action: str, files: list[str]) -> str:
    names = shlex.join(os.path.basename(file) for file in files).encode(errors="replace").decode()
    return f"# Made by `cg lexicon {action}` from {' '.join(names.split())}.\n"


def _write(out: str | None, text: str) -> None:
    if out and out != "-":
        write_atomically(out, text.encode())
    else:
        sys.stdout.buffer.write(text.encode())
