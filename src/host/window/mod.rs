//! The cabinet in a window.
//!
//! It sleeps until a frame is due, and only then reads input, ticks, draws and presents, so what is
//! shown is as fresh as it can be. A still or hidden window just wakes to read the pads.

mod awake;
mod events;
mod governor;
mod presenter;
#[cfg(target_os = "linux")]
mod x11;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow};
use awake::Awake;
use glam::{UVec2, Vec2, vec2};
use governor::Governor;
use presenter::Presenter;
pub use presenter::{Adapter, has_graphics_hardware};
use vectorcade_kit::{Medium, TICKS_PER_SECOND};
use vectorcade_raster::Renderer;
use winit::{
    application::ApplicationHandler,
    dpi::{LogicalSize, PhysicalPosition, PhysicalSize},
    event::WindowEvent,
    event_loop::{ActiveEventLoop, ControlFlow, EventLoop},
    window::{Fullscreen, Window, WindowId},
};

use super::{Options, message::warn, peripherals::Peripherals, timings::Timings};
use crate::{
    cabinet::Cabinet,
    input::Event,
    show::{Painter, Viewport},
};

const TICK: Duration = Duration::from_nanos(1_000_000_000_u64.div_ceil(TICKS_PER_SECOND as u64));
/// How often a resting window looks at the pads and at signals.
const RESTING: Duration = TICK.saturating_mul(3);

/// A connection to the desktop.
pub struct Desktop(EventLoop<()>);

impl Desktop {
    /// Fails if there is none. It can be tried only once.
    pub fn connect() -> Result<Self> {
        // winit panics where X11 is there but libxkbcommon-x11 is not.
        let connected = std::panic::catch_unwind(EventLoop::new)
            .map_err(|_| anyhow!("libxkbcommon-x11 is missing"))?;
        // Its errors are mostly the path of its own source.
        connected.map(Self).map_err(|_| anyhow!("no X11 or Wayland display answers"))
    }

    /// Shows the cabinet until it is closed.
    pub fn run(self, cabinet: Cabinet, adapter: Adapter, options: Options) -> Result<()> {
        let peripherals = Peripherals::new(options)?;
        let mut app = App { cabinet, peripherals, adapter, options, shown: None, failure: None };
        self.0.run_app(&mut app).context("the display was lost")?;
        app.failure.map_or(Ok(()), Err)
    }
}

struct App {
    cabinet: Cabinet,
    peripherals: Peripherals,
    adapter: Adapter,
    options: Options,
    shown: Option<Shown>,
    failure: Option<anyhow::Error>,
}

/// The window, once there is one.
struct Shown {
    window: Arc<Window>,
    /// Kept, since on X11 asking is a round trip.
    size: UVec2,
    presenter: Presenter,
    painter: Painter,
    governor: Governor,
    awake: Awake,
    timings: Option<Timings>,
    /// The pointer in pixels, and as last reported.
    cursor: Option<(Vec2, Vec2)>,
    title: &'static str,
    is_fullscreen: bool,
    has_focus: bool,
    is_occluded: bool,
    is_hidden: bool,
    period: Duration,
    /// When the last turn was due, and when it began. There is none until a frame has been shown.
    last_turn: Option<(Instant, Instant)>,
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.shown.is_none() {
            match Shown::open(event_loop, &mut self.cabinet, self.adapter, &self.options) {
                Ok(shown) => self.shown = Some(shown),
                Err(error) => self.fail(error.context("cannot open a window"), event_loop),
            }
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(shown) = &mut self.shown else { return };
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::RedrawRequested if !self.cabinet.is_closed() => {
                if let Err(error) = shown.draw(&mut self.cabinet) {
                    self.fail(error.context("cannot show the picture"), event_loop);
                }
            }
            WindowEvent::Resized(_)
            | WindowEvent::Moved(_)
            | WindowEvent::ScaleFactorChanged { .. } => {
                shown.size = window_size(&shown.window);
                shown.period = frame_period(&shown.window);
                shown.window.request_redraw();
            }
            // A new window on X11 reports losing the focus that it never had.
            WindowEvent::Focused(has_focus) => {
                if std::mem::replace(&mut shown.has_focus, has_focus) && !has_focus {
                    self.cabinet.handle(Event::FocusLost);
                }
            }
            WindowEvent::Occluded(occluded) => shown.is_occluded = occluded,
            WindowEvent::CursorMoved { position, .. } => {
                shown.cursor = Some((vec2(position.x as f32, position.y as f32), Vec2::NAN));
            }
            event => {
                shown.report_pointer(&mut self.cabinet);
                for event in events::translate(event) {
                    if let (Event::Key(_, true), Some(timings)) = (&event, &mut shown.timings) {
                        timings.key_pressed();
                    }
                    self.cabinet.handle(event);
                }
            }
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(shown) = &mut self.shown {
            event_loop.set_control_flow(ControlFlow::WaitUntil(
                shown.turn(&mut self.cabinet, &mut self.peripherals),
            ));
        }
        if self.peripherals.should_stop(&self.cabinet) {
            event_loop.exit();
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // Dropped now, while the connection that it belongs to is open.
        if let Some(Shown { timings: Some(timings), governor, presenter, .. }) = self.shown.take() {
            let mut report = timings.report();
            (report["coarseness"], report["display"]) =
                (governor.level().into(), presenter.name().into());
            warn(report.to_string());
        }
    }
}

impl App {
    fn fail(&mut self, error: anyhow::Error, event_loop: &ActiveEventLoop) {
        self.failure = Some(error);
        event_loop.exit();
    }
}

impl Shown {
    fn open(
        event_loop: &ActiveEventLoop,
        cabinet: &mut Cabinet,
        adapter: Adapter,
        options: &Options,
    ) -> Result<Self> {
        let mut attributes = Window::default_attributes()
            .with_title("Vectorcade")
            .with_inner_size(LogicalSize::new(1280, 720));
        if let Some(size) = options.size {
            attributes = attributes.with_inner_size(PhysicalSize::new(size.x, size.y));
        }
        #[cfg(target_os = "linux")]
        let (mut attributes, server) = {
            use winit::platform::x11::{ActiveEventLoopExtX11, WindowAttributesExtX11};
            (
                attributes.with_name("vectorcade", "vectorcade"),
                event_loop.is_x11().then(x11::Server::connect).flatten(),
            )
        };
        #[cfg(target_os = "linux")]
        if let Some(size) = server
            .as_ref()
            .and_then(x11::Server::unmanaged_size)
            .filter(|_| cabinet.is_fullscreen())
        {
            attributes = attributes
                .with_inner_size(PhysicalSize::new(size.x, size.y))
                .with_position(PhysicalPosition::new(0, 0));
        }
        let fullscreen = cabinet.is_fullscreen().then_some(Fullscreen::Borderless(None));
        let window = Arc::new(event_loop.create_window(attributes.with_fullscreen(fullscreen))?);
        window.set_cursor_visible(false);
        window.request_redraw();

        let nudge = || {};
        #[cfg(target_os = "linux")]
        let nudge = {
            if let Some(server) = &server {
                server.focus_if_unmanaged(window.id().into());
                server.labels().into_iter().for_each(|label| cabinet.handle(label));
            }
            move || {
                nudge();
                server.iter().for_each(x11::Server::reset_screen_saver);
            }
        };
        Ok(Self {
            presenter: Presenter::new(&window, adapter)?,
            size: window_size(&window),
            painter: Painter::new(options.simd),
            governor: Governor::new(TICK),
            awake: Awake::start(nudge),
            timings: options.stats_since.map(Timings::since),
            cursor: None,
            title: "",
            is_fullscreen: cabinet.is_fullscreen(),
            has_focus: false,
            is_occluded: false,
            is_hidden: false,
            period: frame_period(&window),
            last_turn: None,
            window,
        })
    }

    /// Runs the cabinet if a turn is due, and says when the next is.
    fn turn(&mut self, cabinet: &mut Cabinet, peripherals: &mut Peripherals) -> Instant {
        let now = Instant::now();
        let Some((due, _)) = self.last_turn else { return now + RESTING };
        let wait = if self.is_hidden || cabinet.is_still() { RESTING } else { self.period };
        if now < due + wait {
            return due + wait;
        }
        // In whole periods, so that late waking does not show as uneven motion.
        let elapsed = self.period
            * ((now - due).as_nanos() / self.period.as_nanos()).min(u32::MAX.into()) as u32;
        self.last_turn = Some((due + elapsed, now));

        let is_minimised = !self.has_focus && self.window.is_minimized() == Some(true);
        let is_hidden = self.is_occluded || is_minimised || self.size.min_element() == 0;
        if std::mem::replace(&mut self.is_hidden, is_hidden) != is_hidden {
            peripherals.silence(is_hidden);
            cabinet.handle(Event::FocusLost);
        }
        if !is_hidden {
            self.report_pointer(cabinet);
            peripherals.turn(cabinet, elapsed, self.size.min(UVec2::splat(Renderer::LONGEST_SIDE)));
            self.follow(cabinet);
        }
        if is_hidden || cabinet.is_still() {
            self.timings.iter_mut().for_each(Timings::rest);
            return due + elapsed + RESTING;
        }
        self.window.request_redraw();
        due + elapsed + self.period
    }

    /// Keeps the window as the cabinet wants it.
    fn follow(&mut self, cabinet: &Cabinet) {
        if std::mem::replace(&mut self.title, cabinet.screen_name()) != self.title {
            self.window.set_title(&format!("Vectorcade: {}", self.title));
        }
        if std::mem::replace(&mut self.is_fullscreen, cabinet.is_fullscreen()) != self.is_fullscreen
        {
            self.window.set_fullscreen(self.is_fullscreen.then_some(Fullscreen::Borderless(None)));
        }
        self.awake.set(cabinet.wants_screen_on());
    }

    /// Where the pointer points changes with the window's size and the game, not only when it moves.
    fn report_pointer(&mut self, cabinet: &mut Cabinet) {
        let viewport = Viewport::new(self.size, cabinet.rotation(), cabinet.aspect());
        if let Some((pixel, reported)) = &mut self.cursor {
            let at = viewport.pointer(*pixel, &cabinet.look());
            if std::mem::replace(reported, at) != at {
                cabinet.handle(Event::Pointer(at));
            }
        }
    }

    fn draw(&mut self, cabinet: &mut Cabinet) -> Result<()> {
        let (now, size) = (Instant::now(), self.size);
        // A redraw that the desktop asks for belongs to no turn.
        let began = Some(self.last_turn.get_or_insert((now, now)).1)
            .filter(|&began| now - began < TICK * 4)
            .unwrap_or(now);
        if size.min_element() == 0 {
            return Ok(());
        }
        let adapts = cabinet.store().settings().window.adapt;
        let (divisor, look) =
            if adapts { self.governor.quality(cabinet.look(), size) } else { (1, cabinet.look()) };
        let divisor = divisor.max(size.max_element().div_ceil(Renderer::LONGEST_SIDE));
        let viewport = Viewport::new(
            size.map(|side| side.div_ceil(divisor)),
            cabinet.rotation(),
            cabinet.aspect(),
        );

        let (mut stages, mut lap) = (vec![("ticks", now - began)], now);
        let mut finished =
            |stage| stages.push((stage, std::mem::replace(&mut lap, Instant::now()).elapsed()));
        self.painter.project(cabinet.draw(&viewport, Medium::Pixels, Vec2::ZERO), &look, &viewport);
        finished("picture");
        let waited = self.presenter.present(&self.window, size, divisor, |pixels| {
            self.painter.rasterize(viewport.size, pixels, |stage| finished(stage.name()));
        })?;
        finished("present");

        cabinet.report_stages(&stages);
        self.governor.note(began.elapsed().saturating_sub(waited));
        self.timings.iter_mut().for_each(|timings| timings.shown(began, &stages));
        Ok(())
    }
}

fn window_size(window: &Window) -> UVec2 {
    <[u32; 2]>::from(window.inner_size()).into()
}

/// The monitor's, unless it is so near the tick that keeping in step with that is smoother.
fn frame_period(window: &Window) -> Duration {
    let millihertz = window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
    let distinct = millihertz
        .filter(|rate| (23_000..=360_000).contains(rate) && !(59_000..=61_000).contains(rate));
    distinct.map_or(TICK, |rate| Duration::from_secs(1000) / rate)
}
