# Nouns and adjectives with a stem or form that their class does not give.
stems:
  n7:
    - veli: {stem: velje, stem plural: velji}
  n10 {Grade}:
    - ruoka: {SG GEN: also ruuan, PL NOM: also ruuat}
  n27:
    - vuosi: {SG ESS: also vuonna}
  n26:                  # these have a back vowel in the partitive singular alone
    - meri: {SG PAR: merta then (possessive-vn)}
    - veri: {SG PAR: verta then (possessive-vn)}
  hyvä: hyvä
  pitkä: pitkä

paradigms:
  hyvä:
    like: a10
    stem other: hyvä -> par
    CMP: em then mpi-cases from other
    SUP: [then paras from other, hai then superlative from other]
  paras:
    SG NOM: as
    SG: haa then singular
    SG PAR: asta then (possessive-vn)
    SG ILL: haasee then n
    PL NOM: haat
    PL: hai then plural
    PL GEN: [haide then n, haitte then n]
    PL PAR: haita then (possessive-vn)
    PL ILL: [haisii then n, haihi then n]
  pitkä:
    like: a10
    stem other: pitkä -> pi
    CMP: [dem then mpi-cases from other, tem then mpi-cases from other]
    SUP: si then superlative from other
    ~uus: []

words:
  paremmin: {hyvin: ADV CMP}
  parhaiten: {hyvin: ADV SUP}
  Yhdysvaltain: {Yhdysvallat: PROPN PL GEN}
  # The treebank reads these as the third infinitive: on tulossa, "is coming".
  tulossa: {tulla: V ACT INF3 SG INE}
  menossa: {mennä: V ACT INF3 SG INE}
  pääasiassa: {pää#asia: ADV}
  # Both parts of these names decline.
  Uudenmaan: {Uusimaa: PROPN SG GEN}
  Uudellamaalla: {Uusimaa: PROPN SG ADE}
  Ison-Britannian: {Iso-Britannia: PROPN SG GEN}
  Isossa-Britanniassa: {Iso-Britannia: PROPN SG INE}
