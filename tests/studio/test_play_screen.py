"""What Play keeps, hides and says, through its HTML."""

import re
from random import Random

import pytest

from printkit.games.catalog import catalog
from printkit.games.shared.taps import TAPS
from printkit.games.steve.rules import PLAIN_CARDS, WYRM_CARDS
from printkit.play.session import Session
from tests.play.test_view import domine_twins, hunt_twins
from tests.studio.phone import Phone

GAMES = [game.id for game in catalog()]
CHAIN = "Game: Pegs\nEmpty: d3 b3 d4\nFinish: any\n"
NOTATION = re.compile(
    r"\da\dd|=\w|\b(10|[2-9AJQK])[CDHS]\b|\b[2-9AC][MSWLYK]{1,2}\b|\b[a-z]\d+[-x][a-z]\d|\d\(\d|(lose|back|at|keep)-"
)


def dealing_an_island(count):
    cards = [card.code for card in (*WYRM_CARDS[:2], *PLAIN_CARDS)][:count]
    return Phone(log="Game: Steve", real="yes", taps="_".join(cards)), cards


def test_a_card_taken_out_of_a_deal_leaves_the_others_where_they_are():
    phone, cards = dealing_an_island(24)
    phone.tap(cards[0])
    assert set(phone.names("#choices .chosen")) == set(cards[1:])
    assert "1 of 25" in phone.text("#status")
    other = phone.names()[-1]
    phone.tap(other)
    while not phone.steps:
        phone.tap(phone.names()[0])
    assert phone.steps[0].strip("[]").split()[:24] == [other, *cards[1:]]


def test_undo_puts_back_a_card_that_was_taken_out():
    phone, cards = dealing_an_island(3)
    phone.tap(cards[0]).press("#undo")
    assert set(phone.names("#choices .chosen")) == set(cards)


def test_undo_after_a_deal_takes_back_only_its_last_card():
    phone = Phone.started("game=donsol&way=real").tap("JK", "JK", "2H", "3S").press("#undo")
    assert phone.tap("slot-1", "9C", "4S").steps == ["[9C JK 2H 4S]"]


def test_another_peg_plays_the_jump_that_was_made():
    phone = Phone(log=CHAIN).tap("f3", "d3", "b5")
    assert (phone.steps, phone.names(".chosen")) == (["f3-d3"], ["b5"])


def test_a_half_made_chain_is_on_the_board_and_outlasts_a_hint_a_fault_and_a_reload():
    phone = Phone(log="Game: Phutball\nSize: 9x7\nd6 e7").tap("d5")
    before = str(phone.page.select_one(".board svg"))
    assert str(phone.tap("d7").page.select_one(".board svg")) != before
    assert phone.type("nonsense").press("#hint").reload().tap("f7").steps == ["d5-d7-f7"]


def test_a_stray_tap_does_not_put_a_man_down_in_place_of_a_jump():
    phone = Phone(log="Game: Phutball\nSize: 9x7\nd6 e7").tap("d5", "d7")
    assert set(phone.names("")) == {"d5", "d7", "f7", "done"}


def test_select_and_then_a_are_both_pressed():
    phone = Phone.started("game=six-sigma&seed=3&gear=yes").tap("right", "a", "right", "select", "a")
    assert phone.steps[-3:-1] == ["select", "a"]


def test_one_of_several_hearts_can_be_put_back():
    phone = Phone(log="Game: Domino Hunt\n[0-1 0-2 0-3] [2H 3H 4H 5C 6C] [1-1 1-2 1-3] [2S 3S 4S 5S 6S]")
    assert phone.lift_cover().tap("2H", "3H", "2H").names(".chosen") == ["3H"]


def test_no_hand_comes_back_by_undo():
    phone = Phone.started("game=domine&way=screen&players=Ann,Bo").lift_cover()
    while not phone.has(".curtain"):
        phone.tap(phone.names()[0])
    assert phone.text(".curtain h2") == "Pass the screen to Bo"
    phone.press("#undo")
    assert phone.text(".curtain h2") == "Pass the screen to Ann" and not phone.has(".board")


def test_the_address_bar_names_no_hand():
    phone = Phone.started("game=domine&way=screen")
    assert "Hand" not in phone.page.select_one("#screen")["data-address"]
    assert "Hand 1" in phone.reload().log()
    assert "damaged" in Phone(sealed="x").text("#screen")


def same(phones):
    """Byte for byte, but for the sealed address that holds the game."""
    first, second = (re.sub(r'(sealed=|name="sealed" value=")[^"]*', "", phone.html) for phone in phones)
    return first == second


def twin_phones(logs, way):
    phones = []
    for log in logs:
        session = Session.resume(log)
        headers = log[: log.rindex("\n", 0, -1) + 1]
        phones.append(
            Phone(way, log=headers, seed="1", steps="_".join(map(session.spell, session.match.steps)))
        )
    return phones


@pytest.mark.parametrize("way", ["", "real=yes", "computer=P1"])
@pytest.mark.parametrize(
    ("twins", "seed"), [(make, seed) for make in (domine_twins, hunt_twins) for seed in (0, 1)]
)
def test_anothers_hand_changes_no_byte(twins, seed, way):
    logs = twins(Random(seed))
    phones = twin_phones(logs, way)
    own = set(logs[0].split()) & set(logs[1].split())
    hidden = min(word.strip("[]") for word in set(logs[0].split()) - own)

    def undo(phone):
        if not phone.has("#undo[disabled]"):
            phone.press("#undo")

    def be_bo(phone):
        if "to Bo" in phone.text(".curtain"):
            phone.lift_cover()

    def hint(phone):
        phone.show(phone.form | {"do": "hint"})

    faults = [lambda phone: phone.type("9-9"), lambda phone: phone.type(f"[{hidden}]")]
    for action in [Phone.reload, be_bo, hint, *faults, *[undo, be_bo] * 3]:
        for phone in phones:
            action(phone)
        assert same(phones)


def test_a_real_deal_has_no_gaps_for_anothers_hand():
    anns = ["0-1 0-2 0-3 2H 3H 4H 5C 6C", "4-4 5-5 6-6 AD 2D 3D KS QS"]
    phones = [Phone.started("game=domino-hunt&way=real").lift_cover().tap(*hand.split()) for hand in anns]
    assert same(phones)
    for phone in phones:
        phone.lift_cover()
    for name in ["1-1", "1-2", "1-3", "7C", "8C", "9C", "10C", "JC"]:
        assert same(phones)
        for phone in phones:
            phone.tap(name)
    assert same(phones) and phones[0].has(".curtain")


def test_six_sigma_suggests_a_way_that_one_can_be_pushed():
    log = "Game: Six Sigma\nleft [9MS] a [1] lose-knots\n"
    phone = Phone(log=log)
    assert phone.names() == ["right"] and "back-left" not in phone.html
    assert "back-left" not in phone.type("a").html


@pytest.mark.parametrize("game", ["capture", "pegs"])
def test_a_puzzle_cannot_be_resigned(game):
    phone = Phone(f"game={game}&puzzle=easy&seed=1").type("resign")
    assert "cannot be resigned" in phone.text("[role=alert]") and phone.names()


@pytest.mark.parametrize("game", ["capture", "phutball", "domino-hunt", "hako"])
def test_a_name_that_no_font_has_is_shown_as_typed(game):
    assert "小明" in Phone.started(f"game={game}&way=screen&players=小明,Bo").text("#status")


@pytest.mark.parametrize("game", GAMES)
def test_play_says_how_to_win_and_speaks_no_notation(game):
    size = {
        "capture": "&size=2x2",
        "pipelayer": "&size=3",
        "phutball": "&size=5x5",
        "pegs": "&board=triangle",
    }
    phone, rng = Phone.started(f"game={game}&way=screen{size.get(game, '')}"), Random(1)
    assert phone.text("#news").startswith("How to win.")
    assert "goal" in vars(catalog().find(game).part(TAPS))
    for count in range(6):
        if phone.has(".curtain"):
            phone.lift_cover()
        if not phone.names():
            break
        if count == 4:
            assert phone.press("#hint").has("#news .notice")
        assert not NOTATION.search(phone.text("#panel"))
        phone.tap(rng.choice(phone.names()))


@pytest.mark.parametrize("game", ["hexris", "steve", "six-sigma"])
def test_each_button_says_what_it_does(game):
    buttons = Phone.started(f"game={game}&seed=3").page.select("#pad button")
    assert len(buttons) == 8
    for button in buttons:
        assert 3 < len(button.contents[-1]) < 22


def test_a_hint_leads_through_a_whole_step():
    phone = Phone(log="Game: Hexapawn\nb1-b2\n").press("#hint")
    assert phone.text("#news").startswith("Black can win.")
    while not phone.steps:
        phone.tap(*phone.names(".hinted"))
    assert phone.steps in (["a3xb2"], ["c3xb2"]) and not phone.has(".hinted")


def test_sprouts_does_not_ask_when_there_is_one_line():
    assert Phone.started("game=sprouts&way=screen").tap("1", "2").steps == ["1(4)2"]


def test_sprouts_pictures_every_choice_however_many_there_are():
    phone = Phone.started("game=sprouts&way=screen&spots=14").tap("1", "1")
    seen = set()
    for _ in range(2):
        lines = phone.page.select("#choices [data-next]:not(#tap-more)")
        assert lines and all(line.svg for line in lines) and seen.isdisjoint(map(str, lines))
        seen.update(map(str, lines))
        phone.tap("more")
    assert len(phone.tap(phone.names()[0]).steps) == 1


def test_sprouts_keeps_its_spots_still():
    phone, places = Phone.started("game=sprouts&way=screen"), {}
    for word in ["1(4)2", "3(5)3", "4(6)5", "1(7)2"]:
        for button in phone.type(word).page.select(".board button"):
            left, top, width, height = map(float, re.findall(r"[-\d.]+", button["style"]))
            centre = left + width / 2, top + height / 2
            assert centre == pytest.approx(places.setdefault(button["data-tap"], centre), abs=0.02)
    assert len(places) == 7


def test_the_computer_starts_fair_and_another_strength_is_kept():
    assert Phone("game=capture").form["strength"] == "fair"
    phone = Phone.started("game=capture&size=2x2&strength=gentle").reload()
    assert phone.form["strength"] == "gentle" and phone.has('a[href*="strength=gentle"]')


def test_the_strength_changes_how_the_computer_plays():
    def replies(strength):
        log = "Game: Hexapawn\na1-a2\n"
        phones = (Phone(log=log, computer="P2", strength=strength, seed=str(seed)) for seed in range(8))
        return {phone.press("#computer").steps[0] for phone in phones}

    assert replies("full") == {"b3xa2"}
    assert replies("gentle") != {"b3xa2"} or replies("fair") != {"b3xa2"}


def test_a_hint_to_lift_a_die_is_spent_once_it_is_lifted():
    log = "Game: Hako\n" + " ".join(f"{column}13=day" for column in "jklmnopq")
    phone = Phone(log=log, real="yes").press("#hint")
    assert not phone.tap(*phone.names(".hinted"), "dusk").has(".hinted")


def test_the_menu_opens_puzzles_for_beginners():
    link = Phone().page.select_one('a[href*="puzzle="]')["href"]
    assert "Beginner puzzle" in Phone(link.partition("#")[2], seed="1").text("#goal")
