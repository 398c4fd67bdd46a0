# How to tell whether two mentions are of one thing. docs/profiles.md explains the keys.
place: Place
lands: lands
small: [quarter, square, street]
one_spot: [location.place, birth.place]

kinds:
  Thing:
    aliases: [name.alias]
    places: [location.place]
    made: [construction.date]
    named_for: {deities: [temple, church, chapel, statue]}
    implied: [temple, stupa, monastery, church, cathedral, abbey]
    qualities: [materials, styles]
    vague: [
      untitled, unnamed, unknown, self, madonna, virgin, child, landscape, still, life, study, sketch, view, composition,
      nude, head, man, woman, a, an, the, and, of, with, old, new, small, big, main, north, south, east, west, upper, lower,
    ]
    before: &honorifics [shri, shree, sri]
    endings: [nath]
    nouns:
      temple: [devasthal, devasthan, devalaya]
    classes: [
      HeritageThing, E18_Physical_Thing, E19_Physical_Object, E22_Human-Made_Object, E22_Man-Made_Object,
      E24_Physical_Human-Made_Thing, E24_Physical_Man-Made_Thing, E25_Human-Made_Feature, E27_Site, HumanMadeObject,
      ArchitecturalStructure, BuddhistMonument, DhungeDhara, Murti, Stupa, Chaitya, Temple, RestHouse, WaterStructure,
      Monument, Building, HistoricBuilding, LandmarksOrHistoricalBuildings, PlaceOfWorship, HinduTemple, BuddhistTemple,
      Church, Mosque, Museum, Artwork, VisualArtwork, Painting, Sculpture,
      # Wikidata's building, monument, temple, Hindu temple, Buddhist temple, church, painting and sculpture
      Q41176, Q4989906, Q44539, Q842402, Q5393308, Q16970, Q3305213, Q860861,
    ]
    wikidata: {types: [Q41176, Q4989906, Q44539, Q842402, Q5393308, Q16970, Q3305213, Q860861]}
  Place:
    alone: 1
    before: *honorifics
    endings: [nath, gaun]
    after: [city, town, village, settlement, gaun]
    nouns:
      settlement: [municipality, jilla, nagarpalika, gaunpalika, mahanagarpalika, upamahanagarpalika, bazar]
      landform: [himal, khola, nadi, danda]
    classes: [E53_Place, Place, City, Settlement, AdministrativeArea, Q515, Q532, Q3957, Q486972]
    wikidata: {described: [capital, country, municipality]}
  Actor:
    active: [construction.date, alteration.date, restoration.date, excavation.date, donation.date, tenure.date]
    born: [birth.date]
    vague: [school, workshop, circle, people, residents, villagers, devotees, artist, unknown]
    feminine: [queen, empress, princess, maharani, duchess, countess, lady, dame, abbess, mrs, mrs.]
    before: *honorifics
    classes: [E39_Actor, E21_Person, E74_Group, Person, Artist, Agent, Organization, Guthi, CasteGroup, Q5]
    wikidata:
      types: [Q5]
      # architect, sculptor, painter, monarch, historian, art historian, archaeologist
      occupations: [Q42973, Q1281618, Q1028181, Q116, Q201788, Q1792450, Q3621491]
  Deity:
    alone: 1
    before: *honorifics
    classes: [Deity]
    wikidata: {described: [god, goddess, deity, bodhisattva, buddha, saint]}
  Festival:
    alone: 2
    classes: [Festival, ChariotFestival]
    wikidata: {}
  Office: {alone: 1}

# Nepal
inventories:
  DANAM: '(?:BKT|BUN|DLK|DPC|HRS|JUM|KAT|KIR|LAL|NWK|PPK|SKH|SRK)\d{4}'

# Besides the profile's own RDF.
imported:
  construction.date: [crm:P108i_was_produced_by/crm:P4_has_time-span, wdt:P571, schema:dateCreated, dcterms:created]
  construction.agent: [crm:P108i_was_produced_by/crm:P14_carried_out_by, wdt:P170, wdt:P84, schema:creator]
  location.place: [crm:P55_has_current_location, wdt:P131, wdt:P276, schema:containedInPlace, schema:location]
  birth.date: [crm:P98i_was_born/crm:P4_has_time-span, wdt:P569, schema:birthDate]
  birth.place: [crm:P98i_was_born/crm:P7_took_place_at, wdt:P19, schema:birthPlace]
