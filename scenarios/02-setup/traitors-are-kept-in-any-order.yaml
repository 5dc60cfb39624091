title: Traitors are kept in any order, nobody's four change meanwhile, and the last choice closes the stage
cites:
  - setup.stage.traitors: rulebook p6
  - setup.traitor-choice: rulebook p6
  - setup.stages: rulebook p6
start:
  game: [basic, advanced]
  factions: {atreides: 8, bene-gesserit: 11, fremen: 14, harkonnen: 17}
  deal:
    traitors:
      atreides: [stilgar, alia, feyd-rautha, duncan-idaho]
      bene-gesserit: [chani, jamis, otheym, thufir-hawat]
      fremen: [lady-jessica, gurney-halleck, wanna-yueh, umman-kudu]
      harkonnen: [beast-rabban, shadout-mapes, mother-ramallo, piter-de-vries]
steps:
  - until: traitors
branches:
  against the seating:
    - fremen keep-traitor: umman-kudu
    - expect:
        public: {phase: traitors, prompt.factions: [atreides, bene-gesserit]}
        fremen: {traitors: [umman-kudu], traitor-choices: [], may: [], spice: 0}
        atreides: {traitor-choices: [stilgar, alia, feyd-rautha, duncan-idaho], factions.fremen.traitors: hidden}
    - bene-gesserit keep-traitor: otheym
    - expect:
        public: {phase: traitors, prompt.factions: [atreides], board.arrakeen.atreides: 0}
    - atreides keep-traitor: alia
    - expect:
        public: {phase: forces}
        atreides: {traitors: [alia]}
        bene-gesserit: {traitors: [otheym], factions.atreides.traitors: hidden}
  with the seating:
    - atreides keep-traitor: stilgar
    - bene-gesserit keep-traitor: thufir-hawat
    - expect:
        public: {phase: traitors, prompt.factions: [fremen]}
    - fremen keep-traitor: gurney-halleck
    - expect:
        public: {phase: forces}
        atreides: {traitors: [stilgar]}
        fremen: {traitors: [gurney-halleck]}
