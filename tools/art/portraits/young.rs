//! The gentle creatures at the foot of the ladder.

use super::coats::*;
use super::picture::Picture;
use super::shape::*;
use black_and_white_world::ui::Colour::*;

/// Just hatched, it flaps its wings and still wears some of its shell.
pub fn chick() -> Picture {
    let mut p = Picture::on_sky(&[LightBlue, LightBlue, LightCyan]);
    p.solid(blob("12,56 20,49 29,45! 28,50! 30,51! 27,55! 28,57! 18,63").twin(), DOWN);
    p.solid(fluffy(0, 64, 18, 15, 7), GOLD);
    p.solid(fluffy(0, 35, 21, 18, 9), DOWN);
    p.solid(
        blob("-19,24! -17,12 -8,4 3,4 11,9 14,18! 9,15! 6,21! 1,16! -4,22! -9,18! -12,25! -16,21!"),
        SNOW,
    );
    p.fill(line("1,15! 2,12! 0,10! 1,8"), DarkGrey);
    p.fill(oval(14, 40, 3, 2).twin(), PINK);
    p.pair(
        5,
        27,
        "..####.. .######. #<<##>># #<<##>># #<<##>># ######## ######## #n####n# .#nnnn#. ..####..",
    );
    p.inked(even("0,42 4,42! 3,46 0,48"), LightRed);
    p.mark(oval(0, 43, 3, 3), Red);
    p.inked(even("0,37 3,38 6,41! 0,43!"), LightRed);
    p.stamp(-3, 38, ".YY Y..");
    p
}

/// It has its bib on and an apple ready, and its mouth waters.
pub fn piglet() -> Picture {
    let mut p = Picture::on_glow(&[Green, LightGreen]);
    p.solid(oval(0, 66, 25, 17), PINK);
    p.solid(even("0,46 17,48! 13,59 0,69!"), SNOW);
    p.mark(
        Shape::of(|x, y| (x / 3.0).floor() % 2.0 == 0.0 || (y / 3.0).floor() % 2.0 == 0.0),
        SAPPHIRE,
    );
    p.solid(even("0,11 13,14 21,25 24,38 17,49 0,53"), PINK);
    p.solid(blob("8,13! 14,6 24,5 29,11 28,21! 21,17 18,19!").twin(), PINK);
    p.mark(blob("15,14! 21,10 26,13 27,20! 20,17").twin(), CORAL);
    p.fill(oval(18, 34, 3, 2).twin(), LightRed);
    p.pair(8, 22, ".####. #<<>># #<<>># ###### ###### ###### .####.");
    p.fill(line("7,19 10,18 12,19").twin(), Red);
    p.inked(even("0,42 6,41 11,39! 7,46 0,49"), Red);
    p.mark(oval(0, 49, 5, 4), LightRed);
    p.fill(line("10,37 12,38 13,40").twin(), Black);
    p.stamp(8, 44, ".#. #C# #C# #WC# #CC# .##.");
    p.solid(even("0,27 6,28 8,33 5,37 0,38"), CORAL);
    p.pair(2, 31, "## ## ## ##");
    p.solid(oval(-25, 55, 6, 7) | oval(-20, 55, 6, 7), CRIMSON);
    p.fill(line("-23,49 -23,47 -24,44"), Black);
    p.inked(blob("-24,46! -27,42 -31,42! -28,46"), Green);
    p.stamp(-28, 52, ".W W. W.");
    p.solid(oval(-17, 62, 6, 4), PINK);
    p.fill(line("-22,61 -19,62"), Black);
    p
}

/// It clutches a carrot, with one ear up to listen.
pub fn rabbit() -> Picture {
    let mut p = Picture::on_sky(&[Blue, Magenta, LightMagenta]);
    p.solid(oval(0, 68, 18, 16), SNOW);
    p.solid(blob("-4,28 -5,14 -9,4 -14,1 -17,7 -16,18 -11,29"), SNOW);
    p.mark(stroke("-8,26,1 -11,15,2.6 -13,6,1.5"), PINK);
    p.solid(blob("3,28 4,15 9,5 15,5 16,15 11,29"), SNOW);
    p.mark(stroke("7,26,1 10,16,2.6 11,9,2"), PINK);
    p.solid(blob("9,5! 15,2 23,7 27,17! 18,13"), SNOW);
    p.solid(even("0,23 10,25 16,33 18,41! 21,44! 19,45! 20,48! 13,53 0,56"), SNOW);
    p.pair(
        5,
        33,
        "..####.. .######. ##<<>>## ##<<>>## ######## ######## #B####B# .#BBBB#. ..####..",
    );
    p.fill(line("5,28 8,30 11,30").twin(), Black);
    p.fill(oval(13, 45, 3, 2).twin(), PINK);
    p.pair(0, 43, "RRR... RR.... r..... #....# #####. lW#... lW#... ##....");
    p.fill(line("16,46 22,44 28,44 / 16,49 22,50 27,52").twin() - oval(0, 44, 21, 12), White);
    p.inked(blob("14,60! 17,53 21,51! 20,56! 26,53! 24,58! 28,59! 22,62"), LightGreen);
    p.solid(stroke("13,60,3.2 -2,61,3 -21,61,1"), ORANGE);
    p.fill(line("3,60 3,61 / -2,60 -2,61"), Red);
    p.solid(oval(9, 63, 4, 4).twin(), SNOW);
    p.fill(line("7,59 7,60 / 10,59 10,60").twin(), DarkGrey);
    p
}

/// It grins from a lily pad between two bulrushes.
pub fn frog() -> Picture {
    let mut p = Picture::on_sky(&[LightCyan, Cyan, Blue]);
    p.fill(line("-29,50 -28,25 -26,8 / 28,50 29,30 28,15"), Black);
    p.solid(stroke("-26,4,1.6 -27,13,1.8 / 28,10,1.6 29,19,1.8"), UMBER);
    p.inked(oval(0, 63, 36, 8), Green);
    p.solid(oval(0, 62, 20, 18), LIME);
    p.mark(oval(0, 62, 12, 14), CREAM);
    p.solid(stroke("17,52,3.5 22,58,3 19,64,3").twin(), LIME);
    p.solid(even("0,19 15,21 24,29 26,38 17,48 0,51") | oval(13, 18, 10, 10).twin(), LIME);
    p.mark(even("0,41 13,39 23,34! 25,44 0,56"), CREAM);
    p.mark((oval(21, 29, 2, 1) | oval(17, 31, 1, 1)).twin() | oval(0, 22, 2, 1), Green);
    p.solid(oval(13, 18, 7, 7).twin(), SNOW);
    p.pair(8, 14, "..###.. .#####. #<<#>># #<<#>># ####### ####### .#####. ..###..");
    p.inked(even("0,38 11,37 20,34! 12,43 0,46"), Red);
    p.mark(oval(0, 46, 8, 4), LightRed);
    p.fill(line("19,32 21,33 22,35").twin(), Black);
    p.pair(2, 30, "## .g");
    p
}

/// It is in no hurry, for it has bamboo to eat.
pub fn panda() -> Picture {
    let mut p = Picture::on_glow(&[Cyan, LightCyan]);
    p.solid(oval(0, 68, 30, 21), SOOT);
    p.mark(oval(0, 68, 13, 11), SNOW);
    p.solid(oval(18, 13, 8, 8).twin(), SOOT);
    p.solid(even("0,9 13,12 21,22 24,36 17,48 0,53"), SNOW);
    p.fill(blob("5,27 9,23 15,26 18,34 14,38 8,35").twin(), Black);
    p.pair(7, 27, "..ddd.. .d###d. d#####d d#####d l#####l .W###W. ..WWW..");
    for x in [-12, 9] {
        p.stamp(x, 28, "WW. WW. ... ..l");
    }
    p.pair(0, 37, "dd##. ##### ####. ##... #....");
    p.stamp(1, 37, "##");
    p.inked(even("0,44 4,44! 3,47 0,48"), LightRed);
    p.fill(line("0,42 3,43 6,42 7,41").twin(), Black);
    p.fill(oval(15, 42, 3, 2).twin(), PINK);
    p.inked(blob("27,39! 27,31 31,24! 31,33 / 25,47! 19,46 13,51! 20,51"), Green);
    for joint in ["22,66,2 23,57,2", "24,54,2 25,49,2", "26,46,2 27,41,2"] {
        p.solid(stroke(joint), LIME);
    }
    p.fill(oval(19, 61, 6, 4).rim(), DarkGrey);
    p.soft(oval(19, 61, 6, 4), SOOT);
    p
}
