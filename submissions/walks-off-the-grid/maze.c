#include <stdio.h>
#define MAX 24

int map[MAX][MAX];
int pathX[MAX * MAX], pathY[MAX * MAX];
int outX, outY;

int walk(int x, int y, int depth) {
    if (x < 0 || y < 0 || x >= MAX || y >= MAX) return 0;
    if (map[x][y]) return 0;
    map[x][y] = 1;
    pathX[depth] = x;
    pathY[depth] = y;
    if (x == outX && y == outY) {
        for (int i = 0; i <= depth; i++) printf("(%d,%d) ", pathX[i], pathY[i]);
        return 1;
    }
    depth++;
    return walk(x, y + 1, depth) || walk(x + 1, y, depth) || walk(x, y - 1, depth) || walk(x - 1, y, depth) ||
           walk(x + 1, y + 1, depth) || walk(x - 1, y + 1, depth) || walk(x + 1, y - 1, depth) ||
           walk(x - 1, y - 1, depth);
}

int main() {
    int h, w, inX, inY;
    scanf("%d%d", &h, &w);
    for (int i = 0; i < h; i++)
        for (int j = 0; j < w; j++) scanf("%d", &map[i][j]);
    scanf("%d%d%d%d", &inX, &inY, &outX, &outY);
    if (!walk(inX, inY, 0)) printf("no path");
    printf("\n");
}
