"""The pages for glued dice: brief steps, and a net for each die."""

from printkit.base.language import _
from printkit.drawing.geometry import Box, centroid, fitting
from printkit.drawing.layout import column
from printkit.drawing.paths import circle
from printkit.drawing.shapes import Drawing, Group, Shape, Stroke
from printkit.drawing.theme import WHITE, Theme
from printkit.games.hako.die import DIE
from printkit.games.hako.face_art import triangles
from printkit.games.hako.sheets.by_touch import touch_items
from printkit.games.hako.sheets.steps import last_step
from printkit.paper.folding.facets import Print
from printkit.paper.folding.how_to import Instruction, instruction_pages, key
from printkit.paper.folding.net_pictures import folded
from printkit.paper.folding.nets import Net, unfold
from printkit.paper.folding.solids import XYZ, Camera
from printkit.paper.frame import Frame
from printkit.paper.packing import pack
from printkit.paper.sheet import Leaf

_HINGES = "AB", "AC", "AE", "AD", "DF"
"""A cross with day in its middle."""
_TABS_FIRST = "DFACEB"
"""This order keeps the tabs within the cross's width, and leaves a lid without any."""
_HOLE_RADIUS = 1.5
_PICTURED_EDGE = 30


def draw(frame: Frame, *, dice: int, edge: float, texture: bool) -> list[Leaf]:
    nets = net_pages(frame, dice, edge, texture=texture)
    touch = pack(frame, touch_items("hako-net", frame, dice, edge)) if texture else []
    return [*step_pages(frame), *touch, *nets]


def step_pages(frame: Frame) -> list[Leaf]:
    return instruction_pages(frame, _("Cut and glue your Hako dice"), gluing_steps(frame.theme))


def net_pages(frame: Frame, dice: int, edge: float, *, texture: bool) -> list[Leaf]:
    net, theme = cube_net(edge), frame.theme
    piece = net.piece("die", _printed(net, edge, theme.cut, theme, texture=texture), theme)
    return frame.pack([piece] * dice, 2, "Each net")


def cube_net(edge: float) -> Net:
    solid = {letter: DIE[letter].corners(edge) for letter in _TABS_FIRST}
    return unfold(solid, [(pair[0], pair[1]) for pair in _HINGES], tab=min(max(edge / 6, 4), 8))


def _printed(net: Net, edge: float, hole: Stroke, theme: Theme, *, texture: bool = False) -> Print:
    shapes: list[Shape] = []
    for letter, face in DIE.items():
        outline = net.faces[letter].outline
        upright = tuple(triangles(Box(0, 0, edge, edge), face.pattern, theme, texture=texture))
        shapes.append(Group(upright, fitting((0, 0), (edge, 0), *outline[:2])))
        if face.has_hole:
            shapes.append(circle(centroid(outline), _HOLE_RADIUS, WHITE, hole))
    return net.printed(shapes, theme)


def _seen_from(eye: XYZ, up: XYZ, scale: float, theme: Theme, share: float = 1, lid: float = 0) -> Drawing:
    net = cube_net(_PICTURED_EDGE)
    camera = Camera.looking_from(eye, up, scale)
    art = _printed(net, _PICTURED_EDGE, theme.cut.pictured, theme)
    return folded(net, art, camera, theme, share=share, opening=lid)


def lying_flat(theme: Theme) -> Drawing:
    return _seen_from((0, 0, 1), (1, 0, 0), 0.55, theme, share=0)


def with_lid_open(theme: Theme) -> Drawing:
    return _seen_from((0.7, 0.75, -1), (0, 1, 0), 0.9, theme, lid=0.8)


def gluing_steps(theme: Theme) -> list[Instruction]:
    return [
        Instruction(
            _(
                "Follow the solid outline, tabs and all. Thin card is best. For a cord, ask an adult to "
                "pierce the two small circles now."
            ),
            column([lying_flat(theme), key(theme, 88)], 3),
            _("Cut out a net"),
        ),
        Instruction(
            _(
                "Run an empty ballpoint along each broken line, against a ruler. Fold every one away from "
                "you, so that the print is outside."
            ),
            _seen_from((0.9, -0.7, 1), (0, 0, 1), 0.7, theme, share=0.35),
            _("Score and fold"),
        ),
        Instruction(
            _(
                "Bring the sides together. Glue the printed side of each tab, and press it inside the face "
                "that it meets."
            ),
            _seen_from((1, 0.75, -0.8), (0, 1, 0), 0.9, theme, share=0.85, lid=0.8),
            _("Make a box"),
        ),
        Instruction(
            _(
                "It is the face with no tabs. Glue the last three tabs and shut it on them. Stand the die on "
                "its lid, under a light book, to dry."
            ),
            with_lid_open(theme),
            _("Close the lid"),
        ),
        *(
            step._replace(picture=step.picture.scaled(1.3))
            for step in (last_step("check-die", theme), last_step("thread", theme))
        ),
    ]
