"""What the chapter on folding dice quotes."""

from printkit.games.hako.step_words import SECTIONS, STEPS


def _step(section: str, name: str) -> dict[str, object]:
    step = STEPS[name]
    number = list(STEPS).index(name) + 1
    return {
        "section": section,
        "number": number,
        "title": step.title,
        "words": step.text.format(**step.blanks),
    }


FACTS = {"STEPS": [_step(section, name) for section, names in SECTIONS.items() for name in names]}
