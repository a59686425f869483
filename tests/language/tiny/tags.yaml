version: 1
upos: {N: NOUN, V: VERB, NEG: PART, PREP: ADP, STOP: PUNCT}
xpos: {N PL: NNS, N: NN, V: VB, DET: DT, AUX: MD, NEG: RB, PREP: IN, STOP: .}
features: {SG: Number=Sing, PL: Number=Plur}
deprel: {"@SUBJ": nsubj}
