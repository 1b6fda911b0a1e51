//! An archive: a folder of certificates, with a manifest that binds each label to a statement.
//!
//! None of this is in the kernel: the claim that is reported for a file always comes from
//! [`verify`](crate::verify), and the manifest can only cause a rejection.
//!
//! ```no_run
//! use gamecert_check::archive::{self, Manifest};
//!
//! let folder = std::path::Path::new("certificates");
//! let manifest = Manifest::read(folder)?;
//! for entry in &manifest.entries {
//!     println!("{}: {} ({})", entry.label, entry.claim, entry.file);
//! }
//! assert!(archive::check(folder, &manifest).iter().all(|finding| finding.fault.is_none()));
//! # Ok::<(), archive::Fault>(())
//! ```

mod check;
mod fault;
mod folder;
mod index;
mod junit;
mod manifest;

#[doc(hidden)]
pub use crate::whole_file::read_file;
pub use check::{Finding, check};
pub use fault::Fault;
#[doc(hidden)]
pub use folder::{certificates_in, is_plain_path};
#[doc(hidden)]
pub use index::{FORMAT, Index, Record, mistaken_for_archive, sums};
#[doc(hidden)]
pub use junit::{is_junit, junit};
pub use manifest::{Document, Entry, MANIFEST, Manifest, SUMS};
