//! Right solutions of the problem, each in a style of its own. The tests put mistakes into them.

pub const RUST: &str = include_str!("../../data/solution.rs");

pub const PYTHON: &str = "
n, m = map(int, input().split())
grid = {(r, c): int(word) for r in range(n) for c, word in enumerate(input().split())}

def groups():
    seen = set()
    for start in sorted(grid):
        if grid[start] > 0 and start not in seen:
            cells = [start]
            seen.add(start)
            for r, c in cells:
                for near in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    if near not in seen and grid.get(near) in (0, grid[start]):
                        seen.add(near)
                        cells.append(near)
            rainbows = {cell for cell in cells if grid[cell] == 0}
            seen -= rainbows
            yield len(cells), len(rainbows), start, cells

def fall():
    for r, c in sorted(grid, reverse=True):
        while grid[r, c] >= 0 and r + 1 < n and (r + 1, c) not in grid:
            grid[r + 1, c] = grid.pop((r, c))
            r += 1

score = 0
while (best := max(groups(), default=(0, 0, 0, [])))[0] > 1:
    score += best[0] ** 2
    grid = {cell: block for cell, block in grid.items() if cell not in best[3]}
    fall()
    grid = {(n - 1 - c, r): block for (r, c), block in grid.items()}
    fall()
print(score)
";

pub const JAVASCRIPT: &str = "
let [[n], ...grid] = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split('\\n').map(line => line.split(' ').map(Number));
const turn = g => g.map((row, r) => row.map((_, c) => g[c][n - 1 - r]));
function fall(g) {
  for (let c = 0; c < n; c++) for (let r = n - 1, floor = r; r >= 0; r--) {
    const block = g[r][c];
    if (block === -1) floor = r - 1;
    else if (block !== null) { g[r][c] = null; g[floor--][c] = block; }
  }
  return g;
}
function flood(r, c, color, cells) {
  if (![0, color].includes(grid[r]?.[c]) || cells.has(r * n + c)) return cells;
  cells.add(r * n + c);
  for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) flood(y, x, color, cells);
  return cells;
}
for (var score = 0; ; grid = fall(turn(fall(grid)))) {
  const flat = grid.flat(), seen = new Set();
  let best = [], most = 2000;
  flat.forEach((color, i) => {
    if (!(color > 0) || seen.has(i)) return;
    const cells = [...flood(Math.floor(i / n), i % n, color, new Set())];
    cells.forEach(cell => seen.add(cell));
    const worth = cells.length * 1000 + cells.filter(cell => flat[cell] === 0).length;
    if (worth >= most) [best, most] = [cells, worth];
  });
  if (!best.length) break;
  score += best.length ** 2;
  for (const i of best) grid[Math.floor(i / n)][i % n] = null;
}
console.log(score);
";

pub const CPP: &str = r#"
#include <algorithm>
#include <iostream>
#include <tuple>
#include <vector>
using namespace std;
int n, m, grid[20][20], seen[20][20];
vector<pair<int, int>> cells;

int flood(int r, int c, int color) { // 무지개 블록의 수
    if (min(r, c) < 0 || max(r, c) >= n || seen[r][c] == color) return 0;
    if (grid[r][c] != color && grid[r][c] != 0) return 0;
    seen[r][c] = color;
    cells.push_back({r, c});
    return !grid[r][c] + flood(r + 1, c, color) + flood(r - 1, c, color) + flood(r, c + 1, color) + flood(r, c - 1, color);
}

void fall() {
    for (int r = n - 1; r >= 0; r--) for (int c = 0; c < n; c++) {
        if (grid[r][c] < 0) continue;
        for (int y = r; y + 1 < n && grid[y + 1][c] == -9; y++) swap(grid[y][c], grid[y + 1][c]);
    }
}

int main() {
#ifndef ONLINE_JUDGE
    freopen("C:\\boj\\input.txt", "r", stdin);
#endif
    cin >> n >> m;
    for (int i = 0; i < n * n; i++) cin >> grid[i / n][i % n];
    int score = 0;
    while (true) {
        tuple<size_t, int, int, int, decltype(cells)> best;
        for (auto& row : seen) fill(row, row + 20, 0);
        for (int r = 0; r < n; r++) for (int c = 0; c < n; c++) if (grid[r][c] > 0) {
            cells.clear();
            int rainbows = flood(r, c, grid[r][c]);
            best = max(best, {cells.size(), rainbows, r, c, cells});
        }
        if (get<0>(best) < 2) break;
        score += get<0>(best) * get<0>(best);
        for (auto [r, c] : get<4>(best)) grid[r][c] = -9;
        fall();
        for (int r = 0; r < n; r++) for (int c = 0; c < r; c++) swap(grid[r][c], grid[c][r]);
        for (int r = 0; r < n / 2; r++) swap(grid[r], grid[n - 1 - r]);
        fall();
    }
    cout << score;
}
"#;

pub const C: &str = r#"
#include <math.h>
#include <stdio.h>
#include <string.h>
int n, grid[22][22], old[22][22], seen[22][22], erase;

/* A thousand for each block, and one for each rainbow. */
int flood(int r, int c, int color) {
    int block = grid[r][c];
    if (seen[r][c] == color || (block != 0 && block != color)) return 0;
    seen[r][c] = color;
    if (erase) grid[r][c] = 9;
    return 1000 + !block + flood(r + 1, c, color) + flood(r - 1, c, color) + flood(r, c + 1, color) + flood(r, c - 1, color);
}

#define EACH for (int r = 1; r <= n; r++) for (int c = 1; c <= n; c++)
void fall(void) {
    for (int i = 0; i < n; i++) EACH if (grid[r][c] >= 0 && grid[r + 1][c] == 9) grid[r + 1][c] = grid[r][c], grid[r][c] = 9;
}

int main(void) {
    int score = 0;
    memset(grid, -1, sizeof grid);
    scanf("%d %*d", &n);
    EACH scanf("%d", &grid[r][c]);
    for (;;) {
        int best = 2000, row = 0, col = 0, worth;
        memset(seen, erase = 0, sizeof seen);
        EACH if (grid[r][c] > 0 && grid[r][c] < 9 && (worth = flood(r, c, grid[r][c])) >= best) best = worth, row = r, col = c;
        if (!row) break;
        memset(seen, 0, sizeof seen);
        erase = 1;
        score += pow(flood(row, col, grid[row][col]) / 1000, 2);
        fall();
        memcpy(old, grid, sizeof grid);
        EACH grid[r][c] = old[c][n + 1 - r];
        fall();
    }
    printf("%d\n", score);
}
"#;

pub const JAVA: &str = r#"
package boj.골드;

import java.util.*;

record Cell(int r, int c) {}

public class BOJ_21609_상어중학교 {
    static int n;
    static int[][] grid;

    static void fall() { // 중력
        for (int r = n - 2; r >= 0; r--) for (int c = 0; c < n; c++)
            for (int y = r; y + 1 < n && grid[y][c] >= 0 && grid[y + 1][c] == -99; y++) {
                grid[y + 1][c] = grid[y][c];
                grid[y][c] = -99;
            }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        in.nextInt();
        grid = new int[n][n];
        for (int i = 0; i < n * n; i++) grid[i / n][i % n] = in.nextInt();
        int score = 0;
        while (true) {
            List<Cell> best = List.of();
            int bestRainbows = 0;
            int[][] seen = new int[n][n];
            for (int r = 0; r < n; r++) for (int c = 0; c < n; c++) {
                int color = grid[r][c], rainbows = 0;
                if (color < 1 || seen[r][c] == color) continue;
                seen[r][c] = color;
                List<Cell> cells = new ArrayList<>(List.of(new Cell(r, c)));
                for (int i = 0; i < cells.size(); i++) for (int d = 1; d < 9; d += 2) {
                    int y = cells.get(i).r() + d / 3 - 1, x = cells.get(i).c() + d % 3 - 1;
                    if (y < 0 || x < 0 || y >= n || x >= n || seen[y][x] == color) continue;
                    if (grid[y][x] == 0) rainbows++; else if (grid[y][x] != color) continue;
                    seen[y][x] = color;
                    cells.add(new Cell(y, x));
                }
                if (cells.size() > best.size() || cells.size() == best.size() && rainbows >= bestRainbows) {
                    best = cells;
                    bestRainbows = rainbows;
                }
            }
            if (best.size() < 2) break;
            score += best.size() * best.size();
            for (Cell cell : best) grid[cell.r()][cell.c()] = -99;
            fall();
            int[][] old = grid;
            grid = new int[n][n];
            for (int i = 0; i < n * n; i++) grid[i / n][i % n] = old[i % n][n - 1 - i / n];
            fall();
        }
        System.out.println(score);
    }
}
"#;
