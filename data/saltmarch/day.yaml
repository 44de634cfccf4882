# What happens on the example map, in any game. Each part is used only where the game has none of its own.
# The cases of `creatures` are a map's grounds, and the first that a terrain stands for counts.
weather: {roll: sky}
encounters: {check: Encounter, chance: 1 in 4, then: encounter}

tables:
  sky:
    label: Weather
    by: season
    dice: 2d6
    winter: {2-3: A gale off the sea, 4-5: Driving sleet, 6-8: Low grey cloud, 9-10: Hard frost, 11-12: Pale sunshine}
    summer: {2-3: Thunder inland, 4-5: Warm showers, 6-8: Sun and a sea breeze, 9-10: Still and hot, 11-12: Shimmering haze}
    other: {2-3: A gale off the sea, 4-5: Steady rain, 6-8: Racing clouds, 9-10: Mist until noon, 11-12: Clear and bright}

  creatures:
    label: What is met
    by: terrain
    plain: &open
      - "Salt pedlars ([d4+1]) with a lame mule"
      - "Drovers ([d6+1]) looking for strays"
      - "Toll riders from Crow Keep ([2d4])"
      - "Pilgrims bound for Last Well ([3d4])"
      - "Wild dogs ([2d4])"
      - "[wonder]"
    grass: *open
    fields: *open
    city: *open
    forest: &woods
      - "Charcoal burners ([d4+1])"
      - "Wild boars ([d4+1])"
      - "Wolves ([2d4])"
      - "Outlaws from Moss Hall ([2d6])"
      - "A beekeeper who knows every path"
      - "[wonder]"
    deep_forest: *woods
    jungle: *woods
    swamp:
      - "Eel catchers ([d4+1]) in a flat boat"
      - "Giant leeches ([2d4])"
      - "Fen lights ([d6+1]) that drift closer"
      - "Smugglers ([2d4]) sinking their barrels"
      - "A heron as tall as a door"
      - "[wonder]"
    mountains: &heights
      - "Miners from the Deeps ([2d4])"
      - "Wild goats ([3d4])"
      - "Toll riders from Crow Keep ([2d4])"
      - "Great eagles ([d2+1])"
      - "A troll counting stones"
      - "[wonder]"
    hills: *heights
    desert: &wastes
      - "Pilgrims bound for Last Well ([3d4])"
      - "Jackals ([2d6])"
      - "A glass merchant with guards ([d4+1])"
      - "[wonder]"
    barren: *wastes
    water:
      - "Fishers from Nethaven ([d4+1])"
      - "Grey seals ([2d6])"
      - "Wreckers ([2d6]) in a black boat"
      - "[wonder]"
    other: *open

  wonder:
    label: Something strange
    rows:
      - A drowned sailor walking home
      - A white stag wearing a bell
      - A mapmaker who is a hundred years late
      - A salt statue that has moved since yesterday

  distance:
    label: Encounter distance
    rows: ["[2d6 × 10] paces"]

  reaction:
    label: Reaction
    2-3: Spoiling for a fight
    4-5: Suspicious
    6-8: Busy with their own affairs
    9-10: Curious
    11-12: Glad of company
