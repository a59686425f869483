# Open-class words that WordNet lacks or describes badly. An entry here replaces WordNet's for that part of speech.
version: 1

paradigms:
  interjection: {INTERJ: ""}
  unit: {tags: N, NOM SG: "", NOM PL: ""}

stems:
  # Open-class uses of function words
  noun: [back, can, dare (0.05), mine, must, need (0.9), one, will, hundred, thousand, million, billion, trillion, zero,
         app, blog, blogger, email, e-mail, emoji, hashtag, inbox, login, podcast, selfie, smartphone, spreadsheet,
         startup, username, voicemail, webpage, website,
         admin, chatbot, cryptocurrency, dataset, influencer, livestream, logon, ma'am, metadata, plugin, popup,
         screenshot, timeline, toolkit, touchscreen, webinar, workflow]
  singular: [might, staff, police, info, internet, wifi, healthcare, thanks, data, media,
             p., vol., fig., ext., dept., tel., attn.]
  plural: [people, staff, police, cattle, clothes, data, media, regards, congratulations, troops, personnel,
           headquarters, politics, trousers, whereabouts, clergy, folk, remains, premises, odds, savings]
  verb SVO SV: [back, dare (0.6), like, need (0.95), mine, near, email, e-mail, google, text, tweet, upload, download]
  verb SVO SV {Double}: [blog, spam]
  gradable: [near]
  adjective: [online, offline, mainstream, Arab (0.5), Shia (0.5), Shiite (0.5), Sunni (0.5)]
  adverb: [online, offline, anytime, alot, asap, sorta, ok, okay, whatsoever, btw, tbh, imo, approx., esp.]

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
                 alright, blimey, c'mon, cheers, darn, dang, golly, heck, hiya, howdy, psst, sheesh, shucks, whew,
                 woohoo, well, whoa, wow, wtf, yay, yea, yeah, yep, yes, yikes, yo, yup]

  # Units, which are the same in the plural
  unit: [cm, ft, hp, kg, km, lb, mg, min, ml, mm, mph, oz, tbsp, tsp, kW, kWh, MHz, GHz, °C, °F]

words:
  opposite: PREP
  round: PREP
  minus: PREP
  x: [SYM, N NOM SG]
  pp.: {p.: N NOM PL}
  al.: X FOREIGN
  cf.: X FOREIGN
  ibid.: X FOREIGN
  viz.: ADV FOREIGN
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
