"""What a line of moves does, told from the board alone. Reviews, puzzles and lessons all ask here."""
