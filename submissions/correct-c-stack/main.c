#include <stdio.h>
#include "stack.h"

#define N 520

int maze[N][N], mark[N][N];
int move[8][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
int m, n;

void PrintMaze()
{
    int i, j;
    for (i = 1; i <= m; i++) {
        for (j = 1; j <= n; j++) {
            if (maze[i][j] == 2) printf("* ");
            else printf("%d ", maze[i][j]);
        }
        printf("\n");
    }
}

int PrintPath(Stack s)
{
    int len;
    if (s == NULL) return 0;
    len = PrintPath(s->next);
    printf(len == 0 ? "(%d,%d)" : "->(%d,%d)", s->x, s->y);
    maze[s->x][s->y] = 2;
    return len + 1;
}

int main()
{
    int i, j, x1, y1, x2, y2;
    Stack s = NULL;

    printf("请输入迷宫的行数和列数：");
    scanf("%d%d", &m, &n);
    printf("请输入迷宫：\n");
    for (i = 0; i <= m + 1; i++)
        for (j = 0; j <= n + 1; j++) {
            if (i == 0 || j == 0 || i > m || j > n) maze[i][j] = 1; /* 四周加一圈墙 */
            else scanf("%d", &maze[i][j]);
        }
    printf("请输入入口和出口：");
    scanf("%d%d%d%d", &x1, &y1, &x2, &y2);
    printf("\n迷宫如下：\n");
    PrintMaze();

    Push(&s, x1, y1);
    mark[x1][y1] = 1;
    while (s != NULL && !(s->x == x2 && s->y == y2)) {
        if (s->d == 8) {
            Pop(&s);
            continue;
        }
        i = s->x + move[s->d][0];
        j = s->y + move[s->d][1];
        s->d++;
        if (maze[i][j] == 0 && mark[i][j] == 0) {
            mark[i][j] = 1;
            Push(&s, i, j);
        }
    }

    if (s == NULL) {
        printf("找不到路径\n");
        return 0;
    }
    printf("路径：");
    printf("\n路径长度：%d\n", PrintPath(s));
    PrintMaze();
    return 0;
}
