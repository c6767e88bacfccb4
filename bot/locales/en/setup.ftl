# The first run at a terminal, and what `check` learns from Discord.

first-run-steps =
    Gambridge needs a Discord bot of your own. Making one is free.

    1. Open https://discord.com/developers/applications and press New Application.
    2. On its Bot page, press Reset Token, then Copy. Leave the privileged intents off.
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

check-discord = Discord: the token is that of { $name }.
check-discord-unreachable = Discord: not checked, because it could not be reached ({ $reason }).
check-invite-link = Invite link: { $link }
check-install-scopes = Install link in the portal: scopes { $scopes }
check-install-none = Install link in the portal: none. Use the invite link.
check-install-custom = Install link in the portal: your own, { $link }
check-install-no-bot = It adds the commands without the bot, which then cannot post reminders or open threads. Use the invite link, or add the scope bot under Installation > Guild Install.
check-install-lacks = It does not ask for: { $permissions }. Add them under Installation > Guild Install.
check-no-user-install = To let people add the app to their own accounts, tick User Install under Installation.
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
