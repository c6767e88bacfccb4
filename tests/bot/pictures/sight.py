"""How different two colours look: WCAG contrast, and CIE76 distance with and without colour blindness."""

import math

# Machado, Oliveira and Fernandes (2009) at full severity, on linear RGB.
EYES = {
    "typical": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
# sRGB to XYZ, as shares of the white point.
_XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728))


def contrast(one, other, eye="typical"):
    darker, lighter = sorted(_xyz(color, eye)[1] for color in (one, other))
    return (lighter + 0.05) / (darker + 0.05)


def distance(one, other, eye="typical"):
    """About 2 can just be seen, and black to white is 100."""
    return math.dist(_lab(one, eye), _lab(other, eye))


def _lab(color, eye):
    x, y, z = (part ** (1 / 3) if part > 0.008856 else 7.787 * part + 16 / 116 for part in _xyz(color, eye))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def _xyz(color, eye):
    linear = [part / 255 / 12.92 if part <= 10 else ((part / 255 + 0.055) / 1.055) ** 2.4 for part in color]
    return _times(_XYZ, [min(1, max(0, part)) for part in _times(EYES[eye], linear)])


def _times(matrix, vector):
    return [sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix]
