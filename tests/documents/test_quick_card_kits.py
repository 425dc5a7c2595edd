"""The quick kits that are played with an ordinary pack."""

import pytest

from tests.kit_support import kit


@pytest.mark.parametrize("id", ["donsol", "scoundrel", "domino-hunt"])
def test_a_kit_names_the_pack_only_when_it_prints_none(id):
    assert "an ordinary pack of cards" in kit(id, quick=True).needs
    assert "an ordinary pack of cards" not in kit(id).needs


@pytest.mark.parametrize("id", ["donsol", "scoundrel"])
@pytest.mark.parametrize("title", [None, "Class 4"])
def test_the_dungeon_needs_only_cards_and_coins_and_no_joining_on_letter(id, title):
    made = kit(id, "letter", title=title, quick=True)
    assert made.needs == ("an ordinary pack of cards", "three small coins")
    assert [leaf.is_tile for leaf in made.leaves] == [False, False]
