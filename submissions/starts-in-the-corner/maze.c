#include <stdio.h>

int grid[30][30], height, width, goal_y, goal_x;
int trail[900][2];

/* returns the number of cells in the trail, or 0 */
int explore(int y, int x, int count)
{
    trail[count][0] = y;
    trail[count++][1] = x;
    grid[y][x] = 9;
    if (y == goal_y && x == goal_x)
        return count;
    for (int ny = y + 1; ny >= y - 1; ny--)
        for (int nx = x + 1; nx >= x - 1; nx--) {
            if (ny < 0 || nx < 0 || ny == height || nx == width || grid[ny][nx])
                continue;
            int total = explore(ny, nx, count);
            if (total)
                return total;
        }
    return 0;
}

int main(void)
{
    int start_y, start_x;
    scanf("%d %d", &height, &width);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            scanf("%d", &grid[y][x]);
    scanf("%d %d %d %d", &start_y, &start_x, &goal_y, &goal_x);

    int count = explore(0, 0, 0);
    if (count == 0)
        puts("No route exists");
    for (int i = 0; i < count; i++)
        printf("(%d,%d)%s", trail[i][0], trail[i][1], i + 1 < count ? " -> " : "\n");
}
