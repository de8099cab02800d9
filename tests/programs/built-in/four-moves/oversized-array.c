#include <stdio.h>
int n = 6, m = 7;
int map[50][50] = {
    {0, 0, 1, 0, 0, 0, 1},
    {1, 0, 1, 0, 1},
    {0, 0, 0, 0, 1, 1, 0},
    {0, 1, 1, 0, 0, 1},
    {0, 0, 1, 1, 0, 1, 1},
    {1, 0, 0, 1},
};
int book[50][50] = {{0}, {0}, {0}};
int next[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
int dfs(int x, int y) {
    if (x < 0 || y < 0 || x >= n || y >= m || map[x][y] || book[x][y]) return 0;
    book[x][y] = 1;
    int found = x == n - 1 && y == m - 1;
    for (int k = 0; k < 4 && !found; k++) found = dfs(x + next[k][0], y + next[k][1]);
    if (found) printf("(%d, %d) <- ", x + 1, y + 1);
    return found;
}
int main() {
    puts(dfs(0, 0) ? "start" : "No path!");
}
