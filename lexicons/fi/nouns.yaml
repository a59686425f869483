# Nouns, by Kotus class. Compounds and regular derivatives need no entry.
stems:
  n1:
    [aamu, ahjo, airo, ajo, armo, arvo, asu, auto, elo, emo, eno, ero, euro, gradu, haamu, hahmo, harso, heimo,
     henkilöstö, hermo, hillo, himo, huilu, hylly, häly, hölmö, höyry, iho, ilo, jakso, jano, jarru, jatko, jauho, jono,
     joulu, jousto, juoru, juusto, kaasu, kaivo, kallo, kalu, kalusto, kalvo, kannu, karhu, katko, kauhu, keho, keino,
     kello, kerho, kesto, ketju, keuhko, kiihko, kilo, kisko, kohu, koivu, kolo, koru, kossu, kosto, koulu, kruunu,
     kulho, kuoro, kuulo, kärry, köyhälistö, laakso, laitteisto, lehdistö, lelu, levy, lieju, logo, lohko, loisto,
     loitsu, luulo, lähetystö, löyly, maasto, masto, mehu, melu, meno, messu, metro, mopo, muisto, mummo, mummu, muru,
     mylly, myrsky, naapurusto, naru, nero, neuvo, nosto, ohjelmisto, oikeisto, olo, osto, paasto, paino, pallo, palmu,
     palo, pannu, pano, piano, piilo, pino, pipo, piru, pisto, poisto, pomo, porno, poro, puisto, pullo, puro, pusu,
     puuro, pyrstö, päästö, pöllö, pöly, raivo, ratsu, rehu, reissu, riemu, roisto, romu, rosvo, ruho, runo, ruoho,
     ruusu, ryöstö, savu, sielu, sisko, sisu, sivu, solmu, solu, soolo, sotku, suihku, sumu, syksy, sähkö, sävy, säästö,
     talo, taru, tasku, taso, tassu, taulu, tavu, teho, toisto, toivo, tomu, tossu, touhu, tuho, tulo, tyyny, univormu,
     urho, usko, vaimo, vaino, vaisto, valo, varjo, vasemmisto, vaunu, veisto, velho, verho, vero, virasto, viulu,
     vuoro, ympäristö, äly, öljy]
  n1 -U:
    [halu, huhu, hymy, isku, itku, juoksu, kasvu, kulu, kutsu, käsky, lasku, laulu, maksu, nauru, nousu, pesu, potku,
     pääsy, suru, tuoksu]
  n1 {Grade}:
    [aalto, aatto, akku, arkku, asento, asunto, aukko, aurinko, avanto, ehto, epäilty, etu, halko, hallinto, hattu,
     havainto, heitto, herkku, hiihto, hohto, hoito, huippu, huolto, huuto, hyppy, into, istunto, jako, johdanto, johto,
     joukko, juttu, kaiku, kakku, kanto, katto, katu, keitto, keksintö, keskiviikko, kettu, kiekko, kielto, kierto,
     kimppu, kinkku, kipu, kirkko, kirppu, kiukku, koko, komento, korko, koukku, kristitty, kuitu, kukinto, kukko,
     kunto, kurkku, kyky, käyttö, käytäntö, laatu, lain#säädäntö, lakko, lamppu, lappu, lato, laukku, lausunto, lento,
     lepo, liitto, lintu, lippu, lohtu, luento, lukko, luku, luonto, luoto, luotto, luukku, lyhty, lähtö, lämpö, löytö,
     maito, mato, matto, mekko, mietintö, motto, muoto, murto, muutto, myrkky, mänty, möykky, nautinto, neito, niitty,
     nippu, näkö, näyttö, olento, opinto, orpo, otto, pakko, pako, palkinto, pato, peikko, peitto, pelko, pelto, pentu,
     perintö, peto, piippu, pilkku, pimento, polku, poltto, puku, pumppu, pyyntö, raamattu, rakko, rako, rappu, rapu,
     ravinto, reppu, rotu, rumpu, runko, ruukku, ruutu, ryppy, saatto, sakko, salkku, sanko, sato, satu, serkku, seutu,
     siirto, sisältö, soihtu, soitto, sopu, sorto, sovinto, suku, suukko, syytetty, syöttö, sänky, sääntö, sääty, säätö,
     tahto, taito, tanko, tappo, tasanko, tauko, teko, temppu, tieto, tikku, tilkku, toiminto, tonttu, torttu, tukku,
     tunto, tuotanto, tuotto, tutkinto, tuttu, tyttö, täytäntö, uskonto, utu, vahinko, vaihto, valtuutettu, vappu,
     varpu, verkko, veto, vihko, viikko, vipu, voitto, vuokko, vuoto, vääntö]
  n1 {Grade} -U: [alku, apu, haku, hyöty, kulku, kylpy, loppu, maku, näky, purku, sulku, synty, särky]
  n1-plural: [aivot, housut, kasvot]
  n1-plural {Grade}: [farkut, opinnot, urut]
  n2:
    [aineisto, arkisto, henkilö, huoneisto, ilmasto, imago, järjestö, jäätelö, kartano, kasino, katsomo, kiinteistö,
     kirjasto, kohtalo, komero, koneisto, kotelo, kukkaro, kuvasto, laivasto, leipomo, lokero, luettelo, miehistö,
     neuvosto, numero, nuoriso, näyttämö, onkalo, opisto, osasto, peukalo, puoliso, pusero, rahasto, saaristo, sanasto,
     sivusto, tiedosto, tilasto, tislaamo, toimisto, tykistö, valtimo, valtuusto, varasto, vartalo, verkosto, vuoristo,
     väestö, yhteisö, yhtälö, yksilö, yleisö, yli#opisto]
  n3:
    [aihio, ansio, arvio, aukio, evoluutio, funktio, fuusio, hirviö, huomio, häiriö, häviö, ilmiö, infektio, inflaatio,
     informaatio, innovaatio, inspiraatio, instituutio, integraatio, kaavio, kallio, kansio, keittiö, kiintiö, koheesio,
     kolmio, komissio, kopio, korruptio, kuutio, kuvio, kääpiö, laboratorio, lapio, lukio, lähiö, ministeriö, missio,
     motivaatio, muistio, museo, naamio, nuotio, olio, operaatio, oppositio, optio, organisaatio, osio, palkkio, partio,
     populaatio, radio, raunio, reaktio, sanktio, sessio, sikiö, simulaatio, skenaario, studio, suosio, säiliö, säätiö,
     tappio, televisio, traditio, tuokio, tuomio, tyhjiö, vakio, valtio, variaatio, vartio, vaurio, versio, video,
     visio, yhtiö]
  n4 {Grade}:
    [aavikko, ennakko, fyysikko, graafikko, jäätikkö, klassikko, kolikko, koomikko, kriitikko, laatikko, lompakko,
     muusikko, nurmikko, otsikko, poliitikko, päällikkö, rannikko, sammakko, taulukko, tiheikkö, valikko, valjakko,
     viidakko, yksikkö]
  n5:
    [aisti, aktivisti, alkoholi, analyysi, appelsiini, artisti, baari, biisi, blogi, brändi, bussi, bändi, diagnoosi,
     dialogi, diplomi, direktiivi, duuni, efekti, ekonomisti, episodi, evankeliumi, eversti, fani, festivaali, filmi,
     filosofi, fraasi, geeni, golf, grilli, halli, harmi, hissi, holvi, hormoni, huivi, huvi, impulssi, indeksi,
     insinööri, internet, intiaani, intressi, islam, jengi, journalismi, journalisti, juristi, kaali, kahvi, kani,
     karnevaali, kartelli, kassi, kasvi, katastrofi, keksi, keli, kemikaali, kioski, kirurgi, klubi, kolesteroli,
     kolumni, komissaari, kommunismi, kommunisti, kompassi, kompleksi, kompromissi, konferenssi, konflikti, konkurssi,
     konsepti, konserni, konsti, kontakti, konteksti, kontrolli, koodi, kori, kriisi, kristalli, kulissi, kumi, kummi,
     kuri, kurssi, laji, lasi, lasti, leiri, liberaali, linssi, lisenssi, läski, lääni, maali, malli, malmi, manuaali,
     marginaali, marssi, maski, materiaali, matriisi, meemi, mekanismi, metalli, metodi, metri, mikrofoni, miliisi,
     miljonääri, milli, mineraali, molekyyli, monitori, motiivi, muisti, muki, mummi, muovi, musikaali, muuri, natsi,
     nikotiini, normi, novelli, objekti, optimisti, orgasmi, paavi, paini, paisti, palatsi, palaveri, paraati,
     parametri, paratiisi, pari, passi, peili, peli, penni, perspektiivi, pihvi, piiri, pioneeri, pommi, poni, posti,
     potentiaali, premissi, prinssi, profiili, projekti, prosessi, proteiini, protesti, provinssi, psykologi, pubi,
     pulssi, pussi, pyramidi, pörssi, raami, radikaali, ralli, rasismi, rasisti, realismi, reformi, renessanssi,
     reportaasi, resepti, reservi, resurssi, riimi, riisi, riski, risti, rituaali, rivi, rock, romanssi, rooli, rutiini,
     ruuvi, rytmi, sabotaasi, sali, seksi, selli, seminaari, solisti, sosialismi, sosialisti, spektri, stressi,
     substantiivi, sykli, syli, symposium, taksi, talli, tanssi, tariffi, teesi, teini, teksti, terassi, termi,
     terminaali, terrorismi, terroristi, testi, tiimi, tili, tiski, tonni, tori, torni, treeni, trendi, tsaari, tulli,
     tuoli, turismi, turisti, tuubi, tyyli, uhri, uuni, vaali, valli, verbi, veteraani, viesti, viini, viski, vitamiini,
     vitsi, väli, väri]
  n5 {Grade}:
    [agentti, ammatti, anoppi, antiikki, apteekki, arkki, arkkitehti, arviointi, baletti, budjetti, debyytti, dieetti,
     dokumentti, dosentti, elementti, eliitti, etappi, etiketti, formaatti, helvetti, hitti, horisontti, hytti, häkki,
     hämähäkki, identiteetti, instituutti, instrumentti, investointi, jogurtti, jätti, kaappi, kalkki, kapasiteetti,
     karkki, kasetti, kaupunki, keppi, kokki, kommentti, komponentti, konsertti, konsultti, kontti, kopiointi, koppi,
     korppi, kortti, koti, kranaatti, kritiikki, kuitti, kultti, kuppi, kyltti, kyyti, käynti, laki, lakki, leikki,
     lemmikki, lenkki, liekki, linkki, lokki, luoti, luutnantti, lyönti, magneetti, mahti, mandaatti, mappi,
     markkinointi, meikki, meininki, merkki, minuutti, monumentti, munkki, muoti, muotti, musiikki, myynti, myytti,
     mökki, nappi, neiti, netti, nuotti, nuppi, nyrkki, nörtti, ohjelmointi, oppi, paketti, palkki, pamfletti, paniikki,
     pankki, pappi, parketti, parkki, parlamentti, patentti, pelti, penkki, piikki, pilotti, portti, potti, presidentti,
     prioriteetti, prosentti, purkki, pysäkki, pyykki, raati, rahti, raketti, raportti, ratti, reitti, rekrytointi,
     remontti, robotti, rokki, räppi, sakki, salaatti, salonki, satelliitti, sekunti, senaatti, sentti, setti, sijainti,
     silkki, sinappi, sitaatti, sokki, sonaatti, sortti, suosikki, synti, tahti, takki, tankki, tapetti, tatti,
     tatuointi, tauti, temperamentti, tentti, terapeutti, testamentti, timantti, tomaatti, tontti, trumpetti, tulkki,
     tunti, tuonti, tuoppi, turkki, tviitti, tykki, tyyppi, täti, uinti, vahti, vanki, vartti, vati, vauhti, vienti,
     viikinki, vinkki, yrtti, äiti]
  n5-plural: [lenkkarit, shortsit, treffit, vaalit]
  n6:
    [akseli, albumi, alttari, ankkuri, antenni, artikkeli, atomi, bakteeri, banaani, bensiini, betoni, diktaattori,
     dollari, enkeli, faktori, farmari, festari, finaali, foorumi, hehtaari, hotelli, huumori, idoli, ikoni, imuri,
     kaapeli, kalenteri, kalori, kamari, kanjoni, kansleri, kappeli, kapteeni, kaveri, keisari, kellari, kenraali,
     kolari, konsoli, konttori, kortteli, kriteeri, kulttuuri, kumppani, kupari, laakeri, luostari, lääkäri, maisteri,
     meijeri, meklari, mestari, ministeri, mitali, mittari, moduuli, moottori, moraali, muslimi, mysteeri, naapuri,
     operaattori, orkesteri, paneeli, panssari, paperi, partneri, pastori, patteri, pilari, pilleri, pingviini, pippuri,
     pistooli, pokeri, poliisi, porvari, posliini, professori, prosessori, reaktori, rehtori, rekisteri, ritari,
     romaani, rumpali, sankari, sapeli, satiiri, sektori, senaattori, sensuuri, seteli, signaali, sipuli, skandaali,
     sokeri, sponsori, stadion, standardi, symboli, systeemi, talkkari, teatteri, tekstiili, temppeli, tenori, terrori,
     tiikeri, titteli, tohtori, toveri, traileri, traktori, trilleri, tunneli, tunturi, tuomari, tuutori, tynnyri,
     unioni, universumi, upseeri, vampyyri, veturi, viisumi, vokaali, volyymi, ämpäri]
  n7:
    [hanhi, helmi, hetki, hirvi, järvi, kaski, kivi, koski, leski, lovi, nimi, nummi, nurmi, onni, ovi, parvi, pilvi,
     polvi, poski, povi, putki, retki, ripsi, salmi, sarvi, savi, sormi, suksi, suomi, suvi, sääski, talvi, tammi,
     tilhi, torvi, tyvi, viiksi]
  n7 {GradeL}: [arki, jälki, järki, kurki, kylki, kärki, olki, solki, särki]
  n7 {Grade}:
    [appi, arpi, hanki, happi, henki, hiki, impi, joki, kilpi, lahti, lampi, lehti, lempi, läpi, mäki, noki, rupi,
     sappi, siipi, sänki, tuki, tuppi, typpi, tähti, väki]
  n7-plural: [sakset, viikset]
  n8: [ale, college, estrade, genre, joule, lounge, nalle, pelle, psyyke, single]
  n8 {Grade}: [nukke]
  n9:
    [ala, ansa, aula, bensa, data, draama, fakta, firma, gramma, haara, haava, halla, hana, hanska, harha, harja, helma,
     herra, hiha, hihna, hiiva, ilma, iva, jana, kaava, kahva, kaira, kaista, kala, kalja, kana, kansa, karja, karva,
     kasa, kassa, kauha, kaula, kauna, kaura, kerma, kiila, kiista, kirja, kisa, kissa, kiusa, lahja, laina, laiva,
     lama, latva, lauma, lava, legenda, leima, liha, liiga, liima, liina, linja, linna, lista, litra, maha, maila, maja,
     maksa, malja, marja, massa, matka, miina, naama, naava, nahka, nauha, naula, neula, niska, paja, pala, palsta,
     pasta, patja, pauna, peura, piha, piispa, pila, pitsa, pizza, propaganda, raaja, raha, raja, rasva, rauha, reuna,
     riesa, riista, rima, saaga, saarna, saha, sala, sana, sarja, sauma, sauna, sauva, seula, seura, sija, skaala,
     suola, tarha, tarra, tausta, teema, terva, tila, trauma, vaara, vaha, vaiva, vala, vamma, vara, vatsa, vauva,
     vessa, viha, viina, viiva, vilja, villa, vimma]
  n9 {Grade}:
    [aika, aita, aitta, akka, ankka, arpa, etsintä, haitta, hallinta, hankinta, harkinta, haukka, hauta, hiekka,
     hieronta, hinta, ilta, jalka, kampa, kanta, karsinta, kartta, kauppa, keikka, kelkka, kerta, kilpa, kilta,
     kosmetiikka, kysyntä, kytkentä, laatta, laita, lanka, laskenta, lauta, lautta, leuka, liikunta, lika, maininta,
     mainonta, markka, matematiikka, mekaniikka, merkintä, miekka, mitta, napa, nauta, neuvonta, nilkka, paikka, paita,
     palkka, pappa, parta, pata, pedagogiikka, pilkka, pinta, planeetta, pohdinta, politiikka, profeetta, raita, ranka,
     ranta, rata, rauta, rekka, retoriikka, riita, rinta, romantiikka, sadanta, sanonta, seikka, seuranta, sika, silta,
     syrjintä, taakka, taika, takka, tapa, tarjonta, tartunta, teltta, tikka, tippa, toiminta, torjunta, tulkinta,
     tutkinta, vaaka, vaippa, valinta, valta, valuutta, valvonta, velka, veranta, verta, viestintä, viitta, vika, virka,
     virta]
  n10:
    [asema, elämä, erä, esiintymä, esitelmä, etelä, flunssa, hedelmä, heinä, hoiva, homma, humala, hunaja, huora,
     hämärä, ikävä, iskelmä, isä, jooga, juhla, jumala, juna, juoma, jyvä, järjestelmä, jätkä, jäämä, kanava, kehä,
     keskittymä, kesä, koira, kokoelma, konna, korva, kotka, koura, kuja, kulma, kuolema, kuorma, kupla, kura, kuula,
     kuva, kuvitelma, kylä, kynä, kypärä, käyrä, käytävä, laskelma, lausuma, lehmä, leijona, liittouma, liittymä, lisä,
     loma, loska, lukema, luola, maisema, menetelmä, metsä, moka, muistelma, muna, muodostelma, murha, mustelma, mutka,
     muunnelma, määritelmä, määrä, nenä, nuha, nunna, näkymä, näytelmä, ohjelma, ohra, oja, oksa, ongelma, orava, orja,
     osa, osuma, otsa, persoona, perä, pesä, pihlaja, pitäjä, plussa, pohja, poikkeama, pora, proosa, protokolla, pula,
     pulla, pulma, puuha, pyörä, päivä, pätkä, päätelmä, rakennelma, roska, rouva, ruuhka, ryhmittymä, ryhmä, salama,
     sanoma, satama, sattuma, seinä, siirtymä, silmä, sohva, sora, sorsa, suma, summa, suoja, suora, surma, suudelma,
     suunnitelma, syntymä, syrjä, särmä, sävelmä, taajama, takauma, tapahtuma, tehtävä, terä, tiivistelmä, tuhka, tulva,
     tunnelma, tuntuma, turma, turva, tuska, tutka, tutkielma, tuttava, uhka, unelma, uoma, ura, uurna, vadelma,
     vaikutelma, vainaja, valikoima, valuma, vehnä, viittoma, voima, vuokra, väittämä, väylä, yhdistelmä, yhtymä, yskä,
     ystävä, äijä]
  n10 {Grade}:
    [emäntä, hyväksyntä, häntä, härkä, hätä, ikä, isäntä, itä, jumppa, kenkä, kenttä, kohta, kroppa, kukka, kulta,
     kunta, kuoppa, leipä, luokka, lupa, läppä, multa, muta, mäntä, noita, nokka, nukka, nurkka, nälkä, olka, poika,
     pouta, punta, pöytä, reikä, rotta, selkä, seppä, setä, soppa, sota, sukka, sulka, suunta, syöpä, tolppa, torppa,
     tukka, tulppa, tupa]
  n11: [omena]
  n12:
    [akatemia, apina, armeija, asia, astia, ateria, biologia, byrokratia, demokratia, dynastia, energia, etana,
     fantasia, filosofia, formula, galleria, hartia, hierarkia, historia, huvila, idea, ideologia, ikkuna, ironia,
     kahvila, kamera, kampanja, kapina, kapula, kategoria, kattila, kemia, kipinä, komedia, komitea, kukkula, kunnia,
     kynttilä, lakana, latina, lattia, magia, makkara, markkina, materia, melodia, monarkia, moskeija, myymälä, nappula,
     ooppera, parantola, parodia, peruna, pisara, porkkana, psykologia, päärynä, rasia, ravintola, ritilä, rusina,
     saatana, saippua, samppanja, satula, siirtola, sinfonia, sosiologia, strategia, sukkula, sympatia, taikina, tarina,
     tavara, teknologia, teologia, teoria, terapia, tragedia, trilogia, tusina, utopia, vankila, vasara, voimala,
     ympyrä]
  n12-plural: [markkinat]
  n13:
    [alusta, areena, keskusta, kitara, kollega, maailma, masiina, media, patruuna, perusta, prinsessa, sairaala,
     sitruuna]
  n14 {Grade}:
    [etiikka, fysiikka, grafiikka, haarukka, kirsikka, klinikka, logiikka, lusikka, lyriikka, majakka, mansikka,
     marsalkka, mustikka, navetta, nujakka, palikka, piirakka, porukka, silakka, silmukka, simpukka, taktiikka,
     tekniikka, telakka, tupakka, urakka, vasikka, ötökkä]
  n15: [hopea, häpeä]
  n16: [vanhempi]
  n17: [ehtoo, kaipuu, kehruu, keruu, makuu, paluu, suklaa, takuu, tienoo, vapaa, vastuu]
  n17-plural: [talkoot]
  n18:
    [elokuu, hai, heinäkuu, helmikuu, huhtikuu, joulukuu, jää, kesäkuu, koi, kuu, kyy, lauantai, lokakuu, luu, maa,
     maaliskuu, maanantai, marraskuu, perjantai, puu, pää, sunnuntai, suu, syy, syyskuu, sää, tammikuu, tee, tiistai,
     tiu, torstai, toukokuu, voi]
  n18-plural: [häät]
  n19: [suo, tie, työ, vuo, vyö]
  n19 ~short: [yö]
  n20: [buffee, essee, filee, miljöö, revyy, toffee]
  n21: [cowboy, jury, rugby, spray]
  n23: [jouhi, lohi, riihi, tiili, tuli, vuohi]
  n24: [hiili, hiiri, huuli, kuusi, ruuhi, uni]
  n25: [liemi, loimi, lumi, luomi, niemi, taimi, toimi, tuomi]
  n26:
    [huoli, jousi, juoni, juuri, kaari, kieli, kuori, mieli, nuoli, nuori, pieli, puoli, saari, sieni, suoli, suoni,
     sääri, teeri, tuuli, vuori, ääni, ääri]
  n27: [heisi, kausi, kuukausi, käsi, köysi, liesi, mesi, paasi, reisi, susi, tosi, vesi]
  n28: [hirsi, kansi, korsi, kynsi, länsi, ponsi, varsi, virsi]
  n29: [lapsi]
  n30: [peitsi, veitsi]
  n32: [ahven, höyhen, joutsen, jäsen, nivel, paimen, siemen, sisar, sävel, taimen]
  n32 {Inverse}: [herttuatar, jumalatar, kaunotar, kuningatar, näyttelijätär, tytär]
  n33:
    [aterin, avain, elin, eläin, ilmaisin, istuin, kannustin, kasvain, kirjain, kytkin, laskin, morsian, näppäin,
     ohjain, pakastin, palvelin, puhelin, selain, sydän, tulostin, tunnistin, tähtäin, vahvistin, valaisin]
  n33 {Inverse}:
    [kaiutin, keitin, kerroin, levitin, liitin, lähetin, lämmitin, muunnin, poljin, sekoitin, siirrin, soitin, suodatin,
     säädin, tarjotin, vekotin, ydin]
  n34: [työtön]
  n38:
    [aakkonen, aamiainen, aatelinen, aikuinen, ampiainen, eteinen, hevonen, hiukkanen, hyttynen, hyönteinen, ihminen,
     illallinen, jälkeläinen, jättiläinen, kapinallinen, kourallinen, kärpänen, lautanen, läheinen, mehiläinen,
     munuainen, muurahainen, nainen, nuorukainen, omainen, pakkanen, perhonen, pikkuinen, pohjoinen, poikanen,
     päivällinen, pääsiäinen, rauhanen, rikollinen, sulhanen, syyllinen, ulko#puolinen, uutinen, vammainen,
     vapaa#ehtoinen, vihollinen, viran#omainen]
  n38-plural:
    [arpajaiset, avajaiset, hautajaiset, kuukautiset, myyjäiset, olympialaiset, päättäjäiset, ristiäiset, tanssiaiset]
  n39:
    [ahdistus, aiheutus, aikomus, aivastus, ajatus, aloitus, alus, ammus, annos, anomus, arvoitus, arvostus, asennus,
     asetus, asumus, asutus, avaus, avustus, bisnes, bloggaus, bonus, edellytys, edistys, edustus, ehdotus, elvytys,
     elämys, ennustus, ennätys, erehdys, eristys, erotus, esitys, fiilis, hakemus, hallitus, harjoitus, harrastus,
     heijastus, hengitys, herätys, hius, huijaus, huomautus, hyvitys, hyökkäys, hälytys, ilmaus, ilmoitus, innostus,
     istutus, jalostus, juhannus, julistus, julkkis, jännitys, järjestys, järkytys, jätös, jäännös, kaaos, kaipaus,
     kaivos, kampus, kannatus, kannustus, kartoitus, kasvatus, katos, katsaus, kattaus, katumus, kehitys, kehotus,
     kehys, kerros, kertomus, keräys, keskus, kevennys, kierros, kierrätys, kiinnitys, kiinnostus, kiitos, kirjaus,
     kirjoitus, kirous, kiusaus, kohtaus, kokemus, kokoomus, kokous, kolmannes, koostumus, korjaus, korostus, korotus,
     korvaus, kosketus, koulutus, kudos, kuljetus, kulutus, kummitus, kumous, kunnioitus, kunnostus, kustannus, kuvaus,
     kuvitus, kynnys, kysymys, kärsimys, käsitys, käytös, käännös, laajennus, lahjoitus, lainaus, laitos, lataus,
     laukaus, lavastus, leikkaus, leivos, levitys, lihas, liitos, linnoitus, lisäys, liuos, lopetus, loukkaus, lukitus,
     lumous, luokitus, luomus, luonnos, luottamus, luovutus, lupaus, lähetys, lämmitys, lääkitys, löydös, maalaus,
     mainos, majoitus, masennus, menestys, menetys, merkitys, merkkaus, metsästys, miehitys, miinus, mittaus, muistutus,
     murros, muunnos, muutos, myönnytys, määritys, määräys, nauhoitus, neljännes, neuvos, nimitys, näkemys, näytös,
     odotus, ohitus, ohjaus, ohjeistus, ohjus, oivallus, oksennus, olemus, oletus, omistus, opastus, opetus, osoitus,
     ostos, otos, otus, painos, painotus, pakkaus, palautus, palvelus, panos, panostus, parannus, pelastus, penis,
     perustus, petos, pettymys, piirros, piirustus, poikkeus, ponnistus, postaus, pudotus, puhdistus, puolustus,
     pyhimys, pyrkimys, päivitys, päivystys, päiväys, päätös, rahoitus, raivaus, rajaus, rajoitus, rakennus, rangaistus,
     rasitus, ratsastus, ravitsemus, rikkomus, rikos, ripaus, risteys, rokotus, romahdus, rukous, räjähdys, saalistus,
     saavutus, selitys, selostus, selvitys, seos, seuraamus, seuraus, sidos, siivous, sijoitus, sirkus, sisus, sisustus,
     sitoumus, sivistys, sopimus, sormus, sovellus, sovitus, status, sukellus, suojelus, suojus, suoritus, suositus,
     suostumus, supistus, suuntaus, suuttumus, synnytys, syytös, säilytys, sävellys, säädös, säännös, taipumus, takaus,
     tallennus, talletus, tapaus, tarjous, tarkastus, tarkistus, tarkoitus, tasoitus, tekstitys, tennis, teos,
     tervehdys, teräs, testaus, tiedotus, tietämys, tilaus, todistus, toimitus, toivomus, toteamus, toteutus, tukos,
     tulitus, tulos, tunnus, tunnustus, tuntemus, tuotos, turkis, turnaus, tutkimus, täydennys, törmäys, uhkaus, uhraus,
     uros, uskomus, uudistus, uupumus, vaatetus, vaatimus, vaellus, vahvistus, vaikutus, vakaumus, vakuutus, valaistus,
     valitus, valmennus, valmistus, valtaus, valtuutus, vanhus, vapautus, varaus, varis, varoitus, varustus, vastaus,
     vastus, vastustus, vedos, veikkaus, veistos, verotus, vertaus, vetoomus, vihannes, viidennes, viittaus, viritys,
     virus, vähennys, väitös, välitys, väsymys, väärennös, yhdistys, ylitys, yllätys, ymmärrys, yritys, äänestys]
  n40: [talous]
  n41:
    [eväs, hirvas, kauppias, keihäs, kirves, koiras, lounas, messias, naaras, oppilas, patsas, pensas, porsas, potilas,
     pylväs, ruhtinas, ruumis, saalis, sairas, sotilas, taivas, teuras, valas, vieras, äyräs]
  n41 {Inverse}:
    [allas, asiakas, asukas, ehdokas, hammas, kangas, kinnas, kiuas, kuningas, lammas, lipas, mallas, opas, osakas,
     porras, puolikas, rakas, ratas, rengas, ruis, rypäs, saapas, tehdas, tulokas, varas, varvas]
  n42: [mies]
  n43: [neitsyt, olut]
  n44: [kevät]
  n47: [kuollut, oppinut, vastasyntynyt]
  n48:
    [aave, aihe, aine, alue, amme, ase, aste, ele, ennuste, esine, este, haaste, haave, hame, herne, home, huone, huume,
     hyve, ihme, ilme, jalkine, jauhe, joukkue, juliste, kaluste, kappale, kaste, katse, kiire, kirje, koje, kone,
     kooste, koriste, kuume, kyse, käärme, lause, lentue, maine, mauste, murhe, määre, neste, neule, noste, ohje, oire,
     paine, pehmuste, perhe, perse, peruste, pesue, piste, puhe, puolue, purje, päällyste, ruhje, ruoste, rypäle,
     saaste, seurue, sirpale, sose, suure, sähke, tehoste, tekele, teline, todiste, toive, tuloste, tunniste, vaihe,
     vaje, valhe, valmiste, varuste, vastine, vene, vihje, viipale, viive, virhe, väline, yhdiste, yhtye]
  n48 {Inverse}:
    [aarre, aate, aie, aloite, asenne, eläke, esite, hanke, harjoite, helle, hylje, ihanne, jae, jännite, jäte, kaide,
     kanne, kastike, kate, kide, kierre, kiinnike, koe, kohde, korvike, kuvake, käsite, käänne, lahje, laite, liike,
     liikenne, liite, lomake, luonne, lyhenne, lähde, lähete, lääke, mieli#pide, moite, murre, nide, nimike, näyte,
     osake, osoite, ote, pakote, palaute, parveke, pauke, peite, perinne, piirre, pistoke, pohje, polte, puute, pyyhe,
     pyörre, pääte, rae, rahake, raide, rajoite, rakenne, ranne, ravinne, rinne, rokote, räjähde, saate, sade, sarake,
     side, suhde, suitsuke, sulake, syke, sytyke, syyte, syöte, säde, säie, tae, taide, tallenne, tarve, tarvike,
     tavoite, tiede, tiedote, tilanne, toimen#pide, tunne, tuote, turve, tähde, täyte, uute, vaate, vaihde, vaikute,
     vanne, vastike, velvoite, viite, virike, virke, vuode, vyöhyke, väite, äänite]
  n48-plural: [bileet, puitteet, rattaat, tikkaat, valjaat]
  n49: [askel, kyynel, sammal]
  n49 {Inverse}: [kannel, manner, ommel, penger, taival]
  elu:
    [ajattelu, arvostelu, epäily, esittely, haastattelu, harjoittelu, ilmaisu, julkaisu, järjestely, kamppailu,
     keskustelu, kilpailu, kohtelu, kokeilu, kuuntelu, kysely, käsittely, kävely, matkailu, menettely, muotoilu,
     määrittely, neuvottelu, näyttely, opiskelu, ottelu, palvelu, perustelu, puhelu, pyöräily, ratkaisu, retkeily,
     risteily, ruokailu, seikkailu, suojelu, suunnittelu, säteily, sääntely, taistelu, tappelu, tarjoilu, tarkastelu,
     tarkkailu, tiedustelu, työskentely, urheilu, vaihtelu, valmistelu, vertailu, vierailu, viljely, voimistelu,
     väittely]
  ija:
    [esittelijä, haastattelija, hakija, hallitsija, haltija, harjoittelija, juoksija, keksijä, kilpailija, kirjailija,
     kuuntelija, kävijä, lukija, matkailija, näyttelijä, opiskelija, palvelija, runoilija, suunnittelija, taiteilija,
     tanssija, tarjoilija, tekijä, toimija, tuntija, tutkija, urheilija, vartija, vierailija, viljelijä, virkailija]
  isuus:
    [aikuisuus, aktiivisuus, ammattimaisuus, erikoisuus, etäisyys, harvinaisuus, hiljaisuus, ikuisuus, itsenäisyys,
     julkisuus, kansalaisuus, kaukaisuus, kelpoisuus, kokonaisuus, läheisyys, menneisyys, omaisuus, ominaisuus,
     pitoisuus, salaisuus, seksuaalisuus, tilaisuus, tulevaisuus, yksinäisyys]
  ja:
    [ajaja, avustaja, edustaja, ennustaja, harrastaja, hoitaja, huoltaja, hyökkääjä, johtaja, juontaja, kalastaja,
     kannattaja, kasvattaja, katsoja, kirjoittaja, kouluttaja, kuljettaja, kuluttaja, kustantaja, kuvaaja, käyttäjä,
     kääntäjä, laulaja, maksaja, matkustaja, metsästäjä, muuttaja, muuttuja, myyjä, ohjaaja, omistaja, opettaja,
     osallistuja, ostaja, pelaaja, perustaja, puhuja, puolustaja, rakentaja, seuraaja, sijoittaja, soittaja, syyttäjä,
     säveltäjä, tarkastaja, todistaja, toimittaja, tuottaja, valmentaja, valmistaja, vastustaja, voittaja, välittäjä,
     yrittäjä, äänestäjä]
  lainen-noun:
    [amerikkalainen, ammattilainen, englantilainen, espanjalainen, eurooppalainen, italialainen, japanilainen,
     juutalainen, kansalainen, kaupunkilainen, kiinalainen, koululainen, kreikkalainen, liittolainen, maalainen,
     norjalainen, paholainen, pakolainen, ranskalainen, roomalainen, ruotsalainen, saamelainen, saksalainen,
     siirtolainen, sukulainen, suomalainen, tanskalainen, työläinen, ulkomaalainen, venäläinen, virolainen]
  llisuus:
    [henkilöllisyys, huolellisuus, kansallisuus, kiitollisuus, kirjallisuus, mahdollisuus, rehellisyys, rikollisuus,
     teollisuus, todellisuus, turvallisuus, työllisyys, varallisuus, velvollisuus]
  minen: [oppiminen]
  ttomuus: [onnettomuus, työttömyys]
  uus:
    [avaruus, enemmyys, etuus, haavoittuvuus, halukkuus, heikkous, helppous, herkkyys, hulluus, hyvyys, ihmisyys,
     ikävyys, isyys, julmuus, jäsenyys, kannattavuus, kateus, kauneus, kestävyys, kirkkaus, korkeus, kosteus, kovuus,
     kuivuus, kumppanuus, kuuluisuus, köyhyys, laajuus, lapsuus, leveys, liikkuvuus, luovuus, mestaruus, mukavuus,
     nopeus, nuoruus, nähtävyys, oikeus, osuus, pahuus, paksuus, pimeys, pituus, pyhyys, rakkaus, raskaus, riippuvuus,
     rikkaus, rohkeus, runous, sairaus, suuruus, syvyys, taajuus, tarkkuus, tehokkuus, terveys, tiheys, tilavuus,
     totuus, tyhjyys, tärkeys, ulottuvuus, uutuus, vahvuus, vaikeus, vakaus, vakavuus, valmius, valtuus, vanhuus,
     vankeus, vapaus, varkaus, varmuus, viisaus, voimakkuus, vääryys, yhteys, ylpeys, ystävyys, äitiys]
