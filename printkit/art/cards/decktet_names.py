"""The Decktet's names as they are printed. Logs keep the English ones, and the codes."""

from printkit.base.language import N_

SUIT_NAMES = {
    # Translators: One of the Decktet's six suits, with Suns, Waves, Leaves, Wyrms (dragons) and Knots.
    "moons": N_("Moons"),
    "suns": N_("Suns"),
    "waves": N_("Waves"),
    "leaves": N_("Leaves"),
    "wyrms": N_("Wyrms"),
    "knots": N_("Knots"),
}
TYPE_NAMES = {"personality": N_("Personality"), "location": N_("Location")}
"""An Event has a badge instead."""
CARD_NAMES = {
    "AM": N_("Ace of Moons"),
    "AS": N_("Ace of Suns"),
    "AW": N_("Ace of Waves"),
    "AL": N_("Ace of Leaves"),
    "AY": N_("Ace of Wyrms"),
    "AK": N_("Ace of Knots"),
    # Translators: Each card's name is printed on it. Keep these under 18 letters.
    "2MK": N_("The Author"),
    "2SY": N_("The Desert"),
    "2WL": N_("The Origin"),
    "3MW": N_("The Journey"),
    "3SK": N_("The Painter"),
    "3LY": N_("The Savage"),
    "4MS": N_("The Mountain"),
    "4WL": N_("The Sailor"),
    "4YK": N_("The Battle"),
    "5ML": N_("The Forest"),
    "5SW": N_("The Discovery"),
    "5YK": N_("The Soldier"),
    "6MW": N_("The Lunatic"),
    "6SY": N_("The Penitent"),
    "6LK": N_("The Market"),
    "7ML": N_("The Chance Meeting"),
    "7SK": N_("The Castle"),
    "7WY": N_("The Cave"),
    "8MS": N_("The Diplomat"),
    "8WL": N_("The Mill"),
    "8YK": N_("The Betrayal"),
    "9MS": N_("The Pact"),
    "9WY": N_("The Darkness"),
    "9LK": N_("The Merchant"),
    "CM": N_("The Huntress"),
    "CS": N_("The Bard"),
    "CW": N_("The Sea"),
    "CL": N_("The End"),
    "CY": N_("The Calamity"),
    "CK": N_("The Windfall"),
    "X": N_("The Excuse"),
}
