#include <stdio.h>
int visit(int, int);
int maze[7][7] = {{2, 2, 2, 2, 2, 2, 2},
                  {2, 0, 0, 0, 0, 0, 2},
                  {2, 2, 2, 0, 2, 0, 2},
                  {2, 0, 0, 0, 2, 2, 2},
                  {2, 0, 2, 0, 0, 0, 2},
                  {2, 0, 2, 0, 2, 0, 2},
                  {2, 2, 2, 2, 2, 2, 2}};
int startI = 1, startJ = 1; // 入口
int endI = 5, endJ = 5;     // 出口
int success = 0;
void show(void) {
    for (int i = 0; i < 7; i++, printf("\n"))
        for (int j = 0; j < 7; j++) printf(maze[i][j] == 2 ? "█" : maze[i][j] == 1 ? "◇" : "  ");
}
int main(void) {
    printf("显示迷宫：\n");
    show();
    if (visit(startI, startJ) == 0) printf("\n没有找到出口！\n");
    else { printf("\n显示路径：\n"); show(); }
    return 0;
}
int visit(int i, int j) {
    maze[i][j] = 1;
    if (i == endI && j == endJ) success = 1;
    if (!success && maze[i][j+1] == 0) visit(i, j+1);
    if (!success && maze[i+1][j] == 0) visit(i+1, j);
    if (!success && maze[i][j-1] == 0) visit(i, j-1);
    if (!success && maze[i-1][j] == 0) visit(i-1, j);
    if (!success) maze[i][j] = 0;
    return success;
}
