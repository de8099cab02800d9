/* A sample answer: an iterative depth-first search in eight directions. */
#include <stdio.h>

#define MAX 128

typedef struct { int row, col, tried; } Step;

static const int MOVES[8][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
static int maze[MAX][MAX], marked[MAX][MAX];
static Step stack[MAX * MAX];

int main(void) {
    int rows, cols, exitRow, exitCol, top = 0;
    if (scanf("%d %d", &rows, &cols) != 2 || rows > MAX || cols > MAX) return 1;
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++)
            if (scanf("%d", &maze[row][col]) != 1) return 1;
    if (scanf("%d %d %d %d", &stack[0].row, &stack[0].col, &exitRow, &exitCol) != 4) return 1;

    marked[stack[0].row][stack[0].col] = 1;
    while (top >= 0 && (stack[top].row != exitRow || stack[top].col != exitCol)) {
        if (stack[top].tried == 8) {
            top--;
            continue;
        }
        const int *move = MOVES[stack[top].tried++];
        int row = stack[top].row + move[0], col = stack[top].col + move[1];
        if (row < 0 || col < 0 || row >= rows || col >= cols || maze[row][col] || marked[row][col]) continue;
        marked[row][col] = 1;
        stack[++top] = (Step){row, col, 0};
    }

    if (top < 0) puts("No path");
    for (int i = 0; i <= top; i++) printf("(%d, %d)\n", stack[i].row, stack[i].col);
    return 0;
}
