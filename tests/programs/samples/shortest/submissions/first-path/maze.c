#include <stdio.h>

int g[30][30], n, m, ex, ey;

int dfs(int x, int y) {
    if (x < 0 || y < 0 || x >= n || y >= m || g[x][y]) return 0;
    g[x][y] = 1;
    if (!(x == ex && y == ey) && !dfs(x, y + 1) && !dfs(x + 1, y) && !dfs(x, y - 1) && !dfs(x - 1, y)) return 0;
    printf("(%d,%d)\n", x, y);
    return 1;
}

int main(void) {
    int x, y;
    scanf("%d%d", &n, &m);
    for (int i = 0; i < n * m; i++) scanf("%d", &g[i / m][i % m]);
    scanf("%d%d%d%d", &x, &y, &ex, &ey);
    if (!dfs(x, y)) puts("No path");
}
