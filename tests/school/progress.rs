use crate::common::{Pace, Player};
use crate::{Gomoku, Reversi};
use black_and_white_world::store::Store;
use black_and_white_world::teaching::{Progress, Teach};
use black_and_white_world::ui::Key;
use std::path::Path;
use tempfile::{TempDir, tempdir};

/// It names a problem, a theme and a lesson that no longer exist.
fn stored() -> TempDir {
    let (folder, name) = (tempdir().unwrap(), "reversi-school.toml");
    let sample = Path::new("tests/school/stored-2").join(name);
    std::fs::copy(sample, folder.path().join(name)).unwrap();
    folder
}

#[test]
fn format_2_opens_whole_whatever_became_of_its_problems() {
    let folder = stored();
    let mut player = Player::at_school::<Reversi>(Store::open_in(folder.path()), Pace::Instant);
    let texts = [
        ('n', "from 6 games"),
        ('r', "3/3 good"),
        ('r', "1/3 weak"),
        ('c', "Mistakes 1"),
        ('c', "3 days"),
    ];
    for (page, text) in texts {
        player.key(Key::Char(page));
        assert!(player.sees(text), "{text}");
        player.shoot(&format!("school-progress-{page}"));
    }
    player.key(Key::Enter);
    player.solve::<Reversi>();
    player.key(Key::Enter);
    assert_eq!(player.app.top().name(), Reversi::SCHOOL);
    let (_, progress) = player.progress::<Reversi>();
    assert_eq!((progress.tries.len(), progress.games.len()), (8, 6));
    assert_eq!(Reversi::LESSONS.iter().filter(|it| progress.has_done(it)).count(), 2);
}

#[test]
fn two_windows_add_to_one_record_and_need_not_be_closed() {
    let folder = tempdir().unwrap();
    let [mut first, mut second] =
        [(); 2].map(|()| Player::at_school::<Gomoku>(Store::open_in(folder.path()), Pace::Instant));
    first.key(Key::Enter);
    second.open_problems("Daily");
    for player in [&mut first, &mut second] {
        player.solve::<Gomoku>();
        while player.app.context().store.busy() {
            std::thread::yield_now();
        }
    }
    let progress: Progress<Gomoku> = Store::open_in(folder.path()).load();
    assert_eq!((progress.steps_done(&Gomoku::LESSONS[0]), progress.tries.len()), (1, 1));
}
