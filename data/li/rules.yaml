about:
  name: Caravans in li
  summary: Horses, camels and rivers, measured in Chinese li.
  icon: camel
  credit: >-
    From the travel tables of a French game that measures in Chinese li. Its title and author are unknown to us.

topics:
  pace:
    label: Pace
    source: The movement table
    tables: [mode]
    rules:
      pace.mode:
        label: Ways to travel
        text: >-
          Each way of travelling has its own distance for a day. Walking means some ten hours on a road, without
          animals. Horses with a pack train are no quicker, but the riders stay fresher and bring their gear.
      pace.mongol:
        label: Mongol remounts
        text: >-
          A forced ride can reach {mode.mongol_ride.li} li a day when the spare horses are Mongol. That is the most
          it can do.
      unit.li:
        label: The li
        text: The book defines its li in a chapter that we don't have.

  terrain:
    label: Terrain
    source: The difficult terrain table
    tables: [vegetation, terrain, conditions]
    rules:
      terrain.vegetation:
        label: Vegetation
        text: >-
          Growth slows a party by {vegetation.light.percent}% if light, {vegetation.dense.percent}% if dense and
          {vegetation.very_dense.percent}% if very dense.
      terrain.good_path:
        label: Good paths
        text: A good path cancels vegetation, and only vegetation.
      terrain.rough:
        label: Desert and hills
        text: >-
          Desert costs {terrain.desert.percent}% of the pace, and hills or rolling country {terrain.hills.percent}%.
          The book lists them on a single line.
      terrain.marsh:
        label: Marsh
        text: Marsh costs {terrain.marsh.percent}% of the pace.
      terrain.mountain:
        label: Mountains
        text: Mountains cost {terrain.mountain.percent}% of the pace.
      terrain.cumulative:
        label: Several at once
        text: Add up all the percentages that apply, then take the sum off the pace.

  rivers:
    label: Rivers
    source: The difficult terrain table
    rules:
      river.crossing:
        label: Crossing
        text: >-
          Where there is neither a bridge nor a very shallow ford, every li of a great river's width lengthens the
          trip by {limits.river_days} day.
      river.swim:
        label: Swimming
        text: Those who swim the river may have to roll Athletics, if the referee asks.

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
    source: Our own model, since the book gives only a day's pace
    rules:
      journey.legs:
        label: How days add up
        text: >-
          The book stops at a day's pace, so the adding up is our own. Each leg lasts its distance divided by its
          pace, and the hours left when one ends are spent on the next. A river is crossed at the end of its leg.

  maps:
    label: Routes on a map
    source: Our own model, since the book has no rules for hex maps
    rules:
      route.steps:
        label: Steps between hexes
        text: >-
          A step takes the hex's width divided by the pace in the hex that it enters. The route is the one with the
          least time on the move, and of those that tie, the one with the fewest hexes and then the straightest.
      route.words:
        label: Reading the map
        text: >-
          A hex's terrains add up, and a road is a good path between the hexes that it joins. Open water stops the
          party. A river drawn on the map has the width that you give the map's rivers, and a road bridges it.

  inputs:
    label: Typed figures
    source: Our own model
    rules:
      input.units:
        label: Units
        text: A length or a speed that is typed with another unit is converted exactly, before any rule rounds it.
