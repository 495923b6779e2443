"""The file of a network: one zlib stream, whose checksum shows any damage.

Inside are HEADER, and then the network's arrays of integers, little-endian.
"""

import struct
import zlib

MARK = b"Plyglass network 1"
HEADER = struct.Struct("<18sHH")  # The mark, the planes of its input, and its width.
MISMATCH = "it was made for another game or another version"


def file_bytes(planes: int, width: int, arrays: bytes) -> bytes:
    return zlib.compress(HEADER.pack(MARK, planes, width) + arrays)


def width_and_arrays(file: bytes, planes: int) -> tuple[int, bytes]:
    """Raises ValueError unless the file is whole, and has that many planes."""
    try:
        content = zlib.decompress(file)
        mark, stored_planes, width = HEADER.unpack_from(content)
    except (zlib.error, struct.error):
        raise ValueError("it is damaged or cut short") from None
    if mark != MARK or stored_planes != planes:
        raise ValueError(MISMATCH)
    return width, content[HEADER.size :]
