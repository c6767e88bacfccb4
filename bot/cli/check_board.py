"""What `gambridge check` says of the browser board."""

from bot.cli.web_address import WebAddress
from bot.i18n.words import Words
from bot.text.errors import plain


async def check_board(say: Words, address: WebAddress | None) -> None:
    from bot.web.bundle import BoardNotBuilt, require_bundle

    if address:
        print(f"WEB_HOST: {address.host}\nWEB_PORT: {address.port}")
    try:
        require_bundle()
    except BoardNotBuilt:
        print(say("error-board-not-built"))
        return
    if address:
        from bot.web.probe import probe  # aiohttp takes a while to load

        outcome, reason = await probe(*address)
        print(say(f"check-web-{outcome}", **address._asdict(), reason=plain(reason)))
    else:
        print(say("check-web-off"))
