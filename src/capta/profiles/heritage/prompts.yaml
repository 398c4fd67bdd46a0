# For LLM engines. docs/profiles.md explains the keys.

steps:
  facts: >-
    Find the facts on monuments, objects, people and deities that fill the slots. Damage, repair, inscriptions, rituals
    and pictures on a part count for the whole; a part's date, maker or material does not.

slots:
  tenure.person: "{value} held the office {subject}, that of a living deity such as the Kumari."

examples:
  - section: Frauenkirche
    text: >-
      The church in Dresden was designed by George Bähr. It survived the shelling of 1760, and was rebuilt in 2005.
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
  - text: Legend says that Bandung Bondowoso raised Prambanan in one night. It probably dates from the 9th century.
    notes: {facts: The builder is a legend's. The date is hedged.}
    events:
      - subject: Prambanan
        claims:
          - slot: construction.agent
            quote: Legend says that Bandung Bondowoso raised Prambanan
            value: Bandung Bondowoso
            kind: Person
            modality: legend
          - {slot: construction.date, quote: probably dates from the 9th century, value: 9th century, modality: reported}
  - text: धरहरा वि.सं. २०७२ मा भूकम्पले भत्कियो।
    notes: {facts: Nepali. The year is in Vikram Sambat.}
    events:
      - subject: धरहरा
        claims:
          - {slot: damage.date, quote: वि.सं. २०७२ मा, value: वि.सं. २०७२}
          - {slot: damage.cause, quote: भूकम्पले भत्कियो, value: earthquake}
