"""Every public name of the source says what it is."""

import ast
import importlib
import inspect
from pathlib import Path

import pytest

import skirmish

ROOT = Path(skirmish.__file__).parent.parent
SOURCES = sorted(path.relative_to(ROOT).as_posix() for path in (ROOT / "skirmish").rglob("*.py"))


def without_docstrings(source):
    """A method that overrides one with a docstring needs none of its own."""
    tree = ast.parse((ROOT / source).read_text(encoding="utf-8"))
    module = importlib.import_module(source.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
    if not ast.get_docstring(tree):
        yield "the module"
    for node in public(tree):
        if not ast.get_docstring(node):
            yield node.name
        for method in public(node) if isinstance(node, ast.ClassDef) else ():
            bases = getattr(module, node.name).__mro__[1:]
            inherited = (inspect.getdoc(vars(base)[method.name]) for base in bases if method.name in vars(base))
            if not ast.get_docstring(method) and not any(inherited):
                yield f"{node.name}.{method.name}"


def public(parent):
    named = (node for node in parent.body if isinstance(node, ast.FunctionDef | ast.ClassDef))
    return [node for node in named if not node.name.startswith("_")]


@pytest.mark.parametrize("source", SOURCES)
def test_every_public_name_has_a_docstring(source):
    assert list(without_docstrings(source)) == []
