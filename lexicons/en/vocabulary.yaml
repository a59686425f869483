# Open-class words that WordNet lacks or describes badly. An entry here replaces WordNet's for that part of speech.
version: 1

paradigms:
  interjection: {INTERJ: ""}

stems:
  # Open-class uses of function words
  noun: [back, can, mine, must, one, will, hundred, thousand, million, billion, trillion, zero,
         app, blog, blogger, email, e-mail, emoji, hashtag, inbox, login, podcast, selfie, smartphone, spreadsheet,
         startup, username, voicemail, webpage, website]
  singular: [might, staff, police, info, internet, wifi, healthcare, thanks, data, media]
  plural: [people, staff, police, cattle, clothes, data, media, regards, congratulations, troops, personnel,
           headquarters, politics, trousers, whereabouts]
  verb SVO SV: [back, like, mine, near, email, e-mail, google, text, tweet, upload, download]
  verb SVO SV {Double}: [blog, spam]
  gradable: [near]
  adjective: [online, offline, mainstream, Arab (0.5), Shia (0.5), Shiite (0.5), Sunni (0.5)]
  adverb: [online, offline, anytime, alot, asap]

  # Verbs that take a predicative of their object, or of their subject
  verb SVOC/A SVO SV: [consider, believe, declare, judge, paint, presume, pronounce, rate, render]
  verb SVOC/A SVO: [deem, appoint, elect, name]
  verb SVOC/A SVOO SVO SV: [call]
  verb SVC/A SV: [appear, remain, seem, stay]
  verb SVC/A SVO SV: [look, sound, taste, turn]

  # Names of days and months, and titles
  noun PROPER: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  singular PROPER: [May, Will, US, Mr., Mrs., Ms., Dr., Prof., St., Jr., Inc., Corp., Co., Ltd., U.S., U.K., U.N.,
                    Jan., Feb., Mar., Apr., Jun., Jul., Aug., Sep., Sept., Oct., Nov., Dec.]
  adjective PROPER: [Good, Bad, Far, Little, Near]

  interjection: [ah, aha, alas, amen, anyway, argh, aw, aye, bravo, bye, congrats, damn, duh, eh, er, erm, gee, goodbye,
                 gosh, ha, haha, hehe, hello, hey, hi, hm, hmm, hooray, huh, hurrah, jeez, lmao, lol, meh, mhm, mm, nah,
                 nope, oh, ok, okay, omg, ooh, oops, ouch, phew, please, pls, plz, right, sorry, sure, ugh, uh, um, umm,
                 well, whoa, wow, wtf, yay, yea, yeah, yep, yes, yikes, yo, yup]

words:
  ppl: {people: N NOM PL}
  etc.: N FOREIGN
  etc: {etc.: N FOREIGN}
  e.g.: ADV FOREIGN
  eg: {e.g.: ADV FOREIGN}
  i.e.: ADV FOREIGN
  ie: {i.e.: ADV FOREIGN}
  a.m.: N NOM SG
  p.m.: N NOM SG
  pm: {p.m.: N NOM SG}
  cause: {because: CS}
  et: X FOREIGN
  de: [X FOREIGN, N NOM SG PROPER]
