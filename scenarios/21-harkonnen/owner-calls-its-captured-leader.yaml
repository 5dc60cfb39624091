title: A captive's own faction may call it as a traitor, and only a holder of its card
cites:
  - harkonnen.capture.traitor: rulebook p17
from: ../openings/harkonnen-hold-staban-tuek.yaml
deal:
  traitors: {guild: [staban-tuek], emperor: [feyd-rautha], harkonnen: [guild-rep]}
branches:
  its owner holds the card:
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 2, to: tueks-sietch}
    - until: battle
    - harkonnen fight: {in: tueks-sietch, against: guild}
    - harkonnen plan: {leader: staban-tuek}
    - guild plan: {leader: soo-soo-sook}
    - guild call-traitor
    # 9 - 1 + 5.
    - expect:
        guild: {battle.winner: guild, dead-leaders: [staban-tuek], spice: 13}
    - expect:
        harkonnen: {captives: [], tanks: 4}
  both sides are betrayed:
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 2, to: tueks-sietch}
    - until: battle
    - harkonnen fight: {in: tueks-sietch, against: guild}
    - harkonnen plan: {leader: staban-tuek}
    - guild plan: {leader: guild-rep}
    - harkonnen call-traitor
    - guild call-traitor
    - expect:
        guild: {board.tueks-sietch: {guild: 0, harkonnen: 0}, dead-leaders: [staban-tuek, guild-rep]}
        harkonnen: {captives: [], dead-leaders: []}
  a Harkonnen leader's card does not serve:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: tueks-sietch}
    - until: battle
    - harkonnen fight: {in: tueks-sietch, against: emperor}
    - harkonnen plan: {leader: staban-tuek}
    - emperor plan: {leader: bashar}
    - emperor call-traitor:
      refused: battle.traitor.call
    - expect:
        public: {battle.winner: harkonnen}
