name: Fifth edition travel
credit: >-
  This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC
  and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the
  Creative Commons Attribution 4.0 International License available at
  https://creativecommons.org/licenses/by/4.0/legalcode.
unit: miles

paces:
  normal: {label: Normal pace, icon: boot, distance: 24}
  fast: {label: Fast pace, icon: run, distance: 30, note: Passive Perception is 5 lower at this pace.}
  slow: {label: Slow pace, icon: eye, distance: 18, note: The party can move stealthily at this pace.}

terrain:
  open: {label: Open country, icon: plain, speed: 1}
  difficult: {label: Difficult terrain, icon: rocks, speed: 1/2}

map:
  hex_size: 6
  grounds:
    plain: open
    grass: open
    fields: open
    city: open
    scrub: open
    desert: open
    hills: open
    barren: difficult
    ice: difficult
    forest: difficult
    deep_forest: difficult
    jungle: difficult
    swamp: difficult
    mountains: difficult
