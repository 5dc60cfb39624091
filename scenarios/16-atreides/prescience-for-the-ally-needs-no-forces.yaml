title: Prescience serves a defending ally in weapon, defense and dial, though the Atreides have no forces on the map
cites:
  - atreides.ally.prescience: rulebook p17
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
  deal:
    hands: {harkonnen: [crysknife, snooper]}
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
steps:
  - until: {phase: shipment, faction: atreides}
  # The second storm kills all ten.
  - atreides move: {forces: 10, from: arrakeen, to: cielago-north@2}
  - until: {turn: 2, prompt: nexus}
  - atreides ally: emperor
  - emperor ally: atreides
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: battle
  - harkonnen fight: {in: carthag, against: emperor}
branches:
  weapon:
    - atreides prescience: weapon
    - harkonnen disclose: crysknife
    - harkonnen plan: {leader: feyd-rautha}
      refused: [atreides.prescience, atreides.ally.prescience, battle.unfixed-elements]
    - expect:
        emperor: {battle.plans.harkonnen: {weapon: crysknife, defense: hidden}}
  defense:
    - atreides prescience: defense
    - harkonnen disclose: none
    - harkonnen plan: {leader: feyd-rautha, defense: snooper}
      refused: [atreides.prescience, atreides.prescience.none-answer, atreides.ally.prescience, battle.unfixed-elements]
    - expect:
        emperor: {battle.plans.harkonnen.defense: none}
  dial:
    - atreides prescience: dial
    - harkonnen disclose: 3
    - harkonnen plan: {leader: feyd-rautha, dial: 2}
      refused: [atreides.prescience, atreides.ally.prescience, battle.unfixed-elements]
    - expect:
        emperor: {battle.plans.harkonnen.dial: 3}
        public: {battle.plans.harkonnen.dial: hidden}
