name: heritage
version: 1
strategy: facts
namespace: "https://w3id.org/capta/heritage#"

prefixes:
  h: "https://w3id.org/capta/heritage#"
  crm: "http://www.cidoc-crm.org/cidoc-crm/"
  aat: "http://vocab.getty.edu/aat/"
  fish: "http://purl.org/heritagedata/schemes/eh_tmt2/concepts/"
  fishobj: "http://purl.org/heritagedata/schemes/mda_obj/concepts/"

# Kinds of entity. `tagged` says what sort of name each has: a person's (PER), a group's (ORG), a place's (LOC) or other.
# `nouns` names the vocabulary of common nouns for it, and `known` a vocabulary of well-known individuals.
kinds:
  Thing:
    type: h:HeritageThing
    tagged: [LOC, ORG, MISC]
    nouns: things
  Place: {type: "crm:E53_Place", tagged: [LOC], nouns: place_nouns, known: places}
  Actor: {type: "crm:E39_Actor", tagged: [PER, ORG]}
  Person:
    type: crm:E21_Person
    broader: Actor
    tagged: [PER]
    personal: true
    titles: [
      king, queen, emperor, empress, prince, princess, crown prince, sultan, caliph, pharaoh, tsar, maharaja, maharani,
      raja, duke, duchess, earl, count, countess, baron, lady, sir, dame, pope, cardinal, archbishop, bishop, abbot,
      abbess, prior, dean, canon, father, rev., ven., venerable, swami, svami, lama, shogun, prime minister, minister,
      president, governor, viceroy, general, colonel, captain, major, kaji, pandit, dr, dr., professor, prof., mr, mr.,
      mrs, mrs., architect, master, chancellor, doge, elector,
    ]
    offices: [
      king, queen, emperor, empress, crown prince, sultan, caliph, pharaoh, tsar, maharaja, maharani, raja, duke, duchess,
      earl, pope, archbishop, bishop, abbot, abbess, shogun, prime minister, president, governor, viceroy, doge,
    ]
  Group: {type: "crm:E74_Group", broader: Actor, tagged: [ORG], nouns: group_nouns}
  Deity:
    type: h:Deity
    tagged: [PER, MISC]
    personal: true
    titles: [lord, god, goddess, bodhisattva]
    known: deities
  Festival: {type: "h:Festival", tagged: [MISC], nouns: festival_nouns}
  Office: {type: "h:Office", nouns: office_nouns, personal: true}
  Topic: {type: "crm:E1_CRM_Entity", any: true, tagged: [PER, LOC, MISC]}

# How a date is written in RDF.
time: >
  <value> a crm:E52_Time-Span ; rdfs:label <wording> ; crm:P82_at_some_time_within <edtf> ;
    crm:P82a_begin_of_the_begin <earliest> ; crm:P82b_end_of_the_end <latest> ; capta:calendar <calendar> .
