title: Under nobody a city in which the storm keeps two factions from fighting pays neither, and other strongholds pay as usual
notes: >-
  Nobody can enter a city under the storm, so the two share it as new allies, under the rulebook's rule for parting, and then fall out.
cites:
  - collection.stronghold-income: rulebook p13
start:
  game: advanced
  factions: {harkonnen: 14, emperor: 17, guild: 2}
  rulings: {contested-stronghold-income: nobody, ally-separation: later-mover}
  deal:
    storm: [2, 2]
    spice: [red-chasm, south-mesa, shai-hulud, cielago-north, cielago-south, shai-hulud]
steps:
  - until: storm
  - emperor dial: 6
  - guild dial: 0  # 1 + 6 = 7, then 9 on turn 2 and 11 on turn 3
  - until: {turn: 2, prompt: nexus}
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
      emperor: {spice: 10}  # 10 - 2 to ship + 2 while they were allies
      guild: {spice: 9}  # 5 + 1 + 2 for the shipment + 1
  - until: mentat
  - expect:
      harkonnen: {spice: 14}
      emperor: {spice: 10}
      guild: {spice: 10}
