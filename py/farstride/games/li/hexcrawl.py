"""An expedition on a map."""

from farstride.games.li import GAME
from farstride.games.li.route import OVERLAND
from farstride.travel.maps.crawl.companion import Hexcrawl
from farstride.travel.maps.crawl.days import PlainDays

COMPANION = Hexcrawl(GAME, OVERLAND, PlainDays("li"))
