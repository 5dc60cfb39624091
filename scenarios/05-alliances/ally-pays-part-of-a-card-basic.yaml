title: An ally may pay any part of a card's price, up to what it has offered (Basic)
cites:
  - alliance.fund-bid: rulebook p12
from: ../openings/atreides-and-harkonnen-are-allies-basic.yaml
deal:
  hands: {atreides: [kulon]}
  treachery: [lasgun]
steps:
  - until: {phase: bidding, faction: atreides}
  - atreides bid: {spice: 3, ally: 1}  # nothing is offered yet
    refused: alliance.fund-bid
  - harkonnen permit: {spice: 4}
  - atreides bid: {spice: 6, ally: 5}
    refused: alliance.fund-bid
  - atreides bid: {spice: 3, ally: 4}
    refused: alliance.fund-bid
branches:
  part:
    - atreides bid: {spice: 6, ally: 2}
    - until: revival
    - expect:
        atreides: {spice: 6, hand: [kulon, lasgun]}
        harkonnen: {spice: 8}
        emperor: {spice: 16}
  all:
    - atreides bid: {spice: 4, ally: 4}
    - until: revival
    - expect:
        atreides: {spice: 10, hand: [kulon, lasgun]}
        harkonnen: {spice: 6}
        emperor: {spice: 14}
  none is needed:
    - atreides bid: 6
    - until: revival
    - expect:
        atreides: {spice: 4}
        harkonnen: {spice: 10}
  the bid is beaten:
    - atreides bid: {spice: 4, ally: 4}
    - harkonnen pass
    - guild bid: 5
    - until: revival
    - expect:
        atreides: {spice: 10, hand: [kulon]}
        harkonnen: {spice: 10}
        emperor: {spice: 15}
