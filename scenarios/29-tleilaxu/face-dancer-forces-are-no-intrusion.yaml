title: Bene Gesserit fighters cannot become advisors when the new forces arrive, and must fight them
cites:
  - face-dancers.not-a-shipment
  - face-dancers.later-battles
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, bene-gesserit: 14, tleilaxu: 17}
  deal:
    face-dancers: [hasimir-fenring, wykk, blin]
steps:
  - until: {prompt: place}
  - bene-gesserit place: {rim-wall-west: 1}  # alone, so a fighter
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: rim-wall-west}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: rim-wall-west}
  - until: {phase: shipment, faction: tleilaxu}
  - tleilaxu ship: {forces: 1, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: rim-wall-west, against: atreides}
  - emperor plan: {leader: hasimir-fenring}
  - atreides plan: {leader: duncan-idaho}
  - tleilaxu face-dance: {forces: 1, from: {carthag: 1}}
  - bene-gesserit become-advisors:
    refused: [face-dancers.not-a-shipment, bene-gesserit.advisors.intrusion]
  - expect:
      public:
        board.rim-wall-west: {bene-gesserit: 1, tleilaxu: 2}
        prompt: {name: fight, factions: [bene-gesserit]}
