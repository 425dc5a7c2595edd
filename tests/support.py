"""What many tests share."""

from functools import cache
from itertools import islice

from printkit.documents.sheet import lay_out
from printkit.games.catalog import catalog, find_sheet
from printkit.model.rules import CHANCE
from printkit.model.search.strategy import Strategy
from printkit.paper.settings import read_settings
from printkit.play.session import Session
from printkit.play.table import GameTable, strategy_for
from printkit.referee.judge import judge
from printkit.referee.verdict import verdict_of


def verdicts(text):
    return [verdict_of("test.log", judgement) for judgement in judge(text, catalog())]


def verdict(text):
    (only,) = verdicts(text)
    return only


def match(text):
    """The match that a legal log leads to."""
    (judgement,) = judge(text, catalog())
    assert judgement.fault is None, judgement.fault
    return judgement.match


def check_rule(game, rule, before, legal, illegal):
    """After the same steps, one step is allowed and another breaks exactly this rule."""
    earlier = len(match(f"Game: {game}\n{before}").steps)
    assert len(match(f"Game: {game}\n{before}\n{legal}").steps) > earlier
    refused = verdict(f"Game: {game}\n{before}\n{illegal}")
    assert (refused.status, refused.error.rule) == ("illegal", rule), refused.error
    assert refused.error.line == before.count("\n") + 3


def count_sequences(rules, depth):
    """How many sequences of each length, from 1 to `depth`, a game without chance has."""
    layer, counts = {rules.start(): 1}, []
    for _ in range(depth):
        following = {}
        for state, ways in layer.items():
            for step in rules.steps(state) if rules.actor(state) is not None else ():
                after = rules.apply(state, step)
                following[after] = following.get(after, 0) + ways
        layer = following
        counts.append(sum(layer.values()))
    return counts


def random_game(rules, rng, most=150):
    """Each (position, step, next position) of a random legal game."""
    state = rules.start()
    for _ in range(most):
        actor = rules.actor(state)
        if actor is None:
            return
        step = (
            rules.roll(state, rng) if actor == CHANCE else rng.choice(list(islice(rules.steps(state), 500)))
        )
        before, state = state, rules.apply(state, step)
        yield before, step, state


def printout(sheet, paper="a4", ink="colour", margin=None, title=None, **options):
    settings = read_settings({"paper": paper, "ink": ink, "margin": margin}, title)
    return lay_out(find_sheet(sheet), options, settings)


class Aimless(Strategy):
    def play(self, view, steps, rng):
        return rng.choice(steps)


@cache
def computer_for(log):
    """One for all of a test's games, since it remembers what it has solved."""
    return strategy_for(match(log))


def against_random(log, seat, seed, most=600):
    """How a game stands after the computer has played one seat, and chance the rest. No seat: all chance."""
    table = GameTable(Session.resume(log), range(4), seed)
    aimless = Aimless(table.rules)
    while (actor := table.session.actor) is not None and len(table.match.steps) < most:
        table.advance(computer_for(log) if actor == seat else aimless)
    return table.match.standing
