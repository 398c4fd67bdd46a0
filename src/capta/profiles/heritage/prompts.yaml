# For LLM engines. docs/profiles.md explains the keys.

steps:
  facts: >-
    Find the facts on monuments, objects, people and deities that fill the slots. Damage, repair, inscriptions, rituals
    and pictures on a part count for the whole; a part's date, maker or material does not. A part's addition or
    change is an alteration of the whole.

slots:
  construction.date: "{subject} was first built or made in {value}; never the date of an addition, a repair or a listing."
  alteration.date: "{subject} was added to, remodelled, converted or moved in {value}; a repair is a restoration."
  alteration.part: "{value}, such as a wing, is the part of {subject} that was added or changed."
  classification.type: "{subject} is said to be a {value}; not a word of its name."
  use.function: "{subject} is or was used as a {value}, other than its type."
  designation.status: "{subject} is officially listed or protected as {value}, such as Grade II or World Heritage List."
  location.address: "{value} is the street of {subject}, with any number."
  dimension.measure: "{value} is what one size of the whole {subject} measures. Each size is an event."
  dimension.value: "{value} is the number of that size of {subject}, with its unit."
  inscription.date: "{subject} bears an inscription dated {value}; being inscribed on a list is a designation."
  custody.keeper: "{value} now owns, keeps or manages {subject}."
  ownership.owner: "{value} once owned {subject}, or is told to have acquired it; a dealer too. Each owner is an event."
  ownership.from: "That owner acquired {subject} in or by {value}; never a year of birth or of an exhibition."
  ownership.until: "That owner parted with {subject} in {value}; the year of a sale is the buyer's."
  tenure.person: "{value} held the office {subject}, that of a living deity such as the Kumari."

examples:
  - section: Frauenkirche
    text: >-
      The church in Dresden was designed by George Bähr. It survived the shelling of 1760, and was rebuilt in 2005. It
      is 91 m high.
    notes: {facts: The church is the Frauenkirche. Damage in 1760 is denied.}
    events:
      - subject: Frauenkirche
        claims: [{slot: location.place, quote: The church in Dresden, value: Dresden, kind: Place}]
      - subject: Frauenkirche
        claims: [{slot: construction.agent, quote: designed by George Bähr, value: George Bähr, kind: Person}]
      - subject: Frauenkirche
        claims:
          - {slot: damage.cause, quote: survived the shelling of 1760, value: war, modality: denied}
          - {slot: damage.date, quote: survived the shelling of 1760, value: "1760", modality: denied}
      - subject: Frauenkirche
        claims: [{slot: restoration.date, quote: was rebuilt in 2005, value: "2005"}]
      - subject: Frauenkirche
        claims:
          - {slot: dimension.measure, quote: is 91 m high, value: height}
          - {slot: dimension.value, quote: is 91 m high, value: 91 m}
  - text: >-
      Legend says that Bandung Bondowoso raised Prambanan in one night. It probably dates from the 9th century, and
      Daksa added shrines. It was inscribed on the World Heritage List in 1991.
    notes: {facts: The builder is a legend's. The date is hedged. The shrines are an addition. 1991 dates a listing.}
    events:
      - subject: Prambanan
        claims:
          - slot: construction.agent
            quote: Legend says that Bandung Bondowoso raised Prambanan
            value: Bandung Bondowoso
            kind: Person
            modality: legend
          - {slot: construction.date, quote: probably dates from the 9th century, value: 9th century, modality: reported}
      - subject: Prambanan
        claims:
          - {slot: alteration.agent, quote: Daksa added shrines, value: Daksa, kind: Person}
          - {slot: alteration.part, quote: Daksa added shrines, value: shrines}
      - subject: Prambanan
        claims:
          - {slot: designation.status, quote: inscribed on the World Heritage List, value: World Heritage List}
          - {slot: designation.date, quote: on the World Heritage List in 1991, value: "1991"}
  - text: धरहरा वि.सं. २०७२ मा भूकम्पले भत्कियो।
    notes: {facts: Nepali. The year is in Vikram Sambat.}
    events:
      - subject: धरहरा
        claims:
          - {slot: damage.date, quote: वि.सं. २०७२ मा, value: वि.सं. २०७२}
          - {slot: damage.cause, quote: भूकम्पले भत्कियो, value: earthquake}
