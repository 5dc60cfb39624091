title: A defender's dial and spice must add up too, and come from its own purse
cites:
  - battle.advanced.dial: rulebook p13
  - battle.advanced.spice-in-plan: rulebook p13
  - battle.advanced.spice-paid: rulebook p13
start:
  game: advanced
  factions: {atreides: 8, guild: 11, harkonnen: 14}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 8, from: arrakeen, to: imperial-basin@10}
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 4, to: imperial-basin@10}
  - until: {prompt: fight}
  - atreides fight: {in: imperial-basin, against: guild}
  - guild plan: {leader: staban-tuek, dial: 2.5}
    refused: battle.advanced.dial
  - guild plan: {leader: staban-tuek, dial: 0.5, spice: 1}
    refused: battle.advanced.dial
  - guild plan: {leader: staban-tuek, dial: 3, spice: 1}
    refused: battle.advanced.dial
  - guild plan: {leader: staban-tuek, dial: 3, spice: 2}
    refused: battle.advanced.spice-in-plan
  - guild plan: {leader: staban-tuek, dial: 2.5, spice: 1}
  - expect:
      atreides: {battle.plans.guild.spice: hidden}
  - atreides plan: {leader: dr-wellington-yueh, dial: 8, spice: 8}
  - expect:
      public: {battle.winner: atreides}
      atreides: {spice: 2, tanks: 8}
      guild: {spice: 0}
      harkonnen: {spice: 10}
