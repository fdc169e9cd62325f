//! The creatures of legend, at the top of the ladder.

use super::coats::*;
use super::picture::Picture;
use super::shape::*;
use black_and_white_world::ui::Colour::*;

/// It turns its head to show three plumes, and lifts wings of flame.
pub fn phoenix() -> Picture {
    let mut p = Picture::on_rays(&[Blue, Blue, Magenta]);
    for (feather, coat) in [
        ("-12,60,3 -24,52,3.5 -29,43,2.5 -29,34,.5", GOLD),
        ("-12,65,3 -25,59,3.5 -33,48,1", FLAME),
        ("14,58,3 24,48,4 27,38,2.5 25,30,.5", GOLD),
        ("14,62,4 26,54,4 33,41,1", FLAME),
        ("14,68,4 27,62,4 34,54,1", GOLD),
    ] {
        p.solid(stroke(feather), coat);
    }
    for (plume, x, y) in [
        ("4,21,1.5 14,18,1.2 22,20,2.5 26,22,4.2", 24, 20),
        ("0,19,1.5 9,11,1.2 17,8,2.5 22,8,4.6", 20, 6),
        ("-4,18,1.5 -3,10,1.2 2,6,2.5 6,5,4.2", 4, 3),
    ] {
        p.solid(stroke(plume), GOLD);
        p.stamp(x, y, ".cc. cCbc cbbc .cc.");
    }
    p.solid(blob("-10,22! -15,16 -15,9! -12,12! -11,3! -7,10 -4,18!"), ORANGE);
    p.solid(blob("-19,68 -13,56 2,51 16,56 21,68"), CRIMSON);
    p.solid(
        blob("-7,48! 11,47! 18,61! 12,59! 10,66! 5,61! 0,67! -4,61! -10,65! -10,58! -15,60!"),
        JADE,
    );
    p.solid(blob("-4,41! 10,40! 14,54! 9,52! 7,58! 3,54! -1,59! -4,53! -10,56!"), GOLD);
    p.solid(
        blob(
            "-13,25 -8,17 2,15 10,20 20,26! 14,28! 20,35! 13,35! 15,42! 11,41! 10,49! \
         6,46! 2,51! -1,46! -6,49! -4,41 -11,35",
        ),
        FLAME,
    );
    p.mark(blob("-8,28 -3,21 5,21 14,22! 7,29 0,34 -6,32"), Yellow);
    p.stamp(
        -5,
        23,
        ".........### ...#######.. ..########.. .##WW##cW#.. #W#WW##cW#.. \
         #W#####c#... .#Wcccc#.... ..#####.....",
    );
    p.solid(blob("-12,26! -9,29 -8,35! -15,34 -24,36! -20,30"), DOWN);
    p.fill(line("-20,33 -14,31 -8,32 -6,31"), Black);
    p
}

/// The Master turns its head to show its long jaws, antlers, whiskers and mane.
pub fn dragon() -> Picture {
    let mut p = Picture::on_rays(&[Black, Red, Red]);
    p.solid(
        blob(
            "0,14! 12,13 23,9! 21,16! 32,15! 26,23! 34,27! 27,31! 33,39! 27,40! 33,50! \
         28,50! 33,62! 20,62! 4,40",
        ),
        GOLD,
    );
    p.solid(stroke("12,34,9 18,46,9 15,58,10 6,70,11"), LEAF);
    for (x, y) in [(19, 42), (16, 46), (22, 46), (19, 50), (15, 54), (21, 54), (17, 58), (12, 62)] {
        p.stamp(x, y, "G...G .GGG.");
    }
    p.mark(stroke("6,40,5 9,49,5 5,58,5 -4,68,6"), CREAM);
    p.mark(line("8,48 13,47 / 7,52 12,53 / 4,56 9,58 / 1,59 6,62"), Brown);
    p.solid(stroke("-5,16,2 -5,9,1.8 -1,4,1.5 3,1,1 / -5,10,1.5 -9,6,1.2 -10,3,.9"), CREAM);
    p.solid(blob("-17,46! -16,55! -12,52! -9,59! -6,52! -2,54! 0,44!"), SNOW);
    p.solid(blob("8,32 11,39 1,45 -11,49 -20,48 -20,44 -8,38"), LIME);
    p.inked(blob("-24,35! 4,30! 1,38 -9,43 -19,44!"), Red);
    p.mark(stroke("-3,40,2 -11,42,2 -18,41,1"), LightRed);
    p.stamp(-20, 41, ".#. #W# #W#");
    p.solid(
        blob(
            "-10,21 -6,14 4,12 13,17 16,25! 20,30! 14,32! 16,38! 9,37! 4,32! -5,35 -16,37 \
         -25,36 -28,30 -24,25 -18,26 -13,25",
        ),
        LIME,
    );
    p.stamp(
        -24,
        37,
        "#WW#WW#WW#WW#WW#.... #WW##########WW#.... .#W#........#W#..... ..#..........#......",
    );
    p.stamp(-24, 28, ".### ##.# #...");
    p.fill(line("-16,27 -14,30 / -13,26 -11,29 / 3,29 6,30 7,33"), Green);
    p.solid(
        stroke(
            "6,15,2.4 10,9,2 17,5,1.7 26,2,1 / 11,8,1.7 10,4,1.3 11,1,1 / 17,5,1.4 \
         22,7,1.2 26,7,.8",
        ),
        CREAM,
    );
    p.solid(blob("12,22! 17,17 24,16! 20,23 14,26!"), LIME);
    p.stamp(
        -4,
        20,
        "....######## ..#########. .#WY####YW#. #WWY#W##YW#. #WWY####Y#.. \
         .#WWY##Y#... ..######....",
    );
    p.solid(blob("-6,22! -3,17 4,15 11,12! 9,16! 13,16! 7,19 0,19"), SNOW);
    p.solid(blob("-9,21! -13,18 -15,13! -10,15 -7,17!"), SNOW);
    p.inked(line("-26,27 -29,22 -26,17 -22,14 -23,9 -27,8"), Yellow);
    p.inked(line("-27,35 -30,40 -28,45 -30,50 -30,54"), Yellow);
    // A dragon guards a pearl, and this one's is a white stone.
    p.solid(oval(-22, 57, 5, 5), SNOW);
    p
}
