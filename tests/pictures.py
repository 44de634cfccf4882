"""Pictures of maps with known terrain, drawn as published ones are and then scanned: askew, stained and noisy."""

import io
import math
import random
from dataclasses import dataclass

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

COLOURS = {
    "Grassland": (186, 200, 132),
    "Forest": (140, 170, 112),
    "Hills": (196, 190, 134),
    "Mountains": (176, 164, 144),
    "Swamp": (156, 180, 142),
    "Desert": (226, 208, 150),
    "Open water": (150, 186, 204),
}
PAPER, INK = (238, 230, 208), (52, 44, 36)


@dataclass
class Scan:
    """A map of `columns` by `rows` hexes from 0101, in a margin. Its even columns, or rows, are the shifted ones."""

    columns: int = 20
    rows: int = 14
    side: float = 40
    pointy: bool = False
    coloured: bool = True
    gridded: bool = True
    degrees: float = 0.6
    stretch: float = 1.03
    seed: int = 1
    paper: tuple[int, int] | None = None

    def __post_init__(self):
        self.dice = dice = random.Random(self.seed)
        hexes = [(x, y) for x in range(1, self.columns + 1) for y in range(1, self.rows + 1)]
        regions = list(zip(dice.sample(hexes, 21), list(COLOURS) * 3, strict=True))
        self.terrain = {
            at: min(regions, key=lambda one: math.dist(one[0], at) + dice.random())[1] for at in hexes
        }
        self.terrain |= {at: dice.choice(list(COLOURS)) for at in dice.sample(hexes, len(hexes) // 12)}
        right, bottom = self._drawn_at((self.columns, self.rows))
        self.size = self.paper or (round(right + 4 * self.side), round(bottom + 4 * self.side))

    def _drawn_at(self, at):
        along, down = reversed(at) if self.pointy else at
        point = (1.5 * along + 2, 3**0.5 * (down + (along % 2 == 0) / 2) + 1.5)
        x, y = reversed(point) if self.pointy else point
        return x * self.side * self.stretch, y * self.side

    def middle(self, at):
        """The pixel at a hex's middle, in the scan."""
        (x, y), (width, height), turn = self._drawn_at(at), self.size, math.radians(self.degrees)
        x, y = x - width / 2, y - height / 2
        return (
            width / 2 + x * math.cos(turn) + y * math.sin(turn),
            height / 2 - x * math.sin(turn) + y * math.cos(turn),
        )

    def examples(self):
        """One hex of each terrain, as a referee would pick it: well inside a patch of that terrain."""

        def alike(at):
            near = [(at[0] + dx, at[1] + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
            return sum(self.terrain.get(other) == self.terrain[at] for other in near)

        return {
            name: max((at for at in self.terrain if self.terrain[at] == name), key=alike) for name in COLOURS
        }

    def _outline(self, at):
        (x, y), angles = self._drawn_at(at), [math.radians(60 * n + 30 * self.pointy) for n in range(7)]
        return [(x + self.side * self.stretch * math.cos(a), y + self.side * math.sin(a)) for a in angles]

    def _symbol(self, pen, name, x, y):
        size = self.side * self.dice.uniform(0.17, 0.23)
        width = max(1, round(self.side / 26))

        def line(*points):
            pen.line([(x + dx * size, y + dy * size) for dx, dy in points], INK, width)

        match name:
            case "Forest":
                line((0, 0), (0, 1.3))
                leaves = (78, 122, 74) if self.coloured else PAPER
                pen.ellipse((x - size, y - size, x + size, y + size * 0.7), leaves, INK, width)
            case "Mountains":
                line((-2, 1.3), (0, -1.8), (2, 1.3))
                pen.polygon(
                    [(x, y - 1.8 * size), (x + 2 * size, y + 1.3 * size), (x + size / 2, y + size)], INK
                )
            case "Hills":
                pen.arc((x - 1.7 * size, y - size, x + 1.7 * size, y + 1.6 * size), 190, 350, INK, width)
            case "Swamp":
                line((-1.2, 0.5), (1.2, 0.5))
                for lean in (-0.8, 0, 0.8):
                    line((lean / 2, 0.5), (lean, -0.8))
            case "Desert":
                pen.ellipse((x - width, y - width, x + width, y + width), INK)
            case "Open water":
                line((-1.4, 0), (-0.7, 0.2), (0, 0), (0.7, 0.2), (1.4, 0))

    def _drawing(self):
        dice, side = self.dice, self.side
        image = Image.new("RGB", self.size, PAPER)
        pen = ImageDraw.Draw(image)
        for at, name in self.terrain.items() if self.coloured else ():
            shade = dice.randint(-5, 5)
            pen.polygon(self._outline(at), tuple(part + shade for part in COLOURS[name]))
        image = image.filter(ImageFilter.BoxBlur(side / 8))  # washes of colour run into each other
        pen = ImageDraw.Draw(image)
        counts = {
            "Forest": 7,
            "Mountains": 2,
            "Hills": 3,
            "Swamp": 4,
            "Desert": 9,
            "Open water": 4,
            "Grassland": 0,
        }
        for at, name in self.terrain.items():
            (x, y), turn = self._drawn_at(at), dice.uniform(0, 7)
            for n in range(counts[name]):
                angle, out = turn + 2.4 * n, side * 0.66 * math.sqrt((n + 0.5) / counts[name])
                self._symbol(pen, name, x + out * math.cos(angle), y + out * math.sin(angle))
        for colour in ((70, 120, 170) if self.coloured else INK, (120, 70, 40) if self.coloured else INK):
            row, points = dice.randint(2, self.rows - 1), []
            for column in range(1, self.columns + 1):  # a river, and a road
                row = min(max(row + dice.choice((-1, 0, 0, 1)), 1), self.rows)
                points.append(self._drawn_at((column, row)))
            pen.line(points, colour, max(1, round(side / 14)), "curve")
        small, large = ImageFont.load_default(side / 4), ImageFont.load_default(side / 2.4)
        for at in self.terrain if self.gridded else ():
            x, y = self._drawn_at(at)
            pen.line(self._outline(at), (104, 96, 80), max(1, round(side / 40)))
            pen.text((x, y - 0.66 * side), f"{at[0]:02}{at[1]:02}", INK, small, "mm")
        for at in dice.sample(list(self.terrain), 6):
            pen.text(self._drawn_at(at), "Hollin", INK, large, "mm", stroke_width=2, stroke_fill=PAPER)
        pen.text((self.size[0] / 2, side), "THE MARCHES OF HOLLIN", INK, large, "mm")
        return image

    def file(self, kind="JPEG"):
        image = self._drawing().rotate(self.degrees, Image.Resampling.BILINEAR, fillcolor=PAPER)
        for cells, depth in (((3, 2), 18), ((60, 45), 10), ((self.size[0] // 2, self.size[1] // 2), 14)):
            shades = self.dice.randbytes(cells[0] * cells[1])  # the lamp, stains, and the paper's grain
            shadow = Image.frombytes("L", cells, shades).point([255 - n * depth // 255 for n in range(256)])
            image = ImageChops.multiply(
                image, shadow.resize(self.size, Image.Resampling.BILINEAR).convert("RGB")
            )
        content = io.BytesIO()
        image.save(content, kind, quality=55)
        return content.getvalue()
