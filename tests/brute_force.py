"""Plain searches that prove puzzles again. They use the referee's rules, and no solver or setter."""

from functools import cache


def outcome(rules, state):
    return rules.standing(state).outcome


def winning_steps(rules, state, is_useful=lambda step: True):
    """The first seat's steps that win against every defence, however long the game."""

    @cache
    def wins(state):
        actor = rules.actor(state)
        if actor is None:
            return outcome(rules, state) == "P1"
        following = [rules.apply(state, step) for step in rules.steps(state) if is_useful(step)]
        following.sort(key=lambda after: rules.actor(after) is not None)
        return (all if actor else any)(map(wins, following))

    return [step for step in rules.steps(state) if wins(rules.apply(state, step))]


def wins_within(rules, state, turns):
    """Whether the first seat can force a win with so many more steps of its own."""
    actor = rules.actor(state)
    if actor is None or not turns:
        return outcome(rules, state) == "P1"
    results = (
        wins_within(rules, rules.apply(state, step), turns - (actor == 0)) for step in rules.steps(state)
    )
    return all(results) if actor else any(results)


def steps_that_win_within(rules, state, turns):
    return [step for step in rules.steps(state) if wins_within(rules, rules.apply(state, step), turns - 1)]


def fewest_presses(rules, state):
    """Breadth first, through every button in every position."""
    layer = [state]
    while True:
        following = {}
        for each in layer:
            if outcome(rules, each) == "won":
                return each.presses
            for step in rules.steps(each):
                after = rules.apply(each, step)
                # Choosing which piece stays is not a press, so it belongs to this layer.
                if after.presses == each.presses:
                    layer.append(after)
                else:
                    following[after._replace(controller=len(after.controller))] = after
        layer = list(following.values())
