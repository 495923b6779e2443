"""Finding out how a file's text is encoded. Decoding loses nothing, so it can be written back."""

import codecs
import re

MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
DECLARED = re.compile(rb"CA\s*\[\s*([\w-]{1,20})\s*\]")
# Files that name one of these often use characters that only its extension has.
EXTENSIONS = {"shift_jis": "cp932", "gb2312": "gb18030", "gbk": "gb18030", "euc_kr": "cp949"}
SGF_NAMES = {"cp932": "Shift_JIS", "cp949": "EUC-KR", "latin-1": "ISO-8859-1"}
# The first bytes of each script's everyday characters, and the least second byte.
EVERYDAY = {"cp932": (0x81, 0x98, 0x40), "gb18030": (0xA1, 0xD7, 0xA1)}
SAMPLE = 2**16
WESTERN = {
    code: bytes([code]).decode("cp1252", "ignore") or chr(code) for code in range(0x80, 0xA0)
}


def decode(data: bytes, is_sgf: bool) -> tuple[str, str]:
    """The text, with any byte-order mark, and the name of its encoding."""
    for encoding in _likely(data, is_sgf):
        try:
            return data.decode(encoding), encoding
        except UnicodeError:
            if encoding.startswith("utf-16"):
                return data.decode(encoding, "replace"), encoding
    return data.decode("latin-1"), "latin-1"


def mend(text: str, is_sgf: bool) -> str:
    """One game of a file read as Latin-1: a collection is often joined from several encodings."""
    if text.isascii():
        return text
    mended, encoding = decode(text.encode("latin-1"), is_sgf)
    return mended.translate(WESTERN) if encoding == "latin-1" else mended


def unmend(text: str, encoding: str) -> str:
    """What `mend` took for Windows's quotation marks and dashes goes back as it came."""
    return (
        text.translate({ord(v): k for k, v in WESTERN.items()}) if encoding == "latin-1" else text
    )


def _likely(data: bytes, is_sgf: bool) -> list[str]:
    if marked := [name for mark, name in MARKS.items() if data.startswith(mark)]:
        return marked
    if len(data) > 3 and (data[1] == data[3] == 0 or data[0] == data[2] == 0):
        return ["utf-16-le" if data[0] else "utf-16-be"]
    if not is_sgf:
        return ["utf-8"]
    declared = {_codec(name.decode()) for name in set(DECLARED.findall(data))} - {""}
    if len(declared) > 1:
        return ["utf-8"]
    # Text that is valid UTF-8 is almost never anything else, whatever it claims.
    return ["utf-8", *declared, _guess(data)]


def _codec(name: str) -> str:
    try:
        name = codecs.lookup(name).name
        is_usable = b"(;B[a])\\u".decode(name) == "(;B[a])\\u"
    except (LookupError, ValueError):
        return ""
    return EXTENSIONS.get(name, "latin-1" if name == "iso8859-1" else name) if is_usable else ""


def _guess(data: bytes) -> str:
    """Often two names are all there is to go by, which is too little for letter statistics."""
    first = re.search(rb"[\x80-\xff]", data)
    sample = data[max(0, first.start() - 1) :][:SAMPLE] if first else b""
    return max(("latin-1", *EVERYDAY), key=lambda encoding: _everyday_share(sample, encoding))


def _everyday_share(sample: bytes, encoding: str) -> float:
    text = sample.decode(encoding, "replace")
    foreign = re.findall(r"[^\0-\x7f]", text)
    if encoding == "latin-1":
        usual = len(re.findall(r"(?<=[A-Za-z ])[¡-ÿ]|[À-ÿ](?=[a-z])", text))
    else:
        first, last, second = EVERYDAY[encoding]
        codes = (character.encode(encoding, "replace") for character in foreign)
        usual = sum(len(c) == 2 and first <= c[0] <= last and c[1] >= second for c in codes)
    return usual / max(1, len(foreign))
