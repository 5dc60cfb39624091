title: The Voice serves a defending ally, with no forces on the map, and binds only the opponent
cites:
  - bene-gesserit.ally.voice: rulebook p18
  - bene-gesserit.voice.compliance: rulebook p18
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 8, harkonnen: 11, emperor: 14}
  deal:
    hands: {harkonnen: [snooper, chaumas], emperor: [chaumurky]}
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
steps:
  - until: {phase: shipment, faction: bene-gesserit}
  # The second storm kills their one force.
  - bene-gesserit move: {forces: 1, from: polar-sink, to: cielago-north@2}
  - until: {turn: 2, prompt: nexus}
  - bene-gesserit ally: emperor
  - emperor ally: bene-gesserit
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: battle
  - harkonnen fight: {in: carthag, against: emperor}
branches:
  an order to play:
    - bene-gesserit voice: {must: poison-weapon}
    - harkonnen plan: {leader: feyd-rautha}
      refused: bene-gesserit.voice.compliance
    - emperor plan: {leader: caid}
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
    - expect:
        public: {factions.emperor.dead-leaders: [caid]}
  an order not to play:
    - bene-gesserit voice: {must-not: poison-weapon}
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
      refused: bene-gesserit.voice.compliance
    - emperor plan: {leader: caid, weapon: chaumurky}
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        public: {battle.winner: emperor}
  not in the ally's own voice:
    - emperor voice: {must: poison-weapon}
      refused: [bene-gesserit.voice, bene-gesserit.ally.voice]
