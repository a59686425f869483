# Verbs, by Kotus class. The auxiliaries are in conjugations.yaml.
stems:
  v52:
    [ahdistua, alistua, altistua, anoa, astua, asua, edistyä, eksyä, epäonnistua, erikoistua, estyä, hehkua, heijastua,
     heilua, hermostua, hidastua, hieroa, hioa, horjua, huolestua, hyväksyä, hämmästyä, ihastua, ilmestyä, innostua,
     irtisanoa, istua, itsenäistyä, jatkua, järjestyä, kallistua, kastua, katsoa, kauhistua, kehua, keinua, kellua,
     kiehua, kiinnostua, kiljua, kiristyä, kirkastua, kiskoa, kohdistua, kompastua, koostua, korostua, kuivua, kulua,
     kuohua, kutistua, kutsua, kuulua, kyllästyä, kypsyä, kysyä, kärjistyä, käynnistyä, lahjoa, lausua, leijua, lipsua,
     lojua, luonnistua, lähestyä, maistua, menestyä, muodostua, myöhästyä, neuloa, neuvoa, omaksua, onnistua,
     osallistua, osua, otaksua, paheksua, painua, paisua, paljastua, palvoa, pelastua, pelästyä, perua, perustua,
     poistua, puhua, punastua, pystyä, pysyä, raivostua, rakastua, riehua, riisua, rikastua, sairastua, samaistua,
     sammua, sanoa, saunoa, seisoa, seuloa, sujua, suostua, supistua, syyllistyä, syöksyä, säilyä, säilöä, säästyä,
     tehostua, tiivistyä, toistua, toivoa, torjua, tuoksua, tutustua, työllistyä, ulvoa, uskoa, uudistua, vahvistua,
     valmistua, valua, valvoa, vannoa, varmistua, varoa, venyä, viivästyä, voimistua, vyöryä, väheksyä, väistyä, väsyä,
     vääristyä, yhdistyä, yleistyä, ystävystyä, ällistyä]
  v52 {Grade}:
    [aiheutua, ajautua, ajoittua, ampua, antautua, arpoa, asettua, avautua, elpyä, erehtyä, erottua, esiintyä,
     esittäytyä, haavoittua, haihtua, hakeutua, haukkua, havahtua, heikentyä, heittäytyä, helpottua, hiipua, hiljentyä,
     hoitua, hukkua, huojentua, huuhtoa, hyötyä, häipyä, hämmentyä, hämärtyä, ikääntyä, ilahtua, ilmaantua,
     ilmoittautua, imeytyä, irtautua, istuutua, jakaantua, jakautua, johtua, joutua, juopua, juuttua, järjestäytyä,
     järkyttyä, jättäytyä, jäähtyä, jäätyä, kaatua, kaikua, kantautua, karttua, kasautua, katua, kehittyä, kertoa,
     kertyä, kerääntyä, keskeytyä, keskittyä, kiehtoa, kieltäytyä, kietoa, kietoutua, kiihtyä, kiinnittyä, kiintyä,
     kirjautua, kirkua, koitua, kokoontua, kotiutua, kouluttautua, kuihtua, kulkeutua, kumartua, kutoa, kytkeytyä,
     kätkeytyä, käyttäytyä, kääntyä, laajentua, laihtua, laskeutua, latoa, leipoa, levittäytyä, liikkua, liittoutua,
     liittyä, lisääntyä, liukua, loppua, loukkaantua, lukeutua, luopua, löytyä, mahtua, majoittua, masentua, menehtyä,
     mukautua, muotoutua, murtautua, murtua, muuttua, myöntyä, määräytyä, nojautua, nopeutua, nukkua, näkyä, näyttäytyä,
     ohjautua, omistautua, ontua, osoittautua, pahentua, painottua, palautua, parantua, paukkua, peittyä, perehtyä,
     periytyä, perääntyä, peseytyä, pettyä, pidättäytyä, pienentyä, piiloutua, piirtyä, pilkkoa, pistäytyä, pitkittyä,
     pitäytyä, pohjautua, pukeutua, puolustautua, purkautua, puuttua, pysähtyä, pyörtyä, päättyä, päätyä, rajautua,
     rajoittua, rakentua, rantautua, rauhoittua, rekisteröityä, rentoutua, riippua, rikkoa, rikkoutua, roikkua, ryhtyä,
     saapua, sattua, seisahtua, sekaantua, sekoittua, selittyä, selviytyä, siirtyä, sijoittua, sisältyä, sitoa,
     sitoutua, sopeutua, sortua, soveltua, suhtautua, sulautua, sulkeutua, suojautua, suoriutua, suuntautua, suuttua,
     syntyä, syrjäytyä, syttyä, syventyä, tahtoa, taipua, taittua, takertua, takoa, tapahtua, tarjoutua, tarttua,
     tekeytyä, tihentyä, tippua, toipua, torkkua, toteutua, tottua, tuhoutua, tukehtua, tukeutua, tunkeutua, tuntua,
     turhautua, turvautua, tyhjentyä, tyyntyä, tyytyä, työntyä, täydentyä, täyttyä, ulottua, unohtua, uppoutua,
     uskaltautua, uupua, uusiutua, vaarantua, vahingoittua, vaihtua, vaikeutua, vaipua, vaivautua, vakiintua, vakuuttua,
     valmistautua, vanhentua, vapautua, varautua, varttua, vaurioitua, vetäytyä, viihtyä, viipyä, vilkkua, vähentyä,
     välittyä, välkkyä, välttyä, vääntyä, yhdentyä, yhtyä, ylittyä, yllättyä, yltyä, yöpyä, ärsyyntyä]
  v53:
    [aavistaa, ahdistaa, aivastaa, alistaa, altistaa, arvostaa, asustaa, avustaa, edistää, edustaa, ehdollistaa, elää,
     ennustaa, eristää, estää, harrastaa, havainnollistaa, heijastaa, hidastaa, innostaa, irvistää, jalostaa, joustaa,
     juhlistaa, julistaa, julkistaa, järjestää, kalastaa, kannustaa, kaunistaa, kestää, kiinnostaa, kiistää, kiristää,
     kohdistaa, koostaa, koristaa, korostaa, kostaa, kukistaa, kukoistaa, kunnostaa, kurkistaa, kuulostaa, kuvastaa,
     kylvää, kyseenalaistaa, käynnistää, loistaa, lunastaa, lypsää, mahdollistaa, mainostaa, matkustaa, metsästää,
     muistaa, mullistaa, muodostaa, nostaa, ohjeistaa, omistaa, opastaa, ostaa, paikallistaa, painostaa, pakastaa,
     paljastaa, panostaa, pelastaa, perustaa, pilkistää, piristää, pistää, poistaa, ponnistaa, pudistaa, puhdistaa,
     puolustaa, puristaa, pyydystää, päivystää, päästää, rakastaa, ratsastaa, ravistaa, riistää, rinnastaa, ripustaa,
     ryöstää, saalistaa, sairastaa, savustaa, selostaa, sisustaa, sulaa, supistaa, suunnistaa, syyllistää, säestää,
     säästää, tarkastaa, tarkistaa, tehostaa, teurastaa, tiedostaa, tiivistää, todistaa, toistaa, tulostaa, tunnistaa,
     tunnustaa, työllistää, työstää, ulkoistaa, uudistaa, vahvistaa, valistaa, valjastaa, valmistaa, varastaa,
     varjostaa, varmistaa, varustaa, vastustaa, veistää, vierastaa, virkistää, virnistää, voimistaa, väistää, vääristää,
     yhdenmukaistaa, yhdistää, yhtenäistää, yksinkertaistaa, yksityistää, yleistää, ylistää, äänestää]
  v53 {Grade}:
    [aiheuttaa, ajoittaa, alittaa, allekirjoittaa, aloittaa, armahtaa, asettaa, asuttaa, edellyttää, ehdottaa, elvyttää,
     elättää, ennättää, erittää, erottaa, esittää, hahmottaa, hajottaa, hankaloittaa, harjoittaa, harmittaa, heiluttaa,
     heittää, hellittää, helpottaa, hengittää, herättää, hiihtää, hoitaa, hukuttaa, huolestuttaa, huomauttaa, huudahtaa,
     huvittaa, hymähtää, hyvittää, hyödyttää, hälyttää, hämmästyttää, hätkähtää, hävettää, hävittää, höpöttää,
     ihmetyttää, ilahduttaa, ilmoittaa, imettää, innoittaa, irrottaa, istahtaa, istuttaa, itää, jarruttaa, johdattaa,
     johtaa, jonottaa, jumittaa, juottaa, jäljittää, jännittää, järkyttää, jättää, jäädyttää, jäähdyttää, kadottaa,
     kannattaa, karkottaa, kartoittaa, kartuttaa, kasvattaa, katsahtaa, kehittää, kehottaa, keittää, kerryttää,
     keskeyttää, keskittää, kierrättää, kiihdyttää, kiihottaa, kiinnittää, kiiruhtaa, kiittää, kirjoittaa, kiteyttää,
     koettaa, kohottaa, koittaa, kolahtaa, koputtaa, korottaa, koskettaa, kouluttaa, kuljettaa, kuluttaa, kunnioittaa,
     kuntouttaa, kuormittaa, kurottaa, kutittaa, kuuluttaa, kuvittaa, käsittää, käyttää, käännyttää, lahjoittaa,
     laihduttaa, lakkauttaa, laskuttaa, lennättää, levittää, levyttää, lievittää, liikahtaa, liikuttaa, liittää,
     linkittää, lohduttaa, lopettaa, luottaa, luovuttaa, lähettää, lämmittää, majoittaa, menettää, miehittää,
     miellyttää, mitoittaa, muistuttaa, mukauttaa, muuttaa, myrkyttää, määrittää, nauhoittaa, naurahtaa, naurattaa,
     niittää, nimittää, nopeuttaa, nostattaa, noudattaa, noutaa, nukahtaa, nyökyttää, näyttää, nöyryyttää, odottaa,
     ohittaa, oikeuttaa, olettaa, opettaa, osoittaa, ottaa, pahoittaa, painattaa, painottaa, pakottaa, palauttaa,
     peittää, pelottaa, perehdyttää, peruuttaa, pettää, pidättää, piilottaa, piirittää, pitää, polttaa, pommittaa,
     postittaa, pudottaa, puhuttaa, pulahtaa, puolittaa, purkaa, purskahtaa, putkahtaa, puuskuttaa, pystyttää,
     pysäyttää, pyörittää, päihittää, päivittää, päättää, rahoittaa, rajoittaa, rakennuttaa, raottaa, rasittaa,
     rauhoittaa, riittää, rikastuttaa, rokottaa, romahtaa, romuttaa, räjähtää, räjäyttää, saastuttaa, saavuttaa,
     sammuttaa, sanoittaa, satuttaa, sekoittaa, selittää, selkeyttää, selvittää, sietää, sijoittaa, silittää,
     sisällyttää, sivuuttaa, soittaa, sopeuttaa, sovittaa, suhteuttaa, sulattaa, suodattaa, suorittaa, suosittaa,
     surettaa, synnyttää, syrjäyttää, sytyttää, syyttää, syöttää, säikähtää, säilyttää, sävyttää, säätää, taivuttaa,
     tallettaa, taputtaa, tarkoittaa, tartuttaa, tasapainottaa, tasoittaa, tavoittaa, teettää, teroittaa, tiedottaa,
     tiputtaa, toimittaa, toivottaa, toteuttaa, totuttaa, tuijottaa, tukahduttaa, tuottaa, turhauttaa, tutustuttaa,
     tuudittaa, tuulettaa, tyydyttää, täyttää, ujuttaa, ulottaa, unohtaa, upottaa, vahingoittaa, vaikeuttaa, vaikuttaa,
     vakauttaa, vakiinnuttaa, vakuuttaa, valittaa, valloittaa, valottaa, valtuuttaa, valuttaa, vapauttaa, varoittaa,
     vastaanottaa, vaurioittaa, velvoittaa, venyttää, verottaa, vetää, viehättää, viestittää, viettää, viihdyttää,
     viivyttää, vilkuttaa, virittää, voittaa, väittää, välittää, välttää, välähtää, värittää, väsyttää, ylittää,
     yllyttää, ylläpitää, yllättää, yrittää, ärsyttää, äänittää]
  v54 {Grade}:
    [alentaa, asentaa, edeltää, heikentää, hiljentää, huoltaa, huutaa, hyödyntää, hämmentää, ilmentää, juontaa,
     jäsentää, kaventaa, keventää, kieltää, kiertää, kiiltää, kohdentaa, kohentaa, komentaa, kumartaa, kustantaa,
     kuumentaa, kypsentää, kääntää, laajentaa, lentää, lieventää, lyhentää, lähentää, löytää, madaltaa, mallintaa,
     masentaa, mieltää, murentaa, murtaa, muuntaa, myöntää, oivaltaa, ojentaa, oksentaa, pahentaa, paikantaa, parantaa,
     pehmentää, pidentää, pienentää, piirtää, puhaltaa, puoltaa, pyytää, rakentaa, rientää, selventää, siirtää,
     sisältää, sortaa, soveltaa, sukeltaa, suurentaa, syventää, säveltää, tallentaa, tarkentaa, tiukentaa, todentaa,
     tyhjentää, työntää, tähdentää, täsmentää, täydentää, uskaltaa, vaarantaa, vaeltaa, vaientaa, vaimentaa, valmentaa,
     viheltää, viilentää, vähentää, vääntää, väärentää, ylentää, ymmärtää, ääntää]
  v55 {Grade}: [häätää, kiitää, liitää, soutaa, vuotaa, yltää]
  v56:
    [ajaa, haastaa, haistaa, jaksaa, jatkaa, jauhaa, kaivaa, kastaa, kasvaa, laulaa, maistaa, maksaa, maustaa, nauraa,
     painaa, paistaa, palaa, raastaa, valaa]
  v56 {Grade}:
    [alkaa, antaa, auttaa, jakaa, kantaa, karttaa, kattaa, laittaa, malttaa, paahtaa, raataa, saattaa, sataa, taittaa,
     tappaa, vaihtaa]
  v57 {Grade}: [kaataa]
  v58: [imeä, iskeä, itkeä, koskea, kytkeä, käskeä, kätkeä, laskea, puskea, sotkea]
  v58 {GradeL}: [kulkea, polkea, sulkea, sylkeä, särkeä]
  v58 {Grade}: [hakea, kokea, kylpeä, lukea, potea, pukea, päteä, tukea, tunkea]
  v59 {Grade}: [tuntea]
  v60 {Grade}: [lähteä]
  v61:
    [aistia, etsiä, halveksia, huolia, juhlia, karsia, keksiä, kosia, kuoria, kärsiä, kääriä, louhia, marssia, matkia,
     painia, periä, pesiä, poimia, potkia, pyöriä, ristiä, ryömiä, sallia, siistiä, solmia, suitsia, suosia, syrjiä,
     sääliä, tanssia, toimia, tulvia, tutkia, tuumia, uneksia, uusia, vaalia, vaania, vieriä, viestiä, viitsiä, yskiä,
     ähkiä]
  v61 {GradeL}: [hylkiä]
  v61 {Grade}:
    [ehtiä, hankkia, hiipiä, huolehtia, hyppiä, kadehtia, kiirehtiä, kukkia, laatia, leikkiä, luonnehtia, miettiä,
     moittia, murehtia, nauttia, onkia, oppia, pohtia, pomppia, purjehtia, pyrkiä, pyyhkiä, raapia, repiä, ruokkia,
     sopia, sotia, sykkiä, tervehtiä, tinkiä, tohtia, tukkia, vaatia, vahtia, vihkiä]
  v62:
    [analysoida, arkistoida, arvioida, diagnosoida, dokumentoida, ennakoida, epäröidä, evakuoida, hallinnoida,
     havainnoida, huomioida, imuroida, inspiroida, integroida, investoida, kampanjoida, kommentoida, kommunikoida,
     kompensoida, kontrolloida, koordinoida, kopioida, kritisoida, maksimoida, manipuloida, markkinoida, minimoida,
     mitätöidä, motivoida, naida, ohjelmoida, operoida, optimoida, organisoida, protestoida, provosoida, pysäköidä,
     raportoida, ratifioida, reagoida, rekisteröidä, rekrytoida, remontoida, räätälöidä, simuloida, soida, spekuloida,
     symboloida, takavarikoida, terrorisoida, tilastoida, uida, unelmoida, uutisoida, valikoida, varastoida, vartioida,
     voida, yksilöidä, ympäröidä]
  v63: [jäädä, myydä, saada]
  v64: [juoda, laiminlyödä, luoda, lyödä, suoda, syödä, tuoda, viedä]
  v65: [käydä]
  v66:
    [aukaista, ehkäistä, haista, halkaista, hipaista, huokaista, ilmaista, julkaista, katkaista, kiskaista, kuhista,
     käväistä, lakaista, laukaista, läpäistä, mumista, mutista, nielaista, nousta, oikaista, pestä, potkaista,
     puhkaista, pyyhkäistä, päästä, ratkaista, repäistä, rohkaista, sylkäistä, tokaista, täristä, valaista, vapista,
     vetäistä, vilkaista, väristä]
  v66 {Inverse}: [rangaista]
  v67:
    [arvailla, arvella, arvostella, astella, epäillä, haaveilla, harhailla, hikoilla, huokailla, hymyillä, hyväillä,
     hämmästellä, ihailla, ihastella, järjestellä, kaavailla, kaivella, kamppailla, kastella, katsella, keräillä,
     keskustella, kiipeillä, kiistellä, kilpailla, kiroilla, kokeilla, koristella, kuljeskella, kummastella, kuolla,
     kuulla, kuulustella, kuvailla, kysellä, kävellä, leijailla, lomailla, luistella, luulla, maistella, makoilla,
     matkustella, mennä, muistella, mukailla, muotoilla, myötäillä, niellä, nuolla, oireilla, oleilla, oleskella,
     opiskella, painella, pakoilla, palella, palvella, panna, perustella, piileskellä, piillä, pohdiskella, ponnistella,
     purra, puuhailla, pyöräillä, rakastella, ravistella, retkeillä, rukoilla, ruokailla, sanella, seikkailla,
     seisoskella, selailla, seurailla, seurustella, silmäillä, suojella, surra, syleillä, säteillä, taistella,
     tarjoilla, tarkastella, tarkkailla, tiedustella, toistella, tulla, tunnustella, tutkailla, tuulla, uhkailla,
     ulkoilla, urheilla, vakoilla, valmistella, varjella, vertailla, vierailla, vihjailla, viimeistellä, viljellä,
     vilkuilla, vitsailla, väreillä, yhdistellä, ylpeillä]
  v67 {Inverse}:
    [ajatella, askarrella, eritellä, erotella, esitellä, haastatella, hahmotella, harjoitella, heitellä, herkutella,
     houkutella, huuhdella, ihmetellä, jutella, jäljitellä, kannatella, kehitellä, kierrellä, kiitellä, kirjoitella,
     koetella, kohdella, kosketella, kuunnella, kuvitella, käsitellä, kätellä, käännellä, lajitella, leikitellä,
     lennellä, liioitella, luetella, luokitella, lähennellä, menetellä, muunnella, määritellä, neuvotella, näytellä,
     odotella, ommella, onnitella, opetella, otella, pahoinpidellä, pahoitella, paloitella, peitellä, pelotella,
     pidellä, piilotella, puhutella, pysytellä, päätellä, riidellä, ryhmitellä, saatella, selitellä, selvitellä,
     siirrellä, sinnitellä, soitella, sovitella, suositella, suostutella, suudella, suunnitella, säädellä, säännellä,
     taivutella, tapella, tavoitella, teeskennellä, totella, totutella, tuijotella, työskennellä, udella, uskotella,
     vaellella, vaihdella, vakuutella, valehdella, valitella, varoitella, venytellä, vietellä, viivytellä, voidella,
     vuorotella, vähätellä, väitellä, vältellä]
  v68: [aterioida, ikävöidä, kapinoida, liikennöidä, luennoida, tupakoida]
  v69:
    [ansaita, hallita, harkita, havaita, hillitä, häiritä, iloita, lukita, lääkitä, mainita, merkitä, palkita, punnita,
     ravita, riemuita, sijaita, tarvita, tulkita, tuomita, valita, vallita, vangita]
  v70: [juosta, piestä, syöstä]
  v71: [nähdä, tehdä]
  v72: [huonota, ilmetä, laajeta, lyhetä, lähetä, paheta, pienetä, vanheta, vähetä]
  v72 {Inverse}: [edetä, heiketä, kyetä, liueta, lämmetä, paeta, parata, rohjeta, vaieta]
  v73:
    [arvata, avata, blogata, bongata, haaskata, halata, harjata, herätä, huijata, huomata, jyrätä, kasata, kerjätä,
     kerätä, kirjata, kisata, kiusata, koodata, korjata, korvata, kruunata, kuiskata, kuivata, kuvata, lainata,
     lanseerata, lastata, leimata, liimata, linjata, listata, lisätä, maalata, matkata, meinata, mokata, muovata,
     murhata, murskata, määrätä, nojata, ohjata, omata, osata, paiskata, palata, peilata, pelata, piinata, pilata,
     porata, postata, puuhata, pärjätä, raahata, raiskata, raivata, rajata, reissata, riskeerata, saarnata, sahata,
     salata, satsata, selata, seurata, siteerata, siunata, stressata, suojata, surmata, sysätä, tallata, tarrata,
     tasata, teilata, testata, tienata, tilata, tiskata, treenata, tuhlata, turvata, tuumata, tyrmätä, täsmätä, törmätä,
     uhmata, uhrata, vaivata, valokuvata, varata, vastata, vihata, vihjata, viilata, vuokrata, värjätä, värvätä]
  v73 {Inverse}:
    [evätä, haitata, hakata, hangata, haudata, haukata, hukata, hylätä, hypätä, hyökätä, jahdata, kaapata, kaivata,
     kammata, karata, kaupata, kehdata, kelvata, kerrata, kohdata, kokata, kuitata, kurkata, ladata, lakata, leikata,
     levätä, loikata, loukata, luvata, lykätä, maata, meikata, merkata, mitata, muokata, napata, nyökätä, paikata,
     pakata, palkata, pelätä, pilkata, pumpata, rynnätä, siepata, suunnata, taata, tavata, tviitata, tykätä, tähdätä,
     uhata, vahdata, vallata, veikata, verrata, viitata, virrata]
  v74:
    [erota, hajota, inhota, janota, katketa, kirota, kohota, kumota, lumota, pinota, ratketa, siivota, sivuta, tajuta,
     tarjota, tehota, touhuta, tuhota, vainota, vajota, älytä]
  v74 {Inverse}:
    [aueta, hävetä, irrota, kadota, kiivetä, koota, kummuta, langeta, laueta, poiketa, pudota, puhjeta, raueta, revetä,
     ruveta, seota, todeta, upota, vedota]
  v75: [haluta, hävitä, levitä, nimetä, selvitä]
  v75 {Inverse}: [keritä]
  v76 {Grade}: [taitaa, tietää]
  v77: [kumajaa]
  v78: [kaikaa]
