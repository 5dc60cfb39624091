title: A worm devours any faction but the Fremen, in any number and with or without spice (Basic)
cites:
  - spice-blow.worm-devours: rulebook p8
  - spice-blow.worm-location: rulebook p8
start:
  game: basic
  factions: {atreides: 8, harkonnen: 11, guild: 14, bene-gesserit: 17}
  turns: 2
  deal:
    spice: [old-gap, shai-hulud]
branches:
  twenty Atreides, who took all the spice:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 10, to: arrakeen}
    - atreides move: {forces: 20, from: arrakeen, to: old-gap@10}
    - until: {turn: 2, prompt: nexus}
    - expect:
        public: {board.old-gap.atreides: 0, board.old-gap.spice: 0}
        atreides: {tanks: 20, reserves: 0}
  the Harkonnen, who left some:
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen move: {forces: 1, from: carthag, to: old-gap@10}
    - until: {turn: 2, prompt: nexus}
    - expect:
        public: {board.old-gap.harkonnen: 0, board.old-gap.spice: 0}
        harkonnen: {tanks: 1, spice: 13}
  the Guild:
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 2, to: old-gap@11}
    - until: {turn: 2, prompt: nexus}
    - expect:
        public: {board.old-gap.guild: 0, board.old-gap.spice: 0}
        guild: {tanks: 2}
  the Bene Gesserit:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 2, to: old-gap@9}
    - until: {turn: 2, prompt: nexus}
    - expect:
        public: {board.old-gap.bene-gesserit: 0, board.polar-sink.bene-gesserit: 1}
        bene-gesserit: {tanks: 2}
