name: Worlds Without Number
summary: Ten-hour days, foraging, privation and the sea.
icon: star
source: Worlds Without Number SRD 1.0, sections 2.11 and 2.12
credit: >-
  Based on the Worlds Without Number System Reference Document v1.0 by Kevin Crawford, released under CC0 1.0. Not an
  official Sine Nomine Publishing product.

unit: miles
day: {hours: 10, overtime: 0}
calendar: {start: 1 April}

paces:
  on_foot: {label: "On foot, by wagon or on horseback", icon: boot, distance: 30, encounter: 1 in 8}

terrain:
  plains: {label: Plains, icon: plain, speed: 1, targets: {foraging: 9}, also: [savanna]}
  light_forest: {label: Light forest, icon: tree, speed: 2/3, targets: {foraging: 8}}
  desert: {label: Desert, icon: desert, speed: 2/3, targets: {foraging: 12}, tags: barren}
  dense_forest: {label: Dense forest, icon: thicket, speed: 1/2, targets: {foraging: 8}}
  hills: {label: Rugged hills, icon: hills, speed: 1/2, targets: {foraging: 9}}
  swamp: {label: Swamp, icon: swamp, speed: 1/3, targets: {foraging: 8}, also: [marsh]}
  mountains: {label: Mountains, icon: mountain, speed: 1/6, targets: {foraging: 9}}
  wasteland: {label: Dire wasteland, icon: rocks, speed: 1/6, targets: {foraging: 14}, tags: barren}

roads:
  road: {label: Road, icon: road, speed: 2, up_to: 1}

modes:
  sailing: {label: Sailing the open sea, icon: boat, on: sea, distance: 144, hours: 24, encounter: 1 in 10, rule: at_sea}
  coasting: {label: Sailing along a coast, icon: boat, on: sea, distance: 60, hours: 10, encounter: 1 in 10, rule: at_sea}
  galley: {label: Rowing a galley, icon: boat, on: sea, distance: 48, hours: 8, encounter: 1 in 10, rule: at_sea}

regions:
  none: {label: Ordinary country}
  dangerous: {label: Dangerous or lawless, icon: swords, encounter: 1 in 6, only: land}
  policed: {label: Well-policed road, icon: shield, encounter: 1 in 10, only: land}
  quiet_sea: {label: Quiet sea, icon: waves, encounter: 1 in 12, only: water}

weather:
  foul: {label: Foul weather or mud, icon: drop, speed: 1/2, only: land, rule: foul_going}

conditions:
  deep_snow: {label: Deep snow, icon: snow, speed: 1/10, only: land, rule: foul_going}
  arid: {label: Arid or barren land, icon: desert, tags: barren}
  scorching: {label: Very hot or dry, icon: sun, uses: {water: 2}, tags: barren}
  harsh_nights: {label: Harsh nights, icon: moon}
  rich_foraging: {label: Forage as in woodland, targets: {foraging: 8}}
  fair_foraging: {label: Forage as in scrubland, targets: {foraging: 9}}
  poor_foraging: {label: Forage as in badlands, targets: {foraging: 12}}
  grim_foraging: {label: Forage as in grim wastes, targets: {foraging: 14}}

map:
  hex_size: 6
  grounds:
    plain: plains
    grass: plains
    fields: plains
    city: plains
    scrub: plains
    barren: wasteland
    desert: desert
    ice: wasteland
    forest: light_forest
    deep_forest: dense_forest
    jungle: dense_forest
    hills: hills
    swamp: swamp
    mountains: mountains

actions:
  half_day: {label: Travel half a day, moves: yes, turns: 5}
  forage:
    label: Forage
    icon: berry
    turns: 5
    if: land
    do:
      - &foragers_meet {check: Encounter while foraging, chance: encounter, then: encounter}
      - &forage
        ask: Wisdom/Survive check to forage
        dice: 2d6
        target: foraging
        rises_daily: 1
        pass: {ask: "Share out d6 units, plus the foragers' Survive levels", gives: [food, water, fuel], most: 10}
  forage_all_day:
    label: Forage all day
    icon: berry
    turns: 10
    if: land
    do: [*foragers_meet, {<<: *forage, plus: -2}]
  scout:
    label: Scout the hex
    icon: eye
    turns: 10
    if: land
    do:
      - &day_check {check: Encounter by day, chance: encounter, then: encounter}
      - roll: scouting

beasts: {horse: Horses, mule: Mules}

counters:
  food:
    label: Days of food
    icon: berry
    use: {person: 1}
    when_out: {2: {add: {strain: 1}}}
  water:
    label: Days of water
    icon: drop
    use: {person: 1, mule: 4, horse: 8}
    if: [barren, water]
    when_out: {1: {add: {strain: 2}}, 2: {add: {strain: 3}}}
  fuel:
    label: Nights of fuel
    icon: flame
    use: {party: 1}
    if: barren
    when_out: {if: harsh nights, add: {strain: 1}}
  fodder:
    label: Points of fodder
    icon: horse
    use: {mule: 2, horse: 4}
    if: [barren, water]
  strain: {label: System Strain, icon: heart, each: yes}

when:
  march: *day_check
  dusk: {check: Encounter by night, chance: encounter, then: encounter}
  sleep: {if: did rest, unless: short, use: {strain: 1}}

tables:
  scouting:
    label: Scouting this hex takes
    by: terrain
    mountains, swamp: [{say: three days, search: 3}]
    dense_forest, hills, wasteland: [{say: two days, search: 2}]
    other: [{say: one day, search: 1}]

rules:
  travel.turns:
    text: A day has 10 hours of travel, with no scouting on the way. The terrain sets the miles in each hour.
    ruling: Fractions are kept, and nobody goes on for more than 10 hours on land. Horses and wagons add nothing.
  travel.roads:
    text: A road doubles the rate, up to 3 miles an hour.
    ruling: That limit is applied before the weather.
  foul_going:
    label: Weather and snow
    text: Foul weather, mud or heavy rain halves the rate, and deep snow leaves a tenth of it.
    ruling: The halving counts once, however many of its causes hold. Deep snow multiplies with it, even on a road.
  at_sea:
    label: At sea
    text: >-
      A ship makes 6 miles an hour, day and night where it is clear of coasts and hazards. A galley is rowed at that
      speed for 8 hours, whatever the wind. An encounter at sea may be a creature, bad weather or a mishap.
    ruling: >-
      Along a coast a ship sails for 10 hours a day, and nothing that slows travel on land slows it. Water and fodder
      must be carried aboard.
  encounters:
    label: Encounters
    text: >-
      The region's die is rolled for each day of travel, each night in the open and each time that a group forages. A 1
      is an encounter, which needn't be hostile. The sides usually meet at the limit of sight, and opposed Wisdom/Notice
      checks say who sees the other first, with a tie going to the party.
    ruling: The die is a d8 unless you choose a region, and a d10 at sea.
  scouting:
    label: Scouting a hex
    text: Scouting a six-mile hex finds most of its major sites. It takes a day, or longer in rugged or concealing land.
    ruling: A day of scouting covers no miles, and has an encounter check as a day of travel does.
  foraging:
    label: Foraging
    text: >-
      The best forager rolls 2d6, Survive and Wisdom against the ground's difficulty, which is 2 lower for a whole day
      and rises with each further day in one hex. Success finds d6 units plus the foragers' Survive levels, less 1 for
      each who lacks the skill, and from 1 to 10 in all. A unit is a day's food or water for one person, or a night's
      firewood. Natives of the wilds find at least 2. Foraged food spoils in 3 days, unless half a day and a night's
      firewood are spent preserving it.
    ruling: >-
      Each terrain has a foraging ground of its own, which a condition can replace. Add the natives' units, and take
      away what spoils, yourself.
  supplies:
    label: Supplies and loads
    text: >-
      Water and firewood are free, and beasts feed themselves, except in arid or barren land. A day's food or water for
      one person is 1 point of encumbrance, a week's food packed tight is 4, and a night's fuel is 4. A beast's fodder
      and water are counted here in those points. A pack horse carries 30, a riding horse 20 or 5 beside its rider, a
      mule 15 and a porter 12. A character stows as many as their Strength, and readies half that.
    ruling: Very hot or dry places take twice the water. A shortage is shared by everyone.
  privation:
    label: Privation
    text: >-
      A lack of food adds 1 System Strain a day from the second day. A lack of water adds 2 on the first day and 3 on
      each after it, and a harsh night with no fire or shelter adds 1. Any lack stops all recovery, and a night with
      none removes 1 Strain. Someone whose Strain would pass their Constitution makes a Physical save, and is helpless
      if it passes or dead by dawn if it fails.
    ruling: >-
      The lacks add together, and a day with a supply starts its count again. Farstride doesn't know anyone's
      Constitution, so ask for that save and hold the Strain at that limit yourself.
