"""The SQLite file under all progress: its tables and versions, its backups, and its export."""
