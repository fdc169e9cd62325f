//! The beasts of prey.

use super::coats::*;
use super::picture::Picture;
use super::shape::*;
use black_and_white_world::ui::Colour::*;

/// It stares out from before the full moon.
pub fn wolf() -> Picture {
    let mut p = Picture::on_sky(&[Blue, Blue, LightBlue]);
    p.fill(oval(0, 25, 28, 25), CREAM);
    p.solid(even("0,36 20,38! 28,48! 25,49! 32,58! 29,58! 34,70! 0,76"), SLATE);
    p.solid(even("0,44 18,44! 19,54! 15,53! 14,61! 10,59! 7,66! 0,70"), ASH);
    p.solid(blob("5,16! 11,7 18,1! 22,11 20,24!").twin(), SLATE);
    p.mark(blob("11,17! 17,7! 19,19!").twin(), ASH);
    p.solid(
        even("0,12 11,14 19,21! 24,29! 22,29! 28,38! 23,38! 25,45! 19,44! 18,49! 11,49! 0,54"),
        ASH,
    );
    p.mark(blob("26,38! 17,34 9,35 4,40 0,56! 22,52!").twin(), SNOW);
    p.mark(even("0,10! 13,12! 21,22! 14,21 7,22 4,29 3,40 0,41"), SLATE);
    p.pair(
        4,
        24,
        "........#### ....#######. .#########.. ##YY<#>YY#.. .#YY###YY#.. \
         .#YY###Y#... ###YYYY#.... #..####.....",
    );
    p.inked(even("0,48 9,47 7,55 0,58"), White);
    p.inked(even("0,48 9,47! 5,53 0,54"), Red);
    p.fill(even("0,38 5,39 9,45 7,50 0,50"), White);
    p.fill(line("5,34 7,39 9,43").twin(), DarkGrey);
    p.fill(line("0,46! 0,48! 4,50 8,49 12,45").twin(), Black);
    p.fill(even("0,40 5,41 4,44 0,47"), Black);
    p.stamp(-3, 41, "Wll");
    p.pair(3, 51, "WW# WW# .W#");
    p
}

/// It bares its fangs, in a white ruff.
pub fn tiger() -> Picture {
    let mut p = Picture::on_rays(&[Green, Green, LightGreen]);
    p.solid(oval(0, 68, 33, 24), ORANGE);
    p.mark(oval(0, 66, 13, 16), SNOW);
    p.mark(stroke("30,52,2 22,55,1.6 16,60,.5 / 33,59,2 26,61,1.6 21,65,.5").twin(), Black);
    p.solid(oval(19, 11, 7, 7).twin(), ORANGE);
    p.mark(oval(19, 12, 5, 5).twin(), Black);
    p.mark(oval(18, 13, 3, 3).twin(), White);
    p.solid(even("0,20 22,22! 28,31! 26,32! 30,39! 26,40! 27,47! 22,46! 20,52! 15,51! 0,56"), SNOW);
    p.solid(even("0,7 12,9 21,18 24,31 20,43 11,50 0,52"), ORANGE);
    p.mark((oval(11, 27, 7, 6) | blob("26,38! 16,39 8,38 8,54 22,50")).twin(), SNOW);
    // The stripes on a tiger's brow spell 王, the king.
    p.pair(
        0,
        10,
        "######. #####.. #...... #...... #####.. ####... #...... #...... ####### ######.",
    );
    p.mark(
        stroke(
            "14,10,1.5 11,15,.5 / 20,16,1.7 14,19,.5 / 24,25,1.7 20,27,1 19,31,.5 / \
         25,34,1.7 20,36,1.2 15,35,.5 / 22,42,1.7 18,42,1 14,40,.5",
        )
        .twin(),
        Black,
    );
    p.pair(
        5,
        23,
        ".......##### ..#########. .#########.. ##YY<#>YY#.. #YYY###YY#.. \
         ##YY###Y#... ###YYYY#.... #..####.....",
    );
    p.solid(even("0,44 8,44 8,52 0,57"), SNOW);
    p.inked(even("0,44 7,44 5,51 0,53"), Red);
    p.mark(oval(0, 53, 3, 3), LightRed);
    p.pair(3, 47, "WW# WW# .W# .#.");
    p.soft(oval(6, 42, 6, 5).twin(), SNOW);
    p.fill(line("0,40! 0,44! 4,46 9,46 12,43").twin(), Black);
    p.inked(even("0,35 5,35! 3,38 0,40!"), CORAL);
    p.pair(5, 41, "..d.d .d...");
    p
}
