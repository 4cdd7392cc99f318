"""Links as QR codes."""

import io

import segno


def qr_image(link: str) -> bytes:
    """As SVG."""
    image = io.BytesIO()
    # Choosing the best mask would take most of the time, and any mask can be read.
    qr = segno.make_qr(link, error="m", mask=2)
    qr.save(image, kind="svg", light="#fff", scale=8, xmldecl=False)
    return image.getvalue()
