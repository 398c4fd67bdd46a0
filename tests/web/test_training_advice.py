from tests.support import ROOT
from tests.workbench import PASSWORD, workbench


def test_the_first_page_says_when_there_are_enough_reviews_to_train(project, report, tmp_path):
    project.draft(tmp_path / "lights", ROOT / "examples" / "lighthouses" / "ontology.ttl")
    for source in range(10):
        years = map(str, range(1800, 1808))
        claims = ((f"It was completed in {year}.", "lighthouse.completionDate", year) for year in years)
        report(f"{source}.txt", f"Light {source}", *claims, profile=tmp_path / "lights")
    project.accounts.add("the expert", "expert", PASSWORD)
    *others, last = (claim["id"] for claim in project.claims())
    with workbench(project.folder) as bench:
        client = bench.signed_in("expert")
        project.review().decide("accept", *others, bulk=True)
        assert "no reader has learnt" not in client.get("/").text  # no reader can be measured by a bulk verdict
        project.review().undo()
        for claim in others:
            project.review().decide("accept", claim)
        assert "79 facts in 10 sources" in (page := client.get("/").text) and "from 80 facts" in page
        project.review().decide("reject", last)
        assert "enough to train" in client.get("/").text
