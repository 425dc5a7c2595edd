"""Chats, mail, workbooks and other files; and work that grows in step with the file."""

import sys
from email.message import EmailMessage
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment
from openpyxl.styles import Font

from printkit import check_file, check_text
from tests.support import verdict, verdicts

STEPS = ["a1-a2", "b3xa2", "b1xa2", "c3-c2"]
LOG = f"Game: Hexapawn\nPlayers: Zoë, Bo\n{' '.join(STEPS)}\n"
WHATSAPP = "[18/12/2026, 19:10:10] {}: {}"


def chat(*messages, shape=WHATSAPP):
    return "\n".join(shape.format(*message.split("|")) for message in messages)


@pytest.mark.parametrize(
    "shape",
    [
        WHATSAPP,
        "18/12/26, 7:10 p. m. - {}: {}",
        "18-12-2026 19:10 - {}: {}",
        "18.12.26 г., 19:10 - {}: {}",
        "18/12/2026 à 19:10 - {} : {}",
        "18/12/2026, 19 h 10 - {}: {}",
        "18/12/26 19.10 - {}: {}",
        "18.12.26, 7:10 nachm. - {}: {}",
        "2026. 12. 18. 오후 7:10, {} : {}",
        "2026年12月18日 19:10 {}: {}",
        "[{}] [오후 7:10] {}",
        "19:10\t{}\t{}",
        "19:10 {}: {}",
        "[19:10] <{}> {}",
        "19:10 <{}> {}",
        "2026-12-18T19:10:10Z {}: {}",
        "{} [19:10]\n{}",
        "{}  19:10\n{}\n",
        "{} — Heute um 19:10 Uhr\n{}",
        "{} — hier à 19:10\n{}",
        "{}, Fri 7:10 PM\n{}",
        "{}\n7:10 PM\n{}",
        "[Friday 19:10] {}\n{}\n",
        "Dec 18, 2026  7:10:10 PM\n{}\n{}\n",
        "{} (18 de diciembre de 2026 19:10)\n{}",
        "{}:\n{}\n",
    ],
)
def test_a_chat_is_known_by_its_shape(shape):
    sent = [f"{name}|{step}" for name, step in zip(["Ann Lee", "Bo"] * 2, STEPS, strict=True)]
    found = verdict(
        chat("Bo|Game: Hexapawn", *sent[:2], "Bo|ha, got you", *sent[2:3], "Ann Lee|resign", shape=shape)
    )
    assert (found.status, found.players, found.outcome, found.steps) == ("legal", ("Ann Lee", "Bo"), "P2", 4)
    assert "got you" in found.notes[0] and len(found.notes) == 1


@pytest.mark.parametrize(
    ("head", "messages", "status", "players", "outcome"),
    [
        ("Players: Ann, Bo", "Bo Ray|a1-a2 ann_92|b3xa2 ann_92|resign", "legal", ("Bo", "Ann"), "P1"),
        ("Players: Ann, Bo", "Bo|a1-a2 Ann|resign", "legal", ("Bo", "Ann"), "P1"),
        ("Players: Ann, Bo", "Mum|a1-a2 Ann|b3xa2 Mum|resign", "legal", ("Bo", "Ann"), "P2"),
        ("Players: Ann, Bo", "Mum|a1-a2 Dad|b3xa2 Dad|resign", "legal", ("Ann", "Bo"), "P1"),
        ("Players: Ann, Bo", "Bo|a1-a2 Bo|b3xa2 Bo|resign", "legal", ("Ann", "Bo"), "P2"),
        ("White: Ann\nBlack: Bo", "Bo|a1-a2 Ann|b3xa2", "illegal", ("Ann", "Bo"), "unfinished"),
        ("", "Ann|a1-a2 Bo|b3xa2 Bo|b1xa2", "illegal", ("Ann", "Bo"), "unfinished"),
        ("", "Ann|a1-a2,b3xa2 Ann|b1xa2 Bo|c3-c2,gg", "legal", ("Ann", "Bo"), "P2"),
    ],
)
def test_senders_are_evidence(head, messages, status, players, outcome):
    sent = messages.replace("Bo Ray", "Bo\u00a0Ray").split(" ")
    found = verdict(chat(f"Cy|Game: Hexapawn\n{head}", *sent))
    assert (found.status, found.players, found.outcome) == (status, players, outcome)


def test_senders_keep_their_names_through_a_rematch():
    first = [f"{sender}|{step}" for sender, step in zip(["+44 7700 900123", "Mum"] * 2, STEPS, strict=True)]
    text = chat("Mum|Hexapawn: Al v Jo", *first, "Mum|rematch!", "Mum|a1-a2", "+44 7700 900123|resign")
    assert [(each.players, each.outcome) for each in verdicts(text)] == [
        (("Al", "Jo"), "P2"),
        (("Jo", "Al"), "P1"),
    ]


def test_talk_of_a_game_starts_it_only_if_its_steps_follow():
    text = chat("A|Game: Hexapawn", "A|a1-a2", "B|nice capture", "B|resign", "B|let's play sprouts", "B|1-2")
    assert [(each.game, each.steps) for each in verdicts(text)] == [("hexapawn", 2), ("sprouts", 1)]


def checked(tmp_path, data, name="x"):
    (tmp_path / name).write_bytes(data)
    return list(check_file(tmp_path / name))


@pytest.mark.parametrize("way", ["base64", "html", "attachment"])
def test_mail_is_read_however_it_was_sent(tmp_path, way):
    mail = EmailMessage()
    mail["From"], mail["Subject"] = "zoe@example.org", "Fridáy"
    if way == "base64":
        mail.set_content(LOG, charset="latin-1", cte="base64")
    elif way == "html":
        mail.set_content("".join(f"<div>{line}</div>" for line in LOG.splitlines()), subtype="html")
    else:
        mail.set_content("Here it is!")
        mail.add_attachment(LOG.encode("cp1252"), "application", "octet-stream", filename="game.txt")
    (found,) = checked(tmp_path, mail.as_bytes())
    assert (found.status, found.players, found.outcome) == ("legal", ("Zoë", "Bo"), "P2")


def zipped(parts):
    with ZipFile(output := BytesIO(), "w") as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return output.getvalue()


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"%PDF-1.4", "a PDF"),
        (b"\x89PNG\r\n", "a picture"),
        (b"\0\0\0\x18ftypheic", "a picture"),
        (b"\xd0\xcf\x11\xe0", "old Word or Excel"),
        (b"<!DOCTYPE html>", "web page"),
        (zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet"}), ".ods"),
        (zipped({"xl/workbook.xml": 'xmlns="http://purl.oclc.org/ooxml/'}), "Strict Open XML"),
        (zipped({"IMG-1.jpg": "x"}), "no chat or log"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_any_other_file_is_named_for_what_it_is(tmp_path, data, words):
    (found,) = checked(tmp_path, data, "x.log")
    assert found.status == "unreadable" and words in found.error.message


def strike_part(sheet):
    sheet["D2"] = CellRichText(TextBlock(InlineFont(strike=True), "1-1 "), "1-2")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda sheet: setattr(sheet["B2"], "comment", Comment("misere!", "Al")), "'Play: misere'"),
        (lambda sheet: setattr(sheet, "title", "Misere"), "'Play: misere'"),
        (lambda sheet: setattr(sheet["C2"], "font", Font(strike=True)), "struck out"),
        (strike_part, "struck out"),
        (lambda sheet: sheet.cell(2, 5, "=B2"), "formula"),
        (lambda sheet: sheet.cell(2, 6, '"'), "ditto"),
        (lambda sheet: [sheet.cell(9, column, "x") for column in range(1, 200)], "100 columns"),
    ],
)
def test_nothing_in_a_workbook_is_guessed_or_skipped(tmp_path, change, words):
    book = Workbook()
    book.active.append(["Game", "Player 1", "Player 2", "Moves", "Winner", "Misc"])
    book.active.append(["Sprouts", "Ann", "Bo", "1-1 1-2"])
    book.active["XFD900"].font = Font(bold=True)
    book.save(tmp_path / "good.xlsx")
    assert [each.status for each in check_file(tmp_path / "good.xlsx")] == ["legal"]
    change(book.active)
    book.save(tmp_path / "x.xlsx")
    assert words in next(check_file(tmp_path / "x.xlsx")).error.message


@pytest.mark.parametrize(
    ("result", "outcome", "score"),
    [
        ("Result: Bo", "P2", ()),
        ("Winner: bo by forfeit", "P2", ()),
        ("Result: tie", "draw", ()),
        ("Bo won 14-11", "P2", (11, 14)),
        ("Result: 1-0\nScore: 14-11", "P1", (14, 11)),
    ],
)
def test_a_result_with_no_steps_is_reported(cli, result, outcome, score):
    text = f"Game: Capture\nPlayers: Ann, Bo\n{result}\n\nPlayers: Cy, Di\nResult: Cy"
    assert [(each.status, each.outcome, each.score) for each in verdicts(text)] == [
        ("reported", outcome, score),
        ("reported", "P1", ()),
    ]
    Path("x.log").write_text(text)
    assert cli("check", "x.log").code == 0 and "not refereed" in cli("check", "x.log").out


def test_a_verdict_says_how_the_game_was_read(cli):
    Path("x.log").write_text("Game: Sprouts\nPlayers: Ann, Bo\nFirst: Bo\n4- 1-2")
    (found,) = check_file("x.log")
    assert (found.settings, found.first) == ({"spots": "4", "play": "misere"}, "Bo")
    assert "Read as spots 4, play misere; Bo first." in cli("check", "x.log").out


@pytest.mark.parametrize("command", ["hint", "review", "replay -o x.pdf", "standings"])
def test_every_command_refuses_what_check_does(cli, command):
    Path("x.log").write_text("Game: Hexapawn (4x4)\nPlayers: Ann, Bo\na1-a2")
    result = cli(*command.split(), "x.log")
    assert "Add 'Size: 4x4' or 'Size: 3x3'" in " ".join((result.out + result.err).split())
    assert not Path("x.pdf").exists()


def work(text):
    """Python's calls, which unlike a time are the same on every run."""
    calls = 0

    def count(*_):
        nonlocal calls
        calls += 1

    sys.setprofile(count)
    try:
        list(check_text(text))
    finally:
        sys.setprofile(None)
    return calls


@pytest.mark.parametrize(
    "part",
    [
        " ",
        ">",
        "(a) ",
        "*a ",
        "a1-a2 ",
        "\nso hard",
        "\nRematch 4x4\nRematch\nb2",
        "\nDate: 1",
        "\n[19:10] A: b2",
        "\n[",
    ],
)
def test_work_grows_in_step_with_the_file(part):
    small, large = (f"Game: Hexapawn\n{part * count}b2" for count in (100, 400))
    work(small)
    assert work(large) < 5 * work(small)
