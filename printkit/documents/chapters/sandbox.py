"""Jinja for text that may come from a stranger: it reads the data that it is given, and nothing more."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from copy import deepcopy
from functools import wraps
from inspect import unwrap
from types import FunctionType
from typing import Any

from jinja2 import Undefined, nodes, pass_context
from jinja2.runtime import Context, LoopContext, Macro
from jinja2.sandbox import SandboxedEnvironment
from jinja2.visitor import NodeTransformer

from printkit.base.errors import counted, listed
from printkit.base.options import Option
from printkit.documents.chapters import allowance
from printkit.model.game import Game

_WEIGHED = "printkit_weighed"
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

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.filters |= {"listed": listed, "counted": counted}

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


class MeteredSandbox(Sandbox):
    """For a user's files: every turn of a loop and every operation is charged to the thread's allowance.

    No signal, process or system limit is needed, so it is the same in any thread and on any system.
    """

    intercepted_binops = frozenset(Sandbox.default_binop_table)

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        del self.globals["lipsum"]
        self.filters = {name: _metered(name, each) for name, each in self.filters.items()}
        self.filters[_WEIGHED] = _weighed
        self.tests = {name: _metered(name, each) for name, each in self.tests.items()}

    def _parse(self, source: str, name: str | None, filename: str | None) -> nodes.Template:
        tree = super()._parse(source, name, filename)
        if len(list(tree.find_all(nodes.Node))) > allowance.MOST_TERMS:
            raise allowance.PastLimit(
                f"this has over {allowance.MOST_TERMS:,} terms of Jinja, the limit: use fewer"
            )
        _Weigher().visit(tree)
        tree.set_environment(self)
        return tree

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """Wording has no use for bytes, and some codecs take minutes."""
        return attr not in ("encode", "to_bytes") and super().is_safe_attribute(obj, attr, value)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        allowance.current().admit(operator, left, [right])
        return _charged(super().call_binop(context, operator, left, right))

    def call(self, context: Context, function: Any, /, *arguments: Any, **keywords: Any) -> Any:
        left = allowance.current()
        left.check_time()
        clock: AbstractContextManager[None] = nullcontext()
        if isinstance(function, FunctionType) and str(function.__module__).startswith("printkit."):
            clock = left.clock_stopped()
        elif not isinstance(function, Macro | LoopContext):
            # Jinja wraps a string's `format`.
            method = unwrap(function) if isinstance(function, FunctionType) else function
            given = [value for name, value in keywords.items() if name not in ("_loop_vars", "_block_vars")]
            left.admit(
                getattr(method, "__name__", ""), getattr(method, "__self__", None), [*arguments, *given]
            )
        with clock:
            return _charged(super().call(context, function, *arguments, **keywords))


class _Weigher(NodeTransformer):
    """Has a value weighed wherever Jinja would print, join, compare, hash or copy it with no call."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        super().generic_visit(node)
        match node:
            case nodes.Output() | nodes.Concat():
                node.nodes = [_weighing(each) for each in node.nodes]
            case nodes.For():
                node.body.insert(0, nodes.ExprStmt(_weighing(nodes.Const(0, lineno=node.lineno))))
                node.test = node.test and _weighing(node.test)
            case nodes.Compare() | nodes.Operand():
                node.expr = _weighing(node.expr)
            case nodes.Pair():
                node.key = _weighing(node.key)
            case nodes.Getitem(arg=nodes.Slice()):
                return _weighing(node)
            case nodes.Getitem():
                node.arg = _weighing(node.arg)
            case nodes.Include() | nodes.Import() | nodes.FromImport() | nodes.Extends():
                node.template = _weighing(node.template)
        return node


def _weighing(value: nodes.Node) -> nodes.Expr:
    return nodes.Filter(value, _WEIGHED, [], [], None, None, lineno=value.lineno)


@pass_context  # Or Jinja would work it out once, as it compiles.
def _weighed(context: Context, value: Any) -> Any:
    allowance.current().weigh(value)
    return value


def _charged(result: Any) -> Any:
    """A lazy result becomes a list, so that the next operation knows its size."""
    if isinstance(result, Iterator) and not isinstance(result, LoopContext):
        return [_charged(each) for each in result]
    allowance.current().weigh(result)
    return result


def _metered(name: str, function: Any) -> Callable[..., Any]:
    """The same filter or test. Jinja may pass it some state of its own first."""
    skipped = 1 if hasattr(function, "jinja_pass_arg") else 0

    @wraps(function)
    def metered(*arguments: Any, **keywords: Any) -> Any:
        subject, *others = arguments[skipped:]
        allowance.current().admit(name, subject, [*others, *keywords.values()])
        return _charged(function(*arguments, **keywords))

    return metered


def _unshared(owner: object, value: Any) -> Any:
    """Declarations last as long as the process, so a template may change only its own copies."""
    is_shared = isinstance(owner, Game | Option) and not isinstance(value, Undefined)
    return deepcopy(value) if is_shared else value
