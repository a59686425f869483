# The declensions, numbered as in the dictionaries of Kotus, the Institute for the Languages of Finland.
#
# A nominal has up to four stems:   nominative   vowel stem   consonant stem   plural stem
#                                   käsi         käte-nä      kät-tä           käsi-ssä
# `stem` gives the vowel stem. Classes named n... are for nouns, a... for adjectives and p... for proper names.
paradigms:
  nominal:
    tags: N
    then: (clitic)
    SG NOM: then (possessive)
    SG: then singular
    SG PAR: +A then (possessive-vn)
    SG ILL: +V then n
    PL NOM: [Weak +t, then possessive]
    PL: then plural from plural
    PL GEN: +e then n from plural
    PL PAR: +A then (possessive-vn) from plural
    PL ILL: +hi then n from plural
    ~llinen: Weak +llinen becomes llinen if N
    ~ton: Weak +tOn becomes ton if N
    ~mainen: +mAinen becomes inen if N

  # Patterns that several classes share.
  own-nominative:       # the nominative is not the vowel stem
    stem nominative: 0 -> 0
    SG NOM: [from nominative, then possessive]
  short-plural:         # koirien, koiria, koiriin
    PL ILL: +i then n from plural
  long-plural:          # maiden, maita, maihin
    PL GEN: [+de then n from plural, +tte then n from plural]
    PL PAR: +tA then (possessive-vn) from plural
  either-plural:        # palvelujen or palveluiden, palveluja or palveluita
    PL GEN: [+e then n from plural, Weak +de then n from plural, Weak +tte then n from plural]
    PL PAR: [+A then (possessive-vn) from plural, Weak +tA then (possessive-vn) from plural]
  long-vowel:           # vapaaseen, vapaisiin
    like: long-plural
    SG ILL: +see then n
    PL ILL: [+sii then n from plural, +hi then n from plural]
  consonant-stem:       # pientä, pienten
    like: own-nominative short-plural
    stem consonant: 0 -> 0
    SG PAR: +tA then (possessive-vn) from consonant
    PL GEN: [+e then n from plural, +te then n from consonant]

  # ---- Stems in a vowel ----
  n1:                   # valo
    like: nominal
    stem: 0 -> 0 / [o|u|y|ö] _
    stem plural: 0 -> i
  n2:                   # palvelu
    like: n1 either-plural
  n3:                   # valtio
    like: nominal long-plural
    stem: 0 -> 0 / Vowel [o|ö|e] _
    stem plural: 0 -> i
    SG PAR: +tA then (possessive-vn)
  n4:                   # laatikko
    like: n2
    PL ILL: [+hi then n from plural, Weak +hi then n from plural]
  n5:                   # risti, and loans in a consonant: kalsium
    like: nominal own-nominative
    stem: [i -> i, 0 -> i / Consonant _]
    stem plural: [i -> ei, 0 -> ei]
    PL GEN: +e then n
  n6:                   # paperi
    like: n5 either-plural
    PL GEN: [+e then n, +de then n from plural, +tte then n from plural]
  n7:                   # ovi
    like: nominal own-nominative short-plural
    stem: i -> e
    stem plural: i -> i
  n8:                   # nalle
    like: n1
    stem: e -> e
  n9:                   # kala
    like: nominal
    stem: Aa -> Aa
    stem plural: a, ä, A -> oi, öi, Oi
  n10:                  # koira
    like: n9 short-plural
    stem plural: Aa -> i
  n11:                  # omena: omenia or omenoita
    like: n9
    stem short: Aa -> i
    PL: [then plural from plural, then plural from short]
    PL GEN: [+e then n from short, +e then n from plural, +de then n from plural, +tte then n from plural]
    PL PAR:
      - +A then (possessive-vn) from short
      - +A then (possessive-vn) from plural
      - +tA then (possessive-vn) from plural
    PL ILL: [+i then n from short, +hi then n from plural]
  n12:                  # kulkija
    like: n9 long-plural
  n13:                  # katiska
    like: n9 either-plural
  n14:                  # solakka
    like: n13
    PL ILL: [+hi then n from plural, Weak +hi then n from plural]
  n15:                  # korkea
    like: nominal long-vowel
    stem: Aa -> Aa / [e|o] _
    stem plural: Aa -> i
    SG PAR: [+A then (possessive), +tA then (possessive-vn)]
    SG ILL: +V then n
  n16:                  # vanhempi
    like: nominal own-nominative short-plural
    stem: mpi -> mpA Grade
    stem plural: mpi -> mpi Grade

  # ---- Stems in a long vowel or a diphthong ----
  n17:                  # vapaa
    like: nominal long-vowel
    stem: 0 -> 0 / Vowel Vowel _
    stem plural: Vowel -> i
    SG PAR: +tA then (possessive-vn)
  n18:                  # maa
    like: n17
    SG ILL: +hV then n
    PL ILL: +hi then n from plural
  n19:                  # suo
    like: n18
    stem plural: ie, uo, yö -> ei, oi, öi
  n20:                  # filee
    like: n17
    SG ILL: [+hV then n, +see then n]
  n21:                  # rosé
    like: n18
    stem: 0 -> 0 / Vowel _
    stem plural: 0 -> i
  n22:                  # parfait. The illative repeats the vowel that is spoken, which the spelling does not show.
    like: n18 own-nominative
    stem: 0 -> ' / Consonant _
    stem plural: 0 -> 'i
    SG ILL: [+he then n, +hi then n, +ho then n, +hu then n, +ha then n]

  # ---- Nominatives in i, with a vowel stem in e and a consonant stem ----
  n23:                  # tiili
    like: n24
    PL GEN: +e then n from plural
  n24:                  # uni
    like: n7 consonant-stem
    stem consonant: i -> 0 / [h|l|n|r|s] _
  n25:                  # toimi
    like: n24
    stem consonant: mi -> n
    SG PAR: [+A then (possessive-vn), +tA then (possessive-vn) from consonant]
  n26:                  # pieni. It differs from 24 only in which genitive plural is the commoner.
    like: n24
  n27:                  # käsi
    like: n24
    stem: si -> te Grade
    stem consonant: si -> t
  n28:                  # kynsi
    like: n27
  n29:                  # lapsi
    like: n24
    stem consonant: psi, ksi -> s
  n30:                  # veitsi
    like: n24
    stem consonant: tsi -> s
  n31:                  # kaksi
    like: n23
    stem: ksi -> hte Grade
    stem consonant: ksi -> h

  # ---- Nominatives in a consonant ----
  n32:                  # sisar, tytär
    like: nominal consonant-stem
    stem: [Vowel Sonorant -> Strong Vowel Sonorant e / _ Inverse, Sonorant -> Sonorant e]
    stem plural: [Vowel Sonorant -> Strong Vowel Sonorant i / _ Inverse, 0 -> i]
  n33:                  # kytkin, soitin
    like: nominal consonant-stem
    stem: [Vowel n -> Strong Vowel me / _ Inverse, n -> me]
    stem plural: [Vowel n -> Strong Vowel mi / _ Inverse, n -> mi]
  n34:                  # onneton
    like: nominal consonant-stem
    stem: [st Oo n -> stOmA, t Oo n -> ttOmA]
    stem plural: [st Oo n -> stOmi, t Oo n -> ttOmi]
    PL GEN: +e then n from plural
  n35:                  # lämmin
    like: n34
    stem: mmin -> mpimA
    stem plural: mmin -> mpimi
  n36:                  # sisin
    like: nominal consonant-stem
    stem: in -> impA Grade
    stem plural: in -> impi Grade
  n37:                  # vasen
    like: n36
    stem: en -> empA Grade
    stem plural: en -> empi Grade
    SG PAR: [+tA then (possessive-vn) from consonant, +A then (possessive)]
  n38:                  # nainen
    like: nominal consonant-stem
    stem: nen -> se
    stem consonant: nen -> s
    stem plural: nen -> si
    ~bound: from consonant            # nais-, in compounds
    SG NOM CUT: "- from consonant"
  n39:                  # vastaus
    like: nominal consonant-stem
    stem: s -> kse / Vowel _
    stem plural: s -> ksi
  n40:                  # kalleus
    like: nominal consonant-stem
    stem: s -> te Grade / Uu _
    stem consonant: s -> t
    stem plural: s -> ksi
    PL GEN: +e then n from plural
  n41:                  # vieras, rakas
    like: nominal consonant-stem long-vowel
    stem: [Vowel s -> Strong Vowel Vowel / _ Inverse, Vowel s -> Vowel Vowel]
    stem plural: [Vowel s -> Strong Vowel i / _ Inverse, s -> i]
  n42:                  # mies
    like: nominal consonant-stem
    stem: ies -> iehe
    stem plural: ies -> iehi
  n43:                  # ohut
    like: nominal consonant-stem long-vowel
    stem: [Uu t -> Strong Uu e / _ Inverse, Uu t -> Uu e]
    stem plural: [Uu t -> Strong Uu i / _ Inverse, t -> i]
    SG ILL: +V then n
  n44:                  # kevät
    like: n41
    stem: ät -> ää
    stem plural: ät -> äi
  n45:                  # kahdeksas
    like: n40
    stem: s -> nte Grade
    stem plural: s -> nsi
  n46:                  # tuhat
    like: nominal consonant-stem
    stem: at -> ante Grade
    stem plural: at -> ansi
    PL GEN: [+e then n from plural, +e then n]
  n47:                  # kuollut
    like: n41
    stem: Uu t -> ee
    stem plural: Uu t -> ei
  n48:                  # hame, sade. The nominative once ended in a consonant.
    like: n41
    stem: [Vowel -> Strong Vowel Vowel / _ Inverse, Vowel -> Vowel Vowel]
    stem consonant: 0 -> t / [e|i|u] _
    stem plural: [Vowel -> Strong Vowel i / _ Inverse, 0 -> i]
  n49:                  # askel: askelen or askeleen. Its other nominative, askele, is in class 48.
    like: n32
    stem long: [Vowel Sonorant -> Strong Vowel Sonorant e / _ Inverse, 0 -> e]
    "": then ee-cases from long
  ee-cases:
    SG: e then singular
    SG ILL: e+see then n
    PL NOM: e+t
    PL: i then plural
    PL GEN: [i+de then n, i+tte then n]
    PL PAR: i+tA then (possessive-vn)
    PL ILL: [i+sii then n, i+hi then n]

  # ---- Nouns that have no singular. The lemma is the nominative plural, so it has the weak grade. ----
  no-singular: {SG NOM: [], SG: [], SG PAR: [], SG ILL: [], SG NOM CUT: [], ~bound: [], ~llinen: [], ~ton: [], ~mainen: []}
  n1-plural:            # kasvot, urut
    like: n1 no-singular
    stem: [Vowel t -> Strong Vowel / _ Grade, "t -> 0 / [o|u|y|ö] _"]
    stem plural: [Vowel t -> Strong Vowel i / _ Grade, t -> i]
  n2-plural: {like: n1-plural either-plural}          # kisailut
  n5-plural:            # shortsit
    like: n5 no-singular
    stem: [it -> Strong i / _ Grade, it -> i]
    stem plural: [it -> Strong ei / _ Grade, it -> ei]
  n6-plural: {like: n6 no-singular, stem: it -> i, stem plural: it -> ei}       # kekkerit
  n7-plural: {like: n7 no-singular, stem: et -> e, stem plural: et -> i}        # sakset
  n9-plural:            # Yhdysvallat
    like: n9 no-singular
    stem: [Aa t -> Strong Aa / _ Grade, Aa t -> Aa]
    stem plural: ["at, ät -> Strong oi, Strong öi / _ Grade", "at, ät -> oi, öi"]
  n10-plural:           # käräjät
    like: n9-plural short-plural
    stem plural: [Aa t -> Strong i / _ Grade, Aa t -> i]
  n12-plural: {like: n9-plural long-plural}                                     # markkinat
  n17-plural: {like: n17 no-singular, stem: t -> 0 / Vowel Vowel _, stem plural: Vowel t -> i}   # talkoot
  n18-plural: {like: n17-plural, PL ILL: +hi then n from plural}                # häät
  n33-plural: {like: n7-plural}                                                 # aterimet
  n38-plural: {like: n38 no-singular, stem: set -> se, stem consonant: set -> s, stem plural: set -> si}    # avajaiset
  n39-plural: {like: n39 no-singular, stem: kset -> kse, stem consonant: kset -> s, stem plural: kset -> ksi}  # sisarukset
  n41-plural: {like: n17-plural}                                                # portaat
  n48-plural: {like: n17-plural}                                                # puitteet

  # ---- Adjectives also compare, and give an adverb and the name of their quality. ----
  adjective:
    tags: A
    CMP: Weak Compare +m then mpi-cases
    SUP: Weak then superlative from plural
    ~sti: Weak +sti becomes sti
  a1: {like: n1 adjective, stem quality: Vowel -> 0, ~uus: +UUs becomes uus from quality}
  a2: {like: n2 adjective}
  a3: {like: n3 adjective}
  a4: {like: n4 adjective}
  a5: {like: n5 adjective}
  a6: {like: n6 adjective}
  a7: {like: n7 adjective}
  a8: {like: n8 adjective}
  a-adjective:          # the a drops in the superlative, even where the plural has o: halvin, halvoissa
    like: adjective
    stem superlative: Aa -> i
    stem quality: Aa -> 0
    SUP: Weak then superlative from superlative
    ~uus: +UUs becomes uus from quality
  a9: {like: n9 a-adjective}
  a10: {like: n10 a-adjective}
  a11: {like: n11 a-adjective}
  a12: {like: n12 a-adjective}
  a13: {like: n13 a-adjective}
  a14: {like: n14 a-adjective}
  a15: {like: n15 a-adjective, ~uus: +Us becomes uus from quality}
  a16: {like: n16, tags: A}
  a17: {like: n17 adjective}
  a18: {like: n18 adjective}
  a20: {like: n20 adjective}
  a21: {like: n21 adjective}
  a24: {like: n24 adjective}
  a26: {like: n26 adjective}
  a27: {like: n27 adjective}
  a32: {like: n32 adjective}
  a33: {like: n33 adjective}
  a34: {like: n34 adjective, stem quality: [st Oo n -> stOm, t Oo n -> ttOm], ~uus: +UUs becomes ttomuus from quality}
  a35: {like: n35 adjective}
  a36: {like: n36, tags: A}
  a37: {like: n37, tags: A}
  a38: {like: n38 adjective, ~uus: +UUs becomes uus from consonant}
  a39: {like: n39 adjective}
  a41:                  # kauniin or kaunein
    like: n41 adjective
    stem superlative: [Vowel s -> Strong Vowel i / _ Inverse, is -> ei, s -> i]
    SUP: [then superlative from plural, then superlative from superlative]
  a43: {like: n43 adjective}
  a45: {like: n45, tags: A}
  a47: {like: n47 adjective}
  a48: {like: n48 adjective}
  a49: {like: n49 adjective}
  uninflected-adjective: {tags: A, then: (clitic), "": ""}      # eri, koko, viime

  # ---- Derived words. Each takes only the lemmas that end in its suffix. ----
  inen: {like: a38, tags: A -INEN, stem nominative: inen -> inen, ~uus: +UUs becomes isuus from consonant}   # sininen
  lainen: {like: a38, tags: A -LAINEN, stem nominative: l Aa inen -> l Aa inen}             # suomalainen
  llinen: {like: a38, tags: A -LLINEN, stem nominative: llinen -> llinen, ~uus: +UUs becomes llisuus from consonant}
  ton: {like: a34, tags: A -TON}                                                            # työtön
  lainen-noun: {like: n38, tags: N -LAINEN, stem nominative: l Aa inen -> l Aa inen}        # kansalainen
  minen: {like: n38, tags: N -MINEN, stem nominative: minen -> minen}                       # lukeminen
  ja: {like: n10, tags: N -JA, stem: "j Aa -> j Aa / [a|ä|o|ö|u|y|Edge] _"}                   # opettaja
  ija: {like: n12, tags: N -JA, stem: "j Aa -> j Aa / [i|Edge] _"}                            # lukija
  elu: {like: n2, tags: N -U, stem: "Uu -> Uu / [el|il|ais|äis|Edge] _"}                      # keskustelu
  uus: {like: n40, tags: N -UUS}                                                            # vapaus
  isuus: {like: n40, tags: N -INEN -UUS, stem nominative: "0 -> 0 / [is|Edge] Uu Uu s _"}   # hiljaisuus
  llisuus: {like: n40, tags: N -LLINEN -UUS, stem nominative: "0 -> 0 / [llis|Edge] Uu Uu s _"}
  ttomuus: {like: n40, tags: N -TON -UUS, stem nominative: "0 -> 0 / [tt Oo m|Edge] Uu Uu s _"}
  sti:                                                                                      # nopeasti, nopeammin
    tags: ADV -STI
    then: (clitic)
    stem: sti -> 0
    "": sti
    CMP: Compare mmin

  # ---- Names decline like nouns, but as a rule only in the singular. ----
  name: {tags: PROPN, PL NOM: [], PL: [], PL GEN: [], PL PAR: [], PL ILL: [], ~llinen: [], ~ton: [], ~mainen: []}
  p1: {like: n1 name}                   # Turku
  p3: {like: n3 name}                   # Kuopio
  p5: {like: n5 name}                   # Helsinki, Smith
  p7: {like: n7 name}                   # Suomi
  p8: {like: n8 name}                   # Ville
  p9: {like: n9 name}                   # Anna
  p17: {like: n17 name}                 # Porvoo
  p18: {like: n18 name}                 # Uusimaa
  p19: {like: n19 name}                 # Mannerheimintie
  p21: {like: n21 name}                 # Disney
  p26: {like: n26 name}                 # Itämeri
  p27: {like: n27 name}                 # Kallavesi
  p38: {like: n38 name, ~bound: [], SG NOM CUT: []}     # Virtanen
  p39: {like: n39 name}                 # Sibelius
  p41: {like: n41 name}                 # Tuomas
  p48: {like: n48 name}                 # Tampere
  p5-plural: {like: n5-plural, tags: PROPN}             # Alpit
  p9-plural: {like: n9-plural, tags: PROPN}             # Yhdysvallat
  p18-plural: {like: n18-plural, tags: PROPN}           # Alankomaat
