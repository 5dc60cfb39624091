title: A new set comes from the unused cards, so it holds nobody's traitor
notes: The new set is left open, so it takes the alphabetically first cards of the deck. Those before them are held as traitors.
cites:
  - face-dancers.new-set
from: ../openings/two-face-dancers-are-revealed.yaml
deal:
  face-dancers: [any, any, any]
  traitors:
    emperor: [bashar, cheap-hero]  # the second is turned down
    atreides: [beast-rabban]
    harkonnen: [blin, burseg, caid, captain-aramsham]
    guild: [captain-iakin-nefud]
steps:
  - guild plan: {leader: staban-tuek}
  - tleilaxu face-dance
  - expect:
      tleilaxu: {face-dancers: [cheap-hero, dr-wellington-yueh, duncan-idaho]}
