"""Where `error_screen` was released."""

from bot.delivery.error_screen import error_screen

__all__ = ["error_screen"]
