"""Islands to clear in par. Depth is par; temptation, the presses lost by going for the quickest wyrm."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial, reduce
from itertools import takewhile
from random import Random
from typing import NamedTuple

from printkit.base.language import N_, _, ngettext
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import Theme
from printkit.games.shared.problems import ANY, Feature, Idea, Level, Levels, Problem, Setter, Words, at_least
from printkit.games.steve.island import CENTRE
from printkit.games.steve.maps import deed_map, island_map
from printkit.games.steve.notation import Pick, Step
from printkit.games.steve.par import fewest_presses, is_quick_to_sink
from printkit.games.steve.position import DRILL_PRESSES, State
from printkit.games.steve.rules import Steve
from printkit.model.pieces.buttons import DOWN, LEFT, RIGHT, SELECT, UP, B
from printkit.model.pieces.points import Point
from printkit.model.search.budget import Budget

PUMP = "pump"
MIXED = "mixed"
DRILL = "drill"
_IDEAS = {
    PUMP: Idea(N_("Leave the drill alone"), N_("Here the hose alone makes par.")),
    MIXED: Idea(N_("Pump one, sink another"), N_("Choose the quicker way for each wyrm.")),
    DRILL: Idea(N_("Drill, do not pump"), N_("A wyrm sinks whatever its number.")),
}
_ARROWS: dict[Step, str] = {UP: "↑", DOWN: "↓", LEFT: "←", RIGHT: "→"}
_SLOW_TO_PUMP = 4


class _Deed(NamedTuple):
    """A walk, and the hole or the shot that ends it."""

    states: list[State]
    presses: list[Step]

    @property
    def gone(self) -> list[Point]:
        return sorted(self.states[0].wyrms - self.states[-1].wyrms)

    @property
    def is_hole(self) -> bool:
        return bool(self.states[-1].drilled - self.states[0].drilled)


class SteveSetter(Setter[Steve, State, Step]):
    levels = Levels(
        beginner=Level(range(3, 11), ANY, (PUMP, PUMP, DRILL), {"wyrms": "1"}),
        easy=Level(range(7, 12), ANY, (MIXED, PUMP), {"wyrms": "2"}),
        medium=Level(range(12, 16), at_least(1), (MIXED, DRILL, PUMP), {"wyrms": "2"}),
        hard=Level(range(16, 21), at_least(2), (MIXED, DRILL), {"wyrms": "3"}),
    )
    ideas = _IDEAS
    rule = N_(
        "Steve is in the middle. Get rid of every wyrm in the fewest button presses, and write them down.\n"
        "Walk: an arrow moves Steve one card, but not onto a wyrm or the sea.\n"
        "Shoot: press B, then push the hose straight out, an arrow for each card. Once it is on a wyrm, pump "
        "with B as often as the wyrm's number. After every fifth press, a hose that is not yet on a wyrm is "
        "lost. Select only uses up a press.\n"
        "Drill: A, A, A drills Steve's card, which he can still walk on. If the undrilled cards fall into "
        "pieces (corners do not hold), all but the largest sink with their wyrms. Of equal pieces, one with "
        "the fewest wyrms stays."
    )
    beginners_rule = N_(
        "Steve is in the middle of an island of cards. Get rid of the wyrm, the monster with a number. "
        "Write down the buttons that you press: ↑ ↓ ← →, A or B. Par is the fewest presses that can do it.\n"
        "Walk: an arrow moves Steve one card, but not onto the wyrm or the sea.\n"
        "Shoot: press B, then push the hose straight out, an arrow for each card. Once it is on the wyrm, "
        "pump with B as often as the wyrm's number.\n"
        "Drill: A, A, A drills Steve's card. Cards that are then cut off sink. Corners do not hold."
    )
    legend = N_(
        "Each picture shows a walk from the ring, and then a shot or a crossed hole. Discs are wyrms, and "
        "dotted cards sink. Other ways may equal par, but none beats it."
    )
    answer_lines = 4

    def problems(self, rng: Random, wanted: str) -> Iterator[Problem[Step]]:
        rules = self.rules
        deal = rules.roll(rules.start(), rng)
        start = rules.apply(rules.start(), deal)
        if CENTRE in start.wyrms or not (self.is_for_beginners or _may_show(wanted, start)):
            return
        greedy = self._greedy_presses(start)
        most = min(self.level.depth[-1], greedy - self.level.temptation.start)
        if most < self.level.depth.start:
            return
        line = fewest_presses(rules, start, Budget(), most)
        if not line or any(isinstance(step, Pick) for step in line):
            return
        if self.is_for_beginners and SELECT in line:
            return
        deeds = _deeds(rules, start, line)
        sunk = sum(len(deed.gone) for deed in deeds if deed.is_hole)
        idea = {0: PUMP, rules.wyrms: DRILL}.get(sunk, MIXED)
        words = partial(_words, deeds, len(line), greedy)
        features = _features(deeds)
        if self.is_for_beginners:
            # One wyrm leaves so few answers that its place and number must tell puzzles apart.
            features += tuple((*wyrm, start.card_at(wyrm).value) for wyrm in start.wyrms)
        yield Problem("", line, idea, words, len(line), greedy - len(line), features, deal)

    def _greedy_presses(self, state: State) -> int:
        """By always going for the quickest wyrm; 0 if that is far too slow for the level."""
        most = self.level.depth[-1] + DRILL_PRESSES
        while state.wyrms:
            quickest = fewest_presses(self.rules, state, Budget(), most, len(state.wyrms) - 1)
            if not quickest:
                return 0
            state = reduce(self.rules.apply, quickest, state)
        return state.presses

    def diagram(self, state: State, theme: Theme) -> Drawing:
        return island_map(state, theme)

    def frames(self, rules: Steve, state: State, line: Sequence[Step], theme: Theme) -> list[Drawing]:
        deeds = _deeds(rules, state, line)
        if len(deeds) == 1:
            return [deed_map("", deeds[0].states, theme)]
        return [deed_map(str(number), deed.states, theme) for number, deed in enumerate(deeds, 1)]


def _may_show(idea: str, state: State) -> bool:
    """A glance, which spares most of the searches."""
    is_slow = all(state.card_at(wyrm).value >= _SLOW_TO_PUMP for wyrm in state.wyrms)
    if idea == DRILL:
        return is_slow and is_quick_to_sink(state.wyrms)
    return not is_slow


def _deeds(rules: Steve, start: State, line: Iterable[Step]) -> list[_Deed]:
    deeds = [_Deed([start], [])]
    for step in line:
        states, presses = deeds[-1]
        states.append(rules.apply(states[-1], step))
        presses.append(step)
        if deeds[-1].gone or deeds[-1].is_hole:
            deeds.append(_Deed(states[-1:], []))
    return deeds[:-1]


def _features(deeds: list[_Deed]) -> tuple[Feature, ...]:
    """Only what the answer uses, so that a wyrm which merely sinks cannot make an old puzzle seem new."""
    features: list[Feature] = [(*CENTRE, "Steve")]
    for deed in deeds:
        if deed.is_hole:
            features.append((*deed.states[-1].steve, "hole"))
        else:
            (wyrm,) = deed.gone
            features.append((*wyrm, deed.states[0].card_at(wyrm).value))
    return tuple(features)


def _words(deeds: list[_Deed], par: int, greedy: int) -> Words:
    task = ngettext(
        "Clear the island. Par is {count} press.", "Clear the island. Par is {count} presses.", par
    )
    lines = [f"{number}. {' '.join(_sentences(deed))}" for number, deed in enumerate(deeds, 1)]
    if len(deeds) == 1:
        lines = list(_sentences(deeds[0]))
    remark = ""
    if greedy > par:
        remark = ngettext(
            "Going for the quickest wyrm first can take {count} press.",
            "Going for the quickest wyrm first can take {count} presses.",
            greedy,
        )
    return Words(task.format(count=par), "\n".join(lines), remark.format(count=greedy))


def _sentences(deed: _Deed) -> Iterator[str]:
    walk = list(takewhile(_ARROWS.__contains__, deed.presses))
    rest = deed.presses[len(walk) :]
    if walk:
        yield _("Walk: {buttons}.").format(buttons=_buttons(walk))
    if waits := rest.count(SELECT):
        yield ngettext("Wait: Select once.", "Wait: Select {count} times.", waits).format(count=waits)
    if deed.is_hole:
        yield _("Drill: {buttons}.").format(buttons=_buttons(rest))
        return
    yield _("Shoot: {buttons}.").format(buttons=_buttons([B, *filter(_ARROWS.__contains__, rest)]))
    pumps = rest.count(B) - 1
    yield ngettext("Pump: B once.", "Pump: B {count} times.", pumps).format(count=pumps)


def _buttons(presses: list[Step]) -> str:
    """As the controller shows them, and kept on one line."""
    return "\N{NO-BREAK SPACE}".join(_ARROWS.get(press, str(press).upper()) for press in presses)


SETTER = SteveSetter
