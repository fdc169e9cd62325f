//! What the packages tell each system's file manager.

use black_and_white_world::records::EXTENSIONS;

#[test]
fn every_kind_of_record_is_offered_to_the_game() {
    let mac = include_str!("../../packaging/apple/Info.plist");
    let types = include_str!("../../packaging/linux/bww.xml");
    let entry = include_str!("../../packaging/linux/bww.desktop");
    for extension in EXTENSIONS {
        assert!(mac.contains(&format!("<string>{extension}</string>")), "{extension}");
        let kind = match extension {
            "sgf" => "application/x-go-sgf",
            "pgn" => "application/vnd.chess-pgn",
            // On Linux the game could become the program for every text, or every file of SPSS.
            "txt" | "sav" => continue,
            _ => {
                let (before, _) = types.split_once(&format!("\"*.{extension}\"")).expect(extension);
                before.rsplit("type=\"").next().unwrap().split('"').next().unwrap()
            }
        };
        assert!(entry.contains(&format!("{kind};")), "{kind}");
    }
}
