//! The choice of instruction set.

use std::fmt;

use fearless_simd::Level;

/// An instruction set that this processor has. Every one draws the same bytes.
#[derive(Clone, Copy, Debug)]
pub struct SimdLevel(pub(crate) Level);

impl SimdLevel {
    /// The fastest.
    pub fn best() -> Self {
        Self(Level::new())
    }

    /// What every processor of this family has: SSE2 on x86-64.
    pub fn baseline() -> Self {
        Self(Level::baseline())
    }

    /// All of them, from the baseline up.
    pub fn available() -> Vec<Self> {
        let best = Level::new();
        let mut levels = vec![Self::baseline()];
        #[cfg(target_arch = "x86_64")]
        levels.extend(
            [best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2)]
                .into_iter()
                .flatten()
                .map(Self),
        );
        levels.push(Self(best));
        levels.dedup_by_key(|level| level.name());
        levels
    }

    /// `sse2`, `sse4.2`, `avx2`, `avx512`, `neon`, `wasm` or `scalar`.
    pub fn name(self) -> &'static str {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Level::Sse2(_) => "sse2",
            #[cfg(target_arch = "x86_64")]
            Level::Sse4_2(_) => "sse4.2",
            #[cfg(target_arch = "x86_64")]
            Level::Avx2(_) => "avx2",
            #[cfg(target_arch = "x86_64")]
            Level::Avx512(_) => "avx512",
            #[cfg(target_arch = "aarch64")]
            Level::Neon(_) => "neon",
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Level::WasmSimd128(_) => "wasm",
            _ => "scalar",
        }
    }
}

impl fmt::Display for SimdLevel {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())
    }
}
