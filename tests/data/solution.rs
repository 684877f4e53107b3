//! A right solution of the problem, for tests to put mistakes into.

fn fall(grid: &mut [Vec<i32>]) {
    let n = grid.len();
    for (r, c) in (0..n * n * n).map(|i| (i / n % n, i % n)) {
        if r + 1 < n && grid[r][c] >= 0 && grid[r + 1][c] == -2 {
            (grid[r + 1][c], grid[r][c]) = (grid[r][c], -2);
        }
    }
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, mut score) = (numbers[0] as usize, 0);
    let mut grid: Vec<Vec<i32>> = numbers[2..].chunks(n).map(<[i32]>::to_vec).collect();
    loop {
        let (mut groups, mut seen) = (Vec::new(), vec![0; n * n]);
        for (r, c) in (0..n * n).map(|i| (i / n, i % n)) {
            let color = grid[r][c];
            if color < 1 || seen[r * n + c] == color {
                continue;
            }
            seen[r * n + c] = color;
            let (mut cells, mut next) = (vec![(r, c)], 0);
            while let Some(&(y, x)) = cells.get(next) {
                next += 1;
                for (y, x) in
                    [(y + 1, x), (y, x + 1), (y.wrapping_sub(1), x), (y, x.wrapping_sub(1))]
                {
                    if y < n
                        && x < n
                        && seen[y * n + x] != color
                        && [0, color].contains(&grid[y][x])
                    {
                        seen[y * n + x] = color;
                        cells.push((y, x));
                    }
                }
            }
            groups.push((
                cells.len(),
                cells.iter().filter(|&&(y, x)| grid[y][x] == 0).count(),
                cells,
            ));
        }
        let (size, _, cells) = groups.into_iter().max().unwrap_or_default();
        if size < 2 {
            break;
        }
        score += size * size;
        for (r, c) in cells {
            grid[r][c] = -2;
        }
        fall(&mut grid);
        let old = grid;
        grid = (0..n).map(|r| (0..n).map(|c| old[c][n - 1 - r]).collect()).collect();
        fall(&mut grid);
        // print
    }
    println!("{score}");
}
