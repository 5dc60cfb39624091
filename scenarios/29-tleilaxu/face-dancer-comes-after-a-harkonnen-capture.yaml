title: The Harkonnen take their captive before a Face Dancer is revealed, and keep the captive or the spice
cites:
  - face-dancers.win-stands
  - harkonnen.capture: rulebook p17
start:
  game: advanced
  factions: {emperor: 8, harkonnen: 11, tleilaxu: 14}
  deal:
    face-dancers: [feyd-rautha, wykk, blin]
    blind: [burseg]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: bashar}
  - harkonnen plan: {leader: feyd-rautha}
  - harkonnen capture
  - tleilaxu face-dance:
    refused: [face-dancers.win-stands, face-dancers.reveal]
branches:
  kept:
    - harkonnen captive: keep
    - tleilaxu face-dance
    - expect:
        harkonnen: {captives: [burseg], dead-leaders: [feyd-rautha], spice: 10}
  executed:
    - harkonnen captive: kill
    - tleilaxu face-dance
    - expect:
        harkonnen: {captives: [], dead-leaders: [feyd-rautha], spice: 12}
        emperor: {dead-leaders: [burseg]}
