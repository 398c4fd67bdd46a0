# How to tell whether two mentions are of one thing. docs/profiles.md explains the keys.
place: Place

kinds:
  Item:
    alone: 2
    # A ruler issued many of these, so "Charter of Henry II" names none.
    common: [document, charter, bull, decree, edict, diploma, privilege, deed, grant, writ, ordinance, letter, report,
             speech, manuscript, fragment, inscription, coin, seal, statue, bust, painting, portrait, map]
    vague: [royal, papal, imperial, golden, foundation, forged, old, first, second, the, a, of]
    aliases: [item.title]
    made: [item.date]
    classes: [Document, E31_Document, Manuscript]
  Work: {classes: [BibliographicResource, Book]}
  Place:
    alone: 1
    classes: [Location, E53_Place, Place, City, Q515]
  Agent:
    active: [opinion.when]
    feminine: [queen, empress, princess, duchess, countess, lady, dame, abbess, mrs, mrs.]
    classes: [E39_Actor, E21_Person, E74_Group, Person, Agent, Organization, Q5]
    wikidata:
      types: [Q5]
      occupations: [
        # historian, art historian, philologist, classical philologist, linguist, archaeologist, anthropologist
        Q201788, Q1792450, Q13418253, Q16267607, Q14467526, Q3621491, Q4773904,
        # theologian, philosopher, librarian, archivist, university teacher, researcher, scientist, writer, journalist
        Q1234713, Q4964182, Q182436, Q635734, Q1622272, Q1650915, Q901, Q36180, Q1930187,
      ]
      described: [library, museum, archive*, society, institute, university, academy, agency]
