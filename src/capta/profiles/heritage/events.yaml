# Well-known events that writers date in their own era without naming it. Such a year gets bounds that hold both readings.

# Nepal
the earthquakes of Nepal:
  era: VS
  years: [1890, 1990, 2037, 2045, 2068, 2072]  # 1833, 1934, 1980, 1988, 2011 and 2015 CE
  words: [earthquake*, quake*, tremor*, aftershock*, seism*, bhukamp*, mahabhukamp*, bhuichal*]
  region: &nepal [
    Nepal*, Newa, Newar*, Kathmandu, Katmandu, Kantipur*, Patan, Lalitpur*, Bhaktapur*, Bhadgaon, Kirtipur*, Thimi,
    Sankhu, Bungamati, Khokana, Panauti, Banepa, Dhulikhel, Nuwakot*, Gorkha, Dolakha, Pokhara, Palpa, Tansen, Janakpur*,
    Dharan, Lumbini, Swayambhu*, Svayambhu*, Pashupati*, Pasupati*, Changu, Boudha*, Dharahara, Malla, Licchavi,
    Lichchhavi, guthi*, bahal, bahah, mandir, mandira, hiti, phalca, sattal, Vikram Sam*, Bikram Sam*,
  ]
the revolution and the people's movements of Nepal:
  era: VS
  years: [2007, 2036, 2046, 2062, 2063]  # 1951, 1979, 1990 and 2006 CE
  words: [revolution, people's movement, democracy movement, andolan, janaandolan, referendum]
  region: *nepal
