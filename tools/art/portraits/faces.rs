//! The faces for a player's card. Each fills its square, in flat colours.

use super::coats::*;
use super::picture::Picture;
use super::shape::*;
use black_and_white_world::ui::Colour::*;

const ROUND_EYE: &str = ".##. #<># #### #### .##.";

pub fn chick() -> Picture {
    let mut p = Picture::face(LightBlue);
    p.cel(oval(0, 17, 12, 10), Yellow, Brown);
    p.cel(blob("-10,10! -8,3 0,1 6,3 9,9! 6,7! 3,10! 0,7! -3,10! -6,7!"), White, LightGrey);
    p.pair(3, 13, ROUND_EYE);
    p.pair(0, 18, "##.. RR#. RRR# ###. R#.. #...");
    p.pair(7, 19, "RR");
    p
}

pub fn piglet() -> Picture {
    let mut p = Picture::face(Green);
    p.cel(oval(0, 16, 12, 11), PINK, LightRed);
    p.cel(blob("4,5! 8,1 13,3 13,10! 9,8").twin(), LightRed, Red);
    p.pair(4, 9, ".##. #<># #### .##.");
    p.inked(oval(0, 17, 5, 3), LightRed);
    p.pair(1, 16, "## ##");
    p.pair(0, 21, "......# .....## ######. rrrr#.. ####...");
    p
}

pub fn rabbit() -> Picture {
    let mut p = Picture::face(Magenta);
    p.cel(
        stroke("4,11,2.4 6,5,3 7,2,2").twin() | even("0,10 7,12 11,21 7,26 0,27"),
        White,
        LightGrey,
    );
    p.mark(stroke("5,9,.8 6,5,1.2 7,3,.8").twin(), LightRed);
    p.pair(3, 14, ROUND_EYE);
    p.pair(0, 19, "RR.. R... #..# ###. W#.. W#.. ##..");
    p
}

pub fn frog() -> Picture {
    let mut p = Picture::face(Blue);
    p.cel(oval(0, 17, 13, 9) | oval(7, 8, 6, 6).twin(), LightGreen, Green);
    p.mark(oval(0, 25, 10, 5), Yellow);
    p.inked(oval(7, 8, 4, 4).twin(), White);
    p.pair(4, 6, ROUND_EYE);
    p.inked(even("0,19 6,18 10,17! 6,21 0,23"), Red);
    p.mark(oval(0, 23, 4, 2), LightRed);
    p.pair(1, 15, "#");
    p
}

pub fn panda() -> Picture {
    let mut p = Picture::face(Cyan);
    p.fill(oval(9, 5, 4, 4).twin(), Black);
    p.cel(even("0,4 8,6 12,14 11,22 0,27"), White, LightGrey);
    p.pair(2, 10, "..###... .#####.. ##WW###. ##WW###. ######## .####### ..###### ...####.");
    p.pair(0, 18, "###.. ##... #...# .###. RR#.. ##...");
    p
}

pub fn cat() -> Picture {
    let mut p = Picture::face(Magenta);
    p.cel(even("0,7 4,7! 11,1! 12,12 13,19 8,25 0,27"), LightGrey, DarkGrey);
    p.mark(blob("6,8! 10,4! 10,10!").twin(), LightRed);
    p.mark(oval(0, 23, 6, 5), White);
    p.pair(0, 7, "d..d d..d d...");
    p.pair(2, 12, "...###### .#######. #GGW#GG#. #GG##G#.. .#####...");
    p.pair(0, 18, "RR.. R... #... .###");
    p.stamp(4, 19, ".# #.");
    p.fill(line("8,20 13,19 / 8,22 13,24").twin(), Black);
    p
}

pub fn fox() -> Picture {
    let mut p = Picture::face(Cyan);
    p.cel(even("0,7 3,7! 11,0! 12,7 11,12! 14,18! 7,23 0,28"), LightRed, Brown);
    p.mark(blob("6,8! 10,3! 10,10!").twin(), White);
    p.mark(blob("14,17! 7,17 3,20 0,24! 0,29! 14,22!").twin(), White);
    p.pair(2, 11, "...##### ..#<>#W. .W####W. .W####W. ##.##...");
    p.pair(0, 20, "##.. ##.. #...");
    p.stamp(-3, 22, ".......# #.....#. .#####..");
    p
}

pub fn monkey() -> Picture {
    let mut p = Picture::face(Green);
    p.inked(oval(11, 14, 3, 4).twin(), LightRed);
    p.inked(oval(0, 14, 10, 11) | blob("-4,5! -3,1! 0,3! 3,0! 4,5!"), Brown);
    p.fill(oval(0, 20, 8, 6).rim(), Black);
    p.fill(oval(4, 12, 4, 5).twin() | oval(0, 20, 8, 6), Yellow);
    p.pair(2, 10, ROUND_EYE);
    p.pair(0, 17, ".n.... .....# #####. rrr#.. RR#... ##....");
    p
}

pub fn owl() -> Picture {
    let mut p = Picture::face(Blue);
    p.inked(even("0,5 6,5! 13,1! 12,8! 13,17 10,25 0,29"), Brown);
    p.mark(oval(0, 29, 7, 6), Yellow);
    p.fill(stroke("1,8,.7 6,6,1 11,3,.7").twin(), White);
    p.inked(oval(6, 14, 6, 6).twin(), Yellow);
    p.inked(oval(6, 14, 4, 4).twin(), White);
    p.pair(4, 12, ".##. #<># #### .##.");
    p.pair(0, 18, "R#. RR# RR# R#. #..");
    p
}

pub fn crane() -> Picture {
    let mut p = Picture::face(LightBlue);
    p.cel(blob("-4,10 0,3 7,2 12,8 11,17 9,23 10,30! 1,30! 2,20 -2,16"), White, LightGrey);
    p.mark(blob("-5,7! -2,9 0,15 7,17 9,22 12,30! -4,30!"), Black);
    p.inked(blob("-2,6! 1,2 6,1 9,4! 4,5"), LightRed);
    p.inked(blob("-3,11! 0,15! -14,21!"), Yellow);
    p.stamp(2, 8, ".###. #W### ##### .###.");
    p
}

pub fn wolf() -> Picture {
    let mut p = Picture::face(Blue);
    p.cel(even("0,6 4,6! 10,0! 11,10! 14,17! 12,18! 13,22! 7,24! 0,28"), LightGrey, DarkGrey);
    p.mark(even("0,0! 14,0! 12,10! 4,10 2,17 0,18"), DarkGrey);
    p.mark(blob("6,7! 9,3! 10,9!").twin(), LightGrey);
    p.mark(blob("13,19! 7,16 2,18 0,18! 0,29! 12,24!").twin(), White);
    p.pair(2, 10, ".....### .######. #YY<>Y#. .#Y##Y#. ..####..");
    p.pair(0, 18, "###... ###... ##.... #....# #####. ..#...");
    p
}

pub fn tortoise() -> Picture {
    let mut p = Picture::face(LightRed);
    p.inked(oval(0, 26, 15, 15), Brown);
    p.cel(even("0,2 7,4 9,12 10,19 6,24 0,25"), LightGreen, Green);
    p.pair(2, 11, "###### W#<>#W W####W .W##W.");
    p.pair(0, 16, ".g..... ......# ....##. ####...");
    p.inked(stroke("3,8,1.3 7,7,1.6 11,11,1.4 12,19,.8").twin(), White);
    p.inked(even("0,23 3,23 2,26 0,29!"), White);
    p
}

pub fn tiger() -> Picture {
    let mut p = Picture::face(Green);
    p.inked(oval(9, 4, 3, 3).twin(), ORANGE);
    p.cel(even("0,2 8,5 12,12 13,20 7,25 0,27"), Yellow, Brown);
    p.mark(oval(0, 15, 2, 4) | oval(13, 13, 3, 8).twin(), ORANGE);
    p.mark(blob("14,19! 7,19 3,17 0,19! 0,29! 12,26!").twin(), White);
    p.pair(0, 4, "#### #... ###. #... ####");
    p.pair(2, 10, "....#### .######. .W#<>#W. .W####W. ..W##W..");
    p.mark(line("12,15 9,16 / 12,16 10,16 / 12,20 8,19 / 9,7 7,7").twin(), Black);
    p.pair(0, 17, "RRR... RR.... #..... #....# #####. rrW#.. ###...");
    p
}

pub fn phoenix() -> Picture {
    let mut p = Picture::face(Blue);
    p.inked(stroke("-2,9,1 -2,5,1 1,3,2.4 / 2,9,1 6,6,1 10,5,2.6"), Yellow);
    p.stamp(0, 2, "cc....... cc....... .........cc .........cc");
    p.inked(blob("-2,20! 8,20! 12,30! -6,30!"), Yellow);
    p.cel(
        blob("-7,13 -3,8 4,8 13,12! 9,14! 13,19! 8,19! 9,25! 5,23! 2,26! -2,23! -2,21 -6,18"),
        LightRed,
        Red,
    );
    p.stamp(-3, 10, "..YYYYYYY .YY#####Y Y##W##YY. Y#W###Y.. Y#Wcc#... .Y###....");
    p.inked(blob("-7,13! -4,18! -9,18 -13,21! -12,15"), Yellow);
    p
}

pub fn dragon() -> Picture {
    let mut p = Picture::face(Red);
    p.inked(blob("2,7! 14,6! 11,11! 15,14! 12,17! 15,22! 12,23! 14,30! 4,28!"), Yellow);
    p.inked(stroke("-1,7,1 -1,3,1 1,0,.9 / 4,7,1.3 7,3,1.1 12,1,.9 / 7,3,1 6,0,.9"), White);
    p.inked(stroke("5,18,4 7,24,4 5,30,4"), Green);
    p.inked(blob("-8,23! -6,28! -3,25! 0,26! 1,21!"), White);
    p.cel(
        blob("-4,10 0,6 6,7 9,13 7,20 -2,23 -10,24! -10,21! -2,19! -11,18! -13,15 -11,11 -7,12"),
        LightGreen,
        Green,
    );
    p.stamp(-11, 17, "#############. #WW#W#WW#rr#.. .#Wrrrr#W##... ..#######.....");
    p.stamp(-2, 8, "...WWWWW .WW##### W#W###W# .#W###W# ..#####.");
    p.stamp(-11, 13, "## #.");
    p.fill(line("-12,10 -13,7 -10,5 -10,2"), Yellow);
    p
}
