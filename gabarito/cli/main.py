"""The entry point: it selects a command, configures logging and turns errors into one line."""

import argparse
import gc
import logging
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from gabarito.errors import describe_error

# Modules of `gabarito.cli.commands`, in the order of `--help`.
COMMANDS = (
    "init",
    "adopt",
    "release",
    "check",
    "collect",
    "unmatched",
    "versions",
    "groups",
    "grade",
    "review",
    "mark",
    "feedback",
    "export",
    "report",
    "similarity",
    "backup",
    "restore",
    "rename",
    "demo",
)

_EPILOG = """a week's grading:
  gabarito collect 01 download.zip --sheet worksheet.csv
  gabarito grade                  (then `gabarito mark` for the written answers)
  gabarito feedback
  gabarito export --sheet worksheet.csv

Commands run in the course directory. An assignment can be named by a prefix, such as 01."""

logger = logging.getLogger(__name__)


class _ArgumentParser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}. See: {self.prog} --help\n")


def build_parser() -> argparse.ArgumentParser:
    parser = _ArgumentParser(
        prog="gabarito",
        description="Release, grade and return an nbgrader course.",
        epilog=_EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    subparsers = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name in COMMANDS:
        module = import_module(f"gabarito.cli.commands.{name}")
        subparser = subparsers.add_parser(name, help=module.SUMMARY, description=module.SUMMARY)
        module.add_arguments(subparser)
        subparser.set_defaults(run_command=module.run_command)
    for each_parser in (parser, *subparsers.choices.values()):
        each_parser.add_argument(
            "-v",
            "--verbose",
            action="store_true",
            default=argparse.SUPPRESS,  # a subparser's default would overwrite `gabarito -v COMMAND`
            help="log each step, and the traceback of an error",
        )
    return parser


def configure_logging(is_verbose: bool) -> None:
    handler = logging.StreamHandler()
    template = "%(relativeCreated)6d ms %(name)s: %(message)s" if is_verbose else "gabarito: %(message)s"
    handler.setFormatter(logging.Formatter(template))
    package_logger = logging.getLogger("gabarito")
    package_logger.handlers = [handler]
    package_logger.propagate = False
    package_logger.setLevel(logging.DEBUG if is_verbose else logging.WARNING)


def main(arguments: Sequence[str] | None = None) -> int:
    # Commands build many long-lived objects. At the default threshold, scanning them takes a third of the time.
    gc.set_threshold(50_000)
    parser = build_parser()
    options = parser.parse_args(arguments)
    if options.version:
        from importlib.metadata import version

        print("gabarito", version("gabarito"))
        return 0
    if not options.command:
        parser.print_help()
        return 0
    if not hasattr(os, "fork"):
        sys.exit("gabarito: on Windows, install and run it inside WSL2")
    configure_logging("verbose" in options)
    # jsonschema would spend over a second building this optional grammar, which no notebook schema uses.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    logger.debug("running %s in %s", options.command, os.getcwd())
    try:
        return 0 if options.run_command(options) else 1
    except KeyboardInterrupt:
        print("gabarito: interrupted. Run the same command again to finish", file=sys.stderr)
        return 130
    except Exception as error:
        message = describe_error(error)
        if message is None:
            raise
        logger.debug("%s failed", options.command, exc_info=True)
        print(f"gabarito: {message}", file=sys.stderr)
        return 1
    finally:
        gc.freeze()  # The collections at exit would take a quarter of a second.
