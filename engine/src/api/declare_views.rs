//! The macro that declares the parts of a view.

/// Declares the parts of a view: each one's struct, its [`Form`](super::forms::Form), `of`, which builds it, and `value_at`.
///
/// A path is `field: Type = "what it is" => value`, and may have `as "key"` where the key is not the field's name.
/// `; FORM` after the value gives a form that differs from its type's.
macro_rules! views {
    ($($(#[$meta:meta])* $type:ident($($given:ident: $given_type:ty),*) {
        $($field:ident $(as $key:literal)?: $field_type:ty = $about:literal => $value:expr $(; $form:expr)?,)*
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

            /// The serde form of the one field with this key, or null. No other is worked out.
            #[allow(dead_code, reason = "only the larger parts of a view are taken field by field")]
            pub(crate) fn value_at(key: &str, $($given: $given_type),*) -> serde_json::Value {
                let is_key = |name: &str| name.bytes().map(|it| if it == b'_' { b'-' } else { it }).eq(key.bytes());
                $(if is_key(arguments!(@first $($key,)? stringify!($field))) {
                    let value: $field_type = $value;
                    return serde_json::to_value(value).unwrap_or_default();
                })*
                serde_json::Value::Null
            }
        }

        impl $crate::api::forms::HasForm for $type {
            fn form() -> $crate::api::forms::Form {
                use $crate::api::forms::{Form, Key, Keys};
                Form::Keys(Keys::of(vec![
                    $(Key::new(
                        arguments!(@first $($key,)? stringify!($field)),
                        arguments!(@first $($form,)? <$field_type>::form()),
                        false,
                        $about,
                    )),*
                ]))
            }
        }
    )*};
}
