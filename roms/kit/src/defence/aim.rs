//! Choosing what to shoot, and where to point.

use glam::Vec2;

use crate::math::turn;

/// The indices of the candidates within `range` of `from`, the lowest rank first and ties in
/// order. `judge` gives a candidate's place and rank, or `None` to pass it over.
pub fn targets<T>(
    from: Vec2,
    range: f32,
    candidates: impl IntoIterator<Item = T>,
    mut judge: impl FnMut(T) -> Option<(Vec2, f32)>,
) -> impl Iterator<Item = usize> {
    let in_range = |(index, candidate)| {
        let (at, rank) = judge(candidate)?;
        (at.distance_squared(from) <= range * range).then_some((rank, index))
    };
    let mut found = Vec::from_iter(candidates.into_iter().enumerate().filter_map(in_range));
    found.sort_by(|one, other| one.0.total_cmp(&other.0));
    found.into_iter().map(|(_, index)| index)
}

/// Where a shot at `speed` meets a target that keeps its velocity; or where the target is now, if
/// it is as fast as the shot.
pub fn lead(from: Vec2, speed: f32, target: Vec2, velocity: Vec2) -> Vec2 {
    let (offset, advantage) = (target - from, speed * speed - velocity.length_squared());
    if advantage <= 1e-6 {
        return target;
    }
    let receding = offset.dot(velocity);
    let root = (receding * receding + advantage * offset.length_squared()).sqrt();
    target + velocity * (receding + root) / advantage
}

/// Turns `angle` towards the direction `wanted` by at most `limit` radians, and says whether it
/// now points that way.
pub fn swivel(angle: &mut f32, wanted: Vec2, limit: f32) -> bool {
    let needed = turn(*angle, wanted.to_angle());
    *angle = turn(0.0, *angle + needed.clamp(-limit, limit));
    needed.abs() <= limit
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;

    #[test]
    fn targets_are_in_range_and_in_order_of_rank() {
        let places = [2.0, 9.0, -1.0, 0.5, 3.0];
        let nearest = |x: f32| (x != 0.5).then_some((Vec2::X * x, x.abs()));
        assert!(targets(Vec2::ZERO, 3.0, places, nearest).eq([2, 0, 4]));
    }

    #[test]
    fn a_led_shot_arrives_with_its_target() {
        let met = lead(Vec2::ZERO, 5.0, vec2(4.0, 0.0), vec2(0.0, 3.0));
        assert!(met.abs_diff_eq(vec2(4.0, 3.0), 1e-5));
        assert_eq!(lead(Vec2::ZERO, 3.0, Vec2::X, vec2(3.0, 0.0)), Vec2::X);
    }

    #[test]
    fn a_turret_takes_the_short_way_round() {
        let mut angle = 3.0;
        assert!(!swivel(&mut angle, Vec2::NEG_Y, 1.0) && angle < -2.0);
        assert!(swivel(&mut angle, Vec2::NEG_Y, 1.0));
    }
}
