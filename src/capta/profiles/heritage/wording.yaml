# Under a heading with one of these words, even a sentence that looks plain is never accepted unseen.
modalities:
  legend:
    story: [
      legend, legends, myth, myths, folklore, folk tale, lore, story goes, the tale, a tale, a local story,
      according to tradition, according to local tradition, oral tradition, by tradition,
    ]
