#include <stdio.h>

typedef struct { int row, col, dir; } Element;

Element stack[625];
int maze[25][25], mark[25][25];
int offsets[8][2] = {{0,1},{1,1},{1,0},{1,-1},{0,-1},{-1,-1},{-1,0},{-1,1}};

int main() {
    int rows, cols, exitRow, exitCol, top = 0;
    scanf("%d%d", &rows, &cols);
    for (int k = 0; k < rows * cols; k++) scanf("%d", &maze[k / cols][k % cols]);
    scanf("%d%d%d%d", &stack[0].row, &stack[0].col, &exitRow, &exitCol);
    mark[stack[0].row][stack[0].col] = 1;

    int found = stack[0].row == exitRow && stack[0].col == exitCol;
    while (top > -1 && !found) {
        Element *e = &stack[top];
        if (e->dir > 7) {
            top--;
        } else {
            Element next = {e->row + offsets[e->dir][0], e->col + offsets[e->dir][1], 0};
            e->dir++;
            if (next.row == exitRow && next.col == exitCol) {
                stack[++top] = next;
                found = 1;
            } else if (next.row >= 0 && next.row < rows && next.col >= 0 && next.col < cols &&
                       !maze[next.row][next.col] && !mark[next.row][next.col]) {
                mark[next.row][next.col] = 1;
                stack[++top] = next;
            }
        }
    }
    if (!found) printf("The maze has no path\n");
    for (int k = 0; k <= top; k++) printf("(%d, %d)\n", stack[k].row, stack[k].col);
    return 0;
}
