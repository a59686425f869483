# Finnish: the parts of the lexicon, its tags, compounds and guesses. docs/finnish.md describes it.
version: 1
include:
  - spelling.yaml         # gradation, assimilation and vowel harmony
  - endings.yaml          # cases, possessive suffixes, clitics, participles and comparison
  - declensions.yaml      # the Kotus classes 1-49
  - conjugations.yaml     # the Kotus classes 52-78
  - pronouns.yaml         # pronouns and numerals
  - particles.yaml        # conjunctions, adpositions, abbreviations and punctuation
  - nouns.yaml
  - adjectives.yaml
  - verbs.yaml
  - irregular.yaml
  - adverbs.yaml
  - names.yaml
  - kotus-classes.yaml    # how `cg lexicon import` reads the Kotus word list
  - generated/fitted.yaml # stems and counts from the treebank

frequency-tags: yes

tags:
  part of speech: [N, PROPN, A, V, AUX, ADV, PRON, NUM, ADP, CC, CS, INTJ, PUNCT, SYM, X]
  number: [SG, PL]
  case: [NOM, GEN, ACC, PAR, INE, ELA, ILL, ADE, ABL, ALL, ESS, TRA, ABE, INS, COM]
  person: [P1, P2, P3]
  possessor: [PX1SG, PX2SG, PX1PL, PX2PL, PX3]
  degree: [CMP, SUP]
  voice: [ACT, PASS]
  mood: [IND, COND, POT, IMP]
  tense: [PRES, PAST]
  nonfinite: [INF1, INF2, INF3, PCP]
  verb: [AGENT, NEG, CONNEG]
  pronoun: [PERS, DEM, REL, INT, INDEF, RECIP, REFL]
  numeral: [CARD, ORD]
  adposition: [POST, PREP]
  clitic: [KIN, KAAN, KO, HAN, PA, KA, S]
  derivation: [-INEN, -LAINEN, -LLINEN, -TON, -MINEN, -JA, -U, -UUS, -STI, -TTAIN]
  other: [ABBR, COLL, CUT, FOREIGN, PREFIX]

# The first part of a compound is a noun in the nominative or genitive, or a bound form such as ihmis- or epä-.
compounds:
  - first: [N SG NOM, N GEN, A SG NOM, A SG GEN, NUM SG NOM, NUM SG GEN, PREFIX, N ~bound, A ~bound]
    link: ["", "-"]
    last: [N, A, ADV -STI, ADV -TTAIN, V PCP]
    join: "#"
  # A part has three letters or more, or most words would fall into pieces. These are the exceptions: yövuoro, jouluyö.
  - {first: [~short SG NOM], last: [N, A], shortest: 2, most: 2, join: "#"}
  - {first: [N SG NOM, N GEN], last: [~short], shortest: 2, most: 2, join: "#"}

splits:
  ettei: [että CS, ei]
  etten: [että CS, en]
  ettet: [että CS, et]
  ettemme: [että CS, emme]
  ettette: [että CS, ette]
  etteivät: [että CS, eivät]
  etteikö: [että CS, eikö]
  ellei: [jos CS, ei]
  ellen: [jos CS, en]
  ellet: [jos CS, et]
  ellemme: [jos CS, emme]
  ellette: [jos CS, ette]
  elleivät: [jos CS, eivät]
  jollei: [jos CS, ei]
  jollen: [jos CS, en]
  jollet: [jos CS, et]
  jolleivät: [jos CS, eivät]
  jottei: [jotta CS, ei]
  jotten: [jotta CS, en]
  jotteivät: [jotta CS, eivät]
  muttei: [mutta CC, ei]
  mutten: [mutta CC, en]
  mutteivät: [mutta CC, eivät]
  vaikkei: [vaikka CS, ei]
  vaikken: [vaikka CS, en]
  vaikket: [vaikka CS, et]
  vaikkeivät: [vaikka CS, eivät]
  miksei: [miksi ADV, ei]
  miksen: [miksi ADV, en]
  mikset: [miksi ADV, et]
  mikseivät: [miksi ADV, eivät]

guess:
  # A word in small letters ends in a known word, or inflects like the words that it rhymes with.
  - {match: '[a-z]*([cqwx]|th|sh|[bdfghkmpv]$|[b-df-hj-np-tv][nst]$)[a-z]*', readings: X FOREIGN, stop: no}
  - {match: '\p{Ll}+', by: last part, shortest: 6, last: [N, A], join: "#", stop: no}
  - {match: '\p{Ll}+-?', by: analogy, most: 4, least: 0.15}
  # Numbers, with any case ending after a colon.
  - {match: '[-+−]?\d[\d ]*([,.]\d+)?([-–−]\d[\d ]*([,.]\d+)?)?|[½¼¾]', readings: NUM CARD}
  - {match: '\d+\.([-–]\d+\.)?', readings: A ORD}
  - {match: '[IVX]{2,}', readings: A ORD}
  - {match: '\d+[.:/][\d.:/–-]*\d\.?|\d+/\d+/\p{Lu}+', readings: NUM}
  - {match: '(\d[^:]*):n', lemma: '\1', readings: NUM CARD SG GEN}
  - {match: '(\d[^:]*):t?t?[aä]', lemma: '\1', readings: NUM CARD SG PAR}
  - {match: '(\d[^:]*):ss[aä]', lemma: '\1', readings: NUM CARD SG INE}
  - {match: '(\d[^:]*):st[aä]', lemma: '\1', readings: NUM CARD SG ELA}
  - {match: '(\d[^:]*):[aeiouyäö]+n', lemma: '\1', readings: NUM CARD SG ILL}
  - {match: '(\d[^:]*):ll[aä]', lemma: '\1', readings: NUM CARD SG ADE}
  - {match: '(\d[^:]*):lle', lemma: '\1', readings: NUM CARD SG ALL}
  # Addresses, emoticons and other signs.
  - {match: '(https?://|www\.).+|.+@.+\..+|.+\.(fi|com|org|net)', readings: SYM}
  - {match: '@\w+', readings: PROPN SG NOM}
  - {match: '#\w+', readings: [N SG NOM, PROPN SG NOM]}
  - {match: '[:;=]-?[()DPpO3/]+|[xX]D+|<3|\^_*\^|-+>', readings: SYM}
  - {match: '[\p{P}−´]+', readings: PUNCT}
  - {match: '[^\p{L}\d]+', readings: SYM}
  # Abbreviations, which also take their endings after a colon.
  - {match: '(.+):n?', lemma: '\1', readings: [PROPN ABBR SG GEN, N ABBR SG GEN]}
  - {match: '(.+):t?[aä]', lemma: '\1', readings: [PROPN ABBR SG PAR, N ABBR SG PAR]}
  - {match: '(.+):ss[aä]', lemma: '\1', readings: [PROPN ABBR SG INE, N ABBR SG INE]}
  - {match: '(.+):st[aä]', lemma: '\1', readings: [PROPN ABBR SG ELA, N ABBR SG ELA]}
  - {match: '(.+):h?[aeiouyäö]+n', lemma: '\1', readings: [PROPN ABBR SG ILL, N ABBR SG ILL]}
  - {match: '(.+):ll[aä]', lemma: '\1', readings: [PROPN ABBR SG ADE, N ABBR SG ADE]}
  - {match: '(.+):lt[aä]', lemma: '\1', readings: [PROPN ABBR SG ABL, N ABBR SG ABL]}
  - {match: '(.+):lle', lemma: '\1', readings: [PROPN ABBR SG ALL, N ABBR SG ALL]}
  - {match: '\p{Lu}\.?', readings: [PROPN ABBR SG NOM, N ABBR SG NOM]}
  - {match: '\p{L}*\p{Lu}[\p{Lu}\d&]{1,4}', readings: [PROPN ABBR SG NOM, N ABBR SG NOM, PROPN SG NOM]}
  - {match: '\p{L}[\p{L}.]*\.', readings: [N ABBR SG NOM, ADV ABBR]}
  # After a hyphen comes the head of a compound: 1990-luvulla, Twitter-tili.
  - {match: '-(.+)', as: '\1'}
  - {match: '(.+)-(\p{Ll}{3,})', as: '\2', front: '\1#'}
  # A word with a capital is a name, or a common word in a title or at the start of a quotation.
  - {match: '\p{Lu}.*', by: case, stop: no}
  - {match: '\p{Lu}\p{Ll}+', position: first, by: last part, shortest: 5, last: [N, A], join: "#", stop: no}
  - {match: '\p{Lu}.*', readings: PROPN SG NOM, stop: no}
  - {by: analogy, most: 4, least: 0.15}

# The headings that take new words. The other classes are closed, or have only the members that are listed.
open:
  [n1, "n1 {Grade}", n1 -U, "n1 {Grade} -U", n2, n3, "n4 {Grade}", n5, "n5 {Grade}", n6, n7, "n7 {Grade}", n8, n9,
   "n9 {Grade}", n10, "n10 {Grade}", n12, n13, "n14 {Grade}", n17, n18, n19, n20, n21, n26, n27, n32, "n32 {Inverse}", n33,
   "n33 {Inverse}", n38, n39, n41, "n41 {Inverse}", n42, n47, n48, "n48 {Inverse}", n1-plural, n5-plural, n12-plural,
   n38-plural, n48-plural, minen, ja, ija, elu, uus, isuus, llisuus, ttomuus, lainen-noun,
   a1, "a1 {Grade}", a5, a9, "a9 {Grade}", a10, "a10 {Grade}", a15, a16, a36, a41, "a41 {Inverse}", a47, inen, lainen,
   llinen, ton,
   v52, "v52 {Grade}", v53, "v53 {Grade}", "v54 {Grade}", v56, "v56 {Grade}", v58, "v58 {Grade}", v61, "v61 {Grade}", v62, v66,
   v67, "v67 {Inverse}", v72, "v72 {Inverse}", v73, "v73 {Inverse}", v74, "v74 {Inverse}", v75,
   p1, "p1 {Grade}", p3, p5, "p5 {Grade}", p7, "p7 {Grade}", p8, p9, "p9 {Grade}", p17, p18, p21, p26, p38, p39, p41, p5-plural,
   abbreviation, abbreviated-name, adverb, sti, ttain, postposition, preposition, interjection, foreign]
