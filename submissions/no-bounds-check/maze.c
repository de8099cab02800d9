#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int rows, cols;
    int **cell;
    int exitRow, exitCol;
} Maze;

static const int dr[] = {-1, 0, 1, 0, -1, -1, 1, 1};
static const int dc[] = {0, 1, 0, -1, -1, 1, 1, -1};

static int search(Maze *maze, int r, int c)
{
    if (maze->cell[r][c] != 0) return 0;
    maze->cell[r][c] = 2;
    int found = r == maze->exitRow && c == maze->exitCol;
    for (int k = 0; k < 8 && !found; k++) found = search(maze, r + dr[k], c + dc[k]);
    if (found) printf("(%d, %d)\n", r, c);
    return found;
}

int main(void)
{
    Maze maze;
    int r, c;
    scanf("%d %d", &maze.rows, &maze.cols);
    maze.cell = malloc(maze.rows * sizeof(int *));
    for (r = 0; r < maze.rows; r++) {
        maze.cell[r] = malloc(maze.cols * sizeof(int));
        for (c = 0; c < maze.cols; c++) scanf("%d", &maze.cell[r][c]);
    }
    scanf("%d %d %d %d", &r, &c, &maze.exitRow, &maze.exitCol);
    if (!search(&maze, r, c)) puts("No path");
    return 0;
}
