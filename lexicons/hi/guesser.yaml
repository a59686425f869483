# Unknown words, and new uses of known ones. Devanagari has no capitals, so any word may be a name.

guess:
  # With no change of form, a noun can be an adjective (स्वर्ण पदक), an adjective a noun (कमजोर की मदद), and either a
  # name. This is for words that the treebank has seldom shown, and the rules keep it only where the sentence calls for it.
  - {beside: [N SG, N M PL DIR, N MF PL DIR], rare: 3, stop: no, readings: [ADJ <converted> (0.02)]}
  - beside: [ADJ]
    rare: 3
    stop: no
    readings: [N M SG DIR <converted> (0.01), N M SG OBL <converted> (0.01), N M SG BARE <converted> (0.01)]
  - beside: [N SG, N M PL DIR, N MF PL DIR, ADJ]
    rare: 3
    readings: [PROPN M SG DIR <converted> (0.01), PROPN M SG OBL <converted> (0.01), PROPN M SG BARE <converted> (0.01)]

  # Signs and numbers.
  - {match: '[\p{S}%&#@+]+', readings: [SYM]}
  - {match: '[^\p{L}\p{N}]+', readings: [PUNCT]}
  - {match: '\P{L}+|[IVX]+', readings: [NUM]}
  - {match: '(\d+-?व)(?:ां|ाँ|ा)', lemma: '\1ां', readings: [ADJ M SG DIR <ordinal>]}
  - {match: '(\d+-?व)ें?', lemma: '\1ां', readings: [ADJ M SG OBL <ordinal>]}
  - {match: '(\d+-?व)ीं?', lemma: '\1ां', readings: [ADJ F <ordinal>]}

  # Words in another script.
  - {match: '\p{Ll}\P{Devanagari}*', readings: [N FOREIGN (5), PROPN FOREIGN]}
  - {match: '\P{Devanagari}+', readings: [PROPN FOREIGN (5), N FOREIGN]}

  # Initials, and abbreviations spelt out from English: जी.डी.पी., एनडीए.
  - match: '(?:[\p{L}\p{M}]+\.)+|(?:ए|बी|सी|डी|ई|एफ|जी|एच|आई|जे|के|एल|एम|एन|ओ|पी|क्यू|आर|एस|टी|यू|वी|डब्ल्यू|एक्स|वाई|जेड){2,8}'
    readings: [PROPN M SG DIR (2), PROPN M SG OBL (3), PROPN M SG BARE, PROPN F SG DIR, PROPN F SG OBL, N M SG DIR, N M SG OBL]

  # वाला joined to a noun: दूधवाला.
  - {match: '.{2,}वाल(?:ा|े|ी|ों)', by: analogy, paradigms: [person-a, adjective-a], most: 6, least: 0.001}

  # Suffixes that settle the part of speech.
  - {match: '.{2,}(?:पूर्वक|तः|तया|वश|नुसार|स्वरूप)', readings: [ADV]}
  - match: '.{2,}(?:पूर्ण|ात्मक|जनक|शील|शाली|हीन|विहीन|रहित|युक्त|मुक्त|ग्रस्त|कालीन|वर्ती|दायक|दायी|प्रद|नीय|णीय|कृत|स्तरीय|नुमा|शुदा)'
    readings: [ADJ]
  - {match: '.{2,}(?:करण|वाद|त्व|पन)', readings: [N M SG DIR, N M SG OBL, N M SG BARE]}
  - {match: '.{2,}(?:पुर|ाबाद|गढ़|नगर|गंज|स्तान|लैंड|बर्ग)', readings: [PROPN M SG DIR, PROPN M SG OBL, PROPN M SG BARE]}

  # Endings that only a plural or a verb can have.
  - match: '.{2,}(?:[ोओ][ंँ]|(?:िय|इय)ा[ंँ]|[ाु](?:ए|ये)[ंँ])'
    by: analogy
    paradigms: [masculine-a, masculine, feminine-i, feminine, person]
    most: 4
    least: 0.05
  - {match: '.{2,}(?:[ेए]ं?ग[ाीे]|[ूऊ][ंँ]ग[ाी]|[ोओ]गे|ाने|ाते|ाकर)', by: analogy, paradigms: [verb], most: 6}

  # A compound is like its last part: अलग-अलग, युद्धभूमि.
  - {match: '.+-.+', by: last part, shortest: 2}
  - {by: last part, last: [N, ADJ], stop: no}

  # Anything else is like the words that end as it does, or a name, or an English noun.
  - by: analogy
    paradigms: [masculine-a, masculine, feminine-i, feminine, person, adjective, adjective-a, verb]
    most: 8
    least: 0.1
    stop: no
  - readings: [PROPN M SG DIR (0.1), PROPN M SG OBL (0.2), PROPN M SG BARE (0.1), PROPN F SG DIR (0.02),
               PROPN F SG OBL (0.04), PROPN F SG BARE (0.02), N M SG DIR (0.05), N M SG OBL (0.05), N M SG BARE (0.02)]
