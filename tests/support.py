"""What many tests share."""

from itertools import islice

from printkit.catalog import shelf
from printkit.check.verdict import verdict_of
from printkit.kit.printing import lay_out
from printkit.paper.settings import read_settings
from printkit.referee.judge import judge
from printkit.referee.rules import CHANCE
from printkit.sheets import find_sheet


def verdicts(text):
    return [verdict_of("test.log", judgement) for judgement in judge(text, shelf())]


def verdict(text):
    (only,) = verdicts(text)
    return only


def match(text):
    """The match that a legal log leads to."""
    (judgement,) = judge(text, shelf())
    assert judgement.fault is None, judgement.fault
    return judgement.match


def check_rule(game, rule, before, legal, illegal):
    """After the same steps, one step is allowed and another breaks exactly this rule."""
    earlier = len(match(f"Game: {game}\n{before}").entries)
    assert len(match(f"Game: {game}\n{before}\n{legal}").entries) > earlier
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


def against_random(strategy, seat, rng, most=600):
    """How a game stands after the computer has played one seat, and chance the rest. No seat: all chance."""
    rules = strategy.rules
    state = rules.start()
    for _ in range(most):
        actor = rules.actor(state)
        if actor is None:
            break
        if actor == CHANCE:
            state = rules.apply(state, rules.roll(state, rng))
            continue
        view = rules.view(state, actor)
        openings = rules.openings(view)
        pick = strategy.choose_opening if actor == seat else lambda _, words, rng: rng.choice(words)
        offer = rules.offer(state, pick(view, openings, rng) if openings else None, rng)
        steps = offer.steps if offer else list(islice(rules.steps(view), 3000))
        step = strategy.play(view, steps, rng) if actor == seat else rng.choice(steps)
        state = strategy.settle(rules.apply(state, step))
    return rules.standing(state)
