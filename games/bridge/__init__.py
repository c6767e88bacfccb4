"""The bridge-crossing game: alone, as a party, or daily."""
