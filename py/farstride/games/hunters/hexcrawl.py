"""An expedition on a map."""

from farstride.games.hunters import GAME
from farstride.games.hunters.route import OVERLAND
from farstride.travel.maps.crawl.companion import Hexcrawl
from farstride.travel.maps.crawl.days import PlainDays

COMPANION = Hexcrawl(GAME, OVERLAND, PlainDays("km"))
