- name: a ruin
  ask: dozen.terrain
  inputs: {piece: ruin}
  values: {cover: 2, shadow: 2, climb: hard, wade: very_easy, traits: []}
  rules: [piece.table]
- name: a tent burns
  ask: dozen.terrain
  inputs: {piece: market stall}
  values: {cover: 1, shadow: 3, climb: impossible, wade: normal, traits: [flammable]}
  rules: [fire.burns, cover.screen]
- name: a glacier graveyard under a roof
  ask: dozen.field
  inputs: {field: glacier, graveyard: true, indoors: true}
  values: {helped_element: earth, barred_element: air, move_orders: 1, death_pearls: 3}
  rules: [field.table, field.element, field.orders, field.graveyard, field.indoors, table.size, table.edges, table.placing]
- name: mud is waded but isn't harsh
  ask: dozen.field
  inputs: {field: mud}
  values: {helped_element: null, barred_element: null, move_orders: 2, wade: normal, death_pearls: 0}
- name: DX 3 and MV 3 in mud need a six
  ask: dozen.move
  inputs: {field: mud}
  values: {target: 6, difficulty: normal, move_orders: 2}
  odds: {inches: {"2": 1/2, "3": 1/2}}
  rules: [test.difficulty]
- name: easy wading fails to half
  ask: dozen.move
  inputs: {piece: flooded_ground, mv: 5}
  dice: {wade: 10}
  values: {target: 9, inches: 3}
- name: hard wading moves the number rolled
  ask: dozen.move
  inputs: {piece: mire, dx: 5, mv: 4}
  odds: {inches: {"1": 2/3, "2": 1/12, "3": 1/12, "4": 1/6}}
- name: one roll, at the harder of field and piece
  ask: dozen.move
  inputs: {field: mud, piece: flooded_ground}
  values: {difficulty: normal}
  rules: [wade.combined]
- name: a well can't be waded
  ask: dozen.move
  inputs: {piece: well}
  values: {difficulty: impossible, target: null, inches: 0}
- name: an open building is entered by its door
  ask: dozen.move
  inputs: {piece: open_building, by_door: true}
  values: {difficulty: very_easy, inches: 3}
- name: desert folk are better in magic dust
  ask: dozen.move
  inputs: {field: desert, piece: magic_dust, habitat: desert}
  values: {target: 6, difficulty: hard, move_orders: 2}
  rules: [wade.dust]
- name: undead are free of the glacier
  ask: dozen.move
  inputs: {field: glacier, kind: undead}
  values: {move_orders: 2}
- name: but not of deep water
  ask: dozen.move
  inputs: {field: deep_water, kind: undead}
  values: {move_orders: 1, target: 6}
  rules: [field.swimming]
- name: a vessel lifts the roll, not the limit
  ask: dozen.move
  inputs: {piece: rapids, vessel: true}
  values: {move_orders: 1, target: null, inches: 3}
  rules: [rapids.deep]
- name: a vessel is no help in mud
  ask: dozen.move
  inputs: {field: mud, vessel: true}
  values: {target: 6}
- name: a swimmer in jungle rapids is still bound by the jungle
  ask: dozen.move
  inputs: {field: jungle, piece: rapids, habitat: deep_water}
  values: {move_orders: 1}
- name: an oasis lifts only a desert
  ask: dozen.move
  inputs: {field: jungle, piece: oasis}
  values: {move_orders: 1}
- name: a street lifts the water's roll but not its limit
  ask: dozen.move
  inputs: {field: deep_water, piece: cobbled_street}
  values: {move_orders: 1, target: null}
  rules: [piece.street]
- name: two rounds of fire make thorns normal
  ask: dozen.move
  inputs: {piece: thorn_bush, rounds_burning: 2}
  values: {difficulty: normal}
  rules: [fire.thorns]
- name: and many make them very easy
  ask: dozen.move
  inputs: {piece: thorn_bush, rounds_burning: 9}
  values: {difficulty: very_easy, inches: 3}
- name: the dark halves MV, rounding up
  ask: dozen.move
  inputs: {light: dark, mv: 7}
  values: {inches: 4}
  rules: [light.dark]
- name: unless one has night vision
  ask: dozen.move
  inputs: {light: dark, mv: 7, night_vision: true}
  values: {inches: 7}
- name: a torch works in pitch dark
  ask: dozen.move
  inputs: {light: pitch_dark, torch: true}
  values: {inches: 3}
  rules: [light.source]
- name: level ground is crossed in whole orders
  ask: dozen.cross
  inputs: {width: 6.5}
  values: {result: crossed, orders: 3}
- name: four inches of quicksand
  # Three failures in a row, 3/4 cubed, down the figure a step short. A pass of 1 and three failures do too.
  ask: dozen.cross
  inputs: {piece: quicksand, width: 4}
  odds: {result: {downed: 117/256, crossed: 139/256}}
  rules: [wade.drowning]
- name: a pass breaks the run of failures
  ask: dozen.cross
  inputs: {piece: quicksand, width: 6}
  dice: {wade: [9, 9, 1, 9, 9, 2]}
  values: {result: crossed, orders: 6}
- name: a mire never drowns
  ask: dozen.cross
  inputs: {piece: mire, width: 4, dx: 0}
  values: {result: crossed, orders: 4}
- name: thorns stop DX 1 for good, even with a seed
  ask: dozen.cross
  inputs: {piece: thorn_bush, dx: 1}
  seed: 1
  values: {result: stuck, orders: null}
  needs: []
- name: a wall is never waded
  ask: dozen.cross
  inputs: {piece: stone_wall}
  values: {result: stuck, orders: null}
- {name: nothing is wider than the table, ask: dozen.cross, inputs: {width: 52}, error: width}
- name: a wall is very hard to climb
  ask: dozen.climb
  inputs: {piece: stone_wall, dx: 4}
  values: {difficulty: very_hard, target: 3}
  odds: {success: {"true": 1/4, "false": 3/4}}
- name: handholds are for walls only
  ask: dozen.climb
  inputs: {piece: steep_slope, handholds: true}
  values: {difficulty: easy, target: 9}
- {name: an oasis needs no roll, ask: dozen.climb, inputs: {piece: oasis}, values: {target: null, success: true}}
- {name: a river has no climb, ask: dozen.climb, inputs: {piece: river}, values: {target: null, success: false}}
- name: cover holds against a shot from inside the same wood
  ask: dozen.cover
  inputs: {piece: dense_forest, attacker_inside: true}
  values: {cover: 1, targetable: true}
  rules: [cover.ranged]
- name: and against a charge from outside
  ask: dozen.cover
  inputs: {piece: ruin, attack: charge}
  values: {cover: 2}
  rules: [cover.melee]
- name: inside one building there is none, and no hiding from view
  ask: dozen.cover
  inputs: {piece: open_building, attacker_inside: true, position: hidden}
  values: {cover: 0, targetable: true}
  rules: [cover.open_building]
- name: around its corner there is one
  ask: dozen.cover
  inputs: {piece: open_building, position: partly_behind}
  values: {cover: 1}
- name: behind a wall one can't be targeted
  ask: dozen.cover
  inputs: {piece: stone_wall, position: hidden}
  values: {cover: null, targetable: false}
  rules: [cover.wall]
- name: a closed building's first position is partly behind it
  ask: dozen.cover
  inputs: {piece: closed_building}
  values: {cover: 1}
  rules: [cover.closed_building]
- {name: nobody is in it, ask: dozen.cover, inputs: {piece: closed_building, position: in}, error: position}
- name: dim light gives shadow and keeps sight
  ask: dozen.sight
  inputs: {light: dim}
  values: {shadow: 1, can_hide: true, sight_inches: null, combat_modifier: 0}
  rules: [light.dim, shadow.hide]
- name: the higher shadow counts
  ask: dozen.sight
  inputs: {light: dark, piece: ruin, aw: 5}
  values: {shadow: 3, sight_inches: 5}
- name: night vision leaves the terrain's shadow
  ask: dozen.sight
  inputs: {light: dark, piece: ruin, night_vision: true}
  values: {shadow: 2, sight_inches: 3}
  rules: [light.night_vision]
- name: a lit target is seen from afar in the dark
  ask: dozen.sight
  inputs: {light: dark, target_lit: true}
  values: {shadow: 0, can_hide: false, sight_inches: null}
- name: but not in pitch dark
  ask: dozen.sight
  inputs: {light: pitch_dark, target_lit: true, night_vision: true}
  values: {shadow: 3, sight_inches: 0, combat_modifier: -2}
  rules: [light.pitch]
- {name: the desert helps fire, ask: dozen.spell, inputs: {field: desert}, values: {allowed: true, bonus: 3}}
- name: an oasis lets water work
  ask: dozen.spell
  inputs: {field: desert, piece: oasis, element: water}
  values: {allowed: true, bonus: 0}
  rules: [piece.oasis]
- name: desert rapids bar fire
  ask: dozen.spell
  inputs: {field: desert, piece: rapids, element: fire}
  values: {allowed: false, bonus: 0}
  rulings: [rapids_win]
- name: and help water
  ask: dozen.spell
  inputs: {field: desert, piece: rapids, element: water}
  values: {allowed: true, bonus: 3}
- name: the lower roller moves the blast
  ask: dozen.ricochet
  dice: {caster: 9, opponent: 4}
  values: {moved_by: opponent, inches: 4}
  rules: [piece.ricochet]
- {name: a tie stays, ask: dozen.ricochet, dice: {caster: 5, opponent: 5}, values: {moved_by: nobody, inches: 0}}
- name: a knight lands on DX less one
  ask: dozen.landing
  inputs: {armour: knight}
  dice: {landing: 3}
  values: {target: 2, success: false}
  rules: [rapids.landing]
- {name: or as anyone from a canoe, ask: dozen.landing, inputs: {armour: knight, vessel: true}, values: {target: 6}}
- {name: a native needs no roll, ask: dozen.landing, inputs: {habitat: deep_water}, values: {target: null, success: true}}
- name: reaching the edge is being swept off
  ask: dozen.drift
  inputs: {dice_drawn: 6}
  values: {swept_off: true, recovery_roll: true}
  rules: [rapids.current, rapids.swept]
- {name: an inch short is not, ask: dozen.drift, inputs: {dice_drawn: 5}, values: {swept_off: false, recovery_roll: false}}
- name: a round begun in fire always burns
  ask: dozen.fire
  inputs: {event: round_start, co: 12}
  values: {hit_points_lost: 1}
  rules: [fire.damage]
- {name: entering tests CO+3, ask: dozen.fire, dice: {fire: 6}, values: {hit_points_lost: 0}}
- name: chain makes a wreck two harder
  ask: dozen.wreck
  inputs: {co: 4, st: 5, armour: chain}
  values: {target: 7}
  odds: {success: {"true": 7/12, "false": 5/12}}
  rules: [wreck.recovery]
- name: by the other ruling a lit target keeps the dark's shadow
  ask: dozen.sight
  inputs: {light: dark, target_lit: true}
  switch: {lit_target: keeps_shadow}
  values: {shadow: 3, sight_inches: null}
- name: with no distance, a torch's answer says what holds beyond it
  ask: dozen.sight
  inputs: {light: dim, torch: true}
  values: {shadow: 0, can_hide: false, sight_inches: null}
  warns: Beyond that, a figure has shadow 1 and can hide
- name: past a torch in the dark, a figure is out of sight
  ask: dozen.sight
  inputs: {light: dark, torch: true, inches: 3.5}
  values: {shadow: 3, sight_inches: 3}
  warns: out of the observer's sight
- name: rapids in deep water give one bonus
  ask: dozen.spell
  inputs: {field: deep_water, piece: rapids, element: water}
  values: {bonus: 3}
  rulings: [one_bonus]
- {name: that a ruin doesn't burn is our reading, ask: dozen.terrain, inputs: {piece: ruin}, rulings: [what_burns]}
- {name: a closed building covers only from behind, ask: dozen.terrain, inputs: {piece: closed_building}, warns: partly behind}
- {name: crossing rapids leaves the landing out, ask: dozen.cross, inputs: {piece: rapids}, warns: Getting ashore}
- {name: a move in quicksand may be the last, ask: dozen.move, inputs: {piece: quicksand}, warns: goes down}
- {name: a harsh field has its exemptions, ask: dozen.field, inputs: {field: desert}, warns: Construct and Undead}
