title: Fighters may become advisors at a cross-shipment, a Fremen landing, a second arrival or an arrival in another sector
cites:
  - bene-gesserit.advisors.intrusion: rulebook p18
start:
  game: advanced
  factions: {bene-gesserit: 8, guild: 11, fremen: 14, harkonnen: 17}
steps:
  - until: {phase: shipment, faction: bene-gesserit}
branches:
  a cross-shipment:
    - bene-gesserit ship: {forces: 2, to: arrakeen}
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 2, from: tueks-sietch, to: arrakeen}
    - bene-gesserit become-advisors
    - expect:
        public: {board.arrakeen.bene-gesserit: {advisors: 2}}
  a Fremen landing in another sector:
    - bene-gesserit ship: {forces: 2, to: plastic-basin@12}
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 2, to: plastic-basin@14}
    - bene-gesserit become-advisors
    - expect:
        public: {board.plastic-basin.bene-gesserit: {advisors: 2}}
  a shipment by a faction that is there already:
    - bene-gesserit ship: {forces: 2, to: carthag}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: carthag}
    - bene-gesserit become-advisors
    - expect:
        public: {board.carthag.bene-gesserit: {advisors: 2}}
  a move by a faction that is there already:
    - bene-gesserit ship: {forces: 2, to: sietch-tabr}
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 2, to: plastic-basin@14}
    - fremen move: {forces: 2, from: plastic-basin, to: sietch-tabr}
    - bene-gesserit become-advisors
    - expect:
        public: {board.sietch-tabr.bene-gesserit: {advisors: 2}}
  a second intruder, after they stood firm against the first:
    - bene-gesserit ship: {forces: 2, to: arrakeen}
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 2, to: arrakeen}
    - guild move: {forces: 2, from: arrakeen, to: old-gap@10}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen move: {forces: 2, from: carthag, to: arrakeen}
    - bene-gesserit become-advisors
    - expect:
        public: {board.arrakeen.bene-gesserit: {advisors: 2}}
