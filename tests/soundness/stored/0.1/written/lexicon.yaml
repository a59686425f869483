version: 1

tags:
  part of speech: [N, V, DET, PRON, PREP, NUM, PUNCT]
  number: [SG, PL]
  verb form: [PRES, SG3, PAST]
  kind of noun: [PROPER]

words:
  the: DET
  a: DET SG
  that: [DET SG, PRON SG]
  they: PRON PL
  she: PRON SG
  in: PREP
  ".": PUNCT
  ",": PUNCT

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

stems:
  noun: [bird, dog, fly, park, saw, walk]
  verb:
    - bark
    - walk
    - fly: {PAST: flew}
    - see: {PAST: saw}

letters:
  Consonant: b c d f g h j k l m n p q r s t v w x z
spelling:
  - y -> ie / Consonant _ + s

guess:
  - {match: '[0-9]+', readings: NUM}
  - {match: '\p{P}+', readings: PUNCT}
  - {match: '\p{Lu}.*', readings: N SG PROPER}
  - {by: analogy}
