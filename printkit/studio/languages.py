"""Choose and Fold in each language."""

from printkit.base.language import N_

# Translators: The studio's six tabs share the width of a phone, so at most 9 letters each.
TABS = {"index": N_("Choose")}
TABS |= {
    "print": N_("Print"),
    "fold": N_("Fold"),
    "check": N_("Check"),
    "play": N_("Play"),
    "rules": N_("Rules"),
}
FRAME_WORDS = (
    N_("Language"),
    N_("{count} small tabletop games to print at home, to play, and to have refereed."),
    N_("Nothing that you type or drop here leaves your device."),
    N_("It all works offline now."),
    N_("The Decktet is by P.D. Magnus (CC BY-NC-SA 3.0). Each game’s rules end with its credit."),
    N_("Print, Check, Play and Rules are in English."),
    N_("A new version of printkit is ready."),
    N_("Later"),
    N_("Use it"),
    N_("Try again"),
    N_("printkit now works offline on this device."),
)
