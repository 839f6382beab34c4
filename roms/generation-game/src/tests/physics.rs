use glam::Vec2;

use super::Lab;
use crate::{design::FIELD, generator::waving};

fn deepest_overlap(lab: &Lab) -> f32 {
    let bodies = &lab.world.bodies;
    let pairs = bodies
        .iter()
        .enumerate()
        .flat_map(|(index, one)| bodies[..index].iter().map(move |other| (one, other)));
    pairs
        .map(|(one, other)| -one.hull.round(other.hull).gap(one.at - other.at).0)
        .fold(0.0, f32::max)
}

#[test]
fn a_pile_of_five_hundred_comes_to_rest_exactly() {
    let mut lab = Lab::new(&[
        "name = 'A', size = 1, count = 400",
        "name = 'B', shape = 'box', size = 1.5, count = 100",
    ]);
    lab.rest(Lab::FAR, 600);
    let places = |lab: &Lab| Vec::from_iter(lab.world.bodies.iter().map(|body| body.at));
    let settled = places(&lab);
    for _ in 0..60 {
        assert!(places(lab.rest(Lab::FAR, 1)) == settled);
    }
    assert!(deepest_overlap(&lab) < 0.03, "{}", deepest_overlap(&lab));
}

#[test]
fn a_tower_of_boxes_stands() {
    let places = Vec::from_iter((0..9).map(|storey| {
        format!("[{}, {}]", storey % 2 * 2, storey * 10 - 45)
            .replace(',', "e-1,")
            .replace(']', "e-1]")
    }));
    let mut lab = Lab::new(&[&format!("name = 'A', shape = 'box', at = [{}]", places.join(", "))]);
    let top = lab.rest(Lab::FAR, 300).at(8);
    assert!(top.abs_diff_eq(Vec2::Y * (8.5 * 0.95 - 5.0), 0.05), "{top}");
}

#[test]
fn nothing_leaves_the_field_or_passes_through_a_wall() {
    let rules = "rules = [{ when = 'near', then = ['repel 9', 'repel 9'] }, { when = 'collision', then = ['move-x 9', 'other move-y -9'] }]";
    let mut lab = Lab::new(&[
        &format!("name = 'A', size = 1, count = 12, within = [[-6, -5], [-1, 5]], {rules}"),
        "name = 'Wall', shape = 'post', size = 6, start = 'frozen', at = [[0, 2.5], [0, -2.5]]",
    ]);
    let mut wave = waving(1);
    for _ in 0..1200 {
        lab.world.rehearse(&lab.design, &lab.tuning, wave());
        for body in &lab.world.bodies {
            assert!(
                (body.at.abs() + body.hull.half()).cmple(FIELD + 1e-5).all() && body.at.x <= 0.0,
                "{body:?}"
            );
        }
    }
}

#[test]
fn a_heap_in_one_place_comes_apart() {
    let mut lab =
        Lab::new(&[&format!("name = 'A', size = 2, at = [{}]", ["[0, 0]"; 6].join(", "))]);
    assert!(deepest_overlap(lab.rest(Lab::FAR, 400)) < 0.03);
}
