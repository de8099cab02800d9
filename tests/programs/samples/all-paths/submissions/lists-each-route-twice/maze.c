#include <stdio.h>

int g[30][30], n, m, ex, ey, px[900], py[900], count;

void dfs(int x, int y, int k) {
    if (x < 0 || y < 0 || x >= n || y >= m || g[x][y]) return;
    px[k] = x;
    py[k] = y;
    if (x == ex && y == ey) {
        for (int copy = 0; copy < 2; copy++) {
            printf("Path %d:", ++count);
            for (int i = 0; i <= k; i++) printf(" (%d,%d)", px[i], py[i]);
            printf("\n");
        }
        return;
    }
    g[x][y] = 1;
    dfs(x, y + 1, k + 1);
    dfs(x + 1, y, k + 1);
    dfs(x, y - 1, k + 1);
    dfs(x - 1, y, k + 1);
    g[x][y] = 0;
}

int main(void) {
    int x, y;
    scanf("%d%d", &n, &m);
    for (int i = 0; i < n * m; i++) scanf("%d", &g[i / m][i % m]);
    scanf("%d%d%d%d", &x, &y, &ex, &ey);
    dfs(x, y, 0);
    if (count == 0) puts("No path");
}
