# The conjugations, numbered as in the dictionaries of Kotus, the Institute for the Languages of Finland.
#
# A verb has up to four stems:   vowel stem   past stem   conditional stem   consonant stem
#                                salaa-n      salasi-n    salai-sin          salat-kaa
# `stem` gives the vowel stem. The verbs of classes 52-61 have no consonant stem.
paradigms:
  person:
    P1 SG: Weak +n
    P2 SG: Weak +t
    P3 SG: "unless PRES or POT"
    P1 PL: Weak +mme
    P2 PL: Weak +tte
    P3 PL: +vAt

  on-vowel-stem:
    ACT IND PRES: then person
    IND PRES CONNEG: Weak
    ACT IMP P2 SG: Weak
    ACT INF3 SG: +mA then third-infinitive
    ACT PCP PRES: +v then a-cases
    ACT PCP AGENT: +m then a-cases
    ~minen: +minen becomes minen if V
    ~maton: +mAtOn becomes ton if V
  third-infinitive: {INE: +ssA, ELA: +stA, ILL: +Vn, ADE: +llA, ABE: +ttA}

  on-conditional-stem:
    ACT COND: +si then person
    ACT COND P3 SG COLL: +s
    COND CONNEG: +si

  on-consonant-stem:
    ACT POT: +Ne then person
    ACT POT P3 SG: +Nee
    POT CONNEG: +Ne
    ACT IMP P3 SG: +kOOn
    ACT IMP P1 PL: +kAAmme
    ACT IMP P2 PL: +kAA
    ACT IMP P3 PL: +kOOt
    IMP CONNEG: +kO
    ACT PCP PAST: +N then nut-cases

  # What follows the d of -da, or the vowel stem where there is none.
  first-infinitive:
    ACT INF1 SG: A
    ACT INF1 SG TRA: A+kse then possessive-vn
  second-infinitive:
    ACT INF2 SG INE: e+ssA then (possessive-vn)
    ACT INF2 SG INS: e+n

  passive:
    PASS IND PRES: +DAAn
    PASS IND PRES CONNEG: +DA
    PASS IND PAST: +tiin
    PASS COND: +tAisiin
    PASS COND CONNEG: +tAisi
    PASS POT: +tAneen
    PASS IMP: +tAkOOn
    PASS INF2 INE: +tAessA
    PASS PCP PRES: +tAv then a-cases
    PASS PCP PAST: +T then tu-cases

  verb:
    tags: V
    then: (clitic)
    ~vowel: then on-vowel-stem
    ACT IND PRES P3 SG: +V
    ACT IND PAST: then person from past
    ~conditional: then on-conditional-stem from conditional

  # ---- Infinitives in two vowels ----
  v52:                  # sanoa
    like: verb
    stem: Aa -> 0 / [o|u|y|ö] _
    stem past: Aa -> i
    stem conditional: Aa -> i
    ~consonant: then on-consonant-stem
    ~infinitive: [+ then first-infinitive, + then second-infinitive]
    ~passive: Weak +t then passive
    ~ja: +jA becomes ja if V
  v53:                  # muistaa
    like: v52
    stem: aa, ää -> a, ä
    stem past: aa, ää -> i
    stem passive: aa, ää -> e
    ~passive: Weak +t then passive from passive
  v54:                  # huutaa
    like: v53
    stem past: taa, tää, sää -> si
  v55:                  # soutaa: souti or sousi
    like: v53
    stem s-past: taa, tää -> si
    ACT IND PAST: [then person from past, then person from s-past]
  v56:                  # kaivaa
    like: v53
    stem past: aa -> oi
  v57:                  # saartaa: saartoi or saarsi
    like: v55
    stem past: aa -> oi
  v58:                  # laskea
    like: v52
    stem: e Aa -> e
    stem past: e Aa -> i
    stem conditional: e Aa -> i
    ~infinitive: [+ then first-infinitive, then second-infinitive from conditional]
    ~ja: +jA becomes ija if V from conditional
  v59:                  # tuntea
    like: v58
    stem past: te Aa -> si
  v60:                  # lähteä: lähti or läksi
    like: v58
    stem s-past: hte Aa -> ksi
    ACT IND PAST: [then person from past, then person from s-past]
  v61:                  # sallia
    like: v52
    stem: i Aa -> i
    stem past: Aa -> 0
    stem conditional: Aa -> 0
    ~ja: +jA becomes ija if V

  # ---- Infinitives in -da and its assimilated forms ----
  da-verb:
    like: verb
    ~consonant: then on-consonant-stem from consonant
    ~infinitive: [+D then first-infinitive from consonant, +D then second-infinitive from consonant]
    ~passive: then passive from consonant
  v62:                  # voida
    like: da-verb
    stem: id Aa -> i
    ACT IND PRES P3 SG: ""
    ~ja: +jA becomes ija if V
  v63:                  # saada
    like: v62
    stem: d Aa -> 0 / [aa|ää|yy] _
    stem past: Vowel d Aa -> i
    stem conditional: Vowel d Aa -> i
    ~ja: +jA becomes ja if V
  v64:                  # juoda
    like: v63
    stem: d Aa -> 0
    stem past: uoda, yödä, iedä -> oi, öi, ei
    stem conditional: uoda, yödä, iedä -> oi, öi, ei
  v65:                  # käydä
    like: v64
    stem past: äydä -> ävi
    stem conditional: äydä -> ävi
  v66:                  # rohkaista
    like: da-verb
    stem: [Vowel st Aa -> Strong Vowel se / _ Inverse, st Aa -> se]
    stem past: [Vowel st Aa -> Strong Vowel si / _ Inverse, st Aa -> si]
    stem conditional: [Vowel st Aa -> Strong Vowel si / _ Inverse, st Aa -> si]
    stem consonant: t Aa -> 0
    ~ja: +jA becomes ija if V from conditional
  v67:                  # tulla, ajatella
    like: v66
    stem: [Vowel ll Aa -> Strong Vowel le / _ Inverse, Sonorant Aa -> e / Sonorant _]
    stem past: [Vowel ll Aa -> Strong Vowel li / _ Inverse, Sonorant Aa -> i]
    stem conditional: [Vowel ll Aa -> Strong Vowel li / _ Inverse, Sonorant Aa -> i]
    stem consonant: Sonorant Aa -> 0
  v68:                  # tupakoida: tupakoin or tupakoitsen
    like: v62
    stem long: d Aa -> ts
    ~vowel: [then on-vowel-stem, e then on-vowel-stem from long]
    ACT IND PRES P3 SG: ["", ee from long]
    ACT IND PAST: [then person from past, i then person from long]
    ~conditional: [then on-conditional-stem from conditional, i then on-conditional-stem from long]
    ~ja: [+jA becomes ija if V, +ijA becomes ija if V from long]
  v69:                  # valita
    like: v66
    stem: it Aa -> itse
    stem past: Aa -> si
    stem conditional: Aa -> si
    stem consonant: Aa -> 0
  v70:                  # juosta
    like: v66
    stem: st Aa -> kse
    stem past: st Aa -> ksi
    stem conditional: st Aa -> ksi
  v71:                  # nähdä
    like: v66
    stem: hd Aa -> ke Grade
    stem past: hd Aa -> ki Grade
    stem conditional: hd Aa -> ki
    stem consonant: d Aa -> 0
  v72:                  # vanheta, paeta
    like: v69
    stem: [Vowel t Aa -> Strong Vowel ne / _ Inverse, t Aa -> ne / Vowel _]
    stem past: [Vowel t Aa -> Strong Vowel ni / _ Inverse, t Aa -> ni]
    stem conditional: [Vowel t Aa -> Strong Vowel ni / _ Inverse, t Aa -> ni]
  v73:                  # salata, hypätä
    like: v74
    stem: [Aa t Aa -> Strong Aa Aa / _ Inverse, Aa t Aa -> Aa Aa]
    stem conditional: [Aa t Aa -> Strong Aa i / _ Inverse, t Aa -> i]
    ACT IND PRES P3 SG: ""
  v74:                  # katketa, pudota
    like: v69
    stem:
      - Vowel t Aa -> Strong Vowel A / _ Inverse
      - t Aa -> A / [e|i|o|u|y|ö] _
    stem past: [Vowel t Aa -> Strong Vowel si / _ Inverse, t Aa -> si]
    stem conditional: [Vowel t Aa -> Strong Vowel Ai / _ Inverse, t Aa -> Ai]
    ~ja: +jA becomes ja if V
  v75:                  # selvitä. Unlike 74, it has no short conditional such as katkeisi, which is left out of both.
    like: v74

  # ---- Small classes ----
  v76:                  # taitaa: taitanut or tainnut
    like: v54
    stem consonant: aa, ää -> 0
    ~consonant: [then on-consonant-stem, then nut from consonant]
  nut: {ACT PCP PAST: +N then nut-cases}
  v78:                  # kaikaa. These verbs of sound have only a third person, and the lemma is the present tense.
    tags: V
    then: (clitic)
    stem: aa, ää -> a, ä
    ACT IND PRES P3 SG: +V
    ACT IND PRES P3 PL: +vAt
    ACT COND P3 SG: +isi
    ACT COND P3 PL: +isivAt
  v77:                  # kumajaa
    like: v78
    stem past: aa, ää -> i
    ACT IND PAST P3 SG: from past
    ACT IND PAST P3 PL: +vAt from past

  # ---- Auxiliaries ----
  aux52: {like: v52, tags: AUX}
  aux53: {like: v53, tags: AUX}
  aux56: {like: v56, tags: AUX}
  aux62: {like: v62, tags: AUX}
  aux69: {like: v69, tags: AUX}
  aux76: {like: v76, tags: AUX}
  aikoa:                # its k drops, where that of aika becomes j: aioin, but ajoin
    like: v52
    stem weak: koa -> oi
    ACT IND PAST: [then person if P3 from past, then person unless P3 from weak]
  aikoa-aux: {like: aikoa, tags: AUX}
  olla:
    like: v67
    stem bare: olla -> o
    stem potential: olla -> lie
    ~vowel: then olla-vowel-stem
    ACT IND PRES P3 SG: n from bare
    ACT IND PRES P3 PL: vat from bare
    ACT POT: ne then person from potential
    ACT POT P3 SG: nee from potential
    POT CONNEG: ne from potential
    ~consonant: then olla-consonant-stem from consonant
    ~spoken: then olla-spoken from bare
  olla-vowel-stem:
    like: on-vowel-stem
    ACT IND PRES: then person unless P3
    ACT PCP AGENT: []
  olla-consonant-stem: {like: on-consonant-stem, ACT POT: [], ACT POT P3 SG: [], POT CONNEG: []}
  olla-spoken:
    ACT IND PRES P1 SG COLL: "on"
    ACT IND PRES P2 SG COLL: ot
    ACT IND PRES P2 PL COLL: otte
    IND PRES CONNEG COLL: o
    ACT COND P1 SG COLL: isin
    ACT COND P2 SG COLL: isit
    ACT COND P3 SG COLL: is
  olla-aux: {like: olla, tags: AUX}

  # The verb of negation has persons but no tense, and takes the clitic -kä, "and".
  ei:
    tags: AUX NEG
    then: (negation-clitic)
    stem: ei -> e
    stem imperative: ei -> äl
    P1 SG: "n"
    P2 SG: t
    P3 SG: i
    P1 PL: mme
    P2 PL: tte
    P3 PL: ivät
    IMP P2 SG: ä from imperative
    IMP P3 SG: köön from imperative
    IMP P1 PL: käämme from imperative
    IMP P2 PL: kää from imperative
    IMP P3 PL: kööt from imperative
  negation-clitic: {like: clitic, KA: +kA, KIN: [], KIN COLL: [], KAAN: []}

stems:
  ei: ei
  olla: olla
  olla-aux: olla
  aux52 {Grade}: [täytyä, joutua]
  aikoa {Grade}: aikoa
  aikoa-aux {Grade}: aikoa
  aux53 {Grade}: pitää
  aux56 {Grade}: [saattaa, mahtaa]
  aux62: voida
  aux69: tarvita
  aux76 {Grade}: taitaa
