title: A city in which the storm keeps two factions from fighting pays each of them in full
notes: >-
  Rests on the option each-occupant of the open question contested-stronghold-income. Nobody can enter a city under the
  storm, so the two share it as new allies, under the rulebook's rule for parting, and then fall out.
cites:
  - collection.stronghold-income: rulebook p13
start:
  game: advanced
  factions: {harkonnen: 14, emperor: 17, guild: 2}
  rulings: {ally-separation: later-mover}
  deal:
    storm: [2, 2]
    spice: [red-chasm, south-mesa, shai-hulud, cielago-north, cielago-south, shai-hulud]
steps:
  - until: storm
  - emperor dial: 6
  - guild dial: 0  # 1 + 6 = 7, then 9 on turn 2 and 11 on turn 3
  - until: {turn: 2, prompt: nexus}
    without: [contested-stronghold-income]  # the Harkonnen had Carthag to themselves
  - harkonnen ally: emperor
  - emperor ally: harkonnen
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: imperial-basin@11}
  - emperor move: {forces: 1, from: imperial-basin@11, to: carthag}
  - until: {turn: 3, prompt: nexus}
  - emperor break-alliance
  - until: collection
  - expect:
      public: {storm: 11, board.carthag: {harkonnen: 10, emperor: 1}}
      harkonnen: {spice: 14}  # 10 + 2 + 2
      emperor: {spice: 10}  # 10 - 2 to ship + 2
  - until: mentat
    applies: [contested-stronghold-income]
  - expect:
      harkonnen: {spice: 16}
      emperor: {spice: 12}
