//! The creatures that have studied the game.

use super::coats::*;
use super::picture::Picture;
use super::shape::*;
use black_and_white_world::ui::Colour::*;

/// A professor in gold spectacles and a bow tie stays up late.
pub fn owl() -> Picture {
    let mut p = Picture::on_sky(&[Blue, Blue, LightBlue]);
    for (x, y) in [(-30, 22), (27, 27), (-10, 2), (8, 4)] {
        p.stamp(x, y, ".C. CWC .C.");
    }
    p.solid(oval(0, 62, 24, 22), UMBER);
    p.mark(oval(0, 62, 15, 18), CREAM);
    for (x, y) in [(1, 57), (8, 55), (5, 61)] {
        p.pair(x, y, "n...n .nnn.");
    }
    p.solid(blob("19,45! 27,52 30,68! 16,68! 16,55").twin(), UMBER);
    p.fill(line("20,53 20,63 / 24,55 25,63").twin(), Black);
    p.solid(even("0,12 10,12! 18,8 25,3! 24,10! 27,9! 23,19! 25,31 20,44 0,50"), UMBER);
    p.solid(blob("1,24! 8,16 17,13 23,8! 19,17 9,20").twin(), SNOW);
    p.fill(line("20,29 24,27").twin(), Yellow);
    p.inked(oval(11, 31, 9, 9).twin(), GOLD);
    p.inked(oval(11, 31, 7, 7).twin(), White);
    p.mark(oval(10, 31, 5, 5).twin(), Brown);
    p.pair(7, 28, ".####. #<<>># #<<>># ###### ###### .####.");
    p.mark(oval(11, 31, 7, 7).twin() - oval(11, 33, 8, 7).twin(), LightCyan);
    p.pair(0, 28, "## YY ##");
    p.solid(even("0,35 3,37 3,41 0,46!"), ORANGE);
    p.solid(blob("0,52! 9,48! 9,56!").twin(), CRIMSON);
    p.inked(oval(0, 52, 2, 2), LightRed);
    p
}

/// The head is turned, because a crane is known by the length of its bill.
pub fn crane() -> Picture {
    let mut p = Picture::on_sky(&[LightBlue, Cyan, LightCyan, White]);
    p.fill(oval(-20, 12, 6, 6), Yellow);
    p.fill(
        blob("-36,66! -33,52 -28,43 -23,52 -18,48 -12,57 -8,66! / 18,56! 24,42 28,36 34,48!"),
        Cyan,
    );
    p.solid(blob("-14,66 -7,55 8,51 23,51 34,57 34,70"), SNOW);
    p.solid(blob("12,66! 16,58 25,54 36,56! 36,68!"), SNOW);
    p.mark(stroke("34,57,2 26,59,.7 / 34,62,2.5 22,63,.7"), Black);
    p.solid(
        blob(
            "-7,19 -2,9 9,6 19,12 21,24 16,36 12,46 14,58! 10,56! 8,61! 5,57! 1,61! 0,56! \
         -3,58! -1,45 4,34 -3,29",
        ),
        SNOW,
    );
    p.mark(
        blob("-9,14! -3,15 -2,23 6,28 13,28 15,36 16,50! 11,48! 8,52! 5,48! 1,52! -4,49! -9,30"),
        SOOT,
    );
    p.solid(blob("-5,14! -2,8 6,5 14,7! 11,12 3,13"), CORAL);
    p.solid(blob("-6,20! -2,22 -2,28! -16,31 -31,34! -18,27"), GOLD);
    p.fill(line("-24,31 -12,27 -3,25 1,25"), Black);
    p.stamp(1, 16, "..#####..# .########. #W#WW###.. #W#WW###.. #W######.. .#n###n#.. ..#####...");
    p
}

/// Its eyebrows hang to its shell, and it has seen every opening before.
pub fn tortoise() -> Picture {
    let mut p = Picture::on_sky(&[Magenta, LightRed, Yellow]);
    p.solid(oval(0, 54, 33, 31), UMBER);
    let seams =
        line("21,37! 28,35 / 21,37! 20,47! 26,52! 33,48 / 26,52 25,63 / 20,47 12,50").twin();
    p.mark(seams.moved(1, 1), Yellow);
    p.mark(seams, Black);
    p.solid(oval(0, 66, 23, 17), GOLD);
    p.fill(line("14,55 18,53 / 16,61 22,60").twin(), Brown);
    p.solid(even("0,36 10,38 11,50 13,59 0,64"), LIME);
    p.fill(line("4,55 8,54 10,52 / 3,59 8,58 11,56").twin(), Green);
    p.solid(even("0,7 11,10 17,20 18,29 20,37 13,46 0,49"), LIME);
    p.fill(
        line("-5,12 0,11 4,12 / -7,15 0,14 6,15 / 7,32 10,33 13,32 / -8,32 -11,33 -14,32"),
        Green,
    );
    p.pair(4, 25, ".#######.. ########## #W#<#>#WW# #W#####WW# .#W###WW#. ..######..");
    p.pair(1, 33, "## .g");
    p.fill(line("0,41 5,40 10,39 13,36 / 12,35 14,37").twin(), Black);
    p.solid(
        blob(
            "3,22 5,17! 7,18! 10,15! 12,17! 17,16! 17,18! 23,23 26,33! 23,30! 23,43! \
         20,32! 18,34! 17,26 12,22",
        )
        .twin(),
        SNOW,
    );
    p.mark(line("8,20 14,20 19,24 21,30").twin(), LightGrey);
    p.solid(even("0,45 3,45 6,53! 3,52! 3,58! 0,62!"), SNOW);
    p.fill(line("-2,48 -2,53 / 1,49 0,57"), LightGrey);
    p
}
