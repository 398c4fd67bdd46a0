name: authenticity
version: 1
strategy: attributed
namespace: "https://w3id.org/capta/authenticity#"

prefixes:
  au: "https://w3id.org/capta/authenticity#"
  sebi: "https://w3id.org/sebi/"
  hico: "http://purl.org/emmedi/hico/"
  dct: "http://purl.org/dc/terms/"
  dcmitype: "http://purl.org/dc/dcmitype/"
  time: "http://www.w3.org/2006/time#"

kinds:
  Item: {type: "sebi:Document", nouns: types}
  Work: {type: "dct:BibliographicResource", nouns: types}
  Place: {type: "dct:Location", tagged: [LOC]}
  Agent: {type: "prov:Agent"}
  Person:
    type: prov:Person
    broader: Agent
    tagged: [PER]
    personal: true
    titles: [
      king, queen, emperor, empress, prince, princess, sultan, caliph, tsar, duke, duchess, earl, count, countess, baron,
      lord, lady, sir, dame, pope, cardinal, archbishop, bishop, abbot, abbess, canon, father, friar, rabbi, rev., reverend,
      saint, st, st., president, senator, minister, governor, judge, general, colonel, captain, dr, dr., professor, prof.,
      mr, mr., mrs, mrs., historian, scholar, humanist, philologist, linguist, palaeographer, paleographer, archaeologist,
      antiquary, librarian, archivist, curator, critic, journalist, chemist, theologian,
    ]
  Organisation: {type: "prov:Organization", broader: Agent, tagged: [ORG]}

time: >
  <value> a time:Interval ; rdfs:label <wording> ; rdf:value <edtf> ; capta:calendar <calendar> ;
    time:hasBeginning <value/beginning> ; time:hasEnd <value/end> .
  <value/beginning> time:inXSDDateTime <earliest> .
  <value/end> time:inXSDDateTime <latest> .

# The part that each slot plays in a debate. docs/profiles.md explains the keys.
attribution:
  title: item.title
  stance: opinion.verdict
  part: opinion.part
  when: opinion.when
  grounds: evidence.feature
  maker: opinion.creator
  undecided: neutral
  question: Who believes it is authentic or a forgery?
  check: >-
    Does {holder} give an opinion on whether the document is authentic, or on when or by whom it was written?
    Answer yes or no.
  debate: [
    authentic*, inauthentic*, genuine*, forg*, fake*, faking, hoax*, fraud*, spurious*, counterfeit*, fabricat*, falsif*,
    apocryph*, pseudepigraph*, pseudo, bogus, impostor*, imposture*, purport*, supposed*, alleged*, ostensibl*,
    misattribut*, interpolat*, disput*, doubt*, debat*, disagree*, controvers*, suspect*, suspici*, authorship,
  ]
  turning: [later, afterwards, subsequently, eventually, finally, in the end, now, recant*, retract*, withdrew, changed,
            revers*, came to, came round, came around]
