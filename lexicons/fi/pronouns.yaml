# Pronouns and numerals. As in the treebank, a plural pronoun has the lemma of its singular: me is "minä".
paradigms:
  pronoun-local: {INE: ssA, ELA: stA, ADE: llA, ABL: ltA, ALL: lle, ESS: nA, TRA: ksi}
  pronoun-plural: {GEN: [den, tten], PAR: tA, ILL: hin, "": then pronoun-local}
  personal-plural: {GEN: dAn, ACC: dAt, PAR: tA, ILL: hin, "": then pronoun-local}
  pronoun-clitic: {like: clitic, S: +s if INT}

  personal:             # minä, sinä
    tags: PRON PERS
    then: (clitic)
    stem: inä -> 0
    stem plural: minä, sinä -> me, te
    SG NOM: inä
    SG: inu then personal-singular
    SG NOM COLL: [ä, ää, ie]
    SG COLL: u then personal-singular unless ESS or TRA or ILL
    PL NOM: from plural
    PL: i then personal-plural from plural
  personal-singular: {GEN: "n", ACC: t, PAR: A, ILL: Vn, "": then pronoun-local}
  hän:
    tags: PRON PERS
    then: (clitic)
    stem: hän -> h
    SG NOM: än
    SG PAR: äntä
    SG: äne then personal-singular unless PAR
    PL NOM: e
    PL: ei then personal-plural
  se:
    tags: PRON DEM
    then: (clitic)
    stem: se -> s
    stem plural: se -> n
    SG: then se-cases
    PL NOM: e from plural
    PL: ii then pronoun-plural from plural
  se-cases: {NOM: e, GEN: en, PAR: itä, INE: iinä, ELA: iitä, ILL: iihen, ADE: illä, ABL: iltä, ALL: ille, ESS: inä, TRA: iksi}
  tämä:
    like: se
    stem: tämä -> tä
    stem plural: tämä -> nä
    SG NOM: mä
    SG GEN: män
    SG: then short-cases unless GEN
    SG NOM COLL: ä
    SG GEN COLL: "n"
    PL NOM: mä from plural
    PL NOM COLL: ä from plural
    PL: i then pronoun-plural from plural
  short-cases: {GEN: "n", PAR: tA, ILL: hVn, "": then pronoun-local}
  tuo:
    like: se
    stem: tuo -> t
    stem plural: tuo -> n
    SG NOM: uo
    SG: uo then short-cases
    SG NOM COLL: oi
    SG COLL: o then short-cases
    PL NOM: uo from plural
    PL NOM COLL: oi from plural
    PL: oi then pronoun-plural from plural
  joka:
    tags: PRON
    then: (pronoun-clitic)
    stem: ka -> 0
    SG NOM: kA
    SG GEN: nkA
    SG: then short-cases unless GEN
    PL NOM: tkA
    PL: i then pronoun-plural
  mikä: {like: joka, stem: kä -> 0, PL: []}
  kuka:
    tags: PRON
    then: (pronoun-clitic)
    stem: kuka -> k
    SG NOM: uka
    SG PAR: etä
    SG: ene then personal-singular unless PAR
    PL NOM: etkä
    PL: ei then pronoun-plural

  # These inflect before their last syllable.
  jokin:
    tags: PRON INDEF
    then: kin
    stem: kin -> 0
    SG NOM: ""
    SG: then short-cases
    PL NOM: t
    PL: i then pronoun-plural
  kin:
    "": [kin, in if PAR or INE or ELA or ADE or ABL or ESS]
  kumpikin: {like: n16, tags: PRON INDEF, then: only-kin, stem: mpikin -> mpA Grade, stem plural: mpikin -> mpi Grade, stem nominative: kin -> 0}
  only-kin: {"": kin unless PX1SG or PX2SG or PX1PL or PX2PL or PX3}
  kumpikaan: {like: kumpikin, then: kaan, stem: mpikaan -> mpA Grade, stem plural: mpikaan -> mpi Grade, stem nominative: kaan -> 0}
  kaan:
    "": [kAAn unless PX1SG or PX2SG or PX1PL or PX2PL or PX3]
  mikään: {like: jokin, then: kaan-short, stem: kään -> 0, PL: []}
  kaan-short:
    "": [kAAn, Vn if PAR or INE or ELA or ADE or ABL or ESS]
  kukaan: {like: kuka, tags: PRON INDEF, then: kaan-short, stem: kukaan -> k, SG NOM: u, PL NOM: et}
  joku:
    tags: PRON INDEF
    then: (clitic)
    stem: ku -> 0
    SG: then joku-singular
    PL NOM: tkut
  joku-singular:
    {NOM: ku, GEN: nkun, PAR: takuta, INE: ssakussa, ELA: stakusta, ILL: honkuhun, ADE: llakulla, ABL: ltakulta, ALL: llekulle}

  # These decline like nouns.
  pronoun: {tags: PRON, ~llinen: [], ~ton: [], ~mainen: [], ~bound: [], SG NOM CUT: []}
  pronoun7: {like: n7 pronoun}
  pronoun8: {like: n8 pronoun}
  pronoun9: {like: n9 pronoun}
  pronoun10: {like: n10 pronoun}
  pronoun15: {like: n15 pronoun}
  pronoun16: {like: n16 pronoun}
  pronoun18: {like: n18 pronoun}
  pronoun23: {like: n23 pronoun}
  pronoun31: {like: n31 pronoun}
  pronoun38: {like: n38 pronoun}
  pronoun41: {like: n41 pronoun}
  molemmat: {like: n16 no-singular pronoun, PL NOM: Weak +t, stem: mmat -> mpA Grade, stem plural: mmat -> mpi Grade}

  numeral: {like: pronoun, tags: NUM CARD}
  numeral5: {like: n5 numeral}
  numeral8: {like: n8 numeral}
  numeral9: {like: n9 numeral}
  numeral10: {like: n10 numeral}
  numeral26: {like: n26 numeral}
  numeral27: {like: n27 numeral}
  numeral31: {like: n31 numeral}
  numeral46: {like: n46 numeral}
  seitsemän: {like: numeral10, stem: Aa n -> Aa, stem plural: Aa n -> i, stem nominative: 0 -> 0, SG NOM: from nominative}
  kymmenen: {like: n32 numeral, stem: en -> e, stem plural: en -> i, stem consonant: en -> 0}
  uninflected-numeral: {tags: NUM CARD, then: (clitic), SG NOM: ""}

stems:
  personal P1: minä
  personal P2: sinä
  hän P3: hän
  se: se
  tämä: tämä
  tuo: tuo
  joka REL: joka
  mikä REL: mikä
  mikä INT: mikä
  kuka INT: kuka
  jokin: [jokin, kukin]
  kumpikin: kumpikin
  kumpikaan: kumpikaan
  mikään: mikään
  kukaan: kukaan
  joku: joku
  molemmat INDEF: molemmat
  pronoun7 {Grade} INDEF: [{kaikki: {PL NOM: kaikki}}]
  pronoun8 REFL: itse
  pronoun9 INDEF: [sama, harva]
  pronoun10 INDEF: muutama
  pronoun15 INDEF: ainoa
  pronoun16 INT: kumpi
  pronoun18 INDEF: muu
  pronoun23 INDEF: [{moni: {SG PAR: also montaa}}]
  pronoun31 INDEF: yksi
  pronoun38 INDEF: [jokainen, jokunen]
  pronoun38 RECIP: toinen
  pronoun41 INDEF: eräs

  numeral5: [pari, miljardi]
  numeral8: kolme
  numeral9 {Grade}: sata
  numeral10: [nolla, neljä, miljoona, biljoona]
  numeral26: puoli
  numeral27: [viisi, kuusi]
  numeral31: [yksi, kaksi]
  numeral46: tuhat
  seitsemän: [seitsemän, kahdeksan, yhdeksän]
  kymmenen: kymmenen
  uninflected-numeral:
    [yksi#toista, kaksi#toista, kolme#toista, neljä#toista, viisi#toista, kuusi#toista, seitsemän#toista,
     kahdeksan#toista, yhdeksän#toista, puoli#toista]
  inen ORD: [ensimmäinen, toinen]
  a45 ORD: [kolmas, neljäs, viides, kuudes, seitsemäs, kahdeksas, yhdeksäs, kymmenes, sadas, tuhannes, miljoonas]

words:
  joka: [PRON INDEF SG NOM]
  ainut: [PRON INDEF SG NOM]
  kellä: {kuka: PRON SG ADE INT}
  kelle: {kuka: PRON SG ALL INT}
  kellään: {kukaan: PRON INDEF SG ADE}
  kellekään: {kukaan: PRON INDEF SG ALL}
  # In the tens and hundreds the second part is partitive where the whole is nominative.
  kaksikymmentä: {kaksi#kymmenen: NUM CARD SG NOM}
  kolmekymmentä: {kolme#kymmenen: NUM CARD SG NOM}
  neljäkymmentä: {neljä#kymmenen: NUM CARD SG NOM}
  viisikymmentä: {viisi#kymmenen: NUM CARD SG NOM}
  kuusikymmentä: {kuusi#kymmenen: NUM CARD SG NOM}
  seitsemänkymmentä: {seitsemän#kymmenen: NUM CARD SG NOM}
  kahdeksankymmentä: {kahdeksan#kymmenen: NUM CARD SG NOM}
  yhdeksänkymmentä: {yhdeksän#kymmenen: NUM CARD SG NOM}
  parikymmentä: {pari#kymmenen: NUM CARD SG NOM}

compounds:
  - {first: [NUM], last: [NUM], join: "#"}      # kolmensadan, kaksituhatta
