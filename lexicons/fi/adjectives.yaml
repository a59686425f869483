# Adjectives, by Kotus class or by the suffix that derives them.
stems:
  a1:
    [fiksu, hassu, hieno, hullu, huono, hölmö, iso, jalo, karu, kuuro, nolo, paksu, raju, reilu, söpö, tyly, ujo, vaisu,
     vino]
  a1 {Grade}:
    [aito, arvostettu, hallittu, haluttu, heikko, helppo, hento, koulutettu, mieto, oikeutettu, ontto, outo, perusteltu,
     rajoitettu, rakastettu, rento, sallittu, suosittu, tietty, tunnettu, tuttu]
  a3: [autio, mainio]
  a5: [intiimi, liberaali, lojaali, moderni, naiivi, oranssi, radikaali, siisti, villi]
  a5 {Grade}: [akuutti, elegantti, kiltti, nätti]
  a6: [globaali, neutraali, normaali, spontaani]
  a9: [epä#varma, harva, hauska, kiva, laaja, laiha, laiska, lauha, paha, vahva, vanha, varma]
  a9 {Grade}: [arka, halpa, niukka, raaka, rankka, tarkka, tiukka, vankka]
  a10:
    [ahdistava, ahkera, alustava, ankara, arveluttava, avara, edeltävä, ehjä, eloisa, elävä, epä#selvä, etevä, haastava,
     hallitseva, hankala, havaittava, hellä, houkutteleva, huima, huomattava, hupaisa, hurja, häiritsevä, hälyttävä,
     hämmästyttävä, hämärä, ihailtava, ihana, ihastuttava, ikävä, inhottava, innostava, jatkuva, johtava, joustava,
     julma, jykevä, jännittävä, jännä, järkevä, järkyttävä, kamala, kannattava, kasvava, katkera, kattava, kestävä,
     ketterä, kiehtova, kiinnostava, kiitettävä, kirjava, koskettava, kotoisa, kova, kuiva, kumma, kunnioitettava,
     kurja, kuuluisa, kuuma, kuvaava, kylmä, kypsä, kätevä, köyhä, lievä, lihava, liikkuva, loistava, luja, lukuisa,
     lumoava, luonteva, luotettava, luova, lupaava, löysä, mahtava, masentava, matala, merkittävä, miellyttävä,
     mieluisa, mukava, musta, naurettava, nokkela, näkyvä, näppärä, näyttävä, nöyrä, oma, osuva, ovela, painava, palava,
     pelottava, pitävä, poikkeava, pulska, pyhä, pysyvä, pätevä, raivostuttava, rasittava, ratkaiseva, rauhoittava,
     riittävä, ruma, sekava, selvä, seuraava, sievä, sopiva, sujuva, sulava, suora, suotuisa, syvä, säälittävä, taitava,
     tarvittava, terävä, tilava, toimiva, toivottava, tuhma, tukeva, tuleva, tumma, tuntuva, turha, turhauttava, tyhjä,
     tyhmä, tylsä, typerä, tyydyttävä, uhkaava, uskottava, vaativa, vaikuttava, vakava, vakuuttava, valitettava,
     vallitseva, valoisa, valtava, vastaava, viehättävä, viihdyttävä, virkistävä, voimassaoleva, väkevä, väljä, väärä,
     yllättävä, ymmärrettävä, ärsyttävä]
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
    [ahdistunut, hermostunut, huolestunut, hämmästynyt, ihastunut, innostunut, järkyttynyt, kehittynyt, kiinnostunut,
     kokenut, kuollut, kyllästynyt, loukkaantunut, masentunut, mennyt, onnistunut, pettynyt, sivistynyt, turhautunut,
     uupunut, vakiintunut, vanhentunut, väsynyt, yhdistynyt, yllättynyt]
  a48: [ahne, terve, tuore]
  inen:
    [aikainen, ainutlaatuinen, ajan#kohtainen, ajoittainen, akateeminen, aktiivinen, alainen, alhainen, alku#peräinen,
     arkinen, arvoinen, asian#mukainen, asteinen, automaattinen, biologinen, demokraattinen, digitaalinen, dramaattinen,
     dynaaminen, eettinen, eilinen, ekologinen, eksoottinen, emotionaalinen, entinen, erikoinen, erinomainen, erityinen,
     esteettinen, eteläinen, etninen, etäinen, filosofinen, fyysinen, geneettinen, graafinen, hajanainen, harvinainen,
     henkilö#kohtainen, henkinen, hiljainen, hintainen, hirmuinen, huominen, ikuinen, ikäinen, ilmainen, ilmeinen,
     iloinen, intensiivinen, ironinen, itsenäinen, itäinen, julkinen, juridinen, jäinen, kaksinkertainen, kaltainen,
     kansain#välinen, katolinen, kaukainen, keltainen, kertainen, keskeinen, keski#määräinen, keskinäinen, kestoinen,
     kesäinen, keväinen, kielinen, kielteinen, kiireinen, klassinen, kliininen, kohtainen, kohtalainen, kokoinen,
     kokonainen, kollektiivinen, konkreettinen, konservatiivinen, koti#mainen, kotoinen, kriittinen, krooninen,
     kultainen, kulttuurinen, kyseinen, laajuinen, levyinen, likainen, looginen, luminen, luokkainen, luonteinen,
     läheinen, lähtöinen, läntinen, maaginen, makuinen, massiivinen, matemaattinen, mekaaninen, melkoinen,
     mielenkiintoinen, mielinen, mittainen, moinen, moni#puolinen, monimutkainen, moninainen, moraalinen, muinainen,
     mukainen, muotoinen, mystinen, myöhäinen, myönteinen, määräinen, negatiivinen, nestemäinen, niminen, nykyinen,
     näköinen, nälkäinen, objektiivinen, oikeuden#mukainen, olennainen, oloinen, ominainen, omituinen, optimistinen,
     orgaaninen, osainen, osittainen, painotteinen, passiivinen, perimmäinen, perinteinen, perusteinen, peräinen,
     peräkkäinen, pikainen, pikkuinen, pitkä#aikainen, pitoinen, pituinen, pohjainen, pohjoinen, pohjois#mainen,
     poliittinen, positiivinen, potentiaalinen, psykologinen, psyykkinen, puinen, punainen, puoleinen, puolinen,
     päinvastainen, päivittäinen, päiväinen, rasvainen, rationaalinen, realistinen, riippuvainen, rikkinäinen,
     risti#riitainen, romanttinen, salainen, samanaikainen, samankaltainen, sateinen, satunnainen, seesteinen,
     seksuaalinen, semmoinen, sininen, sisäinen, sosiaalinen, sosialistinen, strateginen, suloinen, suolainen,
     suoranainen, suuntainen, suuruinen, syksyinen, symbolinen, sympaattinen, sähköinen, tapainen, tasainen, tasoinen,
     tavanomainen, tekninen, teknologinen, tekoinen, teoreettinen, tietoinen, tilapäinen, toden#näköinen, totinen,
     traaginen, tulinen, tuntuinen, tuommoinen, tuulinen, tyylinen, tyyppinen, tyytyväinen, tämmöinen, ulko#puolinen,
     ulkoinen, ulkomainen, vakituinen, valkoinen, valtainen, vammainen, vapaa#ehtoinen, varainen, varhainen, varovainen,
     varsinainen, vastainen, vastakkainen, verinen, vihainen, viikoittainen, viimeinen, virtuaalinen, visuaalinen,
     voittoinen, vuosittainen, vuotinen, vuotuinen, vähäinen, väki#valtainen, väli#aikainen, välinen, värinen, yhteinen,
     yhtenäinen, yksi#mielinen, yksinkertainen, yksinäinen, yksittäinen, yksityinen, yleinen, yli#määräinen,
     äärimmäinen, öinen]
  lainen:
    [aasialainen, afrikkalainen, amerikkalainen, australialainen, brittiläinen, englantilainen, erilainen, eräänlainen,
     espanjalainen, eurooppalainen, helsinkiläinen, hollantilainen, intialainen, irlantilainen, islamilainen,
     italialainen, japanilainen, jonkinlainen, juutalainen, kaikenlainen, kanadalainen, kiinalainen, kreikkalainen,
     luterilainen, millainen, minkälainen, minkäänlainen, monenlainen, norjalainen, puolalainen, ranskalainen,
     roomalainen, ruotsalainen, saksalainen, samanlainen, sellainen, suomalainen, tanskalainen, tietynlainen,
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
    [aiheeton, alaston, armoton, avuton, ehdoton, huoleton, hyödytön, järjetön, kohtuuton, kyvytön, laiton, levoton,
     loputon, mahdoton, mieletön, mitätön, odottamaton, olematon, onneton, perusteeton, puolueeton, rajaton, rauhaton,
     riippumaton, sanaton, sopimaton, syytön, tarpeeton, tehoton, toivoton, tolkuton, tuntematon, tyytymätön, työtön,
     uskomaton, vaaraton, vaatimaton, vaivaton, viaton, vilpitön, voimaton, välitön, välttämätön, älytön, ääretön]
  uninflected-adjective: [aimo, ensi, eri, kelpo, koko, pikku, viime]
