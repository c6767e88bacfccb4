from games.core.recent import Recent


def test_the_entry_that_was_written_longest_ago_makes_room():
    recent = Recent(2)
    recent["a"], recent["b"], recent["a"] = 1, 2, 3
    assert (recent.setdefault("b", 4), recent.setdefault("c", 5)) == (2, 5)
    assert recent == {"a": 3, "c": 5}
