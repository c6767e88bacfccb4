"""The coach: reviews to walk through, exercises from them, and what a person's games add up to."""
