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
