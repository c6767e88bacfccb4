# Board themes, for WORD().

word-wood = Wood
word-walnut = Walnut
word-sand = Sand
word-olive = Olive
word-forest = Forest
word-mint = Mint
word-ocean = Ocean
word-ice = Ice
word-slate = Slate
word-lavender = Lavender
word-rose = Rose
word-coral = Coral
word-night = Night
word-high-contrast = High contrast
word-safe-blue = Colour-blind safe, blue
word-safe-grey = Colour-blind safe, grey
