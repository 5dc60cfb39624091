title: The Tleilaxu reveal Thufir Hawat and Feyd-Rautha, and hold Staban Tuek as the Guild comes to fight
notes: Hands and traitors are left open.
cites:
  - face-dancers.revealed-stay
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, harkonnen: 14, guild: 17, tleilaxu: 2}
  deal:
    face-dancers: [thufir-hawat, feyd-rautha, staban-tuek]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - emperor move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: tueks-sietch}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat}
  - tleilaxu face-dance: {forces: 1}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: caid}
  - harkonnen plan: {leader: feyd-rautha}
  - tleilaxu face-dance
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: duncan-idaho}
  - expect:
      tleilaxu: {face-dancers: [staban-tuek], revealed-face-dancers: [thufir-hawat, feyd-rautha]}
