# What texts say about heritage. docs/profiles.md explains the keys.

construction:
  subject: Thing
  occurs: once
  cues: &building [
    built, build*, construct*, erect*, establish*, found, founded, founder*, founding, foundation, commission*, made,
    creat*, complet*, finish*, consecrat*, inaugurat*, opened, began, begun, start*, raised, design*, architect, cast,
    carved, painted, sculpt*, install*, set up, laid, dug, origin*, dates, dated, dating, work, patron*, sponsor*,
    order*, attribut*, credit*, produc*, execut*, written, copied, woven,
  ]
  rdf: <event> a crm:E12_Production ; crm:P108_has_produced <subject> .
  slots:
    date:
      type: date
      single: true
      cues: [from, century, centuries, period]
      question: When was it built or made?
      sentence: "{subject} was built in {value}."
      rdf: &when <event> crm:P4_has_time-span <value> .
    agent:
      type: &actors [Actor, Person, Group]
      question: Who built or made it?
      sentence: "{subject} was built by {value}."
      rdf: &by <event> crm:P14_carried_out_by <value> .
    ruler:
      type: [Person]
      only_cues: [reign*, rule, ruled, ruling, under, time of, regency, pontificate]
      question: In whose reign was it built?
      sentence: "{subject} was built in the reign of {value}."
      rdf: <event> h:inReignOf <value> .

alteration:
  subject: Thing
  occurs: many
  cues: [
    alter*, add, added, adding, addition*, extend*, extension*, enlarg*, expand*, remodel*, convert*, conversion, modif*,
    chang*, insert*, rebuil*, refaced, heighten*, raised, widen*, refront*, replac*, remov*, moved,
    relocat*, later, wing,
  ]
  rdf: <event> a h:Alteration ; crm:P31_has_modified <subject> .
  slots:
    date:
      type: date
      single: true
      question: When was it altered or added to?
      sentence: "{subject} was altered in {value}."
      rdf: *when
    agent:
      type: *actors
      question: Who altered it or added to it?
      sentence: "{subject} was altered by {value}."
      rdf: *by
    part:
      type: name
      described: true
      question: Which part of it was added or changed?
      sentence: "{subject} had its {value} added or changed."
      rdf: <event> h:alteredPart <wording> .

restoration:
  subject: Thing
  occurs: many
  cues: [
    restor*, renovat*, rebuil*, reconstruct*, repair*, conserv*, refurbish*, remodel*, renew*, re erect*, reassembl*,
    rehabilitat*, consolidat*, stabilis*, stabiliz*, replac*, transform*, mend*, strengthen*, anastylosis,
  ]
  rdf: <event> a h:Restoration ; crm:P31_has_modified <subject> .
  slots:
    date:
      type: date
      single: true
      question: When was it restored or rebuilt?
      sentence: "{subject} was restored in {value}."
      rdf: *when
    agent:
      type: *actors
      question: Who restored or rebuilt it?
      sentence: "{subject} was restored by {value}."
      rdf: *by

damage:
  subject: Thing
  occurs: many
  cues: [
    damag*, destr*, collaps*, harm*, fell, fall*, burn*, gutted, struck, hit, crack*, ruin*, topple*, brought down,
    suffer*, affect*, sack*, raz*, shatter*, devastat*, wreck*, bomb*, shell*, flood*, swept, vandal*, defac*, lost,
    smash*, broke*, erod*, weaken*, ravag*, earthquake*, fire, storm, lightning,
    explo*, demoli*, dismantl*,
  ]
  rdf: <event> a h:Damage ; h:damaged <subject> .
  slots:
    date:
      type: date
      single: true
      question: When was it damaged?
      sentence: "{subject} was damaged in {value}."
      rdf: *when
    cause:
      type: term
      vocabulary: causes
      question: What damaged it?
      sentence: "{subject} was damaged by {value}."
      rdf: &cause <event> h:cause <value> .

loss:
  subject: Thing
  occurs: many
  cues: [
    destroy*, demoli*, stole*, theft, loot*, lost, missing, disappear*, vanish*, raz*, pulled down, torn down, blown up,
    blew up, dynamit*, melted, swept away, burned down, burnt down, dismantl*,
  ]
  rdf: <event> a h:Loss ; h:lost <subject> .
  slots:
    date:
      type: date
      single: true
      question: When was it destroyed or stolen?
      sentence: "{subject} was destroyed or stolen in {value}."
      rdf: *when
    cause:
      type: term
      vocabulary: causes
      question: How was it lost?
      sentence: "{subject} was lost through {value}."
      rdf: *cause

excavation:
  subject: Thing
  occurs: many
  cues: [excavat*, dig, digs, dug, unearth*, uncover*, trench*, archaeolog*, archeolog*]
  rdf: <event> a h:Excavation ; h:excavated <subject> .
  slots:
    date:
      type: date
      single: true
      question: When was it excavated?
      sentence: "{subject} was excavated in {value}."
      rdf: *when
    agent:
      type: *actors
      question: Who excavated it?
      sentence: "{subject} was excavated by {value}."
      rdf: *by

classification:
  subject: Thing
  occurs: once
  slots:
    type:
      type: term
      vocabulary: monument_types
      headers: [type, monument type, object type, building type, site type, type of monument, classification, typology]
      question: What type of monument or object is it?
      sentence: "{subject} is of the type {value}."
      rdf: <subject> crm:P2_has_type <value> .

affiliation:
  subject: Thing
  occurs: once
  cues: [
    relig*, sect, order, denomination, church*, chapel*, temple*, mosque*, synagogue*, monast*, abbey, priory, convent,
    cathedral, shrine*, stupa*, buddhis*, hindu*, jain*, christian*, catholic*, islam*, muslim*, jewish,
  ]
  slots:
    religion:
      type: term
      vocabulary: religions
      headers: [religion, denomination, religious affiliation]
      question: Which religion, sect or order does it belong to?
      sentence: "{subject} is affiliated with {value}."
      rdf: <subject> h:religion <value> .

use:
  subject: Thing
  occurs: many
  cues: [
    use, used, uses, serv*, function*, convert*, became, turned into, housed, houses, now, today, currently, former*,
    originally, later, occup*,
  ]
  rdf: <event> a h:Use ; crm:P16_used_specific_object <subject> .
  slots:
    function:
      type: term
      vocabulary: functions
      required: true
      headers: [use, function, current use, present use, former use, original use]
      question: What has it been used as?
      sentence: "{subject} has had the function of {value}."
      rdf: <event> crm:P21_had_general_purpose <value> . <subject> crm:P101_had_as_general_use <value> .
    date:
      type: date
      single: true
      question: When was it put to that use?
      sentence: "{subject} was in use in {value}."
      clause: "in {value}"
      rdf: *when

designation:
  subject: Thing
  occurs: many
  cues: [
    list*, grade*, designat*, schedul*, protect*, regist*, inscribed, declared, classified, heritage, landmark, monument,
    category, gv, ii,  # an English list entry gives its grade as "GV II"
  ]
  rdf: <event> a h:Designation ; crm:P41_classified <subject> .
  slots:
    status:
      type: name
      single: true
      described: true
      headers: [grade, listing grade, designation, legal status, protection status, heritage category]
      question: What is it officially listed or protected as?
      sentence: "{subject} has the designation {value}."
      rdf: <event> crm:P42_assigned <value> . <value> a h:Status ; rdfs:label <wording> .
    date:
      type: date
      single: true
      headers: [list date, listing date, date listed, date first listed, designation date, date designated]
      question: When was it listed?
      sentence: "{subject} was listed in {value}."
      clause: ", given in {value}"
      rdf: *when
    number:
      type: number
      headers: [list entry, list entry number, listing number, designation number]
      question: Under which number is it listed?
      sentence: "{subject} is listed under the number {value}."
      clause: ", under the number {value}"
      rdf: <event> h:listNumber <wording> .

location:
  subject: Thing
  occurs: once
  slots:
    place:
      type: [Place, Thing]
      question: Where is it located?
      sentence: "{subject} is located in {value}."
      rdf: <subject> crm:P53_has_former_or_current_location <value> .
    address:
      type: name
      described: true
      cues: [address, street, road, lane, avenue, square]
      headers: [address, street address, street]
      question: What is its street address?
      sentence: "{subject} has the address {value}."
      clause: ", at {value}"
      rdf: >
        <subject> crm:P156_occupies <event/site> . <event/site> a crm:E53_Place ; h:address <value> .
        <value> a crm:E41_Appellation ; crm:P190_has_symbolic_content <wording> .
    coordinates:
      type: number
      cues: [coordinates, latitude, longitude, grid reference, ngr]
      headers: [coordinates, grid reference, national grid reference, ngr]
      question: What are its coordinates?
      sentence: "{subject} has the coordinates {value}."
      clause: ", at the coordinates {value}"
      rdf: >
        <subject> crm:P156_occupies <event/site> .
        <event/site> a crm:E53_Place ; crm:P168_place_is_defined_by <wording> .

dedication:
  subject: Thing
  occurs: once
  slots:
    deity:
      type: [Deity]
      cues: [
        dedicat*, devot*, consecrat*, sacred, honour*, honor*, deity, god, goddess, lord, patron*, saint, st, enshrin*,
        sanctum, worship*, venerat*, house*, housing, image, statue, idol, icon, temple*, shrine*, abode, seat,
      ]
      question: Which god or saint is it dedicated to?
      sentence: "{subject} is dedicated to {value}."
      rdf: <subject> h:dedicatedTo <value> .

name:
  subject: Thing
  occurs: once
  cues: [
    known, know, call*, name*, nickname*, renamed, referred, refer, alias, a.k.a, aka, or, also, formerly, officially,
    formally, locally, popularly, properly, dubbed, title*, designat*, spell*,
  ]
  slots:
    alias:
      type: name
      question: What is it also known as?
      sentence: "{subject} is also called {value}."
      rdf: >
        <subject> crm:P1_is_identified_by <value> .
        <value> a crm:E41_Appellation ; crm:P190_has_symbolic_content <wording> .

fabric:
  subject: Thing
  occurs: once
  present: true
  slots:
    material:
      type: term
      vocabulary: materials
      question: What is it made of?
      sentence: "{subject} is made of {value}."
      rdf: <subject> crm:P45_consists_of <value> .
    style:
      type: term
      vocabulary: styles
      question: What style is it built in?
      sentence: "{subject} is built in the {value} style."
      rdf: <subject> h:style <value> .

dimension:
  subject: Thing
  occurs: many
  cues: [
    measur*, height, high, tall, length, long, width, wide, depth, deep, diameter, weigh*, area, metre*, meter*, m, cm,
    mm, ft, feet, foot, inch*, kg, ton*,
  ]
  rdf: <subject> crm:P43_has_dimension <event> . <event> a crm:E54_Dimension .
  slots:
    measure:
      type: term
      vocabulary: measures
      single: true
      question: Which of its dimensions is given?
      sentence: "{subject} has a recorded {value}."
      rdf: <event> crm:P2_has_type <value> .
    value:
      type: number
      single: true
      required: true
      measure: dimension.measure
      headers: [height, length, width, depth, diameter, weight, dimensions, measurements]
      question: How large or heavy is it?
      sentence: "{subject} measures {value}."
      clause: "of {value}"
      rdf: <event> h:size <wording> .

condition:
  subject: Thing
  occurs: many
  present: true
  rdf: <subject> crm:P44_has_condition <event> . <event> a crm:E3_Condition_State .
  slots:
    state:
      type: term
      vocabulary: states
      single: true
      required: true
      question: What condition is it in now?
      sentence: "{subject} is now {value}."
      rdf: <event> crm:P2_has_type <value> .
    date:
      type: date
      single: true
      cues: [as of, survey*, inspect*, assess*, condition, state, visit*, examin*]
      question: When was its condition recorded?
      sentence: "{subject} was inspected in {value}."
      rdf: *when

inscription:
  subject: Thing
  occurs: many
  cues: [inscri*, epigraph*, plaque*, tablet*, stele, stela, datestone, colophon, engraved, signed, copper plate*]
  rdf: >
    <subject> crm:P128_carries <event/text> . <event/text> a crm:E34_Inscription .
    <event> a crm:E65_Creation ; crm:P94_has_created <event/text> .
  slots:
    date:
      type: date
      single: true
      question: What is the date of the inscription?
      sentence: "{subject} has an inscription dated {value}."
      rdf: *when

custody:
  subject: Thing
  occurs: many
  cues: [
    own, owns, owned, owner*, manag*, maintain*, administ*, care*, kept, keep*, held, holds, custod*, run, runs,
    look after, looks after, looked after, belong*, property, collection*, acquir*, housed, display*, hangs, museum,
    guthi, trust, responsib*, operat*, guardian*, protect*, bought, purchas*,
  ]
  rdf: <event> a h:Custody ; crm:P30_transferred_custody_of <subject> .
  slots:
    keeper:
      type: [Actor, Person, Group, Thing]
      required: true
      question: Who owns, keeps or manages it?
      sentence: "{subject} is kept or managed by {value}."
      rdf: <event> crm:P29_custody_received_by <value> .
    date:
      type: date
      single: true
      question: Since when has it been owned or kept there?
      sentence: "{subject} has had its keeper since {value}."
      rdf: *when

ownership:
  subject: Thing
  occurs: many
  cues: [
    own, owned, owner*, acquir*, bought, purchas*, sold, sale, auction*, inherit*, descent, bequ*, passed, belonged,
    confiscat*, provenance, collection*, property,
  ]
  rdf: <event> a h:Acquisition ; crm:P24_transferred_title_of <subject> .
  slots:
    owner:
      type: [Actor, Person, Group, Thing]
      single: true
      headers: [former owner, former owners, previous owner, previous owners]
      question: Who acquired it or once owned it?
      sentence: "{subject} was owned by {value}."
      rdf: <event> crm:P22_transferred_title_to <value> . <subject> crm:P51_has_former_or_current_owner <value> .
    from:
      type: date
      single: true
      question: When did that owner acquire it?
      sentence: "{subject} passed to a new owner in {value}."
      clause: "from {value}"
      rdf: *when
    until:
      type: date
      single: true
      question: When did that owner part with it?
      sentence: "{subject} stayed with its owner until {value}."
      clause: "until {value}"
      rdf: <event> h:ownedUntil <value> .
    method:
      type: term
      vocabulary: methods
      question: How did that owner acquire it?
      sentence: "{subject} changed hands by {value}."
      clause: ", having passed to that owner by {value}"
      rdf: <event> h:method <value> .
    place:
      type: [Place]
      question: Where was that owner?
      sentence: "{subject} had an owner in {value}."
      clause: "(the owner was in {value})"
      rdf: <event> h:ownerBasedIn <value> .

ritual:
  subject: Thing
  occurs: many
  cues: [
    festival*, feast*, jatra*, yatra*, puja*, mela, fair, celebrat*, procession*, ritual*, rite*, ceremon*, perform*,
    danc*, sing, sings, singers, sung, annual*, every year, each year, pilgrim*, observ*, worship*,
  ]
  rdf: <event> a h:Ritual ; crm:P12_occurred_in_the_presence_of <subject> .
  slots:
    festival:
      type: [Festival]
      question: Which festival is celebrated there?
      sentence: "{value} is a festival celebrated at {subject}."
      rdf: <event> crm:P2_has_type <value> .
    group:
      type: [Group]
      question: Who performs the ritual there?
      sentence: "{value} perform rituals at {subject}."
      rdf: *by

part:
  subject: Thing
  occurs: once
  cues: [part, branch*, belong*, complex, component, one of, among, within, group, ensemble, compound, precinct*]
  slots:
    whole:
      type: [Thing, Place]
      question: What is it a part of?
      sentence: "{subject} is a part of {value}."
      rdf: <subject> crm:P46i_forms_part_of <value> . <value> crm:P46_is_composed_of <subject> .

donation:
  subject: Thing
  occurs: many
  cues: [donat*, donor*, gift*, gave, given, bequ*, presented, offered, endow*]
  rdf: <event> a h:Donation ; crm:P24_transferred_title_of <subject> .
  slots:
    agent:
      type: *actors
      question: Who donated it?
      sentence: "{subject} was donated by {value}."
      rdf: <event> crm:P23_transferred_title_from <value> .
    date:
      type: date
      single: true
      question: When was it donated?
      sentence: "{subject} was donated in {value}."
      rdf: *when

depiction:
  subject: Thing
  occurs: once
  cues: [
    depict*, show*, portray*, portrait*, represent*, illustrat*, scene*, carv*, relief*, mural*, fresco*, mosaic*,
    paint*, figure*, likeness, narrat*, tell*,
  ]
  slots:
    subject:
      type: [Topic, Deity, Person]
      question: Who or what is depicted?
      sentence: "{subject} has a depiction of {value}."
      rdf: <subject> crm:P62_depicts <value> .

birth:
  subject: Person
  occurs: once
  cues: [born, birth*, native, b.]
  rdf: <event> a crm:E67_Birth ; crm:P98_brought_into_life <subject> .
  slots:
    date:
      type: date
      single: true
      question: When was the person born?
      sentence: "{subject} was born in {value}."
      rdf: *when
    place:
      type: [Place]
      question: Where was the person born?
      sentence: "{subject} was born in {value}."
      rdf: &where <event> crm:P7_took_place_at <value> .

work:
  subject: Person
  occurs: many
  cues: [worked, working, works in, active, taught, teach*, served, practi*, employ*, studio, workshop, career, posted]
  rdf: <event> a h:Work ; crm:P14_carried_out_by <subject> .
  slots:
    place:
      type: [Place, Thing, Group]
      question: Where did the person work?
      sentence: "{subject} worked in {value}."
      rdf: *where

writing:
  subject: Person
  occurs: many
  cues: [wrote, writ*, author*, book*, publish*, account*, describ*, treatise*, biograph*, monograph*, study, essay*]
  rdf: >
    <event> a crm:E65_Creation ; crm:P14_carried_out_by <subject> ; crm:P94_has_created <event/text> .
    <event/text> a crm:E33_Linguistic_Object .
  slots:
    subject:
      type: [Topic, Thing, Place, Person, Deity]
      question: What did the person write about?
      sentence: "{subject} wrote about {value}."
      rdf: <event/text> crm:P129_is_about <value> .

tenure:
  subject: Office
  occurs: many
  rdf: <event> a h:Tenure ; h:office <subject> .
  slots:
    person:
      type: [Person]
      single: true
      required: true
      question: Who was the Kumari?
      sentence: "{value} was {subject}."
      rdf: <event> h:heldBy <value> .
    deity:
      type: [Deity]
      question: Which goddess does she embody?
      sentence: "{subject} embodies {value}."
      rdf: <event> h:embodies <value> .
    residence:
      type: [Thing, Place]
      cues: [live*, living in, resid*, home, house*, moved, stay*, dwell*]
      question: Where does she live?
      sentence: "{subject} lives in {value}."
      rdf: <event> h:residence <value> .
    date:
      type: date
      single: true
      question: When was she the Kumari?
      sentence: "{subject} was in office in {value}."
      rdf: *when

syncretism:
  subject: Deity
  occurs: many
  cues: [
    identif*, equat*, equival*, same, counterpart, assimilat*, merg*, fus*, syncret*, conflat*, regard*, form of,
    manifestation, worship*, revere*, venerat*, known as, call*, correspond*,
  ]
  rdf: <event> a h:Syncretism ; h:equates <subject> .
  slots:
    equivalent:
      type: [Deity]
      single: true
      required: true
      inverse: syncretism.equivalent
      question: Which other god is the god identified with?
      sentence: "{subject} is identified with {value}."
      rdf: <event> h:equates <value> . <subject> h:identifiedWith <value> .
