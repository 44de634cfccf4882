rulings:
  road:
    label: Roads and terrain
    rule: travel.road
    text: The book doesn't say whether a road through hard terrain is still slowed by it.
    choice: replaces
    options:
      rows:
        replaces: {label: Road replaces terrain, text: A road's factor takes the place of the terrain's.}
        multiplies: {label: Road multiplies terrain, text: A road's factor and the terrain's both apply.}
  exact_third:
    label: A third slower
    rule: travel.terrain
    text: The book's “33% slower” is read as exactly two thirds of the pace.
  flying_pace:
    label: Roads and haste in the air
    rule: travel.flying
    text: Roads don't help a flier, but a forced march does.
  all_fly:
    label: A party in the air
    rule: travel.party
    text: A party flies only when each member has wings or is carried.
  carried_pace:
    label: Carried members
    rule: travel.party
    text: A member who is carried sets no pace, on the ground or in the air.
  between_hit_dice:
    label: Hit Dice in between
    rule: mount.flying
    text: Between the book's figures the lower one holds, and below the lowest the creature takes no rider.
  lost_in_towns:
    label: Settled land and cities
    rule: lost.check
    text: >-
      The book omits them. The chance of getting lost is {terrain.settled.lost} in {dice.lost.sides} in settled
      land and {terrain.city.lost} in a city.
  lost_in_air:
    label: Lost in the air
    rule: lost.check
    text: Fliers get lost as often as walkers on the ground below, and following a road prevents it for them too.
  camp_on_ground:
    label: Fliers in camp
    rule: encounter.check
    text: Fliers who rest or hunt are on the ground, and meet its monsters.
  both_surprised:
    label: Both sides surprised
    rule: encounter.surround
    text: Monsters that are surprised themselves can't surround anyone.
  forage_at_normal_pace:
    label: When a party can forage
    rule: food.forage
    text: Nobody forages in the air or on a forced march.
  hunting_fatigue:
    label: Fatigue on a hunting day
    rule: rest.penalty
    text: Hunters have the penalty only if they have already travelled on past a rest that was due.
  lost_day:
    label: Lost days in a forecast
    rule: journey.forecast
    text: The book doesn't say how much time being lost costs.
    choice: no_progress
    options:
      rows:
        no_progress:
          label: Gain nothing
          text: A lost day is a day of travel that gains no ground, and the party finds its way by dusk.
        ignored: {label: Are left out, text: The forecast leaves getting lost out.}
  monsters_chase:
    label: When monsters give chase
    rule: evade.start
    text: Monsters follow those who flee if their reaction total is {pursuit.chase_up_to} or less.
  surprised_chance:
    label: Fleeing when surprised
    rule: evade.surprise
    text: A surprised side has just the chance that the referee grants, if any. Nothing raises or lowers it.
  evade_both_surprised:
    label: Fleeing when both are surprised
    rule: evade.surprise
    text: If both sides are surprised, evasion is rolled as if neither were.
  evade_at_or_under:
    label: Reading the evasion roll
    rule: evade.roll
    text: A roll that equals the chance succeeds, as does any lower one.
  much_faster:
    label: How speed counts
    rule: evade.speed
    text: >-
      Being more than {pursuit.much_faster} times as fast counts the same. The modifier is in percentage points, and
      is added to any other.
  evade_ground:
    label: How the country counts
    rule: evade.ground
    text: No terrain changes the chance by itself. The referee names the points to add or take off.
  evade_ceiling:
    label: The highest chance
    rule: evade.floor
    text: The chance stops at 100%.
  pursuit_pace:
    label: Distance and surprise in a pursuit
    rule: pursuit.day
    text: >-
      The hunted cover an ordinary day's miles, on a heading that is rolled as in a gale. It no longer matters who
      was surprised.
  water_factors:
    label: Several changes of speed
    rule: water.miles
    text: A vessel's factors are multiplied together, with no rounding, and any current is counted after them.
  wrong_water:
    label: On the wrong water
    rule: water.vessels
    text: A vessel keeps its speed on a water that it isn't made for. Any other trouble is up to the referee.
  daily_current:
    label: Rolling the current
    rule: water.current
    text: The current is rolled anew each day. It can hold a vessel still, but never carries it backwards.
  whole_steps_of_rowers:
    label: Counting missing rowers
    rule: water.rowers
    text: Only each full {boating.step_percent}% of missing rowers counts.
  whole_steps_of_hull:
    label: Counting hull damage
    rule: water.hull
    text: Only each full {boating.step_percent}% of lost hull points counts.
  lost_inland:
    label: Lost on inland water
    rule: water.lost
    text: >-
      Nobody gets lost on a river. A lake counts as in sight of land, and a swamp has the figure that the book gives
      it on foot.
  monsters_near_shore:
    label: Monsters on lakes and coasts
    rule: water.encounter
    text: >-
      The book omits them. Monsters come on {water.lake.encounter} in {dice.encounter.sides} on a lake, and on
      {water.coast.encounter} along a coast.
  wind:
    label: Wind rule
    rule: wind.roll
    text: The book has a basic rule for the wind, and an optional one with more grades.
    choice: graded
    options:
      rows:
        graded: {label: Graded wind, text: "Each grade of wind has its own factor, as in the book's optional rule."}
        basic:
          label: Basic wind
          text: Only a calm or a gale matters. A calm doesn't slow rowers, and a near gale does no harm.
  no_wind_inland:
    label: Wind on inland water
    rule: wind.roll
    text: The wind isn't rolled on rivers, lakes or swamps, where sails give their listed speed.
  shipped_water:
    label: After shipping water
    rule: wind.near_gale
    text: Shipped water slows oars and sails alike, starting the day after. Shipping more makes it no worse.
  run_with_gale:
    label: Seaworthy vessels in a gale
    rule: wind.gale
    text: >-
      A seaworthy vessel always runs with a gale, and sets sail for it even if it was being rowed. One that has no
      sails rides it out where it is.
  unseaworthy_in_gale:
    label: Unseaworthy vessels in a gale
    rule: wind.gale
    text: >-
      Beaching is tried first, and a beached vessel doesn't roll for sinking. Beached or afloat, it makes no miles
      that day.
