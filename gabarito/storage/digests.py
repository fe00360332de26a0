"""Content hashes and labels of uploads. The roster stores both, so their definitions cannot change."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from gabarito.models.version import UploadedFile


def compute_digest(files: Iterable[UploadedFile]) -> str:
    """Hash the contents of `files`, ignoring their names and order."""
    return _combine_digests(_hash_file(file.path) for file in files)


def compute_label_suffix(digest: str, upload_ids: Iterable[str] = ()) -> str:
    """Return the end of a label, which makes a decision about one upload inapplicable to any other."""
    return f" [{_combine_digests([digest, *upload_ids])[:8]}]"


def _hash_file(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _combine_digests(digests: Iterable[str]) -> str:
    return hashlib.sha256(" ".join(sorted(digests)).encode()).hexdigest()
