"""The plumbing between screens and Discord."""
