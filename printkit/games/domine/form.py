"""Domine's record form: seven duels, each a lead and a reply."""

from printkit.games.domine.rules import ROUNDS
from printkit.model.form import WHO, Column, Form, reckoning

FORM = Form(
    (WHO, Column("Move", 44, "Domino played, attack first"), reckoning("Killed", "Killed?")),
    "Each duel has a row for the lead and a row for the reply. P1 is whoever leads the first duel.",
    (("P1", "4-1", "yes"), ("P2", "3-5", "no")),
    counts="Duel",
    checkpoint=1,
    length=ROUNDS,
    movers=(("P1", "P2"), ("P2", "P1")),
)
