# Pronouns and determiners.
#
# A pronoun is written as one word with its postposition, which is added to the oblique stem: उस, उसने, उसमें. The dative
# has a short form too (उसको, उसे). The third person is the demonstrative: यह for what is near and वह for what is not.

paradigms:
  joined-postposition:
    OBL: ""
    DAT: को
    ABL: से
    LOC: [में, पर]

  # मैं, तू, हम and तुम. The genitive is an adjective with a stem of its own.
  personal:
    tags: PRON PERS
    DIR: ""
    ERG: ने
    "": from oblique then joined-postposition
    DAT: +े from oblique
    GEN: from genitive then agreement

  # The genitive of the others is का, joined on.
  oblique-singular:
    "": then joined-postposition
    ERG: ने
    DAT: +े
    GEN: क then agreement
  oblique-plural:
    like: oblique-singular
    ERG: +्होंने
    DAT: +्हें

  third-person:
    tags: PRON
    SG DIR: ""
    PL DIR: from plural
    SG: from singular-oblique then oblique-singular
    PL: from plural-oblique then oblique-plural

  # With the emphatic ही: यही, इसी, इन्हीं.
  demonstrative:
    like: third-person
    SG DIR EMPH: +ी
    SG OBL EMPH: +ी from singular-oblique
    PL OBL EMPH: +्हीं from plural-oblique

  # The same words before a noun take no postposition: उस घर में.
  determiner:
    tags: DET
    SG DIR: ""
    PL DIR: from plural
    SG OBL: from singular-oblique
    PL OBL: from plural-oblique
  demonstrative-determiner:
    like: determiner
    SG DIR EMPH: +ी
    SG OBL EMPH: +ी from singular-oblique
    PL OBL EMPH: +्हीं from plural-oblique

  reflexive: {tags: PRON REFL, stem: ा -> 0, GEN: then agreement}
  determiner-a: {like: adjective-a, tags: DET}
  quantifier: {tags: DET QUANT, "": ""}

  # Words of place and time are nouns in that they take postpositions (यहां से, अब तक), but they do not decline.
  place-or-time: {tags: NST, "": ""}

stems:
  personal P1 SG:
    - मैं: {stem oblique: मुझ, stem genitive: मेर}
  personal P2 SG:
    - तू: {stem oblique: तुझ, stem genitive: तेर}
  personal P1 PL:
    - हम: {stem genitive: हमार, DAT: [हमें, हमको]}
  personal P2 PL:
    - तुम: {stem genitive: तुम्हार, DAT: [तुम्हें, तुमको]}
  personal P2 HON:
    - आप: {stem genitive: आपक, DAT: आपको}

  demonstrative P3 PROX:
    - यह: &this {stem plural: ये, stem singular-oblique: इस, stem plural-oblique: इन}
  demonstrative P3 DIST:
    - वह: &that {stem plural: [वे, वो], stem singular-oblique: उस, stem plural-oblique: उन}
  third-person REL:
    - जो: &which {stem singular-oblique: जिस, stem plural-oblique: जिन}
  third-person WH:
    - कौन: &who {stem singular-oblique: किस, stem plural-oblique: किन}

  demonstrative-determiner PROX: [यह: *this]
  demonstrative-determiner DIST: [वह: *that]
  determiner REL: [जो: *which]
  determiner WH: [कौन: *who]

  reflexive: [अपना]

  determiner-a PROX: [ऐसा]
  determiner-a DIST: [वैसा]
  determiner-a WH: [कैसा, कौनसा]
  determiner-a QUANT: [इतना, उतना, जितना, कितना, थोड़ा, पूरा, सारा, समूचा]
  quantifier: [अधिक, अधिकतर, अधिकांश, अनेक, अत्यधिक, अत्यंत, एकदम, और, कई, कम, कमोबेश, करीब, काफी, कुछ, कुल, केवल, चंद, जरा,
               ज्यादा, ज्यादातर, तकरीबन, तमाम, प्रति, प्रत्येक, बस, बहुत, बाकी, बिलकुल, बिल्कुल, बेहद, महज, मात्र, लगभग, सब, सभी,
               सिर्फ, हर, हरेक]

  place-or-time <place>: [यहां, वहां, जहां, यहीं, वहीं, कहीं, इधर, उधर, जिधर, अंदर, भीतर, बाहर, ऊपर, नीचे, आगे, पीछे, सामने, पास,
                          आसपास, आस, दूर, निकट, नजदीक, पार]
  place-or-time <time>: [अब, अभी, तब, आज, कल, परसों, आजकल, पहले, बाद]

words:
  # In speech ये and वो are singular too.
  ये: {यह: [PRON SG DIR P3 PROX, DET SG DIR PROX]}
  वो: {वह: [PRON SG DIR P3 DIST, DET SG DIR DIST]}

  # With the emphatic ही.
  मुझी: {मैं: PRON PERS OBL EMPH P1 SG}
  तुझी: {तू: PRON PERS OBL EMPH P2 SG}
  हमीं: {हम: [PRON PERS DIR EMPH P1 PL, PRON PERS OBL EMPH P1 PL]}
  तुम्हीं: {तुम: [PRON PERS DIR EMPH P2 PL, PRON PERS OBL EMPH P2 PL]}

  # Often typed without the nasal.
  हमे: {हम: PRON PERS DAT P1 PL}
  तुम्हे: {तुम: PRON PERS DAT P2 PL}
  इन्हे: {यह: PRON PL DAT P3 PROX}
  उन्हे: {वह: PRON PL DAT P3 DIST}
  जिन्हे: {जो: PRON PL DAT REL}
  इन्होने: {यह: PRON PL ERG P3 PROX}
  उन्होने: {वह: PRON PL ERG P3 DIST}
  जिन्होने: {जो: PRON PL ERG REL}
  क्यो: {क्यों: PRON WH}
  क्यूं: {क्यों: PRON WH}

  ऐसा: PRON SG DIR PROX
  खुद: PRON REFL
  स्वयं: PRON REFL
  आपस: PRON REFL OBL

  क्या: PRON WH
  क्यों: PRON WH
  कब: PRON WH
  कहां: PRON WH
  किधर: PRON WH
  कैसे: PRON WH
  जहां: PRON REL

  कोई: [DET INDEF DIR, PRON INDEF DIR]
  किसी: {कोई: [DET INDEF OBL, PRON INDEF OBL]}
  किन्हीं: {कोई: DET INDEF OBL}
  किसीने: {कोई: PRON INDEF ERG}
  किसीको: {कोई: PRON INDEF DAT}
  सबने: {सब: PRON INDEF ERG}
  सबको: {सब: PRON INDEF DAT}
  सबका: {सब: PRON INDEF GEN M SG DIR}
  सबके: {सब: [PRON INDEF GEN M SG OBL, PRON INDEF GEN M PL]}
  सबकी: {सब: PRON INDEF GEN F}

  # "One" serves as the indefinite article.
  एक: DET INDEF SG

  # A quantifier with no noun after it is a noun itself.
  कुछ: [N M SG DIR, N MF PL OBL]
  सब: [N M SG DIR, N M PL OBL]
  सभी: {सब: [N M PL DIR, N M PL OBL]}
  सबकुछ: N M SG DIR
  दोनों: {दो: [DET PL PROX, N MF PL OBL, N MF PL DIR]}

  # English articles, in titles.
  द: DET SG FOREIGN
  दि: DET SG FOREIGN
