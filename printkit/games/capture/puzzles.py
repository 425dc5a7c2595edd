"""Capture endgames. Depth is the solver's turns; temptation, the wrong lines that look as good."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby
from random import Random

from printkit.base.language import N_, _, ngettext
from printkit.games.capture.notation import Step
from printkit.games.capture.rules import Capture, State
from printkit.games.capture.solver import CaptureStrategy
from printkit.games.shared.problems import Idea, Level, Levels, Problem, Setter, Words, at_least
from printkit.model.game import Game
from printkit.model.pieces.points import read_points
from printkit.model.search.budget import Budget

TAKE = "take"
SAFE = "safe"
TWO = "two"
SACRIFICE = "sacrifice"
SPLIT = "split"
QUIET = "quiet"
_IDEAS = {
    TAKE: Idea(N_("Take, and go again"), N_("Each box that Ann closes gives her another line to draw.")),
    SAFE: Idea(N_("Give nothing away"), N_("Any other line would be the third side of a box.")),
    TWO: Idea(
        N_("Give up the last two boxes"),
        N_("Ann declines two boxes. Bo takes both with one line, but must then draw again."),
    ),
    SACRIFICE: Idea(
        N_("Sacrifice early"), N_("Ann gives away more than she must now, and gets it back with interest.")
    ),
    SPLIT: Idea(
        N_("Cut the pair in the middle"),
        N_("Opened in the middle, the two boxes cannot be handed back, so Bo must move on after them."),
    ),
    QUIET: Idea(
        N_("Count the chains"),
        N_("This safe line, and no other, shapes the chains so that Ann gets the larger share."),
    ),
}
_TASKS = {
    TAKE: N_("Ann can close a box. Where? Then take all that you can."),
    SAFE: N_("Draw the only line that gives Bo no box."),
}
_SIZES = "3x3", "3x5"
"""Their odd counts of boxes leave no draws."""
_MOST_FREE = 15
_BEGINNERS_FREE = range(4, 14)


class CaptureSetter(Setter[Capture, State, Step]):
    levels = Levels(
        beginner=Level(range(1, 5), range(1), (TAKE, SAFE), {"size": "3x3"}),
        easy=Level(range(2, 3), at_least(1), (TWO, SPLIT), {"size": "3x3"}),
        medium=Level(range(3, 4), at_least(1), (TWO, QUIET, SPLIT, SACRIFICE)),
        hard=Level(at_least(4), at_least(3), (SACRIFICE, QUIET), {"size": "3x3"}),
    )
    ideas = _IDEAS
    rule = N_(
        "Take turns to join two neighbouring dots, across or down. Whoever draws the fourth side of a box "
        "takes it, and must draw again. Nobody has to take a box. When all the lines are drawn, more "
        "boxes wins. You are Ann (A). Draw the only line that wins however well Bo plays."
    )
    beginners_rule = N_(
        "Take turns to join two neighbouring dots, across or down. Whoever draws the fourth side of a box "
        "takes it, and must draw again. The player with more boxes wins. You are Ann (A), against Bo (B)."
    )
    legend = N_("The answer is highlighted. Any numbers show how best play goes on, line by line.")

    def __init__(self, game: Game, level: Level) -> None:
        super().__init__(game, level)
        sizes = [level.options["size"]] if level.options else _SIZES
        # They last for the whole run, since what one game proves is of use in the next.
        self._players = [CaptureStrategy(game.rules(size=size)) for size in sizes]  # type: ignore[arg-type]

    def problems(self, rng: Random, wanted: str) -> Iterator[Problem[Step]]:
        """From a game between two greedy players."""
        player = rng.choice(self._players)
        rules = player.rules
        turns = self.level.depth.start
        free = range(3 * turns - 1, min(_MOST_FREE, 5 * turns) + 1)
        if self.is_for_beginners:
            free = _BEGINNERS_FREE
        wants_offer = wanted in (TAKE, TWO)
        state = rules.start()
        while len(steps := list(rules.steps(state))) >= free.start:
            step = player.careful(state, rng.sample(steps, len(steps)))
            if len(steps) in free and bool(player.gain(state, step)) == wants_offer:
                yield from self._problem(player, _for_first_seat(state))
            state = rules.apply(state, step)

    def _problem(self, player: CaptureStrategy, state: State) -> Iterator[Problem[Step]]:
        rules = player.rules
        leads = player.leads(state, Budget())
        winning = [step for step in leads if leads[step] > 0]
        if len(winning) != 1:
            return
        (answer,) = winning
        greed = {step: player.greed(state, step) for step in leads}
        lures = [step for step in leads if step != answer and greed[step] >= greed[answer]]
        idea = _idea(player, state, answer, greed)
        if not idea or len(lures) not in self.level.temptation:
            return
        line = []
        movers = []
        end = state
        while (mover := rules.actor(end)) is not None:
            step = _best(player, end)
            # A beginner must be able to win from here without a trick.
            if self.is_for_beginners and player.greed(end, step) < _greediest(player, end):
                return
            line.append(step)
            movers.append(mover)
            end = rules.apply(end, step)
        if self.is_for_beginners:
            line = _takings(player, state, line) or [answer]
        if idea == TAKE and len(line) == 1:
            return
        lure = max(lures, key=greed.__getitem__, default="")
        yield Problem(
            rules.write_position(state),
            tuple(line),
            idea,
            partial(_words, idea, answer, rules.standing(end).score, lure, -leads.get(lure, 0)),
            sum(seat == 0 for seat, _turn in groupby(movers)),
            len(lures),
            tuple((a.column + b.column, a.row + b.row, "") for a, b in map(read_points, leads)),
        )


def _for_first_seat(state: State) -> State:
    drawn, first, second, mover, _closed, tally = state
    if mover:
        return drawn, second, first, 0, 0, tally
    return drawn, first, second, 0, 0, tally


def _words(idea: str, answer: Step, score: tuple[int, ...], lure: Step, deficit: int) -> Words:
    start, end = read_points(answer)
    remarks = [_("With best play, Ann wins {won} to {lost}.").format(won=score[0], lost=score[1])]
    if lure:
        source, target = read_points(lure)
        mistake = ngettext(
            "Joining {start} to {end} loses by {count} box.",
            "Joining {start} to {end} loses by {count} boxes.",
            deficit,
        )
        remarks.append(mistake.format(start=source, end=target, count=deficit))
    return Words(
        _(_TASKS[idea]) if idea in _TASKS else _("Which line wins for Ann?"),
        _("Join {start} to {end}.").format(start=start, end=end),
        " ".join(remarks),
    )


def _takings(player: CaptureStrategy, state: State, line: list[Step]) -> list[Step]:
    """The lines that close boxes, before the first that does not."""
    if not line or not player.gain(state, line[0]):
        return []
    return [line[0], *_takings(player, player.rules.apply(state, line[0]), line[1:])]


def _best(player: CaptureStrategy, state: State) -> Step:
    leads = player.leads(state, Budget())
    best = max(leads.values())
    return max((step for step in leads if leads[step] == best), key=partial(player.greed, state))


def _greediest(player: CaptureStrategy, state: State) -> float:
    return max(player.greed(state, step) for step in player.rules.steps(state))


def _idea(player: CaptureStrategy, state: State, answer: Step, greed: dict[Step, float]) -> str:
    """Empty if the answer shows none of them."""
    own = greed[answer]
    rival = max((greed[step] for step in greed if step != answer), default=own)
    if own > max(rival, 0):
        return TAKE if rival <= 0 else ""
    if own == 0 and rival < 0:
        return SAFE
    after = player.rules.apply(state, answer)
    captures = [gain for step in player.rules.steps(after) if (gain := player.gain(after, step))]
    if rival > 0:
        return TWO if own <= 0 and captures == [2] else ""
    if own < rival:
        return SACRIFICE
    if own == 0:
        return QUIET
    return SPLIT if own == -2 and captures == [1, 1] and own == rival else ""


SETTER = CaptureSetter
