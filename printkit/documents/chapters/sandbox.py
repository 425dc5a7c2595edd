"""Jinja for text that may come from a stranger: it reads the data that it is given, and nothing more."""

from copy import deepcopy
from typing import Any

from jinja2 import Undefined
from jinja2.sandbox import SandboxedEnvironment

from printkit.base.options import Option
from printkit.model.game import Game

_GUARDED_BY_JINJA = ("builtins", "jinja2", "markupsafe")
_HARMLESS_METHODS = {
    "tuple": ("count", "index"),
    "Chapter": ("part",),
    "Option": ("parse", "spell", "value"),
    "Point": ("moved",),
    "Stroke": ("wide",),
    "Theme": ("hue", "tint"),
}


class Sandbox(SandboxedEnvironment):
    """Jinja's own sandbox leaves every public method open, such as `game.module` and `path.write_text`."""

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if not super().is_safe_attribute(obj, attr, value):
            return False
        library = type(obj).__module__.partition(".")[0]
        if library != "printkit":
            return library in _GUARDED_BY_JINJA
        kinds = (kind.__name__ for kind in type(obj).__mro__)
        return not callable(value) or any(attr in _HARMLESS_METHODS.get(kind, ()) for kind in kinds)

    def getattr(self, obj: Any, attribute: str) -> Any:
        return _unshared(obj, super().getattr(obj, attribute))

    def getitem(self, obj: Any, argument: Any) -> Any:
        return _unshared(obj, super().getitem(obj, argument))


def _unshared(owner: object, value: Any) -> Any:
    """Declarations last as long as the process, so a template may change only its own copies."""
    is_shared = isinstance(owner, Game | Option) and not isinstance(value, Undefined)
    return deepcopy(value) if is_shared else value
