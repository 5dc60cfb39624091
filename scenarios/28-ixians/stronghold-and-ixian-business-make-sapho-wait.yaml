title: Juice of Sapho is not played while an Ixian procedure is unresolved, and moves none of them
cites:
  - ixians.sapho
from: ../openings/sapho-is-bought-beside-the-ixians.yaml
branches:
  the chance of Technology:
    - until: {prompt: technology}
    - emperor juice-of-sapho: {mode: first, scope: bidding}
      refused: ixians.sapho
  a swap that a Karama may still stop:
    - ixians technology: karama
    - until: {prompt: cancel-ixian-technology}
    - emperor juice-of-sapho: {mode: first, scope: bidding}
      refused: ixians.sapho
  the holder goes first, and Technology still comes before its bid:
    - until: {prompt: bid}
    - emperor juice-of-sapho: {mode: first, scope: bidding}
    - emperor bid: 1
    - ixians pass
    - richese pass
    - ixians technology: karama
    - expect:
        ixians: {auction.card: karama, prompt: {name: bid, factions: [emperor]}}
  a Cyborg move that a Karama may still stop:
    - until: {phase: shipment, faction: ixians}
    - ixians move: {forces: {elite: 1}, from: hidden-mobile-stronghold, to: wind-pass@15}
    - until: {prompt: cancel-ixian-movement}
    - emperor juice-of-sapho: {mode: first, scope: shipment}
      refused: ixians.sapho
  the stronghold's move:
    - until: {turn: 2, prompt: move-stronghold}
    - emperor juice-of-sapho: {mode: first, scope: shipment}
      refused: ixians.sapho
    - ixians move-stronghold: {route: [wind-pass@15]}
    - until: {prompt: cancel-ixian-stronghold}
    - emperor juice-of-sapho: {mode: first, scope: shipment}
      refused: ixians.sapho
  the look at the row:
    - until: {turn: 2, prompt: nexus}
    - until: {prompt: cancel-ixian-bidding}
    - emperor juice-of-sapho: {mode: first, scope: bidding}
      refused: ixians.sapho
    - until: {prompt: put-back}
    - emperor juice-of-sapho: {mode: first, scope: bidding}
      refused: ixians.sapho
  their ally's replacement:
    - until: {turn: 2, prompt: nexus}
    - ixians ally: richese
    - richese ally: ixians
    - until: {prompt: bid, faction: richese}
    - richese bid: 1
    - until: {prompt: replace-card}
    - emperor juice-of-sapho: {mode: first, scope: bidding}
      refused: ixians.sapho
    - richese replace-card
    - until: {prompt: cancel-ixian-ally-card}
    - emperor juice-of-sapho: {mode: first, scope: bidding}
      refused: ixians.sapho
