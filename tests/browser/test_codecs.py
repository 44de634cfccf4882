"""The browser's trimmed library has every codec that a file can need."""

from tests.maps import wxx


def test_a_map_opens_in_each_encoding(app):
    app.open("bx/route/").says("The example map")
    for number, encoding in enumerate(["utf-8-sig", "utf-16-be", "utf-16-le", "utf-32"]):
        app.bring("Valley.txt", f"0101 grass\n0102 järvi{'x' * number}".encode(encoding))
        app.page.get_by_label(f"järvi{'x' * number}", exact=True).wait_for()
    app.bring("Valley.txt", "0101 grass\n0102 järvi".encode("cp1252"))
    app.says("Line 2: This is not text in UTF-8")
    app.bring("World.wxx", wxx([["Hills", "Mountains"]]))
    app.says("The first hex is 0101 here")
