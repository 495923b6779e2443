"""Picks out of a notebook's cells the statements that the wanted functions need.

Everything else is left out: magics, plots, trial runs, and the imports that only those use.
"""

import ast
import re
import symtable
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from plyglass.usercode.cells import Cell

MAGIC = re.compile(r"(\s*)(?:(?:[\w, ]+=\s*)?[%!]|\?|[\w.]+\?+\s*$|(?:pip|conda|cd|ls)\s)")
CELL_MAGIC = re.compile(r"\s*%%(\w+)")
PYTHON_MAGICS = ("time", "capture", "writefile", "file")  # The rest of such a cell is Python.
DEFINED = re.compile(r"^[ \t]*(?:def|class)\s+(\w+)|^(\w+)\s*=", re.M)
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
# A call on one of these changes how later code runs, as sys.setrecursionlimit does.
SETTINGS = {"sys"}
STAR = "*"


@dataclass
class Statement:
    """One at the top level of a cell, with the global names that it involves."""

    file: str  # With the cell, as a fault names it.
    node: ast.stmt
    binds: set[str] = field(default_factory=set)
    reads: set[str] = field(default_factory=set)
    changes: set[str] = field(default_factory=set)  # In place, or by `global`, when it is run.


def needed_code(
    path: Path, cells: list[Cell], wanted: Collection[str]
) -> list[tuple[str, ast.Module]]:
    """Each needed statement in order, with its file and cell. Raises `SyntaxError`.

    A cell that cannot be parsed is a fault only if it holds the last word on a needed name.
    """
    statements: list[Statement] = []
    broken: dict[str, SyntaxError] = {}
    for cell in cells:
        file = str(path) if cell.number is None else f"{path}, cell {cell.number}"
        try:
            nodes = _parse("\n" * (cell.first_line - 1) + cell.source, file)
        except SyntaxError as error:
            broken |= {"".join(names): error for names in DEFINED.findall(cell.source)}
            continue
        for node in nodes:
            statements.append(_examine(file, node))
            for name in statements[-1].binds:
                broken.pop(name, None)
    kept, needed = _select(statements, set(wanted))
    if missing := sorted(needed & broken.keys()):
        raise broken[missing[0]]
    return [(each.file, ast.Module([_trimmed(each.node, needed)], [])) for each in kept]


def _parse(source: str, file: str) -> list[ast.stmt]:
    magic = CELL_MAGIC.match(source)
    if magic and magic[1] not in PYTHON_MAGICS:
        return []
    lines = source.split("\n")
    while True:
        try:
            body = ast.parse("\n".join(lines), file).body
            return [inner for node in body for inner in _without_cell_magic(node, file)]
        except SyntaxError as error:
            # Only a line that Python refuses is a magic: `% 2` may go on from the line above.
            at = min(error.lineno or 1, len(lines)) - 1
            if not (found := MAGIC.match(lines[at])):
                error.filename = file
                raise
            lines[at] = f"{found[1]}pass"


def _without_cell_magic(node: ast.stmt, file: str) -> list[ast.stmt]:
    """Jupyter exports a cell that begins with %%time as one call, with the code in a string."""
    match node:
        case ast.Expr(
            ast.Call(
                ast.Attribute(attr="run_cell_magic"),
                [ast.Constant(name), _, ast.Constant(str(code))],
            )
        ) if name in PYTHON_MAGICS:
            return _parse("\n" * (node.lineno - 1) + code, file)
    return [node]


def _examine(file: str, node: ast.stmt) -> Statement:
    statement = Statement(file, node)
    if isinstance(node, IMPORTS):
        statement.binds = {_bound_by(alias) for alias in node.names}
        return statement
    with suppress(SyntaxError):  # Such as a stray `return`, which binds nothing.
        top = symtable.symtable(ast.unparse(node), file, "exec")
        for table in _tables(top):
            for symbol in table.get_symbols():
                if table is not top and not symbol.is_global():
                    continue
                if symbol.is_referenced() or symbol.is_declared_global():
                    statement.reads.add(symbol.get_name())
                if symbol.is_assigned() or symbol.is_imported():
                    names = statement.binds if table is top else statement.changes
                    names.add(symbol.get_name())
    statement.changes |= statement.reads.intersection(_changed_in_place(node))
    return statement


def _tables(table: symtable.SymbolTable) -> Iterator[symtable.SymbolTable]:
    yield table
    for child in table.get_children():
        yield from _tables(child)


def _changed_in_place(node: ast.stmt) -> Iterator[str]:
    """The `table` of `table[key] = 1`, `table.size = 1` and `table.sort()`."""
    for inner in ast.walk(node):
        match inner:
            case ast.Expr(ast.Call(ast.Attribute(target))):
                pass
            case ast.Subscript(target, ctx=ast.Store()) | ast.Attribute(target, ctx=ast.Store()):
                pass
            case _:
                continue
        while isinstance(target, ast.Subscript | ast.Attribute):
            target = target.value
        if isinstance(target, ast.Name):
            yield target.id


def _select(statements: list[Statement], wanted: set[str]) -> tuple[list[Statement], set[str]]:
    """The statements to run, and the names that are needed."""
    defined = {
        each.node.name: each for each in statements if isinstance(each.node, DEFINITIONS)
    }  # The last definition of a name is the one that counts.
    imported = {name for s in statements if isinstance(s.node, IMPORTS) for name in s.binds}
    recursive = {name for name in defined if name in _reach(defined[name].reads, defined)}

    def effects(statement: Statement) -> set[str]:
        """The names that it gives a value to. A trial run is taken to have no effects."""
        if isinstance(statement.node, DEFINITIONS + IMPORTS):
            return statement.binds
        reached = _reach(statement.reads, defined)
        is_assignment = isinstance(statement.node, ast.Assign | ast.AnnAssign)
        if reached & wanted or (reached & recursive and not is_assignment):
            return statement.binds & wanted
        changes = statement.changes.union(
            *(defined[name].changes for name in reached & defined.keys())
        )
        return statement.binds | (changes - (imported - SETTINGS))

    all_effects = [effects(statement) for statement in statements]
    needed = wanted | SETTINGS | {STAR}
    while True:
        kept = [s for s, names in zip(statements, all_effects, strict=True) if names & needed]
        more = needed.union(*(statement.reads for statement in kept))
        if more == needed:
            return kept, needed
        needed = more


def _reach(names: Iterable[str], defined: dict[str, Statement]) -> set[str]:
    """These names, and all that the functions among them read in turn."""
    reached: set[str] = set()
    waiting = list(names)
    while waiting:
        name = waiting.pop()
        if name not in reached:
            reached.add(name)
            if name in defined:
                waiting += defined[name].reads
    return reached


def _bound_by(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


def _trimmed(node: ast.stmt, needed: set[str]) -> ast.stmt:
    """Of `import math, matplotlib`, only what is needed is imported."""
    if isinstance(node, IMPORTS):
        node.names = [alias for alias in node.names if _bound_by(alias) in needed]
    return node
