//! No certificate with a correct digest crashes the checker or gets a claim of several lines.
//! Real certificates serve as seeds: their last 32 bytes are replaced.

use sha2::{Digest, Sha256};

pub fn judge(data: &[u8]) {
    let content = &data[..data.len().saturating_sub(32)];
    if let Ok(verified) = gamecert_check::verify(&[content, &Sha256::digest(content)].concat()) {
        assert!(!verified.claim.contains(char::is_control), "{:?}", verified.claim);
    }
}
