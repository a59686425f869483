# Nouns, names and adjectives.
#
# A noun has a gender, two numbers and three cases. The oblique is the form before a postposition, and the direct is
# the form without one. BARE is the stem that takes no case, as the first part of a compound (सुरक्षा परिषद) or of a
# conjunct verb (काम करना).

paradigms:
  # Masculines in -ā: कमरा, कमरे, कमरों.
  masculine-a:
    tags: N M
    stem: [ा -> 0, आ -> 0]
    SG DIR: +ा
    SG OBL: +े
    PL DIR: +े
    PL OBL: +ों
    SG BARE: +ा

  # All other masculines, with the Sanskrit and Persian ones in -ā: घर, घरों; पानी; राजा, राजाओं.
  masculine:
    tags: N M
    SG DIR: ""
    SG OBL: ""
    PL DIR: ""
    PL OBL: +ों
    SG BARE: ""

  # Feminines in -ī and -i: नदी, नदियां, नदियों; शक्ति, शक्तियां.
  feminine-i:
    like: feminine
    PL DIR: +ां

  # Feminines in -iyā: चिड़िया, चिड़ियां, चिड़ियों.
  feminine-iya:
    like: feminine-i
    stem: या -> 0
    SG DIR: +ा
    SG OBL: +ा
    SG BARE: +ा

  # All other feminines: किताब, किताबें, किताबों; भाषा, भाषाएं.
  feminine:
    tags: N F
    SG DIR: ""
    SG OBL: ""
    PL DIR: +ें
    PL OBL: +ों
    SG BARE: ""

  # People can be addressed, so they have a vocative: बेटे! भाइयो! बहनो!
  man-a: {like: masculine-a, SG VOC: +े, PL VOC: +ो}
  man: {like: masculine, PL VOC: +ो}
  woman-i: {like: feminine-i, PL VOC: +ो}
  woman: {like: feminine, PL VOC: +ो}

  # Nouns for people of either sex decline as masculines, and agreement follows the person: मंत्री आए, मंत्री आईं.
  person-a: {like: man-a, tags: N MF}
  person: {like: man, tags: N MF}

  # Names do not change.
  masculine-name: {tags: PROPN M, SG DIR: "", SG OBL: "", SG BARE: ""}
  feminine-name: {like: masculine-name, tags: PROPN F}

  # Adjectives in -ā agree with their noun, and so do participles, possessives and का. The feminine has one form.
  agreement:
    M SG DIR: +ा
    M SG OBL: +े
    M PL: +े
    F: +ी

  adjective-a:
    tags: ADJ
    stem: [ा -> 0, आ -> 0]
    "": then agreement

  # The same with a nasal vowel: बायां, बाएं, बाईं; पांचवां.
  adjective-an:
    tags: ADJ
    stem: ां -> 0
    M SG DIR: +ां
    M SG OBL: +ें
    M PL: +ें
    F: +ीं

  # All other adjectives, and some loans in -ā, do not change: सुंदर, भारी, ताजा.
  adjective: {tags: ADJ, "": ""}

  adverb: {tags: ADV, "": ""}

stems:
  masculine-a:
    - कुआं: {stem: कु, SG DIR: कुआं, SG BARE: कुआं, SG OBL: कुएं, PL DIR: कुएं}
    - धुआं: {stem: धु, SG DIR: धुआं, SG BARE: धुआं, SG OBL: धुएं, PL DIR: धुएं}
    - रुपया: {stem: "रुप{Schwa}", PL OBL: रुपयों}
  woman:
    - मां: {PL DIR: मांएं, PL OBL: मांओं, PL VOC: []}
  person:
    - लोग: {SG: []}
  adjective-a:
    - नया: {stem: "न{Schwa}"}
  adjective-an:
    - दायां: {stem: दा}
    - बायां: {stem: बा}
