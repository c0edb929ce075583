"""The migrations that build the store's tables. A store's version is how many it has had. Never edit a released one."""

import sqlite3
from contextlib import closing

_SEALED_SINCE_2 = "lessons steps answers tried skills ratings mistakes hands reviews tallies unfinished"

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE lessons (lesson TEXT PRIMARY KEY, at_step TEXT, at_part INT NOT NULL,
            done INT NOT NULL, touched REAL NOT NULL)""",
        """CREATE TABLE steps (lesson TEXT NOT NULL, step TEXT NOT NULL, part INT NOT NULL,
            clean INT NOT NULL, PRIMARY KEY (lesson, step, part))""",
        """CREATE TABLE answers (id INTEGER PRIMARY KEY, at REAL NOT NULL, source TEXT NOT NULL, name TEXT,
            kind TEXT NOT NULL, theme TEXT NOT NULL, answer TEXT NOT NULL, correct INT NOT NULL,
            aided INT NOT NULL)""",
        "CREATE TABLE tried (puzzle TEXT NOT NULL PRIMARY KEY)",
        """CREATE TABLE skills (theme TEXT NOT NULL PRIMARY KEY, rating REAL NOT NULL, tries INT NOT NULL,
            solved INT NOT NULL)""",
        "CREATE TABLE ratings (id INTEGER PRIMARY KEY, at REAL NOT NULL, rating REAL NOT NULL)",
        """CREATE TABLE mistakes (key TEXT NOT NULL PRIMARY KEY, theme TEXT NOT NULL, question TEXT NOT NULL,
            card TEXT NOT NULL, due REAL NOT NULL)""",
        "CREATE INDEX mistakes_by_due ON mistakes (due)",
        "CREATE INDEX mistakes_by_theme ON mistakes (theme, due)",
        "CREATE TABLE hands (id INTEGER PRIMARY KEY, at REAL NOT NULL, record TEXT NOT NULL, chips INT NOT NULL)",
        """CREATE TABLE reviews (id INTEGER PRIMARY KEY, key TEXT UNIQUE NOT NULL, at REAL NOT NULL,
            costs TEXT NOT NULL)""",
        "CREATE TABLE tallies (name TEXT NOT NULL PRIMARY KEY, value INT NOT NULL)",
        "CREATE TABLE unfinished (slot TEXT NOT NULL PRIMARY KEY, at REAL NOT NULL, data TEXT NOT NULL)",
    ),
    (
        "ALTER TABLE mistakes ADD COLUMN seen REAL",
        # When it was last missed or reviewed. Version 1 has that only inside the card, once there is one.
        """UPDATE mistakes SET seen = coalesce(
            86400 * (julianday(substr(card, instr(card, '"last_review": "') + 16, 19)) - 2440587.5), due)""",
        "CREATE INDEX mistakes_by_seen ON mistakes (seen)",
        *(f"ALTER TABLE {table} ADD COLUMN seal INT" for table in _SEALED_SINCE_2.split()),
        *(
            f"""CREATE TRIGGER {table}_edited AFTER UPDATE ON {table} WHEN new.seal = old.seal
            BEGIN UPDATE {table} SET seal = NULL WHERE rowid = new.rowid; END"""
            for table in _SEALED_SINCE_2.split()
        ),
    ),
    (
        # Backups take the place of the seals. Their columns stay unused, as SQLite before 3.35 cannot drop one.
        *(f"DROP TRIGGER {table}_edited" for table in _SEALED_SINCE_2.split()),
        "CREATE TABLE evenings (key TEXT NOT NULL PRIMARY KEY, at REAL NOT NULL, start TEXT NOT NULL)",
        """CREATE TABLE settled (key TEXT NOT NULL PRIMARY KEY, evening TEXT NOT NULL, at REAL NOT NULL,
            result TEXT NOT NULL)""",
        "CREATE INDEX settled_by_evening ON settled (evening)",
    ),
    (
        "ALTER TABLE reviews ADD COLUMN assessment TEXT",
        """CREATE TABLE drilled (id INTEGER PRIMARY KEY, at REAL NOT NULL, principle TEXT NOT NULL,
            correct INT NOT NULL)""",
        "CREATE INDEX drilled_by_principle ON drilled (principle, id)",
        "CREATE TABLE days (day TEXT NOT NULL PRIMARY KEY, done INT NOT NULL, plan TEXT NOT NULL)",
    ),
    ("ALTER TABLE answers ADD COLUMN question TEXT",),
)


def store_version() -> int:
    """The version of the store that this phom writes."""
    return len(MIGRATIONS)


def version_of(db: sqlite3.Connection) -> int:
    """The version that this store is at; 0 for one with no tables yet."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    return version


def apply_migrations(db: sqlite3.Connection, to: int | None = None) -> None:
    """Brings a store up to version ``to``, or the latest. The caller holds the transaction, so it is all or nothing."""
    for version in range(version_of(db), store_version() if to is None else to):
        for statement in MIGRATIONS[version]:
            db.execute(statement)
        db.execute(f"PRAGMA user_version = {version + 1}")


def empty_store(version: int | None = None) -> sqlite3.Connection:
    """A new store in memory, with the tables of this version or the latest."""
    db = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    apply_migrations(db, version)
    return db


def table_names(db: sqlite3.Connection) -> list[str]:
    return [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name")]


def has_its_tables(db: sqlite3.Connection) -> bool:
    """Whether the store has every table that its version should have. At version 0 it must have none."""

    def definitions(of: sqlite3.Connection) -> set[str]:
        return {"".join(str(row).split()) for row in of.execute("SELECT type, name, tbl_name, sql FROM sqlite_master")}

    if (version := version_of(db)) <= 0:
        return version == 0 and not definitions(db)
    with closing(empty_store(version)) as model:
        return definitions(model) <= definitions(db)
