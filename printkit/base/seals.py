"""The seal by which a file shows that printkit made it, can make it again, and that nobody has changed it.

It is a digest of the rest of the file, kept where the format has room for a comment. A CSV file or a log
has no such room to spare, and is there to be typed in, so it never has a seal.
"""

import re
import zlib

_WORDS = b"printkit seal "
_DIGITS = 32
_MARKUP = re.compile(rb"\s*<(\?xml|!doctype|html)", re.IGNORECASE)


def sealed(data: bytes) -> bytes:
    """The same file with a seal, if its format can hold one."""
    from hashlib import sha256

    body = unsealed(data)
    plain, marked = _endings(body, _WORDS + sha256(body).hexdigest()[:_DIGITS].encode())
    return body.removesuffix(plain) + marked


def unsealed(data: bytes) -> bytes:
    start = data.rfind(_WORDS)
    if start < 0:
        return data
    plain, marked = _endings(data, data[start : start + len(_WORDS) + _DIGITS])
    if not data.endswith(marked):
        return data
    return data.removesuffix(marked) + plain


def has_unbroken_seal(data: bytes) -> bool:
    return unsealed(data) != data and sealed(data) == data


def _endings(data: bytes, seal: bytes) -> tuple[bytes, bytes]:
    """How a file of this format ends without the seal, and with it."""
    if data.startswith(b"%PDF"):
        ending = data[data.rfind(b"startxref") :]
        return ending, b"% " + seal + b"\n" + ending
    if data.startswith(b"\x89PNG"):
        ending = _png_chunk(b"IEND", b"")
        return ending, _png_chunk(b"tEXt", b"Comment\0" + seal) + ending
    if data.startswith(b"PK\3\4"):
        # A zip archive, such as a workbook, ends with the length of its comment, and then the comment.
        return b"\0\0", len(seal).to_bytes(2, "little") + seal
    if _MARKUP.match(data):
        return b"", b"<!-- " + seal + b" -->\n"
    return b"", b""


def _png_chunk(kind: bytes, content: bytes) -> bytes:
    return len(content).to_bytes(4, "big") + kind + content + zlib.crc32(kind + content).to_bytes(4, "big")
