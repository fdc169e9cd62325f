//! The creatures that win by their wits.

use super::coats::*;
use super::picture::Picture;
use super::shape::*;
use black_and_white_world::ui::Colour::*;

/// A tabby with a bell looks sideways and smirks.
pub fn cat() -> Picture {
    let mut p = Picture::on_glow(&[Blue, Magenta]);
    p.solid(stroke("18,66,3 27,59,3 27,51,3 29,46,2.5"), ASH);
    p.mark(line("22,55 31,56 / 22,56 31,57 / 22,50 31,52 / 22,51 31,53"), DarkGrey);
    p.solid(oval(0, 68, 19, 20), ASH);
    p.mark(oval(0, 66, 9, 14), SNOW);
    p.solid(stroke("-13,50,2 0,55,2 13,50,2"), CRIMSON);
    p.solid(blob("5,16! 13,7 21,3! 23,13 21,25!").twin(), ASH);
    p.mark(blob("11,17! 19,8! 20,21!").twin(), PINK);
    p.solid(even("0,14 12,16 20,24 22,32! 26,36! 23,38! 25,42! 20,43! 13,49 0,51"), ASH);
    p.mark(even("0,29! 3,36 10,40 12,47 0,53"), SNOW);
    p.mark(
        stroke("0,14,1.6 0,23,.8 / 6,15,1.6 4,21,.6 / 24,35,1.4 18,36,.6 / 22,41,1.4 17,40,.6")
            .twin(),
        DarkGrey,
    );
    p.pair(
        4,
        27,
        "........##### ..##########. .##GGGGGGGG#. #GGGGGGGGGG#. #YGGGGGGGY#.. \
         .#YYYYYYY#... ..#######....",
    );
    for x in [-10, 10] {
        p.stamp(x, 29, "W## ### ### .#.");
    }
    p.fill(line("-16,24 -11,24 -6,26 / 6,24 10,21 15,22"), Black);
    p.pair(0, 37, "RRR RR. r.. #..");
    p.fill(line("-1,41 -4,43 -7,42 / 0,41 4,43 8,42 11,39 / 10,38 12,39"), Black);
    p.stamp(4, 44, "#W# .#.");
    p.fill(line("15,42 22,44 29,43 / 13,45 20,47 26,50").twin(), White);
    p.solid(oval(0, 58, 4, 4), GOLD);
    p.pair(0, 59, "## #. #.");
    p
}

/// It wears a scarf, and raises an eyebrow at your move.
pub fn fox() -> Picture {
    let mut p = Picture::on_glow(&[Blue, Cyan]);
    p.solid(blob("14,66 19,54 24,47 30,42! 33,54 29,68"), RUSSET);
    p.mark(blob("18,52! 23,54! 25,51! 28,55! 34,51! 32,38!"), SNOW);
    p.solid(oval(0, 68, 19, 21), RUSSET);
    p.mark(even("0,48 11,50! 10,58! 7,57! 5,63! 0,67!"), SNOW);
    p.solid(blob("-8,57! -4,59! -7,67! -15,65!"), LEAF);
    p.solid(stroke("-14,49,3 0,56,3.4 14,49,3"), LEAF);
    p.solid(blob("5,19! 12,8 22,1! 24,12 20,27!").twin(), RUSSET);
    p.mark(blob("11,19! 20,8! 20,15 18,23!").twin(), SNOW);
    p.mark(oval(23, 1, 8, 6).twin(), SOOT);
    p.solid(even("0,15 11,17 19,25 22,32! 28,37! 23,39! 25,43! 16,45 7,52 0,55"), RUSSET);
    p.mark(blob("30,35! 18,35 10,37 5,43 0,47! 0,58! 28,46!").twin(), SNOW);
    p.pair(
        4,
        26,
        ".......###### ....########. ...##<#>#W#.. ..#W#<#>#W#.. ..#W#####W#.. \
         .#WWG###GW#.. .#WWWGGGW#... #########....",
    );
    p.fill(stroke("-14,23,.6 -10,23,1 -6,25,.6 / 6,23,.6 10,20,1 15,21,.6"), Black);
    p.fill(even("0,43 4,44 3,47 0,48"), Black);
    p.stamp(-2, 44, "Wl");
    p.fill(line("-7,47 -4,50 0,50 6,49 11,43 / 10,42 12,43"), Black);
    p
}

/// It winks and laughs, in a waistcoat and with a banana.
pub fn monkey() -> Picture {
    let mut p = Picture::on_glow(&[Green, LightGreen]);
    p.solid(oval(0, 68, 24, 18), UMBER);
    p.solid(blob("6,52! 19,52 26,66! 9,66!").twin(), CRIMSON);
    p.fill(line("7,53 8,58 10,64 / 8,53 9,58 11,64").twin(), Yellow);
    p.solid(oval(23, 30, 7, 8).twin(), UMBER);
    p.mark(oval(23, 30, 4, 5).twin(), PINK);
    p.solid(fluffy(0, 30, 19, 20, 8) | blob("-7,13! -7,5! -3,8! 1,2! 3,8! 9,5! 7,13!"), UMBER);
    p.solid(oval(7, 27, 9, 9).twin() | oval(0, 42, 15, 11), CREAM);
    p.stamp(-11, 24, "..###.. .#####. #WW#### #WW#### ####### #n###n# .#nnn#. ..###..");
    p.stamp(3, 26, "..#####.. .#######. ##.....## #.......#");
    p.fill(oval(12, 35, 2, 1).twin(), LightRed);
    p.fill(line("-12,21 -8,20 -5,21 / 5,22 8,21 11,22"), Brown);
    p.pair(1, 34, ".## ##.");
    p.inked(even("0,41 6,40 11,38! 8,46 0,50"), Red);
    p.mark(even("0,38 12,36! 10,41 0,44"), White);
    p.mark(oval(0, 50, 5, 3), LightRed);
    p.solid(blob("-24,42! -22,44! -23,52 -16,61! -24,62 -30,55 -28,46"), GOLD);
    p.stamp(-24, 40, "### #n# #n#");
    p.fill(line("-25,47 -27,53 -24,59"), Brown);
    p.solid(oval(-20, 63, 6, 4), UMBER);
    p
}
