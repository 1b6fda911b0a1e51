//! The boolean 9×9 matrices of the 9-vertex model (section 2.2), for three colours.

/// A strategy on a cycle: `table[a][b]` is the guess between a hat a and a hat b.
pub type Table = [[u8; 3]; 3];

/// Rows and columns are pairs of colours. Entry (a,x),(y,b) is bit 3a + x of `self.0[y][b]`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Matrix([[u16; 3]; 3]);

/// The bits of the rows (a,0) for all a.
const ALL_A: u16 = 0b001_001_001;

impl Matrix {
    /// The matrix of a table f: entry (a,x),(x,b) is 1 if f(a,b) ≠ x, and all others are 0.
    pub fn of(table: &Table) -> Self {
        Self([0, 1, 2].map(|y| [0, 1, 2].map(|b| 1 << (3 * y + b)))).times(table)
    }

    /// The product with the matrix of a table.
    #[inline]
    pub fn times(&self, table: &Table) -> Self {
        let mut product = [[0; 3]; 3];
        for (columns, guesses) in self.0.iter().zip(table) {
            for x in 0..3 {
                for b in 0..3 {
                    product[x][b] |= if guesses[b] == x as u8 { 0 } else { columns[x] };
                }
            }
        }
        Self(product)
    }

    pub fn has_zero_trace(&self) -> bool {
        (0..3).all(|y| (0..3).all(|b| self.0[y][b] >> (3 * y + b) & 1 == 0))
    }

    /// The 27 *right forks*: blocks of ones with the rows (a,x) for all a, and the columns (y,b)
    /// for two values of b.
    pub fn right_forks() -> impl Iterator<Item = Self> {
        (0..27).map(|number| {
            let (x, y, left_out) = (number / 9, number / 3 % 3, number % 3);
            let mut fork = [[0; 3]; 3];
            fork[y] = [ALL_A << x; 3];
            fork[y][left_out] = 0;
            Self(fork)
        })
    }

    #[inline]
    pub fn has_right_fork(&self) -> bool {
        let full = |column: u16| column & column >> 3 & column >> 6;
        self.0.iter().fold(0, |found, columns| found | majority(columns.map(full))) != 0
    }

    /// The mirror image: the rows (a,x) for two values of a, and the columns (y,b) for all b.
    #[inline]
    pub fn has_left_fork(&self) -> bool {
        let two_rows = |rows: u16| majority([rows & 7, rows >> 3 & 7, rows >> 6]);
        self.0.iter().fold(0, |found, [p, q, r]| found | two_rows(p & q & r)) != 0
    }

    #[inline]
    pub fn is_fork_free(&self) -> bool {
        !self.has_right_fork() && !self.has_left_fork()
    }
}

/// The bits that at least two of the three have.
#[inline]
fn majority([p, q, r]: [u16; 3]) -> u16 {
    p & q | p & r | q & r
}
