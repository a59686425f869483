version: 1
name: Hindi
lexicon: ../../lexicons/hi/lexicon.yaml
grammars: [rules.cg3]
learned: learned/learned.cg3
models: {maxent: learned/maxent.npz, hmm: learned/hmm.npz}
tagmap: tags.yaml
tokenizer:
  # A hyphen is a token of its own: कभी-कभी is three.
  joiners: "'"
  abbreviations: [डॉ., प्रो., पं., स्व., रु., कि.मी., ई.पू.]
