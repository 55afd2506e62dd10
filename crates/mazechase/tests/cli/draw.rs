//! `maze draw` and `skin export`.

use mazechase_render::{Image, hex};

use crate::Sandbox;

impl Sandbox {
    fn drawn(&self, arguments: &str) -> Image {
        self.text(&format!("maze draw {arguments} -o out.png --tile 8"));
        Image::decode(&self.read("out.png")).unwrap()
    }
}

#[test]
fn each_skin_draws_the_whole_maze_in_its_own_way() {
    let here = Sandbox::new();
    let [neon, pixel, contrast] =
        ["neon", "pixel", "contrast"].map(|skin| here.drawn(&format!("classic --skin {skin}")));
    assert_eq!((neon.width, neon.height), (28 * 8, 31 * 8));
    assert!(neon != pixel && pixel != contrast && contrast != neon);
    assert_eq!(here.drawn("classic"), neon);
}

#[test]
fn an_exported_skin_draws_as_its_original_and_paint_on_it_shows_and_is_kept() {
    let here = Sandbox::new();
    let original = here.drawn("classic --skin pixel");
    for _ in 0..2 {
        assert!(here.run("skin export pixel my/skin").status.success());
    }
    assert_eq!(here.drawn("classic --skin my/skin"), original);

    here.write("my/skin/wall.png", Image::filled(2, 2, hex(0x804000).into()).to_png());
    here.fails("skin export pixel my/skin", 1, "wall.png is there already");
    assert_eq!(here.drawn("classic --skin my/skin").pixel(24, 24), hex(0x804000).into());
    assert!(here.run("skin export pixel my/skin --force").status.success());
    assert_eq!(here.drawn("classic --skin my/skin"), original);
}

#[test]
fn a_maze_brings_its_own_skin_unless_another_is_asked_for() {
    let here = Sandbox::new();
    let grid = "#####\n#P..#\n#####\n";
    assert!(here.run("skin export pixel mazes/brick").status.success());
    here.write("mazes/own.maze", format!("skin = \"brick\"\n---\n{grid}")).write("bare.maze", grid);
    assert_eq!(here.drawn("mazes/own.maze"), here.drawn("bare.maze --skin pixel"));
    assert_eq!(here.drawn("mazes/own.maze --skin neon"), here.drawn("bare.maze"));
}

#[test]
fn a_broken_maze_is_drawn_with_a_warning() {
    let here = Sandbox::new();
    let output = here.write("a.maze", "#####\n#P#.#\n#####\n").run("maze draw a.maze -o a.png");
    assert!(output.status.success() && output.stderr.starts_with(b"warning: "));
    assert_eq!(Image::decode(&here.read("a.png")).unwrap().width, 5 * 32);
}

#[test]
fn a_bad_skin_is_refused_and_nothing_written() {
    let here = Sandbox::new();
    here.fails("maze draw classic -o a.png --skin noen", 1, "neon, pixel, contrast");
    here.fails("maze draw classic -o a.png --skin .", 1, "this is not a skin");
    here.fails("skin export noen out", 1, "neon, pixel, contrast");
    assert!(here.files().is_empty());
}

#[test]
fn a_sound_that_cannot_be_played_gets_a_warning() {
    let here = Sandbox::new();
    here.write("game.mid", vec![0; (4 << 20) + 1]).write("chump.wav", "");
    let output = here.run("maze draw classic -o a.png --tile 4 --skin .");
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success() && said.contains("4 MiB") && said.contains("chomp"), "{said}");
}

#[test]
fn a_mazes_own_skin_gets_its_warnings_too() {
    let here = Sandbox::new();
    assert!(here.run("skin export pixel brick").status.success());
    here.write("brick/death.ogg", "").write("own.maze", "skin = \"brick\"\n---\n#P.#");
    let output = here.run("maze draw own.maze -o a.png");
    assert!(output.status.success() && output.stderr.starts_with(b"warning: \"death.ogg\""));
}
