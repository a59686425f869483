"""Runs every check on the grammars of one language."""

import os
import re
from collections.abc import Iterator, Mapping

from cg.lint import names, spelling, vocabulary
from cg.lint.contradictions import contradictions
from cg.lint.demands import Demands
from cg.lint.finding import Finding, in_order
from cg.lint.logic import Logic
from cg.lint.overlaps import Overlaps
from cg.lint.reading import Gathered
from cg.lint.stock import Listed, Sample
from cg.lint.survey import Survey
lazy from cg.lexicon import Lexicon


class Inspection:
    """With `any_tag`, any name may be a tag: that is for a lexicon too broken to say which are."""

    def __init__(
        self,
        written: list[str],
        learned: list[str],
        lexicon: Lexicon | None,
        sample: Sample | None,
        unsaved: Mapping[str, str],
        any_tag: bool = False,
    ) -> None:
        self.written = written
        self.is_language = lexicon is not None or any_tag
        self.listed = Listed(lexicon) if lexicon and lexicon.tags is not None else None
        self.sample = sample
        self.gathered = {path: Gathered(path, unsaved) for path in [*written, *learned]}
        tags = lexicon.tags if lexicon else None
        self.surveys = {
            path: Survey(gathered.statements, _words(gathered) if any_tag else tags)
            for path, gathered in self.gathered.items()
        }
        self.added = {tag for survey in self.surveys.values() for tag in survey.resolver.vocabulary.added}

    def findings(self) -> list[Finding]:
        used = {name for survey in self.surveys.values() for name in names.used(survey)}
        is_whole = all(gathered.is_whole for gathered in self.gathered.values())
        found: list[Finding] = []
        for path, survey in self.surveys.items():
            found += [*self.gathered[path].findings, *self.gathered[path].wrongs(survey)]
            if path in self.written:
                found += self._doubts(survey)
            if path in self.written and is_whole and survey.rules:
                found += names.unused([s for s in survey.statements if self._owns(path, s.place.file)], used)
        return in_order(found)

    def _owns(self, path: str, file: str) -> bool:
        """Whether no grammar but those at hand is likely to use a file's sets."""
        folder = os.path.join(os.path.dirname(os.path.abspath(path)), "")
        return file == path or (self.is_language and os.path.abspath(file).startswith(folder))

    def _doubts(self, survey: Survey) -> Iterator[Finding]:
        logic = Logic(survey.sets)
        rules = [Demands(written, survey, logic) for written in survey.rules]
        stock = self.listed or self.sample
        yield from names.redefined(survey)
        yield from names.ignored(survey)
        yield from contradictions(rules, survey.show)
        yield from Overlaps(survey).find(rules)
        yield from spelling.slips(survey, lambda tag: any(each and each.has(tag) for each in (stock, self.sample)))
        yield from vocabulary.impossible(survey, logic, stock, self.added)
        if stock:
            yield from vocabulary.unknown_lemmas(survey, stock, self.added)
        if self.sample and not self.listed:
            yield from vocabulary.unseen_tags(survey, self.sample, self.added)


def _words(gathered: Gathered) -> frozenset[str]:
    text = "\n".join(gathered.texts.values()).replace("\\", "")
    return frozenset(re.findall(r"[^\s;]+", text) + re.findall(r"[^\s;()^$&,\[\]]+", text))
