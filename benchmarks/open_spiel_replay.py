"""The yardstick for checking: OpenSpiel replays a file of 5x5 Capture games, testing each move."""

import sys
from pathlib import Path

import pyspiel

SIZE = 5


def actions() -> dict[str, int]:
    """OpenSpiel numbers the level lines row by row, and then the upright ones."""

    def dot(column: int, row: int) -> str:
        return f"{'abcdef'[column]}{row + 1}"

    level = [f"{dot(c, r)}-{dot(c + 1, r)}" for r in range(SIZE + 1) for c in range(SIZE)]
    upright = [f"{dot(c, r)}-{dot(c, r + 1)}" for r in range(SIZE) for c in range(SIZE + 1)]
    return {word: action for action, word in enumerate(level + upright)}


def main() -> None:
    game, action_of = pyspiel.load_game(f"dots_and_boxes(num_rows={SIZE},num_cols={SIZE})"), actions()
    for line in Path(sys.argv[1]).read_text("utf-8").splitlines():
        if line and not line.startswith("Game:"):
            state = game.new_initial_state()
            for word in line.split():
                action = action_of[word]
                if action not in state.legal_actions():
                    sys.exit(f"illegal: {word}")
                state.apply_action(action)
            print(state.returns())


if __name__ == "__main__":
    main()
