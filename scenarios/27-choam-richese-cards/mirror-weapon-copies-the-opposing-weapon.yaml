title: Mirror Weapon acts as the opponent's weapon against the opponent's defense
cites:
  - mirror-weapon.copies
  - richese-cards.discarded-after-battle
from: ../openings/richese-sells-mirror-weapon-to-the-emperor.yaml
steps:
  - emperor plan: {leader: burseg, weapon: mirror-weapon, defense: snooper}
branches:
  poison against the wrong defense:
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas, defense: shield}
    - expect:
        public: {battle.winner: emperor}
        harkonnen: {dead-leaders: [feyd-rautha]}
        emperor: {dead-leaders: [], hand: [snooper], spice: 15}  # 9 + 6
  poison against a snooper:
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas, defense: snooper}
    - expect:
        public: {battle.winner: harkonnen}
        harkonnen: {dead-leaders: []}
  a projectile kills both:
    - harkonnen plan: {leader: feyd-rautha, weapon: crysknife, defense: snooper}
    - expect:
        harkonnen: {dead-leaders: [feyd-rautha]}
        emperor: {dead-leaders: [burseg]}
  a projectile against a shield:
    - harkonnen plan: {leader: feyd-rautha, weapon: crysknife, defense: shield}
    - expect:
        harkonnen: {dead-leaders: []}
        emperor: {dead-leaders: [burseg]}
  no weapon:
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        public: {battle.winner: harkonnen}
        harkonnen: {dead-leaders: []}
  a worthless card:
    - harkonnen plan: {leader: feyd-rautha, weapon: kulon}
    - expect:
        public: {battle.winner: harkonnen}
        harkonnen: {dead-leaders: []}
  kept after a win by a traitor:
    - harkonnen plan: {leader: umman-kudu}
    - emperor call-traitor
    - expect:
        emperor: {hand: [snooper, mirror-weapon]}
