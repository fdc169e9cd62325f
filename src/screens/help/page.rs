//! Help text, read into pages.

use crate::screens::Help;
use crate::ui::{Canvas, Pos};
use crate::words::Language;

pub struct Page {
    pub title: &'static str,
    pub blocks: Vec<Block>,
    pub diagrams: Vec<Diagram>,
    pub(super) painter: fn(&mut Canvas, Pos, &[&str]) -> i32,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Block {
    Heading(&'static str),
    Paragraph(String),
    Bullet(&'static str),
    Row(&'static str, &'static str),
    Gap,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Diagram {
    pub caption: &'static str,
    pub rows: Vec<&'static str>,
}

impl Page {
    pub fn all_of(help: &Help, language: Language) -> Vec<Self> {
        let text = match language {
            Language::English => help.english,
            Language::Chinese => help.chinese,
        };
        let mut pages = Vec::new();
        for line in text.lines().map(str::trim_end) {
            if let Some(title) = line.strip_prefix("= ") {
                let painter = help.diagram;
                pages.push(Self { title, blocks: Vec::new(), diagrams: Vec::new(), painter });
            } else if let Some(page) = pages.last_mut() {
                page.add(line);
            }
        }
        for page in &mut pages {
            page.blocks.pop_if(|block| *block == Block::Gap);
        }
        pages
    }

    fn add(&mut self, line: &'static str) {
        if let Some(heading) = line.strip_prefix("# ") {
            self.add_gap();
            self.blocks.push(Block::Heading(heading));
        } else if let Some(bullet) = line.strip_prefix("- ") {
            self.blocks.push(Block::Bullet(bullet));
        } else if let Some(caption) = line.strip_prefix('@') {
            self.diagrams.push(Diagram { caption: caption.trim(), rows: Vec::new() });
        } else if let (Some(row), Some(last)) = (line.strip_prefix(": "), self.diagrams.last_mut())
        {
            last.rows.push(row);
        } else if let Some((left, right)) = line.split_once(" | ") {
            self.blocks.push(Block::Row(left.trim(), right.trim()));
        } else if line.is_empty() {
            self.add_gap();
        } else if let Some(Block::Paragraph(text)) = self.blocks.last_mut() {
            // Chinese has no spaces for a line break to stand for.
            if text.ends_with(|c: char| c.is_ascii()) || line.starts_with(|c: char| c.is_ascii()) {
                text.push(' ');
            }
            text.push_str(line);
        } else {
            self.blocks.push(Block::Paragraph(line.into()));
        }
    }

    fn add_gap(&mut self) {
        if !matches!(self.blocks.last(), None | Some(Block::Gap | Block::Heading(_))) {
            self.blocks.push(Block::Gap);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HELP: Help = Help {
        english: "= One\r\nTwo\r\nlines.\r\n# Keys\r\n\r\nH | Hint\r\n- Tip\r\n\r\n@ Three\r\n: XXX\r\n= Two",
        chinese: "= 一\n黑棋\n先下。",
        diagram: |_, _, _| 0,
    };

    #[test]
    fn reads_every_kind_of_line() {
        let pages = Page::all_of(&HELP, Language::English);
        assert_eq!(pages.iter().map(|page| page.title).collect::<Vec<_>>(), ["One", "Two"]);
        let blocks = [
            Block::Paragraph("Two lines.".into()),
            Block::Gap,
            Block::Heading("Keys"),
            Block::Row("H", "Hint"),
            Block::Bullet("Tip"),
        ];
        assert_eq!(pages[0].blocks, blocks);
        assert_eq!(pages[0].diagrams, [Diagram { caption: "Three", rows: vec!["XXX"] }]);
    }

    #[test]
    fn joins_chinese_lines_without_a_space() {
        let pages = Page::all_of(&HELP, Language::Chinese);
        assert_eq!(pages[0].blocks, [Block::Paragraph("黑棋先下。".into())]);
    }
}
