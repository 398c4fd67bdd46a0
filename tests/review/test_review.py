import pytest

from capta import Project, UsageError
from tests.scripted import at, built, unsure
from tests.support import exported, one_claim, row

RESTORED = "It was restored in 1912 by Candra Śamśera."
KUMARI = "It was restored for the Kumari in 1967.", "restoration.date", "1967"


def standing(project, **wanted):
    claim = one_claim(project, **wanted)
    return claim["status"], claim["route"]


@pytest.fixture
def conflict(project, report):
    report("a.txt", "Golden Gate", at("Bhaktapur"), built("1753"))
    report("b.txt", "Golden Gate", at("Bhaktapur"), built("1637", "The year of its making was {}."))
    return [one_claim(project, value=year)["id"] for year in ("1753", "1637")]


def plain_years(project):
    return sorted(
        row["when"] for row in project.query("SELECT ?when { [] crm:P4_has_time-span/rdfs:label ?when }").rows
    )


def test_a_verdict_carries_its_grounds_into_the_claim_its_history_and_the_graph(project, report):
    report("a.txt", "Golden Gate", unsure(built("1753")))
    review, [claim] = project.review("the registrar", "expert"), project.claims("pending")
    review.decide("accept", claim["id"][:8], note="Seen on the plaque", certainty="Likely", method="field verification")
    [claim] = project.claims("accepted")
    assert (claim["reconciliation"], claim["certainty"], claim["method"]) == (
        "confirmed",
        "likely",
        "field-verification",
    )
    assert [(one["reviewer"], one["role"], one["note"]) for one in review.history(claim["id"])] == [
        ("the registrar", "expert", "Seen on the plaque")
    ]
    assert '"the registrar"' in exported(project)
    assert "plaque" not in exported(project)


def test_escalating_rejecting_reviving_and_undoing(project, report):
    report("a.txt", "Golden Gate", unsure(built("1753")))
    review, before = project.review(), project.claims()
    for verdict, expected in (
        ("request changes", ("pending", "community")),
        ("escalate", ("pending", "expert")),
        ("reject", ("rejected", "reject")),
        ("revive", ("pending", "expert")),
        ("escalate", ("pending", "curator")),
    ):
        review.decide(verdict, before[0]["id"])
        assert standing(project) == expected
    assert [review.undo() for _ in range(5)] == [5, 4, 3, 2, 1]
    assert project.claims() == before
    review.undo(6)
    assert standing(project) == ("pending", "curator")
    with pytest.raises(UsageError, match="undone already"):
        review.undo(6)


def test_a_claim_that_the_policy_rejected_can_be_revived(project, report):
    report("a.txt", "Golden Gate", unsure(built("1753"), -2))
    project.review().decide("revive", project.claims("rejected")[0]["id"])
    assert standing(project) == ("pending", "expert")


def test_roles(project, report, conflict):
    report("c.txt", "Taleju Bell", unsure(built("1797")))
    report("d.txt", "Kumari Ghar", KUMARI)
    kumari, plain = (one_claim(project, value=year)["id"] for year in ("1967", "1797"))
    community, expert = project.review(role="community"), project.review(role="expert")
    with pytest.raises(UsageError, match="a domain expert"):
        community.settle(conflict[0], "supersede")
    with pytest.raises(UsageError, match="a domain expert"):
        community.decide("accept", plain, conflict[0])
    with pytest.raises(UsageError, match="No claim"):
        expert.decide("accept", kumari)
    assert not expert.history()
    assert "curator" not in expert.queues()
    assert "Kumari" not in str(expert.queue() + expert.flags())
    act = expert.decide("reject", plain)
    for overturn in (lambda: community.decide("accept", plain), lambda: community.undo(act)):
        with pytest.raises(UsageError, match="a domain expert"):
            overturn()
    project.review().decide("accept", kumari)
    assert "Kumari" in exported(project)


@pytest.mark.parametrize(
    ("outcome", "statuses", "facts"),
    [
        ("coexist", ["accepted", "accepted"], []),
        ("supersede", ["superseded", "accepted"], ["1637"]),
        ("existing stands", ["accepted", "rejected"], ["1753"]),
    ],
)
def test_settling_a_conflict(project, conflict, outcome, statuses, facts):
    review = project.review(role="expert")
    assert [len(side) for card in review.queue("conflict") for side in card] == [1, 1]
    review.settle(conflict[1], outcome)
    assert [review.claim(one)["status"] for one in conflict] == statuses
    assert (plain_years(project), review.flags(), review.queue()) == (facts, [], [])


def test_what_a_person_accepted_stands_in_a_conflict_and_what_capta_accepted_does_not(project, report):
    report("a.txt", "Golden Gate", at("Bhaktapur"), built("1753"))
    report("b.txt", "Golden Gate", at("Bhaktapur"), built("1753", "We date it to {}."))
    seen, unseen = (row["id"] for row in project.claims("accepted") if row["value"] == "1753")
    review = project.review()
    review.decide("accept", seen)
    report("c.txt", "Golden Gate", at("Bhaktapur"), built("1637"))
    assert [(one["status"], one["flags"]) for one in map(review.claim, (seen, unseen))] == [
        ("accepted", ["contradiction"]),
        ("pending", ["contradiction"]),
    ]
    assert plain_years(project) == ["1753"]


def test_merging_two_places_ends_their_conflict(project, catalogue):
    for name, place in (("a.csv", "Patan"), ("b.csv", "Lalitpur")):
        catalogue(name, row("Siddhinarasiṃha Malla", birth_place=place, birth_date="1606"))
    assert project.status().queues["conflict"] == 2
    project.review().merge("Patan", "Lalitpur")
    assert not project.status().queues["conflict"]


def test_a_queue_keeps_an_event_together_and_puts_new_facts_first(project, report):
    restored = [
        unsure((RESTORED, "restoration.date", "1912"), 0.8),
        unsure((RESTORED, "restoration.agent", "Candra Śamśera"), 0.7),
    ]
    report("a.txt", "Golden Gate", at("Bhaktapur"), unsure(at("Laykū"), 0.9), *restored)
    report("b.txt", "Taleju Bell", unsure(built("1797"), 0.6))
    review = project.review()
    cards = [{row["value"] for row in card.claims} for card in review.queue()]
    assert (cards[-1], {"1912", "Candra Śamśera"} in cards) == ({"Laykū"}, True)
    assert [row["value"] for card in review.queue(entity="Taleju Bell") for row in card.claims] == ["1797"]


def test_an_edit_is_a_new_claim_in_the_same_event(project, report):
    sentence = "Damaged in 1833, it was restored in 1912 by Candra Śamśera."
    report(
        "a.txt",
        "Golden Gate",
        (sentence, "restoration.date", "1833"),
        (sentence, "restoration.agent", "Candra Śamśera"),
    )
    review, before = project.review(), project.claims()
    wrong = one_claim(project, value="1833")
    for value, fault in (("1913", "not in the quote"), ("restored", "one date"), ("1833", "changes nothing")):
        with pytest.raises(UsageError, match=fault):
            review.edit(wrong["id"], value=value)
    new = review.claim(review.edit(wrong["id"], value="1912").claim)
    assert (new["status"], new["event"], new["earliest"]) == ("accepted", wrong["event"], 1912)
    assert (review.claim(wrong["id"])["status"], plain_years(project)) == ("superseded", ["1912"])
    assert [one["action"] for one in review.history(new["id"])] == ["supersede", "add"]
    review.undo()
    assert project.claims() == before


def test_a_missed_claim_is_added_by_its_quote(project, report):
    path = report("a.txt", "Golden Gate", at("Bhaktapur"), (RESTORED,))
    review, said = project.review(), {"subject": "Golden Gate", "property": "restoration.date", "value": "1912"}
    with pytest.raises(UsageError, match="does not have these words"):
        review.add("a.txt", quote="mended in 1912", **said)
    date = review.claim(review.add("a.txt", quote="restored  in\n1912", **said).claim)
    assert project.text(path).text[date["start"] : date["end"]] == date["quote"] == "restored in 1912"
    assert (date["line"], date["subject_id"]) == ("5", one_claim(project, value="Bhaktapur")["subject_id"])
    agent = review.add(
        path,
        quote=RESTORED,
        subject="Golden Gate",
        property="restoration.agent",
        value="Candra Śamśera",
        beside=date["id"],
    )
    assert review.claim(agent.claim)["event"] == date["event"]


def test_decisions_outlive_a_corrected_text_and_another_engine(project, report):
    wrong, date = at("Patan"), unsure((RESTORED, "restoration.date", "1912"))
    agent = unsure((RESTORED, "restoration.agent", "Candra Śamśera"))
    report("a.txt", "Golden Gate", wrong, date, agent, unsure(built("1753")))
    review = project.review()
    review.decide("reject", one_claim(project, value="Patan")["id"])
    review.decide("accept", *(one_claim(project, value=year)["id"] for year in ("1912", "1753")))
    # This one quotes fewer words and misses the date of the restoration; and the text has moved and lost a sentence.
    path = report(
        "a.txt", "Golden Gate", ("A preface.",), (*wrong, {"quote": "stands in Patan"}), agent, engine="second"
    )
    assert standing(project, value="Patan") == ("rejected", "reject")
    kept = one_claim(project, value="1912")
    assert (kept["status"], kept["event"]) == ("accepted", one_claim(project, value="Candra Śamśera")["event"])
    assert project.text(path).text[kept["start"] : kept["end"]] == RESTORED
    assert ([one["quote"] for one in review.lost()], plain_years(project)) == (["It was built in 1753."], ["1912"])
    report("a.txt", "Golden Gate", date, unsure(built("1753")), wrong, engine="third")
    assert (review.lost(), plain_years(project), len(project.claims("accepted"))) == ([], ["1753", "1912"], 2)


def test_an_accepted_claim_does_not_follow_its_words_to_another_subject(project, report, catalogue):
    report("a.txt", "Golden Gate", unsure(built("1753")))
    catalogue("b.csv", row("Bell", id="1", construction_date="1797"), row("Pillar", id="2", construction_date="1797"))
    project.review().decide("accept", *(one_claim(project, subject=name)["id"] for name in ("Golden Gate", "Bell")))
    report("a.txt", "Lion Gate", unsure(built("1753")))
    catalogue("b.csv", row("Bell", id="1", construction_date="1798"), row("Pillar", id="2", construction_date="1797"))
    assert (project.claims("accepted"), len(project.review().lost())) == ([], 2)


def test_flags(project, report):
    path = report("a.txt", "Golden Gate", at("Bhaktapur"), built("1753"))
    review = project.review()
    project.review(role="community").flag("questionable source", path, note="a tourist leaflet")
    assert project.status().queues == {"expert": 2}
    assert {
        "flag": "questionable-source",
        "on": str(path),
        "about": "the whole source",
        "why": "a tourist leaflet",
    } in review.flags()
    review.unflag("questionable-source", path)
    claim = one_claim(project, value="1753")["id"]
    review.decide("accept", claim)
    project.review(role="community").flag("sensitive content", claim)
    assert (standing(project, value="1753"), "1753" in exported(project, pending=True)) == (
        ("pending", "curator"),
        False,
    )
    review.decide("accept", claim)
    assert "1753" in exported(project)


def test_a_source_is_questionable_once_most_of_what_was_checked_is_rejected(project, catalogue):
    catalogue("a.csv", *(row(f"Bell {n}", construction_date=str(1700 + n)) for n in range(5)))
    project.review().decide("reject", *(one["id"] for one in project.claims()))
    assert [one["why"] for one in project.review().flags()] == ["reviewers rejected 5 of 5 claims"]


def test_a_verdict_is_accepted_with_the_part_that_it_is_on(debate, tmp_path):
    debate.backup(tmp_path / "debate.zip")
    with Project.restore(tmp_path / "debate.zip", tmp_path / "copy") as project:
        review = project.review()
        verdict = next(
            one for one in project.claims("pending") if one["property"] == "opinion.verdict" and one["holder"]
        )
        word = verdict["quote"].split()[-1].strip(".")
        part = review.add(
            verdict["document"],
            quote=verdict["quote"],
            subject=verdict["subject"],
            property="opinion.part",
            value=word,
            beside=verdict["id"],
        )
        review.decide("request-changes", part.claim)
        review.decide("accept", verdict["id"])
        assert (review.claim(part.claim)["status"], review.claim(part.claim)["holder"]) == (
            "accepted",
            verdict["holder"],
        )


def test_a_lower_role_does_not_overturn_a_rejection_by_adding_the_claim_again(project, report):
    report("a.txt", "Golden Gate", built("1753"))
    project.review().decide("reject", project.claims()[0]["id"])
    with pytest.raises(UsageError, match="a curator"):
        project.review(role="community").add(
            "a.txt", quote="built in 1753", subject="Golden Gate", property="construction.date", value="1753"
        )


def test_a_corrected_typo_does_not_publish_what_was_rejected(project, report):
    report("a.txt", "Golden Gate", built("1753", "The gate was bulit in {}."))
    project.review().decide("reject", project.claims()[0]["id"])
    report("a.txt", "Golden Gate", built("1753", "The gate was built in {}."))
    assert (standing(project), project.review().lost()) == (("rejected", "reject"), [])


def test_rivals_that_are_both_accepted_are_no_plain_facts(project, conflict):
    review = project.review()
    assert {one["id"] for one in review.waiting("conflict")} == set(conflict)
    review.decide("accept", *conflict)
    assert (plain_years(project), len(review.flagged())) == ([], 2)
