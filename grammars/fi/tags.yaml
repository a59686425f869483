# From the Finnish tags to Universal Dependencies, as the Turku treebanks use it.
version: 1
upos:
  N: NOUN
  A: ADJ
  V: VERB
  CC: CCONJ
  CS: SCONJ
  # PROPN, AUX, ADV, PRON, NUM, ADP, INTJ, PUNCT, SYM and X are the same in both.
xpos:
  N|PROPN: N
  A ORD: Num
  A: A
  V|AUX: V
  ADV: Adv
  PRON: Pron
  NUM: Num
  ADP: Adp
  CC|CS: C
  INTJ: Interj
  PUNCT: Punct
  SYM: Symb
  X: Foreign
features:
  # The treebank counts the nominative "kaikki" as singular, and "joka" as relative, in all their uses.
  PRON "kaikki" NOM: Number=Sing
  PRON "joka": PronType=Rel

  SG: Number=Sing
  PL: Number=Plur
  NOM: Case=Nom
  GEN: Case=Gen
  ACC: Case=Acc
  PAR: Case=Par
  INE: Case=Ine
  ELA: Case=Ela
  ILL: Case=Ill
  ADE: Case=Ade
  ABL: Case=Abl
  ALL: Case=All
  ESS: Case=Ess
  TRA: Case=Tra
  ABE: Case=Abe
  INS: Case=Ins
  COM: Case=Com

  CMP: Degree=Cmp
  SUP: Degree=Sup
  A SG|PL not ORD: Degree=Pos

  P1: Person=1
  P2: Person=2
  P3: Person=3
  PX1SG: Number[psor]=Sing Person[psor]=1
  PX2SG: Number[psor]=Sing Person[psor]=2
  PX1PL: Number[psor]=Plur Person[psor]=1
  PX2PL: Number[psor]=Plur Person[psor]=2
  PX3: Person[psor]=3

  ACT: Voice=Act
  PASS: Voice=Pass
  IND: Mood=Ind VerbForm=Fin
  COND: Mood=Cnd VerbForm=Fin
  POT: Mood=Pot VerbForm=Fin
  IMP: Mood=Imp VerbForm=Fin
  IND PRES: Tense=Pres
  IND PAST: Tense=Past
  NEG: Polarity=Neg VerbForm=Fin Voice=Act
  CONNEG: Connegative=Yes
  INF1: InfForm=1 VerbForm=Inf
  INF2: InfForm=2 VerbForm=Inf
  INF3: InfForm=3 VerbForm=Inf
  PCP PRES: PartForm=Pres VerbForm=Part
  PCP PAST: PartForm=Past VerbForm=Part
  PCP AGENT: PartForm=Agt VerbForm=Part

  PERS: PronType=Prs
  DEM: PronType=Dem
  REL: PronType=Rel
  INT: PronType=Int
  INDEF: PronType=Ind
  RECIP: PronType=Rcp
  REFL: Reflex=Yes
  CARD: NumType=Card
  ORD: NumType=Ord
  POST: AdpType=Post
  PREP: AdpType=Prep

  KO HAN: Clitic=Han,Ko
  PA HAN: Clitic=Han,Pa
  KO S: Clitic=Ko,S
  PA S: Clitic=Pa,S
  KIN: Clitic=Kin
  KAAN: Clitic=Kaan
  KO: Clitic=Ko
  HAN: Clitic=Han
  PA: Clitic=Pa
  KA: Clitic=Ka
  S: Clitic=S

  -INEN -UUS: Derivation=Inen,Vs
  -LLINEN -UUS: Derivation=Llinen,Vs
  -TON -UUS: Derivation=Ton,Vs
  -INEN: Derivation=Inen
  -LAINEN: Derivation=Lainen
  -LLINEN: Derivation=Llinen
  -TON: Derivation=Ton
  -MINEN: Derivation=Minen
  -JA: Derivation=Ja
  -U: Derivation=U
  -UUS: Derivation=Vs
  -STI: Derivation=Sti
  -TTAIN: Derivation=Ttain

  ABBR: Abbr=Yes
  COLL: Style=Coll
  FOREIGN: Foreign=Yes
