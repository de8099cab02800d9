#include <cstdio>

const int MAXN = 30000;  // should be big enough

int main() {
    int (*g)[MAXN] = new int[MAXN][MAXN]();
    int n, m, sx, sy, tx, ty;
    scanf("%d%d", &n, &m);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) {
            scanf("%d", &g[i][j]);
            g[i][j] = !g[i][j];
        }
    scanf("%d%d%d%d", &sx, &sy, &tx, &ty);

    auto dfs = [&](auto self, int x, int y) -> bool {
        if (!g[x][y]) return false;
        g[x][y] = 0;
        bool ok = x == tx && y == ty;
        for (int k = 0; k < 9 && !ok; k++) ok = self(self, x + k / 3 - 1, y + k % 3 - 1);
        if (ok) printf("(%d,%d)\n", x, y);
        return ok;
    };
    if (!dfs(dfs, sx, sy)) puts("-1");
}
