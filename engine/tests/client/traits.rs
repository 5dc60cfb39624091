//! The traits of each type.
//!
//! Written by `.ci/write-api-client`. Never edit it to make a change compile.

use super::*;

implements!(Ability: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> + Hash + Ord
    + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(Action: Clone + Debug + DeserializeOwned + Eq + From<Fight> + From<Trip> + PartialEq + RefUnwindSafe +
    Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(Alliances: Clone + Copy + Debug + Default + DeserializeOwned + Eq + PartialEq + RefUnwindSafe + Send +
    Serialize + Sync + Unpin + UnwindSafe);
implements!(Answer: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> + Hash + Ord +
    PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(AuctionView: Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin +
    UnwindSafe);
implements!(Audience: Clone + Copy + Debug + Eq + From<Faction> + From<Set<Faction>> + PartialEq + RefUnwindSafe +
    Send + Sync + Unpin + UnwindSafe);
implements!(BattleTotal: Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);
implements!(BattleView: Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin +
    UnwindSafe);
implements!(Bid: Clone + Copy + Debug + DeserializeOwned + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync
    + Unpin + UnwindSafe);
implements!(Blind: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> + PartialEq +
    RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(Breach: Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);
implements!(Burn: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> + Hash + Ord +
    PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(Card: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> + Hash + Ord +
    PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(CardSet: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> + Hash + Ord
    + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(Choice: Clone + Debug + Eq + From<Action> + PartialEq + RefUnwindSafe + Send + Sync + Unpin +
    UnwindSafe);
implements!(Claim: Clone + Debug + DeserializeOwned + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync +
    Unpin + UnwindSafe);
implements!(Commander: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> + Hash +
    PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(Deal: Clone + Debug + Default + DeserializeOwned + Eq + PartialEq + RefUnwindSafe + Send + Serialize +
    Sync + Unpin + UnwindSafe);
implements!(DeckEnd: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> + Hash + Ord
    + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(Destination: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> +
    PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(Direction: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> + Hash +
    Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(DiscardsView: Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin +
    UnwindSafe);
implements!(Disclosure: Clone + Copy + Debug + DeserializeOwned + Eq + PartialEq + RefUnwindSafe + Send + Serialize
    + Sync + Unpin + UnwindSafe);
implements!(Draw: Clone + Copy + Debug + DeserializeOwned + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync
    + Unpin + UnwindSafe);
implements!(Element: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> + Hash + Ord
    + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(Event: Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);
implements!(FaceDance: Clone + Debug + Default + DeserializeOwned + Eq + PartialEq + RefUnwindSafe + Send +
    Serialize + Sync + Unpin + UnwindSafe);
implements!(Faction: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> + Hash + Ord
    + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(FactionView: Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin +
    UnwindSafe);
implements!(Fate: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> + Hash + Ord +
    PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(Fight: Clone + Copy + Debug + DeserializeOwned + Eq + From<(Territory, Faction)> + PartialEq +
    RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(Flight: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> + Hash + Ord +
    PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(Forces: Add<Output = Forces> + AddAssign + Clone + Copy + Debug + Default + DeserializeOwned + Display +
    Eq + Hash + PartialEq + RefUnwindSafe + Send + Serialize + Sub<Output = Forces> + SubAssign + Sum + Sync + Unpin +
    UnwindSafe);
implements!(Game: Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);
implements!(Happening: Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);
implements!(Inflation: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> + Hash +
    Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(Karama: Clone + Copy + Debug + DeserializeOwned + Eq + PartialEq + RefUnwindSafe + Send + Serialize +
    Sync + Unpin + UnwindSafe);
implements!(Kind: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> + Hash +
    PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(Known<Faction>: Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin
    + UnwindSafe);
implements!(KwisatzHaderach: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> +
    Hash + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(Leader: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> + Hash + Ord +
    PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(Location: Clone + Copy + Debug + DeserializeOwned + Display + Eq + From<Place> + FromStr<Err =
    UnknownId> + Hash + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(MapInPlay: Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);
implements!(Method: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> + Hash + Ord +
    PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(Mode: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> + Hash + Ord +
    PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(Module: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> + Hash + Ord +
    PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(Move: Clone + Debug + DeserializeOwned + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync +
    Unpin + UnwindSafe);
implements!(NoFieldView: Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin +
    UnwindSafe);
implements!(Offer: Clone + Copy + Debug + DeserializeOwned + Eq + PartialEq + RefUnwindSafe + Send + Serialize +
    Sync + Unpin + UnwindSafe);
implements!(Origin: Clone + Debug + DeserializeOwned + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync +
    Unpin + UnwindSafe);
implements!(Payment: Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);
implements!(PaymentPurpose: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> + Hash
    + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(Permit: Clone + Copy + Debug + Default + DeserializeOwned + Eq + PartialEq + RefUnwindSafe + Send +
    Serialize + Sync + Unpin + UnwindSafe);
implements!(Phase: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> + Hash + Ord +
    PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(Place: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> + Hash + Ord +
    PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(PlaceView: Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin +
    UnwindSafe);
implements!(Plan: Clone + Copy + Debug + Default + DeserializeOwned + Eq + PartialEq + RefUnwindSafe + Send +
    Serialize + Sync + Unpin + UnwindSafe);
implements!(PlanView: Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin +
    UnwindSafe);
implements!(Position: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> + Hash + Ord
    + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(Prediction: Clone + Copy + Debug + DeserializeOwned + Eq + PartialEq + RefUnwindSafe + Send + Serialize
    + Sync + Unpin + UnwindSafe);
implements!(Prompt: Clone + Copy + Debug + DeserializeOwned + Eq + PartialEq + RefUnwindSafe + Send + Serialize +
    Sync + Unpin + UnwindSafe);
implements!(PromptId: Clone + Copy + Debug + Default + DeserializeOwned + Eq + Hash + PartialEq + RefUnwindSafe +
    Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(PromptKind: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> + Hash +
    Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(PromptName: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> + Hash +
    Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(Purpose: Clone + Copy + Debug + DeserializeOwned + Eq + PartialEq + RefUnwindSafe + Send + Serialize +
    Sync + Unpin + UnwindSafe);
implements!(Purse: Clone + Copy + Debug + Eq + From<Faction> + PartialEq + RefUnwindSafe + Send + Sync + Unpin +
    UnwindSafe);
implements!(PutBack: Clone + Copy + Debug + DeserializeOwned + Eq + PartialEq + RefUnwindSafe + Send + Serialize +
    Sync + Unpin + UnwindSafe);
implements!(Question: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> + Hash + Ord
    + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(QueueView: Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin +
    UnwindSafe);
implements!(Range: Clone + Debug + Display + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);
implements!(Refusal: Clone + Debug + Display + Eq + Error + PartialEq + RefUnwindSafe + Send + Sync + Unpin +
    UnwindSafe);
implements!(RestoreError: Clone + Debug + Display + Eq + Error + PartialEq + RefUnwindSafe + Send + Sync + Unpin +
    UnwindSafe);
implements!(Revivable: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> + Hash +
    PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(Revival: Clone + Copy + Debug + Default + DeserializeOwned + Eq + PartialEq + RefUnwindSafe + Send +
    Serialize + Sync + Unpin + UnwindSafe);
implements!(RevivalOffer: Clone + Copy + Debug + DeserializeOwned + Eq + PartialEq + RefUnwindSafe + Send +
    Serialize + Sync + Unpin + UnwindSafe);
implements!(Ride: Clone + Debug + DeserializeOwned + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync +
    Unpin + UnwindSafe);
implements!(Role: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> + Hash + Ord +
    PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(Rule: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> + Hash + Ord +
    PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(Ruling: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> + Hash + Ord +
    PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(Sandtrout: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> + Hash +
    Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(SaphoMode: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> + Hash +
    Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(SaphoScope: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> + Hash +
    Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(Secrets: Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe);
implements!(Sector: Clone + Copy + Debug + DeserializeOwned + Display + Eq + Hash + Ord + PartialEq + PartialOrd +
    RefUnwindSafe + Send + Serialize + Sync + TryFrom<u8, Error = &'static str> + Unpin + UnwindSafe);
implements!(Set<Faction>: BitAnd<Output = Set<Faction>> + BitOr<Output = Set<Faction>> + BitOrAssign + Clone + Copy
    + Debug + Default + DeserializeOwned + Eq + FromIterator<Faction> + FromIterator<Set<Faction>> + Hash +
    IntoIterator<Item = Faction> + PartialEq + RefUnwindSafe + Send + Serialize + Sub<Output = Set<Faction>> + SubAssign
    + Sync + Unpin + UnwindSafe);
implements!(ShieldWall: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> + Hash +
    Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(Ship: Clone + Debug + DeserializeOwned + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync +
    Unpin + UnwindSafe);
implements!(SpecialKarama: Clone + Debug + DeserializeOwned + Eq + PartialEq + RefUnwindSafe + Send + Serialize +
    Sync + Unpin + UnwindSafe);
implements!(Spice: Add<Output = Spice> + AddAssign + Clone + Copy + Debug + Default + DeserializeOwned + Display +
    Eq + Hash + Mul<u8, Output = Spice> + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sub<Output =
    Spice> + SubAssign + Sum + Sync + Unpin + UnwindSafe);
implements!(SpiceCard: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> + Hash +
    Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(Stance: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> + Hash + Ord +
    PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(Start: Clone + Debug + DeserializeOwned + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync +
    Unpin + UnwindSafe);
implements!(StartError: Clone + Debug + Display + Eq + Error + PartialEq + RefUnwindSafe + Send + Sync + Unpin +
    UnwindSafe);
implements!(Strength: Add<Output = Strength> + Clone + Copy + Debug + Default + DeserializeOwned + Display + Eq +
    Hash + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + TryFrom<f64, Error = &'static str> +
    Unpin + UnwindSafe);
implements!(TechToken: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> + Hash +
    Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(Terrain: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> + Hash + Ord
    + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(Territory: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> + Hash +
    Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(Trip: Clone + Copy + Debug + DeserializeOwned + Eq + From<(Faction, Location)> + PartialEq +
    RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(Truthtrance: Clone + Debug + DeserializeOwned + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync
    + Unpin + UnwindSafe);
implements!(TruthtranceView: Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin +
    UnwindSafe);
implements!(UnknownId: Clone + Debug + Display + Eq + Error + PartialEq + RefUnwindSafe + Send + Sync + Unpin +
    UnwindSafe);
implements!(Unsold: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> + Hash + Ord +
    PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(Verb: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> + Hash + Ord +
    PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(Victory: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = UnknownId> + Hash + Ord
    + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(View: Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(Viewer: Clone + Copy + Debug + DeserializeOwned + Display + Eq + From<Faction> + FromStr<Err =
    UnknownId> + Hash + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe);
implements!(Voice: Clone + Copy + Debug + DeserializeOwned + Eq + PartialEq + RefUnwindSafe + Send + Serialize +
    Sync + Unpin + UnwindSafe);
implements!(Voyage: Clone + Debug + DeserializeOwned + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync +
    Unpin + UnwindSafe);
