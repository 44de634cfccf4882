name: Fifth edition
summary: Paces, long days, rations and ships. 5E compatible.
icon: shield
source: System Reference Document 5.2.1
credit: >-
  This work includes material from the System Reference Document 5.2.1 ("SRD 5.2.1") by Wizards of the Coast LLC,
  available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative Commons Attribution 4.0
  International License, available at https://creativecommons.org/licenses/by/4.0/legalcode. The rules are adapted
  here, and told in our own words.

unit: miles
day: {hours: 8}
calendar: {start: 1 April}

paces:
  normal:
    label: Normal pace
    icon: boot
    distance: 24
    per_hour: 3
    note: At this pace, Stealth is rolled with disadvantage.
  fast:
    label: Fast pace
    icon: run
    distance: 30
    per_hour: 4
    worse: [foraging, navigation, search]
    note: At this pace, Perception, Survival and Stealth are rolled with disadvantage.
  slow:
    label: Slow pace
    icon: eye
    distance: 18
    per_hour: 2
    better: [foraging, navigation, search]
    note: At this pace, Perception and Survival are rolled with advantage.

terrain:
  grassland: {label: Grassland, icon: grass, fastest: fast, targets: {foraging: 15, navigation: 5, search: 15}}
  arctic: {label: Arctic, icon: snow, fastest: normal, targets: {foraging: 20, navigation: 10, search: 10}}
  coastal: {label: Coastal, icon: cliff, fastest: normal, targets: {foraging: 10, navigation: 5, search: 15}}
  desert: {label: Desert, icon: desert, fastest: normal, targets: {foraging: 20, navigation: 10, search: 10}}
  forest: {label: Forest, icon: forest, fastest: normal, targets: {foraging: 10, navigation: 15, search: 15}}
  hill: {label: Hills, icon: hills, fastest: normal, targets: {foraging: 15, navigation: 10, search: 15}}
  mountain: {label: Mountains, icon: mountain, fastest: slow, targets: {foraging: 20, navigation: 15, search: 20}}
  swamp: {label: Swamp, icon: swamp, fastest: slow, targets: {foraging: 10, navigation: 15, search: 20}}
  underdark: {label: Underdark, icon: moon, fastest: normal, targets: {foraging: 20, navigation: 10, search: 20}}
  urban: {label: Urban, icon: city, fastest: normal, targets: {foraging: 20, navigation: 15, search: 15}}
  waterborne:
    label: Waterborne
    icon: waves
    speed: 0
    targets: {foraging: 15, navigation: 10, search: 15}
    note: Choose a vessel to travel on the water.

roads:
  good: {label: Good road, icon: road, lifts: 1, also: [road, highway], rule: good_road}

modes:
  flying: {label: Flying, icon: wing, on: air, rule: flight}
  rowboat: {label: Rowboat, icon: boat, on: [river, sea], distance: 12, hours: 8, tags: [ship, inland], rule: ships}
  keelboat: {label: Keelboat, icon: boat, on: [river, sea], distance: 8, hours: 8, tags: [ship, inland], rule: ships}
  longship: {label: Longship, icon: boat, on: sea, distance: 72, hours: 24, tags: ship, rule: ships}
  galley: {label: Galley, icon: boat, on: sea, distance: 96, hours: 24, tags: ship, rule: ships}
  sailing_ship: {label: Sailing ship, icon: boat, on: sea, distance: 48, hours: 24, tags: [ship, no oars], rule: ships}
  warship: {label: Warship, icon: boat, on: sea, distance: 60, hours: 24, tags: [ship, no oars], rule: ships}
  airship: {label: Airship, icon: wing, on: air, distance: 192, hours: 24, tags: ship, rule: ships}

weather:
  heavy_rain:
    label: Heavy rain or snow
    icon: drop
    worse: search
    note: Perception is rolled with disadvantage, and rain puts out open flames.
  strong_wind: {label: Strong wind, icon: wind, speed: 0, only: flying, rule: wind}
  dead_calm: {label: Dead calm, icon: waves, speed: 0, only: no oars, rule: wind}

conditions:
  slowed: {label: Someone at half Speed, fastest: slow, only: [land, flying], rule: slowest_member}
  skis: {label: Skis, icon: snow, lifts: 1, only: arctic, rule: arctic_travel}
  headwind: {label: Sailing into a strong wind, icon: wind, speed: 1/2, only: ship, rule: wind}
  downstream: {label: Downstream, icon: river, plus: 24, only: inland, rule: river_boats}
  worn_out: {label: Exhaustion has halved someone's Speed, always: yes, only: exhaustion 3, fastest: slow, rule: exhaustion}

map:
  hex_size: 6
  grounds:
    plain: grassland
    grass: grassland
    fields: grassland
    scrub: grassland
    city: urban
    barren: desert
    desert: desert
    ice: arctic
    forest: forest
    deep_forest: forest
    jungle: forest
    hills: hill
    swamp: swamp
    mountains: mountain
    water: waterborne

actions:
  navigate:
    label: Find the way
    icon: compass
    turns: 0
    once: yes
    do: {ask: Survival check to find the way, dice: d20, target: navigation}
  forage:
    label: Forage
    icon: berry
    turns: 0
    once: yes
    do: {ask: Survival check to forage, dice: d20, target: foraging}
  search:
    label: Search
    icon: eye
    turns: 0
    once: yes
    do: &search {ask: Perception check to search, dice: d20, target: search}
  search_hex: {label: Search the hex, icon: eye, turns: 4, if: exploring, do: {<<: *search, pass: search}}

beasts: {mount: Mounts}

counters:
  food:
    label: Rations
    icon: berry
    use: {person: 1}
    when_short: {unless: half, ask: Constitution save against hunger, each: yes, dice: d20, target: 10, fail: {add: {exhaustion: 1}}}
    when_out: {5: {add: {exhaustion: 1}}}
  water:
    label: Gallons of water
    icon: drop
    use: {person: 1, mount: 4}
    when_short: {unless: half, add: {exhaustion: 1}}
    when_out: {add: {exhaustion: 1}}
  feed:
    label: Days of feed
    icon: horse
    use: {mount: 1}
  exhaustion: {label: Exhaustion, icon: heart, each: yes, most: 6}

when:
  overtime: {ask: Constitution save, each: yes, dice: d20, target: 11, rises: 1, fail: {add: {exhaustion: 1}}}
  sleep:
    - {if: exhaustion 6, say: "Someone has reached the sixth level of Exhaustion, which kills."}
    - {if: did rest, unless: [short, exhaustion 6], use: {exhaustion: 1}}

tables:
  distance:
    label: Encounter distance
    by: terrain
    arctic, desert, grassland, waterborne: "[6d6 × 10] feet"
    coastal, hill: "[2d10 × 10] feet"
    forest, swamp: "[2d8 × 10] feet"
    mountain: "[4d10 × 10] feet"
    other: "[2d6 × 10] feet"

rules:
  travel.turns:
    text: >-
      An ordinary day has 8 hours of travel. After the ninth hour and each later one, every character makes a
      Constitution save. Its DC starts at 11 and rises by 1 an hour, and a failure adds a level of Exhaustion.
    ruling: >-
      Eight hours cover the pace's distance for a day. A shorter day, and each extra hour, goes by its distance for an
      hour, but a shorter day never covers more than a whole one.
  good_road:
    label: Good roads
    text: A good road raises the terrain's fastest pace by one step, up to the fast pace.
  slowest_member:
    label: A slowed member
    text: If anyone's Speed is half their usual one or less, the whole party goes at the slow pace.
    ruling: That holds on a road too. For a rider, it is the mount's Speed that counts.
  arctic_travel:
    label: Arctic travel
    text: The fast pace needs skis or the like in the arctic.
    ruling: Without them, the normal pace is the fastest.
  flight:
    label: Flying
    text: Fliers may take any pace over any terrain.
  ships:
    label: Ships
    text: A ship has no pace. It covers its speed in each hour that it is under way, for up to 24 hours a day.
    ruling: >-
      A rowboat or a keelboat goes for 8 hours a day, and any other ship for 24. Nobody aboard makes saves for a long
      day. Wagons and other land vehicles go as walkers do.
  wind:
    label: Wind
    text: Sailing into a strong wind halves a ship's speed. In a dead calm, a ship on the water moves only by its oars.
    ruling: >-
      A sailing ship or a warship lies still in a calm, and the others are rowed at full speed. Flying creatures can't
      travel in a strong wind.
  river_boats:
    label: On rivers
    text: >-
      Rowboats and keelboats are made for lakes and rivers. Downstream they gain the current, which is usually 3 miles
      an hour. Against a strong current they must be towed from the bank.
    ruling: A towed boat keeps its listed speed. On a map, these boats take any open water for a lake.
  checks:
    label: Foraging, finding the way and searching
    text: >-
      Each terrain has a DC for these three. A check passes if a d20 and its modifiers reach the DC. Advantage and
      disadvantage cancel each other.
    ruling: >-
      Each is rolled at most once a day, takes no time, and is only recorded as passed or failed. The rules give no
      yield for foraging, no result for a failure, no weather table and no chance of an encounter. On a keyed
      map, searching a whole hex takes 4 hours, and a passed check finds what is hidden there.
  needs:
    label: Food and water
    text: >-
      A Small or Medium creature needs a pound of food and a gallon of water a day, a Tiny one a quarter of that, and
      each larger size four times as much as the last. Less than half the water adds a level of Exhaustion. Less than
      half the food calls for a DC 10 Constitution save, and with no food at all a level is added on the fifth day and
      on each day after it.
    ruling: >-
      A ration feeds a person for a day, and any food starts the count of five again. A shortage is shared by everyone.
      What a lack of feed does to the mounts is left to the referee.
  exhaustion:
    label: Exhaustion
    text: >-
      Each level takes 5 feet off Speed and 2 off every d20 roll, and the sixth level kills. A Long Rest removes a
      level, but not one that came of hunger or thirst until that need is met for a whole day.
    ruling: >-
      No level is removed on a day that is short of any supply. Everyone is taken to have a Speed of 30 feet, so the
      third level holds the party to the slow pace.
  gallop:
    label: Galloping
    text: >-
      Riders can cover twice their distance for one hour, after which the mounts need an hour's rest. Add one hour's
      distance for each gallop yourself.
  high_speed:
    label: Lasting high Speed
    text: >-
      With a lasting high Speed, as from magic, the miles in an hour are a tenth of the Speed. A normal day is 8 such
      hours, a fast one is 4/3 of that, and a slow one is 2/3, both rounded down. Add a mode with that distance as a
      house rule.
  harsh_places:
    label: Cold, heat and height
    text: >-
      These call for a Constitution save after each hour, and a failure adds a level of Exhaustion. The DC is 10 at
      0 °F or below, or when swimming in deep water. At 100 °F or above with no water to drink, it starts at 5 and rises
      by 1 an hour. From 10,000 feet up, each hour counts as two for those who aren't used to it. Ask for these saves
      yourself.
