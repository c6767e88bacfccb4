"""The duel: each player builds the bridge that the other must cross."""
