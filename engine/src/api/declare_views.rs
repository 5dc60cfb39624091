//! The macro that declares the parts of a view.

/// Declares the parts of a view: each one's struct, its [`Form`](super::forms::Form), and `of`, which builds it.
///
/// A path is `field: Type = "what it is" => value`, and may have `as "key"` where the key is not the field's name.
macro_rules! views {
    ($($(#[$meta:meta])* $type:ident($($given:ident: $given_type:ty),*) {
        $($field:ident $(as $key:literal)?: $field_type:ty = $about:literal => $value:expr,)*
    })*) => {$(
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
        #[serde(rename_all = "kebab-case")]
        #[non_exhaustive]
        pub struct $type {
            $(#[doc = $about] $(#[serde(rename = $key)])? pub $field: $field_type,)*
        }

        impl $type {
            pub(crate) fn of($($given: $given_type),*) -> Self {
                Self { $($field: $value),* }
            }
        }

        impl $crate::api::forms::HasForm for $type {
            fn form() -> $crate::api::forms::Form {
                use $crate::api::forms::{Form, Key, Keys};
                Form::Keys(Keys::of(vec![
                    $(Key::optional::<$field_type>(arguments!(@first $($key,)? stringify!($field)), $about)),*
                ]))
            }
        }
    )*};
}
