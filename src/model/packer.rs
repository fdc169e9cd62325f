//! Makes a tree of any size, one line at a time.

use super::bulk::Rows;
use super::node::NodeId;
use super::packed_note;
use super::rules::Rules;
use super::tree::Tree;

pub struct Packer<R: Rules> {
    /// Plays are added to its latest node. If the tree is packed, this holds only the open line.
    pub tree: Tree<R>,
    rows: Option<Rows<R>>,
    /// The lasting ids of that line's nodes, as far as they have any yet.
    ids: Vec<NodeId>,
}

impl<R: Rules> Packer<R> {
    /// Only a tree that `is_large` is packed.
    pub fn new(start: R, is_large: bool) -> Self {
        let rows = is_large.then(|| Rows::new(start.clone()));
        Self { tree: Tree::new(start), rows, ids: vec![NodeId::ROOT] }
    }

    /// What a node of the open line will be in the finished tree.
    pub fn id(&mut self, node: NodeId) -> NodeId {
        let Some(rows) = &mut self.rows else { return node };
        for depth in self.ids.len()..=node.index() {
            let (parent, node) = (self.ids[depth - 1], NodeId::at(depth));
            let turn = self.tree.turn(node);
            self.ids.extend(self.tree.play(node).map(|play| rows.add(parent, play, turn)));
        }
        self.ids[node.index()]
    }

    /// Closes the line below `node`, from which another may now go on. Returns how many values of
    /// properties have been packed by that.
    pub fn back_to(&mut self, node: NodeId) -> usize {
        if self.rows.is_none() {
            return 0;
        }
        let values = self.close_from(node.index() + 1);
        self.tree.node_mut(node).children.clear();
        values
    }

    fn close_from(&mut self, depth: usize) -> usize {
        self.id(NodeId::at(self.tree.nodes.len() - 1));
        let Some(rows) = &mut self.rows else { return 0 };
        let mut values = 0;
        for (id, node) in self.ids.drain(depth..).zip((depth..).map(NodeId::at)) {
            let (note, left) = (self.tree.note(node), self.tree.left(node));
            rows.set_note(id, |text| packed_note::write(note, left, text));
            values += note.properties.len();
        }
        self.tree.nodes.truncate(depth);
        values
    }

    pub fn finish(mut self) -> Tree<R> {
        self.close_from(0);
        self.rows.map_or(self.tree, |rows| Tree::of_bulk(rows.finish()))
    }
}
