title: The Nullentropy Box is played in any phase
cites:
  - nullentropy-box.search
from: ../openings/richese-sells-the-nullentropy-box-to-the-atreides.yaml
branches:
  storm:
    - until: {turn: 2, phase: storm}
    - atreides nullentropy-box
    - atreides take-card: kulon
    - expect:
        atreides: {hand: [lasgun, kulon], phase: storm}
        emperor: {spice: 11}
  spice-blow:
    - until: {turn: 2, phase: spice-blow}
    - atreides nullentropy-box
    - atreides take-card: kulon
    - expect:
        atreides: {hand: [lasgun, kulon], phase: spice-blow}
        emperor: {spice: 11}
  charity:
    - until: {turn: 2, phase: charity}
    - atreides nullentropy-box
    - atreides take-card: kulon
    - expect:
        atreides: {hand: [lasgun, kulon], phase: charity}
        emperor: {spice: 11}
  bidding:
    - until: {turn: 2, phase: bidding}
    - atreides nullentropy-box
    - atreides take-card: kulon
    - expect:
        atreides: {hand: [lasgun, kulon], phase: bidding}
        emperor: {spice: 11}
  revival:
    - until: {turn: 2, phase: revival}
    - atreides nullentropy-box
    - atreides take-card: kulon
    - expect:
        atreides: {hand: [lasgun, kulon], phase: revival}
        emperor: {spice: 11}
  shipment:
    - until: {turn: 2, phase: shipment}
    - atreides nullentropy-box
    - atreides take-card: kulon
    - expect:
        atreides: {hand: [lasgun, kulon], phase: shipment}
        emperor: {spice: 11}
  battle:
    - until: {turn: 2, phase: battle}
    - atreides nullentropy-box
    - atreides take-card: kulon
    - expect:
        atreides: {hand: [lasgun, kulon], phase: battle}
        emperor: {spice: 11}
  collection:
    - until: {turn: 2, phase: collection}
    - atreides nullentropy-box
    - atreides take-card: kulon
    - expect:
        atreides: {hand: [lasgun, kulon], phase: collection}
        emperor: {spice: 11}
  mentat:
    - until: {turn: 2, phase: mentat}
    - atreides nullentropy-box
    - atreides take-card: kulon
    - expect:
        atreides: {hand: [lasgun, kulon], phase: mentat}
        emperor: {spice: 11}
