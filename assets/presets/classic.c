/* A sample answer: breadth-first search with a queue, which finds a shortest path. */
#include <stdio.h>

#define MAX 128

typedef struct { int row, col, from; } Step;

static const int MOVES[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
static int maze[MAX][MAX], marked[MAX][MAX];
static Step queue[MAX * MAX];

static void printPath(int last) {
    if (last > 0) printPath(queue[last].from);
    printf("(%d, %d)\n", queue[last].row, queue[last].col);
}

int main(void) {
    int rows, cols, exitRow, exitCol;
    if (scanf("%d %d", &rows, &cols) != 2 || rows > MAX || cols > MAX) return 1;
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++)
            if (scanf("%d", &maze[row][col]) != 1) return 1;
    if (scanf("%d %d %d %d", &queue[0].row, &queue[0].col, &exitRow, &exitCol) != 4) return 1;

    marked[queue[0].row][queue[0].col] = 1;
    for (int head = 0, tail = 1; head < tail; head++) {
        if (queue[head].row == exitRow && queue[head].col == exitCol) {
            printPath(head);
            return 0;
        }
        for (int move = 0; move < 4; move++) {
            int row = queue[head].row + MOVES[move][0], col = queue[head].col + MOVES[move][1];
            if (row < 0 || col < 0 || row >= rows || col >= cols || maze[row][col] || marked[row][col]) continue;
            marked[row][col] = 1;
            queue[tail++] = (Step){row, col, head};
        }
    }
    puts("No path");
    return 0;
}
