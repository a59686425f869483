# The closed classes. A word listed here takes nothing from WordNet, so its open-class uses are in vocabulary.yaml.
# Lemmas are those of UD English.
version: 1

words:
  # Articles and other determiners
  the: DET CENTRAL ART
  a: [DET CENTRAL ART SG, N NOM SG, NUM ITEM]
  an: {a: DET CENTRAL ART SG}
  this: [DET CENTRAL DEM SG, PRON DEM SG, ADV]
  that: [ADV, PRON DEM SG, DET CENTRAL DEM SG, CS, PRON REL]
  these: {this: [DET CENTRAL DEM PL, PRON DEM PL]}
  those: {that: [DET CENTRAL DEM PL, PRON DEM PL]}
  all: [DET QUANT, DET PRE QUANT, ADV]
  both: [DET QUANT, DET PRE QUANT, CC, ADV]
  half: [DET PRE QUANT, A ABS, ADV]
  such: [A ABS, DET PRE]
  quite: [ADV, DET PRE]
  some: [DET CENTRAL QUANT, ADV]
  any: [DET CENTRAL QUANT, ADV]
  no: {no: [DET CENTRAL QUANT NEG, ADV, INTERJ, N NOM SG], know: V INF SVO SV}
  each: DET CENTRAL QUANT SG
  every: DET CENTRAL QUANT SG
  another: DET CENTRAL SG
  either: [CC, DET CENTRAL SG, ADV]
  neither: [CC, DET CENTRAL NEG SG, ADV]

  # Quantifiers that pattern with adjectives
  many: [A ABS QUANT, DET PRE QUANT]
  much: [A ABS QUANT, ADV]
  few: A ABS QUANT
  fewer: {few: A CMP QUANT}
  fewest: {few: A SUP QUANT}
  several: A ABS QUANT
  little: [A ABS QUANT, ADV]
  enough: [A ABS QUANT, ADV]
  more: [A CMP QUANT, ADV CMP]
  most: [A SUP QUANT, ADV SUP]
  less: [A CMP QUANT, ADV CMP]
  least: [A SUP QUANT, ADV SUP]

  # Personal pronouns
  I: [PRON PERS NOM SG1, NUM CARD]
  i: {I: PRON PERS NOM SG1}
  me: {I: PRON PERS ACC SG1}
  you: [PRON PERS NOM SG2/PL2, PRON PERS ACC SG2/PL2]
  u: {you: [PRON PERS NOM SG2/PL2, PRON PERS ACC SG2/PL2]}
  ya: {you: PRON PERS ACC SG2/PL2, ya: INTERJ}
  y'all: PRON PERS SG2/PL2
  ye: PRON PERS NOM SG2/PL2
  thou: PRON PERS NOM SG2/PL2
  thee: {thou: PRON PERS ACC SG2/PL2}
  he: PRON PERS MASC NOM SG3
  him: {he: PRON PERS MASC ACC SG3}
  she: PRON PERS FEM NOM SG3
  her: {she: PRON PERS FEM ACC SG3, her: PRON PERS FEM GEN SG3}
  it: [PRON PERS NEUT NOM SG3, PRON PERS NEUT ACC SG3]
  "'t": {it: PRON PERS NEUT NOM SG3}
  we: PRON PERS NOM PL1
  us: {we: PRON PERS ACC PL1}
  they: PRON PERS NOM PL3
  them: {they: PRON PERS ACC PL3}
  em: {they: PRON PERS ACC PL3}
  "'em": {they: PRON PERS ACC PL3}
  my: PRON PERS GEN SG1
  your: PRON PERS GEN SG2/PL2
  ur: {your: PRON PERS GEN SG2/PL2}
  thy: PRON PERS GEN SG2/PL2
  thine: {thy: PRON PERS GEN SG2/PL2 INDEP}
  his: [PRON PERS MASC GEN SG3, PRON PERS MASC GEN SG3 INDEP]
  its: PRON PERS NEUT GEN SG3
  our: PRON PERS GEN PL1
  their: PRON PERS GEN PL3
  mine: {my: PRON PERS GEN SG1 INDEP}
  yours: {your: PRON PERS GEN SG2/PL2 INDEP}
  hers: {her: PRON PERS FEM GEN SG3 INDEP}
  ours: {our: PRON PERS GEN PL1 INDEP}
  theirs: {their: PRON PERS GEN PL3 INDEP}
  myself: PRON REFL SG1
  yourself: PRON REFL SG2/PL2 SG
  himself: PRON REFL MASC SG3
  herself: PRON REFL FEM SG3
  itself: PRON REFL NEUT SG3
  thyself: PRON REFL SG2/PL2 SG
  oneself: PRON REFL SG3
  ourselves: PRON REFL PL1
  yourselves: PRON REFL SG2/PL2 PL
  themselves: PRON REFL PL3

  # Other pronouns
  there: [PRON EXIST, ADV DEM]
  someone: &indefinite PRON INDEF SG
  somebody: *indefinite
  something: *indefinite
  anyone: *indefinite
  anybody: *indefinite
  anything: *indefinite
  everyone: *indefinite
  everybody: *indefinite
  everything: *indefinite
  nobody: PRON INDEF NEG SG
  nothing: PRON INDEF NEG SG
  none: PRON INDEF NEG
  noone: {no-one: PRON INDEF NEG SG}

  # Question words and relatives
  who: PRON WH
  whom: PRON WH ACC
  whose: PRON WH GEN
  whoever: PRON WH
  whomever: PRON WH ACC
  what: [PRON WH, DET WH]
  whatever: [PRON WH, DET WH]
  which: [PRON WH, DET WH]
  whichever: [PRON WH, DET WH]
  when: ADV WH
  where: ADV WH
  why: ADV WH
  how: ADV WH
  whenever: ADV WH
  wherever: ADV WH
  whereby: ADV WH
  wherein: ADV WH
  whereupon: ADV WH
  whereof: ADV WH
  whither: ADV WH
  whence: ADV WH
  however: [ADV, ADV WH]

  # Be, have, do and get. Be is a main verb only where it means "exist".
  be: [V INF AUX, V IMP VFIN AUX, V INF SV]
  am: {be: V PRES SG1 VFIN AUX, a.m.: N NOM SG}
  "'m": {be: V PRES SG1 VFIN AUX}
  m: {be: V PRES SG1 VFIN AUX, m: N NOM SG, million: NUM CARD}
  are: &are {be: [V PRES -SG3 VFIN AUX, V PRES -SG3 VFIN SV]}
  "'re": {be: V PRES -SG3 VFIN AUX}
  re: {be: V PRES -SG3 VFIN AUX, re: PREP}
  r: *are
  is: {be: [V PRES SG3 VFIN AUX, V PRES SG3 VFIN SV]}
  "'s": &s {be: [V PRES SG3 VFIN AUX, V PRES SG3 VFIN SV], have: V PRES SG3 VFIN AUX, "'s": GENMARK, we: PRON PERS ACC PL1}
  s: *s
  ai: {be: [V PRES SG3 VFIN AUX, V PRES -SG3 VFIN AUX]}
  was: {be: [V PAST VFIN AUX, V PAST VFIN SV]}
  were: {be: [V PAST VFIN AUX, V PAST VFIN SV]}
  been: {be: [PCP2 AUX, PCP2 SV]}
  being: {be: [PCP1 AUX, PCP1 SV], being: N NOM SG}
  have: [V INF AUX, V PRES -SG3 VFIN AUX]
  "'ve": &ve {have: [V PRES -SG3 VFIN AUX, V INF AUX, V PRES -SG3 VFIN SVO]}
  ve: *ve
  has: {have: V PRES SG3 VFIN AUX}
  hath: {have: [V PRES SG3 VFIN AUX, V PRES SG3 VFIN SVO]}
  hast: {have: [V PRES -SG3 VFIN AUX, V PRES -SG3 VFIN SVO]}
  had: {have: V PAST VFIN AUX}
  having: {have: PCP1 AUX}
  do: [V PRES -SG3 VFIN AUX, V IMP VFIN AUX]
  du: {do: V PRES -SG3 VFIN AUX}
  does: {do: V PRES SG3 VFIN AUX}
  doth: {do: V PRES SG3 VFIN AUX}
  dost: {do: V PRES -SG3 VFIN AUX}
  did: {do: V PAST VFIN AUX}
  get: [V INF AUX, V PRES -SG3 VFIN AUX]
  gets: {get: V PRES SG3 VFIN AUX}
  got: {get: V PAST VFIN AUX}
  getting: {get: PCP1 AUX}

  # Modals
  can: &modal V AUXMOD VFIN AUX
  could: *modal
  may: *modal
  might: *modal
  must: *modal
  shall: *modal
  should: *modal
  will: *modal
  would: *modal
  ought: *modal
  need: *modal
  dare: *modal
  shalt: {shall: *modal}
  ca: {can: *modal}
  wo: {will: *modal}
  sha: {shall: *modal}
  "'ll": {will: *modal}
  ll: {will: *modal}
  "'d": {would: *modal, have: V PAST VFIN AUX}
  d: {would: *modal, d: [N NOM SG, NUM ITEM]}

  # Negation and the infinitive marker, with the halves of gonna, wanna and gotta
  not: NEG-PART
  n't: {not: NEG-PART}
  nt: {not: NEG-PART}
  n: {not: NEG-PART, and: CC, n: N NOM SG}
  to: [INFMARK, PREP, PREP CLAUSAL]
  na: {to: INFMARK}
  ta: {to: INFMARK, of: PREP}
  lem: {let: V IMP VFIN SVO}
  gim: {give: V IMP VFIN SVOO SVO SV}
  gon: {go: PCP1 SV}
  wan: {want: [V PRES -SG3 VFIN SVO, V INF SVO], wan: A ABS}

  # Coordinators
  and: CC
  "&": CC
  or: CC
  nor: CC
  but: [CC, PREP, ADV]
  yet: [ADV, CC]
  plus: [CC, ADV, N NOM SG]

  # Subordinators
  if: CS
  unless: CS
  whether: CS
  although: CS
  whereas: CS
  whilst: CS
  albeit: CS
  lest: CS
  though: [CS, ADV]
  tho: {though: [CS, ADV]}
  while: [CS, N NOM SG]
  once: [ADV, CS]
  so: [ADV, CS]
  because: [CS, PREP]
  cuz: {because: CS}
  coz: {because: CS}
  "'cause": {because: CS}
  b/c: {because: CS}

  # Prepositions that are subordinators too
  after: [PREP, CS, ADV]
  before: [PREP, CS, ADV]
  since: [PREP, CS, ADV]
  as: [PREP, CS, ADV]
  until: [PREP, CS]
  till: [PREP, CS]
  til: {till: [PREP, CS]}
  "'til": {till: [PREP, CS]}
  than: [PREP, CS]
  except: [PREP, CS]
  like: [PREP, CS, A ABS, INTERJ]

  # Prepositions that can govern a clause: "by working", "for them to see"
  of: &clausal [PREP, PREP CLAUSAL]
  at: *clausal
  from: *clausal
  with: *clausal
  without: *clausal
  into: *clausal
  upon: *clausal
  against: *clausal
  despite: *clausal
  toward: *clausal
  towards: *clausal
  for: [PREP, PREP CLAUSAL, CC]
  besides: [PREP, PREP CLAUSAL, ADV]
  beyond: [PREP, PREP CLAUSAL, ADV]
  between: [PREP, ADV]

  # Prepositions that are adverbs or the particles of phrasal verbs too
  in: &versatile [PREP, PREP CLAUSAL, ADV, PTCL]
  on: *versatile
  by: *versatile
  about: *versatile
  over: *versatile
  up: &particle [PTCL, ADV, PREP]
  down: *particle
  out: *particle
  off: *particle
  through: *particle
  around: *particle
  along: *particle
  thru: {through: [PREP, ADV]}
  away: [ADV, PTCL]
  aside: [ADV, PTCL]
  together: [ADV, PTCL]
  back: [ADV, PTCL, A ABS]
  aboard: &adverbial [PREP, ADV]
  above: [PREP, ADV, A ABS]
  across: *adverbial
  alongside: *adverbial
  behind: *adverbial
  below: *adverbial
  beneath: *adverbial
  throughout: *adverbial
  under: *adverbial
  underneath: *adverbial
  within: *adverbial
  inside: [PREP, ADV, A ABS, N NOM SG]
  outside: [PREP, ADV, A ABS, N NOM SG]
  past: [PREP, ADV, A ABS, N NOM SG]
  near: [PREP, ADV]

  # Other prepositions
  amid: PREP
  amidst: PREP
  among: PREP
  amongst: PREP
  atop: PREP
  beside: PREP
  betwixt: PREP
  circa: PREP
  during: PREP
  notwithstanding: PREP
  onto: PREP
  per: PREP
  unlike: PREP
  unto: PREP
  versus: PREP
  via: PREP
  vs: {versus: PREP}
  vs.: PREP
  v.: {versus: PREP}
  w: {with: PREP, w: N NOM SG}
  w/: {with: PREP}
  w/o: {without: PREP}

  # Adverbs of time, place and degree
  here: ADV DEM
  now: ADV DEM
  then: ADV DEM
  never: ADV NEG
  very: [ADV, A ABS]
  too: ADV
  also: ADV
  else: ADV
  just: [ADV, A ABS]
  only: [ADV, A ABS]
  even: [ADV, A ABS]
  still: [ADV, A ABS]
  ago: ADV
  o'clock: ADV

  # Fixed expressions, which are one word in raw text
  in spite of: PREP
  by means of: PREP
  by dint of: PREP
  in lieu of: PREP
  in accordance with: PREP
  with regard to: PREP
  for the sake of: PREP
  inasmuch as: CS
  insofar as: CS
  by and large: ADV
  to and fro: ADV
  vice versa: ADV
  per se: ADV
  a priori: [ADV, A ABS]
  ad hoc: [A ABS, ADV]
  de facto: [A ABS, ADV]
  bona fide: A ABS
  status quo: N NOM SG

  # Prefixes written apart
  anti: &prefix [X AFFIX, ADV AFFIX]
  inter: *prefix
  multi: *prefix
  neo: *prefix
  non: *prefix
  pre: *prefix
  semi: *prefix

  # Numerals
  one: [NUM CARD, PRON PERS SG3, PRON INDEF SG]
  k: {thousand: NUM CARD, k: N NOM SG}
  b: {b: [N NOM SG, NUM ITEM], billion: NUM CARD}
  bn: {billion: NUM CARD}
  c: [N NOM SG, NUM ITEM]

paradigms:
  cardinal: {NUM CARD: ""}
  ordinal: {A ABS ORD: "", N NOM SG: ""}

stems:
  cardinal: [zero, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen,
             sixteen, seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety,
             hundred, thousand, million, billion, trillion, II, III, IV, VI, VII, VIII, IX, XI, XII,
             XIII, XIV, XV, XVI, XX]
  ordinal: [third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth, thirteenth, fourteenth,
            fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth, thirtieth, hundredth, thousandth]
