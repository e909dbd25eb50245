//! The request of the kind `lights`.

use derive_setters::Setters;
use serde::Serialize;
use serde_with::skip_serializing_none;

use super::rules::{Rules, rule_setters};
use crate::format::fields::{Fields, HasFields, write_seconds};

/// A board of lights.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Setters)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[serde(tag = "kind", rename = "lights", rename_all = "camelCase")]
#[setters(strip_option, generate_private = true)]
pub struct LightsRequest {
    #[cfg_attr(feature = "cli", command(flatten))]
    #[serde(flatten)]
    #[setters(skip)]
    pub(crate) rules: Rules,
    /// Takes the first solution instead of the shortest.
    #[cfg_attr(feature = "cli", arg(long, action = clap::ArgAction::SetTrue))]
    pub(crate) any: Option<bool>,
    /// Seconds for the whole request. The default is 10.
    #[cfg_attr(feature = "cli", arg(skip))]
    #[serde(serialize_with = "write_seconds")]
    pub(crate) time_limit: Option<f64>,
}

rule_setters!(LightsRequest);

impl HasFields for LightsRequest {
    fn fields(&mut self) -> Fields<'_> {
        let mut fields = self.rules.fields();
        fields.push(("any", &mut self.any));
        fields.push(("timeLimit", &mut self.time_limit));
        fields
    }
}
