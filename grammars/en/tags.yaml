# From the tags of the lexicon to the columns of CoNLL-U, as UD English has them. XPOS holds Penn Treebank tags.
version: 1

upos:
  N PROPER: PROPN
  N: NOUN
  A: ADJ
  AUX: AUX
  V|PCP1|PCP2: VERB
  ADV: ADV
  PREP CLAUSAL: SCONJ
  PREP|PTCL: ADP
  CS: SCONJ
  CC: CCONJ
  DET: DET
  PRON: PRON
  NUM: NUM
  INFMARK|NEG-PART|GENMARK: PART
  INTERJ: INTJ
  PUNCT: PUNCT
  SYM: SYM
  X: X

xpos:
  ADDRESS: ADD
  FOREIGN: FW
  AFFIX: AFX
  N PROPER PL: NNPS
  PROPER: NNP
  N PL: NNS
  N: NN
  A CMP: JJR
  A SUP: JJS
  A: JJ
  AUXMOD: MD
  INF|IMP: VB
  V PAST: VBD
  V SG3: VBZ
  V: VBP
  PCP1: VBG
  PCP2: VBN
  ADV WH: WRB
  ADV CMP: RBR
  ADV SUP: RBS
  ADV|NEG-PART: RB
  PTCL: RP
  PREP|CS: IN
  CC: CC
  DET WH: WDT
  DET PRE: PDT
  DET|DEM: DT
  PRON WH GEN: WP$
  PRON WH|REL "that"|"which"|"whichever": WDT
  PRON WH: WP
  PRON EXIST: EX
  PRON INDEF: NN
  PRON GEN not INDEP: PRP$
  PRON: PRP
  NUM ITEM: LS
  NUM: CD
  INFMARK: TO
  GENMARK: POS
  INTERJ: UH
  FINAL: .
  COMMA: ","
  COLON: ":"
  HYPHEN: HYPH
  ORNAMENT: NFP
  QUOTE OPEN: "``"
  QUOTE CLOSE: "''"
  BRACKET OPEN: -LRB-
  BRACKET CLOSE: -RRB-
  CURRENCY: $
  SYM UNIT: NN
  SYM: SYM
  X: GW

features:
  N|A|ADV ADDRESS|AFFIX|FOREIGN: Number=_ Degree=_
  N: Case=_
  SG: Number=Sing
  PL: Number=Plur
  SG1: Number=Sing Person=1
  SG3: Number=Sing Person=3
  PL1: Number=Plur Person=1
  PL3: Number=Plur Person=3
  SG2/PL2: Person=2
  MASC: Gender=Masc
  FEM: Gender=Fem
  NEUT: Gender=Neut
  NOM: Case=Nom
  ACC: Case=Acc
  GEN PERS not INDEP: Case=Gen
  GEN: Poss=Yes
  REFL: Case=Acc Reflex=Yes
  PERS|REFL: PronType=Prs
  DEM: PronType=Dem
  ART "the": Definite=Def
  ART: Definite=Ind PronType=Art
  REL: PronType=Rel
  WH: PronType=Int
  NEG: PronType=Neg
  DET|PRON "all"|"both"|"each"|"every"|"everyone"|"everybody"|"everything": PronType=Tot
  DET|INDEF: PronType=Ind
  ABS: Degree=Pos
  CMP: Degree=Cmp
  SUP: Degree=Sup
  ORD: NumType=Ord
  CARD|ITEM: NumType=Card
  VFIN: VerbForm=Fin
  IMP: Mood=Imp
  PRES: Mood=Ind Tense=Pres
  PAST: Mood=Ind Tense=Past
  INF: VerbForm=Inf
  PCP1: Tense=Pres VerbForm=Part
  PCP2: Tense=Past VerbForm=Part
  NEG-PART: Polarity=Neg

deprel:
  "@SUBJ": nsubj
  "@OBJ": obj
  "@I-OBJ": iobj
  "@AUXV": aux
