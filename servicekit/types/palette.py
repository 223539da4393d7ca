"""Shades of a brand's colour that can be read, whatever the colour is.

Contrast is WCAG 2's ratio, of which text needs 4.5.
"""

from typing import NamedTuple

BLACK, WHITE = "#000000", "#ffffff"

_READABLE = 4.6  # A little over, since checkers round in their own ways.
_STEPS = 50


class Palette(NamedTuple):
    text: str  # For words and outlines, on the ground or the tint.
    strong: str  # The same, under a pointer.
    on_text: str  # For words on a patch of `text`.
    tint: str  # A wash to put things on.


def palette_of(color: str, ground: str) -> Palette:
    """`ground` is the page's background that is nearest to grey."""
    ink = ink_on(ground)
    tint = _mix(ground, color, 0.1)
    shades = (_mix(color, ink, step / _STEPS) for step in range(_STEPS + 1))
    text = next(s for s in shades if min(contrast(s, ground), contrast(s, tint)) >= _READABLE)
    return Palette(text, _mix(text, ink, 0.25), ink_on(text), tint)


def ink_on(color: str) -> str:
    """Black or white. One of them is readable on any colour."""
    return max(BLACK, WHITE, key=lambda ink: contrast(ink, color))


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _mix(color: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(color[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(own + (theirs - own) * share) for own, theirs in pairs).hex()


def _luminance(color: str) -> float:
    channels = (byte / 255 for byte in bytes.fromhex(color[1:]))
    red, green, blue = (
        each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in channels
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
