# Under a heading with one of these words, even a sentence that looks plain is never accepted unseen.
modalities:
  legend:
    story: [
      legend, legends, myth, myths, folklore, folk tale, lore, story goes, the tale,
      a tale, story has it, story tells, story says, a local story, tradition has it, tradition holds, tradition says,
      tradition tells, tradition credits, tradition ascribes, tradition attributes, tradition relates,
      tradition held, tradition makes,
      according to tradition, according to local tradition, oral tradition, by tradition,
    ]
