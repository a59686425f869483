# Tokens as in the English treebanks of Universal Dependencies.
version: 1
abbreviations:
  - Mr. Mrs. Ms. Messrs. Dr. Drs. Prof. Rev. Fr. Sr. St. Mt. Ft. Hon. Pres. Gov. Sen. Rep. Gen. Col. Maj. Capt. Lt. Sgt. Adm.
  - mr. mrs. dr. vs. v. e.g. i.e. eg. ie. cf. ibid. esp. viz. approx. ca. ext. p. pp. vol. Fig. dept. Attn. tel. ps. p.s.
  - Jan. Feb. Mar. Apr. Jun. Jul. Aug. Sep. Sept. Oct. Nov. Dec. Mon. Tue. Tues. Wed. Thu. Thur. Thurs. Fri. Sat.
  - w/ w/o b/c c/o n/a a/c
final abbreviations: al. etc. ect. Inc. Corp. Co. Ltd. Jr. Bros. Ave. Blvd. Rd. Ph.D. a.m. p.m.
clitics: ["n't", "'s", "'m", "'re", "'ve", "'ll", "'d"]
split:
  cannot: can not
  gonna: gon na
  gotta: got ta
  wanna: wan na
  outta: out ta
  dunno: du n no
  lemme: lem me
  gimme: gim me
  # Contractions typed without their apostrophe.
  aint: ai nt
  arent: are nt
  cant: ca nt
  couldnt: could nt
  didnt: did nt
  doesnt: does nt
  dont: do nt
  hadnt: had nt
  hasnt: has nt
  havent: have nt
  isnt: is nt
  shouldnt: should nt
  wasnt: was nt
  werent: were nt
  wont: wo nt
  wouldnt: would nt
  im: i m
  ive: i ve
  youre: you re
  theyre: they re
  hes: he s
  shes: she s
  thats: that s
  theres: there s
  whats: what s
joiners: "'"
prefixes: anti- bi- co- counter- cross- de- e- ex- inter- intra- mid- mis- multi- neo- non- over- post- pre- pro- re- semi- sub- tri- un-
patterns:
  - '°[CF]\b'
  - '(?i:[''’](?:cause|til|em)\b|[''’]t(?=is\b|was\b))'   # words that have lost their start
  - '(?:\d{1,3}-)?\d{3}-\d{4}(?!\d)|\d{3}[-/]\d{3}-\d{4}|\d-\d{4}(?!\d)|\d{5}-\d{4}'   # telephone numbers and ZIP codes
  - '\d{1,2}/\d{1,2}(?:/\d{2,4})?(?!\d)'   # dates and fractions
  - '\d[\d,.:]{0,12}(?=(?i:[ap]m|[kmb]|bn|mm|cm|km|kg|lbs?|oz|ft|mins?|hrs?|yrs?|mph|[kmg]b)\b)'   # a number before its unit
