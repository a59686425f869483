# Adverbs. Those in -sti come from their adjectives, and those that are also adpositions are in particles.yaml.
stems:
  adverb:
    [aamuisin, aiemmin, aika, aikaisemmin, aikaisin, aikaisintaan, aina, ainakaan, ainakin, ainoastaan, aivan, alas,
     alaspäin, alati, alhaalla, alhaalle, alhaalta, alkujaan, alkuun, alle, aloillaan, alttiiksi, aluksi, alun,
     alunperin, anteeksi, apuun, asiassa, auki, edelleen, edes, ehdoin, ehkä, eilen, elossa, enemmän, enempää,
     enimmäkseen, enintään, eniten, ennakkoon, ennallaan, ennalta, ennemmin, ennen, ennestään, ensiksi, ensin,
     ensinnäkin, entisestään, entä, entäs, enää, erikseen, erilleen, erillään, eritoten, eroon, esiin, esille, esillä,
     esimerkiksi, eteenpäin, etenkin, etu#käteen, etäälle, etäällä, harvemmin, harvoin, hengissä, hereillä, heti,
     hieman, hiljaa, hiljalleen, hirveän, hiukan, hukassa, hukkaan, huomenna, hyvin, hyvänsä, hädin, ihan, ikinä, ikään,
     ilman, ilmi, iltaisin, irrallaan, irralleen, irti, itse, jalan, jo, jokseenkin, jolloin, jonne, jonnekin, jopa,
     joskus, joten, jotenkin, jotenkuten, juuri, jäljelle, jäljellä, jälkeenpäin, jälki#käteen, jälleen, kahdesti,
     kahtia, kai, kaiketi, kaikkein, kaikkiaan, kaikkialla, kaikkialle, kaikkialta, kait, kaksin, kauaa, kauan, kauas,
     kauemmas, kauemmin, kauempaa, kauempana, kaukaa, kaukana, kauttaaltaan, kenties, kerralla, kerrallaan, kerran,
     kertaakaan, kertaalleen, kesken, keskenään, keski#määrin, kesäisin, keväisin, kieltämättä, kiinni, kohta, kokonaan,
     kolmesti, korkealla, korkealle, korkeintaan, koskaan, kotoa, kotoisin, kotona, kovaa, kovin, kuin, kuinka,
     kuitenkaan, kuitenkin, kumoon, kunnolla, kunnon, kunnossa, kuntoon, kutakuinkin, kuten, kuulemma, kyllin, kyllä,
     käsiksi, käsin, laajalle, laajalti, lailla, lainkaan, liiaksi, liian, liikaa, liikkeelle, liikkeellä, likimain,
     likipitäen, lisäksi, lisää, loitolla, lopuksi, lopulta, lujaa, lähekkäin, lähemmäksi, lähemmäs, lähempänä, lähes,
     läheskään, lähinnä, läpi, läsnä, mahdollisimman, melkein, melko, meneillään, mieluiten, mieluummin, miksi, milloin,
     milloinkaan, miltei, minne, minnekään, miten, mitenkään, muualla, muualle, muualta, muuten, muutoin, myöhemmin,
     myöhässä, myöhään, myös, myöskään, naimisiin, naimisissa, niin, niinkään, niinpä, nimen#omaan, nimittäin, noin,
     nurin, nykyisin, nykyään, nyt, nyttemmin, näemmä, näin, näkyviin, näkyvillä, näkyvissä, näköjään, ohi, ohimennen,
     oikeassa, oikeastaan, oikein, oitis, ollenkaan, onneksi, osaksi, osin, pahimmillaan, paikoin, paitsi, pakosta,
     paljolti, paljon, parhaillaan, parhaimmillaan, pelkästään, periksi, perille, perillä, perin, peräisin, peräkkäin,
     peräti, pian, piiloon, piilossa, pikemmin, pikemminkin, pikkuhiljaa, pitkälle, pitkälti, pitkään, pois, poissa,
     puhelimitse, puolestaan, puoliksi, pystyssä, pystyyn, päin, päinvastoin, päällekkäin, pääosin, riittämiin, rikki,
     rinnakkain, saatavilla, samalla, samoin, sangen, sattumalta, sekaisin, selville, selvillä, sentään, seuraavaksi,
     siellä, sieltä, siis, siispä, sijoiltaan, siksi, sikäli, silloin, silti, sinne, sinänsä, sisäkkäin, siten,
     sittemmin, sitten, suinkaan, suoraan, suorastaan, suunnilleen, syksyisin, syrjään, syvälle, syvällä, syyttä,
     sähkö#postitse, taaksepäin, taannoin, taas, tahallaan, tahansa, takaisin, takuulla, tallella, talteen, talvisin,
     tarjolla, tarkalleen, tarkemmin, tarkkaan, tarkoin, tarpeeksi, tarpeen, tasan, tavallaan, tietenkin, tietenkään,
     todella, toisaalla, toisaalle, toisaalta, toisin, toisinaan, toistaiseksi, toki, tosi, tosiaan, tosiaankin, tosin,
     totta, tuolla, tuolloin, tuolta, tuonne, turhaan, tuskin, tyystin, tällöin, tänne, tänään, täsmälleen, tästedes,
     täten, täynnä, täysin, täyteen, täällä, täältä, ulkoa, ulkona, ulos, ulospäin, umpeen, useammin, useimmiten, usein,
     uudelleen, uudestaan, vaan, vaikka, vain, vaiti, vallan, valmiiksi, varhain, varmaan, varsin, varsinkaan,
     varsinkin, vasta, vastaan, vastakkain, vastedes, vastikään, verran, verrattain, vielä, vieläpä, vierekkäin,
     vihdoin, viikon#loppuisin, viimein, viimeistään, viimeksi, voimaan, voimassa, vuorollaan, vuorotellen, vähemmän,
     vähintään, vähitellen, vähiten, vähän, vähäsen, väkisin, välillä, välttämättä, väärin, yhdessä, yhteen, yhteensä,
     yhtä, yhtäkkiä, yhtäältä, yhtään, yhä, yksin, yksinomaan, yleensä, ylhäälle, ylhäällä, ylhäältä, yli, ylipäänsä,
     ylipäätään, yllättäen, ylös, ylösalaisin, ylöspäin, ympäri, ympäriinsä, äkkiä, äsken, ääneen, äärimmäisen, öisin]
  possessed-adverb:
    [aikanaan, aikoinaan, huolissaan, hyvillään, hämillään, ihmeissään, innoissaan, itsekseen, mielellään, omillaan,
     pahoillaan, paikallaan, paikoillaan, peloissaan, tahtomattaan, tosissaan, varuillaan, yksinään]
  sti:
    [ehdottomasti, erityisesti, helposti, hitaasti, huomattavasti, ilmeisesti, jatkuvasti, kovasti, luonnollisesti,
     luultavasti, lyhyesti, mahdollisesti, merkittävästi, nopeasti, oikeasti, pysyvästi, rajusti, riittävästi, selvästi,
     taatusti, tarkasti, tavallisesti, tiettävästi, tietysti, toistuvasti, toivottavasti, tunnetusti, täydellisesti,
     useasti, valitettavasti, varmasti, vastaavasti, välittömästi, yllättävästi]
  ttain:
    [ajoittain, alueittain, asteittain, erittäin, hiljattain, kuu#kausittain, osittain, paikoittain, puolittain,
     päivittäin, ryhmittäin, viikoittain, vuosittain, vähittäin, äskettäin]
