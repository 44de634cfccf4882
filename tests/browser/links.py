"""Links, written without the page's own code."""

import base64
import json
import zlib


def packed(value):
    """What follows `#z=`."""
    return base64.urlsafe_b64encode(zlib.compress(json.dumps(value).encode(), wbits=-15)).decode().rstrip("=")


def unpacked(text):
    return json.loads(zlib.decompress(base64.urlsafe_b64decode(text + "=="), wbits=-15))
