# A term is "label: [other wordings]", or "label: {fr: its French label | another French wording, ...}".
# Accents, case and ordinary inflection do not matter. A wording under two terms counts for neither, unless the text's
# language decides. `match` is the same concept in Getty's AAT or a FISH thesaurus. docs/profiles.md explains the keys.
# The labels in other languages than English are model-written, and no speaker has checked them.
# Terms under a "Nepal" comment are the profile's Nepalese and South Asian part.

states:
  type: h:ConditionType
  terms:
    Good: {en: good condition | good state | good repair | good order | well preserved | well maintained | intact |
      sound | excellent condition | well kept | best preserved | largely intact | almost intact | virtually intact,
      fr: bon état | bien conservé | bien préservé | parfaitement conservé | intact | intacte |
      bon état de conservation, de: gut erhalten | guter Zustand | intakt | unversehrt, es: buen estado |
      buen estado de conservación | bien conservado | muy bien conservado | perfecto estado de conservación | intacto |
      intacta, it: buono stato | buono stato di conservazione | buone condizioni | ben conservato | intatto | intatta |
      integro | integra, ne: राम्रो | राम्रो अवस्था | सन्तोषजनक | ठीक | सग्लो,
      hi: अच्छी हालत | अच्छा | अच्छी | अच्छी स्थिति | संतोषजनक | सही-सलामत | दुरुस्त | ठीकठाक}
    Damaged: {en: disrepair | dilapidated | dilapidation | deteriorated | deteriorating | deterioration | derelict |
      poor condition | poor state | bad condition | poor repair | poor state of repair | crumbling | decaying | at risk,
      fr: endommagé | dégradé | délabré | mauvais état, de: beschädigt | baufällig | schadhaft | schlechter Zustand,
      es: dañado | deteriorado | mal estado | mal estado de conservación,
      it: danneggiato | degradato | fatiscente | cattivo stato | cattive condizioni, ne: क्षतिग्रस्त | जीर्ण | खण्डित,
      hi: क्षतिग्रस्त | जर्जर | जीर्ण-शीर्ण | खंडित}
    Ruined: {en: ruin | ruins | ruinous | roofless | remnants | remains | vestiges | archaeological remains | rubble,
      fr: en ruine | ruine | ruiné | vestiges, de: Ruine | ruinös | Reste | Überreste,
      es: en ruinas | ruina | ruinoso | ruinosa | arruinado | restos | vestigios,
      it: in rovina | rovina | rudere | diruto | resti, ne: भग्नावशेष | खण्डहर | भग्न | भग्नावस्था,
      hi: खंडहर | भग्नावशेष | ध्वस्त}
    Restored: {en: renovated | rebuilt | reconstructed, fr: restauré | rénové | reconstruit | reconstruite,
      de: restauriert | renoviert | saniert | wiederaufgebaut, es: restaurado | renovado | rehabilitado | reconstruido,
      it: restaurato | ristrutturato | ricostruito, ne: जीर्णोद्धार गरिएको | जीर्णोद्धार | पुनर्निर्मित,
      hi: पुनरुद्धारित | जीर्णोद्धृत | पुनर्निर्मित | पुनर्स्थापित}

causes:
  type: h:Cause
  terms:
    earthquake: {en: earthquakes | quake | quakes | tremor | tremors | seismic, fr: séisme | tremblement de terre,
      de: Erdbeben | Beben, es: terremoto | seísmo | sismo, it: terremoto | sisma, ne: भूकम्प | भुइँचालो | महाभूकम्प,
      hi: भूकंप | भूचाल | ज़लज़ला}
    fire: {en: fires | blaze | conflagration | burned | burnt | burned down | burnt down | burning down | arson,
      fr: incendie | feu | incendié | brûlé, de: Brand | Feuer | Stadtbrand | Großbrand | Brandstiftung | brannte |
      abgebrannt | niedergebrannt | ausgebrannt, es: incendio | fuego | llamas | incendiado | quemado,
      it: incendio | fuoco | incendiato | bruciato, ne: आगलागी | आगो, hi: आग | अग्निकांड | आगज़नी | जलकर | जला दिया}
    flood: {en: floods | flooded | flooding | tsunami, fr: inondation | crue,
      de: Hochwasser | Überschwemmung | Flut | Sturmflut, es: inundación | riada, it: alluvione | inondazione, ne: बाढी,
      hi: बाढ़ | सैलाब}
    lightning: {en: lightning strike, fr: foudre, de: Blitzschlag | Blitz | Blitzeinschlag, es: rayo, it: fulmine,
      ne: चट्याङ, hi: आकाशीय बिजली | बिजली गिरने | वज्रपात}
    storm: {en: storms | gale | gales | hurricane | hurricanes | typhoon | typhoons | cyclone | cyclones | tornado |
      tornadoes, fr: tempête | ouragan, de: Sturm | Orkan | Unwetter, es: tormenta | temporal | huracán | vendaval,
      it: tempesta | uragano, ne: हावाहुरी | हुरी | आँधी, hi: तूफ़ान | आँधी | चक्रवात | अंधड़}
    war: {en: wars | civil war | world war | siege | sieges | besieged | invasion | invasions | invaded | invading |
      invaders | battle | sacked | pillaged | shelling | shelled | artillery | troops | army | fighting,
      fr: guerre | bataille | siège,
      de: Krieg | Weltkrieg | Dreißigjähriger Krieg | Dreißigjährigen Krieg | Belagerung | Kämpfe,
      es: guerra | guerra civil | asedio | invasión | batalla,
      it: guerra | assedio | invasione | battaglia | saccheggiato, ne: युद्ध | आक्रमण | सशस्त्र आक्रमण,
      hi: युद्ध | हमला | लड़ाई | जंग | घेराबंदी | चढ़ाई}
    bombing: {en: bomb | bombs | bombed | bombings | bombardment | bombarded | air raid | air raids | air strike |
      blitz, fr: bombardement | bombardé | bombe, de: Bombardierung | Bombenangriff | Luftangriff | Bombe,
      es: bombardeo | bombardeado | bomba, it: bombardamento | bombardato, ne: बम आक्रमण | बम | बम विस्फोट,
      hi: बमबारी | बम हमला | बम धमाका}
    explosion: {en: explosions | exploded | blown up | blew up | dynamite | dynamited | explosive | explosives,
      fr: explosion | dynamité, de: Explosion | Sprengung | gesprengt, es: explosión | voladura,
      it: esplosione | scoppio, ne: विस्फोट, hi: विस्फोट | धमाका}
    vandalism: {en: vandal | vandals | vandalised | vandalized | iconoclasm | iconoclast | iconoclasts | defaced,
      fr: vandalisme | vandalisé, de: Vandalismus | Bildersturm, es: vandalismo, it: vandalismo, ne: तोडफोड,
      hi: तोड़फोड़ | तोड़-फोड़}
    weathering: {en: erosion | eroded | damp | frost | rain | monsoon | water damage,
      fr: intempéries | érosion | humidité, de: Verwitterung | Feuchtigkeit | Witterung,
      es: intemperie | erosión | humedad, it: intemperie | erosione | umidità,
      ne: क्षयीकरण | घामपानी | ओस | चुहिएको पानी, hi: अपक्षय | क्षरण | नमी | सीलन | मौसम की मार}
    neglect: {en: neglected | abandoned | abandonment | poorly maintained, fr: négligence | abandon | abandonné,
      de: Vernachlässigung | Verfall | verfiel | Verwahrlosung, es: abandono | abandonado | desidia,
      it: incuria | abbandono | abbandonato, ne: बेवास्ता | रेखदेखको अभाव, hi: उपेक्षा}
    landslide: {en: landslides | avalanche | subsidence, fr: glissement de terrain | éboulement,
      de: Erdrutsch | Bergsturz | Lawine, es: deslizamiento de tierra | alud, it: frana | valanga, ne: पहिरो | हिमपहिरो,
      hi: भूस्खलन}
    eruption: {en: volcano | volcanic | volcanic eruption, fr: éruption | éruption volcanique, de: Vulkanausbruch,
      es: erupción, it: eruzione, ne: ज्वालामुखी विस्फोट, hi: ज्वालामुखी विस्फोट | ज्वालामुखी}
    demolition: {en: demolish | demolished | demolishing | dismantled | pulled down | torn down | razed,
      fr: démolition | démoli | démolie | rasé | démonté,
      de: Abriss | Abbruch | abgerissen | abgebrochen | abgetragen | geschleift,
      es: demolición | derribo | demolido | derribado, it: demolizione | demolito | abbattuto | abbattere,
      ne: भत्काउने काम | भत्काइएको | भत्काइयो | भत्काइदियो | भत्काएर,
      hi: विध्वंस | ढहा दिया | गिरा दिया | तोड़ डाला | ज़मींदोज़}
    theft: {en: stolen | stole | thief | thieves | robbed | robbery | loot | looted | looting | looters,
      fr: vol | volé | dérobé, de: Diebstahl | gestohlen | Raub | geraubt | entwendet,
      es: robo | robado | expolio | sustraído, it: furto | rubato | trafugato, ne: चोरी | चोरिएको | चोरियो | चोर,
      hi: चोरी | चुरा | चुराई | चुरा लिया | चुराकर | लूटपाट}

materials:
  type: crm:E57_Material
  open: true
  implied: [
    bau, baus, bauten, bauweise, gebäude, gebäuden, haus, kirche, trakt, flügel, konstruktion, skelettbau, massivbau,
    sichtig, sichtige, sichtiger, sichtiges,
  ]
  terms:
    stone: {match: aat:300011176, en: stones | stonework | stone work, fr: pierre, de: Stein | Naturstein | steinern,
      es: piedra, it: pietra, ne: ढुङ्गा | प्रस्तर | शिला, hi: पत्थर | पाषाण}
    ashlar: {match: aat:300011701, en: dressed stone, fr: pierre de taille, de: Quader | Quaderstein | Werkstein,
      es: sillería | sillar | piedra de sillería, it: concio | pietra da taglio, ne: कुँदिएको ढुङ्गा, hi: तराशा पत्थर}
    masonry: {match: aat:300015332, fr: maçonnerie, de: Mauerwerk, es: albañilería, it: muratura, ne: गारो, hi: चिनाई}
    rubble masonry: {match: aat:300262576, en: rubble | rubble stone, fr: moellon, de: Bruchstein | Bruchsteinmauerwerk,
      es: mampostería | mampostería de piedra, it: pietrame, ne: नकुँदिएको ढुङ्गा, hi: अनगढ़ पत्थर}
    rock: {match: aat:300011692, fr: roche | roc, de: Fels, es: roca, it: roccia, ne: चट्टान, hi: चट्टान}
    brick: {match: aat:300010463, en: bricks | brickwork | facebrick | face brick, fr: brique,
      de: Backstein | Ziegelstein | Ziegel, es: ladrillo, it: mattone | laterizio, ne: इँटा | इट्टा,
      hi: ईंट | पकी ईंटों}
    clinker brick: {match: aat:300010599, fr: brique clinker, de: Klinker, es: ladrillo clínker, it: clinker,
      ne: क्लिङ्कर इँटा, hi: क्लिंकर ईंट}
    mud brick: {match: aat:300081146, en: mud bricks | mudbrick | adobe, fr: brique crue, de: Lehmziegel, es: adobe,
      it: mattone crudo, ne: काँचो इँटा, hi: कच्ची ईंट}
    mud: {match: aat:300014337, fr: boue, de: Lehm, es: barro, it: fango, ne: हिलो, hi: गारा}
    earth: {match: aat:300011734, fr: terre, de: Erde, es: tierra, it: terra, ne: माटो, hi: मिट्टी}
    rammed earth: {match: aat:300014365, fr: pisé, de: Stampflehm, es: tapial, it: terra battuta, ne: खाँदिएको माटो,
      hi: कुटी हुई मिट्टी}
    wood: {match: aat:300011914, en: wooden | timber, fr: bois, de: Holz | hölzern, es: madera,
      it: legno | ligneo | lignea, ne: काठ | काष्ठ, hi: लकड़ी}
    timber frame: {en: timber framed | timber framing | half timbered | half timbering, fr: pan de bois | colombage,
      de: Fachwerk, es: entramado de madera, it: graticcio, ne: काठको ढाँचा, hi: लकड़ी का ढाँचा}
    weatherboard: {match: aat:300014862, en: clapboard, fr: bardage à clin, de: Stülpschalung, es: tabla solapada,
      it: tavole sovrapposte, ne: खप्टिएको फल्याक, hi: परतदार तख़्ता}
    oak: {match: aat:300012264, fr: chêne, de: Eiche | Eichenholz, es: roble, it: quercia | rovere, ne: बाँझ, hi: बलूत}
    teak: {match: aat:300012453, fr: teck, de: Teakholz, es: teca, it: teak, ne: टिक, hi: सागौन}
    cedar: {match: aat:300012514, fr: cèdre, de: Zedernholz | Zeder, es: cedro, it: cedro, ne: देवदार, hi: देवदार}
    cypress: {match: aat:300012540, fr: cyprès, de: Zypressenholz | Zypresse, es: ciprés, it: cipresso, ne: साइप्रस,
      hi: सरू}
    poplar: {match: aat:300012363, fr: peuplier, de: Pappelholz | Pappel, es: álamo | chopo, it: pioppo, ne: लहरे पीपल,
      hi: पॉपलर}
    bamboo: {match: aat:300011873, fr: bambou, de: Bambus, es: bambú, it: bambù, ne: बाँस, hi: बाँस}
    thatch: {en: thatched, fr: chaume, de: Reet, es: techo de paja, it: tetto di paglia, ne: खर, hi: फूस}
    marble: {match: aat:300011443, fr: marbre, de: Marmor, es: mármol, it: marmo, ne: सङ्गमरमर, hi: संगमरमर}
    granite: {match: aat:300011183, fr: granit, de: Granit, es: granito, it: granito, ne: ग्रेनाइट, hi: ग्रेनाइट}
    sandstone: {match: aat:300011376, fr: grès, de: Sandstein, es: arenisca | piedra arenisca,
      it: arenaria | pietra arenaria, ne: बलौटे ढुङ्गा, hi: बलुआ पत्थर | बलुए पत्थर}
    limestone: {match: aat:300011286, fr: calcaire | pierre calcaire, de: Kalkstein, es: caliza | piedra caliza,
      it: calcare | pietra calcarea, ne: चुनढुङ्गा, hi: चूना पत्थर}
    basalt: {match: aat:300011222, fr: basalte, de: Basalt, es: basalto, it: basalto, ne: बेसाल्ट, hi: बेसाल्ट}
    andesite: {match: aat:300011213, fr: andésite, de: Andesit, es: andesita, it: andesite, ne: एन्डेसाइट, hi: एंडेसाइट}
    laterite: {match: aat:300014334, fr: latérite, de: Laterit, es: laterita, it: laterite, ne: लेटराइट, hi: लैटेराइट}
    travertine: {match: aat:300011329, fr: travertin, de: Travertin, es: travertino, it: travertino, ne: ट्राभर्टिन,
      hi: ट्रैवर्टीन}
    tuff: {match: aat:300011264, fr: tuf volcanique, de: Tuff | Tuffstein, es: toba volcánica, it: tufo, ne: टफ,
      hi: टफ़}
    schist: {match: aat:300011626, fr: schiste, de: kristalliner Schiefer, es: esquisto, it: scisto, ne: सिस्ट,
      hi: शिस्ट}
    slate: {match: aat:300011646, fr: ardoise, de: Schiefer, es: pizarra, it: ardesia, ne: स्लेट, hi: स्लेट}
    flint: {match: aat:300011143, fr: silex, de: Feuerstein, es: sílex | pedernal, it: selce, ne: चकमक, hi: चकमक}
    soapstone: {match: aat:300011665, en: steatite, fr: stéatite, de: Speckstein, es: esteatita,
      it: steatite | pietra ollare, ne: खरी ढुङ्गा, hi: सेलखड़ी}
    alabaster: {match: aat:300011101, fr: albâtre, de: Alabaster, es: alabastro, it: alabastro, ne: अलाबास्टर,
      hi: अलबास्टर}
    diorite: {match: aat:300011214, fr: diorite, de: Diorit, es: diorita, it: diorite, ne: डायोराइट, hi: डायोराइट}
    granodiorite: {match: aat:300011210, fr: granodiorite, de: Granodiorit, es: granodiorita, it: granodiorite,
      ne: ग्रानोडायोराइट, hi: ग्रैनोडायोराइट}
    jade: {match: aat:300011119, fr: jade, de: Jade, es: jade, it: giada, ne: जेड, hi: जेड}
    coral: {match: aat:300011800, fr: corail, de: Koralle, es: coral, it: corallo, ne: मुगा, hi: मूँगा}
    terracotta: {match: aat:300010669, en: terra cotta, fr: terre cuite, de: Terrakotta, es: terracota, it: terracotta,
      ne: टेराकोटा, hi: टेराकोटा}
    tile: {match: aat:300010676, en: tiled, fr: tuile, de: Dachziegel, es: teja, it: tegola, ne: टायल | झिँगटी,
      hi: खपरैल}
    clay: {match: aat:300010439, fr: argile, de: Ton, es: arcilla, it: argilla, ne: चिम्ट्याइलो माटो, hi: चिकनी मिट्टी}
    porcelain: {match: aat:300010662, fr: porcelaine, de: Porzellan, es: porcelana, it: porcellana, ne: पोर्सिलेन,
      hi: चीनी मिट्टी}
    stucco: {match: aat:300014966, en: stuccoed, fr: stuc, de: Stuck, es: estuco, it: stucco, ne: स्टको, hi: गचकारी}
    plaster: {match: aat:300014922, en: plastered, fr: plâtre | enduit, de: Putz | verputzt | Gips, es: yeso | enlucido,
      it: intonaco, ne: प्लास्टर, hi: पलस्तर}
    lime: {match: aat:300011736, fr: chaux, de: Kalk, es: cal, it: calce, ne: चुन | चुना, hi: चूना}
    surkhi: {fr: surkhi, de: Surkhi, es: surkhi, it: surkhi, ne: सुर्की, hi: सुर्ख़ी}
    concrete: {match: aat:300010737, fr: béton, de: Beton, es: hormigón, it: calcestruzzo, ne: कङ्क्रिट, hi: कंक्रीट}
    reinforced concrete: {match: aat:300010775, fr: béton armé, de: Stahlbeton, es: hormigón armado,
      it: cemento armato | calcestruzzo armato, ne: प्रबलित कङ्क्रिट, hi: प्रबलित कंक्रीट}
    cement: {match: aat:300010362, fr: ciment, de: Zement, es: cemento, it: cemento, ne: सिमेन्ट, hi: सीमेंट}
    metal: {match: aat:300010900, fr: métal, de: Metall, es: metal, it: metallo, ne: धातु, hi: धातु}
    bronze: {match: aat:300010957, fr: bronze, de: Bronze, es: bronce, it: bronzo, ne: काँस, hi: कांस्य | काँसा}
    copper: {match: aat:300011020, fr: cuivre, de: Kupfer, es: cobre, it: rame, ne: तामा, hi: ताँबा | ताम्र}
    brass: {match: aat:300010946, fr: laiton, de: Messing, es: latón, it: ottone, ne: पित्तल, hi: पीतल}
    iron: {match: aat:300011002, fr: fer, de: Eisen, es: hierro, it: ferro, ne: फलाम, hi: लोहा}
    cast iron: {match: aat:300011004, fr: fonte, de: Gusseisen, es: hierro fundido, it: ghisa, ne: ढलौटे फलाम,
      hi: ढलवाँ लोहा}
    steel: {match: aat:300133751, fr: acier, de: Stahl, es: acero, it: acciaio, ne: इस्पात, hi: इस्पात | फ़ौलाद}
    gold: {match: aat:300011021, fr: or, de: Gold, es: oro, it: oro, ne: सुन, hi: सोना | स्वर्ण}
    silver: {match: aat:300011029, fr: argent, de: Silber, es: plata, it: argento, ne: चाँदी, hi: चाँदी}
    glass: {match: aat:300010797, fr: verre, de: Glas, es: vidrio, it: vetro, ne: काँच, hi: काँच}
    ivory: {match: aat:300011857, fr: ivoire, de: Elfenbein, es: marfil, it: avorio, ne: हस्तिहाड, hi: हाथीदाँत}
    bone: {match: aat:300011798, fr: os, de: Knochen, es: hueso, it: osso, ne: हाड, hi: हड्डी}
    canvas: {match: aat:300014078, fr: toile, de: Leinwand, es: lienzo, it: tela da pittura, ne: क्यानभास, hi: कैनवस}
    linen: {match: aat:300014069, fr: lin, de: Leinen, es: lino, it: lino, ne: लिनेन, hi: लिनन}
    cotton: {en: cotton cloth, fr: coton, de: Baumwolle, es: algodón, it: cotone, ne: सुती कपडा | सूती कपडा,
      hi: सूती कपड़ा}
    silk: {fr: soie, de: Seide, es: seda, it: seta, ne: रेसम, hi: रेशम}
    wool: {en: woollen, fr: laine, de: Wolle, es: lana, it: lana, ne: ऊन, hi: ऊन}
    paper: {match: aat:300014109, fr: papier, de: Papier, es: papel, it: carta, ne: कागज, hi: काग़ज़}
    parchment: {match: aat:300011851, en: vellum, fr: parchemin, de: Pergament, es: pergamino, it: pergamena,
      ne: चर्मपत्र, hi: चर्मपत्र}
    papyrus: {match: aat:300014127, fr: papyrus, de: Papyrus, es: papiro, it: papiro, ne: प्यापिरस, hi: पपाइरस}
    palm leaf: {match: aat:300011894, en: palm leaves, fr: feuille de palmier, de: Palmblatt, es: hoja de palma,
      it: foglia di palma, ne: ताडपत्र, hi: ताड़पत्र}

styles:
  type: h:Style
  open: true
  implied: [style, Stil, estilo, stile, शैली, शैलीको, शैलीमा]
  terms:
    Classical: {fr: classique, de: klassisch, es: clásico, it: classico, ne: शास्त्रीय, hi: शास्त्रीय}
    Doric: {match: aat:300020111, fr: dorique, de: dorisch, es: dórico, it: dorico, ne: डोरिक, hi: डोरिक}
    Ionic: {match: aat:300020112, fr: ionique, de: ionisch, es: jónico, it: ionico, ne: आयोनिक, hi: आयोनिक}
    Corinthian: {match: aat:300020110, fr: corinthien, de: korinthisch, es: corintio | corintia,
      it: corinzio | corinzia, ne: कोरिन्थियन, hi: कोरिंथियन}
    Hellenistic: {match: aat:300020101, fr: hellénistique, de: hellenistisch, es: helenístico, it: ellenistico,
      ne: हेलेनिस्टिक, hi: हेलेनिस्टिक}
    Ancient Roman: {match: aat:300020533, en: Roman, fr: romain, de: römisch, es: romano, it: romano, ne: रोमन,
      hi: रोमन}
    Byzantine: {match: aat:300020669, fr: byzantin, de: byzantinisch, es: bizantino, it: bizantino, ne: बाइजेन्टाइन,
      hi: बाइज़ेंटाइन}
    Carolingian: {match: aat:300020764, fr: carolingien, de: karolingisch, es: carolingio | carolingia,
      it: carolingio | carolingia, ne: क्यारोलिन्जियन, hi: कैरोलिंजियन}
    Romanesque: {match: aat:300020768, fr: roman | romane | romanes | style roman | art roman, de: Romanik | romanisch,
      es: románico, it: romanico, ne: रोमानेस्क, hi: रोमनेस्क}
    Norman: {fr: normand | normande, de: normannisch, es: normando | normanda, it: normanno | normanna, ne: नर्मन,
      hi: नॉर्मन}
    Gothic: {match: aat:300020775, fr: gothique, de: Gotik | gotisch, es: gótico | ojival, it: gotico, ne: गोथिक,
      hi: गोथिक | गॉथिक}
    Late Gothic: {match: aat:300020783, fr: gothique tardif, de: Spätgotik | spätgotisch | spgot.,
      es: gótico tardío | tardogótico, it: tardogotico | tardo gotico, ne: उत्तर गोथिक, hi: उत्तर गोथिक}
    Early English: {match: aat:300020796, fr: gothique primaire anglais, de: Early English, es: gótico inglés temprano,
      it: primo gotico inglese, ne: प्रारम्भिक अङ्ग्रेजी गोथिक, hi: प्रारंभिक अंग्रेज़ी गोथिक}
    Decorated: {en: Decorated Gothic, fr: gothique décoré, de: Decorated Style, es: gótico decorado,
      it: gotico decorato, ne: अलङ्कृत गोथिक, hi: अलंकृत गोथिक}
    Perpendicular: {match: aat:300020803, en: Perpendicular Gothic, fr: gothique perpendiculaire,
      de: Perpendicular Style, es: gótico perpendicular, it: gotico perpendicolare, ne: लम्बवत् गोथिक, hi: लंबवत गोथिक}
    Flamboyant: {match: aat:300020862, en: Flamboyant Gothic, fr: gothique flamboyant | flamboyant, de: Flamboyant,
      es: gótico flamígero | flamígero, it: gotico fiammeggiante, ne: फ्लाम्बोयन्ट, hi: फ़्लैम्बॉयंट}
    Rayonnant: {match: aat:300020859, fr: gothique rayonnant | rayonnant, de: Rayonnant, es: gótico radiante,
      it: gotico radiante, ne: रेयोनाँ, hi: रेयोनां}
    Manueline: {match: aat:300020935, fr: manuélin, de: Manuelinik | manuelinisch, es: manuelino, it: manuelino,
      ne: म्यानुएलिन, hi: मैनुएलिन}
    Mudéjar: {match: aat:300020944, fr: mudéjar, de: Mudéjarstil, es: mudéjar, it: mudéjar, ne: मुदेहार, hi: मुदेहार}
    Moorish: {match: aat:300021016, fr: mauresque, de: maurisch, es: hispanomusulmán, it: moresco | moresca, ne: मुरिस,
      hi: मूरिश}
    Plateresque: {match: aat:300021131, fr: plateresque, de: plateresk, es: plateresco, it: plateresco, ne: प्लाटेरेस्क,
      hi: प्लेटरेस्क}
    Renaissance: {match: aat:300021140, fr: Renaissance, de: Renaissance | Renss., es: renacentista | Renacimiento,
      it: rinascimentale | Rinascimento, ne: पुनर्जागरण, hi: पुनर्जागरण}
    Mannerist: {match: aat:300021144, en: Mannerism, fr: maniériste | maniérisme, de: Manierismus | manieristisch,
      es: manierista | manierismo, it: manierista | manierismo, ne: म्यानरिस्ट, hi: मैनरिस्ट}
    Palladian: {match: aat:300021161, fr: palladien, de: Palladianismus | palladianisch, es: palladiano, it: palladiano,
      ne: पालाडियन, hi: पैलेडियन}
    Tudor: {match: aat:300021035, fr: Tudor, de: Tudorstil, es: Tudor, it: Tudor, ne: ट्युडर, hi: ट्यूडर}
    Elizabethan: {match: aat:300021036, fr: élisabéthain, de: elisabethanisch, es: isabelino inglés, it: elisabettiano,
      ne: एलिजाबेथन, hi: एलिज़ाबेथन}
    Jacobean: {match: aat:300107014, fr: jacobéen, de: jakobinisch, es: jacobino, it: giacobiano, ne: ज्याकोबियन,
      hi: जैकोबियन}
    Baroque: {match: aat:300021147, fr: baroque, de: Barock, es: barroco, it: barocco | barocca | barocche, ne: बारोक,
      hi: बरोक}
    Churrigueresque: {match: aat:300132977, fr: churrigueresque, de: Churriguerismus, es: churrigueresco,
      it: churrigueresco, ne: चुरिगेरेस्क, hi: चुरिगेरेस्क}
    Rococo: {match: aat:300021155, fr: rococo, de: Rokoko, es: rococó, it: rococò, ne: रोकोको, hi: रोकोको}
    Georgian: {match: aat:300021048, fr: georgien, de: georgianisch, es: georgiano, it: georgiano, ne: जर्जियन,
      hi: जॉर्जियन}
    Neoclassical: {match: aat:300021477, en: neo classical | neoclassic | neoclassicism,
      fr: néoclassique | néo-classique | néoclassicisme, de: Klassizismus | klassizistisch | neoklassisch,
      es: neoclásico | neoclasicismo, it: neoclassico | neoclassicismo, ne: नवशास्त्रीय | नियोक्लासिकल, hi: नवशास्त्रीय}
    Late Neoclassical: {fr: néoclassique tardif, de: Spätklassizismus | spätklassizistisch, es: neoclásico tardío,
      it: tardo neoclassico, ne: उत्तर नवशास्त्रीय, hi: उत्तर नवशास्त्रीय}
    Historicist: {en: historicism, fr: historiciste | historicisme, de: Historismus | historistisch | historisierend,
      es: historicista | historicismo, it: storicista | storicismo, ne: इतिहासवादी, hi: इतिहासवादी}
    Greek Revival: {match: aat:300021456, fr: néo-grec, de: Greek Revival, es: neogriego, it: neogreco, ne: नवग्रिक,
      hi: नव-यूनानी}
    Gothic Revival: {match: aat:300021452, en: neo gothic | neogothic, fr: néogothique | néo-gothique,
      de: Neugotik | neugotisch | neogotisch, es: neogótico, it: neogotico, ne: नवगोथिक, hi: नव-गॉथिक | नव-गोथिक}
    Romanesque Revival: {match: aat:300021467, en: neo romanesque, fr: néo-roman | néoroman,
      de: Neuromanik | neuromanisch | neoromanisch, es: neorrománico, it: neoromanico, ne: नवरोमानेस्क, hi: नव-रोमनेस्क}
    Renaissance Revival: {match: aat:300021464, en: neo renaissance, fr: néo-Renaissance,
      de: Neorenaissance | Neurenaissance, es: neorrenacentista, it: neorinascimentale, ne: नवपुनर्जागरण,
      hi: नव-पुनर्जागरण}
    Baroque Revival: {match: aat:300021444, en: neo baroque, fr: néo-baroque, de: Neubarock | Neobarock, es: neobarroco,
      it: neobarocco, ne: नवबारोक, hi: नव-बरोक}
    Neo-Byzantine: {match: aat:300021446, en: byzantine revival, fr: néo-byzantin, de: neobyzantinisch,
      es: neobizantino, it: neobizantino, ne: नवबाइजेन्टाइन, hi: नव-बाइज़ेंटाइन}
    Colonial Revival: {fr: néo-colonial, de: Colonial Revival, es: neocolonial, it: neocoloniale, ne: नवऔपनिवेशिक,
      hi: नव-औपनिवेशिक}
    Italianate: {fr: italianisant | italianisante, de: italianisierend, es: italianizante, it: italianeggiante,
      ne: इटालियनेट, hi: इटैलियनेट}
    Victorian: {match: aat:300021232, fr: victorien, de: viktorianisch, es: victoriano, it: vittoriano, ne: भिक्टोरियन,
      hi: विक्टोरियन}
    Queen Anne: {fr: Queen Anne, de: Queen-Anne-Stil, es: reina Ana, it: regina Anna, ne: क्विन एन, hi: क्वीन ऐन}
    Beaux-Arts: {match: aat:300021433, fr: Beaux-Arts, de: Beaux-Arts, es: Beaux-Arts, it: Beaux-Arts, ne: बोज-आर,
      hi: बोज़-आर}
    Arts and Crafts: {match: aat:300266319, fr: Arts and Crafts, de: Arts and Crafts, es: Arts and Crafts,
      it: Arts and Crafts, ne: आर्ट्स एन्ड क्राफ्ट्स, hi: आर्ट्स एंड क्राफ़्ट्स}
    Art Nouveau: {match: aat:300021430, fr: Art nouveau, de: Jugendstil, es: Art Nouveau | modernista | modernismo,
      it: Liberty, ne: आर्ट नुभो, hi: आर्ट नूवो}
    Reform style: {fr: architecture de la réforme, de: Reformstil | Reformarchitektur, es: arquitectura de la reforma,
      it: architettura della riforma, ne: सुधार शैली, hi: सुधार शैली}
    Heimatschutz: {fr: Heimatschutz, de: Heimatschutzstil | Heimatschutzarchitektur, es: Heimatschutz, it: Heimatschutz,
      ne: हाइमाटसुट्स, hi: हाइमाटशुत्स}
    Expressionist: {match: aat:300021502, en: expressionism, fr: expressionniste,
      de: Expressionismus | expressionistisch, es: expresionista, it: espressionista, ne: अभिव्यञ्जनावादी,
      hi: अभिव्यंजनावादी}
    Art Deco: {match: aat:300021426, fr: Art déco, de: Art déco, es: art déco, it: art déco, ne: आर्ट डेको,
      hi: आर्ट डेको}
    Modernist: {match: aat:300021474, en: modernism | modern movement, fr: moderniste | mouvement moderne,
      de: Klassische Moderne, es: Movimiento Moderno, it: modernista | modernismo, ne: आधुनिकतावादी, hi: आधुनिकतावादी}
    Brutalist: {match: aat:300112048, en: brutalism, fr: brutaliste, de: Brutalismus | brutalistisch, es: brutalista,
      it: brutalista, ne: ब्रुटलिस्ट, hi: ब्रूटलिस्ट}
    Colonial: {fr: colonial, de: Kolonialstil, es: colonial, it: coloniale, ne: औपनिवेशिक, hi: औपनिवेशिक}
    Islamic: {match: aat:300380013, fr: islamique, de: islamisch, es: islámico, it: islamico, ne: इस्लामी, hi: इस्लामी}
    Ottoman: {match: aat:300021614, fr: ottoman, de: osmanisch, es: otomano, it: ottomano, ne: अटोमन, hi: उस्मानी}
    Seljuk: {match: aat:300021736, fr: seldjoukide, de: seldschukisch, es: selyúcida, it: selgiuchide, ne: सेल्जुक,
      hi: सल्जूक़}
    Mamluk: {match: aat:300021601, fr: mamelouk, de: mamlukisch, es: mameluco, it: mamelucco, ne: मामलुक, hi: ममलूक}
    Abbasid: {match: aat:300021521, fr: abbasside, de: abbasidisch, es: abasí, it: abbaside, ne: अब्बासी, hi: अब्बासी}
    Timurid: {match: aat:300021796, fr: timouride, de: timuridisch, es: timúrida, it: timuride, ne: तैमुरी, hi: तैमूरी}
    Safavid: {match: aat:300021712, fr: séfévide, de: safawidisch, es: safávida, it: safavide, ne: सफाभी, hi: सफ़वी}
    Persian: {fr: persan, de: persisch, es: persa, it: persiano, ne: फारसी, hi: फ़ारसी}
    Sudano-Sahelian: {fr: soudano-sahélien, de: sudano-sahelisch, es: sudano-saheliano, it: sudano-saheliano,
      ne: सुडानो-साहेली, hi: सूडानो-साहेली}
    Khmer: {fr: khmer | khmère, de: Khmer, es: jemer, it: khmer, ne: खमेर, hi: खमेर}
    Tibetan: {match: aat:300018849, fr: tibétain, de: tibetisch, es: tibetano, it: tibetano, ne: तिब्बती, hi: तिब्बती}
    Indo-Islamic: {fr: indo-islamique, de: indo-islamisch, es: indoislámico, it: indo-islamico, ne: भारतीय-इस्लामी,
      hi: हिंद-इस्लामी | इंडो-इस्लामिक}
    Indo-Saracenic: {match: aat:300263420, fr: indo-sarrasin, de: indo-sarazenisch, es: indosarraceno,
      it: indo-saraceno, ne: इन्डो-सारासेनिक, hi: इंडो-सारसेनिक}
    # Nepal
    pagoda: {fr: pagode, de: Pagode | Pagodenstil, es: pagoda, it: pagoda, ne: प्यागोडा | छाने | तले | तल्ले,
      hi: पगोडा | पैगोडा}
    śikhara: {en: shikhara | shikhar | shikara, fr: shikhara, de: Shikhara, es: shikhara, it: shikhara, ne: शिखर,
      hi: शिखर}
    śikharakūṭa: {fr: shikharakuta, de: Shikharakuta, es: shikharakuta, it: shikharakuta, ne: शिखरकूट, hi: शिखरकूट}
    granthakūṭa: {fr: granthakuta, de: Granthakuta, es: granthakuta, it: granthakuta, ne: ग्रन्थकूट, hi: ग्रंथकूट}
    dome: {en: domed | gumbaja | gumbaj, fr: à coupole, de: Kuppelstil, es: de cúpula, it: a cupola, ne: गुम्बज,
      hi: गुंबद}
    Newar: {en: newari, fr: néwar, de: Newar, es: newar, it: newar, ne: नेवार | नेवारी, hi: नेवार | नेवारी}
    Malla: {match: aat:300018828, fr: Malla, de: Malla, es: Malla, it: Malla, ne: मल्ल | मल्लकालीन, hi: मल्ल}
    Rāṇā: {fr: Rana, de: Rana, es: Rana, it: Rana, ne: राणा | राणाकालीन, hi: राणा}
    Mughal: {match: aat:300018939, en: moghul | mogul, fr: moghol, de: Mogulstil, es: mogol, it: moghul, ne: मुगल,
      hi: मुग़ल}
    Rajput: {fr: rajpoute, de: Rajputenstil, es: rajput, it: rajput, ne: राजपूत, hi: राजपूत}
    Nāgara: {match: aat:300018969, fr: nagara, de: Nagara, es: nagara, it: nagara, ne: नागर, hi: नागर}
    Drāviḍa: {match: aat:300018967, en: dravidian, fr: dravidien, de: Dravida | dravidisch, es: dravídico,
      it: dravidico, ne: द्रविड, hi: द्रविड़}
    Vesara: {match: aat:300018972, fr: vesara, de: Vesara, es: vesara, it: vesara, ne: वेसर, hi: वेसर}
    Kaliṅga: {fr: Kalinga, de: Kalinga, es: Kalinga, it: Kalinga, ne: कलिङ्ग, hi: कलिंग}
    Hoysala: {match: aat:300018916, fr: Hoysala, de: Hoysala, es: Hoysala, it: Hoysala, ne: होयसल, hi: होयसल}
    Māru-Gurjara: {fr: Maru-Gurjara, de: Maru-Gurjara, es: Maru-Gurjara, it: Maru-Gurjara, ne: मारु-गुर्जर,
      hi: मारू-गुर्जर}
    Gandhāra: {match: aat:300018889, en: gandharan, fr: Gandhara, de: Gandhara, es: Gandhara, it: Gandhara, ne: गान्धार,
      hi: गांधार}
    Kushan: {match: aat:300018886, fr: kouchan, de: Kuschana, es: kushán, it: kushana, ne: कुषाण, hi: कुषाण}

# What a building, site or object is. "&name" lets `functions` repeat a term.
monument_types:
  type: crm:E55_Type
  open: true
  terms:
    # Worship
    place of worship: &place-of-worship {match: fish:92933, en: house of worship, fr: lieu de culte,
      de: Kultstätte | Gotteshaus, es: lugar de culto, it: luogo di culto, ne: प्रार्थनास्थल,
      hi: उपासना-स्थल | इबादतगाह | उपासनागृह}
    temple: &temple {match: fish:70196, en: mandir | mandira, fr: temple, de: Tempel, es: templo,
      it: tempio | templi | tempietto, ne: मन्दिर | देवालय | देवल, hi: मंदिर}
    shrine: {match: fish:70184, fr: lieu saint, de: Schrein, es: adoratorio, it: sacello, ne: देवस्थल | पीठ,
      hi: देवस्थान | मज़ार | दरगाह}
    sanctuary: {fr: sanctuaire, de: Heiligtum, es: santuario, it: santuario, ne: पवित्र स्थल, hi: पवित्र स्थल}
    pilgrimage site: &pilgrimage-site {en: place of pilgrimage | pilgrimage destination, fr: lieu de pèlerinage,
      de: Wallfahrtsort, es: lugar de peregrinación | destino de peregrinación, it: luogo di pellegrinaggio,
      ne: तीर्थस्थल | तीर्थ, hi: तीर्थस्थल | तीर्थ | धाम}
    church: &church {match: fish:69980, en: kirk, fr: église, de: Kirche, es: iglesia | templo, it: chiesa | chiesuola,
      ne: गिर्जाघर | चर्च, hi: गिरजाघर | गिरजा | चर्च}
    parish church: &parish-church {match: fish:69982, fr: église paroissiale, de: Pfarrkirche | Pfarr-K.,
      es: iglesia parroquial, it: chiesa parrocchiale, ne: प्यारिस गिर्जाघर, hi: पैरिश गिरजाघर}
    village church: {fr: église de village, de: Dorfkirche | Dorf-K., es: iglesia rural, it: chiesa di villaggio,
      ne: गाउँको गिर्जाघर, hi: गाँव का गिरजाघर}
    collegiate church: &collegiate-church {match: fish:69981, fr: collégiale, de: Stiftskirche, es: colegiata,
      it: collegiata, ne: कलेजिएट गिर्जाघर, hi: कॉलेजिएट गिरजाघर}
    cathedral: {match: fish:69975, fr: cathédrale, de: Kathedrale, es: catedral, it: cattedrale, ne: क्याथेड्रल,
      hi: कैथेड्रल}
    basilica: {fr: basilique, de: Basilika, es: basílica, it: basilica, ne: बासिलिका, hi: बेसिलिका}
    chapel: &chapel {match: fish:69967, fr: chapelle, de: Kapelle, es: capilla, it: cappella, ne: च्यापल, hi: चैपल}
    oratory: {fr: oratoire, de: Oratorium, es: oratorio, it: oratorio, ne: प्रार्थनाकक्ष, hi: प्रार्थना-कक्ष}
    hermitage: {match: fish:70099, fr: ermitage, de: Einsiedelei, es: ermita, it: eremo, ne: एकान्त आश्रम,
      hi: एकांत आश्रम}
    monastery: &monastery {match: fish:70152, fr: monastère, de: Kloster | Klosteranlage | Klst., es: monasterio,
      it: monastero, ne: गुम्बा | मठ, hi: मठ | गोम्पा}
    abbey: {match: fish:70120, fr: abbaye, de: Abtei, es: abadía, it: abbazia, ne: एबी, hi: ऐबी}
    priory: {match: fish:70177, fr: prieuré, de: Priorat, es: priorato, it: priorato, ne: प्रायरी, hi: प्रायरी}
    convent: &convent {fr: couvent, de: Konvent, es: convento, it: convento, ne: कन्भेन्ट, hi: कॉन्वेंट}
    mission: {fr: mission, de: Missionsstation, es: misión, it: missione, ne: मिसन, hi: मिशन}
    mosque: &mosque {match: fish:70110, en: masjid, fr: mosquée, de: Moschee, es: mezquita, it: moschea, ne: मस्जिद,
      hi: मस्जिद}
    synagogue: {match: fish:70195, fr: synagogue, de: Synagoge, es: sinagoga, it: sinagoga, ne: सिनागग, hi: सिनेगॉग}
    gurdwara: {match: fish:94397, en: gurudwara, fr: gurdwara, de: Gurdwara, es: gurdwara, it: gurdwara, ne: गुरुद्वारा,
      hi: गुरुद्वारा}
    stupa: {fr: stoupa, de: Stupa, es: estupa, it: stupa, ne: स्तूप, hi: स्तूप}
    pagoda: {fr: pagode, de: Pagode, es: pagoda, it: pagoda, ne: प्यागोडा, hi: पगोडा}
    # Burial and memory
    tomb: {match: fish:70092, fr: tombeau | tombe, de: Grabmal | Grab, es: tumba | sepulcro, it: tomba | sepolcro,
      ne: चिहान | समाधि, hi: मक़बरा | क़ब्र | समाधि}
    mausoleum: &mausoleum {match: fish:70087, fr: mausolée, de: Mausoleum, es: mausoleo, it: mausoleo, ne: समाधि भवन,
      hi: समाधि-भवन}
    cemetery: {match: fish:70053, en: graveyard, fr: cimetière, de: Friedhof, es: cementerio, it: cimitero,
      ne: चिहानघारी, hi: क़ब्रिस्तान}
    necropolis: {fr: nécropole, de: Nekropole, es: necrópolis, it: necropoli, ne: समाधिक्षेत्र, hi: समाधि-क्षेत्र}
    tumulus: {match: fish:70000, en: tumuli | burial mound | barrow, fr: tumulus, de: Grabhügel | Hügelgrab, es: túmulo,
      it: tumulo, ne: चिहान ढिस्को, hi: समाधि-टीला}
    dolmen: {fr: dolmen, de: Dolmen, es: dolmen, it: dolmen, ne: डोल्मेन, hi: डोलमेन}
    megalithic monument: {en: megalith, fr: mégalithe | monument mégalithique, de: Megalithanlage,
      es: monumento megalítico, it: monumento megalitico, ne: महापाषाण स्मारक, hi: महापाषाण स्मारक}
    monument: {fr: monument, de: Denkmal | Baudenkmal, es: monumento, it: monumento, ne: स्मारक, hi: स्मारक}
    memorial: {match: fish:68765, fr: mémorial | monument commémoratif, de: Gedenkstätte, es: monumento conmemorativo,
      it: memoriale, ne: स्मृतिस्थल, hi: स्मृति-स्थल}
    war memorial: {match: fish:68771, fr: monument aux morts, de: Kriegerdenkmal, es: monumento a los caídos,
      it: monumento ai caduti, ne: युद्ध स्मारक, hi: युद्ध स्मारक}
    obelisk: {match: fish:68774, fr: obélisque, de: Obelisk, es: obelisco, it: obelisco, ne: ओबेलिस्क, hi: ओबिलिस्क}
    pillar: {fr: pilier, de: Pfeiler, es: pilar, it: pilastro, ne: स्तम्भ, hi: स्तंभ}
    triumphal arch: {match: fish:68776, fr: arc de triomphe, de: Triumphbogen, es: arco de triunfo, it: arco di trionfo,
      ne: विजयद्वार, hi: विजय-द्वार}
    # Defence
    castle: {match: fish:68833, fr: château fort, de: Burg | Schloss, es: castillo, it: castello, ne: गढ, hi: गढ़}
    fort: {match: fish:68868, fr: fort, de: Fort, es: fuerte, it: forte, ne: किल्ला | गढी, hi: क़िला | दुर्ग}
    fortress: {match: fish:68880, fr: forteresse, de: Festung, es: fortaleza, it: fortezza, ne: महादुर्ग, hi: महादुर्ग}
    hillfort: {match: fish:68855, en: hill fort, fr: fort de colline, de: Wallburg, es: castro, it: castelliere,
      ne: पहाडी किल्ला, hi: पहाड़ी किला | गिरिदुर्ग}
    fortification: {match: fish:68874, fr: fortification, de: Befestigung, es: fortificación, it: fortificazione,
      ne: किल्लाबन्दी, hi: क़िलेबंदी}
    city wall: {match: fish:71311, en: town wall, fr: enceinte urbaine, de: Stadtmauer, es: muralla urbana,
      it: mura cittadine, ne: नगर पर्खाल, hi: परकोटा}
    tower: {match: fish:70422, fr: tour, de: Turm, es: torre | torreón, it: torre, ne: मिनार | धरहरा, hi: मीनार}
    bell tower: {match: fish:69965, en: belfry, fr: clocher, de: Glockenturm, es: campanario, it: campanile,
      ne: घण्टा मिनार, hi: घंटा-मीनार}
    gate: {en: gateway, fr: porte monumentale | porte de ville, de: Tor | Stadttor, es: puerta de entrada,
      it: porta urbica, ne: द्वार | प्रवेशद्वार, hi: द्वार | प्रवेश-द्वार}
    barracks: &barracks {match: fish:68821, fr: caserne, de: Kaserne, es: cuartel, it: caserma,
      ne: ब्यारेक | सैनिक ब्यारेक, hi: बैरक | फ़ौजी बैरक}
    # Dwellings and farms
    building: {match: fish:70336, en: edifice, fr: bâtiment | édifice, de: Gebäude | Bauwerk, es: edificio,
      it: edificio, ne: भवन, hi: इमारत | भवन}
    house: &house {match: fish:68928, en: dwelling house, fr: maison | maison d'habitation, de: Wohnhaus | Haus,
      es: casa, it: casa, ne: घर, hi: मकान | घर}
    town house: {match: fish:68960, en: townhouse, fr: maison de ville, de: Bürgerhaus | Stadthaus, es: casa urbana,
      it: casa di città, ne: सहरी घर, hi: शहरी मकान}
    country house: {match: fish:68947, fr: maison de campagne, de: Landhaus, es: casa de campo, it: casa di campagna,
      ne: ग्रामीण निवास, hi: देहाती कोठी}
    manor house: {match: fish:68948, fr: manoir, de: Herrenhaus | Gutshaus, es: casa solariega, it: maniero,
      ne: जमिनदारको घर, hi: ज़मींदार की हवेली}
    mansion: {fr: grande demeure, de: herrschaftliches Wohnhaus, es: mansión | casa palaciega, it: dimora signorile,
      ne: हवेली, hi: हवेली | कोठी}
    town mansion: {fr: hôtel particulier | hôtel, de: Stadtpalais, es: palacete urbano, it: palazzetto, ne: सहरी हवेली,
      hi: शहरी हवेली}
    villa: {fr: villa, de: Villa, es: quinta, it: villa, ne: भिल्ला, hi: विला}
    cottage: {fr: maisonnette | chaumière, de: Kate, es: casita, it: casetta, ne: कुटी, hi: कुटिया}
    apartment building: {match: fish:71534, en: apartment house | block of flats, fr: immeuble d'habitation | immeuble,
      de: Mietwohnungshaus | Mietwohnhaus | Mietshaus | Mehrfamilienhaus, es: edificio de viviendas, it: condominio,
      ne: अपार्टमेन्ट भवन, hi: अपार्टमेंट भवन}
    residential and commercial building: {fr: immeuble d'habitation et de commerce, de: Wohn- und Geschäftshaus,
      es: edificio residencial y comercial, it: edificio residenziale e commerciale, ne: आवासीय तथा व्यापारिक भवन,
      hi: आवासीय और व्यावसायिक भवन}
    palace: &palace {match: fish:68949, fr: palais, de: Palast | Schloss, es: palacio, it: palazzo,
      ne: दरबार | राजप्रासाद, hi: महल | राजमहल | प्रासाद}
    royal residence: &royal-residence {fr: résidence royale, de: königliche Residenz, es: residencia real,
      it: residenza reale, ne: राजनिवास, hi: राजनिवास}
    pavilion: {fr: pavillon, de: Pavillon, es: pabellón, it: padiglione, ne: मण्डप, hi: मंडप}
    farm: &farm {match: fish:68621, en: grange, fr: ferme | métairie, de: Bauernhof, es: granja, it: fattoria,
      ne: फार्म, hi: फ़ार्म}
    farmstead: {match: fish:68622, fr: corps de ferme, de: Hofanlage | Hofstelle | Gehöft, es: alquería, it: cascina,
      ne: घरगोठ, hi: खेतबाड़ी}
    farmhouse: {match: fish:68560, en: farm house, fr: maison de ferme, de: Bauernhaus, es: casa de labranza,
      it: casa colonica, ne: किसानको घर, hi: फ़ार्महाउस}
    barn: {match: fish:68547, fr: grange, de: Scheune, es: pajar, it: fienile, ne: मतान, hi: खलिहान}
    granary: &granary {match: fish:68561, fr: grenier à grain, de: Getreidespeicher | Kornspeicher, es: granero,
      it: granaio, ne: भकारी, hi: अन्नागार}
    stable: &stable {match: fish:70413, fr: écurie, de: Pferdestall, es: caballeriza, it: scuderia, ne: तबेला,
      hi: अस्तबल}
    # Public life and work
    town hall: &town-hall {match: fish:68754, en: city hall, fr: hôtel de ville | mairie, de: Rathaus,
      es: ayuntamiento | casa consistorial, it: palazzo comunale, ne: नगर भवन, hi: टाउन हॉल}
    courthouse: &courthouse {match: fish:68725, en: court house, fr: palais de justice,
      de: Gerichtsgebäude | Amtsgericht, es: palacio de justicia, it: palazzo di giustizia, ne: अदालत भवन,
      hi: न्यायालय भवन}
    prison: &prison {match: fish:68735, en: gaol | jail, fr: prison, de: Gefängnis, es: prisión | cárcel,
      it: carcere | prigione, ne: कारागार, hi: जेल | कारागार}
    school: &school {match: fish:68700, en: school building, fr: école, de: Schule | Schulbau | Schulgebäude,
      es: escuela, it: scuola, ne: विद्यालय | पाठशाला, hi: विद्यालय | स्कूल | पाठशाला}
    university: &university {match: fish:68703, fr: université, de: Universität, es: universidad, it: università,
      ne: विश्वविद्यालय, hi: विश्वविद्यालय}
    library: &library {match: fish:68697, fr: bibliothèque, de: Bibliothek, es: biblioteca, it: biblioteca,
      ne: पुस्तकालय, hi: पुस्तकालय}
    museum: &museum {match: fish:68698, fr: musée, de: Museum | Museen, es: museo, it: museo, ne: सङ्ग्रहालय,
      hi: संग्रहालय | म्यूज़ियम}
    theatre: &theatre {match: fish:69957, en: theater, fr: théâtre, de: Theater | Stadttheater, es: teatro, it: teatro,
      ne: नाचघर | नाट्यशाला, hi: नाट्यशाला | रंगमंच}
    amphitheatre: {match: fish:68811, en: amphitheater, fr: amphithéâtre, de: Amphitheater, es: anfiteatro,
      it: anfiteatro, ne: रङ्गभूमि, hi: रंगभूमि}
    cinema: &cinema {match: fish:69938, fr: cinéma, de: Kino, es: cine, it: cinema, ne: सिनेमा हल, hi: सिनेमाघर}
    hospital: &hospital {match: fish:68716, fr: hôpital, de: Krankenhaus | Spital, es: hospital, it: ospedale,
      ne: अस्पताल, hi: अस्पताल}
    hotel: &hotel {match: fish:68792, fr: hôtel de voyageurs | hôtel, de: Hotel, es: hotel, it: albergo, ne: होटल,
      hi: होटल}
    inn: &inn {match: fish:68793, fr: auberge, de: Gasthaus | Gasthof | Gaststätte, es: posada | mesón, it: locanda,
      ne: सराय, hi: सराय}
    shop: &shop {match: fish:68803, fr: magasin | boutique, de: Laden, es: tienda, it: negozio, ne: पसल, hi: दुकान}
    market: &market {match: fish:68796, fr: marché, de: Markt, es: mercado, it: mercato, ne: बजार, hi: बाज़ार}
    office building: {fr: immeuble de bureaux, de: Bürogebäude, es: edificio de oficinas, it: palazzo per uffici,
      ne: कार्यालय भवन, hi: कार्यालय भवन}
    post office: &post-office {match: fish:68685, fr: bureau de poste, de: Postamt, es: oficina de correos,
      it: ufficio postale, ne: हुलाक कार्यालय, hi: डाकघर}
    warehouse: &warehouse {match: fish:68806, fr: entrepôt, de: Lagerhaus, es: almacén, it: magazzino, ne: गोदाम,
      hi: गोदाम}
    workshop: &workshop {match: fish:69435, fr: atelier, de: Werkstatt, es: taller, it: officina, ne: कार्यशाला,
      hi: कार्यशाला}
    factory: &factory {match: fish:69118, fr: usine, de: Fabrik, es: fábrica, it: fabbrica, ne: कारखाना, hi: कारख़ाना}
    ironworks: {match: fish:69237, fr: usine sidérurgique | complexe sidérurgique, de: Eisenhütte, es: ferrería,
      it: ferriera, ne: फलाम कारखाना, hi: लोहे का कारख़ाना}
    mine: &mine {match: fish:69343, fr: mine, de: Bergwerk, es: mina, it: miniera, ne: खानी, hi: खदान}
    mill: {match: fish:69303, fr: moulin, de: Mühle, es: molino, it: mulino, ne: मिल, hi: चक्की}
    windmill: {match: fish:69333, fr: moulin à vent, de: Windmühle, es: molino de viento, it: mulino a vento,
      ne: हावा घट्ट, hi: पवनचक्की}
    watermill: {match: fish:71368, en: water mill, fr: moulin à eau, de: Wassermühle, es: molino de agua,
      it: mulino ad acqua, ne: पानीघट्ट, hi: पनचक्की}
    railway station: {match: fish:70247, en: railroad station | train station, fr: gare, de: Bahnhof,
      es: estación de ferrocarril, it: stazione ferroviaria, ne: रेल स्टेसन, hi: रेलवे स्टेशन}
    bridge: {match: fish:70214, fr: pont, de: Brücke, es: puente, it: ponte, ne: पुल, hi: पुल}
    aqueduct: {match: fish:70432, fr: aqueduc, de: Aquädukt, es: acueducto, it: acquedotto, ne: जलसेतु, hi: जलसेतु}
    canal: {match: fish:70288, fr: canal, de: Kanal, es: canal, it: canale, ne: नहर, hi: नहर}
    lighthouse: {match: fish:68952, fr: phare, de: Leuchtturm, es: faro, it: faro, ne: प्रकाशस्तम्भ, hi: प्रकाशस्तंभ}
    port: &port {match: fish:69464, fr: port, de: Hafen, es: puerto, it: porto, ne: बन्दरगाह, hi: बंदरगाह}
    fountain: {match: fish:69014, fr: fontaine, de: Springbrunnen, es: fuente, it: fontana, ne: फोहरा, hi: फ़व्वारा}
    # Sites
    archaeological site: {en: archeological site, fr: site archéologique, de: archäologische Stätte,
      es: yacimiento arqueológico | sitio arqueológico, it: sito archeologico,
      ne: पुरातात्त्विक स्थल | पुरातात्त्विक क्षेत्र, hi: पुरातात्विक स्थल | पुरास्थल}
    cultural landscape: {fr: paysage culturel, de: Kulturlandschaft, es: paisaje cultural, it: paesaggio culturale,
      ne: सांस्कृतिक भूपरिदृश्य, hi: सांस्कृतिक भूदृश्य}
    monumental complex: {fr: ensemble monumental, de: Denkmalensemble, es: conjunto monumental,
      it: complesso monumentale, ne: स्मारक क्षेत्र, hi: स्मारक परिसर}
    city: {fr: grande ville | ville | cité, de: Großstadt | Stadt, es: ciudad, it: città, ne: नगर | सहर, hi: नगर | शहर}
    town: {match: fish:68750, fr: petite ville | ville, de: Kleinstadt | Stadt, es: villa, it: cittadina, ne: सानो सहर,
      hi: क़स्बा}
    village: {match: fish:69001, fr: village, de: Dorf, es: aldea, it: villaggio, ne: गाउँ, hi: गाँव}
    settlement: {match: fish:68977, fr: établissement humain, de: Siedlung, es: asentamiento, it: insediamento,
      ne: बस्ती, hi: बस्ती}
    square: {match: fish:71754, fr: place publique, de: Platz, es: plaza, it: piazza, ne: चोक, hi: चौक}
    garden: {match: fish:68641, fr: jardin, de: Garten, es: jardín, it: giardino, ne: बगैँचा, hi: उद्यान | बाग़}
    park: {match: fish:69032, fr: parc, de: Park, es: parque, it: parco, ne: पार्क, hi: पार्क}
    cave: {match: fish:70384, fr: grotte, de: Höhle, es: cueva, it: grotta, ne: गुफा, hi: गुफा}
    # Objects
    statue: {match: fish:68775, fr: statue, de: Statue | Standbild, es: estatua, it: statua,
      ne: मूर्ति | प्रतिमा | सालिक, hi: प्रतिमा | मूर्ति | बुत}
    statuette: {match: fishobj:95824, fr: statuette, de: Statuette, es: estatuilla, it: statuetta, ne: सानो मूर्ति,
      hi: लघु मूर्ति}
    sculpture: {match: fishobj:95830, fr: sculpture, de: Skulptur, es: escultura, it: scultura, ne: मूर्तिकला,
      hi: मूर्तिशिल्प}
    relief: {match: fishobj:97139, en: relief panel, fr: relief, de: Relief, es: relieve, it: rilievo, ne: उभार मूर्ति,
      hi: उभारचित्र}
    painting: {fr: peinture | tableau, de: Gemälde, es: pintura | cuadro, it: dipinto, ne: चित्र, hi: चित्र | पेंटिंग}
    oil painting: {fr: peinture à l'huile, de: Ölgemälde, es: pintura al óleo | óleo, it: dipinto a olio, ne: तैलचित्र,
      hi: तैलचित्र}
    portrait: {fr: portrait, de: Porträt | Bildnis, es: retrato, it: ritratto, ne: व्यक्तिचित्र, hi: व्यक्तिचित्र}
    drawing: {fr: dessin, de: Zeichnung, es: dibujo, it: disegno, ne: रेखाचित्र, hi: रेखाचित्र}
    print: {fr: estampe, de: Druckgrafik, es: estampa, it: stampa, ne: छापाचित्र, hi: छापाचित्र}
    lithograph: {fr: lithographie, de: Lithografie | Lithographie, es: litografía, it: litografia, ne: लिथोग्राफ,
      hi: लिथोग्राफ़}
    mosaic: {match: fish:70315, fr: mosaïque, de: Mosaik, es: mosaico, it: mosaico, ne: मोजाइक, hi: मोज़ेक}
    manuscript: {match: fishobj:95385, fr: manuscrit, de: Handschrift, es: manuscrito, it: manoscritto,
      ne: पाण्डुलिपि | हस्तलिखित ग्रन्थ, hi: पांडुलिपि | हस्तलेख | पोथी | हस्तलिखित पोथी}
    book: {match: fishobj:95366, fr: livre, de: Buch, es: libro, it: libro, ne: पुस्तक | ग्रन्थ, hi: पुस्तक | ग्रंथ}
    inscription: {fr: inscription, de: Inschrift, es: inscripción, it: iscrizione, ne: अभिलेख, hi: अभिलेख}
    bell: {match: fishobj:95509, fr: cloche, de: Glocke, es: campana, it: campana, ne: घण्ट | घण्टा, hi: घंटा}
    coin: {match: fishobj:95423, fr: pièce de monnaie, de: Münze, es: moneda, it: moneta, ne: सिक्का, hi: सिक्का}
    sword: {match: fishobj:95221, fr: épée, de: Schwert, es: espada, it: spada, ne: तरबार, hi: तलवार}
    cannon: {match: fishobj:95172, fr: canon, de: Kanone, es: cañón, it: cannone, ne: तोप, hi: तोप}
    # Nepal
    vihara: {en: bihara, fr: vihara, de: Vihara, es: vihara, it: vihara, ne: विहार, hi: विहार}
    chaitya: {en: caitya, fr: chaitya, de: Chaitya, es: chaitya, it: chaitya, ne: चैत्य, hi: चैत्य}
    shakti pitha: {en: shakti peetha | shakti peeth, fr: shakti pitha, de: Shakti Pitha, es: shakti pitha,
      it: shakti pitha, ne: शक्तिपीठ, hi: शक्तिपीठ}
    rest house: &rest-house {en: resthouse | sattal | pati | phalca | dharmashala, fr: maison de repos pour voyageurs,
      de: Rasthaus, es: casa de descanso, it: ricovero per viandanti, ne: पाटी | सत्तल | पौवा | धर्मशाला,
      hi: धर्मशाला | विश्रामगृह}
    stone spout: {en: hiti | dhunge dhara | dhungedhara, fr: fontaine hiti, de: Hiti, es: fuente hiti, it: fontana hiti,
      ne: ढुङ्गेधारा | हिटी, hi: ढुंगेधारा}
    stepwell: {en: step well | baoli, fr: puits à degrés, de: Stufenbrunnen, es: pozo escalonado, it: pozzo a gradini,
      ne: वापी, hi: बावड़ी | सीढ़ीदार कुआँ}
    thangka: {en: thanka, fr: thangka, de: Thangka, es: thangka, it: thangka, ne: थाङ्का, hi: थंका}
    paubha: {fr: paubha, de: Paubha, es: paubha, it: paubha, ne: पौभा, hi: पौभा}

# What a thing is or was used as.
functions:
  type: crm:E55_Type
  open: true
  terms:
    capital: {en: capital city, fr: capitale, de: Hauptstadt, es: capital, it: capitale, ne: राजधानी, hi: राजधानी}
    headquarters: {en: head quarters, fr: siège, de: Hauptsitz, es: sede, it: sede, ne: मुख्यालय, hi: मुख्यालय}
    residence: {en: home | dwelling | private home, fr: résidence | habitation, de: Wohnsitz, es: residencia | vivienda,
      it: residenza | abitazione, ne: निवास, hi: निवास | आवास}
    official residence: {match: fish:94049, fr: résidence officielle, de: Amtssitz, es: residencia oficial,
      it: residenza ufficiale, ne: सरकारी निवास, hi: सरकारी आवास}
    summer residence: {en: summer home, fr: résidence d'été, de: Sommersitz | Sommerresidenz, es: residencia de verano,
      it: residenza estiva, ne: ग्रीष्मकालीन निवास, hi: ग्रीष्मकालीन निवास}
    apartments: {en: apartment | flats, fr: appartements, de: Wohnungen, es: apartamentos, it: appartamenti,
      ne: अपार्टमेन्ट, hi: अपार्टमेंट}
    office: {match: fish:71359, fr: bureau, de: Büro, es: oficina, it: ufficio, ne: कार्यालय, hi: कार्यालय | दफ़्तर}
    classroom: {match: fish:91492, fr: salle de classe, de: Klassenzimmer, es: aula, it: aula, ne: कक्षाकोठा, hi: कक्षा}
    guesthouse: {match: fish:68791, en: guest house, fr: maison d'hôtes, de: Gästehaus, es: hospedería, it: foresteria,
      ne: अतिथिगृह, hi: अतिथिगृह}
    restaurant: {match: fish:68801, fr: restaurant, de: Restaurant, es: restaurante, it: ristorante, ne: रेस्टुरेन्ट,
      hi: रेस्तराँ}
    meeting place: {fr: lieu de réunion, de: Versammlungsort, es: lugar de reunión, it: luogo di riunione, ne: सभास्थल,
      hi: सभास्थल}
    burial place: {en: burial site, fr: lieu de sépulture, de: Grablege, es: lugar de enterramiento,
      it: luogo di sepoltura, ne: समाधिस्थल, hi: शवाधान स्थल}
    archive: {fr: archives, de: Archiv, es: archivo, it: archivio, ne: अभिलेखालय, hi: अभिलेखागार}
    arsenal: {match: fish:68816, en: armoury | armory, fr: arsenal, de: Zeughaus, es: arsenal, it: arsenale,
      ne: हतियार भण्डार, hi: शस्त्रागार}
    stronghold: {fr: place forte, de: Bollwerk, es: plaza fuerte, it: roccaforte, ne: सैनिक गढ, hi: सैन्य गढ़}
    garrison: {fr: garnison, de: Garnison, es: guarnición, it: guarnigione, ne: छाउनी, hi: छावनी | फ़ौजी छावनी}
    guardhouse: {match: fish:68885, fr: corps de garde, de: Wachhaus, es: cuerpo de guardia, it: corpo di guardia,
      ne: पालेघर, hi: पहरा-चौकी}
    hunting lodge: {match: fish:68602, fr: pavillon de chasse, de: Jagdhaus, es: pabellón de caza, it: casino di caccia,
      ne: सिकार शिविर, hi: शिकारगाह}
    # As in monument_types
    museum: *museum
    library: *library
    school: *school
    university: *university
    theatre: *theatre
    cinema: *cinema
    hospital: *hospital
    prison: *prison
    courthouse: *courthouse
    town hall: *town-hall
    barracks: *barracks
    hotel: *hotel
    inn: *inn
    rest house: *rest-house
    shop: *shop
    market: *market
    post office: *post-office
    warehouse: *warehouse
    workshop: *workshop
    factory: *factory
    mine: *mine
    port: *port
    farm: *farm
    granary: *granary
    stable: *stable
    house: *house
    palace: *palace
    royal residence: *royal-residence
    place of worship: *place-of-worship
    pilgrimage site: *pilgrimage-site
    temple: *temple
    mosque: *mosque
    church: *church
    parish church: *parish-church
    collegiate church: *collegiate-church
    chapel: *chapel
    monastery: *monastery
    convent: *convent
    mausoleum: *mausoleum

# Religions, with their denominations and orders.
religions:
  type: crm:E55_Type
  open: true
  implied: [sect, order, ordre, Orden, ordine, सम्प्रदाय]
  terms:
    Buddhism: {en: buddhist, fr: bouddhisme | bouddhiste | bouddhique, de: Buddhismus | buddhistisch,
      es: budismo | budista | búdico, it: buddismo | buddhismo | buddista, ne: बौद्ध धर्म | बौद्ध | बुद्ध धर्म,
      hi: बौद्ध धर्म | बौद्ध}
    Theravada: {en: Theravada Buddhism, fr: theravada, de: Theravada, es: theravada, it: theravada,
      ne: थेरवाद | थेरवादी, hi: थेरवाद}
    Mahayana: {en: Mahayana Buddhism, fr: mahayana, de: Mahayana, es: mahayana, it: mahayana, ne: महायान | महायान बौद्ध,
      hi: महायान}
    Vajrayana: {en: Vajrayana Buddhism, fr: vajrayana, de: Vajrayana, es: vajrayana, it: vajrayana,
      ne: वज्रयान | वज्रयानी | वज्रयानी बौद्ध, hi: वज्रयान}
    Tibetan Buddhism: {en: Tibetan Buddhist, fr: bouddhisme tibétain, de: tibetischer Buddhismus, es: budismo tibetano,
      it: buddismo tibetano, ne: तिब्बती बौद्ध धर्म | तिब्बती बौद्ध, hi: तिब्बती बौद्ध धर्म}
    Nyingma: {en: Nyingmapa, fr: nyingma, de: Nyingma, es: nyingma, it: nyingma, ne: ञिङ्मा | निङ्मापा, hi: न्यिंगमा}
    Kagyu: {fr: kagyu, de: Kagyü, es: kagyu, it: kagyu, ne: काग्यु, hi: काग्यू}
    Sakya: {fr: sakya, de: Sakya, es: sakya, it: sakya, ne: साक्य, hi: साक्य}
    Gelug: {en: Gelugpa, fr: gelug, de: Gelug, es: gelug, it: gelug, ne: गेलुग, hi: गेलुग}
    Tendai: {fr: Tendai, de: Tendai, es: Tendai, it: Tendai, ne: तेन्दाइ, hi: तेंदाई}
    Shingon: {fr: Shingon, de: Shingon, es: Shingon, it: Shingon, ne: सिङ्गोन, hi: शिंगोन}
    Rinzai: {fr: Rinzai, de: Rinzai, es: Rinzai, it: Rinzai, ne: रिन्जाइ, hi: रिंज़ाई}
    Hinduism: {en: hindu, fr: hindouisme | hindou | hindoue | hindouiste, de: Hinduismus | hinduistisch,
      es: hinduismo | hindú | hinduista, it: induismo | indù | induista, ne: हिन्दू धर्म | हिन्दू | हिन्दु,
      hi: हिंदू धर्म | हिंदू}
    Shaivism: {en: Shaiva | Shaivite | Saiva, fr: shivaïsme | shivaïte, de: Shivaismus, es: shivaísmo, it: shivaismo,
      ne: शैव, hi: शैव}
    Vaishnavism: {en: Vaishnava | Vaishnavite | Vaisnava, fr: vishnouisme | vishnouite, de: Vishnuismus, es: visnuismo,
      it: visnuismo, ne: वैष्णव, hi: वैष्णव}
    Shaktism: {en: Shakta, fr: shaktisme, de: Shaktismus, es: shaktismo, it: shaktismo, ne: शाक्त, hi: शाक्त}
    Jainism: {en: Jain | Jaina, fr: jaïnisme | jaïn, de: Jainismus, es: jainismo | jainista, it: giainismo | giainista,
      ne: जैन धर्म | जैन, hi: जैन धर्म | जैन}
    Sikhism: {en: Sikh, fr: sikhisme | sikh, de: Sikhismus, es: sijismo | sij, it: sikhismo, ne: सिख धर्म | सिख,
      hi: सिख धर्म | सिख}
    Shinto: {en: Shintoism, fr: shintoïsme | shintoïste, de: Shintoismus, es: sintoísmo | sintoísta,
      it: shintoismo | shintoista, ne: सिन्तो, hi: शिंतो}
    Taoism: {en: Taoist | Daoism | Daoist, fr: taoïsme | taoïste, de: Daoismus | daoistisch, es: taoísmo | taoísta,
      it: taoismo | taoista, ne: ताओ धर्म, hi: ताओ धर्म}
    Confucianism: {en: Confucian, fr: confucianisme | confucéen, de: Konfuzianismus | konfuzianisch,
      es: confucianismo | confuciano, it: confucianesimo | confuciano, ne: कन्फ्युसियसवाद, hi: कन्फ़्यूशीवाद}
    Judaism: {en: jewish, fr: judaïsme | juif | juive, de: Judentum | jüdisch, es: judaísmo | judío | judía,
      it: ebraismo | ebraico, ne: यहुदी धर्म | यहुदी, hi: यहूदी धर्म | यहूदी}
    Islam: {en: muslim | islamic, fr: islam | musulman | islamique, de: Islam | islamisch | muslimisch,
      es: islam | musulmán | musulmana | islámico, it: islam | musulmano | islamico, ne: इस्लाम | मुस्लिम,
      hi: इस्लाम | मुस्लिम | इस्लामी}
    Sunni Islam: {en: Sunni, fr: sunnisme | sunnite, de: sunnitischer Islam | sunnitisch, es: sunismo | suní,
      it: sunnismo | sunnita, ne: सुन्नी इस्लाम | सुन्नी | सुन्नी मुस्लिम, hi: सुन्नी इस्लाम | सुन्नी}
    Shia Islam: {en: Shia | Shiite, fr: chiisme | chiite, de: schiitischer Islam | schiitisch, es: chiismo | chií,
      it: sciismo | sciita, ne: सिया इस्लाम | सिया, hi: शिया इस्लाम | शिया}
    Sufism: {en: Sufi, fr: soufisme | soufi, de: Sufismus, es: sufismo | sufí, it: sufismo, ne: सुफी, hi: सूफ़ी}
    Baháʼí Faith: {en: Baháʼí | Bahai, fr: foi bahá'íe | religion bahá'íe, de: Bahaitum, es: bahaísmo, it: fede bahá'í,
      ne: बहाई धर्म | बहाई, hi: बहाई धर्म | बहाई}
    Christianity: {en: christian, fr: christianisme | chrétien, de: Christentum | christlich,
      es: cristianismo | cristiano, it: cristianesimo | cristiano, ne: इसाई धर्म | इसाई, hi: ईसाई धर्म | ईसाई}
    Catholic: {en: Catholicism | Catholic Church, fr: catholique | catholicisme, de: katholisch | kath.,
      es: católico | catolicismo, it: cattolico | cattolicesimo, ne: क्याथोलिक, hi: कैथोलिक}
    Roman Catholic: {en: Roman Catholicism | Roman Catholic Church, fr: catholique romain,
      de: römisch-katholisch | röm.-kath., es: católico romano, it: cattolico romano, ne: रोमन क्याथोलिक,
      hi: रोमन कैथोलिक}
    Orthodox Christianity: {en: Eastern Orthodox, fr: christianisme orthodoxe, de: orthodoxes Christentum,
      es: cristianismo ortodoxo, it: cristianesimo ortodosso, ne: अर्थोडक्स इसाई धर्म, hi: ऑर्थोडॉक्स ईसाई धर्म}
    Protestant: {en: Protestantism, fr: protestant | protestante, de: evangelisch | protestantisch | ev. | prot.,
      es: protestante, it: protestante, ne: प्रोटेस्टेन्ट, hi: प्रोटेस्टेंट}
    Lutheran: {en: Lutheranism, fr: luthérien, de: lutherisch | evangelisch-lutherisch | ev.-luth., es: luterano,
      it: luterano, ne: लुथरन, hi: लूथरन}
    Anglican: {en: Anglicanism, fr: anglican, de: anglikanisch, es: anglicano, it: anglicano, ne: एङ्ग्लिकन,
      hi: एंग्लिकन}
    Methodist: {en: Methodism, fr: méthodiste, de: methodistisch, es: metodista, it: metodista, ne: मेथोडिस्ट,
      hi: मेथोडिस्ट}
    Benedictine: {fr: bénédictin, de: Benediktiner | benediktinisch, es: benedictino, it: benedettino, ne: बेनेडिक्टिन,
      hi: बेनेडिक्टिन}
    Cistercian: {fr: cistercien, de: Zisterzienser | zisterziensisch | Cisterc., es: cisterciense | Císter,
      it: cistercense, ne: सिस्टर्सियन, hi: सिस्टरशियन}
    Cluniac: {fr: clunisien, de: Cluniazenser, es: cluniacense, it: cluniacense, ne: क्लुनियाक, hi: क्लूनियाक}
    Franciscan: {fr: franciscain, de: Franziskaner | franziskanisch, es: franciscano, it: francescano, ne: फ्रान्सिस्कन,
      hi: फ़्रांसिस्कन}
    Dominican: {fr: dominicain, de: Dominikaner, es: dominico, it: domenicano, ne: डोमिनिकन, hi: डोमिनिकन}
    Augustinian: {fr: augustin, de: Augustiner, es: agustino, it: agostiniano, ne: अगस्टिनियन, hi: ऑगस्टिनियन}
    Carmelite: {fr: carme | carmélite, de: Karmeliten, es: carmelita, it: carmelitano, ne: कार्मेलाइट, hi: कार्मेलाइट}
    Jesuit: {en: Society of Jesus, fr: jésuite, de: Jesuiten, es: jesuita, it: gesuita | gesuiti, ne: जेसुइट,
      hi: जेसुइट}

measures:
  type: crm:E55_Type
  terms:
    height: {en: high | tall, fr: hauteur | haut | haute | hautes, de: Höhe | hoch | hohe,
      es: altura | alto | alta | altas, it: altezza | alto | alta | alte, ne: उचाइ | अग्लो | अग्ला | अग्ली,
      hi: ऊँचाई | ऊँचा | ऊँची}
    length: {en: long, fr: longueur | long | longue, de: Länge | lang, es: longitud | largo | larga | de largo,
      it: lunghezza | lungo | lunga | lunghi | lunghe, ne: लम्बाइ | लामो | लामा, hi: लंबाई | लंबा | लंबी}
    width: {en: wide | breadth | broad, fr: largeur | large, de: Breite | breit, es: anchura | ancho | ancha,
      it: larghezza | largo | larga | larghi | larghe, ne: चौडाइ | चौडा | फराकिलो, hi: चौड़ाई | चौड़ा | चौड़ी}
    depth: {en: deep, fr: profondeur | profond | profonde, de: Tiefe | tief, es: profundidad | profundo | profunda,
      it: profondità | profondo | profonda, ne: गहिराइ | गहिरो, hi: गहराई | गहरा | गहरी}
    diameter: {en: diam., fr: diamètre, de: Durchmesser, es: diámetro, it: diametro, ne: व्यास, hi: व्यास}
    area: {en: surface area | floor area | floor space | large | covers | covered | covering,
      fr: superficie | surface | couvre, de: Fläche | Nutzfläche | Grundfläche, es: superficie | área | extensión,
      it: superficie | area | estensione, ne: क्षेत्रफल | फैलिएको, hi: क्षेत्रफल | क्षेत्र | रक़बा | फैला | फैली}
    weight: {en: weighs | weighed | weighing, fr: poids | pèse | pesant, de: Gewicht | wiegt | schwer, es: peso | pesa,
      it: peso | pesa, ne: तौल, hi: वज़न | वज़नी | भार}

# How a thing passed to a new owner.
methods:
  type: crm:E55_Type
  terms:
    sale: {en: sold | bought | purchase | purchased | auction,
      fr: vente | vendu | vendue | vend | vendent | achat | acheté | achète | achetèrent,
      de: Kauf | Verkauf | Ankauf | kaufte | gekauft | verkauft | Versteigerung,
      es: venta | compra | vendido | vendió | comprado | compró | subasta,
      it: vendita | acquisto | venduto | vendette | acquistato | acquistò,
      ne: बिक्री | खरिद | किनेको | किन्न | बेचेको | बेचे,
      hi: बिक्री | ख़रीद | ख़रीदा | ख़रीदी | ख़रीदकर | ख़रीद लिया | बेच | बेचा | बेच दिया}
    gift: {en: given | gave | gifted | donated | donation | granted | presented, fr: don | donation | donné | offert,
      de: Schenkung | Geschenk | geschenkt | schenkte, es: donación | donado | donó | regalo,
      it: donazione | dono | donato | donò, ne: उपहार | दान | बकस, hi: उपहार | भेंट | दान | तोहफ़ा | दे दिया}
    bequest: {en: bequeathed | willed, fr: legs | légué | légua, de: Vermächtnis | vermacht, es: legado | legó,
      it: lascito | lascio, ne: इच्छापत्र, hi: वसीयत}
    descent: {en: inherited | inheritance | by descent | passed down, fr: héritage | succession | hérité | hérita,
      de: Erbschaft | Erbe | Erbgang | geerbt | erbte | vererbt, es: herencia | heredado | heredó,
      it: eredità | successione | ereditato | ereditò, ne: पैतृक सम्पत्ति | वंशपरम्परा | अंश, hi: विरासत | उत्तराधिकार}
    confiscation: {en: confiscated | seized | expropriated | nationalized | nationalised,
      fr: confiscation | confisqué | saisi | saisie | nationalisé,
      de: Beschlagnahme | beschlagnahmt | Enteignung | enteignet | konfisziert,
      es: confiscación | confiscado | incautado | expropiado | desamortización,
      it: confisca | confiscato | esproprio | espropriato, ne: जफत | राष्ट्रियकरण, hi: ज़ब्ती | ज़ब्त | छीन | हथिया}

# Common nouns. The wordings of one term can stand for each other: the Kṛṣṇa temple may be the Kṛṣṇa Mandira.
# A wording under several terms fits them all: Westminster Abbey is a church, but not Westminster Cathedral.
things:
  terms:
    temple: [shrine, sanctuary, mandira, mandir, dega, degah, deval, devala, dewal, sivalaya, pitha, agamche,
             agache, dyahche, dyochen, wat, candi, kovil, pagoda]
    church: [kirk]
    cathedral: [church, minster, duomo]
    basilica: [church]
    chapel: [church]
    abbey: [church, monastery, priory]
    mosque: [masjid, madrasa]
    synagogue: []
    station: []
    building: []
    monument: []
    mill: [windmill]
    school: []
    hospital: []
    prison: []
    monastery: [convent, vihara, bihara, mahavihara, bahah, baha, bahal, gompa, gumba, math, matha]
    bahi: [monastery, vihara, mahavihara, bahil]
    stupa: [caitya, chaitya, chaittya, chorten, dagoba, cibhah]
    palace: [durbar, darbar, palazzo, mahal, chateau, residence]
    castle: [fort, fortress, citadel, citadelle, dzong, chateau]
    house: [mansion, villa, manor, hall, ghar, che, chen, bhavana]
    rest house: [resthouse, satah, sattal, sattala, capah, dharmasala, pauva, mandapa, pavilion]
    phalca: [rest house, resthouse, pati]
    fountain: [hiti, dhara, spout, stepwell, jahdhum, tank, baoli, vav]
    pond: [tank, reservoir, pokhari, pukhu]
    tomb: [mausoleum]
    memorial: []
    pyramid: []
    tower: [minar, minaret, belfry, lighthouse, campanile]
    gate: [gateway, arch, dhvakha, dhoka]
    bridge: [viaduct, aqueduct]
    theatre: [theater, amphitheatre]
    museum: [gallery, musee, museo]
    library: []
    complex: [compound]
    courtyard: [cuka, coka, chowk, chok, nani]
    dabu: [dabali]
    garden: [gardens]
    pillar: [stambha, obelisk, stele]
    statue: [sculpture, bust, murti, figure]
    painting: [portrait, picture, panel, fresco, thangka, paubha]
    manuscript: [codex, scroll]
    tapestry: [embroidery]
    bell: []
    chariot: [ratha]
    vase: [bowl, cup, jar, vessel]

place_nouns:
  terms:
    settlement: [city, town, village, district, county, province, region, parish, township, area, bazaar]
    quarter: [neighbourhood, neighborhood, locality, ward, tola, tol, tole, tvah]
    square: [plaza, piazza, park]
    street: [road, lane, avenue]
    landform: [hill, mountain, valley, island, river, lake, basin, plateau, ghat, ghata]

group_nouns:
  terms:
    family: [dynasty, clan, caste, community, famille, dynastie, familie, familia, dinastía, famiglia, परिवार, राजवंश,
             समुदाय]
    body: [trust, foundation, society, association, committee, council, department, ministry, government, company,
           university, college, academy, institute, survey, authority, commission, fund, order, guild, municipality, office, club, group, band, party,
           service, guthi, samiti, sangha, sansthan, khalah, गुठी, समिति, संस्थान]
    # Terms of their own, so that a ministry is not taken for a department or a society of the same name.
    firm: [société anonyme, entreprise, compagnie, firma, gmbh, empresa, compañía, ditta, impresa, कम्पनी, कंपनी]
    society: [société, gesellschaft, verein, sociedad, asociación, società, associazione, समाज]
    order: [ordre, congrégation, confrérie, orden, bruderschaft, congregación, cofradía, hermandad, ordine,
            congregazione, confraternita]
    foundation: [fondation, stiftung, fundación, fondazione, प्रतिष्ठान, ट्रस्ट, न्यास]
    ministry: [ministère, ministerium, ministerio, ministero, मन्त्रालय, मंत्रालय]
    department: [landesamt, soprintendenza, विभाग]
    authority: [प्राधिकरण]
    council: [conseil, stadtrat, consejo, cabildo, diputación, consiglio, परिषद्, परिषद]
    municipality: [commune, gemeinde, ayuntamiento, comune, नगरपालिका, महानगरपालिका, गाउँपालिका, नगर निगम]
    government: [gouvernement, regierung, gobierno, governo]
    university: [université, universität, universidad, università, विश्वविद्यालय]
    institute: [institut, instituto, istituto]
    academy: [académie, akademie, academia, accademia, अकादमी]

festival_nouns:
  terms:
    festival: [feast, procession, fair, jatra, yatra, puja, mela, utsava, purnima, punhi, matsuri]

office_nouns:
  terms:
    # Nepal
    Kumari: [living goddess]

# Well-known individuals. All sources that name one share its node, so list only names that are unambiguous.
places:
  terms:
    # Nepal
    Nepal: [नेपाल]
    Kathmandu Valley: [काठमाडौं उपत्यका, काठमाडौँ उपत्यका, काठमांडू घाटी, vallée de Katmandou, Kathmandutal,
      valle de Katmandú, valle di Kathmandu]
    Kathmandu: [katmandu, katmandou, काठमाडौं, काठमाडौँ, काठमाण्डौ, काठमांडू]
    Bhaktapur: [bhadgaon, भक्तपुर]
    Kirtipur: [कीर्तिपुर]
    Patan Durbar Square: [patan darbar square, पाटन दरबार क्षेत्र]
    Kathmandu Durbar Square: [kathmandu darbar square]
    Bhaktapur Durbar Square: [bhaktapur darbar square, भक्तपुर दरबार क्षेत्र]

deities:
  terms:
    Christ: [jesus, jesus christ, christus, jesus christus, cristo, jesucristo, gesù, gesù cristo, ईसा मसीह, येशू]
    Virgin Mary: [the virgin, blessed virgin mary, blessed virgin, vierge, vierge marie, sainte vierge, jungfrau maria,
      muttergottes, virgen maría, vergine maria, maria vergine]
    Holy Trinity: [sainte trinité, heilige dreifaltigkeit, santísima trinidad, santissima trinità]
    Zeus: []
    Hera: []
    Athena: [athene, atenea, atena]
    Apollo: [apollon, apolo]
    Artemis: [artemide]
    Aphrodite: [afrodita, afrodite]
    Poseidon: [poseidone]
    Hermes: []
    Dionysus: [dionysos, dioniso]
    Demeter: []
    Jupiter: [giove]
    Juno: [junon, giunone]
    Minerva: [minerve]
    Venus: [venere]
    Amun: [amon]
    Isis: [iside]
    Osiris: [osiride]
    Horus: []
    Hathor: []
    Thoth: []
    Amaterasu: []
    Kannon: []
    Guanyin: []
    # Nepal
    Śiva: [shiva, शिव]
    Mahādeva: [mahadev, महादेव]
    Paśupati: [pashupati, पशुपति]
    Bhairava: [bhairav, bhairab, भैरव]
    Viṣṇu: [vishnu, vishnou, विष्णु]
    Nārāyaṇa: [narayan, नारायण]
    Kṛṣṇa: [krishna, कृष्ण]
    Rāma: [राम]
    Narasiṃha: [narsingh, नरसिंह]
    Jagannātha: [jagannath, जगन्नाथ]
    Brahmā: [ब्रह्मा]
    Indra: [इन्द्र, इंद्र]
    Sūrya: [सूर्य]
    Gaṇeśa: [ganesh, ganesha, गणेश]
    Hanumān: [हनुमान, हनुमान्]
    Garuḍa: [गरुड, गरुड़]
    Bhīmasena: [bhimsen, भीमसेन]
    Kumāra: [कुमार]
    Murugan: [मुरुगन]
    Durgā: [दुर्गा]
    Kālī: [काली]
    Pārvatī: [पार्वती]
    Lakṣmī: [lakshmi, laxmi, लक्ष्मी]
    Sarasvatī: [saraswati, सरस्वती]
    Bhagavatī: [bhagwati, भगवती]
    Taleju: [तलेजु]
    Cāmuṇḍā: [chamunda, चामुण्डा, चामुंडा]
    Annapūrṇā: [अन्नपूर्णा]
    Vārāhī: [वाराही]
    Indrāyaṇī: [इन्द्रायणी]
    Brahmāyaṇī: [ब्रह्मायणी]
    Mahālakṣmī: [महालक्ष्मी]
    Buddha: [sakyamuni, shakyamuni, sakyamuni buddha, shakyamuni buddha, bouddha, buda, बुद्ध, शाक्यमुनि,
      शाक्यमुनि बुद्ध]
    Akṣobhya: [akshobhya, अक्षोभ्य]
    Amitābha: [अमिताभ]
    Vairocana: [वैरोचन]
    Maitreya: [मैत्रेय]
    Avalokiteśvara: [avalokiteshvara, अवलोकितेश्वर]
    Lokeśvara: [lokeshvara, लोकेश्वर]
    Karuṇāmaya: [करुणामय]
    Matsyendranātha: [matsyendranath, machhindranath, मत्स्येन्द्रनाथ, मच्छिन्द्रनाथ]
    Mañjuśrī: [manjushri, मञ्जुश्री, मंजुश्री]
    Tārā: [तारा]
    Mahākāla: [महाकाल]
    Vajrayoginī: [वज्रयोगिनी]
    Vajradevī: [वज्रदेवी]
    Hārītī: [हारीती]

# Too wide to tell two monuments of one name apart.
lands:
  terms:
    continent: [Africa, America, Asia, Europe, South Asia]
    country: [
      Afghanistan, Albania, Algeria, Argentina, Armenia, Australia, Austria, Azerbaijan, Bangladesh, Belarus,
      Belgium, Benin, Bhutan, Bolivia, Bosnia, Brazil, Britain, Bulgaria, Burma, Cambodia, Cameroon, Canada,
      Chile, China, Colombia, Croatia, Cuba, Cyprus, Czechia, Czech Republic, Denmark, Ecuador, Egypt, England,
      Estonia, Ethiopia, Finland, France, Georgia, Germany, Ghana, Greece, Guatemala, Haiti, Honduras, Hungary,
      Iceland, India, Indonesia, Iran, Iraq, Ireland, Israel, Italy, Japan, Jordan, Kazakhstan, Kenya, Korea,
      Laos, Latvia, Lebanon, Libya, Lithuania, Malaysia, Mali, Malta, Mexico, Mongolia, Morocco, Myanmar, Nepal,
      Netherlands, New Zealand, Nigeria, Northern Ireland, Norway, Oman, Pakistan, Palestine, Peru, Philippines,
      Poland, Portugal, Romania, Russia, Saudi Arabia, Scotland, Senegal, Serbia, Slovakia, Slovenia,
      South Africa, South Korea, Spain, Sri Lanka, Sudan, Sweden, Switzerland, Syria, Taiwan, Tanzania,
      Thailand, Tibet, Tunisia, Turkey, UK, Ukraine, United Kingdom, United States, USA, Uzbekistan, Venezuela,
      Vietnam, Wales, Yemen, Zimbabwe,
    ]
    # Nepal
    Kathmandu Valley: []
