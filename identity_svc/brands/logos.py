"""Redraws an uploaded logo. Only its pixels are kept, so nothing in the file can run or be read."""

from io import BytesIO

from servicekit.errors import invalid

_FORMATS = ("PNG", "JPEG", "WEBP")
_MOST_BYTES = 500_000
_MOST_PIXELS = 16_000_000
_BOX = 480, 120  # Enough for a masthead on a dense screen, and for print.


def as_png(upload: bytes) -> bytes:
    from PIL import Image, ImageOps  # Few processes ever see a logo.

    if len(upload) > _MOST_BYTES:
        raise invalid("logo", f"Must be at most {_MOST_BYTES // 1_000} kB.")
    try:
        with Image.open(BytesIO(upload), formats=_FORMATS) as image:
            if image.width * image.height > _MOST_PIXELS:
                raise Image.DecompressionBombError
            pixels = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        raise invalid("logo", "Must be at most 4,000 by 4,000 pixels.") from None
    except Exception:  # A damaged file can fail in any of its decoder's ways.
        raise invalid("logo", "Must be a PNG, JPEG or WebP image. Export an SVG as PNG.") from None
    pixels.thumbnail(_BOX)
    pixels.info.clear()
    pixels.save(png := BytesIO(), "PNG", optimize=True)
    return png.getvalue()
