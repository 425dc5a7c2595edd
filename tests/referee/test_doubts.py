"""What is said in passing gives the right verdict or a refusal, and small talk changes nothing."""

import csv
from functools import cache
from io import StringIO
from itertools import islice
from random import Random

import pytest

from printkit import check_text
from printkit.games.catalog import catalog
from printkit.model.rules import CHANCE
from printkit.play.session import Session
from printkit.referee.judge import judge
from printkit.referee.reading.grammar import Context, Header, Row, parse
from printkit.referee.reading.lines import Use, plain_line, split_lines
from printkit.referee.reading.splitting import imported
from printkit.referee.reading.vocabulary import vocabulary_of
from tests.support import verdict, verdicts

GAMES = [game.id for game in catalog()]
every_game = pytest.mark.parametrize("game", GAMES)
NAMES = ["Priya", "Tom", "Zoë"]
SETTINGS = {
    "capture": [
        ("size", "3x3", ["3x3", "on the 3 by 3", "three by three", "4 dots a side", "the small meadow"])
    ],
    "domine": [("set", "double-nine", ["double nine", "with the double-9 set"])],
    "domino-hunt": [],
    "donsol": [("difficulty", "hard", ["hard mode", "on hard", "difficulty was hard", "HARD", "no escapes"])],
    "hako": [("painted", "P1", ["Priya is painted", "Tom had unpainted", "Priya took the paint"])],
    "hexapawn": [("size", "4x4", ["4×4", "four pawns each", "board 4 x 4"])],
    "hexris": [("level", "medium", ["medium", "level medium", "played it on medium"])],
    "pegs": [
        ("board", "european", ["European board", "the French one with 37 holes"]),
        ("empty", "d2", ["d2 empty", "started with hole d2 vacant", "empty = d2 I think"]),
        ("finish", "any", ["finish any", "may finish in any hole"]),
    ],
    "phutball": [
        ("size", "9x9", ["9x9", "the small pitch"]),
        ("own_goal", "loses", ["own goal loses", "own-goals count"]),
    ],
    "pipelayer": [("size", "3", ["size 3", "3x4 dots", "the 3 by 4 board"])],
    "scoundrel": [],
    "steve": [("wyrms", "3", ["three wyrms", "3 worms"]), ("chase", "1", ["chase 1", "with the chase on"])],
    "six-sigma": [("floors", "2", ["two floors", "floors = 2"]), ("gear", "yes", ["with gear", "gear on"])],
    "sprouts": [
        ("play", "misere", ["misère", "we played misere", "last line loses", "not normal play"]),
        ("spots", "4", ["four spots", "4 dots"]),
    ],
}
ORDERS = ["Tom went first", "Tom started", "Tom was white", "Priya played black", "we swapped sides"]
ORDERS += ["Priya second", "first move by Tom", "Tom opened", "Priya didn't start"]
SMALL_TALK = [
    "Well played",
    "that was hard!",
    "hard luck",
    "too easy",
    "Tom's first game",
    "Priya started laughing",
    "tea is ready, I left it by the door",
    "see you all at 7",
    "ah well, as I thought",
    "right, off to bed",
    "the coffee machine is broken",
    "Tom wants black coffee",
    "I hope Tom wins next time",
    "Cy won the raffle",
    "never give up",
    "what a game 🎉",
    "bring 2 pencils",
    "the room was empty",
    "très bien joué",
]


@cache
def played(game, seed, setting=()):
    """The names, and each step with the name of whoever chose it."""
    rng, found = Random(seed), catalog().find(game)
    names = NAMES[: found.players[0]]
    session, steps = Session.start(found, dict(setting), ", ".join(names)), []
    while session.actor is not None and len(steps) < 10 + 30 * seed:
        if session.actor == CHANCE:
            name, step = "", session.rules.roll(session.match.state, rng)
        else:
            name, step = names[session.actor], rng.choice([*islice(session.legal(), 60)])
        steps.append((name, session.spell(step)))
        session.push(step)
    return found.name, names, steps


def as_text(title, names, steps, place, words, rng):
    head, rows = [f"Game: {title}", f"Players: {', '.join(names)}"], [step for _, step in steps]
    at = rng.randrange(len(rows))
    if place == "remark on a step":
        rows[at] += rng.choice([" {%s}", " (%s)"]) % words
    elif place == "remark on the game":
        head[0] += f" ({words})"
    elif place == "among the steps":
        rows.insert(at, words)
    elif place == "below":
        rows += ["", words]
    elif place == "above":
        head[:0] = [words, ""]
    else:
        head.append(f"{place}: {words}")
    return "\n".join(head + rows)


def as_table(title, names, steps, place, words, rng):
    row = {"Game": title, **{f"Player {seat}": name for seat, name in enumerate(names, 1)}}
    row |= {"Moves": " ".join(step for _, step in steps), place.removesuffix(" column"): words}
    order, output = rng.sample(list(row), len(row)), StringIO()
    csv.writer(output, delimiter=rng.choice(",;\t")).writerows([order, [row[key] for key in order]])
    return output.getvalue()


def as_chat(title, names, steps, place, words, rng):
    """One person sends the whole game, so that the senders show nothing."""
    stamp = rng.choice(
        ["[18/12/2026, 19:10:10] {}: ", "{} — Today at 7:10 PM\n", "14.3.2026 klo 19.10 - {}: "]
    )
    lines = [f"Game: {title}\nPlayers: {', '.join(names)}", *(step for _, step in steps)]
    messages = [stamp.format("Mum") + line for line in lines]
    messages.insert(rng.randrange(len(lines) + 1), stamp.format(rng.choice(["Mum", "Cy Lee"])) + words)
    return "\n".join(messages)


PLACES = dict.fromkeys(
    ["remark on a step", "remark on the game", "among the steps", "below", "above"], as_text
)
PLACES |= dict.fromkeys(["Event", "Note", "Venue", "Subject"], as_text)
PLACES |= {"Comment column": as_table, "Misc column": as_table, "Event column": as_table, "chat": as_chat}


def essentials(found):
    return found.status, found.outcome, found.score, found.steps, found.players, found.settings


def logs(game, words, seed=1, setting=()):
    for place, write in PLACES.items():
        yield write(*played(game, seed, setting), place, words, Random(f"{game} {place} {words}"))


@pytest.mark.parametrize("game", [game for game in GAMES if SETTINGS[game]])
def test_a_setting_said_in_passing_is_refused_with_the_header_that_settles_it(game):
    for keyword, value, phrases in SETTINGS[game]:
        header = catalog().find(game).options_by_key[keyword.replace("_", "")].header
        for log in (log for words in phrases for log in logs(game, words, 0, ((keyword, value),))):
            found = verdict(log)
            assert found.status == "unreadable" and f"'{header}:" in found.error.message, log
            assert found.outcome == "unfinished"
            if log.startswith("Game: "):
                settled = verdict(f"{header}: {value}\n{log}")
                assert (settled.status, settled.settings[keyword.replace("_", "-")]) == ("legal", value), log


@every_game
def test_other_rules_said_in_passing_are_refused(game):
    for log in (log for words in ("with our house rules", "a handicap game") for log in logs(game, words, 0)):
        assert "usual rules" in verdict(log).error.message, log


@pytest.mark.parametrize("game", [game.id for game in catalog() if game.players[0] > 1])
def test_an_order_of_play_said_in_passing_is_refused_unless_it_agrees(game):
    for log in (log for words in ORDERS for log in logs(game, words, 0)):
        found = verdict(log)
        assert found.status == "unreadable" and "'First: Tom'" in found.error.message, log
        if log.startswith("Game: "):
            settled = verdict(f"First: Tom\n{log}")
            assert (settled.status, settled.players, settled.first) == ("legal", ("Tom", "Priya"), "Tom"), log
    for log in logs(game, "Priya went first, and Tom was black", 0):
        assert verdict(log).status == "legal", log


@every_game
def test_small_talk_changes_nothing_and_is_quoted(game):
    for seed, words in enumerate(SMALL_TALK):
        title, names, steps = played(game, seed % 2)
        clean = verdict(as_text(title, names, steps, "Note", "", Random(0)))
        for log in logs(game, words, seed % 2):
            found = verdict(log)
            assert essentials(found) == essentials(clean), (log, found.error)
            assert words.split()[-1] in " ".join(found.notes), log


@every_game
def test_a_comment_silences_anything(game):
    for log in logs(game, "# house rules, and Tom went first", 0):
        if "{#" not in log and "(#" not in log:
            assert verdict(log).status == "legal", log


def wide_sample(game):
    doubtful = [words for _, _, phrases in SETTINGS[game] for words in phrases[:1]]
    for words in ("what a game 🎉", "Tom went first", "**so** `good` # really", *doubtful):
        yield from logs(game, words, 0)


@every_game
def test_every_stretch_that_is_not_space_has_exactly_one_role(game):
    context = Context(catalog(), vocabulary_of(catalog().find(game)), {"priya", "tom"})
    for log in wide_sample(game):
        roles = [[0] * len(plain_line(line)) for line in split_lines(log)]
        for line in imported(log, catalog()):
            for start, end in stretches(parse(line, context), line, context.vocabulary):
                for at in range(line.offset + start, line.offset + end):
                    roles[line.number - 1][at] += 1
        for text, counts in zip(map(plain_line, split_lines(log)), roles, strict=True):
            assert all(count == 1 or char in " \t,;:" for char, count in zip(text, counts, strict=True)), log


def stretches(item, line, vocabulary):
    asides = [(span.start, span.end) for span in item.asides]
    if isinstance(item, Row):
        own = [(0, item.start), *(word.span() for word in vocabulary.pattern.finditer(item.text, item.start))]
    elif isinstance(item, Header):
        own = {span[1:3] for span in (item.key_span, item.value_span)}
    else:
        own = [(0, len(line.text))] if item.says_something or line.use in (Use.STAMP, Use.HEADINGS) else []
    # A header's value, or a line of talk, is what its asides leave of it.
    inside = {at for start, end in asides for at in range(start, end)}
    return asides + [(at, at + 1) for start, end in own for at in range(start, end) if at not in inside]


def again(text):
    return "\n".join(judgement.as_read() for judgement in judge(text, catalog()))


def same_verdicts(text):
    def shown(found):
        return *essentials(found), found.game, found.first, found.date, found.error and found.error.rule

    return list(map(shown, check_text(again(text)))) == list(map(shown, check_text(text)))


@every_game
def test_a_log_as_it_was_read_gives_the_same_verdicts(game, request):
    generated = (request.config.rootpath / "tests/logs/generated").glob(f"{game}-*legal.log")
    for log in (*wide_sample(game), *(path.read_text("utf-8") for path in generated)):
        assert same_verdicts(log), again(log)


@pytest.mark.parametrize("folder", ["doubtful", "pasted", "typed"])
def test_so_does_what_the_command_prints(cli, folder, request):
    path = request.config.rootpath / "tests/logs" / folder
    for file in (each for each in sorted(path.iterdir()) if each.suffix != ".jsonl"):
        first = cli("check", file, "--as-read")
        with open("clean.log", "w", encoding="utf-8") as clean:  # noqa: PTH123
            clean.write(first.out)
        second = cli("check", "clean.log", "--as-read")
        lines = [[line for line in run.out.splitlines() if line[:1] not in "#U"] for run in (first, second)]
        assert (second.code, lines[1]) == (first.code, lines[0]), file


SPROUTS = "Game: Sprouts\nSpots: 1\nPlayers: Ann, Bo\n1-1 1-2\n"


@pytest.mark.parametrize(
    ("text", "statuses"),
    [
        (f"Misere cup\n\n{SPROUTS}\n{SPROUTS}", "uu"),
        (f"{SPROUTS}\n{SPROUTS}\n{SPROUTS}\nall of those were misere", "uuu"),
        (f"{SPROUTS}that was misere\n\n{SPROUTS}", "ul"),
        (f"{SPROUTS}\nnow let's try misere\n{SPROUTS}", "lu"),
        (f"{SPROUTS}\nA misere one\nPlay: misere\n{SPROUTS}", "ll"),
        (f"{SPROUTS}misere!\nRematch\n1-1 1-2", "uu"),
        (f"{SPROUTS}Play: misere\n{SPROUTS}", "ul"),
        ("Game: Sprouts\n1-2\nPlay: misere\n1-3", "ul"),
        (f"{SPROUTS}Play: misere\n1-1 1-2", "ll"),
        (f"Capture on 3x3 later\n\n{SPROUTS}\nGame: Pipelayer\nb2", "ll"),
    ],
)
def test_talk_reaches_the_games_that_it_may_be_about(text, statuses):
    assert "".join(each.status[0] for each in verdicts(text)) == statuses


@pytest.mark.parametrize(
    ("words", "status"),
    [
        ("(Bo won)", "legal"),
        ("(Ann won)", "unreadable"),
        ("{Bo lost}", "unreadable"),
        ("\nwe agreed a draw", "unreadable"),
        ("\nAnn beat Bo easily", "unreadable"),
        ("\nAnn nearly won", "legal"),
    ],
)
def test_a_result_said_in_passing_must_agree(words, status):
    assert verdict(f"{SPROUTS.rstrip()} {words}").status == status
