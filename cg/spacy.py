"""A language as a spaCy component: `nlp.add_pipe("cg", config={"language": "en"})`."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from spacy.language import Language
from spacy.pipeline import Sentencizer
from spacy.tokens import Doc, Token
from spacy.util import minibatch

from cg.language import load


@Language.factory(
    "cg", default_config={"language": None}, assigns=["token.lemma", "token.pos", "token.tag", "token.morph"]
)
class Tagger:
    """Tags spaCy's own tokens. `language` is a bundled code or a folder, and by default the pipeline's code."""

    def __init__(self, nlp: Language, name: str, language: str | None) -> None:
        self.language = load(language or nlp.lang)
        self.sentencizer = Sentencizer()

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable[Doc], batch_size: int = 128) -> Iterator[Doc]:
        for batch in minibatch(docs, batch_size):  # type: ignore[no-untyped-call]
            sentences = [sentence for doc in batch for sentence in self._sentences(doc)]
            tagged = self.language.tag_words(([token.text for token in tokens] for tokens in sentences), one=True)
            for tokens, sentence in zip(sentences, tagged, strict=True):
                for cohort in sentence:
                    if isinstance(cohort.extra, int):  # not one that a rule added
                        token, reading = tokens[cohort.extra], cohort.readings[0]
                        labels = self.language.labels(reading)
                        token.lemma_, token.pos_, token.tag_ = reading.lemma, labels.upos, labels.xpos
                        token.set_morph(labels.feats)  # type: ignore[attr-defined]
            yield from batch

    def _sentences(self, doc: Doc) -> list[list[Token]]:
        """The words of each sentence. If the document has no sentences yet, it is left without."""
        known = doc.has_annotation("SENT_START")
        starts = [token.is_sent_start for token in doc] if known else self.sentencizer.predict([doc])[0]
        edges = [0, *(index for index, start in enumerate(starts) if start and index), len(doc)]
        return [[token for token in doc[start:end] if not token.is_space] for start, end in pairwise(edges)]
