version: 1
name: English
lexicon: ../../lexicons/en/lexicon.yaml
grammars: [rules.cg3]
learned: learned/learned.cg3
syntax: syntax.cg3
tagmap: tags.yaml
tokenizer: tokenizer.yaml
tiebreak: maxent
models: {maxent: learned/maxent.npz, hmm: learned/hmm.npz}
