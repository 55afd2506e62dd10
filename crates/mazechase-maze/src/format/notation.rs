//! How a header writes places: `3,4` is a tile, `3.5,4` a spot between two, `0-4,14` an area.

use mazechase_core::{Blueprint, Shift, Spot, Square, Tile};

/// Each `column,row` of a list. Spaces may surround the commas.
pub fn pairs(text: &str) -> impl Iterator<Item = Result<(&str, &str), String>> {
    let mut rest = text;
    let is_gap = |c: char| c.is_whitespace() || c == ',' || c == ';';
    std::iter::from_fn(move || {
        let item = rest.trim_start_matches(is_gap);
        if item.is_empty() {
            return None;
        }
        let Some((col, after)) = item.split_once(',') else {
            rest = "";
            return Some(Err(expected("a column and a row, like \"12,5\"", item)));
        };
        let after = after.trim_start();
        let row;
        (row, rest) = after.split_at(after.find(is_gap).unwrap_or(after.len()));
        Some(Ok((col.trim(), row)))
    })
}

fn expected(what: &str, found: &str) -> String {
    format!("expected {what}, not {:?}", &found[..found.floor_char_boundary(20)])
}

fn number(text: &str) -> Result<i32, String> {
    text.parse::<i16>().map(i32::from).map_err(|_| expected("a whole number", text))
}

pub fn tile((col, row): (&str, &str)) -> Result<Tile, String> {
    Ok(Tile::new(number(col)?, number(row)?))
}

pub fn spot((col, row): (&str, &str)) -> Result<Spot, String> {
    let (pair, shift) = match (col.strip_suffix(".5"), row.strip_suffix(".5")) {
        (None, None) => ((col, row), Shift::None),
        (Some(col), None) => ((col, row), Shift::Right),
        (None, Some(row)) => ((col, row), Shift::Down),
        (Some(_), Some(_)) => return Err("only the column or the row may end in .5".to_owned()),
    };
    Ok(Spot { tile: tile(pair)?, shift })
}

/// An area's top-left and bottom-right tiles.
pub fn area((cols, rows): (&str, &str)) -> Result<[Tile; 2], String> {
    let range = |text: &str| {
        let (from, to) = text.split_once('-').unwrap_or((text, text));
        let (from, to) = (number(from.trim())?, number(to.trim())?);
        Ok::<_, String>((from.min(to), from.max(to)))
    };
    let ((left, right), (top, bottom)) = (range(cols)?, range(rows)?);
    Ok([Tile::new(left, top), Tile::new(right, bottom)])
}

pub fn write_spots(spots: impl IntoIterator<Item: Into<Spot>>) -> String {
    let write = |Spot { tile, shift }| {
        let half = |wanted| if shift == wanted { ".5" } else { "" };
        format!("{}{},{}{}", tile.col, half(Shift::Right), tile.row, half(Shift::Down))
    };
    spots.into_iter().map(|spot| write(spot.into())).collect::<Vec<_>>().join(" ")
}

/// The squares that are `marked`, as rectangles.
pub fn write_areas(blueprint: &Blueprint, marked: impl Fn(&Square) -> bool) -> String {
    let width = blueprint.width as usize;
    let range = |from, len| match len {
        1 => format!("{from}"),
        _ => format!("{from}-{}", from + len - 1),
    };
    let mut unwritten: Vec<bool> = blueprint.squares.iter().map(marked).collect();
    let mut areas = Vec::new();
    let mut start = 0;
    while let Some(skipped) = unwritten[start..].iter().position(|&marked| marked) {
        start += skipped;
        let (col, row) = (start % width, start / width);
        let cols = unwritten[start..][..width - col].iter().take_while(|&&marked| marked).count();
        let mut rows = 0;
        for line in unwritten[start..].chunks_mut(width) {
            if line[..cols].contains(&false) {
                break;
            }
            line[..cols].fill(false);
            rows += 1;
        }
        areas.push(format!("{},{}", range(col, cols), range(row, rows)));
    }
    areas.join(" ")
}
