#include <stdio.h>

int wall[900], from[900], queue[900];

int main()
{
    int R, C, sr, sc, tr, tc, head = 0, tail = 0;
    scanf("%d %d", &R, &C);
    for (int i = 0; i < R * C; i++) scanf("%d", wall + i);
    scanf("%d %d %d %d", &sr, &sc, &tr, &tc);
    int s = sr * C + sc, t = tr * C + tc;

    queue[tail++] = s;
    wall[s] = 2;
    while (head < tail) {
        int u = queue[head++];
        if (u == t) break;
        for (int k = 0; k < 9; k++) {
            int r = u / C + k / 3 - 1, c = u % C + k % 3 - 1;
            if (r < 0 || r >= R || c < 0 || c >= C || wall[r * C + c]) continue;
            wall[r * C + c] = 2;
            from[r * C + c] = u;
            queue[tail++] = r * C + c;
        }
    }
    if (wall[t] != 2) {
        puts("No path");
        return 0;
    }

    unsigned steps = 0;
    int v = t;
    do {
        v = from[v];
        steps++;
    } while (v != s);
    printf("Steps: %u\n", steps);
    for (v = t; v != s; v = from[v]) printf("(%d,%d) <- ", v / C, v % C);
    printf("(%d,%d)\n", sr, sc);
    return 0;
}
