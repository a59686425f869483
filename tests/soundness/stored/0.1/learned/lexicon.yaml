# Made by `cg learn train.conllu`.
version: 1
induced: yes

guess:
  # A word may have the readings of its spellings in other letter case.
  - {by: case, always: yes, stop: no}
  # An unknown word is read like the words that end as it does. So is a rare one, which may have more readings.
  - {by: analogy, most: 24, least: 0.002, rare: 30}

frequency-tags: yes

words:
  .: [PUNCT (40)]
  birds:
    bird: [NOUN Number=Plur (7)]
  dog: [NOUN Number=Sing (12)]
  flies:
    fly: [NOUN Number=Plur (13), VERB Number=Sing Person=3 Tense=Pres (11)]
  in: [ADP (10)]
  park: [NOUN Number=Sing (4)]
  saw:
    saw: [NOUN Number=Sing (11)]
    see: [VERB Tense=Past (4)]
  the: [DET (45)]
  they: [PRON Number=Plur (12)]
  walk: [NOUN Number=Sing (6)]
  walked:
    walk: [VERB Tense=Past (10)]
  walks:
    walk: [VERB Number=Sing Person=3 Tense=Pres (15), NOUN Number=Plur (2)]
