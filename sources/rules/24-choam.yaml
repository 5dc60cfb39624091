# The fields are described in ../README.md. All wording is our own paraphrase.
format: 1
topic: CHOAM

rules:
  - id: choam.setup
    says: >-
      CHOAM begins with 2 spice, all 20 forces in reserves off-planet and none on the board.
    applies: both
    sources:
      - {doc: choam-richese, page: 7, section: "CHOAM: At Start", evidence: inferred, via: "Quintine/Dune:docs/EXPANSION_FACTIONS_PROTOTYPE.md"}
      - {doc: components, section: "CHOAM faction sheet", via: "ronaldossendrijver/treachery.online:Shared/Model/Skin.cs"}
      - {doc: choam-richese, section: "CHOAM: At Start", via: "accipiter117/My-Arrakis:docs/EXPANSION_PLAN.md"}

  - id: choam.leaders
    says: >-
      CHOAM's five leaders are frankos-aru (4), lady-jalma (4), rajiv-londine (3), duke-verdun (3) and viscount-tull
      (2).
    applies: both
    sources:
      - {doc: choam-richese, page: 3, section: "Leader discs", evidence: reported, via: "Quintine/Dune:docs/CHOAM_RICHESE_LEADERS.md"}

  - id: choam.revival
    says: >-
      CHOAM revives no forces for free, but may pay to revive any number of its forces each Revival phase at 1 spice
      apiece.
    applies: both
    sources:
      - {doc: choam-richese, section: "CHOAM: Revival", via: "accipiter117/My-Arrakis:docs/EXPANSION_PLAN.md"}
      - {doc: revised-2.3, page: 27, section: "CHOAM faction sheet", evidence: inferred, via: "Quintine/Dune:docs/CHOAM_AUDITOR.md"}
      - {doc: components, section: "CHOAM faction sheet", via: "ronaldossendrijver/treachery.online:Shared/Model/Skin.cs"}

  - id: choam.opening-income
    says: >-
      Every CHOAM Charity phase opens with the Spice Bank paying CHOAM 2 spice per faction in the game, itself
      included, whatever its wealth. This (and any Karama against it) is settled before any faction may claim Charity
      or end its Charity turn.
    applies: both
    sources:
      - {doc: choam-richese, page: 7, section: "CHOAM: Charity", evidence: reported, via: "Quintine/Dune:docs/CHOAM_CHARITY_FUNDING.md"}
      - {doc: community, section: "Income precedes claims and passes", via: "Quintine/Dune:docs/ADVANCED_CHARITY_ORDER.md"}

  - id: choam.pays-charity
    says: >-
      Charity claimed by any other faction, the Advanced Bene Gesserit's included, comes out of CHOAM's spice rather
      than the Spice Bank's.
    applies: both
    sources:
      - {doc: choam-richese, page: 7, section: "CHOAM: Charity", evidence: reported, via: "Quintine/Dune:docs/CHOAM_CHARITY_FUNDING.md"}

  - id: choam.own-claim
    says: >-
      If CHOAM itself has 0 or 1 spice after its opening income is settled, it may make one ordinary Charity claim,
      and the Spice Bank pays it.
    applies: both
    sources:
      - {doc: rulebook, page: 8, section: "CHOAM Charity", evidence: reported, via: "Quintine/Dune:docs/CHOAM_CHARITY_FUNDING.md"}
      - {doc: community, section: "CHOAM self-claim", via: "Quintine/Dune:docs/CHOAM_CHARITY_FUNDING.md"}

  - id: choam.charity-shortfall
    says: >-
      When CHOAM holds less than another faction's Charity claim, CHOAM pays all that it has and the Spice Bank pays
      the rest. The claimant gets the full amount, CHOAM owes nothing afterwards, and the split is not made public.
    applies: both
    sources:
      - {doc: community, section: "Provisional shortfall funding", via: "Quintine/Dune:docs/CHOAM_CHARITY_FUNDING.md"}
      - {doc: community, section: "Decision D5", via: "accipiter117/My-Arrakis:docs/EXPANSION_PLAN.md"}
    open: [choam-charity-shortfall]

  - id: choam.inflation.place
    says: >-
      In a Mentat Pause, if its Inflation token has never been placed, CHOAM may place it showing either Double or
      Cancel. It first affects the next turn's Charity phase.
    applies: both
    sources:
      - {doc: choam-richese, section: "CHOAM: Inflation (within pp. 7-8)", via: "Quintine/Dune:docs/HOMEWORLD_BENEFITS_RULES.md"}
      - {doc: revised-2.3, page: 27, section: "CHOAM: Inflation", evidence: inferred, via: "Quintine/Dune:docs/RULE_DECISIONS.md"}
      - {doc: components, section: "CHOAM faction sheet", via: "ronaldossendrijver/treachery.online:Shared/Model/Skin.cs"}
    open: [inflation-in-basic]

  - id: choam.inflation.double
    says: >-
      With Double showing, every Charity payment is twice its usual size: CHOAM's opening income, ordinary claims (4
      for a player at 0 spice, 2 for a player at 1) and the Advanced Bene Gesserit's. Who is eligible does not change.
    applies: both
    sources:
      - {doc: choam-richese, section: "CHOAM: Inflation (within pp. 7-8)", via: "Quintine/Dune:docs/HOMEWORLD_BENEFITS_RULES.md"}
      - {doc: revised-2.3, page: 27, section: "CHOAM: Inflation", evidence: inferred, via: "Quintine/Dune:docs/RULE_DECISIONS.md"}
      - {doc: components, section: "CHOAM faction sheet", via: "ronaldossendrijver/treachery.online:Shared/Model/Skin.cs"}
      - {doc: community, section: "Threshold unchanged", via: "Quintine/Dune:docs/CHOAM_CHARITY_FUNDING.md"}

  - id: choam.inflation.cancel
    says: >-
      With Cancel showing, nobody receives anything in the Charity phase: no CHOAM opening income, no ordinary claim
      and no Bene Gesserit claim.
    applies: both
    sources:
      - {doc: choam-richese, section: "CHOAM: Inflation (within pp. 7-8)", via: "Quintine/Dune:docs/HOMEWORLD_BENEFITS_RULES.md"}
      - {doc: revised-2.3, page: 27, section: "CHOAM: Inflation", evidence: inferred, via: "Quintine/Dune:docs/RULE_DECISIONS.md"}
      - {doc: components, section: "CHOAM faction sheet", via: "ronaldossendrijver/treachery.online:Shared/Model/Skin.cs"}

  - id: choam.inflation.flip
    says: >-
      In the Mentat Pause of the turn after it was placed, the token must be turned to its other side. In the Mentat
      Pause after that it leaves the game for good.
    applies: both
    sources:
      - {doc: choam-richese, section: "CHOAM: Inflation (within pp. 7-8)", via: "Quintine/Dune:docs/HOMEWORLD_BENEFITS_RULES.md"}
      - {doc: revised-2.3, page: 27, section: "CHOAM: Inflation", evidence: inferred, via: "Quintine/Dune:docs/RULE_DECISIONS.md"}
      - {doc: components, section: "CHOAM faction sheet", via: "ronaldossendrijver/treachery.online:Shared/Model/Skin.cs"}
    open: [inflation-flip-time]

  - id: choam.inflation.no-bribes
    says: >-
      No spice bribe may be paid while the Inflation token shows Double.
    applies: both
    sources:
      - {doc: revised-2.3, page: 27, section: "CHOAM: Inflation", evidence: reported, via: "Quintine/Dune:docs/RULE_DECISIONS.md"}
      - {doc: choam-richese, section: "CHOAM: Inflation", via: "accipiter117/My-Arrakis:docs/EXPANSION_PLAN.md"}
    open: [inflation-flip-time]

  - id: choam.hand-limit
    says: >-
      CHOAM's hand limit is 5 Treachery Cards.
    applies: both
    sources:
      - {doc: choam-richese, page: 7, section: "CHOAM: Treachery", evidence: inferred, via: "Quintine/Dune:docs/CHOAM_MARKET_AUTO_AUDIT.md"}
      - {doc: components, section: "CHOAM faction sheet", via: "ronaldossendrijver/treachery.online:Shared/Model/Skin.cs"}

  - id: choam.sell-duplicates
    says: >-
      At the end of any phase CHOAM may show everyone two or more copies of one card from its hand and discard the
      surplus copies, keeping at least one, for 3 spice each from the Spice Bank. By our reading, several cards
      named together are sold one after another, so each is a chance of its own for a Karama and for Semuta Drug.
    applies: both
    sources:
      - {doc: choam-richese, page: 7, section: "CHOAM: Treachery", evidence: reported, via: "Quintine/Dune:docs/CHOAM_MARKET_AUTO_AUDIT.md"}
      - {doc: choam-richese, section: "CHOAM: Treachery", via: "accipiter117/My-Arrakis:docs/EXPANSION_PLAN.md"}

  - id: choam.duplicates-exact
    says: >-
      Only cards with the same name are duplicates; sharing a type is not enough. Portable Snooper is not a duplicate
      of Snooper.
    applies: both
    sources:
      - {doc: choam-richese, page: 10, section: "Q&A: duplicates", evidence: reported, via: "Quintine/Dune:docs/PORTABLE_SNOOPER_ENGINE_AUDIT.md"}
      - {doc: choam-richese, page: 7, section: "CHOAM: Treachery", evidence: reported, via: "Quintine/Dune:docs/CHOAM_MARKET_AUTO_AUDIT.md"}

  - id: choam.sell-worthless
    says: >-
      At the end of any phase CHOAM may discard Worthless cards for 2 spice each from the Spice Bank. By our
      reading, they are sold one after another, like duplicates.
    applies: both
    sources:
      - {doc: choam-richese, page: 7, section: "CHOAM: Treachery", evidence: reported, via: "Quintine/Dune:docs/CHOAM_MARKET_AUTO_AUDIT.md"}
      - {doc: choam-richese, section: "CHOAM: Treachery", via: "accipiter117/My-Arrakis:docs/EXPANSION_PLAN.md"}

  - id: choam.worthless.effect-instead
    says: >-
      CHOAM may discard a Worthless card for the effect tied to its name instead of for spice; it gains no spice and
      pays none. No other faction, CHOAM's ally included, can use these effects.
    applies: both
    sources:
      - {doc: choam-richese, page: 7, section: "CHOAM: Treachery", evidence: reported, via: "Quintine/Dune:docs/NEXUS_CHOAM_RULES.md"}
      - {doc: choam-richese, page: 8, section: "CHOAM: Alliance", evidence: reported, via: "Quintine/Dune:docs/CHOAM_REMAINING_RULES.md"}

  - id: choam.worthless.baliset
    says: >-
      During Shipment and Movement, ahead of a move or in answer to one, CHOAM may discard Baliset to bar one player
      from moving forces into one territory that CHOAM occupies. That player can still ship there.
    applies: both
    sources:
      - {doc: choam-richese, page: 7, section: "CHOAM: Treachery", evidence: reported, via: "Quintine/Dune:docs/NEXUS_CHOAM_RULES.md"}
    open: [baliset-scope, baliset-timing]

  - id: choam.worthless.baliset-passing-through
    says: >-
      A player barred by Baliset cannot move through that territory either, though it may go round it. Its forces that
      are there already may move within it or leave it.
    applies: both
    sources:
      - {doc: community, via: "ronaldossendrijver/treachery.online:Shared/Map.cs"}

  - id: choam.worthless.jubba-cloak
    says: >-
      When the storm moves, CHOAM may discard Jubba Cloak so that its forces in one territory are not lost to that
      storm movement. Spice and other factions' forces there are lost as usual.
    applies: both
    sources:
      - {doc: choam-richese, page: 7, section: "CHOAM: Treachery", evidence: reported, via: "Quintine/Dune:docs/CHOAM_REMAINING_RULES.md"}
      - {doc: community, section: "Scope of the protection", via: "Quintine/Dune:docs/CHOAM_REMAINING_RULES.md"}
    open: [jubba-cloak-sectors]

  - id: choam.worthless.kull-wahad
    says: >-
      As another player tries to play a Karama, for any purpose, CHOAM may discard Kull Wahad: the play does not
      happen and that player cannot play a Karama for the rest of the phase. Holding, trading or plainly
      discarding a Karama is not affected. By our reading, other play waits until that Karama is played or
      stopped.
    applies: both
    sources:
      - {doc: choam-richese, page: 7, section: "CHOAM: Treachery", evidence: reported, via: "Quintine/Dune:docs/CHOAM_KULL_SOURCE_UPDATE.md"}
    open: [kull-wahad-counter, kull-wahad-overbid, kull-wahad-availability, kull-wahad-duration]

  - id: choam.worthless.kull-wahad-card-kept
    says: >-
      A player stopped by Kull Wahad keeps the Karama (or the Worthless card that the Bene Gesserit offered as one),
      and a once-per-game special power that they were attempting remains unused.
    applies: both
    sources:
      - {doc: community, section: "Selected timing", via: "Quintine/Dune:docs/CHOAM_KULL_SOURCE_UPDATE.md"}
    open: [kull-wahad-counter]

  - id: choam.worthless.kulon
    says: >-
      On its own Shipment and Movement turn CHOAM may discard Kulon to move one territory further than it otherwise
      could. It gains no additional move, and only its next move is longer.
    applies: both
    sources:
      - {doc: choam-richese, page: 7, section: "CHOAM: Treachery", evidence: reported, via: "Quintine/Dune:docs/NEXUS_CHOAM_RULES.md"}
      - {doc: revised-2.3, page: 27, section: "CHOAM: Worthless cards", evidence: reported, via: "Quintine/Dune:docs/RICHESE_ORNITHOPTER_ENGINE_AUDIT.md"}
    open: [ornithopter-with-kulon, kulon-with-hajr]

  - id: choam.worthless.la-la-la
    says: >-
      During Revival CHOAM may discard La La La to deny one player any further free revival that phase. That player
      can still pay for revivals.
    applies: both
    sources:
      - {doc: choam-richese, page: 7, section: "CHOAM: Treachery", evidence: reported, via: "Quintine/Dune:docs/NEXUS_CHOAM_RULES.md"}
      - {doc: community, section: "Paid revival remains", via: "Quintine/Dune:docs/SEMUTA_SOURCE_UPDATE_20260907.md"}

  - id: choam.worthless.trip-to-gamont
    says: >-
      During the Mentat Pause CHOAM may discard Trip to Gamont to send one force of another player, of CHOAM's
      choosing, from the board to its owner's reserves.
    applies: both
    sources:
      - {doc: choam-richese, page: 7, section: "CHOAM: Treachery", evidence: reported, via: "Quintine/Dune:docs/NEXUS_CHOAM_RULES.md"}
      - {doc: revised-2.3, page: 27, section: "CHOAM B", evidence: reported, via: "Quintine/Dune:docs/RULE_DECISIONS.md"}
    open: [gamont-before-victory, gamont-kind-of-piece]

  - id: choam.worthless.trip-to-gamont-storm
    says: >-
      Trip to Gamont can also send home a force that lies in the storm's sector.
    applies: both
    sources:
      - {doc: community, section: "Questions and answers", via: "caelanot/dune-rules:src/lib/assets/rules/gf9/faq.yml"}
    open: [gamont-under-storm]

  - id: choam.forces.income
    says: >-
      After a battle CHOAM receives half of all the spice that other factions paid to support their forces in it,
      added together and then rounded down once (3 and 3 yield 3). The remainder goes to the Spice Bank.
    applies: advanced
    sources:
      - {doc: revised-2.3, page: 27, section: "CHOAM F", evidence: reported, via: "Quintine/Dune:docs/CHOAM_SUPPORT_INCOME.md"}
      - {doc: choam-richese, section: "CHOAM: Forces", via: "accipiter117/My-Arrakis:docs/EXPANSION_PLAN.md"}
    open: [choam-forces-rounding]

  - id: choam.forces.own-spice
    says: >-
      Spice that CHOAM pays to support forces, its own or its ally's, goes wholly to the Spice Bank and is left out of
      CHOAM's share.
    applies: advanced
    sources:
      - {doc: revised-2.3, page: 27, section: "CHOAM F and G", evidence: inferred, via: "Quintine/Dune:docs/CHOAM_SUPPORT_INCOME.md"}
      - {doc: choam-richese, section: "CHOAM: Forces", via: "accipiter117/My-Arrakis:docs/EXPANSION_PLAN.md"}

  - id: choam.forces.traitor
    says: >-
      CHOAM receives no share of support payments from a battle in which a traitor is revealed.
    applies: advanced
    sources:
      - {doc: revised-2.3, page: 27, section: "CHOAM F", evidence: inferred, via: "Quintine/Dune:docs/CHOAM_SUPPORT_INCOME.md"}
      - {doc: choam-richese, section: "CHOAM: Forces", via: "Quintine/Dune:docs/CHOAM_AUDITOR_ENGINE_AUDIT.md"}

  - id: choam.auditor.setup
    says: >-
      CHOAM has a sixth leader, the auditor (strength 2), whose Traitor Card is shuffled in before traitors are dealt.
      Neither is used in the Basic game.
    applies: advanced
    sources:
      - {doc: choam-richese, page: 8, section: "CHOAM: Auditor", evidence: reported, via: "Quintine/Dune:docs/CHOAM_REMAINING_RULES.md"}
      - {doc: choam-richese, page: 3, section: "Leader discs", evidence: reported, via: "Quintine/Dune:docs/CHOAM_RICHESE_LEADERS.md"}

  - id: choam.auditor.audit
    says: >-
      After a battle in which the Auditor was its leader, won or lost, CHOAM may privately see random cards from the
      opponent's hand: two if the Auditor survived, one if it was killed. The cards stay in that hand.
    applies: advanced
    sources:
      - {doc: choam-richese, page: 8, section: "CHOAM: Auditor", evidence: reported, via: "Quintine/Dune:docs/CHOAM_REMAINING_RULES.md"}
    open: [auditor-as-traitor, auditor-timing, auditor-cards-known]

  - id: choam.auditor.used-cards-excluded
    says: >-
      Cards that the opponent used in that battle cannot be drawn for the audit, even if the opponent kept them. If
      fewer cards remain than the audit allows, CHOAM sees only those.
    applies: advanced
    sources:
      - {doc: choam-richese, page: 8, section: "CHOAM: Auditor", evidence: reported, via: "Quintine/Dune:docs/CHOAM_REMAINING_RULES.md"}
      - {doc: revised-2.3, page: 27, section: "CHOAM E", evidence: reported, via: "Quintine/Dune:docs/CHOAM_AUDITOR.md"}

  - id: choam.auditor.buy-off
    says: >-
      Before any card is seen, the opponent may call off the whole audit by paying CHOAM 1 spice for each card that
      CHOAM would actually see. Paying for only part is not allowed.
    applies: advanced
    sources:
      - {doc: choam-richese, page: 8, section: "CHOAM: Auditor", evidence: reported, via: "Quintine/Dune:docs/CHOAM_REMAINING_RULES.md"}
      - {doc: choam-richese, page: 10, section: "Q&A: Auditor", evidence: reported, via: "Quintine/Dune:docs/CHOAM_REMAINING_RULES.md"}
    open: [auditor-timing]

  - id: choam.auditor.revival
    says: >-
      CHOAM may revive the Auditor in any Revival phase, however many of its other leaders are alive and however often
      the Auditor has died. It costs 2 spice and is CHOAM's one leader revival of the turn.
    applies: advanced
    sources:
      - {doc: choam-richese, page: 8, section: "CHOAM: Auditor", evidence: reported, via: "Quintine/Dune:docs/CHOAM_REMAINING_RULES.md"}
      - {doc: revised-2.3, page: 27, section: "CHOAM E", evidence: reported, via: "Quintine/Dune:docs/CHOAM_AUDITOR.md"}
    open: [auditor-revival-cycle]

  - id: choam.auditor.immunities
    says: >-
      The Harkonnen cannot capture the Auditor (it is left out of the random draw) and the Tleilaxu cannot revive it
      as their ghola. CHOAM may still revive it with the Tleilaxu Ghola card.
    applies: advanced
    sources:
      - {doc: choam-richese, page: 8, section: "CHOAM: Auditor", evidence: reported, via: "Quintine/Dune:docs/CHOAM_REMAINING_RULES.md"}
      - {doc: community, section: "Ghola card is allowed", via: "Quintine/Dune:docs/CHOAM_AUDITOR_ENGINE_AUDIT.md"}

  - id: choam.special-karama
    says: >-
      Once per game, at any time, CHOAM may discard a Karama to then discard any other cards from its hand, Worthless
      or not, and take 3 spice from the Spice Bank for each. The Karama that pays for the power earns nothing.
    applies: advanced
    sources:
      - {doc: choam-richese, page: 4, section: "Special Karama powers", evidence: inferred, via: "Quintine/Dune:docs/RICHESE_ACQUISITION_RULES.md"}
      - {doc: choam-richese, section: "Special Karama powers", via: "accipiter117/My-Arrakis:docs/EXPANSION_PLAN.md"}
      - {doc: community, section: "Activating card excluded", via: "ronaldossendrijver/treachery.online:Shared/Events/KarmaBrownDiscard.cs"}

  - id: choam.alliance.trade
    says: >-
      Once per game turn, at the end of any phase, CHOAM and its ally may swap one Treachery Card each at the same
      moment. A one-way gift is not allowed. By our reading, an offer stands until it is answered or the phase
      ends; and if one of the two cards has gone when the swap is due, the other stands as an offer.
    applies: both
    sources:
      - {doc: choam-richese, page: 8, section: "CHOAM: Alliance", evidence: reported, via: "Quintine/Dune:docs/CHOAM_MARKET_AUTO_AUDIT.md"}
      - {doc: components, section: "CHOAM faction sheet", via: "ronaldossendrijver/treachery.online:Shared/Model/Skin.cs"}
    open: [trade-offer-change]

  - id: choam.alliance.pay-for-forces
    says: >-
      CHOAM may pay any part of the spice that supports its ally's forces in a battle. (Only the Advanced game has
      such payments.)
    applies: advanced
    sources:
      - {doc: choam-richese, page: 8, section: "CHOAM: Alliance", evidence: reported, via: "Quintine/Dune:docs/CHOAM_REMAINING_RULES.md"}
      - {doc: revised-2.3, page: 27, section: "CHOAM G", evidence: inferred, via: "Quintine/Dune:docs/CHOAM_SUPPORT_INCOME.md"}

  - id: choam.karama.charity
    says: >-
      A Karama can deny CHOAM its opening income for the turn. All Charity claims that turn, including an ordinary one
      by CHOAM, are then paid by the Spice Bank.
    applies: both
    sources:
      - {doc: choam-richese, page: 12, section: "Karama table: CHOAM", evidence: reported, via: "Quintine/Dune:docs/CHOAM_CHARITY_FUNDING.md"}

  - id: choam.karama.treachery
    says: >-
      A Karama can stop CHOAM selling one card, which then cannot be sold for the rest of that phase; by our
      reading, any other spare copy of it still can. Played instead against a Worthless effect, it bars every
      Worthless effect for that phase. Either way the card stays in CHOAM's hand and yields nothing.
    applies: both
    sources:
      - {doc: choam-richese, page: 12, section: "Karama table: CHOAM", evidence: reported, via: "Quintine/Dune:docs/NEXUS_CHOAM_RULES.md"}
      - {doc: choam-richese, section: "Karama table: CHOAM", via: "accipiter117/My-Arrakis:docs/EXPANSION_PLAN.md"}
      - {doc: choam-richese, section: "Karama table: CHOAM", via: "a public transcription of the printed text (repository not identified)"}
    open: [choam-karama-scope]

  - id: choam.karama.revival
    says: >-
      A Karama can hold CHOAM to the ordinary revival terms for the turn: at most 3 forces (5 if the Tleilaxu allow
      it), at 2 spice each.
    applies: both
    sources:
      - {doc: choam-richese, page: 12, section: "Karama table: CHOAM", evidence: inferred, via: "Quintine/Dune:docs/CHOAM_REMAINING_RULES.md"}
      - {doc: choam-richese, section: "Karama table: CHOAM", via: "accipiter117/My-Arrakis:docs/EXPANSION_PLAN.md"}

  - id: choam.karama.inflation
    says: >-
      A Karama can stop CHOAM from placing the Inflation token in this Mentat Pause; the token stays available for
      later. It cannot stop a placed token from being flipped.
    applies: both
    sources:
      - {doc: choam-richese, page: 12, section: "Karama table: CHOAM", evidence: inferred, via: "Quintine/Dune:docs/CHOAM_REMAINING_RULES.md"}
      - {doc: choam-richese, section: "Karama table: CHOAM", via: "accipiter117/My-Arrakis:docs/EXPANSION_PLAN.md"}

  - id: choam.karama.forces
    says: >-
      A Karama can deny CHOAM its share of support payments for one battle; that spice goes to the Spice Bank.
    applies: advanced
    sources:
      - {doc: choam-richese, page: 12, section: "Karama table: CHOAM", evidence: inferred, via: "Quintine/Dune:docs/CHOAM_REMAINING_RULES.md"}
      - {doc: choam-richese, section: "Karama table: CHOAM", via: "accipiter117/My-Arrakis:docs/EXPANSION_PLAN.md"}

  - id: choam.karama.auditor
    says: >-
      A Karama can stop an audit. No card is seen and the opponent pays nothing.
    applies: advanced
    sources:
      - {doc: choam-richese, page: 12, section: "Karama table: CHOAM", evidence: reported, via: "Quintine/Dune:docs/CHOAM_REMAINING_RULES.md"}
    open: [auditor-timing]

  - id: choam.karama.trade
    says: >-
      A Karama can stop CHOAM's swap with its ally. Each of them keeps the card that it offered, and they make no
      other swap that turn.
    applies: both
    sources:
      - {doc: revised-2.3, section: "Faction Advantages Prevented by Karama", via: "LironCareto/DuneDynamicRulebook:index.html"}
      - {doc: faq-2020, page: 7, evidence: inferred, via: "Quintine/Dune:docs/CHOAM_REMAINING_RULES.md"}
      - {doc: community, via: "ndelangen/dunezone:content/gf9/faq-review-200-401.json"}
    open: [cancelled-trade-duration]

  - id: choam.karama.pay-for-forces
    says: >-
      A Karama played before plans are revealed can stop CHOAM paying toward its ally's support in that battle. The ally
      then supports its forces from its own spice.
    applies: advanced
    sources:
      - {doc: revised-2.3, section: "Battle Wheel", via: "LironCareto/DuneDynamicRulebook:index.html"}
      - {doc: faq-2020, page: 7, evidence: inferred, via: "Quintine/Dune:docs/CHOAM_REMAINING_RULES.md"}

questions:
  - id: choam-charity-shortfall
    question: >-
      Who pays when CHOAM has too little spice for another faction's Charity?
    options:
      - name: bank-pays-rest
        says: >-
          CHOAM pays what it has and the Spice Bank the rest. (CHOAM can exploit this by giving its spice away first.)
        used_by: ["Quintine/Dune", "accipiter117/My-Arrakis"]
        shown_by: 24-choam/shortfall-falls-on-the-bank-by-default.yaml
      - name: claimant-goes-short
        says: >-
          The claimant gets only what CHOAM has.
        used_by: []
        shown_by: 24-choam/ruling-claimant-goes-short.yaml
      - name: bank-pays-all
        says: >-
          CHOAM pays nothing and the claimant still gets the whole amount.
        used_by: ["treachery.online (in effect; its log says that the claim failed)"]
        shown_by: 24-choam/ruling-bank-pays-all.yaml
    default: {basic: bank-pays-rest, advanced: bank-pays-rest}
    why: >-
      Print is silent; this keeps the claim whole and CHOAM out of debt.
    clauses: [choam.charity-shortfall]
    via:
      - "Quintine/Dune:docs/CHOAM_CHARITY_FUNDING.md"
      - "ronaldossendrijver/treachery.online:Shared/Game_Charity.cs"
      - "accipiter117/My-Arrakis:docs/EXPANSION_PLAN.md"

  - id: inflation-in-basic
    question: >-
      Is Inflation a Basic advantage? Second-hand summaries of the faction sheet disagree.
    options:
      - name: both-games
        says: >-
          Yes; Inflation is used in both games.
        used_by: ["treachery.online"]
        shown_by: 24-choam/inflation-in-basic-rests-on-an-open-question.yaml
      - name: advanced-only
        says: >-
          No; CHOAM cannot place the token in the Basic game.
        used_by: ["accipiter117/My-Arrakis"]
        shown_by: 24-choam/ruling-advanced-only-keeps-inflation-out-of-the-basic-game.yaml
    default: {basic: both-games, advanced: both-games}
    why: >-
      The closest rendering of the sheet lists it ahead of the Advanced advantages, and its text singles out the
      Advanced Bene Gesserit, which an Advanced-only rule would not need to do. The sheet itself was not seen.
    clauses: [choam.inflation.place]
    via:
      - "ronaldossendrijver/treachery.online:Shared/Model/Skin.cs"
      - "accipiter117/My-Arrakis:docs/EXPANSION_PLAN.md"

  - id: inflation-flip-time
    question: >-
      When in the Mentat Pause is the Inflation token flipped or removed? This decides whether bribes are allowed
      during that pause.
    options:
      - name: start-of-pause
        says: >-
          As the pause opens, so its new side governs bribes in that pause.
        used_by: ["Quintine/Dune", "treachery.online"]
        shown_by: 24-choam/inflation-token-turns-as-the-pause-opens.yaml
      - name: after-victory-check
        says: >-
          After the victory check, if the game goes on, so its old side governs bribes in that pause.
        used_by: ["accipiter117/My-Arrakis"]
        shown_by: 24-choam/ruling-after-victory-check-leaves-inflation-unturned-through-the-pause.yaml
    default: {basic: start-of-pause, advanced: start-of-pause}
    why: >-
      Print names only the phase; its opening is the simplest fixed moment.
    clauses: [choam.inflation.flip, choam.inflation.no-bribes]
    via:
      - "Quintine/Dune:docs/MENTAT_BRIBES.md"
      - "accipiter117/My-Arrakis:docs/EXPANSION_PLAN.md"
      - "ronaldossendrijver/treachery.online:Shared/Game_Contemplate.cs"

  - id: choam-karama-scope
    question: >-
      How much does one Karama against CHOAM's Treachery advantage stop for the phase?
    options:
      - name: that-card
        says: >-
          Only the card that CHOAM was trying to discard: against a sale, that one copy cannot be sold; against a
          Worthless effect, that card cannot be played for its effect.
        used_by: ["Quintine/Dune"]
        shown_by: 24-choam/ruling-that-card-stops-one-copy-or-one-effect.yaml
      - name: all-discards
        says: >-
          Every discard for spice and every Worthless effect, whichever the Karama answered. Sales already made stand,
          and CHOAM's special Karama power is not affected.
        used_by: ["treachery.online", "accipiter117/My-Arrakis"]
        shown_by: 24-choam/ruling-all-discards-stops-every-sale-and-every-effect.yaml
      - name: one-sale-or-all-effects
        says: >-
          Against a sale, that one copy, so any other spare can be sold; against a Worthless effect, every such effect.
        used_by: ["choam-richese"]
        shown_by: 24-choam/karama-stops-one-copy-for-sale-but-every-effect.yaml
      - name: one-set-or-one-effect
        says: >-
          Against a sale, one Worthless card or all the unsold spare copies of one name; against a Worthless effect,
          that one card's effect.
        used_by: ["revised"]
        shown_by: 24-choam/ruling-one-set-or-one-effect-stops-every-spare-copy-or-one-effect.yaml
    default: {basic: one-sale-or-all-effects, advanced: one-sale-or-all-effects}
    why: >-
      The expansion's own table; the revised reading rests on one witness. That what was stopped cannot be offered
      again in that phase is a convention.
    clauses: [choam.karama.treachery]
    via:
      - "Quintine/Dune:docs/CHOAM_WORTHLESS_CONTINUATION_AUDIT.md"
      - "ronaldossendrijver/treachery.online:Shared/Events/BrownExtraMove.cs"
      - "LironCareto/DuneDynamicRulebook:index.html"
      - "accipiter117/My-Arrakis:docs/EXPANSION_PLAN.md"
      - "a public transcription of the printed text (repository not identified)"

  - id: baliset-scope
    question: >-
      Whom does Baliset keep out of the territory?
    options:
      - name: one-player
        says: >-
          One named player, for the rest of the phase.
        used_by: ["Quintine/Dune", "accipiter117/My-Arrakis", "revised"]
        shown_by: 24-choam/baliset-binds-only-the-faction-named.yaml
      - name: whoever-moves
        says: >-
          Every faction but CHOAM, for the rest of the phase.
        used_by: []
        shown_by: 24-choam/ruling-whoever-moves-closes-the-territory-to-every-rival.yaml
    default: {basic: one-player, advanced: one-player}
    why: >-
      The effect is worded against one player.
    clauses: [choam.worthless.baliset]
    via:
      - "Quintine/Dune:docs/SEMUTA_SOURCE_UPDATE_20260907.md"
      - "ronaldossendrijver/treachery.online:Shared/Events/BrownMovePrevention.cs"
      - "accipiter117/My-Arrakis:docs/EXPANSION_PLAN.md"
      - "ronaldossendrijver/treachery.online:Shared/Events/Shipment.cs"
      - "LironCareto/DuneDynamicRulebook:index.html"

  - id: baliset-timing
    question: >-
      May CHOAM play Baliset once a move has been declared?
    options:
      - name: ahead-or-in-answer
        says: >-
          Yes, as well as ahead of a move. A move that it bars is withdrawn, and its player chooses again.
        used_by: ["Quintine/Dune", "accipiter117/My-Arrakis"]
        shown_by: 24-choam/baliset-withdraws-the-move-that-it-answers.yaml
      - name: ahead-only
        says: >-
          No; a declared move stands, and Baliset bars only later ones.
        used_by: ["treachery.online"]
        shown_by: 24-choam/baliset-is-only-played-ahead-under-that-ruling.yaml
    default: {basic: ahead-or-in-answer, advanced: ahead-or-in-answer}
    why: >-
      The effect is worded as preventing a move, and names no time within the phase.
    clauses: [choam.worthless.baliset]
    via:
      - "Quintine/Dune:docs/SEMUTA_SOURCE_UPDATE_20260907.md"
      - "ronaldossendrijver/treachery.online:Shared/Events/BrownMovePrevention.cs"
      - "accipiter117/My-Arrakis:docs/EXPANSION_PLAN.md"
      - "ronaldossendrijver/treachery.online:Shared/Events/Move.cs"

  - id: jubba-cloak-sectors
    question: >-
      Does Jubba Cloak cover every sector of the territory that the storm crosses?
    options:
      - name: whole-territory
        says: >-
          Yes; all of CHOAM's forces in the territory are safe from that one storm movement.
        used_by: ["Quintine/Dune", "accipiter117/My-Arrakis"]
        shown_by: 24-choam/jubba-cloak-covers-every-sector-for-one-move.yaml
      - name: one-sector
        says: >-
          No; only CHOAM's forces in one sector are saved: the largest group of that territory in the storm's path, and
          of equal groups the one in the lowest sector.
        used_by: ["treachery.online (CHOAM picks the sector)"]
        shown_by: 24-choam/ruling-one-sector-lets-jubba-cloak-save-only-the-largest-group.yaml
    default: {basic: whole-territory, advanced: whole-territory}
    why: >-
      The effect names a territory, not a sector.
    clauses: [choam.worthless.jubba-cloak]
    via:
      - "Quintine/Dune:docs/CHOAM_REMAINING_RULES.md"
      - "Quintine/Dune:docs/CHOAM_WORTHLESS_CONTINUATION_AUDIT.md"
      - "ronaldossendrijver/treachery.online:Shared/Events/TakeLosses.cs"

  - id: kull-wahad-counter
    question: >-
      If Kull Wahad is in the deck, can it be stopped by a Karama, and what becomes of the Karama that it
      interrupted?
    options:
      - name: different-karama
        says: >-
          A different Karama may stop Kull Wahad, and the first then goes ahead; otherwise the first stays in hand
          unplayed.
        used_by: ["Quintine/Dune"]
        shown_by: 24-choam/another-karama-stops-kull-wahad-and-the-first-goes-ahead.yaml
      - name: no-counter
        says: >-
          Kull Wahad cannot be answered. The interrupted Karama stays in hand.
        used_by: []
        shown_by: 24-choam/ruling-no-counter-lets-no-karama-answer-kull-wahad.yaml
      - name: karama-lost
        says: >-
          A different Karama may stop Kull Wahad, and the first then goes ahead. Otherwise the first is discarded to
          no effect, and Kull Wahad's bar on its player still holds. A special power that it was to pay for remains
          unused.
        used_by: []
        shown_by: 24-choam/ruling-karama-lost-discards-the-karama-that-kull-wahad-stops.yaml
    default: {basic: different-karama, advanced: different-karama}
    why: >-
      The Karama table (p. 12) lets Worthless effects be stopped, and the interrupted card was never played.
    clauses: [choam.worthless.kull-wahad, choam.worthless.kull-wahad-card-kept]
    via:
      - "Quintine/Dune:docs/CHOAM_KULL_SOURCE_UPDATE.md"

  - id: kull-wahad-overbid
    question: >-
      If Kull Wahad is in the deck, what happens when it stops the Karama that alone could pay a winning bid?
    options:
      - name: forbid-overbid
        says: >-
          It cannot happen: with CHOAM in the game and Kull Wahad in the deck, other players may not bid more than
          they can pay in spice. They may still mean to pay with a Karama, but that spice, an ally's part included,
          must be kept, and is paid if the Karama is stopped.
        used_by: ["Quintine/Dune (a stopgap, not a ruling)"]
        shown_by: 24-choam/with-kull-wahad-in-the-deck-only-choam-may-overbid.yaml
      - name: restart-auction
        says: >-
          The bid is void, and the card is auctioned again from the start. A player with a Karama may bid beyond
          their spice as usual.
        used_by: []
        shown_by: 24-choam/ruling-restart-auction-voids-an-overbid-that-kull-wahad-stops.yaml
    default: {basic: forbid-overbid, advanced: forbid-overbid}
    why: >-
      Print is silent; this avoids a winning bid that cannot be paid.
    clauses: [choam.worthless.kull-wahad, kull-wahad.no-overbid]
    via:
      - "Quintine/Dune:docs/CHOAM_KULL_SOURCE_UPDATE.md"
      - "Quintine/Dune:docs/CHOAM_KULL_DESIGN.md"

  - id: gamont-before-victory
    question: >-
      Is Trip to Gamont resolved before the victory check of that Mentat Pause?
    options:
      - name: before-victory
        says: >-
          Yes; the force leaves at once, so the card can deny or deliver a win.
        used_by: ["Quintine/Dune", "accipiter117/My-Arrakis", "treachery.online"]
        shown_by: 24-choam/force-that-trip-to-gamont-sends-home-leaves-at-once.yaml
      - name: after-victory
        says: >-
          No; the card is played in the pause as usual, but the force leaves only after the victory check, if the game
          goes on.
        used_by: []
        shown_by: 24-choam/ruling-after-victory-lets-trip-to-gamont-deny-no-win.yaml
    default: {basic: before-victory, advanced: before-victory}
    why: >-
      Played after the check, it could not affect that pause at all.
    clauses: [choam.worthless.trip-to-gamont]
    via:
      - "Quintine/Dune:docs/RULE_DECISIONS.md"
      - "accipiter117/My-Arrakis:docs/EXPANSION_PLAN.md"
      - "ronaldossendrijver/treachery.online:Shared/Events/BrownRemoveForce.cs"
      - "ronaldossendrijver/treachery.online:Shared/Game_Contemplate.cs"

  - id: gamont-kind-of-piece
    question: >-
      Who decides which piece Trip to Gamont takes, where a player has several kinds in one place?
    options:
      - name: choam-chooses
        says: >-
          CHOAM: a regular force, an elite one or a No-Field token.
        used_by: ["treachery.online (regular or elite)"]
        shown_by: 24-choam/trip-to-gamont-takes-the-kind-of-force-named.yaml
      - name: weakest-first
        says: >-
          Nobody. A regular force goes before an elite one, and a force that is showing before a No-Field token.
        used_by: []
        shown_by: 24-choam/trip-to-gamont-takes-the-weakest-under-that-ruling.yaml
    default: {basic: choam-chooses, advanced: choam-chooses}
    why: >-
      The effect lets CHOAM pick any one force, and the expansion says what happens when it picks a token.
    clauses: [choam.worthless.trip-to-gamont, richese.no-field.trip-to-gamont]
    via:
      - "ronaldossendrijver/treachery.online:Shared/Events/BrownRemoveForce.cs"

  - id: gamont-under-storm
    question: >-
      Can Trip to Gamont send home a force that lies in the storm's sector?
    options:
      - name: reaches
        says: >-
          Yes.
        used_by: []
        shown_by: 24-choam/trip-to-gamont-reaches-under-the-storm.yaml
      - name: out-of-reach
        says: >-
          No; the attempt is refused, and the card stays in hand.
        used_by: ["treachery.online"]
        shown_by: 24-choam/ruling-out-of-reach-keeps-trip-to-gamont-from-under-the-storm.yaml
    default: {basic: reaches, advanced: reaches}
    why: >-
      Print is silent. The storm bars shipment and movement, and the effect is neither.
    clauses: [choam.worthless.trip-to-gamont-storm]
    via:
      - "caelanot/dune-rules:src/lib/assets/rules/gf9/faq.yml"
      - "ronaldossendrijver/treachery.online:Shared/Events/BrownRemoveForce.cs"

  - id: kulon-with-hajr
    question: >-
      Does Kulon lengthen both of CHOAM's moves in a turn in which it plays Hajr?
    options:
      - name: one-move
        says: >-
          No; only the next move after Kulon is played.
        used_by: []
        shown_by: 24-choam/kulon-lengthens-one-move-or-one-flight.yaml
      - name: every-move
        says: >-
          Yes; every move that CHOAM makes in the rest of that turn.
        used_by: ["treachery.online"]
        shown_by: 24-choam/ruling-every-move-lets-kulon-lengthen-the-move-from-hajr.yaml
    default: {basic: one-move, advanced: one-move}
    why: >-
      Print is silent on a second move, and the effect gives one extra territory.
    clauses: [choam.worthless.kulon]
    via:
      - "ronaldossendrijver/treachery.online:Shared/Game.cs"

  - id: choam-forces-rounding
    question: >-
      Is CHOAM's half of support payments rounded for each combatant or once for the battle?
    options:
      - name: round-total
        says: >-
          Once for the battle, as in the revised rulebook (p. 27): payments of 3 and 3 yield 3.
        used_by: ["Quintine/Dune", "revised"]
        shown_by: 24-choam/choam-takes-half-of-battle-support.yaml
      - name: round-each
        says: >-
          Down for each combatant: payments of 3 and 3 yield 2.
        used_by: ["treachery.online", "accipiter117/My-Arrakis"]
        shown_by: 24-choam/ruling-round-each-halves-each-sides-support-by-itself.yaml
    default: {basic: null, advanced: round-total}
    why: >-
      The revised rulebook governs the Advanced game.
    clauses: [choam.forces.income]
    via:
      - "Quintine/Dune:docs/CHOAM_SUPPORT_INCOME.md"
      - "ronaldossendrijver/treachery.online:Shared/Game_Battle.cs"
      - "LironCareto/DuneDynamicRulebook:index.html"

  - id: auditor-as-traitor
    question: >-
      Is there an audit when the Auditor is revealed as a traitor?
    options:
      - name: audit-as-killed
        says: >-
          Yes; CHOAM sees one card, as for any killed Auditor.
        used_by: ["Quintine/Dune"]
        shown_by: 24-choam/auditor-who-is-a-traitor-still-sees-one-card.yaml
      - name: no-audit
        says: >-
          No; CHOAM sees no card.
        used_by: ["treachery.online", "accipiter117/My-Arrakis"]
        shown_by: 24-choam/ruling-no-audit-denies-the-audit-to-an-auditor-who-is-a-traitor.yaml
    default: {basic: null, advanced: audit-as-killed}
    why: >-
      The audit depends on the Auditor being used, with no exception for a traitor.
    clauses: [choam.auditor.audit]
    via:
      - "Quintine/Dune:docs/CHOAM_AUDITOR.md"
      - "ronaldossendrijver/treachery.online:Shared/Game_Battle.cs"
      - "accipiter117/My-Arrakis:docs/EXPANSION_PLAN.md"

  - id: auditor-revival-cycle
    question: >-
      Does the Auditor count when deciding whether all of CHOAM's leaders are dead, so that the other five can be
      revived?
    options:
      - name: five-only
        says: >-
          No; only the five ordinary leaders count.
        used_by: ["Quintine/Dune"]
        shown_by: 24-choam/auditor-stands-outside-the-revival-cycle.yaml
      - name: all-six
        says: >-
          Yes; the Auditor counts as a sixth leader. Once revival of the other five has opened, reviving the Auditor
          does not close it.
        used_by: ["treachery.online"]
        shown_by: 24-choam/ruling-all-six-lets-a-living-auditor-hold-up-leader-revival.yaml
    default: {basic: null, advanced: five-only}
    why: >-
      The Auditor is revived on separate terms; print does not say that it delays the others.
    clauses: [choam.auditor.revival]
    via:
      - "Quintine/Dune:docs/CHOAM_AUDITOR.md"
      - "ronaldossendrijver/treachery.online:Shared/Events/Revival.cs"

  - id: auditor-timing
    question: >-
      In what order do the audit, a Karama against it and the buy-off come, and where among the other events after a
      battle?
    options:
      - name: karama-then-payment
        says: >-
          After losses, card discards, CHOAM's income and Harkonnen capture, and before Face Dancers: CHOAM declares,
          Karama may answer, then the opponent may pay.
        used_by: ["Quintine/Dune"]
        shown_by: 24-choam/karama-against-an-audit-comes-before-the-buy-off.yaml
      - name: payment-then-karama
        says: >-
          After losses, card discards, CHOAM's income and Harkonnen capture: CHOAM declares, the opponent may pay,
          and only if it does not may a Karama answer.
        used_by: []
        shown_by: 24-choam/ruling-payment-then-karama-puts-the-buy-off-first.yaml
    default: {basic: null, advanced: karama-then-payment}
    why: >-
      Print gives no order; this way nobody pays for an audit that is then stopped.
    clauses: [choam.auditor.audit, choam.auditor.buy-off, choam.karama.auditor]
    via:
      - "Quintine/Dune:docs/CHOAM_AUDITOR.md"

  - id: kull-wahad-duration
    question: >-
      If Kull Wahad is in the deck, for how long does it keep a player from playing a Karama?
    options:
      - name: whole-phase
        says: >-
          For the rest of the phase, whatever the purpose.
        used_by: ["choam-richese", "dunezone", "Quintine/Dune"]
        shown_by: 24-choam/kull-wahad-bars-every-karama-of-that-player-for-the-phase.yaml
      - name: one-effect
        says: >-
          For the rest of the phase, but only for the effect that the player was attempting: cancelling that one
          ability, halving that one faction's fare, buying any card (outright or to pay a bid), or using its special
          power.
        used_by: ["revised"]
        shown_by: 24-choam/ruling-one-effect-leaves-the-stopped-karama-free-for-another-purpose.yaml
    default: {basic: whole-phase, advanced: whole-phase}
    why: >-
      The expansion (p. 7) names the phase, and a designer is reported to confirm it.
    clauses: [choam.worthless.kull-wahad]
    via:
      - "ndelangen/dunezone:content/gf9/expansion-judgements.json"
      - "LironCareto/DuneDynamicRulebook:index.html"

  - id: cancelled-trade-duration
    question: >-
      After a Karama stops CHOAM's swap with its ally, when may they try again?
    options:
      - name: next-turn
        says: >-
          In the next turn; the swap that was stopped was this turn's one.
        used_by: []
        shown_by: 24-choam/cancelled-trade-cannot-be-repeated-until-the-next-turn.yaml
      - name: next-phase
        says: >-
          At the end of the next phase, since no swap has been made.
        used_by: []
        shown_by: 24-choam/ruling-next-phase-lets-a-cancelled-trade-be-tried-again.yaml
    default: {basic: next-turn, advanced: next-turn}
    why: >-
      Print is silent. A Karama stops one use, and the ability has one use a turn.
    clauses: [choam.karama.trade]

  - id: auditor-cards-known
    question: >-
      Does the audited faction learn which of its cards CHOAM saw?
    options:
      - name: choam-alone
        says: >-
          No; only CHOAM knows which cards were drawn.
        used_by: ["Quintine/Dune"]
        shown_by: 24-choam/audited-faction-is-not-told-which-cards-were-seen.yaml
      - name: opponent-too
        says: >-
          Yes; once cards have been drawn, the audited faction sees them too. No other faction does.
        used_by: ["treachery.online"]
        shown_by: 24-choam/ruling-opponent-too-shows-the-audited-faction-which-cards-were-seen.yaml
    default: {basic: null, advanced: choam-alone}
    why: >-
      Print lets CHOAM look at cards drawn at random, and does not say that their owner is shown them.
    clauses: [choam.auditor.audit]
    via:
      - "Quintine/Dune:docs/CHOAM_AUDITOR.md"
      - "ronaldossendrijver/treachery.online:Shared/Events/AuditCancelled.cs"

  - id: trade-offer-change
    question: >-
      May a card that CHOAM or its ally has offered for their swap be changed before the other answers?
    options:
      - name: stands
        says: >-
          No; an offer stands until it is answered or the phase ends.
        used_by: ["treachery.online (until it is answered)"]
        shown_by: 24-choam/offer-for-the-swap-stands-until-the-phase-ends.yaml
      - name: may-be-changed
        says: >-
          Yes; until it is answered, the faction that made the offer may put another card in its place.
        used_by: []
        shown_by: 24-choam/ruling-may-be-changed-lets-an-unanswered-offer-be-replaced.yaml
    default: {basic: stands, advanced: stands}
    why: >-
      Print describes the swap and not how it is agreed. A fixed offer lets the other side rely on it.
    clauses: [choam.alliance.trade]
    via:
      - "ronaldossendrijver/treachery.online:Shared/Events/CardTraded.cs"
      - "ronaldossendrijver/treachery.online:Shared/Game_Events.cs"
