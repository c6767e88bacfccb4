"""The connection to Discord: pacing requests, proving it alive, and telling late interactions."""
