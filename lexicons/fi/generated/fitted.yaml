# Made by `cg lexicon induce` from fi_turku-train.conllu.
version: 1
induced: yes

stems:
  a1: [
    hupsu, kalju, kömpelö, laho, pömppö,
    ]
  'a1 {Grade}': [
    armoitettu, hajautettu, hillitty, hirmu, korkeahko, kristitty, kutsuttu, käytetty, laskelmoitu, leuto,
    loppuun#myyty, matalahko, myyty, nipo, niukahko, odotettu, orpo, puhuttu, sanottu, sokko, suukko,
    ]
  a10: [
    '#jännä', alava, arvoisa, asiaankuuluva, avustava, co-operoiva, edustava, haiseva, hama, hapuileva,
    harhaanjohtava, hintelä, huolestuttava, huvittava, hyytävä, häikäisevä, ihka#oma, juhlava, juokseva, kaareva,
    kammottava, kannettava, kantava, karmiva, katsottava, kavala, kehittyvä, kellertävä, kiintoisa, kilpaileva,
    ko-operoiva, krohiseva, kuultava, kuuluva, lakiasäätävä, liehuva, lihaisa, lujilla, mehevä, mieleen#painuva,
    muistettava, muovautuva, muutama, myöhä, myötäävä, orastava, painuva, pakottava, paljon#puhuva, piilevä, piiloisa,
    poissaoleva, provosoiva, puhuva, punoittava, pureva, puuduttava, pystyvä, päivystävä, rakastava, rakentava,
    rattoisa, roteva, runsastuva, ruokaisa, räjäyttävä, sinertävä, sopuisa, soveltuva, sula, suojaisa, sureva,
    surkuhupaisa, säilyvä, taannehtiva, tarttuva, tervehdyttävä, tuhoisa, tukahduttava, tuona, tuottoisa, täpärä,
    tärkeilevä, unettava, uraauurtava, valmistuva, valtaisa, varteenotettava, vastaanotettava, vetoava, vinkuva, vähä,
    väistyvä, välttävä, yhtenevä, ympäröivä,
    ]
  'a10 {Grade}': [
    haukku#herkkä,
    ]
  a15: [
    '#oikea', Oikea, heleä, kaamea, keveä, lauhkea, muhkea, tahmea, tuuhea, vinkeä,
    ]
  a16: [
    alempi, enempi, parempi, ylempi,
    ]
  a36: [
    alin, uloin,
    ]
  a41: [
    kaksivuotias, kivulias, paras, porealtas,
    ]
  'a41 {Inverse}': [
    ansiokas, jes, mehukas, menestyksekäs, nerokas, puolikas, pylväs, sutjakas, touhukas, virstan#pylväs,
    ]
  a47: [
    hämmentynyt, menestynyt, orientoitunut, ränsistynyt, sulkeutunut, syntynyt, vannoutunut, vasta#syntynyt,
    väsähtänyt,
    ]
  a5: [
    Peking-mieliset, absurdi, cool, jämpti, länsi, natiivi, simppeli, stabiili, tosi,
    ]
  a9: [
    eka, extra, paska,
    ]
  'a9 {Grade}': [
    liika, silkka,
    ]
  abbreviated-name: [
    '#HCTPS', '#KuPS', '#WHO', '@Finnkino_FI', '@PasanenT', '@hsfi', A., AKP, BA, BID, CBC, CBS, CGI, CS, CSG, CTV,
    DFB, DNA, ETA, GCA, GCHQ, GEMA, Gaudí, H, H&M, HIFK, I, I., IAG, III, IRENA, IS, IV, Jr., KT, KuPS, L., LUISS, M.,
    MGB, MTK, NASCAR, NBC, NHS, NY, NoMa, Noradr., OAJ, OP, Oy, PK, PS, PV, Píanó, RECO, RPD, RSC, S-G, S., Sp., St.,
    Swan-Ganz, TIOBE, TPS, TVO, UPM, V, VPK, WSOY, X, YATES, Z, Z., dpa, sdp, sp., Änkytt...,
    ]
  abbreviation: [
    '#intiaani#päähine#gate', '#uv', A, B, BBC, Bennett-#harj., C, CI, CRP, CVP, Cordarone-#inf., E, EF, F, FA, FFFFF,
    FRBR, Fa., H., HR, Hb, IABP, INR, K, Kirjastot.fi, OS, P, PS, PSY, PTCA, Prof., RCA, RR, SIMV, SR, ST, T., TT,
    UKG, USA, UTC, UÄ, VM, VV, VW, Viguier-, X, ap, bkt, cpap, d, dr#vuoto, dyn., dynam., fr., happi%, harj.,
    hemo#dyn., hemo#dynam., heng., inf., ip, jap., kl., mobilis., noradr., o.s., os, po., pot., pv, r.y., san.,
    satur., sydänkir., säv., ukr., ven., verensok.,
    ]
  adverb: [
    aamutuimaan, aikaakaan, aikaiseksi, ajoin, ala#kantissa, alus#vaatteisillaan, asti, ed., edell., edestakaisin,
    ehkäpä, eiköhän, eittämättä, ensi, ensinnä, entäpä, erit., eritt., erityisen, hakoteillä, hissukseen, hiven,
    hivenen, huomenissa, ihmeessä, ikäänkuin, itsellään, jkv, jkv., jnk, jnkv, jonninverran, joo, jossain, jäljiltä,
    kaiken, kaikkea, kalsarisiltaan, kantissa, karsaasti, kateissa, kauaksi, kehiin, koholla, kokolailla, kokoon,
    kosolti, koville, kumma, kunhan, kuoliaaksi, kuulkaas, kylläkin, käteen, likoon, loppuisin, lukuun, lähes#tulkoon,
    lähettyvillä, lähin, missä, mitä, muassa, muiden, mulla, muun, muuta, muutenki, myöskin, määrin, nappa, niinkuin,
    nimenomaan, nippa, no, nopsaan, ns., nykyä, olkoon, ollen, omaan, ottaen, p.o, paikalla, paikoilleen, paljoa,
    paremmin, parhaimmissaan, parhaiten, peros, pikapikaa, pikimmiten, pilalla, pirun, plus, po, po., postitse,
    pullolleen, pummilla, päivemmällä, pälkähästä, pätkääkään, päässä, salaa, samaten, sanalla, sanoen, siinä,
    sittenkin, sitä, taasen, teksti#viestitse, teolla, terve#tuloa, ties, toden, toist., tonne, tossa, tottakai,
    tulkoon, tuloa, tuossa, täynnään, täälläpäin, vaatteisillaan, vaikkapa, vaivihkaa, vanhastaan, vast'edes,
    viestitse, viimeisen#päälle, vähissä, yksinomaa, yleenä, yllättävän, ylt'ympäriinsä, yläkanttiin,
    ]
  elu: [
    '#pyöräily', Facebook-#julkaisu, arvailu, askartelu, haaveilu, halailu, heilahtelu, hinnoittelu, hyväily, ihailu,
    ilmailu, jaottelu, juoksentelu, kastelu, kipuilu, kiskaisu, koskettelu, kotoilu, kuulustelu, laiskottelu,
    laukaisu, lomailu, luokittelu, lämpöily, maalailu, makoilu, nuukailu, oleskelu, painottelu, pakoilu, pito#palvelu,
    puhuttelu, puristelu, ravi#urheilu, rohkaisu, rötöstely, seitsen#ottelu, sokaisu, suutelu, tavoittelu, tehtailu,
    uhkailu, uudelleenjärjestely, uv-#säteily, vihjailu, vilkaisu, vittuilu, vääntely,
    ]
  foreign: [
    '#ESLOneCologne', '#SRVrakentaa', '#amistenpuolella', '#dog', '#eurojatalous', '#finnishlapphund', '#forest',
    '#hashtag', '#itsensäjohtaminen', '#kansijaareena', '#nature', '#nevöföget', '#ostatyötäsuomeen', '#passion',
    '#photography', '#sorisiitä', '#uusivaihtoehto', '#varusmiestenkuntotesti', All, Avail, B-Spline, B-spline, Blog,
    Bundesrat, CD, Cams, Conseil, Control, Creator, DIY, Do, Easy, HERAUS, I, Icons, Inclusive, It, LIST, Länder,
    Metti, Nix, Non-Uniform, Platinium, Post, RAUSIM, Rational, SATAN, Social, Subdivision-Surface, Yourself, anyway,
    arms, author, baimbai, banned, bono, boolean, break, can't, carte, caustics, cena, cliens, combined, constructive,
    costume, customer, death, djkdhsjdjd, doc, dolly, du, fiction, find, geometry, global, good, iin, illumination,
    kikoho, la, level, lla, mekim, metal, morphing, myself, n, national, navigation, next, numérique, off, pap,
    pekato, photo, plenty, poro, post, pro, quadric, quote, ray-tracing, science, search, sera, solid, stä, surfaces,
    time, time-lapse, top, trabel, una, was, à, Кадіївка, Стаханoв, ’n, 天津飯,
    ]
  ija: [
    autoilija, historioitsija, intelligentsija, jakelija, kaksin#taistelija, kiekkoilija, kunta#työn#tekijä,
    lämmittelijä, moniottelija, mönkijä, näpertelijä#taiteilija, ravintola#työn#tekijä, silminnäkijä, tehtailija,
    työn#tekijä, työntekijä, vastaanotto#virkailija, yök-#tekijä,
    ]
  inen: [
    Hypatia-#niminen, Orudis-#geeli-#tyyppinen, Sana-#niminen, TuTo-#aiheinen, aamuinen, absoluuttinen,
    aggressiivinen, aiheinen, aikuinen, ainainen, ajankohtainen, akselinen, ala#mittainen, alamittainen, alituinen,
    aneeminen, anti#fasistinen, arytminen, astinen, autenttinen, autonominen, autosominen, bittinen, chablismainen,
    demografinen, dominikaaninen, ehtoinen, ei-#valko#ihoinen, eksistentiaalinen, elektroninen, eläväinen, enteinen,
    epä#tavan#omainen, eroottinen, fantastinen, fasistinen, fiktiivinen, fonologinen, germaaninen, hajuinen, hakoinen,
    haluinen, harhainen, harmoninen, hattuinen, heiveröinen, hetkinen, hopeinen, hormonaalinen, humanistinen,
    humanitaarinen, hysteerinen, hyväinen, hämyinen, idioottimainen, ihoinen, ikoninen, institutionaalinen, jakoinen,
    jauhoinen, jokapäiväinen, journalistinen, jälkeinen, jälkimmäinen, kaikkinen, kaoottinen, kauaskantoinen,
    kausittainen, kautinen, keskimmäinen, keskinkertainen, kivinen, kollegiaalinen, kontradiktorinen, kukkulainen,
    kulloinen, kuuliainen, kykyinen, kyseenalainen, laatuinen, lauantainen, limainen, lukuinen, luontainen,
    maahan#muutto#poliittinen, madonnamainen, mainen, metrinen, mieleinen, miniatyyri#kokoinen, minimaalinen,
    minkään#asteinen, molekulaarinen, monenmoinen, moniavioinen, moninapainen, monotoninen, muovinen, mutainen,
    myötätuntoinen, neliön#muotoinen, numismaattinen, omainen, omalaatuinen, omaperäinen, ongelmainen, painoinen,
    painuvainen, paradoksaalinen, parlamentaarinen, perin#pohjainen, pohjoismainen, primitiivinen, psykiatrinen,
    puolinainen, pähkinäinen, päihde#ongelmainen, päinen, rakeinen, rasistinen, reunimmainen, riidanhaluinen,
    rikkoinen, rinnakkainen, roikkuvainen, rupinen, ruuhkainen, saman#henkinen, saman#niminen, saman#tapainen,
    saman#tyylinen, savuinen, sekainen, seksistinen, sensorinen, sentraalinen, serologinen, silloinen, silmäinen,
    sini#silmäinen, sipulinen, sivuttainen, sotkuinen, stereo#tyyppinen, sukainen, suotuinen, sydäminen, synoptinen,
    syntyinen, systolinen, sääteinen, tahtoinen, taitoinen, taktinen, takykardinen, tarkoituksenmukainen, tektoninen,
    tietäväinen, tilainen, topografinen, torakaalinen, trooppinen, tukkoinen, tuntinen, tuskainen, tykyttäväinen,
    tähän#astinen, tämän#hetkinen, tämänhetkinen, tämänkaltainen, tämäntasoinen, täysinäinen, uhanalainen,
    ulko#mainen, ulotteinen, uninen, unkarin#kielinen, uskoinen, uskovainen, utuinen, valko#sipulinen,
    vastentahtoinen, verbaalinen, vetinen, viheliäinen, viimeaikainen, viisihenkinen, vointinen, vuoroinen,
    vuotavainen, vuotelevainen, yhdenmukainen, yksin#kertainen, yksitoikkoinen, ylen#määräinen, ylenpalttinen,
    ylimääräinen, yltiöpäinen, äskettäinen,
    ]
  interjection: [
    Hmm, Loving, Vitut, heipähei, helvetti, helvettiä, hip, hoh, hohhoijaa, hooo, jaaha, jahas, jopas, kato, katos,
    kuule, meinaan, mm, niih, oivoi, perskeles, piip, pls, saatanan, sentääs, soikoot, sori, ööö,
    ]
  isuus: [
    katseisuus, limaisuus, löyhä#moraalisuus, mausteisuus, moniajo-#ominaisuus, monimuotoisuus, musikaalisuus,
    pii#oksidi#pitoisuus, shoppailu#mahdollisuus, solidaarisuus, spastisuus, uteliaisuus, vedosmaisuus,
    yhdenvertaisuus, yhteneväisyys,
    ]
  ja: [
    NBA-#pelaaja, Oscar-#voittaja, avion#rikkoja, bloggaaja, golfaaja, halkoja, holhooja, kuntoutuja, maahanmuuttaja,
    netto#maksaja, netto#saaja, siivooja, tubettaja, tv-#juontaja, viuhtoja,
    ]
  lainen: [
    ateenalainen, belgialainen, egyptiläinen, ei-#eurooppalainen, entisenlainen, foinikialainen, humalainen,
    islantilainen, iso-britannialainen, isobritannialainen, korealainen, korsikalainen, lainen, lukiolainen,
    makedonialainen, meksikolainen, meso#amerikkalainen, minunlainen, mykeneläinen, paikkakuntalainen,
    pihtiputaalainen, pohjoisontariolainen, quebeciläinen, slaavilainen, sudeetti#saksalainen, sukulainen,
    thaimaalainen, tšekkiläinen, vantaalainen, vastaavanlainen, yorkilainen,
    ]
  lainen-noun: [
    afrikkalainen, apulainen, australialainen, eläkeläinen, floridalainen, foinikialainen, hollantilainen, humalainen,
    itävaltalainen, kanaanilainen, korealainen, lappalainen, latinalais#amerikkalainen, melanesialainen, mustalainen,
    nokialainen, paionialainen, portugalilainen, raakalainen, seminaarilainen, seuralainen, spartalainen,
    thaimaalainen, ulko#maalainen, vasemmistolainen, vuorolainen,
    ]
  llinen: [
    aviollinen, idyllinen, irrallinen, kuvitteellinen, liiallinen, mallinen, moni#kansallinen, monikansallinen,
    soinnillinen, säädännöllinen, teknillinen, ultra#paikallinen, vilpillinen,
    ]
  llisuus: [
    elo#kuva#teollisuus, kauno#kirjallisuus,
    ]
  minen: [
    '#johtaminen', '#kuluttaminen', alueellistuminen, bloggaaminen, ehtyminen, haaliminen, hapettuminen, hautuminen,
    hupeneminen, kanssakäyminen, kariutuminen, kaupungistuminen, kellastuminen, kirjoitaminen, kuntoutuminen,
    kuvantaminen, laiduntaminen, laimin#lyöminen, lavastaminen, manageeraaminen, pariutuminen, passaaminen,
    pilaantuminen, puukottaminen, päällystäminen, rankaiseminen, saastuminen, tungeksiminen, vastoinkäyminen,
    vieroittaminen, virkaan#astuminen, yllä#pitäminen,
    ]
  n1: [
    '#rekry', '#sali#bandy', C-#lohko, Duoderm-#levy, File-#arkisto, HFC-#kasvi#huone#kaasu, MM-#kori#pallo,
    MM-#lohko, Mahlanjuoksuttaja-#levy, RR-#arvo, RR-#taso, aakkosto, bantu, demo, deso, disco, dolly, ehkäisy,
    eläimistö, enemmistö, faarao, hermosto, humu, huuhtelu, imu, inferno, inho, jatkumo, kaiho, karpalo, kasvo,
    kiinan#ruusu, kirjo, kuohu, kuumeilu, käry, la-#su, lady, lehvästö, letku, luomu, luumu, lyijy, mallisto,
    matalahko, mukana#olo, nielu, nukkumaan#meno, näppäimistö, olemassaolo, onnittelu#runo, pahoin#pitely,
    parras#valo, pe-#su, pii#laakso, ping-#pong-#pallo, pitely, pitkä#yö#vuoro, provo, puhumo, pulu, puolisko, pyssy,
    railo, raitio#vaunu, retku, retro, suisto, tabloidi#sivu, taho, taju, takalisto, tarusto, toimeenpano, työ#kalu,
    työkalu, työstö, täytäntöönpano, ulosajo, veto#ketju, vetoketju, vieroittelu, vuono, vähemmistö, väliintulo,
    yhdessäolo,
    ]
  n1 -U: [
    elatus#maksu, karanteeni#maksu, kirnu, kylpylä#reissu, roihu, varpaille#nousu, ylösnousu, yskäisy,
    ]
  'n1 {Grade}': [
    '#aivo#viikko', '#luonto', '#opin#näyte#palkinto', '#ruoka#tauko', '#tieto#vuoto', Bafta-#palkinto,
    Oscar-#kunnia#palkinto, Vantage-#vaihtoehto, alku#peräis#luonto, anto, avio#liitto, episkopaali#kirkko,
    fiftari#mekko, happo, juoppo, kaapu, kelpo, kepu, keski#viikko, konsertto, koto, kouluun#lähtö, käyttöönotto,
    kääntö, laitto, maahanmuutto, mantšu, mielenkiinto, osinko, peppu, perimä#tieto, protestantti#kirkko, puukko,
    pääty, pöhö#vaahto, rike#sakko, rutto, ryyppy, saarto, sananvaihto, suunta#erottelu#kyky, säädäntö, toimeksi#anto,
    tolkku, tukko, täyttö, ukko, urku, vaahto, vaihto#ehto, vaihtoehto, varain#siirto#liitto, varainkäyttö, varanto,
    vesillä#liikkumis#muoto, vinku#vonku, vonku,
    ]
  'n1 {Grade} -U': [
    '#luonto#polku', pomppu, pyry, pölly, tehty,
    ]
  n1-plural: [
    '#aivot', farkut, kulut, opinnot, valot,
    ]
  n10: [
    '#koira', '#kuva#kulma', '#luonto#kuva', '#metsä', '#suomen#lapin#koira', Phone-#käyttö#järjestelmä,
    Suomi-#iskelmä, agora, alku#peräis#ryhmittymä, asetelma, beetel#pähkinä, edus#kunta#ryhmä, eksä, elo#kuva,
    elokuva, elävä, haastateltava, hali#kuva, hematooma, hienosto#kaupungin#osa, huuma, hyvä, hörinä, imelä,
    intiaani#elo#kuva, julkilausuma, karisma, komedia#elo#kuva, kooma, krääsä, kuolinpäivä, kylmä, kyrsä, käymä,
    lafka, lapinkylä, lastenohjelma, legioona, lennätin#järjestelmä, liittoutuma, loka, loppu#elo#kuva,
    lumi#ukko-#elo#kuva, lyyra#turska, löysä, maan#osa, maanosa, magma, meren#elävä, merenelävä, miljoona, miniä,
    mt-#ongelma, mörinä, noja, nolla, paarma, pajun#oksa, paska, pdf-#ohjelma, pee#ärrä, pienois#kylä, plasma, prisma,
    puna, puola, puoli#väli#erä, pähkinä, pölinä, reunama, revohka, rintama, ripaska, ripuli#paska, ruuma, rykelmä,
    rysä, safka, seinämä, sitrus#hedelmä, sommitelma, sota#elo#kuva, suhdanne#taantuma, taantuma, teratooma,
    tieteis#elokuva, toimen#pide#ohjelma, turska, tyttöystävä, työmatka#järjestelmä, untuva, uskova, valta-asema,
    venäjä, ykkös#osa, ärrä,
    ]
  'n10 {Grade}': [
    '#palo#kunta', A-#poika, Amsterdam-#kuva, Eurooppa, Manner-Eurooppa, Markku-#poika, TGV-#juna, edus#kunta,
    hybridi#sota, jäkis#poika, kasvatti#poika, kämppä, kääpä, letukka, messenialais#sota, mitraali#läppä,
    mégaralais#siirtokunta, oopium#sota, paliskunta, paris#kunta, rassukka, räkä, siirto#kunta, siirtokunta,
    sisällis#sota, suopa, tokka, työtä, varus#kunta, vuota, yhdyntä, ykkös#luokka,
    ]
  n12: [
    AATU-#tapahtuma, Client-#sana, EU-#maa, Eagle-#tutka, GamesCom-#tapahtuma, Intercity-#juna,
    KIIS-#FM-#radio#kanava, Kivi-#juhla, Lumia, MM-#historia, MTV-#kanava, Muppetit-#elokuva, Ng-#ruokinta,
    Papua-Uusi-Guinea, RHS-#seura, Romanov-#monarkia, Suomi-#loma, TGV-#luoti#juna, THX-#kuva, Thx-#kuva,
    Ulko-Mongolia, arteria, arymia, arytmia, autonomia, bronkoskopia, buffé#ravintola, coca#cola, cola,
    digitaali#teknologia, eläin#lääkintä#komitea, espanja, geologia, herttua, hysteria, höpinä, ikonografia, jorina,
    kapea, kirurgia, kulinaria, logistisia, löpinä, mokkula, neurologia, nuija, orogenia, pakara, pediatria,
    periferia, psykiatria, psykoterapia, rukola, seremonia, slapstick-#komedia, sola, trakea, trakeostomia, turina,
    unhola, vulkanologia, Évole-#ohjelma,
    ]
  n12-plural: [
    '#porras#päivät', kisat, käräjät, olympia#kisat, osakemarkkinat,
    ]
  n13: [
    '#media', suusta, vierusta, virtuaali#maailma,
    ]
  'n14 {Grade}': [
    dynamiikka, hemo#dynamiikka, huikka, kakka, kikka, likka, loikka, läikkä, narikka, perukka, pusakka, ryllykkä,
    vakka,
    ]
  n17: [
    '#vastuu',
    ]
  n18: [
    Pluviose-#kuu, hakkuu, hautaus#maa, kyynärpää, muu, norsun#luu, oliivi#puu, synnyin#maa, täysikuu, vihreä,
    ]
  n19: [
    '#esi#mies#työ', '#työ', Palosuo, keski#yö, pitkä#yö,
    ]
  n2: [
    '#maksu#liike#tilasto', Finlandia-#talo, IT-#osasto, Income-#rahasto, RSPB-#järjestö, homo, kainalo,
    koskettimisto, kustantamo, kätilö#opisto, lähistö, mössö, potero, sefardi#väestö, teurastamo, ulko#maalais#osasto,
    vakoilu#toimisto,
    ]
  n20: [
    klishee, tupee,
    ]
  n21: [
    nais#kampaamo#työntekijä, päättely,
    ]
  n26: [
    '#nuori', ajan#kohtais#puoli, kivääri, meän#kieli, muskeli#kuori, osa#puoli, osapuoli, pleuradr-#juuri,
    substanssi#puoli, vieri, väli#meri,
    ]
  n27: [
    karkaus#kuukausi, kuu#kausi, matkustus#kuukausi, naimisiin#meno#vuosi, sapatti#kausi,
    ]
  n3: [
    '#peli#addiktio', '#sikiö', '@YouTube-#video', CRTC-#komissio, GIF-#animaatio, KFC-#emo#yhtiö, Nitrosid-#infuusio,
    PSV-#ventilaatio, adrenalin-#infuusio, akvaario, alfa#emissio, angio, animaatio, apartheid-#valtio, deflaatio,
    deklinaatio, depressio, deprivaatio, dissosiaatio, elo#kuva#yhtiö, emissio, eroosio, extubaatio, federalisaatio,
    hiilidioksidi#retentio, infuusio, inkvisitio, interventio, kannuste#palkkio, keskiö, kolonisaatio, komisario,
    konsentraatio, konservatorio, konsultaatio, latinisaatio, levy-yhtiö, lieve#ilmiö, mango-#versio, mobilisaatio,
    muumio, observatorio, osa#valtio, osavaltio, planetaario, portfolio, promootio, punktio, ratti#juopumus#tuomio,
    reformaatio, retentio, saturaatio, sedaatio, sensaatio, sivilisaatio, smoothie, sp-#infuusio, subduktio,
    työministeriö, vasalli#valtio, ventilaatio,
    ]
  n32: [
    Ylil, kymmen, vuosi#kymmen, vuosikymmen,
    ]
  'n32 {Inverse}': [
    Etelänapa#manner, pulssi#fr, rollator, sr, ystävätär,
    ]
  n33: [
    ':n', Kühn, PLAY-#näppäin, Windows-#äly#puhelin, ajastin, bradykardian, dopamin, hemodyn, horoskooppi#eläin,
    kassaatio#tuomio#istuin, l/min, laukaisin, seurakunnanvanhin, sierain, tahdistin, tarzan, vempain, villieläin,
    ]
  'n33 {Inverse}': [
    erotin, laidun, opto#erotin, varoitin,
    ]
  n38: [
    eilinen, eläin#lääkintä#viran#omainen, hampurilainen, huominen, jesidi#nainen, katolinen, kepponen, kristillinen,
    kuusikymppinen, käteinen, lapsonen, lasillinen, loinen, loppiainen, matkustavainen, nivunen, paikallinen,
    peipponen, rakastavainen, seitsemänkymppinen, sijainen, säkillinen, ukkonen,
    ]
  n38-plural: [
    kuulumiset, nivuset, terveiset,
    ]
  n39: [
    '#ammatillinen#koulutus', '#koulutus', '#ostos', '#pesis', '#sairaus', '#tauti#luokitus', '#tutkimus',
    '#vakuutus', '#viesti#koe#laitos', Asplund-#ihastus, Brexit-#äänestys, Cordarone-#annos, E-#terveys#todistus,
    EU-#virka#mies, Filippos, Furesis#annos, Furesis-annos, MM-#loppu#turnaus, MM-#turnaus, Néstos, Seronil-#lääkitys,
    Stesolid-#annos, Tiberius, Toteutettavuustutkimus, aines, aitaus, akvarelli#maalaus, alennus, alku#peräis#asutus,
    annostus, apsis, coilaus, dinosaurus, dumppaus, elvis#kaulus, emeritus, ensiesitys, epäilys, eritys,
    esikois#ohjaus, hapetus, heittis, henkäys, hepuli#kohtaus, heräte#vaste#tutkimus, hippokampus, houkutus, hujaus,
    huumaus#aine#rikos, huvitus, hypetys, häivähdys, höpötys, ihastus, ihkutus, immateriaali#oikeus, itsekunnioitus,
    johdos, jonglööraus, jäljennös, jänis, järistys, kaiverrus, kalastus, kannabis, kannas, kapistus, karjahdus,
    kasvis, katekismus, katkos, kaulus, kendall-#kostus, kertaus, kidutus, kihlaus, kiintymys, koalitio#sopimus,
    kolvaus, kostus, kukoistus, kuntoutus, kuristus, kyljys, kämppis, käyttöisyys, kääntymys, köynnös, laatoitus,
    lakiehdotus, lakkautus, linjaus, lippis, lohdutus, luksus, luvitus, lyhennys, mallinnus, miekkailu#koulutus,
    mieli#pide#tutkimus, mieltymys, nopeutus, notkahdus, nytkähdys, näpäytys, oikeutus, olettamus, painostus,
    paljastus, passaus, pidätys, piiritys, puhallus, purkaus, puvustus, pyrähdys, pyöritys, päiväntasaus,
    päällekkäisyys, rasvaus, rekry#koulutus, rektaali#tarkastus, reunus, riimu#kirjoitus, rutistus, rytmitys,
    sekoitus, siirros, siitos, sinus, sirkutus, taitos, taky#pyrähdys, talvipäivänseisaus, teurastus, tiimellys,
    tiukennus, tottumus, triggaus, tulostus, turvotus, tykkäys, tyydytys, työ#paikka#ilmoitus, tärkkelys, töytäys,
    ultra#ääni#tutkimus, unohdus, uskallus, valloitus, valotus, veljes, veloitus, venytys, vibra#hälytys, viehätys,
    vieroitus, virtaus, yhtäläisyys, yksimielisyys, ylimys, ymmärtämys, ärtymys,
    ]
  'n4 {Grade}': [
    analyytikko, eläin#lääkintä#yksikkö, etym-yksikkö, häirikkö, kaakko, kaksikko, kuusikko, matemaatikko, optikko,
    pahvi#laatikko, parlamentaarikko, pötkö, rikko, teknikko, älykkö,
    ]
  n41: [
    kalastamis, katras, lähettiläs, maalis, vuotias,
    ]
  'n41 {Inverse}': [
    mätäs, tikas, tora#hammas, uudis#asukas,
    ]
  n42: [
    avio#mies, lääkintä#mies, varus#mies,
    ]
  n47: [
    allekirjoittanut, eloonjäänyt, syntynyt, vasta#syntynyt,
    ]
  n48: [
    FSNL-#puolue, J-#rock-#yhtye, Labor-#puolue, Osborne, Panacod-#pore, Petén-#alue, Winstone, askare,
    grillaus#mauste, höyste, kahle, kaistale, kiertue, kimpale, kirve, kulkue, kääryle, lento#kone, lentokone,
    makeutus#aine, mytke, paprika#suikale, piknik#alue, pulmonaali#paine, raakile, saanti#alue, seurustelu#vaihe,
    suikale, suvanto#vaihe, syönnös#alue, turbo#neule, vaste, vehje, vesi#lento#kone, väre,
    ]
  'n48 {Inverse}': [
    '#palaute', Mate, RSS-#syöte, Twitter-#syöte, brutto#kansan#tuote, erite, jazz-#vaikute, jyrkänne, jäänne, kaarre,
    koroke, kuuloke, lajike, lannoite, lauseke, liete, lisäke, mielle, pe, pelote, periaate, pide, pore, puite,
    raakalauta#koroke, ripe, ruiske, savuke, siiveke, suomu#näyte, suorite, säilyke, turhake, vaade, vasalli#suhde,
    veruke, viihde, vivahde, voide, vähittäis#liike, äänne,
    ]
  n48-plural: [
    '#pitkos#puut', lauteet, pitkos#puut, portaat, puut, suhteet,
    ]
  n5: [
    '#blogi', '#stressi', '#testi', '#työ#ilma#piiri', '#unelma#duuni', Ala-Egypti, Autobild-#lehti, EU-#direktiivi,
    Feissarimokat-#linkki, File-#lehti, G-#tuoli, IFLA/WLIC*-#kongressi, Insomniac-#albumi, Kerber, Kohti-#romaani,
    MM-#finaali, MM-#pronssi, SR-#rytmi, SS-#upseeri, Sacrum, Sahel, Skylark-#romaani, Swan-Gants-#kanyyli, T-#malli,
    Toyota-#talli, Twitter-#tili, Twitter-banni, act, adressi, ahven.net, aids, akvarelli#maalaus#kurssi, algoritmi,
    anti#kliimaksi, arabi, argentiinalais#malli, arki#seksi, aromi, artefakti, aspartaami, aspiriini, astrup, b,
    bagel, basaari, bipap, bipap-#maski, bondi, brunssi, chili, delfiini, diesel, dioksidi, diureesi, dopamiini,
    dreeni, dynam, eHealth, efedriini, elo#kuva#rooli, emoji, etyyli#alkoholi, evp, fasaani, fasisti, feministi,
    fetisismi, frekvenssi, gourmet, haaremi, hemo#dynam, hemoglobiini, hovi, huisi, huligaani, humanismi, huom,
    hurrikaani, hymni, imperiumi, insp, intervalli, invalidi, islamisti, kalium, kanyyli, karamelli, karenssi,
    kasarmi, katakombi, katetri, kiina#kaali, kiinan#kaali, kilometri, kitaani, kitaristi, klaffi#tuoli, kliimaksi,
    klimatologi, klovni, kofeiini, kok, kolvi, kongressi, konkursi, kreivi, kultaus#prosessi, kuski, kuvernööri,
    kveeni, känni, laguuni, lain#säädäntö#prosessi, laskuri, leak, ledi, lemppari, liaani, maasi, maili, majoneesi,
    maksimi, mangaani, map, marxismi, massebot, meininki, meteoriitti#materiaali, mg/h, mg/vrk, mieli#pide#viesti,
    mimmi, minimalismi, minimi, ml/h, ml/t, mmol/h, molybdeeni#malmi, monni, monologi, monsuuni, motocross, narkoosi,
    narsisti, naskali, natrium, normaali, nymfi, négociant, oblast, osmani, p, pantti#vanki#kriisi, peep, peroksidi,
    pilli, pinni, pitsi, plugi, polonium, powerpop, pronssi, prässi, pulmonaali#kanyyli, puoli#väli, puoliväli, pusi,
    pusku#maali, pygmalionismi, ranking, republikaani, reservaatti-#intiaani, retweet, right, romani, ruotsi, ryyni,
    serbi, sfääri, show, showroom, sidekick-#rooli, sipsi, siviili, sjambok, slaavi, slipover, sosiaali, sovisnisti,
    spammi, startup, stipendi, symposiumi, syntaksi, sääli, taktiili#trendi, tauriini, teleksi, thorax, thx, ticket,
    tovi, tri, tribuuni, tweet, universiadit, uusivuosi, vaari, vakanssi, valko#viini, venti#maski, vety#peroksidi,
    vihi, villi, vm, yks,
    ]
  'n5 {Grade}': [
    '#alkoholi#laki', '#esimerkki', '#hyvin#vointi', '#luonto#twiitti', '#uutis#vahti', Nectar-#kortti, abortti,
    aktiviteetti, anglikaani#pappi, anniskelu#myynti, argumentti, asiointi, astuma#tauti, asukki, automaatti, britti,
    deformiteetti, demokraatti, dominikaani#pappi, englanti, enkefaliitti, esi#merkki, esimerkki, evakuointi,
    havainnointi, humanoidi#robotti, idiootti, ilmasto-oppi, infiltraatti, info#paketti, intubointi,
    iridium-#elementti, islanti, isoäiti, jakelu#levikki, jenkki, julki, jälleenmyynti, kabinetti, kammio#lisä#lyönti,
    kampanjointi, kanootti, koboltti, konsonantti, konsulaatti, kuolin#mökki, kuponki, kymppi, lastentauti, lennokki,
    levikki, likviditeetti, lippa#lakki, luettelointi, luonti, maahantuonti, maasta#vienti, maltti, masu#asukki,
    megaliitti, melkiitti, menekki, mentaliteetti, meppi, minareetti, momentti, musisointi, nakki, näppi, onki,
    orvokki, pahoin#vointi, paletti, patti, pinkki, plastisiteetti, pointti, poisjäänti, poppi, preparointi,
    proto#tyyppi, puberteetti, pukki, puntti, rekisteröinti, rekonstruointi, resursointi, riitti, rikki, ryhti,
    saitti, sesonki, simulointi, sinkki, skotti, sponsorointi, spotti, stentti, säkki, säppi, tabletti,
    takaisin#tuonti, talkki, tapetointi, tappi, tulehdus#infiltraatti, vanhain#koti, variantti, vointi,
    vähittäis#myynti, watti,
    ]
  n5-plural: [
    Alpit, Arkhaimenidit, akhaijit, arkhaimenidit, bannit, bikinit, caribit, lasit,
    ]
  n6: [
    '#kiitollisuus#kalenteri', '#yritys#kulttuuri', Harley-Davidson, Joan, Kåren, Rambler-#mallien, Snowman,
    Z-#soturi, adrenaliini, amfiteatteri, apostoli, arkkitehtuuri, attraktori, biisoni, blaseri, broileri, demari,
    dipoli#antenni, dolmen, duunari, ekosysteemi, esikois#albumi, ex-#ministeri, flimmeri, futuuri, geeli,
    generaattori, helikopteri, infrastruktuuri, insuliini, kalteri, kanaali, kari, kentauri, kiisseli,
    kokelas#lääkäri, kommunikaattori, konkari, konstaapeli, korkkari, kuukkeli, kuuri, kylppäri, laituri, lautturi,
    leikkuri, leipuri, liftari, lobbari, lokaali, lordi, luuri, luuseri, maalari, maihari, mantteli, marmori, menhir,
    miljardi, narkomaani, navigaattori, nikkeli, noradrenaliini, nosturi, ori, osari, piilari, polyesteri, pormestari,
    positiivari, respiraattori, ryhmyri, rötös#konstaapeli, saiyalais#soturi, sanoma#lehti#artikkeli, satyyri,
    sekkari, sihteeri, sikari, sisäministeri, soturi, suun#kostutus-#geeli, tazeri, tennari, terrieri, trampoliini,
    tuhlari, uiguuri, vako#sametti#blaseri, vauveli, viemäri, virveli,
    ]
  n7: [
    alku#peräis#nimi, kyyhkys#parvi, makkaran#paisto#retki, saanti#hetki, sinusrytmiksi,
    ]
  'n7 {Grade}': [
    Hudson-#joki, Noradrenalin-#tuki, Styks-#joki, Vauva-#lehti, sanomalehti,
    ]
  n8: [
    bulb-#mode, case, dance, encore, kene, live, mode, saame, some, sote, ykkös#single,
    ]
  n9: [
    '#finanssi#ala', '@YouTube-#soitto#lista', Laxoberon-#tippa, MM-#kisa, Pjongjangissa, a, agenda, akilles#vaiva,
    alpha, alppi#maja, apaja, artikla, ebitda, ekstra, eläin#lääkintä#ala, extra, finninaama, guarana, haarniska,
    halvaus#tila, huomioida, it-#ala, kaarna, kama, kammio#extra, kampela, kataja, kauppala, kiima,
    kreppi#paperi#nauha, kuivittelu#linja, kumarrella, labra, leffa, lima, loota, luova, lypsy-#ja, maya, mesta,
    muusa, myrkytys#tila, nasta, pinta-ala, piuha, pleura, ranska, sadanpaikkeilla, saksa, sima, siula, softa, taiga,
    tanska, tynkä#nasta, vasa, viba, viima, virtsa,
    ]
  'n9 {Grade}': [
    '#raskaus#aika', '#työ#paikka', biletys#paikka, fonetiikka, hajauttamis#tapa, hautaus#paikka, istumapaikka,
    johde#aita, kaato#paikka, kansan#tasa#valta, karjunta, katsanto#kanta, kerronta, kiito#rata, kiljunta, koko#aika,
    kolkka, laadinta, laukka, liitto#tasa#valta, liuta, maglev-#rata, matka-aika, oopium#kauppa, paheksunta, parka,
    patikka, playboyta, pysähdys#paikka, päällekkäis#tarjonta, raippa, retkikunta, ruokinta, rykimä#aika, räiskintä,
    sata, siita, soopa, tajunta, tapahtumapaikka, tasa#valta, tasavalta, tilkka, työ#paikka, työaika, työpaikka, uhka,
    uusinta, varpus#haukka, vasotus#paikka, vodka, yo-#valvonta,
    ]
  p1: [
    '#KooKoo', '#Kuopio', '@Haavisto', '@Halla_aho', '@Hikipediainfo', '@MTKry', '@TheErpoy', '@ilveshockey',
    '@jarvisenmikko', '@sakkiry', Academy, Albany, Ameebsu, Amnesty, Amurru, Andy, Anthony, Antony, Apollo, Arduino,
    Aro, Asty, Audrey, Avro, Barroso, Beverly, Bilbao, Bono, Bosco, Bruno, Carlo, Caro, Castelfranco, Catalano,
    Cecily, Chaozu, Chiaotzu, City, Colorado, Comey, Company, Congo, Corrado, Do, Domenico, Duffy, Dímelo, EMicro,
    Emily, Enamorado, Energy, Enontekiö, Federico, Figaro, Fiorello, Francisco, Geronimo, Gerry, Go, Goffredo, Goku,
    Gomery, Gravity, Greco, Grillo, Hayley, Hegarty, Heilimö, Hockey, Hopley, Hradecky, Humphrey, Ieyasu, Iiro, Jarno,
    Jeffrey, Jessy, Jimmy, Johnny, Johnu, Juuso, Kapu, Karhu, Kilimanjaro, Knightley, Kuo, Kymenlaakso, Lady, Larry,
    Lenny, Lepistö, Liao, Library, Luiro, Marabou, Marengo, Maroto, McNeilly, Meksiko, Mersu, Monaco, Mundo, Murphy,
    My, Nanny, Napolitano, Nitro, Olney, Palmu, Palosuo, Panu, Paulaharju, Pedro, Piccolo, Piggy, Pintado, Plano, Po,
    Prabowo, Rafferty, Rancho, Really, Rico, Rocco, Ronaldo, Rosado, Russo, Saadlo, Salerno, Sarkozy, Sesto, Shaky,
    Silguy, Spotify, Strategy, Suur-Kairo, Suur-Toronto, Säynätsalo, Tao, Tarlo, Technology, Tehy, Tervo, Tesco,
    Ticino, Tikru, Toby, Tranquillity, Trudeau, University, Valentino, Veneto, Vinho, You, Yudhoyono, Zexu, andino,
    by, semstvo, tipo, to, Åbo,
    ]
  'p1 {Grade}': [
    Aatu, Hämeenkatu, Lintu, Luonto-Liitto, Miikko, Minttu, Neuvostoliitto, Puerto, Pumppuveikko, Riku,
    Stenbäckinkatu, Subianto, Tehtaankatu, Unto, Vasemmistoliitto,
    ]
  p17: [
    Buu, Saimaa,
    ]
  p18: [
    Dubai, Etelä-Siinai, Haanpää, Maa, Nicolai, Pai, Pithekoussai, Pohjois-Siinai, Rai, Saukkomaa, Shikai, Soulié,
    Sukhothai, Thermopylai, Viljamaa,
    ]
  p21: [
    Anyway, Day, Gay, Grisay, Kay, Lindsay, Paraguay, Ray, Zay,
    ]
  p26: [
    Adrianmeri, Aigeianmeri, Etelämeri, Karibianmeri, Kelttimeri, Kulosaari, Pohjanmeri, Pohjoismeri,
    ]
  p3: [
    Antonio, Curio, Ennio, Goryeo, Kaupunginmuseo, Khorio, Ohio, Ontario, Paimio, Romeo, Vainio,
    ]
  p38: [
    Brisbanen, Damaskolainen, Haapanen, Himanen, Itkonen, Jääskeläinen, Kiljunen, Koivunen, Kukkonen, Lokkinen,
    Luhtanen, Markkanen, Meskanen, Nenonen, Nurminen, Oikkonen, Pekkarinen, Peltonen, Pesonen, Pätynen, Saksalainen,
    Seppänen, Tamperelainen, Timonen, Virkkunen, Väänänen, Ylönen,
    ]
  p39: [
    Adidas, Amyntas, Ansas, Antarktis, Antillas, Antonius, Atlus, Augustus, Breas, Damascenus, Damaskos, Darius,
    Franciscus, Furesis, Gummerus, Hades, Herodes, Herodias, Iglesias, Iohannes, Jatkis, Julianus, Kalymnos, Kokoomus,
    Kolumbus, Kuningas, Lucas, Lukas, Malleus, Marcus, Mathias, Megabazus, Mestis, Metsähallitus, Nereidopolis,
    Nicholas, Nicolas, Ovidius, Peloponnesos, Pilatus, Pompeius, Ramses, Saarikangas, Smaragdis, Thanos, Thutmosis,
    Tymppis, Victorias, Yas,
    ]
  p41: [
    Antipas, Philokrates, Simonides,
    ]
  p5: [
    '#Pielavesi', '#tvof', '#vpk', '@ARautiainen', '@AlkioJani', '@AndeVirtanen', '@CMoreSportFi', '@Duudsonit',
    '@EevaLehtimaki', '@EmmiVenalainen', '@EssiNummi', '@HPDudeson', '@Joht_Kotiniemi', '@Juho_p', '@KatiPehkonen',
    '@KongaLeevi', '@Kristiinainen', '@L_S_poliisi', '@Lukiolaiset', '@MJSaarelainen', '@Mattipattinen', '@NVUutiset',
    '@NesteSuomi', '@Ossi_Oikarinen', '@Pasisillanp', '@PetraOlli', '@PorinAssat', '@Raawen', '@SaaraHuttunen',
    '@SiiriNousiainen', '@SofiaMesterton', '@SuomenEkonomit', '@SuomenPankki', '@TWEETPetri', '@Tamperekaupunki',
    '@Tapparaofficial', '@TiinaMattanen', '@ToniLotjonen', '@ValtteriBottas', '@ZeraZirp', '@aishizidan',
    '@ambrowoll', '@armanalizad', '@bloglovin', '@ennirukajarvi', '@helsinkiuni', '@jukkalindstrom', '@kahvineuvos',
    '@kaisa_hiltunen', '@kaisalapartanen', '@liljajan', '@lunaticsalt', '@markosuomi', '@okmfi', '@oula_silver',
    '@rauli_virtanen', '@realDonaldTrump', '@samponev', '@sannigrahn', Aatami, Abakumov, Abbodop, Abbotsford,
    Abdullah, Admiral, Adnan, Adored, Adrenalin, Agoraan, Air, Aires, Akademi, Alain, Aldrin, Aleksei, Aleksis, Aller,
    Alvarez, Amazing, American, Amin, Amor, Amur, Andes, Angel, Angeles, Ankkuri, Anna-Mari, Anshi, Anut, Aoun,
    Approach, Arden, Arnaz, Art, Asset, Assistant, Associated, Association, Assuan, Ativan, Atkinson, Atwell,
    Aurafest, Austerlitz, Autobild, Avelox, Avenger, Baclon, Badarpur, Bader, Ball, Ballard, Bangkok, Bank, Barratt,
    Barón, Bass, Beckham, Belgrad, Bellingham, Bellingshausen, Belong, Beni, Bennet, Benoît, Bepanthen, Bergeron,
    Bergkamp, Bernard, Beust, Bevrijdingsdag, Beyond, Bian, Billboard, Blackdog, Blanc, Bloch, Bloomberg, Blunt,
    Boeing, Boemer, Bogart, Bogd, Bonds, Bouchard, Brands, Bransfield, Brant, Breaking, Breasted, Bremen, Brexit,
    Brian, Brooks, Bruyn, Buck, Buenos, Byzantion, Báñez, Cameroons, Campbell, Canesten, Canon, Caplan, Caprilon,
    Captain, Carangi, Carson, Carter, Cassavetes, Catholic, Cell, Center, Chamberlain, Chan, Chandler, Chaos, Chaoz,
    Chapel, Cheek, Chili, Chopin, Christian, Cifuentes, Civil, Claret, Clemens, Cleveland, Club, Cofact, Collection,
    Consumer, Controlled, Controlman, Convention, Cooper, Corporation, Cospedal, Cotton, Courant, Cranach, Cronberg,
    Crouch, Cuaron, Cumberland, Cup, Damn, Dancing, Dark, Darnand, Dati, Davis, Davor, Dead, Dean, Decayed,
    Democratic, Dennis, Denver, Der, Desi, Diaries, Didn’t, Diess, Dietrich, Disibodenberg, Dispatch, Dodenherdenking,
    Don't, Donald, Dormicum, Dorset, Doss, Douglas, Dragon, Dream, Drouhin, Dräger, Duoderm, Durán, Dündar, Earth,
    Edgar, Edinburgh, Educarium, Edvard, Egan, Eibingen, El, Elliott, Emconcor, Emmanuel, Energies, Eon, Erdogan,
    Ernest, Erran, Essen, Evans, Evening, Ewan, ExxonMobil, Facebook, Faijum, Fallon, Father, Fellini, Fernandes,
    Filip, Filippos, Film, First, Fischler, Fisher, Fjögur, Flash, Flensburg, Forces, Frans, Franz, Freeman,
    Friendship, Fuest, Fusang, Gamson, Garden, Garner, Garrard, Garrett, Garth, GazettEn, Gent, Georg, Georges,
    Georgetown, Geyer, Gezer, Gillard, Giovanni, Glasgow, Gold, Golden, Gongmin, González, Gordon, Gordon-Levitt,
    Gosling, Grafton, Granlund, Green, Ground, Guam, Guigal, Guilbeault, Gunnar, Günter, Habsburg, Hack, Halifax,
    Hallström, Ham, Hammersmith, Harbor, Hariri, Harvard, Head, Health, Heart, Hechler, Heinrich, Help, Hepburn, Her,
    Herbert, Herzl, Hill, Hilliard, Hills, Hitchcock, Holden, Homer, Hong, HorrorPops, Horton, Hospitals, Hot, Hotel,
    How, Howard, Huawei, Hubei, Hugh, Humblebums, Hunan, Husum, If, Ilari, Inn, International, Investors, Isner, Ivar,
    Japheth, Jason, JavaScript, Javier, Jeff, Jennings, Jin, Joakim, Johansson, Johnsons, Jokowi, Joosef, Journal,
    Juan, Juhakossi, Jursi, Justander, Jutting, Kaakkois-Määri, Kadesh, Kafr, 'Kagrra,n', Kamerun, Kamesenninin,
    Kansas, Kanton, Kapitulanttimies, Kapteeni, Karel, Karnak, Kenseth, Kesteven, Khan, Khanzir, Kharon, Kidd, Kigal,
    Kim, King, Kipling, Kirriemuir, Klein, Klubi, Kluivert, Knew, Knott, Know, Knuck, Kong, Kori, Kramer, Krasnoyarsk,
    Krim, Kristiansand, Kristin, Kristoffer, Krätschmer, Kärpät, Kåren, Köln, LaBeouf, Lamarr, Latin, Latium, Laurent,
    Leaf, Lennox, Liberation, Liberties, Lilian, Lillesand, Lin, Linares, Lincoln, Lindström, Linesaaret, Lissabon,
    Lokomotiv, Lon, Looper, Los, Lubumbashi, Ludvig, Luhanski, Lynch, Lyvet, Lönnberg, Mac, Madang, MahaNakhon,
    Mailis, Majin, Malm, Malmi, Management, Manhattan, Mar, Marat, Marevan, Margaret, Marr, Marsden, Marvel, Mash,
    Masters, Matruh, McAdams, McDonagh, McGregor, Medal, Mei, Merdingen, Merton, Metropolitan, Meyer, Miami, Mildred,
    Millican, Mimmi, Miss, Mississippi, Miyav, Mohammed, Moisander, Mojmír, Monster, Montpellier, Montreal, Moon,
    Morgan, Mothers-in-Law, Motion, Motors, Mount, Msp, Mullimies, Muppet, Music, Määri, Nagasaki, Nanjing, National,
    Natural, Negan, New, News, Nick, Night, Niili, Niki, Nissan, Nitrosid, Noah, Norman, North, Northampton, Nostrum,
    Notebook, Nottingham, Novokuznetsk, Now, Obermarsberg, Opamox, Opium, Organization, Oswald, Ottar, Over, Owen, Ox,
    Oxanest, Oxepam, Packham, Pall, Palmer, Panadol, Panvalkar, Papworth, Park, Parker, Patrick, Paucar, Pearl,
    Peniston, Petit, Petrassi, Pettersson, Physical, Piaf, Piipari, Pilvi, Ping, Pjongjang, Plantagenet,
    Pohjoisesplanadi, Politti, Pong, Por, Porseland, Port, Poseidon, Posies, Post, Potomac, Power, Prayer, Premium,
    Press, Preussi, Propofol, Pygmalion, Pyrrhos, Pärjäin, Qing, Queen, Rachel, Rambow, Rami, Rastislav, Rastiz,
    Reach, Reagan, Realsoft, Record, Records, Reddit, Redford, Reed, Reichenbach, Rein, Relander, Renitec, Return,
    Rian, Rich, Rikhard, River, Rkp, Robinson, Rocket, Rogers, Roses, Rossi, Rotutohtori, Rowlands, Royal, Rudyard,
    Rundman, Rupertsberg, Ryan, Rós, Sacrum, Sahalin, Sahel, Sahi, Said, Saint, Saint-Gaudens, Salami, Salman,
    Salzburg, Samnium, Samuel, San, Santeri, Saqib, SaskTel, Saul, Scarlett, Schenck, Schlei, Scholl, School,
    Schulman, Scotland, Scotsman, Scott, Seacrest, Seagal, Seagulls, Sean, Sebastian, Segel, Select, Shackleton,
    Sharon, Sheikh, Shem, Shen, Shenzhen, Sheppard, Shinhan, Showroom, Sibir, Siemens, Sigur, Simeoni, Simon, Sini,
    Sir, Sirdies, Siri, Sirotkin, Slack, Smulders, Snapchat, Snowman, SodaStream, Sohaq, Soldier, Solheim, Solyiman,
    Somerset, Son, Song, Sonnimies, South, Southern, Sparks, Special, Spesicor, Spiegel, Sport, Spring, Springer,
    Stadspark, Staes, Stahanov, Stakes, Stan, Star, Starlin, Stars, Stealers, Sten, Stephen, Sternlieb, Stesolid,
    Stoller, Stranger, Strathearn, Street, Suef, Suez, Summer, Summit, Sunderland, Susijengi, Suur-Määri, Syrah,
    Sánchez, Südbaden, Tadashi, Talking, Target, Tavast, Team, Teksas, Telekom, Ten, Tenox, Tenshinhan, That, Theron,
    Things, Thompson, Thought, Thuram, Tianjin, Tien, Tienshinhan, Tiger, Tioman, Toscanini, Tower, Town, Tracks,
    Trail, Traum, Trix, Tunip, Uaxactun, Uber, Ulla-Mari, Ulrich, Union, Universal, Universalis, Urumqui, Valavuori,
    VanCamp, Versailles, Vez, View, Vikström, Villi, Vision, Vladivostok, Von, Wales, Walking, Wall, Walt, Walter,
    Wang, Watt, Weller, Wells, West, Westerbeg, Wheel, Wheeler, Wild, Wilkes, Willis, Winds, Wing, Winham, Winston,
    Winter, Winterkorn, Wintour, Wiz, Wolmar, Woods, World, Wright, Württemberg, Xinjiang, Yannis, Yuan, Yucatán, Yum,
    Yves, Yves-Thibault, Zaylon, Zeit, Zettels, Zimmer, Zuckerberg, al-Jadaan, android, at, del, di, dreeni, iTunes,
    las, mainhoff, maiorum, mos, mountain, niimpäniin, pleura#dreeni, sp, stomatitis, vesicular, with, Ángel, Ötzi,
    Šuker,
    ]
  'p5 {Grade}': [
    Akti, Juusti, Keski-Lappi, Kiki, Koillis-Lappi, Korintti, Lappi, Lasti, Metsä-Lappi, Multi, OmaHyvinvointi,
    Pieski, Pohjois-Irlanti, Posti, Raketti, Riki, Scritti, Tintti, Uusi-Seelanti,
    ]
  p5-plural: [
    Andit, Antillit, Kermit, Keski-Andit, Malediivit, Seychellit,
    ]
  p7: [
    Anselmi, Bosporinsalmi, Etelä-Suomi, Kivi, Lapinjärvi, Liesjärvi, Oraniemi, Pohjois-#Suomi, Savukoski, Suomi,
    Tammi, Varsinais-Suomi, niemi,
    ]
  'p7 {Grade}': [
    Ahti, Kohti, Lemmenjoki, Meilahti, Mellonmäki, Mustajoki, Mynämäki, Ohiojoki, Peppi, Repojoki, Saunalahti,
    Suomenlahti, Utsjoki, Välimäki,
    ]
  p8: [
    '@Doubyadee', '@Kill_The_Drive', '@LSPgalore', '@PoliisiTiedote', '@harrikumpulaine', '@marytheluckyone',
    '@puhakka_tanke', Addenbrooke, Alice, Alliance, Allie, Andre, Apple, Barrie, Be, Blake, Bonaparte,
    Bourg-en-Bresse, Boyne, Brice, Brisbane, Bruce, Burgoyne, Cambridgeshire, Cape, Carcassonne, Catherine, Clyde,
    Cobie, Commodore, Conte, Cordarone, Cumae, Curie, Danevirke, De, Dee, Die, Disgrace, Elaine, Endurance, Enrique,
    Este, Eve, Eyre, F-Secure, File, Florence, Fontvieille, Force, France, Gate, Gaulle, Gazette, Germaine,
    Greenpeace, Grenville, Haute-Garonne, Helle, Heritage, Home, House, Institute, Inventine, Irène, Jackie, Jane,
    Jasmine, Joliot-Curie, Kaye, Kili-Kalle, Klexane, Lahore, Lapintie, Le, Lee, Leive, Life, Like, Love, Mackie,
    Make, Marcelle, Mare, McAleese, Me, Mestre, Mirage, Molise, Monte, Morricone, Moscone, Mugabe, Mäntäkone, Mômone,
    Nashville, Nieuve, Nine, One, Organize, Ouvrière, Paire, Palace, Pebe, Picture, Pine, Poole, Price, Renewable,
    Rhône, Rinne, Rosane, Räikkönen-Talvitie, Sade, Sallyanne, Science, Serenase, Service, Sewende, Side, Simple,
    Slate, Sophie, Stage, Stone, Store, Style, Talmadge, Tapie, Tennessee, The, Tolle, Tre, Vance, Villeneuve, Vine,
    Winstone, Zidane, Zimbabwe, Zinédine, Záhorie, nine, verde,
    ]
  p9: [
    '#Kopla', '#Liiga', '#suomi#areena', '@HolopainenMinna', '@JunesLokka', '@KatjaMikkola', '@OYYtwiittaa',
    '@Sukkola', '@SwanOfTuonela', '@TiiaMaija', '@Veikkausliiga', '@aapupoika', '@keskipanula', '@mhilska',
    '@pepita_kekkila', '@smliiga', '@solomonturska', Agalmatofilia, Akira, Alanya, Alejandra, Aleksandria, Amarna,
    America, Amiga, Anaya, Annika, Apulia, Athina, Aura, Aviva, Baja, Beheira, Beria, Bibliotheca, Blindleia, Buddha,
    Buena, Calabria, California, Capua, Caracalla, Carolina, Casa, Cecelia, Chilia, Coachella, Corona, Cristina,
    Dakahlia, Damietta, Decca, Emäntä, Ertigvaara, Eskola, Etelä-Italia, Etelä-Kaukasia, Etelä-Korea, Etelä-Norja,
    Euraasia, Evita, Fátima, Gena, Gezira, Gharbia, Giza, Glenda, Glinda, Gloria, Guinea, Harjula, Heljä, Hikipedia,
    Hilda, Hiroshima, Hispania, Hypatia, Ikea, Indiana, Indo-Australia, Isabella, Ismailia, Itä-Ranska, Itä-Ukraina,
    Itäväylä, Jatkoaika, JoMa, Jonna, Joona, Juhana, Jussila, Juusela, Juva, Kaila, Kalaoja, Kaliubia, Kamtšatka,
    Kardamena, Karibia, Katalonia, Katri-Helena, Keira, Kenya, Kesha, Ketola, Kiasma, Kiera, Kittilä, Kivelä, Klinga,
    Kra, Kuokkala, Kuosa, La, LaBrocca, Laasala, Laitila, Lehtikuva, Liikenneturva, Lounais-Aasia, Lounais-Slovakia,
    LounasPatria, Loviisa, Ludowa, Lumia, Luoteis-Euroopassa, Luoteis-Intia, Länsi-Intia, Manuela, Marina, Marsa,
    Marta, Maya, Media, Melania, Menufia, Meza, Mikkola, Mishima, Mongolia, Mäntyvaara, Nadja, Nevada, Nitra, Nooa,
    Noradrenalina, Norma, Odessa, Olivia, Ordina, Otava, Oxenstierna, Palma, Panama, Parma, Passera, Peltola, Pelucca,
    Penttilä, Persia, Persona, Perus-Jaffa, Pisa, Plaza, Pohjois-Algeria, Pohjois-Carolina, Pohjois-Kaukasia,
    Pohjois-Korea, Pohjola, Polska, Porthania, Primera, Puistola, Quena, Rachida, Rasa, Rebecca, Rekola, Roma, Rona,
    Saarivaara, Saba, Sabrina, Salla, Sallivaara, Sanna, Saratoga, Sea, Serena, Sharkia, Shōwa, Siltala, Sirkka-Liisa,
    Sisilia, Skyytia, Southsea, Sulla, Tanhua, Tavastia, Tesla, Thessalia, Tikkurila, Tilda, Tina, Tokugawa, Tonava,
    Toriyama, Traakia, Troija, Tulcea, Tyrä, Tökköuatra, Tšekkoslovakia, Undersea, Urhea, Vega, Versiva, Viitala,
    Villa, Vilma, Wanna, Yamashina, Yerba, Yukiia, Yukiiiva, Yulia, Yésica, a, gloria, munapata, nyky-#Saksa,
    tahtookirjoittaa, ’Ya,
    ]
  'p9 {Grade}': [
    Ala-Itävalta, Balotta, Basilicata, Etelä-Afrikka, Etelä-Amerikka, Eurooppa, Greta, Harrikka, Itä-Afrikka,
    Itä-Eurooppa, Jortikka, Kadijivka, Koivuselkä, Koskiranta, Linnunrata, Lotta, Lähi-Itä, Marita, Maritta, Mesta,
    Misukka, Nappa, Pohjois-Amerikka, Pokka, Punta, Rzeczpospolita, Sammalselkä, Santa, Sparta, Troikka,
    ]
  postposition: [
    alk., keskuudesta, lukuunottamatta, lähemmäs, ottamatta, pinnalla, tasalla,
    ]
  preposition: [
    ad, riippumatta,
    ]
  sti: [
    analyyttisesti, eksponentiaalisesti, harvanlaisesti, hemo#dynaamisesti, himoisesti, iankaikkisesti, ilmiselvästi,
    'iv:sti', jäärä#päisesti, katastrofaalisesti, keskitetysti, kiireesti, logistisesti, lokaalisti, luontaisesti,
    mieluusti, moittivasti, monesti, myötäisesti, oletettavasti, oppisesti, periferisesti, prosenttisesti, päisesti,
    samansuuntaisesti, suunnitellusti, sääntöisesti, tarmokkaasti, todennäköisesti, totaalisesti, varovasti,
    veroisesti, vuoroisesti,
    ]
  ton: [
    ennenkuulumaton, hillitön, kasvoton, kyltymätön, soinniton, tahaton,
    ]
  ttain: [
    kausittain, kuukausittain, poikittain, sykäyksittäin, tusinoittain,
    ]
  ttomuus: [
    piittaamattomuus,
    ]
  uus: [
    '#peli#riippuvuus', alttius, arvattavuus, asiuus, avoimuus, ehdokkuus, ennalta-#arvattavuus, eroavaisuus,
    hapokkuus, haureus, heroiini#riippuvuus, herruus, hurskaus, irstaus, itävyys, johtajuus, kohteliaisuus, kuninkuus,
    kuuluvuus, kyllyys, käräjä#oikeus, laadukkuus, muovautuvuus, noituus, paikkansapitävyys, paljous, perehtyneisyys,
    presidenttiys, puhtaus, saatavuus, saumaus, sinnikkyys, tuottavuus, tuotteliaisuus, turhautuneisuus, vakuus,
    vauraus, verekkyys,
    ]
  v52: [
    arvoa, eurooppalaistua, hengästyä, kaksin#kertaistua, kalifornialaistua, karkeasti#sanoa, kauhoa, kertaistua,
    miinustua, suistua, talloa, vasoa, virkistyä,
    ]
  'v52 {Grade}': [
    ahtautua, asettautua, avioitua, dementoitua, evakuoitua, hankkiutua, hapettua, hautua, huokua, huonontua,
    huuhtoutua, huvittua, ilkkua, ilmastoitua, julistautua, jumittua, juontua, järkkyä, kiinteytyä, kommentoitua,
    korjaantua, korjautua, kotoutua, kultivoitua, kyyneltyä, köyhtyä, laukoa, levittyä, lipua, lupautua, läiskyä,
    murentua, niukentua, nivoutua, orientoitua, paakkuuntua, paneutua, pariutua, penkoa, pestautua, puhaltua,
    pujottautua, pärskyä, rapautua, rasittua, ratkoa, raunioitua, retentoitua, reuhtoa, riisuuntua, riuhtoa, roiskua,
    saturoitua, sotkeutua, särkyä, taantua, tasaantua, tuulettua, ummehtua, vaahtoutua, varmistautua, ventiloitua,
    villiintyä, viuhtoa, ylikuumentua,
    ]
  v53: [
    aseistaa, karistaa, kaupallistaa, kuristaa, kurtistaa, laillistaa, liikuttaa, onnistaa, pakkolunastaa, pinnistää,
    pullistaa, sisäistää, suistaa, tukistaa, tuotteistaa, valtiollistaa,
    ]
  'v53 {Grade}': [
    askarruttaa, epäilyttää, etäännyttää, hajoittaa, hapettaa, hauduttaa, hiilihapottaa, hirvittää, hohtaa, hyllyttää,
    hymyilyttää, hypettää, hypähtää, hätkähdyttää, häämöttää, jomottaa, jämähtää, kajahtaa, keikauttaa, kiikuttaa,
    kismittää, kopauttaa, kostuttaa, kovettaa, kummastuttaa, kupsahtaa, kuullottaa, kyhjöttää, lakittaa, leimahtaa,
    lemahtaa, lennähtää, linnoittaa, lopahtaa, lässyttää, marssittaa, mättää, napsauttaa, notkahtaa, nukuttaa,
    nytkähtää, pakittaa, peukuttaa, porskuttaa, puhututtaa, puistattaa, pulputtaa, punoittaa, pyrähtää, rappeuttaa,
    rapsuttaa, riemastuttaa, rohahtaa, räksyttää, selkiyttää, selättää, silottaa, taluttaa, teloittaa, tihkuttaa,
    tubettaa, turahtaa, tyrehdyttää, tyynnyttää, tähdittää, tömähtää, uittaa, valahtaa, veloittaa, venähtää,
    vieraannuttaa, vyörähtää,
    ]
  'v54 {Grade}': [
    hiertää, huonontaa, hämärtää, jyrkentää, laiduntaa, mongertaa, nujertaa, paimentaa, suomentaa, tiedoksi#antaa,
    viiltää, ylikypsentää,
    ]
  v56: [
    alaistaa, kyseen#alaistaa, uppopaistaa, valo#kuva-#offset#painaa,
    ]
  'v56 {Grade}': [
    saartaa, tuppaa,
    ]
  v58: [
    kitkeä,
    ]
  'v58 {Grade}': [
    asea, hokea,
    ]
  v61: [
    hälveksiä, tarvia,
    ]
  'v61 {Grade}': [
    ajelehtia, karehtia, kuiskia, liikehtiä, loikkia, nyppiä, pätkiä, tehtiä, välkehtiä,
    ]
  v62: [
    aktivoida, aliarvioida, animoida, debytoida, dominoida, extuboida, filtteröidä, hipelöidä, idealisoida, ideoida,
    improvisoida, informoida, intuboida, kategorisoida, kompuroida, konsultoida, kronikoida, metaboloida, moottoroida,
    naamioida, otsikoida, paketoida, parametrisoida, popularisoida, puida, restauroida, retentoida, sedatoida,
    teorioida,
    ]
  v66: [
    jyristä, kilistä, kopista, krohista, kusta, lukaista, riipaista, rohista, rytistä, sokaista, valkaista, vikistä,
    ähistä,
    ]
  v67: [
    ajella, ammuskella, availla, haikailla, haistella, hapuilla, hengailla, heräillä, häpeillä, juoruilla,
    keppostella, kuiskailla, kurtistella, kämmäillä, kääntyillä, laulella, löntystellä, määräillä, naureskella,
    nautiskella, nostella, parveilla, pistellä, pudistella, puhella, puistella, pullistella, puuskuttella,
    pyllistellä, pyristellä, pähkäillä, pärjäillä, siipeillä, sivellä, ständäillä, tallustella, temppuilla, vastailla,
    vastustella, vuolla, väsäillä,
    ]
  'v67 {Inverse}': [
    havitella, hemmotella, hengitellä, herätellä, huudella, jaella, kiemurrella, kurotella, laiskotella, laitella,
    liikutella, lopetella, naputella, parannella, päivitellä, raadella, sekoitella, taputella, vieroitella,
    voivotella, vähennellä, värähdellä,
    ]
  v72: [
    keretä, koheta, pehmetä,
    ]
  'v72 {Inverse}': [
    huveta, pidetä,
    ]
  v73: [
    U-Ä-#ohjata, falskata, filmata, googlata, huumata, hämätä, kelata, kirmata, narrata, passata, pika#kelata, povata,
    rasvata, relata, tuplata, vatkata, vislata, vuorata,
    ]
  'v73 {Inverse}': [
    aidata, bannata, hinkata, hyljätä, klikata, laukata, pauhata, piipata, ruopata, ryypätä, summata, twiitata,
    ]
  v74: [
    kirnuta, kuohita, mouruta, raivota, savuta, syyhytä, tursuta, uhota, vainuta,
    ]
  'v74 {Inverse}': [
    ängetä,
    ]
  v75: [
    evä#merkitä,
    ]

words:
  '!': [PUNCT (72)]
  '!!': [PUNCT (4)]
  '!!!': [PUNCT (1)]
  '!?': [PUNCT (1)]
  '"': [PUNCT (150)]
  '#ESLOneCologne': [X FOREIGN (1)]
  '#HCTPS:n':
    '#HCTPS': [PROPN ABBR SG GEN (1)]
  '#KooKoo': [PROPN SG NOM (1)]
  '#Kopla': [PROPN SG NOM (1)]
  '#KuPS': [PROPN ABBR SG NOM (1)]
  '#Kuopio': [PROPN SG NOM (1)]
  '#Liiga': [PROPN SG NOM (1)]
  '#Pielavesi': [PROPN SG NOM (1)]
  '#RekryKoulutus-hakuaikaa':
    '#RekryKoulutus#haku#aika': [N SG PAR (1)]
  '#SRVrakentaa': [X FOREIGN (1)]
  '#WHO': [PROPN ABBR SG NOM (1)]
  '#aivot': [N PL NOM (1)]
  '#aivoviikko':
    '#aivo#viikko': [N SG NOM (1)]
  '#alkoholilaki':
    '#alkoholi#laki': [N SG NOM (1)]
  '#amistenpuolella': [X FOREIGN (1)]
  '#ammatillinenkoulutus':
    '#ammatillinen#koulutus': [N SG NOM (1)]
  '#blogit':
    '#blogi': [N PL NOM (1)]
  '#dog': [X FOREIGN (1)]
  '#esimerkki': [N SG NOM (1)]
  '#esimiestyö':
    '#esi#mies#työ': [N SG NOM (1)]
  '#eurojatalous': [X FOREIGN (1)]
  '#finanssiala':
    '#finanssi#ala': [N SG NOM (1)]
  '#finnishlapphund': [X FOREIGN (1)]
  '#forest': [X FOREIGN (1)]
  '#hashtag': [X FOREIGN (1)]
  '#helsinki':
    '#Helsinki': [PROPN SG NOM (1)]
  '#hyvinvointi':
    '#hyvin#vointi': [N SG NOM (1)]
  '#intiaanipäähinegate:n':
    '#intiaani#päähine#gate': [N ABBR SG GEN (1)]
  '#itsensäjohtaminen': [X FOREIGN (1)]
  '#johtaminen': [N -MINEN SG NOM (2)]
  '#jännä': [A SG NOM (1)]
  '#kansijaareena': [X FOREIGN (1)]
  '#kiitollisuuskalenteri':
    '#kiitollisuus#kalenteri': [N SG NOM (1)]
  '#koira': [N SG NOM (1)]
  '#koulutus': [N SG NOM (1)]
  '#kuluttaminen': [N -MINEN SG NOM (1)]
  '#kuvakulma':
    '#kuva#kulma': [N SG NOM (1)]
  '#luonto': [N SG NOM (1)]
  '#luontokuva':
    '#luonto#kuva': [N SG NOM (1)]
  '#luontopolku':
    '#luonto#polku': [N SG NOM -U (1)]
  '#luontotwiitti':
    '#luonto#twiitti': [N SG NOM (1)]
  '#maksuliiketilastot':
    '#maksu#liike#tilasto': [N PL NOM (1)]
  '#media': [N SG NOM (1)]
  '#mekaanikko''ja':
    mekaanikko: [N PL PAR (1)]
  '#metsä': [N SG NOM (2)]
  '#nature': [X FOREIGN (2)]
  '#nevöföget': [X FOREIGN (1)]
  '#nuoret':
    '#nuori': [N PL NOM (1)]
  '#oikea': [A SG NOM (1)]
  '#oscarit':
    '#Oscar': [PROPN SG NOM (1)]
  '#ostatyötäsuomeen': [X FOREIGN (1)]
  '#ostokset':
    '#ostos': [N PL NOM (1)]
  '#palaute': [N SG NOM (1)]
  '#palokunta':
    '#palo#kunta': [N SG NOM (1)]
  '#passion': [X FOREIGN (1)]
  '#peliaddiktio':
    '#peli#addiktio': [N SG NOM (1)]
  '#peliriippuvuus':
    '#peli#riippuvuus': [N -UUS SG NOM (1)]
  '#pesis': [N SG NOM (1)]
  '#photography': [X FOREIGN (1)]
  '#pitkospuut':
    '#pitkos#puut': [N PL NOM (1)]
  '#porraspäivät':
    '#porras#päivät': [N PL NOM (1)]
  '#pyöräily': [N -U SG NOM (1)]
  '#raskausaika':
    '#raskaus#aika': [N SG NOM (1)]
  '#rekry': [N SG NOM (1)]
  '#ruokatauolla':
    '#ruoka#tauko': [N SG ADE (1)]
  '#sairaus': [N SG NOM (1)]
  '#salibandy':
    '#sali#bandy': [N SG NOM (1)]
  '#sikiö': [N SG NOM (1)]
  '#sorisiitä': [X FOREIGN (1)]
  '#stressi': [N SG NOM (1)]
  '#suomenlapinkoira':
    '#suomen#lapin#koira': [N SG NOM (1)]
  '#suomiareena':
    '#suomi#areena': [PROPN SG NOM (1)]
  '#susijengi':
    '#Susijengi': [PROPN SG NOM (1)]
  '#tautiluokitus':
    '#tauti#luokitus': [N SG NOM (1)]
  '#testiin':
    '#testi': [N SG ILL (1)]
  '#tietovuoto':
    '#tieto#vuoto': [N SG NOM (1)]
  '#tutkimus': [N SG NOM (1)]
  '#tvof': [PROPN SG NOM (1)]
  '#työ': [N SG NOM (1)]
  '#työilmapiiri':
    '#työ#ilma#piiri': [N SG NOM (1)]
  '#työpaikat':
    '#työ#paikka': [N PL NOM (1)]
  '#unelmaduuni':
    '#unelma#duuni': [N SG NOM (1)]
  '#uusivaihtoehto': [X FOREIGN (1)]
  '#uutisvahti':
    '#uutis#vahti': [N SG NOM (2)]
  '#uv': [N ABBR SG NOM (1)]
  '#vakuutus': [N SG NOM (1)]
  '#varusmiestenkuntotesti': [X FOREIGN (1)]
  '#vastuu': [N SG NOM (1)]
  '#viestikoelaitos':
    '#viesti#koe#laitos': [N SG NOM (1)]
  '#vpk': [PROPN SG NOM (1)]
  '#yrityskulttuuri':
    '#yritys#kulttuuri': [N SG NOM (1)]
  '%': [SYM (37)]
  '%:een':
    '%': [N ABBR SG ILL (1)]
  '%:lla':
    '%': [SYM SG ADE (3), N ABBR SG ADE (1)]
  '%:n':
    '%': [N ABBR SG GEN (1), SYM SG GEN (1)]
  '&': [SYM (1)]
  '''': [PUNCT (12)]
  (: [PUNCT (161)]
  ): [PUNCT (173)]
  )))))): [PUNCT (1)]
  '*': [PUNCT (13)]
  '***': [PUNCT (1)]
  +: [SYM (6)]
  ',': [PUNCT (2965)]
  '-': [PUNCT (131)]
  '--': [PUNCT (6)]
  '----->': [SYM (1)]
  '-->': [SYM (9)]
  '->': [SYM (20)]
  -akatemiaan:
    akatemia: [N SG ILL (1)]
  -albumin:
    albumi: [N SG GEN (1)]
  -alueen:
    alue: [N SG GEN (1)]
  -alueet:
    alue: [N PL NOM (1)]
  -antologia:
    antologia: [N SG NOM (1)]
  -artikkelin:
    artikkeli: [N SG GEN (2)]
  -dynastia:
    dynastia: [N SG NOM (3)]
  -dynastiaan:
    dynastia: [N SG ILL (1)]
  -dynastian:
    dynastia: [N SG GEN (3)]
  -elokuvaa:
    elo#kuva: [N SG PAR (1)]
  -elokuvassa:
    elo#kuva: [N SG INE (1)]
  -hahmoiksi:
    hahmo: [N PL TRA (1)]
  -hankkeen:
    hanke: [N SG GEN (1)]
  -hankkeesta:
    hanke: [N SG ELA (1)]
  -hauissa:
    haku: [N PL INE -U (1)]
  -hengessä:
    henki: [N SG INE (1)]
  -hinnalla:
    hinta: [N SG ADE (1)]
  -hotelli:
    hotelli: [N SG NOM (1)]
  -hotellissa:
    hotelli: [N SG INE (1)]
  -hyökkäykseensä:
    hyökkäys: [N SG ILL PX3 (1)]
  -imitaattori:
    imitaattori: [N SG NOM (1)]
  -infuusio:
    infuusio: [N SG NOM (1)]
  -instituuttiin:
    instituutti: [N SG ILL (1)]
  -joella:
    joki: [N SG ADE (1)]
  -joen:
    joki: [N SG GEN (1)]
  -järjestön:
    järjestö: [N SG GEN (1)]
  -järjestöstä:
    järjestö: [N SG ELA (2)]
  -järven:
    järvi: [N SG GEN (1)]
  -kadulla:
    katu: [N SG ADE (1)]
  -kanavalla:
    kanava: [N SG ADE (1)]
  -kanyylin:
    kanyyli: [N SG GEN (1)]
  -keikkojen:
    keikka: [N PL GEN (1)]
  -keskuksen:
    keskus: [N SG GEN (1)]
  -keskustelupalstan:
    keskustelu#palsta: [N SG GEN (1)]
  -kirjasta:
    kirja: [N SG ELA (1)]
  -kirjeet:
    kirje: [N PL NOM (1)]
  -kirjoja:
    kirja: [N PL PAR (1)]
  -kokkien:
    kokki: [N PL GEN (1)]
  -koulussa:
    koulu: [N SG INE (1)]
  -kumppaninsa:
    kumppani: [N SG NOM PX3 (1)]
  -kunnianosoitus:
    kunnian#osoitus: [N SG NOM (1)]
  -laulustaan:
    laulu: [N SG ELA PX3 -U (1)]
  -lehdelle:
    lehti: [N SG ALL (1)]
  -lehdessä:
    lehti: [N SG INE (1)]
  -lehdestä:
    lehti: [N SG ELA (1)]
  -levy:
    levy: [N SG NOM (1)]
  -levy-yhtiön:
    levy#yhtiö: [N SG GEN (1)]
  -liite:
    liite: [N SG NOM (1)]
  -liittouman:
    liittouma: [N SG GEN (2)]
  -linementtiä:
    linementti: [N SG PAR (1)]
  -listalla:
    lista: [N SG ADE (4)]
  -lisä:
    lisä: [N SG NOM (1)]
  -maskilla:
    maski: [N SG ADE (1)]
  -mestari:
    mestari: [N SG NOM (1)]
  -musikaalinäytelmän:
    musikaali#näytelmä: [N SG GEN (1)]
  -nauhakin:
    nauha: [N SG NOM KIN (1)]
  -näytelmässä:
    näytelmä: [N SG INE (1)]
  -ohjelmaa:
    ohjelma: [N SG PAR (1)]
  -ohjelman:
    ohjelma: [N SG GEN (1)]
  -oluen:
    olut: [N SG GEN (1)]
  -organisaation:
    organisaatio: [N SG GEN (1)]
  -palkintotilaisuudessa:
    palkinto#tilaisuus: [N -INEN -UUS SG INE (1)]
  -patsaasta:
    patsas: [N SG ELA (1)]
  -poretbl:
    pore#tbl: [N SG NOM (1)]
  -projektirahaa:
    projekti#raha: [N SG PAR (1)]
  -puhelimista:
    puhelin: [N PL ELA (1)]
  -puisto:
    puisto: [N SG NOM (2)]
  -puutarha:
    puu#tarha: [N SG NOM (1)]
  -päivä:
    päivä: [N SG NOM (1)]
  -radiossa:
    radio: [N SG INE (1)]
  -ravintola:
    ravintola: [N SG NOM (1)]
  -romaania:
    romaani: [N SG PAR (1)]
  -sarjassa:
    sarja: [N SG INE (2)]
  -seminaarin:
    seminaari: [N SG GEN (1)]
  -stenttiä:
    stentti: [N SG PAR (1)]
  -symposium:
    symposium: [N SG NOM (1)]
  -taktiikkaan:
    taktiikka: [N SG ILL (1)]
  -tallilla:
    talli: [N SG ADE (1)]
  -tapahtumaa:
    tapahtuma: [N SG PAR (1)]
  -taudista:
    tauti: [N SG ELA (1)]
  -torilla:
    tori: [N SG ADE (1)]
  -tuoksu:
    tuoksu: [N SG NOM -U (1)]
  -tuotantoa:
    tuotanto: [N SG PAR (1)]
  -tuotantoyhtiön:
    tuotanto#yhtiö: [N SG GEN (1)]
  -tuottajat:
    tuottaja: [N -JA PL NOM (1)]
  -tuotteita:
    tuote: [N PL PAR (1)]
  -turnauksessa:
    turnaus: [N SG INE (2)]
  -tutkimusta:
    tutkimus: [N SG PAR (1)]
  -tv-ohjelmassa:
    tv#ohjelma: [N SG INE (1)]
  -tyyppisiä:
    tyyppinen: [A -INEN PL PAR (1)]
  -unioni:
    unioni: [N SG NOM (1)]
  -uutistoimistolle:
    uutis#toimisto: [N SG ALL (1)]
  -uutistoimiston:
    uutis#toimisto: [N SG GEN (1)]
  -valtakunnan:
    valtakunta: [N SG GEN (1)]
  -varjoja:
    varja: [N PL PAR (1)]
  -veljen:
    veli: [N SG GEN (1)]
  -velkakirjoihin:
    velka#kirja: [N PL ILL (1)]
  -versionsa:
    versio: [N SG GEN PX3 (1)]
  -vuotiaista:
    vuotias: [N PL ELA (2)]
  -yhtiölle:
    yhtiö: [N SG ALL (1)]
  -yhtiön:
    yhtiö: [N SG GEN (1)]
  -yhtye:
    yhtye: [N SG NOM (1)]
  -yhtyeen:
    yhtye: [N SG GEN (1)]
  -yhtymässä:
    yhtymä: [N SG INE (1)]
  -yliopiston:
    yli#opisto: [N SG GEN (2)]
  -yliopistossa:
    yli#opisto: [N SG INE (1)]
  .: [PUNCT (3598)]
  ..: [PUNCT (12)]
  '...': [PUNCT (36)]
  '....': [PUNCT (7)]
  '.....':
    '....': [PUNCT (1)]
    '.....': [PUNCT (1)]
  '........': [PUNCT (1)]
  /: [PUNCT (22)]
  ':': [PUNCT (288)]
  ':)': [SYM (22)]
  ':D': [SYM (7)]
  ':n': [N SG NOM (2)]
  ;: [PUNCT (34)]
  ;): [SYM (7)]
  <: [SYM (1)]
  =: [SYM (4)]
  '>': [SYM (2)]
  '?': [PUNCT (137)]
  '??': [PUNCT (3)]
  '@ARautiainen': [PROPN SG NOM (1)]
  '@AlkioJani': [PROPN SG NOM (1)]
  '@AndeVirtanen': [PROPN SG NOM (1)]
  '@CMoreSportFi': [PROPN SG NOM (1)]
  '@Doubyadee': [PROPN SG NOM (1)]
  '@Duudsonit': [PROPN SG NOM (1)]
  '@EevaLehtimaki': [PROPN SG NOM (1)]
  '@EmmiVenalainen': [PROPN SG NOM (1)]
  '@EssiNummi': [PROPN SG NOM (1)]
  '@Finnkino_FI': [PROPN ABBR SG NOM (1)]
  '@HPDudeson': [PROPN SG NOM (1)]
  '@Haavisto': [PROPN SG NOM (1)]
  '@Halla_aho': [PROPN SG NOM (1)]
  '@Hikipediainfo': [PROPN SG NOM (1)]
  '@HolopainenMinna': [PROPN SG NOM (1)]
  '@Joht_Kotiniemi': [PROPN SG NOM (1)]
  '@Juho_p': [PROPN SG NOM (1)]
  '@JunesLokka': [PROPN SG NOM (3)]
  '@KatiPehkonen': [PROPN SG NOM (1)]
  '@KatjaMikkola': [PROPN SG NOM (1)]
  '@Kill_The_Drive': [PROPN SG NOM (1)]
  '@KongaLeevi': [PROPN SG NOM (1)]
  '@Kristiinainen': [PROPN SG NOM (1)]
  '@LSPgalore': [PROPN SG NOM (1)]
  '@L_S_poliisi': [PROPN SG NOM (1)]
  '@Lukiolaiset': [PROPN SG NOM (1)]
  '@MJSaarelainen': [PROPN SG NOM (1)]
  '@MTKry': [PROPN SG NOM (1)]
  '@Mattipattinen': [PROPN SG NOM (1)]
  '@NVUutiset': [PROPN SG NOM (1)]
  '@NesteSuomi': [PROPN SG NOM (1)]
  '@OYYtwiittaa': [PROPN SG NOM (1)]
  '@Ossi_Oikarinen': [PROPN SG NOM (1)]
  '@PasanenT': [PROPN ABBR SG NOM (1)]
  '@Pasisillanp': [PROPN SG NOM (1)]
  '@PetraOlli': [PROPN SG NOM (1)]
  '@PoliisiTiedote': [PROPN SG NOM (1)]
  '@PorinAssat': [PROPN SG NOM (1)]
  '@Raawen': [PROPN SG NOM (1)]
  '@SaaraHuttunen': [PROPN SG NOM (1)]
  '@SiiriNousiainen': [PROPN SG NOM (1)]
  '@SofiaMesterton': [PROPN SG NOM (1)]
  '@Sukkola': [PROPN SG NOM (1)]
  '@SuomenEkonomit': [PROPN SG NOM (1)]
  '@SuomenPankki': [PROPN SG NOM (1)]
  '@SwanOfTuonela': [PROPN SG NOM (1)]
  '@TWEETPetri': [PROPN SG NOM (1)]
  '@Tamperekaupunki': [PROPN SG NOM (1)]
  '@Tapparaofficial': [PROPN SG NOM (1)]
  '@TheErpoy': [PROPN SG NOM (1)]
  '@TiiaMaija': [PROPN SG NOM (1)]
  '@TiinaMattanen': [PROPN SG NOM (1)]
  '@ToniLotjonen': [PROPN SG NOM (1)]
  '@ValtteriBottas': [PROPN SG NOM (1)]
  '@Veikkausliiga': [PROPN SG NOM (1)]
  '@YouTube-soittolistaan':
    '@YouTube#soitto#lista': [N SG ILL (1)]
  '@YouTube-videosta':
    '@YouTube#video': [N SG ELA (1)]
  '@ZeraZirp': [PROPN SG NOM (1)]
  '@aapupoika': [PROPN SG NOM (1)]
  '@aishizidan': [PROPN SG NOM (1)]
  '@ambrowoll': [PROPN SG NOM (1)]
  '@armanalizad': [PROPN SG NOM (1)]
  '@bloglovin': [PROPN SG NOM (1)]
  '@ennirukajarvi': [PROPN SG NOM (1)]
  '@harrikumpulaine': [PROPN SG NOM (1)]
  '@helsinkiuni': [PROPN SG NOM (1)]
  '@hsfi:n':
    '@hsfi': [PROPN ABBR SG GEN (1)]
  '@ilveshockey': [PROPN SG NOM (1)]
  '@jarvisenmikko': [PROPN SG NOM (1)]
  '@jukkalindstrom': [PROPN SG NOM (1)]
  '@kahvineuvos': [PROPN SG NOM (1)]
  '@kaisa_hiltunen': [PROPN SG NOM (1)]
  '@kaisalapartanen': [PROPN SG NOM (1)]
  '@keskipanula': [PROPN SG NOM (1)]
  '@liljajan': [PROPN SG NOM (1)]
  '@lunaticsalt': [PROPN SG NOM (1)]
  '@markosuomi': [PROPN SG NOM (1)]
  '@marytheluckyone': [PROPN SG NOM (1)]
  '@mhilska': [PROPN SG NOM (1)]
  '@okmfi': [PROPN SG NOM (1)]
  '@oula_silver': [PROPN SG NOM (1)]
  '@pepita_kekkila': [PROPN SG NOM (1)]
  '@puhakka_tanke': [PROPN SG NOM (1)]
  '@rauli_virtanen': [PROPN SG NOM (1)]
  '@realDonaldTrump': [PROPN SG NOM (1)]
  '@sakkiry': [PROPN SG NOM (1)]
  '@samponev': [PROPN SG NOM (1)]
  '@sannigrahn': [PROPN SG NOM (2)]
  '@smliiga': [PROPN SG NOM (1)]
  '@solomonturska': [PROPN SG NOM (1)]
  A:
    A: [N ABBR SG NOM (3)]
    a: [PROPN SG NOM (2)]
  A-poikien:
    A#poika: [N PL GEN (1)]
  A.: [PROPN ABBR SG NOM (1)]
  AAMUVUORO:
    aamu#vuoro: [N SG NOM (1)]
  AATU-tapahtumaa:
    AATU#tapahtuma: [N SG PAR (1)]
  'AKP:n':
    AKP: [PROPN ABBR SG GEN (1)]
  ANTANUT:
    antaa: [V ACT PCP PAST SG NOM (1)]
  Aamupesujen:
    aamu#pesu: [N PL GEN -U (1)]
  Aasiaan:
    Aasia: [PROPN SG ILL (1)]
  Aasian:
    Aasia: [PROPN SG GEN (2)]
  Aasiassa:
    Aasia: [PROPN SG INE (2)]
  Aatami: [PROPN SG NOM (1)]
  Aatuna:
    Aatu: [PROPN SG ESS (1)]
  Abakumovia:
    Abakumov: [PROPN SG PAR (1)]
  Abbodopia:
    Abbodop: [PROPN SG PAR (1)]
  Abbodopin:
    Abbodop: [PROPN SG GEN (1)]
  Abbotsfordin:
    Abbotsford: [PROPN SG GEN (1)]
  Abbotsfordissa:
    Abbotsford: [PROPN SG INE (1)]
  Abdullah: [PROPN SG NOM (1)]
  Absojen:
    Absot: [PROPN SG GEN (1)]
  Absoluuttisesta:
    absoluuttinen: [A -INEN SG ELA (1)]
  Academy: [PROPN SG NOM (2)]
  Actrpid-:
    Actrapid: [PROPN SG NOM (1)]
  Addenbrooken:
    Addenbrooke: [PROPN SG GEN (1)]
  Adidas: [PROPN SG NOM (1)]
  Admiral: [PROPN SG NOM (3)]
  Admiralilla:
    Admiral: [PROPN SG ADE (1)]
  Adnan: [PROPN SG NOM (1)]
  Adored: [PROPN SG NOM (1)]
  Adrenaliinia:
    adrenaliini: [N SG PAR (1)]
  Adrenalin: [PROPN SG NOM (1)]
  Adrianmereen:
    Adrianmeri: [PROPN SG ILL (1)]
  Afrikan:
    Afrikka: [PROPN SG GEN (1)]
  Afrikassa:
    Afrikka: [PROPN SG INE (1)]
  Afrikkalaisempaa:
    afrikkalainen: [A -LAINEN CMP SG PAR (1)]
  Agalmatofiliasta:
    Agalmatofilia: [PROPN SG ELA (1)]
  Agenda:
    agenda: [N SG NOM (1)]
  Agoraan: [PROPN SG NOM (1)]
  Ahti: [PROPN SG NOM (1)]
  Aigeianmerestä:
    Aigeianmeri: [PROPN SG ELA (1)]
  Aigeianmeri: [PROPN SG NOM (1)]
  Aion:
    aikoa: [AUX ACT IND PRES P1 SG (1)]
  Air: [PROPN SG NOM (1)]
  Airesin:
    Aires: [PROPN SG GEN (1)]
  Ajatukseen:
    ajatus: [N SG ILL (1)]
  Akademissa:
    Akademi: [PROPN SG INE (1)]
  Akatemia:
    akatemia: [N SG NOM (1)]
  Akatemian:
    akatemia: [N SG GEN (2)]
  Akira: [PROPN SG NOM (1)]
  Akti: [PROPN SG NOM (3)]
  Ala-Egyptistä:
    Ala-Egypti: [N SG ELA (1)]
  Ala-Itävallan:
    Ala-Itävalta: [PROPN SG GEN (1)]
  Alain: [PROPN SG NOM (1)]
  Alankomaat: [PROPN PL NOM (4)]
  Alankomaiden:
    Alankomaat: [PROPN PL GEN (3)]
  Alankomaihin:
    Alankomaat: [PROPN PL ILL (1)]
  Alankomaissa:
    Alankomaat: [PROPN PL INE (1)]
  Alanyassakin:
    Alanya: [PROPN SG INE KIN (1)]
  Alanyasta:
    Alanya: [PROPN SG ELA (1)]
  Alaskan:
    Alaska: [PROPN SG GEN (1)]
  Alaskassa:
    Alaska: [PROPN SG INE (1)]
  Albania: [PROPN SG NOM (1)]
  Albaniaan:
    Albania: [PROPN SG ILL (1)]
  Albanian:
    Albania: [PROPN SG GEN (4)]
  Albanyyn:
    Albany: [PROPN SG ILL (1)]
  Aldrin: [PROPN SG NOM (2)]
  Alejandra: [PROPN SG NOM (1)]
  Aleksandrian:
    Aleksandria: [PROPN SG GEN (1)]
  Aleksanteri: [PROPN SG NOM (1)]
  Aleksei: [PROPN SG NOM (1)]
  Aleksis: [PROPN SG NOM (2)]
  Alexanderin:
    Alexander: [PROPN SG GEN (1)]
  Alice: [PROPN SG NOM (2)]
  Alkoholi:
    alkoholi: [N SG NOM (1)]
  All: [X FOREIGN (3)]
  Aller: [PROPN SG NOM (2)]
  Alliance: [PROPN SG NOM (1)]
  Allie: [PROPN SG NOM (2)]
  Allielle:
    Allie: [PROPN SG ALL (1)]
  Allien:
    Allie: [PROPN SG GEN (3)]
  Allieta:
    Allie: [PROPN SG PAR (1)]
  Alphalla:
    alpha: [N SG ADE (1)]
  Alphallakaan:
    alpha: [N SG ADE KAAN (1)]
  Alpit: [N PL NOM (1), PROPN SG NOM (1)]
  Alppien:
    Alpit: [PROPN PL GEN (1)]
  Alvarez: [PROPN SG NOM (1)]
  Alvarezin:
    Alvarez: [PROPN SG GEN (1)]
  Amarna: [PROPN SG NOM (1)]
  Amazing: [PROPN SG NOM (1)]
  Amazonista:
    Amazon: [PROPN SG ELA (1)]
  Ameebsun:
    Ameebsu: [PROPN SG GEN (1)]
  America: [PROPN SG NOM (7)]
  American: [PROPN SG NOM (3)]
  Amerikan:
    Amerikka: [PROPN SG GEN (3)]
  Amerikassa:
    Amerikka: [PROPN SG INE (1)]
  Amerikkoihin:
    Amerikka: [PROPN SG ILL (1)]
  Amerikkojen:
    Amerikka: [PROPN SG GEN (1)]
  Amigalle:
    Amiga: [PROPN SG ALL (1)]
  Amigan:
    Amiga: [PROPN SG GEN (1)]
  Amin: [PROPN SG NOM (1)]
  Ammattiliittojen:
    ammatti#liitto: [N PL GEN (1)]
  Amnesty: [PROPN SG NOM (1)]
  Amor: [PROPN SG NOM (1)]
  Amsterdam-kuvia:
    Amsterdam#kuva: [N PL PAR (1)]
  Amsterdamin:
    Amsterdam: [PROPN SG GEN (1)]
  Amurin:
    Amur: [PROPN SG GEN (1)]
  Amurruun:
    Amurru: [PROPN SG ILL (1)]
  Amyntas: [PROPN SG NOM (1)]
  Anaya: [PROPN SG NOM (2)]
  Andersson: [PROPN SG NOM (1)]
  Andes: [PROPN SG NOM (1)]
  Andit: [PROPN PL NOM (1)]
  Andre: [PROPN SG NOM (1)]
  Andrew: [PROPN SG NOM (1)]
  Andy: [PROPN SG NOM (1)]
  Andya:
    Andy: [PROPN SG NOM (1)]
  Andyn:
    Andy: [PROPN SG GEN (1)]
  Angelesiin:
    Angeles: [PROPN SG ILL (1)]
  Angelille:
    Angel: [PROPN SG ALL (1)]
  Ankkuri: [PROPN SG NOM (1)]
  Ankkurin:
    Ankkuri: [PROPN SG GEN (1)]
  Anna:
    antaa: [V ACT IMP P2 SG (1)]
  Anna-Mari: [PROPN SG NOM (3)]
  Anna-Marin:
    Anna-Mari: [PROPN SG GEN (1)]
  Anne: [PROPN SG NOM (1)]
  Annika: [PROPN SG NOM (1)]
  Ansaksen:
    Ansas: [PROPN SG GEN (1)]
  Anselmi: [PROPN SG NOM (2)]
  Anshin:
    Anshi: [PROPN SG GEN (1)]
  Antarktista:
    Antarktis: [PROPN SG PAR (1)]
  Anthony: [PROPN SG NOM (3)]
  Antillas: [PROPN SG NOM (1)]
  Antillien:
    Antillit: [PROPN PL GEN (1)]
  Antipaan:
    Antipas: [PROPN SG GEN (1)]
  Antonio: [PROPN SG NOM (1)]
  Antonius: [PROPN SG NOM (2)]
  Antony: [PROPN SG NOM (1)]
  Antti: [PROPN SG NOM (1)]
  Anut: [PROPN SG NOM (3)]
  Anyway: [PROPN SG NOM (1)]
  Aounin:
    Aoun: [PROPN SG GEN (1)]
  Apina:
    apina: [N SG NOM (1)]
  Apollon:
    Apollo: [PROPN SG GEN (1)]
  Applen:
    Apple: [PROPN SG GEN (1)]
  Approach: [PROPN SG NOM (1)]
  Apulia: [PROPN SG NOM (1)]
  Apulian:
    Apulia: [PROPN SG GEN (1)]
  Arden: [PROPN SG NOM (1)]
  Arduino: [PROPN SG NOM (1)]
  Arduinoa:
    Arduino: [PROPN SG PAR (1)]
  Arduinolla:
    Arduino: [PROPN SG ADE (3)]
  Arduinon:
    Arduino: [PROPN SG GEN (1)]
  Arduinoon:
    Arduino: [PROPN SG ILL (2)]
  Areena:
    areena: [N SG NOM (1)]
  Argentiina: [PROPN SG NOM (1)]
  Argentiinan:
    Argentiina: [PROPN SG GEN (2)]
  Arkhaimenidien:
    Arkhaimenidit: [N PL GEN (1)]
  Arkkitehtuuri:
    arkkitehtuuri: [N SG NOM (1)]
  Armeija:
    armeija: [N SG NOM (1)]
  Arnazilta:
    Arnaz: [PROPN SG ABL (1)]
  Aro: [PROPN SG NOM (1)]
  Art: [PROPN SG NOM (1)]
  Arto: [PROPN SG NOM (2)]
  Arvoisa:
    arvoisa: [A SG NOM (1)]
  Asplund-ihastus:
    Asplund#ihastus: [N SG NOM (1)]
  Asset: [PROPN SG NOM (1)]
  Assistantin:
    Assistant: [PROPN SG GEN (1)]
  Associated: [PROPN SG NOM (1)]
  Association: [PROPN SG NOM (2)]
  Assuanin:
    Assuan: [PROPN SG GEN (1)]
  Asteriskilla:
    Asteriski: [PROPN SG ADE (1)]
  Astianpesukone:
    astian#pesu#kone: [N SG NOM (1)]
  Asty: [PROPN SG NOM (1)]
  Ateenan:
    Ateena: [PROPN SG GEN (2)]
  Athina: [PROPN SG NOM (1)]
  Ativania:
    Ativan: [PROPN SG PAR (1)]
  Atkinson: [PROPN SG NOM (1)]
  Atlantin:
    Atlantti: [PROPN SG GEN (1)]
  Atlus: [PROPN SG NOM (1)]
  Atwell: [PROPN SG NOM (1)]
  Audrey: [PROPN SG NOM (1)]
  Augustus: [PROPN SG NOM (2)]
  Aurafest: [PROPN SG NOM (1)]
  Aurassa:
    Aura: [PROPN SG INE (2)]
  Aurinkomatkojen:
    aurinko#matka: [N PL GEN (1)]
  Austerlitzin:
    Austerlitz: [PROPN SG GEN (1)]
  Australiaan:
    Australia: [PROPN SG ILL (1)]
  Australian:
    Australia: [PROPN SG GEN (9)]
  Australiassa:
    Australia: [PROPN SG INE (1)]
  Autobild: [PROPN SG NOM (2)]
  Autobild-lehti:
    Autobild#lehti: [N SG NOM (1)]
  Autobildin:
    Autobild: [PROPN SG GEN (1)]
  Avail: [X FOREIGN (1)]
  Avelox: [PROPN SG NOM (1)]
  Avenger: [PROPN SG NOM (1)]
  Averysta:
    Avery: [PROPN SG NOM (1)]
  Aviva: [PROPN SG NOM (1)]
  Avro: [PROPN SG NOM (1)]
  B: [N ABBR SG NOM (1)]
  B-Spline: [X FOREIGN (1)]
  B-spline: [X FOREIGN (1)]
  BA: [PROPN ABBR SG NOM (1)]
  BBC: [N ABBR SG NOM (1)]
  'BBC:lle':
    BBC: [N ABBR SG ALL (1), PROPN ABBR SG ALL (1)]
  'BBC:n':
    BBC: [PROPN ABBR SG GEN (1)]
  BID: [PROPN ABBR SG NOM (1)]
  BIPAP:
    bipap: [N SG NOM (3)]
  BIPAP-maski:
    bipap#maski: [N SG NOM (1)]
  BIPAP-maskia:
    bipap#maski: [N SG PAR (1)]
  'BIPAP:iin':
    bipap: [N ABBR SG ILL (1)]
  Bachia:
    Bach: [PROPN SG PAR (2)]
  Bachin:
    Bach: [PROPN SG GEN (1)]
  Baclon: [PROPN SG NOM (1)]
  Badarpurissa:
    Badarpur: [PROPN SG INE (1)]
  Bader: [PROPN SG NOM (1)]
  Bafta-palkinnon:
    Bafta#palkinto: [N SG GEN (1)]
  Baimbai:
    baimbai: [X FOREIGN (1)]
  Baja: [PROPN SG NOM (1)]
  Balkanilta:
    Balkan: [PROPN SG ABL (1)]
  Balkanin:
    Balkan: [PROPN SG GEN (2)]
  Ball: [PROPN SG NOM (2)]
  Ballard: [PROPN SG NOM (3)]
  Balotta: [PROPN SG NOM (1)]
  Baltian:
    Baltia: [PROPN SG GEN (1)]
  Bangkokin:
    Bangkok: [PROPN SG GEN (1)]
  Bank: [PROPN SG NOM (2)]
  Barcelonassa:
    Barcelona: [PROPN SG INE (1)]
  Barratt: [PROPN SG NOM (1)]
  Barrie: [PROPN SG NOM (1)]
  Barrosojen:
    Barroso: [PROPN SG GEN (1)]
  Barroson:
    Barroso: [PROPN SG GEN (1)]
  Barón: [PROPN SG NOM (1)]
  Basilicata: [PROPN SG NOM (1)]
  Bass: [PROPN SG NOM (1)]
  Bassin:
    Bass: [PROPN SG GEN (1)]
  Be: [PROPN SG NOM (1)]
  Beckhamin:
    Beckham: [PROPN SG GEN (1)]
  Beheiran:
    Beheira: [PROPN SG GEN (1)]
  Belgia: [PROPN SG NOM (3)]
  Belgian:
    Belgia: [PROPN SG GEN (1)]
  Belgiassa:
    Belgia: [PROPN SG INE (1)]
  Belgradiin:
    Belgrad: [PROPN SG ILL (1)]
  Bellingham: [PROPN SG NOM (1)]
  Bellingshausen: [PROPN SG NOM (1)]
  Belongin:
    Belong: [PROPN SG GEN (1)]
  Beni: [PROPN SG NOM (1)]
  Bennetillä:
    Bennet: [PROPN SG ADE (1)]
  Bennetilläkään:
    Bennet: [PROPN SG ADE KAAN (1)]
  Bennetin:
    Bennet: [PROPN SG GEN (1)]
  Bennett-harj.:
    Bennett#harj.: [N ABBR SG NOM (1)]
  Benoît: [PROPN SG NOM (1)]
  Bepanthen: [PROPN SG NOM (1)]
  Bergeronin:
    Bergeron: [PROPN SG GEN (1)]
  Bergkampin:
    Bergkamp: [PROPN SG GEN (1)]
  Berian:
    Beria: [PROPN SG GEN (1)]
  Berliinin:
    Berliini: [PROPN SG GEN (1)]
  Berliinissä:
    Berliini: [PROPN SG INE (1)]
  Bernard: [PROPN SG NOM (1)]
  Beust: [PROPN SG NOM (1)]
  Beverly: [PROPN SG NOM (1)]
  Bevrijdingsdag: [PROPN SG NOM (1)]
  Beyond: [PROPN SG NOM (1)]
  Bi-pap-hoito:
    bipap#hoito: [N SG NOM (1)]
  BiPapista:
    bipap: [N SG ELA (1)]
  Bianin:
    Bian: [PROPN SG GEN (1)]
  Bibliotheca: [PROPN SG NOM (1)]
  Bilbaossa:
    Bilbao: [PROPN SG INE (1)]
  Bill: [PROPN SG NOM (1)]
  Billboard: [PROPN SG NOM (3)]
  Bipap-maski:
    bipap#maski: [N SG NOM (1)]
  Bipap-maskilla:
    bipap#maski: [N SG ADE (1)]
  'Bipap:lle':
    bipap: [N ABBR SG ALL (3)]
  Bipapille:
    bipap: [N SG ALL (1)]
  Bipapissa:
    bipap: [N SG INE (1)]
  Blackdog: [PROPN SG NOM (2)]
  Blake: [PROPN SG NOM (2)]
  Blakelle:
    Blake: [PROPN SG ALL (1)]
  Blancin:
    Blanc: [PROPN SG GEN (1)]
  Blindleia: [PROPN SG NOM (1)]
  Bloch: [PROPN SG NOM (1)]
  Blog: [X FOREIGN (1)]
  Bloomberg: [PROPN SG NOM (1)]
  Blunt: [PROPN SG NOM (3)]
  Bob: [PROPN SG NOM (1)]
  Boeingin:
    Boeing: [PROPN SG GEN (1)]
  Boemer: [PROPN SG NOM (1)]
  Bogartin:
    Bogart: [PROPN SG GEN (1)]
  Bogd: [PROPN SG NOM (3)]
  Bonaparte: [PROPN SG NOM (1)]
  Bonds: [PROPN SG NOM (1)]
  Bondsit:
    Bonds: [PROPN SG NOM (1)]
  Bono: [PROPN SG NOM (1)]
  Bosco: [PROPN SG NOM (1)]
  Bosporinsalmi: [PROPN SG NOM (1)]
  Bouchard: [PROPN SG NOM (1)]
  Bourg-en-Bressen:
    Bourg-en-Bresse: [PROPN SG GEN (1)]
  Boynen:
    Boyne: [PROPN SG GEN (1)]
  Brandsia:
    Brands: [PROPN SG PAR (1)]
  Bransfield: [PROPN SG NOM (1)]
  Brantin:
    Brant: [PROPN SG GEN (1)]
  Brasilia: [PROPN SG NOM (5)]
  Brasiliaan:
    Brasilia: [PROPN SG ILL (1)]
  Brasilian:
    Brasilia: [PROPN SG GEN (4)]
  Breaking: [PROPN SG NOM (1)]
  Breas: [PROPN SG NOM (1)]
  Breastedin:
    Breasted: [PROPN SG GEN (1)]
  Bremenin:
    Bremen: [PROPN SG GEN (1)]
  Brexit-äänestyksen:
    Brexit#äänestys: [N SG GEN (1)]
  Brexitistä:
    Brexit: [PROPN SG ELA (1)]
  Brian: [PROPN SG NOM (1)]
  Brice: [PROPN SG NOM (1)]
  Brisbane: [PROPN SG NOM (1)]
  Brisbanen:
    Brisbane: [PROPN SG GEN (1)]
    Brisbanen: [PROPN SG NOM (1)]
  Britannia: [PROPN SG NOM (1)]
  Britanniaan:
    Britannia: [PROPN SG ILL (2)]
  Britannialle:
    Britannia: [PROPN SG ALL (1)]
  Britannian:
    Britannia: [PROPN SG GEN (5)]
  Britanniassa:
    Britannia: [PROPN SG INE (2)]
  Brittein:
    Britti: [PROPN SG GEN (1)]
  Brittiläisen:
    brittiläinen: [A -LAINEN SG GEN (1)]
  Broadwayn:
    Broadway: [PROPN SG GEN (1)]
  Brooks: [PROPN SG NOM (1)]
  Bruce: [PROPN SG NOM (1)]
  Bruno: [PROPN SG NOM (1)]
  Bruyn: [PROPN SG NOM (1)]
  Brysseliin:
    Bryssel: [PROPN SG ILL (1)]
  Brysselin:
    Bryssel: [PROPN SG GEN (1)]
  Brysselissä:
    Bryssel: [PROPN SG INE (5)]
  Buck: [PROPN SG NOM (1)]
  Buddhan:
    Buddha: [PROPN SG GEN (1)]
  Buena: [PROPN SG NOM (1)]
  Buenos: [PROPN SG NOM (1)]
  Bundesrat: [X FOREIGN (1)]
  Burgoyne: [PROPN SG NOM (1)]
  Burgoynen:
    Burgoyne: [PROPN SG GEN (1)]
  Bush: [PROPN SG NOM (1)]
  Buuta:
    Buu: [PROPN SG PAR (1)]
  Byzantionin:
    Byzantion: [PROPN SG GEN (1)]
  Báñez: [PROPN SG NOM (1)]
  C: [N ABBR SG NOM (1)]
  C-lohkossa:
    C#lohko: [N SG INE (1)]
  C-papille:
    cpap: [N SG ALL (1)]
  C-papissa:
    cpap: [N SG INE (1)]
  CBC: [PROPN ABBR SG NOM (1)]
  CBS: [PROPN ABBR SG NOM (1)]
  CD: [X FOREIGN (1)]
  CGI: [PROPN ABBR SG NOM (1)]
  CI: [N ABBR SG NOM (3)]
  CNN: [PROPN ABBR SG NOM (1)]
  'CNN:lle':
    CNN: [PROPN ABBR SG ALL (1)]
  'CNN:n':
    CNN: [PROPN ABBR SG GEN (1)]
  'CPAP:lla':
    cpap: [N ABBR SG ADE (1)]
  'CPAP:lle':
    cpap: [N ABBR SG ALL (2)]
  CRP: [N ABBR SG NOM (2)]
  CRTC-komission:
    CRTC#komissio: [N SG GEN (1)]
  'CS:n':
    CS: [PROPN ABBR SG GEN (1)]
  CSG: [PROPN ABBR SG NOM (1)]
  CTV: [PROPN ABBR SG NOM (1)]
  CVP: [N ABBR SG NOM (5)]
  Caesarille:
    Caesar: [PROPN SG ALL (1)]
  Caesarin:
    Caesar: [PROPN SG GEN (2)]
  Calabrian:
    Calabria: [PROPN SG GEN (1)]
  Californian:
    California: [PROPN SG GEN (1)]
  Cambridgeshiressa:
    Cambridgeshire: [PROPN SG INE (1)]
  Cameroons: [PROPN SG NOM (1)]
  Campbell: [PROPN SG NOM (1)]
  Cams: [X FOREIGN (1)]
  Canesten: [PROPN SG NOM (1)]
  Canonin:
    Canon: [PROPN SG GEN (1)]
  Cape: [PROPN SG NOM (2)]
  Caplan: [PROPN SG NOM (1)]
  Captain: [PROPN SG NOM (5)]
  Capuan:
    Capua: [PROPN SG GEN (1)]
  Caracalla: [PROPN SG NOM (1)]
  Carangin:
    Carangi: [PROPN SG GEN (1)]
  Carcassonnen:
    Carcassonne: [PROPN SG GEN (1)]
  Carlos: [PROPN SG NOM (2)]
  Carlossa:
    Carlo: [PROPN SG INE (1)]
  Carolina: [PROPN SG NOM (1)]
  Caron:
    Caro: [PROPN SG GEN (1)]
  Carson: [PROPN SG NOM (2)]
  Carterin:
    Carter: [PROPN SG GEN (1)]
  Casa: [PROPN SG NOM (1)]
  Cassavetes: [PROPN SG NOM (1)]
  Cassavetesin:
    Cassavetes: [PROPN SG GEN (1)]
  Castelfranco: [PROPN SG NOM (1)]
  Catalano: [PROPN SG NOM (2)]
  Catherine: [PROPN SG NOM (1)]
  Catholic: [PROPN SG NOM (1)]
  Cecelian:
    Cecelia: [PROPN SG GEN (1)]
  Cecily: [PROPN SG NOM (1)]
  Cell: [PROPN SG NOM (1)]
  Celliä:
    Cell: [PROPN SG PAR (1)]
  Center: [PROPN SG NOM (1)]
  Centeristä:
    Center: [PROPN SG ELA (1)]
  Chamberlain: [PROPN SG NOM (1)]
  Chan: [PROPN SG NOM (1)]
  Chandler: [PROPN SG NOM (1)]
  Chaos: [PROPN SG NOM (1)]
  Chaoz: [PROPN SG NOM (1)]
  Chaozu: [PROPN SG NOM (1)]
  Chapel: [PROPN SG NOM (1)]
  Cheek: [PROPN SG NOM (1)]
  Chiaotzu: [PROPN SG NOM (1)]
  Chili: [PROPN SG NOM (1)]
  Chilian:
    Chilia: [PROPN SG GEN (1)]
  Chopiniakin:
    Chopin: [PROPN SG PAR KIN (1)]
  Chris: [PROPN SG NOM (4)]
  Chrisiä:
    Chris: [PROPN SG PAR (1)]
  Christian: [PROPN SG NOM (1)]
  Churchillia:
    Churchill: [PROPN SG PAR (1)]
  Cifuentes: [PROPN SG NOM (1)]
  City: [PROPN SG NOM (2)]
  Civil: [PROPN SG NOM (1)]
  Claret: [PROPN SG NOM (1)]
  Clemens: [PROPN SG NOM (1)]
  Cleveland: [PROPN SG NOM (1)]
  Client-sana:
    Client#sana: [N SG NOM (1)]
  Clinton: [PROPN SG NOM (1)]
  Clintonilla:
    Clinton: [PROPN SG ADE (1)]
  Clintonin:
    Clinton: [PROPN SG GEN (3)]
  Clintonista:
    Clinton: [PROPN SG ELA (1)]
  Clubille:
    Club: [PROPN SG ALL (1)]
  Clyden:
    Clyde: [PROPN SG GEN (1)]
  Coachella: [PROPN SG NOM (1)]
  Cobie: [PROPN SG NOM (1)]
  Cofactia:
    Cofact: [PROPN SG PAR (1)]
  Collection: [PROPN SG NOM (3)]
  Coloradosta:
    Colorado: [PROPN SG ELA (1)]
  Comeyn:
    Comey: [PROPN SG GEN (1)]
  Commodore: [PROPN SG NOM (1)]
  Company: [PROPN SG NOM (1)]
  Companylle:
    Company: [PROPN SG ALL (1)]
  Congo: [PROPN SG NOM (1)]
  Conseil: [X FOREIGN (1)]
  Consumer: [PROPN SG NOM (1)]
  Conte: [PROPN SG NOM (1)]
  Control: [X FOREIGN (1)]
  Controlled: [PROPN SG NOM (1)]
  Controlman: [PROPN SG NOM (1)]
  Convention: [PROPN SG NOM (1)]
  Cordarone: [PROPN SG NOM (2)]
  Cordarone-:
    Cordarone: [PROPN SG NOM CUT (1)]
  Cordarone-annosta:
    Cordarone#annos: [N SG PAR (1)]
  Cordarone-inf.:
    Cordarone#inf.: [N ABBR SG NOM (1)]
  Corona: [PROPN SG NOM (1)]
  Corporation: [PROPN SG NOM (1)]
  Corrado: [PROPN SG NOM (1)]
  Cospedalin:
    Cospedal: [PROPN SG GEN (1)]
  Cotton: [PROPN SG NOM (1)]
  Cottonin:
    Cotton: [PROPN SG GEN (1)]
  Courant: [PROPN SG NOM (1)]
  'Cpap:lla':
    cpap: [N ABBR SG ADE (1)]
  'Cpap:lle':
    cpap: [N ABBR SG ALL (1)]
  Cranach: [PROPN SG NOM (1)]
  Creator: [X FOREIGN (1)]
  Cristina: [PROPN SG NOM (1)]
  Cronberg: [PROPN SG NOM (1)]
  Crouch: [PROPN SG NOM (1)]
  Cuaron: [PROPN SG NOM (1)]
  Cumae: [PROPN SG NOM (1)]
  Cumberlandin:
    Cumberland: [PROPN SG GEN (1)]
  Cup: [PROPN SG NOM (1)]
  Cupilla:
    Cup: [PROPN SG ADE (1)]
  Curie: [PROPN SG NOM (1)]
  Curio: [PROPN SG NOM (1)]
  Cvp:
    CVP: [N ABBR SG NOM (1)]
  DE:
    De: [PROPN SG NOM (1)]
    de: [PROPN SG NOM]
  'DFB:lle':
    DFB: [PROPN ABBR SG ALL (1)]
  DIREKTIIVI:
    direktiivi: [N SG NOM (1)]
  DIREKTIIVIN:
    direktiivi: [N SG GEN (1)]
  DIUREESI:
    diureesi: [N SG NOM (14)]
  DIY: [X FOREIGN (2)]
  'DNA:n':
    DNA: [N ABBR SG GEN (2), PROPN ABBR SG GEN (1)]
  DUUNARIN:
    duunari: [N SG GEN (1)]
  Dakahlian:
    Dakahlia: [PROPN SG GEN (1)]
  Damascenus: [PROPN SG NOM (2)]
  Damaskoksessa:
    Damaskos: [PROPN SG INE (1)]
  Damaskolainen: [PROPN SG NOM (1)]
  Damaskolaisen:
    Damaskolainen: [PROPN SG GEN (1)]
  Damiettan:
    Damietta: [PROPN SG GEN (1)]
  Damn: [PROPN SG NOM (1)]
  Dancing: [PROPN SG NOM (1)]
  Danevirke: [PROPN SG NOM (1)]
  Danevirkea:
    Danevirke: [PROPN SG PAR (1)]
  Danevirken:
    Danevirke: [PROPN SG GEN (2)]
  Dariuksen:
    Darius: [PROPN SG GEN (1)]
  Dark: [PROPN SG NOM (1)]
  Darnand: [PROPN SG NOM (1)]
  Dati: [PROPN SG NOM (1)]
  David: [PROPN SG NOM (3)]
  Davis: [PROPN SG NOM (1)]
  Davor: [PROPN SG NOM (1)]
  Day: [PROPN SG NOM (1)]
  De: [PROPN SG NOM (1)]
  Dead: [PROPN SG NOM (1)]
  Dean: [PROPN SG NOM (1)]
  Decayed: [PROPN SG NOM (1)]
  Decca: [PROPN SG NOM (1)]
  Deen:
    Dee: [PROPN SG GEN (1)]
  Delhin:
    Delhi: [PROPN SG GEN (1)]
  Democratic: [PROPN SG NOM (1)]
  Dennis: [PROPN SG NOM (1)]
  Denveristä:
    Denver: [PROPN SG ELA (1)]
  Depressiosta:
    depressio: [N SG ELA (2)]
  Der: [PROPN SG NOM (1)]
  Desi: [PROPN SG NOM (1)]
  Diaries: [PROPN SG NOM (1)]
  Didn’t: [PROPN SG NOM (1)]
  Die: [PROPN SG NOM (1)]
  Diessiin:
    Diess: [PROPN SG ILL (1)]
  Dietrich: [PROPN SG NOM (1)]
  Disgrace: [PROPN SG NOM (1)]
  Disibodenbergin:
    Disibodenberg: [PROPN SG GEN (1)]
  Disney: [PROPN SG NOM (1)]
  Disneylle:
    Disney: [PROPN SG ALL (2)]
  Disneyn:
    Disney: [PROPN SG GEN (2)]
  Dispatch: [PROPN SG NOM (1)]
  Diureesi:
    diureesi: [N SG NOM (2)]
  Do: [PROPN SG NOM (5), X FOREIGN (1)]
  Dodenherdenking: [PROPN SG NOM (1)]
  Domenico: [PROPN SG NOM (1)]
  Dominikaaninen:
    dominikaaninen: [A -INEN SG NOM (1)]
  Don't: [PROPN SG NOM (1)]
  Donald: [PROPN SG NOM (5)]
  Dormicum: [PROPN SG NOM (2)]
  Dormicumista:
    Dormicum: [PROPN SG ELA (1)]
  Dorsetin:
    Dorset: [PROPN SG GEN (1)]
  Dossin:
    Doss: [PROPN SG GEN (2)]
  Douglasista:
    Douglas: [PROPN SG ELA (1)]
  Dragon: [PROPN SG NOM (2)]
  Dream: [PROPN SG NOM (1)]
  Dreenistä:
    dreeni: [N SG ELA (1)]
  Drouhin: [PROPN SG NOM (2)]
  Drägerillä:
    Dräger: [PROPN SG ADE (2)]
  Dubaihin:
    Dubai: [PROPN SG ILL (1)]
  Dubaissa:
    Dubai: [PROPN SG INE (1)]
  Dublinin:
    Dublin: [PROPN SG GEN (1)]
  Duffyn:
    Duffy: [PROPN SG GEN (2)]
  Duoderm: [PROPN SG NOM (2)]
  Duoderm-levy:
    Duoderm#levy: [N SG NOM (2)]
  Duodermit:
    Duoderm: [PROPN PL NOM (1)]
  Durán: [PROPN SG NOM (1)]
  Duudsoneiden:
    Duudsonit: [PROPN SG NOM (1)]
  Dímelo: [PROPN SG NOM (2)]
  Dündar: [PROPN SG NOM (2)]
  E: [N ABBR SG NOM (1)]
  E-terveystodistuksen:
    E#terveys#todistus: [N SG GEN (1)]
  EF: [N ABBR SG NOM (1)]
  EI:
    ei: [AUX NEG P3 SG (1)]
  'EKP:n':
    EKP: [PROPN ABBR SG GEN (1)]
  ELI:
    eli: [CC (2)]
    elää: [V ACT IND PAST P3 SG]
  EMicron:
    EMicro: [PROPN SG GEN (1)]
  ERITYS:
    eritys: [N SG NOM (3)]
  ETA: [PROPN ABBR SG NOM (1)]
  'ETA:n':
    ETA: [PROPN ABBR SG GEN (1)]
  EU-direktiivien:
    EU#direktiivi: [N PL GEN (1)]
  EU-maan:
    EU#maa: [N SG GEN (1)]
  EU-virkamies:
    EU#virka#mies: [N SG NOM (1)]
  'EU:':
    EU: [PROPN ABBR SG GEN (1)]
  'EU:n':
    EU: [PROPN ABBR SG GEN (8)]
  'EU:sta':
    EU: [PROPN ABBR SG ELA (2)]
  'EU:ta':
    EU: [PROPN ABBR SG PAR (1)]
  EUROOPAN:
    Eurooppa: [PROPN SG GEN (3), N SG GEN]
  'EY:':
    EY: [PROPN ABBR SG GEN (4)]
  Eagle-tutka:
    Eagle#tutka: [N SG NOM (1)]
  Earth: [PROPN SG NOM (1)]
  Easy: [X FOREIGN (1)]
  Edellä:
    edellä: [ADV (1)]
  Edgarin:
    Edgar: [PROPN SG GEN (1)]
  Edinburgh: [PROPN SG NOM (1)]
  Edinburghin:
    Edinburgh: [PROPN SG GEN (1)]
  Educariumissa:
    Educarium: [PROPN SG INE (1)]
  Edvard: [PROPN SG NOM (1)]
  Eeva: [PROPN SG NOM (1)]
  Eganin:
    Egan: [PROPN SG GEN (1)]
  Egypti: [PROPN SG NOM (5)]
  Egyptiin:
    Egypti: [PROPN SG ILL (2)]
  Egyptin:
    Egypti: [PROPN SG GEN (6)]
  Egyptissä:
    Egypti: [PROPN SG INE (1)]
  Egyptistä:
    Egypti: [PROPN SG ELA (1)]
  Ehkä:
    ehkä: [ADV (1)]
  Ei:
    ei: [AUX NEG P3 SG (6)]
  Eibingenin:
    Eibingen: [PROPN SG GEN (1)]
  Eikä:
    ei: [AUX NEG P3 SG KA (1)]
  Eivätkä:
    ei: [AUX NEG P3 PL KA (1)]
  El: [PROPN SG NOM (3)]
  Elainen:
    Elaine: [PROPN SG GEN (1)]
  Elina: [PROPN SG NOM (1)]
  Elinkeinoelämän:
    elin#keino#elämä: [N SG GEN (1)]
  Elisa: [PROPN SG NOM (1)]
  Elisan:
    Elisa: [PROPN SG GEN (1)]
  Elliott: [PROPN SG NOM (1)]
  Elokuvateollisuus:
    elo#kuva#teollisuus: [N -LLINEN -UUS SG NOM (1)]
  Emconcor: [PROPN SG NOM (1)]
  Emily: [PROPN SG NOM (1)]
  Emmanuel: [PROPN SG NOM (1)]
  Emme:
    ei: [AUX NEG P1 PL (1)]
  Emäntä: [PROPN SG NOM (1)]
  En:
    ei: [AUX NEG P1 SG (6)]
  Enamorado: [PROPN SG NOM (1)]
  Endurance: [PROPN SG NOM (1)]
  Endurancen:
    Endurance: [PROPN SG GEN (1)]
  Energies: [PROPN SG NOM (1)]
  Energyn:
    Energy: [PROPN SG GEN (1)]
  Englannin:
    Englanti: [PROPN SG GEN (5)]
  Englanti: [PROPN SG NOM (1)]
  Ennen:
    ennen: [ADV (2)]
  Ennio: [PROPN SG NOM (1)]
  Enontekiöllä:
    Enontekiö: [PROPN SG ADE (1)]
  Enrique: [PROPN SG NOM (2)]
  Eonin:
    Eon: [PROPN SG GEN (1)]
  Erdogan: [PROPN SG NOM (1)]
  Erdoganin:
    Erdogan: [PROPN SG GEN (1)]
  Erik: [PROPN SG NOM (3)]
  Erkki: [PROPN SG NOM (1)]
  Ernest: [PROPN SG NOM (1)]
  Erranin:
    Erran: [PROPN SG GEN (1)]
  Ertigvaaran:
    Ertigvaara: [PROPN SG GEN (2)]
  Esko: [PROPN SG NOM (16)]
  Eskoa:
    Esko: [PROPN SG PAR (3)]
  Eskola: [PROPN SG NOM (1)]
  Eskolle:
    Esko: [PROPN SG ALL (1)]
  Eskon:
    Esko: [PROPN SG GEN (7)]
  Espanja: [PROPN SG NOM (5)]
  Espanjaan:
    Espanja: [PROPN SG ILL (1)]
  Espanjan:
    Espanja: [PROPN SG GEN (4)]
  Espanjassa:
    Espanja: [PROPN SG INE (2)]
  Espanjasta:
    Espanja: [PROPN SG ELA (1)]
  Essenin:
    Essen: [PROPN SG GEN (1)]
  Esten:
    Este: [PROPN SG GEN (1)]
  Etelä-Afrikka: [PROPN SG NOM (2)]
  Etelä-Amerikan:
    Etelä-Amerikka: [PROPN SG GEN (1)]
  Etelä-Amerikassa:
    Etelä-Amerikka: [PROPN SG INE (1)]
  Etelä-Amerikkaa:
    Etelä-Amerikka: [PROPN SG PAR (1)]
  Etelä-Italiassa:
    Etelä-Italia: [PROPN SG INE (1)]
  Etelä-Kaukasiana:
    Etelä-Kaukasia: [PROPN SG ESS (1)]
  Etelä-Korean:
    Etelä-Korea: [PROPN SG GEN (2)]
  Etelä-Norjan:
    Etelä-Norja: [PROPN SG GEN (1)]
  Etelä-Siinain:
    Etelä-Siinai: [PROPN SG GEN (1)]
  Etelä-Suomen:
    Etelä-Suomi: [PROPN SG GEN (1)]
  Eteläafrikkalaiset:
    etelä#afrikkalainen: [N -LAINEN PL NOM (1)]
  Etelämeren:
    Etelämeri: [PROPN SG GEN (1)]
  Etelänapamantereen:
    Etelänapa#manner: [N SG ILL (1)]
  Ethän:
    ei: [AUX NEG P2 SG HAN (1)]
  Etkö:
    ei: [AUX NEG P2 SG KO (1)]
  Euraasian:
    Euraasia: [PROPN SG GEN (1)]
  Euro:
    euro: [N SG NOM (1)]
  Euroopan:
    Eurooppa: [PROPN SG GEN (27)]
  Euroopassa:
    Eurooppa: [PROPN SG INE (3)]
  Eurooppa: [PROPN SG NOM (3)]
  Eurooppaa:
    Eurooppa: [PROPN SG PAR (1)]
  Eurooppaan:
    Eurooppa: [PROPN SG ILL (1)]
  Eurooppamme:
    Eurooppa: [PROPN SG NOM (1)]
  Evans: [PROPN SG NOM (2)]
  Eve: [PROPN SG NOM (1)]
  Evening: [PROPN SG NOM (1)]
  Evitalla:
    Evita: [PROPN SG ADE (1)]
  Ewan: [PROPN SG NOM (1)]
  ExxonMobilin:
    ExxonMobil: [PROPN SG GEN (1)]
  F: [N ABBR SG NOM (1)]
  F-Securen:
    F-Secure: [PROPN SG GEN (1)]
  FA: [N ABBR SG NOM (1)]
  FFFFF: [N ABBR SG NOM (1)]
  FISCHLER:
    Fischler: [PROPN SG NOM (1)]
  FRBR: [N ABBR SG NOM (1)]
  FSNL-puolueen:
    FSNL#puolue: [N SG GEN (1)]
  Fa.: [N ABBR SG NOM (1)]
  Facebook-julkaisuistaan:
    Facebook#julkaisu: [N -U PL ELA PX3 (1)]
  Facebook-julkaisuita:
    Facebook#julkaisu: [N -U PL PAR (1)]
  Faijumin:
    Faijum: [PROPN SG GEN (1)]
  Fallon: [PROPN SG NOM (1)]
  Father: [PROPN SG NOM (1)]
  Federico: [PROPN SG NOM (1)]
  Feissarimokat-linkkejä:
    Feissarimokat#linkki: [N PL PAR (1)]
  Fellini: [PROPN SG NOM (1)]
  Fernandesia:
    Fernandes: [PROPN SG PAR (1)]
  Figaron:
    Figaro: [PROPN SG GEN (1)]
  File: [PROPN SG NOM (2)]
  File-arkiston:
    File#arkisto: [N SG GEN (1)]
  File-lehti:
    File#lehti: [N SG NOM (1)]
  Filellä:
    File: [PROPN SG ADE (1)]
  Filen:
    File: [PROPN SG GEN (2)]
  Filip: [PROPN SG NOM (1)]
  Filippiinit: [PROPN PL NOM (1)]
  Filippos: [N SG NOM (1), PROPN SG NOM (1)]
  Film: [PROPN SG NOM (2)]
  Finlandia-talolla:
    Finlandia#talo: [N SG ADE (1)]
  Fiorello: [PROPN SG NOM (1)]
  First: [PROPN SG NOM (1)]
  Fisher: [PROPN SG NOM (1)]
  Fjögur: [PROPN SG NOM (1)]
  Flash: [PROPN SG NOM (1)]
  Flensburgiin:
    Flensburg: [PROPN SG ILL (1)]
  Florence: [PROPN SG NOM (1)]
  Floridan:
    Florida: [PROPN SG GEN (1)]
  Fontvieillen:
    Fontvieille: [PROPN SG GEN (1)]
  Force: [PROPN SG NOM (1)]
  Forces: [PROPN SG NOM (1)]
  Fordia:
    Ford: [PROPN SG PAR (1)]
  Fordin:
    Ford: [PROPN SG GEN (1)]
  Formula:
    formula: [N SG NOM (2)]
  Forssan:
    Forssa: [PROPN SG GEN (1)]
  Forums:
    Forum: [PROPN SG NOM (1)]
  Francella:
    France: [PROPN SG ADE (1)]
  Franciscon:
    Francisco: [PROPN SG GEN (1)]
  Franciscus: [PROPN SG NOM (1)]
  Frank: [PROPN SG NOM (1)]
  Frankia:
    Frank: [PROPN SG PAR (1)]
  Frans: [PROPN SG NOM (1)]
  Franz: [PROPN SG NOM (1)]
  Freemanissa:
    Freeman: [PROPN SG INE (1)]
  Friendship: [PROPN SG NOM (1)]
  Fuest: [PROPN SG NOM (1)]
  Fuestin:
    Fuest: [PROPN SG GEN (1)]
  Fureisi:
    Furesis: [PROPN SG NOM (1)]
  Furesiksella:
    Furesis: [PROPN SG ADE (4)]
  Furesikselle:
    Furesis: [PROPN SG ALL (1)]
  Furesiksen:
    Furesis: [PROPN SG GEN (2)]
  Furesis: [PROPN SG NOM (15)]
  Furesis-annosta:
    Furesis-annos: [N SG PAR (1)]
  Furesisannosta:
    Furesis#annos: [N SG PAR (1)]
  Furesista:
    Furesis: [PROPN SG PAR (4)]
  Fusangin:
    Fusang: [PROPN SG GEN (1)]
  Fátima: [PROPN SG NOM (1)]
  G-tuolissa:
    G#tuoli: [N SG INE (1)]
  GCA: [PROPN ABBR SG NOM (1)]
  'GCA:ssa':
    GCA: [PROPN ABBR SG INE (1)]
  GCHQ: [PROPN ABBR SG NOM (1)]
  'GEMA:n':
    GEMA: [PROPN ABBR SG GEN (1)]
  GIF-animaatioita:
    GIF#animaatio: [N PL PAR (1)]
  'GM:ia':
    GM: [PROPN SG NOM (1)]
  GamesCom-tapahtuman:
    GamesCom#tapahtuma: [N SG GEN (1)]
  Gamsonin:
    Gamson: [PROPN SG GEN (1)]
  Garden: [PROPN SG NOM (4)]
  Garner: [PROPN SG NOM (2)]
  Garrardiin:
    Garrard: [PROPN SG ILL (1)]
  Garrettin:
    Garrett: [PROPN SG GEN (1)]
  Garth: [PROPN SG NOM (1)]
  Gate: [PROPN SG NOM (1)]
  Gaudí: [PROPN ABBR SG NOM (1)]
  Gaulle: [PROPN SG NOM (1)]
  Gay: [PROPN SG NOM (1)]
  GazettEn: [PROPN SG NOM (1)]
  Gazettessa:
    Gazette: [PROPN SG INE (1)]
  Gena: [PROPN SG NOM (1)]
  Geneveen:
    Geneve: [PROPN SG ILL (1)]
  Gent: [PROPN SG NOM (1)]
  Georg: [PROPN SG NOM (1)]
  George: [PROPN SG NOM (2)]
  Georgen:
    George: [PROPN SG GEN (1)]
  Georges: [PROPN SG NOM (1)]
  Georgetown: [PROPN SG NOM (1)]
  Germainen:
    Germaine: [PROPN SG GEN (1)]
  Geronimo: [PROPN SG NOM (1)]
  Gerry: [PROPN SG NOM (1)]
  Geyer: [PROPN SG NOM (2)]
  Gezerin:
    Gezer: [PROPN SG GEN (1)]
  Geziran:
    Gezira: [PROPN SG GEN (1)]
  Gharbian:
    Gharbia: [PROPN SG GEN (1)]
  Gillard: [PROPN SG NOM (1)]
  Giovannilla:
    Giovanni: [PROPN SG ADE (1)]
  Gizan:
    Giza: [PROPN SG GEN (2)]
  Glasgow: [PROPN SG NOM (1)]
  Glasgow'ssa:
    Glasgow: [PROPN SG INE (1)]
  Glendan:
    Glenda: [PROPN SG GEN (1)]
  Glindaa:
    Glinda: [PROPN SG PAR (1)]
  Gloria:
    Gloria: [PROPN SG NOM (1)]
    gloria: [PROPN SG NOM (1)]
  Go: [PROPN SG NOM (1)]
  Goffredo: [PROPN SG NOM (1)]
  Goku: [PROPN SG NOM (1)]
  Gokua:
    Goku: [PROPN SG PAR (1)]
  Gokun:
    Goku: [PROPN SG GEN (2)]
  Golden: [PROPN SG NOM (1)]
  Goldin:
    Gold: [PROPN SG GEN (1)]
  Gomery: [PROPN SG NOM (1)]
  Gongmin: [PROPN SG NOM (1)]
  González: [PROPN SG NOM (2)]
  Google: [PROPN SG NOM (1)]
  Gordon: [PROPN SG NOM (1)]
  Gordon-Levitt: [PROPN SG NOM (1)]
  Goryeon:
    Goryeo: [PROPN SG GEN (1)]
  Gosling: [PROPN SG NOM (1)]
  Gourmet:
    gourmet: [N SG NOM (1)]
  Graenitziä:
    Graenitz: [PROPN SG PAR (1)]
  Graftonin:
    Grafton: [PROPN SG GEN (1)]
  Graniittisaariin:
    Graniittisaaret: [PROPN SG ILL (1)]
  Granlund: [PROPN SG NOM (5)]
  Granlundin:
    Granlund: [PROPN SG GEN (1)]
  Gravity: [PROPN SG NOM (1)]
  Greco: [PROPN SG NOM (1)]
  Green: [PROPN SG NOM (1)]
  Greenpeace: [PROPN SG NOM (2)]
  Grenville: [PROPN SG NOM (1)]
  Greta: [PROPN SG NOM (1)]
  Gretaa:
    Greta: [PROPN SG PAR (1)]
  Grillo: [PROPN SG NOM (1)]
  Grisay: [PROPN SG NOM (4)]
  Ground: [PROPN SG NOM (2)]
  Guamin:
    Guam: [PROPN SG GEN (1)]
  Guigal: [PROPN SG NOM (1)]
  Guigalin:
    Guigal: [PROPN SG GEN (1)]
  Guilbeault: [PROPN SG NOM (1)]
  Guineaan:
    Guinea: [PROPN SG ILL (2)]
  Guinealla:
    Guinea: [PROPN SG ADE (1)]
  Gummerus: [PROPN SG NOM (1)]
  Gunnar: [PROPN SG NOM (1)]
  Göteborgin:
    Göteborg: [PROPN SG GEN (1)]
  Günter: [PROPN SG NOM (1)]
  H: [PROPN ABBR SG NOM (1)]
  H&M: [PROPN ABBR SG NOM (2)]
  'H&M:lle':
    H&M: [PROPN ABBR SG ALL (1)]
  'H&M:n':
    H&M: [PROPN ABBR SG GEN (2)]
  H.: [N ABBR SG NOM (1)]
  HAPETUS:
    hapetus: [N SG NOM (9)]
  HB:
    Hb: [N ABBR SG NOM (1)]
  'HB:tä':
    Hb: [N ABBR SG PAR (1)]
  HEMODYN:
    hemodyn: [N SG NOM (1)]
  HEMODYNAM:
    hemo#dynam: [N SG NOM (2)]
  HEMODYNAM.:
    hemo#dynam.: [N ABBR SG NOM (1)]
  HEMODYNAMIIKKA:
    hemo#dynamiikka: [N SG NOM (15)]
  HENGITYS:
    hengitys: [N SG NOM (10)]
  HERAUS: [X FOREIGN (1)]
  HFC-kasvihuonekaasuja:
    HFC#kasvi#huone#kaasu: [N PL PAR (1)]
  HIEMAN:
    hieman: [ADV (1)]
  'HIFK:n':
    HIFK: [PROPN ABBR SG GEN (1)]
  HOITO:
    hoito: [N SG NOM (1)]
  'HPK:ssakin':
    HPK: [PROPN SG INE KIN (1)]
  HR: [N ABBR SG NOM (2)]
  Haanpää: [PROPN SG NOM (1)]
  Haanpään:
    Haanpää: [PROPN SG GEN (1)]
  Haapanen: [PROPN SG NOM (1)]
  Habsburgin:
    Habsburg: [PROPN SG GEN (1)]
  Hack: [PROPN SG NOM (1)]
  Hadeksen:
    Hades: [PROPN SG GEN (1)]
  Halifax: [PROPN SG NOM (1)]
  Halkaisisin:
    halkaista: [V ACT COND P1 SG (1)]
  Hallitsijan:
    hallitsija: [N -JA SG GEN (1)]
  Hallituksen:
    hallitus: [N SG GEN (1)]
  Hallström: [PROPN SG NOM (1)]
  Halonen: [PROPN SG NOM (3)]
  Halosen:
    Halonen: [PROPN SG GEN (1)]
  Ham: [PROPN SG NOM (3)]
  Hammersmithin:
    Hammersmith: [PROPN SG GEN (1)]
  Hannu: [PROPN SG NOM (1)]
  Hans: [PROPN SG NOM (1)]
  Harboria:
    Harbor: [PROPN SG PAR (1)]
  Haririn:
    Hariri: [PROPN SG GEN (1)]
  Harjula: [PROPN SG NOM (1)]
  Harley-Davidsonin:
    Harley-Davidson: [N SG GEN (1)]
  Harri: [PROPN SG NOM (2)]
  Harrikan:
    Harrikka: [PROPN SG GEN (1)]
  Harvardin:
    Harvard: [PROPN SG GEN (1)]
  Haute-Garonnen:
    Haute-Garonne: [PROPN SG GEN (1)]
  Hayley: [PROPN SG NOM (1)]
  Hb: [N ABBR SG NOM (6)]
  He:
    hän: [PRON PERS PL NOM P3 (2)]
  Head: [PROPN SG NOM (1)]
  Health: [PROPN SG NOM (1)]
  Heart: [PROPN SG NOM (1)]
  Hechler: [PROPN SG NOM (1)]
  Hegartyn:
    Hegarty: [PROPN SG GEN (1)]
  Heidille:
    Heidi: [PROPN SG ALL (1)]
  Heidin:
    Heidi: [PROPN SG GEN (1)]
  Heikki: [PROPN SG NOM (1)]
  Heikkinen: [PROPN SG NOM (1)]
  Heikkisen:
    Heikkinen: [PROPN SG GEN (1)]
  Heilimö: [PROPN SG NOM (1)]
  Heinrich: [PROPN SG NOM (1)]
  Helena: [PROPN SG NOM (1)]
  Heljä: [PROPN SG NOM (1)]
  Helle: [PROPN SG NOM (1)]
  Help: [PROPN SG NOM (1)]
  Helsingin:
    Helsinki: [PROPN SG GEN (8)]
  Helsingissä:
    Helsinki: [PROPN SG INE (5)]
  Helsinki: [PROPN SG NOM (4)]
  Helsinkiin:
    Helsinki: [PROPN SG ILL (1)]
  Hemodynaamisesti:
    hemo#dynaamisesti: [ADV -STI (1)]
  Hemodynamiikka:
    hemo#dynamiikka: [N SG NOM (1)]
  Hengitys:
    hengitys: [N SG NOM (1)]
  Henna: [PROPN SG NOM (1)]
  Henrik: [PROPN SG NOM (2)]
  Henry: [PROPN SG NOM (2)]
  Hepburn: [PROPN SG NOM (1)]
  Her: [PROPN SG NOM (1)]
  Herbert: [PROPN SG NOM (1)]
  Heritage: [PROPN SG NOM (1)]
  Herodeksen:
    Herodes: [PROPN SG GEN (1)]
  Herodes: [PROPN SG NOM (2)]
  Herodiaksen:
    Herodias: [PROPN SG GEN (1)]
  Herzlin:
    Herzl: [PROPN SG GEN (2)]
  Herää:
    herätä: [V ACT IND PRES P3 SG (1)]
  Hienoa:
    hieno: [A SG PAR (1)]
  Hikipedia: [PROPN SG NOM (1)]
  Hilda: [PROPN SG NOM (2)]
  Hillary: [PROPN SG NOM (1)]
  Hilliardista:
    Hilliard: [PROPN SG ELA (1)]
  Hillin:
    Hill: [PROPN SG GEN (1)]
  Hillsborough’n:
    Hillsborough: [PROPN SG NOM (1)]
  Hillsissä:
    Hills: [PROPN SG INE (1)]
  Himanen: [PROPN SG NOM (1)]
  Hirmu:
    hirmu: [A SG NOM (1)]
  Hiroshimassa:
    Hiroshima: [PROPN SG INE (1)]
  Hispania: [PROPN SG NOM (1)]
  Hispanian:
    Hispania: [PROPN SG GEN (1)]
  Hitchcock: [PROPN SG NOM (1)]
  Hitchcockin:
    Hitchcock: [PROPN SG GEN (3)]
  Hitlerin:
    Hitler: [PROPN SG GEN (1)]
  Hitleriä:
    Hitler: [PROPN SG PAR (1)]
  Hmm: [INTJ (1)]
  Hockey: [PROPN SG NOM (1)]
  Hohhoijaa:
    hohhoijaa: [INTJ (1)]
  Holdenista:
    Holden: [PROPN SG ELA (1)]
  Hollannin:
    Hollanti: [PROPN SG GEN (1)]
  Hollywood: [PROPN SG NOM (1)]
  Home: [PROPN SG NOM (1)]
  Homer: [PROPN SG NOM (1)]
  Hong: [PROPN SG NOM (7)]
  Hopley: [PROPN SG NOM (1)]
  HorrorPops: [PROPN SG NOM (1)]
  Hortefeux’ta:
    Hortefeux: [PROPN SG PAR (1)]
  Hortonin:
    Horton: [PROPN SG GEN (1)]
  Hospitals: [PROPN SG NOM (1)]
  Hot: [PROPN SG NOM (3)]
  Hotel: [PROPN SG NOM (2)]
  Hotellissa:
    hotelli: [N SG INE (1)]
  Housessa:
    House: [PROPN SG INE (1)]
  How: [PROPN SG NOM (1)]
  Howard: [PROPN SG NOM (1)]
  Hradecky: [PROPN SG NOM (1)]
  Huawei: [PROPN SG NOM (1)]
  Hubein:
    Hubei: [PROPN SG GEN (1)]
  Hudson-jokea:
    Hudson#joki: [N SG PAR (1)]
  Hugh: [PROPN SG NOM (1)]
  Huligaani:
    huligaani: [N SG NOM (1)]
  Humblebums: [PROPN SG NOM (1)]
  Humphrey: [PROPN SG NOM (1)]
  Hunanin:
    Hunan: [PROPN SG GEN (1)]
  Huolellisen:
    huolellinen: [A -LLINEN SG GEN (1)]
  Husumin:
    Husum: [PROPN SG GEN (1)]
  Huumori:
    huumori: [N SG NOM (1)]
  Hypatia: [PROPN SG NOM (2)]
  Hypatia-niminen:
    Hypatia#niminen: [A -INEN SG NOM (1)]
  Hypatiaa:
    Hypatia: [PROPN SG PAR (3)]
  Hypatiaan:
    Hypatia: [PROPN SG ILL (1)]
  Hypatialle:
    Hypatia: [PROPN SG ALL (3)]
  Hypatian:
    Hypatia: [PROPN SG GEN (3)]
  Hyvä:
    hyvä: [A SG NOM (3)]
  Hämeenkadulle:
    Hämeenkatu: [PROPN SG ALL (1)]
  Hämäläinen: [PROPN SG NOM (1)]
  Hän:
    hän: [PRON PERS SG NOM P3 (3)]
  Hänen:
    hän: [PRON PERS SG GEN P3 (1)]
  Häntä:
    hän: [PRON PERS SG PAR P3 (1)]
  I: [A ORD (4), PROPN ABBR SG NOM (1), X FOREIGN (1)]
  I.: [PROPN ABBR SG NOM (2)]
  'I:sen':
    I: [PROPN SG GEN (1)]
  IABP: [N ABBR SG NOM (4)]
  IABP-suhde:
    IABP#suhde: [N SG NOM (1)]
  IAG: [PROPN ABBR SG NOM (1)]
  IFLA/WLIC*-kongressin:
    IFLA/WLIC*#kongressi: [N SG GEN (1)]
  IHO:
    iho: [N SG NOM (1)]
  IHON:
    iho: [N SG GEN (1)]
  II: [A ORD (4)]
  III: [A ORD (2)]
  'III:n':
    III: [PROPN ABBR SG GEN (3)]
  ILTAVUORO:
    ilta#vuoro: [N SG NOM (1)]
  INR: [N ABBR SG NOM (1)]
  INR-:
    INR: [N ABBR SG NOM (1)]
  'INR:n':
    INR: [N ABBR SG GEN (1)]
  IRENA: [PROPN ABBR SG NOM (1)]
  IS: [PROPN ABBR SG NOM (1)]
  IT-osastolta:
    IT#osasto: [N SG ABL (1)]
  IV: [A ORD (2)]
  'IV:n':
    IV: [PROPN ABBR SG GEN (1)]
  Icons: [X FOREIGN (1)]
  Ieyasun:
    Ieyasu: [PROPN SG GEN (1)]
  If: [PROPN SG NOM (1)]
  Iglesiaksen:
    Iglesias: [PROPN SG GEN (5)]
  Iglesias: [PROPN SG NOM (3)]
  Ihan:
    ihan: [ADV (1)]
  Iiro: [PROPN SG NOM (1)]
  Ikea: [PROPN SG NOM (1)]
  Ikävä:
    ikävä: [N SG NOM (1)]
  Ilari: [PROPN SG NOM (1)]
  Ilkka: [PROPN SG NOM (1)]
  Iltapesut:
    ilta#pesu: [N PL NOM -U (1)]
  Iltapäivällä:
    ilta#päivä: [N SG ADE (1)]
  Inarin:
    Inari: [PROPN SG GEN (2)]
  Inclusive: [X FOREIGN (3)]
  Income-rahastot:
    Income#rahasto: [N PL NOM (1)]
  Indianassa:
    Indiana: [PROPN SG INE (1)]
  Indo-Australian:
    Indo-Australia: [PROPN SG GEN (1)]
  Indonesian:
    Indonesia: [PROPN SG GEN (1)]
  Inn: [PROPN SG NOM (1)]
  Insomniac-albumilta:
    Insomniac#albumi: [N SG ABL (1)]
  Institute: [PROPN SG NOM (1)]
  Intercity-juna:
    Intercity#juna: [N SG NOM (1)]
  International: [PROPN SG NOM (2)]
  Internetin:
    Internet: [PROPN SG GEN (1)]
  Intia: [PROPN SG NOM (1)]
  Intian:
    Intia: [PROPN SG GEN (2)]
  Intiassa:
    Intia: [PROPN SG INE (1)]
  Inventine: [PROPN SG NOM (1)]
  Investors: [PROPN SG NOM (1)]
  Iohannes: [PROPN SG NOM (1)]
  Iranin:
    Iran: [PROPN SG GEN (2)]
  Irlannin:
    Irlanti: [PROPN SG GEN (2)]
  Irlanninmerellä:
    Irlanninmeri: [PROPN SG ADE (1)]
  Irlantiin:
    Irlanti: [PROPN SG ILL (2)]
  Irène: [PROPN SG NOM (1)]
  Isabella: [PROPN SG NOM (1)]
  Iskelmäradiota:
    iskelmä#radio: [N SG PAR (1)]
  Islanti: [PROPN SG NOM (1)]
  Ismailian:
    Ismailia: [PROPN SG GEN (1)]
  Isner: [PROPN SG NOM (1)]
  Ison-Britannian:
    Iso-Britannia: [PROPN SG GEN (3)]
  Isossa-Britanniassa:
    Iso-Britannia: [PROPN SG INE (2)]
  Israeliin:
    Israel: [PROPN SG ILL (1)]
  Istanbulin:
    Istanbul: [PROPN SG GEN (1)]
  Isä:
    isä: [N SG NOM (1)]
  It: [X FOREIGN (1)]
  Italia: [PROPN SG NOM (2)]
  Italiaa:
    Italia: [PROPN SG PAR (2)]
  Italiaan:
    Italia: [PROPN SG ILL (2)]
  Italialla:
    Italia: [PROPN SG ADE (1)]
  Italian:
    Italia: [PROPN SG GEN (4)]
  Italiassa:
    Italia: [PROPN SG INE (2)]
  Italiasta:
    Italia: [PROPN SG ELA (1)]
  Itkonen: [PROPN SG NOM (1)]
  Itkosen:
    Itkonen: [PROPN SG GEN (1)]
  Itse:
    itse: [ADV (3)]
  Itsestään:
    itse: [PRON SG ELA PX3 REFL (1)]
  Itä-Afrikan:
    Itä-Afrikka: [PROPN SG GEN (2)]
  Itä-Euroopan:
    Itä-Eurooppa: [PROPN SG GEN (1)]
  Itä-Ranskassa:
    Itä-Ranska: [PROPN SG INE (1)]
  Itä-Ukrainassa:
    Itä-Ukraina: [PROPN SG INE (1)]
  Itämeren:
    Itämeri: [PROPN SG GEN (1)]
  Itävallan:
    Itävalta: [PROPN SG GEN (2)]
  Itävaltaa:
    Itävalta: [PROPN SG PAR (1)]
  Itäväylällä:
    Itäväylä: [PROPN SG ADE (1)]
  Ivar: [PROPN SG NOM (1)]
  J-rock-yhtye:
    J#rock#yhtye: [N SG NOM (1)]
  JA:
    ja: [CC (2)]
  JOULUN:
    joulu: [N SG GEN (1)]
  Ja:
    ja: [CC (19)]
  Jaaha:
    jaaha: [INTJ (1)]
  Jackie: [PROPN SG NOM (1)]
  Jackson: [PROPN SG NOM (2)]
  James: [PROPN SG NOM (4)]
  Japani: [PROPN SG NOM (1)]
  Japaniin:
    Japani: [PROPN SG ILL (1)]
  Japanin:
    Japani: [PROPN SG GEN (1)]
  Japheth: [PROPN SG NOM (1)]
  Jari: [PROPN SG NOM (2)]
  Jarin:
    Jari: [PROPN SG GEN (1)]
  Jarno: [PROPN SG NOM (2)]
  Jasmine: [PROPN SG NOM (1)]
  Jasminen:
    Jasmine: [PROPN SG GEN (1)]
  Jasminesta:
    Jasmine: [PROPN SG ELA (1)]
  Jason: [PROPN SG NOM (1)]
  Jatkista:
    Jatkis: [PROPN SG PAR (1)]
  Jatkoaikaan:
    Jatkoaika: [PROPN SG ILL (1)]
  Jatkoajasta:
    Jatkoaika: [PROPN SG ELA (1)]
  JavaScript: [PROPN SG NOM (4)]
  JavaScriptistä:
    JavaScript: [PROPN SG ELA (1)]
  Javier: [PROPN SG NOM (1)]
  Jeesuksen:
    Jeesus: [PROPN SG GEN (4)]
  Jeesus: [PROPN SG NOM (2)]
  Jeff: [PROPN SG NOM (1)]
  Jeffrey: [PROPN SG NOM (1)]
  Jennings: [PROPN SG NOM (1)]
  Jenningsin:
    Jennings: [PROPN SG GEN (1)]
  Jerusalemissa:
    Jerusalem: [PROPN SG INE (1)]
  Jerusalemista:
    Jerusalem: [PROPN SG ELA (1)]
  Jesse: [PROPN SG NOM (1)]
  Jessy: [PROPN SG NOM (1)]
  Jim: [PROPN SG NOM (1)]
  Jimmy: [PROPN SG NOM (1)]
  Jin: [PROPN SG NOM (1)]
  JoMa: [PROPN SG NOM (1)]
  Joakim: [PROPN SG NOM (1)]
  Joanista:
    Joan: [N SG ELA (1)]
  Joe: [PROPN SG NOM (2)]
  Joen:
    joki: [N SG GEN (1)]
  Johan: [PROPN SG NOM (1)]
  Johanna: [PROPN SG NOM (1)]
  Johannes: [PROPN SG NOM (3)]
  Johansson: [PROPN SG NOM (4)]
  John: [PROPN SG NOM (3)]
  Johnny: [PROPN SG NOM (1)]
  Johnson: [PROPN SG NOM (1)]
  Johnsonsin:
    Johnsons: [PROPN SG GEN (1)]
  Johnun:
    Johnu: [PROPN SG GEN (1)]
  Joka:
    joka: [PRON INDEF SG NOM (2), PRON SG NOM REL (2)]
  Jokainen:
    jokainen: [PRON SG NOM INDEF (1)]
  Jokowi: [PROPN SG NOM (1)]
  Joliot-Curie: [PROPN SG NOM (1)]
  Joliot-Curielle:
    Joliot-Curie: [PROPN SG ALL (1)]
  Jones: [PROPN SG NOM (1)]
  Jonesin:
    Jones: [PROPN SG GEN (1)]
  Jonka:
    joka: [PRON SG GEN REL (2)]
  Jonna: [PROPN SG NOM (2)]
  Jonnan:
    Jonna: [PROPN SG GEN (1)]
  Joona: [PROPN SG NOM (1)]
  Joosef: [PROPN SG NOM (1)]
  Jortikan:
    Jortikka: [PROPN SG GEN (2)]
  Jortikka: [PROPN SG NOM (2)]
  Jos:
    jos: [CS (7)]
  Joseph: [PROPN SG NOM (5)]
  Jossa:
    joka: [PRON SG INE REL (1)]
  Jossain:
    jokin: [PRON INDEF SG INE (1)]
  Jotkut:
    joku: [PRON INDEF PL NOM (2)]
  Jotta:
    jotta: [CS (2)]
  Joudun:
    joutua: [V ACT IND PRES P1 SG (1)]
  Joulumaa:
    joulu#maa: [N SG NOM (6)]
  Journal: [PROPN SG NOM (1)]
  'Jr.:lle':
    Jr.: [PROPN ABBR SG ALL (1)]
  Juan: [PROPN SG NOM (1)]
  Juha: [PROPN SG NOM (5)]
  Juhakossi: [PROPN SG NOM (1)]
  Juhana: [PROPN SG NOM (1)]
  Jukka: [PROPN SG NOM (1)]
  Julianus: [PROPN SG NOM (1)]
  Juliasta:
    Julia: [PROPN SG ELA (1)]
  Jumala: [PROPN SG NOM (1)]
  Jumalan:
    Jumala: [PROPN SG GEN (1)]
  Jumalat:
    Jumala: [PROPN SG NOM (1)]
  Junioreita:
    Juniori: [PROPN SG PAR (1)]
  Jursi: [PROPN SG NOM (1)]
  Jussi: [PROPN SG NOM (1)]
  Jussilan:
    Jussila: [PROPN SG GEN (1)]
  Justander: [PROPN SG NOM (3)]
  Justanderista:
    Justander: [PROPN SG ELA (1)]
  Juttelimme:
    jutella: [V ACT IND PAST P1 PL (1)]
  Jutting: [PROPN SG NOM (2)]
  Juusela: [PROPN SG NOM (1)]
  Juuson:
    Juuso: [PROPN SG GEN (1)]
  Juusti: [PROPN SG NOM (1)]
  Juvan:
    Juva: [PROPN SG GEN (1)]
  Jälkeen:
    jälkeen: [ADV (2)]
  Järvenpäässä:
    Järvenpää: [PROPN SG INE (1)]
  Jäsenvaltioiden:
    jäsen#valtio: [N PL GEN (3)]
  Jätti:
    jättää: [V ACT IND PAST P3 SG (1)]
  Jääskeläinen: [PROPN SG NOM (1)]
  K: [N ABBR SG NOM (2)]
  KAIKKI:
    kaikki: [PRON PL NOM INDEF (1), PRON SG NOM INDEF (1)]
  KANNALTA:
    kanta: [N SG ABL (1)]
  KCL-inf.:
    KCl#inf.: [N ABBR SG NOM (1)]
  KESKUSTA-KOKOOMUS:
    Keskusta-Kokoomus: [PROPN SG NOM (1)]
    keskusta#kokoomus: [N SG NOM]
  KFC-emoyhtiö:
    KFC#emo#yhtiö: [N SG NOM (1)]
  KIIS-FM-radiokanavalla:
    KIIS#FM#radio#kanava: [N SG ADE (1)]
  KIVUT:
    kipu: [N PL NOM (2)]
  KOKOOMUS:
    Kokoomus: [PROPN SG NOM (1)]
    kokoomus: [N SG NOM]
  KOMISSIO:
    komissio: [N SG NOM (2)]
  KOMISSION:
    komissio: [N SG GEN (2)]
  'KT:n':
    KT: [PROPN ABBR SG GEN (1)]
  KUITENKIN:
    kuitenkin: [ADV (2)]
  KUN:
    kun: [CS (1)]
  KUUNTELE:
    kuunnella: [V ACT IMP P2 SG (1), V IND PRES CONNEG]
  Kaakkois-Määrin:
    Kaakkois-Määri: [PROPN SG GEN (1)]
  Kaarle: [PROPN SG NOM (1)]
  Kaarlea:
    Kaarle: [PROPN SG PAR (1)]
  Kadeshia:
    Kadesh: [PROPN SG PAR (1)]
  Kadeshista:
    Kadesh: [PROPN SG ELA (1)]
  Kadijivka: [PROPN SG NOM (1)]
  Kafr: [PROPN SG NOM (1)]
  'Kagrra,n': [PROPN SG NOM (1)]
  Kaikkien:
    kaikki: [PRON PL GEN INDEF (1)]
  Kaila: [PROPN SG NOM (1)]
  Kainuuseen:
    Kainuu: [PROPN SG ILL (1)]
  Kairon:
    Kairo: [PROPN SG GEN (4)]
  Kaksi:
    kaksi: [NUM CARD SG NOM (1)]
  Kaksintaistelijat:
    kaksin#taistelija: [N -JA PL NOM (1)]
  Kalaojan:
    Kalaoja: [PROPN SG GEN (1)]
  Kalifornian:
    Kalifornia: [PROPN SG GEN (1)]
  Kaliubian:
    Kaliubia: [PROPN SG GEN (1)]
  Kalliin:
    kallis: [A SG GEN (1)]
  Kalymnokselle:
    Kalymnos: [PROPN SG ALL (3)]
  Kalymnoksen:
    Kalymnos: [PROPN SG GEN (4)]
  Kamerunin:
    Kamerun: [PROPN SG GEN (3)]
  Kamesennininin:
    Kamesenninin: [PROPN SG GEN (1)]
  Kamtšatkassa:
    Kamtšatka: [PROPN SG INE (1)]
  Kanadan:
    Kanada: [PROPN SG GEN (3)]
  Kanadasta:
    Kanada: [PROPN SG ELA (1)]
  Kansainväliseltä:
    kansain#välinen: [A -INEN SG ABL (1)]
  Kansalainen:
    kansalainen: [N -LAINEN SG NOM (1)]
  Kansas: [PROPN SG NOM (1)]
  Kansasin:
    Kansas: [PROPN SG GEN (1)]
  Kansi:
    kansi: [N SG NOM (1)]
  Kanton: [PROPN SG NOM (1)]
  Kapitulanttimies: [PROPN SG NOM (1)]
  Kapteeni: [PROPN SG NOM (1)]
  Kapun:
    Kapu: [PROPN SG GEN (1)]
  Kardamenassa:
    Kardamena: [PROPN SG INE (1)]
  Karelia:
    Karel: [PROPN SG PAR (1)]
  Karelista:
    Karel: [PROPN SG ELA (1)]
  Karhu: [PROPN SG NOM (1)]
  Karibia: [PROPN SG NOM (1)]
  Karibian:
    Karibia: [PROPN SG GEN (2)]
  Karibianmeren:
    Karibianmeri: [PROPN SG GEN (1)]
  Karibianmeri: [PROPN SG NOM (2)]
  Karjalassa:
    Karjala: [PROPN SG INE (1)]
  Karnakista:
    Karnak: [PROPN SG ELA (1)]
  Katalonialta:
    Katalonia: [PROPN SG ABL (1)]
  Katariina: [PROPN SG NOM (1)]
  Katri: [PROPN SG NOM (1)]
  Katri-Helena: [PROPN SG NOM (1)]
  Katsomoon:
    katsomo: [N SG ILL (1)]
  Kaukasian:
    Kaukasia: [PROPN SG GEN (1)]
  Kaupunginmuseo: [PROPN SG NOM (1)]
  Kaupunki:
    kaupunki: [N SG NOM (1)]
  Kaurapuuroa:
    kaura#puuro: [N SG PAR (1)]
  Kay: [PROPN SG NOM (1)]
  Kaye: [PROPN SG NOM (1)]
  Keira: [PROPN SG NOM (1)]
  Kekkosen:
    Kekkonen: [PROPN SG GEN (1)]
  Kela: [PROPN SG NOM (1)]
  Kelalta:
    Kela: [PROPN SG ABL (1)]
  Kelan:
    Kela: [PROPN SG GEN (2)]
  Kelasta:
    Kela: [PROPN SG ELA (2)]
  Kelttimerellä:
    Kelttimeri: [PROPN SG ADE (1)]
  Kelttimeren:
    Kelttimeri: [PROPN SG GEN (1)]
  Keneltä:
    kuka: [PRON SG ABL INT (1)]
  Kenseth: [PROPN SG NOM (1)]
  Kentuckyssa:
    Kentucky: [PROPN SG INE (1)]
  Kenya: [PROPN SG NOM (1)]
  Kerberin:
    Kerber: [N SG GEN (1)]
  Kermit: [PROPN PL NOM (1)]
  Kesha: [PROPN SG NOM (3)]
  Keshan:
    Kesha: [PROPN SG GEN (1)]
  Keski-Andit: [PROPN PL NOM (1)]
  Keski-Lapin:
    Keski-Lappi: [PROPN SG GEN (1)]
  Keskusjärjestön:
    keskus#järjestö: [N SG GEN (1)]
  Kestevenin:
    Kesteven: [PROPN SG GEN (1)]
  Ketola: [PROPN SG NOM (1)]
  Ketä:
    kuka: [PRON SG PAR INT (1)]
  Khan: [PROPN SG NOM (1)]
  Khanin:
    Khan: [PROPN SG GEN (2)]
  Khanzir: [PROPN SG NOM (1)]
  Kharonille:
    Kharon: [PROPN SG ALL (1)]
  Khorio: [PROPN SG NOM (1)]
  Khorion:
    Khorio: [PROPN SG GEN (1)]
  Kiasman:
    Kiasma: [PROPN SG GEN (1)]
  Kidd: [PROPN SG NOM (1)]
  Kiera: [PROPN SG NOM (1)]
  Kiertosivulla:
    kierto#sivu: [N SG ADE (1)]
  Kigalissa:
    Kigal: [PROPN SG INE (1)]
  Kiina: [PROPN SG NOM (5)]
  Kiinaa:
    Kiina: [PROPN SG PAR (1)]
  Kiinan:
    Kiina: [PROPN SG GEN (14)]
  Kiinassa:
    Kiina: [PROPN SG INE (2)]
  Kiinasta:
    Kiina: [PROPN SG ELA (1)]
  Kiinteän:
    kiinteä: [A SG GEN (1)]
  Kiintymystä:
    kiintymys: [N SG PAR (1)]
  Kiireetön:
    kiireetön: [A -TON SG NOM (1)]
  Kiitos:
    kiitos: [N SG NOM (1)]
  Kiki: [PROPN SG NOM (1)]
  Kili-Kalle: [PROPN SG NOM (1)]
  Kilimanjaro: [PROPN SG NOM (1)]
  Kiljunen: [PROPN SG NOM (1)]
  Kim: [PROPN SG NOM (1)]
  Kimmo: [PROPN SG NOM (1)]
  King: [PROPN SG NOM (3)]
  Kipling: [PROPN SG NOM (1)]
  Kiplingillä:
    Kipling: [PROPN SG ADE (1)]
  Kiplingin:
    Kipling: [PROPN SG GEN (1)]
  Kirjallisuus:
    kirjallisuus: [N -LLINEN -UUS SG NOM (1)]
  Kirjastot.fi-toimitus:
    Kirjastot.fi#toimitus: [N SG NOM (1)]
  'Kirjastot.fi:ssä':
    Kirjastot.fi: [N ABBR SG INE (1)]
  Kirjoita:
    kirjoittaa: [V ACT IMP P2 SG (1)]
  Kirkon:
    kirkko: [N SG GEN (1)]
  Kirriemuiriin:
    Kirriemuir: [PROPN SG ILL (1)]
  Kirsin:
    Kirsi: [PROPN SG GEN (1)]
  Kissat:
    kissa: [N PL NOM (1)]
  Kittilän:
    Kittilä: [PROPN SG GEN (1)]
  Kivelä: [PROPN SG NOM (5)]
  Kivelälle:
    Kivelä: [PROPN SG ALL (1)]
  Kiven:
    Kivi: [PROPN SG GEN (1)]
  Kivi: [PROPN SG NOM (1)]
  Kivi-juhlat:
    Kivi#juhla: [N PL NOM (1)]
  Klein: [PROPN SG NOM (1)]
  Kleinilla:
    Klein: [PROPN SG ADE (1)]
  Klexane: [PROPN SG NOM (1)]
  Klexanea:
    Klexane: [PROPN SG PAR (1)]
  Klinga: [PROPN SG NOM (1)]
  Klovni:
    klovni: [N SG NOM (1)]
  Klubi: [PROPN SG NOM (1)]
  Kluivertin:
    Kluivert: [PROPN SG GEN (1)]
  Knew: [PROPN SG NOM (1)]
  Knightley: [PROPN SG NOM (1)]
  Knott: [PROPN SG NOM (1)]
  Know: [PROPN SG NOM (5)]
  Knuck: [PROPN SG NOM (1)]
  Kohti: [PROPN SG NOM (1)]
  Kohti-romaanin:
    Kohti#romaani: [N SG GEN (1)]
  Koillis-Lapin:
    Koillis-Lappi: [PROPN SG GEN (1)]
  Koivunen: [PROPN SG NOM (1)]
  Koivuselle:
    Koivunen: [PROPN SG ALL (2)]
  Koivuselästä:
    Koivuselkä: [PROPN SG ELA (1)]
  Koivusen:
    Koivunen: [PROPN SG GEN (1)]
  Kolumbian:
    Kolumbia: [PROPN SG GEN (2)]
  Kolumbuksen:
    Kolumbus: [PROPN SG GEN (1)]
  Kolumbus: [PROPN SG NOM (3)]
  Komission:
    komissio: [N SG GEN (2)]
  Kong: [PROPN SG NOM (1)]
  Kongille:
    Kong: [PROPN SG ALL (1)]
  Kongin:
    Kong: [PROPN SG GEN (5)]
  Konsepti:
    konsepti: [N SG NOM (1)]
  Kori: [PROPN SG NOM (1)]
  Korintissa:
    Korintti: [PROPN SG INE (1)]
  Korjaan:
    korjata: [V ACT IND PRES P1 SG (1)]
  Korjasi:
    korjata: [V ACT IND PAST P3 SG (1)]
  Koskiranta: [PROPN SG NOM (1)]
  Koskisen:
    Koskinen: [PROPN SG GEN (1)]
  Kotiteollisuuteen:
    Kotiteollisuus: [PROPN SG ILL (1)]
  Koulujen:
    koulu: [N PL GEN (1)]
  Kra: [PROPN SG NOM (1)]
  Kramer: [PROPN SG NOM (1)]
  Krasnoyarsk: [PROPN SG NOM (1)]
  Kreikan:
    Kreikka: [PROPN SG GEN (6)]
  Kreikassa:
    Kreikka: [PROPN SG INE (1)]
  Kreikka: [PROPN SG NOM (7)]
  Kreikkaa:
    Kreikka: [PROPN SG PAR (1)]
  Krimillä:
    Krim: [PROPN SG ADE (1)]
  Kristiansandia:
    Kristiansand: [PROPN SG PAR (1)]
  Kristin: [PROPN SG NOM (1)]
  Kristoffer: [PROPN SG NOM (3)]
  Kristus: [PROPN SG NOM (2)]
  Kroatia: [PROPN SG NOM (2)]
  Kroatian:
    Kroatia: [PROPN SG GEN (2)]
  Krätschmer: [PROPN SG NOM (1)]
  'KuPS:n':
    KuPS: [PROPN ABBR SG GEN (1)]
  Kuin:
    kuin: [CS (1)]
  Kuinka:
    kuinka: [ADV (1)]
  Kuka:
    kuka: [PRON SG NOM INT (1)]
  Kukkonen: [PROPN SG NOM (1)]
  Kuljin:
    kulkea: [V ACT IND PAST P1 SG (1)]
  Kulosaaren:
    Kulosaari: [PROPN SG GEN (1)]
  Kun:
    kun: [CS (14)]
  Kuningas:
    Kuningas: [PROPN SG NOM (1)]
    kuningas: [N SG NOM (1)]
  Kuninkaan:
    Kuningas: [PROPN SG GEN KAAN (1)]
  Kunkin:
    kukin: [PRON INDEF SG GEN (1)]
  Kuntatyöntekijä:
    kunta#työn#tekijä: [N -JA SG NOM (1)]
  Kuo: [PROPN SG NOM (1)]
  Kuokkalan:
    Kuokkala: [PROPN SG GEN (1)]
  Kuopion:
    Kuopio: [PROPN SG GEN (1)]
  Kuosa: [PROPN SG NOM (1)]
  Kurkimestarin:
    kurki#mestari: [N SG GEN (2)]
  Kustannuspaineista:
    kustannus#paine: [N PL ELA (1)]
  Kuten:
    kuten: [ADV (1)]
  Kuuban:
    Kuuba: [PROPN SG GEN (2)]
  Kuusamossakin:
    Kuusamo: [PROPN SG INE KIN (1)]
  Kuvittele:
    kuvitella: [V ACT IMP P2 SG (1)]
  Kymenlaakson:
    Kymenlaakso: [PROPN SG GEN (1)]
  Kypros: [PROPN SG NOM (1)]
  Kyse:
    kyse: [N SG NOM (1)]
  Kyseenalaistin:
    kyseenalaistaa: [V ACT IND PAST P1 SG (1)]
  Kyynelvetistä:
    kyynel#vetinen: [A -INEN SG PAR (1)]
  Kärppien:
    Kärpät: [PROPN SG NOM (1)]
  Kärpät: [PROPN SG NOM (1)]
  Käsikirjoitusteni:
    käsi#kirjoitus: [N PL GEN PX1SG (1)]
  Käsitys:
    käsitys: [N SG NOM (1)]
  Kätilöopiston:
    kätilö#opisto: [N SG GEN (1)]
  Kävin:
    käydä: [V ACT IND PAST P1 SG (1)]
  Käyn:
    käydä: [V ACT IND PRES P1 SG (1)]
  Käytettyjen:
    käytetty: [A PL GEN (1)]
  Kåren: [PROPN SG NOM (1)]
  Kårenia:
    Kåren: [PROPN SG NOM (1)]
  Kårenin:
    Kåren: [N SG GEN (1)]
  Kölnin:
    Köln: [PROPN SG GEN (1)]
  Kölnissä:
    Köln: [PROPN SG INE (1)]
  Kühn: [N SG NOM (1)]
  L.: [PROPN ABBR SG NOM (3)]
  LEPO:
    lepo: [N SG NOM (1)]
  LIITTO:
    liitto: [N SG NOM (1)]
  LIST: [X FOREIGN (7)]
  LOMALLA:
    loma: [N SG ADE (1)]
  LUISS: [PROPN ABBR SG NOM (1)]
  La: [PROPN SG NOM (1)]
  LaBeouf: [PROPN SG NOM (1)]
  LaBeoufin:
    LaBeouf: [PROPN SG GEN (1)]
  LaBrocca: [PROPN SG NOM (1)]
  Laasala: [PROPN SG NOM (1)]
  Labor-puolue:
    Labor#puolue: [N SG NOM (1)]
  Lady: [PROPN SG NOM (2)]
  Lahden:
    Lahti: [PROPN SG GEN (1)]
  Lahoreen:
    Lahore: [PROPN SG ILL (1)]
  Laitila: [PROPN SG NOM (1)]
  Laitilan:
    Laitila: [PROPN SG GEN (1)]
  Lamarr: [PROPN SG NOM (1)]
  Lamarrin:
    Lamarr: [PROPN SG GEN (1)]
  Lapin:
    Lappi: [PROPN SG GEN (4)]
  Lapinjärvelle:
    Lapinjärvi: [PROPN SG ALL (1)]
  Lapintie: [PROPN SG NOM (1)]
  Lappia:
    Lappi: [PROPN SG PAR (1)]
  Larry: [PROPN SG NOM (1)]
  Lasse: [PROPN SG NOM (1)]
  Lasten:
    lapsi: [N PL GEN (1)]
  Lastenklinikan:
    lasten#klinikka: [N SG GEN (1)]
  Lasti:
    Lasti: [PROPN SG NOM (1)]
    lasti: [N SG NOM (1)]
  Lastia:
    lasti: [N SG PAR (1)]
  Lastin:
    lasti: [N SG GEN (4)]
  Lastista:
    lasti: [N SG ELA (1)]
  Latin: [PROPN SG NOM (2)]
  Latiumista:
    Latium: [PROPN SG ELA (1)]
  Latvia: [PROPN SG NOM (1)]
  Laurent: [PROPN SG NOM (2)]
  Lauri: [PROPN SG NOM (1)]
  Laxoberon-tippoja:
    Laxoberon#tippa: [N PL PAR (1)]
  Le: [PROPN SG NOM (1)]
  Leaf: [PROPN SG NOM (3)]
  Leafin:
    Leaf: [PROPN SG GEN (4)]
  Lee: [PROPN SG NOM (1)]
  Lehden:
    lehti: [N SG GEN (1)]
  Lehtikuva: [PROPN SG NOM (1)]
  Leive: [PROPN SG NOM (2)]
  Lemmenjoen:
    Lemmenjoki: [PROPN SG GEN (1)]
  Lennoxin:
    Lennox: [PROPN SG GEN (1)]
  Lenny: [PROPN SG NOM (1)]
  Lepistö: [PROPN SG NOM (1)]
  Liao: [PROPN SG NOM (2)]
  Liberation: [PROPN SG NOM (2)]
  Liberties: [PROPN SG NOM (1)]
  Library: [PROPN SG NOM (1)]
  Liesjärven:
    Liesjärvi: [PROPN SG GEN (1)]
  Life: [PROPN SG NOM (1)]
  Liikenneturvan:
    Liikenneturva: [PROPN SG GEN (2)]
  Liittää:
    liittää: [V ACT IND PRES P3 SG (1)]
  Like: [PROPN SG NOM (1)]
  Lilian: [PROPN SG NOM (1)]
  Lillesandin:
    Lillesand: [PROPN SG GEN (1)]
  Lin: [PROPN SG NOM (1)]
  Linaresin:
    Linares: [PROPN SG GEN (1)]
  Lincoln: [PROPN SG NOM (1)]
  Lincolnin:
    Lincoln: [PROPN SG GEN (1)]
  Lindsay: [PROPN SG NOM (1)]
  Lindström: [PROPN SG NOM (1)]
  Linesaaret: [PROPN SG NOM (1)]
  Linnunradan:
    Linnunrata: [PROPN SG GEN (1)]
  Lintu: [PROPN SG NOM (2)]
  Lipponen: [PROPN SG NOM (2)]
  Lissabonin:
    Lissabon: [PROPN SG GEN (1)]
  Lisäksi:
    lisäksi: [ADV (2)]
  Lisätään:
    lisätä: [V PASS IND PRES (2)]
  Lokkinen: [PROPN SG NOM (1)]
  Lokomotivilta:
    Lokomotiv: [PROPN SG ABL (1)]
  Lonin:
    Lon: [PROPN SG GEN (1)]
  Lontoo: [PROPN SG NOM (2)]
  Lontoon:
    Lontoo: [PROPN SG GEN (3)]
  Lontoossa:
    Lontoo: [PROPN SG INE (1)]
  Looperin:
    Looper: [PROPN SG GEN (1)]
  Lopulta:
    lopulta: [ADV (1)]
  Lordi:
    lordi: [N SG NOM (1)]
  Los: [PROPN SG NOM (1)]
  Lotta: [PROPN SG NOM (1)]
  Louis: [PROPN SG NOM (1)]
  Lounais-Aasiassa:
    Lounais-Aasia: [PROPN SG INE (1)]
  Lounais-Slovakian:
    Lounais-Slovakia: [PROPN SG GEN (1)]
  LounasPatria: [PROPN SG NOM (1)]
  Love: [PROPN SG NOM (1)]
  Loviisaan:
    Loviisa: [PROPN SG ILL (1)]
  Loviisan:
    Loviisa: [PROPN SG GEN (1)]
  Loving: [INTJ (1)]
  Lovingsit:
    Lovings: [PROPN SG NOM (1)]
  Lubumbashin:
    Lubumbashi: [PROPN SG GEN (1)]
  Lucas: [PROPN SG NOM (1)]
  Ludowa: [PROPN SG NOM (1)]
  Ludvig: [PROPN SG NOM (2)]
  Luhanskin:
    Luhanski: [PROPN SG GEN (1)]
  Luhtasen:
    Luhtanen: [PROPN SG GEN (2)]
  Luiron:
    Luiro: [PROPN SG GEN (1)]
  Lukas: [PROPN SG NOM (1)]
  Lumia: [PROPN SG NOM (1)]
  Lumioiden:
    Lumia: [N PL GEN (1)]
  Lumiukko-elokuvan:
    lumi#ukko#elo#kuva: [N SG GEN (1)]
  Lundstromiä:
    Lundstrom: [PROPN SG PAR (1)]
  Luo:
    luo: [ADP POST (2)]
  Luonto-Liiton:
    Luonto-Liitto: [PROPN SG GEN (1)]
  Luonto-Liitto:
    Luonto-Liitto: [PROPN SG NOM (2)]
    Luonto#liitto: [N SG NOM (1)]
  Luoteis-Euroopassa: [PROPN SG NOM (1)]
  Luoteis-Intiassa:
    Luoteis-Intia: [PROPN SG INE (1)]
  Luther: [PROPN SG NOM (1)]
  Lynchin:
    Lynch: [PROPN SG GEN (1)]
  Lyvet: [PROPN SG NOM (1)]
  LÄHESTYESSÄ:
    lähestyä: [V ACT INF2 SG INE (1)]
  Lähi-Idän:
    Lähi-Itä: [PROPN SG GEN (1)]
  Lähtöpaikka:
    lähtö#paikka: [N SG NOM (1)]
  Lämmön:
    lämpö: [N SG GEN (1)]
  Länder: [X FOREIGN (1)]
  Länsi-Intian:
    Länsi-Intia: [PROPN SG GEN (1)]
  Läpi:
    läpi: [ADP PREP (1)]
  Lääkäreillä:
    lääkäri: [N PL ADE (1)]
  Lönnberg: [PROPN SG NOM (4)]
  Lönnbergin:
    Lönnberg: [PROPN SG GEN (1)]
  Löysitkö:
    löytää: [V ACT IND PAST P2 SG KO (1)]
  M.: [PROPN ABBR SG NOM (1)]
  'MGB:n':
    MGB: [PROPN ABBR SG GEN (1)]
  MIELIALA:
    mieli#ala: [N SG NOM (1)]
  MIES-:
    mies: [N SG NOM CUT (1)]
  MIKÄÄN:
    mikään: [PRON INDEF SG NOM (1)]
  MM-finaalissa:
    MM#finaali: [N SG INE (1)]
  MM-historian:
    MM#historia: [N SG GEN (1)]
  MM-kisoissa:
    MM#kisa: [N PL INE (1)]
  MM-kisojen:
    MM#kisa: [N PL GEN (3)]
  MM-koripallossa:
    MM#kori#pallo: [N SG INE (1)]
  MM-lohkot:
    MM#lohko: [N PL NOM (1)]
  MM-lopputurnaukseen:
    MM#loppu#turnaus: [N SG ILL (1)]
  MM-lopputurnauksessa:
    MM#loppu#turnaus: [N SG INE (1)]
  MM-pronssia:
    MM#pronssi: [N SG PAR (1)]
  MM-turnaus:
    MM#turnaus: [N SG NOM (1)]
  'MTK:n':
    MTK: [PROPN ABBR SG GEN (1)]
  MTV: [PROPN ABBR SG NOM (1)]
  MTV-kanavalta:
    MTV#kanava: [N SG ABL (1)]
  MTV.fi: [SYM (1)]
  MUTTA:
    mutta: [CC (1)]
  MUUTA:
    muu: [PRON SG PAR INDEF (8), N SG PAR]
    muuta: [ADV]
    muuttaa: [V ACT IMP P2 SG, V IND PRES CONNEG]
  Maailman:
    maailma: [N SG GEN (2)]
  Maailmassa:
    maailma: [N SG INE (1)]
  Maan:
    Maa: [PROPN SG GEN (2)]
  Maassa:
    Maa: [PROPN SG INE (1)]
  Maasta:
    Maa: [PROPN SG ELA (1)]
  Mac: [PROPN SG NOM (1)]
  Mackie: [PROPN SG NOM (2)]
  Madangissa:
    Madang: [PROPN SG INE (1)]
  Madridilla:
    Madrid: [PROPN SG ADE (1)]
  Madridin:
    Madrid: [PROPN SG GEN (1)]
  MahaNakhon: [PROPN SG NOM (1)]
  Mahlanjuoksuttaja-levyn:
    Mahlanjuoksuttaja#levy: [N SG GEN (1)]
  Maija: [PROPN SG NOM (3)]
  Mailis: [PROPN SG NOM (2)]
  Mainoslauseiden:
    mainos#lause: [N PL GEN (1)]
  Majin: [PROPN SG NOM (1)]
  Makedoniaa:
    Makedonia: [PROPN SG PAR (1)]
  Makedonian:
    Makedonia: [PROPN SG GEN (5)]
  Maken:
    Make: [PROPN SG GEN (1)]
  Malediivit: [PROPN PL NOM (1)]
  Malleus: [PROPN SG NOM (1)]
  Malm: [PROPN SG NOM (1)]
  Malmi: [PROPN SG NOM (1)]
  Malmilla:
    Malmi: [PROPN SG ADE (1)]
  Malmille:
    Malmi: [PROPN SG ALL (2)]
  Malmin:
    Malmi: [PROPN SG GEN (1)]
  Managementin:
    Management: [PROPN SG GEN (1)]
  Mandl’n:
    Mandl: [PROPN SG NOM (1)]
  Mango-versio:
    mango#versio: [N SG NOM (1)]
  Manhattanin:
    Manhattan: [PROPN SG GEN (1)]
  Manner-Euroopasta:
    Manner-Eurooppa: [N SG ELA (1)]
  Manuela: [PROPN SG NOM (1)]
  Mar: [PROPN SG NOM (1)]
  Marat: [PROPN SG NOM (1)]
  Marcelle: [PROPN SG NOM (1)]
  Marcus: [PROPN SG NOM (2)]
  Mare: [PROPN SG NOM (1)]
  Marengon:
    Marengo: [PROPN SG GEN (1)]
  Marevan: [PROPN SG NOM (1)]
  Margaret: [PROPN SG NOM (2)]
  Margaretille:
    Margaret: [PROPN SG ALL (1)]
  Mari: [PROPN SG NOM (1)]
  Marinan:
    Marina: [PROPN SG GEN (1)]
  Marita: [PROPN SG NOM (3)]
  Maritta: [PROPN SG NOM (1)]
  Mark: [PROPN SG NOM (2)]
  Markkaselle:
    Markkanen: [PROPN SG ALL (1)]
  Markkinoiden:
    markkinat: [N PL GEN (1)]
  Markku: [PROPN SG NOM (1)]
  Markku-pojan:
    Markku#poika: [N SG GEN (1)]
  Markus: [PROPN SG NOM (1)]
  Marokossa:
    Marokko: [PROPN SG INE (1)]
  Maroto: [PROPN SG NOM (1)]
  Marr: [PROPN SG NOM (1)]
  Marsan:
    Marsa: [PROPN SG GEN (1)]
  Marsden: [PROPN SG NOM (1)]
  Martassa:
    Marta: [PROPN SG INE (1)]
  Martin: [PROPN SG NOM (3)]
  Martinin:
    Martin: [PROPN SG GEN (1)]
  Marvelin:
    Marvel: [PROPN SG GEN (1)]
  Mary: [PROPN SG NOM (1)]
  Mash: [PROPN SG NOM (1)]
  Mastersin:
    Masters: [PROPN SG GEN (1)]
  Mate: [N SG NOM (1)]
  Mathias: [PROPN SG NOM (1)]
  Matkalla:
    matka: [N SG ADE (1)]
  Matruhin:
    Matruh: [PROPN SG GEN (1)]
  Mattila: [PROPN SG NOM (1)]
  Mauri: [PROPN SG NOM (1)]
  Mauria:
    Mauri: [PROPN SG PAR (1)]
  Maurille:
    Mauri: [PROPN SG ALL (1)]
  Maya: [PROPN SG NOM (1)]
  McAdams: [PROPN SG NOM (1)]
  McAleesen:
    McAleese: [PROPN SG GEN (1)]
  McDonagh: [PROPN SG NOM (1)]
  McGregor: [PROPN SG NOM (1)]
  McNeilly: [PROPN SG NOM (1)]
  Me: [PROPN SG NOM (1)]
  Medal: [PROPN SG NOM (1)]
  Media: [PROPN SG NOM (2)]
  Median:
    media: [N SG GEN (1)]
  Megabazus: [PROPN SG NOM (1)]
  Mei: [PROPN SG NOM (1)]
  Meidän:
    minä: [PRON PERS PL GEN P1 (2)]
  Meidät:
    minä: [PRON PERS PL ACC P1 (1)]
  Meijia:
    Meiji: [PROPN SG NOM (1)]
  Meijista:
    Meiji: [PROPN SG NOM (1)]
  Meilahden:
    Meilahti: [PROPN SG GEN (1)]
  Meillä:
    minä: [PRON PERS PL ADE P1 (1)]
  Meksiko: [PROPN SG NOM (2)]
  Meksikon:
    Meksiko: [PROPN SG GEN (2)]
  Melania: [PROPN SG NOM (1)]
  Mellonmäellä:
    Mellonmäki: [PROPN SG ADE (1)]
  Mene:
    mennä: [V ACT IMP P2 SG (1)]
  Menkäähän:
    mennä: [V ACT IMP P2 PL HAN (1)]
  Menneisyydestä:
    menneisyys: [N -INEN -UUS SG ELA (1)]
  Menufian:
    Menufia: [PROPN SG GEN (1)]
  Merdingeniin:
    Merdingen: [PROPN SG ILL (1)]
  Merituulivoimasta:
    meri#tuuli#voima: [N SG ELA (1)]
  Mersun:
    Mersu: [PROPN SG GEN (1)]
  Merton: [PROPN SG NOM (2)]
  Meskanen: [PROPN SG NOM (2)]
  Mesta: [PROPN SG NOM (1)]
  Mestiksen:
    Mestis: [PROPN SG GEN (1)]
  Mestre: [PROPN SG NOM (1)]
  Metropolitan: [PROPN SG NOM (1)]
  Metsä-Lapin:
    Metsä-Lappi: [PROPN SG GEN (1)]
  Metsä-Lappiin:
    Metsä-Lappi: [PROPN SG ILL (1)]
  Metsähallitukselle:
    Metsähallitus: [PROPN SG ALL (1)]
  Metsähallituksen:
    Metsähallitus: [PROPN SG GEN (1)]
  Metsähallitus: [PROPN SG NOM (2)]
  Metti: [X FOREIGN (1)]
  Meyer: [PROPN SG NOM (1)]
  Meyerin:
    Meyer: [PROPN SG GEN (1)]
  Meza: [PROPN SG NOM (1)]
  Miami: [PROPN SG NOM (1)]
  Michael: [PROPN SG NOM (2)]
  Michaelin:
    Michael: [PROPN SG GEN (1)]
  Microsoft: [PROPN SG NOM (3)]
  Microsoftin:
    Microsoft: [PROPN SG GEN (3)]
  Miehillä:
    mies: [N PL ADE (1)]
  Mielenosoituksia:
    mielen#osoitus: [N PL PAR (1)]
  Mieli.net: [SYM (1)]
  Mieltäni:
    mieli: [N SG PAR PX1SG (1)]
  Mies:
    mies: [N SG NOM (2)]
  Mietimme:
    miettiä: [V ACT IND PAST P1 PL (1)]
  Miikko: [PROPN SG NOM (3)]
  Mika: [PROPN SG NOM (1)]
  Mikael: [PROPN SG NOM (2)]
  Mikko: [PROPN SG NOM (1)]
  Mikkola: [PROPN SG NOM (1)]
  Mikkolaa:
    Mikkola: [PROPN SG PAR (1)]
  Mikkolan:
    Mikkola: [PROPN SG GEN (1)]
  Milanon:
    Milano: [PROPN SG GEN (1)]
  Mildredin:
    Mildred: [PROPN SG GEN (1)]
  Millican: [PROPN SG NOM (1)]
  Mimmi: [PROPN SG NOM (1)]
  Minkäänlaista:
    minkäänlainen: [A -LAINEN SG PAR (1)]
  Minttu: [PROPN SG NOM (2)]
  Mintulla:
    Minttu: [PROPN SG ADE (1)]
  Mintun:
    Minttu: [PROPN SG GEN (1)]
  Minulla:
    minä: [PRON PERS SG ADE P1 (1)]
  Minun:
    minä: [PRON PERS SG GEN P1 (1)]
  Minä:
    minä: [PRON PERS SG NOM P1 (2)]
  Miragessa:
    Mirage: [PROPN SG INE (1)]
  Mishima: [PROPN SG NOM (3)]
  Miss: [PROPN SG NOM (1)]
  Mississippiin:
    Mississippi: [PROPN SG ILL (1)]
  Misukka: [PROPN SG NOM (1)]
  Mitä:
    mikä: [PRON SG PAR INT (1)]
  Mitään:
    mikään: [PRON INDEF SG PAR (1)]
  Miyavin:
    Miyav: [PROPN SG GEN (1)]
  Mohammed: [PROPN SG NOM (1)]
  Moisander: [PROPN SG NOM (1)]
  Mojmír: [PROPN SG NOM (2)]
  Molisesta:
    Molise: [PROPN SG ELA (1)]
  Monacolle:
    Monaco: [PROPN SG ALL (1)]
  Monacon:
    Monaco: [PROPN SG GEN (1)]
  Monet:
    moni: [PRON PL NOM INDEF (2)]
  Mongolia: [PROPN SG NOM (1)]
  Mongoliaa:
    Mongolia: [PROPN SG PAR (2)]
  Mongolian:
    Mongolia: [PROPN SG GEN (1)]
  Monin:
    moni: [PRON PL INS INDEF (1)]
  Monitori:
    monitori: [N SG NOM (3)]
  Monster: [PROPN SG NOM (1)]
  Monte: [PROPN SG NOM (1)]
  Montpellierin:
    Montpellier: [PROPN SG GEN (1)]
  Montreal: [PROPN SG NOM (1)]
  Moon: [PROPN SG NOM (1)]
  Morgan: [PROPN SG NOM (1)]
  Morricone: [PROPN SG NOM (1)]
  Morriconen:
    Morricone: [PROPN SG GEN (1)]
  Moscone: [PROPN SG NOM (1)]
  Mothers-in-Law: [PROPN SG NOM (1)]
  Motion: [PROPN SG NOM (1)]
  Motorsin:
    Motors: [PROPN SG GEN (1)]
  Mount: [PROPN SG NOM (1)]
  Mountain:
    mountain: [PROPN SG NOM (1)]
  Msp: [PROPN SG NOM (1)]
  Mugabe: [PROPN SG NOM (1)]
  Muilta:
    muu: [PRON PL ABL INDEF (1)]
  Mulla:
    minä: [PRON PERS SG COLL ADE P1 (1)]
  Mullimies: [PROPN SG NOM (1)]
  Multi: [PROPN SG NOM (1)]
  Mun:
    minä: [PRON PERS SG COLL GEN P1 (1)]
  Mundolle:
    Mundo: [PROPN SG ALL (1)]
  Muodonmuutoksia:
    muodon#muutos: [N PL PAR (1)]
  Muppet: [PROPN SG NOM (1)]
  Muppetit-elokuvassa:
    Muppetit#elokuva: [N SG INE (1)]
  Murphyn:
    Murphy: [PROPN SG GEN (1)]
  Music: [PROPN SG NOM (1)]
  Musiciin:
    Music: [PROPN SG ILL (1)]
  Musta:
    musta: [A SG NOM (1)]
  Mustaanmereen:
    Mustameri: [PROPN SG ILL (1)]
  Mustajoen:
    Mustajoki: [PROPN SG GEN (1)]
  Mustallamerellä:
    Mustameri: [PROPN SG ADE (1)]
  Mutta:
    mutta: [CC (1)]
  My: [PROPN SG NOM (2)]
  Mynämäen:
    Mynämäki: [PROPN SG GEN (1)]
  Mynämäki: [PROPN SG NOM (1)]
  Mä:
    minä: [PRON PERS SG NOM COLL P1 (2)]
  Mäkisen:
    Mäkinen: [PROPN SG GEN (1)]
  Mäntyvaaran:
    Mäntyvaara: [PROPN SG GEN (1)]
  Mäntäkone: [PROPN SG NOM (1)]
  Määrin:
    Määri: [PROPN SG GEN (3)]
  Mômone: [PROPN SG NOM (1)]
  NAISKAMPAAMOTYÖNTEKIJÄIN:
    nais#kampaamo#työntekijä: [N PL INS (1)]
  NASCAR: [PROPN ABBR SG NOM (1)]
  NBA-pelaajien:
    NBA#pelaaja: [N -JA PL GEN (1)]
  'NBC:n':
    NBC: [PROPN ABBR SG GEN (1)]
  NEUROLOGIA:
    neurologia: [N SG NOM (1)]
  NEUVOSTO:
    neuvosto: [N SG NOM (1)]
  NEUVOSTON:
    neuvosto: [N SG GEN (1)]
  NHS: [PROPN ABBR SG NOM (1)]
  NY: [PROPN ABBR SG NOM (1)]
  Nadja: [PROPN SG NOM (1)]
  Nagasakin:
    Nagasaki: [PROPN SG GEN (1)]
  Nainen:
    nainen: [N SG NOM (1)]
  Naistenklinikan:
    naisten#klinikka: [N SG GEN (1)]
  Nanjingin:
    Nanjing: [PROPN SG GEN (1)]
  Nanny: [PROPN SG NOM (1)]
  Napoleon: [PROPN SG NOM (2)]
  Napolitanon:
    Napolitano: [PROPN SG GEN (2)]
  Nappaa:
    Nappa: [PROPN SG PAR (1)]
  Nashvilleen:
    Nashville: [PROPN SG ILL (1)]
  National: [PROPN SG NOM (2)]
  Natoon:
    Nato: [PROPN SG ILL (1)]
  Natural: [PROPN SG NOM (1)]
  Ne:
    se: [PRON DEM PL NOM (2)]
  Nectar-kortin:
    Nectar#kortti: [N SG GEN (1)]
  Neganin:
    Negan: [PROPN SG GEN (1)]
  Neiti:
    neiti: [N SG NOM (1)]
  Neljännes:
    neljännes: [N SG NOM (1)]
  Nenonen: [PROPN SG NOM (1)]
  Nereidien:
    Nereidi: [PROPN PL GEN (1)]
  Nereidit:
    Nereidi: [PROPN PL NOM (1)]
  Nereidopoliksessa:
    Nereidopolis: [PROPN SG INE (1)]
  Nereidopoliksesta:
    Nereidopolis: [PROPN SG ELA (1)]
  Nereidopolis: [PROPN SG NOM (1)]
  Neuvostoliiton:
    Neuvostoliitto: [PROPN SG GEN (1)]
  Nevadan:
    Nevada: [PROPN SG GEN (1)]
  New: [PROPN SG NOM (3)]
  News: [PROPN SG NOM (3)]
  Newton: [PROPN SG NOM (1)]
  Newtonin:
    Newton: [PROPN SG GEN (1)]
  Ng-ruokinta:
    Ng#ruokinta: [N SG NOM (1)]
  Nicholas: [PROPN SG NOM (3)]
  Nick: [PROPN SG NOM (1)]
  Nicolai: [PROPN SG NOM (2)]
  Nicolas: [PROPN SG NOM (1)]
  Nieuve: [PROPN SG NOM (1)]
  Night: [PROPN SG NOM (1)]
  Niih:
    niih: [INTJ (1)]
  Niili: [PROPN SG NOM (1)]
  Niilin:
    Niili: [PROPN SG GEN (1)]
  Niin:
    niin: [ADV (3)]
  Niinhän:
    niin: [ADV HAN (1)]
  Niki: [PROPN SG NOM (1)]
  Nikin:
    Niki: [PROPN SG GEN (1)]
  Nine: [PROPN SG NOM (1)]
  Nissan: [PROPN SG NOM (3)]
  Nissanin:
    Nissan: [PROPN SG GEN (1)]
  Nitran:
    Nitra: [PROPN SG GEN (1)]
  Nitro: [PROPN SG NOM (3)]
  Nitroa:
    Nitro: [PROPN SG PAR (2)]
  Nitrosid: [PROPN SG NOM (2)]
  Nitrosid-infuusio:
    Nitrosid#infuusio: [N SG NOM (1)]
  Nitrosidia:
    Nitrosid: [PROPN SG PAR (1)]
  Nix: [X FOREIGN (2)]
  No:
    no: [INTJ (2), ADV (1)]
  'NoMa:n':
    NoMa: [PROPN ABBR SG GEN (1)]
  Noah: [PROPN SG NOM (2)]
  Noahia:
    Noah: [PROPN SG PAR (1)]
  Noahin:
    Noah: [PROPN SG GEN (1)]
  Nobelin:
    Nobel: [PROPN SG GEN (1)]
  Noissa:
    tuo: [PRON DEM PL INE (1)]
  Nokia: [PROPN SG NOM (3)]
  Nokialaisten:
    nokialainen: [N -LAINEN PL GEN (1)]
  Nokialle:
    Nokia: [PROPN SG ALL (1)]
  Nokialta:
    Nokia: [PROPN SG ABL (1)]
  Nokian:
    Nokia: [PROPN SG GEN (6)]
  Non-Uniform: [X FOREIGN (1)]
  Nooa: [PROPN SG NOM (5)]
  Nooalla:
    Nooa: [PROPN SG ADE (1)]
  Nooan:
    Nooa: [PROPN SG GEN (1)]
  Nopeasti:
    nopeasti: [ADV -STI (1)]
  Noradr.: [PROPN ABBR SG NOM (1)]
  Noradrenaliina:
    Noradrenalina: [PROPN SG NOM (1)]
  Noradrenaliinia:
    noradrenaliini: [N SG PAR (1)]
  Noradrenalin-tukea:
    Noradrenalin#tuki: [N SG PAR (2)]
  Noradrenalina: [PROPN SG NOM (5)]
  Noradrenalinaa:
    Noradrenalina: [PROPN SG PAR (1)]
  Noradrenalinan:
    Noradrenalina: [PROPN SG GEN (1)]
  Norja: [PROPN SG NOM (1)]
  Norjan:
    Norja: [PROPN SG GEN (1)]
  Norjassa:
    Norja: [PROPN SG INE (2)]
  Norjasta:
    Norja: [PROPN SG ELA (1)]
  Norma: [PROPN SG NOM (1)]
  Norman: [PROPN SG NOM (1)]
  North: [PROPN SG NOM (4)]
  Northamptonin:
    Northampton: [PROPN SG GEN (1)]
  Northin:
    North: [PROPN SG GEN (1)]
  Nostrum: [PROPN SG NOM (1)]
  Notebook: [PROPN SG NOM (1)]
  Notebookin:
    Notebook: [PROPN SG GEN (1)]
  Nottingham: [PROPN SG NOM (1)]
  Novokuznetskiin:
    Novokuznetsk: [PROPN SG ILL (1)]
  Novosibirskissä:
    Novosibirsk: [PROPN SG INE (1)]
  Now-:
    Now: [PROPN SG NOM CUT (1)]
  Nukuta:
    nukuttaa: [V ACT IMP P2 SG (1)]
  Nuoli:
    nuoli: [N SG NOM (1)]
  Nuorten:
    nuori: [N PL GEN (2)]
  Nurminen: [PROPN SG NOM (4)]
  Nutridrinkiä:
    Nutridrink: [PROPN SG PAR (1)]
  Nykyisin:
    nykyisin: [ADV (1)]
  Nykyään:
    nykyään: [ADV (1)]
  Nymfit:
    nymfi: [N PL NOM (6)]
  Nyt:
    nyt: [ADV (5)]
  Näin:
    näin: [ADV (2)]
    nähdä: [V ACT IND PAST P1 SG (1)]
  Nämä:
    tämä: [PRON DEM PL NOM (2)]
  Néstos-:
    Néstos: [N SG NOM CUT (1)]
  'OAJ:n':
    OAJ: [PROPN ABBR SG GEN (1)]
  OIkkosen:
    Oikkonen: [PROPN SG GEN (1)]
  OK:
    ok: [ADV COLL (9)]
  OLLA:
    olla: [AUX ACT INF1 SG (1), AUX PASS IND PRES CONNEG, V ACT INF1 SG, V PASS IND PRES CONNEG]
  OMAISET:
    omainen: [N PL NOM (9), A -INEN PL NOM]
  ON:
    olla: [AUX ACT IND PRES P3 SG (5), V ACT IND PRES P3 SG]
  OP: [PROPN ABBR SG NOM (1)]
  OS: [N ABBR SG NOM (1)]
  Obama: [PROPN SG NOM (1)]
  Obaman:
    Obama: [PROPN SG GEN (1)]
  Obermarsbergin:
    Obermarsberg: [PROPN SG GEN (1)]
  Odessan:
    Odessa: [PROPN SG GEN (1)]
  Odia:
    Odi: [PROPN SG NOM (1)]
  Odota:
    odottaa: [V ACT IMP P2 SG (1)]
  Ohio: [PROPN SG NOM (1)]
  Ohiojoki: [PROPN SG NOM (1)]
  Ohjaus:
    ohjaus: [N SG NOM (1)]
  Oikea: [A SG NOM (1)]
  Oikeaa:
    oikea: [A SG PAR (1)]
  Oikkonen: [PROPN SG NOM (1)]
  Oikkosen:
    Oikkonen: [PROPN SG GEN (2)]
  Ojennetuin:
    ojentaa: [V PASS PCP PAST PL INS (1)]
  Olavi: [PROPN SG NOM (1)]
  Olemme:
    olla: [AUX ACT IND PRES P1 PL (2)]
  Olen:
    olla: [AUX ACT IND PRES P1 SG (2)]
  Olimme:
    olla: [AUX ACT IND PAST P1 PL (1)]
  Olivia: [PROPN SG NOM (1)]
  Olneyn:
    Olney: [PROPN SG GEN (1)]
  OmaHyvinvointi: [PROPN SG NOM (2)]
  Omaiset:
    omainen: [N PL NOM (1)]
  On:
    olla: [AUX ACT IND PRES P3 SG (6)]
  One: [PROPN SG NOM (1)]
  Onnea:
    onni: [N SG PAR (1)]
  Onneksi:
    onneksi: [ADV (1)]
  Ontarion:
    Ontario: [PROPN SG GEN (3)]
  Opamoxia:
    Opamox: [PROPN SG PAR (3)]
  Opistossa:
    opisto: [N SG INE (1)]
  Opiumin:
    Opium: [PROPN SG GEN (1)]
  Oppivatko:
    oppia: [V ACT IND PRES P3 PL KO (1)]
  Oraniemen:
    Oraniemi: [PROPN SG GEN (1)]
  Ordina: [PROPN SG NOM (1)]
  Organization: [PROPN SG NOM (1)]
  Organize: [PROPN SG NOM (1)]
  Orudis-geeli-tyyppiset:
    Orudis#geeli#tyyppinen: [A -INEN PL NOM (1)]
  Osborne: [N SG NOM (1)]
  Oscar: [PROPN SG NOM (2)]
  Oscar-kunniapalkinnon:
    Oscar#kunnia#palkinto: [N SG GEN (1)]
  Oscar-voittaja:
    Oscar#voittaja: [N -JA SG NOM (1)]
  Oslon:
    Oslo: [PROPN SG GEN (1)]
  Osmanien:
    osmani: [N PL GEN (1)]
  Oswaldiin:
    Oswald: [PROPN SG ILL (1)]
  Otan:
    ottaa: [V ACT IND PRES P1 SG (1)]
  Otavalle:
    Otava: [PROPN SG ALL (1)]
  Otavan:
    Otava: [PROPN SG GEN (1)]
  Ottaa:
    ottaa: [V ACT IND PRES P3 SG (1)]
  Ottarilla:
    Ottar: [PROPN SG ADE (1)]
  Oulaisten:
    Oulainen: [PROPN SG GEN (1)]
  Oulun:
    Oulu: [PROPN SG GEN (7)]
  Oulussa:
    Oulu: [PROPN SG INE (1)]
  Ouvrière: [PROPN SG NOM (1)]
  Ovat:
    olla: [AUX ACT IND PRES P3 PL (1)]
  Over: [PROPN SG NOM (1)]
  Ovidiuksen:
    Ovidius: [PROPN SG GEN (1)]
  Owenin:
    Owen: [PROPN SG GEN (1)]
  Ox: [PROPN SG NOM (1)]
  Oxanest: [PROPN SG NOM (1)]
  Oxanestia:
    Oxanest: [PROPN SG PAR (4)]
  Oxenstiernan:
    Oxenstierna: [PROPN SG GEN (1)]
  Oxepamin:
    Oxepam: [PROPN SG GEN (1)]
  Oxfordin:
    Oxford: [PROPN SG GEN (1)]
  Oy:
    oy: [N ABBR SG NOM (2)]
  'Oy:ltä':
    Oy: [PROPN ABBR SG ABL (2)]
  'Oy:n':
    oy: [N ABBR SG GEN (1)]
  P-:
    p: [N SG NOM CUT (1)]
  'P:ssa':
    P: [N ABBR SG INE (1)]
  PAHEMPI:
    paha: [A CMP SG NOM (1)]
  PERSUILLE:
    Persut: [PROPN ABBR SG NOM (1)]
  PERUS-SUOMALAISTEN:
    perus#suomalainen: [N -LAINEN PL GEN (1), A -LAINEN PL GEN]
  PERUSTELU:
    perustelu: [N -U SG NOM (1)]
  PITKÄYÖ:
    pitkä#yö: [N SG NOM (1)]
  PITKÄYÖVUORO:
    pitkä#yö#vuoro: [N SG NOM (1)]
  PK: [PROPN ABBR SG NOM (1)]
  'PK:n':
    PK: [PROPN ABBR SG GEN (1)]
  PLAY-näppäintä:
    PLAY#näppäin: [N SG PAR (1)]
  POIS:
    pois: [ADV (1)]
  PS: [N ABBR SG NOM (2), PROPN ABBR SG NOM (1)]
  PSV-ventilaatio:
    PSV#ventilaatio: [N SG NOM (1)]
  'PSY:n':
    PSY: [N ABBR SG GEN (1)]
  'PTCA:ssa':
    PTCA: [N ABBR SG INE (1)]
  PUHELU:
    puhelu: [N -U SG NOM (1)]
  PULSSI:
    pulssi: [N SG NOM (1)]
  PUOLUE:
    puolue: [N SG NOM (1)]
  PUOLUEELTA:
    puolue: [N SG ABL (1)]
  PV: [PROPN ABBR SG NOM (1)]
  Paasien:
    paasi: [N PL GEN (1)]
  Paavali: [PROPN SG NOM (4)]
  Paavi:
    paavi: [N SG NOM (1)]
  Paavo: [PROPN SG NOM (1)]
  Packhamiin:
    Packham: [PROPN SG ILL (1)]
  Pai: [PROPN SG NOM (1)]
  Paikalle:
    paikka: [N SG ALL (1)]
  Paimio: [PROPN SG NOM (1)]
  Pain:
    Pai: [PROPN SG GEN (1)]
  Pairea:
    Paire: [PROPN SG PAR (1)]
  Pakolaiskysymys:
    pakolais#kysymys: [N SG NOM (1)]
  Palace: [PROPN SG NOM (3)]
  Paljon:
    paljon: [ADV (1)]
  Pall: [PROPN SG NOM (1)]
  Palmassa:
    Palma: [PROPN SG INE (1)]
  Palmer: [PROPN SG NOM (1)]
  Palmu: [PROPN SG NOM (1)]
  Palosuo: [N SG NOM (1)]
  Palosuon:
    Palosuo: [PROPN SG GEN (1)]
  Panacod-pore:
    Panacod#pore: [N SG NOM (1)]
  Panadol: [PROPN SG NOM (1)]
  Panaman:
    Panama: [PROPN SG GEN (1)]
  Panu: [PROPN SG NOM (1)]
  Panvalkar: [PROPN SG NOM (1)]
  Paperilehtien:
    paperi#lehti: [N PL GEN (1)]
  Papua-Uudessa-Guineassa:
    Papua-Uusi-Guinea: [N SG INE (1), PROPN SG INE (1)]
  Papua-Uusi-Guineaa:
    Papua-Uusi-Guinea: [N SG PAR (1)]
  Papworthin:
    Papworth: [PROPN SG GEN (1)]
  Paraguayn:
    Paraguay: [PROPN SG GEN (1)]
  Paras:
    hyvä: [A SUP SG NOM (1)]
  Parhaiten:
    hyvin: [ADV SUP (1)]
  Pari:
    pari: [N SG NOM (1)]
  Pariisiin:
    Pariisi: [PROPN SG ILL (1)]
  Pariisin:
    Pariisi: [PROPN SG GEN (4)]
  Pariisissa:
    Pariisi: [PROPN SG INE (1)]
  Pariisista:
    Pariisi: [PROPN SG ELA (1)]
  Park: [PROPN SG NOM (2)]
  Parkerin:
    Parker: [PROPN SG GEN (1)]
  Parkin:
    Park: [PROPN SG GEN (1)]
  Parman:
    Parma: [PROPN SG GEN (1)]
  Passera: [PROPN SG NOM (1)]
  Patrick: [PROPN SG NOM (3)]
  Paucar: [PROPN SG NOM (1)]
  Paulaharju: [PROPN SG NOM (1)]
  Paulin:
    Paul: [PROPN SG GEN (1)]
  Pearl: [PROPN SG NOM (1)]
  Pebe: [PROPN SG NOM (2)]
  Pedro: [PROPN SG NOM (1)]
  Peking: [PROPN SG NOM (1)]
  Peking-mieliset: [A SG NOM (1)]
  Pekingille:
    Peking: [PROPN SG ALL (1)]
  Pekingin:
    Peking: [PROPN SG GEN (3)]
  Pekkarisen:
    Pekkarinen: [PROPN SG GEN (1)]
  Pelaajat:
    pelaaja: [N -JA PL NOM (1)]
  Pelastakaa:
    pelastaa: [V ACT IMP P2 PL (1)]
  Pelkästään:
    pelkästään: [ADV (1)]
  Peloponnesoksella:
    Peloponnesos: [PROPN SG ADE (1)]
  Peltola: [PROPN SG NOM (4)]
  Peltolan:
    Peltola: [PROPN SG GEN (1)]
  Peltonen: [PROPN SG NOM (1)]
  Peluccassa:
    Pelucca: [PROPN SG INE (1)]
  Peniston: [PROPN SG NOM (1)]
  Penttilä: [PROPN SG NOM (1)]
  Peppi: [PROPN SG NOM (1)]
  Periksi:
    periksi: [ADV (1)]
  Perinteisen:
    perinteinen: [A -INEN SG GEN (1)]
  Persian:
    Persia: [PROPN SG GEN (2)]
  Persona: [PROPN SG NOM (1)]
  Persujen:
    Persut: [PROPN SG GEN (1)]
  Pertille:
    Pertti: [PROPN SG ALL (1)]
  Perus-Jaffa: [PROPN SG NOM (1)]
  Pesonen: [PROPN SG NOM (1)]
  Peter: [PROPN SG NOM (1)]
  Petit: [PROPN SG NOM (1)]
  Petrassin:
    Petrassi: [PROPN SG GEN (1)]
  Pettersson: [PROPN SG NOM (1)]
  Petén-alueelta:
    Petén#alue: [N SG ABL (1)]
  Philokrateella:
    Philokrates: [PROPN SG ADE (1)]
  Philokrateen:
    Philokrates: [PROPN SG GEN (1)]
  Philokrates: [PROPN SG NOM (3)]
  Phone-käyttöjärjestelmä:
    Phone#käyttö#järjestelmä: [N SG NOM (1)]
  Physical: [PROPN SG NOM (1)]
  Piaf: [PROPN SG NOM (1)]
  Piccolo: [PROPN SG NOM (1)]
  Piccoloa:
    Piccolo: [PROPN SG PAR (1)]
  Picture: [PROPN SG NOM (1)]
  Pieski: [PROPN SG NOM (1)]
  Piggyn:
    Piggy: [PROPN SG GEN (1)]
  Piilaaksossa:
    pii#laakso: [N SG INE (1)]
  Piipari: [PROPN SG NOM (2)]
  Pilatus: [PROPN SG NOM (1)]
  Pilvi: [PROPN SG NOM (1)]
  Pine: [PROPN SG NOM (2)]
  Ping: [PROPN SG NOM (3)]
  Pintado: [PROPN SG NOM (1)]
  Pithekoussai: [PROPN SG NOM (1)]
  Pitivät:
    pitää: [V ACT IND PAST P3 PL (1)]
  Pjongjangin:
    Pjongjang: [PROPN SG GEN (1)]
  Pjongjangissa: [N SG NOM (1)]
  Planosta:
    Plano: [PROPN SG ELA (1)]
  Plantagenetin:
    Plantagenet: [PROPN SG GEN (1)]
  Platinium: [X FOREIGN (1)]
  Platon: [PROPN SG NOM (1)]
  Plaza: [PROPN SG NOM (1)]
  Pluviose-kuussa:
    Pluviose#kuu: [N SG INE (1)]
  Po: [PROPN SG NOM (1)]
  Po.:
    po.: [N ABBR SG NOM (1)]
  Pohjanmereen:
    Pohjanmeri: [PROPN SG ILL (1)]
  Pohjistaan:
    pohja: [N PL ELA PX3 (1)]
  Pohjois-Algeria: [PROPN SG NOM (1)]
  Pohjois-Amerikan:
    Pohjois-Amerikka: [PROPN SG GEN (1)]
  Pohjois-Amerikkaa:
    Pohjois-Amerikka: [PROPN SG PAR (1)]
  Pohjois-Carolina: [PROPN SG NOM (2)]
  Pohjois-Irlannin:
    Pohjois-Irlanti: [PROPN SG GEN (1)]
  Pohjois-Kaukasiana:
    Pohjois-Kaukasia: [PROPN SG ESS (1)]
  Pohjois-Koreassa:
    Pohjois-Korea: [PROPN SG INE (1)]
  Pohjois-Rhônessa:
    Pohjois-Rhône: [PROPN SG INE (1)]
  Pohjois-Siinain:
    Pohjois-Siinai: [PROPN SG GEN (1)]
  Pohjois-Suomen:
    Pohjois#Suomi: [PROPN SG GEN (1)]
  Pohjoisesplanadille:
    Pohjoisesplanadi: [PROPN SG ALL (1)]
  Pohjoismaissa:
    Pohjoismaat: [PROPN PL INE (1)]
  Pohjoismaista:
    pohjoismainen: [A -INEN SG PAR (1)]
  Pohjoismeren:
    Pohjoismeri: [PROPN SG GEN (1)]
  Pohjolassa:
    Pohjola: [PROPN SG INE (1)]
  Poika:
    poika: [N SG NOM (2)]
  Poikkeaa:
    poiketa: [V ACT IND PRES P3 SG (1)]
  Pokan:
    Pokka: [PROPN SG GEN (1)]
  Poliittisen:
    poliittinen: [A -INEN SG GEN (1)]
  Polittista:
    Politti: [PROPN SG ELA (1)]
  Polska: [PROPN SG NOM (1)]
  Pompeiuksen:
    Pompeius: [PROPN SG GEN (1)]
  Pompeius: [PROPN SG NOM (1)]
  Pong: [PROPN SG NOM (2)]
  Poolessa:
    Poole: [PROPN SG INE (1)]
  Por: [PROPN SG NOM (1)]
  Pori: [PROPN SG NOM (1)]
  Porselandin:
    Porseland: [PROPN SG GEN (1)]
  Port: [PROPN SG NOM (1)]
  Porthania: [PROPN SG NOM (1)]
  Portugaliin:
    Portugali: [PROPN SG ILL (1)]
  Portugalin:
    Portugali: [PROPN SG GEN (1)]
  Portugalissa:
    Portugali: [PROPN SG INE (1)]
  Porvoosta:
    Porvoo: [PROPN SG ELA (1)]
  Poseidonille:
    Poseidon: [PROPN SG ALL (1)]
  Poseidonin:
    Poseidon: [PROPN SG GEN (1)]
  Posies: [PROPN SG NOM (1)]
  Post: [PROPN SG NOM (1), X FOREIGN (1)]
  Posti: [PROPN SG NOM (2)]
  Potilaan:
    potilas: [N SG GEN (1)]
  Potomac: [PROPN SG NOM (1)]
  Power: [PROPN SG NOM (1)]
  Prabowo: [PROPN SG NOM (1)]
  Prayer: [PROPN SG NOM (1)]
  Premium: [PROPN SG NOM (2)]
  Press: [PROPN SG NOM (1)]
  Preussin:
    Preussi: [PROPN SG GEN (1)]
  Price: [PROPN SG NOM (1)]
  Primera: [PROPN SG NOM (1)]
  Prof.: [N ABBR SG NOM (1)]
  Propofol: [PROPN SG NOM (2)]
  Puerto: [PROPN SG NOM (1)]
  Pugh’ia:
    Pugh: [PROPN SG PAR (1)]
  Puheenjohtaja:
    puheen#johtaja: [N -JA SG NOM (1)]
  Puistolassa:
    Puistola: [PROPN SG INE (1)]
  Pumppuveikko: [PROPN SG NOM (1)]
  Punkalaitumelle:
    Punkalaidun: [PROPN SG ALL (1)]
  Punta: [PROPN SG NOM (2)]
  Puola: [PROPN SG NOM (3)]
  Puolan:
    Puola: [PROPN SG GEN (6)]
  Puolassa:
    Puola: [PROPN SG INE (2)]
  Puolasta:
    Puola: [PROPN SG ELA (1)]
  Puuroa:
    puuro: [N SG PAR (1)]
  Pygmalion: [PROPN SG NOM (1)]
  Pygmalionista:
    Pygmalion: [PROPN SG ELA (1)]
  Pyhä:
    pyhä: [A SG NOM (1)]
  Pyhän:
    pyhä: [A SG GEN (2)]
  Pyrrhos: [PROPN SG NOM (1)]
  PÄÄTÖKSEN:
    päätös: [N SG GEN (2)]
  PÄÄTÖS:
    päätös: [N SG NOM (2)]
  Päihittäjän:
    päihittäjä: [N -JA SG GEN (1)]
  Päivä:
    päivä: [N SG NOM (1)]
  Pärjäin: [PROPN SG NOM (2)]
  Pätynen: [PROPN SG NOM (1)]
  Päätoimittaja:
    pää#toimittaja: [N -JA SG NOM (1)]
  Píanó: [PROPN ABBR SG NOM (1)]
  Qing: [PROPN SG NOM (5)]
  Queenin:
    Queen: [PROPN SG GEN (1)]
  Quenan:
    Quena: [PROPN SG GEN (1)]
  R.Y.:
    r.y.: [N ABBR SG NOM (1)]
  RAHAELIITIN:
    raha#eliitti: [N SG GEN (1)]
  RAUSIM: [X FOREIGN (1)]
  RCA: [N ABBR SG NOM (1)]
  RECO: [PROPN ABBR SG NOM (1)]
  'RECO:n':
    RECO: [PROPN ABBR SG GEN (1)]
  RHS-seura:
    RHS#seura: [N SG NOM (1)]
  'RKP:n':
    RKP: [PROPN ABBR SG GEN (1)]
  RPD: [PROPN ABBR SG NOM (1)]
  RR: [N ABBR SG NOM (14)]
  RR-:
    RR: [N ABBR SG NOM (1)]
  RR-arvot:
    RR#arvo: [N PL NOM (1)]
  RR-taso:
    RR#taso: [N SG NOM (10)]
  RR-tason:
    RR#taso: [N SG GEN (1)]
  'RR:n':
    RR: [N ABBR SG GEN (2)]
  'RSC:ssä':
    RSC: [PROPN ABBR SG INE (1)]
  RSPB-järjestön:
    RSPB#järjestö: [N SG GEN (1)]
  RSS-syötteiden:
    RSS#syöte: [N PL GEN (1)]
  Raakile:
    raakile: [N SG NOM (1)]
  Raamattua:
    raamattu: [N SG PAR (1)]
  Rachel: [PROPN SG NOM (2)]
  Rachida: [PROPN SG NOM (1)]
  Rafferty: [PROPN SG NOM (3)]
  Raffertyn:
    Rafferty: [PROPN SG GEN (1)]
  Rai: [PROPN SG NOM (2)]
  Rakastin:
    rakastaa: [V ACT IND PAST P1 SG (1)]
  Rakensitko:
    rakentaa: [V ACT IND PAST P2 SG KO (1)]
  Raketin:
    Raketti: [PROPN SG GEN (1)]
  Rakkaudesta:
    rakkaus: [N -UUS SG ELA (1)]
  Rambler-mallien:
    Rambler#mallien: [N SG NOM (1)]
  Rambow: [PROPN SG NOM (1)]
  Ramin:
    Rami: [PROPN SG GEN (1)]
  Ramses: [PROPN SG NOM (2)]
  Rancho: [PROPN SG NOM (1)]
  Ranska: [PROPN SG NOM (8)]
  Ranskaan:
    Ranska: [PROPN SG ILL (1)]
  Ranskan:
    Ranska: [PROPN SG GEN (10)]
  Ranskassa:
    Ranska: [PROPN SG INE (2)]
  Ranskasta:
    Ranska: [PROPN SG ELA (2)]
  Ranta:
    ranta: [N SG NOM (1)]
  Rasan:
    Rasa: [PROPN SG GEN (1)]
  Rastislav: [PROPN SG NOM (1)]
  Rastizilla:
    Rastiz: [PROPN SG ADE (1)]
  Rational: [X FOREIGN (1)]
  Rauhallinen:
    rauhallinen: [A -LLINEN SG NOM (1)]
  Ray: [PROPN SG NOM (1)]
  Reachiin:
    Reach: [PROPN SG ILL (1)]
  Reagan: [PROPN SG NOM (1)]
  Reaganin:
    Reagan: [PROPN SG GEN (1)]
  Really: [PROPN SG NOM (2)]
  Realsoft: [PROPN SG NOM (3)]
  Realsoftin:
    Realsoft: [PROPN SG GEN (2)]
  Rebecca: [PROPN SG NOM (1)]
  Record: [PROPN SG NOM (1)]
  Records: [PROPN SG NOM (1)]
  Redditin:
    Reddit: [PROPN SG GEN (1)]
  Redford: [PROPN SG NOM (1)]
  Redfordin:
    Redford: [PROPN SG GEN (1)]
  Reed: [PROPN SG NOM (1)]
  Reichenbachille:
    Reichenbach: [PROPN SG ALL (1)]
  Rein: [PROPN SG NOM (1)]
  Rekolalle:
    Rekola: [PROPN SG ALL (1)]
  RekryKoulutuksen:
    rekry#koulutus: [N SG GEN (1)]
  Relander: [PROPN SG NOM (1)]
  Relanderin:
    Relander: [PROPN SG GEN (2)]
  Remit:
    Remi: [PROPN PL NOM (1)]
  Renewable: [PROPN SG NOM (1)]
  Renitec: [PROPN SG NOM (2)]
  Repojoen:
    Repojoki: [PROPN SG GEN (1)]
  Return: [PROPN SG NOM (1)]
  Return-:
    Return: [PROPN SG NOM CUT (1)]
  Rhône: [PROPN SG NOM (1)]
  Rian: [PROPN SG NOM (1)]
  Richard: [PROPN SG NOM (2)]
  Richardin:
    Richard: [PROPN SG GEN (1)]
  Richin:
    Rich: [PROPN SG GEN (1)]
  Ricon:
    Rico: [PROPN SG GEN (1)]
  Riitta: [PROPN SG NOM (1)]
  Rikhard: [PROPN SG NOM (1)]
  Riki: [PROPN SG NOM (1)]
  Riku: [PROPN SG NOM (1)]
  Rinne: [PROPN SG NOM (1)]
  Risto: [PROPN SG NOM (2)]
  River: [PROPN SG NOM (1)]
  Rkp: [PROPN SG NOM (1)]
  Robert: [PROPN SG NOM (3)]
  Robinson: [PROPN SG NOM (1)]
  Rocco: [PROPN SG NOM (1)]
  Rocket: [PROPN SG NOM (1)]
  Rogers: [PROPN SG NOM (1)]
  Roma: [PROPN SG NOM (1)]
  Romaniassa:
    Romania: [PROPN SG INE (1)]
  Romanov-monarkian:
    Romanov#monarkia: [N SG GEN (1)]
  Romeosta:
    Romeo: [PROPN SG ELA (1)]
  Rona: [PROPN SG NOM (2)]
  Ronaldo: [PROPN SG NOM (1)]
  Ronaldon:
    Ronaldo: [PROPN SG GEN (1)]
  Ronan:
    Rona: [PROPN SG GEN (3)]
  Roomaan:
    Rooma: [PROPN SG ILL (1)]
  Rooman:
    Rooma: [PROPN SG GEN (3)]
  Roomassa:
    Rooma: [PROPN SG INE (1)]
  Rosado: [PROPN SG NOM (1)]
  Rosane: [PROPN SG NOM (1)]
  Roses: [PROPN SG NOM (1)]
  Rosesin:
    Roses: [PROPN SG GEN (1)]
  Rossin:
    Rossi: [PROPN SG GEN (1)]
  Rotutohtori: [PROPN SG NOM (1)]
  Rowlands: [PROPN SG NOM (2)]
  Royal: [PROPN SG NOM (2)]
  Rudyard: [PROPN SG NOM (1)]
  Rundmanille:
    Rundman: [PROPN SG ALL (1)]
  Ruotsin:
    Ruotsi: [PROPN SG GEN (2)]
  Ruotsissa:
    Ruotsi: [PROPN SG INE (3)]
  Rupertsbergin:
    Rupertsberg: [PROPN SG GEN (1)]
  Russo: [PROPN SG NOM (2)]
  Ruuhkaliikennettä:
    ruuhka#liikenne: [N SG PAR (1)]
  Ryan: [PROPN SG NOM (2)]
  Rzeczpospolita: [PROPN SG NOM (1)]
  Räikkönen-Talvitie: [PROPN SG NOM (1)]
  Räsänen: [PROPN SG NOM (1)]
  Rós: [PROPN SG NOM (1)]
  S-G: [PROPN ABBR SG NOM (1)]
  S.: [PROPN ABBR SG NOM (3)]
  SATAN: [X FOREIGN (1)]
  SDP: [PROPN ABBR SG NOM (1)]
  'SDP:n':
    SDP: [PROPN ABBR SG GEN (2)]
  SILGUY:
    Silguy: [PROPN SG NOM (1)]
  'SIMV:lle':
    SIMV: [N ABBR SG ALL (1)]
  SISÄÄN:
    sisään: [ADV (1), ADP POST]
  SR: [N ABBR SG NOM (11)]
  SR-rytmi:
    SR#rytmi: [N SG NOM (1)]
  SS-upseeri:
    SS#upseeri: [N SG NOM (1)]
  ST: [N ABBR SG NOM (1)]
  SUOMEN:
    Suomi: [PROPN SG GEN (1)]
    suomi: [N SG GEN]
  Saadlo: [PROPN SG NOM (1)]
  Saamelaiskäräjät:
    saamelais#käräjät: [N PL NOM (1)]
  Saamme:
    saada: [V ACT IND PRES P1 PL (1)]
  Saarikangas: [PROPN SG NOM (1)]
  Saarivaara: [PROPN SG NOM (2)]
  Saattaa:
    saattaa: [AUX ACT INF1 SG (1)]
  Saavuttamatta:
    saavuttaa: [V ACT INF3 SG ABE (1)]
  Saban:
    Saba: [PROPN SG GEN (1)]
  Sabrinassa:
    Sabrina: [PROPN SG INE (1)]
  Sacrum: [PROPN SG NOM (2)]
  Sacrumissa:
    Sacrum: [N SG INE (2)]
  Sade: [PROPN SG NOM (1)]
  Sahalinilla:
    Sahalin: [PROPN SG ADE (1)]
  Saharaa:
    Sahara: [PROPN SG PAR (1)]
  Saharan:
    Sahara: [PROPN SG GEN (1)]
  Saheliin:
    Sahel: [PROPN SG ILL (1)]
  Sahelin:
    Sahel: [N SG GEN (1)]
  Sahin:
    Sahi: [PROPN SG GEN (1)]
  Saidin:
    Said: [PROPN SG GEN (1)]
  Saint: [PROPN SG NOM (2)]
  Saint-Gaudensin:
    Saint-Gaudens: [PROPN SG GEN (1)]
  Saksa: [PROPN SG NOM (2)]
  Saksaa:
    Saksa: [PROPN SG PAR (1)]
  Saksaan:
    Saksa: [PROPN SG ILL (2)]
  Saksalainen: [PROPN SG NOM (1)]
  Saksalle:
    Saksa: [PROPN SG ALL (1)]
  Saksan:
    Saksa: [PROPN SG GEN (7)]
  Saksassa:
    Saksa: [PROPN SG INE (3)]
  Salamille:
    Salami: [PROPN SG ALL (1)]
  Salamin:
    Salami: [PROPN SG GEN (1)]
  Salas’n:
    Salas: [PROPN SG NOM (1)]
  Salatun:
    salata: [V PASS PCP PAST SG GEN (1)]
  Salernon:
    Salerno: [PROPN SG GEN (1)]
  Sallalle:
    Salla: [PROPN SG ALL (1)]
  Sallan:
    Salla: [PROPN SG GEN (2)]
  Sallivaara: [PROPN SG NOM (2)]
  Sallivaarassa:
    Sallivaara: [PROPN SG INE (1)]
  Sallivaarasta:
    Sallivaara: [PROPN SG ELA (1)]
  Sallyanne: [PROPN SG NOM (1)]
  Salman: [PROPN SG NOM (1)]
  Salo: [PROPN SG NOM (1)]
  Salzburgin:
    Salzburg: [PROPN SG GEN (1)]
  Sammalselkä: [PROPN SG NOM (1)]
  Sammalselän:
    Sammalselkä: [PROPN SG GEN (1)]
  Samnium: [PROPN SG NOM (1)]
  Samsungin:
    Samsung: [PROPN SG GEN (1)]
  Samuel: [PROPN SG NOM (2)]
  Samuli: [PROPN SG NOM (1)]
  San: [PROPN SG NOM (2)]
  Sana:
    sana: [N SG NOM (1)]
  Sana-niminen:
    Sana#niminen: [A -INEN SG NOM (1)]
  Sanattomaan:
    sanaton: [A -TON SG ILL (1)]
  Sanoja:
    sana: [N PL PAR (1)]
  Sanomat:
    sanoma: [N PL NOM (2)]
  Sanomille:
    sanoma: [N PL ALL (1)]
  Santa: [PROPN SG NOM (2)]
  Saqib: [PROPN SG NOM (1)]
  Sara: [PROPN SG NOM (2)]
  Sarah: [PROPN SG NOM (1)]
  Saratogassa:
    Saratoga: [PROPN SG INE (1)]
  Sari: [PROPN SG NOM (2)]
  Sarkozyn:
    Sarkozy: [PROPN SG GEN (1)]
  SaskTelin:
    SaskTel: [PROPN SG GEN (1)]
  Satakunnan:
    Satakunta: [PROPN SG GEN (1)]
  Saturaatiot:
    saturaatio: [N PL NOM (1)]
  Saukkomaa: [PROPN SG NOM (1)]
  Saul: [PROPN SG NOM (1)]
  Saunalahden:
    Saunalahti: [PROPN SG GEN (1)]
  Savon:
    Savo: [PROPN SG GEN (1)]
  Savukosken:
    Savukoski: [PROPN SG GEN (1)]
  Scarlett: [PROPN SG NOM (3)]
  Schenck: [PROPN SG NOM (1)]
  Schlei: [PROPN SG NOM (1)]
  Scholl: [PROPN SG NOM (1)]
  School: [PROPN SG NOM (1)]
  Schulman: [PROPN SG NOM (1)]
  Science: [PROPN SG NOM (1)]
  Scotlandin:
    Scotland: [PROPN SG GEN (1)]
  Scotsman: [PROPN SG NOM (1)]
  Scott: [PROPN SG NOM (1)]
  Scritti: [PROPN SG NOM (1)]
  Se:
    se: [PRON DEM SG NOM (11)]
  Sea: [PROPN SG NOM (1)]
  Seacrestin:
    Seacrest: [PROPN SG GEN (1)]
  Seagal: [PROPN SG NOM (2)]
  Seagalille:
    Seagal: [PROPN SG ALL (1)]
  Seagalin:
    Seagal: [PROPN SG GEN (1)]
  Seagulls: [PROPN SG NOM (1)]
  Sean: [PROPN SG NOM (1)]
  Sebastian: [PROPN SG NOM (2)]
  Seenasen:
    Serenase: [PROPN SG GEN (1)]
  Segel: [PROPN SG NOM (1)]
  Seitsemäs:
    seitsemäs: [A SG NOM ORD (1)]
  Select: [PROPN SG NOM (1)]
  Selviänpä:
    selvitä: [V ACT IND PRES P1 SG PA (1)]
  Sen:
    se: [PRON DEM SG GEN (3)]
  Seppäsen:
    Seppänen: [PROPN SG GEN (1)]
  Serbia: [PROPN SG NOM (1)]
  Serbian:
    Serbia: [PROPN SG GEN (1)]
  Serena: [PROPN SG NOM (1)]
  Serenasella:
    Serenase: [PROPN SG ADE (1)]
  Sergei: [PROPN SG NOM (1)]
  Seronil-lääkitys:
    Seronil#lääkitys: [N SG NOM (1)]
  Service: [PROPN SG NOM (1)]
  Sesto: [PROPN SG NOM (1)]
  Sewende: [PROPN SG NOM (1)]
  Sewendeä:
    Sewende: [PROPN SG PAR (1)]
  Seychelleiltä:
    Seychellit: [PROPN PL ABL (1)]
  Seychellit: [PROPN PL NOM (1)]
  Shackleton: [PROPN SG NOM (1)]
  Shaky: [PROPN SG NOM (1)]
  Shanghai: [PROPN SG NOM (1)]
  Shanghaista:
    Shanghai: [PROPN SG ELA (1)]
  Sharkian:
    Sharkia: [PROPN SG GEN (1)]
  Sharon: [PROPN SG NOM (1)]
  Sheikhin:
    Sheikh: [PROPN SG GEN (1)]
  Shem: [PROPN SG NOM (1)]
  Shen: [PROPN SG NOM (3)]
  Shenzhenin:
    Shenzhen: [PROPN SG GEN (1)]
  Sheppardin:
    Sheppard: [PROPN SG GEN (1)]
  Shieldit:
    Shield: [PROPN PL NOM (1)]
  Shikai: [PROPN SG NOM (1)]
  Shinhan: [PROPN SG NOM (1)]
  Show'ssa:
    Show: [PROPN SG INE (1)]
  Showroomilla:
    Showroom: [PROPN SG ADE (1)]
  Show’lle:
    Show: [PROPN SG ALL (1)]
  Shōwasta:
    Shōwa: [PROPN SG ELA (1)]
  Sibir: [PROPN SG NOM (1)]
  Sibirille:
    Sibir: [PROPN SG ALL (1)]
  Sibiriä:
    Sibir: [PROPN SG PAR (1)]
  Side: [PROPN SG NOM (3)]
  Siden:
    Side: [PROPN SG GEN (1)]
  Sidessä:
    Side: [PROPN SG INE (2)]
  Siellä:
    siellä: [ADV (1)]
  Siemensin:
    Siemens: [PROPN SG GEN (1)]
  Sigur: [PROPN SG NOM (1)]
  Siihen:
    se: [PRON DEM SG ILL (1)]
  Siirros:
    siirros: [N SG NOM (1)]
  Siitä:
    se: [PRON DEM SG ELA (1)]
  Silmänsä:
    silmä: [N PL NOM PX3 (1)]
  Silmät:
    silmä: [N PL NOM (1)]
  Siltalan:
    Siltala: [PROPN SG GEN (1)]
  Simeoni: [PROPN SG NOM (1)]
  Simon: [PROPN SG NOM (1)]
  Simonideelle:
    Simonides: [PROPN SG ALL (3)]
  Simonideen:
    Simonides: [PROPN SG GEN (1)]
  Simonides: [PROPN SG NOM (19)]
  Simple: [PROPN SG NOM (1)]
  Sini: [PROPN SG NOM (2)]
  Sinäkö:
    sinä: [PRON PERS SG NOM KO P2 (1)]
  Siperiassa:
    Siperia: [PROPN SG INE (1)]
  Siperiasta:
    Siperia: [PROPN SG ELA (1)]
  Sir: [PROPN SG NOM (1)]
  Sirdies: [PROPN SG NOM (1)]
  Sirin:
    Siri: [PROPN SG GEN (1)]
  Sirkka-Liisa: [PROPN SG NOM (2)]
  Sirotkin: [PROPN SG NOM (1)]
  Sisiliaa:
    Sisilia: [PROPN SG PAR (1)]
  Sisiliasta:
    Sisilia: [PROPN SG ELA (1)]
  Siten:
    siten: [ADV (1)]
  Sitten:
    sitten: [ADV (2)]
  Sitä:
    se: [PRON DEM SG PAR (1)]
  Siunaamaan:
    siunata: [V ACT INF3 SG ILL (1)]
  Skotlannin:
    Skotlanti: [PROPN SG GEN (2)]
  Skylark-romaanien:
    Skylark#romaani: [N PL GEN (1)]
  Skyytian:
    Skyytia: [PROPN SG GEN (1)]
  Slackin:
    Slack: [PROPN SG GEN (1)]
  Slatelle:
    Slate: [PROPN SG ALL (1)]
  Slovakian:
    Slovakia: [PROPN SG GEN (1)]
  Smaragdiksen:
    Smaragdis: [PROPN SG GEN (1)]
  Smith: [PROPN SG NOM (1)]
  Smithin:
    Smith: [PROPN SG GEN (1)]
  Smulders: [PROPN SG NOM (1)]
  Snapchatin:
    Snapchat: [PROPN SG GEN (1)]
  Snowman: [PROPN SG NOM (1)]
  Snowmanilla:
    Snowman: [N SG ADE (1)]
  Snown:
    Snow: [PROPN SG NOM (1)]
  Social: [X FOREIGN (1)]
  SodaStreamin:
    SodaStream: [PROPN SG GEN (1)]
  Sodan:
    sota: [N SG GEN (1)]
  Sohaqin:
    Sohaq: [PROPN SG GEN (1)]
  Soidessa:
    soida: [V ACT INF2 SG INE (1)]
  Soini: [PROPN SG NOM (1)]
  Soldier: [PROPN SG NOM (2)]
  Soldierin:
    Soldier: [PROPN SG GEN (1)]
  Solheim: [PROPN SG NOM (1)]
  Solidaarisuus:
    solidaarisuus: [N -INEN -UUS SG NOM (1)]
  Solyimanilla:
    Solyiman: [PROPN SG ADE (1)]
  Somersetin:
    Somerset: [PROPN SG GEN (1)]
  Son: [PROPN SG NOM (5)]
  Soneran:
    Sonera: [PROPN SG GEN (1)]
  Song: [PROPN SG NOM (2)]
  Sonnimies: [PROPN SG NOM (1)]
  Sonyn:
    Sony: [PROPN SG GEN (1)]
  Sophien:
    Sophie: [PROPN SG GEN (1)]
  Soulié: [PROPN SG NOM (1)]
  South: [PROPN SG NOM (1)]
  Southern: [PROPN SG NOM (1)]
  Southseassa:
    Southsea: [PROPN SG INE (1)]
  Sp.: [PROPN ABBR SG NOM (1)]
  Sparksin:
    Sparks: [PROPN SG GEN (1)]
  Sparta: [PROPN SG NOM (1)]
  Spesicor: [PROPN SG NOM (3)]
  Spiegel: [PROPN SG NOM (1)]
  Spiegelille:
    Spiegel: [PROPN SG ALL (2)]
  Spiegelin:
    Spiegel: [PROPN SG GEN (2)]
  Sport: [PROPN SG NOM (1)]
  Spotifyn:
    Spotify: [PROPN SG GEN (2)]
  Spring: [PROPN SG NOM (1)]
  Springer: [PROPN SG NOM (1)]
  St.: [PROPN ABBR SG NOM (2)]
  Stadsparkissa:
    Stadspark: [PROPN SG INE (1)]
  Staes: [PROPN SG NOM (1)]
  Stage: [PROPN SG NOM (1)]
  Stahanov: [PROPN SG NOM (2)]
  Stahanovin:
    Stahanov: [PROPN SG GEN (1)]
  Stakesin:
    Stakes: [PROPN SG GEN (2)]
  Stalin: [PROPN SG NOM (1)]
  Stan: [PROPN SG NOM (1)]
  Stanin:
    Stan: [PROPN SG GEN (1)]
  Star: [PROPN SG NOM (2)]
  Starlin: [PROPN SG NOM (2)]
  Stars: [PROPN SG NOM (1)]
  Stealers: [PROPN SG NOM (1)]
  Sten: [PROPN SG NOM (1)]
  Stenbäckinkatu: [PROPN SG NOM (1)]
  Stephen: [PROPN SG NOM (3)]
  Sternlieb: [PROPN SG NOM (1)]
  Stesolid: [PROPN SG NOM (1)]
  Stesolid-annoksella:
    Stesolid#annos: [N SG ADE (1)]
  Stesolidia:
    Stesolid: [PROPN SG PAR (2)]
  Stesolidin:
    Stesolid: [PROPN SG GEN (1)]
  Stoller: [PROPN SG NOM (1)]
  Stone: [PROPN SG NOM (2)]
  Storessa:
    Store: [PROPN SG INE (1)]
  Stranger: [PROPN SG NOM (1)]
  Strategy: [PROPN SG NOM (1)]
  Strathearnin:
    Strathearn: [PROPN SG GEN (1)]
  Street: [PROPN SG NOM (1)]
  Streetillä:
    Street: [PROPN SG ADE (1)]
  Styks-joen:
    Styks#joki: [N SG GEN (1)]
  Stylelle:
    Style: [PROPN SG ALL (1)]
  Subdivision-Surface: [X FOREIGN (1)]
  Subianto: [PROPN SG NOM (1)]
  Suefin:
    Suef: [PROPN SG GEN (1)]
  Suezin:
    Suez: [PROPN SG GEN (2)]
  Sukhothai: [PROPN SG NOM (1)]
  Sullan:
    Sulla: [PROPN SG GEN (1)]
  Summer: [PROPN SG NOM (1)]
  Summitin:
    Summit: [PROPN SG GEN (1)]
  Sunderlandia:
    Sunderland: [PROPN SG PAR (1)]
  Suomea:
    Suomi: [PROPN SG PAR (1)]
  Suomeen:
    Suomi: [PROPN SG ILL (7)]
  Suomen:
    Suomi: [PROPN SG GEN (29)]
  Suomenlahdella:
    Suomenlahti: [PROPN SG ADE (1)]
  Suomessa:
    Suomi: [PROPN SG INE (13)]
  Suomesta:
    Suomi: [PROPN SG ELA (1)]
  Suomi: [PROPN SG NOM (10)]
  Suomi-iskelmää:
    Suomi#iskelmä: [N SG PAR (1)]
  Suomi-kuvan:
    suomi#kuva: [N SG GEN (1)]
  Suomi-loma:
    Suomi#loma: [N SG NOM (1)]
  Supersankarit:
    super#sankari: [N PL NOM (1)]
  Susijengi: [PROPN SG NOM (1)]
  Suur-Kairo: [PROPN SG NOM (1)]
  Suur-Määrin:
    Suur-Määri: [PROPN SG GEN (1)]
  Suur-Toronton:
    Suur-Toronto: [PROPN SG GEN (1)]
  Suuri:
    suuri: [A SG NOM (1)]
  Suurin:
    suuri: [A SUP SG NOM (1)]
  Sveitsiin:
    Sveitsi: [PROPN SG ILL (1)]
  Sveitsin:
    Sveitsi: [PROPN SG GEN (1)]
  Sveitsissä:
    Sveitsi: [PROPN SG INE (1)]
  Sveitsistä:
    Sveitsi: [PROPN SG ELA (1)]
  Swan-Gants-kanyyli:
    Swan-Gants#kanyyli: [N SG NOM (1)]
  Swan-Ganz: [PROPN ABBR SG NOM (1)]
  'Swan-Ganz:n':
    Swan-Ganz: [PROPN ABBR SG GEN (1)]
  Sydneyhin:
    Sydney: [PROPN SG NOM (1)]
  Sydneyn:
    Sydney: [PROPN SG GEN (2)]
  Sydneyssä:
    Sydney: [PROPN SG INE (1)]
  Sydneystä:
    Sydney: [PROPN SG ELA (1)]
  Syntymäni:
    syntymä: [N SG GEN PX1SG (1)]
  Syrah: [PROPN SG NOM (1)]
  Syyskuussa:
    syyskuu: [N SG INE (1)]
  Syyttänyt:
    syyttää: [V ACT PCP PAST SG NOM (1)]
  Sánchez: [PROPN SG NOM (1)]
  Säilyttivät:
    säilyttää: [V ACT IND PAST P3 PL (1)]
  Säynätsaloon:
    Säynätsalo: [PROPN SG ILL (1)]
  Südbadenin:
    Südbaden: [PROPN SG GEN (1)]
  T-malli:
    T#malli: [N SG NOM (1)]
  T.: [N ABBR SG NOM (1)]
  TAJUNTA:
    tajunta: [N SG NOM (11)]
  TEHNYT:
    tehdä: [V ACT PCP PAST SG NOM (2)]
  TEKESin:
    TEKES: [PROPN SG GEN (1)]
  TGV-junat:
    TGV#juna: [N PL NOM (1)]
  TGV-junia:
    TGV#juna: [N PL PAR (1)]
  TGV-luotijuna:
    TGV#luoti#juna: [N SG NOM (1)]
  THX-kuvassa:
    THX#kuva: [N SG INE (2)]
  TIOBE: [PROPN ABBR SG NOM (3)]
  TOIVON:
    toivoa: [V ACT IND PRES P1 SG (1)]
    Toivo: [PROPN SG GEN]
    toivo: [N SG GEN]
  TOSI:
    tosi: [ADV (1), A SG NOM, N SG NOM]
  TPS: [PROPN ABBR SG NOM (1)]
  'TT:ssä':
    TT: [N ABBR SG INE (1)]
  TUKKOISEN:
    tukkoinen: [A -INEN SG GEN (1)]
  TURVALLISINTA:
    turvallinen: [A -LLINEN SUP SG PAR (1)]
  TVO: [PROPN ABBR SG NOM (1)]
  Tadashi: [PROPN SG NOM (1)]
  Tai:
    tai: [CC (1)]
  Tajunta:
    tajunta: [N SG NOM (1)]
  Talking: [PROPN SG NOM (1)]
  Talloin:
    talloa: [V ACT IND PAST P1 SG (1)]
  Talmadgen:
    Talmadge: [PROPN SG GEN (1)]
  Tammen:
    Tammi: [PROPN SG GEN (1)]
  Tammi: [PROPN SG NOM (2)]
  Tampereella:
    Tampere: [PROPN SG ADE (1)]
  Tampereen:
    Tampere: [PROPN SG GEN (1)]
  Tamperelainen: [PROPN SG NOM (1)]
  Tanhuan:
    Tanhua: [PROPN SG GEN (2)]
  Tansanian:
    Tansania: [PROPN SG GEN (1)]
  Tanskan:
    Tanska: [PROPN SG GEN (4)]
  Tanskassa:
    Tanska: [PROPN SG INE (1)]
  Tanskasta:
    Tanska: [PROPN SG ELA (1)]
  Tao: [PROPN SG NOM (1)]
  Tapa:
    tapa: [N SG NOM (1)]
  Tapien:
    Tapie: [PROPN SG GEN (1)]
  Target: [PROPN SG NOM (1)]
  Tarja: [PROPN SG NOM (2)]
  Tarlo: [PROPN SG NOM (2)]
  Tavastia: [PROPN SG NOM (3)]
  Tavastialla:
    Tavastia: [PROPN SG ADE (3)]
  Tavastin:
    Tavast: [PROPN SG GEN (1)]
  Team: [PROPN SG NOM (1)]
  Teatterin:
    teatteri: [N SG GEN (1)]
  Technology: [PROPN SG NOM (1)]
  Tee:
    tehdä: [V ACT IMP P2 SG (1)]
  Teemu: [PROPN SG NOM (1)]
  Tehtaankadulla:
    Tehtaankatu: [PROPN SG ADE (1)]
  Tehyn:
    Tehy: [PROPN SG GEN (2)]
  Teknillisessä:
    teknillinen: [A -LLINEN SG INE (1)]
  Teksasista:
    Teksas: [PROPN SG ELA (1)]
  Telekomin:
    Telekom: [PROPN SG GEN (1)]
  Telelääketieteen:
    tele#lääke#tiede: [N SG GEN (1)]
  Ten: [PROPN SG NOM (1)]
  Tennesseen:
    Tennessee: [PROPN SG GEN (1)]
  Tenox: [PROPN SG NOM (2)]
  Tenshinhan: [PROPN SG NOM (1)]
  Tervo: [PROPN SG NOM (2)]
  Tescon:
    Tesco: [PROPN SG GEN (1)]
  Teslan:
    Tesla: [PROPN SG GEN (1)]
  Thaimaan:
    Thaimaa: [PROPN SG GEN (1)]
  Thaimaassa:
    Thaimaa: [PROPN SG INE (1)]
  Thanokseen:
    Thanos: [PROPN SG ILL (1)]
  That: [PROPN SG NOM (1)]
  The: [PROPN SG NOM (24)]
  Thermopylain:
    Thermopylai: [PROPN SG GEN (1)]
  Theron: [PROPN SG NOM (19)]
  Theronia:
    Theron: [PROPN SG PAR (1)]
  Theronille:
    Theron: [PROPN SG ALL (2)]
  Theronin:
    Theron: [PROPN SG GEN (1)]
  Thessaliassa:
    Thessalia: [PROPN SG INE (1)]
  Things: [PROPN SG NOM (1)]
  Thomas: [PROPN SG NOM (4)]
  Thompsonin:
    Thompson: [PROPN SG GEN (1)]
  Thought: [PROPN SG NOM (1)]
  Thuramin:
    Thuram: [PROPN SG GEN (1)]
  Thutmosiksen:
    Thutmosis: [PROPN SG GEN (1)]
  Thutmosis: [PROPN SG NOM (2)]
  Thx-kuvassa:
    Thx#kuva: [N SG INE (1)]
  Tianjinin:
    Tianjin: [PROPN SG GEN (1)]
  Tiberiuksen:
    Tiberius: [N SG GEN (1)]
  Ticino: [PROPN SG NOM (1)]
  Tien: [PROPN SG NOM (2)]
  Tienshinhan: [PROPN SG NOM (6)]
  Tienshinhanin:
    Tienshinhan: [PROPN SG GEN (2)]
  Tiger: [PROPN SG NOM (1)]
  Tikkurilassa:
    Tikkurila: [PROPN SG INE (1)]
  Tikru: [PROPN SG NOM (1)]
  Tilda: [PROPN SG NOM (2)]
  Timo: [PROPN SG NOM (2)]
  Timon:
    Timo: [PROPN SG GEN (1)]
  Timosen:
    Timonen: [PROPN SG GEN (1)]
  Tina: [PROPN SG NOM (2)]
  Tintin:
    Tintti: [PROPN SG GEN (1)]
  Tioman: [PROPN SG NOM (1)]
  Toby: [PROPN SG NOM (2)]
  Todellista:
    todellinen: [A -LLINEN SG PAR (1)]
  Todistukset:
    todistus: [N PL NOM (1)]
  Todistuksia:
    todistus: [N PL PAR (2)]
  Toimivaltaisen:
    toimi#valtainen: [A -INEN SG GEN (1)]
  Toimivaltaisten:
    toimi#valtainen: [A -INEN PL GEN (1)]
  Toisaalta:
    toisaalta: [ADV (1)]
  Toivon:
    toivoa: [V ACT IND PRES P1 SG (1)]
  Toivonen: [PROPN SG NOM (1)]
  Tokion:
    Tokio: [PROPN SG GEN (1)]
  Tokugawa: [PROPN SG NOM (1)]
  Tollen:
    Tolle: [PROPN SG GEN (1)]
  Tom: [PROPN SG NOM (1)]
  Tomi: [PROPN SG NOM (1)]
  Tonavaa:
    Tonava: [PROPN SG PAR (1)]
  Tonavan:
    Tonava: [PROPN SG GEN (1)]
  Toriyaman:
    Toriyama: [PROPN SG GEN (1)]
  Toryjen:
    Tory: [PROPN SG GEN (1)]
  Toscanini: [PROPN SG NOM (1)]
  Totaalisesti:
    totaalisesti: [ADV -STI (1)]
  Toteutettavuustutkimuksessa:
    Toteutettavuustutkimus: [N SG INE (1)]
  Tower: [PROPN SG NOM (1)]
  Toweriin:
    Tower: [PROPN SG ILL (1)]
  Townin:
    Town: [PROPN SG GEN (1)]
  Townissa:
    Town: [PROPN SG INE (1)]
  Toyota: [PROPN SG NOM (2)]
  Toyota-talli:
    Toyota#talli: [N SG NOM (1)]
  Toyotan:
    Toyota: [PROPN SG GEN (3)]
  Traakiaan:
    Traakia: [PROPN SG ILL (1)]
  Traakian:
    Traakia: [PROPN SG GEN (2)]
  Tracks: [PROPN SG NOM (2)]
  Trail: [PROPN SG NOM (1)]
  Tranquillityn:
    Tranquillity: [PROPN SG GEN (1)]
  Traum: [PROPN SG NOM (1)]
  Tre: [PROPN SG NOM (1)]
  Trix: [PROPN SG NOM (1)]
  Trixin:
    Trix: [PROPN SG GEN (1)]
  Troijan:
    Troija: [PROPN SG GEN (1)]
  Troikka: [PROPN SG NOM (1)]
  Trudeau: [PROPN SG NOM (1)]
  Trump: [PROPN SG NOM (4)]
  Trumpia:
    Trump: [PROPN SG PAR (1)]
  Trumpille:
    Trump: [PROPN SG ALL (1)]
  Trumpin:
    Trump: [PROPN SG GEN (5)]
  Trumpista:
    Trump: [PROPN SG ELA (2)]
  TuTo-aiheista:
    TuTo#aiheinen: [A -INEN SG PAR (1)]
  Tubettaa:
    tubettaa: [V ACT INF1 SG (1)]
  Tuhlaaja-pojasta:
    tuhlaaja#poika: [N SG ELA (1)]
  Tukholman:
    Tukholma: [PROPN SG GEN (1)]
  Tulcean:
    Tulcea: [PROPN SG GEN (1)]
  Tuliko:
    tulla: [V ACT IND PAST P3 SG KO (1)]
  Tulossa:
    tulla: [V ACT INF3 SG INE (1)]
  Tulosta:
    tulos: [N SG PAR (1)]
  Tunipiin:
    Tunip: [PROPN SG ILL (1)]
  Tunnen:
    tuntea: [V ACT IND PRES P1 SG (1)]
  Tunteista:
    tunne: [N PL ELA (1)]
  Tuomas: [PROPN SG NOM (1)]
  Turkin:
    Turkki: [PROPN SG GEN (4)]
  Turkista:
    Turkki: [PROPN SG ELA (1)]
  Turkki: [PROPN SG NOM (1)]
  Turku: [PROPN SG NOM (5)]
  Turkulainen:
    turkulainen: [A -LAINEN SG NOM (1)]
  Turun:
    Turku: [PROPN SG GEN (22)]
  Turussa:
    Turku: [PROPN SG INE (2)]
  Twitter: [PROPN SG NOM (1)]
  Twitter-bannit:
    Twitter-banni: [N PL NOM (1)]
  Twitter-syötteen:
    Twitter#syöte: [N SG GEN (1)]
  Twitter-tiliä:
    Twitter#tili: [N SG PAR (1)]
  Twitter-tiliäni:
    Twitter#tili: [N SG PAR PX1SG (1)]
  Twitterin:
    Twitter: [PROPN SG GEN (7)]
  Tymppikseen:
    Tymppis: [PROPN SG ILL (1)]
  Tymppikselle:
    Tymppis: [PROPN SG ALL (2)]
  Tymppiksen:
    Tymppis: [PROPN SG GEN (12)]
  Tymppis: [PROPN SG NOM (14)]
  Tymppistä:
    Tymppis: [PROPN SG PAR (1)]
  Tyrän:
    Tyrä: [PROPN SG GEN (1)]
  Tyynellä:
    tyyni: [A SG ADE (1)]
  Tyynenmeren:
    Tyynimeri: [PROPN SG GEN (1)]
  Tyyni:
    tyyni: [A SG NOM (1)]
  Työmme:
    työ: [N SG NOM PX1PL (1)]
  TÄMÄN:
    tämä: [PRON DEM SG GEN (3)]
  TÄÄLTÄ:
    täältä: [ADV (1)]
  Tällä:
    tämä: [PRON DEM SG ADE (1)]
  Tämä:
    tämä: [PRON DEM SG NOM (5)]
  Tämän:
    tämä: [PRON DEM SG GEN (1)]
  Tänä:
    tämä: [PRON DEM SG ESS (1)]
  Tänään:
    tänään: [ADV (1)]
  Tässä:
    tämä: [PRON DEM SG INE (2)]
  Tästä:
    tämä: [PRON DEM SG ELA (2)]
  Täydellinen:
    täydellinen: [A -LLINEN SG NOM (1)]
  Täysikuu:
    täysikuu: [N SG NOM (1)]
  Tökköuatra: [PROPN SG NOM (1)]
  Tšekkoslovakiaan:
    Tšekkoslovakia: [PROPN SG ILL (1)]
  U-Ä-ohjattu:
    U-Ä#ohjata: [V PASS PCP PAST SG NOM (1)]
  UKG: [N ABBR SG NOM (2)]
  UNIONIN:
    unioni: [N SG GEN (1)]
    Union: [PROPN SG GEN]
  UPM: [PROPN ABBR SG NOM (3)]
  'UPM:n':
    UPM: [PROPN ABBR SG GEN (2)]
  USA: [PROPN ABBR SG NOM (4)]
  'USA:han':
    USA: [N ABBR SG ILL (1)]
  'USA:n':
    USA: [PROPN ABBR SG GEN (2), N ABBR SG GEN (1)]
  UTC: [N ABBR SG NOM (1)]
  Uaxactunista:
    Uaxactun: [PROPN SG ELA (1)]
  Uber: [PROPN SG NOM (1)]
  Uberin:
    Uber: [PROPN SG GEN (1)]
  Uberista:
    Uber: [PROPN SG ELA (1)]
  Ukko:
    ukko: [N SG NOM (1)]
  Ukraina: [PROPN SG NOM (1)]
  Ukrainan:
    Ukraina: [PROPN SG GEN (1)]
  Ukrainassa:
    Ukraina: [PROPN SG INE (2)]
  Ulko-Mongoliaa:
    Ulko-Mongolia: [N SG PAR (1)]
  Ulla-Mari: [PROPN SG NOM (1)]
  Ulrich: [PROPN SG NOM (1)]
  Undersea: [PROPN SG NOM (1)]
  Uneksiessasi:
    uneksia: [V ACT INF2 SG INE PX2SG (1)]
  Union: [PROPN SG NOM (2)]
  Unioniin:
    unioni: [N SG ILL (1)]
  Universalilla:
    Universal: [PROPN SG ADE (1)]
  Universalis: [PROPN SG NOM (1)]
  University: [PROPN SG NOM (2)]
  Unkari: [PROPN SG NOM (1)]
  Unkaria:
    Unkari: [PROPN SG PAR (1)]
  Unto: [PROPN SG NOM (1)]
  Urhean:
    Urhea: [PROPN SG GEN (1)]
  Urho: [PROPN SG NOM (1)]
  Urumquissa:
    Urumqui: [PROPN SG INE (1)]
  Uskaltakaa:
    uskaltaa: [V ACT IMP P2 PL (1)]
  Uskonne:
    usko: [N PL NOM PX2PL (1)]
  Utsjoella:
    Utsjoki: [PROPN SG ADE (1)]
  Utsjoen:
    Utsjoki: [PROPN SG GEN (1)]
  Uudella:
    Uusi: [PROPN SG ADE (1)]
  Uudellamaalla:
    Uusimaa: [PROPN SG ADE (2)]
  Uuden:
    uusi: [A SG GEN (1)]
  Uudenmaan:
    Uusimaa: [PROPN SG GEN (2)]
  Uusi-Seelanti: [PROPN SG NOM (1)]
  Uuteen:
    Uusi: [PROPN SG ILL (2)]
  Uutiset:
    uutinen: [N PL NOM (1)]
  Uutistoimisto:
    uutis#toimisto: [N SG NOM (1)]
  UÄ: [N ABBR SG NOM (1)]
  'UÄ:ssä':
    UÄ: [N ABBR SG INE (1)]
  V: [A ORD (1)]
  'V:n':
    V: [PROPN ABBR SG GEN (1)]
  VALLASTA:
    valta: [N SG ELA (1)]
  VI: [A ORD (1)]
  VM: [N ABBR SG NOM (1)]
  'VM:lla':
    VM: [N ABBR SG ADE (3)]
  'VM:lle':
    VM: [N ABBR SG ALL (1)]
  VOI:
    - voida: [AUX IND PRES CONNEG (1)]
    - voi: [INTJ, N SG NOM]
    - voida: [AUX ACT IMP P2 SG, AUX ACT IND PAST P3 SG, AUX ACT IND PRES P3 SG, V ACT IMP P2 SG, V ACT IND PAST P3 SG, V ACT IND PRES P3 SG, V IND PRES CONNEG]
  VPK: [PROPN ABBR SG NOM (1)]
  VV: [N ABBR SG NOM (1)]
  'VW:lle':
    VW: [N ABBR SG ALL (1)]
  'VW:n':
    VW: [N ABBR SG GEN (1)]
  Vai:
    vai: [CC (1)]
  Vaikka:
    vaikka: [CS (4)]
  Vainion:
    Vainio: [PROPN SG GEN (1)]
  Valavuori: [PROPN SG NOM (1)]
  Valentino: [PROPN SG NOM (2)]
  Valentinon:
    Valentino: [PROPN SG GEN (1)]
  Valkoinen:
    valkoinen: [A -INEN SG NOM (1)]
  Valleyssa:
    Valley: [PROPN SG INE (1)]
  Valtaistuinpeli:
    valta#istuin#peli: [N SG NOM (1)]
  VanCamp: [PROPN SG NOM (1)]
  Vance: [PROPN SG NOM (1)]
  Vanhuksen:
    vanhus: [N SG GEN (1)]
  Vantage-vaihtoehdon:
    Vantage#vaihtoehto: [N SG GEN (1)]
  Varsinais-Suomen:
    Varsinais-Suomi: [PROPN SG GEN (1)]
  Varsinais-Suomessa:
    Varsinais-Suomi: [PROPN SG INE (1)]
  Varsovan:
    Varsova: [PROPN SG GEN (1)]
  Vasemmistoliitto: [PROPN SG NOM (1)]
  Vatikaanin:
    Vatikaani: [PROPN SG GEN (1)]
  Vauva-lehdestä:
    Vauva#lehti: [N SG ELA (1)]
  Veeran:
    Veera: [PROPN SG GEN (1)]
  Vega: [PROPN SG NOM (1)]
  Venetossa:
    Veneto: [PROPN SG INE (1)]
  Venetsian:
    Venetsia: [PROPN SG GEN (2)]
  Venezuelan:
    Venezuela: [PROPN SG GEN (1)]
  Venäjä: [PROPN SG NOM (2)]
  Venäjälle:
    Venäjä: [PROPN SG ALL (2)]
  Venäjällä:
    Venäjä: [PROPN SG ADE (1)]
  Venäjän:
    Venäjä: [PROPN SG GEN (7)]
  Venäjää:
    Venäjä: [PROPN SG PAR (1)]
  Veri:
    veri: [N SG NOM (1)]
  Versaillesissa:
    Versailles: [PROPN SG INE (1)]
  Versiva: [PROPN SG NOM (1)]
  Vesa: [PROPN SG NOM (2)]
  Vezin:
    Vez: [PROPN SG GEN (1)]
  Victorias: [PROPN SG NOM (1)]
  Vieraile:
    vierailla: [V IND PRES CONNEG (1)]
  Vierailija:
    vierailija: [N -JA SG NOM (3)]
  View: [PROPN SG NOM (1)]
  Viguier-: [N ABBR SG NOM (1)]
  Vihreät:
    vihreä: [N PL NOM (1)]
  Viiden:
    viisi: [NUM CARD SG GEN (1)]
  Viimeaikaiset:
    viimeaikainen: [A -INEN PL NOM (1)]
  Viisauden:
    viisaus: [N -UUS SG GEN (1)]
  Viitala: [PROPN SG NOM (1)]
  Vikströmin:
    Vikström: [PROPN SG GEN (1)]
  Viljamaalla:
    Viljamaa: [PROPN SG ADE (1)]
  Villa: [PROPN SG NOM (1)]
  Villeneuven:
    Villeneuve: [PROPN SG GEN (1)]
  Villi: [PROPN SG NOM (1)]
  Vilma: [PROPN SG NOM (2)]
  Vine: [PROPN SG NOM (1)]
  Vinho: [PROPN SG NOM (1)]
  Viranomaisen:
    viran#omainen: [N SG GEN (1)]
  Virkkunen: [PROPN SG NOM (2)]
  Virossa:
    Viro: [PROPN SG INE (1)]
  Virtasen:
    Virtanen: [PROPN SG GEN (1)]
  Visionissa:
    Vision: [PROPN SG INE (1)]
  Vitut: [INTJ (1)]
  Vladivostok: [PROPN SG NOM (1)]
  Vladivostokista:
    Vladivostok: [PROPN SG ELA (1)]
  Voisi:
    voida: [AUX ACT COND P3 SG (1)]
  Voititko:
    voittaa: [V ACT IND PAST P2 SG KO (1)]
  Von: [PROPN SG NOM (2)]
  Vuoden:
    vuosi: [N SG GEN (2)]
  Vuoksi:
    vuoksi: [ADP POST (1)]
  Vuonna:
    vuosi: [N SG ESS (1)]
  Vuosisadan:
    vuosi#sata: [N SG GEN (1)]
  Vuoto:
    vuoto: [N SG NOM (1)]
  Välimereen:
    Välimeri: [PROPN SG ILL (1)]
  Välimerellä:
    väli#meri: [N SG ADE (1)]
  Välimeren:
    Välimeri: [PROPN SG GEN (5)]
  Välimerestä:
    Välimeri: [PROPN SG ELA (1)]
  Välimäki: [PROPN SG NOM (1)]
  Väänänen: [PROPN SG NOM (1)]
  WHO: [PROPN ABBR SG NOM (1)]
  WSOY: [PROPN ABBR SG NOM (1)]
  'WSOY:llä':
    WSOY: [PROPN ABBR SG ADE (1)]
  'WSOY:n':
    WSOY: [PROPN ABBR SG GEN (2)]
  Walesin:
    Wales: [PROPN SG GEN (1)]
  Walking: [PROPN SG NOM (1)]
  Wall: [PROPN SG NOM (1)]
  Walt: [PROPN SG NOM (1)]
  Walter: [PROPN SG NOM (1)]
  Wang: [PROPN SG NOM (1)]
  Wangin:
    Wang: [PROPN SG GEN (1)]
  Wanna: [PROPN SG NOM (1)]
  Washingtonin:
    Washington: [PROPN SG GEN (2)]
  Washingtonissa:
    Washington: [PROPN SG INE (1)]
  Watt: [PROPN SG NOM (1)]
  Weissia:
    Weiss: [PROPN SG PAR (1)]
  Weller: [PROPN SG NOM (1)]
  Wellsissä:
    Wells: [PROPN SG INE (1)]
  West: [PROPN SG NOM (1)]
  Westerbegin:
    Westerbeg: [PROPN SG GEN (1)]
  Wheel: [PROPN SG NOM (1)]
  Wheeler: [PROPN SG NOM (1)]
  Wikipedia: [PROPN SG NOM (1)]
  Wikipediaan:
    Wikipedia: [PROPN SG ILL (1)]
  Wikipedioiden:
    Wikipedia: [PROPN SG NOM (1)]
  Wikipedioille:
    Wikipedia: [PROPN SG ALL (1)]
  Wikipedioita:
    Wikipedia: [PROPN SG PAR (1)]
  Wild: [PROPN SG NOM (1)]
  Wilkes: [PROPN SG NOM (1)]
  William: [PROPN SG NOM (1)]
  Williamsia:
    Williams: [PROPN SG PAR (1)]
  Willis: [PROPN SG NOM (1)]
  Windows: [PROPN SG NOM (2)]
  Windows-älypuhelimensa:
    Windows#äly#puhelin: [N SG GEN PX3 (1)]
  Winds: [PROPN SG NOM (1)]
  Wing: [PROPN SG NOM (1)]
  Winhamille:
    Winham: [PROPN SG ALL (1)]
  Winston: [PROPN SG NOM (1)]
  Winstone: [PROPN SG NOM (2), N SG NOM (1)]
  Winter: [PROPN SG NOM (4)]
  Winterkorniin:
    Winterkorn: [PROPN SG ILL (1)]
  Winterkornille:
    Winterkorn: [PROPN SG ALL (1)]
  Wintour: [PROPN SG NOM (1)]
  Wirvoitusjuomatehtaan:
    Wirvoitusjuomatehdas: [PROPN SG NOM (1)]
  Wiz: [PROPN SG NOM (1)]
  Wolmar: [PROPN SG NOM (1)]
  Woods: [PROPN SG NOM (1)]
  Woodsin:
    Woods: [PROPN SG GEN (1)]
  World: [PROPN SG NOM (1)]
  Wright: [PROPN SG NOM (1)]
  Wrightin:
    Wright: [PROPN SG GEN (1)]
  Württembergin:
    Württemberg: [PROPN SG GEN (1)]
  X: [N ABBR SG NOM (1)]
  'X:n':
    X: [PROPN ABBR SG GEN (1)]
  Xinjiangin:
    Xinjiang: [PROPN SG GEN (1)]
  YATES: [PROPN ABBR SG NOM (1)]
  YHTEISÖJEN:
    yhteisö: [N PL GEN (2)]
  'YK:n':
    YK: [PROPN ABBR SG GEN (3)]
  Yamashina: [PROPN SG NOM (2)]
  Yannis: [PROPN SG NOM (1)]
  Yas: [PROPN SG NOM (1)]
  Yerba: [PROPN SG NOM (1)]
  Yhdistyneen:
    yhdistynyt: [A SG GEN (3)]
  Yhdistyneessä:
    yhdistynyt: [A SG INE (1)]
  Yhdistynyt:
    yhdistynyt: [A SG NOM (1)]
  Yhdysvallat: [PROPN SG NOM (3)]
  Yhdysvalloille:
    Yhdysvallat: [PROPN SG ALL (2)]
  Yhdysvalloissa:
    Yhdysvallat: [PROPN SG INE (1)]
  Yhdysvalloista:
    Yhdysvallat: [PROPN SG ELA (2)]
  Yhdysvaltain:
    Yhdysvallat: [PROPN PL GEN (9)]
  Yhdysvaltoihin:
    Yhdysvallat: [N PL ILL (1)]
  Yhdysvaltojen:
    Yhdysvallat: [PROPN PL GEN (5)]
  Yhä:
    yhä: [ADV (1)]
  Ylil: [N SG NOM (1)]
  Ylinopeudet:
    yli#nopeus: [N -UUS PL NOM (1)]
  Ylönen: [PROPN SG NOM (1)]
  York: [PROPN SG NOM (1)]
  Yorkin:
    York: [PROPN SG GEN (2)]
  You: [PROPN SG NOM (7)]
  YouTuben:
    YouTube: [PROPN SG GEN (1)]
  Yourself: [X FOREIGN (1)]
  Yuan: [PROPN SG NOM (2)]
  Yucatánissa:
    Yucatán: [PROPN SG INE (1)]
  Yudhoyonoa:
    Yudhoyono: [PROPN SG PAR (1)]
  Yukiia: [PROPN SG NOM (1)]
  Yukiialle:
    Yukiia: [PROPN SG ALL (1)]
  Yukiiiva: [PROPN SG NOM (1)]
  Yulia: [PROPN SG NOM (4)]
  Yum: [PROPN SG NOM (1)]
  Yves: [PROPN SG NOM (1)]
  Yves-Thibault: [PROPN SG NOM (1)]
  YÖVUORO:
    yö#vuoro: [N SG NOM (2)]
  Yésica: [PROPN SG NOM (1)]
  Yöhoitajan:
    yö#hoitaja: [N -JA SG GEN (1)]
  Yövuorolaisena:
    yö#vuorolainen: [N -LAINEN SG ESS (1)]
  Z-sotureiden:
    Z#soturi: [N PL GEN (1)]
  Z.: [PROPN ABBR SG NOM (1)]
  'Z:ssa':
    Z: [PROPN ABBR SG INE (1)]
  Zay: [PROPN SG NOM (1)]
  Zaylon: [PROPN SG NOM (1)]
  Zeit: [PROPN SG NOM (1)]
  Zettels: [PROPN SG NOM (1)]
  Zexu: [PROPN SG NOM (1)]
  Zidane: [PROPN SG NOM (1)]
  Zimbabwen:
    Zimbabwe: [PROPN SG GEN (2)]
  Zimmer: [PROPN SG NOM (1)]
  Zinédine: [PROPN SG NOM (1)]
  Zuckerbergin:
    Zuckerberg: [PROPN SG GEN (1)]
  Záhorien:
    Záhorie: [PROPN SG GEN (1)]
  '[': [PUNCT (3)]
  ']': [PUNCT (3)]
  a: [N SG NOM (6), PROPN SG NOM (2), X FOREIGN (1)]
  aakkoset:
    aakkonen: [N PL NOM (2)]
  aakkosjärjestyksessä:
    aakkos#järjestys: [N SG INE (2)]
  aakkoston:
    aakkosto: [N SG GEN (1)]
  aamiais-:
    aamiainen: [N SG NOM CUT (1)]
  aamiaisella:
    aamiainen: [N SG ADE (1)]
  aamiaisen:
    aamiainen: [N SG GEN (2)]
  aamiaisesta:
    aamiainen: [N SG ELA (1)]
  aamu: [N SG NOM (2)]
  aamu-unisille:
    aamu#uninen: [A -INEN PL ALL (1)]
  aamua:
    aamu: [N SG PAR (2)]
  aamuisen:
    aamuinen: [A -INEN SG GEN (1)]
  aamuisin: [ADV (2)]
  aamuista:
    aamuinen: [A -INEN SG PAR (1)]
  aamukaljalla:
    aamu#kalja: [N SG ADE (1)]
  aamulla:
    aamu: [N SG ADE (21)]
  aamun:
    aamu: [N SG GEN (2)]
  aamuna:
    aamu: [N SG ESS (4)]
  aamupalaa:
    aamu#pala: [N SG PAR (1)]
  aamupesuissa:
    aamu#pesu: [N PL INE -U (2)]
  aamupuurollekin:
    aamu#puuro: [N SG ALL KIN (1)]
  aamupäivän:
    aamu#päivä: [N SG GEN (2)]
  aamutoimittajista:
    aamu#toimittaja: [N -JA PL ELA (1)]
  aamutorilla:
    aamu#tori: [N SG ADE (1)]
  aamutuimaan: [ADV (1)]
  aamuun:
    aamu: [N SG ILL (1)]
  aamuvuoro:
    aamu#vuoro: [N SG NOM (8)]
  aamuvuoron:
    aamu#vuoro: [N SG GEN (2)]
  aamuyöllä:
    aamu#yö: [N SG ADE (1)]
  aamuyöstä:
    aamu#yö: [N SG ELA (1)]
  aarretta:
    aarre: [N SG PAR (1)]
  aarrettamme:
    aarre: [N SG PAR PX1PL (1)]
  aarteita:
    aarre: [N PL PAR (1)]
  aasialainen: [A -LAINEN SG NOM (1)]
  aatelisarvo:
    aatelis#arvo: [N SG NOM (1)]
  aatelisen:
    aatelinen: [N SG GEN (1)]
  aattoa:
    aatto: [N SG PAR (1)]
  aaveet:
    aave: [N PL NOM (1)]
  aavikkosaaresta:
    aavikko#saari: [N SG ELA (1)]
  aavikoilla:
    aavikko: [N PL ADE (1)]
  aavikon:
    aavikko: [N SG GEN (2)]
  aborttiin:
    abortti: [N SG ILL (1)]
  aborttilain:
    abortti#laki: [N SG GEN (1)]
  absoluuttinen: [A -INEN SG NOM (1)]
  absurdeja:
    absurdi: [A PL PAR (1)]
  act: [N SG NOM (1)]
  ad: [ADP PREP (11)]
  adrenalin-infuusio:
    adrenalin#infuusio: [N SG NOM (1)]
  adressin:
    adressi: [N SG GEN (1)]
  afrikkalaista:
    afrikkalainen: [A -LAINEN SG PAR (1)]
  afrikkalaisten:
    afrikkalainen: [A -LAINEN PL GEN (1)]
  agentteja:
    agentti: [N PL PAR (1)]
  aggressiivisella:
    aggressiivinen: [A -INEN SG ADE (1)]
  aggressiivisia:
    aggressiivinen: [A -INEN PL PAR (1)]
  agoralla:
    agora: [N SG ADE (1)]
  ahdistaa: [V ACT INF1 SG (1)]
  ahdistavaa:
    ahdistava: [A SG PAR (1)]
  ahdistui:
    ahdistua: [V ACT IND PAST P3 SG (1)]
  ahdistuksen:
    ahdistus: [N SG GEN (1)]
  ahdistuneemmaksi:
    ahdistunut: [A CMP SG TRA (1)]
  ahdistuneempi:
    ahdistunut: [A CMP SG NOM (1)]
  ahdistuneen:
    ahdistunut: [A SG GEN (1)]
  ahdistunut:
    ahdistua: [V ACT PCP PAST SG NOM (1)]
  ahdistustila:
    ahdistus#tila: [N SG NOM (1)]
  ahdistuu:
    ahdistua: [V ACT IND PRES P3 SG (1)]
  ahkerasti: [ADV -STI (1)]
  ahtaat:
    ahdas: [A PL NOM (1)]
  ahtauduin:
    ahtautua: [V ACT IND PAST P1 SG (1)]
  ahven.net: [N SG NOM (1)]
  ai: [INTJ (1)]
  aidan:
    aita: [N SG GEN (2)]
  aidatuilla:
    aidata: [V PASS PCP PAST PL ADE (1)]
  aidosti: [ADV -STI (1)]
  aidsiin:
    aids: [N SG ILL (1)]
  aiemmasta:
    aiempi: [A SG ELA (2)]
  aiemmin: [ADV (16)]
  aiemminkin:
    aiemmin: [ADV KIN (1)]
  aiempaa:
    aiempi: [A SG PAR (2)]
  aiempi: [A SG NOM (1)]
  aihealueissa:
    aihe#alue: [N PL INE (1)]
  aiheellisia:
    aiheellinen: [A -LLINEN PL PAR (1)]
  aiheen:
    aihe: [N SG GEN (1)]
  aiheena:
    aihe: [N SG ESS (3)]
  aiheeseen:
    aihe: [N SG ILL (1)]
  aiheesta:
    aihe: [N SG ELA (5)]
  aiheisista:
    aiheinen: [A -INEN PL ELA (1)]
  aiheista:
    aihe: [N PL ELA (1)]
  aiheita:
    aihe: [N PL PAR (2)]
  aiheutettua:
    aiheuttaa: [V PASS PCP PAST SG PAR (1)]
  aiheuttaa: [V ACT IND PRES P3 SG (3)]
  aiheuttaako:
    aiheuttaa: [V ACT IND PRES P3 SG KO (1)]
  aiheuttaja: [N -JA SG NOM (1)]
  aiheuttajia:
    aiheuttaja: [N -JA PL PAR (1)]
  aiheuttamatta:
    aiheuttaa: [V ACT INF3 SG ABE (1)]
  aiheuttamiseen:
    aiheuttaminen: [N -MINEN SG ILL (1)]
  aiheuttanut:
    aiheuttaa: [V ACT PCP PAST SG NOM (1)]
  aiheutti:
    aiheuttaa: [V ACT IND PAST P3 SG (3)]
  aiheuttivat:
    aiheuttaa: [V ACT IND PAST P3 PL (2)]
  aiheutuisi:
    aiheutua: [V COND CONNEG (1)]
  aiheutunut:
    aiheutua: [V ACT PCP PAST SG NOM (1)]
  aiheutuvat:
    aiheutua: [V ACT PCP PRES PL NOM (1)]
  aika: [ADV (21), N SG NOM (15)]
  aikaa:
    aika: [N SG PAR (25)]
  aikaakaan: [ADV (1)]
  aikaan:
    aika: [N SG ILL (28)]
    aikaan: [ADP POST (2)]
  aikaiseksi: [ADV (1)]
  aikaisemmin: [ADV (1)]
  aikaisempaa:
    aikainen: [A -INEN CMP SG PAR (1)]
  aikaisen:
    aikainen: [A -INEN SG GEN (1)]
  aikaista:
    aikainen: [A -INEN SG PAR (2)]
  aikaisten:
    aikainen: [A -INEN PL GEN (1)]
  aikakaudella:
    aika#kausi: [N SG ADE (1)]
  aikakauden:
    aika#kausi: [N SG GEN (2)]
  aikakauteen:
    aika#kausi: [N SG ILL (1)]
  aikakautena:
    aika#kausi: [N SG ESS (1)]
  aikamme:
    aika: [N SG GEN PX1PL (1)]
  aikana:
    aika: [N SG ESS (55)]
  aikani:
    aika: [N SG GEN PX1SG (1)]
  aikansa:
    aika: [N SG GEN PX3 (2)]
  aikapommi:
    aika#pommi: [N SG NOM (1)]
  aikatasolla:
    aika#taso: [N SG ADE (1)]
  aikataulut:
    aika#taulu: [N PL NOM (2)]
  aikavälillä:
    aika#väli: [N SG ADE (1)]
  aikavälin:
    aika#väli: [N SG GEN (1)]
  aikoihin:
    aika: [N PL ILL (4)]
  aikoina:
    aika: [N PL ESS (3)]
  aikoinaan: [ADV PX3 (2)]
  aikoinani:
    aika: [N PL ESS PX1SG (1)]
  aikoja:
    aika: [N PL PAR (1)]
  aikojen:
    aika: [N PL GEN (1)]
  aikomus: [N SG NOM (1)]
  aikonut:
    aikoa: [AUX ACT PCP PAST SG NOM (1)]
  aikoo:
    aikoa: [AUX ACT IND PRES P3 SG (1)]
  aikuinen: [N SG NOM (2)]
  aikuisen:
    aikuinen: [A -INEN SG GEN (2)]
  aikuisesta:
    aikuinen: [N SG ELA (1)]
  aikuiskoulutuksen:
    aikuis#koulutus: [N SG GEN (1)]
  aikuisten:
    aikuinen: [N PL GEN (3)]
  aikuisväestöstä:
    aikuis#väestö: [N SG ELA (1)]
  aina: [ADV (38)]
  ainainen: [A -INEN SG NOM (1)]
  ainaisena:
    ainainen: [A -INEN SG ESS (1)]
  ainakaan: [ADV (5)]
  ainakin: [ADV (22)]
  aine: [N SG NOM (1)]
  aineella:
    aine: [N SG ADE (1)]
  aineet:
    aine: [N PL NOM (1)]
  aineissa:
    aine: [N PL INE (1)]
  aineiston:
    aineisto: [N SG GEN (1)]
  ainekset:
    aines: [N PL NOM (1)]
  aineksia:
    aines: [N PL PAR (1)]
  aineksista:
    aines: [N PL ELA (1)]
  ainestenkin:
    aines: [N PL GEN KIN (1)]
  ainetta:
    aine: [N SG PAR (1)]
  ainoa: [PRON SG NOM INDEF (9)]
  ainoan:
    ainoa: [PRON SG GEN INDEF (1)]
  ainoastaan: [ADV (9)]
  ainoat:
    ainoa: [PRON PL NOM INDEF (1)]
  ainut: [PRON INDEF SG NOM (1)]
  ainutlaatuinen: [A -INEN SG NOM (1)]
  aio:
    aikoa: [AUX IND PRES CONNEG (1)]
  aiomme:
    aikoa: [AUX ACT IND PRES P1 PL (1)]
  aion:
    aikoa: [AUX ACT IND PRES P1 SG (2)]
  aitaan:
    aita: [N SG ILL (2)]
  aitaukseen:
    aitaus: [N SG ILL (1)]
  aitaukset:
    aitaus: [N PL NOM (1)]
  aitauksien:
    aitaus: [N PL GEN (2)]
  aitaus: [N SG NOM (1)]
  aito: [A SG NOM (1)]
  aitojen:
    aita: [N PL GEN (1)]
  aivan: [ADV (20)]
  aivoihin:
    aivot: [N PL ILL (1)]
  aivoissa:
    aivot: [N PL INE (1)]
  aivojen:
    aivot: [N PL GEN (3)]
  aivot: [N PL NOM (1)]
  ajaa: [V ACT INF1 SG (2)]
  ajaksi:
    aika: [N SG TRA (4)]
  ajalla:
    aika: [N SG ADE (1)]
  ajalta:
    aika: [N SG ABL (1)]
  ajamiseen:
    ajaminen: [N -MINEN SG ILL (1)]
  ajan:
    aika: [N SG GEN (28)]
  ajanjaksojen:
    ajan#jakso: [N PL GEN (1)]
  ajanjaksolla:
    ajan#jakso: [N SG ADE (1)]
  ajanjakson:
    ajan#jakso: [N SG GEN (1)]
  ajankohdasta:
    ajan#kohta: [N SG ELA (1)]
  ajankohtaan:
    ajan#kohta: [N SG ILL (1)]
  ajankohtaisia:
    ajankohtainen: [A -INEN PL PAR (1)]
  ajankohtaispuolella:
    ajan#kohtais#puoli: [N SG ADE (1)]
  ajankohtaista:
    ajan#kohtainen: [A -INEN SG PAR (1)]
  ajankohtaisuuteen:
    ajan#kohtaisuus: [N -INEN -UUS SG ILL (1)]
  ajanlaskun:
    ajan#lasku: [N SG GEN -U (1)]
  ajanut:
    ajaa: [V ACT PCP PAST SG NOM (2)]
  ajassa:
    aika: [N SG INE (2)]
  ajasta:
    aika: [N SG ELA (1)]
  ajastimen:
    ajastin: [N SG GEN (1)]
  ajastimilla:
    ajastin: [N PL ADE (1)]
  ajat:
    aika: [N PL NOM (1)]
  ajatella: [V ACT INF1 SG (4)]
  ajatellut:
    ajatella: [V ACT PCP PAST SG NOM (3)]
  ajateltiin:
    ajatella: [V PASS IND PAST (2)]
  ajattelee:
    ajatella: [V ACT IND PRES P3 SG (1)]
  ajattelemaan:
    ajatella: [V ACT INF3 SG ILL (1)]
  ajattelen:
    ajatella: [V ACT IND PRES P1 SG (2)]
  ajatteli:
    ajatella: [V ACT IND PAST P3 SG (2)]
  ajattelin:
    ajatella: [V ACT IND PAST P1 SG (2)]
  ajatukseen:
    ajatus: [N SG ILL (1)]
  ajatuksella:
    ajatus: [N SG ADE (1)]
  ajatuksen:
    ajatus: [N SG GEN (1)]
  ajatuksia:
    ajatus: [N PL PAR (5)]
  ajatuksiin:
    ajatus: [N PL ILL (1)]
  ajatuksiisi:
    ajatus: [N PL ILL PX2SG (1)]
  ajatuksineni:
    ajatus: [N PL COM PX1SG (1)]
  ajatuksistasi:
    ajatus: [N PL ELA PX2SG (1)]
  ajatus: [N SG NOM (2)]
  ajatusta:
    ajatus: [N SG PAR (2)]
  ajatusten:
    ajatus: [N PL GEN (1)]
  ajavaan:
    ajaa: [V ACT PCP PRES SG ILL (1)]
  ajavat:
    ajaa: [V ACT IND PRES P3 PL (1)]
  ajelehtinut:
    ajelehtia: [V ACT PCP PAST SG NOM (2)]
  ajella: [V ACT INF1 SG (1)]
  ajetaan:
    ajaa: [V PASS IND PRES (1)]
  ajettiin:
    ajaa: [V PASS IND PAST (1)]
  ajettujen:
    ajaa: [V PASS PCP PAST PL GEN (2)]
  ajoin: [ADV (1)]
  ajoittain: [ADV -TTAIN (16)]
  ajoporot:
    ajo#poro: [N PL NOM (2)]
  akateemiseen:
    akateeminen: [A -INEN SG ILL (1)]
  akatemian:
    akatemia: [N SG GEN (2)]
  akatemiassa:
    akatemia: [N SG INE (1)]
  akhaijien:
    akhaijit: [N PL GEN (1)]
  akillesvaivoja:
    akilles#vaiva: [N PL PAR (1)]
  akkuun:
    akku: [N SG ILL (1)]
  akkuvika:
    akku#vika: [N SG NOM (1)]
  akseliset:
    akselinen: [A -INEN PL NOM (1)]
  aktiiviseksi:
    aktiivinen: [A -INEN SG TRA (1)]
  aktiivisen:
    aktiivinen: [A -INEN SG GEN (1)]
  aktiivisesti: [ADV -STI (2)]
  aktiivisia:
    aktiivinen: [A -INEN PL PAR (1)]
  aktiivista:
    aktiivinen: [A -INEN SG PAR (1)]
  aktiviteeteilla:
    aktiviteetti: [N PL ADE (1)]
  aktiviteetteja:
    aktiviteetti: [N PL PAR (1)]
  aktivoivat:
    aktivoida: [V ACT IND PAST P3 PL (1)]
  akuutit:
    akuutti: [A PL NOM (1)]
  akvaarion:
    akvaario: [N SG GEN (1)]
  akvarellimaalauskurssia:
    akvarelli#maalaus#kurssi: [N SG PAR (1)]
  akvarellimaalausta:
    akvarelli#maalaus: [N SG PAR (1)]
  al-Jadaan: [PROPN SG NOM (1)]
  ala:
    alkaa: [V IND PRES CONNEG (1)]
  alahuone:
    ala#huone: [N SG NOM (1)]
  alahuoneen:
    ala#huone: [N SG GEN (2)]
  alaiseksi:
    alainen: [A -INEN SG TRA (1)]
  alaisena:
    alainen: [A -INEN SG ESS (1)]
  alakantissa:
    ala#kantissa: [ADV (1)]
  alakohdan:
    ala#kohta: [N SG GEN (1)]
  alakohtaiset:
    ala#kohtainen: [A -INEN PL NOM (1)]
  alalle:
    ala: [N SG ALL (1)]
  alamaiden:
    ala#maa: [N PL GEN (1)]
  alamittainen: [A -INEN SG NOM (1)]
  alamittaisen:
    ala#mittainen: [A -INEN SG GEN (1)]
  alamittaisia:
    ala#mittainen: [A -INEN PL PAR (1)]
  alamittaisten:
    ala#mittainen: [A -INEN PL GEN (1)]
  alan:
    ala: [N SG GEN (4)]
  alansa:
    ala: [N SG GEN PX3 (1)]
  alaraajoissa:
    ala#raaja: [N PL INE (1)]
  alas: [ADV (1)]
  alaspäin: [ADV (2)]
  alastomana:
    alaston: [A -TON SG ESS (2)]
  alastomuutta:
    alastomuus: [N -TON -UUS SG PAR (1)]
  alavien:
    alava: [A PL GEN (1)]
  alaville:
    alava: [A PL ALL (1)]
  albumi: [N SG NOM (1)]
  albumia:
    albumi: [N SG PAR (1)]
  albumille:
    albumi: [N SG ALL (1)]
  albumilta:
    albumi: [N SG ABL (1)]
  albuminsa:
    albumi: [N SG GEN PX3 (2)]
  alemmassa:
    alempi: [A SG INE (1)]
  alempana: [ADV (1)]
  alempi: [A SG NOM (1)]
  alennuksella:
    alennus: [N SG ADE (1)]
  alennuksen:
    alennus: [N SG GEN (2)]
  alennus: [N SG NOM (1)]
  alennuskupongin:
    alennus#kuponki: [N SG GEN (1)]
  alentavaa:
    alentaa: [V ACT PCP PRES SG PAR (1)]
  alettu:
    alkaa: [V PASS PCP PAST SG NOM (1)]
  alfaemissioiden:
    alfa#emissio: [N PL GEN (1)]
  algoritmit:
    algoritmi: [N PL NOM (1)]
  alhainen: [A -INEN SG NOM (1)]
  alhaiselta:
    alhainen: [A -INEN SG ABL (1)]
  aliarvioi:
    aliarvioida: [V ACT IND PAST P3 SG (1)]
  alimpaan:
    alin: [A SG ILL (1)]
  alin: [A SG NOM (2)]
  alistaa: [V ACT IND PRES P3 SG (1)]
  alitetaan:
    alittaa: [V PASS IND PRES (1)]
  alituisesta:
    alituinen: [A -INEN SG ELA (1)]
  alivaltiosihteeri:
    ali#valtio#sihteeri: [N SG NOM (1)]
  alk.: [ADP POST (1)]
  alkaa: [V ACT IND PRES P3 SG (7), V ACT INF1 SG (3)]
  alkaen: [ADP POST (5)]
  alkaneen:
    alkaa: [V ACT PCP PAST SG GEN (1)]
  alkaneet:
    alkaa: [V ACT PCP PAST PL NOM (1)]
  alkanut:
    alkaa: [V ACT PCP PAST SG NOM (5)]
  alkavaksi:
    alkaa: [V ACT PCP PRES SG TRA (1)]
  alkavan:
    alkaa: [V ACT PCP PRES SG GEN (1)]
  alkavat:
    alkaa: [V ACT IND PRES P3 PL (3)]
  alkoholia:
    alkoholi: [N SG PAR (2)]
  alkoholihaitat:
    alkoholi#haitta: [N PL NOM (1)]
  alkoholihaittojen:
    alkoholi#haitta: [N PL GEN (1)]
  alkoholijuomaa:
    alkoholi#juoma: [N SG PAR (1)]
    alkoholi#juoda: [V ACT PCP AGENT SG PAR]
  alkoholijuomia:
    alkoholi#juoma: [N PL PAR (2)]
    alkoholi#juoda: [V ACT PCP AGENT PL PAR]
  alkoholijuomien:
    alkoholi#juoma: [N PL GEN (3)]
    alkoholi#juoda: [V ACT PCP AGENT PL GEN]
  alkoholiksi:
    alkoholi: [N SG TRA (1)]
  alkoholin:
    alkoholi: [N SG GEN (3)]
  alkoholinkäytössä:
    alkoholin#käyttö: [N SG INE (1)]
  alkoholipoliittiseksi:
    alkoholi#poliittinen: [A -INEN SG TRA (1)]
  alkoholiveron:
    alkoholi#vero: [N SG GEN (4)]
  alkoholiverotus:
    alkoholi#verotus: [N SG NOM (1)]
  alkoi:
    alkaa: [V ACT IND PAST P3 SG (25)]
  alkoivat:
    alkaa: [V ACT IND PAST P3 PL (5)]
  alku: [N SG NOM -U (3)]
  alkua:
    alku: [N SG PAR -U (2)]
  alkuasukkaiden:
    alku#asukas: [N PL GEN (1)]
  alkuasukkaille:
    alku#asukas: [N PL ALL (2)]
  alkujohdannon:
    alku#johdanto: [N SG GEN (1)]
  alkukesän:
    alku#kesä: [N SG GEN (1)]
  alkulohkon:
    alku#lohko: [N SG GEN (1)]
  alkulohkoonsa:
    alku#lohko: [N SG ILL PX3 (1)]
  alkulohkossa:
    alku#lohko: [N SG INE (1)]
  alkulohkossaan:
    alku#lohko: [N SG INE PX3 (1)]
  alkulohkovaiheen:
    alku#lohko#vaihe: [N SG GEN (1)]
  alkulähteet:
    alku#lähde: [N PL NOM (1)]
  alkuperä:
    alku#perä: [N SG NOM (1)]
  alkuperäisasutuksia:
    alku#peräis#asutus: [N PL PAR (1)]
  alkuperäisen:
    alku#peräinen: [A -INEN SG GEN (2)]
  alkuperäiset:
    alku#peräinen: [A -INEN PL NOM (1)]
  alkuperäiskansat:
    alkuperäis#kansa: [N PL NOM (2)]
  alkuperäiskansojen:
    alkuperäis#kansa: [N PL GEN (1)]
  alkuperäisluonnon:
    alku#peräis#luonto: [N SG GEN (1)]
  alkuperäisnimestä:
    alku#peräis#nimi: [N SG ELA (1)]
  alkuperäisryhmittymät:
    alku#peräis#ryhmittymä: [N PL NOM (1)]
  alkuperäistä:
    alku#peräinen: [A -INEN SG PAR (1)]
  alkuperästä:
    alku#perä: [N SG ELA (1)]
  alkuperää:
    alku#perä: [N SG PAR (1)]
  alkupuolella:
    alku#puoli: [N SG ADE (1)]
  alkupuoliskolla:
    alku#puolisko: [N SG ADE (1)]
  alkussa:
    alku: [N -U SG INE (1)]
  alkusyksystä:
    alku#syksy: [N SG ELA (1)]
  alkuun:
    alku: [N SG ILL -U (4)]
    alkuun: [ADV (1)]
  alkuunkaan:
    alkuun: [ADV KAAN (1)]
  alkuvaikeuksia:
    alku#vaikeus: [N -UUS PL PAR (1)]
  alkuviikolla:
    alku#viikko: [N SG ADE (1)]
  alkuvuosina:
    alku#vuosi: [N PL ESS (1)]
  alkuyön:
    alku#yö: [N SG GEN (1)]
  alkuyöstä:
    alku#yö: [N SG ELA (1)]
  alla: [ADP POST (8), ADV (2)]
  allas: [N SG NOM (1)]
  alle: [ADP POST (7), ADV (6), ADP PREP (4)]
  alleen:
    alle: [ADV PX3 (4)]
  allekirjoitetaan:
    allekirjoittaa: [V PASS IND PRES (1)]
  allekirjoitetussa:
    allekirjoittaa: [V PASS PCP PAST SG INE (2)]
  allekirjoittaa: [V ACT INF1 SG (1)]
  allekirjoittamansa:
    allekirjoittaa: [V ACT PCP AGENT SG GEN PX3 (1)]
  allekirjoittamasta:
    allekirjoittaa: [V ACT INF3 SG ELA (1)]
  allekirjoittamiseen:
    allekirjoittaminen: [N -MINEN SG ILL (1)]
  allekirjoittamista:
    allekirjoittaminen: [N -MINEN SG PAR (1)]
  allekirjoittaneen:
    allekirjoittanut: [N SG GEN (2)]
  allekirjoittaneet:
    allekirjoittaa: [V ACT PCP PAST PL NOM (1)]
  allekirjoitti:
    allekirjoittaa: [V ACT IND PAST P3 SG (1)]
  aloihin:
    ala: [N PL ILL (2)]
  aloilla:
    ala: [N PL ADE (1)]
  aloin:
    alkaa: [V ACT IND PAST P1 SG (1)]
  aloitetaan:
    aloittaa: [V PASS IND PRES (1)]
  aloitettiin:
    aloittaa: [V PASS IND PAST (3)]
  aloitettu:
    aloittaa: [V PASS PCP PAST SG NOM (15)]
  aloitimme:
    aloittaa: [V ACT IND PAST P1 PL (1)]
  aloitin:
    aloittaa: [V ACT IND PAST P1 SG (1)]
  aloittaa: [V ACT INF1 SG (4)]
  aloittamaan:
    aloittaa: [V ACT INF3 SG ILL (1)]
  aloittamisesta:
    aloittaminen: [N -MINEN SG ELA (1)]
  aloittanut:
    aloittaa: [V ACT PCP PAST SG NOM (2)]
  aloittava:
    aloittaa: [V ACT PCP PRES SG NOM (1)]
  aloitteita:
    aloite: [N PL PAR (1)]
  aloitti:
    aloittaa: [V ACT IND PAST P3 SG (6)]
  aloituspaikkamäärien:
    aloitus#paikka#määrä: [N PL GEN (1)]
  aloituspaikkoja:
    aloitus#paikka: [N PL PAR (1)]
  alphalla:
    alpha: [N SG ADE (2)]
  alppimaja:
    alppi#maja: [N SG NOM (1)]
  alta: [ADP POST (4)]
  altaassa:
    allas: [N SG INE (1)]
  altani:
    alta: [ADV PX1SG (1)]
  altistuneita:
    altistua: [V ACT PCP PAST PL PAR (1)]
  alttarin:
    alttari: [N SG GEN (1)]
  alttiiksi:
    altis: [A SG TRA (1)]
  alttiutta:
    alttius: [N -UUS SG PAR (1)]
  alue: [N SG NOM (12)]
  alueella:
    alue: [N SG ADE (18)]
  alueelle:
    alue: [N SG ALL (5)]
  alueellinen: [A -LLINEN SG NOM (2)]
  alueelliseen:
    alueellinen: [A -LLINEN SG ILL (2)]
  alueellisen:
    alueellinen: [A -LLINEN SG GEN (8)]
  alueellisena:
    alueellinen: [A -LLINEN SG ESS (1)]
  alueellisesta:
    alueellinen: [A -LLINEN SG ELA (1)]
  alueellisia:
    alueellinen: [A -LLINEN PL PAR (2)]
  alueellista:
    alueellinen: [A -LLINEN SG PAR (1)]
  alueellisten:
    alueellinen: [A -LLINEN PL GEN (1)]
  alueellistuminen: [N -MINEN SG NOM (1)]
  alueelta:
    alue: [N SG ABL (1)]
  alueen:
    alue: [N SG GEN (22)]
  alueensa:
    alue: [N SG GEN PX3 (1)]
  alueeseen:
    alue: [N SG ILL (1)]
  alueesta:
    alue: [N SG ELA (1)]
  alueet:
    alue: [N PL NOM (5)]
  alueiden:
    alue: [N PL GEN (5)]
  alueilla:
    alue: [N PL ADE (3)]
  alueille:
    alue: [N PL ALL (4)]
  alueilleen:
    alue: [N PL ALL PX3 (1)]
  alueilta:
    alue: [N PL ABL (1)]
  alueita:
    alue: [N PL PAR (2)]
  aluejako:
    alue#jako: [N SG NOM (1)]
  aluejaon:
    alue#jako: [N SG GEN (1)]
  aluekehitykseen:
    alue#kehitys: [N SG ILL (1)]
  aluekehityksessä:
    alue#kehitys: [N SG INE (1)]
  aluekehityspolitiikka:
    alue#kehitys#politiikka: [N SG NOM (1)]
  aluekokouksen:
    alue#kokous: [N SG GEN (1)]
  aluepolitiikasta:
    alue#politiikka: [N SG ELA (1)]
  aluetta:
    alue: [N SG PAR (3)]
  aluettaan:
    alue: [N SG PAR PX3 (1)]
  alueyhteyden:
    alue#yhteys: [N -UUS SG GEN (1)]
  aluillaan:
    alku: [N PL ADE PX3 -U (1)]
  aluksi: [ADV (3)]
  alulle:
    alku: [N SG ALL -U (1)]
  alun:
    alun: [ADV (6)]
    alku: [N SG GEN -U (1)]
  alussa:
    alku: [N SG INE -U (4)]
  alusta:
    alku: [N SG ELA -U (4)]
    alus: [N SG PAR (1)]
    alusta: [N SG NOM (1)]
  alustaa:
    alusta: [N SG PAR (1)]
  alustan:
    alusta: [N SG GEN (1)]
  alustariippumattomaan:
    alusta#riippumaton: [A -TON SG ILL (1)]
  alustavan:
    alustava: [A SG GEN (1)]
  alustavasti: [ADV -STI (1)]
  alusvaatteisillaan:
    alus#vaatteisillaan: [ADV (1)]
  amerikkalainen: [A -LAINEN SG NOM (2)]
  amerikkalaisen:
    amerikkalainen: [A -LAINEN SG GEN (2)]
  amerikkalaisessa:
    amerikkalainen: [A -LAINEN SG INE (1)]
  amerikkalaisille:
    amerikkalainen: [A -LAINEN PL ALL (1)]
  amfiteatteri: [N SG NOM (1)]
  ammatillinen: [A -LLINEN SG NOM (1)]
  ammatillisen:
    ammatillinen: [A -LLINEN SG GEN (4)]
  ammatillisesti: [ADV -STI (1)]
  ammatilliset:
    ammatillinen: [A -LLINEN PL NOM (1)]
  ammatillisissa:
    ammatillinen: [A -LLINEN PL INE (1)]
  ammatillisten:
    ammatillinen: [A -LLINEN PL GEN (2)]
  ammattikorkeakoulun:
    ammatti#korkea#koulu: [N SG GEN (1)]
  ammattilainen: [N -LAINEN SG NOM (1)]
  ammattilaista:
    ammattilainen: [N -LAINEN SG PAR (1)]
  ammattilaisten:
    ammattilainen: [N -LAINEN PL GEN (2)]
  ammattioppilaitoksia:
    ammatti#oppi#laitos: [N PL PAR (1)]
  ammattitaitoa:
    ammatti#taito: [N SG PAR (1)]
  ammattiyhdistysliike:
    ammatti#yhdistys#liike: [N SG NOM (1)]
  ammuskelivat:
    ammuskella: [V ACT IND PAST P3 PL (1)]
  ampiaisten:
    ampiainen: [N PL GEN (1)]
  ampuivat:
    ampua: [V ACT IND PAST P3 PL (1)]
  ampumalla:
    ampua: [V ACT INF3 SG ADE (1)]
  ampuu:
    ampua: [V ACT IND PRES P3 SG (1)]
  analyyseja:
    analyysi: [N PL PAR (1)]
  analyysi: [N SG NOM (1)]
  analyytikot:
    analyytikko: [N PL NOM (2)]
  analyyttisesti: [ADV -STI (1)]
  and: [PROPN SG NOM (5), X FOREIGN (1)]
  andinoon:
    andino: [PROPN SG ILL (1)]
  android: [PROPN SG NOM (2)]
  aneemisen:
    aneeminen: [A -INEN SG GEN (1)]
  angioon:
    angio: [N SG ILL (1)]
  angiossa:
    angio: [N SG INE (2)]
  anglikaanipappi:
    anglikaani#pappi: [N SG NOM (1)]
  animaatioita:
    animaatio: [N PL PAR (1)]
  animaation:
    animaatio: [N SG GEN (1)]
  animaatiot:
    animaatio: [N PL NOM (1)]
  animoitiin:
    animoida: [V PASS IND PAST (1)]
  ankaran:
    ankara: [A SG GEN (2)]
  ankarista:
    ankara: [A PL ELA (1)]
  ankka-armeija:
    ankka#armeija: [N SG NOM (1)]
  ankkaa:
    ankka: [N SG PAR (1)]
  anna:
    antaa: [V ACT IMP P2 SG (1)]
  anneta:
    antaa: [V PASS IND PRES CONNEG (2)]
  annetaan:
    antaa: [V PASS IND PRES (5)]
  annettava:
    antaa: [V PASS PCP PRES SG NOM (1)]
  annettavaa:
    antaa: [V PASS PCP PRES SG PAR (1)]
  annettavat:
    antaa: [V PASS PCP PRES PL NOM (1)]
  annettiin:
    antaa: [V PASS IND PAST (4)]
  annettu:
    antaa: [V PASS PCP PAST SG NOM (11)]
  annettuja:
    antaa: [V PASS PCP PAST PL PAR (1)]
  annetun:
    antaa: [V PASS PCP PAST SG GEN (3)]
  annetussa:
    antaa: [V PASS PCP PAST SG INE (2)]
  annetut:
    antaa: [V PASS PCP PAST PL NOM (2)]
  anniskelumyynti:
    anniskelu#myynti: [N SG NOM (1)]
  annoin:
    antaa: [V ACT IND PAST P1 SG (1)]
  annoksella:
    annos: [N SG ADE (3)]
  annosta:
    annos: [N SG PAR (3)]
  annostus: [N SG NOM (1)]
  ansainnut:
    ansaita: [V ACT PCP PAST SG NOM (1)]
  ansaitsee:
    ansaita: [V ACT IND PRES P3 SG (1)]
  ansaitsevat:
    ansaita: [V ACT IND PRES P3 PL (1)]
  ansaitsi:
    ansaita: [V ACT IND PAST P3 SG (1)]
  ansaitsivat:
    ansaita: [V ACT IND PAST P3 PL (1)]
  ansioista:
    ansio: [N PL ELA (1)]
  ansioita:
    ansio: [N PL PAR (1)]
  ansiokkaasta:
    ansiokas: [A SG ELA (1)]
  ansionaan:
    ansio: [N SG ESS PX3 (1)]
  ansiosta:
    ansio: [N SG ELA (1)]
  ansiot:
    ansio: [N PL NOM (1)]
  ansoja:
    ansa: [N PL PAR (1)]
  antaa: [V ACT INF1 SG (14), V ACT IND PRES P3 SG (7)]
  antaen:
    antaa: [V ACT INF2 SG INS (2)]
  antaessaan:
    antaa: [V ACT INF2 SG INE PX3 (1)]
  antaisi:
    antaa: [V ACT COND P3 SG (1)]
  antamaa:
    antaa: [V ACT PCP AGENT SG PAR (1)]
  antamaan:
    antaa: [V ACT INF3 SG ILL (1)]
  antamalla:
    antaa: [V ACT INF3 SG ADE (2)]
  antamasta:
    antaa: [V ACT INF3 SG ELA (1)]
  antamatta:
    antaa: [V ACT INF3 SG ABE (1)]
  antaminen: [N -MINEN SG NOM (1)]
  antamiseen:
    antaminen: [N -MINEN SG ILL (1)]
  antamissa:
    antaa: [V ACT PCP AGENT PL INE (1)]
  antaneet:
    antaa: [V ACT PCP PAST PL NOM (2)]
  antanut:
    antaa: [V ACT PCP PAST SG NOM (4)]
  antautuisi:
    antautua: [V ACT COND P3 SG (1)]
  antautuivat:
    antautua: [V ACT IND PAST P3 PL (1)]
  antavat:
    antaa: [V ACT IND PRES P3 PL (2)]
  anteeksi: [ADV (2)]
  antennitaloudessa:
    antenni#talous: [N SG INE (1)]
  antifasistinen:
    anti#fasistinen: [A -INEN SG NOM (1)]
  antiikin:
    antiikki: [N SG GEN (2)]
  antikliimaksi:
    anti#kliimaksi: [N SG NOM (1)]
  anto: [N SG NOM (1)]
  antoi:
    antaa: [V ACT IND PAST P3 SG (6)]
  antoivat:
    antaa: [V ACT IND PAST P3 PL (4)]
  anyway: [X FOREIGN (1)]
  ap: [N ABBR SG NOM (2)]
  'ap:lle':
    ap: [N ABBR SG ALL (1)]
  apartheid-valtion:
    apartheid#valtio: [N SG GEN (1)]
  apostoli: [N SG NOM (1)]
  apsiksessa:
    apsis: [N SG INE (1)]
  apu: [N SG NOM -U (1)]
  apua:
    apu: [N SG PAR -U (3)]
  apulainen: [N -LAINEN SG NOM (1)]
  apulaisista:
    apulainen: [N -LAINEN PL ELA (1)]
  apuleipurien:
    apu#leipuri: [N PL GEN (1)]
  apuun:
    apu: [N SG ILL -U (1)]
  arabi: [N SG NOM (1)]
  arabikapina:
    arabi#kapina: [N SG NOM (1)]
  arabimiehen:
    arabi#mies: [N SG GEN (1)]
  arat:
    arka: [A PL NOM (1)]
  areenalta:
    areena: [N SG ABL (1)]
  argentiinalaismalli:
    argentiinalais#malli: [N SG NOM (1)]
  argumentteja:
    argumentti: [N PL PAR (1)]
  arjen:
    arki: [N SG GEN (1)]
  arjessa:
    arki: [N SG INE (1)]
  arkaluonteisten:
    arka#luonteinen: [A -INEN PL GEN (1)]
  arkhaimenidien:
    arkhaimenidit: [N PL GEN (3)]
  arkihommat:
    arki#homma: [N PL NOM (1)]
  arkinen: [A -INEN SG NOM (1)]
  arkipäivän:
    arki#päivä: [N SG GEN (1)]
  arkiromantiikaa:
    arki#romantiikka: [N SG PAR (1)]
  arkiromantiikasta:
    arki#romantiikka: [N SG ELA (1)]
  arkiromantiikka:
    arki#romantiikka: [N SG NOM (5)]
  arkiromantiikkaa:
    arki#romantiikka: [N SG PAR (8)]
  arkiseksi:
    arki#seksi: [N SG NOM (3)]
    arkinen: [A -INEN SG TRA (1)]
  arkiseksistä:
    arki#seksi: [N SG ELA (1)]
  arkiseksiä:
    arki#seksi: [N SG PAR (3)]
  arkisen:
    arkinen: [A -INEN SG GEN (1)]
  arkiset:
    arkinen: [A -INEN PL NOM (1)]
  arkisto: [N SG NOM (1)]
  arkkipiispan:
    arkki#piispa: [N SG GEN (2)]
  arkkitehti: [N SG NOM (1)]
  arkkitehtuuri: [N SG NOM (1)]
  arkkitehtuurin:
    arkkitehtuuri: [N SG GEN (2)]
  armahti:
    armahtaa: [V ACT IND PAST P3 SG (1)]
  armeija: [N SG NOM (5)]
  armeijaa:
    armeija: [N SG PAR (1)]
  armeijalle:
    armeija: [N SG ALL (2)]
  armeijan:
    armeija: [N SG GEN (2)]
  armeijassa:
    armeija: [N SG INE (1)]
  armoitetun:
    armoitettu: [A SG GEN (1)]
  armonlaukaus:
    armon#laukaus: [N SG NOM (1)]
  armoton: [A -TON SG NOM (1)]
  arms: [X FOREIGN (1)]
  aromia:
    aromi: [N SG PAR (1)]
  artefakteja:
    artefakti: [N PL PAR (1)]
  arteria: [N SG NOM (1)]
  artikkeleita:
    artikkeli: [N PL PAR (1)]
  artikkeli: [N SG NOM (1)]
  artikkelia:
    artikkeli: [N SG PAR (1)]
  artikkelilaskuri:
    artikkeli#laskuri: [N SG NOM (1)]
  artikkelimäärä:
    artikkeli#määrä: [N SG NOM (1)]
  artikkelin:
    artikkeli: [N SG GEN (2)]
  artikkelissa:
    artikkeli: [N SG INE (1)]
  artikla: [N SG NOM (17)]
  artiklaa:
    artikla: [N SG PAR (4)]
  artiklan:
    artikla: [N SG GEN (10)]
  artiklassa:
    artikla: [N SG INE (6)]
  artisti: [N SG NOM (1)]
  artistien:
    artisti: [N PL GEN (1)]
  arvaamaan:
    arvata: [V ACT INF3 SG ILL (1)]
  arvailla: [V ACT INF1 SG (1)]
  arvailuja:
    arvailu: [N -U PL PAR (1)]
  arvasin:
    arvata: [V ACT IND PAST P1 SG (1)]
  arveli:
    arvella: [V ACT IND PAST P3 SG (1)]
  arveltiin:
    arvella: [V PASS IND PAST (1)]
  arvioida: [V ACT INF1 SG (2)]
  arvioidaan:
    arvioida: [V PASS IND PRES (4)]
  arvioimme:
    arvioida: [V ACT IND PRES P1 PL (1)]
  arvioinnin:
    arviointi: [N SG GEN (2)]
  arviointeja:
    arviointi: [N PL PAR (1)]
  arviointi-:
    arviointi: [N SG NOM CUT (2)]
  arviointiraportti:
    arviointi#raportti: [N SG NOM (1)]
  arvioitavaksi:
    arvioida: [V PASS PCP PRES SG TRA (1)]
  arviolta:
    arvio: [N SG ABL (1)]
  arvion:
    arvio: [N SG GEN (5)]
  arviot:
    arvio: [N PL NOM (1)]
  arviota:
    arvio: [N SG PAR (1)]
  arvo: [N SG NOM (1)]
  arvoinen: [A -INEN SG NOM (1)]
  arvoisa: [A SG NOM (9)]
  arvoisen:
    arvoinen: [A -INEN SG GEN (1)]
  arvoista:
    arvo: [N PL ELA (2)]
    arvoinen: [A -INEN SG PAR (2)]
  arvoja:
    arvo: [N PL PAR (1)]
  arvojen:
    arvo: [N PL GEN (1)]
  arvokasta:
    arvokas: [A SG PAR (3)]
  arvon:
    arvo: [N SG GEN (3)]
  arvonimi:
    arvo#nimi: [N SG NOM (1)]
  arvonlisävero:
    arvon#lisä#vero: [N SG NOM (1)]
  arvonlisäveroa:
    arvon#lisä#vero: [N SG PAR (1)]
  arvoonsa:
    arvo: [N SG ILL PX3 (1)]
  arvosta:
    arvo: [N SG ELA (1)]
  arvostaa: [V ACT IND PRES P3 SG (1)]
  arvostamaan:
    arvostaa: [V ACT INF3 SG ILL (1)]
  arvostan:
    arvostaa: [V ACT IND PRES P1 SG (2)]
  arvostavan:
    arvostaa: [V ACT PCP PRES SG GEN (1)]
  arvostettu: [A SG NOM (1)]
  arvostusta:
    arvostus: [N SG PAR (1)]
  arvot:
    arvo: [N PL NOM (1)]
  arvotapahtumaan:
    arvo#tapahtuma: [N SG ILL (1)]
    arvo#tapahtua: [V ACT PCP AGENT SG ILL]
  arvottiin:
    arvoa: [V PASS IND PAST (2)]
  arvottu:
    arvoa: [V PASS PCP PAST SG NOM (1)]
  arymiaa:
    arymia: [N SG PAR (1)]
  arytmiaa:
    arytmia: [N SG PAR (2)]
  arytminen: [A -INEN SG NOM (1)]
  ase: [N SG NOM (1)]
  asea: [V ACT INF1 SG (1)]
  aseelliseen:
    aseellinen: [A -LLINEN SG ILL (1)]
  aseen:
    ase: [N SG GEN (1)]
  aseet:
    ase: [N PL NOM (1)]
  aseistettuja:
    aseistaa: [V PASS PCP PAST PL PAR (1)]
  aseitta:
    ase: [N PL ABE (1)]
  asema: [N SG NOM (3)]
  asemalla:
    asema: [N SG ADE (2)]
  asemalle:
    asema: [N SG ALL (2)]
  asemansa:
    asema: [N SG GEN PX3 (1)]
  asemasodaksi:
    asema#sota: [N SG TRA (1)]
  asemassa:
    asema: [N SG INE (2)]
  asemavallasta:
    asema#valta: [N SG ELA (1)]
  asenne: [N SG NOM (1)]
  asennetaan:
    asentaa: [V PASS IND PRES (1)]
  asennettiin:
    asentaa: [V PASS IND PAST (1)]
  asennon:
    asento: [N SG GEN (1)]
  asentaja: [N -JA SG NOM (1)]
  asenteesta:
    asenne: [N SG ELA (1)]
  asenteisiin:
    asenne: [N PL ILL (1)]
  asentoa:
    asento: [N SG PAR (6)]
  asentohoito:
    asento#hoito: [N SG NOM (1)]
  asentoon:
    asento: [N SG ILL (1)]
  asetelma: [N SG NOM (1)]
  asetettava:
    asettaa: [V PASS PCP PRES SG NOM (1)]
  asetettujen:
    asettaa: [V PASS PCP PAST PL GEN (1)]
  asettaa: [V ACT INF1 SG (2)]
  asettamatta:
    asettaa: [V ACT INF3 SG ABE (1)]
  asettautumassa:
    asettautua: [V ACT INF3 SG INE (1)]
  asetti:
    asettaa: [V ACT IND PAST P3 SG (3)]
  asettuvat:
    asettua: [V ACT IND PRES P3 PL (1)]
  asetukseen:
    asetus: [N SG ILL (1)]
  asetuksessa:
    asetus: [N SG INE (1)]
  asetukset:
    asetus: [N PL NOM (1)]
  asetusehdotusta:
    asetus#ehdotus: [N SG PAR (1)]
  asia: [N SG NOM (11)]
  asiaa:
    asia: [N SG PAR (9)]
  asiaan:
    asia: [N SG ILL (1)]
  asiaankuuluvat:
    asiaankuuluva: [A PL NOM (1)]
  asiakas: [N SG NOM (12)]
  asiakirja:
    asia#kirja: [N SG NOM (2)]
  asiakirjan:
    asia#kirja: [N SG GEN (2)]
  asiakirjat:
    asia#kirja: [N PL NOM (1)]
  asiakirjoista:
    asia#kirja: [N PL ELA (1)]
    asia#kirjo: [N PL ELA]
  asiakirjoja:
    asia#kirja: [N PL PAR (1)]
    asia#kirjo: [N PL PAR]
  asiakirjojen:
    asia#kirja: [N PL GEN (1)]
    asia#kirjo: [N PL GEN]
  asiakkaalle:
    asiakas: [N SG ALL (1)]
  asiakkaan:
    asiakas: [N SG GEN (2)]
  asiakkaat:
    asiakas: [N PL NOM (3)]
  asiakkaiden:
    asiakas: [N PL GEN (2)]
  asiakkaita:
    asiakas: [N PL PAR (1)]
  asiallinen: [A -LLINEN SG NOM (7)]
  asialliselta:
    asiallinen: [A -LLINEN SG ABL (1)]
  asiallisesti: [ADV -STI (5)]
  asiallisista:
    asiallinen: [A -LLINEN PL ELA (1)]
  asiamiehenä:
    asia#mies: [N SG ESS (1)]
  asian:
    asia: [N SG GEN (5)]
  asianajajansa:
    asian#ajaja: [N -JA SG GEN PX3 (1), N -JA PL NOM PX3, N -JA SG NOM PX3]
  asiani:
    asia: [N SG GEN PX1SG (1)]
  asianmukaisella:
    asian#mukainen: [A -INEN SG ADE (1)]
  asianmukaista:
    asian#mukainen: [A -INEN SG PAR (3)]
  asianomaisia:
    asian#omainen: [A -INEN PL PAR (1), N PL PAR]
  asianosaisen:
    asian#osainen: [A -INEN SG GEN (1)]
  asiantuntemuksen:
    asian#tuntemus: [N SG GEN (1)]
  asiantuntemuksestaan:
    asian#tuntemus: [N SG ELA PX3 (1)]
  asiantuntijana:
    asian#tuntija: [N -JA SG ESS (1)]
  asiantuntijat:
    asian#tuntija: [N -JA PL NOM (2)]
  asiantuntijoiden:
    asian#tuntija: [N -JA PL GEN (1)]
  asiassa:
    asiassa: [ADV (10)]
    asia: [N SG INE (4)]
  asiasta:
    asia: [N SG ELA (6)]
  asiat:
    asia: [N PL NOM (6)]
  asillainen:
    asiallinen: [A -LAINEN SG NOM (1)]
  asilliallinen:
    asiallinen: [A -LLINEN SG NOM (1)]
  asioihin:
    asia: [N PL ILL (1)]
  asiointeja:
    asiointi: [N PL PAR (1)]
  asioista:
    asia: [N PL ELA (5)]
  asioistaan:
    asia: [N PL ELA PX3 (1)]
  asioita:
    asia: [N PL PAR (5)]
  asiuutta:
    asiuus: [N -UUS SG PAR (1)]
  askareet:
    askare: [N PL NOM (1)]
  askareissaan:
    askare: [N PL INE PX3 (2)]
  askarruttavat:
    askarruttaa: [V ACT IND PRES P3 PL (1)]
  askartelu-taitoisia:
    askartelu#taitoinen: [A -INEN PL PAR (1)]
  askartelulla:
    askartelu: [N -U SG ADE (1)]
  askel: [N SG NOM (2)]
  askeleenkaan:
    askel: [N SG GEN KAAN (1)]
  askeleet:
    askel: [N PL NOM (1)]
  askellaji:
    askel#laji: [N SG NOM (1)]
  aspartaamin:
    aspartaami: [N SG GEN (2)]
  aspiriinia:
    aspiriini: [N SG PAR (1)]
  aspiriinit:
    aspiriini: [N PL NOM (1)]
  asteen:
    aste: [N SG GEN (8)]
  asteeseen:
    aste: [N SG ILL (1)]
  asteessa:
    aste: [N SG INE (1)]
  asteittain: [ADV -TTAIN (1)]
  astevaihtelu:
    aste#vaihtelu: [N -U SG NOM (1)]
  asti: [ADP POST (18), ADV (1)]
  astioita:
    astia: [N PL PAR (1)]
  astrup: [N SG NOM (3)]
  astua: [V ACT INF1 SG (1)]
  astuessa:
    astua: [V ACT INF2 SG INE (1)]
  astuisi:
    astua: [V ACT COND P3 SG (1)]
  astumataudista:
    astuma#tauti: [N SG ELA (1)]
  asu:
    asua: [V IND PRES CONNEG (1)]
  asua: [V ACT INF1 SG (1)]
  asui:
    asua: [V ACT IND PAST P3 SG (4)]
  asuimme:
    asua: [V ACT IND PAST P1 PL (1)]
  asuintalot:
    asuin#talo: [N PL NOM (1)]
  asuisit:
    asua: [V ACT COND P2 SG (1)]
  asuivat:
    asua: [V ACT IND PAST P3 PL (2)]
  asukasta:
    asukas: [N SG PAR (2)]
  asukkaiden:
    asukas: [N PL GEN (2)]
  asukkailla:
    asukas: [N PL ADE (1)]
  asukkaille:
    asukas: [N PL ALL (1)]
  asukkaista:
    asukas: [N PL ELA (1)]
  asukkaita:
    asukas: [N PL PAR (1)]
  asumaan:
    asua: [V ACT INF3 SG ILL (1)]
  asumatonta:
    asumaton: [A -TON SG PAR (1)]
  asumisesta:
    asuminen: [N -MINEN SG ELA (1)]
  asumistukea:
    asumis#tuki: [N SG PAR (1)]
  asumuserossa:
    asumus#ero: [N SG INE (1)]
  asunnoista:
    asunto: [N PL ELA (1)]
  asunnossa:
    asunto: [N SG INE (1)]
  asunnossasi:
    asunto: [N SG INE PX2SG (1)]
  asunnosta:
    asunto: [N SG ELA (1)]
  asunnottomista:
    asunnoton: [A -TON PL ELA (1)]
  asunto: [N SG NOM (1)]
  asuntoa:
    asunto: [N SG PAR (1)]
  asuntolainan:
    asunto#laina: [N SG GEN (1)]
  asuntomarkkinoilla:
    asunto#markkinat: [N PL ADE (1)]
    asunto#markkina: [N PL ADE]
  asuntooni:
    asunto: [N SG ILL PX1SG (1)]
  asunut:
    asua: [V ACT PCP PAST SG NOM (2)]
  asutettu:
    asuttaa: [V PASS PCP PAST SG NOM (1)]
  asuttamiseen:
    asuttaminen: [N -MINEN SG ILL (1)]
  asuttaneet:
    asuttaa: [V ACT PCP PAST PL NOM (1)]
  asuttivat:
    asuttaa: [V ACT IND PAST P3 PL (1)]
  asuttuaan:
    asua: [V PASS PCP PAST SG PAR PX3 (1)]
  asutus: [N SG NOM (1)]
  asuu:
    asua: [V ACT IND PRES P3 SG (2)]
  asuva:
    asua: [V ACT PCP PRES SG NOM (2)]
  asuvaa:
    asua: [V ACT PCP PRES SG PAR (1)]
  asuvat:
    asua: [V ACT IND PRES P3 PL (2)]
  at: [PROPN SG NOM (1)]
  ateenalaisten:
    ateenalainen: [A -LAINEN PL GEN (1)]
  atomisaasteen:
    atomi#saaste: [N SG GEN (1)]
  attraktorilta:
    attraktori: [N SG ABL (1)]
  aukaisemista:
    aukaiseminen: [N -MINEN SG PAR (1)]
  auki: [ADV (4)]
  aulatilan:
    aula#tila: [N SG GEN (1)]
  auringonlaskun:
    auringon#lasku: [N SG GEN -U (1)]
  auringonnousua:
    auringon#nousu: [N SG PAR -U (1)]
  auringonnousun:
    auringon#nousu: [N SG GEN -U (1)]
  auringossa:
    aurinko: [N SG INE (1)]
  aurinko: [N SG NOM (1)]
  aurinkolaseja:
    aurinko#lasit: [N PL PAR (1)]
    aurinko#lasi: [N PL PAR]
  aurinkotuoleja:
    aurinko#tuoli: [N PL PAR (1)]
  australialaiset:
    australialainen: [A -LAINEN PL NOM (2)]
  australialaisilla:
    australialainen: [N -LAINEN PL ADE (1)]
  australialaista:
    australialainen: [A -LAINEN SG PAR (1)]
  auta:
    auttaa: [V IND PRES CONNEG (4)]
  autenttisessa:
    autenttinen: [A -INEN SG INE (1)]
  autetaan:
    auttaa: [V PASS IND PRES (1)]
  author: [X FOREIGN (3)]
  autiolta:
    autio: [A SG ABL (1)]
  aution:
    autio: [A SG GEN (1)]
  auto: [N SG NOM (7)]
  autoilija: [N -JA SG NOM (1)]
  autoja:
    auto: [N PL PAR (1)]
  autojen:
    auto: [N PL GEN (2)]
  autojätti:
    auto#jätti: [N SG NOM (1)]
  autoksi:
    auto: [N SG TRA (1)]
  autolla:
    auto: [N SG ADE (1)]
  automaattisesti: [ADV -STI (1)]
  auton:
    auto: [N SG GEN (2)]
  autonomian:
    autonomia: [N SG GEN (1)]
  autonominen: [A -INEN SG NOM (1)]
  autonomisen:
    autonominen: [A -INEN SG GEN (1)]
  autonomisia:
    autonominen: [A -INEN PL PAR (1)]
  autonsa:
    auto: [N SG GEN PX3 (1)]
  autoon:
    auto: [N SG ILL (1)]
  autosi:
    auto: [N SG GEN PX2SG (1)]
  autosomisia:
    autosominen: [A -INEN PL PAR (1)]
  autovalmistajalla:
    auto#valmistaja: [N -JA SG ADE (1)]
  autovero:
    auto#vero: [N SG NOM (2)]
  auttaa: [V ACT IND PRES P3 SG (11), V ACT INF1 SG (3)]
  auttaakseen:
    auttaa: [V ACT INF1 SG TRA PX3 (1)]
  auttaisi:
    auttaa: [V ACT COND P3 SG (2)]
  auttamaan:
    auttaa: [V ACT INF3 SG ILL (4)]
  auttamalla:
    auttaa: [V ACT INF3 SG ADE (1)]
  auttaminen: [N -MINEN SG NOM (1)]
  auttamisyrityksiä:
    auttamis#yritys: [N PL PAR (1)]
  auttavan:
    auttaa: [V ACT PCP PRES SG GEN (1)]
  auttavat:
    auttaa: [V ACT IND PRES P3 PL (1)]
  auttoi:
    auttaa: [V ACT IND PAST P3 SG (1)]
  avaa:
    avata: [V ACT IMP P2 SG (1)]
  avaamaan:
    avata: [V ACT INF3 SG ILL (1)]
  avaaminen: [N -MINEN SG NOM (1)]
  avaavat:
    avata: [V ACT IND PRES P3 PL (1)]
  availee:
    availla: [V ACT IND PRES P3 SG (3)]
  avainta:
    avain: [N SG PAR (1)]
  avannut:
    avata: [V ACT PCP PAST SG NOM (1)]
  avarakatseisuutta:
    avara#katseisuus: [N -INEN -UUS SG PAR (1)]
  avaruusasemalle:
    avaruus#asema: [N SG ALL (1)]
    avaruus#asea: [V ACT PCP AGENT SG ALL]
  avaruussiemenistä:
    avaruus#siemen: [N PL ELA (1)]
  avaruuteen:
    avaruus: [N -UUS SG ILL (1)]
  avasi:
    avata: [V ACT IND PAST P3 SG (3)]
  avata: [V ACT INF1 SG (2)]
  avattava:
    avata: [V PASS PCP PRES SG NOM (1)]
  avattiin:
    avata: [V PASS IND PAST (1)]
  avattu:
    avata: [V PASS PCP PAST SG NOM (3)]
  avattuaan:
    avata: [V PASS PCP PAST SG PAR PX3 (1)]
  avausottelussa:
    avaus#ottelu: [N -U SG INE (1)]
  avauspelissään:
    avaus#peli: [N SG INE PX3 (1)]
  avausraita:
    avaus#raita: [N SG NOM (1)]
  avioitua: [V ACT INF1 SG (1)]
  avioliiton:
    avio#liitto: [N SG GEN (1)]
  avioliitto:
    avio#liitto: [N SG NOM (1)]
  aviolitto:
    avio#liitto: [N SG NOM (1)]
  aviollisen:
    aviollinen: [A -LLINEN SG GEN (1)]
  aviomiehensä:
    avio#mies: [N SG GEN PX3 (1)]
  aviomies:
    avio#mies: [N SG NOM (2)]
  avionrikkojaksi:
    avion#rikkoja: [N -JA SG TRA (1)]
  avoimen:
    avoin: [A SG GEN (2)]
  avoimena:
    avoin: [A SG ESS (1)]
  avoimesta:
    avoin: [A SG ELA (1)]
  avoimia:
    avoin: [A PL PAR (1)]
  avoimin:
    avoin: [A PL INS (2)]
  avoimuuden:
    avoimuus: [N -UUS SG GEN (1)]
  avoimuus: [N -UUS SG NOM (1)]
  avoin: [A SG NOM (3)]
  avointen:
    avoin: [A PL GEN (1)]
  avuksi:
    apu: [N SG TRA -U (1)]
  avuliaana:
    avulias: [A SG ESS (1)]
  avulla:
    apu: [N SG ADE -U (18)]
  avunanto:
    avun#anto: [N SG NOM (1)]
  avunpyyntö:
    avun#pyyntö: [N SG NOM (1)]
  avustavan:
    avustava: [A SG GEN (1)]
  avustettu:
    avustaa: [V PASS PCP PAST SG NOM (1)]
  avustukset:
    avustus: [N PL NOM (1)]
  avustustyötä:
    avustus#työ: [N SG PAR (1)]
    avustus#työtä: [N SG NOM]
  b: [N SG NOM (4)]
  baareja:
    baari: [N PL PAR (1)]
  baarikäytössä:
    baari#käyttö: [N SG INE (1)]
  bagelit:
    bagel: [N PL NOM (1)]
  baimbai: [X FOREIGN (2)]
  banaanit:
    banaani: [N PL NOM (1)]
  bannattu:
    bannata: [V PASS PCP PAST SG NOM (2)]
  banned: [X FOREIGN (1)]
  banneja:
    bannit: [N PL PAR (2)]
  bantuista:
    bantu: [N PL ELA (1)]
  basaarien:
    basaari: [N PL GEN (1)]
  batterya:
    battery: [N SG NOM (1)]
  beetelpähkinän:
    beetel#pähkinä: [N SG GEN (1)]
  belgialainen: [A -LAINEN SG NOM (1)]
  bensiinin:
    bensiini: [N SG GEN (1)]
  betonipylväisiin:
    betoni#pylväs: [N PL ILL (1)]
  biisonin:
    biisoni: [N SG GEN (1)]
  bileet: [N PL NOM (1)]
  biletyspaikka:
    biletys#paikka: [N SG NOM (1)]
  bioläppä:
    bio#läppä: [N SG NOM (1)]
  biotieteisiin:
    bio#tiede: [N PL ILL (1)]
  bipaille:
    bipap: [N SG ALL (1)]
  bipap-maskilla:
    bipap#maski: [N SG ADE (1)]
  bipapilla:
    bipap: [N SG ADE (3)]
  bisnes: [N SG NOM (1)]
  bittisten:
    bittinen: [A -INEN PL GEN (1)]
  bjórria:
    bjórr: [N SG NOM (1)]
  'bkt:n':
    bkt: [N ABBR SG GEN (1)]
  bloggaajabrunssilla:
    bloggaaja#brunssi: [N SG ADE (1)]
  bloggaajat:
    bloggaaja: [N -JA PL NOM (2)]
  bloggaajien:
    bloggaaja: [N -JA PL GEN (1)]
  bloggaajiin:
    bloggaaja: [N -JA PL ILL (1)]
  bloggaamisen:
    bloggaaminen: [N -MINEN SG GEN (1)]
  blogijulkaisussaan:
    blogi#julkaisu: [N -U SG INE PX3 (1)]
  blogin:
    blogi: [N SG GEN (3)]
  blogiristeilyä:
    blogi#risteily: [N -U SG PAR (1)]
  blogit:
    blogi: [N PL NOM (1)]
  blogiäitini:
    blogi#äiti: [N SG NOM PX1SG (1), N PL NOM PX1SG, N SG GEN PX1SG]
  bongasi:
    bongata: [V ACT IND PAST P3 SG (1)]
  bono: [X FOREIGN (1)]
  bonukset:
    bonus: [N PL NOM (1)]
  bonustasot:
    bonus#taso: [N PL NOM (1)]
  boolean: [X FOREIGN (1)]
  bradykardian: [N SG NOM (1)]
  break: [X FOREIGN (1)]
  britin:
    britti: [N SG GEN (1)]
  brittiläinen: [A -LAINEN SG NOM (2)]
  brittiläisen:
    brittiläinen: [A -LAINEN SG GEN (3)]
  brittiläiset:
    brittiläinen: [A -LAINEN PL NOM (1)]
  brittiläisiä:
    brittiläinen: [A -LAINEN PL PAR (1)]
  brittiläistä:
    brittiläinen: [A -LAINEN SG PAR (1)]
  broilerinkin:
    broileri: [N SG GEN KIN (1)]
  bronkoskopia: [N SG NOM (1)]
  bruttokansantuotteen:
    brutto#kansan#tuote: [N SG GEN (1)]
  budjetti: [N SG NOM (1)]
  budjettialijäämä:
    budjetti#ali#jäämä: [N SG NOM (1)]
    budjetti#ali#jäädä: [V ACT PCP AGENT SG NOM]
  budjettien:
    budjetti: [N PL GEN (1)]
  bufféravintolassa:
    buffé#ravintola: [N SG INE (1)]
  bulb-modessa:
    bulb#mode: [N SG INE (1)]
  by: [PROPN SG NOM (1)]
  c:
    cpap: [N SG NOM (1)]
  can't: [X FOREIGN (1)]
  caprilonia:
    Caprilon: [PROPN SG PAR (1)]
  caribeista:
    caribit: [N PL ELA (1)]
  carte: [X FOREIGN (1)]
  casen:
    case: [N SG GEN (1)]
  caustics: [X FOREIGN (1)]
  cena: [X FOREIGN (1)]
  chablismainen: [A -INEN SG NOM (1)]
  chiliä:
    chili: [N SG PAR (1)]
  cl: [N ABBR SG NOM (1)]
  cliens: [X FOREIGN (1)]
  co-operoiva: [A SG NOM (1)]
  cocacolaa:
    coca#cola: [N SG PAR (1)]
  coilauksessa:
    coilaus: [N SG INE (1)]
  combined: [X FOREIGN (1)]
  constructive: [X FOREIGN (1)]
  cool: [A SG NOM (1)]
  costume: [X FOREIGN (1)]
  cowboy-:
    cowboy: [N SG NOM CUT (1)]
  cpap-maskilla:
    cpap#maski: [N SG ADE (1)]
  cpapille:
    cpap: [N SG ALL (2)]
  customer: [X FOREIGN (1)]
  d: [N ABBR SG NOM (1)]
  dancea:
    dance: [N SG PAR (1)]
  dataa:
    data: [N SG PAR (1)]
  datan:
    data: [N SG GEN (2)]
  de: [PROPN SG NOM (6)]
  death: [X FOREIGN (1)]
  debytoi:
    debytoida: [V ACT IND PAST P3 SG (2)]
  debyyttialbumi:
    debyytti#albumi: [N SG NOM (1)]
  debyyttiviikon:
    debyytti#viikko: [N SG GEN (1)]
  deflaatio: [N SG NOM (1)]
  deflaatiota:
    deflaatio: [N SG PAR (1)]
  deformiteetteja:
    deformiteetti: [N PL PAR (1)]
  del: [PROPN SG NOM (1)]
  delfiinit:
    delfiini: [N PL NOM (1)]
  demarit:
    demari: [N PL NOM (1)]
  dementoituneelle:
    dementoitua: [V ACT PCP PAST SG ALL (1)]
  demo: [N SG NOM (1)]
  demografisesta:
    demografinen: [A -INEN SG ELA (1)]
  demokraateilla:
    demokraatti: [N PL ADE (1)]
  demokraattien:
    demokraatti: [N PL GEN (1)]
  demokraattisten:
    demokraattinen: [A -INEN PL GEN (1)]
  demokraattivastustajansa:
    demokraatti#vastustaja: [N -JA SG NOM PX3 (1), N -JA PL NOM PX3, N -JA SG GEN PX3]
  deprivaatioon:
    deprivaatio: [N SG ILL (1)]
  desot:
    deso: [N PL NOM (1)]
  di: [PROPN SG NOM (1)]
  diagnoosia:
    diagnoosi: [N SG PAR (1)]
  diagnoosista:
    diagnoosi: [N SG ELA (1)]
  diagnosoidut:
    diagnosoida: [V PASS PCP PAST PL NOM (1)]
  dieselgeneraattoreiden:
    diesel#generaattori: [N PL GEN (1)]
  dieselimme:
    diesel: [N SG NOM PX1PL (1)]
  dieselin:
    diesel: [N SG GEN (1)]
  digiopetus:
    digi#opetus: [N SG NOM (1)]
  digitaalinen: [A -INEN SG NOM (1)]
  digitaaliseen:
    digitaalinen: [A -INEN SG ILL (1)]
  digitaalisessa:
    digitaalinen: [A -INEN SG INE (1)]
  digitaaliset:
    digitaalinen: [A -INEN PL NOM (1)]
  digitaaliteknologiaan:
    digitaali#teknologia: [N SG ILL (1)]
  dinosaurusten:
    dinosaurus: [N PL GEN (1)]
  dipoliantennia:
    dipoli#antenni: [N SG PAR (1)]
  direktiiveissä:
    direktiivi: [N PL INE (1)]
  direktiivi: [N SG NOM (1)]
  direktiivien:
    direktiivi: [N PL GEN (3)]
  direktiiviin:
    direktiivi: [N SG ILL (1)]
  direktiivillä:
    direktiivi: [N SG ADE (2)]
  direktiivin:
    direktiivi: [N SG GEN (12)]
  direktiivissä:
    direktiivi: [N SG INE (7)]
  direktiiviä:
    direktiivi: [N SG PAR (1)]
  dirureesi:
    diureesi: [N SG NOM (1)]
  dissosiaatiota:
    dissosiaatio: [N SG PAR (1)]
  diureesi: [N SG NOM (30)]
  diureesii:
    diureesi: [N SG NOM (1)]
  diureesiin:
    diureesi: [N SG ILL (1)]
  diureesin:
    diureesi: [N SG GEN (1)]
  diuresi:
    diureesi: [N SG NOM PX2SG (1)]
  djkdhsjdjd: [X FOREIGN (1)]
  doc: [X FOREIGN (1)]
  dokumentoineet:
    dokumentoida: [V ACT PCP PAST PL NOM (1)]
  dokumentteja:
    dokumentti: [N PL PAR (1)]
  dollaria:
    dollari: [N SG PAR (6)]
  dollariin:
    dollari: [N SG ILL (1)]
  dollarin:
    dollari: [N SG GEN (2)]
  dolly: [N SG NOM (1), X FOREIGN (1)]
  dollyja:
    dolly: [N SG NOM (1)]
  dollyn:
    dolly: [N SG GEN (1)]
  dolmeneita:
    dolmen: [N PL PAR (1)]
  dominikaanipappi:
    dominikaani#pappi: [N SG NOM (1)]
  dominoi:
    dominoida: [V ACT IND PAST P3 SG (1)]
  dopamiinista:
    dopamiini: [N SG ELA (1)]
  dopamin: [N SG NOM (1)]
  dosentti: [N SG NOM (1)]
  'dpa:n':
    dpa: [PROPN ABBR SG GEN (1)]
  draamaa:
    draama: [N SG PAR (1)]
  draamaan:
    draama: [N SG ILL (1)]
  draaman:
    draama: [N SG GEN (1)]
  dramaattisesti: [ADV -STI (1)]
  dreeni: [N SG NOM (1)]
  dreenierite:
    dreeni#erite: [N SG NOM (1)]
  dreeninjuuren:
    dreenin#juuri: [N SG GEN (1)]
  dreenit:
    dreeni: [N PL NOM (2)]
  driver-chippiä:
    driver#chip: [N SG PAR (1)]
  drvuoto:
    dr#vuoto: [N ABBR SG NOM (1)]
  du: [X FOREIGN (1)]
  dumppaus: [N SG NOM (1)]
  e: [N ABBR SG PAR (2)]
  eHealth: [N SG NOM (3)]
  eHealthin:
    eHealth: [N SG GEN (1)]
  eKr.: [N ABBR (12)]
  eaa.: [N ABBR (1)]
  ebitda: [N SG NOM (1)]
  ed.: [ADV (1)]
  edell.: [ADV (1)]
  edelle: [ADV (1)]
  edelleen: [ADV (22)]
  edellisessä:
    edellinen: [A -LLINEN SG INE (1)]
  edellistä:
    edellinen: [A -LLINEN SG PAR (1)]
  edellisvaaleihin:
    edellis#vaalit: [N PL ILL (1)]
    edellis#vaalea: [A PL ILL]
    edellis#vaali: [N PL ILL]
  edellisvaaleissa:
    edellis#vaalit: [N PL INE (1)]
    edellis#vaalea: [A PL INE]
    edellis#vaali: [N PL INE]
  edellytetty:
    edellyttää: [V PASS PCP PAST SG NOM (1)]
  edellytti:
    edellyttää: [V ACT IND PAST P3 SG (1)]
  edellyttämät:
    edellyttää: [V ACT PCP AGENT PL NOM (1)]
  edellyttää: [V ACT IND PRES P3 SG (4)]
  edellä: [ADV (2)]
  edellään:
    edellä: [ADV PX3 (1)]
  edeltäjiä:
    edeltäjä: [N -JA PL PAR (1)]
  edeltäjäni:
    edeltäjä: [N -JA SG NOM PX1SG (1)]
  edeltäneelle:
    edeltää: [V ACT PCP PAST SG ALL (1)]
  edennyt:
    edetä: [V ACT PCP PAST SG NOM (1)]
  edes: [ADV (30)]
  edessä: [ADP POST (3), ADV (2)]
  edessään:
    edessä: [ADV PX3 (1)]
  edestakaisin: [ADV (1)]
  edestä: [ADP POST (1)]
  edistivät:
    edistää: [V ACT IND PAST P3 PL (1)]
  edistyksellisen:
    edistyksellinen: [A -LLINEN SG GEN (1)]
  edistyksellisiä:
    edistyksellinen: [A -LLINEN PL PAR (1)]
  edistysmielisimpiä:
    edistys#mielinen: [A -INEN SUP PL PAR (1)]
  edistämisessä:
    edistäminen: [N -MINEN SG INE (1)]
  edistämään:
    edistää: [V ACT INF3 SG ILL (1)]
  edistät:
    edistää: [V ACT IND PRES P2 SG (1)]
  edistäviin:
    edistää: [V ACT PCP PRES PL ILL (2)]
  edistää: [V ACT INF1 SG (1)]
  edistääkseen:
    edistää: [V ACT INF1 SG TRA PX3 (1)]
  edun:
    etu: [N SG GEN (2)]
  eduskunnassa:
    edus#kunta: [N SG INE (1)]
  eduskuntaryhmä:
    edus#kunta#ryhmä: [N SG NOM (1)]
  eduskuntaryhmän:
    edus#kunta#ryhmä: [N SG GEN (2)]
  edustaa: [V ACT IND PRES P3 SG (3)]
  edustaja: [N -JA SG NOM (1)]
  edustajaa:
    edustaja: [N -JA SG PAR (1)]
  edustajaan:
    edustaja: [N -JA SG ILL (1)]
  edustajainhuoneessa:
    edustaja#huone: [N SG INE (1)]
  edustajana:
    edustaja: [N -JA SG ESS (1)]
  edustajat:
    edustaja: [N -JA PL NOM (1)]
  edustajia:
    edustaja: [N -JA PL PAR (2)]
  edustajille:
    edustaja: [N -JA PL ALL (1)]
  edustajina:
    edustaja: [N -JA PL ESS (1)]
  edustajista:
    edustaja: [N -JA PL ELA (3)]
  edustaneet:
    edustaa: [V ACT PCP PAST PL NOM (1)]
  edustava:
    edustaa: [V ACT PCP PRES SG NOM (1)]
  edustavaksi:
    edustaa: [V ACT PCP PRES SG TRA (1)]
  edustavan:
    edustaa: [V ACT PCP PRES SG GEN (1)]
  edustavat:
    edustaa: [V ACT IND PRES P3 PL (1)]
  edustavimmillaan:
    edustava: [A SUP PL ADE PX3 (1)]
  edustettuina:
    edustaa: [V PASS PCP PAST PL ESS (1)]
  edusti:
    edustaa: [V ACT IND PAST P3 SG (1)]
  edustivat:
    edustaa: [V ACT IND PAST P3 PL (2)]
  edustuskuntoon:
    edustus#kunto: [N SG ILL (1)]
  efedriiniä:
    efedriini: [N SG PAR (1)]
  egyptiläisfaarao:
    egyptiläis#faarao: [N SG NOM (1)]
  egyptiläisiä:
    egyptiläinen: [A -LAINEN PL PAR (1)]
  ehdi:
    ehtiä: [V IND PRES CONNEG (1)]
  ehdin:
    ehtiä: [V ACT IND PAST P1 SG (1)]
  ehdit:
    ehtiä: [V ACT IND PRES P2 SG (1)]
  ehdokas: [N SG NOM (1)]
  ehdokkaan:
    ehdokas: [N SG GEN (1)]
  ehdokkaansa:
    ehdokas: [N SG GEN PX3 (1)]
  ehdokkuutensa:
    ehdokkuus: [N -UUS SG NOM PX3 (1)]
  ehdokkuutta:
    ehdokkuus: [N -UUS SG PAR (1)]
  ehdolla:
    ehto: [N SG ADE (2)]
  ehdot:
    ehto: [N PL NOM (3)]
  ehdotamme:
    ehdottaa: [V ACT IND PRES P1 PL (1)]
  ehdotettu:
    ehdottaa: [V PASS PCP PAST SG NOM (1)]
  ehdotettuja:
    ehdottaa: [V PASS PCP PAST PL PAR (1)]
  ehdotin:
    ehdottaa: [V ACT IND PAST P1 SG (1)]
  ehdottaa: [V ACT IND PRES P3 SG (1)]
  ehdottaen:
    ehdottaa: [V ACT INF2 SG INS (1)]
  ehdottomasti: [ADV -STI (1)]
  ehdotuksen:
    ehdotus: [N SG GEN (3)]
  ehdotuksessaan:
    ehdotus: [N SG INE PX3 (1)]
  ehdotukset:
    ehdotus: [N PL NOM (1)]
  ehdotuksia:
    ehdotus: [N PL PAR (2)]
  ehdotuksilla:
    ehdotus: [N PL ADE (1)]
  ehdotuksista:
    ehdotus: [N PL ELA (2)]
  ehdotus: [N SG NOM (3)]
  ehdotusta:
    ehdotus: [N SG PAR (2)]
  ehjiä:
    ehjä: [A PL PAR (1)]
  ehjä: [A SG NOM (2)]
  ehkä: [ADV (28)]
  ehkäisemään:
    ehkäistä: [V ACT INF3 SG ILL (1)]
  ehkäisyasioihin:
    ehkäisy#asia: [N PL ILL (1)]
  ehkäisyyn:
    ehkäisy: [N SG ILL (1)]
  ehkäisyä:
    ehkäisy: [N SG PAR (1)]
  ehkäpä: [ADV (5)]
  ehottaa:
    ehdottaa: [V ACT INF1 SG (1)]
  ehtinyt:
    ehtiä: [V ACT PCP PAST SG NOM (4)]
  ehtoja:
    ehto: [N PL PAR (1)]
  ehtona:
    ehto: [N SG ESS (1)]
  ehtymisen:
    ehtyminen: [N -MINEN SG GEN (1)]
  ei: [AUX NEG P3 SG (437)]
  ei-eurooppalaista:
    ei#eurooppalainen: [A -LAINEN SG PAR (1)]
  ei-valkoihoinen:
    ei#valko#ihoinen: [A -INEN SG NOM (1)]
  eihän:
    ei: [AUX NEG P3 SG HAN (1)]
  eikä:
    ei: [AUX NEG P3 SG KA (42)]
  eikö:
    ei: [AUX NEG P3 SG KO (6)]
  eiköhän: [ADV (1)]
  eilen: [ADV (5)]
  eiliseen:
    eilinen: [A -INEN SG ILL (1)]
  eilisen:
    eilinen: [A -INEN SG GEN (1), N SG GEN (1)]
  eipä:
    ei: [AUX NEG P3 SG PA (1)]
  eittämättä: [ADV (1)]
  eivät:
    ei: [AUX NEG P3 PL (57)]
  eivätkä:
    ei: [AUX NEG P3 PL KA (2)]
  eivätkö:
    ei: [AUX NEG P3 PL KO (1)]
  ekan:
    eka: [A SG GEN (1)]
  ekasta:
    eka: [A SG ELA (1)]
  ekonomisti: [N SG NOM (1)]
  ekosysteemeistä:
    ekosysteemi: [N PL ELA (1)]
  ekosysteemi: [N SG NOM (1)]
  eksistentiaalisinta:
    eksistentiaalinen: [A -INEN SUP SG PAR (1)]
  eksponentiaalisesti: [ADV -STI (1)]
  ekstroja:
    ekstra: [N PL PAR (1)]
  eksyin:
    eksyä: [V ACT IND PAST P1 SG (1)]
  eksyneille:
    eksyä: [V ACT PCP PAST PL ALL (1)]
  eksytty:
    eksyä: [V PASS PCP PAST SG NOM (1)]
  eksä: [N SG NOM (1)]
  elatusmaksu:
    elatus#maksu: [N SG NOM -U (1)]
  elektronisella:
    elektroninen: [A -INEN SG ADE (1)]
  eli:
    eli: [CC (35)]
    elää: [V ACT IND PAST P3 SG (3)]
  eliitistä:
    eliitti: [N SG ELA (1)]
  eliitti: [N SG NOM (1)]
  elimen:
    elin: [N SG GEN (1)]
  elimet:
    elin: [N PL NOM (1)]
  elinaikana:
    elin#aika: [N SG ESS (1)]
  elinkeino:
    elin#keino: [N SG NOM (1)]
  elinkeinoelämä:
    elin#keino#elämä: [N SG NOM (1)]
    elin#keino#elää: [V ACT PCP AGENT SG NOM]
  elinsiirto-osasto:
    elin#siirto#osasto: [N SG NOM (1)]
  elintarvikekomitea:
    elin#tarvike#komitea: [N SG NOM (1)]
  elintarvikekomitean:
    elin#tarvike#komitea: [N SG GEN (1)]
  elintarvikkeet:
    elin#tarvike: [N PL NOM (1)]
  elintarvikkeiden:
    elin#tarvike: [N PL GEN (2)]
  elintasoa:
    elin#taso: [N SG PAR (1)]
  elinympäristön:
    elin#ympäristö: [N SG GEN (3)]
  elo-:
    elo: [N SG NOM CUT (1)]
  elokuuhun:
    elokuu: [N SG ILL (1)]
  elokuun:
    elokuu: [N SG GEN (1)]
  elokuussa:
    elokuu: [N SG INE (5)]
  elokuuta:
    elokuu: [N SG PAR (5)]
  elokuva:
    elo#kuva: [N SG NOM (6)]
  elokuvaa:
    elo#kuva: [N SG PAR (3)]
  elokuvaan:
    elo#kuva: [N SG ILL (2)]
  elokuvaksi:
    elo#kuva: [N SG TRA (1)]
  elokuvalla:
    elo#kuva: [N SG ADE (1)]
  elokuvan:
    elo#kuva: [N SG GEN (2)]
  elokuvana:
    elo#kuva: [N SG ESS (1)]
  elokuvantekijät:
    elokuvan#tekijä: [N -JA PL NOM (1)]
  elokuvaroolia:
    elo#kuva#rooli: [N SG PAR (1)]
  elokuvassa:
    elo#kuva: [N SG INE (2)]
  elokuvayhtiö:
    elo#kuva#yhtiö: [N SG NOM (1)]
  elokuvia:
    elo#kuva: [N PL PAR (2)]
  elokuvien:
    elo#kuva: [N PL GEN (1)]
  elokuviin:
    elo#kuva: [N PL ILL (1)]
  elokuvissa:
    elo#kuva: [N PL INE (3)]
  elokuvista:
    elo#kuva: [N PL ELA (2)]
  elon:
    elo: [N SG GEN (1)]
  eloon:
    elo: [N SG ILL (1)]
  eloonjääneitten:
    eloonjäänyt: [N PL GEN (1)]
  eloporojen:
    elo#poro: [N PL GEN (1)]
  eloporot:
    elo#poro: [N PL NOM (1)]
  elossa: [ADV (2)]
  elpymään:
    elpyä: [V ACT INF3 SG ILL (1)]
  elviskauluksia:
    elvis#kaulus: [N PL PAR (1)]
  elvyttää: [V ACT INF1 SG (1)]
  elä:
    elää: [V ACT IMP P2 SG (1), V IND PRES CONNEG (1)]
  eläessään:
    elää: [V ACT INF2 SG INE PX3 (2)]
  eläimet:
    eläin: [N PL NOM (6)]
  eläimineen:
    eläin: [N PL COM PX3 (1)]
  eläimistä:
    eläin: [N PL ELA (1)]
  eläimistöstä:
    eläimistö: [N SG ELA (1)]
  eläimiä:
    eläin: [N PL PAR (4)]
  eläinlajeilla:
    eläin#laji: [N PL ADE (1)]
  eläinlääkintäalaa:
    eläin#lääkintä#ala: [N SG PAR (7)]
  eläinlääkintäkomitea:
    eläin#lääkintä#komitea: [N SG NOM (1)]
  eläinlääkintäkomitean:
    eläin#lääkintä#komitea: [N SG GEN (1)]
  eläinlääkintäviranomaiset:
    eläin#lääkintä#viran#omainen: [N PL NOM (2)]
  eläinlääkintäyksiköiden:
    eläin#lääkintä#yksikkö: [N PL GEN (1)]
  eläinlääkärien:
    eläin#lääkäri: [N PL GEN (1)]
  eläinlääkärin:
    eläin#lääkäri: [N SG GEN (2)]
  eläinlääkärintarkastuksista:
    eläin#lääkärin#tarkastus: [N PL ELA (1)]
  eläinlääkärintodistuksia:
    eläin#lääkärin#todistus: [N PL PAR (1)]
  eläintarhan:
    eläin#tarha: [N SG GEN (1)]
  eläinten:
    eläin: [N PL GEN (7)]
  eläintuotteiden:
    eläin#tuote: [N PL GEN (2)]
  eläintuotteita:
    eläin#tuote: [N PL PAR (2)]
  eläintä:
    eläin: [N SG PAR (1)]
  eläkeläinen: [N -LAINEN SG NOM (1)]
  eläkeläisiin:
    eläkeläinen: [N -LAINEN PL ILL (1)]
  eläkeläisten:
    eläkeläinen: [N -LAINEN PL GEN (1)]
  elämiemme:
    elämä: [N PL GEN PX1PL (1)]
  elämysareena:
    elämys#areena: [N SG NOM (1)]
  elämä: [N SG NOM (9)]
  elämän:
    elämä: [N SG GEN (8)]
  elämäni:
    elämä: [N SG GEN PX1SG (3), N SG NOM PX1SG (1)]
  elämänkaari:
    elämän#kaari: [N SG NOM (1)]
  elämänlaatuun:
    elämän#laatu: [N SG ILL (1)]
  elämänsä:
    elämä: [N SG GEN PX3 (5)]
  elämäntilanteissa:
    elämän#tilanne: [N PL INE (1)]
  elämäntyöpalkinnon:
    elämän#työ#palkinto: [N SG GEN (1)]
  elämäsi:
    elämä: [N PL NOM PX2SG (1), N SG NOM PX2SG (1)]
  elämässä:
    elämä: [N SG INE (1)]
  elämässäni:
    elämä: [N SG INE PX1SG (1)]
  elämässään:
    elämä: [N SG INE PX3 (1)]
  elämästä:
    elämä: [N SG ELA (1)]
  elämästäni:
    elämä: [N SG ELA PX1SG (2)]
  elämästään:
    elämä: [N SG ELA PX3 (1)]
  elämättömän:
    elämätön: [A -TON SG GEN (1)]
  elämää:
    elämä: [N SG PAR (3)]
  elämään:
    elämä: [N SG ILL (3)]
    elää: [V ACT INF3 SG ILL (1)]
  elämäänsä:
    elämä: [N SG ILL PX3 (1)]
  elänyt:
    elää: [V ACT PCP PAST SG NOM (1)]
  elät:
    elää: [V ACT IND PRES P2 SG (1)]
  elättävät:
    elättää: [V ACT IND PRES P3 PL (1)]
  elävien:
    elävä: [A PL GEN (4), N PL GEN (1)]
  eläviä:
    elävä: [A PL PAR (1)]
  elävä: [A SG NOM (2)]
  eläväinen: [A -INEN SG NOM (2)]
  elävät:
    elää: [V ACT IND PRES P3 PL (1)]
  elävään:
    elävä: [A SG ILL (1)]
  elää: [V ACT IND PRES P3 SG (1)]
  elääkö:
    elää: [V ACT IND PRES P3 SG KO (1)]
  emeritus: [N SG NOM (1)]
  emeritusprofessori:
    emeritus#professori: [N SG NOM (1)]
  emme:
    ei: [AUX NEG P1 PL (6)]
  emmehän:
    ei: [AUX NEG P1 PL HAN (1)]
  emojeja:
    emoji: [N PL PAR (1)]
  en:
    ei: [AUX NEG P1 SG (74)]
  encorea:
    encore: [N SG PAR (1)]
  enemmin:
    ennemmin: [ADV (1)]
  enemmistö: [N SG NOM (2)]
  enemmän: [ADV (48)]
  enemmänkin:
    enemmän: [ADV KIN (4)]
  enempi: [A SG NOM (1)]
  enempää: [ADV (2)]
  energiajuomia:
    energia#juoma: [N PL PAR (1)]
    energia#juoda: [V ACT PCP AGENT PL PAR]
  energiajuomien:
    energia#juoma: [N PL GEN (2)]
    energia#juoda: [V ACT PCP AGENT PL GEN]
  energiansa:
    energia: [N SG GEN PX3 (2)]
  energiasta:
    energia: [N SG ELA (1)]
  englanninkielen:
    englannin#kieli: [N SG GEN (2)]
  englanninkielinen:
    englannin#kielinen: [A -INEN SG NOM (1)]
  englantia:
    englanti: [N SG PAR (1)]
  englantilainen: [A -LAINEN SG NOM (1)]
  englantilaisesta:
    englantilainen: [A -LAINEN SG ELA (1)]
  enimmäkseen: [ADV (2)]
  enintään: [ADV (2)]
  eniten: [ADV (9)]
  enkefaliittia:
    enkefaliitti: [N SG PAR (1)]
  enkä:
    ei: [AUX NEG P1 SG KA (9)]
  enkö:
    ei: [AUX NEG P1 SG KO (1)]
  ennakkomaksuhinta:
    ennakko#maksu#hinta: [N SG NOM (1)]
  ennakkoon:
    ennakko: [N SG ILL (1)]
  ennakkoäänestyksen:
    ennakko#äänestys: [N SG GEN (1)]
  ennakoimaan:
    ennakoida: [V ACT INF3 SG ILL (1)]
  ennakoitu:
    ennakoida: [V PASS PCP PAST SG NOM (2)]
  ennallaan: [ADV (9)]
  ennalta-arvattavuus:
    ennalta#arvattavuus: [N -UUS SG NOM (1)]
  ennemmin: [ADV (2)]
  ennen: [ADV (28), ADP PREP (27)]
  ennenkin:
    ennen: [ADV KIN (2)]
  ennenkuin: [CS (1)]
  ennenkuulumatonta:
    ennenkuulumaton: [A -TON SG PAR (1)]
  ennustaminen: [N -MINEN SG NOM (1)]
  ennustamisessa:
    ennustaminen: [N -MINEN SG INE (1)]
  ennustaneet:
    ennustaa: [V ACT PCP PAST PL NOM (1)]
  ennustettavasti:
    ennustavasti: [ADV -STI (1)]
  ennustettu:
    ennustaa: [V PASS PCP PAST SG NOM (1)]
  ennätin:
    ennättää: [V ACT IND PAST P1 SG (1)]
  ennätysmäärän:
    ennätys#määrä: [N SG GEN (1)]
  ennätystehtailuun:
    ennätys#tehtailu: [N -U SG ILL (1)]
  ennätysyleisöille:
    ennätys#yleisö: [N PL ALL (1)]
  enpä:
    ei: [AUX NEG P1 SG PA (1)]
  ensi: [A (5), ADV (1)]
  ensiesitys: [N SG NOM (1)]
  ensiksi: [ADV (1)]
  ensilukijana:
    ensi#lukija: [N -JA SG ESS (1)]
  ensimetreiltä:
    ensi#metri: [N PL ABL (1)]
  ensimmäinen: [A -INEN SG NOM ORD (20)]
  ensimmäiseksi:
    ensimmäinen: [A -INEN SG TRA ORD (3)]
  ensimmäiselle:
    ensimmäinen: [A -INEN SG ALL ORD (1)]
  ensimmäisellä:
    ensimmäinen: [A -INEN SG ADE ORD (1)]
  ensimmäisen:
    ensimmäinen: [A -INEN SG GEN ORD (14)]
  ensimmäisenä:
    ensimmäinen: [A -INEN SG ESS ORD (3)]
  ensimmäisessä:
    ensimmäinen: [A -INEN SG INE ORD (2)]
  ensimmäisestä:
    ensimmäinen: [A -INEN SG ELA ORD (1)]
  ensimmäiset:
    ensimmäinen: [A -INEN PL NOM ORD (3)]
  ensimmäisinä:
    ensimmäinen: [A -INEN PL ESS ORD (1)]
  ensimmäisissä:
    ensimmäinen: [A -INEN PL INE ORD (1)]
  ensimmäisiä:
    ensimmäinen: [A -INEN PL PAR ORD (1)]
  ensimmäistä:
    ensimmäinen: [A -INEN SG PAR ORD (11)]
  ensimäinen:
    ensimmäinen: [A -INEN SG NOM (1)]
  ensin: [ADV (17)]
  ensinnäkin:
    ensinnä: [ADV KIN (4)]
  ensivaihe:
    ensi#vaihe: [N SG NOM (1)]
  ensivilkaisulla:
    ensi#vilkaisu: [N -U SG ADE (1)]
  entinen: [A -INEN SG NOM (3)]
  entisellä:
    entinen: [A -INEN SG ADE (1)]
  entisen:
    entinen: [A -INEN SG GEN (4)]
  entisenlainen: [A -LAINEN SG NOM (1)]
  entisiä:
    entinen: [A -INEN PL PAR (1)]
  entistä:
    entinen: [A -INEN SG PAR (7)]
  entä: [ADV (1)]
  entäpä: [ADV (2)]
  entäs: [ADV (1)]
  enää: [ADV (30)]
  episkopaalikirkon:
    episkopaali#kirkko: [N SG GEN (1)]
  epäasialliselta:
    epä#asiallinen: [A -LLINEN SG ABL (1)]
  epäasialliset:
    epä#asiallinen: [A -LLINEN PL NOM (1)]
  epäeettisesti:
    epä#eettisesti: [ADV -STI (1)]
  epäilen:
    epäillä: [V ACT IND PRES P1 SG (2)]
  epäillyllä:
    epäilty: [N SG ADE (1)]
  epäillyn:
    epäilty: [N SG GEN (1)]
  epäillä: [V ACT INF1 SG (1)]
  epäiltiin:
    epäillä: [V PASS IND PAST (1)]
  epäiltyinä:
    epäillä: [V PASS PCP PAST PL ESS (1)]
  epäiltyjen:
    epäillä: [V PASS PCP PAST PL GEN (1)]
  epäiltyjä:
    epäilty: [N PL PAR (1)]
  epäilyjä:
    epäily: [N -U PL PAR (1)]
  epäilys: [N SG NOM (1)]
  epäilystäkään:
    epäilys: [N SG PAR KAAN (1)]
  epäilyttää: [V ACT IND PRES P3 SG (1)]
  epäkelvon:
    epä#kelpo: [N SG GEN (1)]
  epäluotettava:
    epä#luotettava: [A SG NOM (1)]
    epä#luottaa: [V PASS PCP PRES SG NOM]
  epäluottamuslauseen:
    epä#luottamus#lause: [N SG GEN (3)]
  epämukavuutta:
    epä#mukavuus: [N -UUS SG PAR (1)]
  epämääräisen:
    epä#määräinen: [A -INEN SG GEN (1)]
  epämääräisiä:
    epä#määräinen: [A -INEN PL PAR (2)]
  epäonnistumisen:
    epäonnistuminen: [N -MINEN SG GEN (1)]
  epäonnistuneen:
    epäonnistua: [A SG GEN (1)]
  epäpuhtautemme:
    epä#puhtaus: [N -UUS SG GEN PX1PL (1), N -UUS SG NOM PX1PL (1), N -UUS PL NOM PX1PL]
  epäpäteviä:
    epä#pätevä: [A PL PAR (1)]
    epä#päteä: [V ACT PCP PRES PL PAR]
  epäpätevä:
    epä#pätevä: [A SG NOM (1)]
    epä#päteä: [V ACT PCP PRES SG NOM]
  epärealistista:
    epä#realistinen: [A -INEN SG PAR (1)]
  epärehellisyysoikeudenkäynnissä:
    epä#rehellisyys#oikeuden#käynti: [N SG INE (1)]
  epäröivät:
    epäröidä: [V ACT IND PAST P3 PL (1)]
  epäselvä:
    epä#selvä: [A SG NOM (1)]
  epäselvää:
    epä#selvä: [A SG PAR (2)]
  epäsovun:
    epä#sopu: [N SG GEN (1)]
  epäsuora:
    epä#suora: [A SG NOM (4), N SG NOM]
  epäsuoraa:
    epä#suora: [A SG PAR (1), N SG PAR]
  epäsuoran:
    epä#suora: [A SG GEN (1), N SG GEN]
  epätasapainoon:
    epä#tasa#paino: [N SG ILL (1)]
  epätavallisempiin:
    epä#tavallinen: [A -LLINEN CMP PL ILL (1)]
  epätavanomaisiin:
    epä#tavan#omainen: [A -INEN PL ILL (1)]
  epätodennäköisen:
    epä#toden#näköinen: [A -INEN SG GEN (1)]
  epätoivottavat:
    epä#toivottava: [A PL NOM (1)]
    epä#toivoa: [V PASS PCP PRES PL NOM]
    epä#toivottaa: [V ACT PCP PRES PL NOM]
  epätäydellinen:
    epä#täydellinen: [A -LLINEN SG NOM (1)]
  epätäydellisiä:
    epä#täydellinen: [A -LLINEN PL PAR (1)]
  epävakaata:
    epä#vakaa: [A SG PAR (1)]
  epävakain:
    epä#vakaa: [A PL INS (1), A SUP SG NOM]
  epävarmaa:
    epä#varma: [A SG PAR (1)]
  epävarmoja:
    epä#varma: [A PL PAR (1)]
  epävirallisen:
    epä#virallinen: [A -LLINEN SG GEN (1)]
  eri: [A (20)]
  eriarvoisuutta:
    eri#arvoisuus: [N -INEN -UUS SG PAR (1), N -UUS SG PAR]
  erikoiskoe:
    erikois#koe: [N SG NOM (1)]
  erikoiskuljetukseen:
    erikois#kuljetus: [N SG ILL (1)]
    erikois#kulkea: [V PASS PCP PAST SG TRA PX3]
  erikoislajinsa:
    erikois#laji: [N SG GEN PX3 (1), N PL NOM PX3, N SG NOM PX3]
  erikoislääkärin:
    erikois#lääkäri: [N SG GEN (1)]
  erikoista:
    erikoinen: [A -INEN SG PAR (1)]
  erikoistunut:
    erikoistua: [V ACT PCP PAST SG NOM (1)]
  erikoisyksikkö:
    erikois#yksikkö: [N SG NOM (1)]
  erilainen: [A -LAINEN SG NOM (3)]
  erilaiselta:
    erilainen: [A -LAINEN SG ABL (1)]
  erilaiset:
    erilainen: [A -LAINEN PL NOM (1)]
  erilaisia:
    erilainen: [A -LAINEN PL PAR (5)]
  erilaisissa:
    erilainen: [A -LAINEN PL INE (1)]
  erilaisista:
    erilainen: [A -LAINEN PL ELA (2)]
  erilaista:
    erilainen: [A -LAINEN SG PAR (2)]
  erilleen: [ADV (1)]
  erillisaitauksiin:
    erillis#aitaus: [N PL ILL (1)]
  erillisenä:
    erillinen: [A -LLINEN SG ESS (1)]
  erillisinä:
    erillinen: [A -LLINEN PL ESS (2)]
  erillisissä:
    erillinen: [A -LLINEN PL INE (1)]
  erillistä:
    erillinen: [A -LLINEN SG PAR (2)]
  erillään: [ADV (1)]
  erimielisyytemme:
    eri#mielisyys: [N -INEN -UUS PL NOM PX1PL (1), N -INEN -UUS SG GEN PX1PL, N -INEN -UUS SG NOM PX1PL]
  erinomaisen:
    erinomainen: [A -INEN SG GEN (1)]
  erinomaisena:
    erinomainen: [A -INEN SG ESS (1)]
  erinomaisesta:
    erinomainen: [A -INEN SG ELA (1)]
  erinomaisesti: [ADV -STI (1)]
  erinomaisia:
    erinomainen: [A -INEN PL PAR (1)]
  erinomaista:
    erinomainen: [A -INEN SG PAR (1)]
  erinomaisten:
    erinomainen: [A -INEN PL GEN (1)]
  erissä:
    erä: [N PL INE (1)]
  eristäviä:
    eristää: [V ACT PCP PRES PL PAR (1)]
  erit.: [ADV (1)]
  eritettä:
    erite: [N SG PAR (3)]
  eritt.: [ADV (1)]
  eritteistä:
    erite: [N PL ELA (1)]
  erittäin: [ADV -TTAIN (23)]
  erityinen: [A -INEN SG NOM (1)]
  erityisasemaa:
    erityis#asema: [N SG PAR (1)]
    erityis#asea: [V ACT PCP AGENT SG PAR]
  erityisavustaja:
    erityis#avustaja: [N -JA SG NOM (1)]
  erityiseen:
    erityinen: [A -INEN SG ILL (1)]
  erityisen:
    erityinen: [A -INEN SG GEN (10)]
    erityisen: [ADV (1)]
  erityisesti: [ADV -STI (26)]
  erityisiin:
    erityinen: [A -INEN PL ILL (1)]
  erityisiä:
    erityinen: [A -INEN PL PAR (1)]
  erityistä:
    erityinen: [A -INEN SG PAR (1)]
  erityisvaatimuksista:
    erityis#vaatimus: [N PL ELA (1)]
  eritys: [N SG NOM (1)]
  eritystä:
    eritys: [N SG PAR (1)]
  eroa:
    ero: [N SG PAR (1)]
  eroaa:
    erota: [V ACT IND PRES P3 SG (1)]
  eroaisi:
    erota: [V COND CONNEG (1)]
  eroavaisuuksia:
    eroavaisuus: [N -UUS PL PAR (1)]
  erohan:
    ero: [N SG NOM HAN (1)]
  eroja:
    ero: [N PL PAR (3)]
  eronnut:
    erota: [V ACT PCP PAST SG NOM (1)]
  eronsa:
    ero: [N PL NOM PX3 (1)]
  eroon:
    ero: [N SG ILL (1)]
  eroosion:
    eroosio: [N SG GEN (1)]
  eroottinen: [A -INEN SG NOM (1)]
  eroottisia:
    eroottinen: [A -INEN PL PAR (1)]
  erosi:
    erota: [V ACT IND PAST P3 SG (1)]
  erosivat:
    erota: [V ACT IND PAST P3 PL (1)]
  erosta:
    ero: [N SG ELA (1)]
  erotella: [V ACT INF1 SG (1)]
  erotellaan:
    erotella: [V PASS IND PRES (1)]
  erotettiin:
    erottaa: [V PASS IND PAST (4)]
  erottaa: [V ACT IND PRES P3 SG (2), V ACT INF1 SG (2)]
  erottaisi:
    erottaa: [V COND CONNEG (2)]
  erottamiseen:
    erottaminen: [N -MINEN SG ILL (1)]
  erottamisen:
    erottaminen: [N -MINEN SG GEN (1)]
  erottavan:
    erottaa: [V ACT PCP PRES SG GEN (1)]
  erottelemassa:
    erotella: [V ACT INF3 SG INE (1)]
  erotti:
    erottaa: [V ACT IND PAST P3 SG (1)]
  erottivat:
    erottaa: [V ACT IND PAST P3 PL (1)]
  erotuksen:
    erotus: [N SG GEN (2)]
  erotuksessa:
    erotus: [N SG INE (1)]
  erotuksia:
    erotus: [N PL PAR (1)]
  erotuomarin:
    ero#tuomari: [N SG GEN (1)]
  erotus: [N SG NOM (1)]
  erotusaidassa:
    erotus#aita: [N SG INE (1)]
  erotusaitausten:
    erotus#aitaus: [N PL GEN (1)]
  erotusalueelle:
    erotus#alue: [N SG ALL (1)]
  erotuspaikalla:
    erotus#paikka: [N SG ADE (1)]
  erotuspaikka:
    erotus#paikka: [N SG NOM (1)]
  erotuspaikkana:
    erotus#paikka: [N SG ESS (1)]
  erotuspaikkoja:
    erotus#paikka: [N PL PAR (3)]
  erä: [N SG NOM (1)]
  erämaisista:
    erä#mainen: [A -INEN PL ELA (1)]
  erämaista:
    erä#maa: [N PL ELA (1)]
    erä#mainen: [A -INEN SG PAR]
  erän:
    erä: [N SG GEN (1)]
  eräs: [PRON SG NOM INDEF (5)]
  erässä:
    erä: [N SG INE (1)]
  erää:
    erä: [N SG PAR (1)]
  eräältä:
    eräs: [PRON SG ABL INDEF (1)]
  erään:
    eräs: [PRON SG GEN INDEF (5)]
  eräänlainen: [A -LAINEN SG NOM (1)]
  eräänä:
    eräs: [PRON SG ESS INDEF (2)]
  eräässä:
    eräs: [PRON SG INE INDEF (1)]
  eräät:
    eräs: [PRON PL NOM INDEF (1)]
  esi-isät:
    esi#isä: [N PL NOM (1)]
  esihistoriallisessa:
    esi#historiallinen: [A -LLINEN SG INE (1)]
  esihistoriallisia:
    esi#historiallinen: [A -LLINEN PL PAR (1)]
  esiin: [ADV (3)]
  esiintyi:
    esiintyä: [V ACT IND PAST P3 SG (6)]
  esiintynyt:
    esiintyä: [V ACT PCP PAST SG NOM (3)]
  esiintyvät:
    esiintyä: [V ACT IND PRES P3 PL (1)]
  esiintyy:
    esiintyä: [V ACT IND PRES P3 SG (5)]
  esiintyä: [V ACT INF1 SG (1)]
  esikaupunkia:
    esi#kaupunki: [N SG PAR (1)]
  esikoisalbumin:
    esikois#albumi: [N SG GEN (1)]
  esikoisohjausta:
    esikois#ohjaus: [N SG PAR (1)]
  esileikeille:
    esi#leikki: [N PL ALL (1)]
  esille: [ADV (5)]
  esillä: [ADV (7)]
  esim:
    esim.: [ADV ABBR (1)]
  esim.: [ADV ABBR (6)]
  esimerkiksi: [ADV (18)]
  esimerkkejä:
    esimerkki: [N PL PAR (1)]
  esimerkki: [N SG NOM (3)]
  esimerkkinä:
    esi#merkki: [N SG ESS (1)]
    esimerkki: [N SG ESS (1)]
  esineitä:
    esine: [N PL PAR (1)]
  esitellä: [V ACT INF1 SG (2)]
  esitelläkseni:
    esitellä: [V ACT INF1 SG TRA PX1SG (1)]
  esiteltiin:
    esitellä: [V PASS IND PAST (1)]
  esitettiin:
    esittää: [V PASS IND PAST (2)]
  esitetty:
    esittää: [V PASS PCP PAST SG NOM (1)]
  esitettyihin:
    esittää: [V PASS PCP PAST PL ILL (1)]
  esitettyjen:
    esittää: [V PASS PCP PAST PL GEN (2)]
  esitettyjä:
    esittää: [V PASS PCP PAST PL PAR (1)]
  esitettäväksi:
    esittää: [V PASS PCP PRES SG TRA (1)]
  esitetyn:
    esittää: [V PASS PCP PAST SG GEN (1)]
  esitetyt:
    esittää: [V PASS PCP PAST PL NOM (1)]
  esittelee:
    esitellä: [V ACT IND PRES P3 SG (1)]
  esittelemässä:
    esitellä: [V ACT INF3 SG INE (1)]
  esittelemään:
    esitellä: [V ACT INF3 SG ILL (2)]
  esittelevä:
    esitellä: [V ACT PCP PRES SG NOM (1)]
  esitteli:
    esitellä: [V ACT IND PAST P3 SG (2)]
  esittelijä: [N -JA SG NOM (1)]
  esittelystä:
    esittely: [N -U SG ELA (1)]
  esitti:
    esittää: [V ACT IND PAST P3 SG (5)]
  esittämien:
    esittää: [V ACT PCP AGENT PL GEN (1)]
  esittäminen: [N -MINEN SG NOM (1)]
  esittämistämme:
    esittää: [V ACT PCP AGENT PL ELA PX1PL (1)]
  esittämä:
    esittää: [V ACT PCP AGENT SG NOM (2)]
  esittäneet:
    esittää: [V ACT PCP PAST PL NOM (1)]
  esittänyt:
    esittää: [V ACT PCP PAST SG NOM (2)]
  esittävä:
    esittää: [V ACT PCP PRES SG NOM (1)]
  esittää: [V ACT IND PRES P3 SG (4), V ACT INF1 SG (3)]
  esityksessään:
    esitys: [N SG INE PX3 (1)]
  esityksestä:
    esitys: [N SG ELA (1)]
  esityksistä:
    esitys: [N PL ELA (1)]
  esityksiä:
    esitys: [N PL PAR (1)]
  esitys: [N SG NOM (2)]
  esitystä:
    esitys: [N SG PAR (1)]
  esitän:
    esittää: [V ACT IND PRES P1 SG (1)]
  esitänpä:
    esittää: [V ACT IND PRES P1 SG PA (1)]
  esivaaleja:
    esi#vaali: [N PL PAR (1)]
    esi#vaalit: [N PL PAR]
  espanja: [N SG NOM (2)]
  espanjaan:
    espanja: [N SG ILL (1)]
  espanjaksi:
    espanja: [N SG TRA (1)]
  espanjalaisista:
    espanjalainen: [A -LAINEN PL ELA (1)]
  espanjalaista:
    espanjalainen: [A -LAINEN SG PAR (1)]
  espanjankielinen:
    espanjan#kielinen: [A -INEN SG NOM (1)]
  espanjanpuhujien:
    espanjan#puhuja: [N -JA PL GEN (1)]
  espanjasta:
    espanja: [N SG ELA (1)]
  essee: [N SG NOM (1)]
  esteitä:
    este: [N PL PAR (2)]
  estettyä:
    estää: [V PASS PCP PAST SG PAR (1)]
  estettävä:
    estää: [V PASS PCP PRES SG NOM (1)]
  estetään:
    estää: [V PASS IND PRES (1)]
  esti:
    estää: [V ACT IND PAST P3 SG (1)]
  estä:
    estää: [V IND PRES CONNEG (1)]
  estäen:
    estää: [V ACT INF2 SG INS (1)]
  estämiseksi:
    estäminen: [N -MINEN SG TRA (2)]
  estämisestä:
    estäminen: [N -MINEN SG ELA (1)]
  estänyt:
    estää: [V ACT PCP PAST SG NOM (1)]
  estää: [V ACT INF1 SG (2)]
  et:
    että: [CS COLL (12)]
    ei: [AUX NEG P2 SG (8)]
  eteemme:
    eteen: [ADV PX1PL (1)]
  eteen: [ADP POST (2)]
  eteenpäin: [ADV (8)]
  eteensä:
    eteen: [ADP POST PX3 (1)]
  etelä-saamessa:
    etelä#saame: [N SG INE (1)]
  eteläaasialaiset:
    etelä#aasialainen: [A -LAINEN PL NOM (1)]
  eteläisellä:
    eteläinen: [A -INEN SG ADE (1)]
  eteläisen:
    eteläinen: [A -INEN SG GEN (1)]
  eteläisessä:
    eteläinen: [A -INEN SG INE (1)]
  eteläisillä:
    eteläinen: [A -INEN PL ADE (1)]
  eteläisissä:
    eteläinen: [A -INEN PL INE (1)]
  eteläisiä:
    eteläinen: [A -INEN PL PAR (1)]
  eteläistä:
    eteläinen: [A -INEN SG PAR (1)]
  eteläkorealainen:
    etelä#korealainen: [A -LAINEN SG NOM (1), N -LAINEN SG NOM]
  eteläosa:
    etelä#osa: [N SG NOM (1)]
  eteläpuolella:
    etelä#puoli: [N SG ADE (2)]
  etelään:
    etelä: [N SG ILL (3)]
  etenee:
    edetä: [V ACT IND PRES P3 SG (1)]
  etenevä:
    edetä: [V ACT PCP PRES SG NOM (1)]
  etenevät:
    edetä: [V ACT IND PRES P3 PL (2)]
  eteni:
    edetä: [V ACT IND PAST P3 SG (5)]
  etenkin: [ADV (5)]
  ethän:
    ei: [AUX NEG P2 SG HAN (1)]
  etiketit:
    etiketti: [N PL NOM (1)]
  etkä:
    ei: [AUX NEG P2 SG KA (1)]
  etnisistä:
    etninen: [A -INEN PL ELA (1)]
  etnisyydestään:
    etnisyys: [N -INEN -UUS SG ELA PX3 (1)]
  etsien:
    etsiä: [V ACT INF2 SG INS (1)]
  etsiessään:
    etsiä: [V ACT INF2 SG INE PX3 (1)]
  etsijänsä:
    etsijä: [N -JA SG GEN PX3 (1)]
  etsin:
    etsiä: [V ACT IND PAST P1 SG (1), V ACT IND PRES P1 SG (1)]
  etsittävä:
    etsiä: [V PASS PCP PRES SG NOM (1)]
  etsivän:
    etsiä: [V ACT PCP PRES SG GEN (1)]
  etsivät:
    etsiä: [V ACT PCP PRES PL NOM (1)]
  etsiä: [V ACT INF1 SG (1)]
  että: [CS (397), CC (14)]
  etu: [N SG NOM (2)]
  etuheittistä:
    etu#heittis: [N SG PAR (1)]
  etuja:
    etu: [N PL PAR (1)]
  etujen:
    etu: [N PL GEN (1)]
  etukäteen:
    etu#käteen: [ADV (2)]
  etulinjoista:
    etu#linja: [N PL ELA (1)]
  etunimen:
    etu#nimi: [N SG GEN (1)]
  etunimeä:
    etu#nimi: [N SG PAR (1)]
  etunimillä:
    etu#nimi: [N PL ADE (1)]
  etuoikeus:
    etu#oikeus: [N -UUS SG NOM (1)]
  etuoikeutettu:
    etu#oikeutettu: [A SG NOM (1)]
    etu#oikeuttaa: [V PASS PCP PAST SG NOM]
  etuovi:
    etu#ovi: [N SG NOM (1)]
  eturintaman:
    etu#rintama: [N SG GEN (1)]
  eturistiriidasta:
    etu#risti#riita: [N SG ELA (1)]
  eturuoaksi:
    etu#ruoka: [N SG TRA (1)]
  eturyhmät:
    etu#ryhmä: [N PL NOM (1)]
  etusetelin:
    etu#seteli: [N SG GEN (1)]
  etusijalle:
    etu#sija: [N SG ALL (1)]
  etuuskohteluun:
    etuus#kohtelu: [N -U SG ILL (1)]
  etym-yksiköiden:
    etym-yksikkö: [N PL GEN (1)]
  etyylialkoholia:
    etyyli#alkoholi: [N SG PAR (1)]
  etäisistä:
    etäinen: [A -INEN PL ELA (1)]
  etätyötä:
    etä#työ: [N SG PAR (1)]
    etä#työtä: [N SG NOM]
  etäännyttämään:
    etäännyttää: [V ACT INF3 SG ILL (1)]
  euroa:
    euro: [N SG PAR (16)]
  euroalueen:
    euro#alue: [N SG GEN (2)]
  eurobondit:
    euro#bondi: [N PL NOM (1)]
  euroja:
    euro: [N PL PAR (1)]
  eurojen:
    euro: [N PL GEN (1)]
  eurolla:
    euro: [N SG ADE (3)]
  euromailla:
    euro#maa: [N PL ADE (1)]
  euron:
    euro: [N SG GEN (2)]
  euroon:
    euro: [N SG ILL (4)]
  euroopassa:
    Eurooppa: [N SG INE (1)]
  eurooppalaisessa:
    eurooppalainen: [A -LAINEN SG INE (1)]
  eurooppalaiset:
    eurooppalainen: [N -LAINEN PL NOM (2)]
  eurooppalaisia:
    eurooppalainen: [A -LAINEN PL PAR (2)]
  eurooppalaisissa:
    eurooppalainen: [A -LAINEN PL INE (1)]
  eurooppalaisten:
    eurooppalainen: [A -LAINEN PL GEN (1), N -LAINEN PL GEN (1)]
  eurooppalaistuvat:
    eurooppalaistua: [V ACT IND PRES P3 PL (1)]
  europarlamenttivaaleissa:
    euro#parlamentti#vaalit: [N PL INE (1)]
    euro#parlamentti#vaalea: [A PL INE]
    euro#parlamentti#vaali: [N PL INE]
  eurosta:
    euro: [N SG ELA (2)]
  eurot:
    euro: [N PL NOM (1)]
  eurovaaleissa:
    euro#vaalit: [N PL INE (1)]
    euro#vaalea: [A PL INE]
    euro#vaali: [N PL INE]
  eurovaalit:
    euro#vaalit: [N PL NOM (1)]
    euro#vaali: [N PL NOM]
  evakuointiin:
    evakuointi: [N SG ILL (1)]
  evakuoitumaan:
    evakuoitua: [V ACT INF3 SG ILL (1)]
  evp: [N SG NOM (1)]
  eväiden:
    eväs: [N PL GEN (1)]
  eväitään:
    eväs: [N PL PAR PX3 (1)]
  evämerkitä:
    evä#merkitä: [V ACT INF1 SG (1)]
  ex-ministeri:
    ex#ministeri: [N SG NOM (1)]
  extroja:
    extra: [A PL PAR (1)]
  extubaation:
    extubaatio: [N SG GEN (1)]
  extuboida: [V ACT INF1 SG (1)]
  extuboitiin:
    extuboida: [V PASS IND PAST (1)]
  extuboitu:
    extuboida: [V PASS PCP PAST SG NOM (1)]
  faarao: [N SG NOM (1)]
  faaraolle:
    faarao: [N SG ALL (1)]
  faaraon:
    faarao: [N SG GEN (1)]
  fakta: [N SG NOM (1)]
  faktassa:
    fakta: [N SG INE (1)]
  falskaa:
    falskata: [V ACT IND PRES P3 SG (1)]
  falskannut:
    falskata: [V ACT PCP PAST SG NOM (1)]
  fanit:
    fani: [N PL NOM (2)]
  fantasia-draamasarja:
    fantasia#draama#sarja: [N SG NOM (1)]
  fantastisesta:
    fantastinen: [A -INEN SG ELA (1)]
  farkuissaan:
    farkut: [N PL INE PX3 (1)]
  fasaanin:
    fasaani: [N SG GEN (1)]
  fasisteja:
    fasisti: [N PL PAR (1)]
  fasistiksi:
    fasisti: [N SG TRA (1)]
  federalisaatiosta:
    federalisaatio: [N SG ELA (1)]
  feministien:
    feministi: [N PL GEN (1)]
  festareilla:
    festari: [N PL ADE (1)]
  fetisismistä:
    fetisismi: [N SG ELA (1)]
  fiction: [X FOREIGN (1)]
  fiftarimekkoineen:
    fiftari#mekko: [N PL COM PX3 (1)]
  fiksusti: [ADV -STI (1)]
  fiktiivinen: [A -INEN SG NOM (1)]
  filmattu:
    filmata: [V PASS PCP PAST SG NOM (1)]
  filosofian:
    filosofia: [N SG GEN (2)]
  filtteröity:
    filtteröidä: [V PASS PCP PAST SG NOM (1)]
  finaali: [N SG NOM (1)]
  finaalipelissä:
    finaali#peli: [N SG INE (1)]
  finaalitappiosta:
    finaali#tappio: [N SG ELA (1)]
  find: [X FOREIGN (1)]
  finninaama: [N SG NOM (1)]
  flattoppia:
    flattop: [N SG PAR (1)]
  flimmeri: [N SG NOM (1)]
  floridalaista:
    floridalainen: [N -LAINEN SG PAR (1)]
  foinikialaiset:
    foinikialainen: [A -LAINEN PL NOM (1), N -LAINEN PL NOM (1)]
  fonetiikan:
    fonetiikka: [N SG GEN (2)]
  fonologinen: [A -INEN SG NOM (1)]
  foorumeilla:
    foorumi: [N PL ADE (2)]
  foorumeille:
    foorumi: [N PL ALL (1)]
  foorumilla:
    foorumi: [N SG ADE (1)]
  for: [PROPN SG NOM (2)]
  formuloita:
    formula: [N PL PAR (1)]
  fr.: [N ABBR SG NOM (1)]
  frekvensseille:
    frekvenssi: [N PL ALL (1)]
  frekvenssejä:
    frekvenssi: [N PL PAR (2)]
  frekvenssit:
    frekvenssi: [N PL NOM (1)]
  fysiikan:
    fysiikka: [N SG GEN (1)]
  fyysiset:
    fyysinen: [A -INEN PL NOM (1)]
  geneettisen:
    geneettinen: [A -INEN SG GEN (3)]
  genreen:
    genre: [N SG ILL (1)]
  geologiasta:
    geologia: [N SG ELA (1)]
  geometry: [X FOREIGN (1)]
  germaaniset:
    germaaninen: [A -INEN PL NOM (1)]
  globaali: [A SG NOM (1)]
  globaalisti: [ADV -STI (2)]
  global: [X FOREIGN (1)]
  golf-turnaukseen:
    golf#turnaus: [N SG ILL (2)]
  golfaajaa:
    golfaaja: [N -JA SG PAR (1)]
  golfkenttä:
    golf#kenttä: [N SG NOM (1)]
  good: [X FOREIGN (1)]
  googlata: [V ACT INF1 SG (1)]
  grammaa:
    gramma: [N SG PAR (1)]
  grillausmaustetta:
    grillaus#mauste: [N SG PAR (1)]
  guaranaa:
    guarana: [N SG PAR (1)]
  haalimista:
    haaliminen: [N -MINEN SG PAR (1)]
  haara-:
    haara: [N SG NOM CUT (1)]
  haarakatkos:
    haara#katkos: [N SG NOM (2)]
  haarakatkosta:
    haara#katkos: [N SG PAR (1)]
    haara#katko: [N SG ELA]
  haaran:
    haara: [N SG GEN (1)]
  haaremiin:
    haaremi: [N SG ILL (1)]
  haaremiinsa:
    haaremi: [N SG ILL PX3 (1)]
  haarniskan:
    haarniska: [N SG GEN (1)]
  haastaa: [V ACT IND PRES P3 SG (1)]
  haastan:
    haastaa: [V ACT IND PRES P1 SG (1)]
  haastatellaan:
    haastatella: [V PASS IND PRES (1)]
  haastatelluista:
    haastatella: [V PASS PCP PAST PL ELA (1)]
  haastatellut:
    haastatella: [V PASS PCP PAST PL NOM (1)]
  haastateltaisiin:
    haastatella: [V PASS COND (1)]
  haastateltavat:
    haastateltava: [N PL NOM (1)]
  haastateltiin:
    haastatella: [V PASS IND PAST (1)]
  haastatteluja:
    haastattelu: [N -U PL PAR (1)]
  haastattelussa:
    haastattelu: [N -U SG INE (3)]
  haastavaa:
    haastava: [A SG PAR (3)]
  haastavat:
    haastava: [A PL NOM (1)]
  haastavuus: [N -UUS SG NOM (1)]
  haasteen:
    haaste: [N SG GEN (2)]
  haasteet:
    haaste: [N PL NOM (1)]
  haastehakemuksen:
    haaste#hakemus: [N SG GEN (1)]
  haasteita:
    haaste: [N PL PAR (1)]
  haastoivat:
    haastaa: [V ACT IND PAST P3 PL (1)]
  haaveesi:
    haave: [N PL NOM PX2SG (1)]
  haaveet:
    haave: [N PL NOM (1)]
  haaveilua:
    haaveilu: [N -U SG PAR (1)]
  hae:
    hakea: [V ACT IMP P2 SG (2)]
  haemme:
    hakea: [V ACT IND PRES P1 PL (1)]
  haetuilta:
    hakea: [V PASS PCP PAST PL ABL (1)]
  hahmo: [N SG NOM (3)]
  hahmoja:
    hahmo: [N PL PAR (1)]
  hahmon:
    hahmo: [N SG GEN (2)]
  hahmot:
    hahmo: [N PL NOM (1)]
  haikailevat:
    haikailla: [V ACT IND PRES P3 PL (1)]
  haiseva: [A SG NOM (1)]
  haisi:
    haista: [V ACT IND PAST P3 SG (1)]
  haistelemaan:
    haistella: [V ACT INF3 SG ILL (1)]
  haitallisia:
    haitallinen: [A -LLINEN PL PAR (1)]
  haitannut:
    haitata: [V ACT PCP PAST SG NOM (2)]
  haitat:
    haitta: [N PL NOM (1)]
  haittaa:
    haitata: [V IND PRES CONNEG (2), V ACT IND PRES P3 SG (1)]
  haittaavia:
    haitata: [V ACT PCP PRES PL PAR (1)]
  haittoja:
    haitta: [N PL PAR (1)]
  hajanainen: [A -INEN SG NOM (1)]
  hajautetun:
    hajautettu: [A SG GEN (1)]
  hajauttamistapojensa:
    hajauttamis#tapa: [N PL GEN PX3 (1)]
  hajoittavat:
    hajoittaa: [V ACT IND PRES P3 PL (1)]
  hajosi:
    hajota: [V ACT IND PAST P3 SG (2)]
  hajottavat:
    hajottaa: [V ACT IND PRES P3 PL (1)]
  hakea: [V ACT INF1 SG (2)]
  hakee:
    hakea: [V ACT IND PRES P3 SG (1)]
  hakemassa:
    hakea: [V ACT INF3 SG INE (1)]
  hakematta:
    hakea: [V ACT INF3 SG ABE (1)]
  hakemuksen:
    hakemus: [N SG GEN (1)]
  hakemuksesta:
    hakemus: [N SG ELA (1)]
  hakenut:
    hakea: [V ACT PCP PAST SG NOM (1)]
  haki:
    hakea: [V ACT IND PAST P3 SG (1)]
  hakijan:
    hakija: [N -JA SG GEN (1)]
  hakkaatte:
    hakata: [V ACT IND PRES P2 PL (1)]
  hakkuiden:
    hakkuu: [N PL GEN (1)]
  hakkuista:
    hakkuu: [N PL ELA (1)]
  hakkuut:
    hakkuu: [N PL NOM (1)]
  hakoteillä: [ADV (1)]
  haku: [N SG NOM -U (1)]
  hakulomakkeen:
    haku#lomake: [N SG GEN (1)]
  hakuun:
    haku: [N SG ILL -U (1)]
  halailu: [N -U SG NOM (1)]
  halailut:
    halailu: [N -U PL NOM (1)]
  halikuva:
    hali#kuva: [N SG NOM (1)]
  halkaise:
    halkaista: [V ACT IMP P2 SG (1)]
  halki: [ADP POST (2), ADP PREP (1)]
  hallin:
    halli: [N SG GEN (1)]
  hallinnalle:
    hallinta: [N SG ALL (1)]
  hallinnan:
    hallinta: [N SG GEN (1)]
  hallinnassa:
    hallinta: [N SG INE (3)]
  hallinnassaan:
    hallinta: [N SG INE PX3 (1)]
  hallinnasta:
    hallinta: [N SG ELA (1)]
  hallinneen:
    hallita: [V ACT PCP PAST SG GEN (1)]
  hallinnolliset:
    hallinnollinen: [A -LLINEN PL NOM (1)]
  hallinnollisiin:
    hallinnollinen: [A -LLINEN PL ILL (1)]
  hallinnollisista:
    hallinnollinen: [A -LLINEN PL ELA (1)]
  hallinnon:
    hallinto: [N SG GEN (4)]
  hallinnut:
    hallita: [V ACT PCP PAST SG NOM (1)]
  hallinta: [N SG NOM (1)]
  hallintaan:
    hallinta: [N SG ILL (1)]
  hallinto: [N SG NOM (2)]
  hallintoalueet:
    hallinto#alue: [N PL NOM (1)]
  hallintoalueilla:
    hallinto#alue: [N PL ADE (1)]
  hallintojen:
    hallinto: [N PL GEN (1)]
  hallintokomitea:
    hallinto#komitea: [N SG NOM (1)]
  hallintomallin:
    hallinto#malli: [N SG GEN (1)]
  hallintonsa:
    hallinto: [N SG GEN PX3 (1)]
  hallissa:
    halli: [N SG INE (1)]
  hallita: [V ACT INF1 SG (2)]
  hallitsee:
    hallita: [V ACT IND PRES P3 SG (1)]
  hallitsema:
    hallita: [V ACT PCP AGENT SG NOM (1)]
  hallitseman:
    hallita: [V ACT PCP AGENT SG GEN (1)]
  hallitseva: [A SG NOM (2)]
  hallitsevan:
    hallita: [V ACT PCP PRES SG GEN (1)]
  hallitsevien:
    hallita: [V ACT PCP PRES PL GEN (1)]
  hallitsi:
    hallita: [V ACT IND PAST P3 SG (3)]
  hallitsija: [N -JA SG NOM (2)]
  hallitsijaksi:
    hallitsija: [N -JA SG TRA (1)]
  hallitsijana:
    hallitsija: [N -JA SG ESS (1)]
  hallittavissa:
    hallita: [V PASS PCP PRES PL INE (1)]
  hallitukseen:
    hallitus: [N SG ILL (1)]
  hallituksella:
    hallitus: [N SG ADE (1)]
  hallituksen:
    hallitus: [N SG GEN (12)]
  hallituksensa:
    hallitus: [N SG GEN PX3 (1)]
  hallituksesta:
    hallitus: [N SG ELA (1)]
  hallitukset:
    hallitus: [N PL NOM (1)]
  hallitus: [N SG NOM (10)]
  hallitusneuvostolle:
    hallitus#neuvosto: [N SG ALL (1)]
  hallituspuolueista:
    hallitus#puolue: [N PL ELA (1)]
  hallitusta:
    hallitus: [N SG PAR (1)]
  hallussaan:
    hallussa: [ADV PX3 (1)]
  halpaa:
    halpa: [A SG PAR (1)]
  haltuun: [ADV (1)]
  haltuunsa:
    haltuun: [ADV PX3 (1)]
  halua:
    haluta: [V IND PRES CONNEG (8)]
    halu: [N SG PAR -U (1)]
  haluaa:
    haluta: [V ACT IND PRES P3 SG (12)]
  haluaisi:
    haluta: [V ACT COND P3 SG (3), V COND CONNEG (3)]
  haluaisikaan:
    haluta: [V ACT COND P3 SG KAAN (1)]
  haluaisin:
    haluta: [V ACT COND P1 SG (5)]
  haluamamme:
    haluta: [V ACT PCP AGENT SG GEN PX1PL (1)]
  haluan:
    haluta: [V ACT IND PRES P1 SG (8)]
  haluanko:
    haluta: [V ACT IND PRES P1 SG KO (1)]
  haluat:
    haluta: [V ACT IND PRES P2 SG (1)]
  haluatte:
    haluta: [V ACT IND PRES P2 PL (2)]
  haluavat:
    haluta: [V ACT IND PRES P3 PL (2)]
  haluihin:
    halu: [N PL ILL -U (1)]
  halukas: [A SG NOM (1)]
  halun:
    halu: [N SG GEN -U (1)]
  halunnut:
    haluta: [V ACT PCP PAST SG NOM (5)]
  halusi:
    haluta: [V ACT IND PAST P3 SG (3)]
  halusin:
    haluta: [V ACT IND PAST P1 SG (4)]
  halusivat:
    haluta: [V ACT IND PAST P3 PL (2)]
  halusta:
    halu: [N SG ELA -U (2)]
  halutaan:
    haluta: [V PASS IND PRES (3)]
  halutessasi:
    haluta: [V ACT INF2 SG INE PX2SG (2)]
  haluton: [A -TON SG NOM (1)]
  halutuimpia:
    haluttu: [A SUP PL PAR (1)]
  haluunsa:
    halu: [N SG ILL PX3 -U (1)]
  halvalla:
    halpa: [A SG ADE (1)]
  halvan:
    halpa: [A SG GEN (1)]
  halvaustilan:
    halvaus#tila: [N SG GEN (1)]
  halvimmat:
    halpa: [A SUP PL NOM (1)]
  halvin:
    halpa: [A SUP SG NOM (1)]
  halvinta:
    halpa: [A SUP SG PAR (1)]
  halvoissakaan:
    halpa: [A PL INE KAAN (1)]
  hamaan:
    hama: [A SG ILL (1)]
  hameeksi:
    hame: [N SG TRA (1)]
  hammasrattaita:
    hammas#ratas: [N PL PAR (1)]
    hammas#rattaat: [N PL PAR]
  hampaansa:
    hammas: [N PL NOM PX3 (1)]
  hampurilaisia:
    hampurilainen: [N PL PAR (1)]
  hankala: [A SG NOM (2)]
  hankalaksi:
    hankala: [A SG TRA (1)]
  hankaluutta:
    hankaluus: [N -UUS SG PAR (1)]
  hanke: [N SG NOM (1)]
  hanketta:
    hanke: [N SG PAR (2)]
  hankintaa:
    hankinta: [N SG PAR (1)]
  hankit:
    hankkia: [V ACT IND PRES P2 SG (1)]
  hankittua:
    hankkia: [V PASS PCP PAST SG PAR (1)]
  hankkeen:
    hanke: [N SG GEN (2)]
  hankki:
    hankkia: [V ACT IND PAST P3 SG (1)]
  hankkia: [V ACT INF1 SG (3)]
  hankkii:
    hankkia: [V ACT IND PRES P3 SG (1)]
  hankkimaan:
    hankkia: [V ACT INF3 SG ILL (1)]
  hankkiminen: [N -MINEN SG NOM (2)]
  hankkinut:
    hankkia: [V ACT PCP PAST SG NOM (2)]
  hankkiudu:
    hankkiutua: [V ACT IMP P2 SG (1)]
  hanskat:
    hanska: [N PL NOM (1)]
  hapan: [A SG NOM (1)]
  hapella:
    happi: [N SG ADE (1)]
  hapettaa: [V ACT INF1 SG (2)]
  hapettui:
    hapettua: [V ACT IND PAST P3 SG (1)]
  hapettuminen: [N -MINEN SG NOM (2)]
  hapettunut:
    hapettua: [V ACT PCP PAST SG NOM (4)]
  hapettuu:
    hapettua: [V ACT IND PRES P3 SG (14)]
  hapetuksen:
    hapetus: [N SG GEN (4)]
  hapetus: [N SG NOM (31)]
  hapokkuus: [N -UUS SG NOM (2)]
  happea:
    happi: [N SG PAR (2)]
  happeutui:
    hapettua: [V ACT IND PAST P3 SG (1)]
  happi: [N SG NOM (5)]
  happi%: [N ABBR SG NOM (1)]
  happilisä:
    happi#lisä: [N SG NOM (2)]
  happilisästä:
    happi#lisä: [N SG ELA (1)]
  happimaskilla:
    happi#maski: [N SG ADE (4)]
  happiprosenttia:
    happi#prosentti: [N SG PAR (1)]
  happojen:
    happo: [N PL GEN (1)]
  happosadepilvillä:
    happo#sade#pilvi: [N PL ADE (1)]
  hapuilee:
    hapuilla: [V ACT IND PRES P3 SG (1)]
  hapuilevat:
    hapuileva: [A PL NOM (1)]
  harhaanjohtavien:
    harhaanjohtava: [A PL GEN (3)]
  harhailemasta:
    harhailla: [V ACT INF3 SG ELA (1)]
  harj.: [N ABBR SG NOM (2)]
  harjasi:
    harjata: [V ACT IND PAST P3 SG (1)]
  harjoitella: [V ACT INF1 SG (1)]
  harjoittama:
    harjoittaa: [V ACT PCP AGENT SG NOM (1)]
  harjoittamiseen:
    harjoittaminen: [N -MINEN SG ILL (1)]
  harjoittelivat:
    harjoitella: [V ACT IND PAST P3 PL (1)]
  harjoittelunsa:
    harjoittelu: [N -U SG GEN PX3 (1)]
  harjoittivat:
    harjoittaa: [V ACT IND PAST P3 PL (1)]
  harjoituksia:
    harjoitus: [N PL PAR (1)]
  harjoituksiin:
    harjoitus: [N PL ILL (1)]
  harkinnalla:
    harkinta: [N SG ADE (1)]
  harkinnanvaraisen:
    harkinnan#varainen: [A -INEN SG GEN (1)]
  harkinnanvaraisena:
    harkinnan#varainen: [A -INEN SG ESS (1)]
  harkitaan:
    harkita: [V PASS IND PRES (1)]
  harkitsivat:
    harkita: [V ACT IND PAST P3 PL (1)]
  harkittuja:
    harkita: [V PASS PCP PAST PL PAR (1)]
  harmaa: [A SG NOM (1)]
  harmi: [N SG NOM (1)]
  harmilliset:
    harmillinen: [A -LLINEN PL NOM (1)]
  harmonisemmaksi:
    harmoninen: [A -INEN CMP SG TRA (1)]
  harras: [A SG NOM (1)]
  harrastaa: [V ACT INF1 SG (1)]
  harrastaneet:
    harrastaa: [V ACT PCP PAST PL NOM (1)]
  harrastuksensa:
    harrastus: [N SG GEN PX3 (1)]
  hartaasti: [ADV -STI (2)]
  hartaina:
    harras: [A PL ESS (1)]
  hartioillanne:
    hartia: [N PL ADE PX2PL (1)]
  harva: [PRON SG NOM INDEF (1)]
  harvakseltaan: [ADV (1)]
  harvanlaisesti: [ADV -STI (1)]
  harvinainen: [A -INEN SG NOM (2)]
  harvinaisia:
    harvinainen: [A -INEN PL PAR (1)]
  harvinaista:
    harvinainen: [A -INEN SG PAR (1)]
  harvinaisten:
    harvinainen: [A -INEN PL GEN (1)]
  harvoin: [ADV (6)]
  harvoista:
    harva: [PRON PL ELA INDEF (1)]
  hassua:
    hassu: [A SG PAR (1)]
  hassuja:
    hassu: [A PL PAR (1)]
  haudattu:
    haudata: [V PASS PCP PAST SG NOM (1)]
  haudutettua:
    hauduttaa: [V PASS PCP PAST SG PAR (1)]
  haukkapala:
    haukka#pala: [N SG NOM (1)]
  haukkuherkkä:
    haukku#herkkä: [A SG NOM (1)]
  haukkumista:
    haukkuminen: [N -MINEN SG PAR (1)]
  haukkuu:
    haukkua: [V ACT IND PRES P3 SG (2)]
  haukkuvan:
    haukkua: [V ACT PCP PRES SG GEN (1)]
  haun:
    haku: [N SG GEN -U (1)]
  haureudelle:
    haureus: [N -UUS SG ALL (1)]
  haureutta:
    haureus: [N -UUS SG PAR (1)]
  hauska: [A SG NOM (2)]
  hauskaa:
    hauska: [A SG PAR (1)]
  haussa:
    haku: [N SG INE -U (1)]
  hausta:
    haku: [N SG ELA -U (1)]
  hauta: [N SG NOM (1)]
  hauta-:
    hauta: [N SG NOM CUT (1)]
  hautaamisen:
    hautaaminen: [N -MINEN SG GEN (1)]
  hautaesineistä:
    hauta#esine: [N PL ELA (1)]
  hautajaisiin:
    hautajaiset: [N PL ILL (1)]
  hautausmaalle:
    hautaus#maa: [N SG ALL (2)]
  hautauspaikoista:
    hautaus#paikka: [N PL ELA (1)]
  hautumisen:
    hautuminen: [N -MINEN SG GEN (1)]
  hautuneet:
    hautua: [V ACT PCP PAST PL NOM (1)]
  havainnoimalla:
    havainnoida: [V ACT INF3 SG ADE (1)]
  havainnointiin:
    havainnointi: [N SG ILL (1)]
  havaitsemaan:
    havaita: [V ACT PCP AGENT SG ILL (2)]
  havaitsi:
    havaita: [V ACT IND PAST P3 SG (1)]
  havaittavia:
    havaita: [V PASS PCP PRES PL PAR (1)]
  havaittavissa:
    havaita: [V PASS PCP PRES PL INE (2)]
  havaittu:
    havaita: [V PASS PCP PAST SG NOM (2)]
  havitteli:
    havitella: [V ACT IND PAST P3 SG (1)]
  he:
    hän: [PRON PERS PL NOM P3 (65)]
  hedelmä: [N SG NOM (1)]
  hedelmällistä:
    hedelmällinen: [A -LLINEN SG PAR (1)]
  hedelmäviiniä:
    hedelmä#viini: [N SG PAR (1)]
  hehtaareja:
    hehtaari: [N PL PAR (1)]
  hehtaaria:
    hehtaari: [N SG PAR (1)]
  hehtaarin:
    hehtaari: [N SG GEN (1)]
  hei: [INTJ (3)]
  heidän:
    hän: [PRON PERS PL GEN P3 (41)]
  heidät:
    hän: [PRON PERS PL ACC P3 (1)]
  heihin:
    hän: [PRON PERS PL ILL P3 (1)]
  heijastui:
    heijastua: [V ACT IND PAST P3 SG (1)]
  heikentymistään:
    heikentyminen: [N -MINEN SG PAR PX3 (1)]
  heikentynyt:
    heikentyä: [V ACT PCP PAST SG NOM (1)]
  heikentää: [V ACT INF1 SG (1)]
  heikkenee:
    heiketä: [V ACT IND PRES P3 SG (1)]
  heikkeni:
    heiketä: [V ACT IND PAST P3 SG (1)]
  heikkoa:
    heikko: [A SG PAR (2)]
  heikkoudelta:
    heikkous: [N -UUS SG ABL (1)]
  heikommassa:
    heikko: [A CMP SG INE (1)]
  heilahtelua:
    heilahtelu: [N -U SG PAR (1)]
  heille:
    hän: [PRON PERS PL ALL P3 (4)]
  heillä:
    hän: [PRON PERS PL ADE P3 (9)]
  heimot:
    heimo: [N PL NOM (1)]
  heinäkuun:
    heinäkuu: [N SG GEN (1)]
  heinäkuussa:
    heinäkuu: [N SG INE (5)]
  heinäkuuta:
    heinäkuu: [N SG PAR (3)]
  heipähei: [INTJ (1)]
  heistä:
    hän: [PRON PERS PL ELA P3 (2)]
  heitettävä:
    heittää: [V PASS PCP PRES SG NOM (1)]
  heitti:
    heittää: [V ACT IND PAST P3 SG (1)]
  heittäydyin:
    heittäytyä: [V ACT IND PAST P1 SG (1)]
  heittäytyi:
    heittäytyä: [V ACT IND PAST P3 SG (1)]
  heittää: [V ACT INF1 SG (1)]
  heitä:
    hän: [PRON PERS PL PAR P3 (8)]
  heiveröistä:
    heiveröinen: [A -INEN SG PAR (1)]
  hekin:
    hän: [PRON PERS PL NOM KIN P3 (1)]
  heleä: [A SG NOM (1)]
  helikopteria:
    helikopteri: [N SG PAR (1)]
  hellitti:
    hellittää: [V ACT IND PAST P3 SG (1)]
  hellittämättä:
    hellittää: [V ACT INF3 SG ABE (1)]
  hellittää: [V ACT INF1 SG (1)]
  hellästi: [ADV -STI (1)]
  helmenvalkoista:
    helmen#valkoinen: [A -INEN SG PAR (1)]
  helmikuun:
    helmikuu: [N SG GEN (1)]
  helmikuussa:
    helmikuu: [N SG INE (3)]
  helminauhaa:
    helmi#nauha: [N SG PAR (1)]
  helmoihin:
    helma: [N PL ILL (1)]
  helpoiten:
    helposti: [ADV (1)]
  helpommaksi:
    helppo: [A CMP SG TRA (1)]
  helpommalla:
    helppo: [A CMP SG ADE (1)]
  helpommiksi:
    helppo: [A CMP PL TRA (1)]
  helpommin:
    helposti: [ADV -STI CMP (1)]
  helpompaa:
    helppo: [A CMP SG PAR (1)]
  helpompi:
    helppo: [A CMP SG NOM (1)]
  helposti: [ADV -STI (11)]
  helpot:
    helppo: [A PL NOM (1)]
  helpottaen:
    helpottaa: [V ACT INF2 SG INS (1)]
  helpottaisi:
    helpottaa: [V ACT COND P3 SG (1)]
  helppo: [A SG NOM (8)]
  helppoa:
    helppo: [A SG PAR (6)]
  helvetti: [INTJ (1)]
  helvettiä: [INTJ (1)]
  hematoomaa:
    hematooma: [N SG PAR (1)]
  hemmotella: [V PASS IND PRES CONNEG (1)]
  hemodyn.:
    hemo#dyn.: [N ABBR SG NOM (1)]
  hemodynaamisesti:
    hemo#dynaamisesti: [ADV -STI (3)]
  hemodynamiikka:
    hemo#dynamiikka: [N SG NOM (25)]
  hemoglobiinia:
    hemoglobiini: [N SG PAR (1)]
  hemoglobiiniarvot:
    hemoglobiini#arvo: [N PL NOM (1)]
  heng.: [N ABBR SG NOM (6)]
  hengailla: [V ACT INF1 SG (1)]
  hengellinen: [A -LLINEN SG NOM (1)]
  hengen:
    henki: [N SG GEN (1)]
  hengenahdistus:
    hengen#ahdistus: [N SG NOM (1)]
  hengenahdistusta:
    hengen#ahdistus: [N SG PAR (1)]
  hengenvaarallista:
    hengen#vaarallinen: [A -LLINEN SG PAR (1)]
  hengiltä:
    henki: [N PL ABL (1)]
  hengin:
    henki: [N PL INS (1)]
  hengissä:
    hengissä: [ADV (2)]
    henki: [N PL INE (1)]
  hengitellä: [V ACT INF1 SG (1)]
  hengittelee:
    hengitellä: [V ACT IND PRES P3 SG (2)]
  hengittäminen: [N -MINEN SG NOM (1)]
  hengittää: [V ACT INF1 SG (2), V ACT IND PRES P3 SG (1)]
  hengitykoneeseen:
    hengitys#kone: [N SG ILL (1)]
  hengityksen:
    hengitys: [N SG GEN (1)]
  hengityksiä:
    hengitys: [N PL PAR (2)]
  hengitys: [N SG NOM (27)]
  hengitysfr.:
    hengitys#fr.: [N ABBR SG NOM (1)]
  hengitysfregvenssi:
    hengitys#frekvenssi: [N SG NOM (1)]
  hengitysharjoitukset:
    hengitys#harjoitus: [N PL NOM (1)]
  hengitysharjoituksia:
    hengitys#harjoitus: [N PL PAR (3)]
  hengitysharjoituksista:
    hengitys#harjoitus: [N PL ELA (1)]
  hengitysharjoitus:
    hengitys#harjoitus: [N SG NOM (1)]
  hengityskoneen:
    hengitys#kone: [N SG GEN (1)]
  hengityskoneessa:
    hengitys#kone: [N SG INE (2)]
  hengityskoneesta:
    hengitys#kone: [N SG ELA (1)]
  hengityskonehoidosta:
    hengitys#kone#hoito: [N SG ELA (1)]
  hengityskonesäätöjä:
    hengitys#kone#säätö: [N PL PAR (1)]
  hengitysteissä:
    hengitys#tie: [N PL INE (1)]
    hengitys#tee: [N PL INE]
  hengitystyö:
    hengitys#työ: [N SG NOM (2)]
  hengitystä:
    hengitys: [N SG PAR (1)]
  hengitysvaikeuksien:
    hengitys#vaikeus: [N -UUS PL GEN (1)]
  hengitysyritykset:
    hengitys#yritys: [N PL NOM (1)]
  hengästyy:
    hengästyä: [V ACT IND PRES P3 SG (1)]
  henkeen:
    henki: [N SG ILL (1)]
  henkensä:
    henki: [N SG GEN PX3 (1)]
  henkeä:
    henki: [N SG PAR (4)]
  henkilö: [N SG NOM (10)]
  henkilöiden:
    henkilö: [N PL GEN (1)]
  henkilöille:
    henkilö: [N PL ALL (1)]
  henkilökohtaisen:
    henkilö#kohtainen: [A -INEN SG GEN (1)]
  henkilökohtaisesti:
    henkilö#kohtaisesti: [ADV -STI (3)]
  henkilökohtaiset:
    henkilö#kohtainen: [A -INEN PL NOM (1)]
  henkilökohtaisia:
    henkilö#kohtainen: [A -INEN PL PAR (1)]
  henkilölle:
    henkilö: [N SG ALL (2)]
  henkilöllisyyttäkään:
    henkilöllisyys: [N -LLINEN -UUS SG PAR KAAN (1)]
  henkilön:
    henkilö: [N SG GEN (1)]
  henkilönä:
    henkilö: [N SG ESS (1)]
  henkilöstä:
    henkilö: [N SG ELA (1)]
  henkilöstöetuja:
    henkilöstö#etu: [N PL PAR (1)]
  henkilötietojen:
    henkilö#tieto: [N PL GEN (1)]
  henkilöä:
    henkilö: [N SG PAR (2)]
  henkinen: [A -INEN SG NOM (2)]
  henkiseen:
    henkinen: [A -INEN SG ILL (1)]
  henkisesti: [ADV -STI (1)]
  henkäyksen:
    henkäys: [N SG GEN (1)]
  hepulikohtaus:
    hepuli#kohtaus: [N SG NOM (1)]
  hereillä: [ADV (5)]
  herkkua:
    herkku: [N SG PAR (1)]
  herkkuna:
    herkku: [N SG ESS (1)]
  herkuista:
    herkku: [N PL ELA (1)]
  herkästi: [ADV -STI (1)]
  hermoratoja:
    hermo#rata: [N PL PAR (1)]
  hermoston:
    hermosto: [N SG GEN (1)]
  hermostuneena:
    hermostua: [V ACT PCP PAST SG ESS (1)]
  hermostunutta:
    hermostua: [V ACT PCP PAST SG PAR (1)]
  heroiiniriippuvuutensa:
    heroiini#riippuvuus: [N -UUS SG GEN PX3 (1)]
  herra: [N SG NOM (4)]
  herrat:
    herra: [N PL NOM (1)]
  herruuden:
    herruus: [N -UUS SG GEN (1)]
  herttua: [N SG NOM (1)]
  herttuan:
    herttua: [N SG GEN (1)]
  herttuattaresta:
    herttuatar: [N SG ELA (1)]
  heräilemässä:
    heräillä: [V ACT INF3 SG INE (1)]
  herännyt:
    herätä: [V ACT PCP PAST SG NOM (1)]
  heräsi:
    herätä: [V ACT IND PAST P3 SG (2)]
  herätellään:
    herätellä: [V PASS IND PRES (1)]
  herätevastetutkimuksella:
    heräte#vaste#tutkimus: [N SG ADE (1)]
  herätti:
    herättää: [V ACT IND PAST P3 SG (3)]
  herättyään:
    herätä: [V PASS PCP PAST SG PAR PX3 (1)]
  herättäviä:
    herättää: [V ACT PCP PRES PL PAR (1)]
  herättävää:
    herättää: [V ACT PCP PRES SG PAR (1)]
  herättää: [V ACT IND PRES P3 SG (1)]
  herätyksen:
    herätys: [N SG GEN (1)]
  herätyskellosi:
    herätys#kello: [N SG GEN PX2SG (1), N PL NOM PX2SG, N SG NOM PX2SG]
  herää:
    herätä: [V ACT IND PRES P3 SG (1)]
  heti: [ADV (16)]
  hetkeksi:
    hetki: [N SG TRA (2)]
  hetkellisesti: [ADV -STI (2)]
  hetkellä:
    hetki: [N SG ADE (14)]
  hetken:
    hetki: [N SG GEN (3)]
  hetkenkin:
    hetki: [N SG GEN KIN (1)]
  hetkensä:
    hetki: [N PL NOM PX3 (1), N SG GEN PX3 (1)]
  hetkessä:
    hetki: [N SG INE (1)]
  hetkestäni:
    hetki: [N SG ELA PX1SG (1)]
  hetki: [N SG NOM (4)]
  hetkien:
    hetki: [N PL GEN (2)]
  hetkillä:
    hetki: [N PL ADE (1)]
  hetkistä:
    hetki: [N PL ELA (1)]
  hevoseläinten:
    hevos#eläin: [N PL GEN (4)]
  hevosia:
    hevonen: [N PL PAR (1)]
  hevoskantaa:
    hevos#kanta: [N SG PAR (1)]
  hevoskarja:
    hevos#karja: [N SG NOM (1)]
  hevosruttoa:
    hevos#rutto: [N SG PAR (1)]
  hevostautien:
    hevos#tauti: [N PL GEN (1)]
  hevosten:
    hevonen: [N PL GEN (5)]
  hidas: [A SG NOM (1)]
  hidastaa: [V ACT INF1 SG (1)]
  hidastamaan:
    hidastaa: [V ACT INF3 SG ILL (1)]
  hidasti:
    hidastaa: [V ACT IND PAST P3 SG (1)]
  hiekan:
    hiekka: [N SG GEN (1)]
  hiekka-:
    hiekka: [N SG NOM CUT (1)]
  hielle:
    hiki: [N SG ALL (1)]
  hieman: [ADV (38)]
  hienoa:
    hieno: [A SG PAR (2)]
  hienojakoinen:
    hieno#jakoinen: [A -INEN SG NOM (1)]
  hienolle:
    hieno: [A SG ALL (1)]
  hienostokaupunginosissa:
    hienosto#kaupungin#osa: [N PL INE (1)]
  hienovarainen:
    hieno#varainen: [A -INEN SG NOM (1)]
  hierarkiaa:
    hierarkia: [N SG PAR (1)]
  hieronta: [N SG NOM (2)]
  hiertää: [V ACT INF1 SG (1)]
  hihaani:
    hiha: [N SG PAR PX1SG (1)]
  hihasi:
    hiha: [N SG NOM PX2SG (1)]
  hihoineen:
    hiha: [N PL COM PX3 (1)]
  hiileen:
    hiili: [N SG ILL (1)]
  hiilidioksideja:
    hiili#dioksidi: [N PL PAR (1)]
  hiilidioksidi:
    hiili#dioksidi: [N SG NOM (3)]
  hiilidioksidia:
    hiili#dioksidi: [N SG PAR (5)]
  hiilidioksidinarkoosissa:
    hiili#dioksidi#narkoosi: [N SG INE (1)]
  hiilidioksidipäästöjen:
    hiili#dioksidi#päästö: [N PL GEN (1)]
  hiilidioksidiretentio:
    hiilidioksidi#retentio: [N SG NOM (1)]
  hiilihapottaa: [V ACT IND PRES P3 SG (1)]
  hiilikaivoksiin:
    hiili#kaivos: [N PL ILL (1)]
  hiilipäästöjen:
    hiili#päästö: [N PL GEN (1)]
  hiilivoimala:
    hiili#voimala: [N SG NOM (1)]
  hiiltä:
    hiili: [N SG PAR (1)]
  hiivassa:
    hiiva: [N SG INE (1)]
  hijalleen:
    hiljalleen: [ADV (1)]
  hikikarpalot:
    hiki#karpalo: [N PL NOM (1)]
  hiljaa: [ADV (2)]
  hiljainen: [A -INEN SG NOM (1)]
  hiljaiseloa:
    hiljais#elo: [N SG PAR (1)]
  hiljaista:
    hiljainen: [A -INEN SG PAR (1)]
  hiljaisuuden:
    hiljaisuus: [N -INEN -UUS SG GEN (1)]
  hiljaisuus: [N -INEN -UUS SG NOM (1)]
  hiljalleen: [ADV (1)]
  hiljattain: [ADV -TTAIN (2)]
  hillinnyt:
    hillitä: [V ACT PCP PAST SG NOM (1)]
  hillitty: [A SG NOM (1)]
  hillittömän:
    hillitön: [A -TON SG GEN (1)]
  hillitympi:
    hillitty: [A CMP SG NOM (1)]
  hilpeän:
    hilpeä: [A SG GEN (1)]
  himoitsee:
    himoita: [V ACT IND PRES P3 SG (1)]
  himoon:
    himo: [N SG ILL (1)]
  himooni:
    himo: [N SG ILL PX1SG (1)]
  hinkata: [V ACT INF1 SG (1)]
  hinnalla:
    hinta: [N SG ADE (1)]
  hinnan:
    hinta: [N SG GEN (1)]
  hinnasta:
    hinta: [N SG ELA (2)]
  hinnat:
    hinta: [N PL NOM (2)]
  hinnoittelu: [N -U SG NOM (1)]
  hinta: [N SG NOM (4)]
  hintaa:
    hinta: [N SG PAR (2)]
  hintaan:
    hinta: [N SG ILL (3)]
  hintalappujen:
    hinta#lappu: [N PL GEN (1)]
  hintaluokissa:
    hinta#luokka: [N PL INE (1)]
  hintansa:
    hinta: [N SG GEN PX3 (1)]
  hintelä: [A SG NOM (1)]
  hintelälle:
    hintelä: [A SG ALL (1)]
  hintojen:
    hinta: [N PL GEN (4)]
  hip: [INTJ (2)]
  hipelöidä: [V ACT INF1 SG (1)]
  hipelöin:
    hipelöidä: [V ACT IND PAST P1 SG (1)]
  hippokampukset:
    hippokampus: [N PL NOM (1)]
  hirmuhallinnon:
    hirmu#hallinto: [N SG GEN (1)]
  hirmuinen: [A -INEN SG NOM (1)]
  hirmuisen:
    hirmuinen: [A -INEN SG GEN (2)]
  hirmuisesti: [ADV -STI (1)]
  hirmuisia:
    hirmuinen: [A -INEN PL PAR (1)]
  hirsiasumusta:
    hirsi#asumus: [N SG PAR (1)]
  hirvaista:
    hirvas: [N PL ELA (1)]
  hirvitti:
    hirvittää: [V ACT IND PAST P3 SG (1)]
  hirviömäisessä:
    hirviömäinen: [A -INEN SG INE (1)]
  hissin:
    hissi: [N SG GEN (1)]
  hissukseen: [ADV (1)]
  historia: [N SG NOM (3)]
  historiaan:
    historia: [N SG ILL (1)]
  historiallinen: [A -LLINEN SG NOM (2)]
  historialliseksi:
    historiallinen: [A -LLINEN SG TRA (1)]
  historiallisen:
    historiallinen: [A -LLINEN SG GEN (1)]
  historiallisessa:
    historiallinen: [A -LLINEN SG INE (1)]
  historiallisia:
    historiallinen: [A -LLINEN PL PAR (1)]
  historiallisiin:
    historiallinen: [A -LLINEN PL ILL (1)]
  historiallista:
    historiallinen: [A -LLINEN SG PAR (1)]
  historian:
    historia: [N SG GEN (2)]
  historiansa:
    historia: [N SG GEN PX3 (1)]
  historiasta:
    historia: [N SG ELA (3)]
  historioitsija: [N -JA SG NOM (1)]
  historioitsijat:
    historioitsija: [N -JA PL NOM (2)]
  hitaasti: [ADV -STI (2)]
  hitissä:
    hitti: [N SG INE (1)]
  hittikappale:
    hitti#kappale: [N SG NOM (1)]
  hitto: [INTJ (1)]
  hitusen:
    hitunen: [A -INEN SG GEN (1)]
  hiukan: [ADV (12)]
  hiukkaset:
    hiukkanen: [N PL NOM (2)]
  hiukkasiin:
    hiukkanen: [N PL ILL (1)]
  hiuksensa:
    hius: [N PL NOM PX3 (1)]
  hiukset:
    hius: [N PL NOM (1)]
  hiuksiini:
    hius: [N PL ILL PX1SG (1)]
  hiuksiisi:
    hius: [N PL ILL PX2SG (1)]
  hiusmarkkinoilla:
    hius#markkinat: [N PL ADE (1)]
    hius#markkina: [N PL ADE]
  hiusten-:
    hius: [N PL GEN CUT (1)]
  hiustupen:
    hius#tuppi: [N SG GEN (1)]
  hiven: [ADV (1)]
  hivenen: [ADV (1)]
  hoetaan:
    hokea: [V PASS IND PRES (1)]
  hoh: [INTJ (2)]
  hohtavaa:
    hohtaa: [V ACT PCP PRES SG PAR (1)]
  hoidetaan:
    hoitaa: [V PASS IND PRES (1)]
  hoidettu:
    hoitaa: [V PASS PCP PAST SG NOM (1)]
  hoidossa:
    hoito: [N SG INE (1)]
  hoikkana:
    hoikka: [A SG ESS (1)]
  hoitaa: [V ACT INF1 SG (4), V ACT IND PRES P3 SG (1)]
  hoitaisi:
    hoitaa: [V ACT COND P3 SG (1)]
  hoitajaksi:
    hoitaja: [N -JA SG TRA (1)]
  hoitajat:
    hoitaja: [N -JA PL NOM (1)]
  hoitakaa:
    hoitaa: [V ACT IMP P2 PL (1)]
  hoitamaan:
    hoitaa: [V ACT INF3 SG ILL (2)]
  hoitamassa:
    hoitaa: [V ACT INF3 SG INE (1)]
  hoitamattomuus: [N -TON -UUS SG NOM (1)]
  hoitamisensa:
    hoitaminen: [N -MINEN SG NOM PX3 (1)]
  hoitavat:
    hoitaa: [V ACT IND PRES P3 PL (1)]
  hoitoa:
    hoito: [N SG PAR (1)]
  hoitohenkilökunnan:
    hoito#henkilö#kunta: [N SG GEN (1)]
  hoitohenkilöstön:
    hoito#henkilöstö: [N SG GEN (1)]
  hoitojen:
    hoito: [N PL GEN (2)]
  hoitoon:
    hoito: [N SG ILL (1)]
  hoitosuhdetta:
    hoito#suhde: [N SG PAR (1)]
  hoitotieteen:
    hoito#tiede: [N SG GEN (4)]
  hoitotoimien:
    hoito#toimi: [N PL GEN (1)]
  hoitotyössä:
    hoito#työ: [N SG INE (3)]
  hoituu:
    hoitua: [V ACT IND PRES P3 SG (1)]
  hokevat:
    hokea: [V ACT IND PRES P3 PL (1)]
  holhoojien:
    holhooja: [N -JA PL GEN (1)]
  hollantilaiset:
    hollantilainen: [N -LAINEN PL NOM (2)]
  homma: [N SG NOM (3)]
  homman:
    homma: [N SG GEN (1)]
  hommanamme:
    homma: [N SG ESS PX1PL (1)]
  hommasta:
    homma: [N SG ELA (1)]
  hommia:
    homma: [N PL PAR (2)]
  hommiin:
    homma: [N PL ILL (1)]
  homo: [N SG NOM (1)]
  homopornoa:
    homo#porno: [N SG PAR (1)]
  homot:
    homo: [N PL NOM (1)]
  hooo: [INTJ (1)]
  hopeaa:
    hopea: [N SG PAR (1)]
  hopeareunus:
    hopea#reunus: [N SG NOM (1)]
  hopeista:
    hopeinen: [A -INEN SG PAR (1)]
  hormonaaliseen:
    hormonaalinen: [A -INEN SG ILL (1)]
  hormonaalista:
    hormonaalinen: [A -INEN SG PAR (1)]
  horoskooppieläimensä:
    horoskooppi#eläin: [N SG NOM PX3 (1)]
  horoskooppieläin:
    horoskooppi#eläin: [N SG NOM (1)]
  hotelli: [N SG NOM (1)]
  hotellialue:
    hotelli#alue: [N SG NOM (1)]
  hotellihuoneessa:
    hotelli#huone: [N SG INE (1)]
  hotelliin:
    hotelli: [N SG ILL (1)]
  hotellilta:
    hotelli: [N SG ABL (2)]
  hotellin:
    hotelli: [N SG GEN (2)]
  hotellissamme:
    hotelli: [N SG INE PX1PL (1)]
  hotelliyö:
    hotelli#yö: [N SG NOM (1)]
  houkutellut:
    houkutella: [V ACT PCP PAST SG NOM (1)]
  houkuteltiin:
    houkutella: [V PASS IND PAST (1)]
  houkuttelee:
    houkutella: [V ACT IND PRES P3 SG (1)]
  houkuttelemaan:
    houkutella: [V ACT INF3 SG ILL (1)]
  houkutukseen:
    houkutus: [N SG ILL (1)]
  houkutusta:
    houkutus: [N SG PAR (1)]
  housuihin:
    housut: [N PL ILL (1)]
  housuja:
    housut: [N PL PAR (2)]
  housut: [N PL NOM (2)]
  hovia:
    hovi: [N SG PAR (1)]
  hovinsa:
    hovi: [N PL NOM PX3 (1)]
  hovissa:
    hovi: [N SG INE (1)]
  'http://support.twitter.com/forms': [SYM (1)]
  'https://t.co/BQiLeNOdpj': [SYM (1)]
  'https://t.co/EeQSoLkJQt': [SYM (1)]
  'https://t.co/IHyxPtTpSS': [SYM (1)]
  'https://t.co/InCYKrarjJ': [SYM (1)]
  'https://t.co/JYXLEQphqv': [SYM (1)]
  'https://t.co/OQRALjWHVe': [SYM (1)]
  'https://t.co/TLgveBEKcQ': [SYM (1)]
  'https://t.co/ZQjJLRvOUY': [SYM (1)]
  'https://t.co/iGyCpUHdXq': [SYM (1)]
  'https://t.co/nQkaXHHTko': [SYM (1)]
  'https://t.co/qvhWwkhQxl': [SYM (1)]
  'https://t.co/tRbwGBpdcl': [SYM (1)]
  'https://t.co/tlIFdmkhYx': [SYM (1)]
  'https://t.co/yYBoDMaUYI': [SYM (1)]
  'https://t.co/zxCJPunKol': [SYM (1)]
  huhti-kesäkuun:
    huhti#kesäkuu: [N SG GEN (1)]
  huhtikuun:
    huhtikuu: [N SG GEN (1)]
  huhtikuussa:
    huhtikuu: [N SG INE (5)]
  huhtikuuta:
    huhtikuu: [N SG PAR (6)]
  huhu: [N SG NOM -U (2)]
  huhuissa:
    huhu: [N PL INE -U (1)]
  huhuja:
    huhu: [N PL PAR -U (1)]
  huhut:
    huhu: [N PL NOM -U (1)]
  huijasi:
    huijata: [V ACT IND PAST P3 SG (1)]
  huikat:
    huikka: [N PL NOM (1)]
  huimasti: [ADV -STI (1)]
  huippua:
    huippu: [N SG PAR (1)]
  huippunopeuttaan:
    huippu#nopeus: [N -UUS SG PAR PX3 (1)]
  huippuosaaminen:
    huippu#osaaminen: [N -MINEN SG NOM (1)]
  huipputeoksiin:
    huippu#teos: [N PL ILL (1)]
  huipputuotos:
    huippu#tuotos: [N SG NOM (1)]
  huipulla:
    huippu: [N SG ADE (1)]
  huipulle:
    huippu: [N SG ALL (1)]
  huisin:
    huisi: [N SG GEN (1)]
  huivipäinen:
    huivi#päinen: [A -INEN SG NOM (1)]
  hujauksella:
    hujaus: [N SG ADE (1)]
  hukkaan: [ADV (2)]
  hukkua: [V ACT INF1 SG (1)]
  hukkui:
    hukkua: [V ACT IND PAST P3 SG (1)]
  hukkuisi:
    hukkua: [V ACT COND P3 SG (1)]
  hukkuneet:
    hukkua: [V ACT PCP PAST PL NOM (1)]
  hukkunut:
    hukkua: [V ACT PCP PAST SG NOM (1)]
  hukkuu:
    hukkua: [V ACT IND PRES P3 SG (1)]
  hullu: [A SG NOM (1)]
  hulluksi:
    hullu: [A SG TRA (1)]
  humalaisen:
    humalainen: [A -LAINEN SG GEN (1)]
  humalaiset:
    humalainen: [N -LAINEN PL NOM (1)]
  humanismia:
    humanismi: [N SG PAR (1)]
  humanistisissa:
    humanistinen: [A -INEN PL INE (1)]
  humanitaarista:
    humanitaarinen: [A -INEN SG PAR (1)]
  humanoidirobotti:
    humanoidi#robotti: [N SG NOM (1)]
  humusta:
    humu: [N SG ELA (1)]
  huokaisi:
    huokaista: [V ACT IND PAST P3 SG (1)]
  huokuvat:
    huokua: [V ACT IND PRES P3 PL (1)]
  huolehdittava:
    huolehtia: [V PASS PCP PRES SG NOM (3)]
  huolehti:
    huolehtia: [V ACT IND PAST P3 SG (1)]
  huolehtia: [V ACT INF1 SG (1)]
  huolellisesti: [ADV -STI (2)]
  huolenaiheisiin:
    huolen#aihe: [N PL ILL (1)]
    huolen#aiheinen: [A -INEN PL ILL]
  huolestunut:
    huolestua: [V ACT PCP PAST SG NOM (1)]
  huolestuttaa: [V ACT IND PRES P3 SG (1)]
  huolestuttavamman:
    huolestuttava: [A CMP SG GEN (1)]
  huolestuttavammat:
    huolestuttava: [A CMP PL NOM (1)]
  huolestuttivat:
    huolestuttaa: [V ACT IND PAST P3 PL (1)]
  huoletonta:
    huoleton: [A -TON SG PAR (1)]
  huoli: [N SG NOM (1)]
  huolia:
    huoli: [N PL PAR (1)]
  huolimatta: [ADP POST (11), ADP PREP (3)]
  huolissaan: [ADV PX3 (4)]
  huolta:
    huoli: [N SG PAR (1)]
  huoltoa:
    huolto: [N SG PAR (1)]
  huoltomme:
    huolto: [N SG NOM PX1PL (1)]
  huom: [N SG NOM (1)]
  huomaa:
    huomata: [V IND PRES CONNEG (2), V ACT IND PRES P3 SG (1)]
  huomaan:
    huomata: [V ACT IND PRES P1 SG (1)]
  huomannut:
    huomata: [V ACT PCP PAST SG NOM (1)]
  huomasin:
    huomata: [V ACT IND PAST P1 SG (4)]
  huomasitteko:
    huomata: [V ACT IND PAST P2 PL KO (1)]
  huomata: [V ACT INF1 SG (2)]
  huomatessaan:
    huomata: [V ACT INF2 SG INE PX3 (1)]
  huomattava: [A SG NOM (2)]
  huomattavan:
    huomattava: [A SG GEN (1)]
  huomattavasti: [ADV -STI (7)]
  huomattavat:
    huomattava: [A PL NOM (1)]
  huomattavinta:
    huomattava: [A SUP SG PAR (1)]
  huomattu:
    huomata: [V PASS PCP PAST SG NOM (1)]
  huomautettavaa:
    huomauttaa: [V PASS PCP PRES SG PAR (1)]
  huomautti:
    huomauttaa: [V ACT IND PAST P3 SG (2)]
  huomautuksia:
    huomautus: [N PL PAR (1)]
  huomenissa: [ADV (1)]
  huomenna: [ADV (7)]
  huomio: [N SG NOM (1)]
  huomioida: [N SG NOM (1), V ACT INF1 SG (1)]
  huomioidaan:
    huomioida: [V PASS IND PRES (1)]
  huomioimaan:
    huomioida: [V ACT INF3 SG ILL (1)]
  huomion:
    huomio: [N SG GEN (1)]
  huomionarvoista:
    huomion#arvoinen: [A -INEN SG PAR (1)]
    huomion#arpa: [N PL ELA]
    huomion#arvo: [N PL ELA]
  huomionkipeä:
    huomion#kipeä: [A SG NOM (1)]
  huomioon:
    huomio: [N SG ILL (17)]
  huomiostaan:
    huomio: [N SG ELA PX3 (1)]
  huomiota:
    huomio: [N SG PAR (3)]
  huomiotta:
    huomio: [N SG ABE (2)]
  huomisaamuna:
    huomis#aamu: [N SG ESS (1)]
  huomiseen:
    huominen: [N SG ILL (1)]
  huomiseksi:
    huominen: [N SG TRA (1)]
  huomisessa:
    huominen: [A -INEN SG INE (1)]
  huoneen:
    huone: [N SG GEN (2)]
  huoneeseen:
    huone: [N SG ILL (1)]
  huoneistojen:
    huoneisto: [N PL GEN (1)]
  huonekalupuuseppänä:
    huone#kalu#puu#seppä: [N SG ESS (1)]
  huono: [A SG NOM (9)]
  huonoja:
    huono: [A PL PAR (2)]
  huonojen:
    huono: [A PL GEN (1)]
  huonoksi:
    huono: [A SG TRA (2)]
  huonommin:
    huonosti: [ADV -STI CMP (2)]
  huonompia:
    huono: [A CMP PL PAR (1)]
  huonon:
    huono: [A SG GEN (4)]
  huonone:
    huonota: [V IND PRES CONNEG (1)]
  huononi:
    huonota: [V ACT IND PAST P3 SG (2)]
  huononnuttua:
    huonontua: [V PASS PCP PAST SG PAR (1)]
  huonontanut:
    huonontaa: [V ACT PCP PAST SG NOM (1)]
  huonontunut:
    huonontua: [V ACT PCP PAST SG NOM (1)]
  huonoon:
    huono: [A SG ILL (1)]
  huonossa:
    huono: [A SG INE (1)]
  huonosti: [ADV -STI (4)]
  huonot:
    huono: [A PL NOM (1)]
  huonovointiseksi:
    huono#vointinen: [A -INEN SG TRA (1)]
  hupenee:
    huveta: [V ACT IND PRES P3 SG (1)]
  hupenemista:
    hupeneminen: [N -MINEN SG PAR (1)]
  hupsut:
    hupsu: [A PL NOM (1)]
  hurjalta:
    hurja: [A SG ABL (1)]
  hurjan:
    hurja: [A SG GEN (1)]
  hurraa: [INTJ (1)]
  hurrikaaneja:
    hurrikaani: [N PL PAR (1)]
  hurskautta:
    hurskaus: [N -UUS SG PAR (1)]
  huudan:
    huutaa: [V ACT IND PRES P1 SG (1)]
  huudeltu:
    huudella: [V PASS PCP PAST SG NOM (1)]
  huuhdeltava:
    huuhdella: [V PASS PCP PRES SG NOM (1)]
  huuhdeltu:
    huuhdella: [V PASS PCP PAST SG NOM (2)]
  huuhtelemaan:
    huuhdella: [V ACT INF3 SG ILL (2)]
  huuhtelu: [N SG NOM (1)]
  huuhtoutuneen:
    huuhtoutua: [V ACT PCP PAST SG GEN (1)]
  huulipunineen:
    huuli#puna: [N PL COM PX3 (1)]
  huumaavat:
    huumata: [V ACT IND PRES P3 PL (1)]
  huumassa:
    huuma: [N SG INE (1)]
  huumausainerikos:
    huumaus#aine#rikos: [N SG NOM (1)]
  huutaa: [V ACT IND PRES P3 SG (1)]
  huutamaan:
    huutaa: [V ACT INF3 SG ILL (1)]
  huutanut:
    huutaa: [V ACT PCP PAST SG NOM (1)]
  huutelevat:
    huudella: [V ACT IND PRES P3 PL (1)]
  huuteli:
    huudella: [V ACT IND PAST P3 SG (1)]
  huvikseni:
    huvi: [N SG TRA PX1SG (1)]
  huvittaa: [V ACT IND PRES P3 SG (1)]
  huvittanut:
    huvittaa: [V ACT PCP PAST SG NOM (1)]
  huvittavaa:
    huvittava: [A SG PAR (1)]
  huvittuneena:
    huvittua: [V ACT PCP PAST SG ESS (1)]
  huvitukseksi:
    huvitus: [N SG TRA (1)]
  hy-väksyntää:
    hyväksyntä: [N SG PAR (1)]
  hybridisodassa:
    hybridi#sota: [N SG INE (1)]
  hylkäsi:
    hyljätä: [V ACT IND PAST P3 SG (2)]
    hylätä: [V ACT IND PAST P3 SG (1)]
  hylkäsivät:
    hylätä: [V ACT IND PAST P3 PL (1)]
  hylkää:
    hylätä: [V ACT IND PRES P3 SG (1)]
  hylkäämiseen:
    hylkääminen: [N -MINEN SG ILL (1)]
  hyllyllä:
    hylly: [N SG ADE (1)]
  hyllyttää: [V ACT INF1 SG (1)]
  hylännyt:
    hylätä: [V ACT PCP PAST SG NOM (1)]
  hylättiin:
    hylätä: [V PASS IND PAST (1)]
  hymniin:
    hymni: [N SG ILL (1)]
  hymy: [N SG NOM -U (1)]
  hymyilytti:
    hymyilyttää: [V ACT IND PAST P3 SG (1)]
  hymyilyttää: [V ACT IND PRES P3 SG (1)]
  hymyäni:
    hymy: [N SG PAR PX1SG -U (1)]
  hypetetty:
    hypettää: [V PASS PCP PAST SG NOM (1)]
  hypetykselle:
    hypetys: [N SG ALL (1)]
  hyppäisi:
    hypätä: [V COND CONNEG (1)]
  hyppäsi:
    hypätä: [V ACT IND PAST P3 SG (1)]
  hyppää:
    hypätä: [V ACT IND PRES P3 SG (1)]
  hyppäämme:
    hypätä: [V ACT IND PRES P1 PL (1)]
  hypähtää: [V ACT IND PRES P3 SG (1)]
  hypänne:
    hypätä: [V POT CONNEG (1)]
  hypännyt:
    hypätä: [V ACT PCP PAST SG NOM (1)]
  hypätä: [V ACT INF1 SG (1)]
  hysteerisen:
    hysteerinen: [A -INEN SG GEN (1)]
  hysteria: [N SG NOM (1)]
  hyvien:
    hyvä: [A PL GEN (1)]
  hyviksi:
    hyvä: [A PL TRA (1)]
  hyvin: [ADV (81)]
  hyvinkin:
    hyvin: [ADV KIN (3)]
  hyvinvoinnin:
    hyvin#vointi: [N SG GEN (1)]
  hyvinvointia:
    hyvin#vointi: [N SG PAR (1)]
  hyvinvointiin:
    hyvin#vointi: [N SG ILL (2)]
  hyvinvointisektorin:
    hyvin#vointi#sektori: [N SG GEN (1)]
  hyviä:
    hyvä: [A PL PAR (7)]
  hyvyyttä:
    hyvyys: [N -UUS SG PAR (1)]
  hyvä: [A SG NOM (35)]
  hyväenteiset:
    hyvä#enteinen: [A -INEN PL NOM (1)]
  hyväily: [N -U SG NOM (2)]
  hyväilyä:
    hyväily: [N -U SG PAR (2)]
  hyväksi:
    hyvä: [A SG TRA (3)]
  hyväksy:
    hyväksyä: [V IND PRES CONNEG (2)]
  hyväksyi:
    hyväksyä: [V ACT IND PAST P3 SG (3)]
  hyväksymisestä:
    hyväksyminen: [N -MINEN SG ELA (2)]
  hyväksymään:
    hyväksyä: [V ACT INF3 SG ILL (2)]
  hyväksyneet:
    hyväksyä: [V ACT PCP PAST PL NOM (1)]
  hyväksyttiin:
    hyväksyä: [V PASS IND PAST (2)]
  hyväksytty:
    hyväksyä: [V PASS PCP PAST SG NOM (3)]
  hyväksyttävä:
    hyväksyä: [V PASS PCP PRES SG NOM (2)]
  hyväksyä: [V ACT INF1 SG (1)]
  hyvällä:
    hyvä: [A SG ADE (6)]
  hyvältä:
    hyvä: [A SG ABL (3)]
  hyvän:
    hyvä: [A SG GEN (7)]
  hyvänsä: [ADV (2)]
  hyväntahtoinen:
    hyvän#tahtoinen: [A -INEN SG NOM (1)]
  hyvänä:
    hyvä: [A SG ESS (2)]
  hyvästä:
    hyvä: [A SG ELA (2)]
  hyvät:
    hyvä: [A PL NOM (9)]
  hyvää:
    hyvä: [A SG PAR (15)]
  hyytävän:
    hyytävä: [A SG GEN (1)]
  hyödyksi:
    hyöty: [N SG TRA -U (1)]
  hyödyllisempänä:
    hyödyllinen: [A -LLINEN CMP SG ESS (1)]
  hyödyllistä:
    hyödyllinen: [A -LLINEN SG PAR (1)]
  hyödynsi:
    hyödyntää: [V ACT IND PAST P3 SG (2)]
  hyödyntämisestä:
    hyödyntäminen: [N -MINEN SG ELA (1)]
  hyödyntää: [V ACT INF1 SG (2)]
  hyödyt:
    hyöty: [N PL NOM -U (1)]
  hyökkäisi:
    hyökätä: [V ACT COND P3 SG (1)]
  hyökkäyksensä:
    hyökkäys: [N SG GEN PX3 (1)]
  hyökkäyksiin:
    hyökkäys: [N PL ILL (1)]
  hyökkäys: [N SG NOM (1)]
  hyökkääjiä:
    hyökkääjä: [N -JA PL PAR (1)]
  hyökkääjät:
    hyökkääjä: [N -JA PL NOM (1)]
  hyökännyt:
    hyökätä: [V ACT PCP PAST SG NOM (1)]
  hyökättyä:
    hyökätä: [V PASS PCP PAST SG PAR (1)]
  hyökätä: [V ACT INF1 SG (2)]
  hyötykäyttöön:
    hyöty#käyttö: [N SG ILL (1)]
  hyötyneet:
    hyötyä: [V ACT PCP PAST PL NOM (1)]
  hyötyvät:
    hyötyä: [V ACT IND PRES P3 PL (1)]
  hyötyä:
    hyöty: [N SG PAR -U (3)]
  hyötyäkseen:
    hyötyä: [V ACT INF1 SG TRA PX3 (1)]
  häihin:
    häät: [N PL ILL (1)]
  häikäisevän:
    häikäisevä: [A SG GEN (1)]
  häirikköä:
    häirikkö: [N SG PAR (1)]
  häiritsemätöntä:
    häiritsemätön: [A -TON SG PAR (1)]
  häiritsevää:
    häiritsevä: [A SG PAR (1)]
  häiritsivät:
    häiritä: [V ACT IND PAST P3 PL (1)]
  häiritä: [V ACT INF1 SG (1)]
  häiriöihin:
    häiriö: [N PL ILL (1)]
  häiriöitä:
    häiriö: [N PL PAR (1)]
  häiriön:
    häiriö: [N SG GEN (1)]
  häiriöt:
    häiriö: [N PL NOM (1)]
  häivähdyksen:
    häivähdys: [N SG GEN (1)]
  hälveksii:
    hälveksiä: [V ACT IND PRES P3 SG (1)]
  häly: [N SG NOM (1)]
  hälyttäviä:
    hälyttävä: [A PL PAR (1)]
  hämmentyneiksi:
    hämmentynyt: [A PL TRA (1)]
  hämmentynyt:
    hämmentyä: [V ACT PCP PAST SG NOM (1)]
  hämmentämään:
    hämmentää: [V ACT INF3 SG ILL (1)]
  hämmästynyt:
    hämmästyä: [V ACT PCP PAST SG NOM (2)]
  hämmästyttävän:
    hämmästyttävä: [A SG GEN (1)]
  hämyinen: [A -INEN SG NOM (1)]
  hämärtää: [V ACT IND PRES P3 SG (1)]
  hämätäkseen:
    hämätä: [V ACT INF1 SG TRA PX3 (1)]
  hän: [PRON PERS SG NOM P3 (207)]
  häneen:
    hän: [PRON PERS SG ILL P3 (2)]
  hänelle:
    hän: [PRON PERS SG ALL P3 (24)]
  hänellä:
    hän: [PRON PERS SG ADE P3 (11)]
  häneltä:
    hän: [PRON PERS SG ABL P3 (2)]
  hänen:
    hän: [PRON PERS SG GEN P3 (111)]
  hänessä:
    hän: [PRON PERS SG INE P3 (2)]
  hänestä:
    hän: [PRON PERS SG ELA P3 (6)]
  hänet:
    hän: [PRON PERS SG ACC P3 (25)]
  häntä:
    hän: [PRON PERS SG PAR P3 (15)]
  häntäluun:
    häntä#luu: [N SG GEN (1)]
  häntäluusta:
    häntä#luu: [N SG ELA (1)]
  häpeilemättä:
    häpeillä: [V ACT INF3 SG ABE (1)]
  härät:
    härkä: [N PL NOM (1)]
  hätkähdyttivät:
    hätkähdyttää: [V ACT IND PAST P3 PL (1)]
  hätälainoistaan:
    hätä#laina: [N PL ELA PX3 (1)]
  hätätilannekontekstissa:
    hätä#tilanne#konteksti: [N SG INE (1)]
  hävinneet:
    hävitä: [V ACT PCP PAST PL NOM (1)]
  hävisi:
    hävitä: [V ACT IND PAST P3 SG (6)]
  hävisivät:
    hävitä: [V ACT IND PAST P3 PL (1)]
  hävitti:
    hävittää: [V ACT IND PAST P3 SG (1)]
  hävittävä:
    hävittää: [V ACT PCP PRES SG NOM (1)]
  häviä:
    hävitä: [V IND PRES CONNEG (1)]
  häviävät:
    hävitä: [V ACT IND PRES P3 PL (1)]
  häviön:
    häviö: [N SG GEN (1)]
  häämöttää: [V ACT IND PRES P3 SG (1)]
  häätänyt:
    häätää: [V ACT PCP PAST SG NOM (1)]
  höpinää:
    höpinä: [N SG PAR (1)]
  höpötystä:
    höpötys: [N SG PAR (1)]
  höyrylaiva:
    höyry#laiva: [N SG NOM (3)]
  höyrylaivaan:
    höyry#laiva: [N SG ILL (1)]
  höyryveturi:
    höyry#veturi: [N SG NOM (1)]
  höysteineen:
    höyste: [N PL COM PX3 (1)]
  iTunes: [PROPN SG NOM (1)]
  iTunesissa:
    iTunes: [PROPN SG INE (1)]
  iankaikkisesti: [ADV -STI (1)]
  idealisoitu:
    idealisoida: [V PASS PCP PAST SG NOM (1)]
  idealle:
    idea: [N SG ALL (1)]
  ideasta:
    idea: [N SG ELA (1)]
  identiteetti: [N SG NOM (1)]
  identiteettini:
    identiteetti: [N SG GEN PX1SG (1)]
  identiteettiä:
    identiteetti: [N SG PAR (1)]
  ideoiden:
    idea: [N PL GEN (1)]
  ideoima:
    ideoida: [V ACT PCP AGENT SG NOM (1)]
  idiootiksi:
    idiootti: [N SG TRA (1)]
  idioottimaisin:
    idioottimainen: [A -INEN SUP SG NOM (1)]
  idyllisenä:
    idyllinen: [A -LLINEN SG ESS (1)]
  idyllisissä:
    idyllinen: [A -LLINEN PL INE (1)]
  iha:
    ihan: [ADV (1)]
  ihailemansa:
    ihailla: [V ACT PCP AGENT SG GEN PX3 (1)]
  ihailematta:
    ihailla: [V ACT INF3 SG ABE (1)]
  ihailla: [V ACT INF1 SG (3)]
  ihailtu:
    ihailla: [V PASS PCP PAST SG NOM (1)]
  ihailu: [N -U SG NOM (1)]
  ihan: [ADV (36)]
  ihana: [A SG NOM (7)]
  ihanaa:
    ihana: [A SG PAR (2)]
  ihanalta:
    ihana: [A SG ABL (1)]
  ihanan:
    ihana: [A SG GEN (1)]
  ihanasti: [ADV -STI (1)]
  ihania:
    ihana: [A PL PAR (3)]
  ihanuuden:
    ihanuus: [N -UUS SG GEN (1)]
  ihanuus: [N -UUS SG NOM (1)]
  ihastelen:
    ihastella: [V ACT IND PRES P1 SG (2)]
  ihkaoma:
    ihka#oma: [A SG NOM (1)]
  ihkutusta:
    ihkutus: [N SG PAR (1)]
  ihme: [N SG NOM (2)]
  ihmeessä: [ADV (2)]
  ihmeitä:
    ihme: [N PL PAR (1)]
  ihmetellen:
    ihmetellä: [V ACT INF2 SG INS (1)]
  ihmetellä: [V ACT INF1 SG (1)]
  ihmettelee:
    ihmetellä: [V ACT IND PRES P3 SG (2)]
  ihmettelemään:
    ihmetellä: [V ACT INF3 SG ILL (1)]
  ihmettelen:
    ihmetellä: [V ACT IND PRES P1 SG (1)]
  ihmetteli:
    ihmetellä: [V ACT IND PAST P3 SG (1)]
  ihmettelimme:
    ihmetellä: [V ACT IND PAST P1 PL (1)]
  ihminen: [N SG NOM (3)]
  ihmiseksi:
    ihminen: [N SG TRA (1)]
  ihmiselle:
    ihminen: [N SG ALL (2)]
  ihmiseltä:
    ihminen: [N SG ABL (1)]
  ihmisen:
    ihminen: [N SG GEN (11)]
  ihmisenä:
    ihminen: [N SG ESS (1)]
  ihmisestä:
    ihminen: [N SG ELA (2)]
  ihmiset:
    ihminen: [N PL NOM (14)]
  ihmishirviölle:
    ihmis#hirviö: [N SG ALL (1)]
  ihmisille:
    ihminen: [N PL ALL (3)]
  ihmisistä:
    ihminen: [N PL ELA (2)]
  ihmisiä:
    ihminen: [N PL PAR (17)]
  ihmiskunnan:
    ihmis#kunta: [N SG GEN (2)]
  ihmislihaa:
    ihmis#liha: [N SG PAR (1)]
  ihmismielen:
    ihmis#mieli: [N SG GEN (3)]
  ihmisoikeudet:
    ihmis#oikeus: [N -UUS PL NOM (1)]
  ihmisoikeuksia:
    ihmis#oikeus: [N -UUS PL PAR (1)]
  ihmisoikeuksien:
    ihmis#oikeus: [N -UUS PL GEN (2)]
  ihmisoikeusrikkomuksiin:
    ihmis#oikeus#rikkomus: [N PL ILL (1)]
  ihmisoikeusrikkomuksille:
    ihmis#oikeus#rikkomus: [N PL ALL (1)]
  ihmisoikeusrikkomusten:
    ihmis#oikeus#rikkomus: [N PL GEN (1)]
  ihmissuhdeongelmia:
    ihmis#suhde#ongelma: [N PL PAR (1)]
  ihmisten:
    ihminen: [N PL GEN (7)]
  ihmistä:
    ihminen: [N SG PAR (2)]
  ihmisyydelle:
    ihmisyys: [N -UUS SG ALL (1)]
  ihmisyyden:
    ihmisyys: [N -UUS SG GEN (1)]
  iho: [N SG NOM (7)]
  iholle:
    iho: [N SG ALL (1)]
  ihorikko:
    iho#rikko: [N SG NOM (1)]
  ihorikkoja:
    iho#rikko: [N PL PAR (1)]
    iho#rikkoja: [N -JA SG NOM]
  ihorikot:
    iho#rikko: [N PL NOM (1)]
  iin: [X FOREIGN (1)]
  ikimuistettavia:
    iki#muistettava: [A PL PAR (1)]
    iki#muistaa: [V PASS PCP PRES PL PAR]
  ikinä: [ADV (4)]
  ikivanha:
    iki#vanha: [A SG NOM (1)]
  ikivanhasta:
    iki#vanha: [A SG ELA (1)]
  ikkunasta:
    ikkuna: [N SG ELA (1)]
  ikonien:
    ikoni: [N PL GEN (1)]
  ikonisien:
    ikoninen: [A -INEN PL GEN (1)]
  ikonografiassa:
    ikonografia: [N SG INE (1)]
  ikuisesti: [ADV -STI (1)]
  ikäiselle:
    ikäinen: [A -INEN SG ALL (1)]
  ikäisille:
    ikäinen: [A -INEN PL ALL (1)]
  ikäluokkansa:
    ikä#luokka: [N SG GEN PX3 (1), N PL NOM PX3, N SG NOM PX3]
  ikänsä:
    ikä: [N SG GEN PX3 (1), N SG NOM PX3 (1)]
  ikäsyrjintään:
    ikä#syrjintä: [N SG ILL (1)]
  ikävän:
    ikävä: [A SG GEN (1)]
  ikään: [ADV (2)]
  ikäänkuin: [ADV (2)]
  ikääntyvää:
    ikääntyä: [V ACT PCP PRES SG PAR (1)]
  ilahduttavan:
    ilahduttaa: [V ACT PCP PRES SG GEN (1)]
  ilahdutti:
    ilahduttaa: [V ACT IND PAST P3 SG (1)]
  ilkeästi: [ADV -STI (1)]
  ilkeää:
    ilkeä: [A SG PAR (1)]
  ilkkua: [V ACT INF1 SG (1)]
  illala:
    ilta: [N SG NOM (1)]
  illalla:
    ilta: [N SG ADE (18)]
  illallispöytä:
    illallis#pöytä: [N SG NOM (1)]
  illallista:
    illallinen: [A -LLINEN SG PAR (1)]
  illan:
    ilta: [N SG GEN (4)]
  illumination: [X FOREIGN (1)]
  ilma: [N SG NOM (1)]
  ilmaan:
    ilma: [N SG ILL (4)]
  ilmaantua: [V ACT INF1 SG (1)]
  ilmaantumisesta:
    ilmaantuminen: [N -MINEN SG ELA (1)]
  ilmailumarkkina-alue:
    ilmailu#markkina#alue: [N SG NOM (1)]
  ilmailussa:
    ilmailu: [N -U SG INE (1)]
  ilmainen: [A -INEN SG NOM (1)]
  ilmaisee:
    ilmaista: [V ACT IND PRES P3 SG (2)]
  ilmaisen:
    ilmainen: [A -INEN SG GEN (2)]
  ilmaisevat:
    ilmaista: [V ACT IND PRES P3 PL (1)]
  ilmaisi:
    ilmaista: [V ACT IND PAST P3 SG (1)]
  ilmaissut:
    ilmaista: [V ACT PCP PAST SG NOM (1)]
  ilmaisu: [N -U SG NOM (4)]
  ilmaisua:
    ilmaisu: [N -U SG PAR (1)]
  ilmaisun:
    ilmaisu: [N -U SG GEN (1)]
  ilmakehä:
    ilma#kehä: [N SG NOM (1)]
  ilmakuljetuksessa:
    ilma#kuljetus: [N SG INE (1)]
  ilmamassoja:
    ilma#massa: [N PL PAR (1)]
  ilmamassojen:
    ilma#massa: [N PL GEN (1)]
  ilman: [ADP PREP (25), ADV (3)]
  ilmapatjaan:
    ilma#patja: [N SG ILL (1)]
  ilmapiiri:
    ilma#piiri: [N SG NOM (2)]
  ilmassa:
    ilma: [N SG INE (1)]
  ilmasta:
    ilma: [N SG ELA (3)]
  ilmasto: [N SG NOM (4)]
  ilmasto-oppeja:
    ilmasto-oppi: [N PL PAR (1)]
  ilmastoa:
    ilmasto: [N SG PAR (1)]
  ilmastoituu:
    ilmastoitua: [V ACT IND PRES P3 SG (1)]
  ilmastokokouksen:
    ilmasto#kokous: [N SG GEN (1)]
  ilmaston:
    ilmasto: [N SG GEN (1)]
  ilmastonmuutosta:
    ilmaston#muutos: [N SG PAR (1)]
    ilmaston#muutto: [N SG ELA]
  ilmastosta:
    ilmasto: [N SG ELA (1)]
  ilmavirtaan:
    ilma#virta: [N SG ILL (1)]
  ilme: [N SG NOM (1)]
  ilmeen:
    ilme: [N SG GEN (1)]
  ilmeetön: [A -TON SG NOM (1)]
  ilmeisen:
    ilmeinen: [A -INEN SG GEN (1)]
  ilmeisesti: [ADV -STI (8)]
  ilmenee:
    ilmetä: [V ACT IND PRES P3 SG (1)]
  ilmennyt:
    ilmetä: [V ACT PCP PAST SG NOM (1)]
  ilmentää: [V ACT IND PRES P3 SG (1)]
  ilmestyi:
    ilmestyä: [V ACT IND PAST P3 SG (2)]
  ilmestynyt:
    ilmestyä: [V ACT PCP PAST SG NOM (3)]
  ilmestyy:
    ilmestyä: [V ACT IND PRES P3 SG (1)]
  ilmestyä: [V ACT INF1 SG (1)]
  ilmi: [ADV (2)]
  ilmiselvästi: [ADV -STI (1)]
  ilmiö: [N SG NOM (1)]
  ilmiötä:
    ilmiö: [N SG PAR (1)]
  ilmoille:
    ilma: [N PL ALL (1)]
  ilmoitettava:
    ilmoittaa: [V PASS PCP PRES SG NOM (1)]
  ilmoitettu:
    ilmoittaa: [V PASS PCP PAST SG NOM (2)]
  ilmoittaa: [V ACT IND PRES P3 SG (1)]
  ilmoittamia:
    ilmoittaa: [V ACT PCP AGENT PL PAR (1)]
  ilmoittamisesta:
    ilmoittaminen: [N -MINEN SG ELA (1)]
  ilmoittaneet:
    ilmoittaa: [V ACT PCP PAST PL NOM (1)]
  ilmoittautuminen: [N -MINEN SG NOM (1)]
  ilmoittautumisen:
    ilmoittautuminen: [N -MINEN SG GEN (1)]
  ilmoittautunut:
    ilmoittautua: [V ACT PCP PAST SG NOM (1)]
  ilmoittavansa:
    ilmoittaa: [V ACT PCP PRES PL NOM PX3 (1), V ACT PCP PRES SG GEN PX3 (1)]
  ilmoitti:
    ilmoittaa: [V ACT IND PAST P3 SG (5)]
  ilmoituksen:
    ilmoitus: [N SG GEN (2)]
  ilmoituksesta:
    ilmoitus: [N SG ELA (1)]
  ilmoitusasiakkaan:
    ilmoitus#asiakas: [N SG GEN (1)]
  ilmoituspaletti:
    ilmoitus#paletti: [N SG NOM (1)]
  iloa:
    ilo: [N SG PAR (2)]
  iloinnut:
    iloita: [V ACT PCP PAST SG NOM (1)]
  iloisia:
    iloinen: [A -INEN PL PAR (1)]
  iloisista:
    iloinen: [A -INEN PL ELA (1)]
  iloitse:
    iloita: [V IND PRES CONNEG (1)]
  ilon:
    ilo: [N SG GEN (1)]
  ilonen:
    iloinen: [A -INEN SG NOM (1)]
  ilta: [N SG NOM (2)]
  iltaa:
    ilta: [N SG PAR (1)]
  iltajuhliin:
    ilta#juhla: [N PL ILL (1)]
  iltalenkin:
    ilta#lenkki: [N SG GEN (1)]
  iltana:
    ilta: [N SG ESS (1)]
  iltapalaksi:
    ilta#pala: [N SG TRA (1)]
  iltapesuissa:
    ilta#pesu: [N PL INE -U (1)]
  iltapesujen:
    ilta#pesu: [N PL GEN -U (1)]
  iltapäivä:
    ilta#päivä: [N SG NOM (1)]
  iltapäivällä:
    ilta#päivä: [N SG ADE (7)]
  iltateen:
    ilta#tee: [N SG GEN (1)]
  iltavuoro:
    ilta#vuoro: [N SG NOM (8)]
  iltayöstä:
    ilta#yö: [N SG ELA (1)]
  imelän:
    imelä: [N SG GEN (1)]
  imevät:
    imeä: [V ACT IND PRES P3 PL (1)]
  immateriaalioikeus:
    immateriaali#oikeus: [N SG NOM (1)]
  imperiumin:
    imperiumi: [N SG GEN (1)]
  improvisoidut:
    improvisoida: [V PASS PCP PAST PL NOM (1)]
  impulssi: [N SG NOM (1)]
  imulle:
    imu: [N SG ALL (1)]
  in: [PROPN SG NOM (2), X FOREIGN (1)]
  indeksi: [N SG NOM (1)]
  indeksit:
    indeksi: [N PL NOM (1)]
  inf.: [N ABBR SG NOM (2)]
  infektio-osasto:
    infektio#osasto: [N SG NOM (1)]
  inferno: [N SG NOM (3)]
  inflaatio: [N SG NOM (1)]
  inflaatiohan:
    inflaatio: [N SG NOM HAN (1)]
  inflaatiosta:
    inflaatio: [N SG ELA (1)]
  infopaketin:
    info#paketti: [N SG GEN (1)]
  informaatioteknologia:
    informaatio#teknologia: [N SG NOM (1)]
  informaatioteknologialla:
    informaatio#teknologia: [N SG ADE (2)]
  informaatioteknologian:
    informaatio#teknologia: [N SG GEN (3)]
  informaatiotutkimuksen:
    informaatio#tutkimus: [N SG GEN (1)]
  informoida: [V ACT INF1 SG (1)]
  infrastruktuuria:
    infrastruktuuri: [N SG PAR (1)]
  infuusio: [N SG NOM (2)]
  infuusiota:
    infuusio: [N SG PAR (1)]
  inhimillinen: [A -LLINEN SG NOM (1)]
  inhimillisen:
    inhimillinen: [A -LLINEN SG GEN (2)]
  inho: [N SG NOM (1)]
  inhoaa:
    inhota: [V ACT IND PRES P3 SG (2)]
  inhoan:
    inhota: [V ACT IND PRES P1 SG (2)]
  inkvisitio: [N SG NOM (1)]
  innoissaan: [ADV PX3 (1)]
  innoissamme:
    into: [N PL INE PX1PL (1)]
  innokkaana:
    innokas: [A SG ESS (1)]
  innokkaita:
    innokas: [A PL PAR (1)]
  innolla:
    into: [N SG ADE (2)]
  innostamana:
    innostaa: [V ACT PCP AGENT SG ESS (1)]
  innostava: [A SG NOM (1)]
  innostuneesti: [ADV -STI (1)]
  innostunu:
    innostua: [V ACT PCP PAST SG NOM COLL (1)]
  innostunut:
    innostua: [V ACT PCP PAST SG NOM (1)]
  insp: [N SG NOM (1)]
  inspiraatio: [N SG NOM (1)]
  inspiraation:
    inspiraatio: [N SG GEN (1)]
  inspiraationsa:
    inspiraatio: [N SG GEN PX3 (1)]
  inspiroi:
    inspiroida: [V ACT IND PAST P3 SG (1)]
  institutionaalisella:
    institutionaalinen: [A -INEN SG ADE (1)]
  instituutin:
    instituutti: [N SG GEN (1)]
  instituutioiden:
    instituutio: [N PL GEN (1)]
  instituuttiin:
    instituutti: [N SG ILL (1)]
  instrumentteja:
    instrumentti: [N PL PAR (1)]
  instrumentti: [N SG NOM (1)]
  insuliinin:
    insuliini: [N SG GEN (1)]
  integraatiolle:
    integraatio: [N SG ALL (1)]
  integroi:
    integroida: [V ACT IND PAST P3 SG (1)]
  intensiivisen:
    intensiivinen: [A -INEN SG GEN (1)]
  internet: [N SG NOM (2)]
  internetin:
    internet: [N SG GEN (1)]
  internetiä:
    internet: [N SG PAR (1)]
  internetkeskustelujen:
    internet#keskustelu: [N -U PL GEN (1)]
  intervalli: [N SG NOM (1)]
  intervallia:
    intervalli: [N SG PAR (1)]
  intervalliajastin:
    intervalli#ajastin: [N SG NOM (1)]
  intervallin:
    intervalli: [N SG GEN (1)]
  interventiot:
    interventio: [N PL NOM (1)]
  intiaanielokuvien:
    intiaani#elo#kuva: [N PL GEN (1)]
  intiaaniryhmä:
    intiaani#ryhmä: [N SG NOM (1)]
  intiaanit:
    intiaani: [N PL NOM (2)]
  intohimoisesti:
    into#himoisesti: [ADV -STI (1)]
  intuboimaan:
    intuboida: [V ACT INF3 SG ILL (1)]
  intuboinnin:
    intubointi: [N SG GEN (1)]
  intubointiin:
    intubointi: [N SG ILL (1)]
  intuboitu:
    intuboida: [V PASS PCP PAST SG NOM (1)]
  invalideina:
    invalidi: [N PL ESS (1)]
  investoinnit:
    investointi: [N PL NOM (1)]
  investointeja:
    investointi: [N PL PAR (1)]
  investoivat:
    investoida: [V ACT IND PAST P3 PL (1)]
  'ip:llä':
    ip: [N ABBR SG ADE (1)]
  iridium-elementin:
    iridium#elementti: [N SG GEN (1)]
  ironia: [N SG NOM (1)]
  ironista:
    ironinen: [A -INEN SG PAR (1)]
  irrallisissa:
    irrallinen: [A -LLINEN PL INE (1)]
  irstaudelle:
    irstaus: [N -UUS SG ALL (1)]
  irti: [ADV (5)]
  irtisanomisensa:
    irtisanominen: [N -MINEN SG GEN PX3 (1)]
  irtoaa:
    irrota: [V ACT IND PRES P3 SG (1)]
  irtosi:
    irrota: [V ACT IND PAST P3 SG (1)]
  irtotuolia:
    irto#tuoli: [N SG PAR (1)]
  irvistää: [V ACT IND PRES P3 SG (1)]
  iskee:
    iskeä: [V ACT IND PRES P3 SG (1)]
  iskettyä:
    iskeä: [V PASS PCP PAST SG PAR (1)]
  iski:
    iskeä: [V ACT IND PAST P3 SG (1)]
  isku: [N SG NOM -U (1)]
  iskussa:
    isku: [N SG INE -U (1)]
  islamia:
    islam: [N SG PAR (1)]
  islamiin:
    islam: [N SG ILL (1)]
  islamilainen: [A -LAINEN SG NOM (3)]
  islamilaiskonservatiivit:
    islamilainen#konservatiivi: [N PL NOM (1)]
  islaminuskoiset:
    islamin#uskoinen: [A -INEN PL NOM (1)]
  islamistien:
    islamisti: [N PL GEN (1)]
  islannin:
    islanti: [N SG GEN (1)]
  islantilainen: [A -LAINEN SG NOM (1)]
  iso: [A SG NOM (5)]
  iso-britannialainen: [A -LAINEN SG NOM (1)]
  isobritannialainen: [A -LAINEN SG NOM (1)]
  isoista:
    iso: [A PL ELA (1)]
  isoja:
    iso: [A PL PAR (2)]
  isommat:
    iso: [A CMP PL NOM (1)]
  isompi:
    iso: [A CMP SG NOM (1)]
  isompikin:
    iso: [A CMP SG NOM KIN (1)]
  isopapan:
    iso#pappa: [N SG GEN (1)]
  isopappaani:
    iso#pappa: [N SG PAR PX1SG (1), N SG ILL PX1SG]
  isot:
    iso: [A PL NOM (2)]
  isoäiti: [N SG NOM (2)]
  isoäitinsä:
    isoäiti: [N SG GEN PX3 (1)]
  istua: [V ACT INF1 SG (1)]
  istuen:
    istua: [V ACT INF2 SG INS (2)]
  istui:
    istua: [V ACT IND PAST P3 SG (1)]
  istuimme:
    istua: [V ACT IND PAST P1 PL (1)]
  istuin:
    istua: [V ACT IND PAST P1 SG (1)]
  istuinten:
    istuin: [N PL GEN (1)]
  istuivat:
    istua: [V ACT IND PAST P3 PL (1)]
  istumaan:
    istua: [V ACT INF3 SG ILL (2)]
  istumapaikat:
    istumapaikka: [N PL NOM (1)]
  istumme:
    istua: [V ACT IND PRES P1 PL (1)]
  istun:
    istua: [V ACT IND PRES P1 SG (2)]
  istunnon:
    istunto: [N SG GEN (1)]
  istuu:
    istua: [V ACT IND PRES P3 SG (1)]
  istuvaan:
    istua: [V ACT PCP PRES SG ILL (1)]
  istuvan:
    istua: [V ACT PCP PRES SG GEN (2)]
  isä: [N SG NOM (7)]
  isällää:
    isä: [N SG PAR (1)]
  isällään:
    isä: [N SG ADE PX3 (2)]
  isän:
    isä: [N SG GEN (2)]
  isänsä:
    isä: [N SG GEN PX3 (2)]
  isäntäjoukkue:
    isäntä#joukkue: [N SG NOM (1)]
  isäsi:
    isä: [N SG NOM PX2SG (1)]
  isästäni:
    isä: [N SG ELA PX1SG (1)]
  isää:
    isä: [N SG PAR (1)]
  it-alalla:
    it#ala: [N SG ADE (2)]
  italialaisia:
    italialainen: [A -LAINEN PL PAR (1)]
  italialaisin:
    italialainen: [A -LAINEN PL INS (1)]
  ite:
    itse: [ADV COLL (1)]
  itke:
    itkeä: [V IND PRES CONNEG (1)]
  itkeä: [V ACT INF1 SG (1)]
  itkuun:
    itku: [N SG ILL -U (1)]
  itse: [ADV (41), PRON SG NOM REFL (6)]
  itseensä:
    itse: [PRON SG ILL PX3 REFL (2)]
  itsekin:
    itse: [ADV KIN (3)]
  itsekseen: [ADV PX3 (1)]
  itsekunnioitusta:
    itsekunnioitus: [N SG PAR (1)]
  itsekään:
    itse: [ADV KAAN (1)]
  itselleen:
    itse: [PRON SG ALL PX3 REFL (6)]
  itsellekin:
    itse: [PRON SG ALL KIN REFL (1)]
  itsellä:
    itse: [PRON SG ADE REFL (1)]
  itselläkin:
    itse: [PRON SG ADE KIN REFL (1)]
  itsellään: [ADV (1)]
  itseltäni:
    itse: [PRON SG ABL PX1SG REFL (1)]
  itsemme:
    itse: [PRON PL NOM PX1PL REFL (1)]
  itseni:
    itse: [PRON SG GEN PX1SG REFL (3), PRON SG NOM PX1SG REFL (1)]
  itsensä:
    itse: [PRON SG GEN PX3 REFL (9)]
  itsenä:
    itse: [PRON SG ESS REFL (1)]
  itsenäiseksi:
    itsenäinen: [A -INEN SG TRA (1)]
  itsenäisen:
    itsenäinen: [A -INEN SG GEN (1)]
  itsenäisiin:
    itsenäinen: [A -INEN PL ILL (1)]
  itsenäistyivät:
    itsenäistyä: [V ACT IND PAST P3 PL (1)]
  itsenäistä:
    itsenäinen: [A -INEN SG PAR (1)]
  itsenäisyydestä:
    itsenäisyys: [N -INEN -UUS SG ELA (1)]
  itsenäisyytensä:
    itsenäisyys: [N -INEN -UUS PL NOM PX3 (1)]
  itsesi:
    itse: [PRON SG GEN PX2SG REFL (1), PRON SG NOM PX2SG REFL (1)]
  itsessään:
    itse: [PRON SG INE PX3 REFL (1)]
  itsestä:
    itse: [PRON SG ELA REFL (1)]
  itsestäni:
    itse: [PRON SG ELA PX1SG REFL (1)]
  itsestään:
    itse: [PRON SG ELA PX3 REFL (3)]
  itsetekemä:
    itse#tehdä: [V ACT PCP AGENT SG NOM (1)]
  itseämme:
    itse: [PRON SG PAR PX1PL REFL (1)]
  itseäni:
    itse: [PRON SG PAR PX1SG REFL (2)]
  itseään:
    itse: [PRON SG PAR PX3 REFL (5)]
  itäafrikkalaisen:
    itä#afrikkalainen: [A -LAINEN SG GEN (1), N -LAINEN SG GEN]
  itäinen: [A -INEN SG NOM (2)]
  itäiselle:
    itäinen: [A -INEN SG ALL (1)]
  itäiset:
    itäinen: [A -INEN PL NOM (1)]
  itäkolkassa:
    itä#kolkka: [N SG INE (1)]
  itätuulet:
    itä#tuuli: [N PL NOM (1)]
  itävaltalaiset:
    itävaltalainen: [N -LAINEN PL NOM (1)]
  itävyyteen:
    itävyys: [N -UUS SG ILL (1)]
  'iv:sti': [ADV -STI (1)]
  iäkkäänä:
    iäkäs: [A SG ESS (2)]
  iät:
    ikä: [N PL NOM (1)]
  jKr.: [N ABBR (2)]
  ja: [CC (1476)]
  ja/tai: [CC (4)]
  jaa: [INTJ (1)]
  jaetaan:
    jakaa: [V PASS IND PRES (2)]
  jaettavaksi:
    jakaa: [V PASS PCP PRES SG TRA (1)]
  jaettiin:
    jakaa: [V PASS IND PAST (2)]
  jaettu:
    jakaa: [V PASS PCP PAST SG NOM (2)]
  jaetusta:
    jakaa: [V PASS PCP PAST SG ELA (1)]
  jahas: [INTJ (1)]
  jahdatessaan:
    jahdata: [V ACT INF2 SG INE PX3 (1)]
  jahka: [CS (1)]
  jahtaavat:
    jahdata: [V ACT IND PRES P3 PL (1)]
  jakaa: [V ACT INF1 SG (2), V ACT IND PRES P3 SG (1)]
  jakajan:
    jakaja: [N -JA SG GEN (2)]
  jakamatonta:
    jakamaton: [A -TON SG PAR (1)]
  jakaneet:
    jakaa: [V ACT PCP PAST PL NOM (1)]
  jakautunut:
    jakautua: [V ACT PCP PAST SG NOM (1)]
  jakelee:
    jaella: [V ACT IND PRES P3 SG (1)]
  jakelija: [N -JA SG NOM (1)]
  jakelulevikkiä:
    jakelu#levikki: [N SG PAR (1)]
  jakoivat:
    jakaa: [V ACT IND PAST P3 PL (2)]
  jaksa:
    jaksaa: [V IND PRES CONNEG (6)]
  jaksaa: [V ACT IND PRES P3 SG (4), V ACT INF1 SG (1)]
  jaksaisin:
    jaksaa: [V ACT COND P1 SG (1)]
  jaksaisit:
    jaksaa: [V ACT COND P2 SG (1)]
  jaksan:
    jaksaa: [V ACT IND PRES P1 SG (1)]
  jaksanut:
    jaksaa: [V ACT PCP PAST SG NOM (2)]
  jaksanutkin:
    jaksaa: [V ACT PCP PAST SG NOM KIN (1)]
  jaksoi:
    jaksaa: [V ACT IND PAST P3 SG (1)]
  jaksoinkin:
    jaksaa: [V ACT IND PAST P1 SG KIN (1)]
  jaksoista:
    jakso: [N PL ELA (1)]
  jaksoja:
    jakso: [N PL PAR (2)]
  jakson:
    jakso: [N SG GEN (1)]
  jaksot:
    jakso: [N PL NOM (1)]
  jaksovoiton:
    jakso#voitto: [N SG GEN (1)]
    jakso#voiton: [A -TON SG NOM]
  jaksovoitto:
    jakso#voitto: [N SG NOM (1)]
  jalan:
    jalka: [N SG GEN (1)]
  jalasta:
    jalka: [N SG ELA (2)]
  jalat:
    jalka: [N PL NOM (5)]
  jalkaa:
    jalka: [N SG PAR (1)]
  jalkaansa:
    jalka: [N SG PAR PX3 (1)]
  jalkani:
    jalka: [N PL NOM PX1SG (1)]
  jalkapalloa:
    jalka#pallo: [N SG PAR (1)]
  jalkapallon:
    jalka#pallo: [N SG GEN (1)]
  jalkapalloyhteisön:
    jalka#pallo#yhteisö: [N SG GEN (1)]
  jalkapatikassa:
    jalka#patikka: [N SG INE (1)]
    jalkapa#tikka: [N SG INE]
  jalkineet:
    jalkine: [N PL NOM (1)]
  jalkoja:
    jalka: [N PL PAR (2)]
  jalkojaan:
    jalka: [N PL PAR PX3 (1)]
  jalkojen:
    jalka: [N PL GEN (3)]
  jalkojeni:
    jalka: [N PL GEN PX1SG (1)]
  jaloilleni:
    jalka: [N PL ALL PX1SG (1)]
  jaloissa:
    jalka: [N PL INE (1)]
  jaloistaan:
    jalka: [N PL ELA PX3 (1)]
  jalopeura:
    jalo#peura: [N SG NOM (1)]
  jalostettiin:
    jalostaa: [V PASS IND PAST (1)]
  jalostetut:
    jalostaa: [V PASS PCP PAST PL NOM (1)]
  jalostin:
    jalostaa: [V ACT IND PAST P1 SG (1)]
  jalot:
    jalo: [A PL NOM (1)]
  janojuomana:
    jano#juoma: [N SG ESS (1)]
    jano#juoda: [V ACT PCP AGENT SG ESS]
  jaon:
    jako: [N SG GEN (1)]
  jaossa:
    jako: [N SG INE (1)]
  jaotteluun:
    jaottelu: [N -U SG ILL (1)]
  jap.: [N ABBR SG NOM (1)]
  japanilaiseen:
    japanilainen: [A -LAINEN SG ILL (1)]
  japanilaisen:
    japanilainen: [A -LAINEN SG GEN (1)]
  japanilaiset:
    japanilainen: [A -LAINEN PL NOM (1)]
  jatkaa: [V ACT IND PRES P3 SG (3), V ACT INF1 SG (3)]
  jatkamaan:
    jatkaa: [V ACT INF3 SG ILL (1)]
  jatkamme:
    jatkaa: [V ACT IND PRES P1 PL (1)]
  jatkan:
    jatkaa: [V ACT IND PRES P1 SG (1)]
  jatkanut:
    jatkaa: [V ACT PCP PAST SG NOM (1)]
  jatketaan:
    jatkaa: [V PASS IND PRES (3)]
  jatkettu:
    jatkaa: [V PASS PCP PAST SG NOM (1)]
  jatko-opiskelija:
    jatko#opiskelija: [N -JA SG NOM (1)]
  jatko-osa:
    jatko#osa: [N SG NOM (1)]
  jatkoa:
    jatko: [N SG PAR (1)]
  jatkoajalla:
    jatko#aika: [N SG ADE (1)]
  jatkoi:
    jatkaa: [V ACT IND PAST P3 SG (2)]
  jatkoimme:
    jatkaa: [V ACT IND PAST P1 PL (1)]
  jatkoin:
    jatkaa: [V ACT IND PAST P1 SG (1)]
  jatkoon:
    jatko: [N SG ILL (2)]
  jatkossa:
    jatko: [N SG INE (3)]
  jatkossakin:
    jatko: [N SG INE KIN (2)]
  jatkua: [V ACT INF1 SG (2)]
  jatkumisen:
    jatkuminen: [N -MINEN SG GEN (1)]
  jatkuneet:
    jatkua: [V ACT PCP PAST PL NOM (1)]
  jatkunut:
    jatkua: [V ACT PCP PAST SG NOM (2)]
  jatkuu:
    jatkua: [V ACT IND PRES P3 SG (10)]
  jatkuva: [A SG NOM (2)]
  jatkuvan:
    jatkua: [V ACT PCP PRES SG GEN (1)]
  jatkuvasti: [ADV -STI (3)]
  jatkuvat:
    jatkua: [V ACT IND PRES P3 PL (1)]
  jauha:
    jauhaa: [V IND PRES CONNEG (1)]
  jauhobanaanit:
    jauho#banaani: [N PL NOM (1)]
  jauhoisia:
    jauhoinen: [A -INEN PL PAR (1)]
  jauhosta:
    jauho: [N SG ELA (1)]
  jazz-vaikutteita:
    jazz#vaikute: [N PL PAR (1)]
  jengi: [N SG NOM (1)]
  jenkit:
    jenkki: [N PL NOM (1)]
  jes: [A SG NOM (1)]
  jesidinaisista:
    jesidi#nainen: [N PL ELA (1)]
  jkv: [ADV (1)]
  jkv.: [ADV (1)]
  jne:
    jne.: [ADV ABBR (7)]
  jne.: [ADV ABBR (2)]
  jnk: [ADV (2)]
  jnkv: [ADV (1)]
  jo: [ADV (69)]
  joen:
    joki: [N SG GEN (2)]
  joenranta-alueella:
    joen#ranta#alue: [N SG ADE (1)]
  joet:
    joki: [N PL NOM (1)]
  johda:
    johtaa: [V ACT IMP P2 SG (1)]
  johdattaa: [V ACT INF1 SG (1)]
  johdeaitojen:
    johde#aita: [N PL GEN (2)]
  johdettu:
    johtaa: [V PASS PCP PAST SG NOM (1)]
  johdos: [N SG NOM (1)]
  johdossa:
    johto: [N SG INE (1)]
  johdosta:
    johdosta: [ADP POST (2)]
    johto: [N SG ELA (1)]
  johon:
    joka: [PRON SG ILL REL (6)]
  johtaa: [V ACT INF1 SG (6), V ACT IND PRES P3 SG (1)]
  johtaja: [N -JA SG NOM (3)]
  johtajat:
    johtaja: [N -JA PL NOM (3)]
  johtajien:
    johtaja: [N -JA PL GEN (1)]
  johtajilla:
    johtaja: [N -JA PL ADE (1)]
  johtajista:
    johtaja: [N -JA PL ELA (2)]
  johtajuutta:
    johtajuus: [N -UUS SG PAR (1)]
  johtama:
    johtaa: [V ACT PCP AGENT SG NOM (1)]
  johtaman:
    johtaa: [V ACT PCP AGENT SG GEN (1)]
  johtamat:
    johtaa: [V ACT PCP AGENT PL NOM (1)]
  johtamien:
    johtaa: [V ACT PCP AGENT PL GEN (1)]
  johtamina:
    johtaa: [V ACT PCP AGENT PL ESS (1)]
  johtaminen: [N -MINEN SG NOM (1)]
  johtanut:
    johtaa: [V ACT PCP PAST SG NOM (1)]
  johtavaan:
    johtava: [A SG ILL (1)]
  johtavana:
    johtava: [A SG ESS (1)]
  johtavasta:
    johtaa: [V ACT PCP PRES SG ELA (1)]
  johtavat:
    johtaa: [V ACT IND PRES P3 PL (1)]
  johtavien:
    johtava: [A PL GEN (1)]
  johti:
    johtaa: [V ACT IND PAST P3 SG (10)]
  johtivat:
    johtaa: [V ACT IND PAST P3 PL (2)]
  johto: [N SG NOM (1)]
  johtoa:
    johto: [N SG PAR (1)]
  johtokunnassa:
    johto#kunta: [N SG INE (1)]
  johtokäytännöt:
    johto#käytäntö: [N PL NOM (1)]
  johtoonsa:
    johto: [N SG ILL PX3 (1)]
  johtopäätöksiä:
    johto#päätös: [N PL PAR (1)]
  johtotaso:
    johto#taso: [N SG NOM (1)]
  johtua: [V ACT INF1 SG (1)]
  johtuen:
    johtua: [V ACT INF2 SG INS (5)]
  johtui:
    johtua: [V ACT IND PAST P3 SG (2)]
  johtuneet:
    johtua: [V ACT PCP PAST PL NOM (1)]
  johtuu:
    johtua: [V ACT IND PRES P3 SG (1)]
  joi:
    juoda: [V ACT IND PAST P3 SG (2)]
  joiden:
    joka: [PRON PL GEN REL (13)]
  joidenkin:
    jokin: [PRON INDEF PL GEN (1)]
  joihin:
    joka: [PRON PL ILL REL (4)]
  joilla:
    joka: [PRON PL ADE REL (12)]
  joillakin:
    jokin: [PRON INDEF PL ADE (1)]
  joillekin:
    jokin: [PRON INDEF PL ALL (1)]
  joiltain:
    jokin: [PRON INDEF PL ABL (1)]
  joinakin:
    jokin: [PRON INDEF PL ESS (1)]
  joissa:
    joka: [PRON PL INE REL (14)]
  joissain:
    jokin: [PRON INDEF PL INE (1)]
  joista:
    joka: [PRON PL ELA REL (14)]
  joita:
    joka: [PRON PL PAR REL (20)]
  joitain:
    jokin: [PRON INDEF PL PAR (1)]
  joitakin:
    jokin: [PRON INDEF PL PAR (5)]
  joka: [PRON INDEF SG NOM (80), PRON SG NOM REL (80)]
  jokainen: [PRON SG NOM INDEF (7)]
  jokaisella:
    jokainen: [PRON SG ADE INDEF (5)]
  jokaiselle:
    jokainen: [PRON SG ALL INDEF (3)]
  jokaiselta:
    jokainen: [PRON SG ABL INDEF (3)]
  jokaisen:
    jokainen: [PRON SG GEN INDEF (9)]
  jokaisesta:
    jokainen: [PRON SG ELA INDEF (1)]
  jokaista:
    jokainen: [PRON SG PAR INDEF (1)]
  jokapäiväisten:
    jokapäiväinen: [A -INEN PL GEN (1)]
  jokien:
    joki: [N PL GEN (1)]
  jokin: [PRON INDEF SG NOM (7)]
  joko: [CC (4)]
  jokseenkin: [ADV (2)]
  joku: [PRON INDEF SG NOM (19)]
  jokusia:
    jokunen: [PRON PL PAR INDEF (1)]
  jolla:
    joka: [PRON SG ADE REL (28)]
  jollain:
    jokin: [PRON INDEF SG ADE (3)]
  jollakin:
    jokin: [PRON INDEF SG ADE (1)]
  jollakulla:
    joku: [PRON INDEF SG ADE (1)]
  jolle:
    joka: [PRON SG ALL REL (1)]
  jolloin: [ADV (14)]
  jolta:
    joka: [PRON SG ABL REL (1)]
  joltain:
    jokin: [PRON INDEF SG ABL (1)]
  jomottaa: [V ACT IND PRES P3 SG (1)]
  jonglöörausta:
    jonglööraus: [N SG PAR (1)]
  jonka:
    joka: [PRON SG GEN REL (49)]
  jonkilainen:
    jonkinlainen: [A -LAINEN SG NOM (1)]
  jonkin:
    jokin: [PRON INDEF SG GEN (11), ADV (1)]
  jonkinlainen: [A -LAINEN SG NOM (3)]
  jonkinlaisena:
    jonkinlainen: [A -LAINEN SG ESS (1)]
  jonkinlaisesta:
    jonkinlainen: [A -LAINEN SG ELA (1)]
  jonkinlaista:
    jonkinlainen: [A -LAINEN SG PAR (1)]
  jonkun:
    joku: [PRON INDEF SG GEN (5)]
  jonne: [ADV (1)]
  jonnekin: [ADV (1)]
  jonninverran: [ADV (1)]
  jono: [N SG NOM (1)]
  jonottivat:
    jonottaa: [V ACT IND PAST P3 PL (1)]
  joo: [ADV (1), INTJ (1)]
  jopa: [ADV (27)]
  jopas: [INTJ (1)]
  jorinoitaan:
    jorina: [N PL PAR PX3 (1)]
  jos: [CS (96)]
  joskin:
    jos: [CS KIN (2)]
  joskus: [ADV (17)]
  jossa:
    joka: [PRON SG INE REL (55)]
  jossain:
    jokin: [PRON INDEF SG INE (4)]
    jossain: [ADV (2)]
  jossakin:
    jokin: [PRON INDEF SG INE (2)]
  josta:
    joka: [PRON SG ELA REL (18)]
  jostain:
    jokin: [PRON INDEF SG ELA (3)]
  jostakin:
    jokin: [PRON INDEF SG ELA (1)]
  jota:
    joka: [PRON SG PAR REL (26)]
  jotain:
    jokin: [PRON INDEF SG PAR (26)]
  jotakin:
    jokin: [PRON INDEF SG PAR (5)]
  jotakuinkin: [ADV (1)]
  joten: [ADV (41)]
  jotenkin: [ADV (6)]
  jotka:
    joka: [PRON PL NOM REL (77)]
  jotkut:
    joku: [PRON INDEF PL NOM (8)]
  jotta: [CS (20)]
  jouduimme:
    joutua: [V ACT IND PAST P1 PL (1)]
  jouduin:
    joutua: [AUX ACT IND PAST P1 SG (2)]
  joudumme:
    joutua: [V ACT IND PRES P1 PL (2)]
  joudun:
    joutua: [AUX ACT IND PRES P1 SG (2), V ACT IND PRES P1 SG (1)]
  joudut:
    joutua: [V ACT IND PRES P2 SG (1)]
  jouduttu:
    joutua: [AUX PASS PCP PAST SG NOM (5), V PASS PCP PAST SG NOM (2)]
  joukko: [N SG NOM (3)]
  joukkonsa:
    joukko: [N PL NOM PX3 (2)]
  joukkoon:
    joukko: [N SG ILL (2)]
  joukkue: [N SG NOM (1)]
  joukkueella:
    joukkue: [N SG ADE (1)]
  joukkueen:
    joukkue: [N SG GEN (1)]
  joukkuetta:
    joukkue: [N SG PAR (1)]
  joukossa:
    joukko: [N SG INE (3)]
  joukossaan:
    joukko: [N SG INE PX3 (1)]
  joukosta:
    joukko: [N SG ELA (2)]
  joukot:
    joukko: [N PL NOM (4)]
  joulu: [N SG NOM (1)]
  joulufiilistä:
    joulu#fiilis: [N SG PAR (1)]
  joulukuuhun:
    joulukuu: [N SG ILL (1)]
  joulukuussa:
    joulukuu: [N SG INE (2)]
  joulukuuta:
    joulukuu: [N SG PAR (10)]
  joululahjoja:
    joulu#lahja: [N PL PAR (1)]
    joulu#lahjoja: [N -JA SG NOM]
  joululoma:
    joulu#loma: [N SG NOM (1)]
  joulumaa:
    joulu#maa: [N SG NOM (3)]
  joulumaahan:
    joulu#maa: [N SG ILL (1), N SG NOM HAN]
  joulumaasta:
    joulu#maa: [N SG ELA (2)]
  joulun:
    joulu: [N SG GEN (1)]
  jouluna:
    joulu: [N SG ESS (1)]
  joulurauhaa:
    joulu#rauha: [N SG PAR (1)]
  joulusta:
    joulu: [N SG ELA (1)]
  joulustressistä:
    joulu#stressi: [N SG ELA (1)]
  jouluvalmistelut:
    joulu#valmistelu: [N -U PL NOM (1)]
  journalistinen: [A -INEN SG NOM (1)]
  jousipyssy:
    jousi#pyssy: [N SG NOM (1)]
  joustavat:
    joustava: [A PL NOM (1)]
  joustavuus: [N -UUS SG NOM (1)]
  joustavuutta:
    joustavuus: [N -UUS SG PAR (1)]
  joutua: [AUX ACT INF1 SG (1)]
  joutui:
    joutua: [AUX ACT IND PAST P3 SG (2), V ACT IND PAST P3 SG (1)]
  joutuisi:
    joutua: [AUX ACT COND P3 SG (1)]
  joutuivat:
    joutua: [V ACT IND PAST P3 PL (1)]
  joutumisen:
    joutuminen: [N -MINEN SG GEN (1)]
  joutuneet:
    joutua: [V ACT PCP PAST PL NOM (1)]
  joutuneita:
    joutua: [V ACT PCP PAST PL PAR (1)]
  joutunut:
    joutua: [AUX ACT PCP PAST SG NOM (1)]
  joutuu:
    joutua: [V ACT IND PRES P3 SG (1)]
  joutuvan:
    joutua: [V ACT PCP PRES SG GEN (1)]
  joutuvansa:
    joutua: [V ACT PCP PRES SG GEN PX3 (1)]
  juhlaa:
    juhla: [N SG PAR (1)]
  juhlallinen: [A -LLINEN SG NOM (2)]
  juhlamekkopaniikki:
    juhla#mekko#paniikki: [N SG NOM (1)]
  juhlapäivänä:
    juhla#päivä: [N SG ESS (1)]
  juhlaromantiikka:
    juhla#romantiikka: [N SG NOM (3)]
  juhlaromantiikkaa:
    juhla#romantiikka: [N SG PAR (2)]
  juhlaromantiikkaan:
    juhla#romantiikka: [N SG ILL (1)]
  juhlaseksi:
    juhla#seksi: [N SG NOM (1)]
  juhlaseksiä:
    juhla#seksi: [N SG PAR (3)]
  juhlavaksi:
    juhlava: [A SG TRA (1)]
  juhli:
    juhlia: [V IND PRES CONNEG (1)]
  juhlia:
    juhla: [N PL PAR (1)]
    juhlia: [V ACT INF1 SG (1)]
  juhlijalta:
    juhlija: [N -JA SG ABL (1)]
  juhlimassa:
    juhlia: [V ACT INF3 SG INE (1)]
  juhlimat:
    juhlia: [V ACT PCP AGENT PL NOM (1)]
  juhlimme:
    juhlia: [V ACT IND PRES P1 PL (1)]
  juhlista:
    juhla: [N PL ELA (1)]
  juhlistaa: [V ACT INF1 SG (1)]
  juhlitaan:
    juhlia: [V PASS IND PRES (2)]
  julistaa: [V ACT INF1 SG (1)]
  julistan:
    julistaa: [V ACT IND PRES P1 SG (1)]
  julistautui:
    julistautua: [V ACT IND PAST P3 SG (2)]
  julisteita:
    juliste: [N PL PAR (1)]
  julistesuunnittelijoiden:
    juliste#suunnittelija: [N -JA PL GEN (1)]
  julistettiin:
    julistaa: [V PASS IND PAST (4)]
  julisti:
    julistaa: [V ACT IND PAST P3 SG (5)]
  julistuksen:
    julistus: [N SG GEN (1)]
  julkaisee:
    julkaista: [V ACT IND PRES P3 SG (2)]
  julkaisi:
    julkaista: [V ACT IND PAST P3 SG (6)]
  julkaissut:
    julkaista: [V ACT PCP PAST SG NOM (3)]
  julkaista: [V ACT INF1 SG (1)]
  julkaistaan:
    julkaista: [V PASS IND PRES (2)]
  julkaistiin:
    julkaista: [V PASS IND PAST (20)]
  julkaistu:
    julkaista: [V PASS PCP PAST SG NOM (6)]
  julkaistulta:
    julkaista: [V PASS PCP PAST SG ABL (1)]
  julkaistun:
    julkaista: [V PASS PCP PAST SG GEN (3)]
  julkaistusta:
    julkaista: [V PASS PCP PAST SG ELA (1)]
  julkaistuun:
    julkaista: [V PASS PCP PAST SG ILL (1)]
  julkaisu: [N -U SG NOM (2)]
  julkaisuaikataulussa:
    julkaisu#aika#taulu: [N SG INE (1)]
  julkaisuksi:
    julkaisu: [N -U SG TRA (1)]
  julkaisunsa:
    julkaisu: [N -U SG NOM PX3 (1)]
  julkaisusopimuksen:
    julkaisu#sopimus: [N SG GEN (1)]
  julkaisuteollisuudesta:
    julkaisu#teollisuus: [N -LLINEN -UUS SG ELA (1)]
  julki: [N SG NOM (1)]
  julkilausumassa:
    julkilausuma: [N SG INE (1)]
  julkinen: [A -INEN SG NOM (1)]
  julkiseen:
    julkinen: [A -INEN SG ILL (1)]
  julkisen:
    julkinen: [A -INEN SG GEN (1)]
  julkisena:
    julkinen: [A -INEN SG ESS (1)]
  julkisesti: [ADV -STI (4)]
  julkistaa: [V ACT INF1 SG (1)]
  julkistamaa:
    julkistaa: [V ACT PCP AGENT SG PAR (1)]
  julkistamisseminaari:
    julkistamis#seminaari: [N SG NOM (1)]
  julkisten:
    julkinen: [A -INEN PL GEN (1)]
  julkistettiin:
    julkistaa: [V PASS IND PAST (1)]
  julkisti:
    julkistaa: [V ACT IND PAST P3 SG (1)]
  julkisuudessa:
    julkisuus: [N -INEN -UUS SG INE (1)]
  jumiin: [ADV (1)]
  jumitan:
    jumittaa: [V ACT IND PRES P1 SG (1)]
  jumituin:
    jumittua: [V ACT IND PAST P1 SG (1)]
  juna: [N SG NOM (7)]
  juna-asemalla:
    juna#asema: [N SG ADE (1)]
    juna#asea: [V ACT PCP AGENT SG ADE]
  junaan:
    juna: [N SG ILL (1)]
  junan:
    juna: [N SG GEN (7)]
  junassa:
    juna: [N SG INE (1)]
  junasta:
    juna: [N SG ELA (1)]
  juo:
    juoda: [V ACT IND PRES P3 SG (1)]
  juoda: [V ACT INF1 SG (3)]
  juodaan:
    juoda: [V PASS IND PRES (1)]
  juoksemisellani:
    juokseminen: [N -MINEN SG ADE PX1SG (1)]
  juoksentelu: [N -U SG NOM (1)]
  juoksevaa:
    juokseva: [A SG PAR (1)]
  juoksevan:
    juokseva: [A SG GEN (1)]
  juoksevat:
    juosta: [V ACT IND PRES P3 PL (1)]
  juoksi:
    juosta: [V ACT IND PAST P3 SG (1)]
  juoksin:
    juosta: [V ACT IND PAST P1 SG (2)]
  juoksisi:
    juosta: [V ACT COND P3 SG (1)]
  juoksuin:
    juoksu: [N PL INS -U (1)]
  juoksussa:
    juoksu: [N SG INE -U (1)]
  juoma: [N SG NOM (1)]
  juomaa:
    juoma: [N SG PAR (1)]
  juomaan:
    juoda: [V ACT INF3 SG ILL (1)]
  juoman:
    juoma: [N SG GEN (1)]
  juomasta:
    juoda: [V ACT INF3 SG ELA (1)]
  juomatta:
    juoda: [V ACT INF3 SG ABE (1)]
  juomavettä:
    juoma#vesi: [N SG PAR (1)]
  juomiin:
    juoma: [N PL ILL (1)]
  juominen: [N -MINEN SG NOM (1)]
  juonensuunnittelijan:
    juonen#suunnittelija: [N -JA SG GEN (1)]
  juontui:
    juontua: [V ACT IND PAST P3 SG (1)]
  juontuvat:
    juontua: [V ACT IND PRES P3 PL (1)]
  juonut:
    juoda: [V ACT PCP PAST SG NOM (2)]
  juoppoja:
    juoppo: [N PL PAR (1)]
  juoruilivat:
    juoruilla: [V ACT IND PAST P3 PL (1)]
  juoruista:
    juoru: [N PL ELA (1)]
  just:
    juuri: [ADV COLL (1)]
  jutella: [V ACT INF1 SG (2)]
  jutelleet:
    jutella: [V ACT PCP PAST PL NOM (1)]
  jutellut:
    jutella: [V ACT PCP PAST SG NOM (3)]
  juttelee:
    jutella: [V ACT IND PRES P3 SG (1)]
  juttelivat:
    jutella: [V ACT IND PAST P3 PL (1)]
  juttu: [N SG NOM (2)]
  juttua:
    juttu: [N SG PAR (2)]
  juttuihin:
    juttu: [N PL ILL (1)]
  juttuja:
    juttu: [N PL PAR (2)]
  jutuissa:
    juttu: [N PL INE (1)]
  jutuista:
    juttu: [N PL ELA (1)]
  jutun:
    juttu: [N SG GEN (1)]
  jutusta:
    juttu: [N SG ELA (1)]
  jutut:
    juttu: [N PL NOM (1)]
  juureen:
    juuri: [N SG ILL (1)]
  juurella:
    juuri: [N SG ADE (1)]
  juuresta:
    juuri: [N SG ELA (1)]
  juuri: [ADV (30), N SG NOM (4)]
  juuria:
    juuri: [N PL PAR (2)]
  juurikaan:
    juuri: [ADV KAAN (7)]
  juusto: [N SG NOM (1)]
  juutalaisista:
    juutalainen: [N -LAINEN PL ELA (1)]
  juutalaisten:
    juutalainen: [N -LAINEN PL GEN (2)]
  juutalaisuuteen:
    juutalaisuus: [N -UUS SG ILL (2)]
  jyrisi:
    jyristä: [V ACT IND PAST P3 SG (1)]
  jyrkentänyt:
    jyrkentää: [V ACT PCP PAST SG NOM (1)]
  jyrkänteen:
    jyrkänne: [N SG GEN (4)]
  jyrkässä:
    jyrkkä: [A SG INE (1)]
  jyrkästi: [ADV -STI (2)]
  jäi:
    jäädä: [V ACT IND PAST P3 SG (9)]
  jäikin:
    jäädä: [V ACT IND PAST P3 SG KIN (1)]
  jäikö:
    jäädä: [V ACT IND PAST P3 SG KO (1)]
  jäinen: [A -INEN SG NOM (1)]
  jäisinkin:
    jäädä: [V ACT COND P1 SG KIN (1)]
  jäivät:
    jäädä: [V ACT IND PAST P3 PL (1)]
  jäkispoikien:
    jäkis#poika: [N PL GEN (1)]
  jäljelle: [ADV (1)]
  jäljellä: [ADV (6)]
  jäljen:
    jälki: [N SG GEN (1)]
  jäljennös: [N SG NOM (1)]
  jäljessään:
    jäljessä: [ADV PX3 (1)]
  jäljiltä: [ADV (1)]
  jäljiltään:
    jälki: [N PL ABL PX3 (1)]
  jäljin:
    jälki: [N PL INS (1)]
  jäljitettävän:
    jäljittää: [V PASS PCP PRES SG GEN (1)]
  jäljittelemättömän:
    jäljittelemätön: [A -TON SG GEN (1)]
  jälkeen: [ADP POST (93)]
  jälkeensä:
    jälkeen: [ADV PX3 (1)]
  jälkeisessä:
    jälkeinen: [A -INEN SG INE (1)]
  jälkeiset:
    jälkeinen: [A -INEN PL NOM (1)]
  jälkeisistä:
    jälkeinen: [A -INEN PL ELA (1)]
  jälkeistä:
    jälkeinen: [A -INEN SG PAR (1)]
  jälkeläinen: [N SG NOM (1)]
  jälkeläisistä:
    jälkeläinen: [N PL ELA (1)]
  jälkensä:
    jälki: [N PL NOM PX3 (1)]
  jälkiklassisella:
    jälki#klassinen: [A -INEN SG ADE (1)]
  jälkikäteen:
    jälki#käteen: [ADV (2)]
  jälkileikille:
    jälki#leikki: [N SG ALL (1)]
  jälkiliite:
    jälki#liite: [N SG NOM (1)]
  jälkimaussa:
    jälki#maku: [N SG INE -U (1)]
  jälkimmäinen: [A -INEN SG NOM (3)]
  jälkimmäiselle:
    jälkimmäinen: [A -INEN SG ALL (1)]
  jälkipuoliskolla:
    jälki#puolisko: [N SG ADE (2)]
  jälkiruoaksi:
    jälki#ruoka: [N SG TRA (1)]
  jälkishow:
    jälki#show: [N SG NOM (1)]
  jälleen: [ADV (12)]
  jälleenmyynti: [N SG NOM (1)]
  jämpti: [A SG NOM (1)]
  jämähtänyt:
    jämähtää: [V ACT PCP PAST SG NOM (1)]
  jänis: [N SG NOM (1)]
  jännitettä:
    jännite: [N SG PAR (3)]
  jännitteet:
    jännite: [N PL NOM (2)]
  jännitteitä:
    jännite: [N PL PAR (1)]
  jännittävän:
    jännittävä: [A SG GEN (1)]
  jännittävää:
    jännittävä: [A SG PAR (1)]
  jännittää: [V ACT IND PRES P3 SG (1)]
  järjelle:
    järki: [N SG ALL (1)]
  järjen:
    järki: [N SG GEN (2)]
  järjestelmien:
    järjestelmä: [N PL GEN (2)]
  järjestelminä:
    järjestelmä: [N PL ESS (1)]
  järjestelmä: [N SG NOM (5)]
  järjestelmän:
    järjestelmä: [N SG GEN (1)]
  järjestelmänsä:
    järjestelmä: [N PL NOM PX3 (1)]
  järjestelmästä:
    järjestelmä: [N SG ELA (1)]
  järjestelmää:
    järjestelmä: [N SG PAR (2)]
  järjestelmään:
    järjestelmä: [N SG ILL (1)]
  järjestettiin:
    järjestää: [V PASS IND PAST (2)]
  järjestetyllä:
    järjestää: [V PASS PCP PAST SG ADE (1)]
  järjestetyt:
    järjestää: [V PASS PCP PAST PL NOM (2)]
  järjestetään:
    järjestää: [V PASS IND PRES (3)]
  järjesti:
    järjestää: [V ACT IND PAST P3 SG (1)]
  järjestivät:
    järjestää: [V ACT IND PAST P3 PL (2)]
  järjesty:
    järjestyä: [V ACT IMP P2 SG (1)]
  järjestyksessä:
    järjestys: [N SG INE (1)]
  järjestyksestä:
    järjestys: [N SG ELA (1)]
  järjestäjiä:
    järjestäjä: [N -JA PL PAR (1)]
  järjestäjäverkko:
    järjestäjä#verkko: [N SG NOM (1)]
  järjestäjäverkkoa:
    järjestäjä#verkko: [N SG PAR (1)]
  järjestäjäverkon:
    järjestäjä#verkko: [N SG GEN (2)]
  järjestäjää:
    järjestäjä: [N -JA SG PAR (1)]
  järjestämiseen:
    järjestäminen: [N -MINEN SG ILL (1)]
  järjestämällä:
    järjestää: [V ACT PCP AGENT SG ADE (1)]
  järjestäneen:
    järjestää: [V ACT PCP PAST SG GEN (1)]
  järjestävät:
    järjestää: [V ACT IND PRES P3 PL (1)]
  järjestää: [V ACT INF1 SG (2), V ACT IND PRES P3 SG (1)]
  järjestö: [N SG NOM (1)]
  järjestöjen:
    järjestö: [N PL GEN (1)]
  järjestön:
    järjestö: [N SG GEN (1)]
  järjestöt:
    järjestö: [N PL NOM (2)]
  järkevämmäksi:
    järkevä: [A CMP SG TRA (1)]
  järkkyy:
    järkkyä: [V ACT IND PRES P3 SG (1)]
  järkyttynyt:
    järkyttyä: [V ACT PCP PAST SG NOM (1)]
  järkyttävän:
    järkyttävä: [A SG GEN (1)]
  järkytys: [N SG NOM (1)]
  järkytystä:
    järkytys: [N SG PAR (1)]
  järvelle:
    järvi: [N SG ALL (1)]
  järvet:
    järvi: [N PL NOM (1)]
  järvilohet:
    järvi#lohi: [N PL NOM (1)]
  järvilohien:
    järvi#lohi: [N PL GEN (1)]
  järvin:
    järvi: [N PL INS (1)]
  järvinäkymästä:
    järvi#näkymä: [N SG ELA (1)]
    järvi#näkyä: [V ACT PCP AGENT SG ELA]
  järvitaimenten:
    järvi#taimen: [N PL GEN (1)]
  jäsen: [N SG NOM (9)]
  jäsenestä:
    jäsen: [N SG ELA (1)]
  jäseniksi:
    jäsen: [N PL TRA (1)]
  jäsenille:
    jäsen: [N PL ALL (1)]
  jäsenillä:
    jäsen: [N PL ADE (1)]
  jäseniä:
    jäsen: [N PL PAR (2)]
  jäseniään:
    jäsen: [N PL PAR PX3 (1)]
  jäsenmaat:
    jäsen#maa: [N PL NOM (1)]
  jäsenmaiden:
    jäsen#maa: [N PL GEN (1)]
  jäsenten:
    jäsen: [N PL GEN (2)]
  jäsentä:
    jäsen: [N SG PAR (2)]
  jäsenvaltioiden:
    jäsen#valtio: [N PL GEN (3)]
  jäsenvaltioille:
    jäsen#valtio: [N PL ALL (6)]
  jäsenvaltioissa:
    jäsen#valtio: [N PL INE (2)]
  jäsenvaltiot:
    jäsen#valtio: [N PL NOM (2)]
  jäsenyys: [N -UUS SG NOM (1)]
  jätettiin:
    jättää: [V PASS IND PAST (1)]
  jätetty:
    jättää: [V PASS PCP PAST SG NOM (1)]
  jätettä:
    jäte: [N SG PAR (1)]
  jätetyn:
    jättää: [V PASS PCP PAST SG GEN (1)]
  jätetään:
    jättää: [V PASS IND PRES (2)]
  jätkiä:
    jätkä: [N PL PAR (1)]
  jätteen:
    jäte: [N SG GEN (1)]
  jätti:
    jättää: [V ACT IND PAST P3 SG (4)]
  jätti-négociantien:
    jätti#négociant: [N PL GEN (1)]
  jättäen:
    jättää: [V ACT INF2 SG INS (1)]
  jättäminen: [N -MINEN SG NOM (1)]
  jättämisestä:
    jättäminen: [N -MINEN SG ELA (1)]
  jättämäni:
    jättää: [V ACT PCP AGENT SG GEN PX1SG (2)]
  jättämät:
    jättää: [V ACT PCP AGENT PL NOM (1)]
  jättämään:
    jättää: [V ACT INF3 SG ILL (1)]
  jättäneet:
    jättää: [V ACT PCP PAST PL NOM (1)]
  jättänyt:
    jättää: [V ACT PCP PAST SG NOM (1)]
  jättävät:
    jättää: [V ACT IND PRES P3 PL (1)]
  jättää: [V ACT INF1 SG (5), V ACT IND PRES P3 SG (2)]
  jätä:
    jättää: [V ACT IMP P2 SG (1)]
  jätämme:
    jättää: [V ACT IND PRES P1 PL (1)]
  jäykkä: [A SG NOM (1)]
  jää:
    jäädä: [V ACT IND PRES P3 SG (5)]
  jäähtyy:
    jäähtyä: [V ACT IND PRES P3 SG (1)]
  jääkaappiin:
    jää#kaappi: [N SG ILL (1)]
  jääkaappikylmänä:
    jää#kaappi#kylmä: [A SG ESS (1), N SG ESS]
  jääkiekko:
    jää#kiekko: [N SG NOM (1)]
  jääkiekkoilija:
    jää#kiekkoilija: [N -JA SG NOM (1)]
  jääkiekkoon:
    jää#kiekko: [N SG ILL (1)]
  jään:
    jäädä: [V ACT IND PRES P1 SG (2)]
  jääneet:
    jäädä: [V ACT PCP PAST PL NOM (1)]
  jääneistä:
    jäädä: [V ACT PCP PAST PL ELA (1)]
  jäännös: [N SG NOM (1)]
  jäänteet:
    jäänne: [N PL NOM (1)]
  jäänyt:
    jäädä: [V ACT PCP PAST SG NOM (2)]
  jääpiikit:
    jää#piikki: [N PL NOM (1)]
  jääplasmaa:
    jää#plasma: [N SG PAR (2)]
  jääräpäisesti:
    jäärä#päisesti: [ADV -STI (1)]
  jäätyneet:
    jäätyä: [V ACT PCP PAST PL NOM (1)]
  jäätynyt:
    jäätyä: [V ACT PCP PAST SG NOM (1)]
  jäätyy:
    jäätyä: [V ACT IND PRES P3 SG (1)]
  jäätäisi:
    jäädä: [V PASS COND CONNEG (1)]
  jäävät:
    jäädä: [V ACT IND PRES P3 PL (4), V ACT PCP PRES PL NOM (1)]
  kaadettiin:
    kaataa: [V PASS IND PAST (1)]
  kaaduin:
    kaatua: [V ACT IND PAST P1 SG (1)]
  kaakkoon:
    kaakko: [N SG ILL (1)]
  kaameaa:
    kaamea: [A SG PAR (1)]
  kaaokseen:
    kaaos: [N SG ILL (1)]
  kaaoksen:
    kaaos: [N SG GEN (1)]
  kaaos: [N SG NOM (1)]
  kaapissa:
    kaappi: [N SG INE (1)]
  kaappaavansa:
    kaapata: [V ACT PCP PRES SG NOM PX3 (1)]
  kaappasivat:
    kaapata: [V ACT IND PAST P3 PL (1)]
  kaareva: [A SG NOM (1)]
  kaarnaa:
    kaarna: [N SG PAR (1)]
  kaarta:
    kaari: [N SG PAR (1)]
  kaarteen:
    kaarre: [N SG GEN (1)]
  kaarteeseen:
    kaarre: [N SG ILL (1)]
  kaasuunkin:
    kaasu: [N SG ILL KIN (1)]
  kaatoi:
    kaataa: [V ACT IND PAST P3 SG (4)]
  kaatoivat:
    kaataa: [V ACT IND PAST P3 PL (1)]
  kaatopaikka:
    kaato#paikka: [N SG NOM (1)]
  kaatui:
    kaatua: [V ACT IND PAST P3 SG (2)]
  kaavailtiin:
    kaavailla: [V PASS IND PAST (1)]
  kaavoissa:
    kaava: [N PL INE (1)]
  kaavun:
    kaapu: [N SG GEN (1)]
  kabinetille:
    kabinetti: [N SG ALL (1)]
  kadonnut:
    kadota: [V ACT PCP PAST SG NOM (1)]
  kadoten:
    kadota: [V ACT INF2 SG INS (1)]
  kadotettiin:
    kadottaa: [V PASS IND PAST (1)]
  kadulla:
    katu: [N SG ADE (2)]
  kadulta:
    katu: [N SG ABL (2)]
  kadunkulmissa:
    kadun#kulma: [N PL INE (1)]
  kahdeksalle:
    kahdeksan: [NUM CARD SG ALL (1)]
  kahdeksan: [NUM CARD SG NOM (4)]
  kahdeksantoista:
    kahdeksan#toista: [NUM CARD SG NOM (1)]
  kahdeksasta:
    kahdeksan: [NUM CARD SG ELA (1)]
  kahdella:
    kaksi: [NUM CARD SG ADE (2)]
  kahden:
    kaksi: [NUM CARD SG GEN (14)]
  kahdenkymmenen:
    - kahden#kymmenen: [NUM CARD SG GEN (1)]
    - kahden#kymmen: [N SG GEN]
    - kahden#kymmenen: [NUM CARD SG NOM]
  kahdessa:
    kaksi: [NUM CARD SG INE (2)]
  kahdesta:
    kaksi: [NUM CARD SG ELA (2)]
  kahdesti: [ADV (2)]
  kahleitaan:
    kahle: [N PL PAR PX3 (1)]
  kahta:
    kaksi: [NUM CARD SG PAR (3)]
  kahteen:
    kaksi: [NUM CARD SG ILL (2)]
  kahtia: [ADV (2)]
  kahvia:
    kahvi: [N SG PAR (2)]
  kahvin:
    kahvi: [N SG GEN (2)]
  kai: [ADV (18)]
  kaihon:
    kaiho: [N SG GEN (1)]
  kaiken:
    kaikki: [PRON SG GEN INDEF (13)]
    kaiken: [ADV (2)]
  kaikenlainen: [A -LAINEN SG NOM (1)]
  kaikenlaisia:
    kaikenlainen: [A -LAINEN PL PAR (1)]
  kaikenlaista:
    kaikenlainen: [A -LAINEN SG PAR (2)]
  kaikessa:
    kaikki: [PRON SG INE INDEF (3)]
  kaikesta:
    kaikki: [PRON SG ELA INDEF (3)]
  kaiketi: [ADV (1)]
  kaikilla:
    kaikki: [PRON PL ADE INDEF (2)]
  kaikille:
    kaikki: [PRON PL ALL INDEF (11)]
  kaikissa:
    kaikki: [PRON PL INE INDEF (1)]
  kaikista:
    kaikki: [PRON PL ELA INDEF (6)]
  kaikkea:
    kaikki: [PRON SG PAR INDEF (12)]
    kaikkea: [ADV (2)]
  kaikkeen:
    kaikki: [PRON SG ILL INDEF (2)]
  kaikkein: [ADV (7)]
  kaikki: [PRON PL NOM INDEF (36), PRON SG NOM INDEF (36)]
  kaikkia:
    kaikki: [PRON PL PAR INDEF (2)]
  kaikkiaan: [ADV (2)]
  kaikkialla: [ADV (1)]
  kaikkialle: [ADV (2)]
  kaikkialta: [ADV (1)]
  kaikkien:
    kaikki: [PRON PL GEN INDEF (7)]
  kaikkiin:
    kaikki: [PRON PL ILL INDEF (3)]
  kaikkine:
    kaikki: [PRON PL COM INDEF (1)]
  kainaloihin:
    kainalo: [N PL ILL (1)]
  kainaloon:
    kainalo: [N SG ILL (1)]
  kaipaa:
    kaivata: [V IND PRES CONNEG (3)]
  kaipaamaan:
    kaivata: [V ACT INF3 SG ILL (1)]
  kaipaamisen:
    kaipaaminen: [N -MINEN SG GEN (1)]
  kaipaan:
    kaivata: [V ACT IND PRES P1 SG (2)]
  kaipaavat:
    kaivata: [V ACT IND PRES P3 PL (1)]
  kaipaisi:
    kaivata: [V ACT COND P3 SG (1)]
  kaipaus: [N SG NOM (1)]
  kaipausta:
    kaipaus: [N SG PAR (1)]
  kaipuuseen:
    kaipuu: [N SG ILL (1)]
  kait: [ADV (1)]
  kaiuttimista:
    kaiutin: [N PL ELA (1)]
  kaivamiseen:
    kaivaminen: [N -MINEN SG ILL (1)]
  kaivannu:
    kaivata: [V ACT PCP PAST SG NOM COLL (1)]
  kaivataan:
    kaivata: [V PASS IND PRES (2)]
  kaivattua:
    kaivata: [V PASS PCP PAST SG PAR (1)]
  kaiverruksessa:
    kaiverrus: [N SG INE (1)]
  kaivosmies:
    kaivos#mies: [N SG NOM (1)]
  kaivosteollisuudesta:
    kaivos#teollisuus: [N -LLINEN -UUS SG ELA (1)]
  kajahtivat:
    kajahtaa: [V ACT IND PAST P3 PL (1)]
  kakan:
    kakka: [N SG GEN (1)]
  kaksi: [NUM CARD SG NOM (43)]
  kaksikielinen:
    kaksi#kielinen: [A -INEN SG NOM (1)]
  kaksikielisen:
    kaksi#kielinen: [A -INEN SG GEN (1)]
  kaksikielisessä:
    kaksi#kielinen: [A -INEN SG INE (1)]
  kaksikielisillä:
    kaksi#kielinen: [A -INEN PL ADE (1)]
  kaksikon:
    kaksikko: [N SG GEN (1)]
  kaksikosta:
    kaksikko: [N SG ELA (1)]
  kaksine:
    kaksi: [NUM CARD PL COM (1)]
  kaksinkertaistunut:
    kaksin#kertaistua: [V ACT PCP PAST SG NOM (1)]
  kaksistaan: [ADV (2)]
  kaksivuotiaan:
    kaksivuotias: [A SG GEN (1)]
  kaksoiskansalainen:
    kaksois#kansalainen: [N -LAINEN SG NOM (1)]
  kaksoisleuan:
    kaksois#leuka: [N SG GEN (1)]
  kaksoisstandardi:
    kaksois#standardi: [N SG NOM (1)]
  kalalle:
    kala: [N SG ALL (1)]
  kalan:
    kala: [N SG GEN (5)]
  kalanmerkinnästä:
    kalan#merkintä: [N SG ELA (1)]
  kalastamis-:
    kalastamis: [N SG NOM CUT (1)]
  kalastavan:
    kalastaa: [V ACT PCP PRES SG GEN (1)]
  kalastuksenvalvojille:
    kalastuksen#valvoja: [N -JA PL ALL (1)]
  kalastusalueita:
    kalastus#alue: [N PL PAR (1)]
  kalastusta:
    kalastus: [N SG PAR (1)]
  kalenterin:
    kalenteri: [N SG GEN (1)]
  kalifornialaistuneen:
    kalifornialaistua: [V ACT PCP PAST SG GEN (1)]
  kalium: [N SG NOM (1)]
  kalju: [A SG NOM (1)]
  kalkkikiveen:
    kalkki#kivi: [N SG ILL (1)]
  kalliimpien:
    kallis: [A CMP PL GEN (1)]
  kalliin:
    kallis: [A SG GEN (1)]
  kalliita:
    kallis: [A PL PAR (1)]
  kallio: [N SG NOM (1)]
  kallion:
    kallio: [N SG GEN (1)]
  kallis: [A SG NOM (2)]
  kallisarvoisimman:
    kallis#arvoinen: [A -INEN SUP SG GEN (1)]
    kallis#arvoisa: [A SUP SG GEN]
  kaloista:
    kala: [N PL ELA (2)]
  kaloja:
    kala: [N PL PAR (4)]
  kalojen:
    kala: [N PL GEN (4)]
  kalsarisiltaan: [ADV (1)]
  kaltainen: [A -INEN SG NOM (4)]
  kaltaisen:
    kaltainen: [A -INEN SG GEN (1)]
  kaltaiseni:
    kaltainen: [A -INEN SG NOM PX1SG (1)]
  kaltaisensa:
    kaltainen: [A -INEN PL NOM PX3 (1)]
  kaltaisissa:
    kaltainen: [A -INEN PL INE (1)]
  kaltaisten:
    kaltainen: [A -INEN PL GEN (5)]
  kaltereita:
    kalteri: [N PL PAR (1)]
  kalterit:
    kalteri: [N PL NOM (1)]
  kalun:
    kalu: [N SG GEN (1)]
  kaluston:
    kalusto: [N SG GEN (1)]
  kalvon:
    kalvo: [N SG GEN (1)]
  kamalaa:
    kamala: [A SG PAR (1)]
  kamaluus: [N -UUS SG NOM (1)]
  kamera: [N SG NOM (1)]
  kameraa:
    kamera: [N SG PAR (1)]
  kameraan:
    kamera: [N SG ILL (1)]
  kameralle:
    kamera: [N SG ALL (2)]
  kameran:
    kamera: [N SG GEN (1)]
  kamerani:
    kamera: [N SG GEN PX1SG (1)]
  kameraryhmäni:
    kamera#ryhmä: [N SG GEN PX1SG (1), N PL NOM PX1SG, N SG NOM PX1SG]
  kameraryhmää:
    kamera#ryhmä: [N SG PAR (1)]
  kamerasta:
    kamera: [N SG ELA (2)]
  kammioextroja:
    kammio#extra: [N PL PAR (1)]
  kammiolisälyöntejä:
    kammio#lisä#lyönti: [N PL PAR (3)]
  kammottavilla:
    kammottava: [A PL ADE (1)]
  kamoja:
    kama: [N PL PAR (1)]
  kampanjassa:
    kampanja: [N SG INE (1)]
  kampanjoinnin:
    kampanjointi: [N SG GEN (1)]
  kamppailevat:
    kamppailla: [V ACT IND PRES P3 PL (1)]
  kamppailu: [N -U SG NOM (1)]
  kamppailulajikoulun:
    kamppailu#laji#koulu: [N SG GEN (1)]
  kamppailun:
    kamppailu: [N -U SG GEN (1)]
  kanaaliin:
    kanaali: [N SG ILL (1)]
  kanaalin:
    kanaali: [N SG GEN (1)]
  kanaanilaisten:
    kanaanilainen: [N -LAINEN PL GEN (2)]
  kanadalainen: [A -LAINEN SG NOM (2)]
  kanadalaiset:
    kanadalainen: [A -LAINEN PL NOM (1)]
  kanan:
    kana: [N SG GEN (1)]
  kanava: [N SG NOM (1)]
  kanavan:
    kanava: [N SG GEN (1)]
  kannabis: [N SG NOM (1)]
  kannabista:
    kannabis: [N SG PAR (1)]
  kannaksen:
    kannas: [N SG GEN (2)]
  kannalta:
    kanta: [N SG ABL (1)]
  kannatan:
    kannattaa: [V ACT IND PRES P1 SG (1)]
  kannattaa: [V ACT IND PRES P3 SG (6), V ACT INF1 SG (1)]
  kannattaisi:
    kannattaa: [V ACT COND P3 SG (1), V COND CONNEG (1)]
  kannattajia:
    kannattaja: [N -JA PL PAR (1)]
  kannattanut:
    kannattaa: [V ACT PCP PAST SG NOM (1)]
  kannattavan:
    kannattaa: [V ACT PCP PRES SG GEN (1)]
  kannatti:
    kannattaa: [V ACT IND PAST P3 SG (4)]
  kannatusta:
    kannatus: [N SG PAR (1)]
  kanne: [N SG NOM (1)]
  kannen:
    kansi: [N SG GEN (1)]
  kannettava:
    kantaa: [V PASS PCP PRES SG NOM (1)]
  kannettavalla:
    kannettava: [A SG ADE (1)]
  kannoimme:
    kantaa: [V ACT IND PAST P1 PL (1)]
  kannustaa: [V ACT INF1 SG (1)]
  kannustavat:
    kannustaa: [V ACT IND PRES P3 PL (1)]
  kannustepalkkio-:
    kannuste#palkkio: [N SG NOM CUT (1)]
  kannustepalkkion:
    kannuste#palkkio: [N SG GEN (1)]
  kannustepalkkiot:
    kannuste#palkkio: [N PL NOM (1)]
  kannustettiin:
    kannustaa: [V PASS IND PAST (1)]
  kannusti:
    kannustaa: [V ACT IND PAST P3 SG (1)]
  kanootin:
    kanootti: [N SG GEN (1)]
  kanootteja:
    kanootti: [N PL PAR (2)]
  kansa: [N SG NOM (4)]
  kansainvaellusaikana:
    kansain#vaellus#aika: [N SG ESS (1)]
  kansainvälinen:
    kansain#välinen: [A -INEN SG NOM (1)]
  kansainväliselle:
    kansain#välinen: [A -INEN SG ALL (1)]
  kansainvälisen:
    kansain#välinen: [A -INEN SG GEN (1)]
  kansainvälisessä:
    kansain#välinen: [A -INEN SG INE (2)]
  kansainväliset:
    kansain#välinen: [A -INEN PL NOM (1)]
  kansainvälisiin:
    kansain#välinen: [A -INEN PL ILL (1)]
  kansainvälisillä:
    kansain#välinen: [A -INEN PL ADE (1)]
  kansainvälistä:
    kansain#välinen: [A -INEN SG PAR (1)]
  kansalainen: [N -LAINEN SG NOM (3)]
  kansalaisen:
    kansalainen: [N -LAINEN SG GEN (1)]
  kansalaisesta:
    kansalainen: [N -LAINEN SG ELA (1)]
  kansalaiset:
    kansalainen: [N -LAINEN PL NOM (4)]
  kansalaisoikeuksia:
    kansalais#oikeus: [N -UUS PL PAR (1)]
  kansalaisten:
    kansalainen: [N -LAINEN PL GEN (2)]
  kansalaisuudet:
    kansalaisuus: [N -INEN -UUS PL NOM (1)]
  kansalaisuus: [N -INEN -UUS SG NOM (2)]
  kansallinen: [A -LLINEN SG NOM (3)]
  kansalliseksi:
    kansallinen: [A -LLINEN SG TRA (1)]
  kansallisella:
    kansallinen: [A -LLINEN SG ADE (3)]
  kansallisen:
    kansallinen: [A -LLINEN SG GEN (1)]
  kansallisessa:
    kansallinen: [A -LLINEN SG INE (1)]
  kansalliset:
    kansallinen: [A -LLINEN PL NOM (1)]
  kansallisiin:
    kansallinen: [A -LLINEN PL ILL (4)]
  kansallisissa:
    kansallinen: [A -LLINEN PL INE (1)]
  kansalliskokousta:
    kansallis#kokous: [N SG PAR (1)]
  kansallismielisyyden:
    kansallis#mielisyys: [N -INEN -UUS SG GEN (1)]
  kansallispuiston:
    kansallis#puisto: [N SG GEN (1)]
  kansallissosialistit:
    kansallis#sosialisti: [N PL NOM (1)]
  kansallisten:
    kansallinen: [A -LLINEN PL GEN (1)]
  kansallisuuksia:
    kansallisuus: [N -LLINEN -UUS PL PAR (1)]
  kansan:
    kansa: [N SG GEN (1)]
  kansanedustaja:
    kansan#edustaja: [N -JA SG NOM (1)]
  kansanedustajan:
    kansan#edustaja: [N -JA SG GEN (1)]
  kansanedustajille:
    kansan#edustaja: [N -JA PL ALL (2)]
  kansanparannuskeinona:
    kansan#parannus#keino: [N SG ESS (1)]
  kansanryhmää:
    kansan#ryhmä: [N SG PAR (1)]
  kansantasavallassa:
    kansan#tasa#valta: [N SG INE (1)]
  kansantasavalta:
    kansan#tasa#valta: [N SG NOM (2)]
  kansantasavaltaa:
    kansan#tasa#valta: [N SG PAR (1)]
  kansanäänestyksen:
    kansan#äänestys: [N SG GEN (1)]
  kansanäänestykset:
    kansan#äänestys: [N PL NOM (1)]
  kansanäänestyksissä:
    kansan#äänestys: [N PL INE (1)]
  kansanäänestystä:
    kansan#äänestys: [N SG PAR (1)]
  kansat:
    kansa: [N PL NOM (1)]
  kansoilta:
    kansa: [N PL ABL (1)]
  kansoja:
    kansa: [N PL PAR (1)]
  kansojen:
    kansa: [N PL GEN (1)]
  kanssa: [ADP POST (110)]
  kanssaan:
    kanssa: [ADP POST PX3 (4)]
  kanssakäymisen:
    kanssakäyminen: [N -MINEN SG GEN (1)]
  kanta: [N SG NOM (2)]
  kantaa:
    kanta: [N SG PAR (2)]
    kantaa: [V ACT IND PRES P3 SG (1), V ACT INF1 SG (1)]
  kantaja: [N -JA SG NOM (1)]
  kantajalle:
    kantaja: [N -JA SG ALL (1)]
  kantaminen: [N -MINEN SG NOM (1)]
  kantavia:
    kantava: [A PL PAR (1)]
  kantensa:
    kansi: [N SG GEN PX3 (2)]
  kanyyli: [N SG NOM (2)]
  kanyylia:
    kanyyli: [N SG NOM (1)]
  kanyylin:
    kanyyli: [N SG GEN (4)]
  kanyyliongelman:
    kanyyli#ongelma: [N SG GEN (1)]
  kaoottinen: [A -INEN SG NOM (1)]
  kapea: [A SG NOM (1)]
  kapeahan:
    kapea: [N SG NOM HAN (1)]
  kapinaan:
    kapina: [N SG ILL (2)]
  kapinaliikkeeseen:
    kapina#liike: [N SG ILL (1)]
  kapinalliset:
    kapinallinen: [A -LLINEN PL NOM (1)]
  kapinallisia:
    kapinallinen: [N PL PAR (1)]
  kapinallisista:
    kapinallinen: [A -LLINEN PL ELA (1)]
  kapinan:
    kapina: [N SG GEN (1)]
  kapistuksen:
    kapistus: [N SG GEN (1)]
  kappale: [N SG NOM (1)]
  kappaleen:
    kappale: [N SG GEN (4)]
  kappaleensa:
    kappale: [N SG NOM PX3 (1)]
  kappaleesta:
    kappale: [N SG ELA (1)]
  kappaleiksi:
    kappale: [N PL TRA (1)]
  kappaleilla:
    kappale: [N PL ADE (1)]
  kappaleissa:
    kappale: [N PL INE (1)]
  kappaletta:
    kappale: [N SG PAR (6)]
  kappelia:
    kappeli: [N SG PAR (2)]
  kapteenina:
    kapteeni: [N SG ESS (1)]
  karanteenimaksu:
    karanteeni#maksu: [N SG NOM -U (1)]
  karehti:
    karehtia: [V ACT IND PAST P3 SG (1)]
  karenssiin:
    karenssi: [N SG ILL (1)]
  karheaa:
    karhea: [A SG PAR (1)]
  karien:
    kari: [N PL GEN (1)]
  karismaa:
    karisma: [N SG PAR (1)]
  karismallaan:
    karisma: [N SG ADE PX3 (1)]
  karistako:
    karistaa: [V IMP CONNEG (1)]
  kariutuminen: [N -MINEN SG NOM (1)]
  karjaa:
    karja: [N SG PAR (1)]
  karjahdus: [N SG NOM (1)]
  karjan:
    karja: [N SG GEN (1)]
  karjunta: [N SG NOM (1)]
  karkasi:
    karata: [V ACT IND PAST P3 SG (1)]
  karkauskuukausi:
    karkaus#kuukausi: [N SG NOM (1)]
  karkeastisanottuna:
    karkeasti#sanoa: [V PASS PCP PAST SG ESS (1)]
  karkkeja:
    karkki: [N PL PAR (1)]
  karkotetut:
    karkottaa: [V PASS PCP PAST PL NOM (1)]
  karkuun: [ADV (2)]
  karmivaa:
    karmiva: [A SG PAR (2)]
  karnevaalin:
    karnevaali: [N SG GEN (1)]
  karsaasti: [ADV (1)]
  karsimaan:
    karsia: [V ACT INF3 SG ILL (1)]
  kartalla:
    kartta: [N SG ADE (1)]
  kartat:
    kartta: [N PL NOM (1)]
  kartoitettiin:
    kartoittaa: [V PASS IND PAST (1)]
  kartoitetuksi:
    kartoittaa: [V PASS PCP PAST SG TRA (1)]
  karvapeitteeseen:
    karva#peite: [N SG ILL (1)]
  karvat:
    karva: [N PL NOM (1)]
  kasaan:
    kasa: [N SG ILL (1)]
  kasan:
    kasa: [N SG GEN (1)]
  kasarmin:
    kasarmi: [N SG GEN (1)]
  kasattua:
    kasata: [V PASS PCP PAST SG PAR (1)]
  kasetteja:
    kasetti: [N PL PAR (1)]
  kassaatiotuomioistuimessa:
    kassaatio#tuomio#istuin: [N SG INE (1)]
  kassalla:
    kassa: [N SG ADE (1)]
  kassavirtoja:
    kassa#virta: [N PL PAR (1)]
  kassiaan:
    kassi: [N SG PAR PX3 (1)]
  kassien:
    kassi: [N PL GEN (1)]
  kassinsa:
    kassi: [N SG GEN PX3 (1)]
  kassistaan:
    kassi: [N SG ELA PX3 (1)]
  kastelua:
    kastelu: [N -U SG PAR (1)]
  kastettu:
    kastaa: [V PASS PCP PAST SG NOM (1)]
  kastuu:
    kastua: [V ACT IND PRES P3 SG (1)]
  kasvaa: [V ACT IND PRES P3 SG (5), V ACT INF1 SG (1)]
  kasvaimen:
    kasvain: [N SG GEN (2)]
  kasvain: [N SG NOM (3)]
  kasvamaan:
    kasvaa: [V ACT INF3 SG ILL (1)]
  kasvamiseen:
    kasvaminen: [N -MINEN SG ILL (1)]
  kasvamistaan:
    kasvaminen: [N -MINEN SG PAR PX3 (1)]
  kasvaneet:
    kasvaa: [V ACT PCP PAST PL NOM (2)]
  kasvaneista:
    kasvaa: [V ACT PCP PAST PL ELA (2)]
  kasvanko:
    kasvaa: [V ACT IND PRES P1 SG KO (1)]
  kasvanu:
    kasvaa: [V ACT PCP PAST SG NOM COLL (1)]
  kasvanut:
    kasvaa: [V ACT PCP PAST SG NOM (2)]
  kasvatetaan:
    kasvattaa: [V PASS IND PRES (1)]
  kasvatettu:
    kasvattaa: [V PASS PCP PAST SG NOM (1)]
  kasvattaa: [V ACT IND PRES P3 SG (1), V ACT INF1 SG (1)]
  kasvattamiseen:
    kasvattaminen: [N -MINEN SG ILL (1)]
  kasvatti:
    kasvattaa: [V ACT IND PAST P3 SG (1)]
  kasvattipoikana:
    kasvatti#poika: [N SG ESS (1)]
  kasvatusta:
    kasvatus: [N SG PAR (1)]
  kasvatustieteiden:
    kasvatus#tiede: [N PL GEN (3)]
  kasvava:
    kasvaa: [V ACT PCP PRES SG NOM (1)]
  kasvavaan:
    kasvaa: [V ACT PCP PRES SG ILL (1)]
  kasveista:
    kasvi: [N PL ELA (2)]
  kasvien:
    kasvi: [N PL GEN (1)]
  kasviksia:
    kasvis: [N PL PAR (1)]
  kasvillisuuspeite:
    kasvillisuus#peite: [N SG NOM (1)]
  kasviperheitä:
    kasvi#perhe: [N PL PAR (1)]
  kasviravinne:
    kasvi#ravinne: [N SG NOM (1)]
  kasvisten:
    kasvis: [N PL GEN (1)]
  kasvistäytteellä:
    kasvis#täyte: [N SG ADE (1)]
  kasvitieteellisen:
    kasvi#tieteellinen: [A -LLINEN SG GEN (1)]
  kasvo: [N SG NOM (1)]
  kasvoi:
    kasvaa: [V ACT IND PAST P3 SG (6)]
  kasvoillani:
    kasvot: [N PL ADE PX1SG (1)]
  kasvoillasi:
    kasvot: [N PL ADE PX2SG (1)]
  kasvoille:
    kasvot: [N PL ALL (1)]
  kasvoilleni:
    kasvot: [N PL ALL PX1SG (1)]
  kasvoista:
    kasvot: [N PL ELA (1)]
  kasvoivat:
    kasvaa: [V ACT IND PAST P3 PL (1)]
  kasvoja:
    kasvot: [N PL PAR (1)]
  kasvojaan:
    kasvot: [N PL PAR PX3 (1)]
  kasvot: [N PL NOM (1)]
  kasvottoman:
    kasvoton: [A -TON SG GEN (1)]
  kasvu: [N SG NOM -U (3)]
  kasvua:
    kasvu: [N SG PAR -U (3)]
  kasvuikäisten:
    kasvu#ikäinen: [A -INEN PL GEN (1)]
  kasvukehitystä:
    kasvu#kehitys: [N SG PAR (1)]
  kasvulle:
    kasvu: [N SG ALL -U (1)]
  kasvun:
    kasvu: [N SG GEN -U (2)]
  kasvussa:
    kasvu: [N SG INE -U (1)]
  kasvuun:
    kasvu: [N SG ILL -U (1)]
  kasvuvauhdin:
    kasvu#vauhti: [N SG GEN (1)]
  kasvuvauhti:
    kasvu#vauhti: [N SG NOM (1)]
  katajalle:
    kataja: [N SG ALL (1)]
  katajasta:
    kataja: [N SG ELA (1)]
  katakombiinsa:
    katakombi: [N SG ILL PX3 (1)]
  katastrofaalisesti: [ADV -STI (1)]
  katastrofi: [N SG NOM (1)]
  katastrofivuonna:
    katastrofi#vuosi: [N SG ESS (1)]
  kategoriaan:
    kategoria: [N SG ILL (2)]
  kategorialle:
    kategoria: [N SG ALL (1)]
  kategorisoimaan:
    kategorisoida: [V ACT INF3 SG ILL (1)]
  kateissa: [ADV (1)]
  kateri:
    katetri: [N SG NOM (1)]
  katetri: [N SG NOM (2)]
  katetria:
    katetri: [N SG PAR (2)]
  katetrista:
    katetri: [N SG ELA (1)]
  katetta:
    kate: [N SG PAR (1)]
  katettu:
    kattaa: [V PASS PCP PAST SG NOM (1)]
  katkaistiin:
    katkaista: [V PASS IND PAST (1)]
  katkaistu:
    katkaista: [V PASS PCP PAST SG NOM (1)]
  katkera: [A SG NOM (1)]
  katkokset:
    katkos: [N PL NOM (1)]
  kato: [INTJ (1)]
  katoamaan:
    kadota: [V ACT INF3 SG ILL (1)]
  katoamisen:
    katoaminen: [N -MINEN SG GEN (1)]
  katoamista:
    katoaminen: [N -MINEN SG PAR (1)]
  katoin:
    kattaa: [V ACT IND PAST P1 SG (1)]
  katolisen:
    katolinen: [A -INEN SG GEN (2)]
  katolisessa:
    katolinen: [A -INEN SG INE (1)]
  katoliset:
    katolinen: [N PL NOM (1)]
  katolle:
    katto: [N SG ALL (1)]
  katos: [INTJ (1)]
  katsantokannan:
    katsanto#kanta: [N SG GEN (1)]
  katsauksessa:
    katsaus: [N SG INE (1)]
  katsaus: [N SG NOM (1)]
  katseella:
    katse: [N SG ADE (1)]
  katseensa:
    katse: [N SG GEN PX3 (2)]
  katseissa:
    katse: [N PL INE (1)]
  katsekontaktin:
    katse#kontakti: [N SG GEN (1)]
  katselen:
    katsella: [V ACT IND PRES P1 SG (1)]
  katselimme:
    katsella: [V ACT IND PAST P1 PL (1)]
  katselin:
    katsella: [V ACT IND PAST P1 SG (2)]
  katselivat:
    katsella: [V ACT IND PAST P3 PL (1)]
  katsellut:
    katsella: [V ACT PCP PAST SG NOM (2)]
  katso:
    katsoa: [V IND PRES CONNEG (2), V ACT IMP P2 SG (1)]
  katsoa: [V ACT INF1 SG (5)]
  katsoi:
    katsoa: [V ACT IND PAST P3 SG (1)]
  katsoin:
    katsoa: [V ACT IND PAST P1 SG (2)]
  katsoisin:
    katsoa: [V ACT COND P1 SG (1)]
  katsoisit:
    katsoa: [V ACT COND P2 SG (1)]
  katsoja: [N -JA SG NOM (2)]
  katsojaa:
    katsoja: [N -JA SG PAR (1)]
  katsojalle:
    katsoja: [N -JA SG ALL (1)]
  katsomaan:
    katsoa: [V ACT INF3 SG ILL (5)]
  katsomassa:
    katsoa: [V ACT INF3 SG INE (10)]
  katson:
    katsoa: [V ACT IND PRES P1 SG (3)]
  katsonut:
    katsoa: [V ACT PCP PAST SG NOM (2)]
  katsoo:
    katsoa: [V ACT IND PRES P3 SG (6)]
  katsotaan:
    katsoa: [V PASS IND PRES (3)]
  katsottava:
    katsoa: [V PASS PCP PRES SG NOM (1)]
  katsottavaa:
    katsoa: [V PASS PCP PRES SG PAR (1)]
    katsottava: [A SG PAR (1)]
  katsottu:
    katsoa: [V PASS PCP PAST SG NOM (1)]
  katsottuina:
    katsoa: [V PASS PCP PAST PL ESS (1)]
  katsottuna:
    katsoa: [V PASS PCP PAST SG ESS (4)]
  katsovat:
    katsoa: [V ACT IND PRES P3 PL (1)]
  kattaa: [V ACT IND PRES P3 SG (3)]
  kattamaan:
    kattaa: [V ACT INF3 SG ILL (1)]
  kattavasti: [ADV -STI (1)]
  kattavat:
    kattaa: [V ACT IND PRES P3 PL (1)]
  kattavuuden:
    kattavuus: [N -UUS SG GEN (1)]
  katteet:
    kate: [N PL NOM (1)]
  kattila: [N SG NOM (1)]
  kattoi:
    kattaa: [V ACT IND PAST P3 SG (1)]
  kattominen:
    katsominen: [N -MINEN SG NOM (1)]
  kattoo:
    katsoa: [V ACT IND PRES P3 SG (1)]
  katua:
    katu: [N SG PAR (1)]
  katuajon:
    katu#ajo: [N SG GEN (1)]
  katumusta:
    katumus: [N SG PAR (1)]
  katuneen:
    katua: [V ACT PCP PAST SG GEN (1)]
  kauaa: [ADV (6)]
  kauaksi: [ADV (1)]
  kauan: [ADV (6)]
  kauas: [ADV (2)]
  kauaskantoisimpiin:
    kauaskantoinen: [A -INEN SUP PL ILL (1)]
  kauaskantoisin:
    kauaskantoinen: [A -INEN SUP SG NOM (1)]
  kaudeksi:
    kausi: [N SG TRA (1)]
  kaudella:
    kausi: [N SG ADE (2)]
  kaudelle:
    kausi: [N SG ALL (1)]
  kauden:
    kausi: [N SG GEN (3)]
  kauemmas: [ADV (3)]
  kauempaa: [ADV (3)]
  kauempana: [ADV (1)]
  kauha: [N SG NOM (1)]
  kauhalla:
    kauha: [N SG ADE (1)]
  kauheaa:
    kauhea: [A SG PAR (1)]
  kauhean:
    kauhea: [A SG GEN (1)]
  kauheasti: [ADV -STI (1)]
  kauheesti:
    kauheasti: [ADV (1)]
  kauhomaan:
    kauhoa: [V ACT INF3 SG ILL (1)]
  kauhun:
    kauhu: [N SG GEN (3)]
  kaukaa: [ADV (1)]
  kaukaisesta:
    kaukainen: [A -INEN SG ELA (1)]
  kaukaisimmassa:
    kaukainen: [A -INEN SUP SG INE (1)]
  kaukana: [ADV (3)]
  kaukovaloja:
    kauko#valot: [N PL PAR (1)]
    kauko#vala: [N PL PAR]
    kauko#valo: [N PL PAR]
  kaulaketjua:
    kaula#ketju: [N SG PAR (1)]
  kaulakoruista:
    kaula#koru: [N PL ELA (1)]
    kaulako#ruis: [N SG PAR]
  kaulakorujen:
    kaula#koru: [N PL GEN (1)]
  kaulakorun:
    kaula#koru: [N SG GEN (3)]
  kaulaliinaa:
    kaula#liina: [N SG PAR (1)]
  kaulaliinat:
    kaula#liina: [N PL NOM (1)]
  kaulalle:
    kaula: [N SG ALL (1)]
  kaulan:
    kaula: [N SG GEN (4)]
  kaulansa:
    kaula: [N SG NOM PX3 (1)]
  kaulasuoneen:
    kaula#suoni: [N SG ILL (1)]
    kaula#suoda: [V ACT PCP PAST SG GEN]
  kauluksista:
    kaulus: [N PL ELA (1)]
  kauneimman:
    kaunis: [A SUP SG GEN (2)]
  kauneimpien:
    kaunis: [A SUP PL GEN (1)]
  kauneuden:
    kauneus: [N -UUS SG GEN (1)]
  kauneus: [N -UUS SG NOM (2)]
  kauneusnorminsa:
    kauneus#normi: [N PL NOM PX3 (1), N SG GEN PX3, N SG NOM PX3]
  kauniiksi:
    kaunis: [A SG TRA (1)]
  kauniille:
    kaunis: [A SG ALL (1)]
  kauniin:
    kaunis: [A SG GEN (1)]
  kauniina:
    kaunis: [A SG ESS (1)]
  kauniisti: [ADV -STI (1)]
  kauniit:
    kaunis: [A PL NOM (2)]
  kauniita:
    kaunis: [A PL PAR (2)]
  kaunis: [A SG NOM (3)]
  kaunokirjallisuuden:
    kauno#kirjallisuus: [N -LLINEN -UUS SG GEN (1)]
  kaupalle:
    kauppa: [N SG ALL (2)]
  kaupallinen: [A -LLINEN SG NOM (1)]
  kaupallista:
    kaupallinen: [A -LLINEN SG PAR (1)]
  kaupallistavatko:
    kaupallistaa: [V ACT IND PRES P3 PL KO (1)]
  kaupankäynnistä:
    kaupan#käynti: [N SG ELA (1)]
  kaupankäynti:
    kaupan#käynti: [N SG NOM (1)]
  kaupantekoon:
    kaupan#teko: [N SG ILL (1)]
  kaupassa:
    kauppa: [N SG INE (5)]
  kaupasta:
    kauppa: [N SG ELA (2)]
  kaupattiin:
    kaupata: [V PASS IND PAST (1)]
  kauppaan:
    kauppa: [N SG ILL (1)]
  kauppaetuvartioita:
    kauppa#etu#vartio: [N PL PAR (1)]
  kauppakorkeakoulussa:
    kauppa#korkea#koulu: [N SG INE (1)]
  kauppalain:
    kauppa#laki: [N SG GEN (1)]
  kauppalan:
    kauppala: [N SG GEN (1)]
  kauppareissu:
    kauppa#reissu: [N SG NOM (1)]
  kauppareittejä:
    kauppa#reitti: [N PL PAR (1)]
  kauppavalikoimalla:
    kauppa#valikoima: [N SG ADE (1)]
    kauppa#valikoida: [V ACT PCP AGENT SG ADE]
  kauppiaiden:
    kauppias: [N PL GEN (1)]
  kauppoja:
    kauppa: [N PL PAR (1)]
  kaupungeissa:
    kaupunki: [N PL INE (2)]
  kaupungin:
    kaupunki: [N SG GEN (23)]
  kaupunginhallintoalue:
    kaupungin#hallinto#alue: [N SG NOM (1)]
  kaupungintalo:
    kaupungin#talo: [N SG NOM (1)]
  kaupungissa:
    kaupunki: [N SG INE (2)]
  kaupungista:
    kaupunki: [N SG ELA (2)]
  kaupungistuminen: [N -MINEN SG NOM (1)]
  kaupungistumisen:
    kaupungistuminen: [N -MINEN SG GEN (1)]
  kaupungit:
    kaupunki: [N PL NOM (1)]
  kaupunki: [N SG NOM (10)]
  kaupunkia:
    kaupunki: [N SG PAR (4)]
  kaupunkien:
    kaupunki: [N PL GEN (4)]
  kaupunkiin:
    kaupunki: [N SG ILL (6)]
  kaupunkikehityksestä:
    kaupunki#kehitys: [N SG ELA (1)]
  kaupunkilehteemme:
    kaupunki#lehti: [N SG ILL PX1PL (1)]
  kaupunkilehti:
    kaupunki#lehti: [N SG NOM (1)]
  kaupunkilehtikustantajan:
    kaupunki#lehti#kustantaja: [N -JA SG GEN (1)]
  kaupunkivaltio:
    kaupunki#valtio: [N SG NOM (2)]
  kaupunkivaltiot:
    kaupunki#valtio: [N PL NOM (2)]
  kausi: [N SG NOM (4)]
  kausien:
    kausi: [N PL GEN (2)]
  kausittainen: [A -INEN SG NOM (1)]
  kautensa:
    kausi: [N SG GEN PX3 (3)]
  kautta: [ADP POST (18), ADP PREP (2)]
  kavala: [A SG NOM (1)]
  kavereille:
    kaveri: [N PL ALL (1)]
  kavereistani:
    kaveri: [N PL ELA PX1SG (1)]
  kavereita:
    kaveri: [N PL PAR (1)]
  kaveri: [N SG NOM (2)]
  kaveriksi:
    kaveri: [N SG TRA (2)]
  kaverin:
    kaveri: [N SG GEN (1)]
  kaverini:
    kaveri: [N SG NOM PX1SG (2)]
  kaverit:
    kaveri: [N PL NOM (2)]
  kehiin: [ADV (1)]
  kehitettiin:
    kehittää: [V PASS IND PAST (2)]
  kehitetty:
    kehittää: [V PASS PCP PAST SG NOM (1)]
  kehitti:
    kehittää: [V ACT IND PAST P3 SG (1)]
  kehittyessä:
    kehittyä: [V ACT INF2 SG INE (1)]
  kehittyi:
    kehittyä: [V ACT IND PAST P3 SG (1)]
  kehittyivät:
    kehittyä: [V ACT IND PAST P3 PL (1)]
  kehittymistä:
    kehittyminen: [N -MINEN SG PAR (1)]
  kehittymättömiä:
    kehittymätön: [A -TON PL PAR (1)]
  kehittyneet:
    kehittynyt: [A PL NOM (1)]
    kehittyä: [V ACT PCP PAST PL NOM (1)]
  kehittyneistä:
    kehittynyt: [A PL ELA (1)]
  kehittynyt:
    kehittyä: [V ACT PCP PAST SG NOM (2)]
  kehittyvinä:
    kehittyvä: [A PL ESS (1)]
  kehittyy:
    kehittyä: [V ACT IND PRES P3 SG (1)]
  kehittäjä: [N -JA SG NOM (1)]
  kehittämisen:
    kehittäminen: [N -MINEN SG GEN (1)]
  kehittämispäällikkö:
    kehittämis#päällikkö: [N SG NOM (1)]
  kehittämistarpeita:
    kehittämis#tarve: [N PL PAR (1)]
  kehittämisyksikkö:
    kehittämis#yksikkö: [N SG NOM (1)]
  kehittämisyksikön:
    kehittämis#yksikkö: [N SG GEN (1)]
  kehittämisylihoitajana:
    kehittämis#yli#hoitaja: [N -JA SG ESS (1)]
  kehittäneet:
    kehittää: [V ACT PCP PAST PL NOM (1)]
  kehittää: [V ACT INF1 SG (4), V ACT IND PRES P3 SG (1)]
  kehitykseen:
    kehitys: [N SG ILL (1)]
  kehityksellä:
    kehitys: [N SG ADE (2)]
  kehityksen:
    kehitys: [N SG GEN (2)]
  kehityksessä:
    kehitys: [N SG INE (1)]
  kehityksiä:
    kehitys: [N PL PAR (1)]
  kehitys: [N SG NOM (2)]
  kehitysaskeleita:
    kehitys#askel: [N PL PAR (1)]
  kehitysmaihin:
    kehitys#maa: [N PL ILL (1)]
  kehitysprojektin:
    kehitys#projekti: [N SG GEN (1)]
  kehitystyöhön:
    kehitys#työ: [N SG ILL (1)]
  kehitystä:
    kehitys: [N SG PAR (6)]
  keholle:
    keho: [N SG ALL (1)]
  kehon:
    keho: [N SG GEN (2)]
  kehoni:
    keho: [N SG GEN PX1SG (1)]
  kehossa:
    keho: [N SG INE (1)]
  kehotti:
    kehottaa: [V ACT IND PAST P3 SG (1)]
  kehtaanko:
    kehdata: [V ACT IND PRES P1 SG KO (1)]
  kehui:
    kehua: [V ACT IND PAST P3 SG (1)]
  kehumalla:
    kehua: [V ACT INF3 SG ADE (1)]
  kehuu:
    kehua: [V ACT IND PRES P3 SG (1)]
  kehän:
    kehä: [N SG GEN (1)]
  keikalleen:
    keikka: [N SG ALL PX3 (1)]
  keikan:
    keikka: [N SG GEN (2)]
  keikautti:
    keikauttaa: [V ACT IND PAST P3 SG (1)]
  keikoilla:
    keikka: [N PL ADE (1)]
  keinoistaan:
    keino: [N PL ELA PX3 (1)]
  keinoja:
    keino: [N PL PAR (2)]
  keinoksi:
    keino: [N SG TRA (1)]
  keinot:
    keino: [N PL NOM (1)]
  keinotekoinen:
    keino#tekoinen: [A -INEN SG NOM (2)]
  keisareiden:
    keisari: [N PL GEN (1)]
  keisareihin:
    keisari: [N PL ILL (1)]
  keisari: [N SG NOM (4)]
  keisarikunnan:
    keisari#kunta: [N SG GEN (2)]
  keisarikunta:
    keisari#kunta: [N SG NOM (1)]
  keisarilla:
    keisari: [N SG ADE (1)]
  keisarin:
    keisari: [N SG GEN (1)]
  keisariperheen:
    keisari#perhe: [N SG GEN (1)]
  keitoissa:
    keitto: [N PL INE (1)]
  keittiössä:
    keittiö: [N SG INE (1)]
  keittiöön:
    keittiö: [N SG ILL (1)]
  keittoa:
    keitto: [N SG PAR (2)]
  keittosuolalla:
    keitto#suola: [N SG ADE (2)]
  keitä:
    kuka: [PRON PL PAR INT (1)]
  keksintöihin:
    keksintö: [N PL ILL (1)]
  keksiä: [V ACT INF1 SG (1)]
  kelata: [V ACT INF1 SG (1)]
  kelattua:
    kelata: [V PASS PCP PAST SG PAR (1)]
  keleillä:
    keli: [N PL ADE (1)]
  kelkoin:
    kelkka: [N PL INS (1)]
  kellastumista:
    kellastuminen: [N -MINEN SG PAR (1)]
  kellertävistä:
    kellertävä: [A PL ELA (1)]
  kello: [N SG NOM (4)]
  kelloa:
    kello: [N SG PAR (1)]
  kelluvaa:
    kellua: [V ACT PCP PRES SG PAR (1)]
  kelpaa:
    kelvata: [V IND PRES CONNEG (2)]
  kelpaavaa:
    kelvata: [V ACT PCP PRES SG PAR (1)]
  keltainen: [A -INEN SG NOM (1)]
  keltaisen:
    keltainen: [A -INEN SG GEN (1)]
  keltaista:
    keltainen: [A -INEN SG PAR (1)]
  kemiallisesti: [ADV -STI (1)]
  kemikaalikylpyyn:
    kemikaali#kylpy: [N SG ILL -U (1)]
  kemikaaliteollisuuden:
    kemikaali#teollisuus: [N -LLINEN -UUS SG GEN (1)]
  kendall-kostukselle:
    kendall#kostus: [N SG ALL (2)]
  kenelle:
    kuka: [PRON SG ALL INT (4)]
  kenellekään:
    kukaan: [PRON INDEF SG ALL (4)]
  keneltäkään:
    kukaan: [PRON INDEF SG ABL (1)]
  kenen:
    kuka: [PRON SG GEN INT (1)]
  kenenkin:
    kuka: [PRON SG GEN KIN INT (1)]
  kenenkään:
    kukaan: [PRON INDEF SG GEN (2)]
  kenetkin:
    kene: [N PL NOM KIN (1)]
  kengissä:
    kenkä: [N PL INE (1)]
  kengät:
    kenkä: [N PL NOM (2)]
  kenkien:
    kenkä: [N PL GEN (1)]
  kenkiä:
    kenkä: [N PL PAR (1)]
  kenraali: [N SG NOM (3)]
  kenraalien:
    kenraali: [N PL GEN (1)]
  kenraalikuvernööri:
    kenraali#kuvernööri: [N SG NOM (1)]
  kentaurilta:
    kentauri: [N SG ABL (1)]
  kentauriperheen:
    kentauri#perhe: [N SG GEN (1)]
  kentaurityttö:
    kentauri#tyttö: [N SG NOM (1)]
  kenties: [ADV (1)]
  kenttä: [N SG NOM (1)]
  kentällä:
    kenttä: [N SG ADE (1)]
  kepposille:
    kepponen: [N PL ALL (1)]
  kepposteli:
    keppostella: [V ACT IND PAST P3 SG (1)]
  kepuintelligentsijaan:
    kepu#intelligentsija: [N -JA SG ILL (1)]
  kepuun:
    kepu: [N SG ILL (1)]
  kera: [ADP POST (2)]
  kerennyt:
    keretä: [V ACT PCP PAST SG NOM (1)]
  kerjäsivät:
    kerjätä: [V ACT IND PAST P3 PL (1)]
  kerkiä:
    keritä: [V IND PRES CONNEG (1)]
  kermaa:
    kerma: [N SG PAR (1)]
  kerralla:
    kerta: [N SG ADE (2)]
  kerrallaan:
    kerta: [N SG ADE PX3 (1)]
  kerran: [ADV (20)]
  kerrata: [V ACT INF1 SG (1)]
  kerro:
    kertoa: [V IND PRES CONNEG (1)]
  kerroin:
    kertoa: [V ACT IND PAST P1 SG (1)]
  kerroinko:
    kertoa: [V ACT IND PAST P1 SG KO (1)]
  kerros: [N SG NOM (1)]
  kerrosrakennuksista:
    kerros#rakennus: [N PL ELA (1)]
  kerrostalojen:
    kerros#talo: [N PL GEN (1)]
  kerrotaan:
    kertoa: [V PASS IND PRES (2)]
  kerrottakoon:
    kertoa: [V PASS IMP (1)]
  kerrottiin:
    kertoa: [V PASS IND PAST (6)]
  kerrottu:
    kertoa: [V PASS PCP PAST SG NOM (1)]
  kerta: [N SG NOM (4)]
  kertaa:
    kerta: [N SG PAR (25)]
  kertaalleen: [ADV (2)]
  kertaan:
    kerta: [N SG ILL (1)]
  kertaeristä:
    kerta#erä: [N PL ELA (1)]
  kertaeriä:
    kerta#erä: [N PL PAR (3)]
  kertaerät:
    kerta#erä: [N PL NOM (1)]
  kertakaikkisen:
    kerta#kaikkinen: [A -INEN SG GEN (1)]
  kertakäyttöisyys:
    kerta#käyttöisyys: [N SG NOM (1)]
  kertausta:
    kertaus: [N SG PAR (1)]
  kertoa: [V ACT INF1 SG (5)]
  kertoi:
    kertoa: [V ACT IND PAST P3 SG (25)]
  kertoivat:
    kertoa: [V ACT IND PAST P3 PL (1)]
  kertoja:
    kerta: [N PL PAR (2)]
  kertokaa:
    kertoa: [V ACT IMP P2 PL (2)]
  kertomaan:
    kertoa: [V ACT INF3 SG ILL (1)]
  kertomani:
    kertoa: [V ACT PCP AGENT SG NOM PX1SG (1)]
  kertomassa:
    kertoa: [V ACT INF3 SG INE (1)]
  kertomuksen:
    kertomus: [N SG GEN (3)]
  kertomuksensa:
    kertomus: [N SG GEN PX3 (1)]
  kertomus: [N SG NOM (1)]
  kertomusta:
    kertomus: [N SG PAR (2)]
  kertone:
    kertoa: [V POT CONNEG (1)]
  kertonee:
    kertoa: [V ACT POT P3 SG (1)]
  kertonut:
    kertoa: [V ACT PCP PAST SG NOM (1)]
  kertoo:
    kertoa: [V ACT IND PRES P3 SG (17)]
  kertovat:
    kertoa: [V ACT IND PRES P3 PL (1)]
  keruiden:
    keruu: [N PL GEN (1)]
  keruista:
    keruu: [N PL ELA (1)]
  keruun:
    keruu: [N SG GEN (1)]
  keruusta:
    keruu: [N SG ELA (2)]
  keräilijöille:
    keräilijä: [N -JA PL ALL (1)]
  keräsi:
    kerätä: [V ACT IND PAST P3 SG (3)]
  kerättiin:
    kerätä: [V PASS IND PAST (1)]
  kerättyään:
    kerätä: [V PASS PCP PAST SG PAR PX3 (1)]
  kerätyn:
    kerätä: [V PASS PCP PAST SG GEN (1)]
  kerätä: [V ACT INF1 SG (2)]
  kerää:
    kerätä: [V ACT IND PRES P3 SG (1)]
  keräämien:
    kerätä: [V ACT PCP AGENT PL GEN (1)]
  keräämistä:
    kerääminen: [N -MINEN SG PAR (1)]
  keräämänsä:
    kerätä: [V ACT PCP AGENT PL NOM PX3 (1)]
  keräämään:
    kerätä: [V ACT INF3 SG ILL (1)]
  kerääntyi:
    kerääntyä: [V ACT IND PAST P3 SG (1)]
  kerääntyneelle:
    kerääntyä: [V ACT PCP PAST SG ALL (1)]
  keskeinen: [A -INEN SG NOM (1)]
  keskeiset:
    keskeinen: [A -INEN PL NOM (1)]
  keskeisin:
    keskeinen: [A -INEN SUP SG NOM (1)]
  keskeisinä:
    keskeinen: [A -INEN PL ESS (1)]
  keskellä: [ADP PREP (6), ADP POST (2)]
  keskeltä: [ADP POST (1)]
  kesken: [ADP POST (3), ADV (3), ADP PREP (1)]
  keskenään: [ADV (4)]
  keskeyttää: [V ACT IND PRES P3 SG (1)]
  keskeytynyt:
    keskeytyä: [V ACT PCP PAST SG NOM (1)]
  keskiaikaisesta:
    keski#aikainen: [A -INEN SG ELA (1)]
  keskiajalla:
    keski#aika: [N SG ADE (1)]
  keskiajallakaan:
    keski#aika: [N SG ADE KAAN (1)]
  keskiajallakin:
    keski#aika: [N SG ADE KIN (1)]
  keskiajalta:
    keski#aika: [N SG ABL (1)]
  keskialuetta:
    keski#alue: [N SG PAR (1)]
  keskiarvo:
    keski#arvo: [N SG NOM (1)]
  keskiarvoa:
    keski#arvo: [N SG PAR (2)]
  keskiarvon:
    keski#arvo: [N SG GEN (1)]
  keskiarvoon:
    keski#arvo: [N SG ILL (1)]
  keskiasteen:
    keski#aste: [N SG GEN (2)]
  keskiluokka:
    keski#luokka: [N SG NOM (1)]
  keskimmäinen: [A -INEN SG NOM (1)]
  keskimäärin:
    keski#määrin: [ADV (2)]
  keskinkertainen: [A -INEN SG NOM (1)]
  keskinäinen: [A -INEN SG NOM (1)]
  keskipronssikaudelta:
    keski#pronssi#kausi: [N SG ABL (1)]
  keskisuurten:
    keski#suuri: [A PL GEN (1)]
  keskitaso:
    keski#taso: [N SG NOM (1)]
  keskitasolla:
    keski#taso: [N SG ADE (1)]
  keskitetysti: [ADV -STI (1)]
  keskittyi:
    keskittyä: [V ACT IND PAST P3 SG (1)]
  keskittyivät:
    keskittyä: [V ACT IND PAST P3 PL (1)]
  keskittyneillä:
    keskittyä: [V ACT PCP PAST PL ADE (1)]
  keskittynyt:
    keskittyä: [V ACT PCP PAST SG NOM (1)]
  keskittyy:
    keskittyä: [V ACT IND PRES P3 SG (1)]
  keskittyä: [V ACT INF1 SG (3)]
  keskittyäkseen:
    keskittyä: [V ACT INF1 SG TRA PX3 (2)]
  keskityttiin:
    keskittyä: [V PASS IND PAST (1)]
  keskivaiheilla:
    keski#vaihe: [N PL ADE (1)]
  keskiviikko:
    keski#viikko: [N SG NOM (1)]
  keskiviikkona:
    keski#viikko: [N SG ESS (4)]
    keskiviikko: [N SG ESS (1)]
  keskiyö:
    keski#yö: [N SG NOM (1)]
  keskiössä:
    keskiö: [N SG INE (1)]
  keskusalueisiin:
    keskus#alue: [N PL ILL (1)]
  keskusliitoista:
    keskus#liitto: [N PL ELA (1)]
  keskusliiton:
    keskus#liitto: [N SG GEN (1)]
  keskusta: [N SG NOM (2)]
  keskustaan:
    keskusta: [N SG ILL (1)]
  keskustan:
    keskusta: [N SG GEN (3)]
  keskustele:
    keskustella: [V ACT IMP P2 SG (1)]
  keskustelen:
    keskustella: [V ACT IND PRES P1 SG (1)]
  keskustelijana:
    keskustelija: [N -JA SG ESS (1)]
  keskustelivat:
    keskustella: [V ACT IND PAST P3 PL (2)]
  keskustella: [V ACT INF1 SG (1)]
  keskustellaan:
    keskustella: [V PASS IND PRES (1)]
  keskustellakseen:
    keskustella: [V ACT INF1 SG TRA PX3 (1)]
  keskustelleet:
    keskustella: [V ACT PCP PAST PL NOM (1)]
  keskustellen:
    keskustella: [V ACT INF2 SG INS (1)]
  keskustellut:
    keskustella: [V ACT PCP PAST SG NOM (3)]
  keskusteltaisiin:
    keskustella: [V PASS COND (1)]
  keskusteltavaa:
    keskustella: [V PASS PCP PRES SG PAR (1)]
  keskusteltiin:
    keskustella: [V PASS IND PAST (1)]
  keskustelu: [N -U SG NOM (3)]
  keskustelua:
    keskustelu: [N -U SG PAR (3)]
  keskusteluista:
    keskustelu: [N -U PL ELA (1)]
  keskusteluita:
    keskustelu: [N -U PL PAR (1)]
  keskustelulle:
    keskustelu: [N -U SG ALL (1)]
  keskustelun:
    keskustelu: [N -U SG GEN (1)]
  keskustelussa:
    keskustelu: [N -U SG INE (1)]
  keskustelutapaan:
    keskustelu#tapa: [N SG ILL (1)]
  keskustelutilaisuuden:
    keskustelu#tilaisuus: [N -INEN -UUS SG GEN (1)]
  keskusteluun:
    keskustelu: [N -U SG ILL (1)]
  keskusteluviestejä:
    keskustelu#viesti: [N PL PAR (1)]
  keskustoimiston:
    keskus#toimisto: [N SG GEN (1)]
  keskuudessa: [ADP POST (2)]
  keskuudestaan:
    keskuudesta: [ADP POST PX3 (1)]
  kesti:
    kestää: [V ACT IND PAST P3 SG (4)]
  kesto: [N SG NOM (1)]
  kestoa:
    kesto: [N SG PAR (1)]
  kestosta:
    kesto: [N SG ELA (1)]
  kestä:
    kestää: [V IND PRES CONNEG (6)]
  kestämätön: [A -TON SG NOM (1)]
  kestäneestä:
    kestää: [V ACT PCP PAST SG ELA (1)]
  kestänyt:
    kestää: [V ACT PCP PAST SG NOM (2)]
  kestäviä:
    kestävä: [A PL PAR (1)]
    kestää: [V ACT PCP PRES PL PAR (1)]
  kestävää:
    kestää: [V ACT PCP PRES SG PAR (1)]
  kestää: [V ACT IND PRES P3 SG (3)]
  kesä: [N SG NOM (1)]
  kesä-:
    kesä: [N SG NOM CUT (1)]
  kesä-heinäkuussa:
    kesä#heinäkuu: [N SG INE (1)]
  kesäerotuksessa:
    kesä#erotus: [N SG INE (1)]
  kesäiltapäivä:
    kesä#ilta#päivä: [N SG NOM (1)]
  kesäisiin:
    kesäinen: [A -INEN PL ILL (1)]
  kesäisin: [ADV (1)]
  kesäistä:
    kesäinen: [A -INEN SG PAR (1)]
  kesäkuukausien:
    kesä#kuukausi: [N PL GEN (1)]
    kesä#kuu#kausi: [N PL GEN]
    kesäkuu#kausi: [N PL GEN]
  kesäkuun:
    kesäkuu: [N SG GEN (2)]
  kesäkuussa:
    kesäkuu: [N SG INE (2)]
  kesäkuuta:
    kesäkuu: [N SG PAR (9)]
  kesälaitumelle:
    kesä#laidun: [N SG ALL (1)]
  kesällä:
    kesä: [N SG ADE (5)]
  kesämekko:
    kesä#mekko: [N SG NOM (1)]
  kesämökkien:
    kesä#mökki: [N PL GEN (1)]
  kesän:
    kesä: [N SG GEN (1)]
  kesänä:
    kesä: [N SG ESS (2)]
  kesäolympialaisiin:
    kesä#olympialaiset: [N PL ILL (1)]
  kesästä:
    kesä: [N SG ELA (1)]
  ketjuissa:
    ketju: [N PL INE (1)]
  ketjun:
    ketju: [N SG GEN (1)]
  ketjureaktion:
    ketju#reaktio: [N SG GEN (1)]
  ketjuun:
    ketju: [N SG ILL (1)]
  ketä:
    kuka: [PRON SG PAR INT (1)]
  ketään:
    kukaan: [PRON INDEF SG PAR (2)]
  keuhko: [N SG NOM (1)]
  keuhkoa:
    keuhko: [N SG PAR (1)]
  keuhkoja:
    keuhko: [N PL PAR (1)]
  keuhkokuvassa:
    keuhko#kuva: [N SG INE (1)]
  keuhkonsa:
    keuhko: [N PL NOM PX3 (1)]
  keuhkossaan:
    keuhko: [N SG INE PX3 (1)]
  keuhkoverekkyys:
    keuhko#verekkyys: [N -UUS SG NOM (1)]
  keveät:
    keveä: [A PL NOM (1)]
  kevyesti: [ADV -STI (2)]
  kevyin:
    kevyt: [A PL INS (1)]
  kevytmakkaroita:
    kevyt#makkara: [N PL PAR (1)]
  kevyttä:
    kevyt: [A SG PAR (1)]
  keväisin: [ADV (1)]
  kevät-:
    kevät: [N SG NOM CUT (1)]
  kevät-ilmoja:
    kevät#ilma: [N PL PAR (1)]
  keväterotusalueiden:
    kevät#erotus#alue: [N PL GEN (1)]
  kevätsipuleita:
    kevät#sipuli: [N PL PAR (1)]
  kevätsipulia:
    kevät#sipuli: [N SG PAR (1)]
  keväällä:
    kevät: [N SG ADE (4)]
  kidutusta:
    kidutus: [N SG PAR (1)]
  kiehtova: [A SG NOM (1)]
  kiehtovaa:
    kiehtova: [A SG PAR (1)]
  kiekko: [N SG NOM (2)]
  kieleen:
    kieli: [N SG ILL (1)]
  kielelleni:
    kieli: [N SG ALL PX1SG (1)]
  kielellä:
    kieli: [N SG ADE (3)]
  kielen:
    kieli: [N SG GEN (9)]
  kielenopettajille:
    kielen#opettaja: [N -JA PL ALL (1)]
  kielenopiskelija:
    kielen#opiskelija: [N -JA SG NOM (1)]
  kielenopiskelijan:
    kielen#opiskelija: [N -JA SG GEN (1)]
  kielenopiskelijoilla:
    kielen#opiskelija: [N -JA PL ADE (1)]
  kielessä:
    kieli: [N SG INE (1)]
  kielet:
    kieli: [N PL NOM (2)]
  kieli: [N SG NOM (2)]
  kielihistoria:
    kieli#historia: [N SG NOM (1)]
  kielikampelan:
    kieli#kampela: [N SG GEN (1)]
  kielistudioissa:
    kieli#studio: [N PL INE (1)]
  kielistä:
    kieli: [N PL ELA (1)]
  kielitilanne:
    kieli#tilanne: [N SG NOM (1)]
    kieli#tila: [N PL NOM PX2PL, N SG GEN PX2PL, N SG NOM PX2PL]
  kieliympäristössä:
    kieli#ympäristö: [N SG INE (1)]
  kieliä:
    kieli: [N PL PAR (1)]
  kiellettiin:
    kieltää: [V PASS IND PAST (1)]
  kielletään:
    kieltää: [V PASS IND PRES (1)]
  kielsi:
    kieltää: [V ACT IND PAST P3 SG (1)]
  kielto: [N SG NOM (1)]
  kieltä:
    kieli: [N SG PAR (7)]
  kieltäen:
    kieltää: [V ACT INF2 SG INS (1)]
  kieltämättä: [ADV (1)]
  kieltäydytään:
    kieltäytyä: [V PASS IND PRES (1)]
  kieltäytyi:
    kieltäytyä: [V ACT IND PAST P3 SG (2)]
  kieltää: [V ACT INF1 SG (1)]
  kiemurtelevaan:
    kiemurrella: [V ACT PCP PRES SG ILL (1)]
  kiemurteli:
    kiemurrella: [V ACT IND PAST P3 SG (1)]
  kierroksella:
    kierros: [N SG ADE (1)]
  kierroksellaan:
    kierros: [N SG ADE PX3 (1)]
  kierroksen:
    kierros: [N SG GEN (1)]
  kierrätysmakkarakone:
    kierrätys#makkara#kone: [N SG NOM (1)]
  kierrätysmuovista:
    kierrätys#muovi: [N SG ELA (1)]
    kierrätys#muovinen: [A -INEN SG PAR]
  kiersi:
    kiertää: [V ACT IND PAST P3 SG (1)]
  kiertele:
    kierrellä: [V ACT IMP P2 SG (1)]
  kiertueelle:
    kiertue: [N SG ALL (1)]
  kiertää: [V ACT IND PRES P3 SG (2)]
  kietoutunut:
    kietoutua: [V ACT PCP PAST SG NOM (1)]
  kihlaus: [N SG NOM (1)]
  kiihdyttää: [V ACT INF1 SG (1)]
  kiihottamisesta:
    kiihottaminen: [N -MINEN SG ELA (1)]
  kiihtymistä:
    kiihtyminen: [N -MINEN SG PAR (1)]
  kiihtyy:
    kiihtyä: [V ACT IND PRES P3 SG (1)]
  kiikutti:
    kiikuttaa: [V ACT IND PAST P3 SG (1)]
  kiilaan:
    kiila: [N SG ILL (2)]
  kiiman:
    kiima: [N SG GEN (1)]
  kiinakaalin:
    kiina#kaali: [N SG GEN (1)]
  kiinalainen: [N -LAINEN SG NOM (1)]
  kiinalaisen:
    kiinalainen: [A -LAINEN SG GEN (1)]
  kiinalaisesta:
    kiinalainen: [A -LAINEN SG ELA (1)]
  kiinalaisia:
    kiinalainen: [A -LAINEN PL PAR (1), N -LAINEN PL PAR (1)]
  kiinalaisten:
    kiinalainen: [N -LAINEN PL GEN (1)]
  kiinalaisyrityksen:
    kiinalais#yritys: [N SG GEN (1)]
  kiinankaali:
    kiinan#kaali: [N SG NOM (9)]
  kiinankaalia:
    kiinan#kaali: [N SG PAR (2)]
  kiinankaalista:
    kiinan#kaali: [N SG ELA (1)]
  kiinanruusu:
    kiinan#ruusu: [N SG NOM (1)]
  kiinni: [ADV (7)]
  kiinnitettyinä:
    kiinnittää: [V PASS PCP PAST PL ESS (1)]
  kiinnitettynä:
    kiinnittää: [V PASS PCP PAST SG ESS (1)]
  kiinnittyvät:
    kiinnittyä: [V ACT IND PRES P3 PL (1)]
  kiinnosta:
    kiinnostaa: [V IND PRES CONNEG (3)]
  kiinnostaa: [V ACT IND PRES P3 SG (3)]
  kiinnostaako:
    kiinnostaa: [V ACT IND PRES P3 SG KO (2)]
  kiinnostaisi:
    kiinnostaa: [V ACT COND P3 SG (2)]
  kiinnostamaan:
    kiinnostaa: [V ACT INF3 SG ILL (1)]
  kiinnostanut:
    kiinnostaa: [V ACT PCP PAST SG NOM (1)]
  kiinnostava: [A SG NOM (2)]
  kiinnostavaa:
    kiinnostava: [A SG PAR (2)]
    kiinnostaa: [V ACT PCP PRES SG PAR (1)]
  kiinnostavat:
    kiinnostaa: [V ACT IND PRES P3 PL (1)]
  kiinnostu:
    kiinnostua: [V IND PRES CONNEG (1)]
  kiinnostuneena:
    kiinnostua: [V ACT PCP PAST SG ESS (1)]
  kiinnostuneita:
    kiinnostua: [V ACT PCP PAST PL PAR (1)]
    kiinnostunut: [A PL PAR (1)]
  kiinnostunut:
    kiinnostunut: [A SG NOM (2)]
    kiinnostua: [V ACT PCP PAST SG NOM (1)]
  kiinnostus: [N SG NOM (2)]
  kiinnostusta:
    kiinnostus: [N SG PAR (2)]
  kiinteistökaupan:
    kiinteistö#kauppa: [N SG GEN (1)]
  kiinteistömarkkinoista:
    kiinteistö#markkinat: [N PL ELA (1)]
    kiinteistö#markkina: [N PL ELA]
  kiinteistönvälittäjiä:
    kiinteistön#välittäjä: [N -JA PL PAR (1)]
  kiinteistönvälitysneuvostolle:
    kiinteistön#välitys#neuvosto: [N SG ALL (1)]
  kiinteistössä:
    kiinteistö: [N SG INE (1)]
  kiinteytyi:
    kiinteytyä: [V ACT IND PAST P3 SG (1)]
  kiinteä: [A SG NOM (1)]
  kiinteästi: [ADV -STI (1)]
  kiintiö: [N SG NOM (1)]
  kiintiöiden:
    kiintiö: [N PL GEN (4)]
  kiintiöitä:
    kiintiö: [N PL PAR (1)]
  kiintiön:
    kiintiö: [N SG GEN (1)]
  kiintoisa: [A SG NOM (1)]
  kiintymys: [N SG NOM (1)]
  kiintymystuoksua:
    kiintymys#tuoksu: [N SG PAR -U (1)]
  kiintymystä:
    kiintymys: [N SG PAR (1)]
  kiipesi:
    kiivetä: [V ACT IND PAST P3 SG (1)]
  kiireellisenä:
    kiireellinen: [A -LLINEN SG ESS (1)]
  kiireesti: [ADV -STI (1)]
  kiirehtiessään:
    kiirehtiä: [V ACT INF2 SG INE PX3 (1)]
  kiireisen:
    kiireinen: [A -INEN SG GEN (1)]
  kiisi:
    kiitää: [V ACT IND PAST P3 SG (1)]
  kiisseliä:
    kiisseli: [N SG PAR (1)]
  kiista: [N SG NOM (1)]
  kiistanalainen:
    kiistan#alainen: [A -INEN SG NOM (1)]
  kiistanalaisella:
    kiistan#alainen: [A -INEN SG ADE (1)]
  kiistatta:
    kiista: [N SG ABE (1)]
  kiistattomana:
    kiistaton: [A -TON SG ESS (1)]
  kiisteletkö:
    kiistellä: [V ACT IND PRES P2 SG KO (1)]
  kiitettävän:
    kiitettävä: [A SG GEN (1)]
  kiiti:
    kiitää: [V ACT IND PAST P3 SG (1)]
  kiitoksen:
    kiitos: [N SG GEN (1)]
  kiitollinen: [A -LLINEN SG NOM (2)]
  kiitoradalle:
    kiito#rata: [N SG ALL (1)]
  kiitos: [N SG NOM (8)]
  kiitteli:
    kiitellä: [V ACT IND PAST P3 SG (1)]
  kiitti:
    kiittää: [V ACT IND PAST P3 SG (1)]
  kiittää: [V ACT INF1 SG (1)]
  kikkoihin:
    kikka: [N PL ILL (1)]
  kikoho: [X FOREIGN (1)]
  kilisevät:
    kilistä: [V ACT IND PRES P3 PL (1)]
  kiljumaan:
    kiljua: [V ACT INF3 SG ILL (1)]
  kiljunnasta:
    kiljunta: [N SG ELA (1)]
  killan:
    kilta: [N SG GEN (1)]
  kiloa:
    kilo: [N SG PAR (1)]
  kilometrejä:
    kilo#metri: [N PL PAR (1)]
  kilometriltä:
    kilo#metri: [N SG ABL (1)]
  kilometrin:
    kilometri: [N SG GEN (1)]
  kilometriä:
    kilo#metri: [N SG PAR (4)]
  kilowattia:
    kilo#watti: [N SG PAR (1)]
  kilpailemaan:
    kilpailla: [V ACT INF3 SG ILL (2)]
  kilpailemasta:
    kilpailla: [V ACT INF3 SG ELA (1)]
  kilpailevalle:
    kilpailla: [V ACT PCP PRES SG ALL (1)]
  kilpailevat:
    kilpailla: [V ACT IND PRES P3 PL (1)]
  kilpailevissa:
    kilpaileva: [A PL INE (1)]
  kilpailija: [N -JA SG NOM (1)]
  kilpailijan:
    kilpailija: [N -JA SG GEN (1)]
  kilpailijansa:
    kilpailija: [N -JA SG NOM PX3 (1)]
  kilpailisit:
    kilpailla: [V ACT COND P2 SG (1)]
  kilpailla: [V ACT INF1 SG (1)]
  kilpailua:
    kilpailu: [N -U SG PAR (1)]
  kilpailunumerokseen:
    kilpailu#numero: [N SG TRA PX3 (1)]
  kilpailupäivänä:
    kilpailu#päivä: [N SG ESS (1)]
  kilpailussa:
    kilpailu: [N -U SG INE (2)]
  kilparadan:
    kilpa#rata: [N SG GEN (1)]
  kilparataa:
    kilpa#rata: [N SG PAR (1)]
  kilteistä:
    kiltti: [A PL ELA (1)]
  kiltimpi:
    kiltti: [A CMP SG NOM (1)]
  kilttikin:
    kiltti: [A SG NOM KIN (1)]
  kimpaleita:
    kimpale: [N PL PAR (1)]
  kimppuja:
    kimppu: [N PL PAR (1)]
  kimppuun: [ADV (3)]
  kimppuuni:
    kimppuun: [ADV PX1SG (1)]
  kipeä: [A SG NOM (1)]
  kipeän:
    kipeä: [A SG GEN (1)]
  kipeästi: [ADV -STI (1)]
  kipeät:
    kipeä: [A PL NOM (2)]
  kipu: [N SG NOM (1)]
  kipua:
    kipu: [N SG PAR (2)]
  kipuilua:
    kipuilu: [N -U SG PAR (1)]
  kipuja:
    kipu: [N PL PAR (2)]
  kipulääkettä:
    kipu#lääke: [N SG PAR (1)]
  kipulääkkeenä:
    kipu#lääke: [N SG ESS (1)]
  kipulääkkeitä:
    kipu#lääke: [N PL PAR (1)]
  kipupotilaille:
    kipu#potilas: [N PL ALL (1)]
  kipuun:
    kipu: [ADV (1)]
  kireä: [A SG NOM (1)]
  kiristynyt:
    kiristyä: [V ACT PCP PAST SG NOM (1)]
  kiristämistä:
    kiristäminen: [N -MINEN SG PAR (1)]
  kiristää: [V ACT INF1 SG (1)]
  kirja: [N SG NOM (2)]
  kirjaa:
    kirja: [N SG PAR (1)]
  kirjailijoita:
    kirjailija: [N -JA PL PAR (1)]
  kirjaimellisesti: [ADV -STI (1)]
  kirjainyhdistelmän:
    kirjain#yhdistelmä: [N SG GEN (1)]
  kirjallinen: [A -LLINEN SG NOM (1)]
  kirjalliseen:
    kirjallinen: [A -LLINEN SG ILL (1)]
  kirjallisen:
    kirjallinen: [A -LLINEN SG GEN (1)]
  kirjallisina:
    kirjallinen: [A -LLINEN PL ESS (1)]
  kirjallista:
    kirjallinen: [A -LLINEN SG PAR (1)]
  kirjallisuudesta:
    kirjallisuus: [N -LLINEN -UUS SG ELA (1)]
  kirjallisuuspalkinnoilla:
    kirjallisuus#palkinto: [N PL ADE (1)]
  kirjallisuutta:
    kirjallisuus: [N -LLINEN -UUS SG PAR (1)]
  kirjan:
    kirja: [N SG GEN (5)]
  kirjasarjana:
    kirja#sarja: [N SG ESS (1)]
  kirjasi:
    kirja: [N SG NOM PX2SG (1)]
  kirjasta:
    kirja: [N SG ELA (1)]
  kirjastoalan:
    kirjasto#ala: [N SG GEN (1)]
  kirjastonhoitajana:
    kirjaston#hoitaja: [N -JA SG ESS (1)]
  kirjastopalvelut:
    kirjasto#palvelu: [N -U PL NOM (1)]
  kirjastoviikkoa:
    kirjasto#viikko: [N SG PAR (1)]
  kirjastoväki:
    kirjasto#väki: [N SG NOM (1)]
  kirjattua:
    kirjata: [V PASS PCP PAST SG PAR (1)]
  kirjaudu:
    kirjautua: [V ACT IMP P2 SG (1)]
  kirjautui:
    kirjautua: [V ACT IND PAST P3 SG (2)]
  kirje: [N SG NOM (4)]
  kirjeen:
    kirje: [N SG GEN (4)]
  kirjeensä:
    kirje: [N SG GEN PX3 (1)]
  kirjeenvaihtoa:
    kirjeen#vaihto: [N SG PAR (1)]
  kirjeitä:
    kirje: [N PL PAR (1)]
  kirjettä:
    kirje: [N SG PAR (2)]
  kirjo: [N SG NOM (1)]
  kirjoitaminen: [N -MINEN SG NOM (1)]
  kirjoitettiin:
    kirjoittaa: [V PASS IND PAST (2)]
  kirjoitettuun:
    kirjoittaa: [V PASS PCP PAST SG ILL (1)]
  kirjoitit:
    kirjoittaa: [V ACT IND PAST P2 SG (1)]
  kirjoittaa: [V ACT IND PRES P3 SG (3), V ACT INF1 SG (3)]
  kirjoittaessani:
    kirjoittaa: [V ACT INF2 SG INE PX1SG (1)]
  kirjoittaja: [N -JA SG NOM (2)]
  kirjoittajalle:
    kirjoittaja: [N -JA SG ALL (1)]
  kirjoittajat:
    kirjoittaja: [N -JA PL NOM (1)]
  kirjoittama:
    kirjoittaa: [V ACT PCP AGENT SG NOM (3)]
  kirjoittamaan:
    kirjoittaa: [V ACT INF3 SG ILL (1)]
  kirjoittamilla:
    kirjoittaa: [V ACT PCP AGENT PL ADE (1)]
  kirjoittaneen:
    kirjoittaa: [V ACT PCP PAST SG GEN (1)]
  kirjoittanut:
    kirjoittaa: [V ACT PCP PAST SG NOM (4)]
  kirjoitti:
    kirjoittaa: [V ACT IND PAST P3 SG (8)]
  kirjoittivat:
    kirjoittaa: [V ACT IND PAST P3 PL (2)]
  kirjoituksessa:
    kirjoitus: [N SG INE (1)]
  kirjoituksiin:
    kirjoitus: [N PL ILL (1)]
  kirjoituksissa:
    kirjoitus: [N PL INE (1)]
  kirjoitus: [N SG NOM (1)]
  kirjoja:
    kirja: [N PL PAR (1)]
  kirjojen:
    kirja: [N PL GEN (1)]
  kirkasta:
    kirkas: [A SG PAR (1)]
  kirkkoherra:
    kirkko#herra: [N SG NOM (2)]
  kirkkoisien:
    kirkko#isä: [N PL GEN (1)]
  kirkoissa:
    kirkko: [N PL INE (1)]
  kirkon:
    kirkko: [N SG GEN (3)]
  kirkot:
    kirkko: [N PL NOM (1)]
  kirmaan:
    kirmata: [V ACT IND PRES P1 SG (1)]
  kirnua:
    kirnu: [N SG PAR -U (1)]
  kirnuaa:
    kirnuta: [V ACT IND PRES P3 SG (1)]
  kirnun:
    kirnu: [N SG GEN -U (1)]
  kirnuun:
    kirnu: [N SG ILL -U (1)]
  kironnut:
    kirota: [V ACT PCP PAST SG NOM (1)]
  kirpputorille:
    kirppu#tori: [N SG ALL (1)]
  kirsikka: [N SG NOM (1)]
  kirsikkaa:
    kirsikka: [N SG PAR (1)]
  kirurgi: [N SG NOM (2)]
  kirurgian:
    kirurgia: [N SG GEN (1)]
  kirveet:
    kirve: [N PL NOM (1)]
  kirvesmiehenä:
    kirves#mies: [N SG ESS (1)]
  kisaa:
    kisa: [N SG PAR (1)]
  kisasta:
    kisa: [N SG ELA (1)]
  kiskaisu: [N -U SG NOM (1)]
  kiskoa: [V ACT INF1 SG (1)]
  kiskoilta:
    kisko: [N PL ABL (1)]
  kismittää: [V ACT IND PRES P3 SG (1)]
  kisoihin:
    kisa: [N PL ILL (1)]
  kissanmakkaroita:
    kissan#makkara: [N PL PAR (1)]
  kitaanien:
    kitaani: [N PL GEN (1)]
  kitaanit:
    kitaani: [N PL NOM (1)]
  kitarasormet:
    kitara#sormi: [N PL NOM (1)]
  kitaristiksi:
    kitaristi: [N SG TRA (1)]
  kitaristina:
    kitaristi: [N SG ESS (1)]
  kiteyttää: [V ACT IND PRES P3 SG (1)]
  kitkekööt:
    kitkeä: [V ACT IMP P3 PL (1)]
  kiusaamista:
    kiusaaminen: [N -MINEN SG PAR (1)]
  kiva: [A SG NOM (6)]
  kivaa:
    kiva: [A SG PAR (1)]
  kivasti: [ADV -STI (1)]
  kivat:
    kiva: [A PL NOM (2)]
  kiviallas:
    kivi#allas: [N SG NOM (1)]
  kivinen: [A -INEN SG NOM (1)]
  kivipaatta:
    kivi#paasi: [N SG PAR (1)]
  kiviset:
    kivinen: [A -INEN PL NOM (1)]
  kivoin:
    kiva: [A PL INS (1)]
  kivoja:
    kiva: [A PL PAR (3)]
  kivuliaan:
    kivulias: [A SG GEN (1)]
  kivulias: [A SG NOM (1)]
  kivulle:
    kipu: [N SG ALL (1)]
  kivunhoito:
    kivun#hoito: [N SG NOM (1)]
  kivääri: [N SG NOM (1)]
  kl.: [N ABBR SG NOM (8)]
  klaffituolia:
    klaffi#tuoli: [N SG PAR (1)]
  klassikon:
    klassikko: [N SG GEN (1)]
  klassikot:
    klassikko: [N PL NOM (1)]
  kliinisiä:
    kliininen: [A -INEN PL PAR (1)]
  klikkaamalla:
    klikata: [V ACT INF3 SG ADE (1)]
  klimatologit:
    klimatologi: [N PL NOM (1)]
  klisheisiin:
    klishee: [N PL ILL (1)]
  klo: [N ABBR SG NOM (10)]
  klubilla:
    klubi: [N SG ADE (1)]
  km: [N ABBR SG NOM (1), N ABBR SG PAR (1)]
  ko-operoiva: [A SG NOM (2)]
  koalitiosopimuksessa:
    koalitio#sopimus: [N SG INE (1)]
  koboltti-:
    koboltti: [N SG NOM CUT (1)]
  kodin:
    koti: [N SG GEN (1)]
  kodinhoitaja:
    kodin#hoitaja: [N -JA SG NOM (1)]
  kodinhoitajaksi:
    kodin#hoitaja: [N -JA SG TRA (1)]
  kodinkoneet:
    kodin#kone: [N PL NOM (1)]
  kodissa:
    koti: [N SG INE (1)]
  kodista:
    koti: [N SG ELA (1)]
  kodittomaan:
    koditon: [A -TON SG ILL (1)]
  koe: [N SG NOM (1)]
  koesukelluksen:
    koe#sukellus: [N SG GEN (1)]
  koeta:
    koettaa: [V ACT IMP P2 SG (1)]
  koeteltu:
    koetella: [V PASS PCP PAST SG NOM (1)]
  koetettiin:
    koettaa: [V PASS IND PAST (1)]
  koetettu:
    koettaa: [V PASS PCP PAST SG NOM (1)]
  koetin:
    koettaa: [V ACT IND PAST P1 SG (3)]
  koettaa: [V ACT INF1 SG (1)]
  kofeiinia:
    kofeiini: [N SG PAR (1)]
  kofeiiniia:
    kofeiini: [N SG PAR (1)]
  kofeiinin:
    kofeiini: [N SG GEN (1)]
  kohdalla:
    kohta: [N SG ADE (8)]
  kohdalle:
    kohta: [N SG ALL (3)]
  kohdan:
    kohta: [N SG GEN (5)]
  kohdanneet:
    kohdata: [V ACT PCP PAST PL NOM (1)]
  kohdassa:
    kohta: [N SG INE (3)]
  kohdata: [V ACT INF1 SG (1)]
  kohde: [N SG NOM (4)]
  kohdemaan:
    kohde#maa: [N SG GEN (1)]
  kohden: [ADP POST (6)]
  kohdistetuille:
    kohdistaa: [V PASS PCP PAST PL ALL (1)]
  kohdistunut:
    kohdistua: [V ACT PCP PAST SG NOM (1)]
  kohdistuu:
    kohdistua: [V ACT IND PRES P3 SG (1)]
  kohdistuva:
    kohdistua: [V ACT PCP PRES SG NOM (1)]
  kohdistuvasta:
    kohdistua: [V ACT PCP PRES SG ELA (1)]
  kohdistuvat:
    kohdistua: [V ACT PCP PRES PL NOM (1)]
  kohdistuvien:
    kohdistua: [V ACT PCP PRES PL GEN (1)]
  koheesiopolitiikka:
    koheesio#politiikka: [N SG NOM (1)]
  koheesiopolitiikkaa:
    koheesio#politiikka: [N SG PAR (1)]
  koheesiopolitiikkaan:
    koheesio#politiikka: [N SG ILL (1)]
  koheni:
    koheta: [V ACT IND PAST P3 SG (1)]
  kohoaminen: [N -MINEN SG NOM (1)]
  koholla: [ADV (2)]
  kohonnut:
    kohota: [V ACT PCP PAST SG NOM (1)]
  kohosi:
    kohota: [V ACT IND PAST P3 SG (2)]
  kohta: [ADV (10)]
  kohtaa:
    kohdata: [V ACT IND PRES P3 SG (3)]
    kohta: [N SG PAR (2)]
  kohtaan: [ADP POST (7)]
  kohtaavat:
    kohdata: [V ACT IND PRES P3 PL (1)]
  kohtalainen: [A -INEN SG NOM (1)]
  kohtalaisesti: [ADV -STI (5)]
  kohtalaista:
    kohtalainen: [A -INEN SG PAR (1)]
  kohtalo: [N SG NOM (1)]
  kohtaloksi:
    kohtalo: [N SG TRA (1)]
  kohtalolliseksi:
    kohtalollinen: [A -LLINEN SG TRA (1)]
  kohtalosi:
    kohtalo: [N SG GEN PX2SG (1)]
  kohtalosta:
    kohtalo: [N SG ELA (1)]
  kohtasi:
    kohdata: [V ACT IND PAST P3 SG (3)]
  kohtasivat:
    kohdata: [V ACT IND PAST P3 PL (1)]
  kohtauksen:
    kohtaus: [N SG GEN (2)]
  kohteena:
    kohde: [N SG ESS (1)]
  kohteensa:
    kohde: [N SG GEN PX3 (1)]
  kohteessa:
    kohde: [N SG INE (1)]
  kohteissa:
    kohde: [N PL INE (1)]
  kohtelee:
    kohdella: [V ACT IND PRES P3 SG (1)]
  kohtelemaan:
    kohdella: [V ACT INF3 SG ILL (1)]
  kohteli:
    kohdella: [V ACT IND PAST P3 SG (1)]
  kohteliaisuuden:
    kohteliaisuus: [N -UUS SG GEN (1)]
  kohtelin:
    kohdella: [V ACT IND PAST P1 SG (1)]
  kohti: [ADP PREP (9), ADP POST (7)]
  kohtia:
    kohta: [N PL PAR (1)]
  kohtuullinen: [A -LLINEN SG NOM (2)]
  kohtuullisesti: [ADV -STI (1)]
  kohtuulliset:
    kohtuullinen: [A -LLINEN PL NOM (1)]
  kohtuullisina:
    kohtuullinen: [A -LLINEN PL ESS (1)]
  kohtuullista:
    kohtuullinen: [A -LLINEN SG PAR (1)]
  kohtuuton: [A -TON SG NOM (1)]
  kohtuutonta:
    kohtuuton: [A -TON SG PAR (1)]
  kohun:
    kohu: [N SG GEN (1)]
  koi: [N SG NOM (1)]
  koidu:
    koitua: [V IND PRES CONNEG (1)]
  koillisosaan:
    koillis#osa: [N SG ILL (1)]
  koiperhosia:
    koi#perhonen: [N PL PAR (1)]
  koira: [N SG NOM (2)]
  koiraa:
    koira: [N SG PAR (2)]
  koiran:
    koira: [N SG GEN (1)]
  koirastamme:
    koira: [N SG ELA PX1PL (1)]
  koitin:
    koittaa: [V ACT IND PAST P1 SG (1)]
  koittaessaan:
    koittaa: [V ACT INF2 SG INE PX3 (1)]
  koittaneen:
    koittaa: [V ACT PCP PAST SG GEN (1)]
  koitti:
    koittaa: [V ACT IND PAST P3 SG (1)]
  koivut:
    koivu: [N PL NOM (1)]
  kok: [N SG NOM (1)]
  kokeen:
    koe: [N SG GEN (2)]
  kokeeseen:
    koe: [N SG ILL (1)]
  kokeessa:
    koe: [N SG INE (1)]
  kokeesta:
    koe: [N SG ELA (2)]
  kokeilin:
    kokeilla: [V ACT IND PAST P1 SG (1)]
  kokeilla: [V ACT INF1 SG (1)]
  kokeiltiin:
    kokeilla: [V PASS IND PAST (1)]
  kokeiluja:
    kokeilu: [N -U PL PAR (1)]
  kokelaslääkäri:
    kokelas#lääkäri: [N SG NOM (1)]
  kokematon: [A -TON SG NOM (1)]
  kokemuksen:
    kokemus: [N SG GEN (1)]
  kokemukseni:
    kokemus: [N PL NOM PX1SG (1)]
  kokemuksestaan:
    kokemus: [N SG ELA PX3 (1)]
  kokemukset:
    kokemus: [N PL NOM (1)]
  kokemuksista:
    kokemus: [N PL ELA (1)]
  kokemusta:
    kokemus: [N SG PAR (2)]
  kokeneelle:
    kokenut: [A SG ALL (1)]
  kokeneen:
    kokenut: [A SG GEN (1)]
  kokenut:
    kokea: [V ACT PCP PAST SG NOM (1)]
  kokevat:
    kokea: [V ACT IND PRES P3 PL (1)]
  koki:
    kokea: [V ACT IND PAST P3 SG (1)]
  kokit:
    kokki: [N PL NOM (1)]
  koko: [A (42), N SG NOM (1)]
  kokoajan:
    koko#aika: [N SG GEN (1)]
  kokoelma: [N SG NOM (1)]
  kokoillan:
    koko#ilta: [N SG GEN (1)]
  kokolailla: [ADV (1)]
  kokoluokan:
    koko#luokka: [N SG GEN (1)]
  kokonaan: [ADV (9)]
  kokonaisen:
    kokonainen: [A -INEN SG GEN (1)]
  kokonaisetumatka:
    kokonais#etu#matka: [N SG NOM (1)]
  kokonaisina:
    kokonainen: [A -INEN PL ESS (1)]
  kokonaisuudessaan:
    kokonaisuus: [N -INEN -UUS SG INE PX3 (1)]
  kokonaisuuksia:
    kokonaisuus: [N -INEN -UUS PL PAR (1)]
  kokonaisuuteen:
    kokonaisuus: [N -INEN -UUS SG ILL (1)]
  kokonaisuutena:
    kokonaisuus: [N -INEN -UUS SG ESS (3)]
  kokonaisvaltaisesti:
    kokonais#valtaisesti: [ADV -STI (1)]
  kokonaisäänistä:
    kokonais#ääni: [N PL ELA (1)]
  kokonsa:
    koko: [N SG GEN PX3 (1)]
  kokoomus: [N SG NOM (1)]
  kokoon: [ADV (1)]
  kokoontumisalueilla:
    kokoontumis#alue: [N PL ADE (1)]
  kokoontumista:
    kokoontuminen: [N -MINEN SG PAR (1)]
  kokopäiväisesti:
    koko#päiväisesti: [ADV -STI (1)]
  kokosi:
    koota: [V ACT IND PAST P3 SG (2)]
  kokouksesta:
    kokous: [N SG ELA (1)]
  kokouksia:
    kokous: [N PL PAR (1)]
  kokous: [N SG NOM (1)]
  kokousten:
    kokous: [N PL GEN (1)]
  kolikkoa:
    kolikko: [N SG PAR (1)]
  kolikoiden:
    kolikko: [N PL GEN (1)]
  kolikon:
    kolikko: [N SG GEN (1)]
  kollegat:
    kollega: [N PL NOM (1)]
  kollegiaalisen:
    kollegiaalinen: [A -INEN SG GEN (1)]
  kolmanneksi:
    kolmas: [A SG TRA ORD (1)]
  kolmannelle:
    kolmas: [A SG ALL ORD (1)]
  kolmannen:
    kolmas: [A SG GEN ORD (4)]
  kolmannes: [N SG NOM (2)]
  kolmannesta:
    kolmas: [A SG ELA ORD (1)]
  kolmansien:
    kolmas: [A PL GEN ORD (7)]
  kolmansista:
    kolmas: [A PL ELA ORD (1)]
  kolmanteen:
    kolmas: [A SG ILL ORD (1)]
  kolmantena:
    kolmas: [A SG ESS ORD (1)]
  kolmas: [A SG NOM ORD (2)]
  kolme: [NUM CARD SG NOM (20)]
  kolmeen:
    kolme: [NUM CARD SG ILL (3)]
  kolmemetrinen:
    kolme#metrinen: [A -INEN SG NOM (1)]
  kolmen:
    kolme: [NUM CARD SG GEN (5)]
  kolmensadantuhannen:
    kolmen#sadan#tuhat: [NUM CARD SG GEN (1)]
  kolmessa:
    kolme: [NUM CARD SG INE (1)]
  kolmikymmenvuotisen:
    kolmi#kymmen#vuotinen: [A -INEN SG GEN (2)]
  kolmiulotteinen:
    kolmi#ulotteinen: [A -INEN SG NOM (1)]
  kolmiyhteinen:
    kolmi#yhteinen: [A -INEN SG NOM (1)]
  kolonisaatioon:
    kolonisaatio: [N SG ILL (1)]
  kolumniin:
    kolumni: [N SG ILL (1)]
  kolvaukset:
    kolvaus: [N PL NOM (1)]
  kolviin:
    kolvi: [N SG ILL (1)]
  komediaelokuvaa:
    komedia#elo#kuva: [N SG PAR (1)]
  komensin:
    komentaa: [V ACT IND PAST P1 SG (1)]
  komentaja: [N -JA SG NOM (1)]
  komisario: [N SG NOM (1)]
  komissaari: [N SG NOM (1)]
  komissaarilta:
    komissaari: [N SG ABL (1)]
  komissio: [N SG NOM (5)]
  komissiolle:
    komissio: [N SG ALL (4)]
  komission:
    komissio: [N SG GEN (18)]
  komissiossa:
    komissio: [N SG INE (1)]
  komitea: [N SG NOM (1)]
  kommenteista:
    kommentti: [N PL ELA (1)]
  kommentin:
    kommentti: [N SG GEN (1)]
  kommentit:
    kommentti: [N PL NOM (1)]
  kommentoida: [V ACT INF1 SG (2)]
  kommentoimaan:
    kommentoida: [V ACT INF3 SG ILL (1)]
  kommentoitu:
    kommentoida: [V PASS PCP PAST SG NOM (1)]
  kommentoitua: [V ACT INF1 SG (1)]
  kommentteja:
    kommentti: [N PL PAR (4)]
  kommentti: [N SG NOM (1)]
  kommenttia:
    kommentti: [N SG PAR (1)]
  kommenttilootassa:
    kommentti#loota: [N SG INE (1)]
  kommission:
    komissio: [N SG GEN (1)]
  kommunikaattori: [N SG NOM (1)]
  kommunismin:
    kommunismi: [N SG GEN (2)]
  kommunistivalta:
    kommunisti#valta: [N SG NOM (1)]
  kompastuisi:
    kompastua: [V ACT COND P3 SG (1)]
  komponentin:
    komponentti: [N SG GEN (1)]
  kompromissin:
    kompromissi: [N SG GEN (2)]
  kompuroidessa:
    kompuroida: [V ACT INF2 SG INE (1)]
  kompuroivat:
    kompuroida: [V ACT PCP PRES PL NOM (1)]
  kone: [N SG NOM (2)]
  koneella:
    kone: [N SG ADE (2)]
  koneelle:
    kone: [N SG ALL (1)]
  koneen:
    kone: [N SG GEN (4)]
  koneeseen:
    kone: [N SG ILL (2)]
  konefr.:
    kone#fr.: [N ABBR SG NOM (2)]
  konefrekvenssit:
    kone#frekvenssi: [N PL NOM (1)]
  koneissa:
    kone: [N PL INE (1)]
  koneista:
    kone: [N PL ELA (1)]
  konepuhallukset:
    kone#puhallus: [N PL NOM (1)]
  konesuorite:
    kone#suorite: [N SG NOM (1)]
  konesuoritteet:
    kone#suorite: [N PL NOM (1)]
  konesuoritteita:
    kone#suorite: [N PL PAR (1)]
  konesäädöt:
    kone#säätö: [N PL NOM (1)]
  koneteollisuudesta:
    kone#teollisuus: [N -LLINEN -UUS SG ELA (1)]
  konferensseihin:
    konferenssi: [N PL ILL (1)]
  konferenssi: [N SG NOM (1)]
  konfliktia:
    konflikti: [N SG PAR (1)]
  konfliktien:
    konflikti: [N PL GEN (1)]
  konfliktiin:
    konflikti: [N SG ILL (1)]
  konfliktin:
    konflikti: [N SG GEN (3)]
  kongressissa:
    kongressi: [N SG INE (1)]
  konkareiden:
    konkari: [N PL GEN (1)]
  konkreettisista:
    konkreettinen: [A -INEN PL ELA (1)]
  konkursissa:
    konkursi: [N SG INE (1)]
  konkurssiin:
    konkurssi: [N SG ILL (2)]
  konkurssiuhkaa:
    konkurssi#uhka: [N SG PAR (1)]
  konnia:
    konna: [N PL PAR (1)]
  konsentraatio: [N SG NOM (1)]
  konsepti: [N SG NOM (2)]
  konseptitaidetta:
    konsepti#taide: [N SG PAR (1)]
  konsernia:
    konserni: [N SG PAR (1)]
  konsernin:
    konserni: [N SG GEN (2)]
  konserteista:
    konsertti: [N PL ELA (1)]
  konsertissa:
    konsertti: [N SG INE (1)]
  konsertot:
    konsertto: [N PL NOM (1)]
  konserttiin:
    konsertti: [N SG ILL (1)]
  konservatiivisimpia:
    konservatiivinen: [A -INEN SUP PL PAR (1)]
  konservatiivista:
    konservatiivinen: [A -INEN SG PAR (1)]
  konservatoriossa:
    konservatorio: [N SG INE (1)]
  konsonanttien:
    konsonantti: [N PL GEN (1)]
  konstaapeli: [N SG NOM (1)]
  konsti: [N SG NOM (1)]
  konsulaatissa:
    konsulaatti: [N SG INE (1)]
  konsultaatiota:
    konsultaatio: [N SG PAR (2)]
  konsultoidut:
    konsultoida: [V PASS PCP PAST PL NOM (1)]
  konsultoitu:
    konsultoida: [V PASS PCP PAST SG NOM (1)]
  kontakti: [N SG NOM (1)]
  kontaktia:
    kontakti: [N SG PAR (3)]
  kontekstissa:
    konteksti: [N SG INE (1)]
  kontradiktoriseksi:
    kontradiktorinen: [A -INEN SG TRA (1)]
  kontti: [N SG NOM (1)]
  konttoreihin:
    konttori: [N PL ILL (1)]
  konttoreita:
    konttori: [N PL PAR (1)]
  konttoriaitauksensa:
    konttori#aitaus: [N PL NOM PX3 (1), N SG GEN PX3, N SG NOM PX3]
  koodiin:
    koodi: [N SG ILL (1)]
  koodin:
    koodi: [N SG GEN (1)]
  koodinimi:
    koodi#nimi: [N SG NOM (1)]
  koodirivejä:
    koodi#rivi: [N PL PAR (1)]
  koodirivit:
    koodi#rivi: [N PL NOM (1)]
  koomaa:
    kooma: [N SG PAR (1)]
  koordinoimattomuutena:
    koordinoimattomuus: [N -TON -UUS SG ESS (1)]
  koostua: [V ACT INF1 SG (1)]
  koostui:
    koostua: [V ACT IND PAST P3 SG (2)]
  koostuu:
    koostua: [V ACT IND PRES P3 SG (4)]
  koota: [V ACT INF1 SG (1)]
  kopautettua:
    kopauttaa: [V PASS PCP PAST SG PAR (1)]
  kopioit:
    kopioida: [V ACT IND PRES P2 SG (1)]
  kopion:
    kopio: [N SG GEN (1)]
  kopisivat:
    kopista: [V ACT IND PAST P3 PL (1)]
  koreihin:
    kori: [N PL ILL (1)]
  korihissillä:
    kori#hissi: [N SG ADE (1)]
  koripallofaneille:
    kori#pallo#fani: [N PL ALL (1)]
  koripalloliitolta:
    kori#pallo#liitto: [N SG ABL (1)]
  koripallon:
    kori#pallo: [N SG GEN (1)]
  koristavasta:
    koristaa: [V ACT PCP PRES SG ELA (1)]
  koristellut:
    koristella: [V PASS PCP PAST PL NOM (1)]
  koristetyynyjä:
    koriste#tyyny: [N PL PAR (1)]
  korit:
    kori: [N PL NOM (1)]
  korjaa:
    korjata: [V ACT IND PRES P3 SG (1)]
  korjaamaan:
    korjata: [V ACT INF3 SG ILL (1)]
  korjaamisella:
    korjaaminen: [N -MINEN SG ADE (1)]
  korjaan:
    korjata: [V ACT IND PRES P1 SG (1)]
  korjaantumaan:
    korjaantua: [V ACT INF3 SG ILL (1)]
  korjaantunut:
    korjaantua: [V ACT PCP PAST SG NOM (2)]
  korjasi:
    korjata: [V ACT IND PAST P3 SG (1)]
  korjasin:
    korjata: [V ACT IND PAST P1 SG (1)]
  korjata: [V ACT INF1 SG (2)]
  korjauksen:
    korjaus: [N SG GEN (1)]
  korjaus-:
    korjaus: [N SG NOM CUT (1)]
  korjautuu:
    korjautua: [V ACT IND PRES P3 SG (1)]
  korkea: [A SG NOM (10)]
  korkeaa:
    korkea: [A SG PAR (2)]
  korkeahko: [A SG NOM (2)]
  korkeakouluopiskelijoiden:
    korkea#koulu#opiskelija: [N -JA PL GEN (1)]
  korkealaatuisen:
    korkea#laatuinen: [A -INEN SG GEN (1)]
  korkealla:
    korkea: [A SG ADE (1)]
  korkealle: [ADV (1)]
  korkeammalla:
    korkea: [A CMP SG ADE (2)]
  korkeamman:
    korkea: [A CMP SG GEN (2)]
  korkeammat:
    korkea: [A CMP PL NOM (1)]
  korkeammilla:
    korkea: [A CMP PL ADE (1)]
  korkeammista:
    korkea: [A CMP PL ELA (1)]
  korkeampaa:
    korkea: [A CMP SG PAR (1)]
  korkeampi:
    korkea: [A CMP SG NOM (3)]
  korkean:
    korkea: [A SG GEN (5)]
  korkeasta:
    korkea: [A SG ELA (1)]
  korkeat:
    korkea: [A PL NOM (1)]
  korkeatasoinen:
    korkea#tasoinen: [A -INEN SG NOM (1)]
  korkeimman:
    korkea: [A SUP SG GEN (2)]
  korkeimmassa:
    korkea: [A SUP SG INE (2)]
  korkeimmat:
    korkea: [A SUP PL NOM (2)]
  korkeimpaan:
    korkea: [A SUP SG ILL (1)]
  korkeimpia:
    korkea: [A SUP PL PAR (1)]
  korkein:
    korkea: [A SUP SG NOM (2)]
  korkeinta:
    korkea: [A SUP SG PAR (1)]
  korkeista:
    korkea: [A PL ELA (2)]
  korkeus: [N -UUS SG NOM (1)]
  korkkarit:
    korkkari: [N PL NOM (1)]
  korko: [N SG NOM (1)]
  korkoa:
    korko: [N SG PAR (2)]
  korkoja:
    korko: [N PL PAR (1)]
  koron:
    korko: [N SG GEN (1)]
  korostaa: [V ACT IND PRES P3 SG (2), V ACT INF1 SG (1)]
  korostamatta:
    korostaa: [V ACT INF3 SG ABE (1)]
  korostetaan:
    korostaa: [V PASS IND PRES (1)]
  korostettu:
    korostaa: [V PASS PCP PAST SG NOM (1)]
  korostivat:
    korostaa: [V ACT IND PAST P3 PL (1)]
  korot:
    korko: [N PL NOM (1)]
  korotetut:
    korottaa: [V PASS PCP PAST PL NOM (1)]
  korotus: [N SG NOM (1)]
  korsikalainen: [A -LAINEN SG NOM (1)]
  kortilla:
    kortti: [N SG ADE (1)]
  kortin:
    kortti: [N SG GEN (2)]
  korttelin:
    kortteli: [N SG GEN (1)]
  korttelissa:
    kortteli: [N SG INE (2)]
  kortti: [N SG NOM (1)]
  koruja:
    koru: [N PL PAR (2)]
  korusuunnittelua:
    koru#suunnittelu: [N -U SG PAR (1)]
  korvaa:
    korvata: [V ACT IND PRES P3 SG (1)]
  korvaama:
    korvata: [V ACT PCP AGENT SG NOM (1)]
  korvaamaa:
    korvata: [V ACT PCP AGENT SG PAR (1)]
  korvaamaan:
    korvata: [V ACT INF3 SG ILL (1)]
  korvaaminen: [N -MINEN SG NOM (1)]
  korvaani:
    korva: [N SG PAR PX1SG (1)]
  korvalääkärin:
    korva#lääkäri: [N SG GEN (1)]
  korvasi:
    korvata: [V ACT IND PAST P3 SG (2)]
  korvata: [V ACT INF1 SG (3)]
  korvataan:
    korvata: [V PASS IND PRES (2)]
  korvaus: [N SG NOM (1)]
  korvausehdot:
    korvaus#ehto: [N PL NOM (1)]
  korvauspäätökseen:
    korvaus#päätös: [N SG ILL (1)]
  korvausvaateet:
    korvaus#vaade: [N PL NOM (1)]
  korviani:
    korva: [N PL PAR PX1SG (1)]
  korvien:
    korva: [N PL GEN (1)]
  korvista:
    korva: [N PL ELA (1)]
  kosimaan:
    kosia: [V ACT INF3 SG ILL (1)]
  koska: [CS (44)]
  koskaan: [ADV (14)]
  koskee:
    koskea: [V ACT IND PRES P3 SG (2)]
  koskematon: [A -TON SG NOM (1)]
  koskenut:
    koskea: [V ACT PCP PAST SG NOM (1)]
  koskettamaan:
    koskettaa: [V ACT INF3 SG ILL (1)]
  koskettelu: [N -U SG NOM (1)]
  koskettelua:
    koskettelu: [N -U SG PAR (1)]
  koskettimistolle:
    koskettimisto: [N SG ALL (1)]
  koskettu:
    koskea: [V PASS PCP PAST SG NOM (1)]
  kosketuksella:
    kosketus: [N SG ADE (1)]
  kosketus: [N SG NOM (2)]
  kosketuspalkki:
    kosketus#palkki: [N SG NOM (1)]
  koskeva:
    koskea: [V ACT PCP PRES SG NOM (1)]
  koskevaa:
    koskea: [V ACT PCP PRES SG PAR (1)]
  koskevalla:
    koskea: [V ACT PCP PRES SG ADE (1)]
  koskevan:
    koskea: [V ACT PCP PRES SG GEN (4)]
  koskevassa:
    koskea: [V ACT PCP PRES SG INE (3)]
  koskevat:
    koskea: [V ACT PCP PRES PL NOM (5), V ACT IND PRES P3 PL (1)]
  koskevia:
    koskea: [V ACT PCP PRES PL PAR (3)]
  koskevien:
    koskea: [V ACT PCP PRES PL GEN (8)]
  koskevista:
    koskea: [V ACT PCP PRES PL ELA (1)]
  koski:
    koskea: [V ACT IND PAST P3 SG (1)]
  koskien:
    koskea: [V ACT INF2 SG INS (1)]
  koskisi:
    koskea: [V ACT COND P3 SG (1)]
  koskissa:
    koski: [N PL INE (1)]
  kosolti: [ADV (1)]
  kosteus: [N -UUS SG NOM (1)]
  kostutettu:
    kostuttaa: [V PASS PCP PAST SG NOM (1)]
  kotaktin:
    kontakti: [N SG GEN (1)]
  koteihin:
    koti: [N PL ILL (1)]
  koteloita:
    kotelo: [N PL PAR (1)]
  koti: [N SG NOM (1)]
  koti-ikävän:
    koti#ikävä: [N SG GEN (1), A SG GEN]
  kotieläinjalostustarkastuksista:
    koti#eläin#jalostus#tarkastus: [N PL ELA (1)]
  kotietsintä:
    koti#etsintä: [N SG NOM (1)]
  kotiin:
    koti: [N SG ILL (4)]
  kotiinsa:
    koti: [N SG ILL PX3 (1)]
  kotijoukkue:
    koti#joukkue: [N SG NOM (1)]
  kotikonstein:
    koti#konsti: [N PL INS (2)]
  kotikuntani:
    koti#kunta: [N SG GEN PX1SG (1), N PL NOM PX1SG, N SG NOM PX1SG]
  kotikuoinen:
    koti#kutoinen: [A -INEN SG NOM (1)]
  kotimaan:
    koti#maa: [N SG GEN (1)]
  kotimaassa:
    koti#maa: [N SG INE (1)]
  kotimainen:
    koti#mainen: [A -INEN SG NOM (1)]
  kotimaisia:
    kotimainen: [A -INEN PL PAR (1)]
  kotimaisilla:
    kotimainen: [A -INEN PL ADE (1)]
  kotimaisista:
    kotimainen: [A -INEN PL ELA (1)]
  kotimatka:
    koti#matka: [N SG NOM (1)]
  kotiovellemme:
    koti#ovi: [N SG ALL PX1PL (1)]
  kotipeleissä:
    koti#peli: [N PL INE (1)]
  kotirespiraattorissa:
    koti#respiraattori: [N SG INE (1)]
  kotisivuihin:
    koti#sivu: [N PL ILL (1)]
  kotitietokoneella:
    koti#tieto#kone: [N SG ADE (1)]
  kotitoimiston:
    koti#toimisto: [N SG GEN (1)]
  kotityöt:
    koti#työ: [N PL NOM (1)]
  kotoilusta:
    kotoilu: [N -U SG ELA (1)]
  kotoisin: [ADV (2)]
  kotona: [ADV (6)]
  kotonaan:
    koto: [N SG ESS PX3 (1)]
  kotonakin:
    kotona: [ADV KIN (1)]
  kotosuomessakin:
    koto#suomi: [N SG INE KIN (1)]
  kotoutuneet:
    kotoutua: [V ACT PCP PAST PL NOM (1)]
  koulua:
    koulu: [N SG PAR (1)]
  kouluikäisen:
    koulu#ikäinen: [A -INEN SG GEN (1)]
  koulukuntaan:
    koulu#kunta: [N SG ILL (1)]
  koululaiset:
    koululainen: [N -LAINEN PL NOM (1)]
  koululaisilta:
    koululainen: [N -LAINEN PL ABL (1)]
  koululaiskyselyn:
    koululais#kysely: [N -U SG GEN (1)]
  koululuokkaan:
    koulu#luokka: [N SG ILL (1)]
  koulun:
    koulu: [N SG GEN (1)]
  koulunsa:
    koulu: [N SG GEN PX3 (1)]
  koulupukujen:
    koulu#puku: [N PL GEN (1)]
  koulussa:
    koulu: [N SG INE (2)]
  koulut:
    koulu: [N PL NOM (1)]
  koulutarpeiden:
    koulu#tarve: [N PL GEN (1)]
  koulutettiin:
    kouluttaa: [V PASS IND PAST (1)]
  koulutettujen:
    kouluttaa: [V PASS PCP PAST PL GEN (1)]
  kouluttajat:
    kouluttaja: [N -JA PL NOM (1)]
  kouluttautuvat:
    kouluttautua: [V ACT IND PRES P3 PL (1)]
  koulutuksen:
    koulutus: [N SG GEN (9)]
  koulutuksessa:
    koulutus: [N SG INE (2)]
  koulutus: [N SG NOM (2)]
  koulutuspolitiikan:
    koulutus#politiikka: [N SG GEN (1)]
  koulutuspäälliköistä:
    koulutus#päällikkö: [N PL ELA (1)]
  koulutustarjonnan:
    koulutus#tarjonta: [N SG GEN (1)]
  koulutustarjonnassa:
    koulutus#tarjonta: [N SG INE (1)]
  koulutustarjonta:
    koulutus#tarjonta: [N SG NOM (1)]
  koulutusten:
    koulutus: [N PL GEN (1)]
  kouluun:
    koulu: [N SG ILL (3)]
  kouluunlähtöä:
    kouluun#lähtö: [N SG PAR (1)]
  kourallinen: [N SG NOM (1)]
  kourissa:
    koura: [N PL INE (1)]
  kova: [A SG NOM (2)]
  kovaa:
    kova: [A SG PAR (1)]
  kovaksi:
    kova: [A SG TRA (1)]
  kovalla:
    kova: [A SG ADE (1)]
  kovan:
    kova: [A SG GEN (1)]
  kovapohjaiset:
    kova#pohjainen: [A -INEN PL NOM (1)]
  kovasti: [ADV -STI (3)]
  kovastikin:
    kovasti: [ADV -STI KIN (1)]
  kovettamalla:
    kovettaa: [V ACT PCP AGENT SG ADE (1)]
  kovia:
    kova: [A PL PAR (2)]
  koville: [ADV (1)]
  kovimmallekin:
    kova: [A SUP SG ALL KIN (1)]
  kovimmat:
    kova: [A SUP PL NOM (1)]
  kovin: [ADV (21)]
  kreikkalainen: [A -LAINEN SG NOM (2)]
  kreikkalaiseen:
    kreikkalainen: [A -LAINEN SG ILL (1)]
  kreikkalaiseksi:
    kreikkalainen: [A -LAINEN SG TRA (1)]
  kreikkalaiset:
    kreikkalainen: [A -LAINEN PL NOM (3), N -LAINEN PL NOM (1)]
  kreikkalaisille:
    kreikkalainen: [A -LAINEN PL ALL (1)]
  kreikkalaisin:
    kreikkalainen: [A -LAINEN PL INS (1)]
  kreivi: [N SG NOM (1)]
  kreivikuntia:
    kreivi#kunta: [N PL PAR (1)]
  kreppipaperinauhoja:
    kreppi#paperi#nauha: [N PL PAR (1)]
  kriisi: [N SG NOM (1)]
  kriittisempi:
    kriittinen: [A -INEN CMP SG NOM (1)]
  kriittisiä:
    kriittinen: [A -INEN PL PAR (2)]
  kristillisen:
    kristillinen: [A -LLINEN SG GEN (1)]
  kristilliset:
    kristillinen: [N PL NOM (1)]
  kristillisille:
    kristillinen: [N PL ALL (1)]
  kristillisten:
    kristillinen: [N PL GEN (1)]
  kristityistä:
    kristitty: [N PL ELA (1)]
  kristityt:
    kristitty: [A PL NOM (2)]
  kriteerejä:
    kriteeri: [N PL PAR (1)]
  kriteerit:
    kriteeri: [N PL NOM (1)]
  kritiikiltä:
    kritiikki: [N SG ABL (1)]
  kritiikki: [N SG NOM (1)]
  kritisoi:
    kritisoida: [V ACT IND PRES P3 SG (1)]
  kritisoitu:
    kritisoida: [V PASS PCP PAST SG NOM (1)]
  kritisoivat:
    kritisoida: [V ACT IND PAST P3 PL (1)]
  krohisevaa:
    krohiseva: [A SG PAR (1)]
  krohissut:
    krohista: [V ACT PCP PAST SG NOM (1)]
  kronikoi:
    kronikoida: [V ACT IND PAST P3 SG (1)]
  kropalleen:
    kroppa: [N SG ALL PX3 (1)]
  kropassa:
    kroppa: [N SG INE (1)]
  krääsää:
    krääsä: [N SG PAR (1)]
  ku:
    kun: [CS COLL (10)]
    kuin: [CS COLL (2)]
  kudoksiin:
    kudos: [N PL ILL (1)]
  kudoksissa:
    kudos: [N PL INE (1)]
  kuihtuu:
    kuihtua: [V ACT IND PRES P3 SG (1)]
  kuin: [CS (143), CC (7), ADV (4)]
  kuinka: [ADV (15)]
  kuiskailin:
    kuiskailla: [V ACT IND PAST P1 SG (1)]
  kuiskivat:
    kuiskia: [V ACT IND PAST P3 PL (1)]
  kuitenkaan: [ADV (21)]
  kuitenki:
    kuitenkin: [ADV KIN COLL (1)]
  kuitenkin: [ADV (75)]
  kuitteja:
    kuitti: [N PL PAR (1)]
  kuiva: [A SG NOM (1)]
  kuivat:
    kuiva: [A PL NOM (1)]
  kuivilla:
    kuiva: [A PL ADE (1)]
  kuiville:
    kuiva: [A PL ALL (1)]
  kuivittelulinja:
    kuivittelu#linja: [N SG NOM (1)]
  kuivuminen: [N -MINEN SG NOM (1)]
  kuivumista:
    kuivuminen: [N -MINEN SG PAR (1)]
  kuivunut:
    kuivua: [V ACT PCP PAST SG NOM (1)]
  kuivuudelle:
    kuivuus: [N -UUS SG ALL (1)]
  kuka: [PRON SG NOM INT (12)]
  kukaan: [PRON INDEF SG NOM (7)]
  kukapa:
    kuka: [PRON SG NOM PA INT (1)]
  kukas:
    kuka: [PRON SG NOM S INT (1)]
  kukista:
    kukka: [N PL ELA (1)]
  kukistettiin:
    kukistaa: [V PASS IND PAST (2)]
  kukisti:
    kukistaa: [V ACT IND PAST P3 SG (2)]
  kukkakimppuja:
    kukka#kimppu: [N PL PAR (1)]
  kukkia:
    kukka: [N PL PAR (3)]
  kukkiakin:
    kukka: [N PL PAR KIN (1)]
  kukkien:
    kukka: [N PL GEN (2)]
  kukkulaa:
    kukkula: [N SG PAR (1)]
  kukkulaista:
    kukkulainen: [A -INEN SG PAR (1)]
  kukkuloiden:
    kukkula: [N PL GEN (1)]
  kukkuloilla:
    kukkula: [N PL ADE (1)]
  kukkuloita:
    kukkula: [N PL PAR (2)]
  kukoistavista:
    kukoistaa: [V ACT PCP PRES PL ELA (1)]
  kukoistus: [N SG NOM (1)]
  kulho: [N SG NOM (1)]
  kulhoon:
    kulho: [N SG ILL (1)]
  kulinariaa:
    kulinaria: [N SG PAR (1)]
  kuljetetaan:
    kuljettaa: [V PASS IND PRES (1)]
  kuljetettava:
    kuljettaa: [V PASS PCP PRES SG NOM (1)]
  kuljetettujen:
    kuljettaa: [V PASS PCP PAST PL GEN (1)]
  kuljettaja: [N -JA SG NOM (2)]
  kuljettavat:
    kuljettaa: [V ACT IND PRES P3 PL (1)]
  kuljetusnaruun:
    kuljetus#naru: [N SG ILL (1)]
  kuljimme:
    kulkea: [V ACT IND PAST P1 PL (1)]
  kulkea: [V ACT INF1 SG (1)]
  kulkee:
    kulkea: [V ACT IND PRES P3 SG (4)]
  kulki:
    kulkea: [V ACT IND PAST P3 SG (2)]
  kulkisit:
    kulkea: [V ACT COND P2 SG (1)]
  kulkivat:
    kulkea: [V ACT IND PAST P3 PL (3)]
  kulkue: [N SG NOM (1)]
  kulkueen:
    kulkue: [N SG GEN (2)]
  kulkueessa:
    kulkue: [N SG INE (1)]
  kulkuetta:
    kulkue: [N SG PAR (1)]
  kullan:
    kulta: [N SG GEN (1)]
  kulloiseenkin:
    kulloinen: [A -INEN SG ILL KIN (1)]
  kulmapotkutilanteista:
    kulma#potku#tilanne: [N PL ELA (1)]
  kulmassa:
    kulma: [N SG INE (1)]
  kulmia:
    kulma: [N PL PAR (1)]
  kulmiaan:
    kulma: [N PL PAR PX3 (1)]
  kulta: [N SG NOM (1)]
  kulta-:
    kulta: [N SG NOM CUT (1)]
  kultaa:
    kulta: [N SG PAR (4)]
  kultaisen:
    kultainen: [A -INEN SG GEN (2)]
  kultakauden:
    kulta#kausi: [N SG GEN (1)]
  kultamitaliaan:
    kulta#mitali: [N SG PAR PX3 (1)]
  kultasepästä:
    kulta#seppä: [N SG ELA (1)]
  kultatuoliin:
    kulta#tuoli: [N SG ILL (1)]
  kultausprosessi:
    kultaus#prosessi: [N SG NOM (1)]
  kultin:
    kultti: [N SG GEN (1)]
  kultivoituneesta:
    kultivoitua: [V ACT PCP PAST SG ELA (1)]
  kulttuureihin:
    kulttuuri: [N PL ILL (1)]
  kulttuureilla:
    kulttuuri: [N PL ADE (1)]
  kulttuuri: [N SG NOM (1)]
  kulttuuria:
    kulttuuri: [N SG PAR (1)]
  kulttuurinen: [A -INEN SG NOM (1)]
  kulttuuriseen:
    kulttuurinen: [A -INEN SG ILL (1)]
  kulttuurisesti: [ADV -STI (1)]
  kuluessa:
    kulua: [V ACT INF2 SG INE (2)]
  kului:
    kulua: [V ACT IND PAST P3 SG (1)]
  kuluihin:
    kulu: [N PL ILL -U (1)]
  kuluisi:
    kulua: [V ACT COND P3 SG (1)]
  kuluista:
    kulu: [N PL ELA -U (2)]
  kuluja:
    kulu: [N PL PAR -U (1)]
  kulujen:
    kulu: [N PL GEN -U (1)]
  kulun:
    kulku: [N SG GEN -U (1)]
  kuluneet:
    kulua: [V ACT PCP PAST PL NOM (1)]
  kulunut:
    kulua: [V ACT PCP PAST SG NOM (1)]
  kulut:
    kulu: [N PL NOM -U (2)]
  kuluttaa: [V ACT IND PRES P3 SG (1)]
  kuluttaja: [N -JA SG NOM (1)]
  kuluttajansuojaa:
    kuluttajan#suoja: [N SG PAR (1), N -JA SG PAR]
  kuluttajapalveluyhtiöt:
    kuluttaja#palvelu#yhtiö: [N PL NOM (1)]
  kuluttajien:
    kuluttaja: [N -JA PL GEN (2)]
  kuluttaminen: [N -MINEN SG NOM (1)]
  kulutuksesta:
    kulutus: [N SG ELA (1)]
  kulutus: [N SG NOM (4)]
  kuluu:
    kulua: [V ACT IND PRES P3 SG (1)]
  kumarrella: [N SG NOM (1)]
  kumma: [A SG NOM (1), ADV (1)]
  kummallisempia:
    kummallinen: [A -LLINEN CMP PL PAR (1)]
  kummallisen:
    kummallinen: [A -LLINEN SG GEN (1)]
  kummallisissa:
    kummallinen: [A -LLINEN PL INE (1)]
  kumman:
    kumpi: [PRON SG GEN INT (2)]
  kummankin:
    kumpikin: [PRON INDEF SG GEN (1)]
  kummastuttaa: [V ACT IND PRES P3 SG (1)]
  kummityttö:
    kummi#tyttö: [N SG NOM (1)]
  kumoa:
    kumota: [V IND PRES CONNEG (1)]
  kumoamista:
    kumoaminen: [N -MINEN SG PAR (1)]
  kumosi:
    kumota: [V ACT IND PAST P3 SG (1)]
  kumottiin:
    kumota: [V PASS IND PAST (1)]
  kumpi: [PRON SG NOM INT (1)]
  kumpikin: [PRON INDEF SG NOM (1)]
  kumppaneiden:
    kumppani: [N PL GEN (1)]
  kumppani: [N SG NOM (1)]
  kumppania:
    kumppani: [N SG PAR (1)]
  kumppanillaan:
    kumppani: [N SG ADE PX3 (1)]
  kumppanille:
    kumppani: [N SG ALL (1)]
  kumppanin:
    kumppani: [N SG GEN (1)]
  kumppanuutta:
    kumppanuus: [N -UUS SG PAR (1)]
  kun: [CS (204)]
  kunhan:
    kunhan: [ADV (3)]
    kun: [CS HAN (1)]
  kuningas: [N SG NOM (7)]
  kuningaskunnan:
    kuningas#kunta: [N SG GEN (3)]
  kuningaskunnassa:
    kuningas#kunta: [N SG INE (1)]
  kuningaskunta:
    kuningas#kunta: [N SG NOM (1)]
  kuningaskuntiaan:
    kuningas#kunta: [N PL PAR PX3 (1)]
  kuninkaalla:
    kuningas: [N SG ADE (1)]
  kuninkaallinen: [A -LLINEN SG NOM (2)]
  kuninkaallisen:
    kuninkaallinen: [A -LLINEN SG GEN (1)]
  kuninkaallisia:
    kuninkaallinen: [A -LLINEN PL PAR (2)]
  kuninkaan:
    kuningas: [N SG GEN (1)]
  kuninkaanpalatsiin:
    kuninkaan#palatsi: [N SG ILL (1)]
  kuninkailta:
    kuningas: [N PL ABL (1)]
  kunkin:
    kukin: [PRON INDEF SG GEN (1)]
  kunnalle:
    kunta: [N SG ALL (1)]
  kunnan:
    kunta: [N SG GEN (1)]
  kunnasta:
    kunta: [N SG ELA (1)]
  kunnes: [CS (8)]
  kunniaksi:
    kunnia: [N SG TRA (1)]
  kunnialla:
    kunnia: [N SG ADE (1)]
  kunnianloukkauksista:
    kunnian#loukkaus: [N PL ELA (1)]
  kunniasyystä:
    kunnia#syy: [N SG ELA (1)]
  kunnioitettavaa:
    kunnioitettava: [A SG PAR (1)]
  kunnioittaen:
    kunnioittaa: [V ACT INF2 SG INS (1)]
  kunnioittamista:
    kunnioittaminen: [N -MINEN SG PAR (1)]
  kunnioittikin:
    kunnioittaa: [V ACT IND PAST P3 SG KIN (1)]
  kunnioittivat:
    kunnioittaa: [V ACT IND PAST P3 PL (1)]
  kunnioitusta:
    kunnioitus: [N SG PAR (2)]
  kunnolla: [ADV (7)]
  kunnon: [ADV (7)]
  kunnossa:
    kunnossa: [ADV (2)]
    kunto: [N SG INE (2)]
  kunnostettu:
    kunnostaa: [V PASS PCP PAST SG NOM (3)]
  kunnostettua:
    kunnostaa: [V PASS PCP PAST SG PAR (1)]
  kunnosti:
    kunnostaa: [V ACT IND PAST P3 SG (1)]
  kuntoon:
    kunto: [N SG ILL (1)]
  kuntotestissä:
    kunto#testi: [N SG INE (1)]
  kuntotuoliin:
    kunto#tuoli: [N SG ILL (1)]
  kuntouttamisensa:
    kuntouttaminen: [N -MINEN SG GEN PX3 (1)]
  kuntoutujaa:
    kuntoutuja: [N -JA SG PAR (1)]
  kuntoutuksena:
    kuntoutus: [N SG ESS (1)]
  kuntoutumisen:
    kuntoutuminen: [N -MINEN SG GEN (1)]
  kuntoutusjakson:
    kuntoutus#jakso: [N SG GEN (1)]
  kuntoutuspsykoterapia:
    kuntoutus#psykoterapia: [N SG NOM (1)]
  kuntoutuspsykoterapiaa:
    kuntoutus#psykoterapia: [N SG PAR (1)]
  kuntoutuspsykoterapian:
    kuntoutus#psykoterapia: [N SG GEN (1)]
  kuntoutusrahaa:
    kuntoutus#raha: [N SG PAR (1)]
  kuntoutustarpeesta:
    kuntoutus#tarve: [N SG ELA (1)]
  kuohitaan:
    kuohita: [V PASS IND PRES (1)]
  kuohittiin:
    kuohita: [V PASS IND PAST (1)]
  kuohuissa:
    kuohu: [N PL INE (1)]
  kuolee:
    kuolla: [V ACT IND PRES P3 SG (9)]
  kuolemaa:
    kuolema: [N SG PAR (1)]
  kuolemaan:
    kuolema: [N SG ILL (2)]
  kuolemaansa:
    kuolema: [N SG ILL PX3 (1), N SG PAR PX3 (1)]
  kuolemaasi:
    kuolema: [N SG ILL PX2SG (1)]
  kuoleman:
    kuolema: [N SG GEN (3)]
  kuolemanjälkeiset:
    kuoleman#jälkeinen: [A -INEN PL NOM (1)]
  kuolemanrangaistuksen:
    kuoleman#rangaistus: [N SG GEN (1)]
  kuolemattomat:
    kuolematon: [A -TON PL NOM (1)]
  kuolemattomuuden:
    kuolemattomuus: [N -TON -UUS SG GEN (1)]
  kuolevansa:
    kuolla: [V ACT PCP PRES SG GEN PX3 (1)]
  kuolevat:
    kuolla: [V ACT IND PRES P3 PL (1)]
  kuoli:
    kuolla: [V ACT IND PAST P3 SG (5)]
  kuoliaaksi: [ADV (1)]
  kuolinmökissä:
    kuolin#mökki: [N SG INE (1)]
  kuolinpäivän:
    kuolinpäivä: [N SG GEN (1)]
  kuolisi:
    kuolla: [V ACT COND P3 SG (1)]
  kuolla: [V ACT INF1 SG (1)]
  kuolleeksi:
    kuollut: [N SG TRA (1)]
  kuolleen:
    kuolla: [V ACT PCP PAST SG GEN (1)]
  kuolleiden:
    kuolla: [V ACT PCP PAST PL GEN (1)]
    kuollut: [N PL GEN (1)]
  kuolleita:
    kuollut: [A PL PAR (1)]
  kuollut:
    kuolla: [V ACT PCP PAST SG NOM (2)]
  kuoren:
    kuori: [N SG GEN (1)]
  kuoret:
    kuori: [N PL NOM (1)]
  kuorma-auto:
    kuorma#auto: [N SG NOM (1)]
  kuorma-autoa:
    kuorma#auto: [N SG PAR (1)]
  kuorma-auton:
    kuorma#auto: [N SG GEN (1)]
  kuorma-autoon:
    kuorma#auto: [N SG ILL (1)]
  kuparikauden:
    kupari#kausi: [N SG GEN (1)]
  kuparin:
    kupari: [N SG GEN (1)]
  kupin:
    kuppi: [N SG GEN (1)]
  kupit:
    kuppi: [N PL NOM (1)]
  kupsahti:
    kupsahtaa: [V ACT IND PAST P3 SG (1)]
  kuraa:
    kura: [N SG PAR (1)]
  kuristaa: [V ACT INF1 SG (1)]
  kuristus: [N SG NOM (1)]
  kurjaa:
    kurja: [A SG PAR (1)]
  kurjet:
    kurki: [N PL NOM (1)]
  kurjuus: [N -UUS SG NOM (1)]
  kurkistaa: [V ACT IND PRES P3 SG (1)]
  kurkku: [N SG NOM (1)]
  kurkkuun:
    kurkku: [N SG ILL (1)]
  kurottaa: [V ACT IND PRES P3 SG (1)]
  kurottelemaan:
    kurotella: [V ACT INF3 SG ILL (1)]
  kurssi: [N SG NOM (1)]
  kurssille:
    kurssi: [N SG ALL (1)]
  kurssin:
    kurssi: [N SG GEN (2)]
  kurtistaa: [V ACT IND PRES P3 SG (1)]
  kurtistellen:
    kurtistella: [V ACT INF2 SG INS (1)]
  kuski: [N SG NOM (1)]
  kuskien:
    kuski: [N PL GEN (1)]
  kusta: [V ACT INF1 SG (1)]
  kustakin:
    kukin: [PRON INDEF SG ELA (1)]
  kustannustekijä:
    kustannus#tekijä: [N -JA SG NOM (1)]
  kustannusten:
    kustannus: [N PL GEN (1)]
  kustannustoimittajan:
    kustannus#toimittaja: [N -JA SG GEN (1)]
  kustannustoimittaminen:
    kustannus#toimittaminen: [N -MINEN SG NOM (1)]
  kustantaa: [V ACT IND PRES P3 SG (2)]
  kustantamisen:
    kustantaminen: [N -MINEN SG GEN (1)]
  kustantamojen:
    kustantamo: [N PL GEN (1)]
  kustantamonsa:
    kustantamo: [N SG GEN PX3 (1)]
  kustantamoon:
    kustantamo: [N SG ILL (1)]
  kustantamossa:
    kustantamo: [N SG INE (1)]
  kuten: [ADV (33), CS (9)]
  kutistua: [V ACT INF1 SG (1)]
  kutsu:
    kutsu: [N SG NOM -U (2)]
    kutsua: [V IND PRES CONNEG (1)]
  kutsua: [V ACT INF1 SG (1)]
  kutsui:
    kutsua: [V ACT IND PAST P3 SG (2)]
  kutsuivat:
    kutsua: [V ACT IND PAST P3 PL (1)]
  kutsulla:
    kutsu: [N SG ADE -U (1)]
  kutsumiseksi:
    kutsuminen: [N -MINEN SG TRA (1)]
  kutsun:
    kutsu: [N SG GEN -U (2)]
  kutsusta:
    kutsu: [N SG ELA -U (1)]
  kutsutaan:
    kutsua: [V PASS IND PRES (3)]
  kutsuttais:
    kutsua: [V ACT COND P3 SG COLL (1)]
  kutsuttaisiin:
    kutsua: [V PASS COND (1)]
  kutsuttu:
    kutsua: [V PASS PCP PAST SG NOM (2)]
  kutsuttuihin:
    kutsuttu: [A PL ILL (1)]
  kutsutun:
    kutsuttu: [A SG GEN (1)]
  kutsuvat:
    kutsua: [V ACT IND PRES P3 PL (2)]
  kuu: [N SG NOM (1)]
  kuuden:
    kuusi: [NUM CARD SG GEN (4)]
  kuudennen:
    kuudes: [A SG GEN ORD (1)]
  kuudessa:
    kuusi: [NUM CARD SG INE (1)]
  kuukalenterin:
    kuu#kalenteri: [N SG GEN (1)]
  kuukaudella:
    kuu#kausi: [N SG ADE (1)]
  kuukauden:
    kuukausi: [N SG GEN (3)]
    kuu#kausi: [N SG GEN (1)]
  kuukaudessa:
    kuukausi: [N SG INE (1)]
  kuukaudet:
    kuukausi: [N PL NOM (1)]
  kuukausi:
    kuukausi: [N SG NOM (2)]
    kuu#kausi: [N SG NOM (1)]
  kuukausia:
    kuukausi: [N PL PAR (2)]
  kuukausien:
    kuukausi: [N PL GEN (1)]
  kuukausittain:
    kuu#kausittain: [ADV -TTAIN (1)]
    kuukausittain: [ADV -TTAIN (1)]
  kuukautta:
    kuukausi: [N SG PAR (4)]
  kuule:
    kuule: [INTJ (2)]
    kuulla: [V IND PRES CONNEG (2)]
  kuulemaan:
    kuulla: [V ACT INF3 SG ILL (1)]
  kuuli:
    kuulla: [V ACT IND PAST P3 SG (1)]
  kuuliaiseksi:
    kuuliainen: [A -INEN SG TRA (1)]
  kuulijalla:
    kuulija: [N -JA SG ADE (1)]
  kuulisi:
    kuulla: [V COND CONNEG (2)]
  kuulisimme:
    kuulla: [V ACT COND P1 PL (1)]
  kuulkaapas:
    kuulla: [V ACT IMP P2 PL PA S (1)]
  kuulkaas: [ADV (1)]
  kuulla: [V ACT INF1 SG (1)]
  kuullota:
    kuullottaa: [V ACT IMP P2 SG (1)]
  kuullut:
    kuulla: [V ACT PCP PAST SG NOM (3)]
  kuullutkaan:
    kuulla: [V ACT PCP PAST SG NOM KAAN (1)]
  kuulokkeet:
    kuuloke: [N PL NOM (1)]
  kuulosta:
    kuulostaa: [V IND PRES CONNEG (1)]
  kuulostaa: [V ACT IND PRES P3 SG (1)]
  kuultavaa:
    kuultava: [A SG PAR (1)]
  kuultavissa:
    kuulla: [V PASS PCP PRES PL INE (1)]
  kuultiin:
    kuulla: [V PASS IND PAST (1)]
  kuultu:
    kuulla: [V PASS PCP PAST SG NOM (1)]
  kuultua:
    kuulla: [V PASS PCP PAST SG PAR (1)]
  kuulu:
    kuulua: [V IND PRES CONNEG (3)]
  kuului:
    kuulua: [V ACT IND PAST P3 SG (2)]
  kuuluisan:
    kuuluisa: [A SG GEN (1)]
  kuuluisuuden:
    kuuluisuus: [N -UUS SG GEN (1)]
  kuuluisuudet:
    kuuluisuus: [N -UUS PL NOM (1)]
  kuulumisia:
    kuulumiset: [N PL PAR (2)]
  kuulunut:
    kuulua: [V ACT PCP PAST SG NOM (4)]
  kuulustella: [V ACT INF1 SG (1)]
  kuulusteluille:
    kuulustelu: [N -U PL ALL (1)]
  kuulusteluunsa:
    kuulustelu: [N -U SG ILL PX3 (1)]
  kuuluu:
    kuulua: [V ACT IND PRES P3 SG (10)]
  kuuluukin:
    kuulua: [V ACT IND PRES P3 SG KIN (2)]
  kuuluva:
    kuulua: [V ACT PCP PRES SG NOM (1)]
  kuuluvaa:
    kuulua: [V ACT PCP PRES SG PAR (2)]
  kuuluvalla:
    kuuluva: [A SG ADE (1)]
  kuuluvani:
    kuulua: [V ACT PCP PRES SG NOM PX1SG (1)]
  kuuluvat:
    kuulua: [V ACT IND PRES P3 PL (6)]
  kuuluvien:
    kuulua: [V ACT PCP PRES PL GEN (1)]
  kuuma: [A SG NOM (1)]
  kuumalle:
    kuuma: [A SG ALL (1)]
  kuumat:
    kuuma: [A PL NOM (1)]
  kuumeilua:
    kuumeilu: [N SG PAR (1)]
  kuumenna:
    kuumentaa: [V ACT IMP P2 SG (1)]
  kuun:
    kuu: [N SG GEN (4)]
  kuunnella: [V ACT INF1 SG (3)]
  kuunnellaan:
    kuunnella: [V PASS IND PRES (1)]
  kuunnellen:
    kuunnella: [V ACT INF2 SG INS (1)]
  kuuntele:
    kuunnella: [V IND PRES CONNEG (1)]
  kuuntelemaan:
    kuunnella: [V ACT INF3 SG ILL (1)]
  kuuntelemalla:
    kuunnella: [V ACT INF3 SG ADE (1)]
  kuuntelen:
    kuunnella: [V ACT IND PRES P1 SG (1)]
  kuunteli:
    kuunnella: [V ACT IND PAST P3 SG (2)]
  kuuntelija: [N -JA SG NOM (1)]
  kuuntelin:
    kuunnella: [V ACT IND PAST P1 SG (1)]
  kuusi: [NUM CARD SG NOM (4)]
  kuusikko: [N SG NOM (1)]
  kuusikymppisiä:
    kuusikymppinen: [N PL PAR (1)]
  kuuskymppisiään:
    kuusikymppinen: [N PL PAR PX3 (1)]
  kuussa:
    kuu: [N SG INE (3)]
  kuuteen:
    kuusi: [NUM CARD SG ILL (1)]
  kuva: [N SG NOM (3)]
  kuvaa:
    kuva: [N SG PAR (2)]
  kuvaajana:
    kuvaaja: [N -JA SG ESS (1)]
  kuvaamaan:
    kuvata: [V ACT INF3 SG ILL (1)]
  kuvaavat:
    kuvata: [V ACT IND PRES P3 PL (1), V ACT PCP PRES PL NOM (1)]
  kuvaavia:
    kuvata: [V ACT PCP PRES PL PAR (1)]
  kuvailemaan:
    kuvailla: [V ACT INF3 SG ILL (1)]
  kuvaili:
    kuvailla: [V ACT IND PAST P3 SG (2)]
  kuvailin:
    kuvailla: [V ACT IND PAST P1 SG (1)]
  kuvailivat:
    kuvailla: [V ACT IND PAST P3 PL (1)]
  kuvailtun:
    kuvailla: [V ACT IND PRES P1 SG (1)]
  kuvakin:
    kuva: [N SG NOM KIN (1)]
  kuvakäsikirjoituksia:
    kuva#käsi#kirjoitus: [N PL PAR (1)]
  kuvalehti:
    kuva#lehti: [N SG NOM (1)]
  kuvantamiseen:
    kuvantaminen: [N -MINEN SG ILL (1)]
  kuvantamisessa:
    kuvantaminen: [N -MINEN SG INE (1)]
  kuvanveistäjä:
    kuvan#veistäjä: [N -JA SG NOM (1)]
  kuvasi:
    kuvata: [V ACT IND PAST P3 SG (1)]
  kuvasivat:
    kuvata: [V ACT IND PAST P3 PL (1)]
  kuvasta:
    kuva: [N SG ELA (1)]
  kuvastaa: [V ACT IND PRES P3 SG (1)]
  kuvat:
    kuva: [N PL NOM (2)]
  kuvata: [V ACT INF1 SG (1), V PASS IND PRES CONNEG (1)]
  kuvataan:
    kuvata: [V PASS IND PRES (1)]
  kuvatarinaa:
    kuva#tarina: [N SG PAR (1)]
  kuvatarinaan:
    kuva#tarina: [N SG ILL (1)]
  kuvatarinan:
    kuva#tarina: [N SG GEN (1)]
  kuvattiin:
    kuvata: [V PASS IND PAST (1)]
  kuvattu:
    kuvata: [V PASS PCP PAST SG NOM (1)]
  kuvauksesta:
    kuvaus: [N SG ELA (1)]
  kuvaukset:
    kuvaus: [N PL NOM (1)]
  kuvauksia:
    kuvaus: [N PL PAR (1)]
  kuvauksissa:
    kuvaus: [N PL INE (1)]
  kuvauspaikalla:
    kuvaus#paikka: [N SG ADE (1)]
  kuvauspaikalle:
    kuvaus#paikka: [N SG ALL (1)]
  kuvia:
    kuva: [N PL PAR (2)]
  kuviaan:
    kuva: [N PL PAR PX3 (1)]
  kuviin:
    kuva: [N PL ILL (1)]
  kuvioihin:
    kuvio: [N PL ILL (2)]
  kuvitella: [V ACT INF1 SG (1)]
  kuvitellaan:
    kuvitella: [V PASS IND PRES (2)]
  kuvitelmissasi:
    kuvitelma: [N PL INE PX2SG (1)]
  kuvitelmissasihan:
    kuvitelma: [N PL INE PX2SG HAN (1)]
  kuviteltuja:
    kuvitella: [V PASS PCP PAST PL PAR (1)]
  kuvitteellinen: [A -LLINEN SG NOM (1)]
  kuvittelee:
    kuvitella: [V ACT IND PRES P3 SG (1)]
  kveenin:
    kveeni: [N SG GEN (1)]
  kyennyt:
    kyetä: [V ACT PCP PAST SG NOM (1)]
  kyettävä:
    kyetä: [V PASS PCP PRES SG NOM (1)]
  kyetä: [V ACT INF1 SG (1)]
  kyetään:
    kyetä: [V PASS IND PRES (1)]
  kyhjötti:
    kyhjöttää: [V ACT IND PAST P3 SG (1)]
  kykenemätöntä:
    kykenemätön: [A -TON SG PAR (1)]
  kykenisi:
    kyetä: [V COND CONNEG (1)]
  kykyjä:
    kyky: [N PL PAR (1)]
  kykymme:
    kyky: [N PL NOM PX1PL (1)]
  kykyyn:
    kyky: [N SG ILL (1)]
  kyl:
    kyllä: [ADV COLL (1)]
  kyljysten:
    kyljys: [N PL GEN (1)]
  kylkeen:
    kylki: [N SG ILL (1)]
  kylkiasentoja:
    kylki#asento: [N PL PAR (1)]
  kyllyydestä:
    kyllyys: [N -UUS SG ELA (1)]
  kyllä: [ADV (41)]
  kyllähän:
    kyllä: [ADV HAN (1)]
  kylläkin: [ADV (1)]
  kylläkään:
    kyllä: [ADV KAAN (1)]
  kyllästynyt:
    kyllästyä: [V ACT PCP PAST SG NOM (1)]
  kyllästyy:
    kyllästyä: [V ACT IND PRES P3 SG (1)]
  kylmiä:
    kylmä: [A PL PAR (1)]
  kylmä: [A SG NOM (1)]
  kylmän:
    kylmä: [A SG GEN (3)]
  kylmää:
    kylmä: [A SG PAR (1), N SG PAR (1)]
  kylmään:
    kylmä: [A SG ILL (1)]
  kylppäri: [N SG NOM (1)]
  kylppärin:
    kylppäri: [N SG GEN (1)]
  kylpyläreissu:
    kylpylä#reissu: [N SG NOM -U (1)]
  kyltymätön: [A -TON SG NOM (1)]
  kylvyssä:
    kylpy: [N SG INE -U (1)]
  kylvyt:
    kylpy: [N PL NOM -U (1)]
  kylvä:
    kylvää: [V IND PRES CONNEG (1)]
  kylä: [N SG NOM (1)]
  kylässä:
    kylä: [N SG INE (3)]
  kymmenen: [NUM CARD SG NOM (6), NUM CARD SG GEN (3)]
  kymmenes: [A SG NOM ORD (1)]
  kymmenestä:
    kymmenen: [NUM CARD SG ELA (2)]
  kymmenien:
    kymmenen: [NUM CARD PL GEN (1)]
  kymmeniä:
    kymmenen: [NUM CARD PL PAR (1)]
  kymmentä:
    kymmenen: [NUM CARD SG PAR (1)]
  kympin:
    kymppi: [N SG GEN (1)]
  kynnys: [N SG NOM (1)]
  kynttilän:
    kynttilä: [N SG GEN (1)]
  kynttilänvalossa:
    kynttilän#valo: [N SG INE (1)]
  kypsymisen:
    kypsyminen: [N -MINEN SG GEN (1)]
  kypsyviä:
    kypsyä: [V ACT PCP PRES PL PAR (1)]
  kypsyy:
    kypsyä: [V ACT IND PRES P3 SG (1)]
  kypärä: [N SG NOM (1)]
  kyrsä: [N SG NOM (1)]
  kyrsän:
    kyrsä: [N SG GEN (1)]
  kyse: [N SG NOM (5)]
  kyseenalaisia:
    kyseenalainen: [A -INEN PL PAR (1)]
  kyseenalaista:
    kyseenalainen: [A -INEN SG PAR (1)]
  kyseenalaistaa: [V ACT INF1 SG (2)]
  kyseenalaistaneet:
    kyseenalaistaa: [V ACT PCP PAST PL NOM (1)]
  kyseenalaistat:
    kyseen#alaistaa: [V ACT IND PRES P2 SG (1)]
  kyseeseen:
    kyse: [N SG ILL (1)]
  kyseessä:
    kyse: [N SG INE (13)]
  kyseinen: [A -INEN SG NOM (6)]
  kyseiselle:
    kyseinen: [A -INEN SG ALL (1)]
  kyseisen:
    kyseinen: [A -INEN SG GEN (2)]
  kyseisenä:
    kyseinen: [A -INEN SG ESS (1)]
  kyseisistä:
    kyseinen: [A -INEN PL ELA (1)]
  kyseistä:
    kyseinen: [A -INEN SG PAR (2)]
  kyseli:
    kysellä: [V ACT IND PAST P3 SG (1)]
  kysy:
    kysyä: [V ACT IMP P2 SG (2)]
  kysyi:
    kysyä: [V ACT IND PAST P3 SG (1)]
  kysyin:
    kysyä: [V ACT IND PAST P1 SG (1)]
  kysyivät:
    kysyä: [V ACT IND PAST P3 PL (1)]
  kysymyksen:
    kysymys: [N SG GEN (1)]
  kysymyksiin:
    kysymys: [N PL ILL (4)]
  kysymyksille:
    kysymys: [N PL ALL (1)]
  kysymyksissä:
    kysymys: [N PL INE (1)]
  kysymyksistä:
    kysymys: [N PL ELA (1)]
  kysymyksiä:
    kysymys: [N PL PAR (3)]
  kysymys: [N SG NOM (9)]
  kysymystä:
    kysymys: [N SG PAR (2)]
  kysynnän:
    kysyntä: [N SG GEN (1)]
  kysyntä: [N SG NOM (1)]
  kysyntä-:
    kysyntä: [N SG NOM CUT (1)]
  kysyntänäkymät:
    kysyntä#näkymä: [N PL NOM (1)]
    kysyntä#näkyä: [V ACT PCP AGENT PL NOM]
  kysynyt:
    kysyä: [V ACT PCP PAST SG NOM (1)]
  kysytty:
    kysyä: [V PASS PCP PAST SG NOM (1)]
  kysyttäessä:
    kysyä: [V PASS INF2 INE (1)]
  kysyy:
    kysyä: [V ACT IND PRES P3 SG (2)]
  kysyä: [V ACT INF1 SG (1)]
  kyvyillään:
    kyky: [N PL ADE PX3 (1)]
  kyvylleen:
    kyky: [N SG ALL PX3 (1)]
  kyvyttömyys: [N -TON -UUS SG NOM (1)]
  kyyhkysparvelle:
    kyyhkys#parvi: [N SG ALL (1)]
  kyyneleet:
    kyynel: [N PL NOM (3)]
  kyyneleitä:
    kyynel: [N PL PAR (1)]
  kyyneltyvät:
    kyyneltyä: [V ACT IND PRES P3 PL (1)]
  kyynärpäitäni:
    kyynärpää: [N PL PAR PX1SG (1)]
  käden:
    käsi: [N SG GEN (1)]
  kädessä:
    käsi: [N SG INE (1)]
  kädessään:
    käsi: [N SG INE PX3 (1)]
  kädet:
    käsi: [N PL NOM (1)]
  kämmäilen:
    kämmäillä: [V ACT IND PRES P1 SG (1)]
  kämppiksellä:
    kämppis: [N SG ADE (1)]
  kämppiä:
    kämppä: [N PL PAR (2)]
  kämppää:
    kämppä: [N SG PAR (1)]
  kämpän:
    kämppä: [N SG GEN (1)]
  kännit:
    känni: [N PL NOM (1)]
  kärjessä:
    kärki: [N SG INE (2)]
  kärjestä:
    kärki: [N SG ELA (1)]
  kärkikirjailijoiden:
    kärki#kirjailija: [N -JA PL GEN (1)]
  kärkipaikalle:
    kärki#paikka: [N SG ALL (1)]
  kärpäset:
    kärpänen: [N PL NOM (1)]
  kärrynpyöriä:
    kärryn#pyörä: [N PL PAR (1)]
  kärsi:
    kärsiä: [V ACT IND PAST P3 SG (1)]
  kärsimään:
    kärsiä: [V ACT INF3 SG ILL (1)]
  kärsit:
    kärsiä: [V ACT IND PRES P2 SG (1)]
  kärsiä: [V ACT INF1 SG (1)]
  käryt:
    käry: [N PL NOM (1)]
  käräjäoikeudelle:
    käräjä#oikeus: [N -UUS SG ALL (1)]
  käsi: [N SG NOM (3)]
  käsiin:
    käsi: [N PL ILL (2)]
  käsiini:
    käsi: [N PL ILL PX1SG (1)]
  käsiinsä:
    käsi: [N PL ILL PX3 (1)]
  käsikirja:
    käsi#kirja: [N SG NOM (1)]
  käsikirjoituksen:
    käsi#kirjoitus: [N SG GEN (1)]
  käsikirjoituksia:
    käsi#kirjoitus: [N PL PAR (1)]
  käsiksi: [ADV (2)]
  käsin:
    käsi: [N PL INS (1)]
    käsin: [ADV (1)]
  käsinojan:
    käsi#noja: [N SG GEN (1)]
  käsissä:
    käsi: [N PL INE (2)]
  käsitelleessä:
    käsitellä: [V ACT PCP PAST SG INE (1)]
  käsitellessään:
    käsitellä: [V ACT INF2 SG INE PX3 (1)]
  käsitellä: [V ACT INF1 SG (2)]
  käsitellään:
    käsitellä: [V PASS IND PRES (1)]
  käsitelty:
    käsitellä: [V PASS PCP PAST SG NOM (1)]
  käsiteltävänä:
    käsitellä: [V PASS PCP PRES SG ESS (2)]
  käsitteen:
    käsite: [N SG GEN (1)]
  käsittelee:
    käsitellä: [V ACT IND PRES P3 SG (4)]
  käsittelemme:
    käsitellä: [V ACT IND PRES P1 PL (1)]
  käsittelevän:
    käsitellä: [V ACT PCP PRES SG GEN (1)]
  käsitteli:
    käsitellä: [V ACT IND PAST P3 SG (1)]
  käsittelyjen:
    käsittely: [N -U PL GEN (1)]
  käsittelyssä:
    käsittely: [N -U SG INE (1)]
  käsittelystä:
    käsittely: [N -U SG ELA (1)]
  käsittelyyn:
    käsittely: [N -U SG ILL (3)]
  käsittämättömän:
    käsittämätön: [A -TON SG GEN (2)]
  käsittääkseni:
    käsittää: [V ACT INF1 SG TRA PX1SG (1)]
  käsitykseni:
    käsitys: [N SG GEN PX1SG (1)]
  käsitykset:
    käsitys: [N PL NOM (1)]
  käsityskyvyn:
    käsitys#kyky: [N SG GEN (1)]
  käsitä:
    käsittää: [V IND PRES CONNEG (1)]
  käsivarsilleen:
    käsi#varsi: [N PL ALL PX3 (1)]
  käskyjä:
    käsky: [N PL PAR -U (1)]
  käskynhaltija:
    käskyn#haltija: [N -JA SG NOM (1)]
  käteeni:
    käsi: [N SG ILL PX1SG (1)]
  käteisen:
    käteinen: [N SG GEN (1)]
  käteistä:
    käteinen: [N SG PAR (1)]
  käteni:
    käsi: [N PL NOM PX1SG (2), N SG GEN PX1SG (2)]
  kätensä:
    käsi: [N SG GEN PX3 (2), N PL NOM PX3 (1)]
  kätkeytyy:
    kätkeytyä: [V ACT IND PRES P3 SG (1)]
  kätkimme:
    kätkeä: [V ACT IND PAST P1 PL (1)]
  kättä:
    käsi: [N SG PAR (1)]
  kättäni:
    käsi: [N SG PAR PX1SG (1)]
  kävele:
    kävellä: [V IND PRES CONNEG (1)]
  kävelee:
    kävellä: [V ACT IND PRES P3 SG (1)]
  kävelemään:
    kävellä: [V ACT INF3 SG ILL (2)]
  käveli:
    kävellä: [V ACT IND PAST P3 SG (1)]
  kävellä: [V ACT INF1 SG (1)]
  käveltiin:
    kävellä: [V PASS IND PAST (1)]
  kävelylenkit:
    kävely#lenkki: [N PL NOM (1)]
  kävelytie:
    kävely#tie: [N SG NOM (1)]
  kävi:
    käydä: [V ACT IND PAST P3 SG (6)]
  kävikin:
    käydä: [V ACT IND PAST P3 SG KIN (1)]
  kävin:
    käydä: [V ACT IND PAST P1 SG (3)]
  kävisi:
    käydä: [V COND CONNEG (1)]
  kävivät:
    käydä: [V ACT IND PAST P3 PL (1)]
  käy:
    käydä: [V ACT IND PRES P3 SG (8), V IND PRES CONNEG (1)]
  käydyistä:
    käydä: [V PASS PCP PAST PL ELA (1)]
  käydystä:
    käydä: [V PASS PCP PAST SG ELA (1)]
  käydä: [V ACT INF1 SG (5)]
  käydään:
    käydä: [V PASS IND PRES (1)]
  käykää:
    käydä: [V ACT IMP P2 PL (1)]
  käymältä:
    käymä: [N SG ABL (1)]
  käymässä:
    käydä: [V ACT INF3 SG INE (2)]
  käymään:
    käydä: [V ACT INF3 SG ILL (5)]
  käynee:
    käydä: [V ACT POT P3 SG (1)]
  käyneet:
    käydä: [V ACT PCP PAST PL NOM (2)]
  käynnissä:
    käynti: [N SG INE (1)]
  käynnisti:
    käynnistää: [V ACT IND PAST P3 SG (1)]
  käynnistyi:
    käynnistyä: [V ACT IND PAST P3 SG (1)]
  käynnistynyt:
    käynnistyä: [V ACT PCP PAST SG NOM (1)]
  käynnistyy:
    käynnistyä: [V ACT IND PRES P3 SG (1)]
  käynnistyykö:
    käynnistyä: [V ACT IND PRES P3 SG KO (1)]
  käynnistämättä:
    käynnistää: [V ACT INF3 SG ABE (1)]
  käynti: [N SG NOM (1)]
  käyntiin:
    käynti: [N SG ILL (2)]
  käynyt:
    käydä: [V ACT PCP PAST SG NOM (14)]
  käysi:
    käydä: [V ACT IND PAST P3 SG (1)]
  käytettiin:
    käyttää: [V PASS IND PAST (7)]
  käytetty:
    käyttää: [V PASS PCP PAST SG NOM (12)]
  käytettyä:
    käyttää: [V PASS PCP PAST SG PAR (1)]
  käytettäisiin:
    käyttää: [V PASS COND (1)]
  käytettäville:
    käyttää: [V PASS PCP PRES PL ALL (1)]
  käytettävissä:
    käyttää: [V PASS PCP PRES PL INE (1)]
  käytettävissään:
    käyttää: [V PASS PCP PRES PL INE PX3 (1)]
  käytettävä:
    käyttää: [V PASS PCP PRES SG NOM (1)]
  käytetyt:
    käyttää: [V PASS PCP PAST PL NOM (1)]
  käytetään:
    käyttää: [V PASS IND PRES (6)]
  käytetäänkö:
    käyttää: [V PASS IND PRES KO (1)]
  käytiin:
    käydä: [V PASS IND PAST (4)]
  käytti:
    käyttää: [V ACT IND PAST P3 SG (2)]
  käyttivät:
    käyttää: [V ACT IND PAST P3 PL (4)]
  käyttäen:
    käyttää: [V ACT INF2 SG INS (1)]
  käyttäessäsi:
    käyttää: [V ACT INF2 SG INE PX2SG (1)]
  käyttäessään:
    käyttää: [V ACT INF2 SG INE PX3 (1)]
  käyttäisinkin:
    käyttää: [V ACT COND P1 SG KIN (1)]
  käyttäisivät:
    käyttää: [V ACT COND P3 PL (1)]
  käyttäjien:
    käyttäjä: [N -JA PL GEN (1)]
  käyttäjä: [N -JA SG NOM (2)]
  käyttäjäkunta:
    käyttäjä#kunta: [N SG NOM (1)]
  käyttäjänimelläsi:
    käyttäjä#nimi: [N SG ADE PX2SG (1)]
  käyttäjät:
    käyttäjä: [N -JA PL NOM (2)]
  käyttäjätili:
    käyttäjä#tili: [N SG NOM (1)]
  käyttäjää:
    käyttäjä: [N -JA SG PAR (1)]
  käyttämistä:
    käyttäminen: [N -MINEN SG PAR (1)]
  käyttämällä:
    käyttää: [V ACT INF3 SG ADE (4)]
  käyttämään:
    käyttää: [V ACT INF3 SG ILL (2)]
  käyttänyt:
    käyttää: [V ACT PCP PAST SG NOM (3)]
  käyttävät:
    käyttää: [V ACT IND PRES P3 PL (1)]
  käyttäytymisestä:
    käyttäytyminen: [N -MINEN SG ELA (1)]
  käyttäytymistieteissä:
    käyttäytymis#tiede: [N PL INE (1)]
  käyttäytyneitä:
    käyttäytyä: [V ACT PCP PAST PL PAR (1)]
  käyttäytyy:
    käyttäytyä: [V ACT IND PRES P3 SG (2)]
  käyttää: [V ACT INF1 SG (5), V ACT IND PRES P3 SG (4)]
  käyttääkseen:
    käyttää: [V ACT INF1 SG TRA PX3 (1)]
  käyttö: [N SG NOM (2)]
  käyttöjärjestelmille:
    käyttö#järjestelmä: [N PL ALL (1)]
  käyttöliittymän:
    käyttö#liittymä: [N SG GEN (1)]
    käyttö#liittyä: [V ACT PCP AGENT SG GEN]
  käyttömahdollisuuksia:
    käyttö#mahdollisuus: [N -LLINEN -UUS PL PAR (1)]
  käyttömaksua:
    käyttö#maksu: [N SG PAR -U (1)]
  käyttöä:
    käyttö: [N SG PAR (3)]
  käyttöön:
    käyttö: [N SG ILL (9)]
  käyttöönoton:
    käyttöönotto: [N SG GEN (1)]
  käyttöönotosta:
    käyttöönotto: [N SG ELA (1)]
  käyttöönotto: [N SG NOM (1)]
  käyty:
    käydä: [V PASS PCP PAST SG NOM (2)]
  käytyä:
    käydä: [V PASS PCP PAST SG PAR (1)]
  käytän:
    käyttää: [V ACT IND PRES P1 SG (2)]
  käytäneen:
    käydä: [V PASS POT (1)]
  käytänkö:
    käyttää: [V ACT IND PRES P1 SG KO (1)]
  käytännöllisen:
    käytännöllinen: [A -LLINEN SG GEN (1)]
  käytännöllisiä:
    käytännöllinen: [A -LLINEN PL PAR (1)]
  käytännöllisten:
    käytännöllinen: [A -LLINEN PL GEN (1)]
  käytännön:
    käytäntö: [N SG GEN (4)]
  käytännönläheisellä:
    käytännön#läheinen: [A -INEN SG ADE (1), N SG ADE]
  käytännössä:
    käytäntö: [N SG INE (3)]
  käytäntö: [N SG NOM (1)]
  käytäntönä:
    käytäntö: [N SG ESS (1)]
  käytäntöön:
    käytäntö: [N SG ILL (1)]
  käytäville:
    käytävä: [N PL ALL (1)]
  käytävällä:
    käytävä: [N SG ADE (1)]
  käytäväpaikalle:
    käytävä#paikka: [N SG ALL (1)]
  käytöksessään:
    käytös: [N SG INE PX3 (1)]
  käytön:
    käyttö: [N SG GEN (1)]
  käytössä:
    käyttö: [N SG INE (6)]
  käytöstäkin:
    käyttö: [N SG ELA KIN (1)]
  käyvänsä:
    käydä: [V ACT PCP PRES SG GEN PX3 (1)]
  käännetty:
    kääntää: [V PASS PCP PAST SG NOM (1)]
  käännettäessä:
    kääntää: [V PASS INF2 INE (1)]
  käännetyn:
    kääntää: [V PASS PCP PAST SG GEN (1)]
  käännytetään:
    käännyttää: [V PASS IND PRES (2)]
  käännyttäen:
    käännyttää: [V ACT INF2 SG INS (1)]
  käännösoikeudet:
    käännös#oikeus: [N -UUS PL NOM (2)]
  käänsi:
    kääntää: [V ACT IND PAST P3 SG (1)]
  kääntyi:
    kääntyä: [V ACT IND PAST P3 SG (1)]
  kääntyilemällä:
    kääntyillä: [V ACT INF3 SG ADE (1)]
  kääntymyksensä:
    kääntymys: [N SG GEN PX3 (1)]
  kääntyneitä:
    kääntyä: [V ACT PCP PAST PL PAR (1)]
  kääntämässä:
    kääntää: [V ACT INF3 SG INE (1)]
  kääntää: [V ACT IND PRES P3 SG (1)]
  kääntöjen:
    kääntö: [N PL GEN (1)]
  kääpä: [N SG NOM (2)]
  käärin:
    kääriä: [V ACT IND PRES P1 SG (1)]
  käärittyjen:
    kääriä: [V PASS PCP PAST PL GEN (1)]
  kääryleitä:
    kääryle: [N PL PAR (1)]
  kömpelöihin:
    kömpelö: [A PL ILL (1)]
  köyhdymme:
    köyhtyä: [V ACT IND PRES P1 PL (1)]
  köyhemmille:
    köyhä: [A CMP PL ALL (1)]
  köyhien:
    köyhä: [A PL GEN (1)]
  köyhistä:
    köyhä: [A PL ELA (1)]
  köynnösten:
    köynnös: [N PL GEN (1)]
  l: [N ABBR SG NOM (1)]
  l/min: [N SG NOM (1)]
  la: [X FOREIGN (1)]
  la-su:
    la#su: [N SG NOM (1)]
  laadinnan:
    laadinta: [N SG GEN (1)]
  laadinnassa:
    laadinta: [N SG INE (1)]
  laadinnasta:
    laadinta: [N SG ELA (1)]
  laadintaa:
    laadinta: [N SG PAR (1)]
  laaditaan:
    laatia: [V PASS IND PRES (1)]
  laadittaessa:
    laatia: [V PASS INF2 INE (1)]
  laadittava:
    laatia: [V PASS PCP PRES SG NOM (1)]
  laadittu:
    laatia: [V PASS PCP PAST SG NOM (1)]
  laadittuun:
    laatia: [V PASS PCP PAST SG ILL (1)]
  laadukasta:
    laadukas: [A SG PAR (1)]
  laadukkuudesta:
    laadukkuus: [N -UUS SG ELA (1)]
  laadullisuus: [N -LLINEN -UUS SG NOM (1)]
  laadun:
    laatu: [N SG GEN (1)]
  laadunvalvontajärjestelmiin:
    laadun#valvonta#järjestelmä: [N PL ILL (1)]
  laaja: [A SG NOM (2)]
  laajalti: [ADV (2)]
  laajasti: [ADV -STI (4)]
  laajat:
    laaja: [A PL NOM (1)]
  laajemmalle:
    laaja: [A CMP SG ALL (1)]
  laajemmin:
    laajasti: [ADV -STI CMP (1)]
  laajempaa:
    laaja: [A CMP SG PAR (1)]
  laajenivat:
    laajeta: [V ACT IND PAST P3 PL (1)]
  laajenna:
    laajentaa: [V ACT IMP P2 SG (1)]
  laajennettiin:
    laajentaa: [V PASS IND PAST (1)]
  laajennukset:
    laajennus: [N PL NOM (1)]
  laajennus: [N SG NOM (1)]
  laajentaminen: [N -MINEN SG NOM (1)]
  laajentamisesta:
    laajentaminen: [N -MINEN SG ELA (1)]
  laajentuneet:
    laajentua: [V ACT PCP PAST PL NOM (1)]
  laajimmin: [ADV (1)]
  laajoja:
    laaja: [A PL PAR (3)]
  laajuudeltaan:
    laajuus: [N -UUS SG ABL PX3 (1)]
  laajuudesta:
    laajuus: [N -UUS SG ELA (1)]
  laajuuteen:
    laajuus: [N -UUS SG ILL (1)]
  laajuutta:
    laajuus: [N -UUS SG PAR (1)]
  laaksoa:
    laakso: [N SG PAR (1)]
  laaksojen:
    laakso: [N PL GEN (1)]
  laaksoon:
    laakso: [N SG ILL (1)]
  laatia: [V ACT INF1 SG (3)]
  laatii:
    laatia: [V ACT IND PRES P3 SG (1)]
  laatijat:
    laatija: [N -JA PL NOM (2)]
  laatimiseen:
    laatiminen: [N -MINEN SG ILL (1)]
  laatimisen:
    laatiminen: [N -MINEN SG GEN (2)]
  laatimisessa:
    laatiminen: [N -MINEN SG INE (1)]
  laatimista:
    laatiminen: [N -MINEN SG PAR (2)]
  laatinut:
    laatia: [V ACT PCP PAST SG NOM (1)]
  laativat:
    laatia: [V ACT IND PRES P3 PL (2)]
  laatoitusta:
    laatoitus: [N SG PAR (1)]
  laattalöpinät:
    laatta#löpinä: [N PL NOM (1)]
  laattojen:
    laatta: [N PL GEN (1)]
  laatua:
    laatu: [N SG PAR (4)]
  laatukaupunkilehtiä:
    laatu#kaupunki#lehti: [N PL PAR (1)]
  laatukriteereissä:
    laatu#kriteeri: [N PL INE (1)]
  laatusijoituksia:
    laatu#sijoitus: [N PL PAR (1)]
  laboratorio: [N SG NOM (1)]
  laboratoriossa:
    laboratorio: [N SG INE (1)]
  labra: [N SG NOM (1)]
  ladata: [V ACT INF1 SG (1)]
  ladolleni:
    lato: [N SG ALL PX1SG (1)]
  ladotun:
    latoa: [V PASS PCP PAST SG GEN (1)]
  ladyn:
    lady: [N SG GEN (1)]
  laeissa:
    laki: [N PL INE (1)]
  lafkat:
    lafka: [N PL NOM (1)]
  laguuneista:
    laguuni: [N PL ELA (1)]
  laguunin:
    laguuni: [N SG GEN (1)]
  lahja: [N SG NOM (1)]
  lahjakkaita:
    lahjakas: [A PL PAR (1)]
  lahjat:
    lahja: [N PL NOM (1)]
  lahjoituksia:
    lahjoitus: [N PL PAR (1)]
  lahjoja:
    lahja: [N PL PAR (3)]
  lahot:
    laho: [A PL NOM (1)]
  laidunsivat:
    laiduntaa: [V ACT IND PAST P3 PL (1)]
  laiduntamis-:
    laiduntaminen: [N -MINEN SG NOM CUT (1)]
  laiduntamisalueille:
    laiduntamis#alue: [N PL ALL (1)]
  laiduntamiseen:
    laiduntaminen: [N -MINEN SG ILL (1)]
  laiduntamisen:
    laiduntaminen: [N -MINEN SG GEN (1)]
  lailla: [ADV (1)]
  laillisen:
    laillinen: [A -LLINEN SG GEN (1)]
  laillisesti: [ADV -STI (1)]
  laillisia:
    laillinen: [A -LLINEN PL PAR (1)]
  laillistettiin:
    laillistaa: [V PASS IND PAST (1)]
  laiminlyömistä:
    laimin#lyöminen: [N -MINEN SG PAR (1)]
  lain:
    laki: [N SG GEN (4)]
  lainaa:
    laina: [N SG PAR (1)]
  lainaaminen: [N -MINEN SG NOM (1)]
  lainan:
    laina: [N SG GEN (2)]
  lainasin:
    lainata: [V ACT IND PAST P1 SG (1)]
  lainata: [V ACT INF1 SG (1)]
  lainaten:
    lainata: [V ACT INF2 SG INS (1)]
  lainauskoodi:
    lainaus#koodi: [N SG NOM (1)]
  lainkaan: [ADV (5)]
  lainoilta:
    laina: [N PL ABL (1)]
  lainoistaan:
    laina: [N PL ELA PX3 (1)]
  lainoja:
    laina: [N PL PAR (2)]
  lainsäädännöllisen:
    lain#säädännöllinen: [A -LLINEN SG GEN (1)]
  lainsäädännöllisiä:
    lain#säädännöllinen: [A -LLINEN PL PAR (1)]
  lainsäädännöllä:
    lain#säädäntö: [N SG ADE (1)]
  lainsäädännön:
    lain#säädäntö: [N SG GEN (6)]
  lainsäädännössä:
    lain#säädäntö: [N SG INE (5)]
  lainsäädäntöa:
    lain#säädäntö: [N SG NOM (1)]
  lainsäädäntöprosessiin:
    lain#säädäntö#prosessi: [N SG ILL (1)]
  lainsäädäntöä:
    lain#säädäntö: [N SG PAR (2)]
  lainsäätäjät:
    lain#säätäjä: [N -JA PL NOM (2)]
  laiskasti: [ADV -STI (1)]
  laiskottelisin:
    laiskotella: [V ACT COND P1 SG (1)]
  laiskottelu: [N -U SG NOM (1)]
  laissa:
    laki: [N SG INE (1)]
  laista:
    laki: [N SG ELA (2)]
  lait:
    laki: [N PL NOM (2)]
  laita: [N SG NOM (1)]
  laitan:
    laittaa: [V ACT IND PRES P1 SG (2)]
  laitapuolenkulkija:
    laita#puolen#kulkija: [N -JA SG NOM (1)]
  laite: [N SG NOM (1)]
  laiteta:
    laittaa: [V PASS IND PRES CONNEG (1)]
  laitetaan:
    laittaa: [V PASS IND PRES (3)]
  laitettaisiin:
    laittaa: [V PASS COND (1)]
  laitettiin:
    laittaa: [V PASS IND PAST (2)]
  laitettu:
    laittaa: [V PASS PCP PAST SG NOM (15)]
  laitoin:
    laittaa: [V ACT IND PAST P1 SG (2)]
  laitokselta:
    laitos: [N SG ABL (2)]
  laitoksen:
    laitos: [N SG GEN (3)]
  laitoksista:
    laitos: [N PL ELA (1)]
  laittaa: [V ACT INF1 SG (4)]
  laittamaan:
    laittaa: [V ACT INF3 SG ILL (4)]
  laittamassa:
    laittaa: [V ACT INF3 SG INE (1)]
  laittamisesta:
    laittaminen: [N -MINEN SG ELA (1)]
  laittanut:
    laittaa: [V ACT PCP PAST SG NOM (2)]
  laittavat:
    laittaa: [V ACT IND PRES P3 PL (1)]
  laitteessa:
    laite: [N SG INE (2)]
  laitteiden:
    laite: [N PL GEN (1)]
  laitteita:
    laite: [N PL PAR (1)]
  laittelivat:
    laitella: [V ACT IND PAST P3 PL (1)]
  laittoi:
    laittaa: [V ACT IND PAST P3 SG (1)]
  laittoivat:
    laittaa: [V ACT IND PAST P3 PL (1)]
  laittoman:
    laiton: [A -TON SG GEN (1)]
  laittomasti: [ADV -STI (1)]
  laiturin:
    laituri: [N SG GEN (1)]
  laiva: [N SG NOM (2)]
  laivalle:
    laiva: [N SG ALL (1)]
  laivanrakennusteollisuuden:
    laivan#rakennus#teollisuus: [N -LLINEN -UUS SG GEN (1)]
  laivassa:
    laiva: [N SG INE (2)]
  laivaston:
    laivasto: [N SG GEN (2)]
  laivoihin:
    laiva: [N PL ILL (1)]
  laivoja:
    laiva: [N PL PAR (1)]
  laivojen:
    laiva: [N PL GEN (1)]
  lajeja:
    laji: [N PL PAR (1)]
  lajia:
    laji: [N SG PAR (1)]
  lajien:
    laji: [N PL GEN (1)]
  lajike: [N SG NOM (2)]
  lajin:
    laji: [N SG GEN (2)]
  lakanataitokset:
    lakana#taitos: [N PL NOM (1)]
  laki: [N SG NOM (2)]
  lakia:
    laki: [N SG PAR (1)]
  lakiasäätävän:
    lakiasäätävä: [A SG GEN (1)]
  lakiehdotuksissa:
    lakiehdotus: [N PL INE (1)]
  lakiensa:
    laki: [N PL GEN PX3 (1)]
  lakisääteiseksi:
    laki#sääteinen: [A -INEN SG TRA (1)]
  lakitetut:
    lakittaa: [V PASS PCP PAST PL NOM (1)]
  lakkaavat:
    lakata: [V ACT IND PRES P3 PL (1)]
  lakkautettiin:
    lakkauttaa: [V PASS IND PAST (2)]
  lakkauttaminen: [N -MINEN SG NOM (1)]
  lakkautuksesta:
    lakkautus: [N SG ELA (1)]
  lamassa:
    lama: [N SG INE (1)]
  lampi: [N SG NOM (1)]
  langatonta:
    langaton: [A -TON SG PAR (1)]
  langennut:
    langeta: [V ACT PCP PAST SG NOM (1)]
  lankalaukaisin:
    lanka#laukaisin: [N SG NOM (1)]
  lankesin:
    langeta: [V ACT IND PAST P1 SG (1)]
  lannoitetta:
    lannoite: [N SG PAR (1)]
  lannoitteena:
    lannoite: [N SG ESS (1)]
  lanseerasivat:
    lanseerata: [V ACT IND PAST P3 PL (1)]
  lapinkylästä:
    lapinkylä: [N SG ELA (1)]
  lappalaiset:
    lappalainen: [N -LAINEN PL NOM (1)]
  lapsellaan:
    lapsi: [N SG ADE PX3 (1)]
  lapselle:
    lapsi: [N SG ALL (2)]
  lapsen:
    lapsi: [N SG GEN (6)]
  lapsena:
    lapsi: [N SG ESS (1)]
  lapseni:
    lapsi: [N SG NOM PX1SG (1)]
  lapsensa:
    lapsi: [N PL NOM PX3 (1)]
  lapsesta:
    lapsi: [N SG ELA (2)]
  lapset:
    lapsi: [N PL NOM (7)]
  lapseton: [A -TON SG NOM (1)]
  lapsettomat:
    lapseton: [A -TON PL NOM (2)]
  lapsi: [N SG NOM (11)]
  lapsia:
    lapsi: [N PL PAR (1)]
  lapsiesi:
    lapsi: [N PL GEN PX2SG (1)]
  lapsiin:
    lapsi: [N PL ILL (1)]
  lapsilisä:
    lapsi#lisä: [N SG NOM (2)]
  lapsilla:
    lapsi: [N PL ADE (1)]
  lapsille:
    lapsi: [N PL ALL (1)]
  lapsillekin:
    lapsi: [N PL ALL KIN (1)]
  lapsina:
    lapsi: [N PL ESS (1)]
  lapsiparkissa:
    lapsi#parkki: [N SG INE (1)]
  lapsista:
    lapsi: [N PL ELA (2)]
  lapsityövoiman:
    lapsi#työ#voima: [N SG GEN (1)]
    lapsi#työ#voida: [V ACT PCP AGENT SG GEN]
  lapsiystävällinen:
    lapsi#ystävällinen: [A -LLINEN SG NOM (2)]
  lapsonen: [N SG NOM (1)]
  lapsuuden:
    lapsuus: [N -UUS SG GEN (1)]
  lapsuudesta:
    lapsuus: [N -UUS SG ELA (1)]
  las: [PROPN SG NOM (1)]
  laseissani:
    lasit: [N PL INE PX1SG (1)]
  lasia:
    lasi: [N SG PAR (1)]
  lasikampelan:
    lasi#kampela: [N SG GEN (1)]
  lasikuitutapetointia:
    lasi#kuitu#tapetointi: [N SG PAR (1)]
  lasillisen:
    lasillinen: [N SG GEN (1)]
  laskea: [V ACT INF1 SG (2)]
  laskee:
    laskea: [V ACT IND PRES P3 SG (10)]
  laskelmoitu: [A SG NOM (1)]
  laskemaan:
    laskea: [V ACT INF3 SG ILL (7)]
  laskemassa:
    laskea: [V ACT INF3 SG INE (1)]
  laskenut:
    laskea: [V ACT PCP PAST SG NOM (5)]
  lasketa:
    laskea: [V PASS IND PRES CONNEG (1)]
  lasketaan:
    laskea: [V PASS IND PRES (2)]
  laskettiin:
    laskea: [V PASS IND PAST (1)]
  laskettu:
    laskea: [V PASS PCP PAST SG NOM (3)]
  laskeutua: [V ACT INF1 SG (1)]
  laskeutui:
    laskeutua: [V ACT IND PAST P3 SG (1)]
  laskeutuvan:
    laskeutua: [V ACT PCP PRES SG GEN (1)]
  laskeutuvat:
    laskeutua: [V ACT IND PRES P3 PL (1)]
  laskevasta:
    laskea: [V ACT PCP PRES SG ELA (1)]
  laskevat:
    laskea: [V ACT IND PRES P3 PL (2)]
  laski:
    laskea: [V ACT IND PAST P3 SG (9)]
  laskin:
    laskea: [V ACT IND PAST P1 SG (1)]
  laskivat:
    laskea: [V ACT IND PAST P3 PL (2)]
  lasku: [N SG NOM -U (1)]
  laskuja:
    lasku: [N PL PAR -U (1)]
  laskujen:
    lasku: [N PL GEN -U (1)]
  laskun:
    lasku: [N SG GEN -U (1)]
  laskusiivekettä:
    lasku#siiveke: [N SG PAR (1)]
  laskussa:
    lasku: [N SG INE -U (1)]
  laskusta:
    lasku: [N SG ELA -U (2)]
  laskusuuntainen:
    lasku#suuntainen: [A -INEN SG NOM (1)]
  laskutoimituksena:
    lasku#toimitus: [N SG ESS (1)]
  laskuun:
    lasku: [N SG ILL -U (1)]
  lasta:
    lapsi: [N SG PAR (4)]
  lastattu:
    lastata: [V PASS PCP PAST SG NOM (2)]
  lasten-:
    lapsi: [N PL GEN CUT (1)]
  lastenhuoneen:
    lasten#huone: [N SG GEN (1)]
  lastenklinikka:
    lasten#klinikka: [N SG NOM (1)]
  lastenohjelmaan:
    lastenohjelma: [N SG ILL (1)]
  lastenromaanit:
    lasten#romaani: [N PL NOM (1)]
  lastentautien:
    lastentauti: [N PL GEN (3)]
  lastentautiopin:
    lastentauti#oppi: [N SG GEN (1)]
  lasti: [N SG NOM (1)]
  lastikatekismus:
    lasti#katekismus: [N SG NOM (1)]
  lastin:
    lasti: [N SG GEN (3)]
  lastista:
    lasti: [N SG ELA (1)]
  lat.:
    latina: [N ABBR SG NOM (1)]
  lataus-annoksen:
    lataus#annos: [N SG GEN (1)]
  latauslistalla:
    lataus#lista: [N SG ADE (1)]
  latinaksi:
    latina: [N SG TRA (1)]
  latinalaisamerikkalaiset:
    latinalais#amerikkalainen: [N -LAINEN PL NOM (1)]
  latinalaisamerikkalaisten:
    latinalais#amerikkalainen: [N -LAINEN PL GEN (1)]
  latinan:
    latina: [N SG GEN (2)]
  latinisaation:
    latinisaatio: [N SG GEN (1)]
  lattiaa:
    lattia: [N SG PAR (1)]
  lattian:
    lattia: [N SG GEN (1)]
  latvoihin:
    latva: [N PL ILL (1)]
  lauantai: [N SG NOM (1)]
  lauantaina:
    lauantai: [N SG ESS (2)]
  lauantainen: [A -INEN SG NOM (1)]
  laudat:
    lauta: [N PL NOM (1)]
  lauhkealla:
    lauhkea: [A SG ADE (1)]
  laukaisun:
    laukaisu: [N -U SG GEN (1)]
  laukausta:
    laukaus: [N SG PAR (1)]
  laukeaa:
    laueta: [V ACT IND PRES P3 SG (1)]
  laukkaa:
    laukka: [N SG PAR (1)]
  laukkaavasta:
    laukata: [V ACT PCP PRES SG ELA (1)]
  laukonut:
    laukoa: [V ACT PCP PAST SG NOM (1)]
  laukusta:
    laukku: [N SG ELA (1)]
  laulaa: [V ACT INF1 SG (2)]
  laulaja-lauluntekijä:
    laulaja#laulun#tekijä: [N -JA SG NOM (1)]
  laulajia:
    laulaja: [N -JA PL PAR (1)]
  laulakaamme:
    laulaa: [V ACT IMP P1 PL (1)]
  laulamassa:
    laulaa: [V ACT INF3 SG INE (1)]
  laulamme:
    laulaa: [V ACT IND PRES P1 PL (1)]
  laulanut:
    laulaa: [V ACT PCP PAST SG NOM (1)]
  laulelee:
    laulella: [V ACT IND PRES P3 SG (1)]
  lauloi:
    laulaa: [V ACT IND PAST P3 SG (1)]
  laulu: [N SG NOM -U (1)]
  lauluilleen:
    laulu: [N PL ALL PX3 -U (1)]
  laululle:
    laulu: [N SG ALL -U (1)]
  laulun:
    laulu: [N SG GEN -U (2)]
  laulussaan:
    laulu: [N SG INE PX3 -U (1)]
  laulut:
    laulu: [N PL NOM -U (1)]
  lauseisiin:
    lause: [N PL ILL (1)]
  lauseista:
    lause: [N PL ELA (1)]
  lausekkeessa:
    lauseke: [N SG INE (1)]
  lausunnon:
    lausunto: [N SG GEN (5)]
  lausunnossa:
    lausunto: [N SG INE (1)]
  lausunnossaan:
    lausunto: [N SG INE PX3 (1)]
  lausuntoluonnoksessaan:
    lausunto#luonnos: [N SG INE PX3 (1)]
  lausuntonsa:
    lausunto: [N SG GEN PX3 (1)]
  lautaset:
    lautanen: [N PL NOM (1)]
  lauteilla:
    lauteet: [N PL ADE (1)]
  lautturi: [N SG NOM (1)]
  lava: [N SG NOM (1)]
  lavastamisesta:
    lavastaminen: [N -MINEN SG ELA (1)]
  leakin:
    leak: [N SG GEN (1)]
  ledin:
    ledi: [N SG GEN (1)]
  ledinäyttöjä:
    ledi#näyttö: [N PL PAR (1)]
  leffan:
    leffa: [N SG GEN (1)]
  leffasarjasta:
    leffa#sarja: [N SG ELA (1)]
  leffasta:
    leffa: [N SG ELA (1)]
  leffoista:
    leffa: [N PL ELA (1)]
  legenda: [N SG NOM (1)]
  legioonaa:
    legioona: [N SG PAR (1)]
  lehden:
    lehti: [N SG GEN (1)]
  lehdet:
    lehti: [N PL NOM (5)]
  lehdissä:
    lehti: [N PL INE (1)]
  lehdistä:
    lehti: [N PL ELA (1)]
  lehdistö: [N SG NOM (1)]
  lehmät:
    lehmä: [N PL NOM (1)]
  lehtien:
    lehti: [N PL GEN (2)]
  lehtiin:
    lehti: [N PL ILL (1)]
  lehtiä:
    lehti: [N PL PAR (3)]
  lehvästössä:
    lehvästö: [N SG INE (1)]
  leijailla: [V ACT INF1 SG (1)]
  leijona: [N SG NOM (1)]
  leikata: [V ACT INF1 SG (1)]
  leikataan:
    leikata: [V PASS IND PRES (1)]
  leikimme:
    leikkiä: [V ACT IND PRES P1 PL (1)]
  leikkaa:
    leikata: [V ACT IMP P2 SG (2)]
  leikkaaminen: [N -MINEN SG NOM (1)]
  leikkaamisen:
    leikkaaminen: [N -MINEN SG GEN (1)]
  leikkaukseen:
    leikkaus: [N SG ILL (1)]
  leikkauksen:
    leikkaus: [N SG GEN (3)]
  leikkauksesta:
    leikkaus: [N SG ELA (2)]
  leikkaus: [N SG NOM (1)]
  leikkaussuunnitelmiin:
    leikkaus#suunnitelma: [N PL ILL (1)]
  leikkausta:
    leikkaus: [N SG PAR (3)]
  leikkejä:
    leikki: [N PL PAR (1)]
  leikki:
    leikkiä: [V ACT IND PAST P3 SG (2)]
  leikkii:
    leikkiä: [V ACT IND PRES P3 SG (1)]
  leikkimistä:
    leikkiminen: [N -MINEN SG PAR (1)]
  leikkiä:
    leikki: [N SG PAR (1)]
    leikkiä: [V ACT INF1 SG (1)]
  leikkurissa:
    leikkuri: [N SG INE (1)]
  leimaaminen: [N -MINEN SG NOM (1)]
  leimahti:
    leimahtaa: [V ACT IND PAST P3 SG (1)]
  leimasi:
    leimata: [V ACT IND PAST P3 SG (1)]
  leipomisen:
    leipominen: [N -MINEN SG GEN (1)]
  leipää:
    leipä: [N SG PAR (1)]
  leirillä:
    leiri: [N SG ADE (1)]
  leivos: [N SG NOM (2)]
  leivän:
    leipä: [N SG GEN (2)]
  leluilla:
    lelu: [N PL ADE (1)]
  lemahtavan:
    lemahtaa: [V ACT PCP PRES SG GEN (1)]
  lemmensuhteista:
    lemmen#suhde: [N PL ELA (1)]
    lemmen#suhteet: [N PL ELA (1)]
  lempeän:
    lempeä: [A SG GEN (1)]
  lempi: [N SG NOM (1)]
  lempileivoksen:
    lempi#leivos: [N SG GEN (1)]
  lempiruuan:
    lempi#ruoka: [N SG GEN (1)]
  lempiviinin:
    lempi#viini: [N SG GEN (1)]
  lemppari: [N SG NOM (1)]
  lenkeille:
    lenkki: [N PL ALL (1)]
  lenkkimakkara:
    lenkki#makkara: [N SG NOM (1)]
  lenkkimakkaraa:
    lenkki#makkara: [N SG PAR (1)]
  lennolla:
    lento: [N SG ADE (1)]
  lennon:
    lento: [N SG GEN (1)]
  lennot:
    lento: [N PL NOM (1)]
  lennähtäneen:
    lennähtää: [V ACT PCP PAST SG GEN (1)]
  lennätinjärjestelmä:
    lennätin#järjestelmä: [N SG NOM (1)]
  lensivät:
    lentää: [V ACT IND PAST P3 PL (1)]
  lento-onnettomuustutkija:
    lento#onnettomuus#tutkija: [N -JA SG NOM (1)]
  lentokentän:
    lento#kenttä: [N SG GEN (1)]
  lentokone:
    lento#kone: [N SG NOM (1)]
  lentokoneen:
    lento#kone: [N SG GEN (1)]
  lentokoneesta:
    lento#kone: [N SG ELA (1)]
  lentokoneisiin:
    lento#kone: [N PL ILL (1)]
  lentoyhtiön:
    lento#yhtiö: [N SG GEN (2)]
  lentäisivät:
    lentää: [V ACT COND P3 PL (1)]
  lentäjien:
    lentäjä: [N -JA PL GEN (1)]
  lentäjistä:
    lentäjä: [N -JA PL ELA (1)]
  lentäjälle:
    lentäjä: [N -JA SG ALL (1)]
  lentämään:
    lentää: [V ACT INF3 SG ILL (1)]
  lentävää:
    lentää: [V ACT PCP PRES SG PAR (1)]
  lepo-:
    lepo: [N SG NOM CUT (1)]
  lepoa:
    lepo: [N SG PAR (1)]
  lepopaikka:
    lepo#paikka: [N SG NOM (1)]
  lepää:
    levätä: [V ACT IND PRES P3 SG (1)]
  lepäämässä:
    levätä: [V ACT INF3 SG INE (1)]
  lepäämään:
    levätä: [V ACT INF3 SG ILL (1)]
  lepäävän:
    levätä: [V ACT PCP PRES SG GEN (1)]
  lesken:
    leski: [N SG GEN (1)]
  letukka: [N SG NOM (1)]
  leuto: [A SG NOM (1)]
  leveistä:
    leveä: [A PL ELA (1)]
  level: [X FOREIGN (1)]
  leveämmin:
    leveästi: [ADV -STI CMP (1)]
  levisi:
    levitä: [V ACT IND PAST P3 SG (2)]
  levitettiin:
    levittää: [V PASS IND PAST (1)]
  levitti:
    levittää: [V ACT IND PAST P3 SG (1)]
  levittyi:
    levittyä: [V ACT IND PAST P3 SG (1)]
  levittäjät:
    levittäjä: [N -JA PL NOM (1)]
  leviäminen: [N -MINEN SG NOM (1)]
  leviämiselle:
    leviäminen: [N -MINEN SG ALL (1)]
  leviämistä:
    leviäminen: [N -MINEN SG PAR (1)]
  levoton: [A -TON SG NOM (1)]
  levottomaksi:
    levoton: [A -TON SG TRA (1)]
  levottomampi:
    levoton: [A -TON CMP SG NOM (1)]
  levottomuuksien:
    levottomuus: [N -TON -UUS PL GEN (1)]
  levy: [N SG NOM (1)]
  levy-yhtiö: [N SG NOM (1)]
  levy-yhtiölleen:
    levy-yhtiö: [N SG ALL PX3 (1)]
  levy-yhtiön:
    levy-yhtiö: [N SG GEN (1)]
  levyisiksi:
    levyinen: [A -INEN PL TRA (1)]
  levyllä:
    levy: [N SG ADE (1)]
  levyltä:
    levy: [N SG ABL (1)]
  levysi:
    levy: [N SG NOM PX2SG (1)]
  levytti:
    levyttää: [V ACT IND PAST P3 SG (1)]
  levyttänyt:
    levyttää: [V ACT PCP PAST SG NOM (1)]
  levyä:
    levy: [N SG PAR (1)]
  liaania:
    liaani: [N SG PAR (1)]
  liberaalidemokraatit:
    liberaali#demokraatti: [N PL NOM (1)]
  liehuvine:
    liehuva: [A PL COM (1)]
  liekkeihin:
    liekki: [N PL ILL (1)]
  liene:
    olla: [AUX POT CONNEG (1)]
  lienee:
    olla: [AUX ACT POT P3 SG (5)]
  liete-esiintymien:
    liete#esiintymä: [N PL GEN (1)]
    liete#esiintyä: [V ACT PCP AGENT PL GEN]
  lietteen:
    liete: [N SG GEN (1)]
  lieveilmiö:
    lieve#ilmiö: [N SG NOM (1)]
  lievempää:
    lievä: [A CMP SG PAR (1)]
  lievittää: [V ACT IND PRES P3 SG (1)]
  liftareille:
    liftari: [N PL ALL (1)]
  liha: [N SG NOM (1)]
  liha-:
    liha: [N SG NOM CUT (1)]
  lihaa:
    liha: [N SG PAR (4)]
  lihaan:
    liha: [N SG ILL (1)]
  lihaisa: [A SG NOM (1)]
  lihaksensa:
    lihas: [N PL NOM PX3 (1)]
  lihakset:
    lihas: [N PL NOM (2)]
  lihamyllyissä:
    liha#mylly: [N PL INE (1)]
  lihamyllyn:
    liha#mylly: [N SG GEN (1)]
  lihan:
    liha: [N SG GEN (3)]
  lihapullaa:
    liha#pulla: [N SG PAR (1)]
  lihapullia:
    liha#pulla: [N PL PAR (4)]
  lihapullien:
    liha#pulla: [N PL GEN (1)]
  lihapurkkeja:
    liha#purkki: [N PL PAR (1)]
  lihatiskikin:
    liha#tiski: [N SG NOM KIN (1)]
  liiaksi: [ADV (1)]
  liiallista:
    liiallinen: [A -LLINEN SG PAR (1)]
  liian: [ADV (19)]
  liiankin:
    liian: [ADV KIN (1)]
  liika: [A SG NOM (1)]
  liikaa: [ADV (8)]
  liikehtii:
    liikehtiä: [V ACT IND PRES P3 SG (1)]
  liikemiehen:
    liike#mies: [N SG GEN (1)]
  liikennepoliisi:
    liikenne#poliisi: [N SG NOM (1)]
  liikennettä:
    liikenne: [N SG PAR (1)]
  liikenneturvallisuusprojekteihin:
    liikenne#turvallisuus#projekti: [N PL ILL (1)]
  liikenneturvallisuuteen:
    liikenne#turvallisuus: [N -LLINEN -UUS SG ILL (1)]
  liikenneturvallisuutta:
    liikenne#turvallisuus: [N -LLINEN -UUS SG PAR (4)]
  liikennevalot:
    liikenne#valo: [N PL NOM (1)]
    liikenne#valot: [N PL NOM]
  liikeradat:
    liike#rata: [N PL NOM (1)]
  liiketapaamisissa:
    liike#tapaaminen: [N -MINEN PL INE (1)]
  liiketoimia:
    liike#toimi: [N PL PAR (1)]
  liikettä:
    liike: [N SG PAR (4)]
  liiketulos:
    liike#tulos: [N SG NOM (1)]
  liikevaihdosta:
    liike#vaihto: [N SG ELA (1)]
  liikevaihto:
    liike#vaihto: [N SG NOM (1)]
  liikevaihtoaan:
    liike#vaihto: [N SG PAR PX3 (1)]
  liikevoiton:
    liike#voitto: [N SG GEN (1)]
    liike#voiton: [A -TON SG NOM]
  liikevoitto:
    liike#voitto: [N SG NOM (2)]
  liikevoittonsa:
    liike#voitto: [N SG GEN PX3 (1), N PL NOM PX3, N SG NOM PX3]
  liikkeelle:
    liikkeelle: [ADV (3)]
    liike: [N SG ALL (1)]
  liikkeellä:
    liike: [N SG ADE (1)]
  liikkeestä:
    liike: [N SG ELA (1)]
  liikkeet:
    liike: [N PL NOM (1)]
  liikkua: [V ACT INF1 SG (1)]
  liikkujan:
    liikkuja: [N -JA SG GEN (1)]
  liikkumattoman:
    liikkumaton: [A -TON SG GEN (1)]
  liikkumattomana:
    liikkumaton: [A -TON SG ESS (1)]
  liikkumattomista:
    liikkumaton: [A -TON PL ELA (1)]
  liikkuminen: [N -MINEN SG NOM (1)]
  liikkumisen:
    liikkuminen: [N -MINEN SG GEN (1)]
  liikkumisesta:
    liikkuminen: [N -MINEN SG ELA (1)]
  liikkuvuuden:
    liikkuvuus: [N -UUS SG GEN (1)]
  liikkuvuuteen:
    liikkuvuus: [N -UUS SG ILL (1)]
  liikunta: [N SG NOM (1)]
  liikuntaa:
    liikunta: [N SG PAR (1)]
  liikutella: [V ACT INF1 SG (1)]
  liikuteltaessa:
    liikutella: [V PASS INF2 INE (1)]
  liikutta:
    liikuttaa: [V ACT IMP P2 SG (1)]
  liikuttaa: [V ACT INF1 SG (1)]
  liikuttamaan:
    liikuttaa: [V ACT INF3 SG ILL (1)]
  liikuttamisesta:
    liikuttaminen: [N -MINEN SG ELA (1)]
  liikuttamiset:
    liikuttaminen: [N -MINEN PL NOM (1)]
  liikuttelee:
    liikutella: [V ACT IND PRES P3 SG (3)]
  liikutti:
    liikuttaa: [V ACT IND PAST P3 SG (1)]
  liitetty:
    liittää: [V PASS PCP PAST SG NOM (1)]
  liitettävä:
    liittää: [V PASS PCP PRES SG NOM (1)]
  liitetään:
    liittää: [V PASS IND PRES (2)]
  liiton:
    liitto: [N SG GEN (2)]
  liitot:
    liitto: [N PL NOM (1)]
  liitteessä:
    liite: [N SG INE (8)]
  liitteissä:
    liite: [N PL INE (1)]
  liitteitä:
    liite: [N PL PAR (1)]
  liitto: [N SG NOM (3)]
  liittokunnan:
    liitto#kunta: [N SG GEN (1)]
  liittolaisineen:
    liittolainen: [N -LAINEN PL COM PX3 (1)]
  liittoneuvoston:
    liitto#neuvosto: [N SG GEN (1)]
  liittotasavallan:
    liitto#tasa#valta: [N SG GEN (1)]
  liittoutumia:
    liittoutuma: [N PL PAR (1)]
  liittoutuneilla:
    liittoutua: [V ACT PCP PAST PL ADE (1)]
  liittovaltion:
    liitto#valtio: [N SG GEN (6)]
  liittyen:
    liittyä: [V ACT INF2 SG INS (5)]
  liittyi:
    liittyä: [V ACT IND PAST P3 SG (1)]
  liittyisikö:
    liittyä: [V ACT COND P3 SG KO (1)]
  liittymisasiakirjalla:
    liittymis#asia#kirja: [N SG ADE (1)]
  liittymissä:
    liittymä: [N PL INE (1)]
  liittyneet:
    liittyä: [V ACT PCP PAST PL NOM (2)]
  liittynyt:
    liittyä: [V ACT PCP PAST SG NOM (2)]
  liittyviin:
    liittyä: [V ACT PCP PRES PL ILL (1)]
  liittyvissä:
    liittyä: [V ACT PCP PRES PL INE (3)]
  liittyvistä:
    liittyä: [V ACT PCP PRES PL ELA (3)]
  liittyvän:
    liittyä: [V ACT PCP PRES SG GEN (1)]
  liittyvänä:
    liittyä: [V ACT PCP PRES SG ESS (1)]
  liittyvästä:
    liittyä: [V ACT PCP PRES SG ELA (1)]
  liittyvät:
    liittyä: [V ACT IND PRES P3 PL (3)]
  liittyvää:
    liittyä: [V ACT PCP PRES SG PAR (1)]
  liittyy:
    liittyä: [V ACT IND PRES P3 SG (8)]
  liittyä: [V ACT INF1 SG (1)]
  liittämään:
    liittää: [V ACT INF3 SG ILL (1)]
  liity:
    liittyä: [V IND PRES CONNEG (1)]
  likaisen:
    likainen: [A -INEN SG GEN (1)]
  likalta:
    likka: [N SG ABL (1)]
  likoon: [ADV (1)]
  likviditeetin:
    likviditeetti: [N SG GEN (1)]
  lima: [N SG NOM (3)]
  limaa:
    lima: [N SG PAR (7)]
  limainen: [A -INEN SG NOM (4)]
  limaisuutta:
    limaisuus: [N -INEN -UUS SG PAR (5)]
  linja: [N SG NOM (2)]
  linjan:
    linja: [N SG GEN (1)]
  linjaukset:
    linjaus: [N PL NOM (1)]
  linkkejä:
    linkki: [N PL PAR (1)]
  linkki: [N SG NOM (2)]
  linnoitettuun:
    linnoittaa: [V PASS PCP PAST SG ILL (1)]
  linnoituksia:
    linnoitus: [N PL PAR (1)]
  lintumiehiä:
    lintu#mies: [N PL PAR (1)]
  lippalakki:
    lippa#lakki: [N SG NOM (1)]
  lippiskin:
    lippis: [N SG NOM KIN (1)]
  lippuani:
    lippu: [N SG PAR PX1SG (1)]
  lippuja:
    lippu: [N PL PAR (1)]
  lippuluukulle:
    lippu#luukku: [N SG ALL (1)]
  lippuni:
    lippu: [N SG GEN PX1SG (1)]
  lipuu:
    lipua: [V ACT IND PRES P3 SG (1)]
  listakärkeen:
    lista#kärki: [N SG ILL (1)]
  listalla:
    lista: [N SG ADE (4)]
  listalle:
    lista: [N SG ALL (1)]
  listani:
    lista: [N SG NOM PX1SG (1)]
  listassa:
    lista: [N SG INE (1)]
  listoilla:
    lista: [N PL ADE (2)]
  lisä: [N SG NOM (2)]
  lisäaineita:
    lisä#aine: [N PL PAR (1)]
  lisäajan:
    lisä#aika: [N SG GEN (1)]
  lisäeläkkeiksi:
    lisä#eläke: [N PL TRA (1)]
  lisäke: [N SG NOM (1)]
  lisäkkeeksi:
    lisäke: [N SG TRA (1)]
  lisäkkeen:
    lisäke: [N SG GEN (1)]
  lisäksi: [ADV (17), ADP POST (12)]
  lisällä:
    lisä: [N SG ADE (1)]
  lisännyt:
    lisätä: [V ACT PCP PAST SG NOM (1)]
  lisänä:
    lisä: [N SG ESS (1)]
  lisäpaikan:
    lisä#paikka: [N SG GEN (1)]
  lisäpisteet:
    lisä#piste: [N PL NOM (1)]
  lisäsi:
    lisätä: [V ACT IND PAST P3 SG (3)]
  lisäsin:
    lisätä: [V ACT IND PAST P1 SG (1)]
  lisätakuista:
    lisä#takuu: [N PL ELA (1)]
  lisätty:
    lisätä: [V PASS PCP PAST SG NOM (2)]
  lisättävien:
    lisätä: [V PASS PCP PRES PL GEN (1)]
  lisätukea:
    lisä#tuki: [N SG PAR (1)]
  lisätä: [V ACT INF1 SG (1)]
  lisätään:
    lisätä: [V PASS IND PRES (3)]
  lisäyksellä:
    lisäys: [N SG ADE (1)]
  lisäys: [N SG NOM (3)]
  lisää:
    lisää: [ADV (16)]
    lisätä: [V ACT IND PRES P3 SG (5)]
  lisäämiselle:
    lisääminen: [N -MINEN SG ALL (1)]
  lisäämä:
    lisätä: [V ACT PCP AGENT SG NOM (1)]
  lisääntyi:
    lisääntyä: [V ACT IND PAST P3 SG (2)]
  lisääntyminen: [N -MINEN SG NOM (1)]
  lisääntymiseen:
    lisääntyminen: [N -MINEN SG ILL (2)]
  lisääntymisen:
    lisääntyminen: [N -MINEN SG GEN (1)]
  lisääntymiskauden:
    lisääntymis#kausi: [N SG GEN (1)]
  lisääntymistä:
    lisääntyminen: [N -MINEN SG PAR (1)]
  lisääntyneen:
    lisääntyä: [V ACT PCP PAST SG GEN (1)]
  lisääntyneeseen:
    lisääntyä: [V ACT PCP PAST SG ILL (1)]
  lisääntyneet:
    lisääntyä: [V ACT PCP PAST PL NOM (1)]
  lisääntynyt:
    lisääntyä: [V ACT PCP PAST SG NOM (1)]
  lisääntyvistä:
    lisääntyä: [V ACT PCP PRES PL ELA (1)]
  lisääntyvässä:
    lisääntyä: [V ACT PCP PRES SG INE (1)]
  lisääntyvät:
    lisääntyä: [V ACT IND PRES P3 PL (1)]
  lisääntyy:
    lisääntyä: [V ACT IND PRES P3 SG (1)]
  lisäävät:
    lisätä: [V ACT IND PRES P3 PL (2)]
  litraa:
    litra: [N SG PAR (1)]
  litralta:
    litra: [N SG ABL (2)]
  liukenee:
    liueta: [V ACT IND PRES P3 SG (1)]
  liuta: [N SG NOM (2)]
  livenä:
    live: [N SG ESS (1)]
  lla: [X FOREIGN (1)]
  lobbareiden:
    lobbari: [N PL GEN (1)]
  logiikka: [N SG NOM (1)]
  logistisesti: [ADV -STI (1)]
  logistisia: [N SG NOM (1)]
  lohdutus: [N SG NOM (1)]
  lohkojen:
    lohko: [N PL GEN (1)]
  lohkoon:
    lohko: [N SG ILL (2)]
  loi:
    luoda: [V ACT IND PAST P3 SG (2)]
  loikka: [N SG NOM (1)]
  loikkien:
    loikkia: [V ACT INF2 SG INS (1)]
  loisia:
    loinen: [N PL PAR (1)]
  loistossaan:
    loisto: [N SG INE PX3 (1)]
  loivat:
    luoda: [V ACT IND PAST P3 PL (1)]
  lojua: [V ACT INF1 SG (1)]
  lokaalissa:
    lokaali: [N SG INE (1)]
  lokaalisti: [ADV -STI (1)]
  lokaan:
    loka: [N SG ILL (1)]
  lokakuun:
    lokakuu: [N SG GEN (4)]
  lokakuussa:
    lokakuu: [N SG INE (5)]
  lokakuuta:
    lokakuu: [N SG PAR (6)]
  lomailu: [N -U SG NOM (1)]
  lomalta:
    loma: [N SG ABL (1)]
  loman:
    loma: [N SG GEN (2)]
  lomapäivällä:
    loma#päivä: [N SG ADE (1)]
  lomassa: [ADP POST (1)]
  lopahtaakin:
    lopahtaa: [V ACT INF1 SG KIN (1)]
  lopeta:
    lopettaa: [V IND PRES CONNEG (1)]
  lopeteltu:
    lopetella: [V PASS PCP PAST SG NOM (1)]
  lopetettu:
    lopettaa: [V PASS PCP PAST SG NOM (9)]
  lopetin:
    lopettaa: [V ACT IND PAST P1 SG (1)]
  lopettaa: [V ACT INF1 SG (3), V ACT IND PRES P3 SG (2)]
  lopettamassa:
    lopettaa: [V ACT INF3 SG INE (1)]
  lopettanut:
    lopettaa: [V ACT PCP PAST SG NOM (1)]
  lopetus: [N SG NOM (1)]
  loppiaisen:
    loppiainen: [N SG GEN (2)]
  loppua:
    loppu: [N SG PAR -U (2)]
  loppuelokuva:
    loppu#elo#kuva: [N SG NOM (1)]
  loppuhetkillä:
    loppu#hetki: [N PL ADE (1)]
  loppuivat:
    loppua: [V ACT IND PAST P3 PL (1)]
  loppujen:
    loppu: [N PL GEN -U (2)]
  loppukesästä:
    loppu#kesä: [N SG ELA (1)]
  loppukohtauksessa:
    loppu#kohtaus: [N SG INE (1)]
  loppuminen: [N -MINEN SG NOM (1)]
  loppuottelua:
    loppu#ottelu: [N -U SG PAR (1)]
  loppuottelun:
    loppu#ottelu: [N -U SG GEN (1)]
  loppuottelussa:
    loppu#ottelu: [N -U SG INE (1)]
  lopputuloksena:
    loppu#tulos: [N SG ESS (2)]
  lopputulos:
    loppu#tulos: [N SG NOM (1)]
  loppuu:
    loppua: [V ACT IND PRES P3 SG (4)]
  loppuun:
    loppu: [N SG ILL -U (6)]
    loppuun: [ADV (1)]
  loppuunmyydyn:
    loppuun#myyty: [A SG GEN (1)]
  loppuvat:
    loppua: [V ACT IND PRES P3 PL (1)]
  loppuyö:
    loppu#yö: [N SG NOM (1)]
  loppuyön:
    loppu#yö: [N SG GEN (1)]
  lopu:
    loppua: [V IND PRES CONNEG (2)]
  lopuksi: [ADV (3)]
  lopulla:
    loppu: [N SG ADE -U (1)]
  lopullisen:
    lopullinen: [A -LLINEN SG GEN (3)]
  lopullisessa:
    lopullinen: [A -LLINEN SG INE (1)]
  lopullisesti: [ADV -STI (1)]
  lopullisten:
    lopullinen: [A -LLINEN PL GEN (1)]
  lopulta: [ADV (20)]
  lopun:
    loppu: [N SG GEN -U (3)]
  lopussa:
    loppu: [N SG INE -U (3)]
  loput:
    loppu: [N PL NOM -U (1)]
  loputon: [A -TON SG NOM (1)]
  loputtava:
    loppua: [V PASS PCP PRES SG NOM (1)]
  loputtua:
    loppua: [V PASS PCP PAST SG PAR (1)]
  lordi: [N SG NOM (2)]
  loukkaantui:
    loukkaantua: [V ACT IND PAST P3 SG (1)]
  loukkaantumisia:
    loukkaantuminen: [N -MINEN PL PAR (1)]
  loukkaantunut:
    loukkaantua: [V ACT PCP PAST SG NOM (2)]
  lounaassa:
    lounas: [N SG INE (1)]
  lounas-:
    lounas: [N SG NOM CUT (1)]
  lounasosan:
    lounas#osa: [N SG GEN (1)]
  lounastilaisuus:
    lounas#tilaisuus: [N -INEN -UUS SG NOM (1)]
  lue:
    lukea: [V ACT IMP P2 SG (5)]
  luetaan:
    lukea: [V PASS IND PRES (1)]
  luetella: [V ACT INF1 SG (1)]
  luetteloinnin:
    luettelointi: [N SG GEN (1)]
  luettelointi: [N SG NOM (1)]
  luetteloon:
    luettelo: [N SG ILL (2)]
  lujilla: [A SG NOM (1)]
  lukaisin:
    lukaista: [V ACT IND PAST P1 SG (1)]
  lukea: [V ACT INF1 SG (3)]
  lukee:
    lukea: [V ACT IND PRES P3 SG (2)]
  lukemalla:
    lukea: [V ACT INF3 SG ADE (1)]
  lukemassa:
    lukea: [V ACT INF3 SG INE (1)]
  lukemat:
    lukema: [N PL NOM (1)]
  lukeminen: [N -MINEN SG NOM (1)]
  lukemiseen:
    lukeminen: [N -MINEN SG ILL (1)]
  lukeutuva:
    lukeutua: [V ACT PCP PRES SG NOM (1)]
  luki:
    lukea: [V ACT IND PAST P3 SG (2)]
  lukien:
    lukea: [V ACT INF2 SG INS (7)]
    lukien: [ADP POST (1)]
  lukiessaan:
    lukea: [V ACT INF2 SG INE PX3 (1)]
  lukija: [N -JA SG NOM (1)]
  lukijakunnalle:
    lukija#kunta: [N SG ALL (1)]
  lukijakunnan:
    lukija#kunta: [N SG GEN (1)]
  lukijamäärää:
    lukija#määrä: [N SG PAR (1)]
  lukijoille:
    lukija: [N -JA PL ALL (2)]
  lukijoista:
    lukija: [N -JA PL ELA (1)]
  lukijoita:
    lukija: [N -JA PL PAR (1)]
  lukiolainen: [A -LAINEN SG NOM (1)]
  lukiossa:
    lukio: [N SG INE (1)]
  lukitsi:
    lukita: [V ACT IND PAST P3 SG (1)]
  lukittuna:
    lukita: [V PASS PCP PAST SG ESS (1)]
  lukossa:
    lukko: [N SG INE (1)]
  luksusta:
    luksus: [N SG PAR (1)]
  lukuaikaa:
    luku#aika: [N SG PAR (1)]
  lukuisat:
    lukuisa: [A PL NOM (2)]
  lukuisia:
    lukuisa: [A PL PAR (5)]
    lukuinen: [A -INEN PL PAR (1)]
  lukuisiin:
    lukuinen: [A -INEN PL ILL (1)]
  lukuisissa:
    lukuisa: [A PL INE (1)]
  lukuisten:
    lukuinen: [A -INEN PL GEN (3)]
  lukulistoihin:
    luku#lista: [N PL ILL (2)]
  lukumerkit:
    luku#merkki: [N PL NOM (1)]
  lukutaito:
    luku#taito: [N SG NOM (2)]
  lukuun: [ADV (1)]
  lukuunottamatta: [ADP POST (2)]
  lumen:
    lumi: [N SG GEN (2)]
  lumeton: [A -TON SG NOM (1)]
  lumikiteisiin:
    lumi#kide: [N PL ILL (1)]
  lumipyryä:
    lumi#pyry: [N SG PAR -U (1)]
  lumipöllystä:
    lumi#pölly: [N SG ELA -U (1)]
  lumiukon:
    lumi#ukko: [N SG GEN (1)]
  lumottuna:
    lumota: [V PASS PCP PAST SG ESS (1)]
  lunastamaan:
    lunastaa: [V ACT INF3 SG ILL (1)]
  lunastavat:
    lunastaa: [V ACT IND PRES P3 PL (1)]
  lunta:
    lumi: [N SG PAR (3)]
  luntakin:
    lumi: [N SG PAR KIN (1)]
  luo:
    luoda: [V ACT IMP P2 SG (1)]
  luoda: [V ACT INF1 SG (1)]
  luoden:
    luoda: [V ACT INF2 SG INS (1)]
  luodun:
    luoda: [V PASS PCP PAST SG GEN (1)]
  luokaa:
    luokka: [N SG PAR (1)]
  luokalla:
    luokka: [N SG ADE (2)]
  luokitella: [V ACT INF1 SG (1)]
  luokitelleet:
    luokitella: [V ACT PCP PAST PL NOM (1)]
  luokittelevat:
    luokitella: [V ACT IND PRES P3 PL (1)]
  luokittelu: [N -U SG NOM (1)]
  luokkaa:
    luokka: [N SG PAR (4)]
  luokkaan:
    luokka: [N SG ILL (2)]
  luokkaansa:
    luokka: [N SG PAR PX3 (1)]
  luokse: [ADP POST (4)]
  luokseen:
    luokse: [ADP POST PX3 (1)]
  luoma:
    luoda: [V ACT PCP AGENT SG NOM (1)]
  luomaan:
    luoda: [V ACT INF3 SG ILL (1)]
  luomalla:
    luoda: [V ACT INF3 SG ADE (2)]
  luominen: [N -MINEN SG NOM (1)]
  luomua:
    luomu: [N SG PAR (1)]
  luona: [ADP POST (3)]
  luoneet:
    luoda: [V ACT PCP PAST PL NOM (1)]
  luonne: [N SG NOM (2)]
  luonnehditun:
    luonnehtia: [V PASS PCP PAST SG GEN (1)]
  luonnemääritelmäkin:
    luonne#määritelmä: [N SG NOM KIN (1)]
  luonnin:
    luonti: [N SG GEN (1)]
  luonnoksen:
    luonnos: [N SG GEN (1)]
  luonnollisesti: [ADV -STI (3)]
  luonnollisia:
    luonnollinen: [A -LLINEN PL PAR (1)]
  luonnollista:
    luonnollinen: [A -LLINEN SG PAR (1)]
  luonnon:
    luonto: [N SG GEN (1)]
  luonnonkatastrofeille:
    luonnon#katastrofi: [N PL ALL (1)]
  luonnonsuojelijat:
    luonnon#suojelija: [N -JA PL NOM (1)]
  luonnonsuojelijoiden:
    luonnon#suojelija: [N -JA PL GEN (1)]
  luonnonsuojeluliitto:
    luonnon#suojelu#liitto: [N SG NOM (1)]
  luonnontilaiset:
    luonnon#tilainen: [A -INEN PL NOM (1)]
  luonnontilaisia:
    luonnon#tilainen: [A -INEN PL PAR (3)]
  luonnontilaisissa:
    luonnon#tilainen: [A -INEN PL INE (1)]
  luonnonvaroja:
    luonnon#vara: [N PL PAR (1)]
    luonnon#varoja: [N -JA SG NOM]
  luontaiseen:
    luontainen: [A -INEN SG ILL (1)]
  luontaisesti: [ADV -STI (1)]
  luonteeltaan:
    luonne: [N SG ABL PX3 (1)]
  luonteenlaatunsa:
    luonteen#laatu: [N SG GEN PX3 (1), N PL NOM PX3, N SG NOM PX3]
  luonteenomaisia:
    luonteen#omainen: [A -INEN PL PAR (1), N PL PAR]
  luonteensa:
    luonne: [N SG NOM PX3 (1)]
  luonteesta:
    luonne: [N SG ELA (1)]
  luonteet:
    luonne: [N PL NOM (1)]
  luonto-ohjelmansa:
    luonto#ohjelma: [N SG GEN PX3 (1), N PL NOM PX3, N SG NOM PX3]
  luopumaan:
    luopua: [V ACT INF3 SG ILL (1)]
  luostari: [N SG NOM (2)]
  luostariin:
    luostari: [N SG ILL (1)]
  luostarikirkosta:
    luostari#kirkko: [N SG ELA (1)]
  luostarin:
    luostari: [N SG GEN (2)]
  luostarissa:
    luostari: [N SG INE (1)]
  luotani:
    luota: [ADP POST PX1SG (1)]
  luotettavaa:
    luotettava: [A SG PAR (1)]
  luotettavan:
    luotettava: [A SG GEN (1)]
  luotettavana:
    luotettava: [A SG ESS (1)]
  luotettavasti: [ADV -STI (1)]
  luotettavien:
    luotettava: [A PL GEN (1)]
  luotettavuuden:
    luotettavuus: [N -UUS SG GEN (2)]
  luotiaseisiin:
    luoti#ase: [N PL ILL (1)]
  luotiin:
    luoda: [V PASS IND PAST (1)]
  luotijuna:
    luoti#juna: [N SG NOM (1)]
  luottaa: [V ACT INF1 SG (1)]
  luottamuksellista:
    luottamuksellinen: [A -LLINEN SG PAR (1)]
  luottamuskriisiä:
    luottamus#kriisi: [N SG PAR (1)]
  luottamuspula:
    luottamus#pula: [N SG NOM (1)]
  luottamusta:
    luottamus: [N SG PAR (1)]
  luotti:
    luottaa: [V ACT IND PAST P3 SG (2)]
  luottivat:
    luottaa: [V ACT IND PAST P3 PL (1)]
  luottoa:
    luotto: [N SG PAR (1)]
  luottokelpoisuutensa:
    luotto#kelpoisuus: [N -INEN -UUS SG GEN PX3 (1), N -INEN -UUS PL NOM PX3, N -INEN -UUS SG NOM PX3]
  luottokorttitietojen:
    luotto#kortti#tieto: [N PL GEN (1)]
  luottoon:
    luotto: [N SG ILL (1)]
  luottotyypeistä:
    luotto#tyyppi: [N PL ELA (1)]
  luova: [A SG NOM (1)]
  luovan:
    luova: [N SG GEN (1)]
  luovista:
    luova: [A PL ELA (1)]
  luovutettiin:
    luovuttaa: [V PASS IND PAST (1)]
  luovutettu:
    luovuttaa: [V PASS PCP PAST SG NOM (1)]
  luovuttaa: [V ACT INF1 SG (1)]
  luovuttajia:
    luovuttaja: [N -JA PL PAR (1)]
  luovuttamista:
    luovuttaminen: [N -MINEN SG PAR (1)]
  luovuttanut:
    luovuttaa: [V ACT PCP PAST SG NOM (1)]
  luovutti:
    luovuttaa: [V ACT IND PAST P3 SG (4)]
  luovuttiin:
    luopua: [V PASS IND PAST (2)]
  luovuus: [N -UUS SG NOM (1)]
  lupa: [N SG NOM (2)]
  lupaa:
    lupa: [N SG PAR (2)]
  lupalappu:
    lupa#lappu: [N SG NOM (1)]
  lupasi:
    luvata: [V ACT IND PAST P3 SG (4)]
  lupasin:
    luvata: [V ACT IND PAST P1 SG (1)]
  lupauksen:
    lupaus: [N SG GEN (1)]
  lupaus: [N SG NOM (1)]
  lupautui:
    lupautua: [V ACT IND PAST P3 SG (1)]
  lusikalla:
    lusikka: [N SG ADE (2)]
  lusikan:
    lusikka: [N SG GEN (1)]
  lusikka: [N SG NOM (1)]
  lusikkaa:
    lusikka: [N SG PAR (1)]
  lusikkani:
    lusikka: [N SG GEN PX1SG (2)]
  lusikoita:
    lusikka: [N PL PAR (1)]
  luulen:
    luulla: [V ACT IND PRES P1 SG (2)]
  luulin:
    luulla: [V ACT IND PAST P1 SG (1)]
  luulinkin:
    luulla: [V ACT IND PAST P1 SG KIN (1)]
  luulisikin:
    luulla: [V ACT COND P3 SG KIN (1)]
  luulitko:
    luulla: [V ACT IND PAST P2 SG KO (1)]
  luullut:
    luulla: [V ACT PCP PAST SG NOM (1)]
  luulot:
    luulo: [N PL NOM (1)]
  luultavasti: [ADV -STI (2)]
  luultiin:
    luulla: [V PASS IND PAST (1)]
  luumua:
    luumu: [N SG PAR (1)]
  luurissa:
    luuri: [N SG INE (1)]
  luusereita:
    luuseri: [N PL PAR (2)]
  luuserikin:
    luuseri: [N SG NOM KIN (1)]
  luuta:
    luu: [N SG PAR (1)]
  luvan:
    lupa: [N SG GEN (1)]
  luvassa:
    lupa: [N SG INE (2)]
  luvattua:
    luvata: [V PASS PCP PAST SG PAR (1)]
  luvatun:
    luvata: [V PASS PCP PAST SG GEN (1)]
  luvitus: [N SG NOM (1)]
  luvulla:
    luku: [N SG ADE (1)]
  luvun:
    luku: [N SG GEN (1)]
  luvut:
    luku: [N PL NOM (3)]
  lyhennys: [N SG NOM (1)]
  lyhentämistä:
    lyhentäminen: [N -MINEN SG PAR (1)]
  lyhyeksi:
    lyhyt: [A SG TRA (1)]
  lyhyempi:
    lyhyt: [A CMP SG NOM (1)]
  lyhyen:
    lyhyt: [A SG GEN (1)]
  lyhyessä:
    lyhyt: [A SG INE (2)]
  lyhyesti: [ADV -STI (3)]
  lyhytaikainen:
    lyhyt#aikainen: [A -INEN SG NOM (1)]
  lyhytkestoista:
    lyhyt#kestoinen: [A -INEN SG PAR (1)]
    lyhyt#kesto: [N PL ELA]
  lyhyttä:
    lyhyt: [A SG PAR (3)]
  lyijy-:
    lyijy: [N SG NOM CUT (1)]
  lypsy-ja:
    lypsy#ja: [N SG NOM (1)]
  lyyraturskan:
    lyyra#turska: [N SG GEN (1)]
  lyö:
    lyödä: [V ACT IND PRES P3 SG (2)]
  lyöminen: [N -MINEN SG NOM (1)]
  lyömään:
    lyödä: [V ACT INF3 SG ILL (1)]
  lyönti: [N SG NOM (1)]
  lyönyt:
    lyödä: [V ACT PCP PAST SG NOM (1)]
  lyöt:
    lyödä: [V ACT IND PRES P2 SG (1)]
  lyöty:
    lyödä: [V PASS PCP PAST SG NOM (1)]
  läelle:
    lähelle: [ADP POST (1)]
  lähde: [N SG NOM (1)]
  lähdekoodiin:
    lähde#koodi: [N SG ILL (1)]
  lähden:
    lähteä: [V ACT IND PRES P1 SG (1)]
  lähdetkö:
    lähteä: [V ACT IND PRES P2 SG KO (1)]
  lähdettiin:
    lähteä: [V PASS IND PAST (1)]
  lähdetään:
    lähteä: [V PASS IND PRES (1)]
  lähdimme:
    lähteä: [V ACT IND PAST P1 PL (1)]
  läheinen: [A -INEN SG NOM (1)]
  läheisesti: [ADV -STI (1)]
  läheisiään:
    läheinen: [N PL PAR PX3 (1)]
  läheisyyden:
    läheisyys: [N -INEN -UUS SG GEN (1)]
  läheisyys: [N -INEN -UUS SG NOM (1)]
  lähelle: [ADP POST (1)]
  lähellä: [ADP PREP (4), ADV (4), ADP POST (2)]
  lähelläkään:
    lähellä: [ADP PREP KAAN (1)]
  läheltä: [ADP POST (1), ADP PREP (1)]
  lähemmäksi: [ADV (1)]
  lähemmäs: [ADP POST (2)]
  lähempänä: [ADV (1)]
  lähes: [ADV (23)]
  läheskään: [ADV (1)]
  lähestulkoon:
    lähes#tulkoon: [ADV (1)]
  lähestyi:
    lähestyä: [V ACT IND PAST P3 SG (1)]
  lähestyy:
    lähestyä: [V ACT IND PRES P3 SG (1)]
  lähetettiin:
    lähettää: [V PASS IND PAST (1)]
  lähetetty:
    lähettää: [V PASS PCP PAST SG NOM (1)]
  lähetetään:
    lähettää: [V PASS IND PRES (1)]
  lähetin:
    lähettää: [V ACT IND PAST P1 SG (1)]
  lähetti:
    lähettää: [V ACT IND PAST P3 SG (2)]
  lähettilääksi:
    lähettiläs: [N SG TRA (2)]
  lähettilään:
    lähettiläs: [N SG GEN (1)]
  lähettiläät:
    lähettiläs: [N PL NOM (1)]
  lähettyvillä: [ADV (1)]
  lähettäen:
    lähettää: [V ACT INF2 SG INS (1)]
  lähettämällä:
    lähettää: [V ACT INF3 SG ADE (1)]
  lähettämästä:
    lähettää: [V ACT PCP AGENT SG ELA (1)]
  lähettää: [V ACT INF1 SG (5), V ACT IND PRES P3 SG (1)]
  lähetyspaikalla:
    lähetys#paikka: [N SG ADE (1)]
  lähetyssaarnaajille:
    lähetys#saarnaaja: [N -JA PL ALL (1)]
  lähetä:
    lähettää: [V ACT IMP P2 SG (1)]
  lähetänkö:
    lähettää: [V ACT IND PRES P1 SG KO (1)]
  lähiaikoina:
    lähi#aika: [N PL ESS (1)]
  lähialueilla:
    lähi#alue: [N PL ADE (1)]
  lähikirjastossani:
    lähi#kirjasto: [N SG INE PX1SG (1)]
  lähin: [ADV (1)]
  lähinnä: [ADV (7)]
  lähistöllä:
    lähistö: [N SG ADE (1)]
  lähiö: [N SG NOM (1)]
  lähiössä:
    lähiö: [N SG INE (1)]
  lähtee:
    lähteä: [V ACT IND PRES P3 SG (1)]
  lähteen:
    lähde: [N SG GEN (1)]
  lähteet:
    lähde: [N PL NOM (1)]
  lähteiden:
    lähde: [N PL GEN (2)]
  lähteitä:
    lähde: [N PL PAR (2)]
  lähtemistä:
    lähteminen: [N -MINEN SG PAR (1)]
  lähtemään:
    lähteä: [V ACT INF3 SG ILL (1)]
  lähteneet:
    lähteä: [V ACT PCP PAST PL NOM (1)]
  lähtenyt:
    lähteä: [V ACT PCP PAST SG NOM (2)]
  lähtevät:
    lähteä: [V ACT IND PRES P3 PL (2)]
  lähteä: [V ACT INF1 SG (8)]
  lähti:
    lähteä: [V ACT IND PAST P3 SG (4)]
  lähtien: [ADP POST (6)]
  lähtiessämme:
    lähteä: [V ACT INF2 SG INE PX1PL (1)]
  lähtiessään:
    lähteä: [V ACT INF2 SG INE PX3 (1)]
  lähtisi:
    lähteä: [V ACT COND P3 SG (1)]
  lähtivät:
    lähteä: [V ACT IND PAST P3 PL (3)]
  lähtökohdan:
    lähtö#kohta: [N SG GEN (1)]
  lähtökohdista:
    lähtö#kohta: [N PL ELA (1)]
  lähtökohtana:
    lähtö#kohta: [N SG ESS (1)]
  lähtömaansa:
    lähtö#maa: [N SG GEN PX3 (1), N PL NOM PX3, N SG NOM PX3]
  lähtöä:
    lähtö: [N SG PAR (1)]
  lähtöään:
    lähtö: [N SG PAR PX3 (1)]
  läiskyvälle:
    läiskyä: [V ACT PCP PRES SG ALL (1)]
  lämmenneille:
    lämmetä: [V ACT PCP PAST PL ALL (1)]
  lämmin: [A SG NOM (2)]
  lämminsydäminen:
    lämmin#sydäminen: [A -INEN SG NOM (1)]
  lämmitimme:
    lämmittää: [V ACT IND PAST P1 PL (1)]
  lämmittelijänä:
    lämmittelijä: [N -JA SG ESS (1)]
  lämmittävänä:
    lämmittää: [V ACT PCP PRES SG ESS (1)]
  lämmönnousu:
    lämmön#nousu: [N SG NOM -U (1)]
  lämpeneminen: [N -MINEN SG NOM (4)]
  lämpenemiselle:
    lämpeneminen: [N -MINEN SG ALL (1)]
  lämpenemisen:
    lämpeneminen: [N -MINEN SG GEN (1)]
  lämpenemisestä:
    lämpeneminen: [N -MINEN SG ELA (1)]
  lämpenemistä:
    lämpeneminen: [N -MINEN SG PAR (2)]
  lämpenevä:
    lämmetä: [V ACT PCP PRES SG NOM (1)]
  lämpeni:
    lämmetä: [V ACT IND PAST P3 SG (1)]
  lämpimiä:
    lämmin: [A PL PAR (1)]
  lämpimämpiä:
    lämmin: [A CMP PL PAR (1)]
  lämpimämpää:
    lämmin: [A CMP SG PAR (1)]
  lämpimän:
    lämmin: [A SG GEN (3)]
  lämpöilyä:
    lämpöily: [N -U SG PAR (2)]
  lämpötilaa:
    lämpö#tila: [N SG PAR (1)]
  lämpötilan:
    lämpö#tila: [N SG GEN (2)]
  lämpötilassa:
    lämpö#tila: [N SG INE (1)]
  lämpöä:
    lämpö: [N SG PAR (1)]
  lännen:
    länsi: [N SG GEN (2)]
  länsi: [A SG NOM (1), N SG NOM (1)]
  länsimaat:
    länsi#maa: [N PL NOM (1)]
  länsiosasta:
    länsi#osa: [N SG ELA (1)]
  länsipuolella:
    länsi#puoli: [N SG ADE (1)]
  länsipuolelta:
    länsi#puoli: [N SG ABL (1)]
  länteen:
    länsi: [N SG ILL (1)]
  läntinen: [A -INEN SG NOM (1)]
  läntisen:
    läntinen: [A -INEN SG GEN (1)]
  läpi: [ADP POST (3), ADV (3), ADP PREP (1)]
  läpikulku:
    läpi#kulku: [N SG NOM -U (1)]
  läppä: [N SG NOM (1)]
  läppäleikkaukseen:
    läppä#leikkaus: [N SG ILL (1)]
  läpäisee:
    läpäistä: [V ACT IND PRES P3 SG (1)]
  läpäistiin:
    läpäistä: [V PASS IND PAST (1)]
  läpän:
    läppä: [N SG GEN (1)]
  läpässä:
    läppä: [N SG INE (1)]
  läsnä: [ADV (1)]
  lässytä:
    lässyttää: [V IND PRES CONNEG (1)]
  lävitse: [ADP POST (2)]
  lääkehoitojensa:
    lääke#hoito: [N PL GEN PX3 (1)]
  lääketiede:
    lääke#tiede: [N SG NOM (1)]
  lääketiedettä:
    lääke#tiede: [N SG PAR (1)]
  lääketieteen:
    lääke#tiede: [N SG GEN (1)]
  lääkintämiehet:
    lääkintä#mies: [N PL NOM (1)]
  lääkityksen:
    lääkitys: [N SG GEN (1)]
  lääkitystä:
    lääkitys: [N SG PAR (2)]
  lääkkeen:
    lääke: [N SG GEN (1)]
  lääkkeensä:
    lääke: [N PL NOM PX3 (1), N SG GEN PX3 (1)]
  lääkkeet:
    lääke: [N PL NOM (2)]
  lääkkeitä:
    lääke: [N PL PAR (2)]
  lääkäri: [N SG NOM (3)]
  lääkäriltä:
    lääkäri: [N SG ABL (1)]
  lääkärin:
    lääkäri: [N SG GEN (2)]
  lääkärintyössä:
    lääkärin#työ: [N SG INE (1)]
  lääkärit:
    lääkäri: [N PL NOM (1)]
  lääkäriä:
    lääkäri: [N SG PAR (1)]
  lääninhallituksen:
    läänin#hallitus: [N SG GEN (1)]
  löi:
    lyödä: [V ACT IND PAST P3 SG (1)]
  löisi:
    lyödä: [V ACT COND P3 SG (2)]
  löntystelemässä:
    löntystellä: [V ACT INF3 SG INE (1)]
  löydetty:
    löytää: [V PASS PCP PAST SG NOM (2)]
  löydettävissä:
    löytää: [V PASS PCP PRES PL INE (1)]
  löydettävä:
    löytää: [V PASS PCP PRES SG NOM (1)]
  löydetyt:
    löytää: [V PASS PCP PAST PL NOM (1)]
  löydy:
    löytyä: [V IND PRES CONNEG (4)]
  löydä:
    löytää: [V IND PRES CONNEG (1)]
  löydän:
    löytää: [V ACT IND PRES P1 SG (1)]
  löydös: [N SG NOM (1)]
  löydöspaikkoja:
    löydös#paikka: [N PL PAR (1)]
  löydöspaikoista:
    löydös#paikka: [N PL ELA (1)]
  löyhämoraalisuutenaan:
    löyhä#moraalisuus: [N -INEN -UUS SG ESS PX3 (1)]
  löysi:
    löytää: [V ACT IND PAST P3 SG (3)]
  löysin:
    löytää: [V ACT IND PAST P1 SG (1)]
  löysivät:
    löytää: [V ACT IND PAST P3 PL (3)]
  löysä: [N SG NOM (1)]
  löytyi:
    löytyä: [V ACT IND PAST P3 SG (5)]
  löytynyt:
    löytyä: [V ACT PCP PAST SG NOM (6)]
  löytyvän:
    löytyä: [V ACT PCP PRES SG GEN (2)]
  löytyvät:
    löytyä: [V ACT IND PRES P3 PL (1)]
  löytyy:
    löytyä: [V ACT IND PRES P3 SG (18)]
  löytämistä:
    löytäminen: [N -MINEN SG PAR (2)]
  löytäneet:
    löytää: [V ACT PCP PAST PL NOM (1)]
  löytänyt:
    löytää: [V ACT PCP PAST SG NOM (2)]
  löytäväni:
    löytää: [V ACT PCP PRES SG NOM PX1SG (1)]
  löytävänsä:
    löytää: [V ACT PCP PRES SG GEN PX3 (1)]
  löytää: [V ACT IND PRES P3 SG (4), V ACT INF1 SG (3)]
  löytääkseni:
    löytää: [V ACT INF1 SG TRA PX1SG (1)]
  maa: [N SG NOM (4)]
  maahamme:
    maa: [N SG ILL PX1PL (2)]
  maahanmuuton:
    maahanmuutto: [N SG GEN (1)]
  maahanmuuttajia:
    maahanmuuttaja: [N -JA PL PAR (1)]
  maahanmuuttajien:
    maahanmuuttaja: [N -JA PL GEN (1)]
  maahanmuuttajista:
    maahanmuuttaja: [N -JA PL ELA (1)]
  maahanmuuttopoliittiset:
    maahan#muutto#poliittinen: [A -INEN PL NOM (1)]
  maahanmuuttopoliittisista:
    maahan#muutto#poliittinen: [A -INEN PL ELA (1)]
  maahantuontiin:
    maahantuonti: [N SG ILL (1)]
  maailma: [N SG NOM (5)]
  maailmaa:
    maailma: [N SG PAR (4)]
  maailmaan:
    maailma: [N SG ILL (4)]
  maailmalle:
    maailma: [N SG ALL (1)]
  maailman:
    maailma: [N SG GEN (12)]
  maailmani:
    maailma: [N SG GEN PX1SG (1)]
  maailmanlaajuinen:
    maailman#laajuinen: [A -INEN SG NOM (1)]
  maailmanlaajuisessa:
    maailman#laajuinen: [A -INEN SG INE (1)]
  maailmanlaajuiset:
    maailman#laajuinen: [A -INEN PL NOM (1)]
  maailmanmestari:
    maailman#mestari: [N SG NOM (3)]
  maailmanmestaruuden:
    maailman#mestaruus: [N -UUS SG GEN (1)]
  maailmanmestaruuskilpailut:
    maailman#mestaruus#kilpailu: [N -U PL NOM (1)]
  maailmanpoliittisista:
    maailman#poliittinen: [A -INEN PL ELA (1)]
  maailmanrankingin:
    maailman#ranking: [N SG GEN (1)]
  maailmansa:
    maailma: [N SG NOM PX3 (1)]
  maailmansodan:
    maailman#sota: [N SG GEN (2)]
  maailmansodassa:
    maailman#sota: [N SG INE (1)]
  maailmansota:
    maailman#sota: [N SG NOM (1)]
  maailmansotaa:
    maailman#sota: [N SG PAR (1)]
  maailmansotaan:
    maailman#sota: [N SG ILL (1)]
  maailmantalouteen:
    maailman#talous: [N SG ILL (1)]
  maailmassa:
    maailma: [N SG INE (2)]
  maailmasta:
    maailma: [N SG ELA (1)]
  maajoukkueuraansa:
    maa#joukkue#ura: [N SG PAR PX3 (1), N SG ILL PX3]
  maajoukkueuransa:
    maa#joukkue#ura: [N SG GEN PX3 (1), N PL NOM PX3, N SG NOM PX3]
  maakunnallisen:
    maa#kunnallinen: [A -LLINEN SG GEN (1)]
  maakunnassa:
    maa#kunta: [N SG INE (2)]
  maakuntahallituksesta:
    maa#kunta#hallitus: [N SG ELA (1)]
  maalailua:
    maalailu: [N -U SG PAR (1)]
  maalarista:
    maalari: [N SG ELA (1)]
  maalata: [V ACT INF1 SG (1)]
  maalauksella:
    maalaus: [N SG ADE (1)]
  maalausta:
    maalaus: [N SG PAR (1)]
  maalein:
    maali: [N PL INS (2)]
  maaleja:
    maali: [N PL PAR (1)]
  maalia:
    maali: [N SG PAR (2)]
  maalikuninkuuden:
    maali#kuninkuus: [N -UUS SG GEN (1)]
  maalilla:
    maali: [N SG ADE (1)]
  maalin:
    maali: [N SG GEN (3)]
  maalinsa:
    maali: [N SG GEN PX3 (1)]
  maalis: [N SG NOM (2)]
  maaliskuun:
    maaliskuu: [N SG GEN (1)]
  maaliskuussa:
    maaliskuu: [N SG INE (1)]
  maaliskuuta:
    maaliskuu: [N SG PAR (5)]
  maalit:
    maali: [N PL NOM (1)]
  maalitauluksi:
    maali#taulu: [N SG TRA (1)]
  maalittoman:
    maaliton: [A -TON SG GEN (1)]
  maalivahdin:
    maali#vahti: [N SG GEN (1)]
  maalivahti:
    maali#vahti: [N SG NOM (1)]
  maaliviivallaan:
    maali#viiva: [N SG ADE PX3 (1)]
  maalla:
    maa: [N SG ADE (2)]
  maalle:
    maa: [N SG ALL (1)]
  maamerkki:
    maa#merkki: [N SG NOM (1)]
  maan:
    maa: [N SG GEN (15)]
  maanalaiseen:
    maan#alainen: [A -INEN SG ILL (1)]
  maanalaisen:
    maan#alainen: [A -INEN SG GEN (1)]
  maanantai: [N SG NOM (1)]
  maanantaiaamun:
    maanantai#aamu: [N SG GEN (1)]
  maanantaina:
    maanantai: [N SG ESS (2)]
  maanjäristyksen:
    maan#järistys: [N SG GEN (1)]
  maanläheisempää:
    maan#läheinen: [A -INEN CMP SG PAR (1)]
  maanomistajille:
    maan#omistaja: [N -JA PL ALL (1)]
  maanosan:
    maanosa: [N SG GEN (1)]
  maanosista:
    maan#osa: [N PL ELA (1)]
  maanpakoon:
    maan#pako: [N SG ILL (1)]
    maanpa#koko: [N SG GEN]
  maansa:
    maa: [N SG GEN PX3 (1)]
  maantieteellinen:
    maan#tieteellinen: [A -LLINEN SG NOM (1)]
  maantieteen:
    maan#tiede: [N SG GEN (1)]
  maanviljelijänä:
    maan#viljelijä: [N -JA SG ESS (1)]
  maanviljelijää:
    maan#viljelijä: [N -JA SG PAR (1)]
  maapallon:
    maa#pallo: [N SG GEN (1)]
  maaperässä:
    maa#perä: [N SG INE (1)]
  maaseudun:
    maa#seutu: [N SG GEN (1)]
  maaseutuun:
    maa#seutu: [N SG ILL (1)]
  maasi: [N SG NOM (1)]
  maasota:
    maa#sota: [N SG NOM (1)]
  maassa:
    maa: [N SG INE (6)]
  maasta:
    maa: [N SG ELA (7)]
  maastaviennin:
    maasta#vienti: [N SG GEN (1)]
  maat:
    maa: [N PL NOM (5)]
  maata:
    maa: [N SG PAR (13)]
    maata: [V ACT INF1 SG (1)]
  maataan:
    maa: [N SG PAR PX3 (1)]
  maatalousalan:
    maa#talous#ala: [N SG GEN (1)]
  maatalouskomitean:
    maa#talous#komitea: [N SG GEN (1)]
  maatalousmaa:
    maa#talous#maa: [N SG NOM (1)]
  maatalousmaasta:
    maa#talous#maa: [N SG ELA (1)]
  maatalousmaata:
    maa#talous#maa: [N SG PAR (1)]
  maatalouspolitiikan:
    maa#talous#politiikka: [N SG GEN (1)]
  maatalouspolitiikasta:
    maa#talous#politiikka: [N SG ELA (1)]
  maatalouspolitiikka:
    maa#talous#politiikka: [N SG NOM (1)]
  maataloustuotteiden:
    maa#talous#tuote: [N PL GEN (1)]
  maatalouteen:
    maa#talous: [N SG ILL (1)]
  maataloutta:
    maa#talous: [N SG PAR (1)]
  madonnamainen: [A -INEN SG NOM (1)]
  maglev-radan:
    maglev#rata: [N SG GEN (1)]
  magma: [N SG NOM (1)]
  mahaa:
    maha: [N SG PAR (1)]
  mahan:
    maha: [N SG GEN (1)]
  mahani:
    maha: [N SG NOM PX1SG (1)]
  mahdin:
    mahti: [N SG GEN (2)]
  mahdollisen:
    mahdollinen: [A -LLINEN SG GEN (2)]
  mahdollisesta:
    mahdollinen: [A -LLINEN SG ELA (2)]
  mahdollisesti: [ADV -STI (7)]
  mahdolliset:
    mahdollinen: [A -LLINEN PL NOM (3)]
  mahdollisia:
    mahdollinen: [A -LLINEN PL PAR (1)]
  mahdollisimman: [ADV (4)]
  mahdollisista:
    mahdollinen: [A -LLINEN PL ELA (1)]
  mahdollista:
    mahdollinen: [A -LLINEN SG PAR (10)]
  mahdollistaa: [V ACT IND PRES P3 SG (2), V ACT INF1 SG (1)]
  mahdollistanut:
    mahdollistaa: [V ACT PCP PAST SG NOM (1)]
  mahdollisti:
    mahdollistaa: [V ACT IND PAST P3 SG (4)]
  mahdollistivat:
    mahdollistaa: [V ACT IND PAST P3 PL (1)]
  mahdollisuuden:
    mahdollisuus: [N -LLINEN -UUS SG GEN (1)]
  mahdollisuudesta:
    mahdollisuus: [N -LLINEN -UUS SG ELA (1)]
  mahdollisuudet:
    mahdollisuus: [N -LLINEN -UUS PL NOM (1)]
  mahdollisuuksia:
    mahdollisuus: [N -LLINEN -UUS PL PAR (2)]
  mahdollisuuksista:
    mahdollisuus: [N -LLINEN -UUS PL ELA (1)]
  mahdollisuus: [N -LLINEN -UUS SG NOM (5)]
  mahdollisuutta:
    mahdollisuus: [N -LLINEN -UUS SG PAR (7)]
  mahdoton: [A -TON SG NOM (2)]
  mahdotonta:
    mahdoton: [A -TON SG PAR (3)]
  mahdottomia:
    mahdoton: [A -TON PL PAR (1)]
  mahtaako:
    mahtaa: [AUX ACT IND PRES P3 SG KO (1)]
  mahtava: [A SG NOM (2)]
  mahtavaa:
    mahtava: [A SG PAR (3)]
  mahti: [N SG NOM (1)]
  mahtimaan:
    mahti#maa: [N SG GEN (1)]
  mahtuikin:
    mahtua: [V ACT IND PAST P3 SG KIN (1)]
  mahtumaan:
    mahtua: [V ACT INF3 SG ILL (1)]
  mahtuneet:
    mahtua: [V ACT PCP PAST PL NOM (1)]
  maiden:
    maa: [N PL GEN (12)]
  maiharit:
    maihari: [N PL NOM (1)]
  maihin:
    maa: [N PL ILL (3)]
  mailin:
    maili: [N SG GEN (1)]
  maille:
    maa: [N PL ALL (3)]
  mailta:
    maa: [N PL ABL (1)]
  maine: [N SG NOM (2)]
  maineensa:
    maine: [N SG GEN PX3 (1)]
  mainetta:
    maine: [N SG PAR (1)]
  mainhoff: [PROPN SG NOM (1)]
  maininnut:
    mainita: [V ACT PCP PAST SG NOM (1)]
  mainita: [V ACT INF1 SG (1)]
  mainitaan:
    mainita: [V PASS IND PRES (4)]
  mainitsee:
    mainita: [V ACT IND PRES P3 SG (1)]
  mainitsemani:
    mainita: [V ACT PCP AGENT SG GEN PX1SG (1)]
  mainitsemanne:
    mainita: [V ACT PCP AGENT SG GEN PX2PL (1)]
  mainitsemista:
    mainitseminen: [N -MINEN SG PAR (1)]
  mainitsen:
    mainita: [V ACT IND PRES P1 SG (1)]
  mainitsinko:
    mainita: [V ACT IND PAST P1 SG KO (1)]
  mainittuja:
    mainita: [V PASS PCP PAST PL PAR (1)]
  mainittujen:
    mainita: [V PASS PCP PAST PL GEN (1)]
  mainittuun:
    mainita: [V PASS PCP PAST SG ILL (1)]
  mainitulta:
    mainita: [V PASS PCP PAST SG ABL (1)]
  mainitun:
    mainita: [V PASS PCP PAST SG GEN (3)]
  mainitussa:
    mainita: [V PASS PCP PAST SG INE (1)]
  mainoksia:
    mainos: [N PL PAR (1)]
  mainonnan:
    mainonta: [N SG GEN (1)]
  mainos: [N SG NOM (1)]
  mainosrintama:
    mainos#rintama: [N SG NOM (1)]
  mainostamiseen:
    mainostaminen: [N -MINEN SG ILL (1)]
  maiorumin:
    maiorum: [PROPN SG GEN (1)]
  maisema: [N SG NOM (1)]
  maiseman:
    maisema: [N SG GEN (1)]
  maissa:
    maa: [N PL INE (4)]
  maista:
    maa: [N PL ELA (3)]
  maistaa: [V ACT INF1 SG (1)]
  maistajia:
    maistaja: [N -JA PL PAR (1)]
  maistamani:
    maistaa: [V ACT PCP AGENT SG NOM PX1SG (1)]
  maistaneille:
    maistaa: [V ACT PCP PAST PL ALL (1)]
  maistanut:
    maistaa: [V ACT PCP PAST SG NOM (1)]
  maisteriksi:
    maisteri: [N SG TRA (1)]
  maisterin:
    maisteri: [N SG GEN (1)]
  maistua: [V ACT INF1 SG (1)]
  maistui:
    maistua: [V ACT IND PAST P3 SG (1)]
  maistuisi:
    maistua: [V ACT COND P3 SG (2)]
  maistuu:
    maistua: [V ACT IND PRES P3 SG (1)]
  maita:
    maa: [N PL PAR (2)]
  maitaan:
    maa: [N PL PAR PX3 (1)]
  majakkamaamerkin:
    majakka#maa#merkki: [N SG GEN (1)]
  majakkamaamerkkiin:
    majakka#maa#merkki: [N SG ILL (1)]
  majan:
    maja: [N SG GEN (1)]
  majoneesi: [N SG NOM (1)]
  makaan:
    maata: [V ACT IND PRES P1 SG (1)]
  makaava:
    maata: [V ACT PCP PRES SG NOM (1)]
  makeaa:
    makea: [A SG PAR (1)]
  makeanveden:
    makean#vesi: [N SG GEN (1)]
  makedonialaisen:
    makedonialainen: [A -LAINEN SG GEN (1)]
  makeista:
    makea: [A PL ELA (1)]
  makeutusaine:
    makeutus#aine: [N SG NOM (1)]
  makkara: [N SG NOM (8)]
  makkaraa:
    makkara: [N SG PAR (1)]
  makkaramassa:
    makkara#massa: [N SG NOM (2)]
  makkaran:
    makkara: [N SG GEN (5)]
  makkaranpaistoretkestä:
    makkaran#paisto#retki: [N SG ELA (1)]
  makkaranvalmistukseen:
    makkaran#valmistus: [N SG ILL (1)]
  makkaranvalmistus:
    makkaran#valmistus: [N SG NOM (1)]
  makkaraprojektin:
    makkara#projekti: [N SG GEN (1)]
  makkarassa:
    makkara: [N SG INE (1)]
  makoilu: [N -U SG NOM (1)]
  maksa: [N SG NOM (2)]
  maksaa: [V ACT INF1 SG (7), V ACT IND PRES P3 SG (4)]
  maksaasi:
    maksa: [N SG PAR PX2SG (1)]
  maksaisivat:
    maksaa: [V ACT COND P3 PL (1)]
  maksalla:
    maksa: [N SG ADE (1)]
  maksan:
    maksa: [N SG GEN (1)]
  maksanut:
    maksaa: [V ACT PCP PAST SG NOM (1)]
  maksat:
    maksaa: [V ACT IND PRES P2 SG (1)]
  maksavat:
    maksaa: [V ACT IND PRES P3 PL (1)]
  maksetaan:
    maksaa: [V PASS IND PRES (1)]
  maksimideklinaatioita:
    maksimi#deklinaatio: [N PL PAR (1)]
  maksimimäärä:
    maksimi#määrä: [N SG NOM (1)]
  maksimissaan:
    maksimi: [N SG INE PX3 (1)]
  maksoi:
    maksaa: [V ACT IND PAST P3 SG (2)]
  maksoivat:
    maksaa: [V ACT IND PAST P3 PL (1)]
  maksu: [N SG NOM -U (1)]
  maksukykyvaikeuksia:
    maksu#kyky#vaikeus: [N -UUS PL PAR (1)]
  maksuttomia:
    maksuton: [A -TON PL PAR (1)]
  maku: [N SG NOM -U (4)]
  makujen:
    maku: [N PL GEN -U (1)]
  makumaailma:
    maku#maailma: [N SG NOM (1)]
  malli: [N SG NOM (2)]
  mallia:
    malli: [N SG PAR (1)]
  mallien:
    malli: [N PL GEN (1)]
  mallikseen:
    malli: [N SG TRA PX3 (1)]
  mallilla:
    malli: [N SG ADE (1)]
  mallin:
    malli: [N SG GEN (2)]
  mallinnukseen:
    mallinnus: [N SG ILL (1)]
  mallintamiseen:
    mallintaminen: [N -MINEN SG ILL (1)]
  mallisen:
    mallinen: [A -LLINEN SG GEN (1)]
  mallissa:
    malli: [N SG INE (1)]
  mallista:
    malli: [N SG ELA (1)]
  mallisto: [N SG NOM (1)]
  malliston:
    mallisto: [N SG GEN (2)]
  mallistoon:
    mallisto: [N SG ILL (1)]
  mallistosta:
    mallisto: [N SG ELA (2)]
  malttiani:
    maltti: [N SG PAR PX1SG (1)]
  manageeraaminen: [N -MINEN SG NOM (1)]
  mangaani-:
    mangaani: [N SG NOM CUT (1)]
  manipuloineet:
    manipuloida: [V ACT PCP PAST PL NOM (1)]
  mannerlaattojen:
    manner#laatta: [N PL GEN (1)]
  mantereella:
    manner: [N SG ADE (1)]
  mantereina:
    manner: [N PL ESS (1)]
  mantteliin:
    mantteli: [N SG ILL (1)]
  mantšujen:
    mantšu: [N PL GEN (1)]
  mantšut:
    mantšu: [N PL NOM (1)]
  manuaaleineen:
    manuaali: [N PL COM PX3 (1)]
  mapit:
    map: [N PL NOM (1)]
  marja: [N SG NOM (1)]
  markkaa:
    markka: [N SG PAR (1)]
  markkina-arvo:
    markkina#arvo: [N SG NOM (1)]
  markkinahuhujen:
    markkina#huhu: [N PL GEN -U (1)]
  markkinajärjestelyihin:
    markkina#järjestely: [N -U PL ILL (1)]
  markkinajärjestelyistä:
    markkina#järjestely: [N -U PL ELA (1)]
  markkinajärjestelyt:
    markkina#järjestely: [N -U PL NOM (1)]
  markkinapaikkoja:
    markkina#paikka: [N PL PAR (1)]
  markkinapaikoista:
    markkina#paikka: [N PL ELA (1)]
  markkinat: [N PL NOM (1)]
  markkinatilanne:
    markkina#tilanne: [N SG NOM (1)]
    markkina#tila: [N PL NOM PX2PL, N SG GEN PX2PL, N SG NOM PX2PL]
  markkinoiden:
    markkinat: [N PL GEN (1)]
  markkinoilla:
    markkinat: [N PL ADE (3)]
    markkina: [N PL ADE (2)]
  markkinoille:
    markkinat: [N PL ALL (4)]
  markkinoina:
    markkinat: [N PL ESS (1)]
  markkinointi: [N SG NOM (1)]
  markkinoitiin:
    markkinoida: [V PASS IND PAST (1)]
  marmori: [N SG NOM (1)]
  marras-/joulukuu:
    marras/joulukuu: [N SG NOM (1)]
  marras-/joulukuussa:
    marras/joulukuu: [N SG INE (1)]
  marraskuu: [N SG NOM (2)]
  marraskuun:
    marraskuu: [N SG GEN (1)]
  marraskuussa:
    marraskuu: [N SG INE (2)]
  marraskuuta:
    marraskuu: [N SG PAR (3)]
  marssi:
    marssia: [V ACT IND PAST P3 SG (2)]
  marssitetaan:
    marssittaa: [V PASS IND PRES (1)]
  marxisminsa:
    marxismi: [N SG GEN PX3 (1)]
  masennusdiagnoosilla:
    masennus#diagnoosi: [N SG ADE (1)]
  masentui:
    masentua: [V ACT IND PAST P3 SG (1)]
  maskia:
    maski: [N SG PAR (1)]
  maskiin:
    maski: [N SG ILL (1)]
  maskin:
    maski: [N SG GEN (1)]
  massebotia:
    massebot: [N SG PAR (1)]
  massiivisen:
    massiivinen: [A -INEN SG GEN (1)]
  masuasukki:
    masu#asukki: [N SG NOM (1)]
  matala: [A SG NOM (7)]
  matalaa:
    matala: [A SG PAR (1)]
  matalahko: [A SG NOM (1)]
  matalahkoa:
    matalahko: [N SG PAR (1)]
  matalalla:
    matala: [A SG ADE (1)]
  matalammat:
    matala: [A CMP PL NOM (1)]
  matalampaa:
    matala: [A CMP SG PAR (2)]
  matalampi:
    matala: [A CMP SG NOM (2)]
  matalan:
    matala: [A SG GEN (1)]
  matalat:
    matala: [A PL NOM (3)]
  matalia:
    matala: [A PL PAR (1)]
  matalista:
    matala: [A PL ELA (1)]
  matemaatikon:
    matemaatikko: [N SG GEN (1)]
  materiaaleista:
    materiaali: [N PL ELA (1)]
  materiaali: [N SG NOM (1)]
  materiaalia:
    materiaali: [N SG PAR (4)]
  materiaalilla:
    materiaali: [N SG ADE (1)]
  materiaalit:
    materiaali: [N PL NOM (1)]
  matka: [N SG NOM (6)]
  matka-aika: [N SG NOM (1)]
  matka-aikaa:
    matka-aika: [N SG PAR (1)]
  matkaa:
    matka: [N SG PAR (2)]
  matkaan:
    matka: [N SG ILL (3)]
  matkaani:
    matka: [N SG PAR PX1SG (1)]
  matkaansa:
    matka: [N SG PAR PX3 (1)]
  matkailuasiantuntija:
    matkailu#asian#tuntija: [N -JA SG NOM (1)]
  matkalla:
    matka: [N SG ADE (4)]
  matkallaan:
    matka: [N SG ADE PX3 (1)]
  matkalle:
    matka: [N SG ALL (1)]
  matkalleen:
    matka: [N SG ALL PX3 (1)]
  matkamies:
    matka#mies: [N SG NOM (1)]
  matkan:
    matka: [N SG GEN (1)]
  matkansa:
    matka: [N SG GEN PX3 (1)]
  matkapuhelimemme:
    matka#puhelin: [N PL NOM PX1PL (1), N SG GEN PX1PL, N SG NOM PX1PL]
  matkapuhelinvalmistaja:
    matka#puhelin#valmistaja: [N -JA SG NOM (1)]
  matkasta:
    matka: [N SG ELA (3)]
  matkoja:
    matka: [N PL PAR (1)]
  matkustaa: [V ACT IND PRES P3 SG (2), V ACT INF1 SG (1)]
  matkustajasta:
    matkustaja: [N -JA SG ELA (1)]
  matkustajien:
    matkustaja: [N -JA PL GEN (1)]
  matkustajilta:
    matkustaja: [N -JA PL ABL (2)]
  matkustamisen:
    matkustaminen: [N -MINEN SG GEN (1)]
  matkustavaisia:
    matkustavainen: [N PL PAR (1)]
  matkustettaessa:
    matkustaa: [V PASS INF2 INE (1)]
  matkusti:
    matkustaa: [V ACT IND PAST P3 SG (1)]
  matkustivat:
    matkustaa: [V ACT IND PAST P3 PL (1)]
  matkustuskuukausi:
    matkustus#kuukausi: [N SG NOM (1)]
  mato-onki:
    mato#onki: [N SG NOM (1)]
  matto-:
    matto: [N SG NOM CUT (1)]
  maukasta:
    maukas: [A SG PAR (1)]
  maun:
    maku: [N SG GEN -U (1)]
  mausta:
    maku: [N SG ELA -U (1)]
  mausteet:
    mauste: [N PL NOM (1)]
  mausteisuus: [N -INEN -UUS SG NOM (1)]
  mayaintiaanien:
    maya#intiaani: [N PL GEN (1)]
  mayat:
    maya: [N PL NOM (2)]
  me:
    minä: [PRON PERS PL NOM P1 (17)]
  media: [N SG NOM (1)]
  mediakortin:
    media#kortti: [N SG GEN (1)]
  mediakortista:
    media#kortti: [N SG ELA (1)]
  mediakorttiin:
    media#kortti: [N SG ILL (1)]
  medialaitteet:
    media#laite: [N PL NOM (1)]
  medialle:
    media: [N SG ALL (1)]
  median:
    media: [N SG GEN (1)]
  mediassa:
    media: [N SG INE (1)]
  meemejä:
    meemi: [N PL PAR (1)]
  megaliittien:
    megaliitti: [N PL GEN (1)]
  mehevää:
    mehevä: [A SG PAR (1)]
  mehua:
    mehu: [N SG PAR (2)]
  mehukas: [A SG NOM (2)]
  meidän:
    minä: [PRON PERS PL GEN P1 (19)]
  meidät:
    minä: [PRON PERS PL ACC P1 (3)]
  meille:
    minä: [PRON PERS PL ALL P1 (3)]
  meillä:
    minä: [PRON PERS PL ADE P1 (10)]
  meilläkin:
    minä: [PRON PERS PL ADE KIN P1 (1)]
  meinaa:
    meinata: [V ACT IND PRES P3 SG (2)]
  meinaan: [INTJ (1)]
  meinasi:
    meinata: [V ACT IND PAST P3 SG (2)]
  meininkin:
    meininki: [N SG GEN (1)]
  meitä:
    minä: [PRON PERS PL PAR P1 (6)]
  mekaanisesta:
    mekaaninen: [A -INEN SG ELA (1)]
  mekanismeja:
    mekanismi: [N PL PAR (1)]
  mekanismi: [N SG NOM (1)]
  mekanismia:
    mekanismi: [N SG PAR (1)]
  mekim: [X FOREIGN (1)]
  mekin:
    minä: [PRON PERS PL NOM KIN P1 (1)]
  mekko: [N SG NOM (1)]
  mekoilla:
    mekko: [N PL ADE (1)]
  mekon:
    mekko: [N SG GEN (1)]
  meksikolaisille:
    meksikolainen: [A -LAINEN PL ALL (1)]
  melanesialaiset:
    melanesialainen: [N -LAINEN PL NOM (1)]
  melkeimpä:
    melkein: [ADV (1)]
  melkein: [ADV (6)]
  melkeinpä:
    melkein: [ADV PA (1)]
  melkiitteihin:
    melkiitti: [N PL ILL (1)]
  melko: [ADV (13)]
  melkoisen:
    melkoinen: [A -INEN SG GEN (1)]
  melkoista:
    melkoinen: [A -INEN SG PAR (1)]
  mene:
    mennä: [V IND PRES CONNEG (2), V ACT IMP P2 SG (1)]
  menee:
    mennä: [V ACT IND PRES P3 SG (13)]
  meneillään: [ADV (1)]
  menekki: [N SG NOM (1)]
  menemään:
    mennä: [V ACT INF3 SG ILL (1)]
  menen:
    mennä: [V ACT IND PRES P1 SG (2)]
  menestyksekkäitä:
    menestyksekäs: [A PL PAR (1)]
  menestykseksi:
    menestys: [N SG TRA (1)]
  menestyksekäs: [A SG NOM (1)]
  menestyksen:
    menestys: [N SG GEN (1)]
  menestyksestä:
    menestys: [N SG ELA (1)]
  menestynein:
    menestynyt: [A SUP SG NOM (1)]
  menestynyt:
    menestyä: [V ACT PCP PAST SG NOM (1)]
  menestys: [N SG NOM (3)]
  menestyssarjaksi:
    menestys#sarja: [N SG TRA (1)]
  menestysten:
    menestys: [N PL GEN (1)]
  menestyvän:
    menestyä: [V ACT PCP PRES SG GEN (1)]
  menestyvät:
    menestyä: [V ACT IND PRES P3 PL (1)]
  menestyä: [V ACT INF1 SG (2)]
  menet:
    mennä: [V ACT IND PRES P2 SG (1)]
  menetelmissä:
    menetelmä: [N PL INE (1)]
  menetelmän:
    menetelmä: [N SG GEN (1)]
  menetelmää:
    menetelmä: [N SG PAR (1)]
  menetettyjen:
    menettää: [V PASS PCP PAST PL GEN (1)]
  menetetyt:
    menettää: [V PASS PCP PAST PL NOM (1)]
  menetin:
    menettää: [V ACT IND PAST P1 SG (1)]
  menettely: [N -U SG NOM (2)]
  menettelyksi:
    menettely: [N -U SG TRA (1)]
  menettelyn:
    menettely: [N -U SG GEN (2)]
  menettelytapoja:
    menettely#tapa: [N PL PAR (1)]
  menettelytavoille:
    menettely#tapa: [N PL ALL (1)]
  menettelyyn:
    menettely: [N -U SG ILL (2)]
  menettelyä:
    menettely: [N -U SG PAR (1)]
  menettivät:
    menettää: [V ACT IND PAST P3 PL (2)]
  menettäisi:
    menettää: [V ACT COND P3 SG (1)]
  menettänyt:
    menettää: [V ACT PCP PAST SG NOM (1)]
  menettävät:
    menettää: [V ACT IND PRES P3 PL (1)]
  meneviä:
    mennä: [V ACT PCP PRES PL PAR (1)]
  menevät:
    mennä: [V ACT PCP PRES PL NOM (1)]
  menhireitä:
    menhir: [N PL PAR (1)]
  meni:
    mennä: [V ACT IND PAST P3 SG (9)]
  menisi:
    mennä: [V ACT COND P3 SG (1)]
  menivät:
    mennä: [V ACT IND PAST P3 PL (2)]
  menneet:
    mennä: [V ACT PCP PAST PL NOM (2)]
  menneisyyteen:
    menneisyys: [N -INEN -UUS SG ILL (1)]
  mennessä:
    mennessä: [ADP POST (17)]
    mennä: [V ACT INF2 SG INE (2)]
  mennessään:
    mennä: [V ACT INF2 SG INE PX3 (1)]
  mennyt:
    mennä: [V ACT PCP PAST SG NOM (5)]
  mennä: [V ACT INF1 SG (8)]
  mennään:
    mennä: [V PASS IND PRES (1)]
  meno: [N SG NOM (1)]
  menoa:
    meno: [N SG PAR (1)]
  menoja:
    meno: [N PL PAR (1)]
  menojen:
    meno: [N PL GEN (1)]
  menomesta:
    meno#mesta: [N SG NOM (1)]
  menossa:
    mennä: [V ACT INF3 SG INE (6)]
  mentaliteetti: [N SG NOM (1)]
  mentiin:
    mennä: [V PASS IND PAST (2)]
  mepin:
    meppi: [N SG GEN (1)]
  meppi: [N SG NOM (1)]
  mereen:
    meri: [N SG ILL (3)]
  merelle:
    meri: [N SG ALL (3)]
  merellä:
    meri: [N SG ADE (1)]
  meremme:
    meri: [N SG GEN PX1PL (1)]
  meren:
    meri: [N SG GEN (7)]
  merenalaiseen:
    meren#alainen: [A -INEN SG ILL (1)]
  merenalaisen:
    meren#alainen: [A -INEN SG GEN (2)]
  merenalaista:
    meren#alainen: [A -INEN SG PAR (2)]
  merenelävien:
    meren#elävä: [N PL GEN (1)]
  merenelävät:
    merenelävä: [N PL NOM (1)]
  merenpohjaan:
    meren#pohja: [N SG ILL (1)]
  merenpohjalla:
    meren#pohja: [N SG ADE (1)]
  meressä:
    meri: [N SG INE (1)]
  meri: [N SG NOM (3)]
  meriin:
    meri: [N PL ILL (1)]
  merimiehiä:
    meri#mies: [N PL PAR (1)]
  merireittiä:
    meri#reitti: [N SG PAR (1)]
  merituuli:
    meri#tuuli: [N SG NOM (1)]
  meriveteen:
    meri#vesi: [N SG ILL (1)]
  merivirtoja:
    meri#virta: [N PL PAR (1)]
  meriä:
    meri: [N PL PAR (1)]
  merkata: [V ACT INF1 SG (1)]
  merkin:
    merkki: [N SG GEN (2)]
  merkinnän:
    merkintä: [N SG GEN (1)]
  merkinnöistä:
    merkintä: [N PL ELA (1)]
  merkintää:
    merkintä: [N SG PAR (4)]
  merkintään:
    merkintä: [N SG ILL (2)]
  merkintöjen:
    merkintä: [N PL GEN (1)]
  merkit:
    merkki: [N PL NOM (1)]
  merkitse:
    merkitä: [V IND PRES CONNEG (2)]
  merkitsee:
    merkitä: [V ACT IND PRES P3 SG (3)]
  merkitsemisaitauksissa:
    merkitsemis#aitaus: [N PL INE (1)]
  merkitsemään:
    merkitä: [V ACT INF3 SG ILL (1)]
  merkitsevät:
    merkitä: [V ACT IND PRES P3 PL (1)]
  merkitty:
    merkitä: [V PASS PCP PAST SG NOM (1)]
  merkittyinä:
    merkitä: [V PASS PCP PAST PL ESS (1)]
  merkittävimmäksi:
    merkittävä: [A SUP SG TRA (1)]
  merkittäviä:
    merkittävä: [A PL PAR (3)]
  merkittävä: [A SG NOM (8)]
  merkittäväksi:
    merkittävä: [A SG TRA (2)]
  merkittävältä:
    merkittävä: [A SG ABL (1)]
  merkittävämmäksi:
    merkittävä: [A CMP SG TRA (1)]
  merkittävän:
    merkittävä: [A SG GEN (2)]
  merkittävänä:
    merkittävä: [A SG ESS (1)]
  merkittävästi: [ADV -STI (2)]
  merkittävää:
    merkittävä: [A SG PAR (1)]
  merkittävään:
    merkittävä: [A SG ILL (1)]
  merkitykseen:
    merkitys: [N SG ILL (1)]
  merkityksellinen: [A -LLINEN SG NOM (1)]
  merkityksellistä:
    merkityksellinen: [A -LLINEN SG PAR (1)]
  merkityksestä:
    merkitys: [N SG ELA (1)]
  merkitys: [N SG NOM (4)]
  merkitystä:
    merkitys: [N SG PAR (4)]
  merkitä: [V ACT INF1 SG (2)]
  merkitään:
    merkitä: [V PASS IND PRES (2)]
  merkkaamamme:
    merkata: [V ACT PCP AGENT SG GEN PX1PL (1)]
  merkkaamisaikaa:
    merkkaamis#aika: [N SG PAR (1)]
  merkkaamista:
    merkkaaminen: [N -MINEN SG PAR (1)]
  merkkaamme:
    merkata: [V ACT IND PRES P1 PL (1)]
  merkkaavan:
    merkata: [V ACT PCP PRES SG GEN (1)]
  merkkauksessahan:
    merkkaus: [N SG INE HAN (1)]
  merkkaus: [N SG NOM (1)]
  merkkaustiimiin:
    merkkaus#tiimi: [N SG ILL (1)]
  merkkaustiimissä:
    merkkaus#tiimi: [N SG INE (1)]
  merkkejä:
    merkki: [N PL PAR (3)]
  merkki: [N SG NOM (1)]
  merkkijohtaja:
    merkki#johtaja: [N -JA SG NOM (1)]
  merkkipalautusten:
    merkki#palautus: [N PL GEN (1)]
  merkkiuskollisuutta:
    merkki#uskollisuus: [N -LLINEN -UUS SG PAR (1)]
  merkkiä:
    merkki: [N SG PAR (1)]
  mesoamerikkalaisessa:
    meso#amerikkalainen: [A -LAINEN SG INE (1)]
  messenialaissodassa:
    messenialais#sota: [N SG INE (1)]
  mestaruuskisojen:
    mestaruus#kisa: [N PL GEN (1)]
  mestaruutta:
    mestaruus: [N -UUS SG PAR (3)]
  metaboloida: [V PASS IND PRES CONNEG (1)]
  metal: [X FOREIGN (1)]
  metalliosille:
    metalli#osa: [N PL ALL (1)]
  meteoriittimateriaalin:
    meteoriitti#materiaali: [N SG GEN (1)]
  metrin:
    metri: [N SG GEN (1)]
  metriä:
    metri: [N SG PAR (2)]
  metro: [N SG NOM (1)]
  metroasema:
    metro#asema: [N SG NOM (1)]
    metro#asea: [V ACT PCP AGENT SG NOM]
  metsien:
    metsä: [N PL GEN (1)]
  metsin:
    metsä: [N PL INS (1)]
  metsissä:
    metsä: [N PL INE (2)]
  metsistä:
    metsä: [N PL ELA (1)]
  metsiä:
    metsä: [N PL PAR (3)]
  metsä: [N SG NOM (3)]
  metsäerämailla:
    metsä#erä#maa: [N PL ADE (1)]
  metsälle:
    metsä: [N SG ALL (1)]
  metsämaisema:
    metsä#maisema: [N SG NOM (1)]
  metsämme:
    metsä: [N SG NOM PX1PL (1)]
  metsän:
    metsä: [N SG GEN (3)]
  metsässä:
    metsä: [N SG INE (3)]
  metsästyseturyhmän:
    metsästys#etu#ryhmä: [N SG GEN (1)]
  metsästäviä:
    metsästää: [V ACT PCP PRES PL PAR (1)]
  metsät:
    metsä: [N PL NOM (1)]
  metsätalouskäytön:
    metsä#talous#käyttö: [N SG GEN (1)]
  metsäteollisuuden:
    metsä#teollisuus: [N -LLINEN -UUS SG GEN (1)]
  metsäyhtiö:
    metsä#yhtiö: [N SG NOM (1)]
  metsää:
    metsä: [N SG PAR (1)]
  metsään:
    metsä: [N SG ILL (2)]
  meänkieli:
    meän#kieli: [N SG NOM (1)]
  mg: [N ABBR SG PAR (9), N ABBR SG NOM (1)]
  mg/h: [N SG NOM (1)]
  mg/vrk: [N SG NOM (7)]
  mie:
    minä: [PRON PERS SG NOM COLL P1 (1)]
  mieheen:
    mies: [N SG ILL (1)]
  mieheksi:
    mies: [N SG TRA (1)]
  miehelle:
    mies: [N SG ALL (2)]
  miehelleen:
    mies: [N SG ALL PX3 (1)]
  miehen:
    mies: [N SG GEN (13)]
  mieheni:
    mies: [N SG NOM PX1SG (1)]
  miehet:
    mies: [N PL NOM (5)]
  miehissä:
    mies: [N PL INE (1)]
  miehistön:
    miehistö: [N SG GEN (1)]
  miehittäjäjoukot:
    miehittäjä#joukko: [N PL NOM (1)]
  miehityksen:
    miehitys: [N SG GEN (1)]
  miehiä:
    mies: [N PL PAR (3)]
  miehiään:
    mies: [N PL PAR PX3 (1)]
  miekan:
    miekka: [N SG GEN (1)]
  miekkailukoulutusta:
    miekkailu#koulutus: [N SG PAR (1)]
  mieleen:
    mieli: [N SG ILL (1)]
  mieleeni:
    mieli: [N SG ILL PX1SG (1)]
  mieleenpainuvat:
    mieleen#painuva: [A PL NOM (1)]
  mieleisensä:
    mieleinen: [A -INEN SG GEN PX3 (1)]
  mielekkäästi: [ADV -STI (1)]
  mielekästä:
    mielekäs: [A SG PAR (1)]
  mielelleen:
    mieli: [N SG ALL PX3 (1)]
  mielellä:
    mieli: [N SG ADE (1)]
  mielellämme:
    mielellään: [ADV PX1PL (1)]
  mielellään: [ADV PX3 (3)]
  mielen:
    mieli: [N SG GEN (1)]
  mielenkiintoani:
    mielenkiinto: [N SG PAR PX1SG (1)]
  mielenkiintoisia:
    mielenkiintoinen: [A -INEN PL PAR (1)]
  mielenkiintoista:
    mielenkiintoinen: [A -INEN SG PAR (4)]
  mielenkin:
    mieli: [N SG GEN KIN (1)]
  mielenmalttinsa:
    mielen#maltti: [N SG GEN PX3 (1), N PL NOM PX3, N SG NOM PX3]
  mielenosoittajat:
    mielen#osoittaja: [N -JA PL NOM (1)]
  mielenosoitus:
    mielen#osoitus: [N SG NOM (1)]
  mielenosoitusaaltoihin:
    mielen#osoitus#aalto: [N PL ILL (1)]
  mielenterveyden:
    mielen#terveys: [N -UUS SG GEN (1)]
  mielessä:
    mieli: [N SG INE (2)]
  mielessäni:
    mieli: [N SG INE PX1SG (1)]
  mielestä:
    mieli: [N SG ELA (10)]
  mielestämme:
    mieli: [N SG ELA PX1PL (1)]
  mielestäni:
    mieli: [N SG ELA PX1SG (9)]
  mielestänne:
    mieli: [N SG ELA PX2PL (2)]
  mielestään:
    mieli: [N SG ELA PX3 (2)]
  mielettömiä:
    mieletön: [A -TON PL PAR (1)]
  mielettömästi: [ADV -STI (1)]
  mieletön: [A -TON SG NOM (1)]
  mieli: [N SG NOM (7)]
  mielialaan:
    mieli#ala: [N SG ILL (1)]
  mielialalle:
    mieli#ala: [N SG ALL (1)]
  mielialalääke:
    mieli#ala#lääke: [N SG NOM (1)]
  mielialassa:
    mieli#ala: [N SG INE (1)]
  mielihyvää:
    mieli#hyvä: [N SG PAR (1), A SG PAR]
  mieliin:
    mieli: [N PL ILL (1)]
  mielijuoma:
    mieli#juoma: [N SG NOM (1)]
    mieli#juoda: [V ACT PCP AGENT SG NOM]
  mielikuvani:
    mieli#kuva: [N SG NOM PX1SG (1), N PL NOM PX1SG, N SG GEN PX1SG]
  mielin:
    mieli: [N PL INS (3)]
  mielipide:
    mieli#pide: [N SG NOM (2)]
  mielipidetutkimuksia:
    mieli#pide#tutkimus: [N PL PAR (1)]
  mielipideviesti:
    mieli#pide#viesti: [N SG NOM (1)]
  mielipiteelle:
    mieli#pide: [N SG ALL (1)]
  mielipiteen:
    mieli#pide: [N SG GEN (1)]
  mielipiteensä:
    mieli#pide: [N SG GEN PX3 (1)]
  mielipiteet:
    mieli#pide: [N PL NOM (1)]
  mielipiteitä:
    mieli#pide: [N PL PAR (1)]
  mielisairaalaan:
    mieli#sairaala: [N SG ILL (1)]
  mielisairaalan:
    mieli#sairaala: [N SG GEN (1)]
  miellyttävä: [A SG NOM (1)]
  miellyttävän:
    miellyttävä: [A SG GEN (1)]
  miellän:
    mieltää: [V ACT IND PRES P1 SG (1)]
  mieltymysten:
    mieltymys: [N PL GEN (1)]
  mieltä:
    mieli: [N SG PAR (13)]
  mieltäni:
    mieli: [N SG PAR PX1SG (1)]
  mieltään:
    mieli: [N SG PAR PX3 (1)]
  mieluisaa:
    mieluisa: [A SG PAR (1)]
  mieluiten: [ADV (1)]
  mielummin:
    mieluummin: [ADV (1)]
  mieluummin: [ADV (1)]
  mieluusti: [ADV -STI (2)]
  mies: [N SG NOM (28)]
  miespoliitikon:
    mies#poliitikko: [N SG GEN (1)]
  miespuolinen:
    mies#puolinen: [A -INEN SG NOM (1)]
  miespuoliset:
    mies#puolinen: [A -INEN PL NOM (1)]
  miesten:
    mies: [N PL GEN (5)]
  miestenkin:
    mies: [N PL GEN KIN (1)]
  miestä:
    mies: [N SG PAR (3)]
  mietin:
    miettiä: [V ACT IND PAST P1 SG (3), V ACT IND PRES P1 SG (3)]
  mietinnön:
    mietintö: [N SG GEN (2)]
  mietinnössä:
    mietintö: [N SG INE (3)]
  mietinnössään:
    mietintö: [N SG INE PX3 (1)]
  mietintö: [N SG NOM (2)]
  mietintöni:
    mietintö: [N SG GEN PX1SG (2)]
  mietitte:
    miettiä: [V ACT IND PRES P2 PL (1)]
  mietitty:
    miettiä: [V PASS PCP PAST SG NOM (1)]
  mietityn:
    miettiä: [V PASS PCP PAST SG GEN (1)]
  mietitään:
    miettiä: [V PASS IND PRES (1)]
  mietti:
    miettiä: [V ACT IND PAST P3 SG (1)]
  miettiessä:
    miettiä: [V ACT INF2 SG INE (1)]
  miettii:
    miettiä: [V ACT IND PRES P3 SG (2)]
  miettikää:
    miettiä: [V ACT IMP P2 PL (1)]
  miettimään:
    miettiä: [V ACT INF3 SG ILL (1)]
  miettiä: [V ACT INF1 SG (5)]
  mihin:
    mikä: [PRON SG ILL INT (1), PRON SG ILL REL (1)]
  mihinkin:
    mikä: [PRON SG ILL KIN INT (1)]
  miinuspuolella:
    miinus#puoli: [N SG ADE (1)]
  miinustunut:
    miinustua: [V ACT PCP PAST SG NOM (1)]
  miks:
    miksi: [ADV COLL (1)]
  miksi: [ADV (24)]
  miksiköhän:
    miksi: [ADV KO HAN (1)]
  mikä: [PRON SG NOM INT (22), PRON SG NOM REL (22)]
  mikäli: [CS (9)]
  mikään: [PRON INDEF SG NOM (7)]
  miliisin:
    miliisi: [N SG GEN (2)]
  miljardeja:
    miljardi: [N PL PAR (1), NUM CARD PL PAR (1)]
  miljardia:
    miljardi: [NUM CARD SG PAR (4)]
  miljardilla:
    miljardi: [NUM CARD SG ADE (1)]
  miljardin:
    miljardi: [NUM CARD SG GEN (1)]
  miljoona: [NUM CARD SG NOM (1)]
  miljoonaa:
    miljoona: [NUM CARD SG PAR (10), N SG PAR (2)]
  miljoonaan:
    miljoona: [NUM CARD SG ILL (2)]
  miljoonalla:
    miljoona: [NUM CARD SG ADE (1)]
  miljoonan:
    miljoona: [NUM CARD SG GEN (2), N SG GEN (1)]
  miljoonas: [A SG NOM ORD (1)]
  miljoonasta:
    miljoona: [NUM CARD SG ELA (1)]
  miljoonayleisön:
    miljoona#yleisö: [N SG GEN (1)]
  millainen: [A -LAINEN SG NOM (1)]
  millaiseksi:
    millainen: [A -LAINEN SG TRA (1)]
  millaisen:
    millainen: [A -LAINEN SG GEN (1)]
  millaisia:
    millainen: [A -LAINEN PL PAR (1)]
  millaista:
    millainen: [A -LAINEN SG PAR (1)]
  millilitroja:
    milli#litra: [N PL PAR (1)]
  milloin: [ADV (6)]
  milloinkaan: [ADV (1)]
  millä:
    mikä: [PRON SG ADE INT (6)]
  millään:
    mikään: [PRON INDEF SG ADE (3)]
  miltei: [ADV (3)]
  miltään:
    mikään: [PRON INDEF SG ABL (1)]
  mimmi: [N SG NOM (1)]
  min: [N ABBR SG PAR (2)]
  minareetteineen:
    minareetti: [N PL COM PX3 (1)]
  mineraaleja:
    mineraali: [N PL PAR (1)]
  mineraalin:
    mineraali: [N SG GEN (1)]
  miniatyyrikokoisesta:
    miniatyyri#kokoinen: [A -INEN SG ELA (1)]
  minimaalista:
    minimaalinen: [A -INEN SG PAR (1)]
  minimalismia:
    minimalismi: [N SG PAR (1)]
  minimi-:
    minimi: [N SG NOM CUT (1)]
  minimiin:
    minimi: [N SG ILL (1)]
  minimiparien:
    minimi#pari: [N PL GEN (1)]
  ministeri: [N SG NOM (2)]
  ministeriöiden:
    ministeriö: [N PL GEN (1)]
  miniuniversumi:
    mini#universumi: [N SG NOM (1)]
  miniä: [N SG NOM (2)]
  minkä:
    mikä: [PRON SG GEN REL (7), PRON SG GEN INT (2)]
  minkälainen: [A -LAINEN SG NOM (1)]
  minkälaisia:
    minkälainen: [A -LAINEN PL PAR (1)]
  minkäänasteista:
    minkään#asteinen: [A -INEN SG PAR (1)]
  minkäänlaista:
    minkäänlainen: [A -LAINEN SG PAR (3)]
  minne: [ADV (2)]
  minua:
    minä: [PRON PERS SG PAR P1 (14)]
  minulla:
    minä: [PRON PERS SG ADE P1 (7)]
  minullahan:
    minä: [PRON PERS SG ADE HAN P1 (1)]
  minullakin:
    minä: [PRON PERS SG ADE KIN P1 (1)]
  minulle:
    minä: [PRON PERS SG ALL P1 (9)]
  minulta:
    minä: [PRON PERS SG ABL P1 (4)]
  minun:
    minä: [PRON PERS SG GEN P1 (24)]
  minunkin:
    minä: [PRON PERS SG GEN KIN P1 (2)]
  minunlaiseni:
    minunlainen: [A -LAINEN SG NOM PX1SG (1)]
  minussa:
    minä: [PRON PERS SG INE P1 (1)]
  minusta:
    minä: [PRON PERS SG ELA P1 (1)]
  minut:
    minä: [PRON PERS SG ACC P1 (4)]
  minuun:
    minä: [PRON PERS SG ILL P1 (2)]
  minuuteista:
    minuutti: [N PL ELA (1)]
  minuutin:
    minuutti: [N SG GEN (2)]
  minuutissa:
    minuutti: [N SG INE (1)]
  minuutti: [N SG NOM (1)]
  minuuttia:
    minuutti: [N SG PAR (3)]
  minä: [PRON PERS SG NOM P1 (26)]
  minään:
    mikään: [PRON INDEF SG ESS (1)]
  missä:
    mikä: [PRON SG INE REL (9), PRON SG INE INT (4)]
    missä: [ADV (1)]
  missähän:
    mikä: [PRON SG INE HAN INT (1)]
  missään:
    mikään: [PRON INDEF SG INE (4)]
  mistä:
    mikä: [PRON SG ELA INT (5)]
  mistäkö:
    mikä: [PRON SG ELA KO INT (1)]
  mistään:
    mikään: [PRON INDEF SG ELA (1)]
  mitalisijoituksia:
    mitali#sijoitus: [N PL PAR (1)]
  mitallisista:
    mitallinen: [A -LLINEN PL ELA (1)]
  mitat:
    mitta: [N PL NOM (1)]
  mitata: [V ACT INF1 SG (2), V PASS IND PRES CONNEG (1)]
  mitataan:
    mitata: [V PASS IND PRES (1)]
  mitattaessa:
    mitata: [V PASS INF2 INE (1)]
  mitattavat:
    mitata: [V PASS PCP PRES PL NOM (1)]
  miten: [ADV (43)]
  mitenkä:
    miten: [ADV (1)]
  mitenkään: [ADV (4)]
  mitkä:
    mikä: [PRON PL NOM INT (2)]
  mitkään:
    mikään: [PRON INDEF PL NOM (1)]
  mitraaliläppä:
    mitraali#läppä: [N SG NOM (1)]
  mitraaliläpässä:
    mitraali#läppä: [N SG INE (1)]
  mittaa:
    mitata: [V ACT IND PRES P3 SG (1)]
  mittaan:
    mitta: [N SG ILL (1)]
  mittakaavassa:
    mitta#kaava: [N SG INE (1)]
  mittareilla:
    mittari: [N PL ADE (1)]
  mittareita:
    mittari: [N PL PAR (1)]
  mittasuhteethan:
    mitta#suhde: [N PL NOM HAN (1)]
    mitta#suhteet: [N PL NOM HAN]
  mittasuhteiltaan:
    mitta#suhteet: [N PL ABL PX3 (1)]
    mitta#suhde: [N PL ABL PX3]
  mittavirheet:
    mitta#virhe: [N PL NOM (1)]
  mitä:
    mikä: [PRON SG PAR INT (40), PRON SG PAR REL (16)]
    mitä: [ADV (4)]
  mitäkin:
    mikä: [PRON SG PAR KIN INT (1), PRON SG PAR KIN REL (1)]
  mitäs:
    mikä: [PRON SG PAR S INT (2)]
  mitättömät:
    mitätön: [A -TON PL NOM (1)]
  mitätön: [A -TON SG NOM (1)]
  mitään:
    mikään: [PRON INDEF SG PAR (30)]
  mk: [N ABBR SG PAR (1)]
  ml: [N ABBR SG PAR (5)]
  ml/h: [N SG NOM (5)]
  ml/t: [N SG NOM (1)]
  'ml:iin':
    ml: [N ABBR SG ILL (1)]
  mm: [INTJ (1)]
  mm.: [ADV ABBR (9)]
  mmol/h: [N SG NOM (1)]
  mobiilialustalle:
    mobiili#alusta: [N SG ALL (1)]
  mobilis.: [N ABBR SG NOM (1)]
  mobilisaatio: [N SG NOM (1)]
  moderni: [A SG NOM (2)]
  modernia:
    moderni: [A SG PAR (1)]
  modernien:
    moderni: [A PL GEN (1)]
  moderniin:
    moderni: [A SG ILL (1)]
  modernin:
    moderni: [A SG GEN (1)]
  moinen: [A -INEN SG NOM (1)]
  moitteettomasti: [ADV -STI (2)]
  moittivasti: [ADV -STI (1)]
  mokkulaa:
    mokkula: [N SG PAR (1)]
  molekulaarisiin:
    molekulaarinen: [A -INEN PL ILL (1)]
  molekyylimallintamiseen:
    molekyyli#mallintaminen: [N -MINEN SG ILL (1)]
  molekyylimallintamisessa:
    molekyyli#mallintaminen: [N -MINEN SG INE (1)]
  molemmat: [PRON PL NOM INDEF (7)]
  molemmin:
    molemmat: [PRON PL INS INDEF (3)]
  molemmissa:
    molemmat: [PRON PL INE INDEF (1)]
  molempia:
    molemmat: [PRON PL PAR INDEF (2)]
  molempien:
    molemmat: [PRON PL GEN INDEF (4)]
  molybdeenimalmeja:
    molybdeeni#malmi: [N PL PAR (1)]
  momentilla:
    momentti: [N SG ADE (1)]
  monarkian:
    monarkia: [N SG GEN (1)]
  monella:
    moni: [PRON SG ADE INDEF (1)]
  monen:
    moni: [PRON SG GEN INDEF (5)]
  monenlaisia:
    monenlainen: [A -LAINEN PL PAR (2)]
  monenlaista:
    monenlainen: [A -LAINEN SG PAR (1)]
  monenmoista:
    monenmoinen: [A -INEN SG PAR (1)]
  monessa:
    moni: [PRON SG INE INDEF (2)]
  monesti: [ADV -STI (1)]
  monet:
    moni: [PRON PL NOM INDEF (15)]
  mongersi:
    mongertaa: [V ACT IND PAST P3 SG (1)]
  moni: [PRON SG NOM INDEF (7)]
  moniajo-ominaisuuksia:
    moniajo#ominaisuus: [N -INEN -UUS PL PAR (1)]
  monialainen:
    moni#alainen: [A -INEN SG NOM (1)]
  moniavioisen:
    moniavioinen: [A -INEN SG GEN (1)]
  monien:
    moni: [PRON PL GEN INDEF (1)]
  moniin:
    moni: [PRON PL ILL INDEF (1)]
  monikansallinen: [A -LLINEN SG NOM (1)]
  monikansallisessa:
    moni#kansallinen: [A -LLINEN SG INE (1)]
  monilla:
    moni: [PRON PL ADE INDEF (1)]
  monille:
    moni: [PRON PL ALL INDEF (2)]
  monilta:
    moni: [PRON PL ABL INDEF (1)]
  monimuotoisuus: [N -INEN -UUS SG NOM (1)]
  monimutkainen: [A -INEN SG NOM (2)]
  monin:
    moni: [PRON PL INS INDEF (1)]
  moninaiset:
    moninainen: [A -INEN PL NOM (1)]
  moninapainen: [A -INEN SG NOM (1)]
  moniottelija: [N -JA SG NOM (1)]
  monipuolinen:
    moni#puolinen: [A -INEN SG NOM (1)]
  monissa:
    moni: [PRON PL INE INDEF (2)]
  monista:
    moni: [PRON PL ELA INDEF (1)]
  monitoimikone:
    moni#toimi#kone: [N SG NOM (2)]
  monitoimikonetta:
    moni#toimi#kone: [N SG PAR (2)]
  monneja:
    monni: [N PL PAR (1)]
  monologissa:
    monologi: [N SG INE (1)]
  monotonisen:
    monotoninen: [A -INEN SG GEN (1)]
  monsuuni: [N SG NOM (1)]
  monta:
    moni: [PRON SG PAR INDEF (12)]
  montaa:
    moni: [PRON SG PAR INDEF (4)]
  moottori: [N SG NOM (1)]
  moottoria:
    moottori: [N SG PAR (1)]
  moottorikelkkaa:
    moottori#kelkka: [N SG PAR (1)]
  moottoripyöräkypärän:
    moottori#pyörä#kypärä: [N SG GEN (1)]
  moottoroitu:
    moottoroida: [V PASS PCP PAST SG NOM (1)]
  mopokortin:
    mopo#kortti: [N SG GEN (1)]
  mopopojan:
    mopo#poika: [N SG GEN (1)]
  moraaliopetusta:
    moraali#opetus: [N SG PAR (1)]
  morphing: [X FOREIGN (1)]
  mos: [PROPN SG NOM (1)]
  motivaatiota:
    motivaatio: [N SG PAR (1)]
  motocrossia:
    motocross: [N SG PAR (1)]
  mouruavat:
    mouruta: [V ACT IND PRES P3 PL (1)]
  mt-ongelmiisi:
    mt#ongelma: [N PL ILL PX2SG (1)]
  mua:
    minä: [PRON PERS SG COLL PAR P1 (3)]
  muassa: [ADV (2)]
  muhkea: [A SG NOM (1)]
  muiden:
    muu: [PRON PL GEN INDEF (9)]
    muiden: [ADV (1)]
  muihin:
    muu: [PRON PL ILL INDEF (6)]
  muilla:
    muu: [PRON PL ADE INDEF (2)]
  muille:
    muu: [N PL ALL (1)]
  muillekin:
    muu: [PRON PL ALL KIN INDEF (1)]
  muilta:
    muu: [PRON PL ABL INDEF (1)]
  muina:
    muu: [PRON PL ESS INDEF (2)]
  muinaiset:
    muinainen: [A -INEN PL NOM (2)]
  muinaisranskan:
    muinais#ranska: [N SG GEN (1)]
  muissa:
    muu: [PRON PL INE INDEF (4)]
  muissakin:
    muu: [PRON PL INE KIN INDEF (2)]
  muista:
    - muistaa: [V IND PRES CONNEG (4)]
    - muu: [PRON PL ELA INDEF (4)]
    - muistaa: [V ACT IMP P2 SG (1)]
  muistaa: [V ACT IND PRES P3 SG (1)]
  muistaakseni:
    muistaa: [V ACT INF1 SG TRA PX1SG (2)]
  muistamaan:
    muistaa: [V ACT INF3 SG ILL (1)]
  muistan:
    muistaa: [V ACT IND PRES P1 SG (4)]
  muistanut:
    muistaa: [V ACT PCP PAST SG NOM (2)]
  muistathan:
    muistaa: [V ACT IND PRES P2 SG HAN (1)]
  muistatko:
    muistaa: [V ACT IND PRES P2 SG KO (1)]
  muistelemaan:
    muistella: [V ACT INF3 SG ILL (1)]
  muistetaan:
    muistaa: [V PASS IND PRES (1)]
  muisti:
    muistaa: [V ACT IND PAST P3 SG (1)]
  muistiin:
    muisti: [N SG ILL (1)]
  muistiini:
    muisti: [N SG ILL PX1SG (1)]
  muistin:
    muistaa: [V ACT IND PAST P1 SG (2)]
  muistini:
    muisti: [N SG GEN PX1SG (1)]
  muisto: [N SG NOM (1)]
  muisto-:
    muisto: [N SG NOM CUT (1)]
  muistomerkki:
    muisto#merkki: [N SG NOM (1)]
  muistoni:
    muisto: [N PL NOM PX1SG (1), N SG GEN PX1SG (1)]
  muistonsa:
    muisto: [N SG GEN PX3 (1)]
  muistoosi:
    muisto: [N SG ILL PX2SG (1)]
  muistopäiviä:
    muisto#päivä: [N PL PAR (1)]
  muistopäivä:
    muisto#päivä: [N SG NOM (1)]
  muistutan:
    muistuttaa: [V ACT IND PRES P1 SG (1)]
  muistutettiin:
    muistuttaa: [V PASS IND PAST (1)]
  muistuttaa: [V ACT INF1 SG (1)]
  muita:
    muu: [PRON PL PAR INDEF (14)]
  muitakaan:
    muu: [PRON PL PAR KAAN INDEF (1)]
  muitakin:
    muu: [PRON PL PAR KIN INDEF (3)]
  mukaamme:
    mukaan: [ADV PX1PL (1)]
  mukaan: [ADP POST (64), ADV (16)]
  mukaansa:
    mukaan: [ADV PX3 (1)]
  mukainen: [A -INEN SG NOM (4)]
  mukaiseen:
    mukainen: [A -INEN SG ILL (1)]
  mukaiseksi:
    mukainen: [A -INEN SG TRA (1)]
  mukaisesti: [ADV -STI (7)]
  mukaiset:
    mukainen: [A -INEN PL NOM (1)]
  mukaisiin:
    mukainen: [A -INEN PL ILL (1)]
  mukaisten:
    mukainen: [A -INEN PL GEN (1)]
  mukana: [ADP POST (6), ADV (3)]
  mukanaan:
    mukana: [ADV PX3 (6)]
  mukanaolosta:
    mukana#olo: [N SG ELA (1)]
  mukautettava:
    mukauttaa: [V PASS PCP PRES SG NOM (1)]
  mukautettuja:
    mukauttaa: [V PASS PCP PAST PL PAR (1)]
  mukava: [A SG NOM (3)]
  mukavasti: [ADV -STI (3)]
  mukavastihan:
    mukavasti: [ADV -STI HAN (1)]
  mulla:
    minä: [PRON PERS SG COLL ADE P1 (2)]
  mullakaan:
    mulla: [ADV KAAN (1)]
  mullanvaihdon:
    mullan#vaihto: [N SG GEN (1)]
  mullanvaihdosta:
    mullan#vaihto: [N SG ELA (1)]
  mullanvaihto:
    mullan#vaihto: [N SG NOM (1)]
  mulle:
    minä: [PRON PERS SG COLL ALL P1 (1)]
  multa:
    minä: [PRON PERS SG COLL ABL P1 (1)]
  multiplexingiä:
    multiplexing: [N SG NOM (1)]
  mun:
    minä: [PRON PERS SG COLL GEN P1 (2)]
  munapata: [PROPN SG NOM (1)]
  munkki: [N SG NOM (1)]
  muodissa:
    muoti: [N SG INE (1)]
  muodoista:
    muoto: [N PL ELA (1)]
  muodossa:
    muoto: [N SG INE (3)]
  muodostaa: [V ACT INF1 SG (1)]
  muodostaen:
    muodostaa: [V ACT INF2 SG INS (2)]
  muodostamaan:
    muodostaa: [V ACT INF3 SG ILL (1)]
  muodostavat:
    muodostaa: [V ACT IND PRES P3 PL (3)]
  muodosti:
    muodostaa: [V ACT IND PAST P3 SG (1)]
  muodostuivat:
    muodostua: [V ACT IND PAST P3 PL (2)]
  muodostuu:
    muodostua: [V ACT IND PRES P3 SG (1)]
  muokkasivat:
    muokata: [V ACT IND PAST P3 PL (2)]
  muotia:
    muoti: [N SG PAR (1)]
  muotibloggaajille:
    muoti#bloggaaja: [N -JA PL ALL (1)]
  muoto: [N SG NOM (2)]
  muotoilla: [V ACT INF1 SG (1)]
  muotoiltuna:
    muotoilla: [V PASS PCP PAST SG ESS (1)]
  muotoisia:
    muotoinen: [A -INEN PL PAR (1)]
  muotonsa:
    muoto: [N SG GEN PX3 (1)]
  muotoon:
    muoto: [N SG ILL (2)]
  muovautuva: [A SG NOM (1)]
  muovautuvuudesta:
    muovautuvuus: [N -UUS SG ELA (1)]
  muovia:
    muovi: [N SG PAR (1)]
  muovisista:
    muovinen: [A -INEN PL ELA (1)]
  murajaa:
    murata: [V ACT IND PRES P3 SG (1)]
  murentua: [V ACT INF1 SG (1)]
  murentuneet:
    murentua: [V ACT PCP PAST PL NOM (1)]
  murhapäivänä:
    murha#päivä: [N SG ESS (1)]
  murhasta:
    murha: [N SG ELA (1)]
  murhia:
    murha: [N PL PAR (2)]
  murteiden:
    murre: [N PL GEN (1)]
  museoviraston:
    museo#virasto: [N SG GEN (1)]
  musiikeissa:
    musiikki: [N PL INE (1)]
  musiikeista:
    musiikki: [N PL ELA (1)]
  musiikilleni:
    musiikki: [N SG ALL PX1SG (1)]
  musiikin:
    musiikki: [N SG GEN (3)]
  musiikista:
    musiikki: [N SG ELA (2)]
  musiikki: [N SG NOM (2)]
  musiikkiin:
    musiikki: [N SG ILL (1)]
  musiikkipiireissä:
    musiikki#piiri: [N PL INE (1)]
  musiikkitoimintaakin:
    musiikki#toiminta: [N SG PAR KIN (1)]
  musiikkivideo:
    musiikki#video: [N SG NOM (1)]
  musikaaleista:
    musikaali: [N PL ELA (1)]
  musikaalien:
    musikaali: [N PL GEN (1)]
  musikaalisuuden:
    musikaalisuus: [N -INEN -UUS SG GEN (1)]
  musisointi: [N SG NOM (1)]
  muskelikuoren:
    muskeli#kuori: [N SG GEN (1)]
  muslimeja:
    muslimi: [N PL PAR (1)]
  musliminaisen:
    muslimi#nainen: [N SG GEN (1)]
  mustaksi:
    musta: [A SG TRA (1)]
  mustalaisia:
    mustalainen: [N -LAINEN PL PAR (1)]
  mustelmat:
    mustelma: [N PL NOM (1)]
  mustille:
    musta: [A PL ALL (1)]
  mustissa:
    musta: [A PL INE (1)]
  mut:
    mutta: [CC COLL (5)]
  mutaiset:
    mutainen: [A -INEN PL NOM (1)]
  mutta: [CC (207)]
  muttuu:
    muuttua: [V ACT IND PRES P3 SG (1)]
  muu: [PRON SG NOM INDEF (3)]
  muualla: [ADV (3)]
  muualle: [ADV (2)]
  muuallekin:
    muualle: [ADV KIN (1)]
  muualta: [ADV (2)]
  muumio: [N SG NOM (1)]
  muun:
    muu: [PRON SG GEN INDEF (3)]
    muun: [ADV (2)]
  muunneltavissa:
    muunnella: [V PASS PCP PRES PL INE (1)]
  muunnettuna:
    muuntaa: [V PASS PCP PAST SG ESS (1)]
  muurin:
    muuri: [N SG GEN (1)]
  muusaa:
    muusa: [N SG PAR (1)]
  muusikko: [N SG NOM (1)]
  muusinuijalla:
    muusi#nuija: [N SG ADE (1)]
  muussa:
    muu: [PRON SG INE INDEF (2)]
  muusta:
    muu: [PRON SG ELA INDEF (2)]
  muustakin:
    muu: [PRON SG ELA KIN INDEF (1)]
  muut:
    muu: [PRON PL NOM INDEF (14)]
  muuta:
    muu: [PRON SG PAR INDEF (23)]
    muuta: [ADV (3)]
  muutakaan:
    muu: [PRON SG PAR KAAN INDEF (2)]
  muutaki:
    muu: [PRON SG PAR KIN COLL INDEF (1)]
  muutakin:
    muu: [PRON SG PAR KIN INDEF (4)]
  muutama: [PRON SG NOM INDEF (5)]
  muutamaa:
    muutama: [PRON SG PAR INDEF (1)]
  muutamalla:
    muutama: [A SG ADE (1)]
  muutamalle:
    muutama: [PRON SG ALL INDEF (1)]
  muutaman:
    muutama: [PRON SG GEN INDEF (9)]
  muutamana:
    muutama: [PRON SG ESS INDEF (1)]
  muutamassa:
    muutama: [PRON SG INE INDEF (1)]
  muutamia:
    muutama: [PRON PL PAR INDEF (2)]
  muuten: [ADV (16)]
  muutenkaan:
    muuten: [ADV KAAN (1)]
  muutenki: [ADV (1)]
  muutenkin:
    muuten: [ADV KIN (4)]
  muutetaan:
    muuttaa: [V PASS IND PRES (3)]
  muutettava:
    muuttaa: [V PASS PCP PRES SG NOM (1)]
  muutettu:
    muuttaa: [V PASS PCP PAST SG NOM (3)]
  muutettuina:
    muuttaa: [V PASS PCP PAST PL ESS (2)]
  muutettuna:
    muuttaa: [V PASS PCP PAST SG ESS (4)]
  muutkin:
    muu: [PRON PL NOM KIN INDEF (1)]
  muutoin: [ADV (2)]
  muutoinkin:
    muutoin: [ADV KIN (1)]
  muutokseen:
    muutos: [N SG ILL (2)]
  muutoksen:
    muutos: [N SG GEN (4)]
  muutoksenhakuoikeus:
    muutoksen#haku#oikeus: [N -UUS SG NOM (1)]
  muutoksenhaun:
    muutoksen#haku: [N SG GEN -U (1)]
  muutokset:
    muutos: [N PL NOM (3)]
  muutoksia:
    muutos: [N PL PAR (2)]
  muutoksilla:
    muutos: [N PL ADE (1)]
  muutoksille:
    muutos: [N PL ALL (1)]
  muutoksin:
    muutos: [N PL INS (1)]
  muutos: [N SG NOM (2)]
  muutosta:
    muutos: [N SG PAR (2)]
  muutosten:
    muutos: [N PL GEN (1)]
  muutostilassa:
    muutos#tila: [N SG INE (1)]
  muuttaa: [V ACT INF1 SG (3)]
  muuttaakseen:
    muuttaa: [V ACT INF1 SG TRA PX3 (1)]
  muuttaen:
    muuttaa: [V ACT INF2 SG INS (1)]
  muuttaisi:
    muuttaa: [V COND CONNEG (1)]
  muuttaminen: [N -MINEN SG NOM (1)]
  muuttamiseen:
    muuttaminen: [N -MINEN SG ILL (1)]
  muuttamiseksi:
    muuttaminen: [N -MINEN SG TRA (1)]
  muuttamisessa:
    muuttaminen: [N -MINEN SG INE (1)]
  muuttamisesta:
    muuttaminen: [N -MINEN SG ELA (4)]
  muuttanut:
    muuttaa: [V ACT PCP PAST SG NOM (1)]
  muutti:
    muuttaa: [V ACT IND PAST P3 SG (3)]
  muuttivat:
    muuttaa: [V ACT IND PAST P3 PL (1)]
  muuttolaatikot:
    muutto#laatikko: [N PL NOM (1)]
  muuttua: [V ACT INF1 SG (1)]
  muuttui:
    muuttua: [V ACT IND PAST P3 SG (4)]
  muuttunut:
    muuttua: [V ACT PCP PAST SG NOM (4)]
  muuttuu:
    muuttua: [V ACT IND PRES P3 SG (4)]
  muuttuvan:
    muuttua: [V ACT PCP PRES SG GEN (1)]
  muuttuvien:
    muuttua: [V ACT PCP PRES PL GEN (1)]
  muutu:
    muuttua: [V IND PRES CONNEG (1)]
  muututtua:
    muuttua: [V PASS PCP PAST SG PAR (1)]
  myi:
    myydä: [V ACT IND PAST P3 SG (1)]
  mykeneläinen: [A -LAINEN SG NOM (1)]
  mykeneläisen:
    mykeneläinen: [A -LAINEN SG GEN (1)]
  mylly: [N SG NOM (1)]
  myrkky: [N SG NOM (1)]
  myrkkyä:
    myrkky: [N SG PAR (1)]
  myrkyllisestä:
    myrkyllinen: [A -LLINEN SG ELA (1)]
  myrkytystilasta:
    myrkytys#tila: [N SG ELA (1)]
  myrskyyn:
    myrsky: [N SG ILL (2)]
  myrskyä:
    myrsky: [N SG PAR (1)]
  myself: [X FOREIGN (1)]
  mystinen: [A -INEN SG NOM (1)]
  mystiseen:
    mystinen: [A -INEN SG ILL (1)]
  mytkeet:
    mytke: [N PL NOM (1)]
  myydyimmistään:
    myyty: [A SUP PL ELA PX3 (1)]
  myydyksi:
    myyty: [A SG TRA (1)]
  myydä: [V ACT INF1 SG (3)]
  myydään:
    myydä: [V PASS IND PRES (1)]
  myymälöissä:
    myymälä: [N PL INE (1)]
  myyneet:
    myydä: [V ACT PCP PAST PL NOM (1)]
  myynnissä:
    myynti: [N SG INE (2)]
  myynti: [N SG NOM (3)]
  myyntihinnoilla:
    myynti#hinta: [N PL ADE (1)]
  myyntihinnoista:
    myynti#hinta: [N PL ELA (1)]
  myyntiin:
    myynti: [N SG ILL (1)]
  myyty:
    myydä: [V PASS PCP PAST SG NOM (3)]
  myytyä:
    myydä: [V PASS PCP PAST SG PAR (1)]
  myytävänä:
    myydä: [V PASS PCP PRES SG ESS (1)]
  myöhemmin: [ADV (21)]
  myöhemmistä:
    myöhä: [A CMP PL ELA (1)]
  myöhempinä:
    myöhä: [A CMP PL ESS (1)]
  myöhempään:
    myöhä: [A CMP SG ILL (1)]
  myöhästynyt:
    myöhästyä: [V ACT PCP PAST SG NOM (1)]
  myöhään: [ADV (4)]
  myönnettiin:
    myöntää: [V PASS IND PAST (4)]
  myönnettyjen:
    myöntää: [V PASS PCP PAST PL GEN (1)]
  myönnetyiltä:
    myöntää: [V PASS PCP PAST PL ABL (1)]
  myönnetystä:
    myöntää: [V PASS PCP PAST SG ELA (1)]
  myönnetyt:
    myöntää: [V PASS PCP PAST PL NOM (1)]
  myönnetään:
    myöntää: [V PASS IND PRES (3)]
  myönsi:
    myöntää: [V ACT IND PAST P3 SG (2)]
  myönteisen:
    myönteinen: [A -INEN SG GEN (1)]
  myönteisesti: [ADV -STI (1)]
  myöntyivät:
    myöntyä: [V ACT IND PAST P3 PL (1)]
  myöntäminen: [N -MINEN SG NOM (1)]
  myöntämisen:
    myöntäminen: [N -MINEN SG GEN (1)]
  myöntämisessä:
    myöntäminen: [N -MINEN SG INE (2)]
  myöntämisestä:
    myöntäminen: [N -MINEN SG ELA (1)]
  myöntäneen:
    myöntää: [V ACT PCP PAST SG GEN (2)]
  myöntänyt:
    myöntää: [V ACT PCP PAST SG NOM (2)]
  myöntävien:
    myöntää: [V ACT PCP PRES PL GEN (4)]
  myöntävillä:
    myöntää: [V ACT PCP PRES PL ADE (2)]
  myöntävä:
    myöntää: [V ACT PCP PRES SG NOM (1)]
  myöntävällä:
    myöntää: [V ACT PCP PRES SG ADE (1)]
  myöntävät:
    myöntää: [V ACT PCP PRES PL NOM (4)]
  myöntää: [V ACT IND PRES P3 SG (1), V ACT INF1 SG (1)]
  myös: [ADV (161)]
  myöskin: [ADV (1)]
  myöskään:
    myöskään: [ADV (4)]
    myös: [ADV KAAN (1)]
  myöten: [ADP POST (2)]
  myötä: [ADP POST (10)]
  myötäisesti: [ADV -STI (1)]
  myötätuntoisempi:
    myötätuntoinen: [A -INEN CMP SG NOM (1)]
  myötäävä: [A SG NOM (2)]
  mä:
    minä: [PRON PERS SG NOM COLL P1 (12)]
  märkänä:
    märkä: [A SG ESS (1)]
  mätin:
    mättää: [V ACT IND PAST P1 SG (1)]
  määrin:
    määrin: [ADV (4)]
    määrä: [N PL INS (1)]
  määritellylle:
    määritellä: [V PASS PCP PAST SG ALL (1)]
  määritelmien:
    määritelmä: [N PL GEN (1)]
  määritelmiä:
    määritelmä: [N PL PAR (1)]
  määritelmästä:
    määritelmä: [N SG ELA (2)]
  määriteltäessä:
    määritellä: [V PASS INF2 INE (1)]
  määritetään:
    määrittää: [V PASS IND PRES (1)]
  määrittää: [V ACT INF1 SG (1)]
  määriä:
    määrä: [N PL PAR (2)]
  määrä: [N SG NOM (10)]
  määräaikainen:
    määrä#aikainen: [A -INEN SG NOM (1)]
  määräenemmistöllä:
    määrä#enemmistö: [N SG ADE (1)]
  määräilee:
    määräillä: [V ACT IND PRES P3 SG (1)]
  määrän:
    määrä: [N SG GEN (5)]
  määrärahan:
    määrä#raha: [N SG GEN (1)]
  määrärahat:
    määrä#raha: [N PL NOM (1)]
  määrässä:
    määrä: [N SG INE (1)]
  määrät:
    määrä: [N PL NOM (1)]
  määrättävä:
    määrätä: [V PASS PCP PRES SG NOM (1)]
  määrätyt:
    määrätä: [V PASS PCP PAST PL NOM (1)]
  määrätä: [V ACT INF1 SG (1)]
  määrätään:
    määrätä: [V PASS IND PRES (1)]
  määräyksensä:
    määräys: [N PL NOM PX3 (1)]
  määräykset:
    määräys: [N PL NOM (1)]
  määräyksiä:
    määräys: [N PL PAR (3)]
  määräys: [N SG NOM (1)]
  määräysten:
    määräys: [N PL GEN (1)]
  määräytyy:
    määräytyä: [V ACT IND PRES P3 SG (1)]
  määrää:
    määrä: [N SG PAR (1)]
  määräämisellä:
    määrääminen: [N -MINEN SG ADE (1)]
  määräämän:
    määrätä: [V ACT PCP AGENT SG GEN (1)]
  määräämässä:
    määrätä: [V ACT INF3 SG INE (1)]
  mégaralaissiirtokunta:
    mégaralais#siirtokunta: [N SG NOM (1)]
  mönkijää:
    mönkijä: [N -JA SG PAR (1)]
  mörinä: [N SG NOM (1)]
  mössöksi:
    mössö: [N SG TRA (1)]
  n: [X FOREIGN (5)]
  n.: [ADV ABBR (4)]
  naamaa:
    naama: [N SG PAR (1)]
  naamioidaan:
    naamioida: [V PASS IND PRES (1)]
  naamoja:
    naama: [N PL PAR (1)]
  naapureistaan:
    naapuri: [N PL ELA PX3 (1)]
  naapurimaihin:
    naapuri#maa: [N PL ILL (1)]
  naapuritki:
    naapuri: [N PL NOM KIN COLL (1)]
  nahkaa:
    nahka: [N SG PAR (1)]
  nahkakauppoja:
    nahka#kauppa: [N PL PAR (1)]
  nahkatakeilla:
    nahka#takki: [N PL ADE (1)]
    nahka#tae: [N PL ADE]
  naiivia:
    naiivi: [A SG PAR (1)]
  naimaton: [A -TON SG NOM (1)]
  naimisiin: [ADV (4)]
  naimisiinmenovuodesta:
    naimisiin#meno#vuosi: [N SG ELA (1)]
  naimisissa: [ADV (2)]
  nainen: [N SG NOM (12)]
  naiseksi:
    nainen: [N SG TRA (2)]
  naisellisuutta:
    naisellisuus: [N -LLINEN -UUS SG PAR (1)]
  naisen:
    nainen: [N SG GEN (5)]
  naisena:
    nainen: [N SG ESS (2)]
  naiset:
    nainen: [N PL NOM (6)]
  naishenkilön:
    nais#henkilö: [N SG GEN (1)]
  naisia:
    nainen: [N PL PAR (2)]
  naisina:
    nainen: [N PL ESS (1)]
  naisissa:
    nainen: [N PL INE (1)]
  naisista:
    nainen: [N PL ELA (1)]
  naiskirjailijoiden:
    nais#kirjailija: [N -JA PL GEN (1)]
  naislääkäri:
    nais#lääkäri: [N SG NOM (1)]
  naisparlamentaarikkoja:
    nais#parlamentaarikko: [N PL PAR (1)]
  naispatsaaseen:
    nais#patsas: [N SG ILL (1)]
  naispresidentin:
    nais#presidentti: [N SG GEN (1)]
  naispuolisia:
    nais#puolinen: [A -INEN PL PAR (1)]
  naispuolista:
    nais#puolinen: [A -INEN SG PAR (1)]
    nais#puola: [N PL ELA]
    nais#puoli: [N PL ELA]
  naista:
    nainen: [N SG PAR (1)]
  naistansa:
    nainen: [N SG PAR PX3 (1)]
  naisten:
    nainen: [N PL GEN (4)]
  nakkeja:
    nakki: [N PL PAR (1)]
  nakki: [N SG NOM (1)]
  napata: [V ACT INF1 SG (1)]
  nappa: [ADV (1)]
  nappaa:
    napata: [V ACT IND PRES P3 SG (1)]
  nappia:
    nappi: [N SG PAR (1)]
  napsauttavat:
    napsauttaa: [V ACT IND PRES P3 PL (1)]
  naputellen:
    naputella: [V ACT INF2 SG INS (1)]
  narikoista:
    narikka: [N PL ELA (1)]
  narraa:
    narrata: [V ACT IND PRES P3 SG (1)]
  narsisti: [N SG NOM (2)]
  narsistin:
    narsisti: [N SG GEN (1)]
  naskali: [N SG NOM (1)]
  natiivit:
    natiivi: [A PL NOM (1)]
  national: [X FOREIGN (1)]
  natrium: [N SG NOM (2)]
  natsien:
    natsi: [N PL GEN (1)]
  naudanlihan:
    naudan#liha: [N SG GEN (2)]
  nauhaa:
    nauha: [N SG PAR (1)]
  nauhat:
    nauha: [N PL NOM (2)]
  nauhoilla:
    nauha: [N PL ADE (1)]
  nauhoittamista:
    nauhoittaminen: [N -MINEN SG PAR (1)]
  nauhoja:
    nauha: [N PL PAR (1)]
  nauhotusta:
    nauhoitus: [N SG PAR (1)]
  naulapyssyn:
    naula#pyssy: [N SG GEN (1)]
  nauraa: [V ACT IND PRES P3 SG (2)]
  nauramaan:
    nauraa: [V ACT INF3 SG ILL (1)]
  nauramme:
    nauraa: [V ACT IND PRES P1 PL (1)]
  naureskelette:
    naureskella: [V ACT IND PRES P2 PL (1)]
  naurettavinta:
    naurettava: [A SUP SG PAR (1)]
  nauroi:
    nauraa: [V ACT IND PAST P3 SG (1)]
  nauta-alan:
    nauta#ala: [N SG GEN (1)]
  nautaeläinten:
    nauta#eläin: [N PL GEN (1)]
  nautaeläintuotantoa:
    nauta#eläin#tuotanto: [N SG PAR (1)]
  nautakanta:
    nauta#kanta: [N SG NOM (1)]
  nautin:
    nauttia: [V ACT IND PRES P1 SG (2), V ACT IND PAST P1 SG (1)]
  nautinnollinen: [A -LLINEN SG NOM (1)]
  nautinto: [N SG NOM (1)]
  nautiskelivat:
    nautiskella: [V ACT IND PAST P3 PL (2)]
  nautittuna:
    nauttia: [V PASS PCP PAST SG ESS (1)]
  nautti:
    nauttia: [V ACT IND PAST P3 SG (1)]
  nauttia: [V ACT INF1 SG (3)]
  nauttii:
    nauttia: [V ACT IND PRES P3 SG (1)]
  nauttikaa:
    nauttia: [V ACT IMP P2 PL (1)]
  nauttimaan:
    nauttia: [V ACT INF3 SG ILL (3)]
  nauttivan:
    nauttia: [V ACT PCP PRES SG GEN (2)]
  navigaattori: [N SG NOM (1)]
  navigation: [X FOREIGN (1)]
  ne:
    se: [PRON DEM PL NOM (50)]
  neidiksi:
    neiti: [N SG TRA (1)]
  nekin:
    se: [PRON DEM PL NOM KIN (1)]
  nelipäiväisen:
    neli#päiväinen: [A -INEN SG GEN (1)]
  nelivuotiskauden:
    neli#vuotis#kausi: [N SG GEN (1)]
  neliönmuotoinen:
    neliön#muotoinen: [A -INEN SG NOM (1)]
  neljä: [NUM CARD SG NOM (13)]
  neljältä:
    neljä: [NUM CARD SG ABL (1)]
  neljän:
    neljä: [NUM CARD SG GEN (2)]
  neljännesvälieriin:
    neljännes#väli#erä: [N PL ILL (1)]
  neljännesvälierissä:
    neljännes#väli#erä: [N PL INE (1)]
  neljäs: [A SG NOM ORD (1)]
  neljää:
    neljä: [NUM CARD SG PAR (1)]
  nenämahaletkusta:
    nenä#maha#letku: [N SG ELA (1)]
  nenänpää:
    nenän#pää: [N SG NOM (1)]
  nenässä:
    nenä: [N SG INE (1)]
  nerokkaan:
    nerokas: [A SG GEN (1)]
  neste: [N SG NOM (3)]
  nesteen:
    neste: [N SG GEN (1)]
  nestemäistä:
    nestemäinen: [A -INEN SG PAR (1)]
  nestettä:
    neste: [N SG PAR (2)]
  netissä:
    netti: [N SG INE (2)]
  nettikeskustelut:
    netti#keskustelu: [N -U PL NOM (1)]
  nettipäivitykset:
    netti#päivitys: [N PL NOM (1)]
  nettisivuja:
    netti#sivu: [N PL PAR (1)]
  nettiväittelyihin:
    netti#väittely: [N -U PL ILL (1)]
  nettiyhteydet:
    netti#yhteys: [N -UUS PL NOM (1)]
  nettomaksaja:
    netto#maksaja: [N -JA SG NOM (1)]
  nettosaaja:
    netto#saaja: [N -JA SG NOM (1)]
  neuleen:
    neule: [N SG GEN (1)]
  neulomisesta:
    neulominen: [N -MINEN SG ELA (1)]
  neutraali: [A SG NOM (1)]
  neuvoa:
    neuvo: [N SG PAR (1)]
    neuvoa: [V ACT INF1 SG (1)]
  neuvoja:
    neuvo: [N PL PAR (2)]
  neuvojen:
    neuvo: [N PL GEN (1)]
  neuvonantajana:
    neuvon#antaja: [N -JA SG ESS (1)]
  neuvonantajia:
    neuvon#antaja: [N -JA PL PAR (1)]
  neuvoo:
    neuvoa: [V ACT IND PRES P3 SG (1)]
  neuvosto: [N SG NOM (4)]
  neuvostolle:
    neuvosto: [N SG ALL (1)]
  neuvoston:
    neuvosto: [N SG GEN (8)]
  neuvotelleet:
    neuvotella: [V ACT PCP PAST PL NOM (1)]
  neuvotteli:
    neuvotella: [V ACT IND PAST P3 SG (2)]
  neuvottelivat:
    neuvotella: [V ACT IND PAST P3 PL (1)]
  neuvotteluita:
    neuvottelu: [N -U PL PAR (1)]
  next: [X FOREIGN (1)]
  nielaisi:
    nielaista: [V ACT IND PAST P3 SG (1)]
  nielin:
    niellä: [V ACT IND PAST P1 SG (1)]
  nieltyä:
    niellä: [V PASS PCP PAST SG PAR (1)]
  nielusta:
    nielu: [N SG ELA (1)]
  niemen:
    niemi: [PROPN SG GEN (2)]
  niemenkärjen:
    niemen#kärki: [N SG GEN (1)]
  niemimaan:
    niemi#maa: [N SG GEN (2)]
  niiden:
    se: [PRON DEM PL GEN (36)]
  niihin:
    se: [PRON DEM PL ILL (6)]
  niille:
    se: [PRON DEM PL ALL (10)]
  niillä:
    se: [PRON DEM PL ADE (5)]
  niiltä:
    se: [PRON DEM PL ABL (2)]
  niimpäniin: [PROPN SG NOM (1)]
  niin: [ADV (104), CC (5)]
  niinku:
    niin#kuin: [ADV COLL (1)]
  niinkuin: [ADV (1)]
  niinä:
    se: [PRON DEM PL ESS (1)]
  niissä:
    se: [PRON DEM PL INE (2)]
  niistä:
    se: [PRON DEM PL ELA (7)]
  niitylle:
    niitty: [N SG ALL (1)]
  niitä:
    se: [PRON DEM PL PAR (37)]
    niittää: [V IND PRES CONNEG (1)]
  nikkeli-:
    nikkeli: [N SG NOM CUT (1)]
  nilkkojen:
    nilkka: [N PL GEN (1)]
  nimeksi:
    nimi: [N SG TRA (1)]
  nimellä:
    nimi: [N SG ADE (10)]
  nimeltä:
    nimi: [N SG ABL (4)]
  nimen:
    nimi: [N SG GEN (5)]
  nimenomaan:
    nimen#omaan: [ADV (2)]
    nimenomaan: [ADV (1)]
  nimensä:
    nimi: [N SG GEN PX3 (1)]
  nimessä:
    nimi: [N SG INE (1)]
  nimet:
    nimi: [N PL NOM (1)]
  nimettiin:
    nimetä: [V PASS IND PAST (1)]
  nimettyihin:
    nimetä: [V PASS PCP PAST PL ILL (1)]
  nimettömän:
    nimetön: [A -TON SG GEN (1)]
  nimetään:
    nimetä: [V PASS IND PRES (1)]
  nimeä:
    nimi: [N SG PAR (2)]
  nimeämänsä:
    nimetä: [V ACT PCP AGENT PL NOM PX3 (1)]
  nimi: [N SG NOM (8)]
  nimien:
    nimi: [N PL GEN (1)]
  nimikettä:
    nimike: [N SG PAR (1)]
  nimikkeisiin:
    nimike: [N PL ILL (1)]
  nimiksi:
    nimi: [N PL TRA (1)]
  nimimerkille:
    nimi#merkki: [N SG ALL (1)]
  nimimerkin:
    nimi#merkki: [N SG GEN (1)]
  nimimerkki:
    nimi#merkki: [N SG NOM (3)]
  nimimerkkiä:
    nimi#merkki: [N SG PAR (1)]
  nimiroolia:
    nimi#rooli: [N SG PAR (1)]
  nimiseltä:
    niminen: [A -INEN SG ABL (1)]
  nimitettiin:
    nimittää: [V PASS IND PAST (1)]
  nimittäin: [ADV (4)]
  nimittämisestä:
    nimittäminen: [N -MINEN SG ELA (1)]
  nimitystä:
    nimitys: [N SG PAR (1)]
  nimiä:
    nimi: [N PL PAR (3)]
  ninen:
    nine: [PROPN SG GEN (1)]
  nippa: [ADV (1)]
  niskasta:
    niska: [N SG ELA (1)]
  niukahkoa:
    niukahko: [A SG PAR (1)]
  niukasti: [ADV -STI (1)]
  niukentui:
    niukentua: [V ACT IND PAST P3 SG (1)]
  niukentuneeseen:
    niukentua: [V ACT PCP PAST SG ILL (1)]
  niukkaa:
    niukka: [A SG PAR (5)]
  niukkuuden:
    niukkuus: [N -UUS SG GEN (1)]
  nivoutuneet:
    nivoutua: [V ACT PCP PAST PL NOM (1)]
  nivuseen:
    nivunen: [N SG ILL (3)]
  nivuset: [N PL NOM (1)]
  nivusiin:
    nivunen: [N PL ILL (1)]
  no: [INTJ (8)]
  noh: [INTJ (1)]
  noiden:
    tuo: [PRON DEM PL GEN (1)]
  noihin:
    tuo: [PRON DEM PL ILL (3)]
  noille:
    tuo: [PRON DEM PL ALL (1)]
  noin: [ADV (41)]
  noita:
    tuo: [PRON DEM PL PAR (3)]
    noita: [N SG NOM (1)]
  noitakonsteissa:
    noita#konsti: [N PL INE (1)]
  noituudesta:
    noituus: [N -UUS SG ELA (1)]
  nojalla: [ADP POST (1)]
  nojaten:
    nojata: [V ACT INF2 SG INS (1)]
  nollan:
    nolla: [N SG GEN (1)]
  nollapiste:
    nolla#piste: [N SG NOM (2)]
  nollapisteestä:
    nolla#piste: [N SG ELA (1)]
  nollille:
    nolla: [N PL ALL (1)]
  noloa:
    nolo: [A SG PAR (1)]
  nopea: [A SG NOM (4)]
  nopeaa:
    nopea: [A SG PAR (1)]
  nopeammin:
    nopeasti: [ADV -STI CMP (1)]
  nopeassa:
    nopea: [A SG INE (1)]
  nopeasti: [ADV -STI (15)]
  nopein:
    nopea: [A SUP SG NOM (1)]
  nopeudella:
    nopeus: [N -UUS SG ADE (1)]
  nopeutta:
    nopeus: [N -UUS SG PAR (3)]
  nopeutuksen:
    nopeutus: [N SG GEN (1)]
  nopeutuvan:
    nopeutua: [V ACT PCP PRES SG GEN (1)]
  nopsaan: [ADV (1)]
  noradr.: [N ABBR SG NOM (1)]
  noradrenaliini: [N SG NOM (1)]
  noradrenaliinia:
    noradrenaliini: [N SG PAR (2)]
  noradrenaliinin:
    noradrenaliini: [N SG GEN (1)]
  norjalaiskuningas:
    norjalais#kuningas: [N SG NOM (1)]
  normaaleita:
    normaali: [A PL PAR (1)]
  normaalia:
    normaali: [A SG PAR (2)]
  normaaliin:
    normaali: [A SG ILL (1)]
  normaalisti: [ADV -STI (1)]
  normaalistikaan:
    normaalisti: [ADV -STI KAAN (1)]
  normaalit:
    normaali: [A PL NOM (1), N PL NOM (1)]
  normaalitasolle:
    normaali#taso: [N SG ALL (1)]
  normi: [N SG NOM (1)]
  norsunluusta:
    norsun#luu: [N SG ELA (1)]
  nosta:
    nostaa: [V ACT IMP P2 SG (2)]
  nostaa: [V ACT IND PRES P3 SG (4), V ACT INF1 SG (4)]
  nostaisin:
    nostaa: [V ACT COND P1 SG (1)]
  nostamaan:
    nostaa: [V ACT INF3 SG ILL (3)]
  nostamalla:
    nostaa: [V ACT INF3 SG ADE (1)]
  nostamasta:
    nostaa: [V ACT PCP AGENT SG ELA (1)]
  nostamisella:
    nostaminen: [N -MINEN SG ADE (1)]
  nostan:
    nostaa: [V ACT IND PRES P1 SG (2)]
  nostanut:
    nostaa: [V ACT PCP PAST SG NOM (3)]
  nostellaan:
    nostella: [V PASS IND PRES (1)]
  nosteta:
    nostaa: [V PASS IND PRES CONNEG (1)]
  nostetaan:
    nostaa: [V PASS IND PRES (3)]
  nostettaisiin:
    nostaa: [V PASS COND (1)]
  nostettiin:
    nostaa: [V PASS IND PAST (3)]
  nostettu:
    nostaa: [V PASS PCP PAST SG NOM (9)]
  nosti:
    nostaa: [V ACT IND PAST P3 SG (3)]
  nostivat:
    nostaa: [V ACT IND PAST P3 PL (1)]
  nosturilla:
    nosturi: [N SG ADE (1)]
  notkahdettua:
    notkahtaa: [V PASS PCP PAST SG PAR (1)]
  notkahduksia:
    notkahdus: [N PL PAR (1)]
  notkahtaa: [V ACT IND PRES P3 SG (1)]
  noudata:
    noudattaa: [V ACT IMP P2 SG (1)]
  noudatetaan:
    noudattaa: [V PASS IND PRES (1)]
  noudatettava:
    noudattaa: [V PASS PCP PRES SG NOM (1)]
  noudatettavista:
    noudattaa: [V PASS PCP PRES PL ELA (1)]
  noudattaa: [V ACT INF1 SG (1)]
  noudattaen:
    noudattaa: [V ACT INF2 SG INS (2)]
  noudattamat:
    noudattaa: [V ACT PCP AGENT PL NOM (2)]
  noudattamisen:
    noudattaminen: [N -MINEN SG GEN (1)]
  noudattamisessa:
    noudattaminen: [N -MINEN SG INE (1)]
  noudattaneet:
    noudattaa: [V ACT PCP PAST PL NOM (1)]
  noudattavat:
    noudattaa: [V ACT IND PRES P3 PL (1)]
  nouse:
    nousta: [V IND PRES CONNEG (1)]
  nousee:
    nousta: [V ACT IND PRES P3 SG (7)]
  nousevan:
    nousta: [V ACT PCP PRES SG GEN (2)]
  nousevat:
    nousta: [V ACT IND PRES P3 PL (4)]
  nousi:
    nousta: [V ACT IND PAST P3 SG (11)]
  nousin:
    nousta: [V ACT IND PAST P1 SG (1)]
  nousivat:
    nousta: [V ACT IND PAST P3 PL (4)]
  nousseen:
    nousta: [V ACT PCP PAST SG GEN (1)]
  noussut:
    nousta: [V ACT PCP PAST SG NOM (7)]
  nousta: [V ACT INF1 SG (2)]
  nousu: [N SG NOM -U (1)]
  nousun:
    nousu: [N SG GEN -U (1)]
  noususuuntainen:
    nousu#suuntainen: [A -INEN SG NOM (1)]
  noutamaan:
    noutaa: [V ACT INF3 SG ILL (1)]
  ns.: [A ABBR SG NOM (2), ADV (1)]
  nujerrettua:
    nujertaa: [V PASS PCP PAST SG PAR (1)]
  nukahti:
    nukahtaa: [V ACT IND PAST P3 SG (2)]
  nuken:
    nukke: [N SG GEN (1)]
  nukkeihin:
    nukke: [N PL ILL (1)]
  nukkejen:
    nukke: [N PL GEN (1)]
  nukkekatras:
    nukke#katras: [N SG NOM (1)]
  nukketapahtumia:
    nukke#tapahtuma: [N PL PAR (1)]
    nukke#tapahtua: [V ACT PCP AGENT PL PAR]
  nukketeatterin:
    nukke#teatteri: [N SG GEN (1)]
  nukkua: [V ACT INF1 SG (1)]
  nukkuessa:
    nukkua: [V ACT INF2 SG INE (6)]
  nukkuessaan:
    nukkua: [V ACT INF2 SG INE PX3 (1)]
  nukkui:
    nukkua: [V ACT IND PAST P3 SG (4)]
  nukkumaan:
    nukkua: [V ACT INF3 SG ILL (1)]
  nukkumaanmenoa:
    nukkumaan#meno: [N SG PAR (1)]
  nukkumista:
    nukkuminen: [N -MINEN SG PAR (1)]
  nukkunut:
    nukkua: [V ACT PCP PAST SG NOM (12)]
  nukuit:
    nukkua: [V ACT IND PAST P2 SG (1)]
  numero: [N SG NOM (1)]
  numerolla:
    numero: [N SG ADE (1)]
  numeroon:
    numero: [N SG ILL (1)]
  numerossa:
    numero: [N SG INE (1)]
  numismaattista:
    numismaattinen: [A -INEN SG PAR (1)]
  numérique: [X FOREIGN (1)]
  nunnat:
    nunna: [N PL NOM (1)]
  nuo:
    tuo: [PRON DEM PL NOM (8)]
  nuolemaan:
    nuolla: [V ACT INF3 SG ILL (1)]
  nuolena:
    nuoli: [N SG ESS (1)]
  nuolin:
    nuolla: [V ACT IND PAST P1 SG (1)]
  nuoremman:
    nuori: [A CMP SG GEN (1)]
  nuorempaa:
    nuori: [A CMP SG PAR (1)]
  nuorempana:
    nuori: [A CMP SG ESS (1)]
  nuoren:
    nuori: [A SG GEN (2)]
  nuorena:
    nuori: [A SG ESS (2)]
  nuoret:
    nuori: [A PL NOM (2), N PL NOM (1)]
  nuori: [A SG NOM (5)]
  nuoria:
    nuori: [N PL PAR (1)]
  nuorille:
    nuori: [N PL ALL (2)]
  nuorisoasteen:
    nuoriso#aste: [N SG GEN (2)]
  nuorten:
    nuori: [N PL GEN (6), A PL GEN (3)]
  nuortenkirjailija:
    nuorten#kirjailija: [N -JA SG NOM (1)]
  nuorukainen: [N SG NOM (1)]
  nuoruuttaan:
    nuoruus: [N -UUS SG PAR PX3 (1)]
  nurkassa:
    nurkka: [N SG INE (3)]
  nurmia:
    nurmi: [N PL PAR (1)]
  nuukailuun:
    nuukailu: [N -U SG ILL (1)]
  ny:
    nyt: [ADV COLL (2)]
  nyky-Saksa:
    nyky#Saksa: [PROPN SG NOM (1)]
  nyky-yleisölle:
    nyky#yleisö: [N SG ALL (1)]
  nykyaikaisia:
    nyky#aikainen: [A -INEN PL PAR (1)]
  nykyaikana:
    nyky#aika: [N SG ESS (1)]
  nykyinen: [A -INEN SG NOM (1)]
  nykyisen:
    nykyinen: [A -INEN SG GEN (6)]
  nykyiset:
    nykyinen: [A -INEN PL NOM (2)]
  nykyisiin:
    nykyinen: [A -INEN PL ILL (1)]
  nykyisin: [ADV (4)]
  nykyistä:
    nykyinen: [A -INEN SG PAR (1)]
  nykypäivän:
    nyky#päivä: [N SG GEN (1)]
  nykysuuntauksesta:
    nyky#suuntaus: [N SG ELA (1)]
  nykyä: [ADV (1)]
  nykyään: [ADV (6)]
  nykyäänkin:
    nykyään: [ADV KIN (1)]
  nymfejä:
    nymfi: [N PL PAR (1)]
  nymfien:
    nymfi: [N PL GEN (1)]
  nymfit:
    nymfi: [N PL NOM (2)]
  nypin:
    nyppiä: [V ACT IND PAST P1 SG (1)]
  nyrkillä:
    nyrkki: [N SG ADE (1)]
  nyrkki: [N SG NOM (1)]
  nyrkkirauta:
    nyrkki#rauta: [N SG NOM (1)]
  nyt: [ADV (95)]
  nytkähdystä:
    nytkähdys: [N SG PAR (1)]
  nytkähtää: [V ACT IND PRES P3 SG (1)]
  nytkään:
    nyt: [ADV KAAN (1)]
  nyökkää:
    nyökätä: [V ACT IND PRES P3 SG (1)]
  näe:
    nähdä: [V IND PRES CONNEG (2)]
  näen:
    nähdä: [V ACT IND PRES P1 SG (4)]
  nähdessään:
    nähdä: [V ACT INF2 SG INE PX3 (2)]
  nähdyt:
    nähdä: [V PASS PCP PAST PL NOM (1)]
  nähdä: [V ACT INF1 SG (11)]
  nähdään:
    nähdä: [V PASS IND PRES (1)]
  nähneet:
    nähdä: [V ACT PCP PAST PL NOM (4)]
  nähnyt:
    nähdä: [V ACT PCP PAST SG NOM (9)]
  nähnytkään:
    nähdä: [V ACT PCP PAST SG NOM KAAN (1)]
  nähtiin:
    nähdä: [V PASS IND PAST (1)]
  nähty:
    nähdä: [V PASS PCP PAST SG NOM (1)]
  nähtyjä:
    nähdä: [V PASS PCP PAST PL PAR (1)]
  nähtynä:
    nähdä: [V PASS PCP PAST SG ESS (1)]
  nähtävissä:
    nähdä: [V PASS PCP PRES PL INE (1)]
  nähtävyyksistä:
    nähtävyys: [N -UUS PL ELA (1)]
  näiden:
    tämä: [PRON DEM PL GEN (12)]
  näihin:
    tämä: [PRON DEM PL ILL (5)]
  näille:
    tämä: [PRON DEM PL ALL (1)]
  näillä:
    tämä: [PRON DEM PL ADE (4)]
  näin:
    näin: [ADV (26)]
    nähdä: [V ACT IND PAST P1 SG (8)]
  näinhän:
    näin: [ADV HAN (1)]
  näissä:
    tämä: [PRON DEM PL INE (5)]
  näistä:
    tämä: [PRON DEM PL ELA (9)]
  näitä:
    tämä: [PRON DEM PL PAR (12)]
  näitäkin:
    tämä: [PRON DEM PL PAR KIN (1)]
  näkee:
    nähdä: [V ACT IND PRES P3 SG (3)]
  näkemys: [N SG NOM (1)]
  näkemälleni:
    nähdä: [V ACT PCP AGENT SG ALL PX1SG (1)]
  näkemästään:
    nähdä: [V ACT PCP AGENT SG ELA PX3 (1)]
  näkemään:
    nähdä: [V ACT INF3 SG ILL (2)]
  näki:
    nähdä: [V ACT IND PAST P3 SG (4)]
  näkisi:
    nähdä: [V COND CONNEG (2), V ACT COND P3 SG (1)]
  näkyi:
    näkyä: [V ACT IND PAST P3 SG (2)]
  näkymin:
    näkymä: [N PL INS (2)]
  näkymät:
    näkymä: [N PL NOM (1)]
  näkymää:
    näkymä: [N SG PAR (1)]
  näkynyt:
    näkyä: [V ACT PCP PAST SG NOM (2)]
  näkyvissä:
    näkyä: [V ACT PCP PRES PL INE (2)]
  näkyviä:
    näkyvä: [A PL PAR (1)]
  näkyvästi: [ADV -STI (1)]
  näkyvät:
    näkyä: [V ACT IND PRES P3 PL (2)]
  näkyy:
    näkyä: [V ACT IND PRES P3 SG (2)]
  näkyä:
    näky: [N SG PAR -U (3)]
    näkyä: [V ACT INF1 SG (1)]
  näkö: [N SG NOM (1)]
  näköhäiriö:
    näkö#häiriö: [N SG NOM (1)]
  näköinen: [A -INEN SG NOM (1)]
  näköiset:
    näköinen: [A -INEN PL NOM (1)]
  näköisiä:
    näköinen: [A -INEN PL PAR (1)]
  näköistähän:
    näköinen: [A -INEN SG PAR HAN (1)]
  näkökohtien:
    näkö#kohta: [N PL GEN (1)]
  näkökohtiin:
    näkö#kohta: [N PL ILL (1)]
  näkökulma:
    näkö#kulma: [N SG NOM (1)]
  näkökulmasta:
    näkö#kulma: [N SG ELA (3)]
  näköpiiriin:
    näkö#piiri: [N SG ILL (1)]
  nälkä: [N SG NOM (2)]
  nälkäinen: [A -INEN SG NOM (2)]
  nälkäisen:
    nälkäinen: [A -INEN SG GEN (1)]
  näläksi:
    nälkä: [N SG TRA (1)]
  nälänhätä:
    nälän#hätä: [N SG NOM (1)]
  nämä:
    tämä: [PRON DEM PL NOM (16)]
  näpertelijätaiteilijoita:
    näpertelijä#taiteilija: [N -JA PL PAR (1)]
  näppejään:
    näppi: [N PL PAR PX3 (1)]
  näppäimistön:
    näppäimistö: [N SG GEN (2)]
  näpäytykset:
    näpäytys: [N PL NOM (1)]
  näy:
    näkyä: [V IND PRES CONNEG (4)]
  näytellen:
    näytellä: [V ACT INF2 SG INS (1)]
  näytellä: [V ACT INF1 SG (2)]
  näytelmä: [N SG NOM (1)]
  näytelmäarvioita:
    näytelmä#arvio: [N PL PAR (1)]
  näytelmäkirjailijat:
    näytelmä#kirjailija: [N -JA PL NOM (1)]
  näytelmäkirjoittajat:
    näytelmä#kirjoittaja: [N -JA PL NOM (1)]
  näytelmän:
    näytelmä: [N SG GEN (2)]
  näytelmäprojekteja:
    näytelmä#projekti: [N PL PAR (1)]
  näyttelemistä:
    näytteleminen: [N -MINEN SG PAR (1)]
  näyttelemään:
    näytellä: [V ACT INF3 SG ILL (1)]
  näytteli:
    näytellä: [V ACT IND PAST P3 SG (1)]
  näyttelijä: [N -JA SG NOM (3)]
  näyttelijäntyö:
    näyttelijän#työ: [N SG NOM (1)]
  näyttelijät:
    näyttelijä: [N -JA PL NOM (3)]
  näyttelijätär: [N SG NOM (1)]
  näyttelijää:
    näyttelijä: [N -JA SG PAR (1)]
  näyttelijöiden:
    näyttelijä: [N -JA PL GEN (1)]
  näyttelijöistä:
    näyttelijä: [N -JA PL ELA (1)]
  näyttely: [N -U SG NOM (1)]
  näyttelyissä:
    näyttely: [N -U PL INE (1)]
  näyttelymme:
    näyttely: [N -U SG NOM PX1PL (1)]
  näyttelyn:
    näyttely: [N -U SG GEN (1)]
  näytti:
    näyttää: [V ACT IND PAST P3 SG (2)]
  näyttivät:
    näyttää: [V ACT IND PAST P3 PL (1)]
  näyttäminen: [N -MINEN SG NOM (1)]
  näyttämään:
    näyttää: [V ACT INF3 SG ILL (1)]
  näyttämö: [N SG NOM (1)]
  näyttänyt:
    näyttää: [V ACT PCP PAST SG NOM (1)]
  näyttävien:
    näyttää: [V ACT PCP PRES PL GEN (1)]
  näyttää: [V ACT IND PRES P3 SG (6), V ACT INF1 SG (1)]
  näyttö: [N SG NOM (2)]
  näyttöasunnon:
    näyttö#asunto: [N SG GEN (1)]
  näyttöä:
    näyttö: [N SG PAR (1)]
  näytä:
    näyttää: [V IND PRES CONNEG (1)]
  näytökseen:
    näytös: [N SG ILL (1)]
  nää:
    tämä: [PRON DEM PL NOM COLL (1)]
  näöntarkastus:
    näön#tarkastus: [N SG NOM (1)]
  nörttiporukkaan:
    nörtti#porukka: [N SG ILL (1)]
  o.s.: [N ABBR SG NOM (1)]
  objekteja:
    objekti: [N PL PAR (1)]
  objektiivisia:
    objektiivinen: [A -INEN PL PAR (1)]
  oblastissa:
    oblast: [N SG INE (1)]
  observatorio: [N SG NOM (1)]
  odota:
    odottaa: [V IND PRES CONNEG (2)]
  odotan:
    odottaa: [V ACT IND PRES P1 SG (3)]
  odotella: [V ACT INF1 SG (1)]
  odotellaan:
    odotella: [V PASS IND PRES (3)]
  odotetaan:
    odottaa: [V PASS IND PRES (2)]
  odotettava:
    odottaa: [V PASS PCP PRES SG NOM (1)]
  odotettua:
    odottaa: [V PASS PCP PAST SG PAR (1)]
  odotetuin:
    odotettu: [A SUP SG NOM (1)]
  odotetussa:
    odottaa: [V PASS PCP PAST SG INE (1)]
  odotin:
    odottaa: [V ACT IND PAST P1 SG (2)]
  odottaa: [V ACT INF1 SG (8), V ACT IND PRES P3 SG (3)]
  odottaen:
    odottaa: [V ACT INF2 SG INS (1)]
  odottamaan:
    odottaa: [V ACT INF3 SG ILL (2)]
  odottamassa:
    odottaa: [V ACT INF3 SG INE (1)]
  odottamaton: [A -TON SG NOM (1)]
  odottaminen: [N -MINEN SG NOM (1)]
  odottava:
    odottaa: [V ACT PCP PRES SG NOM (1)]
  odottelemaan:
    odotella: [V ACT INF3 SG ILL (1)]
  odotti:
    odottaa: [V ACT IND PAST P3 SG (3)]
  odotukset:
    odotus: [N PL NOM (1)]
  odotusaika:
    odotus#aika: [N SG NOM (1)]
  odotusten:
    odotus: [N PL GEN (2)]
  of: [PROPN SG NOM (13)]
  off: [X FOREIGN (1)]
  oheisjuttua:
    oheis#juttu: [N SG PAR (1)]
  ohella: [ADP POST (7)]
  ohessa: [ADP POST (1)]
  ohi: [ADV (11), ADP POST (2)]
  ohitse: [ADV (1)]
  ohitseen:
    ohitse: [ADP POST PX3 (1)]
  ohitseni:
    ohitse: [ADV PX1SG (1)]
  ohittaen:
    ohittaa: [V ACT INF2 SG INS (1)]
  ohjaa:
    ohjata: [V ACT IND PRES P3 SG (2)]
  ohjaaja: [N -JA SG NOM (2)]
  ohjaajaa:
    ohjaaja: [N -JA SG PAR (1)]
  ohjaajakollega:
    ohjaaja#kollega: [N SG NOM (1)]
  ohjaajalla:
    ohjaaja: [N -JA SG ADE (1)]
  ohjaajan:
    ohjaaja: [N -JA SG GEN (2)]
  ohjaajana:
    ohjaaja: [N -JA SG ESS (1)]
  ohjaama:
    ohjata: [V ACT PCP AGENT SG NOM (1)]
  ohjaamaan:
    ohjata: [V ACT INF3 SG ILL (1)]
  ohjaaman:
    ohjata: [V ACT PCP AGENT SG GEN (1)]
  ohjannut:
    ohjata: [V ACT PCP PAST SG NOM (1)]
  ohjasi:
    ohjata: [V ACT IND PAST P3 SG (2)]
  ohjata: [V ACT INF1 SG (2)]
  ohjataan:
    ohjata: [V PASS IND PRES (1)]
  ohjauksessa:
    ohjaus: [N SG INE (1)]
  ohjaus: [N SG NOM (1)]
  ohjauskeinot:
    ohjaus#keino: [N PL NOM (1)]
  ohjausmenetelmiä:
    ohjaus#menetelmä: [N PL PAR (1)]
  ohjeena:
    ohje: [N SG ESS (1)]
  ohjeessa:
    ohje: [N SG INE (1)]
  ohjeet:
    ohje: [N PL NOM (2)]
  ohjeistanut:
    ohjeistaa: [V ACT PCP PAST SG NOM (1)]
  ohjeistuksessa:
    ohjeistus: [N SG INE (1)]
  ohjeita:
    ohje: [N PL PAR (2)]
  ohjelma: [N SG NOM (2)]
  ohjelmaa:
    ohjelma: [N SG PAR (1)]
  ohjelmaan:
    ohjelma: [N SG ILL (2)]
  ohjelman:
    ohjelma: [N SG GEN (1)]
  ohjelmassa:
    ohjelma: [N SG INE (2)]
  ohjelmasta:
    ohjelma: [N SG ELA (1)]
  ohjelmiin:
    ohjelma: [N PL ILL (1)]
  ohjelmisto: [N SG NOM (1)]
  ohjelmistoarkkitehtuuria:
    ohjelmisto#arkkitehtuuri: [N SG PAR (1)]
  ohjelmistoarkkitehtuuriin:
    ohjelmisto#arkkitehtuuri: [N SG ILL (1)]
  ohjelmistoarkkitehtuurin:
    ohjelmisto#arkkitehtuuri: [N SG GEN (1)]
  ohjelmistoihin:
    ohjelmisto: [N PL ILL (1)]
  ohjelmistoyhtiö:
    ohjelmisto#yhtiö: [N SG NOM (1)]
  ohjelmoijat:
    ohjelmoija: [N -JA PL NOM (1)]
  ohjelmointikieleksi:
    ohjelmointi#kieli: [N SG TRA (2)]
  ohjelmointikieli:
    ohjelmointi#kieli: [N SG NOM (4)]
  ohjelmoitu:
    ohjelmoida: [V PASS PCP PAST SG NOM (1)]
  ohueen:
    ohut: [A SG ILL (1)]
  ohuesta:
    ohut: [A SG ELA (1)]
  ohuita:
    ohut: [A PL PAR (1)]
  ohut: [A SG NOM (1)]
  ohutta:
    ohut: [A SG PAR (1)]
  oi: [INTJ (1)]
  oikaisee:
    oikaista: [V ACT IND PRES P3 SG (1)]
  oikea: [A SG NOM (6)]
  oikeaa:
    oikea: [A SG PAR (2)]
  oikeaan:
    oikea: [A SG ILL (1)]
  oikealla:
    oikea: [A SG ADE (1)]
  oikealle:
    oikealle: [ADV (2)]
    oikea: [A SG ALL (1)]
  oikean:
    oikea: [A SG GEN (1)]
  oikeaoppisesti:
    oikea#oppisesti: [ADV -STI (1)]
  oikeassa:
    oikea: [A SG INE (2)]
    oikeassa: [ADV (1)]
  oikeastaan: [ADV (4)]
  oikeasti: [ADV -STI (5)]
  oikeesti:
    oikeasti: [ADV (3)]
  oikeiksi:
    oikea: [A PL TRA (1)]
  oikein: [ADV (17)]
  oikeissa:
    oikea: [A PL INE (1)]
  oikeistossa:
    oikeisto: [N SG INE (1)]
  oikeita:
    oikea: [A PL PAR (2)]
  oikeudellinen: [A -LLINEN SG NOM (3)]
  oikeudellisena:
    oikeudellinen: [A -LLINEN SG ESS (1)]
  oikeudellisesta:
    oikeudellinen: [A -LLINEN SG ELA (1)]
  oikeudelliset:
    oikeudellinen: [A -LLINEN PL NOM (1)]
  oikeudellisia:
    oikeudellinen: [A -LLINEN PL PAR (1)]
  oikeuden:
    oikeus: [N -UUS SG GEN (4)]
  oikeudenkäyntiasioihin:
    oikeuden#käynti#asia: [N PL ILL (1)]
  oikeudessa:
    oikeus: [N -UUS SG INE (2)]
  oikeuksia:
    oikeus: [N -UUS PL PAR (1)]
  oikeus: [N -UUS SG NOM (1)]
  oikeusjutun:
    oikeus#juttu: [N SG GEN (1)]
  oikeusjutussa:
    oikeus#juttu: [N SG INE (1)]
  oikeusministeri:
    oikeus#ministeri: [N SG NOM (1)]
  oikeusministeriön:
    oikeus#ministeriö: [N SG GEN (1)]
  oikeussuojasta:
    oikeus#suoja: [N SG ELA (1), N -JA SG ELA]
  oikeustaisteluun:
    oikeus#taistelu: [N -U SG ILL (1)]
  oikeustalon:
    oikeus#talo: [N SG GEN (1)]
  oikeustoimenpiteet:
    oikeus#toimen#pide: [N PL NOM (1)]
  oikeustoimiin:
    oikeus#toimi: [N PL ILL (1)]
  oikeusturvaan:
    oikeus#turva: [N SG ILL (1)]
  oikeuteen:
    oikeus: [N -UUS SG ILL (1)]
  oikeutensa:
    oikeus: [N -UUS SG GEN PX3 (1)]
  oikeutettu:
    oikeutettu: [A SG NOM (2)]
    oikeuttaa: [V PASS PCP PAST SG NOM (1)]
  oikeutettua:
    oikeutettu: [A SG PAR (1)]
  oikeutetusti: [ADV -STI (1)]
  oikeutta:
    oikeus: [N -UUS SG PAR (1)]
  oikeuttaa: [V ACT IND PRES P3 SG (1)]
  oikeuttavan:
    oikeuttaa: [V ACT PCP PRES SG GEN (1)]
  oikeutti:
    oikeuttaa: [V ACT IND PAST P3 SG (1)]
  oikeutuksena:
    oikeutus: [N SG ESS (1)]
  oikeutusta:
    oikeutus: [N SG PAR (1)]
  oireyhtymää:
    oire#yhtymä: [N SG PAR (1)]
    oire#yhtyä: [V ACT PCP AGENT SG PAR]
  oisin:
    olla: [AUX ACT COND P1 SG COLL (2)]
  oitkä:
    pitkä: [A SG NOM (1)]
  oivoi: [INTJ (1)]
  ojensi:
    ojentaa: [V ACT IND PAST P3 SG (1)]
  ok: [ADV COLL (32)]
  ok.:
    ok: [ADV ABBR (1)]
  olan:
    olka: [N SG GEN (1)]
  ole:
    olla: [AUX IND PRES CONNEG (138), V IND PRES CONNEG (4)]
  oleellisesti: [ADV -STI (1)]
  olekaan:
    olla: [AUX IND PRES CONNEG KAAN (2)]
  olekin:
    olla: [AUX IND PRES CONNEG KIN (1)]
  olemaan:
    olla: [AUX ACT INF3 SG ILL (8)]
  olemassa:
    olla: [V ACT INF3 SG INE (10)]
  olemassaolo: [N SG NOM (2)]
  olemasta:
    olla: [V ACT INF3 SG ELA (1)]
  olematonta:
    olematon: [A -TON SG PAR (2)]
  olemme:
    olla: [AUX ACT IND PRES P1 PL (12)]
  olen:
    olla: [AUX ACT IND PRES P1 SG (36), V ACT IND PRES P1 SG (3)]
  olenko:
    olla: [AUX ACT IND PRES P1 SG KO (1)]
  olennainen: [A -INEN SG NOM (2)]
  olennaisen:
    olennainen: [A -INEN SG GEN (1)]
  olennaisesti: [ADV -STI (1)]
  olennaisimman:
    olennainen: [A -INEN SUP SG GEN (1)]
  olennon:
    olento: [N SG GEN (1)]
  olennossa:
    olento: [N SG INE (1)]
  olenpa:
    olla: [AUX ACT IND PRES P1 SG PA (1)]
  olentoja:
    olento: [N PL PAR (1)]
  oleskelulle:
    oleskelu: [N -U SG ALL (1)]
  oleskelunsa:
    oleskelu: [N -U SG GEN PX3 (1)]
  olet:
    olla: [AUX ACT IND PRES P2 SG (4)]
  oletan:
    olettaa: [V ACT IND PRES P1 SG (1)]
  oletetaan:
    olettaa: [V PASS IND PRES (1)]
  oletettavasti: [ADV -STI (1)]
  oletettiin:
    olettaa: [V PASS IND PAST (1)]
  oletimme:
    olettaa: [V ACT IND PAST P1 PL (1)]
  oletko:
    olla: [AUX ACT IND PRES P2 SG KO (1)]
  olettaa: [V ACT INF1 SG (1)]
  olettaisin:
    olettaa: [V ACT COND P1 SG (1)]
  olettamusta:
    olettamus: [N SG PAR (1)]
  olette:
    olla: [AUX ACT IND PRES P2 PL (1), V ACT IND PRES P2 PL (1)]
  oleva:
    olla: [V ACT PCP PRES SG NOM (10)]
  olevaa:
    olla: [V ACT PCP PRES SG PAR (6)]
  olevaan:
    olla: [V ACT PCP PRES SG ILL (3)]
  olevalla:
    olla: [AUX ACT PCP PRES SG ADE (1)]
  olevan:
    olla: [AUX ACT PCP PRES SG GEN (16), V ACT PCP PRES SG GEN (10)]
  olevansa:
    olla: [AUX ACT PCP PRES SG GEN PX3 (6)]
  olevassa:
    olla: [V ACT PCP PRES SG INE (3)]
  olevat:
    olla: [V ACT PCP PRES PL NOM (6), AUX ACT PCP PRES PL NOM (1)]
  olevia:
    olla: [V ACT PCP PRES PL PAR (2)]
  olevien:
    olla: [V ACT PCP PRES PL GEN (2)]
  olevilla:
    olla: [V ACT PCP PRES PL ADE (1)]
  oleville:
    olla: [V ACT PCP PRES PL ALL (1)]
  oli:
    olla: [AUX ACT IND PAST P3 SG (314), V ACT IND PAST P3 SG (3)]
  olihan:
    olla: [AUX ACT IND PAST P3 SG HAN (1)]
  oliivipuu:
    oliivi#puu: [N SG NOM (2)]
  oliivipuussa:
    oliivi#puu: [N SG INE (1)]
  olikaan:
    olla: [AUX ACT IND PAST P3 SG KAAN (2)]
  olikin:
    olla: [AUX ACT IND PAST P3 SG KIN (3)]
  oliko:
    olla: [AUX ACT IND PAST P3 SG KO (5)]
  olimme:
    olla: [AUX ACT IND PAST P1 PL (5)]
  olimmeko:
    olla: [V ACT IND PAST P1 PL KO (1)]
  olin:
    olla: [AUX ACT IND PAST P1 SG (11), V ACT IND PAST P1 SG (1)]
  olis:
    olla: [AUX ACT COND P3 SG COLL (2)]
  olisi:
    olla: [AUX ACT COND P3 SG (53), AUX COND CONNEG (6), V ACT COND P3 SG (1)]
  olisihan:
    olla: [AUX ACT COND P3 SG HAN (1)]
  olisiko:
    olla: [AUX ACT COND P3 SG KO (2), V ACT COND P3 SG KO (1)]
  olisin:
    olla: [AUX ACT COND P1 SG (3)]
  olisit:
    olla: [AUX ACT COND P2 SG (2)]
  olisivat:
    olla: [AUX ACT COND P3 PL (6)]
  olisko:
    olla: [AUX ACT COND P3 SG COLL KO (1)]
  olit:
    olla: [AUX ACT IND PAST P2 SG (1)]
  olivat:
    olla: [AUX ACT IND PAST P3 PL (41)]
  olivatkaan:
    olla: [AUX ACT IND PAST P3 PL KAAN (1)]
  olivatkin:
    olla: [AUX ACT IND PAST P3 PL KIN (2)]
  oliviipuussa:
    oliivi#puu: [N SG INE (1)]
  olkoon:
    olkoon: [ADV (1)]
    olla: [V ACT IMP P3 SG (1)]
  olkoonkin:
    olkoon: [ADV KIN (1)]
  olkoot:
    olla: [AUX ACT IMP P3 PL (1)]
  olla: [AUX ACT INF1 SG (52), V ACT INF1 SG (11), AUX PASS IND PRES CONNEG (1)]
  ollaan:
    olla: [AUX PASS IND PRES (5), V PASS IND PRES (1)]
  ollakin:
    olla: [AUX ACT INF1 SG KIN (1)]
  olleen:
    olla: [AUX ACT PCP PAST SG GEN (2)]
  olleet:
    olla: [AUX ACT PCP PAST PL NOM (11), V ACT PCP PAST PL NOM (3)]
  olleiden:
    olla: [V ACT PCP PAST PL GEN (1)]
  olleista:
    olla: [V ACT PCP PAST PL ELA (1)]
  ollen: [ADV (1)]
  ollessa:
    olla: [AUX ACT INF2 SG INE (7)]
  ollessaan:
    olla: [AUX ACT INF2 SG INE PX3 (1)]
  ollu:
    olla: [AUX ACT PCP PAST SG NOM COLL (1)]
  ollut:
    olla: [AUX ACT PCP PAST SG NOM (87), V ACT PCP PAST SG NOM (4), AUX PASS PCP PAST PL NOM (1), V PASS PCP PAST PL NOM (1)]
  olo: [N SG NOM (3)]
  oloa:
    olo: [N SG PAR (1)]
  oloaan:
    olo: [N SG PAR PX3 (1)]
  olohuoneessa:
    olo#huone: [N SG INE (2)]
  oloinen: [A -INEN SG NOM (4)]
  oloisena:
    oloinen: [A -INEN SG ESS (1)]
  oloissa:
    olo: [N PL INE (1)]
  oloista:
    oloinen: [A -INEN SG PAR (2)]
    olo: [N PL ELA (1)]
  olomuotoni:
    olo#muoto: [N SG NOM PX1SG (1), N PL NOM PX1SG, N SG GEN PX1SG]
  oloni:
    olo: [N SG GEN PX1SG (1)]
  olosta:
    olo: [N SG ELA (1)]
  olosuhteissa:
    olo#suhteet: [N PL INE (1)]
    olo#suhde: [N PL INE]
  oltava:
    olla: [AUX PASS PCP PRES SG NOM (5)]
  oltiin:
    olla: [AUX PASS IND PAST (1)]
  oltu:
    olla: [AUX PASS PCP PAST SG NOM (3)]
  oltua:
    olla: [V PASS PCP PAST SG PAR (1)]
  oltuaan:
    olla: [V PASS PCP PAST SG PAR PX3 (1)]
  oluen:
    olut: [N SG GEN (8)]
  olut: [N SG NOM (1)]
  olutta:
    olut: [N SG PAR (3)]
  olympiakisoissa:
    olympia#kisat: [N PL INE (1)]
  olympialaiset: [N PL NOM (2)]
  olympialaisten:
    olympialaiset: [N PL GEN (1)]
  oma: [A SG NOM (13)]
  omaa:
    oma: [A SG PAR (4)]
    omata: [V ACT IND PRES P3 SG (1)]
  omaan:
    oma: [A SG ILL (3)]
  omaavia:
    omata: [V ACT PCP PRES PL PAR (1)]
  omaaville:
    omata: [V ACT PCP PRES PL ALL (1)]
  omaelämänkerrassa:
    oma#elämän#kerta: [N SG INE (1)]
  omahyväinen:
    oma#hyväinen: [A -INEN SG NOM (1)]
  omaiset:
    omainen: [N PL NOM (12)]
  omaisia:
    omainen: [N PL PAR (1)]
  omaisuus: [N -INEN -UUS SG NOM (1)]
  omakehittämään:
    oma#kehittää: [V ACT PCP AGENT SG ILL (1)]
  omakseen:
    oma: [A SG TRA PX3 (1)]
  omaksi:
    oma: [A SG TRA (1)]
  omalaatuista:
    omalaatuinen: [A -INEN SG PAR (1)]
  omalla:
    oma: [A SG ADE (4)]
  omalle:
    oma: [A SG ALL (1)]
  omalta:
    oma: [A SG ABL (2)]
  oman:
    oma: [A SG GEN (12)]
  omanlaisen:
    oman#lainen: [A -LAINEN SG GEN (1)]
  omansa:
    oma: [A SG GEN PX3 (1)]
  omantunnon:
    oman#tunto: [N SG GEN (1)]
  omaperäistä:
    omaperäinen: [A -INEN SG PAR (1)]
  omassa:
    oma: [A SG INE (4)]
  omasta:
    oma: [A SG ELA (5)]
  omat:
    oma: [A PL NOM (12)]
  omena: [N SG NOM (1)]
  omia:
    oma: [A PL PAR (8)]
  omiaan:
    oma: [A PL PAR PX3 (1)]
  omien:
    oma: [A PL GEN (3)]
  omilla:
    oma: [A PL ADE (1)]
  ominaispiirteidensä:
    ominais#piirre: [N PL GEN PX3 (1)]
  ominaisuuksia:
    ominaisuus: [N -INEN -UUS PL PAR (5)]
  ominaisuus: [N -INEN -UUS SG NOM (1)]
  omista:
    oma: [A PL ELA (3)]
  omistaja: [N -JA SG NOM (1)]
  omistajiin:
    omistaja: [N -JA PL ILL (1)]
  omistajilleen:
    omistaja: [N -JA PL ALL PX3 (1)]
  omistaki:
    oma: [A PL ELA KIN COLL (1)]
  omistavat:
    omistaa: [V ACT IND PRES P3 PL (1)]
  omistukseen:
    omistus: [N SG ILL (1)]
  omistusasumiseen:
    omistus#asuminen: [N -MINEN SG ILL (1)]
  ommel: [N SG NOM (1)]
  on:
    olla: [AUX ACT IND PRES P3 SG (942), V ACT IND PRES P3 SG (10)]
  ongelma: [N SG NOM (4)]
  ongelmallinen: [A -LLINEN SG NOM (1)]
  ongelmallista:
    ongelmallinen: [A -LLINEN SG PAR (1)]
  ongelman:
    ongelma: [N SG GEN (2)]
  ongelmana:
    ongelma: [N SG ESS (2)]
  ongelmat:
    ongelma: [N PL NOM (2)]
  ongelmia:
    ongelma: [N PL PAR (7)]
  ongelmien:
    ongelma: [N PL GEN (1)]
  ongelmista:
    ongelma: [N PL ELA (1)]
  ongelmitta:
    ongelma: [N PL ABE (1)]
  onhan:
    olla: [AUX ACT IND PRES P3 SG HAN (2)]
  onkaan:
    olla: [AUX ACT IND PRES P3 SG KAAN (1)]
  onkin:
    olla: [AUX ACT IND PRES P3 SG KIN (10)]
  onko:
    olla: [AUX ACT IND PRES P3 SG KO (25), V ACT IND PRES P3 SG KO (2)]
  onnea:
    onni: [N SG PAR (1)]
  onnekkaita:
    onnekas: [A PL PAR (1)]
  onneksi: [ADV (4)]
  onnella:
    onni: [N SG ADE (1)]
  onnellinen: [A -LLINEN SG NOM (1)]
  onnen:
    onni: [N SG GEN (2)]
  onnettoman:
    onneton: [A -TON SG GEN (1)]
  onnettomia:
    onneton: [A -TON PL PAR (1)]
  onnettomuudessa:
    onnettomuus: [N -TON -UUS SG INE (1)]
  onnettomuus: [N -TON -UUS SG NOM (1)]
  onnettomuushetkellä:
    onnettomuus#hetki: [N SG ADE (1)]
  onnettomuuspaikkaa:
    onnettomuus#paikka: [N SG PAR (1)]
  onni: [N SG NOM (2)]
  onnistaa: [V ACT INF1 SG (1)]
  onnistu:
    onnistua: [V ACT IMP P2 SG (1)]
  onnistui:
    onnistua: [V ACT IND PAST P3 SG (2)]
  onnistuimme:
    onnistua: [V ACT IND PAST P1 PL (2)]
  onnistumisen:
    onnistuminen: [N -MINEN SG GEN (2)]
  onnistuneesti: [ADV -STI (3)]
  onnistuneet:
    onnistua: [V ACT PCP PAST PL NOM (1)]
  onnistunut:
    onnistua: [V ACT PCP PAST SG NOM (3)]
  onnistunutkin:
    onnistua: [V ACT PCP PAST SG NOM KIN (1)]
  onnistuu:
    onnistua: [V ACT IND PRES P3 SG (2)]
  onnistuvat:
    onnistua: [V ACT IND PRES P3 PL (1)]
  onnitella: [V ACT INF1 SG (2)]
  onnittelurunoja:
    onnittelu#runo: [N PL PAR (1)]
  oo:
    olla: [AUX IND PRES CONNEG COLL (2)]
  oon:
    olla: [AUX ACT IND PRES P1 SG COLL (4)]
  oopiumkaupan:
    oopium#kauppa: [N SG GEN (1)]
  oopiumsota:
    oopium#sota: [N SG NOM (1)]
  oopiumsotaa:
    oopium#sota: [N SG PAR (1)]
  oopperaa:
    ooppera: [N SG PAR (1)]
  ootko:
    olla: [AUX ACT IND PRES P2 SG COLL KO (1)]
  ootteko:
    olla: [AUX ACT IND PRES P2 PL COLL KO (1)]
  opas: [N SG NOM (1)]
  opaskoiraoppilas:
    opas#koira#oppilas: [N SG NOM (1)]
  operaatiot:
    operaatio: [N PL NOM (1)]
  opetettaisiin:
    opettaa: [V PASS COND (1)]
  opettaa: [V ACT INF1 SG (2)]
  opettaja: [N -JA SG NOM (1)]
  opettajan:
    opettaja: [N -JA SG GEN (1)]
  opettajansa:
    opettaja: [N -JA SG GEN PX3 (1)]
  opettajien:
    opettaja: [N -JA PL GEN (1)]
  opettajilta:
    opettaja: [N -JA PL ABL (1)]
  opettamassa:
    opettaa: [V ACT INF3 SG INE (1)]
  opettanu:
    opettaa: [V ACT PCP PAST SG NOM COLL (1)]
  opettanut:
    opettaa: [V ACT PCP PAST SG NOM (1)]
  opettelen:
    opetella: [V ACT IND PRES P1 SG (4)]
  opetuksen:
    opetus: [N SG GEN (1)]
  opetuksia:
    opetus: [N PL PAR (1)]
  opetusmenetelmillä:
    opetus#menetelmä: [N PL ADE (1)]
  opetusministeriö:
    opetus#ministeriö: [N SG NOM (1)]
  opetusta:
    opetus: [N SG PAR (3)]
  opinkin:
    oppia: [V ACT IND PRES P1 SG KIN (1)]
  opinnot: [N PL NOM (1)]
  opintotuella:
    opinto#tuki: [N SG ADE (1)]
  opintotuki:
    opinto#tuki: [N SG NOM (1)]
  opiskelemaan:
    opiskella: [V ACT INF3 SG ILL (2)]
  opiskeli:
    opiskella: [V ACT IND PAST P3 SG (1)]
  opiskelijaa:
    opiskelija: [N -JA SG PAR (1)]
  opiskelijajärjestön:
    opiskelija#järjestö: [N SG GEN (1)]
  opiskelijalla:
    opiskelija: [N -JA SG ADE (1)]
  opiskelijamassojen:
    opiskelija#massa: [N PL GEN (1)]
  opiskelijaruokaa:
    opiskelija#ruoka: [N SG PAR (1)]
  opiskelijat:
    opiskelija: [N -JA PL NOM (4)]
  opiskelijoiden:
    opiskelija: [N -JA PL GEN (2)]
  opiskelijoille:
    opiskelija: [N -JA PL ALL (1)]
  opiskelijoista:
    opiskelija: [N -JA PL ELA (1)]
  opiskelijoistakin:
    opiskelija: [N -JA PL ELA KIN (1)]
  opiskelisi:
    opiskella: [V ACT COND P3 SG (1)]
  opiskeltiin:
    opiskella: [V PASS IND PAST (1)]
  opiskelupaikkaa:
    opiskelu#paikka: [N SG PAR (1)]
  opit:
    oppi: [N PL NOM (1)]
  oppaan:
    opas: [N SG GEN (1)]
  oppeja:
    oppi: [N PL PAR (1)]
  oppia: [V ACT INF1 SG (1)]
  oppiakseen:
    oppia: [V ACT INF1 SG TRA PX3 (1)]
  oppii:
    oppia: [V ACT IND PRES P3 SG (2)]
  oppijan:
    oppija: [N -JA SG GEN (1)]
  oppikirjoja:
    oppi#kirja: [N PL PAR (1)]
    oppi#kirjo: [N PL PAR]
  oppilaaksi:
    oppilas: [N SG TRA (1)]
  oppilaansa:
    oppilas: [N SG GEN PX3 (1)]
  oppilaat:
    oppilas: [N PL NOM (1)]
  oppilaitokset:
    oppi#laitos: [N PL NOM (3)]
  oppilaitoksissa:
    oppi#laitos: [N PL INE (1)]
  oppilaitosten:
    oppi#laitos: [N PL GEN (6)]
  oppilas: [N SG NOM (1)]
  oppimiskyvystä:
    oppimis#kyky: [N SG ELA (1)]
  oppimiskäyrä:
    oppimis#käyrä: [N SG NOM (1)]
  oppimisprosesseissa:
    oppimis#prosessi: [N PL INE (1)]
  oppimisprosessin:
    oppimis#prosessi: [N SG GEN (1)]
  oppimista:
    oppiminen: [N -MINEN SG PAR (1)]
  oppimisvaikeuksia:
    oppimis#vaikeus: [N -UUS PL PAR (1)]
  oppineen:
    oppia: [V ACT PCP PAST SG GEN (1)]
  oppineet:
    oppinut: [N PL NOM (1)]
  oppinu:
    oppia: [V ACT PCP PAST SG NOM COLL (1)]
  oppisimme:
    oppia: [V ACT COND P1 PL (1)]
  oppisopimustoimistojen:
    oppi#sopimus#toimisto: [N PL GEN (2)]
  oppivat:
    oppia: [V ACT IND PRES P3 PL (1)]
  oppositio: [N SG NOM (1)]
  oppositiojohtajat:
    oppositio#johtaja: [N -JA PL NOM (1)]
  optikko: [N SG NOM (1)]
  optikoista:
    optikko: [N PL ELA (1)]
  optikolla:
    optikko: [N SG ADE (1)]
  optimistisina:
    optimistinen: [A -INEN PL ESS (1)]
  optoerotin:
    opto#erotin: [N SG NOM (1)]
  orastava: [A SG NOM (1)]
  oravanpyörässä:
    oravan#pyörä: [N SG INE (1)]
  organisaatio: [N SG NOM (2)]
  organisaatioille:
    organisaatio: [N PL ALL (1)]
  organisaatiomme:
    organisaatio: [N SG GEN PX1PL (1)]
  organisaation:
    organisaatio: [N SG GEN (1)]
  organisaatiosta:
    organisaatio: [N SG ELA (1)]
  organisaatiota:
    organisaatio: [N SG PAR (1)]
  organisoitujen:
    organisoida: [V PASS PCP PAST PL GEN (1)]
  orientoituneelta:
    orientoitunut: [A SG ABL (1)]
  orientoitunut:
    orientoitua: [V ACT PCP PAST SG NOM (6)]
  orin:
    ori: [N SG GEN (1)]
  orjavaltiona:
    orja#valtio: [N SG ESS (1)]
  orogenioiden:
    orogenia: [N PL GEN (1)]
  orvokkia:
    orvokki: [N SG PAR (1)]
  orvon:
    orpo: [A SG GEN (1)]
  os: [N ABBR SG NOM (1)]
  'os:lla':
    os: [N ABBR SG ADE (1)]
  osa: [N SG NOM (27)]
  osa-alueilla:
    osa#alue: [N PL ADE (1)]
  osaa:
    - osata: [V IND PRES CONNEG (4)]
    - osa: [N SG PAR (3)]
    - osata: [V ACT IND PRES P3 SG (3)]
  osaaminen: [N -MINEN SG NOM (4)]
  osaamisen:
    osaaminen: [N -MINEN SG GEN (1)]
  osaamista:
    osaaminen: [N -MINEN SG PAR (1)]
  osaan:
    osa: [N SG ILL (5)]
    osata: [V ACT IND PRES P1 SG (1)]
  osaanpa:
    osata: [V ACT IND PRES P1 SG PA (1)]
  osaatte:
    osata: [V ACT IND PRES P2 PL (1)]
  osaavat:
    osata: [V ACT IND PRES P3 PL (1)]
  osaisin:
    osata: [V ACT COND P1 SG (1)]
  osakaskuntia:
    osakas#kunta: [N PL PAR (1)]
  osakefutuurit:
    osake#futuuri: [N PL NOM (1)]
  osakekohtainen:
    osake#kohtainen: [A -INEN SG NOM (1)]
  osakemarkkinoita:
    osakemarkkinat: [N PL PAR (1)]
  osakilpailu:
    osa#kilpailu: [N -U SG NOM (1)]
  osakilpailuvoittoa:
    osa#kilpailu#voitto: [N SG PAR (1)]
  osakkeenomistajien:
    osakkeen#omistaja: [N -JA PL GEN (1)]
  osaksi:
    osa: [N SG TRA (1)]
  osalla:
    osa: [N SG ADE (3)]
  osalle:
    osa: [N SG ALL (1)]
  osallistua: [V ACT INF1 SG (1)]
  osallistuakseen:
    osallistua: [V ACT INF1 SG TRA PX3 (1)]
  osallistui:
    osallistua: [V ACT IND PAST P3 SG (2)]
  osallistujat:
    osallistuja: [N -JA PL NOM (1)]
  osallistujia:
    osallistuja: [N -JA PL PAR (1)]
  osallistuminen: [N -MINEN SG NOM (2)]
  osallistumisensa:
    osallistuminen: [N -MINEN SG NOM PX3 (1)]
  osallistumisesta:
    osallistuminen: [N -MINEN SG ELA (1)]
  osallistumismaksu:
    osallistumis#maksu: [N SG NOM -U (1)]
  osallistuneen:
    osallistua: [V ACT PCP PAST SG GEN (1)]
  osallistuneilta:
    osallistua: [V ACT PCP PAST PL ABL (1)]
  osallistunut:
    osallistua: [V ACT PCP PAST SG NOM (2)]
  osallistuvalle:
    osallistua: [V ACT PCP PRES SG ALL (1)]
  osallistuvat:
    osallistua: [V ACT IND PRES P3 PL (2)]
  osallisuus: [N -LLINEN -UUS SG NOM (1)]
  osalta:
    osa: [N SG ABL (12)]
  osaltaan:
    osa: [N SG ABL PX3 (2)]
  osaltani:
    osa: [N SG ABL PX1SG (2)]
  osan:
    osa: [N SG GEN (7)]
  osana:
    osa: [N SG ESS (3)]
  osanneensa:
    osata: [V ACT PCP PAST SG GEN PX3 (1)]
  osannut:
    osata: [V ACT PCP PAST SG NOM (1)]
  osapuolen:
    osapuoli: [N SG GEN (2)]
  osapuolet:
    osa#puoli: [N PL NOM (1)]
  osarillahan:
    osari: [N SG ADE HAN (1)]
  osasin:
    osata: [V ACT IND PAST P1 SG (1)]
  osassa:
    osa: [N SG INE (3)]
  osasto: [N SG NOM (4)]
  osastoa:
    osasto: [N SG PAR (2)]
  osaston:
    osasto: [N SG GEN (1)]
  osastot:
    osasto: [N PL NOM (1)]
  osat:
    osa: [N PL NOM (2)]
  osata: [V ACT INF1 SG (1)]
  osatekijöidensä:
    osa#tekijä: [N -JA PL GEN PX3 (1)]
  osavaltioiden:
    osavaltio: [N PL GEN (1)]
  osavaltion:
    osavaltio: [N SG GEN (2)]
  osavaltiosta:
    osavaltio: [N SG ELA (1)]
  osavaltiot:
    osa#valtio: [N PL NOM (1)]
  osavuosikatsauksessa:
    osa#vuosi#katsaus: [N SG INE (1)]
  osia:
    osa: [N PL PAR (3)]
  osien:
    osa: [N PL GEN (3)]
  osin:
    osa: [N PL INS (6)]
    osin: [ADV (1)]
  osinkoja:
    osinko: [N PL PAR (1)]
  osiossa:
    osio: [N SG INE (1)]
  osissa:
    osa: [N PL INE (1)]
  osista:
    osa: [N PL ELA (2)]
  osittain: [ADV -TTAIN (2)]
  osittainen: [A -INEN SG NOM (1)]
  osmaneihin:
    osmani: [N PL ILL (1)]
  osmaneja:
    osmani: [N PL PAR (1)]
  osmanien:
    osmani: [N PL GEN (2)]
  osmanit:
    osmani: [N PL NOM (1)]
  osoitettu:
    osoittaa: [V PASS PCP PAST SG NOM (4)]
  osoittaa: [V ACT IND PRES P3 SG (2), V ACT INF1 SG (2)]
  osoittamaan:
    osoittaa: [V ACT INF3 SG ILL (1)]
  osoittamasta:
    osoittaa: [V ACT INF3 SG ELA (2)]
  osoittamisen:
    osoittaminen: [N -MINEN SG GEN (1)]
  osoittaneesta:
    osoittaa: [V ACT PCP PAST SG ELA (1)]
  osoittaneet:
    osoittaa: [V ACT PCP PAST PL NOM (1)]
  osoittautui:
    osoittautua: [V ACT IND PAST P3 SG (1)]
  osoittautunut:
    osoittautua: [V ACT PCP PAST SG NOM (1)]
  osoittavat:
    osoittaa: [V ACT IND PRES P3 PL (1)]
  osoitteen:
    osoite: [N SG GEN (1)]
  osoitteeseen:
    osoite: [N SG ILL (1)]
  osoitteessa:
    osoite: [N SG INE (1)]
  osoitteiden:
    osoite: [N PL GEN (1)]
  osoitti:
    osoittaa: [V ACT IND PAST P3 SG (4)]
  osoituksen:
    osoitus: [N SG GEN (1)]
  osoituksena:
    osoitus: [N SG ESS (1)]
  osta:
    ostaa: [V ACT IMP P2 SG (2), V IND PRES CONNEG (1)]
  ostaa: [V ACT INF1 SG (4), V ACT IND PRES P3 SG (1)]
  ostaessa:
    ostaa: [V ACT INF2 SG INE (1)]
  ostajilla:
    ostaja: [N -JA PL ADE (1)]
  ostamaan:
    ostaa: [V ACT INF3 SG ILL (2)]
  ostamalla:
    ostaa: [V ACT INF3 SG ADE (1)]
  ostaminen: [N -MINEN SG NOM (1)]
  ostamiseen:
    ostaminen: [N -MINEN SG ILL (1)]
  ostamisesta:
    ostaminen: [N -MINEN SG ELA (1)]
  ostan:
    ostaa: [V ACT IND PRES P1 SG (3)]
  ostaneensa:
    ostaa: [V ACT PCP PAST SG GEN PX3 (1)]
  ostanu:
    ostaa: [V ACT PCP PAST SG NOM COLL (1)]
  ostat:
    ostaa: [V ACT IND PRES P2 SG (3)]
  ostavat:
    ostaa: [V ACT IND PRES P3 PL (2)]
  ostettiin:
    ostaa: [V PASS IND PAST (1)]
  ostettua:
    ostaa: [V PASS PCP PAST SG PAR (1)]
  ostetut:
    ostaa: [V PASS PCP PAST PL NOM (1)]
  osti:
    ostaa: [V ACT IND PAST P3 SG (1)]
  ostin:
    ostaa: [V ACT IND PAST P1 SG (2)]
  ostokset:
    ostos: [N PL NOM (1)]
  ostoksia:
    ostos: [N PL PAR (1)]
  ostoksille:
    ostos: [N PL ALL (2)]
  ostopäätöksiin:
    osto#päätös: [N PL ILL (1)]
  ostovoiman:
    osto#voima: [N SG GEN (1)]
    osto#voida: [V ACT PCP AGENT SG GEN]
  osuessa:
    osua: [V ACT INF2 SG INE (1)]
  osui:
    osua: [V ACT IND PAST P3 SG (1)]
  osunut:
    osua: [V ACT PCP PAST SG NOM (1)]
  osuuksilla:
    osuus: [N -UUS PL ADE (1)]
  osuus: [N -UUS SG NOM (2)]
  osuvan:
    osuva: [A SG GEN (1)]
  osuvat:
    osua: [V ACT IND PRES P3 PL (1)]
  ota:
    ottaa: [V ACT IMP P2 SG (2), V IND PRES CONNEG (2)]
  otankin:
    ottaa: [V ACT IND PRES P1 SG KIN (1)]
  oteta:
    ottaa: [V PASS IND PRES CONNEG (1)]
  otetaan:
    ottaa: [V PASS IND PRES (2)]
  otettaisiin:
    ottaa: [V PASS COND (1)]
  otettava:
    ottaa: [V PASS PCP PRES SG NOM (2)]
  otettiin:
    ottaa: [V PASS IND PAST (5)]
  otettu:
    ottaa: [V PASS PCP PAST SG NOM (3)]
  otettua:
    ottaa: [V PASS PCP PAST SG PAR (1)]
  otimme:
    ottaa: [V ACT IND PAST P1 PL (1)]
  otin:
    ottaa: [V ACT IND PAST P1 SG (1)]
  otoksia:
    otos: [N PL PAR (1)]
  otolliselta:
    otollinen: [A -LLINEN SG ABL (1)]
  otsassa:
    otsa: [N SG INE (1)]
  otsikko: [N SG NOM (1)]
  otsikkoon:
    otsikko: [N SG ILL (1)]
  otsikoi:
    otsikoida: [V ACT IND PAST P3 SG (1)]
  otsikoissa:
    otsikko: [N PL INE (1)]
  otsikolla:
    otsikko: [N SG ADE (1)]
  otsikon:
    otsikko: [N SG GEN (5)]
  ottaa: [V ACT IND PRES P3 SG (10), V ACT INF1 SG (9)]
  ottaen:
    ottaa: [V ACT INF2 SG INS (3)]
    ottaen: [ADV (3)]
  ottakaa:
    ottaa: [V ACT IMP P2 PL (1)]
  ottamaan:
    ottaa: [V ACT INF3 SG ILL (3)]
  ottamalla:
    ottaa: [V ACT INF3 SG ADE (2)]
  ottamatta: [ADP POST (1)]
  ottaminen: [N -MINEN SG NOM (1)]
  ottamisen:
    ottaminen: [N -MINEN SG GEN (1)]
  ottamisessa:
    ottaminen: [N -MINEN SG INE (1)]
  ottamisesta:
    ottaminen: [N -MINEN SG ELA (1)]
  ottamista:
    ottaminen: [N -MINEN SG PAR (2)]
  ottaneet:
    ottaa: [V ACT PCP PAST PL NOM (1)]
  ottaneiden:
    ottaa: [V ACT PCP PAST PL GEN (1)]
  ottanu:
    ottaa: [V ACT PCP PAST SG NOM COLL (1)]
  ottanut:
    ottaa: [V ACT PCP PAST SG NOM (4)]
  otteeseen:
    ote: [N SG ILL (1)]
  ottelu: [N -U SG NOM (2)]
  ottelun:
    ottelu: [N -U SG GEN (4)]
  ottelussa:
    ottelu: [N -U SG INE (2)]
  ottelut:
    ottelu: [N -U PL NOM (1)]
  otti:
    ottaa: [V ACT IND PAST P3 SG (6)]
  ottivat:
    ottaa: [V ACT IND PAST P3 PL (3)]
  oudolta:
    outo: [A SG ABL (1)]
  ovat:
    olla: [AUX ACT IND PRES P3 PL (136), V ACT IND PRES P3 PL (1)]
  ovatkin:
    olla: [AUX ACT IND PRES P3 PL KIN (1)]
  ovatko:
    olla: [AUX ACT IND PRES P3 PL KO (1)]
  oveen:
    ovi: [N SG ILL (1)]
  oven:
    ovi: [N SG GEN (3)]
  ovesta:
    ovi: [N SG ELA (1)]
  ovet:
    ovi: [N PL NOM (1)]
  oviduunia:
    ovi#duuni: [N SG PAR (1)]
  p: [N SG NOM (1)]
  p.o: [ADV (1)]
  paakkuuntuneen:
    paakkuuntua: [V ACT PCP PAST SG GEN (1)]
  paarmalta:
    paarma: [N SG ABL (1)]
  paavi: [N SG NOM (2)]
  paaviksi:
    paavi: [N SG TRA (1)]
  paeta: [V ACT INF1 SG (1)]
  paha: [A SG NOM (2)]
  pahaa:
    paha: [A SG PAR (1)]
  pahaenteisen:
    paha#enteinen: [A -INEN SG GEN (1)]
  pahalta:
    paha: [A SG ABL (1)]
  pahanhajuinen:
    pahan#hajuinen: [A -INEN SG NOM (1)]
  pahansuopien:
    pahan#suopa: [N PL GEN (1)]
  pahasti: [ADV -STI (1)]
  paheksuntansa:
    paheksunta: [N SG GEN PX3 (1)]
  pahemman:
    paha: [A CMP SG GEN (1)]
  pahemmin:
    pahasti: [ADV -STI CMP (1)]
  pahemminkin:
    pahasti: [ADV -STI CMP KIN (1)]
  pahimmat:
    paha: [A SUP PL NOM (2)]
  pahimmillaan: [ADV (3)]
  pahimmista:
    paha: [A SUP PL ELA (1)]
  pahimpana:
    paha: [A SUP SG ESS (1)]
  pahimpia:
    paha: [A SUP PL PAR (1)]
  pahoillani:
    pahoillaan: [ADV PX1SG (1)]
  pahoinpitelyt:
    pahoin#pitely: [N PL NOM (1)]
  pahoinvointia:
    pahoin#vointi: [N SG PAR (2)]
  pahoinvointiin:
    pahoin#vointi: [N SG ILL (1)]
  pahoittelee:
    pahoitella: [V ACT IND PRES P3 SG (1)]
  pahoittelen:
    pahoitella: [V ACT IND PRES P1 SG (1)]
  pahvilaatikot:
    pahvi#laatikko: [N PL NOM (1)]
  paidan:
    paita: [N SG GEN (1)]
  paikaksi:
    paikka: [N SG TRA (1)]
  paikalla:
    paikka: [N SG ADE (2)]
    paikalla: [ADV (1)]
  paikallaan:
    paikallaan: [ADV PX3 (1)]
    paikka: [N SG ADE PX3 (1)]
  paikallani:
    paikka: [N SG ADE PX1SG (1)]
  paikallansa:
    paikka: [N SG ADE PX3 (1)]
  paikalle:
    paikka: [N SG ALL (2)]
  paikalleni:
    paikka: [N SG ALL PX1SG (1)]
  paikallinen: [A -LLINEN SG NOM (2)]
  paikallisena:
    paikallinen: [A -LLINEN SG ESS (1)]
  paikallisetkin:
    paikallinen: [N PL NOM KIN (1)]
  paikallisia:
    paikallinen: [A -LLINEN PL PAR (1)]
  paikallisviranomaisten:
    paikallis#viran#omainen: [N PL GEN (1)]
  paikalta:
    paikka: [N SG ABL (1)]
  paikan:
    paikka: [N SG GEN (12)]
  paikassa:
    paikka: [N SG INE (2)]
  paikastaan:
    paikka: [N SG ELA PX3 (1)]
  paikat:
    paikka: [N PL NOM (1)]
  paikka: [N SG NOM (6)]
  paikkaa:
    paikka: [N SG PAR (4)]
  paikkaan:
    paikka: [N SG ILL (2)]
  paikkaansa:
    paikka: [N SG PAR PX3 (2)]
  paikkakuntalainen: [A -LAINEN SG NOM (1)]
  paikkana:
    paikka: [N SG ESS (1)]
  paikkansa:
    paikka: [N SG GEN PX3 (2)]
  paikkansapitävyyden:
    paikkansapitävyys: [N -UUS SG GEN (1)]
  paikkoja:
    paikka: [N PL PAR (1)]
  paikoillaan:
    paikka: [N PL ADE PX3 (2)]
  paikoilleen: [ADV (1)]
  paikoin: [ADV (2)]
  paikoissa:
    paikka: [N PL INE (1)]
  paikoista:
    paikka: [N PL ELA (1)]
  paimennettavaksi:
    paimentaa: [V PASS PCP PRES SG TRA (1)]
  painaa: [V ACT IND PRES P3 SG (2)]
  painamalla:
    painaa: [V ACT PCP AGENT SG ADE (1)]
  painan:
    painaa: [V ACT IND PRES P1 SG (2)]
  paine: [N SG NOM (2)]
  paineaaltoja:
    paine#aalto: [N PL PAR (1)]
  paineella:
    paine: [N SG ADE (1)]
  paineen:
    paine: [N SG GEN (1)]
  paineet:
    paine: [N PL NOM (11)]
  paineita:
    paine: [N PL PAR (2)]
  painetaso:
    paine#taso: [N SG NOM (3)]
  painetason:
    paine#taso: [N SG GEN (1)]
  painetta:
    paine: [N SG PAR (1)]
  painettua:
    painaa: [V PASS PCP PAST SG PAR (1)]
  painetuettu:
    paine#tukea: [V PASS PCP PAST SG NOM (1)]
  paino: [N SG NOM (1)]
  paino-:
    paino: [N SG NOM CUT (1)]
  painoharjoittelun:
    paino#harjoittelu: [N -U SG GEN (1)]
  painokoneilla:
    paino#kone: [N PL ADE (1)]
  painos: [N SG NOM (1)]
  painosta:
    painos: [N SG PAR (1)]
  painostaa: [V ACT INF1 SG (2)]
  painostuksen:
    painostus: [N SG GEN (1)]
  painostus: [N SG NOM (1)]
  painottaa: [V ACT IND PRES P3 SG (1)]
  painottivat:
    painottaa: [V ACT IND PAST P3 PL (1)]
  painotus: [N SG NOM (1)]
  painovoima:
    paino#voima: [N SG NOM (1)]
    paino#voida: [V ACT PCP AGENT SG NOM]
  painui:
    painua: [V ACT IND PAST P3 SG (1)]
  painuvainen: [A -INEN SG NOM (1)]
  paionialaiset:
    paionialainen: [N -LAINEN PL NOM (1)]
  paistamisessa:
    paistaminen: [N -MINEN SG INE (1)]
  paistettu:
    paistaa: [V PASS PCP PAST SG NOM (5)]
  paistettua:
    paistaa: [V PASS PCP PAST SG PAR (1)]
  paistetu:
    paistaa: [V ACT IMP P2 SG (1)]
  paistinpannulla:
    paistin#pannu: [N SG ADE (1)]
    paistin#panna: [V PASS PCP PAST SG ADE]
  paistoi:
    paistaa: [V ACT IND PAST P3 SG (1)]
  paita: [N SG NOM (3)]
  paitaa:
    paita: [N SG PAR (1)]
  paitamuodin:
    paita#muoti: [N SG GEN (1)]
  paitani:
    paita: [N SG GEN PX1SG (1)]
  paitansa:
    paita: [N SG GEN PX3 (1)]
  paitasokaisun:
    paita#sokaisu: [N -U SG GEN (1)]
  paitsi: [ADP PREP (4), ADV (2)]
  pajunoksia:
    pajun#oksa: [N PL PAR (1)]
  pakaroista:
    pakara: [N PL ELA (1)]
  pakenee:
    paeta: [V ACT IND PRES P3 SG (1)]
  paketin:
    paketti: [N SG GEN (1)]
  paketoituun:
    paketoida: [V PASS PCP PAST SG ILL (1)]
  pakitin:
    pakittaa: [V ACT IND PAST P1 SG (1)]
  pakkanen: [N SG NOM (2)]
  pakkasia:
    pakkanen: [N PL PAR (1)]
  pakkasista:
    pakkanen: [N PL ELA (1)]
  pakkauksineen:
    pakkaus: [N PL COM PX3 (1)]
  pakko: [N SG NOM (5)]
  pakkohan:
    pakko: [N SG NOM HAN (1)]
  pakkokaste:
    pakko#kaste: [N SG NOM (1)]
  pakkolunastivat:
    pakkolunastaa: [V ACT IND PAST P3 PL (1)]
  pakkomielteeseemme:
    pakko#mielle: [N SG ILL PX1PL (1)]
  pakkopullaa:
    pakko#pulla: [N SG PAR (1)]
  pakkotyövoimajärjestelmää:
    pakko#työ#voima#järjestelmä: [N SG PAR (1)]
  pakoilu: [N -U SG NOM (1)]
  pakolaiset:
    pakolainen: [N -LAINEN PL NOM (1)]
  pakolaisia:
    pakolainen: [N -LAINEN PL PAR (1)]
  pakolla:
    pakko: [N SG ADE (1)]
  pakolliset:
    pakollinen: [A -LLINEN PL NOM (2)]
  pakonsa:
    pako: [N SG GEN PX3 (1)]
  pakotettiin:
    pakottaa: [V PASS IND PAST (1)]
  pakotetuksi:
    pakottaa: [V PASS PCP PAST SG TRA (1)]
  pakottaa: [V ACT IND PRES P3 SG (1)]
  pakottava: [A SG NOM (1)]
  pakotteet:
    pakote: [N PL NOM (1)]
  pakotteiden:
    pakote: [N PL GEN (1)]
  pakotti:
    pakottaa: [V ACT IND PAST P3 SG (2)]
  paksua:
    paksu: [A SG PAR (1)]
  paksuja:
    paksu: [A PL PAR (1)]
  paksun:
    paksu: [A SG GEN (1)]
  paksusti: [ADV -STI (1)]
  paksut:
    paksu: [A PL NOM (1)]
  paksuudeltaan:
    paksuus: [N -UUS SG ABL PX3 (1)]
  pala: [N SG NOM (2)]
  palaa:
    palata: [V ACT IND PRES P3 SG (1)]
  palaamaan:
    palata: [V ACT INF3 SG ILL (1)]
  palaat:
    palata: [V ACT IND PRES P2 SG (1)]
  palaavat:
    palata: [V ACT IND PRES P3 PL (1)]
  palaisi:
    palata: [V ACT COND P3 SG (1)]
  palanneet:
    palata: [V ACT PCP PAST PL NOM (1)]
  palannut:
    palata: [V ACT PCP PAST SG NOM (3)]
  palasi:
    palata: [V ACT IND PAST P3 SG (4)]
  palasimme:
    palata: [V ACT IND PAST P1 PL (1)]
  palasivat:
    palata: [V ACT IND PAST P3 PL (1)]
  palat:
    pala: [N PL NOM (1)]
  palata: [V ACT INF1 SG (6)]
  palattu:
    palata: [V PASS PCP PAST SG NOM (1)]
  palattuaan:
    palata: [V PASS PCP PAST SG PAR PX3 (1)]
  palauttaa: [V ACT INF1 SG (1)]
  palautua: [V ACT INF1 SG (1)]
  palautui:
    palautua: [V ACT IND PAST P3 SG (1)]
  palautuspulloista:
    palautus#pullo: [N PL ELA (1)]
  palautuu:
    palautua: [V ACT IND PRES P3 SG (1)]
  palelee:
    palella: [V ACT IND PRES P3 SG (1)]
  paletilla:
    paletti: [N SG ADE (1)]
  paletin:
    paletti: [N SG GEN (1)]
  paliskunnissa:
    paliskunta: [N PL INE (1)]
  paliskunta: [N SG NOM (1)]
  paliskuntaan:
    paliskunta: [N SG ILL (1)]
  paliskuntien:
    paliskunta: [N PL GEN (2)]
  paljaalla:
    paljas: [A SG ADE (1)]
  paljasti:
    paljastaa: [V ACT IND PAST P3 SG (3)]
  paljastui:
    paljastua: [V ACT IND PAST P3 SG (2)]
  paljastuksiin:
    paljastus: [N PL ILL (1)]
  paljastuu:
    paljastua: [V ACT IND PRES P3 SG (2)]
  paljoa: [ADV (1)]
  paljoakaan:
    paljoa: [ADV KAAN (1)]
  paljon: [ADV (58)]
  paljonko:
    paljon: [ADV KO (1)]
  paljonpuhuvia:
    paljon#puhuva: [A PL PAR (1)]
  paljouteen:
    paljous: [N -UUS SG ILL (1)]
  palkinnon:
    palkinto: [N SG GEN (2)]
  palkinnot:
    palkinto: [N PL NOM (1)]
  palkinto: [N SG NOM (2)]
  palkintoja:
    palkinto: [N PL PAR (1)]
  palkintoperusteissa:
    palkinto#peruste: [N PL INE (1)]
  palkitaan:
    palkita: [V PASS IND PRES (1)]
  palkitsee:
    palkita: [V ACT IND PRES P3 SG (1)]
  palkittu:
    palkita: [V PASS PCP PAST SG NOM (3)]
  palkka: [N SG NOM (1)]
  palkkaa:
    palkka: [N SG PAR (1)]
  palkkion:
    palkkio: [N SG GEN (1)]
  pallaa:
    palaa: [V ACT IND PRES P3 SG (1)]
  palloa:
    pallo: [N SG PAR (1)]
  pallopummppu:
    pallo#pumppu: [N SG NOM (1)]
  pallopumppu:
    pallo#pumppu: [N SG NOM (8)]
  pallopumpun:
    pallo#pumppu: [N SG GEN (4)]
  palmua:
    palmu: [N SG PAR (1)]
  palmujen:
    palmu: [N PL GEN (1)]
  palmusunnuntain:
    palmu#sunnuntai: [N SG GEN (1), N PL INS]
  paloi:
    palaa: [V ACT IND PAST P3 SG (2)]
  palomuurin:
    palo#muuri: [N SG GEN (1)]
  palopommilla:
    palo#pommi: [N SG ADE (1)]
  palovaroittimella:
    palo#varoitin: [N SG ADE (1)]
  palstalla:
    palsta: [N SG ADE (1)]
  palstalle:
    palsta: [N SG ALL (1)]
  palstan:
    palsta: [N SG GEN (2)]
  paluuksi:
    paluu: [N SG TRA (1)]
  paluumatkallaan:
    paluu#matka: [N SG ADE PX3 (1)]
  paluun:
    paluu: [N SG GEN (1)]
  paluuseen:
    paluu: [N SG ILL (1)]
  paluuta:
    paluu: [N SG PAR (1)]
  palvelevaksi:
    palvella: [V ACT PCP PRES SG TRA (1)]
  palveli:
    palvella: [V ACT IND PAST P3 SG (1)]
  palvella: [V ACT INF1 SG (1)]
  palvelu: [N -U SG NOM (2)]
  palvelua:
    palvelu: [N -U SG PAR (3)]
  palveluihin:
    palvelu: [N -U PL ILL (1)]
  palveluita:
    palvelu: [N -U PL PAR (1)]
  palvelujen:
    palvelu: [N -U PL GEN (2)]
  palvelun:
    palvelu: [N -U SG GEN (2)]
  palvelurakenteella:
    palvelu#rakenne: [N SG ADE (1)]
  palvelut:
    palvelu: [N -U PL NOM (1)]
  palvelutalossa:
    palvelu#talo: [N SG INE (1)]
  palvotaan:
    palvoa: [V PASS IND PRES (1)]
  palvottu:
    palvoa: [V PASS PCP PAST SG NOM (1)]
  paneudutaan:
    paneutua: [V PASS IND PRES (1)]
  paneutui:
    paneutua: [V ACT IND PAST P3 SG (1)]
  paneutuvaa:
    paneutua: [V ACT PCP PRES SG PAR (1)]
  panevat:
    panna: [V ACT IND PRES P3 PL (1)]
  pani:
    panna: [V ACT IND PAST P3 SG (1)]
  paniikkihäiriötaipumuksesta:
    paniikki#häiriö#taipumus: [N SG ELA (1)]
  pankin:
    pankki: [N SG GEN (2)]
  pankissa:
    pankki: [N SG INE (1)]
  pankki: [N SG NOM (1)]
  pankkiautomaateista:
    pankki#automaatti: [N PL ELA (1)]
  pankkien:
    pankki: [N PL GEN (1)]
  pankkiin:
    pankki: [N SG ILL (1)]
  pankkitili:
    pankki#tili: [N SG NOM (1)]
  panna: [V ACT INF1 SG (2)]
  pannen:
    panna: [V ACT INF2 SG INS (1)]
  pannulle:
    pannu: [N SG ALL (2)]
  panos: [N SG NOM (1)]
  panostaa: [V ACT INF1 SG (1)]
  panostuksistaan:
    panostus: [N PL ELA PX3 (1)]
  panttivankikriisiä:
    pantti#vanki#kriisi: [N SG PAR (1)]
  pap: [X FOREIGN (1)]
  paperiliiketoiminnassa:
    paperi#liike#toiminta: [N SG INE (1)]
  paprikasuikaleita:
    paprika#suikale: [N PL PAR (1)]
  paradoksaalinen: [A -INEN SG NOM (1)]
  parametrisoidut:
    parametrisoida: [V PASS PCP PAST PL NOM (1)]
  paranevan:
    parantua: [V ACT PCP PRES SG GEN (1)]
  paranna:
    parantaa: [V IND PRES CONNEG (1)]
  parannellut:
    parannella: [V PASS PCP PAST PL NOM (1)]
  parannettava:
    parantaa: [V PASS PCP PRES SG NOM (1)]
  parannetun:
    parantaa: [V PASS PCP PAST SG GEN (1)]
  parannuksia:
    parannus: [N PL PAR (1)]
  parannus: [N SG NOM (1)]
  paransi:
    parantaa: [V ACT IND PAST P3 SG (1)]
  parantaa: [V ACT IND PRES P3 SG (3), V ACT INF1 SG (2)]
  parantunut:
    parantua: [V ACT PCP PAST SG NOM (4)]
  paras:
    hyvä: [A SUP SG NOM (6)]
  parasta:
    hyvä: [A SUP SG PAR (4)]
  parastaan:
    paras: [A SG PAR PX3 (1)]
  paremman:
    hyvä: [A CMP SG GEN (1)]
  paremmassa:
    hyvä: [A CMP SG INE (1)]
  paremmin:
    hyvin: [ADV CMP (5)]
    paremmin: [ADV (2)]
  paremminkin:
    paremmin: [ADV KIN (1)]
  parempaa:
    hyvä: [A CMP SG PAR (4)]
  parempaakin:
    hyvä: [A CMP SG PAR KIN (1)]
  parempaan:
    hyvä: [A CMP SG ILL (1)]
    parempi: [A SG ILL (1)]
  parempia:
    hyvä: [A CMP PL PAR (2)]
  parhaaksi:
    hyvä: [A SUP SG TRA (2)]
  parhaan:
    hyvä: [A SUP SG GEN (2)]
  parhaassa:
    hyvä: [A SUP SG INE (2)]
  parhaat:
    hyvä: [A SUP PL NOM (3)]
  parhaiden:
    hyvä: [A SUP PL GEN (1)]
  parhaillaan: [ADV (1)]
  parhaimmalla:
    hyvä: [A SUP SG ADE (1)]
  parhaimman:
    hyvä: [A SUP SG GEN (1)]
  parhaimmat:
    hyvä: [A SUP PL NOM (1)]
  parhaimmillaan: [ADV (4)]
  parhaimmillaankin:
    parhaimmillaan: [ADV KIN (1)]
  parhaimmissaan: [ADV (1)]
  parhaimpina:
    hyvä: [A SUP PL ESS (1)]
  parhain:
    hyvä: [A SUP SG NOM (1)]
  parhaista:
    hyvä: [A SUP PL ELA (2)]
  parhaiten:
    hyvin: [ADV SUP (4)]
    parhaiten: [ADV (1)]
  pari: [NUM CARD SG NOM (6), N SG NOM (2)]
  paria:
    pari: [NUM CARD SG PAR (1)]
  pariin: [ADP POST (3)]
  parijonoon:
    pari#jono: [N SG ILL (1)]
  parikertaa:
    pari#kerta: [N SG PAR (1)]
  parilla:
    pari: [NUM CARD SG ADE (1)]
  parin:
    pari: [NUM CARD SG GEN (3)]
  parinvalinnassa:
    parin#valinta: [N SG INE (1)]
  parisataa:
    pari#sata: [NUM CARD SG PAR (1), N SG PAR]
  pariskunta:
    paris#kunta: [N SG NOM (2)]
  parissa: [ADP POST (1)]
  pariutumis-:
    pariutuminen: [N -MINEN SG NOM CUT (1)]
  pariutuvat:
    pariutua: [V ACT IND PRES P3 PL (1)]
  parlamentaariseen:
    parlamentaarinen: [A -INEN SG ILL (1)]
  parlamentin:
    parlamentti: [N SG GEN (6)]
  parlamentissa:
    parlamentti: [N SG INE (1)]
  parlamentti: [N SG NOM (2)]
  parodiaa:
    parodia: [N SG PAR (1)]
  parrasvaloissa:
    parras#valo: [N PL INE (1)]
  partakoneenteristä:
    parta#koneen#terä: [N PL ELA (1)]
  partakoneenteriä:
    parta#koneen#terä: [N PL PAR (3)]
  partio-:
    partio: [N SG NOM CUT (1)]
  parveili:
    parveilla: [V ACT IND PAST P3 SG (1)]
  parvekkeella:
    parveke: [N SG ADE (1)]
  paskalakki:
    paska#lakki: [N SG NOM (1)]
  paskemmilla:
    paska: [A CMP PL ADE (1)]
  passaa:
    passata: [V ACT IND PRES P3 SG (1)]
  passaaminen: [N -MINEN SG NOM (1)]
  passaan:
    passata: [V ACT IND PRES P1 SG (1)]
  passaavat:
    passata: [V ACT IND PRES P3 PL (1)]
  passaukseksi:
    passaus: [N SG TRA (1)]
  passii-visesti:
    passiivisesti: [ADV -STI (1)]
  passiivinen: [A -INEN SG NOM (2)]
  pastori: [N SG NOM (1)]
  pataruoissa:
    pata#ruoka: [N PL INE (1)]
  patin:
    patti: [N SG GEN (1)]
  patruunan:
    patruuna: [N SG GEN (1)]
  patsaisiin:
    patsas: [N PL ILL (1)]
  patti: [N SG NOM (1)]
  pattia:
    patti: [N SG PAR (1)]
  pattiin:
    patti: [N SG ILL (1)]
  pauhata: [V ACT INF1 SG (1)]
  pdf-ohjelman:
    pdf#ohjelma: [N SG GEN (1)]
  pe: [N SG NOM (1)]
  pe-su:
    pe#su: [N SG NOM (1)]
  pediatrian:
    pediatria: [N SG GEN (1)]
  pedoksi:
    peto: [N SG TRA (1)]
  'peep:iä':
    peep: [N SG PAR (1)]
  peepiä:
    peep: [N SG PAR (1)]
  peeärrää:
    pee#ärrä: [N SG PAR (1)]
  pehmeempää:
    pehmeä: [A CMP SG PAR (1)]
  pehmeni:
    pehmetä: [V ACT IND PAST P3 SG (1)]
  pehmeä: [A SG NOM (1)]
  pehmeän:
    pehmeä: [A SG GEN (1)]
  pehmeät:
    pehmeä: [A PL NOM (1)]
  pehmeää:
    pehmeä: [A SG PAR (2)]
  peipposen:
    peipponen: [N SG GEN (1)]
  peiteagentti:
    peite#agentti: [N SG NOM (1)]
  peiton:
    peitto: [N SG GEN (2)]
  peittynyt:
    peittyä: [V ACT PCP PAST SG NOM (1)]
  peittänyt:
    peittää: [V ACT PCP PAST SG NOM (1)]
  peittävä:
    peittää: [V ACT PCP PRES SG NOM (1)]
  peittävät:
    peittää: [V ACT IND PRES P3 PL (1)]
  peittää: [V ACT IND PRES P3 SG (1)]
  pekato: [X FOREIGN (2)]
  pelaaja: [N -JA SG NOM (1)]
  pelaajaa:
    pelaaja: [N -JA SG PAR (1)]
  pelaajaksi:
    pelaaja: [N -JA SG TRA (1)]
  pelaajista:
    pelaaja: [N -JA PL ELA (1)]
  pelaamaan:
    pelata: [V ACT INF3 SG ILL (1)]
  pelaavat:
    pelata: [V ACT IND PRES P3 PL (1)]
  pelanneen:
    pelata: [V ACT PCP PAST SG GEN (1)]
  pelannut:
    pelata: [V ACT PCP PAST SG NOM (1)]
  pelasi:
    pelata: [V ACT IND PAST P3 SG (3)]
  pelastaja: [N -JA SG NOM (1)]
  pelastamaan:
    pelastaa: [V ACT INF3 SG ILL (2)]
  pelastua: [V ACT INF1 SG (1)]
  pelastukseksi:
    pelastus: [N SG TRA (1)]
  pelastuspakettia:
    pelastus#paketti: [N SG PAR (2)]
  pelastusvälineet:
    pelastus#väline: [N PL NOM (1)]
  pelata: [V ACT INF1 SG (1)]
  pelataan:
    pelata: [V PASS IND PRES (1)]
  pelattu:
    pelata: [V PASS PCP PAST SG NOM (2)]
  peleihin:
    peli: [N PL ILL (1)]
  pelejä:
    peli: [N PL PAR (2)]
  peli: [N SG NOM (1)]
  peliaika:
    peli#aika: [N SG NOM (1)]
  pelien:
    peli: [N PL GEN (2)]
  peliin:
    peli: [N SG ILL (2)]
  pelilupa:
    peli#lupa: [N SG NOM (1)]
  pelipaikalle:
    peli#paikka: [N SG ALL (1)]
  peliriippuvuudesta:
    peli#riippuvuus: [N -UUS SG ELA (1)]
  pelissään:
    peli: [N SG INE PX3 (2)]
  pelit:
    peli: [N PL NOM (1)]
  peliä:
    peli: [N SG PAR (1)]
  pelkkiä:
    pelkkä: [A PL PAR (1)]
  pelkkä: [A SG NOM (2)]
  pelkkää:
    pelkkä: [A SG PAR (4)]
  pelko: [N SG NOM (2)]
  pelkoa:
    pelko: [N SG PAR (1)]
  pelkojammekin:
    pelko: [N PL PAR PX1PL KIN (1)]
  pelkokuuri:
    pelko#kuuri: [N SG NOM (1)]
  pelkällä:
    pelkkä: [A SG ADE (1)]
  pelkän:
    pelkkä: [A SG GEN (1)]
  pelkästä:
    pelkkä: [A SG ELA (1)]
  pelkästään: [ADV (6)]
  pelkää:
    pelätä: [V ACT IND PRES P3 SG (1)]
  pelkään:
    pelätä: [V ACT IND PRES P1 SG (1)]
  pellejä:
    pelle: [N PL PAR (1)]
  pelottavia:
    pelottava: [A PL PAR (1)]
  pelotteen:
    pelote: [N SG GEN (1)]
  peltikaton:
    pelti#katto: [N SG GEN (1)]
  pelästyi:
    pelästyä: [V ACT IND PAST P3 SG (1)]
  pelätkö:
    pelätä: [V IMP CONNEG (1)]
  pelätä: [V ACT INF1 SG (1)]
  pelätään:
    pelätä: [V PASS IND PRES (1)]
  penkin:
    penkki: [N SG GEN (1)]
  penkit:
    penkki: [N PL NOM (1)]
  penkomaan:
    penkoa: [V ACT INF3 SG ILL (1)]
  pensaissa:
    pensas: [N PL INE (1)]
  peppu: [N SG NOM (1)]
  pepun:
    peppu: [N SG GEN (1)]
  per: [ADP PREP (2)]
  perehtymisen:
    perehtyminen: [N -MINEN SG GEN (1)]
  perehtyneisyyttä:
    perehtyneisyys: [N -UUS SG PAR (1)]
  perhe: [N SG NOM (1)]
  perheelle:
    perhe: [N SG ALL (1)]
  perheeltä:
    perhe: [N SG ABL (1)]
  perheen:
    perhe: [N SG GEN (2)]
  perheeni:
    perhe: [N SG GEN PX1SG (1)]
  perheenjäsen:
    perheen#jäsen: [N SG NOM (2)]
  perheeseemme:
    perhe: [N SG ILL PX1PL (1)]
  perheessä:
    perhe: [N SG INE (2)]
  perheet:
    perhe: [N PL NOM (1)]
  perhehuumorin:
    perhe#huumori: [N SG GEN (1)]
  perheitä:
    perhe: [N PL PAR (1)]
  perhettä:
    perhe: [N SG PAR (1)]
  perhonen: [N SG NOM (1)]
  periaate: [N SG NOM (1)]
  periaatteella:
    periaate: [N SG ADE (1)]
  periaatteen:
    periaate: [N SG GEN (1)]
  periaatteena:
    periaate: [N SG ESS (1)]
  periaatteessa:
    periaate: [N SG INE (3)]
  periaatteet:
    periaate: [N PL NOM (3)]
  periaatteissa:
    periaate: [N PL INE (1)]
  periaatteita:
    periaate: [N PL PAR (1)]
  periferia: [N SG NOM (2)]
  periferisesti: [ADV -STI (1)]
  periksi: [ADV (1)]
  perille: [ADV (2)]
  perillä: [ADV (4)]
  perimmiltään: [ADV (1)]
  perimmäistä:
    perimmäinen: [A -INEN SG PAR (1)]
  perimä:
    periä: [V ACT PCP AGENT SG NOM (1)]
  perimätiedon:
    perimä#tieto: [N SG GEN (1)]
  perin: [ADV (6)]
  perinpohjaista:
    perin#pohjainen: [A -INEN SG PAR (1)]
  perinteeksi:
    perinne: [N SG TRA (1)]
  perinteeseen:
    perinne: [N SG ILL (1)]
  perinteinen: [A -INEN SG NOM (2)]
  perinteisemmälläkin:
    perinteinen: [A -INEN CMP SG ADE KIN (1)]
  perinteisesti: [ADV -STI (2)]
  perinteiset:
    perinteinen: [A -INEN PL NOM (1)]
  perinteisiä:
    perinteinen: [A -INEN PL PAR (1)]
  perinteisten:
    perinteinen: [A -INEN PL GEN (1)]
  perinteistä:
    perinteinen: [A -INEN SG PAR (2)]
  perittäisiin:
    periä: [V PASS COND (1)]
  periä: [V ACT INF1 SG (1)]
  perjantai: [N SG NOM (1)]
  perjantai-iltana:
    perjantai#ilta: [N SG ESS (1)]
  perjantaille:
    perjantai: [N SG ALL (1)]
  perjantailta:
    perjantai: [N SG ABL (1)]
  perjantaina:
    perjantai: [N SG ESS (3)]
  peros: [ADV (1)]
  perskeles: [INTJ (1)]
  persoonallisempi:
    persoonallinen: [A -LLINEN CMP SG NOM (1)]
  perukoilla:
    perukka: [N PL ADE (1)]
  perunakauppiaamme:
    peruna#kauppias: [N SG NOM PX1PL (1), N PL NOM PX1PL, N SG GEN PX1PL]
  perunat:
    peruna: [N PL NOM (1)]
  perunatärkkelyksen:
    peruna#tärkkelys: [N SG GEN (7)]
  perunatärkkelysmarkkinoilla:
    peruna#tärkkelys#markkinat: [N PL ADE (1)]
    peruna#tärkkelys#markkina: [N PL ADE]
  perunoita:
    peruna: [N PL PAR (1)]
  perunut:
    perua: [V ACT PCP PAST SG NOM (1)]
  perusaineksena:
    perus#aines: [N SG ESS (1)]
  perushinnaltaan:
    perus#hinta: [N SG ABL PX3 (1)]
  peruskirjassa:
    perus#kirja: [N SG INE (1)]
  peruskoulun:
    perus#koulu: [N SG GEN (1)]
  perusrasvaus:
    perus#rasvaus: [N SG NOM (1)]
  perussopimus:
    perus#sopimus: [N SG NOM (1)]
  perussuomalaiset:
    perus#suomalainen: [N -LAINEN PL NOM (1), A -LAINEN PL NOM]
  perusta: [N SG NOM (2)]
  perustaja: [N -JA SG NOM (1)]
  perustamaan:
    perustaa: [V ACT INF3 SG ILL (1)]
  perustamaansa:
    perustaa: [V ACT PCP AGENT SG ILL PX3 (1)]
  perustamisesta:
    perustaminen: [N -MINEN SG ELA (1)]
  perustamissopimuksen:
    perustamis#sopimus: [N SG GEN (6)]
  perustan:
    perusta: [N SG GEN (1)]
  perustana:
    perusta: [N SG ESS (1)]
  perustasta:
    perusta: [N SG ELA (1)]
  perusteella:
    peruste: [N SG ADE (13)]
  perusteelliseksi:
    perusteellinen: [A -LLINEN SG TRA (1)]
  perusteellisen:
    perusteellinen: [A -LLINEN SG GEN (1)]
  perusteet:
    peruste: [N PL NOM (1)]
  perustein:
    peruste: [N PL INS (2)]
  perustelluiksi:
    perustella: [V PASS PCP PAST PL TRA (1)]
  perustellun:
    perustella: [V PASS PCP PAST SG GEN (1)]
  perustellusti: [ADV -STI (1)]
  perusteltuja:
    perustella: [V PASS PCP PAST PL PAR (1)]
  perusteluissa:
    perustelu: [N -U PL INE (1)]
  perustelut:
    perustelu: [N -U PL NOM (1)]
  perustettaisiin:
    perustaa: [V PASS COND (1)]
  perustettiin:
    perustaa: [V PASS IND PAST (6)]
  perustettu:
    perustaa: [V PASS PCP PAST SG NOM (5)]
  perustetun:
    perustaa: [V PASS PCP PAST SG GEN (1)]
  perusti:
    perustaa: [V ACT IND PAST P3 SG (2)]
  perustuen:
    perustua: [V ACT INF2 SG INS (1)]
  perustui:
    perustua: [V ACT IND PAST P3 SG (2)]
  perustuotteista:
    perus#tuote: [N PL ELA (1)]
  perustuslaeissa:
    perustus#laki: [N PL INE (1)]
  perustuslain:
    perustus#laki: [N SG GEN (2)]
  perustuslaki:
    perustus#laki: [N SG NOM (1)]
  perustuslakiluonnoksen:
    perustus#laki#luonnos: [N SG GEN (1)]
  perustuslakiluonnoksesta:
    perustus#laki#luonnos: [N SG ELA (1)]
  perustuslakisopimusta:
    perustus#laki#sopimus: [N SG PAR (1)]
  perustuslakituomioistuimessa:
    perustus#laki#tuomio#istuin: [N SG INE (1)]
  perustuu:
    perustua: [V ACT IND PRES P3 SG (3)]
  perustuva:
    perustua: [V ACT PCP PRES SG NOM (1)]
  perustuvaa:
    perustua: [V ACT PCP PRES SG PAR (2)]
  perustuvan:
    perustua: [V ACT PCP PRES SG GEN (1)]
  perustuvasta:
    perustua: [V ACT PCP PRES SG ELA (1)]
  perustuvat:
    perustua: [V ACT IND PRES P3 PL (1), V ACT PCP PRES PL NOM (1)]
  perustuvia:
    perustua: [V ACT PCP PRES PL PAR (1)]
  perusversionakin:
    perus#versio: [N SG ESS KIN (1)]
  perusyksikön:
    perus#yksikkö: [N SG GEN (1)]
  peräisin: [ADV (4)]
  peräkkäin: [ADV (1)]
  peräkkäisistä:
    peräkkäinen: [A -INEN PL ELA (1)]
  perässä: [ADP POST (1)]
  perättömän:
    perätön: [A -TON SG GEN (1)]
  peräänsä:
    perään: [ADP POST PX3 (1)]
  perääntyi:
    perääntyä: [V ACT IND PAST P3 SG (1)]
  perääntyminen: [N -MINEN SG NOM (1)]
  perääntymisestä:
    perääntyminen: [N -MINEN SG ELA (1)]
  peseytyi:
    peseytyä: [V ACT IND PAST P3 SG (1)]
  pesimme:
    pestä: [V ACT IND PAST P1 PL (1)]
  pestautui:
    pestautua: [V ACT IND PAST P3 SG (1)]
  pesty:
    pestä: [V PASS PCP PAST SG NOM (3)]
  pestävä:
    pestä: [V PASS PCP PRES SG NOM (1)]
  pesu: [N SG NOM -U (1)]
  pesujen:
    pesu: [N PL GEN -U (1)]
  pesusieninä:
    pesu#sieni: [N PL ESS (1)]
  petoa:
    peto: [N SG PAR (1)]
  petoksesta:
    petos: [N SG ELA (1)]
  petos-:
    petos: [N SG NOM CUT (1)]
  petti:
    pettää: [V ACT IND PAST P3 SG (1)]
  pettymys: [N SG NOM (2)]
  pettyneitä:
    pettyä: [V ACT PCP PAST PL PAR (1)]
  peukuttaa: [V ACT INF1 SG (1)]
  photo: [X FOREIGN (1)]
  pian: [ADV (10)]
  pidellä: [V ACT INF1 SG (1)]
  pidemmällä:
    pitkä: [A CMP SG ADE (1)]
  pidemmän:
    pitkä: [A CMP SG GEN (1)]
  pidempää:
    pitkä: [A CMP SG PAR (1)]
  pidettiin:
    pitää: [V PASS IND PAST (4)]
  pidetty:
    pitää: [V PASS PCP PAST SG NOM (2)]
  pidettävä:
    pitää: [V PASS PCP PRES SG NOM (2)]
  pidetyssä:
    pitää: [V PASS PCP PAST SG INE (1)]
  pidetystä:
    pitää: [V PASS PCP PAST SG ELA (1)]
  pidetään:
    - pitää: [V PASS IND PRES (7)]
    - pidetä: [V PASS IND PRES (1)]
    - pitää: [AUX PASS IND PRES (1)]
  pidä:
    pitää: [AUX IND PRES CONNEG (2), V IND PRES CONNEG (2)]
  pidän:
    pitää: [V ACT IND PRES P1 SG (3)]
  pidätettiin:
    pidättää: [V PASS IND PAST (3)]
  pidätetty:
    pidättää: [V PASS PCP PAST SG NOM (1)]
  pidätetään:
    pidättää: [V PASS IND PRES (1)]
  pidätykset:
    pidätys: [N PL NOM (1)]
  pielissä:
    pieli: [N PL INE (1)]
  pieneen:
    pieni: [A SG ILL (1)]
  pienellä:
    pieni: [A SG ADE (3)]
  pienemmille:
    pieni: [A CMP PL ALL (1)]
  pienemmissä:
    pieni: [A CMP PL INE (1)]
  pienemmän:
    pieni: [A CMP SG GEN (1)]
  pienemmät:
    pieni: [A CMP PL NOM (2)]
  pienempi:
    pieni: [A CMP SG NOM (1)]
  pienempiin:
    pieni: [A CMP PL ILL (1)]
  pienempään:
    pieni: [A CMP SG ILL (1)]
  pienen:
    pieni: [A SG GEN (8)]
  pieneni:
    pienetä: [V ACT IND PAST P3 SG (1)]
  pienentäminen: [N -MINEN SG NOM (1)]
  pienentämisestä:
    pienentäminen: [N -MINEN SG ELA (2)]
  pienentää: [V ACT INF1 SG (2)]
  pienenä:
    pieni: [A SG ESS (1)]
  pienet:
    pieni: [A PL NOM (5)]
  pieni: [A SG NOM (11)]
  pieniin:
    pieni: [A PL ILL (2)]
  pienikokoisten:
    pieni#kokoinen: [A -INEN PL GEN (1)]
  pienillä:
    pieni: [A PL ADE (2)]
  pienin:
    pieni: [A PL INS (1)]
  pienistä:
    pieni: [A PL ELA (2)]
  pieniä:
    pieni: [A PL PAR (6)]
  pienoiskylän:
    pienois#kylä: [N SG GEN (1)]
  pienten:
    pieni: [A PL GEN (2)]
  pientilamuotoiseksi:
    pien#tila#muotoinen: [A -INEN SG TRA (1)]
  pientuottajilta:
    pien#tuottaja: [N -JA PL ABL (1)]
  pientä:
    pieni: [A SG PAR (4)]
  pihaa:
    piha: [N SG PAR (1)]
  pihalla:
    piha: [N SG ADE (1)]
  pihalle:
    piha: [N SG ALL (1)]
  pihan:
    piha: [N SG GEN (1)]
  pihtiputaalaisen:
    pihtiputaalainen: [A -LAINEN SG GEN (1)]
  piikkejä:
    piikki: [N PL PAR (1)]
  piikkiä:
    piikki: [N SG PAR (1)]
  piilareita:
    piilari: [N PL PAR (1)]
  piilarin:
    piilari: [N SG GEN (1)]
  piilarit:
    piilari: [N PL NOM (1)]
  piilee:
    piillä: [V ACT IND PRES P3 SG (1)]
  piileskeli:
    piileskellä: [V ACT IND PAST P3 SG (1)]
  piileviä:
    piilevä: [A PL PAR (1)]
  piilevää:
    piillä: [V ACT PCP PRES SG PAR (1)]
  piiloisampi:
    piiloisa: [A CMP SG NOM (1)]
  piilolinsseistä:
    piilo#linssi: [N PL ELA (1)]
  piiloon:
    piilo: [N SG ILL (1)]
  piilosta:
    piilo: [N SG ELA (1)]
  piilotettiin:
    piilottaa: [V PASS IND PAST (1)]
  piinaamista:
    piinaaminen: [N -MINEN SG PAR (1)]
  piinanneesta:
    piinata: [V ACT PCP PAST SG ELA (1)]
  piioksidipitoisuuden:
    pii#oksidi#pitoisuus: [N -INEN -UUS SG GEN (1)]
  piip: [INTJ (1)]
  piippaavat:
    piipata: [V ACT IND PRES P3 PL (1)]
  piirin:
    piiri: [N SG GEN (1)]
  piirissä:
    piiri: [N SG INE (2)]
  piiristä:
    piiri: [N SG ELA (1)]
  piiritystä:
    piiritys: [N SG PAR (1)]
  piirre: [N SG NOM (1)]
  piirteet:
    piirre: [N PL NOM (1)]
  piirtein: [ADV (2)]
  piispa: [N SG NOM (1)]
  piittaamattomuus: [N -TON -UUS SG NOM (1)]
  pikaisesti: [ADV -STI (1)]
  pikajuna:
    pika#juna: [N SG NOM (1)]
  pikajunan:
    pika#juna: [N SG GEN (1)]
  pikakahvia:
    pika#kahvi: [N SG PAR (3)]
  pikakelataan:
    pika#kelata: [V PASS IND PRES (1)]
  pikapanoja:
    pika#pano: [N PL PAR (1)]
  pikapikaa: [ADV (1)]
  pikimmiten: [ADV (1)]
  pikkuhiljaa: [ADV (1)]
  pikkuisen: [ADV (1)]
  pikkujouluissa:
    pikku#joulu: [N PL INE (1)]
  pikkupomoilla:
    pikku#pomo: [N PL ADE (1)]
  pikkutakit:
    pikku#takki: [N PL NOM (1)]
  pikkutarkasti:
    pikku#tarkasti: [ADV -STI (1)]
  piknikalueet:
    piknik#alue: [N PL NOM (1)]
  pilaa:
    pilata: [V ACT IND PRES P3 SG (1)]
  pilaantumiselle:
    pilaantuminen: [N -MINEN SG ALL (1)]
  pilalla: [ADV (1)]
  pilkkasi:
    pilkata: [V ACT IND PAST P3 SG (1)]
  pillereiden:
    pilleri: [N PL GEN (1)]
  pillin:
    pilli: [N SG GEN (1)]
  pilvessä:
    pilvi: [N SG INE (1)]
  pilvet:
    pilvi: [N PL NOM (1)]
  pilviin:
    pilvi: [N PL ILL (1)]
  pilvissä:
    pilvi: [N PL INE (1)]
  pimeys: [N -UUS SG NOM (1)]
  pimeällä:
    pimeä: [A SG ADE (1)]
  pimeässä:
    pimeä: [A SG INE (1)]
  ping-pong-pallon:
    ping#pong#pallo: [N SG GEN (1)]
  pinkin:
    pinkki: [N SG GEN (1)]
  pinnalla: [ADP POST (1)]
  pinnalle:
    pinta: [N SG ALL (3)]
  pinnallisemmaksi:
    pinnallinen: [A -LLINEN CMP SG TRA (1)]
  pinnallista:
    pinnallinen: [A -LLINEN SG PAR (3)]
  pinnan:
    pinta: [N SG GEN (2)]
  pinnat:
    pinta: [N PL NOM (2)]
  pinnejä:
    pinni: [N PL PAR (1)]
  pinnistämään:
    pinnistää: [V ACT INF3 SG ILL (1)]
  pinniä:
    pinni: [N SG PAR (2)]
  pino: [N SG NOM (2)]
  pinta-alasta:
    pinta-ala: [N SG ELA (1)]
  pintaa:
    pinta: [N SG PAR (2)]
  pintaan:
    pinta: [N SG ILL (5)]
  pipon:
    pipo: [N SG GEN (1)]
  piristämään:
    piristää: [V ACT INF3 SG ILL (1)]
  piristää: [V ACT INF1 SG (1)]
  pirujen:
    piru: [N PL GEN (1)]
  pirullisen:
    pirullinen: [A -LLINEN SG GEN (1)]
  pirun: [ADV (1)]
  piruparoista:
    piru#parka: [N PL ELA (1)]
  pirut:
    piru: [N PL NOM (1)]
  piste: [N SG NOM (1)]
  piste-ennätyksensä:
    piste#ennätys: [N SG NOM PX3 (1), N PL NOM PX3, N SG GEN PX3]
  pistelemmekin:
    pistellä: [V ACT IND PRES P1 PL KIN (1)]
  pistetilastoja:
    piste#tilasto: [N PL PAR (1)]
  pistettiin:
    pistää: [V PASS IND PAST (1)]
  pistettä:
    piste: [N SG PAR (1)]
  pistetään:
    pistää: [V PASS IND PRES (1)]
  pistäytyi:
    pistäytyä: [V ACT IND PAST P3 SG (1)]
  pistää: [V ACT IND PRES P3 SG (1), V ACT INF1 SG (1)]
  piti:
    pitää: [AUX ACT IND PAST P3 SG (5), V ACT IND PAST P3 SG (5)]
  pitikin:
    pitää: [AUX ACT IND PAST P3 SG KIN (1)]
  pitivät:
    pitää: [V ACT IND PAST P3 PL (1)]
  pitkiin:
    pitkä: [A PL ILL (1)]
  pitkille:
    pitkä: [A PL ALL (1)]
  pitkin: [ADP POST (2), ADP PREP (2)]
  pitkittyminen: [N -MINEN SG NOM (1)]
  pitkiä:
    pitkä: [A PL PAR (4)]
  pitkospuilla:
    pitkos#puut: [N PL ADE (1)]
  pitkä: [A SG NOM (17)]
  pitkäkestoisia:
    pitkä#kestoinen: [A -INEN PL PAR (1)]
  pitkäksi:
    pitkä: [A SG TRA (1)]
  pitkälle: [ADV (3)]
  pitkällä:
    pitkä: [A SG ADE (1)]
    pitkällä: [ADV (1)]
  pitkälti: [ADV (1)]
  pitkän:
    pitkä: [A SG GEN (5)]
  pitkäpäivä:
    pitkä#päivä: [N SG NOM (3)]
  pitkässä:
    pitkä: [A SG INE (1)]
  pitkästä:
    pitkä: [A SG ELA (1)]
  pitkävuoro:
    pitkä#vuoro: [N SG NOM (8)]
  pitkäyö:
    pitkä#yö: [N SG NOM (2)]
  pitkää:
    pitkä: [A SG PAR (1)]
  pitkään:
    pitkään: [ADV (7)]
    pitkä: [A SG ILL (1)]
  pitoisuuksille:
    pitoisuus: [N -INEN -UUS PL ALL (1)]
  pitopalveluun:
    pito#palvelu: [N -U SG ILL (1)]
  pitsinä:
    pitsi: [N SG ESS (1)]
  pituista:
    pituinen: [A -INEN SG PAR (1)]
  pituussuunnassa:
    pituus#suunta: [N SG INE (1)]
  pituutta:
    pituus: [N -UUS SG PAR (2)]
  pitäen:
    pitää: [V ACT INF2 SG INS (1)]
  pitäessä:
    pitää: [V ACT INF2 SG INE (1)]
  pitäisi:
    pitää: [AUX ACT COND P3 SG (22), AUX COND CONNEG (2)]
  pitäisikö:
    pitää: [AUX ACT COND P3 SG KO (3)]
  pitämisestä:
    pitäminen: [N -MINEN SG ELA (1)]
  pitämästä:
    pitää: [V ACT INF3 SG ELA (1), V ACT PCP AGENT SG ELA (1)]
  pitämään:
    pitää: [V ACT INF3 SG ILL (2)]
  pitän:
    pitkä: [A -INEN SG NOM (1)]
  pitänyt:
    pitää: [V ACT PCP PAST SG NOM (2), AUX ACT PCP PAST SG NOM (1)]
  pitävät:
    pitää: [V ACT IND PRES P3 PL (5)]
  pitäydytään:
    pitäytyä: [V PASS IND PRES (1)]
  pitää: [AUX ACT IND PRES P3 SG (15), V ACT IND PRES P3 SG (12), V ACT INF1 SG (12), AUX ACT INF1 SG (2)]
  pitäähän:
    pitää: [AUX ACT IND PRES P3 SG HAN (1)]
  pitääkseen:
    pitää: [V ACT INF1 SG TRA PX3 (1)]
  pitääpä:
    pitää: [V ACT IND PRES P3 SG PA (1)]
  piuhaa:
    piuha: [N SG PAR (1)]
  planeetalla:
    planeetta: [N SG ADE (1)]
  planetaarion:
    planetaario: [N SG GEN (1)]
  plastisiteetti: [N SG NOM (1)]
  playboyta: [N SG NOM (1)]
  plenty: [X FOREIGN (2)]
  pleuraan:
    pleura: [N SG ILL (1)]
  pleuradr-juuri:
    pleuradr#juuri: [N SG NOM (1)]
  pleuradreeni:
    pleura#dreeni: [N SG NOM (1), PROPN SG NOM (1)]
  pleuradreenin:
    pleura#dreeni: [N SG GEN (3)]
  pleuradreenistä:
    pleura#dreeni: [N SG ELA (1)]
  pleuranestettä:
    pleura#neste: [N SG PAR (4)]
    pleuran#este: [N SG PAR]
  pleurapunktio:
    pleura#punktio: [N SG NOM (1)]
  pls: [INTJ (1)]
  plugeilla:
    plugi: [N PL ADE (1)]
  plus: [ADV (1)]
  plussan:
    plussa: [N SG GEN (1)]
  po: [ADV (1)]
  po.: [ADV (1)]
  pohjaan:
    pohja: [N SG ILL (1)]
  pohjalla:
    pohja: [N SG ADE (1)]
  pohjalle:
    pohja: [N SG ALL (1)]
  pohjalta: [ADP POST (1)]
  pohjaton: [A -TON SG NOM (1)]
  pohjatuulelle:
    pohja#tuuli: [N SG ALL (1)]
  pohjautuu:
    pohjautua: [V ACT IND PRES P3 SG (1)]
  pohjautuvia:
    pohjautua: [V ACT PCP PRES PL PAR (1)]
  pohjois-etelä-suunnassa:
    pohjois#etelä#suunta: [N SG INE (1)]
  pohjoiseen:
    pohjoinen: [N SG ILL (2)]
  pohjoisessa:
    pohjoinen: [N SG INE (1)]
  pohjoiset:
    pohjoinen: [A -INEN PL NOM (1)]
  pohjoiskorealaiseen:
    pohjois#korealainen: [N -LAINEN SG ILL (1), A -LAINEN SG ILL]
  pohjoismaisia:
    pohjois#mainen: [A -INEN PL PAR (1)]
  pohjoisontariolaisen:
    pohjoisontariolainen: [A -LAINEN SG GEN (1)]
  pohjoisosa:
    pohjois#osa: [N SG NOM (2)]
  pohjoisosassa:
    pohjois#osa: [N SG INE (1)]
  pohjoispuolella:
    pohjois#puoli: [N SG ADE (1)]
  pohjoisten:
    pohjoinen: [A -INEN PL GEN (1)]
  pohjoistuuli:
    pohjois#tuuli: [N SG NOM (1)]
  pohkeitten:
    pohje: [N PL GEN (1)]
  pohtia: [V ACT INF1 SG (2)]
  pohtisi:
    pohtia: [V COND CONNEG (1)]
  poika: [N SG NOM (14)]
  poikaani:
    poika: [N SG PAR PX1SG (2)]
  poikamiehen:
    poika#mies: [N SG GEN (1)]
  poikamies:
    poika#mies: [N SG NOM (2)]
  poikani:
    poika: [N SG NOM PX1SG (3), N SG GEN PX1SG (1)]
  poikasen:
    poikanen: [N SG GEN (1)]
  poikaystävä:
    poika#ystävä: [N SG NOM (1)]
  poiketen:
    poiketa: [V ACT INF2 SG INS (1)]
  poikien:
    poika: [N PL GEN (1)]
  poikittain: [ADV -TTAIN (1)]
  poikkeama: [N SG NOM (1)]
  poikkeuksellinen: [A -LLINEN SG NOM (1)]
  poikkeuksellisen:
    poikkeuksellinen: [A -LLINEN SG GEN (2)]
  poikkeuksetta:
    poikkeus: [N SG ABE (1)]
  poikkeus: [N SG NOM (1)]
  poikkeuslakia:
    poikkeus#laki: [N SG PAR (1)]
  poikkeuslupahakemukset:
    poikkeus#lupa#hakemus: [N PL NOM (1)]
  poikki: [ADP POST (1)]
  pointti: [N SG NOM (1)]
  pois: [ADV (38)]
  poisjäänti: [N SG NOM (1)]
  poissa: [ADV (1)]
  poissaoleva: [A SG NOM (1)]
  poissaolevien:
    poissaoleva: [A PL GEN (1)]
  poistaa: [V ACT INF1 SG (2), V ACT IND PRES P3 SG (1)]
  poistaen:
    poistaa: [V ACT INF2 SG INS (1)]
  poistamalla:
    poistaa: [V ACT INF3 SG ADE (2)]
  poistaminen: [N -MINEN SG NOM (1)]
  poistetaan:
    poistaa: [V PASS IND PRES (2)]
  poistettu:
    poistaa: [V PASS PCP PAST SG NOM (4)]
  poisti:
    poistaa: [V ACT IND PAST P3 SG (1)]
  poistui:
    poistua: [V ACT IND PAST P3 SG (1)]
  poistuivat:
    poistua: [V ACT IND PAST P3 PL (1)]
  pojan:
    poika: [N SG GEN (1)]
  pojanpoika:
    pojan#poika: [N SG NOM (1)]
  pojat:
    poika: [N PL NOM (4)]
  poliiseille:
    poliisi: [N PL ALL (1)]
  poliiseilta:
    poliisi: [N PL ABL (1)]
  poliisi: [N SG NOM (7)]
  poliisien:
    poliisi: [N PL GEN (1)]
  poliisiin:
    poliisi: [N SG ILL (1)]
  poliisilaitoksen:
    poliisi#laitos: [N SG GEN (1)]
  poliisilla:
    poliisi: [N SG ADE (1)]
  poliisille:
    poliisi: [N SG ALL (1)]
  poliisilähteiden:
    poliisi#lähde: [N PL GEN (1)]
  poliisin:
    poliisi: [N SG GEN (3)]
  poliisit:
    poliisi: [N PL NOM (3)]
  poliisitarkastuksen:
    poliisi#tarkastus: [N SG GEN (1)]
  poliitikkoja:
    poliitikko: [N PL PAR (1)]
  poliitikkojen:
    poliitikko: [N PL GEN (1)]
  poliitikkonaisen:
    poliitikko#nainen: [N SG GEN (1)]
  poliitikoille:
    poliitikko: [N PL ALL (1)]
  poliitikot:
    poliitikko: [N PL NOM (1)]
  poliittinen: [A -INEN SG NOM (2)]
  poliittisen:
    poliittinen: [A -INEN SG GEN (3)]
  poliittiset:
    poliittinen: [A -INEN PL NOM (4)]
  poliittisille:
    poliittinen: [A -INEN PL ALL (1)]
  poliittisista:
    poliittinen: [A -INEN PL ELA (1)]
  poliittisten:
    poliittinen: [A -INEN PL GEN (1)]
  politiikan:
    politiikka: [N SG GEN (1)]
  politiikat:
    politiikka: [N PL NOM (1)]
  polkea: [V ACT INF1 SG (1)]
  polkemassa:
    polkea: [V ACT INF3 SG INE (1)]
  polkemista:
    polkeminen: [N -MINEN SG PAR (1)]
  polkuveneitä:
    polku#vene: [N PL PAR (1)]
  polonium-lähteiden:
    polonium#lähde: [N PL GEN (1)]
  poloniumin:
    polonium: [N SG GEN (1)]
  poloniumkiekon:
    polonium#kiekko: [N SG GEN (1)]
  poloniumnäytteiden:
    polonium#näyte: [N PL GEN (1)]
  poloniumnäytteitään:
    polonium#näyte: [N PL PAR PX3 (1)]
  poltettujen:
    polttaa: [V PASS PCP PAST PL GEN (1)]
  polttanut:
    polttaa: [V ACT PCP PAST SG NOM (1)]
  polttoaineen:
    poltto#aine: [N SG GEN (1)]
  polulla:
    polku: [N SG ADE (1)]
  polut:
    polku: [N PL NOM (1)]
  polvet:
    polvi: [N PL NOM (1)]
  polvimittaisia:
    polvi#mittainen: [A -INEN PL PAR (1)]
  polyesteristä:
    polyesteri: [N SG ELA (1)]
  pomppia: [V ACT INF1 SG (1)]
  pompusta:
    pomppu: [N SG ELA -U (1)]
  poppia:
    poppi: [N SG PAR (1)]
  popularisoimaan:
    popularisoida: [V ACT INF3 SG ILL (1)]
  porealtaasta:
    porealtas: [A SG ELA (1)]
  pormestari: [N SG NOM (2)]
  poro: [N SG NOM (1), X FOREIGN (1)]
  poroa:
    poro: [N SG PAR (2)]
  poroaitoja:
    poro#aita: [N PL PAR (1)]
    poro#aito: [A PL PAR]
  poroerotus:
    poro#erotus: [N SG NOM (2)]
  poroja:
    poro: [N PL PAR (5)]
  porojaan:
    poro: [N PL PAR PX3 (1)]
  porojen:
    poro: [N PL GEN (4)]
  porojenkin:
    poro: [N PL GEN KIN (1)]
  porokaarre:
    poro#kaarre: [N SG NOM (1)]
  porokannoista:
    poro#kanta: [N PL ELA (1)]
    poro#kanto: [N PL ELA]
  poron:
    poro: [N SG GEN (1)]
  poronhoidon:
    poron#hoito: [N SG GEN (1)]
  poronhoidosta:
    poron#hoito: [N SG ELA (1)]
  poronhoito:
    poron#hoito: [N SG NOM (1)]
  poronhoitolaki:
    poron#hoito#laki: [N SG NOM (1)]
  poronomistajilla:
    poron#omistaja: [N -JA PL ADE (1)]
  poropellossa:
    poro#pelto: [N SG INE (1)]
  porot:
    poro: [N PL NOM (5)]
  porotalouden:
    poro#talous: [N SG GEN (1)]
  porotaloutta:
    poro#talous: [N SG PAR (1)]
  porotokka:
    poro#tokka: [N SG NOM (1)]
  porsaanreikä:
    porsaan#reikä: [N SG NOM (1)]
  porsaille:
    porsas: [N PL ALL (1)]
  porskuttaa: [V ACT IND PRES P3 SG (1)]
  portailla:
    porras: [N PL ADE (1)]
  portaissa:
    porras: [N PL INE (1)]
  portaita:
    portaat: [N PL PAR (1)]
  portfoliot:
    portfolio: [N PL NOM (1)]
  portit:
    portti: [N PL NOM (1)]
  portti: [N SG NOM (1)]
  porttien:
    portti: [N PL GEN (1)]
  portugalilaiset:
    portugalilainen: [N -LAINEN PL NOM (1)]
  porukan:
    porukka: [N SG GEN (1)]
  porukka: [N SG NOM (1)]
  porvareiden:
    porvari: [N PL GEN (1)]
  positiivarit:
    positiivari: [N PL NOM (1)]
  positiivinen: [A -INEN SG NOM (1)]
  positiivisempi:
    positiivinen: [A -INEN CMP SG NOM (1)]
  poskilleni:
    poski: [N PL ALL PX1SG (1)]
  post: [X FOREIGN (1)]
  postaa:
    postata: [V IND PRES CONNEG (1)]
  postaan:
    postata: [V ACT IND PRES P1 SG (1)]
  postanneeni:
    postata: [V ACT PCP PAST SG GEN PX1SG (1)]
  postasi:
    postata: [V ACT IND PAST P3 SG (1)]
  postata: [V ACT INF1 SG (1)]
  postauksessa:
    postaus: [N SG INE (1)]
  postausta:
    postaus: [N SG PAR (1)]
  postikuluineen:
    posti#kulut: [N PL COM PX3 (1)]
    posti#kulu: [N PL COM PX3 -U]
  pot.: [N ABBR SG NOM (6)]
  poteroistaan:
    potero: [N PL ELA PX3 (1)]
  poti-laiden:
    potilas: [N PL GEN (1)]
  potilaalla:
    potilas: [N SG ADE (1)]
  potilaalle:
    potilas: [N SG ALL (1)]
  potilaalta:
    potilas: [N SG ABL (2)]
  potilaan:
    potilas: [N SG GEN (10)]
  potilaaseen:
    potilas: [N SG ILL (1)]
  potilan:
    potilas: [N SG GEN (1)]
  potilas: [N SG NOM (12)]
  potilashuoneita:
    potilas#huone: [N PL PAR (1)]
  potilasryhmään:
    potilas#ryhmä: [N SG ILL (1)]
  potilasta:
    potilas: [N SG PAR (2)]
  potin:
    potti: [N SG GEN (1)]
  potkaisee:
    potkaista: [V ACT IND PRES P3 SG (1)]
  potkua:
    potku: [N SG PAR -U (1)]
  povattiin:
    povata: [V PASS IND PAST (1)]
  powerpopin:
    powerpop: [N SG GEN (1)]
  preparoinnin:
    preparointi: [N SG GEN (1)]
  presidentille:
    presidentti: [N SG ALL (1)]
  presidentin:
    presidentti: [N SG GEN (3)]
  presidentinvaalien:
    presidentin#vaali: [N PL GEN (1)]
    presidentin#vaalit: [N PL GEN]
  presidentinvaalikampanja:
    presidentin#vaali#kampanja: [N SG NOM (1)]
  presidentti: [N SG NOM (10)]
  presidenttiehdokkaan:
    presidentti#ehdokas: [N SG GEN (1)]
  presidenttinä:
    presidentti: [N SG ESS (2)]
  presidenttiyden:
    presidenttiys: [N -UUS SG GEN (1)]
  presidenttiytensä:
    presidenttiys: [N -UUS SG NOM PX3 (1)]
  primitiivistä:
    primitiivinen: [A -INEN SG PAR (1)]
  prinsessa: [N SG NOM (2)]
  prinsessaksi:
    prinsessa: [N SG TRA (1)]
  prinssi: [N SG NOM (2)]
  prioriteetin:
    prioriteetti: [N SG GEN (1)]
  prismaa:
    prisma: [N SG PAR (1)]
  pro: [X FOREIGN (1)]
  professori: [N SG NOM (6)]
  professorina:
    professori: [N SG ESS (1)]
  profiilia:
    profiili: [N SG PAR (1)]
  projekteihin:
    projekti: [N PL ILL (3)]
  projekteissa:
    projekti: [N PL INE (1)]
  projekteja:
    projekti: [N PL PAR (1)]
  projekti: [N SG NOM (1)]
  projektia:
    projekti: [N SG PAR (1)]
  projektien:
    projekti: [N PL GEN (1)]
  projektiin:
    projekti: [N SG ILL (3)]
  projektillenne:
    projekti: [N SG ALL PX2PL (1)]
  projektin:
    projekti: [N SG GEN (1)]
  projektinne:
    projekti: [N SG GEN PX2PL (1)]
  projektirahaa:
    projekti#raha: [N SG PAR (2)]
  projektirahan:
    projekti#raha: [N SG GEN (1)]
  projektissa:
    projekti: [N SG INE (3)]
  projektit:
    projekti: [N PL NOM (1)]
  promootiokuvia:
    promootio#kuva: [N PL PAR (1)]
  promootiota:
    promootio: [N SG PAR (1)]
  pronssikautinen:
    pronssi#kautinen: [A -INEN SG NOM (1)]
  pronssiottelussa:
    pronssi#ottelu: [N -U SG INE (1)]
  propagandassa:
    propaganda: [N SG INE (1)]
  prosentilla:
    prosentti: [N SG ADE (1)]
  prosentin:
    prosentti: [N SG GEN (5)]
  prosentista:
    prosentti: [N SG ELA (1)]
  prosenttia:
    prosentti: [N SG PAR (12)]
  prosenttiin:
    prosentti: [N SG ILL (1)]
  prosenttimäärien:
    prosentti#määrä: [N PL GEN (1)]
  prosessi: [N SG NOM (2)]
  proteiini: [N SG NOM (1)]
  proteiinipitoista:
    proteiini#pitoinen: [A -INEN SG PAR (1)]
  protestanttikirkon:
    protestantti#kirkko: [N SG GEN (1)]
  protestoimista:
    protestoiminen: [N -MINEN SG PAR (1)]
  prototyypistä:
    proto#tyyppi: [N SG ELA (1)]
  prototyyppi:
    proto#tyyppi: [N SG NOM (1)]
  provinssin:
    provinssi: [N SG GEN (2)]
  provo: [N SG NOM (2)]
  provosoi:
    provosoida: [V ACT IND PAST P3 SG (1)]
  provosoivia:
    provosoiva: [A PL PAR (1)]
  psykiatrian:
    psykiatria: [N SG GEN (1)]
  psykiatrisessa:
    psykiatrinen: [A -INEN SG INE (1)]
  psykologiaan:
    psykologia: [N SG ILL (1)]
  psykoterapiaa:
    psykoterapia: [N SG PAR (1)]
  psyyke: [N SG NOM (1)]
  psyyken:
    psyyke: [N SG GEN (1)]
  psyykkinen: [A -INEN SG NOM (1)]
  puberteetin:
    puberteetti: [N SG GEN (1)]
  pudistella: [V ACT INF1 SG (1)]
  pudonnut:
    pudota: [V ACT PCP PAST SG NOM (1)]
  pudota: [V ACT INF1 SG (1)]
  pudotessa:
    pudota: [V ACT INF2 SG INE (1)]
  puhallusrengas:
    puhallus#rengas: [N SG NOM (1)]
  puhalsi:
    puhaltaa: [V ACT IND PAST P3 SG (1)]
  puhaltaa: [V ACT INF1 SG (1)]
  puhaltaisi:
    puhaltaa: [V ACT COND P3 SG (1)]
  puhaltunut:
    puhaltua: [V ACT PCP PAST SG NOM (1)]
  puhdas: [A SG NOM (4)]
  puhdistamaan:
    puhdistaa: [V ACT INF3 SG ILL (1)]
  puhdistettu:
    puhdistaa: [V PASS PCP PAST SG NOM (1)]
  puhdistettuna:
    puhdistaa: [V PASS PCP PAST SG ESS (1)]
  puheen:
    puhe: [N SG GEN (1)]
  puheenaiheita:
    puheen#aihe: [N PL PAR (1)]
  puheenaihett:
    puheen#aihe: [N SG NOM (1)]
  puheenjohtaja:
    puheen#johtaja: [N -JA SG NOM (3)]
  puheenjohtajalle:
    puheen#johtaja: [N -JA SG ALL (1)]
  puheenjohtajan:
    puheen#johtaja: [N -JA SG GEN (1)]
  puheenjohtajana:
    puheen#johtaja: [N -JA SG ESS (1)]
  puheenjohtajille:
    puheen#johtaja: [N -JA PL ALL (1)]
  puheenvuoroja:
    puheen#vuoro: [N PL PAR (1)]
  puheenvuorot:
    puheen#vuoro: [N PL NOM (1)]
  puheesta:
    puhe: [N SG ELA (1)]
  puheet:
    puhe: [N PL NOM (1)]
  puheille:
    puhe: [N PL ALL (1)]
  puheista:
    puhe: [N PL ELA (1)]
  puheita:
    puhe: [N PL PAR (1)]
  puhelee:
    puhella: [V ACT IND PRES P3 SG (1)]
  puhelimella:
    puhelin: [N SG ADE (1)]
  puhelimen:
    puhelin: [N SG GEN (1)]
  puhelimeni:
    puhelin: [N SG NOM PX1SG (1)]
  puhelimessa:
    puhelin: [N SG INE (1)]
  puhelimia:
    puhelin: [N PL PAR (1)]
  puhelin: [N SG NOM (2)]
  puhelinkokouksessa:
    puhelin#kokous: [N SG INE (1)]
  puhelinnumeron:
    puhelin#numero: [N SG GEN (1)]
  puhellut:
    puhella: [V ACT PCP PAST SG NOM (1)]
  puhemiehen:
    puhe#mies: [N SG GEN (1)]
  puhemies:
    puhe#mies: [N SG NOM (7)]
  puhetta:
    puhe: [N SG PAR (2)]
  puhtaan:
    puhdas: [A SG GEN (1)]
  puhtaana:
    puhdas: [A SG ESS (1)]
  puhuen:
    puhua: [V ACT INF2 SG INS (1)]
  puhuessaan:
    puhua: [V ACT INF2 SG INE PX3 (2)]
  puhui:
    puhua: [V ACT IND PAST P3 SG (1)]
  puhuisi:
    puhua: [V ACT COND P3 SG (1)]
  puhuivat:
    puhua: [V ACT IND PAST P3 PL (1)]
  puhuja: [N -JA SG NOM (1)]
  puhujahankinta:
    puhuja#hankinta: [N SG NOM (1)]
  puhujan:
    puhuja: [N -JA SG GEN (1)]
  puhujavälitystoimistoon:
    puhuja#välitys#toimisto: [N SG ILL (1)]
  puhumaan:
    puhua: [V ACT INF3 SG ILL (2)]
  puhumattakaan:
    puhua: [V ACT INF3 SG ABE KAAN (1)]
  puhuminen: [N -MINEN SG NOM (1)]
  puhumisessa:
    puhuminen: [N -MINEN SG INE (1)]
  puhumoksi:
    puhumo: [N SG TRA (1)]
  puhunut:
    puhua: [V ACT PCP PAST SG NOM (1)]
  puhutaan:
    puhua: [V PASS IND PRES (1)]
  puhutteluun:
    puhuttelu: [N -U SG ILL (1)]
  puhuttii:
    puhua: [V ACT IND PAST P3 SG (1)]
  puhuttu:
    puhua: [V PASS PCP PAST SG NOM (1)]
  puhutuin:
    puhuttu: [A SUP SG NOM (1)]
  puhututtaa: [V ACT IND PRES P3 SG (1)]
  puhuu:
    puhua: [V ACT IND PRES P3 SG (4)]
  puhuvat:
    puhua: [V ACT IND PRES P3 PL (2)]
  pui:
    puida: [V ACT IND PAST P3 SG (1)]
  puiden:
    puu: [N PL GEN (5)]
  puisista:
    puinen: [A -INEN PL ELA (1)]
  puissa:
    puu: [N PL INE (1)]
  puistatti:
    puistattaa: [V ACT IND PAST P3 SG (1)]
  puistelee:
    puistella: [V ACT IND PRES P3 SG (1)]
  puisto: [N SG NOM (1)]
  puiston:
    puisto: [N SG GEN (2)]
  puitedirektiiviä:
    puite#direktiivi: [N SG PAR (1)]
  puitteissa: [ADP POST (2)]
  puitteita:
    puite: [N PL PAR (2)]
  pujottautumaan:
    pujottautua: [V ACT INF3 SG ILL (1)]
  pukeutunut:
    pukeutua: [V ACT PCP PAST SG NOM (1)]
  pukeutuvat:
    pukeutua: [V ACT IND PRES P3 PL (1)]
  pukin:
    pukki: [N SG GEN (1)]
  pukua:
    puku: [N SG PAR (1)]
  pukukoodi:
    puku#koodi: [N SG NOM (1)]
  pullataikinan:
    pulla#taikina: [N SG GEN (1)]
  pullistavassa:
    pullistaa: [V ACT PCP PRES SG INE (1)]
  pullistellen:
    pullistella: [V ACT INF2 SG INS (1)]
  pullo: [N SG NOM (1)]
  pulloissa:
    pullo: [N PL INE (1)]
  pullolleen: [ADV (1)]
  pullon:
    pullo: [N SG GEN (2)]
  pulloon:
    pullo: [N SG ILL (1)]
  pulmonaalikanyyli:
    pulmonaali#kanyyli: [N SG NOM (2)]
  pulmonaalipainetta:
    pulmonaali#paine: [N SG PAR (1)]
  pulputtaa: [V ACT INF1 SG (1)]
  pulska: [A SG NOM (1)]
  pulssi: [N SG NOM (27)]
  pulssifr:
    pulssi#fr: [N SG NOM (1)]
  pulujako:
    pulu: [N PL PAR KO (1)]
  pummilla: [ADV (1)]
  pumppuauton:
    pumppu#auto: [N SG GEN (1)]
  pumppudreeni:
    pumppu#dreeni: [N SG NOM (1)]
  pumppudreenistä:
    pumppu#dreeni: [N SG ELA (2)]
  pumppuvoima:
    pumppu#voima: [N SG NOM (1)]
    pumppu#voida: [V ACT PCP AGENT SG NOM]
  punahattuinen:
    puna#hattuinen: [A -INEN SG NOM (1)]
  punainen: [A -INEN SG NOM (4)]
  punaisia:
    punainen: [A -INEN PL PAR (1)]
  punakampelan:
    puna#kampela: [N SG GEN (1)]
  punanen:
    punainen: [A -INEN SG NOM (1)]
  punasoluissa:
    puna#solu: [N PL INE (1)]
  punasoluja:
    puna#solu: [N PL PAR (2)]
  punasolupussi:
    puna#solu#pussi: [N SG NOM (1)]
  punaviiniä:
    puna#viini: [N SG PAR (1)]
  punktio: [N SG NOM (1)]
  punnan:
    punta: [N SG GEN (3)]
  punnasta:
    punta: [N SG ELA (1)]
  punoittava: [A SG NOM (2)]
  punoittavat:
    punoittaa: [V ACT IND PRES P3 PL (1)]
  puntaa:
    punta: [N SG PAR (6)]
  punttien:
    puntti: [N PL GEN (1)]
  puolaksi:
    puola: [N SG TRA (1)]
  puoleen:
    puoli: [N SG ILL (1)]
  puolella:
    puoli: [N SG ADE (8)]
  puolellaan:
    puoli: [N SG ADE PX3 (1)]
  puolelle:
    puoli: [N SG ALL (4)]
  puolelleni:
    puoli: [N SG ALL PX1SG (1)]
  puolenpäivän:
    puolen#päivä: [N SG GEN (1)]
  puolensa:
    puoli: [N PL NOM PX3 (1), N SG GEN PX3 (1)]
  puolenyön:
    puolen#yö: [N SG GEN (2)]
  puolesta: [ADP POST (10)]
  puolestaan: [ADV (3)]
  puoli: [NUM CARD SG NOM (4), N SG NOM (1)]
  puoliajalla:
    puoli#aika: [N SG ADE (1)]
  puolikkaan:
    puolikas: [A SG GEN (1)]
  puoliksi:
    puoli: [N PL TRA (1)]
  puolilta:
    puoli: [N PL ABL (1)]
  puolin:
    puoli: [N PL INS (3)]
  puolinaisista:
    puolinainen: [A -INEN PL ELA (1)]
  puoliso: [N SG NOM (1)]
  puolison:
    puoliso: [N SG GEN (1)]
  puolisona:
    puoliso: [N SG ESS (1)]
  puolisoni:
    puoliso: [N SG GEN PX1SG (1)]
  puolisotilaallisia:
    puoli#sotilaallinen: [A -LLINEN PL PAR (1)]
  puolitettu:
    puolittaa: [V PASS PCP PAST SG NOM (2)]
  puolitoista:
    puoli#toista: [NUM CARD SG NOM (1)]
  puolittaa: [V ACT INF1 SG (1)]
  puolivälierissä:
    puoli#väli#erä: [N PL INE (1)]
  puoliväliin:
    puoliväli: [N SG ILL (1)]
  puolivälin:
    puoli#väli: [N SG GEN (1)]
  puolivälissä:
    puoliväli: [N SG INE (4)]
  puolta:
    puoli: [N SG PAR (1)]
  puoltavat:
    puoltaa: [V ACT IND PRES P3 PL (1)]
  puolue: [N SG NOM (1)]
  puolueelle:
    puolue: [N SG ALL (2)]
  puolueen:
    puolue: [N SG GEN (5)]
  puolueensa:
    puolue: [N SG NOM PX3 (1)]
  puolueessa:
    puolue: [N SG INE (1)]
  puolueesta:
    puolue: [N SG ELA (1)]
  puolueet:
    puolue: [N PL NOM (2)]
  puolueettomasti: [ADV -STI (1)]
  puolueettomuutensa:
    puolueettomuus: [N -TON -UUS SG GEN PX3 (1)]
  puoluekokouksen:
    puolue#kokous: [N SG GEN (1)]
  puoluesihteeri:
    puolue#sihteeri: [N SG NOM (1)]
  puolustaa: [V ACT INF1 SG (1)]
  puolustamiseksi:
    puolustaminen: [N -MINEN SG TRA (1)]
  puolustanut:
    puolustaa: [V ACT PCP PAST SG NOM (1)]
  puolustavan:
    puolustaa: [V ACT PCP PRES SG GEN (1)]
  puolustuksen:
    puolustus: [N SG GEN (1)]
  puolustuksenkin:
    puolustus: [N SG GEN KIN (1)]
  puolustuksia:
    puolustus: [N PL PAR (1)]
  puolustusministeri:
    puolustus#ministeri: [N SG NOM (1)]
  puolustusministeriön:
    puolustus#ministeriö: [N SG GEN (1)]
  puree:
    purra: [V ACT IND PRES P3 SG (1)]
  purettava:
    purkaa: [V PASS PCP PRES SG NOM (1)]
  purettiin:
    purkaa: [V PASS IND PAST (1)]
  purettua:
    purkaa: [V PASS PCP PAST SG PAR (3)]
  puretuksi:
    purkaa: [V PASS PCP PAST SG TRA (1)]
  purevammaksi:
    pureva: [A CMP SG TRA (1)]
  purin:
    purkaa: [V ACT IND PAST P1 SG (1)]
  purista:
    puristaa: [V IND PRES CONNEG (1)]
  puristaa: [V ACT IND PRES P3 SG (1), V ACT INF1 SG (1)]
  puristelu: [N -U SG NOM (3)]
  purjeet:
    purje: [N PL NOM (1)]
  purjehti:
    purjehtia: [V ACT IND PAST P3 SG (2)]
  purjeita:
    purje: [N PL PAR (1)]
  purkaa: [V ACT INF1 SG (2)]
  purkamaan:
    purkaa: [V ACT INF3 SG ILL (1)]
  purkanut:
    purkaa: [V ACT PCP PAST SG NOM (1)]
  purkauksissa:
    purkaus: [N PL INE (1)]
  purkinavaajaa:
    purkin#avaaja: [N -JA SG PAR (1)]
  purkista:
    purkki: [N SG ELA (1)]
  purkkeihin:
    purkki: [N PL ILL (1)]
  purskahtamatta:
    purskahtaa: [V ACT INF3 SG ABE (1)]
  pusakkansa:
    pusakka: [N SG GEN PX3 (1)]
  pusi-pusia:
    pusi#pusi: [N SG PAR (1)]
  puskumaalia:
    pusku#maali: [N SG PAR (1)]
  pussi: [N SG NOM (1)]
  pussia:
    pussi: [N SG PAR (1)]
  pussin:
    pussi: [N SG GEN (1)]
  pusuhuulet:
    pusu#huuli: [N PL NOM (1)]
  pusut:
    pusu: [N PL NOM (1)]
  putkeen:
    putki: [N SG ILL (1)]
  putken:
    putki: [N SG GEN (1)]
  putkesta:
    putki: [N SG ELA (4)]
  putki: [N SG NOM (1)]
  putoaa:
    pudota: [V ACT IND PRES P3 SG (2)]
  putoamisesta:
    putoaminen: [N -MINEN SG ELA (1)]
  puuduttavan:
    puuduttava: [A SG GEN (1)]
  puuhaa:
    puuha: [N SG PAR (1)]
  puuhaillessa:
    puuhailla: [V ACT INF2 SG INE (1)]
  puukolla:
    puukko: [N SG ADE (1)]
  puukottamisesta:
    puukottaminen: [N -MINEN SG ELA (1)]
  puulla:
    puu: [N SG ADE (2)]
  puuna:
    puu: [N SG ESS (1)]
  puuroa:
    puuro: [N SG PAR (2)]
  puurokauhan:
    puuro#kauha: [N SG GEN (1)]
  puuron:
    puuro: [N SG GEN (1)]
  puuronnokareen:
    puuro#nokare: [N SG GEN (1)]
  puuroon:
    puuro: [N SG ILL (1)]
  puuskuttaa: [V ACT INF1 SG (2), V ACT IND PRES P3 SG (1)]
  puuskuttamaan:
    puuskuttaa: [V ACT INF3 SG ILL (1)]
  puuskuttanut:
    puuskuttaa: [V ACT PCP PAST SG NOM (1)]
  puuskuttelee:
    puuskuttella: [V ACT IND PRES P3 SG (1)]
  puuskutti:
    puuskuttaa: [V ACT IND PAST P3 SG (2)]
  puusta:
    puu: [N SG ELA (2)]
  puut:
    puu: [N PL NOM (1)]
  puutarhaan:
    puu#tarha: [N SG ILL (1)]
  puutarhan:
    puu#tarha: [N SG GEN (3)]
  puutarhoissa:
    puu#tarha: [N PL INE (1)]
  puute: [N SG NOM (2)]
  puutetta:
    puute: [N SG PAR (2)]
  puutteella:
    puute: [N SG ADE (1)]
  puutteelliset:
    puutteellinen: [A -LLINEN PL NOM (1)]
  puutteeseen:
    puute: [N SG ILL (1)]
  puutteessa:
    puute: [N SG INE (1)]
  puutteesta:
    puute: [N SG ELA (1)]
  puutteet:
    puute: [N PL NOM (1)]
  puuttua: [V ACT INF1 SG (3)]
  puuttuu:
    puuttua: [V ACT IND PRES P3 SG (2)]
  puuttuvat:
    puuttua: [V ACT IND PRES P3 PL (1)]
  puuvillatehdas:
    puu#villa#tehdas: [N SG NOM (1)]
  puvuissa:
    puku: [N PL INE (1)]
  puvun:
    puku: [N SG GEN (1)]
  puvustus: [N SG NOM (1)]
  puvut:
    puku: [N PL NOM (2)]
  'pv:n':
    pv: [N ABBR SG GEN (1)]
  pygmalionismi: [N SG NOM (1)]
  pyhä: [A SG NOM (2)]
  pyllistellä: [V ACT INF1 SG (1)]
  pyristelevää:
    pyristellä: [V ACT PCP PRES SG PAR (1)]
  pyritty:
    pyrkiä: [V PASS PCP PAST SG NOM (1)]
  pyrittävä:
    pyrkiä: [V PASS PCP PRES SG NOM (1)]
  pyritään:
    pyrkiä: [V PASS IND PRES (2)]
  pyrki:
    pyrkiä: [V ACT IND PAST P3 SG (1)]
  pyrkien:
    pyrkiä: [V ACT INF2 SG INS (1)]
  pyrkii:
    pyrkiä: [V ACT IND PRES P3 SG (2)]
  pyrkimykseksi:
    pyrkimys: [N SG TRA (1)]
  pyrkiä: [V ACT INF1 SG (1)]
  pyrähtäessäni:
    pyrähtää: [V ACT INF2 SG INE PX1SG (1)]
  pysty:
    pystyä: [V IND PRES CONNEG (8)]
  pystyi:
    pystyä: [V ACT IND PAST P3 SG (2)]
  pystyisi:
    pystyä: [V ACT COND P3 SG (1), V COND CONNEG (1)]
  pystyisit:
    pystyä: [V ACT COND P2 SG (1)]
  pystyivät:
    pystyä: [V ACT IND PAST P3 PL (1)]
  pystyn:
    pystyä: [V ACT IND PRES P1 SG (3)]
  pystyneet:
    pystyä: [V ACT PCP PAST PL NOM (1)]
  pystynkö:
    pystyä: [V ACT IND PRES P1 SG KO (1)]
  pystynyt:
    pystyä: [V ACT PCP PAST SG NOM (1)]
  pystyssä: [ADV (1)]
  pystytty:
    pystyä: [V PASS PCP PAST SG NOM (2)]
  pystyttämiseen:
    pystyttäminen: [N -MINEN SG ILL (1)]
  pystyttää: [V ACT INF1 SG (1)]
  pystytä:
    pystyä: [V PASS IND PRES CONNEG (1)]
  pystyvimmän:
    pystyvä: [A SUP SG GEN (1)]
  pystyvät:
    pystyä: [V ACT IND PRES P3 PL (3)]
  pystyy:
    pystyä: [V ACT IND PRES P3 SG (5)]
  pystyyn: [ADV (1)]
  pystyä: [V ACT INF1 SG (4)]
  pysyessä:
    pysyä: [V ACT INF2 SG INE (1)]
  pysyi:
    pysyä: [V ACT IND PAST P3 SG (4)]
  pysyivät:
    pysyä: [V ACT IND PAST P3 PL (1)]
  pysynyt:
    pysyä: [V ACT PCP PAST SG NOM (5)]
  pysytelleet:
    pysytellä: [V ACT PCP PAST PL NOM (1)]
  pysytellyt:
    pysytellä: [V ACT PCP PAST SG NOM (2)]
  pysyttelee:
    pysytellä: [V ACT IND PRES P3 SG (1)]
  pysytään:
    pysyä: [V PASS IND PRES (1)]
  pysyviä:
    pysyvä: [A PL PAR (1)]
  pysyvä: [A SG NOM (2)]
  pysyvän:
    pysyvä: [A SG GEN (4)]
  pysyvästi: [ADV -STI (1)]
  pysyvät:
    pysyä: [V ACT IND PRES P3 PL (2)]
  pysyy:
    pysyä: [V ACT IND PRES P3 SG (7)]
  pysyä: [V ACT INF1 SG (3)]
  pysähdyspaikkani:
    pysähdys#paikka: [N SG NOM PX1SG (1)]
  pysähdyttävä:
    pysähtyä: [V PASS PCP PRES SG NOM (1)]
  pysähtyi:
    pysähtyä: [V ACT IND PAST P3 SG (1)]
  pysähtymättä:
    pysähtyä: [V ACT INF3 SG ABE (1)]
  pysäkillä:
    pysäkki: [N SG ADE (1)]
  pysäyttämätön: [A -TON SG NOM (1)]
  pysäyttämään:
    pysäyttää: [V ACT INF3 SG ILL (1)]
  pysäyttää: [V ACT INF1 SG (1)]
  pyydetty:
    pyytää: [V PASS PCP PAST SG NOM (1)]
  pyydettäessä:
    pyytää: [V PASS INF2 INE (1)]
  pyydettävä:
    pyytää: [V PASS PCP PRES SG NOM (1)]
  pyydystämiselle:
    pyydystäminen: [N -MINEN SG ALL (1)]
  pyydän:
    pyytää: [V ACT IND PRES P1 SG (2)]
  pyydätte:
    pyytää: [V ACT IND PRES P2 PL (1)]
  pyyhkivät:
    pyyhkiä: [V ACT IND PAST P3 PL (1)]
  pyykin:
    pyykki: [N SG GEN (1)]
  pyynnöstä:
    pyyntö: [N SG ELA (1)]
  pyyntö: [N SG NOM (1)]
  pyyntönsä:
    pyyntö: [N SG GEN PX3 (1)]
  pyysi:
    pyytää: [V ACT IND PAST P3 SG (2)]
  pyytäisi:
    pyytää: [V ACT COND P3 SG (1)]
  pyytäneen:
    pyytää: [V ACT PCP PAST SG GEN (1)]
  pyytäneet:
    pyytää: [V ACT PCP PAST PL NOM (1)]
  pyytänyt:
    pyytää: [V ACT PCP PAST SG NOM (1)]
  pyytää: [V ACT INF1 SG (2)]
  pyöri:
    pyöriä: [V ACT IND PAST P3 SG (2)]
  pyörii:
    pyöriä: [V ACT IND PRES P3 SG (1)]
  pyörimissäde:
    pyörimis#säde: [N SG NOM (1)]
  pyöritys: [N SG NOM (2)]
  pyörivän:
    pyöriä: [V ACT PCP PRES SG GEN (1)]
  pyöräni:
    pyörä: [N SG GEN PX1SG (1)]
  pyörätuolia:
    pyörä#tuoli: [N SG PAR (1)]
  pähkinäisiä:
    pähkinäinen: [A -INEN PL PAR (1)]
  pähkinänkuoressa:
    pähkinän#kuori: [N SG INE (1)]
  pähkäillessä:
    pähkäillä: [V ACT INF2 SG INE (1)]
  päihdeongelmaisille:
    päihde#ongelmainen: [A -INEN PL ALL (1)]
  päin: [ADP POST (1), ADV (1)]
  päinvastoin: [ADV (2)]
  päivemmällä: [ADV (1)]
  päivien:
    päivä: [N PL GEN (1)]
  päivinä:
    päivä: [N PL ESS (1)]
  päivitellä: [V ACT INF1 SG (1)]
  päivittäin: [ADV -TTAIN (2)]
  päivittäisen:
    päivittäinen: [A -INEN SG GEN (1)]
  päivittäisessä:
    päivittäinen: [A -INEN SG INE (2)]
  päivittäistä:
    päivittäinen: [A -INEN SG PAR (1)]
  päivittämistä:
    päivittäminen: [N -MINEN SG PAR (1)]
  päivitysten:
    päivitys: [N PL GEN (1)]
  päivystävä: [A SG NOM (1)]
  päivystävään:
    päivystää: [V ACT PCP PRES SG ILL (1)]
  päivä: [N SG NOM (9)]
  päivä-:
    päivä: [N SG NOM CUT (1)]
  päiväkodille:
    päivä#koti: [N SG ALL (1)]
  päiväkodista:
    päivä#koti: [N SG ELA (1)]
  päiväksi:
    päivä: [N SG TRA (1)]
  päivällinen: [N SG NOM (1)]
  päivällisen:
    päivällinen: [N SG GEN (1)]
  päivällispöydät:
    päivällis#pöytä: [N PL NOM (1)]
  päivällä:
    päivä: [N SG ADE (4)]
  päivältä:
    päivä: [N SG ABL (1)]
  päivämäärä:
    päivä#määrä: [N SG NOM (3)]
  päivämäärän:
    päivä#määrä: [N SG GEN (1)]
  päivän:
    päivä: [N SG GEN (15)]
  päiväntasaajan:
    päivän#tasaaja: [N -JA SG GEN (1)]
  päiväntasauksen:
    päiväntasaus: [N SG GEN (1)]
  päivänvalon:
    päivän#valo: [N SG GEN (1)]
  päivänä:
    päivä: [N SG ESS (27)]
  päiväpeittonikin:
    päivä#peitto: [N SG NOM PX1SG KIN (1), N PL NOM PX1SG KIN, N SG GEN PX1SG KIN]
  päiväsi:
    päivä: [N SG GEN PX2SG (1)]
  päivässä:
    päivä: [N SG INE (2)]
  päivät:
    päivä: [N PL NOM (3)]
  päiväunien:
    päivä#uni: [N PL GEN (1)]
  päivävuoro:
    päivä#vuoro: [N SG NOM (3)]
  päivää:
    päivä: [N SG PAR (8)]
  päivään:
    päivä: [N SG ILL (4)]
  pälkähästä: [ADV (1)]
  pärjäillyt:
    pärjäillä: [V ACT PCP PAST SG NOM (1)]
  pärjäisit:
    pärjätä: [V ACT COND P2 SG (1)]
  pärjännyt:
    pärjätä: [V ACT PCP PAST SG NOM (3)]
  pärjäsi:
    pärjätä: [V ACT IND PAST P3 SG (1)]
  pärjää:
    pärjätä: [V ACT IND PRES P3 SG (1)]
  pärjäämään:
    pärjätä: [V ACT INF3 SG ILL (1)]
  pärjäät:
    pärjätä: [V ACT IND PRES P2 SG (1)]
  pärskyi:
    pärskyä: [V ACT IND PAST P3 SG (1)]
  pätee:
    päteä: [V ACT IND PRES P3 SG (2)]
  pätevyyteen:
    pätevyys: [N -UUS SG ILL (1)]
  pätevä: [A SG NOM (1)]
  pätkii:
    pätkiä: [V ACT IND PRES P3 SG (1)]
  pätkiä:
    pätkä: [N PL PAR (1)]
  pätkä: [N SG NOM (1)]
  pätkääkään: [ADV (1)]
  pääasia:
    pää#asia: [N SG NOM (1)]
  pääasiallinen:
    pää#asiallinen: [A -LLINEN SG NOM (1)]
  pääasiallisena:
    pää#asiallinen: [A -LLINEN SG ESS (2)]
  pääasiassa:
    pää#asia: [ADV (7)]
  pääasiastaan:
    pää#asia: [N SG ELA PX3 (1)]
  päädyn:
    päätyä: [V ACT IND PRES P1 SG (1)]
  päädyt:
    päätyä: [V ACT IND PRES P2 SG (1)]
  päädyttiin:
    päätyä: [V PASS IND PAST (1)]
  päädytty:
    päätyä: [V PASS PCP PAST SG NOM (1)]
  päädytään:
    päätyä: [V PASS IND PRES (1)]
  päähän:
    pää: [N SG ILL (1)]
    päähän: [ADP POST (1)]
  päähänsä:
    pää: [N SG ILL PX3 (1)]
  pääjohtaja:
    pää#johtaja: [N -JA SG NOM (4)]
  pääkatsomoista:
    pää#katsomo: [N PL ELA (1)]
  pääkaupungin:
    pää#kaupunki: [N SG GEN (2)]
  pääkaupungissa:
    pää#kaupunki: [N SG INE (1)]
  pääkaupunki:
    pää#kaupunki: [N SG NOM (1)]
  pääkaupunkialue:
    pää#kaupunki#alue: [N SG NOM (1)]
  pääkaupunkialueelle:
    pää#kaupunki#alue: [N SG ALL (1)]
  pääkaupunkiin:
    pää#kaupunki: [N SG ILL (1)]
  pääkirjoituksessa:
    pää#kirjoitus: [N SG INE (1)]
  pääkirjoitus:
    pää#kirjoitus: [N SG NOM (1)]
  pääkonttorista:
    pää#konttori: [N SG ELA (1)]
  päälle: [ADP POST (12), ADV (4)]
  päälleen:
    päälle: [ADV PX3 (1)]
  päällekin:
    päälle: [ADP POST KIN (1)]
  päällekkäistarjontana:
    päällekkäis#tarjonta: [N SG ESS (1)]
  päällekkäisyyksiä:
    päällekkäisyys: [N PL PAR (1)]
  päällekkäisyyksiäkin:
    päällekkäisyys: [N PL PAR KIN (1)]
  päälleni:
    päälle: [ADV PX1SG (1)]
  päällikkö: [N SG NOM (2)]
  päällystäminen: [N -MINEN SG NOM (1)]
  päällä: [ADP POST (6), ADV (2)]
  pääministeri:
    pää#ministeri: [N SG NOM (3)]
  pääministerin:
    pää#ministeri: [N SG GEN (1)]
  päämääriään:
    pää#määrä: [N PL PAR PX3 (1)]
  pään:
    pää: [N SG GEN (2)]
  päänliikkeillä:
    pään#liike: [N PL ADE (1)]
  päänsäryssä:
    pään#särky: [N SG INE -U (1)]
  päänvaivaa:
    pään#vaiva: [N SG PAR (1)]
  päänäyttelijänä:
    pää#näyttelijä: [N -JA SG ESS (1)]
  pääomamenoissa:
    pää#oma#meno: [N PL INE (1)]
  pääomapakoon:
    pää#oma#pako: [N SG ILL (1)]
    pää#omapa#koko: [N SG GEN]
  pääomasijoitusten:
    pää#oma#sijoitus: [N PL GEN (1)]
  pääosin: [ADV (3)]
  pääosissa:
    pää#osa: [N PL INE (2)]
  pääruoaksi:
    pää#ruoka: [N SG TRA (1)]
  pääsaliin:
    pää#sali: [N SG ILL (1)]
  pääse:
    päästä: [V IND PRES CONNEG (3)]
  pääsee:
    päästä: [V ACT IND PRES P3 SG (7)]
  pääseminen: [N -MINEN SG NOM (1)]
  pääsen:
    päästä: [V ACT IND PRES P1 SG (2)]
  pääsevätpä:
    päästä: [V ACT IND PRES P3 PL PA (1)]
  pääsi:
    päästä: [V ACT IND PAST P3 SG (4)]
  pääsihteerinä:
    pää#sihteeri: [N SG ESS (1)]
  pääsimme:
    päästä: [V ACT IND PAST P1 PL (1)]
  pääsin:
    päästä: [V ACT IND PAST P1 SG (1)]
  pääsisi:
    päästä: [V ACT COND P3 SG (1)]
  pääsisältö:
    pää#sisältö: [N SG NOM (1)]
  pääsiäisvirsi:
    pääsiäis#virsi: [N SG NOM (1)]
  päässy:
    päästä: [V ACT PCP PAST SG NOM COLL (1)]
  päässyt:
    päästä: [V ACT PCP PAST SG NOM (3)]
  päässä:
    - päässä: [ADP POST (5)]
    - pää: [N SG INE (2)]
    - päässä: [ADV (1)]
  päässäni:
    pää: [N SG INE PX1SG (2)]
  päästii:
    päästä: [V ACT IND PRES P3 SG (1)]
  päästin:
    päästää: [V ACT IND PAST P1 SG (1)]
  päästy:
    päästä: [V PASS PCP PAST SG NOM (13)]
  päästyään:
    päästä: [V PASS PCP PAST SG PAR PX3 (1)]
  päästä: [V ACT INF1 SG (6), ADP POST (1)]
  päästäkseen:
    päästä: [V ACT INF1 SG TRA PX3 (1)]
  päästäkseni:
    päästä: [V ACT INF1 SG TRA PX1SG (1)]
  päästämistä:
    päästäminen: [N -MINEN SG PAR (1)]
  päästävän:
    päästää: [V ACT PCP PRES SG GEN (1)]
  päästää: [V ACT INF1 SG (2), V ACT IND PRES P3 SG (1)]
  päästään:
    päästä: [V PASS IND PRES (4)]
  päästöjen:
    päästö: [N PL GEN (1)]
  päästöluokka:
    päästö#luokka: [N SG NOM (1)]
  päästömaat:
    päästö#maa: [N PL NOM (1)]
  päästöt:
    päästö: [N PL NOM (1)]
  pääsykokeissa:
    pääsy#koe: [N PL INE (1)]
    pääsy#kok: [N PL INE]
    pääsy#kokki: [N PL INE]
  pääsystä:
    pääsy: [N SG ELA -U (1)]
  pääsääntöisesti:
    pää#sääntöisesti: [ADV -STI (1)]
  päätarkoitus:
    pää#tarkoitus: [N SG NOM (1)]
  päätekijä:
    pää#tekijä: [N -JA SG NOM (1)]
  päätellä: [V ACT INF1 SG (3)]
  päätelmiä:
    päätelmä: [N PL PAR (1)]
  päätettiin:
    päättää: [V PASS IND PAST (2)]
  päätetty:
    päättää: [V PASS PCP PAST SG NOM (1)]
  päätettyä:
    päättää: [V PASS PCP PAST SG PAR (1)]
  päätettyään:
    päättää: [V PASS PCP PAST SG PAR PX3 (1)]
  päättelin:
    päätellä: [V ACT IND PAST P1 SG (1)]
  päättelisin:
    päätellä: [V ACT COND P1 SG (1)]
  päättelyiden:
    päättely: [N PL GEN (1)]
  päätti:
    päättää: [V ACT IND PAST P3 SG (12)]
  päättivät:
    päättää: [V ACT IND PAST P3 PL (6)]
  päättivätkin:
    päättää: [V ACT IND PAST P3 PL KIN (1)]
  päättyessä:
    päättyä: [V ACT INF2 SG INE (1)]
  päättyi:
    päättyä: [V ACT IND PAST P3 SG (4)]
  päättyivät:
    päättyä: [V ACT IND PAST P3 PL (1)]
  päättyneen:
    päättyä: [V ACT PCP PAST SG GEN (1)]
  päättyneiksi:
    päättyä: [V ACT PCP PAST PL TRA (1)]
  päättynyt:
    päättyä: [V ACT PCP PAST SG NOM (2)]
  päättäjät:
    päättäjä: [N -JA PL NOM (1)]
  päättämään:
    päättää: [V ACT INF3 SG ILL (1)]
  päättäneet:
    päättää: [V ACT PCP PAST PL NOM (1)]
  päättänyt:
    päättää: [V ACT PCP PAST SG NOM (5)]
  päättää: [V ACT IND PRES P3 SG (5), V ACT INF1 SG (2)]
  päätyi:
    päätyä: [V ACT IND PAST P3 SG (1)]
  päätynyt:
    päätyä: [V ACT PCP PAST SG NOM (1)]
  päätyttyä:
    päättyä: [V PASS PCP PAST SG PAR (1)]
  päätyvät:
    päätyä: [V ACT IND PRES P3 PL (1)]
  päätyy:
    päätyä: [V ACT IND PRES P3 SG (1)]
  päätyyn:
    pääty: [N SG ILL (1)]
  päätä:
    pää: [N SG PAR (1)]
  päätäni:
    pää: [N SG PAR PX1SG (1)]
  päätään:
    pää: [N SG PAR PX3 (3)]
  päätöksellä:
    päätös: [N SG ADE (6)]
  päätöksen:
    päätös: [N SG GEN (3)]
  päätöksentekijät:
    päätöksen#tekijä: [N -JA PL NOM (1)]
  päätöksentekoon:
    päätöksen#teko: [N SG ILL (1)]
  päätöksenteossa:
    päätöksen#teko: [N SG INE (1)]
  päätöksesi:
    päätös: [N PL NOM PX2SG (1)]
  päätöksessä:
    päätös: [N SG INE (3)]
  päätöksestään:
    päätös: [N SG ELA PX3 (1)]
  päätökset:
    päätös: [N PL NOM (1)]
  päätöksillä:
    päätös: [N PL ADE (1)]
  päätöksiä:
    päätös: [N PL PAR (1)]
  päätös: [N SG NOM (8)]
  päätöskierrokselle:
    päätös#kierros: [N SG ALL (1)]
  päätösten:
    päätös: [N PL GEN (2)]
  päätöstä:
    päätös: [N SG PAR (2)]
  päätöstään:
    päätös: [N SG PAR PX3 (1)]
  pöhövaahtoa:
    pöhö#vaahto: [N SG PAR (1)]
  pölinää:
    pölinä: [N SG PAR (1)]
  pölymyrskyt:
    pöly#myrsky: [N PL NOM (2)]
  pömppö: [A SG NOM (2)]
  pörssikesäleirinsä:
    pörssi#kesä#leiri: [N SG GEN PX3 (1), N PL NOM PX3, N SG NOM PX3]
  pötköä:
    pötkö: [N SG PAR (1)]
  pöydälle:
    pöytä: [N SG ALL (1)]
  pöydällä:
    pöytä: [N SG ADE (3)]
  pöydän:
    pöytä: [N SG GEN (2)]
  pöytäjalkapallo:
    pöytä#jalka#pallo: [N SG NOM (1)]
  pöytäkirja:
    pöytä#kirja: [N SG NOM (1)]
  pöytätennis:
    pöytä#tennis: [N SG NOM (1)]
  quadric: [X FOREIGN (1)]
  quebeciläistä:
    quebeciläinen: [A -LAINEN SG PAR (1)]
  quote: [X FOREIGN (3)]
  raadella: [V ACT INF1 SG (1)]
  raahasi:
    raahata: [V ACT IND PAST P3 SG (1)]
  raajoissa:
    raaja: [N PL INE (1)]
  raajojaan:
    raaja: [N PL PAR PX3 (1)]
  raajojen:
    raaja: [N PL GEN (2)]
  raaka-aineiden:
    raaka#aine: [N PL GEN (2)]
  raaka-aineista:
    raaka#aine: [N PL ELA (1)]
  raaka-aineita:
    raaka#aine: [N PL PAR (1)]
  raakalaisen:
    raakalainen: [N -LAINEN SG GEN (1)]
  raakalautakorokkeessa:
    raakalauta#koroke: [N SG INE (1)]
  raamattuja:
    raamattu: [N PL PAR (1)]
  raamatullisen:
    raamatullinen: [A -LLINEN SG GEN (1)]
  raamatussa:
    raamattu: [N SG INE (1)]
  raatimies:
    raati#mies: [N SG NOM (1)]
  radan:
    rata: [N SG GEN (2)]
  radikaalia:
    radikaali: [A SG PAR (1)]
  radikaalina:
    radikaali: [A SG ESS (1)]
  radikaalisti: [ADV -STI (3)]
  radio: [N SG NOM (1)]
  radion:
    radio: [N SG GEN (1)]
  raha: [N SG NOM (1)]
  raha-asioiden:
    raha#asia: [N PL GEN (1)]
  rahaa:
    raha: [N SG PAR (7)]
  rahalla:
    raha: [N SG ADE (2)]
  rahastoihin:
    rahasto: [N PL ILL (1)]
  rahat:
    raha: [N PL NOM (1)]
  rahauudistuksen:
    raha#uudistus: [N SG GEN (1)]
  rahoihinsa:
    raha: [N PL ILL PX3 (1)]
  rahoilla:
    raha: [N PL ADE (2)]
  rahoitettiin:
    rahoittaa: [V PASS IND PAST (1)]
  rahoittamisessa:
    rahoittaminen: [N -MINEN SG INE (1)]
  rahoitti:
    rahoittaa: [V ACT IND PAST P3 SG (1)]
  rahoituksesta:
    rahoitus: [N SG ELA (1)]
  rahoitusjärjestelmistä:
    rahoitus#järjestelmä: [N PL ELA (1)]
  rahoitusnäkymissä:
    rahoitus#näkymä: [N PL INE (1)]
    rahoitus#näkyä: [V ACT PCP AGENT PL INE]
  rahoitusvalvonnan:
    rahoitus#valvonta: [N SG GEN (1)]
  rahojaan:
    raha: [N PL PAR PX3 (1)]
  raikas: [A SG NOM (2)]
  railon:
    railo: [N SG GEN (1)]
  raippansa:
    raippa: [N SG GEN PX3 (1)]
  raiskatuilta:
    raiskata: [V PASS PCP PAST PL ABL (1)]
  raitabikinit:
    raita#bikinit: [N PL NOM (1)]
  raitiovaunut:
    raitio#vaunu: [N PL NOM (1)]
  raivoaa:
    raivota: [V ACT IND PRES P3 SG (1)]
  raivoissani:
    raivo: [N PL INE PX1SG (1)]
  raivopäisen:
    raivo#päinen: [A -INEN SG GEN (1)]
  raivostuttava: [A SG NOM (1)]
  raja: [N SG NOM (3)]
  rajaa:
    raja: [N SG PAR (1)]
  rajaama:
    rajata: [V ACT PCP AGENT SG NOM (1)]
  rajaan:
    raja: [N SG ILL (1)]
  rajaavissa:
    rajata: [V ACT PCP PRES PL INE (1)]
  rajaisi:
    rajata: [V ACT COND P3 SG (1)]
  rajalla:
    raja: [N SG ADE (1)]
  rajan:
    raja: [N SG GEN (5)]
  rajapintaan:
    raja#pinta: [N SG ILL (1)]
  rajasta:
    raja: [N SG ELA (1)]
  rajat:
    raja: [N PL NOM (2)]
  rajattu:
    rajata: [V PASS PCP PAST SG NOM (1)]
  rajavalvontaa:
    raja#valvonta: [N SG PAR (1)]
  rajavartijat:
    raja#vartija: [N -JA PL NOM (1)]
  rajoissa:
    raja: [N PL INE (1)]
  rajoitettu:
    rajoitettu: [A SG NOM (1)]
    rajoittaa: [V PASS PCP PAST SG NOM (1)]
  rajoittaa: [V ACT INF1 SG (1)]
  rajoittamatta:
    rajoittaa: [V ACT PCP AGENT SG ABE (1)]
  rajoittamattoman:
    rajoittamaton: [A -TON SG GEN (1)]
  rajoittamiseen:
    rajoittaminen: [N -MINEN SG ILL (1)]
  rajoitukset:
    rajoitus: [N PL NOM (1)]
  rajoituksia:
    rajoitus: [N PL PAR (3)]
  rajoja:
    raja: [N PL PAR (1)]
  rajojaan:
    raja: [N PL PAR PX3 (1)]
  raju: [A SG NOM (1)]
  rajuimman:
    raju: [A SUP SG GEN (1)]
  rajumyrskyssä:
    raju#myrsky: [N SG INE (1)]
  rakasta:
    rakastaa: [V IND PRES CONNEG (1)]
  rakastaa: [V ACT INF1 SG (1)]
  rakastan:
    rakastaa: [V ACT IND PRES P1 SG (1)]
  rakastava:
    rakastaa: [V ACT PCP PRES SG NOM (1)]
  rakastavaiset:
    rakastavainen: [N PL NOM (2)]
  rakastavaksi:
    rakastava: [A SG TRA (1)]
  rakastetaan:
    rakastaa: [V PASS IND PRES (1)]
  rakastivat:
    rakastaa: [V ACT IND PAST P3 PL (1)]
  rakastui:
    rakastua: [V ACT IND PAST P3 SG (1)]
  rakastuisinko:
    rakastua: [V ACT COND P1 SG KO (1)]
  rakastuivat:
    rakastua: [V ACT IND PAST P3 PL (1)]
  rakastunut:
    rakastua: [V ACT PCP PAST SG NOM (2)]
  rakastuu:
    rakastua: [V ACT IND PRES P3 SG (1)]
  rakeisten:
    rakeinen: [A -INEN PL GEN (1)]
  rakenne: [N SG NOM (2)]
  rakennelmia:
    rakennelma: [N PL PAR (1)]
  rakennetaan:
    rakentaa: [V PASS IND PRES (2)]
  rakennettaisiin:
    rakentaa: [V PASS COND (1)]
  rakennettava:
    rakentaa: [V PASS PCP PRES SG NOM (1)]
  rakennettiin:
    rakentaa: [V PASS IND PAST (9)]
  rakennettu:
    rakentaa: [V PASS PCP PAST SG NOM (2)]
  rakennuksessa:
    rakennus: [N SG INE (1)]
  rakennuksesta:
    rakennus: [N SG ELA (1)]
  rakennukset:
    rakennus: [N PL NOM (1)]
  rakennus: [N SG NOM (2)]
  rakennusten:
    rakennus: [N PL GEN (1)]
  rakennustöistään:
    rakennus#työ: [N PL ELA PX3 (1)]
  rakensi:
    rakentaa: [V ACT IND PAST P3 SG (1)]
  rakensimme:
    rakentaa: [V ACT IND PAST P1 PL (1)]
  rakentaa: [V ACT INF1 SG (2)]
  rakentaen:
    rakentaa: [V ACT INF2 SG INS (1)]
  rakentaja: [N -JA SG NOM (1)]
  rakentajilla:
    rakentaja: [N -JA PL ADE (1)]
  rakentamaan:
    rakentaa: [V ACT INF3 SG ILL (2)]
  rakentamalla:
    rakentaa: [V ACT INF3 SG ADE (1)]
  rakentaminen: [N -MINEN SG NOM (1)]
  rakentamista:
    rakentaminen: [N -MINEN SG PAR (1)]
  rakentavaan:
    rakentava: [A SG ILL (1)]
  rakenteellisia:
    rakenteellinen: [A -LLINEN PL PAR (1)]
  rakenteeltaan:
    rakenne: [N SG ABL PX3 (1)]
  rakenteet:
    rakenne: [N PL NOM (2)]
  rakenteista:
    rakenne: [N PL ELA (1)]
  rakkaan:
    rakas: [A SG GEN (1)]
  rakkaimman:
    rakas: [A SUP SG GEN (1)]
  rakkain:
    rakas: [A SUP SG NOM (1)]
  rakkauden:
    rakkaus: [N -UUS SG GEN (6)]
  rakkaus: [N -UUS SG NOM (2)]
  rakkaushan:
    rakkaus: [N -UUS SG NOM HAN (1)]
  rakkautemme:
    rakkaus: [N -UUS SG GEN PX1PL (1)]
  rakkautta:
    rakkaus: [N -UUS SG PAR (2)]
  rakossa:
    rakko: [N SG INE (1)]
  rangaista: [V ACT INF1 SG (1)]
  rangaistaan:
    rangaista: [V PASS IND PRES (1)]
  rangaistukset:
    rangaistus: [N PL NOM (1)]
  rangaistuksia:
    rangaistus: [N PL PAR (1)]
  rangaistuksiin:
    rangaistus: [N PL ILL (1)]
  rangaistuspotkuilla:
    rangaistus#potku: [N PL ADE -U (1)]
  rangaistuspotkukilpailun:
    rangaistus#potku#kilpailu: [N -U SG GEN (2)]
  rangaistuspotkumaalilla:
    rangaistus#potku#maali: [N SG ADE (1)]
  rankaisemiseksi:
    rankaiseminen: [N -MINEN SG TRA (1)]
  rankan:
    rankka: [A SG GEN (2)]
  rannalla:
    ranta: [N SG ADE (7)]
  rannan:
    ranta: [N SG GEN (2)]
  rannasta:
    ranta: [N SG ELA (1)]
  rannikkoa:
    rannikko: [N SG PAR (1)]
  rannikkokaistaleelle:
    rannikko#kaistale: [N SG ALL (1)]
  rannikkokaupungit:
    rannikko#kaupunki: [N PL NOM (1)]
  rannikoita:
    rannikko: [N PL PAR (1)]
  rannikolle:
    rannikko: [N SG ALL (1)]
  rannikon:
    rannikko: [N SG GEN (2)]
  rannoilla:
    ranta: [N PL ADE (2)]
  ranskalainen: [A -LAINEN SG NOM (1)]
  ranskalaisten:
    ranskalainen: [N -LAINEN PL GEN (2)]
  ranskalla:
    ranska: [N SG ADE (1)]
  rantaa:
    ranta: [N SG PAR (1)]
  rantautuu:
    rantautua: [V ACT IND PRES P3 SG (1)]
  raotti:
    raottaa: [V ACT IND PAST P3 SG (1)]
  rapautunut:
    rapautua: [V ACT PCP PAST SG NOM (1)]
  raportoi:
    raportoida: [V ACT IND PRES P3 SG (2)]
  raportoidaan:
    raportoida: [V PASS IND PRES (1)]
  raportoitiin:
    raportoida: [V PASS IND PAST (1)]
  raportti: [N SG NOM (1)]
  rappeuttavia:
    rappeuttaa: [V ACT PCP PRES PL PAR (1)]
  rapsutamme:
    rapsuttaa: [V ACT IND PRES P1 PL (1)]
  rasisti: [N SG NOM (1)]
  rasistinen: [A -INEN SG NOM (1)]
  rasistisen:
    rasistinen: [A -INEN SG GEN (1)]
  rasittuu:
    rasittua: [V ACT IND PRES P3 SG (1)]
  raskaaksi:
    raskas: [A SG TRA (1)]
  raskaan:
    raskas: [A SG GEN (2)]
  raskaat:
    raskas: [A PL NOM (1)]
  raskain:
    raskas: [A PL INS (1)]
  raskas: [A SG NOM (1)]
  rassukka: [N SG NOM (1)]
  rasva: [N SG NOM (1)]
  rasvaisempaa:
    rasvainen: [A -INEN CMP SG PAR (1)]
  rasvaisia:
    rasvainen: [A -INEN PL PAR (1)]
  rasvaista:
    rasvainen: [A -INEN SG PAR (1)]
  rasvamakkaran:
    rasva#makkara: [N SG GEN (1)]
  rasvattu:
    rasvata: [V PASS PCP PAST SG NOM (1)]
  rata: [N SG NOM (1)]
  rataosaa:
    rata#osa: [N SG PAR (1)]
  rataosuuksilla:
    rata#osuus: [N -UUS PL ADE (1)]
  ratkaise:
    ratkaista: [V IND PRES CONNEG (1)]
  ratkaisevaa:
    ratkaiseva: [A SG PAR (1)]
  ratkaisevia:
    ratkaiseva: [A PL PAR (1)]
  ratkaisseet:
    ratkaista: [V ACT PCP PAST PL NOM (1)]
  ratkaissutkaan:
    ratkaista: [V ACT PCP PAST SG NOM KAAN (1)]
  ratkaista: [V ACT INF1 SG (1)]
  ratkaisu: [N -U SG NOM (1)]
  ratkaisupisteen:
    ratkaisu#piste: [N SG GEN (1)]
  ratkaisusta:
    ratkaisu: [N -U SG ELA (1)]
  ratkaisut:
    ratkaisu: [N -U PL NOM (1)]
  ratkaisuun:
    ratkaisu: [N -U SG ILL (1)]
  ratkeaisi:
    ratketa: [V ACT COND P3 SG (1)]
  ratkoi:
    ratkoa: [V ACT IND PAST P3 SG (1)]
  ratsuväki:
    ratsu#väki: [N SG NOM (1)]
  ratsuväkijoukoille:
    ratsu#väki#joukko: [N PL ALL (1)]
  rattijuopumustuomion:
    ratti#juopumus#tuomio: [N SG GEN (1)]
  rattoisat:
    rattoisa: [A PL NOM (1)]
  raudan:
    rauta: [N SG GEN (1)]
  raudoista:
    rauta: [N PL ELA (1)]
  rauha: [N SG NOM (2)]
  rauhaa:
    rauha: [N SG PAR (1)]
  rauhaan:
    rauha: [N SG ILL (1)]
  rauhalline:
    rauhallinen: [A PL COM (1)]
  rauhallinen: [A -LLINEN SG NOM (14)]
  rauhallisen:
    rauhallinen: [A -LLINEN SG GEN (2)]
  rauhallisena:
    rauhallinen: [A -LLINEN SG ESS (1)]
  rauhallisesti: [ADV -STI (1)]
  rauhallista:
    rauhallinen: [A -LLINEN SG PAR (2)]
  rauhan:
    rauha: [N SG GEN (6)]
  rauhanpalkinto:
    rauhan#palkinto: [N SG NOM (1)]
  rauhansopimukseen:
    rauhan#sopimus: [N SG ILL (1)]
  rauhansopimuksen:
    rauhan#sopimus: [N SG GEN (1)]
  rauhansopimus:
    rauhan#sopimus: [N SG NOM (1)]
  rauhanturvaajat:
    rauhan#turvaaja: [N -JA PL NOM (1)]
  rauhassa: [ADV (1)]
  rauhattomamman:
    rauhaton: [A -TON CMP SG GEN (1)]
  rauhoittavat:
    rauhoittava: [A PL NOM (1)]
  rauhoitti:
    rauhoittaa: [V ACT IND PAST P3 SG (1)]
  rauhoittui:
    rauhoittua: [V ACT IND PAST P3 SG (2)]
  rauhoittuneet:
    rauhoittua: [V ACT PCP PAST PL NOM (1)]
  rauhoittunut:
    rauhoittua: [V ACT PCP PAST SG NOM (2)]
  rauhoittuu:
    rauhoittua: [V ACT IND PRES P3 SG (2)]
  raunioiden:
    raunio: [N PL GEN (1)]
  raunioita:
    raunio: [N PL PAR (1)]
  raunioitakin:
    raunio: [N PL PAR KIN (1)]
  raunioitui:
    raunioitua: [V ACT IND PAST P3 SG (1)]
  rauta: [N SG NOM (1)]
  rautaa:
    rauta: [N SG PAR (2)]
  rautaohjeistukset:
    rauta#ohjeistus: [N PL NOM (1)]
  rautatien:
    rauta#tie: [N SG GEN (1)]
  rautatietä:
    rauta#tie: [N SG PAR (1)]
  rautavarastot:
    rauta#varasto: [N PL NOM (1)]
  ravinnossa:
    ravinto: [N SG INE (1)]
  ravinnosta:
    ravinto: [N SG ELA (1)]
  ravinteiden:
    ravinne: [N PL GEN (1)]
  ravintolatyöntekijä:
    ravintola#työn#tekijä: [N -JA SG NOM (1)]
  raviurheilulle:
    ravi#urheilu: [N -U SG ALL (1)]
  ray-tracing: [X FOREIGN (1)]
  reagoi:
    reagoida: [V ACT IND PRES P3 SG (2)]
  reaktio: [N SG NOM (1)]
  reaktioihin:
    reaktio: [N PL ILL (1)]
  realistisen:
    realistinen: [A -INEN SG GEN (1)]
  realistisia:
    realistinen: [A -INEN PL PAR (1)]
  reformaation:
    reformaatio: [N SG GEN (1)]
  reformilla:
    reformi: [N SG ADE (1)]
  rehtoreista:
    rehtori: [N PL ELA (1)]
  rehtorien:
    rehtori: [N PL GEN (2)]
  rehtorille:
    rehtori: [N SG ALL (1)]
  rehtorin:
    rehtori: [N SG GEN (1)]
  reiden:
    reisi: [N SG GEN (1)]
  reikä: [N SG NOM (1)]
  reilu: [A SG NOM (1)]
  reilun:
    reilu: [A SG GEN (1)]
  reilusti: [ADV -STI (1)]
  reilut:
    reilu: [A PL NOM (2)]
  reipas: [A SG NOM (1)]
  reippaasti: [ADV -STI (2)]
  reissu: [N SG NOM (1)]
  reissulla:
    reissu: [N SG ADE (1)]
  reissut:
    reissu: [N PL NOM (1)]
  reittejä:
    reitti: [N PL PAR (1)]
  rekisteröidä: [V ACT INF1 SG (1)]
  rekisteröinnin:
    rekisteröinti: [N SG GEN (1)]
  rekisteröityjen:
    rekisteröidä: [V PASS PCP PAST PL GEN (5)]
  rekisteröityjä:
    rekisteröidä: [V PASS PCP PAST PL PAR (1)]
  rekisteröitynyt:
    rekisteröityä: [V ACT PCP PAST SG NOM (1)]
  rekonstruoinnin:
    rekonstruointi: [N SG GEN (1)]
  rektaalitarkastuksen:
    rektaali#tarkastus: [N SG GEN (2)]
  relata: [V ACT INF1 SG (1)]
  remontoitiin:
    remontoida: [V PASS IND PAST (1)]
  renessanssin:
    renessanssi: [N SG GEN (1)]
  rentoa:
    rento: [A SG PAR (1)]
  rentoutumaan:
    rentoutua: [V ACT INF3 SG ILL (1)]
  rentoutumispaikkana:
    rentoutumis#paikka: [N SG ESS (1)]
  repeävän:
    revetä: [V ACT PCP PRES SG GEN (1)]
  repi:
    repiä: [V ACT IND PAST P3 SG (2)]
  republikaanien:
    republikaani: [N PL GEN (2)]
  republikaanipuolueen:
    republikaani#puolue: [N SG GEN (3)]
  republikaanit:
    republikaani: [N PL NOM (1)]
  republikaanitalousasiantuntijat:
    republikaani#talous#asian#tuntija: [N -JA PL NOM (1)]
  reseptin:
    resepti: [N SG GEN (1)]
  reseptivihko:
    resepti#vihko: [N SG NOM (1)]
  reservaatti-intiaanien:
    reservaatti#intiaani: [N PL GEN (1)]
  respiraattori: [N SG NOM (3)]
  respiraattorissa:
    respiraattori: [N SG INE (1)]
  respiraattorista:
    respiraattori: [N SG ELA (1)]
  respiraattorisäätöjä:
    respiraattori#säätö: [N PL PAR (1)]
  restauroitu:
    restauroida: [V PASS PCP PAST SG NOM (1)]
  resursointia:
    resursointi: [N SG PAR (1)]
  resurssejamme:
    resurssi: [N PL PAR PX1PL (1)]
  retention:
    retentio: [N SG GEN (1)]
  retentoi:
    retentoida: [V ACT IND PAST P3 SG (2), V ACT IND PRES P3 SG (2)]
  retentoitunut:
    retentoitua: [V ACT PCP PAST SG NOM (1)]
  retentoituu:
    retentoitua: [V ACT IND PRES P3 SG (1)]
  retkeilykohde:
    retkeily#kohde: [N SG NOM (1)]
  retkikuntaa:
    retkikunta: [N SG PAR (1)]
  retkut:
    retku: [N PL NOM (1)]
  retoriikan:
    retoriikka: [N SG GEN (1)]
  retoriikastaan:
    retoriikka: [N SG ELA PX3 (1)]
  retoriikkaan:
    retoriikka: [N SG ILL (1)]
  retron:
    retro: [N SG GEN (1)]
  retweeteistä:
    retweet: [N PL ELA (1)]
  reuhtoa: [V ACT INF1 SG (1)]
  reunalla:
    reuna: [N SG ADE (1)]
  reunalle:
    reuna: [N SG ALL (1)]
  reunalta:
    reuna: [N SG ABL (1)]
  reunamilla:
    reunama: [N PL ADE (1)]
  reunan:
    reuna: [N SG GEN (1)]
  reunimmaisena:
    reunimmainen: [A -INEN SG ESS (1)]
  revi:
    repiä: [V ACT IMP P2 SG (1)]
  revohka: [N SG NOM (1)]
  riehuvan:
    riehua: [V ACT PCP PRES SG GEN (1)]
  riemastuttanut:
    riemastuttaa: [V ACT PCP PAST SG NOM (1)]
  riesaksi:
    riesa: [N SG TRA (1)]
  rightejä:
    right: [N PL PAR (1)]
  rightiä:
    right: [N SG PAR (1)]
  riidanhaluisia:
    riidanhaluinen: [A -INEN PL PAR (1)]
  riimukirjoituksessa:
    riimu#kirjoitus: [N SG INE (1)]
  riipaisevia:
    riipaista: [V ACT PCP PRES PL PAR (1)]
  riippumaton: [A -TON SG NOM (1)]
  riippumatta: [ADP PREP (2)]
  riippumattoman:
    riippumaton: [A -TON SG GEN (1)]
  riippumattomasti: [ADV -STI (1)]
  riippuu:
    riippua: [V ACT IND PRES P3 SG (2)]
  riippuvainen: [A -INEN SG NOM (3)]
  riippuvat:
    riippua: [V ACT IND PRES P3 PL (1)]
  riippuvuussuhteet:
    riippuvuus#suhde: [N PL NOM (1)]
    riippuvuus#suhteet: [N PL NOM]
  riisistä:
    riisi: [N SG ELA (1)]
  riisiä:
    riisi: [N SG PAR (4)]
  riisuu:
    riisua: [V ACT IND PRES P3 SG (1)]
  riisuunnuimme:
    riisuuntua: [V ACT IND PAST P1 PL (1)]
  riisuuntuivat:
    riisuuntua: [V ACT IND PAST P3 PL (1)]
  riitit:
    riitti: [N PL NOM (1)]
  riitti:
    riittää: [V ACT IND PAST P3 SG (1)]
  riittämiin: [ADV (1)]
  riittävä: [A SG NOM (5)]
  riittävällä:
    riittävä: [A SG ADE (1)]
  riittävän:
    riittävä: [A SG GEN (1)]
  riittävästi: [ADV -STI (2)]
  riittävät:
    riittää: [V ACT PCP PRES PL NOM (1)]
  riittävää:
    riittävä: [A SG PAR (5)]
  riitä:
    riittää: [V IND PRES CONNEG (2)]
  rikas: [A SG NOM (2)]
  rikastuttamista:
    rikastuttaminen: [N -MINEN SG PAR (1)]
  rikesakkojen:
    rike#sakko: [N PL GEN (1)]
  rikesakot:
    rike#sakko: [N PL NOM (1)]
  rikkaat:
    rikas: [A PL NOM (1)]
  rikkaiden:
    rikas: [A PL GEN (1)]
  rikkaille:
    rikas: [A PL ALL (1)]
  rikkailta:
    rikas: [A PL ABL (1)]
  rikkauksien:
    rikkaus: [N -UUS PL GEN (1)]
  rikki: [ADV (3), N SG NOM (1)]
  rikkinäiset:
    rikkinäinen: [A -INEN PL NOM (1)]
  rikkomuksista:
    rikkomus: [N PL ELA (1)]
  rikkomusten:
    rikkomus: [N PL GEN (1)]
  rikokselle:
    rikos: [N SG ALL (1)]
  rikosepäilyjen:
    rikos#epäily: [N -U PL GEN (1)]
  rikostaustaa:
    rikos#tausta: [N SG PAR (1)]
  rikotaan:
    rikkoa: [V PASS IND PRES (1)]
  rikottu:
    rikkoa: [V PASS PCP PAST SG NOM (1)]
  rinnakkaista:
    rinnakkainen: [A -INEN SG PAR (1)]
  rinnalla: [ADP POST (1)]
  rinnalle:
    rinta: [N SG ALL (1)]
  rinnan:
    rinta: [N SG GEN (1)]
  rinnassa:
    rinta: [N SG INE (1)]
  rinnassaan:
    rinta: [N SG INE PX3 (1)]
  rinnassani:
    rinta: [N SG INE PX1SG (1)]
  rintaan:
    rinta: [N SG ILL (1)]
  rintakehääni:
    rinta#kehä: [N SG PAR PX1SG (1), N SG ILL PX1SG]
  rintamalla:
    rintama: [N SG ADE (1)]
  rintansa:
    rinta: [N SG GEN PX3 (1)]
  rintasyövästä:
    rinta#syöpä: [N SG ELA (1)]
    rinta#syödä: [V ACT PCP PRES SG ELA]
  rintojen:
    rinta: [N PL GEN (1)]
  ripaska: [N SG NOM (1)]
  rippeet:
    ripe: [N PL NOM (1)]
  ripset:
    ripsi: [N PL NOM (1)]
  ripulipaska:
    ripuli#paska: [N SG NOM (1)]
  riskeistä:
    riski: [N PL ELA (2)]
  riskin:
    riski: [N SG GEN (1)]
  ristiriita:
    risti#riita: [N SG NOM (1)]
  ristiriitatilanteen:
    risti#riita#tilanne: [N SG GEN (1)]
  ritari: [N SG NOM (1)]
  ritarit:
    ritari: [N PL NOM (1)]
  riuhtoi:
    riuhtoa: [V ACT IND PAST P3 SG (2)]
  riuhtomalla:
    riuhtoa: [V ACT INF3 SG ADE (1)]
  riveihin:
    rivi: [N PL ILL (1)]
  riveihinsä:
    rivi: [N PL ILL PX3 (1)]
  rivi: [N SG NOM (1)]
  rivi-ilmoituksen:
    rivi#ilmoitus: [N SG GEN (2)]
  rock: [N SG NOM (1)]
  rock-yhtye:
    rock#yhtye: [N SG NOM (1)]
  rockia:
    rock: [N SG PAR (1)]
  rockista:
    rock: [N SG ELA (1)]
  rodullista:
    rodullinen: [A -LLINEN SG PAR (1)]
  rohahtavan:
    rohahtaa: [V ACT PCP PRES SG GEN (1)]
  rohisee:
    rohista: [V ACT IND PRES P3 SG (3)]
  rohjennut:
    rohjeta: [V ACT PCP PAST SG NOM (1)]
  rohkaisu: [N -U SG NOM (1)]
  rohkeasti: [ADV -STI (1)]
  rohkeus: [N -UUS SG NOM (1)]
  roihuun:
    roihu: [N SG ILL -U (1)]
  roikkuvainen: [A -INEN SG NOM (1)]
  roikkuvia:
    roikkua: [V ACT PCP PRES PL PAR (1)]
  roiskui:
    roiskua: [V ACT IND PAST P3 SG (1)]
  roistoksi:
    roisto: [N SG TRA (1)]
  roistomaiseen:
    roistomainen: [A -INEN SG ILL (1)]
  rokoteta:
    rokottaa: [V PASS IND PRES CONNEG (1)]
  rokotuksia:
    rokotus: [N PL PAR (1)]
  rokotusohjelman:
    rokotus#ohjelma: [N SG GEN (1)]
  rollatorkin:
    rollator: [N SG NOM KIN (1)]
  romaani: [N SG NOM (1)]
  romaaniin:
    romaani: [N SG ILL (1)]
  romaanin:
    romaani: [N SG GEN (1)]
  romahtaa: [V ACT INF1 SG (1)]
  romahtaminen: [N -MINEN SG NOM (1)]
  romaneihin:
    romani: [N PL ILL (1)]
  romanien:
    romani: [N PL GEN (2)]
  romantiikaksi:
    romantiikka: [N SG TRA (1)]
  romantiikan:
    romantiikka: [N SG GEN (1)]
  romantiikka: [N SG NOM (1)]
  romantiikkaa:
    romantiikka: [N SG PAR (2)]
  romantiikkaan:
    romantiikka: [N SG ILL (1)]
  romanttinen: [A -INEN SG NOM (1)]
  romanttiselta:
    romanttinen: [A -INEN SG ABL (1)]
  romanttisen:
    romanttinen: [A -INEN SG GEN (1)]
  romun:
    romu: [N SG GEN (1)]
  rooleissa:
    rooli: [N PL INE (1)]
  rooleissaan:
    rooli: [N PL INE PX3 (1)]
  rooli: [N SG NOM (4)]
  roolia:
    rooli: [N SG PAR (1)]
  roolin:
    rooli: [N SG GEN (1)]
  roolissa:
    rooli: [N SG INE (1)]
  roolista:
    rooli: [N SG ELA (1)]
  roolisuorituksia:
    rooli#suoritus: [N PL PAR (1)]
  roomalais-katolisen:
    roomalais#katolinen: [A -INEN SG GEN (1), N SG GEN]
  roomalaisen:
    roomalainen: [A -LAINEN SG GEN (1)]
  roomalaiset:
    roomalainen: [N -LAINEN PL NOM (2)]
  roskapuheet:
    roska#puhe: [N PL NOM (1)]
  roskapussin:
    roska#pussi: [N SG GEN (1)]
  roskien:
    roska: [N PL GEN (1)]
  rotevampaa:
    roteva: [A CMP SG PAR (1)]
  rotu: [N SG NOM (1)]
  rotunsa:
    rotu: [N SG GEN PX3 (1)]
  rouva: [N SG NOM (7)]
  rr-tason:
    RR#taso: [N SG GEN (1)]
  rugbyn:
    rugby: [N SG GEN (1)]
  ruhoista:
    ruho: [N PL ELA (1)]
  ruhojen:
    ruho: [N PL GEN (1)]
  ruhtinaskunnan:
    ruhtinas#kunta: [N SG GEN (1)]
  ruhtinaskunta:
    ruhtinas#kunta: [N SG NOM (1)]
  ruiske: [N SG NOM (1)]
  rukoiltuaan:
    rukoilla: [V PASS PCP PAST SG PAR PX3 (1)]
  rukolan:
    rukola: [N SG GEN (1)]
  rukouksessa:
    rukous: [N SG INE (1)]
  ruma: [A SG NOM (3)]
  runkoja:
    runko: [N PL PAR (1)]
  runo: [N SG NOM (1)]
  runokokoelma:
    runo#kokoelma: [N SG NOM (1)]
  runouden:
    runous: [N -UUS SG GEN (1)]
  runousopin:
    runous#oppi: [N SG GEN (2)]
  runsaan:
    runsas: [A SG GEN (3)]
  runsaasti: [ADV -STI (14)]
  runsaat:
    runsas: [A PL NOM (1)]
  runsasta:
    runsas: [A SG PAR (4)]
  runsastuvia:
    runsastuva: [A PL PAR (1)]
  ruoalla:
    ruoka: [N SG ADE (2)]
  ruoan:
    ruoka: [N SG GEN (1)]
  ruoanlaitossa:
    ruoan#laitto: [N SG INE (1)]
  ruoanlaittoesityksiä:
    ruoan#laitto#esitys: [N PL PAR (1)]
  ruoanlaittopisteitä:
    ruoan#laitto#piste: [N PL PAR (1)]
  ruoasta:
    ruoka: [N SG ELA (2)]
  ruoka: [N SG NOM (2)]
  ruokaa:
    ruoka: [N SG PAR (4)]
  ruokahalu:
    ruoka#halu: [N SG NOM -U (1)]
  ruokailun:
    ruokailu: [N -U SG GEN (1)]
  ruokaisa: [A SG NOM (1)]
  ruokajuttuja:
    ruoka#juttu: [N PL PAR (2)]
  ruokakaupassa:
    ruoka#kauppa: [N SG INE (1)]
  ruokakermaa:
    ruoka#kerma: [N SG PAR (1)]
  ruokakuluihin:
    ruoka#kulu: [N PL ILL -U (1)]
    ruoka#kulut: [N PL ILL]
  ruokalajeista:
    ruoka#laji: [N PL ELA (1)]
  ruokalajin:
    ruoka#laji: [N SG GEN (1)]
  ruokaongelmia:
    ruoka#ongelma: [N PL PAR (1)]
  ruokkinut:
    ruokkia: [V ACT PCP PAST SG NOM (1)]
  ruoppasi:
    ruopata: [V ACT IND PAST P3 SG (1)]
  ruotsalaisen:
    ruotsalainen: [A -LAINEN SG GEN (1)]
  ruotsalaisessa:
    ruotsalainen: [A -LAINEN SG INE (1)]
  ruotsalaiset:
    ruotsalainen: [A -LAINEN PL NOM (1)]
  ruotsalaispelaajiamme:
    ruotsalais#pelaaja: [N -JA PL PAR PX1PL (1)]
  ruotsiksi:
    ruotsi: [N SG TRA (1)]
  rupeaa:
    ruveta: [V ACT IND PRES P3 SG (1)]
  rupesi:
    ruveta: [V ACT IND PAST P3 SG (1)]
  rupinen: [A -INEN SG NOM (1)]
  ruskeaa:
    ruskea: [A SG PAR (1)]
  ruskeaan:
    ruskea: [A SG ILL (1)]
  rutiininomaisesta:
    rutiinin#omainen: [A -INEN SG ELA (1), N SG ELA]
  rutiinit:
    rutiini: [N PL NOM (1)]
  rutistuksen:
    rutistus: [N SG GEN (1)]
  ruuan:
    ruoka: [N SG GEN (1)]
  ruuassa:
    ruoka: [N SG INE (1)]
  ruudinkatkusta:
    ruuti#katku: [N SG PAR (1)]
  ruuhkaa:
    ruuhka: [N SG PAR (1)]
  ruuhkaiselta:
    ruuhkainen: [A -INEN SG ABL (1)]
  ruukkuun:
    ruukku: [N SG ILL (1)]
  ruukut:
    ruukku: [N PL NOM (1)]
  ruumaan:
    ruuma: [N SG ILL (1)]
  ruumiilliset:
    ruumiillinen: [A -LLINEN PL NOM (1)]
  ruumiin:
    ruumis: [N SG GEN (1)]
  ruumiit:
    ruumis: [N PL NOM (3)]
  ruumista:
    ruumis: [N SG PAR (1)]
  ruusuilla:
    ruusu: [N PL ADE (2)]
  ruvenneet:
    ruveta: [V ACT PCP PAST PL NOM (1)]
  ryhdyimme:
    ryhtyä: [V ACT IND PAST P1 PL (1)]
  ryhmien:
    ryhmä: [N PL GEN (1)]
  ryhmistä:
    ryhmä: [N PL ELA (1)]
  ryhmyrin:
    ryhmyri: [N SG GEN (1)]
  ryhmä: [N SG NOM (1)]
  ryhmälle:
    ryhmä: [N SG ALL (2)]
  ryhmän:
    ryhmä: [N SG GEN (3)]
  ryhmät:
    ryhmä: [N PL NOM (1)]
  ryhmään:
    ryhmä: [N SG ILL (1)]
  ryhti: [N SG NOM (1)]
  ryhtynyt:
    ryhtyä: [V ACT PCP PAST SG NOM (1)]
  ryhtyä: [V ACT INF1 SG (1)]
  rykelmä: [N SG NOM (1)]
  rykimäajan:
    rykimä#aika: [N SG GEN (1)]
  ryllykkäänsä:
    ryllykkä: [N SG PAR PX3 (1)]
  ryntäsi:
    rynnätä: [V ACT IND PAST P3 SG (2)]
  rypäleitä:
    rypäle: [N PL PAR (1)]
  rysä: [N SG NOM (1)]
  rytisi:
    rytistä: [V ACT IND PAST P3 SG (1)]
  rytmi: [N SG NOM (2)]
  rytmihäiriöitä:
    rytmi#häiriö: [N PL PAR (1)]
  rytmitykseen:
    rytmitys: [N SG ILL (1)]
  ryyneistä:
    ryyni: [N PL ELA (1)]
  ryyppy: [N SG NOM (2)]
  ryypättiin:
    ryypätä: [V PASS IND PAST (1)]
  räiskintääkin:
    räiskintä: [N SG PAR KIN (1)]
  räjähdä:
    räjähtää: [V ACT IMP P2 SG (1)]
  räksyttää: [V ACT IND PRES P3 SG (1)]
  räkä: [N SG NOM (1)]
  räkätaudista:
    räkä#tauti: [N SG ELA (1)]
  ränsistyneen:
    ränsistynyt: [A SG GEN (1)]
  räätälöidyltä:
    räätälöidä: [V PASS PCP PAST SG ABL (1)]
  rötöskonstaapeli:
    rötös#konstaapeli: [N SG NOM (1)]
  rötöstelyltä:
    rötöstely: [N -U SG ABL (1)]
  saa:
    saada: [V ACT IND PRES P3 SG (31), V IND PRES CONNEG (13), V ACT IMP P2 SG (1)]
  saaatu:
    saada: [V ACT IMP P2 SG (1)]
  saada: [V ACT INF1 SG (25), V PASS IND PRES CONNEG (3)]
  saadaan:
    saada: [V PASS IND PRES (2)]
  saadakseen:
    saada: [V ACT INF1 SG TRA PX3 (7)]
  saahan:
    saada: [V ACT IND PRES P3 SG HAN (1)]
  saajaksi:
    saaja: [N -JA SG TRA (1)]
  saakka: [ADP POST (13)]
  saako:
    saada: [V ACT IND PRES P3 SG KO (1)]
  saaliiksi:
    saalis: [N SG TRA (1)]
  saaliin:
    saalis: [N SG GEN (1)]
  saama:
    saada: [V ACT PCP AGENT SG NOM (1)]
  saamaan:
    saada: [V ACT INF3 SG ILL (1)]
  saamattomia:
    saamaton: [A -TON PL PAR (1)]
  saame: [N SG NOM (1)]
  saamelaisasiaa:
    saamelais#asia: [N SG PAR (1)]
  saamen:
    saame: [N SG GEN (1)]
  saamillaan:
    saada: [V ACT PCP AGENT PL ADE PX3 (1)]
  saamme:
    saada: [V ACT IND PRES P1 PL (2)]
  saan:
    saada: [V ACT IND PRES P1 SG (4)]
  saanee:
    saada: [V ACT POT P3 SG (1)]
  saaneet:
    saada: [V ACT PCP PAST PL NOM (2)]
  saantialueen:
    saanti#alue: [N SG GEN (1)]
  saantihetken:
    saanti#hetki: [N SG GEN (1)]
  saanut:
    saada: [V ACT PCP PAST SG NOM (32)]
  saapua: [V ACT INF1 SG (1)]
  saapuessa:
    saapua: [V ACT INF2 SG INE (1)]
  saapui:
    saapua: [V ACT IND PAST P3 SG (5)]
  saapuivat:
    saapua: [V ACT IND PAST P3 PL (2)]
  saapumisen:
    saapuminen: [N -MINEN SG GEN (1)]
  saapumisesta:
    saapuminen: [N -MINEN SG ELA (1)]
  saapuneita:
    saapua: [V ACT PCP PAST PL PAR (2)]
  saapunut:
    saapua: [V ACT PCP PAST SG NOM (1)]
  saarella:
    saari: [N SG ADE (3)]
  saarelle:
    saari: [N SG ALL (1)]
  saaren:
    saari: [N SG GEN (6)]
  saaret:
    saari: [N PL NOM (3)]
  saari: [N SG NOM (1)]
  saaristoon:
    saaristo: [N SG ILL (1)]
  saarnat:
    saarna: [N PL NOM (1)]
  saarta:
    saari: [N SG PAR (1)]
  saarten:
    saari: [N PL GEN (1)]
  saarto: [N SG NOM (1)]
  saartoi:
    saartaa: [V ACT IND PAST P3 SG (1)]
  saasteet:
    saaste: [N PL NOM (1)]
  saastumisen:
    saastuminen: [N -MINEN SG GEN (1)]
  saat:
    saada: [V ACT IND PRES P2 SG (6)]
  saataisiin:
    saada: [V PASS COND (2)]
  saatan:
    saattaa: [AUX ACT IND PRES P1 SG (3)]
  saatanaa:
    saatana: [N SG PAR (1)]
  saatanan: [INTJ (1)]
  saatat:
    saattaa: [AUX ACT IND PRES P2 SG (1)]
  saatavilla:
    saada: [V PASS PCP PRES PL ADE (1)]
  saatavissa:
    saada: [V PASS PCP PRES PL INE (1)]
  saatavuus: [N -UUS SG NOM (1)]
  saatavuutta:
    saatavuus: [N -UUS SG PAR (1)]
  saatettava:
    saattaa: [V PASS PCP PRES SG NOM (1)]
  saatettujen:
    saattaa: [V PASS PCP PAST PL GEN (1)]
  saati: [CC (1)]
  saatiin:
    saada: [V PASS IND PAST (5)]
  saatoin:
    saattaa: [V ACT IND PAST P1 SG (1)]
  saattaa: [AUX ACT IND PRES P3 SG (8)]
  saattaisin:
    saattaa: [V ACT COND P1 SG (1)]
  saattamisesta:
    saattaminen: [N -MINEN SG ELA (1)]
  saattaneet:
    saattaa: [AUX ACT PCP PAST PL NOM (2)]
  saattanut:
    saattaa: [V ACT PCP PAST SG NOM (1)]
  saatte:
    saada: [V ACT IND PRES P2 PL (3)]
  saattoi:
    saattaa: [AUX ACT IND PAST P3 SG (4)]
  saattoivat:
    saattaa: [AUX ACT IND PAST P3 PL (1)]
  saatu:
    saada: [V PASS PCP PAST SG NOM (7)]
  saatuaan:
    saada: [V PASS PCP PAST SG PAR PX3 (2)]
  saatuja:
    saada: [V PASS PCP PAST PL PAR (1)]
  saatujen:
    saada: [V PASS PCP PAST PL GEN (2)]
  saavan:
    saada: [V ACT PCP PRES SG GEN (1)]
  saavani:
    saada: [V ACT PCP PRES SG NOM PX1SG (1)]
  saavansa:
    saada: [V ACT PCP PRES SG NOM PX3 (1)]
  saavat:
    saada: [V ACT IND PRES P3 PL (9)]
  saavatko:
    saada: [V ACT IND PRES P3 PL KO (1)]
  saavuin:
    saapua: [V ACT IND PAST P1 SG (1)]
  saavukaan:
    saapua: [V IND PRES CONNEG KAAN (1)]
  saavuta:
    saavuttaa: [V IND PRES CONNEG (1)]
  saavutettu:
    saavuttaa: [V PASS PCP PAST SG NOM (1)]
  saavutetulla:
    saavuttaa: [V PASS PCP PAST SG ADE (1)]
  saavuttaa: [V ACT INF1 SG (2)]
  saavuttaen:
    saavuttaa: [V ACT INF2 SG INS (1)]
  saavuttamiseen:
    saavuttaminen: [N -MINEN SG ILL (2)]
  saavuttamiseksi:
    saavuttaminen: [N -MINEN SG TRA (1)]
  saavuttamisesta:
    saavuttaminen: [N -MINEN SG ELA (1)]
  saavuttanut:
    saavuttaa: [V ACT PCP PAST SG NOM (2)]
  saavutti:
    saavuttaa: [V ACT IND PAST P3 SG (5)]
  saavutukset:
    saavutus: [N PL NOM (1)]
  saavutuksia:
    saavutus: [N PL PAR (1)]
  saavutuksiinsa:
    saavutus: [N PL ILL PX3 (1)]
  saavutus: [N SG NOM (1)]
  sadan:
    sata: [NUM CARD SG GEN (2)]
  sadanpaikkeilla: [N SG NOM (1)]
  sadasta:
    sata: [NUM CARD SG ELA (1)]
  sade: [N SG NOM (4)]
  sadekauden:
    sade#kausi: [N SG GEN (1)]
  sadekausien:
    sade#kausi: [N PL GEN (1)]
  sadetta:
    sade: [N SG PAR (1)]
  sadetuulelta:
    sade#tuuli: [N SG ABL (1)]
  sadon:
    sato: [N SG GEN (1)]
  safkaa:
    safka: [N SG PAR (1)]
  sai:
    saada: [V ACT IND PAST P3 SG (37)]
  saimme:
    saada: [V ACT IND PAST P1 PL (2)]
  sain:
    saada: [V ACT IND PAST P1 SG (9)]
  saippuaa:
    saippua: [N SG PAR (1)]
  sairaala: [N SG NOM (2)]
  sairaalaa:
    sairaala: [N SG PAR (2)]
  sairaalan:
    sairaala: [N SG GEN (1)]
  sairaalassa:
    sairaala: [N SG INE (2)]
  sairaalasta:
    sairaala: [N SG ELA (1)]
  sairaaloissa:
    sairaala: [N PL INE (2)]
  sairaanhoitajaa:
    sairaan#hoitaja: [N -JA SG PAR (1)]
  sairaanhoitopiirissä:
    sairaan#hoito#piiri: [N SG INE (1)]
  sairaspäivärahaa:
    sairas#päivä#raha: [N SG PAR (1)]
  sairastunut:
    sairastua: [V ACT PCP PAST SG NOM (1)]
  sairauksien:
    sairaus: [N -UUS PL GEN (1)]
  sairaus: [N -UUS SG NOM (2)]
  sairauskohtaus:
    sairaus#kohtaus: [N SG NOM (1)]
  sairauspäivärahakaudet:
    sairaus#päivä#raha#kausi: [N PL NOM (1)]
  sairauspäivärahakausien:
    sairaus#päivä#raha#kausi: [N PL GEN (1)]
  sairaustaakan:
    sairaus#taakka: [N SG GEN (1)]
  saisi:
    saada: [V ACT COND P3 SG (5), V COND CONNEG (2)]
  saisimme:
    saada: [V ACT COND P1 PL (1)]
  saisit:
    saada: [V ACT COND P2 SG (1)]
  saitilla:
    saitti: [N SG ADE (1)]
  saitko:
    saada: [V ACT IND PAST P2 SG KO (1)]
  saivat:
    saada: [V ACT IND PAST P3 PL (7)]
  saiyalaissoturi:
    saiyalais#soturi: [N SG NOM (1)]
  sakko: [N SG NOM (2)]
  saksaa:
    saksa: [N SG PAR (1)]
  saksalais-roomalaisen:
    saksalais#roomalainen: [A -LAINEN SG GEN (1), N -LAINEN SG GEN]
  saksalaisia:
    saksalainen: [A -LAINEN PL PAR (1), N -LAINEN PL PAR (1)]
  saksalaisiin:
    saksalainen: [N -LAINEN PL ILL (1)]
  saksalaislehti:
    saksalais#lehti: [N SG NOM (1)]
  saksalaisyhtiö:
    saksalais#yhtiö: [N SG NOM (1)]
  salaa: [ADV (1)]
  salaatti: [N SG NOM (2)]
  salaattia:
    salaatti: [N SG PAR (2)]
  salaisen:
    salainen: [A -INEN SG GEN (1)]
  salaisuus: [N -INEN -UUS SG NOM (1)]
  salaisuutensa:
    salaisuus: [N -INEN -UUS SG GEN PX3 (1)]
  salamavaloja:
    salama#valo: [N PL PAR (2)]
    salama#vala: [N PL PAR]
    salama#valot: [N PL PAR]
  salamurhaaja:
    sala#murhaaja: [N -JA SG NOM (1)]
  salamurhan:
    sala#murha: [N SG GEN (1)]
  salaperäinen:
    sala#peräinen: [A -INEN SG NOM (1)]
  salaperäisen:
    sala#peräinen: [A -INEN SG GEN (1)]
  salasanojen:
    sala#sana: [N PL GEN (1)]
  saliin:
    sali: [N SG ILL (1)]
  sallikaa:
    sallia: [V ACT IMP P2 PL (2)]
  sallinut:
    sallia: [V ACT PCP PAST SG NOM (1)]
  sallisi:
    sallia: [V ACT COND P3 SG (1)]
  sallita:
    sallia: [V PASS IND PRES CONNEG (1)]
  sallittiin:
    sallia: [V PASS IND PAST (1)]
  sallittu:
    sallia: [V PASS PCP PAST SG NOM (1)]
    sallittu: [A SG NOM (1)]
  sallittua:
    sallittu: [A SG PAR (1)]
  sallituissa:
    sallittu: [A PL INE (1)]
  salmea:
    salmi: [N SG PAR (1)]
  sama: [PRON SG NOM INDEF (7)]
  samaa:
    sama: [PRON SG PAR INDEF (10)]
  samaan:
    sama: [PRON SG ILL INDEF (15)]
  samalla:
    samalla: [ADV (8)]
    sama: [PRON SG ADE INDEF (4)]
  samallahan:
    samalla: [ADV HAN (1)]
  samalta:
    sama: [PRON SG ABL INDEF (1)]
  saman:
    sama: [PRON SG GEN INDEF (4)]
  samana:
    sama: [PRON SG ESS INDEF (5)]
  samanaikaisesti: [ADV -STI (1)]
  samanhenkisiä:
    saman#henkinen: [A -INEN PL PAR (1)]
  samankaltainen: [A -INEN SG NOM (1)]
  samankaltaisuuksia:
    samankaltaisuus: [N -INEN -UUS PL PAR (1)]
  samanlainen: [A -LAINEN SG NOM (1)]
  samanlaisen:
    samanlainen: [A -LAINEN SG GEN (1)]
  samanlaisena:
    samanlainen: [A -LAINEN SG ESS (1)]
  samanlaista:
    samanlainen: [A -LAINEN SG PAR (1)]
  samannimiseen:
    saman#niminen: [A -INEN SG ILL (1)]
  samansuuntaisesti: [ADV -STI (1)]
  samantapaisessa:
    saman#tapainen: [A -INEN SG INE (1)]
  samantyylisiksi:
    saman#tyylinen: [A -INEN PL TRA (1)]
  samassa:
    sama: [PRON SG INE INDEF (3)]
  samaten: [ADV (1)]
  samean:
    samea: [A SG GEN (1)]
  sammalmättäillä:
    sammal#mätäs: [N PL ADE (1)]
  sammui:
    sammua: [V ACT IND PAST P3 SG (1)]
  samoilla:
    sama: [PRON PL ADE INDEF (1)]
  samoin:
    samoin: [ADV (9)]
    sama: [PRON PL INS INDEF (2)]
  samoja:
    sama: [PRON PL PAR INDEF (2)]
  san.: [N ABBR SG NOM (1)]
  sana: [N SG NOM (5)]
  sanaa:
    sana: [N SG PAR (6)]
  sanaan:
    sana: [N SG ILL (2)]
  sanalla: [ADV (1)]
  sanallisia:
    sanallinen: [A -LLINEN PL PAR (1)]
  sanamuotoihin:
    sana#muoto: [N PL ILL (1)]
  sanan:
    sana: [N SG GEN (1)]
  sananvaihto: [N SG NOM (1)]
  sananvaihtoa:
    sananvaihto: [N SG PAR (1)]
  sananvapauskäsitteillä:
    sanan#vapaus#käsite: [N PL ADE (1)]
  sanasta:
    sana: [N SG ELA (1)]
  sanastoa:
    sanasto: [N SG PAR (1)]
  sanat:
    sana: [N PL NOM (3)]
  sanelee:
    sanella: [V ACT IND PRES P3 SG (1)]
  sankarin:
    sankari: [N SG GEN (1)]
  sano:
    sanoa: [V ACT IMP P2 SG (1)]
  sanoa: [V ACT INF1 SG (11)]
  sanoen: [ADV (1)]
  sanoi:
    sanoa: [V ACT IND PAST P3 SG (48)]
  sanoin:
    sana: [N PL INS (1)]
    sanoa: [V ACT IND PAST P1 SG (1)]
  sanoisi:
    sanoa: [V COND CONNEG (1)]
  sanoistaan:
    sana: [N PL ELA PX3 (1)]
  sanoivat:
    sanoa: [V ACT IND PAST P3 PL (1)]
  sanoja:
    sana: [N PL PAR (2)]
  sanojaan:
    sana: [N PL PAR PX3 (1)]
  sanojensa:
    sana: [N PL GEN PX3 (1)]
  sanomaan:
    sanoa: [V ACT INF3 SG ILL (3)]
  sanomalehti: [N SG NOM (1)]
  sanomalehtiartikkeleita:
    sanoma#lehti#artikkeli: [N PL PAR (1)]
  sanomassa:
    sanoa: [V ACT INF3 SG INE (1)]
  sanon:
    sanoa: [V ACT IND PRES P1 SG (1)]
  sanoneen:
    sanoa: [V ACT PCP PAST SG GEN (2)]
  sanoneet:
    sanoa: [V ACT PCP PAST PL NOM (1)]
  sanonta: [N SG NOM (1)]
  sanonut:
    sanoa: [V ACT PCP PAST SG NOM (1)]
  sanoo:
    sanoa: [V ACT IND PRES P3 SG (22)]
  sanota:
    sanoa: [V PASS IND PRES CONNEG (1)]
  sanotaan:
    sanoa: [V PASS IND PRES (4)]
  sanottu: [A SG NOM (1)]
  sanottua:
    sanoa: [V PASS PCP PAST SG PAR (1)]
  sanottuja:
    sanottu: [A PL PAR (1)]
  sanottuna:
    sanoa: [V PASS PCP PAST SG ESS (1)]
  sanotun:
    sanoa: [V PASS PCP PAST SG GEN (1)]
  sanovasi:
    sanoa: [V ACT PCP PRES SG GEN PX2SG (1)]
  sanovat:
    sanoa: [V ACT IND PRES P3 PL (4)]
  sapattikausi:
    sapatti#kausi: [N SG NOM (1)]
  sarja: [N SG NOM (3)]
  sarjaa:
    sarja: [N SG PAR (1)]
  sarjaan:
    sarja: [N SG ILL (1)]
  sarjaansa:
    sarja: [N SG ILL PX3 (1)]
  sarjakuvataiteilija:
    sarja#kuva#taiteilija: [N -JA SG NOM (1)]
  sarjan:
    sarja: [N SG GEN (6)]
  sarjana:
    sarja: [N SG ESS (1)]
  sarjansa:
    sarja: [N SG GEN PX3 (1)]
  sarjassa:
    sarja: [N SG INE (2)]
  sarvet:
    sarvi: [N PL NOM (1)]
  sata: [NUM CARD SG NOM (3)]
  sataman:
    satama: [N SG GEN (2)]
  satamat:
    satama: [N PL NOM (1)]
  satamia:
    satama: [N PL PAR (1)]
  sateen:
    sade: [N SG GEN (2)]
  sateesta:
    sade: [N SG ELA (1)]
  satelliitti: [N SG NOM (2)]
  satelliittikokousta:
    satelliitti#kokous: [N SG PAR (1)]
  satoi:
    sataa: [V ACT IND PAST P3 SG (2)]
  satoja:
    sata: [NUM CARD PL PAR (3)]
  satojen:
    sata: [NUM CARD PL GEN (2)]
    sato: [N PL GEN (1)]
  sattuessa:
    sattua: [V ACT INF2 SG INE (1)]
  sattui:
    sattua: [V ACT IND PAST P3 SG (1)]
  sattumalta:
    sattuma: [N SG ABL (1)]
  sattumanvaraisiin:
    sattuman#varainen: [A -INEN PL ILL (1)]
  sattumoisin: [ADV (1)]
  sattuu:
    sattua: [V ACT IND PRES P3 SG (3)]
  satu:
    sattua: [V IND PRES CONNEG (1)]
  satujensa:
    satu: [N PL GEN PX3 (1)]
  satumaista:
    satumainen: [A -INEN SG PAR (2)]
  satumetsä:
    satu#metsä: [N SG NOM (2)]
  satun:
    sattua: [V ACT IND PRES P1 SG (2)]
  satunpahan:
    sattua: [V ACT IND PRES P1 SG PA HAN (1)]
  satuoi:
    saturoida: [V ACT IND PAST P3 SG (1)]
  satur.: [N ABBR SG NOM (2)]
  saturaatio: [N SG NOM (3)]
  saturaatiot:
    saturaatio: [N PL NOM (3)]
  saturoituu:
    saturoitua: [V ACT IND PRES P3 SG (1)]
  satut:
    sattua: [V ACT IND PRES P2 SG (1)]
  satutko:
    sattua: [V ACT IND PRES P2 SG KO (1)]
  satyyreja:
    satyyri: [N PL PAR (1)]
  satyyrit:
    satyyri: [N PL NOM (2)]
  saumaus: [N -UUS SG NOM (1)]
  saunassa:
    sauna: [N SG INE (1)]
  savuaa:
    savuta: [V ACT IND PRES P3 SG (1)]
  savuinen: [A -INEN SG NOM (1)]
  savuisia:
    savuinen: [A -INEN PL PAR (1)]
  savukkeiden:
    savuke: [N PL GEN (1)]
  savusumu:
    savu#sumu: [N SG NOM (1)]
  science: [X FOREIGN (1)]
  'sdp:n':
    sdp: [PROPN ABBR SG GEN (1)]
  se: [PRON DEM SG NOM (244)]
  search: [X FOREIGN (1)]
  sedaatio: [N SG NOM (2)]
  sedaatiossa:
    sedaatio: [N SG INE (1)]
  sedaatiota:
    sedaatio: [N SG PAR (1)]
  sedatoituna:
    sedatoida: [V PASS PCP PAST SG ESS (1)]
  sefardiväestön:
    sefardi#väestö: [N SG GEN (1)]
  sehän:
    se: [PRON DEM SG NOM HAN (1)]
  seikkaperäisesti:
    seikka#peräisesti: [ADV -STI (1)]
  seikoista:
    seikka: [N PL ELA (1)]
  seinien:
    seinä: [N PL GEN (1)]
  seinälle:
    seinä: [N SG ALL (1)]
  seinämään:
    seinämä: [N SG ILL (1)]
  seinät:
    seinä: [N PL NOM (1)]
  seinää:
    seinä: [N SG PAR (2)]
  seisoi:
    seisoa: [V ACT IND PAST P3 SG (2)]
  seisoin:
    seisoa: [V ACT IND PAST P1 SG (1)]
  seisoivat:
    seisoa: [V ACT IND PAST P3 PL (1)]
  seisomaan:
    seisoa: [V ACT INF3 SG ILL (2)]
  seisoo:
    seisoa: [V ACT IND PRES P3 SG (1)]
  seisoskelemaan:
    seisoskella: [V ACT INF3 SG ILL (1)]
  seisova:
    seisoa: [V ACT PCP PRES SG NOM (1)]
  seisovat:
    seisoa: [V ACT IND PRES P3 PL (1)]
  seitsemän: [NUM CARD SG GEN (2), NUM CARD SG NOM (2)]
  seitsemänkymppisiään:
    seitsemänkymppinen: [N PL PAR PX3 (1)]
  seitsemäntenä:
    seitsemäs: [A SG ESS ORD (1)]
  seitsemänä:
    seitsemän: [NUM CARD SG ESS (1)]
  seitsemäs: [A SG NOM ORD (2)]
  seitsemästä:
    seitsemän: [NUM CARD SG ELA (1)]
  seitsenottelussa:
    seitsen#ottelu: [N -U SG INE (2)]
  sekaan: [ADP POST (3)]
  sekaisin: [ADV (1)]
  sekava: [A SG NOM (2)]
  sekavaksi:
    sekava: [A SG TRA (1)]
  sekavia:
    sekava: [A PL PAR (2)]
  sekkari: [N SG NOM (1)]
  sekoat:
    seota: [V ACT IND PRES P2 SG (1)]
  sekoittele:
    sekoitella: [V ACT IMP P2 SG (1)]
  sekoittuu:
    sekoittua: [V ACT IND PRES P3 SG (1)]
  sekoitus: [N SG NOM (1)]
  seksi: [N SG NOM (1)]
  seksiin:
    seksi: [N SG ILL (1)]
  seksikästä:
    seksikäs: [A SG PAR (1)]
  seksistinen: [A -INEN SG NOM (1)]
  seksistä:
    seksi: [N SG ELA (1)]
  seksiä:
    seksi: [N SG PAR (7)]
  seksuaalisesta:
    seksuaalinen: [A -INEN SG ELA (1)]
  seksuaaliset:
    seksuaalinen: [A -INEN PL NOM (1)]
  sektorillaan:
    sektori: [N SG ADE PX3 (1)]
  sektorin:
    sektori: [N SG GEN (1)]
  sekunniksikaan:
    sekunti: [N SG TRA KAAN (1)]
  sekunnin:
    sekunti: [N SG GEN (1)]
  sekunnissa:
    sekunti: [N SG INE (2)]
  sekä: [CC (94)]
  sekään:
    se: [PRON DEM SG NOM KAAN (2)]
  selitettiin:
    selittää: [V PASS IND PAST (1)]
  selittelemiseen:
    selitteleminen: [N -MINEN SG ILL (1)]
  selitti:
    selittää: [V ACT IND PAST P3 SG (3)]
  selittyvät:
    selittyä: [V ACT IND PRES P3 PL (1)]
  selittämään:
    selittää: [V ACT INF3 SG ILL (1)]
  selittää: [V ACT IND PRES P3 SG (1), V ACT INF1 SG (1)]
  selitykset:
    selitys: [N PL NOM (1)]
  selkein:
    selkeä: [A PL INS (1)]
  selkeintä:
    selkeä: [A SUP SG PAR (1)]
  selkeitä:
    selkeä: [A PL PAR (2)]
  selkeä: [A SG NOM (2)]
  selkeästi: [ADV -STI (3)]
  selkeästikään:
    selkeästi: [ADV -STI KAAN (1)]
  selkiyttää: [V ACT INF1 SG (1)]
  selkäkipuun:
    selkä#kipu: [N SG ILL (1)]
    selkäki#puu: [N SG GEN]
  selkänojaan:
    selkä#noja: [N SG ILL (1)]
  selkänojan:
    selkä#noja: [N SG GEN (1)]
  selkänsä:
    selkä: [N SG GEN PX3 (1)]
  selkää:
    selkä: [N SG PAR (2)]
  selkään:
    selkä: [N SG ILL (2)]
  sellainen: [A -LAINEN SG NOM (5)]
  sellaiseen:
    sellainen: [A -LAINEN SG ILL (1)]
  sellaisella:
    sellainen: [A -LAINEN SG ADE (1)]
  sellaisen:
    sellainen: [A -LAINEN SG GEN (3)]
  sellaisena:
    sellainen: [A -LAINEN SG ESS (4)]
  sellaiset:
    sellainen: [A -LAINEN PL NOM (3)]
  sellaisia:
    sellainen: [A -LAINEN PL PAR (2)]
  sellaisiakin:
    sellainen: [A -LAINEN PL PAR KIN (1)]
  sellaisiin:
    sellainen: [A -LAINEN PL ILL (1)]
  sellaisina:
    sellainen: [A -LAINEN PL ESS (1)]
  sellaisista:
    sellainen: [A -LAINEN PL ELA (1)]
  sellaista:
    sellainen: [A -LAINEN SG PAR (3)]
  sellaisten:
    sellainen: [A -LAINEN PL GEN (1)]
  sellaset:
    sellainen: [A -LAINEN PL NOM (1)]
  selleistä:
    selli: [N PL ELA (1)]
  selostus: [N SG NOM (2)]
  selvemmin:
    selvästi: [ADV -STI CMP (1)]
  selvempi:
    selvä: [A CMP SG NOM (1)]
  selventää: [V ACT INF1 SG (1)]
  selvillä: [ADV (2)]
  selvinneen:
    selvitä: [V ACT PCP PAST SG GEN (1)]
  selvisi:
    selvitä: [V ACT IND PAST P3 SG (4)]
  selvitelleet:
    selvitellä: [V ACT PCP PAST PL NOM (1)]
  selviteltiin:
    selvitellä: [V PASS IND PAST (1)]
  selvitelty:
    selvitellä: [V PASS PCP PAST SG NOM (1)]
  selvitetty:
    selvittää: [V PASS PCP PAST SG NOM (1)]
  selvittää: [V ACT INF1 SG (3), V ACT IND PRES P3 SG (1)]
  selvityksessä:
    selvitys: [N SG INE (2)]
  selvityksiä:
    selvitys: [N PL PAR (1)]
  selvitys: [N SG NOM (2)]
  selvitä: [V ACT INF1 SG (2)]
  selviytyneen:
    selviytyä: [V ACT PCP PAST SG GEN (1)]
  selviytyäkseen:
    selviytyä: [V ACT INF1 SG TRA PX3 (1)]
  selviävät:
    selvitä: [V ACT IND PRES P3 PL (1)]
  selviää:
    selvitä: [V ACT IND PRES P3 SG (1)]
  selvä: [A SG NOM (2)]
  selväksi:
    selvä: [A SG TRA (3)]
  selvässä:
    selvä: [A SG INE (1)]
  selvästi: [ADV -STI (9)]
  selvästikin:
    selvästi: [ADV -STI KIN (2)]
  selvää:
    selvä: [A SG PAR (4)]
  selvääkin:
    selvä: [A SG PAR KIN (1)]
  selällään:
    selkä: [N SG ADE PX3 (2)]
  selän:
    selkä: [N SG GEN (1)]
  selässä:
    selkä: [N SG INE (2)]
  selästä:
    selkä: [N SG ELA (2)]
  selätti:
    selättää: [V ACT IND PAST P3 SG (1)]
  seminaareihin:
    seminaari: [N PL ILL (1)]
  seminaarilaisille:
    seminaarilainen: [N -LAINEN PL ALL (1)]
  seminaarin:
    seminaari: [N SG GEN (2)]
  seminaarissa:
    seminaari: [N SG INE (2)]
  semmoinen: [A -INEN SG NOM (1)]
  semmoista:
    semmoinen: [A -INEN SG PAR (1)]
  semstvon:
    semstvo: [PROPN SG GEN (1)]
  sen:
    se: [PRON DEM SG GEN (169)]
  senaatin:
    senaatti: [N SG GEN (2)]
  senaatti: [N SG NOM (3)]
  sensaation:
    sensaatio: [N SG GEN (1)]
  sensoriseen:
    sensorinen: [A -INEN SG ILL (1)]
  sensuuri: [N SG NOM (1)]
  sentraalinen: [A -INEN SG NOM (1)]
  sentraalisen:
    sentraalinen: [A -INEN SG GEN (3)]
  sentraalista:
    sentraalinen: [A -INEN SG PAR (1)]
  senttilitralta:
    sentti#litra: [N SG ABL (1)]
  senttimetrin:
    sentti#metri: [N SG GEN (1)]
  senttiä:
    sentti: [N SG PAR (1)]
  sentään: [ADV (3)]
  sentääs: [INTJ (1)]
  sepä:
    se: [PRON DEM SG NOM PA (1)]
  sera: [X FOREIGN (1)]
  serbit:
    serbi: [N PL NOM (1)]
  seremonioissa:
    seremonia: [N PL INE (1)]
  serologinen: [A -INEN SG NOM (1)]
  sertifioinut: [V ACT PCP PAST SG NOM (1)]
  sesongin:
    sesonki: [N SG GEN (1)]
  setelirahoituksella:
    seteli#rahoitus: [N SG ADE (1)]
  setelitukkoa:
    seteli#tukko: [N SG PAR (1)]
  setti: [N SG NOM (1)]
  seudun:
    seutu: [N SG GEN (1)]
  seura: [N SG NOM (1)]
  seuraa:
    seurata: [V ACT IND PRES P3 SG (3), V ACT IMP P2 SG (2), V IND PRES CONNEG (1)]
  seuraajaan:
    seuraaja: [N -JA SG ILL (1)]
  seuraajaksi:
    seuraaja: [N -JA SG TRA (1)]
  seuraajana:
    seuraaja: [N -JA SG ESS (1)]
  seuraajansa:
    seuraaja: [N -JA SG GEN PX3 (1)]
  seuraajia:
    seuraaja: [N -JA PL PAR (2)]
  seuraamaan:
    seurata: [V ACT INF3 SG ILL (1)]
  seuraamme:
    seurata: [V ACT IND PRES P1 PL (1)]
  seuraamuksiin:
    seuraamus: [N PL ILL (1)]
  seuraava:
    seuraava: [A SG NOM (2)]
    seurata: [V ACT PCP PRES SG NOM (2)]
  seuraavaa:
    seuraava: [A SG PAR (2)]
  seuraavaan:
    seuraava: [A SG ILL (3)]
  seuraavaksi: [ADV (3)]
  seuraavalla:
    seuraava: [A SG ADE (4)]
  seuraavan:
    seuraava: [A SG GEN (2)]
  seuraavana:
    seuraava: [A SG ESS (3)]
  seuraavassa:
    seuraava: [A SG INE (2)]
  seuraavasti: [ADV -STI (4)]
  seuraavat:
    seuraava: [A PL NOM (3)]
    seurata: [V ACT IND PRES P3 PL (3)]
  seuraavia:
    seuraava: [A PL PAR (1)]
  seuraaviin:
    seuraava: [A PL ILL (1)]
  seurailemaan:
    seurailla: [V ACT INF3 SG ILL (1)]
  seuraisi:
    seurata: [V ACT COND P3 SG (1)]
  seuraksi:
    seura: [N SG TRA (1)]
  seurakunnanvanhin: [N SG NOM (1)]
  seuralaisia:
    seuralainen: [N -LAINEN PL PAR (1)]
  seuran:
    seura: [N SG GEN (2)]
  seurana:
    seura: [N SG ESS (1)]
  seuranain:
    seura: [N PL INS (1)]
  seurannut:
    seurata: [V ACT PCP PAST SG NOM (1)]
  seurantaan:
    seuranta: [N SG ILL (1)]
  seurantalennokkeihin:
    seuranta#lennokki: [N PL ILL (1)]
  seurasi:
    seurata: [V ACT IND PAST P3 SG (4)]
  seurasit:
    seurata: [V ACT IND PAST P2 SG (1)]
  seurassa:
    seura: [N SG INE (2)]
  seurasta:
    seura: [N SG ELA (1)]
  seurataan:
    seurata: [V PASS IND PRES (1)]
  seuratasolla:
    seura#taso: [N SG ADE (1)]
  seurauksena:
    seuraus: [N SG ESS (5)]
  seuraukset:
    seuraus: [N PL NOM (1)]
  seurauksista:
    seuraus: [N PL ELA (1)]
  seurueen:
    seurue: [N SG GEN (1)]
  seurusteluvaiheen:
    seurustelu#vaihe: [N SG GEN (1)]
  seututie:
    seutu#tie: [N SG NOM (1)]
  shoppailumahdollisuuksiakin:
    shoppailu#mahdollisuus: [N -INEN -UUS PL PAR KIN (1)]
  shortsit: [N PL NOM (1)]
  showroomia:
    showroom: [N SG PAR (2)]
  showroomilta:
    showroom: [N SG ABL (1)]
  show’n:
    show: [N SG NOM (1)]
  sian:
    sika: [N SG GEN (1)]
  sianlihaa:
    sian#liha: [N SG PAR (1)]
  sidekick-rooleihin:
    sidekick#rooli: [N PL ILL (1)]
  sidosryhmien:
    sidos#ryhmä: [N PL GEN (4)]
  sidottu:
    sitoa: [V PASS PCP PAST SG NOM (1)]
  sidotuille:
    sitoa: [V PASS PCP PAST PL ALL (1)]
  siellä: [ADV (27)]
  sieltä: [ADV (5)]
  sieltäkin:
    sieltä: [ADV KIN (1)]
  sielu: [N SG NOM (1)]
  sieluni:
    sielu: [N SG GEN PX1SG (2)]
  sielä:
    siellä: [ADV (1)]
  siemen: [N SG NOM (1)]
  siemenien:
    siemen: [N PL GEN (1)]
  siemenistä:
    siemen: [N PL ELA (1)]
  siemeniä:
    siemen: [N PL PAR (1)]
  siemenpuut:
    siemen#puu: [N PL NOM (1)]
    siemen#puut: [N PL NOM]
  sienellä:
    sieni: [N SG ADE (1)]
  sienensukeltajat:
    sienen#sukeltaja: [N -JA PL NOM (1)]
  sienensukeltajien:
    sienen#sukeltaja: [N -JA PL GEN (1)]
  sienet:
    sieni: [N PL NOM (2)]
  sieni-:
    sieni: [N SG NOM CUT (1)]
  sieniapajan:
    sieni#apaja: [N SG GEN (1)]
  sienilläsi:
    sieni: [N PL ADE PX2SG (1)]
  sienipaikoilta:
    sieni#paikka: [N PL ABL (1)]
  sienistä:
    sieni: [N PL ELA (1)]
  sieniä:
    sieni: [N PL PAR (4)]
  sieraimiin:
    sierain: [N PL ILL (1)]
  sievää:
    sievä: [A SG PAR (2)]
  signaali: [N SG NOM (1)]
  siidasta:
    siita: [N SG ELA (1)]
  siihen:
    se: [PRON DEM SG ILL (25)]
  siihenkin:
    se: [PRON DEM SG ILL KIN (2)]
  siihenkään:
    se: [PRON DEM SG ILL KAAN (1)]
  siinä:
    se: [PRON DEM SG INE (17)]
    siinä: [ADV (2)]
  siinäpä:
    se: [PRON DEM SG INE PA (1)]
  siipeillä: [V ACT INF1 SG (1)]
  siirrellyt:
    siirrellä: [V ACT PCP PAST SG NOM (1)]
  siirrettiin:
    siirtää: [V PASS IND PAST (1)]
  siirretty:
    siirtää: [V PASS PCP PAST SG NOM (1)]
  siirretään:
    siirtää: [V PASS IND PRES (2)]
  siirroksessa:
    siirros: [N SG INE (1)]
  siirrymme:
    siirtyä: [V ACT IND PRES P1 PL (1)]
  siirrymmekö:
    siirtyä: [V ACT IND PRES P1 PL KO (1)]
  siirrytään:
    siirtyä: [V PASS IND PRES (2)]
  siirtelemään:
    siirrellä: [V ACT INF3 SG ILL (1)]
  siirto: [N SG NOM (1)]
  siirtokunnat:
    siirto#kunta: [N PL NOM (1)]
  siirtokuntia:
    siirto#kunta: [N PL PAR (2)]
  siirtomaansa:
    siirto#maa: [N SG NOM PX3 (1), N PL NOM PX3, N SG GEN PX3]
  siirtomaapolitiikkaan:
    siirto#maa#politiikka: [N SG ILL (1)]
  siirtomaavaltojen:
    siirto#maa#valta: [N PL GEN (1)]
  siirtyi:
    siirtyä: [V ACT IND PAST P3 SG (1)]
  siirtyminen: [N -MINEN SG NOM (1)]
  siirtymiseeni:
    siirtyminen: [N -MINEN SG ILL PX1SG (1)]
  siirtymisen:
    siirtyminen: [N -MINEN SG GEN (1)]
  siirtymistä:
    siirtyminen: [N -MINEN SG PAR (1)]
  siirtymistään:
    siirtyminen: [N -MINEN SG PAR PX3 (2)]
  siirtymiä:
    siirtymä: [N PL PAR (1)]
  siirtymä: [N SG NOM (1)]
  siirtymän:
    siirtymä: [N SG GEN (1)]
  siirtymäryhmä:
    siirtymä#ryhmä: [N SG NOM (1)]
  siirtynee:
    siirtyä: [V ACT POT P3 SG (1)]
  siirtynyt:
    siirtyä: [V ACT PCP PAST SG NOM (1)]
  siirtyy:
    siirtyä: [V ACT IND PRES P3 SG (2)]
  siirtyä: [V ACT INF1 SG (2)]
  siirtämään:
    siirtää: [V ACT INF3 SG ILL (1)]
  siirtää: [V ACT INF1 SG (1)]
  siis: [ADV (26)]
  siispä:
    siis: [ADV PA (1)]
  siisti: [A SG NOM (5)]
  siistinä:
    siisti: [A SG ESS (2)]
  siitokseen:
    siitos: [N SG ILL (1)]
  siitoshirvas:
    siitos#hirvas: [N SG NOM (1)]
  siitä:
    se: [PRON DEM SG ELA (69)]
  siitähän:
    se: [PRON DEM SG ELA HAN (1)]
  siitäki:
    se: [PRON DEM SG ELA KIN COLL (1)]
  siiven:
    siipi: [N SG GEN (1)]
  siivettömät:
    siivetön: [A -TON PL NOM (1)]
  siivoamaan:
    siivota: [V ACT INF3 SG ILL (2)]
  siivonneet:
    siivota: [V ACT PCP PAST PL NOM (1)]
  siivoojalle:
    siivooja: [N -JA SG ALL (1)]
  siivosin:
    siivota: [V ACT IND PAST P1 SG (1)]
  siivouksen:
    siivous: [N SG GEN (1)]
  siivous: [N SG NOM (1)]
  siivoustyötä:
    siivous#työ: [N SG PAR (1)]
    siivous#työtä: [N SG NOM]
  sijaa:
    sija: [N SG PAR (3)]
  sijaan: [ADP POST (14)]
  sijainneista:
    sijainti: [N PL ELA (1)]
  sijainnistaan:
    sijainti: [N SG ELA PX3 (1)]
  sijaisena:
    sijainen: [N SG ESS (1)]
  sijaitse:
    sijaita: [V IND PRES CONNEG (1)]
  sijaitsee:
    sijaita: [V ACT IND PRES P3 SG (10)]
  sijaitseva:
    sijaita: [V ACT PCP PRES SG NOM (1)]
  sijaitsevaa:
    sijaita: [V ACT PCP PRES SG PAR (2)]
  sijaitsevalle:
    sijaita: [V ACT PCP PRES SG ALL (1)]
  sijaitsevan:
    sijaita: [V ACT PCP PRES SG GEN (2)]
  sijaitsevassa:
    sijaita: [V ACT PCP PRES SG INE (1)]
  sijaitsevasta:
    sijaita: [V ACT PCP PRES SG ELA (1)]
  sijaitsevat:
    sijaita: [V ACT IND PRES P3 PL (2)]
  sijaitsevissa:
    sijaita: [V ACT PCP PRES PL INE (1)]
  sijaitsevista:
    sijaita: [V ACT PCP PRES PL ELA (1)]
  sijaitsi:
    sijaita: [V ACT IND PAST P3 SG (2)]
  sijaitsivat:
    sijaita: [V ACT IND PAST P3 PL (1)]
  sijalla:
    sija: [N SG ADE (1)]
  sijalle:
    sija: [N SG ALL (7)]
  sijalta:
    sija: [N SG ABL (1)]
  sijan:
    sija: [N SG GEN (1)]
  sijasta: [ADP POST (2)]
  sijoitetaan:
    sijoittaa: [V PASS IND PRES (1)]
  sijoitetun:
    sijoittaa: [V PASS PCP PAST SG GEN (1)]
  sijoittaja: [N -JA SG NOM (1)]
  sijoittajat:
    sijoittaja: [N -JA PL NOM (5)]
  sijoittajia:
    sijoittaja: [N -JA PL PAR (1)]
  sijoittajien:
    sijoittaja: [N -JA PL GEN (1)]
  sijoittajiensa:
    sijoittaja: [N -JA PL GEN PX3 (1)]
  sijoittajilla:
    sijoittaja: [N -JA PL ADE (1)]
  sijoittamaan:
    sijoittaa: [V ACT INF3 SG ILL (1)]
  sijoittuu:
    sijoittua: [V ACT IND PRES P3 SG (2)]
  sijoittuvalla:
    sijoittua: [V ACT PCP PRES SG ADE (1)]
  sijoittuvat:
    sijoittua: [V ACT IND PRES P3 PL (1)]
  sijoittuvatko:
    sijoittua: [V ACT IND PRES P3 PL KO (1)]
  sijoituksen:
    sijoitus: [N SG GEN (1)]
  sijoituksia:
    sijoitus: [N PL PAR (1)]
  sijoituspalveluyhtiö:
    sijoitus#palvelu#yhtiö: [N SG NOM (2)]
  sijoitustileihin:
    sijoitus#tili: [N PL ILL (1)]
  sika: [N SG NOM (1)]
  sikakarjaa:
    sika#karja: [N SG PAR (2)]
  sikarinporoa:
    sikarin#poro: [N SG PAR (1)]
  sikarista:
    sikari: [N SG ELA (1)]
  sikatuotantoa:
    sika#tuotanto: [N SG PAR (1)]
  siksi: [ADV (12)]
  siksipä:
    siksi: [ADV PA (1)]
  sikäli: [ADV (1)]
  sileäksi:
    sileä: [A SG TRA (1)]
  silkalla:
    silkka: [A SG ADE (1)]
  sillan:
    silta: [N SG GEN (2)]
  sille:
    se: [PRON DEM SG ALL (6)]
  silloin: [ADV (17)]
  silloinen: [A -INEN SG NOM (1)]
  sillä:
    sillä: [CS (33)]
    se: [PRON DEM SG ADE (21)]
  silläkin:
    se: [PRON DEM SG ADE KIN (1)]
  silmiini:
    silmä: [N PL ILL PX1SG (3)]
  silmille:
    silmä: [N PL ALL (1)]
  silmin:
    silmä: [N PL INS (2)]
  silminnäkijä: [N -JA SG NOM (1)]
  silmissä:
    silmä: [N PL INE (1)]
  silmissään:
    silmä: [N PL INE PX3 (1)]
  silmistä:
    silmä: [N PL ELA (1)]
  silmiä:
    silmä: [N PL PAR (3)]
  silmiään:
    silmä: [N PL PAR PX3 (4)]
  silmukoissa:
    silmukka: [N PL INE (1)]
  silmukoita:
    silmukka: [N PL PAR (1)]
  silmälaseista:
    silmä#lasit: [N PL ELA (1)]
    silmä#lasi: [N PL ELA]
  silmälasien:
    silmä#lasit: [N PL GEN (1)]
    silmä#lasi: [N PL GEN]
  silmällä:
    silmä: [N SG ADE (1)]
  silmälääkärissä:
    silmä#lääkäri: [N SG INE (1)]
  silmäni:
    silmä: [N PL NOM PX1SG (1)]
  silmänsä:
    silmä: [N PL NOM PX3 (3)]
  silmäripsiin:
    silmä#ripsi: [N PL ILL (1)]
  silmäripsiini:
    silmä#ripsi: [N PL ILL PX1SG (1)]
  silmät:
    silmä: [N PL NOM (2)]
  silmätikuksi:
    silmä#tikku: [N SG TRA (1)]
  silmää:
    silmä: [N SG PAR (3)]
  silmään:
    silmä: [N SG ILL (1)]
  silottivat:
    silottaa: [V ACT IND PAST P3 PL (1)]
  silti: [ADV (13)]
  siltikään:
    silti: [ADV KAAN (2)]
  siltä:
    se: [PRON DEM SG ABL (6)]
  simaa:
    sima: [N SG PAR (1)]
  simppeli: [A SG NOM (1)]
  simpukankuoria:
    simpukan#kuori: [N PL PAR (1)]
  simulaatiot:
    simulaatio: [N PL NOM (1)]
  simuloinnin:
    simulointi: [N SG GEN (1)]
  sinertäviin:
    sinertävä: [A PL ILL (1)]
  single: [N SG NOM (3)]
  singlejulkaisu:
    single#julkaisu: [N -U SG NOM (1)]
  singlelistalla:
    single#lista: [N SG ADE (1)]
  singleä:
    single: [N SG PAR (1)]
  sinisen:
    sininen: [A -INEN SG GEN (1)]
  sinisilmäiseksi:
    sini#silmäinen: [A -INEN SG TRA (2)]
  sinisilmäisen:
    sini#silmäinen: [A -INEN SG GEN (1)]
  sinkki-:
    sinkki: [N SG NOM CUT (1)]
  sinne: [ADV (17)]
  sinnikkyyttä:
    sinnikkyys: [N -UUS SG PAR (1)]
  sinua:
    sinä: [PRON PERS SG PAR P2 (7)]
  sinulla:
    sinä: [PRON PERS SG ADE P2 (2)]
  sinulle:
    sinä: [PRON PERS SG ALL P2 (4)]
  sinun:
    sinä: [PRON PERS SG GEN P2 (6)]
  sinus: [N SG NOM (2)]
  sinusrytmi:
    sinus#rytmi: [N SG NOM (1)]
  sinusrytmiksi: [N SG NOM (1)]
  sinusta:
    sinä: [PRON PERS SG ELA P2 (2)]
  sinut:
    sinä: [PRON PERS SG ACC P2 (3)]
  sinä:
    sinä: [PRON PERS SG NOM P2 (9)]
    se: [PRON DEM SG ESS (1)]
  sinänsä: [ADV (1)]
  sioilla:
    sika: [N PL ADE (1)]
  sipsejä:
    sipsi: [N PL PAR (1)]
  sipulit:
    sipuli: [N PL NOM (2)]
  sirkutusta:
    sirkutus: [N SG PAR (1)]
  sirpaleita:
    sirpale: [N PL PAR (1)]
  sisar: [N SG NOM (6)]
  sisaren:
    sisar: [N SG GEN (1)]
  sisarensa:
    sisar: [N SG NOM PX3 (1)]
  sisinisilmäinen:
    sini#silmäinen: [A -INEN SG NOM (1)]
  sisko: [N SG NOM (3)]
  siskon:
    sisko: [N SG GEN (1)]
  siskoni:
    sisko: [N SG GEN PX1SG (1)]
  sisustusjutut:
    sisustus#juttu: [N PL NOM (1)]
  sisustussuunnittelija:
    sisustus#suunnittelija: [N -JA SG NOM (1)]
  sisäinen: [A -INEN SG NOM (3)]
  sisäisen:
    sisäinen: [A -INEN SG GEN (1)]
  sisäisessä:
    sisäinen: [A -INEN SG INE (2)]
  sisäisiä:
    sisäinen: [A -INEN PL PAR (1)]
  sisäistämään:
    sisäistää: [V ACT INF3 SG ILL (1)]
  sisälle: [ADP POST (2)]
  sisällissodan:
    sisällis#sota: [N SG GEN (2)]
  sisällissotien:
    sisällis#sota: [N PL GEN (1)]
  sisällytetään:
    sisällyttää: [V PASS IND PRES (1)]
  sisällyttäminen: [N -MINEN SG NOM (1)]
  sisällä: [ADP POST (3), ADV (1)]
  sisälläni:
    sisällä: [ADV PX1SG (1)]
  sisällään:
    sisällä: [ADV PX3 (7)]
  sisällöstä:
    sisältö: [N SG ELA (3)]
  sisälsi:
    sisältää: [V ACT IND PAST P3 SG (2)]
  sisältyi:
    sisältyä: [V ACT IND PAST P3 SG (1)]
  sisältyvät:
    sisältyä: [V ACT PCP PRES PL NOM (1)]
  sisältyy:
    sisältyä: [V ACT IND PRES P3 SG (3)]
  sisältyä: [V ACT INF1 SG (2)]
  sisältämiä:
    sisältää: [V ACT PCP AGENT PL PAR (1)]
  sisältänyt:
    sisältää: [V ACT PCP PAST SG NOM (1)]
  sisältävät:
    sisältää: [V ACT IND PRES P3 PL (1)]
  sisältää: [V ACT IND PRES P3 SG (2), V ACT INF1 SG (1)]
  sisältääkin:
    sisältää: [V ACT IND PRES P3 SG KIN (1)]
  sisältö: [N SG NOM (1)]
  sisältöjä:
    sisältö: [N PL PAR (2)]
  sisältönsä:
    sisältö: [N SG GEN PX3 (1)]
  sisältöä:
    sisältö: [N SG PAR (5)]
  sisälukutaito:
    sisä#luku#taito: [N SG NOM (1)]
  sisämaassa:
    sisä#maa: [N SG INE (1)]
  sisämarkkinat:
    sisä#markkinat: [N PL NOM (1)]
    sisä#markkina: [N PL NOM]
  sisämarkkinoiden:
    sisä#markkinat: [N PL GEN (3)]
    sisä#markkina: [N PL GEN]
  sisäministeri: [N SG NOM (1)]
  sisäosa:
    sisä#osa: [N SG NOM (1)]
  sisään: [ADP POST (5), ADV (2)]
  sisäänkirjautumista:
    sisään#kirjautuminen: [N -MINEN SG PAR (1)]
    sisään#kirjautua: [V ACT PCP AGENT PL ELA]
  sit:
    sitten: [ADV COLL (5)]
  siteet:
    side: [N PL NOM (1)]
  siteitä:
    side: [N PL PAR (1)]
  siten: [ADV (10)]
  sitrushedelmää:
    sitrus#hedelmä: [N SG PAR (1)]
  sitruunaa:
    sitruuna: [N SG PAR (1)]
  sitte:
    sitten: [ADV COLL (4)]
  sitten: [ADV (57), ADP POST (20)]
  sittenkin: [ADV (2)]
  sittenkään:
    sitten: [ADV KAAN (1)]
  sitä:
    se: [PRON DEM SG PAR (78)]
    sitä: [ADV (4)]
  sitähän:
    se: [PRON DEM SG PAR HAN (1)]
  siulojen:
    siula: [N PL GEN (1)]
  siunattua:
    siunata: [V PASS PCP PAST SG PAR (1)]
  sivelin:
    sivellä: [V ACT IND PAST P1 SG (1)]
  sivelisi:
    sivellä: [V ACT COND P3 SG (1)]
  siviilejä:
    siviili: [N PL PAR (1)]
  siviili-ilmailun:
    siviili#ilmailu: [N -U SG GEN (1)]
  sivilisaation:
    sivilisaatio: [N SG GEN (1)]
  sivilisaatiot:
    sivilisaatio: [N PL NOM (1)]
  sivilisaatiota:
    sivilisaatio: [N SG PAR (1)]
  sivua:
    sivu: [N SG PAR (1)]
  sivulla:
    sivu: [N SG ADE (1)]
  sivumäärä:
    sivu#määrä: [N SG NOM (2)]
  sivuosiin:
    sivu#osa: [N PL ILL (1)]
  sivustoilta:
    sivusto: [N PL ABL (1)]
  sivut:
    sivu: [N PL NOM (3)]
  sivuttaista:
    sivuttainen: [A -INEN SG PAR (1)]
  sivuuttaa: [V ACT IND PRES P3 SG (1)]
  sjambok: [N SG NOM (1)]
  skandaali: [N SG NOM (1)]
  skotti: [N SG NOM (1)]
  slaavilaiset:
    slaavilainen: [A -LAINEN PL NOM (1)]
  slaavit:
    slaavi: [N PL NOM (1)]
  slapstick-komedia:
    slapstick#komedia: [N SG NOM (1)]
  slipoveriin:
    slipover: [N SG ILL (1)]
  smoothie: [N SG NOM (1)]
  smoothieita:
    smoothie: [N PL PAR (1)]
  smoothiet:
    smoothie: [N PL NOM (1)]
  sodan:
    sota: [N SG GEN (12)]
  sodanjälkeisen:
    sodan#jälkeinen: [A -INEN SG GEN (1)]
  sodasta:
    sota: [N SG ELA (4)]
  sodissa:
    sota: [N PL INE (1)]
  softan:
    softa: [N SG GEN (1)]
  sohvaa:
    sohva: [N SG PAR (1)]
  sohvalla:
    sohva: [N SG ADE (2)]
  sohvalle:
    sohva: [N SG ALL (1)]
  soi:
    soida: [V ACT IND PAST P3 SG (2), V ACT IND PRES P3 SG (1)]
  soiden:
    suo: [N PL GEN (1)]
  soidessa:
    soida: [V ACT INF2 SG INE (1)]
  soikoot: [INTJ (1)]
  soimaan:
    soida: [V ACT INF3 SG ILL (1)]
  soinnillisen:
    soinnillinen: [A -LLINEN SG GEN (1)]
  soinnittoman:
    soinniton: [A -TON SG GEN (1)]
  soisi:
    suoda: [V COND CONNEG (1)]
  soitamme:
    soittaa: [V ACT IND PRES P1 PL (2)]
  soitellut:
    soitella: [V ACT PCP PAST SG NOM (3)]
  soitetaan:
    soittaa: [V PASS IND PRES (2)]
  soitin:
    soittaa: [V ACT IND PAST P1 SG (2)]
  soittaa: [V ACT INF1 SG (2), V ACT IND PRES P3 SG (1)]
  soittamista:
    soittaminen: [N -MINEN SG PAR (1)]
  soittanut:
    soittaa: [V ACT PCP PAST SG NOM (8)]
  soitti:
    soittaa: [V ACT IND PAST P3 SG (2)]
  soittotunneilla:
    soitto#tunti: [N PL ADE (1)]
  soivaan:
    soida: [V ACT PCP PRES SG ILL (1)]
  sokaisee:
    sokaista: [V ACT IND PRES P3 SG (1)]
  sokaisi:
    sokaista: [V ACT IND PAST P3 SG (1)]
  sokaisutapaa:
    sokaisu#tapa: [N SG PAR (1)]
  sokeripitoisia:
    sokeri#pitoinen: [A -INEN PL PAR (1)]
  sokkona:
    sokko: [A SG ESS (1)]
  solaa:
    sola: [N SG PAR (1)]
  solaan:
    sola: [N SG ILL (1)]
  solid: [X FOREIGN (1)]
  solmi:
    solmia: [V ACT IND PAST P3 SG (1)]
  solmimaan:
    solmia: [V ACT INF3 SG ILL (1)]
  solmittu:
    solmia: [V PASS PCP PAST SG NOM (1)]
  solmitun:
    solmia: [V PASS PCP PAST SG GEN (1)]
  somessa:
    some: [N SG INE (1)]
  sommitelma: [N SG NOM (1)]
  soolomaalista:
    soolo#maali: [N SG ELA (1)]
    soolo#maalis: [N SG PAR]
  soopaa:
    soopa: [N SG PAR (1)]
  sopassa:
    soppa: [N SG INE (1)]
  sopeutumisprässin:
    sopeutumis#prässi: [N SG GEN (1)]
  sopeutunut:
    sopeutua: [V ACT PCP PAST SG NOM (1)]
  sopia: [V ACT INF1 SG (1)]
  sopii:
    sopia: [V ACT IND PRES P3 SG (1)]
  sopimattoman:
    sopimaton: [A -TON SG GEN (1)]
  sopimattomana:
    sopimaton: [A -TON SG ESS (1)]
  sopimuksen:
    sopimus: [N SG GEN (12)]
  sopimuksessa:
    sopimus: [N SG INE (2)]
  sopimuksesta:
    sopimus: [N SG ELA (2)]
  sopimuksista:
    sopimus: [N PL ELA (1)]
  sopimus: [N SG NOM (7)]
  sopimusehtoa:
    sopimus#ehto: [N SG PAR (1)]
  sopimusta:
    sopimus: [N SG PAR (1)]
  sopimusviljelijöiltä:
    sopimus#viljelijä: [N -JA PL ABL (1)]
  sopisivat:
    sopia: [V ACT COND P3 PL (1)]
  sopiva: [A SG NOM (1)]
  sopivaa:
    sopia: [V ACT PCP PRES SG PAR (1)]
    sopiva: [A SG PAR (1)]
  sopivaksi:
    sopiva: [A SG TRA (1)]
  sopivan:
    sopia: [V ACT PCP PRES SG GEN (1)]
    sopiva: [A SG GEN (1)]
  sopivasti: [ADV -STI (2)]
  sopivat:
    sopia: [V ACT IND PRES P3 PL (1)]
  sopivia:
    sopiva: [A PL PAR (1)]
  sopivilla:
    sopiva: [A PL ADE (1)]
  sopivina:
    sopia: [V ACT PCP PRES PL ESS (1)]
  soppii:
    sopia: [V ACT IND PRES P3 SG (1)]
  sopuisa: [A SG NOM (1)]
  soputuu:
    sopeutua: [V ACT IND PRES P3 SG (1)]
  sori: [INTJ (1)]
  sormensa:
    sormi: [N PL NOM PX3 (1)]
  sormieni:
    sormi: [N PL GEN PX1SG (2)]
  sormin:
    sormi: [N PL INS (1)]
  sormissa:
    sormi: [N PL INE (1)]
  sortin:
    sortti: [N SG GEN (1)]
  sortuu:
    sortua: [V ACT IND PRES P3 SG (2)]
  sosiaali-:
    sosiaali: [N SG NOM CUT (1)]
  sosiaalialan:
    sosiaali#ala: [N SG GEN (1)]
  sosiaalikomitea:
    sosiaali#komitea: [N SG NOM (2)]
  sosiaalinen: [A -INEN SG NOM (3)]
  sosiaaliseen:
    sosiaalinen: [A -INEN SG ILL (1)]
  sosiaalisen:
    sosiaalinen: [A -INEN SG GEN (1)]
  sosiaalisesti: [ADV -STI (1)]
  sosiaalisista:
    sosiaalinen: [A -INEN PL ELA (1)]
  sosiaalista:
    sosiaalinen: [A -INEN SG PAR (1)]
  sosiaalityön:
    sosiaali#työ: [N SG GEN (1)]
  sosialisti-isänsä:
    sosialisti#isä: [N SG GEN PX3 (1), N PL NOM PX3, N SG NOM PX3]
  sosialistiseksi:
    sosialistinen: [A -INEN SG TRA (1)]
  sosialistit:
    sosialisti: [N PL NOM (1)]
  sota: [N SG NOM (1)]
  sota-aikaista:
    sota#aikainen: [A -INEN SG PAR (1)]
  sotaan:
    sota: [N SG ILL (2)]
  sotaelokuvien:
    sota#elo#kuva: [N PL GEN (1)]
  sotajoukot:
    sota#joukko: [N PL NOM (1)]
  sotakorkeakoulun:
    sota#korkea#koulu: [N SG GEN (1)]
  sotalaivastoaan:
    sota#laivasto: [N SG PAR PX3 (1)]
  sotaretken:
    sota#retki: [N SG GEN (1)]
  sotateollisuudessa:
    sota#teollisuus: [N -LLINEN -UUS SG INE (1)]
  sotavoimalle:
    sota#voima: [N SG ALL (1)]
    sota#voida: [V ACT PCP AGENT SG ALL]
  sote-uudistus:
    sote#uudistus: [N SG NOM (1)]
  soten:
    sote: [N SG GEN (1)]
  sotilaita:
    sotilas: [N PL PAR (2)]
  sotilas: [N SG NOM (1)]
  sotilaskalustoa:
    sotilas#kalusto: [N SG PAR (1)]
  sotkeutuneet:
    sotkeutua: [V ACT PCP PAST PL NOM (1)]
  sotkuista:
    sotkuinen: [A -INEN SG PAR (1)]
  sovelletaan:
    soveltaa: [V PASS IND PRES (1)]
  sovelluksen:
    sovellus: [N SG GEN (1)]
  sovelluksia:
    sovellus: [N PL PAR (1)]
  sovelluksista:
    sovellus: [N PL ELA (1)]
  sovelluskehittäjä:
    sovellus#kehittäjä: [N -JA SG NOM (1)]
  sovellustyökalun:
    sovellus#työkalu: [N SG GEN (1)]
    sovellus#työ#kalu: [N SG GEN]
  soveltaa: [V ACT INF1 SG (1)]
  soveltaen:
    soveltaa: [V ACT INF2 SG INS (1)]
  soveltamaan:
    soveltaa: [V ACT INF3 SG ILL (1)]
  soveltamalla:
    soveltaa: [V ACT INF3 SG ADE (1)]
  soveltamissäännöksistä:
    soveltamis#säännös: [N PL ELA (1)]
  soveltamista:
    soveltaminen: [N -MINEN SG PAR (2)]
  soveltavalla:
    soveltaa: [V ACT PCP PRES SG ADE (1)]
  soveltuu:
    soveltua: [V ACT IND PRES P3 SG (1)]
  soveltuva:
    soveltua: [V ACT PCP PRES SG NOM (1)]
  soveltuvin:
    soveltuva: [A PL INS (1)]
  sovintoa:
    sovinto: [N SG PAR (1)]
  sovisnisti: [N SG NOM (1)]
  sovitettua:
    sovittaa: [V PASS PCP PAST SG PAR (1)]
  sovittaa: [V ACT INF1 SG (1)]
  sovittamiseen:
    sovittaminen: [N -MINEN SG ILL (1)]
  sovittamisen:
    sovittaminen: [N -MINEN SG GEN (1)]
  sovittu:
    sopia: [V PASS PCP PAST SG NOM (4)]
  sovittua:
    sopia: [V PASS PCP PAST SG PAR (1)]
  sovitusten:
    sovitus: [N PL GEN (1)]
  sovussa:
    sopu: [N SG INE (1)]
  sp: [PROPN SG NOM (1)]
  sp-infuusio:
    sp#infuusio: [N SG NOM (1)]
  sp.: [PROPN ABBR SG NOM (7)]
  spammiksi:
    spammi: [N SG TRA (1)]
  spartalaisten:
    spartalainen: [N -LAINEN PL GEN (1)]
  spastisuuden:
    spastisuus: [N -INEN -UUS SG GEN (1)]
  special:
    Special: [PROPN SG NOM (2)]
  spesialilla:
    Special: [PROPN SG ADE (1)]
  sponsoroinnin:
    sponsorointi: [N SG GEN (1)]
  sponsorointiskandaalia:
    sponsorointi#skandaali: [N SG PAR (1)]
  spontaanisti: [ADV -STI (3)]
  spotista:
    spotti: [N SG ELA (1)]
  sr: [N SG NOM (3)]
  stabiili: [A SG NOM (3)]
  stabiilia:
    stabiili: [A SG PAR (2)]
  stabiilimpi:
    stabiili: [A CMP SG NOM (1)]
  startup: [N SG NOM (1)]
  stentti: [N SG NOM (1)]
  stereotyyppisestä:
    stereo#tyyppinen: [A -INEN SG ELA (1)]
  stipendin:
    stipendi: [N SG GEN (1)]
  stomatitis: [PROPN SG NOM (1)]
  strategiaa:
    strategia: [N SG PAR (2)]
  strategiapäälliköltä:
    strategia#päällikkö: [N SG ABL (1)]
  strategiasuunnitelmiin:
    strategia#suunnitelma: [N PL ILL (1)]
  strategioihin:
    strategia: [N PL ILL (1)]
  strategiset:
    strateginen: [A -INEN PL NOM (1)]
  studioalbumistaan:
    studio#albumi: [N SG ELA PX3 (1)]
  studiossa:
    studio: [N SG INE (1)]
  stä: [X FOREIGN (1)]
  ständäilemään:
    ständäillä: [V ACT INF3 SG ILL (1)]
  sua:
    sinä: [PRON PERS SG COLL PAR P2 (1)]
  subduktiosta:
    subduktio: [N SG ELA (1)]
  substanssipuolella:
    substanssi#puoli: [N SG ADE (1)]
  sudeettisaksalaista:
    sudeetti#saksalainen: [A -LAINEN SG PAR (1)]
  suhdannetaantumastaan:
    suhdanne#taantuma: [N SG ELA PX3 (1)]
  suhde: [N SG NOM (2)]
  suhdeluku:
    suhde#luku: [N SG NOM (2)]
  suhtautua: [V ACT INF1 SG (2)]
  suhtautui:
    suhtautua: [V ACT IND PAST P3 SG (1)]
  suhtautuivat:
    suhtautua: [V ACT IND PAST P3 PL (1)]
  suhtautumisen:
    suhtautuminen: [N -MINEN SG GEN (1)]
  suhtautumisesta:
    suhtautuminen: [N -MINEN SG ELA (1)]
  suhtautumistavan:
    suhtautumis#tapa: [N SG GEN (1)]
  suhtautuvat:
    suhtautua: [V ACT PCP PRES PL NOM (1)]
  suhteellisen:
    suhteellinen: [A -LLINEN SG GEN (2)]
    suhteellisen: [ADV (1)]
  suhteellisuudentaju:
    suhteellisuuden#taju: [N SG NOM (1)]
  suhteen:
    suhteen: [ADP POST (10)]
    suhde: [N SG GEN (2)]
  suhteessa:
    suhde: [N SG INE (2)]
  suhteissa:
    suhde: [N PL INE (1)]
  suihkuja:
    suihku: [N PL PAR (1)]
  suihkukoneet:
    suihku#kone: [N PL NOM (1)]
  suihkun:
    suihku: [N SG GEN (2)]
  suihkussa:
    suihku: [N SG INE (1)]
  suikaleiksi:
    suikale: [N PL TRA (1)]
  suistama:
    suistaa: [V ACT PCP AGENT SG NOM (1)]
  suisti:
    suistaa: [V ACT IND PAST P3 SG (1)]
  suisto: [N SG NOM (1)]
  suistoalueelle:
    suisto#alue: [N SG ALL (1)]
  suistosta:
    suisto: [N SG ELA (1)]
  suistui:
    suistua: [V ACT IND PAST P3 SG (1)]
  sujuakseen:
    sujua: [V ACT INF1 SG TRA PX3 (1)]
  sujuminen: [N -MINEN SG NOM (1)]
  sujuneet:
    sujua: [V ACT PCP PAST PL NOM (1)]
  sujunut:
    sujua: [V ACT PCP PAST SG NOM (1)]
  sujuu:
    sujua: [V ACT IND PRES P3 SG (2)]
  sujuvasti: [ADV -STI (1)]
  sukat:
    sukka: [N PL NOM (2)]
  sukellettuaan:
    sukeltaa: [V PASS PCP PAST SG PAR PX3 (1)]
  sukellusmatkalle:
    sukellus#matka: [N SG ALL (1)]
  sukelsi:
    sukeltaa: [V ACT IND PAST P3 SG (2)]
  sukelsivat:
    sukeltaa: [V ACT IND PAST P3 PL (1)]
  sukeltaa: [V ACT INF1 SG (2)]
  sukeltaisit:
    sukeltaa: [V ACT COND P2 SG (1)]
  sukeltajalle:
    sukeltaja: [N -JA SG ALL (1)]
  sukeltajat:
    sukeltaja: [N -JA PL NOM (1)]
  sukeltajia:
    sukeltaja: [N -JA PL PAR (1)]
  sukeltamallaan:
    sukeltaa: [V ACT PCP AGENT SG ADE PX3 (1)]
  sukeltaminen: [N -MINEN SG NOM (3)]
  sukeltamisen:
    sukeltaminen: [N -MINEN SG GEN (1)]
  sukeltamistaan:
    sukeltaa: [V ACT PCP AGENT PL ELA PX3 (1)]
  sukeltanut:
    sukeltaa: [V ACT PCP PAST SG NOM (1)]
  sukkahousut:
    sukka#housut: [N PL NOM (2)]
  suklaalevyjä:
    suklaa#levy: [N PL PAR (2)]
  suklaalla:
    suklaa: [N SG ADE (1)]
  suklaata:
    suklaa: [N SG PAR (2)]
  sukujuuret:
    suku#juuri: [N PL NOM (1)]
  sukulaisia:
    sukulainen: [A -LAINEN PL PAR (1)]
  sukunimen:
    suku#nimi: [N SG GEN (1)]
  sukupolven:
    suku#polvi: [N SG GEN (1)]
  sukupolvesta:
    suku#polvi: [N SG ELA (1)]
  sukupolvi:
    suku#polvi: [N SG NOM (1)]
  sukupuolen:
    suku#puoli: [N SG GEN (1)]
  sukupuolesta:
    suku#puoli: [N SG ELA (1)]
  sukupuoliseen:
    suku#puolinen: [A -INEN SG ILL (1)]
  sukupuolta:
    suku#puoli: [N SG PAR (1)]
  sulaa: [V ACT IND PRES P3 SG (1)]
  sulassa:
    sula: [A SG INE (1)]
  sulhasehdokkaiden:
    sulhas#ehdokas: [N PL GEN (1)]
  suli:
    sulaa: [V ACT IND PAST P3 SG (2)]
  suljen:
    sulkea: [V ACT IND PRES P1 SG (1)]
  suljettava:
    sulkea: [V PASS PCP PRES SG NOM (1)]
  suljettiin:
    sulkea: [V PASS IND PAST (2)]
  suljettuna:
    sulkea: [V PASS PCP PAST SG ESS (1)]
  suljetuin:
    sulkea: [V PASS PCP PAST PL INS (1)]
  suljetun:
    sulkea: [V PASS PCP PAST SG GEN (1)]
  sulkemalla:
    sulkea: [V ACT INF3 SG ADE (1)]
  sulkenut:
    sulkea: [V ACT PCP PAST SG NOM (2)]
  sulkeutuneesta:
    sulkeutunut: [A SG ELA (1)]
  sulkeutunut: [A SG NOM (1)]
  sulkevan:
    sulkea: [V ACT PCP PRES SG GEN (1)]
  sulla:
    sinä: [PRON PERS SG COLL ADE P2 (1)]
  summa: [N SG NOM (1)]
  summata: [V ACT INF1 SG (1)]
  sumuun:
    sumu: [N SG ILL (1)]
  sun:
    sinä: [PRON PERS SG COLL GEN P2 (2)]
  sunnuntai: [N SG NOM (3)]
  sunnuntai-iltapäivän:
    sunnuntai#ilta#päivä: [N SG GEN (1)]
  sunnuntaiaamuna:
    sunnuntai#aamu: [N SG ESS (1)]
  sunnuntaina:
    sunnuntai: [N SG ESS (2)]
  suodatettu:
    suodattaa: [V PASS PCP PAST SG NOM (2)]
  suojaa:
    suoja: [N SG PAR (1)]
    suojata: [V IND PRES CONNEG (1)]
  suojaama:
    suojata: [V ACT PCP AGENT SG NOM (1)]
  suojaisan:
    suojaisa: [A SG GEN (1)]
  suojakerroin:
    suoja#kerroin: [N SG NOM (1)]
    suoja#kerta: [N PL INS]
  suojaksi:
    suoja: [N SG TRA (1)]
  suojalevy:
    suoja#levy: [N SG NOM (1)]
  suojella: [V ACT INF1 SG (1)]
  suojelu: [N -U SG NOM (1)]
  suojelua:
    suojelu: [N -U SG PAR (1)]
  suojelualueeksi:
    suojelu#alue: [N SG TRA (1)]
  suojelupäätöstä:
    suojelu#päätös: [N SG PAR (2)]
  suojelus: [N SG NOM (1)]
  suojelussa:
    suojelu: [N -U SG INE (1)]
  suojeluun:
    suojelu: [N -U SG ILL (1)]
  suojia:
    suoja: [N PL PAR (1)]
  suolainen: [A -INEN SG NOM (1)]
  suolaista:
    suolainen: [A -INEN SG PAR (1)]
  suolakurkkuja:
    suola#kurkku: [N PL PAR (1)]
  suolapitoisuuden:
    suola#pitoisuus: [N -INEN -UUS SG GEN (1)]
  suolapurkit:
    suola#purkki: [N PL NOM (1)]
  suolen:
    suoli: [N SG GEN (1)]
  suolta:
    suoli: [N SG PAR (1)]
  suomaat:
    suo#maa: [N PL NOM (1)]
  suomalainen: [A -LAINEN SG NOM (4)]
  suomalaisen:
    suomalainen: [A -LAINEN SG GEN (3)]
  suomalaisena:
    suomalainen: [A -LAINEN SG ESS (1)]
  suomalaiset:
    suomalainen: [A -LAINEN PL NOM (1)]
  suomalaisia:
    suomalainen: [A -LAINEN PL PAR (2)]
  suomalaisille:
    suomalainen: [A -LAINEN PL ALL (1)]
  suomalaisista:
    suomalainen: [N -LAINEN PL ELA (1)]
  suomalaismiehet:
    suomalais#mies: [N PL NOM (1)]
  suomalaista:
    suomalainen: [A -LAINEN SG PAR (1)]
  suomalaisten:
    suomalainen: [A -LAINEN PL GEN (2)]
  suomeksi:
    suomi: [N SG TRA (1)]
  suomen:
    suomi: [N SG GEN (1)]
  suomenkielellä:
    suomen#kieli: [N SG ADE (1)]
  suomensi:
    suomentaa: [V ACT IND PAST P3 SG (1)]
  suomesta:
    suomi: [N SG ELA (1)]
  suomunäytteet:
    suomu#näyte: [N PL NOM (1)]
  suonia:
    suoni: [N PL PAR (1)]
  suonissani:
    suoni: [N PL INE PX1SG (1)]
  suonut:
    suoda: [V ACT PCP PAST SG NOM (1)]
  suora: [A SG NOM (6), N SG NOM (1)]
  suoraa:
    suora: [A SG PAR (1)]
  suoraan: [ADV (7)]
  suoranaista:
    suoranainen: [A -INEN SG PAR (1)]
  suorassa:
    suora: [A SG INE (1)]
  suorastaan: [ADV (3)]
  suorasukaiset:
    suora#sukainen: [A -INEN PL NOM (1)]
  suorat:
    suora: [A PL NOM (1)]
  suoria:
    suora: [A PL PAR (2)]
  suoritetaan:
    suorittaa: [V PASS IND PRES (1)]
  suoritettava:
    suorittaa: [V PASS PCP PRES SG NOM (2)]
  suoritettavat:
    suorittaa: [V PASS PCP PRES PL NOM (1)]
  suoritettavien:
    suorittaa: [V PASS PCP PRES PL GEN (1)]
  suorittaa: [V ACT INF1 SG (1)]
  suorittama:
    suorittaa: [V ACT PCP AGENT SG NOM (1)]
  suorittaman:
    suorittaa: [V ACT PCP AGENT SG GEN (2)]
  suorittamastanne:
    suorittaa: [V ACT PCP AGENT SG ELA PX2PL (1)]
  suorittamisesta:
    suorittaminen: [N -MINEN SG ELA (1)]
  suorituksen:
    suoritus: [N SG GEN (1)]
  suoriutui:
    suoriutua: [V ACT IND PAST P3 SG (1)]
  suosi:
    suosia: [V ACT IND PAST P3 SG (1)]
  suosikin:
    suosikki: [N SG GEN (1)]
  suosikit:
    suosikki: [N PL NOM (1)]
  suosikkeihin:
    suosikki: [N PL ILL (1)]
  suosikkibloggaajaani:
    suosikki#bloggaaja: [N -JA SG PAR PX1SG (1), N -JA SG ILL PX1SG]
  suosikkihevosellani:
    suosikki#hevonen: [N SG ADE PX1SG (1)]
  suosikkijutuistani:
    suosikki#juttu: [N PL ELA PX1SG (1)]
  suosikkiruokaa:
    suosikki#ruoka: [N SG PAR (1)]
  suosiolliset:
    suosiollinen: [A -LLINEN PL NOM (1)]
  suosionsa:
    suosio: [N SG GEN PX3 (1)]
  suositeltavaa:
    suositella: [V PASS PCP PRES SG PAR (1)]
  suosittua:
    suosittu: [A SG PAR (1)]
  suosittuja:
    suosittu: [A PL PAR (2)]
  suosituimman:
    suosittu: [A SUP SG GEN (1)]
  suosituimmista:
    suosittu: [A SUP PL ELA (1)]
  suosituin:
    suosittu: [A SUP SG NOM (3)]
  suositun:
    suosittu: [A SG GEN (1)]
  suostu:
    suostua: [V IND PRES CONNEG (1)]
  suostui:
    suostua: [V ACT IND PAST P3 SG (2)]
  suostumuksen:
    suostumus: [N SG GEN (1)]
  suostumustaan:
    suostumus: [N SG PAR PX3 (1)]
  suostun:
    suostua: [V ACT IND PRES P1 SG (1)]
  suostunut:
    suostua: [V ACT PCP PAST SG NOM (1)]
  suotuisia:
    suotuinen: [A -INEN PL PAR (1)]
  superihanan:
    super#ihana: [A SG GEN (1)]
  supervoima:
    super#voima: [N SG NOM (1)]
    super#voida: [V ACT PCP AGENT SG NOM]
  supistui:
    supistua: [V ACT IND PAST P3 SG (1)]
  surevista:
    sureva: [A PL ELA (1)]
  surfaces: [X FOREIGN (1)]
  surkea: [A SG NOM (1)]
  surkuhupaisaa:
    surkuhupaisa: [A SG PAR (1)]
  surmansa:
    surma: [N SG GEN PX3 (1)]
  surua:
    suru: [N SG PAR -U (1)]
  surullisempaa:
    surullinen: [A -LLINEN CMP SG PAR (1)]
  surullisena:
    surullinen: [A -LLINEN SG ESS (1)]
  surullista:
    surullinen: [A -LLINEN SG PAR (3)]
  surun:
    suru: [N SG GEN -U (1)]
  sutjakkaammassa:
    sutjakas: [A CMP SG INE (1)]
  sutjakkaana:
    sutjakas: [A SG ESS (1)]
  suu: [N SG NOM (1)]
  suuhuni:
    suu: [N SG ILL PX1SG (1)]
  suukko: [A SG NOM (1)]
  suulla:
    suu: [N SG ADE (1)]
  suullinenkin:
    suullinen: [A -LLINEN SG NOM KIN (1)]
  suun:
    suu: [N SG GEN (1)]
  suunkostutus-geeli:
    suun#kostutus#geeli: [N SG NOM (1)]
  suunnalla:
    suunta: [N SG ADE (1)]
  suunnata: [V ACT INF1 SG (1)]
  suunnaton: [A -TON SG NOM (1)]
  suunnattomasti: [ADV -STI (1)]
  suunnistaa: [V ACT INF1 SG (1)]
  suunnitelluilla:
    suunnitella: [V PASS PCP PAST PL ADE (1)]
  suunnitellusti: [ADV -STI (1)]
  suunnitelma: [N SG NOM (2)]
  suunnitelman:
    suunnitelma: [N SG GEN (3)]
  suunnitelmansa:
    suunnitelma: [N SG GEN PX3 (1)]
  suunnitelmia:
    suunnitelma: [N PL PAR (1)]
  suunnitelmiinsa:
    suunnitelma: [N PL ILL PX3 (1)]
  suunnitelmissa:
    suunnitelma: [N PL INE (1)]
  suunnitelmissani:
    suunnitelma: [N PL INE PX1SG (1)]
  suunnitelmista:
    suunnitelma: [N PL ELA (1)]
  suunniteltu:
    suunnitella: [V PASS PCP PAST SG NOM (3)]
  suunniteltua:
    suunnitella: [V PASS PCP PAST SG PAR (1)]
  suunnitelu:
    suunnittelu: [N -U SG NOM (1)]
  suunnittelema:
    suunnitella: [V ACT PCP AGENT SG NOM (1)]
  suunnittelun:
    suunnittelu: [N -U SG GEN (1)]
  suunnittelupöydällä:
    suunnittelu#pöytä: [N SG ADE (1)]
  suunnittelusta:
    suunnittelu: [N -U SG ELA (1)]
  suunnitteluun:
    suunnittelu: [N -U SG ILL (1)]
  suuntaan:
    suunta: [N SG ILL (5)]
    suunnata: [V ACT IND PRES P1 SG (1)]
  suuntaerottelukyvyn:
    suunta#erottelu#kyky: [N SG GEN (1)]
  suuntaviivoja:
    suunta#viiva: [N PL PAR (1)]
  suuntiin:
    suunta: [N PL ILL (1)]
  suupielissä:
    suu#pieli: [N PL INE (1)]
  suurella:
    suuri: [A SG ADE (2)]
  suurelta:
    suuri: [A SG ABL (4)]
  suuremman:
    suuri: [A CMP SG GEN (1)]
  suuremmat:
    suuri: [A CMP PL NOM (1)]
  suuremmilla:
    suuri: [A CMP PL ADE (1)]
  suuremmissa:
    suuri: [A CMP PL INE (2)]
  suurempaa:
    suuri: [A CMP SG PAR (2)]
  suurempaan:
    suuri: [A CMP SG ILL (1)]
  suurempi:
    suuri: [A CMP SG NOM (3)]
  suurempia:
    suuri: [A CMP PL PAR (1)]
  suuren:
    suuri: [A SG GEN (8)]
  suurentaminen: [N -MINEN SG NOM (1)]
  suuressa:
    suuri: [A SG INE (3)]
  suuresti: [ADV -STI (4)]
  suuret:
    suuri: [A PL NOM (7)]
  suuri: [A SG NOM (13)]
  suuria:
    suuri: [A PL PAR (6)]
  suurien:
    suuri: [A PL GEN (1)]
  suurilla:
    suuri: [A PL ADE (1)]
  suurimmaksi:
    suuri: [A SUP SG TRA (1)]
  suurimmalla:
    suuri: [A SUP SG ADE (3)]
  suurimman:
    suuri: [A SUP SG GEN (6)]
  suurimmassa:
    suuri: [A SUP SG INE (1)]
  suurimmat:
    suuri: [A SUP PL NOM (1)]
  suurin:
    suuri: [A SUP SG NOM (19)]
  suurissa:
    suuri: [A PL INE (1)]
  suurista:
    suuri: [A PL ELA (2)]
  suurkaupunkialueiden:
    suur#kaupunki#alue: [N PL GEN (1)]
  suurkiitokset:
    suur#kiitos: [N PL NOM (1)]
  suurkustantamojen:
    suur#kustantamo: [N PL GEN (1)]
  suurlähettiläitä:
    suur#lähettiläs: [N PL PAR (1)]
  suurlähetystön:
    suur#lähetystö: [N SG GEN (1)]
  suurnumeron:
    suur#numero: [N SG GEN (1)]
  suurpuolueet:
    suur#puolue: [N PL NOM (1)]
  suurta:
    suuri: [A SG PAR (4)]
  suuruudeltaan:
    suuruus: [N -UUS SG ABL PX3 (1)]
  suurvallan:
    suur#valta: [N SG GEN (1)]
  suurvallat:
    suur#valta: [N PL NOM (2)]
  suussa:
    suu: [N SG INE (1)]
  suusta:
    suu: [N SG ELA (1)]
  suustaan:
    suusta: [N SG ILL (1)]
  suuta:
    suu: [N SG PAR (2)]
  suutelua:
    suutelu: [N -U SG PAR (1)]
  suuttui:
    suuttua: [V ACT IND PAST P3 SG (1)]
  suvantovaihe:
    suvanto#vaihe: [N SG NOM (1)]
  'sves:jä':
    sves: [N PL PAR (1)]
  sydämesi:
    sydän: [N SG GEN PX2SG (1)]
  sydämestä:
    sydän: [N SG ELA (3)]
  sydämissään:
    sydän: [N PL INE PX3 (1)]
  sydän: [N SG NOM (3)]
  sydänkir.: [N ABBR SG NOM (1)]
  sydänlihas:
    sydän#lihas: [N SG NOM (1)]
  sydänlääkkeet:
    sydän#lääke: [N PL NOM (2)]
  sydänosasto:
    sydän#osasto: [N SG NOM (1)]
  sydäntä:
    sydän: [N SG PAR (2)]
  sydäntäni:
    sydän: [N SG PAR PX1SG (1)]
  syiden:
    syy: [N PL GEN (1)]
  syistä:
    syy: [N PL ELA (4)]
  syitä:
    syy: [N PL PAR (3)]
  syke: [N SG NOM (2)]
  syketaso:
    syke#taso: [N SG NOM (1)]
  sykki:
    sykkiä: [V ACT IND PAST P3 SG (1)]
  syksyinen: [A -INEN SG NOM (1)]
  syksyisin: [ADV (3)]
  syksyllä:
    syksy: [N SG ADE (2)]
  sykäyksittäin: [ADV -TTAIN (1)]
  syleilevät:
    syleillä: [V ACT IND PRES P3 PL (1)]
  sylissä:
    syli: [N SG INE (1)]
  sylissäni:
    syli: [N SG INE PX1SG (1)]
  sylkevät:
    sylkeä: [V ACT IND PRES P3 PL (1)]
  symbolisia:
    symbolinen: [A -INEN PL PAR (1)]
  sympaattista:
    sympaattinen: [A -INEN SG PAR (1)]
  symposiumissa:
    symposiumi: [N SG INE (2)]
  synkempi:
    synkkä: [A CMP SG NOM (1)]
  synkät:
    synkkä: [A PL NOM (1)]
  synnyinmaassa:
    synnyin#maa: [N SG INE (1)]
  synnyttämän:
    synnyttää: [V ACT PCP AGENT SG GEN (1)]
  synnytykseen:
    synnytys: [N SG ILL (1)]
  synoptisia:
    synoptinen: [A -INEN PL PAR (1)]
  syntaksin:
    syntaksi: [N SG GEN (1)]
  syntyi:
    syntyä: [V ACT IND PAST P3 SG (10)]
  syntyisi:
    syntyä: [V ACT COND P3 SG (1)]
  syntymän:
    syntymä: [N SG GEN (1)]
  syntymätodistuksiin:
    syntymä#todistus: [N PL ILL (1)]
  syntymättömällä:
    syntymätön: [A -TON SG ADE (1)]
  syntymää:
    syntymä: [N SG PAR (2)]
  syntymään:
    syntyä: [V ACT INF3 SG ILL (1)]
  syntyneet:
    syntyä: [V ACT PCP PAST PL NOM (1)]
  syntynyt:
    syntyä: [V ACT PCP PAST SG NOM (3)]
  syntyperäisesti:
    synty#peräisesti: [ADV -STI (1)]
  syntyvän:
    syntyä: [V ACT PCP PRES SG GEN (1)]
  syntyvään:
    syntyä: [V ACT PCP PRES SG ILL (1)]
  syntyy:
    syntyä: [V ACT IND PRES P3 SG (4)]
  syntyä:
    synty: [N SG PAR -U (1)]
  syrjii:
    syrjiä: [V ACT IND PRES P3 SG (1)]
  syrjintä: [N SG NOM (1)]
  syrjäytymiseen:
    syrjäytyminen: [N -MINEN SG ILL (1)]
  systolinen: [A -INEN SG NOM (1)]
  syttyi:
    syttyä: [V ACT IND PAST P3 SG (2)]
  syttymistä:
    syttyminen: [N -MINEN SG PAR (1)]
  syty:
    syttyä: [V IND PRES CONNEG (1)]
  sytytti:
    sytyttää: [V ACT IND PAST P3 SG (1)]
  sytyttivät:
    sytyttää: [V ACT IND PAST P3 PL (1)]
  syvimmistä:
    syvä: [A SUP PL ELA (1)]
  syviä:
    syvä: [A PL PAR (1)]
  syvyyksissä:
    syvyys: [N -UUS PL INE (1)]
  syvyyteen:
    syvyys: [N -UUS SG ILL (1)]
  syvä: [A SG NOM (2)]
  syvälle: [ADV (1)]
  syvällisempää:
    syvällinen: [A -LLINEN CMP SG PAR (1)]
  syvällä: [ADV (3)]
  syvän:
    syvä: [A SG GEN (1)]
  syvästi: [ADV -STI (2)]
  syvää:
    syvä: [A SG PAR (1)]
  syy: [N SG NOM (3)]
  syyhytä: [V ACT INF1 SG (1)]
  syyksi:
    syy: [N SG TRA (2)]
  syyllisyys: [N -LLINEN -UUS SG NOM (1)]
  syynsä:
    syy: [N SG NOM PX3 (1)]
  syynä:
    syy: [N SG ESS (3)]
  syyserotuspaikat:
    syys#erotus#paikka: [N PL NOM (1)]
  syyskuullisia:
    syyskuullinen: [A -LLINEN PL PAR (1)]
  syyskuussa:
    syyskuu: [N SG INE (2)]
  syyskuuta:
    syyskuu: [N SG PAR (3)]
  syystä:
    syy: [N SG ELA (2)]
  syystäkin:
    syy: [N SG ELA KIN (1)]
  syyt:
    syy: [N PL NOM (1)]
  syytettyjen:
    syyttää: [V PASS PCP PAST PL GEN (1)]
  syytetään:
    syyttää: [V PASS IND PRES (3)]
  syytteessä:
    syyte: [N SG INE (1)]
  syytteistä:
    syyte: [N PL ELA (1)]
  syytti:
    syyttää: [V ACT IND PAST P3 SG (2)]
  syyttää: [V ACT INF1 SG (1)]
  syyttömäksi:
    syytön: [A -TON SG TRA (1)]
  syytä:
    syy: [N SG PAR (5)]
  syö:
    syödä: [V ACT IND PRES P3 SG (2), V IND PRES CONNEG (1)]
  syödä: [V ACT INF1 SG (2)]
  syödään:
    syödä: [V PASS IND PRES (1)]
  syömään:
    syödä: [V ACT INF3 SG ILL (4)]
  syön:
    syödä: [V ACT IND PRES P1 SG (1)]
  syönnösalueillaan:
    syönnös#alue: [N PL ADE PX3 (1)]
  syönyt:
    syödä: [V ACT PCP PAST SG NOM (1)]
  syöpien:
    syöpä: [N PL GEN (1)]
  syöpä-:
    syöpä: [N SG NOM CUT (1)]
  syöpään:
    syöpä: [N SG ILL (1)]
  syötetty:
    syöttää: [V PASS PCP PAST SG NOM (1)]
  syöttäminen: [N -MINEN SG NOM (2)]
  syöttävätkin:
    syöttää: [V ACT IND PRES P3 PL KIN (1)]
  syöttää: [V ACT INF1 SG (2)]
  syöttöaitaan:
    syöttö#aita: [N SG ILL (1)]
  syöttöoikeutta:
    syöttö#oikeus: [N -UUS SG PAR (1)]
  syöty:
    syödä: [V PASS PCP PAST SG NOM (1)]
  sä:
    sinä: [PRON PERS SG NOM COLL P2 (2)]
  sähkeellä:
    sähke: [N SG ADE (1)]
  sähkö-:
    sähkö: [N SG NOM CUT (1)]
  sähköauton:
    sähkö#auto: [N SG GEN (1)]
  sähköisten:
    sähköinen: [A -INEN PL GEN (1)]
  sähkölaiteteollisuudesta:
    sähkö#laite#teollisuus: [N -LLINEN -UUS SG ELA (1)]
  sähkömoottoripyöränsä:
    sähkö#moottori#pyörä: [N SG GEN PX3 (1), N PL NOM PX3, N SG NOM PX3]
  sähköntuottaja:
    sähkön#tuottaja: [N -JA SG NOM (1)]
  sähköposteja:
    sähkö#posti: [N PL PAR (1)]
  sähköpostien:
    sähkö#posti: [N PL GEN (1)]
  sähköpostiin:
    sähkö#posti: [N SG ILL (2)]
  sähköpostiinsa:
    sähkö#posti: [N SG ILL PX3 (1)]
  sähköpostit:
    sähkö#posti: [N PL NOM (1)]
  sähköpostitse:
    sähkö#postitse: [ADV (2)]
  sähköä:
    sähkö: [N SG PAR (1)]
  säilyi:
    säilyä: [V ACT IND PAST P3 SG (1)]
  säilykelihaa:
    säilyke#liha: [N SG PAR (3)]
  säilykelihasta:
    säilyke#liha: [N SG ELA (1)]
    säilyke#lihas: [N SG PAR]
  säilykkeet:
    säilyke: [N PL NOM (1)]
  säilykkeisiin:
    säilyke: [N PL ILL (1)]
  säilyneitä:
    säilyä: [V ACT PCP PAST PL PAR (1)]
  säilytti:
    säilyttää: [V ACT IND PAST P3 SG (1)]
  säilyttämään:
    säilyttää: [V ACT INF3 SG ILL (1)]
  säilytystilaa:
    säilytys#tila: [N SG PAR (1)]
  säilyvämpää:
    säilyvä: [A CMP SG PAR (1)]
  säilyy:
    säilyä: [V ACT IND PRES P3 SG (2)]
  säilyäkseen:
    säilyä: [V ACT INF1 SG TRA PX3 (1)]
  säkillisen:
    säkillinen: [N SG GEN (1)]
  säkissä:
    säkki: [N SG INE (1)]
  säkkiä:
    säkki: [N SG PAR (1)]
  sängyssä:
    sänky: [N SG INE (1)]
  sänkynsä:
    sänky: [N SG GEN PX3 (1)]
  säppiin:
    säppi: [N SG ILL (1)]
  särkee:
    särkeä: [V ACT IND PRES P3 SG (1)]
  särky: [N SG NOM -U (1)]
  särkyneet:
    särkyä: [V ACT PCP PAST PL NOM (1)]
  särkyä:
    särky: [N SG PAR -U (1)]
  säv.: [N ABBR SG NOM (1)]
  sävel: [N SG NOM (1)]
  sävelsi:
    säveltää: [V ACT IND PAST P3 SG (1)]
  säveltäjä: [N -JA SG NOM (1)]
  säveltänyt:
    säveltää: [V ACT PCP PAST SG NOM (1)]
  sävy: [N SG NOM (1)]
  sävyillä:
    sävy: [N PL ADE (1)]
  sääankkurina:
    sää#ankkuri: [N SG ESS (1)]
  säädettyjen:
    säätää: [V PASS PCP PAST PL GEN (1)]
  säädettyjä:
    säätää: [V PASS PCP PAST PL PAR (2)]
  säädettyyn:
    säätää: [V PASS PCP PAST SG ILL (1)]
  säädettyä:
    säätää: [V PASS PCP PAST SG PAR (1)]
  säädettävä:
    säätää: [V PASS PCP PRES SG NOM (2)]
  säädetyissä:
    säätää: [V PASS PCP PAST PL INE (1)]
  säädetyn:
    säätää: [V PASS PCP PAST SG GEN (1)]
  säädetään:
    säätää: [V PASS IND PRES (3)]
  säädöt:
    säätö: [N PL NOM (3)]
  sääli:
    sääliä: [V ACT IND PAST P3 SG (2)]
  sääliksi:
    sääli: [N SG TRA (1)]
  säälittävää:
    säälittävä: [A SG PAR (1)]
  säälitään:
    sääliä: [V PASS IND PRES (1)]
  sään:
    sää: [N SG GEN (3)]
  säännöistä:
    sääntö: [N PL ELA (1)]
  säännökset:
    säännös: [N PL NOM (2)]
  säännöksissä:
    säännös: [N PL INE (1)]
  säännöllisenä:
    säännöllinen: [A -LLINEN SG ESS (1)]
  säännöt:
    sääntö: [N PL NOM (9)]
  sääntöjen:
    sääntö: [N PL GEN (6)]
  sääntöjenvastaiset:
    sääntöjen#vastainen: [A -INEN PL NOM (1)]
  sääntömuutoksen:
    sääntö#muutos: [N SG GEN (1)]
  sääntöä:
    sääntö: [N SG PAR (1)]
  säästi:
    säästää: [V ACT IND PAST P3 SG (1)]
  säästyneistä:
    säästyä: [V ACT PCP PAST PL ELA (1)]
  säästä:
    säästää: [V ACT IMP P2 SG (1)]
  säästävistä:
    säästää: [V ACT PCP PRES PL ELA (1)]
  säästää: [V ACT INF1 SG (1)]
  säästö-:
    säästö: [N SG NOM CUT (1)]
  säästöjen:
    säästö: [N PL GEN (1)]
  säästötileistä:
    säästö#tili: [N PL ELA (1)]
  säätelee:
    säädellä: [V ACT IND PRES P3 SG (1)]
  säätiedotuksen:
    sää#tiedotus: [N SG GEN (1)]
  söimme:
    syödä: [V ACT IND PAST P1 PL (2)]
  söin:
    syödä: [V ACT IND PAST P1 SG (2)]
  söpöjä:
    söpö: [A PL PAR (1)]
  taakan:
    taakka: [N SG GEN (1)]
  taakka: [N SG NOM (1)]
  taakkojen:
    taakka: [N PL GEN (1)]
  taanneet:
    taata: [V ACT PCP PAST PL NOM (1)]
  taannehtivasta:
    taannehtiva: [A SG ELA (1)]
  taantuvat:
    taantua: [V ACT IND PRES P3 PL (1)]
  taas: [ADV (37)]
  taasen: [ADV (2)]
  taattiin:
    taata: [V PASS IND PAST (1)]
  taatusti: [ADV -STI (1)]
  tabletti: [N SG NOM (1)]
  tabloidisivuiksi:
    tabloidi#sivu: [N PL TRA (1)]
  tahansa: [ADV (8)]
  tahatonta:
    tahaton: [A -TON SG PAR (1)]
  tahdissa:
    tahti: [N SG INE (1)]
  tahdissa.:
    tahti: [N ABBR SG NOM (1)]
  tahdistimen:
    tahdistin: [N SG GEN (1)]
  tahdo:
    tahtoa: [V IND PRES CONNEG (2)]
  tahi: [CC (1)]
  tahmeaa:
    tahmea: [A SG PAR (1)]
  tahot:
    taho: [N PL NOM (1)]
  tahtia:
    tahti: [N SG PAR (2)]
  tahtoisi:
    tahtoa: [V ACT COND P3 SG (1)]
  tahtoisin:
    tahtoa: [V ACT COND P1 SG (1)]
  tahtoo:
    tahtoa: [V ACT IND PRES P3 SG (1)]
  tahtookirjoittaa: [PROPN SG NOM (1)]
  tahtovat:
    tahtoa: [V ACT IND PRES P3 PL (1)]
  tai: [CC (153)]
  taida:
    taitaa: [AUX IND PRES CONNEG (2)]
  taidan:
    taitaa: [AUX ACT IND PRES P1 SG (2)]
  taidatkin:
    taitaa: [AUX ACT IND PRES P2 SG KIN (1)]
  taidetta:
    taide: [N SG PAR (3)]
  taidoillaan:
    taito: [N PL ADE PX3 (1)]
  taidokkaiden:
    taidokas: [A PL GEN (1)]
  taidon:
    taito: [N SG GEN (2)]
  taidot:
    taito: [N PL NOM (2)]
  taiga: [N SG NOM (1)]
  taikausko:
    taika#usko: [N SG NOM (1)]
  taikauskoa:
    taika#usko: [N SG PAR (1)]
  taikinan:
    taikina: [N SG GEN (2)]
  taimenet:
    taimen: [N PL NOM (1)]
  tainnut:
    taitaa: [AUX ACT PCP PAST SG NOM (1)]
  taipui:
    taipua: [V ACT IND PAST P3 SG (1)]
  taipuivat:
    taipua: [V ACT IND PAST P3 PL (1)]
  taipumuksiaan:
    taipumus: [N PL PAR PX3 (1)]
  taisi:
    taitaa: [AUX ACT IND PAST P3 SG (3)]
  taistelee:
    taistella: [V ACT IND PRES P3 SG (2)]
  taistelemaan:
    taistella: [V ACT INF3 SG ILL (1)]
  taistelevansa:
    taistella: [V ACT PCP PRES SG GEN PX3 (1)]
  taisteli:
    taistella: [V ACT IND PAST P3 SG (1)]
  taistelijoista:
    taistelija: [N -JA PL ELA (1)]
  taistelijoita:
    taistelija: [N -JA PL PAR (1)]
  taistella: [V ACT INF1 SG (1)]
  taistelleensa:
    taistella: [V ACT PCP PAST SG GEN PX3 (1)]
  taisteluhelikoptereista:
    taistelu#helikopteri: [N PL ELA (1)]
  taisteluissa:
    taistelu: [N -U PL INE (1)]
  taisteluista:
    taistelu: [N -U PL ELA (1)]
  taisteluita:
    taistelu: [N -U PL PAR (1)]
  taistelukentällä:
    taistelu#kenttä: [N SG ADE (1)]
  taistelun:
    taistelu: [N -U SG GEN (3)]
  taistelussa:
    taistelu: [N -U SG INE (4)]
  taistelusta:
    taistelu: [N -U SG ELA (1)]
  taistelut:
    taistelu: [N -U PL NOM (1)]
  taitaa: [AUX ACT IND PRES P3 SG (3)]
  taitavaksi:
    taitava: [A SG TRA (1)]
  taitavasti: [ADV -STI (1)]
  taitavien:
    taitava: [A PL GEN (1)]
  taiteellinen: [A -LLINEN SG NOM (1)]
  taiteellista:
    taiteellinen: [A -LLINEN SG PAR (1)]
  taiteilija: [N -JA SG NOM (1)]
  taiteilijat:
    taiteilija: [N -JA PL NOM (1)]
  taitoa:
    taito: [N SG PAR (1)]
  taitoaan:
    taito: [N SG PAR PX3 (1)]
  taitokset:
    taitos: [N PL NOM (1)]
  taivaan:
    taivas: [N SG GEN (2)]
  taivaaseen:
    taivas: [N SG ILL (1)]
  taivaissa:
    taivas: [N PL INE (1)]
  taivas: [N SG NOM (1)]
  taivasta:
    taivas: [N SG PAR (1)]
  tajua:
    tajuta: [V IND PRES CONNEG (1)]
  tajuatte:
    tajuta: [V ACT IND PRES P2 PL (1)]
  tajuavat:
    tajuta: [V ACT IND PRES P3 PL (1)]
  tajuissaan:
    taju: [N PL INE PX3 (1)]
  tajunnanräjäyttävät:
    tajunnan#räjäyttävä: [A PL NOM (1)]
    tajunnan#räjäyttää: [V ACT PCP PRES PL NOM]
  tajunta: [N SG NOM (20)]
  tajusi:
    tajuta: [V ACT IND PAST P3 SG (2)]
  takaa:
    takaa: [ADP POST (2)]
    taata: [V ACT IND PRES P3 SG (1)]
  takaamiseksi:
    takaaminen: [N -MINEN SG TRA (1)]
  takaavat:
    taata: [V ACT IND PRES P3 PL (1)]
  takaisin: [ADV (16)]
  takaisintuontiin:
    takaisin#tuonti: [N SG ILL (1)]
  takalistoon:
    takalisto: [N SG ILL (1)]
  takana: [ADP POST (4), ADV (1)]
  takaosista:
    taka#osa: [N PL ELA (1)]
  takapuolten:
    taka#puoli: [N PL GEN (1)]
  takavarikoidussa:
    takavarikoida: [V PASS PCP PAST SG INE (1)]
  takavarikoitiin:
    takavarikoida: [V PASS IND PAST (1)]
  takeita:
    tae: [N PL PAR (2)]
  takia: [ADP POST (7)]
  takin:
    takki: [N SG GEN (2)]
  takoa: [V ACT INF1 SG (1)]
  takoessaan:
    takoa: [V ACT INF2 SG INE PX3 (1)]
  taktiilitrendi:
    taktiili#trendi: [N SG NOM (1)]
  taktisen:
    taktinen: [A -INEN SG GEN (1)]
  takuita:
    takuu: [N PL PAR (2)]
  takuu: [N SG NOM (1)]
  takuut:
    takuu: [N PL NOM (2)]
  takykardinen: [A -INEN SG NOM (3)]
  takypyrähdyksiä:
    taky#pyrähdys: [N PL PAR (1)]
  takypyrähdys:
    taky#pyrähdys: [N SG NOM (1)]
  talkkia:
    talkki: [N SG PAR (2)]
  talleja:
    talli: [N PL PAR (1)]
  tallennan:
    tallentaa: [V ACT IND PRES P1 SG (2)]
  tallentaa: [V ACT INF1 SG (1)]
  tallessa: [ADV (1)]
  talletuksille:
    talletus: [N PL ALL (1)]
  talli: [N SG NOM (1)]
  tallien:
    talli: [N PL GEN (1)]
  talliinsa:
    talli: [N SG ILL PX3 (1)]
  tallilleen:
    talli: [N SG ALL PX3 (1)]
  tallipäällikkö:
    talli#päällikkö: [N SG NOM (1)]
  talloin:
    talloa: [V ACT IND PAST P1 SG (1)]
  tallustelin:
    tallustella: [V ACT IND PAST P1 SG (1)]
  taloiksi:
    talo: [N PL TRA (1)]
  taloista:
    talo: [N PL ELA (2)]
  talon:
    talo: [N SG GEN (2)]
  talossasi:
    talo: [N SG INE PX2SG (1)]
  talot:
    talo: [N PL NOM (2)]
  taloudellinen: [A -LLINEN SG NOM (2)]
  taloudellisen:
    taloudellinen: [A -LLINEN SG GEN (1)]
  taloudellisia:
    taloudellinen: [A -LLINEN PL PAR (2)]
  taloudellisissa:
    taloudellinen: [A -LLINEN PL INE (1)]
  taloudellista:
    taloudellinen: [A -LLINEN SG PAR (1)]
  taloudellisten:
    taloudellinen: [A -LLINEN PL GEN (1)]
  talouden:
    talous: [N SG GEN (4)]
  taloudenhoitajana:
    talouden#hoitaja: [N -JA SG ESS (1)]
  talouksien:
    talous: [N PL GEN (2)]
  talous: [N SG NOM (5)]
  talous-:
    talous: [N SG NOM CUT (2)]
  talousarvioon:
    talous#arvio: [N SG ILL (1)]
  talousennustettaan:
    talous#ennuste: [N SG PAR PX3 (1)]
  taloushallinto:
    talous#hallinto: [N SG NOM (1)]
  talouskasvun:
    talous#kasvu: [N SG GEN -U (1)]
  talouskriisissä:
    talous#kriisi: [N SG INE (1)]
  talouspoliittinen:
    talous#poliittinen: [A -INEN SG NOM (1)]
  talouspolitiikassa:
    talous#politiikka: [N SG INE (1)]
  talousunioni:
    talous#unioni: [N SG NOM (1)]
  talutettua:
    taluttaa: [V PASS PCP PAST SG PAR (1)]
  talvella:
    talvi: [N SG ADE (3)]
  talven:
    talvi: [N SG GEN (1)]
  talvena:
    talvi: [N SG ESS (1)]
  talvi: [N SG NOM (1)]
  talviaikaan:
    talvi#aika: [N SG ILL (1)]
  talvikuukausina:
    talvi#kuukausi: [N PL ESS (1)]
    talvi#kuu#kausi: [N PL ESS]
  talvilaiduntamista:
    talvi#laiduntaminen: [N -MINEN SG PAR (1)]
    talvi#laiduntaa: [V ACT PCP AGENT PL ELA]
  talvipäivänseisauksen:
    talvipäivänseisaus: [N SG GEN (1)]
  talvisotaviboja:
    talvi#sota#viba: [N PL PAR (1)]
  talvitapahtuma:
    talvi#tapahtuma: [N SG NOM (1)]
    talvi#tapahtua: [V ACT PCP AGENT SG NOM]
  talviuniversiadit:
    talvi#universiadit: [N SG NOM (1)]
  tammi-helmikuussa:
    tammi#helmikuu: [N SG INE (1)]
  tammikuullisessa:
    tammikuullinen: [A -LLINEN SG INE (1)]
  tammikuun:
    tammikuu: [N SG GEN (1)]
  tammikuussa:
    tammikuu: [N SG INE (2)]
  tammikuuta:
    tammikuu: [N SG PAR (8)]
  tanskaksi:
    tanska: [N SG TRA (1)]
  tanskan:
    tanska: [N SG GEN (1)]
  tanssia:
    tanssi: [N SG PAR (1)]
  tanssii:
    tanssia: [V ACT IND PRES P3 SG (1)]
  tanssimista:
    tanssiminen: [N -MINEN SG PAR (3)]
  tanssinut:
    tanssia: [V ACT PCP PAST SG NOM (1)]
  tapa: [N SG NOM (6)]
  tapaa:
    tapa: [N SG PAR (2)]
    tavata: [V ACT IND PRES P3 SG (2)]
  tapaaminen: [N -MINEN SG NOM (1)]
  tapaamiseen:
    tapaaminen: [N -MINEN SG ILL (1)]
  tapaamisesta:
    tapaaminen: [N -MINEN SG ELA (2)]
  tapaan:
    tapa: [N SG ILL (2)]
  tapaansa:
    tapa: [N SG ILL PX3 (1)]
  tapaavat:
    tavata: [V ACT IND PRES P3 PL (1)]
  tapahtua: [V ACT INF1 SG (2)]
  tapahtui:
    tapahtua: [V ACT IND PAST P3 SG (4)]
  tapahtuma: [N SG NOM (1)]
  tapahtumaan:
    tapahtuma: [N SG ILL (2)]
  tapahtumapaikkana:
    tapahtumapaikka: [N SG ESS (1)]
  tapahtumasta:
    tapahtuma: [N SG ELA (1)]
  tapahtumat:
    tapahtuma: [N PL NOM (3)]
  tapahtumia:
    tapahtuma: [N PL PAR (1)]
  tapahtumien:
    tapahtuma: [N PL GEN (3)]
  tapahtumiin:
    tapahtuma: [N PL ILL (1)]
  tapahtumista:
    tapahtuma: [N PL ELA (2)]
  tapahtuneesta:
    tapahtua: [V ACT PCP PAST SG ELA (1)]
  tapahtunut:
    tapahtua: [V ACT PCP PAST SG NOM (2)]
  tapahtunutta:
    tapahtua: [V ACT PCP PAST SG PAR (1)]
  tapahtuu:
    tapahtua: [V ACT IND PRES P3 SG (6)]
  tapahtuva:
    tapahtua: [V ACT PCP PRES SG NOM (1)]
  tapahtuvaa:
    tapahtua: [V ACT PCP PRES SG PAR (2)]
  tapahtuvan:
    tapahtua: [V ACT PCP PRES SG GEN (2)]
  tapahtuviin:
    tapahtua: [V ACT PCP PRES PL ILL (1)]
  tapaisin:
    tavata: [V ACT COND P1 SG (1)]
  tapana:
    tapa: [N SG ESS (4)]
  tapasi:
    tavata: [V ACT IND PAST P3 SG (4)]
  tapasin:
    tavata: [V ACT IND PAST P1 SG (1)]
  tapasivat:
    tavata: [V ACT IND PAST P3 PL (1)]
  tapauksessa:
    tapaus: [N SG INE (9)]
  tapaukset:
    tapaus: [N PL NOM (1)]
  tapauksissa:
    tapaus: [N PL INE (3)]
  tapaus: [N SG NOM (3)]
  tapauskin:
    tapaus: [N SG NOM KIN (1)]
  tapausta:
    tapaus: [N SG PAR (1)]
  tapettiin:
    tappaa: [V PASS IND PAST (2)]
  tapillaan:
    tappi: [N SG ADE PX3 (1)]
  tapoja:
    tapa: [N PL PAR (2)]
  tapon:
    tappo: [N SG GEN (1)]
  tappaa: [V ACT IND PRES P3 SG (1)]
  tappaminen: [N -MINEN SG NOM (3)]
  tappelu: [N -U SG NOM (1)]
  tappelut:
    tappelu: [N -U PL NOM (2)]
  tappoi:
    tappaa: [V ACT IND PAST P3 SG (1)]
  tappoivat:
    tappaa: [V ACT IND PAST P3 PL (1)]
  taputella: [V ACT INF1 SG (1)]
  taputti:
    taputtaa: [V ACT IND PAST P3 SG (2)]
  tarhan:
    tarha: [N SG GEN (1)]
  tarhasta:
    tarha: [N SG ELA (1)]
  tarhaviineihin:
    tarha#viini: [N PL ILL (1)]
  tarhojen:
    tarha: [N PL GEN (1)]
  tarina: [N SG NOM (3)]
  tarinaa:
    tarina: [N SG PAR (2)]
  tarinaansa:
    tarina: [N SG PAR PX3 (1)]
  tarinajatkumoihin:
    tarina#jatkumo: [N PL ILL (1)]
  tarinan:
    tarina: [N SG GEN (1)]
  tarinankerrontaa:
    tarinan#kerronta: [N SG PAR (1)]
  tarinansa:
    tarina: [N SG GEN PX3 (1), N SG NOM PX3 (1)]
  tarinassa:
    tarina: [N SG INE (1)]
  tarinoillaan:
    tarina: [N PL ADE PX3 (1)]
  tarinoita:
    tarina: [N PL PAR (2)]
  tarjoa:
    tarjota: [V IND PRES CONNEG (1)]
  tarjoaa:
    tarjota: [V ACT IND PRES P3 SG (3)]
  tarjoama:
    tarjota: [V ACT PCP AGENT SG NOM (1)]
  tarjoamaan:
    tarjota: [V ACT INF3 SG ILL (1)]
  tarjoamme:
    tarjota: [V ACT IND PRES P1 PL (1)]
  tarjoavat:
    tarjota: [V ACT IND PRES P3 PL (4)]
  tarjoile:
    tarjoilla: [V IND PRES CONNEG (1)]
  tarjoillaan:
    tarjoilla: [V PASS IND PRES (1)]
  tarjoiltiin:
    tarjoilla: [V PASS IND PAST (1)]
  tarjolla: [ADV (3)]
  tarjontasuhteisiin:
    tarjonta#suhde: [N PL ILL (1)]
    tarjonta#suhteet: [N PL ILL]
  tarjosi:
    tarjota: [V ACT IND PAST P3 SG (3)]
  tarjosin:
    tarjota: [V ACT IND PAST P1 SG (1)]
  tarjosivat:
    tarjota: [V ACT IND PAST P3 PL (2)]
  tarjota: [V ACT INF1 SG (1)]
  tarjotaan:
    tarjota: [V PASS IND PRES (1)]
  tarjottiin:
    tarjota: [V PASS IND PAST (1)]
  tarjottimella:
    tarjotin: [N SG ADE (1)]
  tarjouksen:
    tarjous: [N SG GEN (1)]
  tarjoukset:
    tarjous: [N PL NOM (1)]
  tarjouksia:
    tarjous: [N PL PAR (2)]
  tarjoutunut:
    tarjoutua: [V ACT PCP PAST SG NOM (1)]
  tarkalleen: [ADV (1)]
  tarkasta:
    tarkka: [A SG ELA (2)]
  tarkastaja: [N -JA SG NOM (1)]
  tarkastaneet:
    tarkastaa: [V ACT PCP PAST PL NOM (1)]
  tarkasteleminen: [N -MINEN SG NOM (1)]
  tarkastellaan:
    tarkastella: [V PASS IND PRES (1)]
  tarkasti: [ADV -STI (4)]
  tarkastukselleen:
    tarkastus: [N SG ALL PX3 (1)]
  tarkastuksessa:
    tarkastus: [N SG INE (1)]
  tarkastukset:
    tarkastus: [N PL NOM (1)]
  tarkastuksissa:
    tarkastus: [N PL INE (2)]
  tarkastusten:
    tarkastus: [N PL GEN (4)]
  tarkastusvierailun:
    tarkastus#vierailu: [N -U SG GEN (1)]
  tarkemman:
    tarkka: [A CMP SG GEN (1)]
  tarkemmin: [ADV (2)]
  tarkista:
    tarkistaa: [V ACT IMP P2 SG (1)]
  tarkistaa: [V ACT INF1 SG (2)]
  tarkistakaa:
    tarkistaa: [V ACT IMP P2 PL (1)]
  tarkistamaan:
    tarkistaa: [V ACT INF3 SG ILL (1)]
  tarkistuksia:
    tarkistus: [N PL PAR (1)]
  tarkistusten:
    tarkistus: [N PL GEN (1)]
  tarkkaan: [ADV (1)]
  tarkkailee:
    tarkkailla: [V ACT IND PRES P3 SG (1)]
  tarkkailuoperaatiossa:
    tarkkailu#operaatio: [N SG INE (1)]
  tarkkoja:
    tarkka: [A PL PAR (1)]
  tarkkuusnäyttöjä:
    tarkkuus#näyttö: [N PL PAR (1)]
  tarkoin: [ADV (1)]
  tarkoita:
    tarkoittaa: [V IND PRES CONNEG (3)]
  tarkoitetaan:
    tarkoittaa: [V PASS IND PRES (2)]
  tarkoitettu:
    tarkoittaa: [V PASS PCP PAST SG NOM (3)]
  tarkoitettua:
    tarkoittaa: [V PASS PCP PAST SG PAR (1)]
  tarkoitettujen:
    tarkoittaa: [V PASS PCP PAST PL GEN (1)]
  tarkoitetuista:
    tarkoittaa: [V PASS PCP PAST PL ELA (1)]
  tarkoittaa: [V ACT IND PRES P3 SG (6), V ACT INF1 SG (2)]
  tarkoittaisi:
    tarkoittaa: [V ACT COND P3 SG (1)]
  tarkoittavaan:
    tarkoittaa: [V ACT PCP PRES SG ILL (1)]
  tarkoittavat:
    tarkoittaa: [V ACT IND PRES P3 PL (1)]
  tarkoitti:
    tarkoittaa: [V ACT IND PAST P3 SG (1)]
  tarkoitukseen:
    tarkoitus: [N SG ILL (1)]
  tarkoituksella:
    tarkoitus: [N SG ADE (3)]
  tarkoituksen:
    tarkoitus: [N SG GEN (1)]
  tarkoituksena:
    tarkoitus: [N SG ESS (9)]
  tarkoituksenmukaiset:
    tarkoituksenmukainen: [A -INEN PL NOM (1)]
  tarkoituksesta:
    tarkoitus: [N SG ELA (1)]
  tarkoituksiin:
    tarkoitus: [N PL ILL (1)]
  tarkoitus: [N SG NOM (10)]
  tarkota:
    tarkoittaa: [V IND PRES CONNEG (1)]
  tarmokkaasti: [ADV -STI (1)]
  tarpeekseen:
    tarve: [N SG TRA PX3 (1)]
  tarpeeksi: [ADV (5)]
  tarpeellinen: [A -LLINEN SG NOM (2)]
  tarpeelliseksi:
    tarpeellinen: [A -LLINEN SG TRA (1)]
  tarpeelliset:
    tarpeellinen: [A -LLINEN PL NOM (5)]
  tarpeellisina:
    tarpeellinen: [A -LLINEN PL ESS (1)]
  tarpeellista:
    tarpeellinen: [A -LLINEN SG PAR (1)]
  tarpeen: [ADV (3)]
  tarpeessa:
    tarve: [N SG INE (1)]
  tarpeesta:
    tarve: [N SG ELA (1)]
  tarpeet:
    tarve: [N PL NOM (2)]
  tarpeettomia:
    tarpeeton: [A -TON PL PAR (1)]
  tarpeiden:
    tarve: [N PL GEN (1)]
  tarpeilleen:
    tarve: [N PL ALL PX3 (1)]
  tarpeisiin:
    tarve: [N PL ILL (1)]
  tarpeista:
    tarve: [N PL ELA (1)]
  tarpeita:
    tarve: [N PL PAR (3)]
  tarpeitakaan:
    tarve: [N PL PAR KAAN (1)]
  tarpeittensa:
    tarve: [N PL GEN PX3 (1)]
  tarroja:
    tarra: [N PL PAR (1)]
  tarttua: [V ACT INF1 SG (3)]
  tarttuu:
    tarttua: [V ACT IND PRES P3 SG (2)]
  tarttuvan:
    tarttuva: [A SG GEN (1)]
  tarttuvat:
    tarttua: [V ACT IND PRES P3 PL (1)]
  tartuntatautien:
    tartunta#tauti: [N PL GEN (1)]
  taruolentoja:
    taru#olento: [N PL PAR (1)]
  tarustoon:
    tarusto: [N SG ILL (1)]
  tarve: [N SG NOM (5)]
  tarvekalu:
    tarve#kalu: [N SG NOM (1)]
  tarvekaluja:
    tarve#kalu: [N PL PAR (1)]
  tarvetta:
    tarve: [N SG PAR (2)]
  tarvi:
    tarvia: [V IND PRES CONNEG (1)]
  tarvii:
    tarvia: [V ACT IND PRES P3 SG (2)]
  tarvikkeiden:
    tarvike: [N PL GEN (1)]
  tarvin:
    tarvia: [V ACT IND PRES P1 SG (1)]
  tarvinnut:
    tarvita: [V ACT PCP PAST SG NOM (4), AUX ACT PCP PAST SG NOM (1)]
  tarvita: [V ACT INF1 SG (1)]
  tarvitaan:
    tarvita: [V PASS IND PRES (8)]
  tarvitse:
    tarvita: [AUX IND PRES CONNEG (6), V IND PRES CONNEG (1)]
  tarvitsee:
    tarvita: [V ACT IND PRES P3 SG (8)]
  tarvitseeko:
    tarvita: [V ACT IND PRES P3 SG KO (1)]
  tarvitsema:
    tarvita: [V ACT PCP AGENT SG NOM (2)]
  tarvitsemaansa:
    tarvita: [V ACT PCP AGENT SG PAR PX3 (1)]
  tarvitsemme:
    tarvita: [V ACT IND PRES P1 PL (1)]
  tarvitsen:
    tarvita: [V ACT IND PRES P1 SG (2)]
  tarvitset:
    tarvita: [V ACT IND PRES P2 SG (1)]
  tarvitsevan:
    tarvita: [V ACT PCP PRES SG GEN (1)]
  tarvitsevani:
    tarvita: [V ACT PCP PRES SG GEN PX1SG (1)]
  tarvitseville:
    tarvita: [V ACT PCP PRES PL ALL (1)]
  tarvitsi:
    tarvita: [V ACT IND PAST P3 SG (2)]
  tarvitsin:
    tarvita: [V ACT IND PAST P1 SG (1)]
  tarvitsisi:
    tarvita: [AUX COND CONNEG (1)]
  tarvitsivat:
    tarvita: [V ACT IND PAST P3 PL (2)]
  tarvittaessa:
    tarvita: [V PASS INF2 INE (2)]
  tarvittava:
    tarvita: [V PASS PCP PRES SG NOM (1)]
  tarvittavaa:
    tarvita: [V PASS PCP PRES SG PAR (1)]
  tarvittavat:
    tarvittava: [A PL NOM (2)]
  tarzan: [N SG NOM (1)]
  tasaantunut:
    tasaantua: [V ACT PCP PAST SG NOM (1)]
  tasainen: [A -INEN SG NOM (4)]
  tasaisempia:
    tasainen: [A -INEN CMP PL PAR (1)]
  tasaisesti: [ADV -STI (2)]
  tasaista:
    tasainen: [A -INEN SG PAR (2)]
  tasalla: [ADP POST (1)]
  tasan: [ADV (1)]
  tasankoa:
    tasanko: [N SG PAR (1)]
  tasankoja:
    tasanko: [N PL PAR (1)]
  tasapainoa:
    tasa#paino: [N SG PAR (1)]
  tasapainoisella:
    tasa#painoinen: [A -INEN SG ADE (1)]
  tasapainoon:
    tasa#paino: [N SG ILL (2)]
  tasapainotila:
    tasa#paino#tila: [N SG NOM (1)]
  tasapainottelua:
    tasa#painottelu: [N -U SG PAR (1)]
  tasapeliin:
    tasa#peli: [N SG ILL (1)]
  tasapelin:
    tasa#peli: [N SG GEN (1)]
  tasapuolisesti:
    tasa#puolisesti: [ADV -STI (1)]
  tasavallan:
    tasa#valta: [N SG GEN (6)]
  tasavalta:
    tasa#valta: [N SG NOM (3)]
  tasavaltaa:
    tasavalta: [N SG PAR (1)]
  tasaveroisesti:
    tasa#veroisesti: [ADV -STI (1)]
  taskuilla:
    tasku: [N PL ADE (1)]
  taskuksesi:
    tasku: [N SG TRA PX2SG (1)]
  taskumme:
    tasku: [N PL NOM PX1PL (1)]
  taskussa:
    tasku: [N SG INE (2)]
  taskusta:
    tasku: [N SG ELA (1)]
  taskuun:
    tasku: [N SG ILL (1)]
  taso: [N SG NOM (8)]
  tasoa:
    taso: [N SG PAR (6)]
  tasoilla:
    taso: [N PL ADE (2)]
  tasoille:
    taso: [N PL ALL (1)]
  tasoitettua:
    tasoittaa: [V PASS PCP PAST SG PAR (1)]
  tasoitti:
    tasoittaa: [V ACT IND PAST P3 SG (1)]
  tasolla:
    taso: [N SG ADE (11)]
  tasollaan:
    taso: [N SG ADE PX3 (1)]
  tasolle:
    taso: [N SG ALL (2)]
  tasoristeyksessä:
    taso#risteys: [N SG INE (1)]
  tasoristeyksiä:
    taso#risteys: [N PL PAR (1)]
  tasot:
    taso: [N PL NOM (1)]
  taudin:
    tauti: [N SG GEN (1)]
  taukoa:
    tauko: [N SG PAR (1)]
  taukohuoneessa:
    tauko#huone: [N SG INE (1)]
  taukojumppaa:
    tauko#jumppa: [N SG PAR (1)]
  taululla:
    taulu: [N SG ADE (1)]
  tauoilla:
    tauko: [N PL ADE (1)]
  tauolla:
    tauko: [N SG ADE (5)]
  tauolle:
    tauko: [N SG ALL (1)]
  tauriinia:
    tauriini: [N SG PAR (1)]
  tauriinin:
    tauriini: [N SG GEN (1)]
  taustafrekvenssiä:
    tausta#frekvenssi: [N SG PAR (1)]
  taustalla:
    tausta: [N SG ADE (1)]
  taustamusiikin:
    tausta#musiikki: [N SG GEN (1)]
  tautia:
    tauti: [N SG PAR (2)]
  tautiluokituksiin:
    tauti#luokitus: [N PL ILL (1)]
  tavalla:
    tapa: [N SG ADE (11)]
  tavallisen:
    tavallinen: [A -LLINEN SG GEN (1)]
  tavallisena:
    tavallinen: [A -LLINEN SG ESS (1)]
  tavallisista:
    tavallinen: [A -LLINEN PL ELA (1)]
  tavallistakin:
    tavallinen: [A -LLINEN SG PAR KIN (1)]
  tavallisten:
    tavallinen: [A -LLINEN PL GEN (1)]
  tavan:
    tapa: [N SG GEN (1)]
  tavanneet:
    tavata: [V ACT PCP PAST PL NOM (1)]
  tavannut:
    tavata: [V ACT PCP PAST SG NOM (1)]
  tavaraa:
    tavara: [N SG PAR (4)]
  tavaran:
    tavara: [N SG GEN (1)]
  tavaratalo:
    tavara#talo: [N SG NOM (3)]
  tavaratalon:
    tavara#talo: [N SG GEN (1)]
  tavaroiden:
    tavara: [N PL GEN (1)]
  tavaroista:
    tavara: [N PL ELA (1)]
  tavaroita:
    tavara: [N PL PAR (2)]
  tavaten:
    tavata: [V ACT INF2 SG INS (1)]
  tavatessaan:
    tavata: [V ACT INF2 SG INE PX3 (1)]
  tavattomasti: [ADV -STI (1)]
  tavoin:
    tapa: [N PL INS (3)]
  tavoite: [N SG NOM (4)]
  tavoitetta:
    tavoite: [N SG PAR (3)]
  tavoitettava:
    tavoittaa: [V PASS PCP PRES SG NOM (1)]
  tavoittavat:
    tavoittaa: [V ACT IND PRES P3 PL (1)]
  tavoitteellista:
    tavoitteellinen: [A -LLINEN SG PAR (1)]
  tavoitteen:
    tavoite: [N SG GEN (2)]
  tavoitteena:
    tavoite: [N SG ESS (5)]
  tavoitteiden:
    tavoite: [N PL GEN (3)]
  tavoitteina:
    tavoite: [N PL ESS (1)]
  tavoitteisiinsa:
    tavoite: [N PL ILL PX3 (1)]
  tavoitteitaan:
    tavoite: [N PL PAR PX3 (1)]
  tavoittelee:
    tavoitella: [V ACT IND PRES P3 SG (1)]
  tavoitteli:
    tavoitella: [V ACT IND PAST P3 SG (2)]
  tavoittelua:
    tavoittelu: [N -U SG PAR (1)]
  tavoitteluun:
    tavoittelu: [N -U SG ILL (1)]
  tavu: [N SG NOM (1)]
  tazeriin:
    tazeri: [N SG ILL (1)]
  te:
    sinä: [PRON PERS PL NOM P2 (9)]
  teatteri: [N SG NOM (1)]
  teatterin:
    teatteri: [N SG GEN (1)]
  teatterituotannossa:
    teatteri#tuotanto: [N SG INE (1)]
  tee:
    tehdä: [V IND PRES CONNEG (3), V ACT IMP P2 SG (2)]
  teema: [N SG NOM (4)]
  teemallisesti: [ADV -STI (1)]
  teemana:
    teema: [N SG ESS (2)]
  teemoihin:
    teema: [N PL ILL (1)]
  teemoin:
    teema: [N PL INS (1)]
  teemoja:
    teema: [N PL PAR (1)]
  teen:
    tehdä: [V ACT IND PRES P1 SG (5)]
    tee: [N SG GEN (1)]
  teensä:
    tee: [N SG GEN PX3 (1)]
  teet:
    tehdä: [V ACT IND PRES P2 SG (1)]
  teetti:
    teettää: [V ACT IND PAST P3 SG (1)]
  tehdessään:
    tehdä: [V ACT INF2 SG INE PX3 (1)]
  tehdyillä:
    tehdä: [V PASS PCP PAST PL ADE (1)]
  tehdyistä:
    tehdä: [V PASS PCP PAST PL ELA (1)]
  tehdyllä:
    tehdä: [V PASS PCP PAST SG ADE (2)]
  tehdyn:
    tehdä: [V PASS PCP PAST SG GEN (1)]
  tehdä: [V ACT INF1 SG (28), V PASS IND PRES CONNEG (1)]
  tehdään:
    tehdä: [V PASS IND PRES (6)]
  tehneet:
    tehdä: [V ACT PCP PAST PL NOM (4)]
  tehneille:
    tehdä: [V ACT PCP PAST PL ALL (1)]
  tehnyt:
    tehdä: [V ACT PCP PAST SG NOM (7)]
  tehokkaammin:
    tehokkaasti: [ADV -STI CMP (1)]
  tehokkaampaan:
    tehokas: [A CMP SG ILL (1)]
  tehokkaan:
    tehokas: [A SG GEN (1)]
  tehokkaimmaksi:
    tehokas: [A SUP SG TRA (1)]
  tehokkaita:
    tehokas: [A PL PAR (1)]
  teholle:
    teho: [N SG ALL (1)]
  tehon:
    teho: [N SG GEN (1)]
  tehostaa: [V ACT INF1 SG (2)]
  tehostamaan:
    tehostaa: [V ACT INF3 SG ILL (1)]
  tehostu:
    tehostua: [V IND PRES CONNEG (2)]
  tehottomia:
    tehoton: [A -TON PL PAR (2)]
  tehtailija: [N -JA SG NOM (1)]
  tehtii:
    tehtiä: [V ACT IND PRES P3 SG (1)]
  tehtiin:
    tehdä: [V PASS IND PAST (6)]
  tehty:
    tehdä: [V PASS PCP PAST SG NOM (21)]
  tehtyihin:
    tehdä: [V PASS PCP PAST PL ILL (1)]
  tehtyjen:
    tehdä: [V PASS PCP PAST PL GEN (2)]
  tehtyjä:
    tehdä: [V PASS PCP PAST PL PAR (2)]
  tehtyjään:
    tehty: [N PL PAR PX3 -U (1)]
  tehtyä:
    tehdä: [V PASS PCP PAST SG PAR (5)]
  tehtäessä:
    tehdä: [V PASS INF2 INE (1)]
  tehtäviini:
    tehtävä: [N PL ILL PX1SG (1)]
  tehtävistä:
    tehdä: [V PASS PCP PRES PL ELA (1)]
  tehtävä:
    tehdä: [V PASS PCP PRES SG NOM (1)]
    tehtävä: [N SG NOM (1)]
  tehtäväksi:
    tehtävä: [N SG TRA (1)]
  tehtävän:
    tehdä: [V PASS PCP PRES SG GEN (1)]
  tehtävänne:
    tehtävä: [N SG NOM PX2PL (1)]
  tehtävänä:
    tehtävä: [N SG ESS (1)]
  tehtävään:
    tehtävä: [N SG ILL (1)]
  teidän:
    sinä: [PRON PERS PL GEN P2 (4)]
  teille:
    sinä: [PRON PERS PL ALL P2 (1)]
  tein:
    tehdä: [V ACT IND PAST P1 SG (3)]
  teinien:
    teini: [N PL GEN (1)]
  teinitytön:
    teini#tyttö: [N SG GEN (1)]
  teit:
    tehdä: [V ACT IND PAST P2 SG (1)]
  teitä:
    sinä: [PRON PERS PL PAR P2 (1)]
    tie: [N PL PAR (1)]
  tekee:
    tehdä: [V ACT IND PRES P3 SG (8)]
  tekemiseksi:
    tekeminen: [N -MINEN SG TRA (1)]
  tekemisen:
    tekeminen: [N -MINEN SG GEN (1)]
  tekemistä:
    tekeminen: [N -MINEN SG PAR (2)]
  tekemiä:
    tehdä: [V ACT PCP AGENT PL PAR (1)]
  tekemä:
    tehdä: [V ACT PCP AGENT SG NOM (2)]
  tekemän:
    tehdä: [V ACT PCP AGENT SG GEN (1)]
  tekemässä:
    tehdä: [V ACT INF3 SG INE (2)]
  tekemästä:
    tehdä: [V ACT PCP AGENT SG ELA (1)]
  tekemättä:
    tehdä: [V ACT INF3 SG ABE (1)]
  tekemättömiä:
    tekemätön: [A -TON PL PAR (1)]
  tekemään:
    tehdä: [V ACT INF3 SG ILL (6)]
  tekevät:
    tehdä: [V ACT IND PRES P3 PL (6)]
  teki:
    tehdä: [V ACT IND PAST P3 SG (16)]
  tekijä: [N -JA SG NOM (2)]
  tekijästä:
    tekijä: [N -JA SG ELA (1)]
  tekijät:
    tekijä: [N -JA PL NOM (1)]
  tekijää:
    tekijä: [N -JA SG PAR (1)]
  tekijöillä:
    tekijä: [N -JA PL ADE (2)]
  tekijöitä:
    tekijä: [N -JA PL PAR (1)]
  tekikö:
    tehdä: [V ACT IND PAST P3 SG KO (1)]
  tekis:
    tehdä: [V ACT COND P3 SG COLL (1)]
  tekisi:
    tehdä: [V ACT COND P3 SG (3)]
  tekivät:
    tehdä: [V ACT IND PAST P3 PL (2)]
  tekniikan:
    tekniikka: [N SG GEN (1)]
  tekniikkaa:
    tekniikka: [N SG PAR (2)]
  teknikkoja:
    teknikko: [N PL PAR (1)]
  teknisen:
    tekninen: [A -INEN SG GEN (1)]
  teknisesti: [ADV -STI (1)]
  teknisiä:
    tekninen: [A -INEN PL PAR (1)]
  teknologiaa:
    teknologia: [N SG PAR (1)]
  teknologialobbareita:
    teknologia#lobbari: [N PL PAR (1)]
  teknologian:
    teknologia: [N SG GEN (1)]
  teknologiayritys:
    teknologia#yritys: [N SG NOM (1)]
  teknologiayritysten:
    teknologia#yritys: [N PL GEN (1)]
  teknologisesti: [ADV -STI (1)]
  teko-ohjelma:
    teko#ohjelma: [N SG NOM (1)]
  tekoa:
    teko: [N SG PAR (1)]
  tekoaan:
    teko: [N SG PAR PX3 (2)]
  tekoälykäyttöliittymä:
    teko#äly#käyttö#liittymä: [N SG NOM (1)]
    teko#äly#käyttö#liittyä: [V ACT PCP AGENT SG NOM]
  teksteissä:
    teksti: [N PL INE (1)]
  teksti: [N SG NOM (3)]
  tekstiilien:
    tekstiili: [N PL GEN (1)]
  tekstiilityöläisten:
    tekstiili#työläinen: [N -LAINEN PL GEN (1)]
  tekstiiliylijäämistä:
    tekstiili#yli#jäämä: [N PL ELA (2)]
    tekstiili#yli#jäädä: [V ACT PCP AGENT PL ELA]
    tekstiili#yli#jääminen: [N -MINEN SG PAR]
  tekstiinsä:
    teksti: [N SG ILL PX3 (1)]
  tekstistä:
    teksti: [N SG ELA (1)]
  tekstit:
    teksti: [N PL NOM (1)]
  tekstiviestinä:
    teksti#viesti: [N SG ESS (1)]
  tekstiviestitse:
    teksti#viestitse: [ADV (1)]
  tekstiä:
    teksti: [N SG PAR (4)]
  tektoniset:
    tektoninen: [A -INEN PL NOM (1)]
  telekopiolla:
    tele#kopio: [N SG ADE (1)]
  teleksillä:
    teleksi: [N SG ADE (1)]
  telelääketieteen:
    tele#lääke#tiede: [N SG GEN (2)]
  televisiomainoksia:
    televisio#mainos: [N PL PAR (1)]
  televisiosi:
    televisio: [N SG NOM PX2SG (1)]
  teloitettiin:
    teloittaa: [V PASS IND PAST (1)]
  temperamentit:
    temperamentti: [N PL NOM (1)]
  temppeli: [N SG NOM (1)]
  temppelistä:
    temppeli: [N SG ELA (1)]
  temppu-trampoliinia:
    temppu#trampoliini: [N SG PAR (1)]
  temppuilee:
    temppuilla: [V ACT IND PRES P3 SG (1)]
  tennarit:
    tennari: [N PL NOM (1)]
  tenniskenttä:
    tennis#kenttä: [N SG NOM (1)]
  tennistä:
    tennis: [N SG PAR (1)]
  teoksessa:
    teos: [N SG INE (2)]
  teoksestaan:
    teos: [N SG ELA PX3 (1)]
  teoksia:
    teos: [N PL PAR (1)]
  teoksilla:
    teos: [N PL ADE (1)]
  teolla: [ADV (1)]
  teollinen: [A -LLINEN SG NOM (2)]
  teollisuuden:
    teollisuus: [N -LLINEN -UUS SG GEN (2)]
  teollisuuskaupunki:
    teollisuus#kaupunki: [N SG NOM (1)]
  teollisuustuotanto:
    teollisuus#tuotanto: [N SG NOM (1)]
  teollisuusvaltioiden:
    teollisuus#valtio: [N PL GEN (1)]
  teologia: [N SG NOM (1)]
  teoreettinen: [A -INEN SG NOM (1)]
  teoreettisesti: [ADV -STI (1)]
  teoria: [N SG NOM (1)]
  teoriaan:
    teoria: [N SG ILL (1)]
  teoriassa:
    teoria: [N SG INE (3)]
  teorioita:
    teoria: [N PL PAR (1)]
  teorioitu:
    teorioida: [V PASS PCP PAST SG NOM (1)]
  teossa:
    teko: [N SG INE (1)]
  teot:
    teko: [N PL NOM (1)]
  teratooma: [N SG NOM (1)]
  termejä:
    termi: [N PL PAR (1)]
  termiä:
    termi: [N SG PAR (1)]
  terrieri: [N SG NOM (1)]
  terrieriin:
    terrieri: [N SG ILL (1)]
  terrorismi: [N SG NOM (3)]
  terrorismista:
    terrorismi: [N SG ELA (1)]
  terve: [A SG NOM (1)]
  terveellisempää:
    terveellinen: [A -LLINEN CMP SG PAR (1)]
  terveeseen:
    terve: [A SG ILL (1)]
  tervehdyttävää:
    tervehdyttävä: [A SG PAR (1)]
  tervehtiä: [V ACT INF1 SG (1)]
  terveisiä:
    terveiset: [N PL PAR (2)]
  tervetuloa:
    terve#tuloa: [ADV (1)]
  terveyden:
    terveys: [N -UUS SG GEN (2)]
  terveydenhoidon:
    terveyden#hoito: [N SG GEN (1)]
  terveydenhoitoon:
    terveyden#hoito: [N SG ILL (1)]
  terveydenhuollon:
    terveyden#huolto: [N SG GEN (1)]
  terveydenhuolto:
    terveyden#huolto: [N SG NOM (1)]
  terveydestään:
    terveys: [N -UUS SG ELA PX3 (2)]
  terveys: [N -UUS SG NOM (1)]
  terveys-:
    terveys: [N -UUS SG NOM CUT (1)]
  terveysalan:
    terveys#ala: [N SG GEN (1)]
  terveysjalkineet:
    terveys#jalkine: [N PL NOM (1)]
  terveyskeskuksissa:
    terveys#keskus: [N PL INE (1)]
  terveyssektorille:
    terveys#sektori: [N SG ALL (1)]
  terveystieteiden:
    terveys#tiede: [N PL GEN (1)]
  terveystietotekniikan:
    terveys#tieto#tekniikka: [N SG GEN (1)]
  terveystilanne:
    terveys#tilanne: [N SG NOM (2)]
    terveys#tila: [N PL NOM PX2PL, N SG GEN PX2PL, N SG NOM PX2PL]
  terveystutkimus:
    terveys#tutkimus: [N SG NOM (1)]
  terveyteen:
    terveys: [N -UUS SG ILL (1)]
  terveyttä:
    terveys: [N -UUS SG PAR (3)]
  terä: [N SG NOM (1)]
  teräksen:
    teräs: [N SG GEN (2)]
  teräsaidan:
    teräs#aita: [N SG GEN (1)]
  teräviä:
    terävä: [A PL PAR (1)]
  terävyyttä:
    terävyys: [N -UUS SG PAR (1)]
  terävää:
    terävä: [A SG PAR (1)]
  testaa:
    testata: [V ACT IMP P2 SG (1)]
  testaamaan:
    testata: [V ACT INF3 SG ILL (1)]
  testamentin:
    testamentti: [N SG GEN (1)]
  testata: [V ACT INF1 SG (1)]
  testien:
    testi: [N PL GEN (1)]
  testille:
    testi: [N SG ALL (1)]
  teuraaksi:
    teuras: [N SG TRA (3)]
  teuraat:
    teuras: [N PL NOM (1)]
  teurasporot:
    teuras#poro: [N PL NOM (1)]
  teurastaa: [V ACT INF1 SG (1)]
  teurastamoon:
    teurastamo: [N SG ILL (1)]
  teurastusaitauksissa:
    teurastus#aitaus: [N PL INE (1)]
  teurastusta:
    teurastus: [N SG PAR (1)]
  thaimaalaiset:
    thaimaalainen: [N -LAINEN PL NOM (1)]
  thaimaalaisiin:
    thaimaalainen: [A -LAINEN PL ILL (1)]
  the: [PROPN SG NOM (5)]
  thorax: [N SG NOM (1)]
  thoraxin:
    thorax: [N SG GEN (1)]
  thx-:
    thx: [N SG NOM CUT (1)]
  thx-kuvassa:
    thx#kuva: [N SG INE (1)]
  ticket: [N SG NOM (1)]
  tiedekunnan:
    tiede#kunta: [N SG GEN (2)]
  tiedemiehet:
    tiede#mies: [N PL NOM (1)]
  tiedemiehiin:
    tiede#mies: [N PL ILL (1)]
  tiedemies:
    tiede#mies: [N SG NOM (1)]
  tiedemiesten:
    tiede#mies: [N PL GEN (1)]
  tiedettiin:
    tietää: [V PASS IND PAST (1)]
  tiedetä:
    tietää: [V PASS IND PRES CONNEG (1)]
  tiedoista:
    tieto: [N PL ELA (2)]
  tiedoksi:
    tieto: [N SG TRA (1)]
  tiedoksiannettu:
    tiedoksi#antaa: [V PASS PCP PAST SG NOM (1)]
  tiedon:
    tieto: [N SG GEN (4)]
  tiedonjulkistamiseen:
    tiedon#julkistaminen: [N -MINEN SG ILL (1)]
  tiedonjulkistamisen:
    tiedon#julkistaminen: [N -MINEN SG GEN (3)]
  tiedonsiirron:
    tiedon#siirto: [N SG GEN (1)]
  tiedonsiirto-:
    tiedon#siirto: [N SG NOM CUT (1)]
  tiedonsiirtoaan:
    tiedon#siirto: [N SG PAR PX3 (1)]
  tiedontuottamisen:
    tiedon#tuottaminen: [N -MINEN SG GEN (1)]
  tiedonvälityksen:
    tiedon#välitys: [N SG GEN (1)]
  tiedossa:
    tieto: [N SG INE (1)]
  tiedosta:
    tieto: [N SG ELA (1)]
  tiedot:
    tieto: [N PL NOM (2)]
  tiedottaja: [N -JA SG NOM (1)]
  tiedotteessaan:
    tiedote: [N SG INE PX3 (1)]
  tiedotuksessa:
    tiedotus: [N SG INE (1)]
  tiedotusvälineille:
    tiedotus#väline: [N PL ALL (1)]
  tiedä:
    tietää: [V IND PRES CONNEG (10)]
  tiedämme:
    tietää: [V ACT IND PRES P1 PL (1)]
  tiedän:
    tietää: [V ACT IND PRES P1 SG (6)]
  tiedät:
    tietää: [V ACT IND PRES P2 SG (2)]
  tiedäthän:
    tietää: [V ACT IND PRES P2 SG HAN (1)]
  tiedätkö:
    tietää: [V ACT IND PRES P2 SG KO (1)]
  tiellemme:
    tie: [N SG ALL PX1PL (1)]
  tiellä:
    tie: [N SG ADE (2)]
  tieltä:
    tie: [N SG ABL (1)]
  tiemme:
    tie: [N PL NOM PX1PL (1)]
  tien:
    tie: [N SG GEN (2)]
  tienata: [V ACT INF1 SG (1)]
  tienny:
    tietää: [V ACT PCP PAST SG NOM COLL (1)]
  tiennyt:
    tietää: [V ACT PCP PAST SG NOM (2)]
  tiennytkään:
    tietää: [V ACT PCP PAST SG NOM KAAN (1)]
  tienoilla: [ADP POST (2)]
  tienoille:
    tienoo: [N PL ALL (1)]
  tiensä:
    tie: [N SG GEN PX3 (2)]
  ties: [ADV (3)]
  tiesi:
    tietää: [V ACT IND PAST P3 SG (1)]
  tiesikö:
    tietää: [V ACT IND PAST P3 SG KO (1)]
  tiesin:
    tietää: [V ACT IND PAST P1 SG (1)]
  tiesitkö:
    tietää: [V ACT IND PAST P2 SG KO (1)]
  tieteellinen: [A -LLINEN SG NOM (1)]
  tieteellisen:
    tieteellinen: [A -LLINEN SG GEN (1)]
  tieteellistä:
    tieteellinen: [A -LLINEN SG PAR (2)]
  tieteiselokuva:
    tieteis#elokuva: [N SG NOM (1)]
  tieteitä:
    tiede: [N PL PAR (1)]
  tietenkin: [ADV (3)]
  tietenkään: [ADV (2)]
  tieto: [N SG NOM (5)]
  tietoa:
    tieto: [N SG PAR (15)]
  tietohallinnon:
    tieto#hallinto: [N SG GEN (1)]
  tietohallinto:
    tieto#hallinto: [N SG NOM (1)]
  tietohallintojohtajana:
    tieto#hallinto#johtaja: [N -JA SG ESS (1)]
  tietohallintonsa:
    tieto#hallinto: [N SG GEN PX3 (1), N PL NOM PX3, N SG NOM PX3]
  tietohallintoyksiköksi:
    tieto#hallinto#yksikkö: [N SG TRA (1)]
  tietoinen: [A -INEN SG NOM (1)]
  tietoisesti: [ADV -STI (1)]
  tietoisia:
    tietoinen: [A -INEN PL PAR (2)]
  tietoja:
    tieto: [N PL PAR (3)]
  tietojen:
    tieto: [N PL GEN (4)]
  tietojärjestelmien:
    tieto#järjestelmä: [N PL GEN (2)]
  tietojärjestelmissä:
    tieto#järjestelmä: [N PL INE (1)]
  tietokirja:
    tieto#kirja: [N SG NOM (1)]
  tietokirjansa:
    tieto#kirja: [N SG NOM PX3 (1), N PL NOM PX3, N SG GEN PX3]
  tietokirjoja:
    tieto#kirja: [N PL PAR (1)]
    tieto#kirjo: [N PL PAR]
  tietokoneelle:
    tieto#kone: [N SG ALL (1)]
  tietokoneessa:
    tieto#kone: [N SG INE (1)]
  tietokoneet:
    tieto#kone: [N PL NOM (1)]
  tietoon:
    tieto: [N SG ILL (2)]
  tietoonsa:
    tieto: [N SG ILL PX3 (1)]
  tietotek-niikka:
    tieto#tekniikka: [N SG NOM (1)]
  tietotekniikan:
    tieto#tekniikka: [N SG GEN (1)]
  tietoteknisiä:
    tieto#tekninen: [A -INEN PL PAR (1)]
  tietoteknologian:
    tieto#teknologia: [N SG GEN (1)]
  tietty: [A SG NOM (1)]
  tiettyjen:
    tietty: [A PL GEN (2)]
  tiettyjä:
    tietty: [A PL PAR (2)]
  tiettynä:
    tietty: [A SG ESS (1)]
  tiettyä:
    tietty: [A SG PAR (1)]
  tiettömistä:
    tietön: [A -TON PL ELA (1)]
  tietyistä:
    tietty: [A PL ELA (2)]
  tietyn:
    tietty: [A SG GEN (1)]
  tietynlainen: [A -LAINEN SG NOM (2)]
  tietysti: [ADV -STI (8)]
  tietyt:
    tietty: [A PL NOM (3)]
  tietä:
    tie: [N SG PAR (1)]
  tietämään:
    tietää: [V ACT INF3 SG ILL (3)]
  tietäväisiä:
    tietäväinen: [A -INEN PL PAR (1)]
  tietävän:
    tietää: [V ACT PCP PRES SG GEN (1)]
  tietävät:
    tietää: [V ACT IND PRES P3 PL (1)]
  tietää: [V ACT IND PRES P3 SG (6), V ACT INF1 SG (3)]
  tietääkseni:
    tietää: [V ACT INF1 SG TRA PX1SG (1)]
  tihkuttavat:
    tihkuttaa: [V ACT IND PRES P3 PL (1)]
  tiimellyksessä:
    tiimellys: [N SG INE (1)]
  tiimi: [N SG NOM (1)]
  tiistai: [N SG NOM (2)]
  tiistaina:
    tiistai: [N SG ESS (5)]
  tiivistetty:
    tiivistää: [V PASS PCP PAST SG NOM (1)]
  tiivistymisen:
    tiivistyminen: [N -MINEN SG GEN (1)]
  tiivistäminen: [N -MINEN SG NOM (1)]
  tiivistää: [V ACT INF1 SG (1)]
  tikkaat:
    tikas: [N PL NOM (1)]
  tikkukaramelleja:
    tikku#karamelli: [N PL PAR (1)]
  tila: [N SG NOM (1)]
  tilaa:
    tila: [N SG PAR (5)]
    tilata: [V ACT IND PRES P3 SG (3), V ACT IMP P2 SG (1)]
  tilaaja: [N -JA SG NOM (1)]
  tilaaja–tuottaja-mallin:
    tilaaja#tuottaja#malli: [N SG GEN (1)]
  tilaamaan:
    tilata: [V ACT INF3 SG ILL (1)]
  tilaamistani:
    tilata: [V ACT PCP AGENT PL ELA PX1SG (1)]
  tilaisuuden:
    tilaisuus: [N -INEN -UUS SG GEN (1)]
  tilaisuudessa:
    tilaisuus: [N -INEN -UUS SG INE (1)]
  tilaisuudesta:
    tilaisuus: [N -INEN -UUS SG ELA (1)]
  tilaisuuksia:
    tilaisuus: [N -INEN -UUS PL PAR (1)]
  tilaisuus: [N -INEN -UUS SG NOM (2)]
  tilalle: [ADV (2), ADP POST (1)]
  tilan:
    tila: [N SG GEN (1)]
  tilanne: [N SG NOM (14)]
  tilannekomediassa:
    tilanne#komedia: [N SG INE (1)]
    tilanneko#media: [N SG INE]
  tilannetta:
    tilanne: [N SG PAR (4)]
  tilansa:
    tila: [N PL NOM PX3 (1)]
  tilanteelta:
    tilanne: [N SG ABL (1)]
  tilanteen:
    tilanne: [N SG GEN (5)]
  tilanteeseen:
    tilanne: [N SG ILL (1)]
  tilanteessa:
    tilanne: [N SG INE (3)]
  tilanteesta:
    tilanne: [N SG ELA (1)]
  tilanteista:
    tilanne: [N PL ELA (1)]
  tilapäinen: [A -INEN SG NOM (1)]
  tilapäiseen:
    tilapäinen: [A -INEN SG ILL (1)]
  tilapäisesti: [ADV -STI (1)]
  tilapäistä:
    tilapäinen: [A -INEN SG PAR (1)]
  tilasta:
    tila: [N SG ELA (1)]
  tilasto: [N SG NOM (1)]
  tilastoista:
    tilasto: [N PL ELA (1)]
  tilastoja:
    tilasto: [N PL PAR (1)]
  tilastollisia:
    tilastollinen: [A -LLINEN PL PAR (1)]
  tilastotietojen:
    tilasto#tieto: [N PL GEN (5)]
  tilat:
    tila: [N PL NOM (1)]
  tilata: [V ACT INF1 SG (1)]
  tilauksista:
    tilaus: [N PL ELA (1)]
  tiliinsä:
    tili: [N SG ILL PX3 (1)]
  tilini:
    tili: [N SG NOM PX1SG (1)]
  tilintarkastustuomioistuimelle:
    tilin#tarkastus#tuomio#istuin: [N SG ALL (1)]
  tilintarkastustuomioistuin:
    tilin#tarkastus#tuomio#istuin: [N SG NOM (2)]
  tiliä:
    tili: [N SG PAR (1)]
  tilkka: [N SG NOM (1)]
  tiloja:
    tila: [N PL PAR (1)]
  timanttiesiintymiä:
    timantti#esiintymä: [N PL PAR (1)]
    timantti#esiintyä: [V ACT PCP AGENT PL PAR]
  time: [X FOREIGN (3)]
  time-lapse: [X FOREIGN (2)]
  tinkimättä:
    tinkiä: [V ACT INF3 SG ABE (1)]
  tipo: [PROPN SG NOM (1)]
  tippuu:
    tippua: [V ACT IND PRES P3 SG (2)]
  tiputettu:
    tiputtaa: [V PASS PCP PAST SG NOM (1)]
  tiskaa:
    tiskata: [V ACT IND PRES P3 SG (1)]
  tiskata: [V ACT INF1 SG (1)]
  tiskipöydän:
    tiski#pöytä: [N SG GEN (1)]
  tismalleen: [ADV (1)]
  titteli: [N SG NOM (1)]
  tittelin:
    titteli: [N SG GEN (1)]
  tiukempaa:
    tiukka: [A CMP SG PAR (1)]
  tiukennus: [N SG NOM (1)]
  tms:
    tms.: [ADV ABBR (1)]
  tms.: [ADV ABBR (3)]
  to: [PROPN SG NOM (1)]
  todella: [ADV (16)]
  todellakaan:
    todella: [ADV KAAN (2)]
  todellakin:
    todella: [ADV KIN (1)]
  todellinen: [A -LLINEN SG NOM (2)]
  todelliselta:
    todellinen: [A -LLINEN SG ABL (1)]
  todellisen:
    todellinen: [A -LLINEN SG GEN (1)]
  todellisia:
    todellinen: [A -LLINEN PL PAR (1)]
  todellista:
    todellinen: [A -LLINEN SG PAR (3)]
  todellisuus: [N -LLINEN -UUS SG NOM (1)]
  toden: [ADV (1)]
  todennut:
    todeta: [V ACT PCP PAST SG NOM (2)]
  todennäköisempänä:
    toden#näköinen: [A -INEN CMP SG ESS (1)]
  todennäköisesti:
    toden#näköisesti: [ADV -STI (14)]
    todennäköisesti: [ADV -STI (1)]
  todennäköisiä:
    toden#näköinen: [A -INEN PL PAR (1)]
  todennäköistä:
    toden#näköinen: [A -INEN SG PAR (1)]
  todeta: [V ACT INF1 SG (2)]
  todetaan:
    todeta: [V PASS IND PRES (3)]
  todettiin:
    todeta: [V PASS IND PAST (3)]
  todettu:
    todeta: [V PASS PCP PAST SG NOM (1)]
  todistaa: [V ACT INF1 SG (1)]
  todistamme:
    todistaa: [V ACT IND PRES P1 PL (1)]
  todisteena:
    todiste: [N SG ESS (1)]
  todisteet:
    todiste: [N PL NOM (1)]
  todisteisiin:
    todiste: [N PL ILL (1)]
  todistetaan:
    todistaa: [V PASS IND PRES (1)]
  todistukseen:
    todistus: [N SG ILL (1)]
  todistuksen:
    todistus: [N SG GEN (7)]
  todistuksesta:
    todistus: [N SG ELA (1)]
  todistukset:
    todistus: [N PL NOM (1)]
  todistuksia:
    todistus: [N PL PAR (12)]
  todistus: [N SG NOM (2)]
  todistusta:
    todistus: [N SG PAR (3)]
  todistusten:
    todistus: [N PL GEN (10)]
  todistustenlaatimismenetelmien:
    todistusten#laatimis#menetelmä: [N PL GEN (1)]
  tohtori: [N SG NOM (4)]
  tohtorin:
    tohtori: [N SG GEN (1)]
  toi:
    tuoda: [V ACT IND PAST P3 SG (5)]
  toimeen:
    toimi: [N SG ILL (1)]
  toimeenpano-:
    toimeenpano: [N SG NOM CUT (1)]
  toimeenpanoelin:
    toimeenpano#elin: [N SG NOM (1)]
  toimeksiannon:
    toimeksi#anto: [N SG GEN (1)]
  toimenpideohjelmaa:
    toimen#pide#ohjelma: [N SG PAR (1)]
  toimenpidettä:
    toimen#pide: [N SG PAR (1)]
  toimenpiteen:
    toimen#pide: [N SG GEN (2)]
  toimenpiteestä:
    toimen#pide: [N SG ELA (1)]
  toimenpiteet:
    toimen#pide: [N PL NOM (6)]
  toimenpiteisiin:
    toimen#pide: [N PL ILL (2)]
  toimenpiteitä:
    toimen#pide: [N PL PAR (3)]
  toimesta:
    toimi: [N SG ELA (3)]
  toimet:
    toimi: [N PL NOM (1)]
  toimi:
    toimia: [V ACT IND PAST P3 SG (8), V IND PRES CONNEG (2)]
  toimia:
    toimia: [V ACT INF1 SG (2)]
    toimi: [N PL PAR (1)]
  toimiaan:
    toimi: [N PL PAR PX3 (1)]
  toimialakohtaisesta:
    toimi#ala#kohtainen: [A -INEN SG ELA (1)]
  toimien:
    toimi: [N PL GEN (1)]
  toimii:
    toimia: [V ACT IND PRES P3 SG (13)]
  toimijana:
    toimija: [N -JA SG ESS (1)]
  toimijoita:
    toimija: [N -JA PL PAR (1)]
  toimimaan:
    toimia: [V ACT INF3 SG ILL (1), V ACT PCP AGENT SG ILL (1)]
  toimimisen:
    toimiminen: [N -MINEN SG GEN (1)]
  toimimisesta:
    toimiminen: [N -MINEN SG ELA (1)]
  toimin:
    toimia: [V ACT IND PRES P1 SG (1)]
  toimineella:
    toimia: [V ACT PCP PAST SG ADE (1)]
  toiminnallisuuden:
    toiminnallisuus: [N -LLINEN -UUS SG GEN (1)]
  toiminnan:
    toiminta: [N SG GEN (3)]
  toiminnasta:
    toiminta: [N SG ELA (1)]
  toiminnoissaan:
    toiminto: [N PL INE PX3 (1)]
  toiminta: [N SG NOM (3)]
  toimintaa:
    toiminta: [N SG PAR (4)]
  toimintaan:
    toiminta: [N SG ILL (1)]
  toimintakulttuureista:
    toiminta#kulttuuri: [N PL ELA (1)]
  toimintakykyisenä:
    toiminta#kykyinen: [A -INEN SG ESS (1)]
  toimintakykyä:
    toiminta#kyky: [N SG PAR (1)]
  toimintalinjoissa:
    toiminta#linja: [N PL INE (1)]
  toimintoja:
    toiminta: [N PL PAR (1)]
  toiminut:
    toimia: [V ACT PCP PAST SG NOM (6)]
  toimipisteiden:
    toimi#piste: [N PL GEN (1)]
  toimipisteistä:
    toimi#piste: [N PL ELA (1)]
  toimisivat:
    toimia: [V ACT COND P3 PL (1)]
  toimista:
    toimi: [N PL ELA (1)]
  toimistaan:
    toimi: [N PL ELA PX3 (1)]
  toimistobiosfääri:
    toimisto#bio#sfääri: [N SG NOM (2)]
  toimistobiosfäärin:
    toimisto#bio#sfääri: [N SG GEN (5)]
  toimistobiosfääriseminaarissa:
    toimisto#bio#sfääri#seminaari: [N SG INE (1)]
  toimistoihinsa:
    toimisto: [N PL ILL PX3 (1)]
  toimistoissa:
    toimisto: [N PL INE (1)]
  toimistokuukkeli:
    toimisto#kuukkeli: [N SG NOM (1)]
  toimistokuukkelin:
    toimisto#kuukkeli: [N SG GEN (4)]
  toimistokuukkelit:
    toimisto#kuukkeli: [N PL NOM (1)]
  toimistokuukkelitkin:
    toimisto#kuukkeli: [N PL NOM KIN (1)]
  toimistolla:
    toimisto: [N SG ADE (1)]
  toimistoluolakarhu:
    toimisto#luola#karhu: [N SG NOM (1)]
  toimistomaisemassa:
    toimisto#maisema: [N SG INE (1)]
  toimistoon:
    toimisto: [N SG ILL (1)]
  toimiteta:
    toimittaa: [V PASS IND PRES CONNEG (1)]
  toimitetaan:
    toimittaa: [V PASS IND PRES (1)]
  toimitettava:
    toimittaa: [V PASS PCP PRES SG NOM (1)]
  toimitettiin:
    toimittaa: [V PASS IND PAST (1)]
  toimittaa: [V ACT INF1 SG (3)]
  toimittaja: [N -JA SG NOM (1)]
  toimittajaa:
    toimittaja: [N -JA SG PAR (1)]
  toimittajalta:
    toimittaja: [N -JA SG ABL (1)]
  toimittajan:
    toimittaja: [N -JA SG GEN (2)]
  toimittajana:
    toimittaja: [N -JA SG ESS (1)]
  toimittajani:
    toimittaja: [N -JA PL NOM PX1SG (1), N -JA SG GEN PX1SG (1)]
  toimittajat:
    toimittaja: [N -JA PL NOM (1)]
  toimittajille:
    toimittaja: [N -JA PL ALL (1)]
  toimittamista:
    toimittaminen: [N -MINEN SG PAR (1)]
  toimittanut:
    toimittaa: [V ACT PCP PAST SG NOM (1)]
  toimitti:
    toimittaa: [V ACT IND PAST P3 SG (4)]
  toimituksen:
    toimitus: [N SG GEN (1)]
  toimitus: [N SG NOM (1)]
  toimitusjohtaja:
    toimitus#johtaja: [N -JA SG NOM (2)]
  toimitusjohtajaksi:
    toimitus#johtaja: [N -JA SG TRA (1)]
  toimiva:
    toimiva: [A SG NOM (2)]
    toimia: [V ACT PCP PRES SG NOM (1)]
  toimivaltainen:
    toimi#valtainen: [A -INEN SG NOM (1)]
  toimivaltaisen:
    toimi#valtainen: [A -INEN SG GEN (4)]
  toimivaltaisten:
    toimi#valtainen: [A -INEN PL GEN (1)]
  toimivaltuudet:
    toimi#valtuus: [N -UUS PL NOM (1)]
  toimivaltuuksia:
    toimi#valtuus: [N -UUS PL PAR (1)]
  toimivan:
    toimia: [V ACT PCP PRES SG GEN (1)]
  toimivana:
    toimiva: [A SG ESS (1)]
  toimivat:
    toimia: [V ACT IND PRES P3 PL (2)]
  toimivuus: [N -UUS SG NOM (2)]
  toimivuutta:
    toimivuus: [N -UUS SG PAR (1)]
  toinen: [A -INEN SG NOM ORD (13), PRON SG NOM RECIP (9)]
  toipui:
    toipua: [V ACT IND PAST P3 SG (1)]
  toipunut:
    toipua: [V ACT PCP PAST SG NOM (2)]
  toisaalta: [ADV (10)]
  toiseen:
    toinen: [PRON SG ILL RECIP (4), A -INEN SG ILL ORD (1)]
  toiseksi:
    toinen: [A -INEN SG TRA ORD (5)]
  toisella:
    toinen: [A -INEN SG ADE ORD (2), PRON SG ADE RECIP (1)]
  toiselle:
    toinen: [PRON SG ALL RECIP (3)]
  toisemme:
    toinen: [PRON PL NOM PX1PL RECIP (1)]
  toisen:
    toinen: [A -INEN SG GEN ORD (12), PRON SG GEN RECIP (10)]
  toisena:
    toinen: [PRON SG ESS RECIP (1)]
  toisenkin:
    toinen: [PRON SG GEN KIN RECIP (1)]
  toisenlaiseen:
    toisenlainen: [A -LAINEN SG ILL (1)]
  toisensa:
    toinen: [PRON SG GEN PX3 RECIP (3)]
  toisessa:
    toinen: [A -INEN SG INE ORD (4)]
  toisesta:
    toinen: [PRON SG ELA RECIP (1)]
  toisestakin:
    toinen: [PRON SG ELA KIN RECIP (1)]
  toiset:
    toinen: [PRON PL NOM RECIP (1)]
  toisi:
    tuoda: [V ACT COND P3 SG (2)]
  toisiaan:
    toinen: [PRON PL PAR PX3 RECIP (4)]
  toisiamme:
    toinen: [PRON PL PAR PX1PL RECIP (1)]
  toisiin:
    toinen: [PRON PL ILL RECIP (1)]
  toisiinsa:
    toinen: [PRON PL ILL PX3 RECIP (4)]
  toisiltaan:
    toinen: [PRON PL ABL PX3 RECIP (1)]
  toisin: [ADV (2)]
  toisinaan: [ADV (1)]
  toisivat:
    tuoda: [V ACT COND P3 PL (1)]
  toist.: [ADV (1)]
  toista:
    toinen: [A -INEN SG PAR ORD (4), PRON SG PAR RECIP (1)]
  toistaan:
    toinen: [PRON SG PAR PX3 RECIP (1)]
  toistaiseksi: [ADV (4)]
  toistamiseen: [ADV (1)]
  toistellaan:
    toistella: [V PASS IND PRES (1)]
  toisten:
    toinen: [PRON PL GEN RECIP (2)]
  toistensa:
    toinen: [PRON PL GEN PX3 RECIP (1)]
  toistetaan:
    toistaa: [V PASS IND PRES (1)]
  toistettava:
    toistaa: [V PASS PCP PRES SG NOM (1)]
  toistivat:
    toistaa: [V ACT IND PAST P3 PL (1)]
  toistuvasti: [ADV -STI (1)]
  toive: [N SG NOM (1)]
  toiveensa:
    toive: [N SG NOM PX3 (1)]
  toiveet:
    toive: [N PL NOM (1)]
  toiveunta:
    toive#uni: [N SG PAR (2)]
  toivoa: [V ACT INF1 SG (1)]
  toivoen:
    toivoa: [V ACT INF2 SG INS (1)]
  toivomisen:
    toivominen: [N -MINEN SG GEN (1)]
  toivomme:
    toivoa: [V ACT IND PRES P1 PL (1)]
  toivon:
    toivoa: [V ACT IND PRES P1 SG (4)]
    toivo: [N SG GEN (2)]
  toivoneen:
    toivoa: [V ACT PCP PAST SG GEN (1)]
  toivoo:
    toivoa: [V ACT IND PRES P3 SG (1)]
  toivotaan:
    toivoa: [V PASS IND PRES (1)]
  toivottavasti: [ADV -STI (5)]
  toivottu:
    toivoa: [V PASS PCP PAST SG NOM (1)]
  toivottua:
    toivoa: [V PASS PCP PAST SG PAR (1)]
  toivovat:
    toivoa: [V ACT IND PRES P3 PL (1)]
  tokassa:
    tokka: [N SG INE (1)]
  tokat:
    tokka: [N PL NOM (1)]
  toki: [ADV (7)]
  tolkku: [N SG NOM (1)]
  tomantti:
    tomaatti: [N SG NOM (1)]
  ton:
    tuo: [PRON DEM SG COLL GEN (2)]
  tonne: [ADV (1)]
  tonniin:
    tonni: [N SG ILL (1)]
  tonnin:
    tonni: [N SG GEN (2)]
  top: [X FOREIGN (2)]
  topografiset:
    topografinen: [A -INEN PL NOM (1)]
  torahampaansa:
    tora#hammas: [N SG GEN PX3 (1), N SG NOM PX3 (1)]
  torahampaillaan:
    tora#hammas: [N PL ADE PX3 (1)]
  torahampaitasi:
    tora#hammas: [N PL PAR PX2SG (1)]
  torakaalinen: [A -INEN SG NOM (1)]
  toria:
    tori: [N SG PAR (2)]
  torin:
    tori: [N SG GEN (1)]
  torjunnan:
    torjunta: [N SG GEN (1)]
  torjuntaa:
    torjunta: [N SG PAR (1)]
  torkkunut:
    torkkua: [V ACT PCP PAST SG NOM (2)]
  torneina:
    torni: [N PL ESS (1)]
  tornin:
    torni: [N SG GEN (1)]
  torstai-iltana:
    torstai#ilta: [N SG ESS (1)]
  torstaina:
    torstai: [N SG ESS (5)]
  torvi: [N SG NOM (1)]
  tosi: [ADV (4), A SG NOM (1)]
  tosiaan: [ADV (1)]
  tosiaankin:
    tosiaan: [ADV KIN (1)]
  tosiasiallisena:
    tosi#asiallinen: [A -LLINEN SG ESS (1)]
  tosielämässä:
    tosi#elämä: [N SG INE (1)]
    tosi#elää: [V ACT PCP AGENT SG INE]
  tosin: [ADV (12)]
  tosissaan: [ADV PX3 (2)]
  tositarinoita:
    tosi#tarina: [N PL PAR (1)]
  tosiuskoville:
    tosi#uskova: [N PL ALL (1)]
    tosi#uskoa: [V ACT PCP PRES PL ALL]
  tossa: [ADV (1)]
  toteaakin:
    todeta: [V ACT IND PRES P3 SG KIN (1)]
  totesi:
    todeta: [V ACT IND PAST P3 SG (1)]
  totesin:
    todeta: [V ACT IND PAST P1 SG (1)]
  toteutamme:
    toteuttaa: [V ACT IND PRES P1 PL (1)]
  toteutettava:
    toteuttaa: [V PASS PCP PRES SG NOM (5)]
  toteutettavaksi:
    toteuttaa: [V PASS PCP PRES SG TRA (1)]
  toteutettavissa:
    toteuttaa: [V PASS PCP PRES PL INE (2)]
  toteutettiin:
    toteuttaa: [V PASS IND PAST (1)]
  toteuttaa: [V ACT INF1 SG (5), V ACT IND PRES P3 SG (1)]
  toteuttama:
    toteuttaa: [V ACT PCP AGENT SG NOM (1)]
  toteuttamaan:
    toteuttaa: [V ACT INF3 SG ILL (1)]
  toteuttamiseen:
    toteuttaminen: [N -MINEN SG ILL (1)]
  toteuttamista:
    toteuttaminen: [N -MINEN SG PAR (4)]
  toteuttaneet:
    toteuttaa: [V ACT PCP PAST PL NOM (2)]
  toteutti:
    toteuttaa: [V ACT IND PAST P3 SG (2)]
  toteutukseen:
    toteutus: [N SG ILL (1)]
  toteutuneet:
    toteutua: [V ACT PCP PAST PL NOM (1)]
  toteutus: [N SG NOM (1)]
  toteutuu:
    toteutua: [V ACT IND PRES P3 SG (1)]
  totisesti: [ADV -STI (1)]
  totta: [ADV (9)]
  tottakai: [ADV (1)]
  tottelijaan:
    tottelija: [N -JA SG ILL (1)]
  tottumattomien:
    tottumaton: [A -TON PL GEN (1)]
  tottumiseen:
    tottuminen: [N -MINEN SG ILL (1)]
  tottumukseen:
    tottumus: [N SG ILL (1)]
  tottuu:
    tottua: [V ACT IND PRES P3 SG (1)]
  totuuden:
    totuus: [N -UUS SG GEN (1)]
  totuus: [N -UUS SG NOM (1)]
  totuutta:
    totuus: [N -UUS SG PAR (1)]
  touhu: [N SG NOM (1)]
  touhukas: [A SG NOM (1)]
  touko-/kesäkuu:
    touko/kesäkuu: [N SG NOM (2)]
  touko-/kesäkuussa:
    touko/kesäkuu: [N SG INE (2)]
  toukokuun:
    toukokuu: [N SG GEN (1)]
  toukokuussa:
    toukokuu: [N SG INE (1)]
  toukokuuta:
    toukokuu: [N SG PAR (3)]
  toveja:
    tovi: [N PL PAR (1)]
  toverikseen:
    toveri: [N SG TRA PX3 (1)]
  toviksi:
    tovi: [N SG TRA (1)]
  tovin:
    tovi: [N SG GEN (1)]
  trabel: [X FOREIGN (2)]
  trakeaan:
    trakea: [N SG ILL (1)]
  trakeaputki:
    trakea#putki: [N SG NOM (1)]
  trakeostomia: [N SG NOM (2)]
  trakeostomiasta:
    trakeostomia: [N SG ELA (1)]
  traumat:
    trauma: [N PL NOM (1)]
  treenannut:
    treenata: [V ACT PCP PAST SG NOM (1)]
  trendikkäitä:
    trendikäs: [A PL PAR (1)]
  trendikkäämpi:
    trendikäs: [A CMP SG NOM (1)]
  trendiä:
    trendi: [N SG PAR (1)]
  tri: [N SG NOM (1)]
  tribuunissa:
    tribuuni: [N SG INE (1)]
  triggaus: [N SG NOM (1)]
  trilogian:
    trilogia: [N SG GEN (1)]
  trooppisia:
    trooppinen: [A -INEN PL PAR (1)]
  trooppista:
    trooppinen: [A -INEN SG PAR (1)]
  ts.: [ADV ABBR (3)]
  tsaari: [N SG NOM (1)]
  tubettajan:
    tubettaja: [N -JA SG GEN (1)]
  tubettajista:
    tubettaja: [N -JA PL ELA (1)]
  tueksi:
    tuki: [N SG TRA (1)]
  tuen:
    tuki: [N SG GEN (1)]
  tuesta:
    tuki: [N SG ELA (1)]
  tuet:
    tuki: [N PL NOM (2)]
  tuettu:
    tukea: [V PASS PCP PAST SG NOM (1)]
  tuhannen:
    tuhat: [NUM CARD SG GEN (1)]
  tuhansia:
    tuhat: [NUM CARD PL PAR (5)]
  tuhat: [NUM CARD SG NOM (1)]
  tuhatta:
    tuhat: [NUM CARD SG PAR (1)]
  tuhkaa:
    tuhka: [N SG PAR (1)]
  tuhlareita:
    tuhlari: [N PL PAR (1)]
  tuhlata: [V ACT INF1 SG (1)]
  tuhoa:
    tuho: [N SG PAR (1)]
  tuhoalueella:
    tuho#alue: [N SG ADE (1)]
  tuhoisat:
    tuhoisa: [A PL NOM (1)]
  tuhoisia:
    tuhoisa: [A PL PAR (1)]
  tuholta:
    tuho: [N SG ABL (1)]
  tuhosi:
    tuhota: [V ACT IND PAST P3 SG (2)]
  tuhosivat:
    tuhota: [V ACT IND PAST P3 PL (1)]
  tuhottu:
    tuhota: [V PASS PCP PAST SG NOM (1)]
  tuhoutuessa:
    tuhoutua: [V ACT INF2 SG INE (1)]
  tuhoutui:
    tuhoutua: [V ACT IND PAST P3 SG (2)]
  tuhoutuminen: [N -MINEN SG NOM (2)]
  tuhoutumiselle:
    tuhoutuminen: [N -MINEN SG ALL (1)]
  tuhoutumisesta:
    tuhoutuminen: [N -MINEN SG ELA (1)]
  tuhoutumista:
    tuhoutuminen: [N -MINEN SG PAR (1)]
  tuijotti:
    tuijottaa: [V ACT IND PAST P3 SG (1)]
  tukahduttava: [A SG NOM (1)]
  tukea:
    tuki: [N SG PAR (1)]
  tukeaan:
    tuki: [N SG PAR PX3 (1)]
  tukee:
    tukea: [V ACT IND PRES P3 SG (2)]
  tukemassa:
    tukea: [V ACT INF3 SG INE (1)]
  tukeminen: [N -MINEN SG NOM (1)]
  tukena:
    tuki: [N SG ESS (1)]
  tukensa:
    tuki: [N SG GEN PX3 (1)]
  tukeutua: [V ACT INF1 SG (1)]
  tukeva:
    tukea: [V ACT PCP PRES SG NOM (1)]
  tukeviin:
    tukea: [V ACT PCP PRES PL ILL (1)]
  tuki: [N SG NOM (3)]
  tukilääkkeet:
    tuki#lääke: [N PL NOM (2)]
  tukilääkkeitä:
    tuki#lääke: [N PL PAR (2)]
  tukipilarien:
    tuki#pilari: [N PL GEN (1)]
  tukistavat:
    tukistaa: [V ACT IND PRES P3 PL (1)]
  tukisukkia:
    tuki#sukka: [N PL PAR (1)]
  tukivat:
    tukea: [V ACT IND PAST P3 PL (2)]
  tukiverkosto:
    tuki#verkosto: [N SG NOM (1)]
  tukkoinen: [A -INEN SG NOM (2)]
  tukku-:
    tukku: [N SG NOM CUT (1)]
  tukkumyynti:
    tukku#myynti: [N SG NOM (1)]
  tukun:
    tukku: [N SG GEN (1)]
  tule:
    tulla: [V IND PRES CONNEG (12)]
  tulee:
    tulla: [V ACT IND PRES P3 SG (62)]
  tuleehan:
    tulla: [V ACT IND PRES P3 SG HAN (1)]
  tuleekin:
    tulla: [V ACT IND PRES P3 SG KIN (1)]
  tulehdusinfiltraatteja:
    tulehdus#infiltraatti: [N PL PAR (1)]
  tulen:
    tulla: [V ACT IND PRES P1 SG (1)]
  tulet:
    tulla: [V ACT IND PRES P2 SG (1)]
  tuleva:
    tuleva: [A SG NOM (1)]
    tulla: [V ACT PCP PRES SG NOM (1)]
  tulevaa:
    tuleva: [A SG PAR (1)]
    tulla: [V ACT PCP PRES SG PAR (1)]
  tulevaan:
    tuleva: [A SG ILL (1)]
  tulevaisuuden:
    tulevaisuus: [N -INEN -UUS SG GEN (2)]
  tulevaisuudessa:
    tulevaisuus: [N -INEN -UUS SG INE (2)]
  tulevaisuudessakin:
    tulevaisuus: [N -INEN -UUS SG INE KIN (1)]
  tulevaisuudesss:
    tulevaisuus: [N -UUS SG NOM (1)]
  tulevaisuus: [N -INEN -UUS SG NOM (2)]
  tulevaisuuteen:
    tulevaisuus: [N -INEN -UUS SG ILL (1)]
  tulevaisuutta:
    tulevaisuus: [N -INEN -UUS SG PAR (1)]
  tulevan:
    tuleva: [A SG GEN (2)]
  tulevasta:
    tuleva: [A SG ELA (1)]
  tulevat:
    tulla: [V ACT IND PRES P3 PL (4), V ACT PCP PRES PL NOM (2)]
  tulevien:
    tulla: [V ACT PCP PRES PL GEN (1)]
  tulevista:
    tulla: [V ACT PCP PRES PL ELA (1)]
  tuli:
    tulla: [V ACT IND PAST P3 SG (40)]
  tulijat:
    tulija: [N -JA PL NOM (1)]
  tulipalo:
    tuli#palo: [N SG NOM (1)]
  tulipalossa:
    tuli#palo: [N SG INE (1)]
  tuliperäiset:
    tuli#peräinen: [A -INEN PL NOM (1)]
  tulisi:
    tulla: [V ACT COND P3 SG (7), V COND CONNEG (2)]
  tulitikkuja:
    tuli#tikku: [N PL PAR (2)]
  tulivat:
    tulla: [V ACT IND PAST P3 PL (1)]
  tulivuorten:
    tuli#vuori: [N PL GEN (1)]
  tulkaa:
    tulla: [V ACT IMP P2 PL (1)]
  tulkinta: [N SG NOM (1)]
  tulkittiin:
    tulkita: [V PASS IND PAST (1)]
  tulla: [V ACT INF1 SG (14), V PASS IND PRES CONNEG (1)]
  tullaan:
    tulla: [V PASS IND PRES (1)]
  tulleen:
    tulla: [V ACT PCP PAST SG GEN (2)]
  tulleet:
    tulla: [V ACT PCP PAST PL NOM (2)]
  tulleiden:
    tulla: [V ACT PCP PAST PL GEN (1)]
  tullen:
    tulla: [V ACT INF2 SG INS (1)]
  tullessa:
    tulla: [V ACT INF2 SG INE (5)]
  tullessaan:
    tulla: [V ACT INF2 SG INE PX3 (1)]
  tullut:
    tulla: [V ACT PCP PAST SG NOM (15)]
  tullutkaan:
    tulla: [V ACT PCP PAST SG NOM KAAN (1)]
  tuloille:
    tulo: [N PL ALL (1)]
  tulojen:
    tulo: [N PL GEN (1)]
  tulokkaille:
    tulokas: [N PL ALL (1)]
  tuloksen:
    tulos: [N SG GEN (2)]
  tuloksena:
    tulos: [N SG ESS (6)]
  tulokset:
    tulos: [N PL NOM (3)]
  tuloksia:
    tulos: [N PL PAR (2)]
  tulonlisät:
    tulon#lisä: [N PL NOM (1)]
  tulonsiirtounioni:
    tulon#siirto#unioni: [N SG NOM (2)]
  tulonsiirtounioniksi:
    tulon#siirto#unioni: [N SG TRA (1)]
  tulonsiirtounionin:
    tulon#siirto#unioni: [N SG GEN (1)]
  tulos: [N SG NOM (4)]
  tulosohjauksensa:
    tulos#ohjaus: [N SG GEN PX3 (1), N PL NOM PX3, N SG NOM PX3]
  tulossa:
    tulla: [V ACT INF3 SG INE (7)]
  tulostamiseen:
    tulostaminen: [N -MINEN SG ILL (1)]
  tulosten:
    tulos: [N PL GEN (2)]
  tulostuksen:
    tulostus: [N SG GEN (1)]
  tulostuslaadun:
    tulostus#laatu: [N SG GEN (1)]
  tulosyksiköihin:
    tulos#yksikkö: [N PL ILL (1)]
  tulot:
    tulo: [N PL NOM (1)]
  tulta:
    tuli: [N SG PAR (2)]
  tultaisiin:
    tulla: [V PASS COND (1)]
  tultii:
    tulla: [V ACT IND PAST P3 SG (1)]
  tultiin:
    tulla: [V PASS IND PAST (1)]
  tultu:
    tulla: [V PASS PCP PAST SG NOM (1)]
  tulvi:
    tulvia: [V IND PRES CONNEG (1)]
  tulville:
    tulva: [N PL ALL (1)]
  tumma: [A SG NOM (2)]
  tummaa:
    tumma: [A SG PAR (1)]
  tummanpunainen:
    tumman#punainen: [A -INEN SG NOM (1)]
  tungeksimisen:
    tungeksiminen: [N -MINEN SG GEN (1)]
  tungetaan:
    tunkea: [V PASS IND PRES (1)]
  tunkea: [V ACT INF1 SG (1)]
  tunkeutui:
    tunkeutua: [V ACT IND PAST P3 SG (1)]
  tunne:
    tuntea: [V IND PRES CONNEG (2)]
  tunneista:
    tunti: [N PL ELA (1)]
  tunnelma: [N SG NOM (1)]
  tunnelmalle:
    tunnelma: [N SG ALL (1)]
  tunnelmia:
    tunnelma: [N PL PAR (1)]
  tunnen:
    tuntea: [V ACT IND PRES P1 SG (1)]
  tunnetaan:
    tuntea: [V PASS IND PRES (5)]
  tunnetilassa:
    tunne#tila: [N SG INE (1)]
  tunnetko:
    tuntea: [V ACT IND PRES P2 SG KO (1)]
  tunnetta:
    tunne: [N SG PAR (1)]
  tunnettiin:
    tuntea: [V PASS IND PAST (1)]
  tunnettu:
    tunnettu: [A SG NOM (1)]
    tuntea: [V PASS PCP PAST SG NOM (1)]
  tunnetuimpiin:
    tunnettu: [A SUP PL ILL (1)]
  tunnetuin:
    tunnettu: [A SUP SG NOM (4)]
  tunnetusti: [ADV -STI (1)]
  tunneälyllä:
    tunne#äly: [N SG ADE (1)]
  tunnin:
    tunti: [N SG GEN (2)]
  tunnissa:
    tunti: [N SG INE (1)]
  tunnistamista:
    tunnistaminen: [N -MINEN SG PAR (1)]
  tunnistettiin:
    tunnistaa: [V PASS IND PAST (1)]
  tunnisti:
    tunnistaa: [V ACT IND PAST P3 SG (1)]
  tunnu:
    tuntua: [V IND PRES CONNEG (3)]
  tunnusmerkkejä:
    tunnus#merkki: [N PL PAR (1)]
  tunnustajina:
    tunnustaja: [N -JA PL ESS (1)]
  tunnustamisesta:
    tunnustaminen: [N -MINEN SG ELA (1)]
  tunnustanut:
    tunnustaa: [V ACT PCP PAST SG NOM (1)]
  tunnustettu:
    tunnustaa: [V PASS PCP PAST SG NOM (1)]
  tunnustettuihin:
    tunnustaa: [V PASS PCP PAST PL ILL (1)]
  tunnusti:
    tunnustaa: [V ACT IND PAST P3 SG (1)]
  tunnustuspalkinnon:
    tunnustus#palkinto: [N SG GEN (1)]
  tunnustuspalkinto:
    tunnustus#palkinto: [N SG NOM (1)]
  tunnustusta:
    tunnustus: [N SG PAR (1)]
  tunsi:
    tuntea: [V ACT IND PAST P3 SG (1)]
  tunsinko:
    tuntea: [V ACT IND PAST P1 SG KO (1)]
  tuntea: [V ACT INF1 SG (1)]
  tuntee:
    tuntea: [V ACT IND PRES P3 SG (2)]
  tunteen:
    tunne: [N SG GEN (1)]
  tunteet:
    tunne: [N PL NOM (2)]
  tunteina:
    tunti: [N PL ESS (1)]
  tunteita:
    tunne: [N PL PAR (1)]
  tunteitaan:
    tunne: [N PL PAR PX3 (1)]
  tunteitten:
    tunne: [N PL GEN (1)]
  tunteja:
    tunti: [N PL PAR (2)]
  tuntemani:
    tuntea: [V ACT PCP AGENT SG NOM PX1SG (2)]
  tuntematon: [A -TON SG NOM (1)]
  tuntemattomampi:
    tuntematon: [A -TON CMP SG NOM (1)]
  tuntemattomana:
    tuntematon: [A -TON SG ESS (1)]
  tuntemattomien:
    tuntematon: [A -TON PL GEN (2)]
  tuntemattomiksi:
    tuntematon: [A -TON PL TRA (1)]
  tuntemus: [N SG NOM (1)]
  tuntia:
    tunti: [N SG PAR (8)]
  tuntidiureesi:
    tunti#diureesi: [N SG NOM (1)]
  tuntien:
    tunti: [N PL GEN (1)]
  tuntieritys:
    tunti#eritys: [N SG NOM (1)]
  tuntinen: [A -INEN SG NOM (1)]
  tuntisi:
    tuntea: [V ACT COND P3 SG (1)]
  tuntojaan:
    tunto: [N PL PAR PX3 (1)]
  tuntui:
    tuntua: [V ACT IND PAST P3 SG (3)]
  tuntuinen: [A -INEN SG NOM (1)]
  tuntuisesti: [ADV -STI (1)]
  tuntuisi:
    tuntua: [V ACT COND P3 SG (4)]
  tuntuivat:
    tuntua: [V ACT IND PAST P3 PL (3)]
  tuntumassa:
    tuntuma: [N SG INE (1)]
  tuntuneet:
    tuntua: [V ACT PCP PAST PL NOM (1)]
  tuntunut:
    tuntua: [V ACT PCP PAST SG NOM (2)]
  tuntureilla:
    tunturi: [N PL ADE (1)]
  tunturi: [N SG NOM (1)]
  tunturien:
    tunturi: [N PL GEN (1)]
  tuntuu:
    tuntua: [V ACT IND PRES P3 SG (9)]
  tuntuvasti: [ADV -STI (1)]
  tuo:
    tuo: [PRON DEM SG NOM (6)]
    tuoda: [V ACT IND PRES P3 SG (2)]
  tuoda: [V ACT INF1 SG (3)]
  tuoduista:
    tuoda: [V PASS PCP PAST PL ELA (1)]
  tuohon:
    tuo: [PRON DEM SG ILL (4)]
  tuoja: [N -JA SG NOM (1)]
  tuokioita:
    tuokio: [N PL PAR (1)]
  tuoksu: [N SG NOM -U (3)]
  tuoksun:
    tuoksu: [N SG GEN -U (1)]
  tuoksuu:
    tuoksua: [V ACT IND PRES P3 SG (1)]
  tuolin:
    tuoli: [N SG GEN (1)]
  tuolla:
    tuolla: [ADV (2)]
    tuo: [PRON DEM SG ADE (1)]
  tuollainen: [A -LAINEN SG NOM (3)]
  tuollaisia:
    tuollainen: [A -LAINEN PL PAR (1)]
  tuollekin:
    tuo: [PRON DEM SG ALL KIN (1)]
  tuolloin: [ADV (3)]
  tuolta: [ADV (1)]
  tuomari: [N SG NOM (2)]
  tuomassa:
    tuoda: [V ACT INF3 SG INE (1)]
  tuomiensa:
    tuoda: [V ACT PCP AGENT PL GEN PX3 (1)]
  tuominen: [N -MINEN SG NOM (1)]
  tuomioiden:
    tuomio: [N PL GEN (1)]
  tuomioistuimen:
    tuomio#istuin: [N SG GEN (1)]
  tuomioistuin:
    tuomio#istuin: [N SG NOM (1)]
  tuomion:
    tuomio: [N SG GEN (1)]
  tuomistaan:
    tuoda: [V ACT PCP AGENT PL ELA PX3 (1)]
  tuomitsematta:
    tuomita: [V ACT INF3 SG ABE (1)]
  tuomitsivat:
    tuomita: [V ACT IND PAST P3 PL (1)]
  tuomittavaksi:
    tuomita: [V PASS PCP PRES SG TRA (1)]
  tuon:
    tuo: [PRON DEM SG GEN (8)]
  tuonemmaksi:
    tuona: [A CMP SG TRA (1)]
  tuonne: [ADV (1)]
  tuonnin:
    tuonti: [N SG GEN (1)]
  tuonti: [N SG NOM (2)]
  tuontia:
    tuonti: [N SG PAR (3)]
  tuontiin:
    tuonti: [N SG ILL (1)]
  tuontiviinejä:
    tuonti#viini: [N PL PAR (1)]
  tuonut:
    tuoda: [V ACT PCP PAST SG NOM (1)]
  tuoppi: [N SG NOM (1)]
  tuoreen:
    tuore: [A SG GEN (1)]
  tuoreimman:
    tuore: [A SUP SG GEN (1)]
  tuoreimpia:
    tuore: [A SUP PL PAR (1)]
  tuoretta:
    tuore: [A SG PAR (2)]
  tuossa:
    tuo: [PRON DEM SG INE (3)]
    tuossa: [ADV (1)]
  tuosta:
    tuo: [PRON DEM SG ELA (1)]
  tuota:
    tuo: [PRON DEM SG PAR (6)]
  tuotannosta:
    tuotanto: [N SG ELA (1)]
  tuotanto: [N SG NOM (1)]
  tuotanto-:
    tuotanto: [N SG NOM CUT (1)]
  tuotantoa:
    tuotanto: [N SG PAR (2)]
  tuotantokiintiöitä:
    tuotanto#kiintiö: [N PL PAR (1)]
  tuotantoon:
    tuotanto: [N SG ILL (1)]
  tuotantovaltiona:
    tuotanto#valtio: [N SG ESS (1)]
  tuote: [N SG NOM (2)]
  tuotemerkin:
    tuote#merkki: [N SG GEN (1)]
  tuotetta:
    tuote: [N SG PAR (2)]
  tuotettava:
    tuottaa: [V PASS PCP PRES SG NOM (1)]
  tuotoksille:
    tuotos: [N PL ALL (1)]
  tuottaa: [V ACT IND PRES P3 SG (2)]
  tuottaja: [N -JA SG NOM (2)]
  tuottajat:
    tuottaja: [N -JA PL NOM (2)]
  tuottajien:
    tuottaja: [N -JA PL GEN (2)]
  tuottajiin:
    tuottaja: [N -JA PL ILL (1)]
  tuottajille:
    tuottaja: [N -JA PL ALL (1)]
  tuottama:
    tuottaa: [V ACT PCP AGENT SG NOM (1)]
  tuottamaan:
    tuottaa: [V ACT INF3 SG ILL (2)]
  tuottamiseen:
    tuottaminen: [N -MINEN SG ILL (1)]
  tuottamisen:
    tuottaminen: [N -MINEN SG GEN (1)]
  tuottaneet:
    tuottaa: [V ACT PCP PAST PL NOM (1)]
  tuottavat:
    tuottaa: [V ACT IND PRES P3 PL (2), V ACT PCP PRES PL NOM (1)]
  tuottavuuden:
    tuottavuus: [N -UUS SG GEN (1)]
  tuottavuustyökaluina:
    tuottavuus#työkalu: [N PL ESS (1)]
    tuottavuus#työ#kalu: [N PL ESS]
  tuotteen:
    tuote: [N SG GEN (2)]
  tuotteet:
    tuote: [N PL NOM (1)]
  tuotteiden:
    tuote: [N PL GEN (2)]
  tuotteissa:
    tuote: [N PL INE (1)]
  tuotteista:
    tuote: [N PL ELA (1)]
  tuotteistettava:
    tuotteistaa: [V PASS PCP PRES SG NOM (1)]
  tuotteita:
    tuote: [N PL PAR (4)]
  tuotteliaisuuttaan:
    tuotteliaisuus: [N -UUS SG PAR PX3 (1)]
  tuotti:
    tuottaa: [V ACT IND PAST P3 SG (2)]
  tuottivat:
    tuottaa: [V ACT IND PAST P3 PL (1)]
  tuottoisia:
    tuottoisa: [A PL PAR (1)]
  tuovat:
    tuoda: [V ACT IND PRES P3 PL (2)]
  tupakan:
    tupakka: [N SG GEN (4)]
  tupakka-alan:
    tupakka#ala: [N SG GEN (1)]
  tupakkaa:
    tupakka: [N SG PAR (2)]
  tupeen:
    tupee: [N SG GEN (2)]
  tupeesta:
    tupee: [N SG ELA (1)]
  tuplataan:
    tuplata: [V PASS IND PRES (1)]
  tuppaa: [V ACT IND PRES P3 SG (1)]
  turahti:
    turahtaa: [V ACT IND PAST P3 SG (1)]
  turboneuleeseen:
    turbo#neule: [N SG ILL (1)]
  turha: [A SG NOM (1)]
  turhaa:
    turha: [A SG PAR (1)]
  turhaan: [ADV (2)]
  turhakkeet:
    turhake: [N PL NOM (1)]
  turhan: [ADV (1)]
  turhat:
    turha: [A PL NOM (1)]
  turhautuneisuus: [N -UUS SG NOM (1)]
  turhautuu:
    turhautua: [V ACT IND PRES P3 SG (1)]
  turhuudessaan:
    turhuus: [N -UUS SG INE PX3 (1)]
  turhuus: [N -UUS SG NOM (1)]
  turinoita:
    turina: [N PL PAR (1)]
  turismista:
    turismi: [N SG ELA (1)]
  turisteille:
    turisti: [N PL ALL (1)]
  turkkilainen: [A -LAINEN SG NOM (1)]
  turnauksen:
    turnaus: [N SG GEN (6)]
  turnaus: [N SG NOM (2)]
  turskakanta:
    turska#kanta: [N SG NOM (1)]
  turskan:
    turska: [N SG GEN (1)]
  tursusi:
    tursuta: [V ACT IND PAST P3 SG (1)]
  turvaamaan:
    turvata: [V ACT INF3 SG ILL (1)]
  turvaamiseksi:
    turvaaminen: [N -MINEN SG TRA (2)]
  turvallisempaa:
    turvallinen: [A -LLINEN CMP SG PAR (1)]
  turvallisuuden:
    turvallisuus: [N -LLINEN -UUS SG GEN (2)]
  turvallisuus: [N -LLINEN -UUS SG NOM (1)]
  turvallisuusasiantuntijat:
    turvallisuus#asian#tuntija: [N -JA PL NOM (1)]
  turvallisuuteen:
    turvallisuus: [N -LLINEN -UUS SG ILL (1)]
  turvamiehen:
    turva#mies: [N SG GEN (2)]
  turvannut:
    turvata: [V ACT PCP PAST SG NOM (1)]
  turvassa:
    turva: [N SG INE (2)]
  turvatoimien:
    turva#toimi: [N PL GEN (1)]
  turvattu:
    turvata: [V PASS PCP PAST SG NOM (1)]
  turvautumatta:
    turvautua: [V ACT INF3 SG ABE (1)]
  turvautuu:
    turvautua: [V ACT IND PRES P3 SG (1)]
  turvavyöt:
    turva#vyö: [N PL NOM (1)]
  turvin:
    turva: [N PL INS (2)]
  turvotus: [N SG NOM (1)]
  turvotusta:
    turvotus: [N SG PAR (1)]
  tusinoittain: [ADV -TTAIN (1)]
  tuskaakin:
    tuska: [N SG PAR KIN (1)]
  tuskainen: [A -INEN SG NOM (1)]
  tuskaisen:
    tuskainen: [A -INEN SG GEN (1)]
  tuskastaan:
    tuska: [N SG ELA PX3 (1)]
  tuskin: [ADV (5)]
  tuskissa:
    tuska: [N PL INE (1)]
  tutkajärjestelmä:
    tutka#järjestelmä: [N SG NOM (1)]
  tutkaoperaattorit:
    tutka#operaattori: [N PL NOM (1)]
  tutki:
    tutkia: [V ACT IND PAST P3 SG (1)]
  tutkia: [V ACT INF1 SG (1)]
  tutkii:
    tutkia: [V ACT IND PRES P3 SG (3)]
  tutkijaa:
    tutkija: [N -JA SG PAR (1)]
  tutkijaryhmä:
    tutkija#ryhmä: [N SG NOM (1)]
  tutkijat:
    tutkija: [N -JA PL NOM (5)]
  tutkijatohtorin:
    tutkija#tohtori: [N SG GEN (1)]
  tutkijoita:
    tutkija: [N -JA PL PAR (1)]
  tutkimatta:
    tutkia: [V ACT INF3 SG ABE (1)]
  tutkimukseen:
    tutkimus: [N SG ILL (2)]
  tutkimuksella:
    tutkimus: [N SG ADE (1)]
  tutkimuksen:
    tutkimus: [N SG GEN (7)]
  tutkimuksessa:
    tutkimus: [N SG INE (4)]
  tutkimuksesta:
    tutkimus: [N SG ELA (3)]
  tutkimukset:
    tutkimus: [N PL NOM (1)]
  tutkimuksista:
    tutkimus: [N PL ELA (1)]
  tutkimus: [N SG NOM (7)]
  tutkimuskeskuksen:
    tutkimus#keskus: [N SG GEN (1)]
  tutkimusmatkat:
    tutkimus#matka: [N PL NOM (1)]
  tutkimusmatkojen:
    tutkimus#matka: [N PL GEN (1)]
  tutkimusretkellä:
    tutkimus#retki: [N SG ADE (1)]
  tutkimusta:
    tutkimus: [N SG PAR (3)]
  tutkimusten:
    tutkimus: [N PL GEN (1)]
  tutkimustulos:
    tutkimus#tulos: [N SG NOM (1)]
  tutkimustyötä:
    tutkimus#työ: [N SG PAR (1)]
    tutkimus#työtä: [N SG NOM]
  tutkimusvaltaa:
    tutkimus#valta: [N SG PAR (1)]
  tutkineen:
    tutkia: [V ACT PCP PAST SG GEN (1)]
  tutkinnan:
    tutkinta: [N SG GEN (1)]
  tutkintakomissiota:
    tutkinta#komissio: [N SG PAR (1)]
    tutkintako#missio: [N SG PAR]
  tutkinutta:
    tutkia: [V ACT PCP PAST SG PAR (1)]
  tutkitaan:
    tutkia: [V PASS IND PRES (1)]
  tutkittaisiin:
    tutkia: [V PASS COND (1)]
  tutkittuaan:
    tutkia: [V PASS PCP PAST SG PAR PX3 (1)]
  tutorointi:
    tuutorointi: [N SG NOM (1)]
  tuttavallani:
    tuttava: [N SG ADE PX1SG (1)]
  tuttavilla:
    tuttava: [N PL ADE (1)]
  tuttu: [A SG NOM (2)]
  tuttua:
    tuttu: [A SG PAR (1)]
  tuttuja:
    tuttu: [A PL PAR (1), N PL PAR (1)]
  tuttuni:
    tuttu: [N SG NOM PX1SG (1)]
  tutuilta:
    tuttu: [A PL ABL (1)]
  tutuissa:
    tuttu: [A PL INE (1)]
  tutuista:
    tuttu: [A PL ELA (1)]
  tutustu:
    tutustua: [V ACT IMP P2 SG (1)]
  tutustuivat:
    tutustua: [V ACT IND PAST P3 PL (1)]
  tutustumassa:
    tutustua: [V ACT INF3 SG INE (1)]
  tutustuminen: [N -MINEN SG NOM (1)]
  tutustumisen:
    tutustuminen: [N -MINEN SG GEN (1)]
  tutustumiskynnyksen:
    tutustumis#kynnys: [N SG GEN (1)]
  tuu:
    tulla: [V ACT IND PRES P3 SG (1)]
  tuuheat:
    tuuhea: [A PL NOM (1)]
  tuulen:
    tuuli: [N SG GEN (1)]
  tuulenhalkojasta:
    tuulen#halkoja: [N -JA SG ELA (1)]
  tuulennopeuksilla:
    tuulen#nopeus: [N -UUS PL ADE (1)]
  tuulet:
    tuuli: [N PL NOM (1)]
  tuuletin:
    tuulettaa: [V ACT IND PAST P1 SG (1)]
  tuulettuu:
    tuulettua: [V ACT IND PRES P3 SG (1)]
  tuuli: [N SG NOM (2)]
  tuulla: [V ACT INF1 SG (1)]
  tv-juontaja:
    tv#juontaja: [N -JA SG NOM (1)]
  tv-ohjelmista:
    tv#ohjelma: [N PL ELA (1)]
  'tv:n':
    tv: [N ABBR SG GEN (1)]
  tweeteillä:
    tweet: [N PL ADE (1)]
  tweetit:
    tweet: [N PL NOM (1)]
  twiitannut:
    twiitata: [V ACT PCP PAST SG NOM (1)]
  twiittaamasi:
    twiitata: [V ACT PCP AGENT SG NOM PX2SG (1)]
  tyhjiksi:
    tyhjä: [A PL TRA (1)]
  tyhjiä:
    tyhjä: [A PL PAR (2)]
  tyhjyyttä:
    tyhjyys: [N -UUS SG PAR (1)]
  tyhjä: [A SG NOM (2)]
  tyhjässä:
    tyhjä: [A SG INE (1)]
  tyhmä: [A SG NOM (1)]
  tyhmään:
    tyhmä: [A SG ILL (1)]
  tykistön:
    tykistö: [N SG GEN (1)]
  tykistöupseeri:
    tykistö#upseeri: [N SG NOM (1)]
  tykkäsin:
    tykätä: [V ACT IND PAST P1 SG (1)]
  tykkäsitte:
    tykätä: [V ACT IND PAST P2 PL (1)]
  tykkäyksiä:
    tykkäys: [N PL PAR (1)]
  tykkää:
    tykätä: [V ACT IND PRES P3 SG (2)]
  tykkään:
    tykätä: [V ACT IND PRES P1 SG (1)]
  tykkäät:
    tykätä: [V ACT IND PRES P2 SG (1)]
  tykyttäväinen: [A -INEN SG NOM (1)]
  tylsä: [A SG NOM (1)]
  tylsää:
    tylsä: [A SG PAR (1)]
  tylyjä:
    tyly: [A PL PAR (1)]
  tynkänastoin:
    tynkä#nasta: [N PL INS (1)]
  tyrehdyttänyt:
    tyrehdyttää: [V ACT PCP PAST SG NOM (1)]
  tyttärelleen:
    tytär: [N SG ALL PX3 (1)]
  tyttärensä:
    tytär: [N SG GEN PX3 (2), N SG NOM PX3 (1)]
  tyttärillä:
    tytär: [N PL ADE (1)]
  tyttö: [N SG NOM (2)]
  tyttöjen:
    tyttö: [N PL GEN (1)]
  tyttöjä:
    tyttö: [N PL PAR (3)]
  tyttökentaurin:
    tyttö#kentauri: [N SG GEN (1)]
  tyttöystävänsä:
    tyttöystävä: [N SG GEN PX3 (1)]
  tyttöön:
    tyttö: [N SG ILL (1)]
  tytär: [N SG NOM (2)]
  tytöille:
    tyttö: [N PL ALL (1)]
  tytöistä:
    tyttö: [N PL ELA (1)]
  tytöllä:
    tyttö: [N SG ADE (1)]
  tytön:
    tyttö: [N SG GEN (2)]
  tyydyin:
    tyytyä: [V ACT IND PAST P1 SG (1)]
  tyydytettyä:
    tyydyttää: [V PASS PCP PAST SG PAR (1)]
  tyydyttävä: [A SG NOM (1)]
  tyydyttävästi: [ADV -STI (1)]
  tyydytykselle:
    tyydytys: [N SG ALL (1)]
  tyydytys: [N SG NOM (3)]
  tyylille:
    tyyli: [N SG ALL (1)]
  tyylilliset:
    tyylillinen: [A -LLINEN PL NOM (1)]
  tyyneltä:
    tyyni: [A SG ABL (1)]
  tyyni: [A SG NOM (1)]
  tyynnyttänyt:
    tyynnyttää: [V ACT PCP PAST SG NOM (1)]
  tyynyt:
    tyyny: [N PL NOM (3)]
  tyypeistä:
    tyyppi: [N PL ELA (1)]
  tyypillisen:
    tyypillinen: [A -LLINEN SG GEN (1)]
  tyypillisesti: [ADV -STI (2)]
  tyypin:
    tyyppi: [N SG GEN (1)]
  tyypit:
    tyyppi: [N PL NOM (1)]
  tyyppi: [N SG NOM (1)]
  tyyppisissä:
    tyyppinen: [A -INEN PL INE (1)]
  tyyppistä:
    tyyppinen: [A -INEN SG PAR (1)]
  tyyppiä:
    tyyppi: [N SG PAR (1)]
  tyytyväinen: [A -INEN SG NOM (2)]
  tyytyväiseltä:
    tyytyväinen: [A -INEN SG ABL (1)]
  tyytyväisen:
    tyytyväinen: [A -INEN SG GEN (1)]
  tyytyväisyydestä:
    tyytyväisyys: [N -INEN -UUS SG ELA (1)]
  työ: [N SG NOM (1)]
  työ-:
    työ: [N SG NOM CUT (1)]
  työaika: [N SG NOM (1)]
  työelämän:
    työ#elämä: [N SG GEN (1)]
    työ#elää: [V ACT PCP AGENT SG GEN]
  työilmapiirin:
    työ#ilma#piiri: [N SG GEN (1)]
  työilmapiiriä:
    työ#ilma#piiri: [N SG PAR (1)]
  työkalu: [N SG NOM (1)]
  työkaluja:
    työkalu: [N PL PAR (1)]
  työkalut:
    työ#kalu: [N PL NOM (3)]
  työkiistatilanteen:
    työ#kiista#tilanne: [N SG GEN (1)]
  työkyky:
    työ#kyky: [N SG NOM (1)]
  työkyvyttömyyseläkkeet:
    työ#kyvyttömyys#eläke: [N PL NOM (1)]
  työkyvyttömyyseläkkeiden:
    työ#kyvyttömyys#eläke: [N PL GEN (1)]
  työllistää: [V ACT IND PRES P3 SG (1)]
  työllisyysasteen:
    työllisyys#aste: [N SG GEN (1)]
  työlästä:
    työläs: [A SG PAR (1)]
  työläämmäksi:
    työläs: [A CMP SG TRA (2)]
  työlään:
    työläs: [A SG GEN (1)]
  työmaa:
    työ#maa: [N SG NOM (1)]
  työmarkkinakeskusjärjestöjen:
    työ#markkina#keskus#järjestö: [N PL GEN (1)]
  työmarkkinoilla:
    työ#markkinat: [N PL ADE (1)]
    työ#markkina: [N PL ADE]
  työmatkajärjestelmistä:
    työmatka#järjestelmä: [N PL ELA (1)]
  työministeri:
    työ#ministeri: [N SG NOM (2)]
  työministeriön:
    työministeriö: [N SG GEN (1)]
  työn:
    työ: [N SG GEN (4)]
  työnantaja-:
    työn#antaja: [N -JA SG NOM CUT (1)]
  työnarkomaanina:
    työ#narkomaani: [N SG ESS (1)]
  työneuvostot:
    työ#neuvosto: [N PL NOM (1)]
  työni:
    työ: [N SG NOM PX1SG (1)]
  työnjakamisesta:
    työn#jakaminen: [N -MINEN SG ELA (1)]
  työnsi:
    työntää: [V ACT IND PAST P3 SG (1)]
  työnsin:
    työntää: [V ACT IND PAST P1 SG (4)]
  työnsä:
    työ: [N SG GEN PX3 (1)]
  työntekijä: [N -JA SG NOM (2)]
  työntekijät:
    työntekijä: [N -JA PL NOM (2)]
  työntekijöiden:
    työn#tekijä: [N -JA PL GEN (1)]
    työntekijä: [N -JA PL GEN (1)]
  työntekijöille:
    työntekijä: [N -JA PL ALL (1)]
  työntyy:
    työntyä: [V ACT IND PRES P3 SG (1)]
  työntäen:
    työntää: [V ACT INF2 SG INS (1)]
  työpaikalla:
    työ#paikka: [N SG ADE (1)]
    työpaikka: [N SG ADE (1)]
  työpaikan:
    työ#paikka: [N SG GEN (3)]
  työpaikka:
    työ#paikka: [N SG NOM (1)]
  työpaikkailmoituksen:
    työ#paikka#ilmoitus: [N SG GEN (1)]
  työpaikkansa:
    työpaikka: [N SG NOM PX3 (1)]
  työpaikkoja:
    työ#paikka: [N PL PAR (1)]
    työpaikka: [N PL PAR (1)]
  työpaikkojen:
    työpaikka: [N PL GEN (2)]
  työpäivä:
    työ#päivä: [N SG NOM (1)]
  työpöydillään:
    työ#pöytä: [N PL ADE PX3 (1)]
  työskennelleen:
    työskennellä: [V ACT PCP PAST SG GEN (1)]
  työskennellyt:
    työskennellä: [V ACT PCP PAST SG NOM (1)]
  työskennellä: [V ACT INF1 SG (3)]
  työskentelee:
    työskennellä: [V ACT IND PRES P3 SG (4)]
  työskentelemme:
    työskennellä: [V ACT IND PRES P1 PL (1)]
  työskenteli:
    työskennellä: [V ACT IND PAST P3 SG (5)]
  työskentelisi:
    työskennellä: [V ACT COND P3 SG (1)]
  työskentelyalueille:
    työskentely#alue: [N PL ALL (1)]
  työskentelyä:
    työskentely: [N -U SG PAR (1)]
  työsopimuksen:
    työ#sopimus: [N SG GEN (1)]
  työssä:
    työ: [N SG INE (1)]
  työstä:
    työ: [N SG ELA (1)]
  työstön:
    työstö: [N SG GEN (1)]
  työsuhteisiin:
    työ#suhde: [N PL ILL (1)]
    työ#suhteet: [N PL ILL]
  työt:
    työ: [N PL NOM (1)]
  työtaistelutoimia:
    työ#taistelu#toimi: [N PL PAR (1)]
  työtehoa:
    työ#teho: [N SG PAR (1)]
  työtehtävät:
    työ#tehtävä: [N PL NOM (1)]
    työ#tehdä: [V PASS PCP PRES PL NOM]
  työttömyydessä:
    työttömyys: [N -TON -UUS SG INE (1)]
  työttömyys: [N -TON -UUS SG NOM (1)]
  työttömyystaso:
    työttömyys#taso: [N SG NOM (1)]
  työtunneista:
    työ#tunti: [N PL ELA (1)]
  työtunteihin:
    työ#tunti: [N PL ILL (1)]
    työ#tunne: [N PL ILL]
  työtä:
    työ: [N SG PAR (2)]
  työtänne:
    työtä: [N SG GEN PX2PL (1)]
  työtään:
    työ: [N SG PAR PX3 (1)]
  työtön: [A -TON SG NOM (1)]
  työvoima:
    työ#voima: [N SG NOM (1)]
    työ#voida: [V ACT PCP AGENT SG NOM]
  työvälineitä:
    työ#väline: [N PL PAR (1)]
  tädillään:
    täti: [N SG ADE PX3 (1)]
  tähditti:
    tähdittää: [V ACT IND PAST P3 SG (2)]
  tähdittämä:
    tähdittää: [V ACT PCP AGENT SG NOM (1)]
  tähdittää: [V ACT IND PRES P3 SG (1)]
  tähti: [N SG NOM (1)]
  tähtinä:
    tähti: [N PL ESS (1)]
  tähtipelaajan:
    tähti#pelaaja: [N -JA SG GEN (1)]
  tähtitieteellinen:
    tähti#tieteellinen: [A -LLINEN SG NOM (1)]
  tähtiä:
    tähti: [N PL PAR (1)]
  tähtää:
    tähdätä: [V ACT IND PRES P3 SG (1)]
  tähän:
    tämä: [PRON DEM SG ILL (18)]
  tähänastisella:
    tähän#astinen: [A -INEN SG ADE (1)]
  tällainen: [A -LAINEN SG NOM (4)]
  tällaiseen:
    tällainen: [A -LAINEN SG ILL (1)]
  tällaisen:
    tällainen: [A -LAINEN SG GEN (2)]
  tällaisena:
    tällainen: [A -LAINEN SG ESS (1)]
  tällaisessa:
    tällainen: [A -LAINEN SG INE (1)]
  tällaiset:
    tällainen: [A -LAINEN PL NOM (1)]
  tällaisia:
    tällainen: [A -LAINEN PL PAR (4)]
  tällaisiin:
    tällainen: [A -LAINEN PL ILL (1)]
  tällaisista:
    tällainen: [A -LAINEN PL ELA (1)]
  tällaista:
    tällainen: [A -LAINEN SG PAR (3)]
  tällasia:
    tällainen: [A -INEN PL PAR (1)]
  tälle:
    tämä: [PRON DEM SG ALL (2)]
  tällä:
    tämä: [PRON DEM SG ADE (43)]
  tälläkin:
    tämä: [PRON DEM SG ADE KIN (1)]
  tällöin: [ADV (3)]
  tältä:
    tämä: [PRON DEM SG ABL (2)]
  tämä: [PRON DEM SG NOM (81)]
  tämäkin:
    tämä: [PRON DEM SG NOM KIN (2)]
  tämän:
    tämä: [PRON DEM SG GEN (51)]
  tämänhetkinen:
    tämän#hetkinen: [A -INEN SG NOM (1)]
    tämänhetkinen: [A -INEN SG NOM (1)]
  tämänhetkisiin:
    tämänhetkinen: [A -INEN PL ILL (1)]
  tämänkaltaiset:
    tämänkaltainen: [A -INEN PL NOM (1)]
  tämäntasoisesta:
    tämäntasoinen: [A -INEN SG ELA (1)]
  tänne: [ADV (6)]
  tännekin:
    tänne: [ADV KIN (1)]
  tänä:
    tämä: [PRON DEM SG ESS (15)]
  tänäkään:
    tämä: [PRON DEM SG ESS KAAN (1)]
  tänään: [ADV (18)]
  tänäänkin:
    tänään: [ADV KIN (1)]
  täpärään:
    täpärä: [A SG ILL (1)]
  täpötäydellä:
    täpö#täysi: [A SG ADE (1)]
  tärisevät:
    täristä: [V ACT IND PRES P3 PL (1)]
  tärkeiden:
    tärkeä: [A PL GEN (1)]
  tärkeilevä: [A SG NOM (1)]
  tärkeimpänä:
    tärkeä: [A SUP SG ESS (1)]
  tärkeintä:
    tärkeä: [A SUP SG PAR (2)]
  tärkeitä:
    tärkeä: [A PL PAR (1)]
  tärkeyden:
    tärkeys: [N -UUS SG GEN (1)]
  tärkeyttä:
    tärkeys: [N -UUS SG PAR (2)]
  tärkeä: [A SG NOM (5)]
  tärkeäksi:
    tärkeä: [A SG TRA (1)]
  tärkeämpiä:
    tärkeä: [A CMP PL PAR (2)]
  tärkeämpää:
    tärkeä: [A CMP SG PAR (2)]
  tärkeänä:
    tärkeä: [A SG ESS (2)]
  tärkeässä:
    tärkeä: [A SG INE (1)]
  tärkeää:
    tärkeä: [A SG PAR (4)]
  tärkeään:
    tärkeä: [A SG ILL (1)]
  tärkkelyksen:
    tärkkelys: [N SG GEN (1)]
  täsmälliset:
    täsmällinen: [A -LLINEN PL NOM (1)]
  tässä:
    tämä: [PRON DEM SG INE (26)]
  tässäkin:
    tämä: [PRON DEM SG INE KIN (1)]
  tästä:
    tämä: [PRON DEM SG ELA (17)]
  tästäkin:
    tämä: [PRON DEM SG ELA KIN (1)]
  tätä:
    tämä: [PRON DEM SG PAR (23)]
  täydellinen: [A -LLINEN SG NOM (1)]
  täydellisessä:
    täydellinen: [A -LLINEN SG INE (1)]
  täydellisestä:
    täydellinen: [A -LLINEN SG ELA (1)]
  täydellisyyttä:
    täydellisyys: [N -LLINEN -UUS SG PAR (1)]
  täyden:
    täysi: [A SG GEN (1)]
  täydenkuun:
    täyden#kuu: [N SG GEN (2)]
  täydennysrakentamisen:
    täydennys#rakentaminen: [N -MINEN SG GEN (1)]
  täydentämään:
    täydentää: [V ACT INF3 SG ILL (1)]
  täynnä: [ADV (6)]
  täynnään: [ADV (1)]
  täysi: [A SG NOM (1)]
  täysi-ikäinen:
    täysi#ikäinen: [A -INEN SG NOM (1)]
  täysi-ikäisille:
    täysi#ikäinen: [A -INEN PL ALL (1)]
  täysihoidossa:
    täysi#hoito: [N SG INE (1)]
  täysikokoisesta:
    täysi#kokoinen: [A -INEN SG ELA (1)]
  täysikuuhun:
    täysikuu: [N SG ILL (1)]
  täysikuun:
    täysikuu: [N SG GEN (1)]
  täysillä:
    täysi: [A PL ADE (1)]
  täysin: [ADV (10)]
  täysinäisen:
    täysinäinen: [A -INEN SG GEN (1)]
  täysivaltainen:
    täysi#valtainen: [A -INEN SG NOM (1)]
  täyssähköautoja:
    täys#sähkö#auto: [N PL PAR (2)]
  täyssähköautot:
    täys#sähkö#auto: [N PL NOM (1)]
  täyteen: [ADV (2)]
  täytekeksipaketin:
    täyte#keksi#paketti: [N SG GEN (1)]
  täytettiin:
    täyttää: [V PASS IND PAST (1)]
  täytetty:
    täyttää: [V PASS PCP PAST SG NOM (1)]
  täytetään:
    täyttää: [V PASS IND PRES (1)]
  täytimme:
    täyttää: [V ACT IND PAST P1 PL (1)]
  täytti:
    täyttää: [V ACT IND PAST P3 SG (1)]
  täyttyi:
    täyttyä: [V ACT IND PAST P3 SG (1)]
  täyttyminen: [N -MINEN SG NOM (1)]
  täyttyvät:
    täyttyä: [V ACT IND PRES P3 PL (1)]
  täyttyy:
    täyttyä: [V ACT IND PRES P3 SG (1)]
  täyttä:
    täysi: [A SG PAR (1)]
  täyttäjä: [N -JA SG NOM (1)]
  täyttämällä:
    täyttää: [V ACT INF3 SG ADE (1)]
  täyttämään:
    täyttää: [V ACT INF3 SG ILL (1)]
  täyttävän:
    täyttää: [V ACT PCP PRES SG GEN (1)]
  täyttävät:
    täyttää: [V ACT IND PRES P3 PL (1)]
  täyttää: [V ACT INF1 SG (3), V ACT IND PRES P3 SG (1)]
  täyttöjä:
    täyttö: [N PL PAR (2)]
  täyttöpaineet:
    täyttö#paine: [N PL NOM (4)]
  täyttöä:
    täyttö: [N SG PAR (1)]
  täyty:
    täyttyä: [V IND PRES CONNEG (1)]
  täytyi:
    täytyä: [AUX ACT IND PAST P3 SG (2)]
  täytynyt:
    täytyä: [AUX ACT PCP PAST SG NOM (2)]
  täytyy:
    täytyä: [AUX ACT IND PRES P3 SG (17)]
  täytäntöönpanoon:
    täytäntöönpano: [N SG ILL (1)]
  täytätkö:
    täyttää: [V ACT IND PRES P2 SG KO (1)]
  täytön:
    täyttö: [N SG GEN (1)]
  tää:
    tämä: [PRON DEM SG NOM COLL (5)]
  täällä: [ADV (24)]
  täälläpäin: [ADV (1)]
  täältä: [ADV (1)]
  töihin:
    työ: [N PL ILL (1)]
  töissä:
    työ: [N PL INE (3)]
  töistä:
    työ: [N PL ELA (1)]
  töitä:
    työ: [N PL PAR (7)]
  tömähti:
    tömähtää: [V ACT IND PAST P3 SG (1)]
  törmänny:
    törmätä: [V ACT PCP PAST SG NOM COLL (1)]
  törmäsi:
    törmätä: [V ACT IND PAST P3 SG (1)]
  törmäsivät:
    törmätä: [V ACT IND PAST P3 PL (1)]
  törmätessä:
    törmätä: [V ACT INF2 SG INE (1)]
  törmäyksen:
    törmäys: [N SG GEN (1)]
  töytäystä:
    töytäys: [N SG PAR (1)]
  tšekkiläiset:
    tšekkiläinen: [A -LAINEN PL NOM (1)]
  uhanalainen: [A -INEN SG NOM (1)]
  uhat:
    uhka: [N PL NOM (1)]
  uhata: [V ACT INF1 SG (1)]
  uhattuna:
    uhata: [V PASS PCP PAST SG ESS (1)]
  uhka: [N SG NOM (1)]
  uhkaa:
    uhata: [V ACT IND PRES P3 SG (1)]
    uhka: [N SG PAR (1)]
  uhkaava: [A SG NOM (1)]
  uhkaavasti: [ADV -STI (1)]
  uhkailu: [N -U SG NOM (1)]
  uhkakuvat:
    uhka#kuva: [N PL NOM (1)]
  uhoavat:
    uhota: [V ACT IND PRES P3 PL (1)]
  uhonnut:
    uhota: [V ACT PCP PAST SG NOM (1)]
  uhrata: [V ACT INF1 SG (2)]
  uhri: [N SG NOM (1)]
  uhrilahjamme:
    uhri#lahja: [N SG NOM PX1PL (1), N PL NOM PX1PL, N SG GEN PX1PL]
  uhrit:
    uhri: [N PL NOM (1)]
  ui:
    uida: [V ACT IND PAST P3 SG (1)]
  uida: [V ACT INF1 SG (1)]
  uidessasi:
    uida: [V ACT INF2 SG INE PX2SG (1)]
  uiguuriaa:
    uiguuri: [N SG PAR (1)]
  uiguurien:
    uiguuri: [N PL GEN (2)]
  uiguurit:
    uiguuri: [N PL NOM (1)]
  uitettu:
    uittaa: [V PASS PCP PAST SG NOM (1)]
  uitua:
    uida: [V PASS PCP PAST SG PAR (1)]
  ujo: [A SG NOM (1)]
  ukko: [N SG NOM (2)]
  ukkosmyrskyt:
    ukkos#myrsky: [N PL NOM (1)]
  ukkosta:
    ukkonen: [N SG PAR (1)]
  ukosta:
    ukko: [N SG ELA (1)]
  ukr.: [N ABBR SG NOM (1)]
  ulkoasukonseptia:
    ulko#asu#konsepti: [N SG PAR (1)]
  ulkoilmadiscokin:
    ulko#ilma#disco: [N SG NOM KIN (1)]
  ulkoilmateatteri:
    ulko#ilma#teatteri: [N SG NOM (1)]
  ulkoinen: [A -INEN SG NOM (2)]
  ulkoisia:
    ulkoinen: [A -INEN PL PAR (1)]
  ulkoleikeistään:
    ulko#leikki: [N PL ELA PX3 (1)]
  ulkomaalaisosasto:
    ulko#maalais#osasto: [N SG NOM (1)]
  ulkomaalaisten:
    ulko#maalainen: [N -LAINEN PL GEN (1)]
  ulkomaankauppa:
    ulko#maan#kauppa: [N SG NOM (1)]
  ulkomaiden:
    ulko#maa: [N PL GEN (1)]
  ulkomaisen:
    ulko#mainen: [A -INEN SG GEN (1)]
  ulkomaiset:
    ulkomainen: [A -INEN PL NOM (1)]
  ulkomaisille:
    ulko#mainen: [A -INEN PL ALL (1)]
  ulkoministeri:
    ulko#ministeri: [N SG NOM (1)]
  ulkona: [ADV (1)]
  ulkonäkönsä:
    ulko#näkö: [N SG NOM PX3 (1), N PL NOM PX3, N SG GEN PX3]
  ulkonäöltään:
    ulko#näkö: [N SG ABL PX3 (1)]
  ulkonäöstä:
    ulko#näkö: [N SG ELA (1)]
  ulkopeleihin:
    ulko#peli: [N PL ILL (1)]
  ulkopuolella: [ADP POST (7)]
  ulkopuolelle: [ADP POST (2)]
  ulkopuolelta: [ADP POST (1)]
  ulkopuolinen:
    ulko#puolinen: [A -INEN SG NOM (1)]
  ulkopuolisen:
    ulko#puolinen: [A -INEN SG GEN (2)]
  ulkoruokintaan:
    ulko#ruokinta: [N SG ILL (1)]
  ulkosuomalaisten:
    ulko#suomalainen: [N -LAINEN PL GEN (1), A -LAINEN PL GEN]
  ulkovaltojen:
    ulko#valta: [N PL GEN (1)]
  uloimpaan:
    uloin: [A SG ILL (1)]
  ulos: [ADV (7)]
  ulosajosta:
    ulosajo: [N SG ELA (1)]
  ulosvienti:
    ulos#vienti: [N SG NOM (1)]
  ulottuvuuden:
    ulottuvuus: [N -UUS SG GEN (1)]
  ulottuvuuksien:
    ulottuvuus: [N -UUS PL GEN (1)]
  ulottuvuus: [N -UUS SG NOM (2)]
  ultrapaikallinen:
    ultra#paikallinen: [A -LLINEN SG NOM (1)]
  ultraäänitutkimuksesta:
    ultra#ääni#tutkimus: [N SG ELA (1)]
  ummehtunu:
    ummehtua: [V ACT PCP PAST SG NOM COLL (1)]
  una: [X FOREIGN (1)]
  unelma: [N SG NOM (3)]
  unelmansa:
    unelma: [N SG NOM PX3 (1)]
  unelmien:
    unelma: [N PL GEN (1)]
  unelmista:
    unelma: [N PL ELA (1)]
  unelmoida: [V ACT INF1 SG (1)]
  unen:
    uni: [N SG GEN (2)]
  unennäkijä:
    unen#näkijä: [N -JA SG NOM (2)]
  unessa:
    uni: [N SG INE (2)]
  unettavan:
    unettava: [A SG GEN (1)]
  unholaan:
    unhola: [N SG ILL (1)]
  uni: [N SG NOM (1)]
  unilääke:
    uni#lääke: [N SG NOM (1)]
  unionin:
    unioni: [N SG GEN (6)]
  unionissa:
    unioni: [N SG INE (1)]
  universumin:
    universumi: [N SG GEN (1)]
  unkarinkieliseen:
    unkarin#kielinen: [A -INEN SG ILL (1)]
  unohda:
    unohtaa: [V IND PRES CONNEG (1)]
  unohdan:
    unohtaa: [V ACT IND PRES P1 SG (1)]
  unohdettiin:
    unohtaa: [V PASS IND PAST (2)]
  unohduin:
    unohtua: [V ACT IND PAST P1 SG (1)]
  unohduksen:
    unohdus: [N SG GEN (1)]
  unohtaa: [V ACT IND PRES P3 SG (2)]
  unohtaneet:
    unohtaa: [V ACT PCP PAST PL NOM (1)]
  unohti:
    unohtaa: [V ACT IND PAST P3 SG (1)]
  unohtua: [V ACT INF1 SG (2)]
  unohtui:
    unohtua: [V ACT IND PAST P3 SG (1)]
  unta:
    uni: [N SG PAR (1)]
  untuva: [N SG NOM (1)]
  untuvia:
    untuva: [N PL PAR (1)]
  upeaksi:
    upea: [A SG TRA (1)]
  upealla:
    upea: [A SG ADE (1)]
  upeasta:
    upea: [A SG ELA (1)]
  uponneesta:
    upota: [V ACT PCP PAST SG ELA (1)]
  uponneiden:
    upota: [V ACT PCP PAST PL GEN (1)]
  upotettu:
    upottaa: [V PASS PCP PAST SG NOM (1)]
  upottaa: [V ACT INF1 SG (2)]
  uppoaisi:
    upota: [V ACT COND P3 SG (1)]
  uppopaistetun:
    uppopaistaa: [V PASS PCP PAST SG GEN (1)]
  uppoutuvat:
    uppoutua: [V ACT IND PRES P3 PL (1)]
  upseerin:
    upseeri: [N SG GEN (1)]
  uraansa:
    ura: [N SG PAR PX3 (1)]
  uraauurtava: [A SG NOM (1)]
  urahuipun:
    ura#huippu: [N SG GEN (1)]
  urakkaa:
    urakka: [N SG PAR (1)]
  uralla:
    ura: [N SG ADE (1)]
  urallani:
    ura: [N SG ADE PX1SG (1)]
  uralleen:
    ura: [N SG ALL PX3 (1)]
  uraltaan:
    ura: [N SG ABL PX3 (1)]
  uran:
    ura: [N SG GEN (1)]
  uransa:
    ura: [N SG GEN PX3 (1)]
  urhea: [A SG NOM (1)]
  urheilu-uutiset:
    urheilu#uutinen: [N PL NOM (1)]
  urheilukentälle:
    urheilu#kenttä: [N SG ALL (1)]
  urille:
    ura: [N PL ALL (1)]
  urkuja:
    urku: [N PL PAR (1)]
  urosporoista:
    uros#poro: [N PL ELA (1)]
  urun:
    urku: [N SG GEN (1)]
  urut:
    urku: [N PL NOM (1)]
  useaan:
    usea: [A SG ILL (1)]
  useammin:
    useammin: [ADV (2)]
    useasti: [ADV -STI CMP (1)]
  useampaan:
    usea: [A CMP SG ILL (1)]
  useampi:
    usea: [A CMP SG NOM (1)]
  useampia:
    usea: [A CMP PL PAR (2)]
  useassa:
    usea: [A SG INE (1)]
  useat:
    usea: [A PL NOM (2)]
  useilla:
    usea: [A PL ADE (1)]
  useille:
    usea: [A PL ALL (1)]
  useimmat:
    usea: [A SUP PL NOM (1)]
  useimmissa:
    usea: [A SUP PL INE (1)]
  useimmiten: [ADV (1)]
  usein: [ADV (23)]
  useisiin:
    usea: [A PL ILL (4)]
  useissa:
    usea: [A PL INE (1)]
  useista:
    usea: [A PL ELA (4)]
  useita:
    usea: [A PL PAR (11)]
  uskallettava:
    uskaltaa: [V PASS PCP PRES SG NOM (1)]
  uskallusta:
    uskallus: [N SG PAR (1)]
  uskaltaisi:
    uskaltaa: [V COND CONNEG (1)]
  usko:
    uskoa: [V IND PRES CONNEG (3)]
  uskoa: [V ACT INF1 SG (1)]
  uskoessaan:
    uskoa: [V ACT INF2 SG INE PX3 (1)]
  uskoi:
    uskoa: [V ACT IND PAST P3 SG (3)]
  uskoisin:
    uskoa: [V ACT COND P1 SG (1)]
  uskollisuutta:
    uskollisuus: [N -LLINEN -UUS SG PAR (2)]
  uskomasta:
    uskoa: [V ACT INF3 SG ELA (2)]
  uskomaton: [A -TON SG NOM (2)]
  uskomatonta:
    uskomaton: [A -TON SG PAR (2)]
  uskomattoman:
    uskomaton: [A -TON SG GEN (2)]
  uskominen: [N -MINEN SG NOM (1)]
  uskomme:
    uskoa: [V ACT IND PRES P1 PL (1)]
  uskon:
    uskoa: [V ACT IND PRES P1 SG (2)]
    usko: [N SG GEN (1)]
  uskonnollinen: [A -LLINEN SG NOM (1)]
  uskonnollisia:
    uskonnollinen: [A -LLINEN PL PAR (1)]
  uskonnollisten:
    uskonnollinen: [A -LLINEN PL GEN (1)]
  uskonnon:
    uskonto: [N SG GEN (1)]
  uskonnonopettaja:
    uskonnon#opettaja: [N -JA SG NOM (1)]
  uskonnossa:
    uskonto: [N SG INE (1)]
  uskonto: [N SG NOM (1)]
  uskontojen:
    uskonto: [N PL GEN (1)]
  uskonut:
    uskoa: [V ACT PCP PAST SG NOM (2)]
  uskoo:
    uskoa: [V ACT IND PRES P3 SG (6)]
  uskossa:
    usko: [N SG INE (1)]
  uskostamme:
    usko: [N SG ELA PX1PL (1)]
  uskotaan:
    uskoa: [V PASS IND PRES (1)]
  uskottavaa:
    uskottava: [A SG PAR (1)]
  uskotteli:
    uskotella: [V ACT IND PAST P3 SG (1)]
  uskovainen: [A -INEN SG NOM (1)]
  uteli:
    udella: [V ACT IND PAST P3 SG (1)]
  uteliaasti: [ADV -STI (1)]
  uteliaisuuttani:
    uteliaisuus: [N -INEN -UUS SG PAR PX1SG (1)]
  utuisen:
    utuinen: [A -INEN SG GEN (1)]
  uudeksi:
    uusi: [A SG TRA (2)]
  uudelle:
    uusi: [A SG ALL (1)]
  uudelleen: [ADV (11)]
  uudelleenjärjestelyssä:
    uudelleenjärjestely: [N -U SG INE (1)]
  uudelleenjärjestelyä:
    uudelleenjärjestely: [N -U SG PAR (1)]
  uudelleenkirjoitettuun:
    uudelleen#kirjoittaa: [V PASS PCP PAST SG ILL (1)]
  uudempi:
    uusi: [A CMP SG NOM (1)]
  uuden:
    uusi: [A SG GEN (25)]
  uudenlaisen:
    uudenlainen: [A -LAINEN SG GEN (1)]
  uudessa:
    uusi: [A SG INE (2)]
  uudesta:
    uusi: [A SG ELA (2)]
  uudestaan: [ADV (3)]
  uudet:
    uusi: [A PL NOM (6)]
  uudisasukkaat:
    uudis#asukas: [N PL NOM (2)]
  uudistaa: [V ACT IND PRES P3 SG (1)]
  uudistamaan:
    uudistaa: [V ACT INF3 SG ILL (1)]
  uudistettiin:
    uudistaa: [V PASS IND PAST (1)]
  uudistettu:
    uudistaa: [V PASS PCP PAST SG NOM (1)]
  uudistuksen:
    uudistus: [N SG GEN (1)]
  uudistuksessa:
    uudistus: [N SG INE (1)]
  uudistuksia:
    uudistus: [N PL PAR (1)]
  uudistusta:
    uudistus: [N SG PAR (1)]
  uudistusvaatimusten:
    uudistus#vaatimus: [N PL GEN (1)]
  uusi: [A SG NOM (10)]
  uusia:
    uusi: [A PL PAR (15)]
    uusia: [V ACT INF1 SG (2)]
  uusien:
    uusi: [A PL GEN (4)]
  uusilla:
    uusi: [A PL ADE (1)]
  uusille:
    uusi: [A PL ALL (1)]
  uusilta:
    uusi: [A PL ABL (1)]
  uusimpien:
    uusi: [A SUP PL GEN (1)]
  uusin:
    uusi: [A SUP SG NOM (1)]
  uusine:
    uusi: [A PL COM (1)]
  uusinnoille:
    uusinta: [N PL ALL (1)]
  uusista:
    uusi: [A PL ELA (1)]
  uusiutuminen: [N -MINEN SG NOM (1)]
  uusivuosi: [N SG NOM (1)]
  uuteen:
    uusi: [A SG ILL (3)]
  uutis-:
    uutinen: [N SG NOM CUT (1)]
  uutisessa:
    uutinen: [N SG INE (1)]
  uutiset:
    uutinen: [N PL NOM (2)]
  uutisia:
    uutinen: [N PL PAR (3)]
  uutisissa:
    uutinen: [N PL INE (1)]
  uutisraporttien:
    uutis#raportti: [N PL GEN (1)]
  uutisten:
    uutinen: [N PL GEN (1)]
  uutistoimisto:
    uutis#toimisto: [N SG NOM (1)]
  uutta:
    uusi: [A SG PAR (11)]
  uutuuden:
    uutuus: [N -UUS SG GEN (1)]
  uutuudessa:
    uutuus: [N -UUS SG INE (1)]
  uv-säteilyä:
    uv#säteily: [N -U SG PAR (1)]
  vaadi:
    vaatia: [V IND PRES CONNEG (1)]
  vaaditaan:
    vaatia: [V PASS IND PRES (2)]
  vaadittavat:
    vaatia: [V PASS PCP PRES PL NOM (1)]
  vaaditun:
    vaatia: [V PASS PCP PAST SG GEN (1)]
  vaahtoutuisi:
    vaahtoutua: [V COND CONNEG (1)]
  vaakakierteitä:
    vaaka#kierre: [N PL PAR (1)]
  vaakasuorassa:
    vaaka#suora: [N SG INE (1), A SG INE]
  vaaleanpunaisen:
    vaalea#punainen: [N -LAINEN SG GEN (1)]
    vaalean#punainen: [A -INEN SG GEN]
  vaaleissa:
    vaalit: [N PL INE (5)]
    vaali: [N PL INE (2)]
  vaaleista:
    vaalit: [N PL ELA (1)]
  vaalien:
    vaali: [N PL GEN (2)]
    vaalit: [N PL GEN (1)]
  vaalijohtaja:
    vaali#johtaja: [N -JA SG NOM (1)]
  vaalikaudella:
    vaali#kausi: [N SG ADE (1)]
  vaaliliitolle:
    vaali#liitto: [N SG ALL (1)]
  vaaliliiton:
    vaali#liitto: [N SG GEN (1)]
  vaaliliittoa:
    vaali#liitto: [N SG PAR (1)]
  vaalipiiri:
    vaali#piiri: [N SG NOM (1)]
  vaalipäivänä:
    vaali#päivä: [N SG ESS (1)]
  vaalipäivää:
    vaali#päivä: [N SG PAR (1)]
  vaalit:
    vaali: [N PL NOM (2)]
    vaalit: [N PL NOM (1)]
  vaalitulosten:
    vaali#tulos: [N PL GEN (1)]
  vaalivoittajina:
    vaali#voittaja: [N -JA PL ESS (1)]
  vaan: [CC (22), ADV (12)]
  vaaraa:
    vaara: [N SG PAR (1)]
  vaarallisia:
    vaarallinen: [A -LLINEN PL PAR (1)]
  vaarallista:
    vaarallinen: [A -LLINEN SG PAR (2)]
  vaaraton: [A -TON SG NOM (1)]
  vaarin:
    vaari: [N SG GEN (1)]
  vaate: [N SG NOM (1)]
  vaatekaappi:
    vaate#kaappi: [N SG NOM (1)]
  vaati:
    vaatia: [V ACT IND PAST P3 SG (2)]
  vaatia: [V ACT INF1 SG (1)]
  vaatii:
    vaatia: [V ACT IND PRES P3 SG (1)]
  vaatima:
    vaatia: [V ACT PCP AGENT SG NOM (1)]
  vaatimaa:
    vaatia: [V ACT PCP AGENT SG PAR (1)]
  vaatimana:
    vaatia: [V ACT PCP AGENT SG ESS (1)]
  vaatimaton: [A -TON SG NOM (1)]
  vaatimattomana:
    vaatimaton: [A -TON SG ESS (2)]
  vaatimattomat:
    vaatimaton: [A -TON PL NOM (1)]
  vaatimuksen:
    vaatimus: [N SG GEN (1)]
  vaatimukset:
    vaatimus: [N PL NOM (1)]
  vaatimuksia:
    vaatimus: [N PL PAR (3)]
  vaatimuksiin:
    vaatimus: [N PL ILL (1)]
  vaatimuksista:
    vaatimus: [N PL ELA (1)]
  vaatimusta:
    vaatimus: [N SG PAR (2)]
  vaatineet:
    vaatia: [V ACT PCP PAST PL NOM (2)]
  vaatineetkin:
    vaatia: [V ACT PCP PAST PL NOM KIN (1)]
  vaativat:
    vaatia: [V ACT IND PAST P3 PL (1), V ACT IND PRES P3 PL (1)]
  vaativia:
    vaatia: [V ACT PCP PRES PL PAR (1)]
  vaatteet:
    vaate: [N PL NOM (1)]
  vaatteisiin:
    vaate: [N PL ILL (1)]
  vaatteissa:
    vaate: [N PL INE (1)]
  vaatteita:
    vaate: [N PL PAR (4)]
  vaa’ankieliasemassa:
    vaa'an#kieli#asema: [N SG INE (1)]
  vaeltamaan:
    vaeltaa: [V ACT INF3 SG ILL (1)]
  vaeltelin:
    vaellella: [V ACT IND PAST P1 SG (1)]
  vahennelty:
    vähennellä: [V PASS PCP PAST SG NOM (1)]
  vahentämään: [V ACT INF3 SG ILL (1)]
  vahingoita:
    vahingoittaa: [V IND PRES CONNEG (1)]
  vahingoittaa: [V ACT INF1 SG (1)]
  vahinkoa:
    vahinko: [N SG PAR (1)]
  vahtikeikalla:
    vahti#keikka: [N SG ADE (1)]
  vahtimaan:
    vahtia: [V ACT INF3 SG ILL (1)]
  vahvaa:
    vahva: [A SG PAR (1)]
  vahvan:
    vahva: [A SG GEN (2)]
  vahvana:
    vahva: [A SG ESS (1)]
  vahvasti: [ADV -STI (2)]
  vahvat:
    vahva: [A PL NOM (1)]
  vahvemmin:
    vahvasti: [ADV -STI CMP (1)]
  vahvimmat:
    vahva: [A SUP PL NOM (1)]
  vahvin:
    vahva: [A SUP SG NOM (2)]
  vahvistaa: [V ACT INF1 SG (1)]
  vahvistaminen: [N -MINEN SG NOM (1)]
  vahvistamista:
    vahvistaminen: [N -MINEN SG PAR (1)]
  vahvistetaan:
    vahvistaa: [V PASS IND PRES (2)]
  vahvistettiin:
    vahvistaa: [V PASS IND PAST (1)]
  vahvistettujen:
    vahvistaa: [V PASS PCP PAST PL GEN (1)]
  vahvisti:
    vahvistaa: [V ACT IND PAST P3 SG (1)]
  vahvistuisi:
    vahvistua: [V ACT COND P3 SG (1)]
  vahvistuu:
    vahvistua: [V ACT IND PRES P3 SG (1)]
  vahvoihin:
    vahva: [A PL ILL (1)]
  vai: [CC (15)]
  vaihde: [N SG NOM (1)]
  vaihdeltu:
    vaihdella: [V PASS PCP PAST SG NOM (1)]
  vaihdettiin:
    vaihtaa: [V PASS IND PAST (1)]
  vaihdettu:
    vaihtaa: [V PASS PCP PAST SG NOM (13)]
  vaihdettua:
    vaihtaa: [V PASS PCP PAST SG PAR (1)]
  vaihdoin:
    vaihtaa: [V ACT IND PAST P1 SG (1)]
  vaihdon:
    vaihto: [N SG GEN (1)]
  vaihe: [N SG NOM (1)]
  vaiheen:
    vaihe: [N SG GEN (1)]
  vaiheessa:
    vaihe: [N SG INE (6)]
  vaiheiden:
    vaihe: [N PL GEN (1)]
  vaiheissa:
    vaihe: [N PL INE (1)]
  vaihetta:
    vaihe: [N SG PAR (1)]
  vaihtaa: [V ACT IND PRES P3 SG (1)]
  vaihteessa:
    vaihde: [N SG INE (1)]
  vaihteesta:
    vaihde: [N SG ELA (1)]
  vaihtelee:
    vaihdella: [V ACT IND PRES P3 SG (2)]
  vaihtelevalla:
    vaihdella: [V ACT PCP PRES SG ADE (1)]
  vaihtelevat:
    vaihdella: [V ACT IND PRES P3 PL (1)]
  vaihteluun:
    vaihtelu: [N -U SG ILL (1)]
  vaihtoehdoiksi:
    vaihto#ehto: [N PL TRA (1)]
  vaihtoehdosta:
    vaihto#ehto: [N SG ELA (1)]
  vaihtoehdot:
    vaihto#ehto: [N PL NOM (2)]
  vaihtoehtoinen:
    vaihto#ehtoinen: [A -INEN SG NOM (1)]
  vaihtoi:
    vaihtaa: [V ACT IND PAST P3 SG (1)]
  vaikea: [A SG NOM (9)]
  vaikeaa:
    vaikea: [A SG PAR (2)]
  vaikeampaa:
    vaikea: [A CMP SG PAR (1)]
  vaikeasti: [ADV -STI (1)]
  vaikeata:
    vaikea: [A SG PAR (1)]
  vaikeita:
    vaikea: [A PL PAR (1)]
  vaikeuksia:
    vaikeus: [N -UUS PL PAR (2)]
  vaikeuksissa:
    vaikeus: [N -UUS PL INE (2)]
  vaikka: [CS (44), ADV (11)]
  vaikkapa:
    vaikka: [ADV PA (2)]
    vaikkapa: [ADV (1)]
  vaikuta:
    vaikuttaa: [V ACT IMP P2 SG (2), V IND PRES CONNEG (1)]
  vaikuttaa: [V ACT IND PRES P3 SG (9), V ACT INF1 SG (2)]
  vaikuttaisi:
    vaikuttaa: [V ACT COND P3 SG (2)]
  vaikuttamaan:
    vaikuttaa: [V ACT INF3 SG ILL (1)]
  vaikuttanut:
    vaikuttaa: [V ACT PCP PAST SG NOM (1)]
  vaikuttavaa:
    vaikuttava: [A SG PAR (1)]
  vaikuttavan:
    vaikuttava: [A SG GEN (2)]
  vaikuttavana:
    vaikuttaa: [V ACT PCP PRES SG ESS (1)]
  vaikuttavat:
    vaikuttaa: [V ACT IND PRES P3 PL (4), V ACT PCP PRES PL NOM (1)]
  vaikutti:
    vaikuttaa: [V ACT IND PAST P3 SG (4)]
  vaikuttikin:
    vaikuttaa: [V ACT IND PAST P3 SG KIN (1)]
  vaikuttivat:
    vaikuttaa: [V ACT IND PAST P3 PL (1)]
  vaikutuksesta:
    vaikutus: [N SG ELA (1)]
  vaikutukset:
    vaikutus: [N PL NOM (3)]
  vaikutuksia:
    vaikutus: [N PL PAR (4)]
  vaikutus: [N SG NOM (4)]
  vaikutusmekanismeista:
    vaikutus#mekanismi: [N PL ELA (1)]
  vaikutusta:
    vaikutus: [N SG PAR (5)]
  vailla: [ADP PREP (1)]
  vaimo: [N SG NOM (8)]
  vaimoineen:
    vaimo: [N PL COM PX3 (1)]
  vaimokseni:
    vaimo: [N SG TRA PX1SG (1)]
  vaimolleen:
    vaimo: [N SG ALL PX3 (1)]
  vaimonsa:
    vaimo: [N SG GEN PX3 (2), N SG NOM PX3 (2)]
  vain: [ADV (92)]
  vaino: [N SG NOM (1)]
  vainoaminen: [N -MINEN SG NOM (2)]
  vainoavat:
    vainota: [V ACT IND PRES P3 PL (1)]
  vainoharhaiseksi:
    vaino#harhainen: [A -INEN SG TRA (1)]
  vainua:
    vainuta: [V IND PRES CONNEG (1)]
  vaippoihin:
    vaippa: [N PL ILL (1)]
  vaipuu:
    vaipua: [V ACT IND PRES P3 SG (1)]
  vaivaa:
    vaiva: [N SG PAR (2)]
    vaivata: [V ACT IND PRES P3 SG (2)]
  vaivihkaa: [ADV (1)]
  vajaalla:
    vajaa: [A SG ADE (1)]
  vakaa: [A SG NOM (3)]
  vakaat:
    vakaa: [A PL NOM (1)]
  vakaata:
    vakaa: [A SG PAR (1)]
  vakansseille:
    vakanssi: [N PL ALL (1)]
  vakaumus: [N SG NOM (1)]
  vakaumusten:
    vakaumus: [N PL GEN (1)]
  vakavaan:
    vakava: [A SG ILL (1)]
  vakavamman:
    vakava: [A CMP SG GEN (1)]
  vakavan:
    vakava: [A SG GEN (1)]
  vakavasti: [ADV -STI (6)]
  vakavia:
    vakava: [A PL PAR (1)]
  vakavuus: [N -UUS SG NOM (1)]
  vakiinnuttaa: [V ACT INF1 SG (1)]
  vakiinnutti:
    vakiinnuttaa: [V ACT IND PAST P3 SG (1)]
  vakiintuivat:
    vakiintua: [V ACT IND PAST P3 PL (1)]
  vakio: [N SG NOM (1)]
  vakionimimerkin:
    vakio#nimi#merkki: [N SG GEN (1)]
  vakiovarusteena:
    vakio#varuste: [N SG ESS (1)]
  vakituinen: [A -INEN SG NOM (1)]
  vakituisiin:
    vakituinen: [A -INEN PL ILL (1)]
  vakka: [N SG NOM (2)]
  vakoilutoimisto:
    vakoilu#toimisto: [N SG NOM (1)]
  vakosamettiblaseriin:
    vako#sametti#blaseri: [N SG ILL (1)]
  vakuudet:
    vakuus: [N -UUS PL NOM (1)]
  vakuuksia:
    vakuus: [N -UUS PL PAR (1)]
  vakuuttavasti: [ADV -STI (1)]
  vakuutti:
    vakuuttaa: [V ACT IND PAST P3 SG (2)]
  vakuuttunut:
    vakuuttua: [V ACT PCP PAST SG NOM (1)]
  vakuutuksen:
    vakuutus: [N SG GEN (1)]
  vakuutukset:
    vakuutus: [N PL NOM (1)]
  vakuutusasiani:
    vakuutus#asia: [N PL NOM PX1SG (1), N SG GEN PX1SG, N SG NOM PX1SG]
  valaan:
    vala: [N SG ILL (1)]
  valahti:
    valahtaa: [V ACT IND PAST P3 SG (1)]
  valaistu:
    valaista: [V PASS PCP PAST SG NOM (1)]
  valikko: [N SG NOM (1)]
  valinnan:
    valinta: [N SG GEN (1)]
  valinnasta:
    valinta: [N SG ELA (1)]
  valinneet:
    valita: [V ACT PCP PAST PL NOM (1)]
  valinnut:
    valita: [V ACT PCP PAST SG NOM (1)]
  valinta: [N SG NOM (3)]
  valintaan:
    valinta: [N SG ILL (1)]
  valita: [V ACT INF1 SG (6)]
  valitaan:
    valita: [V PASS IND PRES (1)]
  valitessa:
    valita: [V ACT INF2 SG INE (2)]
  valitettavasti: [ADV -STI (4)]
  valitkoon:
    valita: [V ACT IMP P3 SG (1)]
  valitsee:
    valita: [V ACT IND PRES P3 SG (2)]
  valitsema:
    valita: [V ACT PCP AGENT SG NOM (1)]
  valitsemalla:
    valita: [V ACT INF3 SG ADE (1)]
  valitsi:
    valita: [V ACT IND PAST P3 SG (1)]
  valitsin:
    valita: [V ACT IND PAST P1 SG (1)]
  valitsisi:
    valita: [V ACT COND P3 SG (2)]
  valittaa: [V ACT IND PRES P3 SG (1)]
  valittaessaan:
    valittaa: [V ACT INF2 SG INE PX3 (1)]
  valittaisiin:
    valita: [V PASS COND (1)]
  valittamaan:
    valittaa: [V ACT INF3 SG ILL (1)]
  valittaminen: [N -MINEN SG NOM (1)]
  valittanut:
    valittaa: [V ACT PCP PAST SG NOM (1)]
  valitteli:
    valitella: [V ACT IND PAST P3 SG (1)]
  valittiin:
    valita: [V PASS IND PAST (5)]
  valittu:
    valita: [V PASS PCP PAST SG NOM (1)]
  valituille:
    valita: [V PASS PCP PAST PL ALL (1)]
  valitukselle:
    valitus: [N SG ALL (1)]
  valitun:
    valita: [V PASS PCP PAST SG GEN (1)]
  valitusta:
    valita: [V PASS PCP PAST SG ELA (1)]
  valkaistua:
    valkaista: [V PASS PCP PAST SG PAR (3)]
  valkea: [A SG NOM (1)]
  valkean:
    valkea: [A SG GEN (1)]
  valkeana:
    valkea: [A SG ESS (1)]
  valkoinen: [A -INEN SG NOM (3)]
  valkoisen:
    valkoinen: [A -INEN SG GEN (4)]
  valkoisia:
    valkoinen: [A -INEN PL PAR (2)]
  valkoisiksi:
    valkoinen: [A -INEN PL TRA (1)]
  valkoisille:
    valkoinen: [A -INEN PL ALL (1)]
  valkosia:
    valkoinen: [A -INEN PL PAR (1)]
  valkosipulisten:
    valko#sipulinen: [A -INEN PL GEN (1)]
  valkoviini:
    valko#viini: [N SG NOM (1)]
  valkoviiniä:
    valko#viini: [N SG PAR (1)]
  vallan:
    valta: [N SG GEN (3)]
    vallan: [ADV (2)]
  vallanjakoon:
    vallan#jako: [N SG ILL (1)]
  vallanjaosta:
    vallan#jako: [N SG ELA (1)]
  vallankumouksellisena:
    vallan#kumouksellinen: [A -LLINEN SG ESS (1)]
  vallankumouksen:
    vallan#kumous: [N SG GEN (3)]
  vallankumous:
    vallan#kumous: [N SG NOM (2)]
  vallankumousta:
    vallan#kumous: [N SG PAR (1)]
  vallanvaihto:
    vallan#vaihto: [N SG NOM (1)]
  vallassa:
    valta: [N SG INE (3)]
  vallasta:
    valta: [N SG ELA (1)]
  vallata: [V ACT INF1 SG (2)]
  vallita: [V ACT INF1 SG (1)]
  vallitessa:
    vallita: [V ACT INF2 SG INE (1)]
  vallitsee:
    vallita: [V ACT IND PRES P3 SG (2)]
  vallitseva: [A SG NOM (2)]
  vallitsevat:
    vallita: [V ACT PCP PRES PL NOM (1)]
  valloitettujen:
    valloittaa: [V PASS PCP PAST PL GEN (1)]
  valloittamattomana:
    valloittamaton: [A -TON SG ESS (1)]
  valloittamisen:
    valloittaminen: [N -MINEN SG GEN (1)]
  valloittanut:
    valloittaa: [V ACT PCP PAST SG NOM (1)]
  valloitti:
    valloittaa: [V ACT IND PAST P3 SG (1)]
  valloittivat:
    valloittaa: [V ACT IND PAST P3 PL (1)]
  valloituksen:
    valloitus: [N SG GEN (1)]
  valloitusretkelle:
    valloitus#retki: [N SG ALL (1)]
  valloitussuunnitelmasta:
    valloitus#suunnitelma: [N SG ELA (1)]
  valloitusten:
    valloitus: [N PL GEN (1)]
  valmennus-:
    valmennus: [N SG NOM CUT (1)]
  valmentaja: [N -JA SG NOM (1)]
  valmentama:
    valmentaa: [V ACT PCP AGENT SG NOM (1)]
  valmiiksi:
    valmis: [A SG TRA (3)]
  valmiin:
    valmis: [A SG GEN (1)]
  valmiina:
    valmis: [A SG ESS (2)]
  valmiissa:
    valmis: [A SG INE (1)]
  valmiista:
    valmis: [A SG ELA (1)]
  valmiita:
    valmis: [A PL PAR (3)]
  valmiitakin:
    valmis: [A PL PAR KIN (1)]
  valmis: [A SG NOM (4)]
  valmista:
    valmis: [A SG PAR (1)]
  valmistaa: [V ACT INF1 SG (4), V ACT IND PRES P3 SG (1)]
  valmistamaan:
    valmistaa: [V ACT INF3 SG ILL (1)]
  valmistamansa:
    valmistaa: [V ACT PCP AGENT SG GEN PX3 (1)]
  valmistamassa:
    valmistaa: [V ACT INF3 SG INE (1)]
  valmistaminen: [N -MINEN SG NOM (2)]
  valmistamiseen:
    valmistaminen: [N -MINEN SG ILL (4)]
  valmistamisen:
    valmistaminen: [N -MINEN SG GEN (1)]
  valmistamisessa:
    valmistaminen: [N -MINEN SG INE (1)]
  valmistautuminen: [N -MINEN SG NOM (1)]
  valmistavat:
    valmistaa: [V ACT IND PRES P3 PL (1)]
  valmistelemaan:
    valmistella: [V ACT INF3 SG ILL (1)]
  valmistelivat:
    valmistella: [V ACT IND PAST P3 PL (1)]
  valmistelukunnalle:
    valmistelu#kunta: [N SG ALL (1)]
  valmistelukunnassa:
    valmistelu#kunta: [N SG INE (1)]
  valmisteluun:
    valmistelu: [N -U SG ILL (1)]
  valmisteta:
    valmistaa: [V PASS IND PRES CONNEG (1)]
  valmistettavan:
    valmistaa: [V PASS PCP PRES SG GEN (1)]
  valmistettiin:
    valmistaa: [V PASS IND PAST (1)]
  valmistettu:
    valmistaa: [V PASS PCP PAST SG NOM (2)]
  valmistettua:
    valmistaa: [V PASS PCP PAST SG PAR (1)]
  valmistetusta:
    valmistaa: [V PASS PCP PAST SG ELA (1)]
  valmisti:
    valmistaa: [V ACT IND PAST P3 SG (1)]
  valmistua: [V ACT INF1 SG (1)]
  valmistui:
    valmistua: [V ACT IND PAST P3 SG (1)]
  valmistukseen:
    valmistus: [N SG ILL (1)]
  valmistuksesta:
    valmistus: [N SG ELA (2)]
  valmistumisensa:
    valmistuminen: [N -MINEN PL NOM PX3 (1)]
  valmistumisesta:
    valmistuminen: [N -MINEN SG ELA (1)]
  valmistus: [N SG NOM (1)]
  valmistusaineiden:
    valmistus#aine: [N PL GEN (1)]
  valmistuttuaan:
    valmistua: [V PASS PCP PAST SG PAR PX3 (1)]
  valmistuvien:
    valmistuva: [A PL GEN (1)]
  valmiuksia:
    valmius: [N -UUS PL PAR (1)]
  valmstamiseen:
    valmistaminen: [N -MINEN SG ILL (1)]
  valo: [N SG NOM (1)]
  valoa:
    valo: [N SG PAR (1)]
  valoisalta:
    valoisa: [A SG ABL (1)]
  valokuva-offsetpainetun:
    valo#kuva#offset#painaa: [V PASS PCP PAST SG GEN (1)]
  valokuvanomaisen:
    valo#kuvan#omainen: [A -INEN SG GEN (1), N SG GEN]
  valokuvassa:
    valo#kuva: [N SG INE (1)]
  valokuvissa:
    valo#kuva: [N PL INE (1)]
  valoläikässä:
    valo#läikkä: [N SG INE (1)]
  valon:
    valo: [N SG GEN (2)]
  valonsäteiden:
    valon#säde: [N PL GEN (1)]
  valossa:
    valo: [N SG INE (1)]
  valot:
    valo: [N PL NOM (1)]
  valotuksen:
    valotus: [N SG GEN (1)]
  valotuksia:
    valotus: [N PL PAR (2)]
  valotuksien:
    valotus: [N PL GEN (2)]
  valotus: [N SG NOM (1)]
  valotusaikaakin:
    valotus#aika: [N SG PAR KIN (1)]
  valppaana:
    valpas: [A SG ESS (1)]
  valta: [N SG NOM (1)]
  valta-asema: [N SG NOM (1)]
  valtaa:
    vallata: [V ACT IND PRES P3 SG (1)]
  valtaan:
    valta: [N SG ILL (1)]
  valtaisa: [A SG NOM (1)]
  valtaisan:
    valtaisa: [A SG GEN (1)]
  valtaisat:
    valtaisa: [A PL NOM (1)]
  valtaistuimeen:
    valta#istuin: [N SG ILL (1)]
  valtakirja:
    valta#kirja: [N SG NOM (1)]
  valtakirjaa:
    valta#kirja: [N SG PAR (1)]
  valtakirjan:
    valta#kirja: [N SG GEN (1)]
  valtakunnalliset:
    valta#kunnallinen: [A -LLINEN PL NOM (1)]
  valtakunnan:
    valta#kunta: [N SG GEN (2)]
  valtakunnanneuvoston:
    valta#kunnan#neuvosto: [N SG GEN (1)]
  valtakunnasta:
    valta#kunta: [N SG ELA (1)]
  valtakunta:
    valta#kunta: [N SG NOM (4)]
  valtakuntaa:
    valta#kunta: [N SG PAR (3)]
  valtamerellä:
    valta#meri: [N SG ADE (2)]
  valtameren:
    valta#meri: [N SG GEN (1)]
  valtamerenpohjan:
    valta#meren#pohja: [N SG GEN (1)]
  valtameri:
    valta#meri: [N SG NOM (1)]
  valtamerissä:
    valta#meri: [N PL INE (1)]
  valtameriä:
    valta#meri: [N PL PAR (1)]
  valtana:
    valta: [N SG ESS (1)]
  valtaosa:
    valta#osa: [N SG NOM (1)]
  valtasi:
    vallata: [V ACT IND PAST P3 SG (2)]
  valtasivat:
    vallata: [V ACT IND PAST P3 PL (3)]
  valtava: [A SG NOM (2)]
  valtavaa:
    valtava: [A SG PAR (1)]
  valtavaan:
    valtava: [A SG ILL (1)]
  valtavan:
    valtava: [A SG GEN (3)]
  valtavasti: [ADV -STI (2)]
  valtavat:
    valtava: [A PL NOM (1)]
  valtio: [N SG NOM (5)]
  valtioilta:
    valtio: [N PL ABL (1)]
  valtiolla:
    valtio: [N SG ADE (1)]
  valtiollisiin:
    valtiollinen: [A -LLINEN PL ILL (1)]
  valtiollistettu:
    valtiollistaa: [V PASS PCP PAST SG NOM (1)]
  valtioministeristä:
    valtio#ministeri: [N SG ELA (1)]
  valtion:
    valtio: [N SG GEN (5)]
  valtionapuja:
    valtion#apu: [N PL PAR -U (1)]
  valtionpalkinnot:
    valtion#palkinto: [N PL NOM (2)]
  valtionpalkinto:
    valtion#palkinto: [N SG NOM (1)]
  valtiot:
    valtio: [N PL NOM (2)]
  valtiovierailulle:
    valtio#vierailu: [N -U SG ALL (1)]
  valtuuden:
    valtuus: [N -UUS SG GEN (1)]
  valtuuskunta:
    valtuus#kunta: [N SG NOM (2)]
  valtuustossa:
    valtuusto: [N SG INE (1)]
  valtuuttama:
    valtuuttaa: [V ACT PCP AGENT SG NOM (1)]
  valu:
    valua: [V IND PRES CONNEG (1)]
  valumasta:
    valuma: [N SG ELA (1)]
  valunut:
    valua: [V ACT PCP PAST SG NOM (1)]
  valvojan:
    valvoja: [N -JA SG GEN (3)]
  valvomaan:
    valvoa: [V ACT INF3 SG ILL (1)]
  valvomalla:
    valvoa: [V ACT INF3 SG ADE (1)]
  valvomassa:
    valvoa: [V ACT INF3 SG INE (1)]
  valvon:
    valvoa: [V ACT IND PRES P1 SG (1)]
  valvonnassa:
    valvonta: [N SG INE (1)]
  valvonnassaan:
    valvonta: [N SG INE PX3 (1)]
  valvonnasta:
    valvonta: [N SG ELA (1)]
  valvontaiskun:
    valvonta#isku: [N SG GEN -U (1)]
  valvontajakson:
    valvonta#jakso: [N SG GEN (1)]
  valvontajärjestelmän:
    valvonta#järjestelmä: [N SG GEN (1)]
  valvontaohjelmien:
    valvonta#ohjelma: [N PL GEN (1)]
  valvontatoimenpiteet:
    valvonta#toimen#pide: [N PL NOM (1)]
  valvontaveneitä:
    valvonta#vene: [N PL PAR (1)]
  valvonut:
    valvoa: [V ACT PCP PAST SG NOM (1)]
  vampyyri: [N SG NOM (1)]
  vangit:
    vanki: [N PL NOM (1)]
  vangitsemaan:
    vangita: [V ACT INF3 SG ILL (1)]
  vangittiin:
    vangita: [V PASS IND PAST (2)]
  vanha: [A SG NOM (14)]
  vanhaa:
    vanha: [A SG PAR (1)]
  vanhainkodin:
    vanhain#koti: [N SG GEN (1)]
  vanhainkotiin:
    vanhain#koti: [N SG ILL (1)]
  vanhako:
    vanha: [A SG NOM KO (1)]
  vanhan:
    vanha: [A SG GEN (4)]
  vanhana:
    vanha: [A SG ESS (1)]
  vanhanaikainen:
    vanhan#aikainen: [A -INEN SG NOM (1)]
  vanhanaikaista:
    vanhan#aikainen: [A -INEN SG PAR (1)]
  vanhanakin:
    vanha: [A SG ESS KIN (1)]
  vanhasta:
    vanha: [A SG ELA (1)]
  vanhastaan: [ADV (1)]
  vanhat:
    vanha: [A PL NOM (2)]
  vanhemman:
    vanha: [A CMP SG GEN (1)]
  vanhemmasta:
    vanha: [A CMP SG ELA (1)]
  vanhemmat:
    vanhempi: [N PL NOM (1)]
  vanhemmiksi:
    vanhempi: [N PL TRA (1)]
  vanhemmissa:
    vanhempi: [N PL INE (1)]
  vanhempiaan:
    vanhempi: [N PL PAR PX3 (1)]
  vanhempien:
    vanhempi: [N PL GEN (2)]
  vanhene:
    vanheta: [V IND PRES CONNEG (1)]
  vanhenevien:
    vanheta: [V ACT PCP PRES PL GEN (1)]
  vanhin:
    vanha: [A SUP SG NOM (3)]
  vanhoilla:
    vanha: [A PL ADE (1)]
  vanhoissa:
    vanha: [A PL INE (1)]
  vanhoista:
    vanha: [A PL ELA (1)]
  vanhoja:
    vanha: [A PL PAR (6)]
  vanhojen:
    vanha: [A PL GEN (2)]
  vanhuksen:
    vanhus: [N SG GEN (1)]
  vanhus: [N SG NOM (5)]
  vanhuuteen:
    vanhuus: [N -UUS SG ILL (2)]
  vankilaan:
    vankila: [N SG ILL (3)]
  vankka: [A SG NOM (1)]
  vannonut:
    vannoa: [V ACT PCP PAST SG NOM (1)]
  vannoutunut: [A SG NOM (1)]
  vannovat:
    vannoa: [V ACT IND PRES P3 PL (2)]
  vantaalaista:
    vantaalainen: [A -LAINEN SG PAR (1)]
  vanteeksi:
    vanne: [N SG TRA (1)]
  vapaa: [A SG NOM (4)]
  vapaaehtoisiin:
    vapaa#ehtoinen: [A -INEN PL ILL (1)]
  vapaaehtoista:
    vapaa#ehtoinen: [A -INEN SG PAR (1)]
  vapaakauppa-alueesta:
    vapaa#kauppa#alue: [N SG ELA (1)]
  vapaana:
    vapaa: [A SG ESS (1)]
  vapaasti: [ADV -STI (1)]
  vapaata:
    vapaa: [A SG PAR (1)]
  vapaiden:
    vapaa: [A PL GEN (1)]
  vapaudellaan:
    vapaus: [N -UUS SG ADE PX3 (1)]
  vapauksia:
    vapaus: [N -UUS PL PAR (1)]
  vapauksista:
    vapaus: [N -UUS PL ELA (1)]
  vapaus: [N -UUS SG NOM (1)]
  vapautettiin:
    vapauttaa: [V PASS IND PAST (3)]
  vapautta:
    vapaus: [N -UUS SG PAR (1)]
  vapauttaa: [V ACT INF1 SG (2), V ACT IND PRES P3 SG (1)]
  vapauttaakseen:
    vapauttaa: [V ACT INF1 SG TRA PX3 (1)]
  vapauttamamme:
    vapauttaa: [V ACT PCP AGENT PL NOM PX1PL (1)]
  vapauttamista:
    vapauttaminen: [N -MINEN SG PAR (1)]
  vapauttanut:
    vapauttaa: [V ACT PCP PAST SG NOM (1)]
  vapautti:
    vapauttaa: [V ACT IND PAST P3 SG (2)]
  vapautumiseen:
    vapautuminen: [N -MINEN SG ILL (1)]
  vapautunut:
    vapautua: [V ACT PCP PAST SG NOM (1)]
  vappua:
    vappu: [N SG PAR (1)]
  vara: [N SG NOM (1)]
  varaa:
    vara: [N SG PAR (2)]
  varaan: [ADP POST (1)]
  varainkäyttöä:
    varainkäyttö: [N SG PAR (1)]
  varainsiirtoliiton:
    varain#siirto#liitto: [N SG GEN (1)]
  varallisuutta:
    varallisuus: [N -LLINEN -UUS SG PAR (1)]
  varalta: [ADP POST (1)]
  varanneensa:
    varata: [V ACT PCP PAST SG GEN PX3 (1)]
  varanneet:
    varata: [V ACT PCP PAST PL NOM (1)]
  varannot:
    varanto: [N PL NOM (1)]
  vararehtori:
    vara#rehtori: [N SG NOM (1)]
  vararehtorin:
    vara#rehtori: [N SG GEN (1)]
  vararikkoiseksi:
    vara#rikkoinen: [A -INEN SG TRA (1)]
  varastaen:
    varastaa: [V ACT INF2 SG INS (1)]
  varastaneet:
    varastaa: [V ACT PCP PAST PL NOM (1)]
  varastivat:
    varastaa: [V ACT IND PAST P3 PL (1)]
  varastoida: [V ACT INF1 SG (1)]
  varata: [V ACT INF1 SG (1)]
  varatoimiin:
    vara#toimi: [N PL ILL (1)]
  varattava:
    varata: [V PASS PCP PRES SG NOM (1)]
  varattomaksi:
    varaton: [A -TON SG TRA (1)]
  varattu:
    varata: [V PASS PCP PAST SG NOM (1)]
  varauksellisen:
    varauksellinen: [A -LLINEN SG GEN (1)]
  varautukaa:
    varautua: [V ACT IMP P2 PL (1)]
  varautumaan:
    varautua: [V ACT INF3 SG ILL (1)]
  varautunut:
    varautua: [V ACT PCP PAST SG NOM (1)]
  varautuvan:
    varautua: [V ACT PCP PRES SG GEN (1)]
  varhain: [ADV (1)]
  varhaiselta:
    varhainen: [A -INEN SG ABL (1)]
  varhaisempaa:
    varhainen: [A -INEN CMP SG PAR (1)]
  varhaisiin:
    varhainen: [A -INEN PL ILL (1)]
  varhaismoderni:
    varhais#moderni: [A SG NOM (1)]
  variantti: [N SG NOM (1)]
  varjo: [N SG NOM (2)]
  varjoissa:
    varjo: [N PL INE (1)]
  varjon:
    varjo: [N SG GEN (1)]
  varma: [A SG NOM (2)]
  varmaan: [ADV (4)]
  varmaankaan:
    varmaan: [ADV KAAN (2)]
  varmaankin:
    varmaan: [ADV KIN (1)]
  varman:
    varma: [A SG GEN (1)]
  varmasti: [ADV -STI (6)]
  varmastikaan:
    varmasti: [ADV -STI KAAN (1)]
  varmistaa: [V ACT INF1 SG (2), V ACT IND PRES P3 SG (1)]
  varmistaakseen:
    varmistaa: [V ACT INF1 SG TRA PX3 (1)]
  varmistamiseksi:
    varmistaminen: [N -MINEN SG TRA (1)]
  varmistanut:
    varmistaa: [V ACT PCP PAST SG NOM (1)]
  varmistauduttava:
    varmistautua: [V PASS PCP PRES SG NOM (1)]
  varmuudella:
    varmuus: [N -UUS SG ADE (2)]
  varo:
    varoa: [V ACT IMP P2 SG (1)]
  varoille:
    vara: [N PL ALL (1)]
  varoittaa: [V ACT IND PRES P3 SG (1)]
  varoittaen:
    varoittaa: [V ACT INF2 SG INS (1)]
  varoittavat:
    varoittaa: [V ACT IND PRES P3 PL (1)]
  varoitti:
    varoittaa: [V ACT IND PAST P3 SG (5)]
  varoituksena:
    varoitus: [N SG ESS (1)]
  varomaan:
    varoa: [V ACT INF3 SG ILL (1)]
  varomattoman:
    varomaton: [A -TON SG GEN (1)]
  varovasti: [ADV -STI (1)]
  varpaan:
    varvas: [N SG GEN (2)]
  varpaillenousu:
    varpaille#nousu: [N SG NOM -U (1)]
  varpushaukalle:
    varpus#haukka: [N SG ALL (1)]
  varrella: [ADP POST (1)]
  varressa: [ADP POST (1)]
  varsin: [ADV (9)]
  varsinainen: [A -INEN SG NOM (3)]
  varsinaisen:
    varsinainen: [A -INEN SG GEN (1)]
  varsinaisesti: [ADV -STI (1)]
  varsinaisia:
    varsinainen: [A -INEN PL PAR (1)]
  varsinaissuomalaiset:
    varsinais#suomalainen: [A -LAINEN PL NOM (1), N -LAINEN PL NOM]
  varsinaissuomalaisia:
    varsinais#suomalainen: [A -LAINEN PL PAR (1), N -LAINEN PL PAR]
  varsinaista:
    varsinainen: [A -INEN SG PAR (1)]
  varsinkaan: [ADV (2)]
  varsinkin: [ADV (11)]
  vartaloni:
    vartalo: [N SG NOM PX1SG (1)]
  vartalonpesu:
    vartalon#pesu: [N SG NOM -U (1)]
  varteenotettavia:
    varteenotettava: [A PL PAR (1)]
  varten: [ADP POST (14)]
  vartija: [N -JA SG NOM (2)]
  vartioi:
    vartioida: [V ACT IND PAST P3 SG (1)]
  vartiopaikkoihin:
    vartio#paikka: [N PL ILL (1)]
  varttui:
    varttua: [V ACT IND PAST P3 SG (1)]
  varuillamme:
    varuillaan: [ADV PX1PL (1)]
  varuskunnan:
    varus#kunta: [N SG GEN (1)]
  varusmiesten:
    varus#mies: [N PL GEN (1)]
  varusteet:
    varuste: [N PL NOM (2)]
  varustettu:
    varustaa: [V PASS PCP PAST SG NOM (1)]
  varustetusta:
    varustaa: [V PASS PCP PAST SG ELA (1)]
  vasallisuhteessa:
    vasalli#suhde: [N SG INE (1)]
  vasallivaltioksi:
    vasalli#valtio: [N SG TRA (1)]
  vasara: [N SG NOM (1)]
  vasaroita:
    vasara: [N PL PAR (1)]
  vasat:
    vasa: [N PL NOM (3)]
  vasemmalla:
    vasen: [A SG ADE (1)]
  vasemmalle:
    vasen: [A SG ALL (1)]
  vasemmisto: [N SG NOM (2)]
  vasemmistolaisen:
    vasemmistolainen: [N -LAINEN SG GEN (1)]
  vasemmiston:
    vasemmisto: [N SG GEN (2)]
  vasempaan:
    vasen: [A SG ILL (1)]
  vasen: [A SG NOM (1)]
  vasojen:
    vasa: [N PL GEN (1)]
  vasotuspaikka:
    vasotus#paikka: [N SG NOM (1)]
  vasovat:
    vasoa: [V ACT IND PRES P3 PL (1)]
  vast'edeskin:
    vast'edes: [ADV KIN (1)]
  vasta: [ADV (7)]
  vastaa:
    vastata: [V ACT IND PRES P3 SG (5), V IND PRES CONNEG (1)]
  vastaaja: [N -JA SG NOM (1)]
  vastaamaan:
    vastata: [V ACT INF3 SG ILL (2)]
  vastaan: [ADP POST (23), ADV (7)]
  vastaanotettavaa:
    vastaanotettava: [A SG PAR (1)]
  vastaanotettu:
    vastaanottaa: [V PASS PCP PAST SG NOM (1)]
  vastaanottaminen: [N -MINEN SG NOM (1)]
  vastaanotti:
    vastaanottaa: [V ACT IND PAST P3 SG (1)]
  vastaanottovirkailijana:
    vastaanotto#virkailija: [N -JA SG ESS (1)]
  vastaatte:
    vastata: [V ACT IND PRES P2 PL (1)]
  vastaava:
    vastaava: [A SG NOM (1)]
    vastata: [V ACT PCP PRES SG NOM (1)]
  vastaavaa:
    vastaava: [A SG PAR (2)]
  vastaavanlainen: [A -LAINEN SG NOM (1)]
  vastaavasti: [ADV -STI (3)]
  vastaavat:
    vastata: [V ACT PCP PRES PL NOM (3)]
  vastaavia:
    vastaava: [A PL PAR (1)]
  vastaavien:
    vastaava: [A PL GEN (1)]
  vastaavuussopimusten:
    vastaavuus#sopimus: [N PL GEN (1)]
  vastaavuustarkastuksissa:
    vastaavuus#tarkastus: [N PL INE (1)]
  vastahakoinen:
    vasta#hakoinen: [A -INEN SG NOM (1)]
  vastailee:
    vastailla: [V ACT IND PRES P3 SG (2)]
  vastaillut:
    vastailla: [V ACT PCP PAST SG NOM (1)]
  vastaisen:
    vastainen: [A -INEN SG GEN (1)]
  vastaiset:
    vastainen: [A -INEN PL NOM (1)]
  vastaisku:
    vasta#isku: [N SG NOM -U (1)]
  vastaiskuna:
    vasta#isku: [N SG ESS -U (1)]
  vastakin:
    vasta: [ADV KIN (1)]
  vastakkaista:
    vastakkainen: [A -INEN SG PAR (1)]
  vastannut:
    vastata: [V ACT PCP PAST SG NOM (1)]
  vastanäyttelijänä:
    vasta#näyttelijä: [N -JA SG ESS (2)]
  vastaperustettu:
    vasta#perustaa: [V PASS PCP PAST SG NOM (1)]
  vastarinnan:
    vasta#rinta: [N SG GEN (1)]
  vastarintaansa:
    vasta#rinta: [N SG PAR PX3 (1), N SG ILL PX3]
  vastasi:
    vastata: [V ACT IND PAST P3 SG (3)]
  vastasin:
    vastata: [V ACT IND PAST P1 SG (1)]
  vastassa: [ADP POST (1), ADV (1)]
  vastasyntyneet:
    vasta#syntynyt: [A PL NOM (1)]
  vastasyntyneiden:
    vasta#syntynyt: [N PL GEN (2)]
  vastata: [V ACT INF1 SG (4)]
  vastattu:
    vastata: [V PASS PCP PAST SG NOM (1)]
  vastaukset:
    vastaus: [N PL NOM (1)]
  vastauksia:
    vastaus: [N PL PAR (4)]
  vastauksista:
    vastaus: [N PL ELA (1)]
  vastaus: [N SG NOM (1)]
  vastausautomaatti:
    vastaus#automaatti: [N SG NOM (1)]
  vastausta:
    vastaus: [N SG PAR (1)]
  vastavuoroisesti:
    vasta#vuoroisesti: [ADV -STI (1)]
  vastavuoroiset:
    vasta#vuoroinen: [A -INEN PL NOM (1)]
  vaste: [N SG NOM (7)]
  vasteella:
    vaste: [N SG ADE (1)]
  vasten: [ADP POST (4), ADP PREP (1)]
  vastentahtoisia:
    vastentahtoinen: [A -INEN PL PAR (1)]
  vastetta:
    vaste: [N SG PAR (1)]
  vastikkeetta:
    vastike: [N SG ABE (1)]
  vastoinkäymisestä:
    vastoinkäyminen: [N -MINEN SG ELA (1)]
  vastoinkäymisiinsä:
    vastoinkäyminen: [N -MINEN PL ILL PX3 (1)]
  vastusta:
    vastus: [N SG PAR (1)]
  vastustavassa:
    vastustaa: [V ACT PCP PRES SG INE (1)]
  vastustavat:
    vastustaa: [V ACT IND PRES P3 PL (2)]
  vastusteli:
    vastustella: [V ACT IND PAST P3 SG (1)]
  vastuu: [N SG NOM (2)]
  vastuualueeseen:
    vastuu#alue: [N SG ILL (1)]
  vastuulla:
    vastuu: [N SG ADE (1)]
  vastuullani:
    vastuu: [N SG ADE PX1SG (1)]
  vastuullinen: [A -LLINEN SG NOM (1)]
  vastuullista:
    vastuullinen: [A -LLINEN SG PAR (1)]
  vastuun:
    vastuu: [N SG GEN (1)]
  vastuunsa:
    vastuu: [N SG GEN PX3 (1)]
  vastuuseen:
    vastuu: [N SG ILL (1)]
  vastuussa:
    vastuu: [N SG INE (2)]
  vastuuta:
    vastuu: [N SG PAR (2)]
  vatkaisi:
    vatkata: [V ACT COND P3 SG (1)]
  vatsa: [N SG NOM (5)]
  vatsa-aitopaineita:
    vatsa#aito#paine: [N PL PAR (1)]
  vatsalaukkuunsa:
    vatsa#laukku: [N SG ILL PX3 (1)]
  vatsalleni:
    vatsa: [N SG ALL PX1SG (1)]
  vatsan:
    vatsa: [N SG GEN (2)]
  vatsani:
    vatsa: [N SG NOM PX1SG (1)]
  vatsansa:
    vatsa: [N SG GEN PX3 (2)]
  vatsantoimituksesta:
    vatsan#toimitus: [N SG ELA (1)]
  vau: [INTJ (1)]
  vauhdilla:
    vauhti: [N SG ADE (1)]
  vauhti: [N SG NOM (1)]
  vauhtiin:
    vauhti: [N SG ILL (1)]
  vaunun:
    vaunu: [N SG GEN (1)]
  vaunuuni:
    vaunu: [N SG ILL PX1SG (1)]
  vaurasta:
    vauras: [A SG PAR (1)]
  vaurauden:
    vauraus: [N -UUS SG GEN (1)]
  vauva: [N SG NOM (1)]
  vauvahörinät:
    vauva#hörinä: [N PL NOM (1)]
  vauvajuttuja:
    vauva#juttu: [N PL PAR (1)]
  vauvalle:
    vauva: [N SG ALL (1)]
  vauvan:
    vauva: [N SG GEN (2)]
  vauvelit:
    vauveli: [N PL NOM (1)]
  vauvoja:
    vauva: [N PL PAR (1)]
  vauvojen:
    vauva: [N PL GEN (1)]
  vedellä:
    vesi: [N SG ADE (1)]
  veden:
    vesi: [N SG GEN (5)]
  vedenlämmön:
    veden#lämpö: [N SG GEN (1)]
  vedentarpeesta:
    veden#tarve: [N SG ELA (1)]
  vedestä:
    vesi: [N SG ELA (1)]
  vedin:
    vetää: [V ACT IND PAST P1 SG (1)]
  vedosmaisuuteen:
    vedosmaisuus: [N -INEN -UUS SG ILL (1)]
  vedota: [V ACT INF1 SG (2)]
  vehje: [N SG NOM (1)]
  vehnä: [N SG NOM (1)]
  vei:
    viedä: [V ACT IND PAST P3 SG (3)]
  veikkauskuponkien:
    veikkaus#kuponki: [N PL GEN (1)]
  vein:
    viedä: [V ACT IND PAST P1 SG (1)]
  veisi:
    viedä: [V ACT COND P3 SG (1)]
  veistoksellinen: [A -LLINEN SG NOM (1)]
  veistämäänsä:
    veistää: [V ACT PCP AGENT SG ILL PX3 (1)]
  veitsen:
    veitsi: [N SG GEN (1)]
  veitsensä:
    veitsi: [N SG GEN PX3 (1)]
  veitsi: [N SG NOM (1)]
  veli: [N SG NOM (1)]
  veljen:
    veli: [N SG GEN (1)]
  veljenpojallaan:
    veljen#poika: [N SG ADE PX3 (1)]
  veljensä:
    veli: [N SG GEN PX3 (1), N SG NOM PX3 (1)]
  veljesten:
    veljes: [N PL GEN (1)]
  veljeä:
    veli: [N SG PAR (1)]
  velkakattosopimus:
    velka#katto#sopimus: [N SG NOM (1)]
  velkakirjoihin:
    velka#kirja: [N PL ILL (1)]
    velka#kirjo: [N PL ILL]
  velkakirjoissa:
    velka#kirja: [N PL INE (1)]
    velka#kirjo: [N PL INE]
  velkakirjoja:
    velka#kirja: [N PL PAR (1)]
    velka#kirjo: [N PL PAR]
  velkaongelmaa:
    velka#ongelma: [N SG PAR (1)]
  velkaongelmiin:
    velka#ongelma: [N PL ILL (1)]
  velkavuorten:
    velka#vuori: [N PL GEN (1)]
  veloittaako:
    veloittaa: [V ACT IND PRES P3 SG KO (1)]
  veloituksetta:
    veloitus: [N SG ABE (1)]
  velvollisuuksista:
    velvollisuus: [N -LLINEN -UUS PL ELA (1)]
  velvollisuuteni:
    velvollisuus: [N -LLINEN -UUS SG GEN PX1SG (1)]
  vempain: [N SG NOM (1)]
  ven.: [N ABBR SG NOM (1)]
  vene: [N SG NOM (2)]
  veneellä:
    vene: [N SG ADE (2)]
  veneen:
    vene: [N SG GEN (2)]
  veneeseen:
    vene: [N SG ILL (1)]
  veneet:
    vene: [N PL NOM (1)]
  venettä:
    vene: [N SG PAR (1)]
  ventilaatiotuesta:
    ventilaatio#tuki: [N SG ELA (1)]
  ventiloituu:
    ventiloitua: [V ACT IND PRES P3 SG (1)]
  ventimaskia:
    venti#maski: [N SG PAR (1)]
  ventimaskiin:
    venti#maski: [N SG ILL (1)]
  ventimaskilla:
    venti#maski: [N SG ADE (1)]
  venyttänyt:
    venyttää: [V ACT PCP PAST SG NOM (1)]
  venytys: [N SG NOM (1)]
  venähtävät:
    venähtää: [V ACT IND PRES P3 PL (1)]
  venäjää:
    venäjä: [N SG PAR (1)]
  venäläisiä:
    venäläinen: [N -LAINEN PL PAR (1)]
  verbaaliset:
    verbaalinen: [A -INEN PL NOM (1)]
  verbistä:
    verbi: [N SG ELA (1)]
  verde: [PROPN SG NOM (1)]
  verekkyyttä:
    verekkyys: [N -UUS SG PAR (1)]
  veren:
    veri: [N SG GEN (1)]
  verenpaine:
    veren#paine: [N SG NOM (2)]
  verenpainearvot:
    veren#paine#arvo: [N PL NOM (1)]
  verenpaineet:
    veren#paine: [N PL NOM (3)]
  verenpainetaso:
    veren#paine#taso: [N SG NOM (2)]
  verensekaista:
    veren#sekainen: [A -INEN SG PAR (2)]
  verensok.: [N ABBR SG NOM (1)]
  verhoissa:
    verho: [N PL INE (1)]
  veri: [N SG NOM (1)]
  verijäljet:
    veri#jälki: [N PL NOM (1)]
  veripalvelu:
    veri#palvelu: [N -U SG NOM (1)]
  veristä:
    verinen: [A -INEN SG PAR (1)]
  verisuonikirurgi:
    veri#suoni#kirurgi: [N SG NOM (1)]
  verisuonikirurgiin:
    veri#suoni#kirurgi: [N SG ILL (1)]
  veritautiosasto:
    veri#tauti#osasto: [N SG NOM (1)]
  verkko: [N SG NOM (1)]
  verkkojulkaisu:
    verkko#julkaisu: [N -U SG NOM (1)]
  verkkoponnistusten:
    verkko#ponnistus: [N PL GEN (1)]
  verkkosivuilla:
    verkko#sivu: [N PL ADE (1)]
  verkkosivustoja:
    verkko#sivusto: [N PL PAR (1)]
  verkkoyhteydet:
    verkko#yhteys: [N -UUS PL NOM (1)]
  verkoissa:
    verkko: [N PL INE (1)]
  verkossa:
    verkko: [N SG INE (2)]
  verkostonsa:
    verkosto: [N SG GEN PX3 (1)]
  verkot:
    verkko: [N PL NOM (1)]
  vero: [N SG NOM (1)]
  veroa:
    vero: [N SG PAR (2)]
  veroalen:
    vero#ale: [N SG GEN (1)]
  veroalennuksen:
    vero#alennus: [N SG GEN (1)]
  veroja:
    vero: [N PL PAR (3)]
  verojen:
    vero: [N PL GEN (1)]
  veroluetteloista:
    vero#luettelo: [N PL ELA (1)]
  veron:
    vero: [N SG GEN (1)]
  veronmaksajille:
    veron#maksaja: [N -JA PL ALL (1)]
  verottaa: [V ACT INF1 SG (1)]
  verotus: [N SG NOM (1)]
  verran: [ADV (8)]
  verrattavista:
    verrata: [V PASS PCP PRES PL ELA (1)]
  verrattu:
    verrata: [V PASS PCP PAST SG NOM (1)]
  verrattuna:
    verrata: [V PASS PCP PAST SG ESS (6)]
  versio: [N SG NOM (11)]
  versioksi:
    versio: [N SG TRA (1)]
  version:
    versio: [N SG GEN (9)]
  versionumeroeroista:
    versio#numero#ero: [N PL ELA (1)]
  versioon:
    versio: [N SG ILL (1)]
  versiossa:
    versio: [N SG INE (1)]
  versiot:
    versio: [N PL NOM (1)]
  verta:
    veri: [N SG PAR (3)]
  vertailuluvuissa:
    vertailu#luku: [N PL INE (1)]
  vertailun:
    vertailu: [N -U SG GEN (1)]
  verukkeella:
    veruke: [N SG ADE (1)]
  vesi: [N SG NOM (4)]
  vesicular: [PROPN SG NOM (1)]
  vesieristys:
    vesi#eristys: [N SG NOM (1)]
  vesieristystä:
    vesi#eristys: [N SG PAR (1)]
  vesiesteellä:
    vesi#este: [N SG ADE (1)]
  vesilentokoneisiin:
    vesi#lento#kone: [N PL ILL (1)]
  vesille:
    vesi: [N PL ALL (2)]
  vesillä:
    vesi: [N PL ADE (1)]
  vesilläliikkumismuotona:
    vesillä#liikkumis#muoto: [N SG ESS (1)]
  vesipisarat:
    vesi#pisara: [N PL NOM (1)]
  vesivoimaa:
    vesi#voima: [N SG PAR (1)]
    vesi#voida: [V ACT PCP AGENT SG PAR]
  vesivoimalassa:
    vesi#voimala: [N SG INE (1)]
  vesivärejä:
    vesi#väri: [N PL PAR (1)]
  vesiväylä:
    vesi#väylä: [N SG NOM (1)]
  vesiä:
    vesi: [N PL PAR (1)]
  vessa: [N SG NOM (1)]
  vessan:
    vessa: [N SG GEN (3)]
  vessat:
    vessa: [N PL NOM (1)]
  veteen:
    vesi: [N SG ILL (1)]
  veteraanin:
    veteraani: [N SG GEN (1)]
  veteraaninäyttelijät:
    veteraani#näyttelijä: [N -JA PL NOM (1)]
  veti:
    vetää: [V ACT IND PAST P3 SG (3)]
  vetiseen:
    vetinen: [A -INEN SG ILL (1)]
  vetistä:
    vetinen: [A -INEN SG PAR (1)]
  vetivät:
    vetää: [V ACT IND PAST P3 PL (1)]
  vetoavamman:
    vetoava: [A CMP SG GEN (1)]
  vetoketjuja:
    veto#ketju: [N PL PAR (1)]
  vetoketjun:
    vetoketju: [N SG GEN (1)]
  vetoomuksen:
    vetoomus: [N SG GEN (1)]
  vetosivat:
    vedota: [V ACT IND PAST P3 PL (1)]
  vetovoimaa:
    veto#voima: [N SG PAR (1)]
    veto#voida: [V ACT PCP AGENT SG PAR]
  vetten:
    vesi: [N PL GEN (1)]
  vettä:
    vesi: [N SG PAR (2)]
  vetyperoksidia:
    vety#peroksidi: [N SG PAR (1)]
  vetämistä:
    vetäminen: [N -MINEN SG PAR (1)]
  vetämäänsä:
    vetää: [V ACT PCP AGENT SG PAR PX3 (1)]
  vetävämmännäköiset:
    vetävän#näköinen: [A -INEN PL NOM (1)]
  vetäytyä: [V ACT INF1 SG (1)]
  vetää: [V ACT IND PRES P3 SG (2), V ACT INF1 SG (2)]
  vetään:
    vetää: [V PASS IND PRES (1)]
  viaksi:
    vika: [N SG TRA (1)]
  viasta:
    vika: [N SG ELA (1)]
  viaton: [A -TON SG NOM (2)]
  viattomaan:
    viaton: [A -TON SG ILL (1)]
  vibrahälytys:
    vibra#hälytys: [N SG NOM (1)]
  videokilpailuun:
    video#kilpailu: [N -U SG ILL (1)]
  videon:
    video: [N SG GEN (4)]
  videopätkien:
    video#pätkä: [N PL GEN (1)]
  vie:
    viedä: [V ACT IND PRES P3 SG (2)]
  viedä: [V ACT INF1 SG (4), V PASS IND PRES CONNEG (1)]
  viehätys: [N SG NOM (1)]
  viel:
    vielä: [ADV COLL (1)]
  vielä: [ADV (59)]
  vieläkin:
    vielä: [ADV KIN (2)]
  vieläkään:
    vielä: [ADV KAAN (1)]
  viemäri: [N SG NOM (1)]
  viemää:
    viedä: [V ACT PCP AGENT SG PAR (2)]
  vientikieltoa:
    vienti#kielto: [N SG PAR (1)]
  vieraannuttanut:
    vieraannuttaa: [V ACT PCP PAST SG NOM (1)]
  vieraassa:
    vieras: [A SG INE (1)]
  vierailevana:
    vierailla: [V ACT PCP PRES SG ESS (1)]
  vierailevat:
    vierailla: [V ACT IND PRES P3 PL (1)]
  vieraili:
    vierailla: [V ACT IND PAST P3 SG (4)]
  vierailleen:
    vierailla: [V ACT PCP PAST SG GEN (1)]
  vierailulla:
    vierailu: [N -U SG ADE (1)]
  vierailun:
    vierailu: [N -U SG GEN (1)]
  vieraspelin:
    vieras#peli: [N SG GEN (1)]
  vierasta:
    vieras: [A SG PAR (2)]
  viereen: [ADP POST (2)]
  viereensä:
    viereen: [ADP POST PX3 (1)]
  vierekkäin: [ADV (1)]
  vierellä:
    vieri: [N SG ADE (1)]
  vieressä: [ADP POST (1)]
  vieressäni:
    vieressä: [ADV PX1SG (2)]
  vierestä: [ADV (2)]
  vierestäni:
    vierestä: [ADV PX1SG (1)]
  vierineet:
    vieriä: [V ACT PCP PAST PL NOM (1)]
  vierivät:
    vieriä: [V ACT IND PRES P3 PL (1)]
  vieroitellaan:
    vieroitella: [V PASS IND PRES (1)]
  vieroiteltu:
    vieroitella: [V PASS PCP PAST SG NOM (4)]
  vieroittamista:
    vieroittaminen: [N -MINEN SG PAR (1)]
  vieroittelua:
    vieroittelu: [N SG PAR (1)]
  vieroitus: [N SG NOM (1)]
  vierotusta:
    vieroitus: [N SG PAR (1)]
  vierustoja:
    vierusta: [N PL PAR (1)]
  viestejä:
    viesti: [N PL PAR (4)]
  viesti: [N SG NOM (2)]
  viestien:
    viesti: [N PL GEN (1)]
  viestin:
    viesti: [N SG GEN (1)]
  viestinsä:
    viesti: [N SG NOM PX3 (1)]
  viestintäpeliin:
    viestintä#peli: [N SG ILL (1)]
  viestintäpäättäjistä:
    viestintä#päättäjä: [N -JA PL ELA (1)]
  viestintätavoitteet:
    viestintä#tavoite: [N PL NOM (1)]
  viestintätyökalun:
    viestintä#työkalu: [N SG GEN (1)]
    viestintä#työ#kalu: [N SG GEN]
  viestissä:
    viesti: [N SG INE (1)]
  viestissään:
    viesti: [N SG INE PX3 (1)]
  viestit:
    viesti: [N PL NOM (1)]
  viestiä:
    viesti: [N SG PAR (2)]
  vietetään:
    viettää: [V PASS IND PRES (1)]
  vietti:
    viettää: [V ACT IND PAST P3 SG (2)]
  viettäessään:
    viettää: [V ACT INF2 SG INE PX3 (1)]
  viettämässä:
    viettää: [V ACT INF3 SG INE (1)]
  viettänyt:
    viettää: [V ACT PCP PAST SG NOM (2)]
  viettää: [V ACT INF1 SG (3)]
  viety:
    viedä: [V PASS PCP PAST SG NOM (1)]
  vievät:
    viedä: [V ACT IND PRES P3 PL (1)]
  vihaansa:
    viha: [N SG PAR PX3 (1)]
  vihan:
    viha: [N SG GEN (1)]
  vihdoin: [ADV (1)]
  vihdoinkin:
    vihdoin: [ADV KIN (1)]
  viheliäisen:
    viheliäinen: [A -INEN SG GEN (1)]
  vihiä:
    vihi: [N SG PAR (1)]
  vihjailut:
    vihjailu: [N -U PL NOM (1)]
  vihjataan:
    vihjata: [V PASS IND PRES (1)]
  vihkimistilaisuus:
    vihkimis#tilaisuus: [N -INEN -UUS SG NOM (1)]
  vihollinen: [N SG NOM (1)]
  viholliseksi:
    vihollinen: [N SG TRA (1)]
  vihollisensa:
    vihollinen: [N SG GEN PX3 (1)]
  vihollisiaan:
    vihollinen: [N PL PAR PX3 (1)]
  vihollisryhmittymää:
    vihollis#ryhmittymä: [N SG PAR (1)]
  vihollistensa:
    vihollinen: [N PL GEN PX3 (1)]
  vihreitä:
    vihreä: [N PL PAR (1)]
  vihreä: [A SG NOM (3)]
  vihreän:
    vihreä: [A SG GEN (2)]
  vihreästä:
    vihreä: [A SG ELA (1)]
  vihreät:
    vihreä: [A PL NOM (1), N PL NOM (1)]
  viidakkoon:
    viidakko: [N SG ILL (1)]
  viidenkymmenen:
    - viiden#kymmenen: [NUM CARD SG GEN (1)]
    - viiden#kymmen: [N SG GEN]
    - viiden#kymmenen: [NUM CARD SG NOM]
  viidennellä:
    viides: [A SG ADE ORD (1)]
  viihdesisällön:
    viihde#sisältö: [N SG GEN (1)]
  viihdetaiteilijoita:
    viihde#taiteilija: [N -JA PL PAR (1)]
  viihdyttävämpi:
    viihdyttävä: [A CMP SG NOM (1)]
  viihteen:
    viihde: [N SG GEN (2)]
  viihtyisi:
    viihtyä: [V COND CONNEG (1)]
  viihtyy:
    viihtyä: [V ACT IND PRES P3 SG (1)]
  viikko: [N SG NOM (3)]
  viikkoa:
    viikko: [N SG PAR (6)]
  viikkoja:
    viikko: [N PL PAR (1)]
  viikoittain: [ADV -TTAIN (1)]
  viikoksi:
    viikko: [N SG TRA (1)]
  viikolla:
    viikko: [N SG ADE (15)]
  viikollekin:
    viikko: [N SG ALL KIN (1)]
  viikon:
    viikko: [N SG GEN (7)]
  viikonloppuisin:
    viikon#loppuisin: [ADV (1)]
  viikonloppuna:
    viikon#loppu: [N SG ESS -U (1)]
  viikonlopuksi:
    viikon#loppu: [N SG TRA -U (1)]
  viikonlopun:
    viikon#loppu: [N SG GEN -U (3)]
  viikonpäivä:
    viikon#päivä: [N SG NOM (1)]
  viikonpäivälle:
    viikon#päivä: [N SG ALL (1)]
  viikonpäivätaulukossa:
    viikon#päivä#taulukko: [N SG INE (1)]
  viikossa:
    viikko: [N SG INE (3)]
  viikset:
    viiksi: [N PL NOM (1)]
  viilentäisi:
    viilentää: [V ACT COND P3 SG (1)]
  viilentämään:
    viilentää: [V ACT INF3 SG ILL (1)]
  viilentävä:
    viilentää: [V ACT PCP PRES SG NOM (1)]
  viilletään:
    viiltää: [V PASS IND PRES (1)]
  viima: [N SG NOM (1)]
  viime: [A (34)]
  viimeaikainen: [A -INEN SG NOM (1)]
  viimeaikaisesta:
    viimeaikainen: [A -INEN SG ELA (1)]
  viimein: [ADV (4)]
  viimeinen: [A -INEN SG NOM (7)]
  viimeiseen:
    viimeinen: [A -INEN SG ILL (1)]
  viimeiseksi:
    viimeinen: [A -INEN SG TRA (3)]
    viimeiseksi: [ADV (1)]
  viimeiselle:
    viimeinen: [A -INEN SG ALL (1)]
  viimeisellä:
    viimeinen: [A -INEN SG ADE (1)]
  viimeisen:
    viimeinen: [A -INEN SG GEN (8)]
  viimeisenpäälle:
    viimeisen#päälle: [ADV (1)]
  viimeisenä:
    viimeinen: [A -INEN SG ESS (1)]
  viimeiset:
    viimeinen: [A -INEN PL NOM (2)]
  viimeisetkin:
    viimeinen: [A -INEN PL NOM KIN (2)]
  viimeisimmät:
    viimeinen: [A -INEN SUP PL NOM (2)]
  viimeisin:
    viimeinen: [A -INEN SUP SG NOM (3)]
  viimeisistä:
    viimeinen: [A -INEN PL ELA (2)]
  viimeisiä:
    viimeinen: [A -INEN PL PAR (1)]
  viimeistelemisen:
    viimeisteleminen: [N -MINEN SG GEN (1)]
  viimeisteli:
    viimeistellä: [V ACT IND PAST P3 SG (1)]
  viimeistellä: [V ACT INF1 SG (1)]
  viimeisteltiin:
    viimeistellä: [V PASS IND PAST (1)]
  viimeistä:
    viimeinen: [A -INEN SG PAR (2)]
  viimeistään: [ADV (2)]
  viimeksi: [ADV (6)]
  viinamaan:
    viina#maa: [N SG GEN (1)]
  viinassa:
    viina: [N SG INE (1)]
  viinavirtoja:
    viina#virta: [N PL PAR (1)]
  viineissä:
    viini: [N PL INE (1)]
  viineistä:
    viini: [N PL ELA (1)]
  viinejä:
    viini: [N PL PAR (2)]
  viini: [N SG NOM (2)]
  viinien:
    viini: [N PL GEN (3)]
  viinilasillisen:
    viini#lasillinen: [N SG GEN (1), A -LLINEN SG GEN]
  viinillä:
    viini: [N SG ADE (1)]
  viinin:
    viini: [N SG GEN (5)]
  viinintuottajat:
    viinin#tuottaja: [N -JA PL NOM (1)]
  viinistä:
    viini: [N SG ELA (1)]
  viinit:
    viini: [N PL NOM (1)]
  viinituotteiden:
    viini#tuote: [N PL GEN (1)]
  viiniä:
    viini: [N SG PAR (1)]
  viinojen:
    viina: [N PL GEN (2)]
  viipymättä:
    viipyä: [V ACT INF3 SG ABE (2)]
  viipyykö:
    viipyä: [V ACT IND PRES P3 SG KO (1)]
  viisaimpien:
    viisas: [A SUP PL GEN (1)]
  viisauden:
    viisaus: [N -UUS SG GEN (1)]
  viisauteni:
    viisaus: [N -UUS PL NOM PX1SG (2)]
  viisi: [NUM CARD SG NOM (3)]
  viisihenkiselle:
    viisihenkinen: [A -INEN SG ALL (1)]
  viisiottelussa:
    viisi#ottelu: [N -U SG INE (1)]
  viisitoista:
    viisi#toista: [NUM CARD SG NOM (1)]
  viitannut:
    viitata: [V ACT PCP PAST SG NOM (1)]
  viitataan:
    viitata: [V PASS IND PRES (2)]
  viitaten:
    viitata: [V ACT INF2 SG INS (1)]
  viitattava:
    viitata: [V PASS PCP PRES SG NOM (1)]
  viitattiin:
    viitata: [V PASS IND PAST (1)]
  viitsii:
    viitsiä: [V ACT IND PRES P3 SG (1)]
  viitsimisen:
    viitsiminen: [N -MINEN SG GEN (1)]
  viitsinyt:
    viitsiä: [V ACT PCP PAST SG NOM (1)]
  viittaa:
    viitata: [V ACT IND PRES P3 SG (3)]
  viittaavat:
    viitata: [V ACT IND PRES P3 PL (1)]
  viittaukset:
    viittaus: [N PL NOM (1)]
  viittauksia:
    viittaus: [N PL PAR (1)]
  viittaus: [N SG NOM (2)]
  vika: [N SG NOM (3)]
  vikailmoitus:
    vika#ilmoitus: [N SG NOM (1)]
  vikamme:
    vika: [N SG GEN PX1PL (1), N SG NOM PX1PL (1)]
  vikisevän:
    vikistä: [V ACT PCP PRES SG GEN (1)]
  viljalle:
    vilja: [N SG ALL (1)]
  viljan:
    vilja: [N SG GEN (3)]
  viljasta:
    vilja: [N SG ELA (1)]
  viljatuonnista:
    vilja#tuonti: [N SG ELA (1)]
  viljelijöitä:
    viljelijä: [N -JA PL PAR (1)]
  viljellä: [V ACT INF1 SG (1)]
  viljelyyn:
    viljely: [N -U SG ILL (1)]
  vilkaisi:
    vilkaista: [V ACT IND PAST P3 SG (2)]
  vilkaisin:
    vilkaista: [V ACT IND PAST P1 SG (1)]
  villaa:
    villa: [N SG PAR (1)]
  villeissä:
    villi: [A PL INE (1)]
  villieläinten:
    villieläin: [N PL GEN (1)]
  villiintyisi:
    villiintyä: [V ACT COND P3 SG (1)]
  villiintyneen:
    villiintyä: [V ACT PCP PAST SG GEN (1)]
  villin:
    villi: [N SG GEN (1)]
  villitsi:
    villitä: [V ACT IND PAST P3 SG (1)]
  villiä:
    villi: [A SG PAR (1)]
  vilpillisellä:
    vilpillinen: [A -LLINEN SG ADE (1)]
  vimmaa:
    vimma: [N SG PAR (1)]
  vimman:
    vimma: [N SG GEN (1)]
  vinkeistä:
    vinkeä: [A PL ELA (1)]
  vinkuvaa:
    vinkuva: [A SG PAR (1)]
  vinkuvonku:
    vinku#vonku: [N SG NOM (1)]
  vino: [A SG NOM (1)]
  virallinen: [A -LLINEN SG NOM (2)]
  virallisella:
    virallinen: [A -LLINEN SG ADE (1)]
  virallisessa:
    virallinen: [A -LLINEN SG INE (1)]
  virallisesti: [ADV -STI (4)]
  viralliset:
    virallinen: [A -LLINEN PL NOM (1)]
  virallisia:
    virallinen: [A -LLINEN PL PAR (1)]
  virallisiin:
    virallinen: [A -LLINEN PL ILL (1)]
  virallisista:
    virallinen: [A -LLINEN PL ELA (1)]
  virallista:
    virallinen: [A -LLINEN SG PAR (2)]
  viranomainen:
    viran#omainen: [N SG NOM (2)]
  viranomaisella:
    viran#omainen: [N SG ADE (1)]
  viranomaiselle:
    viran#omainen: [N SG ALL (1)]
  viranomaisen:
    viran#omainen: [N SG GEN (8)]
  viranomaiset:
    viran#omainen: [N PL NOM (7)]
  viranomaisia:
    viran#omainen: [N PL PAR (1)]
  viranomaisilla:
    viran#omainen: [N PL ADE (2)]
  viranomaisilta:
    viran#omainen: [N PL ABL (1)]
  viranomaisten:
    viran#omainen: [N PL GEN (7)]
  virassa:
    virka: [N SG INE (2)]
  virhe: [N SG NOM (1)]
  virheellisten:
    virheellinen: [A -LLINEN PL GEN (1)]
  virheen:
    virhe: [N SG GEN (1)]
  virheitä:
    virhe: [N PL PAR (1)]
  virityksillä:
    viritys: [N PL ADE (1)]
  virkaan:
    virka: [N SG ILL (3)]
  virkaanastumistaan:
    virkaan#astuminen: [N -MINEN SG PAR PX3 (1)]
  virkaeläinlääkäriä:
    virka#eläin#lääkäri: [N SG PAR (2)]
  virkailija: [N -JA SG NOM (1)]
  virkakautensa:
    virka#kausi: [N SG GEN PX3 (1), N PL NOM PX3, N SG NOM PX3]
  virkamiehenä:
    virka#mies: [N SG ESS (1)]
  virkamiehille:
    virka#mies: [N PL ALL (1)]
  virkamiehiä:
    virka#mies: [N PL PAR (1)]
  virkistymään:
    virkistyä: [V ACT INF3 SG ILL (1)]
  virolaissyntyinen:
    virolais#syntyinen: [A -INEN SG NOM (1)]
  virroista:
    virta: [N PL ELA (1)]
  virsi: [N SG NOM (1)]
  virsikirjan:
    virsi#kirja: [N SG GEN (1)]
  virstanpylväs:
    virstan#pylväs: [A SG NOM (1)]
  virtaa:
    virrata: [V ACT IND PRES P3 SG (4)]
  virtaavat:
    virrata: [V ACT IND PRES P3 PL (2)]
  virtasi:
    virrata: [V ACT IND PAST P3 SG (1)]
  virtauksia:
    virtaus: [N PL PAR (1)]
  virtojen:
    virta: [N PL GEN (2)]
  virtsaa:
    virtsa: [N SG PAR (1)]
  virtsakatetria:
    virtsa#katetri: [N SG PAR (1)]
  virtsamäärät:
    virtsa#määrä: [N PL NOM (3)]
  virtuaalimaailmaan:
    virtuaali#maailma: [N SG ILL (1)]
  virtuaaliset:
    virtuaalinen: [A -INEN PL NOM (1)]
  virusturvaa:
    virus#turva: [N SG PAR (1)]
  virveliä:
    virveli: [N SG PAR (1)]
  visioni:
    visio: [N SG GEN PX1SG (1)]
  viskipullon:
    viski#pullo: [N SG GEN (1)]
  viskit:
    viski: [N PL NOM (1)]
  viskiä:
    viski: [N SG PAR (2)]
  viskiäkään:
    viski: [N SG PAR KAAN (1)]
  vislasi:
    vislata: [V ACT IND PAST P3 SG (1)]
  visuaalisella:
    visuaalinen: [A -INEN SG ADE (1)]
  vitsailin:
    vitsailla: [V ACT IND PAST P1 SG (1)]
  vittuiluista:
    vittuilu: [N -U PL ELA (1)]
  viuhtoa: [V ACT INF1 SG (1)]
  viuhtojan:
    viuhtoja: [N -JA SG GEN (1)]
  vivahteita:
    vivahde: [N PL PAR (1)]
  vm: [N SG NOM (1)]
  vodkaa:
    vodka: [N SG PAR (1)]
  voi:
    voida: [AUX ACT IND PRES P3 SG (75), AUX IND PRES CONNEG (16)]
    voi: [INTJ (6)]
  voida: [AUX PASS IND PRES CONNEG (1)]
  voidaan:
    voida: [AUX PASS IND PRES (14)]
  voidakseen:
    voida: [AUX ACT INF1 SG TRA PX3 (1)]
  voihan:
    voida: [AUX ACT IND PRES P3 SG HAN (1)]
  voikin:
    voida: [AUX ACT IND PAST P3 SG KIN (1)]
  voiko:
    voida: [AUX ACT IND PRES P3 SG KO (2)]
  voima: [N SG NOM (1)]
  voimaa:
    voima: [N SG PAR (1)]
  voimaan: [ADV (3)]
  voimakas: [A SG NOM (2)]
  voimakeinoja:
    voima#keino: [N PL PAR (1)]
  voimakkaaksi:
    voimakas: [A SG TRA (1)]
  voimakkaasti: [ADV -STI (3)]
  voimakkaimpia:
    voimakas: [A SUP PL PAR (1)]
  voimakkaita:
    voimakas: [A PL PAR (1)]
  voimalla:
    voima: [N SG ADE (3)]
  voimaministeriöiden:
    voima#ministeriö: [N PL GEN (1)]
  voimansa:
    voima: [N PL NOM PX3 (1)]
  voimapaperiin:
    voima#paperi: [N SG ILL (1)]
    voimapa#perä: [N PL ILL]
  voimassa: [ADV (1)]
  voimat:
    voima: [N PL NOM (2)]
  voimaton: [A -TON SG NOM (1)]
  voimia:
    voima: [N PL PAR (1)]
  voimistanut:
    voimistaa: [V ACT PCP PAST SG NOM (1)]
  voimme:
    voida: [AUX ACT IND PRES P1 PL (2)]
  voin:
    voida: [AUX ACT IND PRES P1 SG (5)]
  voinee:
    voida: [AUX ACT POT P3 SG (1)]
  voineet:
    voida: [AUX ACT PCP PAST PL NOM (2)]
  voinnin:
    vointi: [N SG GEN (1)]
  vointi: [N SG NOM (3)]
  voinut:
    voida: [AUX ACT PCP PAST SG NOM (8)]
  voisi:
    voida: [AUX ACT COND P3 SG (30), AUX COND CONNEG (2)]
  voisilmä:
    voi#silmä: [N SG NOM (1)]
  voisin:
    voida: [AUX ACT COND P1 SG (1)]
  voisivat:
    voida: [AUX ACT COND P3 PL (2)]
  voisko:
    voida: [AUX ACT COND P3 SG COLL KO (1)]
  voiskos:
    voida: [AUX ACT COND P3 SG COLL KO S (1)]
  voit:
    voida: [AUX ACT IND PRES P2 SG (9)]
  voitaisiin:
    voida: [AUX PASS COND (2)]
  voitava:
    voida: [AUX PASS PCP PRES SG NOM (1)]
  voiteet:
    voide: [N PL NOM (1)]
  voitiin:
    voida: [AUX PASS IND PAST (2)]
  voitot:
    voitto: [N PL NOM (2)]
  voittaja: [N -JA SG NOM (1)]
  voittajaa:
    voittaja: [N -JA SG PAR (1)]
  voittajaksi:
    voittaja: [N -JA SG TRA (1)]
  voittamaan:
    voittaa: [V ACT INF3 SG ILL (1)]
  voittaminen: [N -MINEN SG NOM (1)]
  voittaneensa:
    voittaa: [V ACT PCP PAST SG GEN PX3 (1)]
  voittanut:
    voittaa: [V ACT PCP PAST SG NOM (1)]
  voitte:
    voida: [AUX ACT IND PRES P2 PL (1)]
  voitti:
    voittaa: [V ACT IND PAST P3 SG (15)]
  voitto: [N SG NOM (3)]
  voittoa:
    voitto: [N SG PAR (1)]
  voittomahdollisuuksista:
    voitto#mahdollisuus: [N -LLINEN -UUS PL ELA (2)]
  voittonsa:
    voitto: [N PL NOM PX3 (1)]
  voittoon:
    voitto: [N SG ILL (1)]
  voivat:
    voida: [AUX ACT IND PRES P3 PL (14), AUX ACT IND PAST P3 PL (1), V ACT IND PRES P3 PL (1)]
  voiveitsi:
    voi#veitsi: [N SG NOM (1)]
  voivotellaan:
    voivotella: [V PASS IND PRES (1)]
  vrk.tta:
    vrk.: [N SG PAR (1)]
  vulkanologiaksi:
    vulkanologia: [N SG TRA (1)]
  vuodeksi:
    vuosi: [N SG TRA (1)]
  vuodelle:
    vuosi: [N SG ALL (1)]
  vuodelta:
    vuosi: [N SG ABL (3)]
  vuoden:
    vuosi: [N SG GEN (61)]
  vuodentakaisesta:
    vuosi#takainen: [A -INEN SG ELA (1)]
  vuodenvaihteesta:
    vuoden#vaihde: [N SG ELA (1)]
  vuodessa:
    vuosi: [N SG INE (5)]
  vuodesta:
    vuosi: [N SG ELA (7)]
  vuodet:
    vuosi: [N PL NOM (1)]
  vuodon:
    vuoto: [N SG GEN (1)]
  vuokramarkkinoille:
    vuokra#markkinat: [N PL ALL (1)]
    vuokra#markkina: [N PL ALL]
  vuokran:
    vuokra: [N SG GEN (1)]
  vuoksi: [ADP POST (28)]
  vuollun:
    vuolla: [V PASS PCP PAST SG GEN (1)]
  vuonna:
    vuosi: [N SG ESS (114)]
  vuonot:
    vuono: [N PL NOM (1)]
  vuorattu:
    vuorata: [V PASS PCP PAST SG NOM (1)]
  vuoristo: [N SG NOM (1)]
  vuoristoa:
    vuoristo: [N SG PAR (1)]
  vuoro: [N SG NOM (2)]
  vuorokausi:
    vuoro#kausi: [N SG NOM (1)]
  vuoron:
    vuoro: [N SG GEN (2)]
  vuoropuhelumme:
    vuoro#puhelu: [N -U SG GEN PX1PL (1), N -U PL NOM PX1PL, N -U SG NOM PX1PL]
  vuorostaan: [ADV (1)]
  vuorotellen: [ADV (1)]
  vuorovaikutusvaltuudet:
    vuoro#vaikutus#valtuus: [N -UUS PL NOM (1)]
  vuosi: [N SG NOM (9)]
  vuosia:
    vuosi: [N PL PAR (6)]
  vuosibudjetti:
    vuosi#budjetti: [N SG NOM (1)]
  vuosien:
    vuosi: [N PL GEN (9)]
  vuosijuhlansa:
    vuosi#juhla: [N SG NOM PX3 (1), N PL NOM PX3, N SG GEN PX3]
  vuosikertaa:
    vuosi#kerta: [N SG PAR (1)]
  vuosikymmenen:
    vuosikymmen: [N SG GEN (4)]
    vuosi#kymmen: [N SG GEN (1)]
  vuosikymmenien:
    vuosikymmen: [N PL GEN (1)]
  vuosina:
    vuosi: [N PL ESS (8)]
  vuosineljänneksellä:
    vuosi#neljännes: [N SG ADE (1)]
  vuosineljänneksen:
    vuosi#neljännes: [N SG GEN (1)]
  vuosipuoliskon:
    vuosi#puolisko: [N SG GEN (1)]
  vuosiraportissa:
    vuosi#raportti: [N SG INE (1)]
  vuosisadalla:
    vuosi#sata: [N SG ADE (1)]
  vuosisadan:
    vuosi#sata: [N SG GEN (1)]
  vuosisataan:
    vuosi#sata: [N SG ILL (1)]
  vuosisatana:
    vuosi#sata: [N SG ESS (1)]
  vuosittain: [ADV -TTAIN (2)]
  vuosittainen: [A -INEN SG NOM (1)]
  vuotaa: [V ACT IND PRES P3 SG (4)]
  vuotanut:
    vuotaa: [V ACT PCP PAST SG NOM (1)]
  vuotavainen: [A -INEN SG NOM (1)]
  vuoteen:
    vuosi: [N SG ILL (19)]
  vuoteessa:
    vuode: [N SG INE (1)]
  vuotelevainen: [A -INEN SG NOM (1)]
  vuotia:
    vuota: [N PL PAR (1)]
  vuotias: [A SG NOM (1)]
  vuoto: [N SG NOM (2)]
  vuotoa:
    vuoto: [N SG PAR (3)]
  vuotoja:
    vuoto: [N PL PAR (1)]
  vuotta:
    vuosi: [N SG PAR (26)]
  vuotuiskiertoon:
    vuotuis#kierto: [N SG ILL (1)]
  vyöhykkeellä:
    vyöhyke: [N SG ADE (1)]
  vyörähti:
    vyörähtää: [V ACT IND PAST P3 SG (1)]
  väestökasvun:
    väestö#kasvu: [N SG GEN -U (1)]
  väestönkasvu:
    väestön#kasvu: [N SG NOM -U (1)]
  väestörekisterin:
    väestö#rekisteri: [N SG GEN (1)]
  väheksyvät:
    väheksyä: [V ACT IND PRES P3 PL (2)]
  vähemmistöistä:
    vähemmistö: [N PL ELA (1)]
  vähemmälläkin:
    vähä: [A CMP SG ADE KIN (1)]
  vähemmän: [ADV (11)]
  väheneminen: [N -MINEN SG NOM (1)]
  vähenemistä:
    väheneminen: [N -MINEN SG PAR (1)]
  vähenevät:
    vähetä: [V ACT IND PRES P3 PL (1)]
  väheni:
    vähetä: [V ACT IND PAST P3 SG (2)]
  vähenivät:
    vähetä: [V ACT IND PAST P3 PL (1)]
  vähennelty:
    vähennellä: [V PASS PCP PAST SG NOM (3)]
  vähennetty:
    vähentää: [V PASS PCP PAST SG NOM (8)]
  vähennettyä:
    vähentää: [V PASS PCP PAST SG PAR (1)]
  vähennetyt:
    vähentää: [V PASS PCP PAST PL NOM (1)]
  vähennetään:
    vähentää: [V PASS IND PRES (1)]
  vähennyksiä:
    vähennys: [N PL PAR (1)]
  vähensi:
    vähentää: [V ACT IND PAST P3 SG (3)]
  vähensivät:
    vähentää: [V ACT IND PAST P3 PL (1)]
  vähentelemään:
    vähennellä: [V ACT INF3 SG ILL (1)]
  vähentyneet:
    vähentyä: [V ACT PCP PAST PL NOM (1)]
  vähentynyt:
    vähentyä: [V ACT PCP PAST SG NOM (1)]
  vähentäisimme:
    vähentää: [V ACT COND P1 PL (1)]
  vähentämiseen:
    vähentäminen: [N -MINEN SG ILL (1)]
  vähentämiseksi:
    vähentäminen: [N -MINEN SG TRA (1)]
  vähentämään:
    vähentää: [V ACT INF3 SG ILL (4)]
  vähentää: [V ACT INF1 SG (2)]
  vähintään: [ADV (8)]
  vähintäänkin:
    vähintään: [ADV KIN (1)]
  vähissä: [ADV (1)]
  vähitellen: [ADV (3)]
  vähittäisliikkeen:
    vähittäis#liike: [N SG GEN (1)]
  vähittäismyynti:
    vähittäis#myynti: [N SG NOM (3)]
  vähiä:
    vähä: [A PL PAR (1)]
  vähäiset:
    vähäinen: [A -INEN PL NOM (1)]
  vähäisiä:
    vähäinen: [A -INEN PL PAR (1)]
  vähäistä:
    vähäinen: [A -INEN SG PAR (3)]
  vähäisyyden:
    vähäisyys: [N -INEN -UUS SG GEN (1)]
  vähän: [ADV (29)]
  vähäsen: [ADV (1)]
  väisti:
    väistää: [V ACT IND PAST P3 SG (1)]
  väistyvää:
    väistyvä: [A SG PAR (1)]
  väistyä: [V ACT INF1 SG (1)]
  väitetään:
    väittää: [V PASS IND PRES (2)]
  väitteen:
    väite: [N SG GEN (1)]
  väitteensä:
    väite: [N SG NOM PX3 (1)]
  väitteet:
    väite: [N PL NOM (1)]
  väittelevät:
    väitellä: [V ACT IND PRES P3 PL (2)]
  väittelyn:
    väittely: [N -U SG GEN (1)]
  väittelystä:
    väittely: [N -U SG ELA (1)]
  väittelyä:
    väittely: [N -U SG PAR (1)]
  väitti:
    väittää: [V ACT IND PAST P3 SG (2)]
  väittäen:
    väittää: [V ACT INF2 SG INS (1)]
  väittänyt:
    väittää: [V ACT PCP PAST SG NOM (2)]
  väittävät:
    väittää: [V ACT IND PRES P3 PL (2)]
  väitä:
    väittää: [V IND PRES CONNEG (1)]
  väitöskirja:
    väitös#kirja: [N SG NOM (2)]
  väitöskirjalle:
    väitös#kirja: [N SG ALL (1)]
  väitöskirjatyön:
    väitös#kirja#työ: [N SG GEN (1)]
  väitöskirjatyönsä:
    väitös#kirja#työ: [N PL NOM PX3 (1), N SG GEN PX3, N SG NOM PX3]
  väitöskirjatyöstään:
    väitös#kirja#työ: [N SG ELA PX3 (1)]
  väkevien:
    väkevä: [A PL GEN (4)]
  väkevämpiin:
    väkevä: [A CMP PL ILL (1)]
  väkeä:
    väki: [N SG PAR (1)]
  väki: [N SG NOM (1)]
  väkijoukon:
    väki#joukko: [N SG GEN (1)]
  väkiluku:
    väki#luku: [N SG NOM (2)]
  väkilukuun:
    väki#luku: [N SG ILL (1)]
  väkiluvun:
    väki#luku: [N SG GEN (2)]
  väkisin: [ADV (1)]
  väkivalta:
    väki#valta: [N SG NOM (1)]
  väkivaltaan:
    väki#valta: [N SG ILL (2)]
  väkivaltaisia:
    väki#valtainen: [A -INEN PL PAR (1)]
  väliaikainen:
    väli#aikainen: [A -INEN SG NOM (1)]
  välierissä:
    väli#erä: [N PL INE (1)]
  välierässä:
    väli#erä: [N SG INE (1)]
  väliin: [ADP POST (1), ADV (1)]
  väliintulo: [N SG NOM (2)]
  välikohtauksen:
    väli#kohtaus: [N SG GEN (2)]
  välikäsiä:
    väli#käsi: [N PL PAR (1)]
  välille: [ADP POST (1)]
  välilleen:
    välille: [ADP POST PX3 (1)]
  välillä: [ADP POST (25), ADV (10)]
  välimerelle:
    väli#meri: [N SG ALL (1)]
  välimerellinen:
    väli#merellinen: [A -LLINEN SG NOM (1)]
  välin:
    väli: [N SG GEN (1)]
  välineen:
    väline: [N SG GEN (1)]
  välineet:
    väline: [N PL NOM (1)]
  välineitä:
    väline: [N PL PAR (2)]
  välinen: [A -INEN SG NOM (2)]
  välirikon:
    väli#rikko: [N SG GEN (1)]
  välisen:
    välinen: [A -INEN SG GEN (4)]
  välisessä:
    välinen: [A -INEN SG INE (1)]
  välisestä:
    välinen: [A -INEN SG ELA (1)]
  väliset:
    välinen: [A -INEN PL NOM (1)]
  välissä: [ADP POST (2)]
  välistä:
    väli: [N SG ELA (2)]
    välinen: [A -INEN SG PAR (2)]
    välistä: [ADP POST (1)]
  välit:
    väli: [N PL NOM (1)]
  välittäjiä:
    välittäjä: [N -JA PL PAR (2)]
  välittäjältä:
    välittäjä: [N -JA SG ABL (1)]
  välittämisen:
    välittäminen: [N -MINEN SG GEN (1)]
  välittämättä:
    välittää: [V ACT INF3 SG ABE (1)]
  välittää: [V ACT IND PRES P3 SG (1), V ACT INF1 SG (1)]
  välittömästi: [ADV -STI (10)]
  välityksellä:
    välitys: [N SG ADE (1)]
  välityksen:
    välitys: [N SG GEN (1)]
  välitä:
    välittää: [V IND PRES CONNEG (3), V ACT IMP P2 SG (1)]
  välitön: [A -TON SG NOM (1)]
  välkehti:
    välkehtiä: [V ACT IND PAST P3 SG (1)]
  vältellyt:
    vältellä: [V ACT PCP PAST SG NOM (1)]
  vältettävissä:
    välttää: [V PASS PCP PRES PL INE (1)]
  välttynyt:
    välttyä: [V ACT PCP PAST SG NOM (1)]
  välttämiseksi:
    välttäminen: [N -MINEN SG TRA (1)]
  välttämättä: [ADV (4)]
  välttämättömiä:
    välttämätön: [A -TON PL PAR (1)]
  välttämätön: [A -TON SG NOM (1)]
  välttämätöntä:
    välttämätön: [A -TON SG PAR (2)]
  välttävä: [A SG NOM (1)]
  välttää: [V ACT INF1 SG (2)]
  välähtämään:
    välähtää: [V ACT INF3 SG ILL (1)]
  välähtää: [V ACT IND PRES P3 SG (1)]
  väreihin:
    väre: [N PL ILL (2)]
  värejä:
    väri: [N PL PAR (1)]
  väri: [N SG NOM (2)]
  värikkäiden:
    värikäs: [A PL GEN (1)]
  värikkäitä:
    värikäs: [A PL PAR (2)]
  värin:
    väri: [N SG GEN (1)]
  värinen: [A -INEN SG NOM (1)]
  värisen:
    värinen: [A -INEN SG GEN (1)]
  väriset:
    värinen: [A -INEN PL NOM (1)]
  väristä:
    värinen: [A -INEN SG PAR (1)]
  värit:
    väri: [N PL NOM (2)]
  värjäämällä:
    värjätä: [V ACT INF3 SG ADE (1)]
  värväämää:
    värvätä: [V ACT PCP AGENT SG PAR (1)]
  värähdellä: [V ACT INF1 SG (1)]
  väsyneenä:
    väsynyt: [A SG ESS (2)]
  väsyneet:
    väsynyt: [A PL NOM (1)]
  väsynyt: [A SG NOM (2)]
  väsyttää: [V ACT INF1 SG (1)]
  väsähtäneen:
    väsähtänyt: [A SG GEN (1)]
  väsähtänyt: [A SG NOM (2)]
  väsäillä: [V ACT INF1 SG (1)]
  väylää:
    väylä: [N SG PAR (1)]
  vääntelyihisi:
    vääntely: [N -U PL ILL PX2SG (1)]
  väärennöksiä:
    väärennös: [N PL PAR (1)]
  väärien:
    väärä: [A PL GEN (2)]
  vääriin:
    väärä: [A PL ILL (1)]
  väärin: [ADV (3)]
  väärinkäsityksen:
    väärin#käsitys: [N SG GEN (1)]
  vääryyksiä:
    vääryys: [N -UUS PL PAR (1)]
  väärä: [A SG NOM (2)]
  väärän:
    väärä: [A SG GEN (2)]
  väärässä: [ADV (1)]
  väärään:
    väärä: [A SG ILL (1)]
  was: [X FOREIGN (1)]
  with: [PROPN SG NOM (1)]
  ydinkeskustasta:
    ydin#keskusta: [N SG ELA (1)]
  ydinlaukaisukoodeja:
    ydin#laukaisu#koodi: [N PL PAR (1)]
  ydinvoimalaitosyksiköstä:
    ydin#voima#laitos#yksikkö: [N SG ELA (1)]
  yhdeksi:
    yksi: [PRON SG TRA INDEF (1)]
  yhdeksän: [NUM CARD SG NOM (5)]
  yhdeksänkin:
    yhdeksän: [NUM CARD SG NOM KIN (1)]
  yhdeksäntoistasataakolmekymmentäluvun:
    yhdeksän#toista#sata#kolme#kymmenen#luku: [N SG GEN (1)]
  yhdellä:
    yksi: [NUM CARD SG ADE (4)]
  yhdeltä:
    yksi: [NUM CARD SG ABL (1)]
  yhden:
    yksi: [NUM CARD SG GEN (10)]
  yhdenmukainen: [A -INEN SG NOM (1)]
  yhdenmukaisen:
    yhdenmukainen: [A -INEN SG GEN (1)]
  yhdenmukaiset:
    yhdenmukainen: [A -INEN PL NOM (1)]
  yhdenmukaistamisesta:
    yhdenmukaistaminen: [N -MINEN SG ELA (1)]
  yhdentymishankkeen:
    yhdentymis#hanke: [N SG GEN (1)]
  yhdentymisprosessia:
    yhdentymis#prosessi: [N SG PAR (1)]
  yhdenvertaisuuden:
    yhdenvertaisuus: [N -INEN -UUS SG GEN (1)]
  yhdessä:
    yhdessä: [ADV (14)]
    yksi: [NUM CARD SG INE (3), PRON SG INE INDEF (1)]
  yhdessäoloa:
    yhdessäolo: [N SG PAR (1)]
  yhdestä:
    yksi: [NUM CARD SG ELA (4)]
  yhdet:
    yksi: [NUM CARD PL NOM (1)]
  yhdistellä: [V ACT INF1 SG (1)]
  yhdistelmä: [N SG NOM (1)]
  yhdistelmän:
    yhdistelmä: [N SG GEN (1)]
  yhdisti:
    yhdistää: [V ACT IND PAST P3 SG (1)]
  yhdistyi:
    yhdistyä: [V ACT IND PAST P3 SG (1)]
  yhdistys: [N SG NOM (1)]
  yhdistämisiin:
    yhdistäminen: [N -MINEN PL ILL (1)]
  yhdistämisiä:
    yhdistäminen: [N -MINEN PL PAR (1)]
  yhdistämisten:
    yhdistäminen: [N -MINEN PL GEN (1)]
  yhdistämään:
    yhdistää: [V ACT INF3 SG ILL (1)]
  yhdistävän:
    yhdistää: [V ACT PCP PRES SG GEN (1)]
  yhdistää: [V ACT INF1 SG (3), V ACT IND PRES P3 SG (1)]
  yhdynnälle:
    yhdyntä: [N SG ALL (1)]
  yhdysvaltalainen: [A -LAINEN SG NOM (1)]
  yhdysvaltalaiseen:
    yhdysvaltalainen: [A -LAINEN SG ILL (1)]
  yhteen:
    yhteen: [ADV (6)]
    yksi: [NUM CARD SG ILL (2)]
  yhteenkuuluvuuden:
    yhteen#kuuluvuus: [N -UUS SG GEN (4)]
  yhteenkuuluvuudesta:
    yhteen#kuuluvuus: [N -UUS SG ELA (1)]
  yhteenkuuluvuus:
    yhteen#kuuluvuus: [N -UUS SG NOM (1)]
  yhteenkuuluvuuteen:
    yhteen#kuuluvuus: [N -UUS SG ILL (1)]
  yhteenlaskettu:
    yhteen#laskea: [V PASS PCP PAST SG NOM (1)]
  yhteenlasketun:
    yhteen#laskea: [V PASS PCP PAST SG GEN (1)]
  yhteenotossa:
    yhteen#otto: [N SG INE (1)]
  yhteenottoa:
    yhteen#otto: [N SG PAR (1)]
  yhteensopimattomuus:
    yhteen#sopimattomuus: [N -TON -UUS SG NOM (1)]
  yhteensä: [ADV (7)]
  yhteinen: [A -INEN SG NOM (5)]
  yhteisen:
    yhteinen: [A -INEN SG GEN (2)]
  yhteiset:
    yhteinen: [A -INEN PL NOM (3)]
  yhteishankkeessa:
    yhteis#hanke: [N SG INE (2)]
  yhteisiä:
    yhteinen: [A -INEN PL PAR (3)]
  yhteiskeskustelun:
    yhteis#keskustelu: [N -U SG GEN (1)]
  yhteiskunnallisen:
    yhteis#kunnallinen: [A -LLINEN SG GEN (1)]
  yhteiskunnallisena:
    yhteis#kunnallinen: [A -LLINEN SG ESS (1)]
  yhteiskunnan:
    yhteis#kunta: [N SG GEN (3)]
  yhteiskunnasta:
    yhteis#kunta: [N SG ELA (1)]
  yhteiskunta:
    yhteis#kunta: [N SG NOM (1)]
  yhteiskuntaa:
    yhteis#kunta: [N SG PAR (1)]
  yhteiskuntana:
    yhteis#kunta: [N SG ESS (1)]
  yhteisten:
    yhteinen: [A -INEN PL GEN (1)]
  yhteistoimintaa:
    yhteis#toiminta: [N SG PAR (1)]
  yhteistyö:
    yhteis#työ: [N SG NOM (6)]
  yhteistyöhaluisia:
    yhteis#työ#haluinen: [A -INEN PL PAR (1)]
  yhteistyökumppaneilta:
    yhteis#työ#kumppani: [N PL ABL (2)]
  yhteistyökumppaniensa:
    yhteis#työ#kumppani: [N PL GEN PX3 (1)]
  yhteistyölle:
    yhteis#työ: [N SG ALL (1)]
  yhteistyön:
    yhteis#työ: [N SG GEN (4)]
  yhteistyöprojektiensa:
    yhteis#työ#projekti: [N PL GEN PX3 (1)]
  yhteistyössä:
    yhteis#työ: [N SG INE (3)]
  yhteistyötä:
    yhteis#työ: [N SG PAR (5)]
    yhteis#työtä: [N SG NOM]
  yhteistä:
    yhteinen: [A -INEN SG PAR (1)]
  yhteisvaluutan:
    yhteis#valuutta: [N SG GEN (1)]
  yhteisvastuullinen:
    yhteis#vastuullinen: [A -LLINEN SG NOM (1)]
  yhteisöihin:
    yhteisö: [N PL ILL (1)]
  yhteisöille:
    yhteisö: [N PL ALL (1)]
  yhteisöjen:
    yhteisö: [N PL GEN (3)]
  yhteisölle:
    yhteisö: [N SG ALL (1)]
  yhteisöllistä:
    yhteisöllinen: [A -LLINEN SG PAR (1)]
  yhteisön:
    yhteisö: [N SG GEN (11)]
  yhteisöä:
    yhteisö: [N SG PAR (1)]
  yhteisöön:
    yhteisö: [N SG ILL (2)]
  yhteneviä:
    yhtenevä: [A PL PAR (1)]
  yhteneväisyyksiä:
    yhteneväisyys: [N -INEN -UUS PL PAR (1)]
  yhtenä:
    yksi: [PRON SG ESS INDEF (2), NUM CARD SG ESS (1)]
  yhtenäisiä:
    yhtenäinen: [A -INEN PL PAR (1)]
  yhtenäistä:
    yhtenäinen: [A -INEN SG PAR (1)]
  yhtenäisyyden:
    yhtenäisyys: [N -INEN -UUS SG GEN (1)]
  yhteyden:
    yhteys: [N -UUS SG GEN (1)]
  yhteydenottoa:
    yhteyden#otto: [N SG PAR (1)]
  yhteydenottoja:
    yhteyden#otto: [N PL PAR (5)]
  yhteydessä:
    yhteys: [N -UUS SG INE (12)]
  yhteydet:
    yhteys: [N -UUS PL NOM (1)]
  yhteyksiään:
    yhteys: [N -UUS PL PAR PX3 (1)]
  yhteys: [N -UUS SG NOM (2)]
  yhteyshenkilö:
    yhteys#henkilö: [N SG NOM (1)]
  yhteyshenkilöitä:
    yhteys#henkilö: [N PL PAR (1)]
  yhteyteen:
    yhteys: [N -UUS SG ILL (1)]
  yhteyttä:
    yhteys: [N -UUS SG PAR (4)]
  yhtiö: [N SG NOM (3)]
  yhtiön:
    yhtiö: [N SG GEN (5)]
  yhtye: [N SG NOM (1)]
  yhtyeen:
    yhtye: [N SG GEN (2)]
  yhtyeensä:
    yhtye: [N SG GEN PX3 (1)]
  yhtyeistä:
    yhtye: [N PL ELA (1)]
  yhtymäkohdissa:
    yhtymä#kohta: [N PL INE (1)]
  yhtä:
    yhtä: [ADV (15)]
    yksi: [NUM CARD SG PAR (3)]
  yhtäkään:
    yksi: [NUM CARD SG PAR KAAN (1)]
  yhtäläisyyksiin:
    yhtäläisyys: [N PL ILL (1)]
  yhtäläisyyksiä:
    yhtäläisyys: [N PL PAR (1)]
  yhtälö: [N SG NOM (1)]
  yhtään: [ADV (10)]
  yhä: [ADV (20)]
  yhäkin:
    yhä: [ADV KIN (2)]
  ykkösluokan:
    ykkös#luokka: [N SG GEN (1)]
  ykkösosassa:
    ykkös#osa: [N SG INE (1)]
  ykkössingle:
    ykkös#single: [N SG NOM (1)]
  yks: [N SG NOM (1)]
  yksi: [NUM CARD SG NOM (25), PRON SG NOM INDEF (11)]
  yksikin:
    yksi: [NUM CARD SG NOM KIN (1)]
  yksikkö: [N SG NOM (1)]
  yksiköihin:
    yksikkö: [N PL ILL (1)]
  yksikön:
    yksikkö: [N SG GEN (1)]
  yksilö: [N SG NOM (1)]
  yksilöille:
    yksilö: [N PL ALL (1)]
  yksimielisyys: [N SG NOM (1)]
  yksin: [ADV (7)]
  yksinhuoltajana:
    yksin#huoltaja: [N -JA SG ESS (1)]
  yksinkertainen:
    yksin#kertainen: [A -INEN SG NOM (1)]
    yksinkertainen: [A -INEN SG NOM (1)]
  yksinkertaisesti: [ADV -STI (1)]
  yksinkertaiset:
    yksinkertainen: [A -INEN PL NOM (1)]
  yksinkertaisin:
    yksinkertainen: [A -INEN SUP SG NOM (1)]
  yksinomaa: [ADV (1)]
  yksinpuhelu:
    yksin#puhelu: [N -U SG NOM (1)]
  yksinäinen: [A -INEN SG NOM (2)]
  yksinäisen:
    yksinäinen: [A -INEN SG GEN (1)]
  yksinäisyys: [N -INEN -UUS SG NOM (1)]
  yksitoikkoinen: [A -INEN SG NOM (1)]
  yksitoikkoisen:
    yksitoikkoinen: [A -INEN SG GEN (1)]
  yksitoikkoista:
    yksitoikkoinen: [A -INEN SG PAR (1)]
  yksitoista:
    yksi#toista: [NUM CARD SG NOM (1)]
  yksittäinen: [A -INEN SG NOM (1)]
  yksittäisessä:
    yksittäinen: [A -INEN SG INE (1)]
  yksittäisestä:
    yksittäinen: [A -INEN SG ELA (1)]
  yksittäiset:
    yksittäinen: [A -INEN PL NOM (1)]
  yksittäisiin:
    yksittäinen: [A -INEN PL ILL (1)]
  yksittäisiä:
    yksittäinen: [A -INEN PL PAR (2)]
  yksityinen: [A -INEN SG NOM (1)]
  yksityiseen:
    yksityinen: [A -INEN SG ILL (2)]
  yksityiselle:
    yksityinen: [A -INEN SG ALL (1)]
  yksityisen:
    yksityinen: [A -INEN SG GEN (1)]
  yksityisesti: [ADV -STI (2)]
  yksityiset:
    yksityinen: [A -INEN PL NOM (1)]
  yksityishenkilölle:
    yksityis#henkilö: [N SG ALL (1)]
  yksityishenkilön:
    yksityis#henkilö: [N SG GEN (1)]
  yksityisissä:
    yksityinen: [A -INEN PL INE (1)]
  yksityiskohdalla:
    yksityis#kohta: [N SG ADE (1)]
  yksityiskohtaisen:
    yksityis#kohtainen: [A -INEN SG GEN (1)]
  yksityiskohtaiset:
    yksityis#kohtainen: [A -INEN PL NOM (2)]
  yksityiskohtaista:
    yksityis#kohtainen: [A -INEN SG PAR (1)]
  yksityistunnille:
    yksityis#tunti: [N SG ALL (1)]
  yleensä: [ADV (15)]
  yleensähän:
    yleensä: [ADV HAN (1)]
  yleenä: [ADV (1)]
  yleinen: [A -INEN SG NOM (1)]
  yleiseen:
    yleinen: [A -INEN SG ILL (1)]
  yleiseksi:
    yleinen: [A -INEN SG TRA (1)]
  yleiselle:
    yleinen: [A -INEN SG ALL (1)]
  yleisellä:
    yleinen: [A -INEN SG ADE (2)]
  yleisen:
    yleinen: [A -INEN SG GEN (2)]
  yleisesti: [ADV -STI (5)]
  yleiset:
    yleinen: [A -INEN PL NOM (1)]
  yleishyödyllisten:
    yleis#hyödyllinen: [A -LLINEN PL GEN (1)]
  yleisillä:
    yleinen: [A -INEN PL ADE (1)]
  yleisin:
    yleinen: [A -INEN SUP SG NOM (1)]
  yleisiä:
    yleinen: [A -INEN PL PAR (1)]
  yleiskuvaa:
    yleis#kuva: [N SG PAR (1)]
  yleislääketieteen:
    yleis#lääke#tiede: [N SG GEN (1)]
  yleisten:
    yleinen: [A -INEN PL GEN (1)]
  yleistymistä:
    yleistyminen: [N -MINEN SG PAR (1)]
  yleistymään:
    yleistyä: [V ACT INF3 SG ILL (1)]
  yleistä:
    yleinen: [A -INEN SG PAR (4)]
  yleisurheilun:
    yleis#urheilu: [N -U SG GEN (1)]
  yleisurheilussa:
    yleis#urheilu: [N -U SG INE (1)]
  yleisö: [N SG NOM (1)]
  yleisölle:
    yleisö: [N SG ALL (1)]
  yleisöltä:
    yleisö: [N SG ABL (1)]
  yleisön:
    yleisö: [N SG GEN (3)]
  yleisöstä:
    yleisö: [N SG ELA (1)]
  yleisöä:
    yleisö: [N SG PAR (2)]
  ylellisiä:
    ylellinen: [A -LLINEN PL PAR (1)]
  ylemmillä:
    ylempi: [A PL ADE (1)]
  ylenmääräiset:
    ylen#määräinen: [A -INEN PL NOM (1)]
  ylennettiin:
    ylentää: [V PASS IND PAST (1)]
  ylenpalttinen: [A -INEN SG NOM (1)]
  ylhäällä: [ADV (1)]
  yli: [ADV (23), ADP POST (6), ADP PREP (4)]
  ylikansalliseen:
    yli#kansallinen: [A -LLINEN SG ILL (1)]
  ylikansallisen:
    yli#kansallinen: [A -LLINEN SG GEN (1)]
  ylikulkusillalta:
    yli#kulku#silta: [N SG ABL (1)]
  ylikuumentunutta:
    ylikuumentua: [V ACT PCP PAST SG PAR (1)]
  ylikypsennä:
    ylikypsentää: [V IND PRES CONNEG (1)]
  ylilyönnit:
    yli#lyönti: [N PL NOM (1)]
  ylimielinen:
    yli#mielinen: [A -INEN SG NOM (1)]
  ylimykset:
    ylimys: [N PL NOM (1)]
  ylimyksille:
    ylimys: [N PL ALL (1)]
  ylimyksiä:
    ylimys: [N PL PAR (1)]
  ylimysten:
    ylimys: [N PL GEN (1)]
  ylimääräisen:
    ylimääräinen: [A -INEN SG GEN (1)]
  ylimääräistä:
    yli#määräinen: [A -INEN SG PAR (1)]
  ylinipoja:
    yli#nipo: [A PL PAR (1)]
  yliopisto:
    yli#opisto: [N SG NOM (4)]
  yliopistoissa:
    yli#opisto: [N PL INE (1)]
  yliopistolla:
    yli#opisto: [N SG ADE (1)]
  yliopistolle:
    yli#opisto: [N SG ALL (1)]
  yliopistollista:
    yli#opistollinen: [A -LLINEN SG PAR (1)]
  yliopiston:
    yli#opisto: [N SG GEN (15)]
  yliopistoon:
    yli#opisto: [N SG ILL (2)]
  yliopistossa:
    yli#opisto: [N SG INE (1)]
  ylioppilaaksi:
    yli#oppilas: [N SG TRA (1)]
  ylipainon:
    yli#paino: [N SG GEN (1)]
  ylipäällikkönä:
    yli#päällikkö: [N SG ESS (1)]
  ylistetyn:
    ylistää: [V PASS PCP PAST SG GEN (1)]
  ylisti:
    ylistää: [V ACT IND PAST P3 SG (1)]
  ylistävät:
    ylistää: [V ACT IND PRES P3 PL (1)]
  ylitti:
    ylittää: [V ACT IND PAST P3 SG (2)]
  ylittämiseen:
    ylittäminen: [N -MINEN SG ILL (1)]
  ylittämisestä:
    ylittäminen: [N -MINEN SG ELA (1)]
  ylittämään:
    ylittää: [V ACT INF3 SG ILL (1), V ACT PCP AGENT SG ILL (1)]
  ylittäneet:
    ylittää: [V ACT PCP PAST PL NOM (1)]
  ylittää: [V ACT IND PRES P3 SG (3), V ACT INF1 SG (1)]
  ylituotantoa:
    yli#tuotanto: [N SG PAR (1)]
  ylityökorvaukset:
    yli#työ#korvaus: [N PL NOM (1)]
  ylitöissä:
    yli#työ: [N PL INE (1)]
  ylivoimaisesti:
    yli#voimaisesti: [ADV -STI (2)]
  yllyttäväksi:
    yltyä: [V PASS PCP PRES SG TRA (1)]
  yllä: [ADV (2), ADP POST (1)]
  ylläpitäjien:
    ylläpitäjä: [N -JA PL GEN (1)]
  ylläpitämiseksi:
    yllä#pitäminen: [N -MINEN SG TRA (1)]
  ylläpitämään:
    ylläpitää: [V ACT PCP AGENT SG ILL (1)]
  ylläpitää: [V ACT IND PRES P3 SG (1)]
  yllättivät:
    yllättää: [V ACT IND PAST P3 PL (1)]
  yllättävä: [A SG NOM (1)]
  yllättävältä:
    yllättävä: [A SG ABL (1)]
  yllättävän: [ADV (1)]
  yllättävää:
    yllättävä: [A SG PAR (1)]
  yllätykseen:
    yllätys: [N SG ILL (1)]
  yllätyksenä:
    yllätys: [N SG ESS (1)]
  yllätys: [N SG NOM (2)]
  yllätysjoukkueeksi:
    yllätys#joukkue: [N SG TRA (1)]
  ylpein:
    ylpeä: [A SUP SG NOM (1)]
  ylpeinä:
    ylpeä: [A PL ESS (1)]
  ylt'ympäriinsä: [ADV (1)]
  yltiöpäistä:
    yltiöpäinen: [A -INEN SG PAR (1)]
  yltänyt:
    yltää: [V ACT PCP PAST SG NOM (1)]
  yläkanttiin: [ADV (1)]
  yläkerran:
    ylä#kerta: [N SG GEN (1)]
  yläpuolella: [ADP POST (4)]
  yläreunan:
    ylä#reuna: [N SG GEN (1)]
  ylös: [ADV (5)]
  ylösalaisin: [ADV (1)]
  ylösnousua:
    ylösnousu: [N SG PAR -U (1)]
  ylöspäin: [ADV (1)]
  ymmärrettynä:
    ymmärtää: [V PASS PCP PAST SG ESS (1)]
  ymmärrettävää:
    ymmärrettävä: [A SG PAR (1)]
  ymmärryksen:
    ymmärrys: [N SG GEN (1)]
  ymmärrys: [N SG NOM (1)]
  ymmärrystä:
    ymmärrys: [N SG PAR (1)]
  ymmärrä:
    ymmärtää: [V IND PRES CONNEG (3)]
  ymmärrän:
    ymmärtää: [V ACT IND PRES P1 SG (2)]
  ymmärrätte:
    ymmärtää: [V ACT IND PRES P2 PL (1)]
  ymmärsi:
    ymmärtää: [V ACT IND PAST P3 SG (1)]
  ymmärsikö:
    ymmärtää: [V ACT IND PAST P3 SG KO (1)]
  ymmärsin:
    ymmärtää: [V ACT IND PAST P1 SG (2)]
  ymmärsivät:
    ymmärtää: [V ACT IND PAST P3 PL (2)]
  ymmärtämystä:
    ymmärtämys: [N SG PAR (1)]
  ymmärtämällä:
    ymmärtää: [V ACT PCP AGENT SG ADE (1)]
  ymmärtämään:
    ymmärtää: [V ACT INF3 SG ILL (1)]
  ymmärtäneet:
    ymmärtää: [V ACT PCP PAST PL NOM (1)]
  ymmärtäny:
    ymmärtää: [V ACT PCP PAST SG NOM COLL (1)]
  ymmärtävän:
    ymmärtää: [V ACT PCP PRES SG GEN (2)]
  ymmärtää: [V ACT INF1 SG (3)]
  ymmärtääkseni:
    ymmärtää: [V ACT INF1 SG TRA PX1SG (1)]
  ympäri: [ADP PREP (5), ADP POST (1)]
  ympäriinsä: [ADV (2)]
  ympärille: [ADP POST (2)]
  ympärillä: [ADP POST (2), ADV (1)]
  ympärilläni:
    ympärillä: [ADV PX1SG (1)]
  ympärillään:
    ympärillä: [ADP POST PX3 (1), ADV PX3 (1)]
  ympäristöasiat:
    ympäristö#asia: [N PL NOM (1)]
  ympäristökeskus:
    ympäristö#keskus: [N SG NOM (1)]
  ympäristön:
    ympäristö: [N SG GEN (2)]
  ympäristönsuojeluvirasto:
    ympäristön#suojelu#virasto: [N SG NOM (1)]
  ympäristöohjelman:
    ympäristö#ohjelma: [N SG GEN (1)]
  ympäristössä:
    ympäristö: [N SG INE (1)]
  ympäristössämme:
    ympäristö: [N SG INE PX1PL (1)]
  ympäristöä:
    ympäristö: [N SG PAR (1)]
  ympäristöönsä:
    ympäristö: [N SG ILL PX3 (1)]
  ympäröi:
    ympäröidä: [V ACT IND PAST P3 SG (1)]
  ympäröimänä:
    ympäröidä: [V ACT PCP AGENT SG ESS (1)]
  ympäröivän:
    ympäröidä: [V ACT PCP PRES SG GEN (2)]
  ympäröivästä:
    ympäröivä: [A SG ELA (1)]
  ympäröivät:
    ympäröidä: [V ACT IND PAST P3 PL (1)]
  yms:
    yms.: [ADV ABBR (3)]
  yms.: [ADV ABBR (3)]
  yo-valvonnassa:
    yo#valvonta: [N SG INE (1)]
  yorkilaisen:
    yorkilainen: [A -LAINEN SG GEN (1)]
  yritetty:
    yrittää: [V PASS PCP PAST SG NOM (3)]
  yritettäessä:
    yrittää: [V PASS INF2 INE (1)]
  yritetään:
    yrittää: [V PASS IND PRES (2)]
  yritin:
    yrittää: [V ACT IND PAST P1 SG (1)]
  yritti:
    yrittää: [V ACT IND PAST P3 SG (3)]
  yrittivät:
    yrittää: [V ACT IND PAST P3 PL (1)]
  yrittäjäjärjestöistä:
    yrittäjä#järjestö: [N PL ELA (1)]
  yrittänyt:
    yrittää: [V ACT PCP PAST SG NOM (1)]
  yrittää: [V ACT IND PRES P3 SG (4), V ACT INF1 SG (3)]
  yritykseen:
    yritys: [N SG ILL (1)]
  yritykselle:
    yritys: [N SG ALL (1)]
  yrityksen:
    yritys: [N SG GEN (4)]
  yrityksestä:
    yritys: [N SG ELA (3)]
  yritykset:
    yritys: [N PL NOM (4)]
  yrityksissä:
    yritys: [N PL INE (3)]
  yrityksistä:
    yritys: [N PL ELA (1)]
  yrityksiä:
    yritys: [N PL PAR (1)]
  yritys: [N SG NOM (6)]
  yritysten:
    yritys: [N PL GEN (5)]
  yritystä:
    yritys: [N SG PAR (1)]
  yritän:
    yrittää: [V ACT IND PRES P1 SG (2)]
  yskimisteho:
    yskimis#teho: [N SG NOM (2)]
  yskiä: [V ACT INF1 SG (2)]
  yskäisyä:
    yskäisy: [N SG PAR -U (1)]
  ystävien:
    ystävä: [N PL GEN (2)]
  ystäviensä:
    ystävä: [N PL GEN PX3 (1)]
  ystävistään:
    ystävä: [N PL ELA PX3 (1)]
  ystävyydessä:
    ystävyys: [N -UUS SG INE (1)]
  ystävyys: [N -UUS SG NOM (1)]
  ystävyysliitto:
    ystävyys#liitto: [N SG NOM (1)]
  ystävä: [N SG NOM (6)]
  ystäväksi:
    ystävä: [N SG TRA (1)]
  ystävälleen:
    ystävä: [N SG ALL PX3 (1)]
  ystävällisen:
    ystävällinen: [A -LLINEN SG GEN (1)]
  ystävällisenä:
    ystävällinen: [A -LLINEN SG ESS (1)]
  ystävällisestä:
    ystävällinen: [A -LLINEN SG ELA (1)]
  ystävällisten:
    ystävällinen: [A -LLINEN PL GEN (1)]
  ystävällistä:
    ystävällinen: [A -LLINEN SG PAR (1)]
  ystävän:
    ystävä: [N SG GEN (4)]
  ystäväni:
    ystävä: [N PL NOM PX1SG (1)]
  ystävätär: [N SG NOM (1)]
  ystäväänsä:
    ystävä: [N SG PAR PX3 (3)]
  yö: [N SG NOM (2)]
  yök-tekijä:
    yök#tekijä: [N -JA SG NOM (1)]
  yöksi:
    yö: [N SG TRA (1)]
  yöllinen: [A -LLINEN SG NOM (1)]
  yöllä:
    yö: [N SG ADE (5)]
  yön:
    yö: [N SG GEN (19)]
  yönä:
    yö: [N SG ESS (2)]
  yöpäivää:
    yö#päivä: [N SG PAR (1)]
  yösafkat:
    yö#safka: [N PL NOM (1)]
  yöstä:
    yö: [N SG ELA (1)]
  yöt:
    yö: [N PL NOM (1)]
  yötä:
    yö: [N SG PAR (5)]
  yövuoro:
    yö#vuoro: [N SG NOM (18)]
  yövuoroa:
    yö#vuoro: [N SG PAR (1)]
  ~: [SYM (3)]
  ´: [PUNCT (2)]
  ½: [NUM CARD (1)]
  Ángel: [PROPN SG NOM (1)]
  Änkytt...: [PROPN ABBR SG NOM (1)]
  ÄÄNESTÄMINEN:
    äänestäminen: [N -MINEN SG NOM (1)]
  ÄÄNET:
    ääni: [N PL NOM (1)]
  Åbo: [PROPN SG NOM (1)]
  Évole-ohjelmassa:
    Évole#ohjelma: [N SG INE (1)]
  Ötzi: [PROPN SG NOM (1)]
  à: [X FOREIGN (1)]
  ähisin:
    ähistä: [V ACT IND PAST P1 SG (1)]
  äidin:
    äiti: [N SG GEN (2)]
  äidinkielinen:
    äidin#kielinen: [A -INEN SG NOM (1)]
  äidinkielistä:
    äidin#kielinen: [A -INEN SG PAR (1)]
    äidin#kieli: [N PL ELA]
  äijän:
    äijä: [N SG GEN (1)]
  äitejä:
    äiti: [N PL PAR (1)]
  äiti: [N SG NOM (6)]
  äitihahmo:
    äiti#hahmo: [N SG NOM (1)]
  äitinsä:
    äiti: [N SG NOM PX3 (2)]
  äitisuhteensa:
    äiti#suhde: [N SG GEN PX3 (1), N PL NOM PX3, N SG NOM PX3]
    äiti#suhteet: [N PL NOM PX3]
  äkillinen: [A -LLINEN SG NOM (1)]
  äkillisesti: [ADV -STI (1)]
  äkkiä: [ADV (1)]
  älkää:
    ei: [AUX NEG IMP P2 PL (2)]
  älykkäitä:
    älykäs: [A PL PAR (1)]
  älyköt:
    älykkö: [N PL NOM (1)]
  älyllisiä:
    älyllinen: [A -LLINEN PL PAR (1)]
  älypuhelimeen:
    äly#puhelin: [N SG ILL (1)]
  älypuhelimen:
    äly#puhelin: [N SG GEN (1)]
  älypuhelimiensa:
    äly#puhelin: [N PL GEN PX3 (1)]
  älypuhelin:
    äly#puhelin: [N SG NOM (1)]
  älypuhelinmallin:
    äly#puhelin#malli: [N SG GEN (1)]
  älypuhelinsukupolvi:
    äly#puhelin#suku#polvi: [N SG NOM (1)]
  älytön: [A -TON SG NOM (1)]
  älyä:
    äly: [N SG PAR (1)]
  älä:
    ei: [AUX NEG IMP P2 SG (2)]
  änkesi:
    ängetä: [V ACT IND PAST P3 SG (1)]
  ärsyyntymään:
    ärsyyntyä: [V ACT INF3 SG ILL (1)]
  ärtymystä:
    ärtymys: [N SG PAR (1)]
  äskettäin: [ADV -TTAIN (2)]
  äskettäisessä:
    äskettäinen: [A -INEN SG INE (1)]
  ääneen:
    ääni: [N SG ILL (1)]
  äänekäs: [A SG NOM (1)]
  äänekästä:
    äänekäs: [A SG PAR (1)]
  äänellä:
    ääni: [N SG ADE (4)]
  äänen:
    ääni: [N SG GEN (2)]
  äänensä:
    ääni: [N SG NOM PX3 (1)]
  äänestyksen:
    äänestys: [N SG GEN (1)]
  äänestyksessä:
    äänestys: [N SG INE (1)]
  äänestyksestä:
    äänestys: [N SG ELA (1)]
  äänestys: [N SG NOM (1)]
  äänestysaktiivisuus:
    äänestys#aktiivisuus: [N -INEN -UUS SG NOM (1)]
  äänestysaluetta:
    äänestys#alue: [N SG PAR (1)]
  äänestäjien:
    äänestäjä: [N -JA PL GEN (1)]
  äänestäjistä:
    äänestäjä: [N -JA PL ELA (1)]
  äänestäjä: [N -JA SG NOM (1)]
  äänestäjärekisteriin:
    äänestäjä#rekisteri: [N SG ILL (1)]
  äänestämisestä:
    äänestäminen: [N -MINEN SG ELA (1)]
  äänestämässä:
    äänestää: [V ACT INF3 SG INE (1)]
  äänestämään:
    äänestää: [V ACT INF3 SG ILL (1)]
  äänestää: [V ACT INF1 SG (2), V ACT IND PRES P3 SG (1)]
  äänet:
    ääni: [N PL NOM (1)]
  ääneti: [ADV (1)]
  ääni: [N SG NOM (1)]
  äänimäärän:
    ääni#määrä: [N SG GEN (1)]
  äänioikeudesta:
    ääni#oikeus: [N -UUS SG ELA (1)]
  äänioikeus:
    ääni#oikeus: [N -UUS SG NOM (1)]
  äänioikeuslakialoitteensa:
    ääni#oikeus#laki#aloite: [N SG GEN PX3 (1), N PL NOM PX3, N SG NOM PX3]
  äänioikeutensa:
    ääni#oikeus: [N -UUS SG NOM PX3 (1), N -UUS PL NOM PX3, N -UUS SG GEN PX3]
  äänioikeutta:
    ääni#oikeus: [N -UUS SG PAR (1)]
  äänistä:
    ääni: [N PL ELA (1)]
  äänitti:
    äänittää: [V ACT IND PAST P3 SG (1)]
  äänittää: [V ACT INF1 SG (1)]
  äänivoitolla:
    ääni#voitto: [N SG ADE (1)]
  ääniä:
    ääni: [N PL PAR (1)]
  äänteen:
    äänne: [N SG GEN (1)]
  ääntä:
    ääni: [N SG PAR (9)]
  äärellä: [ADP POST (1)]
  ääressä: [ADP POST (2)]
  äärimmäinen: [A -INEN SG NOM (1)]
  äärimmäisen:
    äärimmäinen: [A -INEN SG GEN (1)]
    äärimmäisen: [ADV (1)]
  öin:
    yö: [N PL INS (1)]
  öisin: [ADV (1)]
  öitä:
    yö: [N PL PAR (1)]
  öljy: [N SG NOM (1)]
  ööö: [INTJ (1)]
  Šuker: [PROPN SG NOM (1)]
  Кадіївка: [X FOREIGN (1)]
  Стаханoв: [X FOREIGN (2)]
  –: [PUNCT (47)]
  –hankkeessa:
    hanke: [N SG INE (1)]
  –opinnäytepalkinnolla:
    '#opin#näyte#palkinto': [N SG ADE (1)]
  –seuran:
    seura: [N SG GEN (1)]
  ‘: [PUNCT (1)]
  ’: [PUNCT (5)]
  ’Ya: [PROPN SG NOM (1)]
  ’n: [X FOREIGN (1)]
  “: [PUNCT (3)]
  ”: [PUNCT (228)]
  …: [PUNCT (10)]
  €: [SYM (3)]
  →: [SYM (4)]
  −: [PUNCT (15)]
  天津飯: [X FOREIGN (1)]
  🎤: [SYM (1)]
  👕: [SYM (1)]
  😂😂: [SYM (1)]
  😅: [SYM (1)]
  😉: [SYM (1)]
  😊: [SYM (1)]
  😔: [SYM (1)]
  😜: [SYM (1)]
  😞: [SYM (1)]
