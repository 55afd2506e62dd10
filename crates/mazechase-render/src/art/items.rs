//! The default skin's food and markings.

use mazechase_core::Rgb;

use super::pen::{Ink, Pen, circle, svg};
use crate::colour::{BLACK, WHITE};
use crate::mix;
use crate::skin::Item;

pub fn item(pen: &mut Pen, item: Item, colour: Rgb) {
    match item {
        Item::Dot => {
            pen.fill(&circle(0.0, 0.0, 14.0), Ink::glow(14.0, colour, 0.4));
            pen.fill(&circle(0.0, 0.0, 6.0), colour);
        }
        Item::Energizer => {
            pen.fill(&circle(0.0, 0.0, 42.0), Ink::glow(42.0, colour, 0.75));
            let shades = [WHITE, mix(colour, WHITE, 0.4), mix(colour, BLACK, 0.1)];
            pen.fill(&circle(0.0, 0.0, 19.0), Ink::ball((-4.0, -5.0), 25.0, &shades));
        }
        Item::Arrow => {
            pen.stroke(&svg("M-17 -17 L-1 0 L-17 17"), 6.0, Ink::sheer(colour, 0.5));
            pen.stroke(&svg("M3 -17 L19 0 L3 17"), 6.0, colour);
        }
        Item::Slow => {
            let ripples = svg("M-15 -15 Q-7 -22 0 -15 T15 -15 M-15 15 Q-7 8 0 15 T15 15");
            pen.stroke(&ripples, 3.0, Ink::sheer(colour, 0.3));
        }
        Item::Pointer => {
            let tip = svg("M-15 -10 L15 -10 L0 10 Z");
            pen.stroke(&tip, 12.0, Ink::sheer(BLACK, 0.7));
            pen.stroke(&tip, 5.0, colour);
            pen.fill(&tip, colour);
        }
        Item::Cross => {
            let cross = svg("M-29 -29 L29 29 M29 -29 L-29 29");
            pen.stroke(&cross, 19.0, Ink::sheer(BLACK, 0.8));
            pen.stroke(&cross, 11.0, colour);
        }
    }
}
