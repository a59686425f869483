# Made by `cg learn train.conllu --tiebreak frequency --style brill`.
version: 1
lexicon: lexicon.yaml
learned: learned.cg3
tiebreak: frequency
models: {}
