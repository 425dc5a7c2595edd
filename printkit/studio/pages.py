"""The pages that are the same for everyone, so that a static site has them ready-made."""

from flask import Blueprint, Response, abort, render_template, send_file

from printkit.base.language import in_use
from printkit.documents.book.web import web_chapter
from printkit.documents.kit.building import render_kits
from printkit.documents.sheet import render_sheet
from printkit.drawing.fonts import Face, font_file
from printkit.drawing.theme import theme_for
from printkit.games.catalog import catalog, find_sheet
from printkit.model.game import Game
from printkit.play.puzzles import puzzle_games
from printkit.studio.covers import cover
from printkit.studio.explaining import rulebook
from printkit.studio.fold_pages import fold_pages
from printkit.studio.screens import rules_address
from printkit.studio.shelf import filters, offers, on_paper

pages = Blueprint("pages", __name__)
pages.register_blueprint(fold_pages)


@pages.get("/")
@pages.get("/index.html")
def shelf() -> str:
    return render_template("shelf.html.j2", filters=filters())


@pages.get("/game-<id>.html")
def game_page(id: str) -> str:
    game = _game(id)
    brief = web_chapter(rulebook(in_use()), rulebook(in_use()).chapter(game.id), rules_address, "brief")
    return render_template(
        "game.html.j2", game=game, brief=brief, offers=offers(game), has_puzzles=game in puzzle_games()
    )


@pages.get("/pictures/<id>.svg")
def game_picture(id: str) -> Response:
    return Response(cover(_game(id), theme_for("colour")), mimetype="image/svg+xml")


@pages.get("/kits/<id>-<any(a4,letter):paper>.pdf", defaults={"is_quick": False})
@pages.get("/kits/quick-<id>-<any(a4,letter):paper>.pdf", defaults={"is_quick": True})
def kit(id: str, paper: str, is_quick: bool) -> Response:
    (document,) = render_kits([_game(id).id], on_paper(paper), {"quick": is_quick}).values()
    return Response(document.files[0], mimetype="application/pdf")


@pages.get("/sampler-<any(a4,letter):paper>.pdf")
def sampler(paper: str) -> Response:
    document = render_sheet(find_sheet("sampler"), {}, on_paper(paper), "pdf")
    return Response(document.files[0], mimetype="application/pdf")


@pages.get("/rules.html")
def contents() -> str:
    others = [rulebook().chapter(id) for id in _chapter_ids() if catalog().get(id) is None]
    return render_template("rules.html.j2", others=others)


@pages.get("/rules-<id>.html")
def chapter(id: str) -> str:
    found = rulebook().chapter(id) if id in _chapter_ids() else abort(404)
    return render_template(
        "chapter.html.j2", chapter=found, text=web_chapter(rulebook(), found, rules_address)
    )


@pages.get("/fonts/<any(serif,italic,'serif-bold'):face>.ttf")
def font(face: Face) -> Response:
    return send_file(font_file(face))


def _game(id: str) -> Game:
    return catalog().get(id) or abort(404)


def _chapter_ids() -> list[str]:
    return rulebook().chapter_ids(list(catalog()))
