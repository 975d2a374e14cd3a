"""Share links: plain data, compressed into text that is safe after the # of an address."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from wfrp_phases.rulebook.document import MOST_BYTES
from wfrp_phases.rulebook.errors import Unreadable


def packed(data: object) -> str:
    text = json.dumps(data, separators=(",", ":"), ensure_ascii=False)
    return urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def unpacked(link: str) -> bytes:
    """The JSON inside a link, for `read_fight`."""
    unpacker = zlib.decompressobj()
    try:
        content = unpacker.decompress(urlsafe_b64decode(link + "=="), MOST_BYTES + 1)
    except (ValueError, zlib.error):
        content = b""
    if len(content) > MOST_BYTES:
        raise Unreadable(f"This link unpacks to more than the limit of {MOST_BYTES // 1_000_000} MB.")
    if not unpacker.eof:
        raise Unreadable("This link is damaged or cut short. Ask for it again, or for the fight as a file.")
    return content
