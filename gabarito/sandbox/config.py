"""What a fork server and its workers are started with."""

import socket
from dataclasses import dataclass, field
from pathlib import Path

from gabarito.config.settings import Limits


@dataclass(frozen=True)
class ServerConfig:
    released: Path
    """The directory with the assignment's support files, which workers may read."""
    scratch_parent: Path
    private_paths: list[Path]
    """Paths that stay unreadable even if they lie inside the Python installation."""
    opening: list[str]
    """The cells that the server runs once, before it forks."""
    limits: Limits
    is_confined: bool
    deferred: list[str] = field(default_factory=list)
    """The opening cells that only display. A second server runs them, when a worker first needs one."""


@dataclass(frozen=True)
class SandboxConfig:
    """Where the workers of one notebook come from."""

    server: socket.socket
    config: ServerConfig
    display_server: socket.socket | None = None
    """Its workers have also run `config.deferred`."""
