# How this language's tags are shown in CoNLL-U, and compared with a treebank. The first line that fits wins.
version: 1
upos:
  N PROPER: PROPN
  N: NOUN
  V: VERB
  DET: DET
  PRON: PRON
  PREP: ADP
  NUM: NUM
  PUNCT: PUNCT
features:
  SG: Number=Sing
  PL: Number=Plur
  PRES: Tense=Pres
  PAST: Tense=Past
  SG3: Number=Sing Person=3
