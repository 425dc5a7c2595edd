"""Domine's record form: seven duels, each a lead and a reply."""

from printkit.games.domine.rules import ROUNDS
from printkit.model.form import WHO, Column, Form

FORM = Form(
    (
        WHO,
        Column("Move", 44, "attack, then defence", "_a_d"),
        Column("Killed", 14, "killed?", is_logged=False),
    ),
    counts="Duel",
    checkpoint=1,
    length=ROUNDS,
    movers=(("P1", "P2"), ("P2", "P1")),
)
