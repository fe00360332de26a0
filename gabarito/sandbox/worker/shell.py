"""IPython as student cells see it: no terminal, no shell commands, and output that stops at a limit."""

import ast
import inspect
import io
import linecache
import re
import sys
import warnings
from typing import Any

from IPython.core.async_helpers import get_asyncio_loop
from IPython.core.compilerop import CachingCompiler
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

CELL_PREFIX = "<cell "
_LONE_DEFINITION = re.compile(r"(?:#.*\n|\n)*(?:def|class) .*(?:\n(?:[ \t)#].*)?)*")
"""Such a source has no final value, so it is compiled directly, in a third of the time that a syntax tree takes."""


class CapturedStream(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self) -> None:
        self.chunks: list[str] = []
        self.remaining = 0

    def write(self, text: str) -> int:
        if self.remaining > 0:
            self.chunks.append(str.__str__(text)[: self.remaining])
            self.remaining -= len(text)
        return len(text)

    def close(self) -> None:
        """Stay open: later cells write here too."""

    def drain(self, limit: int) -> str:
        """Return the text so far, and accept `limit` more characters."""
        text = "".join(self.chunks) + ("\n[…]\n" if self.remaining < 0 else "")
        self.chunks.clear()
        self.remaining = limit
        return text


class _Compiler(CachingCompiler):
    file_name = ""

    def get_code_name(self, raw_code: str, transformed_code: str, number: int) -> str:
        return self.file_name


def _ignore_call(*_: Any, **__: Any) -> list[str]:
    return []


class Shell(InteractiveShell):
    # Errors go to the test runner as data, and `!pip` installs nothing.
    showtraceback = showsyntaxerror = showindentationerror = _ignore_call  # type: ignore[assignment]
    enable_gui = system = getoutput = _ignore_call  # type: ignore[assignment]

    def enable_matplotlib(self, gui: Any = None) -> tuple[None, str]:
        return None, "inline"

    def execute(self, label: str, source: str) -> Any:
        """Run `source` and return the value of its final expression, or raise its error."""
        file_name = f"{CELL_PREFIX}{label}>"
        # Plain Python skips `run_cell`, which costs about as much as a typical answer cell.
        linecache.cache[file_name] = (len(source), None, (source + "\n").splitlines(True), file_name)
        try:
            if _LONE_DEFINITION.fullmatch(source):
                definition, tree = self.compile(source + "\n", file_name, "exec"), None
            else:
                tree = ast.parse(source, file_name)
        except SyntaxError:
            return self._execute_with_magics(file_name, source)
        if tree is None:
            return eval(definition, self.user_ns)
        last = tree.body[-1] if tree.body else None
        if not isinstance(last, ast.Expr) or source.rstrip().endswith(";"):
            return self._evaluate_tree(tree, file_name, "exec")
        if len(tree.body) > 1:
            self._evaluate_tree(ast.Module(tree.body[:-1], []), file_name, "exec")
        return self._evaluate_tree(ast.Expression(last.value), file_name, "eval")

    def _evaluate_tree(self, tree: Any, file_name: str, mode: str) -> Any:
        with self.compile.extra_flags(ast.PyCF_ALLOW_TOP_LEVEL_AWAIT):
            code = self.compile(tree, file_name, mode)
        value = eval(code, self.user_ns)
        return run_awaitable(value) if code.co_flags & inspect.CO_COROUTINE else value

    def _execute_with_magics(self, file_name: str, source: str) -> Any:
        _Compiler.file_name = file_name
        result = self.run_cell(source, store_history=False)
        if error := result.error_before_exec or result.error_in_exec:
            raise error
        return None if source.rstrip().endswith(";") else result.result


def run_awaitable(awaitable: Any) -> Any:
    return get_asyncio_loop().run_until_complete(awaitable)


def start_shell() -> Shell:
    config = Config()
    config.HistoryManager.enabled = False
    config.DisplayFormatter.active_types = ["text/plain"]
    shell: Shell = Shell.instance(config=config, compiler_class=_Compiler, cache_size=0)
    shell.user_ns.update(exit=sys.exit, quit=sys.exit)
    shell.builtin_trap.__enter__()  # `display` and `get_ipython` stay builtins outside `run_cell` too.
    warnings.filterwarnings("ignore", "To exit: use")
    return shell
