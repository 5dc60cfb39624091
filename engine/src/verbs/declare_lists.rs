//! The macros that turn the lists of verbs, special powers and prompts into types, and send each action to its rules.

/// Declares `Action` and `Verb`, and `by_declaration!`, which finds an action's `VerbRules`.
///
/// A row has one argument in brackets, or named ones as in `arguments!`, or none. Its rules take named arguments as a tuple.
/// `in [FORM]` gives a form that differs from the argument's type's.
///
/// A released variant cannot gain a field, so a verb that needs one more adds `or Variant(Type)` to its row. That type
/// has all the verb's arguments: it is what is read and what the rules take. It converts from the released tuple, and
/// into the released variant wherever that can say the same.
macro_rules! verbs {
    (@form) => { None };
    (@form $form:expr $(, $narrower:expr)?) => { Some($form) };
    (@bind $name:ident $type:ty) => { $name };
    (@arguments) => { &() };
    (@arguments $arguments:expr) => { $arguments };
    ($(
        #[doc = $about:literal]
        $id:literal $variant:ident $(($argument:ty))? $({$(
            $(required $needed:ident $(as $key:literal)?: $needed_type:ty = $needed_about:literal)?
            $(optional $field:ident: $field_type:ty = $field_about:literal)?,
        )*})? $(or $fuller:ident($fuller_type:ty))? $(in [$own_form:expr])? => $rules:path,
    )*) => {
        /// One thing that a faction does. Its serde form is the scenario's, with every argument named.
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
        #[non_exhaustive]
        pub enum Action {$(
            #[doc = $about]
            #[serde(rename = $id)]
            $variant $(($argument))? $({$(
                $(#[doc = $needed_about] $(#[serde(rename = $key)])? $needed: $needed_type,)?
                $(#[doc = $field_about] #[serde(skip_serializing_if = "Option::is_none")] $field: $field_type,)?
            )*})?,
        )* $($(
            #[doc = concat!("`", $id, "`, with all that it can say.")]
            #[serde(rename = $id)]
            $fuller($fuller_type),
        )?)*}

        /// How an action is read: a verb with two variants, as the fuller one.
        #[derive(serde::Deserialize)]
        #[serde(remote = "Action", rename = "Action", deny_unknown_fields)]
        enum WrittenAction {$(
            $(#[serde(rename = $id)] $fuller($fuller_type), #[serde(skip_deserializing)] #[allow(dead_code)])?
            #[serde(rename = $id)]
            $variant $(($argument))? $({$(
                $($(#[serde(rename = $key)])? $needed: $needed_type,)?
                $(#[serde(default)] $field: $field_type,)?
            )*})?,
        )*}

        impl<'de> serde::Deserialize<'de> for Action {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Ok(match WrittenAction::deserialize(deserializer)? {
                    $($(Self::$fuller(arguments) => arguments.into(),)?)*
                    action => action,
                })
            }
        }

        ids! {
            /// An action without its arguments.
            pub enum Verb("verb") { $($variant = $id),* }
        }

        impl Action {
            /// Its verb.
            pub fn verb(&self) -> Verb {
                match self {
                    $(Self::$variant { .. } $(| Self::$fuller(_))? => Verb::$variant),*
                }
            }

            /// Puts a value in the first argument that is of its type, and says whether there was one.
            pub(crate) fn set(&mut self, value: &ArgumentValue) -> bool {
                match self {$(
                    Self::$variant $((verbs!(@bind one $argument)))? $({ $($($needed)? $($field)?),* })? => {
                        false $(|| <$argument>::set(one, value))? $($(|| $($needed)? $($field)?.set(value))*)?
                    }
                    $(Self::$fuller(all) => all.set(value),)?
                )*}
            }

            /// The values of its arguments over which a range can run, in the order in which they are declared.
            #[doc(hidden)]
            pub fn argument_values(&self) -> Vec<ArgumentValue> {
                let mut values = Vec::new();
                match self {$(
                    Self::$variant $((verbs!(@bind one $argument)))? $({ $($($needed)? $($field)?),* })? => {
                        $(<$argument>::add_values(one, &mut values);)?
                        $($($($needed)? $($field)?.add_values(&mut values);)*)?
                    }
                    $(Self::$fuller(all) => all.add_values(&mut values),)?
                )*}
                values
            }
        }

        const OUTLINES: [Outline; Verb::COUNT] = [$($rules.outline()),*];

        impl Verb {
            fn about_and_arguments(self) -> (&'static str, Option<Form>) {
                match self {$(
                    Self::$variant => ($about.trim(), verbs!(@form $($own_form,)? $(<$fuller_type>::form(),)? $(<$argument>::form())? $(Form::Keys(Keys::of_arguments(vec![$(
                        $(Key::new(arguments!(@first $($key,)? stringify!($needed)), <$needed_type>::form(), true, $needed_about))?
                        $(Key::optional::<$field_type>(stringify!($field), $field_about))?
                    ),*])))?)),
                )*}
            }
        }

        /// Evaluates `$then` with the action's `VerbRules` and a reference to its arguments.
        macro_rules! by_declaration {
            ($action:expr, |$declared:ident, $arguments:ident| $then:expr) => {
                match $action {$(
                    Action::$variant $((verbs!(@bind one $argument)))? $({ $($($needed)? $($field)?),* })? => {
                        let $declared = &$rules;
                        let $arguments = verbs!(@arguments $(verbs!(@bind one $argument))? $(&($(*$($needed)? $($field)?),*))?);
                        $(let $arguments = &<$fuller_type>::from(*$arguments);)?
                        $then
                    }
                    $(Action::$fuller($arguments) => {
                        let $declared = &$rules;
                        $then
                    })?
                )*}
            };
        }
    };
}

/// Declares `SpecialKarama`, and `by_power!`, which finds the `SpecialPower` of one. The rules of a power with
/// several keys take them as a tuple. Where two factions' powers are written alike, the second follows `|`.
macro_rules! special_powers {
    ($(
        #[doc = $about:literal]
        $variant:ident { $($(#[$serde:meta])* $field:ident: $type:ty = $field_about:literal),* } => $rules:path $(| $other:path)?,
    )*) => {
        /// A faction's once-a-game Karama power.
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[serde(untagged, deny_unknown_fields, rename_all_fields = "kebab-case", expecting = "the keys of one special power")]
        #[non_exhaustive]
        pub enum SpecialKarama {
            $(#[doc = $about] $variant { $(#[doc = $field_about] $(#[$serde])* $field: $type),* },)*
        }

        impl HasForm for SpecialKarama {
            fn form() -> Form {
                let powers = [$(($rules.owner, vec![$(Key::optional::<$type>(stringify!($field), $field_about)),*])),*];
                let with_one_key = powers.iter().filter(|(_, keys)| keys.len() == 1);
                let purposes = with_one_key.map(|(owner, keys)| KeyedPurpose { key: keys[0].name.clone(), owner: Some(*owner) });
                let purposes = purposes.collect();
                Form::Purposes(Keys::of_arguments(powers.into_iter().flat_map(|(_, keys)| keys).collect()), purposes)
            }

            fn set(&mut self, value: &ArgumentValue) -> bool {
                match self {
                    $(Self::$variant { $($field),* } => $($field.set(value))||*,)*
                }
            }

            fn add_values(&self, values: &mut Vec<ArgumentValue>) {
                match self {
                    $(Self::$variant { $($field),* } => { $($field.add_values(values);)* })*
                }
            }
        }

        impl SpecialKarama {
            /// The window at which it is used, and that of any other faction's power that is written alike.
            fn windows(&self) -> &'static [Option<PromptName>] {
                match self {
                    $(Self::$variant { .. } => &[$rules.window $(, $other.window)?],)*
                }
            }
        }

        /// Each power's owner, and what it offers.
        const OPTIONS_OF_POWERS: &[(Faction, fn(&Table) -> Vec<Choice>)] =
            &[$(($rules.owner, $rules.options), $(($other.owner, $other.options),)?)*];

        /// Evaluates `$then` with the `SpecialPower` that this faction means, and a reference to its arguments.
        macro_rules! by_power {
            ($faction:expr, $power:expr, |$declared:ident, $arguments:pat_param| $then:expr) => {
                match $power {$(
                    SpecialKarama::$variant { $($field),* } => {
                        let ($declared, $arguments) = (&$rules, &($(Clone::clone($field)),*));
                        $(let $declared = if $faction == $other.owner { &$other } else { $declared };)?
                        $then
                    }
                )*}
            };
        }
    };
}

/// Declares `PromptName` with each prompt's kind and verbs, when it opens and whom it names.
macro_rules! prompts {
    ($($(#[doc = $opens:literal])+ $id:literal $variant:ident: $kind:ident [$($verb:ident),*] for $names:expr,)*) => {
        /// The name of a prompt.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum PromptName {
            $(#[doc = concat!("`", $id, "`")] $variant,)*
            /// `cancel-ABILITY`
            Cancel(Ability),
        }

        impl PromptName {
            /// Every name.
            pub fn all() -> impl Iterator<Item = Self> {
                [$(Self::$variant),*].into_iter().chain(Ability::ALL.iter().copied().map(Self::Cancel))
            }

            /// The word for it in scenarios and views.
            pub fn id(self) -> std::borrow::Cow<'static, str> {
                match self {
                    $(Self::$variant => $id.into(),)*
                    Self::Cancel(ability) => format!("cancel-{ability}").into(),
                }
            }

            /// Whether anyone has to answer it.
            pub fn kind(self) -> PromptKind {
                match self {
                    $(Self::$variant => PromptKind::$kind,)*
                    Self::Cancel(_) => PromptKind::Window,
                }
            }

            /// The verbs that answer it.
            pub fn verbs(self) -> &'static [Verb] {
                match self {
                    $(Self::$variant => &[$(Verb::$verb),*],)*
                    Self::Cancel(_) => &[Verb::Karama],
                }
            }

            /// Its declaration, for the runner's manual.
            #[doc(hidden)]
            pub fn declared(self) -> PromptDeclaration {
                use crate::api::forms::Named::*;
                use Faction::*;
                match self {
                    $(Self::$variant => PromptDeclaration { opens: concat!($($opens),+).trim(), names: $names },)*
                    Self::Cancel(ability) => ability.rules().window,
                }
            }
        }

        impl std::str::FromStr for PromptName {
            type Err = UnknownId;

            fn from_str(id: &str) -> Result<Self, UnknownId> {
                match id {
                    $($id => Ok(Self::$variant),)*
                    _ => (id.strip_prefix("cancel-").and_then(|ability| ability.parse().ok()).map(Self::Cancel))
                        .ok_or_else(|| UnknownId::new("prompt", id)),
                }
            }
        }

        by_id!(PromptName);
    };
}
