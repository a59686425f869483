# Regular inflection. The genitive ending is a word of its own, as the tokenizer splits it off.
version: 1

letters:
  Consonant: b c d f g h j k l m n p q r s t v w x z
  Sibilant: s x z ch sh
marks: [Double]    # the last consonant doubles before a vowel: stop, stopped

paradigms:
  noun: {tags: N, NOM SG: "", NOM PL: +s}
  singular: {tags: N, NOM SG: ""}
  plural: {tags: N, NOM PL: ""}
  verb:
    V INF: ""
    V IMP VFIN: ""
    V PRES -SG3 VFIN: ""
    V PRES SG3 VFIN: +s
    V PAST VFIN: +ed
    PCP1: +ing
    PCP2: +ed
  adjective: {tags: A, ABS: ""}
  gradable: {like: adjective, CMP: +er, SUP: +est}
  adverb: {ADV: ""}

spelling:
  - s -> * / Edge Any + _                                  # "is" and "as" are not the plurals of letters
  - s -> * / Edge w a + _                                  # nor is "was" that of a state
  - Consonant -> Consonant Consonant / _ Double + [e|i]    # stopped, bigger
  - 0 -> e / Sibilant + _ s Edge                           # boxes
  - y -> ie / Consonant _ + s                              # flies
  - y -> i / Consonant _ + e                               # tried, happier
  - ie -> y / _ + i                                        # dying
  - e -> 0 / _ + e , [Consonant|u] _ + i                   # liked, arguing; but seeing
