//! Solid wireframe models: dark faces, a bright silhouette and dimmer creases.
//!
//! At a few dozen pixels a full wireframe is a tangle. So an edge is lit by how the camera sees its
//! two faces: fully where one turns away, less where both show, and not at all where neither does.

use std::collections::BTreeMap;

use glam::{Affine3A, Vec3, vec3};
use serde::Deserialize;

use super::{Beam, Blend, Colour, Ink, Layer};
use crate::{ContentError, Source};

/// Faces are lit from the top left of the screen.
const KEY_LIGHT: Vec3 = vec3(-0.48, 0.6, 0.64);
const UNLIT_SHARE: f32 = 0.3;
const CREASE_WIDTH: f32 = 0.65;

/// How to colour a model.
#[derive(Clone, Copy, Debug)]
pub struct Paint {
    /// The silhouette and the wires.
    pub ink: Ink,
    /// The brightness of edges inside the silhouette, as a share of `ink`.
    pub crease: f32,
    /// A face turned to the light.
    pub fill: Colour,
}

impl Paint {
    /// Creases at half strength over dark faces of the same hue.
    pub fn new(ink: Ink) -> Self {
        Self { ink, crease: 0.45, fill: ink.colour * 0.07 }
    }
}

/// Points joined by faces and by free-standing wires.
#[derive(Clone, Debug, Default)]
pub struct Model {
    points: Vec<Vec3>,
    faces: Vec<Vec<usize>>,
    edges: Vec<Edge>,
}

#[derive(Clone, Debug)]
struct Edge {
    ends: [usize; 2],
    /// The faces that meet here; none for a wire.
    faces: Vec<usize>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ModelFile {
    points: Vec<Vec3>,
    #[serde(default)]
    faces: Vec<Vec<usize>>,
    #[serde(default)]
    wires: Vec<Vec<usize>>,
    #[serde(default)]
    mirror: bool,
}

impl Model {
    /// `faces` are convex polygons, anticlockwise from outside, and `wires` are paths that are
    /// always fully lit. Both list indices into `points`.
    ///
    /// # Panics
    /// When drawn, if an index is out of range or a face has fewer than three corners.
    pub fn new(points: Vec<Vec3>, faces: Vec<Vec<usize>>, wires: &[Vec<usize>]) -> Self {
        let mut edges = BTreeMap::<_, Vec<usize>>::new();
        for (index, face) in faces.iter().enumerate() {
            for (&from, &to) in face.iter().zip(face.iter().cycle().skip(1)) {
                edges.entry([from.min(to), from.max(to)]).or_default().push(index);
            }
        }
        for pair in wires.iter().flat_map(|wire| wire.windows(2)) {
            edges.insert([pair[0].min(pair[1]), pair[0].max(pair[1])], Vec::new());
        }
        let edges = edges.into_iter().map(|(ends, faces)| Edge { ends, faces }).collect();
        Self { points, faces, edges }
    }

    /// Reads `points`, `faces` and `wires`, as for [`Self::new`], from TOML. With `mirror = true`
    /// the file gives one side, and the other is its reflection in y.
    pub fn parse(source: &Source) -> Result<Self, ContentError> {
        let ModelFile { mut points, mut faces, mut wires, mirror } = source.parse()?;
        for (field, lists, fewest) in [("faces", &faces, 3), ("wires", &wires, 2)] {
            for (index, list) in lists.iter().enumerate() {
                source.require(
                    list.len() >= fewest && list.iter().all(|&point| point < points.len()),
                    &format!("{field}[{index}]"),
                    format_args!("needs {fewest} or more indices below {}", points.len()),
                )?;
            }
        }
        if mirror {
            let twins = reflect(&mut points);
            for lists in [&mut faces, &mut wires] {
                for index in 0..lists.len() {
                    lists.push(lists[index].iter().rev().map(|&point| twins[point]).collect());
                }
            }
        }
        Ok(Self::new(points, faces, &wires))
    }

    /// The ends of every edge and wire.
    pub fn edges(&self) -> impl Iterator<Item = [Vec3; 2]> {
        self.edges.iter().map(|edge| edge.ends.map(|point| self.points[point]))
    }

    /// The faces of several models, each posed, as one.
    pub fn joined(parts: impl IntoIterator<Item = (Self, Affine3A)>) -> Self {
        let (mut points, mut faces) = (Vec::new(), Vec::new());
        for (part, pose) in parts {
            let (first, flipped) = (points.len(), pose.matrix3.determinant() < 0.0);
            points.extend(part.points.iter().map(|&at| pose.transform_point3(at)));
            faces.extend(part.faces.into_iter().map(|mut face| {
                face.iter_mut().for_each(|point| *point += first);
                if flipped {
                    face.reverse();
                }
                face
            }));
        }
        Self::new(points, faces, &[])
    }

    /// The faces that lie behind a plane, and the loops in which it cuts them.
    pub fn sliced(&self, origin: Vec3, normal: Vec3) -> (Self, Vec<Vec<Vec3>>) {
        let height = |point: usize| (self.points[point] - origin).dot(normal);
        let (mut points, mut crossings) = (self.points.clone(), BTreeMap::new());
        let (mut faces, mut seams) = (Vec::new(), BTreeMap::new());
        for face in &self.faces {
            let (mut kept, mut seam) = (Vec::new(), [None; 2]);
            for (&from, &to) in face.iter().zip(face.iter().cycle().skip(1)) {
                let is_behind = height(from) <= 0.0;
                kept.extend(is_behind.then_some(from));
                if is_behind != (height(to) <= 0.0) {
                    let crossing =
                        *crossings.entry([from.min(to), from.max(to)]).or_insert_with(|| {
                            let share = height(from) / (height(from) - height(to));
                            points.push(self.points[from].lerp(self.points[to], share));
                            points.len() - 1
                        });
                    kept.push(crossing);
                    seam[usize::from(is_behind)] = Some(crossing);
                }
            }
            if let [Some(from), Some(to)] = seam {
                seams.insert(from, to);
            }
            faces.extend((kept.len() >= 3).then_some(kept));
        }
        // A solid that is open underneath leaves a chain, which must be followed from its start.
        let loose = seams.keys().filter(|&from| !seams.values().any(|to| to == from));
        let starts = Vec::from_iter(loose.chain(seams.keys()).copied());
        let follow =
            |start| Vec::from_iter(std::iter::successors(Some(start), |at| seams.remove(at)));
        let mut caps = Vec::from_iter(starts.into_iter().map(follow).filter(|cap| cap.len() >= 3));
        for cap in caps.iter_mut().filter(|cap| cap.first() == cap.last()) {
            cap.pop();
        }
        let loops = caps.iter().map(|cap| cap.iter().map(|&at| points[at]).collect()).collect();
        faces.extend(caps.into_iter().filter(|cap| cap.len() >= 3));
        (Self::new(points, faces, &[]), loops)
    }

    pub(super) fn draw(&self, pose: Affine3A, paint: Paint, eye: Vec3, layer: &mut Layer) {
        let points: Vec<Vec3> = self.points.iter().map(|&at| pose.transform_point3(at)).collect();
        let handedness = pose.matrix3.determinant().signum();
        let mut facing = Vec::with_capacity(self.faces.len());
        for face in &self.faces {
            let normal = normal(face, &points) * handedness;
            let faces_eye = normal.dot(eye - points[face[0]]) > 0.0;
            facing.push(faces_eye);
            if faces_eye {
                let lit = UNLIT_SHARE + (1.0 - UNLIT_SHARE) * normal.dot(KEY_LIGHT).max(0.0);
                layer.fill(Blend::Solid, face.iter().map(|&at| (points[at], paint.fill * lit)));
            }
        }

        // The brighter edges go first, so that it is one of them that caps each corner.
        let crease = Ink::new(paint.ink.colour * paint.crease, paint.ink.width * CREASE_WIDTH);
        let mut capped = vec![false; points.len()];
        for (ink, creases) in [(paint.ink, false), (crease, true)] {
            for edge in &self.edges {
                let shown = edge.faces.iter().filter(|&&face| facing[face]).count();
                if (shown > 0 || edge.faces.is_empty()) && (shown > 1) == creases {
                    layer.beams.push(Beam {
                        ends: edge.ends.map(|end| points[end]),
                        inks: [ink; 2],
                        joined: edge.ends.map(|end| std::mem::replace(&mut capped[end], true)),
                    });
                }
            }
        }
    }
}

/// Adds the reflection of each point off the mirror, and returns every point's twin.
fn reflect(points: &mut Vec<Vec3>) -> Vec<usize> {
    (0..points.len())
        .map(|index| {
            if points[index].y == 0.0 {
                return index;
            }
            points.push(points[index] * vec3(1.0, -1.0, 1.0));
            points.len() - 1
        })
        .collect()
}

/// Summed over the whole fan, so that a face need not be quite flat.
fn normal(face: &[usize], points: &[Vec3]) -> Vec3 {
    let arm = |point: usize| points[point] - points[face[0]];
    face[1..]
        .windows(2)
        .map(|pair| arm(pair[0]).cross(arm(pair[1])))
        .sum::<Vec3>()
        .normalize_or_zero()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Half of an octahedron, to be mirrored.
    const DIAMOND: &str = "mirror = true
        points = [[1, 0, 0], [0, 1, 0], [-1, 0, 0], [0, 0, 1], [0, 0, -1]]
        faces = [[0, 1, 3], [1, 2, 3], [1, 0, 4], [2, 1, 4]]";

    #[test]
    fn only_the_near_side_is_drawn_with_one_cap_a_corner() {
        let model = Model::parse(&Source::new("diamond", DIAMOND)).unwrap();
        let (ink, mut layer) = (Ink::new(Vec3::ONE, 2.0), Layer::default());
        model.draw(Affine3A::IDENTITY, Paint::new(ink), Vec3::Z * 20.0, &mut layer);

        assert_eq!((model.edges().count(), layer.faces.len(), layer.beams.len()), (12, 4, 8));
        let silhouette = layer.beams.iter().filter(|beam| beam.inks[0] == ink);
        assert!(silhouette.flat_map(|beam| beam.ends).map(|end| end.z).eq([0.0; 8]));
        assert_eq!(
            layer.beams.iter().flat_map(|beam| beam.joined).filter(|joined| !joined).count(),
            5
        );
    }

    #[test]
    fn a_slice_is_closed_by_a_face_towards_the_plane() {
        let model = Model::parse(&Source::new("diamond", DIAMOND)).unwrap();
        let (rest, loops) = model.sliced(Vec3::Z * 0.5, Vec3::Z);
        assert!(loops.concat().iter().map(|at| at.z).eq([0.5; 4]));
        assert!(rest.edges.iter().all(|edge| edge.faces.len() == 2));
        assert_eq!((rest.faces.len(), normal(&rest.faces[8], &rest.points)), (9, Vec3::Z));
    }

    #[test]
    fn a_stray_index_is_reported() {
        let error = Model::parse(&Source::new("diamond", DIAMOND.replace("2, 1, 4", "2, 1, 9")));
        assert_eq!(error.unwrap_err().field, "faces[3]");
    }
}
