"""Starting a web server that prints its own sign-in link."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

MARK_COMMAND = ("gabarito", "mark", "--no-browser", "--port=0")


@contextmanager
def start_server(root: Path, *command: str) -> Iterator[tuple[str, str]]:
    """Run `python -m COMMAND` in `root`. Yield the link that it prints, and that link's origin."""
    directories = {f"JUPYTER_{name}_DIR": str(root / ".jupyter") for name in ("CONFIG", "RUNTIME", "DATA")}
    log_path = root / "server.log"
    with log_path.open("w") as log:
        server = subprocess.Popen(
            [sys.executable, "-m", *command], cwd=root, env=os.environ | directories, stdout=log, stderr=log
        )
    try:
        while not (link := re.search(r"(http://127\.0\.0\.1:[1-9]\d*)\S+(?=\s)", log_path.read_text())):
            if server.poll() is not None:
                sys.exit(log_path.read_text())
            time.sleep(0.1)
        yield link[0], link[1]
    finally:
        server.kill()
        server.wait()
