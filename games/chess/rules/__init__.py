"""The rules of chess and its variants: pure functions over python-chess boards."""
