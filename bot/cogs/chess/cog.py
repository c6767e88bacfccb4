"""/chess, put together from its parts."""

from discord.ext import commands

from bot.cogs.chess.commands.context_menus import ContextMenus
from bot.cogs.chess.commands.files import FileCommands
from bot.cogs.chess.commands.playing import PlayingCommands
from bot.cogs.chess.commands.viewing import ViewingCommands


class ChessCog(
    FileCommands, ViewingCommands, PlayingCommands, ContextMenus, commands.GroupCog, group_name="chess"
):
    pass
