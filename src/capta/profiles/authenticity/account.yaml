# The turns of phrase with which a debate is told in prose. docs/profiles.md explains the keys.

omitted: [item.type]

slots:
  item.subject: "it concerns “{value}”"
  item.date: &date "it dates from {value}"
  item.place: &place "it comes from {value}"
  opinion.certainty: "{value}"
  opinion.work: "in “{value}”"
  opinion.reference: "see {value}"
  opinion.date: *date
  opinion.place: *place

terms:
  certainties: {high: confidently, medium: on balance, low: tentatively}
  features:  # each in the singular, to suit the reasons below
    content: its content
    chronology and dating: its chronology
    language: its language
    metre and style: its literary style
    orthography: its spelling
    interpolations: the evidence of interpolation
    inter-punctuation: its punctuation
    format (spacing, signs): its layout
    illustration or other graphical device: its imagery
    handwriting: its handwriting
    ink: its ink
    material support: the material that it is written on
    sigillum or seal: its seal
    authentication marks: its signature or other authentication
    legal formulas: its legal wording
    indentation: its indentation
    document provenance: its provenance
    historical context: its historical context
    list of witnesses: the testimony to it
    original document: the original
    style: its style
    technique: its technique
    material: its material
    scientific tests: the scientific evidence
    documents: the documentary record

reasons:
  consistency/positive: "{value} fits"
  consistency/negative: "{value} does not fit"
  consistency/neutral: &open "{value} is inconclusive"
  presence/positive: "{value} shows certain features"
  presence/negative: "{value} lacks something"
  presence/neutral: *open
  completeness/positive: "{value} is complete"
  completeness/negative: "{value} is incomplete"
  completeness/neutral: *open
  reliability/positive: "{value} can be trusted"
  reliability/negative: "{value} cannot be trusted"
  reliability/neutral: *open
  veridicality/positive: "{value} is true to fact"
  veridicality/negative: "{value} is not true to fact"
  veridicality/neutral: *open

  chronology and dating/presence/positive: it is dated
  chronology and dating/presence/negative: it lacks a date
  interpolations/presence/positive: it has interpolations
  interpolations/presence/negative: it has no interpolations
  sigillum or seal/presence/positive: it bears a seal
  sigillum or seal/presence/negative: it bears no seal
  authentication marks/presence/positive: it bears a signature or other authentication
  authentication marks/presence/negative: it lacks a signature or other authentication
  legal formulas/presence/positive: it has certain legal formulas
  legal formulas/presence/negative: it lacks certain legal formulas
  indentation/presence/positive: it is indented
  indentation/presence/negative: it is not indented
  document provenance/presence/positive: its provenance is recorded
  document provenance/presence/negative: its provenance is not recorded
  list of witnesses/presence/positive: there is testimony to it
  list of witnesses/presence/negative: testimony to it is lacking
  original document/presence/positive: the original is attested
  original document/presence/negative: the original is missing
  scientific tests/presence/positive: tests found certain traces
  scientific tests/presence/negative: tests did not find certain traces
  documents/presence/positive: it is documented
  documents/presence/negative: it is not documented
