/* A search with a linked stack, which frees every node. */
#include <stdio.h>
#include <stdlib.h>

typedef struct Node {
    int row, column, tried;
    struct Node *below;
} Node;

static int blocked[100][100];

static Node *push(Node *below, int row, int column) {
    Node *top = malloc(sizeof *top);
    *top = (Node){row, column, 0, below};
    blocked[row][column] = 1;
    return top;
}

static Node *pop(Node *top) {
    Node *below = top->below;
    free(top);
    return below;
}

int main(void) {
    const int down[] = {0, 1, 0, -1}, right[] = {1, 0, -1, 0};
    int rows, columns, entry[2], goal[2];
    scanf("%d %d", &rows, &columns);
    for (int i = 0; i < rows * columns; i++) scanf("%d", &blocked[i / columns][i % columns]);
    scanf("%d %d %d %d", &entry[0], &entry[1], &goal[0], &goal[1]);

    /* From the exit, so that the stack holds the route with the entry on top. */
    Node *top = blocked[goal[0]][goal[1]] ? NULL : push(NULL, goal[0], goal[1]);
    while (top && (top->row != entry[0] || top->column != entry[1])) {
        if (top->tried == 4) {
            top = pop(top);
            continue;
        }
        int row = top->row + down[top->tried], column = top->column + right[top->tried];
        top->tried++;
        if (row >= 0 && row < rows && column >= 0 && column < columns && !blocked[row][column])
            top = push(top, row, column);
    }
    if (!top) puts("no path");
    for (; top; top = pop(top)) printf("(%d,%d)\n", top->row, top->column);
    return 0;
}
