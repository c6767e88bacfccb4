"""What each Discord message says and offers. Pure functions."""
