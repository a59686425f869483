# Common slips and short forms of frequent words, whose class no guess from their endings would find.
version: 1

words:
  teh: {the: DET CENTRAL ART}
  hte: {the: DET CENTRAL ART}
  tha: {the: DET CENTRAL ART}
  adn: {and: CC}
  nad: {and: CC}
  becuase: {because: CS}
  becasue: {because: CS}
  beacuse: {because: CS}
  becouse: {because: CS}
  becuse: {because: CS}
  becaus: {because: CS}
  bc: {because: CS}
  wheather: {whether: CS}
  altho: {although: CS}
  allthough: {although: CS}
  untill: {until: [PREP, CS]}
  befor: {before: [PREP, CS]}
  b4: {before: [PREP, CS]}
  wiht: {with: PREP}
  wth: {with: PREP}
  w/out: {without: PREP}
  abt: {about: [PREP, ADV]}
  abuot: {about: [PREP, ADV]}
  amoung: {among: PREP}
  betwen: {between: PREP}
  btwn: {between: PREP}
  wich: {which: [PRON WH, DET WH]}
  whcih: {which: [PRON WH, DET WH]}
  waht: {what: [PRON WH, DET WH]}
  wat: {what: [PRON WH, DET WH]}
  wut: {what: [PRON WH, DET WH]}
  taht: {that: [CS, PRON DEM SG, DET CENTRAL DEM SG]}
  dat: {that: [CS, PRON DEM SG, DET CENTRAL DEM SG]}
  thier: {their: PRON PERS GEN PL3}
  yuor: {your: PRON PERS GEN SG2/PL2}
  yer: {your: PRON PERS GEN SG2/PL2}
  it's: {its: PRON PERS NEUT GEN SG3}
  somthing: {something: PRON INDEF SG}
  somethin: {something: PRON INDEF SG}
  sth: {something: PRON INDEF SG}
  anyting: {anything: PRON INDEF SG}
  anythin: {anything: PRON INDEF SG}
  everthing: {everything: PRON INDEF SG}
  everythin: {everything: PRON INDEF SG}
  nothin: {nothing: PRON INDEF NEG SG}
  somone: {someone: PRON INDEF SG}
  everbody: {everybody: PRON INDEF SG}
  woud: {would: V AUXMOD VFIN AUX}
  wld: {would: V AUXMOD VFIN AUX}
  shoud: {should: V AUXMOD VFIN AUX}
  shld: {should: V AUXMOD VFIN AUX}
  coud: {could: V AUXMOD VFIN AUX}
  cld: {could: V AUXMOD VFIN AUX}
  hav: {have: [V PRES -SG3 VFIN SVO, V PRES -SG3 VFIN AUX, V INF SVO]}
  ahve: {have: [V PRES -SG3 VFIN SVO, V PRES -SG3 VFIN AUX, V INF SVO]}
  realy: {really: ADV}
  rly: {really: ADV}
  prolly: {probably: ADV}
  allways: {always: ADV}
  allready: {already: ADV}
  jus: {just: ADV}
  jsut: {just: ADV}
  mabye: {maybe: ADV}
  plez: {please: INTERJ}
  pleez: {please: INTERJ}
  thanx: {thanks: N NOM SG}
  thx: {thanks: N NOM SG}
  thnx: {thanks: N NOM SG}
  thnks: {thanks: N NOM SG}
  tommorow: {tomorrow: N NOM SG}
  tomorow: {tomorrow: N NOM SG}
  tmrw: {tomorrow: N NOM SG}
  tonite: {tonight: N NOM SG}
  goin: {go: PCP1 SV}
  doin: {do: PCP1 SVO SV}
  gettin: {get: PCP1 SVO SV}
  comin: {come: PCP1 SV}
  lookin: {look: PCP1 SV}
  talkin: {talk: PCP1 SV}
  tryin: {try: PCP1 SVO SV}
