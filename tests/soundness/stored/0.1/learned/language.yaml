# Made by `cg learn train.conllu`.
version: 1
lexicon: lexicon.yaml
learned: learned.cg3
tiebreak: maxent
models: {hmm: hmm.npz, maxent: maxent.npz}
