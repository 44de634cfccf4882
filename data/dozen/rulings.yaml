rulings:
  very_easy:
    label: Very easy
    rule: test.difficulty
    text: What is very easy needs no roll.
  easy_as_normal:
    label: Easy wading
    rule: test.difficulty
    text: Failing an easy wading roll halves the move, as failing a normal one does.
  results_by_difficulty:
    label: Wading results
    rule: test.difficulty
    text: How far a figure gets depends on the difficulty, not on the piece. A 1 or a 12 is an ordinary roll.
  one_roll:
    label: One roll
    rule: wade.combined
    text: When field and piece both need wading, one roll is made, at the harder difficulty.
  light_first:
    label: Light before wading
    rule: wade.combined
    text: Poor light changes MV first, and wading starts from that MV.
  downed_first:
    label: The last failure
    rule: wade.drowning
    text: The failure that downs a figure does so before it moves.
  undead_swim:
    label: Constructs and undead in deep water
    rule: field.orders
    text: Deep water names no exemption for constructs or undead, so they have none.
  vessel:
    label: Vessels
    rule: field.swimming
    text: >-
      In a vessel on deep water, a river or rapids, a figure makes no wading roll for that water, but keeps any limit
      on move orders. With the habitat or gill fluid it is free of the limit, but still rolls.
  what_burns:
    label: What burns
    rule: piece.table
    text: Only a piece that the book calls flammable can burn, and a thorn bush, which it lets be set alight.
  street_over_field:
    label: Streets on wet fields
    rule: piece.street
    text: On a cobbled street there is no wading roll for the field either.
  door:
    label: Doors
    rule: cover.open_building
    text: It is an open building's walls that can't be waded. Figures come and go by a door.
  higher_shadow:
    label: Two shadows
    rule: shadow.hide
    text: The shadows of terrain and light don't add. The higher one counts.
  lit_target:
    label: Lit targets
    rule: light.source
    text: The book lets a lit figure be seen from afar, but removes shadow only around a light that is carried, of any kind.
    choice: no_shadow
    options:
      rows:
        no_shadow: {label: Lose the light's shadow, text: "A figure that stands in light has only its terrain's shadow."}
        keeps_shadow: {label: Keep it, text: "A lit figure is seen from afar, but keeps the shadow of poor light."}
  blind:
    label: Pitch dark
    rule: light.pitch
    text: Pitch dark hides even a lit target, and its shadow is {light.pitch_dark.shadow}.
  night_vision_terrain:
    label: Night vision and terrain
    rule: light.night_vision
    text: >-
      Night vision sees through the shadow of poor light, but not through that of terrain. It spots a hider with no
      roll only where the terrain gives no shadow.
  rapids_win:
    label: Rapids in the desert
    rule: rapids.deep
    text: Where rapids and the field disagree about an element, the rapids decide.
  one_bonus:
    label: Two bonuses
    rule: rapids.deep
    text: Where rapids and the field favour the same element, the bonus counts once.
  one_burn:
    label: Thorns and fire
    rule: fire.thorns
    text: Burning thorns cost the same hit point a round as any fire, not a second one.
  swept_armour:
    label: Armour when swept away
    rule: rapids.swept
    text: A figure that is swept off is in the water, so its armour counts in the recovery roll as in a wreck.
  burnt_thorns_stay:
    label: Thorns that are put out
    rule: fire.thorns
    text: A thorn bush that is put out stays as easy as the fire had made it.
