title: The copy meets the opponent's defense and not its own player's, whichever the kind of weapon and whether or not its leader lives
cites:
  - mirror-weapon.copies
from: ../openings/richese-sells-mirror-weapon-to-the-emperor.yaml
branches:
  poison, with its own snooper:
    - emperor plan: {leader: caid, weapon: mirror-weapon, defense: snooper}
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
    - expect:
        public: {factions.emperor.dead-leaders: [], factions.harkonnen.dead-leaders: [feyd-rautha]}
  poison, against a snooper:
    - emperor plan: {leader: caid, weapon: mirror-weapon}
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas, defense: snooper}
    - expect:
        public: {factions.emperor.dead-leaders: [caid], factions.harkonnen.dead-leaders: []}
  poison, against a shield:
    - emperor plan: {leader: caid, weapon: mirror-weapon}
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas, defense: shield}
    - expect:
        public: {factions.emperor.dead-leaders: [caid], factions.harkonnen.dead-leaders: [feyd-rautha]}
  a projectile, against a shield:
    - emperor plan: {leader: caid, weapon: mirror-weapon, defense: snooper}
    - harkonnen plan: {leader: feyd-rautha, weapon: crysknife, defense: shield}
    - expect:
        public: {factions.emperor.dead-leaders: [caid], factions.harkonnen.dead-leaders: []}
  a projectile, against a snooper:
    - emperor plan: {leader: caid, weapon: mirror-weapon}
    - harkonnen plan: {leader: feyd-rautha, weapon: crysknife, defense: snooper}
    - expect:
        public: {factions.emperor.dead-leaders: [caid], factions.harkonnen.dead-leaders: [feyd-rautha]}
