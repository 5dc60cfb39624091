title: The new forces are not shipped, so the Guild earns nothing and the Bene Gesserit send nobody along
cites:
  - face-dancers.not-a-shipment
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11, bene-gesserit: 14, tleilaxu: 17}
  deal:
    face-dancers: [thufir-hawat, wykk, blin]
steps:
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: arrakeen, against: guild}
  - atreides plan: {leader: thufir-hawat}
  - guild plan: {leader: guild-rep}
  - tleilaxu face-dance: {forces: 4}
  - bene-gesserit accompany: polar-sink
    refused: [face-dancers.not-a-shipment, bene-gesserit.spiritual-advisor]
  - expect:
      guild: {spice: 4}  # 5 - 1 for its own shipment
      tleilaxu: {spice: 5, board.arrakeen.tleilaxu: 4}
      bene-gesserit: {reserves: 19}
