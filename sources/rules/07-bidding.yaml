# The fields are described in ../README.md. All wording is our own paraphrase.
format: 1
topic: Bidding

rules:
  - id: bidding.declare-hands
    says: >-
      The size of every hand is announced as the phase opens and stays public until it closes.
    applies: both
    sources:
      - {doc: rulebook, page: 8, section: "Declaration", evidence: inferred, via: "Quintine/Dune:docs/AUCTION_TIME_LIMIT.md"}
      - {doc: rulebook, page: 12, section: "Secrecy", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: bidding.hand-limit
    says: >-
      A hand may never exceed four treachery cards (eight for the Harkonnen).
    applies: both
    sources:
      - {doc: rulebook, page: 8, section: "Declaration", evidence: inferred, via: "Quintine/Dune:docs/AUCTION_TIME_LIMIT.md"}

  - id: bidding.full-hand-passes
    says: >-
      A faction at its hand limit cannot bid, and this includes one that fills its hand part-way
      through the phase.
    applies: both
    sources:
      - {doc: rulebook, page: 8, section: "Declaration", evidence: inferred, via: "Quintine/Dune:docs/AUCTION_TIME_LIMIT.md"}

  - id: bidding.deal
    says: >-
      As many cards as there are factions with room in hand are dealt face down in a row. The number
      is not changed afterwards, and with no such faction the phase is skipped.
    applies: both
    sources:
      - {doc: rulebook, page: 8, section: "Dealer", evidence: inferred, via: "Quintine/Dune:docs/AUCTION_TIME_LIMIT.md"}

  - id: bidding.one-at-a-time
    says: >-
      The cards are sold unseen, singly, in the order dealt; one faction may buy several.
    applies: both
    sources:
      - {doc: rulebook, page: 8, section: "Auction", evidence: inferred, via: "Quintine/Dune:docs/AUCTION_TIME_LIMIT.md"}

  - id: bidding.first-opener
    says: >-
      The first card is opened by the first player or, if that hand is full, by the next faction in
      storm order that has room.
    applies: both
    sources:
      - {doc: rulebook, page: 8, section: "Auction", evidence: inferred, via: "Quintine/Dune:docs/AUCTION_TIME_LIMIT.md"}

  - id: bidding.raise-or-pass
    says: >-
      Going round in storm order, each eligible faction passes or names a whole number that is at
      least 1 and above the standing bid.
    applies: both
    sources:
      - {doc: rulebook, page: 8, section: "Auction", evidence: inferred, via: "Quintine/Dune:docs/AUCTION_TIME_LIMIT.md"}

  - id: bidding.reenter
    says: >-
      A pass does not drop a faction from the auction: it may bid on the same card if the turn comes
      back to it.
    applies: both
    sources:
      - {doc: faq-2020, page: 2, evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: community, via: "LironCareto/DuneDynamicRulebook:index.html"}

  - id: bidding.sale
    says: >-
      The card is sold once every other eligible faction has passed in succession after a bid. The
      bidder pays that amount to the bank (or the Emperor) and takes the card without showing it.
    applies: both
    sources:
      - {doc: rulebook, page: 8, section: "Auction", evidence: inferred, via: "Quintine/Dune:docs/AUCTION_TIME_LIMIT.md"}

  - id: bidding.bid-limit
    says: >-
      A bid cannot exceed the bidder's own spice plus what its ally has offered, unless the bidder holds a Karama. That
      exception yields to `kull-wahad.no-overbid`.
    applies: both
    sources:
      - {doc: rulebook, page: 8, section: "Bid Limit", evidence: inferred, via: "Quintine/Dune:docs/AUCTION_TIME_LIMIT.md"}

  - id: bidding.next-opener
    says: >-
      Each later card is opened by the first eligible faction after the one that opened the previous
      card, whoever bought it.
    applies: both
    sources:
      - {doc: rulebook, page: 8, section: "Next Starting Bidder", evidence: inferred, via: "Quintine/Dune:docs/AUCTION_TIME_LIMIT.md"}

  - id: bidding.all-pass
    says: >-
      If nobody bids on a card, the phase ends and that card and all behind it return to the top of
      the deck in their original order.
    applies: both
    sources:
      - {doc: rulebook, page: 8, section: "End of Bidding", evidence: inferred, via: "Quintine/Dune:docs/AUCTION_TIME_LIMIT.md"}
      - {doc: community, section: "1.04.09", via: "ralf-boltshauser/dune-bench:numbered_rules/1.md"}

  - id: bidding.end
    says: >-
      The phase also ends when the row has been sold.
    applies: both
    sources:
      - {doc: rulebook, page: 8, section: "End of Bidding", evidence: inferred, via: "Quintine/Dune:docs/AUCTION_TIME_LIMIT.md"}

  - id: bidding.time-limit
    says: >-
      Staying silent for ten seconds after the previous player has acted counts as a pass.
    applies: both
    enforced: false
    why: >-
      It depends on a clock at the table, not on the state of the game.
    sources:
      - {doc: rulebook, page: 8, section: "Time Limit", evidence: reported, via: "Quintine/Dune:docs/AUCTION_TIME_LIMIT.md"}
      - {doc: revised-2.3, page: 6, section: "Time Limit", evidence: reported, via: "Quintine/Dune:docs/AUCTION_TIME_LIMIT.md"}
