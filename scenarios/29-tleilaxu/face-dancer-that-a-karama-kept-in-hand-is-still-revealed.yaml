title: The Karama of the Tleilaxu's ally stops an exchange, and the Face Dancer that stays is revealed on the next turn
cites:
  - tleilaxu.karama.face-dancers: ix-tleilaxu p12
  - face-dancers.reveal
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, tleilaxu: 14}
  deal:
    hands: {atreides: [karama], emperor: [thumper]}
    face-dancers: [thufir-hawat, wykk, blin]
steps:
  - until: {turn: 2, phase: spice-blow}
  - emperor thumper
  - until: {prompt: nexus}
  - atreides ally: tleilaxu
  - tleilaxu ally: atreides
  - until: mentat
  - tleilaxu exchange-face-dancer: thufir-hawat
  - atreides karama: {cancel: tleilaxu-face-dancer}
  - until: {turn: 3, phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {prompt: fight}
  - fight: {in: arrakeen, between: [emperor, atreides]}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat}
  - tleilaxu face-dance
  - expect:
      tleilaxu: {face-dancers: [wykk, blin], revealed-face-dancers: [thufir-hawat]}
