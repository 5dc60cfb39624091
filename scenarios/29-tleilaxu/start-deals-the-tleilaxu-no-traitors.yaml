title: The Tleilaxu are dealt no traitor cards, and set-up does not wait for them to keep one
cites:
  - tleilaxu.no-traitors
start:
  game: [basic, advanced]
  factions: {tleilaxu: 8, emperor: 11}
  deal:
    traitors: {emperor: [wykk]}
    face-dancers: [bashar, burseg, caid]
steps:
  - until: {prompt: keep-traitor}
  - expect:
      tleilaxu: {traitor-choices: [], prompt.factions: [emperor]}
  - tleilaxu keep-traitor: bashar
    refused: tleilaxu.no-traitors
  - emperor keep-traitor: wykk
  - expect:
      tleilaxu: {turn: 1, phase: storm, traitors: []}
      emperor: {traitors: [wykk]}
