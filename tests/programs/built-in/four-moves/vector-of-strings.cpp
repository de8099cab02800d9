#include <cstdio>
#include <vector>
using namespace std;
vector<const char *> grid = {
    "..#....E",
    ".##.##.#",
    "....#...",
    "#.#.#.#.",
    "S.#...#.",
};
int main() {
    int n = grid.size(), m = 8, s = 0, e = 0;
    for (int i = 0; i < n * m; i++) {
        if (grid[i / m][i % m] == 'S') s = i;
        if (grid[i / m][i % m] == 'E') e = i;
    }
    int from[64], queue[64], head = 0, tail = 0, dx[4] = {-1, 1, 0, 0}, dy[4] = {0, 0, -1, 1};
    for (int &cell : from) cell = -1;
    from[queue[tail++] = s] = s;
    while (head < tail) {
        int at = queue[head++];
        for (int d = 0; d < 4; d++) {
            int x = at / m + dx[d], y = at % m + dy[d];
            if (x >= 0 && y >= 0 && x < n && y < m && grid[x][y] != '#' && from[x * m + y] < 0)
                from[queue[tail++] = x * m + y] = at;
        }
    }
    if (from[e] < 0) return puts("Cannot reach the exit"), 0;
    for (int at = e; at != s; at = from[at]) printf("(%d,%d)\n", at / m, at % m);
    printf("(%d,%d)\n", s / m, s % m);
}
