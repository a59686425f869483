# Adjectives, by Kotus class or by the suffix that derives them.
stems:
  a1:
    [fiksu, hassu, hieno, hullu, huono, hölmö, iso, jalo, karu, kuuro, nolo, paksu, raju, reilu, tyly, ujo, vaisu, vino]
  a1 {Grade}: [aito, heikko, helppo, hento, mieto, ontto, outo, rento, suosittu, söpö, tietty, tunnettu, tuttu]
  a3: [autio, mainio]
  a5:
    [globaali, intiimi, laiton, liberaali, lojaali, moderni, naiivi, neutraali, normaali, oranssi, radikaali, siisti,
     spontaani, syytön, työtön, villi]
  a5 {Grade}: [akuutti, elegantti, kiltti, nätti]
  a9: [epä#varma, harva, hauska, kiva, laaja, laiha, laiska, lauha, paha, vahva, vanha, varma]
  a9 {Grade}: [arka, halpa, niukka, raaka, rankka, tarkka, tiukka, vankka]
  a10:
    [ahkera, alustava, ankara, avara, ehjä, eloisa, elävä, epä#selvä, etevä, haastava, hankala, hellä, houkutteleva,
     huima, huomattava, hupaisa, hurja, hämmästyttävä, hämärä, ihana, ihastuttava, ikävä, inhottava, jatkuva, johtava,
     joustava, julma, jykevä, jännittävä, jännä, järkevä, kamala, katkera, kattava, kestävä, ketterä, kiehtova,
     kiinnostava, kirjava, kotoisa, kova, kuiva, kumma, kurja, kuuluisa, kuuma, kylmä, kypsä, kätevä, köyhä, lievä,
     lihava, liikkuva, loistava, luja, lukuisa, luonteva, luotettava, luova, lupaava, löysä, mahtava, matala,
     merkittävä, miellyttävä, mieluisa, mukava, musta, nokkela, näppärä, nöyrä, oma, ovela, pelottava, poikkeava,
     pulska, pyhä, pysyvä, pätevä, raivostuttava, ratkaiseva, riittävä, ruma, sekava, selvä, seuraava, sievä, sopiva,
     sujuva, sulava, suora, suotuisa, syvä, taitava, terävä, tilava, toimiva, tuhma, tukeva, tuleva, tumma, turha,
     tyhjä, tyhmä, tylsä, typerä, tyydyttävä, uskottava, vaativa, vaikuttava, vakava, valoisa, valtava, vastaava,
     viehättävä, väkevä, väljä, väärä, yllättävä, ärsyttävä]
  a10 {Grade}: [herkkä, hoikka, jyrkkä, jäykkä, mykkä, märkä, pelkkä, synkkä]
  a14 {Grade}: [jämäkkä, solakka, tanakka]
  a15:
    [ainoa, ankea, haalea, hilpeä, hirveä, huikea, ilkeä, kalpea, kapea, karhea, karkea, karmea, kauhea, kiihkeä,
     kiinteä, kipeä, kireä, kirpeä, komea, korkea, kostea, laimea, lempeä, leveä, makea, nopea, oikea, pehmeä, pimeä,
     pirteä, pyöreä, rapea, ripeä, rohkea, ruskea, sakea, samea, selkeä, sileä, sitkeä, sokea, sumea, surkea, tiheä,
     tärkeä, törkeä, upea, urhea, usea, vaalea, vaikea, valkea, vihreä, viileä, vireä, virkeä, ylpeä]
  a16: [aiempi]
  a17: [harmaa, vajaa, vakaa, vapaa]
  a26: [nuori, pieni, suuri, tyyni]
  a27: [täysi, uusi]
  a33: [avoin]
  a33 {Inverse}: [hapan]
  a35: [lämmin]
  a37: [vasen]
  a41:
    [antelias, avulias, hauras, hurskas, kallis, karvas, kaunis, kiivas, kohtelias, paljas, raskas, runsas, sairas,
     tiivis, työläs, utelias, valmis, vauras, vieras, viisas, vuotias]
  a41 {Inverse}:
    [ahdas, aistikas, altis, arvokas, halukas, harras, hidas, innokas, itsekäs, iäkäs, kirkas, laadukas, lahjakas,
     liukas, maukas, mielekäs, mutkikas, onnekas, puhdas, raikas, rakas, reipas, rikas, seksikäs, sinnikäs, taidokas,
     tehokas, trendikäs, tyylikäs, valpas, varakas, vilkas, voimakas, värikäs, älykäs, äänekäs]
  a43: [kevyt, lyhyt, ohut]
  a47:
    [hermostunut, huolestunut, innostunut, kehittynyt, kiinnostunut, kokenut, kuollut, masentunut, mennyt, onnistunut,
     pettynyt, väsynyt, yllättynyt]
  a48: [ahne, terve, tuore]
  inen:
    [aikainen, ainutlaatuinen, ajan#kohtainen, ajoittainen, akateeminen, aktiivinen, alainen, alhainen, alku#peräinen,
     arkinen, arvoinen, asian#mukainen, automaattinen, biologinen, demokraattinen, digitaalinen, dramaattinen,
     dynaaminen, eettinen, eilinen, ekologinen, eksoottinen, emotionaalinen, entinen, erikoinen, erinomainen, erityinen,
     esteettinen, etninen, etäinen, filosofinen, fyysinen, geneettinen, graafinen, harvinainen, henkilö#kohtainen,
     henkinen, hiljainen, hirmuinen, huominen, ikuinen, ikäinen, ilmainen, ilmeinen, iloinen, intensiivinen, ironinen,
     itsenäinen, itäinen, julkinen, juridinen, jäinen, kaksinkertainen, kaltainen, kansain#välinen, katolinen,
     kaukainen, keltainen, kertainen, keskeinen, keski#määräinen, keskinäinen, kesäinen, keväinen, kielteinen,
     kiireinen, klassinen, kliininen, kohtalainen, kokoinen, kokonainen, kollektiivinen, konkreettinen,
     konservatiivinen, koti#mainen, kotoinen, kriittinen, krooninen, kultainen, kulttuurinen, kyseinen, likainen,
     looginen, luminen, luonteinen, läheinen, läntinen, maaginen, massiivinen, matemaattinen, mekaaninen, melkoinen,
     mielenkiintoinen, mielinen, moinen, monimutkainen, moninainen, moni#puolinen, moraalinen, muinainen, mukainen,
     muotoinen, mystinen, myöhäinen, myönteinen, määräinen, negatiivinen, niminen, nykyinen, näköinen, nälkäinen,
     objektiivinen, oikeuden#mukainen, olennainen, oloinen, ominainen, omituinen, optimistinen, orgaaninen, osittainen,
     passiivinen, perimmäinen, perinteinen, peräinen, peräkkäinen, pikainen, pikkuinen, pitkä#aikainen, pitoinen,
     pituinen, pohjainen, pohjoinen, pohjois#mainen, poliittinen, positiivinen, potentiaalinen, psykologinen,
     psyykkinen, puinen, punainen, puolinen, päinvastainen, päivittäinen, rasvainen, rationaalinen, realistinen,
     riippuvainen, risti#riitainen, romanttinen, samanaikainen, samankaltainen, sateinen, satunnainen, seesteinen,
     seksuaalinen, sininen, sisäinen, sosiaalinen, sosialistinen, strateginen, suloinen, suolainen, suuntainen,
     suuruinen, syksyinen, symbolinen, sympaattinen, sähköinen, tapainen, tasainen, tavanomainen, tekninen,
     teknologinen, teoreettinen, tietoinen, tilapäinen, toden#näköinen, totinen, traaginen, tulinen, tuulinen, tyylinen,
     tyyppinen, tyytyväinen, ulkoinen, ulkomainen, ulko#puolinen, vakituinen, valkoinen, vammainen, vapaa#ehtoinen,
     varhainen, varovainen, varsinainen, vastainen, vastakkainen, verinen, vihainen, viikoittainen, viimeinen,
     virtuaalinen, visuaalinen, vuosittainen, vuotuinen, vähäinen, väki#valtainen, väli#aikainen, välinen, värinen,
     yhteinen, yhtenäinen, yksi#mielinen, yksinkertainen, yksinäinen, yksittäinen, yksityinen, yleinen, yli#määräinen,
     äärimmäinen, öinen]
  lainen:
    [aasialainen, afrikkalainen, amerikkalainen, australialainen, brittiläinen, englantilainen, erilainen, eräänlainen,
     espanjalainen, eteläinen, eurooppalainen, helsinkiläinen, hollantilainen, intialainen, irlantilainen, islamilainen,
     italialainen, japanilainen, jonkinlainen, juutalainen, kaikenlainen, kanadalainen, kiinalainen, kreikkalainen,
     luterilainen, millainen, minkälainen, minkäänlainen, monenlainen, norjalainen, puolalainen, ranskalainen,
     roomalainen, ruotsalainen, saksalainen, salainen, samanlainen, sellainen, suomalainen, tanskalainen, tietynlainen,
     toisenlainen, tuollainen, turkkilainen, turkulainen, tällainen, ulko#maalainen, unkarilainen, uudenlainen,
     venäläinen, virolainen, yhdysvaltalainen]
  llinen:
    [aineellinen, alkeellinen, alueellinen, ammatillinen, asiallinen, edellinen, edullinen, erillinen, haitallinen,
     hallinnollinen, harmillinen, hengellinen, herkullinen, historiallinen, huolellinen, hyödyllinen, häpeällinen,
     ihanteellinen, ihmeellinen, inhimillinen, jumalallinen, kansallinen, kateellinen, kaupallinen, kemiallinen,
     kielellinen, kiireellinen, kiitollinen, kirjallinen, kiusallinen, kohtuullinen, kristillinen, kummallinen,
     kuninkaallinen, kunnallinen, kunnollinen, kärsivällinen, käytännöllinen, laillinen, lapsellinen, levollinen,
     lopullinen, luonnollinen, maallinen, mahdollinen, maltillinen, merkillinen, muodollinen, murheellinen, naisellinen,
     oikeudellinen, oivallinen, oleellinen, onnellinen, paikallinen, pakollinen, persoonallinen, perusteellinen,
     pinnallinen, pitkällinen, poikkeuksellinen, puutteellinen, pää#asiallinen, rajallinen, rakenteellinen, rauhallinen,
     rehellinen, rikollinen, sotilaallinen, suhteellinen, surullinen, suullinen, syvällinen, syyllinen, säännöllinen,
     taiteellinen, taloudellinen, tarpeellinen, tavallinen, teollinen, terveellinen, tieteellinen, tilastollinen,
     todellinen, toiminnallinen, tunteellinen, turvallinen, tuskallinen, tyypillinen, täsmällinen, täydellinen,
     urheilullinen, uskollinen, uskonnollinen, vaarallinen, valtiollinen, vastuullinen, virallinen, virheellinen,
     yhteis#kunnallinen, yksilöllinen, ylellinen, ystävällinen, äkillinen]
  ton:
    [aiheeton, alaston, armoton, avuton, ehdoton, huoleton, hyödytön, järjetön, kohtuuton, kyvytön, levoton, loputon,
     mahdoton, mieletön, mitätön, odottamaton, olematon, onneton, perusteeton, puolueeton, rajaton, rauhaton,
     riippumaton, sanaton, sopimaton, tarpeeton, tehoton, toivoton, tolkuton, tuntematon, tyytymätön, uskomaton,
     vaaraton, vaatimaton, vaivaton, viaton, vilpitön, voimaton, välitön, välttämätön, älytön, ääretön]
  uninflected-adjective: [aimo, ensi, eri, kelpo, koko, pikku, viime]
