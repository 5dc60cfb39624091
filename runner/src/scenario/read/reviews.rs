//! Reads `reviews`.

use super::reader::{Fields, Reader, items};
use crate::{
    input::{limits, yaml::Node},
    scenario::format::file::REVIEW,
    sources::review::Review,
};

impl Reader<'_> {
    pub(super) fn reviews(&mut self, node: &Node) -> Option<Vec<Review>> {
        if items(node).len() > limits::REVIEWS {
            let message =
                format!("there are {} reviews, more than the limit of {}", items(node).len(), limits::REVIEWS);
            return self.fail(node.span, message, None);
        }
        self.each(items(node), |reader, item| {
            let fields = reader.fields(item, &REVIEW)?;
            let by = reader.review_part(&fields, "by");
            let date = reader.review_part(&fields, "date");
            let digest = reader.review_part(&fields, "digest");
            Some(Review { by: by?, date: date?, digest: digest? })
        })
    }

    fn review_part<T: TryFrom<String, Error = String>>(&mut self, fields: &Fields, key: &str) -> Option<T> {
        let node = fields.node(key)?;
        let help = "remove this review, and record it with `dune-rules review`";
        self.text(node)?.try_into().map_or_else(|message| self.fail(node.span, message, help.to_owned()), Some)
    }
}
