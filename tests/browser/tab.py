"""One person's page, used as they would use it: by mouse, by touch and by keyboard."""

import asyncio

import chess
from playwright.async_api import expect

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 760}}
PATIENCE = 20  # seconds

expect.set_options(timeout=1000 * PATIENCE)

# Where the pieces are drawn, rather than where chessground believes them to be.
_PIECES = """board => {
    const { x, y, width } = board.getBoundingClientRect();
    return [...board.querySelectorAll("piece:not(.fading)")].map(piece => {
        const box = piece.getBoundingClientRect();
        return [piece.className, Math.round(8 * (box.x - x) / width), Math.round(8 * (box.y - y) / width)];
    });
}"""


async def eventually(read, wanted):
    """Wait until the coroutine function `read` returns `wanted`."""
    for _ in range(PATIENCE * 20):
        if (found := await read()) == wanted:
            return
        await asyncio.sleep(0.05)
    assert found == wanted


class Tab:
    def __init__(self, page):
        self.page, self.board = page, page.locator("cg-board")
        self.message, self.box = page.locator(".message"), page.locator(".move-box input")
        self.speech = page.get_by_role("log")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    async def press(self, name):
        await self.button(name).first.click()

    async def says(self, text):
        await expect(self.message).to_contain_text(text)

    async def lists(self, moves):
        await expect(self.page.locator(".moves button")).to_have_text(moves.split())

    async def shows(self, board):
        """Wait for the position of a python-chess board, or that after some moves from the start."""
        if isinstance(board, str):
            moves, board = board.split(), chess.Board()
            for move in moves:
                board.push_san(move)
        await eventually(self.placement, board.board_fen())

    async def placement(self):
        board, flipped = chess.BaseBoard.empty(), await self.is_flipped()
        for classes, column, row in await self.board.evaluate(_PIECES):
            color, role, *_ = classes.split()
            if 0 <= column < 8 and 0 <= row < 8:
                square = chess.square(7 - column, row) if flipped else chess.square(column, 7 - row)
                board.set_piece_at(square, chess.Piece(chess.PIECE_NAMES.index(role), color == "white"))
        return board.board_fen()

    async def is_flipped(self):
        return bool(await self.page.locator(".orientation-black").count())

    async def point(self, place):
        """The middle of a square such as "e4", or of a pocket's slot such as "white knight"."""
        if " " in place:
            color, role = place.split()
            box = await self.page.locator(f".bar.{color} [data-role={role}]").bounding_box()
            return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        await expect(self.board).to_be_visible()
        box, square = await self.board.bounding_box(), chess.parse_square(place)
        square = 63 - square if await self.is_flipped() else square
        side = box["width"] / 8
        return box["x"] + (square % 8 + 0.5) * side, box["y"] + (7.5 - square // 8) * side

    async def lift(self, start, end, button="left"):
        mouse, points = self.page.mouse, (await self.point(start), await self.point(end))
        await mouse.move(*points[0])
        await mouse.down(button=button)
        await mouse.move(*points[1], steps=3)
        await self.frames()

    async def drag(self, start, end, button="left"):
        await self.lift(start, end, button)
        await self.page.mouse.up(button=button)

    async def click(self, *places):
        for place in places:
            await self.page.mouse.click(*await self.point(place))

    async def tap(self, *places):
        for place in places:
            await self.page.touchscreen.tap(*await self.point(place))

    async def swipe(self, start, end, pause=0):
        """chessground ignores events that a script makes, and Playwright's touchscreen only taps."""
        devtools = await self.page.context.new_cdp_session(self.page)
        for kind, place in (("touchStart", start), ("touchMove", end)):
            x, y = await self.point(place)
            await devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
            await self.frames()
        await asyncio.sleep(pause)
        await devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        await devtools.detach()

    async def type(self, move):
        """With no click first: typing anywhere goes to the box."""
        await expect(self.box).to_be_visible()
        await self.page.keyboard.type(move)
        await self.page.keyboard.press("Enter")

    async def frames(self):
        await self.page.evaluate("new Promise(go => requestAnimationFrame(() => requestAnimationFrame(go)))")

    async def overflow(self):
        """How far the page can be scrolled, across and down."""
        size = self.page.viewport_size
        width, height = await self.page.locator("html").evaluate("it => [it.scrollWidth, it.scrollHeight]")
        return width - size["width"], height - size["height"]
