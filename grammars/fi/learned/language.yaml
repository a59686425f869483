# Made by `cg learn fi_turku-train.conllu -l fi --precision 99.5 --most-rules 200`.
version: 1
extends: ..
learned: learned.cg3
tiebreak: maxent
models: {hmm: hmm.npz, maxent: maxent.npz}
