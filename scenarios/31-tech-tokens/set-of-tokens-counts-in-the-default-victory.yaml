title: All three tokens count as a stronghold in the default victory, and two do not
cites:
  - tech-tokens.stronghold
  - victory.default-most-strongholds: rulebook p23
start:
  game: [basic, advanced]
  factions: {emperor: 8, tleilaxu: 11, atreides: 14}
  turns: 1
  modules: [tech-tokens]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: tueks-sietch}
  - emperor move: {forces: 1, from: tueks-sietch, to: pasty-mesa@5}
  - until: {phase: shipment, faction: tleilaxu}
  - tleilaxu ship: {forces: 1, to: tueks-sietch}
  - until: {phase: shipment, faction: atreides}
branches:
  Tuek's Sietch and three tokens beat Arrakeen:
    - atreides ship: {forces: 1, to: pasty-mesa@5}
    - until: battle
    - emperor fight: {in: tueks-sietch, against: tleilaxu}
    - emperor plan: {leader: hasimir-fenring}
    - tleilaxu plan: {leader: blin}
    - emperor fight: {in: pasty-mesa, against: atreides}
    - emperor plan: {leader: captain-aramsham}
    - atreides plan: {leader: duncan-idaho}
    - until: game-over
    - expect:
        public: {winners: [emperor], victory: default}
  Tuek's Sietch and two tokens only tie with it:
    - until: battle
    - emperor fight: {in: tueks-sietch, against: tleilaxu}
    - emperor plan: {leader: hasimir-fenring}
    - tleilaxu plan: {leader: blin}
    - until: game-over
    - expect:
        public: {winners: [emperor, atreides], victory: default}
