"""Fits the lemmas of tagged text to a lexicon's own paradigms, and counts its readings there."""

from collections import Counter, defaultdict
from functools import cache
from unicodedata import normalize

from cg.lexicon.description import VERSION, Description
from cg.lexicon.guesser import GUESS
from cg.lexicon.induce import Counts, listed_words
from cg.lexicon.likeness import shape
from cg.lexicon.trial import Trial
from cg.lexicon.writing import stems_section, words_section
from cg.model import Reading
from cg.tagmap import UPOS, TagMap

PATIENCE = 25  # headings tried for a closer fit, once one explains every form
SHORTEST_PART = 3  # a shorter last part of a compound is no evidence of a word
SLIP = 0.03  # a part of speech with less of a form's uses than this is likelier a slip than a gap in the lexicon

Seen = list[tuple[str, Reading]]  # the forms of one lemma and part of speech, with their gold readings


class Fitting:
    """`tagmap` makes the lexicon's readings comparable with a treebank's."""

    def __init__(self, description: Description, counts: Counts, tagmap: TagMap) -> None:
        self.trial = Trial(description)
        self.tagmap = tagmap
        self.unmapped = TagMap()
        self.traits = cache(self._traits)
        self.counts = self._without_slips(
            {
                (form, Reading(lemma, tags)): count
                for form, readings in listed_words(counts).items()
                for lemma, tags, count in readings
            }
        )
        self.stems: dict[str, list[str]] = defaultdict(list)
        self.lost: Counter[tuple[str, str]] = Counter()  # the forms and parts of speech that no reading was found for

    def _without_slips(self, counts: dict[tuple[str, Reading], float]) -> dict[tuple[str, Reading], float]:
        """One "and" in a thousand may be tagged as a noun. That must not give every "and" a further reading."""
        uses: dict[tuple[str, str | None], float] = defaultdict(float)
        for (form, gold), count in counts.items():
            uses[_usual(form, gold), None] += count
            uses[_usual(form, gold), self.traits(gold, True)[0]] += count
        return {
            (form, gold): count
            for (form, gold), count in counts.items()
            if uses[_usual(form, gold), self.traits(gold, True)[0]] >= SLIP * uses[_usual(form, gold), None]
            or self.nearest(self.analyse(form), gold)[0]
        }

    def _traits(self, reading: Reading, gold: bool = False) -> tuple[str, set[str]]:
        """The part of speech and the finer labels."""
        labels = (self.unmapped if gold and reading.tags and reading.tags[0] in UPOS else self.tagmap).labels(reading)
        if labels.upos:
            return labels.upos, {*labels.feats.split("|"), labels.xpos}
        return "".join(reading.tags[:1]), set(reading.tags)

    def nearest(self, readings: list[Reading], gold: Reading) -> tuple[float, list[Reading]]:
        """How well the best of `readings` agree with `gold`, from 0 for another part of speech to 1, and those."""
        kind, wanted = self.traits(gold, True)
        scores: dict[float, list[Reading]] = {0.0: []}
        for reading in readings:
            other, labels = self.traits(reading)
            if other == kind:
                scores.setdefault((1 + len(labels & wanted) / len(labels | wanted or {""})) / 2, []).append(reading)
        return max(scores), scores[max(scores)]

    def analyse(self, form: str) -> list[Reading]:
        return self.trial.lexicon.tidy(self.trial.lexicon.analyse(form, True))

    def fit_stems(self) -> None:
        """First the simple words and the last parts of compounds, then the compounds that those do not explain."""
        join = self.trial.stems.join
        for whole in (False, True) if join else (True,):
            groups: dict[tuple[str, str], Seen] = defaultdict(list)
            for form, gold in self.counts:
                front, _, last = ("", "", gold.lemma) if whole else gold.lemma.rpartition(join)
                start = _length_of_front(form, front.split(join)) if front else 0
                if start is not None and shape(last) not in ".9" and (not front or len(last) >= SHORTEST_PART):
                    groups[last, self.traits(gold, True)[0]].append((form[start:], Reading(last, gold.tags)))
            for (lemma, _), seen in sorted(groups.items()):
                self.fit(lemma, seen)
            self.trial.recompile()

    def fit(self, lemma: str, seen: Seen) -> None:
        """List the lemma under the heading that explains most of its forms, if that is more than are explained now."""
        key, known = self.trial.lexicon.vocabulary.key, [self.analyse(form) for form, _ in seen]
        own = [[reading for reading in readings if key(reading.lemma) == key(lemma)] for readings in known]
        explained = sum(bool(self.nearest(readings, gold)[0]) for readings, (_, gold) in zip(own, seen, strict=True))
        if explained == len(seen):
            return
        written = _with_seams(lemma, seen[0][0], self.trial.stems.join)
        cased = [(form if form[:2] == written[:2] else written[:1] + form[1:].lower(), gold) for form, gold in seen]
        best, chosen, patience = (explained, 2.0 * len(seen)), "", PATIENCE
        for heading in self.trial.likely_headings(lemma):
            found = self.trial.readings(heading, written, {form for form, _ in cased})
            scores = [self.nearest(found.get(form, []), gold)[0] for form, gold in cased] if found else []
            if (score := (sum(map(bool, scores)), sum(scores))) > best:
                best, chosen = score, heading
            patience -= best[0] == len(seen)
            if best == (len(seen), len(seen)) or not patience:
                break
        rivals = [self.nearest(readings, gold)[0] for readings, (_, gold) in zip(known, seen, strict=True)]
        is_faulty = all(rivals) and sum(rivals) > best[1]  # other lemmas fit the text's own tags better
        if chosen and not is_faulty and written not in self.stems[chosen]:
            self.stems[chosen].append(written)
            self.trial.add(chosen, written)

    def counted(self) -> Counter[tuple[str, Reading]]:
        """The text's counts on the lexicon's own readings. A form that it lacks takes the tags of a fitting guess."""
        lexicon, counts = self.trial.lexicon, Counter[tuple[str, Reading]]()
        for (form, gold), count in self.counts.items():
            known = self.analyse(form)
            best = self.nearest([reading for reading in known if reading.lemma == gold.lemma], gold)[1]
            best = best or self.nearest(known, gold)[1]
            if not best:
                guesses = lexicon.tidy(lexicon.guesser.complete(form, False, []))
                own = [Reading(gold.lemma, tuple(tag for tag in guess.tags if tag != GUESS)) for guess in guesses]
                best = self.nearest(own, gold)[1][:1]
                if best and shape(form) == "9":  # numbers are left to the guesser
                    continue
            if not best:
                self.lost[form, self.traits(gold, True)[0]] += round(count)
            elif not lexicon.vocabulary.readings(form):  # listing a form ends its analysis as a compound
                counts.update({(form, reading): 0 for reading in lexicon.tidy(lexicon.analyse(form))})
            for reading in best:
                counts[form, reading] += max(1, round(count / len(best)))
        return counts

    def yaml(self, stems: bool = True, counts: bool = True) -> str:
        sections = [f"version: {VERSION}\ninduced: yes\n"]
        if stems:
            self.fit_stems()
            sections.append(stems_section({heading: sorted(self.stems[heading]) for heading in sorted(self.stems)}))
        if counts:
            sections.append(words_section(listed_words(self.counted())))
        return "\n".join(sections)


def _usual(form: str, gold: Reading) -> str:
    """The form without capitals that its lemma lacks, since a stem for it would serve that form too."""
    return form.lower() if gold.lemma.islower() else form


def _length_of_front(form: str, parts: list[str]) -> int | None:
    """Where the last part of a compound starts in `form`, if the parts before it stand there as in the lemma."""
    end = 0
    for part in parts:
        if form[end : end + len(part)].lower() != part.lower():
            return None
        end += len(part) + (form[end + len(part) : end + len(part) + 1] == "-")
    return end if end < len(form) else None


def _with_seams(lemma: str, form: str, join: str) -> str:
    """The lemma as a stem list has it: `#` between its parts, after the hyphen if `form` has one there."""
    parts = lemma.split(join) if join and join not in (lemma[:1], lemma[-1:]) else [lemma]
    written = parts[0]
    for n, part in enumerate(parts[1:], 1):
        end = _length_of_front(form, parts[:n])
        written += ("-#" if end and form[end - 1] == "-" and not written.endswith("-") else "#") + part
    return normalize("NFC", written)
