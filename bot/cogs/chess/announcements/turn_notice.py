"""The direct message that says it is someone's turn."""

from discord import ButtonStyle

from bot.delivery.announcements import Announcement, Spoken
from bot.delivery.look import Look
from bot.delivery.message_sender import Outgoing
from bot.delivery.screen import Button, Press, Screen, mention
from games.community.turn_notices import YourTurn


class TurnMessage(Announcement[YourTurn]):
    draws = (YourTurn,)

    def spoken(self, news: YourTurn) -> Spoken:
        return news

    async def draw(self, look: Look, news: YourTurn) -> Outgoing:
        say, row, notice = look.say, news.row, news.notice
        text = say(
            "turn-notice" if notice.facts["move"] else "turn-notice-first",
            game=row.id,
            player=mention((row.black_id if news.side else row.white_id) or 0),
            move=notice.facts["move"],
            link=f"https://discord.com/channels/{row.guild_id or '@me'}/{row.channel_id}",
        )
        move = Button(
            say("button-move"), Press("chess-move", row.id, row.version, "pad"), ButtonStyle.primary
        )
        screen = Screen(text, [[move]])
        return Outgoing(notice._replace(guild_id=row.guild_id), lambda _: screen)  # for its names there
