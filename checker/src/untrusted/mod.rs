//! What the kernel calls on without trusting it. A bug here can refuse a good certificate, or
//! spend too much on a bad one, but it cannot make the kernel accept a false claim.
//!
//! | Module | Why it needs no trust |
//! |---|---|
//! | [`container`] | Whatever it decodes is checked, and the claim is printed from that. |
//! | [`proofs`] | It declares the shapes of proofs. The kernel is sound for every value of them. |
//! | [`limits`], [`commitment`] | They borrow what they inspect, and can only stop the check. |
//! | [`proposals`] | The kernel checks each answer before it uses it. |

pub mod commitment;
pub mod container;
pub mod limits;
pub mod proofs;
pub mod proposals;
