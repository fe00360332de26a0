"""Creating the gradebook, adding our tables to it, and migrating the tables of earlier versions."""

from __future__ import annotations

import json
import logging
from importlib.resources import files
from typing import TYPE_CHECKING

from gabarito.errors import CourseError, Translatable
from gabarito.storage.result_format import RESULT_FORMAT, encode_result

if TYPE_CHECKING:
    from gabarito.storage.database import Database

SCHEMA_VERSION = 2
"""Increase it with each change to `tables.sql`. Version 1 had only `gabarito_result`."""

logger = logging.getLogger(__name__)


def upgrade_database(database: Database) -> None:
    """Bring the gradebook to `SCHEMA_VERSION` in one transaction."""
    if _read_version(database) == SCHEMA_VERSION:
        return
    with database.begin_transaction():
        version = _read_version(database)  # another process may have upgraded it meanwhile
        require_known_format("gabarito_schema.version", version, SCHEMA_VERSION)
        logger.info("Upgrading the gradebook from schema %d to %d", version, SCHEMA_VERSION)
        if not database.has_table("notebook"):
            _create_nbgrader_tables(database)
        if version == 1:
            database.execute("ALTER TABLE gabarito_result RENAME TO gabarito_result_1")
        for statement in files("gabarito.storage").joinpath("tables.sql").read_text().split(";")[:-1]:
            database.execute(statement)
        if version == 1:
            _migrate_version_1(database)
        database.execute("DELETE FROM gabarito_schema")
        database.insert("gabarito_schema", [{"version": SCHEMA_VERSION}])


def require_known_format(name: str, version: int, latest: int) -> None:
    if version > latest:
        raise CourseError(
            Translatable(
                "the gradebook was written by a newer gabarito ({name} is {version}, and this one reads "
                "up to {latest}); upgrade gabarito",
                name=name,
                version=version,
                latest=latest,
            )
        )


def _read_version(database: Database) -> int:
    if database.has_table("gabarito_schema"):
        return database.execute("SELECT version FROM gabarito_schema").scalar_one()
    return 1 if database.has_table("gabarito_result") else 0


def _create_nbgrader_tables(database: Database) -> None:
    """As `nbgrader.api.Gradebook` does, but atomically and without an `alembic` subprocess."""
    from alembic.script import ScriptDirectory
    from nbgrader import api, dbutil

    api.Base.metadata.create_all(database.connection)
    database.execute("CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL)")
    revision = ScriptDirectory(dbutil.ALEMBIC_DIR).get_current_head()
    database.insert("alembic_version", [{"version_num": revision}])


def _migrate_version_1(database: Database) -> None:
    """Version 1 stored display text, keyed by the submitted notebook."""
    from gabarito.storage.deadlines import claim_version_1_extensions
    from gabarito.storage.result_format_1 import decode_format_1

    rows = []
    for submission_id, version, fingerprint, text in database.execute(
        """SELECT n.assignment_id, r.format, r.fingerprint, r.result
        FROM gabarito_result_1 r JOIN submitted_notebook n ON n.id = r.notebook_id"""
    ).all():
        require_known_format("gabarito_result.format", version, 1)
        result = encode_result(decode_format_1(json.loads(text)))
        rows.append(
            {
                "submission_id": submission_id,
                "format": RESULT_FORMAT,
                "fingerprint": fingerprint,
                "revision": "migrated",
                "result": result,
            }
        )
    database.insert("gabarito_result", rows)
    database.execute("DROP TABLE gabarito_result_1")
    claim_version_1_extensions(database)
