# Move menus.

menu-other-piece = Another piece…
menu-drops = Drops
menu-takes = Takes the { WORD($piece) }
menu-castles-short = Castles kingside
menu-castles-long = Castles queenside
