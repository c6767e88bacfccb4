# The first run at a terminal, why a start fails, and what `check` learns from Discord.

first-run-steps =
    Gambridge needs a Discord bot of your own. Making one is free.

    1. Open https://discord.com/developers/applications and press New Application.
    2. On its Bot page, press Reset Token, then Copy. Leave the privileged intents off.
       While Public Bot is on there, anyone can add your bot to a server.
    3. Paste the token here and press Enter. Nothing shows as you paste.

    Ctrl-C leaves. To play with no account, run: { PROGRAM() } play
first-run-ask = Token:
first-run-rejected = Discord does not accept that token. Press Reset Token on the Bot page, and paste the new one.
first-run-unreachable = Could not connect to Discord ({ $reason }). Check the network, and paste the token again.
first-run-saved =
    That is the token of { $name }. It is saved in { $path }
    Show that file to nobody, and start the bot from this folder next time. Connecting...
first-run-invite = Open this link, and pick your server:
first-run-waiting = Waiting for the bot to join. Leave this running; Ctrl-C stops it.
first-run-joined = The bot has joined { $server }.
first-run-online =
    The bot is online in { $servers ->
        [one] one server
       *[other] { $servers } servers
    }.
first-run-play =
    In a channel there, type /help or /chess start. It plays while this runs; Ctrl-C stops it.
    If the commands do not appear, reload Discord (Ctrl-R), or run: { PROGRAM() } check
error-not-a-token = That is not a bot's token, which has three parts joined by dots. Copy it from the Bot page: it is not the Application ID, Public Key or Client Secret. If Ctrl-V pastes nothing, try a right click.
error-unwritable-env-file = The token is right, but { $path } cannot be written ({ $reason }). Run this from a folder of your own, or set DISCORD_TOKEN in the environment.

error-discord-is-down = Could not connect to Discord, which is having trouble of its own (HTTP { $status }). Try again later; see https://discordstatus.com
error-discord-is-rationing = Could not connect to Discord, which is rate-limiting this bot or this address. Try again in { $minutes } min.
error-commands-refused = Discord refused the bot's commands: { $reason }. Check the application's settings with "{ PROGRAM() } check". If they are right, upgrade Gambridge, or report this message.
error-request-refused = Discord refused this bot: { $reason }. Check the application at https://discord.com/developers/applications
error-certificate-not-trusted =
    Python cannot verify the server's certificate ({ $reason }). { $system ->
        [darwin] Python from python.org has no root certificates until you run: open "/Applications/Python { $python }/Install Certificates.command"
        [win32] Run Windows Update, which renews the root certificates.
       *[linux] Install the root certificates: sudo apt install ca-certificates
    } (If a proxy or an antivirus program inspects HTTPS, set SSL_CERT_FILE in the environment to its certificate.)
error-certificate-out-of-date = By this computer's clock, the server's certificate is not valid ({ $reason }). Correct the date and time; if they are right, update the root certificates.

check-discord = Discord: the token is that of { $name }.
check-discord-unreachable = Discord: not checked, because it could not be reached ({ $reason }).
check-invite-link = Invite link: { $link }
check-install-scopes = Install link in the portal: scopes { $scopes }
check-install-none = Install link in the portal: none. Use the invite link.
check-install-custom = Install link in the portal: your own, { $link }
check-install-no-bot = It adds the commands without the bot, which then cannot post reminders or open threads. Use the invite link, or add the scope bot under Installation > Guild Install.
check-install-lacks = It does not ask for: { $permissions }. Add them under Installation > Guild Install.
check-no-user-install = To let people add the app to their own accounts, tick User Install under Installation, and restart the bot.
check-no-guild-install = Guild Install is off, so no server can add the bot and it has no server commands. Tick it under Installation, and restart the bot.
check-public-bot = Public Bot: on. Anyone can add this bot to a server of their own.
check-public-bot-advice = To keep it to yours, set Installation > Install Link to None, then untick Bot > Public Bot.
check-private-bot = Public Bot: off. The invite link works only for the application's owner.
check-code-grant = Requires OAuth2 Code Grant is on, so the invite link does not work. Untick it on the Bot page.
check-endpoint = Interactions Endpoint URL is set, so no command reaches this bot. Clear it under General Information.
check-no-servers = Servers: none. Open the invite link.
check-servers = Servers: { $servers }. With permissions missing: { $lacking }.
check-servers-advice = Open the invite link again for each, or give them to the bot's role.
check-everywhere = for every server
check-in-server = in { $server }
check-commands = Commands { $place }: { $commands }
check-no-commands = Commands { $place }: none yet. To register them, run: { PROGRAM() } run
check-commands-left-over = These are left from another DISCORD_GUILD_ID. The bot removes them when it next starts.
check-not-in-that-server = Commands: the bot is not in server { $guild }, which DISCORD_GUILD_ID names. Correct the id, or open the invite link.
check-permission-read-messages = View Channel
check-permission-send-messages = Send Messages
check-permission-attach-files = Attach Files
check-permission-read-message-history = Read Message History
check-permission-create-public-threads = Create Public Threads
check-permission-send-messages-in-threads = Send Messages in Threads

puzzle-offer =
    Only the bundled puzzles are here. Fetch { $count } more from database.lichess.org, in the background?
    They take about 25 MiB. Type y or n, and press Enter. The bot plays on meanwhile.
puzzle-offer-declined = Nothing is fetched. To do it later, run: { PROGRAM() } puzzles fetch --limit { $limit }
puzzle-offer-fetching = Fetching Lichess puzzles in the background. If you stop the bot, this goes on at its next start here.
puzzle-offer-done = The Lichess puzzles have arrived, and are in play.
puzzle-offer-failed = The puzzles could not all be fetched. To try again and see why, run: { PROGRAM() } puzzles fetch --limit { $limit }
check-only-bundled-puzzles = Only the bundled puzzles are here, and a keen player soon runs out. For more, run: { PROGRAM() } puzzles fetch --limit 100000
