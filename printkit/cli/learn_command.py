"""`printkit learn LOG`."""

from pathlib import Path
from random import Random

import click

from printkit.base.errors import PrintkitError
from printkit.base.options import Whole
from printkit.base.output import choose_format, notice
from printkit.cli.flags import PATH, encoding_flag, title_flag, with_flags
from printkit.cli.logs import SEED, report_fault
from printkit.paper.settings import INK, LANG, MARGIN, PAPER, read_settings

_SIMULATE = Whole("simulate", 1, 100_000, help="Games to play against a random player, after any in LOG.")


@with_flags([_SIMULATE, SEED, PAPER, MARGIN, INK, LANG])
@click.command("learn")
@click.argument("log", required=False)
@click.option(
    "-o", "--output", type=PATH, metavar="FILE", help="Draw the learning curve, as PDF, SVG or PNG."
)
@encoding_flag
@title_flag
def command(
    log: str | None,
    output: Path | None,
    encoding: str | None,
    title: str | None,
    simulate: str | None,
    seed: str | None,
    **page: str | None,
) -> int:
    """Show what Hexapawn's matchbox machine has learned.

    LOG holds its games, each with the header 'Machine: matchbox'. A simulation uses seed 0 unless you
    give another.

    \b
    Examples:
      printkit learn training.log
      printkit learn --simulate 100 -o curve.pdf
    """
    from printkit.documents.sources import judge_sources
    from printkit.drawing.rendering import FORMATS
    from printkit.games.hexapawn.learning import Training
    from printkit.play.training import render_curve, train_on

    settings, games, luck = read_settings(page, title), _SIMULATE.value(simulate), SEED.value(seed) or 0
    if log is None and games is None:
        raise PrintkitError("There is nothing to learn from: name a log, or give --simulate N.")
    if output is None and (title or any(page.values())):
        notice("Without -o there is no page, so --title, --paper, --margin, --ink and --lang were not used.")
    training, code = Training(), 0
    if log is not None:
        faulty = train_on(training, (judgement for _, judgement in judge_sources([log], None, encoding)))
        code = max((report_fault(log, judgement) for judgement in faulty), default=0)
        if any(judgement.game is None for judgement in faulty) and not training.games:
            return code
    training.simulate(games or 0, Random(luck))
    again = " ".join(
        [
            "printkit learn",
            *(["LOG"] if log else []),
            *([f"--simulate {games} --seed {luck}"] if games else []),
            "-o curve.pdf",
        ]
    )
    written = (
        render_curve(training, choose_format(output, FORMATS), settings, again)
        .made_from(*filter(None, [log]))
        .save(output)
        if output
        else None
    )
    click.echo(training.report() + (f"\n\nWrote {written}." if written else ""))
    return code
