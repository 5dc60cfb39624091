title: The Nullentropy Box works in any phase and on any faction's turn
cites:
  - nullentropy-box.search
  - nullentropy-box.shuffle
from: ../openings/richese-sells-the-nullentropy-box-to-the-atreides.yaml
branches:
  a rival's shipment turn:
    - until: {phase: shipment, faction: emperor}
    - atreides nullentropy-box
    - atreides take-card: baliset
    - expect:
        atreides: {hand: [lasgun, baliset]}
        public: {discards: {treachery: nullentropy-box, size: 2}}
        choam: {factions.atreides.hand: hidden}
  a battle:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
    - until: {phase: battle, faction: atreides}
    - atreides fight: {in: arrakeen, against: emperor}
    - atreides nullentropy-box
    - atreides take-card: baliset
    - expect:
        atreides: {hand: [lasgun, baliset]}
        public: {discards: {treachery: nullentropy-box, size: 2}}
        choam: {factions.atreides.hand: hidden}
    - atreides plan: {leader: thufir-hawat, weapon: baliset}
    - expect:
        public: {prompt.factions: [emperor]}
  the mentat pause:
    - until: mentat
    - atreides nullentropy-box
    - atreides take-card: baliset
    - expect:
        atreides: {hand: [lasgun, baliset]}
        public: {discards: {treachery: nullentropy-box, size: 2}}
        choam: {factions.atreides.hand: hidden}
  the storm phase:
    - until: {turn: 2, phase: storm}
    - atreides nullentropy-box
    - atreides take-card: baliset
    - expect:
        atreides: {hand: [lasgun, baliset]}
        public: {discards: {treachery: nullentropy-box, size: 2}}
        choam: {factions.atreides.hand: hidden}
  an auction:
    - until: {turn: 2, prompt: bid}
    - atreides nullentropy-box
    - atreides take-card: baliset
    - expect:
        atreides: {hand: [lasgun, baliset]}
        public: {discards: {treachery: nullentropy-box, size: 2}}
        choam: {factions.atreides.hand: hidden}
