# What texts say about disputed items. docs/profiles.md explains the keys.

item:
  subject: Item
  occurs: once
  slots:
    title:
      type: name
      sentence: "it is called “{value}”"
      rdf: &title <subject> dct:title <wording> .
      proposition: *title
    type:
      type: term
      vocabulary: types
      single: true
      sentence: "it is of the type {value}"
      rdf: &type <subject> dct:type <value> .
      proposition: *type
    subject:
      type: name
      described: true
      cues: [about, concern*, describ*, recount*, narrat*, record*, tell*, account of, history of, grant*, "on", relat*, deal*]
      question: What is it about?
      sentence: "it is about “{value}”"
      rdf: &about <subject> dct:subject <value> .
      proposition: *about
    creator:
      type: &agents [Agent, Person, Organisation]
      cues: &making [
        writ*, wrote, author*, compos*, compil*, issu*, sign*, dictat*, draft*, drawn up, drew up, penned, copied, made,
        creat*, produc*, carved, printed, painted, work of, hand of, name of, forg*, fake*, fabricat*, concoct*, invent*,
        hoax*, attribut*, ascrib*, assign*, purport*, supposed*, alleged*, ostensibl*, claim*, present*, dated, dates,
        dating, origin*, letter from, granted,
      ]
      question: &who Who wrote it?
      sentence: "it was made by {value}"
      rdf: &by <subject> dct:creator <value> .
      proposition: *by
    date:
      type: date
      single: true
      cues: *making
      question: &when When was it written?
      sentence: "its date is {value}"
      rdf: &made <subject> dct:created <value> .
      proposition: *made
    place:
      type: [Place]
      cues: *making
      question: &where Where was it written?
      sentence: "it was made in {value}"
      rdf: &at <subject> au:createdAt <value> .
      proposition: *at

opinion:
  subject: Item
  occurs: many
  held: true
  rdf: >
    <event> a hico:InterpretationAct ; prov:wasAssociatedWith <holder> ; prov:used <subject> ;
      hico:isExtractedFrom <source> .
  slots:
    verdict:
      type: term
      vocabulary: verdicts
      single: true
      sentence: "{value}"
      rdf: <event> au:verdict <value> ; capta:status <status> ; capta:confidence <confidence> .
      proposition: <subject> a <value> .
    certainty:
      type: term
      vocabulary: certainties
      single: true
      sentence: &sure "with {value} certainty"
      rdf: &certainty <event> au:certainty <value> .
    part:
      type: name
      single: true
      sentence: "speaking only of “{value}”"
      rdf: <event> au:judgesPart <value> . <value> dct:isPartOf <subject> .
    when:
      type: date
      single: true
      question: *when
      sentence: "in {value}"
      rdf: <event> time:hasTime <value> .
    where:
      type: [Place]
      single: true
      question: *where
      sentence: "at {value}"
      rdf: <event> prov:atLocation <value> .
    work:
      type: [Work]
      single: true
      sentence: "in the work “{value}”"
      rdf: <event> dct:source <value> .
    reference:
      type: entry
      sentence: "as published in “{value}”"
      rdf: <event> dct:source <value> . <value> a dct:BibliographicResource ; dct:bibliographicCitation <wording> .
    responds_to:
      type: *agents
      sentence: "in response to {value}"
      rdf: <event> au:respondsTo <value> .
    creator:
      type: *agents
      question: *who
      sentence: "it was made by {value}"
      proposition: *by
    date:
      type: date
      question: *when
      sentence: "its date is {value}"
      proposition: *made
    place:
      type: [Place]
      question: *where
      sentence: "it was made in {value}"
      proposition: *at
    intention:
      type: name
      described: true
      cues: [
        in order to, so as to, so that, intend*, intention*, meant, designed, aim*, purpose*, motive*, to support,
        to justify, to discredit, to promote, to prove, to secure, to gain, to win, to give, to show, to raise, to claim,
        to legitim*, to bolster, to strengthen, to embarrass, to deceive, for profit, for money, for sale, propaganda,
        satire, parody, joke, forg*, fabricat*, concoct*, invent*, composed, written to, made to, created,
      ]
      question: Why was it made?
      sentence: "its purpose was “{value}”"
      rdf: <value> a sebi:Intention .
      proposition: <subject> sebi:intendedTo <value> .

evidence:
  subject: Item
  occurs: many
  held: true
  rdf: <event> a sebi:Evidence ; sebi:support <within> . <within> sebi:isSupportedBy <event> .
  slots:
    feature:
      type: term
      vocabulary: features
      sentence: "{value}"
      rdf: >
        <event> sebi:assess <value> ; rdfs:label <quote> ; capta:status <status> ; capta:confidence <confidence> .
    criterion:
      type: term
      vocabulary: criteria
      single: true
      sentence: "judged for {value}"
      rdf: <event> sebi:evaluate <value> .
    polarity:
      type: term
      vocabulary: polarities
      single: true
      sentence: "found {value}"
      rdf: <event> au:polarity <value> ; sebi:hasEvaluationScore <number> .
    certainty:
      type: term
      vocabulary: certainties
      single: true
      sentence: *sure
      rdf: *certainty
