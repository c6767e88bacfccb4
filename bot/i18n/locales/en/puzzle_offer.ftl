puzzle-offer =
    Only the bundled puzzles are here. Fetch { $count } more from database.lichess.org, in the background?
    They take about 25 MiB. Type y or n, and press Enter. The bot plays on meanwhile.
puzzle-offer-declined = Nothing is fetched. To do it later, run: { PROGRAM() } puzzles fetch --limit { $limit }
puzzle-offer-fetching = Fetching Lichess puzzles in the background. If you stop the bot, this goes on at its next start here.
puzzle-offer-done = The Lichess puzzles have arrived, and are in play.
puzzle-offer-failed = The puzzles could not all be fetched. To try again and see why, run: { PROGRAM() } puzzles fetch --limit { $limit }
check-only-bundled-puzzles = Only the bundled puzzles are here, and a keen player soon runs out. For more, run: { PROGRAM() } puzzles fetch --limit 100000
