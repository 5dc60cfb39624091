//! Short hashes of text.

use sha2::{Digest, Sha256};

/// The first hexadecimal digits of the SHA-256 of these parts, one after another.
pub fn short_hash(parts: &[&[u8]], digits: usize) -> String {
    let digest = parts.iter().fold(Sha256::new(), Digest::chain_update).finalize();
    digest.iter().take(digits / 2).map(|byte| format!("{byte:02x}")).collect()
}
