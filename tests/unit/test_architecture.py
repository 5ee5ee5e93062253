"""The package's rules of construction, held against its source."""

import ast
import re
from importlib.util import resolve_name
from pathlib import Path

import pytest

import lightsout
from lightsout import theory

PACKAGE = Path(lightsout.__file__).parent
MODULES = {
    path.relative_to(PACKAGE).as_posix(): ast.parse(path.read_text("utf-8"))
    for path in sorted(PACKAGE.rglob("*.py"))
}
PARTS = {Path(module).parts[0].removesuffix(".py") for module in MODULES}

each_module = pytest.mark.parametrize("module", MODULES)


def documented_depths():
    """The row of each part of the package in the table of layers, from the top."""
    page = (PACKAGE.parent / "docs" / "architecture.md").read_text("utf-8")
    table = page.split("| `lightsout/` |")[1].split("\n\n")[0]
    rows = [re.findall(r"`(\w+)/?`", line.split("|")[1]) for line in table.splitlines()[2:]]
    return {part: depth for depth, row in enumerate(rows) for part in row}


DEPTHS = documented_depths() | {"__init__": 0, "__main__": 0}


def depth(part):
    """What the table leaves out lies below all of it."""
    return DEPTHS.get(part, len(DEPTHS))


def iter_imported_names(module):
    package = ".".join(["lightsout", *Path(module).parent.parts])
    for node in ast.walk(MODULES[module]):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{source}.{alias.name}" for alias in node.names)


def imported_parts(module):
    names = [f"{name}.".split(".") for name in iter_imported_names(module)]
    return {part if part in PARTS else "__init__" for top, part, *_ in names if top == "lightsout"}


def functions(module):
    return [node for node in ast.walk(MODULES[module]) if isinstance(node, ast.FunctionDef)]


def yields(node):
    """Whether a function yields, leaving aside the functions defined inside it."""
    own = [child for child in ast.iter_child_nodes(node) if not isinstance(child, ast.FunctionDef)]
    return isinstance(node, ast.Yield | ast.YieldFrom) or any(map(yields, own))


def returns_work(function):
    return bool(re.match(r"(Work|Steps|Generator)\b", ast.unparse(function.returns)))


def names_in(node):
    found = (getattr(child, "id", None) or getattr(child, "attr", None) for child in ast.walk(node))
    return set(filter(None, found))


@each_module
def test_imports_point_down(module):
    own = depth(Path(module).parts[0].removesuffix(".py"))
    assert not {part for part in imported_parts(module) if depth(part) < own}


@each_module
def test_a_name_says_what_kind_of_generator_it_is(module):
    for function in functions(module):
        name, is_work = function.name, returns_work(function)
        assert name.endswith("_steps") == is_work or name == "search", name
        assert name.startswith(("iter_", "_iter_")) == (yields(function) and not is_work), name


def test_only_entry_points_and_the_command_finish_work():
    users = {
        (module, getattr(statement, "name", None))
        for module, tree in MODULES.items()
        for statement in tree.body
        if "finish" in names_in(statement) and not module.startswith("cli/")
    }
    assert users == {
        ("solver.py", "solve"),
        ("formats/reader.py", "read_all"),
        ("game/dealer.py", "generate"),
        ("picture/files.py", "read_picture"),
        ("theory/blocking.py", "blocking"),
    }


@each_module
def test_work_never_calls_a_blocking_function(module):
    derived = {name for name in theory.__all__ if hasattr(getattr(theory, name), "__signature__")}
    blocking = {"solve", "generate", "analyze", *derived}
    for function in filter(returns_work, functions(module)):
        calls = [node.func for node in ast.walk(function) if isinstance(node, ast.Call)]
        assert not blocking & {call.id for call in calls if isinstance(call, ast.Name)}
