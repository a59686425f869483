"""Stand in for vislcg3: apply a grammar to an analysed stream.

examples:
  hfst-tokenise -g tokeniser.pmhfst < text.txt | cg run -g disambiguator.cg3
  cg run -g grammar.cg3 --trace --sections 1-3 -I input.cg

Flags come from these places, and a later one wins: the grammar's CMDARGS, the variable CG3_DEFAULT,
the command line, the grammar's CMDARGS-OVERRIDE, the variable CG3_OVERRIDE.
"""

import os
import sys
from argparse import ArgumentParser, Namespace
from typing import Any
lazy import shlex

from cg.cli import WrongCall, standin, vislcg3, warn
from cg.diagnostics import Fault, Place, Warn
from cg.engine import Engine, Options
from cg.formats.stream import Settings
from cg.grammar import Grammar
lazy from cg.grammar.export import plain

Flags = dict[str, Any]

# A grammar may come from anyone, so it cannot grant itself programs or files.
USERS_OWN = ("allow_external", "grammar", "grammar_out", "stdin", "stdout", "stderr")

arguments = vislcg3.add_flags


def main(given: Namespace) -> int:
    before = _from_variable("CG3_DEFAULT") | vars(given)
    after = _from_variable("CG3_OVERRIDE")
    flags = before | after
    if "grammar" not in flags:
        raise WrongCall("name the grammar with -g")
    if "stderr" in flags:
        sys.stderr = open(flags["stderr"], "w", encoding="utf-8", buffering=1)  # noqa: SIM115
    path = flags["grammar"]
    grammar = standin.load(path, _warner(flags))
    flags = _from_grammar(grammar.arguments, path) | before | _from_grammar(grammar.overrides, path) | after
    if "grammar_out" in flags:
        with standin.output(flags["grammar_out"]) as file:
            file.write(plain([path], None).encode())
    if "grammar_only" not in flags:
        _run(grammar, flags)
    return 0


def _run(grammar: Grammar, flags: Flags) -> None:
    formats = flags.get("source", "cg"), flags.get("target", "cg")
    options = _options(flags)
    standin.mimic(options, *formats)
    settings = standin.settings_for(grammar, options)
    _set(settings, flags, "deleted", "unicode_tags", "unique_tags", "no_break", "keep_dependency_tags")
    settings.removed = options.trace and "trace_no_removed" not in flags
    warnings = _warner(flags)
    paths = flags.get("stdin", "-"), flags.get("stdout", "-")
    standin.pass_through(Engine(grammar, options, warn=warnings), settings, formats, paths, warnings)


def _warner(flags: Flags) -> Warn:
    return (lambda fault: None) if "quiet" in flags or flags.get("verbose") == "0" else warn


def _options(flags: Flags) -> Options:
    options = Options()
    _set(options, flags, *[name for name in flags if hasattr(options, name) and name not in ("rules", "sections")])
    options.trace = any(name.startswith("trace") for name in flags)
    options.sections = flags.get("sections") or None
    options.rules = set(flags.get("rules", ())) or None
    rule = flags.get("rule", "")
    if rule.isdecimal():
        options.rules = {int(rule)}
    elif rule:
        options.rule_name = rule
    return options


def _set(target: Options | Settings, flags: Flags, *names: str) -> None:
    for name in names:
        if name in flags:
            setattr(target, name, flags[name])


def _from_variable(name: str) -> Flags:
    value = os.environ.get(name)
    if not value:
        return {}
    try:
        return _parsed(shlex.split(value), name)
    except ValueError as error:
        raise WrongCall(f"{name}: {error}") from None


def _from_grammar(words: list[str], path: str) -> Flags:
    flags = _parsed(words, f"CMDARGS of {path}") if words else {}
    for name in USERS_OWN:
        if name in flags:
            flag = "--" + name.replace("_", "-")
            raise Fault(f"CMDARGS may not hold {flag}", Place(path), "Give it on the command line.")
    return flags


def _parsed(words: list[str], source: str) -> Flags:
    parser = ArgumentParser(source, "see cg run --help")
    vislcg3.add_flags(parser)
    return vars(parser.parse_args(words))
