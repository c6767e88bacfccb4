"""The named openings."""
