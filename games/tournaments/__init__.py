"""Tournaments: the rules of each format, and the services that run an event by themselves."""
