"""Turns the bytes of a file or a stream into text. It is the one place in the package that does."""

import codecs
import io

# Python imports a codec when it is first used. Naming them here gets them into the browser's trimmed library.
from encodings import utf_8_sig, utf_16, utf_16_be, utf_16_le, utf_32, utf_32_be, utf_32_le  # noqa: F401
from json import detect_encoding

from farstride.engine.text.errors import at_line
from farstride.engine.text.texts import _

NOT_TEXT = _("This is not text in UTF-8 or UTF-16. Save the file as UTF-8.")


def decoded(content: bytes, field: str) -> str:
    """The text of a file in UTF-8 or UTF-16. One in a code page is an `InputError` of `field`, with its line."""
    try:
        return content.decode(detect_encoding(content))
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(error.encoding)
        raise at_line(field, before.count("\n") + 1, NOT_TEXT) from None


def decoding(stream: io.BufferedReader) -> io.TextIOWrapper:
    """The text of a stream, as it arrives.

    Bytes that are not text become a lone surrogate, so that one line can be refused and the next still read.
    """
    codecs.register_error("farstride.mark", lambda error: ("\udcff", error.end))
    return io.TextIOWrapper(stream, detect_encoding(stream.peek(4)), "farstride.mark")
