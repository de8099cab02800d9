// 迷宫求解：八个方向，四周加一圈墙
#include <stdio.h>
#include <stdlib.h>
#define m 10
#define n 10
/* 0 表示通路，1 表示墙 */
int maze[m+2][n+2] = {
    {1,1,1,1,1,1,1,1,1,1,1,1},
    {1,0,1,0,0,0,1,0,0,0,0,1},
    {1,0,0,0,1,0,1,0,1,1,0,1},
    {1,1,1,1,1,0,0,0,1,0,0,1},
    {1,0,0,0,1,1,1,1,1,0,1,1},
    {1,0,1,0,0,0,0,1,0,0,0,1},
    {1,0,1,1,1,1,0,0,0,1,0,1},
    {1,0,0,0,0,1,1,1,1,1,1,1},
    {1,1,1,1,0,1,0,0,0,0,0,1},
    {1,0,0,0,0,0,0,1,1,1,0,1},
    {1,0,1,1,1,1,0,0,0,1,0,1},
    {1,1,1,1,1,1,1,1,1,1,1,1}
};
int mark[m+2][n+2];
struct { int dx, dy; } move[8] = {{0,1},{1,1},{1,0},{1,-1},{0,-1},{-1,-1},{-1,0},{-1,1}};
struct { int x, y, d; } stack[m*n];
int main()
{
    int top = 0, i;
    stack[0].x = stack[0].y = mark[1][1] = 1;
    while (top >= 0 && !(stack[top].x == m && stack[top].y == n)) {
        int d = stack[top].d++, x, y;
        if (d == 8) { top--; continue; } // 回退
        x = stack[top].x + move[d].dx;
        y = stack[top].y + move[d].dy;
        if (maze[x][y] || mark[x][y]) continue;
        mark[x][y] = 1;
        top++; stack[top].x = x; stack[top].y = y; stack[top].d = 0;
    }
    if (top < 0) printf("找不到路径\n");
    else printf("路径长度：%d\n", top + 1);
    for (i = 0; i <= top; i++) printf("(%d,%d) ", stack[i].x, stack[i].y);
    system("pause");
    return 0;
}
