# Threads that are made on a member's behalf.

error-may-not-create-threads =
    This needs a new thread, and you do not have the Create Public Threads permission here.
    Ask a moderator for it. A single game needs none in a channel that has no game.
