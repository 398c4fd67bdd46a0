# How the triples of imported graphs are put into words. Any other property is worded from its label.

# For graphs that do not label their properties.
labels:
  http://www.wikidata.org/prop/direct/:
    {P17: country, P19: place of birth, P20: place of death, P27: country of citizenship, P50: author, P84: architect,
     P88: commissioned by, P106: occupation, P112: founded by, P131: location, P135: movement, P136: genre,
     P149: architectural style, P170: creator, P179: part of the series, P180: depicts, P186: made from material,
     P195: collection, P276: location, P361: part of, P737: influenced by, P825: dedicated to, P921: main subject,
     P937: work location, P1066: student of}

# What the subject does, and the labels that mean it. The object follows.
phrases:
  was born in: [place of birth, birth place, birthplace]
  was born on: [date of birth, birth date]
  died in: [place of death, death place]
  died on: [date of death, death date]
  worked in: [work location]
  worked as: [occupation]
  was a citizen of: [country of citizenship]
  studied under: [student of]
  studied at: [educated at, alma mater]
  was made by: [creator, artist, maker]
  was written by: [author]
  was designed by: [architect, designer]
  was published by: [publisher]
  was commissioned by: [commissioned by]
  was founded by: [founded by, founder]
  was influenced by: [influenced by]
  was made after: [after]
  is owned by: [owner]
  is located in: [location, has current location, contained in place]
  is or was located in: [has former or current location]
  is in: [city]
  is associated with: [movement, associated country, painting school]
  is in the collection of: [collection]
  is made of: [made from material, material, consists of]
  is about: [main subject, subject, about]
  is part of: [part of the series, forms part of]
  is classed under: [broader]
  dates from: [inception, time period]
