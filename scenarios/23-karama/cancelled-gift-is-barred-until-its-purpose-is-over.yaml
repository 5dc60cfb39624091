title: After a Karama stops the Emperor's gift, none of any size follows until the card, shipment turn, battle or phase is over
cites:
  - karama.cancel.emperor-gift: faq-2020 p7
start:
  game: basic
  factions: {guild: 8, emperor: 11, harkonnen: 14, atreides: 17}
  deal:
    hands: {harkonnen: [karama, kulon]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - guild ally: emperor
  - emperor ally: guild
branches:
  a card:
    - until: {prompt: bid, faction: guild}
    - emperor give: 5
    - harkonnen karama: {cancel: emperor-gift}
    - emperor give: 1
      refused: karama.cancel.emperor-gift
    - guild bid: 1
    - emperor give: 6
      refused: karama.cancel.emperor-gift
    - emperor pass
    - harkonnen pass
    - atreides pass
    - emperor give: 5
    - expect:
        public: {phase: bidding}
        guild: {spice: 9}  # 5 - 1 + 5
        emperor: {spice: 6}  # 10 + 1 - 5
  ordinary help with that card is allowed:
    - until: {prompt: bid, faction: guild}
    - emperor give: 5
    - harkonnen karama: {cancel: emperor-gift}
    - emperor permit: {spice: 2}
    - guild bid: {spice: 7, ally: 2}
    - emperor pass
    - harkonnen pass
    - atreides pass
    - expect:
        guild: {spice: 0}
  a shipment turn:
    - until: {phase: shipment, faction: guild}
    - emperor give: 5
    - harkonnen karama: {cancel: emperor-gift}
    - guild ship: {forces: 2, to: sietch-tabr}
    - emperor give: 5
      refused: karama.cancel.emperor-gift
    - guild done
    - emperor give: 5
    - expect:
        public: {phase: shipment}
        guild: {spice: 9}  # 5 - 1 + 5
  a battle:
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 2, to: arrakeen}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: tueks-sietch}
    - until: {phase: battle, faction: guild}
    - guild fight: {in: tueks-sietch, against: harkonnen}
    - emperor give: 5
    - harkonnen karama: {cancel: emperor-gift}
    - guild plan: {leader: staban-tuek}
    - emperor give: 5
      refused: karama.cancel.emperor-gift
    - harkonnen plan: {leader: umman-kudu}
    - emperor give: 5
    - expect:
        public: {phase: battle}
        emperor: {spice: 5}
  otherwise the phase:
    - until: {phase: revival, faction: guild}
    - emperor give: 5
    - harkonnen karama: {cancel: emperor-gift}
    - guild done
    - emperor give: 5
      refused: karama.cancel.emperor-gift
    - until: {phase: shipment, faction: guild}
    - emperor give: 5
    - skip: cancel-emperor-gift
    - expect:
        guild: {spice: 10}
  a gift still waiting falls with the one that is stopped:
    - until: {phase: shipment, faction: guild}
    - emperor give: 5
    - emperor give: 4
    - harkonnen karama: {cancel: emperor-gift}
    - expect:
        guild: {spice: 5}
        emperor: {spice: 10}
