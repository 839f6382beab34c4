//! Declaring a game's tuning.

/// Declares `Tuning` and its tables of decimals, each field with the range that `Tuning::parse`
/// holds it to. Tables joined by `|` share a type.
///
/// ```
/// vectorcade_kit::tuning! {
///     hero | rival: Runner { speed: 1.0..=9.0, }
/// }
/// let text = "hero.speed = 4\nrival.speed = 12";
/// let error = Tuning::parse(&vectorcade_kit::Source::new("tuning.toml", text)).unwrap_err();
/// assert_eq!(error.to_string(), "tuning.toml, line 2: rival.speed: must be from 1 to 9");
/// ```
#[macro_export]
macro_rules! tuning {
    ($($($table:ident)|+: $Table:ident { $($field:ident: $range:expr,)* })*) => {
        #[derive(Clone, Debug, serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct Tuning {
            $($(pub $table: $Table,)+)*
        }

        $(
            #[derive(Clone, Debug, serde::Deserialize)]
            #[serde(deny_unknown_fields)]
            pub struct $Table {
                $(pub $field: f32,)*
            }

            impl $Table {
                fn check(&self, source: &$crate::Source, table: &str) -> Result<(), $crate::ContentError> {
                    $(source.within(&format!("{table}.{}", stringify!($field)), self.$field, $range)?;)*
                    Ok(())
                }
            }
        )*

        impl Tuning {
            pub fn parse(source: &$crate::Source) -> Result<Self, $crate::ContentError> {
                let tuning: Self = source.parse()?;
                $($(tuning.$table.check(source, stringify!($table))?;)+)*
                Ok(tuning)
            }
        }
    };
}
