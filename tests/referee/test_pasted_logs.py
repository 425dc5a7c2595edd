"""For every game: no wrapping changes a verdict, and no damaged step goes unreported."""

import csv
import re
from functools import cache
from io import BytesIO, StringIO
from itertools import islice
from random import Random

import pytest
from openpyxl import Workbook

from printkit import check_text
from printkit.games.catalog import catalog
from printkit.model.rules import CHANCE
from printkit.play.session import Session
from printkit.referee.reading.files import open_log

every_game = pytest.mark.parametrize("game", [game.id for game in catalog()])
NAMES = ["Priya", "Tom", "Zoë", "Олег"]
SEEDS = range(4)
STAMPS = [
    "[18/12/2026, 19:42:10] {}: ",
    "12/18/26, 7:42 PM - {}: ",
    "12/18/26, 7:42\u202fp.m. - {}: ",
    "[19:42] {}: ",
    "[7:42 pm] <{}> ",
    "\u200e[18.12.26, 19.42.10] ~ {}: ",
    "18.12.2026, 19:42 – {}: ",
    "2026-12-18 19:42 {}: ",
    "[Fri, Dec 18, 2026 at 7:42 PM] {}: ",
    "18 Dec 2026, 19:42 - {}: ",
    "[19:42, 18/12/2026] {}: ",
    "{} (19:42): ",
    "[19:42] ",
]
SENDERS = ["Sam Reed", "+44 7700 900123", "Mum"]
OWN_LINES = ["{}  7:42 PM", "{} — Today at 19:42", "{}, [18.12.2026 19:42]", "{} [7:42 PM]"]


@cache
def played(game, seed):
    """Headers, and each step with the name of whoever chose it. Odd seeds end on a step that is repeated."""
    rng, found = Random(seed), catalog().find(game)
    names = NAMES[: found.players[0]]
    session = Session.start(found, {}, ", ".join(names))
    steps = []
    while session.actor is not None and len(steps) < 12 + 10 * seed:
        is_chance = session.actor == CHANCE
        rules, name = session.rules, "" if is_chance else names[session.actor]
        step = (
            rules.roll(session.match.state, rng) if is_chance else rng.choice([*islice(session.legal(), 60)])
        )
        steps.append((name, session.spell(step)))
        session.push(step)
    return [("Game", found.name), ("Players", ", ".join(names))], steps + steps[-1:] * (seed % 2)


def plain_lines(headers, steps, rng):
    shape = rng.choice(["{step}", "{number}. {step}", "{name}{step}", "{number}) {name}{step}"])
    rows = (
        shape.format(number=n, name=name and f"{name}: ", step=step)
        for n, (name, step) in enumerate(steps, 1)
    )
    return [*(f"{key}: {value}" for key, value in headers), *rows]


def essentials(text):
    return [
        (v.game, v.status, v.outcome, v.score, v.steps, v.players, v.error and v.error.rule)
        for v in check_text(text)
    ]


def each(pattern):
    return lambda lines, rng: [pattern.format(line) for line in lines]


def stamped(lines, rng):
    stamp = rng.choice(STAMPS).format(rng.choice(SENDERS))
    if stamp == "[19:42] " and any(":" in line for line in lines[2:]):
        stamp += "Sam: "
    return [stamp + line for line in lines]


def live_chat(lines, rng):
    stamp, messages, sender = rng.choice(STAMPS[:-1]), [], rng.choice(SENDERS)
    for line in lines:
        messages.append(stamp.format(sender) + line)
        if rng.random() < 0.2:
            messages.append(
                stamp.format("Mum") + rng.choice(["what a game", "hmm, let me think", "gg", "😀"])
            )
    return messages


def mailed(lines, rng):
    top = ["From: Tom <tom@example.org>", "Sent: 18 December 2026 19:42", "Subject: Club night", ""]
    return [
        *top,
        "Hi Sam,",
        "",
        "Here is the game.",
        "",
        *lines,
        "",
        "Have a good week,",
        "Tom",
        "-- ",
        "Sent from my phone",
    ]


WRAPPINGS = {
    "stamps": stamped,
    "one stamp": lambda lines, rng: [rng.choice(STAMPS).format("Sam") + lines[0], *lines[1:]],
    "live chat": live_chat,
    "sender's own line": lambda lines, rng: [rng.choice(OWN_LINES).format("Sam Reed"), *lines],
    "mail": mailed,
    "quoting": lambda lines, rng: each(rng.choice(["> {}", ">>{}", "> > > {}"]))(lines, rng),
    "bullets": lambda lines, rng: each(rng.choice(["- {}", "* {}", "•\t{}", "  + {}"]))(lines, rng),
    "emphasis": lambda lines, rng: each(rng.choice(["**{}**", "*{}*", "_{}_", "`{}`", "***{}***"]))(
        lines, rng
    ),
    "bold keys": lambda lines, rng: [re.sub(r"^(\w+:) ", r"**\1** ", line) for line in lines],
    "fence": lambda lines, rng: [rng.choice(["```", "```text", "~~~"]), *lines, "```"],
    "emoji": lambda lines, rng: each(rng.choice(["{} 🎉", "{} :tada:", "🎲 {}", "{}👍🏽", "{} 👨‍👩‍👧"]))(
        lines, rng
    ),
    "remarks": lambda lines, rng: [f"{line} {{so far, so good}}" for line in lines],
    "full stops": each("{}."),
    "signs": lambda lines, rng: [*lines[:2], *(f"{line} {rng.choice('∓±!?=')}" for line in lines[2:])],
    "title": lambda lines, rng: [f"{lines[0][6:]} - {lines[1][9:].replace(', ', ' v ')}", *lines[2:]],
}
INNER = ["emphasis", "bold keys", "emoji", "remarks", "full stops", "signs"]
OUTER = ["bullets", "fence", "mail", "stamps", "quoting"]


@every_game
@pytest.mark.parametrize("way", WRAPPINGS)
def test_no_wrapping_changes_a_verdict(game, way):
    for seed in SEEDS:
        rng = Random(f"{game} {way} {seed}")
        lines = plain_lines(*played(game, seed), rng)
        if way == "title" and "," not in lines[1]:
            wrapped = [lines[0][6:], *lines[1:]]
        else:
            wrapped = WRAPPINGS[way](lines, rng)
        assert essentials("\n".join(wrapped)) == essentials("\n".join(lines)), "\n".join(wrapped)


@every_game
def test_nor_does_any_mixture_of_them(game):
    for seed in range(16):
        rng = Random(f"{game} {seed}")
        wrapped = lines = plain_lines(*played(game, seed % 4), rng)
        for way in [rng.choice(INNER), *sorted(rng.sample(OUTER, 2), key=OUTER.index)]:
            wrapped = WRAPPINGS[way](wrapped, rng)
        assert essentials("\n".join(wrapped)) == essentials("\n".join(lines)), "\n".join(wrapped)


def by_heading(headers, steps, rng):
    order = rng.sample(["No", "Who", "Move", "Time", "Comment"], 5)
    cells = (
        {"No": number + 0.0, "Who": name, "Move": step, "Time": "19:42", "Comment": "ok, see #3"}
        for number, (name, step) in enumerate(steps, 1)
    )
    return [*map(list, headers), order, *([row[key] for key in order] for row in cells)]


def by_row(headers, steps, rng):
    names = headers[1][1].split(", ")
    row = {"Date": "18/12/2026", "Game": headers[0][1], "Size": "", "Table": "3"}
    row |= {f"Player {seat}": name for seat, name in enumerate(names, 1)}
    row["Moves"] = rng.choice([" ", ", ", "\n"]).join(step for _, step in steps)
    order = rng.sample(list(row), len(row))
    return [order, [row[key] for key in order]]


def as_csv(rows, rng):
    output = StringIO()
    csv.writer(output, delimiter=rng.choice(",;\t")).writerows(rows)
    return output.getvalue()


def as_workbook(rows, rng):
    book, output = Workbook(), BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(output)
    return open_log(BytesIO(output.getvalue())).texts["Sheet"]


def as_markdown(rows, rng):
    lines = ["| " + " | ".join(str(cell).replace("\n", " ") for cell in row) + " |" for row in rows]
    return "\n".join([lines[0], "|---|---|", *lines[1:]])


@every_game
@pytest.mark.parametrize("layout", [by_heading, by_row])
@pytest.mark.parametrize("saved", [as_csv, as_workbook, as_markdown])
def test_a_table_reads_as_its_text_does(game, layout, saved):
    for seed in SEEDS:
        rng, (headers, steps) = Random(f"{game} {seed}"), played(game, seed)
        lines = [
            *(f"{key}: {value}" for key, value in headers),
            *(f"{name or 'P1'}: {step}" for name, step in steps),
        ]
        text = saved(layout(headers, steps, rng), rng)
        is_named = layout is by_heading or not seed % 2
        twin = lines if is_named else [*lines[:2], *(step for _, step in steps)]
        assert essentials(text) == essentials("\n".join(twin)), text


def damaged(step, rng):
    at = rng.randrange(len(step))
    slips = [
        step[:at] + rng.choice("%$&^") + step[at + 1 :],
        step[:at] + rng.choice("qz") * 2 + step[at:],
        f"{step}_z",
        "banana",
    ]
    return rng.choice(slips)


@every_game
@pytest.mark.parametrize("way", ["none", "stamps", "live chat", "mail", "quoting", "bullets", "table"])
def test_a_damaged_step_is_refused_or_quoted(game, way):
    for seed in range(24):
        rng = Random(f"{game} {way} {seed}")
        headers, steps = played(game, 0)
        at = rng.choice([0, len(steps) - 1, rng.randrange(len(steps))])
        slip = damaged(steps[at][1], rng)
        steps = [*steps[:at], (steps[at][0], slip), *steps[at + 1 :]]
        if way == "table":
            text = as_csv(by_heading(headers, steps, rng), rng)
        else:
            lines = plain_lines(headers[: rng.choice([1, 2])], steps, rng)
            lines.insert(len(lines) - len(steps) + at, rng.choice(["", "# hm"]))
            lines += rng.choice([[], ["Date: 3 May"], ["", f"Game: {game}"]])
            text = "\n".join(WRAPPINGS.get(way, lambda lines, rng: lines)(lines, rng))
        found = list(check_text(text))
        is_refused = any(each.status == "unreadable" for each in found)
        assert is_refused or any(slip in note for each in found for note in each.notes), text
