"""Commands and buttons, each mapped to a service."""
