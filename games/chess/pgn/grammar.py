"""The shapes that a PGN's text is made of. No pattern backtracks far."""

import re

from games.chess.notation.fen_text import EPD_OPCODE, LINK, PLACEMENT
from games.chess.pgn.results import RESULT

MOVE_LIKE = r"[a-h][1-8]|[O0]-[O0]"

_WORD_LETTER = r"[^\s,;|{()\[\]`$*\#<]"
_BLOCKS = "pgn|code|pre|quote|blockquote|spoiler|chess|game"
_STYLES = "fen|url|size|color|font|center|span|div|strong|em|br|tt|[abiup]"
# [pgn] and <pre>, with their options. A tag has a space before its quote, and these never do.
_MARKUP = rf"[\[<](?i:{_BLOCKS}|/?(?:{_STYLES}))(?:(?:[ ][\w-]++)?[=:][^\[\]<>\n]{{0,300}}+)?[ ]?/?[\]>]"
_POSITION = rf"""
    {PLACEMENT}/?(?:[ ]?\[[A-Za-z-]*+\])?
    (?:[\s_]++[wbWB](?![^\W_])
       (?:[\s_]++(?:[-–—]|[KQA-Hkqa-h]{{1,4}}+(?![^\W_]|-))
          (?:[\s_]++(?:[-–—]|[a-h][36](?=[\s_]++\d++[\s_]++\d|[ ]*+$|[ ]++{EPD_OPCODE}|;)))?
       )?
       (?:[ _]\d\+\d)?
       (?:[\s_]++\d++(?:[ _]++\d++(?![-/])\.*+|(?=[ ]*+$)))?
       (?:[ _]\+\d\+\d)?
       (?:[ ;]++{EPD_OPCODE}(?=[^;\n]{{0,200}}+;|[ ]\S++$)(?:"[^"\n]{{0,200}}+"|[^;\n])*+;?)*+
     | [ ,(-]++(?i:white|black)[ ]to[ ](?:move|play)\)?
    )?
"""


def _grammar(line_comment: str) -> re.Pattern[str]:
    return re.compile(
        rf"""[\s,|]*+(?:
          \[\s*+(?P<name>\w++)\s*+"(?P<value>(?:[^"\\]|\\.)*+)"\s*+\]
        | {_MARKUP} | >! | <! | (?i:move)[ ](?=\d)
        | (?P<border>[\[<]/\w++[\]>]|`++(?i:pgn|text|txt|chess)?|~~~++(?:pgn)?)
        | (?P<bracketed_fen>[(\[][ ]?{_POSITION}[ ]?[)\]])
        | (?P<aside>[(\[][ ]*+(?:{RESULT}|0-0(?=[)\]]))[^()\[\]{{}}\n]{{0,80}}+[)\]]
           | \([^()\[\]{{}};\d\n]{{3,80}}+\))
        | \[[ ]*+(?P<loose_name>[A-Za-z]\w*+)(?P<loose_value>[^\[\]\n]*+)\]
        | (?P<variation>\[(?=[ ]*+(?:[\d%#.…♔-♟]|[KQRBN]?[a-h]?x?[a-h][1-8]|O-O|[^\[\]"\n]{{0,80}}?\d\.)))
        | (?P<broken_tag>\[[^\[\]\n]*+\]?)
        # A second opening brace means that a closing one was lost, unless no move lies between them.
        | (?P<comment>\{{(?:[^{{}}]*+|(?:(?!{MOVE_LIKE})[^{{}}])*+\{{[^{{}}]*+)\}})
        | ;(?=[ ]*+(?:{RESULT})[ ]*+$)
        | (?P<line_comment>{line_comment})
        | (?P<bracket>[{{()\]])
        | (?P<link>{LINK}(?:[^\s<>()`\[]|\[[A-Za-z]*+\])*+)
        | (?:(?i:fen)[ ]?[:=]?[ ]?|[^\W\d]{{1,12}}+[:=])?["'“‘]?(?P<position>{_POSITION})
        | (?P<start_position>(?:position[ ])?startpos\b)
        | (?P<result>{RESULT})
        | (?P<number>0{{0,2}}[1-9１-９]\d{{0,3}})
          (?:(?P<dots>[ ]?[.．…。、°º]++(?:[ ]?(?:\.\.++|…))?)\)? | \) | [-–—:/](?=\s|[^\W\d]|0-0)
           | (?=[\s,]|$|(?:[KQRBN][a-h]?x?)[a-h][1-8]|[a-h](?:x[a-h])?[1-8]\s))
        | \$\d* | \*++
        | (?<=[36+\#!?]\s)(?i:en[\s-]?passant|[ei]\.[ ]?p\b\.?|앙파상|앙[ ]파상)[+\#.]*+(?!\w)
        | (?P<word>(?:[a-h][27]?[-x:]?)?[a-h][18]=?[ ]?\([QRBNKqrbnk♔-♞]\)[+\#!?]*+|{_WORD_LETTER}++\#?)
        | \S | \Z
        )""",
        re.VERBOSE | re.MULTILINE,
    )


IN_LINES = _grammar(r"(?:;|^%).*+")
# Pasted into one line, a ; comment has lost its end. The next number, tag or result stands in for it.
IN_ONE_LINE = _grammar(rf";(?:(?!\[|(?<!\S)(?:\d{{1,4}}\.|{RESULT})).)*+")
