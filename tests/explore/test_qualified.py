from tests.support import row


def test_a_follower_is_explained_as_one_and_is_no_shared_maker(project, catalogue):
    catalogue(
        "a.csv",
        row("Lion Hunt", construction_agent="Follower of Peter Rubens"),
        row("Boar Hunt", construction_agent="Peter Rubens"),
    )
    [connection] = project.explore("Lion Hunt", to="Boar Hunt").connections
    assert "Lion Hunt was built by a follower of Peter Rubens" in connection["explanation"]
    assert connection["kind"] != "shared patron or maker"
    assert [hop["predicate_label"] for hop in connection["path"]] == ["built by (follower of)", "built by"]
    assert b"built by (follower of)" in project.export("graphml", pending=True).data
