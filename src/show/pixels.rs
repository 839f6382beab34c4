//! Projects a frame through its camera into the rasterizer's primitives, and draws them.

use glam::{UVec2, Vec3};
use vectorcade_kit::{Beam, Blend, Colour, Layer, Projection, font};
use vectorcade_raster::{
    self as raster, Effects, Halo, Line, Renderer, Scene, SimdLevel, Stage, Triangle, Vertex,
};

use super::{Frame, Look, Viewport};

/// Widths are given in pixels at 1080p, where a view unit is this many.
const DESIGN_SCALE: f32 = 540.0;
/// Nothing nearer than this share of the camera's distance is drawn.
const NEAR_PLANE: f32 = 0.1;
/// The world's nearness stays below the HUD's.
const NEAREST_WORLD: f32 = 0.98;
/// The share of a light's colour that shows as a glow.
const HALO_SHARE: f32 = 0.16;

/// Draws frames as pixels.
#[derive(Debug)]
pub struct Painter {
    renderer: Renderer,
    scene: Scene,
    effects: Effects,
}

impl Painter {
    /// A painter that uses the given instructions.
    pub fn new(level: SimdLevel) -> Self {
        Self { renderer: Renderer::new(level), scene: Scene::default(), effects: Effects::PLAIN }
    }

    /// Projects and draws. `pixels` is as large as the viewport.
    pub fn paint(&mut self, frame: &Frame, look: &Look, viewport: &Viewport, pixels: &mut [u32]) {
        self.project(frame, look, viewport);
        self.rasterize(viewport.size, pixels, |_| {});
    }

    /// Works out the primitives and effects for a frame, and lends them.
    pub fn project(
        &mut self,
        frame: &Frame,
        look: &Look,
        viewport: &Viewport,
    ) -> (&Scene, &Effects) {
        let picture = &frame.picture;
        let mut camera = picture.camera;
        camera.target += (frame.shake * look.shake).extend(0.0);
        let lens = Lens::new(&camera);
        let world = Projector { viewport, look, lens: Some(lens), brightness: 1.0 - picture.fade };
        self.scene.clear();
        world.add(&picture.floor, &mut self.scene);
        world.add(&picture.world, &mut self.scene);
        Projector { lens: None, brightness: 1.0, ..world }.add(&picture.hud, &mut self.scene);

        for light in &picture.lights {
            let seen = world.seen(light.at, light.colour * (HALO_SHARE * look.flashes));
            if world.in_front(&seen) {
                let radius =
                    light.radius * camera.distance / (camera.reach * seen.at.z) * viewport.scale;
                let Vertex { at: centre, colour, .. } = world.vertex(seen);
                self.scene.halos.push(Halo { centre, radius, colour });
            }
        }
        self.effects = look.effects(frame);
        (&self.scene, &self.effects)
    }

    /// Draws what was last projected, calling `finished` after each of the rasterizer's stages.
    pub fn rasterize(&mut self, size: UVec2, pixels: &mut [u32], finished: impl FnMut(Stage)) {
        self.renderer.draw_in_stages(&self.scene, Some(&self.effects), size, pixels, finished);
    }
}

/// A camera with a near plane.
#[derive(Clone, Copy)]
pub(super) struct Lens {
    projection: Projection,
    near: f32,
}

/// A point in the camera's homogeneous space, with its light.
#[derive(Clone, Copy)]
struct Seen {
    at: Vec3,
    colour: Colour,
}

impl Lens {
    pub fn new(camera: &vectorcade_kit::Camera) -> Self {
        Self { projection: camera.projection(), near: camera.distance * NEAR_PLANE }
    }
}

/// Takes one layer to the screen: through a lens, or flat for the HUD.
#[derive(Clone, Copy)]
pub(super) struct Projector<'a> {
    pub viewport: &'a Viewport,
    pub look: &'a Look,
    pub lens: Option<Lens>,
    pub brightness: f32,
}

impl Projector<'_> {
    fn add(&self, layer: &Layer, scene: &mut Scene) {
        scene.lines.extend(layer.beams.iter().filter_map(|beam| self.line(beam)));
        scene
            .lines
            .extend(layer.texts.iter().flat_map(font::beams).filter_map(|beam| self.line(&beam)));
        for face in &layer.faces {
            let blend = match face.blend {
                Blend::Solid => raster::Blend::Opaque,
                Blend::Glow => raster::Blend::Additive,
            };
            let mut add = |[a, b, c]: [Seen; 3]| {
                let corners = [self.vertex(a), self.vertex(b), self.vertex(c)];
                scene.triangles.push(Triangle { corners, blend });
            };
            let seen = |corner: usize| self.seen(face.corners[corner], face.colours[corner]);
            let mut corners = [seen(0), seen(1), seen(2)];
            let in_front = corners.iter().filter(|corner| self.in_front(corner)).count();
            if in_front < 3 {
                corners.sort_by_key(|corner| !self.in_front(corner));
            }
            let [a, b, c] = corners;
            match in_front {
                3 => add(corners),
                2 => [[a, b, self.cut(b, c)], [a, self.cut(b, c), self.cut(a, c)]]
                    .into_iter()
                    .for_each(add),
                1 => add([a, self.cut(a, b), self.cut(a, c)]),
                _ => {}
            }
        }
    }

    /// The part of a beam that is in front of the camera.
    #[inline(always)]
    pub fn line(&self, beam: &Beam) -> Option<Line> {
        let (from, to) = (
            self.seen(beam.ends[0], beam.inks[0].colour),
            self.seen(beam.ends[1], beam.inks[1].colour),
        );
        let (from, to) = match (self.in_front(&from), self.in_front(&to)) {
            (true, true) => (from, to),
            (true, false) => (from, self.cut(from, to)),
            (false, true) => (self.cut(to, from), to),
            (false, false) => return None,
        };
        let widths = beam.inks.map(|ink| ink.width * self.viewport.scale / DESIGN_SCALE);
        Some(Line { ends: [self.vertex(from), self.vertex(to)], widths, joined: beam.joined })
    }

    /// A point, if it is in front of the camera.
    pub fn point(&self, at: Vec3, colour: Colour) -> Option<Vertex> {
        Some(self.seen(at, colour)).filter(|seen| self.in_front(seen)).map(|seen| self.vertex(seen))
    }

    #[inline]
    fn seen(&self, at: Vec3, colour: Colour) -> Seen {
        let at = self.lens.map_or(at.with_z(1.0), |lens| lens.projection.homogeneous(at));
        Seen { at, colour }
    }

    #[inline]
    fn near(&self) -> f32 {
        self.lens.map_or(0.0, |lens| lens.near)
    }

    #[inline]
    fn in_front(&self, point: &Seen) -> bool {
        point.at.z >= self.near()
    }

    /// Where the way from a point in front to one behind crosses the near plane.
    fn cut(&self, front: Seen, behind: Seen) -> Seen {
        let share = (self.near() - front.at.z) / (behind.at.z - front.at.z);
        Seen {
            at: front.at.lerp(behind.at, share),
            colour: front.colour.lerp(behind.colour, share),
        }
    }

    #[inline]
    fn vertex(&self, point: Seen) -> Vertex {
        let per_depth = 1.0 / point.at.z;
        Vertex {
            at: self.viewport.to_pixels(point.at.truncate() * per_depth),
            colour: self.look.colour(point.colour) * self.brightness,
            nearness: self.lens.map_or(1.0, |lens| lens.near * per_depth * NEAREST_WORLD),
        }
    }
}
