title: Under cancellable a faction whose free revival is stopped pays for each force, up to the usual limit, for that turn alone
cites:
  - karama.cancel: faq-2020 p7
  - revival.paid: rulebook p9
from: ../openings/four-factions-have-forces-in-the-tanks-advanced.yaml
rulings: {karama-unlisted-advantages: cancellable}
deal:
  hands: {guild: [karama], atreides: [tleilaxu-ghola]}
steps:
  - until: {phase: revival, faction: atreides}
branches:
  it pays for all three:
    - atreides revive: {forces: 3}
    - guild karama: {cancel: free-revival}
    - expect:
        atreides: {tanks: 7, spice: 12}
    - atreides revive: {forces: 3}
    - atreides revive: {forces: 1}
      refused: revival.force-limit
    - expect:
        atreides: {tanks: 4, spice: 6}
  the next turn is free again:
    - atreides revive: {forces: 2}
    - guild karama: {cancel: free-revival}
    - until: {turn: 3, phase: revival, faction: atreides}
    - atreides revive: {forces: 2}
    - expect:
        atreides: {tanks: 5, spice: 14}  # 2 from Arrakeen
  a paid force cannot be stopped:
    - atreides revive: {forces: 2}
    - atreides revive: {forces: 1}
    - guild karama: {cancel: free-revival}
      refused: karama.cancel
  nor can a card:
    - atreides tleilaxu-ghola: {forces: 5}
    - guild karama: {cancel: free-revival}
      refused: karama.immune.victory
