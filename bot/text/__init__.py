"""Plain-text renderers that Discord and the terminal share."""
