# Proper names: places, people and firms. A name that ends in a consonant takes an i before its endings (p5).
stems:
  p1:
    [Aino, Antero, Anu, Chicago, Disney, Eero, Eino, Esko, Grammy, Haavisto, Hannu, Harry, Henry, Hillary, Jarmo, Juho,
     Kaarlo, Kairo, Kennedy, Kimmo, Koivisto, Kongo, Kosovo, Kuusamo, Marjo, Marko, Mary, Mauno, Milano, Nato, Niilo,
     Niinistö, Niko, Nintendo, Oslo, Oulu, Paavo, Peru, Pirjo, Raimo, Reijo, Risto, Salo, Savo, Simo, Sony, Sydney,
     Tarmo, Teemu, Tero, Timo, Toivo, Tony, Tuomo, Unesco, Urho, Viro, Volvo, Väinö, Yrjö]
  p1 {Grade}:
    [Arto, Hanko, Jaakko, Jarkko, Jouko, Markku, Marokko, Meksiko, Mikko, Neuvostoliitto, Otto, Pirkko, Raamattu,
     Sampo, Satu, Seppo, Toronto, Turku, Veikko]
  p3: [Kuopio, Leo, Raisio, Tapio, Tokio, Tornio, Yleisradio]
  p5:
    [Adolf, Afganistan, Aki, Alan, Albert, Aleksanteri, Aleksi, Alexander, Amazon, Amsterdam, Anderson, Andersson,
     Andrew, Android, Anneli, Anni, Ari, Audi, Bach, Bagdad, Balkan, Beethoven, Berliini, Bill, Blair, Bob, Boris,
     Boston, Brown, Bryssel, Budapest, Bush, Caesar, Carl, Carlos, Charles, Chris, Churchill, Clinton, Daniel, Darwin,
     David, Delhi, Dmitri, Dublin, Edward, Egypti, Einstein, Elisabet, Elizabeth, Eric, Erik, Facebook, Ferrari,
     Finnair, Ford, Fortum, Frank, Freud, Gustaf, Göteborg, Haag, Hampuri, Hans, Harri, Heidi, Heli, Henri, Henrik,
     Hitler, Hollywood, Hongkong, Ilmari, Inari, Inkeri, Instagram, Intel, Internet, Irak, Iran, Israel, Istanbul, Ivan,
     Jack, Jackson, James, Jan, Jani, Japani, Jari, Jean, Jenni, Jerusalem, Jim, Johan, John, Johnson, Jones, Joni,
     Josef, Joseph, Jouni, Juhani, Jupiter, Jussi, Jyrki, Kajaani, Kalevi, Kari, Karl, Kati, Katri, Kemi, Kirsi,
     Koraani, Kreml, Lars, Lauri, Lenin, Libanon, Linux, Lissabon, Liverpool, Louis, Luther, Luxemburg, Lönnrot, Maarit,
     Madrid, Manchester, Mannerheim, Mari, Mark, Mars, Martin, Marx, Mauri, Medvedev, Mercedes, Merkel, Michael,
     Microsoft, Mikael, Mikkeli, Miller, Mozart, Muhammed, München, Naantali, Napoleon, Nepal, Newton, Nobel, Olavi,
     Olli, Onni, Oscar, Oskari, Outi, Oxford, Paavali, Pakistan, Pariisi, Pasi, Paul, Pauli, Peking, Peter, Petri,
     Petteri, Pietari, Platon, Pori, Portugali, Putin, Päivi, Rehn, Reuters, Richard, Robert, Runeberg, Ruotsi, Sakari,
     Sami, Samsung, Samuli, Santeri, Sarah, Sari, Sauli, Sergei, Smith, Soini, Stalin, Stockmann, Strasbourg, Stubb,
     Sudan, Susan, Suvi, Sveitsi, Taiwan, Tapani, Taylor, Terhi, Texas, Thomas, Times, Tom, Tomi, Tommi, Toni, Trump,
     Twitter, Unkari, Vatikaani, Vietnam, Viipuri, Virpi, Vladimir, Washington, Wien, William, Williams, Wilson,
     Windows, York]
  p5 {Grade}:
    [Antti, Atlantti, Englanti, Erkki, Heikki, Helsinki, Hollanti, Irlanti, Islanti, Martti, Matti, Pentti, Pertti,
     Skotlanti, Turkki, Tšekki]
  p5-plural: [Filippiinit]
  p5-plural {Grade}: [Alpit]
  p7: [Iisalmi, Kiviniemi, Niemi, Paasikivi, Rovaniemi, Suomi]
  p7 {Grade}: [Lahti, Lappi, Riihimäki, Seinäjoki]
  p8:
    [Anne, Apple, Cambridge, Chile, Geneve, George, Google, Jane, Janne, Jere, Jesse, Joe, Kaarle, Kalle, Kate, Lasse,
     Mike, Pierre, Shakespeare, Singapore, Steve, Ville, Yle, Youtube, YouTube]
  p9:
    [Aasia, Agricola, Alaska, Albania, Algeria, Angela, Anna, Anttila, Argentiina, Ateena, Australia, Baltia, Barcelona,
     Belgia, Bosnia, Brasilia, Britannia, Bulgaria, Eeva, Eija, Elina, Elisa, Ella, Emilia, Emma, Esa, Espanja, Etiopia,
     Florida, Forssa, Georgia, Hakala, Hamina, Hanna, Heikkilä, Heinola, Helena, Henna, Hämeenlinna, Iida, Ikea, Imatra,
     Indonesia, Intia, Irma, Iso-Britannia, Italia, Jaana, Jenna, Johanna, Jorma, Jugoslavia, Juha, Julia, Jumala,
     Jyväskylä, Kaarina, Kaija, Kaisa, Kalevala, Kalifornia, Kanada, Karjala, Katariina, Katja, Kaukasia, Kela, Kenia,
     Kerava, Kiina, Kiova, Kokkola, Kolumbia, Korea, Kotka, Kouvola, Kristiina, Kroatia, Kuuba, Kööpenhamina, Latvia,
     Laura, Leena, Libya, Liettua, Liisa, Lohja, Maija, Makedonia, Malesia, Maria, Marja, Mattila, Merja, Mika, Minna,
     Mirja, Moskova, Mäkelä, Namibia, Nigeria, Niina, Nina, Nizza, Nokia, Noora, Nordea, Norja, Obama, Ojala,
     Palestiina, Paula, Pia, Praha, Puola, Raija, Ranska, Rauma, Ritva, Romania, Rooma, Saara, Sahara, Saksa, Sanna,
     Sara, Savonlinna, Seija, Serbia, Siperia, Sipilä, Skandinavia, Slovakia, Slovenia, Sofia, Somalia, Sonera, Sonja,
     Susanna, Syyria, Taina, Tallinna, Tanja, Tansania, Tanska, Tarja, Tiina, Toyota, Tuija, Tukholma, Tunisia,
     Tuomioja, Tuula, Ukraina, Ulla, Vaasa, Valko-Venäjä, Varsova, Veera, Venetsia, Venezuela, Venäjä, Vesa, Victoria,
     Vilna, Wikipedia]
  p9 {Grade}:
    [Afrikka, Amerikka, Eurooppa, Ilkka, Itävalta, Jukka, Jutta, Kreikka, Lappeenranta, Malta, Marjatta, Pekka, Riika,
     Riikka, Riitta, Satakunta, Sirkka, Sirpa]
  p9-plural {Grade}: [Yhdysvallat]
  p17: [Espoo, Hyvinkää, Kainuu, Kustaa, Lontoo, Porvoo, Saimaa, Vantaa]
  p18: [Ahvenanmaa, Joensuu, Järvenpää, Kai, Nikolai, Pirkanmaa, Pohjanmaa, Shanghai, Thaimaa, Uusimaa]
  p18-plural: [Alankomaat, Pohjoismaat]
  p19: [Mannerheimin#tie]
  p21: [Broadway]
  p26: [Ahtisaari, Itämeri, Välimeri]
  p27: [Kalla#vesi]
  p38:
    [Aaltonen, Ahonen, Halonen, Heikkinen, Heinonen, Hiltunen, Hirvonen, Häkkinen, Hämäläinen, Jokinen, Järvinen,
     Karjalainen, Katainen, Kekkonen, Kinnunen, Korhonen, Koskinen, Laaksonen, Lahtinen, Laitinen, Lehtinen, Lehtonen,
     Leppänen, Lipponen, Litmanen, Manninen, Miettinen, Mäkinen, Nieminen, Pitkänen, Rantanen, Räikkönen, Räsänen,
     Saarinen, Salminen, Salonen, Savolainen, Toivonen, Tuominen, Turunen, Urpilainen, Vanhanen, Virtanen, Väisänen,
     Väyrynen]
  p39:
    [Aristoteles, Elias, Jeesus, Johannes, Kristus, Kypros, Markus, Matias, Mooses, Saturnus, Sibelius, Varkaus, Venus]
  p41: [Joonas, Tuomas]
  p48: [Häme, Laine, Tampere]
