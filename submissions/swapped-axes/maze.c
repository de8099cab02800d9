#include <stdio.h>

char tile[21][21];
int H, W, endX, endY;

int step(int x, int y)
{
    if ((unsigned)x >= W || (unsigned)y >= H || tile[y][x] != '0')
        return 0;
    tile[y][x] = '.';
    if ((x == endX && y == endY)
        || step(x + 1, y) || step(x + 1, y + 1) || step(x, y + 1) || step(x - 1, y + 1)
        || step(x - 1, y) || step(x - 1, y - 1) || step(x, y - 1) || step(x + 1, y - 1))
    {
        printf("(%d, %d)\n", y, x);
        return 1;
    }
    return 0;
}

int main(void)
{
    int startX, startY;
    scanf("%d %d", &H, &W);
    for (int y = 0; y < H && y < 21; y++)
        for (int x = 0; x < W && x < 21; x++)
            scanf(" %c", &tile[y][x]);
    scanf("%d %d %d %d", &startX, &startY, &endX, &endY);
    if (!step(startX, startY))
        printf("No solution\n");
    return 0;
}
