# The closed classes that do not decline, and abbreviations.
paradigms:
  particle: {then: (clitic), "": ""}
  adverb: {like: particle, tags: ADV}
  ttain: {like: particle, tags: ADV -TTAIN, stem: tt Aa in -> tt Aa in}
  conjunction: {tags: CC, "": ""}
  subjunction: {like: particle, tags: CS}
  interjection: {tags: INTJ, "": ""}
  preposition: {like: particle, tags: ADP PREP}
  # Most postpositions are old case forms, and take a possessive suffix: kanssani, eteensä.
  postposition:
    like: particle
    tags: ADP POST
    stem possessed: [n -> 0, ksi -> kse, 0 -> 0]
    "": ["", then possessive-vn from possessed]
  local-adverb: {like: postposition, tags: ADV}
  # These always have one: mielellään, mielelläni.
  possessed-adverb: {tags: ADV, then: (clitic), stem: Vowel n -> 0, "": then possessive-vn}
  # An abbreviation takes its endings after a colon. They follow the spoken word, so either vowel may occur.
  abbreviation:
    tags: N ABBR
    SG NOM: ""
    SG GEN: ":n"
    SG PAR: [":a", ":ä", ":ta", ":tä"]
    SG INE: [":ssa", ":ssä"]
    SG ELA: [":sta", ":stä"]
    SG ILL: [":hun", ":hon", ":hen", ":han", ":hin", ":hyn", ":aan", ":ään", ":iin"]
    SG ADE: [":lla", ":llä"]
    SG ABL: [":lta", ":ltä"]
    SG ALL: ":lle"
  abbreviated-name: {like: abbreviation, tags: PROPN ABBR}
  unit: {like: abbreviation, SG PAR: ""}
  foreign: {tags: X FOREIGN, "": ""}
  prefix: {tags: PREFIX ~bound, "": ""}

stems:
  conjunction: [ja, sekä, tai, tahi, vai, mutta, vaan, eli, joko, että, kuin, niin, ja/tai, saati, saatikka]
  subjunction:
    [että, jotta, koska, kun, jos, vaikka, kuin, kunnes, mikäli, sillä, kuten, jahka, kunhan, joskin, ennenkuin]
  interjection:
    [ah, ahaa, ai, au, haha, heh, hei, heippa, hitto, hmm, huh, hui, hups, hurraa, hyi, jaa, jaha, jee, jep, jes, joo,
     juu, kas, moi, moikka, no, noh, oho, oi, okei, terve, vau, voi, äh]
  preposition:
    [ennen, ilman, kohti, keskellä, keskelle, keskeltä, lähellä, lähelle, läheltä, paitsi, pitkin, vailla, vastoin,
     vasten, ympäri, yli, alle, läpi, halki, kesken, kautta, per, huolimatta]
  postposition:
    [aikaan, alapuolella, alapuolelle, alkaen, alla, alle, alta, ansiosta, asti, edelle, edellä, edessä, edestä, eteen,
     halki, huolimatta, johdosta, jälkeen, jäljessä, kanssa, kautta, kera, keskelle, keskellä, keskeltä, kesken,
     keskuudessa, keskuuteen, kohden, kohtaan, kohti, lisäksi, lomassa, luo, luokse, luona, luota, lukien, lähelle,
     lähellä, läheltä, lähettyvillä, lähtien, läpi, lävitse, mennessä, mukaan, mukana, myöten, myötä, nojalla, nähden,
     ohella, ohessa, ohi, ohitse, pariin, parissa, perässä, perään, pitkin, pohjalta, poikki, puitteissa, puoleen,
     puolesta, päin, päälle, päällä, päältä, päässä, päästä, päähän, rinnalla, rinnalle, saakka, seassa, sekaan, sijaan,
     sijasta, sisälle, sisällä, sisältä, sisään, sitten, suhteen, taa, taakse, takaa, takana, takia, tienoilla, tilalla,
     tilalle, tähden, ulkopuolella, ulkopuolelle, ulkopuolelta, varalta, varassa, varaan, varrella, varrelle, varressa,
     varten, vastaan, vastassa, vasten, vastapäätä, viereen, vierellä, vieressä, vierestä, vuoksi, väliin, välille,
     välillä, väliltä, välissä, välistä, yli, ylitse, ylle, yllä, yläpuolella, yläpuolelle, ympäri, ympärille,
     ympärillä, ympäriltä, ääreen, äärellä, ääressä]
  local-adverb:
    [alla, alle, alta, edelle, edellä, edessä, edestä, eteen, haltuun, hallussa, jäljessä, jälkeen, keskellä, kimppuun,
     lähelle, lähellä, läheltä, mukaan, mukana, ohessa, ohitse, perässä, perään, päälle, päällä, päältä, rinnalla,
     sisälle, sisällä, sisältä, sisään, taakse, takaa, takana, tilalle, vastassa, viereen, vieressä, vierestä, väliin,
     välissä, ylle, yllä, ympärille, ympärillä]
  abbreviation: [klo, tv, TV, cd, CD, dvd, DVD, DNA, wc, WC, MM, SM, EM, oy, ry, ALV, BKT, PC, USB, nro]
  unit: [kg, g, mg, km, m, cm, mm, ml, dl, cl, l, h, min, s, mk, e, kpl, rkl, tl, kk, v, vrk, km/h, milj., mrd.]
  abbreviated-name: [EU, EY, YK, USA, NATO, SDP, RKP, SAK, VR, YLE, MTV, BBC, CNN, NHL, EKP, IMF, OECD, WHO, NASA, HS]
  foreign: [a, and, at, by, for, from, in, is, it, my, of, the, to, with, you]
  prefix:
    [ala, ali, alkeis, avo, bio, digi, eko, elin, ensi, epä, erikois, erityis, eri, esi, etu, etä, euro, geo, haja,
     hyper, iki, irto, iso, jälki, jälleen, kaksois, kansallis, kauko, keski, kokonais, koko, kuulo, kvantti, lähi,
     lyhyt, läpi, maksimi, mega, mikro, mini, minimi, mobiili, moni, multi, myötä, nano, neli, kolmi, nyky, ohi, oheis,
     oma, paikallis, perus, pien, pika, pikku, pohjois, puoli, psyko, sivu, sisä, sosiaali, super, suur, taka, tasa,
     tele, tosi, täys, ulko, uus, uudelleen, uusio, vaaka, vapaa, vasta, viher, vähimmäis, enimmäis, väli, yhdys,
     yhteis, yksityis, yleis, yli, ylä, ympärys, ääri, itse, ennakko, asuin, syntymä, lisä, pois, läsnä, mukaan, yhteen,
     sisään, ulos, alas, ylös, hyvin, kansain, tammi, helmi, maalis, huhti, touko, loka, marras, syys]

words:
  ".": PUNCT
  ",": PUNCT
  "%": SYM
  "%:n": {"%": SYM SG GEN}
  "%:lla": {"%": SYM SG ADE}
  "%:iin": {"%": SYM SG ILL}
  "&": SYM
  "§": SYM
  esim.: ADV ABBR
  mm.: ADV ABBR
  n.: ADV ABBR
  ts.: ADV ABBR
  jne.: ADV ABBR
  yms.: ADV ABBR
  tms.: ADV ABBR
  ym.: ADV ABBR
  jne: {jne.: ADV ABBR}
  yms: {yms.: ADV ABBR}
  tms: {tms.: ADV ABBR}
  esim: {esim.: ADV ABBR}
  ns.: A ABBR SG NOM
  eKr.: N ABBR
  jKr.: N ABBR
  eaa.: N ABBR
  jaa.: N ABBR
  I: A ORD
  V: A ORD
  # The small words of foreign names.
  of: PROPN SG NOM
  the: PROPN SG NOM
  and: PROPN SG NOM
  for: PROPN SG NOM
  in: PROPN SG NOM
  de: PROPN SG NOM
  la: PROPN SG NOM
  von: PROPN SG NOM
  van: PROPN SG NOM
  der: PROPN SG NOM
  # Spoken forms.
  ok: ADV COLL
  mut: {mutta: CC COLL}
  ku: {kun: CS COLL, kuin: CS COLL}
  et: {että: CS COLL}
  sit: {sitten: ADV COLL}
  sitte: {sitten: ADV COLL}
  kyl: {kyllä: ADV COLL}
  just: {juuri: ADV COLL}
  viel: {vielä: ADV COLL}
  ny: {nyt: ADV COLL}
  ite: {itse: ADV COLL}
  miks: {miksi: ADV COLL}
  niinku: {niin#kuin: ADV COLL}
  yks: {yksi: NUM CARD SG NOM COLL}
  kaks: {kaksi: NUM CARD SG NOM COLL}
