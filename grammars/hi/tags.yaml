# From the Hindi tags to those of UD Hindi-PUD. Where that treebank has a habit of its own, a comment says so.
version: 1

upos:
  N|NST: NOUN
  V: VERB
  PSP: ADP
  CC: CCONJ
  CS: SCONJ

xpos:
  N: NN
  PROPN: NNP
  NST: NST
  ADJ: JJ
  DET QUANT: QF
  DET INDEF not SG: DTI
  DET: DT
  NUM: CD
  PRON REFL: PRR
  PRON REL: REL
  PRON WH: WP
  PRON PROX: PDEM
  PRON GEN: PRP$
  PRON: PRP
  V INF: VINF
  V STEM|CONV: VB
  V EXIST: VXH
  V: VBI
  AUX: VXH
  PSP ADJECTIVAL: SFV
  PSP SIMILE: SFA
  PSP|CS: IN
  CC: CC
  ADV: RB
  PART NEG: NEG
  PART EMPH: EMPH
  PART TITLE|HON: HON
  PART: PRT
  INTJ: UH
  SYM: SYM
  FINAL: .
  COMMA: ","
  COLON: ":"
  DASH: "-"
  QUOTE: "``"
  OPEN: (
  CLOSE: )
  PUNCT: NFP

features:
  # Postpositions. The treebank calls से, and में and पर of abstract things, accusative.
  PSP ERG: Case=Erg
  PSP DAT|ABL|ABSTR: Case=Acc
  PSP LOC: Case=Loc
  PSP INS: Case=Ins
  PSP GEN: Case=Gen
  PSP SIMILE: Case=_ Gender=_ Number=_
  PSP ADJECTIVAL: Case=_
  PSP ADJECTIVAL F: Number=Sing

  # Determiners. Those that point are definite, and have no case or gender.
  DET INDEF SG: Definite=Ind
  DET PROX|DIST|FOREIGN: Definite=Def Case=_ Gender=_
  DET PROX|DIST M|F: Number=Sing
  DET INDEF|WH: Case=_

  # Pronouns. यह has only a number. A relative has that of its antecedent, as a possessor.
  PRON PROX|INDEF: Case=_ Gender=_ Person=_
  PRON WH: Case=_ Gender=_ Number=_
  PRON REL PL: Number[psor]=Plur
  PRON REL: PronType=Prs Gender[psor]=Masc Number[psor]=Sing
  PRON REL not OBL|ERG|DAT|ABL|LOC|GEN: Case=Nom Number=_
  PRON PERS GEN: Gender=_
  PRON DIST GEN M OBL|PL: Gender=_
  PRON DIST SG DIR: Gender=Masc
  PRON DIST PL ERG: Number=_
  PRON GEN F: Case=Nom
  PRON REFL GEN: Number=Sing
  PRON ERG|DAT|ABL|LOC: Case=Acc
  HON P2: Number=Sing Polite=Form

  # Verbs. The treebank's Aspect=Imp covers all that is not perfective, and only a finite form has an aspect.
  AGENT: VerbForm=Inf Person=_
  INF M SG: VerbForm=Inf Case=_ Gender=_ Number=_
  V|AUX: Case=_
  PCP|INF F: Number=Sing
  COP|EXIST PRES: Aspect=Imp Mood=Ind
  COP|EXIST PAST: Aspect=Perf Mood=Ind
  PFV PAST|PERF: Aspect=Perf Mood=Ind
  HAB|FUT|MODAL: Aspect=Imp Mood=Ind
  PROG: Aspect=Prog Mood=Ind
  SUBJ: Aspect=Imp Mood=Opt Gender=Masc
  IMP: Mood=Imp
  PRES|MODAL: Tense=Pres
  PAST: Tense=Past
  FUT: Tense=Fut

  # The oblique is the treebank's accusative. A plural adjective is taken to be oblique.
  DIR: Case=Nom
  OBL: Case=Acc
  VOC: Case=Voc
  ADJ|DET|PRON M PL: Case=Acc
  M: Gender=Masc
  F: Gender=Fem
  SG: Number=Sing
  PL: Number=Plur
  P1: Person=1
  P2: Person=2
  P3: Person=3
  V|AUX M|F not INF: Person=3
  INF F|PL: Person=3
  NUM: NumType=Card
  NEG: Polarity=Neg
