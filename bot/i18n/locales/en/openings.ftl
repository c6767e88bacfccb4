# A family of openings. Other languages translate it by $key, its English name in plain lower case.

opening-family = { $family }
