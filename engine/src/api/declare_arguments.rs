//! The macro that declares a verb's named arguments.

/// Declares a struct of named arguments, with its serde form, its constructor and its [`Form`](super::forms::Form).
///
/// Each argument is `required` or `optional`, and they are listed as a scenario writes them. `as "key"` gives a key
/// that differs from the field's name, and `=> FORM` a form that differs from its type's.
macro_rules! arguments {
    (@first $first:expr $(, $other:expr)?) => { $first };
    ($(#[$meta:meta])* $type:ident {$(
        $(required $needed:ident $(as $needed_key:literal)?: $needed_type:ty = $needed_about:literal)?
        $(optional $field:ident $(as $key:literal)?: $field_type:ty = $about:literal $(=> $form:expr)?)?,
    )*}) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "kebab-case", deny_unknown_fields)]
        #[non_exhaustive]
        pub struct $type {
            $($(#[doc = $needed_about] $(#[serde(rename = $needed_key)])? pub $needed: $needed_type,)?)*
            $($(
                #[doc = $about]
                #[serde(default, skip_serializing_if = "crate::set::is_default" $(, rename = $key)?)]
                pub $field: $field_type,
            )?)*
        }

        impl $type {
            /// The required arguments, with every optional one at its default.
            pub fn new($($($needed: $needed_type,)?)*) -> Self {
                Self { $($($needed,)? $($field: Default::default(),)?)* }
            }
        }

        impl $crate::api::forms::HasForm for $type {
            fn form() -> $crate::api::forms::Form {
                use $crate::api::forms::{Form, Key, Keys};
                Form::Keys(Keys::of_arguments(vec![$(
                    $(Key::new(
                        arguments!(@first $($needed_key,)? stringify!($needed)),
                        <$needed_type>::form(),
                        true,
                        $needed_about,
                    ))?
                    $(Key::new(
                        arguments!(@first $($key,)? stringify!($field)),
                        arguments!(@first $($form,)? <$field_type>::form()),
                        false,
                        $about,
                    ))?
                ),*]))
            }

            fn set(&mut self, value: &$crate::api::forms::ArgumentValue) -> bool {
                $($(self.$needed.set(value))? $(self.$field.set(value))?)||*
            }

            fn add_values(&self, values: &mut Vec<$crate::api::forms::ArgumentValue>) {
                $($(self.$needed.add_values(values);)? $(self.$field.add_values(values);)?)*
            }
        }
    };
}
