# The fields are described in ../README.md. All wording is our own paraphrase.
format: 1
topic: Richese

rules:
  - id: richese.setup
    says: >-
      Richese begins with 5 spice, all 20 forces in reserves off-planet and none on the board. Its free revival is 2
      forces.
    applies: both
    sources:
      - {doc: choam-richese, page: 5, section: "Richese: At Start", evidence: inferred, via: "Quintine/Dune:docs/RICHESE_COMPONENTS.md"}
      - {doc: components, section: "Richese faction sheet", via: "ronaldossendrijver/treachery.online:Shared/Model/Skin.cs"}
      - {doc: choam-richese, section: "Richese: At Start", via: "accipiter117/My-Arrakis:docs/EXPANSION_PLAN.md"}

  - id: richese.leaders
    says: >-
      Richese's five leaders are ein-calimar (5), lady-helena (4), flinto-kinnis (3), haloa-rund (2) and talis-balt
      (2).
    applies: both
    sources:
      - {doc: choam-richese, page: 3, section: "Leader discs", evidence: reported, via: "Quintine/Dune:docs/CHOAM_RICHESE_LEADERS.md"}

  - id: richese.fremen-victory
    says: >-
      Richese is added to the factions whose presence in Tuek's Sietch denies the Fremen their special victory.
    applies: both
    sources:
      - {doc: choam-richese, page: 6, evidence: reported, via: "ndelangen/dunezone:content/gf9/expansion-judgements.json"}
      - {doc: choam-richese, section: "Richese: Fremen special victory", via: "Quintine/Dune:docs/RICHESE_NO_FIELD_RULES.md"}
      - {doc: components, section: "Richese faction sheet", via: "ronaldossendrijver/treachery.online:Shared/Model/Skin.cs"}
    open: [richese-tueks-in-basic]

  - id: richese.cache.contents
    says: >-
      Richese starts with a cache, apart from its hand and the deck, of one each of distrans, juice-of-sapho, karama,
      mirror-weapon, nullentropy-box, ornithopter, portable-snooper, residual-poison, semuta-drug and stone-burner.
      Cached cards cannot be played and do not count against the hand limit.
    applies: both
    sources:
      - {doc: choam-richese, page: 5, section: "Richese: At Start", evidence: reported, via: "Quintine/Dune:docs/RICHESE_COMPONENTS.md"}

  - id: richese.cache.one-per-round
    says: >-
      In each Bidding phase Richese must auction one cache card of its choice, and one card fewer than usual is dealt
      for ordinary bidding (never fewer than none). A phase that is skipped because every hand is full has no such
      auction.
    applies: both
    sources:
      - {doc: choam-richese, page: 5, section: "Richese: Bidding", evidence: inferred, via: "Quintine/Dune:docs/RICHESE_AUCTION_RULES.md"}
      - {doc: revised-2.3, page: 34, section: "Richese A", evidence: inferred, via: "Quintine/Dune:docs/RULE_DECISIONS.md"}
      - {doc: components, section: "Richese faction sheet", via: "ronaldossendrijver/treachery.online:Shared/Model/Skin.cs"}

  - id: richese.cache.first-or-last
    says: >-
      Before the ordinary cards are dealt (and so before the Ixians inspect them), Richese announces whether its cache
      card will be auctioned before all of them or after all of them.
    applies: both
    sources:
      - {doc: choam-richese, page: 5, section: "Richese: Bidding", evidence: inferred, via: "Quintine/Dune:docs/RICHESE_AUCTION_RULES.md"}
      - {doc: revised-2.3, page: 34, section: "Richese A", evidence: inferred, via: "Quintine/Dune:docs/RULE_DECISIONS.md"}
      - {doc: components, section: "Richese faction sheet", via: "ronaldossendrijver/treachery.online:Shared/Model/Skin.cs"}

  - id: richese.cache.reveal
    says: >-
      When its turn comes, Richese shows the chosen cache card to everyone and picks Once Around or Silent; ordinary
      bidding is not an option. A card announced as last is not shown until ordinary bidding is over.
    applies: both
    sources:
      - {doc: choam-richese, page: 5, section: "Richese: Bidding", evidence: inferred, via: "Quintine/Dune:docs/RICHESE_AUCTION_RULES.md"}
      - {doc: revised-2.3, page: 34, section: "Richese A", evidence: inferred, via: "Quintine/Dune:docs/RULE_DECISIONS.md"}
      - {doc: components, section: "Richese faction sheet", via: "ronaldossendrijver/treachery.online:Shared/Model/Skin.cs"}
      - {doc: community, section: "Cache position", via: "Quintine/Dune:docs/RICHESE_AUCTION_RULES.md"}

  - id: richese.cache.last-still-held
    says: >-
      A cache auction announced as last takes place even when ordinary bidding ends early because everyone passed.
    applies: both
    sources:
      - {doc: community, section: "Explicit source boundaries, 7", via: "Quintine/Dune:docs/RICHESE_AUCTION_RULES.md"}
    open: [cache-last-after-all-pass]

  - id: richese.cache.payment
    says: >-
      Another faction that wins a cache card pays Richese, not the Emperor. If Richese wins with a bid of its own, it
      pays the Emperor, or the Spice Bank if there is no Emperor.
    applies: both
    sources:
      - {doc: choam-richese, page: 5, section: "Richese: Bidding", evidence: reported, via: "Quintine/Dune:docs/RICHESE_AUCTION_RULES.md"}
    open: [richese-ally-contribution]

  - id: richese.cache.ally-contribution
    says: >-
      Spice that Richese contributes toward its ally's purchase of a cache or Black Market card goes to the Emperor
      (even an Emperor who is the buyer) or, failing one, the Spice Bank. Richese receives only the buyer's own part.
    applies: advanced
    sources:
      - {doc: revised-2.3, page: 34, section: "Richese A", evidence: inferred, via: "Quintine/Dune:docs/RULE_DECISIONS.md"}
      - {doc: revised-2.3, section: "Richese: Bidding", via: "Quintine/Dune:docs/RICHESE_AUCTION_RULES.md"}
    open: [richese-ally-contribution]

  - id: richese.cache.unbid
    says: >-
      If nobody else bids in a Once Around cache auction, or every bid in a Silent one is zero, Richese chooses
      between taking the card into its hand for nothing and removing it from the game. With a full hand it must remove
      it.
    applies: both
    sources:
      - {doc: choam-richese, page: 5, section: "Richese: Bidding", evidence: inferred, via: "Quintine/Dune:docs/RICHESE_AUCTION_RULES.md"}
      - {doc: revised-2.3, page: 34, section: "Richese A", evidence: inferred, via: "Quintine/Dune:docs/RULE_DECISIONS.md"}
      - {doc: components, section: "Richese faction sheet", via: "ronaldossendrijver/treachery.online:Shared/Model/Skin.cs"}
      - {doc: community, section: "Full hand", via: "Quintine/Dune:docs/RICHESE_AUCTION_RULES.md"}

  - id: richese.cache.no-karama
    says: >-
      A Karama cannot be used to take, pay for or overbid on a card in a cache or Black Market auction.
    applies: both
    sources:
      - {doc: choam-richese, page: 5, evidence: inferred, via: "ndelangen/dunezone:content/gf9/choam-richese-manuscript.json"}
      - {doc: choam-richese, section: "Richese: Bidding and Black Market (within pp. 5-6)", via: "Quintine/Dune:docs/RICHESE_COMPONENTS.md"}
      - {doc: components, section: "Richese faction sheet", via: "ronaldossendrijver/treachery.online:Shared/Model/Skin.cs"}

  - id: richese.cache.discards
    says: >-
      A discarded Richese card goes to the ordinary discard pile, never back to the cache, and is reshuffled into the
      deck like any other card.
    applies: both
    sources:
      - {doc: choam-richese, page: 5, section: "Richese: Bidding", evidence: reported, via: "Quintine/Dune:docs/RICHESE_COMPONENTS.md"}

  - id: richese.cache.no-auction
    says: >-
      When there is no cache auction, because the cache is empty or a Karama stopped it, ordinary bidding does not
      lose a card for it.
    applies: both
    sources:
      - {doc: community, section: "Rulings", via: "Quintine/Dune:docs/RULE_DECISIONS.md"}
      - {doc: community, section: "Bidding phase", via: "ronaldossendrijver/treachery.online:Shared/Game_Bidding.cs"}
    open: [cache-auction-missing]

  - id: richese.cache.harkonnen-bonus
    says: >-
      The Harkonnen draw their usual extra card from the deck, hand limit permitting, when they buy a cache or Black
      Market card.
    applies: both
    sources:
      - {doc: choam-richese, page: 11, section: "Q&A: Harkonnen", evidence: reported, via: "Quintine/Dune:docs/RICHESE_COMPONENTS.md"}

  - id: richese.cache.ixian-ally
    says: >-
      An ally of the Ixians may not exchange a card bought from the cache for a fresh draw, but may exchange one
      bought on the Black Market, even if it is a Richese card.
    applies: both
    sources:
      - {doc: choam-richese, page: 10, section: "Q&A: Ixians", evidence: reported, via: "Quintine/Dune:docs/RICHESE_COMPONENTS.md"}

  - id: richese.cache.ixian-technology
    says: >-
      The Ixians' Technology swap cannot be used on a card in a Richese auction; it stays available for the ordinary
      cards.
    applies: advanced
    sources:
      - {doc: revised-2.3, page: 32, section: "Ixians: Technology", evidence: reported, via: "Quintine/Dune:docs/RULE_DECISIONS.md"}

  - id: richese.once-around.order
    says: >-
      Richese picks clockwise or counterclockwise. Bidding starts with its neighbour in that direction and follows the
      seating, not storm order, skipping full hands, with Richese last.
    applies: both
    sources:
      - {doc: choam-richese, page: 5, section: "Richese: Once Around auction", evidence: inferred, via: "Quintine/Dune:docs/JUICE_OF_SAPHO_SOURCE_UPDATE.md"}
      - {doc: components, section: "Richese faction sheet", via: "ronaldossendrijver/treachery.online:Shared/Model/Skin.cs"}
      - {doc: community, section: "Seated order", via: "Quintine/Dune:docs/RICHESE_AUCTION_RULES.md"}

  - id: richese.once-around.one-bid
    says: >-
      Each bidder acts exactly once, either passing or bidding more than the highest bid so far (at least 1). When all
      have acted the highest bidder buys the card at that bid, and nobody else pays.
    applies: both
    sources:
      - {doc: choam-richese, page: 5, section: "Richese: Once Around auction", evidence: reported, via: "Quintine/Dune:docs/JUICE_OF_SAPHO_SOURCE_UPDATE.md"}

  - id: richese.once-around.richese-outbids
    says: >-
      On its closing turn Richese can win only by exceeding the highest bid; matching it is not enough.
    applies: both
    sources:
      - {doc: choam-richese, page: 5, section: "Richese: Once Around auction", evidence: reported, via: "Quintine/Dune:docs/JUICE_OF_SAPHO_SOURCE_UPDATE.md"}

  - id: richese.silent.sealed
    says: >-
      Every faction with room in its hand, Richese included, secretly commits an amount that it can pay, zero allowed.
      The amounts are revealed together, and nobody learns one before then.
    applies: both
    sources:
      - {doc: choam-richese, page: 5, section: "Richese: Silent auction", evidence: reported, via: "Quintine/Dune:docs/JUICE_OF_SAPHO_SOURCE_UPDATE.md"}
      - {doc: components, section: "Richese faction sheet", via: "ronaldossendrijver/treachery.online:Shared/Model/Skin.cs"}
    open: [silent-ally-funding]

  - id: richese.silent.winner
    says: >-
      The highest amount wins and only the winner pays. Of tied bidders, the earliest in storm order wins.
    applies: both
    sources:
      - {doc: choam-richese, page: 5, section: "Richese: Silent auction", evidence: reported, via: "Quintine/Dune:docs/JUICE_OF_SAPHO_SOURCE_UPDATE.md"}

  - id: richese.silent.funds-locked
    says: >-
      A committed Silent bid cannot be changed, and the spice behind it cannot be spent elsewhere before the reveal.
      An ally may not reduce pledged spice while the auction is open.
    applies: both
    sources:
      - {doc: community, section: "Silent funding", via: "Quintine/Dune:docs/RICHESE_AUCTION_RULES.md"}
      - {doc: community, section: "Auctions", via: "Quintine/Dune:docs/JUICE_OF_SAPHO_ENGINE_AUDIT.md"}
    open: [silent-ally-funding]

  - id: richese.black-market.offer
    says: >-
      At the very start of the Bidding phase, before hand sizes are declared, Richese may put any one card from its
      hand up for auction, choosing ordinary, Once Around or Silent bidding.
    applies: advanced
    sources:
      - {doc: choam-richese, page: 6, section: "Richese: Black Market", evidence: reported, via: "Quintine/Dune:docs/RICHESE_AUCTION_RULES.md"}
      - {doc: revised-2.3, page: 34, section: "Richese C", evidence: inferred, via: "Quintine/Dune:docs/RULE_DECISIONS.md"}
      - {doc: components, section: "Richese faction sheet", via: "ronaldossendrijver/treachery.online:Shared/Model/Skin.cs"}

  - id: richese.black-market.face-down
    says: >-
      The card is offered face down. Richese may say anything about it, true or false; only the Atreides may look at
      it, by their usual bidding advantage.
    applies: advanced
    sources:
      - {doc: choam-richese, page: 6, section: "Richese: Black Market", evidence: inferred, via: "Quintine/Dune:docs/RICHESE_AUCTION_RULES.md"}
      - {doc: revised-2.3, page: 34, section: "Richese C", evidence: inferred, via: "Quintine/Dune:docs/RULE_DECISIONS.md"}
      - {doc: components, section: "Richese faction sheet", via: "ronaldossendrijver/treachery.online:Shared/Model/Skin.cs"}

  - id: richese.black-market.unsold
    says: >-
      If no spice is bid, Richese keeps the card in its hand, with no option to remove it, and the number of ordinary
      cards is unaffected.
    applies: advanced
    sources:
      - {doc: choam-richese, page: 6, section: "Richese: Black Market", evidence: reported, via: "Quintine/Dune:docs/RICHESE_AUCTION_RULES.md"}

  - id: richese.black-market.sold
    says: >-
      The buyer pays Richese, and one card fewer is dealt for ordinary bidding, in addition to the one fewer for the
      cache auction.
    applies: advanced
    sources:
      - {doc: choam-richese, page: 6, section: "Richese: Black Market", evidence: reported, via: "Quintine/Dune:docs/RICHESE_AUCTION_RULES.md"}

  - id: richese.black-market.resume
    says: >-
      A Black Market auction by ordinary bidding runs in storm order, and the first ordinary card is then opened by
      the player next after that auction's opener. After Once Around or Silent, ordinary bidding starts from the top
      of storm order.
    applies: advanced
    sources:
      - {doc: choam-richese, page: 6, section: "Richese: Black Market", evidence: reported, via: "Quintine/Dune:docs/JUICE_OF_SAPHO_SOURCE_UPDATE.md"}
      - {doc: community, section: "Opener progression", via: "Quintine/Dune:docs/RICHESE_AUCTION_RULES.md"}

  - id: richese.black-market.self-bid
    says: >-
      Richese may bid on its own Black Market card, even with a full hand. If it wins it keeps the card, pays its bid
      to the Emperor (or the Spice Bank), and the card counts as sold.
    applies: advanced
    sources:
      - {doc: community, section: "Provisional paid Black Market retention", via: "Quintine/Dune:docs/RULE_DECISIONS.md"}
      - {doc: community, section: "Black Market", via: "ronaldossendrijver/treachery.online:Shared/Events/BlackMarketBid.cs"}
    open: [black-market-self-bid]

  - id: richese.no-field.ship
    says: >-
      Richese has three No-Field tokens, numbered 0, 3 and 5. In place of its normal shipment it may ship one face
      down, at the price of one force and under the usual limits on destination; no forces leave its reserves yet
      and only Richese knows the number. By our reading, a token is shipped only from reserves, even when Richese
      is the Guild's ally.
    applies: both
    sources:
      - {doc: choam-richese, section: "Richese: No-Field (within pp. 5-6)", via: "Quintine/Dune:docs/RICHESE_NO_FIELD_RULES.md"}
      - {doc: revised-2.3, page: 34, section: "Richese B", evidence: inferred, via: "Quintine/Dune:docs/RULE_DECISIONS.md"}
      - {doc: components, section: "Richese faction sheet", via: "ronaldossendrijver/treachery.online:Shared/Model/Skin.cs"}
    open: [no-field-cross-shipment]

  - id: richese.no-field.counts-as-one
    says: >-
      Until revealed, a token is one Richese force for every purpose, the 0 included: it moves, occupies and blocks
      strongholds, counts toward victory, causes battles and collects spice as one force.
    applies: both
    sources:
      - {doc: revised-2.3, page: 34, section: "Richese B", evidence: reported, via: "Quintine/Dune:docs/RULE_DECISIONS.md"}
      - {doc: choam-richese, section: "No-Field rules and Q&A (within pp. 5-6 and 10-12)", via: "Quintine/Dune:docs/RICHESE_NO_FIELD_RULES.md"}

  - id: richese.no-field.one-on-planet
    says: >-
      No more than one No-Field token may be on the planet at a time.
    applies: both
    sources:
      - {doc: choam-richese, section: "Richese: No-Field (within pp. 5-6)", via: "Quintine/Dune:docs/RICHESE_NO_FIELD_RULES.md"}
      - {doc: revised-2.3, page: 34, section: "Richese B", evidence: inferred, via: "Quintine/Dune:docs/RULE_DECISIONS.md"}
    open: [no-field-second-token]

  - id: richese.no-field.no-repeat
    says: >-
      The same token cannot be used for two No-Field shipments in a row, whether for Richese or its ally and however
      many turns apart. A revealed token lies face up for all to see. By the expansion's rulebook, but not the revised
      one, it stays so until another is placed.
    applies: both
    sources:
      - {doc: choam-richese, section: "Richese: No-Field (within pp. 5-6)", via: "Quintine/Dune:docs/RICHESE_NO_FIELD_RULES.md"}
      - {doc: revised-2.3, page: 34, section: "Richese B", evidence: inferred, via: "Quintine/Dune:docs/RULE_DECISIONS.md"}
    open: [no-field-face-up]

  - id: richese.no-field.reveal-voluntary
    says: >-
      Richese may reveal its token at any time before the Battle phase of a turn. This is neither a shipment nor a
      move and costs nothing.
    applies: both
    sources:
      - {doc: choam-richese, section: "Richese: No-Field (within pp. 5-6)", via: "Quintine/Dune:docs/RICHESE_NO_FIELD_RULES.md"}
      - {doc: revised-2.3, page: 34, section: "Richese B", evidence: inferred, via: "Quintine/Dune:docs/RULE_DECISIONS.md"}

  - id: richese.no-field.materialize
    says: >-
      A revealed token leaves the board and is replaced, in the same sector, by its number of forces from reserves, or
      by all of the reserves if there are fewer.
    applies: both
    sources:
      - {doc: revised-2.3, page: 34, section: "Richese B", evidence: reported, via: "Quintine/Dune:docs/RICHESE_NO_FIELD_RULES.md"}
      - {doc: choam-richese, section: "Richese: No-Field (within pp. 5-6)", via: "Quintine/Dune:docs/RICHESE_NO_FIELD_RULES.md"}

  - id: richese.no-field.storm-worm
    says: >-
      A token caught by the storm or a worm is revealed, and the forces that it brings from reserves go to the Tanks.
    applies: both
    sources:
      - {doc: revised-2.3, page: 34, section: "Richese B", evidence: reported, via: "Quintine/Dune:docs/RULE_DECISIONS.md"}
      - {doc: choam-richese, section: "Richese: No-Field (within pp. 5-6)", via: "Quintine/Dune:docs/RICHESE_NO_FIELD_RULES.md"}
    open: [no-field-loss-short-reserves]

  - id: richese.no-field.explosion
    says: >-
      A Lasgun and Shield explosion in its territory reveals a token, and its forces are lost with the rest.
    applies: both
    sources:
      - {doc: revised-2.3, page: 34, section: "Richese B", evidence: reported, via: "Quintine/Dune:docs/RULE_DECISIONS.md"}
      - {doc: community, via: "ronaldossendrijver/treachery.online:Shared/Game_Battle.cs"}

  - id: richese.no-field.atomics
    says: >-
      Family Atomics reveals a token that lies on the Shield Wall, and its forces are lost with the rest.
    applies: both
    sources:
      - {doc: community, via: "ronaldossendrijver/treachery.online:Shared/Events/MetheorPlayed.cs"}

  - id: richese.no-field.battle
    says: >-
      A token in a battle is revealed together with the Battle Plans, not earlier. Richese cannot dial more forces
      than the reveal will actually give it there.
    applies: both
    sources:
      - {doc: revised-2.3, page: 34, section: "Richese B", evidence: reported, via: "Quintine/Dune:docs/RULE_DECISIONS.md"}
      - {doc: choam-richese, section: "No-Field rules and Q&A (within pp. 5-6 and 10-12)", via: "Quintine/Dune:docs/RICHESE_NO_FIELD_RULES.md"}
    open: [no-field-mixed-dial]

  - id: richese.no-field.zero-fights
    says: >-
      A battle against a token that turns out to be 0 is still fought, and Richese plays a leader and cards in it as
      usual.
    applies: both
    sources:
      - {doc: choam-richese, section: "No-Field rules and Q&A (within pp. 5-6 and 10-12)", via: "Quintine/Dune:docs/RICHESE_NO_FIELD_RULES.md"}

  - id: richese.no-field.prescience
    says: >-
      In a battle where Richese has a No-Field token, Atreides prescience cannot ask for Richese's dial; the other
      parts of the plan can be asked for.
    applies: both
    sources:
      - {doc: revised-2.3, page: 25, section: "Atreides C", evidence: reported, via: "Quintine/Dune:docs/RULE_DECISIONS.md"}
      - {doc: choam-richese, section: "Richese: No-Field (within pp. 5-6)", via: "Quintine/Dune:docs/RICHESE_NO_FIELD_RULES.md"}
    open: [no-field-atreides-karama]

  - id: richese.no-field.trip-to-gamont
    says: >-
      Trip to Gamont aimed at a token reveals it, and then one of the resulting forces returns to reserves. If there
      is none, the card is spent all the same.
    applies: both
    sources:
      - {doc: choam-richese, section: "No-Field rules and Q&A (within pp. 5-6 and 10-12)", via: "Quintine/Dune:docs/RICHESE_NO_FIELD_RULES.md"}
      - {doc: choam-richese, section: "Q&A: Trip to Gamont", via: "accipiter117/My-Arrakis:docs/EXPANSION_PLAN.md"}
    open: [gamont-kind-of-piece]

  - id: richese.alliance.no-field
    says: >-
      With both players' agreement, the ally's shipment from off-planet may be made with an available No-Field token.
      The token is revealed at once and that many of the ally's reserves (or all, if fewer) arrive, of the kinds that
      the ally chooses; this uses the ally's shipment, not Richese's.
    applies: both
    sources:
      - {doc: choam-richese, page: 6, section: "Richese: Alliance", evidence: inferred, via: "Quintine/Dune:docs/RICHESE_ACQUISITION_RULES.md"}
      - {doc: revised-2.3, page: 34, section: "Richese D", evidence: reported, via: "Quintine/Dune:docs/RICHESE_ALLIED_SHIPMENT_AUDIT.md"}
      - {doc: community, section: "Whose turn and allowance", via: "Quintine/Dune:docs/RICHESE_ALLIED_SHIPMENT_AUDIT.md"}

  - id: richese.alliance.no-field-reveal-first
    says: >-
      If Richese already has a token on the planet, it must be revealed before a token is used for the ally.
    applies: both
    sources:
      - {doc: choam-richese, page: 6, section: "Richese: Alliance", evidence: inferred, via: "Quintine/Dune:docs/RICHESE_ACQUISITION_RULES.md"}
      - {doc: choam-richese, section: "Richese: Alliance", via: "accipiter117/My-Arrakis:docs/EXPANSION_PLAN.md"}
    open: [no-field-ally-reveal]

  - id: richese.alliance.no-field-price
    says: >-
      An ally's No-Field shipment costs 1 spice into a stronghold and 2 elsewhere, whatever the token's number. Either
      ally may pay, to the Guild or, if there is none, the Spice Bank.
    applies: both
    sources:
      - {doc: choam-richese, section: "Allied No-Field (within pp. 6 and 11-12)", via: "Quintine/Dune:docs/RICHESE_ALLIED_SHIPMENT_AUDIT.md"}
    open: [no-field-ally-discount]

  - id: richese.alliance.no-field-not-fremen
    says: >-
      A Fremen ally cannot ship by No-Field, because Fremen reserves are not off-planet.
    applies: both
    sources:
      - {doc: faq-2020, page: 5, section: "Fremen reserves", evidence: reported, via: "Quintine/Dune:docs/RICHESE_ALLIED_SHIPMENT_AUDIT.md"}
      - {doc: community, section: "Fremen is not an off-planet recipient", via: "Quintine/Dune:docs/RICHESE_ALLIED_SHIPMENT_AUDIT.md"}

  - id: richese.alliance.gift
    says: >-
      At any time Richese may give its ally one of the ten Richese cards from its hand (never from the cache),
      provided the ally has room. It is not a purchase, the ally cannot refuse, and other players do not see the
      card. By our reading, the ally needs room beyond the card that its standing bid may win; a card in a sealed
      Battle Plan cannot be given; and the cache's Karama looks like the other two, so any Karama counts as a
      Richese card unless that one is still in the cache or is out of the game.
    applies: both
    sources:
      - {doc: choam-richese, page: 6, section: "Richese: Alliance", evidence: reported, via: "Quintine/Dune:docs/RICHESE_ACQUISITION_RULES.md"}
      - {doc: community, section: "No refusal; privacy", via: "Quintine/Dune:docs/RICHESE_ACQUISITION_RULES.md"}
    open: [richese-karama-gift]

  - id: richese.special-karama
    says: >-
      Once per game, at any time, Richese may discard a Karama and pay 3 spice to move a cache card of its choice into
      its hand without showing it. A card that is currently up for auction cannot be chosen.
    applies: advanced
    sources:
      - {doc: choam-richese, page: 4, section: "Special Karama powers", evidence: reported, via: "Quintine/Dune:docs/RICHESE_ACQUISITION_RULES.md"}
      - {doc: community, section: "Reserved card", via: "Quintine/Dune:docs/RICHESE_ACQUISITION_RULES.md"}
    open: [richese-special-karama-payee, full-hand-exchange]

  - id: richese.karama.cache-auction
    says: >-
      A Karama played at the start of the Bidding phase stops the cache auction for that turn. The cache is
      untouched. By our reading, the Karama may come before Richese announces first or last, or straight after.
    applies: both
    sources:
      - {doc: choam-richese, page: 12, section: "Karama table: Richese", evidence: reported, via: "Quintine/Dune:docs/RICHESE_ACQUISITION_RULES.md"}
      - {doc: choam-richese, section: "Karama table: Richese", via: "accipiter117/My-Arrakis:docs/EXPANSION_PLAN.md"}
    open: [cache-auction-missing, cache-auction-cancel-time]

  - id: richese.karama.no-field
    says: >-
      A Karama can stop a No-Field shipment. No token is placed or counted as used, and no spice is paid.
    applies: both
    sources:
      - {doc: choam-richese, page: 12, section: "Karama table: Richese", evidence: reported, via: "Quintine/Dune:docs/RICHESE_ACQUISITION_RULES.md"}
      - {doc: community, section: "Own shipment", via: "Quintine/Dune:docs/RICHESE_NO_FIELD_RULES.md"}

  - id: richese.karama.black-market
    says: >-
      A Karama can stop a Black Market offer. Richese keeps the card and the number of ordinary cards is unaffected.
    applies: advanced
    sources:
      - {doc: choam-richese, page: 12, section: "Karama table: Richese", evidence: reported, via: "Quintine/Dune:docs/RICHESE_ACQUISITION_RULES.md"}
      - {doc: community, section: "Black Market count", via: "Quintine/Dune:docs/RICHESE_AUCTION_RULES.md"}

  - id: richese.karama.gift
    says: >-
      A Karama can stop Richese handing a Richese card to its ally. Richese keeps the card, and can give that ally no
      card for as long as a cancelled gift of the Emperor would be barred.
    applies: both
    sources:
      - {doc: revised-2.3, section: "Faction Advantages Prevented by Karama", via: "LironCareto/DuneDynamicRulebook:index.html"}
      - {doc: components, section: "Karama", via: "Quintine/Dune:docs/RICHESE_ACQUISITION_RULES.md"}
      - {doc: community, via: "ndelangen/dunezone:content/gf9/faq-review-200-401.json"}
    open: [cancelled-gift-duration]

  - id: richese.karama.emperor-payment
    says: >-
      A Karama can deny the Emperor the price of Richese's special purchase, or what Richese puts toward its ally's
      cache or Black Market card. That spice goes to the Spice Bank, and the purchase stands.
    applies: advanced
    sources:
      - {doc: revised-2.3, section: "Faction Advantages Prevented by Karama", via: "LironCareto/DuneDynamicRulebook:index.html"}
      - {doc: community, section: "Advanced special Karama purchase", via: "Quintine/Dune:docs/RICHESE_ACQUISITION_RULES.md"}
    open: [richese-payments-cancel]

questions:
  - id: cache-auction-missing
    question: >-
      If the cache is empty, or a Karama stops its auction, is the ordinary card that it would have replaced dealt
      after all?
    options:
      - name: restored
        says: >-
          Yes; without a cache auction, ordinary bidding has its full number of cards.
        used_by: ["Quintine/Dune", "treachery.online", "accipiter117/My-Arrakis"]
        shown_by: 25-richese/karama-stops-the-cache-auction.yaml
      - name: still-one-fewer
        says: >-
          No; ordinary bidding has one card fewer than usual, whether or not a cache card is auctioned.
        used_by: []
        shown_by: 25-richese/ruling-still-one-fewer-shortens-the-row-without-a-cache-auction.yaml
    default: {basic: restored, advanced: restored}
    why: >-
      The ordinary card is left out only to make room for the cache card.
    clauses: [richese.cache.no-auction, richese.karama.cache-auction]
    via:
      - "Quintine/Dune:docs/RULE_DECISIONS.md"
      - "ronaldossendrijver/treachery.online:Shared/Game_Bidding.cs"
      - "accipiter117/My-Arrakis:docs/EXPANSION_PLAN.md"

  - id: cache-last-after-all-pass
    question: >-
      Is a cache auction announced as last still held after everyone passes on an ordinary card?
    options:
      - name: still-held
        says: >-
          Yes; the cache auction follows ordinary bidding, however that ends.
        used_by: ["Quintine/Dune", "accipiter117/My-Arrakis"]
        shown_by: 25-richese/last-cache-auction-is-held-after-all-pass.yaml
      - name: phase-ends
        says: >-
          No; the Bidding phase is over once everyone passes on any ordinary card, the last included. Richese is not
          asked for its offer, and its cache is untouched.
        used_by: ["treachery.online"]
        shown_by: 25-richese/ruling-phase-ends-drops-the-last-cache-auction-after-all-pass.yaml
    default: {basic: still-held, advanced: still-held}
    why: >-
      The cache auction is compulsory in each Bidding phase.
    clauses: [richese.cache.last-still-held]
    via:
      - "Quintine/Dune:docs/RICHESE_AUCTION_RULES.md"
      - "ronaldossendrijver/treachery.online:Shared/Events/Bid.cs"

  - id: richese-ally-contribution
    question: >-
      Who receives spice that Richese puts toward its ally's purchase of a Richese-auctioned card?
    options:
      - name: emperor-in-advanced
        says: >-
          In the Advanced game the Emperor or the Spice Bank, as in the revised rulebook; in the Basic game Richese
          itself.
        used_by: ["Quintine/Dune", "revised (Advanced)"]
        shown_by: 25-richese/richeses-help-comes-back-in-the-basic-game-alone.yaml
      - name: always-richese
        says: >-
          Richese in both games, as the expansion rulebook makes no exception. The Emperor then has no payment for a
          Karama to cancel.
        used_by: []
        shown_by: 25-richese/ruling-always-richese-pays-richese-its-own-help.yaml
      - name: always-emperor
        says: >-
          The Emperor or, failing one, the Spice Bank in both games, as with a card that Richese buys for itself.
        used_by: ["treachery.online"]
        shown_by: 25-richese/ruling-always-emperor-pays-richeses-help-to-the-emperor-in-both-games.yaml
    default: {basic: emperor-in-advanced, advanced: emperor-in-advanced}
    why: >-
      Each game follows its own authority.
    clauses: [richese.cache.ally-contribution, richese.cache.payment]
    via:
      - "Quintine/Dune:docs/RICHESE_AUCTION_RULES.md"
      - "ronaldossendrijver/treachery.online:Shared/Game_Bidding.cs"
      - "LironCareto/DuneDynamicRulebook:index.html"

  - id: silent-ally-funding
    question: >-
      May a Silent bid include spice pledged by an ally?
    options:
      - name: ally-may-fund
        says: >-
          Yes, as in any auction.
        used_by: ["Quintine/Dune", "revised"]
        shown_by: 25-richese/allied-spice-backs-a-bid-in-richeses-auctions.yaml
      - name: own-spice-cap
        says: >-
          No; a Silent bid cannot exceed the bidder's own spice, and an ally pays no part of it. What the ally has
          pledged is not tied up by the auction.
        used_by: ["accipiter117/My-Arrakis"]
        shown_by: 25-richese/ruling-own-spice-cap-keeps-an-allys-spice-out-of-a-silent-bid.yaml
      - name: shared-within-own-spice
        says: >-
          Yes, but the whole bid, the ally's part included, cannot exceed the bidder's own spice.
        used_by: ["treachery.online (for a cache card)"]
        shown_by: 25-richese/ruling-shared-within-own-spice-lets-an-ally-pay-but-not-raise-a-silent-bid.yaml
    default: {basic: ally-may-fund, advanced: ally-may-fund}
    why: >-
      The alliance rule on paying for cards excepts no kind of auction.
    clauses: [richese.silent.sealed, richese.silent.funds-locked]
    via:
      - "Quintine/Dune:docs/RICHESE_AUCTION_RULES.md"
      - "ronaldossendrijver/treachery.online:Shared/Events/Bid.cs"
      - "LironCareto/DuneDynamicRulebook:index.html"

  - id: black-market-self-bid
    question: >-
      May Richese bid on its own Black Market card?
    options:
      - name: paid-retention
        says: >-
          Yes; if it wins it pays the Emperor or the Spice Bank, and the card counts as sold.
        used_by: ["Quintine/Dune", "treachery.online (only with room in hand)"]
        shown_by: 25-richese/richese-may-buy-back-its-black-market-card.yaml
      - name: seller-excluded
        says: >-
          No, by any method. Richese keeps its place in the order of bidding, and can only pass.
        used_by: ["accipiter117/My-Arrakis", "Quintine/Dune (earlier)"]
        shown_by: 25-richese/ruling-seller-excluded-bars-richeses-bid-on-the-black-market.yaml
    default: {basic: null, advanced: paid-retention}
    why: >-
      Print does not exclude the seller, and Richese may bid on its cache cards.
    clauses: [richese.black-market.self-bid]
    via:
      - "Quintine/Dune:docs/RULE_DECISIONS.md"
      - "ronaldossendrijver/treachery.online:Shared/Events/BlackMarketBid.cs"
      - "accipiter117/My-Arrakis:docs/EXPANSION_PLAN.md"

  - id: richese-special-karama-payee
    question: >-
      Who receives the 3 spice for Richese's special Karama purchase?
    options:
      - name: emperor
        says: >-
          The Emperor if in the game, as for any card purchase; otherwise the Spice Bank.
        used_by: ["Quintine/Dune"]
        shown_by: 25-richese/richese-special-karama-buys-from-the-cache.yaml
      - name: bank
        says: >-
          Always the Spice Bank, so the Emperor has no payment for a Karama to cancel.
        used_by: ["treachery.online"]
        shown_by: 25-richese/ruling-bank-takes-the-price-of-richeses-special-purchase.yaml
    default: {basic: null, advanced: emperor}
    why: >-
      The power is worded as buying a card, and Richese's own purchases pay the Emperor.
    clauses: [richese.special-karama]
    via:
      - "Quintine/Dune:docs/RICHESE_ACQUISITION_RULES.md"
      - "ronaldossendrijver/treachery.online:Shared/Events/KarmaWhiteBuy.cs"

  - id: no-field-mixed-dial
    question: >-
      The Q&A caps a No-Field dial by Richese's reserves. What is the cap when Richese also has real forces in the
      territory?
    options:
      - name: forces-plus-token
        says: >-
          The real forces plus the lesser of the token's number and the reserves.
        used_by: ["Quintine/Dune", "treachery.online"]
        shown_by: 25-richese/short-reserves-cap-the-tokens-part-of-a-dial-beside-real-forces.yaml
      - name: reserves-cap-all
        says: >-
          The reserves cap the whole dial: with a token in the battle, Richese dials no more forces than its
          reserves hold, however many it has in the territory. The cap counts forces, not strength.
        used_by: []
        shown_by: 25-richese/ruling-reserves-cap-all-limits-a-dial-beside-real-forces.yaml
    default: {basic: forces-plus-token, advanced: forces-plus-token}
    why: >-
      The cap concerns forces that the token has yet to bring, not those already there.
    clauses: [richese.no-field.battle]
    via:
      - "Quintine/Dune:docs/RICHESE_NO_FIELD_RULES.md"
      - "ronaldossendrijver/treachery.online:Shared/Events/Battle.cs"

  - id: no-field-loss-short-reserves
    question: >-
      The storm or a worm destroys a No-Field token whose number exceeds Richese's reserves. Is the difference lost
      from elsewhere?
    options:
      - name: reserves-only
        says: >-
          No; only what the reserves can supply is lost.
        used_by: ["Quintine/Dune", "accipiter117/My-Arrakis", "treachery.online", "revised"]
        shown_by: 25-richese/storm-takes-only-what-the-reserves-supply.yaml
      - name: full-number
        says: >-
          Yes, from Richese's forces on the board that survive that storm or worm, as far as they go. The largest
          group in one sector of a territory is emptied first; of equal groups, that in the lowest sector, then the
          first by the territory's name. An explosion takes nothing from elsewhere.
        used_by: []
        shown_by: 25-richese/ruling-full-number-takes-a-tokens-shortfall-from-the-board.yaml
    default: {basic: reserves-only, advanced: reserves-only}
    why: >-
      A revealed token never brings more forces than the reserves hold.
    clauses: [richese.no-field.storm-worm]
    via:
      - "Quintine/Dune:docs/RICHESE_NO_FIELD_RULES.md"
      - "ronaldossendrijver/treachery.online:Shared/Game_Other.cs"
      - "LironCareto/DuneDynamicRulebook:index.html"

  - id: no-field-second-token
    question: >-
      May Richese ship a No-Field token for itself while another is still on the planet?
    options:
      - name: reveal-first
        says: >-
          No; it must reveal the first, which it may do just beforehand.
        used_by: ["Quintine/Dune"]
        shown_by: 25-richese/only-one-no-field-is-on-the-planet.yaml
      - name: automatic-reveal
        says: >-
          Yes; the first token is revealed as the second lands. If the shipment is stopped, the first stays face
          down.
        used_by: ["accipiter117/My-Arrakis", "treachery.online"]
        shown_by: 25-richese/ruling-automatic-reveal-turns-the-first-token-over.yaml
    default: {basic: reveal-first, advanced: reveal-first}
    why: >-
      Only one token may be on the planet, and revealing is Richese's own choice.
    clauses: [richese.no-field.one-on-planet]
    via:
      - "Quintine/Dune:docs/RICHESE_NO_FIELD_RULES.md"
      - "accipiter117/My-Arrakis:docs/EXPANSION_PLAN.md"
      - "ronaldossendrijver/treachery.online:Shared/Events/Shipment.cs"

  - id: no-field-ally-reveal
    question: >-
      May Richese's ally ship by a No-Field token while Richese's own is still face down on the planet?
    options:
      - name: reveal-first
        says: >-
          No; Richese must reveal its token, which it may do just beforehand.
        used_by: []
        shown_by: 25-richese/richese-reveals-its-token-before-lending-one.yaml
      - name: automatic-reveal
        says: >-
          Yes; Richese's token is revealed as the ally's forces land. If the shipment is stopped, it stays face down.
          The token on the planet cannot be the one used, so an ally who is lent a token can tell whether it is that
          one.
        used_by: ["treachery.online"]
        shown_by: 25-richese/ruling-automatic-reveal-lets-the-allys-shipment-reveal-richeses-token.yaml
    default: {basic: reveal-first, advanced: reveal-first}
    why: >-
      The token must be revealed first (p. 6), and revealing is Richese's own choice.
    clauses: [richese.alliance.no-field-reveal-first]
    via:
      - "Quintine/Dune:docs/RICHESE_NO_FIELD_RULES.md"
      - "ronaldossendrijver/treachery.online:Shared/Events/Shipment.cs"

  - id: no-field-face-up
    question: >-
      For how long does a revealed No-Field token lie face up?
    options:
      - name: until-another-is-placed
        says: >-
          Until another token is shipped.
        used_by: ["choam-richese", "Quintine/Dune"]
        shown_by: 25-richese/same-no-field-is-not-used-twice-running.yaml
      - name: until-another-is-revealed
        says: >-
          Until another token is revealed, so it still shows while the next lies face down on the planet. Which token
          may be shipped is unchanged.
        used_by: ["revised (Advanced)", "treachery.online (nor can it be shipped meanwhile)"]
        shown_by: 25-richese/ruling-until-another-is-revealed-leaves-the-earlier-token-face-up.yaml
    default: {basic: until-another-is-placed, advanced: until-another-is-placed}
    why: >-
      The sources disagree. The expansion's rulebook (within pp. 5-6) is reported to give the default, and it is the
      publisher's; the revised rulebook gives the other option.
    clauses: [richese.no-field.no-repeat]
    via:
      - "Quintine/Dune:docs/RICHESE_NO_FIELD_RULES.md"
      - "LironCareto/DuneDynamicRulebook:index.html"
      - "ronaldossendrijver/treachery.online:Shared/Model/Skin.cs"
      - "ronaldossendrijver/treachery.online:Shared/Game_Other.cs"

  - id: no-field-atreides-karama
    question: >-
      Does the Atreides special Karama, which shows a whole Battle Plan, show the dial in a No-Field battle?
    options:
      - name: whole-plan
        says: >-
          Yes; only ordinary prescience is barred. The token itself stays hidden.
        used_by: ["Quintine/Dune", "treachery.online"]
        shown_by: 25-richese/atreides-special-karama-sees-a-no-field-dial.yaml
      - name: dial-hidden
        says: >-
          No; Richese's dial stays hidden until the plans are revealed. The rest of its plan is shown, the spice in it
          included.
        used_by: []
        shown_by: 25-richese/ruling-dial-hidden-keeps-a-no-field-dial-from-the-atreides-karama.yaml
    default: {basic: null, advanced: whole-plan}
    why: >-
      The special power shows a whole plan and names no exception.
    clauses: [richese.no-field.prescience]
    via:
      - "Quintine/Dune:docs/RULE_DECISIONS.md"
      - "ronaldossendrijver/treachery.online:Client/MapComponents/BattlePlans.razor"

  - id: no-field-ally-discount
    question: >-
      What does an ally's No-Field shipment cost when the ally is the Guild, or has bought Guild rates with a Karama?
    options:
      - name: one-spice-to-bank
        says: >-
          1 spice to any territory, paid to the Spice Bank whichever ally pays.
        used_by: ["Quintine/Dune", "treachery.online"]
        shown_by: 25-richese/guild-ally-ships-by-no-field-for-one-spice.yaml
      - name: printed-price
        says: >-
          The usual 1 spice into a stronghold and 2 elsewhere, paid to the Spice Bank whichever ally pays.
        used_by: []
        shown_by: 25-richese/ruling-printed-price-gives-no-discount-on-a-lent-token.yaml
    default: {basic: one-spice-to-bank, advanced: one-spice-to-bank}
    why: >-
      It applies the usual half price, rounded up, to the price of one force.
    clauses: [richese.alliance.no-field-price]
    via:
      - "Quintine/Dune:docs/RICHESE_ALLIED_SHIPMENT_AUDIT.md"
      - "ronaldossendrijver/treachery.online:Shared/Events/Shipment.cs"

  - id: richese-tueks-in-basic
    question: >-
      Does Richese in Tuek's Sietch deny the Fremen their special victory in the Basic game?
    options:
      - name: both-games
        says: >-
          Yes, as it does in the Advanced game.
        used_by: ["dunezone", "treachery.online"]
        shown_by: 25-richese/richese-in-tueks-sietch-denies-the-fremen.yaml
      - name: advanced-only
        says: >-
          No; that is one of Richese's Advanced advantages.
        used_by: ["choam-richese (by its placement)"]
        shown_by: 25-richese/ruling-advanced-only-lets-the-basic-fremen-win-past-richese.yaml
    default: {basic: both-games, advanced: null}
    why: >-
      It is printed under the Advanced heading (p. 6), but it alters a victory condition that both games share.
    clauses: [richese.fremen-victory]
    via:
      - "ronaldossendrijver/treachery.online:Shared/Game_Contemplate.cs"
      - "ndelangen/dunezone:content/gf9/expansion-judgements.json"

  - id: richese-payments-cancel
    question: >-
      Can a Karama deny the Emperor what Richese pays for its special purchase, or toward its ally's Richese card?
    options:
      - name: cancellable
        says: >-
          Yes, like any other payment for a card.
        used_by: ["revised (the ally's card)", "Quintine/Dune (the special purchase)", "treachery.online (the ally's card)"]
        shown_by: 25-richese/karama-denies-the-emperor-richeses-payments.yaml
      - name: immune
        says: >-
          No; the purchase is a special Karama power, and the ally's card is part of Richese's auction.
        used_by: []
        shown_by: 25-richese/ruling-immune-keeps-richeses-payments-from-a-karama.yaml
    default: {basic: null, advanced: cancellable}
    why: >-
      Being paid for a card is the Emperor's advantage, whoever pays. The revised rulebook marks the payment toward an
      ally's card as open to a Karama.
    clauses: [richese.karama.emperor-payment]
    via:
      - "LironCareto/DuneDynamicRulebook:index.html"
      - "Quintine/Dune:docs/RICHESE_ACQUISITION_RULES.md"
      - "ronaldossendrijver/treachery.online:Shared/Game_Bidding.cs"

  - id: cache-auction-cancel-time
    question: >-
      Until when can a Karama stop the cache auction?
    options:
      - name: before-or-just-after
        says: >-
          Before Richese announces whether its card is sold first or last, or straight after hearing that.
        used_by: []
        shown_by: 25-richese/karama-stops-the-cache-auction-straight-after-the-announcement.yaml
      - name: before-announcement
        says: >-
          Only before Richese announces whether its card is sold first or last.
        used_by: ["treachery.online"]
        shown_by: 25-richese/ruling-before-announcement-refuses-a-later-karama.yaml
    default: {basic: before-or-just-after, advanced: before-or-just-after}
    why: >-
      A Karama answers an ability as it is used, and the announcement is the first that Richese does with this one. No
      card has been dealt or shown by then.
    clauses: [richese.karama.cache-auction]
    via:
      - "ronaldossendrijver/treachery.online:Shared/Game_Bidding.cs"

  - id: no-field-cross-shipment
    question: >-
      May Richese, as the Guild's ally, cross-ship the No-Field token that it has on the planet?
    options:
      - name: from-reserves-only
        says: >-
          No; a token is shipped only from reserves.
        used_by: []
        shown_by: 25-richese/guilds-ally-cannot-cross-ship-its-token.yaml
      - name: as-one-force
        says: >-
          Yes, alone and still face down, as its shipment and at the price of one force. That is no new use of the
          token, so a Karama can stop it only as it stops any cross-shipment.
        used_by: []
        shown_by: 25-richese/ruling-as-one-force-lets-the-guilds-ally-cross-ship-its-token.yaml
    default: {basic: from-reserves-only, advanced: from-reserves-only}
    why: >-
      The only shipment that print describes for a token is the one that brings it to the planet.
    clauses: [richese.no-field.ship]

  - id: richese-karama-gift
    question: >-
      One of Richese's ten cards is a Karama, and the deck has two more. Which Karama may Richese give its ally?
    options:
      - name: any-once-released
        says: >-
          Any Karama in its hand, unless Richese's own is still in the cache or is out of the game.
        used_by: []
        shown_by: 25-richese/any-karama-is-a-gift-once-the-caches-is-sold.yaml
      - name: straight-from-cache
        says: >-
          Only the one that Richese itself won, kept or bought from its cache, and has held ever since. If it holds
          two, any Karama that it plays or loses is taken to be the other one.
        used_by: ["treachery.online (which also knows that copy when it comes back)"]
        shown_by: 25-richese/ruling-straight-from-cache-gives-only-richeses-own-karama.yaml
    default: {basic: any-once-released, advanced: any-once-released}
    why: >-
      The three cards have one name and one effect, and we know of no rule that tells players to keep them apart.
    clauses: [richese.alliance.gift]
    via:
      - "ronaldossendrijver/treachery.online:Shared/Events/WhiteGaveCard.cs"
      - "ronaldossendrijver/treachery.online:Shared/TreacheryCardManager.cs"
