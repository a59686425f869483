"""Lists what is wrong or doubtful in a lexicon."""

from collections.abc import Iterator, Mapping
from itertools import islice

from cg.diagnostics import Fault, Faults, Place, suggest
from cg.lexicon import describe
from cg.lexicon.compiler import Compiler
from cg.lexicon.description import Description, counted
from cg.lexicon.generator import forms
from cg.lexicon.lexicon import Lexicon
from cg.lexicon.spelling import IMPOSSIBLE


def check(path: str, unsaved: Mapping[str, str] | None = None) -> tuple[list[Fault], list[Fault]]:
    """The faults, which stop the lexicon from loading, and the warnings."""
    try:
        compiler = Compiler(describe(path, unsaved or {}))
        lexicon = Lexicon(compiler.data())
        lexicon.analyse("a")  # a transducer fails only when it is asked
    except Fault as fault:
        return fault.faults if isinstance(fault, Faults) else [fault], []
    except OSError as error:
        return [Fault(error.strerror or str(error), Place(error.filename or path))], []
    return [], [
        *_unused(compiler),
        *_untestable(compiler.description),
        *_stems(compiler, lexicon),
        *_irregular(compiler),
        *_slow(compiler),
    ]


def _unused(compiler: Compiler) -> Iterator[Fault]:
    paradigms, description = compiler.paradigms, compiler.description
    imported = " ".join(node.source for node in description.sections["import"])
    stems = {name for paradigm in paradigms.by_name.values() for name in paradigm.stems}
    for name, (key, body) in paradigms.written.items():
        if name not in paradigms.mentioned and not imported:
            yield key.fault(f"nothing uses the paradigm `{name}`", "List lemmas for it under `stems`, or remove it.")
        for field, _ in body.pairs():
            if field.text().startswith("stem ") and (stem := field.text()[5:].strip()) not in stems:
                yield field.fault(f"no ending says `from {stem}`", suggest(stem, stems))
    rewritten = {letter for rule in compiler.rules for change in rule for letter in change[0]}
    for node in description.sections["symbols"]:
        for name, code in compiler.alphabet.codes.items():
            if code > IMPOSSIBLE and code not in rewritten and name in " ".join(node.texts()).split():
                yield node.fault(f"no rule turns the symbol `{name}` into a letter", "Every form with it is lost.")


def _untestable(description: Description) -> Iterator[Fault]:
    for tag, node in description.tested.items():
        if tag not in description.used and not description.sections["transducer"]:
            yield node.fault(f"no word has the tag `{tag}`", suggest(tag, description.used))


def _irregular(compiler: Compiler) -> Iterator[Fault]:
    """An irregular form under a misspelt tag would block nothing. Declared tags have been checked already."""
    paradigms = compiler.paradigms.by_name.values()
    regular = {tag for paradigm in paradigms for tags in (paradigm.tags, *paradigm.lines) for tag in tags}
    for key in [] if compiler.description.declared else compiler.stems.irregular_keys:
        for tag in key.text().split():
            if tag not in regular and (hint := suggest(tag, regular)):
                yield key.fault(f"no paradigm has the tag `{tag}`", hint)


def _slow(compiler: Compiler) -> Iterator[Fault]:
    for node, rule in zip(compiler.description.items("spelling"), compiler.rules, strict=True):
        positions = (pair for _, _, _, right in rule for pair in enumerate(right[1]))
        if any(negated and not letters and follow & (2 << n) for n, (letters, negated, follow) in positions):
            hint = "Say how far to look, as in `_ non-Vowel* Mark`. Before the `_`, `Any*` costs nothing."
            yield node.fault("`Any*` after `_` leaves the word undecided to its end, which makes lookup slow", hint)


def _stems(compiler: Compiler, lexicon: Lexicon) -> Iterator[Fault]:
    """Repeated lemmas, and headings whose first lemma has no form."""
    firsts = {stem.heading: stem.lemma for stem in reversed(compiler.stems.all)}
    for key, value in compiler.description.pairs("stems"):
        lines: dict[str, int] = {}
        for item in value.items():
            if isinstance(item.value, str):
                if (lemma := counted(item)[0]) in lines:
                    yield item.fault(f"`{lemma}` is already under this heading, on line {lines[lemma]}")
                lines.setdefault(lemma, item.line)
        first = firsts.get(key.text())
        if first and "~bound" not in compiler.description.used and not list(islice(forms(lexicon, first), 1)):
            yield key.fault(f"`{first}` has no forms", f"`cg lookup --explain {first}` shows why.")
