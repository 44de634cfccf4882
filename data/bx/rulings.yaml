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
          text: A lost day is a day of travel that gains no ground, and the party is found by dusk.
        ignored: {label: Are left out, text: The forecast leaves getting lost out.}
