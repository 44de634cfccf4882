about:
  name: Your own game
  summary: Any game's travel, from a few tables to its whole day.
  icon: pen
  credit: A pack describes this game.

rulings: {}

topics:
  travel:
    label: Travel
    source: The pack
    tables: [paces, terrain, roads, weather, conditions, costs]
    rules:
      travel.pace: {label: Pace, text: Each pace has its distance for a day.}
      travel.speed: {label: Speed, text: "A pace with a factor covers the party's speed times that factor."}
      travel.terrain:
        label: Modifiers
        text: Terrain, weather and conditions each have a factor on the day's distance. A factor of 0 stops the party.
      travel.roads:
        label: Roads
        text: >-
          A road's factor is one more modifier. Where a terrain lists a factor for that kind of road, it takes the
          place of both.
      travel.limits:
        label: Flat amounts and limits
        text: >-
          Factors come first, then flat amounts, and then upper limits, unless the game gives another order. A terrain
          or a condition may also hold the party to a slower pace.
      travel.turns:
        label: Time on the move
        text: A pace's distance is for an ordinary day. A shorter or a longer day covers its share of that.
      travel.costs: {label: Flat costs, text: "A flat cost is paid once, at the end of its leg."}
      combine.multiply: {label: Several at once, text: The factors are multiplied together.}
      combine.add:
        label: Several at once
        text: What each factor adds or takes off is summed, as shares of the full distance.
      combine.worst: {label: Several at once, text: Only the lowest factor counts.}
      rounding.down: {label: Rounding, text: "A day's distance is rounded down to a multiple of {round_to}."}
      rounding.up: {label: Rounding, text: "A day's distance is rounded up to a multiple of {round_to}."}
      rounding.nearest:
        label: Rounding
        text: A day's distance is rounded to the nearest multiple of {round_to}.

  random:
    label: Random tables
    source: Our own model
    rules:
      random.roll:
        label: Rolling a table
        text: >-
          The table's dice pick a row. Then the dice and the tables in that row are rolled, from left to right.

  journeys:
    label: Journeys
    source: Our own model
    rules:
      journey.legs:
        label: How days add up
        text: Each leg lasts its distance divided by its pace, and the hours left when one ends are spent on the next.
      journey.rest:
        label: Rest on the way
        text: Every {rest.after_days} days of travel call for a day of rest.
      journey.lost:
        label: Getting lost
        text: Each day is checked by the leg that the party wakes on. A lost day gains no ground.
      route.steps:
        label: Steps between hexes
        text: >-
          A step takes the hex's width divided by the pace in the hex that it enters. The route is the one with the
          least time on the move, and of those that tie, the one with the fewest hexes and then the straightest.
      route.words:
        label: Reading the map
        text: >-
          A hex of several terrains counts as the slowest. A road, trail or river on the map counts as the kind of
          road with that name. Open water stops the party, unless it is a terrain.

  inputs:
    label: Typed figures
    source: Our own model
    rules:
      input.units:
        label: Units
        text: A length or a speed that is typed with another unit is converted exactly, before any rule rounds it.
