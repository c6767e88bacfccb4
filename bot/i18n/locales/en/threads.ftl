# Threads that are made on a member's behalf.

error-may-not-create-threads =
    This needs a new thread, and you do not have the Create Public Threads permission here.
    Ask a moderator for it, or play a game in the channel itself.
error-busy-without-permission =
    A chess game is already in play here. Another needs a thread, and you do not have the Create Public Threads permission.
    Use a channel that has no game, or ask a moderator for the permission.
error-thread-needs-member =
    I am not a member of this server, so I cannot make a thread. Leave out thread, or ask a moderator to add me with this link:
    { $link }
error-busy-without-member =
    A chess game is already in play here, and I cannot make a thread for another, as I am not a member of this server.
    Use another channel, or ask a moderator to add me with this link:
    { $link }
error-too-many-own-threads =
    One member can have { $most } games in threads at once, and whoever asked for this game has that many.
    Finish one or put it away (/chess end), or play in a channel that has no game.
error-too-many-new-threads =
    I make { $most } threads an hour for one member, and whoever asked for this game has had them.
    Try again in { $minutes } min, or play in a channel that has no game.
