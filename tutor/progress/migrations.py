"""The store's tables. Its version is the number of migrations applied; a released one is never edited."""

import sqlite3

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
)


def store_version() -> int:
    return len(MIGRATIONS)


def version_of(db: sqlite3.Connection) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    return version


def migrate(db: sqlite3.Connection, to: int | None = None) -> None:
    """All or nothing. The version is read again under the lock, as another copy may have got there first."""
    target = store_version() if to is None else to
    if version_of(db) >= target:
        return
    with db:
        db.execute("BEGIN IMMEDIATE")
        for version in range(version_of(db), target):
            for statement in MIGRATIONS[version]:
                db.execute(statement)
            db.execute(f"PRAGMA user_version = {version + 1}")


def tables(db: sqlite3.Connection) -> list[str]:
    return [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name")]
