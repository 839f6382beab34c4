//! Gets finished pixels onto the screen: through a graphics adapter if there is one, and without if
//! there is not or it fails.

use std::{
    num::NonZeroU32,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::{Result, anyhow, ensure};
use glam::UVec2;
use pixels::{Pixels, PixelsBuilder, ScalingMode, SurfaceTexture, wgpu};
use rayon::prelude::*;
use winit::window::Window;

use crate::host::message::warn;

/// Which graphics adapters may present.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Adapter {
    /// Real ones. One that runs on the processor takes ten times as long as using none.
    Hardware,
    /// Any.
    Any,
    /// None.
    None,
}

pub enum Presenter {
    /// With the sizes of its surface and its buffer.
    Gpu(Box<Pixels<'static>>, [UVec2; 2]),
    /// With room for a picture that is to be enlarged.
    Cpu(softbuffer::Surface<Arc<Window>, Arc<Window>>, Vec<u32>),
}

/// False if there is certainly none. Asking the drivers instead can load a software one, which
/// costs more time and memory than all the rest of starting.
pub fn has_graphics_hardware() -> bool {
    let devices = ["/dev/dri/renderD128", "/dev/nvidia0", "/dev/dxg"];
    !cfg!(target_os = "linux") || devices.iter().any(|device| std::path::Path::new(device).exists())
}

impl Presenter {
    pub fn new(window: &Arc<Window>, adapter: Adapter) -> Result<Self> {
        if adapter == Adapter::Any || adapter == Adapter::Hardware && has_graphics_hardware() {
            match guarded(|| Self::through_adapter(window, adapter)) {
                Ok(presenter) => return Ok(presenter),
                Err(error) if adapter == Adapter::Any => {
                    warn(format_args!("showing the picture without a graphics adapter: {error}"));
                }
                Err(_) => {}
            }
        }
        let surface = softbuffer::Context::new(Arc::clone(window))
            .and_then(|context| softbuffer::Surface::new(&context, Arc::clone(window)));
        Ok(Self::Cpu(surface.map_err(described)?, Vec::new()))
    }

    fn through_adapter(window: &Arc<Window>, adapter: Adapter) -> Result<Self> {
        let size = super::window_size(window).max(UVec2::ONE);
        let mut pixels = PixelsBuilder::new(
            size.x,
            size.y,
            SurfaceTexture::new(size.x, size.y, Arc::clone(window)),
        )
        .texture_format(wgpu::TextureFormat::Bgra8UnormSrgb)
        .blend_state(wgpu::BlendState::REPLACE)
        .build()?;
        ensure!(
            adapter == Adapter::Any
                || pixels.adapter().get_info().device_type != wgpu::DeviceType::Cpu,
            "it is software"
        );
        pixels.set_scaling_mode(ScalingMode::Fill);
        Ok(Self::Gpu(Box::new(pixels), [size; 2]))
    }

    pub fn name(&self) -> &'static str {
        if matches!(self, Self::Gpu(..)) { "gpu" } else { "cpu" }
    }

    /// Shows what `paint` draws at the window's `size` over `divisor`, rounded up. Returns the time
    /// spent waiting for the display, which is no measure of how slow the frame was.
    pub fn present(
        &mut self,
        window: &Arc<Window>,
        size: UVec2,
        divisor: u32,
        mut paint: impl FnMut(&mut [u32]),
    ) -> Result<Duration> {
        let painted = size.map(|side| side.div_ceil(divisor));
        match self {
            Self::Gpu(pixels, sizes) => {
                let mut waiting = Instant::now();
                let shown = guarded(|| {
                    if std::mem::replace(sizes, [size, painted]) != [size, painted] {
                        pixels.resize_surface(size.x, size.y)?;
                        pixels.resize_buffer(painted.x, painted.y)?;
                    }
                    paint(bytemuck::try_cast_slice_mut(pixels.frame_mut()).map_err(described)?);
                    waiting = Instant::now();
                    window.pre_present_notify();
                    Ok(pixels.render()?)
                });
                if let Err(error) = shown {
                    warn(format_args!("going on without the graphics adapter: {error}"));
                    *self = Self::new(window, Adapter::None)?;
                    window.request_redraw();
                }
                Ok(waiting.elapsed())
            }
            Self::Cpu(surface, coarse) => {
                let [width, height] =
                    size.to_array().map(|side| NonZeroU32::new(side).unwrap_or(NonZeroU32::MIN));
                surface.resize(width, height).map_err(described)?;
                let mut buffer = surface.buffer_mut().map_err(described)?;
                if divisor == 1 {
                    paint(&mut buffer);
                } else {
                    coarse.resize(painted.element_product() as usize, 0);
                    paint(coarse);
                    enlarge(coarse, divisor as usize, &mut buffer, size.x as usize);
                }
                window.pre_present_notify();
                buffer.present().map_err(described)?;
                Ok(Duration::ZERO)
            }
        }
    }
}

/// wgpu reports a lost device, and some faults of drivers, by panicking.
fn guarded<T>(attempt: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(attempt)).unwrap_or_else(|_| Err(anyhow!("its driver failed")))
}

/// For errors that cannot leave their thread.
fn described(error: impl std::fmt::Display) -> anyhow::Error {
    anyhow!("{error}")
}

/// Repeats each pixel `factor` times each way, into rows `width` wide. It is little more than a
/// copy, and square pixels suit a tube.
fn enlarge(coarse: &[u32], factor: usize, fine: &mut [u32], width: usize) {
    fn stretch<const FACTOR: usize>(from: &[u32], to: &mut [u32]) {
        let (whole, rest) = to.as_chunks_mut::<FACTOR>();
        whole.iter_mut().zip(from).for_each(|(to, &pixel)| *to = [pixel; FACTOR]);
        rest.fill(from[from.len() - 1]);
    }

    fine.par_chunks_mut(width * factor)
        .zip(coarse.par_chunks(width.div_ceil(factor)))
        .with_min_len(32)
        .for_each(|(rows, from)| {
            let (first, others) = rows.split_at_mut(width);
            match factor {
                2 => stretch::<2>(from, first),
                3 => stretch::<3>(from, first),
                _ => first.chunks_mut(factor).zip(from).for_each(|(to, &pixel)| to.fill(pixel)),
            }
            others.chunks_mut(width).for_each(|row| row.copy_from_slice(first));
        });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn enlarging_fills_a_size_that_does_not_divide() {
        for factor in 2..=5 {
            let (width, height) = (13_usize, 7_usize);
            let coarse =
                Vec::from_iter(0..(width.div_ceil(factor) * height.div_ceil(factor)) as u32);
            let mut fine = vec![u32::MAX; width * height];
            enlarge(&coarse, factor, &mut fine, width);
            let expected = |index: usize| {
                (index / width / factor * width.div_ceil(factor) + index % width / factor) as u32
            };
            assert!(fine.iter().enumerate().all(|(index, &pixel)| pixel == expected(index)));
        }
    }
}
