"""The flags of vislcg3. A flag that is not given leaves no value, so that several sources of flags can be merged."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError

import cg
from cg.cli.standin import Unsupported, count, numbers, sections
from cg.formats.streams import CLASSES

# Each switch sets the attribute of its name, in the engine's options or in the stream's settings.
ENGINE_SWITCHES = {
    "-u --unsafe": "let REMOVE take a cohort's last reading",
    "--no-mappings": "skip MAP, ADD and REPLACE",
    "--no-corrections": "skip SUBSTITUTE and APPEND",
    "--no-before-sections": "skip BEFORE-SECTIONS",
    "--no-sections": "skip the SECTIONs",
    "--no-after-sections": "skip AFTER-SECTIONS",
    "--trace-name-only": "trace, with no line number for a named rule",
    "--dry-run": "change nothing",
    "--ordered": "keep apart readings whose tags differ in order",
    "--always-span": "let every scan cross windows",
    "--dep-absolute": "number dependencies through the whole input",
    "--dep-allow-loops": "allow circular dependencies",
    "--dep-no-crossing": "refuse dependencies that cross",
    "--print-ids": "give every cohort its ID:",
    "--print-dep": "give every cohort its #x->y",
    "--no-magic-readings": "run no rules on a cohort that has no readings",
    "-o --no-pass-origin": "stop scans at the target",
    "--split-mappings": "write a reading for each mapping tag",
    "-e --show-end-tags": "write <<<",
    "--allow-external": "let EXTERNAL rules start programs",
}
STREAM_SWITCHES = {
    "--deleted": "read lines that start with ; as removed readings",
    "--unicode-tags": "write #x→y for #x->y",
    "--unique-tags": "write a tag once in a reading",
    "-B --no-break": "drop the blank lines after a cohort",
}
UNSUPPORTED = {
    "--grammar-bin --min-binary-revision": "Pass the text grammar: cg caches its own compiled form.",
    "--in-binary --out-binary --in-jsonl --out-jsonl --out-matxin": "Convert from or to the CG stream with cg-conv.",
    "--show-unused-sets --show-tags": "`cg check` reports unused sets and unknown tags.",
    "-d --debug --debug-rules --profile -S --statistics": "Use --trace, or `cg why`, to see what the rules do.",
    "--show-tag-hashes --show-set-hashes --dump-ast": "--grammar-out writes the grammar as cg has read it.",
    "-Z --optimize-unsafe --optimize-safe": "Leave it out: cg plans the rules by itself.",
}


def add_flags(parser: ArgumentParser) -> None:
    parser.allow_abbrev = False
    parser.argument_default = SUPPRESS
    _add_files(parser)
    _add_rules(parser)
    _add_streams(parser)
    group = parser.add_argument_group("switches")
    for flags, help in (ENGINE_SWITCHES | STREAM_SWITCHES).items():
        group.add_argument(*flags.split(), action="store_true", help=help)
    for flags, advice in UNSUPPORTED.items():
        group.add_argument(*flags.split(), action=Unsupported, nargs="?", const=advice, help=SUPPRESS)


def _add_files(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("files").add_argument
    add("-g", "--grammar", metavar="FILE", help="the text grammar")
    add("-I", "--stdin", metavar="FILE", help="read this file")
    add("-O", "--stdout", metavar="FILE", help="write this file")
    add("-E", "--stderr", metavar="FILE", help="write messages to this file")
    add("--grammar-out", metavar="FILE", help="write the grammar as plain CG-3")
    add("--grammar-only", action="store_true", help="load the grammar and stop")
    add("--quiet", action="store_true", help="give no warnings")
    add("-v", "--verbose", nargs="?", help=SUPPRESS)
    add("-V", "--version", action="version", version=f"cg {cg.__version__}")
    add("-?", action="help", help=SUPPRESS)


def _add_rules(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("rules").add_argument
    add("-s", "--sections", type=sections, metavar="LIST", help="run these sections, as in 1,4-6; N alone is 1-N")
    add("--rules", type=numbers, metavar="LIST", help="run the rules on these lines")
    add("--rule", metavar="RULE", help="run one rule, by name or line")
    add("--nrules", dest="names", metavar="REGEX", help="run the rules whose names match")
    add("--nrules-v", dest="skipped_names", metavar="REGEX", help="skip the rules whose names match")
    add("--max-runs", type=count, metavar="N", help="run each section at most N times")
    add("--single-run", dest="max_runs", action="store_const", const=1, help="run each section once")
    add("-p", "--prefix", type=_character, help="the first character of mapping tags")
    add("-2", "--vislcg-compat", dest="compat", action="store_true", help="read the grammar as VISLCG did")
    add("-t", "--trace", nargs="?", const=True, type=_breakpoint, metavar="", help="show what each rule did")
    add("--trace-no-removed", action="store_true", help="trace, with no removed readings")
    add("--trace-encl", dest="trace_enclosures", action="store_true", help="trace, with the pass over parentheses")


def _add_streams(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("streams and windows").add_argument
    for format in CLASSES:
        add(f"--in-{format}", dest="source", action="store_const", const=format, help=f"read the {format} stream")
        add(f"--out-{format}", dest="target", action="store_const", const=format, help=f"write the {format} stream")
    add("--num-windows", dest="windows", type=count, metavar="N", help="windows in sight on each side (2)")
    add("--soft-limit", type=count, metavar="N", help="cohorts after which SOFT-DELIMITERS end a window (300)")
    add("--hard-limit", type=count, metavar="N", help="cohorts after which a window ends (500)")
    add(
        "-T",
        "--text-delimit",
        dest="text_delimiter",
        nargs="?",
        const=r"/(^|\n)</s/r",
        metavar="TAG",
        help="end a window at text that matches",
    )
    add("-D", "--dep-delimit", type=count, nargs="?", const=10, metavar="N", help="end windows by their dependencies")
    add("--dep-original", dest="keep_dependency_tags", action="store_true", help="keep the input's #x->y too")
    add("-z", "--null-flush", action="store_true", help="flush at a NUL byte (always on)")
    add("-C", *[f"--codepage-{part}" for part in ("all", "grammar", "input", "output")], type=_utf8, help=SUPPRESS)


def _character(text: str) -> str:
    if len(text) != 1:
        raise ArgumentTypeError("a prefix is one character")
    return text


def _breakpoint(text: str) -> bool:
    raise ArgumentTypeError(f"stopping at rule {text} is not supported. Use --rules to run the rules up to it.")


def _utf8(text: str) -> str:
    if text.upper().replace("-", "") != "UTF8":
        raise ArgumentTypeError("only UTF-8 is supported. Convert the files with iconv.")
    return text
