/* A sample answer: recursion that labels each cell with its depth, and enters it again only by a shorter way. */
#include <stdio.h>
#include <string.h>

#define N 6
#define ENTRY_ROW 2
#define ENTRY_COL 0

static const int MOVES[4][2] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
static int maze[N][N] = {
    {0, 0, 0, 0, 0, 0},
    {0, 1, 1, 1, 1, 0},
    {1, 1, 0, 0, 1, 0},
    {0, 1, 1, 1, 1, 0},
    {0, 0, 1, 0, 1, 0},
    {0, 0, 1, 0, 0, 0},
};
static int label[N][N], path[N * N][2], best[N * N][2], bestLength;

static void search(int row, int col, int length) {
    if (row < 0 || col < 0 || row >= N || col >= N || maze[row][col] == 0) return;
    if (label[row][col] != 0 && label[row][col] <= length) return;
    label[row][col] = length;
    path[length - 1][0] = row;
    path[length - 1][1] = col;
    if (length > 1 && (row == 0 || col == 0 || row == N - 1 || col == N - 1)) {
        if (bestLength == 0 || length < bestLength) {
            memcpy(best, path, sizeof path);
            bestLength = length;
        }
        return;
    }
    for (int move = 0; move < 4; move++) search(row + MOVES[move][0], col + MOVES[move][1], length + 1);
}

int main(void) {
    search(ENTRY_ROW, ENTRY_COL, 1);
    if (bestLength == 0) puts("No path");
    for (int i = 0; i < bestLength; i++) printf("[%d %d]\n", best[i][0], best[i][1]);
    return 0;
}
