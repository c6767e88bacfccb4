"""A shared analysis board: a tree of variations, with comments, marks and arrows."""
