# Buttons.

button-abort = Abort
button-accept = Accept
button-back = Back
button-begin = Start
button-cancel = Cancel
button-continue = Continue
button-decline = Decline
button-draw = Draw
button-first = « First
button-flip = Flip
button-fold = Fold
button-following = Next ›
button-forget = Erase my data
button-hint = Hint
button-join = Join
button-last = Last »
button-leave = Leave
button-move = Move
button-new-game = New game
button-next = Next puzzle
button-play = Play { $move }
button-previous = ‹ Previous
button-rematch = Rematch
button-replay = Replay
button-resign = Resign
button-resume = Resume
button-review = Review
button-share = Share
button-solution = Solution
button-step = Step through
button-undo = Undo
button-unfold = Unfold
button-vote = Vote
button-withdraw = Withdraw

# Small change.

done = Done.
cancelled = Nothing has changed.
hours =
    { $count ->
        [one] 1 hour
       *[other] { $count } hours
    }
days =
    { $count ->
        [one] 1 day
       *[other] { $count } days
    }
daily-streak = Daily streak: { $streak }. The next one opens { $next }.
pictures-not-allowed = -# Pictures and files need the Attach Files permission here.
permission-attach_files = Attach Files
permission-create_public_threads = Create Public Threads
permission-send_messages_in_threads = Send Messages in Threads
permission-view_channel = View Channel

# Errors that any command can meet.

error-unexpected-fault =
    Something went wrong on my side, and it has been logged.
    Games are saved. Check the status, then try again.
error-storage-is-down =
    The database is locked or full, so nothing was changed.
    Try again in a moment. If it lasts, tell whoever runs the bot.
error-restarting = The bot is restarting, so nothing was changed. Try again in a moment.
error-stale-button = That button is from an earlier position. Use the newest message, or type the command.
error-outdated-control = I don't know that command or button. /help lists what works.
error-invalid-option = "{ $value }" is not one of that option's choices. Pick one from its list.
error-out-of-range = The option "{ $option }" takes a whole number from { $low } to { $high }.
error-needs-server = That only works in a server. Try it in one of a server's channels.
error-missing-permissions =
    I am missing a permission in this channel: { $permissions }.
    Ask a moderator to grant it, then try again.
error-limit-reached =
    { $work ->
        [review] You have reached the limit of { $limit } reviews an hour.
        [replay] You have reached the limit of { $limit } replays an hour.
        [import] You have reached the limit of { $limit } imports an hour.
        [export] You have reached the limit of { $limit } exports an hour.
        [clue-bridge] You have reached the limit of { $limit } new clue bridges an hour.
        [hint] You have reached the limit of { $limit } hints an hour.
        [try] You have reached the limit of { $limit } tried moves an hour.
        [moderation] You have reached the limit of { $limit } moderator's acts an hour.
        [challenge] You have reached the limit of { $limit } challenges an hour.
        [tournament] You have reached the limit of { $limit } new tournaments an hour.
        [study] You have reached the limit of { $limit } new studies an hour.
        [evaluation] You have reached the limit of { $limit } evaluations an hour.
        [puzzle-rush] You have reached the limit of { $limit } puzzle rushes and races an hour.
       *[computer-game] You have reached the limit of { $limit } new computer games an hour.
    }
    Try again in { $minutes } min.
