# The English lexicon. docs/english.md explains the tags.
version: 1

include:
  - morphology.yaml
  - function-words.yaml
  - irregular.yaml
  - vocabulary.yaml
  - names.yaml
  - spellings.yaml
  - punctuation.yaml
  - generated/wordnet.yaml
  - generated/treebank.yaml

frequency-tags: yes

# The headings that take new words.
open: [noun, noun PROPER, plural, verb SVO SV, "verb SVO SV {Double}", adjective, adjective PROPER, adverb, cardinal,
       interjection]

tags:
  part of speech: [N, A, V, PCP1, PCP2, ADV, PTCL, PREP, CS, CC, DET, PRON, NUM, INFMARK, NEG-PART, GENMARK, INTERJ,
                   PUNCT, SYM, X]
  number: [SG, PL]
  person: [SG1, SG3, -SG3, PL1, PL3, SG2/PL2]
  gender: [MASC, FEM, NEUT]
  case: [NOM, ACC, GEN]
  degree: [ABS, CMP, SUP]
  verb form: [PRES, PAST, IMP, INF]
  verb: [VFIN, AUX, AUXMOD]
  valency: [SV, SVO, SVOO, SVC/A, SVOC/A]
  kind of word: [PROPER, PERS, REFL, DEM, INDEF, INDEP, WH, REL, EXIST, NEG, ART, CENTRAL, PRE, QUANT, CARD, ORD, ITEM,
                 CLAUSAL, ADDRESS, AFFIX, FOREIGN]
  kind of sign: [FINAL, COMMA, COLON, HYPHEN, ORNAMENT, QUOTE, BRACKET, OPEN, CLOSE, CURRENCY, UNIT]

guess:
  # Web text: addresses, handles, file names and emoticons.
  - {match: '\w+@\w+', readings: [X ADDRESS, N PROPER ADDRESS]}    # with no domain, it is often the end of a name
  - match: '(?i)(?:https?://|ftp://|www\.|mailto:)\S+|\S+@\w\S*|\w[\w.-]*\.(?:com|org|net|edu|gov|uk|info)(?:/\S*)?'
    readings: [N PROPER ADDRESS]
  - {match: '[@#]\p{L}\w*', readings: [N NOM SG PROPER]}
  - {match: '(?i)\S*\.(?:docx?|xlsx?|pdf|pptx?|txt|html?|jpe?g|gif|png|zip)', readings: [N NOM SG (2), X]}
  - match: '>?[:;=][-o^'']?[()\[\]DPpdOo/\\|*3]+|[()D][-^]?[:;=]|</?3+|[\^xXoOT-][_.]+[\^xXoOT-]|\^\^|[\p{So}\p{Sk}\u200d\ufe0f]+'
    readings: [SYM ORNAMENT]

  # Punctuation and signs.
  - {match: '\.\.+', readings: [PUNCT COMMA, PUNCT FINAL]}
  - {match: '[.?!…]+', readings: [PUNCT FINAL]}
  - {match: '\p{Lu}{0,3}\p{Sc}+', readings: [SYM CURRENCY]}
  - {match: '[^\p{L}\p{N}]+', readings: [PUNCT ORNAMENT (3), SYM ORNAMENT, SYM]}

  # Numbers.
  - {match: '[0-9]{1,2}', readings: [NUM CARD (30), NUM ITEM]}
  - {match: '(?i)[0-9,]+(?:st|nd|rd|th)', readings: [A ABS ORD (4), N NOM SG (2), A ABS PROPER]}
  - {match: '([''’]?[0-9]+)[''’]?s', readings: [N NOM PL], lemma: '\1s'}
  - {match: '([0-9]+),([0-9]{3})(?:,([0-9]{3}))?(\.[0-9]+)?', readings: [NUM CARD], lemma: '\1\2\3\4'}
  - {match: '\P{L}+', readings: [NUM CARD]}
  - {match: '(?=...)(?:XL|L?X{0,3})(?:IX|IV|V?I{0,3})', readings: [NUM CARD]}    # Roman
  - {match: '.*[0-9].*', readings: [N NOM SG PROPER (3), N NOM SG (3), NUM CARD (2)]}

  # Speech as it is written down: noises, drawn-out words and a dropped g.
  - match: '(?i)h+m+|m+hm+|m{3,}|u+[hm]+|u+g+h+|o+h+|a+h+|aw+|ew+|sh{2,}|gr{2,}|a+r+g+h+|a?(?:ha+){2,}h?|(?:he){2,}h?|lo+l+z?'
    readings: [INTERJ]
  - {match: '(\p{L}{0,20}?)(\p{L})\2{2,40}(\p{L}{0,20})', as: '\1\2\3', stop: no}
  - {match: '(\p{L}{2,}in)[''’]', as: '\1g'}

  # A capital can make any word a name, and careless case can hide one. A function word is seldom a name.
  - {match: '\p{Lu}.*', position: later, by: case, always: yes, stop: no}
  - {by: case, rare: 5, stop: no}
  - match: &name '(?!(?i:the|an?|and|but|or|if|of|to|in|on|at|for|with|by|from|as|i|you|he|she|it|we|they|my|your|his|her|its|our|their|this|that|these|those|there|what|when|where|how|why|is|are|was|were|not)$)\p{Lu}.*'
    position: later
    readings: [N NOM SG PROPER]
    always: yes
    stop: no
  - {match: *name, position: first, readings: [N NOM SG PROPER (0.1)], always: yes, stop: no}
  - {match: '(\p{Lu}.*[^su''’])s', lemma: '\1', readings: [N NOM PL PROPER (0.2)], position: later, always: yes, stop: no}
  - {match: '\p{Lu}{2,5}', readings: [N NOM SG (0.2)], rare: 5, stop: no}
  - {match: '(\p{Lu}{2,5})s', lemma: '\1', readings: [N NOM PL (0.2)], rare: 5, stop: no}

  # New words, and new uses of rare ones.
  - {match: '.*\p{L}.*', by: analogy, most: 7, least: 0.03, paradigms: [noun, verb SVO SV, adjective, adverb], stop: no}
  - {match: '\p{Ll}{3,}ing', readings: [N NOM SG (0.03)], rare: 3, stop: no}
  - {match: '\p{Ll}{3,}ing', readings: [N NOM SG (0.03)], beside: [PCP1, A], rare: 6, stop: no}
  - {match: '\p{Ll}{3,}in', readings: [PCP1 SVO SV (0.05)], stop: no}
  - {match: '\p{Lu}.*', readings: [N NOM SG (0.06)], stop: no}
  - {match: '(\p{Lu}.*[^su])s', lemma: '\1', readings: [N NOM PL (0.06)], stop: no}
  - {match: '\p{Lu}\p{Ll}+(?:i|an|ese|ish|ic|al)', readings: [A ABS (0.1)], stop: no}
  - {match: '\p{Ll}.*', readings: [N NOM SG (0.1), N NOM SG PROPER (0.1), A ABS (0.03)]}
  - {match: '\p{Lo}.*', readings: [X FOREIGN]}
