//! The ids of the factions, cards and abilities. A new id goes at the end of its list, so that the released ones keep
//! their numbers.
//!
//! What each of them does is declared by its rule set.

use crate::set::Set;

ids! {
    /// A faction that the engine can seat.
    pub enum Faction("faction") {
        Atreides = "atreides": "Atreides",
        BeneGesserit = "bene-gesserit": "Bene Gesserit",
        Choam = "choam": "CHOAM",
        Emperor = "emperor": "Emperor",
        Fremen = "fremen": "Fremen",
        Guild = "guild": "Spacing Guild",
        Harkonnen = "harkonnen": "Harkonnen",
        Richese = "richese": "Richese",
        Ixians = "ixians": "Ixians",
        Tleilaxu = "tleilaxu": "Tleilaxu",
    }
}

ids! {
    /// A box whose treachery cards are shuffled into the deck.
    pub enum CardSet("deck") { Base = "base", ChoamRichese = "choam-richese", IxTleilaxu = "ix-tleilaxu" }
}

ids! {
    /// An optional set of rules that the players may agree to use.
    pub enum Module("module") {
        DoubleFactions = "double-factions",
        TechTokens = "tech-tokens",
    }
}

ids! {
    /// A Tech Token.
    pub enum TechToken("Tech Token") {
        AxlotlTanks = "axlotl-tanks": "Axlotl Tanks",
        Heighliners = "heighliners": "Heighliners",
        SpiceProduction = "spice-production": "Spice Production",
    }
}

ids! {
    /// A treachery card. Copies of one card are not told apart.
    pub enum Card("treachery card") {
        ArtilleryStrike = "artillery-strike": "Artillery Strike",
        Baliset = "baliset": "Baliset",
        Chaumas = "chaumas": "Chaumas",
        Chaumurky = "chaumurky": "Chaumurky",
        CheapHero = "cheap-hero": "Cheap Hero",
        Crysknife = "crysknife": "Crysknife",
        Distrans = "distrans": "Distrans",
        EllacaDrug = "ellaca-drug": "Ellaca Drug",
        FamilyAtomics = "family-atomics": "Family Atomics",
        GomJabbar = "gom-jabbar": "Gom Jabbar",
        Hajr = "hajr": "Hajr",
        JubbaCloak = "jubba-cloak": "Jubba Cloak",
        JuiceOfSapho = "juice-of-sapho": "Juice of Sapho",
        Karama = "karama": "Karama",
        Kulon = "kulon": "Kulon",
        LaLaLa = "la-la-la": "La, La, La",
        Lasgun = "lasgun": "Lasgun",
        MaulaPistol = "maula-pistol": "Maula Pistol",
        MirrorWeapon = "mirror-weapon": "Mirror Weapon",
        NullentropyBox = "nullentropy-box": "Nullentropy Box",
        Ornithopter = "ornithopter": "Ornithopter",
        PoisonTooth = "poison-tooth": "Poison Tooth",
        PortableSnooper = "portable-snooper": "Portable Snooper",
        ResidualPoison = "residual-poison": "Residual Poison",
        SemutaDrug = "semuta-drug": "Semuta Drug",
        Shield = "shield": "Shield",
        SlipTip = "slip-tip": "Slip Tip",
        Snooper = "snooper": "Snooper",
        StoneBurner = "stone-burner": "Stone Burner",
        Stunner = "stunner": "Stunner",
        TleilaxuGhola = "tleilaxu-ghola": "Tleilaxu Ghola",
        TripToGamont = "trip-to-gamont": "Trip to Gamont",
        Truthtrance = "truthtrance": "Truthtrance",
        WeatherControl = "weather-control": "Weather Control",
        KullWahad = "kull-wahad": "Kull Wahad",
        Amal = "amal": "Amal",
        BasiliaWeapon = "basilia-weapon": "Basilia Weapon",
        Chemistry = "chemistry": "Chemistry",
        Harvester = "harvester": "Harvester",
        HunterSeeker = "hunter-seeker": "Hunter Seeker",
        PoisonBlade = "poison-blade": "Poison Blade",
        ShieldSnooper = "shield-snooper": "Shield Snooper",
        Thumper = "thumper": "Thumper",
        WeirdingWay = "weirding-way": "Weirding Way",
    }
}

impl Card {
    /// Whether only a ruling can have put it in a deck of these sets.
    pub(crate) fn is_added_by_a_ruling(self, sets: Set<CardSet>) -> bool {
        self == Self::KullWahad && !sets.contains(CardSet::IxTleilaxu)
    }
}

ids! {
    /// An advantage or alliance ability that a Karama can cancel.
    pub enum Ability("ability") {
        SeeAuctionCard = "see-auction-card",
        SeeSpiceCard = "see-spice-card",
        Prescience = "prescience",
        KwisatzHaderach = "kwisatz-haderach",
        Voice = "voice",
        SpiritualAdvisor = "spiritual-advisor",
        AdvisorFlip = "advisor-flip",
        Charity = "charity",
        WorthlessAsKarama = "worthless-as-karama",
        CardPayment = "card-payment",
        EmperorGift = "emperor-gift",
        EmperorRevival = "emperor-revival",
        Sardaukar = "sardaukar",
        FremenMovement = "fremen-movement",
        WormImmunity = "worm-immunity",
        FremenAllyHelp = "fremen-ally-help",
        StormForesight = "storm-foresight",
        ExtraWorm = "extra-worm",
        StormLosses = "storm-losses",
        Fedaykin = "fedaykin",
        FreeSupport = "free-support",
        ShipmentPayment = "shipment-payment",
        HalfPrice = "half-price",
        SpecialShipment = "special-shipment",
        AnyOrder = "any-order",
        BonusCard = "bonus-card",
        AllyTraitor = "ally-traitor",
        Capture = "capture",
        ChoamCharity = "choam-charity",
        ChoamTreachery = "choam-treachery",
        ChoamRevival = "choam-revival",
        ChoamInflation = "choam-inflation",
        ChoamForces = "choam-forces",
        ChoamAuditor = "choam-auditor",
        RicheseCacheAuction = "richese-cache-auction",
        RicheseNoField = "richese-no-field",
        RicheseBlackMarket = "richese-black-market",
        ChoamTrade = "choam-trade",
        RicheseGift = "richese-gift",
        ChoamSupport = "choam-support",
        FreeRevival = "free-revival",
        SpecialRevival = "special-revival",
        WormRide = "worm-ride",
        RicheseTakings = "richese-takings",
        RicheseReveal = "richese-reveal",
        IxianBidding = "ixian-bidding",
        IxianTechnology = "ixian-technology",
        IxianAllyCard = "ixian-ally-card",
        IxianStronghold = "ixian-stronghold",
        IxianMovement = "ixian-movement",
        IxianCyborgs = "ixian-cyborgs",
        IxianSuboids = "ixian-suboids",
        TleilaxuLimit = "tleilaxu-limit",
        TleilaxuPrice = "tleilaxu-price",
        TleilaxuPayment = "tleilaxu-payment",
        TleilaxuIncome = "tleilaxu-income",
        TleilaxuEarlyRevival = "tleilaxu-early-revival",
        TleilaxuFaceDancer = "tleilaxu-face-dancer",
        Ghola = "ghola",
    }
}
