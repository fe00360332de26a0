"""The connection to nbgrader's gradebook.

nbgrader's own classes commit once for each cell and take over a second to import, so they only create the
tables. Everything else is SQL.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any
from uuid import uuid4

import sqlalchemy as sql

from gabarito.errors import CourseError, Translatable
from gabarito.storage.course import Course

LOCK_TIMEOUT_SECONDS = 60


class Database:
    def __init__(self, connection: sql.Connection) -> None:
        self.connection = connection
        self._in_transaction = False

    def execute(self, statement: str, /, **parameters: Any) -> Any:
        """Run one statement. A parameter that is a list is expanded, as in `id IN :ids`."""
        lists: list[sql.BindParameter[Any]] = [
            sql.bindparam(name, expanding=True) for name in parameters if isinstance(parameters[name], list)
        ]
        return self.connection.execute(sql.text(statement).bindparams(*lists), parameters)

    def execute_many(self, statement: str, rows: Sequence[Mapping[str, Any]]) -> None:
        if rows:
            self.connection.execute(sql.text(statement), rows)

    def insert(self, table: str, rows: Sequence[Mapping[str, Any]]) -> None:
        """Insert `rows`, whose keys are the column names."""
        if rows:
            placeholders = ", ".join(f":{column}" for column in rows[0])
            self.execute_many(f"INSERT INTO {table} ({', '.join(rows[0])}) VALUES ({placeholders})", rows)

    def has_table(self, name: str) -> bool:
        return sql.inspect(self.connection).has_table(name)

    @contextmanager
    def begin_transaction(self, *, read_only: bool = False) -> Iterator[None]:
        """Unless `read_only`, take the write lock first, so that what is read inside stays true until the commit."""
        if self._in_transaction:
            yield
            return
        if self.connection.dialect.name == "sqlite":
            self.execute("BEGIN" if read_only else "BEGIN IMMEDIATE")
        else:
            self.execute("START TRANSACTION ISOLATION LEVEL SERIALIZABLE")
        self._in_transaction = True
        try:
            yield
            self.execute("COMMIT")
        except BaseException:
            self.connection.connection.rollback()
            raise
        finally:
            self._in_transaction = False


def generate_id() -> str:
    """A primary key in nbgrader's format."""
    return uuid4().hex


def has_gradebook(course: Course) -> bool:
    return course.database_path is None or course.database_path.exists()


@contextmanager
def connect(course: Course) -> Iterator[Database]:
    """Open the gradebook, creating or migrating it if necessary."""
    from gabarito.storage.migrations import upgrade_database

    try:
        with _create_engine(course.db_url).connect() as connection:
            database = Database(connection)
            upgrade_database(database)
            yield database
    except sql.exc.DatabaseError as error:
        location = sql.make_url(course.db_url).database
        raise CourseError(
            Translatable(
                "the gradebook cannot be used: {error} ({location})", error=error.orig, location=location
            )
        ) from None


@cache
def _create_engine(url: str) -> sql.Engine:
    """The engine has no pool, so no connection outlives its use or is inherited by a fork."""
    arguments = {"timeout": LOCK_TIMEOUT_SECONDS} if url.startswith("sqlite") else {}
    return sql.create_engine(
        url, connect_args=arguments, poolclass=sql.NullPool, isolation_level="AUTOCOMMIT"
    )
