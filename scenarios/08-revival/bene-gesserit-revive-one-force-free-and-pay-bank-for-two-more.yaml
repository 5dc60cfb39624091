title: The Bene Gesserit revive one force free and pay the bank for two more
cites:
  - revival.free: rulebook p9
  - revival.paid: rulebook p9
  - revival.force-limit: rulebook p9
  - revival.to-reserves: rulebook p9
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 8, emperor: 11, guild: 14}
  deal:
    spice: [cielago-north]
    storm: [2]
steps:
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 4, to: arrakeen}
  # The four collect 8 spice, which makes 5 - 4 + 8 = 9, and the second storm kills them.
  - bene-gesserit move: {forces: 4, from: arrakeen, to: cielago-north@3}
  - until: {turn: 2, phase: revival, faction: bene-gesserit}
  - bene-gesserit revive: {forces: 4}
    refused: revival.force-limit
branches:
  one:
    - bene-gesserit revive: {forces: 1}
    - expect:
        public: {board.polar-sink.bene-gesserit: 1}
        bene-gesserit: {spice: 9, reserves: 16}
  three:
    - bene-gesserit revive: {forces: 3}
    - expect:
        public: {board.polar-sink.bene-gesserit: 1}
        bene-gesserit: {spice: 5, tanks: 1, reserves: 18}
        emperor: {spice: 10}
