"""The SQLite database: plain records in and out."""
