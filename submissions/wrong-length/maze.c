#include <stdio.h>

int M[28][28], rowNum, colNum;
int stackR[800], stackC[800], top, length;

void push(int r, int c) { stackR[top] = r; stackC[top] = c; top++; length++; M[r][c] = 3; }
void pop(void) { top--; }

int advance(int r, int c)
{
    for (int i = r ? r - 1 : 0; i <= r + 1 && i < rowNum; i++)
        for (int j = c ? c - 1 : 0; j <= c + 1 && j < colNum; j++)
            if (M[i][j] == 0) {
                push(i, j);
                return 1;
            }
    return 0;
}

int main(void)
{
    int r1, c1, r2, c2;
    scanf("%d %d", &rowNum, &colNum);
    for (int i = 0; i < rowNum; i++)
        for (int j = 0; j < colNum; j++) scanf("%d", &M[i][j]);
    scanf("%d %d %d %d", &r1, &c1, &r2, &c2);

    push(r1, c1);
    while (top > 0) {
        if (stackR[top - 1] == r2 && stackC[top - 1] == c2) {
            printf("Path: ");
            for (int i = 0; i < top; i++) printf("(%d,%d) ", stackR[i], stackC[i]);
            printf("\nPath length: %d\n", length);
            return 0;
        }
        if (!advance(stackR[top - 1], stackC[top - 1])) pop();
    }
    printf("No path\n");
    return 0;
}
