# The Hindi lexicon. docs/hindi.md explains the tags.
version: 1

include:
  - spelling.yaml
  - declensions.yaml
  - conjugation.yaml
  - pronouns.yaml
  - postpositions.yaml
  - particles.yaml
  - numerals.yaml
  - vocabulary/masculine.yaml
  - vocabulary/feminine.yaml
  - vocabulary/people.yaml
  - vocabulary/loanwords.yaml
  - vocabulary/names.yaml
  - vocabulary/adjectives.yaml
  - vocabulary/adverbs.yaml
  - vocabulary/verbs.yaml
  - guesser.yaml
  - generated/treebank.yaml

frequency-tags: yes

# The classes that take new words, from the treebank or by a guess.
open: [masculine-a, masculine, feminine-i, feminine, person-a, person, masculine-name, feminine-name, adjective-a,
       adjective, adverb, verb <tr>, verb <itr>]

tags:
  part of speech: [N, PROPN, NST, ADJ, DET, NUM, PRON, V, AUX, PSP, ADV, CC, CS, PART, INTJ, PUNCT, SYM]
  gender: [M, F, MF]
  number: [SG, PL]
  case: [DIR, OBL, VOC, BARE, ERG, DAT, GEN, LOC, INS, ABL]
  person: [P1, P2, P3]
  aspect: [PFV, IPFV, PROG]
  verb form: [STEM, CONV, INF, AGENT, PCP, HAB, PERF, PRES, PAST, FUT, SUBJ, IMP, MODAL]
  kind of word: [COP, EXIST, PERS, PROX, DIST, REL, WH, REFL, INDEF, QUANT, EMPH, HON, NEG, TITLE, ERA, FOREIGN]
  kind of postposition: [LINK, COMPLEX, TAIL, ABSTR, LIMIT, ADJECTIVAL, SIMILE, CLAUSAL]
  kind of sign: [FINAL, COMMA, COLON, DASH, QUOTE, OPEN, CLOSE]
  kind of stem: [<tr>, <itr>, <time>, <place>, <unit>, <conjunct>, <ordinal>, <converted>]
