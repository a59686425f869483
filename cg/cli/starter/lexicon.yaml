# The lexicon gives each word every reading that it can have. The rules then choose among them.
# Try:  cg lookup saw flies    cg lookup --explain flys    cg generate fly
version: 1

# Every tag. Any other is an error, here and in the rules, so a slip is caught at once.
tags:
  part of speech: [N, V, DET, PRON, PREP, NUM, PUNCT]
  number: [SG, PL]
  verb form: [PRES, SG3, PAST]
  kind of noun: [PROPER]

# Words that do not inflect, with their readings.
words:
  the: DET
  a: DET SG
  that: [DET SG, PRON SG]
  they: PRON PL
  she: PRON SG
  in: PREP
  ".": PUNCT
  ",": PUNCT

# Tables of endings. A + marks the boundary for the spelling rules.
paradigms:
  noun:
    tags: N
    SG: ""
    PL: +s
  verb:
    tags: V
    PRES: ""
    PRES SG3: +s
    PAST: +ed

# The lemmas that take each paradigm.
stems:
  noun: [bird, dog, fly, park, saw, walk]
  verb:
    - bark
    - walk
    - fly: {PAST: flew}
    - see: {PAST: saw}

# Spelling rules read: old -> new / before _ after
letters:
  Consonant: b c d f g h j k l m n p q r s t v w x z
spelling:
  - y -> ie / Consonant _ + s

# What to try, in order, for a word that is not listed.
guess:
  - {match: '[0-9]+', readings: NUM}
  - {match: '\p{P}+', readings: PUNCT}
  - {match: '\p{Lu}.*', readings: N SG PROPER}
  - {by: analogy}
