title: Under stands-for-the-turn neither new ally can break the alliance until a Nexus of a later turn
cites:
  - alliance.break: rulebook p12
start:
  game: advanced
  factions: {atreides: 8, harkonnen: 11, fremen: 14}
  rulings: {break-in-same-nexus: stands-for-the-turn}
  deal:
    spice: [broken-land, hagga-basin, shai-hulud, red-chasm, shai-hulud, old-gap, south-mesa, shai-hulud]
    storm: [2, 2]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: harkonnen
  - harkonnen ally: atreides
branches:
  in the Nexus that made it:
    - atreides break-alliance:
      refused: alliance.break
    - harkonnen break-alliance:
      refused: alliance.break
  in the second Nexus of that turn:
    - atreides done
    - harkonnen done
    - fremen done
    - atreides break-alliance:
      refused: alliance.break
  on the next turn:
    - atreides done
    - harkonnen done
    - fremen done
    - until: {prompt: nexus}
    - until: {turn: 3, prompt: nexus}
    - atreides break-alliance
    - atreides ally: fremen
    - fremen ally: atreides
    - expect:
        public: {factions.atreides.ally: fremen, factions.harkonnen.ally: none}
