"""Writes sections of a lexicon as YAML for people to read and edit."""

from collections.abc import Mapping
from itertools import groupby

from cg.diagnostics import Fault
from cg.lexicon.description import Listed
from cg.yamlfile import flow, parse, quote

WIDTH = 116
LONGEST_KEY = 100  # YAML needs a longer key marked with `?`


def with_count(text: str, count: float) -> str:
    return f"{text} ({f'{count:f}'.rstrip('0').rstrip('.')})" if count else text


def words_section(words: Mapping[str, list[Listed]]) -> str:
    lines = ["words:"]
    for form, readings in words.items():
        runs = [
            (lemma, [with_count(" ".join(tags), count) for _, tags, count in run])
            for lemma, run in groupby(readings, key=lambda reading: reading[0])
        ]
        if [lemma for lemma, _ in runs] == [form]:
            lines.append(f"{_key(form, '  ')} {flow(runs[0][1])}")
        else:
            lines.append(_key(form, "  "))
            repeats = len({lemma for lemma, _ in runs}) < len(runs)
            lines += [f"{_key(lemma, '    - ' if repeats else '    ')} {flow(texts)}" for lemma, texts in runs]
    return "\n".join(lines) + "\n"


def _key(text: str, indent: str) -> str:
    return f"{indent}{quote(text)}:" if len(text) <= LONGEST_KEY else f"{indent}? {quote(text)}\n{' ' * len(indent)}:"


def stems_section(stems: Mapping[str, list[str]]) -> str:
    lines = ["stems:"]
    for heading, lemmas in stems.items():
        if not lemmas:
            continue
        lines += [f"  {quote(heading)}: [", "   "]
        for lemma in map(quote, lemmas):
            if len(lines[-1]) + len(lemma) > WIDTH:
                lines.append("   ")
            lines[-1] += f" {lemma},"
        lines.append("    ]")
    return "\n".join(lines) + "\n"


def with_include(text: str, file: str, name: str) -> str:
    """The text of a lexicon file, with `name` among its includes and all else as it was."""
    root = parse(text, file)
    found = {key.text(): (key, value) for key, value in root.pairs()}
    lines = text.split("\n")
    if "include" not in found:
        row = root.line - 1 if found else 0
        while row and lines[row - 1].startswith("#") and "" in lines[:row]:  # keep a comment with its section
            row -= 1
        lines.insert(row, f"{' ' * (root.column - 1)}include: {flow([name])}\n")
    else:
        key, value = found["include"]
        if name in value.texts():
            return text
        if isinstance(value.value, list):
            line, column = lines[value.line - 1], value.column - 1
            if line[column] == "[":
                lines[value.line - 1] = f"{line[: column + 1]}{quote(name)}, {line[column + 1 :]}"
            else:
                lines.insert(value.line - 1, f"{line[:column]}- {quote(name)}")
        else:
            comment = "".join(lines[value.line - 1].partition(" #")[1:])
            lines[key.line - 1 : value.line] = [
                f"{' ' * (key.column - 1)}include: {flow([*value.texts(), name])}{comment}"
            ]
    edited = "\n".join(lines)
    try:
        if {key.text() for key, _ in parse(edited, file).pairs()} == {*found, "include"}:
            return edited
    except Fault:
        pass
    raise root.fault(f"cannot add {name} to this file's `include`", "Use --out, and add the line yourself.")
