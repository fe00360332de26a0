"""The worker's entry point. It is a new interpreter, so it has never held a solution or a hidden test.

The root server forks one server for each notebook, which runs the released opening cells and then forks one
worker for each run. A worker confines itself before it receives any student code.
"""

import gc
import os
import socket
import sys
import tempfile
import threading
import traceback
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from gabarito.sandbox import forks
from gabarito.sandbox.config import ServerConfig
from gabarito.sandbox.confinement import Confinement, limit_opening_time, limit_resources, open_memory_status
from gabarito.sandbox.worker import environment
from gabarito.sandbox.worker.server import WorkerServer
from gabarito.sandbox.worker.shell import start_shell


def main(descriptor: int, parent_pid: int) -> NoReturn:
    forks.bind_to_parent(parent_pid)
    environment.replace_processes_with_threads()
    server = WorkerServer(start_shell())

    connection = forks.serve_forks(socket.socket(fileno=descriptor))
    config: ServerConfig = forks.receive_pickle(connection)
    os.chdir(config.released)
    sys.path.insert(0, "")
    _run_opening(server, config, config.opening)
    if config.deferred and (display_connection := forks.serve_one_fork(connection)):
        connection = display_connection
        forks.wait_for_request(connection)
        _run_opening(server, config, config.deferred)
    confinement, memory_status = None, open_memory_status()
    if config.is_confined:
        font_caches = Path(os.environ["MPLCONFIGDIR"]).glob("fontlist*.json")
        confinement = Confinement([config.released, *font_caches], config.private_paths)
        confinement.restrict_server(config.scratch_parent)

    connection = forks.serve_forks(connection)
    try:
        scratch, should_probe, cores = forks.receive_pickle(connection)
        forks.set_cores(cores)
        os.chdir(scratch)
        os.environ.update(HOME=scratch, TMPDIR=scratch)
        tempfile.tempdir = scratch
        limit_resources(config.limits, memory_status)
        if confinement:
            confinement.restrict_worker(scratch)
        unusable_path = confinement.find_ineffective_rule(scratch) if confinement and should_probe else None
        environment.install_copy_on_write(scratch)
        forks.send_frame(connection, os.fsencode(f"{os.getpid()} {unusable_path or ''}"))
        os.dup2(1, 2)  # Until here, errors go to the grader's own stderr.
    except Exception:
        traceback.print_exc()
        os._exit(1)
    try:
        gc.enable()
        server.serve(connection)
    finally:
        os._exit(0)


def _run_opening(server: WorkerServer, config: ServerConfig, sources: list[str]) -> None:
    """Run `sources` here, once for all workers. Exit if a fork could not inherit their effects."""
    server.output_limit = int(config.limits.output_kb * 1024)
    with limit_opening_time(config.limits):
        for source in sources:
            # The check of the source runs these cells again, and reports errors.
            with suppress(BaseException):
                server.run_source("opening", source, should_display=False)
            server.collect_figures(should_draw=False)
    server.reset_streams()
    sys.stderr = sys.__stderr__
    if threading.active_count() > 1 or environment.has_open_file(config.released):
        os._exit(0)
