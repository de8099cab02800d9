/* STUDENT */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX 110

typedef struct { int row, col, dir; } Step;
typedef struct { Step *items; int top; } Stack;

int maze[MAX][MAX], mark[MAX][MAX], rows, cols;
const int dr[8] = {ROW_STEPS}, dc[8] = {COLUMN_STEPS};

void push(Stack *stack, int row, int col) {
    Step step = {row, col, 0};
    stack->items[stack->top++] = step;
    mark[row][col] = 1;
}

int passable(int row, int col) {
    return row >= 0 && col >= 0 && row < rows && col < cols && !maze[row][col] && !mark[row][col];
}

int search(Stack *stack, int endRow, int endCol) {
    while (stack->top > 0) {
        Step *at = &stack->items[stack->top - 1];
        if (at->row == endRow && at->col == endCol) return 1;
        if (at->dir == 8) {
            stack->top--;
            continue;
        }
        int row = at->row + dr[at->dir], col = at->col + dc[at->dir];
        at->dir++;
        if (passable(row, col)) push(stack, row, col);
    }
    return 0;
}

int main(void) {
    int startRow, startCol, endRow, endCol;
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    for (int i = 0; i < rows; i++)
        for (int j = 0; j < cols; j++) scanf("%d", &maze[i][j]);
    scanf("%d %d %d %d", &startRow, &startCol, &endRow, &endCol);
    memset(mark, 0, sizeof mark);
    Stack stack = {malloc(sizeof(Step) * rows * cols), 0};
    push(&stack, startRow, startCol);
    if (!search(&stack, endRow, endCol)) printf("no path\n");
    for (int i = 0; i < stack.top; i++) printf("(%d,%d)\n", stack.items[i].row, stack.items[i].col);
    free(stack.items);
    return 0;
}
