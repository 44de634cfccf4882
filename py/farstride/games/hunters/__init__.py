"""Movement and falls in a Hungarian monster-hunting game."""

from farstride.engine.calculator import Game
from farstride.games.hunters.book import HuntersBook
from farstride.games.hunters.fall import FALL
from farstride.games.hunters.journey import JOURNEY
from farstride.games.hunters.route import ROUTE
from farstride.games.hunters.speed import CHASE, SPEED
from farstride.games.hunters.task import TASK
from farstride.games.hunters.travel import TRAVEL

GAME = Game("hunters", HuntersBook, [FALL, SPEED, CHASE, TASK, TRAVEL, JOURNEY, ROUTE])
