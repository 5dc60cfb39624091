title: After naming its leader to Prescience a side still chooses its dial and cards freely
cites:
  - battle.unfixed-elements: rulebook p23
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11, emperor: 14}
  deal:
    hands: {guild: [crysknife]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 4, to: tueks-sietch}  # Atreides 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides prescience: leader
  - guild disclose: esmar-tuek
  - atreides plan: {leader: gurney-halleck}
  - guild plan: {leader: staban-tuek}
    refused: [battle.unfixed-elements, atreides.prescience]
branches:
  a weapon:
    - guild plan: {leader: esmar-tuek, weapon: crysknife}
    - expect:
        public: {battle.winner: guild, factions.atreides.dead-leaders: [gurney-halleck]}
  a dial:
    - guild plan: {leader: esmar-tuek, dial: 2}
    - expect:
        public: {battle.winner: guild, factions.atreides.dead-leaders: []}
