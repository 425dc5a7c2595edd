"""The pages of a round, and of an event's table."""

import pytest

from printkit.base.errors import PrintkitError
from printkit.base.options import resolve
from printkit.documents.rounds.pages import render_round
from printkit.documents.standings.sections import as_csv, as_text
from printkit.documents.standings.wall import render_wall
from printkit.games.catalog import catalog
from printkit.paper.frame import Frame
from printkit.paper.settings import read_settings
from printkit.play.rounds import Round
from printkit.referee.judge import judge
from printkit.referee.standings import Standings
from tests.language_support import language_of
from tests.pdf_reading import page_texts
from tests.small_type import small_type

LONG = "Maximiliana Featherstonehaugh-Cholmondeley"
CLASS = [LONG, *(f"Pupil {chr(65 + index // 10)}{chr(97 + index % 10)}" for index in range(27))]


@pytest.fixture(autouse=True)
def no_small_type(monkeypatch):
    pages = Frame.pages

    def checked(frame, leaves):
        assert [small for leaf in leaves for small in small_type(leaf.drawing.shapes)] == []
        return pages(frame, leaves)

    monkeypatch.setattr(Frame, "pages", checked)


def printed(id, names=CLASS, paper="letter", per_page=1, code="en", **given):
    game = catalog().find(id)
    round = Round(
        2, game, resolve(game.options, given), list(zip(names[::2], names[1::2], strict=True)), ["Odd"]
    )
    settings = read_settings({"paper": paper}, "Class 5B")._replace(language=language_of(code))
    return render_round(round, settings, per_page)


@pytest.mark.parametrize("id", ["capture", "sprouts", "pipelayer", "hexapawn"])
def test_a_class_takes_fifteen_sheets_or_eight(id):
    assert printed(id, paper="a4").pages == 15
    wall, *tables = page_texts(printed(id, per_page=2).files[0])
    assert len(tables) == 7 and all(name in wall for name in CLASS) and "Odd has the bye" in wall
    assert all(words in tables[-1] for words in (*CLASS[-4:], "Table 13", "Table 14", "who starts", "Aim."))


@pytest.mark.parametrize("id", ["capture", "sprouts", "pipelayer", "hexapawn", "hako"])
def test_longer_words_fit_two_to_a_sheet_and_none_stays_english(id):
    text = " ".join(page_texts(printed(id, CLASS[:4], per_page=2, code="pseudo").files[0]))
    assert not any(words in text for words in ("who starts", "Aim.", "Round", "bye"))


def test_other_games_get_slips_and_a_long_list_runs_on():
    names = [f"{name[:30]} {letter}" for letter in "XYZ" for name in CLASS]
    text = " ".join(page_texts(printed("hako", names).files[0]))
    assert all(text.count(name) == 2 for name in names)


def test_a_board_too_large_to_share_a_sheet_is_refused():
    with pytest.raises(PrintkitError, match="--per-page 1"):
        printed("capture", per_page=2, size="20x20")


def standings(*rounds):
    """Each round as `Ann Bo Ann, ...`: two players and the winner."""
    rows = [
        f"{number},Hako,{','.join(table.split(maxsplit=2))}"
        for number, tables in enumerate(rounds, 1)
        for table in tables.split(", ")
    ]
    text = "\n".join(["Round,Game,Player 1,Player 2,Winner", *rows])
    return Standings(("event.csv", each) for each in judge(text, catalog()))


def places(table):
    return [(place, each.player) for place, each in table.table()]


def test_the_game_between_two_comes_before_their_opponents_points():
    table = standings("Zed Al Zed, Bo Cy Bo, Di Ed Di", "Zed Ed Ed, Al Bo Al, Cy Di Di", "Bo Di Bo, Cy Ed Cy")
    assert places(table)[:2] == [(1, "Bo"), (2, "Di")] and places(table)[2:4] == [(3, "Zed"), (4, "Al")]
    rows = {row["player"]: row["opponents_points"] for row in table.as_dicts()}
    assert (rows["Zed"], rows["Al"]) == (2, 3)
    assert "Zed and Al are ranked by the game between them." in " ".join(as_text(table).split())


def test_those_who_have_not_met_go_by_their_opponents_points_or_share_a_place():
    assert places(standings("Al Bo Al, Cy Di Cy")) == [(1, "Al"), (1, "Cy"), (3, "Bo"), (3, "Di")]
    table = standings("Al Bo Al, Cy Di Cy", "Di Ed Di")
    assert places(table)[:2] == [(1, "Cy"), (2, "Al")]


def test_a_class_fits_on_one_page():
    names = [name.replace(" ", "-") for name in CLASS]
    table = standings(*[", ".join(f"{a} {b} {a}" for a, b in zip(names[::2], names[1::2], strict=True))] * 6)
    first = page_texts(render_wall(table, read_settings({"paper": "letter"})).files[0])[0]
    assert all(name in first for name in names[1:]) and "(Opp.)." in first


def test_three_who_beat_each_other_in_a_ring_share_a_place():
    assert [place for place, _ in places(standings("Al Bo Al", "Bo Cy Bo", "Cy Al Cy"))] == [1, 1, 1]


def test_each_round_has_a_column_with_forfeits_and_byes_marked():
    table = standings("Al Bo Al by forfeit, Cy bye Cy", "Al Cy draw, Bo bye neither", "Bo Cy, Al bye Al")
    lines = [line.split() for line in as_text(table).splitlines()]
    assert lines[1][:5] == ["Place", "Player", "R1", "R2", "Points"]
    assert {line[1]: line[2:5] for line in lines[2:5]} == {
        "Al": ["1F", "½", "1.5"],
        "Cy": ["1B", "½", "1.5"],
        "Bo": ["0F", "-", "0"],
    }
    assert all(
        words in as_text(table) for words in ("F is a forfeit", "every table", "no result yet: Bo – Cy")
    )
    assert as_csv(table).files[0].decode().splitlines()[0].endswith("Opponents' points,Round 1,Round 2")


@pytest.mark.parametrize("paper", ["a5", "letter"])
def test_many_rounds_fit_and_each_player_has_a_certificate(paper):
    table = standings(*["Al Bo Al, Cy Di Cy, Ed Flo draw"] * 20)
    pages = page_texts(render_wall(table, read_settings({"paper": paper}), has_certificates=True).files[0])
    assert all(f"R{number}" in " ".join(pages[:-6]) for number in range(1, 21))
    assert all(words in pages[-6] for words in ("First place", "Al", "20 points at Hako"))
    assert "for playing Hako" in pages[-1] and "place" not in pages[-1]
