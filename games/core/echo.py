"""A person's own text, made fit to quote back at them."""


def echo(text: str, limit: int = 40) -> str:
    """One printable line of at most `limit` characters."""
    line = " ".join("".join(c if c.isprintable() else " " for c in text.strip()[: 4 * limit]).split())
    return line if len(line) <= limit else line[: limit - 1] + "…"
