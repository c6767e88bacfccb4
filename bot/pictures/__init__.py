"""Boards, replays and charts as image files. Pure functions of their arguments."""
