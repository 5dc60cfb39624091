title: A worthless card backs an overbid, halves anyone's shipment and cancels in a battle, and two serve in one turn
cites:
  - bene-gesserit.worthless-as-karama: rulebook p18
start:
  game: advanced
  factions: {bene-gesserit: 8, atreides: 11, guild: 14}
  deal:
    hands: {bene-gesserit: [kulon]}
    treachery: [trip-to-gamont]
steps:
  - until: {prompt: bid, faction: bene-gesserit}
branches:
  an overbid:
    - bene-gesserit bid: 9
    - atreides pass
    - guild pass
    - expect:
        bene-gesserit: {hand: [trip-to-gamont], spice: 5}
  another faction's shipment:
    - until: {phase: shipment, faction: atreides}
    - bene-gesserit karama: {ship: atreides, with: kulon}
    - atreides ship: {forces: 4, to: carthag}
    - expect:
        atreides: {spice: 8}
        guild: {spice: 5}
  their own shipment, then a cancel:
    - bene-gesserit bid: 1
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit karama: {ship: bene-gesserit, with: kulon}
    - bene-gesserit ship: {forces: 4, to: arrakeen}
    - expect:
        bene-gesserit: {spice: 2}  # 5 - 1 - 2
    - until: {prompt: fight}
    - bene-gesserit fight: {in: arrakeen, against: atreides}
    - atreides prescience: leader
    - bene-gesserit karama: {cancel: prescience, with: trip-to-gamont}
    - expect:
        public: {prompt.name: plan}
        bene-gesserit: {hand: []}
