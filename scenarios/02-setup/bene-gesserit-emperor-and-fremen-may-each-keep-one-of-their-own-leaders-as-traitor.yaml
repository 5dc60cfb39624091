title: The Bene Gesserit, the Emperor and the Fremen may each keep one of their own leaders as traitor
cites:
  - setup.traitor-own-leader: rulebook p6
  - setup.traitor-choice: rulebook p6
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 8, emperor: 11, fremen: 14}
  deal:
    traitors: {bene-gesserit: [stilgar, caid, chani, alia], emperor: [otheym, bashar], fremen: [burseg, hasimir-fenring, jamis]}
steps:
  - until: traitors
  - bene-gesserit keep-traitor: alia
  - emperor keep-traitor: bashar
  - fremen keep-traitor: jamis
  - expect:
      bene-gesserit: {traitors: [alia]}
      emperor: {traitors: [bashar], factions.fremen.traitors: hidden}
      fremen: {traitors: [jamis]}
