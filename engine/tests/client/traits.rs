//! The traits of each type.
//!
//! Written by `.ci/write-api-client`. Never edit it to make a change compile.

use super::*;

implements!(Breach: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq);
implements!(Secrets: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq);
implements!(Game: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq);
implements!(RestoreError: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq +
    Display + Error);
implements!(UnknownId: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Display +
    Error);
implements!(Ability: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    PartialOrd + Ord + Hash + FromStr<Err = UnknownId> + Display + Serialize + DeserializeOwned);
implements!(Card: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    PartialOrd + Ord + Hash + FromStr<Err = UnknownId> + Display + Serialize + DeserializeOwned);
implements!(CardSet: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    PartialOrd + Ord + Hash + FromStr<Err = UnknownId> + Display + Serialize + DeserializeOwned);
implements!(Commander: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    Hash + FromStr<Err = UnknownId> + Display + Serialize + DeserializeOwned);
implements!(Faction: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    PartialOrd + Ord + Hash + FromStr<Err = UnknownId> + Display + Serialize + DeserializeOwned);
implements!(Audience: From<Faction> + From<Set<Faction>> + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone
    + Copy + Debug + PartialEq + Eq);
implements!(Viewer: From<Faction> + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug +
    PartialEq + Eq + PartialOrd + Ord + Hash + FromStr<Err = UnknownId> + Display + Serialize + DeserializeOwned);
implements!(Forces: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + Default + PartialEq +
    Eq + Hash + Add<Output = Forces> + Sub<Output = Forces> + AddAssign + SubAssign + Sum + Display + Serialize +
    DeserializeOwned);
implements!(Kind: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq + Hash +
    FromStr<Err = UnknownId> + Display + Serialize + DeserializeOwned);
implements!(Leader: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    PartialOrd + Ord + Hash + FromStr<Err = UnknownId> + Display + Serialize + DeserializeOwned);
implements!(Location: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    PartialOrd + Ord + Hash + From<Place> + FromStr<Err = UnknownId> + Display + Serialize + DeserializeOwned);
implements!(Mode: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    PartialOrd + Ord + Hash + FromStr<Err = UnknownId> + Display + Serialize + DeserializeOwned);
implements!(Phase: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    PartialOrd + Ord + Hash + FromStr<Err = UnknownId> + Display + Serialize + DeserializeOwned);
implements!(Place: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + PartialEq + Eq + PartialOrd +
    Ord + Hash + Debug + FromStr<Err = UnknownId> + Display + Serialize + DeserializeOwned);
implements!(Revivable: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    Hash + FromStr<Err = UnknownId> + Display + Serialize + DeserializeOwned);
implements!(Sector: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    PartialOrd + Ord + Hash + Serialize + DeserializeOwned + TryFrom<u8, Error = &'static str> + Display);
implements!(Spice: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + Default + PartialEq +
    Eq + PartialOrd + Ord + Hash + Serialize + DeserializeOwned + Add<Output = Spice> + Sub<Output = Spice> + Mul<u8,
    Output = Spice> + Display + AddAssign + SubAssign + Sum);
implements!(SpiceCard: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    PartialOrd + Ord + Hash + FromStr<Err = UnknownId> + Display + Serialize + DeserializeOwned);
implements!(Strength: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + Default + PartialEq
    + Eq + PartialOrd + Ord + Hash + DeserializeOwned + Add<Output = Strength> + TryFrom<f64, Error = &'static str> +
    Display + Serialize);
implements!(Terrain: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    PartialOrd + Ord + Hash + FromStr<Err = UnknownId> + Display + Serialize + DeserializeOwned);
implements!(Territory: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    PartialOrd + Ord + Hash + FromStr<Err = UnknownId> + Display + Serialize + DeserializeOwned);
implements!(Question: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    PartialOrd + Ord + Hash + FromStr<Err = UnknownId> + Display + Serialize + DeserializeOwned);
implements!(Rule: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    PartialOrd + Ord + Hash + FromStr<Err = UnknownId> + Display + Serialize + DeserializeOwned);
implements!(Ruling: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    PartialOrd + Ord + Hash + FromStr<Err = UnknownId> + Display + Serialize + DeserializeOwned);
implements!(Set<Faction>: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + PartialEq + Eq + Hash +
    IntoIterator<Item = Faction> + Default + FromIterator<Faction> + FromIterator<Set<Faction>> + BitOr<Output =
    Set<Faction>> + BitAnd<Output = Set<Faction>> + Sub<Output = Set<Faction>> + BitOrAssign + SubAssign + Debug +
    Serialize + DeserializeOwned);
implements!(Action: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize +
    DeserializeOwned);
implements!(Choice: From<Action> + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq +
    Eq);
implements!(Verb: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    PartialOrd + Ord + Hash + FromStr<Err = UnknownId> + Display + Serialize + DeserializeOwned);
implements!(Prediction: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq +
    Serialize + DeserializeOwned + Copy);
implements!(Origin: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize +
    DeserializeOwned);
implements!(Destination: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    FromStr<Err = UnknownId> + Display + Serialize + DeserializeOwned);
implements!(Ship: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize +
    DeserializeOwned);
implements!(Move: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize +
    DeserializeOwned);
implements!(Ride: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize +
    DeserializeOwned);
implements!(Bid: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize +
    DeserializeOwned + Copy);
implements!(Offer: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize +
    DeserializeOwned + Copy);
implements!(Revival: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize +
    DeserializeOwned + Copy + Default);
implements!(Plan: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize +
    DeserializeOwned + Copy + Default);
implements!(Permit: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize +
    DeserializeOwned + Copy + Default);
implements!(Truthtrance: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq +
    Serialize + DeserializeOwned);
implements!(Claim: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize +
    DeserializeOwned);
implements!(Voice: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    Serialize + DeserializeOwned);
implements!(Disclosure: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    Serialize + DeserializeOwned);
implements!(Karama: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    Serialize + DeserializeOwned);
implements!(Purpose: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    Serialize + DeserializeOwned);
implements!(SpecialKarama: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq +
    Serialize + DeserializeOwned);
implements!(Stance: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    PartialOrd + Ord + Hash + FromStr<Err = UnknownId> + Display + Serialize + DeserializeOwned);
implements!(Position: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    PartialOrd + Ord + Hash + FromStr<Err = UnknownId> + Display + Serialize + DeserializeOwned);
implements!(Method: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    PartialOrd + Ord + Hash + FromStr<Err = UnknownId> + Display + Serialize + DeserializeOwned);
implements!(Direction: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    PartialOrd + Ord + Hash + FromStr<Err = UnknownId> + Display + Serialize + DeserializeOwned);
implements!(Unsold: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    PartialOrd + Ord + Hash + FromStr<Err = UnknownId> + Display + Serialize + DeserializeOwned);
implements!(Flight: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    PartialOrd + Ord + Hash + FromStr<Err = UnknownId> + Display + Serialize + DeserializeOwned);
implements!(Element: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    PartialOrd + Ord + Hash + FromStr<Err = UnknownId> + Display + Serialize + DeserializeOwned);
implements!(Burn: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    PartialOrd + Ord + Hash + FromStr<Err = UnknownId> + Display + Serialize + DeserializeOwned);
implements!(Fate: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    PartialOrd + Ord + Hash + FromStr<Err = UnknownId> + Display + Serialize + DeserializeOwned);
implements!(Inflation: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    PartialOrd + Ord + Hash + FromStr<Err = UnknownId> + Display + Serialize + DeserializeOwned);
implements!(Answer: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    PartialOrd + Ord + Hash + FromStr<Err = UnknownId> + Display + Serialize + DeserializeOwned);
implements!(SaphoMode: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    PartialOrd + Ord + Hash + FromStr<Err = UnknownId> + Display + Serialize + DeserializeOwned);
implements!(SaphoScope: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    PartialOrd + Ord + Hash + FromStr<Err = UnknownId> + Display + Serialize + DeserializeOwned);
implements!(Range: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Display);
implements!(Event: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq);
implements!(Happening: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq);
implements!(Draw: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    Serialize + DeserializeOwned);
implements!(PromptKind: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    PartialOrd + Ord + Hash + FromStr<Err = UnknownId> + Display + Serialize + DeserializeOwned);
implements!(PromptName: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    PartialOrd + Ord + Hash + FromStr<Err = UnknownId> + Display + Serialize + DeserializeOwned);
implements!(PromptId: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + Default + PartialEq
    + Eq + Hash + Serialize + DeserializeOwned);
implements!(Prompt: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    Serialize + DeserializeOwned);
implements!(Refusal: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Display +
    Error);
implements!(Start: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize +
    DeserializeOwned);
implements!(Alliances: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    Serialize + DeserializeOwned + Default);
implements!(Deal: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + Default + PartialEq + Eq +
    Serialize + DeserializeOwned);
implements!(Blind: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    FromStr<Err = UnknownId> + Display + Serialize + DeserializeOwned);
implements!(StartError: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Display
    + Error);
implements!(Known<Faction>: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq
    + Serialize);
implements!(View: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Serialize);
implements!(QueueView: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq +
    Serialize);
implements!(PlaceView: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq +
    Serialize);
implements!(DiscardsView: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq +
    Serialize);
implements!(TruthtranceView: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq +
    Serialize);
implements!(AuctionView: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq +
    Serialize);
implements!(BattleView: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq +
    Serialize);
implements!(PlanView: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq +
    Serialize);
implements!(FactionView: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq +
    Serialize);
implements!(NoFieldView: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq +
    Serialize);
implements!(ShieldWall: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    PartialOrd + Ord + Hash + FromStr<Err = UnknownId> + Display + Serialize + DeserializeOwned);
implements!(KwisatzHaderach: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq +
    Eq + PartialOrd + Ord + Hash + FromStr<Err = UnknownId> + Display + Serialize + DeserializeOwned);
implements!(Victory: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq +
    PartialOrd + Ord + Hash + FromStr<Err = UnknownId> + Display + Serialize + DeserializeOwned);
