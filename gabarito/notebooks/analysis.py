"""Which global names a cell binds and reads, found without running it."""

import ast
import re
import symtable
import warnings
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from functools import lru_cache
from itertools import pairwise

_PARSE_ERRORS = (SyntaxError, ValueError, RecursionError, MemoryError)
_CACHE_SIZE = 4096


@dataclass(frozen=True)
class Names:
    binds: frozenset[str] = frozenset()
    reads: frozenset[str] = frozenset()
    defines: frozenset[str] = frozenset()
    """Those of `binds` that are functions or classes."""
    imports: frozenset[str] = frozenset()
    """Those of `binds` that are imported."""
    reads_now: frozenset[str] = frozenset()
    """Those of `reads` that are looked up when the code runs, outside its functions."""
    reads_later: frozenset[str] = frozenset()
    """The globals that its functions use when they are called."""


def _strip_timing_magic(source: str) -> str:
    """The body of a `%%time` or `%%capture` cell is ordinary code."""
    return re.sub(r"\A(\s*)%%(time|capture)\b.*", r"\1", source)


def to_python(source: str) -> str:
    """IPython's syntax as plain Python, on the same line numbers."""
    from IPython.core.inputtransformer2 import TransformerManager

    source = _strip_timing_magic(source)
    blank_line_count = source[: len(source) - len(source.lstrip())].count("\n")
    return "\n" * blank_line_count + str(TransformerManager().transform_cell(source))


@lru_cache(maxsize=_CACHE_SIZE)
def parse_cell(source: str) -> ast.Module:
    """The syntax tree of `source`, which is empty after a syntax error. It is cached, so do not change it."""
    for translate in (str, to_python):
        try:
            with warnings.catch_warnings(action="ignore"):
                return ast.parse(translate(source))
        except _PARSE_ERRORS:
            continue
    return ast.Module([], [])


def has_syntax_error(source: str) -> bool:
    return not parse_cell(source).body and any(line.strip()[:1] not in "#" for line in source.splitlines())


@lru_cache(maxsize=_CACHE_SIZE)
def analyze_names(source: str) -> Names:
    """The names of a whole cell."""
    parts = [analyze_statement(statement) for statement in split_statements(source)]
    if len(parts) == 1:
        return parts[0]
    return Names(
        *(frozenset().union(*(getattr(part, field.name) for part in parts)) for field in fields(Names))
    )


@lru_cache(maxsize=_CACHE_SIZE)
def analyze_statement(source: str) -> Names:
    try:
        with warnings.catch_warnings(action="ignore"):
            try:
                module_table = symtable.symtable(source, "cell", "exec")
            except SyntaxError:
                module_table = symtable.symtable(to_python(source), "cell", "exec")
    except _PARSE_ERRORS:
        return Names()
    symbols = module_table.get_symbols()
    imports = {symbol.get_name() for symbol in symbols if symbol.is_imported()}
    binds = imports | {symbol.get_name() for symbol in symbols if symbol.is_assigned()}
    defines = {symbol.get_name() for symbol in symbols if symbol.is_namespace()} & binds
    reads_now = {symbol.get_name() for symbol in symbols if symbol.is_referenced()}
    reads_later: set[str] = set()
    tables = module_table.get_children()
    for table in tables:
        tables += table.get_children()
        # `get_symbols` is slow, and without `global` a function only reads its globals.
        if isinstance(table, symtable.Function) and "global" not in source and ":=" not in source:
            reads_later.update(table.get_globals())
            continue
        for symbol in table.get_symbols():
            if symbol.is_global():
                reads_later.add(symbol.get_name())
                if symbol.is_assigned() or symbol.is_imported():
                    binds.add(symbol.get_name())
    if "lambda" in source:
        assignments = [node for node in parse_cell(source).body if isinstance(node, ast.Assign)]
        targets = [node.targets[0] for node in assignments if isinstance(node.value, ast.Lambda)]
        defines |= {target.id for target in targets if isinstance(target, ast.Name)}
    if re.search(r"[-+*/%@&|^<>]=", source):  # `symtable` does not count `total += 1` as a read.
        reads_now |= binds - defines - imports
    groups = (binds, reads_now | reads_later, defines, imports, reads_now, reads_later)
    return Names(*map(frozenset, groups))


@lru_cache(maxsize=_CACHE_SIZE)
def split_statements(source: str) -> list[str]:
    """The top-level statements of a cell, or the whole cell if it cannot be split."""
    if re.match(r"\s*%%capture +\w", source):  # It binds a name, so IPython must run it.
        return [source]
    lines = re.split(r"\r\n?|\n", _strip_timing_magic(source))
    starts, end = [], 0
    for node in parse_cell(source).body:
        first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
        if first > end:
            starts.append(first)
        end = node.end_lineno or first
    has_joined_lines = "\\\n" in source and re.search(r"(?m)^\s*[%!]|= *[%!]", source)
    if len(starts) < 2 or source.lstrip("\n")[:1].isspace() or has_joined_lines:
        starts = [next((number for number, line in enumerate(lines, 1) if line.strip()), 1)]
    return ["\n".join(lines[start - 1 : stop - 1]) for start, stop in pairwise([*starts, len(lines) + 1])]


def expand_reads(names: Iterable[str], reads_by_name: Mapping[str, frozenset[str]]) -> set[str]:
    """`names`, and all that their values read in turn."""
    found = list(names)
    for name in found:
        found += reads_by_name.get(name, frozenset()).difference(found)
    return set(found)


def find_mutated_names(tree: ast.AST, include_functions: bool = False) -> set[str]:
    """The variables that `tree` may change in place, as `table["x"] = 1` and `items.sort()` do."""
    targets: list[ast.expr] = []
    pending = [tree]
    for node in pending:
        if include_functions or not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            pending += ast.iter_child_nodes(node)
        if isinstance(node, ast.Subscript | ast.Attribute) and not isinstance(node.ctx, ast.Load):
            targets.append(node)
        elif isinstance(node, ast.Expr) and isinstance(getattr(node.value, "func", None), ast.Attribute):
            targets.append(node.value.func)  # type: ignore[attr-defined]
    names = set()
    for target in targets:
        while isinstance(target, ast.Subscript | ast.Attribute):
            target = target.value
        if isinstance(target, ast.Name):
            names.add(target.id)
    return names


def list_imported_modules(source: str) -> list[str]:
    """The absolute module names that `source` imports anywhere."""
    modules = []
    for node in ast.walk(parse_cell(source)) if "import" in source else ():
        if isinstance(node, ast.Import):
            modules += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            modules.append(node.module)
    return modules
