title: Distrans gives a Karama or a Richese card, to an ally or as a fourth card, in any phase
cites:
  - distrans.give: choam-richese p5
  - distrans.timing: choam-richese p5
start:
  game: basic
  factions: {emperor: 8, guild: 11, richese: 14}
  deal:
    hands: {emperor: [karama], guild: [shield]}
    treachery: [kulon, hajr]
    spice: [red-chasm, shai-hulud]
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 1
  - guild pass
  - richese pass
  - until: {prompt: bid, faction: guild}
  - guild bid: 1
  - until: {prompt: bid, faction: guild}
  - guild bid: 1
  - until: {turn: 2, prompt: nexus}
  - emperor ally: richese
  - richese ally: emperor
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: silent}
  - emperor bid: 1
branches:
  a fourth card in revival:
    - until: {prompt: revival}
    - emperor distrans: {card: karama, to: guild}
    - expect:
        guild: {hand: [shield, kulon, hajr, karama]}
        emperor: {hand: [ornithopter], spice: 10}
        richese: {factions.guild.hand: hidden}
  to the ally in the mentat pause:
    - until: mentat
    - emperor distrans: {card: ornithopter, to: richese}
    - expect:
        richese: {hand-size: 2}
        emperor: {hand: [karama]}
  in the storm phase:
    - until: {turn: 3, phase: storm}
    - emperor distrans: {card: ornithopter, to: guild}
    - expect:
        guild: {hand: [shield, kulon, hajr, ornithopter]}
  to the opponent in a battle:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: tueks-sietch}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: tueks-sietch, against: guild}
    - emperor distrans: {card: karama, to: guild}
    - expect:
        guild: {hand-size: 4}
        public: {discards.treachery: distrans}
