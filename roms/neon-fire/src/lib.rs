//! Super Neon Fire.
