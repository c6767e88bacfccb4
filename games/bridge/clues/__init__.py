"""The clue bridge, whose path follows from what is shown at the start; and the daily, which is one."""
