about:
  name: B/X wilderness
  summary: Miles a day, getting lost, monsters and forage.
  icon: compass
  credit: >-
    From the wilderness chapter of the Old-School Essentials SRD by Gavin Norman, read in a Czech translation, with
    some figures from its other chapters. The figures for reactions, evasion and travel by water were read in its
    Spanish and Portuguese translations (logoff/ose-srd-es and pedroleone/ose-srd), and checked against
    gglessner/BXish. Old-School Essentials is a trademark of its owner; Farstride is not affiliated with it.

topics:
  travel:
    label: Travel
    source: The wilderness chapter
    tables: [terrain, conditions]
    rules:
      day.sequence:
        label: The order of a day
        text: >-
          The players name their course. The referee rolls for losing the way, then for wandering monsters, then
          describes the country and plays out what is met. At dusk, supplies, spells and the need for rest are
          brought up to date.
      travel.miles:
        label: Miles a day
        text: Divide the base movement rate by {travel.rate_per_mile} to get the miles of one day.
      travel.terrain:
        label: Terrain
        text: Multiply the day's miles by the terrain's factor.
      travel.road:
        label: Roads
        text: On a road that is kept up, the factor is {travel.road}.
      travel.forced:
        label: Forced march
        text: Pushing on multiplies the day's miles by {travel.forced}. The next day must be spent resting.
      travel.flying:
        label: Flying
        text: In the air, the miles are multiplied by {travel.flying}, whatever lies below.
      rest.needed:
        label: Rest
        text: Every {rest.after_days} days of travel call for a day of rest.
      rest.penalty:
        label: Going without rest
        text: >-
          Those who skip it take {rest.penalty} on attack and damage rolls until they have had a full day's rest.

  party:
    label: The party's rate
    source: Other chapters of the SRD
    tables: [load, armour, mount, carry]
    rules:
      travel.party:
        label: The slowest sets the pace
        text: The party has the lowest of its members' rates.
      rate.load:
        label: Loads
        text: A character's rate comes either from the weight carried, in coins, or from armour and treasure.
      rate.mount:
        label: Mounts
        text: >-
          An animal keeps its rate up to its listed load. Up to {travel.overload} times that load it goes at
          {travel.overloaded_rate} of the rate; under more it won't move.
      rate.camel:
        label: Camels
        text: Desert and broken lands don't slow camels.
      mount.flying:
        label: Winged mounts
        source: The wilderness chapter
        text: A winged creature's Hit Dice say how much it can lift.

  lost:
    label: Getting lost
    source: The wilderness chapter
    rules:
      lost.check:
        label: The morning's check
        text: Roll {dice.lost} as each day of travel begins. At or under the terrain's figure, the party is lost.
      lost.guided:
        label: Guides and landmarks
        source: Other chapters of the SRD
        text: >-
          Skip the check when the party follows a road, trail or river, has a guide it can trust, or can see the
          landmark that it is making for.
      lost.effect:
        label: Being lost
        source: Other chapters of the SRD
        text: The referee decides in secret which way a lost party really goes. There is no table for it.
      sight.range:
        label: How far one sees
        text: >-
          Open country can be seen for some {travel.sight_miles} miles around. Thick growth shortens that, and
          high ground extends it.

  encounters:
    label: Encounters
    source: The wilderness chapter
    tables: [kind]
    rules:
      encounter.check:
        label: Wandering monsters
        text: >-
          Monsters turn up when a d{dice.encounter.sides} is at or under the terrain's figure, or
          {encounter.in_air} in the air. Referees usually roll once a day, and at most {dice.encounter.count} times.
      encounter.distance:
        label: Distance
        text: >-
          The two sides meet at {dice.distance} × {encounter.yards} yards. If anyone is surprised, it is
          {dice.close_distance} × {encounter.yards}.
      encounter.surprise:
        label: Surprise
        source: Other chapters of the SRD
        text: A side that doesn't expect the other is surprised if its {dice.party_surprise} shows {encounter.surprise} or less.
      encounter.surround:
        label: Surrounded
        text: A surprised party can be encircled, if there are at least {encounter.surround} monsters.
      scale.yards:
        label: Feet and yards
        text: >-
          Out of doors, a range or a movement rate keeps its number but is counted in yards. The area of a spell or
          a breath weapon is still counted in feet.

  reactions:
    label: Reactions
    source: The SRD's chapters on encounters and ability scores
    tables: [reaction, charisma]
    rules:
      reaction.roll:
        label: The reaction roll
        text: >-
          Unless it is plain how the monsters feel about the party, {dice.reaction} decides. If someone speaks to
          them, that character's Charisma changes the total.

  evasion:
    label: Evasion and pursuit
    source: The SRD's chapter on evasion and pursuit
    tables: [evasion]
    rules:
      evade.start:
        label: Running away
        text: >-
          Once a fight has begun, it is too late to evade. Those who run and aren't followed get away, and it is up
          to the referee whether monsters follow. These rules are for the wilderness, not for dungeons or water.
      evade.surprise:
        label: Surprise and evasion
        text: >-
          Those who take the other side by surprise can slip off unseen. Those who are taken by surprise have no
          chance, unless the referee grants a slim one for good cover.
      evade.roll:
        label: The evasion roll
        text: >-
          The sizes of the two groups give the chance to get away, which is rolled on {dice.evade}. If the roll
          fails, the chase is on.
      evade.speed:
        label: A much faster side
        text: >-
          Being {pursuit.much_faster} times as fast as the other side moves the chance {pursuit.speed_percent}% in
          one's favour.
      evade.ground:
        label: Cover and open ground
        text: The referee can raise or lower the chance to suit the country. Dense woods, say, help those who flee.
      evade.floor:
        label: Always a chance
        text: However bad things look, the chance is at least {pursuit.least_percent}%.
      pursuit.day:
        label: A day of pursuit
        text: >-
          The hunted run in a random direction, with no time to map. Pursuers who are faster have a
          {pursuit.catch_percent}% chance to catch them that day. Failing that, the hunted can give up, or try the
          evasion roll again. The chase goes on from day to day until they are caught or get away.

  water:
    label: Travel by water
    source: The SRD's chapters on vessels and on travel by water
    tables: [vessel, water]
    rules:
      water.sequence:
        label: The order of a day afloat
        text: >-
          Once the course is set, the referee rolls for losing the way, for the wind and for monsters, in that order,
          and then tells how the day goes. Supplies, spells and the crew's need for rest are brought up to date last.
      water.miles:
        label: A vessel's miles
        text: As on land, a day's miles are the base movement rate divided by {travel.rate_per_mile}.
      water.vessels:
        label: The right vessel
        text: >-
          Each vessel is made for certain waters. Troop transports and warships travel like sailing ships of their
          size, and a longship's sailors are also its rowers.
      water.current:
        label: River currents
        text: >-
          The current is worth {dice.current} + {boating.current_miles} miles a day, gained going downstream and lost
          going upstream.
      water.rowers:
        label: Too few rowers
        text: A rowed vessel is {boating.step_percent}% slower for every {boating.step_percent}% of its rowers that it lacks.
      water.hull:
        label: A damaged hull
        text: A vessel is {boating.step_percent}% slower for every {boating.step_percent}% of its hull points that are gone.
      water.lost:
        label: Lost on the water
        text: >-
          A vessel loses its way when {dice.lost} is at or under the water's figure. Out of sight of land, it always
          does unless it has a navigator.
      water.encounter:
        label: Monsters on the water
        text: >-
          Monsters turn up when a d{dice.encounter.sides} is at or under the water's figure. The number of checks and
          the distance are as on land. A vessel seldom surprises what lives in the water.
      water.sight:
        label: How far one sees at sea
        text: >-
          On a clear day, lookouts see land from {boating.land_miles} miles and can tell what a ship is from
          {boating.ship_yards} yards. Thick fog cuts that to {boating.fog_yards} yards.

  wind:
    label: Wind and storms
    source: The SRD's chapter on travel by water
    tables: [wind]
    rules:
      wind.roll:
        label: The day's wind
        text: Each day at sea starts with a roll of {dice.wind} for the wind, whose factor multiplies the miles.
      wind.near_gale:
        label: A near gale
        text: >-
          The chance of shipping water is {boating.seaworthy_leak_percent}% for a seaworthy vessel and
          {boating.unseaworthy_leak_percent}% for any other. One that does keeps {boating.waterlogged} of its speed
          until it is mended in a port.
      wind.gale:
        label: A gale
        text: >-
          A seaworthy vessel under sail is driven on a random heading at {wind.gale.sailing} times its speed, and
          should it meet land, the chance of a wreck is {boating.wreck_percent}%. An unseaworthy vessel has a chance
          of {boating.sink_percent}% to sink. With land near, it can make for the shore: a safe one is always
          reached, and a dangerous one on {boating.beach} in {dice.beach.sides}.
      wind.heading:
        label: A random heading
        text: >-
          Roll {dice.heading}. A 1 keeps the course that was meant, and the other faces go round to the right in
          equal steps, of 60° each on a d6.

  food:
    label: Food
    source: The wilderness chapter
    rules:
      food.forage:
        label: Foraging
        text: >-
          Foraging costs no distance. Each day it has a {food.forage} in {dice.forage.sides} chance of finding a day's
          food for {dice.food} people.
      food.hunt:
        label: Hunting
        text: >-
          A day of hunting is neither travel nor rest. The chance of finding game is {food.hunt} in
          {dice.hunt.sides}, and the animals have yet to be brought down. Monsters wander as on any day.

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
          pace, and the hours left when one ends are spent on the next.
      journey.rest:
        label: Rest on the way
        text: >-
          The party halts for a day after {rest.after_days} days of travel, and after any forced march. Either halt
          starts the count afresh, and none is counted once it has arrived.
      journey.forecast:
        label: The forecast
        text: >-
          Every day is checked by the leg that the party wakes on: travel days for getting lost, and all days for
          monsters. The odds are calculated over every way that this can go.
      journey.rations:
        label: Rations
        text: >-
          One ration feeds one mouth for a day, and whatever is foraged is taken off. The number to pack is enough
          on 19 journeys out of 20.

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
          A hex of several terrains counts as the slowest. A road helps only between the hexes that it joins, and a
          trail or a river only keeps the party from getting lost. Open water stops walkers, and is clear terrain to
          fliers.

  inputs:
    label: Typed figures
    source: Our own model
    rules:
      input.units:
        label: Units
        text: A length or a speed that is typed with another unit is converted exactly, before any rule rounds it.
