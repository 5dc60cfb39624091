title: An advisor that walks into the Polar Sink is a fighter there, and may go on to join other fighters
cites:
  - bene-gesserit.advisors.polar-sink
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11, guild: 14}
  deal:
    hands: {bene-gesserit: [hajr]}
steps:
  - until: forces
  - bene-gesserit place: {arsunt@11: 1}  # alone, so a fighter
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: imperial-basin@10}
  - bene-gesserit accompany: imperial-basin@10
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit move: {forces: 1, from: imperial-basin, to: polar-sink}
  - expect:
      public: {board.polar-sink.bene-gesserit: 1}
  - bene-gesserit hajr
  - bene-gesserit move: {forces: 1, from: polar-sink, to: arsunt@11}
  - expect:
      public: {board.arsunt.bene-gesserit: 2}
