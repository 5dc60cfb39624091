title: In each Mentat Pause, and only then, the Tleilaxu may exchange one Face Dancer that they hold, and nobody sees either card
cites:
  - face-dancers.exchange
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, tleilaxu: 14}
  deal:
    traitors: {emperor: [duncan-idaho]}
    face-dancers: [bashar, burseg, caid, thufir-hawat, caid]
steps:
  - until: {phase: shipment, faction: tleilaxu}
branches:
  not in another phase:
    - tleilaxu exchange-face-dancer: caid
      refused: face-dancers.exchange
  not a card that they do not hold:
    - until: mentat
    - tleilaxu exchange-face-dancer: zoal
      refused: face-dancers.exchange
  not by another faction:
    - until: mentat
    - emperor exchange-face-dancer: duncan-idaho
      refused: face-dancers.exchange
  they need not:
    - until: {turn: 2, phase: storm}
    - expect:
        tleilaxu: {face-dancers: [bashar, burseg, caid]}
  others know that they do, and no more:
    - until: mentat
    - tleilaxu exchange-face-dancer: caid
    - until: {prompt: cancel-tleilaxu-face-dancer}
    - expect:
        emperor: {prompt.factions: [emperor, atreides], factions.tleilaxu: {face-dancers: hidden, revealed-face-dancers: []}}
  again in the next turn, when the card put back may return:
    - until: mentat
    - tleilaxu exchange-face-dancer: caid
    - tleilaxu exchange-face-dancer: thufir-hawat
      refused: face-dancers.exchange
    - until: {turn: 2, phase: mentat}
    - tleilaxu exchange-face-dancer: bashar
    - expect:
        tleilaxu: {face-dancers: [burseg, thufir-hawat, caid]}
  the new card works:
    - until: mentat
    - tleilaxu exchange-face-dancer: caid
    - until: {turn: 2, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: arrakeen, against: atreides}
    - emperor plan: {leader: caid}
    - atreides plan: {leader: thufir-hawat}
    - tleilaxu face-dance
    - expect:
        atreides: {dead-leaders: [thufir-hawat]}
