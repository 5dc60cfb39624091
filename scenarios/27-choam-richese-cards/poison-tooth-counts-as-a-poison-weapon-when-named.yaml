title: Poison Tooth answers to its name and to poison weapons, and to no other kind
cites:
  - choam-richese.voice-by-name: ix-tleilaxu p11
start:
  game: [basic, advanced]
  decks: [base, choam-richese]
  factions: {harkonnen: 8, bene-gesserit: 11}
  deal:
    hands: {harkonnen: [poison-tooth, artillery-strike], bene-gesserit: [truthtrance]}
steps:
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: habbanya-sietch}
  - until: {turn: 2, phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: habbanya-sietch}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: habbanya-sietch, against: bene-gesserit}
branches:
  forbidden as poison, unlike artillery:
    - bene-gesserit voice: {must-not: poison-weapon}
    - harkonnen plan: {leader: feyd-rautha, weapon: poison-tooth}
      refused: choam-richese.voice-by-name
    - harkonnen plan: {leader: feyd-rautha, weapon: artillery-strike}
    - expect:
        public: {prompt.factions: [bene-gesserit]}
  demanded as poison:
    - bene-gesserit voice: {must: poison-weapon}
    - harkonnen plan: {leader: feyd-rautha, weapon: artillery-strike}
      refused: choam-richese.voice-by-name
    - harkonnen plan: {leader: feyd-rautha, weapon: poison-tooth}
    - expect:
        public: {prompt.factions: [bene-gesserit]}
  forbidden by name:
    - bene-gesserit voice: {must-not: poison-tooth}
    - harkonnen plan: {leader: feyd-rautha, weapon: poison-tooth}
      refused: choam-richese.voice-by-name
  not forbidden as a projectile:
    - bene-gesserit voice: {must-not: projectile-weapon}
    - harkonnen plan: {leader: feyd-rautha, weapon: poison-tooth}
    - expect:
        public: {prompt.factions: [bene-gesserit]}
  held as a poison weapon:
    - bene-gesserit truthtrance: {ask: harkonnen, whether: {holds: poison-weapon}}
    - harkonnen answer: no
      refused: card.truthtrance
  promised not to be played as one:
    - bene-gesserit truthtrance: {ask: harkonnen, whether: {will-play: poison-weapon}}
    - harkonnen answer: no
    - harkonnen plan: {leader: feyd-rautha, weapon: poison-tooth}
      refused: card.truthtrance.binding
