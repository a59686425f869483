# How `cg lexicon import` reads Nykysuomen sanalista, the word list of Kotus. The list itself does not come with cg.
#
# A row's class is its part of speech and its inflection, such as `substantiivi 9*F`. The letter names a pair of
# grades, which the spelling rules find for themselves. It only says that the word gradates, and brackets that it may.
# Of several headings, a word takes the first that fits it.
import:
  word: Hakusana
  class: [Sanaluokka, Taivutustiedot]
  classes:
    # The closed classes are written out in pronouns.yaml and particles.yaml. Classes 100 and 101 hold variant
    # spellings and pronouns, and a class in brackets is rare.
    '(pronomini|numeraali|järjestysluku|konjunktio|.*kieltoverbi).*': []
    '.* (100|101|\(.*\))': []
    '(substantiivi|verbi) 99': []
    'adjektiivi 99': uninflected-adjective
    'adverbi.*': [sti, ttain, adverb]
    'postpositio.*': postposition
    'prepositio.*': preposition
    'interjektio.*': interjection
    # Compounds. In class 51 the first part may also inflect (nuorenparin), which is left to the compound rule.
    '(substantiivi|adjektiivi|verbi)( 5[01].*)?': like last part

    'substantiivi 2': [elu, n2, n2-plural]
    'substantiivi 10': [ja, n10, n10-plural]
    'substantiivi 12': [ija, n12, n12-plural]
    'substantiivi 38': [minen, lainen-noun, n38, n38-plural]
    'substantiivi 40': [llisuus, isuus, ttomuus, uus]
    'substantiivi 49': [n49, n48]
    'substantiivi 49\*.': ['n49 {Inverse}', 'n48 {Inverse}']
    'substantiivi (16|28|34|35)\*.': 'n\1'
    'substantiivi (3[23]|4[138])\*.': ['n\1 {Inverse}', 'n\1-plural']
    'substantiivi (\d+)\*L': 'n\1 {GradeL}'
    'substantiivi (\d+)\*.': ['n\1 {Grade}', 'n\1-plural {Grade}']
    'substantiivi (\d+)\*\(.\)': 'n\1 and n\1 {Grade}'
    'substantiivi ([56])': ['n\1-plural', 'n\1']
    'substantiivi (\d+)': ['n\1', 'n\1-plural']

    'adjektiivi 34.*': ton
    'adjektiivi 38': [llinen, lainen, inen, a38]
    'adjektiivi (16|35)\*.': 'a\1'
    'adjektiivi (3[23]|4[1389])\*.': 'a\1 {Inverse}'
    'adjektiivi (\d+)\*\(?.\)?': 'a\1 {Grade}'
    'adjektiivi (\d+)': 'a\1'

    'verbi (6[67]|7[2-5])\*.': 'v\1 {Inverse}'
    'verbi (6[67]|7[2-5])\*\(.\)': 'v\1 and v\1 {Inverse}'
    'verbi (\d+)\*L': 'v\1 {GradeL}'
    'verbi (\d+)\*\(.\)': 'v\1 and v\1 {Grade}'
    'verbi (\d+)\*.': 'v\1 {Grade}'
    'verbi (\d+)': 'v\1'
    # Rows with no part of speech are prefixes and phrases.
    '\d.*': []
