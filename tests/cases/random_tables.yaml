- name: the example's odds are those of 2d6
  ask: bx.roll
  inputs: {table: pasted}
  odds: {row: {2-4: 1/6, 5-8: 5/9, 9-11: 1/4, "12": 1/36}}
  needs: [{name: roll1_d6, sides: 6, count: 2}]
  headline: Roll 2d6
  rules: [random.roll]
- name: one die of two leaves the odds of the other
  ask: li.roll
  inputs: {table: pasted}
  dice: {roll1_d6: 1}
  odds: {row: {2-4: 1/2, 5-8: 1/2}}
- name: the dice in a row are asked for next
  ask: hunters.roll
  inputs: {table: pasted}
  dice: {roll1_d6: [1, 2]}
  values: {total: 3, row: 2-4, text: null}
  needs: [{name: roll2_d4, sides: 4, count: 2}]
- name: all the dice give the text
  ask: hunters.roll
  inputs: {table: pasted}
  dice: {roll1_d6: [4, 5], roll2_d4: 3}
  values: {text: A pedlar with 4 mules}
  needs: []
- name: a spreadsheet with a column for each season
  ask: bx.roll
  inputs: {table: pasted, text: "Sky\n\nd%;Summer;Winter\n01–95;Sun;Frost\n96–00;Hail;\"Snow; deep\"", season: winter}
  dice: {roll1_d100: 100}
  values: {text: Snow; deep}
- name: a gap in a pasted table names its line
  ask: bx.roll
  inputs: {table: pasted, text: "\n1-2 Fog\n4-6 Rain"}
  error: text
  says: "Line 3: No row is for a roll of 3 on d6."
- name: a loop in Hex Describe's form names its line
  ask: li.roll
  inputs: {table: pasted, text: ";a\n1,[b]\n;b\n1,[a]"}
  error: text
  says: "Line 4: These tables roll on one another in a loop"
- name: a pack's table, by terrain and time, with a table inside it
  ask: custom.roll
  inputs: {table: beasts, terrain: forest, time: night}
  dice: {roll1_d2: 2, roll2_d6: [3, 4], roll3_d4: 4}
  pack: &beasts |
    unit: miles
    paces: {walk: {distance: 20}}
    terrain: {plains: 1, forest: 1/2}
    tables:
      beasts:
        by: terrain
        forest: {by: time, day: Deer, night: [An owl, "[2d6] wolves, [mood]"]}
      mood: {weights: {shy: 3, hungry: 1}}
  values: {text: "7 wolves, hungry"}
  says: "Mood: d4 comes to 4, which gives “hungry”."
- name: a table with no rows for the terrain says so
  ask: custom.roll
  inputs: {table: beasts, terrain: plains}
  pack: *beasts
  values: {text: "", row: null}
  warns: no rows
- name: a face that the die doesn't have
  ask: bx.roll
  dice: {roll1_d6: 7}
  error: dice.roll1_d6
- name: a die that is not named as a throw
  ask: bx.roll
  dice: {d6: 1}
  error: dice.d6
