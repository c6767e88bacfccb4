vacation-on =
    🏖️ **You are on vacation until { $date }**, { $when }.
    Your clock stands still in games with a day or more for each move: { $count } now, and any that begin meanwhile.
vacation-faster-games = ⚠️ Games with a faster clock, which goes on running: { $count }. See `/games`.
vacation-off = **You are not on vacation.** Your clocks are running.
vacation-left = Vacation days left: **{ $days }** of { $most } a year.
vacation-grows = -# Days come back a year after you took them, the first on { $date }.
vacation-how = `/vacation days:7` stops your clock in all games with a day or more for each move.
vacation-ending-early = -# You can still move. If you end it early, you keep the days that have not begun.
vacation-of-player = 🏖️ { $player } is on vacation until { $date }. Their clock is stopped until then.
vacation-note = 🏖️ vacation ends { $when }
button-end-vacation = End vacation

error-too-few-vacation-days =
    { $left ->
        [0] You have used all your { $most } vacation days of the last year. /vacation shows when they come back.
       *[other] That is more vacation than you have left: { $left } of { $most } days a year. Enter fewer days.
    }
error-flag-is-about-to-fall = In game #{ $id } you have less than { $hours } hours left, so it is too late to stop the clock. Move there first, then use /vacation again.
error-vacation-is-longer = Your vacation already lasts that long. Enter more days to extend it, or use /vacation with no days to end it.

command-vacation = vacation
    .about = Stop your clocks in daily games for a while, or see or end your vacation
command-vacation-days = days
    .about = How many days from now, up to 21 a year. Left out, it shows or ends your vacation
