"""Bytes become text in one place, for a file and for a stream."""

import io

import pytest

from farstride import InputError
from farstride.cli.streams import read_json
from farstride.engine.text.decoding import decoded, decoding

TEXT = "name: Jää\nnotes: Příliš žluťoučký 🐎 \ufffd\n"


def streamed(content):
    return list(decoding(io.BufferedReader(io.BytesIO(content))))


@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["plain", "marked"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_unicode_is_read_with_or_without_its_mark(encoding, mark):
    content = (mark + TEXT).encode(encoding)
    assert decoded(content, "pack") == "".join(streamed(content)) == TEXT


BROKEN = {
    "a code page": "1\n2\nJää\n4\n".encode("cp1252"),
    "a code page after a mark": b"\xef\xbb\xbf" + "1\n2\nää\n4\n".encode("cp1252"),
    "half a pair, little-endian": "\ufeff1\n2\n\ud83d\n4\n".encode("utf-16-le", "surrogatepass"),
    "half a pair, big-endian": "\ufeff1\n2\n\ud83d\n4\n".encode("utf-16-be", "surrogatepass"),
}


@pytest.mark.parametrize("fault", BROKEN)
def test_a_file_that_is_not_unicode_is_refused_with_its_line(fault):
    with pytest.raises(InputError, match=r"^Line 3: This is not text in UTF-8 or UTF-16"):
        decoded(BROKEN[fault], "pack")


@pytest.mark.parametrize("fault", BROKEN)
def test_a_stream_loses_only_that_line(fault):
    lines = streamed(BROKEN[fault])
    with pytest.raises(InputError, match="This is not text in UTF-8 or UTF-16"):
        read_json(lines.pop(2).encode("utf-8", "surrogateescape"), "request")
    assert lines == ["1\n", "2\n", "4\n"]
