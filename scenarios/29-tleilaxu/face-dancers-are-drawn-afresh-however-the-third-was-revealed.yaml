title: A new set follows the third Face Dancer although no force is brought, and its leader was killed or won by a traitor
cites:
  - face-dancers.new-set
from: ../openings/two-face-dancers-are-revealed.yaml
deal:
  hands: {guild: [poison-tooth]}
  traitors: {guild: [duncan-idaho]}
  face-dancers: [zoal, wykk, blin]
branches:
  its leader was killed:
    - guild plan: {leader: staban-tuek, dial: 1, weapon: poison-tooth}
    - guild poison-tooth
    - tleilaxu face-dance
    - expect:
        tleilaxu: {face-dancers: [zoal, wykk, blin], revealed-face-dancers: []}
  it won by a traitor:
    - guild plan: {leader: staban-tuek}
    - guild call-traitor
    - tleilaxu face-dance
    - expect:
        tleilaxu: {face-dancers: [zoal, wykk, blin], revealed-face-dancers: []}
