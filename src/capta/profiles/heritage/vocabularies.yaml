# Each term is "label: [other wordings]". A final * stands for any ending. Accents and case do not matter.
# Terms under a "Nepal" comment are the profile's Nepalese and South Asian part.

states:
  type: h:ConditionType
  terms:
    Good: [good condition, good state, good repair, good order, well preserved, well maintained, intact, sound,
           excellent condition, well kept]
    Damaged: [disrepair, dilapidat*, deteriorat*, derelict, poor condition, poor state, bad condition, poor repair,
              crumbling, decaying, at risk]
    Ruined: [ruin, ruins, ruinous, roofless, remnants, rubble]
    Restored: [renovated, rebuilt, reconstructed]

causes:
  type: h:Cause
  terms:
    earthquake: [earthquakes, quake*, tremor*, seismic]
    fire: [fires, blaze, conflagration, burned, burnt, arson]
    flood: [flood*, tsunami]
    lightning: []
    storm: [storms, gale*, hurricane*, typhoon*, cyclone*, tornado*]
    war: [wars, siege*, invasion*, invad*, battle, sacked, shelling, shelled, artillery, troops, army, fighting]
    bombing: [bomb*, air raid*, blitz]
    explosion: [explod*, blown up, blew up, dynamit*, explosive*]
    vandalism: [vandal*, iconoclas*, defaced]
    weathering: [erosion, eroded, damp, frost, rain, monsoon]
    neglect: [neglected]
    landslide: [landslides, avalanche, subsidence]
    eruption: [volcan*]
    demolition: [demolish*, pulled down, torn down, razed]
    theft: [stolen, stole, thie*, loot*]

materials:
  type: crm:E57_Material
  open: true
  terms:
    {stone: [stones, ashlar, masonry], brick: [bricks, brickwork], mud brick: [mud bricks, mudbrick, adobe], mud: [],
     wood: [wooden, timber], oak: [], teak: [], cedar: [], cypress: [], poplar: [], bamboo: [], marble: [],
     granite: [], sandstone: [], limestone: [], basalt: [], andesite: [], laterite: [], travertine: [], tuff: [tufa],
     schist: [], slate: [], flint: [], soapstone: [steatite], alabaster: [], diorite: [], granodiorite: [], jade: [],
     coral: [], terracotta: [terra cotta], clay: [], porcelain: [], stucco: [], plaster: [], concrete: [], cement: [],
     bronze: [], copper: [], brass: [], iron: [], steel: [], gold: [], silver: [], glass: [], ivory: [], canvas: [],
     linen: [], silk: [], wool: [woollen], paper: [], parchment: [vellum], papyrus: [], palm leaf: [palm leaves]}

styles:
  type: h:Style
  open: true
  terms:
    {Classical: [], Doric: [], Ionic: [], Corinthian: [], Byzantine: [], Carolingian: [], Romanesque: [], Norman: [],
     Gothic: [], Early English: [], Perpendicular: [], Flamboyant: [], Rayonnant: [], Manueline: [], Mudéjar: [],
     Moorish: [], Plateresque: [], Renaissance: [], Mannerist: [], Palladian: [], Tudor: [], Elizabethan: [],
     Jacobean: [], Baroque: [], Churrigueresque: [], Rococo: [], Georgian: [], Neoclassical: [neo classical],
     Greek Revival: [], Gothic Revival: [neo gothic, neogothic], Romanesque Revival: [neo romanesque],
     Renaissance Revival: [neo renaissance], Neo-Byzantine: [byzantine revival], Italianate: [], Victorian: [],
     Queen Anne: [], Beaux-Arts: [], Art Nouveau: [], Art Deco: [], Modernist: [], Brutalist: [], Colonial: [],
     Ottoman: [], Seljuk: [], Mamluk: [], Abbasid: [], Timurid: [], Safavid: [], Persian: [], Sudano-Sahelian: [], Khmer: [],
     Tibetan: [], Indo-Islamic: [], Indo-Saracenic: [],
     # Nepal
     pagoda: [], śikhara: [shikhara, shikhar, shikara], śikharakūṭa: [], granthakūṭa: [], dome: [domed, gumbaja, gumbaj],
     Newar: [newari], Malla: [], Rāṇā: [], Mughal: [moghul, mogul], Rajput: [], Nāgara: [], Drāviḍa: [dravidian],
     Vesara: [], Kaliṅga: [], Hoysala: [], Māru-Gurjara: [], Gandhāra: [gandharan]}

monument_types:
  type: crm:E55_Type
  open: true
  terms: {temple: [], church: [], house: [], castle: [], palace: [], monastery: [], statue: [], painting: []}

functions:
  type: crm:E55_Type
  open: true
  terms: {museum: [], school: [], prison: [], residence: [], hotel: []}

religions:
  type: crm:E55_Type
  open: true
  terms: {Buddhism: [buddhist], Hinduism: [hindu], Christianity: [christian], Islam: [muslim], Judaism: [jewish]}

measures:
  type: crm:E55_Type
  terms:
    {height: [high, tall], length: [long], width: [wide], depth: [deep], diameter: [], area: [], weight: [weighs]}

methods:
  type: crm:E55_Type
  terms:
    {sale: [sold, bought, purchased], gift: [given, donated], bequest: [bequeathed], descent: [inherited],
     confiscation: [confiscated]}

# Common nouns. The wordings of one term can stand for each other: "the temple" may be the Kṛṣṇa Mandira.
# A wording under several terms fits them all: Westminster Abbey is a church, but not Westminster Cathedral.
things:
  general: [building, structure, monument, edifice, site, object, work, piece, landmark]
  # Mostly a part of something else, so "the bell" is the subject only of a text about a bell.
  parts: [
    door, doors, doorway, portal, entrance, window, windows, roof, roofs, spire, steeple, dome, nave, choir, chancel,
    apse, crypt, transept, aisle, cloister, porch, facade, front, wing, wall, walls, floor, ceiling, vault, stair,
    staircase, steps, plinth, base, pedestal, frame, strut, struts, column, columns, beam, lintel, finial, pinnacle,
    torana, tympanum, niche, sanctum, altar, altarpiece, pulpit, font, organ, clock, screen, glass, inscription, plaque,
    image, images, idol, statues, sculptures, carving, carvings, bells, lion, lions, copy, replica, towers,
    mural, murals, frescoes, mosaics, paintings, pillars, lamp, platform, predecessor,
  ]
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
    family: [dynasty, clan, caste, community]
    body: [trust, foundation, society, association, committee, council, department, ministry, government, company,
           university, college, academy, institute, survey, authority, commission, fund, order, guild, municipality, office, club, group, band, party,
           service, guthi, samiti, sangha, sansthan, khalah]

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
    {Nepal: [], Kathmandu Valley: [], Kathmandu: [katmandu], Bhaktapur: [bhadgaon], Kirtipur: [],
     Patan Durbar Square: [patan darbar square], Kathmandu Durbar Square: [kathmandu darbar square],
     Bhaktapur Durbar Square: [bhaktapur darbar square]}

deities:
  terms:
    {Christ: [jesus, jesus christ], Virgin Mary: [the virgin, blessed virgin mary, blessed virgin],
     Holy Trinity: [], Zeus: [], Hera: [], Athena: [], Apollo: [], Artemis: [], Aphrodite: [], Poseidon: [], Hermes: [],
     Dionysus: [], Demeter: [], Jupiter: [], Juno: [], Minerva: [], Venus: [], Amun: [amon], Isis: [], Osiris: [],
     Horus: [], Hathor: [], Thoth: [], Amaterasu: [], Kannon: [], Guanyin: [],
     # Nepal
     Śiva: [shiva], Mahādeva: [mahadev], Paśupati: [pashupati], Bhairava: [bhairav, bhairab], Viṣṇu: [vishnu],
     Nārāyaṇa: [narayan], Kṛṣṇa: [krishna], Rāma: [], Narasiṃha: [narsingh], Jagannātha: [jagannath], Brahmā: [],
     Indra: [], Sūrya: [], Gaṇeśa: [ganesh, ganesha], Hanumān: [], Garuḍa: [], Bhīmasena: [bhimsen], Kumāra: [],
     Murugan: [], Durgā: [], Kālī: [], Pārvatī: [], Lakṣmī: [lakshmi, laxmi], Sarasvatī: [saraswati],
     Bhagavatī: [bhagwati], Taleju: [], Cāmuṇḍā: [chamunda], Annapūrṇā: [], Vārāhī: [], Indrāyaṇī: [], Brahmāyaṇī: [],
     Mahālakṣmī: [], Buddha: [sakyamuni, shakyamuni, sakyamuni buddha, shakyamuni buddha], Akṣobhya: [akshobhya],
     Amitābha: [], Vairocana: [], Maitreya: [], Avalokiteśvara: [avalokiteshvara], Lokeśvara: [lokeshvara],
     Karuṇāmaya: [], Matsyendranātha: [matsyendranath, machhindranath], Mañjuśrī: [manjushri], Tārā: [], Mahākāla: [],
     Vajrayoginī: [], Vajradevī: [], Hārītī: []}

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
