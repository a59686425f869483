# Punctuation and signs. The guesser in lexicon.yaml takes longer runs, such as "?!" and ":-)".
version: 1

words:
  ".": PUNCT FINAL
  "?": PUNCT FINAL
  "!": PUNCT FINAL
  ",": PUNCT COMMA
  ";": PUNCT COMMA
  ":": PUNCT COLON
  "...": [PUNCT COMMA, PUNCT FINAL]
  "…": [PUNCT COMMA, PUNCT FINAL]
  "-": [PUNCT HYPHEN, PUNCT COMMA, PUNCT COLON, PUNCT ORNAMENT, SYM]
  "--": [PUNCT COMMA, PUNCT COLON, PUNCT ORNAMENT]
  "–": {"-": [PUNCT COMMA, PUNCT COLON, SYM]}
  "—": {"-": [PUNCT COMMA, PUNCT COLON]}
  "/": [SYM COMMA, SYM, PUNCT COMMA, PUNCT HYPHEN]
  "*": PUNCT ORNAMENT
  "•": PUNCT ORNAMENT
  "|": PUNCT ORNAMENT

  '"': [PUNCT QUOTE OPEN, PUNCT QUOTE CLOSE]
  "''": [PUNCT QUOTE OPEN, PUNCT QUOTE CLOSE]
  "'": {"'": [PUNCT QUOTE OPEN, PUNCT QUOTE CLOSE], "'s": GENMARK}
  "“": {'"': PUNCT QUOTE OPEN}
  "”": {'"': PUNCT QUOTE CLOSE}
  "‘": {"'": PUNCT QUOTE OPEN}
  "‘’": {"''": PUNCT QUOTE OPEN}
  "«": PUNCT QUOTE OPEN
  "»": PUNCT QUOTE CLOSE
  "(": &open PUNCT BRACKET OPEN
  "[": *open
  "{": *open
  "<": *open
  "<<": *open
  ")": &close PUNCT BRACKET CLOSE
  "]": *close
  "}": *close
  ">": *close
  ">>": *close

  "$": SYM CURRENCY
  "%": SYM UNIT
  "#": [SYM UNIT, N NOM SG]
  "°": SYM UNIT
  "§": SYM UNIT
  "+": [SYM, CC]
  "=": [SYM, PUNCT COMMA]
  "×": SYM
  "@": PREP

variants:
  - "\u2019, \u0060, \u00B4 -> \u0027, \u0027, \u0027"    # the apostrophe as it is printed or mistyped
