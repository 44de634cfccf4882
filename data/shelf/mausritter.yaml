name: Mausritter
summary: Brave mice, one-mile hexes and four watches a day.
icon: paw
source: Mausritter SRD 2.3.1
credit: >-
  This work is based on Mausritter (https://mausritter.com), a product of Losing Games and Isaac Williams, and is
  licensed for use under the Creative Commons Attribution 4.0 International (CC BY 4.0) licence
  (https://creativecommons.org/licenses/by/4.0/). The rules are adapted here, and told in our own words. This is not
  an official or endorsed product.

unit: miles
day: {turns: [Morning, Afternoon, Evening, Night], travel: 3}
calendar: {start: 1 April}

paces:
  on_foot: {label: On foot, icon: paw, distance: 3}

terrain:
  open: {label: Open country, icon: grass, speed: 1, also: [countryside, forest]}
  difficult: {label: Difficult terrain, icon: rocks, speed: 1/2, rule: difficult_terrain, also: [human town]}

weather:
  rain_storm: {label: Rain storm, tags: poor weather}
  thunder_storm: {label: Thunder storm, tags: poor weather}
  wild_winds: {label: Wild winds, tags: poor weather}
  snow_storm: {label: Snow storm, tags: poor weather}
  very_hot: {label: Very hot, tags: poor weather}
  heavy_rain: {label: Heavy rain, tags: poor weather}
  sleet: {label: Sleet, tags: poor weather}
  bitter_cold: {label: Bitter cold, tags: poor weather}
  drizzle: {label: Drizzle}
  overcast: {label: Overcast}
  clear_and_hot: {label: Clear and hot}
  cool: {label: Cool}
  bright_and_sunny: {label: Bright and sunny}
  pleasantly_sunny: {label: Pleasantly sunny}
  patchy_rain: {label: Patchy rain}
  clear_and_warm: {label: Clear and warm}
  beautifully_warm: {label: Beautifully warm}
  clear_and_crisp: {label: Clear and crisp}

map:
  hex_size: 1
  grounds:
    plain: open
    grass: open
    fields: open
    scrub: open
    desert: open
    forest: open
    deep_forest: open
    jungle: open
    city: difficult
    barren: difficult
    ice: difficult
    hills: difficult
    swamp: difficult
    mountains: difficult

actions:
  forage: {label: Forage, icon: berry, do: {add: {food: d3}, each: yes}}

counters:
  food:
    label: Meals
    icon: berry
    use: {person: 1}
    when_out: {add: {hungry: 1}}
    when_met: {clear: hungry}
  exhausted: {label: Exhausted, icon: heart, each: yes}
  hungry: {label: Hungry, icon: berry, each: yes}

when:
  dawn: {roll: weather}
  morning: {roll: wilds}
  evening: {roll: wilds}
  turn:
    if: moving
    do: {if: poor weather, ask: STR save, each: yes, dice: d20, under: yes, fail: {add: {exhausted: 1}}}
  encounter: {roll: hour}
  dusk: {unless: did rest, add: {exhausted: 1}}
  sleep: {if: did rest, unless: short, clear: exhausted}

tables:
  weather:
    label: Weather
    by: season
    dice: 2d6
    spring: {2: {weather: rain storm}, 3-5: {weather: drizzle}, 6-8: {weather: overcast}, 9-11: {weather: bright and sunny}, 12: {weather: clear and warm}}
    summer: {2: {weather: thunder storm}, 3-5: {weather: very hot}, 6-8: {weather: clear and hot}, 9-11: {weather: pleasantly sunny}, 12: {weather: beautifully warm}}
    autumn: {2: {weather: wild winds}, 3-5: {weather: heavy rain}, 6-8: {weather: cool}, 9-11: {weather: patchy rain}, 12: {weather: clear and crisp}}
    winter: {2: {weather: snow storm}, 3-5: {weather: sleet}, 6-8: {weather: bitter cold}, 9-11: {weather: overcast}, 12: {weather: clear and crisp}}
  wilds:
    label: In the wilds
    1: {encounter: yes}
    2: [{say: "An omen, in the hour from [hour]"}]
    3-6: ~
  hour:
    label: The hour
    by: time
    evening, night: ["18:00", "19:00", "20:00", "21:00", "22:00", "23:00", "0:00", "1:00", "2:00", "3:00", "4:00", "5:00"]
    other: "[d12+5]:00"
  reaction:
    label: Reaction
    2: Hostile
    3-5: Unfriendly
    6-8: Unsure
    9-11: Talkative
    12: Helpful

rules:
  travel.turns:
    text: A day has four watches of about six hours each. A hex is a mile across, and takes a watch to enter.
    ruling: >-
      The watches begin at 6:00, 12:00, 18:00 and 0:00, and each is spent travelling, foraging or resting. An ordinary
      day is three of travel and one of rest.
  difficult_terrain:
    label: Difficult terrain
    text: A hex takes two watches if it has streams, hills, big rocks or a human road in the way.
    ruling: >-
      The hex that is entered sets the cost, and a half-crossed hex stays so through a rest. On a map, cities, hills,
      mountains, swamps, barrens and ice are difficult, and drawn roads and rivers change nothing.
  poor_weather:
    label: Poor weather
    text: >-
      The weather is rolled each day, by the season. In poor weather every mouse makes a STR save for each watch of
      travel, and gains an Exhausted Condition on a failure. A save passes on a d20 at or under the attribute.
    ruling: Foraging and resting need no save. The rules have no calendar, so ours has the usual twelve months.
  resting:
    label: Rest
    text: >-
      A day with no watch of rest gives each mouse an Exhausted Condition. A watch of rest with a meal restores all hit
      points, and a week in safety restores the attributes.
    ruling: A day with both a rest and a meal clears every Exhausted Condition as it ends.
  meals:
    label: Food
    text: >-
      A ration has three uses, and a meal takes one. A mouse that goes a day without eating gains a Hungry Condition.
      Foraging for a watch finds d3 uses for each mouse that does it.
    ruling: >-
      One meal a day is enough, and clears every Hungry Condition. The whole party forages together, and shares any
      shortage.
  encounters:
    label: Encounters
    text: >-
      A d6 is rolled as the morning and the evening begin. A 1 is an encounter, and a 2 is an omen of one. A d12 gives the
      hour. What is met comes from the referee's own d6 table for the area, where 1 to 3 are common, 4 and 5 are
      uncommon, and 6 is dangerous or strange. Add yours as a house rule, under the name “creatures”.
    ruling: These are rolled whatever the party is doing. The hours are counted from the check, for an omen too.
  slots:
    label: Conditions and slots
    text: >-
      Each Condition fills an inventory slot. A mouse with more than it has room for can't run, and makes its saves
      with disadvantage. Slots and hit points aren't counted here.
  hire:
    label: Hired transport
    text: For each mouse and hex, a rabbit wagon costs 5 pips, a river raft 10 and a pigeon 200.
    ruling: The rules give them no speeds, so hiring changes only the price.
