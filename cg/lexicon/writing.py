"""Writes sections of a lexicon as YAML for people to read and edit."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import groupby

from cg.lexicon.description import Listed
from cg.yamlfile import flow, quote

WIDTH = 116
LONGEST_KEY = 100  # YAML needs a longer key marked with `?`


def with_count(text: str, count: float) -> str:
    return f"{text} ({count:.15g})" if count else text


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


def stems_section(stems: Mapping[str, Iterable[str]]) -> str:
    lines = ["stems:"]
    for heading, lemmas in stems.items():
        lines += [f"  {quote(heading)}: [", "   "]
        for lemma in map(quote, lemmas):
            if len(lines[-1]) + len(lemma) > WIDTH:
                lines.append("   ")
            lines[-1] += f" {lemma},"
        lines.append("    ]")
    return "\n".join(lines) + "\n"
