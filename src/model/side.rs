//! Naming sides and players.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// Players a side has on the pitch. Their places in a line-up are called posts.
pub const ON_PITCH: usize = 5;

/// The keeper's post.
pub const KEEPER: usize = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Side {
    Home,
    Away,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::Home, Side::Away];

    pub fn other(self) -> Side {
        match self {
            Side::Home => Side::Away,
            Side::Away => Side::Home,
        }
    }
}

/// A player for the whole match, on the pitch or not: `slot` indexes his team's `players`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PlayerId {
    pub side: Side,
    pub slot: usize,
}

/// A place in a side's line-up, whoever fills it now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Post {
    pub side: Side,
    pub index: usize,
}

impl Post {
    pub fn all() -> impl Iterator<Item = Post> {
        Side::BOTH.into_iter().flat_map(Post::of)
    }

    pub fn of(side: Side) -> impl Iterator<Item = Post> {
        (0..ON_PITCH).map(move |index| Post { side, index })
    }

    pub fn keeper(side: Side) -> Post {
        Post { side, index: KEEPER }
    }

    pub fn is_keeper(self) -> bool {
        self.index == KEEPER
    }
}

/// One value for each side, indexed by [`Side`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PerSide<T>([T; 2]);

impl<T> PerSide<T> {
    pub const fn new(home: T, away: T) -> Self {
        PerSide([home, away])
    }

    pub fn from_fn(make: impl FnMut(Side) -> T) -> Self {
        PerSide(Side::BOTH.map(make))
    }

    pub fn map<U>(self, convert: impl FnMut(T) -> U) -> PerSide<U> {
        PerSide(self.0.map(convert))
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.0.iter()
    }
}

impl<T: PartialOrd> PerSide<T> {
    /// The side with the greater value, unless they are level.
    pub fn leader(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self[side] > self[side.other()])
    }
}

impl<T> Index<Side> for PerSide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for PerSide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}

/// One value for each of the ten players on the pitch, indexed by [`Post`] or by [`Side`].
pub type PerPost<T> = PerSide<[T; ON_PITCH]>;

impl<T> PerPost<T> {
    pub fn from_posts(mut make: impl FnMut(Post) -> T) -> Self {
        PerSide::from_fn(|side| std::array::from_fn(|index| make(Post { side, index })))
    }

    /// All ten values: the home side's, then the away side's.
    pub fn flat(&self) -> &[T] {
        self.0.as_flattened()
    }
}

impl<T> Index<Post> for PerPost<T> {
    type Output = T;

    fn index(&self, post: Post) -> &T {
        &self[post.side][post.index]
    }
}

impl<T> IndexMut<Post> for PerPost<T> {
    fn index_mut(&mut self, post: Post) -> &mut T {
        &mut self[post.side][post.index]
    }
}
