"""Stopping one person's daily clocks for a while."""
