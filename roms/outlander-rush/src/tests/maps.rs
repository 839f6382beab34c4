use vectorcade_kit::Source;

use super::*;
use crate::content::Map;

fn source(rows: &str) -> Source {
    let text =
        format!("title = 'Test'\nmap = '''\n{rows}'''\n[[waves]]\ngroups = [{{ kind = 'boss' }}]");
    Source::new("test.toml", text)
}

#[test]
fn robots_take_the_shortest_road_and_stay_on_it() {
    let map = Map::parse(&source("=====\n=...=\n=.===\n1==.B\n")).unwrap();
    let cells = [[0, 0], [1, 0], [2, 0], [2, 1], [3, 1], [4, 1], [4, 0]];
    assert_eq!(map.routes[0].0, cells.map(IVec2::from));
    let places = Vec::from_iter((0..=60_u8).map(|it| map.routes[0].at(f32::from(it) / 10.0).0));
    assert!(places.iter().all(|at| map.tile(at.round().as_ivec2()).is_road()));
    assert!(places.windows(2).all(|pair| (0.06..0.11).contains(&pair[0].distance(pair[1]))));
}

#[test]
fn a_mistake_is_named_with_its_line() {
    for (rows, message) in [
        ("1=B\n...\n.2=\n", "line 5: map: cell 2 is portal `2`, which has no route to the base"),
        ("1==\n...\n...\n", "line 2: map: has no base `B`"),
        ("2=B\n...\n...\n", "line 2: map: has no portal `1`"),
        ("1=B\n=..\n1..\n", "line 5: map: cell 1 is a second portal `1`"),
    ] {
        let error = Map::parse(&source(rows)).err().unwrap();
        assert_eq!(error.to_string(), format!("test.toml, {message}"));
    }
}

#[test]
fn an_unused_portal_and_a_map_with_no_blocks_are_reported_and_no_built_in_map_is() {
    let mistakes = |source: Source| Map::parse(&source).unwrap().mistakes(&source).len();
    assert_eq!(mistakes(source("1=B\n**=\n--2\n")), 2);
    assert!(MAPS.iter().all(|it| mistakes(Source::new(it.name, it.text)) == 0));
}
