# The endings that all classes share. A nominal is  stem + number + case + possessive suffix + clitic.
paradigms:
  # The cases whose endings are the same in every class. The partitive, the illative and the genitive plural vary.
  singular:
    GEN: [Weak +n, then possessive]
    "": then oblique
  plural:
    INS: Weak +n
    COM: [+ne then possessive-vn, +ne unless N]
    "": then oblique
  oblique:
    INE: Weak +ssA then (possessive-vn)
    ELA: Weak +stA then (possessive-vn)
    ADE: Weak +llA then (possessive-vn)
    ABL: Weak +ltA then (possessive-vn)
    ALL: Weak +lle then (possessive-vn)
    ESS: +nA then (possessive-vn)
    TRA: [Weak +ksi, Weak +kse then possessive-vn]
    ABE: Weak +ttA then (possessive-vn)

  # The n of a case ending drops before a possessive suffix: taloon, talooni.
  n:
    "": ["n", then possessive]

  possessive:
    PX1SG: +ni unless PROPN
    PX2SG: +si unless PROPN
    PX1PL: +mme unless PROPN
    PX2PL: +nne unless PROPN
    PX3: +nsA unless PROPN
  # After a case ending in a short vowel the third person is also -Vn: talossaan.
  possessive-vn:
    like: possessive
    PX3: [+Vn unless PROPN, +nsA unless PROPN]

  clitic:
    KIN: +kin
    KIN COLL: +ki unless PROPN
    KAAN: +kAAn
    KO: +kO
    HAN: +hAn
    PA: +pA
    KO HAN: +kOhAn
    PA HAN: +pAhAn
    KO S: +kOs
    PA S: +pAs
    # Not a clitic, but in its place: the hyphen of "liha- ja kalaruoat".
    CUT: "- if N SG NOM or N GEN or A SG NOM or A GEN or PROPN SG NOM or PROPN GEN"

  # Participles and the degrees of comparison decline, and keep the lemma of their verb or adjective.

  # What follows the v of -va and the m of -ma, as in class 10.
  a-cases:
    SG NOM: A then (possessive)
    SG: A then singular
    SG PAR: A+A then (possessive)
    SG ILL: A+V then n
    PL NOM: [A+t, A then possessive]
    PL: i then plural
    PL GEN: i+e then n
    PL PAR: i+A then (possessive-vn)
    PL ILL: i+i then n
  # -nut, as in class 47.
  nut-cases:
    SG NOM: Ut
    SG NOM COLL: U
    SG: ee then singular
    SG PAR: Ut+tA then (possessive-vn)
    SG ILL: ee+see then n
    PL NOM: ee+t
    PL: ei then plural
    PL GEN: [ei+de then n, ei+tte then n]
    PL PAR: ei+tA then (possessive-vn)
    PL ILL: [ei+sii then n, ei+hi then n]
  # -tu, as in class 1.
  tu-cases:
    SG NOM: U
    SG: U then singular
    SG PAR: U+A then (possessive-vn)
    SG ILL: U+V then n
    PL NOM: U Weak +t
    PL: Ui then plural
    PL GEN: Ui+e then n
    PL PAR: Ui+A then (possessive-vn)
    PL ILL: Ui+hi then n
  # What follows the m of the comparative and the superlative: isompi, isomman; isoin, isoimman.
  mpi-cases:
    SG NOM: [pi if CMP, pA then possessive]
    SG: pA Grade then singular
    SG PAR: pA+A then (possessive)
    SG ILL: pA+V then n
    PL NOM: [mA+t, pA then possessive]
    PL: pi Grade then plural
    PL GEN: pi+e then n
    PL PAR: pi+A then (possessive-vn)
    PL ILL: pi+i then n
  superlative:
    SG NOM: "n"
    SG PAR: n+tA then (possessive-vn)
    PL GEN: n+te then n
    "": m then mpi-cases
