title: Each token of a holder of all three pays 3 spice, in its own phase and on every turn
cites:
  - tech-tokens.income: ix-tleilaxu p5
from: ../openings/emperor-holds-all-three-tech-tokens.yaml
branches:
  Axlotl Tanks, once for two revivals:
    - until: {turn: 2, phase: revival, faction: atreides}
    - atreides revive: 1
    - until: {phase: revival, faction: harkonnen}
    - harkonnen revive: 1
    - expect:
        emperor: {tech-income: 3}
    - until: shipment
    - expect:
        emperor: {spice: 11, tech-income: 0}
  Heighliners, once for two shipments, and again next turn:
    - until: {turn: 2, phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: arrakeen}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 4, to: carthag}
    - until: battle
    - expect:
        emperor: {spice: 11}
    - until: {turn: 3, phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: arrakeen}
    - until: battle
    - expect:
        emperor: {spice: 14}
  all three in one turn, Spice Production and Heighliners by the holder's own acts:
    - until: {turn: 2, prompt: bid, faction: emperor}
    - emperor bid: 8
    - until: {turn: 3, phase: charity, faction: emperor}
    - emperor claim-charity
    - until: bidding
    - expect:
        emperor: {spice: 5}  # 2 + 3
    - until: {phase: revival, faction: atreides}
    - atreides revive: 1
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: polar-sink}
    - until: battle
    - expect:
        emperor: {spice: 9}  # 5 + 3 - 2 + 3
  nothing untriggered:
    - until: {turn: 3, phase: storm}
    - expect:
        emperor: {spice: 8}
