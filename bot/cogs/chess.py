"""/chess, put together from its parts."""

from discord.ext import commands

from bot.cogs.chess_files import FileCommands
from bot.cogs.chess_menus import ContextMenus
from bot.cogs.chess_playing import PlayingCommands
from bot.cogs.chess_viewing import ViewingCommands


class ChessCog(
    FileCommands, ViewingCommands, PlayingCommands, ContextMenus, commands.GroupCog, group_name="chess"
):
    pass
