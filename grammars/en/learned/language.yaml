# Made by `cg learn en_ewt-train.conllu -l en --precision 99.0 --most-rules 300`.
version: 1
extends: ..
learned: learned.cg3
tiebreak: maxent
models: {hmm: hmm.npz, maxent: maxent.npz}
